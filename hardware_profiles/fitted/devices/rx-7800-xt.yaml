# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - lamikr/pytorch-gpu-benchmark
  whole_runs: 40
  covered:
  - conv_dense
  - conv_depthwise
  - conv_grouped
  - conv_pointwise
  - elementwise
  - fp16
  - fp32
  - gather
  - gemm
  - normalisation
  - pooling
  - reduction
  - strided_copy
  fit_error_pct: 10.0
coefficients:
  cache_gain:
    all: 1.776
  cache_share:
    all: 0.8383
  compute_share:
    conv_dense: 1.266
    conv_dense half: 0.9937
    conv_dense input_grad: 0.9754
    conv_dense nchw: 1.078
    conv_dense weight_grad: 0.9323
    conv_grouped: 0.4437
    conv_pointwise: 0.9687
    conv_pointwise half: 1.015
    conv_pointwise nchw: 0.9934
    elementwise: 0.5304
    elementwise arithmetic: 0.6781
    gemm: 0.886
    gemm single: 0.9775
    normalisation: 0.1774
    normalisation batch_norm: 0.5778
    normalisation batch_norm backward: 0.6143
    normalisation batch_norm backward half: 0.9147
    normalisation batch_norm half: 1.024
    normalisation half: 1.064
    plain: 0.9571
    plain fp32: 0.9675
    tensor: 0.939
    tensor fp16: 1.045
    vector: 0.09499
  corner:
    all: 1.902
  kernel_floor_us:
    all: 4.211
    conv_dense: 1.469
    conv_dense half: 0.9489
    conv_dense input_grad: 0.7942
    conv_dense input_grad half: 0.9949
    conv_dense nchw: 0.9708
    conv_dense weight_grad: 1.327
    conv_dense weight_grad half: 0.9909
    conv_dense weight_grad nchw: 0.9947
    conv_depthwise: 0.9913
    conv_pointwise: 0.7043
    conv_pointwise half: 0.9745
    conv_pointwise input_grad: 1.34
    conv_pointwise input_grad half: 0.992
    conv_pointwise input_grad nchw: 0.9937
    conv_pointwise nchw: 0.9852
    conv_pointwise weight_grad: 1.609
    conv_pointwise weight_grad half: 0.9905
    conv_pointwise weight_grad nchw: 0.9924
    elementwise half: 0.9947
    normalisation: 1.379
    normalisation batch_norm: 1.008
    normalisation batch_norm backward: 0.9815
    normalisation batch_norm half: 0.9923
    normalisation half: 0.9887
    normalisation nchw: 1.005
    strided_copy: 1.018
    strided_copy cat: 1.024
  layout_passes:
    conv_dense: 0.6918
    conv_dense half: 0.9939
  memory_share:
    all: 0.7354
    conv_dense: 0.8997
    conv_dense nchw: 0.9651
    conv_dense weight_grad: 0.7004
    elementwise: 0.9802
    elementwise arithmetic: 1.005
    elementwise half: 0.9932
    elementwise in_place: 0.9994
    gemm: 0.8796
    gemm single: 0.9668
    gemm single backward: 0.7544
  ramp_k:
    conv_dense: 0.8337
    conv_dense half: 0.9891
    conv_dense nchw: 0.9904
    conv_grouped: 0.8842
    gemm: 1.059
    gemm single: 1.772
    gemm single backward: 1.259
  tflops_per_watt:
    plain: 0.09929
