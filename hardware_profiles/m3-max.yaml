# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: m3-max
title: M3 Max (40-core GPU)
vendor: Apple
architecture: Apple M3
datasheet:
  peak_tflops:
    fp32: 14.3
    fp16: 14.3
    bf16: 14.3
  bandwidth_gbs: 400.0
  memory_gib: 48.0
  units: 40
  boost_mhz: 1398.0
  sources:
  - XiongjieDai/GPU-Benchmarks-on-LLM-Inference
  - zzc0721/torch-performance-test-data
  - third parties
  assumed:
    peak_tflops.bf16: the same as fp16
  note: Memory is what Metal offers the GPU of the 64 GB model. The clock is unofficial.
