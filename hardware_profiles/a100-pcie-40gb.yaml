# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: a100-pcie-40gb
title: A100 PCIe 40GB
vendor: NVIDIA
architecture: Ampere
aliases:
- A100 40GB PCIe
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
  tdp_w: 250.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - stas00/ml-engineering@744d01e
  - Lightning-AI/pytorch-lightning@7f0c343
  - sitar-lab/NeuSight@6945927
  - gmasse/gpu-specs@578a5d7
  - cli99/llm-analysis
  - lambdal/deeplearning-benchmark
  - third parties
prices:
- usd_per_hour: 1.29
  provider: Lambda
  as_of: '2026-08-21'
  source: cherielilili/gpu-pricing-tracker@ecc9327
calibration:
  method: fitted
  sources:
  - lambdal/deeplearning-benchmark
  - sitar-lab/NeuSight
  kernel_samples: 1640
  whole_runs: 18
  covered:
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - fp32
  - fused
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  - tf32
  fit_error_pct: 5.3
coefficients:
  cache_gain:
    all: 2.538
  cache_share:
    all: 1.256
  compute_share:
    conv_dense: 1.225
    gemm: 1.053
    gemm batched: 1.001
    gemm batched unaligned: 1.036
    gemm half: 1.005
    gemm single backward: 1.044
    gemm single unaligned: 0.9748
    gemm unaligned: 1.015
    normalisation: 0.2056
    normalisation batch_norm: 0.7091
    normalisation batch_norm backward: 0.3099
    normalisation batch_norm backward half: 0.8533
    normalisation batch_norm backward nchw: 0.7411
    normalisation batch_norm half: 1.047
    normalisation batch_norm nchw: 0.8978
    normalisation half: 0.9161
    normalisation layer_norm: 1.514
    normalisation nchw: 0.8563
    normalisation softmax: 1.037
    plain: 1.23
    plain fp32: 1.014
    vector: 0.09884
  corner:
    all: 2.524
  kernel_floor_us:
    all: 5.785
    elementwise: 0.6901
    elementwise arithmetic: 0.7366
    elementwise gelu: 1.404
    elementwise tanh: 0.3735
    fused: 0.9253
    gemm: 1.325
    gemm batched: 0.7006
    gemm batched unaligned: 0.9809
    gemm single: 1.89
    gemm single backward: 1.184
    gemm single unaligned: 1.012
    gemm unaligned: 0.9893
    normalisation: 1.582
    normalisation layer_norm: 2.341
    normalisation softmax: 0.9338
  memory_share:
    all: 0.8066
    elementwise: 1.087
    elementwise tanh: 1.032
    fused: 1.023
    gemm: 0.9603
    gemm batched: 0.8125
    gemm unaligned: 0.9416
    normalisation layer_norm: 0.8681
    normalisation softmax: 1.038
  ramp_k:
    gemm: 0.8234
    gemm batched: 0.5091
    gemm single: 1.617
    gemm single unaligned: 0.9708
    gemm unaligned: 0.9583
    normalisation: 1.908
    normalisation layer_norm: 1.697
    normalisation softmax: 1.067
