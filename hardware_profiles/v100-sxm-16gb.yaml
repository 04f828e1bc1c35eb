# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: v100-sxm-16gb
title: Tesla V100 SXM2 16GB
vendor: NVIDIA
architecture: Volta
aliases:
- V100 16GB
datasheet:
  peak_tflops:
    fp64: 7.8
    fp32: 15.7
    fp16: 125.0
  bandwidth_gbs: 900.0
  memory_gib: 15.8
  l2_mib: 6.0
  units: 80
  boost_mhz: 1530.0
  tdp_w: 300.0
  link: NVLink 2
  link_gbs_per_direction: 150.0
  pcie_gen: 3
  sources:
  - Lightning-AI/pytorch-lightning@7f0c343
  - gmasse/gpu-specs@578a5d7
  - stas00/ml-engineering@744d01e
  - sitar-lab/NeuSight@6945927
  - lambdal/deeplearning-benchmark
  - third parties
calibration:
  method: fitted
  sources:
  - NVIDIA/DeepLearningExamples
  - baidu-research/DeepBench
  - lambdal/deeplearning-benchmark
  kernel_samples: 686
  whole_runs: 22
  covered:
  - conv_dense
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
  fit_error_pct: 10.0
coefficients:
  cache_gain:
    all: 1.529
  cache_share:
    all: 0.9953
  compute_share:
    conv_dense: 1.309
    conv_dense half: 0.9621
    conv_dense input_grad: 1.039
    conv_dense input_grad half: 0.9941
    conv_dense input_grad nchw: 1.014
    conv_dense input_grad over_5: 1.074
    conv_dense input_grad over_7: 1.096
    conv_dense input_grad strided: 0.7357
    conv_dense nchw: 1.088
    conv_dense nhwc: 1.001
    conv_dense over_3: 0.9596
    conv_dense stem: 0.6315
    conv_dense strided: 0.876
    conv_dense weight_grad: 1.092
    conv_dense weight_grad half: 0.9671
    conv_dense weight_grad nchw: 1.008
    conv_dense weight_grad over_3: 1.108
    conv_dense weight_grad over_5: 0.843
    conv_dense weight_grad over_7: 0.8632
    conv_dense weight_grad stem: 0.7425
    conv_pointwise half: 1.04
    conv_pointwise input_grad: 1.058
    conv_pointwise input_grad half: 0.9918
    conv_pointwise input_grad nchw: 1.007
    conv_pointwise input_grad strided: 0.5933
    conv_pointwise strided: 0.9406
    conv_pointwise weight_grad: 0.793
    conv_pointwise weight_grad half: 1.037
    gemm: 1.069
    gemm single: 1.028
    gemm single backward: 1.028
    gemm single backward half: 0.7787
    gemm unaligned: 1.043
    normalisation: 0.203
    normalisation batch_norm: 0.6815
    plain: 1.224
    plain fp32: 1.014
    vector: 0.09676
  corner:
    all: 2.979
  dispatch_us:
    all: 20.0
    conv_dense half: 1.01
    conv_dense nchw: 0.9867
    conv_dense nhwc: 1.01
    conv_pointwise: 0.9318
    conv_pointwise half: 1.02
    conv_pointwise nchw: 0.9822
    conv_pointwise nhwc: 1.02
    elementwise: 1.131
    elementwise arithmetic half: 1.011
    elementwise cast: 1.037
    elementwise half: 1.015
    normalisation: 2.094
    normalisation batch_norm: 1.009
    normalisation batch_norm half: 1.017
    normalisation batch_norm nchw: 0.9854
    normalisation batch_norm nhwc: 1.017
    normalisation half: 1.025
    normalisation nchw: 0.979
    normalisation nhwc: 1.025
  kernel_floor_us:
    all: 3.376
    conv_dense: 1.656
    conv_dense half: 0.8063
    conv_dense input_grad: 1.409
    conv_dense input_grad half: 0.9787
    conv_dense input_grad nchw: 1.038
    conv_dense input_grad over_3: 1.009
    conv_dense input_grad over_5: 0.9649
    conv_dense input_grad over_7: 0.9649
    conv_dense input_grad strided: 0.9668
    conv_dense nchw: 1.013
    conv_dense over_3: 1.064
    conv_dense over_5: 1.009
    conv_dense over_7: 1.009
    conv_dense weight_grad: 1.357
    conv_dense weight_grad half: 0.9134
    conv_dense weight_grad nchw: 1.019
    conv_dense weight_grad over_5: 1.022
    conv_dense weight_grad over_7: 1.022
    conv_dense weight_grad stem: 1.006
    conv_dense weight_grad strided: 1.019
    conv_pointwise: 0.6385
    conv_pointwise half: 0.8682
    conv_pointwise input_grad: 1.447
    conv_pointwise input_grad half: 0.9833
    conv_pointwise input_grad nchw: 1.024
    conv_pointwise nchw: 0.9766
    conv_pointwise weight_grad: 1.722
    conv_pointwise weight_grad half: 0.9513
    conv_pointwise weight_grad nchw: 0.9943
    conv_pointwise weight_grad strided: 0.9745
    elementwise: 0.5827
    gemm: 1.061
    gemm half: 1.011
    gemm single: 1.408
    gemm single half: 1.007
    gemm single unaligned: 0.9865
    gemm unaligned: 0.9807
    normalisation: 1.508
    normalisation batch_norm: 1.003
  layout_passes:
    conv_dense: 0.6302
    conv_dense half: 0.9863
    conv_dense input_grad: 0.8157
    conv_dense input_grad half: 0.994
    conv_dense input_grad nchw: 0.9939
    conv_dense nchw: 0.9777
    conv_pointwise: 0.3243
    conv_pointwise half: 0.9803
    conv_pointwise input_grad: 1.175
    conv_pointwise input_grad half: 1.012
    conv_pointwise input_grad nchw: 1.012
    conv_pointwise nchw: 0.9801
    conv_pointwise strided: 0.9799
    conv_pointwise weight_grad: 1.105
    conv_pointwise weight_grad strided: 0.9902
  memory_share:
    all: 0.8378
    conv_dense: 1.011
    conv_dense nchw: 0.9815
    conv_dense stem: 1.076
    conv_dense strided: 1.088
    conv_dense weight_grad stem: 0.9652
    conv_pointwise: 1.184
    conv_pointwise half: 1.047
    conv_pointwise input_grad: 0.9729
    conv_pointwise input_grad half: 0.9927
    conv_pointwise input_grad nchw: 0.9932
    conv_pointwise nchw: 1.211
    conv_pointwise strided: 1.181
    conv_pointwise weight_grad: 0.8563
    elementwise: 1.046
    elementwise arithmetic: 0.9998
    elementwise arithmetic half: 0.9905
    elementwise half: 0.9694
    elementwise in_place: 0.9868
    gemm: 0.8793
    gemm half: 0.9418
    gemm single: 1.135
    gemm single half: 0.9937
    normalisation: 0.814
    normalisation batch_norm backward: 1.007
    normalisation batch_norm half: 0.9849
    normalisation batch_norm nhwc: 0.987
    normalisation half: 0.9909
    normalisation nchw: 1.007
    normalisation nhwc: 0.9813
  ramp_k:
    conv_dense: 0.5512
    conv_dense input_grad: 0.7035
    conv_dense input_grad half: 0.9916
    conv_dense input_grad nchw: 0.9907
    conv_dense nchw: 0.9758
    conv_dense stem: 1.009
    conv_dense strided: 1.009
    conv_dense weight_grad: 1.169
    conv_dense weight_grad half: 0.9928
    conv_dense weight_grad nchw: 0.9949
    conv_pointwise: 0.2843
    conv_pointwise half: 0.9711
    conv_pointwise nchw: 0.9682
    conv_pointwise weight_grad half: 0.994
    gemm: 0.9743
    gemm single: 1.856
    gemm single backward: 1.182
    gemm single unaligned: 0.9927
    gemm unaligned: 0.9895
  tflops_per_watt:
    plain: 0.1122
