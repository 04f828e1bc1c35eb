# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi100
title: Instinct MI100
vendor: AMD
architecture: CDNA 1
datasheet:
  peak_tflops:
    fp64: 11.5
    fp32: 46.1
    fp16: 184.6
    bf16: 92.3
    int8: 184.6
  bandwidth_gbs: 1228.8
  memory_gib: 32.0
  l2_mib: 8.0
  units: 120
  boost_mhz: 1502.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - ROCm/ROCm@e396b48
  - sitar-lab/NeuSight@6945927
  - voidful/gpu-info-api@03a6b34
  - cli99/llm-analysis
  - third parties
measured:
  bandwidth_gbs: 1095.0
  pattern_bandwidth_gbs:
    copy: 969.0
    read: 901.0
    triad: 982.0
    write: 1095.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - sitar-lab/NeuSight
  kernel_samples: 1642
  whole_runs: 11
  covered:
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - reduction
  - strided_copy
  fit_error_pct: 6.0
coefficients:
  cache_gain:
    all: 1.803
  cache_share:
    all: 1.305
  compute_share:
    elementwise: 0.2788
    elementwise broadcast: 0.759
    elementwise gelu: 1.057
    gemm: 0.9877
    gemm batched: 0.9576
    gemm batched backward: 0.4662
    gemm single: 1.092
    gemm single backward: 1.074
    gemm unaligned: 1.031
    normalisation layer_norm: 1.571
    normalisation softmax: 0.9891
    plain: 0.9422
    plain fp32: 1.007
    vector: 0.0661
  kernel_floor_us:
    all: 5.263
    elementwise: 0.5899
    elementwise arithmetic: 0.7513
    elementwise gelu: 1.162
    elementwise tanh: 0.3778
    gemm: 1.856
    gemm batched: 0.8658
    gemm single: 2.143
    gemm single backward: 1.195
    normalisation: 1.359
    normalisation layer_norm: 1.803
    normalisation softmax: 1.041
  memory_share:
    elementwise arithmetic: 0.9989
    elementwise gelu: 1.053
    gemm: 0.8746
    gemm batched: 0.8032
    normalisation: 0.8338
  ramp_k:
    gemm: 1.029
    gemm batched: 0.5392
    gemm single: 1.909
    gemm unaligned: 1.005
    normalisation: 1.952
    normalisation layer_norm: 1.601
    normalisation softmax: 1.154
  tflops_per_watt:
    plain: 0.1249
