# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 439.03
    fp8: 792.69
  bandwidth_gbs: 1533.0
  pattern_bandwidth_gbs:
    kv_read: 1533.0
calibration:
  method: fitted
  sources:
  - ai-dynamo/aiconfigurator
  kernel_samples: 202
  covered:
  - attention
  - bf16
  - elementwise
  - fp8
  - gemm
  fit_error_pct: 13.0
coefficients:
  cache_gain:
    all: 1.772
  cache_share:
    all: 0.8498
  compute_share:
    attention: 1.018
    attention causal: 0.8802
    attention decode: 0.4296
    attention decode causal: 0.6742
    attention decode half: 0.8097
    attention decode narrow_cache: 1.021
    attention half: 1.143
    attention narrow_cache: 1.035
    gemm: 1.12
    gemm half: 1.007
    gemm single: 1.006
    tensor: 1.083
    tensor bf16: 0.9497
    tensor fp8: 1.108
  corner:
    all: 2.66
  kernel_floor_us:
    all: 2.899
    attention: 1.026
    attention causal: 1.224
    attention decode: 0.7441
    attention decode causal: 1.081
    attention decode half: 0.988
    attention decode narrow_cache: 1.09
    attention half: 0.9445
    attention narrow_cache: 1.132
    elementwise: 0.4693
    elementwise half: 0.9868
    elementwise quantise: 1.114
    elementwise quantise half: 0.9908
    gemm: 1.053
    gemm single: 1.458
  memory_share:
    all: 0.8144
    attention: 0.8773
    attention half: 0.9458
    elementwise: 1.043
    elementwise quantise: 1.026
  ramp_k:
    attention: 0.513
    attention causal: 1.051
    attention decode: 0.8005
    attention decode half: 0.9949
    attention half: 0.9858
    gemm: 0.8701
    gemm half: 0.9355
    gemm single: 1.457
    gemm single half: 0.9548
  tflops_per_watt:
    tensor: 1.132
