# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - NVIDIA/DeepLearningExamples
  - baidu-research/DeepBench
  - lambdal/deeplearning-benchmark
  kernel_samples: 591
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
  fit_error_pct: 12.0
coefficients:
  cache_gain:
    all: 1.972
  cache_share:
    all: 0.8142
  compute_share:
    conv_dense: 1.251
    conv_dense half: 0.9267
    conv_dense input_grad: 1.03
    conv_dense input_grad nchw: 1.011
    conv_dense input_grad over_3: 0.9113
    conv_dense input_grad over_5: 1.072
    conv_dense input_grad over_7: 1.121
    conv_dense input_grad strided: 0.8046
    conv_dense nchw: 1.083
    conv_dense over_3: 0.8826
    conv_dense over_5: 1.052
    conv_dense over_7: 1.091
    conv_dense strided: 0.8466
    conv_dense weight_grad: 1.079
    conv_dense weight_grad half: 0.9481
    conv_dense weight_grad nchw: 1.022
    conv_dense weight_grad over_5: 0.8172
    conv_dense weight_grad over_7: 0.8564
    conv_dense weight_grad stem: 0.6658
    conv_dense weight_grad strided: 0.9266
    conv_pointwise: 1.057
    conv_pointwise half: 1.033
    conv_pointwise input_grad: 1.097
    conv_pointwise input_grad half: 0.9968
    conv_pointwise input_grad nchw: 1.014
    conv_pointwise input_grad strided: 0.5967
    conv_pointwise strided: 0.9513
    conv_pointwise weight_grad: 0.8018
    conv_pointwise weight_grad half: 1.035
    conv_pointwise weight_grad nchw: 0.9547
    conv_pointwise weight_grad strided: 1.117
    gemm: 1.136
    gemm single: 1.0
    gemm single backward: 0.9375
    gemm unaligned: 0.9826
    normalisation: 0.1817
    normalisation batch_norm: 0.5583
    normalisation batch_norm backward: 0.5992
    normalisation batch_norm half: 1.006
    normalisation half: 1.036
    normalisation nchw: 0.8147
    plain: 1.222
    plain fp32: 1.009
    tensor: 1.014
    vector: 0.09717
  corner:
    all: 2.884
  kernel_floor_us:
    all: 3.366
    conv_dense: 1.743
    conv_dense half: 0.8414
    conv_dense input_grad: 1.126
    conv_dense input_grad half: 1.024
    conv_dense input_grad nchw: 1.088
    conv_dense input_grad over_5: 0.9683
    conv_dense input_grad over_7: 0.9683
    conv_dense input_grad strided: 0.9712
    conv_dense nchw: 1.032
    conv_dense over_3: 1.06
    conv_dense over_5: 1.007
    conv_dense over_7: 1.007
    conv_dense stem: 0.9838
    conv_dense strided: 0.9887
    conv_dense weight_grad: 1.238
    conv_dense weight_grad half: 0.9204
    conv_dense weight_grad nchw: 0.9777
    conv_dense weight_grad over_3: 1.018
    conv_dense weight_grad over_5: 1.023
    conv_dense weight_grad over_7: 1.023
    conv_dense weight_grad strided: 1.008
    conv_pointwise: 0.6563
    conv_pointwise half: 0.8745
    conv_pointwise input_grad: 1.47
    conv_pointwise input_grad half: 0.9803
    conv_pointwise input_grad nchw: 1.017
    conv_pointwise nchw: 0.972
    conv_pointwise strided: 1.028
    conv_pointwise weight_grad: 1.61
    conv_pointwise weight_grad half: 0.9564
    conv_pointwise weight_grad nchw: 0.9926
    conv_pointwise weight_grad strided: 0.979
    gemm: 0.8752
    gemm half: 1.015
    gemm single: 1.212
    gemm single half: 1.01
    gemm single unaligned: 1.006
    gemm unaligned: 1.008
  layout_passes:
    conv_dense: 0.6425
    conv_dense half: 0.9791
    conv_dense input_grad: 0.7944
    conv_dense input_grad half: 0.9914
    conv_dense input_grad nchw: 0.9915
    conv_dense input_grad over_5: 0.995
    conv_dense input_grad over_7: 0.995
    conv_dense nchw: 0.969
    conv_dense weight_grad over_5: 1.006
    conv_dense weight_grad over_7: 1.006
    conv_pointwise: 0.2308
    conv_pointwise half: 0.9659
    conv_pointwise nchw: 0.9657
    conv_pointwise strided: 0.9869
    conv_pointwise weight_grad: 0.9109
    conv_pointwise weight_grad half: 0.9914
    conv_pointwise weight_grad nchw: 0.9917
    conv_pointwise weight_grad strided: 0.9932
  memory_share:
    conv_dense: 0.9595
    conv_dense nchw: 0.9854
    conv_dense stem: 1.1
    conv_dense strided: 1.022
    conv_dense weight_grad: 0.685
    conv_dense weight_grad nchw: 0.9101
    conv_dense weight_grad stem: 0.9408
    conv_pointwise: 1.04
    conv_pointwise half: 1.033
    conv_pointwise nchw: 1.091
    conv_pointwise weight_grad: 0.9089
    conv_pointwise weight_grad half: 0.9906
    conv_pointwise weight_grad nchw: 0.9788
    elementwise: 1.035
    elementwise arithmetic: 1.025
    elementwise in_place: 0.9996
    gemm: 0.8668
    gemm half: 0.9589
    gemm single: 0.916
    gemm single half: 1.066
    normalisation: 0.804
    normalisation batch_norm backward: 0.999
  ramp_k:
    conv_dense: 0.7578
    conv_dense half: 0.985
    conv_dense input_grad: 0.7101
    conv_dense input_grad half: 0.9888
    conv_dense input_grad nchw: 0.9888
    conv_dense nchw: 0.9561
    conv_dense over_3: 0.9948
    conv_dense stem: 0.9944
    conv_dense strided: 1.006
    conv_dense weight_grad: 1.072
    conv_dense weight_grad half: 0.9937
    conv_dense weight_grad nchw: 0.9947
    conv_pointwise: 0.3281
    conv_pointwise half: 0.9711
    conv_pointwise input_grad: 0.7374
    conv_pointwise input_grad half: 0.9925
    conv_pointwise input_grad nchw: 0.9947
    conv_pointwise nchw: 0.9691
    conv_pointwise weight_grad: 1.23
    conv_pointwise weight_grad half: 0.9923
    gemm: 1.059
    gemm single: 1.772
  tflops_per_watt:
    plain: 0.1515
    tensor: 1.36
