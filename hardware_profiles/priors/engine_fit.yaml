exponents:
  cache_cost:
    native:
      cache_bandwidth: 0.114
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.715
  launch_cost:
    native:
      kernel_floor: -0.145
  vector_cost:
    native:
      vector_bandwidth: -0.094
  weights_cost:
    native:
      gemm_bandwidth: 0.595
seen:
  vllm:
  - '@=a100-sxm-40gb'
  - '@=b200-sxm'
  - '@=h100-sxm'
  - '@=mi250-gcd'
  - '@=mi300x'
  - '@=mi325x'
  - '@=mi355x'
  - '@amd'
  - '@ampere'
  - '@blackwell'
  - '@cdna2'
  - '@cdna3'
  - '@cdna4'
  - '@gpu'
  - '@hopper'
  - '@nvidia'
  - experts
  - fp4_products
  - fp8_products
  - fused
  - narrow_cache
  - native
  - tensor_parallel
  - unpacked
  - vllm
  - vllm<0.10
  - vllm<0.11
  - vllm<0.6
  - vllm<0.8
  trtllm:
  - '@=a100-sxm-40gb'
  - '@=a100-sxm-80gb'
  - '@=b200-sxm'
  - '@=h100-sxm'
  - '@ampere'
  - '@blackwell'
  - '@gpu'
  - '@hopper'
  - '@nvidia'
  - experts
  - fp4_products
  - fp8_products
  - fused
  - narrow_cache
  - native
  - tensor_parallel
  - trtllm
  - trtllm<0.10
  - trtllm<0.20
  - trtllm<1.1
  sglang:
  - '@=b200-sxm'
  - '@=h100-sxm'
  - '@=mi300x'
  - '@=mi325x'
  - '@=mi355x'
  - '@amd'
  - '@blackwell'
  - '@cdna3'
  - '@cdna4'
  - '@gpu'
  - '@hopper'
  - '@nvidia'
  - experts
  - fp4_products
  - fp8_products
  - fused
  - latent
  - narrow_cache
  - native
  - sglang
  - tensor_parallel
  llama.cpp:
  - '@=a100-sxm-80gb'
  - '@=a40'
  - '@=h100-pcie'
  - '@=m2-ultra'
  - '@=rtx-3080'
  - '@=rtx-3090'
  - '@=rtx-4080'
  - '@=rtx-4090'
  - '@=rtx-6000-ada'
  - '@ada'
  - '@ampere'
  - '@apple'
  - '@gpu'
  - '@half-rate'
  - '@hopper'
  - '@nvidia'
  - ggml
  - llama.cpp
  - native
  - pipelined
  - unpacked
  gpt-fast:
  - '@=a100-sxm-80gb'
  - '@=mi250x-gcd'
  - '@amd'
  - '@ampere'
  - '@cdna2'
  - '@gpu'
  - '@nvidia'
  - fused
  - gpt-fast
  - native
  - tensor_parallel
  - unpacked
  optimum-habana:
  - '@=gaudi2'
  - '@gaudi'
  - '@gpu'
  - '@systolic'
  - fused
  - native
  - optimum-habana
  - tensor_parallel
