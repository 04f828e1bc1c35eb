# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - lambdal/deeplearning-benchmark
  whole_runs: 4
  covered:
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 1.1
coefficients:
  compute_share:
    conv_dense: 1.122
    conv_pointwise: 0.9681
    gemm: 1.088
    gemm half: 0.987
    gemm single: 0.9516
    gemm single backward: 0.9065
    gemm single backward half: 0.8096
    gemm single half: 0.991
    tensor: 0.9751
    tensor fp16: 0.9922
  memory_share:
    elementwise arithmetic: 1.04
    gemm: 0.9194
    gemm batched: 0.9432
    normalisation: 0.7985
    normalisation batch_norm: 1.032
    normalisation batch_norm backward: 0.997
  ramp_k:
    gemm: 1.056
    gemm single: 1.767
    gemm single backward: 1.252
