# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: gh200
title: GH200 96GB HBM3
vendor: NVIDIA
architecture: Hopper
aliases:
- GH200 480GB
- GH200 96GB
datasheet:
  peak_tflops:
    fp64: 67.0
    fp32: 67.0
    tf32: 494.7
    fp16: 989.4
    bf16: 989.4
    fp8: 1979.0
    int8: 1979.0
  bandwidth_gbs: 4000.0
  memory_gib: 95.0
  l2_mib: 60.0
  units: 132
  boost_mhz: 1980.0
  tdp_w: 700.0
  link: NVLink 4
  link_gbs_per_direction: 450.0
  sources:
  - stas00/ml-engineering@744d01e
  - doublewordai/inference-lab
  - lambdal/deeplearning-benchmark
  - third parties
  assumed:
    tdp_w: as an H100 SXM
prices:
- usd_per_hour: 2.29
  provider: Lambda
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
