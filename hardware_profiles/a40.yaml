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
  fit_error_pct: 5.2
coefficients:
  cache_gain:
    all: 2.553
  cache_share:
    all: 1.131
  compute_share:
    gemm: 0.9805
    gemm single: 1.012
    normalisation: 0.1969
    normalisation rms_norm: 0.8505
    vector: 0.1059
  corner:
    all: 2.598
  kernel_floor_us:
    all: 4.569
    elementwise: 0.4783
    elementwise arithmetic: 0.5313
    elementwise gated: 1.238
    elementwise gated half: 0.9888
    elementwise half: 0.9896
    gemm: 1.343
    gemm single: 1.784
    normalisation: 1.644
    normalisation half: 1.033
    normalisation rms_norm: 0.8653
    normalisation rms_norm half: 1.023
  memory_share:
    elementwise: 1.093
    elementwise arithmetic: 1.042
    elementwise arithmetic half: 0.985
    elementwise half: 0.9612
    normalisation: 0.7943
    normalisation half: 0.9928
    normalisation rms_norm: 0.9719
    normalisation rms_norm half: 0.995
  ramp_k:
    gemm: 0.9487
    gemm half: 0.9931
    gemm single: 1.793
