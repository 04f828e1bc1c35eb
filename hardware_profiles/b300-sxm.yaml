# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: b300-sxm
title: B300 SXM6 (HGX)
vendor: NVIDIA
architecture: Blackwell Ultra
aliases:
- B300
- B300 SXM6
- B300 SXM6 AC
datasheet:
  peak_tflops:
    fp64: 1.25
    fp32: 75.0
    tf32: 1125.0
    fp16: 2250.0
    bf16: 2250.0
    fp8: 4500.0
    fp4: 13500.0
    int8: 153.5
  bandwidth_gbs: 7750.0
  memory_gib: 267.7
  l2_mib: 126.0
  units: 148
  boost_mhz: 2032.0
  tdp_w: 1100.0
  link: NVLink 5
  link_gbs_per_direction: 900.0
  pcie_gen: 6
  sources:
  - stas00/ml-engineering@744d01e
  - ai-dynamo/aiconfigurator@095f58a
  - SemiAnalysisAI/InferenceX-app@77ca49a
  - third parties
prices:
- usd_per_hour: 7.42
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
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
    all: 1.004
  cache_share:
    all: 1.182
  compute_share:
    attention: 1.244
    attention causal: 0.7519
    attention decode: 0.4603
    attention decode causal: 0.8512
    attention decode half: 0.8237
    attention half: 1.075
    elementwise: 0.4098
    elementwise half: 0.6956
    elementwise quantise: 1.612
    elementwise quantise half: 1.127
    gemm: 1.126
    gemm single: 1.041
    tensor: 1.039
    tensor bf16: 1.02
    tensor fp8: 1.008
    vector: 0.1049
  corner:
    all: 2.543
  kernel_floor_us:
    all: 3.388
    attention: 1.019
    attention causal: 1.101
    attention decode: 0.8064
    attention decode causal: 0.9731
    attention decode half: 0.9636
    attention half: 0.9818
    elementwise: 0.5953
    elementwise half: 1.011
    elementwise quantise: 1.419
    elementwise quantise half: 1.008
    gemm: 1.242
    gemm half: 0.9723
    gemm single: 1.65
    gemm single half: 0.9807
  memory_share:
    all: 0.8354
    attention: 0.8945
    attention decode: 1.735
    attention decode causal: 1.147
    attention decode half: 1.147
    elementwise: 1.089
    elementwise half: 0.9905
    elementwise quantise: 1.02
    gemm: 0.9666
    gemm half: 0.9873
    gemm single: 1.233
    gemm single half: 1.026
  ramp_k:
    attention: 0.7661
    attention causal: 0.9529
    attention decode: 0.382
    attention half: 0.9636
    gemm: 0.9354
    gemm half: 0.9893
    gemm single: 1.783
    gemm single half: 0.9926
  tflops_per_watt:
    tensor: 1.162
