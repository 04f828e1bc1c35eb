# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: a100-sxm-40gb
title: A100 SXM4 40GB
vendor: NVIDIA
architecture: Ampere
aliases:
- A100 40GB
- A100 40G
- A100 40GB SXM
datasheet:
  peak_tflops:
    fp64: 19.5
    fp32: 19.5
    tf32: 156.0
    fp16: 312.0
    bf16: 312.0
    int8: 624.0
  bandwidth_gbs: 1555.0
  memory_gib: 39.6
  l2_mib: 40.0
  units: 108
  boost_mhz: 1410.0
  tdp_w: 400.0
  link: NVLink 3
  link_gbs_per_direction: 300.0
  pcie_gen: 4
  sources:
  - stas00/ml-engineering@744d01e
  - sitar-lab/NeuSight@6945927
  - gmasse/gpu-specs@578a5d7
  - cli99/llm-analysis
  - lambdal/deeplearning-benchmark
  - third parties
prices:
- usd_per_hour: 1.0
  provider: RunPod
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
- usd_per_hour: 1.99
  provider: Lambda
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
measured:
  bandwidth_gbs: 1539.0
  pattern_bandwidth_gbs:
    copy: 1382.0
    read: 1500.0
    triad: 1375.0
    write: 1539.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - lambdal/deeplearning-benchmark
  kernel_samples: 2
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
  fit_error_pct: 0.55
coefficients:
  cache_share:
    all: 1.227
  compute_share:
    gemm: 1.027
    gemm half: 1.098
    gemm single: 1.06
    gemm single backward: 0.9814
    gemm single backward half: 0.8348
    gemm single half: 1.066
    normalisation: 0.1999
    normalisation batch_norm: 0.7498
    normalisation batch_norm backward: 0.4593
    normalisation half: 0.8613
    normalisation softmax: 0.8238
    tensor: 1.03
    tensor fp16: 1.012
    vector: 0.1079
  corner:
    all: 2.681
  kernel_floor_us:
    all: 4.782
    gemm: 1.325
    gemm single: 1.761
  memory_share:
    all: 0.7827
    elementwise half: 0.9897
    gemm: 0.95
    gemm batched: 0.8152
    gemm batched backward: 0.6591
    gemm half: 1.064
  ramp_k:
    gemm: 0.9553
    gemm single: 1.806
    gemm single backward: 1.422
    normalisation: 1.326
