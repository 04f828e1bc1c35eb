# A real calibration, cut to every fortieth sample and fitted again.
format_version: 1
name: cpu-sample
title: AMD EPYC
kind: cpu
datasheet:
  memory_gib: 23.5
  l2_mib: 32.0
  units: 2
measured:
  peak_tflops:
    fp64: 0.04144
    fp32: 0.1095
    fp16: 0.002801
    bf16: 0.3381
    int8: 0.5572
  sustained_tflops:
    fp64: 0.03823
    fp32: 0.08662
    fp16: 0.002752
    bf16: 0.2311
    int8: 0.5017
  best_kernel_tflops:
    fp32: 0.1738
  bandwidth_gbs: 31.55
  pattern_bandwidth_gbs:
    read: 29.52
    copy: 29.17
    triad: 31.55
  caches:
  - name: L1
    size_mib: 0.0625
    bandwidth_gbs: 290.9
  - name: L2
    size_mib: 2.0
    bandwidth_gbs: 213.0
  - name: L3
    size_mib: 32.0
    bandwidth_gbs: 122.5
  dispatch_us: 1.886
  fresh_memory_gbs: 3.002
  context_gib: 0.5443
  spread_pct:
    fp64: 2.306
    fp32: 16.88
    fp16: 1.218
    bf16: 10.94
    int8: 4.551
    kernels: 0.0
    read: 2.976
    copy: 6.743
    triad: 3.608
calibration:
  method: measured
  date: '2026-12-25T07:58:36+00:00'
  device: AMD EPYC
  versions:
    simcore: 0.1.0
    torch: 2.14.1+cu130
    python: 3.11.7
    system: Linux x86_64
    instructions: AVX512
  kernel_samples: 41
  covered:
  - attention
  - bf16
  - conv_dense
  - conv_depthwise
  - conv_grouped
  - conv_pointwise
  - elementwise
  - fp32
  - fp64
  - gather
  - gemm
  - normalisation
  - pooling
  - recurrent
  - reduction
  - strided_copy
  fit_error_pct: 0.52
  warnings:
  - Timings varied by over 10% for fp32, bf16.
  validation:
    date: '2026-12-25T07:59:38+00:00'
    cases: 6
    median_error_pct: 13.9
    max_error_pct: 30.5
