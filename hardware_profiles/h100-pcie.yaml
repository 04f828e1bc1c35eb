# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: h100-pcie
title: H100 PCIe
vendor: NVIDIA
architecture: Hopper
aliases:
- H100 PCIe 80GB
- H100 80GB PCIe
datasheet:
  peak_tflops:
    fp64: 51.2
    fp32: 51.2
    tf32: 378.0
    fp16: 756.0
    bf16: 756.0
    fp8: 1513.0
    int8: 1513.0
  bandwidth_gbs: 2000.0
  memory_gib: 79.6
  l2_mib: 50.0
  units: 114
  boost_mhz: 1755.0
  tdp_w: 350.0
  link: PCIe x16
  link_gbs_per_direction: 64.0
  pcie_gen: 5
  sources:
  - stas00/ml-engineering@744d01e
  - Lightning-AI/pytorch-lightning@7f0c343
  - ai-dynamo/aiconfigurator@095f58a
  - voidful/gpu-info-api@03a6b34
  - gmasse/gpu-specs@578a5d7
  - cli99/llm-analysis
  - lambdal/deeplearning-benchmark
prices:
- usd_per_hour: 2.14
  provider: Vast.ai
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 2.89
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 3.29
  provider: Lambda
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
measured:
  bandwidth_gbs: 2018.0
  pattern_bandwidth_gbs:
    copy: 1704.0
    read: 1942.0
    triad: 1832.0
    write: 2018.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - lambdal/deeplearning-benchmark
  kernel_samples: 2
  whole_runs: 8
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
  fit_error_pct: 3.3
coefficients:
  cache_gain:
    all: 1.742
  cache_share:
    all: 1.288
  compute_share:
    elementwise: 0.3351
    gemm: 1.061
    gemm half: 1.017
    gemm single: 1.064
    gemm single backward: 1.071
    normalisation layer_norm: 1.547
    normalisation layer_norm backward: 0.3984
    tensor: 1.002
    vector: 0.1017
  corner:
    all: 2.502
  kernel_floor_us:
    all: 4.036
    gemm: 1.33
    gemm single: 1.769
    gemm single backward: 1.171
  layout_passes:
    conv_pointwise: 0.3545
  memory_share:
    elementwise arithmetic: 1.008
    gemm: 0.9731
    gemm batched: 0.8091
    gemm batched backward: 0.7975
    gemm half: 0.9805
    normalisation batch_norm: 0.9767
  ramp_k:
    normalisation: 1.85
    normalisation half: 0.994
    normalisation layer_norm: 1.6
    normalisation layer_norm backward: 4.34
  tflops_per_watt:
    tensor: 1.148
