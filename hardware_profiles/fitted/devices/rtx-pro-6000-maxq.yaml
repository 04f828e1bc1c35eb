# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - huggingface/pytorch-image-models
  whole_runs: 436
  covered:
  - attention
  - bf16
  - conv_dense
  - conv_depthwise
  - conv_grouped
  - conv_pointwise
  - elementwise
  - fp16
  - fp32
  - fused
  - gather
  - gemm
  - normalisation
  - pooling
  - reduction
  - strided_copy
  fit_error_pct: 4.6
coefficients:
  cache_gain:
    all: 2.018
  cache_share:
    all: 0.9013
  compute_share:
    attention: 0.8958
    attention flash: 0.9984
    attention half: 1.111
    conv_dense: 1.063
    conv_dense half: 0.9331
    conv_dense nhwc: 0.9807
    conv_depthwise: 0.1174
    conv_depthwise half: 1.019
    conv_depthwise nchw: 0.9473
    conv_depthwise over_3: 0.9316
    conv_depthwise over_5: 0.9255
    conv_grouped: 0.4275
    conv_grouped half: 1.057
    conv_grouped unblocked: 0.9538
    conv_pointwise: 0.8942
    conv_pointwise half: 0.984
    conv_pointwise nchw: 0.987
    conv_pointwise nhwc: 0.9891
    gemm: 1.055
    gemm batched: 1.121
    gemm batched unaligned: 0.9817
    gemm half: 0.9862
    gemm single: 0.9408
    gemm single half: 0.9882
    gemm single unaligned: 0.9917
    gemm unaligned: 0.9621
    normalisation: 0.1784
    normalisation batch_norm: 0.5587
    normalisation batch_norm half: 1.006
    normalisation batch_norm nchw: 0.8652
    normalisation half: 1.037
    normalisation nchw: 0.8119
    tensor: 0.921
    tensor bf16: 0.9683
    tensor fp16: 0.9798
    vector: 0.09551
  corner:
    all: 2.73
  kernel_floor_us:
    all: 3.936
    conv_dense: 1.584
    conv_pointwise: 0.7465
    fused: 0.9663
    fused half: 1.005
    fused pointwise: 0.9636
    gemm: 1.068
    gemm single: 1.483
  layout_passes:
    conv_dense: 0.7055
  memory_share:
    attention: 0.8475
    attention flash: 1.089
    attention half: 0.9402
    conv_depthwise strided: 0.9361
    conv_grouped: 1.026
    conv_pointwise: 0.9818
    elementwise arithmetic: 1.012
    elementwise arithmetic half: 1.002
    elementwise arithmetic mixed: 1.007
    elementwise broadcast: 0.9802
    elementwise cast: 1.011
    elementwise gelu: 1.045
    elementwise half: 0.9798
    elementwise mixed: 1.009
    elementwise piecewise: 1.019
    elementwise sigmoid: 0.9943
    fused pointwise: 1.043
    fused reducing: 0.9785
    fused reducing half: 0.9928
    gemm: 0.9537
    gemm batched: 0.9292
    gemm batched unaligned: 1.069
    gemm half: 0.9993
    gemm single: 1.027
    gemm single half: 1.101
    gemm single unaligned: 0.916
    normalisation layer_norm: 0.9537
    strided_copy: 0.9369
    strided_copy half: 0.9892
    strided_copy transposed: 0.9821
  ramp_k:
    attention: 0.5238
    attention efficient: 1.008
    attention flash: 0.9762
    attention half: 0.987
    attention masked: 1.008
    conv_dense: 0.8855
    conv_dense half: 1.008
    conv_dense nhwc: 1.009
    conv_depthwise: 0.3302
    conv_depthwise half: 1.005
    conv_depthwise nchw: 1.005
    conv_grouped: 0.8571
    conv_grouped half: 0.9908
    conv_grouped nhwc: 0.9879
    conv_grouped unblocked: 0.995
    conv_pointwise: 0.3783
    gemm: 1.119
    gemm batched: 0.6119
    gemm batched half: 1.006
    gemm half: 1.024
    gemm single: 1.828
    gemm single half: 1.011
    gemm single unaligned: 1.04
    gemm unaligned: 1.056
  tflops_per_watt:
    tensor: 1.186
