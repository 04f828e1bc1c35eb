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
    fp64: 0.08268
    fp32: 0.1522
    fp16: 0.002484
    bf16: 0.6991
    int8: 1.445
  sustained_tflops:
    fp64: 0.0758
    fp32: 0.1434
    fp16: 0.002131
    bf16: 0.6639
    int8: 1.348
  best_kernel_tflops:
    fp32: 0.3576
  bandwidth_gbs: 42.42
  pattern_bandwidth_gbs:
    read: 42.42
    copy: 33.08
    triad: 40.97
  caches:
  - name: L1
    size_mib: 0.09375
    bandwidth_gbs: 351.4
  - name: L2
    size_mib: 2.0
    bandwidth_gbs: 320.1
  - name: L3
    size_mib: 32.0
    bandwidth_gbs: 171.8
  dispatch_us: 1.168
  fresh_memory_gbs: 2.643
  context_gib: 0.6264
  spread_pct:
    fp64: 0.7764
    fp32: 1.858
    fp16: 6.997
    bf16: 3.091
    int8: 7.26
    kernels: 21.85
    read: 13.68
    copy: 3.53
    triad: 9.477
calibration:
  method: measured
  date: '2026-12-31T01:37:21+00:00'
  device: AMD EPYC
  versions:
    simcore: 0.1.0
    torch: 2.14.1+cu130
    python: 3.11.7
    system: Linux x86_64
    instructions: AVX512
  kernel_samples: 1799
  shapes_timed: 1100
  shapes_planned: 1102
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
  fit_error_pct: 7.1