coefficients:
  cache_gain:
    all: 4.047
  cache_share:
    all: 0.869
  call_us:
    all: 2.197
  compute_share:
    attention: 0.3593
    conv_dense: 0.9635
    conv_dense half: 0.6792
    conv_dense input_grad: 1.618
    conv_dense input_grad half: 0.9144
    conv_dense input_grad nchw: 1.093
    conv_dense input_grad nhwc: 1.032
    conv_dense nchw: 1.08
    conv_dense nhwc: 0.9393
    conv_dense stem: 0.8419
    conv_dense strided: 0.8419
    conv_dense weight_grad: 1.05
    conv_dense weight_grad half: 0.836
    conv_dense weight_grad nchw: 0.9649
    conv_dense weight_grad nhwc: 1.049
    conv_dense weight_grad stem: 0.8874
    conv_dense weight_grad strided: 0.8874
    conv_depthwise: 0.3308
    conv_depthwise 1d: 0.8546
    conv_depthwise half: 0.8867
    conv_depthwise input_grad: 0.4846
    conv_depthwise input_grad 1d: 0.8699
    conv_depthwise input_grad half: 0.9591
    conv_depthwise input_grad nchw: 0.8343
    conv_depthwise input_grad over_3: 0.9591
    conv_depthwise input_grad over_5: 0.9591
    conv_depthwise nchw: 0.8986
    conv_depthwise nhwc: 1.356
    conv_depthwise over_3: 1.051
    conv_depthwise over_5: 1.051
    conv_depthwise over_7: 1.143
    conv_depthwise weight_grad: 0.4846
    conv_depthwise weight_grad 1d: 0.8699
    conv_depthwise weight_grad half: 0.9591
    conv_depthwise weight_grad nchw: 0.8343
    conv_depthwise weight_grad over_3: 0.9591
    conv_depthwise weight_grad over_5: 0.9591
    conv_grouped: 0.749
    conv_grouped input_grad: 1.124
    conv_grouped input_grad nhwc: 1.03
    conv_grouped input_grad unblocked: 1.03
    conv_grouped nhwc: 1.157
    conv_grouped unblocked: 1.157
    conv_grouped weight_grad: 1.123
    conv_grouped weight_grad nhwc: 1.029
    conv_grouped weight_grad unblocked: 1.029
    conv_pointwise: 0.9099
    conv_pointwise half: 0.9394
    conv_pointwise input_grad: 1.196
    conv_pointwise input_grad nchw: 1.046
    conv_pointwise nchw: 0.9767
    conv_pointwise unfolded: 0.9394
    conv_pointwise weight_grad: 0.8291
    conv_pointwise weight_grad nchw: 0.9542
    elementwise: 0.7144
    elementwise copy: 0.9615
    elementwise divide: 1.72
    elementwise divide in_place: 1.145
    elementwise fill: 0.9609
    elementwise in_place: 1.216
    elementwise piecewise: 0.4495
    gather: 0.2635
    gather scatter: 0.8782
    gather scatter backward: 0.8782
    gemm: 1.031
    gemm batched: 0.9917
    gemm batched backward: 0.9115
    gemm batched backward left_t: 0.9887
    gemm right_t: 0.8629
    gemm single: 1.04
    gemm single backward: 1.066
    gemm single backward left_t: 1.008
    gemm single right_t: 0.9027
    normalisation: 0.236
    normalisation batch_norm: 0.8615
    normalisation batch_norm nchw: 0.9634
    normalisation batch_norm statistics: 0.9634
    normalisation half: 0.8529
    normalisation layer_norm: 1.077
    normalisation layer_norm half: 0.8954
    normalisation nchw: 0.9477
    normalisation outer: 0.9423
    normalisation softmax: 0.8478
    normalisation softmax backward: 0.8478
    normalisation softmax backward outer: 0.9596
    normalisation statistics: 0.9477
    plain: 1.023
    plain fp32: 1.143
    plain fp64: 1.073
    pooling: 0.2568
    pooling avg_pool: 0.636
    pooling avg_pool backward: 0.636
    pooling avg_pool backward nchw: 0.893
    pooling max_pool: 1.346
    pooling max_pool backward: 1.346
    pooling max_pool backward nhwc: 1.077
    pooling nchw: 0.8497
    pooling nhwc: 1.113
    recurrent: 0.4908
    recurrent gru: 0.7055
    recurrent gru backward: 0.7055
    recurrent lstm: 1.391
    recurrent lstm backward: 1.391
    reduction: 2.207
    reduction sum: 2.207
    strided_copy: 1.013
    strided_copy runs: 1.168
    strided_copy transposed: 0.8676
    tensor: 0.973
    tensor bf16: 0.7815
    vector: 0.09444
  corner:
    all: 1.84
  dispatch_us:
    all: 4.874
    attention: 4.134
    conv_dense: 1.02
    conv_dense nchw: 1.005
    conv_dense weight_grad: 1.013
    conv_depthwise: 0.9483
    conv_depthwise nhwc: 0.9912
    conv_pointwise: 1.034
    conv_pointwise input_grad: 1.016
    conv_pointwise nchw: 1.008
    conv_pointwise weight_grad: 1.016
    elementwise: 0.9838
    elementwise divide: 0.9657
    elementwise divide in_place: 0.9913
    elementwise in_place: 0.9875
    elementwise piecewise: 1.015
    gemm: 2.115
    gemm right_t: 1.02
    gemm single: 1.056
    gemm single right_t: 1.014
    normalisation: 1.957
    normalisation half: 1.009
    normalisation layer_norm: 0.9753
    normalisation layer_norm half: 1.006
    pooling: 0.9921
    pooling avg_pool: 1.015
    pooling avg_pool backward: 1.015
    pooling max_pool: 0.977
    pooling max_pool backward: 0.977
    pooling max_pool backward nhwc: 0.9942
    pooling nchw: 1.006
    pooling nhwc: 0.9917
    recurrent: 0.9793
    recurrent lstm: 0.9762
    recurrent lstm backward: 0.9762
    reduction: 0.9666
    reduction sum: 0.9666
    strided_copy: 0.8769
    strided_copy transposed: 0.8784
  fresh_gbs:
    all: 3.002
  layout_passes:
    conv_dense weight_grad: 1.007
    conv_depthwise: 0.9948
    conv_pointwise: 0.9761
    conv_pointwise input_grad: 0.9892
    conv_pointwise nchw: 0.994
    conv_pointwise weight_grad: 0.9892
  memory_share:
    all: 0.997
    elementwise: 1.09
    elementwise divide: 1.096
    elementwise divide in_place: 1.023
    elementwise in_place: 1.033
    recurrent: 1.006
    recurrent lstm: 1.006
    recurrent lstm backward: 1.006
    reduction: 1.086
    reduction sum: 1.086
    strided_copy transposed: 0.9932
  ramp_k:
    attention: 1.08
    conv_dense: 1.041
    conv_dense half: 1.023
    conv_dense input_grad: 0.9842
    conv_dense nchw: 1.016
    conv_dense weight_grad: 1.056
    conv_dense weight_grad half: 1.015
    conv_dense weight_grad nchw: 1.014
    conv_depthwise: 0.3194
    conv_depthwise 1d: 1.109
    conv_depthwise half: 1.014
    conv_depthwise input_grad: 1.358
    conv_depthwise input_grad 1d: 1.074
    conv_depthwise input_grad nchw: 1.079
    conv_depthwise nchw: 1.112
    conv_depthwise nhwc: 0.9135
    conv_depthwise over_7: 0.9932
    conv_depthwise weight_grad: 1.358
    conv_depthwise weight_grad 1d: 1.074
    conv_depthwise weight_grad nchw: 1.079
    conv_grouped: 0.9908
    conv_pointwise: 1.851
    conv_pointwise input_grad: 1.068
    conv_pointwise input_grad nchw: 1.016
    conv_pointwise nchw: 1.166
    conv_pointwise weight_grad: 1.833
    conv_pointwise weight_grad nchw: 1.164
    gemm: 1.158
    gemm batched: 1.036
    gemm batched backward: 1.04
    gemm left_t: 1.007
    gemm right_t: 1.049
    gemm single: 1.118
    gemm single right_t: 1.033
    normalisation: 1.014
    normalisation batch_norm: 1.04
    normalisation batch_norm nchw: 1.01
    normalisation batch_norm statistics: 1.01
    normalisation half: 1.009
    normalisation layer_norm: 0.97
    normalisation layer_norm half: 1.007
    normalisation nchw: 1.014
    normalisation statistics: 1.014
    reduction: 0.9705
    reduction sum: 0.9705
    strided_copy: 0.803
    strided_copy runs: 0.958
    strided_copy transposed: 0.8382
  ramp_m:
    attention: 1.077
    conv_dense: 1.108
    conv_dense half: 1.007
    conv_dense input_grad: 1.014
    conv_dense nchw: 1.032
    conv_dense stem: 1.035
    conv_dense strided: 1.035
    conv_dense weight_grad: 1.071
    conv_dense weight_grad nchw: 1.019
    conv_dense weight_grad stem: 1.024
    conv_dense weight_grad strided: 1.024
    conv_depthwise: 0.2679
    conv_depthwise nchw: 0.9754
    conv_depthwise over_3: 0.9754
    conv_depthwise over_5: 0.9754
    conv_depthwise over_7: 0.9735
    conv_pointwise: 0.9223
    conv_pointwise half: 1.008
    conv_pointwise input_grad: 1.041
    conv_pointwise input_grad nchw: 1.01
    conv_pointwise nchw: 0.98
    conv_pointwise unfolded: 1.008
    conv_pointwise weight_grad: 0.8601
    conv_pointwise weight_grad nchw: 0.963
    gemm: 1.626
    gemm batched: 1.012
    gemm batched backward: 1.015
    gemm right_t: 1.193
    gemm single: 1.607
    gemm single right_t: 1.131
    recurrent: 1.057
    recurrent gru: 1.387
    recurrent gru backward: 1.387
    recurrent lstm: 0.7625
    recurrent lstm backward: 0.7625
  ramp_n:
    attention: 1.077
    conv_dense: 1.038
    conv_dense half: 1.015
    conv_dense input_grad: 0.8901
    conv_dense input_grad nchw: 0.9768
    conv_dense input_grad nhwc: 0.9944
    conv_dense nhwc: 1.013
    conv_dense stem: 1.056
    conv_dense strided: 1.056
    conv_dense weight_grad: 1.041
    conv_dense weight_grad half: 1.007
    conv_dense weight_grad nchw: 1.02
    conv_dense weight_grad nhwc: 0.9901
    conv_dense weight_grad stem: 1.039
    conv_dense weight_grad strided: 1.039
    conv_depthwise: 0.8461
    conv_depthwise 1d: 0.9793
    conv_depthwise half: 1.025
    conv_depthwise input_grad: 1.041
    conv_depthwise input_grad half: 1.009
    conv_depthwise input_grad nchw: 1.01
    conv_depthwise input_grad over_3: 1.009
    conv_depthwise input_grad over_5: 1.009
    conv_depthwise nchw: 0.994
    conv_depthwise nhwc: 0.9649
    conv_depthwise over_3: 1.015
    conv_depthwise over_5: 1.015
    conv_depthwise weight_grad: 1.041
    conv_depthwise weight_grad half: 1.009
    conv_depthwise weight_grad nchw: 1.01
    conv_depthwise weight_grad over_3: 1.009
    conv_depthwise weight_grad over_5: 1.009
    conv_grouped: 0.9558
    conv_grouped input_grad: 0.9871
    conv_grouped nhwc: 0.9839
    conv_grouped unblocked: 0.9839
    conv_grouped weight_grad: 0.9871
    conv_pointwise: 0.9192
    conv_pointwise input_grad: 0.9037
    conv_pointwise input_grad nchw: 0.975
    conv_pointwise nchw: 0.9792
    conv_pointwise weight_grad: 1.02
    conv_pointwise weight_grad nchw: 1.005
    gemm batched backward: 1.01
  tile_weight:
    conv_dense: 0.9727
    conv_dense input_grad: 0.9727
    conv_dense input_grad nchw: 0.9931
    conv_dense nchw: 0.9901
    conv_depthwise: 1.024
    conv_depthwise half: 1.009
    conv_depthwise input_grad: 1.012
    conv_depthwise nchw: 1.006
    conv_depthwise over_3: 1.006
    conv_depthwise over_5: 1.006
    conv_depthwise weight_grad: 1.012
    conv_grouped: 0.988
