# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-4090
title: GeForce RTX 4090
vendor: NVIDIA
architecture: Ada
aliases:
- '4090'
datasheet:
  peak_tflops:
    fp64: 1.29
    fp32: 82.6
    tf32: 82.6
    fp16: 165.2
    bf16: 165.2
    fp8: 330.3
    int8: 660.6
  fp16_accumulate_tflops: 330.3
  bandwidth_gbs: 1008.0
  memory_gib: 24.0
  l2_mib: 72.0
  units: 128
  boost_mhz: 2520.0
  tdp_w: 450.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - voidful/gpu-info-api@03a6b34
  - Lightning-AI/pytorch-lightning@7f0c343
  - gmasse/gpu-specs@578a5d7
  - lambdal/deeplearning-benchmark
  - zzc0721/torch-performance-test-data
  - third parties
prices:
- usd_per_hour: 0.54
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 0.54
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
calibration:
  method: fitted
  sources:
  - casys-kaist/LLMServingSim
  - huggingface/pytorch-image-models
  - lambdal/deeplearning-benchmark
  kernel_samples: 899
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
  fit_error_pct: 4.4
coefficients:
  cache_gain:
    all: 1.535
  cache_share:
    all: 1.245
  compute_share:
    attention causal: 0.7231
    attention decode: 0.4275
    attention decode causal: 0.8356
    attention decode half: 0.8086
    conv_dense: 1.072
    conv_dense half: 0.9766
    conv_dense nchw: 1.037
    conv_dense nhwc: 1.014
    conv_dense stem: 0.6435
    conv_dense strided: 0.9136
    conv_dense unaligned: 0.6943
    conv_dense weight_grad: 1.049
    conv_depthwise: 0.1187
    conv_grouped: 0.5307
    conv_grouped half: 1.005
    conv_grouped nchw: 1.074
    conv_grouped unblocked: 1.001
    conv_pointwise: 0.9368
    conv_pointwise nchw: 0.9807
    elementwise: 0.3702
    elementwise gated: 0.4702
    fused: 0.6778
    fused half: 0.9516
    fused reducing: 0.6303
    fused reducing half: 0.9426
    gemm: 1.045
    gemm batched: 0.9929
    gemm half: 1.019
    gemm single backward: 1.012
    gemm single backward half: 0.7756
    normalisation batch_norm: 0.6788
    normalisation batch_norm backward: 0.2973
    normalisation rms_norm: 0.6464
    pooling: 0.225
    pooling avg_pool: 0.6745
    tensor: 1.083
    tensor bf16: 1.005
    vector: 0.1011
  corner:
    all: 2.548
  dispatch_us:
    all: 16.61
    conv_pointwise: 0.9188
  kernel_floor_us:
    all: 4.365
    attention: 0.9793
    attention causal: 0.9745
    attention decode: 1.225
    attention decode causal: 1.07
    attention decode half: 1.07
    attention half: 0.972
    conv_dense: 1.559
    conv_depthwise: 0.9692
    conv_grouped: 0.972
    conv_pointwise: 0.6811
    conv_pointwise half: 0.9939
    elementwise: 0.5884
    elementwise cast: 1.004
    elementwise gated: 1.309
    elementwise gated half: 1.011
    elementwise half: 1.015
    fused: 0.8522
    fused half: 0.9892
    fused pointwise: 0.8549
    fused pointwise half: 0.9927
    fused reducing: 0.9934
    gemm: 1.644
    gemm half: 1.076
    gemm single: 2.193
    gemm single backward: 1.199
    gemm single half: 1.053
    normalisation: 1.535
    normalisation batch_norm: 0.9815
    normalisation half: 1.017
    normalisation layer_norm: 1.999
    normalisation rms_norm: 0.7675
    normalisation rms_norm half: 1.013
  layout_passes:
    conv_dense: 0.6779
    conv_grouped: 0.9851
    conv_grouped half: 0.9945
    conv_grouped nchw: 0.9945
    conv_pointwise: 0.3451
  memory_share:
    all: 0.9394
    attention: 0.9139
    attention decode: 1.704
    attention decode causal: 1.142
    attention decode half: 1.142
    attention half: 0.966
    conv_depthwise: 0.8888
    conv_depthwise nhwc: 0.9301
    conv_depthwise strided: 0.8824
    conv_grouped: 1.057
    conv_pointwise: 1.035
    conv_pointwise half: 1.028
    conv_pointwise nhwc: 0.8565
    elementwise: 1.076
    elementwise arithmetic: 0.9562
    elementwise arithmetic mixed: 1.016
    elementwise arithmetic transposed: 0.9938
    elementwise broadcast: 0.9689
    elementwise cast: 1.074
    elementwise divide: 0.9693
    elementwise fill: 1.005
    elementwise gated: 0.9874
    elementwise gated half: 0.9969
    elementwise gelu: 1.068
    elementwise gelu half: 1.014
    elementwise gelu_tanh: 1.042
    elementwise gelu_tanh half: 1.006
    elementwise half: 1.002
    elementwise in_place: 0.9773
    elementwise mixed: 1.015
    elementwise piecewise: 0.9828
    elementwise sigmoid: 0.9677
    elementwise transposed: 0.984
    fused half: 0.9911
    gemm: 0.966
    gemm batched: 0.8189
    gemm batched backward: 0.7831
    gemm batched half: 0.9722
    gemm batched unaligned: 1.098
    gemm single: 1.18
    gemm single unaligned: 0.877
    gemm unaligned: 0.9472
    normalisation: 1.114
    normalisation batch_norm: 0.9608
    normalisation batch_norm half: 0.9828
    normalisation batch_norm nhwc: 0.9851
    normalisation group_norm: 1.005
    normalisation half: 1.013
    normalisation layer_norm: 0.938
    normalisation nhwc: 0.9786
    normalisation rms_norm: 1.152
    normalisation rms_norm half: 1.036
    normalisation softmax: 0.9781
    reduction: 0.9872
    reduction sum: 0.9859
    strided_copy cat: 0.9567
    strided_copy cat half: 0.9895
    strided_copy cat scattered: 0.9861
    strided_copy roll: 0.9822
    strided_copy runs: 1.033
    strided_copy scattered: 0.9801
    strided_copy transposed: 1.016
  ramp_k:
    attention: 0.8476
    attention causal: 0.9924
    attention decode: 0.3921
    attention half: 0.9882
    conv_depthwise: 0.3091
    conv_grouped: 0.7036
    conv_grouped half: 0.9936
    conv_grouped nhwc: 0.9936
    fused: 1.152
    fused reducing: 1.152
    gemm: 0.8808
    gemm half: 0.9681
    gemm single: 1.682
    gemm single half: 0.9782
    normalisation: 1.918
    normalisation layer_norm: 1.659
  tflops_per_watt:
    tensor: 1.091
