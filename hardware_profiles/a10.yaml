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
  fit_error_pct: 1.1
coefficients:
  compute_share:
    conv_dense: 1.226
    gemm: 0.979
    gemm half: 0.9955
    gemm single: 1.004
    gemm single backward: 1.026
    gemm single backward half: 0.7784
    gemm single half: 1.011
    normalisation: 0.2
    normalisation batch_norm: 0.6968
    normalisation batch_norm backward: 0.3054
    normalisation half: 0.9091
    normalisation nchw: 0.8509
    tensor: 1.025
    tensor fp16: 0.992
    vector: 0.09523
  kernel_floor_us:
    all: 4.68
    gemm: 1.352
    gemm single: 1.794
  memory_share:
    gemm: 0.9356
    gemm batched: 0.7931
  ramp_k:
    gemm: 0.9739
    gemm single: 1.855
    gemm single backward: 1.182
