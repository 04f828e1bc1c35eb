# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 1565.0
calibration:
  method: fitted
  sources:
  - stas00/ml-engineering
  kernel_samples: 1
  covered:
  - bf16
  - gemm
  fit_error_pct: 1.2
coefficients:
  compute_share:
    gemm: 0.8256
    gemm half: 0.984
    gemm single: 0.9433
    gemm single half: 0.9889
    tensor: 0.8363
    tensor bf16: 0.9873
  tflops_per_watt:
    tensor: 1.038
