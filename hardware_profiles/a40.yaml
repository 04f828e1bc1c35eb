# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: a40
title: A40
vendor: NVIDIA
architecture: Ampere
datasheet:
  peak_tflops:
    fp64: 0.58
    fp32: 37.4
    tf32: 74.8
    fp16: 149.7
    bf16: 149.7
    int8: 299.3
  bandwidth_gbs: 696.0
  memory_gib: 44.6
  l2_mib: 6.0
  units: 84
  boost_mhz: 1740.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - Lightning-AI/pytorch-lightning@7f0c343
  - voidful/gpu-info-api@03a6b34
  - lambdal/deeplearning-benchmark
  - XiongjieDai/GPU-Benchmarks-on-LLM-Inference
  - third parties
measured:
  bandwidth_gbs: 680.0
  pattern_bandwidth_gbs:
    copy: 659.0
    read: 680.0
    triad: 671.0
    write: 680.0
  launch_us: 2.048
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - microsoft/vidur
  kernel_samples: 1512
  covered:
  - elementwise
  - fp16
  - gemm
  - normalisation
  fit_error_pct: 5.0
coefficients:
  cache_gain:
    all: 2.794
  cache_share:
    all: 1.263
  compute_share:
    elementwise: 0.332
    elementwise gated: 0.4337
    elementwise gated half: 0.8115
    elementwise half: 0.6666
    gemm: 1.009
    gemm single: 1.034
    normalisation: 0.1872
    normalisation half: 0.8878
    normalisation rms_norm: 0.6085
    normalisation rms_norm half: 0.8832
    tensor: 1.018
    vector: 0.08363
  corner:
    all: 2.278
  kernel_floor_us:
    all: 4.251
    elementwise: 0.5114
    elementwise arithmetic: 0.5555
    elementwise arithmetic half: 1.015
    elementwise gated: 1.208
    elementwise gated half: 0.9914
    elementwise half: 1.008
    gemm: 1.394
    gemm half: 1.013
    gemm single: 1.852
    gemm single half: 1.009
  memory_share:
    elementwise: 1.09
    elementwise arithmetic: 1.032
    elementwise arithmetic half: 0.9801
    elementwise half: 0.9541
    normalisation: 0.792
    normalisation rms_norm: 1.058
  ramp_k:
    gemm: 0.9373
    gemm half: 0.99
    gemm single: 1.786
    gemm single half: 0.993
