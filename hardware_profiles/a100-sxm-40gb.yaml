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
  fit_error_pct: 0.71
coefficients:
  compute_share:
    conv_dense: 1.222
    gemm: 1.052
    gemm half: 1.021
    gemm single: 1.077
    gemm single backward: 1.079
    gemm single half: 1.029
    normalisation: 0.2029
    normalisation batch_norm: 0.7009
    normalisation batch_norm backward: 0.3068
    normalisation batch_norm backward half: 0.8503
    normalisation batch_norm backward nchw: 0.7392
    normalisation batch_norm half: 1.043
    normalisation batch_norm nchw: 0.8952
    normalisation half: 0.914
    normalisation layer_norm: 1.549
    normalisation layer_norm backward: 0.399
    normalisation nchw: 0.8527
    tensor: 1.035
    tensor fp16: 1.011
    vector: 0.0988
  corner:
    all: 2.53
  kernel_floor_us:
    all: 4.609
  memory_share:
    all: 0.8168
    elementwise arithmetic: 1.01
    elementwise half: 0.9895
    gemm: 0.9538
    gemm batched: 0.8071
    gemm batched backward: 0.7961
    normalisation: 0.9354
  ramp_k:
    gemm: 0.9546
    gemm single: 1.82
    gemm single backward: 1.169
    normalisation: 1.833
    normalisation half: 0.9908
    normalisation layer_norm: 1.59
    normalisation layer_norm backward: 4.312
    normalisation layer_norm backward half: 0.9944
    normalisation layer_norm half: 0.9942
