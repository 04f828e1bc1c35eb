# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 289.96
  bandwidth_gbs: 1908.0
  pattern_bandwidth_gbs:
    kv_read: 1732.3
    copy: 1737.0
    read: 1776.0
    triad: 1794.0
    write: 1908.0
  launch_us: 2.6214
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - ai-dynamo/aiconfigurator
  - huggingface/transformers
  - lambdal/deeplearning-benchmark
  - linkedin/Liger-Kernel
  - microsoft/superbench-results
  - mila-iqia/milabench
  kernel_samples: 226
  whole_runs: 43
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
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 9.3
coefficients:
  cache_gain:
    all: 2.339
  cache_share:
    all: 0.8209
  compute_share:
    attention decode: 0.3411
    attention decode causal: 0.6449
    attention decode half: 0.7642
    conv_dense: 1.033
    conv_dense input_grad half: 0.9919
    conv_dense nchw: 1.03
    conv_dense over_3: 0.8842
    conv_dense over_5: 1.026
    conv_dense weight_grad: 0.8948
    conv_dense weight_grad half: 0.9914
    conv_dense weight_grad nchw: 0.9753
    conv_depthwise: 0.1198
    conv_depthwise half: 1.036
    conv_depthwise input_grad: 0.7122
    conv_depthwise input_grad over_5: 0.9946
    conv_depthwise nhwc: 0.9656
    conv_depthwise over_3: 0.9253
    conv_depthwise over_5: 0.9124
    conv_depthwise weight_grad: 0.7107
    conv_depthwise weight_grad over_5: 0.9946
    conv_grouped: 0.4207
    conv_grouped half: 1.043
    conv_grouped input_grad: 0.702
    conv_grouped input_grad half: 0.9459
    conv_grouped input_grad nchw: 0.9551
    conv_grouped input_grad unblocked: 0.995
    conv_grouped nchw: 0.9209
    conv_grouped unblocked: 0.9302
    conv_grouped weight_grad: 0.6782
    conv_grouped weight_grad half: 0.9466
    conv_grouped weight_grad nchw: 0.9438
    conv_grouped weight_grad unblocked: 0.9893
    conv_pointwise: 1.09
    conv_pointwise half: 0.9681
    conv_pointwise nchw: 1.04
    conv_pointwise nhwc: 1.007
    conv_pointwise weight_grad: 0.8873
    conv_pointwise weight_grad half: 0.999
    conv_pointwise weight_grad nchw: 0.9773
    gemm: 1.108
    gemm batched: 1.105
    gemm batched backward: 0.8196
    gemm half: 1.022
    gemm single: 0.9754
    gemm single backward: 0.945
    gemm single backward half: 0.828
    gemm single half: 1.016
    normalisation: 0.1842
    normalisation batch_norm: 0.6203
    normalisation batch_norm backward: 0.6349
    normalisation batch_norm backward half: 0.9201
    normalisation batch_norm backward nchw: 0.8931
    normalisation batch_norm half: 1.034
    normalisation batch_norm nchw: 0.8883
    normalisation batch_norm statistics: 0.9173
    normalisation half: 1.054
    normalisation layer_norm: 1.167
    normalisation layer_norm backward: 0.3699
    normalisation nchw: 0.8425
    normalisation rms_norm: 1.164
    normalisation rms_norm backward: 0.2804
    normalisation rms_norm backward half: 0.7278
    normalisation rms_norm half: 1.039
    normalisation softmax: 0.7136
    normalisation softmax backward: 0.636
    normalisation statistics: 0.8826
    plain: 1.09
    plain fp32: 0.9688
    tensor: 1.024
    tensor bf16: 0.9937
    tensor fp16: 0.9726
    tensor tf32: 1.062
    vector: 0.09859
  corner:
    all: 2.155
  kernel_floor_us:
    all: 5.361
    attention: 1.173
    attention causal: 0.9769
    attention decode: 0.8698
    attention decode causal: 1.027
    attention decode half: 1.027
    attention half: 0.9667
    conv_dense: 1.505
    conv_dense half: 1.305
    conv_dense input_grad: 0.7014
    conv_dense input_grad half: 0.79
    conv_dense input_grad nchw: 0.9665
    conv_dense nchw: 0.9793
    conv_dense weight_grad: 1.397
    conv_dense weight_grad half: 1.187
    conv_dense weight_grad nchw: 1.008
    conv_pointwise: 1.168
    conv_pointwise half: 1.5
    conv_pointwise input_grad: 1.459
    conv_pointwise input_grad half: 1.017
    conv_pointwise input_grad nchw: 1.016
    conv_pointwise nchw: 1.188
    conv_pointwise weight_grad: 1.439
    conv_pointwise weight_grad half: 1.08
    conv_pointwise weight_grad nchw: 0.9663
    elementwise: 0.4899
    elementwise arithmetic: 0.6323
    elementwise gated: 1.53
    elementwise gated half: 1.005
    gather: 1.49
    gather half: 1.068
    gather rows: 1.488
    gather rows half: 1.047
    gemm: 1.003
    gemm grouped: 1.026
    gemm half: 0.9818
    gemm single: 1.389
    gemm single backward: 1.005
    gemm single grouped: 1.018
    gemm single half: 0.9871
    normalisation: 1.131
    normalisation half: 1.008
    normalisation layer_norm: 1.377
    normalisation layer_norm backward: 1.365
    normalisation rms_norm: 0.9311
    normalisation rms_norm backward: 2.172
    normalisation rms_norm backward half: 1.038
    normalisation rms_norm half: 1.007
  layout_passes:
    conv_dense: 0.7202
    conv_dense input_grad: 0.8287
    conv_dense nchw: 1.01
    conv_dense weight_grad: 1.266
    conv_pointwise: 0.2583
    conv_pointwise nchw: 0.9903
    conv_pointwise weight_grad: 0.9236
  memory_share:
    attention: 0.8391
    attention half: 0.9383
    conv_dense: 0.9304
    conv_pointwise: 1.002
    elementwise: 1.027
    elementwise arithmetic half: 1.015
    elementwise cast: 0.9711
    elementwise half: 0.9942
    gemm: 0.9197
    gemm batched backward unaligned: 0.9777
    gemm batched half: 0.9058
    gemm batched unaligned: 1.056
    gemm grouped: 0.9768
    gemm half: 0.9773
    gemm single: 0.9792
    gemm single backward: 0.7697
    gemm single grouped: 0.9837
    gemm unaligned: 0.963
    normalisation: 0.9542
    normalisation half: 1.005
    normalisation layer_norm: 0.9138
    normalisation layer_norm backward: 0.9556
    normalisation rms_norm: 1.006
    normalisation softmax backward: 0.9876
    strided_copy: 1.003
    strided_copy cat: 0.9881
    strided_copy runs: 1.014
  ramp_k:
    attention decode: 0.8408
    attention decode causal: 1.007
    attention decode half: 1.007
    conv_dense half: 0.9923
    conv_dense input_grad half: 0.9939
    conv_depthwise: 0.3204
    conv_depthwise half: 0.99
    conv_depthwise over_3: 1.005
    conv_depthwise over_5: 1.008
    conv_pointwise half: 1.009
    gemm: 1.119
    gemm half: 1.027
    gemm single: 1.87
    gemm single backward: 1.225
    gemm single half: 1.018
    normalisation: 0.5321
    normalisation layer_norm: 0.6923
    normalisation layer_norm backward: 1.027
  tflops_per_watt:
    tensor: 1.381
