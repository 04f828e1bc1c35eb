# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: h100-sxm
title: H100 SXM5 80GB
vendor: NVIDIA
architecture: Hopper
aliases:
- H100
- H100 80GB
- H100 80GB HBM3
- H100 SXM5
- H100 SXM 80GB
datasheet:
  peak_tflops:
    fp64: 67.0
    fp32: 67.0
    tf32: 494.7
    fp16: 989.4
    bf16: 989.4
    fp8: 1979.0
    int8: 1979.0
  bandwidth_gbs: 3350.0
  memory_gib: 79.2
  l2_mib: 50.0
  units: 132
  boost_mhz: 1980.0
  tdp_w: 700.0
  link: NVLink 4
  link_gbs_per_direction: 450.0
  pcie_gen: 5
  sources:
  - stas00/ml-engineering@744d01e
  - Lightning-AI/pytorch-lightning@7f0c343
  - torch
  - ai-dynamo/aiconfigurator@095f58a
  - voidful/gpu-info-api@03a6b34
  - third parties
prices:
- usd_per_hour: 2.99
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 3.26
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 3.9
  provider: Crusoe
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 4.19
  provider: Lambda
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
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
  - microsoft/vidur
  - mila-iqia/milabench
  - sitar-lab/NeuSight
  - stas00/ml-engineering
  kernel_samples: 5194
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
  fit_error_pct: 10.0
