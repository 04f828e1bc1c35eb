# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - lambdal/deeplearning-benchmark
  - sitar-lab/NeuSight
  kernel_samples: 225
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
  fit_error_pct: 3.3
coefficients:
  cache_gain:
    all: 3.043
  cache_share:
    all: 1.163
  compute_share:
    conv_dense: 1.121
    conv_pointwise: 0.9652
    gemm: 1.139
    gemm batched: 1.063
    gemm batched unaligned: 0.9393
    gemm half: 0.9941
    gemm single: 1.043
    gemm single backward: 0.9194
    gemm single unaligned: 1.031
    gemm unaligned: 0.9543
    normalisation: 0.1993
    normalisation batch_norm: 0.5876
    normalisation batch_norm backward: 0.6143
    normalisation batch_norm half: 1.018
    normalisation batch_norm nchw: 0.8761
    normalisation half: 1.053
    normalisation nchw: 0.827
    normalisation softmax: 0.746
    plain: 1.158
    plain fp32: 1.007
    vector: 0.1067
  kernel_floor_us:
    all: 6.035
    elementwise: 0.6
    elementwise arithmetic: 0.6922
    elementwise gelu: 1.431
    elementwise tanh: 0.3428
    fused: 0.9434
    gemm: 1.024
    gemm batched: 0.6599
    gemm batched unaligned: 0.9879
    gemm single: 1.552
    gemm single unaligned: 1.01
    normalisation: 1.673
    normalisation layer_norm: 2.161
    normalisation softmax: 0.8591
  memory_share:
    all: 0.8049
    elementwise: 1.075
    elementwise gelu: 1.046
    elementwise tanh: 1.042
    fused: 1.023
    gemm: 0.9313
    gemm batched: 0.9589
    normalisation layer_norm: 0.9509
  ramp_k:
    gemm: 0.8447
    gemm batched: 0.5416
    gemm batched unaligned: 0.9879
    gemm single: 1.559
    gemm single unaligned: 0.9726
    gemm unaligned: 0.9441
  tflops_per_watt:
    plain: 0.1337
