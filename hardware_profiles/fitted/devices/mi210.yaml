# Written by `make refit`.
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
  kernel_samples: 249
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
  fit_error_pct: 4.7
coefficients:
  cache_gain:
    all: 2.332
  cache_share:
    all: 0.8334
  compute_share:
    elementwise arithmetic: 0.6694
    gemm: 0.913
    gemm batched: 1.075
    gemm batched backward: 0.8194
    gemm half: 0.9904
    gemm single: 1.035
    gemm single backward: 0.9209
    gemm single half: 0.9934
    normalisation: 0.1552
    normalisation layer_norm: 1.139
    normalisation softmax: 0.6754
    plain: 1.05
    plain fp32: 1.011
    tensor: 0.8471
    tensor bf16: 0.9924
    vector: 0.08219
  corner:
    all: 2.153
  kernel_floor_us:
    all: 4.828
    elementwise: 0.4269
    elementwise arithmetic: 0.6185
    elementwise gelu: 1.04
    gemm: 1.236
    gemm batched: 0.7604
    gemm batched backward: 0.9949
    gemm half: 1.07
    gemm single: 1.625
    gemm single backward: 0.9803
    gemm single half: 1.048
    normalisation: 1.407
    normalisation layer_norm: 1.464
    normalisation layer_norm backward: 1.374
    normalisation softmax: 1.067
    reduction: 1.006
    reduction sum: 1.005
    reduction sum backward: 1.003
    strided_copy: 0.9995
    strided_copy runs: 0.9925
  memory_share:
    all: 0.7442
    elementwise: 1.094
    elementwise arithmetic: 1.027
    elementwise gelu: 1.094
    elementwise tanh: 1.067
    gemm: 0.8212
    gemm batched: 0.9751
    gemm half: 0.948
    gemm single: 0.8779
    gemm single half: 1.058
    normalisation: 0.7875
    normalisation layer_norm: 0.9023
    normalisation softmax: 1.023
  ramp_k:
    gemm: 0.997
    gemm half: 0.9876
    gemm single: 1.669
    gemm single backward: 1.238
    gemm single half: 0.9914
    gemm unaligned: 1.005
    normalisation: 0.6081
    normalisation layer_norm: 0.7798
    normalisation softmax: 0.8912
  tflops_per_watt:
    plain: 0.1259