coefficients:
  cache_gain:
    all: 1.165
  cache_share:
    all: 1.028
  call_us:
    all: 3.086
  compute_share:
    attention: 1.441
    attention backward: 0.435
    attention backward dropout: 0.906
    attention backward half: 0.7291
    attention causal: 0.7487
    attention decode: 0.443
    attention decode causal: 0.8436
    attention decode half: 0.8159
    attention decode narrow_cache: 0.9371
    attention dropout: 0.8568
    attention half: 1.038
    attention narrow_cache: 0.9107
    conv_dense: 1.14
    conv_depthwise: 0.099
    conv_depthwise input_grad: 0.6745
    conv_depthwise input_grad nhwc: 0.9254
    conv_depthwise input_grad over_3: 0.9669
    conv_depthwise input_grad over_5: 0.9777
    conv_depthwise nhwc: 0.9269
    conv_depthwise over_3: 0.8686
    conv_depthwise over_5: 0.9218
    conv_depthwise weight_grad: 0.6745
    conv_depthwise weight_grad nhwc: 0.9254
    conv_depthwise weight_grad over_3: 0.9669
    conv_depthwise weight_grad over_5: 0.9777
    conv_pointwise: 0.8931
    conv_pointwise input_grad: 1.024
    conv_pointwise nchw: 0.9697
    conv_pointwise weight_grad: 0.7727
    elementwise: 0.3267
    elementwise arithmetic: 0.8711
    elementwise arithmetic half: 1.098
    elementwise cast: 0.7095
    elementwise gated: 0.4554
    elementwise gated half: 0.8214
    elementwise gelu: 1.037
    elementwise half: 0.679
    elementwise mixed: 0.979
    elementwise quantise: 1.534
    elementwise transposed: 0.9142
    gemm batched: 1.017
    gemm batched backward: 0.4808
    gemm half: 1.023
    gemm single: 0.9993
    gemm single backward: 1.119
    gemm single backward half: 0.7777
    gemm single half: 1.031
    gemm single unaligned: 0.9677
    gemm unaligned: 1.071
    normalisation: 0.2351
    normalisation batch_norm: 0.644
    normalisation batch_norm backward: 0.2828
    normalisation batch_norm backward half: 0.8409
    normalisation batch_norm backward nchw: 0.7243
    normalisation batch_norm half: 1.031
    normalisation batch_norm nchw: 0.8765
    normalisation half: 0.9209
    normalisation layer_norm: 1.559
    normalisation layer_norm backward: 0.4018
    normalisation nchw: 0.8271
    normalisation rms_norm: 0.7047
    normalisation rms_norm half: 0.9162
    plain: 1.035
    plain fp32: 1.007
    reduction: 0.8118
    reduction sum: 0.8085
    reduction sum backward: 0.8082
    tensor: 0.9802
    tensor bf16: 1.036
    tensor fp16: 0.9787
    tensor fp8: 0.9839
    tensor tf32: 0.9947
    vector: 0.1027
  corner:
    all: 2.452
  dispatch_us:
    all: 16.14
    attention: 4.164
    conv_depthwise: 0.9369
    conv_depthwise half: 0.9861
    conv_depthwise input_grad: 0.9883
    conv_depthwise nhwc: 0.9876
    conv_depthwise over_3: 0.9898
    conv_depthwise over_5: 0.9919
    conv_depthwise weight_grad: 0.9883
    conv_pointwise: 0.9004
    conv_pointwise half: 0.99
    conv_pointwise input_grad: 0.9905
    conv_pointwise nhwc: 0.9897
    conv_pointwise weight_grad: 0.9905
    elementwise: 1.042
    elementwise arithmetic: 1.007
    elementwise arithmetic half: 0.9945
    elementwise arithmetic in_place: 1.005
    elementwise cast: 0.9569
    elementwise cast half: 0.9944
    elementwise gelu: 0.9944
    elementwise half: 0.9795
    elementwise in_place: 1.007
    gemm: 2.492
    gemm batched: 1.005
    gemm half: 0.9947
    gemm single: 1.042
    gemm single backward: 1.03
    strided_copy: 1.051
  kernel_floor_us:
    attention: 1.007
    attention causal: 1.049
    attention decode: 0.9038
    attention decode causal: 0.9884
    attention decode half: 0.9915
    attention decode narrow_cache: 1.053
    attention half: 0.9695
    attention narrow_cache: 1.077
    conv_dense: 1.601
    elementwise: 0.5564
    elementwise arithmetic: 0.6305
    elementwise arithmetic half: 1.006
    elementwise cast: 1.043
    elementwise gated: 1.209
    elementwise gated half: 0.9915
    elementwise half: 0.977
    elementwise quantise: 1.292
    elementwise quantise half: 0.9842
    gemm: 1.234
    gemm batched: 0.7264
    gemm batched backward: 1.018
    gemm half: 0.9223
    gemm single: 1.699
    gemm single backward: 1.265
    gemm single backward half: 1.014
    gemm single half: 0.9439
    normalisation: 1.774
    normalisation half: 1.056
    normalisation layer_norm: 2.066
    normalisation layer_norm backward: 1.032
    normalisation rms_norm: 0.8447
    normalisation rms_norm half: 1.038
    normalisation softmax: 1.023
    reduction: 1.043
    reduction sum: 1.043
    reduction sum backward: 1.041
    strided_copy: 1.028
    strided_copy runs: 1.01
  layout_passes:
    conv_dense: 0.6777
    conv_pointwise: 0.3607
    conv_pointwise input_grad: 1.128
    conv_pointwise nchw: 1.009
    conv_pointwise weight_grad: 1.134
  memory_share:
    all: 0.8332
    attention: 0.9126
    attention decode: 1.628
    attention decode narrow_cache: 1.073
    attention half: 0.9651
    attention narrow_cache: 1.107
    conv_pointwise: 1.093
    elementwise: 1.125
    elementwise arithmetic: 1.105
    elementwise arithmetic half: 1.027
    elementwise cast: 1.031
    elementwise dropout: 0.9863
    elementwise exp: 1.007
    elementwise half: 1.009
    elementwise quantise: 0.971
    elementwise quantise half: 0.9927
    gather: 0.7052
    gemm: 0.9669
    gemm batched: 0.7699
    gemm batched backward: 0.7752
    gemm batched backward half: 0.9321
    gemm batched half: 0.9564
    gemm single: 1.246
    gemm single half: 1.028
    normalisation: 0.9042
    normalisation batch_norm: 0.9721
    normalisation half: 0.9946
    normalisation softmax: 0.9609
    normalisation softmax backward: 0.9689
    strided_copy: 1.009
    strided_copy cat: 0.9918
  ramp_k:
    attention backward: 3.869
    attention backward dropout: 0.9781
    attention backward half: 1.018
    attention causal: 0.9518
    attention decode: 0.3946
    attention decode causal: 1.005
    attention decode half: 1.005
    attention decode narrow_cache: 1.007
    attention dropout: 0.9676
    attention half: 1.033
    attention narrow_cache: 1.01
    conv_depthwise: 0.3213
    conv_depthwise input_grad: 1.242
    conv_depthwise nhwc: 1.01
    conv_depthwise over_3: 1.008
    conv_depthwise over_5: 1.007
    conv_depthwise weight_grad: 1.242
    gemm: 1.004
    gemm batched: 0.5635
    gemm batched backward: 0.994
    gemm half: 0.9922
    gemm single: 1.782
    gemm single backward: 1.166
    gemm single half: 0.9944
    normalisation: 1.78
    normalisation batch_norm: 1.052
    normalisation batch_norm backward: 1.108
    normalisation half: 1.02
    normalisation layer_norm: 1.534
    normalisation layer_norm backward: 4.157
    normalisation layer_norm backward half: 1.013
    normalisation layer_norm half: 1.014
  tflops_per_watt:
    plain: 0.08577
    tensor: 1.066
