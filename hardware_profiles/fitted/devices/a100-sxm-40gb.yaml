# Written by `make refit`.
measured:
  bandwidth_gbs: 1539.0
  pattern_bandwidth_gbs:
    copy: 1382.0
    read: 1500.0
    triad: 1375.0
    write: 1539.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - lambdal/deeplearning-benchmark
  - lamikr/pytorch-gpu-benchmark
  kernel_samples: 2
  whole_runs: 44
  covered:
  - conv_dense
  - conv_depthwise
  - conv_grouped
  - conv_pointwise
  - elementwise
  - fp16
  - fp32
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 4.0
coefficients:
  cache_gain:
    all: 1.763
  cache_share:
    all: 0.8192
  compute_share:
    conv_dense: 1.122
    conv_dense half: 0.9549
    conv_dense input_grad: 0.9709
    conv_dense weight_grad: 0.9255
    conv_grouped: 0.4246
    conv_grouped input_grad: 0.7053
    conv_grouped nchw: 0.9239
    conv_grouped unblocked: 0.9371
    conv_grouped weight_grad: 0.6833
    conv_pointwise: 0.9308
    conv_pointwise input_grad: 1.034
    conv_pointwise nchw: 0.9891
    conv_pointwise weight_grad: 0.763
    elementwise: 0.5299
    elementwise arithmetic: 0.6774
    gemm: 1.181
    gemm half: 1.015
    gemm single: 1.032
    gemm single backward: 0.9533
    gemm single backward half: 0.8207
    gemm single half: 1.01
    normalisation: 0.1944
    normalisation batch_norm: 0.5795
    normalisation batch_norm half: 1.026
    normalisation half: 1.069
    normalisation softmax: 0.738
    normalisation softmax backward: 0.6285
    tensor: 0.972
    tensor fp16: 1.02
    tensor tf32: 0.974
    vector: 0.105
  corner:
    all: 2.401
  kernel_floor_us:
    all: 5.723
    conv_dense: 1.794
    conv_dense half: 0.9454
    conv_dense input_grad: 0.8344
    conv_dense input_grad nchw: 1.009
    conv_dense nchw: 1.043
    conv_dense strided: 1.007
    conv_dense weight_grad: 1.455
    conv_dense weight_grad nchw: 1.018
    conv_dense weight_grad strided: 1.005
    conv_depthwise: 0.9704
    conv_grouped: 1.068
    conv_grouped input_grad: 1.01
    conv_grouped nchw: 1.013
    conv_grouped unblocked: 1.005
    conv_grouped weight_grad: 1.01
    conv_pointwise: 0.8382
    conv_pointwise half: 0.9515
    conv_pointwise input_grad: 1.452
    conv_pointwise input_grad nchw: 1.014
    conv_pointwise nchw: 1.049
    conv_pointwise strided: 1.007
    conv_pointwise weight_grad: 1.775
    conv_pointwise weight_grad nchw: 1.017
    elementwise: 0.4914
    elementwise arithmetic: 0.6466
    elementwise arithmetic half: 0.9928
    elementwise half: 0.9895
    gemm: 1.053
    gemm single: 1.46
    normalisation: 1.424
    normalisation batch_norm: 1.042
    normalisation batch_norm backward: 1.026
    normalisation batch_norm backward nchw: 1.009
    normalisation batch_norm half: 0.981
    normalisation batch_norm nchw: 1.012
    normalisation batch_norm statistics: 1.009
    normalisation half: 0.972
    normalisation nchw: 1.017
    normalisation statistics: 1.013
    strided_copy cat: 1.026
    strided_copy runs: 0.9948
  layout_passes:
    conv_dense: 0.6972
    conv_dense input_grad: 0.8262
    conv_dense weight_grad: 1.256
    conv_grouped: 1.008
  memory_share:
    all: 0.8072
    elementwise: 1.057
    elementwise half: 0.9962
    gemm: 0.9452
    gemm batched: 0.9627
    gemm batched backward: 0.7295
    gemm half: 0.9963
    gemm single: 0.9916
  ramp_k:
    conv_dense: 0.8488
    conv_grouped: 0.9392
    conv_grouped input_grad: 1.185
    conv_grouped input_grad nchw: 1.008
    conv_grouped input_grad unblocked: 1.006
    conv_grouped nchw: 1.02
    conv_grouped unblocked: 1.017
  tflops_per_watt:
    tensor: 1.36
