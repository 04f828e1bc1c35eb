# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: gb200
title: GB200 (one GPU)
vendor: NVIDIA
architecture: Blackwell
datasheet:
  peak_tflops:
    fp32: 80.0
    tf32: 1250.0
    fp16: 2500.0
    bf16: 2500.0
    fp8: 5000.0
    fp4: 10000.0
    int8: 5000.0
  bandwidth_gbs: 8000.0
  memory_gib: 185.0
  l2_mib: 126.0
  units: 152
  boost_mhz: 2062.0
  tdp_w: 1200.0
  link: NVLink 5
  link_gbs_per_direction: 900.0
  pcie_gen: 5
  sources:
  - stas00/ml-engineering@744d01e
  - ai-dynamo/aiconfigurator@095f58a
  - pytorch/torchtitan@b5bcd76
  - SemiAnalysisAI/InferenceX-app@77ca49a
  - third parties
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
  - ai-dynamo/aiconfigurator
  - stas00/ml-engineering
  kernel_samples: 3244
  covered:
  - attention
  - bf16
  - elementwise
  - fp8
  - gemm
  fit_error_pct: 13.0
coefficients:
  cache_gain:
    all: 1.003
  cache_share:
    all: 1.181
  compute_share:
    attention causal: 0.7546
    attention decode: 0.4737
    elementwise: 0.4068
    elementwise half: 0.6938
    elementwise quantise: 1.6
    elementwise quantise half: 1.124
    gemm: 1.116
    gemm half: 1.005
    gemm single: 1.031
    tensor: 0.9885
    tensor bf16: 0.9894
    tensor fp8: 1.006
    vector: 0.1041
  corner:
    all: 2.586
  kernel_floor_us:
    all: 3.484
    attention: 1.057
    attention causal: 1.066
    attention decode: 0.8334
    attention decode causal: 0.9751
    attention decode half: 0.9716
    attention decode narrow_cache: 1.016
    attention half: 0.9909
    attention narrow_cache: 1.023
    elementwise: 0.6373
    elementwise half: 1.036
    elementwise quantise: 1.519
    elementwise quantise half: 1.025
    gemm: 1.15
    gemm half: 0.9457
    gemm single: 1.528
    gemm single half: 0.962
  memory_share:
    all: 0.8392
    attention: 0.9166
    attention causal: 0.9183
    attention decode: 1.741
    attention decode causal: 1.148
    attention decode half: 1.148
    attention narrow_cache: 1.13
    elementwise: 1.087
    elementwise half: 0.9898
    elementwise quantise: 1.018
    gemm: 0.9568
    gemm half: 0.9837
    gemm single: 1.221
    gemm single half: 1.023
  ramp_k:
    attention: 0.9427
    attention causal: 0.9549
    attention decode: 0.3764
    attention decode causal: 0.9933
    attention decode half: 0.9933
    attention half: 1.015
    attention narrow_cache: 0.9943
    gemm: 0.9413
    gemm half: 0.9915
    gemm single: 1.794
    gemm single half: 0.9941
  tflops_per_watt:
    tensor: 1.11
