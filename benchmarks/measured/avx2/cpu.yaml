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
    fp64: 0.06782
    fp32: 0.1578
    fp16: 0.001357
    bf16: 0.001342
    int8: 0.003955
  sustained_tflops:
    fp64: 0.06502
    fp32: 0.1531
    fp16: 0.001356
    bf16: 0.001342
    int8: 0.003643
  bandwidth_gbs: 23.76
  pattern_bandwidth_gbs:
    read: 23.21
    copy: 21.75
    triad: 23.76
  caches:
  - name: L1
    size_mib: 0.0625
    bandwidth_gbs: 221.0
  - name: L2
    size_mib: 1.0
    bandwidth_gbs: 168.1
  - name: L3
    size_mib: 32.0
    bandwidth_gbs: 87.6
  dispatch_us: 1.552
  fresh_memory_gbs: 2.075
  context_gib: 0.6244
  spread_pct:
    fp64: 0.3342
    fp32: 0.7182
    fp16: 1.293
    bf16: 1.059
    int8: 3.104
    kernels: 14.37
    read: 4.208
    copy: 6.786
    triad: 4.097
calibration:
  method: measured
  date: '2026-12-31T07:11:23+00:00'
  device: AMD EPYC
  versions:
    simcore: 0.1.0
    torch: 2.14.1+cu130
    python: 3.11.7
    system: Linux x86_64
    instructions: AVX2
  kernel_samples: 1423
  shapes_timed: 865
  shapes_planned: 865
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
  fit_error_pct: 5.9
