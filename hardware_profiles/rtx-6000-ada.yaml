# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: rtx-6000-ada
title: RTX 6000 Ada
vendor: NVIDIA
architecture: Ada
aliases:
- 6000 Ada
datasheet:
  peak_tflops:
    fp64: 1.42
    fp32: 91.1
    tf32: 182.1
    fp16: 364.2
    bf16: 364.2
    fp8: 728.5
    int8: 728.5
  bandwidth_gbs: 960.0
  memory_gib: 48.0
  l2_mib: 96.0
  units: 142
  boost_mhz: 2505.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - voidful/gpu-info-api@03a6b34
  - lambdal/deeplearning-benchmark
  - XiongjieDai/GPU-Benchmarks-on-LLM-Inference
  - third parties
prices:
- usd_per_hour: 0.74
  provider: RunPod
  as_of: '2026-09-07'
  source: third parties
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
  fit_error_pct: 4.0
coefficients:
  cache_gain:
    all: 1.626
  cache_share:
    all: 1.176
  compute_share:
    conv_dense: 1.089
    conv_dense half: 0.9789
    conv_dense weight_grad: 1.051
    conv_pointwise: 0.9311
    gemm: 0.9485
    gemm half: 0.9842
    gemm single: 0.9721
    gemm single backward: 1.003
    gemm single backward half: 0.7739
    gemm single half: 1.003
    normalisation: 0.2115
    normalisation batch_norm: 0.6748
    normalisation batch_norm backward: 0.2958
    normalisation half: 0.8987
    normalisation nchw: 0.8411
    tensor: 0.9687
    tensor fp16: 0.973
    tensor tf32: 1.005
    vector: 0.1006
  corner:
    all: 2.454
  kernel_floor_us:
    all: 4.57
    gemm: 1.362
    gemm half: 1.005
    gemm single: 1.807
    gemm single backward: 1.189
  layout_passes:
    conv_pointwise: 0.3495
    conv_pointwise half: 1.006
  memory_share:
    all: 0.7754
    elementwise: 1.035
    elementwise arithmetic: 1.006
    elementwise arithmetic half: 0.9916
    elementwise half: 0.9687
    gemm: 0.9301
    gemm batched: 0.7811
    gemm batched backward: 0.7773
    gemm batched half: 0.9613
    gemm half: 0.9674
    normalisation batch_norm: 0.9922
    normalisation batch_norm backward: 1.007
    normalisation half: 0.992
    normalisation softmax: 0.9943
  ramp_k:
    gemm: 0.9805
    gemm half: 1.006
    gemm single: 1.868
    gemm single backward: 1.188
  tflops_per_watt:
    tensor: 1.092
