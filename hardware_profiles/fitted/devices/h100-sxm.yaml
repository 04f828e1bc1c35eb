# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 864.55
    fp8: 1486.8
  bandwidth_gbs: 3169.9
  pattern_bandwidth_gbs:
    kv_read: 3169.9
calibration:
  method: fitted
  sources:
  - ai-dynamo/aiconfigurator
  - lambdal/deeplearning-benchmark
  - linkedin/Liger-Kernel
  - microsoft/vidur
  - mila-iqia/milabench
  - sitar-lab/NeuSight
  - stas00/ml-engineering
  kernel_samples: 509
  whole_runs: 148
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
  - fp8
  - fused
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 8.2
coefficients:
  cache_gain:
    all: 1.639
  cache_share:
    all: 0.7265
  compute_share:
    attention: 0.8203
    attention backward: 0.7773
    attention backward flash: 1.085
    attention backward half: 0.9732
    attention causal: 0.8871
    attention decode: 0.3399
    attention decode half: 0.7635
    attention decode narrow_cache: 0.9927
    attention dropout: 0.9865
    attention efficient: 1.038
    attention flash: 0.5881
    attention narrow_cache: 0.9944
    conv_depthwise: 0.1178
    conv_depthwise input_grad: 0.7073
    conv_depthwise nhwc: 0.9601
    conv_depthwise over_3: 0.9266
    conv_depthwise over_5: 0.9197
    conv_depthwise weight_grad: 0.7057
    conv_grouped: 0.4562
    conv_grouped half: 1.068
    conv_grouped input_grad: 0.7206
    conv_grouped nchw: 0.9433
    conv_grouped unblocked: 0.9528
    conv_grouped weight_grad: 0.6978
    elementwise: 0.5499
    elementwise arithmetic: 0.7104
    elementwise arithmetic half: 0.9294
    elementwise gated: 0.7695
    elementwise half: 0.8247
    elementwise quantise: 1.104
    gemm: 1.077
    gemm batched: 1.046
    gemm batched backward: 0.8287
    gemm grouped: 0.5854
    gemm half: 1.024
    gemm single: 1.005
    gemm single backward: 0.972
    gemm single backward grouped: 0.9932
    gemm single backward half: 0.8087
    gemm single grouped: 0.6897
    gemm single half: 1.017
    gemm single unaligned: 1.026
    gemm unaligned: 1.004
    normalisation: 0.172
    normalisation batch_norm: 0.5572
    normalisation batch_norm backward: 0.5956
    normalisation batch_norm half: 1.02
    normalisation batch_norm nchw: 0.8645
    normalisation half: 1.029
    normalisation layer_norm: 1.21
    normalisation layer_norm backward: 0.3682
    normalisation nchw: 0.811
    normalisation rms_norm: 1.212
    normalisation rms_norm half: 1.049
    normalisation softmax: 0.7134
    normalisation softmax backward: 0.615
    normalisation softmax half: 1.078
    plain: 0.9503
    plain fp32: 0.9744
    tensor: 1.056
    tensor bf16: 1.026
    tensor fp16: 0.9842
    tensor fp8: 1.015
    vector: 0.09568
  corner:
    all: 2.464
  kernel_floor_us:
    all: 3.604
    attention: 1.194
    attention causal: 1.007
    attention decode: 0.8604
    attention decode causal: 0.9876
    attention decode half: 1.024
    attention decode narrow_cache: 1.027
    attention half: 0.973
    attention narrow_cache: 1.039
    conv_pointwise: 0.7294
    elementwise: 0.5036
    elementwise arithmetic: 0.687
    elementwise arithmetic half: 1.018
    elementwise cast: 1.004
    elementwise gated: 1.655
    elementwise gated half: 1.025
    elementwise half: 1.013
    elementwise quantise: 1.017
    elementwise quantise half: 0.9685
    gather: 1.384
    gather half: 1.04
    gather rows: 1.381
    gather rows backward: 1.013
    gather rows half: 1.027
    gemm: 1.05
    gemm batched: 0.7157
    gemm grouped: 1.025
    gemm half: 0.9805
    gemm single backward: 1.023
    gemm single grouped: 1.017
    gemm single half: 0.9861
    normalisation: 1.221
    normalisation half: 1.023
    normalisation layer_norm: 1.437
    normalisation layer_norm backward: 1.493
    normalisation rms_norm: 0.9628
    normalisation rms_norm half: 1.016
  layout_passes:
    conv_dense: 0.7062
    conv_pointwise: 0.2686
  memory_share:
    all: 0.8065
    attention: 0.863
    attention causal: 0.8873
    attention half: 0.9486
    conv_pointwise: 0.983
    elementwise: 1.002
    elementwise arithmetic: 1.154
    elementwise arithmetic half: 1.037
    elementwise cast: 1.017
    elementwise gated: 0.7765
    elementwise gated half: 0.9388
    elementwise half: 0.9712
    elementwise quantise: 1.039
    elementwise quantise half: 1.006
    gather: 0.707
    gather rows: 1.009
    gemm: 0.9498
    gemm batched: 0.9438
    gemm batched backward: 0.7133
    gemm batched half: 0.9058
    gemm grouped: 0.9436
    gemm single: 1.011
    gemm single backward: 0.7465
    gemm single backward grouped: 0.9618
    gemm single backward half: 0.9502
    gemm single grouped: 0.9606
    gemm single half: 1.097
    normalisation: 0.9925
    normalisation layer_norm backward: 0.9562
  ramp_k:
    attention: 0.5145
    attention backward: 0.6599
    attention backward flash: 0.9943
    attention backward half: 0.9943
    attention causal: 1.011
    attention flash: 0.988
    attention half: 0.9826
    conv_depthwise: 0.3312
    conv_depthwise input_grad: 1.236
    conv_depthwise nhwc: 1.009
    conv_depthwise over_3: 1.007
    conv_depthwise weight_grad: 1.238
    gemm: 1.143
    gemm batched: 0.6657
    gemm half: 0.9913
    gemm single: 1.717
    gemm single backward: 1.256
    gemm single half: 0.9939
    normalisation: 0.5674
    normalisation layer_norm: 0.7362
    normalisation layer_norm backward: 1.07
  tflops_per_watt:
    plain: 0.1128
    tensor: 1.18
