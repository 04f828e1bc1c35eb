# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: gaudi2
title: Gaudi 2
vendor: Intel
architecture: Gaudi 2
aliases:
- HL-225
datasheet:
  peak_tflops:
    fp32: 59.0
    tf32: 118.0
    fp16: 118.0
    bf16: 432.0
    fp8: 865.0
  bandwidth_gbs: 2460.0
  memory_gib: 96.0
  l2_mib: 48.0
  units: 24
  boost_mhz: 1650.0
  tdp_w: 600.0
  link: RoCE 21 x 100 GbE
  link_gbs_per_direction: 262.5
  pcie_gen: 4
  sources:
  - stas00/ml-engineering@744d01e
  - third parties
  assumed:
    peak_tflops.fp32: Gaudi 3's ratio to bf16
    peak_tflops.tf32: Gaudi 3's ratio to bf16
    peak_tflops.fp16: Gaudi 3's ratio to bf16
    l2_mib: its on-chip SRAM
measured:
  peak_tflops:
    bf16: 418.7
    fp8: 826.5
calibration:
  method: fitted
  sources:
  - stas00/ml-engineering
  kernel_samples: 2
  covered:
  - bf16
  - fp8
  - gemm
  fit_error_pct: 1.4
coefficients:
  compute_share:
    gemm: 1.02
    gemm half: 1.095
    gemm single: 1.053
    gemm single half: 1.065
    tensor: 1.013
    tensor bf16: 0.9876
    tensor fp8: 1.021
  tflops_per_watt:
    tensor: 1.096
