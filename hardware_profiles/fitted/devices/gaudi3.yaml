# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 1243.0
    fp8: 1289.5
calibration:
  method: fitted
  sources:
  - stas00/ml-engineering
  kernel_samples: 2
  covered:
  - bf16
  - fp8
  - gemm
  fit_error_pct: 1.2
coefficients:
  compute_share:
    gemm: 1.142
    gemm single: 0.9793
    tensor bf16: 1.005
    tensor fp8: 0.9927
  corner:
    all: 2.348
  tflops_per_watt:
    tensor: 1.336
