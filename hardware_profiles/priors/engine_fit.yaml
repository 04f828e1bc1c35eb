exponents:
  cache_cost:
    native:
      cache_bandwidth: -0.221
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.789
  launch_cost:
    native:
      kernel_floor: -0.137
  matmul_cost:
    native:
      gemm_rate: -0.69
  vector_cost:
    native:
      vector_bandwidth: -0.011
  weights_cost:
    native:
      gemm_bandwidth: 0.55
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
    gpt-fast: 0.9943
    llama.cpp @apple: 1.003
    native: 0.713
    native @=a100-sxm-40gb: 0.9943
    native @=a100-sxm-80gb: 1.017
    native @=b200-sxm: 0.9899
    native @=gaudi2: 1.005
    native @=h100-sxm: 0.9922
    native @=mi250-gcd: 0.9875
    native @=mi300x: 1.005
    native @=mi325x: 0.9873
    native @amd: 0.8761
    native @ampere: 1.017
    native @apple: 1.006
    native @blackwell: 0.9842
    native @cdna2: 0.9803
    native @cdna3: 0.9875
    native @gaudi: 1.029
    native @hopper: 0.988
    native @nvidia: 0.9485
    native @systolic: 1.007
    native latent @amd: 0.9951
    native latent @cdna3: 0.995
    native latent @nvidia: 1.004
    native narrow_cache: 1.084
    native narrow_cache @blackwell: 0.9884
    native narrow_cache @hopper: 1.032
    native narrow_cache @nvidia: 1.04
    optimum-habana: 1.029
    optimum-habana @=gaudi2: 1.005
    optimum-habana @gaudi: 1.014
    optimum-habana @systolic: 1.005
    sglang: 0.9742
    sglang @=h100-sxm: 0.9961
    sglang @=mi325x: 0.995
    sglang @amd: 0.9951
    sglang @cdna3: 0.9968
    sglang @hopper: 0.9961
    sglang @nvidia: 0.9921
    sglang narrow_cache: 1.004
    trtllm: 0.938
    trtllm @=a100-sxm-40gb: 0.9857
    trtllm @=a100-sxm-80gb: 1.017
    trtllm @=h100-sxm: 0.9869
    trtllm @hopper: 0.9869
    trtllm @nvidia: 0.9691
    trtllm narrow_cache: 1.052
    trtllm narrow_cache @nvidia: 1.026
    trtllm<0.10: 1.107
    trtllm<0.10 @nvidia: 1.034
    trtllm<0.20: 1.014
    trtllm<0.20 @nvidia: 1.005
    trtllm<1.1: 0.968
    trtllm<1.1 @nvidia: 0.9894
    vllm: 0.9202
    vllm @=a100-sxm-40gb: 1.009
    vllm @=b200-sxm: 0.9882
    vllm @=h100-sxm: 1.009
    vllm @=mi250-gcd: 0.9875
    vllm @=mi325x: 0.9922
    vllm @amd: 0.9422
    vllm @ampere: 1.009
    vllm @blackwell: 0.9882
    vllm @cdna2: 0.9875
    vllm @cdna3: 0.9952
    vllm @hopper: 1.009
    vllm @nvidia: 1.019
    vllm narrow_cache: 0.9848
    vllm narrow_cache @nvidia: 0.9922
    vllm<0.10: 1.017
    vllm<0.10 @amd: 0.9848
    vllm<0.10 @nvidia: 1.021
    vllm<0.11: 0.9652
    vllm<0.11 @amd: 0.9808
    vllm<0.11 @nvidia: 1.008
    vllm<0.6: 1.066
    vllm<0.6 @nvidia: 1.021
    vllm<0.8: 1.025
    vllm<0.8 @amd: 0.9875
    vllm<0.8 @nvidia: 1.021
  collective_latency_cost:
    gpt-fast: 1.175
    gpt-fast @=a100-sxm-80gb: 1.026
    gpt-fast @ampere: 1.026
    gpt-fast @nvidia: 1.082
    llama.cpp: 1.129
    llama.cpp @=a100-sxm-80gb: 1.006
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @ada: 1.007
    llama.cpp @ampere: 1.009
    llama.cpp @half-rate: 1.009
    llama.cpp @nvidia: 1.061
    native: 1.23
    native @=a100-sxm-40gb: 1.026
    native @=a100-sxm-80gb: 1.027
    native @=b200-sxm: 0.9297
    native @=gaudi2: 1.009
    native @=h100-sxm: 1.009
    native @=mi250-gcd: 1.044
    native @=mi300x: 0.9879
    native @=mi325x: 0.9803
    native @=mi355x: 0.993
    native @=rtx-4090: 1.006
    native @ada: 1.012
    native @amd: 1.028
    native @ampere: 1.09
    native @blackwell: 0.8923
    native @cdna2: 1.07
    native @cdna3: 0.9512
    native @cdna4: 0.9891
    native @gaudi: 1.059
    native @half-rate: 1.014
    native @hopper: 1.018
    native @nvidia: 1.007
    native @systolic: 1.014
    optimum-habana: 1.059
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.029
    optimum-habana @systolic: 1.009
    sglang: 1.027
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.011
    trtllm: 0.8623
    trtllm @=a100-sxm-40gb: 1.028
    trtllm @=a100-sxm-80gb: 0.9945
    trtllm @=b200-sxm: 0.9617
    trtllm @=h100-sxm: 0.9935
    trtllm @ampere: 1.022
    trtllm @blackwell: 0.9617
    trtllm @hopper: 0.9935
    trtllm @nvidia: 0.93
    trtllm<0.10: 0.9787
    trtllm<0.10 @nvidia: 0.993
    trtllm<0.20: 1.098
    trtllm<0.20 @nvidia: 1.031
    trtllm<1.1: 1.048
    trtllm<1.1 @nvidia: 1.015
    vllm: 0.8813
    vllm @=b200-sxm: 0.9667
    vllm @=h100-sxm: 1.012
    vllm @=mi250-gcd: 1.044
    vllm @=mi300x: 0.9876
    vllm @=mi325x: 0.9802
    vllm @=mi355x: 0.9928
    vllm @amd: 1.012
    vllm @blackwell: 0.9667
    vllm @cdna2: 1.044
    vllm @cdna3: 0.9681
    vllm @cdna4: 0.9928
    vllm @hopper: 1.012
    vllm @nvidia: 0.929
    vllm<0.10: 1.134
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 1.004
    vllm<0.11: 0.9132
    vllm<0.11 @amd: 1.004
    vllm<0.11 @nvidia: 0.9671
    vllm<0.6: 1.013
    vllm<0.6 @nvidia: 1.004
    vllm<0.8: 1.157
    vllm<0.8 @amd: 1.044
    vllm<0.8 @nvidia: 1.004
  collective_transfer_cost:
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @=rtx-6000-ada: 0.9953
    llama.cpp @half-rate: 1.006
    native: 0.8478
    native @=a100-sxm-40gb: 1.007
    native @=a100-sxm-80gb: 0.9888
    native @=gaudi2: 1.009
    native @=h100-sxm: 1.006
    native @=mi250-gcd: 1.004
    native @=mi300x: 0.9966
    native @=mi325x: 1.012
    native @=mi355x: 0.9654
    native @=rtx-4090: 1.006
    native @=rtx-6000-ada: 0.9953
    native @amd: 0.8666
    native @ampere: 0.9933
    native @cdna2: 1.006
    native @cdna3: 1.014
    native @cdna4: 0.9464
    native @gaudi: 1.058
    native @half-rate: 1.01
    native @hopper: 1.007
    native @nvidia: 1.014
    native @systolic: 1.014
    optimum-habana: 1.058
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.028
    optimum-habana @systolic: 1.009
    sglang: 0.9907
    sglang @=h100-sxm: 0.9956
    sglang @=mi325x: 0.997
    sglang @hopper: 0.9956
    sglang @nvidia: 0.9946
    trtllm @=a100-sxm-40gb: 1.006
    trtllm @=a100-sxm-80gb: 0.9888
    trtllm @=b200-sxm: 0.9911
    trtllm @=h100-sxm: 1.014
    trtllm @ampere: 0.9947
    trtllm @blackwell: 0.9911
    trtllm @hopper: 1.014
    trtllm<0.10: 1.013
    trtllm<0.10 @nvidia: 1.004
    trtllm<0.20: 1.06
    trtllm<0.20 @nvidia: 1.019
    trtllm<1.1: 1.027
    trtllm<1.1 @nvidia: 1.009
    vllm: 0.8895
    vllm @=b200-sxm: 1.007
    vllm @=h100-sxm: 0.996
    vllm @=mi250-gcd: 1.004
    vllm @=mi300x: 0.9937
    vllm @=mi325x: 1.015
    vllm @=mi355x: 0.965
    vllm @amd: 0.9315
    vllm @blackwell: 1.007
    vllm @cdna2: 1.004
    vllm @cdna3: 1.009
    vllm @cdna4: 0.965
    vllm @hopper: 0.996
    vllm @nvidia: 1.014
    vllm<0.11: 0.9414
    vllm<0.11 @amd: 0.9771
    vllm<0.11 @nvidia: 1.003
    vllm<0.6: 1.003
    vllm<0.8: 1.015
    vllm<0.8 @amd: 1.004
  decode_layer_us:
    gpt-fast: 0.9471
    gpt-fast @=a100-sxm-80gb: 0.9914
    gpt-fast @ampere: 0.9914
    gpt-fast @nvidia: 0.9739
    gpt-fast tensor_parallel: 0.9776
    gpt-fast tensor_parallel @nvidia: 0.9885
    llama.cpp: 1.007
    llama.cpp @nvidia: 1.003
    native: 1.257
    native @=a100-sxm-40gb: 0.9851
    native @=a100-sxm-80gb: 1.007
    native @=b200-sxm: 0.9735
    native @=gaudi2: 1.028
    native @=h100-sxm: 1.012
    native @=mi300x: 0.9745
    native @=mi325x: 1.006
    native @=mi355x: 1.032
    native @amd: 1.065
    native @ampere: 0.9874
    native @blackwell: 0.9589
    native @cdna3: 0.9693
    native @cdna4: 1.05
    native @gaudi: 1.192
    native @hopper: 1.021
    native @nvidia: 0.8719
    native @systolic: 1.045
    native tensor_parallel: 1.518
    native tensor_parallel @amd: 0.9668
    native tensor_parallel @ampere: 0.9919
    native tensor_parallel @blackwell: 0.9506
    native tensor_parallel @cdna3: 0.9608
    native tensor_parallel @cdna4: 1.025
    native tensor_parallel @gaudi: 1.103
    native tensor_parallel @hopper: 1.139
    native tensor_parallel @nvidia: 1.15
    native tensor_parallel @systolic: 1.051
    optimum-habana: 1.192
    optimum-habana @=gaudi2: 1.028
    optimum-habana @gaudi: 1.09
    optimum-habana @systolic: 1.028
    optimum-habana tensor_parallel: 1.103
    optimum-habana tensor_parallel @gaudi: 1.051
    sglang: 1.042
    sglang @=h100-sxm: 1.008
    sglang @=mi355x: 0.997
    sglang @cdna4: 0.997
    sglang @hopper: 1.008
    sglang @nvidia: 1.022
    sglang tensor_parallel: 1.02
    sglang tensor_parallel @nvidia: 1.011
    trtllm: 0.8507
    trtllm @=a100-sxm-80gb: 1.015
    trtllm @=b200-sxm: 0.9892
    trtllm @=h100-sxm: 0.9697
    trtllm @ampere: 1.016
    trtllm @blackwell: 0.9892
    trtllm @hopper: 0.9697
    trtllm @nvidia: 0.9238
    trtllm tensor_parallel: 1.116
    trtllm tensor_parallel @nvidia: 1.058
    trtllm<0.10: 1.096
    trtllm<0.10 @nvidia: 1.03
    trtllm<0.20: 1.061
    trtllm<0.20 @nvidia: 1.02
    trtllm<1.1: 0.9551
    trtllm<1.1 @nvidia: 0.9851
    vllm: 1.099
    vllm @=a100-sxm-40gb: 0.9846
    vllm @=b200-sxm: 0.9853
    vllm @=h100-sxm: 1.035
    vllm @=mi300x: 0.9733
    vllm @=mi325x: 1.005
    vllm @=mi355x: 1.035
    vllm @amd: 1.034
    vllm @ampere: 0.9846
    vllm @blackwell: 0.9853
    vllm @cdna3: 0.9778
    vllm @cdna4: 1.035
    vllm @hopper: 1.035
    vllm @nvidia: 1.013
    vllm tensor_parallel @amd: 0.9838
    vllm tensor_parallel @nvidia: 1.016
    vllm<0.10: 1.025
    vllm<0.10 @amd: 0.9776
    vllm<0.10 @nvidia: 1.031
    vllm<0.11: 0.9475
    vllm<0.11 @amd: 1.011
    vllm<0.11 @nvidia: 0.972
    vllm<0.6: 1.098
    vllm<0.6 @nvidia: 1.031
    vllm<0.8: 1.094
    vllm<0.8 @nvidia: 1.031
  expert_matmul_cost:
    native: 1.369
    native @=a100-sxm-40gb: 0.9864
    native @=a100-sxm-80gb: 0.9872
    native @=b200-sxm: 1.012
    native @=h100-sxm: 1.018
    native @=mi250-gcd: 1.037
    native @=mi300x: 1.03
    native @=mi325x: 0.9485
    native @=mi355x: 1.006
    native @amd: 1.125
    native @ampere: 0.9593
    native @blackwell: 1.019
    native @cdna2: 1.058
    native @cdna3: 0.9645
    native @cdna4: 1.009
    native @hopper: 1.029
    native @nvidia: 1.022
    native fp4_products: 1.113
    native fp4_products @amd: 1.021
    native fp4_products @blackwell: 1.016
    native fp4_products @cdna4: 1.011
    native fp4_products @nvidia: 1.032
    native fp8_products: 1.009
    native fp8_products @nvidia: 1.004
    native unpacked: 0.9627
    native unpacked @amd: 0.9284
    native unpacked @cdna3: 0.9628
    native unpacked @hopper: 1.029
    native unpacked @nvidia: 1.057
    sglang: 1.011
    sglang @=mi300x: 1.004
    sglang @=mi325x: 0.9969
    sglang @nvidia: 1.004
    sglang fp8_products: 1.005
    trtllm: 0.9249
    trtllm @=a100-sxm-80gb: 0.9872
    trtllm @ampere: 0.9875
    trtllm @nvidia: 0.9625
    trtllm<0.10: 0.9612
    trtllm<0.10 @nvidia: 0.9872
    trtllm<0.20: 0.9625
    trtllm<0.20 @nvidia: 0.9876
    trtllm<1.1: 0.9625
    trtllm<1.1 @nvidia: 0.9876
    vllm: 1.229
    vllm @=a100-sxm-40gb: 0.9861
    vllm @=b200-sxm: 1.01
    vllm @=h100-sxm: 1.018
    vllm @=mi250-gcd: 1.037
    vllm @=mi300x: 1.026
    vllm @=mi325x: 0.9515
    vllm @=mi355x: 1.006
    vllm @amd: 1.058
    vllm @ampere: 0.9861
    vllm @blackwell: 1.01
    vllm @cdna2: 1.037
    vllm @cdna3: 0.976
    vllm @cdna4: 1.006
    vllm @hopper: 1.018
    vllm @nvidia: 1.046
    vllm fp4_products: 1.053
    vllm fp4_products @amd: 1.01
    vllm fp4_products @nvidia: 1.016
    vllm unpacked: 0.9816
    vllm unpacked @amd: 0.9628
    vllm unpacked @nvidia: 1.029
    vllm<0.10: 1.07
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 0.9861
    vllm<0.11: 1.106
    vllm<0.11 @amd: 1.019
    vllm<0.11 @nvidia: 1.015
    vllm<0.6: 0.9581
    vllm<0.6 @nvidia: 0.9861
    vllm<0.8: 1.07
    vllm<0.8 @amd: 1.037
    vllm<0.8 @nvidia: 0.9861
  expert_weights_cost:
    native: 0.8133
    native @=a100-sxm-80gb: 0.986
    native @=b200-sxm: 1.005
    native @=h100-sxm: 0.9944
    native @=mi250-gcd: 1.034
    native @=mi300x: 1.008
    native @=mi325x: 0.9769
    native @=mi355x: 0.985
    native @amd: 1.016
    native @ampere: 0.9744
    native @blackwell: 1.008
    native @cdna2: 1.054
    native @cdna3: 0.9756
    native @cdna4: 0.9767
    native @hopper: 0.9913
    native @nvidia: 0.898
    native fp4_products: 0.9102
    native fp4_products @amd: 0.9619
    native fp4_products @blackwell: 0.9963
    native fp4_products @cdna4: 0.9804
    native fp4_products @nvidia: 0.9928
    native fp8_products: 0.9617
    native fp8_products @amd: 0.9592
    native fp8_products @blackwell: 1.012
    native fp8_products @cdna3: 0.9826
    native fp8_products @cdna4: 0.9963
    native fp8_products @nvidia: 1.023
    native unpacked: 0.9405
    native unpacked @amd: 0.986
    native unpacked @cdna3: 0.9928
    native unpacked @hopper: 0.9919
    native unpacked @nvidia: 0.9842
    sglang: 0.9778
    sglang @=b200-sxm: 1.007
    sglang @=mi325x: 0.9876
    sglang @amd: 0.967
    sglang @blackwell: 1.007
    sglang @cdna3: 0.9888
    sglang @nvidia: 1.023
    sglang fp4_products: 1.008
    sglang fp4_products @amd: 1.004
    sglang fp8_products: 0.9811
    sglang fp8_products @amd: 0.979
    sglang fp8_products @nvidia: 1.012
    trtllm: 0.9331
    trtllm @=a100-sxm-40gb: 1.003
    trtllm @=a100-sxm-80gb: 0.986
    trtllm @ampere: 0.9894
    trtllm @nvidia: 0.9667
    trtllm<0.10: 0.9578
    trtllm<0.10 @nvidia: 0.986
    trtllm<0.20: 0.9667
    trtllm<0.20 @nvidia: 0.989
    trtllm<1.1: 0.9667
    trtllm<1.1 @nvidia: 0.989
    vllm @=a100-sxm-40gb: 0.9941
    vllm @=h100-sxm: 0.9948
    vllm @=mi250-gcd: 1.034
    vllm @=mi300x: 1.006
    vllm @=mi325x: 0.9891
    vllm @=mi355x: 0.9848
    vllm @amd: 1.042
    vllm @ampere: 0.9941
    vllm @cdna2: 1.034
    vllm @cdna3: 0.9954
    vllm @cdna4: 0.9848
    vllm @hopper: 0.9948
    vllm @nvidia: 0.9595
    vllm fp4_products: 0.9472
    vllm fp4_products @amd: 0.9763
    vllm fp4_products @nvidia: 0.9963
    vllm unpacked: 0.9704
    vllm unpacked @amd: 0.9928
    vllm unpacked @nvidia: 0.9919
    vllm<0.10: 1.088
    vllm<0.10 @amd: 1.034
    vllm<0.10 @nvidia: 0.9941
    vllm<0.11 @amd: 1.014
    vllm<0.11 @nvidia: 0.9866
    vllm<0.6: 0.982
    vllm<0.6 @nvidia: 0.9941
    vllm<0.8: 1.088
    vllm<0.8 @amd: 1.034
    vllm<0.8 @nvidia: 0.9941
  head_reads:
    gpt-fast: 0.9962
    llama.cpp: 1.173
    llama.cpp @=a40: 1.012
    llama.cpp @=h100-pcie: 1.004
    llama.cpp @=m2-ultra: 1.013
    llama.cpp @=rtx-3080: 0.9895
    llama.cpp @=rtx-3090: 1.01
    llama.cpp @=rtx-4080: 0.9951
    llama.cpp @=rtx-4090: 1.009
    llama.cpp @=rtx-6000-ada: 0.993
    llama.cpp @ampere: 1.011
    llama.cpp @apple: 1.041
    llama.cpp @half-rate: 1.004
    llama.cpp @hopper: 1.004
    llama.cpp @nvidia: 1.039
    native: 2.969
    native @=a100-sxm-40gb: 1.098
    native @=a100-sxm-80gb: 0.9248
    native @=a40: 1.012
    native @=b200-sxm: 0.884
    native @=gaudi2: 1.075
    native @=h100-pcie: 1.004
    native @=h100-sxm: 1.074
    native @=m2-ultra: 1.013
    native @=mi250-gcd: 1.161
    native @=mi300x: 1.036
    native @=mi325x: 0.8487
    native @=mi355x: 0.9955
    native @=rtx-3080: 0.9895
    native @=rtx-3090: 1.01
    native @=rtx-4080: 0.9951
    native @=rtx-4090: 1.009
    native @=rtx-6000-ada: 0.993
    native @ada: 0.9958
    native @amd: 1.102
    native @ampere: 1.043
    native @apple: 1.086
    native @blackwell: 0.8248
    native @cdna2: 1.262
    native @cdna3: 0.8175
    native @cdna4: 0.993
    native @gaudi: 1.573
    native @half-rate: 1.007
    native @hopper: 1.125
    native @nvidia: 0.8622
    native @systolic: 1.12
    native latent: 1.094
    native latent @amd: 0.9789
    native latent @blackwell: 1.034
    native latent @cdna3: 0.9583
    native latent @cdna4: 1.032
    native latent @nvidia: 1.068
    native narrow_cache: 0.8565
    native narrow_cache @amd: 0.9249
    native narrow_cache @blackwell: 0.8473
    native narrow_cache @cdna3: 0.9404
    native narrow_cache @cdna4: 1.022
    native narrow_cache @hopper: 1.182
    optimum-habana: 1.573
    optimum-habana @=gaudi2: 1.075
    optimum-habana @gaudi: 1.248
    optimum-habana @systolic: 1.075
    sglang: 0.8266
    sglang @=b200-sxm: 1.022
    sglang @=h100-sxm: 0.9561
    sglang @=mi300x: 1.016
    sglang @=mi325x: 0.9577
    sglang @=mi355x: 1.021
    sglang @amd: 0.9789
    sglang @blackwell: 1.022
    sglang @cdna3: 0.9731
    sglang @cdna4: 1.021
    sglang @hopper: 0.9561
    sglang @nvidia: 0.9305
    sglang latent: 1.045
    sglang latent @amd: 0.9892
    sglang latent @nvidia: 1.034
    sglang narrow_cache: 1.068
    sglang narrow_cache @nvidia: 1.034
    trtllm: 1.164
    trtllm @=a100-sxm-40gb: 1.069
    trtllm @=a100-sxm-80gb: 0.9262
    trtllm @=b200-sxm: 1.005
    trtllm @=h100-sxm: 1.029
    trtllm @ampere: 0.9903
    trtllm @blackwell: 1.005
    trtllm @hopper: 1.029
    trtllm @nvidia: 1.077
    trtllm narrow_cache: 0.6409
    trtllm narrow_cache @nvidia: 0.7969
    trtllm<0.10: 0.4986
    trtllm<0.10 @nvidia: 0.7967
    trtllm<0.20: 2.047
    trtllm<0.20 @nvidia: 1.264
    trtllm<1.1: 1.06
    trtllm<1.1 @nvidia: 1.019
    vllm: 0.917
    vllm @=a100-sxm-40gb: 1.027
    vllm @=b200-sxm: 0.8608
    vllm @=h100-sxm: 1.091
    vllm @=mi250-gcd: 1.161
    vllm @=mi300x: 1.019
    vllm @=mi325x: 0.8861
    vllm @=mi355x: 0.9755
    vllm @amd: 1.072
    vllm @ampere: 1.027
    vllm @blackwell: 0.8608
    vllm @cdna2: 1.161
    vllm @cdna3: 0.9033
    vllm @cdna4: 0.9755
    vllm @hopper: 1.091
    vllm @nvidia: 0.8945
    vllm narrow_cache: 1.355
    vllm narrow_cache @amd: 0.961
    vllm narrow_cache @nvidia: 1.215
    vllm<0.10: 1.366
    vllm<0.10 @amd: 1.03
    vllm<0.10 @nvidia: 1.075
    vllm<0.11: 0.9726
    vllm<0.11 @amd: 1.023
    vllm<0.11 @nvidia: 0.9689
    vllm<0.6: 1.247
    vllm<0.6 @nvidia: 1.075
    vllm<0.8: 1.969
    vllm<0.8 @amd: 1.161
    vllm<0.8 @nvidia: 1.075
  kernel_gap_us:
    gpt-fast: 0.9965
    gpt-fast @=a100-sxm-80gb: 1.015
    gpt-fast @=mi250x-gcd: 0.9851
    gpt-fast @amd: 0.9551
    gpt-fast @ampere: 1.015
    gpt-fast @cdna2: 0.9851
    gpt-fast @nvidia: 1.045
    gpt-fast unpacked: 1.296
    gpt-fast unpacked @amd: 0.9925
    gpt-fast unpacked @nvidia: 1.15
    llama.cpp: 1.509
    llama.cpp @=a100-sxm-80gb: 1.065
    llama.cpp @=a40: 1.016
    llama.cpp @=h100-pcie: 1.075
    llama.cpp @=m2-ultra: 1.042
    llama.cpp @=rtx-3080: 0.9035
    llama.cpp @=rtx-3090: 1.024
    llama.cpp @=rtx-4080: 0.9785
    llama.cpp @=rtx-4090: 1.063
    llama.cpp @=rtx-6000-ada: 0.9171
    llama.cpp @ada: 0.9538
    llama.cpp @apple: 1.133
    llama.cpp @half-rate: 0.9617
    llama.cpp @hopper: 1.075
    llama.cpp @nvidia: 1.079
    llama.cpp unpacked: 0.877
    llama.cpp unpacked @apple: 1.097
    llama.cpp unpacked @nvidia: 0.8529
    native: 2.587
    native @=a100-sxm-40gb: 1.051
    native @=a100-sxm-80gb: 1.029
    native @=a40: 1.016
    native @=b200-sxm: 0.9867
    native @=gaudi2: 0.9492
    native @=h100-pcie: 1.075
    native @=h100-sxm: 0.9718
    native @=m2-ultra: 1.042
    native @=mi250-gcd: 1.159
    native @=mi250x-gcd: 0.9851
    native @=mi300x: 1.04
    native @=mi325x: 0.9221
    native @=mi355x: 0.9899
    native @=rtx-3080: 0.9035
    native @=rtx-3090: 1.024
    native @=rtx-4080: 0.9785
    native @=rtx-4090: 1.063
    native @=rtx-6000-ada: 0.9171
    native @ada: 0.9287
    native @amd: 1.655
    native @ampere: 1.024
    native @apple: 1.291
    native @blackwell: 0.9793
    native @cdna2: 1.23
    native @cdna3: 0.9369
    native @cdna4: 0.9842
    native @gaudi: 0.7221
    native @half-rate: 0.9408
    native @hopper: 1.07
    native @nvidia: 0.9885
    native @systolic: 0.9218
    native experts: 1.102
    native experts @amd: 0.898
    native experts @ampere: 1.276
    native experts @blackwell: 0.8612
    native experts @cdna2: 1.133
    native experts @cdna3: 1.027
    native experts @cdna4: 0.813
    native experts @hopper: 0.9851
    native experts @nvidia: 1.168
    native fp4_products: 0.9708
    native fp4_products @amd: 0.9225
    native fp4_products @blackwell: 1.034
    native fp4_products @cdna4: 0.9597
    native fp4_products @nvidia: 1.068
    native fp8_products: 0.8843
    native fp8_products @amd: 0.9295
    native fp8_products @blackwell: 0.9468
    native fp8_products @cdna3: 0.9394
    native fp8_products @cdna4: 1.026
    native fp8_products @hopper: 1.063
    native fp8_products @nvidia: 1.013
    native latent: 1.297
    native latent @amd: 1.138
    native latent @cdna3: 1.03
    native latent @cdna4: 1.037
    native unpacked: 1.324
    native unpacked @ada: 1.085
    native unpacked @amd: 0.9803
    native unpacked @ampere: 0.9488
    native unpacked @apple: 1.198
    native unpacked @cdna2: 0.9925
    native unpacked @half-rate: 1.098
    native unpacked @hopper: 0.9595
    native unpacked @nvidia: 0.977
    optimum-habana: 0.7221
    optimum-habana @=gaudi2: 0.9492
    optimum-habana @gaudi: 0.8525
    optimum-habana @systolic: 0.9492
    sglang: 0.9658
    sglang @=h100-sxm: 0.954
    sglang @=mi300x: 1.013
    sglang @=mi325x: 1.006
    sglang @=mi355x: 1.024
    sglang @amd: 1.138
    sglang @cdna3: 1.019
    sglang @cdna4: 1.024
    sglang @hopper: 0.954
    sglang @nvidia: 0.8638
    sglang experts: 1.136
    sglang experts @amd: 1.068
    sglang fp4_products: 0.9088
    sglang fp4_products @amd: 0.9524
    sglang fp8_products: 1.25
    sglang fp8_products @amd: 1.122
    sglang latent: 1.136
    sglang latent @amd: 1.068
    trtllm: 1.014
    trtllm @=a100-sxm-40gb: 1.059
    trtllm @=a100-sxm-80gb: 0.9523
    trtllm @=b200-sxm: 0.9562
    trtllm @=h100-sxm: 1.039
    trtllm @ampere: 1.008
    trtllm @blackwell: 0.9562
    trtllm @hopper: 1.039
    trtllm @nvidia: 1.007
    trtllm experts: 1.062
    trtllm experts @nvidia: 1.031
    trtllm fp4_products: 1.173
    trtllm fp4_products @nvidia: 1.085
    trtllm fp8_products: 0.9292
    trtllm fp8_products @nvidia: 0.9633
    trtllm<0.10: 0.7936
    trtllm<0.10 @nvidia: 0.9273
    trtllm<0.20: 1.279
    trtllm<0.20 @nvidia: 1.084
    trtllm<1.1: 1.155
    trtllm<1.1 @nvidia: 1.048
    vllm: 1.435
    vllm @=a100-sxm-40gb: 0.9924
    vllm @=b200-sxm: 1.033
    vllm @=h100-sxm: 0.9802
    vllm @=mi250-gcd: 1.159
    vllm @=mi300x: 1.027
    vllm @=mi325x: 0.9165
    vllm @=mi355x: 0.967
    vllm @amd: 1.178
    vllm @ampere: 0.9924
    vllm @blackwell: 1.033
    vllm @cdna2: 1.159
    vllm @cdna3: 0.9412
    vllm @cdna4: 0.967
    vllm @hopper: 0.9802
    vllm @nvidia: 1.014
    vllm experts: 0.8692
    vllm experts @amd: 0.8861
    vllm experts @nvidia: 1.051
    vllm fp4_products: 0.9242
    vllm fp4_products @amd: 1.008
    vllm fp4_products @nvidia: 0.9533
    vllm fp8_products: 0.8107
    vllm fp8_products @amd: 0.8589
    vllm fp8_products @nvidia: 1.046
    vllm unpacked: 1.009
    vllm unpacked @nvidia: 1.007
    vllm<0.10: 1.124
    vllm<0.10 @amd: 1.063
    vllm<0.10 @nvidia: 0.9768
    vllm<0.11: 1.029
    vllm<0.11 @amd: 1.055
    vllm<0.11 @nvidia: 0.9568
    vllm<0.6: 0.9307
    vllm<0.6 @nvidia: 0.9768
    vllm<0.8: 1.462
    vllm<0.8 @amd: 1.159
    vllm<0.8 @nvidia: 0.9768
  key_walk_ns:
    gpt-fast: 0.9877
    gpt-fast @nvidia: 0.9958
    llama.cpp: 3.192
    llama.cpp @=a100-sxm-80gb: 1.048
    llama.cpp @=a40: 1.021
    llama.cpp @=h100-pcie: 1.008
    llama.cpp @=m2-ultra: 1.15
    llama.cpp @=rtx-3080: 0.9093
    llama.cpp @=rtx-3090: 1.125
    llama.cpp @=rtx-4080: 0.9667
    llama.cpp @=rtx-4090: 1.025
    llama.cpp @=rtx-6000-ada: 0.9584
    llama.cpp @ada: 0.9494
    llama.cpp @ampere: 1.094
    llama.cpp @apple: 1.535
    llama.cpp @half-rate: 1.013
    llama.cpp @hopper: 1.008
    llama.cpp @nvidia: 1.151
    native: 2.693
    native @=a100-sxm-40gb: 1.06
    native @=a40: 1.021
    native @=b200-sxm: 0.9557
    native @=gaudi2: 0.9605
    native @=h100-pcie: 1.008
    native @=h100-sxm: 0.9566
    native @=m2-ultra: 1.15
    native @=mi250-gcd: 1.095
    native @=mi300x: 1.006
    native @=mi325x: 0.9099
    native @=rtx-3080: 0.9093
    native @=rtx-3090: 1.125
    native @=rtx-4080: 0.9667
    native @=rtx-4090: 1.025
    native @=rtx-6000-ada: 0.9584
    native @ada: 0.9221
    native @amd: 1.023
    native @ampere: 1.17
    native @apple: 2.396
    native @blackwell: 0.9316
    native @cdna2: 1.151
    native @cdna3: 0.8711
    native @cdna4: 1.003
    native @gaudi: 0.7774
    native @half-rate: 1.021
    native @hopper: 0.9452
    native @nvidia: 0.8153
    native @systolic: 0.939
    optimum-habana: 0.7774
    optimum-habana @=gaudi2: 0.9605
    optimum-habana @gaudi: 0.8839
    optimum-habana @systolic: 0.9605
    sglang: 1.165
    sglang @=b200-sxm: 1.083
    sglang @=h100-sxm: 0.9718
    sglang @=mi300x: 1.014
    sglang @=mi325x: 0.9839
    sglang @=mi355x: 0.9759
    sglang @amd: 0.9222
    sglang @blackwell: 1.083
    sglang @cdna4: 0.9759
    sglang @hopper: 0.9718
    sglang @nvidia: 1.169
    trtllm: 0.7768
    trtllm @=a100-sxm-40gb: 1.087
    trtllm @=a100-sxm-80gb: 0.9556
    trtllm @=b200-sxm: 0.8982
    trtllm @=h100-sxm: 1.029
    trtllm @ampere: 1.039
    trtllm @blackwell: 0.8982
    trtllm @hopper: 1.029
    trtllm @nvidia: 0.8836
    trtllm<0.10: 0.7813
    trtllm<0.10 @nvidia: 0.9226
    trtllm<0.20: 2.629
    trtllm<0.20 @nvidia: 1.371
    trtllm<1.1: 1.228
    trtllm<1.1 @nvidia: 1.069
    vllm: 0.7
    vllm @=a100-sxm-40gb: 0.9746
    vllm @=b200-sxm: 0.9826
    vllm @=h100-sxm: 0.9565
    vllm @=mi250-gcd: 1.095
    vllm @=mi300x: 0.992
    vllm @=mi325x: 0.9248
    vllm @=mi355x: 1.027
    vllm @amd: 1.098
    vllm @ampere: 0.9746
    vllm @blackwell: 0.9826
    vllm @cdna2: 1.095
    vllm @cdna3: 0.9174
    vllm @cdna4: 1.027
    vllm @hopper: 0.9565
    vllm @nvidia: 0.7645
    vllm<0.10: 1.029
    vllm<0.10 @amd: 0.9913
    vllm<0.10 @nvidia: 1.018
    vllm<0.11: 0.8937
    vllm<0.11 @amd: 1.031
    vllm<0.11 @nvidia: 0.9349
    vllm<0.6: 1.057
    vllm<0.6 @nvidia: 1.018
    vllm<0.8: 1.394
    vllm<0.8 @amd: 1.095
    vllm<0.8 @nvidia: 1.018
  launch_cost:
    gpt-fast: 0.9759
    gpt-fast @amd: 0.9969
    gpt-fast @nvidia: 0.9912
    llama.cpp: 0.9939
    llama.cpp @=a100-sxm-80gb: 1.004
    llama.cpp @=h100-pcie: 1.005
    llama.cpp @=rtx-3080: 0.9879
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9906
    llama.cpp @ada: 0.996
    llama.cpp @ampere: 0.9965
    llama.cpp @apple: 1.006
    llama.cpp @half-rate: 0.9957
    llama.cpp @hopper: 1.005
    llama.cpp @nvidia: 0.9915
    native: 0.497
    native @=b200-sxm: 0.9939
    native @=gaudi2: 0.9832
    native @=h100-pcie: 1.005
    native @=h100-sxm: 0.995
    native @=mi250-gcd: 1.003
    native @=mi300x: 1.009
    native @=mi325x: 0.9799
    native @=mi355x: 0.9952
    native @=rtx-3080: 0.9879
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9906
    native @ada: 0.9937
    native @amd: 0.9171
    native @ampere: 0.984
    native @apple: 1.011
    native @blackwell: 0.9905
    native @cdna2: 1.004
    native @cdna3: 0.9824
    native @cdna4: 0.9925
    native @gaudi: 0.8995
    native @half-rate: 0.9934
    native @nvidia: 0.8784
    native @systolic: 0.9739
    optimum-habana: 0.8995
    optimum-habana @=gaudi2: 0.9832
    optimum-habana @gaudi: 0.9494
    optimum-habana @systolic: 0.9832
    sglang: 0.9684
    sglang @=h100-sxm: 0.993
    sglang @amd: 1.005
    sglang @hopper: 0.993
    sglang @nvidia: 0.979
    trtllm: 0.9517
    trtllm @=b200-sxm: 0.9895
    trtllm @blackwell: 0.9895
    trtllm @nvidia: 0.976
    trtllm<0.10: 0.985
    trtllm<0.10 @nvidia: 0.9951
    trtllm<0.20: 1.017
    trtllm<0.20 @nvidia: 1.006
    trtllm<1.1: 1.008
    vllm: 0.9116
    vllm @=a100-sxm-40gb: 0.9964
    vllm @=b200-sxm: 1.004
    vllm @=mi250-gcd: 1.003
    vllm @=mi300x: 1.008
    vllm @=mi325x: 0.9794
    vllm @=mi355x: 0.9946
    vllm @amd: 0.9562
    vllm @ampere: 0.9964
    vllm @blackwell: 1.004
    vllm @cdna2: 1.003
    vllm @cdna3: 0.9875
    vllm @cdna4: 0.9946
    vllm<0.10: 0.9791
    vllm<0.10 @nvidia: 0.9961
    vllm<0.11: 0.9447
    vllm<0.11 @amd: 0.9855
    vllm<0.11 @nvidia: 0.9961
    vllm<0.6: 0.988
    vllm<0.6 @nvidia: 0.9961
    vllm<0.8 @amd: 1.003
    vllm<0.8 @nvidia: 0.9961
  matmul_cost:
    gpt-fast: 1.029
    gpt-fast @=a100-sxm-80gb: 1.005
    gpt-fast @ampere: 1.005
    gpt-fast @nvidia: 1.015
    gpt-fast unpacked: 1.014
    gpt-fast unpacked @nvidia: 1.007
    llama.cpp: 1.09
    llama.cpp @=a100-sxm-80gb: 1.013
    llama.cpp @=a40: 1.014
    llama.cpp @=h100-pcie: 1.06
    llama.cpp @=m2-ultra: 0.9929
    llama.cpp @=rtx-3080: 0.9632
    llama.cpp @=rtx-3090: 0.9911
    llama.cpp @=rtx-4080: 0.9534
    llama.cpp @=rtx-4090: 1.024
    llama.cpp @=rtx-6000-ada: 1.006
    llama.cpp @ada: 0.9823
    llama.cpp @ampere: 0.981
    llama.cpp @apple: 0.9785
    llama.cpp @half-rate: 0.9317
    llama.cpp @hopper: 1.06
    llama.cpp @nvidia: 1.066
    llama.cpp unpacked: 0.9878
    llama.cpp unpacked @apple: 1.026
    llama.cpp unpacked @nvidia: 0.9688
    native: 1.085
    native @=a100-sxm-40gb: 1.02
    native @=a100-sxm-80gb: 1.023
    native @=a40: 1.014
    native @=b200-sxm: 0.9916
    native @=gaudi2: 1.011
    native @=h100-pcie: 1.06
    native @=h100-sxm: 0.9537
    native @=m2-ultra: 0.9929
    native @=mi250-gcd: 1.035
    native @=mi300x: 0.985
    native @=mi325x: 1.005
    native @=mi355x: 0.9834
    native @=rtx-3080: 0.9632
    native @=rtx-3090: 0.9911
    native @=rtx-4080: 0.9534
    native @=rtx-4090: 1.024
    native @=rtx-6000-ada: 1.006
    native @ada: 0.9724
    native @amd: 1.049
    native @ampere: 1.016
    native @apple: 0.9566
    native @blackwell: 0.987
    native @cdna2: 1.055
    native @cdna3: 0.9843
    native @cdna4: 0.9741
    native @gaudi: 1.068
    native @half-rate: 0.8953
    native @hopper: 1.017
    native @nvidia: 0.9675
    native @systolic: 1.017
    native fp4_products: 0.9192
    native fp4_products @amd: 0.9917
    native fp4_products @blackwell: 0.9834
    native fp4_products @cdna4: 0.9957
    native fp4_products @nvidia: 0.9676
    native fp8_products: 0.8258
    native fp8_products @amd: 0.9275
    native fp8_products @blackwell: 1.004
    native fp8_products @cdna3: 0.9837
    native fp8_products @cdna4: 0.9783
    native fp8_products @hopper: 0.9869
    native fp8_products @nvidia: 0.9816
    native unpacked: 1.009
    native unpacked @ada: 0.9715
    native unpacked @ampere: 0.9939
    native unpacked @apple: 1.051
    native unpacked @half-rate: 0.9861
    native unpacked @hopper: 1.011
    native unpacked @nvidia: 0.9546
    optimum-habana: 1.068
    optimum-habana @=gaudi2: 1.011
    optimum-habana @gaudi: 1.033
    optimum-habana @systolic: 1.011
    sglang: 0.9214
    sglang @=h100-sxm: 0.9863
    sglang @hopper: 0.9863
    sglang @nvidia: 0.9594
    trtllm: 0.9479
    trtllm @=a100-sxm-40gb: 1.016
    trtllm @=a100-sxm-80gb: 1.005
    trtllm @=b200-sxm: 0.9867
    trtllm @=h100-sxm: 0.9838
    trtllm @ampere: 1.021
    trtllm @blackwell: 0.9867
    trtllm @hopper: 0.9838
    trtllm @nvidia: 0.9741
    trtllm fp4_products: 0.9804
    trtllm fp4_products @nvidia: 0.9899
    trtllm fp8_products: 0.9569
    trtllm fp8_products @nvidia: 0.9778
    trtllm<0.10: 0.9528
    trtllm<0.10 @nvidia: 0.9844
    trtllm<0.20: 1.027
    trtllm<0.20 @nvidia: 1.009
    trtllm<1.1: 1.015
    trtllm<1.1 @nvidia: 1.005
    vllm: 0.9907
    vllm @=a100-sxm-40gb: 1.004
    vllm @=b200-sxm: 1.005
    vllm @=h100-sxm: 0.9829
    vllm @=mi250-gcd: 1.035
    vllm @=mi300x: 0.9841
    vllm @=mi325x: 1.005
    vllm @=mi355x: 0.9835
    vllm @amd: 1.023
    vllm @ampere: 1.004
    vllm @blackwell: 1.005
    vllm @cdna2: 1.035
    vllm @cdna3: 0.9893
    vllm @cdna4: 0.9835
    vllm @hopper: 0.9829
    vllm @nvidia: 0.973
    vllm fp4_products: 0.9783
    vllm fp4_products @amd: 0.9955
    vllm fp4_products @nvidia: 0.9934
    vllm fp8_products: 0.95
    vllm fp8_products @amd: 0.9619
    vllm fp8_products @nvidia: 1.013
    vllm<0.10: 1.029
    vllm<0.10 @amd: 1.017
    vllm<0.10 @nvidia: 0.9927
    vllm<0.11: 1.015
    vllm<0.11 @amd: 1.007
    vllm<0.6: 0.9777
    vllm<0.6 @nvidia: 0.9927
    vllm<0.8: 1.088
    vllm<0.8 @amd: 1.035
    vllm<0.8 @nvidia: 0.9927
  prefill_attention_cost:
    llama.cpp: 1.071
    llama.cpp @=a100-sxm-80gb: 1.022
    llama.cpp @=a40: 0.9806
    llama.cpp @=h100-pcie: 1.036
    llama.cpp @=m2-ultra: 0.9841
    llama.cpp @=rtx-3080: 0.9747
    llama.cpp @=rtx-3090: 1.049
    llama.cpp @=rtx-4080: 1.006
    llama.cpp @=rtx-4090: 0.9794
    llama.cpp @=rtx-6000-ada: 0.9824
    llama.cpp @ada: 0.968
    llama.cpp @ampere: 1.025
    llama.cpp @apple: 0.952
    llama.cpp @half-rate: 1.007
    llama.cpp @hopper: 1.036
    llama.cpp @nvidia: 1.086
    native: 0.7685
    native @=a100-sxm-80gb: 1.031
    native @=a40: 0.9806
    native @=b200-sxm: 0.9899
    native @=h100-pcie: 1.036
    native @=h100-sxm: 0.9858
    native @=m2-ultra: 0.9841
    native @=mi250-gcd: 1.003
    native @=mi355x: 0.9863
    native @=rtx-3080: 0.9747
    native @=rtx-3090: 1.049
    native @=rtx-4080: 1.006
    native @=rtx-4090: 0.9794
    native @=rtx-6000-ada: 0.9824
    native @ada: 0.9504
    native @amd: 0.9069
    native @ampere: 1.056
    native @apple: 0.9044
    native @blackwell: 0.9842
    native @cdna2: 1.005
    native @cdna3: 0.9921
    native @cdna4: 0.9786
    native @half-rate: 1.011
    native @hopper: 1.033
    native @nvidia: 1.084
    native latent: 1.016
    native latent @amd: 1.005
    sglang @=mi300x: 1.003
    sglang @amd: 1.005
    sglang @nvidia: 0.9954
    sglang latent: 1.008
    trtllm: 0.931
    trtllm @=a100-sxm-80gb: 1.009
    trtllm @=b200-sxm: 0.9852
    trtllm @=h100-sxm: 0.9932
    trtllm @ampere: 1.01
    trtllm @blackwell: 0.9852
    trtllm @hopper: 0.9932
    trtllm @nvidia: 0.9656
    trtllm<0.10: 1.009
    trtllm<0.20: 1.014
    trtllm<0.20 @nvidia: 1.004
    trtllm<1.1: 1.011
    trtllm<1.1 @nvidia: 1.004
    vllm: 0.8919
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 0.995
    vllm @=mi250-gcd: 1.003
    vllm @=mi300x: 0.9944
    vllm @=mi355x: 0.9854
    vllm @amd: 0.9487
    vllm @blackwell: 1.004
    vllm @cdna2: 1.003
    vllm @cdna3: 0.9942
    vllm @cdna4: 0.9854
    vllm @hopper: 0.995
    vllm @nvidia: 0.9967
    vllm<0.11: 0.9524
    vllm<0.11 @amd: 0.9829
    vllm<0.6: 0.9965
    vllm<0.8: 1.007
    vllm<0.8 @amd: 1.003
  prefill_layer_us:
    gpt-fast: 0.9635
    gpt-fast @=a100-sxm-80gb: 0.9951
    gpt-fast @amd: 0.9968
    gpt-fast @ampere: 0.9951
    gpt-fast @nvidia: 0.9851
    llama.cpp: 1.107
    llama.cpp @=a100-sxm-80gb: 1.007
    llama.cpp @=h100-pcie: 1.009
    llama.cpp @ampere: 1.007
    llama.cpp @hopper: 1.009
    llama.cpp @nvidia: 1.051
    native: 1.806
    native @=a100-sxm-40gb: 0.986
    native @=a100-sxm-80gb: 1.112
    native @=b200-sxm: 1.054
    native @=gaudi2: 0.9905
    native @=h100-pcie: 1.009
    native @=h100-sxm: 0.8512
    native @=mi250-gcd: 0.9849
    native @=mi300x: 1.153
    native @=mi325x: 0.9474
    native @=mi355x: 0.9863
    native @amd: 1.439
    native @ampere: 1.156
    native @blackwell: 1.086
    native @cdna2: 0.9749
    native @cdna3: 1.148
    native @cdna4: 0.9786
    native @gaudi: 0.9422
    native @hopper: 0.7889
    native @nvidia: 0.9594
    native @systolic: 0.9852
    native experts: 1.088
    native experts @amd: 1.213
    native experts @ampere: 0.9663
    native experts @blackwell: 0.8838
    native experts @cdna3: 1.171
    native experts @cdna4: 0.945
    native experts @hopper: 1.083
    native experts @nvidia: 0.8588
    optimum-habana: 0.9422
    optimum-habana @=gaudi2: 0.9905
    optimum-habana @gaudi: 0.9712
    optimum-habana @systolic: 0.9905
    sglang: 1.252
    sglang @=b200-sxm: 1.003
    sglang @=mi300x: 1.044
    sglang @=mi325x: 1.037
    sglang @=mi355x: 0.9529
    sglang @amd: 1.103
    sglang @blackwell: 1.003
    sglang @cdna3: 1.083
    sglang @cdna4: 0.9529
    sglang @nvidia: 1.013
    sglang experts: 1.114
    sglang experts @amd: 1.051
    sglang experts @nvidia: 1.005
    trtllm: 0.9714
    trtllm @=a100-sxm-40gb: 0.9903
    trtllm @=a100-sxm-80gb: 1.11
    trtllm @=b200-sxm: 1.034
    trtllm @=h100-sxm: 0.8759
    trtllm @ampere: 1.099
    trtllm @blackwell: 1.034
    trtllm @hopper: 0.8759
    trtllm @nvidia: 0.9859
    trtllm experts: 0.9285
    trtllm experts @nvidia: 0.9629
    trtllm<0.10: 0.9325
    trtllm<0.10 @nvidia: 0.9774
    trtllm<0.20: 0.8872
    trtllm<0.20 @nvidia: 0.9617
    trtllm<1.1: 0.8909
    trtllm<1.1 @nvidia: 0.963
    vllm: 1.064
    vllm @=a100-sxm-40gb: 0.9957
    vllm @=b200-sxm: 1.016
    vllm @=h100-sxm: 0.9711
    vllm @=mi250-gcd: 0.9849
    vllm @=mi300x: 1.104
    vllm @=mi325x: 0.9132
    vllm @=mi355x: 1.035
    vllm @amd: 1.087
    vllm @ampere: 0.9957
    vllm @blackwell: 1.016
    vllm @cdna2: 0.9849
    vllm @cdna3: 1.008
    vllm @cdna4: 1.035
    vllm @hopper: 0.9711
    vllm @nvidia: 0.9481
    vllm experts: 1.008
    vllm experts @amd: 1.05
    vllm experts @nvidia: 0.956
    vllm<0.10: 0.9476
    vllm<0.10 @amd: 0.983
    vllm<0.11: 1.339
    vllm<0.11 @amd: 1.028
    vllm<0.11 @nvidia: 1.07
    vllm<0.8: 0.9533
    vllm<0.8 @amd: 0.9849
  prompt_us:
    gpt-fast: 0.9844
    gpt-fast @nvidia: 0.9925
    llama.cpp: 3.656
    llama.cpp @=a100-sxm-80gb: 1.246
    llama.cpp @=a40: 0.9517
    llama.cpp @=h100-pcie: 1.14
    llama.cpp @=m2-ultra: 1.02
    llama.cpp @=rtx-3080: 0.9223
    llama.cpp @=rtx-3090: 1.012
    llama.cpp @=rtx-4080: 0.878
    llama.cpp @=rtx-4090: 1.256
    llama.cpp @=rtx-6000-ada: 0.8671
    llama.cpp @ada: 0.9563
    llama.cpp @ampere: 1.106
    llama.cpp @apple: 1.062
    llama.cpp @half-rate: 1.029
    llama.cpp @hopper: 1.14
    llama.cpp @nvidia: 1.777
    native: 3.417
    native @=a100-sxm-40gb: 0.9862
    native @=a100-sxm-80gb: 1.236
    native @=a40: 0.9517
    native @=b200-sxm: 1.017
    native @=gaudi2: 0.9928
    native @=h100-pcie: 1.14
    native @=h100-sxm: 0.8902
    native @=m2-ultra: 1.02
    native @=mi250-gcd: 0.9913
    native @=mi300x: 1.008
    native @=mi325x: 1.006
    native @=rtx-3080: 0.9223
    native @=rtx-3090: 1.012
    native @=rtx-4080: 0.878
    native @=rtx-4090: 1.256
    native @=rtx-6000-ada: 0.8671
    native @ada: 0.9325
    native @amd: 1.052
    native @ampere: 1.132
    native @apple: 1.131
    native @blackwell: 1.027
    native @cdna2: 0.9864
    native @cdna3: 1.023
    native @cdna4: 1.004
    native @gaudi: 0.9559
    native @half-rate: 1.046
    native @hopper: 1.024
    native @nvidia: 1.517
    native @systolic: 0.9888
    optimum-habana: 0.9559
    optimum-habana @=gaudi2: 0.9928
    optimum-habana @gaudi: 0.9782
    optimum-habana @systolic: 0.9928
    sglang: 0.9651
    sglang @=h100-sxm: 0.9918
    sglang @hopper: 0.9918
    sglang @nvidia: 0.9803
    trtllm: 0.612
    trtllm @=a100-sxm-40gb: 0.9888
    trtllm @=a100-sxm-80gb: 0.9949
    trtllm @=h100-sxm: 0.937
    trtllm @ampere: 0.9838
    trtllm @hopper: 0.937
    trtllm @nvidia: 0.7862
    trtllm<0.10: 0.8267
    trtllm<0.10 @nvidia: 0.9398
    trtllm<0.20: 0.7734
    trtllm<0.20 @nvidia: 0.9195
    trtllm<1.1: 0.7794
    trtllm<1.1 @nvidia: 0.9218
    vllm: 0.8497
    vllm @=b200-sxm: 1.012
    vllm @=h100-sxm: 0.9578
    vllm @=mi250-gcd: 0.9913
    vllm @=mi300x: 1.006
    vllm @=mi325x: 1.005
    vllm @=mi355x: 1.005
    vllm @amd: 1.023
    vllm @blackwell: 1.012
    vllm @cdna2: 0.9913
    vllm @cdna3: 1.012
    vllm @cdna4: 1.005
    vllm @hopper: 0.9578
    vllm @nvidia: 0.9026
    vllm<0.10: 0.8424
    vllm<0.10 @amd: 0.9918
    vllm<0.10 @nvidia: 0.9533
    vllm<0.11: 0.9672
    vllm<0.11 @amd: 1.007
    vllm<0.11 @nvidia: 0.9819
    vllm<0.6: 0.8638
    vllm<0.6 @nvidia: 0.9533
    vllm<0.8: 0.841
    vllm<0.8 @amd: 0.9913
    vllm<0.8 @nvidia: 0.9533
  sequence_us:
    gpt-fast: 0.9514
    gpt-fast @=a100-sxm-80gb: 0.9923
    gpt-fast @ampere: 0.9923
    gpt-fast @nvidia: 0.9766
    gpt-fast tensor_parallel: 0.9899
    gpt-fast tensor_parallel @nvidia: 0.9949
    llama.cpp: 0.9949
    llama.cpp @nvidia: 0.9966
    native: 0.9857
    native @=a100-sxm-40gb: 1.121
    native @=a100-sxm-80gb: 0.9668
    native @=b200-sxm: 0.9137
    native @=gaudi2: 0.98
    native @=h100-sxm: 1.028
    native @=mi250-gcd: 1.09
    native @=mi300x: 1.1
    native @=mi325x: 0.8718
    native @=mi355x: 0.9613
    native @amd: 1.029
    native @ampere: 1.129
    native @blackwell: 0.8684
    native @cdna2: 1.143
    native @cdna3: 0.9369
    native @cdna4: 0.9402
    native @gaudi: 0.8812
    native @half-rate: 0.997
    native @hopper: 1.045
    native @nvidia: 1.094
    native @systolic: 0.9689
    native tensor_parallel: 1.104
    native tensor_parallel @amd: 0.9169
    native tensor_parallel @ampere: 1.194
    native tensor_parallel @blackwell: 0.7776
    native tensor_parallel @cdna2: 1.144
    native tensor_parallel @cdna3: 0.8709
    native tensor_parallel @cdna4: 0.9605
    native tensor_parallel @gaudi: 0.9433
    native tensor_parallel @hopper: 1.189
    native tensor_parallel @nvidia: 1.214
    native tensor_parallel @systolic: 0.9707
    optimum-habana: 0.8812
    optimum-habana @=gaudi2: 0.98
    optimum-habana @gaudi: 0.9399
    optimum-habana @systolic: 0.98
    optimum-habana tensor_parallel: 0.9433
    optimum-habana tensor_parallel @gaudi: 0.9707
    sglang: 0.9475
    sglang @=b200-sxm: 1.013
    sglang @=h100-sxm: 0.9897
    sglang @=mi325x: 0.9815
    sglang @=mi355x: 1.005
    sglang @amd: 0.9656
    sglang @blackwell: 1.013
    sglang @cdna3: 0.9834
    sglang @cdna4: 1.005
    sglang @hopper: 0.9897
    sglang @nvidia: 1.009
    sglang tensor_parallel: 1.016
    sglang tensor_parallel @amd: 0.9823
    sglang tensor_parallel @nvidia: 1.026
    trtllm: 0.9508
    trtllm @=a100-sxm-40gb: 1.052
    trtllm @=a100-sxm-80gb: 0.9724
    trtllm @=b200-sxm: 0.9774
    trtllm @=h100-sxm: 0.9921
    trtllm @ampere: 1.023
    trtllm @blackwell: 0.9774
    trtllm @hopper: 0.9921
    trtllm @nvidia: 0.9756
    trtllm tensor_parallel: 1.046
    trtllm tensor_parallel @nvidia: 1.023
    trtllm<0.10: 0.4659
    trtllm<0.10 @nvidia: 0.7793
    trtllm<0.20: 1.128
    trtllm<0.20 @nvidia: 1.04
    trtllm<1.1: 1.046
    trtllm<1.1 @nvidia: 1.015
    vllm: 1.322
    vllm @=a100-sxm-40gb: 1.065
    vllm @=b200-sxm: 0.9226
    vllm @=h100-sxm: 1.047
    vllm @=mi250-gcd: 1.09
    vllm @=mi300x: 1.098
    vllm @=mi325x: 0.8882
    vllm @=mi355x: 0.9562
    vllm @amd: 1.051
    vllm @ampere: 1.065
    vllm @blackwell: 0.9226
    vllm @cdna2: 1.09
    vllm @cdna3: 0.9753
    vllm @cdna4: 0.9562
    vllm @hopper: 1.047
    vllm @nvidia: 1.091
    vllm tensor_parallel: 1.057
    vllm tensor_parallel @amd: 0.974
    vllm tensor_parallel @nvidia: 1.056
    vllm<0.10: 1.777
    vllm<0.10 @amd: 1.179
    vllm<0.10 @nvidia: 1.024
    vllm<0.11: 0.7632
    vllm<0.11 @amd: 1.016
    vllm<0.11 @nvidia: 0.9008
    vllm<0.6: 1.075
    vllm<0.6 @nvidia: 1.024
    vllm<0.8: 1.398
    vllm<0.8 @amd: 1.09
    vllm<0.8 @nvidia: 1.024
  starvation:
    gpt-fast: 1.01
    gpt-fast @nvidia: 1.006
    llama.cpp: 0.881
    llama.cpp @=a100-sxm-80gb: 1.031
    llama.cpp @=a40: 1.026
    llama.cpp @=h100-pcie: 0.9903
    llama.cpp @=m2-ultra: 0.977
    llama.cpp @=rtx-3080: 0.9845
    llama.cpp @=rtx-3090: 0.9722
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 0.9313
    llama.cpp @half-rate: 0.9593
    llama.cpp @hopper: 0.9903
    llama.cpp @nvidia: 1.009
    native: 0.781
    native @=a100-sxm-40gb: 0.9967
    native @=a100-sxm-80gb: 1.033
    native @=a40: 1.026
    native @=b200-sxm: 1.009
    native @=h100-pcie: 0.9903
    native @=m2-ultra: 0.977
    native @=rtx-3080: 0.9845
    native @=rtx-3090: 0.9722
    native @amd: 0.9956
    native @ampere: 1.018
    native @apple: 0.8649
    native @blackwell: 1.014
    native @cdna2: 1.003
    native @cdna4: 0.9962
    native @gaudi: 0.9864
    native @half-rate: 0.9372
    native @hopper: 0.9816
    native @nvidia: 1.055
    native @systolic: 0.9966
    optimum-habana: 0.9864
    optimum-habana @gaudi: 0.9933
    sglang: 0.9728
    sglang @=h100-sxm: 0.9956
    sglang @hopper: 0.9956
    sglang @nvidia: 0.9865
    trtllm: 1.028
    trtllm @=h100-sxm: 1.006
    trtllm @hopper: 1.006
    trtllm @nvidia: 1.014
    trtllm<0.20: 1.007
    trtllm<1.1: 1.009
    trtllm<1.1 @nvidia: 1.003
    vllm: 1.02
    vllm @=b200-sxm: 1.008
    vllm @=h100-sxm: 0.9967
    vllm @blackwell: 1.008
    vllm @hopper: 0.9967
    vllm @nvidia: 1.012
    vllm<0.11: 1.014
    vllm<0.11 @nvidia: 1.005
    vllm<0.6: 0.994
  step_us:
    gpt-fast: 0.5801
    gpt-fast @=a100-sxm-80gb: 0.9192
    gpt-fast @amd: 0.9914
    gpt-fast @ampere: 0.9192
    gpt-fast @nvidia: 0.7725
    gpt-fast tensor_parallel: 0.9026
    gpt-fast tensor_parallel @nvidia: 0.9491
    llama.cpp: 2.285
    llama.cpp @=a100-sxm-80gb: 1.238
    llama.cpp @=a40: 0.9634
    llama.cpp @=h100-pcie: 1.099
    llama.cpp @=m2-ultra: 1.023
    llama.cpp @=rtx-3080: 0.8791
    llama.cpp @=rtx-3090: 1.054
    llama.cpp @=rtx-4080: 0.9835
    llama.cpp @=rtx-4090: 1.01
    llama.cpp @=rtx-6000-ada: 0.925
    llama.cpp @ada: 0.9188
    llama.cpp @ampere: 1.105
    llama.cpp @apple: 1.074
    llama.cpp @half-rate: 0.9203
    llama.cpp @hopper: 1.099
    llama.cpp @nvidia: 1.396
    native: 1.115
    native @=a100-sxm-40gb: 1.036
    native @=a100-sxm-80gb: 1.131
    native @=a40: 0.9634
    native @=b200-sxm: 0.9882
    native @=gaudi2: 0.9787
    native @=h100-pcie: 1.099
    native @=h100-sxm: 0.9687
    native @=m2-ultra: 1.023
    native @=mi250-gcd: 0.9935
    native @=mi300x: 1.029
    native @=mi355x: 0.9764
    native @=rtx-3080: 0.8791
    native @=rtx-3090: 1.054
    native @=rtx-4080: 0.9835
    native @=rtx-4090: 1.01
    native @=rtx-6000-ada: 0.925
    native @ada: 0.8761
    native @amd: 0.9712
    native @ampere: 1.073
    native @apple: 1.156
    native @blackwell: 0.9817
    native @cdna2: 0.9856
    native @cdna3: 1.046
    native @cdna4: 0.9634
    native @gaudi: 0.874
    native @half-rate: 0.8784
    native @hopper: 1.102
    native @nvidia: 1.07
    native @systolic: 0.9669
    native tensor_parallel: 1.075
    native tensor_parallel @amd: 0.7402
    native tensor_parallel @ampere: 1.234
    native tensor_parallel @blackwell: 0.7097
    native tensor_parallel @cdna2: 0.9899
    native tensor_parallel @cdna3: 0.8929
    native tensor_parallel @cdna4: 0.9704
    native tensor_parallel @gaudi: 1.215
    native tensor_parallel @hopper: 1.228
    native tensor_parallel @nvidia: 1.153
    native tensor_parallel @systolic: 1.104
    optimum-habana: 0.874
    optimum-habana @=gaudi2: 0.9787
    optimum-habana @gaudi: 0.9361
    optimum-habana @systolic: 0.9787
    optimum-habana tensor_parallel: 1.215
    optimum-habana tensor_parallel @gaudi: 1.104
    sglang: 0.9391
    sglang @=h100-sxm: 0.9885
    sglang @amd: 1.004
    sglang @hopper: 0.9885
    sglang @nvidia: 0.9656
    sglang tensor_parallel: 1.052
    sglang tensor_parallel @nvidia: 1.024
    trtllm: 0.8392
    trtllm @=a100-sxm-40gb: 1.089
    trtllm @=a100-sxm-80gb: 0.9939
    trtllm @=b200-sxm: 0.9843
    trtllm @=h100-sxm: 0.913
    trtllm @ampere: 1.082
    trtllm @blackwell: 0.9843
    trtllm @hopper: 0.913
    trtllm @nvidia: 0.9177
    trtllm tensor_parallel: 1.041
    trtllm tensor_parallel @nvidia: 1.021
    trtllm<0.10: 0.9176
    trtllm<0.10 @nvidia: 0.9723
    trtllm<0.20: 1.247
    trtllm<0.20 @nvidia: 1.075
    trtllm<1.1: 0.9632
    trtllm<1.1 @nvidia: 0.9878
    vllm: 1.149
    vllm @=a100-sxm-40gb: 0.9521
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 1.073
    vllm @=mi250-gcd: 0.9935
    vllm @=mi300x: 1.028
    vllm @=mi355x: 0.9761
    vllm @amd: 0.9901
    vllm @ampere: 0.9521
    vllm @blackwell: 1.004
    vllm @cdna2: 0.9935
    vllm @cdna3: 1.028
    vllm @cdna4: 0.9761
    vllm @hopper: 1.073
    vllm @nvidia: 1.081
    vllm tensor_parallel: 0.8636
    vllm tensor_parallel @amd: 0.8559
    vllm tensor_parallel @nvidia: 1.084
    vllm<0.10: 1.092
    vllm<0.10 @amd: 0.9804
    vllm<0.10 @nvidia: 1.05
    vllm<0.11: 1.068
    vllm<0.11 @amd: 0.9968
    vllm<0.11 @nvidia: 1.025
    vllm<0.6: 1.16
    vllm<0.6 @nvidia: 1.05
    vllm<0.8: 1.137
    vllm<0.8 @amd: 0.9935
    vllm<0.8 @nvidia: 1.05
  unpack_cycles:
    gpt-fast: 1.382
    gpt-fast @=a100-sxm-80gb: 1.054
    gpt-fast @amd: 0.9967
    gpt-fast @ampere: 1.054
    gpt-fast @nvidia: 1.176
    llama.cpp: 0.8826
    llama.cpp @=a100-sxm-80gb: 0.9372
    llama.cpp @=a40: 1.03
    llama.cpp @=m2-ultra: 1.029
    llama.cpp @=rtx-3080: 0.9738
    llama.cpp @=rtx-3090: 1.012
    llama.cpp @=rtx-4080: 0.996
    llama.cpp @=rtx-4090: 1.01
    llama.cpp @=rtx-6000-ada: 0.9939
    llama.cpp @ampere: 0.9505
    llama.cpp @apple: 1.09
    llama.cpp @half-rate: 0.9912
    llama.cpp @nvidia: 0.8627
    native: 1.016
    native @=a100-sxm-80gb: 0.9881
    native @=a40: 1.03
    native @=h100-sxm: 0.9862
    native @=m2-ultra: 1.029
    native @=mi300x: 1.017
    native @=mi325x: 0.9668
    native @=rtx-3080: 0.9738
    native @=rtx-3090: 1.012
    native @=rtx-4080: 0.996
    native @=rtx-4090: 1.01
    native @=rtx-6000-ada: 0.9939
    native @amd: 0.8943
    native @ampere: 1.003
    native @apple: 1.193
    native @cdna3: 0.9741
    native @half-rate: 0.9863
    native @hopper: 0.9821
    native @nvidia: 0.9438
    vllm: 0.8254
    vllm @=h100-sxm: 0.9862
    vllm @=mi300x: 1.017
    vllm @=mi325x: 0.9668
    vllm @amd: 0.9498
    vllm @cdna3: 0.9833
    vllm @hopper: 0.9862
    vllm @nvidia: 0.9583
    vllm<0.11: 0.9102
    vllm<0.11 @amd: 0.9833
    vllm<0.11 @nvidia: 0.9862
  vector_cost:
    llama.cpp: 1.085
    llama.cpp @=a100-sxm-80gb: 1.094
    llama.cpp @=a40: 0.9798
    llama.cpp @=h100-pcie: 1.05
    llama.cpp @=m2-ultra: 1.017
    llama.cpp @=rtx-3080: 0.9321
    llama.cpp @=rtx-3090: 1.016
    llama.cpp @=rtx-4080: 0.9893
    llama.cpp @=rtx-4090: 1.025
    llama.cpp @=rtx-6000-ada: 0.9227
    llama.cpp @ada: 0.9354
    llama.cpp @ampere: 1.015
    llama.cpp @apple: 1.053
    llama.cpp @half-rate: 0.9598
    llama.cpp @hopper: 1.05
    llama.cpp @nvidia: 0.9881
    native: 1.487
    native @=a100-sxm-40gb: 1.014
    native @=a100-sxm-80gb: 1.092
    native @=a40: 0.9798
    native @=b200-sxm: 1.022
    native @=gaudi2: 1.005
    native @=h100-pcie: 1.05
    native @=h100-sxm: 0.9695
    native @=m2-ultra: 1.017
    native @=mi250-gcd: 1.011
    native @=mi300x: 1.023
    native @=mi325x: 0.983
    native @=mi355x: 0.9903
    native @=rtx-3080: 0.9321
    native @=rtx-3090: 1.016
    native @=rtx-4080: 0.9893
    native @=rtx-4090: 1.025
    native @=rtx-6000-ada: 0.9227
    native @ada: 0.9009
    native @amd: 1.043
    native @ampere: 1.042
    native @apple: 1.112
    native @blackwell: 1.035
    native @cdna2: 1.017
    native @cdna3: 1.009
    native @cdna4: 0.9848
    native @gaudi: 1.034
    native @half-rate: 0.9379
    native @hopper: 1.028
    native @nvidia: 0.9956
    native @systolic: 1.008
    native experts: 1.293
    native experts @amd: 1.013
    native experts @ampere: 0.9925
    native experts @blackwell: 1.041
    native experts @cdna3: 0.9838
    native experts @cdna4: 1.022
    native experts @hopper: 1.026
    native experts @nvidia: 1.119
    native fp4_products: 1.087
    native fp4_products @amd: 1.078
    native fp4_products @blackwell: 0.9826
    native fp4_products @cdna4: 1.039
    native fp4_products @nvidia: 0.9662
    native fp8_products: 1.051
    native fp8_products @amd: 0.9368
    native fp8_products @blackwell: 1.053
    native fp8_products @cdna3: 1.021
    native fp8_products @cdna4: 0.9477
    native fp8_products @hopper: 0.9936
    native fp8_products @nvidia: 1.094
    optimum-habana: 1.034
    optimum-habana @=gaudi2: 1.005
    optimum-habana @gaudi: 1.016
    optimum-habana @systolic: 1.005
    sglang: 1.038
    sglang @=b200-sxm: 1.02
    sglang @=h100-sxm: 0.9831
    sglang @=mi300x: 1.019
    sglang @=mi325x: 0.9785
    sglang @=mi355x: 1.006
    sglang @amd: 1.01
    sglang @blackwell: 1.02
    sglang @cdna3: 0.9968
    sglang @cdna4: 1.006
    sglang @hopper: 0.9831
    sglang @nvidia: 1.009
    sglang experts: 1.073
    sglang experts @amd: 1.005
    sglang experts @nvidia: 1.031
    sglang fp4_products: 1.057
    sglang fp4_products @amd: 1.029
    sglang fp8_products: 1.015
    sglang fp8_products @amd: 0.9768
    sglang fp8_products @nvidia: 1.031
    trtllm: 0.9323
    trtllm @=a100-sxm-40gb: 1.011
    trtllm @=b200-sxm: 0.9752
    trtllm @=h100-sxm: 1.005
    trtllm @ampere: 1.009
    trtllm @blackwell: 0.9752
    trtllm @hopper: 1.005
    trtllm @nvidia: 0.9662
    trtllm experts: 0.9959
    trtllm fp4_products: 0.9667
    trtllm fp4_products @nvidia: 0.9829
    trtllm fp8_products: 1.009
    trtllm fp8_products @nvidia: 1.005
    trtllm<0.10: 0.9152
    trtllm<0.10 @nvidia: 0.9715
    trtllm<0.20: 0.9951
    trtllm<1.1: 1.044
    trtllm<1.1 @nvidia: 1.014
    vllm: 1.099
    vllm @=b200-sxm: 1.028
    vllm @=h100-sxm: 0.9817
    vllm @=mi250-gcd: 1.011
    vllm @=mi300x: 1.004
    vllm @=mi325x: 1.005
    vllm @=mi355x: 0.984
    vllm @amd: 1.011
    vllm @blackwell: 1.028
    vllm @cdna2: 1.011
    vllm @cdna3: 1.009
    vllm @cdna4: 0.984
    vllm @hopper: 0.9817
    vllm @nvidia: 1.036
    vllm experts: 1.061
    vllm experts @nvidia: 1.029
    vllm fp4_products: 1.02
    vllm fp4_products @amd: 1.01
    vllm fp8_products @amd: 0.9902
    vllm fp8_products @nvidia: 1.01
    vllm<0.10: 0.9519
    vllm<0.10 @amd: 0.9921
    vllm<0.10 @nvidia: 0.9918
    vllm<0.11: 1.066
    vllm<0.11 @amd: 1.004
    vllm<0.11 @nvidia: 1.017
    vllm<0.6: 0.9752
    vllm<0.6 @nvidia: 0.9918
    vllm<0.8: 1.007
    vllm<0.8 @amd: 1.011
    vllm<0.8 @nvidia: 0.9918
  weights_cost:
    gpt-fast: 1.012
    gpt-fast @nvidia: 1.008
    llama.cpp: 0.9646
    llama.cpp @=a40: 1.02
    llama.cpp @=m2-ultra: 0.995
    llama.cpp @=rtx-3080: 0.9952
    llama.cpp @=rtx-3090: 0.9922
    llama.cpp @=rtx-4090: 1.005
    llama.cpp @=rtx-6000-ada: 0.9844
    llama.cpp @ada: 0.9919
    llama.cpp @ampere: 1.008
    llama.cpp @apple: 0.9847
    llama.cpp @half-rate: 0.9949
    llama.cpp unpacked @apple: 1.004
    llama.cpp unpacked @nvidia: 0.9964
    native: 0.9007
    native @=a100-sxm-40gb: 0.9915
    native @=a100-sxm-80gb: 1.004
    native @=a40: 1.02
    native @=b200-sxm: 1.005
    native @=gaudi2: 0.9965
    native @=h100-sxm: 0.9966
    native @=m2-ultra: 0.995
    native @=mi250-gcd: 1.009
    native @=mi300x: 1.007
    native @=mi325x: 0.9943
    native @=mi355x: 0.9968
    native @=rtx-3080: 0.9952
    native @=rtx-3090: 0.9922
    native @=rtx-4090: 1.005
    native @=rtx-6000-ada: 0.9844
    native @ada: 0.9873
    native @amd: 1.038
    native @ampere: 1.004
    native @apple: 0.969
    native @blackwell: 1.008
    native @cdna2: 1.013
    native @cdna4: 0.995
    native @gaudi: 0.9785
    native @half-rate: 0.9921
    native @hopper: 0.9935
    native @nvidia: 0.9697
    native @systolic: 0.9946
    native fp4_products: 1.054
    native fp4_products @amd: 1.012
    native fp4_products @blackwell: 1.007
    native fp4_products @cdna4: 1.006
    native fp4_products @nvidia: 1.014
    native fp8_products: 0.9605
    native fp8_products @amd: 0.9794
    native fp8_products @cdna4: 0.9891
    native unpacked: 1.009
    native unpacked @ampere: 0.9969
    native unpacked @apple: 1.008
    native unpacked @nvidia: 0.9939
    optimum-habana: 0.9785
    optimum-habana @=gaudi2: 0.9965
    optimum-habana @gaudi: 0.9894
    optimum-habana @systolic: 0.9965
    sglang: 0.9544
    sglang @=h100-sxm: 0.9925
    sglang @hopper: 0.9925
    sglang @nvidia: 0.9773
    trtllm: 1.025
    trtllm @=a100-sxm-40gb: 0.993
    trtllm @=h100-sxm: 1.01
    trtllm @ampere: 0.9931
    trtllm @hopper: 1.01
    trtllm @nvidia: 1.012
    trtllm fp4_products: 1.01
    trtllm fp4_products @nvidia: 1.005
    trtllm fp8_products: 0.9957
    trtllm<0.20: 1.005
    trtllm<1.1: 1.009
    vllm: 1.022
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 0.9944
    vllm @=mi250-gcd: 1.009
    vllm @=mi300x: 1.007
    vllm @=mi325x: 0.9943
    vllm @=mi355x: 0.9968
    vllm @amd: 1.021
    vllm @blackwell: 1.004
    vllm @cdna2: 1.009
    vllm @cdna4: 0.9968
    vllm @hopper: 0.9944
    vllm @nvidia: 0.9901
    vllm fp4_products: 1.016
    vllm fp4_products @amd: 1.006
    vllm fp8_products: 0.9845
    vllm fp8_products @amd: 0.9894
    vllm<0.10: 1.018
    vllm<0.10 @amd: 1.01
    vllm<0.10 @nvidia: 0.9961
    vllm<0.11: 1.018
    vllm<0.11 @amd: 1.007
    vllm<0.6: 0.9881
    vllm<0.6 @nvidia: 0.9961
    vllm<0.8: 1.016
    vllm<0.8 @amd: 1.009
    vllm<0.8 @nvidia: 0.9961