factors:
  cache_cost:
    gpt-fast: 0.9947
    llama.cpp: 1.009
    llama.cpp @apple: 1.005
    native: 0.7657
    native @=a100-sxm-40gb: 1.014
    native @=b200-sxm: 0.9834
    native @=gaudi2: 1.012
    native @=mi250-gcd: 0.9966
    native @=mi325x: 0.9859
    native @=mi355x: 0.9965
    native @amd: 0.8793
    native @ampere: 1.019
    native @apple: 1.01
    native @blackwell: 0.9742
    native @cdna2: 0.9945
    native @cdna3: 0.9791
    native @cdna4: 0.9945
    native @gaudi: 1.074
    native @hopper: 1.004
    native @nvidia: 0.9801
    native @systolic: 1.018
    native latent: 0.9959
    native latent @amd: 0.9939
    native latent @cdna3: 0.9956
    native latent @nvidia: 1.004
    native narrow_cache: 1.034
    native narrow_cache @amd: 0.9851
    native narrow_cache @blackwell: 0.9799
    native narrow_cache @cdna3: 0.9936
    native narrow_cache @hopper: 1.037
    native narrow_cache @nvidia: 1.032
    optimum-habana: 1.074
    optimum-habana @=gaudi2: 1.012
    optimum-habana @gaudi: 1.036
    optimum-habana @systolic: 1.012
    sglang: 0.9768
    sglang @=h100-sxm: 0.9969
    sglang @=mi325x: 0.9959
    sglang @amd: 0.9939
    sglang @hopper: 0.9969
    sglang @nvidia: 0.9947
    sglang latent @amd: 0.9969
    sglang narrow_cache: 1.004
    trtllm: 0.952
    trtllm @=a100-sxm-40gb: 1.006
    trtllm @=h100-sxm: 0.991
    trtllm @ampere: 1.004
    trtllm @hopper: 0.991
    trtllm @nvidia: 0.9762
    trtllm narrow_cache: 1.032
    trtllm narrow_cache @nvidia: 1.016
    trtllm<0.10: 1.031
    trtllm<0.10 @nvidia: 1.01
    trtllm<0.20: 1.075
    trtllm<0.20 @nvidia: 1.024
    trtllm<1.1: 0.9833
    trtllm<1.1 @nvidia: 0.9945
    vllm: 0.9328
    vllm @=a100-sxm-40gb: 1.008
    vllm @=b200-sxm: 0.9844
    vllm @=h100-sxm: 1.015
    vllm @=mi250-gcd: 0.9966
    vllm @=mi325x: 0.99
    vllm @=mi355x: 0.9957
    vllm @amd: 0.9451
    vllm @ampere: 1.008
    vllm @blackwell: 0.9844
    vllm @cdna2: 0.9966
    vllm @cdna3: 0.9894
    vllm @cdna4: 0.9957
    vllm @hopper: 1.015
    vllm @nvidia: 1.023
    vllm narrow_cache: 0.9809
    vllm narrow_cache @amd: 0.9924
    vllm<0.10: 1.055
    vllm<0.10 @amd: 0.9944
    vllm<0.10 @nvidia: 1.023
    vllm<0.11: 0.9665
    vllm<0.11 @amd: 0.9817
    vllm<0.11 @nvidia: 1.007
    vllm<0.6: 1.073
    vllm<0.6 @nvidia: 1.023
    vllm<0.8: 1.062
    vllm<0.8 @amd: 0.9966
    vllm<0.8 @nvidia: 1.023
  collective_latency_cost:
    gpt-fast: 1.122
    gpt-fast @=a100-sxm-80gb: 1.019
    gpt-fast @ampere: 1.019
    gpt-fast @nvidia: 1.058
    llama.cpp: 1.091
    llama.cpp @=a100-sxm-80gb: 1.004
    llama.cpp @=rtx-4090: 1.004
    llama.cpp @ada: 1.005
    llama.cpp @ampere: 1.007
    llama.cpp @half-rate: 1.006
    llama.cpp @nvidia: 1.043
    native: 1.268
    native @=a100-sxm-40gb: 1.019
    native @=a100-sxm-80gb: 1.017
    native @=b200-sxm: 0.9245
    native @=gaudi2: 1.011
    native @=h100-sxm: 1.022
    native @=mi250-gcd: 1.051
    native @=mi300x: 0.9875
    native @=mi325x: 0.9787
    native @=mi355x: 0.9944
    native @=rtx-4090: 1.004
    native @ada: 1.008
    native @amd: 1.064
    native @ampere: 1.062
    native @blackwell: 0.8846
    native @cdna2: 1.081
    native @cdna3: 0.9481
    native @cdna4: 0.9913
    native @gaudi: 1.068
    native @half-rate: 1.01
    native @hopper: 1.038
    native @nvidia: 0.9338
    native @systolic: 1.017
    optimum-habana: 1.068
    optimum-habana @=gaudi2: 1.011
    optimum-habana @gaudi: 1.033
    optimum-habana @systolic: 1.011
    sglang: 1.093
    sglang @=h100-sxm: 1.014
    sglang @hopper: 1.014
    sglang @nvidia: 1.042
    trtllm: 0.8629
    trtllm @=a100-sxm-40gb: 1.021
    trtllm @=a100-sxm-80gb: 0.9946
    trtllm @=b200-sxm: 0.9637
    trtllm @ampere: 1.016
    trtllm @blackwell: 0.9637
    trtllm @nvidia: 0.9303
    trtllm<0.10: 0.9717
    trtllm<0.10 @nvidia: 0.9907
    trtllm<0.20: 1.109
    trtllm<0.20 @nvidia: 1.034
    trtllm<1.1: 1.042
    trtllm<1.1 @nvidia: 1.013
    vllm: 0.8616
    vllm @=b200-sxm: 0.9594
    vllm @=h100-sxm: 1.011
    vllm @=mi250-gcd: 1.051
    vllm @=mi300x: 0.9873
    vllm @=mi325x: 0.9784
    vllm @=mi355x: 0.9941
    vllm @amd: 1.028
    vllm @blackwell: 0.9594
    vllm @cdna2: 1.051
    vllm @cdna3: 0.966
    vllm @cdna4: 0.9941
    vllm @hopper: 1.011
    vllm @nvidia: 0.9039
    vllm<0.10: 1.166
    vllm<0.10 @amd: 1.043
    vllm<0.10 @nvidia: 1.008
    vllm<0.11: 0.9358
    vllm<0.11 @amd: 1.009
    vllm<0.11 @nvidia: 0.9697
    vllm<0.6: 1.025
    vllm<0.6 @nvidia: 1.008
    vllm<0.8: 1.193
    vllm<0.8 @amd: 1.051
    vllm<0.8 @nvidia: 1.008
  collective_transfer_cost:
    llama.cpp: 0.995
    llama.cpp @=rtx-4090: 1.003
    llama.cpp @=rtx-6000-ada: 0.9966
    llama.cpp @half-rate: 1.005
    native: 0.8148
    native @=a100-sxm-40gb: 1.005
    native @=a100-sxm-80gb: 0.9953
    native @=gaudi2: 1.007
    native @=h100-sxm: 1.004
    native @=mi250-gcd: 1.005
    native @=mi325x: 1.008
    native @=mi355x: 0.9736
    native @=rtx-4090: 1.003
    native @=rtx-6000-ada: 0.9966
    native @amd: 0.9057
    native @blackwell: 0.996
    native @cdna2: 1.008
    native @cdna3: 1.009
    native @cdna4: 0.9591
    native @gaudi: 1.043
    native @half-rate: 1.007
    native @hopper: 1.005
    native @nvidia: 1.006
    native @systolic: 1.01
    optimum-habana: 1.043
    optimum-habana @=gaudi2: 1.007
    optimum-habana @gaudi: 1.021
    optimum-habana @systolic: 1.007
    sglang: 1.011
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.9969
    sglang @blackwell: 1.004
    sglang @nvidia: 1.006
    trtllm: 1.004
    trtllm @=a100-sxm-40gb: 1.004
    trtllm @=a100-sxm-80gb: 0.9953
    trtllm @=b200-sxm: 0.9887
    trtllm @=h100-sxm: 1.013
    trtllm @blackwell: 0.9887
    trtllm @hopper: 1.013
    trtllm<0.20: 1.057
    trtllm<0.20 @nvidia: 1.018
    trtllm<1.1: 1.038
    trtllm<1.1 @nvidia: 1.012
    vllm: 0.9023
    vllm @=b200-sxm: 1.005
    vllm @=h100-sxm: 0.9928
    vllm @=mi250-gcd: 1.005
    vllm @=mi300x: 0.9949
    vllm @=mi325x: 1.012
    vllm @=mi355x: 0.9735
    vllm @amd: 0.9536
    vllm @blackwell: 1.005
    vllm @cdna2: 1.005
    vllm @cdna3: 1.006
    vllm @cdna4: 0.9735
    vllm @hopper: 0.9928
    vllm<0.10: 1.009
    vllm<0.10 @amd: 1.004
    vllm<0.11: 0.9442
    vllm<0.11 @amd: 0.9846
    vllm<0.11 @nvidia: 0.9968
    vllm<0.8: 1.013
    vllm<0.8 @amd: 1.005
  context_ns:
    native: 0.5462
    native @=a100-sxm-40gb: 1.015
    native @=a100-sxm-80gb: 0.9959
    native @=b200-sxm: 0.9787
    native @=h100-sxm: 1.017
    native @=mi250-gcd: 1.008
    native @=mi325x: 0.9757
    native @=mi355x: 0.9863
    native @amd: 0.8192
    native @ampere: 1.016
    native @blackwell: 0.9669
    native @cdna2: 1.012
    native @cdna3: 0.9603
    native @cdna4: 0.9787
    native @gaudi: 1.01
    native @hopper: 1.027
    native @nvidia: 1.039
    native tensor_parallel: 0.7832
    native tensor_parallel @amd: 0.9318
    native tensor_parallel @ampere: 1.019
    native tensor_parallel @blackwell: 0.9489
    native tensor_parallel @cdna2: 1.012
    native tensor_parallel @cdna3: 0.9623
    native tensor_parallel @cdna4: 0.9903
    native tensor_parallel @gaudi: 0.9953
    native tensor_parallel @hopper: 1.011
    native tensor_parallel @nvidia: 0.9566
    optimum-habana: 1.01
    optimum-habana @gaudi: 1.005
    optimum-habana tensor_parallel: 0.9953
    sglang: 1.032
    sglang @=b200-sxm: 1.006
    sglang @=mi325x: 0.9956
    sglang @amd: 0.9928
    sglang @blackwell: 1.006
    sglang @cdna3: 0.9965
    sglang @nvidia: 1.023
    sglang tensor_parallel: 1.022
    sglang tensor_parallel @amd: 0.9963
    sglang tensor_parallel @nvidia: 1.015
    trtllm: 0.9904
    trtllm @=a100-sxm-40gb: 1.011
    trtllm @=a100-sxm-80gb: 0.9959
    trtllm @=h100-sxm: 0.9919
    trtllm @ampere: 1.007
    trtllm @hopper: 0.9919
    trtllm @nvidia: 0.9953
    trtllm tensor_parallel: 0.9199
    trtllm tensor_parallel @nvidia: 0.9583
    trtllm<0.10: 0.9813
    trtllm<0.10 @nvidia: 0.9938
    trtllm<0.20: 1.115
    trtllm<0.20 @nvidia: 1.036
    trtllm<1.1: 0.9964
    vllm: 0.8331
    vllm @=a100-sxm-40gb: 1.003
    vllm @=b200-sxm: 0.9735
    vllm @=h100-sxm: 1.024
    vllm @=mi250-gcd: 1.008
    vllm @=mi325x: 0.9801
    vllm @=mi355x: 0.9852
    vllm @amd: 0.9135
    vllm @ampere: 1.003
    vllm @blackwell: 0.9735
    vllm @cdna2: 1.008
    vllm @cdna3: 0.9779
    vllm @cdna4: 0.9852
    vllm @hopper: 1.024
    vllm tensor_parallel: 0.9484
    vllm tensor_parallel @amd: 0.9682
    vllm tensor_parallel @nvidia: 1.005
    vllm<0.10: 1.12
    vllm<0.10 @amd: 1.006
    vllm<0.10 @nvidia: 1.031
    vllm<0.11: 0.9095
    vllm<0.11 @amd: 0.9709
    vllm<0.6: 1.098
    vllm<0.6 @nvidia: 1.031
    vllm<0.8: 1.125
    vllm<0.8 @amd: 1.008
    vllm<0.8 @nvidia: 1.031
  decode_layer_us:
    gpt-fast: 0.9699
    gpt-fast @=a100-sxm-80gb: 0.9952
    gpt-fast @ampere: 0.9952
    gpt-fast @nvidia: 0.9854
    gpt-fast tensor_parallel: 0.9913
    gpt-fast tensor_parallel @nvidia: 0.9955
    llama.cpp: 1.011
    llama.cpp @nvidia: 1.005
    native: 1.384
    native @=a100-sxm-80gb: 1.006
    native @=b200-sxm: 0.9945
    native @=gaudi2: 1.026
    native @=h100-sxm: 0.9724
    native @=mi300x: 0.9825
    native @=mi325x: 1.013
    native @=mi355x: 1.02
    native @amd: 1.098
    native @ampere: 1.01
    native @blackwell: 0.9914
    native @cdna3: 0.9934
    native @cdna4: 1.031
    native @gaudi: 1.175
    native @hopper: 0.958
    native @nvidia: 0.8406
    native @systolic: 1.041
    native tensor_parallel: 1.057
    native tensor_parallel @amd: 0.9901
    native tensor_parallel @ampere: 0.9909
    native tensor_parallel @blackwell: 0.9746
    native tensor_parallel @cdna3: 0.9838
    native tensor_parallel @cdna4: 1.012
    native tensor_parallel @gaudi: 1.106
    native tensor_parallel @nvidia: 0.9386
    native tensor_parallel @systolic: 1.053
    optimum-habana: 1.175
    optimum-habana @=gaudi2: 1.026
    optimum-habana @gaudi: 1.082
    optimum-habana @systolic: 1.026
    optimum-habana tensor_parallel: 1.106
    optimum-habana tensor_parallel @gaudi: 1.053
    sglang: 1.008
    sglang @=mi355x: 0.9966
    sglang @amd: 0.9916
    sglang @cdna4: 0.9966
    sglang @nvidia: 1.013
    sglang tensor_parallel: 1.004
    sglang tensor_parallel @amd: 0.9957
    sglang tensor_parallel @nvidia: 1.006
    trtllm: 0.882
    trtllm @=a100-sxm-80gb: 1.01
    trtllm @=b200-sxm: 0.9956
    trtllm @=h100-sxm: 0.9752
    trtllm @ampere: 1.009
    trtllm @blackwell: 0.9956
    trtllm @hopper: 0.9752
    trtllm @nvidia: 0.9403
    trtllm tensor_parallel: 0.9612
    trtllm tensor_parallel @nvidia: 0.98
    trtllm<0.10: 0.9343
    trtllm<0.10 @nvidia: 0.9781
    trtllm<0.20: 0.9299
    trtllm<0.20 @nvidia: 0.9766
    trtllm<1.1: 0.953
    trtllm<1.1 @nvidia: 0.9844
    vllm: 1.058
    vllm @=h100-sxm: 0.995
    vllm @=mi300x: 0.982
    vllm @=mi325x: 1.013
    vllm @=mi355x: 1.023
    vllm @amd: 1.056
    vllm @cdna3: 0.9951
    vllm @cdna4: 1.023
    vllm @hopper: 0.995
    vllm @nvidia: 0.9737
    vllm tensor_parallel: 0.9712
    vllm tensor_parallel @nvidia: 0.986
    vllm<0.10: 0.9346
    vllm<0.10 @amd: 0.9757
    vllm<0.11: 1.046
    vllm<0.11 @amd: 1.018
    vllm<0.6: 1.008
    vllm<0.8: 1.006
  even_routing_cost:
    native: 0.5255
    native @=a100-sxm-40gb: 0.9965
    native @=a100-sxm-80gb: 0.9962
    native @=mi250-gcd: 1.015
    native @=mi325x: 0.9801
    native @=mi355x: 0.9899
    native @amd: 0.8998
    native @ampere: 0.9887
    native @cdna2: 1.024
    native @cdna3: 0.9661
    native @cdna4: 0.9843
    native @hopper: 0.9968
    native @nvidia: 0.9462
    sglang: 0.9785
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.9909
    sglang @amd: 0.9768
    sglang @blackwell: 1.004
    sglang @cdna3: 0.991
    sglang @nvidia: 1.013
    trtllm: 0.9768
    trtllm @=a100-sxm-80gb: 0.9962
    trtllm @ampere: 0.9962
    trtllm @nvidia: 0.9885
    trtllm<0.10: 0.9885
    trtllm<0.10 @nvidia: 0.9962
    trtllm<0.20: 0.9885
    trtllm<0.20 @nvidia: 0.9962
    trtllm<1.1: 0.9885
    trtllm<1.1 @nvidia: 0.9962
    vllm: 0.8908
    vllm @=a100-sxm-40gb: 0.9965
    vllm @=b200-sxm: 0.9963
    vllm @=mi250-gcd: 1.015
    vllm @=mi325x: 0.9891
    vllm @=mi355x: 0.9886
    vllm @amd: 0.9722
    vllm @ampere: 0.9965
    vllm @blackwell: 0.9963
    vllm @cdna2: 1.015
    vllm @cdna3: 0.987
    vllm @cdna4: 0.9886
    vllm @nvidia: 0.972
    vllm<0.10: 1.037
    vllm<0.10 @amd: 1.015
    vllm<0.10 @nvidia: 0.9965
    vllm<0.11: 0.9449
    vllm<0.11 @amd: 0.9908
    vllm<0.11 @nvidia: 0.9908
    vllm<0.6: 0.9893
    vllm<0.6 @nvidia: 0.9965
    vllm<0.8: 1.037
    vllm<0.8 @amd: 1.015
    vllm<0.8 @nvidia: 0.9965
  expert_matmul_cost:
    native: 1.451
    native @=a100-sxm-40gb: 0.9842
    native @=a100-sxm-80gb: 0.9869
    native @=b200-sxm: 1.01
    native @=h100-sxm: 1.018
    native @=mi250-gcd: 1.037
    native @=mi300x: 1.026
    native @=mi325x: 0.9523
    native @amd: 1.103
    native @ampere: 0.9554
    native @blackwell: 1.016
    native @cdna2: 1.059
    native @cdna3: 0.9647
    native @cdna4: 1.003
    native @hopper: 1.029
    native @nvidia: 0.9955
    native fp4_products: 1.073
    native fp4_products @amd: 1.01
    native fp4_products @blackwell: 1.013
    native fp4_products @cdna4: 1.005
    native fp4_products @nvidia: 1.025
    native fp8_products: 1.01
    native fp8_products @blackwell: 1.003
    native fp8_products @nvidia: 1.007
    native unpacked: 0.9666
    native unpacked @amd: 0.9305
    native unpacked @cdna3: 0.9639
    native unpacked @hopper: 1.029
    native unpacked @nvidia: 1.057
    sglang: 1.012
    sglang @=mi300x: 1.004
    sglang @=mi325x: 0.9965
    sglang @nvidia: 1.007
    sglang fp8_products: 1.005
    sglang fp8_products @nvidia: 1.003
    trtllm: 0.9221
    trtllm @=a100-sxm-80gb: 0.9869
    trtllm @ampere: 0.9871
    trtllm @nvidia: 0.961
    trtllm<0.10: 0.9604
    trtllm<0.10 @nvidia: 0.9869
    trtllm<0.20: 0.961
    trtllm<0.20 @nvidia: 0.9871
    trtllm<1.1: 0.961
    trtllm<1.1 @nvidia: 0.9871
    vllm: 1.176
    vllm @=a100-sxm-40gb: 0.984
    vllm @=b200-sxm: 1.008
    vllm @=h100-sxm: 1.018
    vllm @=mi250-gcd: 1.037
    vllm @=mi300x: 1.022
    vllm @=mi325x: 0.9556
    vllm @amd: 1.05
    vllm @ampere: 0.984
    vllm @blackwell: 1.008
    vllm @cdna2: 1.037
    vllm @cdna3: 0.9768
    vllm @hopper: 1.018
    vllm @nvidia: 1.031
    vllm fp4_products: 1.034
    vllm fp4_products @amd: 1.004
    vllm fp4_products @nvidia: 1.013
    vllm unpacked: 0.9835
    vllm unpacked @amd: 0.9639
    vllm unpacked @nvidia: 1.029
    vllm<0.10: 1.065
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 0.984
    vllm<0.11: 1.083
    vllm<0.11 @amd: 1.016
    vllm<0.11 @nvidia: 1.01
    vllm<0.6: 0.9517
    vllm<0.6 @nvidia: 0.984
    vllm<0.8: 1.065
    vllm<0.8 @amd: 1.037
    vllm<0.8 @nvidia: 0.984
  expert_weights_cost:
    native: 0.8621
    native @=a100-sxm-40gb: 0.9957
    native @=a100-sxm-80gb: 0.9885
    native @=b200-sxm: 1.006
    native @=mi250-gcd: 1.035
    native @=mi300x: 1.004
    native @=mi325x: 0.9807
    native @=mi355x: 0.9864
    native @amd: 1.032
    native @ampere: 0.9755
    native @blackwell: 1.009
    native @cdna2: 1.055
    native @cdna3: 0.9758
    native @cdna4: 0.9789
    native @nvidia: 0.9336
    native fp4_products: 0.9249
    native fp4_products @amd: 0.9629
    native fp4_products @cdna4: 0.9809
    native fp8_products: 0.9734
    native fp8_products @amd: 0.9698
    native fp8_products @blackwell: 1.009
    native fp8_products @cdna3: 0.9866
    native fp8_products @nvidia: 1.018
    native unpacked: 0.9546
    native unpacked @amd: 0.9788
    native unpacked @cdna3: 0.9891
    sglang: 0.987
    sglang @=b200-sxm: 1.006
    sglang @=mi325x: 0.9909
    sglang @amd: 0.9765
    sglang @blackwell: 1.006
    sglang @cdna3: 0.9914
    sglang @nvidia: 1.018
    sglang fp4_products: 1.007
    sglang fp4_products @amd: 1.003
    sglang fp8_products: 0.9869
    sglang fp8_products @amd: 0.9845
    sglang fp8_products @nvidia: 1.009
    trtllm: 0.9493
    trtllm @=a100-sxm-40gb: 1.003
    trtllm @=a100-sxm-80gb: 0.9885
    trtllm @ampere: 0.9919
    trtllm @nvidia: 0.9748
    trtllm<0.10: 0.9652
    trtllm<0.10 @nvidia: 0.9885
    trtllm<0.20: 0.9748
    trtllm<0.20 @nvidia: 0.9917
    trtllm<1.1: 0.9748
    trtllm<1.1 @nvidia: 0.9917
    vllm: 1.028
    vllm @=a100-sxm-40gb: 0.9923
    vllm @=mi250-gcd: 1.035
    vllm @=mi300x: 1.003
    vllm @=mi325x: 0.9896
    vllm @=mi355x: 0.9855
    vllm @amd: 1.04
    vllm @ampere: 0.9923
    vllm @cdna2: 1.035
    vllm @cdna3: 0.993
    vllm @cdna4: 0.9855
    vllm @nvidia: 0.9747
    vllm fp4_products: 0.9559
    vllm fp4_products @amd: 0.9775
    vllm unpacked: 0.9775
    vllm unpacked @amd: 0.9891
    vllm<0.10: 1.085
    vllm<0.10 @amd: 1.035
    vllm<0.10 @nvidia: 0.9923
    vllm<0.11: 1.014
    vllm<0.11 @amd: 1.013
    vllm<0.11 @nvidia: 0.9917
    vllm<0.6: 0.9765
    vllm<0.6 @nvidia: 0.9923
    vllm<0.8: 1.085
    vllm<0.8 @amd: 1.035
    vllm<0.8 @nvidia: 0.9923
  head_reads:
    llama.cpp: 1.139
    llama.cpp @=a40: 1.012
    llama.cpp @=m2-ultra: 1.01
    llama.cpp @=rtx-3080: 0.9959
    llama.cpp @=rtx-4080: 0.9967
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @ampere: 1.009
    llama.cpp @apple: 1.029
    llama.cpp @nvidia: 1.035
    native: 1.318
    native @=a100-sxm-40gb: 1.087
    native @=a100-sxm-80gb: 0.9341
    native @=a40: 1.012
    native @=b200-sxm: 0.8735
    native @=gaudi2: 1.05
    native @=h100-sxm: 1.072
    native @=m2-ultra: 1.01
    native @=mi250-gcd: 1.159
    native @=mi300x: 0.9807
    native @=mi325x: 0.9024
    native @=mi355x: 0.9674
    native @=rtx-3080: 0.9959
    native @=rtx-4080: 0.9967
    native @=rtx-4090: 1.007
    native @amd: 0.951
    native @ampere: 1.039
    native @apple: 1.061
    native @blackwell: 0.8095
    native @cdna2: 1.259
    native @cdna3: 0.8263
    native @cdna4: 0.9495
    native @gaudi: 1.36
    native @half-rate: 1.003
    native @hopper: 1.115
    native @nvidia: 0.7808
    native @systolic: 1.08
    native latent: 1.021
    native latent @amd: 0.9541
    native latent @blackwell: 1.03
    native latent @cdna3: 0.9656
    native latent @cdna4: 1.011
    native latent @nvidia: 1.059
    native narrow_cache: 0.8745
    native narrow_cache @amd: 0.8256
    native narrow_cache @blackwell: 0.8314
    native narrow_cache @cdna3: 0.926
    native narrow_cache @cdna4: 0.9792
    native narrow_cache @hopper: 1.283
    native narrow_cache @nvidia: 1.134
    optimum-habana: 1.36
    optimum-habana @=gaudi2: 1.05
    optimum-habana @gaudi: 1.163
    optimum-habana @systolic: 1.05
    sglang: 0.8888
    sglang @=b200-sxm: 1.019
    sglang @=h100-sxm: 0.978
    sglang @=mi300x: 1.01
    sglang @=mi325x: 0.9682
    sglang @=mi355x: 1.007
    sglang @amd: 0.9541
    sglang @blackwell: 1.019
    sglang @cdna3: 0.9778
    sglang @cdna4: 1.007
    sglang @hopper: 0.978
    sglang @nvidia: 0.9892
    sglang latent: 1.01
    sglang latent @amd: 0.9763
    sglang latent @nvidia: 1.03
    sglang narrow_cache: 1.059
    sglang narrow_cache @nvidia: 1.03
    trtllm: 1.006
    trtllm @=a100-sxm-40gb: 1.104
    trtllm @=a100-sxm-80gb: 0.9342
    trtllm @=b200-sxm: 0.9859
    trtllm @=h100-sxm: 0.9842
    trtllm @ampere: 1.032
    trtllm @blackwell: 0.9859
    trtllm @hopper: 0.9842
    trtllm narrow_cache: 0.6457
    trtllm narrow_cache @nvidia: 0.8
    trtllm<0.10: 0.5686
    trtllm<0.10 @nvidia: 0.8317
    trtllm<0.20: 1.679
    trtllm<0.20 @nvidia: 1.184
    trtllm<1.1: 1.047
    trtllm<1.1 @nvidia: 1.015
    vllm: 0.7725
    vllm @=a100-sxm-40gb: 0.984
    vllm @=b200-sxm: 0.8695
    vllm @=h100-sxm: 1.113
    vllm @=mi250-gcd: 1.159
    vllm @=mi300x: 0.9711
    vllm @=mi325x: 0.9321
    vllm @=mi355x: 0.9605
    vllm @amd: 1.023
    vllm @ampere: 0.984
    vllm @blackwell: 0.8695
    vllm @cdna2: 1.159
    vllm @cdna3: 0.9051
    vllm @cdna4: 0.9605
    vllm @hopper: 1.113
    vllm @nvidia: 0.8617
    vllm narrow_cache: 1.37
    vllm narrow_cache @amd: 0.9068
    vllm narrow_cache @nvidia: 1.295
    vllm<0.10: 1.608
    vllm<0.10 @amd: 1.103
    vllm<0.10 @nvidia: 1.059
    vllm<0.11: 0.8782
    vllm<0.11 @amd: 1.007
    vllm<0.11 @nvidia: 0.9515
    vllm<0.6: 1.191
    vllm<0.6 @nvidia: 1.059
    vllm<0.8: 1.87
    vllm<0.8 @amd: 1.159
    vllm<0.8 @nvidia: 1.059
  kernel_gap_us:
    gpt-fast: 0.8026
    gpt-fast @=a100-sxm-80gb: 0.9799
    gpt-fast @=mi250x-gcd: 0.9853
    gpt-fast @amd: 0.9556
    gpt-fast @ampere: 0.9799
    gpt-fast @cdna2: 0.9853
    gpt-fast @nvidia: 0.9396
    gpt-fast unpacked: 1.296
    gpt-fast unpacked @amd: 0.9848
    gpt-fast unpacked @nvidia: 1.159
    llama.cpp: 2.142
    llama.cpp @=a100-sxm-80gb: 1.141
    llama.cpp @=a40: 1.055
    llama.cpp @=h100-pcie: 1.098
    llama.cpp @=m2-ultra: 1.029
    llama.cpp @=rtx-3080: 0.8765
    llama.cpp @=rtx-3090: 1.022
    llama.cpp @=rtx-4080: 0.9756
    llama.cpp @=rtx-4090: 1.067
    llama.cpp @=rtx-6000-ada: 0.8901
    llama.cpp @ada: 0.9268
    llama.cpp @ampere: 1.078
    llama.cpp @apple: 1.093
    llama.cpp @half-rate: 0.9324
    llama.cpp @hopper: 1.098
    llama.cpp @nvidia: 1.329
    llama.cpp unpacked: 0.8284
    llama.cpp unpacked @apple: 1.056
    llama.cpp unpacked @nvidia: 0.8604
    native: 1.513
    native @=a100-sxm-40gb: 1.043
    native @=a100-sxm-80gb: 1.067
    native @=a40: 1.055
    native @=b200-sxm: 0.9789
    native @=gaudi2: 0.9353
    native @=h100-pcie: 1.098
    native @=h100-sxm: 0.9582
    native @=m2-ultra: 1.029
    native @=mi250-gcd: 1.13
    native @=mi250x-gcd: 0.9853
    native @=mi300x: 1.025
    native @=mi325x: 0.9289
    native @=mi355x: 0.9931
    native @=rtx-3080: 0.8765
    native @=rtx-3090: 1.022
    native @=rtx-4080: 0.9756
    native @=rtx-4090: 1.067
    native @=rtx-6000-ada: 0.8901
    native @ada: 0.8879
    native @amd: 1.374
    native @ampere: 1.081
    native @apple: 1.198
    native @blackwell: 0.9672
    native @cdna2: 1.182
    native @cdna3: 0.926
    native @cdna4: 0.9892
    native @gaudi: 0.6583
    native @half-rate: 0.8964
    native @hopper: 1.083
    native @nvidia: 1.023
    native @systolic: 0.9008
    native experts: 1.006
    native experts @amd: 0.9436
    native experts @ampere: 1.131
    native experts @blackwell: 0.9227
    native experts @cdna2: 1.148
    native experts @cdna3: 1.038
    native experts @cdna4: 0.8148
    native experts @hopper: 0.9886
    native experts @nvidia: 1.063
    native fp4_products: 0.8765
    native fp4_products @amd: 0.8937
    native fp4_products @blackwell: 1.025
    native fp4_products @cdna4: 0.9443
    native fp4_products @nvidia: 1.049
    native fp8_products: 0.8291
    native fp8_products @amd: 0.946
    native fp8_products @blackwell: 0.9439
    native fp8_products @cdna3: 0.9279
    native fp8_products @cdna4: 1.048
    native fp8_products @hopper: 1.04
    native fp8_products @nvidia: 0.9643
    native latent: 1.245
    native latent @amd: 1.135
    native latent @blackwell: 0.9903
    native latent @cdna3: 1.04
    native latent @cdna4: 1.026
    native latent @nvidia: 0.981
    native unpacked: 1.153
    native unpacked @ada: 1.106
    native unpacked @amd: 0.9665
    native unpacked @ampere: 0.884
    native unpacked @apple: 1.112
    native unpacked @cdna2: 0.9848
    native unpacked @half-rate: 1.148
    native unpacked @hopper: 1.022
    optimum-habana: 0.6583
    optimum-habana @=gaudi2: 0.9353
    optimum-habana @gaudi: 0.8148
    optimum-habana @systolic: 0.9353
    sglang: 0.9605
    sglang @=b200-sxm: 0.9938
    sglang @=h100-sxm: 0.9593
    sglang @=mi300x: 1.012
    sglang @=mi325x: 1.013
    sglang @=mi355x: 1.017
    sglang @amd: 1.135
    sglang @blackwell: 0.9938
    sglang @cdna3: 1.025
    sglang @cdna4: 1.017
    sglang @hopper: 0.9593
    sglang @nvidia: 0.8638
    sglang experts: 1.114
    sglang experts @amd: 1.067
    sglang experts @nvidia: 0.9903
    sglang fp4_products: 0.9521
    sglang fp4_products @amd: 0.9753
    sglang fp8_products: 1.17
    sglang fp8_products @amd: 1.094
    sglang fp8_products @nvidia: 0.9903
    sglang latent: 1.114
    sglang latent @amd: 1.067
    sglang latent @nvidia: 0.9903
    trtllm: 0.8934
    trtllm @=a100-sxm-40gb: 1.055
    trtllm @=a100-sxm-80gb: 0.9542
    trtllm @=b200-sxm: 0.9815
    trtllm @=h100-sxm: 0.994
    trtllm @ampere: 1.007
    trtllm @blackwell: 0.9815
    trtllm @hopper: 0.994
    trtllm @nvidia: 0.9463
    trtllm experts: 1.043
    trtllm experts @nvidia: 1.022
    trtllm fp4_products: 1.14
    trtllm fp4_products @nvidia: 1.069
    trtllm fp8_products: 0.9588
    trtllm fp8_products @nvidia: 0.9788
    trtllm<0.10: 0.7019
    trtllm<0.10 @nvidia: 0.8909
    trtllm<0.20: 1.599
    trtllm<0.20 @nvidia: 1.166
    vllm: 1.142
    vllm @=a100-sxm-40gb: 0.9886
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 1.005
    vllm @=mi250-gcd: 1.13
    vllm @=mi300x: 1.012
    vllm @=mi325x: 0.9172
    vllm @=mi355x: 0.977
    vllm @amd: 1.077
    vllm @ampere: 0.9886
    vllm @blackwell: 1.004
    vllm @cdna2: 1.13
    vllm @cdna3: 0.9285
    vllm @cdna4: 0.977
    vllm @hopper: 1.005
    vllm @nvidia: 0.9907
    vllm experts: 0.8635
    vllm experts @amd: 0.9101
    vllm experts @nvidia: 1.02
    vllm fp4_products: 0.8638
    vllm fp4_products @amd: 0.9682
    vllm fp4_products @nvidia: 0.9585
    vllm fp8_products: 0.8135
    vllm fp8_products @amd: 0.8887
    vllm fp8_products @nvidia: 1.013
    vllm<0.10: 1.083
    vllm<0.10 @amd: 1.04
    vllm<0.10 @nvidia: 0.9867
    vllm<0.11: 1.172
    vllm<0.11 @amd: 1.025
    vllm<0.11 @nvidia: 1.028
    vllm<0.6: 0.9598
    vllm<0.6 @nvidia: 0.9867
    vllm<0.8: 1.394
    vllm<0.8 @amd: 1.13
    vllm<0.8 @nvidia: 0.9867
  key_walk_ns:
    gpt-fast: 0.9804
    gpt-fast @nvidia: 0.992
    llama.cpp: 2.791
    llama.cpp @=a100-sxm-80gb: 1.047
    llama.cpp @=a40: 1.019
    llama.cpp @=h100-pcie: 0.9865
    llama.cpp @=m2-ultra: 1.137
    llama.cpp @=rtx-3080: 0.9304
    llama.cpp @=rtx-3090: 1.112
    llama.cpp @=rtx-4080: 0.9653
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @=rtx-6000-ada: 0.9796
    llama.cpp @ada: 0.9516
    llama.cpp @ampere: 1.104
    llama.cpp @apple: 1.482
    llama.cpp @half-rate: 1.005
    llama.cpp @hopper: 0.9865
    llama.cpp @nvidia: 1.116
    native: 1.743
    native @=a100-sxm-40gb: 1.078
    native @=a100-sxm-80gb: 0.9777
    native @=a40: 1.019
    native @=b200-sxm: 0.9145
    native @=gaudi2: 0.9581
    native @=h100-pcie: 0.9865
    native @=m2-ultra: 1.137
    native @=mi250-gcd: 1.142
    native @=mi300x: 0.9713
    native @=mi325x: 0.9451
    native @=mi355x: 0.9387
    native @=rtx-3080: 0.9304
    native @=rtx-3090: 1.112
    native @=rtx-4080: 0.9653
    native @=rtx-4090: 1.006
    native @=rtx-6000-ada: 0.9796
    native @ada: 0.9254
    native @amd: 0.9008
    native @ampere: 1.179
    native @apple: 2.231
    native @blackwell: 0.8696
    native @cdna2: 1.229
    native @cdna3: 0.8748
    native @cdna4: 0.9059
    native @gaudi: 0.7655
    native @half-rate: 1.008
    native @hopper: 0.9796
    native @nvidia: 0.747
    native @systolic: 0.9354
    optimum-habana: 0.7655
    optimum-habana @=gaudi2: 0.9581
    optimum-habana @gaudi: 0.8773
    optimum-habana @systolic: 0.9581
    sglang: 1.081
    sglang @=b200-sxm: 1.064
    sglang @=h100-sxm: 0.9916
    sglang @=mi300x: 1.011
    sglang @=mi325x: 0.9864
    sglang @=mi355x: 0.9623
    sglang @amd: 0.8825
    sglang @blackwell: 1.064
    sglang @cdna4: 0.9623
    sglang @hopper: 0.9916
    sglang @nvidia: 1.177
    trtllm: 0.8039
    trtllm @=a100-sxm-40gb: 1.11
    trtllm @=a100-sxm-80gb: 0.9365
    trtllm @=b200-sxm: 0.901
    trtllm @=h100-sxm: 1.031
    trtllm @ampere: 1.04
    trtllm @blackwell: 0.901
    trtllm @hopper: 1.031
    trtllm @nvidia: 0.8986
    trtllm<0.10: 0.7267
    trtllm<0.10 @nvidia: 0.901
    trtllm<0.20: 2.515
    trtllm<0.20 @nvidia: 1.351
    trtllm<1.1: 1.237
    trtllm<1.1 @nvidia: 1.072
    vllm: 0.6313
    vllm @=a100-sxm-40gb: 0.9708
    vllm @=b200-sxm: 0.9542
    vllm @=h100-sxm: 0.9785
    vllm @=mi250-gcd: 1.142
    vllm @=mi300x: 0.9604
    vllm @=mi325x: 0.9581
    vllm @=mi355x: 0.9755
    vllm @amd: 1.078
    vllm @ampere: 0.9708
    vllm @blackwell: 0.9542
    vllm @cdna2: 1.142
    vllm @cdna3: 0.9201
    vllm @cdna4: 0.9755
    vllm @hopper: 0.9785
    vllm @nvidia: 0.7401
    vllm<0.10: 1.221
    vllm<0.10 @amd: 1.027
    vllm<0.10 @nvidia: 1.039
    vllm<0.11: 0.8516
    vllm<0.11 @amd: 1.025
    vllm<0.11 @nvidia: 0.9258
    vllm<0.6: 1.125
    vllm<0.6 @nvidia: 1.039
    vllm<0.8: 1.689
    vllm<0.8 @amd: 1.142
    vllm<0.8 @nvidia: 1.039
  launch_cost:
    gpt-fast: 0.9795
    gpt-fast @nvidia: 0.9913
    llama.cpp @=rtx-3080: 0.9951
    llama.cpp @=rtx-6000-ada: 0.9962
    native: 0.5085
    native @=gaudi2: 0.9907
    native @=h100-sxm: 0.9955
    native @=mi325x: 0.9905
    native @=rtx-3080: 0.9951
    native @=rtx-6000-ada: 0.9962
    native @ada: 0.9966
    native @amd: 0.9522
    native @ampere: 0.9954
    native @apple: 1.004
    native @blackwell: 0.9958
    native @cdna3: 0.9887
    native @cdna4: 0.9962
    native @gaudi: 0.9436
    native @hopper: 0.9957
    native @nvidia: 0.9361
    native @systolic: 0.9856
    optimum-habana: 0.9436
    optimum-habana @=gaudi2: 0.9907
    optimum-habana @gaudi: 0.9719
    optimum-habana @systolic: 0.9907
    sglang: 0.9919
    sglang @amd: 1.004
    sglang @nvidia: 0.992
    trtllm: 0.9676
    trtllm @=b200-sxm: 0.9969
    trtllm @blackwell: 0.9969
    trtllm @nvidia: 0.984
    trtllm<0.10: 0.9876
    trtllm<0.10 @nvidia: 0.9959
    trtllm<0.20: 1.015
    trtllm<0.20 @nvidia: 1.005
    trtllm<1.1: 0.9935
    vllm: 0.9505
    vllm @=mi325x: 0.9901
    vllm @amd: 0.9738
    vllm @cdna3: 0.9918
    vllm<0.10: 0.9948
    vllm<0.11: 0.9803
    vllm<0.11 @amd: 0.9914
    vllm<0.8: 1.006
  logit_walk_ns:
    gpt-fast: 0.8864
    gpt-fast @=a100-sxm-80gb: 0.9815
    gpt-fast @ampere: 0.9815
    gpt-fast @nvidia: 0.9444
    llama.cpp: 1.022
    llama.cpp @=a100-sxm-80gb: 1.025
    llama.cpp @=a40: 0.9895
    llama.cpp @=h100-pcie: 1.015
    llama.cpp @=m2-ultra: 1.004
    llama.cpp @=rtx-3080: 0.9728
    llama.cpp @=rtx-3090: 1.021
    llama.cpp @=rtx-4090: 0.9946
    llama.cpp @=rtx-6000-ada: 0.9849
    llama.cpp @ada: 0.9775
    llama.cpp @ampere: 1.007
    llama.cpp @apple: 1.013
    llama.cpp @half-rate: 0.9854
    llama.cpp @hopper: 1.015
    native: 1.532
    native @=a100-sxm-40gb: 1.073
    native @=a100-sxm-80gb: 1.017
    native @=a40: 0.9895
    native @=b200-sxm: 0.9841
    native @=gaudi2: 0.9947
    native @=h100-pcie: 1.015
    native @=h100-sxm: 0.9632
    native @=m2-ultra: 1.004
    native @=mi250-gcd: 1.061
    native @=mi300x: 0.9936
    native @=mi325x: 0.9948
    native @=mi355x: 0.9631
    native @=rtx-3080: 0.9728
    native @=rtx-3090: 1.021
    native @=rtx-4090: 0.9946
    native @=rtx-6000-ada: 0.9849
    native @ada: 0.9651
    native @amd: 1.059
    native @ampere: 1.116
    native @apple: 1.026
    native @blackwell: 0.9753
    native @cdna2: 1.096
    native @cdna3: 0.982
    native @cdna4: 0.9429
    native @gaudi: 0.9672
    native @half-rate: 0.9773
    native @hopper: 0.9661
    native @nvidia: 1.059
    native @systolic: 0.9917
    optimum-habana: 0.9672
    optimum-habana @=gaudi2: 0.9947
    optimum-habana @gaudi: 0.9838
    optimum-habana @systolic: 0.9947
    sglang: 0.9651
    sglang @=h100-sxm: 0.9937
    sglang @hopper: 0.9937
    sglang @nvidia: 0.98
    trtllm: 1.171
    trtllm @=a100-sxm-40gb: 1.062
    trtllm @=a100-sxm-80gb: 1.011
    trtllm @=b200-sxm: 0.9949
    trtllm @=h100-sxm: 0.9602
    trtllm @ampere: 1.074
    trtllm @blackwell: 0.9949
    trtllm @hopper: 0.9602
    trtllm @nvidia: 1.081
    trtllm<0.10: 1.021
    trtllm<0.10 @nvidia: 1.007
    trtllm<0.20: 1.465
    trtllm<0.20 @nvidia: 1.133
    trtllm<1.1: 1.098
    trtllm<1.1 @nvidia: 1.031
    vllm: 1.123
    vllm @=a100-sxm-40gb: 1.011
    vllm @=b200-sxm: 0.9895
    vllm @=h100-sxm: 1.009
    vllm @=mi250-gcd: 1.061
    vllm @=mi300x: 0.9933
    vllm @=mi325x: 0.9945
    vllm @=mi355x: 0.9628
    vllm @amd: 1.028
    vllm @ampere: 1.011
    vllm @blackwell: 0.9895
    vllm @cdna2: 1.061
    vllm @cdna3: 0.9878
    vllm @cdna4: 0.9628
    vllm @hopper: 1.009
    vllm @nvidia: 1.03
    vllm<0.10: 1.225
    vllm<0.10 @amd: 1.048
    vllm<0.10 @nvidia: 1.02
    vllm<0.11: 1.07
    vllm<0.11 @amd: 1.009
    vllm<0.11 @nvidia: 1.013
    vllm<0.6: 1.062
    vllm<0.6 @nvidia: 1.02
    vllm<0.8: 1.273
    vllm<0.8 @amd: 1.061
    vllm<0.8 @nvidia: 1.02
  matmul_cost:
    gpt-fast: 1.011
    gpt-fast @nvidia: 1.006
    gpt-fast unpacked: 1.006
    gpt-fast unpacked @nvidia: 1.003
    llama.cpp: 1.028
    llama.cpp @=a40: 0.9922
    llama.cpp @=h100-pcie: 1.009
    llama.cpp @=rtx-3080: 0.9889
    llama.cpp @=rtx-3090: 1.022
    llama.cpp @=rtx-4080: 0.9909
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @=rtx-6000-ada: 0.9942
    llama.cpp @ada: 0.9929
    llama.cpp @half-rate: 1.01
    llama.cpp @hopper: 1.009
    llama.cpp @nvidia: 1.014
    llama.cpp unpacked: 1.027
    llama.cpp unpacked @apple: 1.013
    native: 1.011
    native @=a100-sxm-40gb: 1.005
    native @=a100-sxm-80gb: 1.02
    native @=a40: 0.9922
    native @=b200-sxm: 0.9784
    native @=gaudi2: 1.006
    native @=h100-pcie: 1.009
    native @=h100-sxm: 0.9746
    native @=mi250-gcd: 1.025
    native @=mi300x: 0.9939
    native @=mi355x: 0.9912
    native @=rtx-3080: 0.9889
    native @=rtx-3090: 1.022
    native @=rtx-4080: 0.9909
    native @=rtx-4090: 1.008
    native @=rtx-6000-ada: 0.9942
    native @ada: 0.9889
    native @amd: 1.078
    native @ampere: 1.044
    native @blackwell: 0.9665
    native @cdna2: 1.039
    native @cdna3: 0.9949
    native @cdna4: 0.9862
    native @gaudi: 1.041
    native @half-rate: 1.015
    native @hopper: 0.9747
    native @nvidia: 0.894
    native @systolic: 1.01
    native fp4_products: 0.9079
    native fp4_products @blackwell: 0.9748
    native fp4_products @nvidia: 0.9512
    native fp8_products: 0.8756
    native fp8_products @amd: 0.9587
    native fp8_products @blackwell: 0.9915
    native fp8_products @cdna3: 0.9937
    native fp8_products @cdna4: 0.9849
    native fp8_products @hopper: 0.9969
    native fp8_products @nvidia: 0.9774
    native unpacked: 1.075
    native unpacked @ada: 0.9815
    native unpacked @ampere: 1.009
    native unpacked @apple: 1.026
    native unpacked @half-rate: 1.004
    native unpacked @hopper: 1.015
    native unpacked @nvidia: 1.009
    optimum-habana: 1.041
    optimum-habana @=gaudi2: 1.006
    optimum-habana @gaudi: 1.02
    optimum-habana @systolic: 1.006
    sglang: 0.9258
    sglang @=h100-sxm: 0.9872
    sglang @hopper: 0.9872
    sglang @nvidia: 0.9626
    trtllm: 0.9703
    trtllm @=a100-sxm-40gb: 1.008
    trtllm @=a100-sxm-80gb: 1.018
    trtllm @=b200-sxm: 0.9774
    trtllm @=h100-sxm: 0.9919
    trtllm @ampere: 1.027
    trtllm @blackwell: 0.9774
    trtllm @hopper: 0.9919
    trtllm @nvidia: 0.9854
    trtllm fp4_products: 0.9716
    trtllm fp4_products @nvidia: 0.9854
    trtllm fp8_products: 0.9619
    trtllm fp8_products @nvidia: 0.9804
    trtllm<0.10: 0.9535
    trtllm<0.10 @nvidia: 0.9846
    trtllm<0.20: 1.005
    trtllm<1.1: 1.057
    trtllm<1.1 @nvidia: 1.018
    vllm: 1.032
    vllm @=a100-sxm-40gb: 0.9969
    vllm @=h100-sxm: 0.9953
    vllm @=mi250-gcd: 1.025
    vllm @=mi300x: 0.9932
    vllm @=mi325x: 1.003
    vllm @=mi355x: 0.9914
    vllm @amd: 1.038
    vllm @ampere: 0.9969
    vllm @cdna2: 1.025
    vllm @cdna3: 0.9965
    vllm @cdna4: 0.9914
    vllm @hopper: 0.9953
    vllm @nvidia: 0.9782
    vllm fp4_products: 0.9812
    vllm fp4_products @nvidia: 0.9892
    vllm fp8_products: 0.9731
    vllm fp8_products @amd: 0.9788
    vllm fp8_products @nvidia: 1.008
    vllm unpacked: 1.004
    vllm<0.10: 1.04
    vllm<0.10 @amd: 1.017
    vllm<0.10 @nvidia: 0.9961
    vllm<0.11: 1.02
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 0.9941
    vllm<0.6: 0.9881
    vllm<0.6 @nvidia: 0.9961
    vllm<0.8: 1.065
    vllm<0.8 @amd: 1.025
    vllm<0.8 @nvidia: 0.9961
  prefill_attention_cost:
    llama.cpp: 1.012
    llama.cpp @=a100-sxm-80gb: 1.018
    llama.cpp @=a40: 0.9611
    llama.cpp @=h100-pcie: 1.041
    llama.cpp @=m2-ultra: 0.9794
    llama.cpp @=rtx-3080: 0.9885
    llama.cpp @=rtx-3090: 1.049
    llama.cpp @=rtx-4080: 1.005
    llama.cpp @=rtx-4090: 0.9868
    llama.cpp @=rtx-6000-ada: 0.9765
    llama.cpp @ada: 0.9688
    llama.cpp @ampere: 1.015
    llama.cpp @apple: 0.9383
    llama.cpp @half-rate: 1.029
    llama.cpp @hopper: 1.041
    llama.cpp @nvidia: 1.072
    native: 0.9145
    native @=a100-sxm-80gb: 1.029
    native @=a40: 0.9611
    native @=b200-sxm: 0.9828
    native @=h100-pcie: 1.041
    native @=h100-sxm: 0.9914
    native @=m2-ultra: 0.9794
    native @=mi250-gcd: 1.008
    native @=mi300x: 1.007
    native @=mi325x: 1.004
    native @=mi355x: 0.9896
    native @=rtx-3080: 0.9885
    native @=rtx-3090: 1.049
    native @=rtx-4080: 1.005
    native @=rtx-4090: 0.9868
    native @=rtx-6000-ada: 0.9765
    native @ada: 0.9517
    native @amd: 1.054
    native @ampere: 1.042
    native @apple: 0.8782
    native @blackwell: 0.9733
    native @cdna2: 1.012
    native @cdna3: 1.018
    native @cdna4: 0.9837
    native @half-rate: 1.045
    native @hopper: 1.05
    native @nvidia: 1.056
    native latent: 1.032
    native latent @amd: 1.01
    native latent @cdna3: 1.004
    native latent @nvidia: 1.006
    sglang: 1.016
    sglang @=mi300x: 1.006
    sglang @=mi325x: 0.9967
    sglang @amd: 1.01
    sglang latent: 1.016
    sglang latent @amd: 1.005
    trtllm: 0.9288
    trtllm @=a100-sxm-80gb: 1.011
    trtllm @=b200-sxm: 0.9783
    trtllm @ampere: 1.013
    trtllm @blackwell: 0.9783
    trtllm @nvidia: 0.9644
    trtllm<0.10: 0.9856
    trtllm<0.10 @nvidia: 0.9953
    trtllm<0.20: 0.9934
    trtllm<1.1: 1.032
    trtllm<1.1 @nvidia: 1.01
    vllm: 1.023
    vllm @=h100-sxm: 0.9965
    vllm @=mi250-gcd: 1.008
    vllm @=mi325x: 1.007
    vllm @=mi355x: 0.9892
    vllm @amd: 1.016
    vllm @cdna2: 1.008
    vllm @cdna3: 1.008
    vllm @cdna4: 0.9892
    vllm @hopper: 0.9965
    vllm @nvidia: 0.9952
    vllm<0.10: 1.016
    vllm<0.10 @amd: 1.005
    vllm<0.11: 1.012
    vllm<0.11 @amd: 1.005
    vllm<0.8: 1.023
    vllm<0.8 @amd: 1.008
  prefill_layer_us:
    gpt-fast @amd: 0.9961
    gpt-fast @nvidia: 1.005
    gpt-fast tensor_parallel: 1.103
    gpt-fast tensor_parallel @nvidia: 1.051
    llama.cpp: 1.502
    llama.cpp @=a100-sxm-80gb: 1.033
    llama.cpp @=a40: 1.006
    llama.cpp @=h100-pcie: 1.007
    llama.cpp @=rtx-3080: 0.993
    llama.cpp @=rtx-3090: 1.065
    llama.cpp @=rtx-4080: 0.9639
    llama.cpp @=rtx-4090: 1.025
    llama.cpp @=rtx-6000-ada: 0.9768
    llama.cpp @ada: 0.965
    llama.cpp @ampere: 1.099
    llama.cpp @half-rate: 1.045
    llama.cpp @hopper: 1.007
    llama.cpp @nvidia: 1.221
    native: 2.039
    native @=a100-sxm-40gb: 0.9839
    native @=a100-sxm-80gb: 1.139
    native @=a40: 1.006
    native @=b200-sxm: 0.9886
    native @=gaudi2: 0.9915
    native @=h100-pcie: 1.007
    native @=h100-sxm: 0.8745
    native @=mi250-gcd: 0.9905
    native @=mi300x: 1.148
    native @=mi325x: 0.9632
    native @=mi355x: 0.9474
    native @=rtx-3080: 0.993
    native @=rtx-3090: 1.065
    native @=rtx-4080: 0.9639
    native @=rtx-4090: 1.025
    native @=rtx-6000-ada: 0.9768
    native @ada: 0.9459
    native @amd: 1.251
    native @ampere: 1.316
    native @blackwell: 0.9822
    native @cdna2: 0.9832
    native @cdna3: 1.17
    native @cdna4: 0.9191
    native @gaudi: 0.9479
    native @half-rate: 1.07
    native @hopper: 0.8195
    native @nvidia: 1.008
    native @systolic: 0.9867
    native experts: 1.15
    native experts @amd: 1.337
    native experts @ampere: 0.9843
    native experts @blackwell: 0.8422
    native experts @cdna2: 0.9957
    native experts @cdna3: 1.435
    native experts @cdna4: 0.8117
    native experts @hopper: 1.077
    native experts @nvidia: 0.8007
    native tensor_parallel: 1.053
    native tensor_parallel @amd: 0.7989
    native tensor_parallel @ampere: 0.9774
    native tensor_parallel @blackwell: 1.012
    native tensor_parallel @cdna2: 0.9852
    native tensor_parallel @cdna3: 0.8822
    native tensor_parallel @cdna4: 1.026
    native tensor_parallel @gaudi: 1.011
    native tensor_parallel @hopper: 1.142
    native tensor_parallel @nvidia: 1.27
    native tensor_parallel @systolic: 1.005
    optimum-habana: 0.9479
    optimum-habana @=gaudi2: 0.9915
    optimum-habana @gaudi: 0.9741
    optimum-habana @systolic: 0.9915
    optimum-habana tensor_parallel: 1.011
    optimum-habana tensor_parallel @gaudi: 1.005
    sglang: 1.13
    sglang @=b200-sxm: 1.056
    sglang @=h100-sxm: 0.9963
    sglang @=mi300x: 1.025
    sglang @=mi355x: 0.9471
    sglang @amd: 0.9078
    sglang @blackwell: 1.056
    sglang @cdna3: 1.023
    sglang @cdna4: 0.9471
    sglang @hopper: 0.9963
    sglang @nvidia: 1.169
    sglang experts: 1.074
    sglang experts @amd: 0.9518
    sglang experts @nvidia: 1.089
    sglang tensor_parallel: 1.064
    sglang tensor_parallel @amd: 0.9518
    sglang tensor_parallel @nvidia: 1.084
    trtllm: 0.8066
    trtllm @=a100-sxm-40gb: 0.9909
    trtllm @=a100-sxm-80gb: 1.101
    trtllm @=b200-sxm: 0.9232
    trtllm @=h100-sxm: 0.9592
    trtllm @ampere: 1.091
    trtllm @blackwell: 0.9232
    trtllm @hopper: 0.9592
    trtllm @nvidia: 0.9001
    trtllm experts: 0.9617
    trtllm experts @nvidia: 0.9802
    trtllm tensor_parallel: 0.9169
    trtllm tensor_parallel @nvidia: 0.9567
    trtllm<0.10: 0.6791
    trtllm<0.10 @nvidia: 0.8813
    trtllm<0.20: 0.6343
    trtllm<0.20 @nvidia: 0.8619
    trtllm<1.1: 1.15
    trtllm<1.1 @nvidia: 1.047
    vllm: 0.9192
    vllm @=a100-sxm-40gb: 0.993
    vllm @=b200-sxm: 1.014
    vllm @=h100-sxm: 0.9151
    vllm @=mi250-gcd: 0.9905
    vllm @=mi300x: 1.12
    vllm @=mi325x: 0.9651
    vllm @amd: 1.234
    vllm @ampere: 0.993
    vllm @blackwell: 1.014
    vllm @cdna2: 0.9905
    vllm @cdna3: 1.081
    vllm @hopper: 0.9151
    vllm @nvidia: 0.7775
    vllm experts: 1.037
    vllm experts @amd: 1.219
    vllm experts @nvidia: 0.8361
    vllm tensor_parallel: 0.9436
    vllm tensor_parallel @amd: 0.9369
    vllm tensor_parallel @nvidia: 1.036
    vllm<0.10: 0.9793
    vllm<0.10 @amd: 0.9898
    vllm<0.10 @nvidia: 1.003
    vllm<0.11: 1.069
    vllm<0.11 @amd: 1.071
    vllm<0.11 @nvidia: 0.9542
    vllm<0.6: 1.01
    vllm<0.6 @nvidia: 1.003
    vllm<0.8: 0.9813
    vllm<0.8 @amd: 0.9905
    vllm<0.8 @nvidia: 1.003
  prompt_us:
    llama.cpp: 1.166
    llama.cpp @=a100-sxm-80gb: 1.005
    llama.cpp @=a40: 0.9965
    llama.cpp @=h100-pcie: 1.01
    llama.cpp @=rtx-3090: 1.006
    llama.cpp @=rtx-4080: 0.9969
    llama.cpp @=rtx-4090: 1.017
    llama.cpp @=rtx-6000-ada: 0.9931
    llama.cpp @ada: 1.007
    llama.cpp @ampere: 1.006
    llama.cpp @apple: 1.006
    llama.cpp @half-rate: 1.018
    llama.cpp @hopper: 1.01
    llama.cpp @nvidia: 1.072
    native: 0.5843
    native @=a100-sxm-40gb: 0.9927
    native @=a100-sxm-80gb: 1.01
    native @=a40: 0.9965
    native @=h100-pcie: 1.01
    native @=h100-sxm: 0.9579
    native @=mi250-gcd: 0.9959
    native @=rtx-3090: 1.006
    native @=rtx-4080: 0.9969
    native @=rtx-4090: 1.017
    native @=rtx-6000-ada: 0.9931
    native @ada: 1.011
    native @amd: 0.9897
    native @ampere: 1.004
    native @apple: 1.012
    native @cdna2: 0.9936
    native @cdna3: 1.004
    native @gaudi: 1.005
    native @half-rate: 1.029
    native @hopper: 0.9494
    native @nvidia: 0.8686
    optimum-habana: 1.005
    sglang: 0.9913
    sglang @nvidia: 0.9967
    trtllm: 0.8099
    trtllm @=a100-sxm-40gb: 0.994
    trtllm @=a100-sxm-80gb: 1.005
    trtllm @=h100-sxm: 0.9692
    trtllm @hopper: 0.9692
    trtllm @nvidia: 0.9018
    trtllm<0.10: 0.9343
    trtllm<0.10 @nvidia: 0.9781
    trtllm<0.20: 0.9076
    trtllm<0.20 @nvidia: 0.9688
    trtllm<1.1: 0.9053
    trtllm<1.1 @nvidia: 0.968
    vllm: 0.9318
    vllm @=h100-sxm: 0.9901
    vllm @=mi250-gcd: 0.9959
    vllm @amd: 0.996
    vllm @cdna2: 0.9959
    vllm @hopper: 0.9901
    vllm @nvidia: 0.9699
    vllm<0.10: 0.949
    vllm<0.10 @amd: 0.9962
    vllm<0.10 @nvidia: 0.9867
    vllm<0.11: 0.969
    vllm<0.11 @nvidia: 0.9911
    vllm<0.6: 0.9599
    vllm<0.6 @nvidia: 0.9867
    vllm<0.8: 0.9481
    vllm<0.8 @amd: 0.9959
    vllm<0.8 @nvidia: 0.9867
  sampling_cost:
    native: 1.625
    native @=a100-sxm-40gb: 1.01
    native @=b200-sxm: 0.9943
    native @=gaudi2: 1.008
    native @=h100-sxm: 1.017
    native @=mi250-gcd: 1.009
    native @=mi325x: 0.9873
    native @=mi355x: 0.9961
    native @amd: 0.9472
    native @ampere: 1.014
    native @blackwell: 0.9911
    native @cdna2: 1.014
    native @cdna3: 0.9788
    native @cdna4: 0.9939
    native @gaudi: 1.053
    native @hopper: 1.026
    native @nvidia: 1.132
    native @systolic: 1.013
    optimum-habana: 1.053
    optimum-habana @=gaudi2: 1.008
    optimum-habana @gaudi: 1.026
    optimum-habana @systolic: 1.008
    sglang @nvidia: 1.003
    trtllm: 1.09
    trtllm @=a100-sxm-40gb: 1.008
    trtllm @=b200-sxm: 0.9967
    trtllm @=h100-sxm: 1.011
    trtllm @ampere: 1.007
    trtllm @blackwell: 0.9967
    trtllm @hopper: 1.011
    trtllm @nvidia: 1.043
    trtllm<0.10: 0.9693
    trtllm<0.10 @nvidia: 0.9899
    trtllm<0.20: 1.121
    trtllm<0.20 @nvidia: 1.038
    trtllm<1.1: 1.053
    trtllm<1.1 @nvidia: 1.017
    vllm: 0.9828
    vllm @=h100-sxm: 1.005
    vllm @=mi250-gcd: 1.009
    vllm @=mi325x: 0.9884
    vllm @=mi355x: 0.9957
    vllm @amd: 0.9758
    vllm @cdna2: 1.009
    vllm @cdna3: 0.9874
    vllm @cdna4: 0.9957
    vllm @hopper: 1.005
    vllm @nvidia: 1.016
    vllm<0.10: 1.047
    vllm<0.10 @amd: 1.012
    vllm<0.10 @nvidia: 1.003
    vllm<0.11: 0.9847
    vllm<0.11 @amd: 0.992
    vllm<0.6: 1.011
    vllm<0.6 @nvidia: 1.003
    vllm<0.8: 1.039
    vllm<0.8 @amd: 1.009
    vllm<0.8 @nvidia: 1.003
  sequence_us:
    gpt-fast: 0.9741
    gpt-fast @=a100-sxm-80gb: 0.9959
    gpt-fast @ampere: 0.9959
    gpt-fast @nvidia: 0.9876
    gpt-fast tensor_parallel: 0.994
    gpt-fast tensor_parallel @nvidia: 0.9969
    native: 0.57
    native @=a100-sxm-40gb: 1.119
    native @=a100-sxm-80gb: 0.9485
    native @=b200-sxm: 0.8972
    native @=gaudi2: 0.9939
    native @=h100-sxm: 1.043
    native @=mi250-gcd: 1.085
    native @=mi300x: 1.091
    native @=mi325x: 0.8771
    native @=mi355x: 0.955
    native @amd: 0.9434
    native @ampere: 1.096
    native @blackwell: 0.8441
    native @cdna2: 1.135
    native @cdna3: 0.9332
    native @cdna4: 0.9305
    native @gaudi: 0.9624
    native @hopper: 1.07
    native @nvidia: 0.9559
    native @systolic: 0.9905
    native tensor_parallel: 1.428
    native tensor_parallel @amd: 1.014
    native tensor_parallel @ampere: 1.212
    native tensor_parallel @blackwell: 0.8121
    native tensor_parallel @cdna2: 1.135
    native tensor_parallel @cdna3: 0.9274
    native tensor_parallel @cdna4: 0.9564
    native tensor_parallel @gaudi: 0.9719
    native tensor_parallel @hopper: 1.119
    native tensor_parallel @nvidia: 1.209
    native tensor_parallel @systolic: 0.9856
    optimum-habana: 0.9624
    optimum-habana @=gaudi2: 0.9939
    optimum-habana @gaudi: 0.9814
    optimum-habana @systolic: 0.9939
    optimum-habana tensor_parallel: 0.9719
    optimum-habana tensor_parallel @gaudi: 0.9856
    sglang: 1.092
    sglang @=b200-sxm: 1.008
    sglang @=h100-sxm: 1.013
    sglang @=mi325x: 0.9865
    sglang @=mi355x: 1.007
    sglang @amd: 0.9816
    sglang @blackwell: 1.008
    sglang @cdna3: 0.9872
    sglang @cdna4: 1.007
    sglang @hopper: 1.013
    sglang @nvidia: 1.063
    sglang tensor_parallel: 1.08
    sglang tensor_parallel @amd: 0.9906
    sglang tensor_parallel @nvidia: 1.05
    trtllm: 0.7003
    trtllm @=a100-sxm-40gb: 1.061
    trtllm @=a100-sxm-80gb: 0.9517
    trtllm @=b200-sxm: 0.9485
    trtllm @=h100-sxm: 0.9859
    trtllm @ampere: 1.01
    trtllm @blackwell: 0.9485
    trtllm @hopper: 0.9859
    trtllm @nvidia: 0.8398
    trtllm tensor_parallel: 1.18
    trtllm tensor_parallel @nvidia: 1.088
    trtllm<0.10: 0.5282
    trtllm<0.10 @nvidia: 0.8119
    trtllm<0.20: 1.753
    trtllm<0.20 @nvidia: 1.201
    trtllm<1.1: 0.9874
    trtllm<1.1 @nvidia: 0.9959
    vllm: 1.21
    vllm @=a100-sxm-40gb: 1.054
    vllm @=b200-sxm: 0.9387
    vllm @=h100-sxm: 1.045
    vllm @=mi250-gcd: 1.085
    vllm @=mi300x: 1.09
    vllm @=mi325x: 0.889
    vllm @=mi355x: 0.9485
    vllm @amd: 0.9905
    vllm @ampere: 1.054
    vllm @blackwell: 0.9387
    vllm @cdna2: 1.085
    vllm @cdna3: 0.9691
    vllm @cdna4: 0.9485
    vllm @hopper: 1.045
    vllm @nvidia: 1.109
    vllm tensor_parallel: 0.9677
    vllm tensor_parallel @amd: 1.017
    vllm tensor_parallel @nvidia: 0.9674
    vllm<0.10: 2.035
    vllm<0.10 @amd: 1.22
    vllm<0.10 @nvidia: 1.034
    vllm<0.11: 1.038
    vllm<0.11 @amd: 0.9969
    vllm<0.11 @nvidia: 1.015
    vllm<0.6: 1.108
    vllm<0.6 @nvidia: 1.034
    vllm<0.8: 1.42
    vllm<0.8 @amd: 1.085
    vllm<0.8 @nvidia: 1.034
  starvation:
    llama.cpp: 0.9134
    llama.cpp @=a100-sxm-80gb: 1.043
    llama.cpp @=a40: 1.028
    llama.cpp @=h100-pcie: 0.98
    llama.cpp @=m2-ultra: 0.9835
    llama.cpp @=rtx-3080: 0.9897
    llama.cpp @=rtx-3090: 0.9634
    llama.cpp @ampere: 1.022
    llama.cpp @apple: 0.9504
    llama.cpp @half-rate: 0.9557
    llama.cpp @hopper: 0.98
    llama.cpp @nvidia: 1.006
    native: 0.7833
    native @=a100-sxm-80gb: 1.043
    native @=a40: 1.028
    native @=b200-sxm: 1.017
    native @=h100-pcie: 0.98
    native @=h100-sxm: 0.9942
    native @=m2-ultra: 0.9835
    native @=rtx-3080: 0.9897
    native @=rtx-3090: 0.9634
    native @amd: 0.9951
    native @ampere: 1.03
    native @apple: 0.9015
    native @blackwell: 1.026
    native @gaudi: 0.9851
    native @half-rate: 0.9316
    native @hopper: 0.9601
    native @nvidia: 1.065
    native @systolic: 0.9963
    optimum-habana: 0.9851
    optimum-habana @gaudi: 0.9927
    sglang: 0.9649
    sglang @=h100-sxm: 0.9943
    sglang @hopper: 0.9943
    sglang @nvidia: 0.9826
    trtllm: 1.046
    trtllm @=a100-sxm-40gb: 0.9968
    trtllm @=b200-sxm: 1.007
    trtllm @=h100-sxm: 1.003
    trtllm @blackwell: 1.007
    trtllm @hopper: 1.003
    trtllm @nvidia: 1.022
    trtllm<0.20: 1.004
    vllm: 1.037
    vllm @=b200-sxm: 1.01
    vllm @=h100-sxm: 0.9965
    vllm @blackwell: 1.01
    vllm @hopper: 0.9965
    vllm @nvidia: 1.02
    vllm<0.10: 0.9954
    vllm<0.11: 1.021
    vllm<0.11 @nvidia: 1.007
    vllm<0.6: 0.9926
    vllm<0.8: 0.9948
  step_us:
    gpt-fast: 0.756
    gpt-fast @=a100-sxm-80gb: 0.9581
    gpt-fast @amd: 0.9941
    gpt-fast @ampere: 0.9581
    gpt-fast @nvidia: 0.8771
    gpt-fast tensor_parallel: 0.9475
    gpt-fast tensor_parallel @nvidia: 0.9728
    llama.cpp: 1.146
    llama.cpp @=a100-sxm-80gb: 1.025
    llama.cpp @=h100-pcie: 1.025
    llama.cpp @=m2-ultra: 1.007
    llama.cpp @=rtx-3080: 0.9742
    llama.cpp @=rtx-3090: 1.017
    llama.cpp @=rtx-4080: 0.9954
    llama.cpp @=rtx-6000-ada: 0.9801
    llama.cpp @ada: 0.9761
    llama.cpp @ampere: 1.015
    llama.cpp @apple: 1.022
    llama.cpp @half-rate: 0.9864
    llama.cpp @hopper: 1.025
    llama.cpp @nvidia: 1.046
    native: 0.4368
    native @=a100-sxm-80gb: 0.9829
    native @=b200-sxm: 0.9709
    native @=gaudi2: 1.011
    native @=h100-pcie: 1.025
    native @=h100-sxm: 1.031
    native @=m2-ultra: 1.007
    native @=mi250-gcd: 1.014
    native @=mi325x: 0.9839
    native @=mi355x: 0.9782
    native @=rtx-3080: 0.9742
    native @=rtx-3090: 1.017
    native @=rtx-4080: 0.9954
    native @=rtx-6000-ada: 0.9801
    native @ada: 0.9629
    native @amd: 0.8568
    native @ampere: 0.9574
    native @apple: 1.044
    native @blackwell: 0.9549
    native @cdna2: 1.02
    native @cdna3: 0.9768
    native @cdna4: 0.9661
    native @gaudi: 1.073
    native @half-rate: 0.9789
    native @hopper: 1.09
    native @nvidia: 0.8464
    native @systolic: 1.018
    native tensor_parallel: 1.252
    native tensor_parallel @amd: 0.8516
    native tensor_parallel @ampere: 1.007
    native tensor_parallel @blackwell: 0.8412
    native tensor_parallel @cdna2: 1.023
    native tensor_parallel @cdna3: 0.9219
    native tensor_parallel @cdna4: 0.9772
    native tensor_parallel @gaudi: 1.233
    native tensor_parallel @hopper: 1.218
    native tensor_parallel @nvidia: 1.063
    native tensor_parallel @systolic: 1.113
    optimum-habana: 1.073
    optimum-habana @=gaudi2: 1.011
    optimum-habana @gaudi: 1.035
    optimum-habana @systolic: 1.011
    optimum-habana tensor_parallel: 1.233
    optimum-habana tensor_parallel @gaudi: 1.113
    sglang: 1.013
    sglang @amd: 1.004
    sglang tensor_parallel: 1.06
    sglang tensor_parallel @nvidia: 1.028
    trtllm: 0.752
    trtllm @=a100-sxm-40gb: 1.021
    trtllm @=b200-sxm: 0.9917
    trtllm @=h100-sxm: 0.9426
    trtllm @ampere: 1.022
    trtllm @blackwell: 0.9917
    trtllm @hopper: 0.9426
    trtllm @nvidia: 0.8697
    trtllm tensor_parallel: 0.9201
    trtllm tensor_parallel @nvidia: 0.9584
    trtllm<0.10: 0.9776
    trtllm<0.10 @nvidia: 0.9926
    trtllm<0.20: 1.051
    trtllm<0.20 @nvidia: 1.016
    trtllm<1.1: 0.8922
    trtllm<1.1 @nvidia: 0.9634
    vllm: 1.148
    vllm @=a100-sxm-40gb: 0.9787
    vllm @=b200-sxm: 0.9784
    vllm @=h100-sxm: 1.094
    vllm @=mi250-gcd: 1.014
    vllm @=mi325x: 0.9835
    vllm @=mi355x: 0.978
    vllm @amd: 0.9292
    vllm @ampere: 0.9787
    vllm @blackwell: 0.9784
    vllm @cdna2: 1.014
    vllm @cdna3: 0.9841
    vllm @cdna4: 0.978
    vllm @hopper: 1.094
    vllm @nvidia: 1.152
    vllm tensor_parallel: 0.979
    vllm tensor_parallel @amd: 0.9196
    vllm tensor_parallel @nvidia: 1.076
    vllm<0.10: 1.247
    vllm<0.10 @amd: 1.003
    vllm<0.10 @nvidia: 1.071
    vllm<0.11: 1.104
    vllm<0.11 @amd: 0.9763
    vllm<0.11 @nvidia: 1.058
    vllm<0.6: 1.234
    vllm<0.6 @nvidia: 1.071
    vllm<0.8: 1.29
    vllm<0.8 @amd: 1.014
    vllm<0.8 @nvidia: 1.071
  unoverlapped:
    gpt-fast: 1.038
    gpt-fast @=a100-sxm-80gb: 1.025
    gpt-fast @=mi250x-gcd: 0.9812
    gpt-fast @amd: 0.9434
    gpt-fast @ampere: 1.025
    gpt-fast @cdna2: 0.9812
    gpt-fast @nvidia: 1.08
    gpt-fast unpacked: 1.007
    gpt-fast unpacked @amd: 0.981
    gpt-fast unpacked @nvidia: 1.023
    llama.cpp: 1.706
    llama.cpp @=a100-sxm-80gb: 0.9125
    llama.cpp @=a40: 0.9827
    llama.cpp @=h100-pcie: 1.075
    llama.cpp @=rtx-3080: 0.9201
    llama.cpp @=rtx-3090: 1.249
    llama.cpp @=rtx-4080: 0.8759
    llama.cpp @=rtx-4090: 1.061
    llama.cpp @=rtx-6000-ada: 1.058
    llama.cpp @ada: 0.9832
    llama.cpp @ampere: 1.03
    llama.cpp @half-rate: 1.067
    llama.cpp @hopper: 1.075
    llama.cpp @nvidia: 1.298
    llama.cpp unpacked: 1.065
    llama.cpp unpacked @apple: 1.035
    native: 3.136
    native @=a100-sxm-40gb: 0.9093
    native @=a100-sxm-80gb: 1.015
    native @=a40: 0.9827
    native @=b200-sxm: 0.944
    native @=gaudi2: 1.009
    native @=h100-pcie: 1.075
    native @=h100-sxm: 0.9515
    native @=mi250x-gcd: 0.9812
    native @=mi300x: 1.128
    native @=mi325x: 0.9277
    native @=mi355x: 1.021
    native @=rtx-3080: 0.9201
    native @=rtx-3090: 1.249
    native @=rtx-4080: 0.8759
    native @=rtx-4090: 1.061
    native @=rtx-6000-ada: 1.058
    native @ada: 0.9739
    native @amd: 1.343
    native @ampere: 1.066
    native @blackwell: 0.9139
    native @cdna2: 0.9714
    native @cdna3: 1.073
    native @cdna4: 1.033
    native @gaudi: 1.06
    native @half-rate: 1.107
    native @hopper: 1.036
    native @nvidia: 0.9338
    native @systolic: 1.015
    native fp4_products: 1.344
    native fp4_products @amd: 1.275
    native fp4_products @blackwell: 0.9514
    native fp4_products @cdna4: 1.132
    native fp4_products @nvidia: 0.9069
    native fp8_products: 0.7269
    native fp8_products @amd: 0.8901
    native fp8_products @blackwell: 0.9606
    native fp8_products @cdna3: 1.033
    native fp8_products @cdna4: 0.9127
    native fp8_products @hopper: 1.02
    native fp8_products @nvidia: 0.9608
    native unpacked: 1.367
    native unpacked @ada: 0.9491
    native unpacked @amd: 1.038
    native unpacked @ampere: 0.9259
    native unpacked @apple: 1.07
    native unpacked @cdna2: 0.981
    native unpacked @cdna3: 1.039
    native unpacked @half-rate: 1.093
    native unpacked @hopper: 1.166
    native unpacked @nvidia: 1.049
    optimum-habana: 1.06
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.029
    optimum-habana @systolic: 1.009
    sglang: 0.6337
    sglang @=h100-sxm: 0.9271
    sglang @amd: 1.004
    sglang @hopper: 0.9271
    sglang @nvidia: 0.7961
    sglang fp4_products: 1.008
    sglang fp4_products @amd: 1.004
    trtllm: 1.005
    trtllm @=a100-sxm-40gb: 0.8767
    trtllm @=a100-sxm-80gb: 1.085
    trtllm @=b200-sxm: 0.9646
    trtllm @=h100-sxm: 1.091
    trtllm @ampere: 0.9508
    trtllm @blackwell: 0.9646
    trtllm @hopper: 1.091
    trtllm fp8_products: 0.9283
    trtllm fp8_products @nvidia: 0.9628
    trtllm<0.10: 0.7864
    trtllm<0.10 @nvidia: 0.9245
    trtllm<0.20: 1.158
    trtllm<0.20 @nvidia: 1.049
    trtllm<1.1: 1.12
    trtllm<1.1 @nvidia: 1.038
    vllm: 1.113
    vllm @=a100-sxm-40gb: 1.037
    vllm @=b200-sxm: 0.9774
    vllm @=h100-sxm: 0.9405
    vllm @=mi300x: 1.125
    vllm @=mi325x: 0.9295
    vllm @=mi355x: 1.02
    vllm @amd: 1.219
    vllm @ampere: 1.037
    vllm @blackwell: 0.9774
    vllm @cdna3: 1.046
    vllm @cdna4: 1.02
    vllm @hopper: 0.9405
    vllm @nvidia: 0.8642
    vllm fp4_products: 1.147
    vllm fp4_products @amd: 1.127
    vllm fp4_products @nvidia: 0.9517
    vllm fp8_products: 0.921
    vllm fp8_products @amd: 0.9441
    vllm fp8_products @nvidia: 1.016
    vllm unpacked: 1.087
    vllm unpacked @amd: 1.039
    vllm unpacked @nvidia: 1.004
    vllm<0.10: 1.077
    vllm<0.10 @amd: 1.034
    vllm<0.10 @nvidia: 0.9913
    vllm<0.11: 1.12
    vllm<0.11 @amd: 1.067
    vllm<0.11 @nvidia: 0.9727
    vllm<0.6: 0.9737
    vllm<0.6 @nvidia: 0.9913
    vllm<0.8: 0.9749
    vllm<0.8 @nvidia: 0.9913
  unpack_cycles:
    gpt-fast: 1.032
    gpt-fast @=a100-sxm-80gb: 1.006
    gpt-fast @ampere: 1.006
    gpt-fast @nvidia: 1.018
    llama.cpp: 0.8646
    llama.cpp @=a100-sxm-80gb: 0.9769
    llama.cpp @=a40: 1.02
    llama.cpp @=h100-pcie: 0.9939
    llama.cpp @=m2-ultra: 1.003
    llama.cpp @=rtx-3080: 0.991
    llama.cpp @=rtx-3090: 0.9925
    llama.cpp @=rtx-4090: 1.005
    llama.cpp @ampere: 0.9796
    llama.cpp @apple: 1.009
    llama.cpp @half-rate: 0.9866
    llama.cpp @hopper: 0.9939
    llama.cpp @nvidia: 0.9226
    native: 0.3971
    native @=a100-sxm-80gb: 0.9826
    native @=a40: 1.02
    native @=h100-pcie: 0.9939
    native @=m2-ultra: 1.003
    native @=mi300x: 1.004
    native @=mi325x: 0.979
    native @=rtx-3080: 0.991
    native @=rtx-3090: 0.9925
    native @=rtx-4090: 1.005
    native @amd: 0.8919
    native @ampere: 0.9772
    native @apple: 1.019
    native @cdna3: 0.973
    native @half-rate: 0.9791
    native @hopper: 0.9886
    native @nvidia: 0.8734
    vllm: 0.8896
    vllm @=mi300x: 1.004
    vllm @=mi325x: 0.979
    vllm @amd: 0.9478
    vllm @cdna3: 0.9826
    vllm @nvidia: 0.9963
    vllm<0.11: 0.9443
    vllm<0.11 @amd: 0.9826
  vector_cost:
    llama.cpp @=a100-sxm-80gb: 1.036
    llama.cpp @=a40: 0.9774
    llama.cpp @=h100-pcie: 1.042
    llama.cpp @=m2-ultra: 1.009
    llama.cpp @=rtx-3080: 0.9714
    llama.cpp @=rtx-3090: 1.022
    llama.cpp @=rtx-4080: 0.9924
    llama.cpp @=rtx-4090: 1.01
    llama.cpp @=rtx-6000-ada: 0.9444
    llama.cpp @ada: 0.9463
    llama.cpp @ampere: 1.005
    llama.cpp @apple: 1.028
    llama.cpp @half-rate: 0.9947
    llama.cpp @hopper: 1.042
    llama.cpp @nvidia: 0.9727
    native: 1.553
    native @=a100-sxm-80gb: 1.042
    native @=a40: 0.9774
    native @=b200-sxm: 1.011
    native @=h100-pcie: 1.042
    native @=h100-sxm: 0.9879
    native @=m2-ultra: 1.009
    native @=mi250-gcd: 1.012
    native @=mi300x: 1.022
    native @=mi325x: 0.9797
    native @=rtx-3080: 0.9714
    native @=rtx-3090: 1.022
    native @=rtx-4080: 0.9924
    native @=rtx-4090: 1.01
    native @=rtx-6000-ada: 0.9444
    native @ada: 0.9174
    native @amd: 1.076
    native @ampere: 1.017
    native @apple: 1.059
    native @blackwell: 1.017
    native @cdna2: 1.02
    native @gaudi: 1.012
    native @half-rate: 0.9917
    native @hopper: 1.046
    native @nvidia: 0.9686
    native experts: 1.336
    native experts @amd: 0.9954
    native experts @ampere: 0.9916
    native experts @blackwell: 1.069
    native experts @cdna3: 0.9836
    native experts @cdna4: 1.013
    native experts @hopper: 1.017
    native experts @nvidia: 1.158
    native fp4_products: 1.108
    native fp4_products @amd: 1.103
    native fp4_products @blackwell: 0.9758
    native fp4_products @cdna4: 1.051
    native fp4_products @nvidia: 0.9531
    native fp8_products: 1.035
    native fp8_products @amd: 0.9136
    native fp8_products @blackwell: 1.042
    native fp8_products @cdna3: 1.007
    native fp8_products @cdna4: 0.9485
    native fp8_products @hopper: 1.014
    native fp8_products @nvidia: 1.113
    optimum-habana: 1.012
    optimum-habana @gaudi: 1.006
    sglang: 1.034
    sglang @=b200-sxm: 1.024
    sglang @=h100-sxm: 0.9848
    sglang @=mi300x: 1.016
    sglang @=mi325x: 0.9771
    sglang @=mi355x: 1.004
    sglang @amd: 0.9892
    sglang @blackwell: 1.024
    sglang @cdna3: 0.9926
    sglang @cdna4: 1.004
    sglang @hopper: 0.9848
    sglang @nvidia: 1.027
    sglang experts: 1.065
    sglang experts @amd: 0.9945
    sglang experts @nvidia: 1.038
    sglang fp4_products: 1.059
    sglang fp4_products @amd: 1.03
    sglang fp8_products: 1.006
    sglang fp8_products @amd: 0.9657
    sglang fp8_products @nvidia: 1.038
    trtllm: 0.9428
    trtllm @=a100-sxm-40gb: 1.004
    trtllm @=a100-sxm-80gb: 1.006
    trtllm @=b200-sxm: 0.9625
    trtllm @=h100-sxm: 1.019
    trtllm @ampere: 1.01
    trtllm @blackwell: 0.9625
    trtllm @hopper: 1.019
    trtllm @nvidia: 0.9716
    trtllm experts: 0.9956
    trtllm fp4_products: 0.9538
    trtllm fp4_products @nvidia: 0.9761
    trtllm fp8_products: 1.039
    trtllm fp8_products @nvidia: 1.02
    trtllm<0.10: 0.8445
    trtllm<0.10 @nvidia: 0.9463
    trtllm<0.20: 0.8965
    trtllm<0.20 @nvidia: 0.9649
    trtllm<1.1: 1.092
    trtllm<1.1 @nvidia: 1.029
    vllm: 1.131
    vllm @=a100-sxm-40gb: 0.9953
    vllm @=b200-sxm: 1.025
    vllm @=h100-sxm: 0.9846
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 1.006
    vllm @=mi355x: 0.9944
    vllm @amd: 1.048
    vllm @ampere: 0.9953
    vllm @blackwell: 1.025
    vllm @cdna2: 1.012
    vllm @cdna3: 1.009
    vllm @cdna4: 0.9944
    vllm @hopper: 0.9846
    vllm @nvidia: 1.014
    vllm experts: 1.087
    vllm experts @amd: 1.003
    vllm experts @nvidia: 1.04
    vllm fp4_products: 1.041
    vllm fp4_products @amd: 1.021
    vllm fp8_products: 0.9729
    vllm fp8_products @amd: 0.9889
    vllm<0.10: 0.9879
    vllm<0.10 @nvidia: 0.9944
    vllm<0.11: 1.055
    vllm<0.11 @amd: 1.015
    vllm<0.6: 0.9828
    vllm<0.6 @nvidia: 0.9944
    vllm<0.8: 1.021
    vllm<0.8 @amd: 1.012
    vllm<0.8 @nvidia: 0.9944
  weights_cost:
    gpt-fast: 0.9968
    llama.cpp: 1.01
    llama.cpp @=a40: 1.021
    llama.cpp @=m2-ultra: 0.9967
    llama.cpp @=rtx-3090: 0.9898
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @=rtx-6000-ada: 0.9895
    llama.cpp @ampere: 1.009
    llama.cpp @apple: 0.9901
    llama.cpp @half-rate: 0.9951
    llama.cpp @nvidia: 1.015
    native: 0.7978
    native @=a100-sxm-40gb: 0.9935
    native @=a40: 1.021
    native @=b200-sxm: 1.008
    native @=gaudi2: 0.9967
    native @=h100-sxm: 0.9913
    native @=m2-ultra: 0.9967
    native @=rtx-3090: 0.9898
    native @=rtx-4090: 1.006
    native @=rtx-6000-ada: 0.9895
    native @ada: 0.9964
    native @ampere: 1.004
    native @apple: 0.9798
    native @blackwell: 1.012
    native @gaudi: 0.9797
    native @half-rate: 0.9923
    native @hopper: 0.984
    native @nvidia: 0.9842
    native @systolic: 0.9949
    native fp4_products: 1.043
    native fp4_products @blackwell: 1.009
    native fp4_products @nvidia: 1.018
    native fp8_products @amd: 0.9906
    native fp8_products @cdna4: 0.9967
    native fp8_products @nvidia: 1.008
    native unpacked: 0.9929
    native unpacked @half-rate: 0.9943
    native unpacked @nvidia: 0.9937
    optimum-habana: 0.9797
    optimum-habana @=gaudi2: 0.9967
    optimum-habana @gaudi: 0.99
    optimum-habana @systolic: 0.9967
    sglang: 0.9474
    sglang @=h100-sxm: 0.9914
    sglang @hopper: 0.9914
    sglang @nvidia: 0.9738
    trtllm: 1.009
    trtllm @=a100-sxm-40gb: 0.9929
    trtllm @=b200-sxm: 1.003
    trtllm @=h100-sxm: 1.005
    trtllm @ampere: 0.9933
    trtllm @blackwell: 1.003
    trtllm @hopper: 1.005
    trtllm @nvidia: 1.004
    trtllm fp4_products: 1.011
    trtllm fp4_products @nvidia: 1.006
    trtllm<1.1: 0.9947
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 0.9949
    vllm @blackwell: 1.004
    vllm @hopper: 0.9949
    vllm fp4_products: 1.009
    vllm fp4_products @nvidia: 1.004
    vllm fp8_products: 0.996
    vllm fp8_products @amd: 0.9951
    vllm<0.10 @nvidia: 0.9967
    vllm<0.11: 1.005
    vllm<0.6: 0.9899
    vllm<0.6 @nvidia: 0.9967
    vllm<0.8: 0.9966
    vllm<0.8 @nvidia: 0.9967
