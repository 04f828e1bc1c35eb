# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-4070
title: GeForce RTX 4070
vendor: NVIDIA
architecture: Ada
aliases:
- '4070'
datasheet:
  peak_tflops:
    fp64: 0.46
    fp32: 29.1
    tf32: 29.1
    fp16: 58.3
    bf16: 58.3
    fp8: 116.6
    int8: 233.2
  fp16_accumulate_tflops: 116.6
  bandwidth_gbs: 504.0
  memory_gib: 12.0
  l2_mib: 36.0
  units: 46
  boost_mhz: 2475.0
  tdp_w: 200.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - voidful/gpu-info-api@03a6b34
  - third parties
