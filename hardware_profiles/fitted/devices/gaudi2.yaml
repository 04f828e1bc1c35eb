# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 418.7
    fp8: 826.5
calibration:
  method: fitted
  sources:
  - stas00/ml-engineering
  kernel_samples: 2
  covered:
  - bf16
  - fp8
  - gemm
  fit_error_pct: 7.3
coefficients:
  compute_share:
    gemm: 1.204
    gemm half: 1.017
    gemm single: 1.033
    gemm single half: 1.012
    tensor: 1.038
    tensor bf16: 0.9586
    tensor fp8: 1.057
  tflops_per_watt:
    tensor: 1.208
