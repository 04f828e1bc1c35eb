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
  fit_error_pct: 3.5
coefficients:
  cache_gain:
    all: 2.02
  cache_share:
    all: 0.9032
  compute_share:
    conv_dense: 1.156
    conv_dense half: 0.942
    conv_dense weight_grad: 0.9325
    gemm: 1.027
    gemm half: 0.9798
    gemm single: 0.9324
    gemm single backward: 0.8935
    gemm single backward half: 0.8067
    gemm single half: 0.986
    normalisation: 0.1851
    normalisation batch_norm: 0.5693
    tensor: 0.983
    tensor fp16: 0.9787
    vector: 0.0992
  corner:
    all: 2.259
  kernel_floor_us:
    all: 3.859
    gemm: 1.067
    gemm single: 1.477
  memory_share:
    all: 0.7834
    elementwise: 1.016
    elementwise arithmetic: 1.027
    elementwise arithmetic half: 1.003
    elementwise half: 0.9756
    gemm: 0.9154
    gemm batched: 0.9328
    gemm batched backward: 0.7126
    gemm half: 0.9819
    normalisation half: 0.9929
  ramp_k:
    gemm: 1.061
    gemm single: 1.774
    gemm single backward: 1.255
