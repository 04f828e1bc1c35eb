# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - lamikr/pytorch-gpu-benchmark
  whole_runs: 40
  covered:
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
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 11.0
coefficients:
  cache_gain:
    all: 3.017
  cache_share:
    all: 1.724
  compute_share:
    conv_dense: 1.125
    conv_dense half: 0.9767
    conv_dense input_grad: 1.011
    conv_dense input_grad half: 1.01
    conv_dense input_grad nchw: 1.007
    conv_dense nchw: 1.043
    conv_dense strided: 0.8799
    conv_dense weight_grad: 0.9786
    conv_dense weight_grad half: 0.9808
    conv_dense weight_grad nchw: 0.9975
    conv_dense weight_grad strided: 0.9412
    conv_grouped: 0.4937
    conv_grouped input_grad: 0.7342
    conv_grouped input_grad nchw: 0.9657
    conv_grouped nchw: 0.9733
    conv_grouped strided: 0.9836
    conv_grouped unblocked: 0.9728
    conv_grouped weight_grad: 0.7165
    conv_grouped weight_grad nchw: 0.9567
    conv_grouped weight_grad unblocked: 1.001
    conv_pointwise: 1.173
    conv_pointwise half: 1.016
    conv_pointwise input_grad: 1.077
    conv_pointwise input_grad nchw: 1.009
    conv_pointwise nchw: 1.044
    conv_pointwise weight_grad: 0.8041
    conv_pointwise weight_grad nchw: 0.9556
    normalisation batch_norm backward: 0.6167
    normalisation batch_norm statistics: 0.9155
    normalisation statistics: 0.88
    tensor: 1.31
    tensor fp16: 1.032
    tensor tf32: 1.021
  corner:
    all: 2.276
  kernel_floor_us:
    all: 3.494
    conv_dense: 1.627
    conv_dense half: 1.015
    conv_dense input_grad: 0.7833
    conv_dense input_grad nchw: 0.9935
    conv_dense nchw: 1.007
    conv_dense weight_grad: 1.295
    conv_dense weight_grad nchw: 0.9887
    conv_grouped: 1.018
    conv_grouped input_grad: 0.9942
    conv_grouped weight_grad: 0.9942
    conv_pointwise: 0.6787
    conv_pointwise input_grad: 1.316
    conv_pointwise input_grad half: 0.995
    conv_pointwise input_grad nchw: 0.9894
    conv_pointwise nchw: 0.9722
    conv_pointwise weight_grad: 1.576
    conv_pointwise weight_grad half: 0.994
    conv_pointwise weight_grad nchw: 0.9873
    elementwise: 0.4844
    normalisation: 1.323
    normalisation batch_norm: 0.969
    normalisation batch_norm backward: 0.9632
    normalisation batch_norm backward nchw: 0.9931
    normalisation batch_norm nchw: 0.9935
    normalisation batch_norm statistics: 0.9929
    normalisation half: 1.007
    normalisation nchw: 0.9907
    normalisation statistics: 0.9898
    strided_copy: 1.023
    strided_copy cat: 1.031
  layout_passes:
    conv_dense: 0.7518
    conv_dense nchw: 1.025
    conv_grouped: 0.9809
    conv_grouped nchw: 0.9931
    conv_grouped unblocked: 0.9948
    conv_pointwise: 0.2564
    conv_pointwise input_grad: 0.8902
    conv_pointwise nchw: 0.9876
    conv_pointwise weight_grad: 0.9317
  memory_share:
    conv_pointwise: 1.004
    conv_pointwise weight_grad: 0.8921
    gemm: 0.923
    gemm single: 0.9731
    normalisation: 0.9898
    normalisation batch_norm: 1.039
    normalisation batch_norm backward: 1.0
    normalisation nchw: 1.007
    pooling: 0.98
    pooling max_pool: 0.9805
    strided_copy: 0.9844
    strided_copy cat: 0.9731
  ramp_k:
    conv_dense: 0.8744
    conv_dense nchw: 1.007
    conv_dense stem: 1.005
    conv_grouped: 0.8255
    conv_grouped input_grad: 1.116
    conv_grouped input_grad nchw: 0.9927
    conv_grouped input_grad unblocked: 0.9938
    conv_grouped nchw: 0.9735
    conv_grouped unblocked: 0.9778
    conv_pointwise: 0.3684
