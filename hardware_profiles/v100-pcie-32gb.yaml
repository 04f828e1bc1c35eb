# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: v100-pcie-32gb
title: Tesla V100 PCIe 32GB
vendor: NVIDIA
architecture: Volta
aliases:
- V100 PCIe
datasheet:
  peak_tflops:
    fp64: 7.0
    fp32: 14.0
    fp16: 112.0
  bandwidth_gbs: 900.0
  memory_gib: 32.0
  l2_mib: 6.0
  units: 80
  boost_mhz: 1370.0
  tdp_w: 250.0
  link: PCIe x16
  link_gbs_per_direction: 16.0
  pcie_gen: 3
  sources:
  - Lightning-AI/pytorch-lightning@7f0c343
  - sitar-lab/NeuSight@6945927
  - voidful/gpu-info-api@03a6b34
  - gmasse/gpu-specs@578a5d7
  - cli99/llm-analysis
  - third parties
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  kernel_samples: 2640
  whole_runs: 11
  covered:
  - conv_dense
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - reduction
  - strided_copy
  fit_error_pct: 9.8
coefficients:
  cache_gain:
    all: 2.969
  cache_share:
    all: 3.948
  compute_share:
    conv_dense unaligned: 0.7117
    gemm: 1.132
    gemm batched: 0.9949
    gemm batched backward: 0.4718
    gemm batched unaligned: 1.072
    gemm single: 1.066
    gemm single backward: 1.093
    gemm single unaligned: 0.9643
    gemm unaligned: 1.049
    normalisation: 0.2072
    normalisation layer_norm: 1.547
    normalisation softmax: 1.019
    plain: 1.22
    plain fp32: 1.012
    vector: 0.0991
  corner:
    all: 2.501
  kernel_floor_us:
    all: 7.625
    conv_dense: 2.373
    conv_dense nchw: 1.105
    conv_dense stem: 1.014
    conv_dense unaligned: 1.079
    elementwise: 0.6531
    elementwise arithmetic: 0.6731
    elementwise gelu: 1.463
    elementwise tanh: 0.371
    gemm: 1.378
    gemm batched: 0.8085
    gemm batched unaligned: 1.018
    gemm single: 1.704
    gemm single unaligned: 0.9857
    gemm unaligned: 1.005
    normalisation: 1.494
    normalisation layer_norm: 2.303
    normalisation softmax: 0.896
  memory_share:
    conv_dense: 0.9119
    elementwise: 1.09
    elementwise arithmetic: 1.033
    elementwise tanh: 1.032
    gemm batched: 0.7922
    gemm single: 1.2
    normalisation layer_norm: 0.9081
    normalisation softmax: 0.9939
  ramp_k:
    conv_dense: 0.5953
    gemm: 0.8793
    gemm batched: 0.4863
    gemm batched unaligned: 0.9849
    gemm single: 1.808
    gemm unaligned: 0.9787
    normalisation: 1.836
    normalisation layer_norm: 1.604
    normalisation softmax: 1.082
  tflops_per_watt:
    plain: 0.108
