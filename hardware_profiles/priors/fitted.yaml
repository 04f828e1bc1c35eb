# Written by `make catalogue`. docs/formats.md describes it.
factors:
  cache_gain:
    '@gpu': 0.7419
  cache_share:
    '@gpu': 1.739
  call_us:
    '@gpu': 1.119
  compute_share:
    '@half-rate @gpu': 1.112
    attention @amd: 0.5953
    attention @ampere: 1.035
    attention @blackwell: 0.903
    attention @cdna3: 0.8784
    attention @gpu: 2.137
    attention @hopper: 1.121
    attention @sm120: 1.13
    attention backward @gpu: 0.519
    attention backward dropout @gpu: 0.8844
    attention backward half @gpu: 0.7172
    attention causal @gpu: 0.69
    attention compiled @gpu: 1.052
    attention decode @gpu: 0.402
    attention decode causal @gpu: 0.8094
    attention decode half @gpu: 0.7963
    attention decode narrow_cache @gpu: 1.084
    attention dropout @gpu: 0.8281
    attention half @gpu: 1.018
    attention masked @gpu: 0.9201
    attention narrow_cache @gpu: 1.123
    attention plain @gpu: 1.194
    attention serving @ada: 0.9685
    attention serving @ampere: 1.039
    attention serving @blackwell: 0.903
    attention serving @gpu: 1.055
    attention serving @hopper: 1.026
    attention serving @sm120: 1.082
    attention tensor @gpu: 1.012
    attention torch<2.7 @gpu: 0.9637
    best @gpu: 1.024
    conv_dense @ada: 0.945
    conv_dense @ampere: 1.01
    conv_dense @gpu: 1.143
    conv_dense @hopper: 0.9949
    conv_dense @pascal: 1.028
    conv_dense @sm120: 0.9522
    conv_dense @turing: 1.029
    conv_dense @volta: 1.054
    conv_dense backward torch<2.0 @gpu: 0.9625
    conv_dense backward torch<2.2 @gpu: 0.9625
    conv_dense backward torch<2.7 @gpu: 0.9619
    conv_dense compiled @gpu: 1.039
    conv_dense half @gpu: 0.9915
    conv_dense input_grad @gpu: 1.025
    conv_dense input_grad half @gpu: 1.013
    conv_dense input_grad over_3 @gpu: 0.9252
    conv_dense input_grad over_5 @gpu: 1.067
    conv_dense input_grad over_7 @gpu: 1.09
    conv_dense input_grad strided @gpu: 0.7194
    conv_dense input_grad unaligned @gpu: 0.9872
    conv_dense nchw @gpu: 1.04
    conv_dense nchw full @gpu: 1.232
    conv_dense nchw full backward @gpu: 1.049
    conv_dense nchw full forward @gpu: 1.046
    conv_dense nchw full input_grad @gpu: 0.9797
    conv_dense nchw full over_3 @gpu: 0.666
    conv_dense nchw full over_5 @gpu: 1.043
    conv_dense nchw full over_7 @gpu: 1.043
    conv_dense nchw full stem @gpu: 1.1
    conv_dense nchw full strided @gpu: 1.048
    conv_dense nchw full unaligned @gpu: 0.8376
    conv_dense nchw full weight_grad @gpu: 1.071
    conv_dense nchw half 1d @gpu: 1.006
    conv_dense nchw half @gpu: 0.9495
    conv_dense nchw half backward @gpu: 0.9642
    conv_dense nchw half forward @gpu: 1.014
    conv_dense nchw half input_grad @gpu: 1.024
    conv_dense nchw half over_3 @gpu: 1.029
    conv_dense nchw half over_5 @gpu: 0.9776
    conv_dense nchw half over_7 @gpu: 0.9868
    conv_dense nchw half patches @gpu: 0.9617
    conv_dense nchw half stem @gpu: 0.4299
    conv_dense nchw half strided @gpu: 0.834
    conv_dense nchw half unaligned @gpu: 0.933
    conv_dense nchw half weight_grad @gpu: 0.9419
    conv_dense nhwc @gpu: 1.009
    conv_dense nhwc compiled @gpu: 1.095
    conv_dense nhwc full @gpu: 1.018
    conv_dense nhwc full backward @gpu: 1.006
    conv_dense nhwc full strided @gpu: 1.008
    conv_dense nhwc half @gpu: 1.018
    conv_dense nhwc half backward @gpu: 1.011
    conv_dense nhwc half input_grad @gpu: 1.009
    conv_dense nhwc half over_3 @gpu: 1.139
    conv_dense nhwc half over_5 @gpu: 1.119
    conv_dense nhwc half patches @gpu: 0.7831
    conv_dense nhwc half stem @gpu: 0.8596
    conv_dense nhwc half strided @gpu: 1.189
    conv_dense nhwc half unaligned @gpu: 0.7683
    conv_dense nhwc torch<2.0 @gpu: 0.9919
    conv_dense nhwc torch<2.2 @gpu: 0.9919
    conv_dense nhwc torch<2.7 @gpu: 1.014
    conv_dense over_3 @gpu: 0.8696
    conv_dense over_5 @gpu: 1.077
    conv_dense over_7 @gpu: 1.017
    conv_dense patches @gpu: 0.8528
    conv_dense plain @gpu: 1.055
    conv_dense stem @gpu: 0.6026
    conv_dense strided @gpu: 1.027
    conv_dense tensor @gpu: 0.98
    conv_dense torch<2.0 @gpu: 0.9826
    conv_dense torch<2.2 @gpu: 0.9826
    conv_dense torch<2.7 @gpu: 1.02
    conv_dense unaligned @gpu: 0.7505
    conv_dense weight_grad @gpu: 1.021
    conv_dense weight_grad half @gpu: 0.9776
    conv_dense weight_grad over_3 @gpu: 1.046
    conv_dense weight_grad over_5 @gpu: 0.8418
    conv_dense weight_grad over_7 @gpu: 0.8629
    conv_dense weight_grad patches @gpu: 1.037
    conv_dense weight_grad stem @gpu: 0.6734
    conv_dense weight_grad strided @gpu: 0.7977
    conv_dense weight_grad unaligned @gpu: 0.9864
    conv_depthwise @ada: 1.02
    conv_depthwise @amd: 1.143
    conv_depthwise @ampere: 1.072
    conv_depthwise @cdna3: 1.034
    conv_depthwise @gpu: 0.7935
    conv_depthwise @hopper: 0.9003
    conv_depthwise @sm120: 0.9695
    conv_depthwise backward torch<2.0 @gpu: 1.01
    conv_depthwise backward torch<2.2 @gpu: 1.01
    conv_depthwise backward torch<2.7 @gpu: 0.9681
    conv_depthwise compiled @gpu: 0.9864
    conv_depthwise half @gpu: 1.062
    conv_depthwise input_grad @gpu: 0.6667
    conv_depthwise input_grad half @gpu: 0.9408
    conv_depthwise input_grad nchw @gpu: 0.9877
    conv_depthwise input_grad nhwc @gpu: 0.9149
    conv_depthwise input_grad over_3 @gpu: 0.9461
    conv_depthwise input_grad over_5 @gpu: 0.9852
    conv_depthwise input_grad strided @gpu: 0.9926
    conv_depthwise nchw @gpu: 0.9926
    conv_depthwise nchw half @gpu: 0.9707
    conv_depthwise nchw half backward @gpu: 0.9384
    conv_depthwise nchw half forward @gpu: 1.052
    conv_depthwise nchw half input_grad @gpu: 0.9687
    conv_depthwise nchw half over_3 @gpu: 0.943
    conv_depthwise nchw half over_5 @gpu: 0.597
    conv_depthwise nchw half strided @gpu: 1.021
    conv_depthwise nchw half weight_grad @gpu: 0.9687
    conv_depthwise nhwc @gpu: 0.927
    conv_depthwise nhwc compiled @gpu: 0.9627
    conv_depthwise nhwc full @gpu: 0.5636
    conv_depthwise nhwc full backward @gpu: 0.8135
    conv_depthwise nhwc full forward @gpu: 0.9527
    conv_depthwise nhwc full input_grad @gpu: 0.9019
    conv_depthwise nhwc full over_3 @gpu: 0.775
    conv_depthwise nhwc full over_5 @gpu: 0.775
    conv_depthwise nhwc full weight_grad @gpu: 0.902
    conv_depthwise nhwc half @gpu: 1.31
    conv_depthwise nhwc half backward @gpu: 0.7797
    conv_depthwise nhwc half forward @gpu: 1.446
    conv_depthwise nhwc half input_grad @gpu: 0.883
    conv_depthwise nhwc half over_3 @gpu: 1.031
    conv_depthwise nhwc half over_5 @gpu: 2.05
    conv_depthwise nhwc half over_7 @gpu: 0.8814
    conv_depthwise nhwc half strided @gpu: 0.9637
    conv_depthwise nhwc half weight_grad @gpu: 0.883
    conv_depthwise nhwc torch<2.0 @gpu: 1.063
    conv_depthwise nhwc torch<2.2 @gpu: 1.063
    conv_depthwise nhwc torch<2.7 @gpu: 0.9661
    conv_depthwise over_3 @gpu: 0.8529
    conv_depthwise over_5 @gpu: 0.9707
    conv_depthwise over_7 @gpu: 0.9314
    conv_depthwise strided @gpu: 0.991
    conv_depthwise torch<2.0 @gpu: 1.015
    conv_depthwise torch<2.2 @gpu: 1.015
    conv_depthwise torch<2.7 @gpu: 1.01
    conv_depthwise weight_grad @gpu: 0.6668
    conv_depthwise weight_grad half @gpu: 0.9408
    conv_depthwise weight_grad nchw @gpu: 0.9877
    conv_depthwise weight_grad nhwc @gpu: 0.9149
    conv_depthwise weight_grad over_3 @gpu: 0.9461
    conv_depthwise weight_grad over_5 @gpu: 0.9852
    conv_depthwise weight_grad strided @gpu: 0.9926
    conv_grouped @ada: 1.021
    conv_grouped @amd: 0.8218
    conv_grouped @ampere: 1.057
    conv_grouped @cdna3: 0.9521
    conv_grouped @gpu: 0.9867
    conv_grouped @sm120: 0.9757
    conv_grouped backward torch<2.0 @gpu: 0.99
    conv_grouped backward torch<2.2 @gpu: 0.99
    conv_grouped backward torch<2.7 @gpu: 0.9594
    conv_grouped compiled @gpu: 1.025
    conv_grouped input_grad @gpu: 0.5956
    conv_grouped input_grad half @gpu: 0.8785
    conv_grouped input_grad nchw @gpu: 0.982
    conv_grouped input_grad nhwc @gpu: 0.8946
    conv_grouped input_grad strided @gpu: 0.9576
    conv_grouped input_grad unblocked @gpu: 0.9643
    conv_grouped nchw @gpu: 1.063
    conv_grouped nchw half @gpu: 1.277
    conv_grouped nchw half backward @gpu: 0.9033
    conv_grouped nchw half forward @gpu: 1.234
    conv_grouped nchw half input_grad @gpu: 0.9546
    conv_grouped nchw half strided @gpu: 1.009
    conv_grouped nchw half unaligned @gpu: 0.8671
    conv_grouped nchw half unblocked @gpu: 0.8931
    conv_grouped nchw half weight_grad @gpu: 0.9462
    conv_grouped nhwc @gpu: 0.9362
    conv_grouped nhwc compiled @gpu: 0.9278
    conv_grouped nhwc half @gpu: 0.7682
    conv_grouped nhwc half backward @gpu: 0.5707
    conv_grouped nhwc half forward @gpu: 1.558
    conv_grouped nhwc half input_grad @gpu: 0.7518
    conv_grouped nhwc half strided @gpu: 0.8579
    conv_grouped nhwc half unaligned @gpu: 0.9401
    conv_grouped nhwc half unblocked @gpu: 1.129
    conv_grouped nhwc half weight_grad @gpu: 0.7591
    conv_grouped nhwc torch<2.0 @gpu: 0.853
    conv_grouped nhwc torch<2.2 @gpu: 0.853
    conv_grouped nhwc torch<2.7 @gpu: 1.045
    conv_grouped strided @gpu: 0.9218
    conv_grouped torch<2.0 @gpu: 0.9849
    conv_grouped torch<2.2 @gpu: 0.9849
    conv_grouped torch<2.7 @gpu: 0.9928
    conv_grouped unaligned @gpu: 0.8914
    conv_grouped weight_grad @gpu: 0.5963
    conv_grouped weight_grad half @gpu: 0.8788
    conv_grouped weight_grad nchw @gpu: 0.9786
    conv_grouped weight_grad nhwc @gpu: 0.8979
    conv_grouped weight_grad strided @gpu: 0.9546
    conv_grouped weight_grad unblocked @gpu: 0.9659
    conv_pointwise @amd: 0.8837
    conv_pointwise @ampere: 0.9935
    conv_pointwise @cdna3: 0.9696
    conv_pointwise @gpu: 0.9416
    conv_pointwise @hopper: 0.9716
    conv_pointwise @sm120: 0.9572
    conv_pointwise @turing: 1.08
    conv_pointwise @volta: 1.027
    conv_pointwise backward torch<2.0 @gpu: 0.987
    conv_pointwise backward torch<2.2 @gpu: 0.987
    conv_pointwise backward torch<2.7 @gpu: 0.9583
    conv_pointwise compiled @gpu: 1.034
    conv_pointwise input_grad @gpu: 1.015
    conv_pointwise input_grad half @gpu: 0.9736
    conv_pointwise input_grad strided @gpu: 0.596
    conv_pointwise input_grad unaligned @gpu: 0.9796
    conv_pointwise nchw @gpu: 0.9692
    conv_pointwise nchw full @gpu: 0.8989
    conv_pointwise nchw full backward @gpu: 0.9221
    conv_pointwise nchw full forward @gpu: 1.034
    conv_pointwise nchw full input_grad @gpu: 1.081
    conv_pointwise nchw full strided @gpu: 0.8941
    conv_pointwise nchw full weight_grad @gpu: 0.8526
    conv_pointwise nchw half @gpu: 0.9816
    conv_pointwise nchw half backward @gpu: 0.9608
    conv_pointwise nchw half forward @gpu: 1.032
    conv_pointwise nchw half input_grad @gpu: 0.9306
    conv_pointwise nchw half unaligned @gpu: 0.9122
    conv_pointwise nchw half weight_grad @gpu: 1.033
    conv_pointwise nhwc @gpu: 1.01
    conv_pointwise nhwc compiled @gpu: 0.9864
    conv_pointwise nhwc half @gpu: 1.039
    conv_pointwise nhwc half backward @gpu: 0.941
    conv_pointwise nhwc half forward @gpu: 1.081
    conv_pointwise nhwc half strided @gpu: 1.026
    conv_pointwise nhwc half unaligned @gpu: 0.9548
    conv_pointwise nhwc half weight_grad @gpu: 0.9378
    conv_pointwise nhwc torch<2.0 @gpu: 1.047
    conv_pointwise nhwc torch<2.2 @gpu: 1.047
    conv_pointwise nhwc torch<2.7 @gpu: 1.012
    conv_pointwise plain @gpu: 1.017
    conv_pointwise strided @gpu: 0.9517
    conv_pointwise tensor @gpu: 0.9688
    conv_pointwise torch<2.0 @gpu: 1.092
    conv_pointwise torch<2.2 @gpu: 1.092
    conv_pointwise torch<2.7 @gpu: 1.048
    conv_pointwise unaligned @gpu: 0.9252
    conv_pointwise weight_grad @gpu: 0.7412
    conv_pointwise weight_grad half @gpu: 0.9875
    conv_pointwise weight_grad nchw @gpu: 0.9514
    conv_pointwise weight_grad nhwc @gpu: 0.9752
    conv_pointwise weight_grad strided @gpu: 1.107
    conv_pointwise weight_grad unaligned @gpu: 0.965
    elementwise @amd: 0.9671
    elementwise @blackwell: 1.012
    elementwise @cdna3: 0.9901
    elementwise @gpu: 0.6904
    elementwise @hopper: 0.972
    elementwise arithmetic @gpu: 0.7804
    elementwise arithmetic broadcast @gpu: 0.9918
    elementwise arithmetic half @gpu: 0.9508
    elementwise arithmetic mixed @gpu: 0.9785
    elementwise arithmetic transposed @gpu: 0.9666
    elementwise broadcast @gpu: 0.9825
    elementwise cast @gpu: 0.9851
    elementwise divide @gpu: 0.9938
    elementwise dropout @gpu: 0.9887
    elementwise gated @gpu: 0.855
    elementwise gated half @gpu: 0.9616
    elementwise gelu @gpu: 1.023
    elementwise gelu half @gpu: 0.9936
    elementwise half @gpu: 0.8742
    elementwise mixed @gpu: 0.9691
    elementwise quantise @gpu: 1.031
    elementwise quantise half @gpu: 1.008
    elementwise select @gpu: 0.989
    elementwise serving @gpu: 0.9744
    elementwise tanh @gpu: 1.027
    elementwise torch<2.7 @gpu: 0.9875
    elementwise transposed @gpu: 0.9501
    fused @gpu: 0.7462
    fused @sm120: 0.9861
    fused compiled @gpu: 0.9833
    fused half @gpu: 0.9308
    fused pointwise @gpu: 1.08
    fused pointwise half @gpu: 1.021
    fused reducing @gpu: 0.6907
    fused reducing half @gpu: 0.9314
    gather @gpu: 0.9886
    gather elements @gpu: 0.9909
    gemm @amd: 0.9528
    gemm @blackwell: 1.12
    gemm @cdna1: 1.033
    gemm @cdna2: 1.054
    gemm @cdna3: 0.8978
    gemm @cdna4: 1.01
    gemm @gpu: 0.9911
    gemm @pascal: 0.9071
    gemm @sm120: 1.009
    gemm @turing: 0.9298
    gemm @volta: 1.057
    gemm batched @gpu: 0.9687
    gemm batched backward @gpu: 0.7407
    gemm batched backward half @gpu: 0.9824
    gemm batched unaligned @gpu: 1.074
    gemm half @gpu: 1.084
    gemm plain @gpu: 0.9886
    gemm serving @gpu: 0.9361
    gemm single @gpu: 1.023
    gemm single backward @gpu: 0.9573
    gemm single backward half @gpu: 0.8296
    gemm single backward unaligned @gpu: 1.068
    gemm single half @gpu: 1.057
    gemm single unaligned @gpu: 0.9523
    gemm tensor @gpu: 1.009
    gemm torch<2.2 @gpu: 1.011
    gemm torch<2.7 @gpu: 1.043
    gemm unaligned @gpu: 1.033
    matrix bf16 @gpu: 1.006
    matrix fp16 @gpu: 1.058
    matrix fp32 @gpu: 1.022
    matrix fp8 @gpu: 0.9554
    matrix tf32 @gpu: 0.9847
    normalisation @ada: 1.024
    normalisation @amd: 0.8621
    normalisation @ampere: 1.062
    normalisation @blackwell: 0.9334
    normalisation @cdna1: 1.028
    normalisation @cdna2: 1.012
    normalisation @cdna3: 0.9268
    normalisation @gpu: 0.6131
    normalisation @hopper: 1.033
    normalisation @sm120: 0.9574
    normalisation @volta: 1.005
    normalisation batch_norm @gpu: 0.7395
    normalisation batch_norm backward @gpu: 0.4547
    normalisation batch_norm backward half @gpu: 0.8717
    normalisation batch_norm backward nchw @gpu: 0.8019
    normalisation batch_norm backward nhwc @gpu: 1.024
    normalisation batch_norm nchw @gpu: 0.9042
    normalisation batch_norm nhwc @gpu: 1.026
    normalisation batch_norm statistics @gpu: 0.905
    normalisation half @gpu: 0.8535
    normalisation layer_norm @gpu: 1.201
    normalisation layer_norm backward @gpu: 0.6573
    normalisation layer_norm backward half @gpu: 0.989
    normalisation layer_norm half @gpu: 0.9926
    normalisation log @gpu: 0.9243
    normalisation nchw @gpu: 0.865
    normalisation nhwc @gpu: 1.037
    normalisation rms_norm @gpu: 0.8438
    normalisation rms_norm half @gpu: 0.9584
    normalisation serving @gpu: 0.9407
    normalisation softmax @gpu: 0.818
    normalisation softmax backward @gpu: 0.7785
    normalisation softmax backward half @gpu: 0.9777
    normalisation softmax backward log @gpu: 0.9707
    normalisation softmax half @gpu: 0.9462
    normalisation softmax log @gpu: 0.9468
    normalisation statistics @gpu: 0.8661
    normalisation torch<2.0 @gpu: 0.9939
    normalisation torch<2.2 @gpu: 0.9913
    normalisation torch<2.7 @gpu: 1.055
    plain @amd: 0.9178
    plain @ampere: 1.035
    plain @cdna1: 1.015
    plain @cdna2: 1.025
    plain @cdna3: 0.9408
    plain @hopper: 1.032
    plain @pascal: 0.9693
    plain @turing: 0.9664
    plain @volta: 1.047
    pooling @gpu: 0.7685
    pooling avg_pool @gpu: 0.7291
    pooling avg_pool backward @gpu: 0.7982
    pooling avg_pool backward half @gpu: 0.9751
    pooling avg_pool backward nchw @gpu: 0.9555
    pooling avg_pool backward nhwc @gpu: 0.9893
    pooling avg_pool half @gpu: 0.9351
    pooling avg_pool nhwc @gpu: 0.9238
    pooling half @gpu: 0.9247
    pooling max_pool @gpu: 1.054
    pooling max_pool half @gpu: 1.013
    pooling max_pool nchw @gpu: 1.014
    pooling nchw @gpu: 1.02
    pooling nhwc @gpu: 0.8917
    reduction @gpu: 0.921
    reduction extreme @gpu: 1.007
    reduction half @gpu: 0.9782
    reduction outer @gpu: 0.9777
    reduction sum @gpu: 0.92
    reduction sum backward @gpu: 0.9204
    reduction sum backward half @gpu: 0.983
    reduction sum backward outer @gpu: 0.9822
    reduction sum half @gpu: 0.9831
    reduction sum outer @gpu: 0.9823
    strided_copy @gpu: 0.9586
    strided_copy half @gpu: 0.9848
    strided_copy transposed @gpu: 0.9656
    strided_copy transposed half @gpu: 0.9911
    tensor @ada: 0.987
    tensor @amd: 0.7349
    tensor @ampere: 1.007
    tensor @cdna3: 0.9231
    tensor @half-rate @gpu: 1.119
    tensor @sm120: 1.007
    tensor @turing: 1.05
    tensor @volta: 1.014
    vector @ada: 1.022
    vector @amd: 0.8181
    vector @ampere: 1.057
    vector @blackwell: 0.9405
    vector @cdna1: 1.027
    vector @cdna2: 1.014
    vector @cdna3: 0.913
    vector @sm120: 0.9399
  corner:
    '@gpu': 1.056
    attention @gpu: 0.5723
    conv_dense @gpu: 0.8281
    conv_depthwise @gpu: 1.19
    conv_grouped @gpu: 1.116
    conv_pointwise @gpu: 1.589
    gemm @gpu: 1.115
    vector @gpu: 0.9237
  dispatch_us:
    '@gpu': 1.793
    attention @gpu: 1.016
    backward @gpu: 1.228
    compiled @gpu: 0.9902
    conv_dense @gpu: 1.007
    conv_depthwise @gpu: 1.057
    conv_grouped @gpu: 0.9656
    conv_pointwise @gpu: 0.9579
    elementwise @gpu: 1.151
    fused @gpu: 0.9869
    gather @gpu: 1.005
    gemm @gpu: 1.11
    normalisation @gpu: 1.011
    reduction @gpu: 1.028
    strided_copy @gpu: 1.052
    torch<2.0 @gpu: 1.041
    torch<2.2 @gpu: 1.082
    torch<2.7 @gpu: 1.086
  kernel_floor_us:
    '@ada': 0.9569
    '@amd': 0.9547
    '@ampere': 1.122
    '@blackwell': 0.9289
    '@cdna1': 1.006
    '@cdna2': 0.9589
    '@cdna3': 1.064
    '@cdna4': 0.9634
    '@gpu': 1.721
    '@hopper': 0.968
    '@pascal': 1.097
    '@sm120': 0.9295
    '@turing': 1.058
    '@volta': 1.047
    attention @gpu: 1.098
    attention decode @gpu: 0.9111
    attention serving @gpu: 1.284
    conv_dense @gpu: 1.588
    conv_dense input_grad @gpu: 1.205
    conv_dense weight_grad @gpu: 1.221
    conv_depthwise @gpu: 0.9884
    conv_grouped @gpu: 0.9932
    conv_pointwise @gpu: 0.7033
    conv_pointwise input_grad @gpu: 1.277
    conv_pointwise weight_grad @gpu: 1.608
    elementwise @gpu: 0.5568
    elementwise arithmetic @gpu: 0.5913
    elementwise cast @gpu: 1.025
    elementwise gated @gpu: 1.295
    elementwise gelu @gpu: 1.301
    elementwise quantise @gpu: 1.299
    elementwise serving @gpu: 0.7493
    elementwise tanh @gpu: 0.4153
    fused @gpu: 0.9606
    fused pointwise @gpu: 0.9554
    fused reducing @gpu: 1.005
    gemm @gpu: 1.333
    gemm batched @gpu: 0.7525
    gemm batched backward @gpu: 1.012
    gemm serving @gpu: 0.3343
    gemm single @gpu: 1.771
    gemm single backward @gpu: 1.109
    normalisation @gpu: 1.503
    normalisation batch_norm @gpu: 0.9804
    normalisation layer_norm @gpu: 1.975
    normalisation layer_norm backward @gpu: 1.017
    normalisation rms_norm @gpu: 0.7912
    normalisation serving @gpu: 0.5218
    normalisation softmax @gpu: 0.9789
    optimizer @gpu: 1.006
    reduction @gpu: 1.025
    reduction sum @gpu: 1.024
    reduction sum backward @gpu: 1.024
    strided_copy @gpu: 1.017
    strided_copy cat @gpu: 1.008
    strided_copy runs @gpu: 1.006
  layout_passes:
    '@ada': 0.9842
    '@amd': 1.01
    '@ampere': 0.9886
    '@hopper': 1.021
    '@pascal': 1.006
    '@sm120': 1.034
    '@turing': 0.9119
    '@volta': 0.8745
    conv_dense @gpu: 0.739
    conv_dense input_grad @gpu: 0.8125
    conv_dense weight_grad @gpu: 1.213
    conv_grouped @gpu: 0.9788
    conv_grouped input_grad @gpu: 1.013
    conv_grouped weight_grad @gpu: 1.013
    conv_pointwise @gpu: 0.2505
    conv_pointwise input_grad @gpu: 0.8953
    conv_pointwise weight_grad @gpu: 0.9847
    plain @gpu: 1.715
    tf32 @gpu: 1.156
  memory_share:
    '@amd': 0.9238
    '@cdna3': 0.9653
    '@cdna4': 1.01
    '@gpu': 0.8905
    '@half-rate @gpu': 1.15
    '@pascal': 0.9783
    '@sm120': 1.009
    '@turing': 0.9944
    '@volta': 1.023
    attention @ada: 0.9879
    attention @ampere: 0.9872
    attention @blackwell: 1.008
    attention @gpu: 0.8662
    attention @hopper: 1.008
    attention causal @gpu: 0.932
    attention compiled @gpu: 1.01
    attention decode @gpu: 1.775
    attention decode causal @gpu: 1.154
    attention decode half @gpu: 1.154
    attention decode narrow_cache @gpu: 1.065
    attention half @gpu: 0.9481
    attention masked @gpu: 0.9694
    attention narrow_cache @gpu: 1.095
    attention plain @gpu: 1.007
    attention serving @ada: 0.9768
    attention serving @ampere: 0.9869
    attention serving @blackwell: 1.008
    attention serving @gpu: 0.7841
    attention serving @hopper: 1.007
    attention serving @sm120: 0.9942
    attention tensor @gpu: 0.7935
    attention torch<2.7 @gpu: 1.007
    conv_dense @gpu: 0.9345
    conv_dense @pascal: 0.9861
    conv_dense @volta: 1.016
    conv_dense half @gpu: 1.027
    conv_dense input_grad @gpu: 1.027
    conv_dense input_grad half @gpu: 1.011
    conv_dense input_grad nchw @gpu: 1.007
    conv_dense nchw @gpu: 0.9707
    conv_dense nhwc @gpu: 1.005
    conv_dense plain @gpu: 0.8184
    conv_dense strided @gpu: 1.022
    conv_dense tensor @gpu: 1.099
    conv_dense unaligned @gpu: 0.9695
    conv_dense weight_grad @gpu: 0.6996
    conv_dense weight_grad half @gpu: 0.9877
    conv_dense weight_grad nchw @gpu: 0.9149
    conv_dense weight_grad stem @gpu: 0.9401
    conv_dense weight_grad strided @gpu: 0.9703
    conv_depthwise @ada: 0.9949
    conv_depthwise @gpu: 0.9782
    conv_depthwise compiled @gpu: 0.9832
    conv_depthwise half @gpu: 0.9921
    conv_depthwise nchw @gpu: 1.046
    conv_depthwise nhwc @gpu: 0.9481
    conv_depthwise over_5 @gpu: 1.032
    conv_depthwise strided @gpu: 0.9305
    conv_grouped @gpu: 1.025
    conv_grouped half @gpu: 1.009
    conv_grouped nhwc @gpu: 1.011
    conv_grouped tensor @gpu: 1.039
    conv_pointwise @gpu: 1.065
    conv_pointwise @volta: 1.015
    conv_pointwise half @gpu: 1.036
    conv_pointwise input_grad half @gpu: 1.006
    conv_pointwise nchw @gpu: 1.034
    conv_pointwise nhwc @gpu: 0.9891
    conv_pointwise plain @gpu: 1.01
    conv_pointwise strided @gpu: 1.057
    conv_pointwise tensor @gpu: 1.092
    conv_pointwise unaligned @gpu: 0.9887
    conv_pointwise weight_grad @gpu: 0.9048
    conv_pointwise weight_grad half @gpu: 0.9947
    conv_pointwise weight_grad nchw @gpu: 0.9771
    conv_pointwise weight_grad strided @gpu: 1.024
    elementwise @ada: 1.01
    elementwise @ampere: 1.026
    elementwise @cdna1: 1.007
    elementwise @cdna2: 1.019
    elementwise @cdna3: 0.9755
    elementwise @gpu: 1.056
    elementwise @pascal: 0.9901
    elementwise @turing: 0.9853
    elementwise @volta: 1.018
    elementwise arithmetic @gpu: 1.032
    elementwise arithmetic broadcast @gpu: 0.9915
    elementwise arithmetic transposed @gpu: 0.9936
    elementwise broadcast @gpu: 0.9844
    elementwise divide @gpu: 0.9907
    elementwise dropout @gpu: 0.9896
    elementwise gated @gpu: 0.9185
    elementwise gated half @gpu: 0.979
    elementwise gelu @gpu: 1.048
    elementwise half @gpu: 0.9826
    elementwise in_place @gpu: 1.011
    elementwise piecewise @gpu: 1.011
    elementwise quantise @gpu: 1.033
    elementwise quantise half @gpu: 1.008
    elementwise serving @gpu: 0.9762
    elementwise tanh @gpu: 1.037
    elementwise torch<2.0 @gpu: 0.9463
    elementwise torch<2.2 @gpu: 0.9476
    elementwise torch<2.7 @gpu: 0.9349
    elementwise transposed @gpu: 0.9905
    fused @gpu: 1.006
    fused compiled @gpu: 1.006
    fused pointwise @gpu: 1.02
    fused reducing @gpu: 0.9866
    fused reducing half @gpu: 0.9943
    gemm @ada: 0.9909
    gemm @amd: 0.9083
    gemm @ampere: 0.9919
    gemm @blackwell: 0.9818
    gemm @cdna1: 0.9825
    gemm @cdna2: 0.9918
    gemm @cdna3: 0.9864
    gemm @cdna4: 1.016
    gemm @gpu: 0.9418
    gemm @hopper: 1.017
    gemm @pascal: 1.017
    gemm @sm120: 1.02
    gemm @turing: 1.02
    gemm @volta: 0.9827
    gemm batched @gpu: 0.803
    gemm batched backward @gpu: 0.6516
    gemm batched backward half @gpu: 0.9551
    gemm batched unaligned @gpu: 1.091
    gemm compiled @gpu: 1.029
    gemm half @gpu: 1.058
    gemm plain @gpu: 1.054
    gemm serving @gpu: 0.9067
    gemm single @gpu: 1.173
    gemm single backward @gpu: 0.9489
    gemm single half @gpu: 1.041
    gemm single unaligned @gpu: 0.8842
    gemm tensor @gpu: 0.8638
    gemm torch<2.0 @gpu: 0.981
    gemm torch<2.2 @gpu: 0.9786
    gemm torch<2.7 @gpu: 0.9855
    gemm unaligned @gpu: 0.9497
    normalisation @ada: 1.023
    normalisation @ampere: 0.9803
    normalisation @cdna1: 1.012
    normalisation @cdna2: 0.9939
    normalisation @cdna3: 0.9942
    normalisation @gpu: 0.9475
    normalisation @hopper: 0.9929
    normalisation @pascal: 0.9739
    normalisation @turing: 0.9914
    normalisation batch_norm @gpu: 1.03
    normalisation batch_norm backward @gpu: 0.9928
    normalisation layer_norm @gpu: 0.9091
    normalisation nhwc @gpu: 1.006
    normalisation rms_norm @gpu: 0.9917
    normalisation serving @gpu: 0.9493
    normalisation softmax @gpu: 1.022
    normalisation softmax backward @gpu: 0.9911
    normalisation torch<2.0 @gpu: 0.9942
    normalisation torch<2.2 @gpu: 0.9913
    normalisation torch<2.7 @gpu: 1.03
    reduction sum backward @gpu: 0.994
    strided_copy @amd: 0.9928
    strided_copy @gpu: 0.9847
    strided_copy @hopper: 0.9942
    strided_copy @sm120: 0.9922
    strided_copy cat @gpu: 0.9787
    strided_copy cat scattered @gpu: 0.9944
    strided_copy half @gpu: 0.9946
    strided_copy runs @gpu: 1.006
    strided_copy scattered @gpu: 0.9919
    strided_copy torch<2.0 @gpu: 0.9945
    strided_copy torch<2.2 @gpu: 0.9943
    strided_copy torch<2.7 @gpu: 0.9917
    vector @ada: 1.035
    vector @amd: 0.975
    vector @ampere: 1.01
    vector @cdna1: 1.02
    vector @cdna2: 1.015
    vector @cdna3: 0.9598
    vector @hopper: 0.9854
    vector @pascal: 0.9639
    vector @sm120: 0.9944
    vector @turing: 0.9781
    vector @volta: 1.023
  ramp_k:
    attention @gpu: 0.9274
    attention backward @gpu: 3.816
    attention decode @gpu: 0.529
    attention plain @gpu: 0.9336
    attention tensor @gpu: 1.061
    conv_dense @gpu: 0.7614
    conv_dense input_grad @gpu: 0.705
    conv_dense plain @gpu: 1.04
    conv_dense tensor @gpu: 0.929
    conv_dense weight_grad @gpu: 1.222
    conv_depthwise input_grad @gpu: 1.198
    conv_depthwise weight_grad @gpu: 1.198
    conv_grouped @gpu: 0.7373
    conv_grouped input_grad @gpu: 1.046
    conv_grouped tensor @gpu: 0.9619
    conv_pointwise @gpu: 0.335
    conv_pointwise input_grad @gpu: 0.7742
    conv_pointwise plain @gpu: 0.9674
    conv_pointwise tensor @gpu: 0.8991
    conv_pointwise weight_grad @gpu: 1.2
    fused @gpu: 1.093
    fused reducing @gpu: 1.093
    gemm @gpu: 0.9671
    gemm batched @gpu: 0.5289
    gemm batched backward @gpu: 1.031
    gemm plain @gpu: 0.9508
    gemm single @gpu: 1.828
    gemm single backward @gpu: 1.433
    gemm tensor @gpu: 1.047
    normalisation @gpu: 1.334
    normalisation batch_norm @gpu: 0.9913
    normalisation batch_norm backward @gpu: 1.023
    normalisation layer_norm @gpu: 1.43
    normalisation layer_norm backward @gpu: 1.717
    normalisation rms_norm @gpu: 1.006
    normalisation softmax @gpu: 0.936
    reduction extreme @gpu: 0.9869
    reduction sum @gpu: 1.013
    reduction sum backward @gpu: 1.012
    tensor @half-rate @gpu: 0.4951
  ramp_m:
    attention @gpu: 1.007
    conv_dense @gpu: 1.05
    conv_depthwise @gpu: 1.081
    conv_pointwise @gpu: 1.019
    gemm @gpu: 1.007
  ramp_n:
    attention @gpu: 6.209
    conv_dense @gpu: 0.5861
    conv_depthwise @gpu: 0.9943
    conv_grouped @gpu: 0.8706
    conv_pointwise @gpu: 1.051
    gemm @gpu: 1.015
  tflops_per_watt:
    '@gpu': 1.21
    attention @gpu: 1.043
    best @gpu: 1.33
    bf16 @gpu: 1.136
    burst @gpu: 0.8476
    conv_grouped @gpu: 0.9895
    conv_pointwise @gpu: 0.9518
    fp16 @gpu: 1.043
    fp32 @gpu: 1.016
    fp8 @gpu: 0.8788
    gemm @gpu: 1.065
    plain @amd: 1.159
    plain @ampere: 0.9729
    plain @cdna1: 1.043
    plain @cdna2: 1.014
    plain @cdna3: 0.981
    plain @gpu: 1.066
    plain @hopper: 0.9905
    plain @turing: 0.9796
    plain @volta: 1.032
    tensor @ada: 0.9815
    tensor @amd: 0.9585
    tensor @ampere: 1.013
    tensor @blackwell: 1.041
    tensor @cdna3: 0.9774
    tensor @cdna4: 1.011
    tensor @gaudi: 0.9711
    tensor @gpu: 1.131
    tensor @hopper: 1.036
    tensor @sm120: 0.9479
    tensor @systolic: 0.9927
    tensor @turing: 1.027
    tensor @volta: 0.995
    tf32 @gpu: 0.9913
  tile_weight:
    attention @gpu: 1.283
    attention plain @gpu: 1.01
    attention tensor @gpu: 1.092
    conv_dense @gpu: 1.054
    conv_dense plain @gpu: 0.7403
    conv_dense tensor @gpu: 1.379
    conv_grouped @gpu: 0.7805
    conv_grouped tensor @gpu: 0.9078
    conv_pointwise @gpu: 1.025
    conv_pointwise plain @gpu: 1.048
    conv_pointwise tensor @gpu: 0.9634
    gemm @gpu: 1.144
    gemm plain @gpu: 1.057
    vector @gpu: 1.385
exponents:
  compute_share:
    '@gpu':
      power_headroom: 0.0285
    attention tensor @gpu:
      flops_per_byte: -0.0234
    conv_dense tensor @gpu:
      flops_per_byte: 0.0594
    conv_grouped tensor @gpu:
      flops_per_byte: -0.0688
    conv_pointwise tensor @gpu:
      flops_per_byte: -0.114
    gemm tensor @gpu:
      flops_per_byte: 0.0246
    plain @gpu:
      fp32_issue_share: -0.25
      power_headroom: 0.0314
    tensor @gpu:
      power_headroom: -0.0346
    vector @gpu:
      power_headroom: 0.0223
  layout_passes:
    conv @gpu:
      bytes_per_cycle: 0.155
      cache_size: 0.122
  memory_share:
    '@gpu':
      power_headroom: 0.0645
    conv_depthwise @gpu:
      cache_size: -0.0065
    matrix @gpu:
      cache_size: -0.0294
    normalisation @gpu:
      cache_size: 0.0718
    strided_copy @gpu:
      cache_size: -0.0165
    vector @gpu:
      bytes_per_cycle: -0.0378
  tflops_per_watt:
    plain @gpu:
      process: 0.261
    tensor @gpu:
      process: 0.157
