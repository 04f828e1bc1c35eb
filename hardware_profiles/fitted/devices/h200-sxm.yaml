# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 820.81
    fp8: 1502.0
  bandwidth_gbs: 4507.9
  pattern_bandwidth_gbs:
    kv_read: 4507.9
calibration:
  method: fitted
  sources:
  - NVIDIA/cudnn-frontend
  - ai-dynamo/aiconfigurator
  - lambdal/deeplearning-benchmark
  - mila-iqia/milabench
  - stas00/ml-engineering
  kernel_samples: 349
  whole_runs: 40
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
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 6.3
coefficients:
  cache_gain:
    all: 0.9987
  cache_share:
    all: 0.8917
  compute_share:
    attention: 0.787
    attention backward: 0.7407
    attention backward causal: 1.025
    attention backward cudnn: 0.8773
    attention backward flash: 1.098
    attention backward window: 1.059
    attention cudnn: 1.202
    attention decode: 0.3133
    attention decode causal: 0.6393
    attention decode half: 0.7481
    attention decode narrow_cache: 0.9656
    attention flash: 0.5517
    attention half: 1.086
    attention narrow_cache: 0.9557
    attention window: 0.6728
    conv_depthwise: 0.1278
    conv_depthwise half: 1.04
    conv_depthwise input_grad: 0.7311
    conv_depthwise nhwc: 0.9891
    conv_depthwise over_3: 0.9533
    conv_depthwise over_5: 0.9444
    conv_depthwise weight_grad: 0.7296
    conv_grouped: 0.4607
    conv_grouped half: 1.073
    conv_grouped input_grad: 0.7227
    conv_grouped nchw: 0.947
    conv_grouped unblocked: 0.9566
    conv_grouped weight_grad: 0.7005
    conv_pointwise: 1.028
    elementwise: 0.5158
    elementwise arithmetic: 0.6615
    elementwise quantise: 1.105
    gemm: 1.2
    gemm half: 1.019
    gemm single: 1.055
    gemm single backward: 0.9078
    gemm single backward half: 0.8086
    gemm single half: 1.013
    normalisation: 0.1802
    normalisation batch_norm: 0.5767
    normalisation layer_norm: 1.124
    normalisation layer_norm backward: 0.3833
    normalisation layer_norm half: 0.8762
    normalisation rms_norm: 1.326
    normalisation rms_norm backward: 0.366
    normalisation rms_norm half: 1.073
    normalisation softmax: 0.711
    normalisation softmax backward: 0.6129
    normalisation softmax backward half: 0.8572
    normalisation softmax half: 1.077
    plain: 0.9995
    plain fp32: 1.007
    tensor: 1.046
    tensor bf16: 1.057
    tensor fp16: 1.008
    tensor fp8: 0.9541
    vector: 0.09396
  corner:
    all: 2.086
  kernel_floor_us:
    all: 3.042
    attention: 1.299
    attention backward: 1.17
    attention backward causal: 1.006
    attention backward cudnn: 1.007
    attention backward half: 1.007
    attention causal: 1.034
    attention cudnn: 1.025
    attention decode: 0.9135
    attention decode causal: 0.9928
    attention decode half: 1.04
    attention decode narrow_cache: 1.068
    attention narrow_cache: 1.099
    attention window: 1.005
    elementwise: 0.4832
    elementwise quantise: 1.149
    gemm: 1.075
    gemm single: 1.486
    normalisation: 1.068
    normalisation half: 0.9173
    normalisation layer_norm: 1.504
    normalisation layer_norm backward: 1.4
    normalisation layer_norm half: 0.9697
    normalisation rms_norm: 0.805
    normalisation rms_norm backward: 2.24
    normalisation rms_norm backward half: 1.046
    normalisation rms_norm half: 0.9712
  memory_share:
    all: 0.7805
    attention backward: 0.901
    attention cudnn: 0.9583
    attention decode: 2.017
    attention decode causal: 1.192
    attention decode half: 1.191
    elementwise: 1.044
    elementwise arithmetic: 1.012
    elementwise cast: 1.006
    elementwise dropout: 0.9949
    elementwise half: 1.0
    elementwise quantise: 1.061
    elementwise quantise half: 1.011
    gemm: 0.8959
    gemm batched: 0.9098
    gemm batched backward: 0.6973
    gemm batched half: 0.9058
    gemm single backward: 0.7547
    normalisation: 1.01
    normalisation half: 0.9942
    normalisation layer_norm: 0.9679
    normalisation layer_norm backward: 0.9601
    normalisation layer_norm half: 1.005
    normalisation rms_norm: 0.9538
    normalisation rms_norm backward: 1.028
    normalisation rms_norm backward half: 1.005
    normalisation rms_norm half: 0.9907
    strided_copy: 0.9621
    strided_copy cat: 0.974
    strided_copy runs: 0.9981
  ramp_k:
    attention: 0.506
    attention backward: 0.6674
    attention backward cudnn: 1.009
    attention backward flash: 0.988
    attention backward window: 0.9906
    attention decode: 0.8326
    attention decode narrow_cache: 1.015
    attention flash: 1.043
    attention half: 0.9753
    attention narrow_cache: 1.022
    attention window: 1.033
    conv_depthwise: 0.3193
    conv_depthwise input_grad: 1.218
    conv_depthwise over_3: 0.995
    conv_depthwise over_5: 0.9945
    conv_depthwise weight_grad: 1.219
    gemm: 1.098
    gemm half: 1.015
    gemm single: 1.835
    gemm single backward: 1.259
    gemm single half: 1.01
    normalisation layer_norm: 0.7573
    normalisation layer_norm backward: 1.063
    normalisation rms_norm: 0.8716
  tflops_per_watt:
    tensor: 1.122
