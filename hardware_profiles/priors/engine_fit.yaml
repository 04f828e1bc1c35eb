# Written by `make llm-accuracy`. docs/llm-accuracy.md describes it.
factors:
  cache_cost:
    ggml @apple: 1.008
    ggml @nvidia: 0.9927
    legacy: 0.9924
    legacy @amd: 0.9768
    legacy @nvidia: 1.016
    llama.cpp @apple: 1.004
    llama.cpp @nvidia: 0.9965
    modern: 0.9378
    modern @amd: 0.9783
    modern @nvidia: 0.9617
    native: 0.9582
    native @=a100-sxm-40gb: 1.017
    native @=b200-sxm: 0.9879
    native @=gaudi2: 1.011
    native @=h100-sxm: 0.9891
    native @=mi250-gcd: 0.9912
    native @=mi325x: 0.9879
    native @ada: 0.997
    native @amd: 0.9622
    native @ampere: 1.015
    native @apple: 1.007
    native @blackwell: 0.9879
    native @cdna2: 0.9912
    native @cdna3: 0.9906
    native @gaudi: 1.024
    native @hopper: 0.9891
    native @nvidia: 0.974
    native @systolic: 1.011
    native latent: 1.006
    native narrow_cache: 0.9955
    native narrow_cache @amd: 0.9907
    native narrow_cache @blackwell: 0.9895
    native narrow_cache @cdna3: 0.9948
    native narrow_cache @hopper: 1.014
    native narrow_cache @nvidia: 1.006
    optimum-habana: 1.02
    optimum-habana @=gaudi2: 1.004
    optimum-habana @gaudi: 1.013
    optimum-habana @systolic: 1.004
    static: 1.029
    static @gaudi: 1.028
    trtllm: 0.9717
    trtllm @=h100-sxm: 0.994
    trtllm @hopper: 0.994
    trtllm @nvidia: 0.981
    trtllm<0.20: 0.9886
    trtllm<0.20 @nvidia: 0.9949
    trtllm<1.1: 0.9713
    trtllm<1.1 @nvidia: 0.9871
    vllm: 0.9794
    vllm @=a100-sxm-40gb: 1.005
    vllm @=b200-sxm: 0.9956
    vllm @=mi250-gcd: 0.9965
    vllm @=mi325x: 0.9962
    vllm @amd: 0.9779
    vllm @ampere: 1.005
    vllm @blackwell: 0.9956
    vllm @cdna2: 0.9965
    vllm @cdna3: 0.9968
    vllm @nvidia: 1.008
    vllm narrow_cache: 0.9951
    vllm narrow_cache @amd: 0.9959
    vllm<0.10: 1.01
    vllm<0.10 @amd: 0.9931
    vllm<0.10 @nvidia: 1.011
    vllm<0.11: 0.9657
    vllm<0.11 @amd: 0.9825
    vllm<0.6: 1.026
    vllm<0.6 @nvidia: 1.011
    vllm<0.8: 1.005
    vllm<0.8 @amd: 0.9912
    vllm<0.8 @nvidia: 1.011
  collective_latency_cost:
    ggml: 1.427
    ggml @nvidia: 1.069
    gpt-fast: 1.034
    gpt-fast @=a100-sxm-80gb: 1.007
    gpt-fast @ampere: 1.007
    gpt-fast @nvidia: 1.023
    legacy: 1.479
    legacy @amd: 1.083
    legacy @nvidia: 0.9936
    llama.cpp: 1.049
    llama.cpp @=a100-sxm-80gb: 1.061
    llama.cpp @=a40: 0.9954
    llama.cpp @=h100-pcie: 1.014
    llama.cpp @=rtx-3090: 0.9763
    llama.cpp @=rtx-4090: 0.9738
    llama.cpp @=rtx-6000-ada: 0.9916
    llama.cpp @ada: 0.9656
    llama.cpp @ampere: 1.031
    llama.cpp @half-rate: 0.9508
    llama.cpp @hopper: 1.014
    llama.cpp @nvidia: 1.032
    modern: 0.4663
    modern @amd: 0.9535
    modern @nvidia: 0.9088
    native: 1.474
    native @=a100-sxm-40gb: 1.036
    native @=a100-sxm-80gb: 1.165
    native @=a40: 0.9883
    native @=b200-sxm: 0.9431
    native @=gaudi2: 0.9933
    native @=h100-pcie: 1.037
    native @=mi250-gcd: 1.031
    native @=mi300x: 0.9916
    native @=mi325x: 0.9771
    native @=mi355x: 1.014
    native @=rtx-3090: 0.9405
    native @=rtx-4090: 0.9343
    native @=rtx-6000-ada: 0.9786
    native @ada: 0.9144
    native @amd: 1.028
    native @ampere: 1.121
    native @blackwell: 0.9431
    native @cdna2: 1.031
    native @cdna3: 0.9689
    native @cdna4: 1.014
    native @gaudi: 0.985
    native @half-rate: 0.8788
    native @hopper: 1.039
    native @nvidia: 1.01
    native @systolic: 0.9933
    optimum-habana: 0.9874
    optimum-habana @gaudi: 0.9915
    sglang: 1.021
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.012
    static: 1.169
    static @gaudi: 0.9824
    static @nvidia: 1.048
    trtllm: 0.9573
    trtllm @=a100-sxm-40gb: 1.025
    trtllm @=a100-sxm-80gb: 0.9936
    trtllm @=b200-sxm: 0.9887
    trtllm @=h100-sxm: 0.9838
    trtllm @ampere: 1.019
    trtllm @blackwell: 0.9887
    trtllm @hopper: 0.9838
    trtllm @nvidia: 0.9712
    trtllm<0.10: 0.9454
    trtllm<0.10 @nvidia: 0.9754
    trtllm<0.20: 1.014
    trtllm<0.20 @nvidia: 1.006
    trtllm<1.1: 1.013
    trtllm<1.1 @nvidia: 1.006
    vllm: 0.9731
    vllm @=a100-sxm-40gb: 0.9887
    vllm @=b200-sxm: 0.9887
    vllm @=h100-sxm: 1.013
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 0.9965
    vllm @=mi325x: 0.9905
    vllm @=mi355x: 1.005
    vllm @amd: 1.013
    vllm @ampere: 0.9887
    vllm @blackwell: 0.9887
    vllm @cdna2: 1.012
    vllm @cdna3: 0.987
    vllm @cdna4: 1.005
    vllm @hopper: 1.013
    vllm @nvidia: 0.9691
    vllm<0.10: 1.053
    vllm<0.10 @amd: 1.032
    vllm<0.10 @nvidia: 0.9914
    vllm<0.11: 0.9648
    vllm<0.11 @amd: 1.01
    vllm<0.11 @nvidia: 0.974
    vllm<0.6: 0.9807
    vllm<0.6 @nvidia: 0.9914
    vllm<0.8: 1.05
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9914
  collective_transfer_cost:
    legacy: 1.029
    legacy @nvidia: 1.016
    modern: 0.9119
    modern @amd: 0.9519
    modern @nvidia: 0.9885
    native: 0.9308
    native @=a100-sxm-80gb: 0.9943
    native @=b200-sxm: 0.9963
    native @=h100-sxm: 1.009
    native @=mi355x: 0.9818
    native @amd: 0.9611
    native @ampere: 0.9968
    native @blackwell: 0.9963
    native @cdna4: 0.9818
    native @gaudi: 0.9966
    native @half-rate: 1.003
    native @hopper: 1.008
    sglang: 1.011
    sglang @nvidia: 1.006
    static: 0.994
    static @gaudi: 0.996
    trtllm: 0.9893
    trtllm @=b200-sxm: 0.9951
    trtllm @=h100-sxm: 1.004
    trtllm @blackwell: 0.9951
    trtllm @hopper: 1.004
    trtllm @nvidia: 0.9928
    trtllm<0.10: 0.9948
    trtllm<0.20: 1.015
    trtllm<0.20 @nvidia: 1.007
    trtllm<1.1: 1.016
    trtllm<1.1 @nvidia: 1.007
    vllm: 0.9701
    vllm @=mi355x: 0.9923
    vllm @amd: 0.9762
    vllm @cdna4: 0.9923
    vllm @nvidia: 1.004
    vllm<0.10: 1.022
    vllm<0.10 @amd: 1.01
    vllm<0.11: 0.9609
    vllm<0.11 @amd: 0.9811
  context_ns:
    ggml: 0.9903
    ggml @nvidia: 0.9964
    legacy: 4.63
    legacy @amd: 1.118
    legacy @nvidia: 1.192
    modern: 0.2975
    modern @amd: 0.869
    modern @nvidia: 0.9165
    native: 1.967
    native @=a100-sxm-40gb: 1.112
    native @=a100-sxm-80gb: 0.9404
    native @=b200-sxm: 0.9652
    native @=gaudi2: 0.9954
    native @=h100-sxm: 1.025
    native @=mi250-gcd: 1.043
    native @=mi300x: 1.005
    native @=mi325x: 0.9663
    native @=mi355x: 0.9766
    native @amd: 0.9759
    native @ampere: 1.046
    native @blackwell: 0.9652
    native @cdna2: 1.043
    native @cdna3: 0.9709
    native @cdna4: 0.9766
    native @gaudi: 0.9897
    native @hopper: 1.025
    native @nvidia: 1.075
    native @systolic: 0.9954
    native tensor_parallel: 0.9081
    native tensor_parallel @amd: 0.9753
    native tensor_parallel @ampere: 1.043
    native tensor_parallel @blackwell: 0.9556
    native tensor_parallel @cdna2: 1.043
    native tensor_parallel @cdna3: 0.9694
    native tensor_parallel @cdna4: 0.9779
    native tensor_parallel @gaudi: 0.9811
    native tensor_parallel @hopper: 0.9957
    native tensor_parallel @nvidia: 0.9825
    native tensor_parallel @systolic: 0.9916
    optimum-habana: 0.9914
    optimum-habana @gaudi: 0.9942
    optimum-habana tensor_parallel: 0.9916
    optimum-habana tensor_parallel @gaudi: 0.9916
    sglang: 1.036
    sglang @=b200-sxm: 1.003
    sglang @=h100-sxm: 1.004
    sglang @blackwell: 1.003
    sglang @hopper: 1.004
    sglang @nvidia: 1.022
    sglang tensor_parallel: 1.021
    sglang tensor_parallel @nvidia: 1.02
    static: 0.9353
    static @gaudi: 0.988
    trtllm: 1.056
    trtllm @=a100-sxm-40gb: 1.032
    trtllm @=a100-sxm-80gb: 0.9762
    trtllm @=h100-sxm: 1.005
    trtllm @ampere: 1.008
    trtllm @hopper: 1.005
    trtllm @nvidia: 1.037
    trtllm tensor_parallel: 0.9064
    trtllm tensor_parallel @nvidia: 0.9064
    trtllm<0.10: 0.7349
    trtllm<0.10 @nvidia: 0.8721
    trtllm<0.20: 1.119
    trtllm<0.20 @nvidia: 1.051
    trtllm<1.1: 1.078
    trtllm<1.1 @nvidia: 1.034
    vllm: 0.9541
    vllm @=a100-sxm-40gb: 1.01
    vllm @=b200-sxm: 0.9849
    vllm @=mi250-gcd: 1.017
    vllm @=mi325x: 0.9883
    vllm @=mi355x: 0.9892
    vllm @amd: 0.9849
    vllm @ampere: 1.01
    vllm @blackwell: 0.9849
    vllm @cdna2: 1.017
    vllm @cdna3: 0.9896
    vllm @cdna4: 0.9892
    vllm @nvidia: 0.9839
    vllm tensor_parallel: 1.06
    vllm tensor_parallel @amd: 0.9878
    vllm tensor_parallel @nvidia: 1.073
    vllm<0.10: 1.174
    vllm<0.10 @amd: 1.056
    vllm<0.10 @nvidia: 1.017
    vllm<0.11: 0.9255
    vllm<0.11 @amd: 0.988
    vllm<0.11 @nvidia: 0.9779
    vllm<0.6: 1.038
    vllm<0.6 @nvidia: 1.017
    vllm<0.8: 1.142
    vllm<0.8 @amd: 1.043
    vllm<0.8 @nvidia: 1.017
  decode_layer_us:
    ggml: 1.019
    ggml @nvidia: 1.003
    gpt-fast: 0.9751
    gpt-fast @=a100-sxm-80gb: 0.9948
    gpt-fast @ampere: 0.9948
    gpt-fast @nvidia: 0.9833
    gpt-fast tensor_parallel: 0.9872
    gpt-fast tensor_parallel @nvidia: 0.9872
    legacy: 0.9319
    legacy @nvidia: 0.987
    modern: 0.9871
    modern @amd: 1.016
    modern @nvidia: 0.9818
    native: 1.514
    native @=a100-sxm-80gb: 0.9902
    native @=b200-sxm: 0.9944
    native @=gaudi2: 1.029
    native @=h100-sxm: 0.9914
    native @=mi300x: 0.9725
    native @=mi325x: 1.004
    native @=mi355x: 1.03
    native @amd: 1.014
    native @ampere: 0.9894
    native @blackwell: 0.9944
    native @cdna3: 0.9766
    native @cdna4: 1.03
    native @gaudi: 1.066
    native @hopper: 0.9916
    native @nvidia: 0.9475
    native @systolic: 1.029
    native tensor_parallel: 1.111
    native tensor_parallel @amd: 1.027
    native tensor_parallel @ampere: 0.9868
    native tensor_parallel @blackwell: 0.9827
    native tensor_parallel @cdna3: 0.9712
    native tensor_parallel @cdna4: 1.042
    native tensor_parallel @gaudi: 1.077
    native tensor_parallel @hopper: 1.016
    native tensor_parallel @nvidia: 0.9672
    native tensor_parallel @systolic: 1.033
    optimum-habana: 1.056
    optimum-habana @=gaudi2: 1.011
    optimum-habana @gaudi: 1.037
    optimum-habana @systolic: 1.011
    optimum-habana tensor_parallel: 1.033
    optimum-habana tensor_parallel @gaudi: 1.033
    sglang: 1.011
    sglang @nvidia: 1.009
    sglang tensor_parallel: 1.006
    sglang tensor_parallel @nvidia: 1.007
    static: 1.239
    static @gaudi: 1.078
    static @nvidia: 0.9654
    trtllm: 0.9461
    trtllm @=b200-sxm: 0.9945
    trtllm @=h100-sxm: 0.9928
    trtllm @blackwell: 0.9945
    trtllm @hopper: 0.9928
    trtllm @nvidia: 0.9636
    trtllm tensor_parallel: 0.9862
    trtllm tensor_parallel @nvidia: 0.9862
    trtllm<0.10: 0.9813
    trtllm<0.10 @nvidia: 0.9916
    trtllm<0.20: 0.9741
    trtllm<0.20 @nvidia: 0.9884
    trtllm<1.1: 0.9663
    trtllm<1.1 @nvidia: 0.9849
    vllm: 1.033
    vllm @=mi300x: 0.9892
    vllm @=mi355x: 1.012
    vllm @amd: 1.009
    vllm @cdna3: 0.9908
    vllm @cdna4: 1.012
    vllm @nvidia: 1.013
    vllm tensor_parallel: 1.018
    vllm tensor_parallel @amd: 1.013
    vllm tensor_parallel @nvidia: 1.005
    vllm<0.10: 0.9619
    vllm<0.10 @amd: 0.9763
    vllm<0.10 @nvidia: 1.007
    vllm<0.11: 1.046
    vllm<0.11 @amd: 1.007
    vllm<0.11 @nvidia: 1.013
    vllm<0.6: 1.015
    vllm<0.6 @nvidia: 1.007
    vllm<0.8: 1.015
    vllm<0.8 @nvidia: 1.007
  even_routing_cost:
    legacy: 1.027
    legacy @amd: 1.024
    legacy @nvidia: 0.9813
    modern: 0.8109
    modern @amd: 0.9563
    modern @nvidia: 1.005
    native: 0.6009
    native @=a100-sxm-40gb: 0.9962
    native @=a100-sxm-80gb: 0.9966
    native @=b200-sxm: 1.006
    native @=h100-sxm: 0.9963
    native @=mi250-gcd: 1.009
    native @=mi325x: 0.9895
    native @=mi355x: 0.994
    native @amd: 0.9824
    native @ampere: 0.9929
    native @blackwell: 1.006
    native @cdna2: 1.009
    native @cdna3: 0.9892
    native @cdna4: 0.994
    native @hopper: 0.9963
    native @nvidia: 0.9885
    sglang: 1.005
    sglang @amd: 0.995
    sglang @nvidia: 1.008
    trtllm: 0.9936
    trtllm @nvidia: 0.9957
    trtllm<0.10: 0.9924
    trtllm<0.10 @nvidia: 0.9966
    trtllm<0.20: 0.9924
    trtllm<0.20 @nvidia: 0.9966
    trtllm<1.1: 0.9924
    trtllm<1.1 @nvidia: 0.9966
    vllm: 0.9768
    vllm @=mi250-gcd: 1.004
    vllm @=mi355x: 0.9966
    vllm @amd: 0.995
    vllm @cdna2: 1.004
    vllm @cdna4: 0.9966
    vllm @nvidia: 0.9894
    vllm<0.10: 1.012
    vllm<0.10 @amd: 1.009
    vllm<0.10 @nvidia: 0.9962
    vllm<0.11: 0.9725
    vllm<0.11 @amd: 0.9961
    vllm<0.11 @nvidia: 0.9916
    vllm<0.6: 0.9915
    vllm<0.6 @nvidia: 0.9962
    vllm<0.8: 1.012
    vllm<0.8 @amd: 1.009
    vllm<0.8 @nvidia: 0.9962
  expert_matmul_cost:
    legacy @amd: 1.102
    legacy @nvidia: 0.9075
    modern: 0.9568
    modern @amd: 0.9235
    modern @nvidia: 1.074
    native: 0.8816
    native @=a100-sxm-40gb: 0.9926
    native @=a100-sxm-80gb: 0.9712
    native @=b200-sxm: 1.019
    native @=h100-sxm: 1.008
    native @=mi250-gcd: 1.037
    native @=mi300x: 1.027
    native @=mi325x: 0.9426
    native @amd: 1.015
    native @ampere: 0.964
    native @blackwell: 1.019
    native @cdna2: 1.037
    native @cdna3: 0.9685
    native @hopper: 1.008
    native @nvidia: 0.9783
    native fp4_products: 1.057
    native fp4_products @amd: 1.009
    native fp4_products @blackwell: 1.012
    native fp4_products @cdna4: 1.004
    native fp4_products @nvidia: 1.026
    native fp8_products @amd: 0.9836
    native fp8_products @blackwell: 1.008
    native fp8_products @cdna3: 0.9949
    native fp8_products @nvidia: 1.017
    native unpacked: 0.9354
    native unpacked @amd: 0.9412
    native unpacked @cdna3: 0.9734
    native unpacked @hopper: 1.008
    native unpacked @nvidia: 1.018
    sglang: 1.005
    sglang @=mi325x: 0.9958
    sglang @amd: 0.9939
    sglang @nvidia: 1.01
    sglang fp8_products @amd: 0.9927
    sglang fp8_products @nvidia: 1.008
    trtllm: 0.9548
    trtllm @=a100-sxm-80gb: 0.9887
    trtllm @ampere: 0.9905
    trtllm @nvidia: 0.9695
    trtllm<0.10: 0.9364
    trtllm<0.10 @nvidia: 0.9712
    trtllm<0.20: 0.9464
    trtllm<0.20 @nvidia: 0.9758
    trtllm<1.1: 0.9464
    trtllm<1.1 @nvidia: 0.9758
    vllm: 1.036
    vllm @=a100-sxm-40gb: 0.9952
    vllm @=b200-sxm: 1.005
    vllm @=h100-sxm: 1.003
    vllm @=mi250-gcd: 1.014
    vllm @=mi300x: 1.008
    vllm @=mi325x: 0.9813
    vllm @amd: 1.014
    vllm @ampere: 0.9952
    vllm @blackwell: 1.005
    vllm @cdna2: 1.014
    vllm @cdna3: 0.9895
    vllm @hopper: 1.003
    vllm @nvidia: 1.009
    vllm fp4_products: 1.013
    vllm fp4_products @nvidia: 1.012
    vllm unpacked: 0.9812
    vllm unpacked @amd: 0.9734
    vllm unpacked @nvidia: 1.008
    vllm<0.10: 1.056
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 0.9878
    vllm<0.11: 1.043
    vllm<0.11 @amd: 1.011
    vllm<0.11 @nvidia: 1.007
    vllm<0.6: 0.9728
    vllm<0.6 @nvidia: 0.9878
    vllm<0.8: 1.056
    vllm<0.8 @amd: 1.037
    vllm<0.8 @nvidia: 0.9878
  expert_weights_cost:
    legacy: 1.135
    legacy @amd: 1.059
    legacy @nvidia: 0.9674
    modern: 0.8502
    modern @amd: 0.9601
    modern @nvidia: 1.01
    native: 0.9059
    native @=a100-sxm-40gb: 1.011
    native @=a100-sxm-80gb: 0.9778
    native @=b200-sxm: 1.008
    native @=h100-sxm: 0.9942
    native @=mi250-gcd: 1.022
    native @=mi325x: 0.9915
    native @=mi355x: 0.992
    native @amd: 1.014
    native @ampere: 0.9888
    native @blackwell: 1.008
    native @cdna2: 1.022
    native @cdna3: 0.9926
    native @cdna4: 0.992
    native @hopper: 0.9942
    native @nvidia: 0.9807
    native fp4_products: 0.9673
    native fp4_products @amd: 0.9799
    native fp4_products @cdna4: 0.991
    native fp8_products: 1.012
    native fp8_products @amd: 0.988
    native fp8_products @blackwell: 1.009
    native fp8_products @cdna3: 0.9936
    native fp8_products @nvidia: 1.02
    native unpacked: 0.981
    native unpacked @hopper: 0.9956
    native unpacked @nvidia: 0.99
    sglang: 1.011
    sglang @=b200-sxm: 1.003
    sglang @amd: 0.9961
    sglang @blackwell: 1.003
    sglang @nvidia: 1.011
    sglang fp8_products: 1.003
    sglang fp8_products @amd: 0.9946
    sglang fp8_products @nvidia: 1.009
    trtllm: 0.9866
    trtllm @=a100-sxm-40gb: 1.007
    trtllm @=a100-sxm-80gb: 0.9913
    trtllm @nvidia: 0.991
    trtllm<0.10: 0.9507
    trtllm<0.10 @nvidia: 0.9778
    trtllm<0.20: 0.984
    trtllm<0.20 @nvidia: 0.9929
    trtllm<1.1: 0.984
    trtllm<1.1 @nvidia: 0.9929
    vllm @=mi250-gcd: 1.008
    vllm @=mi355x: 0.9956
    vllm @amd: 1.012
    vllm @cdna2: 1.008
    vllm @cdna4: 0.9956
    vllm @nvidia: 0.9871
    vllm fp4_products: 0.9883
    vllm fp4_products @amd: 0.9887
    vllm unpacked: 0.9946
    vllm unpacked @nvidia: 0.9956
    vllm<0.10: 1.037
    vllm<0.10 @amd: 1.022
    vllm<0.10 @nvidia: 0.9946
    vllm<0.11 @amd: 1.009
    vllm<0.11 @nvidia: 0.9898
    vllm<0.6: 0.9879
    vllm<0.6 @nvidia: 0.9946
    vllm<0.8: 1.037
    vllm<0.8 @amd: 1.022
    vllm<0.8 @nvidia: 0.9946
  head_reads:
    ggml: 2.474
    ggml @apple: 1.234
    ggml @nvidia: 0.9608
    legacy: 1.121
    legacy @amd: 1.199
    legacy @nvidia: 0.8518
    llama.cpp: 1.13
    llama.cpp @=a40: 1.011
    llama.cpp @=m2-ultra: 1.032
    llama.cpp @=rtx-3080: 0.9887
    llama.cpp @=rtx-3090: 1.014
    llama.cpp @=rtx-4080: 0.9937
    llama.cpp @=rtx-6000-ada: 0.9891
    llama.cpp @ada: 0.9833
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 1.106
    llama.cpp @half-rate: 0.9964
    llama.cpp @nvidia: 0.981
    modern: 0.3204
    modern @amd: 0.8325
    modern @nvidia: 0.97
    native: 1.81
    native @=a100-sxm-40gb: 1.031
    native @=a100-sxm-80gb: 0.9225
    native @=a40: 1.029
    native @=b200-sxm: 0.8583
    native @=gaudi2: 1.024
    native @=h100-pcie: 0.9951
    native @=h100-sxm: 1.138
    native @=m2-ultra: 1.083
    native @=mi250-gcd: 1.071
    native @=mi300x: 1.037
    native @=mi325x: 0.8808
    native @=mi355x: 1.021
    native @=rtx-3080: 0.9714
    native @=rtx-3090: 1.035
    native @=rtx-4080: 0.9839
    native @=rtx-6000-ada: 0.9723
    native @ada: 0.9578
    native @ampere: 0.9845
    native @apple: 1.196
    native @blackwell: 0.8583
    native @cdna2: 1.071
    native @cdna3: 0.9134
    native @cdna4: 1.021
    native @gaudi: 1.054
    native @half-rate: 0.9907
    native @hopper: 1.132
    native @nvidia: 0.8219
    native @systolic: 1.024
    native latent: 1.107
    native latent @amd: 1.015
    native latent @blackwell: 1.023
    native latent @cdna3: 0.9886
    native latent @cdna4: 1.018
    native latent @nvidia: 1.052
    native narrow_cache: 1.219
    native narrow_cache @amd: 0.9113
    native narrow_cache @blackwell: 0.864
    native narrow_cache @cdna3: 0.9446
    native narrow_cache @cdna4: 1.016
    native narrow_cache @hopper: 1.276
    native narrow_cache @nvidia: 1.245
    optimum-habana: 1.045
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.03
    optimum-habana @systolic: 1.009
    sglang: 1.036
    sglang @=b200-sxm: 1.009
    sglang @=h100-sxm: 0.9961
    sglang @=mi300x: 1.003
    sglang @=mi325x: 0.9924
    sglang @=mi355x: 1.007
    sglang @amd: 1.008
    sglang @blackwell: 1.009
    sglang @cdna3: 0.9955
    sglang @cdna4: 1.007
    sglang @hopper: 0.9961
    sglang @nvidia: 1.016
    sglang latent: 1.029
    sglang latent @amd: 1.007
    sglang latent @nvidia: 1.023
    sglang narrow_cache: 1.023
    sglang narrow_cache @nvidia: 1.023
    static: 1.393
    static @gaudi: 1.063
    trtllm: 0.8914
    trtllm @=a100-sxm-40gb: 1.025
    trtllm @=a100-sxm-80gb: 0.9695
    trtllm @=b200-sxm: 0.9912
    trtllm @=h100-sxm: 0.9916
    trtllm @ampere: 0.9935
    trtllm @blackwell: 0.9912
    trtllm @hopper: 0.9916
    trtllm @nvidia: 0.9259
    trtllm narrow_cache: 0.8218
    trtllm narrow_cache @nvidia: 0.8218
    trtllm<0.10: 0.5338
    trtllm<0.10 @nvidia: 0.7566
    trtllm<0.20: 0.9288
    trtllm<0.20 @nvidia: 0.9677
    trtllm<1.1: 0.9177
    trtllm<1.1 @nvidia: 0.9625
    vllm: 0.9434
    vllm @=a100-sxm-40gb: 0.9875
    vllm @=b200-sxm: 0.9422
    vllm @=h100-sxm: 1.065
    vllm @=mi250-gcd: 1.027
    vllm @=mi300x: 1.011
    vllm @=mi325x: 0.9589
    vllm @amd: 0.9911
    vllm @ampere: 0.9875
    vllm @blackwell: 0.9422
    vllm @cdna2: 1.027
    vllm @cdna3: 0.9695
    vllm @hopper: 1.065
    vllm @nvidia: 0.9704
    vllm narrow_cache: 1.259
    vllm narrow_cache @amd: 0.9596
    vllm narrow_cache @nvidia: 1.312
    vllm<0.10: 1.164
    vllm<0.10 @amd: 1.1
    vllm<0.10 @nvidia: 0.9724
    vllm<0.11: 0.8665
    vllm<0.11 @amd: 0.993
    vllm<0.11 @nvidia: 0.9449
    vllm<0.6: 0.9391
    vllm<0.6 @nvidia: 0.9724
    vllm<0.8: 1.096
    vllm<0.8 @amd: 1.071
    vllm<0.8 @nvidia: 0.9724
  kernel_gap_us:
    ggml: 1.163
    ggml @apple: 1.059
    ggml @nvidia: 0.9716
    gpt-fast: 1.007
    gpt-fast unpacked: 1.079
    gpt-fast unpacked @nvidia: 1.077
    legacy: 1.364
    legacy @amd: 1.184
    legacy @nvidia: 0.8953
    llama.cpp: 1.021
    llama.cpp @=a100-sxm-80gb: 1.027
    llama.cpp @=a40: 1.004
    llama.cpp @=h100-pcie: 1.034
    llama.cpp @=m2-ultra: 1.009
    llama.cpp @=rtx-3080: 0.964
    llama.cpp @=rtx-4080: 0.9889
    llama.cpp @=rtx-4090: 1.026
    llama.cpp @=rtx-6000-ada: 0.9571
    llama.cpp @ada: 0.9708
    llama.cpp @ampere: 0.9924
    llama.cpp @apple: 1.028
    llama.cpp @half-rate: 0.9759
    llama.cpp @hopper: 1.034
    llama.cpp @nvidia: 0.9863
    llama.cpp unpacked: 0.9214
    llama.cpp unpacked @apple: 1.031
    llama.cpp unpacked @nvidia: 0.8933
    modern: 1.055
    modern @amd: 0.9558
    modern @nvidia: 1.057
    native: 1.111
    native @=a100-sxm-40gb: 1.043
    native @=a100-sxm-80gb: 1.073
    native @=a40: 1.01
    native @=b200-sxm: 0.9489
    native @=gaudi2: 0.963
    native @=h100-pcie: 1.088
    native @=h100-sxm: 0.99
    native @=m2-ultra: 1.022
    native @=mi250-gcd: 1.066
    native @=mi300x: 1.027
    native @=mi325x: 0.9663
    native @=mi355x: 0.9904
    native @=rtx-3080: 0.9105
    native @=rtx-3090: 0.9948
    native @=rtx-4080: 0.9719
    native @=rtx-4090: 1.067
    native @=rtx-6000-ada: 0.8937
    native @ada: 0.927
    native @amd: 1.116
    native @ampere: 1.024
    native @apple: 1.05
    native @blackwell: 0.9489
    native @cdna2: 1.068
    native @cdna3: 0.9925
    native @cdna4: 0.9904
    native @gaudi: 0.9186
    native @half-rate: 0.9395
    native @hopper: 1.077
    native @nvidia: 0.9346
    native @systolic: 0.963
    native fp4_products: 0.9319
    native fp4_products @amd: 0.9208
    native fp4_products @blackwell: 1.017
    native fp4_products @cdna4: 0.964
    native fp4_products @nvidia: 1.038
    native fp8_products: 0.9384
    native fp8_products @amd: 1.028
    native fp8_products @blackwell: 0.9333
    native fp8_products @cdna3: 0.9853
    native fp8_products @cdna4: 1.027
    native fp8_products @hopper: 1.04
    native fp8_products @nvidia: 0.9341
    native latent: 1.131
    native latent @amd: 1.1
    native latent @blackwell: 0.9924
    native latent @cdna3: 1.032
    native latent @cdna4: 1.012
    native latent @nvidia: 0.9831
    native unpacked: 1.111
    native unpacked @amd: 1.02
    native unpacked @ampere: 0.9499
    native unpacked @apple: 1.072
    native unpacked @cdna3: 1.007
    native unpacked @half-rate: 1.039
    native unpacked @hopper: 1.044
    native unpacked @nvidia: 0.9785
    optimum-habana: 0.9311
    optimum-habana @=gaudi2: 0.9854
    optimum-habana @gaudi: 0.9534
    optimum-habana @systolic: 0.9854
    sglang: 1.011
    sglang @=h100-sxm: 0.9886
    sglang @=mi325x: 1.011
    sglang @=mi355x: 1.004
    sglang @amd: 1.055
    sglang @cdna3: 1.012
    sglang @cdna4: 1.004
    sglang @hopper: 0.9886
    sglang @nvidia: 0.9543
    sglang fp4_products: 0.9728
    sglang fp4_products @amd: 0.9728
    sglang fp8_products: 1.064
    sglang fp8_products @amd: 1.073
    sglang fp8_products @nvidia: 0.9924
    sglang latent: 1.036
    sglang latent @amd: 1.043
    sglang latent @nvidia: 0.9924
    static: 0.6202
    static @amd: 1.005
    static @gaudi: 0.9052
    static @nvidia: 1.005
    trtllm: 0.9905
    trtllm @=a100-sxm-40gb: 1.022
    trtllm @=b200-sxm: 0.993
    trtllm @=h100-sxm: 0.9836
    trtllm @ampere: 1.022
    trtllm @blackwell: 0.993
    trtllm @hopper: 0.9836
    trtllm @nvidia: 0.9936
    trtllm fp4_products: 1.043
    trtllm fp4_products @nvidia: 1.043
    trtllm fp8_products: 0.9596
    trtllm fp8_products @nvidia: 0.9596
    trtllm<0.10: 0.9464
    trtllm<0.10 @nvidia: 0.9758
    trtllm<0.20: 0.9773
    trtllm<0.20 @nvidia: 0.9898
    trtllm<1.1: 1.029
    trtllm<1.1 @nvidia: 1.013
    vllm: 1.049
    vllm @=a100-sxm-40gb: 0.9947
    vllm @=b200-sxm: 0.9895
    vllm @=h100-sxm: 1.024
    vllm @=mi250-gcd: 1.025
    vllm @=mi300x: 1.009
    vllm @=mi325x: 0.9761
    vllm @=mi355x: 0.9918
    vllm @amd: 1.005
    vllm @ampere: 0.9947
    vllm @blackwell: 0.9895
    vllm @cdna2: 1.025
    vllm @cdna3: 0.985
    vllm @cdna4: 0.9918
    vllm @hopper: 1.024
    vllm @nvidia: 1.027
    vllm fp4_products: 0.9657
    vllm fp4_products @amd: 0.9909
    vllm fp4_products @nvidia: 0.9746
    vllm fp8_products: 0.9614
    vllm fp8_products @amd: 0.9438
    vllm fp8_products @nvidia: 1.019
    vllm unpacked: 1.037
    vllm unpacked @amd: 1.007
    vllm unpacked @nvidia: 1.029
    vllm<0.10: 1.097
    vllm<0.10 @amd: 1.076
    vllm<0.10 @nvidia: 0.9688
    vllm<0.11: 1.035
    vllm<0.11 @amd: 1.004
    vllm<0.11 @nvidia: 1.011
    vllm<0.6: 0.9312
    vllm<0.6 @nvidia: 0.9688
    vllm<0.8: 1.075
    vllm<0.8 @amd: 1.066
    vllm<0.8 @nvidia: 0.9688
  key_walk_ns:
    ggml: 2.477
    ggml @apple: 1.353
    ggml @nvidia: 0.8762
    legacy: 1.643
    legacy @amd: 1.089
    legacy @nvidia: 1.008
    llama.cpp: 1.13
    llama.cpp @=a100-sxm-80gb: 1.009
    llama.cpp @=a40: 1.003
    llama.cpp @=h100-pcie: 0.9963
    llama.cpp @=m2-ultra: 1.046
    llama.cpp @=rtx-3080: 0.9805
    llama.cpp @=rtx-3090: 1.029
    llama.cpp @=rtx-4080: 0.9914
    llama.cpp @=rtx-4090: 0.9931
    llama.cpp @=rtx-6000-ada: 0.9785
    llama.cpp @ada: 0.9634
    llama.cpp @ampere: 1.022
    llama.cpp @apple: 1.156
    llama.cpp @half-rate: 0.9938
    llama.cpp @hopper: 0.9963
    llama.cpp @nvidia: 0.9386
    modern: 0.4956
    modern @amd: 1.013
    modern @nvidia: 0.8649
    native: 1.953
    native @=a100-sxm-40gb: 1.06
    native @=a100-sxm-80gb: 0.9968
    native @=a40: 1.009
    native @=b200-sxm: 0.9516
    native @=gaudi2: 0.9681
    native @=h100-pcie: 0.9905
    native @=h100-sxm: 0.9651
    native @=m2-ultra: 1.121
    native @=mi250-gcd: 1.033
    native @=mi300x: 0.9919
    native @=mi325x: 0.9573
    native @=mi355x: 1.058
    native @=rtx-3080: 0.9507
    native @=rtx-3090: 1.077
    native @=rtx-4080: 0.9782
    native @=rtx-4090: 0.9824
    native @=rtx-6000-ada: 0.9459
    native @ada: 0.909
    native @amd: 1.088
    native @ampere: 1.092
    native @apple: 1.294
    native @blackwell: 0.9516
    native @cdna2: 1.033
    native @cdna3: 0.9496
    native @cdna4: 1.058
    native @gaudi: 0.9297
    native @half-rate: 0.9841
    native @hopper: 0.9559
    native @nvidia: 0.7941
    native @systolic: 0.9681
    optimum-habana: 0.9406
    optimum-habana @=gaudi2: 0.9874
    optimum-habana @gaudi: 0.9598
    optimum-habana @systolic: 0.9874
    sglang: 1.02
    sglang @=b200-sxm: 1.005
    sglang @blackwell: 1.005
    sglang @nvidia: 1.013
    static: 0.6307
    static @gaudi: 0.918
    trtllm: 1.02
    trtllm @=a100-sxm-40gb: 1.033
    trtllm @=a100-sxm-80gb: 0.9902
    trtllm @=b200-sxm: 0.9835
    trtllm @ampere: 1.023
    trtllm @blackwell: 0.9835
    trtllm @nvidia: 1.013
    trtllm<0.10: 0.8977
    trtllm<0.10 @nvidia: 0.9531
    trtllm<0.20: 1.128
    trtllm<0.20 @nvidia: 1.055
    trtllm<1.1: 1.127
    trtllm<1.1 @nvidia: 1.055
    vllm: 0.9349
    vllm @=a100-sxm-40gb: 0.9904
    vllm @=b200-sxm: 0.9922
    vllm @=h100-sxm: 0.9891
    vllm @=mi250-gcd: 1.013
    vllm @=mi300x: 0.995
    vllm @=mi325x: 0.9831
    vllm @=mi355x: 1.024
    vllm @amd: 1.048
    vllm @ampere: 0.9904
    vllm @blackwell: 0.9922
    vllm @cdna2: 1.013
    vllm @cdna3: 0.9782
    vllm @cdna4: 1.024
    vllm @hopper: 0.9891
    vllm @nvidia: 0.9119
    vllm<0.10: 0.9021
    vllm<0.10 @amd: 1.005
    vllm<0.10 @nvidia: 0.9507
    vllm<0.11: 0.9254
    vllm<0.11 @amd: 1.038
    vllm<0.11 @nvidia: 0.9308
    vllm<0.6: 0.8926
    vllm<0.6 @nvidia: 0.9507
    vllm<0.8: 0.9598
    vllm<0.8 @amd: 1.033
    vllm<0.8 @nvidia: 0.9507
  logit_walk_ns:
    ggml: 0.8716
    ggml @apple: 1.005
    ggml @nvidia: 0.9695
    gpt-fast: 0.9813
    gpt-fast @=a100-sxm-80gb: 0.996
    gpt-fast @ampere: 0.996
    gpt-fast @nvidia: 0.9872
    legacy: 2.064
    legacy @amd: 1.072
    legacy @nvidia: 1.069
    llama.cpp: 0.9817
    llama.cpp @=a100-sxm-80gb: 1.004
    llama.cpp @=h100-pcie: 1.004
    llama.cpp @=rtx-3080: 0.9951
    llama.cpp @=rtx-6000-ada: 0.9936
    llama.cpp @ada: 0.9938
    llama.cpp @half-rate: 0.9955
    llama.cpp @hopper: 1.004
    llama.cpp @nvidia: 0.9853
    modern: 0.5536
    modern @amd: 0.9314
    modern @nvidia: 0.9608
    native: 1.056
    native @=a100-sxm-40gb: 1.043
    native @=a100-sxm-80gb: 1.005
    native @=b200-sxm: 0.9803
    native @=gaudi2: 1.012
    native @=h100-pcie: 1.01
    native @=h100-sxm: 0.9828
    native @=mi250-gcd: 1.027
    native @=mi355x: 0.9757
    native @=rtx-3080: 0.9875
    native @=rtx-4080: 0.997
    native @=rtx-4090: 1.004
    native @=rtx-6000-ada: 0.9837
    native @ada: 0.9842
    native @ampere: 1.032
    native @apple: 1.004
    native @blackwell: 0.9803
    native @cdna2: 1.027
    native @cdna4: 0.9757
    native @gaudi: 1.027
    native @half-rate: 0.9885
    native @hopper: 0.9922
    native @nvidia: 0.974
    native @systolic: 1.012
    optimum-habana: 1.022
    optimum-habana @=gaudi2: 1.005
    optimum-habana @gaudi: 1.015
    optimum-habana @systolic: 1.005
    sglang: 0.9953
    sglang @nvidia: 0.9961
    static: 1.024
    static @gaudi: 1.031
    static @nvidia: 0.9736
    trtllm: 1.028
    trtllm @=a100-sxm-40gb: 1.014
    trtllm @=h100-sxm: 0.9908
    trtllm @ampere: 1.016
    trtllm @hopper: 0.9908
    trtllm @nvidia: 1.019
    trtllm<0.10: 1.006
    trtllm<0.20: 1.039
    trtllm<0.20 @nvidia: 1.017
    trtllm<1.1: 1.04
    trtllm<1.1 @nvidia: 1.018
    vllm: 0.9946
    vllm @=b200-sxm: 0.9933
    vllm @=h100-sxm: 1.004
    vllm @=mi250-gcd: 1.01
    vllm @=mi355x: 0.9904
    vllm @blackwell: 0.9933
    vllm @cdna2: 1.01
    vllm @cdna4: 0.9904
    vllm @hopper: 1.004
    vllm<0.10: 1.08
    vllm<0.10 @amd: 1.026
    vllm<0.10 @nvidia: 1.008
    vllm<0.11: 0.9923
    vllm<0.6: 1.019
    vllm<0.6 @nvidia: 1.008
    vllm<0.8: 1.081
    vllm<0.8 @amd: 1.027
    vllm<0.8 @nvidia: 1.008
  matmul_cost:
    ggml: 0.991
    ggml @apple: 0.9665
    ggml @nvidia: 1.025
    gpt-fast: 1.008
    gpt-fast @nvidia: 1.007
    gpt-fast unpacked: 1.006
    gpt-fast unpacked @nvidia: 1.006
    legacy: 1.021
    legacy @amd: 1.042
    legacy @nvidia: 0.98
    llama.cpp: 0.991
    llama.cpp @=a40: 0.9908
    llama.cpp @=h100-pcie: 1.013
    llama.cpp @=m2-ultra: 0.9903
    llama.cpp @=rtx-3080: 0.9859
    llama.cpp @=rtx-3090: 1.026
    llama.cpp @=rtx-4080: 0.9836
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @ada: 0.9894
    llama.cpp @ampere: 1.005
    llama.cpp @apple: 0.9688
    llama.cpp @half-rate: 1.003
    llama.cpp @hopper: 1.013
    llama.cpp @nvidia: 1.024
    llama.cpp unpacked: 1.02
    llama.cpp unpacked @apple: 1.011
    llama.cpp unpacked @nvidia: 1.009
    modern: 0.9624
    modern @amd: 0.9951
    modern @nvidia: 0.9672
    native: 0.9887
    native @=a100-sxm-40gb: 1.008
    native @=a100-sxm-80gb: 1.025
    native @=a40: 0.9766
    native @=b200-sxm: 0.9639
    native @=gaudi2: 1.006
    native @=h100-pcie: 1.033
    native @=h100-sxm: 0.9774
    native @=m2-ultra: 0.9752
    native @=mi250-gcd: 1.031
    native @=mi300x: 1.006
    native @=mi325x: 1.005
    native @=mi355x: 0.9855
    native @=rtx-3080: 0.9644
    native @=rtx-3090: 1.069
    native @=rtx-4080: 0.9586
    native @=rtx-4090: 1.021
    native @=rtx-6000-ada: 0.9946
    native @ada: 0.9731
    native @amd: 1.037
    native @ampere: 1.04
    native @apple: 0.9665
    native @blackwell: 0.9639
    native @cdna2: 1.031
    native @cdna3: 1.011
    native @cdna4: 0.9855
    native @gaudi: 1.008
    native @half-rate: 1.008
    native @hopper: 1.01
    native @nvidia: 0.979
    native @systolic: 1.006
    native fp4_products: 0.9221
    native fp4_products @amd: 1.014
    native fp4_products @blackwell: 0.9713
    native fp4_products @cdna4: 1.006
    native fp4_products @nvidia: 0.9366
    native fp8_products: 0.8976
    native fp8_products @amd: 0.9713
    native fp8_products @blackwell: 0.9924
    native fp8_products @cdna3: 1.008
    native fp8_products @cdna4: 0.9796
    native fp8_products @hopper: 0.9899
    native fp8_products @nvidia: 0.9608
    native unpacked: 1.115
    native unpacked @ada: 0.9685
    native unpacked @amd: 1.008
    native unpacked @ampere: 1.023
    native unpacked @apple: 1.026
    native unpacked @cdna3: 1.003
    native unpacked @half-rate: 0.9611
    native unpacked @hopper: 1.025
    native unpacked @nvidia: 1.037
    optimum-habana: 1.008
    optimum-habana @gaudi: 1.007
    sglang: 0.9721
    sglang @=h100-sxm: 0.9914
    sglang @hopper: 0.9914
    sglang @nvidia: 0.9735
    static: 1.015
    static @gaudi: 1.008
    static @nvidia: 1.007
    trtllm: 0.9859
    trtllm @=a100-sxm-40gb: 1.005
    trtllm @=a100-sxm-80gb: 1.005
    trtllm @=b200-sxm: 0.984
    trtllm @ampere: 1.009
    trtllm @blackwell: 0.984
    trtllm @nvidia: 0.9869
    trtllm fp4_products: 0.981
    trtllm fp4_products @nvidia: 0.981
    trtllm fp8_products: 0.9782
    trtllm fp8_products @nvidia: 0.9782
    trtllm<0.10: 0.9424
    trtllm<0.10 @nvidia: 0.9573
    trtllm<0.20: 0.9857
    trtllm<0.20 @nvidia: 0.9895
    trtllm<1.1: 1.043
    trtllm<1.1 @nvidia: 1.031
    vllm: 1.025
    vllm @=mi250-gcd: 1.012
    vllm @=mi355x: 0.9943
    vllm @amd: 1.034
    vllm @cdna2: 1.012
    vllm @cdna3: 1.004
    vllm @cdna4: 0.9943
    vllm @nvidia: 0.9903
    vllm fp4_products: 0.9958
    vllm fp4_products @amd: 1.006
    vllm fp4_products @nvidia: 0.9901
    vllm fp8_products: 0.9905
    vllm fp8_products @amd: 0.9871
    vllm fp8_products @nvidia: 1.003
    vllm unpacked: 1.005
    vllm unpacked @amd: 1.003
    vllm<0.10: 1.043
    vllm<0.10 @amd: 1.035
    vllm<0.10 @nvidia: 0.9958
    vllm<0.11: 1.023
    vllm<0.11 @amd: 1.026
    vllm<0.11 @nvidia: 0.9906
    vllm<0.6: 0.9943
    vllm<0.6 @nvidia: 0.9958
    vllm<0.8: 1.036
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9958
  prefill_attention_cost:
    ggml: 0.9283
    ggml @apple: 0.9359
    ggml @nvidia: 1.054
    legacy: 1.067
    legacy @amd: 1.012
    llama.cpp: 0.99
    llama.cpp @=a100-sxm-80gb: 1.004
    llama.cpp @=a40: 0.9896
    llama.cpp @=h100-pcie: 1.014
    llama.cpp @=m2-ultra: 0.9902
    llama.cpp @=rtx-3080: 0.9945
    llama.cpp @=rtx-3090: 1.027
    llama.cpp @=rtx-4080: 0.9941
    llama.cpp @=rtx-4090: 0.9943
    llama.cpp @=rtx-6000-ada: 0.9903
    llama.cpp @ada: 0.9788
    llama.cpp @ampere: 1.015
    llama.cpp @apple: 0.9687
    llama.cpp @half-rate: 1.01
    llama.cpp @hopper: 1.014
    llama.cpp @nvidia: 1.025
    modern @amd: 1.021
    modern @nvidia: 0.9789
    native: 0.9721
    native @=a100-sxm-80gb: 1.019
    native @=a40: 0.9737
    native @=b200-sxm: 0.984
    native @=h100-pcie: 1.037
    native @=m2-ultra: 0.9752
    native @=mi250-gcd: 1.004
    native @=mi300x: 1.007
    native @=mi325x: 1.005
    native @=mi355x: 0.9962
    native @=rtx-3080: 0.9859
    native @=rtx-3090: 1.071
    native @=rtx-4080: 0.9849
    native @=rtx-4090: 0.9855
    native @=rtx-6000-ada: 0.9753
    native @ada: 0.9466
    native @amd: 1.028
    native @ampere: 1.049
    native @apple: 0.9451
    native @blackwell: 0.984
    native @cdna2: 1.004
    native @cdna3: 1.012
    native @cdna4: 0.9962
    native @half-rate: 1.025
    native @hopper: 1.036
    native @nvidia: 1.027
    native latent: 1.017
    native latent @amd: 1.007
    native latent @nvidia: 1.004
    sglang: 1.006
    sglang @amd: 1.004
    sglang latent: 1.005
    sglang latent @amd: 1.003
    trtllm: 0.9819
    trtllm @=a100-sxm-80gb: 1.003
    trtllm @=b200-sxm: 0.992
    trtllm @ampere: 1.004
    trtllm @blackwell: 0.992
    trtllm @nvidia: 0.9878
    trtllm<0.10: 0.9937
    trtllm<1.1: 1.025
    trtllm<1.1 @nvidia: 1.011
    vllm: 1.021
    vllm @amd: 1.011
    vllm @cdna3: 1.004
    vllm<0.10: 1.008
    vllm<0.10 @amd: 1.003
    vllm<0.11: 1.024
    vllm<0.11 @amd: 1.009
    vllm<0.8: 1.011
    vllm<0.8 @amd: 1.004
  prefill_layer_us:
    ggml: 1.675
    ggml @nvidia: 1.102
    gpt-fast: 0.997
    gpt-fast tensor_parallel: 1.003
    gpt-fast tensor_parallel @nvidia: 1.003
    legacy: 0.5106
    legacy @nvidia: 0.8828
    llama.cpp: 1.072
    llama.cpp @=a100-sxm-80gb: 1.006
    llama.cpp @=rtx-4080: 0.9966
    llama.cpp @=rtx-4090: 1.012
    llama.cpp @ada: 1.007
    llama.cpp @ampere: 1.006
    llama.cpp @half-rate: 1.009
    llama.cpp @nvidia: 1.048
    modern: 1.327
    modern @amd: 1.163
    modern @nvidia: 0.9068
    native: 1.514
    native @=a100-sxm-80gb: 1.041
    native @=gaudi2: 1.003
    native @=h100-sxm: 0.895
    native @=mi300x: 1.196
    native @=mi325x: 0.9457
    native @=mi355x: 0.936
    native @=rtx-4080: 0.9914
    native @=rtx-4090: 1.031
    native @=rtx-6000-ada: 0.996
    native @ada: 1.018
    native @amd: 1.137
    native @ampere: 1.039
    native @cdna3: 1.131
    native @cdna4: 0.936
    native @gaudi: 1.007
    native @half-rate: 1.023
    native @hopper: 0.8972
    native @nvidia: 0.8946
    native @systolic: 1.003
    native experts: 0.9649
    native experts @amd: 1.225
    native experts @blackwell: 0.8954
    native experts @cdna3: 1.313
    native experts @cdna4: 0.8333
    native experts @hopper: 1.011
    native experts @nvidia: 0.7978
    native tensor_parallel: 0.9809
    native tensor_parallel @amd: 0.8389
    native tensor_parallel @ampere: 1.005
    native tensor_parallel @blackwell: 0.9746
    native tensor_parallel @cdna3: 0.9108
    native tensor_parallel @cdna4: 1.016
    native tensor_parallel @gaudi: 1.024
    native tensor_parallel @hopper: 1.086
    native tensor_parallel @nvidia: 1.15
    native tensor_parallel @systolic: 1.011
    optimum-habana: 1.006
    optimum-habana @gaudi: 1.004
    optimum-habana tensor_parallel: 1.011
    optimum-habana tensor_parallel @gaudi: 1.011
    sglang: 1.045
    sglang @=b200-sxm: 1.017
    sglang @=mi300x: 0.9961
    sglang @=mi355x: 0.9957
    sglang @amd: 0.9754
    sglang @blackwell: 1.017
    sglang @cdna3: 0.9966
    sglang @cdna4: 0.9957
    sglang @nvidia: 1.056
    sglang experts: 1.024
    sglang experts @amd: 0.9805
    sglang experts @nvidia: 1.044
    sglang tensor_parallel: 1.024
    sglang tensor_parallel @amd: 0.9805
    sglang tensor_parallel @nvidia: 1.044
    static: 1.023
    static @gaudi: 1.009
    static @nvidia: 0.9949
    trtllm: 0.8799
    trtllm @=a100-sxm-80gb: 1.01
    trtllm @=b200-sxm: 0.9631
    trtllm @ampere: 1.01
    trtllm @blackwell: 0.9631
    trtllm @nvidia: 0.9179
    trtllm tensor_parallel: 1.052
    trtllm tensor_parallel @nvidia: 1.052
    trtllm<0.10: 0.9096
    trtllm<0.10 @nvidia: 0.9588
    trtllm<0.20: 0.8928
    trtllm<0.20 @nvidia: 0.9509
    trtllm<1.1: 1.066
    trtllm<1.1 @nvidia: 1.029
    vllm: 1.032
    vllm @=b200-sxm: 1.022
    vllm @=h100-sxm: 0.9564
    vllm @=mi300x: 1.077
    vllm @=mi325x: 0.978
    vllm @=mi355x: 0.9787
    vllm @amd: 1.101
    vllm @blackwell: 1.022
    vllm @cdna3: 1.053
    vllm @cdna4: 0.9787
    vllm @hopper: 0.9564
    vllm @nvidia: 0.9275
    vllm experts: 0.9686
    vllm experts @amd: 1.116
    vllm experts @nvidia: 0.8678
    vllm tensor_parallel: 0.9112
    vllm tensor_parallel @amd: 0.9433
    vllm tensor_parallel @nvidia: 0.966
    vllm<0.10: 1.005
    vllm<0.10 @nvidia: 1.003
    vllm<0.11: 1.135
    vllm<0.11 @amd: 1.079
    vllm<0.11 @nvidia: 0.9801
    vllm<0.6: 1.007
    vllm<0.6 @nvidia: 1.003
    vllm<0.8: 1.006
    vllm<0.8 @nvidia: 1.003
  prompt_us:
    ggml: 2.593
    ggml @apple: 1.014
    ggml @nvidia: 1.18
    legacy: 0.5362
    legacy @amd: 0.9944
    legacy @nvidia: 0.8946
    llama.cpp: 1.137
    llama.cpp @=a100-sxm-80gb: 1.017
    llama.cpp @=a40: 0.9904
    llama.cpp @=h100-pcie: 1.008
    llama.cpp @=rtx-3080: 0.9955
    llama.cpp @=rtx-3090: 1.01
    llama.cpp @=rtx-4080: 0.9875
    llama.cpp @=rtx-4090: 1.03
    llama.cpp @=rtx-6000-ada: 0.9861
    llama.cpp @ada: 1.003
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 1.006
    llama.cpp @half-rate: 1.023
    llama.cpp @hopper: 1.008
    llama.cpp @nvidia: 1.083
    modern: 1.039
    modern @amd: 1.018
    modern @nvidia: 0.9891
    native: 2.008
    native @=a100-sxm-40gb: 0.9949
    native @=a100-sxm-80gb: 1.055
    native @=a40: 0.9757
    native @=gaudi2: 0.9926
    native @=h100-pcie: 1.021
    native @=h100-sxm: 0.952
    native @=m2-ultra: 1.005
    native @=mi300x: 1.006
    native @=rtx-3080: 0.9884
    native @=rtx-3090: 1.027
    native @=rtx-4080: 0.9682
    native @=rtx-4090: 1.079
    native @=rtx-6000-ada: 0.9649
    native @ada: 1.008
    native @amd: 1.011
    native @ampere: 1.039
    native @apple: 1.012
    native @cdna3: 1.008
    native @gaudi: 0.9833
    native @half-rate: 1.06
    native @hopper: 0.9725
    native @nvidia: 1.035
    native @systolic: 0.9926
    optimum-habana: 0.986
    optimum-habana @gaudi: 0.9906
    sglang: 0.9969
    static: 0.8899
    static @gaudi: 0.9805
    trtllm: 0.9228
    trtllm @=a100-sxm-80gb: 1.004
    trtllm @=h100-sxm: 0.9839
    trtllm @hopper: 0.9839
    trtllm @nvidia: 0.9477
    trtllm<0.10: 0.9314
    trtllm<0.10 @nvidia: 0.9689
    trtllm<0.20: 0.9183
    trtllm<0.20 @nvidia: 0.9628
    trtllm<1.1: 0.9178
    trtllm<1.1 @nvidia: 0.9626
    vllm: 1.005
    vllm @amd: 1.006
    vllm @nvidia: 0.9969
    vllm<0.10: 0.9918
    vllm<0.10 @nvidia: 0.9957
    vllm<0.11: 1.011
    vllm<0.11 @amd: 1.005
    vllm<0.6: 0.9903
    vllm<0.6 @nvidia: 0.9957
    vllm<0.8: 0.9856
    vllm<0.8 @nvidia: 0.9957
  sampling_cost:
    ggml: 0.973
    ggml @nvidia: 0.994
    legacy: 1.933
    legacy @amd: 1.097
    legacy @nvidia: 1.032
    llama.cpp: 0.9963
    modern: 0.6274
    modern @amd: 0.938
    modern @nvidia: 0.9767
    native: 1.451
    native @=a100-sxm-40gb: 0.9798
    native @=a100-sxm-80gb: 0.9841
    native @=b200-sxm: 0.9873
    native @=h100-sxm: 1.054
    native @=mi250-gcd: 1.036
    native @=mi300x: 1.016
    native @=mi325x: 0.9715
    native @=mi355x: 0.989
    native @amd: 1.024
    native @ampere: 0.9628
    native @blackwell: 0.9873
    native @cdna2: 1.036
    native @cdna3: 0.987
    native @cdna4: 0.989
    native @gaudi: 0.9956
    native @hopper: 1.054
    optimum-habana: 0.9963
    sglang: 1.012
    sglang @nvidia: 1.009
    static: 0.9689
    static @gaudi: 0.9948
    trtllm: 1.034
    trtllm @=a100-sxm-40gb: 0.9923
    trtllm @=a100-sxm-80gb: 0.9937
    trtllm @=h100-sxm: 1.024
    trtllm @ampere: 0.986
    trtllm @hopper: 1.024
    trtllm @nvidia: 1.023
    trtllm<0.10: 0.8656
    trtllm<0.10 @nvidia: 0.9379
    trtllm<0.20: 1.084
    trtllm<0.20 @nvidia: 1.037
    trtllm<1.1: 1.057
    trtllm<1.1 @nvidia: 1.025
    vllm: 0.9805
    vllm @=h100-sxm: 0.9946
    vllm @=mi250-gcd: 1.014
    vllm @=mi300x: 1.006
    vllm @=mi325x: 0.9895
    vllm @=mi355x: 0.9953
    vllm @amd: 1.015
    vllm @cdna2: 1.014
    vllm @cdna3: 0.9955
    vllm @cdna4: 0.9953
    vllm @hopper: 0.9946
    vllm @nvidia: 0.9727
    vllm<0.10: 1.093
    vllm<0.10 @amd: 1.066
    vllm<0.10 @nvidia: 0.9762
    vllm<0.11: 0.9589
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 0.9703
    vllm<0.6: 0.9473
    vllm<0.6 @nvidia: 0.9762
    vllm<0.8: 1.025
    vllm<0.8 @amd: 1.036
    vllm<0.8 @nvidia: 0.9762
  sequence_us:
    ggml: 0.9926
    legacy: 1.327
    legacy @amd: 1.02
    legacy @nvidia: 1.034
    modern: 0.7932
    modern @amd: 1.015
    modern @nvidia: 0.9431
    native: 0.5783
    native @=a100-sxm-40gb: 1.074
    native @=a100-sxm-80gb: 0.9763
    native @=b200-sxm: 0.9561
    native @=gaudi2: 0.9843
    native @=h100-sxm: 0.987
    native @=mi250-gcd: 1.007
    native @=mi300x: 1.112
    native @=mi325x: 0.9301
    native @=mi355x: 0.9722
    native @amd: 1.03
    native @ampere: 1.048
    native @blackwell: 0.9561
    native @cdna2: 1.007
    native @cdna3: 1.034
    native @cdna4: 0.9722
    native @gaudi: 0.9649
    native @hopper: 0.9875
    native @nvidia: 0.9747
    native @systolic: 0.9843
    native tensor_parallel: 1.175
    native tensor_parallel @amd: 1.032
    native tensor_parallel @ampere: 1.049
    native tensor_parallel @blackwell: 0.9481
    native tensor_parallel @cdna2: 1.007
    native tensor_parallel @cdna3: 1.034
    native tensor_parallel @cdna4: 0.9736
    native tensor_parallel @gaudi: 0.9649
    native tensor_parallel @hopper: 1.054
    native tensor_parallel @nvidia: 1.113
    native tensor_parallel @systolic: 0.9843
    optimum-habana: 0.9705
    optimum-habana @=gaudi2: 0.9938
    optimum-habana @gaudi: 0.9801
    optimum-habana @systolic: 0.9938
    optimum-habana tensor_parallel: 0.9843
    optimum-habana tensor_parallel @gaudi: 0.9843
    sglang: 1.024
    sglang @=h100-sxm: 1.003
    sglang @hopper: 1.003
    sglang @nvidia: 1.016
    sglang tensor_parallel: 1.016
    sglang tensor_parallel @nvidia: 1.016
    static: 0.786
    static @gaudi: 0.959
    static @nvidia: 0.9966
    trtllm: 0.8604
    trtllm @=a100-sxm-80gb: 0.991
    trtllm @=b200-sxm: 0.9935
    trtllm @=h100-sxm: 0.9841
    trtllm @ampere: 0.9915
    trtllm @blackwell: 0.9935
    trtllm @hopper: 0.9841
    trtllm @nvidia: 0.9043
    trtllm tensor_parallel: 0.9709
    trtllm tensor_parallel @nvidia: 0.9709
    trtllm<0.10: 0.8328
    trtllm<0.10 @nvidia: 0.9219
    trtllm<0.20: 0.8902
    trtllm<0.20 @nvidia: 0.9496
    trtllm<1.1: 0.8684
    trtllm<1.1 @nvidia: 0.9392
    vllm: 1.143
    vllm @=a100-sxm-40gb: 1.028
    vllm @=b200-sxm: 0.9875
    vllm @=h100-sxm: 1.007
    vllm @=mi300x: 1.042
    vllm @=mi325x: 0.9738
    vllm @=mi355x: 0.9877
    vllm @amd: 1.017
    vllm @ampere: 1.028
    vllm @blackwell: 0.9875
    vllm @cdna3: 1.015
    vllm @cdna4: 0.9877
    vllm @hopper: 1.007
    vllm @nvidia: 1.075
    vllm tensor_parallel: 1.08
    vllm tensor_parallel @amd: 1.015
    vllm tensor_parallel @nvidia: 1.064
    vllm<0.10: 1.606
    vllm<0.10 @amd: 1.158
    vllm<0.10 @nvidia: 1.066
    vllm<0.11: 1.134
    vllm<0.11 @amd: 1.014
    vllm<0.11 @nvidia: 1.043
    vllm<0.6: 1.156
    vllm<0.6 @nvidia: 1.066
    vllm<0.8: 1.175
    vllm<0.8 @amd: 1.007
    vllm<0.8 @nvidia: 1.066
  starvation:
    ggml: 0.9297
    ggml @apple: 0.9591
    ggml @nvidia: 1.028
    llama.cpp: 0.9903
    llama.cpp @=a100-sxm-80gb: 1.022
    llama.cpp @=a40: 1.009
    llama.cpp @=h100-pcie: 0.9934
    llama.cpp @=m2-ultra: 0.9938
    llama.cpp @=rtx-3080: 0.9943
    llama.cpp @=rtx-3090: 0.9865
    llama.cpp @ampere: 1.011
    llama.cpp @apple: 0.9802
    llama.cpp @half-rate: 0.9811
    llama.cpp @hopper: 0.9934
    llama.cpp @nvidia: 1.014
    modern: 1.041
    modern @nvidia: 1.006
    native: 0.8274
    native @=a100-sxm-80gb: 1.058
    native @=a40: 1.022
    native @=b200-sxm: 1.007
    native @=h100-pcie: 0.9831
    native @=h100-sxm: 0.9947
    native @=m2-ultra: 0.9843
    native @=rtx-3080: 0.9855
    native @=rtx-3090: 0.9658
    native @amd: 1.004
    native @ampere: 1.027
    native @apple: 0.9651
    native @blackwell: 1.007
    native @gaudi: 0.9951
    native @half-rate: 0.9524
    native @hopper: 0.9779
    native @nvidia: 1.026
    optimum-habana: 0.9959
    sglang: 0.9883
    sglang @nvidia: 0.9921
    static: 0.9663
    static @gaudi: 0.9943
    trtllm: 1.007
    trtllm @nvidia: 1.005
    trtllm<0.20: 1.004
    trtllm<1.1: 1.006
    vllm: 1.01
    vllm @nvidia: 1.005
    vllm<0.10: 0.9969
    vllm<0.11: 1.013
    vllm<0.11 @nvidia: 1.004
    vllm<0.6: 0.9941
    vllm<0.8: 0.9961
  step_us:
    ggml: 0.8499
    ggml @apple: 1.009
    ggml @nvidia: 0.9611
    gpt-fast: 0.9351
    gpt-fast @=a100-sxm-80gb: 0.9858
    gpt-fast @ampere: 0.9858
    gpt-fast @nvidia: 0.9547
    gpt-fast tensor_parallel: 0.9735
    gpt-fast tensor_parallel @nvidia: 0.9735
    legacy: 1.994
    legacy @amd: 1.103
    legacy @nvidia: 1.032
    llama.cpp: 0.9784
    llama.cpp @=a100-sxm-80gb: 1.005
    llama.cpp @=h100-pcie: 1.006
    llama.cpp @=rtx-3080: 0.9937
    llama.cpp @=rtx-6000-ada: 0.9911
    llama.cpp @ada: 0.9911
    llama.cpp @apple: 1.004
    llama.cpp @half-rate: 0.9933
    llama.cpp @hopper: 1.006
    llama.cpp @nvidia: 0.9811
    modern: 0.4819
    modern @amd: 0.909
    modern @nvidia: 0.9592
    native: 0.456
    native @=a100-sxm-40gb: 1.008
    native @=a100-sxm-80gb: 0.9839
    native @=b200-sxm: 0.975
    native @=gaudi2: 1.03
    native @=h100-pcie: 1.014
    native @=h100-sxm: 1.005
    native @=m2-ultra: 1.003
    native @=mi250-gcd: 1.038
    native @=mi325x: 0.9913
    native @=mi355x: 0.9731
    native @=rtx-3080: 0.9838
    native @=rtx-4080: 0.9953
    native @=rtx-4090: 1.005
    native @=rtx-6000-ada: 0.9774
    native @ada: 0.9775
    native @amd: 1.004
    native @ampere: 0.9736
    native @apple: 1.008
    native @blackwell: 0.975
    native @cdna2: 1.039
    native @cdna3: 0.9912
    native @cdna4: 0.9731
    native @gaudi: 1.069
    native @half-rate: 0.9829
    native @hopper: 1.02
    native @nvidia: 0.8829
    native @systolic: 1.03
    native tensor_parallel: 1.195
    native tensor_parallel @amd: 0.9732
    native tensor_parallel @ampere: 0.9636
    native tensor_parallel @blackwell: 0.9526
    native tensor_parallel @cdna2: 1.038
    native tensor_parallel @cdna3: 0.9722
    native tensor_parallel @cdna4: 0.9793
    native tensor_parallel @gaudi: 1.185
    native tensor_parallel @hopper: 1.076
    native tensor_parallel @nvidia: 0.972
    native tensor_parallel @systolic: 1.078
    optimum-habana: 1.058
    optimum-habana @=gaudi2: 1.012
    optimum-habana @gaudi: 1.038
    optimum-habana @systolic: 1.012
    optimum-habana tensor_parallel: 1.078
    optimum-habana tensor_parallel @gaudi: 1.078
    sglang: 0.9968
    sglang @nvidia: 0.9962
    sglang tensor_parallel: 1.006
    sglang tensor_parallel @nvidia: 1.005
    static: 0.9227
    static @gaudi: 1.082
    static @nvidia: 0.9079
    trtllm: 0.9237
    trtllm @=a100-sxm-40gb: 1.011
    trtllm @=a100-sxm-80gb: 1.003
    trtllm @=h100-sxm: 0.9712
    trtllm @ampere: 1.015
    trtllm @hopper: 0.9712
    trtllm @nvidia: 0.9483
    trtllm tensor_parallel: 0.9576
    trtllm tensor_parallel @nvidia: 0.9576
    trtllm<0.10: 0.9902
    trtllm<0.10 @nvidia: 0.9956
    trtllm<0.20: 0.9186
    trtllm<0.20 @nvidia: 0.963
    trtllm<1.1: 0.919
    trtllm<1.1 @nvidia: 0.9632
    vllm: 1.08
    vllm @=a100-sxm-40gb: 0.9918
    vllm @=b200-sxm: 0.9919
    vllm @=h100-sxm: 1.033
    vllm @=mi250-gcd: 1.015
    vllm @=mi325x: 0.9963
    vllm @=mi355x: 0.9894
    vllm @ampere: 0.9918
    vllm @blackwell: 0.9919
    vllm @cdna2: 1.015
    vllm @cdna3: 0.996
    vllm @cdna4: 0.9894
    vllm @hopper: 1.033
    vllm @nvidia: 1.054
    vllm tensor_parallel: 1.04
    vllm tensor_parallel @amd: 0.9867
    vllm tensor_parallel @nvidia: 1.054
    vllm<0.10: 1.211
    vllm<0.10 @amd: 1.036
    vllm<0.10 @nvidia: 1.051
    vllm<0.11: 1.096
    vllm<0.11 @nvidia: 1.042
    vllm<0.6: 1.119
    vllm<0.6 @nvidia: 1.051
    vllm<0.8: 1.216
    vllm<0.8 @amd: 1.038
    vllm<0.8 @nvidia: 1.051
  unoverlapped:
    ggml: 1.343
    ggml @apple: 0.9767
    ggml @nvidia: 1.082
    gpt-fast: 1.036
    gpt-fast @=a100-sxm-80gb: 1.006
    gpt-fast @amd: 1.005
    gpt-fast @ampere: 1.006
    gpt-fast @nvidia: 1.019
    gpt-fast unpacked: 1.03
    gpt-fast unpacked @nvidia: 1.029
    legacy: 1.048
    legacy @amd: 1.027
    legacy @nvidia: 0.9825
    llama.cpp: 1.04
    llama.cpp @=a100-sxm-80gb: 0.9887
    llama.cpp @=a40: 0.9739
    llama.cpp @=h100-pcie: 1.021
    llama.cpp @=m2-ultra: 0.9965
    llama.cpp @=rtx-3080: 0.983
    llama.cpp @=rtx-3090: 1.05
    llama.cpp @=rtx-4080: 0.9512
    llama.cpp @=rtx-4090: 1.031
    llama.cpp @=rtx-6000-ada: 1.017
    llama.cpp @ampere: 0.9935
    llama.cpp @apple: 0.9888
    llama.cpp @half-rate: 1.012
    llama.cpp @hopper: 1.021
    llama.cpp @nvidia: 1.039
    llama.cpp unpacked @apple: 1.015
    llama.cpp unpacked @nvidia: 0.9858
    modern: 1.006
    modern @amd: 1.2
    modern @nvidia: 0.834
    native: 3.619
    native @=a100-sxm-40gb: 0.9565
    native @=a100-sxm-80gb: 1.059
    native @=a40: 0.9345
    native @=b200-sxm: 0.9549
    native @=gaudi2: 0.9895
    native @=h100-pcie: 1.055
    native @=h100-sxm: 0.9452
    native @=m2-ultra: 0.9911
    native @=mi250-gcd: 1.01
    native @=mi250x-gcd: 1.004
    native @=mi300x: 1.086
    native @=mi325x: 0.9378
    native @=mi355x: 1.052
    native @=rtx-3080: 0.9571
    native @=rtx-3090: 1.132
    native @=rtx-4080: 0.8799
    native @=rtx-4090: 1.081
    native @=rtx-6000-ada: 1.044
    native @ada: 0.9931
    native @amd: 1.205
    native @ampere: 1.026
    native @apple: 0.9801
    native @blackwell: 0.9549
    native @cdna2: 1.014
    native @cdna3: 1.019
    native @cdna4: 1.052
    native @gaudi: 0.9764
    native @half-rate: 1.031
    native @nvidia: 0.9339
    native @systolic: 0.9895
    native fp4_products: 1.351
    native fp4_products @amd: 1.273
    native fp4_products @blackwell: 0.9785
    native fp4_products @cdna4: 1.113
    native fp4_products @nvidia: 0.9522
    native fp8_products: 0.7532
    native fp8_products @amd: 0.8915
    native fp8_products @blackwell: 0.9759
    native fp8_products @cdna3: 1.006
    native fp8_products @cdna4: 0.9448
    native fp8_products @hopper: 0.9948
    native fp8_products @nvidia: 0.9356
    native unpacked: 1.173
    native unpacked @ada: 0.9601
    native unpacked @amd: 1.033
    native unpacked @ampere: 1.024
    native unpacked @apple: 1.035
    native unpacked @cdna3: 1.013
    native unpacked @half-rate: 0.9683
    native unpacked @hopper: 1.032
    native unpacked @nvidia: 1.035
    optimum-habana: 0.9802
    optimum-habana @=gaudi2: 0.9959
    optimum-habana @gaudi: 0.9867
    optimum-habana @systolic: 0.9959
    sglang: 0.8902
    sglang @=h100-sxm: 0.9752
    sglang @hopper: 0.9752
    sglang @nvidia: 0.9231
    static: 1.122
    static @amd: 1.01
    static @gaudi: 0.9724
    static @nvidia: 1.041
    trtllm: 1.022
    trtllm @=a100-sxm-40gb: 0.9723
    trtllm @=a100-sxm-80gb: 1.028
    trtllm @=b200-sxm: 0.9867
    trtllm @=h100-sxm: 1.018
    trtllm @blackwell: 0.9867
    trtllm @hopper: 1.018
    trtllm @nvidia: 1.015
    trtllm fp4_products: 0.9902
    trtllm fp4_products @nvidia: 0.9902
    trtllm fp8_products: 0.9673
    trtllm fp8_products @nvidia: 0.9673
    trtllm<0.20: 1.028
    trtllm<0.20 @nvidia: 1.012
    trtllm<1.1: 1.108
    trtllm<1.1 @nvidia: 1.047
    vllm: 1.107
    vllm @=a100-sxm-40gb: 1.011
    vllm @=b200-sxm: 0.9949
    vllm @=h100-sxm: 0.9852
    vllm @=mi250-gcd: 1.004
    vllm @=mi300x: 1.032
    vllm @=mi325x: 0.9756
    vllm @=mi355x: 1.019
    vllm @amd: 1.103
    vllm @ampere: 1.011
    vllm @blackwell: 0.9949
    vllm @cdna2: 1.004
    vllm @cdna3: 1.007
    vllm @cdna4: 1.019
    vllm @hopper: 0.9852
    vllm @nvidia: 0.9704
    vllm fp4_products: 1.098
    vllm fp4_products @amd: 1.111
    vllm fp4_products @nvidia: 0.9881
    vllm fp8_products: 0.953
    vllm fp8_products @amd: 0.9506
    vllm unpacked: 1.014
    vllm unpacked @amd: 1.013
    vllm<0.10: 1.077
    vllm<0.10 @amd: 1.054
    vllm<0.10 @nvidia: 0.9811
    vllm<0.11: 1.125
    vllm<0.11 @amd: 1.081
    vllm<0.11 @nvidia: 0.975
    vllm<0.6: 0.9579
    vllm<0.6 @nvidia: 0.9811
    vllm<0.8: 0.9798
    vllm<0.8 @amd: 1.01
    vllm<0.8 @nvidia: 0.9811
  unpack_cycles:
    ggml: 0.7547
    ggml @apple: 1.015
    ggml @nvidia: 0.9348
    gpt-fast: 1.027
    gpt-fast @=a100-sxm-80gb: 1.005
    gpt-fast @ampere: 1.005
    gpt-fast @nvidia: 1.017
    llama.cpp: 0.9629
    llama.cpp @=a100-sxm-80gb: 0.9911
    llama.cpp @=a40: 1.005
    llama.cpp @=rtx-3080: 0.9953
    llama.cpp @ampere: 0.9915
    llama.cpp @apple: 1.007
    llama.cpp @nvidia: 0.9682
    modern: 0.7743
    modern @amd: 0.9687
    modern @nvidia: 0.9839
    native: 0.3926
    native @=a100-sxm-80gb: 0.9906
    native @=a40: 1.014
    native @=h100-pcie: 0.9947
    native @=h100-sxm: 0.9939
    native @=m2-ultra: 1.006
    native @=mi325x: 0.9873
    native @=rtx-3080: 0.9879
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9964
    native @amd: 0.9751
    native @ampere: 0.9916
    native @apple: 1.012
    native @cdna3: 0.988
    native @half-rate: 0.9928
    native @hopper: 0.9886
    native @nvidia: 0.9598
    static: 1.222
    static @nvidia: 1.036
    vllm: 0.9662
    vllm @=mi325x: 0.995
    vllm @amd: 0.9849
    vllm @cdna3: 0.9953
    vllm @nvidia: 0.9923
    vllm<0.11: 0.9599
    vllm<0.11 @amd: 0.988
    vllm<0.11 @nvidia: 0.9939
  vector_cost:
    ggml: 1.02
    ggml @apple: 1.019
    legacy: 0.9391
    legacy @amd: 1.008
    legacy @nvidia: 0.9317
    llama.cpp: 1.017
    llama.cpp @=a100-sxm-80gb: 1.023
    llama.cpp @=a40: 0.9929
    llama.cpp @=h100-pcie: 1.033
    llama.cpp @=m2-ultra: 1.003
    llama.cpp @=rtx-3080: 0.978
    llama.cpp @=rtx-3090: 1.016
    llama.cpp @=rtx-4080: 0.9758
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9759
    llama.cpp @ada: 0.9589
    llama.cpp @ampere: 1.01
    llama.cpp @apple: 1.011
    llama.cpp @half-rate: 0.9766
    llama.cpp @hopper: 1.033
    modern: 1.205
    modern @amd: 1.081
    modern @nvidia: 1.115
    native: 1.15
    native @=a100-sxm-80gb: 1.064
    native @=a40: 0.9819
    native @=b200-sxm: 0.9913
    native @=h100-pcie: 1.086
    native @=h100-sxm: 1.02
    native @=m2-ultra: 1.008
    native @=mi250-gcd: 1.004
    native @=mi300x: 1.042
    native @=mi325x: 0.985
    native @=mi355x: 1.009
    native @=rtx-3080: 0.9446
    native @=rtx-3090: 1.042
    native @=rtx-4080: 0.9392
    native @=rtx-4090: 1.018
    native @=rtx-6000-ada: 0.9394
    native @ada: 0.8981
    native @amd: 1.09
    native @ampere: 1.031
    native @apple: 1.019
    native @blackwell: 0.9913
    native @cdna2: 1.004
    native @cdna3: 1.026
    native @cdna4: 1.009
    native @gaudi: 0.9956
    native @half-rate: 0.9412
    native @hopper: 1.108
    native @nvidia: 1.04
    native experts: 1.298
    native experts @amd: 1.028
    native experts @blackwell: 1.044
    native experts @cdna3: 1.003
    native experts @cdna4: 1.012
    native experts @hopper: 1.02
    native experts @nvidia: 1.15
    native fp4_products: 1.073
    native fp4_products @amd: 1.125
    native fp4_products @blackwell: 0.9685
    native fp4_products @cdna4: 1.054
    native fp4_products @nvidia: 0.9304
    native fp8_products: 1.029
    native fp8_products @amd: 0.9415
    native fp8_products @blackwell: 1.024
    native fp8_products @cdna3: 1.017
    native fp8_products @cdna4: 0.9576
    native fp8_products @hopper: 1.012
    native fp8_products @nvidia: 1.082
    optimum-habana: 0.9963
    sglang: 1.044
    sglang @=b200-sxm: 1.011
    sglang @=h100-sxm: 0.9955
    sglang @=mi300x: 1.005
    sglang @=mi325x: 0.9923
    sglang @=mi355x: 1.004
    sglang @amd: 1.006
    sglang @blackwell: 1.011
    sglang @cdna4: 1.004
    sglang @hopper: 0.9955
    sglang @nvidia: 1.022
    sglang experts: 1.035
    sglang experts @amd: 1.005
    sglang experts @nvidia: 1.029
    sglang fp4_products: 1.025
    sglang fp4_products @amd: 1.025
    sglang fp8_products: 1.01
    sglang fp8_products @amd: 0.9809
    sglang fp8_products @nvidia: 1.029
    static: 0.9958
    static @gaudi: 0.9956
    trtllm: 0.9734
    trtllm @=b200-sxm: 0.976
    trtllm @=h100-sxm: 1.017
    trtllm @blackwell: 0.976
    trtllm @hopper: 1.017
    trtllm @nvidia: 0.9821
    trtllm fp4_products: 0.9683
    trtllm fp4_products @nvidia: 0.9683
    trtllm fp8_products: 1.016
    trtllm fp8_products @nvidia: 1.016
    trtllm<0.10: 0.8982
    trtllm<0.10 @nvidia: 0.9534
    trtllm<0.20: 0.9344
    trtllm<0.20 @nvidia: 0.9703
    trtllm<1.1: 1.114
    trtllm<1.1 @nvidia: 1.049
    vllm: 1.092
    vllm @=b200-sxm: 1.01
    vllm @=h100-sxm: 0.996
    vllm @=mi300x: 1.011
    vllm @amd: 1.043
    vllm @blackwell: 1.01
    vllm @cdna3: 1.013
    vllm @hopper: 0.996
    vllm @nvidia: 1.017
    vllm experts: 1.04
    vllm experts @amd: 1.007
    vllm experts @nvidia: 1.033
    vllm fp4_products: 1.028
    vllm fp4_products @amd: 1.028
    vllm fp8_products: 0.9826
    vllm fp8_products @amd: 0.9926
    vllm fp8_products @nvidia: 0.9899
    vllm<0.10: 1.04
    vllm<0.10 @amd: 1.019
    vllm<0.11: 1.098
    vllm<0.11 @amd: 1.034
    vllm<0.11 @nvidia: 1.009
    vllm<0.8: 1.005
    vllm<0.8 @amd: 1.004
  weights_cost:
    ggml: 0.9962
    ggml @apple: 0.9852
    ggml @nvidia: 1.013
    legacy: 0.9959
    legacy @amd: 1.014
    legacy @nvidia: 0.9837
    llama.cpp @=a40: 1.013
    llama.cpp @=rtx-3080: 0.9966
    llama.cpp @=rtx-3090: 0.993
    llama.cpp @=rtx-6000-ada: 0.9963
    llama.cpp @ampere: 1.004
    llama.cpp @apple: 0.9929
    llama.cpp @half-rate: 0.9919
    llama.cpp @nvidia: 1.006
    modern: 0.9857
    modern @amd: 1.009
    modern @nvidia: 0.9828
    native: 0.9519
    native @=a100-sxm-40gb: 0.9919
    native @=a100-sxm-80gb: 1.006
    native @=a40: 1.034
    native @=b200-sxm: 1.007
    native @=gaudi2: 0.9943
    native @=h100-sxm: 0.9853
    native @=m2-ultra: 0.9944
    native @=mi250-gcd: 1.005
    native @=mi300x: 1.005
    native @=mi325x: 0.9946
    native @=mi355x: 1.003
    native @=rtx-3080: 0.9914
    native @=rtx-3090: 0.9822
    native @=rtx-4090: 1.006
    native @=rtx-6000-ada: 0.9907
    native @ada: 0.9963
    native @amd: 1.02
    native @ampere: 1.005
    native @apple: 0.9874
    native @blackwell: 1.007
    native @cdna2: 1.006
    native @cdna4: 1.003
    native @gaudi: 0.9872
    native @half-rate: 0.9793
    native @hopper: 0.9826
    native @nvidia: 0.9804
    native @systolic: 0.9943
    native fp4_products: 1.061
    native fp4_products @amd: 1.019
    native fp4_products @blackwell: 1.009
    native fp4_products @cdna4: 1.008
    native fp4_products @nvidia: 1.02
    native fp8_products: 0.9858
    native fp8_products @amd: 0.9863
    native fp8_products @cdna4: 0.9953
    native fp8_products @hopper: 1.004
    native fp8_products @nvidia: 1.005
    native unpacked: 1.005
    native unpacked @ada: 1.004
    native unpacked @ampere: 0.9967
    native unpacked @apple: 1.006
    native unpacked @nvidia: 0.9948
    optimum-habana: 0.9893
    optimum-habana @gaudi: 0.9928
    sglang: 0.9667
    sglang @=h100-sxm: 0.993
    sglang @hopper: 0.993
    sglang @nvidia: 0.9775
    static: 0.9735
    static @gaudi: 0.985
    trtllm: 1.01
    trtllm @=a100-sxm-40gb: 0.9959
    trtllm @=h100-sxm: 1.004
    trtllm @hopper: 1.004
    trtllm @nvidia: 1.006
    trtllm fp4_products: 1.004
    trtllm fp4_products @nvidia: 1.004
    trtllm<0.10: 1.004
    trtllm<1.1: 1.008
    trtllm<1.1 @nvidia: 1.004
    vllm: 1.016
    vllm @=h100-sxm: 0.9969
    vllm @amd: 1.011
    vllm @hopper: 0.9969
    vllm fp4_products: 1.013
    vllm fp4_products @amd: 1.008
    vllm fp4_products @nvidia: 1.005
    vllm fp8_products: 0.9965
    vllm fp8_products @amd: 0.9938
    vllm<0.10 @amd: 1.008
    vllm<0.10 @nvidia: 0.9929
    vllm<0.11: 1.021
    vllm<0.11 @amd: 1.008
    vllm<0.6: 0.9841
    vllm<0.6 @nvidia: 0.9929
    vllm<0.8: 0.9958
    vllm<0.8 @amd: 1.005
    vllm<0.8 @nvidia: 0.9929
exponents:
  cache_cost:
    native:
      cache_bandwidth: -0.002
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.003
  kernel_gap_us:
    native:
      process: 0.164
  matmul_cost:
    native:
      flops_per_byte: -0.129
  vector_cost:
    native:
      vector_bandwidth: -0.022
  weights_cost:
    fused:
      bytes_per_cycle: 0.087
    native:
      gemm_bandwidth: -0.065
ranges:
  ggml, measured device:
    decode: 1.086
    prefill: 1.197
  ggml, other NVIDIA device:
    decode: 1.119
    prefill: 1.288
  modern, measured device:
    decode: 1.2
    prefill: 1.955
  modern, other NVIDIA device:
    decode: 1.2
    prefill: 1.955
  older, measured device:
    decode: 1.098
    prefill: 1.21
  older, other NVIDIA device:
    decode: 1.108
    prefill: 1.669
  other vendor's device:
    decode: 1.448
    prefill: 1.909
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
