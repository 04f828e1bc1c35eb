# Written by `make refit`.
measured:
  bandwidth_gbs: 680.0
  pattern_bandwidth_gbs:
    copy: 659.0
    read: 680.0
    triad: 671.0
    write: 680.0
  launch_us: 2.048
calibration:
  method: fitted
  sources:
  - RRZE-HPC/gpu-benches
  - microsoft/vidur
  - ml-energy/zeus
  kernel_samples: 127
  whole_runs: 33
  covered:
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp16
  - fp32
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - tf32
  fit_error_pct: 3.6
coefficients:
  cache_gain:
    all: 2.68
  cache_share:
    all: 1.125
  compute_share:
    conv_dense: 1.091
    conv_dense input_grad: 0.979
    conv_dense nchw: 1.05
    conv_dense weight_grad: 0.9308
    conv_pointwise: 0.9309
    conv_pointwise input_grad: 1.03
    conv_pointwise nchw: 0.9892
    conv_pointwise weight_grad: 0.7591
    gemm: 1.134
    gemm single: 0.9914
    normalisation: 0.1887
    normalisation rms_norm: 1.244
    tensor: 0.9636
    tensor tf32: 0.9862
    vector: 0.1009
  corner:
    all: 2.471
  kernel_floor_us:
    all: 4.05
    conv_dense: 1.635
    conv_dense input_grad: 0.8087
    conv_dense nchw: 1.009
    conv_dense weight_grad: 1.37
    conv_pointwise: 0.7575
    conv_pointwise input_grad: 1.389
    conv_pointwise nchw: 1.011
    conv_pointwise weight_grad: 1.681
    elementwise: 0.3772
    elementwise arithmetic: 0.5105
    elementwise arithmetic half: 1.012
    elementwise gated: 1.459
    elementwise gated half: 0.9932
    elementwise half: 1.008
    gemm: 1.07
    gemm single: 1.481
    normalisation: 1.595
    normalisation batch_norm: 1.006
    normalisation batch_norm backward: 0.9961
    normalisation half: 1.055
    normalisation rms_norm: 1.05
    normalisation rms_norm half: 1.038
  layout_passes:
    conv_dense: 0.7083
    conv_pointwise: 0.2694
    conv_pointwise nchw: 1.005
  memory_share:
    all: 0.7775
    conv_pointwise: 0.9838
    elementwise: 1.088
    elementwise arithmetic: 1.074
    elementwise arithmetic half: 0.9742
    elementwise half: 0.9372
    gemm: 0.9059
    gemm half: 0.9818
    gemm single: 0.9646
    gemm single half: 1.084
    normalisation: 0.7508
    normalisation batch_norm: 0.9744
    normalisation batch_norm backward: 0.9617
    normalisation batch_norm backward nchw: 0.9928
    normalisation batch_norm nchw: 0.9886
    normalisation nchw: 0.9837
    normalisation rms_norm: 0.9821
    normalisation statistics: 0.994
    optimizer: 0.993
  ramp_k:
    gemm: 1.014
    gemm half: 0.9884
    gemm single: 1.697
    gemm single half: 0.9919
  tflops_per_watt:
    tensor: 1.336
