# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-5090
title: GeForce RTX 5090
vendor: NVIDIA
architecture: Blackwell (sm_120)
aliases:
- '5090'
datasheet:
  peak_tflops:
    fp64: 1.64
    fp32: 104.8
    tf32: 104.8
    fp16: 209.5
    bf16: 209.5
    fp8: 419.0
    fp4: 1676.0
    int8: 838.0
  fp16_accumulate_tflops: 419.0
  bandwidth_gbs: 1792.0
  memory_gib: 31.8
  l2_mib: 96.0
  units: 170
  boost_mhz: 2407.0
  tdp_w: 575.0
  link: PCIe x16
  link_gbs_per_direction: 64.0
  pcie_gen: 5
  sources:
  - voidful/gpu-info-api@03a6b34
  - pytorch/ao@0fd52b2
  - zzc0721/torch-performance-test-data
  - third parties
prices:
- usd_per_hour: 0.39
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 0.84
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
