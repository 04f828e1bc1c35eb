# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi355x
title: Instinct MI355X
vendor: AMD
architecture: CDNA 4
datasheet:
  peak_tflops:
    fp64: 78.6
    fp32: 157.3
    fp16: 2516.6
    bf16: 2516.6
    fp8: 5033.2
    fp4: 10066.3
    int8: 5033.2
  bandwidth_gbs: 8000.0
  memory_gib: 288.0
  l2_mib: 32.0
  units: 256
  boost_mhz: 2400.0
  tdp_w: 1400.0
  link: Infinity Fabric
  link_gbs_per_direction: 537.6
  sources:
  - stas00/ml-engineering@744d01e
  - pytorch/torchtitan@b5bcd76
  - SemiAnalysisAI/InferenceX-app@77ca49a
  - third parties
measured:
  peak_tflops:
    bf16: 1565.0
calibration:
  method: fitted
  sources:
  - stas00/ml-engineering
  kernel_samples: 1
  covered:
  - bf16
  - gemm
  fit_error_pct: 0.12
