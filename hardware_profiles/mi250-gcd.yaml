# Written by `make catalogue`. docs/formats.md describes it.
format_version: 1
name: mi250-gcd
title: Instinct MI250 (one die)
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
  tdp_w: 250.0
  link: Infinity Fabric
  link_gbs_per_direction: 175.0
  pcie_gen: 4
  sources:
  - ROCm/ROCm@e396b48
  - stas00/ml-engineering@744d01e
  - voidful/gpu-info-api@03a6b34
  - sitar-lab/NeuSight@6945927
  - cli99/llm-analysis
  assumed:
    link_gbs_per_direction: half that of an MI250X
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  whole_runs: 16
  covered:
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - reduction
  - strided_copy
  fit_error_pct: 3.4
coefficients:
  cache_gain:
    all: 1.744
  cache_share:
    all: 1.287
  compute_share:
    elementwise: 0.305
    elementwise arithmetic: 0.8645
    elementwise broadcast: 0.759
    gemm: 1.005
    gemm batched: 0.9462
    gemm batched backward: 0.4498
    gemm single: 1.114
    gemm single backward: 1.003
    normalisation: 0.1876
    normalisation softmax: 1.018
    plain: 0.9667
    plain fp32: 1.009
    vector: 0.07255
  corner:
    all: 2.57
  dispatch_us:
    all: 17.4
  kernel_floor_us:
    all: 3.639
    gemm: 1.285
    gemm batched: 0.7488
    gemm single: 1.716
    gemm single backward: 1.16
    normalisation: 1.471
    normalisation layer_norm: 2.004
    strided_copy: 1.009
  memory_share:
    all: 0.7799
    elementwise: 1.104
    elementwise arithmetic: 1.025
    gemm: 0.8895
    gemm batched: 0.8068
    normalisation: 0.8153
    normalisation softmax: 1.008
  ramp_k:
    gemm: 0.9518
    gemm single: 1.816
    normalisation: 1.853
    normalisation layer_norm: 1.606
    normalisation layer_norm backward: 4.363
  tflops_per_watt:
    plain: 0.1195
