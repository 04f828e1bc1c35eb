# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-6000-ada
title: RTX 6000 Ada
vendor: NVIDIA
architecture: Ada
aliases:
- 6000 Ada
datasheet:
  peak_tflops:
    fp64: 1.42
    fp32: 91.1
    tf32: 182.1
    fp16: 364.2
    bf16: 364.2
    fp8: 728.5
    int8: 728.5
  bandwidth_gbs: 960.0
  memory_gib: 48.0
  l2_mib: 96.0
  units: 142
  boost_mhz: 2505.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - voidful/gpu-info-api@03a6b34
  - lambdal/deeplearning-benchmark
  - XiongjieDai/GPU-Benchmarks-on-LLM-Inference
  - third parties
prices:
- usd_per_hour: 0.74
  provider: RunPod
  as_of: '2026-09-07'
  source: third parties
calibration:
  method: fitted
  sources:
  - lambdal/deeplearning-benchmark
  whole_runs: 4
  covered:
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
  fit_error_pct: 3.1
coefficients:
  cache_gain:
    all: 1.75
  cache_share:
    all: 1.115
  compute_share:
    conv_dense: 1.07
    conv_dense weight_grad: 1.016
    gemm: 0.9338
    gemm half: 1.061
    gemm single: 0.964
    gemm single backward: 0.9164
    gemm single backward half: 0.8206
    gemm single half: 1.041
    normalisation: 0.1849
    normalisation batch_norm: 0.7262
    normalisation batch_norm backward: 0.448
    normalisation half: 0.8475
    normalisation nchw: 0.8594
    tensor: 0.9764
    tensor fp16: 0.9781
    vector: 0.09903
  corner:
    all: 2.591
  kernel_floor_us:
    all: 4.194
    gemm: 1.349
    gemm single: 1.79
    gemm single backward: 1.117
  memory_share:
    all: 0.74
    elementwise: 1.041
    elementwise arithmetic: 1.015
    elementwise arithmetic half: 0.9926
    elementwise half: 0.9696
    gemm: 0.9145
    gemm batched: 0.7872
    gemm batched backward: 0.6417
    gemm half: 1.05
    normalisation: 1.026
    normalisation half: 0.9935
  ramp_k:
    gemm: 0.9815
    gemm half: 1.005
    gemm single: 1.855
    gemm single backward: 1.448
  tflops_per_watt:
    tensor: 1.044
