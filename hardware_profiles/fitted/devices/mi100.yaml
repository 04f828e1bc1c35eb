# Written by `make refit`.
measured:
  bandwidth_gbs: 1095.0
  pattern_bandwidth_gbs:
    copy: 969.0
    read: 901.0
    triad: 982.0
    write: 1095.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - sitar-lab/NeuSight
  kernel_samples: 202
  whole_runs: 11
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
    all: 1.863
  cache_share:
    all: 0.9057
  compute_share:
    gemm: 0.9426
    gemm batched: 1.03
    gemm single: 1.118
    gemm single backward: 0.9599
    gemm unaligned: 0.9845
    normalisation: 0.1813
    normalisation softmax: 0.7548
    plain: 1.038
    plain fp32: 1.014
    vector: 0.09621
  corner:
    all: 2.15
  kernel_floor_us:
    all: 6.773
    elementwise: 0.5031
    elementwise arithmetic: 0.7813
    elementwise gelu: 1.048
    elementwise tanh: 0.3477
    gemm: 1.576
    gemm batched: 1.048
    gemm single: 1.503
    gemm single backward: 1.02
    gemm unaligned: 1.005
    normalisation: 1.266
    normalisation layer_norm: 1.575
    normalisation softmax: 0.8928
  memory_share:
    all: 0.7812
    elementwise: 1.05
    elementwise arithmetic: 1.018
    elementwise gelu: 1.075
    elementwise tanh: 1.05
    gemm: 0.8754
    gemm batched: 0.929
    normalisation: 0.8807
    normalisation layer_norm: 0.9366
    normalisation softmax: 1.101
  ramp_k:
    gemm: 1.163
    gemm batched: 0.646
    gemm single: 1.799
    gemm single unaligned: 1.007
    gemm unaligned: 1.01
  tflops_per_watt:
    plain: 0.1429
