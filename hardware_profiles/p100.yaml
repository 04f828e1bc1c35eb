# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: p100
title: Tesla P100 PCIe 16GB
vendor: NVIDIA
architecture: Pascal
aliases:
- P100-PCIE-16GB
datasheet:
  peak_tflops:
    fp64: 4.67
    fp32: 9.34
    fp16: 18.7
  bandwidth_gbs: 732.0
  memory_gib: 16.0
  l2_mib: 4.0
  units: 56
  boost_mhz: 1303.0
  tdp_w: 250.0
  link: PCIe x16
  link_gbs_per_direction: 16.0
  pcie_gen: 3
  sources:
  - voidful/gpu-info-api@03a6b34
  - sitar-lab/NeuSight@6945927
  - third parties
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  kernel_samples: 2640
  whole_runs: 5
  covered:
  - conv_dense
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - reduction
  - strided_copy
  fit_error_pct: 16.0
coefficients:
  cache_gain:
    all: 2.47
  cache_share:
    all: 2.531
  compute_share:
    conv_dense: 1.155
    conv_dense nchw: 1.032
    conv_dense stem: 0.6307
    conv_dense unaligned: 0.7045
    gemm: 1.006
    gemm batched: 1.153
    gemm batched unaligned: 1.059
    gemm single: 0.9722
    gemm single unaligned: 0.9245
    gemm unaligned: 0.9712
    normalisation: 0.2078
    plain: 1.142
    plain fp32: 1.008
  corner:
    all: 2.014
  kernel_floor_us:
    all: 6.275
    conv_dense: 1.969
    conv_dense nchw: 1.055
    conv_dense stem: 1.008
    conv_dense unaligned: 1.041
    elementwise: 0.5085
    elementwise arithmetic: 0.757
    elementwise gelu: 0.8179
    elementwise tanh: 0.4595
    gemm: 1.618
    gemm batched: 0.6985
    gemm batched unaligned: 0.9845
    gemm single: 2.316
    gemm single unaligned: 1.051
    gemm unaligned: 1.051
    normalisation: 1.521
    normalisation layer_norm: 1.099
    normalisation softmax: 1.912
  memory_share:
    all: 0.7463
    conv_dense: 0.8399
    conv_dense nchw: 0.94
    conv_dense stem: 1.038
    elementwise: 1.047
    elementwise arithmetic: 1.03
    elementwise gelu: 1.03
    gemm: 0.9731
    gemm batched: 0.8121
    gemm single: 1.18
    normalisation: 0.7054
    normalisation layer_norm: 0.9245
    normalisation softmax: 0.8872
  ramp_k:
    conv_dense: 0.6241
    conv_dense nchw: 1.016
    conv_dense stem: 1.008
    conv_dense unaligned: 1.006
    gemm: 0.8944
    gemm batched: 0.5182
    gemm single: 1.726
    gemm single unaligned: 0.9885
    gemm unaligned: 0.9861
    normalisation: 1.86
    normalisation layer_norm: 1.617
