# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 784.9
calibration:
  method: fitted
  sources:
  - mila-iqia/milabench
  - stas00/ml-engineering
  kernel_samples: 1
  whole_runs: 108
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
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 21.0
coefficients:
  cache_gain:
    all: 1.888
  cache_share:
    all: 0.8176
  compute_share:
    attention: 0.7211
    attention backward: 0.5806
    attention backward dropout: 0.98
    attention dropout: 0.9687
    attention efficient: 0.9382
    conv_depthwise: 0.1254
    conv_depthwise half: 1.011
    conv_depthwise input_grad half: 0.9463
    conv_depthwise over_3: 0.9457
    conv_depthwise over_5: 0.9388
    conv_depthwise weight_grad half: 0.9461
    conv_grouped: 0.4267
    conv_grouped half: 1.053
    conv_grouped input_grad: 0.7093
    conv_grouped nchw: 0.9298
    conv_grouped unblocked: 0.9392
    conv_grouped weight_grad: 0.6859
    conv_pointwise: 0.961
    conv_pointwise half: 0.9985
    conv_pointwise input_grad: 1.031
    conv_pointwise nchw: 0.9947
    conv_pointwise weight_grad: 0.7619
    elementwise: 0.495
    elementwise arithmetic: 0.6401
    elementwise arithmetic half: 0.9072
    elementwise broadcast: 0.9564
    elementwise half: 0.7924
    elementwise transposed: 0.9673
    gemm: 0.8121
    gemm half: 0.9872
    gemm single: 0.9249
    gemm single backward: 0.8006
    gemm single backward half: 0.7908
    gemm single backward unaligned: 1.09
    gemm single half: 0.9914
    gemm single unaligned: 0.998
    gemm unaligned: 0.9638
    normalisation: 0.157
    normalisation batch_norm: 0.557
    normalisation batch_norm backward: 0.594
    normalisation batch_norm half: 1.006
    normalisation batch_norm nchw: 0.8645
    normalisation half: 1.026
    normalisation layer_norm: 1.139
    normalisation layer_norm backward: 0.3702
    normalisation log: 0.9056
    normalisation nchw: 0.8108
    normalisation softmax: 0.6997
    normalisation softmax backward: 0.6067
    normalisation softmax half: 1.079
    normalisation softmax log: 0.9335
    plain: 1.009
    reduction: 0.8568
    reduction sum: 0.855
    reduction sum backward: 0.8564
    tensor: 0.8009
    tensor bf16: 1.035
    tensor fp16: 0.9401
    tensor tf32: 0.9906
    vector: 0.07716
  corner:
    all: 1.982
  kernel_floor_us:
    all: 5.172
    conv_depthwise: 0.9903
    conv_pointwise: 0.73
    elementwise: 0.504
    elementwise arithmetic: 0.6473
    elementwise cast: 1.029
    elementwise half: 1.006
    gemm: 1.095
    gemm half: 1.009
    gemm single: 1.514
    gemm single backward: 1.041
    gemm single half: 1.006
    normalisation: 1.375
    normalisation layer_norm: 1.729
    normalisation layer_norm backward: 1.393
    reduction: 1.02
    reduction sum: 1.018
    reduction sum backward: 1.016
    strided_copy: 1.016
  memory_share:
    all: 0.6975
    elementwise: 0.8943
    elementwise arithmetic: 0.975
    elementwise broadcast: 0.9808
    elementwise cast: 0.9764
    elementwise dropout: 0.9921
    elementwise exp: 0.9942
    elementwise gelu: 1.028
    elementwise half: 0.9768
    gather: 0.6961
    gemm: 0.8428
    gemm batched: 0.9103
    gemm batched backward: 0.6967
    gemm half: 0.9815
    gemm single: 0.9652
    gemm single backward: 0.7497
    reduction: 0.9873
    strided_copy: 0.9295
    strided_copy cat: 0.972
    strided_copy runs: 0.9989
  ramp_k:
    attention: 0.5518
    attention backward: 0.6857
    attention dropout: 1.009
    conv_depthwise half: 1.009
    gemm: 1.143
    gemm half: 1.02
    gemm single: 1.907
    gemm single backward: 1.331
    gemm single backward half: 1.009
    gemm single half: 1.014
    normalisation: 0.5972
    normalisation layer_norm: 0.7768
    normalisation layer_norm backward: 1.086
  tflops_per_watt:
    tensor: 1.142
