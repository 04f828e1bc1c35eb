# Written by `make catalogue`. docs/formats.md describes it.
factors:
  cache_gain:
    '@gpu': 0.6929
  cache_share:
    '@gpu': 1.816
  call_us:
    '@gpu': 1.185
  compute_share:
    '@half-rate @gpu': 1.148
    attention @ada: 1.026
    attention @amd: 0.5939
    attention @ampere: 1.022
    attention @blackwell: 0.8928
    attention @cdna3: 0.8779
    attention @gpu: 2.094
    attention @hopper: 1.11
    attention @sm120: 1.143
    attention backward @gpu: 0.5269
    attention backward dropout @gpu: 0.8939
    attention backward half @gpu: 0.7334
    attention causal @gpu: 0.7271
    attention compiled @gpu: 1.055
    attention decode @gpu: 0.4702
    attention decode causal @gpu: 0.8557
    attention decode half @gpu: 0.8281
    attention decode narrow_cache @gpu: 0.9515
    attention dropout @gpu: 0.839
    attention half @gpu: 1.048
    attention masked @gpu: 0.9143
    attention narrow_cache @gpu: 0.9309
    attention plain @gpu: 1.165
    attention serving @ada: 0.9933
    attention serving @ampere: 1.021
    attention serving @blackwell: 0.8928
    attention serving @gpu: 1.029
    attention serving @hopper: 1.014
    attention serving @sm120: 1.094
    attention tensor @gpu: 1.033
    attention torch<2.7 @gpu: 0.9626
    best @gpu: 1.039
    conv_dense @ada: 0.9396
    conv_dense @ampere: 1.039
    conv_dense @gpu: 1.17
    conv_dense @hopper: 0.982
    conv_dense @pascal: 1.053
    conv_dense @sm120: 0.9276
    conv_dense @turing: 1.035
    conv_dense @volta: 1.042
    conv_dense backward torch<2.0 @gpu: 0.9715
    conv_dense backward torch<2.2 @gpu: 0.9715
    conv_dense backward torch<2.7 @gpu: 0.969
    conv_dense compiled @gpu: 1.038
    conv_dense half @gpu: 0.9844
    conv_dense input_grad @gpu: 1.011
    conv_dense input_grad half @gpu: 1.009
    conv_dense input_grad nchw @gpu: 1.007
    conv_dense input_grad over_3 @gpu: 0.9162
    conv_dense input_grad over_5 @gpu: 1.058
    conv_dense input_grad over_7 @gpu: 1.08
    conv_dense input_grad strided @gpu: 0.728
    conv_dense input_grad unaligned @gpu: 0.9818
    conv_dense nchw @gpu: 1.049
    conv_dense nchw full @gpu: 1.295
    conv_dense nchw full backward @gpu: 1.071
    conv_dense nchw full forward @gpu: 1.048
    conv_dense nchw full input_grad @gpu: 0.9774
    conv_dense nchw full over_3 @gpu: 0.8431
    conv_dense nchw full over_5 @gpu: 1.034
    conv_dense nchw full over_7 @gpu: 1.034
    conv_dense nchw full stem @gpu: 1.613
    conv_dense nchw full strided @gpu: 0.7714
    conv_dense nchw full unaligned @gpu: 0.8561
    conv_dense nchw full weight_grad @gpu: 1.095
    conv_dense nchw half 1d @gpu: 1.008
    conv_dense nchw half @gpu: 0.9342
    conv_dense nchw half backward @gpu: 0.9625
    conv_dense nchw half forward @gpu: 1.008
    conv_dense nchw half input_grad @gpu: 1.042
    conv_dense nchw half over_3 @gpu: 0.9814
    conv_dense nchw half patches @gpu: 1.06
    conv_dense nchw half stem @gpu: 0.3666
    conv_dense nchw half strided @gpu: 0.8731
    conv_dense nchw half unaligned @gpu: 0.9058
    conv_dense nchw half weight_grad @gpu: 0.924
    conv_dense nhwc @gpu: 1.009
    conv_dense nhwc compiled @gpu: 1.086
    conv_dense nhwc full @gpu: 1.031
    conv_dense nhwc full backward @gpu: 1.01
    conv_dense nhwc full input_grad @gpu: 1.006
    conv_dense nhwc full strided @gpu: 1.014
    conv_dense nhwc half @gpu: 1.005
    conv_dense nhwc half input_grad @gpu: 0.983
    conv_dense nhwc half over_3 @gpu: 1.181
    conv_dense nhwc half over_5 @gpu: 1.149
    conv_dense nhwc half patches @gpu: 0.6326
    conv_dense nhwc half stem @gpu: 0.7596
    conv_dense nhwc half strided @gpu: 1.221
    conv_dense nhwc half unaligned @gpu: 0.6806
    conv_dense nhwc half weight_grad @gpu: 1.019
    conv_dense nhwc torch<2.0 @gpu: 0.9827
    conv_dense nhwc torch<2.2 @gpu: 0.9827
    conv_dense nhwc torch<2.7 @gpu: 1.017
    conv_dense over_3 @gpu: 0.9874
    conv_dense over_5 @gpu: 1.104
    conv_dense over_7 @gpu: 1.023
    conv_dense patches @gpu: 0.7991
    conv_dense plain @gpu: 1.069
    conv_dense stem @gpu: 0.6376
    conv_dense strided @gpu: 0.9029
    conv_dense tensor @gpu: 0.9734
    conv_dense torch<2.7 @gpu: 1.018
    conv_dense unaligned @gpu: 0.6981
    conv_dense weight_grad @gpu: 1.057
    conv_dense weight_grad half @gpu: 0.9768
    conv_dense weight_grad nhwc @gpu: 1.009
    conv_dense weight_grad over_3 @gpu: 1.082
    conv_dense weight_grad over_5 @gpu: 0.8383
    conv_dense weight_grad over_7 @gpu: 0.8584
    conv_dense weight_grad patches @gpu: 1.079
    conv_dense weight_grad stem @gpu: 0.7505
    conv_dense weight_grad strided @gpu: 0.7343
    conv_dense weight_grad unaligned @gpu: 0.9809
    conv_depthwise @amd: 1.213
    conv_depthwise @ampere: 1.073
    conv_depthwise @cdna3: 1.049
    conv_depthwise @gpu: 0.7794
    conv_depthwise @hopper: 0.8986
    conv_depthwise @sm120: 0.9708
    conv_depthwise backward torch<2.0 @gpu: 1.006
    conv_depthwise backward torch<2.2 @gpu: 1.006
    conv_depthwise backward torch<2.7 @gpu: 0.9709
    conv_depthwise compiled @gpu: 0.9855
    conv_depthwise half @gpu: 1.063
    conv_depthwise input_grad @gpu: 0.6911
    conv_depthwise input_grad half @gpu: 0.952
    conv_depthwise input_grad nchw @gpu: 0.9793
    conv_depthwise input_grad nhwc @gpu: 0.931
    conv_depthwise input_grad over_3 @gpu: 0.9725
    conv_depthwise input_grad over_5 @gpu: 0.9829
    conv_depthwise input_grad strided @gpu: 0.9825
    conv_depthwise nchw @gpu: 0.9654
    conv_depthwise nchw half @gpu: 0.8687
    conv_depthwise nchw half backward @gpu: 0.8987
    conv_depthwise nchw half forward @gpu: 1.045
    conv_depthwise nchw half input_grad @gpu: 0.948
    conv_depthwise nchw half over_3 @gpu: 0.9727
    conv_depthwise nchw half over_5 @gpu: 0.6546
    conv_depthwise nchw half strided @gpu: 0.9881
    conv_depthwise nchw half weight_grad @gpu: 0.948
    conv_depthwise nhwc @gpu: 0.9469
    conv_depthwise nhwc compiled @gpu: 0.9603
    conv_depthwise nhwc full @gpu: 0.5471
    conv_depthwise nhwc full backward @gpu: 0.8017
    conv_depthwise nhwc full forward @gpu: 0.9541
    conv_depthwise nhwc full input_grad @gpu: 0.8953
    conv_depthwise nhwc full over_3 @gpu: 0.7649
    conv_depthwise nhwc full over_5 @gpu: 0.7649
    conv_depthwise nhwc full weight_grad @gpu: 0.8954
    conv_depthwise nhwc half @gpu: 1.47
    conv_depthwise nhwc half backward @gpu: 0.865
    conv_depthwise nhwc half forward @gpu: 1.372
    conv_depthwise nhwc half input_grad @gpu: 0.93
    conv_depthwise nhwc half over_3 @gpu: 1.085
    conv_depthwise nhwc half over_5 @gpu: 1.787
    conv_depthwise nhwc half over_7 @gpu: 0.8493
    conv_depthwise nhwc half strided @gpu: 0.9528
    conv_depthwise nhwc half weight_grad @gpu: 0.9301
    conv_depthwise nhwc torch<2.0 @gpu: 1.057
    conv_depthwise nhwc torch<2.2 @gpu: 1.057
    conv_depthwise nhwc torch<2.7 @gpu: 0.976
    conv_depthwise over_3 @gpu: 0.8867
    conv_depthwise over_5 @gpu: 0.9392
    conv_depthwise over_7 @gpu: 0.9122
    conv_depthwise strided @gpu: 0.9666
    conv_depthwise torch<2.0 @gpu: 1.009
    conv_depthwise torch<2.2 @gpu: 1.009
    conv_depthwise torch<2.7 @gpu: 1.019
    conv_depthwise weight_grad @gpu: 0.6911
    conv_depthwise weight_grad half @gpu: 0.952
    conv_depthwise weight_grad nchw @gpu: 0.9794
    conv_depthwise weight_grad nhwc @gpu: 0.931
    conv_depthwise weight_grad over_3 @gpu: 0.9725
    conv_depthwise weight_grad over_5 @gpu: 0.9829
    conv_depthwise weight_grad strided @gpu: 0.9825
    conv_grouped @ada: 1.027
    conv_grouped @amd: 1.012
    conv_grouped @ampere: 1.024
    conv_grouped @gpu: 1.011
    conv_grouped @hopper: 0.976
    conv_grouped @sm120: 0.972
    conv_grouped backward torch<2.0 @gpu: 0.9738
    conv_grouped backward torch<2.2 @gpu: 0.9738
    conv_grouped backward torch<2.7 @gpu: 0.9617
    conv_grouped compiled @gpu: 1.037
    conv_grouped input_grad @gpu: 0.6393
    conv_grouped input_grad half @gpu: 0.8942
    conv_grouped input_grad nhwc @gpu: 0.8973
    conv_grouped input_grad strided @gpu: 0.9366
    conv_grouped input_grad unaligned @gpu: 1.024
    conv_grouped input_grad unblocked @gpu: 1.068
    conv_grouped nchw @gpu: 1.064
    conv_grouped nchw half @gpu: 1.282
    conv_grouped nchw half backward @gpu: 0.9775
    conv_grouped nchw half forward @gpu: 1.143
    conv_grouped nchw half input_grad @gpu: 0.9911
    conv_grouped nchw half strided @gpu: 1.023
    conv_grouped nchw half unaligned @gpu: 0.8358
    conv_grouped nchw half unblocked @gpu: 0.9519
    conv_grouped nchw half weight_grad @gpu: 0.9863
    conv_grouped nhwc @gpu: 0.9434
    conv_grouped nhwc compiled @gpu: 0.9069
    conv_grouped nhwc half @gpu: 0.7922
    conv_grouped nhwc half backward @gpu: 0.5477
    conv_grouped nhwc half forward @gpu: 1.646
    conv_grouped nhwc half input_grad @gpu: 0.7578
    conv_grouped nhwc half strided @gpu: 0.7676
    conv_grouped nhwc half unaligned @gpu: 1.086
    conv_grouped nhwc half unblocked @gpu: 1.083
    conv_grouped nhwc half weight_grad @gpu: 0.7228
    conv_grouped nhwc torch<2.0 @gpu: 0.8526
    conv_grouped nhwc torch<2.2 @gpu: 0.8526
    conv_grouped nhwc torch<2.7 @gpu: 1.073
    conv_grouped strided @gpu: 0.8728
    conv_grouped torch<2.0 @gpu: 0.9626
    conv_grouped torch<2.2 @gpu: 0.9626
    conv_grouped torch<2.7 @gpu: 0.992
    conv_grouped unaligned @gpu: 0.947
    conv_grouped unblocked @gpu: 1.017
    conv_grouped weight_grad @gpu: 0.5893
    conv_grouped weight_grad half @gpu: 0.8761
    conv_grouped weight_grad nchw @gpu: 0.9946
    conv_grouped weight_grad nhwc @gpu: 0.8809
    conv_grouped weight_grad strided @gpu: 0.9197
    conv_grouped weight_grad unaligned @gpu: 1.028
    conv_grouped weight_grad unblocked @gpu: 1.085
    conv_pointwise @ada: 0.9697
    conv_pointwise @amd: 0.9545
    conv_pointwise @ampere: 1.039
    conv_pointwise @cdna3: 0.9884
    conv_pointwise @gpu: 0.9548
    conv_pointwise @hopper: 0.9536
    conv_pointwise @sm120: 0.9515
    conv_pointwise @turing: 1.077
    conv_pointwise @volta: 1.025
    conv_pointwise backward torch<2.7 @gpu: 0.9774
    conv_pointwise compiled @gpu: 1.059
    conv_pointwise half @gpu: 1.014
    conv_pointwise input_grad @gpu: 1.03
    conv_pointwise input_grad half @gpu: 0.9718
    conv_pointwise input_grad strided @gpu: 0.5866
    conv_pointwise input_grad unaligned @gpu: 0.9845
    conv_pointwise nchw @gpu: 0.9752
    conv_pointwise nchw full @gpu: 0.8858
    conv_pointwise nchw full backward @gpu: 0.9116
    conv_pointwise nchw full forward @gpu: 1.039
    conv_pointwise nchw full input_grad @gpu: 1.096
    conv_pointwise nchw full strided @gpu: 0.894
    conv_pointwise nchw full weight_grad @gpu: 0.8315
    conv_pointwise nchw half @gpu: 1.021
    conv_pointwise nchw half backward @gpu: 0.9798
    conv_pointwise nchw half forward @gpu: 1.03
    conv_pointwise nchw half input_grad @gpu: 0.9229
    conv_pointwise nchw half strided @gpu: 1.028
    conv_pointwise nchw half unaligned @gpu: 0.9095
    conv_pointwise nchw half weight_grad @gpu: 1.062
    conv_pointwise nhwc @gpu: 1.008
    conv_pointwise nhwc compiled @gpu: 0.9753
    conv_pointwise nhwc half @gpu: 1.034
    conv_pointwise nhwc half backward @gpu: 0.973
    conv_pointwise nhwc half forward @gpu: 1.043
    conv_pointwise nhwc half input_grad @gpu: 1.007
    conv_pointwise nhwc half unaligned @gpu: 1.028
    conv_pointwise nhwc half weight_grad @gpu: 0.9661
    conv_pointwise nhwc torch<2.0 @gpu: 1.029
    conv_pointwise nhwc torch<2.2 @gpu: 1.029
    conv_pointwise nhwc torch<2.7 @gpu: 1.018
    conv_pointwise plain @gpu: 1.041
    conv_pointwise strided @gpu: 0.9541
    conv_pointwise tensor @gpu: 0.9492
    conv_pointwise torch<2.0 @gpu: 1.108
    conv_pointwise torch<2.2 @gpu: 1.108
    conv_pointwise torch<2.7 @gpu: 1.058
    conv_pointwise unaligned @gpu: 0.9629
    conv_pointwise weight_grad @gpu: 0.7799
    conv_pointwise weight_grad half @gpu: 1.01
    conv_pointwise weight_grad nchw @gpu: 0.9525
    conv_pointwise weight_grad nhwc @gpu: 0.9866
    conv_pointwise weight_grad strided @gpu: 1.107
    conv_pointwise weight_grad unaligned @gpu: 0.9774
    elementwise @ada: 1.015
    elementwise @amd: 0.7638
    elementwise @ampere: 0.9948
    elementwise @blackwell: 1.091
    elementwise @cdna2: 1.08
    elementwise @cdna3: 0.8628
    elementwise @gpu: 0.3605
    elementwise @hopper: 0.924
    elementwise @sm120: 0.9933
    elementwise arithmetic @gpu: 0.8438
    elementwise arithmetic broadcast @gpu: 0.8378
    elementwise arithmetic half @gpu: 1.091
    elementwise arithmetic mixed @gpu: 0.9907
    elementwise arithmetic transposed @gpu: 0.9575
    elementwise broadcast @gpu: 0.7547
    elementwise cast @gpu: 0.7182
    elementwise cast half @gpu: 0.9554
    elementwise copy @gpu: 0.9831
    elementwise divide @gpu: 0.9125
    elementwise divide broadcast @gpu: 0.9926
    elementwise divide half @gpu: 0.9896
    elementwise dropout @gpu: 0.9767
    elementwise dropout half @gpu: 0.9896
    elementwise exp @gpu: 0.8912
    elementwise fill @gpu: 0.8806
    elementwise gated @gpu: 0.467
    elementwise gated half @gpu: 0.8266
    elementwise gelu @gpu: 1.044
    elementwise gelu half @gpu: 0.8162
    elementwise gelu transposed @gpu: 0.9859
    elementwise gelu_tanh @gpu: 1.014
    elementwise half @gpu: 0.6854
    elementwise in_place @gpu: 1.012
    elementwise mixed @gpu: 0.9841
    elementwise piecewise @gpu: 1.022
    elementwise piecewise half @gpu: 1.005
    elementwise piecewise in_place @gpu: 1.007
    elementwise quantise @gpu: 1.547
    elementwise quantise half @gpu: 1.115
    elementwise select @gpu: 0.9054
    elementwise select broadcast @gpu: 0.9912
    elementwise select half @gpu: 0.9923
    elementwise serving @gpu: 1.155
    elementwise tanh @gpu: 1.228
    elementwise torch<2.0 @gpu: 1.01
    elementwise torch<2.2 @gpu: 1.008
    elementwise torch<2.7 @gpu: 0.8969
    elementwise transposed @gpu: 0.9199
    fused @ada: 0.9875
    fused @gpu: 0.7034
    fused @sm120: 0.9937
    fused compiled @gpu: 0.9799
    fused half @gpu: 0.9592
    fused pointwise @gpu: 1.089
    fused pointwise half @gpu: 1.025
    fused reducing @gpu: 0.6461
    fused reducing half @gpu: 0.9479
    fused torch<2.7 @gpu: 0.9921
    gather @gpu: 0.9733
    gather elements @gpu: 0.9751
    gather elements backward @gpu: 0.9948
    gather half @gpu: 0.9925
    gemm @amd: 0.9099
    gemm @blackwell: 1.109
    gemm @cdna1: 1.037
    gemm @cdna2: 1.047
    gemm @cdna3: 0.9118
    gemm @cdna4: 0.9858
    gemm @gpu: 1.022
    gemm @hopper: 1.021
    gemm @pascal: 0.8968
    gemm @sm120: 1.015
    gemm @turing: 0.9387
    gemm @volta: 1.066
    gemm batched @gpu: 0.9755
    gemm batched backward @gpu: 0.4692
    gemm batched backward half @gpu: 0.9575
    gemm batched backward unaligned @gpu: 0.9889
    gemm batched half @gpu: 0.9857
    gemm batched unaligned @gpu: 1.083
    gemm compiled @gpu: 1.005
    gemm half @gpu: 1.011
    gemm plain @gpu: 0.9665
    gemm serving @gpu: 0.9725
    gemm single @gpu: 1.047
    gemm single backward @gpu: 1.058
    gemm single backward half @gpu: 0.7843
    gemm single backward unaligned @gpu: 1.059
    gemm single half @gpu: 1.022
    gemm single unaligned @gpu: 0.9465
    gemm tensor @gpu: 1.04
    gemm torch<2.0 @gpu: 0.9818
    gemm torch<2.7 @gpu: 1.046
    gemm unaligned @gpu: 1.037
    matrix fp16 @gpu: 1.047
    matrix fp32 @gpu: 1.019
    matrix fp8 @gpu: 0.9667
    matrix tf32 @gpu: 0.9927
    normalisation @ada: 1.051
    normalisation @amd: 0.8866
    normalisation @ampere: 0.9626
    normalisation @blackwell: 0.926
    normalisation @cdna1: 1.031
    normalisation @cdna2: 1.023
    normalisation @cdna3: 0.9193
    normalisation @gpu: 0.6813
    normalisation @hopper: 1.099
    normalisation @pascal: 1.011
    normalisation @sm120: 0.9671
    normalisation batch_norm @gpu: 0.6853
    normalisation batch_norm backward @gpu: 0.3004
    normalisation batch_norm backward half @gpu: 0.8457
    normalisation batch_norm backward nchw @gpu: 0.7353
    normalisation batch_norm backward nhwc @gpu: 1.007
    normalisation batch_norm half @gpu: 1.037
    normalisation batch_norm nchw @gpu: 0.8902
    normalisation batch_norm nhwc @gpu: 1.022
    normalisation batch_norm statistics @gpu: 0.9945
    normalisation half @gpu: 0.9038
    normalisation layer_norm @gpu: 1.538
    normalisation layer_norm backward @gpu: 0.3962
    normalisation log @gpu: 0.9648
    normalisation nchw @gpu: 0.8458
    normalisation nhwc @gpu: 1.032
    normalisation rms_norm @gpu: 0.6394
    normalisation rms_norm half @gpu: 0.8942
    normalisation serving @gpu: 0.8513
    normalisation softmax @gpu: 1.011
    normalisation softmax backward half @gpu: 0.9933
    normalisation softmax backward log @gpu: 0.9862
    normalisation softmax log @gpu: 0.9755
    normalisation statistics @gpu: 0.9921
    normalisation torch<2.0 @gpu: 1.07
    normalisation torch<2.2 @gpu: 1.068
    normalisation torch<2.7 @gpu: 1.076
    plain @amd: 0.9193
    plain @ampere: 1.043
    plain @cdna1: 1.016
    plain @cdna2: 1.039
    plain @cdna3: 0.9274
    plain @hopper: 1.026
    plain @pascal: 0.9751
    plain @turing: 0.9647
    plain @volta: 1.038
    pooling @gpu: 0.7548
    pooling avg_pool @gpu: 0.679
    pooling avg_pool backward @gpu: 0.6194
    pooling avg_pool backward half @gpu: 0.9558
    pooling avg_pool backward nchw @gpu: 0.8928
    pooling avg_pool backward nhwc @gpu: 0.9936
    pooling avg_pool half @gpu: 0.9423
    pooling avg_pool nchw @gpu: 0.9786
    pooling avg_pool nhwc @gpu: 0.9276
    pooling half @gpu: 0.9566
    pooling max_pool @gpu: 1.112
    pooling max_pool backward @gpu: 1.013
    pooling max_pool backward half @gpu: 1.006
    pooling max_pool half @gpu: 1.029
    pooling max_pool nchw @gpu: 1.019
    pooling max_pool nhwc @gpu: 1.008
    pooling nhwc @gpu: 0.9075
    reduction @gpu: 0.8165
    reduction extreme @gpu: 1.011
    reduction half @gpu: 0.9294
    reduction outer @gpu: 0.9429
    reduction sum @gpu: 0.8135
    reduction sum backward @gpu: 0.8131
    reduction sum backward half @gpu: 0.9476
    reduction sum backward outer @gpu: 0.9563
    reduction sum half @gpu: 0.9479
    reduction sum outer @gpu: 0.9561
    reduction variance @gpu: 0.9948
    strided_copy @gpu: 0.9651
    strided_copy half @gpu: 0.9864
    strided_copy transposed @gpu: 0.9708
    strided_copy transposed half @gpu: 0.9918
    tensor @ada: 0.9798
    tensor @amd: 0.8151
    tensor @ampere: 1.012
    tensor @blackwell: 0.9948
    tensor @cdna2: 0.9827
    tensor @cdna3: 0.9731
    tensor @cdna4: 0.9937
    tensor @half-rate @gpu: 1.08
    tensor @hopper: 0.9901
    tensor @turing: 1.058
    tensor @volta: 1.021
    vector @ada: 1.042
    vector @amd: 0.6331
    vector @ampere: 0.9584
    vector @blackwell: 1.007
    vector @cdna1: 1.034
    vector @cdna2: 1.106
    vector @cdna3: 0.7796
    vector @hopper: 1.01
    vector @pascal: 1.011
    vector @sm120: 0.9581
    vector @volta: 0.9947
  corner:
    '@gpu': 0.9949
    attention @gpu: 0.4819
    conv_dense @gpu: 0.6921
    conv_depthwise @gpu: 1.167
    conv_grouped @gpu: 1.117
    conv_pointwise @gpu: 1.374
    gemm @gpu: 1.144
    vector @gpu: 1.458
  dispatch_us:
    '@gpu': 1.598
    attention @gpu: 1.032
    backward @gpu: 1.091
    compiled @gpu: 0.9911
    conv_dense @gpu: 1.018
    conv_depthwise @gpu: 0.9699
    conv_grouped @gpu: 0.9711
    conv_pointwise @gpu: 0.9258
    elementwise @gpu: 1.088
    fused @gpu: 0.9875
    gather @gpu: 1.007
    gemm @gpu: 1.189
    normalisation @gpu: 1.038
    optimizer @gpu: 1.007
    reduction @gpu: 1.015
    strided_copy @gpu: 1.043
    torch<2.0 @gpu: 1.077
    torch<2.2 @gpu: 1.127
    torch<2.7 @gpu: 1.068
  kernel_floor_us:
    '@ada': 1.051
    '@amd': 0.9474
    '@ampere': 1.09
    '@blackwell': 0.8982
    '@cdna1': 1.012
    '@cdna2': 0.9642
    '@cdna3': 1.054
    '@cdna4': 0.9593
    '@gpu': 1.704
    '@hopper': 0.9585
    '@pascal': 1.099
    '@sm120': 0.922
    '@turing': 1.061
    '@volta': 1.03
    attention @gpu: 1.097
    attention decode @gpu: 0.9353
    attention serving @gpu: 1.304
    conv_dense @gpu: 1.592
    conv_dense input_grad @gpu: 1.212
    conv_dense weight_grad @gpu: 1.26
    conv_depthwise @gpu: 0.9862
    conv_grouped @gpu: 0.9868
    conv_pointwise @gpu: 0.6991
    conv_pointwise input_grad @gpu: 1.315
    conv_pointwise weight_grad @gpu: 1.762
    elementwise @gpu: 0.5778
    elementwise arithmetic @gpu: 0.6063
    elementwise cast @gpu: 1.027
    elementwise gated @gpu: 1.251
    elementwise gelu @gpu: 1.273
    elementwise quantise @gpu: 1.377
    elementwise serving @gpu: 0.7114
    elementwise tanh @gpu: 0.4189
    fused @gpu: 0.9305
    fused pointwise @gpu: 0.9273
    gemm @gpu: 1.343
    gemm batched @gpu: 0.7526
    gemm batched backward @gpu: 1.011
    gemm serving @gpu: 0.3499
    gemm single @gpu: 1.784
    gemm single backward @gpu: 1.178
    normalisation @gpu: 1.487
    normalisation batch_norm @gpu: 0.9905
    normalisation layer_norm @gpu: 2.021
    normalisation layer_norm backward @gpu: 1.024
    normalisation rms_norm @gpu: 0.7288
    normalisation serving @gpu: 0.4153
    normalisation softmax @gpu: 1.016
    optimizer @gpu: 1.006
    reduction @gpu: 1.032
    reduction sum @gpu: 1.032
    reduction sum backward @gpu: 1.031
    strided_copy @gpu: 1.015
    strided_copy cat @gpu: 1.008
  layout_passes:
    '@ada': 1.018
    '@ampere': 0.9705
    '@hopper': 1.061
    '@pascal': 1.005
    '@sm120': 1.023
    '@turing': 0.9275
    '@volta': 0.8506
    conv_dense @gpu: 0.6709
    conv_dense input_grad @gpu: 0.8358
    conv_dense weight_grad @gpu: 1.074
    conv_grouped @gpu: 1.007
    conv_grouped input_grad @gpu: 1.019
    conv_grouped weight_grad @gpu: 1.019
    conv_pointwise @gpu: 0.3515
    conv_pointwise input_grad @gpu: 1.118
    conv_pointwise weight_grad @gpu: 1.124
    plain @gpu: 1.486
    tf32 @gpu: 1.172
  memory_share:
    '@ada': 0.994
    '@amd': 0.9366
    '@ampere': 0.9931
    '@cdna3': 0.9822
    '@cdna4': 1.01
    '@gpu': 0.9379
    '@half-rate @gpu': 1.132
    '@pascal': 0.9705
    '@sm120': 1.017
    '@volta': 1.028
    attention @ada: 0.9921
    attention @ampere: 0.9809
    attention @blackwell: 1.014
    attention @gpu: 0.8983
    attention causal @gpu: 0.913
    attention compiled @gpu: 1.014
    attention decode @gpu: 1.65
    attention decode causal @gpu: 1.133
    attention decode half @gpu: 1.133
    attention decode narrow_cache @gpu: 1.085
    attention half @gpu: 0.9599
    attention masked @gpu: 0.9639
    attention narrow_cache @gpu: 1.124
    attention plain @gpu: 1.01
    attention serving @ada: 0.979
    attention serving @ampere: 0.9801
    attention serving @blackwell: 1.014
    attention serving @gpu: 0.7686
    attention tensor @gpu: 0.8373
    attention torch<2.7 @gpu: 1.008
    conv_dense @gpu: 0.896
    conv_dense @pascal: 0.9777
    conv_dense @turing: 0.9877
    conv_dense @volta: 1.031
    conv_dense half @gpu: 1.06
    conv_dense input_grad @gpu: 1.009
    conv_dense input_grad half @gpu: 1.013
    conv_dense nchw @gpu: 0.95
    conv_dense nhwc @gpu: 1.012
    conv_dense over_3 @gpu: 1.009
    conv_dense over_5 @gpu: 1.007
    conv_dense plain @gpu: 0.6631
    conv_dense stem @gpu: 1.046
    conv_dense strided @gpu: 1.081
    conv_dense tensor @gpu: 1.27
    conv_dense unaligned @gpu: 0.9761
    conv_dense weight_grad @gpu: 0.6075
    conv_dense weight_grad half @gpu: 0.9941
    conv_dense weight_grad nchw @gpu: 0.8831
    conv_dense weight_grad stem @gpu: 0.9548
    conv_dense weight_grad strided @gpu: 0.9723
    conv_depthwise @ada: 0.9871
    conv_depthwise @gpu: 0.9188
    conv_depthwise compiled @gpu: 0.9835
    conv_depthwise half @gpu: 0.97
    conv_depthwise input_grad @gpu: 0.991
    conv_depthwise nchw @gpu: 1.035
    conv_depthwise nhwc @gpu: 0.9376
    conv_depthwise over_3 @gpu: 0.9938
    conv_depthwise over_5 @gpu: 1.04
    conv_depthwise strided @gpu: 0.8904
    conv_depthwise weight_grad @gpu: 0.991
    conv_grouped @gpu: 1.049
    conv_grouped compiled @gpu: 1.006
    conv_grouped half @gpu: 1.017
    conv_grouped nhwc @gpu: 1.021
    conv_grouped strided @gpu: 1.012
    conv_grouped tensor @gpu: 1.077
    conv_pointwise @ada: 0.974
    conv_pointwise @ampere: 1.009
    conv_pointwise @gpu: 1.108
    conv_pointwise @hopper: 0.9935
    conv_pointwise @turing: 1.006
    conv_pointwise @volta: 1.029
    conv_pointwise compiled @gpu: 0.9841
    conv_pointwise half @gpu: 1.039
    conv_pointwise input_grad strided @gpu: 0.9825
    conv_pointwise nchw @gpu: 1.197
    conv_pointwise nhwc @gpu: 0.8666
    conv_pointwise plain @gpu: 1.022
    conv_pointwise strided @gpu: 1.171
    conv_pointwise tensor @gpu: 1.149
    conv_pointwise torch<2.7 @gpu: 0.9852
    conv_pointwise unaligned @gpu: 0.9709
    conv_pointwise weight_grad @gpu: 0.8478
    conv_pointwise weight_grad half @gpu: 0.9717
    conv_pointwise weight_grad nchw @gpu: 0.9606
    conv_pointwise weight_grad strided @gpu: 1.029
    elementwise @amd: 1.018
    elementwise @ampere: 1.021
    elementwise @blackwell: 1.012
    elementwise @cdna2: 1.015
    elementwise @cdna3: 0.9872
    elementwise @gpu: 1.055
    elementwise @hopper: 1.01
    elementwise @pascal: 0.985
    elementwise @sm120: 1.008
    elementwise @turing: 0.9836
    elementwise @volta: 1.011
    elementwise arithmetic @gpu: 1.016
    elementwise arithmetic broadcast @gpu: 0.9928
    elementwise arithmetic mixed @gpu: 1.009
    elementwise broadcast @gpu: 0.9831
    elementwise cast @gpu: 1.038
    elementwise divide @gpu: 0.9865
    elementwise dropout @gpu: 0.9926
    elementwise gated @gpu: 0.9523
    elementwise gated half @gpu: 0.9879
    elementwise gelu @gpu: 1.038
    elementwise gelu half @gpu: 1.007
    elementwise gelu_tanh @gpu: 1.016
    elementwise half @gpu: 0.9835
    elementwise in_place @gpu: 0.9936
    elementwise mixed @gpu: 1.01
    elementwise serving @gpu: 0.9778
    elementwise sigmoid @gpu: 0.9829
    elementwise tanh @gpu: 1.023
    elementwise torch<2.0 @gpu: 0.9513
    elementwise torch<2.2 @gpu: 0.9491
    elementwise torch<2.7 @gpu: 0.9596
    elementwise transposed @gpu: 0.993
    fused @ada: 1.01
    fused @gpu: 1.015
    fused compiled @gpu: 1.015
    fused pointwise @gpu: 1.028
    fused reducing @gpu: 0.9876
    fused reducing half @gpu: 0.9932
    fused torch<2.7 @gpu: 1.023
    gemm @amd: 0.933
    gemm @ampere: 0.99
    gemm @blackwell: 0.9822
    gemm @cdna1: 0.9801
    gemm @cdna2: 0.9914
    gemm @cdna4: 1.015
    gemm @gpu: 0.9513
    gemm @hopper: 1.008
    gemm @pascal: 1.016
    gemm @sm120: 1.028
    gemm @turing: 1.019
    gemm @volta: 0.9749
    gemm batched @gpu: 0.7982
    gemm batched backward @gpu: 0.7897
    gemm batched backward half @gpu: 0.9402
    gemm batched half @gpu: 0.9665
    gemm batched unaligned @gpu: 1.083
    gemm compiled @gpu: 1.036
    gemm half @gpu: 0.9753
    gemm plain @gpu: 1.026
    gemm serving @gpu: 0.9031
    gemm single @gpu: 1.192
    gemm single half @gpu: 1.017
    gemm single unaligned @gpu: 0.8823
    gemm tensor @gpu: 0.9015
    gemm torch<2.0 @gpu: 0.974
    gemm torch<2.2 @gpu: 0.9702
    gemm unaligned @gpu: 0.9365
    normalisation @ada: 1.038
    normalisation @amd: 0.9798
    normalisation @ampere: 0.9786
    normalisation @cdna1: 1.011
    normalisation @cdna2: 0.9845
    normalisation @gpu: 0.9507
    normalisation @hopper: 0.9852
    normalisation @pascal: 0.9761
    normalisation @turing: 0.995
    normalisation batch_norm @gpu: 0.9841
    normalisation batch_norm half @gpu: 0.9907
    normalisation batch_norm nhwc @gpu: 0.9926
    normalisation group_norm backward @gpu: 0.9949
    normalisation layer_norm @gpu: 0.8995
    normalisation nhwc @gpu: 0.9893
    normalisation rms_norm @gpu: 1.07
    normalisation rms_norm half @gpu: 1.017
    normalisation serving @gpu: 1.524
    normalisation softmax backward @gpu: 0.9875
    normalisation torch<2.2 @gpu: 0.9928
    normalisation torch<2.7 @gpu: 0.9914
    pooling @gpu: 0.9941
    pooling max_pool @gpu: 0.9948
    reduction @gpu: 0.994
    reduction sum @gpu: 0.9932
    strided_copy @amd: 0.9882
    strided_copy @cdna3: 0.994
    strided_copy @gpu: 0.9911
    strided_copy @hopper: 1.007
    strided_copy @sm120: 0.989
    strided_copy cat @gpu: 0.9791
    strided_copy cat half @gpu: 0.9946
    strided_copy cat scattered @gpu: 0.9939
    strided_copy half @gpu: 0.9913
    strided_copy roll @gpu: 0.9937
    strided_copy runs @gpu: 1.017
    strided_copy scattered @gpu: 0.9913
    strided_copy torch<2.7 @gpu: 1.005
    vector @ada: 1.04
    vector @amd: 0.9704
    vector @blackwell: 1.012
    vector @cdna1: 1.015
    vector @cdna3: 0.9768
    vector @hopper: 1.005
    vector @pascal: 0.9611
    vector @sm120: 0.9925
    vector @turing: 0.9803
    vector @volta: 1.01
  ramp_k:
    attention @gpu: 0.8887
    attention backward @gpu: 3.944
    attention decode @gpu: 0.3866
    attention plain @gpu: 0.9356
    attention tensor @gpu: 1.053
    conv_dense @gpu: 0.5867
    conv_dense input_grad @gpu: 0.7303
    conv_dense tensor @gpu: 0.9304
    conv_dense weight_grad @gpu: 1.193
    conv_depthwise @gpu: 1.043
    conv_depthwise input_grad @gpu: 1.228
    conv_depthwise weight_grad @gpu: 1.228
    conv_grouped @gpu: 0.7219
    conv_grouped input_grad @gpu: 1.095
    conv_grouped tensor @gpu: 0.9593
    conv_pointwise @gpu: 0.3227
    conv_pointwise input_grad @gpu: 0.9236
    conv_pointwise plain @gpu: 0.9762
    conv_pointwise tensor @gpu: 0.8867
    conv_pointwise weight_grad @gpu: 1.164
    fused @gpu: 1.139
    fused reducing @gpu: 1.139
    gemm @gpu: 0.9638
    gemm batched @gpu: 0.5247
    gemm batched backward @gpu: 1.009
    gemm plain @gpu: 0.9695
    gemm single @gpu: 1.837
    gemm single backward @gpu: 1.175
    gemm tensor @gpu: 1.027
    normalisation @gpu: 1.88
    normalisation batch_norm @gpu: 1.046
    normalisation batch_norm backward @gpu: 1.101
    normalisation layer_norm @gpu: 1.627
    normalisation layer_norm backward @gpu: 4.411
    normalisation rms_norm @gpu: 1.01
    normalisation softmax @gpu: 1.093
    normalisation softmax backward @gpu: 0.9933
    reduction @gpu: 0.9734
    reduction extreme @gpu: 0.9762
    reduction sum backward @gpu: 0.9933
    tensor @half-rate @gpu: 0.4683
  ramp_m:
    attention @gpu: 1.143
    conv_dense @gpu: 1.039
    conv_depthwise @gpu: 1.203
    conv_pointwise @gpu: 1.024
  ramp_n:
    attention @gpu: 28.03
    conv_dense @gpu: 0.5584
    conv_depthwise @gpu: 0.9909
    conv_grouped @gpu: 0.9003
    conv_pointwise @gpu: 1.02
    gemm @gpu: 0.9079
  tflops_per_watt:
    '@gpu': 1.227
    attention @gpu: 1.056
    best @gpu: 1.352
    bf16 @gpu: 1.165
    burst @gpu: 0.8409
    conv_dense @gpu: 1.018
    conv_grouped @gpu: 0.9946
    conv_pointwise @gpu: 0.9718
    fp16 @gpu: 1.03
    fp32 @gpu: 1.007
    fp8 @gpu: 0.8785
    gemm @gpu: 1.011
    plain @amd: 1.259
    plain @ampere: 0.9644
    plain @cdna1: 1.051
    plain @cdna2: 1.031
    plain @cdna3: 0.9774
    plain @gpu: 1.03
    plain @hopper: 0.9782
    plain @turing: 0.977
    plain @volta: 1.027
    tensor @ada: 0.9861
    tensor @amd: 0.9659
    tensor @ampere: 1.017
    tensor @blackwell: 1.046
    tensor @cdna3: 0.9875
    tensor @gaudi: 0.9743
    tensor @gpu: 1.186
    tensor @sm120: 0.9715
    tensor @systolic: 0.9935
    tensor @turing: 1.025
    tf32 @gpu: 0.9916
  tile_weight:
    attention @gpu: 1.137
    attention plain @gpu: 1.009
    attention tensor @gpu: 1.042
    conv_dense @gpu: 1.079
    conv_dense plain @gpu: 0.7114
    conv_dense tensor @gpu: 1.448
    conv_grouped @gpu: 0.8871
    conv_grouped tensor @gpu: 0.9543
    conv_pointwise @gpu: 0.9484
    conv_pointwise plain @gpu: 1.072
    conv_pointwise tensor @gpu: 0.9139
    gemm @gpu: 1.127
    gemm plain @gpu: 1.089
    gemm tensor @gpu: 0.9626
