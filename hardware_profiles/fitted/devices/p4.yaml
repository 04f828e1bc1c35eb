# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - sitar-lab/NeuSight
  kernel_samples: 294
  whole_runs: 3
  covered:
  - conv_dense
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - strided_copy
  fit_error_pct: 11.0
coefficients:
  cache_gain:
    all: 3.133
  cache_share:
    all: 1.936
  compute_share:
    conv_dense: 1.191
    conv_dense nchw: 1.065
    conv_dense unaligned: 0.8638
    gemm: 1.01
    gemm batched: 1.202
    gemm single: 0.8535
    gemm single unaligned: 1.03
    gemm unaligned: 1.009
    normalisation: 0.195
    normalisation softmax: 0.7643
    plain: 0.9835
    plain fp32: 0.9893
    vector: 0.1044
  corner:
    all: 2.572
  kernel_floor_us:
    all: 7.225
    conv_dense: 2.016
    conv_dense nchw: 1.06
    conv_dense stem: 1.026
    conv_dense unaligned: 1.018
    elementwise: 0.5941
    elementwise arithmetic: 0.7724
    elementwise gelu: 1.26
    elementwise tanh: 0.346
    gemm: 1.03
    gemm batched: 0.5797
    gemm batched unaligned: 0.9796
    gemm single: 1.776
    gemm unaligned: 0.9775
    normalisation: 1.557
    normalisation layer_norm: 2.221
    normalisation softmax: 0.7788
  memory_share:
    all: 0.7945
    conv_dense: 0.9735
    conv_dense nchw: 0.9864
    conv_dense stem: 1.101
    elementwise: 0.9794
    elementwise arithmetic: 1.029
    elementwise gelu: 1.019
    elementwise tanh: 1.01
    gemm: 0.9249
    gemm batched: 0.9404
    gemm single: 0.9785
    gemm unaligned: 0.9661
    normalisation: 0.7362
    normalisation layer_norm: 0.9084
    normalisation softmax: 1.121
  ramp_k:
    conv_dense stem: 0.9889
    conv_dense unaligned: 1.01
    gemm: 1.038
    gemm batched: 0.6131
    gemm batched unaligned: 1.019
    gemm single: 1.692
    gemm single unaligned: 0.9784
    normalisation: 0.5649
    normalisation softmax: 0.8608
  tflops_per_watt:
    plain: 0.1757