coefficients:
  cache_gain:
    all: 2.572
  cache_share:
    all: 0.2769
  call_us:
    all: 1.929
  cold_share:
    attention: 0.8912
    attention decode: 0.8912
    conv_depthwise: 0.7888
    conv_depthwise nchw: 1.006
    conv_depthwise nhwc: 0.9126
    conv_depthwise over_3: 0.9144
    conv_depthwise over_5: 0.9092
    conv_depthwise over_7: 0.9594
    conv_pointwise: 0.9924
    gemm: 1.033
    gemm gemv: 0.8999
    gemm gemv half: 0.9529
    gemm gemv right_t: 0.9298
    gemm gemv unaligned: 0.9398
    gemm grouped: 1.056
    gemm half: 1.072
    gemm int4_weights: 1.021
    gemm int8_weights: 0.9917
    gemm packed: 1.036
    gemm packed half: 1.009
    gemm packed int4_weights: 1.015
    gemm packed int8_weights: 0.9942
    gemm right_t: 1.074
    gemm single: 1.108
    gemm single grouped: 1.039
    gemm single half: 1.092
    gemm single right_t: 1.13
    gemm single skinny: 1.052
    gemm skinny: 1.075
    gemm unaligned: 0.9151
    recurrent: 1.012
    recurrent lstm: 1.012
    recurrent lstm backward: 1.006
  compute_share:
    attention: 0.7278
    attention backward: 1.003
    attention backward causal: 0.9762
    attention backward half: 0.4697
    attention backward masked: 1.111
    attention causal: 0.5369
    attention decode: 0.4903
    attention decode half: 0.5506
    attention half: 0.5922
    attention masked: 0.9374
    conv_dense: 1.694
    conv_dense 1d: 1.012
    conv_dense 3d: 1.03
    conv_dense half: 0.8489
    conv_dense input_grad: 1.314
    conv_dense input_grad 1d: 1.061
    conv_dense input_grad 3d: 1.098
    conv_dense input_grad half: 0.5493
    conv_dense input_grad nchw: 0.8556
    conv_dense input_grad nhwc: 1.251
    conv_dense input_grad over_3: 1.254
    conv_dense input_grad strided: 0.7389
    conv_dense input_grad unfolded: 1.027
    conv_dense nchw: 1.11
    conv_dense nhwc: 1.089
    conv_dense over_3: 1.025
    conv_dense patches: 1.03
    conv_dense stem: 1.04
    conv_dense strided: 0.8759
    conv_dense unfolded: 0.623
    conv_dense weight_grad: 0.7602
    conv_dense weight_grad 3d: 0.9913
    conv_dense weight_grad half: 1.56
    conv_dense weight_grad nchw: 1.129
    conv_dense weight_grad nhwc: 0.8268
    conv_dense weight_grad over_3: 0.8641
    conv_dense weight_grad patches: 1.206
    conv_dense weight_grad stem: 0.7746
    conv_dense weight_grad strided: 1.282
    conv_dense weight_grad unfolded: 1.019
    conv_depthwise: 0.9208
    conv_depthwise 1d: 1.192
    conv_depthwise half: 0.8716
    conv_depthwise input_grad: 0.5044
    conv_depthwise input_grad 1d: 0.9932
    conv_depthwise input_grad half: 1.138
    conv_depthwise input_grad nchw: 0.8054
    conv_depthwise input_grad nhwc: 1.046
    conv_depthwise input_grad over_3: 0.2382
    conv_depthwise input_grad over_5: 0.644
    conv_depthwise input_grad over_7: 0.8605
    conv_depthwise input_grad strided: 1.159
    conv_depthwise nchw: 1.017
    conv_depthwise nhwc: 1.89
    conv_depthwise over_3: 1.139
    conv_depthwise over_5: 1.634
    conv_depthwise over_7: 1.097
    conv_depthwise strided: 0.4835
    conv_depthwise weight_grad: 0.5044
    conv_depthwise weight_grad 1d: 0.9932
    conv_depthwise weight_grad half: 1.138
    conv_depthwise weight_grad nchw: 0.8054
    conv_depthwise weight_grad nhwc: 1.046
    conv_depthwise weight_grad over_3: 0.2382
    conv_depthwise weight_grad over_5: 0.644
    conv_depthwise weight_grad over_7: 0.8605
    conv_depthwise weight_grad strided: 1.159
    conv_grouped: 1.471
    conv_grouped half: 0.7627
    conv_grouped input_grad: 0.8819
    conv_grouped input_grad half: 1.055
    conv_grouped input_grad nhwc: 0.9658
    conv_grouped input_grad strided: 0.9868
    conv_grouped input_grad unblocked: 0.9543
    conv_grouped nchw: 1.185
    conv_grouped nhwc: 1.244
    conv_grouped strided: 1.009
    conv_grouped unblocked: 0.5352
    conv_grouped weight_grad: 1.157
    conv_grouped weight_grad half: 0.9457
    conv_grouped weight_grad nchw: 0.9627
    conv_grouped weight_grad nhwc: 1.077
    conv_grouped weight_grad strided: 0.7798
    conv_grouped weight_grad unblocked: 1.405
    conv_pointwise: 1.766
    conv_pointwise 1d: 1.322
    conv_pointwise half: 0.9027
    conv_pointwise input_grad: 0.9744
    conv_pointwise input_grad 1d: 1.12
    conv_pointwise input_grad half: 0.9281
    conv_pointwise input_grad nchw: 1.025
    conv_pointwise input_grad nhwc: 0.9696
    conv_pointwise input_grad strided: 1.02
    conv_pointwise input_grad unfolded: 0.8888
    conv_pointwise nchw: 1.121
    conv_pointwise nhwc: 1.094
    conv_pointwise patches: 0.8383
    conv_pointwise stem: 0.8383
    conv_pointwise strided: 0.8654
    conv_pointwise unfolded: 0.6901
    conv_pointwise weight_grad: 0.8883
    conv_pointwise weight_grad 1d: 0.907
    conv_pointwise weight_grad half: 1.19
    conv_pointwise weight_grad nchw: 1.055
    conv_pointwise weight_grad nhwc: 0.9205
    conv_pointwise weight_grad patches: 0.8947
    conv_pointwise weight_grad stem: 0.8947
    conv_pointwise weight_grad strided: 0.9044
    conv_pointwise weight_grad unfolded: 0.919
    elementwise: 0.4762
    elementwise arithmetic: 5.176
    elementwise arithmetic broadcast: 1.136
    elementwise arithmetic half: 0.4343
    elementwise arithmetic in_place: 0.7707
    elementwise arithmetic mixed: 1.013
    elementwise arithmetic transposed: 0.9699
    elementwise broadcast: 1.071
    elementwise cast: 3.595
    elementwise cast half: 1.047
    elementwise copy: 4.694
    elementwise copy half: 1.028
    elementwise divide: 1.049
    elementwise divide broadcast: 0.9238
    elementwise divide half: 0.7615
    elementwise divide in_place: 1.413
    elementwise exp: 0.5759
    elementwise fill: 3.361
    elementwise fill half: 1.317
    elementwise gelu half: 1.043
    elementwise gelu_tanh: 0.3475
    elementwise in_place: 1.517
    elementwise mixed: 1.019
    elementwise piecewise: 1.794
    elementwise piecewise half: 1.341
    elementwise piecewise in_place: 1.578
    elementwise random: 0.5864
    elementwise random half: 0.9725
    elementwise select: 0.2152
    elementwise select half: 0.8531
    elementwise sigmoid: 1.149
    elementwise sigmoid half: 0.9644
    elementwise sigmoid in_place: 0.7771
    elementwise special: 0.1523
    elementwise tanh: 0.1955
    elementwise tanh half: 1.913
    elementwise transposed: 0.957
    gather: 0.3189
    gather elements: 1.328
    gather half: 0.9599
    gather interpolate: 2.586
    gather interpolate backward: 0.8561
    gather interpolate backward half: 1.191
    gather interpolate half: 0.8998
    gather nearest: 0.6052
    gather nearest backward: 3.958
    gather nearest backward half: 1.173
    gather nearest half: 1.058
    gather rows: 1.088
    gather rows half: 0.9264
    gather scatter: 0.8287
    gather scatter backward: 0.8287
    gather scatter_rows: 0.5673
    gather scatter_rows backward: 0.5673
    gather scatter_rows backward half: 1.102
    gemm: 0.936
    gemm batched: 0.9135
    gemm batched backward: 1.032
    gemm batched backward half: 0.7393
    gemm batched backward left_t: 1.019
    gemm batched backward right_t: 0.9019
    gemm batched backward unaligned: 1.103
    gemm batched half: 1.122
    gemm batched right_t: 0.959
    gemm batched unaligned: 0.9547
    gemm grouped: 0.8121
    gemm half: 1.442
    gemm int4_weights: 1.163
    gemm int8_weights: 0.9092
    gemm left_t: 0.8274
    gemm packed: 1.167
    gemm packed half: 1.039
    gemm packed int4_weights: 1.11
    gemm packed int8_weights: 0.936
    gemm single: 0.8791
    gemm single backward: 1.118
    gemm single backward half: 1.116
    gemm single backward left_t: 0.8605
    gemm single backward right_t: 1.127
    gemm single backward skinny: 0.7124
    gemm single backward unaligned: 1.1
    gemm single grouped: 0.8654
    gemm single half: 1.105
    gemm single right_t: 1.042
    gemm single skinny: 0.939
    gemm single unaligned: 0.9909
    gemm skinny: 0.9133
    gemm unaligned: 0.9231
    normalisation: 0.4932
    normalisation batch_norm: 2.052
    normalisation batch_norm backward: 0.3856
    normalisation batch_norm backward half: 0.9482
    normalisation batch_norm backward nchw: 0.808
    normalisation batch_norm backward nhwc: 0.9753
    normalisation batch_norm half: 0.9748
    normalisation batch_norm nchw: 1.088
    normalisation batch_norm nhwc: 1.1
    normalisation batch_norm statistics: 0.7154
    normalisation group_norm: 1.062
    normalisation group_norm backward: 0.8349
    normalisation group_norm backward half: 0.8677
    normalisation group_norm half: 1.096
    normalisation half: 1.01
    normalisation layer_norm: 1.143
    normalisation layer_norm backward: 0.6286
    normalisation layer_norm backward half: 0.7167
    normalisation layer_norm half: 0.8353
    normalisation log: 1.026
    normalisation nchw: 1.129
    normalisation nhwc: 1.147
    normalisation outer: 0.6761
    normalisation safe: 0.5123
    normalisation softmax: 0.66
    normalisation softmax backward: 1.628
    normalisation softmax backward half: 1.019
    normalisation softmax backward log: 0.7371
    normalisation softmax backward outer: 0.6344
    normalisation softmax half: 1.128
    normalisation softmax log: 1.018
    normalisation softmax outer: 0.762
    normalisation softmax safe: 0.6284
    normalisation statistics: 0.6173
    plain: 1.084
    plain fp32: 1.494
    plain fp64: 1.386
    pooling: 0.3288
    pooling avg_pool: 1.514
    pooling avg_pool backward: 0.7305
    pooling avg_pool backward half: 0.6746
    pooling avg_pool backward nchw: 1.102
    pooling avg_pool backward nhwc: 0.8393
    pooling avg_pool half: 0.9374
    pooling avg_pool nchw: 0.9852
    pooling avg_pool nhwc: 1.126
    pooling half: 0.7181
    pooling max_pool: 0.724
    pooling max_pool backward: 5.553
    pooling max_pool backward half: 1.043
    pooling max_pool backward nchw: 1.626
    pooling max_pool backward nhwc: 0.9442
    pooling max_pool half: 0.8476
    pooling max_pool nchw: 0.6094
    pooling max_pool nhwc: 1.514
    pooling nchw: 0.4796
    pooling nhwc: 2.155
    recurrent: 0.5425
    recurrent gru: 0.5725
    recurrent gru backward: 0.8839
    recurrent gru half: 1.018
    recurrent half: 1.134
    recurrent lstm: 1.895
    recurrent lstm backward: 1.289
    recurrent lstm backward half: 0.8165
    recurrent lstm half: 1.072
    reduction: 0.5367
    reduction extreme: 3.547
    reduction extreme half: 0.6106
    reduction half: 0.6936
    reduction outer: 1.091
    reduction scan: 0.5231
    reduction scan half: 1.25
    reduction sort: 0.5593
    reduction sort half: 1.183
    reduction spatial: 0.7597
    reduction sum: 4.617
    reduction sum backward: 1.147
    reduction sum backward half: 0.9554
    reduction sum backward outer: 1.024
    reduction sum half: 0.637
    reduction sum outer: 1.062
    reduction sum spatial: 0.8263
    reduction variance: 0.112
    reduction variance half: 1.349
    strided_copy: 1.723
    strided_copy cat: 1.154
    strided_copy cat half: 0.7183
    strided_copy cat scattered: 1.084
    strided_copy half: 0.9115
    strided_copy rearrange: 0.981
    strided_copy roll: 1.502
    strided_copy roll half: 1.136
    strided_copy runs: 1.334
    strided_copy runs half: 0.8442
    strided_copy scattered: 1.123
    strided_copy transposed: 0.7594
    strided_copy transposed half: 1.361
    tensor: 0.9682
    tensor bf16: 0.7231
    tensor fp16: 1.1
    tensor int8: 0.9402
    vector: 0.08437
  corner:
    all: 6.909
  dispatch_us:
    all: 7.614
    attention: 2.256
    attention backward causal: 1.037
    attention backward masked: 0.9853
    attention causal: 1.062
    attention decode: 0.7077
    attention decode half: 0.9811
    attention half: 0.9863
    attention masked: 0.9742
    conv_dense: 1.283
    conv_dense 1d: 1.25
    conv_dense 3d: 0.829
    conv_dense half: 1.732
    conv_dense input_grad: 1.092
    conv_dense input_grad 1d: 1.338
    conv_dense input_grad 3d: 0.9946
    conv_dense input_grad half: 1.028
    conv_dense input_grad nchw: 1.083
    conv_dense input_grad nhwc: 0.9436
    conv_dense input_grad strided: 0.9655
    conv_dense nchw: 1.645
    conv_dense nhwc: 0.6652
    conv_dense patches: 1.468
    conv_dense stem: 0.7827
    conv_dense strided: 1.178
    conv_dense unfolded: 1.02
    conv_dense weight_grad: 1.167
    conv_dense weight_grad 1d: 0.7767
    conv_dense weight_grad 3d: 0.9923
    conv_dense weight_grad half: 1.098
    conv_dense weight_grad nchw: 1.153
    conv_dense weight_grad nhwc: 0.9012
    conv_dense weight_grad patches: 1.191
    conv_dense weight_grad stem: 1.126
    conv_dense weight_grad strided: 1.245
    conv_depthwise: 2.348
    conv_depthwise 1d: 2.455
    conv_depthwise half: 1.391
    conv_depthwise input_grad: 1.411
    conv_depthwise input_grad 1d: 1.052
    conv_depthwise input_grad half: 0.9471
    conv_depthwise input_grad nchw: 0.8783
    conv_depthwise input_grad nhwc: 1.241
    conv_depthwise input_grad over_3: 1.142
    conv_depthwise input_grad over_5: 0.9702
    conv_depthwise input_grad over_7: 0.9483
    conv_depthwise input_grad strided: 1.08
    conv_depthwise nchw: 0.9357
    conv_depthwise nhwc: 1.453
    conv_depthwise over_3: 0.7856
    conv_depthwise over_5: 1.7
    conv_depthwise over_7: 1.111
    conv_depthwise strided: 1.028
    conv_depthwise weight_grad: 1.411
    conv_depthwise weight_grad 1d: 1.052
    conv_depthwise weight_grad half: 0.9471
    conv_depthwise weight_grad nchw: 0.8783
    conv_depthwise weight_grad nhwc: 1.241
    conv_depthwise weight_grad over_3: 1.142
    conv_depthwise weight_grad over_5: 0.9702
    conv_depthwise weight_grad over_7: 0.9483
    conv_depthwise weight_grad strided: 1.08
    conv_grouped: 1.007
    conv_grouped half: 1.499
    conv_grouped input_grad: 1.717
    conv_grouped input_grad half: 1.058
    conv_grouped input_grad nchw: 1.217
    conv_grouped input_grad nhwc: 0.9407
    conv_grouped input_grad strided: 1.042
    conv_grouped nchw: 1.425
    conv_grouped nhwc: 0.7034
    conv_grouped strided: 1.322
    conv_grouped unblocked: 1.012
    conv_grouped weight_grad: 1.717
    conv_grouped weight_grad half: 1.058
    conv_grouped weight_grad nchw: 1.217
    conv_grouped weight_grad nhwc: 0.9407
    conv_grouped weight_grad strided: 1.042
    conv_pointwise: 2.162
    conv_pointwise 1d: 0.6721
    conv_pointwise half: 1.615
    conv_pointwise input_grad: 0.975
    conv_pointwise input_grad 1d: 0.9902
    conv_pointwise input_grad half: 1.221
    conv_pointwise input_grad nchw: 0.9931
    conv_pointwise input_grad strided: 1.104
    conv_pointwise input_grad unfolded: 0.9664
    conv_pointwise nchw: 1.212
    conv_pointwise nhwc: 1.089
    conv_pointwise patches: 1.074
    conv_pointwise stem: 1.074
    conv_pointwise strided: 2.419
    conv_pointwise unfolded: 0.819
    conv_pointwise weight_grad: 1.203
    conv_pointwise weight_grad 1d: 1.019
    conv_pointwise weight_grad half: 1.348
    conv_pointwise weight_grad nchw: 1.011
    conv_pointwise weight_grad nhwc: 1.036
    conv_pointwise weight_grad patches: 1.032
    conv_pointwise weight_grad stem: 1.032
    conv_pointwise weight_grad strided: 1.149
    conv_pointwise weight_grad unfolded: 0.9621
    elementwise: 0.3802
    elementwise arithmetic: 0.6359
    elementwise arithmetic broadcast: 0.9787
    elementwise arithmetic half: 1.214
    elementwise arithmetic in_place: 0.927
    elementwise arithmetic transposed: 1.049
    elementwise broadcast: 0.9461
    elementwise cast: 2.264
    elementwise cast half: 0.9747
    elementwise copy: 0.5351
    elementwise copy half: 0.9523
    elementwise divide: 0.4668
    elementwise divide broadcast: 0.9832
    elementwise divide in_place: 0.9545
    elementwise exp: 0.9371
    elementwise fill: 0.7178
    elementwise fill half: 1.035
    elementwise gelu: 1.924
    elementwise gelu half: 1.013
    elementwise gelu_tanh: 0.8035
    elementwise half: 1.714
    elementwise in_place: 1.161
    elementwise piecewise: 1.525
    elementwise piecewise half: 1.25
    elementwise piecewise in_place: 1.278
    elementwise random: 0.9898
    elementwise select: 0.9737
    elementwise sigmoid: 0.7449
    elementwise sigmoid half: 0.9903
    elementwise sigmoid in_place: 0.9804
    elementwise special: 1.031
    elementwise tanh: 0.9007
    elementwise tanh half: 0.9934
    elementwise transposed: 1.072
    gather: 4.409
    gather elements: 0.5727
    gather half: 0.5665
    gather interpolate: 3.225
    gather interpolate backward: 2.197
    gather interpolate backward half: 0.7957
    gather interpolate half: 0.6112
    gather nearest: 1.093
    gather nearest backward: 1.141
    gather nearest backward half: 0.9752
    gather nearest half: 1.029
    gather rows: 2.561
    gather rows half: 1.086
    gather scatter: 0.8351
    gather scatter backward: 0.8351
    gather scatter_rows: 1.022
    gather scatter_rows backward: 1.022
    gather scatter_rows backward half: 0.9871
    gemm: 2.168
    gemm batched: 1.073
    gemm batched backward: 1.259
    gemm batched backward half: 1.182
    gemm batched backward left_t: 1.032
    gemm batched backward right_t: 1.015
    gemm batched backward unaligned: 0.9609
    gemm batched half: 1.175
    gemm batched right_t: 0.9705
    gemm batched unaligned: 0.9888
    gemm gemv: 1.896
    gemm gemv backward: 2.227
    gemm gemv backward half: 0.8977
    gemm gemv backward right_t: 1.315
    gemm gemv half: 1.138
    gemm gemv right_t: 0.9769
    gemm grouped: 1.006
    gemm half: 1.572
    gemm int4_weights: 0.9347
    gemm int8_weights: 0.8476
    gemm left_t: 1.05
    gemm packed: 0.5236
    gemm packed half: 0.8506
    gemm packed int4_weights: 0.9542
    gemm packed int8_weights: 0.8915
    gemm right_t: 0.8247
    gemm single: 1.017
    gemm single backward: 0.8642
    gemm single backward half: 1.006
    gemm single backward right_t: 1.02
    gemm single half: 1.204
    gemm single right_t: 0.9227
    gemm single skinny: 1.009
    gemm single unaligned: 0.9946
    gemm skinny: 1.013
    gemm unaligned: 0.9823
    normalisation: 0.8026
    normalisation batch_norm: 1.275
    normalisation batch_norm backward: 1.172
    normalisation batch_norm backward half: 1.073
    normalisation batch_norm backward nchw: 0.9685
    normalisation batch_norm backward nhwc: 1.074
    normalisation batch_norm nchw: 1.015
    normalisation batch_norm nhwc: 1.047
    normalisation batch_norm statistics: 1.421
    normalisation group_norm: 1.108
    normalisation group_norm backward: 1.043
    normalisation half: 0.9706
    normalisation layer_norm: 0.6999
    normalisation layer_norm backward: 0.8503
    normalisation layer_norm half: 0.9858
    normalisation log: 0.8858
    normalisation nchw: 1.022
    normalisation nhwc: 1.068
    normalisation outer: 0.9627
    normalisation safe: 1.027
    normalisation softmax: 0.4056
    normalisation softmax backward: 0.7812
    normalisation softmax backward half: 0.9847
    normalisation softmax backward log: 0.9828
    normalisation softmax backward outer: 0.9947
    normalisation softmax half: 0.9901
    normalisation softmax log: 0.9192
    normalisation softmax outer: 0.9739
    normalisation softmax safe: 1.019
    normalisation statistics: 1.658
    pooling: 1.121
    pooling avg_pool: 1.063
    pooling avg_pool backward: 1.049
    pooling avg_pool backward half: 1.059
    pooling avg_pool backward nchw: 1.04
    pooling avg_pool backward nhwc: 0.9727
    pooling avg_pool half: 1.187
    pooling avg_pool nchw: 1.126
    pooling avg_pool nhwc: 0.9018
    pooling half: 1.553
    pooling max_pool: 1.055
    pooling max_pool backward: 2.433
    pooling max_pool backward half: 1.264
    pooling max_pool backward nchw: 1.053
    pooling max_pool backward nhwc: 1.186
    pooling max_pool half: 1.143
    pooling max_pool nchw: 1.013
    pooling nchw: 1.209
    pooling nhwc: 0.8618
    recurrent: 1.209
    recurrent gru: 1.239
    recurrent gru backward: 1.567
    recurrent lstm: 0.9759
    recurrent lstm backward: 1.557
    recurrent lstm backward half: 0.952
    reduction: 0.4776
    reduction extreme: 0.8625
    reduction half: 0.9879
    reduction outer: 1.042
    reduction scan: 0.9124
    reduction sort: 0.9898
    reduction sum: 0.6292
    reduction sum backward: 0.816
    reduction sum backward outer: 0.9748
    reduction sum half: 0.9941
    reduction sum outer: 1.029
    reduction variance: 0.9743
    strided_copy: 0.6758
    strided_copy cat: 1.611
    strided_copy cat half: 1.245
    strided_copy cat scattered: 1.126
    strided_copy half: 1.621
    strided_copy rearrange: 0.8781
    strided_copy roll: 1.233
    strided_copy roll half: 0.9286
    strided_copy runs: 0.6096
    strided_copy runs half: 1.151
    strided_copy scattered: 1.187
    strided_copy transposed: 0.6355
    strided_copy transposed half: 1.051
  fresh_gbs:
    all: 2.77
  layout_passes:
    conv_dense: 0.8329
    conv_dense 1d: 0.9848
    conv_dense half: 1.037
    conv_dense input_grad: 0.8959
    conv_dense input_grad 1d: 1.006
    conv_dense input_grad 3d: 0.9913
    conv_dense input_grad nchw: 0.9729
    conv_dense input_grad over_3: 0.9923
    conv_dense input_grad strided: 1.014
    conv_dense nchw: 0.9363
    conv_dense over_3: 0.9232
    conv_dense patches: 0.978
    conv_dense stem: 0.9713
    conv_dense strided: 0.9219
    conv_dense weight_grad: 0.9642
    conv_dense weight_grad 1d: 1.075
    conv_dense weight_grad 3d: 0.9903
    conv_dense weight_grad nchw: 0.9909
    conv_dense weight_grad over_3: 0.9923
    conv_dense weight_grad patches: 1.012
    conv_dense weight_grad stem: 1.023
    conv_dense weight_grad strided: 0.9166
    conv_depthwise: 0.7827
    conv_depthwise 1d: 0.9767
    conv_depthwise half: 0.9526
    conv_depthwise input_grad: 0.812
    conv_depthwise input_grad half: 0.9883
    conv_depthwise input_grad nchw: 0.9493
    conv_depthwise input_grad strided: 1.046
    conv_depthwise nchw: 0.9156
    conv_depthwise over_3: 0.9241
    conv_depthwise over_5: 0.8734
    conv_depthwise strided: 1.303
    conv_depthwise weight_grad: 0.812
    conv_depthwise weight_grad half: 0.9883
    conv_depthwise weight_grad nchw: 0.9493
    conv_depthwise weight_grad strided: 1.046
    conv_grouped: 0.8804
    conv_grouped half: 0.9753
    conv_grouped input_grad: 0.8909
    conv_grouped input_grad nchw: 0.9715
    conv_grouped input_grad strided: 0.9835
    conv_grouped input_grad unblocked: 0.9376
    conv_grouped nchw: 0.9552
    conv_grouped strided: 0.994
    conv_grouped unblocked: 0.8355
    conv_grouped weight_grad: 0.8909
    conv_grouped weight_grad nchw: 0.9715
    conv_grouped weight_grad strided: 0.9835
    conv_grouped weight_grad unblocked: 0.9376
    conv_pointwise: 1.846
    conv_pointwise 1d: 1.03
    conv_pointwise half: 1.967
    conv_pointwise input_grad: 1.019
    conv_pointwise input_grad 1d: 1.023
    conv_pointwise input_grad half: 1.062
    conv_pointwise input_grad strided: 1.224
    conv_pointwise nchw: 1.247
    conv_pointwise patches: 1.105
    conv_pointwise stem: 1.105
    conv_pointwise strided: 1.198
    conv_pointwise weight_grad: 1.033
    conv_pointwise weight_grad 1d: 1.024
    conv_pointwise weight_grad half: 1.064
    conv_pointwise weight_grad nchw: 1.008
    conv_pointwise weight_grad strided: 1.235
  memory_share:
    all: 0.565
    attention: 0.8241
    attention backward: 0.988
    attention decode: 0.856
    conv_dense: 0.7571
    conv_dense nchw: 1.116
    conv_dense nhwc: 0.8108
    conv_dense patches: 0.8176
    conv_dense stem: 0.913
    conv_dense strided: 0.9016
    conv_dense weight_grad: 0.8083
    conv_dense weight_grad 1d: 0.9919
    conv_dense weight_grad nchw: 1.058
    conv_dense weight_grad nhwc: 0.8959
    conv_dense weight_grad patches: 0.9007
    conv_dense weight_grad stem: 0.9548
    conv_dense weight_grad strided: 0.9592
    conv_depthwise: 0.6884
    conv_depthwise 1d: 0.9932
    conv_depthwise half: 1.022
    conv_depthwise input_grad: 1.051
    conv_depthwise input_grad nhwc: 1.016
    conv_depthwise input_grad strided: 0.9188
    conv_depthwise nhwc: 0.8736
    conv_depthwise over_3: 1.063
    conv_depthwise over_5: 0.7153
    conv_depthwise over_7: 0.9278
    conv_depthwise strided: 1.024
    conv_depthwise weight_grad: 1.051
    conv_depthwise weight_grad nhwc: 1.016
    conv_depthwise weight_grad strided: 0.9188
    conv_pointwise: 0.8262
    conv_pointwise 1d: 0.9611
    conv_pointwise input_grad: 0.923
    conv_pointwise input_grad 1d: 0.9715
    conv_pointwise input_grad half: 1.011
    conv_pointwise input_grad nhwc: 0.9819
    conv_pointwise input_grad strided: 0.9644
    conv_pointwise nchw: 0.9876
    conv_pointwise nhwc: 0.9453
    conv_pointwise patches: 0.9872
    conv_pointwise stem: 0.9872
    conv_pointwise strided: 0.9864
    conv_pointwise unfolded: 1.015
    conv_pointwise weight_grad: 0.8788
    conv_pointwise weight_grad nchw: 0.9908
    conv_pointwise weight_grad nhwc: 0.9772
    conv_pointwise weight_grad strided: 0.9686
    conv_pointwise weight_grad unfolded: 1.008
    elementwise: 1.102
    elementwise arithmetic: 1.195
    elementwise arithmetic broadcast: 1.036
    elementwise arithmetic half: 0.9515
    elementwise arithmetic in_place: 1.139
    elementwise arithmetic mixed: 0.9732
    elementwise arithmetic transposed: 0.8101
    elementwise broadcast: 1.053
    elementwise cast: 1.338
    elementwise cast half: 1.049
    elementwise copy: 1.386
    elementwise copy half: 0.9492
    elementwise divide: 1.276
    elementwise divide half: 0.9932
    elementwise divide in_place: 1.039
    elementwise exp: 0.4851
    elementwise fill: 0.9687
    elementwise fill half: 1.129
    elementwise gelu: 0.8327
    elementwise gelu half: 0.9422
    elementwise gelu_tanh: 0.9295
    elementwise in_place: 1.683
    elementwise mixed: 0.9617
    elementwise piecewise: 1.126
    elementwise piecewise in_place: 1.208
    elementwise sigmoid: 0.955
    elementwise transposed: 0.7383
    gather: 0.9366
    gather elements: 1.131
    gather interpolate: 1.052
    gather nearest: 0.9719
    gather nearest backward: 0.9727
    gather rows: 1.112
    gather scatter: 1.041
    gather scatter backward: 1.041
    gemm: 0.5571
    gemm batched: 0.6596
    gemm batched backward: 0.8373
    gemm batched backward half: 1.014
    gemm batched backward left_t: 0.9879
    gemm batched backward right_t: 1.013
    gemm batched backward unaligned: 1.109
    gemm batched half: 1.157
    gemm batched right_t: 1.029
    gemm batched unaligned: 1.161
    gemm gemv: 1.517
    gemm gemv backward: 1.756
    gemm gemv backward right_t: 0.984
    gemm gemv backward unaligned: 0.9827
    gemm gemv half: 0.9367
    gemm gemv right_t: 0.8901
    gemm gemv unaligned: 0.9031
    gemm grouped: 1.071
    gemm half: 1.12
    gemm int4_weights: 1.028
    gemm int8_weights: 0.9881
    gemm left_t: 1.558
    gemm packed: 1.044
    gemm packed half: 1.011
    gemm packed int4_weights: 1.019
    gemm packed int8_weights: 0.9917
    gemm right_t: 0.8586
    gemm single: 0.5331
    gemm single backward: 0.8017
    gemm single backward half: 0.8808
    gemm single backward left_t: 1.378
    gemm single backward right_t: 0.9366
    gemm single backward skinny: 1.041
    gemm single backward unaligned: 0.9641
    gemm single grouped: 1.049
    gemm single half: 0.9877
    gemm single right_t: 0.9821
    gemm single skinny: 1.116
    gemm single unaligned: 0.9647
    gemm skinny: 1.171
    gemm unaligned: 1.016
    normalisation: 1.212
    normalisation batch_norm: 1.096
    normalisation batch_norm backward: 1.042
    normalisation batch_norm backward half: 1.034
    normalisation batch_norm backward nchw: 0.975
    normalisation batch_norm backward nhwc: 1.036
    normalisation batch_norm half: 0.9407
    normalisation batch_norm nchw: 0.9867
    normalisation batch_norm nhwc: 1.037
    normalisation batch_norm statistics: 1.016
    normalisation group_norm: 1.462
    normalisation group_norm backward: 0.8536
    normalisation group_norm backward half: 0.9873
    normalisation group_norm half: 0.9901
    normalisation half: 0.9013
    normalisation layer_norm: 0.8586
    normalisation layer_norm backward: 0.8349
    normalisation log: 0.9139
    normalisation nchw: 0.9809
    normalisation nhwc: 1.054
    normalisation outer: 0.9821
    normalisation softmax: 0.8809
    normalisation softmax backward: 1.084
    normalisation softmax backward log: 0.9806
    normalisation softmax backward outer: 0.9886
    normalisation softmax log: 0.9394
    normalisation softmax outer: 0.9875
    normalisation statistics: 1.024
    pooling: 0.8508
    pooling avg_pool: 1.049
    pooling avg_pool backward: 0.9826
    pooling avg_pool nhwc: 1.013
    pooling half: 0.9479
    pooling max_pool: 0.8112
    pooling max_pool backward: 0.5988
    pooling max_pool backward half: 0.9646
    pooling max_pool backward nchw: 0.9829
    pooling max_pool backward nhwc: 0.895
    pooling max_pool half: 0.9647
    pooling max_pool nchw: 0.9824
    pooling max_pool nhwc: 0.966
    pooling nchw: 0.9732
    pooling nhwc: 0.9695
    recurrent: 1.71
    recurrent half: 1.014
    recurrent lstm: 1.706
    recurrent lstm backward: 1.556
    recurrent lstm half: 1.009
    reduction: 1.108
    reduction extreme: 1.009
    reduction half: 0.8481
    reduction outer: 0.9109
    reduction scan: 0.9941
    reduction spatial: 1.098
    reduction sum: 1.105
    reduction sum backward: 0.8293
    reduction sum backward outer: 0.9591
    reduction sum half: 0.8919
    reduction sum outer: 0.9372
    reduction sum spatial: 1.067
    strided_copy: 0.9598
    strided_copy cat: 1.529
    strided_copy cat scattered: 0.8985
    strided_copy half: 1.087
    strided_copy rearrange: 0.5921
    strided_copy roll: 1.204
    strided_copy roll half: 1.012
    strided_copy runs: 1.213
    strided_copy runs half: 1.017
    strided_copy scattered: 0.8572
    strided_copy transposed: 0.726
    strided_copy transposed half: 1.03
  ramp_k:
    attention: 1.504
    attention backward: 0.6885
    attention backward causal: 0.8384
    attention backward half: 1.418
    attention backward masked: 0.9285
    attention causal: 0.7862
    attention decode: 8.238
    attention decode half: 1.713
    attention half: 2.291
    attention masked: 0.8877
    conv_dense: 1.906
    conv_dense 1d: 1.543
    conv_dense 3d: 1.031
    conv_dense half: 0.8048
    conv_dense input_grad: 0.8973
    conv_dense input_grad 1d: 1.056
    conv_dense input_grad 3d: 0.9757
    conv_dense input_grad half: 0.9845
    conv_dense input_grad nchw: 0.9867
    conv_dense input_grad nhwc: 0.9864
    conv_dense input_grad over_3: 0.9937
    conv_dense input_grad strided: 1.041
    conv_dense nchw: 1.525
    conv_dense nhwc: 0.8273
    conv_dense over_3: 1.114
    conv_dense patches: 0.9943
    conv_dense strided: 0.7193
    conv_dense unfolded: 0.9907
    conv_dense weight_grad: 1.419
    conv_dense weight_grad 1d: 1.124
    conv_dense weight_grad 3d: 1.031
    conv_dense weight_grad half: 0.9862
    conv_dense weight_grad nchw: 0.783
    conv_dense weight_grad nhwc: 1.394
    conv_dense weight_grad over_3: 1.17
    conv_dense weight_grad strided: 0.9201
    conv_dense weight_grad unfolded: 0.9914
    conv_depthwise: 0.9207
    conv_depthwise 1d: 0.8411
    conv_depthwise half: 0.8001
    conv_depthwise input_grad: 0.3012
    conv_depthwise input_grad 1d: 1.024
    conv_depthwise input_grad half: 0.8983
    conv_depthwise input_grad nchw: 0.7122
    conv_depthwise input_grad nhwc: 1.04
    conv_depthwise input_grad over_3: 1.083
    conv_depthwise input_grad over_5: 1.032
    conv_depthwise input_grad strided: 1.074
    conv_depthwise nchw: 1.871
    conv_depthwise nhwc: 0.8003
    conv_depthwise over_3: 0.5229
    conv_depthwise over_5: 0.8013
    conv_depthwise over_7: 0.9901
    conv_depthwise strided: 1.19
    conv_depthwise weight_grad: 0.3012
    conv_depthwise weight_grad 1d: 1.024
    conv_depthwise weight_grad half: 0.8983
    conv_depthwise weight_grad nchw: 0.7122
    conv_depthwise weight_grad nhwc: 1.04
    conv_depthwise weight_grad over_3: 1.083
    conv_depthwise weight_grad over_5: 1.032
    conv_depthwise weight_grad strided: 1.074
    conv_grouped: 0.6061
    conv_grouped half: 0.952
    conv_grouped input_grad: 0.9578
    conv_grouped input_grad half: 0.9785
    conv_grouped input_grad nchw: 0.9858
    conv_grouped input_grad strided: 0.9557
    conv_grouped input_grad unblocked: 0.9734
    conv_grouped nchw: 0.8433
    conv_grouped nhwc: 0.9902
    conv_grouped strided: 1.06
    conv_grouped unblocked: 0.8448
    conv_grouped weight_grad: 1.114
    conv_grouped weight_grad half: 1.016
    conv_grouped weight_grad nchw: 1.006
    conv_grouped weight_grad nhwc: 1.021
    conv_grouped weight_grad strided: 1.006
    conv_grouped weight_grad unblocked: 1.012
    conv_pointwise: 0.4648
    conv_pointwise 1d: 0.9621
    conv_pointwise input_grad: 1.014
    conv_pointwise input_grad 1d: 0.9921
    conv_pointwise input_grad nchw: 0.9824
    conv_pointwise input_grad nhwc: 1.021
    conv_pointwise input_grad strided: 1.009
    conv_pointwise nchw: 1.052
    conv_pointwise nhwc: 0.7212
    conv_pointwise patches: 1.015
    conv_pointwise stem: 1.015
    conv_pointwise unfolded: 0.9943
    conv_pointwise weight_grad: 0.9912
    conv_pointwise weight_grad half: 1.011
    conv_pointwise weight_grad nchw: 1.008
    conv_pointwise weight_grad nhwc: 0.9896
    conv_pointwise weight_grad unfolded: 0.9936
    elementwise: 1.594
    elementwise arithmetic: 1.702
    elementwise arithmetic broadcast: 1.249
    elementwise arithmetic half: 1.264
    elementwise arithmetic transposed: 0.9153
    elementwise broadcast: 1.355
    elementwise divide: 0.9485
    elementwise divide broadcast: 0.9888
    elementwise half: 1.4
    elementwise transposed: 0.8804
    gemm: 1.052
    gemm batched: 0.8682
    gemm batched backward: 1.335
    gemm batched backward half: 1.007
    gemm batched backward left_t: 0.9873
    gemm batched backward unaligned: 1.034
    gemm batched half: 0.9735
    gemm batched right_t: 0.9206
    gemm batched unaligned: 0.9931
    gemm grouped: 1.041
    gemm half: 1.249
    gemm int4_weights: 0.9812
    gemm int8_weights: 1.04
    gemm packed: 1.059
    gemm packed half: 1.014
    gemm packed int4_weights: 0.9869
    gemm packed int8_weights: 1.028
    gemm right_t: 0.7327
    gemm single: 1.144
    gemm single backward: 0.8696
    gemm single backward half: 0.9596
    gemm single backward left_t: 1.01
    gemm single backward right_t: 1.024
    gemm single backward unaligned: 1.022
    gemm single grouped: 1.028
    gemm single half: 1.181
    gemm single right_t: 0.8752
    gemm single unaligned: 1.028
    gemm unaligned: 1.031
    normalisation: 1.504
    normalisation batch_norm: 0.8823
    normalisation batch_norm backward: 3.178
    normalisation batch_norm backward half: 0.9205
    normalisation batch_norm backward nchw: 1.335
    normalisation batch_norm half: 0.9338
    normalisation batch_norm nhwc: 0.9656
    normalisation batch_norm statistics: 1.156
    normalisation group_norm: 1.01
    normalisation group_norm backward: 1.013
    normalisation half: 0.761
    normalisation layer_norm: 2.806
    normalisation layer_norm backward: 1.017
    normalisation layer_norm backward half: 0.9573
    normalisation layer_norm half: 0.8871
    normalisation log: 1.081
    normalisation nchw: 1.005
    normalisation nhwc: 0.9508
    normalisation outer: 0.7638
    normalisation safe: 1.175
    normalisation softmax: 0.6014
    normalisation softmax backward: 0.657
    normalisation softmax backward half: 0.9679
    normalisation softmax backward log: 0.9243
    normalisation softmax backward outer: 0.9764
    normalisation softmax log: 1.056
    normalisation softmax outer: 0.8294
    normalisation softmax safe: 1.119
    normalisation statistics: 1.233
    recurrent: 2.876
    recurrent gru: 1.812
    recurrent gru backward: 2.054
    recurrent half: 0.8645
    recurrent lstm: 1.587
    recurrent lstm backward: 1.512
    recurrent lstm backward half: 0.9008
    recurrent lstm half: 0.9042
    reduction: 2.115
    reduction extreme: 6.288
    reduction extreme half: 1.471
    reduction half: 1.079
    reduction outer: 0.9529
    reduction scan: 0.5116
    reduction scan half: 0.9676
    reduction sort: 0.3165
    reduction sort half: 0.8791
    reduction spatial: 1.206
    reduction sum: 1.182
    reduction sum backward: 0.87
    reduction sum backward half: 0.9851
    reduction sum backward outer: 0.9682
    reduction sum half: 0.9019
    reduction sum outer: 0.967
    reduction sum spatial: 1.139
    reduction variance: 1.758
    reduction variance half: 0.9339
    strided_copy: 0.4192
    strided_copy half: 0.8887
    strided_copy runs: 0.6906
    strided_copy transposed: 0.6069
    strided_copy transposed half: 0.9194
  ramp_m:
    attention: 1.516
    attention backward: 1.987
    attention backward causal: 0.9389
    attention backward half: 1.554
    attention backward masked: 1.259
    attention causal: 1.035
    attention decode: 0.554
    attention half: 1.554
    attention masked: 1.313
    conv_dense: 7.24
    conv_dense 1d: 1.42
    conv_dense 3d: 1.107
    conv_dense half: 1.183
    conv_dense input_grad: 1.55
    conv_dense input_grad 1d: 1.228
    conv_dense input_grad 3d: 1.046
    conv_dense input_grad half: 0.9664
    conv_dense input_grad nchw: 0.7522
    conv_dense input_grad nhwc: 1.483
    conv_dense input_grad over_3: 1.201
    conv_dense input_grad strided: 0.9928
    conv_dense input_grad unfolded: 0.9817
    conv_dense nchw: 1.296
    conv_dense nhwc: 1.574
    conv_dense over_3: 1.062
    conv_dense patches: 0.9591
    conv_dense stem: 0.8112
    conv_dense strided: 0.9472
    conv_dense unfolded: 1.39
    conv_dense weight_grad: 0.6064
    conv_dense weight_grad 1d: 1.209
    conv_dense weight_grad 3d: 0.9563
    conv_dense weight_grad half: 0.8861
    conv_dense weight_grad nchw: 1.249
    conv_dense weight_grad nhwc: 0.7067
    conv_dense weight_grad over_3: 0.9775
    conv_dense weight_grad patches: 0.9654
    conv_dense weight_grad stem: 0.8624
    conv_dense weight_grad strided: 0.7033
    conv_depthwise: 0.208
    conv_depthwise half: 1.442
    conv_depthwise input_grad: 1.691
    conv_depthwise input_grad half: 1.151
    conv_depthwise input_grad nchw: 1.115
    conv_depthwise input_grad nhwc: 1.022
    conv_depthwise input_grad over_3: 1.214
    conv_depthwise input_grad over_5: 1.139
    conv_depthwise input_grad over_7: 0.965
    conv_depthwise input_grad strided: 0.9511
    conv_depthwise nchw: 0.8066
    conv_depthwise nhwc: 1.087
    conv_depthwise over_3: 1.061
    conv_depthwise over_5: 1.148
    conv_depthwise over_7: 0.9136
    conv_depthwise strided: 0.7088
    conv_depthwise weight_grad: 1.691
    conv_depthwise weight_grad half: 1.151
    conv_depthwise weight_grad nchw: 1.115
    conv_depthwise weight_grad nhwc: 1.022
    conv_depthwise weight_grad over_3: 1.214
    conv_depthwise weight_grad over_5: 1.139
    conv_depthwise weight_grad over_7: 0.965
    conv_depthwise weight_grad strided: 0.9511
    conv_grouped: 5.353
    conv_grouped half: 1.359
    conv_grouped input_grad: 2.503
    conv_grouped input_grad half: 1.179
    conv_grouped input_grad nchw: 1.07
    conv_grouped input_grad nhwc: 1.176
    conv_grouped input_grad strided: 1.013
    conv_grouped input_grad unblocked: 1.234
    conv_grouped nchw: 1.365
    conv_grouped nhwc: 1.34
    conv_grouped strided: 0.7457
    conv_grouped unblocked: 1.191
    conv_grouped weight_grad: 0.8998
    conv_grouped weight_grad half: 0.9114
    conv_grouped weight_grad nhwc: 0.9786
    conv_grouped weight_grad strided: 0.8743
    conv_grouped weight_grad unblocked: 0.941
    conv_pointwise: 7.807
    conv_pointwise 1d: 1.213
    conv_pointwise half: 0.7993
    conv_pointwise input_grad: 0.9749
    conv_pointwise input_grad half: 1.222
    conv_pointwise input_grad nchw: 0.8742
    conv_pointwise input_grad nhwc: 1.137
    conv_pointwise input_grad strided: 0.9638
    conv_pointwise input_grad unfolded: 1.02
    conv_pointwise nchw: 1.043
    conv_pointwise nhwc: 2.009
    conv_pointwise patches: 1.166
    conv_pointwise stem: 1.166
    conv_pointwise strided: 0.8349
    conv_pointwise unfolded: 0.8888
    conv_pointwise weight_grad: 0.3833
    conv_pointwise weight_grad 1d: 1.149
    conv_pointwise weight_grad half: 0.8279
    conv_pointwise weight_grad nchw: 0.9232
    conv_pointwise weight_grad nhwc: 0.8523
    conv_pointwise weight_grad patches: 1.112
    conv_pointwise weight_grad stem: 1.112
    conv_pointwise weight_grad strided: 0.9522
    conv_pointwise weight_grad unfolded: 1.005
    gemm: 1.227
    gemm batched: 1.558
    gemm batched backward: 0.6969
    gemm batched backward half: 0.9586
    gemm batched backward left_t: 0.9133
    gemm batched backward right_t: 0.9593
    gemm batched backward unaligned: 0.9462
    gemm batched half: 1.019
    gemm batched right_t: 0.9231
    gemm batched unaligned: 0.9859
    gemm grouped: 0.9437
    gemm half: 0.9583
    gemm int4_weights: 0.8462
    gemm int8_weights: 0.7727
    gemm left_t: 0.8607
    gemm packed: 0.3072
    gemm packed half: 0.7445
    gemm packed int4_weights: 0.8905
    gemm packed int8_weights: 0.836
    gemm right_t: 1.147
    gemm single: 2.564
    gemm single backward: 0.9372
    gemm single backward half: 1.057
    gemm single backward left_t: 0.9865
    gemm single backward right_t: 0.8942
    gemm single backward skinny: 1.373
    gemm single backward unaligned: 0.982
    gemm single grouped: 0.9605
    gemm single half: 1.279
    gemm single right_t: 1.191
    gemm single skinny: 1.047
    gemm single unaligned: 0.9472
    gemm skinny: 1.068
    gemm unaligned: 0.9062
    recurrent: 0.4057
    recurrent gru: 0.7706
    recurrent gru backward: 1.26
    recurrent gru half: 0.9886
    recurrent half: 1.742
    recurrent lstm: 0.5264
    recurrent lstm backward: 1.653
    recurrent lstm backward half: 1.891
    recurrent lstm half: 1.487
  ramp_n:
    attention: 4.873
    attention backward: 0.7516
    attention backward causal: 0.9849
    attention backward half: 1.203
    attention backward masked: 1.061
    attention causal: 1.761
    attention decode: 0.6888
    attention half: 0.9784
    attention masked: 1.149
    conv_dense: 0.7052
    conv_dense 1d: 1.465
    conv_dense 3d: 0.7151
    conv_dense half: 1.58
    conv_dense input_grad: 1.369
    conv_dense input_grad 1d: 0.9259
    conv_dense input_grad 3d: 0.8436
    conv_dense input_grad half: 1.009
    conv_dense input_grad nchw: 1.217
    conv_dense input_grad nhwc: 0.8889
    conv_dense input_grad over_3: 0.783
    conv_dense input_grad strided: 1.23
    conv_dense nchw: 1.514
    conv_dense nhwc: 0.5824
    conv_dense over_3: 0.4402
    conv_dense patches: 0.9921
    conv_dense stem: 0.8845
    conv_dense strided: 2.603
    conv_dense weight_grad: 0.8062
    conv_dense weight_grad 3d: 0.9017
    conv_dense weight_grad half: 1.042
    conv_dense weight_grad nchw: 0.9933
    conv_dense weight_grad nhwc: 0.9539
    conv_dense weight_grad over_3: 0.9534
    conv_dense weight_grad patches: 1.009
    conv_dense weight_grad stem: 1.121
    conv_dense weight_grad strided: 1.148
    conv_depthwise 1d: 0.9679
    conv_depthwise half: 1.252
    conv_depthwise input_grad: 1.229
    conv_depthwise input_grad 1d: 0.9936
    conv_depthwise input_grad half: 0.9687
    conv_depthwise input_grad nchw: 1.161
    conv_depthwise input_grad nhwc: 0.9065
    conv_depthwise input_grad over_3: 1.16
    conv_depthwise input_grad over_5: 1.055
    conv_depthwise input_grad over_7: 1.118
    conv_depthwise input_grad strided: 0.8987
    conv_depthwise nchw: 1.42
    conv_depthwise nhwc: 0.7042
    conv_depthwise over_3: 1.064
    conv_depthwise over_5: 0.8346
    conv_depthwise over_7: 1.058
    conv_depthwise strided: 1.181
    conv_depthwise weight_grad: 1.229
    conv_depthwise weight_grad 1d: 0.9936
    conv_depthwise weight_grad half: 0.9687
    conv_depthwise weight_grad nchw: 1.161
    conv_depthwise weight_grad nhwc: 0.9065
    conv_depthwise weight_grad over_3: 1.16
    conv_depthwise weight_grad over_5: 1.055
    conv_depthwise weight_grad over_7: 1.118
    conv_depthwise weight_grad strided: 0.8987
    conv_grouped: 0.8203
    conv_grouped half: 2.279
    conv_grouped input_grad: 0.8898
    conv_grouped input_grad half: 1.16
    conv_grouped input_grad nchw: 0.9809
    conv_grouped input_grad nhwc: 0.9901
    conv_grouped input_grad strided: 1.012
    conv_grouped input_grad unblocked: 0.706
    conv_grouped nchw: 0.833
    conv_grouped nhwc: 1.118
    conv_grouped strided: 3.827
    conv_grouped unblocked: 0.4236
    conv_grouped weight_grad: 1.608
    conv_grouped weight_grad half: 1.378
    conv_grouped weight_grad nchw: 1.11
    conv_grouped weight_grad nhwc: 1.015
    conv_grouped weight_grad strided: 1.213
    conv_grouped weight_grad unblocked: 0.6788
    conv_pointwise: 2.277
    conv_pointwise 1d: 0.9149
    conv_pointwise half: 1.802
    conv_pointwise input_grad: 0.4744
    conv_pointwise input_grad 1d: 0.9894
    conv_pointwise input_grad half: 0.8767
    conv_pointwise input_grad nchw: 0.9502
    conv_pointwise input_grad nhwc: 0.8734
    conv_pointwise nchw: 1.201
    conv_pointwise nhwc: 1.12
    conv_pointwise strided: 1.451
    conv_pointwise unfolded: 1.011
    conv_pointwise weight_grad: 1.382
    conv_pointwise weight_grad 1d: 1.019
    conv_pointwise weight_grad half: 0.9682
    conv_pointwise weight_grad nchw: 0.9366
    conv_pointwise weight_grad nhwc: 1.158
    conv_pointwise weight_grad strided: 1.122
    gemm: 1.386
    gemm batched: 1.645
    gemm batched backward: 0.6212
    gemm batched backward half: 1.027
    gemm batched backward left_t: 1.011
    gemm batched backward right_t: 0.9643
    gemm batched backward unaligned: 0.9699
    gemm batched half: 1.011
    gemm batched right_t: 0.9324
    gemm batched unaligned: 0.9548
    gemm grouped: 1.019
    gemm half: 1.025
    gemm int4_weights: 1.009
    gemm left_t: 1.074
    gemm packed: 1.017
    gemm packed int4_weights: 1.006
    gemm right_t: 0.8168
    gemm single: 0.8286
    gemm single backward: 1.145
    gemm single backward half: 0.9815
    gemm single backward left_t: 1.039
    gemm single grouped: 1.013
    gemm single right_t: 0.9319
    gemm unaligned: 0.9327
    recurrent: 1.039
    recurrent gru: 1.022
    recurrent gru backward: 1.031
    recurrent half: 0.9914
    recurrent lstm: 1.017
    recurrent lstm backward: 1.013
    recurrent lstm backward half: 0.9938
    recurrent lstm half: 0.9941
  tile_weight:
    attention: 0.5886
    attention backward: 0.789
    attention backward causal: 1.01
    attention backward half: 0.9934
    attention causal: 1.033
    attention decode: 0.9867
    attention half: 0.9859
    attention masked: 1.035
    conv_dense: 1.821
    conv_dense 1d: 1.035
    conv_dense half: 0.9869
    conv_dense input_grad: 1.059
    conv_dense input_grad half: 0.9828
    conv_dense input_grad nchw: 1.023
    conv_dense input_grad nhwc: 0.9917
    conv_dense input_grad strided: 1.01
    conv_dense nchw: 1.179
    conv_dense nhwc: 1.053
    conv_dense strided: 1.051
    conv_dense weight_grad: 1.147
    conv_dense weight_grad nchw: 1.025
    conv_dense weight_grad nhwc: 1.01
    conv_depthwise: 1.29
    conv_depthwise 1d: 1.028
    conv_depthwise half: 1.026
    conv_depthwise input_grad: 0.9461
    conv_depthwise input_grad 1d: 1.005
    conv_depthwise input_grad nchw: 0.9862
    conv_depthwise input_grad over_3: 0.9863
    conv_depthwise input_grad strided: 0.9863
    conv_depthwise nchw: 1.096
    conv_depthwise weight_grad: 0.9461
    conv_depthwise weight_grad 1d: 1.005
    conv_depthwise weight_grad nchw: 0.9862
    conv_depthwise weight_grad over_3: 0.9863
    conv_depthwise weight_grad strided: 0.9863
    conv_grouped: 0.7933
    conv_grouped half: 0.8102
    conv_grouped input_grad: 1.134
    conv_grouped input_grad half: 0.9596
    conv_grouped input_grad nchw: 0.9941
    conv_grouped input_grad nhwc: 1.038
    conv_grouped input_grad strided: 0.9473
    conv_grouped input_grad unblocked: 1.032
    conv_grouped nchw: 0.7439
    conv_grouped nhwc: 1.237
    conv_grouped strided: 1.025
    conv_grouped unblocked: 0.92
    conv_grouped weight_grad: 1.062
    conv_grouped weight_grad half: 0.9499
    conv_grouped weight_grad nchw: 0.969
    conv_grouped weight_grad nhwc: 1.048
    conv_grouped weight_grad strided: 0.9554
    conv_grouped weight_grad unblocked: 1.015
    conv_pointwise: 1.18
    conv_pointwise half: 0.9113
    conv_pointwise input_grad: 1.025
    conv_pointwise input_grad half: 0.9858
    conv_pointwise input_grad nchw: 0.9926
    conv_pointwise input_grad nhwc: 1.014
    conv_pointwise nchw: 0.9743
    conv_pointwise nhwc: 1.089
    conv_pointwise strided: 1.008
    conv_pointwise weight_grad: 1.043
    conv_pointwise weight_grad half: 0.9717
    conv_pointwise weight_grad nchw: 1.012
    conv_pointwise weight_grad strided: 1.006
    gemm: 1.072
    gemm batched: 1.05
    gemm batched backward: 0.9788
    gemm batched backward left_t: 0.9855
    gemm batched backward right_t: 1.009
    gemm batched backward unaligned: 0.9946
    gemm batched right_t: 1.081
    gemm batched unaligned: 1.012
    gemm left_t: 0.9796
    gemm right_t: 1.125
    gemm single: 1.021
    gemm unaligned: 1.018
