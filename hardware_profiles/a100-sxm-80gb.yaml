# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: a100-sxm-80gb
title: A100 SXM4 80GB
vendor: NVIDIA
architecture: Ampere
aliases:
- A100
- A100 80GB
- A100 80G
- A100 SXM
- A100 SXM4
- A100 80GB SXM
datasheet:
  peak_tflops:
    fp64: 19.5
    fp32: 19.5
    tf32: 156.0
    fp16: 312.0
    bf16: 312.0
    int8: 624.0
  bandwidth_gbs: 2039.0
  memory_gib: 79.3
  l2_mib: 40.0
  units: 108
  boost_mhz: 1410.0
  tdp_w: 400.0
  link: NVLink 3
  link_gbs_per_direction: 300.0
  pcie_gen: 4
  sources:
  - stas00/ml-engineering@744d01e
  - torch
  - ai-dynamo/aiconfigurator@095f58a
  - gmasse/gpu-specs@578a5d7
  - lambdal/deeplearning-benchmark
prices:
- usd_per_hour: 1.0
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 1.49
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 2.3
  provider: Crusoe
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
measured:
  peak_tflops:
    bf16: 289.96
  bandwidth_gbs: 1908.0
  pattern_bandwidth_gbs:
    kv_read: 1732.3
    copy: 1737.0
    read: 1776.0
    triad: 1794.0
    write: 1908.0
  launch_us: 2.6214
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - ai-dynamo/aiconfigurator
  - lambdal/deeplearning-benchmark
  kernel_samples: 1813
  whole_runs: 4
  covered:
  - attention
  - bf16
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 15.0
coefficients:
  cache_gain:
    all: 1.826
  cache_share:
    all: 0.7893
  compute_share:
    attention: 1.362
    attention causal: 0.7379
    attention decode: 0.4965
    attention decode causal: 0.8674
    attention decode half: 0.8394
    attention half: 1.064
    elementwise: 0.362
    elementwise arithmetic: 0.8496
    gemm: 1.015
    gemm single: 1.038
    gemm single backward: 1.095
    gemm single backward half: 0.7911
    normalisation: 0.202
    normalisation batch_norm: 0.6985
    normalisation batch_norm backward: 0.3053
    normalisation batch_norm backward half: 0.8508
    normalisation batch_norm half: 1.044
    normalisation half: 0.915
    normalisation layer_norm: 1.546
    normalisation layer_norm backward: 0.3982
    normalisation nchw: 0.8516
    tensor: 1.043
    tensor fp16: 1.017
    vector: 0.09898
  corner:
    all: 2.22
  kernel_floor_us:
    all: 4.364
    attention: 1.057
    attention causal: 0.9908
    attention decode: 0.9904
    attention decode causal: 1.014
    attention decode half: 1.014
    attention half: 0.9908
    elementwise: 0.568
    elementwise arithmetic: 0.5962
    gemm: 1.335
    gemm single: 1.775
  memory_share:
    all: 0.8018
    attention: 0.8642
    attention decode: 1.565
    attention decode causal: 1.118
    attention decode half: 1.118
    elementwise: 1.068
    elementwise arithmetic: 1.005
    gemm batched: 0.8048
    gemm batched backward: 0.7944
    gemm single: 1.176
  ramp_k:
    attention: 0.9025
    attention decode: 0.3934
    gemm: 0.9974
    gemm half: 1.012
    gemm single: 1.903
    gemm single backward: 1.167
    gemm single half: 1.009
    normalisation: 1.847
    normalisation half: 0.9933
    normalisation layer_norm: 1.602
    normalisation layer_norm backward: 4.346