exponents:
  compute_share:
    '@gpu':
      power_headroom: 0.0373
    attention tensor @gpu:
      flops_per_byte: -0.0298
    conv_dense tensor @gpu:
      flops_per_byte: 0.0509
    conv_grouped tensor @gpu:
      flops_per_byte: -0.0431
    conv_pointwise tensor @gpu:
      flops_per_byte: -0.118
    gemm tensor @gpu:
      flops_per_byte: 0.00691
    plain @gpu:
      fp32_issue_share: -0.227
      power_headroom: 0.0315
    tensor @gpu:
      power_headroom: -0.0411
    vector @gpu:
      power_headroom: 0.0351
  layout_passes:
    conv @gpu:
      bytes_per_cycle: 0.121
      cache_size: 0.128
  memory_share:
    '@gpu':
      power_headroom: 0.0709
    conv_depthwise @gpu:
      cache_size: -0.00877
    matrix @gpu:
      bytes_per_cycle: 0.01
      cache_size: -0.0367
    normalisation @gpu:
      cache_size: 0.079
    strided_copy @gpu:
      cache_size: -0.0209
    vector @gpu:
      bytes_per_cycle: -0.0112
  tflops_per_watt:
    plain @gpu:
      process: 0.267
    tensor @gpu:
      process: 0.185
