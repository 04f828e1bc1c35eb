seen:
  vllm:
  - '@=a100-sxm-40gb'
  - '@=h100-sxm'
  - '@=mi250-gcd'
  - '@=mi300x'
  - '@amd'
  - '@ampere'
  - '@cdna2'
  - '@cdna3'
  - '@gpu'
  - '@hopper'
  - '@nvidia'
  - experts
  - fp8_products
  - fused
  - narrow_cache
  - native
  - tensor_parallel
  - vllm
  - vllm<0.10
  - vllm<0.11
  - vllm<0.6
  - vllm<0.8
  trtllm:
  - '@=a100-sxm-40gb'
  - '@=a100-sxm-80gb'
  - '@=h100-sxm'
  - '@ampere'
  - '@gpu'
  - '@hopper'
  - '@nvidia'
  - experts
  - fp8_products
  - fused
  - narrow_cache
  - native
  - tensor_parallel
  - trtllm
  - trtllm<0.10
  - trtllm<0.20
  - trtllm<1.1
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
    gpt-fast: 0.993
    llama.cpp: 0.9819
    llama.cpp @apple: 0.9944
    llama.cpp @nvidia: 0.9966
    native: 0.7515
    native @=a100-sxm-40gb: 0.996
    native @=a100-sxm-80gb: 1.007
    native @=h100-sxm: 0.9962
    native @=mi250-gcd: 0.985
    native @=mi300x: 0.9961
    native @amd: 0.8866
    native @ampere: 1.004
    native @apple: 0.9886
    native @cdna2: 0.9764
    native @cdna3: 0.9939
    native @gaudi: 1.018
    native @hopper: 0.9939
    native @nvidia: 0.9875
    native @systolic: 1.004
    native narrow_cache: 1.107
    native narrow_cache @hopper: 1.026
    native narrow_cache @nvidia: 1.051
    optimum-habana: 1.018
    optimum-habana @gaudi: 1.009
    trtllm: 0.9254
    trtllm @=a100-sxm-40gb: 0.9899
    trtllm @=a100-sxm-80gb: 1.008
    trtllm @=h100-sxm: 0.9899
    trtllm @hopper: 0.9899
    trtllm @nvidia: 0.9627
    trtllm narrow_cache: 1.044
    trtllm narrow_cache @nvidia: 1.022
    trtllm<0.10: 1.07
    trtllm<0.10 @nvidia: 1.022
    trtllm<0.20: 0.9627
    trtllm<0.20 @nvidia: 0.9877
    trtllm<1.1: 0.9627
    trtllm<1.1 @nvidia: 0.9877
    vllm: 0.9593
    vllm @=a100-sxm-40gb: 1.006
    vllm @=h100-sxm: 1.006
    vllm @=mi250-gcd: 0.985
    vllm @=mi300x: 0.9961
    vllm @amd: 0.9432
    vllm @ampere: 1.006
    vllm @cdna2: 0.985
    vllm @cdna3: 0.9961
    vllm @hopper: 1.006
    vllm @nvidia: 1.039
    vllm narrow_cache: 1.006
    vllm narrow_cache @nvidia: 1.003
    vllm<0.10: 0.9799
    vllm<0.10 @amd: 0.9811
    vllm<0.10 @nvidia: 1.013
    vllm<0.11: 0.9799
    vllm<0.11 @amd: 0.9811
    vllm<0.11 @nvidia: 1.013
    vllm<0.6: 1.039
    vllm<0.6 @nvidia: 1.013
    vllm<0.8: 0.9918
    vllm<0.8 @amd: 0.985
    vllm<0.8 @nvidia: 1.013
  collective_latency_cost:
    gpt-fast: 1.075
    gpt-fast @=a100-sxm-80gb: 1.012
    gpt-fast @ampere: 1.012
    gpt-fast @nvidia: 1.036
    llama.cpp: 1.21
    llama.cpp @=a100-sxm-80gb: 1.006
    llama.cpp @=h100-pcie: 1.004
    llama.cpp @=rtx-3090: 1.005
    llama.cpp @=rtx-4090: 1.012
    llama.cpp @ada: 1.014
    llama.cpp @ampere: 1.012
    llama.cpp @half-rate: 1.017
    llama.cpp @hopper: 1.004
    llama.cpp @nvidia: 1.098
    native: 1.645
    native @=a100-sxm-40gb: 1.016
    native @=a100-sxm-80gb: 1.013
    native @=gaudi2: 0.9881
    native @=h100-pcie: 1.004
    native @=h100-sxm: 0.9748
    native @=mi250-gcd: 1.047
    native @=mi300x: 0.9752
    native @=rtx-3090: 1.005
    native @=rtx-4090: 1.012
    native @ada: 1.022
    native @amd: 1.138
    native @ampere: 1.055
    native @cdna2: 1.074
    native @cdna3: 0.9615
    native @gaudi: 0.928
    native @half-rate: 1.026
    native @hopper: 0.9672
    native @nvidia: 1.181
    native @systolic: 0.9815
    optimum-habana: 0.928
    optimum-habana @=gaudi2: 0.9881
    optimum-habana @gaudi: 0.964
    optimum-habana @systolic: 0.9881
    trtllm: 1.006
    trtllm @=a100-sxm-40gb: 1.025
    trtllm @=a100-sxm-80gb: 0.9946
    trtllm @=h100-sxm: 0.9819
    trtllm @ampere: 1.02
    trtllm @hopper: 0.9819
    trtllm @nvidia: 1.003
    trtllm<0.10: 0.9689
    trtllm<0.10 @nvidia: 0.9897
    trtllm<0.20: 1.003
    trtllm<1.1: 1.003
    vllm: 1.027
    vllm @=a100-sxm-40gb: 0.9907
    vllm @=h100-sxm: 0.9928
    vllm @=mi250-gcd: 1.047
    vllm @=mi300x: 0.9752
    vllm @amd: 1.066
    vllm @ampere: 0.9907
    vllm @cdna2: 1.047
    vllm @cdna3: 0.9752
    vllm @hopper: 0.9928
    vllm @nvidia: 0.9506
    vllm<0.10: 1.013
    vllm<0.10 @amd: 1.021
    vllm<0.10 @nvidia: 0.9836
    vllm<0.11: 1.013
    vllm<0.11 @amd: 1.021
    vllm<0.11 @nvidia: 0.9836
    vllm<0.6: 0.9506
    vllm<0.6 @nvidia: 0.9836
    vllm<0.8: 1.094
    vllm<0.8 @amd: 1.047
    vllm<0.8 @nvidia: 0.9836
  collective_transfer_cost:
    llama.cpp: 1.371
    llama.cpp @=h100-pcie: 1.006
    llama.cpp @=rtx-3090: 1.01
    llama.cpp @=rtx-4090: 1.037
    llama.cpp @=rtx-6000-ada: 0.9957
    llama.cpp @ada: 1.033
    llama.cpp @ampere: 1.013
    llama.cpp @half-rate: 1.048
    llama.cpp @hopper: 1.006
    llama.cpp @nvidia: 1.167
    native: 1.255
    native @=a100-sxm-40gb: 1.006
    native @=a100-sxm-80gb: 0.9867
    native @=gaudi2: 0.9889
    native @=h100-pcie: 1.006
    native @=h100-sxm: 0.9925
    native @=mi300x: 0.9927
    native @=rtx-3090: 1.01
    native @=rtx-4090: 1.037
    native @=rtx-6000-ada: 0.9957
    native @ada: 1.051
    native @amd: 0.9523
    native @ampere: 1.008
    native @cdna3: 0.9886
    native @gaudi: 0.9326
    native @half-rate: 1.076
    native @hopper: 0.9969
    native @nvidia: 1.246
    native @systolic: 0.9827
    optimum-habana: 0.9326
    optimum-habana @=gaudi2: 0.9889
    optimum-habana @gaudi: 0.9664
    optimum-habana @systolic: 0.9889
    trtllm: 0.9237
    trtllm @=a100-sxm-40gb: 1.005
    trtllm @=a100-sxm-80gb: 0.9861
    trtllm @=h100-sxm: 0.9961
    trtllm @ampere: 0.9912
    trtllm @hopper: 0.9961
    trtllm @nvidia: 0.9619
    trtllm<0.10: 0.9302
    trtllm<0.10 @nvidia: 0.9767
    trtllm<0.20: 0.9619
    trtllm<0.20 @nvidia: 0.9874
    trtllm<1.1: 0.9619
    trtllm<1.1 @nvidia: 0.9874
    vllm: 0.9363
    vllm @=h100-sxm: 0.9964
    vllm @=mi300x: 0.9927
    vllm @amd: 0.9763
    vllm @cdna3: 0.9927
    vllm @hopper: 0.9964
    vllm @nvidia: 0.9917
    vllm<0.10: 0.9683
    vllm<0.10 @amd: 0.9922
    vllm<0.11: 0.9683
    vllm<0.11 @amd: 0.9922
    vllm<0.6: 0.9917
    vllm<0.8: 0.9903
  decode_layer_us:
    gpt-fast: 0.9352
    gpt-fast @=a100-sxm-80gb: 0.9893
    gpt-fast @ampere: 0.9893
    gpt-fast @nvidia: 0.9676
    gpt-fast tensor_parallel: 0.9704
    gpt-fast tensor_parallel @nvidia: 0.9848
    native: 1.299
    native @=a100-sxm-40gb: 0.9892
    native @=gaudi2: 1.028
    native @amd: 0.9968
    native @ampere: 0.9865
    native @gaudi: 1.186
    native @nvidia: 0.9501
    native @systolic: 1.044
    native tensor_parallel: 1.511
    native tensor_parallel @ampere: 0.976
    native tensor_parallel @gaudi: 1.1
    native tensor_parallel @hopper: 1.083
    native tensor_parallel @nvidia: 1.115
    native tensor_parallel @systolic: 1.05
    optimum-habana: 1.186
    optimum-habana @=gaudi2: 1.028
    optimum-habana @gaudi: 1.087
    optimum-habana @systolic: 1.028
    optimum-habana tensor_parallel: 1.1
    optimum-habana tensor_parallel @gaudi: 1.05
    trtllm: 0.9491
    trtllm @=a100-sxm-80gb: 1.013
    trtllm @=h100-sxm: 0.9772
    trtllm @ampere: 1.015
    trtllm @hopper: 0.9772
    trtllm @nvidia: 0.9748
    trtllm tensor_parallel: 1.123
    trtllm tensor_parallel @nvidia: 1.061
    trtllm<0.10: 1.098
    trtllm<0.10 @nvidia: 1.031
    trtllm<0.20: 0.9748
    trtllm<0.20 @nvidia: 0.9917
    trtllm<1.1: 0.9748
    trtllm<1.1 @nvidia: 0.9917
    vllm: 1.066
    vllm @=a100-sxm-40gb: 0.9875
    vllm @=h100-sxm: 1.024
    vllm @ampere: 0.9875
    vllm @hopper: 1.024
    vllm @nvidia: 1.034
    vllm tensor_parallel: 1.022
    vllm tensor_parallel @nvidia: 1.012
    vllm<0.10: 1.032
    vllm<0.10 @nvidia: 1.011
    vllm<0.11: 1.032
    vllm<0.11 @nvidia: 1.011
    vllm<0.6: 1.034
    vllm<0.6 @nvidia: 1.011
    vllm<0.8: 1.031
    vllm<0.8 @nvidia: 1.011
  expert_matmul_cost:
    native: 1.257
    native @=a100-sxm-40gb: 0.9957
    native @=a100-sxm-80gb: 0.9932
    native @=mi250-gcd: 1.028
    native @amd: 1.186
    native @ampere: 0.9827
    native @cdna2: 1.044
    native @nvidia: 0.9331
    trtllm: 0.9617
    trtllm @=a100-sxm-80gb: 0.9932
    trtllm @ampere: 0.9937
    trtllm @nvidia: 0.9811
    trtllm<0.10: 0.9793
    trtllm<0.10 @nvidia: 0.9932
    trtllm<0.20: 0.9811
    trtllm<0.20 @nvidia: 0.9938
    trtllm<1.1: 0.9811
    trtllm<1.1 @nvidia: 0.9938
    vllm: 1.151
    vllm @=a100-sxm-40gb: 0.9952
    vllm @=mi250-gcd: 1.028
    vllm @amd: 1.087
    vllm @ampere: 0.9952
    vllm @cdna2: 1.028
    vllm @nvidia: 0.9853
    vllm<0.10: 1.071
    vllm<0.10 @amd: 1.028
    vllm<0.10 @nvidia: 0.9952
    vllm<0.11: 1.071
    vllm<0.11 @amd: 1.028
    vllm<0.11 @nvidia: 0.9952
    vllm<0.6: 0.9853
    vllm<0.6 @nvidia: 0.9952
    vllm<0.8: 1.071
    vllm<0.8 @amd: 1.028
    vllm<0.8 @nvidia: 0.9952
  expert_weights_cost:
    native: 0.9043
    native @=a100-sxm-80gb: 0.9798
    native @=mi250-gcd: 1.015
    native @amd: 1.096
    native @ampere: 0.9667
    native @cdna2: 1.023
    native @nvidia: 0.8723
    trtllm: 0.914
    trtllm @=a100-sxm-40gb: 1.006
    trtllm @=a100-sxm-80gb: 0.9798
    trtllm @ampere: 0.9859
    trtllm @nvidia: 0.9569
    trtllm<0.10: 0.9393
    trtllm<0.10 @nvidia: 0.9798
    trtllm<0.20: 0.9569
    trtllm<0.20 @nvidia: 0.9857
    trtllm<1.1: 0.9569
    trtllm<1.1 @nvidia: 0.9857
    vllm: 1.046
    vllm @=a100-sxm-40gb: 0.9926
    vllm @=mi250-gcd: 1.015
    vllm @amd: 1.046
    vllm @ampere: 0.9926
    vllm @cdna2: 1.015
    vllm @nvidia: 0.9774
    vllm<0.10: 1.022
    vllm<0.10 @amd: 1.015
    vllm<0.10 @nvidia: 0.9926
    vllm<0.11: 1.022
    vllm<0.11 @amd: 1.015
    vllm<0.11 @nvidia: 0.9926
    vllm<0.6: 0.9774
    vllm<0.6 @nvidia: 0.9926
    vllm<0.8: 1.022
    vllm<0.8 @amd: 1.015
    vllm<0.8 @nvidia: 0.9926
  head_reads:
    gpt-fast: 0.9922
    gpt-fast @nvidia: 0.9967
    llama.cpp: 0.9294
    llama.cpp @=a100-sxm-80gb: 1.005
    llama.cpp @=a40: 1.018
    llama.cpp @=h100-pcie: 1.011
    llama.cpp @=m2-ultra: 0.9914
    llama.cpp @=rtx-3080: 0.987
    llama.cpp @=rtx-3090: 0.9819
    llama.cpp @=rtx-4090: 1.016
    llama.cpp @=rtx-6000-ada: 0.9772
    llama.cpp @ada: 0.9947
    llama.cpp @ampere: 0.9912
    llama.cpp @apple: 0.9739
    llama.cpp @half-rate: 0.9865
    llama.cpp @hopper: 1.011
    llama.cpp @nvidia: 0.9906
    native: 3.982
    native @=a100-sxm-40gb: 1.101
    native @=a100-sxm-80gb: 0.9042
    native @=a40: 1.018
    native @=gaudi2: 1.056
    native @=h100-pcie: 1.011
    native @=h100-sxm: 1.042
    native @=m2-ultra: 0.9914
    native @=mi250-gcd: 1.142
    native @=mi300x: 0.8971
    native @=rtx-3080: 0.987
    native @=rtx-3090: 0.9819
    native @=rtx-4090: 1.016
    native @=rtx-6000-ada: 0.9772
    native @ada: 0.9918
    native @amd: 1.162
    native @ampere: 0.9711
    native @apple: 0.9475
    native @cdna2: 1.23
    native @cdna3: 0.8439
    native @gaudi: 1.405
    native @half-rate: 0.9789
    native @hopper: 1.086
    native @nvidia: 1.195
    native @systolic: 1.089
    native narrow_cache: 0.9859
    native narrow_cache @hopper: 0.9965
    native narrow_cache @nvidia: 0.9931
    optimum-habana: 1.405
    optimum-habana @=gaudi2: 1.056
    optimum-habana @gaudi: 1.181
    optimum-habana @systolic: 1.056
    trtllm: 1.258
    trtllm @=a100-sxm-40gb: 1.106
    trtllm @=a100-sxm-80gb: 0.9006
    trtllm @=h100-sxm: 1.042
    trtllm @ampere: 0.9957
    trtllm @hopper: 1.042
    trtllm @nvidia: 1.119
    trtllm narrow_cache: 0.6463
    trtllm narrow_cache @nvidia: 0.8004
    trtllm<0.10: 0.469
    trtllm<0.10 @nvidia: 0.781
    trtllm<0.20: 1.119
    trtllm<0.20 @nvidia: 1.037
    trtllm<1.1: 1.119
    trtllm<1.1 @nvidia: 1.037
    vllm: 1.133
    vllm @=a100-sxm-40gb: 0.9955
    vllm @=mi250-gcd: 1.142
    vllm @=mi300x: 0.8971
    vllm @amd: 1.077
    vllm @ampere: 0.9955
    vllm @cdna2: 1.142
    vllm @cdna3: 0.8971
    vllm @nvidia: 0.9874
    vllm narrow_cache: 1.536
    vllm narrow_cache @nvidia: 1.245
    vllm<0.10: 1.063
    vllm<0.10 @amd: 1.024
    vllm<0.10 @nvidia: 0.9959
    vllm<0.11: 1.063
    vllm<0.11 @amd: 1.024
    vllm<0.11 @nvidia: 0.9959
    vllm<0.6: 0.9874
    vllm<0.6 @nvidia: 0.9959
    vllm<0.8: 1.483
    vllm<0.8 @amd: 1.142
    vllm<0.8 @nvidia: 0.9959
  kernel_gap_us:
    gpt-fast: 0.7141
    gpt-fast @=a100-sxm-80gb: 0.9482
    gpt-fast @ampere: 0.9482
    gpt-fast @nvidia: 0.8496
    gpt-fast unpacked: 1.501
    gpt-fast unpacked @amd: 1.025
    gpt-fast unpacked @nvidia: 1.2
    llama.cpp: 2.533
    llama.cpp @=a100-sxm-80gb: 1.455
    llama.cpp @=a40: 0.9629
    llama.cpp @=h100-pcie: 1.151
    llama.cpp @=m2-ultra: 0.9854
    llama.cpp @=rtx-3080: 0.8506
    llama.cpp @=rtx-3090: 0.9898
    llama.cpp @=rtx-4080: 1.042
    llama.cpp @=rtx-4090: 1.037
    llama.cpp @=rtx-6000-ada: 0.8033
    llama.cpp @ada: 0.8675
    llama.cpp @ampere: 1.179
    llama.cpp @apple: 0.956
    llama.cpp @half-rate: 0.9091
    llama.cpp @hopper: 1.151
    llama.cpp @nvidia: 1.649
    llama.cpp unpacked: 0.6833
    llama.cpp unpacked @apple: 0.9352
    llama.cpp unpacked @nvidia: 0.8805
    native: 2.103
    native @=a100-sxm-40gb: 0.9906
    native @=a100-sxm-80gb: 1.42
    native @=a40: 0.9629
    native @=gaudi2: 0.9538
    native @=h100-pcie: 1.151
    native @=h100-sxm: 0.9482
    native @=m2-ultra: 0.9854
    native @=mi250-gcd: 1.103
    native @=mi300x: 0.9427
    native @=rtx-3080: 0.8506
    native @=rtx-3090: 0.9898
    native @=rtx-4080: 1.042
    native @=rtx-4090: 1.037
    native @=rtx-6000-ada: 0.8033
    native @ada: 0.8009
    native @amd: 1.267
    native @ampere: 1.228
    native @apple: 0.9123
    native @cdna2: 1.164
    native @cdna3: 0.9119
    native @gaudi: 0.7439
    native @half-rate: 0.8617
    native @hopper: 1.147
    native @nvidia: 1.618
    native @systolic: 0.9287
    native experts: 1.346
    native experts @amd: 0.9699
    native experts @ampere: 1.101
    native experts @cdna2: 0.9845
    native experts @hopper: 0.9942
    native experts @nvidia: 1.193
    native fp8_products: 0.8002
    native fp8_products @amd: 0.8347
    native fp8_products @cdna3: 0.9119
    native fp8_products @hopper: 1.037
    native fp8_products @nvidia: 1.074
    native unpacked: 1.053
    native unpacked @ada: 1.371
    native unpacked @amd: 1.05
    native unpacked @ampere: 0.7588
    native unpacked @apple: 0.8769
    native unpacked @cdna2: 1.025
    native unpacked @half-rate: 0.9232
    native unpacked @hopper: 1.016
    native unpacked @nvidia: 1.114
    optimum-habana: 0.7439
    optimum-habana @=gaudi2: 0.9538
    optimum-habana @gaudi: 0.8651
    optimum-habana @systolic: 0.9538
    trtllm: 1.015
    trtllm @=a100-sxm-40gb: 1.007
    trtllm @=a100-sxm-80gb: 1.03
    trtllm @=h100-sxm: 0.9669
    trtllm @ampere: 1.037
    trtllm @hopper: 0.9669
    trtllm @nvidia: 1.007
    trtllm experts: 1.029
    trtllm experts @nvidia: 1.015
    trtllm fp8_products: 0.9127
    trtllm fp8_products @nvidia: 0.9545
    trtllm<0.20: 1.007
    trtllm<1.1: 1.007
    vllm: 1.019
    vllm @=a100-sxm-40gb: 0.984
    vllm @=h100-sxm: 0.9807
    vllm @=mi250-gcd: 1.103
    vllm @=mi300x: 0.9427
    vllm @amd: 1.125
    vllm @ampere: 0.984
    vllm @cdna2: 1.103
    vllm @cdna3: 0.9427
    vllm @hopper: 0.9807
    vllm @nvidia: 0.8968
    vllm experts: 1.124
    vllm experts @amd: 0.9845
    vllm experts @nvidia: 1.078
    vllm fp8_products: 0.9822
    vllm fp8_products @amd: 0.9119
    vllm fp8_products @nvidia: 1.087
    vllm<0.10: 1.009
    vllm<0.10 @amd: 1.039
    vllm<0.10 @nvidia: 0.965
    vllm<0.11: 1.009
    vllm<0.11 @amd: 1.039
    vllm<0.11 @nvidia: 0.965
    vllm<0.6: 0.8968
    vllm<0.6 @nvidia: 0.965
    vllm<0.8: 1.209
    vllm<0.8 @amd: 1.103
    vllm<0.8 @nvidia: 0.965
  key_walk_ns:
    gpt-fast: 0.9475
    gpt-fast @=a100-sxm-80gb: 0.9918
    gpt-fast @ampere: 0.9918
    gpt-fast @nvidia: 0.9751
    llama.cpp: 1.475
    llama.cpp @=a100-sxm-80gb: 1.04
    llama.cpp @=a40: 1.065
    llama.cpp @=h100-pcie: 0.9754
    llama.cpp @=m2-ultra: 0.9876
    llama.cpp @=rtx-3080: 0.9036
    llama.cpp @=rtx-3090: 1.128
    llama.cpp @=rtx-4080: 1.013
    llama.cpp @=rtx-4090: 1.025
    llama.cpp @=rtx-6000-ada: 0.9425
    llama.cpp @ada: 0.9782
    llama.cpp @ampere: 1.129
    llama.cpp @apple: 0.9624
    llama.cpp @half-rate: 1.058
    llama.cpp @hopper: 0.9754
    llama.cpp @nvidia: 1.257
    native: 1.889
    native @=a100-sxm-40gb: 1.037
    native @=a100-sxm-80gb: 0.9683
    native @=a40: 1.065
    native @=gaudi2: 0.9757
    native @=h100-pcie: 0.9754
    native @=h100-sxm: 1.051
    native @=m2-ultra: 0.9876
    native @=mi250-gcd: 1.062
    native @=mi300x: 0.9346
    native @=rtx-3080: 0.9036
    native @=rtx-3090: 1.128
    native @=rtx-4080: 1.013
    native @=rtx-4090: 1.025
    native @=rtx-6000-ada: 0.9425
    native @ada: 0.9661
    native @amd: 0.9533
    native @ampere: 1.146
    native @apple: 0.9248
    native @cdna2: 1.098
    native @cdna3: 0.8997
    native @gaudi: 0.8575
    native @half-rate: 1.092
    native @hopper: 1.04
    native @nvidia: 1.755
    native @systolic: 0.9623
    optimum-habana: 0.8575
    optimum-habana @=gaudi2: 0.9757
    optimum-habana @gaudi: 0.9274
    optimum-habana @systolic: 0.9757
    trtllm: 1.298
    trtllm @=a100-sxm-40gb: 1.09
    trtllm @=a100-sxm-80gb: 0.939
    trtllm @=h100-sxm: 1.019
    trtllm @ampere: 1.023
    trtllm @hopper: 1.019
    trtllm @nvidia: 1.136
    trtllm<0.10: 0.7082
    trtllm<0.10 @nvidia: 0.8935
    trtllm<0.20: 1.136
    trtllm<0.20 @nvidia: 1.043
    trtllm<1.1: 1.136
    trtllm<1.1 @nvidia: 1.043
    vllm: 0.8529
    vllm @=a100-sxm-40gb: 0.9521
    vllm @=h100-sxm: 1.031
    vllm @=mi250-gcd: 1.062
    vllm @=mi300x: 0.9346
    vllm @amd: 0.978
    vllm @ampere: 0.9521
    vllm @cdna2: 1.062
    vllm @cdna3: 0.9346
    vllm @hopper: 1.031
    vllm @nvidia: 0.9458
    vllm<0.10: 0.925
    vllm<0.10 @amd: 0.9928
    vllm<0.10 @nvidia: 0.982
    vllm<0.11: 0.925
    vllm<0.11 @amd: 0.9928
    vllm<0.11 @nvidia: 0.982
    vllm<0.6: 0.9458
    vllm<0.6 @nvidia: 0.982
    vllm<0.8: 1.138
    vllm<0.8 @amd: 1.062
    vllm<0.8 @nvidia: 0.982
  launch_cost:
    gpt-fast: 0.9282
    gpt-fast @=a100-sxm-80gb: 0.9892
    gpt-fast @amd: 0.9966
    gpt-fast @ampere: 0.9892
    gpt-fast @nvidia: 0.9674
    llama.cpp: 0.9664
    llama.cpp @=a100-sxm-80gb: 1.01
    llama.cpp @=h100-pcie: 1.007
    llama.cpp @=m2-ultra: 0.9948
    llama.cpp @=rtx-3080: 0.9836
    llama.cpp @=rtx-3090: 0.9919
    llama.cpp @=rtx-4080: 1.004
    llama.cpp @=rtx-4090: 1.02
    llama.cpp @=rtx-6000-ada: 0.9824
    llama.cpp @ada: 1.007
    llama.cpp @ampere: 0.9863
    llama.cpp @apple: 0.9842
    llama.cpp @hopper: 1.007
    native: 0.4955
    native @=a100-sxm-40gb: 0.9911
    native @=a100-sxm-80gb: 1.006
    native @=gaudi2: 0.9819
    native @=h100-pcie: 1.007
    native @=h100-sxm: 0.9945
    native @=m2-ultra: 0.9948
    native @=mi250-gcd: 1.009
    native @=mi300x: 0.9849
    native @=rtx-3080: 0.9836
    native @=rtx-3090: 0.9919
    native @=rtx-4080: 1.004
    native @=rtx-4090: 1.02
    native @=rtx-6000-ada: 0.9824
    native @ada: 1.011
    native @amd: 0.9526
    native @ampere: 0.9592
    native @apple: 0.9681
    native @cdna2: 1.012
    native @cdna3: 0.9765
    native @gaudi: 0.8922
    native @nvidia: 0.8896
    native @systolic: 0.9719
    optimum-habana: 0.8922
    optimum-habana @=gaudi2: 0.9819
    optimum-habana @gaudi: 0.9457
    optimum-habana @systolic: 0.9819
    trtllm: 0.9936
    trtllm @=a100-sxm-40gb: 0.9961
    trtllm @=a100-sxm-80gb: 1.007
    trtllm @=h100-sxm: 0.996
    trtllm @hopper: 0.996
    trtllm @nvidia: 0.9968
    trtllm<0.10: 1.012
    trtllm<0.10 @nvidia: 1.004
    trtllm<0.20: 0.9968
    trtllm<1.1: 0.9968
    vllm: 0.9205
    vllm @=a100-sxm-40gb: 0.995
    vllm @=mi250-gcd: 1.009
    vllm @=mi300x: 0.9849
    vllm @amd: 0.9798
    vllm @ampere: 0.995
    vllm @cdna2: 1.009
    vllm @cdna3: 0.9849
    vllm @nvidia: 0.98
    vllm<0.10: 0.9602
    vllm<0.10 @amd: 0.9934
    vllm<0.10 @nvidia: 0.9934
    vllm<0.11: 0.9602
    vllm<0.11 @amd: 0.9934
    vllm<0.11 @nvidia: 0.9934
    vllm<0.6: 0.98
    vllm<0.6 @nvidia: 0.9934
    vllm<0.8: 1.006
    vllm<0.8 @amd: 1.009
    vllm<0.8 @nvidia: 0.9934
  matmul_cost:
    gpt-fast: 1.025
    gpt-fast @=a100-sxm-80gb: 1.003
    gpt-fast @ampere: 1.003
    gpt-fast @nvidia: 1.01
    gpt-fast unpacked: 1.015
    gpt-fast unpacked @nvidia: 1.006
    llama.cpp: 1.032
    llama.cpp @=a100-sxm-80gb: 1.028
    llama.cpp @=a40: 1.027
    llama.cpp @=h100-pcie: 1.065
    llama.cpp @=m2-ultra: 0.9879
    llama.cpp @=rtx-3080: 0.9291
    llama.cpp @=rtx-3090: 0.9806
    llama.cpp @=rtx-4080: 0.9267
    llama.cpp @=rtx-4090: 1.038
    llama.cpp @=rtx-6000-ada: 1.033
    llama.cpp @ada: 0.9933
    llama.cpp @ampere: 0.962
    llama.cpp @apple: 0.9633
    llama.cpp @half-rate: 0.8762
    llama.cpp @hopper: 1.065
    llama.cpp @nvidia: 1.054
    llama.cpp unpacked: 1.036
    llama.cpp unpacked @apple: 0.9957
    llama.cpp unpacked @nvidia: 1.022
    native: 1.199
    native @=a100-sxm-40gb: 1.012
    native @=a100-sxm-80gb: 1.036
    native @=a40: 1.027
    native @=gaudi2: 1.005
    native @=h100-pcie: 1.065
    native @=h100-sxm: 0.9629
    native @=m2-ultra: 0.9879
    native @=mi250-gcd: 1.027
    native @=mi300x: 0.9933
    native @=rtx-3080: 0.9291
    native @=rtx-3090: 0.9806
    native @=rtx-4080: 0.9267
    native @=rtx-4090: 1.038
    native @=rtx-6000-ada: 1.033
    native @ada: 0.9896
    native @amd: 1.137
    native @ampere: 0.9706
    native @apple: 0.9266
    native @cdna2: 1.044
    native @cdna3: 0.9895
    native @gaudi: 1.035
    native @half-rate: 0.8134
    native @hopper: 1.04
    native @nvidia: 0.9944
    native @systolic: 1.009
    native fp8_products: 0.8737
    native fp8_products @amd: 0.9796
    native fp8_products @cdna3: 0.9895
    native fp8_products @hopper: 0.9771
    native fp8_products @nvidia: 0.9555
    native unpacked: 1.106
    native unpacked @amd: 1.003
    native unpacked @ampere: 0.9847
    native unpacked @apple: 0.9916
    native unpacked @half-rate: 0.9273
    native unpacked @hopper: 1.046
    native unpacked @nvidia: 1.056
    optimum-habana: 1.035
    optimum-habana @=gaudi2: 1.005
    optimum-habana @gaudi: 1.017
    optimum-habana @systolic: 1.005
    trtllm: 0.9552
    trtllm @=a100-sxm-40gb: 1.009
    trtllm @=a100-sxm-80gb: 1.004
    trtllm @=h100-sxm: 0.9796
    trtllm @ampere: 1.013
    trtllm @hopper: 0.9796
    trtllm @nvidia: 0.9778
    trtllm fp8_products: 0.956
    trtllm fp8_products @nvidia: 0.9773
    trtllm<0.10: 0.9682
    trtllm<0.10 @nvidia: 0.9895
    trtllm<0.20: 0.9778
    trtllm<0.20 @nvidia: 0.9927
    trtllm<1.1: 0.9778
    trtllm<1.1 @nvidia: 0.9927
    vllm: 1.036
    vllm @=h100-sxm: 0.9829
    vllm @=mi250-gcd: 1.027
    vllm @=mi300x: 0.9933
    vllm @amd: 1.063
    vllm @cdna2: 1.027
    vllm @cdna3: 0.9933
    vllm @hopper: 0.9829
    vllm @nvidia: 0.9572
    vllm fp8_products: 0.979
    vllm fp8_products @amd: 0.9895
    vllm<0.10: 1.018
    vllm<0.10 @amd: 1.02
    vllm<0.10 @nvidia: 0.9858
    vllm<0.11: 1.018
    vllm<0.11 @amd: 1.02
    vllm<0.11 @nvidia: 0.9858
    vllm<0.6: 0.9572
    vllm<0.6 @nvidia: 0.9858
    vllm<0.8: 1.039
    vllm<0.8 @amd: 1.027
    vllm<0.8 @nvidia: 0.9858
  prefill_attention_cost:
    llama.cpp: 1.031
    llama.cpp @=a100-sxm-80gb: 1.055
    llama.cpp @=a40: 0.9456
    llama.cpp @=h100-pcie: 1.042
    llama.cpp @=m2-ultra: 0.9812
    llama.cpp @=rtx-3080: 0.8829
    llama.cpp @=rtx-3090: 1.193
    llama.cpp @=rtx-4080: 0.8929
    llama.cpp @=rtx-4090: 1.066
    llama.cpp @=rtx-6000-ada: 0.9832
    llama.cpp @ada: 0.9356
    llama.cpp @ampere: 1.051
    llama.cpp @apple: 0.9436
    llama.cpp @hopper: 1.042
    llama.cpp @nvidia: 1.076
    native: 1.178
    native @=a100-sxm-80gb: 1.07
    native @=a40: 0.9456
    native @=h100-pcie: 1.042
    native @=h100-sxm: 0.9874
    native @=m2-ultra: 0.9812
    native @=mi250-gcd: 1.006
    native @=rtx-3080: 0.8829
    native @=rtx-3090: 1.193
    native @=rtx-4080: 0.8929
    native @=rtx-4090: 1.066
    native @=rtx-6000-ada: 0.9832
    native @ada: 0.9012
    native @amd: 1.021
    native @ampere: 1.108
    native @apple: 0.8882
    native @cdna2: 1.009
    native @cdna3: 0.9966
    native @half-rate: 1.004
    native @hopper: 1.045
    native @nvidia: 1.186
    trtllm: 1.042
    trtllm @=a100-sxm-80gb: 1.014
    trtllm @=h100-sxm: 0.9907
    trtllm @ampere: 1.016
    trtllm @hopper: 0.9907
    trtllm @nvidia: 1.02
    trtllm<0.10: 1.03
    trtllm<0.10 @nvidia: 1.01
    trtllm<0.20: 1.02
    trtllm<0.20 @nvidia: 1.007
    trtllm<1.1: 1.02
    trtllm<1.1 @nvidia: 1.007
    vllm @=h100-sxm: 0.9966
    vllm @=mi250-gcd: 1.006
    vllm @amd: 1.01
    vllm @cdna2: 1.006
    vllm @hopper: 0.9966
    vllm @nvidia: 0.9909
    vllm<0.10 @amd: 1.003
    vllm<0.11 @amd: 1.003
    vllm<0.6: 0.9909
    vllm<0.8: 1.008
    vllm<0.8 @amd: 1.006
  prefill_layer_us:
    gpt-fast: 0.9736
    gpt-fast @=a100-sxm-80gb: 0.9956
    gpt-fast @ampere: 0.9956
    gpt-fast @nvidia: 0.9866
    native: 0.8786
    native @=a100-sxm-80gb: 1.048
    native @=h100-sxm: 0.9462
    native @amd: 0.9955
    native @ampere: 1.076
    native @hopper: 0.9177
    native @nvidia: 0.9492
    native experts: 0.9936
    native experts @nvidia: 0.9969
    trtllm: 0.9287
    trtllm @=a100-sxm-80gb: 1.052
    trtllm @=h100-sxm: 0.9407
    trtllm @ampere: 1.051
    trtllm @hopper: 0.9407
    trtllm @nvidia: 0.9644
    trtllm experts: 0.9967
    trtllm<0.10: 0.9821
    trtllm<0.10 @nvidia: 0.9941
    trtllm<0.20: 0.9644
    trtllm<0.20 @nvidia: 0.9882
    trtllm<1.1: 0.9644
    trtllm<1.1 @nvidia: 0.9882
    vllm: 1.043
    vllm @=h100-sxm: 1.006
    vllm @hopper: 1.006
    vllm @nvidia: 1.023
    vllm<0.10: 1.021
    vllm<0.10 @nvidia: 1.008
    vllm<0.11: 1.021
    vllm<0.11 @nvidia: 1.008
    vllm<0.6: 1.023
    vllm<0.6 @nvidia: 1.008
    vllm<0.8: 1.021
    vllm<0.8 @nvidia: 1.008
  prompt_us:
    llama.cpp: 1.106
    llama.cpp @=a100-sxm-80gb: 1.008
    llama.cpp @=h100-pcie: 1.018
    llama.cpp @=rtx-3080: 0.9969
    llama.cpp @=rtx-3090: 1.003
    llama.cpp @=rtx-4080: 0.9928
    llama.cpp @=rtx-6000-ada: 0.9939
    llama.cpp @ada: 0.9894
    llama.cpp @ampere: 1.008
    llama.cpp @apple: 1.006
    llama.cpp @half-rate: 0.9953
    llama.cpp @hopper: 1.018
    llama.cpp @nvidia: 1.045
    native: 0.8112
    native @=a100-sxm-40gb: 0.9944
    native @=a100-sxm-80gb: 1.027
    native @=h100-pcie: 1.018
    native @=h100-sxm: 0.96
    native @=rtx-3080: 0.9969
    native @=rtx-3090: 1.003
    native @=rtx-4080: 0.9928
    native @=rtx-6000-ada: 0.9939
    native @ada: 0.9834
    native @amd: 0.9817
    native @ampere: 1.033
    native @apple: 1.011
    native @cdna2: 0.9954
    native @gaudi: 0.9954
    native @half-rate: 0.9927
    native @hopper: 0.9641
    native @nvidia: 0.9218
    optimum-habana: 0.9954
    trtllm: 0.9155
    trtllm @=a100-sxm-40gb: 0.9949
    trtllm @=a100-sxm-80gb: 1.02
    trtllm @=h100-sxm: 0.9719
    trtllm @ampere: 1.015
    trtllm @hopper: 0.9719
    trtllm @nvidia: 0.9577
    trtllm<0.10: 0.9917
    trtllm<0.20: 0.9577
    trtllm<0.20 @nvidia: 0.986
    trtllm<1.1: 0.9577
    trtllm<1.1 @nvidia: 0.986
    vllm: 0.9067
    vllm @=h100-sxm: 0.9878
    vllm @amd: 0.9911
    vllm @hopper: 0.9878
    vllm @nvidia: 0.9617
    vllm<0.10: 0.9531
    vllm<0.10 @nvidia: 0.9873
    vllm<0.11: 0.9531
    vllm<0.11 @nvidia: 0.9873
    vllm<0.6: 0.9617
    vllm<0.6 @nvidia: 0.9873
    vllm<0.8: 0.9531
    vllm<0.8 @nvidia: 0.9873
  sequence_us:
    gpt-fast: 0.9353
    gpt-fast @=a100-sxm-80gb: 0.9897
    gpt-fast @ampere: 0.9897
    gpt-fast @nvidia: 0.9688
    gpt-fast tensor_parallel: 0.9825
    gpt-fast tensor_parallel @nvidia: 0.991
    llama.cpp: 0.974
    llama.cpp @=rtx-3080: 0.9958
    llama.cpp @nvidia: 0.9893
    native: 1.346
    native @=a100-sxm-40gb: 1.075
    native @=a100-sxm-80gb: 0.9576
    native @=gaudi2: 0.9767
    native @=h100-sxm: 0.9945
    native @=mi300x: 1.027
    native @=rtx-3080: 0.9958
    native @amd: 1.178
    native @ampere: 1.042
    native @apple: 0.9956
    native @cdna3: 1.043
    native @gaudi: 0.8629
    native @hopper: 0.9902
    native @nvidia: 1.127
    native @systolic: 0.9638
    native tensor_parallel: 1.14
    native tensor_parallel @amd: 1.085
    native tensor_parallel @ampere: 1.056
    native tensor_parallel @cdna3: 1.043
    native tensor_parallel @gaudi: 0.8984
    native tensor_parallel @hopper: 0.9911
    native tensor_parallel @nvidia: 1.094
    native tensor_parallel @systolic: 0.9468
    optimum-habana: 0.8629
    optimum-habana @=gaudi2: 0.9767
    optimum-habana @gaudi: 0.9303
    optimum-habana @systolic: 0.9767
    optimum-habana tensor_parallel: 0.8984
    optimum-habana tensor_parallel @gaudi: 0.9468
    trtllm: 1.027
    trtllm @=a100-sxm-40gb: 1.044
    trtllm @=a100-sxm-80gb: 0.9669
    trtllm @=h100-sxm: 0.9944
    trtllm @ampere: 1.01
    trtllm @hopper: 0.9944
    trtllm @nvidia: 1.013
    trtllm tensor_parallel: 1.073
    trtllm tensor_parallel @nvidia: 1.037
    trtllm<0.10: 0.5177
    trtllm<0.10 @nvidia: 0.8066
    trtllm<0.20: 1.013
    trtllm<0.20 @nvidia: 1.004
    trtllm<1.1: 1.013
    trtllm<1.1 @nvidia: 1.004
    vllm: 1.414
    vllm @=a100-sxm-40gb: 1.029
    vllm @=mi300x: 1.027
    vllm @amd: 1.085
    vllm @ampere: 1.029
    vllm @cdna3: 1.027
    vllm @nvidia: 1.092
    vllm tensor_parallel: 1.126
    vllm tensor_parallel @amd: 1.042
    vllm tensor_parallel @nvidia: 1.019
    vllm<0.10: 1.185
    vllm<0.10 @amd: 1.027
    vllm<0.10 @nvidia: 1.029
    vllm<0.11: 1.185
    vllm<0.11 @amd: 1.027
    vllm<0.11 @nvidia: 1.029
    vllm<0.6: 1.092
    vllm<0.6 @nvidia: 1.029
    vllm<0.8: 1.091
    vllm<0.8 @nvidia: 1.029
  step_us:
    gpt-fast: 0.6261
    gpt-fast @=a100-sxm-80gb: 0.9309
    gpt-fast @=mi250x-gcd: 0.9966
    gpt-fast @amd: 0.9897
    gpt-fast @ampere: 0.9309
    gpt-fast @cdna2: 0.9966
    gpt-fast @nvidia: 0.8032
    gpt-fast tensor_parallel: 0.8925
    gpt-fast tensor_parallel @nvidia: 0.9436
    llama.cpp: 0.8372
    llama.cpp @=a100-sxm-80gb: 1.083
    llama.cpp @=a40: 0.9803
    llama.cpp @=h100-pcie: 0.9958
    llama.cpp @=m2-ultra: 0.9868
    llama.cpp @=rtx-3080: 0.9258
    llama.cpp @=rtx-3090: 1.029
    llama.cpp @=rtx-4080: 1.026
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9462
    llama.cpp @ada: 0.9776
    llama.cpp @ampere: 1.012
    llama.cpp @apple: 0.96
    llama.cpp @half-rate: 0.9849
    llama.cpp @hopper: 0.9958
    llama.cpp @nvidia: 0.9548
    native: 0.7893
    native @=a100-sxm-40gb: 0.9785
    native @=a100-sxm-80gb: 1.088
    native @=a40: 0.9803
    native @=gaudi2: 0.9885
    native @=h100-pcie: 0.9958
    native @=h100-sxm: 1.021
    native @=m2-ultra: 0.9868
    native @=mi250-gcd: 1.071
    native @=mi250x-gcd: 0.9966
    native @=mi300x: 0.9555
    native @=rtx-3080: 0.9258
    native @=rtx-3090: 1.029
    native @=rtx-4080: 1.026
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9462
    native @ada: 0.9653
    native @amd: 1.128
    native @ampere: 0.9913
    native @apple: 0.92
    native @cdna2: 1.107
    native @cdna3: 0.9313
    native @gaudi: 0.9301
    native @half-rate: 0.9764
    native @hopper: 1.027
    native @nvidia: 0.9323
    native @systolic: 0.982
    native tensor_parallel: 1.436
    native tensor_parallel @amd: 1.072
    native tensor_parallel @ampere: 1.04
    native tensor_parallel @cdna2: 1.113
    native tensor_parallel @cdna3: 0.9313
    native tensor_parallel @gaudi: 1.187
    native tensor_parallel @hopper: 0.9302
    native tensor_parallel @nvidia: 0.9379
    native tensor_parallel @systolic: 1.092
    optimum-habana: 0.9301
    optimum-habana @=gaudi2: 0.9885
    optimum-habana @gaudi: 0.9651
    optimum-habana @systolic: 0.9885
    optimum-habana tensor_parallel: 1.187
    optimum-habana tensor_parallel @gaudi: 1.092
    trtllm: 1.283
    trtllm @=a100-sxm-40gb: 1.026
    trtllm @=a100-sxm-80gb: 1.079
    trtllm @=h100-sxm: 0.9397
    trtllm @ampere: 1.107
    trtllm @hopper: 0.9397
    trtllm @nvidia: 1.13
    trtllm tensor_parallel: 1.005
    trtllm<0.10: 1.161
    trtllm<0.10 @nvidia: 1.05
    trtllm<0.20: 1.13
    trtllm<0.20 @nvidia: 1.041
    trtllm<1.1: 1.13
    trtllm<1.1 @nvidia: 1.041
    vllm: 1.44
    vllm @=a100-sxm-40gb: 0.9533
    vllm @=h100-sxm: 1.087
    vllm @=mi250-gcd: 1.071
    vllm @=mi300x: 0.9555
    vllm @amd: 1.072
    vllm @ampere: 0.9533
    vllm @cdna2: 1.071
    vllm @cdna3: 0.9555
    vllm @hopper: 1.087
    vllm @nvidia: 1.115
    vllm tensor_parallel: 1.121
    vllm tensor_parallel @amd: 1.036
    vllm tensor_parallel @nvidia: 1.023
    vllm<0.10: 1.195
    vllm<0.10 @amd: 1.023
    vllm<0.10 @nvidia: 1.036
    vllm<0.11: 1.195
    vllm<0.11 @amd: 1.023
    vllm<0.11 @nvidia: 1.036
    vllm<0.6: 1.115
    vllm<0.6 @nvidia: 1.036
    vllm<0.8: 1.374
    vllm<0.8 @amd: 1.071
    vllm<0.8 @nvidia: 1.036
  unpack_cycles:
    gpt-fast: 1.478
    gpt-fast @=a100-sxm-80gb: 1.048
    gpt-fast @=mi250x-gcd: 1.015
    gpt-fast @amd: 1.047
    gpt-fast @ampere: 1.048
    gpt-fast @cdna2: 1.015
    gpt-fast @nvidia: 1.156
    llama.cpp: 0.6753
    llama.cpp @=a40: 1.032
    llama.cpp @=h100-pcie: 1.05
    llama.cpp @=m2-ultra: 0.9743
    llama.cpp @=rtx-3080: 0.9731
    llama.cpp @=rtx-3090: 0.8996
    llama.cpp @=rtx-4080: 1.004
    llama.cpp @=rtx-4090: 1.043
    llama.cpp @=rtx-6000-ada: 0.9699
    llama.cpp @ada: 1.015
    llama.cpp @ampere: 0.9046
    llama.cpp @apple: 0.9235
    llama.cpp @half-rate: 0.9163
    llama.cpp @hopper: 1.05
    llama.cpp @nvidia: 0.8934
    native: 0.9952
    native @=a100-sxm-80gb: 1.05
    native @=a40: 1.032
    native @=h100-pcie: 1.05
    native @=m2-ultra: 0.9743
    native @=mi250x-gcd: 1.015
    native @=rtx-3080: 0.9731
    native @=rtx-3090: 0.8996
    native @=rtx-4080: 1.004
    native @=rtx-4090: 1.043
    native @=rtx-6000-ada: 0.9699
    native @ada: 1.024
    native @amd: 1.099
    native @ampere: 0.9206
    native @apple: 0.85
    native @cdna2: 1.024
    native @half-rate: 0.8723
    native @hopper: 1.079
    native @nvidia: 1.068
  vector_cost:
    llama.cpp: 1.27
    llama.cpp @=a100-sxm-80gb: 1.012
    llama.cpp @=a40: 1.004
    llama.cpp @=h100-pcie: 1.03
    llama.cpp @=m2-ultra: 1.01
    llama.cpp @=rtx-3080: 0.981
    llama.cpp @=rtx-3090: 1.021
    llama.cpp @=rtx-4080: 0.9758
    llama.cpp @=rtx-4090: 1.005
    llama.cpp @ada: 0.9809
    llama.cpp @ampere: 1.018
    llama.cpp @apple: 1.032
    llama.cpp @half-rate: 0.9826
    llama.cpp @hopper: 1.03
    llama.cpp @nvidia: 1.09
    native: 1.309
    native @=a100-sxm-40gb: 1.008
    native @=a100-sxm-80gb: 1.011
    native @=a40: 1.004
    native @=h100-pcie: 1.03
    native @=h100-sxm: 0.9763
    native @=m2-ultra: 1.01
    native @=mi250-gcd: 1.004
    native @=mi300x: 0.9943
    native @=rtx-3080: 0.981
    native @=rtx-3090: 1.021
    native @=rtx-4080: 0.9758
    native @=rtx-4090: 1.005
    native @ada: 0.9702
    native @amd: 0.9872
    native @ampere: 1.039
    native @apple: 1.066
    native @cdna2: 1.006
    native @cdna3: 0.9912
    native @half-rate: 0.9729
    native @hopper: 1.008
    native @nvidia: 1.069
    native experts: 0.9957
    native experts @nvidia: 0.9966
    native fp8_products: 0.8771
    native fp8_products @amd: 0.9827
    native fp8_products @cdna3: 0.9912
    native fp8_products @hopper: 0.9764
    native fp8_products @nvidia: 0.9542
    trtllm: 0.9446
    trtllm @=a100-sxm-40gb: 1.006
    trtllm @=h100-sxm: 0.9865
    trtllm @ampere: 1.004
    trtllm @hopper: 0.9865
    trtllm @nvidia: 0.9725
    trtllm fp8_products: 0.9556
    trtllm fp8_products @nvidia: 0.9771
    trtllm<0.10: 0.9523
    trtllm<0.10 @nvidia: 0.9842
    trtllm<0.20: 0.9725
    trtllm<0.20 @nvidia: 0.9909
    trtllm<1.1: 0.9725
    trtllm<1.1 @nvidia: 0.9909
    vllm: 0.9381
    vllm @=h100-sxm: 0.9896
    vllm @=mi250-gcd: 1.004
    vllm @=mi300x: 0.9943
    vllm @amd: 0.9937
    vllm @cdna2: 1.004
    vllm @cdna3: 0.9943
    vllm @hopper: 0.9896
    vllm @nvidia: 0.9753
    vllm fp8_products: 0.9814
    vllm fp8_products @amd: 0.9912
    vllm<0.10: 0.9692
    vllm<0.10 @nvidia: 0.9919
    vllm<0.11: 0.9692
    vllm<0.11 @nvidia: 0.9919
    vllm<0.6: 0.9753
    vllm<0.6 @nvidia: 0.9919
    vllm<0.8: 0.9862
    vllm<0.8 @amd: 1.004
    vllm<0.8 @nvidia: 0.9919
  weights_cost:
    gpt-fast: 0.977
    gpt-fast @amd: 0.9936
    gpt-fast @nvidia: 0.995
    gpt-fast unpacked: 1.004
    llama.cpp: 0.9679
    llama.cpp @=a100-sxm-80gb: 1.019
    llama.cpp @=a40: 1.003
    llama.cpp @=h100-pcie: 1.014
    llama.cpp @=m2-ultra: 0.9946
    llama.cpp @=rtx-3080: 0.9945
    llama.cpp @=rtx-3090: 0.9957
    llama.cpp @=rtx-4080: 1.005
    llama.cpp @=rtx-4090: 1.007
    llama.cpp @=rtx-6000-ada: 0.9619
    llama.cpp @ada: 0.9743
    llama.cpp @ampere: 1.012
    llama.cpp @apple: 0.9835
    llama.cpp @half-rate: 1.003
    llama.cpp @hopper: 1.014
    llama.cpp unpacked: 0.9887
    llama.cpp unpacked @nvidia: 0.9944
    native: 0.9312
    native @=a100-sxm-40gb: 0.9868
    native @=a100-sxm-80gb: 1.023
    native @=a40: 1.003
    native @=gaudi2: 0.9955
    native @=h100-pcie: 1.014
    native @=h100-sxm: 1.004
    native @=m2-ultra: 0.9946
    native @=mi250-gcd: 1.016
    native @=mi300x: 0.9958
    native @=rtx-3080: 0.9945
    native @=rtx-3090: 0.9957
    native @=rtx-4080: 1.005
    native @=rtx-4090: 1.007
    native @=rtx-6000-ada: 0.9619
    native @ada: 0.9602
    native @amd: 1.063
    native @ampere: 1.004
    native @apple: 0.9665
    native @cdna2: 1.022
    native @cdna3: 0.9935
    native @gaudi: 0.9725
    native @half-rate: 1.005
    native @hopper: 1.029
    native @nvidia: 0.9698
    native @systolic: 0.993
    native fp8_products: 0.9759
    native fp8_products @amd: 0.9873
    native fp8_products @cdna3: 0.9935
    native unpacked: 0.9849
    native unpacked @ada: 1.004
    native unpacked @ampere: 0.9839
    native unpacked @half-rate: 0.9891
    native unpacked @hopper: 1.007
    native unpacked @nvidia: 0.9902
    optimum-habana: 0.9725
    optimum-habana @=gaudi2: 0.9955
    optimum-habana @gaudi: 0.9864
    optimum-habana @systolic: 0.9955
    trtllm: 1.014
    trtllm @=a100-sxm-40gb: 0.9888
    trtllm @=a100-sxm-80gb: 1.006
    trtllm @=h100-sxm: 1.008
    trtllm @ampere: 0.9944
    trtllm @hopper: 1.008
    trtllm @nvidia: 1.007
    trtllm<0.10: 1.015
    trtllm<0.10 @nvidia: 1.005
    trtllm<0.20: 1.007
    trtllm<1.1: 1.007
    vllm: 1.039
    vllm @=h100-sxm: 0.9963
    vllm @=mi250-gcd: 1.016
    vllm @=mi300x: 0.9958
    vllm @amd: 1.037
    vllm @cdna2: 1.016
    vllm @cdna3: 0.9958
    vllm @hopper: 0.9963
    vllm @nvidia: 0.9824
    vllm fp8_products: 0.9908
    vllm fp8_products @amd: 0.9935
    vllm<0.10: 1.019
    vllm<0.10 @amd: 1.012
    vllm<0.10 @nvidia: 0.9942
    vllm<0.11: 1.019
    vllm<0.11 @amd: 1.012
    vllm<0.11 @nvidia: 0.9942
    vllm<0.6: 0.9824
    vllm<0.6 @nvidia: 0.9942
    vllm<0.8: 1.032
    vllm<0.8 @amd: 1.016
    vllm<0.8 @nvidia: 0.9942
