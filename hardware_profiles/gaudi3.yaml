# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: gaudi3
title: Gaudi 3
vendor: Intel
architecture: Gaudi 3
aliases:
- HL-325
- HL-325L
datasheet:
  peak_tflops:
    fp32: 229.0
    tf32: 459.0
    fp16: 459.0
    bf16: 1677.0
    fp8: 1677.0
  bandwidth_gbs: 3670.0
  memory_gib: 128.0
  l2_mib: 96.0
  units: 64
  boost_mhz: 1600.0
  tdp_w: 900.0
  link: RoCE 21 x 200 GbE
  link_gbs_per_direction: 525.0
  pcie_gen: 5
  sources:
  - stas00/ml-engineering@744d01e
  - third parties
measured:
  peak_tflops:
    bf16: 1243.0
    fp8: 1289.5
calibration:
  method: fitted
  sources:
  - stas00/ml-engineering
  kernel_samples: 2
  covered:
  - bf16
  - fp8
  - gemm
  fit_error_pct: 0.32
coefficients:
  compute_share:
    gemm: 0.9664
    gemm half: 1.074
    gemm single: 0.9975
    gemm single half: 1.05
    tensor: 0.9889
    tensor fp8: 0.9929
