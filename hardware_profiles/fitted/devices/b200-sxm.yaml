# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 1745.0
    fp8: 3432.5
  bandwidth_gbs: 7381.5
  pattern_bandwidth_gbs:
    kv_read: 7381.5
calibration:
  method: fitted
  sources:
  - NVIDIA/cudnn-frontend
  - ai-dynamo/aiconfigurator
  - lambdal/deeplearning-benchmark
  - stas00/ml-engineering
  kernel_samples: 308
  whole_runs: 16
  covered:
  - attention
  - bf16
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - fp8
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 12.0
coefficients:
  cache_gain:
    all: 1.044
  cache_share:
    all: 0.9467
  compute_share:
    attention: 0.7308
    attention backward cudnn: 0.9053
    attention backward flash: 1.069
    attention cudnn: 1.33
    attention decode: 0.3681
    attention decode causal: 0.6625
    attention decode half: 0.7788
    attention decode narrow_cache: 1.007
    attention flash: 0.3447
    attention half: 1.075
    attention narrow_cache: 1.015
    elementwise arithmetic: 0.6392
    elementwise arithmetic half: 0.9054
    elementwise quantise: 1.158
    elementwise quantise half: 1.037
    gemm: 1.119
    gemm grouped: 0.562
    gemm single: 0.9964
    gemm single backward: 0.8997
    gemm single backward half: 0.8081
    gemm single grouped: 0.6702
    normalisation: 0.1759
    normalisation batch_norm: 0.5654
    normalisation batch_norm backward: 0.598
    normalisation batch_norm backward half: 0.8923
    normalisation batch_norm half: 0.9847
    normalisation half: 0.9871
    normalisation layer_norm: 1.162
    normalisation layer_norm backward: 0.3763
    normalisation nchw: 0.8153
    normalisation softmax: 0.7003
    normalisation softmax backward: 0.6069
    normalisation softmax backward half: 0.8568
    normalisation softmax half: 1.076
    reduction: 0.8633
    reduction sum: 0.8609
    tensor: 0.9637
    tensor bf16: 1.009
    tensor fp16: 0.9918
    tensor fp8: 0.983
    vector: 0.09319
  corner:
    all: 1.957
  kernel_floor_us:
    all: 3.117
    attention: 1.243
    attention backward: 1.187
    attention backward causal: 1.011
    attention backward flash: 1.007
    attention backward half: 1.011
    attention causal: 1.191
    attention decode causal: 0.8969
    attention decode narrow_cache: 1.013
    attention flash: 1.008
    attention half: 0.9872
    attention narrow_cache: 1.019
    elementwise gated: 1.462
    elementwise gated half: 0.9938
    elementwise quantise: 1.185
    elementwise quantise half: 1.006
    gather: 1.114
    gather half: 0.9616
    gather rows: 1.112
    gather rows half: 0.9732
    gemm: 1.041
    gemm grouped: 0.9683
    gemm half: 0.9937
    gemm single: 1.442
    gemm single backward: 1.019
    gemm single grouped: 0.9779
  layout_passes:
    conv_pointwise: 0.2635
  memory_share:
    all: 0.7878
    attention: 0.7603
    attention backward: 0.8876
    attention backward causal: 0.9745
    attention backward half: 0.9705
    attention causal: 0.8638
    attention cudnn: 0.9593
    attention decode: 2.141
    attention decode causal: 1.21
    attention decode half: 1.209
    attention decode narrow_cache: 1.028
    attention flash: 1.068
    attention half: 0.9059
    attention narrow_cache: 1.041
    elementwise: 1.045
    elementwise quantise: 1.03
    gemm: 0.9707
    gemm batched: 0.9363
    gemm batched backward: 0.7146
    gemm grouped: 0.995
    gemm half: 1.0
    gemm single: 1.029
    gemm single backward: 0.7592
    gemm single grouped: 0.9963
    gemm single half: 1.102
  ramp_k:
    attention: 0.573
    attention backward: 0.6711
    attention cudnn: 1.029
    attention decode: 0.728
    attention decode causal: 0.9706
    attention decode half: 0.9716
    attention decode narrow_cache: 0.9815
    attention flash: 0.9589
    attention half: 1.019
    attention narrow_cache: 0.9735
    gemm: 1.04
    gemm single: 1.74
    gemm single backward: 1.252
    normalisation: 0.5822
    normalisation layer_norm: 0.7558
  tflops_per_watt:
    tensor: 1.366
