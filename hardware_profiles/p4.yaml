# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: p4
title: Tesla P4
vendor: NVIDIA
architecture: Pascal
datasheet:
  peak_tflops:
    fp64: 0.17
    fp32: 5.44
    fp16: 5.44
  bandwidth_gbs: 192.0
  memory_gib: 8.0
  l2_mib: 2.0
  units: 20
  boost_mhz: 1063.0
  tdp_w: 75.0
  link: PCIe x16
  sources:
  - voidful/gpu-info-api@03a6b34
  - sitar-lab/NeuSight@6945927
  - L706077/GPU_CUDA
  assumed:
    peak_tflops.fp16: stored in 16 bits, computed in fp32
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  kernel_samples: 2640
  whole_runs: 3
  covered:
  - conv_dense
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - strided_copy
  fit_error_pct: 14.0
coefficients:
  cache_gain:
    all: 3.003
  cache_share:
    all: 2.322
  compute_share:
    conv_dense: 1.295
    conv_dense nchw: 1.062
    conv_dense unaligned: 0.7168
    gemm: 0.847
    gemm batched: 1.084
    gemm batched unaligned: 1.103
    gemm single: 0.8711
    gemm single unaligned: 0.9136
    gemm unaligned: 1.011
    normalisation: 0.214
    normalisation softmax: 1.05
    plain: 0.9515
    plain fp32: 0.9917
    vector: 0.1033
  corner:
    all: 2.288
  kernel_floor_us:
    all: 6.14
    conv_dense: 1.88
    conv_dense nchw: 1.042
    conv_dense unaligned: 1.033
    elementwise: 0.6421
    elementwise arithmetic: 0.692
    elementwise gelu: 1.355
    elementwise tanh: 0.3832
    gemm: 1.243
    gemm batched: 0.7165
    gemm batched unaligned: 0.9939
    gemm single: 1.735
    gemm single unaligned: 0.9796
    gemm unaligned: 0.9622
    normalisation: 1.605
    normalisation layer_norm: 2.424
    normalisation softmax: 0.9144
  memory_share:
    conv_dense stem: 1.052
    elementwise: 1.007
    elementwise arithmetic: 1.01
    elementwise gelu: 1.016
    elementwise tanh: 1.017
    gemm: 0.9581
    gemm batched: 0.8092
    gemm single: 1.166
    gemm single unaligned: 0.8775
    gemm unaligned: 0.9275
    normalisation: 0.769
    normalisation layer_norm: 0.8766
    normalisation softmax: 1.077
  ramp_k:
    gemm: 0.8807
    gemm single: 1.675
    gemm single unaligned: 0.9787
    gemm unaligned: 0.976
    normalisation: 1.744
    normalisation layer_norm: 1.641
    normalisation softmax: 1.005
