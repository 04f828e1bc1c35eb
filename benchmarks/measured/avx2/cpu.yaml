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
    fp64: 0.06083
    fp32: 0.1211
    fp16: 0.001375
    bf16: 0.001286
    int8: 0.003886
  sustained_tflops:
    fp64: 0.05962
    fp32: 0.1199
    fp16: 0.001224
    bf16: 0.001241
    int8: 0.003797
  best_kernel_tflops:
    fp32: 0.1323
  bandwidth_gbs: 22.33
  pattern_bandwidth_gbs:
    read: 21.16
    copy: 21.51
    triad: 22.33
  caches:
  - name: L1
    size_mib: 0.0625
    bandwidth_gbs: 295.7
  - name: L2
    size_mib: 1.0
    bandwidth_gbs: 186.9
  - name: L3
    size_mib: 32.0
    bandwidth_gbs: 71.6
  dispatch_us: 2.492
  fresh_memory_gbs: 2.218
  context_gib: 0.6147
  spread_pct:
    fp64: 2.413
    fp32: 5.618
    fp16: 0.5027
    bf16: 0.9404
    int8: 8.405
    kernels: 11.71
    read: 1.62
    copy: 5.734
    triad: 3.473
calibration:
  method: measured
  date: '2026-12-31T12:01:17+00:00'
  device: AMD EPYC
  versions:
    simcore: 0.1.0
    torch: 2.14.1+cu130
    python: 3.11.7
    system: Linux x86_64
    instructions: AVX2
  kernel_samples: 1419
  shapes_timed: 863
  shapes_planned: 863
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
  fit_error_pct: 6.6
