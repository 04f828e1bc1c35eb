# Written by `make refit`.
measured:
  bandwidth_gbs: 2018.0
  pattern_bandwidth_gbs:
    copy: 1704.0
    read: 1942.0
    triad: 1832.0
    write: 2018.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - lambdal/deeplearning-benchmark
  kernel_samples: 2
  whole_runs: 8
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
  fit_error_pct: 1.9
coefficients:
  cache_share:
    all: 1.004
  compute_share:
    gemm: 1.142
    gemm half: 1.006
    gemm single: 1.002
    gemm single backward: 0.9431
    normalisation: 0.1857
    normalisation batch_norm half: 1.018
    normalisation half: 1.059
    normalisation softmax: 0.738
    normalisation softmax backward: 0.6279
    tensor: 1.029
    tensor fp16: 1.005
    vector: 0.09798
  corner:
    all: 2.364
  kernel_floor_us:
    all: 3.798
  layout_passes:
    conv_pointwise: 0.2667
  memory_share:
    all: 0.8043
    elementwise: 1.047
    elementwise arithmetic: 1.046
    gemm: 0.9442
    gemm batched: 0.9589
    gemm batched backward: 0.7274
    gemm half: 0.9953
    normalisation batch_norm: 1.014
  tflops_per_watt:
    tensor: 1.258
