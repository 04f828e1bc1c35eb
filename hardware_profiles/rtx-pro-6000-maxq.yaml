# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-pro-6000-maxq
title: RTX PRO 6000 Blackwell Max-Q
vendor: NVIDIA
architecture: Blackwell (sm_120)
aliases:
- RTX PRO 6000 Blackwell Max-Q Workstation
datasheet:
  peak_tflops:
    fp64: 1.71
    fp32: 109.7
    tf32: 219.5
    fp16: 438.9
    bf16: 438.9
    fp8: 877.9
    fp4: 1755.7
    int8: 877.9
  bandwidth_gbs: 1792.0
  memory_gib: 95.6
  l2_mib: 128.0
  units: 188
  boost_mhz: 2280.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 64.0
  pcie_gen: 5
  sources:
  - voidful/gpu-info-api@03a6b34
  - ai-dynamo/aiconfigurator@095f58a
  - third parties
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
  fit_error_pct: 3.9
coefficients:
  cache_gain:
    all: 1.543
  cache_share:
    all: 1.138
  compute_share:
    attention: 1.499
    attention half: 1.059
    attention masked: 0.6343
    conv_dense: 1.011
    conv_dense half: 0.967
    conv_dense nchw: 1.037
    conv_dense nhwc: 1.003
    conv_dense patches: 0.7904
    conv_dense stem: 0.6315
    conv_dense strided: 0.8959
    conv_dense unaligned: 0.6925
    conv_depthwise: 0.1108
    conv_depthwise half: 1.057
    conv_depthwise nchw: 0.9605
    conv_depthwise over_3: 0.8807
    conv_grouped: 0.481
    conv_grouped half: 0.9947
    conv_grouped nhwc: 0.9356
    conv_grouped unblocked: 1.027
    conv_pointwise: 0.8785
    conv_pointwise half: 1.006
    conv_pointwise nchw: 0.9688
    elementwise: 0.355
    elementwise arithmetic: 0.8368
    fused pointwise: 1.096
    gemm batched: 0.9888
    gemm single: 1.028
    gemm single unaligned: 0.9303
    gemm unaligned: 1.018
    normalisation: 0.1946
    normalisation batch_norm: 0.6694
    normalisation batch_norm half: 1.031
    normalisation batch_norm nchw: 0.885
    normalisation half: 0.8963
    normalisation layer_norm: 1.55
    normalisation nchw: 0.8387
    pooling: 0.2286
    pooling avg_pool: 0.6853
    tensor: 0.9915
    tensor bf16: 0.9878
    tensor fp16: 0.9877
    vector: 0.09222
  corner:
    all: 2.926
  kernel_floor_us:
    all: 4.24
    conv_dense: 1.576
    conv_depthwise: 0.9804
    conv_pointwise: 0.7185
    conv_pointwise half: 1.007
    conv_pointwise nhwc: 1.007
    fused: 0.9598
    fused half: 1.01
    fused pointwise: 0.9486
    fused reducing: 1.008
    gemm: 1.39
    gemm batched: 0.7479
    gemm half: 1.012
    gemm single: 1.858
    gemm single half: 1.01
    gemm single unaligned: 1.007
    gemm unaligned: 1.008
  layout_passes:
    conv_dense: 0.6875
    conv_dense half: 1.006
    conv_dense nchw: 1.006
    conv_grouped: 1.0
    conv_pointwise: 0.3467
  memory_share:
    attention: 0.9236
    attention half: 0.9666
    attention masked: 0.9572
    conv_depthwise: 0.9231
    conv_depthwise strided: 0.8829
    conv_pointwise: 1.09
    conv_pointwise nhwc: 0.8612
    elementwise: 1.074
    elementwise arithmetic: 0.9999
    elementwise arithmetic half: 0.9945
    elementwise arithmetic mixed: 1.017
    elementwise broadcast: 0.9776
    elementwise cast: 1.052
    elementwise divide: 0.9799
    elementwise gelu: 1.054
    elementwise mixed: 1.02
    elementwise piecewise: 1.012
    elementwise sigmoid: 0.975
    fused half: 0.9838
    fused pointwise: 1.054
    fused reducing: 0.9602
    fused reducing half: 0.9795
    gemm: 0.9904
    gemm batched: 0.8026
    gemm batched unaligned: 1.098
    gemm half: 0.9846
    gemm single: 1.201
    gemm single unaligned: 0.8728
    normalisation batch_norm: 0.9781
    normalisation group_norm: 1.006
    normalisation layer_norm: 0.9072
    normalisation softmax: 0.9929
    strided_copy: 0.9199
    strided_copy half: 0.9847
    strided_copy runs: 1.01
    strided_copy transposed: 0.9737
  ramp_k:
    attention: 0.8294
    attention half: 0.9829
    attention masked: 1.018
    conv_dense: 0.6048
    conv_dense half: 1.008
    conv_dense nhwc: 1.007
    conv_depthwise: 0.317
    conv_depthwise nchw: 1.005
    conv_grouped: 0.6992
    conv_grouped half: 0.992
    conv_grouped nhwc: 0.9911
    conv_pointwise: 0.3263
    fused: 1.154
    fused reducing: 1.154
    gemm: 0.9942
    gemm half: 1.011
    gemm single: 1.893
    gemm single half: 1.008
    gemm single unaligned: 1.041
    gemm unaligned: 1.057
    normalisation: 1.844
    normalisation batch_norm: 1.051
    normalisation layer_norm: 1.589
  tflops_per_watt:
    tensor: 1.074
