# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 1933.7
    fp8: 3615.6
  bandwidth_gbs: 7689.7
  pattern_bandwidth_gbs:
    kv_read: 7689.7
calibration:
  method: fitted
  sources:
  - NVIDIA/cudnn-frontend
  - ai-dynamo/aiconfigurator
  - stas00/ml-engineering
  kernel_samples: 557
  covered:
  - attention
  - bf16
  - elementwise
  - fp8
  - gather
  - gemm
  - normalisation
  fit_error_pct: 9.1
coefficients:
  cache_gain:
    all: 1.291
  cache_share:
    all: 0.9486
  compute_share:
    attention: 0.7169
    attention backward: 0.717
    attention backward causal: 1.016
    attention backward cudnn: 0.908
    attention backward flash: 1.07
    attention causal: 0.9375
    attention cudnn: 1.387
    attention decode: 0.3734
    attention decode causal: 0.6645
    attention decode half: 0.7819
    attention decode narrow_cache: 1.011
    attention flash: 0.3294
    attention half: 1.067
    attention narrow_cache: 1.021
    gemm: 1.121
    gemm grouped: 0.5332
    gemm single: 0.9983
    gemm single grouped: 0.6461
    normalisation: 0.1936
    normalisation half: 1.055
    normalisation layer_norm: 1.162
    normalisation layer_norm backward: 0.3951
    normalisation layer_norm backward half: 1.01
    normalisation rms_norm: 1.305
    normalisation rms_norm half: 1.069
    tensor: 0.9559
    tensor bf16: 1.027
    tensor fp8: 0.9555
    vector: 0.1037
  corner:
    all: 2.318
  kernel_floor_us:
    all: 3.15
    attention backward: 1.189
    attention backward causal: 1.011
    attention backward cudnn: 1.009
    attention backward half: 1.011
    attention causal: 1.081
    attention cudnn: 1.021
    attention decode: 0.8097
    attention decode causal: 0.9518
    attention decode half: 1.009
    attention decode narrow_cache: 1.013
    attention flash: 1.012
    attention narrow_cache: 1.018
    attention window: 1.008
    elementwise: 0.523
    elementwise gated: 1.448
    elementwise gated half: 0.9913
    elementwise half: 1.026
    elementwise quantise: 1.285
    elementwise quantise half: 1.027
    gather: 1.086
    gather half: 0.9529
    gather rows: 1.084
    gather rows half: 0.967
    gemm: 0.9926
    gemm grouped: 0.9636
    gemm half: 0.9766
    gemm single: 1.375
    gemm single grouped: 0.9746
    gemm single half: 0.9837
    normalisation: 1.338
    normalisation half: 0.9943
    normalisation layer_norm: 1.608
    normalisation layer_norm backward: 1.52
    normalisation layer_norm backward half: 1.024
    normalisation layer_norm half: 0.9858
    normalisation rms_norm: 0.9429
    normalisation rms_norm backward: 2.021
    normalisation rms_norm backward half: 1.019
    normalisation rms_norm half: 1.01
  memory_share:
    all: 0.8038
    attention backward window: 1.053
    attention causal: 0.8926
    attention decode: 2.031
    attention decode causal: 1.194
    attention decode half: 1.193
    elementwise: 1.043
    elementwise quantise: 1.027
    gemm: 0.95
    gemm single: 0.9946
    normalisation layer_norm backward: 0.9637
  ramp_k:
    attention: 0.6599
    attention backward: 0.6479
    attention backward causal: 1.008
    attention backward cudnn: 0.9834
    attention backward flash: 1.006
    attention backward half: 0.9889
    attention cudnn: 1.006
    attention decode: 0.7545
    attention decode causal: 0.9794
    attention decode half: 0.9803
    attention decode narrow_cache: 0.9918
    attention flash: 1.008
    attention half: 1.073
    attention narrow_cache: 0.9882
    attention window: 1.008
    gemm: 0.9914
    gemm half: 0.9806
    gemm single: 1.66
    gemm single half: 0.9865
    normalisation: 0.5695
    normalisation rms_norm: 0.8663
  tflops_per_watt:
    tensor: 1.296
