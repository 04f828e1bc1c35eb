# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  whole_runs: 16
  covered:
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - reduction
  - strided_copy
  fit_error_pct: 4.5
coefficients:
  cache_gain:
    all: 2.122
  cache_share:
    all: 1.009
  compute_share:
    gemm: 0.9535
    gemm batched backward: 0.8141
    gemm single: 1.048
    gemm single backward: 0.8765
    normalisation: 0.1758
    normalisation softmax: 0.7394
    plain: 1.057
    plain fp32: 1.016
    vector: 0.09351
  corner:
    all: 2.392
  kernel_floor_us:
    all: 4.31
    gemm: 1.016
    gemm batched: 0.7178
    gemm single: 1.415
    gemm single backward: 0.9992
    normalisation: 1.341
    normalisation layer_norm: 1.685
    strided_copy: 1.001
    strided_copy runs: 0.9936
  memory_share:
    all: 0.769
    elementwise: 1.024
    elementwise arithmetic: 1.044
    gemm: 0.9031
    gemm batched: 0.9542
    normalisation: 0.8375
  ramp_k:
    gemm: 1.026
    gemm single: 1.722
  tflops_per_watt:
    plain: 0.1246
