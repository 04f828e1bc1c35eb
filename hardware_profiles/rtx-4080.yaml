# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-4080
title: GeForce RTX 4080
vendor: NVIDIA
architecture: Ada
aliases:
- '4080'
datasheet:
  peak_tflops:
    fp64: 0.76
    fp32: 48.7
    tf32: 48.7
    fp16: 97.5
    bf16: 97.5
    fp8: 194.9
    int8: 389.9
  fp16_accumulate_tflops: 194.9
  bandwidth_gbs: 717.0
  memory_gib: 16.0
  l2_mib: 64.0
  units: 76
  boost_mhz: 2505.0
  tdp_w: 320.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - voidful/gpu-info-api@03a6b34
  - Lightning-AI/pytorch-lightning@7f0c343
  - third parties