coefficients:
  cache_gain:
    all: 2.935
  cache_share:
    all: 0.2304
  call_us:
    all: 4.803
  cold_share:
    attention: 1.043
    attention decode: 1.037
    conv_dense: 0.9941
    conv_depthwise: 1.009
    conv_grouped: 0.9808
    conv_pointwise: 0.985
    conv_pointwise nchw: 0.9898
    gemm: 1.173
    gemm gemv: 0.9763
    gemm gemv right_t: 0.9527
    gemm gemv unaligned: 0.9158
    gemm grouped: 1.018
    gemm right_t: 0.9316
    gemm single: 1.202
    gemm single grouped: 1.012
    gemm single skinny: 1.024
    gemm skinny: 1.035
    gemm unaligned: 0.8799
    recurrent: 1.026
    recurrent gru: 1.011
    recurrent gru backward: 0.9943
    recurrent lstm: 1.015
    recurrent lstm backward: 1.01
  compute_share:
    attention: 0.9144
    attention backward: 0.9952
    attention backward causal: 0.9776
    attention backward masked: 1.044
    attention causal: 0.565
    attention decode: 0.3847
    attention masked: 1.079
    conv_dense: 1.043
    conv_dense 1d: 1.227
    conv_dense 3d: 1.348
    conv_dense input_grad: 0.7959
    conv_dense input_grad 1d: 1.319
    conv_dense input_grad 3d: 0.6521
    conv_dense input_grad nchw: 0.9707
    conv_dense input_grad nhwc: 0.9731
    conv_dense input_grad over_3: 0.9308
    conv_dense input_grad strided: 0.9784
    conv_dense input_grad unfolded: 1.022
    conv_dense nchw: 0.9358
    conv_dense nhwc: 1.085
    conv_dense over_3: 1.183
    conv_dense patches: 0.6542
    conv_dense stem: 1.154
    conv_dense strided: 0.9023
    conv_dense unfolded: 0.9136
    conv_dense weight_grad: 0.7765
    conv_dense weight_grad 1d: 0.678
    conv_dense weight_grad 3d: 0.8114
    conv_dense weight_grad nchw: 1.255
    conv_dense weight_grad nhwc: 0.7482
    conv_dense weight_grad over_3: 0.9599
    conv_dense weight_grad patches: 1.377
    conv_dense weight_grad stem: 0.7628
    conv_dense weight_grad strided: 0.9935
    conv_dense weight_grad unfolded: 1.016
    conv_depthwise: 0.7063
    conv_depthwise 1d: 0.5424
    conv_depthwise input_grad: 0.517
    conv_depthwise input_grad 1d: 0.8141
    conv_depthwise input_grad nchw: 0.5293
    conv_depthwise input_grad nhwc: 1.602
    conv_depthwise input_grad over_3: 0.5408
    conv_depthwise input_grad over_5: 0.7346
    conv_depthwise input_grad over_7: 1.025
    conv_depthwise input_grad strided: 0.9561
    conv_depthwise nchw: 1.684
    conv_depthwise nhwc: 1.037
    conv_depthwise over_3: 0.5452
    conv_depthwise over_5: 0.8007
    conv_depthwise over_7: 1.343
    conv_depthwise strided: 0.9211
    conv_depthwise weight_grad: 0.517
    conv_depthwise weight_grad 1d: 0.8141
    conv_depthwise weight_grad nchw: 0.5293
    conv_depthwise weight_grad nhwc: 1.602
    conv_depthwise weight_grad over_3: 0.5408
    conv_depthwise weight_grad over_5: 0.7346
    conv_depthwise weight_grad over_7: 1.025
    conv_depthwise weight_grad strided: 0.9561
    conv_grouped: 0.858
    conv_grouped input_grad: 0.9162
    conv_grouped input_grad nchw: 1.086
    conv_grouped input_grad nhwc: 0.9008
    conv_grouped input_grad strided: 0.8452
    conv_grouped input_grad unblocked: 0.9808
    conv_grouped nchw: 1.078
    conv_grouped nhwc: 1.126
    conv_grouped strided: 0.8495
    conv_grouped unblocked: 1.412
    conv_grouped weight_grad: 0.6748
    conv_grouped weight_grad nchw: 1.094
    conv_grouped weight_grad nhwc: 0.8288
    conv_grouped weight_grad strided: 0.808
    conv_grouped weight_grad unblocked: 1.043
    conv_pointwise: 1.037
    conv_pointwise 1d: 1.514
    conv_pointwise input_grad: 1.026
    conv_pointwise input_grad 1d: 1.012
    conv_pointwise input_grad nhwc: 1.01
    conv_pointwise input_grad strided: 0.8482
    conv_pointwise nchw: 1.134
    conv_pointwise nhwc: 0.8933
    conv_pointwise strided: 0.5586
    conv_pointwise weight_grad: 0.7771
    conv_pointwise weight_grad 1d: 1.102
    conv_pointwise weight_grad nchw: 1.023
    conv_pointwise weight_grad nhwc: 0.9176
    conv_pointwise weight_grad strided: 0.7312
    elementwise: 0.3727
    elementwise arithmetic: 2.073
    elementwise arithmetic broadcast: 1.376
    elementwise arithmetic in_place: 2.155
    elementwise arithmetic transposed: 1.232
    elementwise broadcast: 0.9251
    elementwise cast: 4.336
    elementwise copy: 4.42
    elementwise divide: 1.391
    elementwise divide broadcast: 0.6886
    elementwise divide in_place: 1.043
    elementwise exp: 0.6672
    elementwise fill: 2.574
    elementwise gelu: 0.6427
    elementwise gelu_tanh: 0.26
    elementwise in_place: 1.767
    elementwise piecewise: 2.296
    elementwise piecewise in_place: 1.134
    elementwise random: 0.925
    elementwise select: 0.369
    elementwise sigmoid: 0.8009
    elementwise sigmoid in_place: 0.5821
    elementwise special: 0.1458
    elementwise tanh: 0.2567
    elementwise transposed: 1.351
    gather: 0.3942
    gather elements: 0.8388
    gather interpolate: 2.595
    gather interpolate backward: 1.383
    gather nearest: 1.734
    gather nearest backward: 0.7845
    gather rows: 0.6951
    gather scatter: 0.8521
    gather scatter backward: 0.8521
    gather scatter_rows: 0.5876
    gather scatter_rows backward: 0.5876
    gemm: 1.073
    gemm batched: 1.027
    gemm batched backward: 1.026
    gemm batched backward left_t: 1.024
    gemm batched backward right_t: 0.917
    gemm batched backward unaligned: 1.04
    gemm batched right_t: 1.017
    gemm batched unaligned: 1.052
    gemm gemv backward: 0.9947
    gemm gemv right_t: 0.9927
    gemm grouped: 0.8237
    gemm half: 1.238
    gemm left_t: 0.8942
    gemm right_t: 0.9562
    gemm single: 1.046
    gemm single backward: 0.9765
    gemm single backward left_t: 0.9037
    gemm single backward right_t: 1.096
    gemm single backward skinny: 0.942
    gemm single backward unaligned: 1.336
    gemm single grouped: 0.874
    gemm single half: 1.16
    gemm single right_t: 0.9604
    gemm single skinny: 1.179
    gemm single unaligned: 0.8662
    gemm skinny: 1.267
    gemm unaligned: 0.871
    normalisation: 0.5346
    normalisation batch_norm: 2.256
    normalisation batch_norm backward: 0.5894
    normalisation batch_norm backward nchw: 0.963
    normalisation batch_norm backward nhwc: 0.9099
    normalisation batch_norm nchw: 0.8968
    normalisation batch_norm nhwc: 1.367
    normalisation batch_norm statistics: 0.4873
    normalisation group_norm: 1.469
    normalisation group_norm backward: 0.9902
    normalisation layer_norm: 0.9735
    normalisation layer_norm backward: 0.6891
    normalisation log: 0.9127
    normalisation nchw: 0.8548
    normalisation nhwc: 1.568
    normalisation outer: 0.5283
    normalisation safe: 0.5035
    normalisation softmax: 0.5526
    normalisation softmax backward: 2.9
    normalisation softmax backward log: 0.5011
    normalisation softmax backward outer: 0.8332
    normalisation softmax log: 0.9385
    normalisation softmax outer: 0.642
    normalisation softmax safe: 0.6209
    normalisation statistics: 0.3552
    plain: 1.014
    plain fp32: 0.9649
    plain fp64: 1.175
    pooling: 0.3918
    pooling avg_pool: 1.347
    pooling avg_pool backward: 0.8185
    pooling avg_pool backward nchw: 0.8131
    pooling avg_pool backward nhwc: 1.17
    pooling avg_pool nchw: 0.854
    pooling avg_pool nhwc: 1.261
    pooling max_pool: 0.9696
    pooling max_pool backward: 6.844
    pooling max_pool backward nchw: 1.641
    pooling max_pool backward nhwc: 0.9854
    pooling max_pool nchw: 0.623
    pooling max_pool nhwc: 1.593
    pooling nchw: 0.403
    pooling nhwc: 2.731
    recurrent: 0.59
    recurrent gru: 0.9366
    recurrent gru backward: 1.345
    recurrent lstm: 1.26
    recurrent lstm backward: 1.068
    reduction: 0.4219
    reduction extreme: 1.483
    reduction outer: 0.9283
    reduction scan: 0.7049
    reduction sort: 0.9251
    reduction spatial: 1.016
    reduction sum: 3.082
    reduction sum backward: 0.9319
    reduction sum backward outer: 1.107
    reduction sum outer: 0.9497
    reduction sum spatial: 1.011
    reduction variance: 0.1416
    strided_copy: 1.185
    strided_copy cat: 0.6049
    strided_copy cat scattered: 1.044
    strided_copy rearrange: 1.1
    strided_copy roll: 0.6317
    strided_copy runs: 2.238
    strided_copy scattered: 1.064
    strided_copy transposed: 1.26
    tensor: 1.012
    tensor bf16: 1.049
    tensor fp16: 1.055
    tensor int8: 1.008
    vector: 0.057
  corner:
    all: 4.113
  dispatch_us:
    all: 18.92
    attention: 2.021
    attention backward: 1.132
    attention backward causal: 1.011
    attention backward masked: 0.9492
    attention causal: 1.032
    attention decode: 0.9407
    attention masked: 0.8242
    conv_dense: 1.794
    conv_dense 1d: 1.433
    conv_dense 3d: 1.038
    conv_dense input_grad: 0.9074
    conv_dense input_grad 1d: 0.9928
    conv_dense input_grad 3d: 1.009
    conv_dense input_grad nchw: 0.9514
    conv_dense input_grad nhwc: 1.026
    conv_dense input_grad over_3: 1.013
    conv_dense input_grad strided: 1.142
    conv_dense nchw: 1.347
    conv_dense nhwc: 0.9164
    conv_dense over_3: 1.069
    conv_dense patches: 1.007
    conv_dense stem: 0.7896
    conv_dense strided: 1.168
    conv_dense unfolded: 1.01
    conv_dense weight_grad: 0.96
    conv_dense weight_grad 1d: 0.9677
    conv_dense weight_grad 3d: 1.01
    conv_dense weight_grad nchw: 0.9587
    conv_dense weight_grad nhwc: 1.032
    conv_dense weight_grad over_3: 1.014
    conv_dense weight_grad patches: 1.036
    conv_dense weight_grad stem: 1.007
    conv_dense weight_grad strided: 1.264
    conv_depthwise: 2.128
    conv_depthwise 1d: 1.052
    conv_depthwise input_grad: 1.084
    conv_depthwise input_grad 1d: 0.8899
    conv_depthwise input_grad nchw: 0.8573
    conv_depthwise input_grad nhwc: 1.19
    conv_depthwise input_grad over_3: 0.953
    conv_depthwise input_grad over_7: 0.9943
    conv_depthwise input_grad strided: 1.062
    conv_depthwise nchw: 1.501
    conv_depthwise nhwc: 0.8743
    conv_depthwise over_3: 0.6981
    conv_depthwise over_5: 0.9203
    conv_depthwise over_7: 1.504
    conv_depthwise strided: 1.042
    conv_depthwise weight_grad: 1.084
    conv_depthwise weight_grad 1d: 0.8899
    conv_depthwise weight_grad nchw: 0.8573
    conv_depthwise weight_grad nhwc: 1.19
    conv_depthwise weight_grad over_3: 0.953
    conv_depthwise weight_grad over_7: 0.9943
    conv_depthwise weight_grad strided: 1.062
    conv_grouped: 2.017
    conv_grouped input_grad: 0.9309
    conv_grouped input_grad nchw: 1.026
    conv_grouped input_grad nhwc: 0.9571
    conv_grouped input_grad strided: 1.005
    conv_grouped input_grad unblocked: 0.8713
    conv_grouped nchw: 1.094
    conv_grouped nhwc: 1.177
    conv_grouped strided: 1.42
    conv_grouped unblocked: 1.355
    conv_grouped weight_grad: 0.9309
    conv_grouped weight_grad nchw: 1.026
    conv_grouped weight_grad nhwc: 0.9571
    conv_grouped weight_grad strided: 1.005
    conv_grouped weight_grad unblocked: 0.8713
    conv_pointwise: 1.679
    conv_pointwise 1d: 1.546
    conv_pointwise input_grad: 1.029
    conv_pointwise input_grad 1d: 1.02
    conv_pointwise input_grad nchw: 0.976
    conv_pointwise input_grad nhwc: 1.032
    conv_pointwise nchw: 1.486
    conv_pointwise nhwc: 0.8108
    conv_pointwise strided: 1.145
    conv_pointwise weight_grad: 1.029
    conv_pointwise weight_grad 1d: 1.02
    conv_pointwise weight_grad nchw: 0.976
    conv_pointwise weight_grad nhwc: 1.032
    elementwise: 0.68
    elementwise arithmetic: 0.4248
    elementwise arithmetic broadcast: 0.8574
    elementwise arithmetic in_place: 1.02
    elementwise arithmetic transposed: 0.9826
    elementwise broadcast: 0.758
    elementwise cast: 1.233
    elementwise copy: 0.559
    elementwise divide: 0.509
    elementwise divide broadcast: 0.9621
    elementwise divide in_place: 1.12
    elementwise exp: 0.8255
    elementwise fill: 1.097
    elementwise gelu: 2.676
    elementwise gelu_tanh: 0.8764
    elementwise in_place: 1.094
    elementwise piecewise: 1.597
    elementwise piecewise in_place: 0.9389
    elementwise random: 0.9573
    elementwise select: 1.447
    elementwise sigmoid: 0.9827
    elementwise sigmoid in_place: 0.9925
    elementwise special: 1.035
    elementwise tanh: 0.9541
    elementwise transposed: 0.9751
    gather: 1.8
    gather elements: 0.7382
    gather interpolate: 3.134
    gather interpolate backward: 2.446
    gather nearest: 0.4878
    gather nearest backward: 0.9443
    gather rows: 1.942
    gather scatter: 0.9064
    gather scatter backward: 0.9064
    gather scatter_rows: 0.9064
    gather scatter_rows backward: 0.9064
    gemm: 1.028
    gemm batched: 0.648
    gemm batched backward: 0.8163
    gemm batched backward left_t: 0.9761
    gemm batched backward unaligned: 1.028
    gemm batched right_t: 0.9222
    gemm batched unaligned: 1.098
    gemm gemv: 1.373
    gemm gemv backward: 0.9588
    gemm gemv backward right_t: 1.072
    gemm gemv right_t: 0.9263
    gemm left_t: 0.9127
    gemm right_t: 0.7953
    gemm single: 0.5778
    gemm single backward: 0.7139
    gemm single backward left_t: 0.9616
    gemm single backward right_t: 0.9947
    gemm single skinny: 0.9801
    gemm skinny: 0.9714
    gemm unaligned: 1.146
    normalisation: 1.044
    normalisation batch_norm: 1.674
    normalisation batch_norm backward: 0.8862
    normalisation batch_norm backward nchw: 0.858
    normalisation batch_norm backward nhwc: 1.131
    normalisation batch_norm nchw: 0.9034
    normalisation batch_norm nhwc: 1.259
    normalisation batch_norm statistics: 0.9851
    normalisation group_norm: 1.534
    normalisation group_norm backward: 0.9013
    normalisation layer_norm: 0.6905
    normalisation layer_norm backward: 0.8844
    normalisation log: 0.9159
    normalisation nchw: 0.8639
    normalisation nhwc: 1.393
    normalisation outer: 0.983
    normalisation softmax: 0.2945
    normalisation softmax backward: 0.6215
    normalisation softmax backward log: 0.9948
    normalisation softmax log: 0.9408
    normalisation softmax outer: 0.9882
    normalisation statistics: 0.9786
    pooling: 1.178
    pooling avg_pool: 0.7403
    pooling avg_pool backward: 1.172
    pooling avg_pool backward nchw: 0.9691
    pooling avg_pool backward nhwc: 1.074
    pooling avg_pool nchw: 1.157
    pooling avg_pool nhwc: 0.8019
    pooling max_pool: 1.592
    pooling max_pool backward: 0.7891
    pooling max_pool backward nchw: 0.9385
    pooling max_pool nchw: 0.955
    pooling max_pool nhwc: 1.176
    pooling nchw: 1.154
    pooling nhwc: 0.9192
    recurrent: 1.348
    recurrent gru: 1.902
    recurrent gru backward: 4.379
    recurrent lstm: 0.7086
    recurrent lstm backward: 1.312
    reduction: 0.8298
    reduction extreme: 1.093
    reduction outer: 1.038
    reduction scan: 0.8724
    reduction sort: 0.9685
    reduction spatial: 1.099
    reduction sum: 0.8287
    reduction sum backward: 0.555
    reduction sum backward outer: 0.913
    reduction sum outer: 1.026
    reduction sum spatial: 1.068
    reduction variance: 1.084
    strided_copy: 0.7852
    strided_copy cat: 0.7154
    strided_copy cat scattered: 1.076
    strided_copy rearrange: 0.704
    strided_copy roll: 1.113
    strided_copy runs: 1.222
    strided_copy scattered: 1.111
    strided_copy transposed: 1.146
  fresh_gbs:
    all: 2.049
  layout_passes:
    conv_dense: 0.614
    conv_dense 1d: 1.052
    conv_dense input_grad: 0.9283
    conv_dense input_grad 1d: 0.9853
    conv_dense input_grad nchw: 0.9816
    conv_dense input_grad strided: 1.006
    conv_dense nchw: 0.8389
    conv_dense over_3: 0.965
    conv_dense patches: 0.9934
    conv_dense stem: 0.9129
    conv_dense strided: 0.8803
    conv_dense weight_grad: 0.8516
    conv_dense weight_grad nchw: 0.9606
    conv_dense weight_grad stem: 0.9771
    conv_dense weight_grad strided: 0.9887
    conv_depthwise: 1.11
    conv_depthwise 1d: 1.049
    conv_depthwise input_grad: 0.7717
    conv_depthwise input_grad 1d: 1.053
    conv_depthwise input_grad nchw: 0.9373
    conv_depthwise input_grad over_3: 1.019
    conv_depthwise input_grad strided: 1.085
    conv_depthwise nchw: 1.038
    conv_depthwise over_3: 1.015
    conv_depthwise over_5: 0.7813
    conv_depthwise over_7: 1.041
    conv_depthwise strided: 1.291
    conv_depthwise weight_grad: 0.7717
    conv_depthwise weight_grad 1d: 1.053
    conv_depthwise weight_grad nchw: 0.9373
    conv_depthwise weight_grad over_3: 1.019
    conv_depthwise weight_grad strided: 1.085
    conv_grouped: 0.7737
    conv_grouped input_grad: 0.8887
    conv_grouped input_grad nchw: 0.9709
    conv_grouped input_grad strided: 0.9943
    conv_grouped input_grad unblocked: 0.989
    conv_grouped nchw: 0.9118
    conv_grouped strided: 0.9147
    conv_grouped unblocked: 0.9264
    conv_grouped weight_grad: 0.8887
    conv_grouped weight_grad nchw: 0.9709
    conv_grouped weight_grad strided: 0.9943
    conv_grouped weight_grad unblocked: 0.989
    conv_pointwise: 1.025
    conv_pointwise 1d: 0.9432
    conv_pointwise input_grad: 0.8854
    conv_pointwise input_grad 1d: 0.9767
    conv_pointwise input_grad nchw: 0.97
    conv_pointwise input_grad strided: 1.006
    conv_pointwise nchw: 1.009
    conv_pointwise weight_grad: 0.8854
    conv_pointwise weight_grad 1d: 0.9767
    conv_pointwise weight_grad nchw: 0.97
    conv_pointwise weight_grad strided: 1.006
  memory_share:
    all: 0.6671
    attention: 0.8818
    attention backward: 0.941
    attention backward causal: 1.007
    attention backward masked: 0.9751
    attention decode: 1.056
    attention masked: 0.9325
    conv_dense: 1.032
    conv_dense 1d: 0.9902
    conv_dense nchw: 1.021
    conv_dense nhwc: 0.9906
    conv_dense strided: 1.024
    conv_dense weight_grad: 1.021
    conv_dense weight_grad nchw: 1.005
    conv_depthwise: 0.6388
    conv_depthwise 1d: 0.9568
    conv_depthwise input_grad: 0.8153
    conv_depthwise input_grad 1d: 0.9604
    conv_depthwise input_grad nchw: 1.032
    conv_depthwise input_grad nhwc: 0.9211
    conv_depthwise input_grad strided: 0.9443
    conv_depthwise nchw: 1.033
    conv_depthwise nhwc: 0.8236
    conv_depthwise over_3: 1.093
    conv_depthwise over_5: 1.022
    conv_depthwise over_7: 0.9932
    conv_depthwise strided: 0.7795
    conv_depthwise weight_grad: 0.8153
    conv_depthwise weight_grad 1d: 0.9604
    conv_depthwise weight_grad nchw: 1.032
    conv_depthwise weight_grad nhwc: 0.9211
    conv_depthwise weight_grad strided: 0.9443
    conv_grouped input_grad: 1.01
    conv_grouped weight_grad: 1.008
    conv_pointwise: 1.024
    conv_pointwise 1d: 1.01
    conv_pointwise input_grad: 1.038
    conv_pointwise input_grad 1d: 1.01
    conv_pointwise input_grad nchw: 1.009
    conv_pointwise nhwc: 1.013
    conv_pointwise weight_grad: 1.024
    conv_pointwise weight_grad nchw: 1.005
    elementwise: 1.242
    elementwise arithmetic: 1.313
    elementwise arithmetic broadcast: 0.9663
    elementwise arithmetic in_place: 1.055
    elementwise arithmetic transposed: 0.7694
    elementwise broadcast: 0.9513
    elementwise cast: 1.088
    elementwise copy: 1.019
    elementwise divide: 2.06
    elementwise divide in_place: 1.198
    elementwise exp: 0.9535
    elementwise fill: 1.365
    elementwise gelu: 0.4755
    elementwise gelu_tanh: 0.9651
    elementwise in_place: 1.406
    elementwise piecewise: 1.171
    elementwise piecewise in_place: 1.042
    elementwise sigmoid: 0.5975
    elementwise sigmoid in_place: 0.9626
    elementwise tanh: 0.9929
    elementwise transposed: 0.6856
    gather: 0.84
    gather elements: 1.024
    gather interpolate: 1.122
    gather interpolate backward: 1.091
    gather nearest: 0.9713
    gather nearest backward: 0.9794
    gather rows: 1.134
    gather scatter: 1.079
    gather scatter backward: 1.079
    gather scatter_rows: 0.879
    gather scatter_rows backward: 0.879
    gemm: 0.657
    gemm batched: 0.7328
    gemm batched backward: 0.9149
    gemm batched backward left_t: 0.985
    gemm batched backward right_t: 0.9758
    gemm batched backward unaligned: 1.073
    gemm batched right_t: 1.108
    gemm batched unaligned: 1.153
    gemm gemv: 1.19
    gemm gemv backward: 1.231
    gemm gemv backward right_t: 0.9724
    gemm gemv backward unaligned: 0.992
    gemm gemv right_t: 0.9095
    gemm gemv unaligned: 0.8801
    gemm grouped: 1.018
    gemm left_t: 1.044
    gemm right_t: 0.8532
    gemm single: 0.7534
    gemm single backward: 0.7482
    gemm single backward left_t: 1.046
    gemm single backward right_t: 0.9343
    gemm single backward skinny: 0.935
    gemm single backward unaligned: 0.9944
    gemm single grouped: 1.012
    gemm single right_t: 0.8888
    gemm single skinny: 0.9655
    gemm single unaligned: 0.9921
    gemm skinny: 0.9507
    gemm unaligned: 1.009
    normalisation: 1.07
    normalisation batch_norm: 1.11
    normalisation batch_norm backward: 1.135
    normalisation batch_norm backward nchw: 0.9026
    normalisation batch_norm backward nhwc: 1.144
    normalisation batch_norm nchw: 1.04
    normalisation batch_norm nhwc: 0.9873
    normalisation batch_norm statistics: 1.091
    normalisation group_norm: 1.314
    normalisation group_norm backward: 1.125
    normalisation layer_norm: 1.126
    normalisation layer_norm backward: 1.078
    normalisation log: 0.8818
    normalisation nchw: 1.057
    normalisation nhwc: 0.9818
    normalisation outer: 0.8715
    normalisation safe: 0.9867
    normalisation softmax: 0.6511
    normalisation softmax backward: 1.548
    normalisation softmax backward log: 0.9381
    normalisation softmax backward outer: 0.9267
    normalisation softmax log: 0.9164
    normalisation softmax outer: 0.9089
    normalisation softmax safe: 0.9907
    normalisation statistics: 1.134
    pooling: 0.6618
    pooling avg_pool: 0.768
    pooling avg_pool backward: 0.6577
    pooling avg_pool backward nchw: 0.9881
    pooling avg_pool backward nhwc: 0.9114
    pooling avg_pool nchw: 0.9719
    pooling avg_pool nhwc: 0.9632
    pooling max_pool: 0.8617
    pooling max_pool backward: 0.7925
    pooling max_pool backward nchw: 0.97
    pooling max_pool backward nhwc: 0.9727
    pooling max_pool nchw: 0.9572
    pooling max_pool nhwc: 1.007
    pooling nchw: 0.9013
    pooling nhwc: 0.9563
    recurrent: 1.815
    recurrent gru: 1.013
    recurrent gru backward: 0.6293
    recurrent lstm: 1.793
    recurrent lstm backward: 1.518
    reduction: 1.107
    reduction extreme: 1.063
    reduction outer: 0.8661
    reduction scan: 0.9893
    reduction spatial: 1.121
    reduction sum: 1.056
    reduction sum backward: 0.9702
    reduction sum backward outer: 0.9915
    reduction sum outer: 0.905
    reduction sum spatial: 1.083
    strided_copy: 0.8273
    strided_copy cat: 1.468
    strided_copy cat scattered: 0.9203
    strided_copy rearrange: 0.5513
    strided_copy roll: 1.632
    strided_copy runs: 1.124
    strided_copy scattered: 0.8872
    strided_copy transposed: 0.557
  ramp_k:
    attention: 1.458
    attention backward: 0.7327
    attention backward causal: 0.8832
    attention backward masked: 1.141
    attention causal: 0.6785
    attention decode: 4.038
    attention masked: 1.676
    conv_dense: 1.047
    conv_dense 1d: 2.663
    conv_dense input_grad: 0.7841
    conv_dense input_grad 1d: 0.9457
    conv_dense input_grad 3d: 1.005
    conv_dense input_grad nchw: 0.9177
    conv_dense input_grad nhwc: 1.025
    conv_dense input_grad strided: 1.025
    conv_dense nhwc: 1.017
    conv_dense over_3: 0.8894
    conv_dense patches: 0.9356
    conv_dense stem: 1.358
    conv_dense strided: 0.6862
    conv_dense unfolded: 0.9934
    conv_dense weight_grad: 1.402
    conv_dense weight_grad 1d: 0.9764
    conv_dense weight_grad nchw: 0.9639
    conv_dense weight_grad nhwc: 1.129
    conv_dense weight_grad over_3: 0.9533
    conv_dense weight_grad patches: 1.121
    conv_dense weight_grad stem: 1.12
    conv_dense weight_grad strided: 1.301
    conv_depthwise: 0.1909
    conv_depthwise 1d: 1.208
    conv_depthwise input_grad: 0.8375
    conv_depthwise input_grad 1d: 1.064
    conv_depthwise input_grad nchw: 0.9834
    conv_depthwise input_grad nhwc: 0.9728
    conv_depthwise input_grad over_3: 1.017
    conv_depthwise input_grad over_5: 1.024
    conv_depthwise input_grad strided: 1.026
    conv_depthwise nchw: 0.9909
    conv_depthwise nhwc: 0.8576
    conv_depthwise over_3: 0.9626
    conv_depthwise over_5: 1.068
    conv_depthwise over_7: 0.9821
    conv_depthwise strided: 1.033
    conv_depthwise weight_grad: 0.8375
    conv_depthwise weight_grad 1d: 1.064
    conv_depthwise weight_grad nchw: 0.9834
    conv_depthwise weight_grad nhwc: 0.9728
    conv_depthwise weight_grad over_3: 1.017
    conv_depthwise weight_grad over_5: 1.024
    conv_depthwise weight_grad strided: 1.026
    conv_grouped: 0.7874
    conv_grouped input_grad: 0.8666
    conv_grouped input_grad nchw: 0.9579
    conv_grouped input_grad nhwc: 1.007
    conv_grouped input_grad strided: 0.9732
    conv_grouped input_grad unblocked: 0.9644
    conv_grouped nchw: 0.9524
    conv_grouped nhwc: 0.9634
    conv_grouped strided: 0.9392
    conv_grouped unblocked: 1.029
    conv_grouped weight_grad: 0.7805
    conv_grouped weight_grad nchw: 0.9619
    conv_grouped weight_grad nhwc: 0.9771
    conv_grouped weight_grad strided: 0.9925
    conv_pointwise: 0.7082
    conv_pointwise 1d: 0.9751
    conv_pointwise input_grad: 0.9711
    conv_pointwise input_grad 1d: 0.9874
    conv_pointwise input_grad nchw: 1.027
    conv_pointwise input_grad nhwc: 0.9667
    conv_pointwise input_grad strided: 1.011
    conv_pointwise nchw: 0.9211
    conv_pointwise nhwc: 0.9588
    conv_pointwise strided: 0.9696
    conv_pointwise weight_grad: 1.588
    conv_pointwise weight_grad nchw: 1.02
    conv_pointwise weight_grad nhwc: 1.101
    elementwise: 0.6108
    elementwise arithmetic: 0.5999
    elementwise arithmetic broadcast: 0.9836
    elementwise arithmetic transposed: 0.8949
    elementwise broadcast: 0.9839
    elementwise divide: 1.02
    elementwise divide broadcast: 1.005
    elementwise transposed: 0.8522
    gemm: 1.339
    gemm batched: 0.8744
    gemm batched backward: 0.7785
    gemm batched backward left_t: 0.9579
    gemm batched backward right_t: 1.009
    gemm batched backward unaligned: 1.064
    gemm batched right_t: 0.9346
    gemm grouped: 1.126
    gemm half: 0.9832
    gemm left_t: 0.9359
    gemm right_t: 0.7555
    gemm single: 1.531
    gemm single backward: 1.143
    gemm single backward right_t: 1.013
    gemm single backward unaligned: 1.041
    gemm single grouped: 1.086
    gemm single half: 0.9883
    gemm single right_t: 0.8801
    gemm single unaligned: 1.082
    gemm unaligned: 1.115
    normalisation: 1.269
    normalisation batch_norm: 1.467
    normalisation batch_norm backward: 3.839
    normalisation batch_norm backward nchw: 1.302
    normalisation batch_norm backward nhwc: 1.075
    normalisation batch_norm nchw: 1.049
    normalisation batch_norm nhwc: 1.049
    normalisation batch_norm statistics: 0.7173
    normalisation group_norm: 1.006
    normalisation layer_norm: 2.192
    normalisation layer_norm backward: 0.2434
    normalisation log: 0.9365
    normalisation nchw: 1.072
    normalisation nhwc: 1.071
    normalisation outer: 0.8963
    normalisation safe: 0.985
    normalisation softmax: 0.3924
    normalisation softmax backward: 0.828
    normalisation softmax backward log: 1.02
    normalisation softmax backward outer: 0.9798
    normalisation softmax log: 0.9554
    normalisation softmax outer: 0.9268
    normalisation softmax safe: 0.9895
    normalisation statistics: 0.6198
    recurrent: 1.062
    recurrent gru: 1.066
    recurrent gru backward: 0.9829
    recurrent lstm backward: 1.007
    reduction: 1.396
    reduction extreme: 1.594
    reduction outer: 0.6807
    reduction scan: 0.4143
    reduction sort: 0.8596
    reduction spatial: 1.301
    reduction sum: 1.463
    reduction sum backward: 0.7955
    reduction sum backward outer: 0.9407
    reduction sum outer: 0.7656
    reduction sum spatial: 1.2
    reduction variance: 1.682
    strided_copy: 0.493
    strided_copy runs: 0.6819
    strided_copy transposed: 0.7232
  ramp_m:
    attention: 1.371
    attention backward causal: 0.9735
    attention backward masked: 0.9889
    attention causal: 1.15
    attention decode: 0.8276
    attention masked: 1.075
    conv_dense: 4.492
    conv_dense 1d: 1.425
    conv_dense 3d: 0.9856
    conv_dense input_grad: 0.8424
    conv_dense input_grad 1d: 0.9915
    conv_dense input_grad nchw: 1.03
    conv_dense input_grad nhwc: 0.9303
    conv_dense input_grad over_3: 0.8978
    conv_dense input_grad strided: 1.256
    conv_dense input_grad unfolded: 0.9916
    conv_dense nhwc: 1.715
    conv_dense over_3: 1.84
    conv_dense patches: 1.083
    conv_dense stem: 1.581
    conv_dense strided: 0.8326
    conv_dense unfolded: 1.048
    conv_dense weight_grad: 0.5636
    conv_dense weight_grad 1d: 1.722
    conv_dense weight_grad 3d: 1.006
    conv_dense weight_grad nchw: 0.8885
    conv_dense weight_grad nhwc: 0.9751
    conv_dense weight_grad over_3: 0.9887
    conv_dense weight_grad patches: 0.7428
    conv_dense weight_grad stem: 0.9685
    conv_dense weight_grad strided: 0.6335
    conv_depthwise: 0.6069
    conv_depthwise 1d: 1.055
    conv_depthwise input_grad: 2.06
    conv_depthwise input_grad 1d: 1.019
    conv_depthwise input_grad nchw: 1.309
    conv_depthwise input_grad nhwc: 0.9149
    conv_depthwise input_grad over_3: 1.145
    conv_depthwise input_grad over_5: 0.8889
    conv_depthwise input_grad over_7: 1.168
    conv_depthwise input_grad strided: 1.133
    conv_depthwise nchw: 0.9935
    conv_depthwise nhwc: 1.297
    conv_depthwise over_3: 1.174
    conv_depthwise over_5: 0.3693
    conv_depthwise over_7: 1.574
    conv_depthwise strided: 1.698
    conv_depthwise weight_grad: 2.06
    conv_depthwise weight_grad 1d: 1.019
    conv_depthwise weight_grad nchw: 1.309
    conv_depthwise weight_grad nhwc: 0.9149
    conv_depthwise weight_grad over_3: 1.145
    conv_depthwise weight_grad over_5: 0.8889
    conv_depthwise weight_grad over_7: 1.168
    conv_depthwise weight_grad strided: 1.133
    conv_grouped: 3.69
    conv_grouped input_grad: 0.633
    conv_grouped input_grad nchw: 0.9434
    conv_grouped input_grad nhwc: 0.9455
    conv_grouped input_grad strided: 0.9772
    conv_grouped nchw: 1.17
    conv_grouped nhwc: 1.368
    conv_grouped strided: 1.331
    conv_grouped unblocked: 0.9771
    conv_grouped weight_grad: 0.6878
    conv_grouped weight_grad nchw: 0.9014
    conv_grouped weight_grad nhwc: 1.01
    conv_grouped weight_grad strided: 0.9216
    conv_grouped weight_grad unblocked: 0.8888
    conv_pointwise: 4.424
    conv_pointwise 1d: 0.9598
    conv_pointwise input_grad: 2.024
    conv_pointwise input_grad nchw: 1.015
    conv_pointwise input_grad nhwc: 1.175
    conv_pointwise input_grad strided: 0.9919
    conv_pointwise nchw: 2.159
    conv_pointwise nhwc: 0.791
    conv_pointwise strided: 1.144
    conv_pointwise weight_grad: 0.279
    conv_pointwise weight_grad 1d: 0.9687
    conv_pointwise weight_grad nchw: 0.7564
    conv_pointwise weight_grad nhwc: 0.9608
    conv_pointwise weight_grad strided: 1.035
    gemm: 1.991
    gemm batched: 0.552
    gemm batched backward: 1.021
    gemm batched backward left_t: 1.041
    gemm batched backward right_t: 0.9904
    gemm batched backward unaligned: 1.006
    gemm batched right_t: 0.9044
    gemm grouped: 0.7226
    gemm half: 0.9698
    gemm left_t: 1.167
    gemm right_t: 0.9796
    gemm single: 3.605
    gemm single backward: 0.8479
    gemm single backward left_t: 1.069
    gemm single backward right_t: 0.7463
    gemm single backward skinny: 1.06
    gemm single backward unaligned: 0.976
    gemm single grouped: 0.798
    gemm single half: 0.9789
    gemm single right_t: 1.087
    gemm single skinny: 0.8493
    gemm single unaligned: 1.044
    gemm skinny: 0.7904
    gemm unaligned: 1.07
    recurrent: 0.3746
    recurrent gru: 0.6427
    recurrent gru backward: 1.937
    recurrent lstm: 0.5829
    recurrent lstm backward: 0.8218
  ramp_n:
    attention: 6.839
    attention backward: 0.8429
    attention backward causal: 0.8749
    attention backward masked: 0.9683
    attention causal: 2.088
    attention decode: 0.5351
    attention masked: 1.354
    conv_dense: 0.6415
    conv_dense 1d: 0.861
    conv_dense 3d: 1.384
    conv_dense input_grad: 1.927
    conv_dense input_grad 1d: 0.8951
    conv_dense input_grad 3d: 1.262
    conv_dense input_grad nchw: 1.131
    conv_dense input_grad nhwc: 1.042
    conv_dense input_grad over_3: 0.8606
    conv_dense input_grad strided: 1.177
    conv_dense nchw: 1.152
    conv_dense nhwc: 0.7396
    conv_dense over_3: 0.6264
    conv_dense patches: 0.9444
    conv_dense stem: 0.9468
    conv_dense strided: 1.082
    conv_dense weight_grad: 1.013
    conv_dense weight_grad 1d: 0.9292
    conv_dense weight_grad 3d: 1.067
    conv_dense weight_grad nchw: 0.9321
    conv_dense weight_grad nhwc: 1.076
    conv_dense weight_grad over_3: 0.9665
    conv_dense weight_grad patches: 0.9742
    conv_dense weight_grad stem: 1.032
    conv_dense weight_grad strided: 1.124
    conv_depthwise: 1.058
    conv_depthwise 1d: 1.073
    conv_depthwise input_grad: 1.323
    conv_depthwise input_grad 1d: 1.022
    conv_depthwise input_grad nchw: 1.218
    conv_depthwise input_grad nhwc: 0.8803
    conv_depthwise input_grad over_3: 1.191
    conv_depthwise input_grad over_5: 0.9671
    conv_depthwise input_grad over_7: 0.9415
    conv_depthwise input_grad strided: 0.9227
    conv_depthwise nchw: 1.799
    conv_depthwise nhwc: 0.5675
    conv_depthwise over_3: 1.336
    conv_depthwise over_5: 0.7758
    conv_depthwise over_7: 0.8056
    conv_depthwise strided: 0.7792
    conv_depthwise weight_grad: 1.323
    conv_depthwise weight_grad 1d: 1.022
    conv_depthwise weight_grad nchw: 1.218
    conv_depthwise weight_grad nhwc: 0.8803
    conv_depthwise weight_grad over_3: 1.191
    conv_depthwise weight_grad over_5: 0.9671
    conv_depthwise weight_grad over_7: 0.9415
    conv_depthwise weight_grad strided: 0.9227
    conv_grouped: 1.079
    conv_grouped input_grad: 0.6499
    conv_grouped input_grad nchw: 0.8527
    conv_grouped input_grad nhwc: 1.053
    conv_grouped input_grad strided: 0.9216
    conv_grouped input_grad unblocked: 0.9051
    conv_grouped nchw: 1.012
    conv_grouped nhwc: 1.016
    conv_grouped strided: 0.7344
    conv_grouped unblocked: 1.021
    conv_grouped weight_grad: 0.6261
    conv_grouped weight_grad nchw: 0.8335
    conv_grouped weight_grad nhwc: 1.067
    conv_grouped weight_grad strided: 0.9152
    conv_grouped weight_grad unblocked: 0.8926
    conv_pointwise: 2.203
    conv_pointwise 1d: 0.8681
    conv_pointwise input_grad: 0.4649
    conv_pointwise input_grad 1d: 0.9873
    conv_pointwise input_grad nchw: 0.8497
    conv_pointwise input_grad nhwc: 0.9718
    conv_pointwise input_grad strided: 1.015
    conv_pointwise nchw: 1.762
    conv_pointwise nhwc: 0.7542
    conv_pointwise strided: 1.134
    conv_pointwise weight_grad: 1.375
    conv_pointwise weight_grad 1d: 0.931
    conv_pointwise weight_grad nchw: 1.069
    conv_pointwise weight_grad nhwc: 1.013
    conv_pointwise weight_grad strided: 1.039
    gemm: 1.649
    gemm batched: 1.757
    gemm batched backward: 1.404
    gemm batched backward left_t: 0.9761
    gemm batched backward right_t: 1.098
    gemm batched backward unaligned: 1.039
    gemm batched right_t: 0.8886
    gemm batched unaligned: 0.9758
    gemm grouped: 1.04
    gemm half: 0.9937
    gemm left_t: 0.8816
    gemm right_t: 0.8959
    gemm single: 0.9378
    gemm single backward: 0.5916
    gemm single backward left_t: 0.9386
    gemm single backward unaligned: 0.9917
    gemm single grouped: 1.027
    gemm single right_t: 1.043
    gemm single unaligned: 0.9921
    gemm unaligned: 0.9543
    recurrent: 1.017
    recurrent gru: 1.019
  tile_weight:
    attention: 0.9659
    attention backward: 0.8462
    attention backward causal: 0.9608
    attention causal: 0.9455
    attention decode: 0.955
    conv_dense: 0.9264
    conv_dense 1d: 0.9339
    conv_dense input_grad: 0.9385
    conv_dense input_grad 1d: 0.9826
    conv_dense input_grad nhwc: 0.9796
    conv_dense input_grad strided: 1.068
    conv_dense nchw: 1.128
    conv_dense nhwc: 0.8622
    conv_dense strided: 1.164
    conv_dense weight_grad: 0.8726
    conv_dense weight_grad 1d: 0.9759
    conv_dense weight_grad nchw: 0.9919
    conv_dense weight_grad nhwc: 0.9744
    conv_dense weight_grad strided: 1.036
    conv_depthwise: 0.8486
    conv_depthwise 1d: 1.043
    conv_depthwise input_grad: 0.9745
    conv_depthwise input_grad 1d: 1.015
    conv_depthwise input_grad nchw: 0.9949
    conv_depthwise input_grad strided: 0.9771
    conv_depthwise nchw: 0.9547
    conv_depthwise nhwc: 0.9873
    conv_depthwise over_3: 0.955
    conv_depthwise strided: 0.9442
    conv_depthwise weight_grad: 0.9745
    conv_depthwise weight_grad 1d: 1.015
    conv_depthwise weight_grad nchw: 0.9949
    conv_depthwise weight_grad strided: 0.9771
    conv_grouped: 1.248
    conv_grouped input_grad: 0.8828
    conv_grouped input_grad nchw: 0.9684
    conv_grouped input_grad strided: 0.9204
    conv_grouped input_grad unblocked: 0.9693
    conv_grouped nchw: 0.9828
    conv_grouped nhwc: 1.102
    conv_grouped strided: 0.8849
    conv_grouped unblocked: 1.083
    conv_grouped weight_grad: 0.8348
    conv_grouped weight_grad nchw: 0.9559
    conv_grouped weight_grad strided: 0.901
    conv_grouped weight_grad unblocked: 0.9559
    conv_pointwise: 1.007
    conv_pointwise input_grad: 0.8602
    conv_pointwise input_grad nchw: 0.9806
    conv_pointwise input_grad nhwc: 0.9821
    conv_pointwise nchw: 0.91
    conv_pointwise nhwc: 1.102
    conv_pointwise weight_grad: 1.085
    conv_pointwise weight_grad nchw: 0.9446
    conv_pointwise weight_grad nhwc: 1.081
    conv_pointwise weight_grad strided: 1.008
    gemm: 1.074
    gemm batched: 1.051
    gemm batched backward: 1.08
    gemm batched backward left_t: 1.024
    gemm batched backward unaligned: 1.02
    gemm batched right_t: 1.065
    gemm batched unaligned: 1.013
    gemm left_t: 1.035
    gemm right_t: 1.1
    gemm single: 1.022
    gemm unaligned: 1.018
