# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: t4
title: Tesla T4
vendor: NVIDIA
architecture: Turing
datasheet:
  peak_tflops:
    fp64: 0.25
    fp32: 8.1
    fp16: 65.0
    int8: 130.0
  bandwidth_gbs: 320.0
  memory_gib: 14.6
  l2_mib: 4.0
  units: 40
  boost_mhz: 1590.0
  tdp_w: 70.0
  link: PCIe x16
  link_gbs_per_direction: 16.0
  pcie_gen: 3
  sources:
  - Lightning-AI/pytorch-lightning@7f0c343
  - sitar-lab/NeuSight@6945927
  - voidful/gpu-info-api@03a6b34
  - gmasse/gpu-specs@578a5d7
  - third parties
prices:
- usd_per_hour: 0.59
  provider: Modal
  source: skypilot-org/skypilot-catalog@9a84671
calibration:
  method: fitted
  sources:
  - NVIDIA/DeepLearningExamples
  - baidu-research/DeepBench
  - sitar-lab/NeuSight
  kernel_samples: 3326
  whole_runs: 23
  covered:
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - fp32
  - gather
  - gemm
  - normalisation
  - pooling
  - reduction
  - strided_copy
  fit_error_pct: 12.0
coefficients:
  cache_gain:
    all: 2.633
  cache_share:
    all: 1.592
  compute_share:
    conv_dense: 1.269
    conv_dense half: 0.9772
    conv_dense input_grad: 0.9614
    conv_dense input_grad half: 1.046
    conv_dense input_grad nchw: 0.9944
    conv_dense input_grad over_5: 1.05
    conv_dense input_grad over_7: 1.072
    conv_dense input_grad strided: 0.7128
    conv_dense nchw: 1.061
    conv_dense over_3: 1.001
    conv_dense over_5: 1.093
    conv_dense over_7: 1.013
    conv_dense stem: 0.6271
    conv_dense unaligned: 0.693
    conv_dense weight_grad: 1.017
    conv_dense weight_grad half: 0.9473
    conv_dense weight_grad nchw: 0.9905
    conv_dense weight_grad over_3: 1.065
    conv_dense weight_grad over_5: 0.8256
    conv_dense weight_grad over_7: 0.8454
    conv_dense weight_grad stem: 0.7371
    conv_dense weight_grad strided: 0.7253
    conv_pointwise: 1.053
    conv_pointwise half: 1.003
    conv_pointwise input_grad: 1.02
    conv_pointwise input_grad half: 0.9617
    conv_pointwise input_grad strided: 0.5703
    conv_pointwise nchw: 0.9808
    conv_pointwise strided: 0.9795
    conv_pointwise weight_grad: 0.7692
    conv_pointwise weight_grad strided: 1.114
    gemm: 0.9259
    gemm batched: 0.9554
    gemm half: 1.046
    gemm single: 1.032
    gemm single half: 1.047
    gemm single unaligned: 0.9299
    gemm unaligned: 1.014
    normalisation: 0.2055
    plain: 1.097
    tensor: 1.12
    tensor fp16: 1.007
    vector: 0.09672
  corner:
    all: 2.318
  dispatch_us:
    all: 19.37
    conv_pointwise: 0.9346
    conv_pointwise half: 1.009
    conv_pointwise nchw: 0.9939
    conv_pointwise nhwc: 1.009
    elementwise: 1.111
    elementwise cast: 1.016
    elementwise half: 1.007
    normalisation: 2.093
    normalisation batch_norm: 1.008
    normalisation batch_norm half: 1.007
    normalisation batch_norm nchw: 0.995
    normalisation batch_norm nhwc: 1.007
    normalisation half: 1.01
    normalisation nchw: 0.9927
    normalisation nhwc: 1.01
  kernel_floor_us:
    all: 4.867
    conv_dense: 1.558
    conv_dense half: 0.9504
    conv_dense input_grad: 1.19
    conv_dense input_grad half: 0.9765
    conv_dense input_grad over_3: 0.9943
    conv_dense nchw: 0.9949
    conv_dense over_3: 1.039
    conv_dense over_5: 1.014
    conv_dense over_7: 1.014
    conv_dense stem: 0.9865
    conv_dense strided: 0.9915
    conv_dense unaligned: 1.024
    conv_dense weight_grad: 1.453
    conv_dense weight_grad half: 1.036
    conv_dense weight_grad nchw: 1.036
    conv_dense weight_grad over_3: 1.026
    conv_dense weight_grad stem: 1.01
    conv_dense weight_grad strided: 1.007
    conv_pointwise: 0.695
    conv_pointwise half: 1.013
    conv_pointwise input_grad: 1.424
    conv_pointwise input_grad half: 1.018
    conv_pointwise input_grad nchw: 1.02
    conv_pointwise input_grad strided: 1.075
    conv_pointwise strided: 0.9307
    conv_pointwise weight_grad: 2.12
    conv_pointwise weight_grad half: 1.057
    conv_pointwise weight_grad nchw: 1.047
    conv_pointwise weight_grad strided: 0.9568
    elementwise: 0.6425
    elementwise arithmetic: 0.6534
    elementwise gelu: 1.485
    elementwise tanh: 0.3707
    gemm: 1.081
    gemm batched: 0.7826
    gemm batched unaligned: 1.009
    gemm half: 0.9522
    gemm single: 1.381
    gemm single half: 0.9665
    gemm single unaligned: 1.008
    gemm unaligned: 1.025
    normalisation: 1.839
    normalisation batch_norm: 0.9797
    normalisation layer_norm: 2.727
    normalisation softmax: 0.9418
  layout_passes:
    conv_dense: 0.651
    conv_dense half: 0.9925
    conv_dense input_grad: 0.8237
    conv_dense nchw: 0.9925
    conv_dense weight_grad: 1.104
    conv_dense weight_grad half: 1.007
    conv_dense weight_grad nchw: 1.007
    conv_pointwise: 0.3403
    conv_pointwise half: 0.9905
    conv_pointwise input_grad: 1.097
    conv_pointwise input_grad half: 0.9945
    conv_pointwise input_grad strided: 1.016
    conv_pointwise nchw: 0.992
    conv_pointwise strided: 0.9918
    conv_pointwise weight_grad: 1.153
    conv_pointwise weight_grad half: 1.005
    conv_pointwise weight_grad nchw: 1.006
    conv_pointwise weight_grad strided: 0.9933
  memory_share:
    all: 0.7517
    conv_dense: 0.8644
    conv_dense input_grad: 0.991
    conv_dense nchw: 0.9444
    conv_dense stem: 1.056
    conv_dense strided: 1.1
    conv_dense weight_grad: 0.5677
    conv_dense weight_grad nchw: 0.8683
    conv_dense weight_grad stem: 0.9498
    conv_dense weight_grad strided: 0.9791
    conv_pointwise: 1.105
    conv_pointwise input_grad: 1.007
    conv_pointwise strided: 1.178
    conv_pointwise weight_grad: 0.815
    conv_pointwise weight_grad half: 0.964
    conv_pointwise weight_grad nchw: 0.9512
    elementwise: 1.012
    elementwise arithmetic: 1.026
    elementwise arithmetic in_place: 1.012
    elementwise gelu: 1.017
    elementwise in_place: 1.011
    elementwise tanh: 1.008
    gemm: 0.9422
    gemm batched: 0.7707
    gemm batched unaligned: 1.071
    gemm single: 1.2
    gemm unaligned: 0.9268
    normalisation: 0.8247
    normalisation batch_norm: 1.017
    normalisation batch_norm nchw: 1.008
    normalisation layer_norm: 0.8588
    normalisation nchw: 1.011
    normalisation softmax: 1.06
  ramp_k:
    conv_dense: 0.5789
    conv_dense half: 1.007
    conv_dense weight_grad: 1.229
    conv_dense weight_grad half: 1.007
    conv_dense weight_grad nchw: 1.008
    conv_pointwise: 0.3188
    conv_pointwise half: 0.9948
    conv_pointwise input_grad: 0.9339
    conv_pointwise input_grad strided: 1.009
    conv_pointwise weight_grad: 1.175
    gemm: 1.041
    gemm batched: 0.5277
    gemm half: 0.9872
    gemm single: 1.973
    gemm single half: 0.9911
    gemm single unaligned: 1.008
    gemm unaligned: 1.011
    normalisation: 1.865
    normalisation softmax: 1.084
  tflops_per_watt:
    plain: 0.1002
    tensor: 1.373
