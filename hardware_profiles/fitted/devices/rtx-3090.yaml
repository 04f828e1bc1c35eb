# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - huggingface/pytorch-image-models
  - lambdal/deeplearning-benchmark
  - lamikr/pytorch-gpu-benchmark
  - linkedin/Liger-Kernel
  kernel_samples: 48
  whole_runs: 422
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
  fit_error_pct: 4.4
coefficients:
  cache_gain:
    all: 2.139
  compute_share:
    attention: 0.8236
    conv_dense: 1.104
    conv_dense half: 0.989
    conv_dense input_grad: 0.9315
    conv_dense input_grad nchw: 0.9818
    conv_dense nchw: 1.073
    conv_dense nhwc: 0.9774
    conv_dense patches: 0.8901
    conv_dense stem: 0.6688
    conv_dense strided: 0.8825
    conv_dense unaligned: 0.8766
    conv_dense weight_grad: 0.8707
    conv_dense weight_grad nchw: 0.9636
    conv_dense weight_grad nhwc: 1.005
    conv_depthwise: 0.1275
    conv_depthwise half: 1.042
    conv_depthwise input_grad: 0.7102
    conv_depthwise nchw: 0.9722
    conv_depthwise nhwc: 0.97
    conv_depthwise over_3: 0.9495
    conv_depthwise weight_grad: 0.7088
    conv_grouped: 0.461
    conv_grouped half: 1.069
    conv_grouped input_grad: 0.6952
    conv_grouped input_grad half: 0.9424
    conv_grouped input_grad nhwc: 0.9519
    conv_grouped nchw: 0.9508
    conv_grouped unaligned: 0.8371
    conv_grouped unblocked: 0.9547
    conv_grouped weight_grad: 0.6738
    conv_grouped weight_grad half: 0.9435
    conv_grouped weight_grad nhwc: 0.9552
    conv_pointwise: 0.8995
    conv_pointwise input_grad: 0.9979
    conv_pointwise input_grad half: 0.9679
    conv_pointwise input_grad nchw: 0.9874
    conv_pointwise nchw: 0.9601
    conv_pointwise nhwc: 1.018
    conv_pointwise weight_grad: 0.7249
    conv_pointwise weight_grad half: 0.9944
    conv_pointwise weight_grad nchw: 0.9292
    gemm: 1.086
    gemm batched: 1.094
    gemm half: 0.9858
    gemm single: 0.9651
    gemm single backward: 0.9543
    gemm single backward half: 0.8207
    gemm single half: 0.9949
    gemm unaligned: 0.9668
    normalisation: 0.2007
    normalisation batch_norm backward: 0.5647
    normalisation batch_norm backward half: 0.8929
    normalisation batch_norm backward nchw: 0.8672
    normalisation batch_norm statistics: 0.9008
    normalisation half: 1.062
    normalisation softmax: 0.7724
    normalisation softmax backward: 0.6019
    normalisation softmax half: 1.097
    normalisation statistics: 0.8603
    pooling: 0.2157
    pooling avg_pool: 0.6811
    pooling avg_pool backward: 0.7899
    pooling avg_pool half: 0.9722
    pooling half: 0.9855
    pooling nhwc: 0.9285
    tensor: 1.141
    tensor fp16: 1.028
    tensor tf32: 0.9558
    vector: 0.1066
  corner:
    all: 2.385
  kernel_floor_us:
    all: 3.448
    conv_dense: 1.554
    conv_dense half: 0.9784
    conv_dense input_grad: 0.8369
    conv_dense input_grad nchw: 1.01
    conv_dense nchw: 0.9906
    conv_dense weight_grad: 1.461
    conv_dense weight_grad half: 1.007
    conv_dense weight_grad nchw: 1.019
    conv_grouped: 1.04
    conv_pointwise: 0.8001
    conv_pointwise input_grad: 1.472
    conv_pointwise input_grad half: 1.008
    conv_pointwise input_grad nchw: 1.017
    conv_pointwise nchw: 1.032
    conv_pointwise weight_grad: 1.805
    conv_pointwise weight_grad half: 1.01
    conv_pointwise weight_grad nchw: 1.021
    normalisation: 1.055
    normalisation batch_norm: 0.9792
    normalisation batch_norm backward: 1.014
    normalisation batch_norm backward nchw: 1.006
    normalisation batch_norm statistics: 1.006
    normalisation softmax: 0.6961
    normalisation softmax backward: 0.8058
    normalisation softmax backward half: 0.9835
    normalisation statistics: 1.009
    strided_copy: 1.003
  layout_passes:
    conv_dense half: 0.9927
    conv_dense input_grad: 0.8303
    conv_dense weight_grad: 1.269
    conv_pointwise input_grad: 0.9082
    conv_pointwise weight_grad: 0.952
  memory_share:
    all: 0.895
    conv_pointwise: 0.9834
    conv_pointwise weight_grad: 0.8786
    elementwise: 1.015
    elementwise arithmetic: 1.014
    elementwise arithmetic broadcast: 0.985
    elementwise arithmetic in_place: 1.008
    elementwise broadcast: 0.9713
    elementwise divide: 0.9839
    elementwise gelu: 1.02
    elementwise gelu_tanh: 1.008
    elementwise in_place: 1.022
    elementwise piecewise: 1.019
    elementwise sigmoid: 0.9941
    elementwise transposed: 0.9879
    gemm: 0.9113
    gemm batched: 0.9288
    gemm batched backward: 0.7158
    gemm batched half: 0.905
    gemm half: 0.9836
    gemm single: 0.9906
    gemm single backward: 0.7595
    normalisation: 0.8112
    normalisation batch_norm backward: 0.9668
    normalisation batch_norm backward nchw: 0.9909
    normalisation group_norm backward: 0.9945
    normalisation layer_norm backward: 0.9588
    normalisation softmax: 1.054
    normalisation softmax backward: 0.8921
    normalisation softmax backward half: 0.9924
    reduction: 0.9862
    reduction sum: 0.9861
    reduction sum backward: 0.9814
    strided_copy cat: 0.9668
    strided_copy half: 0.9889
    strided_copy runs: 1.02
    strided_copy scattered: 0.9882
    strided_copy transposed: 1.008
  ramp_k:
    attention: 0.5382
    conv_dense: 0.8094
    conv_dense half: 0.9795
    conv_dense nchw: 0.9784
    conv_dense stem: 0.9797
    conv_dense strided: 0.9825
    conv_depthwise: 0.3161
    conv_depthwise half: 0.9915
    conv_depthwise input_grad: 1.248
    conv_depthwise nchw: 0.9869
    conv_depthwise over_3: 0.9934
    conv_depthwise weight_grad: 1.251
    conv_grouped: 0.8731
    conv_grouped input_grad: 1.16
    conv_grouped nhwc: 0.9931
    conv_grouped unaligned: 1.008
    conv_pointwise input_grad: 0.7576
    gemm: 1.02
    gemm batched: 0.606
    gemm half: 0.9904
    gemm single: 1.683
    gemm single backward: 1.232
    gemm single half: 0.9894
    gemm unaligned: 1.009
    normalisation: 0.5638
    normalisation half: 0.9937
    normalisation softmax: 0.8578
    normalisation softmax backward: 0.9328
