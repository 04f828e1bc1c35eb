# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi250x
title: Instinct MI250X (whole card)
vendor: AMD
architecture: CDNA 2
datasheet:
  peak_tflops:
    fp64: 95.7
    fp32: 95.7
    fp16: 383.0
    bf16: 383.0
    int8: 383.0
  bandwidth_gbs: 3277.0
  memory_gib: 128.0
  l2_mib: 16.0
  units: 220
  boost_mhz: 1700.0
  tdp_w: 560.0
  link: Infinity Fabric
  link_gbs_per_direction: 350.0
  pcie_gen: 4
  sources:
  - ROCm/ROCm@e396b48
  - stas00/ml-engineering@744d01e
  - pytorch/torchtitan@b5bcd76
  - voidful/gpu-info-api@03a6b34
  - cli99/llm-analysis
  note: A card of two dies, which PyTorch runs as two devices. For one process, take mi250x-gcd.
