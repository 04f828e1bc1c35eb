# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 2100.3
    fp8: 3389.5
  bandwidth_gbs: 7414.6
  pattern_bandwidth_gbs:
    kv_read: 7414.6
calibration:
  method: fitted
  sources:
  - NVIDIA/cudnn-frontend
  - ai-dynamo/aiconfigurator
  kernel_samples: 505
  covered:
  - attention
  - bf16
  - elementwise
  - fp8
  - gemm
  - normalisation
  fit_error_pct: 9.1
coefficients:
  cache_gain:
    all: 1.0
  cache_share:
    all: 0.8749
  compute_share:
    attention: 0.7945
    attention backward: 0.6694
    attention backward flash: 1.065
    attention backward half: 0.9552
    attention cudnn: 1.39
    attention decode: 0.3482
    attention decode narrow_cache: 1.007
    attention flash: 0.3081
    attention half: 1.108
    attention narrow_cache: 1.015
    gemm: 1.117
    gemm single: 0.9944
    normalisation: 0.1961
    normalisation half: 1.061
    normalisation layer_norm: 1.186
    normalisation layer_norm backward: 0.3879
    normalisation layer_norm backward half: 1.005
    normalisation rms_norm: 1.295
    normalisation rms_norm backward: 0.3567
    normalisation rms_norm half: 1.066
    tensor: 0.9986
    tensor fp8: 1.009
    vector: 0.105
  corner:
    all: 2.625
  kernel_floor_us:
    all: 3.144
    attention: 1.199
    attention backward: 1.181
    attention backward causal: 1.008
    attention backward cudnn: 1.008
    attention backward half: 1.01
    attention causal: 1.157
    attention decode: 0.8081
    attention decode causal: 0.9666
    attention decode half: 1.009
    attention decode narrow_cache: 1.015
    attention flash: 1.009
    attention half: 0.9744
    attention narrow_cache: 1.022
    attention window: 1.008
    elementwise: 0.5099
    elementwise half: 1.017
    elementwise quantise: 1.21
    elementwise quantise half: 1.012
    gemm: 0.9821
    gemm half: 0.9729
    gemm single: 1.36
    gemm single half: 0.9811
    normalisation: 1.297
    normalisation half: 0.9834
    normalisation layer_norm: 1.631
    normalisation layer_norm backward: 1.522
    normalisation layer_norm backward half: 1.025
    normalisation layer_norm half: 0.9892
    normalisation rms_norm backward: 1.987
    normalisation rms_norm backward half: 1.015
  memory_share:
    attention: 0.8131
    attention backward window: 1.053
    attention causal: 0.8847
    attention cudnn: 0.9711
    attention decode: 2.015
    attention decode causal: 1.192
    attention decode half: 1.191
    elementwise: 1.039
    elementwise quantise: 1.022
    normalisation layer_norm backward: 0.9643
  ramp_k:
    attention: 0.4945
    attention backward cudnn: 0.9934
    attention backward flash: 1.008
    attention causal: 1.018
    attention decode: 0.8012
    attention decode causal: 0.9945
    attention decode narrow_cache: 0.9944
    attention flash: 1.058
    attention half: 0.9669
    attention narrow_cache: 0.992
    gemm: 0.9843
    gemm half: 0.978
    gemm single: 1.648
    gemm single half: 0.9847
    normalisation: 0.5725
    normalisation rms_norm: 0.8713
    normalisation rms_norm backward: 1.057
  tflops_per_watt:
    tensor: 1.247
