# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: b200-sxm
title: B200 SXM (HGX)
vendor: NVIDIA
architecture: Blackwell
aliases:
- B200
datasheet:
  peak_tflops:
    fp64: 37.0
    fp32: 75.0
    tf32: 1125.0
    fp16: 2250.0
    bf16: 2250.0
    fp8: 4500.0
    fp4: 9000.0
    int8: 4500.0
  bandwidth_gbs: 7700.0
  memory_gib: 178.4
  l2_mib: 126.0
  units: 148
  boost_mhz: 1965.0
  tdp_w: 1000.0
  link: NVLink 5
  link_gbs_per_direction: 900.0
  sources:
  - stas00/ml-engineering@744d01e
  - ai-dynamo/aiconfigurator@095f58a
  - pytorch/torchtitan@b5bcd76
  - SemiAnalysisAI/InferenceX-app@77ca49a
  - third parties
prices:
- usd_per_hour: 6.38
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 6.89
  provider: Lambda
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 7.75
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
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
  - ai-dynamo/aiconfigurator
  - lambdal/deeplearning-benchmark
  - stas00/ml-engineering
  kernel_samples: 2964
  whole_runs: 4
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
  fit_error_pct: 13.0
coefficients:
  cache_gain:
    all: 0.9965
  cache_share:
    all: 1.212
  compute_share:
    attention: 1.114
    attention causal: 0.7431
    attention decode: 0.474
    elementwise: 0.4101
    elementwise arithmetic: 0.8336
    elementwise half: 0.6957
    elementwise quantise: 1.641
    elementwise quantise half: 1.132
    normalisation: 0.183
    normalisation batch_norm: 0.6759
    normalisation batch_norm backward: 0.2968
    normalisation batch_norm backward half: 0.8398
    normalisation batch_norm half: 1.028
    normalisation half: 0.8868
    normalisation layer_norm: 1.519
    normalisation layer_norm backward: 0.3918
    normalisation softmax: 1.004
    vector: 0.1012
  corner:
    all: 2.426
  kernel_floor_us:
    all: 3.422
    attention: 1.042
    attention causal: 1.152
    attention decode: 0.7906
    attention decode causal: 0.9641
    attention decode half: 0.9589
    attention half: 0.9873
    elementwise: 0.6027
    elementwise half: 1.015
    elementwise quantise: 1.436
    elementwise quantise half: 1.011
    gemm: 1.212
    gemm half: 0.9636
    gemm single: 1.609
    gemm single half: 0.9746
  memory_share:
    all: 0.8396
    attention causal: 0.9194
    attention decode: 1.77
    attention decode causal: 1.153
    attention decode half: 1.153
    attention decode narrow_cache: 1.091
    attention narrow_cache: 1.133
    elementwise: 1.092
    elementwise half: 0.9907
    elementwise quantise: 1.022
    elementwise quantise half: 1.005
    gemm: 0.9582
    gemm half: 0.9842
    gemm single: 1.228
    gemm single half: 1.025
  ramp_k:
    attention: 0.9186
    attention causal: 0.9682
    attention decode: 0.3721
    attention decode causal: 0.9905
    attention decode half: 0.9905
    attention decode narrow_cache: 0.994
    attention half: 1.008
    attention narrow_cache: 0.9914
    gemm: 0.945
    gemm half: 0.9929
    gemm single: 1.801
    normalisation: 1.964
    normalisation half: 1.017
    normalisation layer_norm: 1.694
    normalisation layer_norm backward: 4.578
    normalisation layer_norm backward half: 1.009
    normalisation layer_norm half: 1.01
  tflops_per_watt:
    tensor: 1.133
