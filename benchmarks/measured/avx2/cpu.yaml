format_version: 1
name: local-cpu
title: AMD EPYC
kind: cpu
datasheet:
  memory_gib: 23.5
  l2_mib: 32.0
  units: 2
measured:
  peak_tflops:
    fp64: 0.07245
    fp32: 0.1742
    fp16: 0.001446
    bf16: 0.001356
    int8: 0.005956
  sustained_tflops:
    fp64: 0.06959
    fp32: 0.1712
    fp16: 0.001284
    bf16: 0.001328
    int8: 0.005882
  bandwidth_gbs: 33.85
  pattern_bandwidth_gbs:
    read: 26.52
    copy: 26.48
    triad: 33.85
  caches:
  - name: L1
    size_mib: 0.0625
    bandwidth_gbs: 324.0
  - name: L2
    size_mib: 1.0
    bandwidth_gbs: 198.9
  - name: L3
    size_mib: 32.0
    bandwidth_gbs: 102.4
  dispatch_us: 1.361
  fresh_memory_gbs: 2.255
  context_gib: 0.6189
  spread_pct:
    fp64: 1.59
    fp32: 0.6525
    fp16: 1.953
    bf16: 1.772
    int8: 0.5107
    kernels: 11.11
    read: 16.84
    copy: 2.763
    triad: 3.153
calibration:
  method: measured
  date: '2026-12-31T13:55:00+00:00'
  device: AMD EPYC
  versions:
    simcore: 0.1.0
    torch: 2.14.1+cu130
    python: 3.11.7
    system: Linux x86_64
    instructions: AVX2
  kernel_samples: 1423
  shapes_timed: 864
  shapes_planned: 864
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
  - fp64
  - gather
  - gemm
  - int8
  - normalisation
  - pooling
  - recurrent
  - reduction
  - strided_copy
  fit_error_pct: 6.5
