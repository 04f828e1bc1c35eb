# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-pro-6000-server
title: RTX PRO 6000 Blackwell Server Edition
vendor: NVIDIA
architecture: Blackwell (sm_120)
datasheet:
  peak_tflops:
    fp64: 1.8
    fp32: 117.0
    tf32: 233.9
    fp16: 467.8
    bf16: 467.8
    fp8: 935.6
    fp4: 1871.2
    int8: 935.6
  bandwidth_gbs: 1597.0
  memory_gib: 95.6
  l2_mib: 128.0
  units: 188
  boost_mhz: 2430.0
  tdp_w: 600.0
  link: PCIe x16
  link_gbs_per_direction: 64.0
  pcie_gen: 5
  sources:
  - voidful/gpu-info-api@03a6b34
  - ai-dynamo/aiconfigurator@095f58a
  - zzc0721/torch-performance-test-data
  - third parties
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
  kernel_samples: 3242
  covered:
  - attention
  - bf16
  - elementwise
  - fp8
  - gemm
  fit_error_pct: 18.0
coefficients:
  cache_gain:
    all: 1.545
  cache_share:
    all: 0.9843
  compute_share:
    attention: 1.496
    attention causal: 0.7003
    attention decode: 0.5161
    attention decode causal: 0.8737
    attention decode half: 0.8476
    attention decode narrow_cache: 0.9565
    attention half: 1.059
    attention narrow_cache: 0.9379
    gemm: 1.047
    gemm single: 1.057
    tensor: 1.034
    tensor bf16: 1.019
  corner:
    all: 2.529
  kernel_floor_us:
    all: 3.071
    attention: 0.8648
    attention causal: 1.188
    attention decode: 0.9203
    attention decode causal: 1.03
    attention decode narrow_cache: 1.074
    attention half: 0.9423
    attention narrow_cache: 1.108
    elementwise: 0.5662
    elementwise half: 0.9928
    elementwise quantise: 1.349
    elementwise quantise half: 0.995
    gemm: 1.359
    gemm single: 1.806
  memory_share:
    all: 0.8507
    attention: 0.9405
    attention decode: 1.669
    attention half: 0.971
    attention narrow_cache: 1.118
    elementwise: 1.079
    elementwise half: 0.9886
    elementwise quantise: 1.015
    gemm: 1.006
    gemm half: 0.9854
    gemm single: 1.227
    gemm single half: 1.024
  ramp_k:
    attention: 0.8463
    attention causal: 1.07
    attention half: 0.9878
    gemm: 0.878
    gemm half: 0.967
    gemm single: 1.673
    gemm single half: 0.977
  tflops_per_watt:
    tensor: 1.076