coefficients:
  cache_gain:
    all: 2.853
  cache_share:
    all: 0.4983
  call_us:
    all: 4.293
  cold_share:
    attention: 1.039
    attention decode: 1.041
    conv_dense: 0.9368
    conv_dense 1d: 0.9758
    conv_dense nchw: 0.9857
    conv_dense nhwc: 0.991
    conv_dense over_3: 1.012
    conv_dense patches: 0.9926
    conv_dense stem: 0.9927
    conv_depthwise: 1.059
    conv_depthwise nchw: 1.017
    conv_depthwise over_3: 1.022
    conv_depthwise over_5: 1.016
    conv_depthwise over_7: 1.01
    conv_grouped: 0.9412
    conv_grouped nchw: 0.9894
    conv_grouped nhwc: 0.9889
    conv_grouped strided: 0.9911
    conv_pointwise: 0.8294
    conv_pointwise nchw: 0.923
    conv_pointwise nhwc: 1.013
    gemm: 1.188
    gemm gemv: 1.04
    gemm gemv right_t: 0.9425
    gemm grouped: 1.053
    gemm right_t: 0.9835
    gemm single: 1.142
    gemm single grouped: 1.036
    gemm single right_t: 1.049
    gemm single skinny: 1.058
    gemm skinny: 1.084
    recurrent: 1.014
    recurrent gru: 1.012
    recurrent lstm backward: 1.008
  compute_share:
    attention: 1.076
    attention backward: 0.9992
    attention backward causal: 1.01
    attention backward masked: 1.039
    attention causal: 0.5517
    attention decode: 0.2888
    attention masked: 1.043
    conv_dense: 1.17
    conv_dense 1d: 1.154
    conv_dense 3d: 1.261
    conv_dense input_grad: 0.9599
    conv_dense input_grad 1d: 1.158
    conv_dense input_grad 3d: 0.7774
    conv_dense input_grad nchw: 1.184
    conv_dense input_grad nhwc: 0.8362
    conv_dense input_grad over_3: 0.8208
    conv_dense input_grad strided: 0.6719
    conv_dense nchw: 0.9796
    conv_dense nhwc: 1.08
    conv_dense over_3: 0.9785
    conv_dense patches: 0.6936
    conv_dense stem: 1.473
    conv_dense strided: 0.8227
    conv_dense weight_grad: 0.5784
    conv_dense weight_grad 1d: 0.8662
    conv_dense weight_grad 3d: 0.5938
    conv_dense weight_grad nchw: 1.084
    conv_dense weight_grad nhwc: 0.8046
    conv_dense weight_grad over_3: 1.154
    conv_dense weight_grad patches: 1.553
    conv_dense weight_grad stem: 0.8596
    conv_dense weight_grad strided: 1.265
    conv_depthwise: 0.4246
    conv_depthwise 1d: 0.4459
    conv_depthwise input_grad: 0.9141
    conv_depthwise input_grad 1d: 0.9037
    conv_depthwise input_grad nchw: 0.6787
    conv_depthwise input_grad nhwc: 1.441
    conv_depthwise input_grad over_3: 0.391
    conv_depthwise input_grad over_5: 0.775
    conv_depthwise input_grad over_7: 0.923
    conv_depthwise input_grad strided: 0.8036
    conv_depthwise nchw: 1.363
    conv_depthwise nhwc: 1.068
    conv_depthwise over_3: 1.079
    conv_depthwise over_5: 0.8348
    conv_depthwise over_7: 1.454
    conv_depthwise strided: 0.8363
    conv_depthwise weight_grad: 0.9141
    conv_depthwise weight_grad 1d: 0.9037
    conv_depthwise weight_grad nchw: 0.6787
    conv_depthwise weight_grad nhwc: 1.441
    conv_depthwise weight_grad over_3: 0.391
    conv_depthwise weight_grad over_5: 0.775
    conv_depthwise weight_grad over_7: 0.923
    conv_depthwise weight_grad strided: 0.8036
    conv_grouped: 0.856
    conv_grouped input_grad nchw: 1.056
    conv_grouped input_grad nhwc: 0.9476
    conv_grouped input_grad strided: 0.9644
    conv_grouped input_grad unblocked: 0.9514
    conv_grouped nchw: 1.038
    conv_grouped nhwc: 1.169
    conv_grouped strided: 0.901
    conv_grouped unblocked: 1.23
    conv_grouped weight_grad: 0.6594
    conv_grouped weight_grad nchw: 1.133
    conv_grouped weight_grad nhwc: 0.795
    conv_grouped weight_grad strided: 0.8355
    conv_grouped weight_grad unblocked: 1.089
    conv_pointwise: 1.074
    conv_pointwise 1d: 1.06
    conv_pointwise input_grad: 0.7327
    conv_pointwise input_grad 1d: 0.955
    conv_pointwise input_grad nchw: 0.9383
    conv_pointwise input_grad nhwc: 0.9861
    conv_pointwise input_grad strided: 0.7848
    conv_pointwise nchw: 1.13
    conv_pointwise nhwc: 0.9084
    conv_pointwise strided: 0.9629
    conv_pointwise weight_grad: 1.392
    conv_pointwise weight_grad 1d: 0.973
    conv_pointwise weight_grad nchw: 0.9545
    conv_pointwise weight_grad nhwc: 1.138
    conv_pointwise weight_grad strided: 0.8417
    elementwise: 0.398
    elementwise arithmetic: 2.181
    elementwise arithmetic broadcast: 1.114
    elementwise arithmetic in_place: 1.99
    elementwise arithmetic transposed: 1.07
    elementwise broadcast: 0.934
    elementwise cast: 4.319
    elementwise copy: 2.69
    elementwise divide: 1.489
    elementwise divide broadcast: 0.8559
    elementwise divide in_place: 1.262
    elementwise exp: 0.84
    elementwise fill: 2.403
    elementwise gelu: 0.6166
    elementwise gelu_tanh: 0.2896
    elementwise in_place: 2.272
    elementwise piecewise: 1.965
    elementwise piecewise in_place: 1.422
    elementwise random: 0.9677
    elementwise select: 0.3918
    elementwise sigmoid: 0.891
    elementwise sigmoid in_place: 0.495
    elementwise special: 0.1587
    elementwise tanh: 0.2776
    elementwise transposed: 1.103
    gather: 0.4443
    gather elements: 1.435
    gather interpolate: 0.9818
    gather interpolate backward: 0.8999
    gather nearest: 2.258
    gather nearest backward: 0.5592
    gather rows: 0.729
    gather scatter: 1.043
    gather scatter backward: 1.043
    gather scatter_rows: 0.6126
    gather scatter_rows backward: 0.6126
    gemm: 1.079
    gemm batched: 0.9873
    gemm batched backward: 1.031
    gemm batched backward right_t: 0.8891
    gemm batched backward unaligned: 1.012
    gemm batched right_t: 1.029
    gemm batched unaligned: 1.309
    gemm gemv: 1.02
    gemm gemv backward right_t: 1.007
    gemm grouped: 0.8252
    gemm half: 1.219
    gemm left_t: 0.9492
    gemm right_t: 1.016
    gemm single: 1.071
    gemm single backward: 1.087
    gemm single backward left_t: 0.9662
    gemm single backward right_t: 1.175
    gemm single backward skinny: 1.009
    gemm single backward unaligned: 1.08
    gemm single grouped: 0.8751
    gemm single half: 1.148
    gemm single right_t: 0.9827
    gemm single skinny: 1.151
    gemm single unaligned: 0.7154
    gemm skinny: 1.225
    gemm unaligned: 0.9103
    normalisation: 0.5532
    normalisation batch_norm: 1.936
    normalisation batch_norm backward: 0.4296
    normalisation batch_norm backward nchw: 0.8606
    normalisation batch_norm backward nhwc: 0.9408
    normalisation batch_norm nchw: 0.9596
    normalisation batch_norm nhwc: 1.229
    normalisation batch_norm statistics: 0.4946
    normalisation group_norm: 1.605
    normalisation group_norm backward: 1.335
    normalisation layer_norm: 1.01
    normalisation layer_norm backward: 0.7719
    normalisation log: 0.8348
    normalisation nchw: 0.9423
    normalisation nhwc: 1.346
    normalisation outer: 0.5274
    normalisation safe: 0.4837
    normalisation softmax: 0.5871
    normalisation softmax backward: 1.773
    normalisation softmax backward log: 0.7243
    normalisation softmax backward outer: 0.5846
    normalisation softmax log: 0.8822
    normalisation softmax outer: 0.6413
    normalisation softmax safe: 0.6039
    normalisation statistics: 0.3628
    plain: 1.023
    plain fp32: 1.071
    plain fp64: 1.148
    pooling: 0.4725
    pooling avg_pool: 1.836
    pooling avg_pool backward: 0.777
    pooling avg_pool backward nchw: 0.8978
    pooling avg_pool backward nhwc: 1.046
    pooling avg_pool nchw: 0.8131
    pooling avg_pool nhwc: 1.432
    pooling max_pool: 0.8578
    pooling max_pool backward: 6.103
    pooling max_pool backward nchw: 1.666
    pooling max_pool backward nhwc: 0.9435
    pooling max_pool nchw: 0.6177
    pooling max_pool nhwc: 1.558
    pooling nchw: 0.3709
    pooling nhwc: 3.175
    recurrent: 0.642
    recurrent gru: 0.8484
    recurrent gru backward: 1.442
    recurrent lstm: 1.513
    recurrent lstm backward: 1.109
    reduction: 0.4732
    reduction extreme: 1.622
    reduction outer: 0.8305
    reduction scan: 0.7433
    reduction sort: 0.9625
    reduction spatial: 0.9481
    reduction sum: 2.805
    reduction sum backward: 0.9463
    reduction sum backward outer: 1.05
    reduction sum outer: 0.879
    reduction sum spatial: 0.9636
    reduction variance: 0.1454
    strided_copy: 0.7909
    strided_copy cat: 1.006
    strided_copy cat scattered: 0.9237
    strided_copy rearrange: 0.5156
    strided_copy runs: 1.169
    strided_copy scattered: 0.892
    strided_copy transposed: 1.31
    tensor: 1.011
    tensor bf16: 1.049
    tensor fp16: 1.013
    tensor int8: 1.041
    vector: 0.06406
  corner:
    all: 1.868
  dispatch_us:
    all: 26.51
    attention: 5.016
    attention backward: 2.811
    attention backward causal: 1.125
    attention backward masked: 0.9811
    attention causal: 1.324
    attention decode: 0.4487
    attention masked: 0.9067
    conv_dense: 2.656
    conv_dense 1d: 0.6559
    conv_dense 3d: 0.9638
    conv_dense input_grad: 0.8291
    conv_dense input_grad 1d: 0.8107
    conv_dense input_grad 3d: 1.05
    conv_dense input_grad nchw: 1.037
    conv_dense input_grad nhwc: 0.9199
    conv_dense input_grad over_3: 0.9903
    conv_dense input_grad strided: 1.163
    conv_dense nchw: 1.51
    conv_dense nhwc: 0.9413
    conv_dense over_3: 0.8601
    conv_dense patches: 1.105
    conv_dense stem: 0.6582
    conv_dense strided: 0.7629
    conv_dense weight_grad 1d: 0.8823
    conv_dense weight_grad 3d: 1.054
    conv_dense weight_grad nchw: 0.8768
    conv_dense weight_grad nhwc: 1.14
    conv_dense weight_grad over_3: 0.9892
    conv_dense weight_grad patches: 1.208
    conv_dense weight_grad stem: 1.111
    conv_dense weight_grad strided: 1.126
    conv_depthwise: 1.616
    conv_depthwise 1d: 0.9631
    conv_depthwise input_grad: 1.121
    conv_depthwise input_grad 1d: 1.059
    conv_depthwise input_grad nchw: 0.889
    conv_depthwise input_grad nhwc: 1.157
    conv_depthwise input_grad over_3: 1.122
    conv_depthwise input_grad over_5: 0.894
    conv_depthwise input_grad over_7: 0.8829
    conv_depthwise input_grad strided: 0.9441
    conv_depthwise nchw: 1.222
    conv_depthwise nhwc: 0.9727
    conv_depthwise over_3: 0.9793
    conv_depthwise over_5: 0.9668
    conv_depthwise over_7: 1.106
    conv_depthwise strided: 1.283
    conv_depthwise weight_grad: 1.121
    conv_depthwise weight_grad 1d: 1.059
    conv_depthwise weight_grad nchw: 0.889
    conv_depthwise weight_grad nhwc: 1.157
    conv_depthwise weight_grad over_3: 1.122
    conv_depthwise weight_grad over_5: 0.894
    conv_depthwise weight_grad over_7: 0.8829
    conv_depthwise weight_grad strided: 0.9441
    conv_grouped: 2.016
    conv_grouped input_grad: 1.053
    conv_grouped input_grad nchw: 1.047
    conv_grouped input_grad nhwc: 0.9679
    conv_grouped input_grad strided: 1.036
    conv_grouped input_grad unblocked: 0.9173
    conv_grouped nchw: 1.129
    conv_grouped nhwc: 1.14
    conv_grouped strided: 1.02
    conv_grouped unblocked: 1.105
    conv_grouped weight_grad: 1.053
    conv_grouped weight_grad nchw: 1.047
    conv_grouped weight_grad nhwc: 0.9679
    conv_grouped weight_grad strided: 1.036
    conv_grouped weight_grad unblocked: 0.9173
    conv_pointwise: 1.89
    conv_pointwise 1d: 0.8335
    conv_pointwise input_grad: 1.086
    conv_pointwise input_grad 1d: 0.8528
    conv_pointwise input_grad nchw: 0.9625
    conv_pointwise input_grad nhwc: 1.061
    conv_pointwise input_grad strided: 1.053
    conv_pointwise nchw: 1.423
    conv_pointwise nhwc: 0.8838
    conv_pointwise strided: 1.42
    conv_pointwise weight_grad: 1.086
    conv_pointwise weight_grad 1d: 0.8528
    conv_pointwise weight_grad nchw: 0.9625
    conv_pointwise weight_grad nhwc: 1.061
    conv_pointwise weight_grad strided: 1.053
    elementwise: 0.6883
    elementwise arithmetic: 0.2936
    elementwise arithmetic broadcast: 0.8712
    elementwise arithmetic in_place: 0.9378
    elementwise arithmetic transposed: 0.9198
    elementwise broadcast: 0.7754
    elementwise cast: 1.332
    elementwise copy: 1.132
    elementwise divide: 0.5814
    elementwise divide broadcast: 0.962
    elementwise divide in_place: 1.309
    elementwise exp: 1.257
    elementwise fill: 1.168
    elementwise gelu: 2.585
    elementwise gelu_tanh: 0.6725
    elementwise in_place: 1.153
    elementwise piecewise: 1.125
    elementwise piecewise in_place: 0.9813
    elementwise random: 0.9401
    elementwise select: 1.169
    elementwise sigmoid: 1.145
    elementwise sigmoid in_place: 0.9163
    elementwise special: 1.033
    elementwise tanh: 0.7164
    elementwise transposed: 0.8866
    gather: 0.9918
    gather elements: 0.6627
    gather interpolate: 1.612
    gather interpolate backward: 1.298
    gather nearest: 0.5638
    gather nearest backward: 0.9765
    gather rows: 2.07
    gather scatter: 0.8694
    gather scatter backward: 0.8694
    gather scatter_rows: 0.9146
    gather scatter_rows backward: 0.9146
    gemm: 1.466
    gemm batched: 0.6767
    gemm batched backward: 0.9061
    gemm batched backward left_t: 0.9771
    gemm batched backward right_t: 0.97
    gemm batched backward unaligned: 0.974
    gemm batched right_t: 0.8606
    gemm batched unaligned: 1.074
    gemm gemv: 1.796
    gemm gemv backward: 0.6046
    gemm gemv backward right_t: 0.9583
    gemm gemv right_t: 0.8479
    gemm left_t: 0.8958
    gemm right_t: 0.6287
    gemm single: 0.603
    gemm single backward: 0.8419
    gemm single backward left_t: 0.9481
    gemm single backward right_t: 1.005
    gemm single right_t: 0.9928
    gemm single skinny: 0.9737
    gemm skinny: 0.9623
    gemm unaligned: 1.109
    normalisation: 1.1
    normalisation batch_norm: 1.138
    normalisation batch_norm backward: 1.27
    normalisation batch_norm backward nchw: 0.9545
    normalisation batch_norm backward nhwc: 1.112
    normalisation batch_norm nchw: 0.954
    normalisation batch_norm nhwc: 1.083
    normalisation batch_norm statistics: 1.131
    normalisation group_norm: 1.45
    normalisation group_norm backward: 1.193
    normalisation layer_norm: 0.8961
    normalisation layer_norm backward: 0.968
    normalisation log: 1.016
    normalisation nchw: 0.9345
    normalisation nhwc: 1.121
    normalisation safe: 1.029
    normalisation softmax: 0.3718
    normalisation softmax backward: 0.5259
    normalisation softmax backward log: 0.9827
    normalisation softmax log: 1.011
    normalisation softmax safe: 1.02
    normalisation statistics: 1.194
    pooling: 0.7616
    pooling avg_pool: 0.6451
    pooling avg_pool backward: 1.564
    pooling avg_pool backward nchw: 1.071
    pooling avg_pool backward nhwc: 1.044
    pooling avg_pool nchw: 1.057
    pooling avg_pool nhwc: 0.8478
    pooling max_pool: 1.181
    pooling max_pool backward: 0.6072
    pooling max_pool backward nchw: 0.8793
    pooling max_pool nchw: 0.8798
    pooling max_pool nhwc: 1.185
    pooling nchw: 0.9008
    pooling nhwc: 1.006
    recurrent: 1.323
    recurrent gru: 1.412
    recurrent gru backward: 5.42
    recurrent lstm: 0.937
    recurrent lstm backward: 1.236
    reduction: 0.7879
    reduction extreme: 1.217
    reduction outer: 0.8912
    reduction scan: 0.8438
    reduction sort: 1.011
    reduction spatial: 1.497
    reduction sum: 0.6785
    reduction sum backward: 0.6665
    reduction sum backward outer: 0.9431
    reduction sum outer: 0.9231
    reduction sum spatial: 1.323
    reduction variance: 1.119
    strided_copy: 0.6265
    strided_copy cat: 1.139
    strided_copy cat scattered: 1.143
    strided_copy rearrange: 0.7795
    strided_copy roll: 1.586
    strided_copy runs: 0.8017
    strided_copy scattered: 1.212
    strided_copy transposed: 0.5551
  fresh_gbs:
    all: 2.165
  layout_passes:
    conv_dense: 1.043
    conv_dense 1d: 1.234
    conv_dense 3d: 0.9938
    conv_dense input_grad: 0.9722
    conv_dense input_grad 1d: 1.008
    conv_dense input_grad nchw: 0.993
    conv_dense input_grad strided: 1.022
    conv_dense nchw: 1.015
    conv_dense over_3: 0.9409
    conv_dense patches: 0.9669
    conv_dense stem: 0.8891
    conv_dense strided: 0.9286
    conv_dense weight_grad: 0.8767
    conv_dense weight_grad 1d: 1.015
    conv_dense weight_grad nchw: 0.9676
    conv_dense weight_grad stem: 0.9743
    conv_dense weight_grad strided: 0.985
    conv_depthwise: 1.495
    conv_depthwise 1d: 0.909
    conv_depthwise input_grad: 0.6082
    conv_depthwise input_grad 1d: 1.012
    conv_depthwise input_grad nchw: 0.8831
    conv_depthwise input_grad over_3: 1.006
    conv_depthwise input_grad strided: 1.016
    conv_depthwise nchw: 1.156
    conv_depthwise over_3: 0.8865
    conv_depthwise over_5: 0.7933
    conv_depthwise over_7: 0.9912
    conv_depthwise strided: 1.406
    conv_depthwise weight_grad: 0.6082
    conv_depthwise weight_grad 1d: 1.012
    conv_depthwise weight_grad nchw: 0.8831
    conv_depthwise weight_grad over_3: 1.006
    conv_depthwise weight_grad strided: 1.016
    conv_grouped: 0.7997
    conv_grouped input_grad: 0.9542
    conv_grouped input_grad nchw: 0.9884
    conv_grouped input_grad strided: 1.007
    conv_grouped input_grad unblocked: 0.9941
    conv_grouped nchw: 0.9227
    conv_grouped strided: 0.9784
    conv_grouped unblocked: 0.9779
    conv_grouped weight_grad: 0.9542
    conv_grouped weight_grad nchw: 0.9884
    conv_grouped weight_grad strided: 1.007
    conv_grouped weight_grad unblocked: 0.9941
    conv_pointwise: 1.875
    conv_pointwise 1d: 0.9576
    conv_pointwise input_grad: 0.9422
    conv_pointwise input_grad nchw: 0.9852
    conv_pointwise input_grad strided: 1.03
    conv_pointwise nchw: 1.254
    conv_pointwise strided: 1.113
    conv_pointwise weight_grad: 0.9422
    conv_pointwise weight_grad nchw: 0.9852
    conv_pointwise weight_grad strided: 1.03
  memory_share:
    all: 0.6277
    attention: 0.9676
    attention backward: 0.9815
    attention backward causal: 1.014
    attention backward masked: 0.9816
    attention causal: 1.015
    attention decode: 1.06
    attention masked: 0.9549
    conv_dense: 0.9027
    conv_dense 1d: 0.9264
    conv_dense input_grad: 0.9891
    conv_dense nchw: 0.9767
    conv_dense nhwc: 0.9868
    conv_dense over_3: 1.021
    conv_dense stem: 1.01
    conv_dense strided: 1.028
    conv_dense weight_grad: 1.035
    conv_dense weight_grad nchw: 1.01
    conv_dense weight_grad stem: 1.011
    conv_dense weight_grad strided: 1.012
    conv_depthwise: 0.8029
    conv_depthwise 1d: 1.023
    conv_depthwise input_grad: 1.028
    conv_depthwise input_grad nchw: 1.045
    conv_depthwise input_grad nhwc: 0.9636
    conv_depthwise input_grad strided: 0.9824
    conv_depthwise nchw: 1.021
    conv_depthwise nhwc: 0.9053
    conv_depthwise over_3: 1.088
    conv_depthwise over_5: 1.035
    conv_depthwise over_7: 1.009
    conv_depthwise strided: 0.8705
    conv_depthwise weight_grad: 1.028
    conv_depthwise weight_grad nchw: 1.045
    conv_depthwise weight_grad nhwc: 0.9636
    conv_depthwise weight_grad strided: 0.9824
    conv_grouped: 0.968
    conv_grouped input_grad: 1.014
    conv_grouped input_grad unblocked: 1.005
    conv_grouped nchw: 1.01
    conv_grouped nhwc: 0.9786
    conv_grouped strided: 0.9863
    conv_grouped unblocked: 1.007
    conv_grouped weight_grad: 1.013
    conv_pointwise: 0.8004
    conv_pointwise 1d: 1.011
    conv_pointwise input_grad: 1.039
    conv_pointwise input_grad strided: 0.9944
    conv_pointwise nchw: 0.8818
    conv_pointwise nhwc: 1.047
    conv_pointwise strided: 0.9884
    conv_pointwise weight_grad: 1.049
    conv_pointwise weight_grad nchw: 1.007
    conv_pointwise weight_grad strided: 0.9937
    elementwise: 1.48
    elementwise arithmetic: 1.038
    elementwise arithmetic broadcast: 1.122
    elementwise arithmetic in_place: 0.9646
    elementwise arithmetic transposed: 0.8908
    elementwise broadcast: 1.179
    elementwise cast: 0.9304
    elementwise copy: 1.131
    elementwise divide: 1.691
    elementwise divide in_place: 1.177
    elementwise exp: 1.009
    elementwise fill: 1.37
    elementwise gelu: 0.7828
    elementwise gelu_tanh: 0.9424
    elementwise in_place: 1.332
    elementwise piecewise: 0.9353
    elementwise piecewise in_place: 1.135
    elementwise select: 0.9919
    elementwise sigmoid: 0.8765
    elementwise sigmoid in_place: 0.9465
    elementwise special: 0.9892
    elementwise tanh: 0.9761
    elementwise transposed: 0.8466
    gather: 0.6425
    gather elements: 0.9414
    gather nearest: 1.138
    gather nearest backward: 0.9597
    gather scatter: 0.9829
    gather scatter backward: 0.9829
    gather scatter_rows: 0.87
    gather scatter_rows backward: 0.87
    gemm: 0.6161
    gemm batched: 1.015
    gemm batched backward: 1.052
    gemm batched backward left_t: 1.008
    gemm batched backward right_t: 0.9853
    gemm batched backward unaligned: 1.005
    gemm batched unaligned: 1.061
    gemm gemv: 1.069
    gemm gemv backward: 1.016
    gemm gemv backward right_t: 1.024
    gemm gemv right_t: 0.9439
    gemm grouped: 1.05
    gemm left_t: 1.01
    gemm right_t: 0.7721
    gemm single: 0.5681
    gemm single backward: 0.9524
    gemm single backward right_t: 0.9793
    gemm single backward skinny: 0.9847
    gemm single grouped: 1.034
    gemm single right_t: 0.8819
    gemm single skinny: 1.063
    gemm single unaligned: 0.9938
    gemm skinny: 1.092
    gemm unaligned: 1.08
    normalisation: 1.27
    normalisation batch_norm: 0.9436
    normalisation batch_norm backward: 1.01
    normalisation batch_norm backward nchw: 0.9514
    normalisation batch_norm backward nhwc: 1.054
    normalisation batch_norm nchw: 1.096
    normalisation batch_norm nhwc: 0.8992
    normalisation batch_norm statistics: 1.066
    normalisation group_norm: 0.9534
    normalisation group_norm backward: 1.235
    normalisation layer_norm: 1.372
    normalisation layer_norm backward: 1.171
    normalisation log: 1.083
    normalisation nchw: 1.141
    normalisation nhwc: 0.8582
    normalisation outer: 0.9844
    normalisation softmax: 1.029
    normalisation softmax backward: 1.101
    normalisation softmax backward log: 1.054
    normalisation softmax backward outer: 0.9862
    normalisation softmax log: 1.057
    normalisation softmax outer: 0.9891
    normalisation statistics: 1.097
    pooling: 0.4556
    pooling avg_pool: 0.4663
    pooling avg_pool backward: 0.6689
    pooling avg_pool backward nchw: 0.955
    pooling avg_pool backward nhwc: 0.947
    pooling avg_pool nchw: 0.6877
    pooling avg_pool nhwc: 1.202
    pooling max_pool: 0.9769
    pooling max_pool backward: 0.8055
    pooling max_pool backward nchw: 1.128
    pooling max_pool backward nhwc: 0.8399
    pooling max_pool nchw: 1.055
    pooling max_pool nhwc: 0.9421
    pooling nchw: 0.6302
    pooling nhwc: 1.196
    recurrent: 1.637
    recurrent gru: 1.205
    recurrent gru backward: 0.9536
    recurrent lstm: 1.359
    recurrent lstm backward: 1.584
    reduction: 1.143
    reduction extreme: 1.123
    reduction outer: 0.953
    reduction scan: 0.9373
    reduction spatial: 1.124
    reduction sum: 1.092
    reduction sum backward: 0.9621
    reduction sum backward outer: 0.9938
    reduction sum outer: 0.9671
    reduction sum spatial: 1.084
    reduction variance: 0.9942
    strided_copy: 1.283
    strided_copy cat: 1.352
    strided_copy cat scattered: 1.014
    strided_copy rearrange: 0.9374
    strided_copy roll: 1.352
    strided_copy runs: 0.8448
    strided_copy scattered: 1.02
    strided_copy transposed: 0.8863
  ramp_k:
    attention: 1.74
    attention backward: 0.7605
    attention backward causal: 0.8876
    attention backward masked: 1.051
    attention causal: 0.6419
    attention decode: 1.834
    attention masked: 1.828
    conv_dense: 1.71
    conv_dense 1d: 2.043
    conv_dense 3d: 0.9806
    conv_dense input_grad: 0.8872
    conv_dense input_grad 1d: 0.9653
    conv_dense input_grad 3d: 1.009
    conv_dense input_grad nchw: 0.9762
    conv_dense input_grad nhwc: 0.9941
    conv_dense input_grad strided: 1.039
    conv_dense nchw: 0.9903
    conv_dense nhwc: 1.225
    conv_dense over_3: 0.9778
    conv_dense patches: 0.8817
    conv_dense stem: 1.22
    conv_dense strided: 0.7907
    conv_dense weight_grad: 0.9708
    conv_dense weight_grad 1d: 1.25
    conv_dense weight_grad 3d: 1.037
    conv_dense weight_grad nchw: 1.029
    conv_dense weight_grad nhwc: 0.9646
    conv_dense weight_grad over_3: 1.016
    conv_dense weight_grad patches: 0.9944
    conv_dense weight_grad strided: 0.9929
    conv_depthwise: 0.3348
    conv_depthwise 1d: 1.308
    conv_depthwise input_grad: 0.6238
    conv_depthwise input_grad 1d: 1.055
    conv_depthwise input_grad nchw: 0.8877
    conv_depthwise input_grad over_3: 1.038
    conv_depthwise input_grad over_5: 1.019
    conv_depthwise input_grad strided: 1.067
    conv_depthwise nchw: 1.053
    conv_depthwise nhwc: 0.9881
    conv_depthwise over_3: 0.8688
    conv_depthwise over_5: 1.086
    conv_depthwise over_7: 0.9643
    conv_depthwise strided: 0.9022
    conv_depthwise weight_grad: 0.6238
    conv_depthwise weight_grad 1d: 1.055
    conv_depthwise weight_grad nchw: 0.8877
    conv_depthwise weight_grad over_3: 1.038
    conv_depthwise weight_grad over_5: 1.019
    conv_depthwise weight_grad strided: 1.067
    conv_grouped: 0.7946
    conv_grouped input_grad: 0.8647
    conv_grouped input_grad nchw: 0.9622
    conv_grouped input_grad unblocked: 0.9607
    conv_grouped nchw: 0.92
    conv_grouped unblocked: 1.052
    conv_grouped weight_grad: 0.8293
    conv_grouped weight_grad nchw: 0.9699
    conv_grouped weight_grad nhwc: 0.9839
    conv_grouped weight_grad strided: 0.9832
    conv_pointwise: 0.7056
    conv_pointwise 1d: 0.9672
    conv_pointwise input_grad: 0.8096
    conv_pointwise input_grad nchw: 1.057
    conv_pointwise input_grad nhwc: 0.8974
    conv_pointwise input_grad strided: 1.01
    conv_pointwise nchw: 0.9834
    conv_pointwise nhwc: 0.8969
    conv_pointwise strided: 0.9926
    conv_pointwise weight_grad: 1.175
    conv_pointwise weight_grad nchw: 0.9898
    conv_pointwise weight_grad nhwc: 1.052
    elementwise: 0.5042
    elementwise arithmetic: 0.5011
    elementwise arithmetic broadcast: 0.9809
    elementwise arithmetic transposed: 0.8579
    elementwise broadcast: 0.9763
    elementwise divide: 1.009
    elementwise transposed: 0.8019
    gemm: 1.397
    gemm batched: 0.8534
    gemm batched backward: 1.183
    gemm batched backward left_t: 1.021
    gemm batched backward right_t: 0.994
    gemm batched backward unaligned: 1.092
    gemm batched right_t: 0.8618
    gemm batched unaligned: 1.036
    gemm grouped: 1.169
    gemm half: 0.9812
    gemm left_t: 0.8403
    gemm right_t: 0.8974
    gemm single: 1.64
    gemm single backward: 1.465
    gemm single backward left_t: 0.8675
    gemm single grouped: 1.115
    gemm single half: 0.9869
    gemm single right_t: 1.074
    gemm single unaligned: 1.062
    gemm unaligned: 1.148
    normalisation: 1.257
    normalisation batch_norm: 1.382
    normalisation batch_norm backward: 2.315
    normalisation batch_norm backward nchw: 1.215
    normalisation batch_norm backward nhwc: 1.015
    normalisation batch_norm nchw: 1.125
    normalisation batch_norm nhwc: 0.9642
    normalisation batch_norm statistics: 0.6804
    normalisation layer_norm: 1.885
    normalisation layer_norm backward: 0.2768
    normalisation log: 0.8883
    normalisation nchw: 1.184
    normalisation nhwc: 0.9489
    normalisation outer: 0.905
    normalisation safe: 1.012
    normalisation softmax: 0.481
    normalisation softmax backward: 0.5877
    normalisation softmax backward log: 0.9674
    normalisation softmax backward outer: 0.9787
    normalisation softmax log: 0.9211
    normalisation softmax outer: 0.933
    normalisation softmax safe: 1.008
    normalisation statistics: 0.5743
    recurrent: 2.275
    recurrent gru: 1.072
    recurrent gru backward: 0.9197
    recurrent lstm: 2.122
    recurrent lstm backward: 1.718
    reduction: 1.473
    reduction extreme: 1.525
    reduction outer: 0.8028
    reduction scan: 0.4116
    reduction sort: 1.225
    reduction spatial: 1.202
    reduction sum: 0.9399
    reduction sum backward: 0.7988
    reduction sum backward outer: 0.9432
    reduction sum outer: 0.8586
    reduction sum spatial: 1.136
    reduction variance: 2.038
    strided_copy: 0.5263
    strided_copy runs: 0.9001
    strided_copy transposed: 0.5844
  ramp_m:
    attention: 1.333
    attention backward: 0.9567
    attention backward causal: 0.9815
    attention causal: 1.136
    attention decode: 0.7645
    attention masked: 1.054
    conv_dense: 4.51
    conv_dense 1d: 1.676
    conv_dense 3d: 1.136
    conv_dense input_grad: 0.7849
    conv_dense input_grad 1d: 1.054
    conv_dense input_grad 3d: 1.019
    conv_dense input_grad nchw: 0.9855
    conv_dense input_grad nhwc: 0.9551
    conv_dense input_grad over_3: 1.009
    conv_dense input_grad strided: 1.028
    conv_dense nchw: 1.034
    conv_dense nhwc: 1.663
    conv_dense over_3: 0.8774
    conv_dense patches: 0.9918
    conv_dense stem: 1.165
    conv_dense strided: 0.7592
    conv_dense weight_grad: 1.026
    conv_dense weight_grad 1d: 1.018
    conv_dense weight_grad 3d: 1.024
    conv_dense weight_grad nchw: 0.7981
    conv_dense weight_grad nhwc: 1.261
    conv_dense weight_grad over_3: 0.9828
    conv_dense weight_grad patches: 0.8738
    conv_dense weight_grad stem: 0.9782
    conv_dense weight_grad strided: 0.6952
    conv_depthwise: 0.4518
    conv_depthwise 1d: 1.042
    conv_depthwise input_grad: 3.177
    conv_depthwise input_grad nchw: 1.295
    conv_depthwise input_grad nhwc: 1.031
    conv_depthwise input_grad over_3: 1.526
    conv_depthwise input_grad over_5: 0.9791
    conv_depthwise input_grad over_7: 1.164
    conv_depthwise input_grad strided: 1.109
    conv_depthwise nchw: 1.184
    conv_depthwise nhwc: 0.9789
    conv_depthwise over_3: 1.037
    conv_depthwise over_5: 0.4536
    conv_depthwise over_7: 1.166
    conv_depthwise strided: 1.058
    conv_depthwise weight_grad: 3.177
    conv_depthwise weight_grad nchw: 1.295
    conv_depthwise weight_grad nhwc: 1.031
    conv_depthwise weight_grad over_3: 1.526
    conv_depthwise weight_grad over_5: 0.9791
    conv_depthwise weight_grad over_7: 1.164
    conv_depthwise weight_grad strided: 1.109
    conv_grouped: 4.197
    conv_grouped input_grad: 0.7016
    conv_grouped input_grad nchw: 0.9475
    conv_grouped input_grad nhwc: 0.9659
    conv_grouped input_grad strided: 0.9658
    conv_grouped input_grad unblocked: 1.005
    conv_grouped nchw: 1.152
    conv_grouped nhwc: 1.455
    conv_grouped strided: 1.276
    conv_grouped unblocked: 0.9197
    conv_grouped weight_grad: 0.7569
    conv_grouped weight_grad nchw: 0.9044
    conv_grouped weight_grad nhwc: 1.031
    conv_grouped weight_grad strided: 1.017
    conv_grouped weight_grad unblocked: 0.8578
    conv_pointwise: 2.585
    conv_pointwise input_grad: 2.619
    conv_pointwise input_grad nchw: 0.9477
    conv_pointwise input_grad nhwc: 1.342
    conv_pointwise input_grad strided: 0.9884
    conv_pointwise nchw: 1.063
    conv_pointwise nhwc: 1.325
    conv_pointwise strided: 1.055
    conv_pointwise weight_grad: 0.587
    conv_pointwise weight_grad nchw: 0.9093
    conv_pointwise weight_grad nhwc: 0.9626
    conv_pointwise weight_grad strided: 1.04
    gemm: 2.659
    gemm batched: 1.151
    gemm batched backward: 0.8477
    gemm batched backward left_t: 0.9585
    gemm batched backward right_t: 0.9916
    gemm batched backward unaligned: 0.9848
    gemm batched right_t: 0.8749
    gemm batched unaligned: 0.9203
    gemm gemv: 0.9897
    gemm grouped: 0.7052
    gemm half: 0.9773
    gemm left_t: 1.385
    gemm right_t: 0.8765
    gemm single: 2.333
    gemm single backward: 1.177
    gemm single backward left_t: 1.308
    gemm single backward right_t: 1.188
    gemm single backward skinny: 0.9943
    gemm single backward unaligned: 0.9945
    gemm single grouped: 0.7846
    gemm single half: 0.9842
    gemm single right_t: 1.043
    gemm single skinny: 0.8724
    gemm single unaligned: 1.033
    gemm skinny: 0.8215
    gemm unaligned: 0.9298
    recurrent: 0.3657
    recurrent gru: 0.7801
    recurrent gru backward: 4.894
    recurrent lstm: 0.4688
    recurrent lstm backward: 0.5558
  ramp_n:
    attention: 8.904
    attention backward: 0.7448
    attention backward causal: 0.9089
    attention backward masked: 1.018
    attention causal: 2.105
    attention decode: 0.5187
    attention masked: 1.28
    conv_dense: 0.4936
    conv_dense 1d: 1.03
    conv_dense 3d: 0.9333
    conv_dense input_grad: 1.295
    conv_dense input_grad 1d: 0.9839
    conv_dense input_grad 3d: 1.057
    conv_dense input_grad nchw: 1.031
    conv_dense input_grad nhwc: 1.035
    conv_dense input_grad over_3: 0.9302
    conv_dense nchw: 1.109
    conv_dense nhwc: 0.6996
    conv_dense over_3: 0.7451
    conv_dense patches: 0.9812
    conv_dense stem: 0.9105
    conv_dense strided: 0.7646
    conv_dense weight_grad: 1.523
    conv_dense weight_grad 1d: 0.9485
    conv_dense weight_grad 3d: 1.151
    conv_dense weight_grad nchw: 1.089
    conv_dense weight_grad nhwc: 1.02
    conv_dense weight_grad over_3: 0.9731
    conv_dense weight_grad patches: 0.9914
    conv_dense weight_grad stem: 1.029
    conv_dense weight_grad strided: 1.012
    conv_depthwise: 0.6675
    conv_depthwise input_grad: 0.8656
    conv_depthwise input_grad 1d: 0.9945
    conv_depthwise input_grad nchw: 1.033
    conv_depthwise input_grad nhwc: 0.9335
    conv_depthwise input_grad over_3: 1.01
    conv_depthwise input_grad over_5: 0.9828
    conv_depthwise input_grad over_7: 0.9831
    conv_depthwise input_grad strided: 0.991
    conv_depthwise nchw: 1.176
    conv_depthwise nhwc: 0.7353
    conv_depthwise over_3: 0.9688
    conv_depthwise over_5: 0.9787
    conv_depthwise strided: 0.993
    conv_depthwise weight_grad: 0.8656
    conv_depthwise weight_grad 1d: 0.9945
    conv_depthwise weight_grad nchw: 1.033
    conv_depthwise weight_grad nhwc: 0.9335
    conv_depthwise weight_grad over_3: 1.01
    conv_depthwise weight_grad over_5: 0.9828
    conv_depthwise weight_grad over_7: 0.9831
    conv_depthwise weight_grad strided: 0.991
    conv_grouped: 0.7933
    conv_grouped input_grad: 0.7393
    conv_grouped input_grad nchw: 0.9137
    conv_grouped input_grad nhwc: 1.015
    conv_grouped input_grad unblocked: 0.8933
    conv_grouped nchw: 0.7512
    conv_grouped nhwc: 1.225
    conv_grouped strided: 1.165
    conv_grouped unblocked: 0.9452
    conv_grouped weight_grad: 0.7532
    conv_grouped weight_grad nchw: 0.8981
    conv_grouped weight_grad nhwc: 1.037
    conv_grouped weight_grad strided: 1.013
    conv_grouped weight_grad unblocked: 0.8551
    conv_pointwise: 0.8071
    conv_pointwise 1d: 0.979
    conv_pointwise input_grad: 0.7026
    conv_pointwise input_grad nchw: 0.9276
    conv_pointwise input_grad nhwc: 0.987
    conv_pointwise input_grad strided: 1.028
    conv_pointwise nchw: 1.164
    conv_pointwise nhwc: 0.795
    conv_pointwise strided: 1.028
    conv_pointwise weight_grad: 0.9686
    conv_pointwise weight_grad nchw: 1.028
    conv_pointwise weight_grad nhwc: 0.965
    gemm: 1.901
    gemm batched: 1.365
    gemm batched backward: 0.9721
    gemm batched backward left_t: 1.018
    gemm batched backward right_t: 1.069
    gemm batched right_t: 0.937
    gemm batched unaligned: 0.9405
    gemm grouped: 1.075
    gemm half: 0.99
    gemm right_t: 1.047
    gemm single: 1.389
    gemm single backward: 0.753
    gemm single backward left_t: 0.9787
    gemm single backward right_t: 0.9736
    gemm single grouped: 1.052
    gemm single half: 0.993
    gemm single right_t: 1.103
    gemm unaligned: 0.9107
    recurrent: 1.072
    recurrent gru: 1.013
    recurrent gru backward: 0.9833
    recurrent lstm: 1.058
    recurrent lstm backward: 1.039
  tile_weight:
    attention: 0.722
    attention backward: 0.8434
    attention backward causal: 0.9568
    attention causal: 0.8882
    attention decode: 0.911
    conv_dense: 0.6214
    conv_dense 1d: 0.9341
    conv_dense input_grad: 0.9443
    conv_dense input_grad 1d: 0.9919
    conv_dense input_grad nchw: 0.9938
    conv_dense input_grad nhwc: 0.992
    conv_dense input_grad strided: 0.9858
    conv_dense nchw: 0.9521
    conv_dense nhwc: 0.885
    conv_dense strided: 0.9098
    conv_dense weight_grad: 0.9301
    conv_dense weight_grad 1d: 0.9817
    conv_dense weight_grad nchw: 0.9849
    conv_dense weight_grad strided: 0.9856
    conv_depthwise: 0.8155
    conv_depthwise 1d: 1.031
    conv_depthwise input_grad: 0.9574
    conv_depthwise input_grad nhwc: 0.987
    conv_depthwise input_grad over_3: 1.008
    conv_depthwise input_grad strided: 0.9904
    conv_depthwise nchw: 1.012
    conv_depthwise nhwc: 0.9178
    conv_depthwise over_3: 0.9855
    conv_depthwise strided: 0.9809
    conv_depthwise weight_grad: 0.9574
    conv_depthwise weight_grad nhwc: 0.987
    conv_depthwise weight_grad over_3: 1.008
    conv_depthwise weight_grad strided: 0.9904
    conv_grouped: 1.023
    conv_grouped input_grad: 0.8326
    conv_grouped input_grad nchw: 0.9814
    conv_grouped input_grad nhwc: 0.9733
    conv_grouped input_grad strided: 0.9564
    conv_grouped input_grad unblocked: 0.9552
    conv_grouped nchw: 1.111
    conv_grouped nhwc: 0.9078
    conv_grouped strided: 1.007
    conv_grouped unblocked: 1.008
    conv_grouped weight_grad: 0.754
    conv_grouped weight_grad nchw: 0.9703
    conv_grouped weight_grad nhwc: 0.9604
    conv_grouped weight_grad strided: 0.9359
    conv_grouped weight_grad unblocked: 0.9319
    conv_pointwise: 0.8544
    conv_pointwise input_grad: 0.9326
    conv_pointwise input_grad nchw: 0.983
    conv_pointwise nchw: 1.021
    conv_pointwise nhwc: 0.9253
    conv_pointwise strided: 0.9933
    conv_pointwise weight_grad: 0.98
    conv_pointwise weight_grad nhwc: 0.9905
    gemm: 1.07
    gemm batched: 1.058
    gemm batched backward: 1.072
    gemm batched backward left_t: 1.016
    gemm batched backward unaligned: 1.018
    gemm batched right_t: 1.068
    gemm batched unaligned: 1.014
    gemm left_t: 1.024
    gemm right_t: 1.101
    gemm single: 1.012
    gemm unaligned: 1.02
