# Written by `make refit`.
calibration:
  method: fitted
  sources:
  - ml-energy/zeus
  - sitar-lab/NeuSight
  kernel_samples: 294
  whole_runs: 37
  covered:
  - conv_dense
  - conv_pointwise
  - elementwise
  - fp32
  - gather
  - gemm
  - normalisation
  - optimizer
  - pooling
  - reduction
  - strided_copy
  fit_error_pct: 5.2
coefficients:
  cache_gain:
    all: 3.5
  cache_share:
    all: 3.996
  compute_share:
    conv_dense: 1.277
    conv_dense input_grad: 1.003
    conv_dense nchw: 1.088
    conv_dense stem: 0.6538
    conv_dense strided: 0.8808
    conv_dense unaligned: 0.8747
    conv_dense weight_grad: 0.958
    conv_dense weight_grad nchw: 0.9915
    conv_pointwise: 1.213
    conv_pointwise input_grad: 1.072
    conv_pointwise input_grad nchw: 1.008
    conv_pointwise nchw: 1.042
    conv_pointwise strided: 0.9739
    conv_pointwise weight_grad: 0.8133
    conv_pointwise weight_grad nchw: 0.9584
    gemm: 1.184
    gemm batched: 1.172
    gemm batched unaligned: 0.9636
    gemm single backward: 0.9748
    gemm unaligned: 0.9568
    normalisation: 0.1978
    normalisation batch_norm: 0.5841
    normalisation batch_norm backward: 0.61
    normalisation nchw: 0.8245
    normalisation softmax: 0.7614
    plain: 1.347
    plain fp32: 1.073
    vector: 0.1059
  corner:
    all: 2.39
  kernel_floor_us:
    all: 10.97
    conv_dense: 4.24
    conv_dense input_grad: 0.762
    conv_dense input_grad nchw: 0.9867
    conv_dense nchw: 1.422
    conv_dense stem: 1.276
    conv_dense strided: 0.982
    conv_dense unaligned: 1.113
    conv_dense weight_grad: 1.234
    conv_dense weight_grad nchw: 0.9769
    conv_dense weight_grad strided: 0.9944
    conv_pointwise: 0.6795
    conv_pointwise input_grad: 1.339
    conv_pointwise input_grad nchw: 0.9935
    conv_pointwise nchw: 0.9726
    conv_pointwise weight_grad: 1.608
    conv_pointwise weight_grad nchw: 0.9922
    elementwise: 0.5532
    elementwise arithmetic: 0.7429
    elementwise arithmetic in_place: 0.9939
    elementwise gelu: 1.254
    elementwise in_place: 0.9913
    elementwise tanh: 0.3365
    gemm: 1.102
    gemm batched: 0.7568
    gemm batched unaligned: 1.022
    gemm single: 1.457
    gemm single backward: 1.009
    gemm single unaligned: 1.016
    gemm unaligned: 1.055
    normalisation: 1.256
    normalisation batch_norm: 0.9358
    normalisation batch_norm backward: 0.9609
    normalisation batch_norm backward nchw: 0.9925
    normalisation batch_norm nchw: 0.9849
    normalisation batch_norm statistics: 0.9923
    normalisation layer_norm: 1.965
    normalisation nchw: 0.9783
    normalisation softmax: 0.7536
    normalisation statistics: 0.989
    optimizer: 0.9896
  memory_share:
    all: 0.8258
    conv_dense: 0.9247
    elementwise: 1.075
    elementwise arithmetic: 1.06
    elementwise gelu: 1.04
    gemm: 0.9748
    gemm batched: 1.005
    gemm single: 0.9743
    normalisation batch_norm: 1.05
    normalisation batch_norm backward: 1.01
    normalisation batch_norm nchw: 1.007
    normalisation layer_norm: 0.938
    normalisation nchw: 1.01
    normalisation softmax: 1.005
    optimizer: 1.013
  ramp_k:
    conv_dense: 0.9403
    conv_dense nchw: 1.034
    conv_dense stem: 1.016
    conv_dense unaligned: 1.009
    gemm: 1.115
    gemm batched: 0.5151
    gemm batched unaligned: 0.9772
    gemm single: 2.163
    gemm single unaligned: 1.092
    gemm unaligned: 1.098
    normalisation: 0.5724
    normalisation softmax: 0.8726
  tflops_per_watt:
    plain: 0.1356
