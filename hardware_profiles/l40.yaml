# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: l40
title: L40
vendor: NVIDIA
architecture: Ada
datasheet:
  peak_tflops:
    fp64: 1.41
    fp32: 90.5
    tf32: 90.5
    fp16: 181.0
    bf16: 181.0
    fp8: 362.0
    int8: 362.0
  bandwidth_gbs: 864.0
  memory_gib: 45.0
  l2_mib: 96.0
  units: 142
  boost_mhz: 2490.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - Lightning-AI/pytorch-lightning@7f0c343
  - voidful/gpu-info-api@03a6b34
  - RRZE-HPC/gpu-benches
  - third parties
prices:
- usd_per_hour: 0.58
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 0.76
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
