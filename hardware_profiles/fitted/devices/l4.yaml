# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  kernel_samples: 200
  whole_runs: 14
  covered:
  - elementwise
  - fp32
  - fused
  - gather
  - gemm
  - normalisation
  - reduction
  - strided_copy
  fit_error_pct: 2.0
coefficients:
  cache_share:
    all: 1.161
  compute_share:
    gemm: 1.081
    gemm batched: 1.089
    gemm single: 1.003
    gemm single backward: 0.944
    gemm single unaligned: 0.9916
    gemm unaligned: 0.9548
  corner:
    all: 2.174
  kernel_floor_us:
    all: 3.848
    gemm: 1.072
    gemm batched: 0.7322
  memory_share:
    all: 0.778
    elementwise: 0.9874
    elementwise arithmetic: 1.019
    elementwise arithmetic broadcast: 0.9972
    elementwise broadcast: 0.994
    elementwise gelu: 1.017
    elementwise tanh: 1.02
    fused: 1.034
    fused reducing: 1.015
    gemm: 0.9186
    gemm batched: 0.9337
    normalisation layer_norm: 0.9726
    normalisation softmax: 0.9983
  tflops_per_watt:
    plain: 0.1104
