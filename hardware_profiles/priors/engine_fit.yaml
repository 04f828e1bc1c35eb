exponents:
  cache_cost:
    native:
      cache_bandwidth: -0.007
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.003
  kernel_gap_us:
    native:
      process: 0.072
  matmul_cost:
    native:
      flops_per_byte: -0.124
  vector_cost:
    native:
      vector_bandwidth: -0.023
  weights_cost:
    fused:
      bytes_per_cycle: 0.047
    native:
      gemm_bandwidth: -0.054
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
  - legacy
  - modern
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
  - legacy
  - modern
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
  - modern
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
  - static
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
  - static
  - tensor_parallel
factors:
  cache_cost:
    ggml @apple: 1.007
    ggml @nvidia: 0.9919
    legacy: 0.9919
    legacy @amd: 0.9725
    legacy @nvidia: 1.02
    llama.cpp @apple: 1.003
    llama.cpp @nvidia: 0.9961
    modern: 0.9404
    modern @amd: 0.9792
    modern @nvidia: 0.9633
    native: 0.9552
    native @=a100-sxm-40gb: 1.013
    native @=a100-sxm-80gb: 1.009
    native @=b200-sxm: 0.9878
    native @=gaudi2: 1.009
    native @=h100-sxm: 0.9849
    native @=mi250-gcd: 0.9895
    native @=mi300x: 1.003
    native @=mi325x: 0.9881
    native @ada: 0.9967
    native @amd: 0.9592
    native @ampere: 1.021
    native @apple: 1.006
    native @blackwell: 0.9878
    native @cdna2: 0.9895
    native @cdna3: 0.9914
    native @gaudi: 1.021
    native @hopper: 0.9849
    native @nvidia: 0.978
    native @systolic: 1.009
    native latent: 1.006
    native narrow_cache: 0.9859
    native narrow_cache @amd: 0.9921
    native narrow_cache @blackwell: 0.9903
    native narrow_cache @cdna3: 0.9962
    native narrow_cache @hopper: 1.009
    optimum-habana: 1.018
    optimum-habana @=gaudi2: 1.004
    optimum-habana @gaudi: 1.012
    optimum-habana @systolic: 1.004
    static: 1.025
    static @gaudi: 1.025
    trtllm: 0.9758
    trtllm @=a100-sxm-80gb: 1.003
    trtllm @=h100-sxm: 0.9915
    trtllm @ampere: 1.004
    trtllm @hopper: 0.9915
    trtllm @nvidia: 0.9837
    trtllm<0.10: 1.019
    trtllm<0.10 @nvidia: 1.008
    trtllm<0.20: 0.9897
    trtllm<0.20 @nvidia: 0.9954
    trtllm<1.1: 0.9714
    trtllm<1.1 @nvidia: 0.9872
    vllm: 0.9769
    vllm @=a100-sxm-40gb: 1.005
    vllm @=b200-sxm: 0.9948
    vllm @=h100-sxm: 1.003
    vllm @=mi250-gcd: 0.9959
    vllm @=mi325x: 0.9964
    vllm @amd: 0.9763
    vllm @ampere: 1.005
    vllm @blackwell: 0.9948
    vllm @cdna2: 0.9959
    vllm @hopper: 1.003
    vllm @nvidia: 1.008
    vllm narrow_cache: 0.9942
    vllm narrow_cache @amd: 0.9965
    vllm<0.10: 1.007
    vllm<0.10 @amd: 0.9908
    vllm<0.10 @nvidia: 1.012
    vllm<0.11: 0.9595
    vllm<0.11 @amd: 0.9813
    vllm<0.6: 1.028
    vllm<0.6 @nvidia: 1.012
    vllm<0.8: 1.004
    vllm<0.8 @amd: 0.9895
    vllm<0.8 @nvidia: 1.012
  collective_latency_cost:
    ggml: 1.493
    ggml @nvidia: 1.078
    gpt-fast: 1.024
    gpt-fast @=a100-sxm-80gb: 1.005
    gpt-fast @ampere: 1.005
    gpt-fast @nvidia: 1.016
    legacy: 1.556
    legacy @amd: 1.084
    llama.cpp: 1.055
    llama.cpp @=a100-sxm-80gb: 1.075
    llama.cpp @=a40: 0.9933
    llama.cpp @=h100-pcie: 1.015
    llama.cpp @=rtx-3090: 0.9708
    llama.cpp @=rtx-4090: 0.9704
    llama.cpp @=rtx-6000-ada: 0.9901
    llama.cpp @ada: 0.9609
    llama.cpp @ampere: 1.036
    llama.cpp @half-rate: 0.9421
    llama.cpp @hopper: 1.015
    llama.cpp @nvidia: 1.037
    modern: 0.3994
    modern @amd: 0.9343
    modern @nvidia: 0.9009
    native: 1.455
    native @=a100-sxm-40gb: 1.043
    native @=a100-sxm-80gb: 1.19
    native @=a40: 0.983
    native @=b200-sxm: 0.9443
    native @=h100-pcie: 1.04
    native @=mi250-gcd: 1.031
    native @=mi300x: 0.9892
    native @=mi325x: 0.9832
    native @=rtx-3090: 0.927
    native @=rtx-4090: 0.926
    native @=rtx-6000-ada: 0.975
    native @ada: 0.9028
    native @amd: 1.011
    native @ampere: 1.131
    native @blackwell: 0.9443
    native @cdna2: 1.031
    native @cdna3: 0.9725
    native @gaudi: 1.005
    native @half-rate: 0.8584
    native @hopper: 1.039
    native @nvidia: 1.005
    optimum-habana: 1.005
    optimum-habana @gaudi: 1.003
    sglang: 1.021
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.012
    static: 1.233
    static @gaudi: 1.006
    static @nvidia: 1.033
    trtllm: 0.9616
    trtllm @=a100-sxm-40gb: 1.029
    trtllm @=a100-sxm-80gb: 0.9911
    trtllm @=b200-sxm: 0.9885
    trtllm @=h100-sxm: 0.9838
    trtllm @ampere: 1.02
    trtllm @blackwell: 0.9885
    trtllm @hopper: 0.9838
    trtllm @nvidia: 0.9741
    trtllm<0.10: 0.9265
    trtllm<0.10 @nvidia: 0.9666
    trtllm<0.20: 1.021
    trtllm<0.20 @nvidia: 1.009
    trtllm<1.1: 1.02
    trtllm<1.1 @nvidia: 1.009
    vllm: 0.9555
    vllm @=a100-sxm-40gb: 0.988
    vllm @=b200-sxm: 0.9892
    vllm @=h100-sxm: 1.012
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 0.9955
    vllm @=mi325x: 0.9931
    vllm @amd: 1.004
    vllm @ampere: 0.988
    vllm @blackwell: 0.9892
    vllm @cdna2: 1.012
    vllm @cdna3: 0.9886
    vllm @hopper: 1.012
    vllm @nvidia: 0.9661
    vllm<0.10: 1.046
    vllm<0.10 @amd: 1.029
    vllm<0.10 @nvidia: 0.9918
    vllm<0.11: 0.9437
    vllm<0.11 @amd: 1.003
    vllm<0.11 @nvidia: 0.9715
    vllm<0.6: 0.9816
    vllm<0.6 @nvidia: 0.9918
    vllm<0.8: 1.051
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9918
  collective_transfer_cost:
    ggml: 0.9942
    ggml @nvidia: 0.9962
    legacy: 1.042
    legacy @nvidia: 1.027
    modern: 0.8957
    modern @amd: 0.9488
    modern @nvidia: 0.9801
    native: 0.9045
    native @=a100-sxm-40gb: 1.003
    native @=a100-sxm-80gb: 0.9942
    native @=b200-sxm: 0.995
    native @=gaudi2: 0.9937
    native @=h100-sxm: 1.01
    native @=mi355x: 0.9763
    native @amd: 0.9568
    native @blackwell: 0.995
    native @cdna3: 1.004
    native @cdna4: 0.9763
    native @gaudi: 0.9859
    native @hopper: 1.009
    native @systolic: 0.9937
    optimum-habana: 0.9881
    optimum-habana @gaudi: 0.992
    sglang: 1.01
    sglang @nvidia: 1.006
    static: 0.9751
    static @gaudi: 0.9835
    trtllm: 0.996
    trtllm @=b200-sxm: 0.9956
    trtllm @=h100-sxm: 1.005
    trtllm @blackwell: 0.9956
    trtllm @hopper: 1.005
    trtllm<0.20: 1.023
    trtllm<0.20 @nvidia: 1.01
    trtllm<1.1: 1.021
    trtllm<1.1 @nvidia: 1.009
    vllm: 0.962
    vllm @=mi355x: 0.9903
    vllm @amd: 0.9743
    vllm @cdna4: 0.9903
    vllm<0.10: 1.018
    vllm<0.10 @amd: 1.008
    vllm<0.11: 0.9492
    vllm<0.11 @amd: 0.9797
  context_ns:
    ggml: 0.9901
    ggml @nvidia: 0.9962
    legacy: 5.612
    legacy @amd: 1.167
    legacy @nvidia: 1.185
    modern: 0.2731
    modern @amd: 0.8634
    modern @nvidia: 0.9077
    native: 1.893
    native @=a100-sxm-40gb: 1.119
    native @=a100-sxm-80gb: 0.9447
    native @=b200-sxm: 0.9633
    native @=gaudi2: 0.987
    native @=h100-sxm: 1.01
    native @=mi250-gcd: 1.06
    native @=mi300x: 1.005
    native @=mi325x: 0.9611
    native @=mi355x: 0.9797
    native @amd: 1.006
    native @ampere: 1.057
    native @blackwell: 0.9633
    native @cdna2: 1.06
    native @cdna3: 0.9655
    native @cdna4: 0.9797
    native @gaudi: 0.9709
    native @hopper: 1.01
    native @nvidia: 1.06
    native @systolic: 0.987
    native tensor_parallel: 0.8673
    native tensor_parallel @amd: 1.003
    native tensor_parallel @ampere: 1.035
    native tensor_parallel @blackwell: 0.9528
    native tensor_parallel @cdna2: 1.06
    native tensor_parallel @cdna3: 0.9632
    native tensor_parallel @cdna4: 0.9807
    native tensor_parallel @gaudi: 0.954
    native tensor_parallel @hopper: 0.9926
    native tensor_parallel @nvidia: 0.9538
    native tensor_parallel @systolic: 0.9793
    optimum-habana: 0.9755
    optimum-habana @=gaudi2: 0.9949
    optimum-habana @gaudi: 0.9836
    optimum-habana @systolic: 0.9949
    optimum-habana tensor_parallel: 0.9793
    optimum-habana tensor_parallel @gaudi: 0.9793
    sglang: 1.034
    sglang @=h100-sxm: 1.003
    sglang @hopper: 1.003
    sglang @nvidia: 1.021
    sglang tensor_parallel: 1.02
    sglang tensor_parallel @nvidia: 1.019
    static: 0.8292
    static @gaudi: 0.966
    trtllm: 1.084
    trtllm @=a100-sxm-40gb: 1.034
    trtllm @=a100-sxm-80gb: 0.9778
    trtllm @=h100-sxm: 1.005
    trtllm @ampere: 1.011
    trtllm @hopper: 1.005
    trtllm @nvidia: 1.055
    trtllm tensor_parallel: 0.8697
    trtllm tensor_parallel @nvidia: 0.8697
    trtllm<0.10: 0.6893
    trtllm<0.10 @nvidia: 0.8476
    trtllm<0.20: 1.14
    trtllm<0.20 @nvidia: 1.06
    trtllm<1.1: 1.099
    trtllm<1.1 @nvidia: 1.043
    vllm: 0.9451
    vllm @=a100-sxm-40gb: 1.01
    vllm @=b200-sxm: 0.9825
    vllm @=h100-sxm: 0.9952
    vllm @=mi250-gcd: 1.023
    vllm @=mi325x: 0.9866
    vllm @=mi355x: 0.9901
    vllm @ampere: 1.01
    vllm @blackwell: 0.9825
    vllm @cdna2: 1.023
    vllm @cdna3: 0.9877
    vllm @cdna4: 0.9901
    vllm @hopper: 0.9952
    vllm @nvidia: 0.9614
    vllm tensor_parallel: 1.105
    vllm tensor_parallel @nvidia: 1.105
    vllm<0.10: 1.19
    vllm<0.10 @amd: 1.074
    vllm<0.10 @nvidia: 1.006
    vllm<0.11: 0.9127
    vllm<0.11 @nvidia: 0.959
    vllm<0.6: 1.014
    vllm<0.6 @nvidia: 1.006
    vllm<0.8: 1.156
    vllm<0.8 @amd: 1.06
    vllm<0.8 @nvidia: 1.006
  decode_layer_us:
    legacy: 0.8816
    legacy @nvidia: 0.9767
    modern: 0.9465
    modern @nvidia: 0.9916
    native: 0.6145
    native @=a100-sxm-80gb: 1.006
    native @=h100-sxm: 0.985
    native @ampere: 1.006
    native @hopper: 0.9849
    native @nvidia: 0.9723
    native tensor_parallel: 0.9944
    native tensor_parallel @blackwell: 0.9968
    native tensor_parallel @hopper: 1.003
    static: 1.003
    trtllm: 0.9805
    trtllm @=h100-sxm: 0.9952
    trtllm @hopper: 0.9952
    trtllm @nvidia: 0.9869
    trtllm<0.10: 0.9814
    trtllm<0.10 @nvidia: 0.9917
    trtllm<0.20: 0.9793
    trtllm<0.20 @nvidia: 0.9907
    trtllm<1.1: 0.9854
    trtllm<1.1 @nvidia: 0.9935
    vllm: 0.9952
    vllm<0.11: 0.9969
  even_routing_cost:
    legacy: 1.01
    legacy @amd: 1.022
    legacy @nvidia: 0.98
    modern: 0.8178
    modern @amd: 0.9591
    modern @nvidia: 1.004
    native: 0.5884
    native @=a100-sxm-40gb: 0.9959
    native @=a100-sxm-80gb: 0.9965
    native @=b200-sxm: 1.005
    native @=h100-sxm: 0.9966
    native @=mi250-gcd: 1.008
    native @=mi325x: 0.9889
    native @=mi355x: 0.9955
    native @amd: 0.9835
    native @ampere: 0.9924
    native @blackwell: 1.005
    native @cdna2: 1.008
    native @cdna3: 0.9888
    native @cdna4: 0.9955
    native @hopper: 0.9966
    native @nvidia: 0.9862
    sglang: 1.007
    sglang @=mi325x: 0.9969
    sglang @amd: 0.9963
    sglang @nvidia: 1.008
    trtllm: 0.9933
    trtllm @nvidia: 0.9955
    trtllm<0.10: 0.9921
    trtllm<0.10 @nvidia: 0.9965
    trtllm<0.20: 0.9921
    trtllm<0.20 @nvidia: 0.9965
    trtllm<1.1: 0.9921
    trtllm<1.1 @nvidia: 0.9965
    vllm: 0.9748
    vllm @=mi250-gcd: 1.003
    vllm @=mi355x: 0.9966
    vllm @amd: 0.9944
    vllm @cdna2: 1.003
    vllm @cdna4: 0.9966
    vllm @nvidia: 0.9887
    vllm<0.10: 1.01
    vllm<0.10 @amd: 1.008
    vllm<0.10 @nvidia: 0.9959
    vllm<0.11: 0.9701
    vllm<0.11 @amd: 0.9955
    vllm<0.11 @nvidia: 0.991
    vllm<0.6: 0.9908
    vllm<0.6 @nvidia: 0.9959
    vllm<0.8: 1.01
    vllm<0.8 @amd: 1.008
    vllm<0.8 @nvidia: 0.9959
  expert_matmul_cost:
    legacy: 1.005
    legacy @amd: 1.103
    legacy @nvidia: 0.9071
    modern: 0.9462
    modern @amd: 0.9237
    modern @nvidia: 1.071
    native: 0.8694
    native @=a100-sxm-40gb: 0.9913
    native @=a100-sxm-80gb: 0.9724
    native @=b200-sxm: 1.017
    native @=h100-sxm: 1.009
    native @=mi250-gcd: 1.038
    native @=mi300x: 1.035
    native @=mi325x: 0.9361
    native @amd: 1.016
    native @ampere: 0.964
    native @blackwell: 1.017
    native @cdna2: 1.038
    native @cdna3: 0.9691
    native @hopper: 1.009
    native @nvidia: 0.976
    native fp4_products: 1.046
    native fp4_products @amd: 1.009
    native fp4_products @blackwell: 1.009
    native fp4_products @cdna4: 1.004
    native fp4_products @nvidia: 1.02
    native fp8_products @amd: 0.9835
    native fp8_products @blackwell: 1.008
    native fp8_products @cdna3: 0.9952
    native fp8_products @nvidia: 1.017
    native unpacked: 0.9418
    native unpacked @amd: 0.9418
    native unpacked @cdna3: 0.9737
    native unpacked @hopper: 1.01
    native unpacked @nvidia: 1.022
    sglang: 1.005
    sglang @=mi325x: 0.9953
    sglang @amd: 0.9938
    sglang @nvidia: 1.01
    sglang fp8_products @amd: 0.9926
    sglang fp8_products @nvidia: 1.008
    trtllm: 0.9561
    trtllm @=a100-sxm-80gb: 0.9891
    trtllm @ampere: 0.9908
    trtllm @nvidia: 0.9704
    trtllm<0.10: 0.9389
    trtllm<0.10 @nvidia: 0.9724
    trtllm<0.20: 0.9479
    trtllm<0.20 @nvidia: 0.9765
    trtllm<1.1: 0.9479
    trtllm<1.1 @nvidia: 0.9765
    vllm: 1.034
    vllm @=a100-sxm-40gb: 0.9949
    vllm @=b200-sxm: 1.003
    vllm @=h100-sxm: 1.004
    vllm @=mi250-gcd: 1.015
    vllm @=mi300x: 1.011
    vllm @=mi325x: 0.9792
    vllm @amd: 1.015
    vllm @ampere: 0.9949
    vllm @blackwell: 1.003
    vllm @cdna2: 1.015
    vllm @cdna3: 0.9896
    vllm @hopper: 1.004
    vllm @nvidia: 1.007
    vllm fp4_products: 1.01
    vllm fp4_products @nvidia: 1.009
    vllm unpacked: 0.9831
    vllm unpacked @amd: 0.9737
    vllm unpacked @nvidia: 1.01
    vllm<0.10: 1.056
    vllm<0.10 @amd: 1.038
    vllm<0.10 @nvidia: 0.9869
    vllm<0.11: 1.04
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 1.005
    vllm<0.6: 0.9709
    vllm<0.6 @nvidia: 0.9869
    vllm<0.8: 1.056
    vllm<0.8 @amd: 1.038
    vllm<0.8 @nvidia: 0.9869
  expert_weights_cost:
    legacy: 1.134
    legacy @amd: 1.072
    legacy @nvidia: 0.9556
    modern: 0.849
    modern @amd: 0.953
    modern @nvidia: 1.018
    native: 0.9009
    native @=a100-sxm-40gb: 1.009
    native @=a100-sxm-80gb: 0.9768
    native @=b200-sxm: 1.011
    native @=h100-sxm: 0.9925
    native @=mi250-gcd: 1.027
    native @=mi325x: 0.9897
    native @=mi355x: 0.9904
    native @amd: 1.018
    native @ampere: 0.9858
    native @blackwell: 1.011
    native @cdna2: 1.027
    native @cdna3: 0.9915
    native @cdna4: 0.9904
    native @hopper: 0.9925
    native @nvidia: 0.9764
    native fp4_products: 0.9624
    native fp4_products @amd: 0.9737
    native fp4_products @cdna4: 0.9882
    native fp8_products: 1.018
    native fp8_products @amd: 0.9884
    native fp8_products @blackwell: 1.01
    native fp8_products @cdna3: 0.9927
    native fp8_products @nvidia: 1.023
    native unpacked: 0.9798
    native unpacked @hopper: 0.9954
    native unpacked @nvidia: 0.9897
    sglang: 1.015
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.9967
    sglang @amd: 0.9967
    sglang @blackwell: 1.004
    sglang @nvidia: 1.013
    sglang fp8_products: 1.005
    sglang fp8_products @amd: 0.9949
    sglang fp8_products @nvidia: 1.01
    trtllm: 0.9793
    trtllm @=a100-sxm-40gb: 1.006
    trtllm @=a100-sxm-80gb: 0.9909
    trtllm @ampere: 0.9968
    trtllm @nvidia: 0.9861
    trtllm<0.10: 0.9485
    trtllm<0.10 @nvidia: 0.9768
    trtllm<0.20: 0.9755
    trtllm<0.20 @nvidia: 0.989
    trtllm<1.1: 0.9755
    trtllm<1.1 @nvidia: 0.989
    vllm @=mi250-gcd: 1.01
    vllm @=mi355x: 0.9944
    vllm @amd: 1.013
    vllm @cdna2: 1.01
    vllm @cdna4: 0.9944
    vllm @nvidia: 0.9877
    vllm fp4_products: 0.9866
    vllm fp4_products @amd: 0.9857
    vllm unpacked: 0.9942
    vllm unpacked @nvidia: 0.9954
    vllm<0.10: 1.046
    vllm<0.10 @amd: 1.027
    vllm<0.10 @nvidia: 0.9939
    vllm<0.11 @amd: 1.011
    vllm<0.11 @nvidia: 0.9903
    vllm<0.6: 0.9862
    vllm<0.6 @nvidia: 0.9939
    vllm<0.8: 1.046
    vllm<0.8 @amd: 1.027
    vllm<0.8 @nvidia: 0.9939
  head_reads:
    ggml: 3.351
    ggml @apple: 1.394
    ggml @nvidia: 0.9003
    legacy: 0.9564
    legacy @amd: 1.156
    legacy @nvidia: 0.8577
    llama.cpp: 1.177
    llama.cpp @=a40: 1.013
    llama.cpp @=h100-pcie: 0.9968
    llama.cpp @=m2-ultra: 1.05
    llama.cpp @=rtx-3080: 0.9842
    llama.cpp @=rtx-3090: 1.018
    llama.cpp @=rtx-4080: 0.9896
    llama.cpp @=rtx-6000-ada: 0.9838
    llama.cpp @ada: 0.9734
    llama.cpp @ampere: 1.015
    llama.cpp @apple: 1.173
    llama.cpp @half-rate: 0.9914
    llama.cpp @hopper: 0.9968
    llama.cpp @nvidia: 0.9509
    modern: 0.3293
    modern @amd: 0.8362
    modern @nvidia: 0.9708
    native: 2.148
    native @=a100-sxm-40gb: 1.022
    native @=a100-sxm-80gb: 0.9371
    native @=a40: 1.033
    native @=b200-sxm: 0.8448
    native @=gaudi2: 1.016
    native @=h100-pcie: 0.9919
    native @=h100-sxm: 1.153
    native @=m2-ultra: 1.134
    native @=mi250-gcd: 1.057
    native @=mi300x: 1.052
    native @=mi325x: 0.8754
    native @=mi355x: 1.015
    native @=rtx-3080: 0.96
    native @=rtx-3090: 1.047
    native @=rtx-4080: 0.9735
    native @=rtx-6000-ada: 0.9589
    native @ada: 0.9332
    native @amd: 0.9716
    native @ampere: 0.9943
    native @apple: 1.327
    native @blackwell: 0.8448
    native @cdna2: 1.057
    native @cdna3: 0.9211
    native @cdna4: 1.015
    native @gaudi: 1.035
    native @half-rate: 0.9782
    native @hopper: 1.144
    native @nvidia: 0.7828
    native @systolic: 1.016
    native latent: 1.127
    native latent @amd: 1.019
    native latent @blackwell: 1.026
    native latent @cdna3: 0.9853
    native latent @cdna4: 1.023
    native latent @nvidia: 1.06
    native narrow_cache: 1.25
    native narrow_cache @amd: 0.916
    native narrow_cache @blackwell: 0.8544
    native narrow_cache @cdna3: 0.9579
    native narrow_cache @cdna4: 1.004
    native narrow_cache @hopper: 1.297
    native narrow_cache @nvidia: 1.259
    optimum-habana: 1.03
    optimum-habana @=gaudi2: 1.006
    optimum-habana @gaudi: 1.02
    optimum-habana @systolic: 1.006
    sglang: 1.046
    sglang @=b200-sxm: 1.01
    sglang @=h100-sxm: 0.9959
    sglang @=mi300x: 1.004
    sglang @=mi325x: 0.9899
    sglang @=mi355x: 1.009
    sglang @amd: 1.011
    sglang @blackwell: 1.01
    sglang @cdna3: 0.9942
    sglang @cdna4: 1.009
    sglang @hopper: 0.9959
    sglang @nvidia: 1.02
    sglang latent: 1.035
    sglang latent @amd: 1.008
    sglang latent @nvidia: 1.026
    sglang narrow_cache: 1.026
    sglang narrow_cache @nvidia: 1.026
    static: 1.248
    static @gaudi: 1.041
    trtllm: 0.8769
    trtllm @=a100-sxm-40gb: 1.02
    trtllm @=a100-sxm-80gb: 0.9749
    trtllm @=h100-sxm: 0.9783
    trtllm @ampere: 0.9947
    trtllm @hopper: 0.9783
    trtllm @nvidia: 0.9158
    trtllm narrow_cache: 0.834
    trtllm narrow_cache @nvidia: 0.834
    trtllm<0.10: 0.5706
    trtllm<0.10 @nvidia: 0.7793
    trtllm<0.20: 0.9119
    trtllm<0.20 @nvidia: 0.9598
    trtllm<1.1: 0.8548
    trtllm<1.1 @nvidia: 0.9326
    vllm: 0.9338
    vllm @=a100-sxm-40gb: 0.9883
    vllm @=b200-sxm: 0.9268
    vllm @=h100-sxm: 1.085
    vllm @=mi250-gcd: 1.022
    vllm @=mi300x: 1.016
    vllm @=mi325x: 0.959
    vllm @=mi355x: 0.9966
    vllm @amd: 0.9737
    vllm @ampere: 0.9883
    vllm @blackwell: 0.9268
    vllm @cdna2: 1.022
    vllm @cdna3: 0.974
    vllm @cdna4: 0.9966
    vllm @hopper: 1.085
    vllm @nvidia: 0.981
    vllm narrow_cache: 1.245
    vllm narrow_cache @amd: 0.9618
    vllm narrow_cache @nvidia: 1.294
    vllm<0.10: 1.138
    vllm<0.10 @amd: 1.077
    vllm<0.10 @nvidia: 0.983
    vllm<0.11: 0.8192
    vllm<0.11 @amd: 0.9792
    vllm<0.11 @nvidia: 0.9346
    vllm<0.6: 0.9622
    vllm<0.6 @nvidia: 0.983
    vllm<0.8: 1.089
    vllm<0.8 @amd: 1.057
    vllm<0.8 @nvidia: 0.983
  kernel_gap_us:
    ggml: 1.13
    ggml @apple: 1.052
    ggml @nvidia: 0.9731
    gpt-fast: 1.005
    gpt-fast unpacked: 1.08
    gpt-fast unpacked @nvidia: 1.08
    legacy: 1.381
    legacy @amd: 1.198
    legacy @nvidia: 0.8867
    llama.cpp: 1.017
    llama.cpp @=a100-sxm-80gb: 1.024
    llama.cpp @=a40: 1.006
    llama.cpp @=h100-pcie: 1.033
    llama.cpp @=m2-ultra: 1.007
    llama.cpp @=rtx-3080: 0.9651
    llama.cpp @=rtx-4080: 0.9873
    llama.cpp @=rtx-4090: 1.023
    llama.cpp @=rtx-6000-ada: 0.9578
    llama.cpp @ada: 0.9674
    llama.cpp @ampere: 0.9964
    llama.cpp @apple: 1.024
    llama.cpp @half-rate: 0.9766
    llama.cpp @hopper: 1.033
    llama.cpp @nvidia: 0.987
    llama.cpp unpacked: 0.9266
    llama.cpp unpacked @apple: 1.029
    llama.cpp unpacked @nvidia: 0.9009
    modern: 1.097
    modern @amd: 0.9793
    modern @nvidia: 1.039
    native: 1.124
    native @=a100-sxm-40gb: 1.053
    native @=a100-sxm-80gb: 1.045
    native @=a40: 1.015
    native @=b200-sxm: 0.9561
    native @=gaudi2: 0.9629
    native @=h100-pcie: 1.087
    native @=h100-sxm: 0.982
    native @=m2-ultra: 1.019
    native @=mi250-gcd: 1.071
    native @=mi300x: 1.013
    native @=mi325x: 0.9624
    native @=mi355x: 1.017
    native @=rtx-3080: 0.9132
    native @=rtx-3090: 1.005
    native @=rtx-4080: 0.9678
    native @=rtx-4090: 1.06
    native @=rtx-6000-ada: 0.8955
    native @ada: 0.9186
    native @amd: 1.149
    native @ampere: 1.025
    native @apple: 1.044
    native @blackwell: 0.9561
    native @cdna2: 1.072
    native @cdna3: 0.9751
    native @cdna4: 1.017
    native @gaudi: 0.9185
    native @half-rate: 0.9413
    native @hopper: 1.068
    native @nvidia: 0.914
    native @systolic: 0.9629
    native experts @amd: 0.9604
    native experts @ampere: 1.053
    native experts @blackwell: 0.9692
    native experts @cdna2: 1.051
    native experts @cdna3: 1.045
    native experts @cdna4: 0.895
    native experts @nvidia: 1.043
    native fp4_products: 0.9183
    native fp4_products @amd: 0.9536
    native fp4_products @blackwell: 0.9969
    native fp4_products @cdna4: 0.9791
    native fp4_products @nvidia: 0.993
    native fp8_products: 0.8895
    native fp8_products @amd: 1.005
    native fp8_products @blackwell: 0.959
    native fp8_products @cdna3: 0.9645
    native fp8_products @cdna4: 1.039
    native fp8_products @hopper: 1.006
    native fp8_products @nvidia: 0.9229
    native latent: 1.169
    native latent @amd: 1.108
    native latent @cdna3: 1.033
    native latent @cdna4: 1.013
    native unpacked: 1.102
    native unpacked @amd: 1.025
    native unpacked @ampere: 0.9494
    native unpacked @apple: 1.065
    native unpacked @cdna3: 1.011
    native unpacked @half-rate: 1.05
    native unpacked @hopper: 1.041
    native unpacked @nvidia: 0.9743
    optimum-habana: 0.9311
    optimum-habana @=gaudi2: 0.9854
    optimum-habana @gaudi: 0.9533
    optimum-habana @systolic: 0.9854
    sglang: 1.021
    sglang @=h100-sxm: 0.9871
    sglang @=mi300x: 1.005
    sglang @=mi325x: 1.008
    sglang @=mi355x: 1.005
    sglang @amd: 1.059
    sglang @cdna3: 1.013
    sglang @cdna4: 1.005
    sglang @hopper: 0.9871
    sglang @nvidia: 0.9574
    sglang experts: 1.045
    sglang experts @amd: 1.047
    sglang fp4_products: 0.9564
    sglang fp4_products @amd: 0.9564
    sglang fp8_products: 1.093
    sglang fp8_products @amd: 1.094
    sglang latent: 1.045
    sglang latent @amd: 1.047
    static: 0.6089
    static @gaudi: 0.9051
    static @nvidia: 1.004
    trtllm: 0.9709
    trtllm @=a100-sxm-40gb: 1.025
    trtllm @=a100-sxm-80gb: 0.9924
    trtllm @=b200-sxm: 0.9894
    trtllm @=h100-sxm: 0.9877
    trtllm @ampere: 1.017
    trtllm @blackwell: 0.9894
    trtllm @hopper: 0.9877
    trtllm @nvidia: 0.9804
    trtllm experts: 1.019
    trtllm experts @nvidia: 1.019
    trtllm fp4_products: 1.029
    trtllm fp4_products @nvidia: 1.029
    trtllm fp8_products: 0.9497
    trtllm fp8_products @nvidia: 0.9497
    trtllm<0.10: 0.8988
    trtllm<0.10 @nvidia: 0.9537
    trtllm<0.20: 0.9642
    trtllm<0.20 @nvidia: 0.9839
    trtllm<1.1: 1.027
    trtllm<1.1 @nvidia: 1.012
    vllm: 1.066
    vllm @=a100-sxm-40gb: 0.9956
    vllm @=b200-sxm: 0.9936
    vllm @=h100-sxm: 1.018
    vllm @=mi250-gcd: 1.027
    vllm @=mi325x: 0.9773
    vllm @amd: 1.019
    vllm @ampere: 0.9956
    vllm @blackwell: 0.9936
    vllm @cdna2: 1.027
    vllm @cdna3: 0.9776
    vllm @hopper: 1.018
    vllm @nvidia: 1.024
    vllm experts: 0.9398
    vllm experts @amd: 0.9384
    vllm fp4_products: 0.9916
    vllm fp4_products @amd: 1.024
    vllm fp4_products @nvidia: 0.9686
    vllm fp8_products: 0.9318
    vllm fp8_products @amd: 0.9159
    vllm fp8_products @nvidia: 1.017
    vllm unpacked: 1.027
    vllm unpacked @amd: 1.011
    vllm unpacked @nvidia: 1.016
    vllm<0.10: 1.051
    vllm<0.10 @amd: 1.053
    vllm<0.10 @nvidia: 0.9711
    vllm<0.11: 1.046
    vllm<0.11 @amd: 1.015
    vllm<0.11 @nvidia: 1.005
    vllm<0.6: 0.9362
    vllm<0.6 @nvidia: 0.9711
    vllm<0.8: 1.092
    vllm<0.8 @amd: 1.071
    vllm<0.8 @nvidia: 0.9711
  key_walk_ns:
    ggml: 2.372
    ggml @apple: 1.318
    ggml @nvidia: 0.8922
    legacy: 1.748
    legacy @amd: 1.083
    legacy @nvidia: 1.026
    llama.cpp: 1.123
    llama.cpp @=a100-sxm-80gb: 1.014
    llama.cpp @=h100-pcie: 0.9967
    llama.cpp @=m2-ultra: 1.042
    llama.cpp @=rtx-3080: 0.9812
    llama.cpp @=rtx-3090: 1.028
    llama.cpp @=rtx-4080: 0.9903
    llama.cpp @=rtx-4090: 0.9941
    llama.cpp @=rtx-6000-ada: 0.979
    llama.cpp @ada: 0.9638
    llama.cpp @ampere: 1.024
    llama.cpp @apple: 1.142
    llama.cpp @half-rate: 0.993
    llama.cpp @hopper: 0.9967
    llama.cpp @nvidia: 0.9468
    modern: 0.4458
    modern @amd: 0.9724
    modern @nvidia: 0.8836
    native: 1.557
    native @=a100-sxm-40gb: 1.055
    native @=a100-sxm-80gb: 1.017
    native @=b200-sxm: 0.9597
    native @=gaudi2: 0.9686
    native @=h100-pcie: 0.9915
    native @=h100-sxm: 0.9694
    native @=m2-ultra: 1.11
    native @=mi250-gcd: 1.031
    native @=mi325x: 0.9854
    native @=mi355x: 1.006
    native @=rtx-3080: 0.9525
    native @=rtx-3090: 1.073
    native @=rtx-4080: 0.9753
    native @=rtx-4090: 0.985
    native @=rtx-6000-ada: 0.9471
    native @ada: 0.9099
    native @amd: 1.045
    native @ampere: 1.099
    native @apple: 1.265
    native @blackwell: 0.9597
    native @cdna2: 1.031
    native @cdna3: 0.9838
    native @cdna4: 1.006
    native @gaudi: 0.9308
    native @half-rate: 0.9821
    native @hopper: 0.9612
    native @nvidia: 0.8335
    native @systolic: 0.9686
    optimum-habana: 0.9415
    optimum-habana @=gaudi2: 0.9876
    optimum-habana @gaudi: 0.9605
    optimum-habana @systolic: 0.9876
    sglang: 1.027
    sglang @=b200-sxm: 1.005
    sglang @amd: 1.005
    sglang @blackwell: 1.005
    sglang @nvidia: 1.013
    static: 0.6346
    static @gaudi: 0.9193
    trtllm: 1.047
    trtllm @=a100-sxm-40gb: 1.029
    trtllm @=a100-sxm-80gb: 0.9929
    trtllm @=b200-sxm: 0.989
    trtllm @ampere: 1.022
    trtllm @blackwell: 0.989
    trtllm @nvidia: 1.031
    trtllm<0.10: 0.9065
    trtllm<0.10 @nvidia: 0.9573
    trtllm<0.20: 1.126
    trtllm<0.20 @nvidia: 1.054
    trtllm<1.1: 1.126
    trtllm<1.1 @nvidia: 1.054
    vllm: 0.8999
    vllm @=a100-sxm-40gb: 0.9918
    vllm @=b200-sxm: 0.9905
    vllm @=h100-sxm: 0.9899
    vllm @=mi250-gcd: 1.012
    vllm @=mi325x: 0.9945
    vllm @amd: 1.02
    vllm @ampere: 0.9918
    vllm @blackwell: 0.9905
    vllm @cdna2: 1.012
    vllm @cdna3: 0.992
    vllm @hopper: 0.9899
    vllm @nvidia: 0.9132
    vllm<0.10: 0.9256
    vllm<0.10 @amd: 1.009
    vllm<0.10 @nvidia: 0.9578
    vllm<0.11: 0.8812
    vllm<0.11 @amd: 1.016
    vllm<0.11 @nvidia: 0.9304
    vllm<0.6: 0.9075
    vllm<0.6 @nvidia: 0.9578
    vllm<0.8: 0.9712
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9578
  logit_walk_ns:
    ggml: 0.8863
    ggml @apple: 1.005
    ggml @nvidia: 0.9731
    gpt-fast: 0.978
    gpt-fast @=a100-sxm-80gb: 0.9954
    gpt-fast @ampere: 0.9954
    gpt-fast @nvidia: 0.9851
    legacy: 1.836
    legacy @amd: 1.073
    legacy @nvidia: 1.045
    llama.cpp: 0.9839
    llama.cpp @=a100-sxm-80gb: 1.005
    llama.cpp @=h100-pcie: 1.004
    llama.cpp @=rtx-3080: 0.9944
    llama.cpp @=rtx-6000-ada: 0.9928
    llama.cpp @ada: 0.9926
    llama.cpp @half-rate: 0.995
    llama.cpp @hopper: 1.004
    llama.cpp @nvidia: 0.987
    modern: 0.7073
    modern @amd: 0.946
    modern @nvidia: 0.9905
    native: 1.242
    native @=a100-sxm-40gb: 1.05
    native @=a100-sxm-80gb: 1.003
    native @=b200-sxm: 0.9907
    native @=gaudi2: 1.007
    native @=h100-pcie: 1.011
    native @=h100-sxm: 0.9713
    native @=mi250-gcd: 1.027
    native @=mi355x: 0.9828
    native @=rtx-3080: 0.9857
    native @=rtx-4080: 0.9959
    native @=rtx-4090: 1.004
    native @=rtx-6000-ada: 0.9816
    native @ada: 0.9812
    native @amd: 1.013
    native @ampere: 1.038
    native @apple: 1.004
    native @blackwell: 0.9907
    native @cdna2: 1.027
    native @cdna3: 0.9964
    native @cdna4: 0.9828
    native @gaudi: 1.017
    native @half-rate: 0.9874
    native @hopper: 0.9821
    native @nvidia: 0.9795
    native @systolic: 1.007
    optimum-habana: 1.014
    optimum-habana @gaudi: 1.009
    sglang: 0.9942
    sglang @nvidia: 0.9952
    static: 0.9393
    static @gaudi: 1.019
    static @nvidia: 0.9692
    trtllm: 1.029
    trtllm @=a100-sxm-40gb: 1.016
    trtllm @=h100-sxm: 0.9899
    trtllm @ampere: 1.018
    trtllm @hopper: 0.9899
    trtllm @nvidia: 1.019
    trtllm<0.20: 1.036
    trtllm<0.20 @nvidia: 1.016
    trtllm<1.1: 1.043
    trtllm<1.1 @nvidia: 1.019
    vllm: 1.013
    vllm @=mi250-gcd: 1.01
    vllm @=mi355x: 0.9932
    vllm @amd: 1.006
    vllm @cdna2: 1.01
    vllm @cdna4: 0.9932
    vllm<0.10: 1.057
    vllm<0.10 @amd: 1.024
    vllm<0.11: 1.012
    vllm<0.11 @amd: 1.005
    vllm<0.8: 1.064
    vllm<0.8 @amd: 1.027
  matmul_cost:
    ggml: 0.9959
    ggml @apple: 0.9651
    ggml @nvidia: 1.032
    gpt-fast: 1.009
    gpt-fast @nvidia: 1.008
    gpt-fast unpacked: 1.007
    gpt-fast unpacked @nvidia: 1.007
    legacy: 1.027
    legacy @amd: 1.048
    legacy @nvidia: 0.9798
    llama.cpp: 0.9959
    llama.cpp @=a100-sxm-80gb: 0.9965
    llama.cpp @=a40: 0.9943
    llama.cpp @=h100-pcie: 1.013
    llama.cpp @=m2-ultra: 0.9899
    llama.cpp @=rtx-3080: 0.9868
    llama.cpp @=rtx-3090: 1.028
    llama.cpp @=rtx-4080: 0.9834
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @ada: 0.9911
    llama.cpp @ampere: 1.005
    llama.cpp @apple: 0.9675
    llama.cpp @half-rate: 1.005
    llama.cpp @hopper: 1.013
    llama.cpp @nvidia: 1.03
    llama.cpp unpacked: 1.019
    llama.cpp unpacked @apple: 1.011
    llama.cpp unpacked @nvidia: 1.008
    modern: 0.9595
    modern @amd: 0.994
    modern @nvidia: 0.9653
    native @=a100-sxm-40gb: 1.003
    native @=a100-sxm-80gb: 1.015
    native @=a40: 0.9854
    native @=b200-sxm: 0.9645
    native @=gaudi2: 1.007
    native @=h100-pcie: 1.034
    native @=h100-sxm: 0.9754
    native @=m2-ultra: 0.9743
    native @=mi250-gcd: 1.035
    native @=mi300x: 1.004
    native @=mi325x: 1.005
    native @=mi355x: 0.9864
    native @=rtx-3080: 0.9665
    native @=rtx-3090: 1.073
    native @=rtx-4080: 0.9581
    native @=rtx-4090: 1.02
    native @ada: 0.9773
    native @amd: 1.042
    native @ampere: 1.04
    native @apple: 0.9651
    native @blackwell: 0.9645
    native @cdna2: 1.035
    native @cdna3: 1.009
    native @cdna4: 0.9864
    native @gaudi: 1.01
    native @half-rate: 1.013
    native @hopper: 1.009
    native @nvidia: 0.9846
    native @systolic: 1.007
    native fp4_products: 0.9245
    native fp4_products @amd: 1.015
    native fp4_products @blackwell: 0.9717
    native fp4_products @cdna4: 1.006
    native fp4_products @nvidia: 0.9374
    native fp8_products: 0.8867
    native fp8_products @amd: 0.9672
    native fp8_products @blackwell: 0.9926
    native fp8_products @cdna3: 1.005
    native fp8_products @cdna4: 0.9801
    native fp8_products @hopper: 0.9882
    native fp8_products @nvidia: 0.9574
    native unpacked: 1.115
    native unpacked @ada: 0.9701
    native unpacked @amd: 1.009
    native unpacked @ampere: 1.015
    native unpacked @apple: 1.024
    native unpacked @cdna3: 1.004
    native unpacked @half-rate: 0.9658
    native unpacked @hopper: 1.033
    native unpacked @nvidia: 1.037
    optimum-habana: 1.01
    optimum-habana @gaudi: 1.009
    sglang: 0.9691
    sglang @=h100-sxm: 0.9906
    sglang @hopper: 0.9906
    sglang @nvidia: 0.9708
    static: 1.019
    static @gaudi: 1.01
    static @nvidia: 1.009
    trtllm: 0.9865
    trtllm @=a100-sxm-40gb: 1.004
    trtllm @=a100-sxm-80gb: 1.007
    trtllm @=b200-sxm: 0.9833
    trtllm @ampere: 1.01
    trtllm @blackwell: 0.9833
    trtllm @nvidia: 0.9874
    trtllm fp4_products: 0.9816
    trtllm fp4_products @nvidia: 0.9816
    trtllm fp8_products: 0.9753
    trtllm fp8_products @nvidia: 0.9753
    trtllm<0.10: 0.952
    trtllm<0.10 @nvidia: 0.9645
    trtllm<0.20: 0.989
    trtllm<0.20 @nvidia: 0.9919
    trtllm<1.1: 1.046
    trtllm<1.1 @nvidia: 1.034
    vllm: 1.031
    vllm @=mi250-gcd: 1.014
    vllm @=mi355x: 0.9948
    vllm @amd: 1.039
    vllm @cdna2: 1.014
    vllm @cdna3: 1.003
    vllm @cdna4: 0.9948
    vllm @nvidia: 0.9906
    vllm fp4_products: 0.9959
    vllm fp4_products @amd: 1.006
    vllm fp4_products @nvidia: 0.9899
    vllm fp8_products: 0.9901
    vllm fp8_products @amd: 0.9853
    vllm fp8_products @nvidia: 1.005
    vllm unpacked: 1.005
    vllm unpacked @amd: 1.004
    vllm<0.10: 1.041
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 0.9932
    vllm<0.11: 1.027
    vllm<0.11 @amd: 1.03
    vllm<0.11 @nvidia: 0.9894
    vllm<0.6: 0.9907
    vllm<0.6 @nvidia: 0.9932
    vllm<0.8: 1.039
    vllm<0.8 @amd: 1.035
    vllm<0.8 @nvidia: 0.9932
  prefill_attention_cost:
    ggml: 0.9315
    ggml @apple: 0.9322
    ggml @nvidia: 1.059
    legacy: 1.076
    legacy @amd: 1.014
    llama.cpp: 0.9905
    llama.cpp @=a40: 0.9887
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=m2-ultra: 0.9897
    llama.cpp @=rtx-3080: 0.9947
    llama.cpp @=rtx-3090: 1.027
    llama.cpp @=rtx-4080: 0.9939
    llama.cpp @=rtx-4090: 0.9969
    llama.cpp @=rtx-6000-ada: 0.9893
    llama.cpp @ada: 0.9802
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 0.9669
    llama.cpp @half-rate: 1.012
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.028
    modern: 0.9926
    modern @amd: 1.024
    modern @nvidia: 0.9749
    native: 0.9907
    native @=a100-sxm-80gb: 1.016
    native @=a40: 0.9712
    native @=b200-sxm: 0.984
    native @=h100-pcie: 1.041
    native @=m2-ultra: 0.9737
    native @=mi250-gcd: 1.005
    native @=mi300x: 1.008
    native @=mi325x: 1.006
    native @=mi355x: 0.9954
    native @=rtx-3080: 0.9865
    native @=rtx-3090: 1.07
    native @=rtx-4080: 0.9844
    native @=rtx-4090: 0.9922
    native @=rtx-6000-ada: 0.9727
    native @ada: 0.9501
    native @amd: 1.033
    native @ampere: 1.042
    native @apple: 0.9419
    native @blackwell: 0.984
    native @cdna2: 1.005
    native @cdna3: 1.014
    native @cdna4: 0.9954
    native @half-rate: 1.031
    native @hopper: 1.039
    native @nvidia: 1.027
    native latent: 1.016
    native latent @amd: 1.007
    native latent @nvidia: 1.003
    sglang: 1.005
    sglang @amd: 1.004
    sglang latent: 1.004
    trtllm: 0.9795
    trtllm @=a100-sxm-80gb: 1.003
    trtllm @=b200-sxm: 0.9916
    trtllm @ampere: 1.004
    trtllm @blackwell: 0.9916
    trtllm @nvidia: 0.9863
    trtllm<0.10: 0.9963
    trtllm<1.1: 1.024
    trtllm<1.1 @nvidia: 1.011
    vllm: 1.025
    vllm @=mi325x: 1.003
    vllm @amd: 1.014
    vllm @cdna3: 1.005
    vllm<0.10: 1.008
    vllm<0.10 @amd: 1.004
    vllm<0.11: 1.029
    vllm<0.11 @amd: 1.011
    vllm<0.8: 1.012
    vllm<0.8 @amd: 1.005
  prefill_layer_us:
    ggml: 1.804
    ggml @nvidia: 1.117
    gpt-fast: 0.9938
    gpt-fast @nvidia: 0.9955
    gpt-fast tensor_parallel: 1.005
    gpt-fast tensor_parallel @nvidia: 1.005
    legacy: 0.5137
    legacy @nvidia: 0.885
    llama.cpp: 1.083
    llama.cpp @=a100-sxm-80gb: 1.024
    llama.cpp @=a40: 0.9954
    llama.cpp @=h100-pcie: 0.9943
    llama.cpp @=rtx-3080: 0.9967
    llama.cpp @=rtx-3090: 1.025
    llama.cpp @=rtx-4080: 0.9783
    llama.cpp @=rtx-4090: 1.014
    llama.cpp @=rtx-6000-ada: 0.9897
    llama.cpp @ada: 0.9818
    llama.cpp @ampere: 1.041
    llama.cpp @half-rate: 1.013
    llama.cpp @hopper: 0.9943
    llama.cpp @nvidia: 1.054
    modern: 1.235
    modern @amd: 1.151
    modern @nvidia: 0.9036
    native: 1.823
    native @=a100-sxm-40gb: 0.9917
    native @=a100-sxm-80gb: 1.226
    native @=a40: 0.9882
    native @=b200-sxm: 0.9583
    native @=gaudi2: 1.009
    native @=h100-pcie: 0.9855
    native @=h100-sxm: 0.8354
    native @=mi300x: 1.194
    native @=mi325x: 0.9523
    native @=mi355x: 0.928
    native @=rtx-3080: 0.9916
    native @=rtx-3090: 1.064
    native @=rtx-4080: 0.9455
    native @=rtx-4090: 1.036
    native @=rtx-6000-ada: 0.9739
    native @ada: 0.9542
    native @amd: 1.126
    native @ampere: 1.268
    native @blackwell: 0.9583
    native @cdna3: 1.137
    native @cdna4: 0.928
    native @gaudi: 1.021
    native @half-rate: 1.034
    native @hopper: 0.8233
    native @nvidia: 0.901
    native @systolic: 1.009
    native experts: 1.125
    native experts @amd: 1.363
    native experts @ampere: 0.9874
    native experts @blackwell: 0.8969
    native experts @cdna3: 1.368
    native experts @cdna4: 0.8386
    native experts @hopper: 1.017
    native experts @nvidia: 0.791
    native tensor_parallel: 0.9869
    native tensor_parallel @amd: 0.8352
    native tensor_parallel @ampere: 0.9669
    native tensor_parallel @blackwell: 0.98
    native tensor_parallel @cdna3: 0.9109
    native tensor_parallel @cdna4: 1.014
    native tensor_parallel @gaudi: 1.046
    native tensor_parallel @hopper: 1.116
    native tensor_parallel @nvidia: 1.135
    native tensor_parallel @systolic: 1.02
    optimum-habana: 1.017
    optimum-habana @=gaudi2: 1.004
    optimum-habana @gaudi: 1.012
    optimum-habana @systolic: 1.004
    optimum-habana tensor_parallel: 1.02
    optimum-habana tensor_parallel @gaudi: 1.02
    sglang: 1.009
    sglang @=b200-sxm: 1.006
    sglang @=mi300x: 1.004
    sglang @=mi325x: 1.011
    sglang @=mi355x: 0.9822
    sglang @amd: 0.9888
    sglang @blackwell: 1.006
    sglang @cdna3: 1.015
    sglang @cdna4: 0.9822
    sglang @nvidia: 1.018
    sglang experts: 1.005
    sglang experts @amd: 0.9911
    sglang experts @nvidia: 1.014
    sglang tensor_parallel: 1.005
    sglang tensor_parallel @amd: 0.9911
    sglang tensor_parallel @nvidia: 1.014
    static: 1.085
    static @gaudi: 1.024
    static @nvidia: 0.9906
    trtllm: 0.918
    trtllm @=a100-sxm-80gb: 1.059
    trtllm @=b200-sxm: 0.956
    trtllm @=h100-sxm: 0.973
    trtllm @ampere: 1.056
    trtllm @blackwell: 0.956
    trtllm @hopper: 0.973
    trtllm @nvidia: 0.9443
    trtllm experts: 0.987
    trtllm experts @nvidia: 0.987
    trtllm tensor_parallel: 1.012
    trtllm tensor_parallel @nvidia: 1.012
    trtllm<0.10: 0.9269
    trtllm<0.10 @nvidia: 0.9668
    trtllm<0.20: 0.8949
    trtllm<0.20 @nvidia: 0.9519
    trtllm<1.1: 1.171
    trtllm<1.1 @nvidia: 1.072
    vllm: 1.015
    vllm @=b200-sxm: 1.023
    vllm @=h100-sxm: 0.9581
    vllm @=mi300x: 1.068
    vllm @=mi325x: 0.9705
    vllm @=mi355x: 0.9889
    vllm @amd: 1.081
    vllm @blackwell: 1.023
    vllm @cdna3: 1.036
    vllm @cdna4: 0.9889
    vllm @hopper: 0.9581
    vllm @nvidia: 0.9348
    vllm experts: 1.042
    vllm experts @amd: 1.158
    vllm experts @nvidia: 0.9002
    vllm tensor_parallel: 0.9552
    vllm tensor_parallel @amd: 0.9313
    vllm tensor_parallel @nvidia: 1.026
    vllm<0.10 @nvidia: 1.003
    vllm<0.11: 1.082
    vllm<0.11 @amd: 1.063
    vllm<0.11 @nvidia: 0.9741
    vllm<0.6: 1.007
    vllm<0.6 @nvidia: 1.003
    vllm<0.8: 1.004
    vllm<0.8 @nvidia: 1.003
  prompt_us:
    ggml: 1.125
    ggml @apple: 1.004
    ggml @nvidia: 1.018
    legacy: 0.6688
    legacy @nvidia: 0.9293
    llama.cpp: 1.016
    llama.cpp @=h100-pcie: 1.003
    llama.cpp @=rtx-3090: 1.003
    llama.cpp @=rtx-4080: 0.9967
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @=rtx-6000-ada: 0.9964
    llama.cpp @half-rate: 1.005
    llama.cpp @hopper: 1.003
    llama.cpp @nvidia: 1.009
    modern: 1.083
    modern @amd: 1.012
    native: 0.4913
    native @=a100-sxm-80gb: 1.003
    native @=a40: 0.9941
    native @=gaudi2: 0.9968
    native @=h100-pcie: 1.008
    native @=h100-sxm: 0.9748
    native @=mi300x: 1.004
    native @=rtx-3090: 1.008
    native @=rtx-4080: 0.9915
    native @=rtx-4090: 1.015
    native @=rtx-6000-ada: 0.9908
    native @amd: 1.008
    native @apple: 1.003
    native @cdna3: 1.005
    native @gaudi: 0.9928
    native @half-rate: 1.012
    native @hopper: 0.9825
    native @nvidia: 0.9555
    native @systolic: 0.9968
    optimum-habana: 0.9939
    optimum-habana @gaudi: 0.9959
    static: 0.9501
    static @gaudi: 0.9915
    trtllm: 0.9501
    trtllm @=h100-sxm: 0.9913
    trtllm @hopper: 0.9913
    trtllm @nvidia: 0.9663
    trtllm<0.10: 0.9485
    trtllm<0.10 @nvidia: 0.9768
    trtllm<0.20: 0.944
    trtllm<0.20 @nvidia: 0.9747
    trtllm<1.1: 0.9465
    trtllm<1.1 @nvidia: 0.9759
    vllm: 1.01
    vllm @amd: 1.005
    vllm<0.10: 0.9969
    vllm<0.11: 1.013
    vllm<0.11 @amd: 1.004
    vllm<0.6: 0.9952
    vllm<0.8: 0.9933
  sampling_cost:
    ggml: 0.9743
    ggml @nvidia: 0.9945
    legacy: 1.916
    legacy @amd: 1.084
    legacy @nvidia: 1.042
    llama.cpp: 0.9965
    modern: 0.6405
    modern @amd: 0.9324
    modern @nvidia: 0.9864
    native: 1.455
    native @=a100-sxm-40gb: 0.9771
    native @=a100-sxm-80gb: 0.99
    native @=b200-sxm: 0.9892
    native @=h100-sxm: 1.056
    native @=mi250-gcd: 1.031
    native @=mi300x: 1.013
    native @=mi325x: 0.9708
    native @=mi355x: 0.99
    native @amd: 1.01
    native @ampere: 0.9661
    native @blackwell: 0.9892
    native @cdna2: 1.031
    native @cdna3: 0.9837
    native @cdna4: 0.99
    native @gaudi: 0.9937
    native @hopper: 1.056
    native @nvidia: 1.018
    optimum-habana: 0.9947
    optimum-habana @gaudi: 0.9965
    sglang: 1.013
    sglang @nvidia: 1.009
    static: 0.9573
    static @gaudi: 0.9926
    trtllm: 1.045
    trtllm @=a100-sxm-40gb: 0.9908
    trtllm @=a100-sxm-80gb: 0.9961
    trtllm @=h100-sxm: 1.025
    trtllm @ampere: 0.9869
    trtllm @hopper: 1.025
    trtllm @nvidia: 1.03
    trtllm<0.10: 0.8646
    trtllm<0.10 @nvidia: 0.9374
    trtllm<0.20: 1.1
    trtllm<0.20 @nvidia: 1.043
    trtllm<1.1: 1.069
    trtllm<1.1 @nvidia: 1.03
    vllm: 0.9705
    vllm @=h100-sxm: 0.9942
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 1.005
    vllm @=mi325x: 0.9893
    vllm @=mi355x: 0.9956
    vllm @amd: 1.006
    vllm @cdna2: 1.012
    vllm @cdna3: 0.9943
    vllm @cdna4: 0.9956
    vllm @hopper: 0.9942
    vllm @nvidia: 0.9744
    vllm<0.10: 1.068
    vllm<0.10 @amd: 1.058
    vllm<0.10 @nvidia: 0.9734
    vllm<0.11: 0.9418
    vllm<0.11 @amd: 1.005
    vllm<0.11 @nvidia: 0.9692
    vllm<0.6: 0.9412
    vllm<0.6 @nvidia: 0.9734
    vllm<0.8: 1.009
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9734
  sequence_us:
    ggml: 0.9936
    legacy: 1.331
    legacy @nvidia: 1.054
    modern: 0.8358
    modern @amd: 1.023
    modern @nvidia: 0.9455
    native: 0.5948
    native @=a100-sxm-40gb: 1.081
    native @=a100-sxm-80gb: 0.9806
    native @=b200-sxm: 0.9515
    native @=gaudi2: 0.9811
    native @=h100-sxm: 0.9893
    native @=mi300x: 1.122
    native @=mi325x: 0.9235
    native @=mi355x: 0.9729
    native @amd: 1.02
    native @ampere: 1.059
    native @blackwell: 0.9515
    native @cdna3: 1.037
    native @cdna4: 0.9729
    native @gaudi: 0.9581
    native @hopper: 0.9898
    native @nvidia: 0.9928
    native @systolic: 0.9811
    native tensor_parallel: 1.133
    native tensor_parallel @amd: 1.015
    native tensor_parallel @ampere: 1.051
    native tensor_parallel @blackwell: 0.9419
    native tensor_parallel @cdna3: 1.035
    native tensor_parallel @cdna4: 0.9726
    native tensor_parallel @gaudi: 0.9537
    native tensor_parallel @hopper: 1.062
    native tensor_parallel @nvidia: 1.119
    native tensor_parallel @systolic: 0.9791
    optimum-habana: 0.9647
    optimum-habana @=gaudi2: 0.9926
    optimum-habana @gaudi: 0.9762
    optimum-habana @systolic: 0.9926
    optimum-habana tensor_parallel: 0.9791
    optimum-habana tensor_parallel @gaudi: 0.9791
    sglang: 1.028
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.018
    sglang tensor_parallel: 1.019
    sglang tensor_parallel @nvidia: 1.018
    static: 0.7503
    static @gaudi: 0.951
    static @nvidia: 0.9963
    trtllm: 0.8685
    trtllm @=a100-sxm-80gb: 0.9927
    trtllm @=b200-sxm: 0.9936
    trtllm @=h100-sxm: 0.9845
    trtllm @ampere: 0.9929
    trtllm @blackwell: 0.9936
    trtllm @hopper: 0.9845
    trtllm @nvidia: 0.91
    trtllm tensor_parallel: 0.9724
    trtllm tensor_parallel @nvidia: 0.9724
    trtllm<0.10: 0.8363
    trtllm<0.10 @nvidia: 0.9236
    trtllm<0.20: 0.9013
    trtllm<0.20 @nvidia: 0.9549
    trtllm<1.1: 0.8772
    trtllm<1.1 @nvidia: 0.9434
    vllm: 1.136
    vllm @=a100-sxm-40gb: 1.031
    vllm @=b200-sxm: 0.9853
    vllm @=h100-sxm: 1.008
    vllm @=mi300x: 1.046
    vllm @=mi325x: 0.9714
    vllm @=mi355x: 0.9874
    vllm @amd: 1.011
    vllm @ampere: 1.031
    vllm @blackwell: 0.9853
    vllm @cdna3: 1.016
    vllm @cdna4: 0.9874
    vllm @hopper: 1.008
    vllm @nvidia: 1.078
    vllm tensor_parallel: 1.07
    vllm tensor_parallel @amd: 1.006
    vllm tensor_parallel @nvidia: 1.063
    vllm<0.10: 1.634
    vllm<0.10 @amd: 1.164
    vllm<0.10 @nvidia: 1.068
    vllm<0.11: 1.111
    vllm<0.11 @amd: 1.008
    vllm<0.11 @nvidia: 1.039
    vllm<0.6: 1.161
    vllm<0.6 @nvidia: 1.068
    vllm<0.8: 1.161
    vllm<0.8 @nvidia: 1.068
  starvation:
    ggml: 0.9522
    ggml @apple: 0.9577
    ggml @nvidia: 1.035
    llama.cpp: 0.9934
    llama.cpp @=a100-sxm-80gb: 1.024
    llama.cpp @=a40: 1.009
    llama.cpp @=h100-pcie: 0.9923
    llama.cpp @=m2-ultra: 0.9936
    llama.cpp @=rtx-3080: 0.9942
    llama.cpp @=rtx-3090: 0.9863
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 0.9795
    llama.cpp @half-rate: 0.9808
    llama.cpp @hopper: 0.9923
    llama.cpp @nvidia: 1.016
    modern: 1.007
    modern @amd: 0.9966
    modern @nvidia: 1.005
    native: 0.8078
    native @=a100-sxm-80gb: 1.062
    native @=a40: 1.023
    native @=b200-sxm: 1.006
    native @=h100-pcie: 0.9804
    native @=h100-sxm: 0.9956
    native @=m2-ultra: 0.9838
    native @=rtx-3080: 0.9851
    native @=rtx-3090: 0.9652
    native @ampere: 1.032
    native @apple: 0.9638
    native @blackwell: 1.006
    native @gaudi: 0.9944
    native @half-rate: 0.9515
    native @hopper: 0.9761
    native @nvidia: 1.031
    optimum-habana: 0.9953
    optimum-habana @gaudi: 0.9968
    sglang: 0.988
    sglang @nvidia: 0.9919
    static: 0.9639
    static @gaudi: 0.9934
    trtllm: 1.01
    trtllm @nvidia: 1.007
    trtllm<0.20: 1.004
    trtllm<1.1: 1.006
    vllm: 1.004
    vllm<0.11: 1.004
    vllm<0.6: 0.9946
    vllm<0.8: 0.9968
  step_us:
    ggml: 0.8667
    ggml @apple: 1.008
    ggml @nvidia: 0.9659
    gpt-fast: 0.9239
    gpt-fast @=a100-sxm-80gb: 0.9835
    gpt-fast @ampere: 0.9835
    gpt-fast @nvidia: 0.9475
    gpt-fast tensor_parallel: 0.9672
    gpt-fast tensor_parallel @nvidia: 0.9672
    legacy: 1.536
    legacy @amd: 1.072
    legacy @nvidia: 1.011
    llama.cpp: 0.9809
    llama.cpp @=a100-sxm-80gb: 1.006
    llama.cpp @=h100-pcie: 1.006
    llama.cpp @=rtx-3080: 0.9928
    llama.cpp @=rtx-6000-ada: 0.9902
    llama.cpp @ada: 0.9897
    llama.cpp @apple: 1.004
    llama.cpp @half-rate: 0.993
    llama.cpp @hopper: 1.006
    llama.cpp @nvidia: 0.9835
    modern: 0.6225
    modern @amd: 0.9298
    modern @nvidia: 0.9839
    native: 0.6251
    native @=a100-sxm-40gb: 1.005
    native @=a100-sxm-80gb: 0.9769
    native @=b200-sxm: 0.9822
    native @=gaudi2: 1.044
    native @=h100-pcie: 1.016
    native @=h100-sxm: 1.008
    native @=mi250-gcd: 1.027
    native @=mi300x: 0.9958
    native @=mi325x: 0.9913
    native @=mi355x: 0.9854
    native @=rtx-3080: 0.9818
    native @=rtx-4080: 0.994
    native @=rtx-4090: 1.005
    native @=rtx-6000-ada: 0.9751
    native @ada: 0.9738
    native @ampere: 0.9632
    native @apple: 1.007
    native @blackwell: 0.9822
    native @cdna2: 1.027
    native @cdna3: 0.9872
    native @cdna4: 0.9854
    native @gaudi: 1.102
    native @half-rate: 0.9821
    native @hopper: 1.025
    native @nvidia: 0.8784
    native @systolic: 1.044
    native tensor_parallel: 1.211
    native tensor_parallel @amd: 0.9568
    native tensor_parallel @ampere: 0.9474
    native tensor_parallel @blackwell: 0.9477
    native tensor_parallel @cdna2: 1.027
    native tensor_parallel @cdna3: 0.9579
    native tensor_parallel @gaudi: 1.233
    native tensor_parallel @hopper: 1.093
    native tensor_parallel @nvidia: 0.9583
    native tensor_parallel @systolic: 1.098
    optimum-habana: 1.085
    optimum-habana @=gaudi2: 1.017
    optimum-habana @gaudi: 1.056
    optimum-habana @systolic: 1.017
    optimum-habana tensor_parallel: 1.098
    optimum-habana tensor_parallel @gaudi: 1.098
    sglang tensor_parallel: 1.012
    sglang tensor_parallel @nvidia: 1.01
    static: 1.019
    static @gaudi: 1.121
    static @nvidia: 0.8935
    trtllm: 0.9134
    trtllm @=a100-sxm-40gb: 1.011
    trtllm @=h100-sxm: 0.9715
    trtllm @ampere: 1.012
    trtllm @hopper: 0.9715
    trtllm @nvidia: 0.9412
    trtllm tensor_parallel: 0.9489
    trtllm tensor_parallel @nvidia: 0.9489
    trtllm<0.10: 0.9712
    trtllm<0.10 @nvidia: 0.9871
    trtllm<0.20: 0.903
    trtllm<0.20 @nvidia: 0.9557
    trtllm<1.1: 0.9081
    trtllm<1.1 @nvidia: 0.9581
    vllm: 1.089
    vllm @=a100-sxm-40gb: 0.9909
    vllm @=b200-sxm: 0.9949
    vllm @=h100-sxm: 1.034
    vllm @=mi250-gcd: 1.01
    vllm @=mi325x: 0.9963
    vllm @=mi355x: 0.9942
    vllm @amd: 0.9962
    vllm @ampere: 0.9909
    vllm @blackwell: 0.9949
    vllm @cdna2: 1.01
    vllm @cdna3: 0.9944
    vllm @cdna4: 0.9942
    vllm @hopper: 1.034
    vllm @nvidia: 1.063
    vllm tensor_parallel: 1.037
    vllm tensor_parallel @amd: 0.979
    vllm tensor_parallel @nvidia: 1.059
    vllm<0.10: 1.173
    vllm<0.10 @amd: 1.021
    vllm<0.10 @nvidia: 1.051
    vllm<0.11: 1.103
    vllm<0.11 @nvidia: 1.048
    vllm<0.6: 1.118
    vllm<0.6 @nvidia: 1.051
    vllm<0.8: 1.186
    vllm<0.8 @amd: 1.027
    vllm<0.8 @nvidia: 1.051
  unoverlapped:
    ggml: 1.36
    ggml @apple: 0.9793
    ggml @nvidia: 1.082
    gpt-fast: 1.055
    gpt-fast @=a100-sxm-80gb: 1.01
    gpt-fast @ampere: 1.01
    gpt-fast @nvidia: 1.033
    gpt-fast unpacked: 1.037
    gpt-fast unpacked @nvidia: 1.038
    legacy: 0.968
    legacy @amd: 1.05
    legacy @nvidia: 0.9468
    llama.cpp: 1.042
    llama.cpp @=a100-sxm-80gb: 0.9847
    llama.cpp @=a40: 0.9805
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=m2-ultra: 0.9969
    llama.cpp @=rtx-3080: 0.9854
    llama.cpp @=rtx-3090: 1.047
    llama.cpp @=rtx-4080: 0.9561
    llama.cpp @=rtx-4090: 1.022
    llama.cpp @=rtx-6000-ada: 1.023
    llama.cpp @ampere: 0.9964
    llama.cpp @apple: 0.99
    llama.cpp @half-rate: 1.008
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.038
    llama.cpp unpacked @apple: 1.015
    llama.cpp unpacked @nvidia: 0.984
    modern: 0.9623
    modern @amd: 1.155
    modern @nvidia: 0.8599
    native: 3.223
    native @=a100-sxm-40gb: 0.9969
    native @=a100-sxm-80gb: 0.9888
    native @=a40: 0.9509
    native @=b200-sxm: 0.9607
    native @=gaudi2: 0.9851
    native @=h100-pcie: 1.042
    native @=h100-sxm: 0.9637
    native @=m2-ultra: 0.9921
    native @=mi250-gcd: 1.019
    native @=mi300x: 1.104
    native @=mi325x: 0.9451
    native @=mi355x: 1.012
    native @=rtx-3080: 0.9631
    native @=rtx-3090: 1.126
    native @=rtx-4080: 0.8914
    native @=rtx-4090: 1.057
    native @=rtx-6000-ada: 1.06
    native @amd: 1.184
    native @ampere: 1.016
    native @apple: 0.9823
    native @blackwell: 0.9607
    native @cdna2: 1.021
    native @cdna3: 1.043
    native @cdna4: 1.012
    native @gaudi: 0.9668
    native @half-rate: 1.021
    native @hopper: 1.004
    native @nvidia: 0.9514
    native @systolic: 0.9851
    native fp4_products: 1.215
    native fp4_products @amd: 1.183
    native fp4_products @blackwell: 0.9808
    native fp4_products @cdna4: 1.078
    native fp4_products @nvidia: 0.9573
    native fp8_products: 0.8235
    native fp8_products @amd: 0.9301
    native fp8_products @blackwell: 0.9795
    native fp8_products @cdna3: 1.031
    native fp8_products @cdna4: 0.939
    native fp8_products @nvidia: 0.9494
    native unpacked: 1.181
    native unpacked @ada: 0.9613
    native unpacked @amd: 1.025
    native unpacked @ampere: 1.023
    native unpacked @apple: 1.033
    native unpacked @cdna3: 1.012
    native unpacked @half-rate: 0.9782
    native unpacked @hopper: 1.04
    native unpacked @nvidia: 1.051
    optimum-habana: 0.972
    optimum-habana @=gaudi2: 0.9942
    optimum-habana @gaudi: 0.9812
    optimum-habana @systolic: 0.9942
    sglang: 0.8977
    sglang @=h100-sxm: 0.9772
    sglang @hopper: 0.9772
    sglang @nvidia: 0.9291
    static: 1.203
    static @amd: 1.006
    static @gaudi: 0.9611
    static @nvidia: 1.071
    trtllm: 0.9945
    trtllm @=a100-sxm-40gb: 0.9873
    trtllm @=b200-sxm: 0.9903
    trtllm @=h100-sxm: 1.021
    trtllm @ampere: 0.9882
    trtllm @blackwell: 0.9903
    trtllm @hopper: 1.021
    trtllm @nvidia: 0.9963
    trtllm fp8_products: 0.976
    trtllm fp8_products @nvidia: 0.976
    trtllm<0.10: 0.8992
    trtllm<0.10 @nvidia: 0.9539
    trtllm<0.20: 0.9791
    trtllm<0.20 @nvidia: 0.9907
    trtllm<1.1: 1.051
    trtllm<1.1 @nvidia: 1.022
    vllm: 1.11
    vllm @=a100-sxm-40gb: 1.012
    vllm @=b200-sxm: 0.9937
    vllm @=h100-sxm: 0.9883
    vllm @=mi250-gcd: 1.007
    vllm @=mi300x: 1.039
    vllm @=mi325x: 0.9786
    vllm @=mi355x: 1.004
    vllm @amd: 1.095
    vllm @ampere: 1.012
    vllm @blackwell: 0.9937
    vllm @cdna2: 1.007
    vllm @cdna3: 1.017
    vllm @cdna4: 1.004
    vllm @hopper: 0.9883
    vllm @nvidia: 0.9789
    vllm fp4_products: 1.059
    vllm fp4_products @amd: 1.076
    vllm fp4_products @nvidia: 0.9837
    vllm fp8_products: 0.9686
    vllm fp8_products @amd: 0.9684
    vllm unpacked: 1.013
    vllm unpacked @amd: 1.012
    vllm<0.10: 1.121
    vllm<0.10 @amd: 1.064
    vllm<0.10 @nvidia: 0.9887
    vllm<0.11: 1.117
    vllm<0.11 @amd: 1.074
    vllm<0.11 @nvidia: 0.9778
    vllm<0.6: 0.9748
    vllm<0.6 @nvidia: 0.9887
    vllm<0.8: 1.016
    vllm<0.8 @amd: 1.019
    vllm<0.8 @nvidia: 0.9887
  unpack_cycles:
    ggml: 0.7552
    ggml @apple: 1.013
    ggml @nvidia: 0.9362
    gpt-fast: 1.029
    gpt-fast @=a100-sxm-80gb: 1.006
    gpt-fast @ampere: 1.006
    gpt-fast @nvidia: 1.019
    llama.cpp: 0.963
    llama.cpp @=a100-sxm-80gb: 0.9905
    llama.cpp @=a40: 1.005
    llama.cpp @=rtx-3080: 0.9955
    llama.cpp @ampere: 0.9915
    llama.cpp @apple: 1.006
    llama.cpp @nvidia: 0.9689
    modern: 0.7781
    modern @amd: 0.9684
    modern @nvidia: 0.9851
    native: 0.4091
    native @=a100-sxm-80gb: 0.9903
    native @=a40: 1.013
    native @=h100-pcie: 0.9956
    native @=h100-sxm: 0.9943
    native @=m2-ultra: 1.005
    native @=mi325x: 0.9873
    native @=rtx-3080: 0.9884
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9968
    native @amd: 0.9735
    native @ampere: 0.9928
    native @apple: 1.011
    native @cdna3: 0.9879
    native @half-rate: 0.9939
    native @hopper: 0.99
    native @nvidia: 0.9647
    static: 1.234
    static @nvidia: 1.04
    vllm: 0.9668
    vllm @=mi325x: 0.995
    vllm @amd: 0.9847
    vllm @cdna3: 0.9953
    vllm @nvidia: 0.9928
    vllm<0.11: 0.9606
    vllm<0.11 @amd: 0.9879
    vllm<0.11 @nvidia: 0.9943
  vector_cost:
    ggml: 1.013
    ggml @apple: 1.022
    ggml @nvidia: 0.9913
    legacy: 0.9403
    legacy @amd: 1.007
    legacy @nvidia: 0.9337
    llama.cpp: 1.011
    llama.cpp @=a100-sxm-80gb: 1.007
    llama.cpp @=h100-pcie: 1.038
    llama.cpp @=m2-ultra: 1.004
    llama.cpp @=rtx-3080: 0.98
    llama.cpp @=rtx-3090: 1.017
    llama.cpp @=rtx-4080: 0.9771
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9756
    llama.cpp @ada: 0.96
    llama.cpp @apple: 1.012
    llama.cpp @half-rate: 0.9803
    llama.cpp @hopper: 1.038
    llama.cpp @nvidia: 0.9951
    modern: 1.216
    modern @amd: 1.093
    modern @nvidia: 1.113
    native: 1.152
    native @=a100-sxm-80gb: 1.022
    native @=a40: 0.996
    native @=b200-sxm: 0.9952
    native @=h100-pcie: 1.1
    native @=h100-sxm: 1.018
    native @=m2-ultra: 1.01
    native @=mi250-gcd: 1.003
    native @=mi300x: 1.049
    native @=mi325x: 0.9834
    native @=mi355x: 1.009
    native @=rtx-3080: 0.9496
    native @=rtx-3090: 1.043
    native @=rtx-4080: 0.9425
    native @=rtx-4090: 1.018
    native @=rtx-6000-ada: 0.9386
    native @ada: 0.9008
    native @amd: 1.101
    native @ampere: 1.009
    native @apple: 1.022
    native @blackwell: 0.9952
    native @cdna2: 1.003
    native @cdna3: 1.031
    native @cdna4: 1.009
    native @gaudi: 0.9942
    native @half-rate: 0.9505
    native @hopper: 1.12
    native @nvidia: 1.03
    native experts: 1.35
    native experts @amd: 1.041
    native experts @blackwell: 1.05
    native experts @cdna3: 1.007
    native experts @cdna4: 1.014
    native experts @hopper: 1.019
    native experts @nvidia: 1.164
    native fp4_products: 1.085
    native fp4_products @amd: 1.135
    native fp4_products @blackwell: 0.9674
    native fp4_products @cdna4: 1.058
    native fp4_products @nvidia: 0.9282
    native fp8_products: 1.019
    native fp8_products @amd: 0.9341
    native fp8_products @blackwell: 1.029
    native fp8_products @cdna3: 1.017
    native fp8_products @cdna4: 0.9536
    native fp8_products @hopper: 1.007
    native fp8_products @nvidia: 1.083
    optimum-habana: 0.9951
    optimum-habana @gaudi: 0.9967
    sglang: 1.046
    sglang @=b200-sxm: 1.014
    sglang @=h100-sxm: 0.9941
    sglang @=mi300x: 1.007
    sglang @=mi325x: 0.9906
    sglang @=mi355x: 1.004
    sglang @amd: 1.005
    sglang @blackwell: 1.014
    sglang @cdna4: 1.004
    sglang @hopper: 0.9941
    sglang @nvidia: 1.026
    sglang experts: 1.04
    sglang experts @amd: 1.004
    sglang experts @nvidia: 1.036
    sglang fp4_products: 1.027
    sglang fp4_products @amd: 1.027
    sglang fp8_products: 1.013
    sglang fp8_products @amd: 0.9776
    sglang fp8_products @nvidia: 1.036
    static: 0.9945
    static @gaudi: 0.9942
    trtllm: 0.9788
    trtllm @=b200-sxm: 0.9745
    trtllm @=h100-sxm: 1.019
    trtllm @blackwell: 0.9745
    trtllm @hopper: 1.019
    trtllm @nvidia: 0.9858
    trtllm fp4_products: 0.9719
    trtllm fp4_products @nvidia: 0.9719
    trtllm fp8_products: 1.012
    trtllm fp8_products @nvidia: 1.012
    trtllm<0.10: 0.9047
    trtllm<0.10 @nvidia: 0.9564
    trtllm<0.20: 0.9392
    trtllm<0.20 @nvidia: 0.9725
    trtllm<1.1: 1.131
    trtllm<1.1 @nvidia: 1.056
    vllm: 1.093
    vllm @=b200-sxm: 1.01
    vllm @=h100-sxm: 0.9938
    vllm @=mi300x: 1.012
    vllm @amd: 1.051
    vllm @blackwell: 1.01
    vllm @cdna3: 1.015
    vllm @hopper: 0.9938
    vllm @nvidia: 1.01
    vllm experts: 1.046
    vllm experts @amd: 1.014
    vllm experts @nvidia: 1.032
    vllm fp4_products: 1.026
    vllm fp4_products @amd: 1.03
    vllm fp4_products @nvidia: 0.9954
    vllm fp8_products: 0.9807
    vllm fp8_products @amd: 0.9924
    vllm fp8_products @nvidia: 0.9881
    vllm<0.10: 1.034
    vllm<0.10 @amd: 1.018
    vllm<0.11: 1.093
    vllm<0.11 @amd: 1.04
    vllm<0.6: 0.9942
    vllm<0.8 @amd: 1.003
  weights_cost:
    ggml @apple: 0.9845
    ggml @nvidia: 1.014
    legacy: 1.008
    legacy @amd: 1.016
    legacy @nvidia: 0.9884
    llama.cpp @=a40: 1.014
    llama.cpp @=rtx-3080: 0.9966
    llama.cpp @=rtx-3090: 0.9928
    llama.cpp @=rtx-6000-ada: 0.9963
    llama.cpp @ampere: 1.004
    llama.cpp @apple: 0.9925
    llama.cpp @half-rate: 0.9919
    llama.cpp @nvidia: 1.007
    llama.cpp unpacked @nvidia: 0.9969
    modern: 0.9668
    modern @nvidia: 0.9824
    native: 0.9429
    native @=a100-sxm-40gb: 0.994
    native @=a100-sxm-80gb: 1.004
    native @=a40: 1.035
    native @=b200-sxm: 1.006
    native @=gaudi2: 0.9933
    native @=h100-pcie: 0.9969
    native @=h100-sxm: 0.988
    native @=m2-ultra: 0.9941
    native @=mi250-gcd: 1.006
    native @=mi300x: 1.007
    native @=mi325x: 0.9955
    native @=mi355x: 0.997
    native @=rtx-3080: 0.9912
    native @=rtx-3090: 0.9818
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9907
    native @ada: 0.997
    native @amd: 1.012
    native @ampere: 1.006
    native @apple: 0.9868
    native @blackwell: 1.006
    native @cdna2: 1.006
    native @cdna4: 0.997
    native @gaudi: 0.9849
    native @half-rate: 0.9794
    native @hopper: 0.9849
    native @nvidia: 0.986
    native @systolic: 0.9933
    native fp4_products: 1.042
    native fp4_products @amd: 1.01
    native fp4_products @blackwell: 1.007
    native fp4_products @cdna4: 1.004
    native fp4_products @nvidia: 1.016
    native fp8_products: 0.9824
    native fp8_products @amd: 0.985
    native fp8_products @cdna4: 0.9925
    native fp8_products @nvidia: 1.004
    native unpacked: 1.005
    native unpacked @ada: 1.003
    native unpacked @apple: 1.006
    native unpacked @nvidia: 0.9945
    optimum-habana: 0.9873
    optimum-habana @gaudi: 0.9915
    sglang: 0.965
    sglang @=h100-sxm: 0.9926
    sglang @hopper: 0.9926
    sglang @nvidia: 0.9763
    static: 0.9705
    static @gaudi: 0.9823
    trtllm: 1.016
    trtllm @=a100-sxm-40gb: 0.9966
    trtllm @=h100-sxm: 1.006
    trtllm @ampere: 0.9968
    trtllm @hopper: 1.006
    trtllm @nvidia: 1.011
    trtllm fp4_products: 1.005
    trtllm fp4_products @nvidia: 1.005
    trtllm<0.20: 1.005
    trtllm<1.1: 1.013
    trtllm<1.1 @nvidia: 1.006
    vllm: 1.008
    vllm @amd: 1.006
    vllm fp4_products: 1.007
    vllm fp4_products @amd: 1.004
    vllm fp8_products: 0.9959
    vllm fp8_products @amd: 0.9932
    vllm<0.10: 1.004
    vllm<0.10 @amd: 1.009
    vllm<0.10 @nvidia: 0.9933
    vllm<0.11: 1.01
    vllm<0.11 @amd: 1.005
    vllm<0.6: 0.985
    vllm<0.6 @nvidia: 0.9933
    vllm<0.8 @amd: 1.006
    vllm<0.8 @nvidia: 0.9933