samples: |
  {"label":"peak matmul fp64 512","kernels":[{"kernel_class":"gemm","dtype":"fp64","variant":"single","flops":268435456,"bytes":6291456,"m":512,"n":512,"k":512}],"time_us":7506.487999307865,"timing":"queue","clock":"device","times_us":[7506.5,7840.6,7594.2,6477.4,7421.1],"stack":["burst"]}
  {"label":"linear fp32 176x256 1024x256 1024","kernels":[{"kernel_class":"gemm","dtype":"fp32","variant":"single","traits":["right_t"],"flops":92274688,"bytes":1949696,"m":176,"n":1024,"k":256,"cold_bytes":1052672.0,"calls":2.0,"op":"addmm"}],"time_us":1258.45,"timing":"call","clock":"step","times_us":[1511.6,1005.3],"footprint_bytes":68719476736.0}
  {"label":"attention bf16 1x128x12x64 1x128x12x64 1x128x12x64","kernels":[{"kernel_class":"attention","dtype":"bf16","flops":50331648,"bytes":786432,"products":12,"m":128,"n":128,"k":64,"calls":4.0,"op":"attention"}],"time_us":992.07,"timing":"call","clock":"step","times_us":[1111.1,873.0],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x112x28x28 112x56x3x3 nhwc","kernels":[{"kernel_class":"conv_grouped","dtype":"fp32","traits":["nhwc","unblocked"],"flops":88510464,"bytes":928256,"products":2,"m":784,"n":56,"k":504,"cold_bytes":225792.0,"calls":1.0,"op":"convolution"}],"time_us":1129.16,"timing":"call","clock":"step","times_us":[1123.0,1135.3],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 3x32x56x56 32x32x3x3 nhwc backward","kernels":[{"kernel_class":"conv_dense","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["nhwc"],"flops":173408256,"bytes":2445312,"m":9408,"n":32,"k":288,"op":"convolution_backward"},{"kernel_class":"conv_dense","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nhwc"],"flops":173408256,"bytes":2445312,"m":288,"n":32,"k":9408,"op":"convolution_backward"}],"time_us":3761.9,"timing":"autograd","clock":"step","times_us":[3980.5,3543.3],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 bf16 1x24x56x56 24x1x7x7 backward","kernels":[{"kernel_class":"conv_depthwise","dtype":"bf16","variant":"input_grad","phase":"backward","traits":["nchw","over_3","over_5"],"flops":7375872,"bytes":303408,"m":56,"n":24,"k":49,"layout_bytes":606816,"op":"convolution_backward"},{"kernel_class":"conv_depthwise","dtype":"bf16","variant":"weight_grad","phase":"backward","traits":["nchw","over_3","over_5"],"flops":7375872,"bytes":303408,"m":56,"n":24,"k":49,"layout_bytes":606816,"op":"convolution_backward"}],"time_us":3211.86,"timing":"autograd","clock":"step","times_us":[3197.4,3226.3],"footprint_bytes":68719476736.0}
  {"label":"addcdiv_ fp32 2843x128 2843x128 2843x128","kernels":[{"kernel_class":"elementwise","dtype":"fp32","variant":"divide","traits":["in_place"],"flops":363904,"bytes":5822464,"k":363904,"calls":1.0,"op":"addcdiv"}],"time_us":66.26,"timing":"call","clock":"step","times_us":[65.5,67.0],"footprint_bytes":68719476736.0}
  {"label":"layer_norm bf16 301x256 256 256","kernels":[{"kernel_class":"normalisation","dtype":"bf16","variant":"layer_norm","flops":77056,"bytes":311656,"m":301.0,"k":256,"cold_bytes":1024.0,"calls":1.0,"op":"native_layer_norm"}],"time_us":94.53,"timing":"call","clock":"step","times_us":[96.1,92.9],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 5x224x14x14 224x56x3x3 nhwc backward","kernels":[{"kernel_class":"conv_grouped","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["nhwc","unblocked"],"flops":221276160,"bytes":2207744,"products":4,"m":980,"n":56,"k":504,"op":"convolution_backward"},{"kernel_class":"conv_grouped","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nhwc","unblocked"],"flops":221276160,"bytes":2207744,"products":4,"m":504,"n":56,"k":980,"op":"convolution_backward"}],"time_us":4719.91,"timing":"autograd","clock":"step","times_us":[3921.0,5518.8],"footprint_bytes":68719476736.0}
  {"label":"batch_norm train fp32 13x576x7x7 576 576 576 576","kernels":[{"kernel_class":"normalisation","dtype":"fp32","variant":"batch_norm","traits":["nchw","statistics"],"flops":366912,"bytes":4402944,"products":576,"m":7488.0,"k":49,"cold_bytes":4608.0,"calls":2.0,"op":"native_batch_norm"}],"time_us":587.2,"timing":"call","clock":"step","times_us":[545.8,628.6],"footprint_bytes":68719476736.0}
  {"label":"linear fp32 98x192 768x192 768","kernels":[{"kernel_class":"gemm","dtype":"fp32","variant":"single","traits":["right_t"],"flops":28901376,"bytes":966144,"m":98,"n":768,"k":192,"cold_bytes":592896.0,"calls":2.0,"op":"addmm"}],"time_us":557.07,"timing":"call","clock":"step","times_us":[552.2,561.9],"footprint_bytes":68719476736.0}
  {"label":"scores fp32 190x16x64 190x16x64 backward","kernels":[{"kernel_class":"gemm","dtype":"fp32","variant":"batched","phase":"backward","traits":["left_t"],"flops":6225920,"bytes":1751040,"products":190,"m":64,"n":16,"k":16,"calls":3.0,"op":"bmm"},{"kernel_class":"gemm","dtype":"fp32","variant":"batched","phase":"backward","flops":6225920,"bytes":1751040,"products":190,"m":16,"n":64,"k":16,"calls":1.0,"op":"bmm"}],"time_us":510.41,"timing":"autograd","clock":"step","times_us":[537.2,483.6],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x640x7x7 320x640x1x1 backward","kernels":[{"kernel_class":"conv_pointwise","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["nchw"],"flops":20070400,"bytes":1007360,"m":49,"n":640,"k":320,"layout_bytes":2014720,"op":"convolution_backward"},{"kernel_class":"conv_pointwise","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nchw"],"flops":20070400,"bytes":1007360,"m":640,"n":320,"k":49,"layout_bytes":2014720,"op":"convolution_backward"}],"time_us":1088.17,"timing":"autograd","clock":"step","times_us":[1051.6,1124.7],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x320x1024 320x1x9 backward","kernels":[{"kernel_class":"conv_depthwise","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["1d","nchw"],"flops":5898240,"bytes":2632960,"m":1024,"n":320,"k":9,"layout_bytes":5265920,"op":"convolution_backward"},{"kernel_class":"conv_depthwise","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["1d","nchw"],"flops":5898240,"bytes":2632960,"m":1024,"n":320,"k":9,"layout_bytes":5265920,"op":"convolution_backward"}],"time_us":3440.05,"timing":"autograd","clock":"step","times_us":[2860.9,4019.2],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x512x14x14 32x512x3x3 nhwc","kernels":[{"kernel_class":"conv_dense","dtype":"fp32","traits":["nhwc"],"flops":57802752,"bytes":1016320,"m":196,"n":32,"k":4608,"cold_bytes":589824.0,"calls":1.0,"op":"convolution"}],"time_us":845.92,"timing":"call","clock":"step","times_us":[845.9],"footprint_bytes":68719476736.0}
  {"label":"conv stride 2 fp32 1x3x224x224 16x3x3x3 backward","kernels":[{"kernel_class":"conv_dense","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nchw","stem","strided"],"flops":10838016,"bytes":1406656,"m":27,"n":16,"k":12544,"layout_bytes":2813312,"op":"convolution_backward"}],"time_us":492.59,"timing":"autograd","clock":"step","times_us":[492.6],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 6x384x8x8 192x384x1x1 backward","kernels":[{"kernel_class":"conv_pointwise","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["nchw"],"flops":56623104,"bytes":1179648,"m":384,"n":384,"k":192,"layout_bytes":2359296,"op":"convolution_backward"},{"kernel_class":"conv_pointwise","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nchw"],"flops":56623104,"bytes":1179648,"m":384,"n":192,"k":384,"layout_bytes":2359296,"op":"convolution_backward"}],"time_us":1793.88,"timing":"autograd","clock":"step","times_us":[1793.9],"footprint_bytes":68719476736.0}
  {"label":"leaky_relu fp32 7096x32 backward","kernels":[{"kernel_class":"elementwise","dtype":"fp32","variant":"piecewise","phase":"backward","flops":227072,"bytes":2724864,"k":227072,"op":"leaky_relu_backward"}],"time_us":219.46,"timing":"autograd","clock":"step","times_us":[219.5],"footprint_bytes":68719476736.0}
  {"label":"linear fp32 2x1024 1024x1024 1024 backward","kernels":[{"kernel_class":"gemm","dtype":"fp32","variant":"single","phase":"backward","traits":["skinny"],"flops":4194304,"bytes":4210688,"m":2,"n":1024,"k":1024,"calls":1.0,"op":"mm"},{"kernel_class":"gemm","dtype":"fp32","variant":"single","phase":"backward","traits":["left_t"],"flops":4194304,"bytes":4210688,"m":1024,"n":1024,"k":2,"calls":1.0,"op":"mm"},{"kernel_class":"reduction","dtype":"fp32","variant":"sum","phase":"backward","traits":["outer"],"flops":2048,"bytes":12288,"m":1024.0,"k":2,"calls":1.0,"op":"sum"}],"time_us":926.64,"timing":"autograd","clock":"step","times_us":[926.6],"footprint_bytes":68719476736.0}
  {"label":"max_pool 3 fp32 1x576x7x7 nhwc backward","kernels":[{"kernel_class":"pooling","dtype":"fp32","variant":"max_pool","phase":"backward","traits":["nhwc"],"flops":82944,"bytes":223488,"k":82944,"op":"max_pool2d_with_indices_backward"}],"time_us":104.78,"timing":"autograd","clock":"step","times_us":[104.8],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 bf16 1x384x7x7 2304x384x1x1","kernels":[{"kernel_class":"conv_pointwise","dtype":"bf16","traits":["nchw","unfolded"],"flops":86704128,"bytes":2032896,"m":49,"n":2304,"k":384,"cold_bytes":1769472.0,"calls":1.0,"op":"convolution"}],"time_us":697.68,"timing":"call","clock":"step","times_us":[697.7],"footprint_bytes":68719476736.0}
  {"label":"attention fp32 1x32x12x64 1x32x12x64 1x32x12x64","kernels":[{"kernel_class":"attention","dtype":"fp32","flops":3145728,"bytes":393216,"products":12,"m":32,"n":32,"k":64,"calls":4.0,"op":"attention"}],"time_us":185.29,"timing":"call","clock":"step","times_us":[185.3],"footprint_bytes":68719476736.0}
  {"label":"bmm fp32 3x384x384 3x384x64","kernels":[{"kernel_class":"gemm","dtype":"fp32","variant":"batched","flops":56623104,"bytes":2359296,"products":3,"m":384,"n":64,"k":384,"calls":1.0,"op":"bmm"}],"time_us":666.51,"timing":"call","clock":"step","times_us":[666.5],"footprint_bytes":68719476736.0}
  {"label":"mean fp32 3780x384","kernels":[{"kernel_class":"reduction","dtype":"fp32","variant":"sum","flops":1451520,"bytes":5821200,"m":3780.0,"k":384,"calls":1.0,"op":"mean"}],"time_us":82.59,"timing":"call","clock":"step","times_us":[82.6],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x40x56x56 80x40x3x3 backward","kernels":[{"kernel_class":"conv_dense","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["nchw"],"flops":180633600,"bytes":1620480,"m":3136,"n":40,"k":720,"layout_bytes":3240960,"op":"convolution_backward"},{"kernel_class":"conv_dense","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nchw"],"flops":180633600,"bytes":1620480,"m":360,"n":80,"k":3136,"layout_bytes":3240960,"op":"convolution_backward"}],"time_us":3315.11,"timing":"autograd","clock":"step","times_us":[3315.1],"footprint_bytes":68719476736.0}
  {"label":"linear fp32 1091x192 192x192 192 backward","kernels":[{"kernel_class":"gemm","dtype":"fp32","variant":"single","phase":"backward","flops":80437248,"bytes":1823232,"m":1091,"n":192,"k":192,"calls":1.0,"op":"mm"},{"kernel_class":"gemm","dtype":"fp32","variant":"single","phase":"backward","traits":["left_t"],"flops":80437248,"bytes":1823232,"m":192,"n":192,"k":1091,"calls":1.0,"op":"mm"},{"kernel_class":"reduction","dtype":"fp32","variant":"sum","phase":"backward","traits":["outer"],"flops":209472,"bytes":838656,"m":192.0,"k":1091,"calls":1.0,"op":"sum"}],"time_us":1719.37,"timing":"autograd","clock":"step","times_us":[1719.4],"footprint_bytes":68719476736.0}
  {"label":"change layout fp32 1x128x14x14","kernels":[{"kernel_class":"strided_copy","dtype":"fp32","variant":"transposed","flops":25088,"bytes":200704,"m":196.0,"k":128,"calls":1.0,"op":"clone"}],"time_us":37.92,"timing":"call","clock":"step","times_us":[37.9],"footprint_bytes":68719476736.0}
  {"label":"split heads fp32 53x64x8x32","kernels":[{"kernel_class":"strided_copy","dtype":"fp32","variant":"runs","flops":868352,"bytes":6946816,"m":27136.0,"k":32,"calls":2.0,"op":"clone"}],"time_us":218.85,"timing":"call","clock":"step","times_us":[218.9],"footprint_bytes":68719476736.0}
  {"label":"layer_norm fp32 299x128 128 128","kernels":[{"kernel_class":"normalisation","dtype":"fp32","variant":"layer_norm","flops":38272,"bytes":309592,"m":299.0,"k":128,"cold_bytes":1024.0,"calls":1.0,"op":"native_layer_norm"}],"time_us":59.7,"timing":"call","clock":"step","times_us":[59.7],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 28x16x500 16x1x9","kernels":[{"kernel_class":"conv_depthwise","dtype":"fp32","traits":["1d","nchw"],"flops":4032000,"bytes":1792576,"m":500,"n":16,"k":9,"cold_bytes":576.0,"layout_bytes":3585152,"calls":1.0,"op":"convolution"}],"time_us":431.31,"timing":"call","clock":"step","times_us":[431.3],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x40x56x56 160x40x1x1","kernels":[{"kernel_class":"conv_pointwise","dtype":"fp32","traits":["nchw"],"flops":40140800,"bytes":2534400,"m":3136,"n":160,"k":40,"cold_bytes":25600.0,"layout_bytes":5068800,"calls":1.0,"op":"convolution"}],"time_us":904.0,"timing":"call","clock":"step","times_us":[904.0],"footprint_bytes":68719476736.0}
  {"label":"change layout fp32 2x144x28x28 nhwc","kernels":[{"kernel_class":"strided_copy","dtype":"fp32","variant":"transposed","flops":225792,"bytes":1806336,"m":288.0,"k":784,"calls":1.0,"op":"clone"}],"time_us":182.06,"timing":"call","clock":"step","times_us":[182.1],"footprint_bytes":68719476736.0}
  {"label":"softmax across rows fp32 586x512 backward","kernels":[{"kernel_class":"normalisation","dtype":"fp32","variant":"softmax","phase":"backward","traits":["outer"],"flops":300032,"bytes":3600384,"m":512.0,"k":586,"calls":2.0,"op":"_softmax_backward_data"}],"time_us":477.99,"timing":"autograd","clock":"step","times_us":[478.0],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 bf16 4x192x7x7 192x192x3x3 backward","kernels":[{"kernel_class":"conv_dense","dtype":"bf16","variant":"input_grad","phase":"backward","traits":["nchw"],"flops":130056192,"bytes":814080,"m":196,"n":192,"k":1728,"layout_bytes":1628160,"op":"convolution_backward"},{"kernel_class":"conv_dense","dtype":"bf16","variant":"weight_grad","phase":"backward","traits":["nchw"],"flops":130056192,"bytes":814080,"m":1728,"n":192,"k":196,"layout_bytes":1628160,"op":"convolution_backward"}],"time_us":1980.19,"timing":"autograd","clock":"step","times_us":[1980.2],"footprint_bytes":68719476736.0}
  {"label":"avg_pool 2 fp32 1x96x14x14 backward","kernels":[{"kernel_class":"pooling","dtype":"fp32","variant":"avg_pool","phase":"backward","traits":["nchw"],"flops":18816,"bytes":94080,"k":18816,"op":"avg_pool2d_backward"}],"time_us":154.03,"timing":"autograd","clock":"step","times_us":[154.0],"footprint_bytes":68719476736.0}
  {"label":"lstm fp32 32x1x128 1x1x128 512x128 512x128 512 512 backward","kernels":[{"kernel_class":"recurrent","dtype":"fp32","variant":"lstm","phase":"backward","flops":524288,"bytes":1054720,"n":512,"k":256,"cold_bytes":16384.0,"calls":0.25,"repeat":32,"op":"lstm_backward"}],"time_us":1311.27,"timing":"autograd","clock":"step","times_us":[1311.3],"footprint_bytes":68719476736.0}
  {"label":"gather fp32 823x197 823x197 backward","kernels":[{"kernel_class":"elementwise","dtype":"fp32","variant":"fill","phase":"backward","flops":162131,"bytes":648524,"k":162131,"op":"new_zeros"},{"kernel_class":"elementwise","dtype":"fp32","variant":"copy","phase":"backward","flops":162131,"bytes":1297048,"k":162131,"op":"scatter_add"},{"kernel_class":"gather","dtype":"fp32","variant":"scatter","phase":"backward","flops":162131,"bytes":1945572,"k":162131,"op":"scatter_add"}],"time_us":338.21,"timing":"autograd","clock":"step","times_us":[338.2],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 3x64x28x28 384x64x1x1 backward","kernels":[{"kernel_class":"conv_pointwise","dtype":"fp32","variant":"input_grad","phase":"backward","traits":["nchw"],"flops":115605504,"bytes":4313088,"m":2352,"n":64,"k":384,"layout_bytes":8626176,"op":"convolution_backward"},{"kernel_class":"conv_pointwise","dtype":"fp32","variant":"weight_grad","phase":"backward","traits":["nchw"],"flops":115605504,"bytes":4313088,"m":64,"n":384,"k":2352,"layout_bytes":8626176,"op":"convolution_backward"}],"time_us":3174.57,"timing":"autograd","clock":"step","times_us":[3174.6],"footprint_bytes":68719476736.0}
  {"label":"gru fp32 32x1x128 1x1x128 384x128 384x128 384 384 backward","kernels":[{"kernel_class":"recurrent","dtype":"fp32","variant":"gru","phase":"backward","flops":393216,"bytes":791552,"n":384,"k":256,"cold_bytes":12288.0,"calls":0.1875,"repeat":32,"op":"gru_backward"}],"time_us":8998.18,"timing":"autograd","clock":"step","times_us":[8998.2],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 1x32x112x112 32x1x3x3 nhwc","kernels":[{"kernel_class":"conv_depthwise","dtype":"fp32","traits":["nhwc"],"flops":7225344,"bytes":3212416,"m":112,"n":32,"k":9,"cold_bytes":1152.0,"calls":1.0,"op":"convolution"}],"time_us":338.98,"timing":"call","clock":"step","times_us":[339.0],"footprint_bytes":68719476736.0}
  {"label":"conv stride 1 fp32 4x256x7x7 256x1x9x9","kernels":[{"kernel_class":"conv_depthwise","dtype":"fp32","traits":["nchw","over_3","over_5","over_7"],"flops":8128512,"bytes":484352,"m":7,"n":256,"k":81,"cold_bytes":82944.0,"layout_bytes":968704,"calls":1.0,"op":"convolution"}],"time_us":366.27,"timing":"call","clock":"step","times_us":[366.3],"footprint_bytes":68719476736.0}
