exponents:
  cache_cost:
    native:
      cache_bandwidth: 0.069
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.735
  launch_cost:
    native:
      kernel_floor: -0.175
  vector_cost:
    native:
      vector_bandwidth: -0.082
  weights_cost:
    native:
      gemm_bandwidth: 0.613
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
    gpt-fast: 0.995
    native: 0.7654
    native @=a100-sxm-40gb: 1.011
    native @=b200-sxm: 0.9845
    native @=gaudi2: 1.012
    native @=mi250-gcd: 0.9964
    native @=mi325x: 0.9861
    native @=mi355x: 0.9965
    native @amd: 0.8794
    native @ampere: 1.019
    native @apple: 1.006
    native @blackwell: 0.9759
    native @cdna2: 0.9942
    native @cdna3: 0.9794
    native @cdna4: 0.9945
    native @gaudi: 1.076
    native @hopper: 1.003
    native @nvidia: 0.983
    native @systolic: 1.018
    native latent: 0.9951
    native latent @amd: 0.9937
    native latent @cdna3: 0.9954
    native latent @nvidia: 1.004
    native narrow_cache: 1.029
    native narrow_cache @amd: 0.9857
    native narrow_cache @blackwell: 0.982
    native narrow_cache @cdna3: 0.9939
    native narrow_cache @hopper: 1.033
    native narrow_cache @nvidia: 1.029
    optimum-habana: 1.076
    optimum-habana @=gaudi2: 1.012
    optimum-habana @gaudi: 1.036
    optimum-habana @systolic: 1.012
    sglang: 0.9773
    sglang @=mi325x: 0.9958
    sglang @amd: 0.9937
    sglang @nvidia: 0.9951
    sglang latent @amd: 0.9968
    sglang narrow_cache: 1.004
    trtllm: 0.9551
    trtllm @=h100-sxm: 0.9898
    trtllm @ampere: 1.004
    trtllm @hopper: 0.9898
    trtllm @nvidia: 0.9777
    trtllm narrow_cache: 1.033
    trtllm narrow_cache @nvidia: 1.017
    trtllm<0.10: 1.043
    trtllm<0.10 @nvidia: 1.014
    trtllm<0.20: 1.076
    trtllm<0.20 @nvidia: 1.024
    trtllm<1.1: 0.9818
    trtllm<1.1 @nvidia: 0.994
    vllm: 0.9353
    vllm @=a100-sxm-40gb: 1.008
    vllm @=b200-sxm: 0.9846
    vllm @=h100-sxm: 1.015
    vllm @=mi250-gcd: 0.9964
    vllm @=mi325x: 0.9903
    vllm @=mi355x: 0.9956
    vllm @amd: 0.9453
    vllm @ampere: 1.008
    vllm @blackwell: 0.9846
    vllm @cdna2: 0.9964
    vllm @cdna3: 0.9897
    vllm @cdna4: 0.9956
    vllm @hopper: 1.015
    vllm @nvidia: 1.024
    vllm narrow_cache: 0.978
    vllm narrow_cache @amd: 0.9927
    vllm narrow_cache @nvidia: 0.996
    vllm<0.10: 1.055
    vllm<0.10 @amd: 0.9941
    vllm<0.10 @nvidia: 1.024
    vllm<0.11: 0.9663
    vllm<0.11 @amd: 0.9818
    vllm<0.11 @nvidia: 1.007
    vllm<0.6: 1.074
    vllm<0.6 @nvidia: 1.024
    vllm<0.8: 1.062
    vllm<0.8 @amd: 0.9964
    vllm<0.8 @nvidia: 1.024
  collective_latency_cost:
    ggml: 1.108
    ggml @nvidia: 1.052
    gpt-fast: 1.135
    gpt-fast @=a100-sxm-80gb: 1.02
    gpt-fast @ampere: 1.02
    gpt-fast @nvidia: 1.064
    llama.cpp: 1.108
    llama.cpp @=a100-sxm-80gb: 1.005
    llama.cpp @=rtx-4090: 1.005
    llama.cpp @ada: 1.006
    llama.cpp @ampere: 1.008
    llama.cpp @half-rate: 1.007
    llama.cpp @nvidia: 1.052
    native: 1.324
    native @=a100-sxm-40gb: 1.021
    native @=a100-sxm-80gb: 1.02
    native @=b200-sxm: 0.923
    native @=gaudi2: 1.009
    native @=h100-sxm: 1.022
    native @=mi250-gcd: 1.05
    native @=mi300x: 0.9881
    native @=mi325x: 0.9784
    native @=mi355x: 0.9937
    native @=rtx-4090: 1.005
    native @ada: 1.01
    native @amd: 1.058
    native @ampere: 1.071
    native @blackwell: 0.8823
    native @cdna2: 1.08
    native @cdna3: 0.9485
    native @cdna4: 0.9901
    native @gaudi: 1.057
    native @half-rate: 1.011
    native @hopper: 1.038
    native @nvidia: 0.9592
    native @systolic: 1.014
    optimum-habana: 1.057
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.028
    optimum-habana @systolic: 1.009
    sglang: 1.105
    sglang @=h100-sxm: 1.015
    sglang @hopper: 1.015
    sglang @nvidia: 1.047
    trtllm: 0.8587
    trtllm @=a100-sxm-40gb: 1.023
    trtllm @=a100-sxm-80gb: 0.9944
    trtllm @=b200-sxm: 0.9629
    trtllm @=h100-sxm: 0.9961
    trtllm @ampere: 1.017
    trtllm @blackwell: 0.9629
    trtllm @hopper: 0.9961
    trtllm @nvidia: 0.9281
    trtllm<0.10: 0.9712
    trtllm<0.10 @nvidia: 0.9905
    trtllm<0.20: 1.111
    trtllm<0.20 @nvidia: 1.035
    trtllm<1.1: 1.042
    trtllm<1.1 @nvidia: 1.013
    vllm: 0.8507
    vllm @=b200-sxm: 0.9586
    vllm @=h100-sxm: 1.01
    vllm @=mi250-gcd: 1.05
    vllm @=mi300x: 0.9879
    vllm @=mi325x: 0.9781
    vllm @=mi355x: 0.9934
    vllm @amd: 1.025
    vllm @blackwell: 0.9586
    vllm @cdna2: 1.05
    vllm @cdna3: 0.9662
    vllm @cdna4: 0.9934
    vllm @hopper: 1.01
    vllm @nvidia: 0.9011
    vllm<0.10: 1.163
    vllm<0.10 @amd: 1.043
    vllm<0.10 @nvidia: 1.007
    vllm<0.11: 0.9289
    vllm<0.11 @amd: 1.008
    vllm<0.11 @nvidia: 0.9683
    vllm<0.6: 1.022
    vllm<0.6 @nvidia: 1.007
    vllm<0.8: 1.188
    vllm<0.8 @amd: 1.05
    vllm<0.8 @nvidia: 1.007
  collective_transfer_cost:
    ggml: 0.9878
    ggml @nvidia: 0.994
    llama.cpp: 0.9878
    llama.cpp @=rtx-6000-ada: 0.9965
    llama.cpp @half-rate: 1.004
    llama.cpp @nvidia: 0.994
    native: 0.8134
    native @=a100-sxm-40gb: 1.005
    native @=a100-sxm-80gb: 0.9962
    native @=gaudi2: 1.007
    native @=h100-sxm: 1.003
    native @=mi250-gcd: 1.005
    native @=mi325x: 1.009
    native @=mi355x: 0.9734
    native @=rtx-6000-ada: 0.9965
    native @amd: 0.9051
    native @cdna2: 1.007
    native @cdna3: 1.01
    native @cdna4: 0.9588
    native @gaudi: 1.042
    native @half-rate: 1.006
    native @hopper: 1.004
    native @nvidia: 1.007
    native @systolic: 1.01
    optimum-habana: 1.042
    optimum-habana @=gaudi2: 1.007
    optimum-habana @gaudi: 1.02
    optimum-habana @systolic: 1.007
    sglang: 1.01
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.9968
    sglang @blackwell: 1.004
    sglang @nvidia: 1.006
    trtllm: 1.009
    trtllm @=a100-sxm-40gb: 1.004
    trtllm @=a100-sxm-80gb: 0.9962
    trtllm @=b200-sxm: 0.9887
    trtllm @=h100-sxm: 1.013
    trtllm @blackwell: 0.9887
    trtllm @hopper: 1.013
    trtllm @nvidia: 1.004
    trtllm<0.10: 1.006
    trtllm<0.20: 1.062
    trtllm<0.20 @nvidia: 1.02
    trtllm<1.1: 1.04
    trtllm<1.1 @nvidia: 1.013
    vllm: 0.9057
    vllm @=b200-sxm: 1.006
    vllm @=h100-sxm: 0.9925
    vllm @=mi250-gcd: 1.005
    vllm @=mi300x: 0.9946
    vllm @=mi325x: 1.012
    vllm @=mi355x: 0.9735
    vllm @amd: 0.954
    vllm @blackwell: 1.006
    vllm @cdna2: 1.005
    vllm @cdna3: 1.007
    vllm @cdna4: 0.9735
    vllm @hopper: 0.9925
    vllm<0.10: 1.007
    vllm<0.10 @amd: 1.003
    vllm<0.11: 0.9451
    vllm<0.11 @amd: 0.9847
    vllm<0.11 @nvidia: 0.997
    vllm<0.8: 1.012
    vllm<0.8 @amd: 1.005
  context_ns:
    native: 0.5112
    native @=a100-sxm-40gb: 1.011
    native @=a100-sxm-80gb: 0.997
    native @=b200-sxm: 0.9827
    native @=h100-sxm: 1.011
    native @=mi250-gcd: 1.007
    native @=mi325x: 0.9777
    native @=mi355x: 0.988
    native @amd: 0.8307
    native @ampere: 1.013
    native @blackwell: 0.973
    native @cdna2: 1.01
    native @cdna3: 0.9629
    native @cdna4: 0.9814
    native @gaudi: 1.006
    native @hopper: 1.018
    native @nvidia: 1.012
    native tensor_parallel: 0.7785
    native tensor_parallel @amd: 0.9363
    native tensor_parallel @ampere: 1.015
    native tensor_parallel @blackwell: 0.955
    native tensor_parallel @cdna2: 1.01
    native tensor_parallel @cdna3: 0.9645
    native tensor_parallel @cdna4: 0.9924
    native tensor_parallel @gaudi: 0.9946
    native tensor_parallel @hopper: 1.005
    native tensor_parallel @nvidia: 0.9499
    optimum-habana: 1.006
    optimum-habana tensor_parallel: 0.9946
    sglang: 1.027
    sglang @=b200-sxm: 1.005
    sglang @=mi325x: 0.9958
    sglang @amd: 0.9932
    sglang @blackwell: 1.005
    sglang @cdna3: 0.9967
    sglang @nvidia: 1.02
    sglang tensor_parallel: 1.019
    sglang tensor_parallel @amd: 0.9965
    sglang tensor_parallel @nvidia: 1.013
    trtllm: 0.9915
    trtllm @=a100-sxm-40gb: 1.009
    trtllm @=a100-sxm-80gb: 0.9969
    trtllm @=h100-sxm: 0.9918
    trtllm @ampere: 1.006
    trtllm @hopper: 0.9918
    trtllm @nvidia: 0.9958
    trtllm tensor_parallel: 0.925
    trtllm tensor_parallel @nvidia: 0.961
    trtllm<0.10: 0.9852
    trtllm<0.10 @nvidia: 0.9952
    trtllm<0.20: 1.097
    trtllm<0.20 @nvidia: 1.031
    trtllm<1.1: 0.9923
    vllm: 0.8263
    vllm @=b200-sxm: 0.9767
    vllm @=h100-sxm: 1.018
    vllm @=mi250-gcd: 1.007
    vllm @=mi325x: 0.9819
    vllm @=mi355x: 0.9869
    vllm @amd: 0.9194
    vllm @blackwell: 0.9767
    vllm @cdna2: 1.007
    vllm @cdna3: 0.9794
    vllm @cdna4: 0.9869
    vllm @hopper: 1.018
    vllm @nvidia: 0.9906
    vllm tensor_parallel: 0.9438
    vllm tensor_parallel @amd: 0.9704
    vllm<0.10: 1.092
    vllm<0.10 @amd: 1.005
    vllm<0.10 @nvidia: 1.024
    vllm<0.11: 0.9058
    vllm<0.11 @amd: 0.9729
    vllm<0.11 @nvidia: 0.9952
    vllm<0.6: 1.075
    vllm<0.6 @nvidia: 1.024
    vllm<0.8: 1.096
    vllm<0.8 @amd: 1.007
    vllm<0.8 @nvidia: 1.024
  decode_layer_us:
    gpt-fast: 0.9709
    gpt-fast @=a100-sxm-80gb: 0.9954
    gpt-fast @ampere: 0.9954
    gpt-fast @nvidia: 0.9859
    gpt-fast tensor_parallel: 0.9917
    gpt-fast tensor_parallel @nvidia: 0.9958
    native: 1.417
    native @=a100-sxm-80gb: 1.004
    native @=b200-sxm: 0.996
    native @=gaudi2: 1.026
    native @=h100-sxm: 0.9739
    native @=mi300x: 0.9814
    native @=mi325x: 1.016
    native @=mi355x: 1.02
    native @amd: 1.104
    native @ampere: 1.008
    native @blackwell: 0.9937
    native @cdna3: 0.9955
    native @cdna4: 1.031
    native @gaudi: 1.17
    native @hopper: 0.9598
    native @nvidia: 0.8445
    native @systolic: 1.04
    native tensor_parallel: 1.043
    native tensor_parallel @amd: 0.9828
    native tensor_parallel @ampere: 0.99
    native tensor_parallel @blackwell: 0.9742
    native tensor_parallel @cdna3: 0.9832
    native tensor_parallel @cdna4: 1.009
    native tensor_parallel @gaudi: 1.105
    native tensor_parallel @hopper: 1.005
    native tensor_parallel @nvidia: 0.9399
    native tensor_parallel @systolic: 1.052
    optimum-habana: 1.17
    optimum-habana @=gaudi2: 1.026
    optimum-habana @gaudi: 1.08
    optimum-habana @systolic: 1.026
    optimum-habana tensor_parallel: 1.105
    optimum-habana tensor_parallel @gaudi: 1.052
    sglang: 1.008
    sglang @=mi355x: 0.9962
    sglang @amd: 0.9913
    sglang @cdna4: 0.9962
    sglang @nvidia: 1.013
    sglang tensor_parallel: 1.004
    sglang tensor_parallel @amd: 0.9956
    sglang tensor_parallel @nvidia: 1.006
    trtllm: 0.8863
    trtllm @=a100-sxm-80gb: 1.009
    trtllm @=b200-sxm: 0.9968
    trtllm @=h100-sxm: 0.9756
    trtllm @ampere: 1.009
    trtllm @blackwell: 0.9968
    trtllm @hopper: 0.9756
    trtllm @nvidia: 0.9426
    trtllm tensor_parallel: 0.9641
    trtllm tensor_parallel @nvidia: 0.9815
    trtllm<0.10: 0.9332
    trtllm<0.10 @nvidia: 0.9777
    trtllm<0.20: 0.9281
    trtllm<0.20 @nvidia: 0.9759
    trtllm<1.1: 0.9518
    trtllm<1.1 @nvidia: 0.984
    vllm: 1.073
    vllm @=h100-sxm: 0.9959
    vllm @=mi300x: 0.9807
    vllm @=mi325x: 1.016
    vllm @=mi355x: 1.023
    vllm @amd: 1.059
    vllm @cdna3: 0.9962
    vllm @cdna4: 1.023
    vllm @hopper: 0.9959
    vllm @nvidia: 0.9775
    vllm tensor_parallel: 0.9622
    vllm tensor_parallel @amd: 0.9956
    vllm tensor_parallel @nvidia: 0.9849
    vllm<0.10: 0.9263
    vllm<0.10 @amd: 0.9727
    vllm<0.11: 1.051
    vllm<0.11 @amd: 1.019
    vllm<0.6: 1.008
    vllm<0.8: 1.006
  even_routing_cost:
    native: 0.5255
    native @=a100-sxm-40gb: 0.9966
    native @=a100-sxm-80gb: 0.9961
    native @=mi250-gcd: 1.016
    native @=mi325x: 0.98
    native @=mi355x: 0.9904
    native @amd: 0.9002
    native @ampere: 0.9888
    native @cdna2: 1.025
    native @cdna3: 0.9652
    native @cdna4: 0.985
    native @hopper: 0.9965
    native @nvidia: 0.9458
    sglang: 0.9797
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.9907
    sglang @amd: 0.9771
    sglang @blackwell: 1.004
    sglang @cdna3: 0.9909
    sglang @nvidia: 1.013
    trtllm: 0.9761
    trtllm @=a100-sxm-80gb: 0.9961
    trtllm @ampere: 0.9961
    trtllm @nvidia: 0.9882
    trtllm<0.10: 0.9882
    trtllm<0.10 @nvidia: 0.9961
    trtllm<0.20: 0.9882
    trtllm<0.20 @nvidia: 0.9961
    trtllm<1.1: 0.9882
    trtllm<1.1 @nvidia: 0.9961
    vllm: 0.8903
    vllm @=a100-sxm-40gb: 0.9966
    vllm @=b200-sxm: 0.9963
    vllm @=mi250-gcd: 1.016
    vllm @=mi325x: 0.9892
    vllm @=mi355x: 0.9888
    vllm @amd: 0.972
    vllm @ampere: 0.9966
    vllm @blackwell: 0.9963
    vllm @cdna2: 1.016
    vllm @cdna3: 0.9866
    vllm @cdna4: 0.9888
    vllm @nvidia: 0.9718
    vllm<0.10: 1.038
    vllm<0.10 @amd: 1.016
    vllm<0.10 @nvidia: 0.9966
    vllm<0.11: 0.9447
    vllm<0.11 @amd: 0.9908
    vllm<0.11 @nvidia: 0.9907
    vllm<0.6: 0.9897
    vllm<0.6 @nvidia: 0.9966
    vllm<0.8: 1.038
    vllm<0.8 @amd: 1.016
    vllm<0.8 @nvidia: 0.9966
  expert_matmul_cost:
    native @=a100-sxm-40gb: 0.9828
    native @=a100-sxm-80gb: 0.9807
    native @=b200-sxm: 1.011
    native @=h100-sxm: 1.017
    native @=mi250-gcd: 1.034
    native @=mi300x: 1.025
    native @=mi325x: 0.951
    native @amd: 1.062
    native @ampere: 0.944
    native @blackwell: 1.017
    native @cdna2: 1.053
    native @cdna3: 0.9608
    native @cdna4: 1.003
    native @hopper: 1.026
    native @nvidia: 0.9412
    native fp4_products: 1.074
    native fp4_products @amd: 1.01
    native fp4_products @blackwell: 1.013
    native fp4_products @cdna4: 1.005
    native fp4_products @nvidia: 1.025
    native fp8_products: 1.012
    native fp8_products @blackwell: 1.004
    native fp8_products @nvidia: 1.008
    native unpacked: 0.9416
    native unpacked @amd: 0.9228
    native unpacked @cdna3: 0.9598
    native unpacked @hopper: 1.026
    native unpacked @nvidia: 1.052
    sglang: 1.014
    sglang @=mi300x: 1.005
    sglang @=mi325x: 0.9957
    sglang @nvidia: 1.008
    sglang fp8_products: 1.006
    sglang fp8_products @nvidia: 1.004
    trtllm: 0.8866
    trtllm @=a100-sxm-80gb: 0.9807
    trtllm @ampere: 0.9809
    trtllm @nvidia: 0.9427
    trtllm<0.10: 0.942
    trtllm<0.10 @nvidia: 0.9807
    trtllm<0.20: 0.9427
    trtllm<0.20 @nvidia: 0.9809
    trtllm<1.1: 0.9427
    trtllm<1.1 @nvidia: 0.9809
    vllm: 1.112
    vllm @=a100-sxm-40gb: 0.9826
    vllm @=b200-sxm: 1.008
    vllm @=h100-sxm: 1.017
    vllm @=mi250-gcd: 1.034
    vllm @=mi300x: 1.02
    vllm @=mi325x: 0.9551
    vllm @amd: 1.031
    vllm @ampere: 0.9826
    vllm @blackwell: 1.008
    vllm @cdna2: 1.034
    vllm @cdna3: 0.9741
    vllm @hopper: 1.017
    vllm @nvidia: 1.022
    vllm fp4_products: 1.034
    vllm fp4_products @amd: 1.005
    vllm fp4_products @nvidia: 1.013
    vllm unpacked: 0.9709
    vllm unpacked @amd: 0.9598
    vllm unpacked @nvidia: 1.026
    vllm<0.10: 1.049
    vllm<0.10 @amd: 1.034
    vllm<0.10 @nvidia: 0.9826
    vllm<0.11: 1.053
    vllm<0.11 @amd: 1.01
    vllm<0.11 @nvidia: 1.007
    vllm<0.6: 0.9476
    vllm<0.6 @nvidia: 0.9826
    vllm<0.8: 1.049
    vllm<0.8 @amd: 1.034
    vllm<0.8 @nvidia: 0.9826
  expert_weights_cost:
    native: 0.8462
    native @=a100-sxm-40gb: 0.9955
    native @=a100-sxm-80gb: 0.9879
    native @=b200-sxm: 1.006
    native @=mi250-gcd: 1.035
    native @=mi300x: 1.003
    native @=mi325x: 0.9808
    native @=mi355x: 0.987
    native @amd: 1.032
    native @ampere: 0.9743
    native @blackwell: 1.009
    native @cdna2: 1.055
    native @cdna3: 0.9752
    native @cdna4: 0.9798
    native @nvidia: 0.929
    native fp4_products: 0.9272
    native fp4_products @amd: 0.9647
    native fp4_products @cdna4: 0.9818
    native fp8_products: 0.9738
    native fp8_products @amd: 0.9693
    native fp8_products @blackwell: 1.009
    native fp8_products @cdna3: 0.9862
    native fp8_products @nvidia: 1.018
    native unpacked: 0.9521
    native unpacked @amd: 0.9782
    native unpacked @cdna3: 0.9888
    sglang: 0.9881
    sglang @=b200-sxm: 1.006
    sglang @=mi325x: 0.9908
    sglang @amd: 0.9763
    sglang @blackwell: 1.006
    sglang @cdna3: 0.9912
    sglang @nvidia: 1.018
    sglang fp4_products: 1.007
    sglang fp4_products @amd: 1.004
    sglang fp8_products: 0.9871
    sglang fp8_products @amd: 0.9842
    sglang fp8_products @nvidia: 1.009
    trtllm: 0.944
    trtllm @=a100-sxm-80gb: 0.9879
    trtllm @ampere: 0.9908
    trtllm @nvidia: 0.9722
    trtllm<0.10: 0.9635
    trtllm<0.10 @nvidia: 0.9879
    trtllm<0.20: 0.9722
    trtllm<0.20 @nvidia: 0.9908
    trtllm<1.1: 0.9722
    trtllm<1.1 @nvidia: 0.9908
    vllm: 1.028
    vllm @=a100-sxm-40gb: 0.9926
    vllm @=mi250-gcd: 1.035
    vllm @=mi325x: 0.99
    vllm @=mi355x: 0.986
    vllm @amd: 1.04
    vllm @ampere: 0.9926
    vllm @cdna2: 1.035
    vllm @cdna3: 0.9928
    vllm @cdna4: 0.986
    vllm @nvidia: 0.9744
    vllm fp4_products: 0.9568
    vllm fp4_products @amd: 0.9782
    vllm unpacked: 0.9762
    vllm unpacked @amd: 0.9888
    vllm<0.10: 1.085
    vllm<0.10 @amd: 1.035
    vllm<0.10 @nvidia: 0.9926
    vllm<0.11: 1.014
    vllm<0.11 @amd: 1.013
    vllm<0.11 @nvidia: 0.9916
    vllm<0.6: 0.9774
    vllm<0.6 @nvidia: 0.9926
    vllm<0.8: 1.085
    vllm<0.8 @amd: 1.035
    vllm<0.8 @nvidia: 0.9926
  head_reads:
    ggml: 1.115
    ggml @apple: 1.025
    ggml @nvidia: 1.029
    llama.cpp: 1.115
    llama.cpp @=a40: 1.012
    llama.cpp @=m2-ultra: 1.008
    llama.cpp @=rtx-3080: 0.9953
    llama.cpp @=rtx-4080: 0.9961
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9967
    llama.cpp @ampere: 1.009
    llama.cpp @apple: 1.025
    llama.cpp @nvidia: 1.029
    native: 1.312
    native @=a100-sxm-40gb: 1.083
    native @=a100-sxm-80gb: 0.9356
    native @=a40: 1.012
    native @=b200-sxm: 0.8765
    native @=gaudi2: 1.051
    native @=h100-sxm: 1.074
    native @=m2-ultra: 1.008
    native @=mi250-gcd: 1.163
    native @=mi300x: 0.9799
    native @=mi325x: 0.9003
    native @=mi355x: 0.9655
    native @=rtx-3080: 0.9953
    native @=rtx-4080: 0.9961
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9967
    native @amd: 0.9433
    native @ampere: 1.035
    native @apple: 1.052
    native @blackwell: 0.8138
    native @cdna2: 1.266
    native @cdna3: 0.8222
    native @cdna4: 0.9467
    native @gaudi: 1.367
    native @hopper: 1.119
    native @nvidia: 0.7887
    native @systolic: 1.081
    native latent: 1.024
    native latent @amd: 0.9519
    native latent @blackwell: 1.031
    native latent @cdna3: 0.9634
    native latent @cdna4: 1.012
    native latent @nvidia: 1.063
    native narrow_cache: 0.8616
    native narrow_cache @amd: 0.8206
    native narrow_cache @blackwell: 0.8356
    native narrow_cache @cdna3: 0.9253
    native narrow_cache @cdna4: 0.977
    native narrow_cache @hopper: 1.275
    native narrow_cache @nvidia: 1.133
    optimum-habana: 1.367
    optimum-habana @=gaudi2: 1.051
    optimum-habana @gaudi: 1.165
    optimum-habana @systolic: 1.051
    sglang: 0.8913
    sglang @=b200-sxm: 1.02
    sglang @=h100-sxm: 0.9781
    sglang @=mi300x: 1.01
    sglang @=mi325x: 0.967
    sglang @=mi355x: 1.008
    sglang @amd: 0.9519
    sglang @blackwell: 1.02
    sglang @cdna3: 0.9765
    sglang @cdna4: 1.008
    sglang @hopper: 0.9781
    sglang @nvidia: 0.993
    sglang latent: 1.011
    sglang latent @amd: 0.9751
    sglang latent @nvidia: 1.031
    sglang narrow_cache: 1.063
    sglang narrow_cache @nvidia: 1.031
    trtllm: 1.025
    trtllm @=a100-sxm-40gb: 1.1
    trtllm @=a100-sxm-80gb: 0.9358
    trtllm @=b200-sxm: 0.9914
    trtllm @=h100-sxm: 0.984
    trtllm @ampere: 1.029
    trtllm @blackwell: 0.9914
    trtllm @hopper: 0.984
    trtllm @nvidia: 1.012
    trtllm narrow_cache: 0.6219
    trtllm narrow_cache @nvidia: 0.7848
    trtllm<0.10: 0.5504
    trtllm<0.10 @nvidia: 0.8229
    trtllm<0.20: 1.776
    trtllm<0.20 @nvidia: 1.206
    trtllm<1.1: 1.039
    trtllm<1.1 @nvidia: 1.013
    vllm: 0.7676
    vllm @=a100-sxm-40gb: 0.9844
    vllm @=b200-sxm: 0.8667
    vllm @=h100-sxm: 1.116
    vllm @=mi250-gcd: 1.163
    vllm @=mi300x: 0.9704
    vllm @=mi325x: 0.931
    vllm @=mi355x: 0.9581
    vllm @amd: 1.021
    vllm @ampere: 0.9844
    vllm @blackwell: 0.8667
    vllm @cdna2: 1.163
    vllm @cdna3: 0.9035
    vllm @cdna4: 0.9581
    vllm @hopper: 1.116
    vllm @nvidia: 0.8604
    vllm narrow_cache: 1.407
    vllm narrow_cache @amd: 0.904
    vllm narrow_cache @nvidia: 1.317
    vllm<0.10: 1.611
    vllm<0.10 @amd: 1.104
    vllm<0.10 @nvidia: 1.059
    vllm<0.11: 0.8698
    vllm<0.11 @amd: 1.007
    vllm<0.11 @nvidia: 0.949
    vllm<0.6: 1.191
    vllm<0.6 @nvidia: 1.059
    vllm<0.8: 1.892
    vllm<0.8 @amd: 1.163
    vllm<0.8 @nvidia: 1.059
  kernel_gap_us:
    ggml: 1.59
    ggml @apple: 1.073
    ggml @nvidia: 1.17
    gpt-fast: 0.8652
    gpt-fast @=a100-sxm-80gb: 0.9922
    gpt-fast @=mi250x-gcd: 0.9848
    gpt-fast @amd: 0.9542
    gpt-fast @ampere: 0.9922
    gpt-fast @cdna2: 0.9848
    gpt-fast @nvidia: 0.9762
    gpt-fast unpacked: 1.302
    gpt-fast unpacked @amd: 0.9834
    gpt-fast unpacked @nvidia: 1.163
    llama.cpp: 1.59
    llama.cpp @=a100-sxm-80gb: 1.128
    llama.cpp @=a40: 1.047
    llama.cpp @=h100-pcie: 1.084
    llama.cpp @=m2-ultra: 1.023
    llama.cpp @=rtx-3080: 0.8731
    llama.cpp @=rtx-3090: 1.024
    llama.cpp @=rtx-4080: 0.9705
    llama.cpp @=rtx-4090: 1.065
    llama.cpp @=rtx-6000-ada: 0.8894
    llama.cpp @ada: 0.9192
    llama.cpp @ampere: 1.056
    llama.cpp @apple: 1.073
    llama.cpp @half-rate: 0.9239
    llama.cpp @hopper: 1.084
    llama.cpp @nvidia: 1.17
    llama.cpp unpacked: 0.8237
    llama.cpp unpacked @apple: 1.047
    llama.cpp unpacked @nvidia: 0.8653
    native: 1.355
    native @=a100-sxm-40gb: 1.065
    native @=a100-sxm-80gb: 1.054
    native @=a40: 1.047
    native @=b200-sxm: 0.9838
    native @=gaudi2: 0.9385
    native @=h100-pcie: 1.084
    native @=h100-sxm: 0.9709
    native @=m2-ultra: 1.023
    native @=mi250-gcd: 1.132
    native @=mi250x-gcd: 0.9848
    native @=mi300x: 1.025
    native @=mi325x: 0.9298
    native @=mi355x: 0.992
    native @=rtx-3080: 0.8731
    native @=rtx-3090: 1.024
    native @=rtx-4080: 0.9705
    native @=rtx-4090: 1.065
    native @=rtx-6000-ada: 0.8894
    native @ada: 0.8767
    native @amd: 1.39
    native @ampere: 1.08
    native @apple: 1.155
    native @blackwell: 0.9748
    native @cdna2: 1.185
    native @cdna3: 0.9275
    native @cdna4: 0.9876
    native @gaudi: 0.6724
    native @half-rate: 0.8836
    native @hopper: 1.083
    native @systolic: 0.9055
    native experts: 1.025
    native experts @amd: 0.9458
    native experts @ampere: 1.132
    native experts @blackwell: 0.9208
    native experts @cdna2: 1.155
    native experts @cdna3: 1.039
    native experts @cdna4: 0.8103
    native experts @hopper: 0.9928
    native experts @nvidia: 1.07
    native fp4_products: 0.8787
    native fp4_products @amd: 0.8893
    native fp4_products @blackwell: 1.028
    native fp4_products @cdna4: 0.9419
    native fp4_products @nvidia: 1.055
    native fp8_products: 0.8334
    native fp8_products @amd: 0.9456
    native fp8_products @blackwell: 0.9484
    native fp8_products @cdna3: 0.9269
    native fp8_products @cdna4: 1.048
    native fp8_products @hopper: 1.037
    native fp8_products @nvidia: 0.9672
    native latent: 1.258
    native latent @amd: 1.137
    native latent @blackwell: 0.9921
    native latent @cdna3: 1.038
    native latent @cdna4: 1.028
    native latent @nvidia: 0.9845
    native unpacked: 1.135
    native unpacked @ada: 1.105
    native unpacked @amd: 0.9689
    native unpacked @ampere: 0.8861
    native unpacked @apple: 1.094
    native unpacked @cdna2: 0.9834
    native unpacked @half-rate: 1.171
    native unpacked @hopper: 1.023
    native unpacked @nvidia: 1.004
    optimum-habana: 0.6724
    optimum-habana @=gaudi2: 0.9385
    optimum-habana @gaudi: 0.8232
    optimum-habana @systolic: 0.9385
    sglang: 1.015
    sglang @=b200-sxm: 0.9949
    sglang @=h100-sxm: 0.9662
    sglang @=mi300x: 1.011
    sglang @=mi325x: 1.013
    sglang @=mi355x: 1.018
    sglang @amd: 1.137
    sglang @blackwell: 0.9949
    sglang @cdna3: 1.024
    sglang @cdna4: 1.018
    sglang @hopper: 0.9662
    sglang @nvidia: 0.8861
    sglang experts: 1.119
    sglang experts @amd: 1.067
    sglang experts @nvidia: 0.9921
    sglang fp4_products: 0.9542
    sglang fp4_products @amd: 0.9764
    sglang fp8_products: 1.173
    sglang fp8_products @amd: 1.093
    sglang fp8_products @nvidia: 0.9921
    sglang latent: 1.119
    sglang latent @amd: 1.067
    sglang latent @nvidia: 0.9921
    trtllm: 0.9391
    trtllm @=a100-sxm-40gb: 1.07
    trtllm @=a100-sxm-80gb: 0.9413
    trtllm @=b200-sxm: 0.9864
    trtllm @=h100-sxm: 0.9969
    trtllm @ampere: 1.007
    trtllm @blackwell: 0.9864
    trtllm @hopper: 0.9969
    trtllm @nvidia: 0.9697
    trtllm experts: 1.043
    trtllm experts @nvidia: 1.022
    trtllm fp4_products: 1.146
    trtllm fp4_products @nvidia: 1.072
    trtllm fp8_products: 0.9561
    trtllm fp8_products @nvidia: 0.9774
    trtllm<0.10: 0.6836
    trtllm<0.10 @nvidia: 0.8832
    trtllm<0.20: 1.621
    trtllm<0.20 @nvidia: 1.171
    trtllm<1.1: 1.011
    trtllm<1.1 @nvidia: 1.004
    vllm: 1.224
    vllm @=a100-sxm-40gb: 0.9956
    vllm @=h100-sxm: 1.008
    vllm @=mi250-gcd: 1.132
    vllm @=mi300x: 1.014
    vllm @=mi325x: 0.9178
    vllm @=mi355x: 0.9746
    vllm @amd: 1.084
    vllm @ampere: 0.9956
    vllm @cdna2: 1.132
    vllm @cdna3: 0.9303
    vllm @cdna4: 0.9746
    vllm @hopper: 1.008
    vllm @nvidia: 1.019
    vllm experts: 0.8672
    vllm experts @amd: 0.9105
    vllm experts @nvidia: 1.021
    vllm fp4_products: 0.8582
    vllm fp4_products @amd: 0.9647
    vllm fp4_products @nvidia: 0.9588
    vllm fp8_products: 0.8157
    vllm fp8_products @amd: 0.8889
    vllm fp8_products @nvidia: 1.014
    vllm unpacked: 0.9924
    vllm unpacked @nvidia: 0.9955
    vllm<0.10: 1.09
    vllm<0.10 @amd: 1.044
    vllm<0.10 @nvidia: 0.9857
    vllm<0.11: 1.176
    vllm<0.11 @amd: 1.027
    vllm<0.11 @nvidia: 1.027
    vllm<0.6: 0.9567
    vllm<0.6 @nvidia: 0.9857
    vllm<0.8: 1.399
    vllm<0.8 @amd: 1.132
    vllm<0.8 @nvidia: 0.9857
  key_walk_ns:
    ggml: 1.942
    ggml @apple: 1.35
    ggml @nvidia: 1.025
    gpt-fast: 0.9866
    gpt-fast @nvidia: 0.995
    llama.cpp: 1.942
    llama.cpp @=a100-sxm-80gb: 1.05
    llama.cpp @=a40: 1.008
    llama.cpp @=h100-pcie: 0.9779
    llama.cpp @=m2-ultra: 1.103
    llama.cpp @=rtx-3080: 0.9283
    llama.cpp @=rtx-3090: 1.111
    llama.cpp @=rtx-4080: 0.9614
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @=rtx-6000-ada: 0.9746
    llama.cpp @ada: 0.9445
    llama.cpp @ampere: 1.092
    llama.cpp @apple: 1.35
    llama.cpp @hopper: 0.9779
    llama.cpp @nvidia: 1.025
    native: 1.37
    native @=a100-sxm-40gb: 1.079
    native @=a100-sxm-80gb: 0.9912
    native @=a40: 1.008
    native @=b200-sxm: 0.9203
    native @=gaudi2: 0.9631
    native @=h100-pcie: 0.9779
    native @=h100-sxm: 1.014
    native @=m2-ultra: 1.103
    native @=mi250-gcd: 1.14
    native @=mi300x: 0.9722
    native @=mi325x: 0.9496
    native @=mi355x: 0.9454
    native @=rtx-3080: 0.9283
    native @=rtx-3090: 1.111
    native @=rtx-4080: 0.9614
    native @=rtx-4090: 1.008
    native @=rtx-6000-ada: 0.9746
    native @ada: 0.9147
    native @amd: 0.9673
    native @ampere: 1.18
    native @apple: 1.845
    native @blackwell: 0.8784
    native @cdna2: 1.227
    native @cdna3: 0.8826
    native @cdna4: 0.9161
    native @gaudi: 0.7907
    native @hopper: 0.9867
    native @nvidia: 0.7666
    native @systolic: 0.943
    optimum-habana: 0.7907
    optimum-habana @=gaudi2: 0.9631
    optimum-habana @gaudi: 0.8913
    optimum-habana @systolic: 0.9631
    sglang: 1.138
    sglang @=b200-sxm: 1.055
    sglang @=mi300x: 1.012
    sglang @=mi325x: 0.9883
    sglang @=mi355x: 0.9659
    sglang @amd: 0.8988
    sglang @blackwell: 1.055
    sglang @cdna4: 0.9659
    sglang @nvidia: 1.185
    trtllm: 0.8944
    trtllm @=a100-sxm-40gb: 1.106
    trtllm @=a100-sxm-80gb: 0.9455
    trtllm @=b200-sxm: 0.9102
    trtllm @=h100-sxm: 1.032
    trtllm @ampere: 1.045
    trtllm @blackwell: 0.9102
    trtllm @hopper: 1.032
    trtllm @nvidia: 0.9468
    trtllm<0.10: 0.751
    trtllm<0.10 @nvidia: 0.9107
    trtllm<0.20: 2.499
    trtllm<0.20 @nvidia: 1.349
    trtllm<1.1: 1.263
    trtllm<1.1 @nvidia: 1.079
    vllm: 0.7018
    vllm @=a100-sxm-40gb: 0.9762
    vllm @=b200-sxm: 0.958
    vllm @=h100-sxm: 0.9806
    vllm @=mi250-gcd: 1.14
    vllm @=mi300x: 0.9609
    vllm @=mi325x: 0.9608
    vllm @=mi355x: 0.9788
    vllm @amd: 1.096
    vllm @ampere: 0.9762
    vllm @blackwell: 0.958
    vllm @cdna2: 1.14
    vllm @cdna3: 0.9233
    vllm @cdna4: 0.9788
    vllm @hopper: 0.9806
    vllm @nvidia: 0.7669
    vllm<0.10: 1.201
    vllm<0.10 @amd: 1.023
    vllm<0.10 @nvidia: 1.038
    vllm<0.11: 0.8828
    vllm<0.11 @amd: 1.03
    vllm<0.11 @nvidia: 0.9317
    vllm<0.6: 1.12
    vllm<0.6 @nvidia: 1.038
    vllm<0.8: 1.674
    vllm<0.8 @amd: 1.14
    vllm<0.8 @nvidia: 1.038
  launch_cost:
    ggml: 0.9929
    ggml @nvidia: 0.995
    gpt-fast: 0.9839
    gpt-fast @nvidia: 0.9935
    llama.cpp: 0.9929
    llama.cpp @=rtx-3080: 0.9953
    llama.cpp @=rtx-6000-ada: 0.9964
    llama.cpp @nvidia: 0.995
    native: 0.5071
    native @=gaudi2: 0.9908
    native @=h100-sxm: 0.996
    native @=mi325x: 0.9907
    native @=rtx-3080: 0.9953
    native @=rtx-6000-ada: 0.9964
    native @ada: 0.9962
    native @amd: 0.9514
    native @ampere: 0.9955
    native @apple: 1.003
    native @blackwell: 0.9962
    native @cdna3: 0.9891
    native @cdna4: 0.9958
    native @gaudi: 0.9439
    native @half-rate: 0.9968
    native @hopper: 0.9958
    native @nvidia: 0.9369
    native @systolic: 0.9857
    optimum-habana: 0.9439
    optimum-habana @=gaudi2: 0.9908
    optimum-habana @gaudi: 0.9721
    optimum-habana @systolic: 0.9908
    sglang: 0.9943
    sglang @amd: 1.004
    sglang @nvidia: 0.9934
    trtllm: 0.9663
    trtllm @nvidia: 0.9833
    trtllm<0.10: 0.9857
    trtllm<0.10 @nvidia: 0.9953
    trtllm<0.20: 1.013
    trtllm<0.20 @nvidia: 1.004
    trtllm<1.1: 0.992
    vllm: 0.9525
    vllm @=mi325x: 0.9902
    vllm @=mi355x: 0.997
    vllm @amd: 0.9735
    vllm @cdna3: 0.9921
    vllm @cdna4: 0.997
    vllm @nvidia: 1.003
    vllm<0.10: 0.9946
    vllm<0.11: 0.9799
    vllm<0.11 @amd: 0.9913
    vllm<0.8: 1.006
  logit_walk_ns:
    ggml: 0.9881
    ggml @apple: 1.009
    ggml @nvidia: 0.9853
    gpt-fast: 0.8996
    gpt-fast @=a100-sxm-80gb: 0.9838
    gpt-fast @ampere: 0.9838
    gpt-fast @nvidia: 0.9513
    llama.cpp: 0.9881
    llama.cpp @=a100-sxm-80gb: 1.019
    llama.cpp @=a40: 0.9903
    llama.cpp @=h100-pcie: 1.012
    llama.cpp @=rtx-3080: 0.976
    llama.cpp @=rtx-3090: 1.019
    llama.cpp @=rtx-4080: 0.9967
    llama.cpp @=rtx-4090: 0.9959
    llama.cpp @=rtx-6000-ada: 0.9876
    llama.cpp @ada: 0.9802
    llama.cpp @ampere: 1.003
    llama.cpp @apple: 1.009
    llama.cpp @half-rate: 0.9867
    llama.cpp @hopper: 1.012
    llama.cpp @nvidia: 0.9853
    native: 1.488
    native @=a100-sxm-40gb: 1.077
    native @=a100-sxm-80gb: 1.009
    native @=a40: 0.9903
    native @=b200-sxm: 0.9845
    native @=gaudi2: 0.9948
    native @=h100-pcie: 1.012
    native @=h100-sxm: 0.9666
    native @=mi250-gcd: 1.06
    native @=mi300x: 0.9934
    native @=mi325x: 0.9957
    native @=mi355x: 0.9624
    native @=rtx-3080: 0.976
    native @=rtx-3090: 1.019
    native @=rtx-4080: 0.9967
    native @=rtx-4090: 0.9959
    native @=rtx-6000-ada: 0.9876
    native @ada: 0.9693
    native @amd: 1.053
    native @ampere: 1.112
    native @apple: 1.018
    native @blackwell: 0.9759
    native @cdna2: 1.094
    native @cdna3: 0.9831
    native @cdna4: 0.9418
    native @gaudi: 0.9679
    native @half-rate: 0.9793
    native @hopper: 0.9659
    native @nvidia: 1.064
    native @systolic: 0.9919
    optimum-habana: 0.9679
    optimum-habana @=gaudi2: 0.9948
    optimum-habana @gaudi: 0.9841
    optimum-habana @systolic: 0.9948
    sglang: 0.9722
    sglang @=h100-sxm: 0.9949
    sglang @hopper: 0.9949
    sglang @nvidia: 0.9836
    trtllm: 1.171
    trtllm @=a100-sxm-40gb: 1.063
    trtllm @=a100-sxm-80gb: 1.006
    trtllm @=b200-sxm: 0.9953
    trtllm @=h100-sxm: 0.9635
    trtllm @ampere: 1.069
    trtllm @blackwell: 0.9953
    trtllm @hopper: 0.9635
    trtllm @nvidia: 1.08
    trtllm<0.10: 1.006
    trtllm<0.20: 1.448
    trtllm<0.20 @nvidia: 1.128
    trtllm<1.1: 1.096
    trtllm<1.1 @nvidia: 1.03
    vllm: 1.128
    vllm @=a100-sxm-40gb: 1.014
    vllm @=b200-sxm: 0.9894
    vllm @=h100-sxm: 1.008
    vllm @=mi250-gcd: 1.06
    vllm @=mi300x: 0.9932
    vllm @=mi325x: 0.9954
    vllm @=mi355x: 0.9621
    vllm @amd: 1.025
    vllm @ampere: 1.014
    vllm @blackwell: 0.9894
    vllm @cdna2: 1.06
    vllm @cdna3: 0.9886
    vllm @cdna4: 0.9621
    vllm @hopper: 1.008
    vllm @nvidia: 1.035
    vllm<0.10: 1.225
    vllm<0.10 @amd: 1.047
    vllm<0.10 @nvidia: 1.02
    vllm<0.11: 1.066
    vllm<0.11 @amd: 1.008
    vllm<0.11 @nvidia: 1.013
    vllm<0.6: 1.063
    vllm<0.6 @nvidia: 1.02
    vllm<0.8: 1.27
    vllm<0.8 @amd: 1.06
    vllm<0.8 @nvidia: 1.02
  matmul_cost:
    ggml: 1.017
    ggml @nvidia: 1.01
    gpt-fast: 1.013
    gpt-fast @nvidia: 1.007
    gpt-fast unpacked: 1.006
    gpt-fast unpacked @nvidia: 1.004
    llama.cpp: 1.017
    llama.cpp @=a40: 0.9925
    llama.cpp @=h100-pcie: 1.009
    llama.cpp @=rtx-3080: 0.9886
    llama.cpp @=rtx-3090: 1.021
    llama.cpp @=rtx-4080: 0.991
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @=rtx-6000-ada: 0.9936
    llama.cpp @ada: 0.9929
    llama.cpp @half-rate: 1.009
    llama.cpp @hopper: 1.009
    llama.cpp @nvidia: 1.01
    llama.cpp unpacked: 1.028
    llama.cpp unpacked @apple: 1.011
    native: 1.012
    native @=a100-sxm-40gb: 1.003
    native @=a100-sxm-80gb: 1.023
    native @=a40: 0.9925
    native @=b200-sxm: 0.9785
    native @=gaudi2: 1.007
    native @=h100-pcie: 1.009
    native @=h100-sxm: 0.9745
    native @=mi250-gcd: 1.025
    native @=mi300x: 0.9937
    native @=mi355x: 0.9908
    native @=rtx-3080: 0.9886
    native @=rtx-3090: 1.021
    native @=rtx-4080: 0.991
    native @=rtx-4090: 1.008
    native @=rtx-6000-ada: 0.9936
    native @ada: 0.9889
    native @amd: 1.078
    native @ampere: 1.045
    native @apple: 0.9961
    native @blackwell: 0.9667
    native @cdna2: 1.039
    native @cdna3: 0.9948
    native @cdna4: 0.9857
    native @gaudi: 1.043
    native @half-rate: 1.013
    native @hopper: 0.9739
    native @nvidia: 0.8957
    native @systolic: 1.01
    native fp4_products: 0.9077
    native fp4_products @blackwell: 0.9749
    native fp4_products @nvidia: 0.9514
    native fp8_products: 0.8707
    native fp8_products @amd: 0.9577
    native fp8_products @blackwell: 0.9915
    native fp8_products @cdna3: 0.9936
    native fp8_products @cdna4: 0.9845
    native fp8_products @hopper: 0.9959
    native fp8_products @nvidia: 0.9757
    native unpacked: 1.078
    native unpacked @ada: 0.9806
    native unpacked @ampere: 1.011
    native unpacked @apple: 1.023
    native unpacked @half-rate: 1.006
    native unpacked @hopper: 1.016
    native unpacked @nvidia: 1.013
    optimum-habana: 1.043
    optimum-habana @=gaudi2: 1.007
    optimum-habana @gaudi: 1.021
    optimum-habana @systolic: 1.007
    sglang: 0.926
    sglang @=h100-sxm: 0.9873
    sglang @hopper: 0.9873
    sglang @nvidia: 0.9628
    trtllm: 0.9737
    trtllm @=a100-sxm-40gb: 1.007
    trtllm @=a100-sxm-80gb: 1.021
    trtllm @=b200-sxm: 0.9773
    trtllm @=h100-sxm: 0.9914
    trtllm @ampere: 1.028
    trtllm @blackwell: 0.9773
    trtllm @hopper: 0.9914
    trtllm @nvidia: 0.987
    trtllm fp4_products: 0.9722
    trtllm fp4_products @nvidia: 0.9857
    trtllm fp8_products: 0.9596
    trtllm fp8_products @nvidia: 0.9792
    trtllm<0.10: 0.96
    trtllm<0.10 @nvidia: 0.9868
    trtllm<0.20: 1.007
    trtllm<1.1: 1.059
    trtllm<1.1 @nvidia: 1.019
    vllm: 1.036
    vllm @=a100-sxm-40gb: 0.9969
    vllm @=h100-sxm: 0.9956
    vllm @=mi250-gcd: 1.025
    vllm @=mi300x: 0.9931
    vllm @=mi325x: 1.003
    vllm @=mi355x: 0.991
    vllm @amd: 1.038
    vllm @ampere: 0.9969
    vllm @cdna2: 1.025
    vllm @cdna3: 0.9964
    vllm @cdna4: 0.991
    vllm @hopper: 0.9956
    vllm @nvidia: 0.9797
    vllm fp4_products: 0.9805
    vllm fp4_products @nvidia: 0.9891
    vllm fp8_products: 0.9728
    vllm fp8_products @amd: 0.9783
    vllm fp8_products @nvidia: 1.008
    vllm unpacked: 1.003
    vllm<0.10: 1.04
    vllm<0.10 @amd: 1.017
    vllm<0.10 @nvidia: 0.9958
    vllm<0.11: 1.02
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 0.9941
    vllm<0.6: 0.9873
    vllm<0.6 @nvidia: 0.9958
    vllm<0.8: 1.066
    vllm<0.8 @amd: 1.025
    vllm<0.8 @nvidia: 0.9958
  prefill_attention_cost:
    ggml: 1.005
    ggml @apple: 0.947
    ggml @nvidia: 1.059
    llama.cpp: 1.005
    llama.cpp @=a100-sxm-80gb: 1.019
    llama.cpp @=a40: 0.959
    llama.cpp @=h100-pcie: 1.039
    llama.cpp @=m2-ultra: 0.9824
    llama.cpp @=rtx-3080: 0.9861
    llama.cpp @=rtx-3090: 1.057
    llama.cpp @=rtx-4080: 1.004
    llama.cpp @=rtx-4090: 0.9862
    llama.cpp @=rtx-6000-ada: 0.9732
    llama.cpp @ada: 0.9633
    llama.cpp @ampere: 1.018
    llama.cpp @apple: 0.947
    llama.cpp @half-rate: 1.032
    llama.cpp @hopper: 1.039
    llama.cpp @nvidia: 1.059
    native: 0.9042
    native @=a100-sxm-80gb: 1.03
    native @=a40: 0.959
    native @=b200-sxm: 0.9837
    native @=h100-pcie: 1.039
    native @=h100-sxm: 0.9918
    native @=m2-ultra: 0.9824
    native @=mi250-gcd: 1.008
    native @=mi300x: 1.007
    native @=mi325x: 1.005
    native @=mi355x: 0.989
    native @=rtx-3080: 0.9861
    native @=rtx-3090: 1.057
    native @=rtx-4080: 1.004
    native @=rtx-4090: 0.9862
    native @=rtx-6000-ada: 0.9732
    native @ada: 0.9432
    native @amd: 1.054
    native @ampere: 1.047
    native @apple: 0.8949
    native @blackwell: 0.9746
    native @cdna2: 1.012
    native @cdna3: 1.019
    native @cdna4: 0.9828
    native @half-rate: 1.05
    native @hopper: 1.048
    native @nvidia: 1.033
    native latent: 1.031
    native latent @amd: 1.01
    native latent @cdna3: 1.004
    native latent @nvidia: 1.005
    sglang: 1.016
    sglang @=mi300x: 1.006
    sglang @=mi325x: 0.9967
    sglang @amd: 1.01
    sglang latent: 1.015
    sglang latent @amd: 1.005
    trtllm: 0.9316
    trtllm @=a100-sxm-80gb: 1.011
    trtllm @=b200-sxm: 0.9791
    trtllm @ampere: 1.012
    trtllm @blackwell: 0.9791
    trtllm @nvidia: 0.9659
    trtllm<0.10: 0.9875
    trtllm<0.10 @nvidia: 0.9959
    trtllm<0.20: 0.9934
    trtllm<1.1: 1.03
    trtllm<1.1 @nvidia: 1.01
    vllm: 1.023
    vllm @=h100-sxm: 0.9964
    vllm @=mi250-gcd: 1.008
    vllm @=mi325x: 1.008
    vllm @=mi355x: 0.9887
    vllm @amd: 1.016
    vllm @cdna2: 1.008
    vllm @cdna3: 1.009
    vllm @cdna4: 0.9887
    vllm @hopper: 0.9964
    vllm @nvidia: 0.9953
    vllm<0.10: 1.016
    vllm<0.10 @amd: 1.005
    vllm<0.11: 1.012
    vllm<0.11 @amd: 1.005
    vllm<0.8: 1.023
    vllm<0.8 @amd: 1.008
  prefill_layer_us:
    ggml: 1.294
    ggml @nvidia: 1.134
    gpt-fast @amd: 0.9959
    gpt-fast @nvidia: 1.005
    gpt-fast tensor_parallel: 1.109
    gpt-fast tensor_parallel @nvidia: 1.054
    llama.cpp: 1.294
    llama.cpp @=a40: 1.016
    llama.cpp @=rtx-3080: 0.9821
    llama.cpp @=rtx-3090: 1.107
    llama.cpp @=rtx-4080: 0.9527
    llama.cpp @=rtx-4090: 1.022
    llama.cpp @=rtx-6000-ada: 0.9725
    llama.cpp @ada: 0.9467
    llama.cpp @ampere: 1.1
    llama.cpp @half-rate: 1.058
    llama.cpp @nvidia: 1.134
    native: 1.866
    native @=a100-sxm-40gb: 0.9803
    native @=a100-sxm-80gb: 1.118
    native @=a40: 1.016
    native @=b200-sxm: 0.9895
    native @=gaudi2: 0.9912
    native @=h100-sxm: 0.8768
    native @=mi250-gcd: 0.9898
    native @=mi300x: 1.151
    native @=mi325x: 0.9664
    native @=mi355x: 0.9473
    native @=rtx-3080: 0.9821
    native @=rtx-3090: 1.107
    native @=rtx-4080: 0.9527
    native @=rtx-4090: 1.022
    native @=rtx-6000-ada: 0.9725
    native @ada: 0.918
    native @amd: 1.286
    native @ampere: 1.346
    native @blackwell: 0.9836
    native @cdna2: 0.982
    native @cdna3: 1.18
    native @cdna4: 0.9188
    native @gaudi: 0.9465
    native @half-rate: 1.092
    native @hopper: 0.8145
    native @nvidia: 0.9601
    native @systolic: 0.9863
    native experts: 1.128
    native experts @amd: 1.353
    native experts @ampere: 0.9761
    native experts @blackwell: 0.8413
    native experts @cdna2: 0.9951
    native experts @cdna3: 1.447
    native experts @cdna4: 0.8103
    native experts @hopper: 1.076
    native experts @nvidia: 0.7841
    native tensor_parallel: 1.052
    native tensor_parallel @amd: 0.8071
    native tensor_parallel @ampere: 0.9566
    native tensor_parallel @blackwell: 1.013
    native tensor_parallel @cdna2: 0.984
    native tensor_parallel @cdna3: 0.8853
    native tensor_parallel @cdna4: 1.029
    native tensor_parallel @gaudi: 1.01
    native tensor_parallel @hopper: 1.16
    native tensor_parallel @nvidia: 1.258
    native tensor_parallel @systolic: 1.005
    optimum-habana: 0.9465
    optimum-habana @=gaudi2: 0.9912
    optimum-habana @gaudi: 0.9734
    optimum-habana @systolic: 0.9912
    optimum-habana tensor_parallel: 1.01
    optimum-habana tensor_parallel @gaudi: 1.005
    sglang: 1.115
    sglang @=b200-sxm: 1.044
    sglang @=mi300x: 1.03
    sglang @=mi325x: 1.004
    sglang @=mi355x: 0.945
    sglang @amd: 0.9311
    sglang @blackwell: 1.044
    sglang @cdna3: 1.034
    sglang @cdna4: 0.945
    sglang @nvidia: 1.133
    sglang experts: 1.061
    sglang experts @amd: 0.9642
    sglang experts @nvidia: 1.069
    sglang tensor_parallel: 1.056
    sglang tensor_parallel @amd: 0.9642
    sglang tensor_parallel @nvidia: 1.066
    trtllm: 0.8699
    trtllm @=a100-sxm-40gb: 0.9876
    trtllm @=a100-sxm-80gb: 1.119
    trtllm @=b200-sxm: 0.9286
    trtllm @=h100-sxm: 0.9527
    trtllm @ampere: 1.105
    trtllm @blackwell: 0.9286
    trtllm @hopper: 0.9527
    trtllm @nvidia: 0.934
    trtllm experts: 0.9452
    trtllm experts @nvidia: 0.9717
    trtllm tensor_parallel: 0.9225
    trtllm tensor_parallel @nvidia: 0.9597
    trtllm<0.10: 0.6867
    trtllm<0.10 @nvidia: 0.8845
    trtllm<0.20: 0.632
    trtllm<0.20 @nvidia: 0.8609
    trtllm<1.1: 1.172
    trtllm<1.1 @nvidia: 1.053
    vllm: 0.9824
    vllm @=a100-sxm-40gb: 0.9926
    vllm @=b200-sxm: 1.021
    vllm @=h100-sxm: 0.922
    vllm @=mi250-gcd: 0.9898
    vllm @=mi300x: 1.117
    vllm @=mi325x: 0.9628
    vllm @amd: 1.22
    vllm @ampere: 0.9926
    vllm @blackwell: 1.021
    vllm @cdna2: 0.9898
    vllm @cdna3: 1.076
    vllm @hopper: 0.922
    vllm @nvidia: 0.8126
    vllm experts: 1.058
    vllm experts @amd: 1.21
    vllm experts @nvidia: 0.8505
    vllm tensor_parallel: 0.94
    vllm tensor_parallel @amd: 0.9297
    vllm tensor_parallel @nvidia: 1.042
    vllm<0.10: 0.9744
    vllm<0.10 @amd: 0.9891
    vllm<0.11: 1.074
    vllm<0.11 @amd: 1.067
    vllm<0.11 @nvidia: 0.9592
    vllm<0.6: 1.008
    vllm<0.8: 0.9764
    vllm<0.8 @amd: 0.9898
  prompt_us:
    ggml: 1.09
    ggml @apple: 1.006
    ggml @nvidia: 1.038
    llama.cpp: 1.09
    llama.cpp @=a40: 0.9967
    llama.cpp @=h100-pcie: 1.007
    llama.cpp @=rtx-3090: 1.005
    llama.cpp @=rtx-4080: 0.997
    llama.cpp @=rtx-4090: 1.013
    llama.cpp @=rtx-6000-ada: 0.9934
    llama.cpp @apple: 1.006
    llama.cpp @half-rate: 1.012
    llama.cpp @hopper: 1.007
    llama.cpp @nvidia: 1.038
    native: 0.5084
    native @=a100-sxm-40gb: 0.9943
    native @=a100-sxm-80gb: 1.003
    native @=a40: 0.9967
    native @=h100-pcie: 1.007
    native @=h100-sxm: 0.9638
    native @=mi250-gcd: 0.9966
    native @=rtx-3090: 1.005
    native @=rtx-4080: 0.997
    native @=rtx-4090: 1.013
    native @=rtx-6000-ada: 0.9934
    native @ada: 1.004
    native @amd: 0.9913
    native @ampere: 0.9958
    native @apple: 1.011
    native @cdna2: 0.9947
    native @cdna3: 1.003
    native @gaudi: 1.008
    native @half-rate: 1.02
    native @hopper: 0.9551
    native @nvidia: 0.8358
    optimum-habana: 1.008
    optimum-habana @gaudi: 1.004
    sglang: 0.992
    trtllm: 0.8244
    trtllm @=a100-sxm-40gb: 0.9953
    trtllm @=h100-sxm: 0.9736
    trtllm @ampere: 0.9969
    trtllm @hopper: 0.9736
    trtllm @nvidia: 0.9097
    trtllm<0.10: 0.9346
    trtllm<0.10 @nvidia: 0.9782
    trtllm<0.20: 0.9143
    trtllm<0.20 @nvidia: 0.9712
    trtllm<1.1: 0.9127
    trtllm<1.1 @nvidia: 0.9706
    vllm: 0.9419
    vllm @=h100-sxm: 0.9915
    vllm @=mi250-gcd: 0.9966
    vllm @amd: 0.9968
    vllm @cdna2: 0.9966
    vllm @hopper: 0.9915
    vllm @nvidia: 0.9742
    vllm<0.10: 0.9566
    vllm<0.10 @amd: 0.9969
    vllm<0.10 @nvidia: 0.9886
    vllm<0.11: 0.9732
    vllm<0.11 @nvidia: 0.9922
    vllm<0.6: 0.9656
    vllm<0.6 @nvidia: 0.9886
    vllm<0.8: 0.9557
    vllm<0.8 @amd: 0.9966
    vllm<0.8 @nvidia: 0.9886
  sampling_cost:
    native: 1.679
    native @=a100-sxm-40gb: 1.01
    native @=b200-sxm: 0.9942
    native @=gaudi2: 1.009
    native @=h100-sxm: 1.018
    native @=mi250-gcd: 1.009
    native @=mi325x: 0.9866
    native @=mi355x: 0.9961
    native @amd: 0.9458
    native @ampere: 1.015
    native @blackwell: 0.991
    native @cdna2: 1.015
    native @cdna3: 0.9776
    native @cdna4: 0.994
    native @gaudi: 1.055
    native @hopper: 1.028
    native @nvidia: 1.141
    native @systolic: 1.013
    optimum-habana: 1.055
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.026
    optimum-habana @systolic: 1.009
    trtllm: 1.1
    trtllm @=a100-sxm-40gb: 1.007
    trtllm @=b200-sxm: 0.9968
    trtllm @=h100-sxm: 1.012
    trtllm @ampere: 1.007
    trtllm @blackwell: 0.9968
    trtllm @hopper: 1.012
    trtllm @nvidia: 1.048
    trtllm<0.10: 0.9674
    trtllm<0.10 @nvidia: 0.9892
    trtllm<0.20: 1.133
    trtllm<0.20 @nvidia: 1.042
    trtllm<1.1: 1.058
    trtllm<1.1 @nvidia: 1.019
    vllm: 0.9823
    vllm @=a100-sxm-40gb: 1.003
    vllm @=b200-sxm: 0.997
    vllm @=h100-sxm: 1.005
    vllm @=mi250-gcd: 1.009
    vllm @=mi325x: 0.9878
    vllm @=mi355x: 0.9957
    vllm @amd: 0.9751
    vllm @ampere: 1.003
    vllm @blackwell: 0.997
    vllm @cdna2: 1.009
    vllm @cdna3: 0.9867
    vllm @cdna4: 0.9957
    vllm @hopper: 1.005
    vllm @nvidia: 1.017
    vllm<0.10: 1.049
    vllm<0.10 @amd: 1.012
    vllm<0.10 @nvidia: 1.003
    vllm<0.11: 0.9833
    vllm<0.11 @amd: 0.9918
    vllm<0.6: 1.011
    vllm<0.6 @nvidia: 1.003
    vllm<0.8: 1.04
    vllm<0.8 @amd: 1.009
    vllm<0.8 @nvidia: 1.003
  sequence_us:
    gpt-fast: 0.9736
    gpt-fast @=a100-sxm-80gb: 0.9958
    gpt-fast @ampere: 0.9958
    gpt-fast @nvidia: 0.9873
    gpt-fast tensor_parallel: 0.9938
    gpt-fast tensor_parallel @nvidia: 0.9968
    native: 0.5856
    native @=a100-sxm-40gb: 1.114
    native @=a100-sxm-80gb: 0.9536
    native @=b200-sxm: 0.8997
    native @=gaudi2: 0.9937
    native @=h100-sxm: 1.041
    native @=mi250-gcd: 1.083
    native @=mi300x: 1.09
    native @=mi325x: 0.8755
    native @=mi355x: 0.9593
    native @amd: 0.9443
    native @ampere: 1.098
    native @blackwell: 0.8477
    native @cdna2: 1.132
    native @cdna3: 0.9294
    native @cdna4: 0.9371
    native @gaudi: 0.9612
    native @hopper: 1.066
    native @nvidia: 0.9629
    native @systolic: 0.9901
    native tensor_parallel: 1.421
    native tensor_parallel @amd: 1.021
    native tensor_parallel @ampere: 1.206
    native tensor_parallel @blackwell: 0.8124
    native tensor_parallel @cdna2: 1.132
    native tensor_parallel @cdna3: 0.9259
    native tensor_parallel @cdna4: 0.9642
    native tensor_parallel @gaudi: 0.9702
    native tensor_parallel @hopper: 1.119
    native tensor_parallel @nvidia: 1.199
    native tensor_parallel @systolic: 0.9847
    optimum-habana: 0.9612
    optimum-habana @=gaudi2: 0.9937
    optimum-habana @gaudi: 0.9808
    optimum-habana @systolic: 0.9937
    optimum-habana tensor_parallel: 0.9702
    optimum-habana tensor_parallel @gaudi: 0.9847
    sglang: 1.101
    sglang @=b200-sxm: 1.009
    sglang @=h100-sxm: 1.012
    sglang @=mi325x: 0.9853
    sglang @=mi355x: 1.008
    sglang @amd: 0.9823
    sglang @blackwell: 1.009
    sglang @cdna3: 0.986
    sglang @cdna4: 1.008
    sglang @hopper: 1.012
    sglang @nvidia: 1.067
    sglang tensor_parallel: 1.088
    sglang tensor_parallel @amd: 0.9909
    sglang tensor_parallel @nvidia: 1.053
    trtllm: 0.7012
    trtllm @=a100-sxm-40gb: 1.054
    trtllm @=a100-sxm-80gb: 0.9569
    trtllm @=b200-sxm: 0.9505
    trtllm @=h100-sxm: 0.9858
    trtllm @ampere: 1.008
    trtllm @blackwell: 0.9505
    trtllm @hopper: 0.9858
    trtllm @nvidia: 0.8404
    trtllm tensor_parallel: 1.158
    trtllm tensor_parallel @nvidia: 1.078
    trtllm<0.10: 0.5245
    trtllm<0.10 @nvidia: 0.81
    trtllm<0.20: 1.773
    trtllm<0.20 @nvidia: 1.206
    trtllm<1.1: 0.9817
    trtllm<1.1 @nvidia: 0.994
    vllm: 1.211
    vllm @=a100-sxm-40gb: 1.057
    vllm @=b200-sxm: 0.9379
    vllm @=h100-sxm: 1.044
    vllm @=mi250-gcd: 1.083
    vllm @=mi300x: 1.089
    vllm @=mi325x: 0.8885
    vllm @=mi355x: 0.9514
    vllm @amd: 0.9902
    vllm @ampere: 1.057
    vllm @blackwell: 0.9379
    vllm @cdna2: 1.083
    vllm @cdna3: 0.9677
    vllm @cdna4: 0.9514
    vllm @hopper: 1.044
    vllm @nvidia: 1.109
    vllm tensor_parallel: 0.978
    vllm tensor_parallel @amd: 1.02
    vllm tensor_parallel @nvidia: 0.9694
    vllm<0.10: 2.034
    vllm<0.10 @amd: 1.22
    vllm<0.10 @nvidia: 1.033
    vllm<0.11: 1.022
    vllm<0.11 @amd: 0.9968
    vllm<0.11 @nvidia: 1.01
    vllm<0.6: 1.106
    vllm<0.6 @nvidia: 1.033
    vllm<0.8: 1.41
    vllm<0.8 @amd: 1.083
    vllm<0.8 @nvidia: 1.033
  starvation:
    ggml: 0.9223
    ggml @apple: 0.9574
    ggml @nvidia: 1.004
    llama.cpp: 0.9223
    llama.cpp @=a100-sxm-80gb: 1.045
    llama.cpp @=a40: 1.026
    llama.cpp @=h100-pcie: 0.9783
    llama.cpp @=m2-ultra: 0.9859
    llama.cpp @=rtx-3080: 0.9899
    llama.cpp @=rtx-3090: 0.9636
    llama.cpp @ampere: 1.023
    llama.cpp @apple: 0.9574
    llama.cpp @half-rate: 0.956
    llama.cpp @hopper: 0.9783
    llama.cpp @nvidia: 1.004
    native: 0.831
    native @=a100-sxm-80gb: 1.045
    native @=a40: 1.026
    native @=b200-sxm: 1.017
    native @=h100-pcie: 0.9783
    native @=h100-sxm: 0.994
    native @=m2-ultra: 0.9859
    native @=rtx-3080: 0.9899
    native @=rtx-3090: 0.9636
    native @amd: 0.9951
    native @ampere: 1.032
    native @apple: 0.9149
    native @blackwell: 1.027
    native @gaudi: 0.9855
    native @half-rate: 0.932
    native @hopper: 0.9573
    native @nvidia: 1.064
    native @systolic: 0.9964
    optimum-habana: 0.9855
    optimum-habana @gaudi: 0.9929
    sglang: 0.9637
    sglang @=h100-sxm: 0.9941
    sglang @hopper: 0.9941
    sglang @nvidia: 0.982
    trtllm: 1.046
    trtllm @=b200-sxm: 1.007
    trtllm @=h100-sxm: 1.004
    trtllm @ampere: 0.9969
    trtllm @blackwell: 1.007
    trtllm @hopper: 1.004
    trtllm @nvidia: 1.022
    trtllm<0.20: 1.004
    vllm: 1.04
    vllm @=b200-sxm: 1.01
    vllm @=h100-sxm: 0.9963
    vllm @blackwell: 1.01
    vllm @hopper: 0.9963
    vllm @nvidia: 1.022
    vllm<0.10: 0.9953
    vllm<0.11: 1.022
    vllm<0.11 @nvidia: 1.008
    vllm<0.6: 0.9923
    vllm<0.8: 0.9947
  step_us:
    ggml: 1.064
    ggml @apple: 1.017
    ggml @nvidia: 1.014
    gpt-fast: 0.7733
    gpt-fast @=a100-sxm-80gb: 0.9614
    gpt-fast @amd: 0.9947
    gpt-fast @ampere: 0.9614
    gpt-fast @nvidia: 0.8863
    gpt-fast tensor_parallel: 0.9505
    gpt-fast tensor_parallel @nvidia: 0.9744
    llama.cpp: 1.064
    llama.cpp @=a100-sxm-80gb: 1.021
    llama.cpp @=h100-pcie: 1.019
    llama.cpp @=m2-ultra: 1.005
    llama.cpp @=rtx-3080: 0.9766
    llama.cpp @=rtx-3090: 1.014
    llama.cpp @=rtx-4080: 0.9942
    llama.cpp @=rtx-6000-ada: 0.9808
    llama.cpp @ada: 0.9763
    llama.cpp @ampere: 1.009
    llama.cpp @apple: 1.017
    llama.cpp @half-rate: 0.9853
    llama.cpp @hopper: 1.019
    llama.cpp @nvidia: 1.014
    native: 0.4291
    native @=a100-sxm-80gb: 0.9804
    native @=b200-sxm: 0.9709
    native @=gaudi2: 1.013
    native @=h100-pcie: 1.019
    native @=h100-sxm: 1.039
    native @=m2-ultra: 1.005
    native @=mi250-gcd: 1.013
    native @=mi325x: 0.9857
    native @=mi355x: 0.978
    native @=rtx-3080: 0.9766
    native @=rtx-3090: 1.014
    native @=rtx-4080: 0.9942
    native @=rtx-6000-ada: 0.9808
    native @ada: 0.9632
    native @amd: 0.8546
    native @ampere: 0.9526
    native @apple: 1.035
    native @blackwell: 0.9549
    native @cdna2: 1.017
    native @cdna3: 0.9786
    native @cdna4: 0.9658
    native @gaudi: 1.085
    native @half-rate: 0.9772
    native @hopper: 1.094
    native @nvidia: 0.8434
    native @systolic: 1.021
    native tensor_parallel: 1.247
    native tensor_parallel @amd: 0.8478
    native tensor_parallel @ampere: 1.004
    native tensor_parallel @blackwell: 0.8429
    native tensor_parallel @cdna2: 1.02
    native tensor_parallel @cdna3: 0.9249
    native tensor_parallel @cdna4: 0.9743
    native tensor_parallel @gaudi: 1.236
    native tensor_parallel @hopper: 1.219
    native tensor_parallel @nvidia: 1.063
    native tensor_parallel @systolic: 1.114
    optimum-habana: 1.085
    optimum-habana @=gaudi2: 1.013
    optimum-habana @gaudi: 1.041
    optimum-habana @systolic: 1.013
    optimum-habana tensor_parallel: 1.236
    optimum-habana tensor_parallel @gaudi: 1.114
    sglang: 1.025
    sglang @amd: 1.003
    sglang @nvidia: 1.009
    sglang tensor_parallel: 1.065
    sglang tensor_parallel @nvidia: 1.031
    trtllm: 0.758
    trtllm @=a100-sxm-40gb: 1.02
    trtllm @=b200-sxm: 0.9926
    trtllm @=h100-sxm: 0.9457
    trtllm @ampere: 1.019
    trtllm @blackwell: 0.9926
    trtllm @hopper: 0.9457
    trtllm @nvidia: 0.873
    trtllm tensor_parallel: 0.9149
    trtllm tensor_parallel @nvidia: 0.9556
    trtllm<0.10: 0.9736
    trtllm<0.10 @nvidia: 0.9913
    trtllm<0.20: 1.039
    trtllm<0.20 @nvidia: 1.013
    trtllm<1.1: 0.8932
    trtllm<1.1 @nvidia: 0.9638
    vllm: 1.166
    vllm @=a100-sxm-40gb: 0.9804
    vllm @=b200-sxm: 0.9776
    vllm @=h100-sxm: 1.096
    vllm @=mi250-gcd: 1.013
    vllm @=mi325x: 0.9853
    vllm @=mi355x: 0.9779
    vllm @amd: 0.9277
    vllm @ampere: 0.9804
    vllm @blackwell: 0.9776
    vllm @cdna2: 1.013
    vllm @cdna3: 0.9853
    vllm @cdna4: 0.9779
    vllm @hopper: 1.096
    vllm @nvidia: 1.162
    vllm tensor_parallel: 0.9736
    vllm tensor_parallel @amd: 0.9177
    vllm tensor_parallel @nvidia: 1.075
    vllm<0.10: 1.247
    vllm<0.10 @nvidia: 1.072
    vllm<0.11: 1.104
    vllm<0.11 @amd: 0.9758
    vllm<0.11 @nvidia: 1.058
    vllm<0.6: 1.239
    vllm<0.6 @nvidia: 1.072
    vllm<0.8: 1.288
    vllm<0.8 @amd: 1.013
    vllm<0.8 @nvidia: 1.072
  unoverlapped:
    ggml: 1.379
    ggml @apple: 1.007
    ggml @nvidia: 1.162
    gpt-fast: 1.125
    gpt-fast @=a100-sxm-80gb: 1.039
    gpt-fast @=mi250x-gcd: 0.9808
    gpt-fast @amd: 0.9425
    gpt-fast @ampere: 1.039
    gpt-fast @cdna2: 0.9808
    gpt-fast @nvidia: 1.124
    gpt-fast unpacked: 1.011
    gpt-fast unpacked @amd: 0.9794
    gpt-fast unpacked @nvidia: 1.027
    llama.cpp: 1.379
    llama.cpp @=a100-sxm-80gb: 0.9264
    llama.cpp @=a40: 0.9802
    llama.cpp @=h100-pcie: 1.059
    llama.cpp @=rtx-3080: 0.9215
    llama.cpp @=rtx-3090: 1.197
    llama.cpp @=rtx-4080: 0.8838
    llama.cpp @=rtx-4090: 1.07
    llama.cpp @=rtx-6000-ada: 1.047
    llama.cpp @ada: 0.9899
    llama.cpp @apple: 1.007
    llama.cpp @half-rate: 1.043
    llama.cpp @hopper: 1.059
    llama.cpp @nvidia: 1.162
    llama.cpp unpacked: 1.058
    llama.cpp unpacked @apple: 1.034
    llama.cpp unpacked @nvidia: 0.9952
    native: 2.895
    native @=a100-sxm-40gb: 0.9513
    native @=a100-sxm-80gb: 0.985
    native @=a40: 0.9802
    native @=b200-sxm: 0.9467
    native @=gaudi2: 1.011
    native @=h100-pcie: 1.059
    native @=h100-sxm: 0.9746
    native @=mi250x-gcd: 0.9808
    native @=mi300x: 1.125
    native @=mi325x: 0.9281
    native @=mi355x: 1.027
    native @=rtx-3080: 0.9215
    native @=rtx-3090: 1.197
    native @=rtx-4080: 0.8838
    native @=rtx-4090: 1.07
    native @=rtx-6000-ada: 1.047
    native @ada: 0.9842
    native @amd: 1.356
    native @ampere: 1.021
    native @apple: 1.015
    native @blackwell: 0.918
    native @cdna2: 0.9665
    native @cdna3: 1.07
    native @cdna4: 1.043
    native @gaudi: 1.073
    native @half-rate: 1.068
    native @hopper: 1.051
    native @nvidia: 0.8834
    native @systolic: 1.018
    native fp4_products: 1.407
    native fp4_products @amd: 1.291
    native fp4_products @blackwell: 0.9559
    native fp4_products @cdna4: 1.139
    native fp4_products @nvidia: 0.9154
    native fp8_products: 0.7736
    native fp8_products @amd: 0.8882
    native fp8_products @blackwell: 0.9604
    native fp8_products @cdna3: 1.028
    native fp8_products @cdna4: 0.9155
    native fp8_products @hopper: 1.037
    native fp8_products @nvidia: 0.9928
    native unpacked: 1.367
    native unpacked @ada: 0.9292
    native unpacked @amd: 1.039
    native unpacked @ampere: 0.9483
    native unpacked @apple: 1.068
    native unpacked @cdna2: 0.9794
    native unpacked @cdna3: 1.041
    native unpacked @half-rate: 1.106
    native unpacked @hopper: 1.164
    native unpacked @nvidia: 1.051
    optimum-habana: 1.073
    optimum-habana @=gaudi2: 1.011
    optimum-habana @gaudi: 1.035
    optimum-habana @systolic: 1.011
    sglang: 0.6577
    sglang @=h100-sxm: 0.9328
    sglang @amd: 1.004
    sglang @hopper: 0.9328
    sglang @nvidia: 0.8109
    sglang fp4_products: 1.008
    sglang fp4_products @amd: 1.004
    trtllm: 1.024
    trtllm @=a100-sxm-40gb: 0.9151
    trtllm @=a100-sxm-80gb: 1.023
    trtllm @=b200-sxm: 0.9672
    trtllm @=h100-sxm: 1.108
    trtllm @ampere: 0.9366
    trtllm @blackwell: 0.9672
    trtllm @hopper: 1.108
    trtllm @nvidia: 1.012
    trtllm fp4_products: 1.006
    trtllm fp4_products @nvidia: 1.003
    trtllm fp8_products: 0.9725
    trtllm fp8_products @nvidia: 0.9859
    trtllm<0.10: 0.7189
    trtllm<0.10 @nvidia: 0.8979
    trtllm<0.20: 1.126
    trtllm<0.20 @nvidia: 1.04
    trtllm<1.1: 1.121
    trtllm<1.1 @nvidia: 1.038
    vllm: 1.163
    vllm @=a100-sxm-40gb: 1.04
    vllm @=b200-sxm: 0.9778
    vllm @=h100-sxm: 0.9429
    vllm @=mi300x: 1.123
    vllm @=mi325x: 0.93
    vllm @=mi355x: 1.026
    vllm @amd: 1.227
    vllm @ampere: 1.04
    vllm @blackwell: 0.9778
    vllm @cdna3: 1.044
    vllm @cdna4: 1.026
    vllm @hopper: 0.9429
    vllm @nvidia: 0.8779
    vllm fp4_products: 1.165
    vllm fp4_products @amd: 1.135
    vllm fp4_products @nvidia: 0.9527
    vllm fp8_products: 0.907
    vllm fp8_products @amd: 0.9431
    vllm fp8_products @nvidia: 1.009
    vllm unpacked: 1.09
    vllm unpacked @amd: 1.041
    vllm unpacked @nvidia: 1.004
    vllm<0.10: 1.077
    vllm<0.10 @amd: 1.031
    vllm<0.10 @nvidia: 0.994
    vllm<0.11: 1.131
    vllm<0.11 @amd: 1.069
    vllm<0.11 @nvidia: 0.9738
    vllm<0.6: 0.9818
    vllm<0.6 @nvidia: 0.994
    vllm<0.8: 0.9745
    vllm<0.8 @nvidia: 0.994
  unpack_cycles:
    ggml: 0.8817
    ggml @apple: 1.008
    ggml @nvidia: 0.9326
    gpt-fast: 1.039
    gpt-fast @=a100-sxm-80gb: 1.007
    gpt-fast @ampere: 1.007
    gpt-fast @nvidia: 1.022
    llama.cpp: 0.8817
    llama.cpp @=a100-sxm-80gb: 0.9788
    llama.cpp @=a40: 1.018
    llama.cpp @=h100-pcie: 0.995
    llama.cpp @=rtx-3080: 0.9918
    llama.cpp @=rtx-3090: 0.9942
    llama.cpp @=rtx-4090: 1.004
    llama.cpp @ampere: 0.9826
    llama.cpp @apple: 1.008
    llama.cpp @half-rate: 0.9882
    llama.cpp @hopper: 0.995
    llama.cpp @nvidia: 0.9326
    native: 0.4237
    native @=a100-sxm-80gb: 0.9857
    native @=a40: 1.018
    native @=h100-pcie: 0.995
    native @=mi325x: 0.9795
    native @=rtx-3080: 0.9918
    native @=rtx-3090: 0.9942
    native @=rtx-4090: 1.004
    native @amd: 0.8852
    native @ampere: 0.9837
    native @apple: 1.017
    native @cdna3: 0.9714
    native @half-rate: 0.9816
    native @hopper: 0.9896
    native @nvidia: 0.8965
    vllm: 0.8809
    vllm @=mi325x: 0.9795
    vllm @amd: 0.9446
    vllm @cdna3: 0.9816
    vllm @nvidia: 0.9948
    vllm<0.11: 0.9397
    vllm<0.11 @amd: 0.9816
  vector_cost:
    ggml: 1.003
    ggml @apple: 1.028
    ggml @nvidia: 0.974
    llama.cpp: 1.003
    llama.cpp @=a100-sxm-80gb: 1.03
    llama.cpp @=a40: 0.9798
    llama.cpp @=h100-pcie: 1.044
    llama.cpp @=m2-ultra: 1.009
    llama.cpp @=rtx-3080: 0.9711
    llama.cpp @=rtx-3090: 1.023
    llama.cpp @=rtx-4080: 0.9919
    llama.cpp @=rtx-4090: 1.011
    llama.cpp @=rtx-6000-ada: 0.9438
    llama.cpp @ada: 0.9469
    llama.cpp @apple: 1.028
    llama.cpp @half-rate: 0.9964
    llama.cpp @hopper: 1.044
    llama.cpp @nvidia: 0.974
    native: 1.552
    native @=a100-sxm-80gb: 1.037
    native @=a40: 0.9798
    native @=b200-sxm: 1.012
    native @=h100-pcie: 1.044
    native @=h100-sxm: 0.9872
    native @=m2-ultra: 1.009
    native @=mi250-gcd: 1.012
    native @=mi300x: 1.022
    native @=mi325x: 0.98
    native @=rtx-3080: 0.9711
    native @=rtx-3090: 1.023
    native @=rtx-4080: 0.9919
    native @=rtx-4090: 1.011
    native @=rtx-6000-ada: 0.9438
    native @ada: 0.9182
    native @amd: 1.074
    native @ampere: 1.011
    native @apple: 1.059
    native @blackwell: 1.019
    native @cdna2: 1.018
    native @gaudi: 1.013
    native @half-rate: 0.9944
    native @hopper: 1.048
    native @nvidia: 0.9693
    native @systolic: 1.003
    native experts: 1.329
    native experts @amd: 0.993
    native experts @ampere: 0.9908
    native experts @blackwell: 1.07
    native experts @cdna3: 0.9833
    native experts @cdna4: 1.013
    native experts @hopper: 1.016
    native experts @nvidia: 1.158
    native fp4_products: 1.114
    native fp4_products @amd: 1.106
    native fp4_products @blackwell: 0.976
    native fp4_products @cdna4: 1.053
    native fp4_products @nvidia: 0.9535
    native fp8_products: 1.036
    native fp8_products @amd: 0.9127
    native fp8_products @blackwell: 1.044
    native fp8_products @cdna3: 1.008
    native fp8_products @cdna4: 0.9472
    native fp8_products @hopper: 1.012
    native fp8_products @nvidia: 1.115
    optimum-habana: 1.013
    optimum-habana @gaudi: 1.006
    sglang: 1.036
    sglang @=b200-sxm: 1.025
    sglang @=h100-sxm: 0.9845
    sglang @=mi300x: 1.016
    sglang @=mi325x: 0.977
    sglang @=mi355x: 1.004
    sglang @amd: 0.9885
    sglang @blackwell: 1.025
    sglang @cdna3: 0.9925
    sglang @cdna4: 1.004
    sglang @hopper: 0.9845
    sglang @nvidia: 1.029
    sglang experts: 1.067
    sglang experts @amd: 0.9941
    sglang experts @nvidia: 1.04
    sglang fp4_products: 1.062
    sglang fp4_products @amd: 1.031
    sglang fp8_products: 1.005
    sglang fp8_products @amd: 0.9642
    sglang fp8_products @nvidia: 1.04
    trtllm: 0.9397
    trtllm @=a100-sxm-80gb: 1.006
    trtllm @=b200-sxm: 0.9624
    trtllm @=h100-sxm: 1.02
    trtllm @ampere: 1.009
    trtllm @blackwell: 0.9624
    trtllm @hopper: 1.02
    trtllm @nvidia: 0.97
    trtllm experts: 0.9942
    trtllm fp4_products: 0.9559
    trtllm fp4_products @nvidia: 0.9773
    trtllm fp8_products: 1.039
    trtllm fp8_products @nvidia: 1.02
    trtllm<0.10: 0.8463
    trtllm<0.10 @nvidia: 0.947
    trtllm<0.20: 0.8954
    trtllm<0.20 @nvidia: 0.9646
    trtllm<1.1: 1.091
    trtllm<1.1 @nvidia: 1.029
    vllm: 1.128
    vllm @=a100-sxm-40gb: 0.9953
    vllm @=b200-sxm: 1.026
    vllm @=h100-sxm: 0.9835
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 1.006
    vllm @=mi325x: 1.003
    vllm @=mi355x: 0.9945
    vllm @amd: 1.048
    vllm @ampere: 0.9953
    vllm @blackwell: 1.026
    vllm @cdna2: 1.012
    vllm @cdna3: 1.009
    vllm @cdna4: 0.9945
    vllm @hopper: 0.9835
    vllm @nvidia: 1.013
    vllm experts: 1.083
    vllm experts @nvidia: 1.039
    vllm fp4_products: 1.039
    vllm fp4_products @amd: 1.021
    vllm fp8_products: 0.9744
    vllm fp8_products @amd: 0.9899
    vllm fp8_products @nvidia: 0.9969
    vllm<0.10: 0.983
    vllm<0.10 @nvidia: 0.9936
    vllm<0.11: 1.052
    vllm<0.11 @amd: 1.015
    vllm<0.6: 0.9807
    vllm<0.6 @nvidia: 0.9936
    vllm<0.8: 1.016
    vllm<0.8 @amd: 1.012
    vllm<0.8 @nvidia: 0.9936
  weights_cost:
    ggml: 1.003
    ggml @apple: 0.9912
    ggml @nvidia: 1.01
    llama.cpp: 1.003
    llama.cpp @=a40: 1.02
    llama.cpp @=rtx-3090: 0.9897
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @=rtx-6000-ada: 0.9891
    llama.cpp @ampere: 1.008
    llama.cpp @apple: 0.9912
    llama.cpp @half-rate: 0.9949
    llama.cpp @nvidia: 1.01
    native: 0.7998
    native @=a100-sxm-40gb: 0.9946
    native @=a40: 1.02
    native @=b200-sxm: 1.007
    native @=gaudi2: 0.9968
    native @=h100-sxm: 0.9914
    native @=rtx-3090: 0.9897
    native @=rtx-4090: 1.006
    native @=rtx-6000-ada: 0.9891
    native @ada: 0.9957
    native @ampere: 1.004
    native @apple: 0.9822
    native @blackwell: 1.012
    native @gaudi: 0.9805
    native @half-rate: 0.9921
    native @hopper: 0.9837
    native @nvidia: 0.9816
    native @systolic: 0.9951
    native fp4_products: 1.043
    native fp4_products @blackwell: 1.01
    native fp4_products @nvidia: 1.019
    native fp8_products: 0.9941
    native fp8_products @amd: 0.9905
    native fp8_products @cdna4: 0.9968
    native fp8_products @nvidia: 1.007
    native unpacked: 0.9938
    native unpacked @half-rate: 0.9941
    native unpacked @nvidia: 0.9942
    optimum-habana: 0.9805
    optimum-habana @=gaudi2: 0.9968
    optimum-habana @gaudi: 0.9904
    optimum-habana @systolic: 0.9968
    sglang: 0.9472
    sglang @=h100-sxm: 0.9913
    sglang @hopper: 0.9913
    sglang @nvidia: 0.9737
    trtllm: 1.012
    trtllm @=a100-sxm-40gb: 0.9938
    trtllm @=b200-sxm: 1.003
    trtllm @=h100-sxm: 1.005
    trtllm @ampere: 0.9936
    trtllm @blackwell: 1.003
    trtllm @hopper: 1.005
    trtllm @nvidia: 1.006
    trtllm fp4_products: 1.012
    trtllm fp4_products @nvidia: 1.006
    trtllm<1.1: 0.9963
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 0.9948
    vllm @blackwell: 1.004
    vllm @hopper: 0.9948
    vllm fp4_products: 1.009
    vllm fp4_products @nvidia: 1.004
    vllm fp8_products: 0.9956
    vllm fp8_products @amd: 0.9951
    vllm<0.10 @nvidia: 0.9967
    vllm<0.11: 1.005
    vllm<0.6: 0.99
    vllm<0.6 @nvidia: 0.9967
    vllm<0.8: 0.9968
    vllm<0.8 @nvidia: 0.9967
