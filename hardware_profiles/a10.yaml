# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: a10
title: A10
vendor: NVIDIA
architecture: Ampere
datasheet:
  peak_tflops:
    fp64: 0.49
    fp32: 31.2
    tf32: 62.5
    fp16: 125.0
    bf16: 125.0
    int8: 250.0
  bandwidth_gbs: 600.0
  memory_gib: 22.5
  l2_mib: 6.0
  units: 72
  boost_mhz: 1695.0
  tdp_w: 150.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - Lightning-AI/pytorch-lightning@7f0c343
  - voidful/gpu-info-api@03a6b34
  - gmasse/gpu-specs@578a5d7
  - cli99/llm-analysis
  - lambdal/deeplearning-benchmark
  assumed:
    l2_mib: as the A40, which has the same die
  note: Not the A10G that AWS rents, whose tensor rates are lower.
prices:
- usd_per_hour: 1.1
  provider: Modal
  source: skypilot-org/skypilot-catalog@9a84671
calibration:
  method: fitted
  sources:
  - lambdal/deeplearning-benchmark
  whole_runs: 4
  covered:
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 0.68
coefficients:
  compute_share:
    gemm: 0.96
    gemm half: 1.072
    gemm single: 0.991
    gemm single backward: 0.9354
    gemm single backward half: 0.8248
    gemm single half: 1.049
    tensor: 1.013
    tensor fp16: 0.9905
  kernel_floor_us:
    all: 4.87
    gemm: 1.34
  memory_share:
    all: 0.7456
    elementwise: 1.074
    elementwise arithmetic: 1.026
    gemm: 0.9293
    gemm batched: 0.7989
    normalisation: 0.806
  ramp_k:
    gemm: 0.9749
    gemm single: 1.843
    gemm single backward: 1.441
