# Written by `make llm-accuracy`. docs/llm-accuracy.md describes it.
factors:
  cache_cost:
    ggml: 0.9967
    ggml @apple: 1.005
    ggml @nvidia: 0.9915
    legacy: 0.9899
    legacy @amd: 0.9704
    legacy @nvidia: 1.021
    llama.cpp @nvidia: 0.9959
    modern: 0.9415
    modern @amd: 0.9791
    modern @nvidia: 0.9645
    native: 0.9531
    native @=a100-sxm-40gb: 1.012
    native @=a100-sxm-80gb: 1.011
    native @=b200-sxm: 0.988
    native @=gaudi2: 1.01
    native @=h100-sxm: 0.9844
    native @=mi250-gcd: 0.9887
    native @=mi300x: 1.003
    native @=mi325x: 0.9883
    native @ada: 0.9967
    native @amd: 0.9574
    native @ampere: 1.022
    native @apple: 1.005
    native @blackwell: 0.988
    native @cdna2: 0.9887
    native @cdna3: 0.9917
    native @gaudi: 1.022
    native @hopper: 0.9843
    native @nvidia: 0.9788
    native @systolic: 1.01
    native latent: 1.005
    native narrow_cache: 0.9828
    native narrow_cache @amd: 0.9918
    native narrow_cache @blackwell: 0.9908
    native narrow_cache @cdna3: 0.9963
    native narrow_cache @hopper: 1.008
    optimum-habana: 1.018
    optimum-habana @=gaudi2: 1.004
    optimum-habana @gaudi: 1.012
    optimum-habana @systolic: 1.004
    static: 1.026
    static @gaudi: 1.026
    trtllm: 0.9755
    trtllm @=a100-sxm-80gb: 1.004
    trtllm @=h100-sxm: 0.9907
    trtllm @ampere: 1.004
    trtllm @hopper: 0.9907
    trtllm @nvidia: 0.9835
    trtllm<0.10: 1.025
    trtllm<0.10 @nvidia: 1.011
    trtllm<0.20: 0.9875
    trtllm<0.20 @nvidia: 0.9944
    trtllm<1.1: 0.9693
    trtllm<1.1 @nvidia: 0.9862
    vllm: 0.9759
    vllm @=a100-sxm-40gb: 1.005
    vllm @=b200-sxm: 0.9946
    vllm @=h100-sxm: 1.003
    vllm @=mi250-gcd: 0.9956
    vllm @=mi325x: 0.9966
    vllm @amd: 0.9752
    vllm @ampere: 1.005
    vllm @blackwell: 0.9946
    vllm @cdna2: 0.9956
    vllm @hopper: 1.003
    vllm @nvidia: 1.009
    vllm narrow_cache: 0.9927
    vllm narrow_cache @amd: 0.9963
    vllm narrow_cache @nvidia: 0.9963
    vllm<0.10: 1.007
    vllm<0.10 @amd: 0.9897
    vllm<0.10 @nvidia: 1.013
    vllm<0.11: 0.957
    vllm<0.11 @amd: 0.9803
    vllm<0.6: 1.03
    vllm<0.6 @nvidia: 1.013
    vllm<0.8: 1.004
    vllm<0.8 @amd: 0.9887
    vllm<0.8 @nvidia: 1.013
  collective_latency_cost:
    ggml: 1.501
    ggml @nvidia: 1.079
    gpt-fast: 1.021
    gpt-fast @=a100-sxm-80gb: 1.004
    gpt-fast @ampere: 1.004
    gpt-fast @nvidia: 1.014
    legacy: 1.565
    legacy @amd: 1.083
    legacy @nvidia: 1.005
    llama.cpp: 1.056
    llama.cpp @=a100-sxm-80gb: 1.084
    llama.cpp @=a40: 0.9911
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=rtx-3090: 0.9666
    llama.cpp @=rtx-4090: 0.9691
    llama.cpp @=rtx-6000-ada: 0.9889
    llama.cpp @ada: 0.9584
    llama.cpp @ampere: 1.039
    llama.cpp @half-rate: 0.9367
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.037
    modern: 0.403
    modern @amd: 0.9383
    modern @nvidia: 0.8985
    native: 1.468
    native @=a100-sxm-40gb: 1.044
    native @=a100-sxm-80gb: 1.213
    native @=a40: 0.9774
    native @=b200-sxm: 0.9444
    native @=h100-pcie: 1.041
    native @=mi250-gcd: 1.031
    native @=mi300x: 0.9886
    native @=mi325x: 0.9839
    native @=mi355x: 1.004
    native @=rtx-3090: 0.9166
    native @=rtx-4090: 0.9228
    native @=rtx-6000-ada: 0.9719
    native @ada: 0.8969
    native @amd: 1.013
    native @ampere: 1.135
    native @blackwell: 0.9444
    native @cdna2: 1.031
    native @cdna3: 0.9727
    native @cdna4: 1.004
    native @gaudi: 1.006
    native @half-rate: 0.8459
    native @hopper: 1.042
    optimum-habana: 1.005
    optimum-habana @gaudi: 1.003
    sglang: 1.024
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.014
    static: 1.212
    static @gaudi: 1.007
    static @nvidia: 1.03
    trtllm: 0.9623
    trtllm @=a100-sxm-40gb: 1.029
    trtllm @=a100-sxm-80gb: 0.99
    trtllm @=b200-sxm: 0.9886
    trtllm @=h100-sxm: 0.9847
    trtllm @ampere: 1.019
    trtllm @blackwell: 0.9886
    trtllm @hopper: 0.9847
    trtllm @nvidia: 0.9746
    trtllm<0.10: 0.9197
    trtllm<0.10 @nvidia: 0.9635
    trtllm<0.20: 1.024
    trtllm<0.20 @nvidia: 1.01
    trtllm<1.1: 1.021
    trtllm<1.1 @nvidia: 1.009
    vllm: 0.9539
    vllm @=a100-sxm-40gb: 0.988
    vllm @=b200-sxm: 0.9892
    vllm @=h100-sxm: 1.011
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 0.9953
    vllm @=mi325x: 0.9934
    vllm @amd: 1.006
    vllm @ampere: 0.988
    vllm @blackwell: 0.9892
    vllm @cdna2: 1.012
    vllm @cdna3: 0.9887
    vllm @hopper: 1.011
    vllm @nvidia: 0.9631
    vllm<0.10: 1.045
    vllm<0.10 @amd: 1.028
    vllm<0.10 @nvidia: 0.9914
    vllm<0.11: 0.9427
    vllm<0.11 @amd: 1.005
    vllm<0.11 @nvidia: 0.9695
    vllm<0.6: 0.9808
    vllm<0.6 @nvidia: 0.9914
    vllm<0.8: 1.049
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9914
  collective_transfer_cost:
    ggml: 0.9923
    ggml @nvidia: 0.9949
    legacy: 1.046
    legacy @nvidia: 1.031
    llama.cpp: 0.9963
    modern: 0.8929
    modern @amd: 0.9506
    modern @nvidia: 0.9761
    native: 0.9026
    native @=a100-sxm-40gb: 1.003
    native @=a100-sxm-80gb: 0.9932
    native @=b200-sxm: 0.9959
    native @=gaudi2: 0.9935
    native @=h100-sxm: 1.01
    native @=mi325x: 1.005
    native @=mi355x: 0.9756
    native @amd: 0.9572
    native @ampere: 0.9961
    native @blackwell: 0.9959
    native @cdna3: 1.005
    native @cdna4: 0.9756
    native @gaudi: 0.9855
    native @hopper: 1.009
    native @systolic: 0.9935
    optimum-habana: 0.9878
    optimum-habana @gaudi: 0.9918
    sglang: 1.009
    sglang @nvidia: 1.006
    static: 0.9744
    static @gaudi: 0.983
    trtllm @=b200-sxm: 0.996
    trtllm @=h100-sxm: 1.005
    trtllm @blackwell: 0.996
    trtllm @hopper: 1.005
    trtllm<0.20: 1.026
    trtllm<0.20 @nvidia: 1.012
    trtllm<1.1: 1.02
    trtllm<1.1 @nvidia: 1.009
    vllm: 0.9616
    vllm @=mi355x: 0.9901
    vllm @amd: 0.975
    vllm @cdna4: 0.9901
    vllm<0.10: 1.015
    vllm<0.10 @amd: 1.007
    vllm<0.11: 0.9485
    vllm<0.11 @amd: 0.9802
    vllm<0.11 @nvidia: 0.9965
  context_ns:
    ggml: 0.9886
    ggml @nvidia: 0.9962
    legacy: 6.05
    legacy @amd: 1.189
    legacy @nvidia: 1.179
    modern: 0.2558
    modern @amd: 0.8486
    modern @nvidia: 0.9123
    native: 1.858
    native @=a100-sxm-40gb: 1.126
    native @=a100-sxm-80gb: 0.9403
    native @=b200-sxm: 0.9671
    native @=gaudi2: 0.9859
    native @=h100-sxm: 1.005
    native @=mi250-gcd: 1.068
    native @=mi325x: 0.9589
    native @=mi355x: 0.9778
    native @amd: 1.008
    native @ampere: 1.059
    native @blackwell: 0.9671
    native @cdna2: 1.068
    native @cdna3: 0.9611
    native @cdna4: 0.9778
    native @gaudi: 0.9687
    native @hopper: 1.005
    native @nvidia: 1.06
    native @systolic: 0.9859
    native tensor_parallel: 0.8595
    native tensor_parallel @amd: 1.003
    native tensor_parallel @ampere: 1.029
    native tensor_parallel @blackwell: 0.9545
    native tensor_parallel @cdna2: 1.068
    native tensor_parallel @cdna3: 0.9574
    native tensor_parallel @cdna4: 0.9797
    native tensor_parallel @gaudi: 0.9498
    native tensor_parallel @hopper: 0.9962
    native tensor_parallel @nvidia: 0.9525
    native tensor_parallel @systolic: 0.9774
    optimum-habana: 0.9736
    optimum-habana @=gaudi2: 0.9945
    optimum-habana @gaudi: 0.9822
    optimum-habana @systolic: 0.9945
    optimum-habana tensor_parallel: 0.9774
    optimum-habana tensor_parallel @gaudi: 0.9774
    sglang: 1.032
    sglang @=h100-sxm: 1.003
    sglang @hopper: 1.003
    sglang @nvidia: 1.019
    sglang tensor_parallel: 1.02
    sglang tensor_parallel @nvidia: 1.018
    static: 0.8168
    static @gaudi: 0.9633
    trtllm: 1.102
    trtllm @=a100-sxm-40gb: 1.038
    trtllm @=a100-sxm-80gb: 0.9759
    trtllm @=h100-sxm: 1.005
    trtllm @ampere: 1.013
    trtllm @hopper: 1.005
    trtllm @nvidia: 1.067
    trtllm tensor_parallel: 0.8539
    trtllm tensor_parallel @nvidia: 0.8539
    trtllm<0.10: 0.6719
    trtllm<0.10 @nvidia: 0.838
    trtllm<0.20: 1.149
    trtllm<0.20 @nvidia: 1.064
    trtllm<1.1: 1.109
    trtllm<1.1 @nvidia: 1.047
    vllm: 0.932
    vllm @=a100-sxm-40gb: 1.009
    vllm @=b200-sxm: 0.9824
    vllm @=h100-sxm: 0.9934
    vllm @=mi250-gcd: 1.026
    vllm @=mi325x: 0.9858
    vllm @=mi355x: 0.9893
    vllm @ampere: 1.009
    vllm @blackwell: 0.9824
    vllm @cdna2: 1.026
    vllm @cdna3: 0.9859
    vllm @cdna4: 0.9893
    vllm @hopper: 0.9934
    vllm @nvidia: 0.9519
    vllm tensor_parallel: 1.126
    vllm tensor_parallel @nvidia: 1.126
    vllm<0.10: 1.193
    vllm<0.10 @amd: 1.081
    vllm<0.11: 0.8974
    vllm<0.11 @nvidia: 0.9514
    vllm<0.8: 1.161
    vllm<0.8 @amd: 1.068
  decode_layer_us:
    legacy: 0.8819
    legacy @nvidia: 0.9768
    modern: 0.9445
    modern @nvidia: 0.9919
    native: 0.6061
    native @=a100-sxm-80gb: 1.005
    native @=h100-sxm: 0.9858
    native @ampere: 1.005
    native @hopper: 0.9857
    native @nvidia: 0.9726
    native tensor_parallel: 0.9937
    trtllm: 0.9812
    trtllm @=h100-sxm: 0.9955
    trtllm @hopper: 0.9955
    trtllm @nvidia: 0.9874
    trtllm<0.10: 0.9813
    trtllm<0.10 @nvidia: 0.9916
    trtllm<0.20: 0.9795
    trtllm<0.20 @nvidia: 0.9908
    trtllm<1.1: 0.9848
    trtllm<1.1 @nvidia: 0.9932
    vllm: 0.9945
    vllm<0.11: 0.9961
  even_routing_cost:
    legacy: 1.006
    legacy @amd: 1.023
    legacy @nvidia: 0.9787
    modern: 0.8207
    modern @amd: 0.9603
    modern @nvidia: 1.003
    native: 0.5865
    native @=a100-sxm-40gb: 0.9957
    native @=a100-sxm-80gb: 0.9962
    native @=b200-sxm: 1.005
    native @=h100-sxm: 0.9967
    native @=mi250-gcd: 1.009
    native @=mi325x: 0.9886
    native @=mi355x: 0.996
    native @amd: 0.9848
    native @ampere: 0.9919
    native @blackwell: 1.005
    native @cdna2: 1.009
    native @cdna3: 0.9887
    native @cdna4: 0.996
    native @hopper: 0.9967
    native @nvidia: 0.9847
    sglang: 1.006
    sglang @=mi325x: 0.9968
    sglang @nvidia: 1.007
    trtllm: 0.9929
    trtllm @nvidia: 0.9952
    trtllm<0.10: 0.9915
    trtllm<0.10 @nvidia: 0.9962
    trtllm<0.20: 0.9915
    trtllm<0.20 @nvidia: 0.9962
    trtllm<1.1: 0.9915
    trtllm<1.1 @nvidia: 0.9962
    vllm: 0.9752
    vllm @=mi250-gcd: 1.003
    vllm @=mi355x: 0.9966
    vllm @amd: 0.9944
    vllm @cdna2: 1.003
    vllm @cdna4: 0.9966
    vllm @nvidia: 0.9889
    vllm<0.10: 1.009
    vllm<0.10 @amd: 1.009
    vllm<0.10 @nvidia: 0.9957
    vllm<0.11: 0.9706
    vllm<0.11 @amd: 0.9956
    vllm<0.11 @nvidia: 0.9912
    vllm<0.6: 0.9902
    vllm<0.6 @nvidia: 0.9957
    vllm<0.8: 1.009
    vllm<0.8 @amd: 1.009
    vllm<0.8 @nvidia: 0.9957
  expert_matmul_cost:
    legacy: 1.008
    legacy @amd: 1.104
    legacy @nvidia: 0.9076
    modern: 0.9402
    modern @amd: 0.9235
    modern @nvidia: 1.07
    native: 0.8625
    native @=a100-sxm-40gb: 0.9912
    native @=a100-sxm-80gb: 0.9727
    native @=b200-sxm: 1.015
    native @=h100-sxm: 1.01
    native @=mi250-gcd: 1.038
    native @=mi300x: 1.036
    native @=mi325x: 0.9357
    native @amd: 1.016
    native @ampere: 0.9641
    native @blackwell: 1.015
    native @cdna2: 1.038
    native @cdna3: 0.9695
    native @hopper: 1.01
    native @nvidia: 0.9756
    native fp4_products: 1.042
    native fp4_products @amd: 1.007
    native fp4_products @blackwell: 1.009
    native fp4_products @cdna4: 1.003
    native fp4_products @nvidia: 1.019
    native fp8_products @amd: 0.9838
    native fp8_products @blackwell: 1.007
    native fp8_products @cdna3: 0.9952
    native fp8_products @nvidia: 1.015
    native unpacked: 0.9469
    native unpacked @amd: 0.943
    native unpacked @cdna3: 0.9742
    native unpacked @hopper: 1.011
    native unpacked @nvidia: 1.024
    sglang: 1.003
    sglang @=mi300x: 1.003
    sglang @=mi325x: 0.995
    sglang @amd: 0.9937
    sglang @nvidia: 1.008
    sglang fp8_products @amd: 0.9928
    sglang fp8_products @nvidia: 1.007
    trtllm: 0.957
    trtllm @=a100-sxm-80gb: 0.9893
    trtllm @ampere: 0.991
    trtllm @nvidia: 0.971
    trtllm<0.10: 0.9397
    trtllm<0.10 @nvidia: 0.9727
    trtllm<0.20: 0.949
    trtllm<0.20 @nvidia: 0.977
    trtllm<1.1: 0.949
    trtllm<1.1 @nvidia: 0.977
    vllm: 1.034
    vllm @=a100-sxm-40gb: 0.9947
    vllm @=b200-sxm: 1.003
    vllm @=h100-sxm: 1.004
    vllm @=mi250-gcd: 1.015
    vllm @=mi300x: 1.011
    vllm @=mi325x: 0.9793
    vllm @amd: 1.016
    vllm @ampere: 0.9947
    vllm @blackwell: 1.003
    vllm @cdna2: 1.015
    vllm @cdna3: 0.9899
    vllm @hopper: 1.004
    vllm @nvidia: 1.007
    vllm fp4_products: 1.01
    vllm fp4_products @nvidia: 1.009
    vllm unpacked: 0.9846
    vllm unpacked @amd: 0.9742
    vllm unpacked @nvidia: 1.011
    vllm<0.10: 1.055
    vllm<0.10 @amd: 1.038
    vllm<0.10 @nvidia: 0.9866
    vllm<0.11: 1.041
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 1.006
    vllm<0.6: 0.9701
    vllm<0.6 @nvidia: 0.9866
    vllm<0.8: 1.055
    vllm<0.8 @amd: 1.038
    vllm<0.8 @nvidia: 0.9866
  expert_weights_cost:
    legacy: 1.137
    legacy @amd: 1.074
    legacy @nvidia: 0.9535
    modern: 0.8475
    modern @amd: 0.9521
    modern @nvidia: 1.018
    native: 0.9025
    native @=a100-sxm-40gb: 1.009
    native @=a100-sxm-80gb: 0.9758
    native @=b200-sxm: 1.011
    native @=h100-sxm: 0.9926
    native @=mi250-gcd: 1.028
    native @=mi325x: 0.9891
    native @=mi355x: 0.9903
    native @amd: 1.02
    native @ampere: 0.9849
    native @blackwell: 1.011
    native @cdna2: 1.028
    native @cdna3: 0.9913
    native @cdna4: 0.9903
    native @hopper: 0.9926
    native @nvidia: 0.975
    native fp4_products: 0.9625
    native fp4_products @amd: 0.9728
    native fp4_products @cdna4: 0.9878
    native fp4_products @nvidia: 1.003
    native fp8_products: 1.017
    native fp8_products @amd: 0.9885
    native fp8_products @blackwell: 1.01
    native fp8_products @cdna3: 0.9924
    native fp8_products @nvidia: 1.023
    native unpacked: 0.98
    native unpacked @hopper: 0.9954
    native unpacked @nvidia: 0.9897
    sglang: 1.015
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.9965
    sglang @blackwell: 1.004
    sglang @nvidia: 1.013
    sglang fp8_products: 1.005
    sglang fp8_products @amd: 0.9949
    sglang fp8_products @nvidia: 1.01
    trtllm: 0.9785
    trtllm @=a100-sxm-40gb: 1.006
    trtllm @=a100-sxm-80gb: 0.9905
    trtllm @ampere: 0.9966
    trtllm @nvidia: 0.9856
    trtllm<0.10: 0.9464
    trtllm<0.10 @nvidia: 0.9758
    trtllm<0.20: 0.9745
    trtllm<0.20 @nvidia: 0.9886
    trtllm<1.1: 0.9745
    trtllm<1.1 @nvidia: 0.9886
    vllm @=mi250-gcd: 1.011
    vllm @=mi355x: 0.9941
    vllm @amd: 1.014
    vllm @cdna2: 1.011
    vllm @cdna4: 0.9941
    vllm @nvidia: 0.9877
    vllm fp4_products: 0.9864
    vllm fp4_products @amd: 0.985
    vllm unpacked: 0.9943
    vllm unpacked @nvidia: 0.9954
    vllm<0.10: 1.047
    vllm<0.10 @amd: 1.028
    vllm<0.10 @nvidia: 0.9934
    vllm<0.11 @amd: 1.011
    vllm<0.11 @nvidia: 0.9903
    vllm<0.6: 0.9853
    vllm<0.6 @nvidia: 0.9934
    vllm<0.8: 1.047
    vllm<0.8 @amd: 1.028
    vllm<0.8 @nvidia: 0.9934
  head_reads:
    ggml: 3.304
    ggml @apple: 1.414
    ggml @nvidia: 0.8851
    legacy: 0.8995
    legacy @amd: 1.134
    legacy @nvidia: 0.8645
    llama.cpp: 1.174
    llama.cpp @=a40: 1.014
    llama.cpp @=h100-pcie: 0.9965
    llama.cpp @=m2-ultra: 1.053
    llama.cpp @=rtx-3080: 0.9814
    llama.cpp @=rtx-3090: 1.022
    llama.cpp @=rtx-4080: 0.987
    llama.cpp @=rtx-6000-ada: 0.981
    llama.cpp @ada: 0.9685
    llama.cpp @ampere: 1.018
    llama.cpp @apple: 1.181
    llama.cpp @half-rate: 0.9906
    llama.cpp @hopper: 0.9965
    llama.cpp @nvidia: 0.9432
    modern: 0.3396
    modern @amd: 0.8374
    modern @nvidia: 0.975
    native: 2.021
    native @=a100-sxm-40gb: 1.015
    native @=a100-sxm-80gb: 0.9486
    native @=a40: 1.036
    native @=b200-sxm: 0.8406
    native @=gaudi2: 1.017
    native @=h100-pcie: 0.9912
    native @=h100-sxm: 1.158
    native @=m2-ultra: 1.14
    native @=mi250-gcd: 1.049
    native @=mi300x: 1.054
    native @=mi325x: 0.8762
    native @=mi355x: 1.013
    native @=rtx-3080: 0.953
    native @=rtx-3090: 1.058
    native @=rtx-4080: 0.9671
    native @=rtx-6000-ada: 0.952
    native @ada: 0.9214
    native @amd: 0.9569
    native @ampere: 1.007
    native @apple: 1.343
    native @blackwell: 0.8406
    native @cdna2: 1.049
    native @cdna3: 0.9233
    native @cdna4: 1.013
    native @gaudi: 1.039
    native @half-rate: 0.9761
    native @hopper: 1.148
    native @nvidia: 0.7796
    native @systolic: 1.017
    native latent: 1.144
    native latent @amd: 1.025
    native latent @blackwell: 1.028
    native latent @cdna3: 0.9849
    native latent @cdna4: 1.027
    native latent @nvidia: 1.063
    native narrow_cache: 1.291
    native narrow_cache @amd: 0.9133
    native narrow_cache @blackwell: 0.8509
    native narrow_cache @cdna3: 0.9605
    native narrow_cache @hopper: 1.316
    native narrow_cache @nvidia: 1.289
    optimum-habana: 1.033
    optimum-habana @=gaudi2: 1.007
    optimum-habana @gaudi: 1.022
    optimum-habana @systolic: 1.007
    sglang: 1.059
    sglang @=b200-sxm: 1.011
    sglang @=h100-sxm: 0.9969
    sglang @=mi300x: 1.006
    sglang @=mi325x: 0.9884
    sglang @=mi355x: 1.01
    sglang @amd: 1.014
    sglang @blackwell: 1.011
    sglang @cdna3: 0.9941
    sglang @cdna4: 1.01
    sglang @hopper: 0.9969
    sglang @nvidia: 1.025
    sglang latent: 1.039
    sglang latent @amd: 1.011
    sglang latent @nvidia: 1.028
    sglang narrow_cache: 1.028
    sglang narrow_cache @nvidia: 1.028
    static: 1.277
    static @gaudi: 1.046
    trtllm: 0.8611
    trtllm @=a100-sxm-40gb: 1.017
    trtllm @=a100-sxm-80gb: 0.9794
    trtllm @=b200-sxm: 1.003
    trtllm @=h100-sxm: 0.9705
    trtllm @ampere: 0.9957
    trtllm @blackwell: 1.003
    trtllm @hopper: 0.9705
    trtllm @nvidia: 0.9047
    trtllm narrow_cache: 0.8437
    trtllm narrow_cache @nvidia: 0.8437
    trtllm<0.10: 0.6056
    trtllm<0.10 @nvidia: 0.8002
    trtllm<0.20: 0.8954
    trtllm<0.20 @nvidia: 0.9521
    trtllm<1.1: 0.8209
    trtllm<1.1 @nvidia: 0.916
    vllm: 0.9347
    vllm @=a100-sxm-40gb: 0.9895
    vllm @=b200-sxm: 0.9214
    vllm @=h100-sxm: 1.095
    vllm @=mi250-gcd: 1.019
    vllm @=mi300x: 1.015
    vllm @=mi325x: 0.9608
    vllm @=mi355x: 0.9947
    vllm @amd: 0.962
    vllm @ampere: 0.9895
    vllm @blackwell: 0.9214
    vllm @cdna2: 1.019
    vllm @cdna3: 0.9751
    vllm @cdna4: 0.9947
    vllm @hopper: 1.095
    vllm @nvidia: 0.9936
    vllm narrow_cache: 1.24
    vllm narrow_cache @amd: 0.9605
    vllm narrow_cache @nvidia: 1.291
    vllm<0.10: 1.14
    vllm<0.10 @amd: 1.066
    vllm<0.10 @nvidia: 0.994
    vllm<0.11: 0.8
    vllm<0.11 @amd: 0.9699
    vllm<0.11 @nvidia: 0.9337
    vllm<0.6: 0.9865
    vllm<0.6 @nvidia: 0.994
    vllm<0.8: 1.098
    vllm<0.8 @amd: 1.049
    vllm<0.8 @nvidia: 0.994
  kernel_gap_us:
    ggml: 1.137
    ggml @apple: 1.059
    ggml @nvidia: 0.9673
    gpt-fast: 1.006
    gpt-fast @nvidia: 1.003
    gpt-fast unpacked: 1.082
    gpt-fast unpacked @nvidia: 1.082
    legacy: 1.375
    legacy @amd: 1.198
    legacy @nvidia: 0.8859
    llama.cpp: 1.017
    llama.cpp @=a100-sxm-80gb: 1.023
    llama.cpp @=a40: 1.006
    llama.cpp @=h100-pcie: 1.033
    llama.cpp @=m2-ultra: 1.009
    llama.cpp @=rtx-3080: 0.9653
    llama.cpp @=rtx-4080: 0.9865
    llama.cpp @=rtx-4090: 1.022
    llama.cpp @=rtx-6000-ada: 0.9586
    llama.cpp @ada: 0.9669
    llama.cpp @ampere: 0.9962
    llama.cpp @apple: 1.028
    llama.cpp @half-rate: 0.9762
    llama.cpp @hopper: 1.033
    llama.cpp @nvidia: 0.9842
    llama.cpp unpacked: 0.9255
    llama.cpp unpacked @apple: 1.029
    llama.cpp unpacked @nvidia: 0.899
    modern: 1.094
    modern @amd: 0.9775
    modern @nvidia: 1.04
    native: 1.123
    native @=a100-sxm-40gb: 1.055
    native @=a100-sxm-80gb: 1.041
    native @=a40: 1.015
    native @=b200-sxm: 0.9557
    native @=gaudi2: 0.9625
    native @=h100-pcie: 1.087
    native @=h100-sxm: 0.9829
    native @=m2-ultra: 1.022
    native @=mi250-gcd: 1.071
    native @=mi300x: 1.013
    native @=mi325x: 0.9624
    native @=mi355x: 1.017
    native @=rtx-3080: 0.9137
    native @=rtx-3090: 1.007
    native @=rtx-4080: 0.9658
    native @=rtx-4090: 1.059
    native @=rtx-6000-ada: 0.8973
    native @ada: 0.9174
    native @amd: 1.146
    native @ampere: 1.025
    native @apple: 1.05
    native @blackwell: 0.9557
    native @cdna2: 1.071
    native @cdna3: 0.9746
    native @cdna4: 1.017
    native @gaudi: 0.9175
    native @half-rate: 0.9403
    native @hopper: 1.068
    native @nvidia: 0.9119
    native @systolic: 0.9625
    native experts: 1.007
    native experts @amd: 0.961
    native experts @ampere: 1.058
    native experts @blackwell: 0.9652
    native experts @cdna2: 1.044
    native experts @cdna3: 1.046
    native experts @cdna4: 0.8998
    native experts @nvidia: 1.045
    native fp4_products: 0.9165
    native fp4_products @amd: 0.95
    native fp4_products @cdna4: 0.9775
    native fp4_products @nvidia: 0.9955
    native fp8_products: 0.8903
    native fp8_products @amd: 1.008
    native fp8_products @blackwell: 0.9576
    native fp8_products @cdna3: 0.9641
    native fp8_products @cdna4: 1.041
    native fp8_products @hopper: 1.007
    native fp8_products @nvidia: 0.9214
    native latent: 1.169
    native latent @amd: 1.108
    native latent @cdna3: 1.035
    native latent @cdna4: 1.011
    native unpacked: 1.103
    native unpacked @ada: 1.004
    native unpacked @amd: 1.023
    native unpacked @ampere: 0.9454
    native unpacked @apple: 1.067
    native unpacked @cdna3: 1.011
    native unpacked @half-rate: 1.056
    native unpacked @hopper: 1.042
    native unpacked @nvidia: 0.9748
    optimum-habana: 0.9302
    optimum-habana @=gaudi2: 0.9852
    optimum-habana @gaudi: 0.9527
    optimum-habana @systolic: 0.9852
    sglang: 1.023
    sglang @=h100-sxm: 0.9874
    sglang @=mi300x: 1.006
    sglang @=mi325x: 1.008
    sglang @=mi355x: 1.004
    sglang @amd: 1.059
    sglang @cdna3: 1.014
    sglang @cdna4: 1.004
    sglang @hopper: 0.9874
    sglang @nvidia: 0.9585
    sglang experts: 1.045
    sglang experts @amd: 1.047
    sglang fp4_products: 0.958
    sglang fp4_products @amd: 0.958
    sglang fp8_products: 1.091
    sglang fp8_products @amd: 1.093
    sglang latent: 1.045
    sglang latent @amd: 1.047
    static: 0.6093
    static @gaudi: 0.9039
    static @nvidia: 1.007
    trtllm: 0.9688
    trtllm @=a100-sxm-40gb: 1.025
    trtllm @=a100-sxm-80gb: 0.9915
    trtllm @=b200-sxm: 0.9889
    trtllm @=h100-sxm: 0.9885
    trtllm @ampere: 1.016
    trtllm @blackwell: 0.9889
    trtllm @hopper: 0.9885
    trtllm @nvidia: 0.979
    trtllm experts: 1.022
    trtllm experts @nvidia: 1.022
    trtllm fp4_products: 1.029
    trtllm fp4_products @nvidia: 1.029
    trtllm fp8_products: 0.9497
    trtllm fp8_products @nvidia: 0.9497
    trtllm<0.10: 0.8943
    trtllm<0.10 @nvidia: 0.9516
    trtllm<0.20: 0.9607
    trtllm<0.20 @nvidia: 0.9823
    trtllm<1.1: 1.027
    trtllm<1.1 @nvidia: 1.012
    vllm: 1.066
    vllm @=a100-sxm-40gb: 0.9962
    vllm @=b200-sxm: 0.9939
    vllm @=h100-sxm: 1.018
    vllm @=mi250-gcd: 1.027
    vllm @=mi325x: 0.9774
    vllm @amd: 1.018
    vllm @ampere: 0.9962
    vllm @blackwell: 0.9939
    vllm @cdna2: 1.027
    vllm @cdna3: 0.9768
    vllm @hopper: 1.018
    vllm @nvidia: 1.025
    vllm experts: 0.9382
    vllm experts @amd: 0.9387
    vllm fp4_products: 0.9895
    vllm fp4_products @amd: 1.02
    vllm fp4_products @nvidia: 0.9698
    vllm fp8_products: 0.9335
    vllm fp8_products @amd: 0.9184
    vllm fp8_products @nvidia: 1.016
    vllm unpacked: 1.027
    vllm unpacked @amd: 1.011
    vllm unpacked @nvidia: 1.016
    vllm<0.10: 1.051
    vllm<0.10 @amd: 1.051
    vllm<0.10 @nvidia: 0.9723
    vllm<0.11: 1.045
    vllm<0.11 @amd: 1.015
    vllm<0.11 @nvidia: 1.005
    vllm<0.6: 0.9388
    vllm<0.6 @nvidia: 0.9723
    vllm<0.8: 1.095
    vllm<0.8 @amd: 1.071
    vllm<0.8 @nvidia: 0.9723
  key_walk_ns:
    ggml: 2.393
    ggml @apple: 1.293
    ggml @nvidia: 0.9112
    legacy: 1.731
    legacy @amd: 1.084
    legacy @nvidia: 1.023
    llama.cpp: 1.124
    llama.cpp @=a100-sxm-80gb: 1.015
    llama.cpp @=h100-pcie: 0.9969
    llama.cpp @=m2-ultra: 1.039
    llama.cpp @=rtx-3080: 0.9818
    llama.cpp @=rtx-3090: 1.028
    llama.cpp @=rtx-4080: 0.9899
    llama.cpp @=rtx-4090: 0.9952
    llama.cpp @=rtx-6000-ada: 0.9801
    llama.cpp @ada: 0.9656
    llama.cpp @ampere: 1.025
    llama.cpp @apple: 1.131
    llama.cpp @half-rate: 0.9947
    llama.cpp @hopper: 0.9969
    llama.cpp @nvidia: 0.9564
    modern: 0.4499
    modern @amd: 0.9724
    modern @nvidia: 0.8852
    native: 1.61
    native @=a100-sxm-40gb: 1.051
    native @=a100-sxm-80gb: 1.019
    native @=b200-sxm: 0.9642
    native @=gaudi2: 0.9689
    native @=h100-pcie: 0.9922
    native @=h100-sxm: 0.9683
    native @=m2-ultra: 1.102
    native @=mi250-gcd: 1.031
    native @=mi325x: 0.9871
    native @=mi355x: 1.003
    native @=rtx-3080: 0.9541
    native @=rtx-3090: 1.074
    native @=rtx-4080: 0.9744
    native @=rtx-4090: 0.9878
    native @=rtx-6000-ada: 0.9499
    native @ada: 0.9143
    native @amd: 1.046
    native @ampere: 1.097
    native @apple: 1.245
    native @blackwell: 0.9642
    native @cdna2: 1.031
    native @cdna3: 0.9864
    native @cdna4: 1.003
    native @gaudi: 0.9313
    native @half-rate: 0.9866
    native @hopper: 0.9607
    native @nvidia: 0.8477
    native @systolic: 0.9689
    optimum-habana: 0.942
    optimum-habana @=gaudi2: 0.9877
    optimum-habana @gaudi: 0.9608
    optimum-habana @systolic: 0.9877
    sglang: 1.025
    sglang @=b200-sxm: 1.005
    sglang @blackwell: 1.005
    sglang @nvidia: 1.015
    static: 0.6368
    static @gaudi: 0.9199
    trtllm: 1.044
    trtllm @=a100-sxm-40gb: 1.028
    trtllm @=a100-sxm-80gb: 0.9926
    trtllm @=b200-sxm: 0.9894
    trtllm @ampere: 1.021
    trtllm @blackwell: 0.9894
    trtllm @nvidia: 1.03
    trtllm<0.10: 0.9056
    trtllm<0.10 @nvidia: 0.9569
    trtllm<0.20: 1.122
    trtllm<0.20 @nvidia: 1.053
    trtllm<1.1: 1.12
    trtllm<1.1 @nvidia: 1.052
    vllm: 0.9032
    vllm @=a100-sxm-40gb: 0.9918
    vllm @=b200-sxm: 0.9919
    vllm @=h100-sxm: 0.9882
    vllm @=mi250-gcd: 1.012
    vllm @=mi325x: 0.9954
    vllm @amd: 1.024
    vllm @ampere: 0.9918
    vllm @blackwell: 0.9919
    vllm @cdna2: 1.012
    vllm @cdna3: 0.9929
    vllm @hopper: 0.9882
    vllm @nvidia: 0.9126
    vllm<0.10: 0.9221
    vllm<0.10 @amd: 1.007
    vllm<0.10 @nvidia: 0.9581
    vllm<0.11: 0.8851
    vllm<0.11 @amd: 1.019
    vllm<0.11 @nvidia: 0.9299
    vllm<0.6: 0.9082
    vllm<0.6 @nvidia: 0.9581
    vllm<0.8: 0.9728
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9581
  logit_walk_ns:
    ggml: 0.8845
    ggml @apple: 1.005
    ggml @nvidia: 0.9721
    gpt-fast: 0.9791
    gpt-fast @=a100-sxm-80gb: 0.9956
    gpt-fast @ampere: 0.9956
    gpt-fast @nvidia: 0.9859
    legacy: 1.883
    legacy @amd: 1.084
    legacy @nvidia: 1.039
    llama.cpp: 0.9836
    llama.cpp @=a100-sxm-80gb: 1.005
    llama.cpp @=h100-pcie: 1.004
    llama.cpp @=rtx-3080: 0.9945
    llama.cpp @=rtx-6000-ada: 0.9931
    llama.cpp @ada: 0.9926
    llama.cpp @half-rate: 0.9949
    llama.cpp @hopper: 1.004
    llama.cpp @nvidia: 0.9865
    modern: 0.7111
    modern @amd: 0.9481
    modern @nvidia: 0.9893
    native: 1.249
    native @=a100-sxm-40gb: 1.055
    native @=a100-sxm-80gb: 1.004
    native @=b200-sxm: 0.9903
    native @=gaudi2: 1.005
    native @=h100-pcie: 1.01
    native @=h100-sxm: 0.9638
    native @=mi250-gcd: 1.031
    native @=mi355x: 0.9838
    native @=rtx-3080: 0.9859
    native @=rtx-4080: 0.9957
    native @=rtx-4090: 1.003
    native @=rtx-6000-ada: 0.9823
    native @ada: 0.9812
    native @amd: 1.024
    native @ampere: 1.045
    native @apple: 1.004
    native @blackwell: 0.9903
    native @cdna2: 1.031
    native @cdna3: 0.9962
    native @cdna4: 0.9838
    native @gaudi: 1.011
    native @half-rate: 0.9871
    native @hopper: 0.9739
    native @nvidia: 0.9745
    native @systolic: 1.005
    optimum-habana: 1.009
    optimum-habana @gaudi: 1.006
    sglang: 0.9947
    sglang @nvidia: 0.9957
    static: 0.9148
    static @gaudi: 1.013
    static @nvidia: 0.9708
    trtllm: 1.028
    trtllm @=a100-sxm-40gb: 1.018
    trtllm @=h100-sxm: 0.9883
    trtllm @ampere: 1.019
    trtllm @hopper: 0.9883
    trtllm @nvidia: 1.019
    trtllm<0.20: 1.035
    trtllm<0.20 @nvidia: 1.016
    trtllm<1.1: 1.042
    trtllm<1.1 @nvidia: 1.019
    vllm: 1.017
    vllm @=a100-sxm-40gb: 1.003
    vllm @=mi250-gcd: 1.012
    vllm @=mi355x: 0.9937
    vllm @amd: 1.012
    vllm @ampere: 1.003
    vllm @cdna2: 1.012
    vllm @cdna4: 0.9937
    vllm<0.10: 1.062
    vllm<0.10 @amd: 1.028
    vllm<0.11: 1.017
    vllm<0.11 @amd: 1.01
    vllm<0.8: 1.069
    vllm<0.8 @amd: 1.031
  matmul_cost:
    ggml: 0.9943
    ggml @apple: 0.9653
    ggml @nvidia: 1.03
    gpt-fast: 1.009
    gpt-fast @nvidia: 1.008
    gpt-fast unpacked: 1.007
    gpt-fast unpacked @nvidia: 1.007
    legacy: 1.029
    legacy @amd: 1.05
    legacy @nvidia: 0.9801
    llama.cpp: 0.9943
    llama.cpp @=a100-sxm-80gb: 0.9967
    llama.cpp @=a40: 0.9949
    llama.cpp @=h100-pcie: 1.013
    llama.cpp @=m2-ultra: 0.9899
    llama.cpp @=rtx-3080: 0.9866
    llama.cpp @=rtx-3090: 1.027
    llama.cpp @=rtx-4080: 0.9832
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @ada: 0.991
    llama.cpp @ampere: 1.005
    llama.cpp @apple: 0.9677
    llama.cpp @half-rate: 1.004
    llama.cpp @hopper: 1.013
    llama.cpp @nvidia: 1.028
    llama.cpp unpacked: 1.02
    llama.cpp unpacked @apple: 1.01
    llama.cpp unpacked @nvidia: 1.01
    modern: 0.958
    modern @amd: 0.9919
    modern @nvidia: 0.9658
    native @=a100-sxm-40gb: 1.003
    native @=a100-sxm-80gb: 1.014
    native @=a40: 0.987
    native @=b200-sxm: 0.9657
    native @=gaudi2: 1.008
    native @=h100-pcie: 1.033
    native @=h100-sxm: 0.9759
    native @=m2-ultra: 0.9744
    native @=mi250-gcd: 1.036
    native @=mi325x: 1.006
    native @=mi355x: 0.9858
    native @=rtx-3080: 0.9661
    native @=rtx-3090: 1.071
    native @=rtx-4080: 0.9577
    native @=rtx-4090: 1.02
    native @ada: 0.9771
    native @amd: 1.041
    native @ampere: 1.039
    native @apple: 0.9653
    native @blackwell: 0.9657
    native @cdna2: 1.036
    native @cdna3: 1.008
    native @cdna4: 0.9858
    native @gaudi: 1.011
    native @half-rate: 1.011
    native @hopper: 1.008
    native @nvidia: 0.9839
    native @systolic: 1.008
    native fp4_products: 0.9195
    native fp4_products @amd: 1.012
    native fp4_products @blackwell: 0.9713
    native fp4_products @cdna4: 1.005
    native fp4_products @nvidia: 0.9367
    native fp8_products: 0.8861
    native fp8_products @amd: 0.9656
    native fp8_products @blackwell: 0.9942
    native fp8_products @cdna3: 1.004
    native fp8_products @cdna4: 0.9807
    native fp8_products @hopper: 0.9871
    native fp8_products @nvidia: 0.9585
    native unpacked: 1.119
    native unpacked @ada: 0.971
    native unpacked @amd: 1.009
    native unpacked @ampere: 1.016
    native unpacked @apple: 1.022
    native unpacked @cdna3: 1.004
    native unpacked @half-rate: 0.9667
    native unpacked @hopper: 1.033
    native unpacked @nvidia: 1.042
    optimum-habana: 1.011
    optimum-habana @=gaudi2: 1.003
    optimum-habana @gaudi: 1.01
    optimum-habana @systolic: 1.003
    sglang: 0.9688
    sglang @=h100-sxm: 0.9906
    sglang @hopper: 0.9906
    sglang @nvidia: 0.9706
    static: 1.02
    static @gaudi: 1.011
    static @nvidia: 1.009
    trtllm: 0.9859
    trtllm @=a100-sxm-40gb: 1.004
    trtllm @=a100-sxm-80gb: 1.006
    trtllm @=b200-sxm: 0.9833
    trtllm @ampere: 1.01
    trtllm @blackwell: 0.9833
    trtllm @nvidia: 0.9869
    trtllm fp4_products: 0.9816
    trtllm fp4_products @nvidia: 0.9816
    trtllm fp8_products: 0.9745
    trtllm fp8_products @nvidia: 0.9745
    trtllm<0.10: 0.9529
    trtllm<0.10 @nvidia: 0.9652
    trtllm<0.20: 0.9899
    trtllm<0.20 @nvidia: 0.9926
    trtllm<1.1: 1.046
    trtllm<1.1 @nvidia: 1.033
    vllm: 1.032
    vllm @=mi250-gcd: 1.014
    vllm @=mi355x: 0.9945
    vllm @amd: 1.038
    vllm @cdna2: 1.014
    vllm @cdna3: 1.003
    vllm @cdna4: 0.9945
    vllm @nvidia: 0.992
    vllm fp4_products: 0.9944
    vllm fp4_products @amd: 1.005
    vllm fp4_products @nvidia: 0.9895
    vllm fp8_products: 0.9908
    vllm fp8_products @amd: 0.9846
    vllm fp8_products @nvidia: 1.006
    vllm unpacked: 1.006
    vllm unpacked @amd: 1.004
    vllm<0.10: 1.041
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 0.9927
    vllm<0.11: 1.027
    vllm<0.11 @amd: 1.03
    vllm<0.11 @nvidia: 0.9901
    vllm<0.6: 0.99
    vllm<0.6 @nvidia: 0.9927
    vllm<0.8: 1.039
    vllm<0.8 @amd: 1.036
    vllm<0.8 @nvidia: 0.9927
  prefill_attention_cost:
    ggml: 0.9304
    ggml @apple: 0.9316
    ggml @nvidia: 1.059
    legacy: 1.086
    legacy @amd: 1.015
    llama.cpp: 0.9903
    llama.cpp @=a100-sxm-80gb: 1.003
    llama.cpp @=a40: 0.988
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=m2-ultra: 0.9896
    llama.cpp @=rtx-3080: 0.9947
    llama.cpp @=rtx-3090: 1.027
    llama.cpp @=rtx-4080: 0.9946
    llama.cpp @=rtx-4090: 0.9966
    llama.cpp @=rtx-6000-ada: 0.9886
    llama.cpp @ada: 0.9799
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 0.9666
    llama.cpp @half-rate: 1.013
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.028
    modern: 0.9876
    modern @amd: 1.025
    modern @nvidia: 0.9732
    native @=a100-sxm-80gb: 1.018
    native @=a40: 0.9697
    native @=b200-sxm: 0.984
    native @=h100-pcie: 1.042
    native @=h100-sxm: 0.9962
    native @=m2-ultra: 0.9735
    native @=mi250-gcd: 1.006
    native @=mi300x: 1.009
    native @=mi325x: 1.007
    native @=mi355x: 0.9931
    native @=rtx-3080: 0.9865
    native @=rtx-3090: 1.071
    native @=rtx-4080: 0.9861
    native @=rtx-4090: 0.9912
    native @=rtx-6000-ada: 0.9711
    native @ada: 0.9493
    native @amd: 1.035
    native @ampere: 1.043
    native @apple: 0.9414
    native @blackwell: 0.984
    native @cdna2: 1.006
    native @cdna3: 1.016
    native @cdna4: 0.9931
    native @half-rate: 1.033
    native @hopper: 1.038
    native @nvidia: 1.026
    native latent: 1.014
    native latent @amd: 1.006
    sglang: 1.004
    sglang @amd: 1.004
    sglang latent: 1.004
    trtllm: 0.9787
    trtllm @=a100-sxm-80gb: 1.004
    trtllm @=b200-sxm: 0.9915
    trtllm @ampere: 1.004
    trtllm @blackwell: 0.9915
    trtllm @nvidia: 0.9857
    trtllm<0.10: 0.9968
    trtllm<1.1: 1.024
    trtllm<1.1 @nvidia: 1.011
    vllm: 1.027
    vllm @=mi325x: 1.004
    vllm @amd: 1.016
    vllm @cdna3: 1.005
    vllm<0.10: 1.009
    vllm<0.10 @amd: 1.004
    vllm<0.11: 1.031
    vllm<0.11 @amd: 1.012
    vllm<0.8: 1.013
    vllm<0.8 @amd: 1.006
  prefill_layer_us:
    ggml: 1.809
    ggml @nvidia: 1.118
    gpt-fast: 0.9932
    gpt-fast @nvidia: 0.9952
    gpt-fast tensor_parallel: 1.005
    gpt-fast tensor_parallel @nvidia: 1.005
    legacy: 0.5158
    legacy @amd: 0.997
    legacy @nvidia: 0.8858
    llama.cpp: 1.083
    llama.cpp @=a100-sxm-80gb: 1.021
    llama.cpp @=a40: 0.9945
    llama.cpp @=h100-pcie: 0.9944
    llama.cpp @=rtx-3080: 0.9958
    llama.cpp @=rtx-3090: 1.034
    llama.cpp @=rtx-4080: 0.9759
    llama.cpp @=rtx-4090: 1.013
    llama.cpp @=rtx-6000-ada: 0.9884
    llama.cpp @ada: 0.9776
    llama.cpp @ampere: 1.046
    llama.cpp @half-rate: 1.019
    llama.cpp @hopper: 0.9944
    llama.cpp @nvidia: 1.055
    modern: 1.234
    modern @amd: 1.154
    modern @nvidia: 0.9017
    native: 1.822
    native @=a100-sxm-40gb: 0.9908
    native @=a100-sxm-80gb: 1.216
    native @=a40: 0.986
    native @=b200-sxm: 0.9585
    native @=gaudi2: 1.009
    native @=h100-pcie: 0.9857
    native @=h100-sxm: 0.835
    native @=mi300x: 1.194
    native @=mi325x: 0.9528
    native @=mi355x: 0.9276
    native @=rtx-3080: 0.9893
    native @=rtx-3090: 1.091
    native @=rtx-4080: 0.9395
    native @=rtx-4090: 1.035
    native @=rtx-6000-ada: 0.9707
    native @ada: 0.9437
    native @amd: 1.127
    native @ampere: 1.282
    native @blackwell: 0.9585
    native @cdna3: 1.138
    native @cdna4: 0.9276
    native @gaudi: 1.02
    native @half-rate: 1.049
    native @hopper: 0.8231
    native @nvidia: 0.9001
    native @systolic: 1.009
    native experts: 1.123
    native experts @amd: 1.362
    native experts @ampere: 0.9849
    native experts @blackwell: 0.895
    native experts @cdna3: 1.37
    native experts @cdna4: 0.8371
    native experts @hopper: 1.022
    native experts @nvidia: 0.7909
    native tensor_parallel: 0.9873
    native tensor_parallel @amd: 0.8358
    native tensor_parallel @ampere: 0.9619
    native tensor_parallel @blackwell: 0.9813
    native tensor_parallel @cdna3: 0.9091
    native tensor_parallel @cdna4: 1.017
    native tensor_parallel @gaudi: 1.048
    native tensor_parallel @hopper: 1.119
    native tensor_parallel @nvidia: 1.132
    native tensor_parallel @systolic: 1.021
    optimum-habana: 1.017
    optimum-habana @=gaudi2: 1.003
    optimum-habana @gaudi: 1.011
    optimum-habana @systolic: 1.003
    optimum-habana tensor_parallel: 1.021
    optimum-habana tensor_parallel @gaudi: 1.021
    sglang: 1.008
    sglang @=b200-sxm: 1.005
    sglang @=mi300x: 1.004
    sglang @=mi325x: 1.012
    sglang @=mi355x: 0.981
    sglang @amd: 0.989
    sglang @blackwell: 1.005
    sglang @cdna3: 1.016
    sglang @cdna4: 0.981
    sglang @nvidia: 1.016
    sglang experts: 1.004
    sglang experts @amd: 0.9913
    sglang experts @nvidia: 1.013
    sglang tensor_parallel: 1.004
    sglang tensor_parallel @amd: 0.9913
    sglang tensor_parallel @nvidia: 1.013
    static: 1.077
    static @gaudi: 1.024
    static @nvidia: 0.99
    trtllm: 0.9198
    trtllm @=a100-sxm-80gb: 1.059
    trtllm @=b200-sxm: 0.9566
    trtllm @=h100-sxm: 0.9728
    trtllm @ampere: 1.056
    trtllm @blackwell: 0.9566
    trtllm @hopper: 0.9728
    trtllm @nvidia: 0.9455
    trtllm experts: 0.9845
    trtllm experts @nvidia: 0.9845
    trtllm tensor_parallel: 1.011
    trtllm tensor_parallel @nvidia: 1.011
    trtllm<0.10: 0.9289
    trtllm<0.10 @nvidia: 0.9677
    trtllm<0.20: 0.8946
    trtllm<0.20 @nvidia: 0.9517
    trtllm<1.1: 1.169
    trtllm<1.1 @nvidia: 1.072
    vllm: 1.016
    vllm @=b200-sxm: 1.023
    vllm @=h100-sxm: 0.9581
    vllm @=mi300x: 1.068
    vllm @=mi325x: 0.9697
    vllm @=mi355x: 0.9899
    vllm @amd: 1.081
    vllm @blackwell: 1.023
    vllm @cdna3: 1.035
    vllm @cdna4: 0.9899
    vllm @hopper: 0.9581
    vllm @nvidia: 0.9344
    vllm experts: 1.045
    vllm experts @amd: 1.157
    vllm experts @nvidia: 0.9034
    vllm tensor_parallel: 0.9567
    vllm tensor_parallel @amd: 0.9315
    vllm tensor_parallel @nvidia: 1.027
    vllm<0.10: 1.004
    vllm<0.10 @nvidia: 1.004
    vllm<0.11: 1.08
    vllm<0.11 @amd: 1.064
    vllm<0.11 @nvidia: 0.9727
    vllm<0.6: 1.008
    vllm<0.6 @nvidia: 1.004
    vllm<0.8: 1.006
    vllm<0.8 @nvidia: 1.004
  prompt_us:
    ggml: 1.044
    ggml @apple: 1.004
    ggml @nvidia: 1.004
    legacy: 0.7002
    legacy @nvidia: 0.937
    llama.cpp: 1.006
    llama.cpp @=rtx-4090: 1.004
    llama.cpp @=rtx-6000-ada: 0.9969
    llama.cpp @half-rate: 1.003
    modern: 1.072
    modern @amd: 1.01
    modern @nvidia: 1.003
    native: 0.4549
    native @=a40: 0.9952
    native @=h100-pcie: 1.005
    native @=h100-sxm: 0.9782
    native @=rtx-3090: 1.006
    native @=rtx-4080: 0.993
    native @=rtx-4090: 1.011
    native @=rtx-6000-ada: 0.9921
    native @ada: 0.996
    native @amd: 1.007
    native @apple: 1.003
    native @cdna3: 1.004
    native @gaudi: 0.9945
    native @half-rate: 1.008
    native @hopper: 0.9835
    native @nvidia: 0.9515
    optimum-habana: 0.9954
    optimum-habana @gaudi: 0.9969
    static: 0.9612
    static @gaudi: 0.9936
    trtllm: 0.9548
    trtllm @=h100-sxm: 0.9923
    trtllm @hopper: 0.9923
    trtllm @nvidia: 0.9695
    trtllm<0.10: 0.952
    trtllm<0.10 @nvidia: 0.9784
    trtllm<0.20: 0.9498
    trtllm<0.20 @nvidia: 0.9774
    trtllm<1.1: 0.9512
    trtllm<1.1 @nvidia: 0.978
    vllm: 1.01
    vllm @amd: 1.004
    vllm<0.11: 1.013
    vllm<0.11 @amd: 1.003
    vllm<0.6: 0.9961
    vllm<0.8: 0.9945
  sampling_cost:
    ggml: 0.9761
    ggml @nvidia: 0.9948
    legacy: 1.885
    legacy @amd: 1.081
    legacy @nvidia: 1.042
    llama.cpp: 0.9968
    modern: 0.6398
    modern @amd: 0.9298
    modern @nvidia: 0.989
    native: 1.467
    native @=a100-sxm-40gb: 0.9775
    native @=a100-sxm-80gb: 0.991
    native @=b200-sxm: 0.9904
    native @=h100-sxm: 1.054
    native @=mi250-gcd: 1.03
    native @=mi300x: 1.008
    native @=mi325x: 0.9731
    native @=mi355x: 0.9913
    native @amd: 1.004
    native @ampere: 0.9676
    native @blackwell: 0.9904
    native @cdna2: 1.03
    native @cdna3: 0.9814
    native @cdna4: 0.9913
    native @gaudi: 0.9966
    native @hopper: 1.055
    native @nvidia: 1.021
    sglang: 1.014
    sglang @nvidia: 1.01
    static: 0.9753
    static @gaudi: 0.996
    trtllm: 1.045
    trtllm @=a100-sxm-40gb: 0.9907
    trtllm @=a100-sxm-80gb: 0.9965
    trtllm @=h100-sxm: 1.024
    trtllm @ampere: 0.9872
    trtllm @hopper: 1.024
    trtllm @nvidia: 1.03
    trtllm<0.10: 0.8638
    trtllm<0.10 @nvidia: 0.937
    trtllm<0.20: 1.099
    trtllm<0.20 @nvidia: 1.043
    trtllm<1.1: 1.066
    trtllm<1.1 @nvidia: 1.029
    vllm: 0.968
    vllm @=h100-sxm: 0.9942
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 1.003
    vllm @=mi325x: 0.9901
    vllm @=mi355x: 0.9961
    vllm @cdna2: 1.012
    vllm @cdna3: 0.9933
    vllm @cdna4: 0.9961
    vllm @hopper: 0.9942
    vllm @nvidia: 0.9757
    vllm<0.10: 1.055
    vllm<0.10 @amd: 1.051
    vllm<0.10 @nvidia: 0.9741
    vllm<0.11: 0.9389
    vllm<0.11 @nvidia: 0.9702
    vllm<0.6: 0.9426
    vllm<0.6 @nvidia: 0.9741
    vllm<0.8: 1.007
    vllm<0.8 @amd: 1.03
    vllm<0.8 @nvidia: 0.9741
  sequence_us:
    ggml: 0.9932
    legacy: 1.318
    legacy @nvidia: 1.054
    modern: 0.8514
    modern @amd: 1.021
    modern @nvidia: 0.9505
    native: 0.6079
    native @=a100-sxm-40gb: 1.082
    native @=a100-sxm-80gb: 0.9818
    native @=b200-sxm: 0.951
    native @=gaudi2: 0.9812
    native @=h100-sxm: 0.9897
    native @=mi300x: 1.125
    native @=mi325x: 0.9201
    native @=mi355x: 0.9735
    native @amd: 1.017
    native @ampere: 1.062
    native @blackwell: 0.951
    native @cdna3: 1.035
    native @cdna4: 0.9735
    native @gaudi: 0.9581
    native @hopper: 0.9902
    native @systolic: 0.9812
    native tensor_parallel: 1.134
    native tensor_parallel @amd: 1.013
    native tensor_parallel @ampere: 1.05
    native tensor_parallel @blackwell: 0.9399
    native tensor_parallel @cdna3: 1.034
    native tensor_parallel @cdna4: 0.9735
    native tensor_parallel @gaudi: 0.955
    native tensor_parallel @hopper: 1.066
    native tensor_parallel @nvidia: 1.12
    native tensor_parallel @systolic: 0.9798
    optimum-habana: 0.9647
    optimum-habana @=gaudi2: 0.9926
    optimum-habana @gaudi: 0.9762
    optimum-habana @systolic: 0.9926
    optimum-habana tensor_parallel: 0.9798
    optimum-habana tensor_parallel @gaudi: 0.9798
    sglang: 1.034
    sglang @=h100-sxm: 1.005
    sglang @hopper: 1.005
    sglang @nvidia: 1.021
    sglang tensor_parallel: 1.022
    sglang tensor_parallel @nvidia: 1.021
    static: 0.7498
    static @gaudi: 0.951
    static @nvidia: 0.9961
    trtllm: 0.8683
    trtllm @=a100-sxm-80gb: 0.9932
    trtllm @=b200-sxm: 0.994
    trtllm @=h100-sxm: 0.9843
    trtllm @ampere: 0.9927
    trtllm @blackwell: 0.994
    trtllm @hopper: 0.9843
    trtllm @nvidia: 0.9098
    trtllm tensor_parallel: 0.9732
    trtllm tensor_parallel @nvidia: 0.9732
    trtllm<0.10: 0.8392
    trtllm<0.10 @nvidia: 0.9251
    trtllm<0.20: 0.9024
    trtllm<0.20 @nvidia: 0.9554
    trtllm<1.1: 0.875
    trtllm<1.1 @nvidia: 0.9424
    vllm: 1.131
    vllm @=a100-sxm-40gb: 1.032
    vllm @=b200-sxm: 0.9848
    vllm @=h100-sxm: 1.007
    vllm @=mi300x: 1.047
    vllm @=mi325x: 0.9702
    vllm @=mi355x: 0.9873
    vllm @amd: 1.008
    vllm @ampere: 1.032
    vllm @blackwell: 0.9848
    vllm @cdna3: 1.015
    vllm @cdna4: 0.9873
    vllm @hopper: 1.007
    vllm @nvidia: 1.078
    vllm tensor_parallel: 1.065
    vllm tensor_parallel @amd: 1.005
    vllm tensor_parallel @nvidia: 1.06
    vllm<0.10: 1.656
    vllm<0.10 @amd: 1.172
    vllm<0.10 @nvidia: 1.068
    vllm<0.11: 1.099
    vllm<0.11 @amd: 1.006
    vllm<0.11 @nvidia: 1.037
    vllm<0.6: 1.159
    vllm<0.6 @nvidia: 1.068
    vllm<0.8: 1.158
    vllm<0.8 @nvidia: 1.068
  starvation:
    ggml: 0.9532
    ggml @apple: 0.9586
    ggml @nvidia: 1.034
    llama.cpp: 0.9936
    llama.cpp @=a100-sxm-80gb: 1.024
    llama.cpp @=a40: 1.009
    llama.cpp @=h100-pcie: 0.9923
    llama.cpp @=m2-ultra: 0.9938
    llama.cpp @=rtx-3080: 0.9942
    llama.cpp @=rtx-3090: 0.9863
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 0.9799
    llama.cpp @half-rate: 0.9809
    llama.cpp @hopper: 0.9923
    llama.cpp @nvidia: 1.016
    modern: 1.005
    modern @amd: 0.996
    modern @nvidia: 1.005
    native: 0.8085
    native @=a100-sxm-80gb: 1.062
    native @=a40: 1.023
    native @=b200-sxm: 1.007
    native @=h100-pcie: 0.9803
    native @=h100-sxm: 0.9956
    native @=m2-ultra: 0.9841
    native @=rtx-3080: 0.9852
    native @=rtx-3090: 0.9654
    native @ampere: 1.032
    native @apple: 0.9646
    native @blackwell: 1.007
    native @gaudi: 0.9947
    native @half-rate: 0.9518
    native @hopper: 0.9761
    native @nvidia: 1.031
    optimum-habana: 0.9955
    optimum-habana @gaudi: 0.997
    sglang: 0.9876
    sglang @nvidia: 0.9916
    static: 0.965
    static @gaudi: 0.9937
    trtllm: 1.01
    trtllm @nvidia: 1.007
    trtllm<0.20: 1.004
    trtllm<1.1: 1.007
    vllm: 1.004
    vllm @nvidia: 1.003
    vllm<0.11: 1.004
    vllm<0.6: 0.9946
    vllm<0.8: 0.9969
  step_us:
    ggml: 0.8643
    ggml @apple: 1.008
    ggml @nvidia: 0.9649
    gpt-fast: 0.9238
    gpt-fast @=a100-sxm-80gb: 0.9836
    gpt-fast @ampere: 0.9836
    gpt-fast @nvidia: 0.9478
    gpt-fast tensor_parallel: 0.966
    gpt-fast tensor_parallel @nvidia: 0.966
    legacy: 1.507
    legacy @amd: 1.068
    legacy @nvidia: 1.011
    llama.cpp: 0.9806
    llama.cpp @=a100-sxm-80gb: 1.006
    llama.cpp @=h100-pcie: 1.006
    llama.cpp @=rtx-3080: 0.9931
    llama.cpp @=rtx-6000-ada: 0.9908
    llama.cpp @ada: 0.99
    llama.cpp @apple: 1.004
    llama.cpp @half-rate: 0.9933
    llama.cpp @hopper: 1.006
    llama.cpp @nvidia: 0.983
    modern: 0.6389
    modern @amd: 0.9332
    modern @nvidia: 0.9851
    native: 0.6267
    native @=a100-sxm-80gb: 0.9761
    native @=b200-sxm: 0.9826
    native @=gaudi2: 1.044
    native @=h100-pcie: 1.015
    native @=h100-sxm: 1.012
    native @=m2-ultra: 1.003
    native @=mi250-gcd: 1.025
    native @=mi300x: 0.9947
    native @=mi325x: 0.9922
    native @=mi355x: 0.987
    native @=rtx-3080: 0.9824
    native @=rtx-4080: 0.994
    native @=rtx-4090: 1.004
    native @=rtx-6000-ada: 0.9765
    native @ada: 0.9745
    native @ampere: 0.9601
    native @apple: 1.007
    native @blackwell: 0.9826
    native @cdna2: 1.026
    native @cdna3: 0.987
    native @cdna4: 0.987
    native @gaudi: 1.102
    native @half-rate: 0.9829
    native @hopper: 1.027
    native @nvidia: 0.8787
    native @systolic: 1.044
    native tensor_parallel: 1.212
    native tensor_parallel @amd: 0.9548
    native tensor_parallel @ampere: 0.94
    native tensor_parallel @blackwell: 0.9455
    native tensor_parallel @cdna2: 1.025
    native tensor_parallel @cdna3: 0.9545
    native tensor_parallel @gaudi: 1.241
    native tensor_parallel @hopper: 1.102
    native tensor_parallel @nvidia: 0.9547
    native tensor_parallel @systolic: 1.101
    optimum-habana: 1.085
    optimum-habana @=gaudi2: 1.017
    optimum-habana @gaudi: 1.056
    optimum-habana @systolic: 1.017
    optimum-habana tensor_parallel: 1.101
    optimum-habana tensor_parallel @gaudi: 1.101
    sglang tensor_parallel: 1.013
    sglang tensor_parallel @nvidia: 1.012
    static: 1.016
    static @gaudi: 1.12
    static @nvidia: 0.8942
    trtllm: 0.9115
    trtllm @=a100-sxm-40gb: 1.009
    trtllm @=h100-sxm: 0.973
    trtllm @ampere: 1.01
    trtllm @hopper: 0.973
    trtllm @nvidia: 0.9399
    trtllm tensor_parallel: 0.9475
    trtllm tensor_parallel @nvidia: 0.9475
    trtllm<0.10: 0.9725
    trtllm<0.10 @nvidia: 0.9877
    trtllm<0.20: 0.8995
    trtllm<0.20 @nvidia: 0.954
    trtllm<1.1: 0.9043
    trtllm<1.1 @nvidia: 0.9563
    vllm: 1.091
    vllm @=a100-sxm-40gb: 0.9917
    vllm @=b200-sxm: 0.9948
    vllm @=h100-sxm: 1.033
    vllm @=mi250-gcd: 1.01
    vllm @=mi325x: 0.9967
    vllm @=mi355x: 0.9949
    vllm @ampere: 0.9917
    vllm @blackwell: 0.9948
    vllm @cdna2: 1.01
    vllm @cdna3: 0.9945
    vllm @cdna4: 0.9949
    vllm @hopper: 1.033
    vllm @nvidia: 1.063
    vllm tensor_parallel: 1.035
    vllm tensor_parallel @amd: 0.9786
    vllm tensor_parallel @nvidia: 1.058
    vllm<0.10: 1.173
    vllm<0.10 @amd: 1.02
    vllm<0.10 @nvidia: 1.052
    vllm<0.11: 1.105
    vllm<0.11 @nvidia: 1.048
    vllm<0.6: 1.122
    vllm<0.6 @nvidia: 1.052
    vllm<0.8: 1.187
    vllm<0.8 @amd: 1.025
    vllm<0.8 @nvidia: 1.052
  unoverlapped:
    ggml: 1.374
    ggml @apple: 0.9808
    ggml @nvidia: 1.082
    gpt-fast: 1.055
    gpt-fast @=a100-sxm-80gb: 1.011
    gpt-fast @ampere: 1.011
    gpt-fast @nvidia: 1.035
    gpt-fast unpacked: 1.035
    gpt-fast unpacked @nvidia: 1.038
    legacy: 0.9509
    legacy @amd: 1.041
    legacy @nvidia: 0.9517
    llama.cpp: 1.044
    llama.cpp @=a100-sxm-80gb: 0.9838
    llama.cpp @=a40: 0.9804
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=rtx-3080: 0.9849
    llama.cpp @=rtx-3090: 1.049
    llama.cpp @=rtx-4080: 0.9544
    llama.cpp @=rtx-4090: 1.022
    llama.cpp @=rtx-6000-ada: 1.024
    llama.cpp @ampere: 0.9964
    llama.cpp @apple: 0.9908
    llama.cpp @half-rate: 1.007
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.039
    llama.cpp unpacked @apple: 1.015
    llama.cpp unpacked @nvidia: 0.9833
    modern: 0.9824
    modern @amd: 1.178
    modern @nvidia: 0.8459
    native: 3.274
    native @=a100-sxm-80gb: 0.9836
    native @=a40: 0.9506
    native @=b200-sxm: 0.957
    native @=gaudi2: 0.9842
    native @=h100-pcie: 1.043
    native @=h100-sxm: 0.9639
    native @=m2-ultra: 0.9927
    native @=mi250-gcd: 1.015
    native @=mi300x: 1.111
    native @=mi325x: 0.9413
    native @=mi355x: 1.018
    native @=rtx-3080: 0.9618
    native @=rtx-3090: 1.13
    native @=rtx-4080: 0.8873
    native @=rtx-4090: 1.057
    native @=rtx-6000-ada: 1.064
    native @amd: 1.194
    native @ampere: 1.017
    native @apple: 0.9836
    native @blackwell: 0.957
    native @cdna2: 1.017
    native @cdna3: 1.046
    native @cdna4: 1.018
    native @gaudi: 0.9649
    native @half-rate: 1.019
    native @hopper: 1.005
    native @nvidia: 0.9448
    native @systolic: 0.9842
    native fp4_products: 1.242
    native fp4_products @amd: 1.209
    native fp4_products @blackwell: 0.9774
    native fp4_products @cdna4: 1.088
    native fp4_products @nvidia: 0.9499
    native fp8_products: 0.809
    native fp8_products @amd: 0.919
    native fp8_products @blackwell: 0.9791
    native fp8_products @cdna3: 1.03
    native fp8_products @cdna4: 0.9352
    native fp8_products @nvidia: 0.9501
    native unpacked: 1.187
    native unpacked @ada: 0.9587
    native unpacked @amd: 1.028
    native unpacked @ampere: 1.022
    native unpacked @apple: 1.034
    native unpacked @cdna3: 1.015
    native unpacked @half-rate: 0.9799
    native unpacked @hopper: 1.043
    native unpacked @nvidia: 1.05
    optimum-habana: 0.9704
    optimum-habana @=gaudi2: 0.9938
    optimum-habana @gaudi: 0.9801
    optimum-habana @systolic: 0.9938
    sglang: 0.8925
    sglang @=h100-sxm: 0.976
    sglang @hopper: 0.976
    sglang @nvidia: 0.9254
    static: 1.194
    static @amd: 1.004
    static @gaudi: 0.9589
    static @nvidia: 1.074
    trtllm: 0.9951
    trtllm @=a100-sxm-40gb: 0.9879
    trtllm @=b200-sxm: 0.9898
    trtllm @=h100-sxm: 1.022
    trtllm @ampere: 0.9873
    trtllm @blackwell: 0.9898
    trtllm @hopper: 1.022
    trtllm @nvidia: 0.9967
    trtllm fp4_products: 0.9965
    trtllm fp4_products @nvidia: 0.9965
    trtllm fp8_products: 0.9776
    trtllm fp8_products @nvidia: 0.9776
    trtllm<0.10: 0.8956
    trtllm<0.10 @nvidia: 0.9522
    trtllm<0.20: 0.9809
    trtllm<0.20 @nvidia: 0.9915
    trtllm<1.1: 1.055
    trtllm<1.1 @nvidia: 1.024
    vllm: 1.116
    vllm @=a100-sxm-40gb: 1.012
    vllm @=b200-sxm: 0.9927
    vllm @=h100-sxm: 0.988
    vllm @=mi250-gcd: 1.006
    vllm @=mi300x: 1.041
    vllm @=mi325x: 0.9772
    vllm @=mi355x: 1.007
    vllm @amd: 1.101
    vllm @ampere: 1.012
    vllm @blackwell: 0.9927
    vllm @cdna2: 1.006
    vllm @cdna3: 1.017
    vllm @cdna4: 1.007
    vllm @hopper: 0.988
    vllm @nvidia: 0.9772
    vllm fp4_products: 1.066
    vllm fp4_products @amd: 1.087
    vllm fp4_products @nvidia: 0.9808
    vllm fp8_products: 0.9623
    vllm fp8_products @amd: 0.9632
    vllm unpacked: 1.016
    vllm unpacked @amd: 1.015
    vllm<0.10: 1.128
    vllm<0.10 @amd: 1.066
    vllm<0.10 @nvidia: 0.9899
    vllm<0.11: 1.122
    vllm<0.11 @amd: 1.079
    vllm<0.11 @nvidia: 0.9754
    vllm<0.6: 0.9774
    vllm<0.6 @nvidia: 0.9899
    vllm<0.8: 1.011
    vllm<0.8 @amd: 1.015
    vllm<0.8 @nvidia: 0.9899
  unpack_cycles:
    ggml: 0.7611
    ggml @apple: 1.011
    ggml @nvidia: 0.9399
    gpt-fast: 1.024
    gpt-fast @=a100-sxm-80gb: 1.005
    gpt-fast @ampere: 1.005
    gpt-fast @nvidia: 1.016
    llama.cpp: 0.964
    llama.cpp @=a100-sxm-80gb: 0.9901
    llama.cpp @=a40: 1.005
    llama.cpp @=rtx-3080: 0.9958
    llama.cpp @ampere: 0.9917
    llama.cpp @apple: 1.005
    llama.cpp @nvidia: 0.9707
    modern: 0.7891
    modern @amd: 0.9699
    modern @nvidia: 0.9862
    native: 0.3929
    native @=a100-sxm-80gb: 0.9872
    native @=a40: 1.013
    native @=h100-pcie: 0.9965
    native @=h100-sxm: 0.9947
    native @=m2-ultra: 1.004
    native @=mi325x: 0.9881
    native @=rtx-3080: 0.9894
    native @=rtx-4090: 1.006
    native @amd: 0.9738
    native @ampere: 0.9914
    native @apple: 1.009
    native @cdna3: 0.9885
    native @half-rate: 0.9953
    native @hopper: 0.9913
    native @nvidia: 0.9642
    static: 1.189
    static @nvidia: 1.034
    vllm: 0.9687
    vllm @=mi325x: 0.9953
    vllm @amd: 0.9855
    vllm @cdna3: 0.9955
    vllm @nvidia: 0.9934
    vllm<0.11: 0.9628
    vllm<0.11 @amd: 0.9885
    vllm<0.11 @nvidia: 0.9947
  vector_cost:
    ggml: 1.012
    ggml @apple: 1.024
    ggml @nvidia: 0.9884
    legacy: 0.9386
    legacy @amd: 1.007
    legacy @nvidia: 0.9324
    llama.cpp: 1.01
    llama.cpp @=a100-sxm-80gb: 1.007
    llama.cpp @=h100-pcie: 1.039
    llama.cpp @=m2-ultra: 1.004
    llama.cpp @=rtx-3080: 0.98
    llama.cpp @=rtx-3090: 1.016
    llama.cpp @=rtx-4080: 0.9779
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9744
    llama.cpp @ada: 0.96
    llama.cpp @apple: 1.014
    llama.cpp @half-rate: 0.9805
    llama.cpp @hopper: 1.039
    llama.cpp @nvidia: 0.9935
    modern: 1.219
    modern @amd: 1.093
    modern @nvidia: 1.115
    native: 1.152
    native @=a100-sxm-80gb: 1.021
    native @=a40: 0.9968
    native @=b200-sxm: 0.9965
    native @=h100-pcie: 1.102
    native @=h100-sxm: 1.018
    native @=m2-ultra: 1.011
    native @=mi300x: 1.052
    native @=mi325x: 0.9818
    native @=mi355x: 1.008
    native @=rtx-3080: 0.9496
    native @=rtx-3090: 1.04
    native @=rtx-4080: 0.9445
    native @=rtx-4090: 1.019
    native @=rtx-6000-ada: 0.9357
    native @ada: 0.9008
    native @amd: 1.101
    native @ampere: 1.006
    native @apple: 1.024
    native @blackwell: 0.9965
    native @cdna3: 1.032
    native @cdna4: 1.008
    native @gaudi: 0.9941
    native @half-rate: 0.9508
    native @hopper: 1.121
    native @nvidia: 1.028
    native experts: 1.354
    native experts @amd: 1.041
    native experts @blackwell: 1.051
    native experts @cdna2: 0.9969
    native experts @cdna3: 1.007
    native experts @cdna4: 1.014
    native experts @hopper: 1.02
    native experts @nvidia: 1.166
    native fp4_products: 1.084
    native fp4_products @amd: 1.133
    native fp4_products @blackwell: 0.9678
    native fp4_products @cdna4: 1.057
    native fp4_products @nvidia: 0.929
    native fp8_products: 1.016
    native fp8_products @amd: 0.9342
    native fp8_products @blackwell: 1.03
    native fp8_products @cdna3: 1.018
    native fp8_products @cdna4: 0.9532
    native fp8_products @hopper: 1.006
    native fp8_products @nvidia: 1.082
    optimum-habana: 0.9951
    optimum-habana @gaudi: 0.9967
    sglang: 1.045
    sglang @=b200-sxm: 1.014
    sglang @=h100-sxm: 0.9937
    sglang @=mi300x: 1.008
    sglang @=mi325x: 0.9895
    sglang @=mi355x: 1.004
    sglang @amd: 1.004
    sglang @blackwell: 1.014
    sglang @cdna4: 1.004
    sglang @hopper: 0.9937
    sglang @nvidia: 1.026
    sglang experts: 1.04
    sglang experts @amd: 1.003
    sglang experts @nvidia: 1.037
    sglang fp4_products: 1.027
    sglang fp4_products @amd: 1.027
    sglang fp8_products: 1.014
    sglang fp8_products @amd: 0.9774
    sglang fp8_products @nvidia: 1.037
    static: 0.9944
    static @gaudi: 0.9941
    trtllm: 0.9798
    trtllm @=b200-sxm: 0.9732
    trtllm @=h100-sxm: 1.021
    trtllm @blackwell: 0.9732
    trtllm @hopper: 1.021
    trtllm @nvidia: 0.9864
    trtllm fp4_products: 0.9727
    trtllm fp4_products @nvidia: 0.9727
    trtllm fp8_products: 1.012
    trtllm fp8_products @nvidia: 1.012
    trtllm<0.10: 0.9034
    trtllm<0.10 @nvidia: 0.9558
    trtllm<0.20: 0.9385
    trtllm<0.20 @nvidia: 0.9722
    trtllm<1.1: 1.141
    trtllm<1.1 @nvidia: 1.06
    vllm: 1.093
    vllm @=b200-sxm: 1.012
    vllm @=h100-sxm: 0.9924
    vllm @=mi300x: 1.012
    vllm @=mi325x: 1.003
    vllm @amd: 1.051
    vllm @blackwell: 1.012
    vllm @cdna3: 1.015
    vllm @hopper: 0.9924
    vllm @nvidia: 1.01
    vllm experts: 1.046
    vllm experts @amd: 1.015
    vllm experts @nvidia: 1.031
    vllm fp4_products: 1.025
    vllm fp4_products @amd: 1.03
    vllm fp4_products @nvidia: 0.9949
    vllm fp8_products: 0.9794
    vllm fp8_products @amd: 0.9926
    vllm fp8_products @nvidia: 0.9867
    vllm<0.10: 1.032
    vllm<0.10 @amd: 1.017
    vllm<0.11: 1.09
    vllm<0.11 @amd: 1.04
    vllm<0.6: 0.9935
  weights_cost:
    ggml @apple: 0.9844
    ggml @nvidia: 1.014
    legacy: 1.008
    legacy @amd: 1.017
    legacy @nvidia: 0.988
    llama.cpp @=a40: 1.014
    llama.cpp @=rtx-3080: 0.9965
    llama.cpp @=rtx-3090: 0.9927
    llama.cpp @=rtx-6000-ada: 0.9963
    llama.cpp @ampere: 1.005
    llama.cpp @apple: 0.9925
    llama.cpp @half-rate: 0.9919
    llama.cpp @nvidia: 1.007
    modern: 0.9643
    modern @amd: 0.9953
    modern @nvidia: 0.9828
    native: 0.9418
    native @=a100-sxm-40gb: 0.9937
    native @=a100-sxm-80gb: 1.004
    native @=a40: 1.035
    native @=b200-sxm: 1.007
    native @=gaudi2: 0.9934
    native @=h100-pcie: 0.9968
    native @=h100-sxm: 0.9881
    native @=m2-ultra: 0.9941
    native @=mi250-gcd: 1.007
    native @=mi300x: 1.006
    native @=mi325x: 0.9957
    native @=mi355x: 0.9964
    native @=rtx-3080: 0.9912
    native @=rtx-3090: 0.9815
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9906
    native @amd: 1.011
    native @ampere: 1.005
    native @apple: 0.9867
    native @blackwell: 1.007
    native @cdna2: 1.007
    native @cdna4: 0.9964
    native @gaudi: 0.9853
    native @half-rate: 0.9793
    native @hopper: 0.9849
    native @nvidia: 0.986
    native @systolic: 0.9934
    native fp4_products: 1.04
    native fp4_products @amd: 1.009
    native fp4_products @blackwell: 1.007
    native fp4_products @cdna4: 1.004
    native fp4_products @nvidia: 1.016
    native fp8_products: 0.9819
    native fp8_products @amd: 0.9843
    native fp8_products @cdna4: 0.9926
    native fp8_products @nvidia: 1.004
    native unpacked: 1.005
    native unpacked @apple: 1.005
    native unpacked @nvidia: 0.9947
    optimum-habana: 0.9876
    optimum-habana @gaudi: 0.9917
    sglang: 0.964
    sglang @=h100-sxm: 0.9924
    sglang @hopper: 0.9924
    sglang @nvidia: 0.9756
    static: 0.9708
    static @gaudi: 0.9828
    trtllm: 1.017
    trtllm @=a100-sxm-40gb: 0.9964
    trtllm @=h100-sxm: 1.006
    trtllm @ampere: 0.9966
    trtllm @hopper: 1.006
    trtllm @nvidia: 1.011
    trtllm fp4_products: 1.005
    trtllm fp4_products @nvidia: 1.005
    trtllm<0.20: 1.005
    trtllm<1.1: 1.014
    trtllm<1.1 @nvidia: 1.006
    vllm: 1.007
    vllm @amd: 1.006
    vllm fp4_products: 1.006
    vllm fp4_products @amd: 1.004
    vllm fp8_products: 0.9958
    vllm fp8_products @amd: 0.9929
    vllm<0.10: 1.005
    vllm<0.10 @amd: 1.009
    vllm<0.10 @nvidia: 0.9932
    vllm<0.11: 1.009
    vllm<0.11 @amd: 1.005
    vllm<0.6: 0.9849
    vllm<0.6 @nvidia: 0.9932
    vllm<0.8 @amd: 1.007
    vllm<0.8 @nvidia: 0.9932
exponents:
  cache_cost:
    native:
      cache_bandwidth: -0.008
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.003
  kernel_gap_us:
    native:
      process: 0.072
  matmul_cost:
    native:
      flops_per_byte: -0.123
  vector_cost:
    native:
      vector_bandwidth: -0.023
  weights_cost:
    fused:
      bytes_per_cycle: 0.052
    native:
      gemm_bandwidth: -0.052
ranges:
  ggml, measured device:
    decode: 1.084
    prefill: 1.2
  ggml, other NVIDIA device:
    decode: 1.121
    prefill: 1.263
  modern, measured device:
    decode: 1.2
    prefill: 1.995
  modern, other NVIDIA device:
    decode: 1.213
    prefill: 1.7
  older, measured device:
    decode: 1.096
    prefill: 1.213
  older, other NVIDIA device:
    decode: 1.113
    prefill: 1.487
  other vendor's device:
    decode: 1.487
    prefill: 1.814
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