coefficients:
  cache_gain:
    all: 2.001
  cache_share:
    all: 0.2922
  call_us:
    all: 3.37
  cold_share:
    attention: 1.018
    attention decode: 1.018
    conv_dense: 0.994
    conv_grouped: 0.9917
    conv_pointwise: 0.9877
    gemm: 1.095
    gemm gemv: 1.039
    gemm gemv right_t: 0.9074
    gemm gemv unaligned: 0.9196
    gemm right_t: 0.8946
    gemm single: 1.054
    gemm single right_t: 1.02
    gemm single skinny: 1.013
    gemm skinny: 1.018
    gemm unaligned: 0.8859
    recurrent: 1.007
    recurrent lstm: 1.006
  compute_share:
    attention: 0.9246
    attention backward: 1.04
    attention backward causal: 0.9288
    attention backward masked: 0.9787
    attention causal: 0.5493
    attention decode: 0.2478
    attention masked: 0.9794
    conv_dense: 1.063
    conv_dense 1d: 1.083
    conv_dense 3d: 1.068
    conv_dense input_grad: 0.722
    conv_dense input_grad 1d: 1.407
    conv_dense input_grad 3d: 0.6026
    conv_dense input_grad nchw: 0.9679
    conv_dense input_grad nhwc: 0.9523
    conv_dense input_grad over_3: 1.401
    conv_dense input_grad strided: 0.8632
    conv_dense nchw: 0.9381
    conv_dense nhwc: 1.089
    conv_dense over_3: 0.8471
    conv_dense patches: 1.018
    conv_dense stem: 1.047
    conv_dense strided: 0.9065
    conv_dense weight_grad: 0.903
    conv_dense weight_grad 1d: 0.6971
    conv_dense weight_grad 3d: 0.8047
    conv_dense weight_grad nchw: 1.313
    conv_dense weight_grad nhwc: 0.7426
    conv_dense weight_grad over_3: 0.9835
    conv_dense weight_grad patches: 0.8621
    conv_dense weight_grad stem: 0.832
    conv_dense weight_grad strided: 1.194
    conv_depthwise: 0.7235
    conv_depthwise 1d: 0.8352
    conv_depthwise input_grad: 0.4015
    conv_depthwise input_grad 1d: 0.9388
    conv_depthwise input_grad nchw: 0.5236
    conv_depthwise input_grad nhwc: 1.52
    conv_depthwise input_grad over_3: 0.4822
    conv_depthwise input_grad over_5: 1.058
    conv_depthwise input_grad over_7: 0.9299
    conv_depthwise input_grad strided: 1.137
    conv_depthwise nchw: 1.672
    conv_depthwise nhwc: 1.054
    conv_depthwise over_3: 0.4434
    conv_depthwise over_5: 1.247
    conv_depthwise over_7: 1.152
    conv_depthwise strided: 0.786
    conv_depthwise weight_grad: 0.4015
    conv_depthwise weight_grad 1d: 0.9388
    conv_depthwise weight_grad nchw: 0.5236
    conv_depthwise weight_grad nhwc: 1.52
    conv_depthwise weight_grad over_3: 0.4822
    conv_depthwise weight_grad over_5: 1.058
    conv_depthwise weight_grad over_7: 0.9299
    conv_depthwise weight_grad strided: 1.137
    conv_grouped: 0.9375
    conv_grouped input_grad: 1.254
    conv_grouped input_grad nchw: 1.151
    conv_grouped input_grad nhwc: 0.9192
    conv_grouped input_grad strided: 1.018
    conv_grouped input_grad unblocked: 1.012
    conv_grouped nchw: 1.195
    conv_grouped nhwc: 1.05
    conv_grouped strided: 0.7769
    conv_grouped unblocked: 1.216
    conv_grouped weight_grad: 0.599
    conv_grouped weight_grad nchw: 0.9407
    conv_grouped weight_grad nhwc: 0.9352
    conv_grouped weight_grad strided: 0.8743
    conv_grouped weight_grad unblocked: 0.7621
    conv_pointwise: 1.011
    conv_pointwise 1d: 1.134
    conv_pointwise input_grad: 0.6225
    conv_pointwise input_grad 1d: 1.07
    conv_pointwise input_grad nchw: 0.9656
    conv_pointwise input_grad nhwc: 0.9198
    conv_pointwise input_grad strided: 1.011
    conv_pointwise input_grad unfolded: 1.16
    conv_pointwise nchw: 1.04
    conv_pointwise nhwc: 0.9653
    conv_pointwise strided: 0.98
    conv_pointwise unfolded: 1.291
    conv_pointwise weight_grad: 1.808
    conv_pointwise weight_grad 1d: 1.027
    conv_pointwise weight_grad nchw: 1.085
    conv_pointwise weight_grad nhwc: 1.069
    conv_pointwise weight_grad strided: 0.9798
    elementwise: 0.3948
    elementwise arithmetic: 1.717
    elementwise arithmetic broadcast: 1.306
    elementwise arithmetic in_place: 2.012
    elementwise arithmetic transposed: 1.094
    elementwise broadcast: 1.124
    elementwise cast: 3.667
    elementwise copy: 2.165
    elementwise divide: 1.536
    elementwise divide broadcast: 0.8307
    elementwise divide in_place: 0.8482
    elementwise exp: 0.8256
    elementwise fill: 2.128
    elementwise gelu: 0.7714
    elementwise gelu_tanh: 0.2497
    elementwise in_place: 1.765
    elementwise piecewise: 1.756
    elementwise piecewise in_place: 1.411
    elementwise random: 0.844
    elementwise select: 0.3457
    elementwise sigmoid: 0.8432
    elementwise sigmoid in_place: 0.6161
    elementwise special: 0.4777
    elementwise tanh: 0.2701
    elementwise transposed: 1.138
    gather: 0.2959
    gather elements: 0.9627
    gather interpolate: 1.308
    gather interpolate backward: 1.486
    gather nearest: 1.384
    gather nearest backward: 0.7571
    gather rows: 0.8723
    gather scatter: 0.9095
    gather scatter backward: 0.9095
    gather scatter_rows: 0.7128
    gather scatter_rows backward: 0.7128
    gemm: 1.061
    gemm batched: 1.011
    gemm batched backward: 0.9377
    gemm batched backward left_t: 0.9808
    gemm batched backward right_t: 0.931
    gemm batched backward unaligned: 0.9575
    gemm batched right_t: 1.01
    gemm batched unaligned: 1.231
    gemm grouped: 0.8889
    gemm half: 1.197
    gemm left_t: 1.109
    gemm right_t: 0.949
    gemm single: 1.049
    gemm single backward: 0.8209
    gemm single backward left_t: 1.095
    gemm single backward right_t: 1.237
    gemm single backward skinny: 0.7584
    gemm single backward unaligned: 1.502
    gemm single grouped: 0.9215
    gemm single half: 1.133
    gemm single right_t: 0.9551
    gemm single skinny: 1.007
    gemm single unaligned: 0.7763
    gemm skinny: 1.01
    gemm unaligned: 0.9359
    normalisation: 0.4962
    normalisation batch_norm: 2.26
    normalisation batch_norm backward: 0.7626
    normalisation batch_norm backward nchw: 0.9418
    normalisation batch_norm backward nhwc: 0.9923
    normalisation batch_norm nchw: 0.8851
    normalisation batch_norm nhwc: 1.385
    normalisation batch_norm statistics: 0.4886
    normalisation group_norm: 1.167
    normalisation group_norm backward: 1.168
    normalisation layer_norm: 1.07
    normalisation layer_norm backward: 0.6628
    normalisation log: 0.8724
    normalisation nchw: 0.8389
    normalisation nhwc: 1.599
    normalisation outer: 0.567
    normalisation safe: 0.5099
    normalisation softmax: 0.5862
    normalisation softmax backward: 2.184
    normalisation softmax backward log: 0.5383
    normalisation softmax backward outer: 0.5454
    normalisation softmax log: 0.9096
    normalisation softmax outer: 0.6743
    normalisation softmax safe: 0.6265
    normalisation statistics: 0.3565
    plain: 1.019
    plain fp32: 1.036
    plain fp64: 1.149
    pooling: 0.348
    pooling avg_pool: 1.27
    pooling avg_pool backward: 0.7713
    pooling avg_pool backward nchw: 0.9527
    pooling avg_pool backward nhwc: 0.9837
    pooling avg_pool nchw: 0.7219
    pooling avg_pool nhwc: 1.471
    pooling max_pool: 0.9133
    pooling max_pool backward: 7.136
    pooling max_pool backward nchw: 1.67
    pooling max_pool backward nhwc: 0.9789
    pooling max_pool nchw: 0.7141
    pooling max_pool nhwc: 1.369
    pooling nchw: 0.3851
    pooling nhwc: 2.739
    recurrent: 0.644
    recurrent gru: 0.8901
    recurrent gru backward: 0.9586
    recurrent lstm: 1.447
    recurrent lstm backward: 1.24
    reduction: 0.6604
    reduction extreme: 4.15
    reduction outer: 0.9208
    reduction scan: 0.53
    reduction sort: 1.097
    reduction spatial: 0.8751
    reduction sum: 3.194
    reduction sum backward: 1.091
    reduction sum backward outer: 1.03
    reduction sum outer: 0.9443
    reduction sum spatial: 0.9115
    reduction variance: 0.08566
    strided_copy: 1.219
    strided_copy cat: 0.8083
    strided_copy cat scattered: 0.9243
    strided_copy rearrange: 0.6405
    strided_copy roll: 0.9125
    strided_copy runs: 1.689
    strided_copy scattered: 0.8928
    strided_copy transposed: 1.528
    tensor: 1.01
    tensor bf16: 1.041
    tensor int8: 1.051
    vector: 0.06016
  corner:
    all: 6.771
  dispatch_us:
    all: 17.39
    attention: 2.773
    attention backward: 1.527
    attention backward causal: 1.114
    attention backward masked: 1.085
    attention causal: 1.052
    attention decode: 0.8077
    attention masked: 1.228
    conv_dense: 1.983
    conv_dense 1d: 1.078
    conv_dense 3d: 0.9296
    conv_dense input_grad: 0.8304
    conv_dense input_grad 1d: 0.9641
    conv_dense input_grad nchw: 0.9837
    conv_dense input_grad nhwc: 0.9704
    conv_dense input_grad strided: 0.9682
    conv_dense nchw: 1.226
    conv_dense nhwc: 1.044
    conv_dense over_3: 1.013
    conv_dense patches: 1.081
    conv_dense stem: 0.8976
    conv_dense strided: 1.041
    conv_dense weight_grad: 1.223
    conv_dense weight_grad 1d: 1.098
    conv_dense weight_grad nchw: 1.156
    conv_dense weight_grad nhwc: 0.9096
    conv_dense weight_grad patches: 1.028
    conv_dense weight_grad stem: 1.137
    conv_dense weight_grad strided: 0.9742
    conv_depthwise: 2.202
    conv_depthwise input_grad: 0.8504
    conv_depthwise input_grad 1d: 1.206
    conv_depthwise input_grad nhwc: 0.9598
    conv_depthwise input_grad over_3: 0.9048
    conv_depthwise input_grad strided: 1.115
    conv_depthwise nchw: 1.279
    conv_depthwise nhwc: 1.039
    conv_depthwise over_3: 0.8418
    conv_depthwise over_7: 1.072
    conv_depthwise strided: 1.03
    conv_depthwise weight_grad: 0.8504
    conv_depthwise weight_grad 1d: 1.206
    conv_depthwise weight_grad nhwc: 0.9598
    conv_depthwise weight_grad over_3: 0.9048
    conv_depthwise weight_grad strided: 1.115
    conv_grouped: 2.031
    conv_grouped input_grad: 1.01
    conv_grouped input_grad nchw: 0.984
    conv_grouped input_grad nhwc: 1.019
    conv_grouped input_grad strided: 0.9729
    conv_grouped nchw: 1.099
    conv_grouped nhwc: 1.175
    conv_grouped strided: 0.7023
    conv_grouped unblocked: 0.9531
    conv_grouped weight_grad: 1.01
    conv_grouped weight_grad nchw: 0.984
    conv_grouped weight_grad nhwc: 1.019
    conv_grouped weight_grad strided: 0.9729
    conv_pointwise: 2.149
    conv_pointwise 1d: 0.8702
    conv_pointwise input_grad: 1.071
    conv_pointwise input_grad 1d: 0.9776
    conv_pointwise input_grad nhwc: 1.021
    conv_pointwise input_grad strided: 1.069
    conv_pointwise input_grad unfolded: 0.9849
    conv_pointwise nchw: 1.216
    conv_pointwise nhwc: 1.083
    conv_pointwise strided: 1.085
    conv_pointwise unfolded: 0.9527
    conv_pointwise weight_grad: 1.071
    conv_pointwise weight_grad 1d: 0.9776
    conv_pointwise weight_grad nhwc: 1.021
    conv_pointwise weight_grad strided: 1.069
    conv_pointwise weight_grad unfolded: 0.9849
    elementwise: 0.5378
    elementwise arithmetic: 0.4184
    elementwise arithmetic broadcast: 0.9361
    elementwise arithmetic in_place: 0.9298
    elementwise arithmetic transposed: 0.9484
    elementwise broadcast: 0.8941
    elementwise cast: 1.553
    elementwise copy: 0.5943
    elementwise divide: 0.6601
    elementwise divide broadcast: 0.9883
    elementwise divide in_place: 1.077
    elementwise exp: 1.119
    elementwise fill: 0.5469
    elementwise gelu: 3.41
    elementwise gelu_tanh: 0.9114
    elementwise in_place: 1.022
    elementwise piecewise: 1.195
    elementwise piecewise in_place: 1.06
    elementwise random: 0.9781
    elementwise select: 0.9573
    elementwise sigmoid: 1.221
    elementwise sigmoid in_place: 0.9564
    elementwise special: 1.042
    elementwise tanh: 0.7782
    elementwise transposed: 0.9266
    gather: 1.164
    gather elements: 0.6764
    gather interpolate: 0.945
    gather interpolate backward: 1.042
    gather nearest: 0.6743
    gather nearest backward: 0.8992
    gather rows: 3.059
    gather scatter: 0.8464
    gather scatter backward: 0.8464
    gather scatter_rows: 1.043
    gather scatter_rows backward: 1.043
    gemm: 1.895
    gemm batched: 0.8779
    gemm batched backward: 0.994
    gemm batched backward right_t: 0.9935
    gemm batched backward unaligned: 0.975
    gemm batched right_t: 0.8611
    gemm batched unaligned: 1.144
    gemm gemv: 1.293
    gemm gemv backward: 1.253
    gemm gemv backward right_t: 0.9014
    gemm gemv right_t: 0.9333
    gemm grouped: 1.008
    gemm left_t: 0.9523
    gemm right_t: 0.7543
    gemm single: 0.8349
    gemm single backward: 0.7809
    gemm single backward left_t: 0.9689
    gemm single backward right_t: 0.9866
    gemm single grouped: 1.006
    gemm single right_t: 1.023
    gemm single skinny: 0.9882
    gemm skinny: 0.9831
    gemm unaligned: 1.212
    normalisation: 0.8242
    normalisation batch_norm: 1.369
    normalisation batch_norm backward: 1.228
    normalisation batch_norm backward nchw: 0.9611
    normalisation batch_norm backward nhwc: 1.095
    normalisation batch_norm nchw: 0.9577
    normalisation batch_norm nhwc: 1.13
    normalisation batch_norm statistics: 1.04
    normalisation group_norm: 1.141
    normalisation group_norm backward: 0.864
    normalisation layer_norm: 0.7627
    normalisation layer_norm backward: 1.098
    normalisation log: 0.9115
    normalisation nchw: 0.9396
    normalisation nhwc: 1.192
    normalisation outer: 0.9792
    normalisation safe: 1.017
    normalisation softmax: 0.3458
    normalisation softmax backward: 0.6496
    normalisation softmax backward log: 0.9843
    normalisation softmax backward outer: 0.994
    normalisation softmax log: 0.9377
    normalisation softmax outer: 0.9855
    normalisation softmax safe: 1.012
    normalisation statistics: 1.057
    pooling: 0.8464
    pooling avg_pool: 0.872
    pooling avg_pool backward: 1.103
    pooling avg_pool backward nchw: 1.052
    pooling avg_pool backward nhwc: 0.9742
    pooling avg_pool nchw: 1.127
    pooling avg_pool nhwc: 0.8572
    pooling max_pool: 0.9706
    pooling max_pool backward: 0.6516
    pooling max_pool backward nchw: 0.8994
    pooling max_pool nhwc: 0.9911
    pooling nchw: 1.191
    pooling nhwc: 0.7908
    recurrent: 1.092
    recurrent gru: 1.768
    recurrent gru backward: 4.191
    recurrent lstm: 0.6181
    recurrent lstm backward: 1.233
    reduction: 0.8162
    reduction extreme: 0.8053
    reduction outer: 0.8045
    reduction scan: 0.6115
    reduction sort: 1.055
    reduction spatial: 1.525
    reduction sum: 1.109
    reduction sum backward: 0.7945
    reduction sum backward outer: 0.9694
    reduction sum outer: 0.8598
    reduction sum spatial: 1.34
    reduction variance: 1.417
    strided_copy: 0.8591
    strided_copy cat scattered: 1.008
    strided_copy rearrange: 1.233
    strided_copy roll: 0.7918
    strided_copy runs: 0.7507
    strided_copy scattered: 1.012
    strided_copy transposed: 1.17
  fresh_gbs:
    all: 2.207
  layout_passes:
    conv_dense: 0.7202
    conv_dense 1d: 1.009
    conv_dense input_grad: 0.8728
    conv_dense input_grad 1d: 0.9643
    conv_dense input_grad nchw: 0.9666
    conv_dense input_grad strided: 1.017
    conv_dense nchw: 0.8886
    conv_dense patches: 0.9843
    conv_dense stem: 0.9265
    conv_dense strided: 0.9668
    conv_dense weight_grad: 0.7863
    conv_dense weight_grad nchw: 0.9417
    conv_dense weight_grad stem: 0.974
    conv_depthwise: 1.017
    conv_depthwise 1d: 1.008
    conv_depthwise input_grad: 0.6054
    conv_depthwise input_grad nchw: 0.8821
    conv_depthwise input_grad strided: 0.965
    conv_depthwise nchw: 1.006
    conv_depthwise over_3: 0.8684
    conv_depthwise over_5: 0.9822
    conv_depthwise over_7: 0.9507
    conv_depthwise strided: 1.498
    conv_depthwise weight_grad: 0.6054
    conv_depthwise weight_grad nchw: 0.8821
    conv_depthwise weight_grad strided: 0.965
    conv_grouped: 1.013
    conv_grouped input_grad: 0.9135
    conv_grouped input_grad nchw: 0.9776
    conv_grouped input_grad strided: 1.045
    conv_grouped input_grad unblocked: 0.9737
    conv_grouped strided: 1.183
    conv_grouped unblocked: 0.8314
    conv_grouped weight_grad: 0.9135
    conv_grouped weight_grad nchw: 0.9776
    conv_grouped weight_grad strided: 1.045
    conv_grouped weight_grad unblocked: 0.9737
    conv_pointwise: 1.552
    conv_pointwise 1d: 1.093
    conv_pointwise input_grad: 0.9853
    conv_pointwise input_grad 1d: 1.027
    conv_pointwise input_grad strided: 1.163
    conv_pointwise nchw: 1.171
    conv_pointwise strided: 1.74
    conv_pointwise weight_grad: 0.9853
    conv_pointwise weight_grad 1d: 1.027
    conv_pointwise weight_grad strided: 1.163
  memory_share:
    all: 0.6264
    attention: 1.021
    attention backward: 1.005
    attention decode: 1.025
    attention masked: 1.005
    conv_dense: 0.9707
    conv_dense 1d: 0.991
    conv_dense nchw: 0.9933
    conv_dense stem: 0.9936
    conv_dense strided: 0.9941
    conv_depthwise: 0.5509
    conv_depthwise input_grad: 0.8258
    conv_depthwise input_grad nchw: 1.133
    conv_depthwise input_grad nhwc: 0.8416
    conv_depthwise input_grad strided: 1.024
    conv_depthwise nchw: 0.9825
    conv_depthwise nhwc: 0.8212
    conv_depthwise over_3: 0.9479
    conv_depthwise strided: 1.052
    conv_depthwise weight_grad: 0.8258
    conv_depthwise weight_grad nchw: 1.133
    conv_depthwise weight_grad nhwc: 0.8416
    conv_depthwise weight_grad strided: 1.024
    conv_grouped: 0.99
    conv_pointwise: 1.058
    conv_pointwise input_grad: 1.006
    conv_pointwise nchw: 1.005
    conv_pointwise nhwc: 1.015
    conv_pointwise strided: 0.9893
    conv_pointwise unfolded: 1.01
    conv_pointwise weight_grad: 1.028
    conv_pointwise weight_grad nhwc: 1.008
    conv_pointwise weight_grad strided: 0.992
    conv_pointwise weight_grad unfolded: 1.007
    elementwise: 1.082
    elementwise arithmetic: 1.199
    elementwise arithmetic broadcast: 0.9481
    elementwise arithmetic in_place: 0.9924
    elementwise arithmetic transposed: 1.014
    elementwise broadcast: 0.9253
    elementwise cast: 1.194
    elementwise copy: 1.134
    elementwise divide: 1.293
    elementwise divide in_place: 1.231
    elementwise exp: 1.034
    elementwise fill: 0.9871
    elementwise gelu: 0.5254
    elementwise gelu_tanh: 0.9923
    elementwise in_place: 1.676
    elementwise piecewise: 1.116
    elementwise piecewise in_place: 1.175
    elementwise sigmoid: 0.8775
    elementwise transposed: 1.021
    gather: 0.7231
    gather elements: 1.069
    gather interpolate: 0.9935
    gather rows: 0.9689
    gather scatter: 1.006
    gather scatter backward: 1.006
    gather scatter_rows: 0.9939
    gather scatter_rows backward: 0.9939
    gemm: 0.6968
    gemm batched: 0.8476
    gemm batched backward: 0.9058
    gemm batched backward right_t: 0.9673
    gemm batched backward unaligned: 0.988
    gemm batched right_t: 0.984
    gemm gemv: 1.143
    gemm gemv backward: 1.085
    gemm gemv backward right_t: 1.031
    gemm gemv backward unaligned: 1.03
    gemm gemv right_t: 0.9022
    gemm gemv unaligned: 0.9188
    gemm left_t: 0.9254
    gemm right_t: 0.8551
    gemm single: 0.7194
    gemm single backward: 0.6898
    gemm single backward left_t: 0.9507
    gemm single backward right_t: 0.99
    gemm single backward skinny: 0.9838
    gemm single backward unaligned: 1.074
    gemm single right_t: 1.01
    gemm single unaligned: 1.073
    gemm unaligned: 0.9782
    normalisation: 1.098
    normalisation batch_norm: 0.9859
    normalisation batch_norm backward: 1.065
    normalisation batch_norm backward nchw: 1.024
    normalisation batch_norm backward nhwc: 0.9916
    normalisation batch_norm nchw: 1.015
    normalisation batch_norm nhwc: 0.9815
    normalisation batch_norm statistics: 0.9049
    normalisation group_norm: 1.155
    normalisation group_norm backward: 1.036
    normalisation layer_norm: 1.047
    normalisation layer_norm backward: 1.066
    normalisation log: 0.9579
    normalisation nchw: 1.022
    normalisation nhwc: 0.9735
    normalisation outer: 0.9832
    normalisation softmax: 0.9208
    normalisation softmax backward: 0.939
    normalisation softmax backward log: 0.971
    normalisation softmax backward outer: 0.9898
    normalisation softmax log: 0.9706
    normalisation softmax outer: 0.9883
    normalisation statistics: 0.866
    pooling: 0.6989
    pooling avg_pool: 1.046
    pooling avg_pool backward: 0.531
    pooling avg_pool backward nhwc: 0.8548
    pooling avg_pool nhwc: 1.015
    pooling max_pool: 0.6683
    pooling max_pool backward: 0.9539
    pooling max_pool backward nchw: 0.9601
    pooling max_pool backward nhwc: 1.029
    pooling max_pool nchw: 0.9562
    pooling max_pool nhwc: 0.9455
    pooling nchw: 0.9329
    pooling nhwc: 0.9422
    recurrent: 1.611
    recurrent gru: 1.034
    recurrent gru backward: 1.026
    recurrent lstm: 1.559
    recurrent lstm backward: 1.41
    reduction: 1.242
    reduction extreme: 1.373
    reduction outer: 0.8152
    reduction scan: 0.9745
    reduction sum: 0.9315
    reduction sum backward: 0.705
    reduction sum backward outer: 0.936
    reduction sum outer: 0.8677
    strided_copy: 0.921
    strided_copy cat: 1.147
    strided_copy rearrange: 1.18
    strided_copy roll: 0.8659
    strided_copy runs: 1.033
    strided_copy transposed: 0.7613
  ramp_k:
    attention: 1.027
    attention backward: 0.957
    attention backward causal: 0.979
    attention backward masked: 0.9885
    attention causal: 1.334
    attention decode: 2.522
    attention masked: 1.07
    conv_dense: 1.524
    conv_dense 1d: 1.272
    conv_dense 3d: 0.9847
    conv_dense input_grad: 0.7098
    conv_dense input_grad 1d: 0.9014
    conv_dense input_grad 3d: 1.005
    conv_dense input_grad nchw: 0.9193
    conv_dense nchw: 0.7593
    conv_dense nhwc: 1.533
    conv_dense over_3: 1.468
    conv_dense patches: 1.06
    conv_dense stem: 1.564
    conv_dense strided: 0.5498
    conv_dense weight_grad: 2.064
    conv_dense weight_grad 1d: 0.9163
    conv_dense weight_grad 3d: 1.014
    conv_dense weight_grad nchw: 0.8873
    conv_dense weight_grad nhwc: 1.351
    conv_dense weight_grad over_3: 1.275
    conv_dense weight_grad patches: 1.02
    conv_dense weight_grad stem: 1.02
    conv_dense weight_grad strided: 0.8791
    conv_depthwise: 0.1853
    conv_depthwise 1d: 1.021
    conv_depthwise input_grad: 0.7606
    conv_depthwise input_grad nchw: 0.9446
    conv_depthwise input_grad nhwc: 0.9886
    conv_depthwise input_grad over_3: 1.051
    conv_depthwise input_grad over_5: 0.9929
    conv_depthwise input_grad strided: 1.012
    conv_depthwise nchw: 0.7277
    conv_depthwise nhwc: 1.156
    conv_depthwise over_3: 1.171
    conv_depthwise over_5: 0.9944
    conv_depthwise over_7: 0.9875
    conv_depthwise strided: 1.203
    conv_depthwise weight_grad: 0.7606
    conv_depthwise weight_grad nchw: 0.9446
    conv_depthwise weight_grad nhwc: 0.9886
    conv_depthwise weight_grad over_3: 1.051
    conv_depthwise weight_grad over_5: 0.9929
    conv_depthwise weight_grad strided: 1.012
    conv_grouped: 1.074
    conv_grouped input_grad: 0.7295
    conv_grouped input_grad nchw: 0.9465
    conv_grouped input_grad nhwc: 0.9764
    conv_grouped input_grad strided: 0.9941
    conv_grouped input_grad unblocked: 0.9183
    conv_grouped nchw: 0.8894
    conv_grouped nhwc: 1.154
    conv_grouped strided: 1.275
    conv_grouped unblocked: 1.151
    conv_grouped weight_grad: 1.077
    conv_grouped weight_grad nchw: 0.9309
    conv_grouped weight_grad nhwc: 1.094
    conv_grouped weight_grad strided: 1.061
    conv_grouped weight_grad unblocked: 1.034
    conv_pointwise: 0.452
    conv_pointwise 1d: 1.006
    conv_pointwise input_grad: 0.6275
    conv_pointwise input_grad nchw: 0.8737
    conv_pointwise input_grad nhwc: 1.019
    conv_pointwise input_grad strided: 1.013
    conv_pointwise nchw: 0.8562
    conv_pointwise nhwc: 0.8776
    conv_pointwise strided: 1.012
    conv_pointwise unfolded: 0.9943
    conv_pointwise weight_grad: 1.046
    conv_pointwise weight_grad nchw: 1.006
    conv_pointwise weight_grad nhwc: 1.005
    elementwise: 0.5862
    elementwise arithmetic: 0.5795
    elementwise arithmetic transposed: 0.8718
    elementwise broadcast: 1.007
    elementwise divide: 1.015
    elementwise transposed: 0.8207
    gemm: 0.9722
    gemm batched: 1.127
    gemm batched backward: 0.6309
    gemm batched backward left_t: 0.9597
    gemm batched backward right_t: 0.9574
    gemm batched backward unaligned: 1.033
    gemm batched right_t: 1.079
    gemm batched unaligned: 1.108
    gemm grouped: 1.014
    gemm half: 0.9923
    gemm left_t: 0.904
    gemm right_t: 1.062
    gemm single: 0.8628
    gemm single backward: 0.9932
    gemm single backward left_t: 0.9715
    gemm single backward unaligned: 0.9719
    gemm single grouped: 1.01
    gemm single half: 0.9947
    gemm single right_t: 0.9662
    gemm single unaligned: 1.015
    gemm unaligned: 1.184
    normalisation: 1.031
    normalisation batch_norm: 0.5253
    normalisation batch_norm backward: 1.155
    normalisation batch_norm backward nchw: 1.038
    normalisation batch_norm nchw: 0.8866
    normalisation batch_norm nhwc: 0.9602
    normalisation batch_norm statistics: 0.8505
    normalisation group_norm: 1.011
    normalisation layer_norm: 2.447
    normalisation layer_norm backward: 0.3365
    normalisation log: 0.8896
    normalisation nchw: 0.8409
    normalisation nhwc: 0.9432
    normalisation outer: 0.9848
    normalisation safe: 0.8959
    normalisation softmax: 0.7939
    normalisation softmax backward: 0.6
    normalisation softmax backward log: 1.054
    normalisation softmax log: 0.9219
    normalisation softmax outer: 0.9894
    normalisation softmax safe: 0.9265
    normalisation statistics: 0.7921
    recurrent: 2.881
    recurrent gru: 1.193
    recurrent gru backward: 0.803
    recurrent lstm: 2.415
    recurrent lstm backward: 0.9605
    reduction: 1.461
    reduction extreme: 2.191
    reduction outer: 0.9844
    reduction scan: 0.3885
    reduction sort: 1.045
    reduction spatial: 0.8027
    reduction sum: 1.689
    reduction sum outer: 0.9892
    reduction sum spatial: 0.8585
    reduction variance: 0.9724
    strided_copy: 0.6833
    strided_copy runs: 0.7818
    strided_copy transposed: 0.8743
  ramp_m:
    attention: 1.009
    attention backward: 0.9151
    attention backward masked: 0.9939
    attention causal: 1.017
    attention decode: 0.5461
    attention masked: 0.9832
    conv_dense: 2.933
    conv_dense 1d: 1.194
    conv_dense 3d: 1.114
    conv_dense input_grad: 0.8375
    conv_dense input_grad 1d: 0.9577
    conv_dense input_grad 3d: 1.029
    conv_dense input_grad nchw: 0.9848
    conv_dense input_grad nhwc: 0.9714
    conv_dense input_grad over_3: 1.064
    conv_dense input_grad strided: 0.9528
    conv_dense nchw: 1.134
    conv_dense nhwc: 1.299
    conv_dense over_3: 1.314
    conv_dense patches: 1.061
    conv_dense stem: 1.211
    conv_dense strided: 1.184
    conv_dense weight_grad: 0.5457
    conv_dense weight_grad 1d: 1.744
    conv_dense weight_grad nchw: 1.025
    conv_dense weight_grad nhwc: 0.8386
    conv_dense weight_grad over_3: 0.9919
    conv_dense weight_grad patches: 1.014
    conv_dense weight_grad stem: 1.117
    conv_dense weight_grad strided: 0.7085
    conv_depthwise: 0.4323
    conv_depthwise 1d: 1.022
    conv_depthwise input_grad: 1.732
    conv_depthwise input_grad 1d: 1.008
    conv_depthwise input_grad nchw: 1.231
    conv_depthwise input_grad nhwc: 0.9323
    conv_depthwise input_grad over_3: 0.7632
    conv_depthwise input_grad over_5: 1.206
    conv_depthwise input_grad over_7: 1.11
    conv_depthwise input_grad strided: 1.214
    conv_depthwise nchw: 1.338
    conv_depthwise nhwc: 0.8525
    conv_depthwise over_3: 0.339
    conv_depthwise over_5: 0.8916
    conv_depthwise over_7: 0.9916
    conv_depthwise strided: 1.859
    conv_depthwise weight_grad: 1.732
    conv_depthwise weight_grad 1d: 1.008
    conv_depthwise weight_grad nchw: 1.231
    conv_depthwise weight_grad nhwc: 0.9323
    conv_depthwise weight_grad over_3: 0.7632
    conv_depthwise weight_grad over_5: 1.206
    conv_depthwise weight_grad over_7: 1.11
    conv_depthwise weight_grad strided: 1.214
    conv_grouped: 2.671
    conv_grouped input_grad: 0.9525
    conv_grouped input_grad nchw: 0.9466
    conv_grouped input_grad nhwc: 1.044
    conv_grouped input_grad strided: 1.023
    conv_grouped input_grad unblocked: 1.013
    conv_grouped nchw: 1.189
    conv_grouped nhwc: 1.198
    conv_grouped strided: 1.06
    conv_grouped unblocked: 0.8383
    conv_grouped weight_grad: 0.5702
    conv_grouped weight_grad nchw: 0.8991
    conv_grouped weight_grad nhwc: 0.9665
    conv_grouped weight_grad strided: 1.006
    conv_grouped weight_grad unblocked: 0.8533
    conv_pointwise: 4.316
    conv_pointwise input_grad: 1.111
    conv_pointwise input_grad nchw: 1.051
    conv_pointwise input_grad nhwc: 0.9766
    conv_pointwise input_grad strided: 0.9492
    conv_pointwise input_grad unfolded: 0.8657
    conv_pointwise nchw: 1.366
    conv_pointwise nhwc: 1.24
    conv_pointwise strided: 0.8967
    conv_pointwise unfolded: 0.7855
    conv_pointwise weight_grad: 0.4099
    conv_pointwise weight_grad 1d: 1.005
    conv_pointwise weight_grad nchw: 0.9564
    conv_pointwise weight_grad nhwc: 0.8366
    conv_pointwise weight_grad strided: 1.013
    gemm: 2.016
    gemm batched: 0.6297
    gemm batched backward: 1.388
    gemm batched backward left_t: 1.163
    gemm batched backward right_t: 0.9728
    gemm batched backward unaligned: 1.031
    gemm batched right_t: 0.8693
    gemm batched unaligned: 1.007
    gemm grouped: 0.9063
    gemm half: 0.9743
    gemm left_t: 1.03
    gemm right_t: 0.885
    gemm single: 3.202
    gemm single backward: 0.7653
    gemm single backward left_t: 0.8778
    gemm single backward right_t: 1.192
    gemm single backward skinny: 1.295
    gemm single backward unaligned: 0.9833
    gemm single grouped: 0.934
    gemm single half: 0.9821
    gemm single right_t: 1.057
    gemm single skinny: 0.965
    gemm single unaligned: 1.05
    gemm skinny: 0.95
    gemm unaligned: 1.083
    recurrent: 0.5671
    recurrent gru: 0.7346
    recurrent gru backward: 1.443
    recurrent lstm: 0.772
    recurrent lstm backward: 0.9363
  ramp_n:
    attention: 5.528
    attention backward: 0.7653
    attention backward causal: 1.014
    attention backward masked: 0.9857
    attention causal: 1.053
    attention decode: 0.6047
    attention masked: 0.9427
    conv_dense: 0.6001
    conv_dense 1d: 0.8242
    conv_dense 3d: 0.8962
    conv_dense input_grad: 1.524
    conv_dense input_grad 1d: 0.8383
    conv_dense input_grad 3d: 1.119
    conv_dense input_grad nchw: 1.224
    conv_dense input_grad nhwc: 0.9076
    conv_dense input_grad over_3: 0.9002
    conv_dense input_grad strided: 1.198
    conv_dense nchw: 1.175
    conv_dense nhwc: 0.7081
    conv_dense over_3: 0.8818
    conv_dense patches: 0.9935
    conv_dense stem: 0.9174
    conv_dense strided: 1.959
    conv_dense weight_grad: 1.253
    conv_dense weight_grad 1d: 0.8859
    conv_dense weight_grad 3d: 1.037
    conv_dense weight_grad nchw: 1.103
    conv_dense weight_grad nhwc: 0.9593
    conv_dense weight_grad over_3: 0.9589
    conv_dense weight_grad stem: 1.162
    conv_dense weight_grad strided: 1.172
    conv_depthwise: 0.8323
    conv_depthwise input_grad: 1.332
    conv_depthwise input_grad nchw: 1.157
    conv_depthwise input_grad nhwc: 0.9288
    conv_depthwise input_grad over_3: 1.22
    conv_depthwise input_grad over_5: 0.9367
    conv_depthwise input_grad over_7: 1.119
    conv_depthwise input_grad strided: 0.9002
    conv_depthwise nchw: 1.453
    conv_depthwise nhwc: 0.6441
    conv_depthwise over_3: 1.357
    conv_depthwise over_5: 1.036
    conv_depthwise over_7: 1.379
    conv_depthwise strided: 0.7193
    conv_depthwise weight_grad: 1.332
    conv_depthwise weight_grad nchw: 1.157
    conv_depthwise weight_grad nhwc: 0.9288
    conv_depthwise weight_grad over_3: 1.22
    conv_depthwise weight_grad over_5: 0.9367
    conv_depthwise weight_grad over_7: 1.119
    conv_depthwise weight_grad strided: 0.9002
    conv_grouped: 0.7277
    conv_grouped input_grad: 0.6141
    conv_grouped input_grad nchw: 0.9256
    conv_grouped input_grad nhwc: 0.9563
    conv_grouped input_grad strided: 1.024
    conv_grouped input_grad unblocked: 0.8607
    conv_grouped nchw: 1.158
    conv_grouped nhwc: 0.7702
    conv_grouped strided: 1.602
    conv_grouped unblocked: 0.7455
    conv_grouped weight_grad: 0.4626
    conv_grouped weight_grad nchw: 0.8932
    conv_grouped weight_grad nhwc: 0.9234
    conv_grouped weight_grad strided: 1.06
    conv_grouped weight_grad unblocked: 0.7847
    conv_pointwise: 0.609
    conv_pointwise 1d: 1.006
    conv_pointwise input_grad: 0.6291
    conv_pointwise input_grad nchw: 0.9824
    conv_pointwise input_grad nhwc: 0.9066
    conv_pointwise input_grad strided: 1.008
    conv_pointwise nchw: 0.9175
    conv_pointwise nhwc: 0.9117
    conv_pointwise strided: 1.022
    conv_pointwise weight_grad: 0.8337
    conv_pointwise weight_grad nchw: 0.9477
    conv_pointwise weight_grad nhwc: 1.008
    gemm: 1.576
    gemm batched: 1.461
    gemm batched backward: 1.327
    gemm batched backward left_t: 0.907
    gemm batched backward right_t: 1.021
    gemm batched backward unaligned: 1.033
    gemm batched right_t: 0.8644
    gemm batched unaligned: 0.9577
    gemm grouped: 1.012
    gemm half: 0.9933
    gemm left_t: 0.8895
    gemm right_t: 0.7164
    gemm single: 1.078
    gemm single backward: 0.9755
    gemm single backward left_t: 1.017
    gemm single backward right_t: 0.959
    gemm single backward unaligned: 0.9805
    gemm single grouped: 1.008
    gemm single right_t: 0.9177
    gemm single unaligned: 0.981
    gemm unaligned: 0.9142
    recurrent: 1.061
    recurrent gru: 1.017
    recurrent gru backward: 0.9703
    recurrent lstm: 1.043
  tile_weight:
    attention: 0.7335
    attention backward: 1.013
    attention backward masked: 1.042
    attention causal: 0.9541
    attention masked: 1.019
    conv_dense: 1.065
    conv_dense 1d: 0.913
    conv_dense input_grad: 1.167
    conv_dense input_grad 1d: 0.9751
    conv_dense input_grad nhwc: 1.043
    conv_dense input_grad strided: 0.977
    conv_dense nchw: 0.9885
    conv_dense nhwc: 1.035
    conv_dense strided: 0.9349
    conv_dense weight_grad: 1.122
    conv_dense weight_grad 1d: 0.9705
    conv_dense weight_grad nchw: 0.9881
    conv_dense weight_grad nhwc: 1.042
    conv_dense weight_grad strided: 0.9912
    conv_depthwise: 0.8231
    conv_depthwise input_grad: 0.9067
    conv_depthwise input_grad nchw: 0.9758
    conv_depthwise input_grad over_3: 0.986
    conv_depthwise input_grad strided: 0.982
    conv_depthwise nchw: 0.9323
    conv_depthwise over_3: 0.9646
    conv_depthwise strided: 0.9531
    conv_depthwise weight_grad: 0.9067
    conv_depthwise weight_grad nchw: 0.9758
    conv_depthwise weight_grad over_3: 0.986
    conv_depthwise weight_grad strided: 0.982
    conv_grouped: 1.239
    conv_grouped input_grad: 0.7157
    conv_grouped input_grad nchw: 0.9278
    conv_grouped input_grad nhwc: 0.9914
    conv_grouped input_grad strided: 1.01
    conv_grouped input_grad unblocked: 0.9198
    conv_grouped nchw: 1.021
    conv_grouped nhwc: 1.058
    conv_grouped strided: 1.026
    conv_grouped unblocked: 1.08
    conv_grouped weight_grad: 0.5636
    conv_grouped weight_grad nchw: 0.8848
    conv_grouped weight_grad nhwc: 0.9793
    conv_grouped weight_grad strided: 1.017
    conv_grouped weight_grad unblocked: 0.8664
    conv_pointwise: 0.9452
    conv_pointwise input_grad: 0.9078
    conv_pointwise input_grad nchw: 0.9761
    conv_pointwise nchw: 0.9001
    conv_pointwise nhwc: 1.089
    conv_pointwise strided: 1.005
    conv_pointwise weight_grad: 0.9318
    conv_pointwise weight_grad nchw: 0.9701
    conv_pointwise weight_grad nhwc: 1.013
    gemm: 1.109
    gemm batched: 1.087
    gemm batched backward: 1.058
    gemm batched backward left_t: 1.015
    gemm batched backward unaligned: 1.014
    gemm batched right_t: 1.016
    gemm batched unaligned: 1.021
    gemm left_t: 1.02
    gemm right_t: 1.028
    gemm single: 1.02
    gemm unaligned: 1.031
