# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 1903.1
    fp8: 3353.3
  bandwidth_gbs: 7268.9
  pattern_bandwidth_gbs:
    kv_read: 7268.9
calibration:
  method: fitted
  sources:
  - ai-dynamo/aiconfigurator
  - stas00/ml-engineering
  kernel_samples: 204
  covered:
  - attention
  - bf16
  - elementwise
  - fp8
  - gemm
  fit_error_pct: 12.0
coefficients:
  cache_gain:
    all: 1.04
  cache_share:
    all: 0.8996
  compute_share:
    attention: 0.796
    attention causal: 0.8694
    attention decode: 0.3589
    attention decode causal: 0.6573
    attention decode narrow_cache: 1.011
    attention half: 1.105
    attention narrow_cache: 1.021
    elementwise: 0.5583
    elementwise half: 0.8247
    elementwise quantise: 1.155
    elementwise quantise half: 1.037
    gemm: 1.141
    gemm half: 1.011
    gemm single: 1.016
    gemm single half: 1.007
    tensor: 1.009
    tensor bf16: 1.046
    tensor fp8: 0.9715
    vector: 0.107
  corner:
    all: 2.569
  kernel_floor_us:
    all: 3.093
    attention: 1.148
    attention causal: 1.09
    attention decode: 0.8066
    attention decode causal: 0.9705
    attention decode half: 1.008
    attention half: 0.9714
    elementwise: 0.4914
    elementwise quantise: 1.166
    gemm: 1.001
    gemm half: 0.9794
    gemm single: 1.386
    gemm single half: 0.9857
  memory_share:
    attention: 0.7996
    attention causal: 0.8865
    attention decode: 2.037
    attention decode causal: 1.196
    attention decode half: 1.195
    attention half: 0.9256
    elementwise: 1.059
    elementwise half: 0.9972
    elementwise quantise: 1.041
    elementwise quantise half: 1.007
    gemm: 0.9519
    gemm single: 0.9965
  ramp_k:
    attention: 0.5101
    attention causal: 1.033
    attention decode: 0.7821
    attention decode causal: 0.9885
    attention decode half: 0.9891
    attention decode narrow_cache: 0.9921
    attention half: 0.9845
    attention narrow_cache: 0.9886
    gemm: 1.01
    gemm half: 0.9871
    gemm single: 1.691
    gemm single half: 0.991
  tflops_per_watt:
    tensor: 1.311
