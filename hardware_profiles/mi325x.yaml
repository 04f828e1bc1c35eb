# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi325x
title: Instinct MI325X
vendor: AMD
architecture: CDNA 3
aliases:
- MI325X OAM
datasheet:
  peak_tflops:
    fp64: 163.4
    fp32: 163.4
    tf32: 653.7
    fp16: 1307.4
    bf16: 1307.4
    fp8: 2614.9
    int8: 2614.9
  bandwidth_gbs: 6000.0
  memory_gib: 256.0
  l2_mib: 32.0
  units: 304
  boost_mhz: 2100.0
  tdp_w: 1000.0
  link: Infinity Fabric
  link_gbs_per_direction: 448.0
  pcie_gen: 5
  sources:
  - ROCm/ROCm@e396b48
  - stas00/ml-engineering@744d01e
  - pytorch/torchtitan@b5bcd76
  - SemiAnalysisAI/InferenceX-app@77ca49a
  - third parties
  note: Its whole runs were made on an early ROCm stack. A current one may be much faster.
measured:
  peak_tflops:
    bf16: 784.9
calibration:
  method: fitted
  sources:
  - mila-iqia/milabench
  - stas00/ml-engineering
  kernel_samples: 1
  whole_runs: 108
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
  - gather
  - gemm
  - normalisation
  - optimizer
  - reduction
  - strided_copy
  fit_error_pct: 5.0
coefficients:
  call_us:
    all: 2.708
  compute_share:
    attention: 0.6356
    attention backward: 0.4121
    attention backward dropout: 0.8627
    attention backward half: 0.7612
    attention dropout: 0.7927
    attention half: 1.109
    conv_depthwise: 0.1693
    conv_depthwise half: 1.033
    conv_depthwise input_grad: 0.7266
    conv_depthwise input_grad half: 0.9439
    conv_depthwise input_grad nhwc: 0.9427
    conv_depthwise input_grad over_3: 0.9857
    conv_depthwise input_grad over_5: 0.9983
    conv_depthwise nhwc: 0.992
    conv_depthwise over_3: 0.9318
    conv_depthwise over_5: 0.9939
    conv_depthwise weight_grad: 0.7266
    conv_depthwise weight_grad half: 0.9439
    conv_depthwise weight_grad nhwc: 0.9427
    conv_depthwise weight_grad over_3: 0.9857
    conv_depthwise weight_grad over_5: 0.9983
    conv_pointwise: 0.8688
    conv_pointwise half: 1.001
    conv_pointwise input_grad: 1.019
    conv_pointwise nhwc: 0.9935
    conv_pointwise weight_grad: 0.7682
    elementwise: 0.2546
    elementwise arithmetic: 0.868
    elementwise arithmetic broadcast: 0.8238
    elementwise arithmetic half: 1.061
    elementwise arithmetic mixed: 1.003
    elementwise arithmetic transposed: 0.9667
    elementwise broadcast: 0.7386
    elementwise cast: 0.7554
    elementwise cast half: 0.9617
    elementwise divide: 0.9201
    elementwise dropout: 0.9986
    elementwise exp: 0.906
    elementwise fill: 0.8949
    elementwise gelu: 0.9516
    elementwise gelu half: 0.7959
    elementwise half: 0.6443
    elementwise mixed: 1.001
    elementwise select: 0.9215
    elementwise transposed: 0.928
    gemm: 0.9045
    gemm batched: 1.014
    gemm batched backward: 0.4878
    gemm half: 0.9893
    gemm single: 1.074
    gemm single backward: 1.134
    gemm single backward unaligned: 1.054
    gemm single half: 1.006
    gemm single unaligned: 0.9385
    gemm unaligned: 1.024
    normalisation: 0.1557
    normalisation batch_norm: 0.694
    normalisation batch_norm backward: 0.3036
    normalisation half: 0.9129
    normalisation layer_norm: 1.387
    normalisation layer_norm backward: 0.364
    normalisation softmax: 1.035
    normalisation softmax backward: 1.01
    plain: 0.8297
    plain fp32: 0.9833
    reduction: 0.8067
    reduction half: 0.9219
    reduction sum: 0.8019
    reduction sum backward: 0.8018
    reduction sum backward half: 0.9423
    reduction sum half: 0.9424
    tensor: 0.8176
    tensor bf16: 0.9729
    tensor fp16: 1.047
    vector: 0.0488
  corner:
    all: 2.644
  dispatch_us:
    all: 11.72
    attention: 4.104
    elementwise: 0.9961
    elementwise arithmetic: 0.9578
    elementwise cast: 0.9628
    elementwise half: 0.9905
    elementwise in_place: 0.9943
    gemm: 2.255
    gemm batched: 0.993
    gemm half: 0.9811
    gemm single: 0.9551
    gemm single backward: 0.9694
    gemm single backward half: 0.9923
    gemm single half: 0.9886
    normalisation: 2.057
    normalisation layer_norm: 0.9936
    reduction: 1.008
    reduction sum: 0.9927
    reduction sum backward: 0.9938
    strided_copy: 1.033
    strided_copy runs: 0.9941
  kernel_floor_us:
    all: 5.044
    conv_depthwise: 1.003
    conv_depthwise half: 1.008
    conv_depthwise input_grad: 1.006
    conv_depthwise nhwc: 1.006
    conv_depthwise weight_grad: 1.006
    conv_pointwise nchw: 0.9933
    conv_pointwise nhwc: 1.007
    elementwise: 0.6159
    elementwise arithmetic: 0.6148
    elementwise cast: 1.067
    elementwise gelu: 1.285
    elementwise half: 1.016
    gemm: 1.417
    gemm half: 1.022
    gemm single: 1.887
    gemm single backward: 1.221
    gemm single backward half: 1.011
    gemm single half: 1.015
    normalisation: 1.513
    normalisation layer_norm: 2.064
    normalisation layer_norm backward: 1.034
    reduction: 1.048
    reduction half: 1.006
    reduction sum: 1.049
    reduction sum backward: 1.048
  memory_share:
    all: 0.7768
    elementwise: 1.077
    elementwise arithmetic: 1.025
    gather: 0.7037
    gemm: 0.912
    gemm batched: 0.8188
    gemm batched backward: 0.8049
    strided_copy: 0.9992
    strided_copy cat: 0.989
    strided_copy runs: 1.025
  ramp_k:
    attention: 0.7733
    attention backward: 3.449
    attention backward dropout: 1.049
    attention backward half: 0.903
    attention dropout: 1.075
    attention half: 0.8586
    conv_depthwise: 0.3042
    conv_depthwise half: 1.015
    conv_depthwise input_grad: 1.215
    conv_depthwise input_grad over_5: 0.9947
    conv_depthwise nhwc: 0.9899
    conv_depthwise over_3: 0.9856
    conv_depthwise over_5: 0.9813
    conv_depthwise weight_grad: 1.215
    conv_depthwise weight_grad over_5: 0.9947
    gemm: 0.9345
    gemm batched: 0.5177
    gemm batched backward: 0.9956
    gemm single: 1.805
    gemm single backward: 1.157
    normalisation: 2.776
    normalisation layer_norm: 2.416
    normalisation layer_norm backward: 6.141
  tflops_per_watt:
    plain: 0.1104
    tensor: 1.052
