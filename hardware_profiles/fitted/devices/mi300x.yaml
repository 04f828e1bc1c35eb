# Written by `make refit`.
measured:
  peak_tflops:
    bf16: 668.4
  bandwidth_gbs: 4849.0
  pattern_bandwidth_gbs:
    copy: 4058.0
    read: 4199.0
    triad: 4000.0
    write: 4849.0
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - stas00/ml-engineering
  kernel_samples: 3
  covered:
  - bf16
  - elementwise
  - gemm
  fit_error_pct: 0.79
coefficients:
  compute_share:
    gemm: 0.8261
    gemm half: 0.9818
    gemm single: 0.9375
    gemm single half: 0.9873
    tensor: 0.8297
    tensor bf16: 0.9856
  tflops_per_watt:
    tensor: 1.067
