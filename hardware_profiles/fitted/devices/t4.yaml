# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - NVIDIA/DeepLearningExamples
  - baidu-research/DeepBench
  - sitar-lab/NeuSight
  kernel_samples: 891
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
  fit_error_pct: 11.0
coefficients:
  cache_gain:
    all: 2.948
  cache_share:
    all: 1.377
  compute_share:
    conv_dense: 1.248
    conv_dense input_grad: 0.9764
    conv_dense input_grad half: 1.035
    conv_dense input_grad over_3: 0.8783
    conv_dense input_grad over_5: 1.053
    conv_dense input_grad over_7: 1.102
    conv_dense input_grad strided: 0.7695
    conv_dense nchw: 1.079
    conv_dense over_3: 0.9001
    conv_dense over_5: 1.041
    conv_dense over_7: 1.08
    conv_dense stem: 0.6346
    conv_dense strided: 0.8629
    conv_dense unaligned: 0.9068
    conv_dense weight_grad: 0.9067
    conv_dense weight_grad half: 0.946
    conv_dense weight_grad nchw: 0.9784
    conv_dense weight_grad over_3: 1.066
    conv_dense weight_grad over_5: 0.8056
    conv_dense weight_grad over_7: 0.8442
    conv_dense weight_grad stem: 0.6534
    conv_dense weight_grad strided: 0.9259
    conv_pointwise: 1.127
    conv_pointwise half: 1.003
    conv_pointwise input_grad: 1.047
    conv_pointwise input_grad half: 0.9575
    conv_pointwise input_grad strided: 0.5623
    conv_pointwise nchw: 1.021
    conv_pointwise strided: 0.971
    conv_pointwise weight_grad: 0.753
    conv_pointwise weight_grad half: 1.018
    conv_pointwise weight_grad nchw: 0.9399
    conv_pointwise weight_grad strided: 1.121
    gemm: 1.025
    gemm batched: 0.9868
    gemm batched unaligned: 0.9875
    gemm half: 1.046
    gemm single: 1.05
    gemm single half: 1.031
    gemm single unaligned: 0.9762
    gemm unaligned: 0.9481
    normalisation: 0.1887
    normalisation softmax: 0.7394
    tensor: 1.072
    tensor fp16: 1.031
    vector: 0.1011
  corner:
    all: 2.392
  kernel_floor_us:
    all: 4.929
    conv_dense: 1.649
    conv_dense half: 0.9599
    conv_dense input_grad: 0.9124
    conv_dense input_grad half: 1.016
    conv_dense input_grad nchw: 1.032
    conv_dense nchw: 1.009
    conv_dense over_3: 1.036
    conv_dense over_5: 1.007
    conv_dense over_7: 1.007
    conv_dense stem: 1.011
    conv_dense strided: 0.9937
    conv_dense unaligned: 1.015
    conv_dense weight_grad: 1.469
    conv_dense weight_grad half: 1.02
    conv_dense weight_grad nchw: 1.02
    conv_dense weight_grad over_3: 1.026
    conv_dense weight_grad stem: 1.023
    conv_dense weight_grad strided: 1.019
    conv_pointwise: 0.6917
    conv_pointwise input_grad: 1.461
    conv_pointwise input_grad half: 1.014
    conv_pointwise input_grad nchw: 1.015
    conv_pointwise input_grad strided: 1.081
    conv_pointwise nchw: 0.9855
    conv_pointwise strided: 0.9362
    conv_pointwise weight_grad: 2.026
    conv_pointwise weight_grad half: 1.06
    conv_pointwise weight_grad nchw: 1.051
    conv_pointwise weight_grad strided: 0.9637
    elementwise: 0.5484
    elementwise arithmetic: 0.6851
    elementwise gelu: 1.326
    elementwise tanh: 0.342
    gemm: 0.8283
    gemm batched: 0.667
    gemm batched unaligned: 0.9808
    gemm half: 0.9749
    gemm single: 1.242
    gemm single half: 0.9825
    gemm single unaligned: 1.027
    gemm unaligned: 1.011
    normalisation: 1.899
    normalisation batch_norm: 0.9862
    normalisation layer_norm: 2.51
    normalisation softmax: 0.846
  layout_passes:
    conv_dense: 0.6668
    conv_dense half: 0.9869
    conv_dense input_grad: 0.8034
    conv_dense input_grad half: 0.9938
    conv_dense input_grad nchw: 0.9942
    conv_dense nchw: 0.9875
    conv_dense weight_grad: 1.287
    conv_dense weight_grad half: 1.008
    conv_dense weight_grad nchw: 1.008
    conv_dense weight_grad stem: 1.005
    conv_pointwise: 0.2412
    conv_pointwise half: 0.9756
    conv_pointwise input_grad: 0.8738
    conv_pointwise input_grad half: 0.9924
    conv_pointwise input_grad nchw: 0.9928
    conv_pointwise input_grad strided: 1.009
    conv_pointwise nchw: 0.9764
    conv_pointwise strided: 0.9905
    conv_pointwise weight_grad strided: 0.9941
  memory_share:
    all: 0.771
    conv_dense: 0.8957
    conv_dense input_grad: 0.976
    conv_dense nchw: 0.9672
    conv_dense stem: 1.079
    conv_dense strided: 1.025
    conv_dense weight_grad: 0.6528
    conv_dense weight_grad nchw: 0.8992
    conv_dense weight_grad stem: 0.9325
    conv_pointwise: 1.004
    conv_pointwise half: 1.032
    conv_pointwise strided: 1.07
    conv_pointwise weight_grad: 0.8505
    conv_pointwise weight_grad half: 0.9765
    conv_pointwise weight_grad nchw: 0.9629
    conv_pointwise weight_grad strided: 1.023
    elementwise: 0.9917
    elementwise arithmetic: 1.018
    elementwise gelu: 1.018
    elementwise in_place: 1.01
    elementwise tanh: 1.026
    gemm: 0.9661
    gemm batched: 0.8928
    gemm batched unaligned: 1.054
    gemm half: 1.019
    gemm single: 1.069
    gemm single half: 1.113
    gemm unaligned: 0.9633
    normalisation batch_norm: 1.031
    normalisation layer_norm: 0.8813
    normalisation softmax: 1.098
  ramp_k:
    conv_dense: 0.8984
    conv_dense input_grad: 0.7385
    conv_dense nchw: 1.012
    conv_dense stem: 1.017
    conv_dense strided: 1.006
    conv_dense weight_grad: 1.13
    conv_dense weight_grad half: 1.008
    conv_dense weight_grad nchw: 1.008
    conv_pointwise: 0.3557
    conv_pointwise half: 0.9909
    conv_pointwise input_grad strided: 1.008
    conv_pointwise nchw: 0.9891
    conv_pointwise weight_grad: 1.255
    gemm: 1.247
    gemm batched: 0.6531
    gemm half: 0.9921
    gemm single: 1.907
    gemm single half: 0.9945
    gemm single unaligned: 1.03
    gemm unaligned: 1.041
    normalisation: 0.5709
    normalisation softmax: 0.8698
  tflops_per_watt:
    tensor: 1.642
