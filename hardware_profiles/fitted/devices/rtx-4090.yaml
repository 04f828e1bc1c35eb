# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - casys-kaist/LLMServingSim
  - huggingface/pytorch-image-models
  - lambdal/deeplearning-benchmark
  kernel_samples: 125
  whole_runs: 549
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
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 4.7
coefficients:
  cache_gain:
    all: 2.994
  cache_share:
    all: 1.272
  compute_share:
    attention: 0.7725
    attention causal: 0.892
    attention decode: 0.3276
    attention decode causal: 0.6385
    attention decode half: 0.7565
    attention half: 1.086
    conv_dense: 1.125
    conv_dense half: 0.9379
    conv_dense nchw: 1.046
    conv_depthwise: 0.1225
    conv_depthwise nchw: 0.9497
    conv_grouped unblocked: 0.9412
    conv_pointwise: 1.008
    conv_pointwise half: 0.9986
    conv_pointwise nchw: 0.9873
    gemm: 1.101
    gemm batched: 1.129
    gemm single backward: 0.897
    gemm single backward half: 0.8074
    normalisation: 0.1842
    normalisation batch_norm: 0.5645
    normalisation nchw: 0.8155
    pooling: 0.2165
    pooling avg_pool: 0.6862
    tensor: 1.16
    tensor bf16: 1.017
    tensor fp16: 0.9559
    vector: 0.09829
  corner:
    all: 2.921
  kernel_floor_us:
    attention: 1.223
    attention causal: 0.9868
    attention decode: 1.042
    attention decode causal: 1.075
    attention decode half: 1.075
    attention half: 0.9813
    conv_dense: 1.58
    conv_grouped: 1.026
    elementwise: 0.4628
    elementwise gated: 1.422
    elementwise gated half: 0.9869
    elementwise half: 0.9821
    fused: 0.9427
    fused pointwise: 0.9409
    gemm: 1.242
    gemm half: 1.059
    gemm single: 1.718
    gemm single backward: 1.021
    gemm single half: 1.04
    normalisation: 1.308
    normalisation batch_norm: 1.003
    normalisation half: 0.9875
    normalisation rms_norm: 0.8649
    normalisation rms_norm half: 0.9888
  layout_passes:
    conv_dense: 0.7083
    conv_pointwise: 0.2691
  memory_share:
    all: 0.9028
    attention: 0.8119
    attention causal: 0.8724
    attention flash: 1.083
    attention half: 0.9277
    conv_depthwise: 0.915
    conv_depthwise nhwc: 0.9475
    conv_depthwise strided: 0.9357
    conv_pointwise: 0.9633
    conv_pointwise half: 1.017
    conv_pointwise nhwc: 0.9156
    elementwise: 1.025
    elementwise arithmetic: 1.011
    elementwise arithmetic half: 1.002
    elementwise arithmetic in_place: 0.988
    elementwise arithmetic mixed: 1.007
    elementwise cast: 1.026
    elementwise divide: 0.9865
    elementwise gated: 0.8995
    elementwise gated half: 0.9739
    elementwise gelu: 1.058
    elementwise gelu half: 1.005
    elementwise gelu_tanh: 1.021
    elementwise gelu_tanh half: 1.005
    elementwise half: 0.9792
    elementwise in_place: 0.9831
    elementwise mixed: 1.009
    elementwise piecewise: 0.9987
    elementwise sigmoid: 0.9922
    gemm batched: 0.9637
    gemm batched unaligned: 1.072
    gemm single: 0.9727
    gemm unaligned: 0.977
    normalisation: 1.088
    normalisation layer_norm: 0.965
    strided_copy: 0.9921
    strided_copy cat: 0.9617
    strided_copy cat half: 0.9949
    strided_copy cat scattered: 0.9947
    strided_copy runs: 1.028
    strided_copy scattered: 0.9869
    strided_copy transposed: 1.021
  ramp_k:
    attention: 0.5341
    attention decode: 0.8228
    attention half: 0.994
    conv_grouped: 0.8802
    conv_grouped nhwc: 0.9949
    gemm: 0.9984
    gemm half: 0.983
    gemm single: 1.677
    gemm single half: 0.9889
    gemm unaligned: 1.006
