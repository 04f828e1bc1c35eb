# Written by `make training-accuracy`. docs/training-accuracy.md describes it.
factors:
  compute_share:
    cast torch<2.2 @gpu: 0.9983
    cast torch<2.0 @gpu: 1.002
    mixed torch<2.2 @gpu: 0.9667
    mixed torch<2.0 @gpu: 1.034
    elementwise half torch<2.2 @gpu: 0.9894
    elementwise half torch<2.0 @gpu: 1.011
    strided_copy half torch<2.2 @gpu: 0.9985
    strided_copy half torch<2.0 @gpu: 1.002
    normalisation half torch<2.2 @gpu: 0.949
    normalisation half torch<2.0 @gpu: 1.054
    conv half torch<2.2 @gpu: 0.8107
    conv half torch<2.0 @gpu: 1.234
    gemm half torch<2.2 @gpu: 0.9224
    gemm half torch<2.0 @gpu: 1.084
    gemm batched half torch<2.2 @gpu: 0.9916
    gemm batched half torch<2.0 @gpu: 1.008
    attention half torch<2.2 @gpu: 0.9844
    attention half torch<2.0 @gpu: 1.016
    interpolate torch<2.2 @gpu: 0.9951
    interpolate torch<2.0 @gpu: 1.005
    attention backward half tensor @gpu: 5.821
    attention backward half tensor torch<2.7 @gpu: 0.1718
    attention backward half tensor causal torch<2.7 @gpu: 5.821
  memory_share:
    cast torch<2.2 @gpu: 0.5328
    cast torch<2.0 @gpu: 1.877
    mixed torch<2.2 @gpu: 0.9498
    mixed torch<2.0 @gpu: 1.053
    elementwise half torch<2.2 @gpu: 0.9105
    elementwise half torch<2.0 @gpu: 1.098
    strided_copy half torch<2.2 @gpu: 0.994
    strided_copy half torch<2.0 @gpu: 1.006
    normalisation half torch<2.2 @gpu: 0.9923
    normalisation half torch<2.0 @gpu: 1.008
    conv half torch<2.2 @gpu: 0.9995
    conv half torch<2.0 @gpu: 1.001
    gemm half torch<2.2 @gpu: 0.9826
    gemm half torch<2.0 @gpu: 1.018
    gemm batched half torch<2.2 @gpu: 0.94
    gemm batched half torch<2.0 @gpu: 1.064
    attention half torch<2.2 @gpu: 0.9989
    attention half torch<2.0 @gpu: 1.001
    interpolate torch<2.2 @gpu: 0.9632
    interpolate torch<2.0 @gpu: 1.038
