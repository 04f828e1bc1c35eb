# Written by `make llm-accuracy`. docs/llm-accuracy.md describes it.
factors:
  cache_cost:
    ggml @apple: 1.008
    ggml @nvidia: 0.9924
    legacy: 0.9967
    legacy @amd: 0.9768
    legacy @nvidia: 1.021
    llama.cpp @apple: 1.004
    llama.cpp @nvidia: 0.9964
    modern: 0.9389
    modern @amd: 0.9786
    modern @nvidia: 0.9624
    native: 0.9618
    native @=a100-sxm-40gb: 1.014
    native @=a100-sxm-80gb: 1.005
    native @=b200-sxm: 0.988
    native @=gaudi2: 1.01
    native @=h100-sxm: 0.9867
    native @=mi250-gcd: 0.9911
    native @=mi325x: 0.9879
    native @ada: 0.997
    native @amd: 0.9623
    native @ampere: 1.019
    native @apple: 1.007
    native @blackwell: 0.988
    native @cdna2: 0.9912
    native @cdna3: 0.9908
    native @gaudi: 1.023
    native @hopper: 0.9866
    native @nvidia: 0.9779
    native @systolic: 1.01
    native latent: 1.007
    native latent @nvidia: 1.003
    native narrow_cache: 0.9935
    native narrow_cache @amd: 0.9904
    native narrow_cache @blackwell: 0.9898
    native narrow_cache @cdna3: 0.9953
    native narrow_cache @hopper: 1.013
    native narrow_cache @nvidia: 1.005
    optimum-habana: 1.019
    optimum-habana @=gaudi2: 1.004
    optimum-habana @gaudi: 1.013
    optimum-habana @systolic: 1.004
    static: 1.028
    static @gaudi: 1.027
    trtllm: 0.9763
    trtllm @=h100-sxm: 0.993
    trtllm @hopper: 0.993
    trtllm @nvidia: 0.9841
    trtllm<0.10: 1.014
    trtllm<0.10 @nvidia: 1.006
    trtllm<0.20: 0.9935
    trtllm<1.1: 0.9758
    trtllm<1.1 @nvidia: 0.9892
    vllm: 0.9783
    vllm @=a100-sxm-40gb: 1.005
    vllm @=b200-sxm: 0.9955
    vllm @=mi250-gcd: 0.9965
    vllm @=mi325x: 0.9963
    vllm @amd: 0.9777
    vllm @ampere: 1.005
    vllm @blackwell: 0.9955
    vllm @cdna2: 0.9965
    vllm @cdna3: 0.9969
    vllm @nvidia: 1.008
    vllm narrow_cache: 0.9951
    vllm narrow_cache @amd: 0.9957
    vllm<0.10: 1.008
    vllm<0.10 @amd: 0.9929
    vllm<0.10 @nvidia: 1.011
    vllm<0.11: 0.9634
    vllm<0.11 @amd: 0.9824
    vllm<0.6: 1.024
    vllm<0.6 @nvidia: 1.011
    vllm<0.8: 1.004
    vllm<0.8 @amd: 0.9911
    vllm<0.8 @nvidia: 1.011
  collective_latency_cost:
    ggml: 1.447
    ggml @nvidia: 1.072
    gpt-fast: 1.031
    gpt-fast @=a100-sxm-80gb: 1.006
    gpt-fast @ampere: 1.006
    gpt-fast @nvidia: 1.021
    legacy: 1.49
    legacy @amd: 1.084
    legacy @nvidia: 0.994
    llama.cpp: 1.051
    llama.cpp @=a100-sxm-80gb: 1.067
    llama.cpp @=a40: 0.9948
    llama.cpp @=h100-pcie: 1.015
    llama.cpp @=rtx-3090: 0.9738
    llama.cpp @=rtx-4090: 0.9716
    llama.cpp @=rtx-6000-ada: 0.9913
    llama.cpp @ada: 0.9631
    llama.cpp @ampere: 1.033
    llama.cpp @half-rate: 0.9461
    llama.cpp @hopper: 1.015
    llama.cpp @nvidia: 1.034
    modern: 0.4618
    modern @amd: 0.9524
    modern @nvidia: 0.9082
    native: 1.491
    native @=a100-sxm-40gb: 1.044
    native @=a100-sxm-80gb: 1.175
    native @=a40: 0.9867
    native @=b200-sxm: 0.9423
    native @=gaudi2: 0.9943
    native @=h100-pcie: 1.04
    native @=mi250-gcd: 1.031
    native @=mi300x: 0.991
    native @=mi325x: 0.9775
    native @=mi355x: 1.013
    native @=rtx-3090: 0.9342
    native @=rtx-4090: 0.9288
    native @=rtx-6000-ada: 0.9778
    native @ada: 0.9082
    native @amd: 1.028
    native @ampere: 1.13
    native @blackwell: 0.9423
    native @cdna2: 1.031
    native @cdna3: 0.9686
    native @cdna4: 1.013
    native @gaudi: 0.9871
    native @half-rate: 0.8678
    native @hopper: 1.038
    native @nvidia: 1.009
    native @systolic: 0.9943
    optimum-habana: 0.9892
    optimum-habana @gaudi: 0.9927
    sglang: 1.023
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.013
    static: 1.16
    static @gaudi: 0.9849
    static @nvidia: 1.044
    trtllm: 0.9582
    trtllm @=a100-sxm-40gb: 1.029
    trtllm @=a100-sxm-80gb: 0.9921
    trtllm @=b200-sxm: 0.9885
    trtllm @=h100-sxm: 0.9826
    trtllm @ampere: 1.021
    trtllm @blackwell: 0.9885
    trtllm @hopper: 0.9826
    trtllm @nvidia: 0.9718
    trtllm<0.10: 0.9327
    trtllm<0.10 @nvidia: 0.9695
    trtllm<0.20: 1.015
    trtllm<0.20 @nvidia: 1.007
    trtllm<1.1: 1.016
    trtllm<1.1 @nvidia: 1.007
    vllm: 0.9701
    vllm @=a100-sxm-40gb: 0.9885
    vllm @=b200-sxm: 0.9886
    vllm @=h100-sxm: 1.013
    vllm @=mi250-gcd: 1.012
    vllm @=mi300x: 0.9963
    vllm @=mi325x: 0.9906
    vllm @=mi355x: 1.005
    vllm @amd: 1.013
    vllm @ampere: 0.9885
    vllm @blackwell: 0.9886
    vllm @cdna2: 1.012
    vllm @cdna3: 0.9869
    vllm @cdna4: 1.005
    vllm @hopper: 1.013
    vllm @nvidia: 0.9672
    vllm<0.10: 1.052
    vllm<0.10 @amd: 1.032
    vllm<0.10 @nvidia: 0.9909
    vllm<0.11: 0.9606
    vllm<0.11 @amd: 1.01
    vllm<0.11 @nvidia: 0.9722
    vllm<0.6: 0.9797
    vllm<0.6 @nvidia: 0.9909
    vllm<0.8: 1.05
    vllm<0.8 @amd: 1.031
    vllm<0.8 @nvidia: 0.9909
  collective_transfer_cost:
    ggml: 0.9953
    ggml @nvidia: 0.9969
    legacy: 1.039
    legacy @nvidia: 1.023
    modern: 0.9103
    modern @amd: 0.9515
    modern @nvidia: 0.9878
    native: 0.9309
    native @=a100-sxm-40gb: 1.003
    native @=a100-sxm-80gb: 0.9948
    native @=h100-sxm: 1.009
    native @=mi355x: 0.9807
    native @amd: 0.9602
    native @cdna4: 0.9807
    native @gaudi: 0.994
    native @hopper: 1.008
    native @nvidia: 1.006
    optimum-habana: 0.9949
    optimum-habana @gaudi: 0.9966
    sglang: 1.011
    sglang @nvidia: 1.006
    static: 0.9893
    static @gaudi: 0.9929
    trtllm: 0.9905
    trtllm @=b200-sxm: 0.9952
    trtllm @=h100-sxm: 1.004
    trtllm @blackwell: 0.9952
    trtllm @hopper: 1.004
    trtllm @nvidia: 0.9936
    trtllm<0.10: 0.9968
    trtllm<0.20: 1.021
    trtllm<0.20 @nvidia: 1.009
    trtllm<1.1: 1.016
    trtllm<1.1 @nvidia: 1.007
    vllm: 0.9728
    vllm @=mi355x: 0.9921
    vllm @amd: 0.9764
    vllm @cdna4: 0.9921
    vllm @nvidia: 1.005
    vllm<0.10: 1.021
    vllm<0.10 @amd: 1.01
    vllm<0.11: 0.9608
    vllm<0.11 @amd: 0.9813
  context_ns:
    ggml: 0.9902
    ggml @nvidia: 0.9963
    legacy: 4.348
    legacy @amd: 1.125
    legacy @nvidia: 1.172
    modern: 0.3318
    modern @amd: 0.8646
    modern @nvidia: 0.9402
    native: 1.925
    native @=a100-sxm-40gb: 1.103
    native @=a100-sxm-80gb: 0.9485
    native @=b200-sxm: 0.9684
    native @=gaudi2: 0.9916
    native @=h100-sxm: 1.024
    native @=mi250-gcd: 1.046
    native @=mi300x: 1.005
    native @=mi325x: 0.9648
    native @=mi355x: 0.9764
    native @amd: 0.9765
    native @ampere: 1.046
    native @blackwell: 0.9684
    native @cdna2: 1.046
    native @cdna3: 0.9693
    native @cdna4: 0.9764
    native @gaudi: 0.9813
    native @hopper: 1.024
    native @nvidia: 1.082
    native @systolic: 0.9916
    native tensor_parallel: 0.9022
    native tensor_parallel @amd: 0.9753
    native tensor_parallel @ampere: 1.036
    native tensor_parallel @blackwell: 0.9585
    native tensor_parallel @cdna2: 1.046
    native tensor_parallel @cdna3: 0.9676
    native tensor_parallel @cdna4: 0.9775
    native tensor_parallel @gaudi: 0.9687
    native tensor_parallel @nvidia: 0.991
    native tensor_parallel @systolic: 0.986
    optimum-habana: 0.9842
    optimum-habana @=gaudi2: 0.9967
    optimum-habana @gaudi: 0.9894
    optimum-habana @systolic: 0.9967
    optimum-habana tensor_parallel: 0.986
    optimum-habana tensor_parallel @gaudi: 0.986
    sglang: 1.041
    sglang @=b200-sxm: 1.004
    sglang @=h100-sxm: 1.004
    sglang @blackwell: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.025
    sglang tensor_parallel: 1.024
    sglang tensor_parallel @nvidia: 1.023
    static: 0.8862
    static @gaudi: 0.9781
    trtllm: 1.055
    trtllm @=a100-sxm-40gb: 1.028
    trtllm @=a100-sxm-80gb: 0.9794
    trtllm @=h100-sxm: 1.004
    trtllm @ampere: 1.007
    trtllm @hopper: 1.004
    trtllm @nvidia: 1.036
    trtllm tensor_parallel: 0.8948
    trtllm tensor_parallel @nvidia: 0.8948
    trtllm<0.10: 0.7317
    trtllm<0.10 @nvidia: 0.8704
    trtllm<0.20: 1.102
    trtllm<0.20 @nvidia: 1.044
    trtllm<1.1: 1.064
    trtllm<1.1 @nvidia: 1.028
    vllm: 0.9563
    vllm @=a100-sxm-40gb: 1.011
    vllm @=b200-sxm: 0.9838
    vllm @=mi250-gcd: 1.018
    vllm @=mi325x: 0.9879
    vllm @=mi355x: 0.9889
    vllm @amd: 0.9847
    vllm @ampere: 1.011
    vllm @blackwell: 0.9838
    vllm @cdna2: 1.018
    vllm @cdna3: 0.9891
    vllm @cdna4: 0.9889
    vllm @nvidia: 0.9856
    vllm tensor_parallel: 1.075
    vllm tensor_parallel @amd: 0.9874
    vllm tensor_parallel @nvidia: 1.089
    vllm<0.10: 1.181
    vllm<0.10 @amd: 1.059
    vllm<0.10 @nvidia: 1.017
    vllm<0.11: 0.9218
    vllm<0.11 @amd: 0.9879
    vllm<0.11 @nvidia: 0.9763
    vllm<0.6: 1.039
    vllm<0.6 @nvidia: 1.017
    vllm<0.8: 1.148
    vllm<0.8 @amd: 1.046
    vllm<0.8 @nvidia: 1.017
  decode_layer_us:
    ggml: 1.004
    gpt-fast: 0.9789
    gpt-fast @=a100-sxm-80gb: 0.9956
    gpt-fast @ampere: 0.9956
    gpt-fast @nvidia: 0.9858
    gpt-fast tensor_parallel: 0.9892
    gpt-fast tensor_parallel @nvidia: 0.9892
    legacy: 0.8243
    legacy @nvidia: 0.9646
    modern: 1.062
    modern @amd: 1.017
    modern @nvidia: 0.9942
    native: 1.418
    native @=b200-sxm: 0.9965
    native @=gaudi2: 1.03
    native @=h100-sxm: 0.979
    native @=mi300x: 0.9719
    native @=mi355x: 1.032
    native @amd: 1.014
    native @blackwell: 0.9965
    native @cdna3: 0.9748
    native @cdna4: 1.032
    native @gaudi: 1.068
    native @hopper: 0.9788
    native @nvidia: 0.9414
    native @systolic: 1.03
    native tensor_parallel: 1.1
    native tensor_parallel @amd: 1.027
    native tensor_parallel @ampere: 0.9875
    native tensor_parallel @blackwell: 0.9833
    native tensor_parallel @cdna3: 0.9687
    native tensor_parallel @cdna4: 1.044
    native tensor_parallel @gaudi: 1.075
    native tensor_parallel @hopper: 1.013
    native tensor_parallel @nvidia: 0.9628
    native tensor_parallel @systolic: 1.033
    optimum-habana: 1.057
    optimum-habana @=gaudi2: 1.012
    optimum-habana @gaudi: 1.038
    optimum-habana @systolic: 1.012
    optimum-habana tensor_parallel: 1.033
    optimum-habana tensor_parallel @gaudi: 1.033
    sglang: 1.01
    sglang @nvidia: 1.009
    sglang tensor_parallel: 1.006
    sglang tensor_parallel @nvidia: 1.007
    static: 1.291
    static @gaudi: 1.081
    static @nvidia: 0.9707
    trtllm: 0.9438
    trtllm @=a100-sxm-80gb: 1.004
    trtllm @=b200-sxm: 0.995
    trtllm @=h100-sxm: 0.9895
    trtllm @ampere: 1.004
    trtllm @blackwell: 0.995
    trtllm @hopper: 0.9895
    trtllm @nvidia: 0.962
    trtllm tensor_parallel: 0.9863
    trtllm tensor_parallel @nvidia: 0.9863
    trtllm<0.10: 0.9685
    trtllm<0.10 @nvidia: 0.9859
    trtllm<0.20: 0.9634
    trtllm<0.20 @nvidia: 0.9836
    trtllm<1.1: 0.961
    trtllm<1.1 @nvidia: 0.9825
    vllm: 1.03
    vllm @=b200-sxm: 1.003
    vllm @=mi300x: 0.9889
    vllm @=mi355x: 1.013
    vllm @amd: 1.01
    vllm @blackwell: 1.003
    vllm @cdna3: 0.9899
    vllm @cdna4: 1.013
    vllm @nvidia: 1.01
    vllm tensor_parallel: 1.014
    vllm tensor_parallel @amd: 1.013
    vllm<0.10: 0.9514
    vllm<0.10 @amd: 0.9752
    vllm<0.11: 1.042
    vllm<0.11 @amd: 1.008
    vllm<0.11 @nvidia: 1.011
    vllm<0.6: 1.007
    vllm<0.8: 1.006
  even_routing_cost:
    legacy: 1.024
    legacy @amd: 1.025
    legacy @nvidia: 0.9796
    modern: 0.8071
    modern @amd: 0.958
    native: 0.5884
    native @=a100-sxm-40gb: 0.9958
    native @=a100-sxm-80gb: 0.9964
    native @=b200-sxm: 1.005
    native @=h100-sxm: 0.9963
    native @=mi250-gcd: 1.01
    native @=mi325x: 0.9886
    native @=mi355x: 0.9957
    native @amd: 0.9849
    native @ampere: 0.9922
    native @blackwell: 1.005
    native @cdna2: 1.01
    native @cdna3: 0.9881
    native @cdna4: 0.9957
    native @hopper: 0.9963
    native @nvidia: 0.9847
    sglang: 1.006
    sglang @=mi325x: 0.9968
    sglang @amd: 0.9953
    sglang @nvidia: 1.009
    trtllm: 0.9932
    trtllm @nvidia: 0.9955
    trtllm<0.10: 0.992
    trtllm<0.10 @nvidia: 0.9964
    trtllm<0.20: 0.992
    trtllm<0.20 @nvidia: 0.9964
    trtllm<1.1: 0.992
    trtllm<1.1 @nvidia: 0.9964
    vllm: 0.9754
    vllm @=mi250-gcd: 1.004
    vllm @=mi355x: 0.9969
    vllm @amd: 0.9962
    vllm @cdna2: 1.004
    vllm @cdna4: 0.9969
    vllm @nvidia: 0.9872
    vllm<0.10: 1.012
    vllm<0.10 @amd: 1.01
    vllm<0.10 @nvidia: 0.9958
    vllm<0.11: 0.9708
    vllm<0.11 @nvidia: 0.9899
    vllm<0.6: 0.9905
    vllm<0.6 @nvidia: 0.9958
    vllm<0.8: 1.012
    vllm<0.8 @amd: 1.01
    vllm<0.8 @nvidia: 0.9958
  expert_matmul_cost:
    legacy @amd: 1.101
    legacy @nvidia: 0.9084
    modern: 0.9575
    modern @amd: 0.9231
    modern @nvidia: 1.075
    native: 0.8823
    native @=a100-sxm-40gb: 0.9923
    native @=a100-sxm-80gb: 0.9718
    native @=b200-sxm: 1.019
    native @=h100-sxm: 1.008
    native @=mi250-gcd: 1.037
    native @=mi300x: 1.028
    native @=mi325x: 0.9414
    native @amd: 1.014
    native @ampere: 0.9643
    native @blackwell: 1.019
    native @cdna2: 1.037
    native @cdna3: 0.968
    native @hopper: 1.008
    native @nvidia: 0.9796
    native fp4_products: 1.058
    native fp4_products @amd: 1.013
    native fp4_products @blackwell: 1.01
    native fp4_products @cdna4: 1.006
    native fp4_products @nvidia: 1.024
    native fp8_products @amd: 0.9808
    native fp8_products @blackwell: 1.008
    native fp8_products @cdna3: 0.9949
    native fp8_products @cdna4: 0.9965
    native fp8_products @nvidia: 1.019
    native unpacked: 0.9357
    native unpacked @amd: 0.9403
    native unpacked @cdna3: 0.973
    native unpacked @hopper: 1.009
    native unpacked @nvidia: 1.019
    sglang: 1.005
    sglang @=b200-sxm: 1.003
    sglang @=mi325x: 0.9953
    sglang @amd: 0.9925
    sglang @blackwell: 1.003
    sglang @nvidia: 1.011
    sglang fp8_products @amd: 0.9914
    sglang fp8_products @nvidia: 1.008
    trtllm: 0.9561
    trtllm @=a100-sxm-80gb: 0.9889
    trtllm @ampere: 0.9908
    trtllm @nvidia: 0.9704
    trtllm<0.10: 0.9376
    trtllm<0.10 @nvidia: 0.9718
    trtllm<0.20: 0.9479
    trtllm<0.20 @nvidia: 0.9765
    trtllm<1.1: 0.9479
    trtllm<1.1 @nvidia: 0.9765
    vllm: 1.035
    vllm @=a100-sxm-40gb: 0.9951
    vllm @=b200-sxm: 1.004
    vllm @=h100-sxm: 1.003
    vllm @=mi250-gcd: 1.014
    vllm @=mi300x: 1.008
    vllm @=mi325x: 0.9813
    vllm @amd: 1.015
    vllm @ampere: 0.9951
    vllm @blackwell: 1.004
    vllm @cdna2: 1.014
    vllm @cdna3: 0.9894
    vllm @hopper: 1.003
    vllm @nvidia: 1.008
    vllm fp4_products: 1.013
    vllm fp4_products @nvidia: 1.01
    vllm unpacked: 0.9813
    vllm unpacked @amd: 0.973
    vllm unpacked @nvidia: 1.009
    vllm<0.10: 1.055
    vllm<0.10 @amd: 1.037
    vllm<0.10 @nvidia: 0.9875
    vllm<0.11: 1.042
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 1.006
    vllm<0.6: 0.972
    vllm<0.6 @nvidia: 0.9875
    vllm<0.8: 1.055
    vllm<0.8 @amd: 1.037
    vllm<0.8 @nvidia: 0.9875
  expert_weights_cost:
    legacy: 1.136
    legacy @amd: 1.06
    legacy @nvidia: 0.9667
    modern: 0.8518
    modern @amd: 0.9632
    modern @nvidia: 1.007
    native: 0.9134
    native @=a100-sxm-40gb: 1.012
    native @=a100-sxm-80gb: 0.9769
    native @=b200-sxm: 1.007
    native @=h100-sxm: 0.9941
    native @=mi250-gcd: 1.022
    native @=mi325x: 0.9906
    native @=mi355x: 0.994
    native @amd: 1.017
    native @ampere: 0.9886
    native @blackwell: 1.007
    native @cdna2: 1.022
    native @cdna3: 0.9918
    native @cdna4: 0.994
    native @hopper: 0.9941
    native @nvidia: 0.9777
    native fp4_products: 0.9685
    native fp4_products @amd: 0.9842
    native fp4_products @cdna4: 0.9929
    native fp4_products @nvidia: 0.9955
    native fp8_products: 1.012
    native fp8_products @amd: 0.9867
    native fp8_products @blackwell: 1.009
    native fp8_products @cdna3: 0.993
    native fp8_products @nvidia: 1.021
    native unpacked: 0.9803
    native unpacked @hopper: 0.9955
    native unpacked @nvidia: 0.9899
    sglang: 1.012
    sglang @=b200-sxm: 1.004
    sglang @=mi325x: 0.997
    sglang @amd: 0.996
    sglang @blackwell: 1.004
    sglang @nvidia: 1.012
    sglang fp8_products: 1.003
    sglang fp8_products @amd: 0.9941
    sglang fp8_products @nvidia: 1.009
    trtllm: 0.9859
    trtllm @=a100-sxm-40gb: 1.007
    trtllm @=a100-sxm-80gb: 0.9909
    trtllm @nvidia: 0.9905
    trtllm<0.10: 0.9489
    trtllm<0.10 @nvidia: 0.9769
    trtllm<0.20: 0.9832
    trtllm<0.20 @nvidia: 0.9925
    trtllm<1.1: 0.9832
    trtllm<1.1 @nvidia: 0.9925
    vllm @=mi250-gcd: 1.009
    vllm @=mi355x: 0.9961
    vllm @amd: 1.014
    vllm @cdna2: 1.009
    vllm @cdna4: 0.9961
    vllm @nvidia: 0.9852
    vllm fp4_products: 0.9882
    vllm fp4_products @amd: 0.9902
    vllm unpacked: 0.9943
    vllm unpacked @nvidia: 0.9955
    vllm<0.10: 1.038
    vllm<0.10 @amd: 1.022
    vllm<0.10 @nvidia: 0.9947
    vllm<0.11 @amd: 1.011
    vllm<0.11 @nvidia: 0.9883
    vllm<0.6: 0.9882
    vllm<0.6 @nvidia: 0.9947
    vllm<0.8: 1.038
    vllm<0.8 @amd: 1.022
    vllm<0.8 @nvidia: 0.9947
  head_reads:
    ggml: 2.218
    ggml @apple: 1.22
    ggml @nvidia: 0.9522
    legacy: 1.205
    legacy @amd: 1.206
    legacy @nvidia: 0.8585
    llama.cpp: 1.113
    llama.cpp @=a40: 1.011
    llama.cpp @=m2-ultra: 1.03
    llama.cpp @=rtx-3080: 0.989
    llama.cpp @=rtx-3090: 1.013
    llama.cpp @=rtx-4080: 0.9934
    llama.cpp @=rtx-6000-ada: 0.9893
    llama.cpp @ada: 0.9836
    llama.cpp @ampere: 1.012
    llama.cpp @apple: 1.1
    llama.cpp @half-rate: 0.9957
    llama.cpp @nvidia: 0.9768
    modern: 0.3423
    modern @amd: 0.8203
    modern @nvidia: 0.9968
    native: 1.858
    native @=a100-sxm-40gb: 1.039
    native @=a100-sxm-80gb: 0.9226
    native @=a40: 1.028
    native @=b200-sxm: 0.8597
    native @=gaudi2: 1.022
    native @=h100-pcie: 0.9935
    native @=h100-sxm: 1.143
    native @=m2-ultra: 1.078
    native @=mi250-gcd: 1.074
    native @=mi300x: 1.037
    native @=mi325x: 0.8858
    native @=mi355x: 1.01
    native @=rtx-3080: 0.9721
    native @=rtx-3090: 1.033
    native @=rtx-4080: 0.9832
    native @=rtx-6000-ada: 0.9729
    native @ada: 0.9585
    native @amd: 0.9911
    native @ampere: 0.9889
    native @apple: 1.184
    native @blackwell: 0.8597
    native @cdna2: 1.074
    native @cdna3: 0.9189
    native @cdna4: 1.01
    native @gaudi: 1.05
    native @half-rate: 0.989
    native @hopper: 1.136
    native @nvidia: 0.8406
    native @systolic: 1.022
    native latent: 1.125
    native latent @amd: 1.019
    native latent @blackwell: 1.025
    native latent @cdna3: 0.988
    native latent @cdna4: 1.021
    native latent @nvidia: 1.058
    native narrow_cache: 1.188
    native narrow_cache @amd: 0.8921
    native narrow_cache @blackwell: 0.8666
    native narrow_cache @cdna3: 0.9519
    native narrow_cache @hopper: 1.275
    native narrow_cache @nvidia: 1.252
    optimum-habana: 1.042
    optimum-habana @=gaudi2: 1.009
    optimum-habana @gaudi: 1.028
    optimum-habana @systolic: 1.009
    sglang: 1.041
    sglang @=b200-sxm: 1.01
    sglang @=h100-sxm: 0.9954
    sglang @=mi300x: 1.004
    sglang @=mi325x: 0.9917
    sglang @=mi355x: 1.008
    sglang @amd: 1.01
    sglang @blackwell: 1.01
    sglang @cdna3: 0.9953
    sglang @cdna4: 1.008
    sglang @hopper: 0.9954
    sglang @nvidia: 1.017
    sglang latent: 1.034
    sglang latent @amd: 1.008
    sglang latent @nvidia: 1.025
    sglang narrow_cache: 1.025
    sglang narrow_cache @nvidia: 1.025
    static: 1.366
    static @gaudi: 1.059
    trtllm: 0.9166
    trtllm @=a100-sxm-40gb: 1.027
    trtllm @=a100-sxm-80gb: 0.9693
    trtllm @=b200-sxm: 0.9933
    trtllm @=h100-sxm: 0.993
    trtllm @ampere: 0.9957
    trtllm @blackwell: 0.9933
    trtllm @hopper: 0.993
    trtllm @nvidia: 0.9433
    trtllm narrow_cache: 0.8193
    trtllm narrow_cache @nvidia: 0.8193
    trtllm<0.10: 0.5153
    trtllm<0.10 @nvidia: 0.7448
    trtllm<0.20: 0.942
    trtllm<0.20 @nvidia: 0.9738
    trtllm<1.1: 0.9372
    trtllm<1.1 @nvidia: 0.9716
    vllm: 0.93
    vllm @=a100-sxm-40gb: 0.988
    vllm @=b200-sxm: 0.9398
    vllm @=h100-sxm: 1.066
    vllm @=mi250-gcd: 1.028
    vllm @=mi300x: 1.011
    vllm @=mi325x: 0.9618
    vllm @=mi355x: 0.9958
    vllm @amd: 0.9846
    vllm @ampere: 0.988
    vllm @blackwell: 0.9398
    vllm @cdna2: 1.028
    vllm @cdna3: 0.9721
    vllm @cdna4: 0.9958
    vllm @hopper: 1.066
    vllm @nvidia: 0.9675
    vllm narrow_cache: 1.25
    vllm narrow_cache @amd: 0.9505
    vllm narrow_cache @nvidia: 1.315
    vllm<0.10: 1.151
    vllm<0.10 @amd: 1.098
    vllm<0.10 @nvidia: 0.9693
    vllm<0.11: 0.8447
    vllm<0.11 @amd: 0.9878
    vllm<0.11 @nvidia: 0.9392
    vllm<0.6: 0.9322
    vllm<0.6 @nvidia: 0.9693
    vllm<0.8: 1.094
    vllm<0.8 @amd: 1.074
    vllm<0.8 @nvidia: 0.9693
  kernel_gap_us:
    ggml: 1.155
    ggml @apple: 1.059
    ggml @nvidia: 0.9705
    gpt-fast: 1.007
    gpt-fast @nvidia: 1.003
    gpt-fast unpacked: 1.078
    gpt-fast unpacked @nvidia: 1.077
    legacy: 1.369
    legacy @amd: 1.187
    legacy @nvidia: 0.8934
    llama.cpp: 1.02
    llama.cpp @=a100-sxm-80gb: 1.024
    llama.cpp @=a40: 1.006
    llama.cpp @=h100-pcie: 1.034
    llama.cpp @=m2-ultra: 1.008
    llama.cpp @=rtx-3080: 0.9644
    llama.cpp @=rtx-4080: 0.9884
    llama.cpp @=rtx-4090: 1.024
    llama.cpp @=rtx-6000-ada: 0.958
    llama.cpp @ada: 0.9698
    llama.cpp @ampere: 0.9933
    llama.cpp @apple: 1.028
    llama.cpp @half-rate: 0.9766
    llama.cpp @hopper: 1.034
    llama.cpp @nvidia: 0.9857
    llama.cpp unpacked: 0.9254
    llama.cpp unpacked @apple: 1.031
    llama.cpp unpacked @nvidia: 0.8975
    modern: 1.069
    modern @amd: 0.9566
    modern @nvidia: 1.059
    native: 1.085
    native @=a100-sxm-40gb: 1.055
    native @=a100-sxm-80gb: 1.045
    native @=a40: 1.015
    native @=b200-sxm: 0.9499
    native @=gaudi2: 0.962
    native @=h100-pcie: 1.088
    native @=h100-sxm: 0.9955
    native @=m2-ultra: 1.022
    native @=mi250-gcd: 1.067
    native @=mi300x: 1.026
    native @=mi325x: 0.9677
    native @=mi355x: 0.9901
    native @=rtx-3080: 0.9113
    native @=rtx-4080: 0.9706
    native @=rtx-4090: 1.063
    native @=rtx-6000-ada: 0.896
    native @ada: 0.9245
    native @amd: 1.117
    native @ampere: 1.02
    native @apple: 1.05
    native @blackwell: 0.9499
    native @cdna2: 1.068
    native @cdna3: 0.9931
    native @cdna4: 0.9901
    native @gaudi: 0.9165
    native @half-rate: 0.9412
    native @hopper: 1.083
    native @nvidia: 0.9352
    native @systolic: 0.962
    native fp4_products: 0.929
    native fp4_products @amd: 0.9164
    native fp4_products @blackwell: 1.018
    native fp4_products @cdna4: 0.9619
    native fp4_products @nvidia: 1.041
    native fp8_products: 0.9361
    native fp8_products @amd: 1.03
    native fp8_products @blackwell: 0.9331
    native fp8_products @cdna3: 0.9844
    native fp8_products @cdna4: 1.029
    native fp8_products @hopper: 1.038
    native fp8_products @nvidia: 0.9307
    native latent: 1.136
    native latent @amd: 1.102
    native latent @blackwell: 0.9934
    native latent @cdna3: 1.034
    native latent @cdna4: 1.009
    native latent @nvidia: 0.9853
    native unpacked: 1.113
    native unpacked @amd: 1.021
    native unpacked @ampere: 0.9458
    native unpacked @apple: 1.071
    native unpacked @cdna3: 1.009
    native unpacked @half-rate: 1.048
    native unpacked @hopper: 1.045
    native unpacked @nvidia: 0.9791
    optimum-habana: 0.9293
    optimum-habana @=gaudi2: 0.985
    optimum-habana @gaudi: 0.9521
    optimum-habana @systolic: 0.985
    sglang: 1.011
    sglang @=h100-sxm: 0.988
    sglang @=mi325x: 1.011
    sglang @=mi355x: 1.004
    sglang @amd: 1.056
    sglang @cdna3: 1.013
    sglang @cdna4: 1.004
    sglang @hopper: 0.988
    sglang @nvidia: 0.9538
    sglang fp4_products: 0.9769
    sglang fp4_products @amd: 0.9769
    sglang fp8_products: 1.062
    sglang fp8_products @amd: 1.069
    sglang fp8_products @nvidia: 0.9934
    sglang latent: 1.037
    sglang latent @amd: 1.044
    sglang latent @nvidia: 0.9934
    static: 0.6089
    static @gaudi: 0.9027
    static @nvidia: 1.007
    trtllm: 0.9904
    trtllm @=a100-sxm-40gb: 1.026
    trtllm @=a100-sxm-80gb: 0.9928
    trtllm @=b200-sxm: 0.9923
    trtllm @=h100-sxm: 0.987
    trtllm @ampere: 1.019
    trtllm @blackwell: 0.9923
    trtllm @hopper: 0.987
    trtllm @nvidia: 0.9936
    trtllm fp4_products: 1.04
    trtllm fp4_products @nvidia: 1.04
    trtllm fp8_products: 0.9588
    trtllm fp8_products @nvidia: 0.9588
    trtllm<0.10: 0.9014
    trtllm<0.10 @nvidia: 0.9549
    trtllm<0.20: 0.9739
    trtllm<0.20 @nvidia: 0.9883
    trtllm<1.1: 1.033
    trtllm<1.1 @nvidia: 1.015
    vllm: 1.052
    vllm @=a100-sxm-40gb: 0.9948
    vllm @=b200-sxm: 0.9903
    vllm @=h100-sxm: 1.024
    vllm @=mi250-gcd: 1.026
    vllm @=mi300x: 1.008
    vllm @=mi325x: 0.9767
    vllm @=mi355x: 0.9926
    vllm @amd: 1.007
    vllm @ampere: 0.9948
    vllm @blackwell: 0.9903
    vllm @cdna2: 1.026
    vllm @cdna3: 0.9842
    vllm @cdna4: 0.9926
    vllm @hopper: 1.024
    vllm @nvidia: 1.027
    vllm fp4_products: 0.9643
    vllm fp4_products @amd: 0.9847
    vllm fp4_products @nvidia: 0.9793
    vllm fp8_products: 0.9641
    vllm fp8_products @amd: 0.9481
    vllm fp8_products @nvidia: 1.017
    vllm unpacked: 1.034
    vllm unpacked @amd: 1.009
    vllm unpacked @nvidia: 1.025
    vllm<0.10: 1.092
    vllm<0.10 @amd: 1.072
    vllm<0.10 @nvidia: 0.9695
    vllm<0.11: 1.034
    vllm<0.11 @amd: 1.005
    vllm<0.11 @nvidia: 1.01
    vllm<0.6: 0.9328
    vllm<0.6 @nvidia: 0.9695
    vllm<0.8: 1.08
    vllm<0.8 @amd: 1.067
    vllm<0.8 @nvidia: 0.9695
  key_walk_ns:
    ggml: 2.558
    ggml @apple: 1.38
    ggml @nvidia: 0.8644
    legacy: 1.6
    legacy @amd: 1.093
    llama.cpp: 1.135
    llama.cpp @=a100-sxm-80gb: 1.012
    llama.cpp @=a40: 1.003
    llama.cpp @=h100-pcie: 0.9947
    llama.cpp @=m2-ultra: 1.049
    llama.cpp @=rtx-3080: 0.9793
    llama.cpp @=rtx-3090: 1.029
    llama.cpp @=rtx-4080: 0.9902
    llama.cpp @=rtx-4090: 0.9937
    llama.cpp @=rtx-6000-ada: 0.9774
    llama.cpp @ada: 0.9617
    llama.cpp @ampere: 1.023
    llama.cpp @apple: 1.167
    llama.cpp @half-rate: 0.9917
    llama.cpp @hopper: 0.9947
    llama.cpp @nvidia: 0.9326
    modern: 0.5193
    modern @amd: 1.005
    modern @nvidia: 0.8803
    native: 2.016
    native @=a100-sxm-40gb: 1.057
    native @=a100-sxm-80gb: 1.01
    native @=a40: 1.008
    native @=b200-sxm: 0.9534
    native @=gaudi2: 0.9654
    native @=h100-pcie: 0.9864
    native @=h100-sxm: 0.9648
    native @=m2-ultra: 1.13
    native @=mi250-gcd: 1.034
    native @=mi300x: 0.9902
    native @=mi325x: 0.9595
    native @=mi355x: 1.054
    native @=rtx-3080: 0.9478
    native @=rtx-3090: 1.077
    native @=rtx-4080: 0.9751
    native @=rtx-4090: 0.9839
    native @=rtx-6000-ada: 0.9432
    native @ada: 0.9048
    native @amd: 1.083
    native @ampere: 1.098
    native @apple: 1.316
    native @blackwell: 0.9534
    native @cdna2: 1.034
    native @cdna3: 0.9501
    native @cdna4: 1.054
    native @gaudi: 0.9237
    native @half-rate: 0.9789
    native @hopper: 0.9517
    native @nvidia: 0.7913
    native @systolic: 0.9654
    optimum-habana: 0.9355
    optimum-habana @=gaudi2: 0.9863
    optimum-habana @gaudi: 0.9564
    optimum-habana @systolic: 0.9863
    sglang: 1.019
    sglang @=b200-sxm: 1.006
    sglang @=mi355x: 0.997
    sglang @blackwell: 1.006
    sglang @cdna4: 0.997
    sglang @nvidia: 1.015
    static: 0.6054
    static @gaudi: 0.9111
    trtllm: 1.016
    trtllm @=a100-sxm-40gb: 1.032
    trtllm @=a100-sxm-80gb: 0.9921
    trtllm @=b200-sxm: 0.9806
    trtllm @ampere: 1.024
    trtllm @blackwell: 0.9806
    trtllm @nvidia: 1.011
    trtllm<0.10: 0.9033
    trtllm<0.10 @nvidia: 0.9558
    trtllm<0.20: 1.121
    trtllm<0.20 @nvidia: 1.052
    trtllm<1.1: 1.141
    trtllm<1.1 @nvidia: 1.06
    vllm: 0.9418
    vllm @=a100-sxm-40gb: 0.9904
    vllm @=b200-sxm: 0.9951
    vllm @=h100-sxm: 0.9878
    vllm @=mi250-gcd: 1.013
    vllm @=mi300x: 0.9939
    vllm @=mi325x: 0.9839
    vllm @=mi355x: 1.024
    vllm @amd: 1.048
    vllm @ampere: 0.9904
    vllm @blackwell: 0.9951
    vllm @cdna2: 1.013
    vllm @cdna3: 0.9779
    vllm @cdna4: 1.024
    vllm @hopper: 0.9878
    vllm @nvidia: 0.9165
    vllm<0.10: 0.8967
    vllm<0.10 @nvidia: 0.9503
    vllm<0.11: 0.9303
    vllm<0.11 @amd: 1.038
    vllm<0.11 @nvidia: 0.9331
    vllm<0.6: 0.8917
    vllm<0.6 @nvidia: 0.9503
    vllm<0.8: 0.9616
    vllm<0.8 @amd: 1.034
    vllm<0.8 @nvidia: 0.9503
  logit_walk_ns:
    ggml: 0.9044
    ggml @apple: 1.005
    ggml @nvidia: 0.9766
    gpt-fast: 0.9809
    gpt-fast @=a100-sxm-80gb: 0.996
    gpt-fast @ampere: 0.996
    gpt-fast @nvidia: 0.9871
    legacy: 2.019
    legacy @amd: 1.073
    legacy @nvidia: 1.064
    llama.cpp: 0.9866
    llama.cpp @=a100-sxm-80gb: 1.004
    llama.cpp @=h100-pcie: 1.004
    llama.cpp @=rtx-3080: 0.995
    llama.cpp @=rtx-6000-ada: 0.9936
    llama.cpp @ada: 0.9938
    llama.cpp @half-rate: 0.9956
    llama.cpp @hopper: 1.004
    llama.cpp @nvidia: 0.9887
    modern: 0.5684
    modern @amd: 0.9341
    modern @nvidia: 0.9628
    native: 1.054
    native @=a100-sxm-40gb: 1.046
    native @=b200-sxm: 0.9811
    native @=gaudi2: 1.009
    native @=h100-pcie: 1.01
    native @=h100-sxm: 0.9806
    native @=mi250-gcd: 1.027
    native @=mi355x: 0.9765
    native @=rtx-3080: 0.9872
    native @=rtx-4080: 0.9967
    native @=rtx-4090: 1.004
    native @=rtx-6000-ada: 0.9838
    native @ada: 0.9843
    native @ampere: 1.035
    native @apple: 1.004
    native @blackwell: 0.9811
    native @cdna2: 1.027
    native @cdna4: 0.9765
    native @gaudi: 1.02
    native @half-rate: 0.9889
    native @hopper: 0.9906
    native @nvidia: 0.9773
    native @systolic: 1.009
    optimum-habana: 1.017
    optimum-habana @=gaudi2: 1.003
    optimum-habana @gaudi: 1.011
    optimum-habana @systolic: 1.003
    sglang: 0.9953
    sglang @nvidia: 0.9961
    static: 0.9819
    static @gaudi: 1.024
    static @nvidia: 0.9733
    trtllm: 1.028
    trtllm @=a100-sxm-40gb: 1.015
    trtllm @=h100-sxm: 0.9909
    trtllm @ampere: 1.016
    trtllm @hopper: 0.9909
    trtllm @nvidia: 1.019
    trtllm<0.20: 1.037
    trtllm<0.20 @nvidia: 1.016
    trtllm<1.1: 1.04
    trtllm<1.1 @nvidia: 1.018
    vllm: 0.9952
    vllm @=b200-sxm: 0.9937
    vllm @=mi250-gcd: 1.01
    vllm @=mi355x: 0.9908
    vllm @blackwell: 0.9937
    vllm @cdna2: 1.01
    vllm @cdna4: 0.9908
    vllm @nvidia: 0.9965
    vllm<0.10: 1.077
    vllm<0.10 @amd: 1.026
    vllm<0.10 @nvidia: 1.007
    vllm<0.11: 0.9928
    vllm<0.11 @nvidia: 0.9966
    vllm<0.6: 1.016
    vllm<0.6 @nvidia: 1.007
    vllm<0.8: 1.079
    vllm<0.8 @amd: 1.027
    vllm<0.8 @nvidia: 1.007
  matmul_cost:
    ggml: 0.9966
    ggml @apple: 0.9652
    ggml @nvidia: 1.033
    gpt-fast: 1.009
    gpt-fast @nvidia: 1.008
    gpt-fast unpacked: 1.007
    gpt-fast unpacked @nvidia: 1.007
    legacy: 1.024
    legacy @amd: 1.044
    legacy @nvidia: 0.9809
    llama.cpp: 0.9966
    llama.cpp @=a100-sxm-80gb: 0.9963
    llama.cpp @=a40: 0.9938
    llama.cpp @=h100-pcie: 1.014
    llama.cpp @=m2-ultra: 0.9899
    llama.cpp @=rtx-3080: 0.9869
    llama.cpp @=rtx-3090: 1.028
    llama.cpp @=rtx-4080: 0.9835
    llama.cpp @=rtx-4090: 1.008
    llama.cpp @ada: 0.9912
    llama.cpp @ampere: 1.005
    llama.cpp @apple: 0.9676
    llama.cpp @half-rate: 1.005
    llama.cpp @hopper: 1.014
    llama.cpp @nvidia: 1.03
    llama.cpp unpacked: 1.019
    llama.cpp unpacked @apple: 1.012
    llama.cpp unpacked @nvidia: 1.007
    modern: 0.9614
    modern @amd: 0.9945
    modern @nvidia: 0.9668
    native @=a100-sxm-40gb: 1.004
    native @=a100-sxm-80gb: 1.015
    native @=a40: 0.9843
    native @=b200-sxm: 0.9628
    native @=gaudi2: 1.008
    native @=h100-pcie: 1.035
    native @=h100-sxm: 0.9772
    native @=m2-ultra: 0.9743
    native @=mi250-gcd: 1.032
    native @=mi300x: 1.005
    native @=mi325x: 1.007
    native @=mi355x: 0.9846
    native @=rtx-3080: 0.9668
    native @=rtx-3090: 1.073
    native @=rtx-4080: 0.9583
    native @=rtx-4090: 1.02
    native @ada: 0.9775
    native @amd: 1.038
    native @ampere: 1.041
    native @apple: 0.9652
    native @blackwell: 0.9628
    native @cdna2: 1.032
    native @cdna3: 1.011
    native @cdna4: 0.9846
    native @gaudi: 1.011
    native @half-rate: 1.014
    native @hopper: 1.012
    native @nvidia: 0.9875
    native @systolic: 1.008
    native fp4_products: 0.9199
    native fp4_products @amd: 1.012
    native fp4_products @blackwell: 0.9713
    native fp4_products @cdna4: 1.005
    native fp4_products @nvidia: 0.9366
    native fp8_products: 0.8947
    native fp8_products @amd: 0.9706
    native fp8_products @blackwell: 0.9913
    native fp8_products @cdna3: 1.008
    native fp8_products @cdna4: 0.9794
    native fp8_products @hopper: 0.9905
    native fp8_products @nvidia: 0.9595
    native unpacked: 1.113
    native unpacked @ada: 0.9696
    native unpacked @amd: 1.009
    native unpacked @ampere: 1.014
    native unpacked @apple: 1.026
    native unpacked @cdna3: 1.004
    native unpacked @half-rate: 0.9655
    native unpacked @hopper: 1.033
    native unpacked @nvidia: 1.035
    optimum-habana: 1.011
    optimum-habana @=gaudi2: 1.003
    optimum-habana @gaudi: 1.01
    optimum-habana @systolic: 1.003
    sglang: 0.9701
    sglang @=h100-sxm: 0.9909
    sglang @hopper: 0.9909
    sglang @nvidia: 0.9718
    static: 1.019
    static @gaudi: 1.011
    static @nvidia: 1.008
    trtllm: 0.9886
    trtllm @=a100-sxm-40gb: 1.004
    trtllm @=a100-sxm-80gb: 1.007
    trtllm @=b200-sxm: 0.9831
    trtllm @=h100-sxm: 1.003
    trtllm @ampere: 1.011
    trtllm @blackwell: 0.9831
    trtllm @hopper: 1.003
    trtllm @nvidia: 0.9894
    trtllm fp4_products: 0.9808
    trtllm fp4_products @nvidia: 0.9808
    trtllm fp8_products: 0.9777
    trtllm fp8_products @nvidia: 0.9777
    trtllm<0.10: 0.9495
    trtllm<0.10 @nvidia: 0.9626
    trtllm<0.20: 0.9879
    trtllm<0.20 @nvidia: 0.9911
    trtllm<1.1: 1.049
    trtllm<1.1 @nvidia: 1.036
    vllm: 1.026
    vllm @=mi250-gcd: 1.012
    vllm @=mi355x: 0.9941
    vllm @amd: 1.035
    vllm @cdna2: 1.012
    vllm @cdna3: 1.004
    vllm @cdna4: 0.9941
    vllm @nvidia: 0.99
    vllm fp4_products: 0.9952
    vllm fp4_products @amd: 1.005
    vllm fp4_products @nvidia: 0.9903
    vllm fp8_products: 0.9902
    vllm fp8_products @amd: 0.9869
    vllm fp8_products @nvidia: 1.003
    vllm unpacked: 1.005
    vllm unpacked @amd: 1.004
    vllm<0.10: 1.042
    vllm<0.10 @amd: 1.036
    vllm<0.10 @nvidia: 0.9948
    vllm<0.11: 1.023
    vllm<0.11 @amd: 1.027
    vllm<0.11 @nvidia: 0.9897
    vllm<0.6: 0.9929
    vllm<0.6 @nvidia: 0.9948
    vllm<0.8: 1.036
    vllm<0.8 @amd: 1.032
    vllm<0.8 @nvidia: 0.9948
  prefill_attention_cost:
    ggml: 0.9417
    ggml @apple: 0.9324
    ggml @nvidia: 1.06
    legacy: 1.077
    legacy @amd: 1.012
    llama.cpp: 0.992
    llama.cpp @=a40: 0.9888
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=m2-ultra: 0.9897
    llama.cpp @=rtx-3080: 0.9946
    llama.cpp @=rtx-3090: 1.027
    llama.cpp @=rtx-4080: 0.9931
    llama.cpp @=rtx-6000-ada: 0.9896
    llama.cpp @ada: 0.9804
    llama.cpp @ampere: 1.013
    llama.cpp @apple: 0.967
    llama.cpp @half-rate: 1.012
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.029
    modern: 0.9769
    modern @amd: 1.02
    modern @nvidia: 0.9758
    native: 0.9793
    native @=a100-sxm-80gb: 1.016
    native @=a40: 0.9717
    native @=b200-sxm: 0.9842
    native @=h100-pcie: 1.041
    native @=m2-ultra: 0.9738
    native @=mi250-gcd: 1.005
    native @=mi300x: 1.007
    native @=mi325x: 1.006
    native @=mi355x: 0.995
    native @=rtx-3080: 0.9863
    native @=rtx-3090: 1.07
    native @=rtx-4080: 0.9825
    native @=rtx-4090: 0.9936
    native @=rtx-6000-ada: 0.9737
    native @ada: 0.9505
    native @amd: 1.028
    native @ampere: 1.042
    native @apple: 0.9421
    native @blackwell: 0.9842
    native @cdna2: 1.005
    native @cdna3: 1.013
    native @cdna4: 0.995
    native @half-rate: 1.03
    native @hopper: 1.04
    native @nvidia: 1.031
    native latent: 1.016
    native latent @amd: 1.006
    native latent @nvidia: 1.004
    sglang: 1.005
    sglang @amd: 1.003
    sglang latent: 1.004
    trtllm: 0.9803
    trtllm @=a100-sxm-80gb: 1.003
    trtllm @=b200-sxm: 0.9918
    trtllm @ampere: 1.004
    trtllm @blackwell: 0.9918
    trtllm @nvidia: 0.9868
    trtllm<0.10: 0.9965
    trtllm<1.1: 1.024
    trtllm<1.1 @nvidia: 1.011
    vllm: 1.022
    vllm @=mi325x: 1.003
    vllm @amd: 1.012
    vllm @cdna3: 1.004
    vllm<0.10: 1.009
    vllm<0.10 @amd: 1.004
    vllm<0.11: 1.025
    vllm<0.11 @amd: 1.01
    vllm<0.8: 1.011
    vllm<0.8 @amd: 1.005
  prefill_layer_us:
    ggml: 1.801
    ggml @nvidia: 1.117
    gpt-fast: 0.9943
    gpt-fast @nvidia: 0.9961
    gpt-fast tensor_parallel: 1.006
    gpt-fast tensor_parallel @nvidia: 1.006
    legacy: 0.5189
    legacy @nvidia: 0.8865
    llama.cpp: 1.082
    llama.cpp @=a100-sxm-80gb: 1.025
    llama.cpp @=a40: 0.9959
    llama.cpp @=h100-pcie: 0.9949
    llama.cpp @=rtx-3090: 1.02
    llama.cpp @=rtx-4080: 0.9801
    llama.cpp @=rtx-4090: 1.014
    llama.cpp @=rtx-6000-ada: 0.9904
    llama.cpp @ada: 0.9843
    llama.cpp @ampere: 1.038
    llama.cpp @half-rate: 1.01
    llama.cpp @hopper: 0.9949
    llama.cpp @nvidia: 1.054
    modern: 1.275
    modern @amd: 1.136
    modern @nvidia: 0.9217
    native: 1.761
    native @=a100-sxm-40gb: 0.9925
    native @=a100-sxm-80gb: 1.239
    native @=a40: 0.9895
    native @=b200-sxm: 0.9662
    native @=gaudi2: 1.005
    native @=h100-pcie: 0.9869
    native @=h100-sxm: 0.8285
    native @=mi300x: 1.196
    native @=mi325x: 0.9501
    native @=mi355x: 0.9238
    native @=rtx-3080: 0.9929
    native @=rtx-3090: 1.051
    native @=rtx-4080: 0.9499
    native @=rtx-4090: 1.036
    native @=rtx-6000-ada: 0.9756
    native @ada: 0.9602
    native @amd: 1.112
    native @ampere: 1.269
    native @blackwell: 0.9662
    native @cdna3: 1.136
    native @cdna4: 0.9238
    native @gaudi: 1.011
    native @half-rate: 1.027
    native @hopper: 0.8177
    native @nvidia: 0.9186
    native @systolic: 1.005
    native experts: 0.9281
    native experts @amd: 1.234
    native experts @ampere: 0.976
    native experts @blackwell: 0.9106
    native experts @cdna3: 1.325
    native experts @cdna4: 0.8286
    native experts @hopper: 1.003
    native experts @nvidia: 0.7723
    native tensor_parallel: 0.9663
    native tensor_parallel @amd: 0.8389
    native tensor_parallel @ampere: 0.968
    native tensor_parallel @blackwell: 0.9714
    native tensor_parallel @cdna3: 0.9086
    native tensor_parallel @cdna4: 1.019
    native tensor_parallel @gaudi: 1.036
    native tensor_parallel @hopper: 1.121
    native tensor_parallel @nvidia: 1.126
    native tensor_parallel @systolic: 1.016
    optimum-habana: 1.01
    optimum-habana @gaudi: 1.006
    optimum-habana tensor_parallel: 1.016
    optimum-habana tensor_parallel @gaudi: 1.016
    sglang: 1.031
    sglang @=b200-sxm: 1.015
    sglang @=mi325x: 1.008
    sglang @=mi355x: 0.984
    sglang @amd: 0.9723
    sglang @blackwell: 1.015
    sglang @cdna3: 1.007
    sglang @cdna4: 0.984
    sglang @nvidia: 1.05
    sglang experts: 1.017
    sglang experts @amd: 0.9781
    sglang experts @nvidia: 1.039
    sglang tensor_parallel: 1.016
    sglang tensor_parallel @amd: 0.9781
    sglang tensor_parallel @nvidia: 1.039
    static: 1.029
    static @gaudi: 1.013
    static @nvidia: 0.9919
    trtllm: 0.8999
    trtllm @=a100-sxm-80gb: 1.062
    trtllm @=b200-sxm: 0.9531
    trtllm @=h100-sxm: 0.9689
    trtllm @ampere: 1.06
    trtllm @blackwell: 0.9531
    trtllm @hopper: 0.9689
    trtllm @nvidia: 0.9318
    trtllm experts: 0.9752
    trtllm experts @nvidia: 0.9752
    trtllm tensor_parallel: 1.02
    trtllm tensor_parallel @nvidia: 1.02
    trtllm<0.10: 0.9266
    trtllm<0.10 @nvidia: 0.9667
    trtllm<0.20: 0.8964
    trtllm<0.20 @nvidia: 0.9525
    trtllm<1.1: 1.163
    trtllm<1.1 @nvidia: 1.069
    vllm: 1.02
    vllm @=b200-sxm: 1.02
    vllm @=h100-sxm: 0.9591
    vllm @=mi300x: 1.073
    vllm @=mi325x: 0.972
    vllm @=mi355x: 0.9852
    vllm @amd: 1.092
    vllm @blackwell: 1.02
    vllm @cdna3: 1.043
    vllm @cdna4: 0.9852
    vllm @hopper: 0.9591
    vllm @nvidia: 0.928
    vllm experts: 0.9875
    vllm experts @amd: 1.123
    vllm experts @nvidia: 0.8796
    vllm tensor_parallel: 0.9344
    vllm tensor_parallel @amd: 0.9456
    vllm tensor_parallel @nvidia: 0.9882
    vllm<0.10: 1.004
    vllm<0.10 @nvidia: 1.003
    vllm<0.11: 1.105
    vllm<0.11 @amd: 1.072
    vllm<0.11 @nvidia: 0.9755
    vllm<0.6: 1.007
    vllm<0.6 @nvidia: 1.003
    vllm<0.8: 1.004
    vllm<0.8 @nvidia: 1.003
  prompt_us:
    ggml: 1.158
    ggml @apple: 1.004
    ggml @nvidia: 1.024
    legacy: 0.6593
    legacy @nvidia: 0.927
    llama.cpp: 1.02
    llama.cpp @=h100-pcie: 1.003
    llama.cpp @=rtx-3090: 1.003
    llama.cpp @=rtx-4080: 0.9967
    llama.cpp @=rtx-4090: 1.006
    llama.cpp @=rtx-6000-ada: 0.9965
    llama.cpp @half-rate: 1.005
    llama.cpp @hopper: 1.003
    llama.cpp @nvidia: 1.011
    modern: 1.038
    modern @amd: 1.01
    modern @nvidia: 0.9965
    native: 0.4703
    native @=a100-sxm-80gb: 1.004
    native @=a40: 0.9944
    native @=h100-pcie: 1.008
    native @=h100-sxm: 0.972
    native @=mi300x: 1.003
    native @=rtx-3090: 1.008
    native @=rtx-4080: 0.9917
    native @=rtx-4090: 1.015
    native @=rtx-6000-ada: 0.9911
    native @amd: 1.007
    native @apple: 1.003
    native @cdna3: 1.004
    native @gaudi: 0.9947
    native @half-rate: 1.012
    native @hopper: 0.9801
    native @nvidia: 0.953
    optimum-habana: 0.9955
    static: 0.962
    static @gaudi: 0.9938
    trtllm: 0.9481
    trtllm @=h100-sxm: 0.9907
    trtllm @hopper: 0.9907
    trtllm @nvidia: 0.965
    trtllm<0.10: 0.9484
    trtllm<0.10 @nvidia: 0.9767
    trtllm<0.20: 0.9419
    trtllm<0.20 @nvidia: 0.9737
    trtllm<1.1: 0.944
    trtllm<1.1 @nvidia: 0.9747
    vllm: 1.004
    vllm @amd: 1.004
    vllm<0.10: 0.9967
    vllm<0.11: 1.007
    vllm<0.11 @amd: 1.003
    vllm<0.6: 0.9953
    vllm<0.8: 0.9933
  sampling_cost:
    ggml: 0.9738
    ggml @nvidia: 0.9942
    legacy: 1.96
    legacy @amd: 1.094
    legacy @nvidia: 1.037
    llama.cpp: 0.9964
    modern: 0.6253
    modern @amd: 0.932
    modern @nvidia: 0.9824
    native: 1.605
    native @=a100-sxm-40gb: 0.9733
    native @=a100-sxm-80gb: 0.9876
    native @=b200-sxm: 0.9869
    native @=h100-sxm: 1.062
    native @=mi250-gcd: 1.035
    native @=mi300x: 1.015
    native @=mi325x: 0.9702
    native @=mi355x: 0.9891
    native @amd: 1.017
    native @ampere: 0.9599
    native @blackwell: 0.9869
    native @cdna2: 1.035
    native @cdna3: 0.9844
    native @cdna4: 0.9891
    native @hopper: 1.062
    native @nvidia: 1.01
    sglang: 1.014
    sglang @nvidia: 1.01
    static: 0.9936
    trtllm: 1.045
    trtllm @=a100-sxm-40gb: 0.9895
    trtllm @=a100-sxm-80gb: 0.9951
    trtllm @=h100-sxm: 1.028
    trtllm @ampere: 0.9846
    trtllm @hopper: 1.028
    trtllm @nvidia: 1.03
    trtllm<0.10: 0.8573
    trtllm<0.10 @nvidia: 0.9339
    trtllm<0.20: 1.1
    trtllm<0.20 @nvidia: 1.043
    trtllm<1.1: 1.069
    trtllm<1.1 @nvidia: 1.03
    vllm: 0.9696
    vllm @=b200-sxm: 0.9968
    vllm @=h100-sxm: 0.9937
    vllm @=mi250-gcd: 1.013
    vllm @=mi300x: 1.006
    vllm @=mi325x: 0.989
    vllm @=mi355x: 0.9952
    vllm @amd: 1.01
    vllm @blackwell: 0.9968
    vllm @cdna2: 1.013
    vllm @cdna3: 0.9946
    vllm @cdna4: 0.9952
    vllm @hopper: 0.9937
    vllm @nvidia: 0.9697
    vllm<0.10: 1.079
    vllm<0.10 @amd: 1.064
    vllm<0.10 @nvidia: 0.972
    vllm<0.11: 0.943
    vllm<0.11 @amd: 1.008
    vllm<0.11 @nvidia: 0.9665
    vllm<0.6: 0.938
    vllm<0.6 @nvidia: 0.972
    vllm<0.8: 1.013
    vllm<0.8 @amd: 1.035
    vllm<0.8 @nvidia: 0.972
  sequence_us:
    ggml: 0.994
    legacy: 1.332
    legacy @amd: 1.015
    legacy @nvidia: 1.04
    modern: 0.8039
    modern @amd: 1.013
    modern @nvidia: 0.9475
    native: 0.6278
    native @=a100-sxm-40gb: 1.079
    native @=a100-sxm-80gb: 0.9788
    native @=b200-sxm: 0.953
    native @=gaudi2: 0.9851
    native @=h100-sxm: 0.9875
    native @=mi250-gcd: 1.006
    native @=mi300x: 1.117
    native @=mi325x: 0.9256
    native @=mi355x: 0.9718
    native @amd: 1.024
    native @ampere: 1.055
    native @blackwell: 0.953
    native @cdna2: 1.006
    native @cdna3: 1.034
    native @cdna4: 0.9718
    native @gaudi: 0.9668
    native @hopper: 0.988
    native @nvidia: 0.9831
    native @systolic: 0.9851
    native tensor_parallel: 1.149
    native tensor_parallel @amd: 1.025
    native tensor_parallel @ampere: 1.05
    native tensor_parallel @blackwell: 0.9451
    native tensor_parallel @cdna2: 1.006
    native tensor_parallel @cdna3: 1.034
    native tensor_parallel @cdna4: 0.9727
    native tensor_parallel @gaudi: 0.9638
    native tensor_parallel @hopper: 1.054
    native tensor_parallel @nvidia: 1.106
    native tensor_parallel @systolic: 0.9837
    optimum-habana: 0.972
    optimum-habana @=gaudi2: 0.9941
    optimum-habana @gaudi: 0.9812
    optimum-habana @systolic: 0.9941
    optimum-habana tensor_parallel: 0.9837
    optimum-habana tensor_parallel @gaudi: 0.9837
    sglang: 1.027
    sglang @=h100-sxm: 1.004
    sglang @hopper: 1.004
    sglang @nvidia: 1.018
    sglang tensor_parallel: 1.018
    sglang tensor_parallel @nvidia: 1.018
    static: 0.7944
    static @gaudi: 0.9611
    static @nvidia: 0.9964
    trtllm: 0.8671
    trtllm @=a100-sxm-80gb: 0.992
    trtllm @=b200-sxm: 0.9936
    trtllm @=h100-sxm: 0.9848
    trtllm @ampere: 0.9923
    trtllm @blackwell: 0.9936
    trtllm @hopper: 0.9848
    trtllm @nvidia: 0.9089
    trtllm tensor_parallel: 0.9708
    trtllm tensor_parallel @nvidia: 0.9708
    trtllm<0.10: 0.8321
    trtllm<0.10 @nvidia: 0.9216
    trtllm<0.20: 0.8984
    trtllm<0.20 @nvidia: 0.9535
    trtllm<1.1: 0.8755
    trtllm<1.1 @nvidia: 0.9426
    vllm: 1.133
    vllm @=a100-sxm-40gb: 1.03
    vllm @=b200-sxm: 0.986
    vllm @=h100-sxm: 1.007
    vllm @=mi300x: 1.044
    vllm @=mi325x: 0.9722
    vllm @=mi355x: 0.9872
    vllm @amd: 1.013
    vllm @ampere: 1.03
    vllm @blackwell: 0.986
    vllm @cdna3: 1.015
    vllm @cdna4: 0.9872
    vllm @hopper: 1.007
    vllm @nvidia: 1.073
    vllm tensor_parallel: 1.071
    vllm tensor_parallel @amd: 1.011
    vllm tensor_parallel @nvidia: 1.06
    vllm<0.10: 1.621
    vllm<0.10 @amd: 1.165
    vllm<0.10 @nvidia: 1.064
    vllm<0.11: 1.116
    vllm<0.11 @amd: 1.011
    vllm<0.11 @nvidia: 1.039
    vllm<0.6: 1.151
    vllm<0.6 @nvidia: 1.064
    vllm<0.8: 1.165
    vllm<0.8 @amd: 1.006
    vllm<0.8 @nvidia: 1.064
  starvation:
    ggml: 0.9328
    ggml @apple: 0.9588
    ggml @nvidia: 1.029
    llama.cpp: 0.9907
    llama.cpp @=a100-sxm-80gb: 1.023
    llama.cpp @=a40: 1.009
    llama.cpp @=h100-pcie: 0.9927
    llama.cpp @=m2-ultra: 0.9938
    llama.cpp @=rtx-3080: 0.9941
    llama.cpp @=rtx-3090: 0.986
    llama.cpp @ampere: 1.012
    llama.cpp @apple: 0.9801
    llama.cpp @half-rate: 0.9805
    llama.cpp @hopper: 0.9927
    llama.cpp @nvidia: 1.014
    modern: 1.041
    modern @nvidia: 1.006
    native: 0.836
    native @=a100-sxm-80gb: 1.06
    native @=a40: 1.023
    native @=b200-sxm: 1.008
    native @=h100-pcie: 0.9813
    native @=h100-sxm: 0.9946
    native @=m2-ultra: 0.9842
    native @=rtx-3080: 0.9851
    native @=rtx-3090: 0.9646
    native @amd: 1.003
    native @ampere: 1.029
    native @apple: 0.9648
    native @blackwell: 1.008
    native @gaudi: 0.9947
    native @half-rate: 0.9509
    native @hopper: 0.9761
    native @nvidia: 1.028
    optimum-habana: 0.9956
    sglang: 0.9877
    sglang @nvidia: 0.9917
    static: 0.9662
    static @gaudi: 0.9938
    trtllm: 1.007
    trtllm @nvidia: 1.005
    trtllm<0.20: 1.004
    trtllm<1.1: 1.006
    vllm: 1.011
    vllm @nvidia: 1.005
    vllm<0.10: 0.9968
    vllm<0.11: 1.013
    vllm<0.11 @nvidia: 1.005
    vllm<0.6: 0.9939
    vllm<0.8: 0.9961
  step_us:
    ggml: 0.8847
    ggml @apple: 1.009
    ggml @nvidia: 0.9686
    gpt-fast: 0.9288
    gpt-fast @=a100-sxm-80gb: 0.9846
    gpt-fast @ampere: 0.9846
    gpt-fast @nvidia: 0.951
    gpt-fast tensor_parallel: 0.9705
    gpt-fast tensor_parallel @nvidia: 0.9705
    legacy: 1.905
    legacy @amd: 1.108
    legacy @nvidia: 1.018
    llama.cpp: 0.9837
    llama.cpp @=a100-sxm-80gb: 1.006
    llama.cpp @=h100-pcie: 1.006
    llama.cpp @=rtx-3080: 0.9933
    llama.cpp @=rtx-6000-ada: 0.9908
    llama.cpp @ada: 0.9908
    llama.cpp @apple: 1.004
    llama.cpp @half-rate: 0.9933
    llama.cpp @hopper: 1.006
    llama.cpp @nvidia: 0.9848
    modern: 0.4802
    modern @amd: 0.9069
    modern @nvidia: 0.9607
    native: 0.4748
    native @=a100-sxm-40gb: 1.006
    native @=a100-sxm-80gb: 0.9779
    native @=b200-sxm: 0.975
    native @=gaudi2: 1.036
    native @=h100-pcie: 1.016
    native @=h100-sxm: 1.008
    native @=m2-ultra: 1.003
    native @=mi250-gcd: 1.04
    native @=mi325x: 0.9917
    native @=mi355x: 0.9723
    native @=rtx-3080: 0.9828
    native @=rtx-4080: 0.9947
    native @=rtx-4090: 1.005
    native @=rtx-6000-ada: 0.9766
    native @ada: 0.9767
    native @amd: 1.006
    native @ampere: 0.9661
    native @apple: 1.008
    native @blackwell: 0.975
    native @cdna2: 1.04
    native @cdna3: 0.9912
    native @cdna4: 0.9723
    native @gaudi: 1.082
    native @half-rate: 0.9829
    native @hopper: 1.024
    native @nvidia: 0.8736
    native @systolic: 1.036
    native tensor_parallel: 1.212
    native tensor_parallel @amd: 0.9706
    native tensor_parallel @ampere: 0.9553
    native tensor_parallel @blackwell: 0.9513
    native tensor_parallel @cdna2: 1.04
    native tensor_parallel @cdna3: 0.9709
    native tensor_parallel @cdna4: 0.9776
    native tensor_parallel @gaudi: 1.21
    native tensor_parallel @hopper: 1.082
    native tensor_parallel @nvidia: 0.9629
    native tensor_parallel @systolic: 1.088
    optimum-habana: 1.069
    optimum-habana @=gaudi2: 1.014
    optimum-habana @gaudi: 1.045
    optimum-habana @systolic: 1.014
    optimum-habana tensor_parallel: 1.088
    optimum-habana tensor_parallel @gaudi: 1.088
    sglang: 0.9968
    sglang @nvidia: 0.9963
    sglang tensor_parallel: 1.006
    sglang tensor_parallel @nvidia: 1.005
    static: 0.9451
    static @gaudi: 1.097
    static @nvidia: 0.9005
    trtllm: 0.9147
    trtllm @=a100-sxm-40gb: 1.012
    trtllm @=h100-sxm: 0.971
    trtllm @ampere: 1.013
    trtllm @hopper: 0.971
    trtllm @nvidia: 0.9421
    trtllm tensor_parallel: 0.9539
    trtllm tensor_parallel @nvidia: 0.9539
    trtllm<0.10: 0.9682
    trtllm<0.10 @nvidia: 0.9857
    trtllm<0.20: 0.9055
    trtllm<0.20 @nvidia: 0.9568
    trtllm<1.1: 0.9081
    trtllm<1.1 @nvidia: 0.9581
    vllm: 1.084
    vllm @=a100-sxm-40gb: 0.991
    vllm @=b200-sxm: 0.9919
    vllm @=h100-sxm: 1.034
    vllm @=mi250-gcd: 1.015
    vllm @=mi325x: 0.9964
    vllm @=mi355x: 0.9891
    vllm @ampere: 0.991
    vllm @blackwell: 0.9919
    vllm @cdna2: 1.015
    vllm @cdna3: 0.996
    vllm @cdna4: 0.9891
    vllm @hopper: 1.034
    vllm @nvidia: 1.054
    vllm tensor_parallel: 1.042
    vllm tensor_parallel @amd: 0.9856
    vllm tensor_parallel @nvidia: 1.057
    vllm<0.10: 1.219
    vllm<0.10 @amd: 1.038
    vllm<0.10 @nvidia: 1.052
    vllm<0.11: 1.099
    vllm<0.11 @nvidia: 1.042
    vllm<0.6: 1.122
    vllm<0.6 @nvidia: 1.052
    vllm<0.8: 1.224
    vllm<0.8 @amd: 1.04
    vllm<0.8 @nvidia: 1.052
  unoverlapped:
    ggml: 1.358
    ggml @apple: 0.9802
    ggml @nvidia: 1.08
    gpt-fast: 1.046
    gpt-fast @=a100-sxm-80gb: 1.009
    gpt-fast @ampere: 1.009
    gpt-fast @nvidia: 1.03
    gpt-fast unpacked: 1.033
    gpt-fast unpacked @nvidia: 1.034
    legacy: 0.9247
    legacy @amd: 1.045
    legacy @nvidia: 0.943
    llama.cpp: 1.042
    llama.cpp @=a100-sxm-80gb: 0.985
    llama.cpp @=a40: 0.9806
    llama.cpp @=h100-pcie: 1.016
    llama.cpp @=rtx-3080: 0.9855
    llama.cpp @=rtx-3090: 1.047
    llama.cpp @=rtx-4080: 0.9571
    llama.cpp @=rtx-4090: 1.022
    llama.cpp @=rtx-6000-ada: 1.022
    llama.cpp @ampere: 0.9965
    llama.cpp @apple: 0.9905
    llama.cpp @half-rate: 1.009
    llama.cpp @hopper: 1.016
    llama.cpp @nvidia: 1.038
    llama.cpp unpacked @apple: 1.016
    llama.cpp unpacked @nvidia: 0.9859
    modern: 0.9967
    modern @amd: 1.2
    modern @nvidia: 0.8331
    native: 3.295
    native @=a100-sxm-40gb: 0.9954
    native @=a100-sxm-80gb: 0.9885
    native @=a40: 0.951
    native @=b200-sxm: 0.9551
    native @=gaudi2: 0.991
    native @=h100-pcie: 1.042
    native @=h100-sxm: 0.9563
    native @=m2-ultra: 0.9925
    native @=mi250-gcd: 1.017
    native @=mi300x: 1.089
    native @=mi325x: 0.9356
    native @=mi355x: 1.051
    native @=rtx-3080: 0.9634
    native @=rtx-3090: 1.125
    native @=rtx-4080: 0.8937
    native @=rtx-4090: 1.056
    native @=rtx-6000-ada: 1.056
    native @amd: 1.213
    native @ampere: 1.014
    native @apple: 0.9831
    native @blackwell: 0.9551
    native @cdna2: 1.017
    native @cdna3: 1.019
    native @cdna4: 1.051
    native @gaudi: 0.9799
    native @half-rate: 1.023
    native @hopper: 0.9963
    native @nvidia: 0.9166
    native @systolic: 0.991
    native fp4_products: 1.349
    native fp4_products @amd: 1.274
    native fp4_products @blackwell: 0.9777
    native fp4_products @cdna4: 1.114
    native fp4_products @nvidia: 0.9506
    native fp8_products: 0.7932
    native fp8_products @amd: 0.8861
    native fp8_products @blackwell: 0.9769
    native fp8_products @cdna3: 1.004
    native fp8_products @cdna4: 0.9437
    native fp8_products @hopper: 1.011
    native fp8_products @nvidia: 0.973
    native unpacked: 1.19
    native unpacked @ada: 0.9629
    native unpacked @amd: 1.03
    native unpacked @ampere: 1.02
    native unpacked @apple: 1.036
    native unpacked @cdna3: 1.015
    native unpacked @half-rate: 0.9775
    native unpacked @hopper: 1.039
    native unpacked @nvidia: 1.048
    optimum-habana: 0.9831
    optimum-habana @=gaudi2: 0.9965
    optimum-habana @gaudi: 0.9886
    optimum-habana @systolic: 0.9965
    sglang: 0.8899
    sglang @=h100-sxm: 0.9751
    sglang @hopper: 0.9751
    sglang @nvidia: 0.9229
    static: 1.228
    static @gaudi: 0.9765
    static @nvidia: 1.064
    trtllm: 0.9864
    trtllm @=a100-sxm-40gb: 0.9882
    trtllm @=b200-sxm: 0.987
    trtllm @=h100-sxm: 1.021
    trtllm @ampere: 0.9897
    trtllm @blackwell: 0.987
    trtllm @hopper: 1.021
    trtllm @nvidia: 0.9909
    trtllm fp4_products: 0.9901
    trtllm fp4_products @nvidia: 0.9901
    trtllm fp8_products: 0.9837
    trtllm fp8_products @nvidia: 0.9837
    trtllm<0.10: 0.8998
    trtllm<0.10 @nvidia: 0.9542
    trtllm<0.20: 0.9858
    trtllm<0.20 @nvidia: 0.9937
    trtllm<1.1: 1.061
    trtllm<1.1 @nvidia: 1.027
    vllm: 1.127
    vllm @=a100-sxm-40gb: 1.01
    vllm @=b200-sxm: 0.9948
    vllm @=h100-sxm: 0.9872
    vllm @=mi250-gcd: 1.007
    vllm @=mi300x: 1.033
    vllm @=mi325x: 0.9748
    vllm @=mi355x: 1.019
    vllm @amd: 1.112
    vllm @ampere: 1.01
    vllm @blackwell: 0.9948
    vllm @cdna2: 1.007
    vllm @cdna3: 1.007
    vllm @cdna4: 1.019
    vllm @hopper: 0.9872
    vllm @nvidia: 0.974
    vllm fp4_products: 1.097
    vllm fp4_products @amd: 1.111
    vllm fp4_products @nvidia: 0.9875
    vllm fp8_products: 0.9512
    vllm fp8_products @amd: 0.9482
    vllm fp8_products @nvidia: 1.003
    vllm unpacked: 1.016
    vllm unpacked @amd: 1.015
    vllm<0.10: 1.106
    vllm<0.10 @amd: 1.062
    vllm<0.10 @nvidia: 0.9843
    vllm<0.11: 1.148
    vllm<0.11 @amd: 1.088
    vllm<0.11 @nvidia: 0.9778
    vllm<0.6: 0.9649
    vllm<0.6 @nvidia: 0.9843
    vllm<0.8 @amd: 1.017
    vllm<0.8 @nvidia: 0.9843
  unpack_cycles:
    ggml: 0.753
    ggml @apple: 1.015
    ggml @nvidia: 0.9339
    gpt-fast: 1.03
    gpt-fast @=a100-sxm-80gb: 1.006
    gpt-fast @ampere: 1.006
    gpt-fast @nvidia: 1.02
    llama.cpp: 0.9626
    llama.cpp @=a100-sxm-80gb: 0.9908
    llama.cpp @=a40: 1.005
    llama.cpp @=rtx-3080: 0.9953
    llama.cpp @ampere: 0.9914
    llama.cpp @apple: 1.007
    llama.cpp @nvidia: 0.9678
    modern: 0.7705
    modern @amd: 0.9674
    modern @nvidia: 0.9843
    native: 0.4072
    native @=a100-sxm-80gb: 0.9917
    native @=a40: 1.014
    native @=h100-pcie: 0.9946
    native @=h100-sxm: 0.994
    native @=m2-ultra: 1.006
    native @=mi325x: 0.9874
    native @=rtx-3080: 0.988
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9964
    native @amd: 0.9728
    native @ampere: 0.9934
    native @apple: 1.013
    native @cdna3: 0.9875
    native @half-rate: 0.9932
    native @hopper: 0.9886
    native @nvidia: 0.9636
    static: 1.247
    static @nvidia: 1.042
    vllm: 0.9656
    vllm @=mi325x: 0.995
    vllm @amd: 0.9843
    vllm @cdna3: 0.9951
    vllm @nvidia: 0.9924
    vllm<0.11: 0.9592
    vllm<0.11 @amd: 0.9875
    vllm<0.11 @nvidia: 0.994
  vector_cost:
    ggml: 1.015
    ggml @apple: 1.02
    ggml @nvidia: 0.995
    legacy: 0.9457
    legacy @amd: 1.008
    legacy @nvidia: 0.9383
    llama.cpp: 1.013
    llama.cpp @=a100-sxm-80gb: 1.007
    llama.cpp @=h100-pcie: 1.038
    llama.cpp @=m2-ultra: 1.003
    llama.cpp @=rtx-3080: 0.98
    llama.cpp @=rtx-3090: 1.017
    llama.cpp @=rtx-4080: 0.9763
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9763
    llama.cpp @ada: 0.9602
    llama.cpp @apple: 1.011
    llama.cpp @half-rate: 0.9805
    llama.cpp @hopper: 1.038
    modern: 1.19
    modern @amd: 1.079
    modern @nvidia: 1.103
    native: 1.139
    native @=a100-sxm-80gb: 1.022
    native @=a40: 0.996
    native @=b200-sxm: 0.9952
    native @=h100-pcie: 1.1
    native @=h100-sxm: 1.015
    native @=m2-ultra: 1.009
    native @=mi250-gcd: 1.003
    native @=mi300x: 1.043
    native @=mi325x: 0.9866
    native @=mi355x: 1.006
    native @=rtx-3080: 0.9495
    native @=rtx-3090: 1.045
    native @=rtx-4080: 0.9404
    native @=rtx-4090: 1.019
    native @=rtx-6000-ada: 0.9405
    native @ada: 0.9014
    native @amd: 1.087
    native @ampere: 1.012
    native @apple: 1.02
    native @blackwell: 0.9952
    native @cdna2: 1.003
    native @cdna3: 1.029
    native @cdna4: 1.006
    native @gaudi: 0.9967
    native @half-rate: 0.9508
    native @hopper: 1.117
    native @nvidia: 1.03
    native experts: 1.279
    native experts @amd: 1.032
    native experts @blackwell: 1.042
    native experts @cdna3: 1.006
    native experts @cdna4: 1.01
    native experts @hopper: 1.016
    native experts @nvidia: 1.135
    native fp4_products: 1.073
    native fp4_products @amd: 1.128
    native fp4_products @blackwell: 0.9671
    native fp4_products @cdna4: 1.055
    native fp4_products @nvidia: 0.9276
    native fp8_products: 1.014
    native fp8_products @amd: 0.9312
    native fp8_products @blackwell: 1.029
    native fp8_products @cdna3: 1.016
    native fp8_products @cdna4: 0.9533
    native fp8_products @hopper: 1.007
    native fp8_products @nvidia: 1.083
    sglang: 1.043
    sglang @=b200-sxm: 1.013
    sglang @=h100-sxm: 0.9951
    sglang @=mi300x: 1.006
    sglang @=mi325x: 0.9916
    sglang @=mi355x: 1.003
    sglang @blackwell: 1.013
    sglang @cdna4: 1.003
    sglang @hopper: 0.9951
    sglang @nvidia: 1.026
    sglang experts: 1.035
    sglang experts @nvidia: 1.033
    sglang fp4_products: 1.025
    sglang fp4_products @amd: 1.025
    sglang fp8_products: 1.01
    sglang fp8_products @amd: 0.9771
    sglang fp8_products @nvidia: 1.033
    static: 0.9969
    static @gaudi: 0.9967
    trtllm: 0.9691
    trtllm @=b200-sxm: 0.976
    trtllm @=h100-sxm: 1.016
    trtllm @blackwell: 0.976
    trtllm @hopper: 1.016
    trtllm @nvidia: 0.9792
    trtllm fp4_products: 0.969
    trtllm fp4_products @nvidia: 0.969
    trtllm fp8_products: 1.011
    trtllm fp8_products @nvidia: 1.011
    trtllm<0.10: 0.9074
    trtllm<0.10 @nvidia: 0.9577
    trtllm<0.20: 0.9416
    trtllm<0.20 @nvidia: 0.9736
    trtllm<1.1: 1.108
    trtllm<1.1 @nvidia: 1.047
    vllm: 1.092
    vllm @=b200-sxm: 1.01
    vllm @=h100-sxm: 0.9953
    vllm @=mi300x: 1.01
    vllm @=mi325x: 1.003
    vllm @amd: 1.046
    vllm @blackwell: 1.01
    vllm @cdna3: 1.013
    vllm @hopper: 0.9953
    vllm @nvidia: 1.015
    vllm experts: 1.035
    vllm experts @amd: 1.012
    vllm experts @nvidia: 1.023
    vllm fp4_products: 1.027
    vllm fp4_products @amd: 1.029
    vllm fp8_products: 0.9834
    vllm fp8_products @amd: 0.9915
    vllm fp8_products @nvidia: 0.9919
    vllm<0.10: 1.038
    vllm<0.10 @amd: 1.018
    vllm<0.11: 1.092
    vllm<0.11 @amd: 1.036
    vllm<0.11 @nvidia: 1.004
    vllm<0.6: 0.9966
    vllm<0.8: 1.004
    vllm<0.8 @amd: 1.003
  weights_cost:
    ggml: 0.9951
    ggml @apple: 0.9852
    ggml @nvidia: 1.012
    legacy: 1.005
    legacy @amd: 1.016
    legacy @nvidia: 0.9874
    llama.cpp @=a40: 1.013
    llama.cpp @=rtx-3080: 0.9966
    llama.cpp @=rtx-3090: 0.9927
    llama.cpp @=rtx-6000-ada: 0.9962
    llama.cpp @ampere: 1.004
    llama.cpp @apple: 0.9929
    llama.cpp @half-rate: 0.9918
    llama.cpp @nvidia: 1.006
    llama.cpp unpacked @nvidia: 0.9968
    modern: 0.9804
    modern @amd: 1.006
    modern @nvidia: 0.9818
    native: 0.9542
    native @=a100-sxm-40gb: 0.9947
    native @=a100-sxm-80gb: 1.004
    native @=a40: 1.035
    native @=b200-sxm: 1.008
    native @=gaudi2: 0.9938
    native @=h100-sxm: 0.9856
    native @=m2-ultra: 0.9944
    native @=mi250-gcd: 1.006
    native @=mi300x: 1.005
    native @=mi325x: 0.9946
    native @=rtx-3080: 0.9912
    native @=rtx-3090: 0.9815
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9903
    native @ada: 0.9968
    native @amd: 1.02
    native @ampere: 1.005
    native @apple: 0.9874
    native @blackwell: 1.008
    native @cdna2: 1.006
    native @gaudi: 0.9862
    native @half-rate: 0.9793
    native @hopper: 0.9826
    native @nvidia: 0.9832
    native @systolic: 0.9938
    native fp4_products: 1.059
    native fp4_products @amd: 1.017
    native fp4_products @blackwell: 1.009
    native fp4_products @cdna4: 1.008
    native fp4_products @nvidia: 1.02
    native fp8_products: 0.9848
    native fp8_products @amd: 0.9858
    native fp8_products @cdna4: 0.9955
    native fp8_products @hopper: 1.003
    native fp8_products @nvidia: 1.005
    native unpacked: 1.006
    native unpacked @ada: 1.003
    native unpacked @apple: 1.006
    native unpacked @hopper: 0.9969
    native unpacked @nvidia: 0.9946
    optimum-habana: 0.9884
    optimum-habana @gaudi: 0.9922
    sglang: 0.9653
    sglang @=h100-sxm: 0.9927
    sglang @hopper: 0.9927
    sglang @nvidia: 0.9766
    static: 0.9729
    static @gaudi: 0.9838
    trtllm: 1.013
    trtllm @=h100-sxm: 1.005
    trtllm @hopper: 1.005
    trtllm @nvidia: 1.009
    trtllm fp4_products: 1.004
    trtllm fp4_products @nvidia: 1.004
    trtllm<0.10: 0.997
    trtllm<0.20: 1.006
    trtllm<1.1: 1.013
    trtllm<1.1 @nvidia: 1.006
    vllm: 1.016
    vllm @=h100-sxm: 0.9967
    vllm @amd: 1.011
    vllm @hopper: 0.9967
    vllm fp4_products: 1.012
    vllm fp4_products @amd: 1.008
    vllm fp4_products @nvidia: 1.005
    vllm fp8_products: 0.9965
    vllm fp8_products @amd: 0.9936
    vllm<0.10 @amd: 1.008
    vllm<0.10 @nvidia: 0.9924
    vllm<0.11: 1.021
    vllm<0.11 @amd: 1.008
    vllm<0.6: 0.9831
    vllm<0.6 @nvidia: 0.9924
    vllm<0.8: 0.9965
    vllm<0.8 @amd: 1.006
    vllm<0.8 @nvidia: 0.9924
exponents:
  cache_cost:
    native:
      cache_bandwidth: -0.005
  expert_weights_cost:
    native:
      gemm_bandwidth: 0.002
  kernel_gap_us:
    native:
      process: 0.152
  matmul_cost:
    native:
      flops_per_byte: -0.121
  vector_cost:
    native:
      vector_bandwidth: -0.022
  weights_cost:
    fused:
      bytes_per_cycle: 0.08
    native:
      gemm_bandwidth: -0.062
ranges:
  ggml, measured device:
    decode: 1.086
    prefill: 1.198
  ggml, other NVIDIA device:
    decode: 1.121
    prefill: 1.266
  modern, measured device:
    decode: 1.204
    prefill: 1.865
  modern, other NVIDIA device:
    decode: 1.204
    prefill: 1.865
  older, measured device:
    decode: 1.097
    prefill: 1.209
  older, other NVIDIA device:
    decode: 1.109
    prefill: 1.641
  other vendor's device:
    decode: 1.444
    prefill: 1.926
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
