# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi300x
title: Instinct MI300X
vendor: AMD
architecture: CDNA 3
aliases:
- MI300X OAM
- MI300X VF
datasheet:
  peak_tflops:
    fp64: 163.4
    fp32: 163.4
    tf32: 653.7
    fp16: 1307.4
    bf16: 1307.4
    fp8: 2614.9
    int8: 2614.9
  bandwidth_gbs: 5300.0
  memory_gib: 192.0
  l2_mib: 32.0
  units: 304
  boost_mhz: 2100.0
  tdp_w: 750.0
  link: Infinity Fabric
  link_gbs_per_direction: 448.0
  pcie_gen: 5
  sources:
  - ROCm/ROCm@e396b48
  - torch
  - stas00/ml-engineering@744d01e
  - SemiAnalysisAI/InferenceX-app@77ca49a
  - third parties
prices:
- usd_per_hour: 1.45
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
measured:
  peak_tflops:
    bf16: 668.4
  bandwidth_gbs: 4849.0
  pattern_bandwidth_gbs:
    copy: 4058.0
    read: 4199.0
    triad: 4000.0
    write: 4849.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - stas00/ml-engineering
  kernel_samples: 3
  covered:
  - bf16
  - elementwise
  - gemm
  fit_error_pct: 0.052
coefficients:
  memory_share:
    all: 0.7035
    elementwise: 1.061
    elementwise arithmetic: 1.063
