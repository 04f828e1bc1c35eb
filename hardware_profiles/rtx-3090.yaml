# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-3090
title: GeForce RTX 3090
vendor: NVIDIA
architecture: Ampere
aliases:
- '3090'
datasheet:
  peak_tflops:
    fp64: 0.56
    fp32: 35.6
    tf32: 35.6
    fp16: 71.2
    bf16: 71.2
    int8: 284.7
  fp16_accumulate_tflops: 142.3
  bandwidth_gbs: 936.0
  memory_gib: 23.7
  l2_mib: 6.0
  units: 82
  boost_mhz: 1695.0
  tdp_w: 350.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - voidful/gpu-info-api@03a6b34
  - Lightning-AI/pytorch-lightning@7f0c343
  - lambdal/deeplearning-benchmark
  - zzc0721/torch-performance-test-data
  - third parties
prices:
- usd_per_hour: 0.22
  provider: RunPod
  as_of: '2026-09-07'
  source: third parties
calibration:
  method: fitted
  sources:
  - huggingface/pytorch-image-models
  - lambdal/deeplearning-benchmark
  whole_runs: 382
  covered:
  - attention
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
  fit_error_pct: 3.3
coefficients:
  compute_share:
    attention: 1.296
    conv_dense: 1.194
    conv_dense half: 0.9781
    conv_dense input_grad: 0.9809
    conv_dense input_grad half: 1.001
    conv_dense input_grad nchw: 0.9976
    conv_dense nchw: 1.043
    conv_dense patches: 0.7849
    conv_dense stem: 0.6426
    conv_dense strided: 0.9312
    conv_dense unaligned: 0.6941
    conv_dense weight_grad patches: 1.086
    conv_dense weight_grad stem: 0.7568
    conv_dense weight_grad strided: 0.7434
    conv_depthwise: 0.1297
    conv_depthwise half: 1.076
    conv_depthwise nchw: 0.9744
    conv_depthwise over_3: 0.9
    conv_grouped: 0.5353
    conv_grouped half: 1.012
    conv_grouped input_grad: 0.6258
    conv_grouped input_grad half: 0.8894
    conv_grouped input_grad nhwc: 0.8882
    conv_grouped input_grad strided: 0.9318
    conv_grouped input_grad unblocked: 1.074
    conv_grouped nhwc: 0.9509
    conv_grouped strided: 0.8666
    conv_grouped unblocked: 1.027
    conv_grouped weight_grad: 0.5706
    conv_grouped weight_grad half: 0.8691
    conv_grouped weight_grad nchw: 1.0
    conv_grouped weight_grad nhwc: 0.8692
    conv_grouped weight_grad strided: 0.9126
    conv_grouped weight_grad unblocked: 1.093
    conv_pointwise: 0.9801
    conv_pointwise input_grad: 1.022
    conv_pointwise nchw: 0.961
    conv_pointwise nhwc: 1.018
    conv_pointwise unaligned: 0.958
    conv_pointwise weight_grad: 0.7686
    elementwise: 0.3618
    elementwise arithmetic: 0.8503
    gemm: 1.004
    gemm batched: 0.9453
    gemm batched backward: 0.4617
    gemm batched half: 0.9776
    gemm batched unaligned: 1.077
    gemm half: 1.004
    gemm single: 1.061
    gemm single backward: 1.084
    gemm single backward half: 0.7891
    gemm single unaligned: 0.9372
    gemm unaligned: 1.015
    normalisation: 0.2002
    normalisation batch_norm: 0.69
    normalisation batch_norm backward: 0.2845
    normalisation batch_norm backward half: 0.8343
    normalisation batch_norm backward nchw: 0.7282
    normalisation layer_norm: 1.554
    normalisation layer_norm backward: 0.4033
    normalisation nchw: 0.8503
    pooling avg_pool: 0.6718
    pooling avg_pool backward: 0.5998
    pooling avg_pool backward nchw: 0.8856
    pooling avg_pool half: 0.9362
    pooling half: 0.9498
    pooling max_pool: 1.119
    vector: 0.09748
  corner:
    all: 2.665
  dispatch_us:
    all: 17.78
  kernel_floor_us:
    all: 4.686
    conv_dense: 1.579
    conv_grouped: 0.9926
    elementwise arithmetic: 0.6099
    gemm: 1.366
    gemm half: 1.006
    gemm single: 1.818
    normalisation batch_norm: 0.9842
  layout_passes:
    conv_grouped: 1.031
    conv_grouped half: 1.008
    conv_grouped nchw: 1.008
    conv_pointwise input_grad: 1.13
    conv_pointwise weight_grad: 1.136
  memory_share:
    elementwise arithmetic: 0.9991
    elementwise arithmetic broadcast: 0.9834
    elementwise arithmetic half: 1.007
    elementwise arithmetic in_place: 1.01
    elementwise arithmetic mixed: 1.016
    elementwise broadcast: 0.9645
    elementwise cast: 1.068
    elementwise divide: 0.9747
    elementwise dropout: 0.9864
    elementwise gelu_tanh: 1.025
    elementwise half: 0.9942
    elementwise in_place: 1.012
    elementwise mixed: 1.017
    elementwise piecewise: 1.006
    elementwise sigmoid: 0.9745
    elementwise transposed: 0.9862
    gemm: 0.9243
    gemm batched: 0.7778
    gemm batched half: 0.9588
    gemm half: 0.9667
    gemm single: 1.201
    normalisation: 0.8257
    normalisation batch_norm: 1.005
    normalisation batch_norm half: 0.9959
    normalisation batch_norm nchw: 1.008
    normalisation group_norm backward: 0.9847
    normalisation layer_norm: 0.9181
    normalisation nchw: 1.011
    normalisation softmax: 0.9861
    normalisation softmax half: 0.9949
    reduction sum backward: 0.9915
    strided_copy: 1.039
    strided_copy cat: 0.9667
    strided_copy cat scattered: 0.9887
    strided_copy runs: 1.045
    strided_copy scattered: 0.9838
  ramp_k:
    attention: 0.8802
    attention masked: 0.9946
    conv_dense: 0.5728
    conv_dense half: 0.9914
    conv_dense nchw: 0.9944
    conv_dense stem: 0.9912
    conv_dense strided: 0.9899
    conv_depthwise: 0.3095
    conv_depthwise input_grad: 1.248
    conv_depthwise nchw: 0.9895
    conv_depthwise nhwc: 1.007
    conv_depthwise over_3: 0.9906
    conv_depthwise weight_grad: 1.248
    conv_grouped input_grad: 1.108
    conv_grouped nchw: 1.007
    conv_grouped nhwc: 0.993
    gemm: 0.9483
    gemm batched: 0.53
    gemm half: 0.9945
    gemm single: 1.789
    gemm single half: 0.9934
    gemm single unaligned: 1.008
    gemm unaligned: 1.014
    normalisation: 1.833
    normalisation batch_norm: 1.057
    normalisation batch_norm backward: 1.129
    normalisation batch_norm backward half: 1.006
    normalisation half: 1.011
    normalisation layer_norm: 1.571
    normalisation layer_norm backward: 4.1
    normalisation layer_norm backward half: 1.005
    normalisation layer_norm half: 1.005
    reduction: 0.9673
    reduction extreme: 0.9699
