# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  kernel_samples: 300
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
  fit_error_pct: 9.7
coefficients:
  cache_gain:
    all: 2.64
  cache_share:
    all: 1.924
  compute_share:
    conv_dense: 1.12
    conv_dense nchw: 1.049
    conv_dense stem: 0.6682
    conv_dense unaligned: 0.9006
    gemm batched: 1.185
    gemm batched unaligned: 0.9993
    gemm single: 0.9281
    gemm single unaligned: 0.9563
    gemm unaligned: 0.9359
    plain: 1.141
    plain fp32: 0.9919
  corner:
    all: 2.139
  kernel_floor_us:
    all: 6.561
    conv_dense: 2.032
    conv_dense nchw: 1.062
    conv_dense stem: 1.024
    conv_dense unaligned: 1.017
    elementwise: 0.4764
    elementwise arithmetic: 0.8442
    elementwise gelu: 0.7869
    elementwise tanh: 0.4057
    gemm: 1.267
    gemm batched: 0.6627
    gemm batched unaligned: 0.9852
    gemm single: 1.911
    gemm single unaligned: 1.035
    gemm unaligned: 1.029
    normalisation: 1.426
    normalisation layer_norm: 0.8755
    normalisation softmax: 1.808
  memory_share:
    all: 0.7617
    elementwise: 1.012
    elementwise arithmetic: 1.046
    elementwise tanh: 1.011
    gemm: 0.95
    gemm batched: 0.9703
    gemm batched unaligned: 1.069
    gemm single: 0.974
    gemm unaligned: 0.9779
    normalisation: 0.6905
    normalisation layer_norm: 0.9201
    normalisation softmax: 0.9639
  ramp_k:
    conv_dense: 0.8847
    conv_dense nchw: 1.008
    conv_dense stem: 0.9909
    gemm: 0.9581
    gemm batched: 0.6113
    gemm single: 1.566
    gemm single unaligned: 0.9756
    gemm unaligned: 0.9606
  tflops_per_watt:
    plain: 0.1654
