# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi250
title: Instinct MI250 (whole card)
vendor: AMD
architecture: CDNA 2
datasheet:
  peak_tflops:
    fp64: 90.5
    fp32: 90.5
    fp16: 362.1
    bf16: 362.1
    int8: 362.1
  bandwidth_gbs: 3277.0
  memory_gib: 128.0
  l2_mib: 16.0
  units: 208
  boost_mhz: 1700.0
  tdp_w: 560.0
  link: Infinity Fabric
  link_gbs_per_direction: 350.0
  pcie_gen: 4
  sources:
  - ROCm/ROCm@e396b48
  - stas00/ml-engineering@744d01e
  - voidful/gpu-info-api@03a6b34
  - sitar-lab/NeuSight@6945927
  - cli99/llm-analysis
  assumed:
    link_gbs_per_direction: as an MI250X
  note: A card of two dies, which PyTorch runs as two devices. For one process, take mi250-gcd.
