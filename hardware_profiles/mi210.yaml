# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi210
title: Instinct MI210
vendor: AMD
architecture: CDNA 2
datasheet:
  peak_tflops:
    fp64: 45.3
    fp32: 45.3
    fp16: 181.0
    bf16: 181.0
    int8: 181.0
  bandwidth_gbs: 1638.0
  memory_gib: 64.0
  l2_mib: 8.0
  units: 104
  boost_mhz: 1700.0
  tdp_w: 300.0
  link: PCIe x16
  link_gbs_per_direction: 32.0
  pcie_gen: 4
  sources:
  - ROCm/ROCm@e396b48
  - torch
  - sitar-lab/NeuSight@6945927
  - voidful/gpu-info-api@03a6b34
  - cli99/llm-analysis
measured:
  bandwidth_gbs: 1533.0
  pattern_bandwidth_gbs:
    copy: 1412.0
    read: 1397.0
    triad: 1232.0
    write: 1533.0
  launch_us: 2.048
calibration:
  method: fitted
  sources:
  - PrincetonUniversity/LLMCompass
  - RRZE-HPC/gpu-benches
  - sitar-lab/NeuSight
  kernel_samples: 1824
  whole_runs: 16
  covered:
  - bf16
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
    all: 2.131
  cache_share:
    all: 0.9853
  compute_share:
    elementwise: 0.3148
    elementwise arithmetic: 0.8611
    elementwise gelu: 1.079
    gemm batched: 0.9879
    gemm batched backward: 0.4616
    gemm single: 1.036
    gemm single backward: 1.042
    normalisation layer_norm backward: 0.3987
    normalisation softmax: 1.005
    vector: 0.07394
  corner:
    all: 2.334
  dispatch_us:
    all: 17.32
  kernel_floor_us:
    elementwise: 0.5088
    elementwise arithmetic: 0.6637
    elementwise gelu: 1.097
    elementwise tanh: 0.3913
    gemm: 1.573
    gemm batched: 0.8096
    gemm batched backward: 1.005
    gemm single: 1.942
    gemm single backward: 1.125
    normalisation: 1.462
    normalisation layer_norm: 1.652
    normalisation softmax: 1.222
    strided_copy: 1.006
    strided_copy runs: 0.9937
  memory_share:
    all: 0.7537
    elementwise: 1.132
    elementwise arithmetic: 0.986
    elementwise gelu: 1.084
    elementwise tanh: 1.047
    gemm: 0.8164
    gemm batched: 0.8086
    gemm half: 0.945
    gemm single: 1.092
    gemm single half: 0.995
    normalisation: 0.7841
    normalisation layer_norm: 0.8844
    normalisation softmax: 0.9875
  ramp_k:
    gemm: 0.9234
    gemm batched: 0.5182
    gemm half: 0.9914
    gemm single: 1.782
    gemm single half: 0.994
    normalisation: 2.126
    normalisation layer_norm: 1.708
    normalisation layer_norm backward: 4.32
    normalisation softmax: 1.178
  tflops_per_watt:
    plain: 0.1089
