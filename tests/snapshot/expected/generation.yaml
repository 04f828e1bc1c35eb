predict_generation deepseek-v3 b200-sxm tp=8 ep=4 batch=64 engine=sglang:
  bandwidth_utilization: 0.458767
  bound: memory
  bytes: 634817000000.0
  checked: true
  decode_parts_ms: {cache: 0.785829, communication: 1.68148, host: 0.821189, launches: 5.7397, matmuls: 2.71173, other kernels: 1.12504, weights: 9.59844}
  evidence: device
  fits: true
  floor_ms: 10.3055
  flops: 5940600000000.0
  flops_utilization: 0.00734603
  max_batch: 854
  memory_parts_gib: {activations: 1.66153, cache: 5.36133, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 89.9158
  power_w: [4275.46, 5476.87, 7015.87]
  prefill_bound: memory
  prefill_parts_ms: {attention: 65.2965, communication: 252.185, host: 16.1758, launches: 22.9589, matmuls: 608.291, other kernels: 996.636, weights: 48.8124}
  settings: {engine: sglang, ep: 4, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [18.2629, 22.4634, 27.63]
  throughput: [1678.41, 2117.2, 2666.19]
  total_ms: [6145.1, 7738.52, 9761.64]
  tpot_ms: [18.2629, 22.4634, 27.63]
  ttft_floor_ms: 134.638
  ttft_ms: [1488.05, 2010.36, 2715.99]
  usd_per_million_tokens: 6.69648
predict_generation deepseek-v3 gb200 tp=4 batch=128 weight_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.617144
  bound: memory
  bytes: 415740000000.0
  checked: true
  decode_parts_ms: {cache: 1.49888, communication: 2.04066, host: 0.873905, launches: 4.30743, matmuls: 2.42282, other kernels: 1.29469, weights: 8.61326}
  evidence: device
  fits: true
  floor_ms: 12.9919
  flops: 11881200000000.0
  flops_utilization: 0.0141096
  max_batch: 953
  memory_parts_gib: {activations: 1.90376, cache: 10.7227, runtime: 3.6193, weights: 89.0517}
  parameters: 671026404352
  peak_memory_gib: 105.297
  power_w: [2729.38, 3496.34, 4478.81]
  prefill_bound: memory
  prefill_parts_ms: {attention: 185.838, communication: 510.359, host: 33.128, launches: 68.9191, matmuls: 574.199, other kernels: 1155.09, weights: 256.619}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: nvfp4}
  step_ms: [17.1152, 21.0516, 25.8935]
  throughput: [3161.64, 4019.47, 5099.94]
  total_ms: [6425.18, 8152.32, 10364.2]
  tpot_ms: [17.1152, 21.0516, 25.8935]
  ttft_floor_ms: 242.348
  ttft_ms: [2060.81, 2784.16, 3761.4]
predict_generation deepseek-v3 h200-sxm tp=8 batch=32:
  bandwidth_utilization: 0.427384
  bound: memory
  bytes: 463059000000.0
  checked: true
  decode_parts_ms: {cache: 0.665457, communication: 0.910573, host: 0.529432, launches: 10.6688, matmuls: 2.08468, other kernels: 0.841679, weights: 12.5149}
  evidence: device
  fits: true
  floor_ms: 12.0588
  flops: 2970300000000.0
  flops_utilization: 0.00664933
  max_batch: 514
  memory_parts_gib: {activations: 3.16382, cache: 2.68066, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 88.7375
  power_w: [2877.08, 3685.54, 4721.18]
  prefill_bound: memory
  prefill_parts_ms: {attention: 48.8972, communication: 194.994, host: 5.72093, launches: 21.3375, matmuls: 539.839, other kernels: 721.486, weights: 83.7772}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [22.9394, 28.2155, 34.705]
  throughput: [742.495, 929.748, 1162.69]
  total_ms: [7045.74, 8810.99, 11033.1]
  tpot_ms: [22.9394, 28.2155, 34.705]
  ttft_floor_ms: 153.075
  ttft_ms: [1196.19, 1616.05, 2183.29]
  usd_per_million_tokens: 9.75175
predict_generation deepseek-v3 h200-sxm weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.0683872
  bound: memory
  bytes: 22661200000.0
  checked: true
  decode_parts_ms: {cache: 1.90452, communication: 0.637364, host: 0.221856, launches: 6.04567, matmuls: 0.819845, other kernels: 0.175694, weights: 7.45368}
  evidence: vendor
  fits: true
  floor_ms: 1.18027
  flops: 92821900000.0
  flops_utilization: 0.00135898
  max_batch: 1473
  memory_parts_gib: {activations: 0.303807, cache: 0.0219727, runtime: 1.7423, weights: 105.065}
  parameters: 671026404352
  peak_memory_gib: 107.133
  power_w: [1174.58, 1504.64, 1927.44]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.70471, communication: 0.80454, host: 3.549, launches: 7.98193, matmuls: 260.663, other kernels: 55.831, weights: 32.5991}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [13.3996, 17.2586, 22.2291]
  throughput: [41.4922, 53.6453, 69.3467]
  total_ms: [3691.6, 4772.09, 6169.83]
  tpot_ms: [13.3996, 17.2586, 22.2291]
  ttft_floor_ms: 21.3883
  ttft_ms: [274.71, 371.134, 501.402]
  usd_per_million_tokens: 84.5057
  warnings: ['Split unevenly: 4 stages share 61 layers. The busiest device is counted.']
predict_generation falcon-7b l4 batch=4:
  bandwidth_utilization: 0.793209
  bound: memory
  bytes: 13880600000.0
  checked: true
  decode_parts_ms: {cache: 0.94823, host: 0.168724, launches: 1.00721, matmuls: 2.22322, other kernels: 0.118929, weights: 53.8646}
  evidence: vendor
  fits: true
  floor_ms: 46.2686
  flops: 58051500000.0
  flops_utilization: 0.00822487
  max_batch: 614
  memory_parts_gib: {activations: 0.456344, cache: 0.0390625, runtime: 1.7423, weights: 12.8927}
  parameters: 6921720704
  peak_memory_gib: 15.1304
  power_w: [43.3646, 55.5501, 71.1597]
  prefill_bound: compute
  prefill_parts_ms: {attention: 54.0323, host: 0.819283, launches: 1.00721, matmuls: 704.074, other kernels: 103.776, weights: 20.6417}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [46.2686, 58.3309, 75.1303]
  throughput: [50.3121, 64.9798, 82.2286]
  total_ms: [12453.1, 15758.7, 20353.0]
  tpot_ms: [46.2686, 58.3309, 75.1303]
  ttft_floor_ms: 458.703
  ttft_ms: [654.59, 884.35, 1194.76]
  usd_per_million_tokens: 3.41987
predict_generation falcon-7b rx-7900-xtx weight_dtype=q6_k kv_dtype=q4_0:
  bandwidth_utilization: 0.568189
  bound: memory
  bytes: 5680380000.0
  checked: false
  decode_parts_ms: {cache: 1.0224, host: 0.213725, launches: 1.79455, matmuls: 0.531027, other kernels: 0.0867914, weights: 6.76541}
  evidence: none
  fits: true
  floor_ms: 5.91706
  flops: 14512900000.0
  flops_utilization: 0.0113393
  max_batch: 4612
  memory_parts_gib: {activations: 0.114086, cache: 0.00274658, runtime: 1.7423, weights: 5.28835}
  parameters: 6921720704
  peak_memory_gib: 7.14749
  power_w: [188.055, 240.899, 308.591]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.01764, host: 0.596214, launches: 2.57848, matmuls: 218.09, other kernels: 22.3697, weights: 0.685581}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q4_0, pp: 1, tp: 1, weight_dtype: q6_k}
  step_ms: [7.51907, 10.4139, 14.4233]
  throughput: [63.7214, 88.0668, 121.708]
  total_ms: [2103.4, 2906.89, 4017.49]
  tpot_ms: [7.51907, 10.4139, 14.4233]
  ttft_floor_ms: 112.903
  ttft_ms: [186.038, 251.338, 339.557]
  warnings: ['Never checked against a measured run: llama.cpp on a device like rx-7900-xtx. The range is a guess, so validate one.']
predict_generation gemma-2-27b gh200 batch=8 input_len=6144 engine=trtllm:
  bandwidth_utilization: 0.785248
  bound: memory
  bytes: 70080500000.0
  checked: true
  decode_parts_ms: {cache: 3.68267, host: 0.257095, launches: 1.8788, matmuls: 1.40061, other kernels: 0.234825, weights: 14.8576}
  evidence: vendor
  fits: true
  floor_ms: 17.5201
  flops: 466876000000.0
  flops_utilization: 0.0211495
  max_batch: 19
  memory_parts_gib: {activations: 2.28201, cache: 14.7344, runtime: 1.7423, weights: 50.7145}
  parameters: 27227128320
  peak_memory_gib: 69.4732
  power_w: [473.821, 606.965, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 272.154, host: 2.05433, launches: 15.0305, matmuls: 3069.69, other kernels: 502.416, weights: 25.6057}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.5201, 22.3116, 28.7373]
  throughput: [162.807, 213.859, 278.84]
  total_ms: [7344.72, 9576.4, 12579.3]
  tpot_ms: [17.5201, 22.3116, 28.7373]
  ttft_floor_ms: 2696.58
  ttft_ms: [2877.09, 3886.95, 5251.27]
  usd_per_million_tokens: 2.97444
predict_generation gemma-2-9b a100-sxm-80gb engine=transformers input_len=6000:
  bandwidth_utilization: 0.207398
  bound: host
  bytes: 20241100000.0
  checked: true
  decode_parts_ms: {cache: 2.93478, host: 22.0604, launches: 9.10492, matmuls: 0.0677786, other kernels: 0.0116332, weights: 13.6849}
  evidence: device
  fits: true
  floor_ms: 9.92695
  flops: 21999900000.0
  flops_utilization: 0.00147317
  max_batch: 25
  memory_parts_gib: {activations: 0.716884, cache: 1.65857, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 21.3318
  power_w: [180.852, 231.672, 296.772]
  prefill_bound: compute
  prefill_parts_ms: {attention: 68.8879, host: 0.531024, launches: 9.13329, matmuls: 369.551, other kernels: 98.0672, weights: 7.18349}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [38.9141, 47.8644, 58.8732]
  throughput: [16.2434, 20.0646, 24.7757]
  total_ms: [10332.7, 12758.8, 15760.2]
  tpot_ms: [38.9141, 47.8644, 58.8732]
  ttft_floor_ms: 357.851
  ttft_ms: [409.588, 553.353, 747.581]
  usd_per_million_tokens: 13.8441
predict_generation gemma-2-9b l40s engine=llama.cpp weight_dtype=fp16:
  bandwidth_utilization: 0.810245
  bound: memory
  bytes: 18878600000.0
  checked: true
  decode_parts_ms: {cache: 0.824645, host: 0.205635, launches: 1.80479, matmuls: 0.0262605, other kernels: 0.331436, weights: 23.7746}
  evidence: vendor
  fits: true
  floor_ms: 21.8502
  flops: 19274900000.0
  flops_utilization: 0.00197445
  max_batch: 61
  memory_parts_gib: {activations: 0.125231, cache: 0.410156, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 19.4917
  power_w: [207.667, 266.021, 340.773]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.97588, host: 1.51442, launches: 2.40044, matmuls: 76.8066, other kernels: 38.6256, weights: 11.7497}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [21.8502, 26.9674, 34.734]
  throughput: [28.3239, 36.5153, 45.1417]
  total_ms: [5671.04, 7010.76, 9038.3]
  tpot_ms: [21.8502, 26.9674, 34.734]
  ttft_floor_ms: 48.0931
  ttft_ms: [99.2396, 134.073, 181.132]
  usd_per_million_tokens: 6.08573
predict_generation gemma-3-27b h200-sxm batch=16 input_len=8192:
  bandwidth_utilization: 0.715336
  bound: memory
  bytes: 71900500000.0
  checked: true
  decode_parts_ms: {cache: 3.60699, host: 0.358917, launches: 2.91716, matmuls: 1.20656, other kernels: 0.432039, weights: 12.4185}
  evidence: device
  fits: true
  floor_ms: 14.9793
  flops: 900025000000.0
  flops_utilization: 0.0434412
  max_batch: 70
  memory_parts_gib: {activations: 2.97908, cache: 16.8125, runtime: 1.7423, weights: 50.3088}
  parameters: 27009346304
  peak_memory_gib: 71.8427
  power_w: [503.546, 645.042, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 572.055, host: 3.60261, launches: 23.3373, matmuls: 7304.17, other kernels: 1790.18, weights: 44.6297}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.0245, 20.9402, 25.7564]
  throughput: [207.667, 271.659, 354.656]
  total_ms: [11549.2, 15077.7, 19723.9]
  tpot_ms: [17.0245, 20.9402, 25.7564]
  ttft_floor_ms: 6979.67
  ttft_ms: [7207.97, 9737.97, 13156.0]
  usd_per_million_tokens: 4.1719
predict_generation gpt-j-6b a10 batch=4:
  bandwidth_utilization: 0.79097
  bound: memory
  bytes: 13801100000.0
  checked: true
  decode_parts_ms: {cache: 3.19622, host: 0.3895, launches: 1.00725, matmuls: 2.31479, other kernels: 0.0704264, weights: 22.1023}
  evidence: vendor
  fits: true
  floor_ms: 23.0018
  flops: 48862600000.0
  flops_utilization: 0.013442
  max_batch: 15
  memory_parts_gib: {activations: 0.410906, cache: 2.1875, runtime: 1.7423, weights: 11.2706}
  parameters: 6050882784
  peak_memory_gib: 15.6114
  power_w: [91.7264, 117.501, 150.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 39.6031, host: 0.832019, launches: 1.00726, matmuls: 589.232, other kernels: 59.1857, weights: 3.66608}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [23.0018, 29.0805, 37.4557]
  throughput: [97.6339, 126.279, 160.532]
  total_ms: [6378.81, 8109.06, 10488.2]
  tpot_ms: [23.0018, 29.0805, 37.4557]
  ttft_floor_ms: 377.153
  ttft_ms: [513.343, 693.526, 936.954]
  usd_per_million_tokens: 2.41969
predict_generation gpt-oss-120b b200-sxm batch=64:
  bandwidth_utilization: 0.721763
  bound: memory
  bytes: 59044900000.0
  checked: true
  decode_parts_ms: {cache: 0.448757, host: 1.5675, launches: 2.08899, matmuls: 0.989568, other kernels: 0.368795, weights: 5.16062}
  evidence: device
  fits: true
  floor_ms: 7.66818
  flops: 680940000000.0
  flops_utilization: 0.00712146
  max_batch: 1956
  memory_parts_gib: {activations: 2.15762, cache: 3.09375, runtime: 1.7423, weights: 60.7677}
  parameters: 116829156672
  peak_memory_gib: 67.7614
  power_w: [607.41, 778.092, 996.736]
  prefill_bound: compute
  prefill_parts_ms: {attention: 40.6692, host: 12.4601, launches: 8.35599, matmuls: 216.43, other kernels: 174.254, weights: 25.2566}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.63758, 10.6242, 13.0678]
  throughput: [4119.39, 5141.52, 6410.09]
  total_ms: [2555.97, 3186.6, 3977.29]
  tpot_ms: [8.63758, 10.6242, 13.0678]
  ttft_floor_ms: 67.6595
  ttft_ms: [353.387, 477.426, 645.003]
  usd_per_million_tokens: 0.344688
predict_generation gpt-oss-20b h100-sxm batch=64:
  bandwidth_utilization: 0.435871
  bound: compute
  bytes: 14600300000.0
  checked: true
  decode_parts_ms: {cache: 0.687749, host: 1.18893, launches: 1.80128, matmuls: 4.11586, other kernels: 0.508109, weights: 1.69716}
  evidence: device
  fits: true
  floor_ms: 4.35831
  flops: 477820000000.0
  flops_utilization: 0.0482984
  max_batch: 1633
  memory_parts_gib: {activations: 2.15762, cache: 2.0625, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 18.7786
  power_w: [429.146, 549.735, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 45.9094, host: 11.2648, launches: 7.20511, matmuls: 707.907, other kernels: 192.615, weights: 8.14815}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.12933, 9.99908, 12.2989]
  throughput: [3681.14, 4650.83, 5865.62]
  total_ms: [2793.22, 3522.81, 4450.8]
  tpot_ms: [8.12933, 9.99908, 12.2989]
  ttft_floor_ms: 409.452
  ttft_ms: [720.243, 973.049, 1314.59]
  usd_per_million_tokens: 0.178582
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.']
predict_generation gpt-oss-20b h100-sxm engine=transformers:
  bandwidth_utilization: 0.0627159
  bound: host
  bytes: 3737210000.0
  checked: false
  decode_parts_ms: {cache: 0.0174299, host: 13.1465, launches: 2.96812, matmuls: 0.0603726, other kernels: 0.00316502, weights: 1.59233}
  evidence: vendor
  fits: true
  floor_ms: 1.11559
  flops: 7465940000.0
  flops_utilization: 0.000424217
  max_batch: 340
  memory_parts_gib: {activations: 0.12666, cache: 0.0322266, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 14.7174
  power_w: [289.603, 370.982, 475.228]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.380866, host: 3.5103, launches: 2.98882, matmuls: 12.6485, other kernels: 2.8379, weights: 3.14895}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [12.8433, 17.7879, 24.6363]
  throughput: [40.5274, 56.1227, 77.719]
  total_ms: [3293.92, 4561.43, 6316.72]
  tpot_ms: [12.8433, 17.7879, 24.6363]
  ttft_floor_ms: 6.39769
  ttft_ms: [18.8862, 25.5153, 34.4712]
  usd_per_million_tokens: 14.7989
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.', 'Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation gpt-oss-20b rtx-5090 engine=llama.cpp input_len=4096:
  bandwidth_utilization: 0.40314
  bound: memory
  bytes: 2672570000.0
  checked: true
  decode_parts_ms: {cache: 0.401779, host: 0.221115, launches: 1.28234, matmuls: 0.0487734, other kernels: 0.2485, weights: 1.49693}
  evidence: vendor
  fits: true
  floor_ms: 1.49139
  flops: 8069920000.0
  flops_utilization: 0.00520618
  max_batch: 181
  memory_parts_gib: {activations: 0.250589, cache: 0.102539, runtime: 1.7423, weights: 10.6756}
  parameters: 20914757184
  peak_memory_gib: 12.7711
  power_w: [304.101, 389.553, 499.017]
  prefill_bound: compute
  prefill_parts_ms: {attention: 14.2372, host: 5.60212, launches: 3.46716, matmuls: 87.6899, other kernels: 47.5689, weights: 2.59569}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [2.87223, 3.69944, 4.76488]
  throughput: [178.675, 231.775, 300.572]
  total_ms: [851.71, 1104.52, 1432.77]
  tpot_ms: [2.87223, 3.69944, 4.76488]
  ttft_floor_ms: 63.3903
  ttft_ms: [119.29, 161.161, 217.728]
  usd_per_million_tokens: 0.467407
predict_generation gpt2 measured-profile-v1.yaml weight_dtype=fp32 input_len=64 output_len=16:
  bandwidth_utilization: 0.76457
  bound: memory
  bytes: 499437000.0
  checked: true
  decode_parts_ms: {cache: 1.09836, host: 2.98953, launches: 0.0002563, matmuls: 1.35699, other kernels: 0.183227, weights: 15.0761}
  evidence: calibration
  fits: true
  floor_ms: 15.83
  flops: 249718000.0
  flops_utilization: 0.0693964
  max_batch: 2414
  memory_parts_gib: {activations: 0.00307404, cache: 0.00549316, runtime: 0.9046, weights: 0.463574}
  parameters: 124439808
  peak_memory_gib: 1.37674
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.5391, host: 2.99065, launches: 0.0002563, matmuls: 133.842, other kernels: 6.91491, weights: 6.03596}
  settings: {engine: transformers, ep: 1, kv_dtype: fp32, pp: 1, tp: 1, weight_dtype: fp32}
  step_ms: [15.83, 20.7045, 27.6611]
  throughput: [25.8166, 34.491, 45.4271]
  total_ms: [352.212, 463.889, 619.756]
  tpot_ms: [15.83, 20.7045, 27.6611]
  ttft_floor_ms: 63.4379
  ttft_ms: [114.762, 153.322, 204.839]
predict_generation gpt2 t4 engine=transformers input_len=128 output_len=64:
  bandwidth_utilization: 0.115788
  bound: host
  bytes: 252962000.0
  checked: true
  decode_parts_ms: {cache: 0.0640734, host: 4.4199, launches: 1.40101, matmuls: 0.00236662, other kernels: 0.00370262, weights: 0.936144}
  evidence: vendor
  fits: true
  floor_ms: 0.790507
  flops: 252962000.0
  flops_utilization: 0.000570033
  max_batch: 1162
  memory_parts_gib: {activations: 0.00307404, cache: 0.0065918, runtime: 1.7423, weights: 0.231787}
  parameters: 124439808
  peak_memory_gib: 1.98375
  power_w: [28.8637, 36.9744, 47.3642]
  prefill_bound: host
  prefill_parts_ms: {attention: 0.0644767, host: 3.91478, launches: 1.42692, matmuls: 0.322689, other kernels: 0.339297, weights: 0.869575}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.30062, 6.8272, 8.79343]
  throughput: [113.604, 146.436, 188.749]
  total_ms: [339.074, 437.051, 563.359]
  tpot_ms: [5.30062, 6.8272, 8.79343]
  ttft_floor_ms: 0.786821
  ttft_ms: [5.13526, 6.93774, 9.37288]
  usd_per_million_tokens: 1.11918
  warnings: [t4 has no bf16; it runs in fp16.]
predict_generation gpt3-175b a100-sxm-80gb tp=8 batch=8:
  bandwidth_utilization: 0.658983
  bound: memory
  bytes: 392637000000.0
  checked: true
  decode_parts_ms: {cache: 2.69127, communication: 1.49723, host: 0.252625, launches: 3.72273, matmuls: 4.76935, other kernels: 0.199198, weights: 23.3943}
  evidence: device
  fits: true
  floor_ms: 24.0705
  flops: 2836690000000.0
  flops_utilization: 0.0311141
  max_batch: 41
  memory_parts_gib: {activations: 0.896112, cache: 5.625, runtime: 3.6193, weights: 40.7085}
  parameters: 174615846912
  peak_memory_gib: 50.8489
  power_w: [1970.72, 2524.49, 3200.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.4103, communication: 267.622, host: 1.59186, launches: 3.72274, matmuls: 1335.34, other kernels: 224.138, weights: 6.44784}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp16}
  step_ms: [29.6965, 36.5267, 44.9278]
  throughput: [146.418, 183.06, 228.592]
  total_ms: [8959.19, 11187.6, 13987.4]
  tpot_ms: [29.6965, 36.5267, 44.9278]
  ttft_floor_ms: 1149.74
  ttft_ms: [1386.58, 1873.27, 2530.79]
  usd_per_million_tokens: 12.1393
predict_generation jamba.json h100-sxm batch=16 tp=2:
  bandwidth_utilization: 0.376206
  bound: host
  bytes: 4186400000.0
  checked: true
  decode_parts_ms: {cache: 0.0177518, communication: 0.108898, host: 0.403782, launches: 0.49445, matmuls: 0.0651976, other kernels: 0.0307633, weights: 0.540044}
  evidence: device
  fits: true
  floor_ms: 0.624836
  flops: 27458000000.0
  flops_utilization: 0.00835463
  max_batch: 20354
  memory_parts_gib: {activations: 1.26856, cache: 0.0460205, runtime: 3.6193, weights: 1.97703}
  parameters: 2122722240
  peak_memory_gib: 6.91092
  power_w: [729.617, 934.639, 1197.27]
  prefill_bound: compute
  prefill_parts_ms: {attention: 4.72469, communication: 3.35003, host: 2.83651, launches: 0.49445, matmuls: 21.4399, other kernels: 8.77029, weights: 0.592003}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [1.35031, 1.66089, 2.04289]
  throughput: [7087.0, 8794.72, 10906.0]
  total_ms: [375.572, 465.734, 577.96]
  tpot_ms: [1.35031, 1.66089, 2.04289]
  ttft_floor_ms: 13.0382
  ttft_ms: [31.2419, 42.2078, 57.0228]
  usd_per_million_tokens: 0.188876
predict_generation jamba.json h100-sxm engine=transformers:
  bandwidth_utilization: 0.103115
  bound: host
  bytes: 1703840000.0
  checked: false
  decode_parts_ms: {cache: 0.00342334, host: 3.3253, launches: 0.859845, matmuls: 0.00108295, other kernels: 0.000663092, weights: 0.742122}
  evidence: vendor
  fits: true
  floor_ms: 0.508608
  flops: 1716130000.0
  flops_utilization: 0.000351654
  max_batch: 421
  memory_parts_gib: {activations: 0.134945, cache: 0.00575256, runtime: 1.7423, weights: 3.95388}
  parameters: 2122722240
  peak_memory_gib: 5.83688
  power_w: [296.931, 380.369, 487.252]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.410986, host: 1.25032, launches: 0.86157, matmuls: 2.26729, other kernels: 0.657746, weights: 1.33801}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.56132, 4.93243, 6.83142]
  throughput: [146.187, 202.443, 280.345]
  total_ms: [913.16, 1264.56, 1751.18]
  tpot_ms: [3.56132, 4.93243, 6.83142]
  ttft_floor_ms: 1.62977
  ttft_ms: [5.02289, 6.78593, 9.16779]
  usd_per_million_tokens: 4.10267
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation kimi-k2 mi355x tp=8 batch=64 engine=sglang:
  bandwidth_utilization: 0.435887
  bound: memory
  bytes: 813069000000.0
  checked: true
  decode_parts_ms: {cache: 0.857516, communication: 1.52176, host: 0.739474, launches: 10.8469, matmuls: 2.42138, other kernels: 1.1117, weights: 11.6469}
  evidence: device
  fits: true
  floor_ms: 12.7042
  flops: 4682140000000.0
  flops_utilization: 0.00398967
  max_batch: 1642
  memory_parts_gib: {activations: 3.25003, cache: 5.36133, runtime: 3.6193, weights: 120.806}
  parameters: 1026408209408
  peak_memory_gib: 133.036
  power_w: [5056.52, 6477.4, 8297.55]
  prefill_bound: memory
  prefill_parts_ms: {attention: 21.9385, communication: 385.051, host: 15.771, launches: 43.3878, matmuls: 762.559, other kernels: 992.338, weights: 65.8847}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [23.6957, 29.1457, 35.8492]
  throughput: [1339.53, 1685.76, 2118.12]
  total_ms: [7735.16, 9719.08, 12231.2]
  tpot_ms: [23.6957, 29.1457, 35.8492]
  ttft_floor_ms: 101.409
  ttft_ms: [1692.77, 2286.93, 3089.64]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi355x, at 537.6 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation lfm2.json l4 batch=8:
  bandwidth_utilization: 0.698483
  bound: memory
  bytes: 966525000.0
  checked: true
  decode_parts_ms: {cache: 0.130806, host: 0.236758, launches: 0.325796, matmuls: 0.295825, other kernels: 0.0678048, weights: 3.55551}
  evidence: vendor
  fits: true
  floor_ms: 3.22175
  flops: 7574910000.0
  flops_utilization: 0.0135724
  max_batch: 3553
  memory_parts_gib: {activations: 0.420921, cache: 0.0394287, runtime: 1.7423, weights: 0.864392}
  parameters: 464067072
  peak_memory_gib: 3.06704
  power_w: [42.6814, 54.6748, 70.0384]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.05986, host: 1.53764, launches: 0.303834, matmuls: 85.9308, other kernels: 37.9269, weights: 4.37791}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.58113, 4.6125, 5.9409]
  throughput: [1208.4, 1564.17, 2024.24]
  total_ms: [1011.74, 1309.32, 1694.8]
  tpot_ms: [3.58113, 4.6125, 5.9409]
  ttft_floor_ms: 54.5305
  ttft_ms: [98.5469, 133.137, 179.868]
  usd_per_million_tokens: 0.142071
predict_generation lfm2.json measured-profile-v1.yaml input_len=64 output_len=16:
  bandwidth_utilization: 0.606504
  bound: memory
  bytes: 928383000.0
  checked: false
  decode_parts_ms: {cache: 0.0669462, host: 2.47065, launches: 0.0003168, matmuls: 21.4835, other kernels: 0.183568, weights: 24.312}
  evidence: calibration
  fits: true
  floor_ms: 29.4258
  flops: 929169000.0
  flops_utilization: 0.0566442
  max_batch: 4469
  memory_parts_gib: {activations: 0.00369581, cache: 0.000350952, runtime: 0.9046, weights: 0.864392}
  parameters: 464067072
  peak_memory_gib: 1.77304
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.656082, host: 2.47173, launches: 0.0003102, matmuls: 399.676, other kernels: 6.7894, weights: 6.59663}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [35.0303, 48.517, 67.1961]
  throughput: [10.1897, 13.9867, 19.1958]
  total_ms: [833.516, 1143.95, 1570.21]
  tpot_ms: [35.0303, 48.517, 67.1961]
  ttft_floor_ms: 151.34
  ttft_ms: [308.061, 416.19, 562.273]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation llama-2-70b gaudi2 engine=optimum-habana tp=8 batch=32 weight_dtype=fp8:
  bandwidth_utilization: 0.230826
  bound: communication
  bytes: 81054900000.0
  checked: true
  decode_parts_ms: {cache: 2.26164, communication: 7.68408, host: 0.622088, launches: 2.61034, matmuls: 1.14212, other kernels: 0.311384, weights: 3.21146}
  evidence: device
  fits: true
  floor_ms: 4.11864
  flops: 4494280000000.0
  flops_utilization: 0.0363985
  max_batch: 564
  memory_parts_gib: {activations: 2.57424, cache: 1.5625, runtime: 3.6193, weights: 8.09328}
  parameters: 68976648192
  peak_memory_gib: 15.8493
  power_w: [2637.88, 3379.13, 4328.66]
  prefill_bound: compute
  prefill_parts_ms: {attention: 90.5249, communication: 604.207, host: 5.23893, launches: 2.61035, matmuls: 889.051, other kernels: 419.395, weights: 12.9678}
  settings: {engine: optimum-habana, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [14.5066, 17.8431, 21.947]
  throughput: [983.326, 1246.12, 1576.2]
  total_ms: [5197.33, 6573.99, 8330.91]
  tpot_ms: [14.5066, 17.8431, 21.947]
  ttft_floor_ms: 654.631
  ttft_ms: [1498.15, 2024.0, 2734.42]
  warnings: ['The link inside a node is assumed: a full Ethernet mesh for gaudi2, at 262.5 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast:
  bandwidth_utilization: 0.705184
  bound: memory
  bytes: 13818100000.0
  checked: true
  decode_parts_ms: {cache: 0.455097, host: 0.155387, launches: 1.0975, matmuls: 0.205304, other kernels: 0.0451911, weights: 7.65166}
  evidence: device
  fits: true
  floor_ms: 6.77692
  flops: 13818100000.0
  flops_utilization: 0.00460856
  max_batch: 86
  memory_parts_gib: {activations: 0.103056, cache: 0.625, runtime: 1.7423, weights: 12.5513}
  parameters: 6738415616
  peak_memory_gib: 15.0216
  power_w: [230.034, 294.674, 377.478]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.85963, host: 0.580337, launches: 1.0975, matmuls: 61.9752, other kernels: 4.85318, weights: 1.84705}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [7.81312, 9.61014, 11.8205]
  throughput: [82.2323, 101.434, 125.089]
  total_ms: [2046.54, 2523.8, 3113.13]
  tpot_ms: [7.81312, 9.61014, 11.8205]
  ttft_floor_ms: 43.3919
  ttft_ms: [54.1916, 73.2129, 98.9106]
  usd_per_million_tokens: 2.7385
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast weight_dtype=int4 tp=2:
  bandwidth_utilization: 0.241001
  bound: host
  bytes: 4230610000.0
  checked: true
  decode_parts_ms: {cache: 0.279004, communication: 0.824895, host: 0.167322, launches: 1.34998, matmuls: 0.652902, other kernels: 0.0441091, weights: 0.986427}
  evidence: device
  fits: true
  floor_ms: 1.03742
  flops: 13818100000.0
  flops_utilization: 0.00514432
  max_batch: 187
  memory_parts_gib: {activations: 0.0656603, cache: 0.3125, runtime: 3.6193, weights: 1.81135}
  parameters: 6738415616
  peak_memory_gib: 5.80881
  power_w: [370.356, 474.426, 607.74]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.6242, communication: 4.39995, host: 1.78794, launches: 1.34998, matmuls: 31.9689, other kernels: 3.09715, weights: 0.23083}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 2, weight_dtype: int4}
  step_ms: [3.49971, 4.30464, 5.2947]
  throughput: [181.533, 224.14, 276.657]
  total_ms: [925.333, 1142.14, 1410.21]
  tpot_ms: [3.49971, 4.30464, 5.2947]
  ttft_floor_ms: 21.6959
  ttft_ms: [32.9082, 44.4589, 60.064]
  usd_per_million_tokens: 2.47861
predict_generation llama-3-70b rtx-3090 weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.196113
  bound: memory
  bytes: 42947300000.0
  checked: true
  decode_parts_ms: {cache: 1.49341, communication: 0.8508, host: 0.204596, launches: 2.67967, matmuls: 2.79895, other kernels: 0.195421, weights: 50.2688}
  evidence: device
  fits: true
  floor_ms: 11.471
  flops: 142023000000.0
  flops_utilization: 0.0042658
  max_batch: 111
  memory_parts_gib: {activations: 0.252209, cache: 0.0976562, runtime: 1.7423, weights: 10.3617}
  parameters: 70553706496
  peak_memory_gib: 12.4539
  power_w: [629.353, 806.201, 1032.74]
  prefill_bound: compute
  prefill_parts_ms: {attention: 37.1627, communication: 4.56176, host: 0.450522, launches: 3.74482, matmuls: 1415.63, other kernels: 189.605, weights: 3.87944}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [47.5542, 58.4917, 71.9448]
  throughput: [12.4381, 15.4492, 19.1741]
  total_ms: [13351.4, 16570.4, 20581.9]
  tpot_ms: [47.5542, 58.4917, 71.9448]
  ttft_floor_ms: 248.71
  ttft_ms: [1225.04, 1655.03, 2235.94]
  usd_per_million_tokens: 15.8224
  warnings: ['The link inside a node is assumed: PCIe through host memory for rtx-3090, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3-8b m2-ultra weight_dtype=q8_0 kv_dtype=q8_0 batch=4:
  bandwidth_utilization: 0.571311
  bound: memory
  bytes: 8294560000.0
  checked: true
  decode_parts_ms: {cache: 1.7707, host: 0.262959, launches: 1.80178, matmuls: 2.81537, other kernels: 0.434542, weights: 11.0627}
  evidence: device
  fits: true
  floor_ms: 10.3682
  flops: 62453200000.0
  flops_utilization: 0.126519
  max_batch: 1581
  memory_parts_gib: {activations: 0.257433, cache: 0.332031, runtime: 1.7423, weights: 7.94642}
  parameters: 8030261248
  peak_memory_gib: 10.2782
  prefill_bound: compute
  prefill_parts_ms: {attention: 78.6041, host: 1.11564, launches: 5.02275, matmuls: 2597.43, other kernels: 177.777, weights: 2.10802}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q8_0, pp: 1, tp: 1, weight_dtype: q8_0}
  step_ms: [14.7545, 18.1481, 22.3222]
  throughput: [107.126, 136.719, 173.411]
  total_ms: [5905.03, 7489.83, 9558.79]
  tpot_ms: [14.7545, 18.1481, 22.3222]
  ttft_floor_ms: 2142.62
  ttft_ms: [2142.62, 2862.06, 3866.65]
predict_generation llama-3-8b max-1550 batch=512 input_len=8192 output_len=1 usd_per_hour=1.5:
  bandwidth_utilization: 0.748401
  bound: memory
  bytes: 564832000000.0
  checked: false
  decode_parts_ms: {cache: 202.965, host: 8.98881, launches: 1.41776, matmuls: 11.6024, other kernels: 3.12278, weights: 2.22516}
  evidence: none
  fits: false
  floor_ms: 172.373
  flops: 9884060000000.0
  flops_utilization: 0.0511552
  max_batch: 100
  memory_parts_gib: {activations: 2.89541, cache: 512.062, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 531.658
  power_w: [460.678, 590.129, 600.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 26519.5, host: 124.581, launches: 362.949, matmuls: 88358.8, other kernels: 15300.2, weights: 492.996}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [172.373, 230.322, 318.996]
  throughput: [2.88946, 3.90366, 5.27384]
  total_ms: [97083.0, 131159.0, 177196.0]
  tpot_ms: [172.373, 230.322, 318.996]
  ttft_floor_ms: 80528.8
  ttft_ms: [97083.0, 131159.0, 177196.0]
  usd_per_million_tokens: 106.738
  warnings: ['Never checked against a measured run: vLLM on a device like max-1550. The range is a guess, so validate one.', 'Prompt and output pass llama-3-8b''s context of 8,192. Shorten one.', 'This does not fit: max-1550 holds a batch of 100. It would fit with a context of 1,584 tokens, or with --tp 8. The times are as if it did.']
predict_generation llama-3-8b rtx-4090 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.701425
  bound: memory
  bytes: 4747600000.0
  checked: true
  decode_parts_ms: {cache: 0.467027, host: 0.209767, launches: 0.965342, matmuls: 0.142648, other kernels: 0.158794, weights: 4.77121}
  evidence: device
  fits: true
  floor_ms: 4.70992
  flops: 15613300000.0
  flops_utilization: 0.00703969
  max_batch: 109
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 4.28142}
  parameters: 8030261248
  peak_memory_gib: 6.30694
  power_w: [260.775, 334.052, 427.921]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.54276, host: 2.03256, launches: 1.34548, matmuls: 51.3223, other kernels: 20.8788, weights: 0.760586}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [5.45918, 6.71479, 8.25919]
  throughput: [115.627, 142.845, 176.403]
  total_ms: [1451.22, 1792.15, 2214.02]
  tpot_ms: [5.45918, 6.71479, 8.25919]
  ttft_floor_ms: 44.111
  ttft_ms: [59.1285, 79.8825, 107.921]
  usd_per_million_tokens: 1.05009
predict_generation llama-3.1-405b h100-sxm tp=16 batch=8 inter_node_gbps=400:
  bandwidth_utilization: 0.412837
  bound: memory
  bytes: 825464000000.0
  checked: true
  decode_parts_ms: {cache: 0.402159, communication: 14.2316, host: 0.286959, launches: 4.41904, matmuls: 0.927468, other kernels: 0.271975, weights: 16.7648}
  evidence: device
  fits: true
  floor_ms: 15.4005
  flops: 6536070000000.0
  flops_utilization: 0.011068
  max_batch: 263
  memory_parts_gib: {activations: 1.08538, cache: 0.615234, runtime: 3.6193, weights: 47.747}
  parameters: 405853388800
  peak_memory_gib: 53.0669
  power_w: [5983.18, 7664.46, 9818.17]
  prefill_bound: communication
  prefill_parts_ms: {attention: 7.65689, communication: 1407.8, host: 1.49748, launches: 4.41905, matmuls: 503.857, other kernels: 240.419, weights: 7.21089}
  settings: {engine: vllm, ep: 1, inter_node_gbps: 400.0, kv_dtype: bf16, pp: 1, tp: 16, weight_dtype: bf16}
  step_ms: [30.3284, 37.304, 45.8839]
  throughput: [139.93, 175.262, 219.223]
  total_ms: [9342.09, 11685.4, 14635.9]
  tpot_ms: [30.3284, 37.304, 45.8839]
  ttft_floor_ms: 417.885
  ttft_ms: [1608.34, 2172.86, 2935.54]
  usd_per_million_tokens: 75.8231
predict_generation llama-3.1-405b h100-sxm tp=4 pp=4 batch=8 devices_per_node=4:
  bandwidth_utilization: 0.202576
  bound: memory
  bytes: 812252000000.0
  checked: false
  decode_parts_ms: {cache: 0.349962, communication: 1.57609, host: 0.196359, launches: 4.41904, matmuls: 1.05375, other kernels: 0.132064, weights: 67.0792}
  evidence: device
  fits: true
  floor_ms: 15.154
  flops: 6536070000000.0
  flops_utilization: 0.00551932
  max_batch: 509
  memory_parts_gib: {activations: 1.61412, cache: 0.3125, runtime: 3.6193, weights: 47.502}
  parameters: 405853388800
  peak_memory_gib: 53.0479
  power_w: [5276.17, 6758.78, 8657.99]
  prefill_bound: compute
  prefill_parts_ms: {attention: 32.6183, communication: 249.5, host: 1.49691, launches: 4.41905, matmuls: 1943.86, other kernels: 305.453, weights: 6.04513}
  settings: {devices_per_node: 4, engine: vllm, ep: 1, kv_dtype: bf16, pp: 4, tp: 4, weight_dtype: bf16}
  step_ms: [54.0119, 74.8065, 103.607]
  throughput: [68.5962, 94.7313, 130.816]
  total_ms: [15655.6, 21619.0, 29855.9]
  tpot_ms: [54.0119, 74.8065, 103.607]
  ttft_floor_ms: 417.885
  ttft_ms: [1882.6, 2543.4, 3436.13]
  usd_per_million_tokens: 140.28
  warnings: ['Split unevenly: 4 stages share 126 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 1600 Gb/s for each node of 4 h100-sxm. Give yours with --inter-node-gbps.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b b200-sxm batch=64 weight_dtype=nvfp4:
  bandwidth_utilization: 0.480308
  bound: memory
  bytes: 64764200000.0
  checked: true
  decode_parts_ms: {cache: 3.39677, host: 1.32384, launches: 3.49283, matmuls: 1.76357, other kernels: 1.06719, weights: 6.46735}
  evidence: device
  fits: true
  floor_ms: 8.41094
  flops: 9089490000000.0
  flops_utilization: 0.057673
  max_batch: 305
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 70.6371
  power_w: [652.748, 836.17, 1000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 207.629, host: 12.0799, launches: 13.9714, matmuls: 1676.11, other kernels: 979.455, weights: 57.8044}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [14.237, 17.5116, 21.5392]
  throughput: [1729.37, 2210.32, 2819.08]
  total_ms: [5811.83, 7412.5, 9473.97]
  tpot_ms: [14.237, 17.5116, 21.5392]
  ttft_floor_ms: 1006.69
  ttft_ms: [2181.39, 2947.05, 3981.47]
  usd_per_million_tokens: 0.801794
predict_generation llama-3.1-70b b300-sxm batch=64 weight_dtype=nvfp4 kv_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.472043
  bound: memory
  bytes: 47399800000.0
  checked: true
  decode_parts_ms: {cache: 1.0633, host: 0.758829, launches: 2.83964, matmuls: 0.651674, other kernels: 0.810124, weights: 6.83309}
  evidence: device
  fits: true
  floor_ms: 6.11611
  flops: 9089490000000.0
  flops_utilization: 0.0519652
  max_batch: 1807
  memory_parts_gib: {activations: 2.1152, cache: 7.03125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 50.6646
  power_w: [709.42, 908.768, 1100.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 152.387, host: 12.0138, launches: 22.7173, matmuls: 1068.48, other kernels: 689.675, weights: 42.0046}
  settings: {engine: trtllm, ep: 1, kv_dtype: nvfp4, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [10.5339, 12.9567, 15.9367]
  throughput: [2427.74, 3096.45, 3941.2]
  total_ms: [4157.11, 5291.23, 6748.67]
  tpot_ms: [10.5339, 12.9567, 15.9367]
  ttft_floor_ms: 671.126
  ttft_ms: [1470.97, 1987.28, 2684.81]
  usd_per_million_tokens: 0.665638
predict_generation llama-3.1-70b h100-sxm batch=8 weight_dtype=nvfp4:
  bandwidth_utilization: 0.583447
  bound: memory
  bytes: 43625000000.0
  checked: true
  decode_parts_ms: {cache: 1.08754, host: 0.253881, launches: 3.55116, matmuls: 6.53203, other kernels: 0.21777, weights: 10.6773}
  evidence: device
  fits: true
  floor_ms: 13.0224
  flops: 1136190000000.0
  flops_utilization: 0.0514504
  max_batch: 73
  memory_parts_gib: {activations: 2.01767, cache: 3.125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 46.6609
  power_w: [444.968, 570.004, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 43.1005, host: 1.46462, launches: 3.55117, matmuls: 1269.52, other kernels: 189.568, weights: 2.51702}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [18.1461, 22.3197, 27.4533]
  throughput: [226.543, 284.395, 354.822]
  total_ms: [5771.92, 7201.25, 9040.22]
  tpot_ms: [18.1461, 22.3197, 27.4533]
  ttft_floor_ms: 1144.66
  ttft_ms: [1144.66, 1509.73, 2039.64]
  usd_per_million_tokens: 2.92043
  warnings: ['nvfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-70b h100-sxm engine=transformers tp=4 weight_dtype=fp8:
  bandwidth_utilization: 0.0816733
  bound: host
  bytes: 70929900000.0
  checked: false
  decode_parts_ms: {cache: 0.143899, communication: 1.67936, host: 45.47, launches: 10.0649, matmuls: 0.0035745, other kernels: 0.0126354, weights: 7.43605}
  evidence: vendor
  fits: true
  floor_ms: 5.29327
  flops: 142023000000.0
  flops_utilization: 0.000276828
  max_batch: 255
  memory_parts_gib: {activations: 0.106103, cache: 0.0976562, runtime: 3.6193, weights: 16.9185}
  parameters: 70553706496
  peak_memory_gib: 20.7415
  power_w: [1170.92, 1499.94, 1921.43]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.759613, communication: 15.4966, host: 14.3965, launches: 10.1339, matmuls: 25.483, other kernels: 15.0371, weights: 4.72033}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: fp8}
  step_ms: [46.7945, 64.8103, 89.7623]
  throughput: [11.1277, 15.4099, 21.34]
  total_ms: [11996.3, 16612.7, 23005.6]
  tpot_ms: [46.7945, 64.8103, 89.7623]
  ttft_floor_ms: 17.8835
  ttft_ms: [63.6765, 86.027, 116.222]
  usd_per_million_tokens: 215.59
  warnings: ['Never checked against a measured run: tensor parallelism in transformers. The range is a guess, so validate one.']
predict_generation llama-3.1-70b h100-sxm tp=4 batch=32:
  bandwidth_utilization: 0.608333
  bound: memory
  bytes: 151083000000.0
  checked: true
  decode_parts_ms: {cache: 1.08754, communication: 1.31975, host: 0.642847, launches: 2.81212, matmuls: 0.82979, other kernels: 0.443169, weights: 11.3988}
  evidence: device
  fits: true
  floor_ms: 11.2749
  flops: 4544750000000.0
  flops_utilization: 0.0619595
  max_batch: 363
  memory_parts_gib: {activations: 1.72551, cache: 3.125, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 41.3258
  power_w: [1848.62, 2368.08, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 42.6975, communication: 296.401, host: 5.65383, launches: 5.62425, matmuls: 1336.37, other kernels: 398.305, weights: 7.47534}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [15.0683, 18.534, 22.7968]
  throughput: [948.127, 1201.4, 1519.49]
  total_ms: [5391.29, 6818.7, 8640.2]
  tpot_ms: [15.0683, 18.534, 22.7968]
  ttft_floor_ms: 1144.66
  ttft_ms: [1548.87, 2092.52, 2827.0]
  usd_per_million_tokens: 2.76529
predict_generation llama-3.1-70b l4:
  bandwidth_utilization: 0.836922
  bound: memory
  bytes: 139381000000.0
  checked: true
  decode_parts_ms: {cache: 1.51056, host: 0.117709, launches: 2.76723, matmuls: 5.50857, other kernels: 0.179175, weights: 545.05}
  evidence: vendor
  fits: false
  floor_ms: 464.603
  flops: 142023000000.0
  flops_utilization: 0.00211435
  max_batch: 0
  memory_parts_gib: {activations: 0.252209, cache: 0.390625, runtime: 1.7423, weights: 131.417}
  parameters: 70553706496
  peak_memory_gib: 133.802
  power_w: [43.1522, 55.278, 70.8111]
  prefill_bound: compute
  prefill_parts_ms: {attention: 51.8813, host: 0.280725, launches: 2.76725, matmuls: 1812.54, other kernels: 167.229, weights: 200.026}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [464.603, 555.133, 715.011]
  throughput: [1.38119, 1.78033, 2.13106]
  total_ms: [120128.0, 143794.0, 185347.0]
  tpot_ms: [464.603, 555.133, 715.011]
  ttft_floor_ms: 1169.96
  ttft_ms: [1654.12, 2234.72, 3019.11]
  usd_per_million_tokens: 124.821
  warnings: ['This does not fit: l4 holds not even one sequence. It would fit with --offload layers, or with --tp 8. The times are as if it did.']
predict_generation llama-3.1-70b l40s tp=2 pp=2 batch=16:
  bandwidth_utilization: 0.398784
  bound: memory
  bytes: 145043000000.0
  checked: false
  decode_parts_ms: {cache: 1.89502, communication: 1.66296, host: 0.240568, launches: 2.76723, matmuls: 5.23227, other kernels: 0.28805, weights: 93.1551}
  evidence: vendor
  fits: true
  floor_ms: 41.9685
  flops: 2272370000000.0
  flops_utilization: 0.0149116
  max_batch: 46
  memory_parts_gib: {activations: 1.25237, cache: 1.5625, runtime: 3.6193, weights: 32.8548}
  parameters: 70553706496
  peak_memory_gib: 39.2889
  power_w: [746.756, 956.595, 1225.4]
  prefill_bound: compute
  prefill_parts_ms: {attention: 107.783, communication: 1410.47, host: 2.31056, launches: 4.15086, matmuls: 3039.05, other kernels: 547.891, weights: 33.0797}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  step_ms: [75.9864, 105.241, 145.759]
  throughput: [92.8396, 128.075, 176.669]
  total_ms: [23184.6, 31981.2, 44119.1]
  tpot_ms: [75.9864, 105.241, 145.759]
  ttft_floor_ms: 1564.26
  ttft_ms: [3808.09, 5144.74, 6950.54]
  usd_per_million_tokens: 6.94037
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b mi300x tp=8 batch=256:
  bandwidth_utilization: 0.205876
  bound: host
  bytes: 235640000000.0
  checked: true
  decode_parts_ms: {cache: 3.20155, communication: 5.55604, host: 3.09097, launches: 4.19923, matmuls: 7.14106, other kernels: 1.83962, weights: 1.9662}
  evidence: device
  fits: true
  floor_ms: 5.55755
  flops: 36358000000000.0
  flops_utilization: 0.128773
  max_batch: 3098
  memory_parts_gib: {activations: 1.726, cache: 12.5, runtime: 3.6193, weights: 16.4292}
  parameters: 70553706496
  peak_memory_gib: 34.2745
  power_w: [3694.75, 4732.98, 6000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 142.274, communication: 2696.92, host: 50.7826, launches: 67.1879, matmuls: 7783.23, other kernels: 1393.3, weights: 23.4701}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [21.9469, 26.9947, 33.2034]
  throughput: [2632.9, 3441.87, 4490.28]
  total_ms: [14595.1, 19040.8, 24891.2]
  tpot_ms: [21.9469, 26.9947, 33.2034]
  ttft_floor_ms: 3464.97
  ttft_ms: [8998.64, 12157.2, 16424.3]
  usd_per_million_tokens: 0.936183
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.1-70b mi355x batch=64 weight_dtype=mxfp4:
  bandwidth_utilization: 0.409181
  bound: memory
  bytes: 62625200000.0
  checked: true
  decode_parts_ms: {cache: 4.17727, host: 0.831558, launches: 4.98879, matmuls: 2.48448, other kernels: 0.914562, weights: 5.73461}
  evidence: device
  fits: true
  floor_ms: 7.82814
  flops: 9089490000000.0
  flops_utilization: 0.0471983
  max_batch: 567
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 37.7837}
  parameters: 70553706496
  peak_memory_gib: 68.6449
  power_w: [773.29, 990.584, 1268.94]
  prefill_bound: compute
  prefill_parts_ms: {attention: 164.803, host: 12.0994, launches: 19.9552, matmuls: 2811.97, other kernels: 919.893, weights: 21.0518}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [15.5539, 19.1313, 23.5315]
  throughput: [1445.22, 1855.86, 2378.0]
  total_ms: [6889.83, 8828.24, 11336.7]
  tpot_ms: [15.5539, 19.1313, 23.5315]
  ttft_floor_ms: 900.052
  ttft_ms: [2923.59, 3949.77, 5336.14]
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=fp8 kv_dtype=fp8:
  bandwidth_utilization: 0.461639
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 1.68497, host: 0.669529, launches: 1.72389, matmuls: 3.48237, other kernels: 0.3312, weights: 3.20558}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.144299
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [279.23, 357.694, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 96.9414, host: 6.32497, launches: 6.89558, matmuls: 1572.4, other kernels: 222.862, weights: 8.36832}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [9.02239, 11.0975, 13.65]
  throughput: [1350.42, 1726.93, 2158.6]
  total_ms: [3795.05, 4743.67, 6066.28]
  tpot_ms: [9.02239, 11.0975, 13.65]
  ttft_floor_ms: 1494.34
  ttft_ms: [1494.34, 1913.79, 2585.54]
  usd_per_million_tokens: 0.16085
  warnings: ['fp8 saves memory only: a100-sxm-80gb has no fp8 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=w8a8 kv_dtype=int8:
  bandwidth_utilization: 0.505391
  bound: memory
  bytes: 10445900000.0
  checked: false
  decode_parts_ms: {cache: 1.68497, host: 0.669675, launches: 1.66643, matmuls: 1.74854, other kernels: 0.385544, weights: 3.98166}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.0789875
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [261.689, 335.224, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 96.9414, host: 6.32875, launches: 6.66571, matmuls: 955.718, other kernels: 308.793, weights: 13.0447}
  settings: {engine: vllm, ep: 1, kv_dtype: int8, pp: 1, tp: 1, weight_dtype: w8a8}
  step_ms: [7.319, 10.1368, 14.0395]
  throughput: [1501.86, 2062.24, 2831.31]
  total_ms: [2893.36, 3972.38, 5454.57]
  tpot_ms: [7.319, 10.1368, 14.0395]
  ttft_floor_ms: 747.172
  ttft_ms: [1027.01, 1387.49, 1874.5]
  usd_per_million_tokens: 0.134697
  warnings: ['Never checked against a measured run: int8 GEMMs. The range is a guess, so validate one.']
predict_generation llama-3.1-8b a40 weight_dtype=int8:
  bandwidth_utilization: 0.73133
  bound: memory
  bytes: 8180990000.0
  checked: true
  decode_parts_ms: {cache: 0.289931, host: 0.117863, launches: 1.57716, matmuls: 0.519057, other kernels: 0.085453, weights: 13.483}
  evidence: vendor
  fits: true
  floor_ms: 11.7543
  flops: 15613300000.0
  flops_utilization: 0.00648918
  max_batch: 197
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 10.4831
  power_w: [175.226, 224.465, 287.539]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.83536, host: 0.290146, launches: 1.57717, matmuls: 118.194, other kernels: 16.9509, weights: 3.25851}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: int8}
  step_ms: [12.4786, 16.0725, 20.7014]
  throughput: [46.7244, 60.2837, 77.7718]
  total_ms: [3291.68, 4246.59, 5478.94]
  tpot_ms: [12.4786, 16.0725, 20.7014]
  ttft_floor_ms: 97.327
  ttft_ms: [109.627, 148.106, 200.091]
predict_generation llama-3.1-8b b200-sxm batch=32 weight_dtype=mxfp8:
  bandwidth_utilization: 0.368974
  bound: host
  bytes: 13079900000.0
  checked: true
  decode_parts_ms: {cache: 0.631721, host: 0.710254, launches: 1.72784, matmuls: 0.254228, other kernels: 0.206337, weights: 1.07345}
  evidence: device
  fits: true
  floor_ms: 1.69869
  flops: 499625000000.0
  flops_utilization: 0.0241164
  max_batch: 969
  memory_parts_gib: {activations: 2.05947, cache: 5.0, runtime: 1.7423, weights: 8.66065}
  parameters: 8030261248
  peak_memory_gib: 17.4624
  power_w: [580.569, 743.709, 952.691]
  prefill_bound: compute
  prefill_parts_ms: {attention: 21.8427, host: 6.04583, launches: 3.4557, matmuls: 158.223, other kernels: 116.159, weights: 4.80124}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp8}
  step_ms: [3.74295, 4.60383, 5.66271]
  throughput: [4396.0, 5518.34, 6917.15]
  total_ms: [1184.3, 1484.5, 1863.51]
  tpot_ms: [3.74295, 4.60383, 5.66271]
  ttft_floor_ms: 103.608
  ttft_ms: [229.85, 310.528, 419.523]
  usd_per_million_tokens: 0.321151
predict_generation llama-3.1-8b h100-sxm:
  bandwidth_utilization: 0.699016
  bound: memory
  bytes: 15160300000.0
  checked: true
  decode_parts_ms: {cache: 0.0944833, host: 0.136264, launches: 1.13533, matmuls: 0.036607, other kernels: 0.0771882, weights: 4.99418}
  evidence: device
  fits: true
  floor_ms: 4.52547
  flops: 15613300000.0
  flops_utilization: 0.00243751
  max_batch: 351
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 16.9831
  power_w: [403.198, 516.496, 661.632]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.963138, host: 0.475688, launches: 1.13533, matmuls: 17.2849, other kernels: 4.44186, weights: 1.72684}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.26345, 6.47405, 7.96308]
  throughput: [123.926, 152.662, 188.035]
  total_ms: [1361.45, 1676.91, 2065.75]
  tpot_ms: [5.26345, 6.47405, 7.96308]
  ttft_floor_ms: 14.7259
  ttft_ms: [19.2655, 26.0277, 35.1635]
  usd_per_million_tokens: 5.4405
predict_generation llama-3.1-8b h100-sxm batch=16 roofline=true:
  bandwidth_utilization: 1.0
  bound: memory
  bytes: 17425200000.0
  checked: true
  decode_parts_ms: {weights: 5.20156}
  evidence: device
  fits: true
  floor_ms: 5.20156
  flops: 249813000000.0
  flops_utilization: 0.048541
  max_batch: 351
  memory_parts_gib: {activations: 2.0316, cache: 2.5, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 21.2314
  power_w: [481.019, 616.186, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {matmuls: 235.615}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, roofline: true, tp: 1, weight_dtype: bf16}
  step_ms: [5.20156, 5.20156, 5.20156]
  throughput: [2622.26, 2622.26, 2622.26]
  total_ms: [1562.01, 1562.01, 1562.01]
  tpot_ms: [5.20156, 5.20156, 5.20156]
  ttft_floor_ms: 235.615
  ttft_ms: [235.615, 235.615, 235.615]
  usd_per_million_tokens: 0.316733
predict_generation llama-3.1-8b h100-sxm batch=32 weight_dtype=fp8 engine=trtllm:
  bandwidth_utilization: 0.571929
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 0.698174, host: 0.426818, launches: 1.27146, matmuls: 0.316254, other kernels: 0.306552, weights: 2.43279}
  evidence: device
  fits: true
  floor_ms: 3.11818
  flops: 499625000000.0
  flops_utilization: 0.0463062
  max_batch: 766
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [444.474, 569.371, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.514, host: 5.3732, launches: 5.08584, matmuls: 300.478, other kernels: 199.594, weights: 6.28281}
  settings: {engine: trtllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [4.43256, 5.45205, 6.70602]
  throughput: [3337.03, 4219.2, 5325.04]
  total_ms: [1538.39, 1941.6, 2454.88]
  tpot_ms: [4.43256, 5.45205, 6.70602]
  ttft_floor_ms: 235.591
  ttft_ms: [408.089, 551.328, 744.844]
  usd_per_million_tokens: 0.196851
predict_generation llama-3.1-8b h100-sxm batch=64 input_len=2048 output_len=128:
  bandwidth_utilization: 0.726496
  bound: memory
  bytes: 32726100000.0
  checked: true
  decode_parts_ms: {cache: 5.06731, host: 1.32069, launches: 1.13533, matmuls: 0.618408, other kernels: 0.452735, weights: 4.85223}
  evidence: device
  fits: true
  floor_ms: 9.76897
  flops: 1031460000000.0
  flops_utilization: 0.0775294
  max_batch: 207
  memory_parts_gib: {activations: 2.1152, cache: 17.0, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 35.815
  power_w: [509.392, 652.532, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 215.034, host: 11.717, launches: 9.08263, matmuls: 2184.8, other kernels: 626.062, weights: 15.8548}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [10.9323, 13.4467, 16.5394]
  throughput: [1313.24, 1717.3, 2241.14]
  total_ms: [3655.28, 4770.28, 6238.02]
  tpot_ms: [10.9323, 13.4467, 16.5394]
  ttft_floor_ms: 1920.41
  ttft_ms: [2266.88, 3062.55, 4137.51]
  usd_per_million_tokens: 0.483641
predict_generation llama-3.1-8b h100-sxm batch=8 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.636767
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.368408, host: 0.600084, launches: 1.26222, matmuls: 0.279594, other kernels: 0.115664, weights: 4.97647}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0166058
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [414.083, 530.44, 679.493]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.74208, host: 1.86422, launches: 1.26222, matmuls: 130.334, other kernels: 44.1911, weights: 1.47586}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.18084, 7.60244, 9.351]
  throughput: [776.252, 963.089, 1194.05]
  total_ms: [1715.18, 2126.49, 2638.32]
  tpot_ms: [6.18084, 7.60244, 9.351]
  ttft_floor_ms: 117.808
  ttft_ms: [139.06, 187.87, 253.812]
  usd_per_million_tokens: 0.862387
predict_generation llama-3.1-8b h100-sxm batch=8 engine=sglang:
  bandwidth_utilization: 0.720329
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.427118, host: 0.23585, launches: 1.08389, matmuls: 0.286703, other kernels: 0.125275, weights: 4.56167}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.018785
  max_batch: 323
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [428.34, 548.704, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.43331, host: 1.56202, launches: 1.08389, matmuls: 126.586, other kernels: 46.8822, weights: 1.35285}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.46383, 6.72051, 8.26623]
  throughput: [867.653, 1077.54, 1337.15]
  total_ms: [1531.62, 1900.63, 2360.39]
  tpot_ms: [5.46383, 6.72051, 8.26623]
  ttft_floor_ms: 117.808
  ttft_ms: [138.342, 186.9, 252.502]
  usd_per_million_tokens: 0.77079
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm:
  bandwidth_utilization: 0.695588
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.395576, host: 0.17827, launches: 1.06863, matmuls: 0.312427, other kernels: 0.116503, weights: 4.88815}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0181398
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [423.722, 542.787, 695.311]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.6285, host: 1.33275, launches: 1.06863, matmuls: 132.519, other kernels: 31.8976, weights: 1.44967}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.65817, 6.95955, 8.56025]
  throughput: [845.634, 1049.41, 1301.33]
  total_ms: [1573.77, 1951.58, 2421.85]
  tpot_ms: [5.65817, 6.95955, 8.56025]
  ttft_floor_ms: 117.808
  ttft_ms: [130.937, 176.896, 238.987]
  usd_per_million_tokens: 0.791454
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm engine_version=0.9.0:
  bandwidth_utilization: 0.598057
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.519433, host: 0.382983, launches: 1.47397, matmuls: 0.331525, other kernels: 0.334106, weights: 5.0525}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0155963
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [406.23, 520.38, 666.607]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.53501, host: 0.903702, launches: 1.47397, matmuls: 142.748, other kernels: 18.1943, weights: 1.49841}
  settings: {engine: trtllm, engine_version: 0.9.0, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.5809, 8.09451, 9.95625]
  throughput: [739.62, 916.555, 1135.11]
  total_ms: [1804.22, 2234.45, 2768.99]
  tpot_ms: [6.5809, 8.09451, 9.95625]
  ttft_floor_ms: 117.808
  ttft_ms: [126.094, 170.353, 230.147]
  usd_per_million_tokens: 0.906171
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.5.4:
  bandwidth_utilization: 0.531336
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.436691, host: 1.48436, launches: 1.66922, matmuls: 0.284997, other kernels: 0.325127, weights: 4.91056}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0138563
  max_batch: 347
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [395.164, 506.206, 648.449]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.30985, host: 2.1288, launches: 1.66923, matmuls: 153.478, other kernels: 34.9406, weights: 1.45632}
  settings: {engine: vllm, engine_version: 0.5.4, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [7.40729, 9.11096, 11.2065]
  throughput: [655.05, 811.964, 1005.82]
  total_ms: [2036.14, 2522.28, 3126.48]
  tpot_ms: [7.40729, 9.11096, 11.2065]
  ttft_floor_ms: 117.808
  ttft_ms: [147.286, 198.983, 268.826]
  usd_per_million_tokens: 1.0229
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.9.1:
  bandwidth_utilization: 0.648135
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.35211, host: 0.494809, launches: 1.26882, matmuls: 0.279544, other kernels: 0.121423, weights: 4.95239}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0169023
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [416.334, 533.323, 683.187]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.48675, host: 1.75784, launches: 1.26882, matmuls: 134.203, other kernels: 45.9246, weights: 1.46872}
  settings: {engine: vllm, engine_version: 0.9.1, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.07243, 7.46909, 9.18699]
  throughput: [786.612, 976.294, 1210.82]
  total_ms: [1691.41, 2097.73, 2603.57]
  tpot_ms: [6.07243, 7.46909, 9.18699]
  ttft_floor_ms: 117.808
  ttft_ms: [142.938, 193.109, 260.891]
  usd_per_million_tokens: 0.850723
predict_generation llama-3.1-8b h100-sxm engine=transformers batch=4:
  bandwidth_utilization: 0.17434
  bound: host
  bytes: 15613300000.0
  checked: true
  decode_parts_ms: {cache: 0.555254, host: 15.7732, launches: 4.04193, matmuls: 0.026357, other kernels: 0.0170789, weights: 6.3195}
  evidence: vendor
  fits: true
  floor_ms: 4.66069
  flops: 62453200000.0
  flops_utilization: 0.00236118
  max_batch: 198
  memory_parts_gib: {activations: 0.507901, cache: 0.625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 17.8327
  power_w: [314.029, 402.271, 515.309]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.12878, host: 1.06287, launches: 4.06953, matmuls: 65.0436, other kernels: 21.144, weights: 2.93675}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [20.7557, 26.7333, 34.4325]
  throughput: [114.903, 148.097, 190.874]
  total_ms: [5364.78, 6914.38, 8911.86]
  tpot_ms: [20.7557, 26.7333, 34.4325]
  ttft_floor_ms: 58.9038
  ttft_ms: [72.084, 97.3855, 131.568]
  usd_per_million_tokens: 5.60818
predict_generation llama-3.1-8b rtx-3090 weight_dtype=nf4 kv_dtype=int4:
  bandwidth_utilization: 0.656772
  bound: memory
  bytes: 5014290000.0
  checked: true
  decode_parts_ms: {cache: 0.230222, host: 0.117089, launches: 1.21976, matmuls: 1.26627, other kernels: 0.0850878, weights: 5.23835}
  evidence: device
  fits: true
  floor_ms: 5.35715
  flops: 15613300000.0
  flops_utilization: 0.0268841
  max_batch: 363
  memory_parts_gib: {activations: 0.126975, cache: 0.0390625, runtime: 1.7423, weights: 5.61378}
  parameters: 8030261248
  peak_memory_gib: 7.52211
  power_w: [210.128, 269.174, 344.812]
  prefill_bound: compute
  prefill_parts_ms: {attention: 10.6073, host: 0.28563, launches: 1.21977, matmuls: 204.322, other kernels: 14.2285, weights: 1.42567}
  settings: {engine: vllm, ep: 1, kv_dtype: int4, pp: 1, tp: 1, weight_dtype: nf4}
  step_ms: [6.63153, 8.15678, 10.0328]
  throughput: [89.1388, 110.723, 135.044]
  total_ms: [1895.67, 2312.07, 2871.93]
  tpot_ms: [6.63153, 8.15678, 10.0328]
  ttft_floor_ms: 204.633
  ttft_ms: [204.633, 232.088, 313.551]
  usd_per_million_tokens: 0.551926
predict_generation llama-3.1-8b tpu-v6e tp=4 batch=16:
  bandwidth_utilization: 0.365154
  bound: memory
  bytes: 17425200000.0
  checked: true
  decode_parts_ms: {cache: 0.929388, communication: 1.51671, host: 0.441939, launches: 1.64195, matmuls: 0.0750777, other kernels: 0.175434, weights: 2.67579}
  evidence: device
  fits: true
  floor_ms: 2.72269
  flops: 249813000000.0
  flops_utilization: 0.00912407
  max_batch: 572
  memory_parts_gib: {activations: 0.132226, cache: 0.625, runtime: 3.6193, weights: 3.73975}
  parameters: 8030261248
  peak_memory_gib: 8.11628
  prefill_bound: communication
  prefill_parts_ms: {attention: 5.03015, communication: 154.694, host: 8.90888, launches: 13.1356, matmuls: 69.4965, other kernels: 34.5171, weights: 13.9511}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.06203, 7.4563, 9.17124]
  throughput: [1492.93, 1860.9, 2317.16]
  total_ms: [1767.68, 2201.09, 2743.61]
  tpot_ms: [6.06203, 7.4563, 9.17124]
  ttft_floor_ms: 63.4852
  ttft_ms: [221.86, 299.733, 404.94]
  usd_per_million_tokens: 1.61213
  warnings: ['The link inside a node is assumed: a 2D torus for tpu-v6e, at 400 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.2-1b measured-profile-v1.yaml weight_dtype=q4_0 output_len=16:
  bandwidth_utilization: 0.384062
  bound: memory
  bytes: 728924000.0
  checked: true
  decode_parts_ms: {cache: 5.99794, host: 1.05103, launches: 0.464838, matmuls: 15.4624, other kernels: 0.340961, weights: 36.8393}
  evidence: calibration
  fits: true
  floor_ms: 23.1038
  flops: 2606760000.0
  flops_utilization: 0.0623317
  max_batch: 651
  memory_parts_gib: {activations: 0.0713158, cache: 0.0317383, runtime: 0.9046, weights: 0.647495}
  parameters: 1235814400
  peak_memory_gib: 1.65515
  prefill_bound: compute
  prefill_parts_ms: {attention: 5671.04, host: 7.75, launches: 0.464838, matmuls: 10481.6, other kernels: 79.9364, weights: 17.1529}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [45.7116, 60.1564, 79.1658]
  throughput: [0.708499, 0.932384, 1.22702]
  total_ms: [13039.7, 17160.3, 22583.0]
  tpot_ms: [45.7116, 60.1564, 79.1658]
  ttft_floor_ms: 2966.31
  ttft_ms: [12354.1, 16258.0, 21395.5]
predict_generation llama-3.2-1b p100 weight_dtype=fp32:
  bandwidth_utilization: 0.64453
  bound: memory
  bytes: 5018480000.0
  checked: true
  decode_parts_ms: {cache: 0.535796, host: 0.210833, launches: 0.788047, matmuls: 0.205325, other kernels: 0.168261, weights: 8.72871}
  evidence: vendor
  fits: true
  floor_ms: 6.85585
  flops: 2622490000.0
  flops_utilization: 0.0263966
  max_batch: 116
  memory_parts_gib: {activations: 0.14089, cache: 0.078125, runtime: 1.7423, weights: 4.60377}
  parameters: 1235814400
  peak_memory_gib: 6.56508
  power_w: [150.465, 192.746, 246.908]
  prefill_bound: compute
  prefill_parts_ms: {attention: 19.9563, host: 0.372176, launches: 1.09368, matmuls: 386.193, other kernels: 20.7363, weights: 2.16613}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp32, pp: 1, tp: 1, weight_dtype: fp32}
  step_ms: [8.25852, 10.637, 13.7004]
  throughput: [62.8184, 81.4522, 105.585]
  total_ms: [2424.59, 3142.95, 4075.24]
  tpot_ms: [8.25852, 10.637, 13.7004]
  ttft_floor_ms: 220.79
  ttft_ms: [318.666, 430.518, 581.629]
predict_generation llama-4-scout h200-sxm tp=4 batch=8 input_len=16384:
  bandwidth_utilization: 0.50179
  bound: memory
  bytes: 114320000000.0
  checked: true
  decode_parts_ms: {cache: 1.38796, communication: 0.524969, host: 0.307525, launches: 4.05332, matmuls: 0.372596, other kernels: 0.174334, weights: 5.04512}
  evidence: device
  fits: true
  floor_ms: 5.95415
  flops: 338989000000.0
  flops_utilization: 0.00721865
  max_batch: 157
  memory_parts_gib: {activations: 1.20935, cache: 3.77344, runtime: 3.6193, weights: 50.1904}
  parameters: 107769861120
  peak_memory_gib: 58.7925
  power_w: [1779.81, 2279.93, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 520.322, communication: 457.618, host: 2.81848, launches: 32.4266, matmuls: 1544.64, other kernels: 568.951, weights: 53.038}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [9.64701, 11.8658, 14.595]
  throughput: [255.437, 330.025, 425.456]
  total_ms: [4813.66, 6205.6, 8017.64]
  tpot_ms: [9.64701, 11.8658, 14.595]
  ttft_floor_ms: 1217.14
  ttft_ms: [2353.67, 3179.81, 4295.93]
  usd_per_million_tokens: 13.7363
predict_generation mamba2.json h100-sxm batch=32 input_len=4096:
  bandwidth_utilization: 0.265254
  bound: host
  bytes: 1158680000.0
  checked: true
  decode_parts_ms: {cache: 0.142343, host: 0.70781, launches: 0.19716, matmuls: 0.0152761, other kernels: 0.0426292, weights: 0.198716}
  evidence: device
  fits: true
  floor_ms: 0.345874
  flops: 19293800000.0
  flops_utilization: 0.0149551
  max_batch: 8340
  memory_parts_gib: {activations: 0.758349, cache: 0.258789, runtime: 1.7423, weights: 0.68415}
  parameters: 367300096
  peak_memory_gib: 3.44359
  power_w: [396.433, 507.831, 650.532]
  prefill_bound: compute
  prefill_parts_ms: {attention: 39.4228, host: 6.35645, launches: 2.52957, matmuls: 76.1037, other kernels: 61.8036, weights: 1.87683}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.06011, 1.30393, 1.60384]
  throughput: [12354.2, 15735.8, 20002.3]
  total_ms: [409.553, 520.596, 663.092]
  tpot_ms: [1.06011, 1.30393, 1.60384]
  ttft_floor_ms: 62.5144
  ttft_ms: [139.225, 188.093, 254.114]
  usd_per_million_tokens: 0.0527812
predict_generation mamba2.json measured-profile-v1.yaml input_len=64 output_len=16:
  bandwidth_utilization: 0.34561
  bound: compute
  bytes: 620298000.0
  checked: false
  decode_parts_ms: {cache: 1.30493, host: 1.13275, launches: 0.0001364, matmuls: 44.9296, other kernels: 0.100915, weights: 9.41893}
  evidence: calibration
  fits: true
  floor_ms: 19.6608
  flops: 602931000.0
  flops_utilization: 0.0313478
  max_batch: 1802
  memory_parts_gib: {activations: 0.0033425, cache: 0.00808716, runtime: 0.9046, weights: 0.68415}
  parameters: 367300096
  peak_memory_gib: 1.60018
  prefill_bound: compute
  prefill_parts_ms: {attention: 16.3701, host: 1.13383, launches: 0.0001716, matmuls: 182.664, other kernels: 3.41483, weights: 5.8755}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [41.0738, 56.8873, 78.7888]
  throughput: [10.9229, 15.055, 20.7483]
  total_ms: [771.147, 1062.77, 1464.81]
  tpot_ms: [41.0738, 56.8873, 78.7888]
  ttft_floor_ms: 89.7074
  ttft_ms: [155.04, 209.459, 282.979]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation mamba2.json rtx-4090 engine=llama.cpp:
  bandwidth_utilization: 0.566999
  bound: memory
  bytes: 620298000.0
  checked: true
  decode_parts_ms: {cache: 0.0167779, host: 0.209332, launches: 0.194013, matmuls: 0.00133752, other kernels: 0.0391346, weights: 0.624725}
  evidence: device
  fits: true
  floor_ms: 0.615375
  flops: 602931000.0
  flops_utilization: 0.00336279
  max_batch: 2488
  memory_parts_gib: {activations: 0.0469623, cache: 0.00808716, runtime: 1.7423, weights: 0.562079}
  parameters: 367300096
  peak_memory_gib: 2.35943
  power_w: [242.93, 311.193, 398.638]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.354773, host: 3.33398, launches: 0.369714, matmuls: 3.78698, other kernels: 1.14268, weights: 0.183804}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [0.882374, 1.08532, 1.33494]
  throughput: [725.62, 895.329, 1104.43]
  total_ms: [231.794, 285.929, 352.802]
  tpot_ms: [0.882374, 1.08532, 1.33494]
  ttft_floor_ms: 2.92563
  ttft_ms: [6.78899, 9.17193, 12.3913]
  usd_per_million_tokens: 0.167536
predict_generation mistral-7b l40s batch=4 input_len=16384:
  bandwidth_utilization: 0.805054
  bound: memory
  bytes: 16368300000.0
  checked: true
  decode_parts_ms: {cache: 2.37492, host: 0.187077, launches: 1.1172, matmuls: 0.570739, other kernels: 0.0494835, weights: 19.2329}
  evidence: vendor
  fits: true
  floor_ms: 18.9448
  flops: 65473100000.0
  flops_utilization: 0.00768582
  max_batch: 51
  memory_parts_gib: {activations: 1.00361, cache: 2.0, runtime: 1.7423, weights: 13.4888}
  parameters: 7241732096
  peak_memory_gib: 18.2347
  power_w: [235.683, 301.91, 350.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1141.0, host: 2.24245, launches: 8.93762, matmuls: 3373.31, other kernels: 865.45, weights: 63.4425}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [18.9448, 23.5323, 30.3096]
  throughput: [67.8243, 89.3923, 115.469]
  total_ms: [8868.21, 11455.1, 15097.8]
  tpot_ms: [18.9448, 23.5323, 30.3096]
  ttft_floor_ms: 2915.84
  ttft_ms: [4037.3, 5454.39, 7368.88]
  usd_per_million_tokens: 2.48592
predict_generation mixtral-8x7b a100-sxm-80gb weight_dtype=q4_0:
  bandwidth_utilization: 0.531976
  bound: memory
  bytes: 7323580000.0
  checked: true
  decode_parts_ms: {cache: 0.336905, host: 0.206446, launches: 1.89621, matmuls: 0.422083, other kernels: 0.0441188, weights: 3.84595}
  evidence: device
  fits: true
  floor_ms: 3.59175
  flops: 26101200000.0
  flops_utilization: 0.0123906
  max_batch: 336
  memory_parts_gib: {activations: 0.241625, cache: 0.15625, runtime: 1.7423, weights: 24.3992}
  parameters: 46702792704
  peak_memory_gib: 26.5394
  power_w: [222.277, 284.737, 364.748]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.46011, host: 2.49168, launches: 2.56591, matmuls: 143.035, other kernels: 23.5272, weights: 1.37759}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [5.4892, 6.75172, 8.30461]
  throughput: [108.718, 134.94, 167.362]
  total_ms: [1529.62, 1897.15, 2354.72]
  tpot_ms: [5.4892, 6.75172, 8.30461]
  ttft_floor_ms: 83.7054
  ttft_ms: [129.873, 175.458, 237.043]
  usd_per_million_tokens: 2.05854
predict_generation mixtral-8x7b b200-sxm tp=2 batch=16 weight_dtype=nvfp4 roofline=true:
  bandwidth_utilization: 1.0
  bound: memory
  bytes: 28550100000.0
  checked: true
  decode_parts_ms: {weights: 1.85391}
  evidence: device
  fits: true
  floor_ms: 1.85391
  flops: 417618000000.0
  flops_utilization: 0.0125147
  max_batch: 1873
  memory_parts_gib: {activations: 2.30754, cache: 1.25, runtime: 3.6193, weights: 12.4107}
  parameters: 46702792704
  peak_memory_gib: 19.5875
  power_w: [1351.26, 1730.97, 2000.0]
  prefill_bound: compute
  prefill_parts_ms: {matmuls: 23.2143}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, roofline: true, tp: 2, weight_dtype: nvfp4}
  step_ms: [1.85391, 1.85391, 1.85391]
  throughput: [8258.73, 8258.73, 8258.73]
  total_ms: [495.96, 495.96, 495.96]
  tpot_ms: [1.85391, 1.85391, 1.85391]
  ttft_floor_ms: 23.2143
  ttft_ms: [23.2143, 23.2143, 23.2143]
  usd_per_million_tokens: 0.429176
predict_generation mixtral-8x7b h100-sxm tp=2 batch=16:
  bandwidth_utilization: 0.863807
  bound: memory
  bytes: 94656900000.0
  checked: true
  decode_parts_ms: {cache: 0.380641, communication: 0.399573, host: 0.576957, launches: 1.89489, matmuls: 1.45597, other kernels: 0.0757923, weights: 11.5716}
  evidence: device
  fits: true
  floor_ms: 14.1279
  flops: 417618000000.0
  flops_utilization: 0.0129038
  max_batch: 316
  memory_parts_gib: {activations: 2.30754, cache: 1.25, runtime: 3.6193, weights: 43.4966}
  parameters: 46702792704
  peak_memory_gib: 50.6734
  power_w: [884.459, 1132.99, 1400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.05881, communication: 23.9394, host: 2.82912, launches: 1.89489, matmuls: 399.994, other kernels: 72.5508, weights: 2.92987}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [14.1279, 16.3554, 20.1171]
  throughput: [703.393, 874.499, 1028.5]
  total_ms: [3982.48, 4683.82, 5823.2]
  tpot_ms: [14.1279, 16.3554, 20.1171]
  ttft_floor_ms: 211.167
  ttft_ms: [379.864, 513.197, 693.329]
  usd_per_million_tokens: 1.8995
predict_generation mpt-7b a100-pcie-40gb batch=8:
  bandwidth_utilization: 0.759189
  bound: memory
  bytes: 18129900000.0
  checked: true
  decode_parts_ms: {cache: 2.97147, host: 0.263829, launches: 1.15876, matmuls: 1.46086, other kernels: 0.0651092, weights: 9.43727}
  evidence: device
  fits: true
  floor_ms: 11.6591
  flops: 111216000000.0
  flops_utilization: 0.0232113
  max_batch: 36
  memory_parts_gib: {activations: 0.821816, cache: 5.0, runtime: 1.7423, weights: 12.3853}
  parameters: 6649286656
  peak_memory_gib: 19.9494
  power_w: [155.321, 198.966, 250.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.6089, host: 1.5681, launches: 1.15877, matmuls: 479.185, other kernels: 59.2909, weights: 1.9309}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [12.4856, 15.3573, 18.8895]
  throughput: [365.888, 455.734, 567.082]
  total_ms: [3611.47, 4493.85, 5597.34]
  tpot_ms: [12.4856, 15.3573, 18.8895]
  ttft_floor_ms: 345.377
  ttft_ms: [427.641, 577.742, 780.53]
  usd_per_million_tokens: 0.786278
predict_generation opt-1.3b v100-sxm-16gb batch=16 input_len=256:
  bandwidth_utilization: 0.633487
  bound: memory
  bytes: 3829790000.0
  checked: true
  decode_parts_ms: {cache: 1.33464, host: 0.371991, launches: 0.965788, matmuls: 0.562495, other kernels: 0.122754, weights: 3.35963}
  evidence: vendor
  fits: true
  floor_ms: 4.25533
  flops: 43157300000.0
  flops_utilization: 0.0513983
  max_batch: 118
  memory_parts_gib: {activations: 0.215006, cache: 1.5, runtime: 1.7423, weights: 2.45079}
  parameters: 1315758080
  peak_memory_gib: 5.9081
  power_w: [183.422, 234.963, 300.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.51333, host: 2.98036, launches: 0.965791, matmuls: 105.36, other kernels: 17.8929, weights: 0.609482}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [5.2153, 6.71731, 8.65189]
  throughput: [1714.49, 2216.17, 2864.2]
  total_ms: [1430.07, 1848.23, 2389.05]
  tpot_ms: [5.2153, 6.71731, 8.65189]
  ttft_floor_ms: 80.019
  ttft_ms: [100.164, 135.322, 182.819]
predict_generation phi-3-mini rtx-4080 batch=4 input_len=3072:
  bandwidth_utilization: 0.850692
  bound: memory
  bytes: 12477900000.0
  checked: true
  decode_parts_ms: {cache: 6.67147, host: 0.424243, launches: 0.94191, matmuls: 1.19539, other kernels: 0.0468801, weights: 11.1775}
  evidence: vendor
  fits: true
  floor_ms: 17.403
  flops: 34812200000.0
  flops_utilization: 0.0174532
  max_batch: 5
  memory_parts_gib: {activations: 0.613995, cache: 4.875, runtime: 1.7423, weights: 7.11732}
  parameters: 3821079552
  peak_memory_gib: 14.3486
  power_w: [205.578, 263.346, 320.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 153.28, host: 0.920224, launches: 1.88383, matmuls: 794.939, other kernels: 141.711, weights: 5.44722}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.403, 20.4574, 26.3491]
  throughput: [124.837, 162.158, 188.674]
  total_ms: [5427.35, 6314.82, 8202.68]
  tpot_ms: [17.403, 20.4574, 26.3491]
  ttft_floor_ms: 989.593
  ttft_ms: [989.593, 1098.18, 1483.64]
predict_generation qwen2-7b profile-with-links-v1.yaml tp=4 batch=4:
  bandwidth_utilization: 0.454813
  bound: memory
  bytes: 14404800000.0
  checked: true
  decode_parts_ms: {cache: 0.10631, communication: 2.75373, host: 0.184786, launches: 0.979701, matmuls: 0.183046, other kernels: 0.153957, weights: 4.43624}
  evidence: vendor
  fits: true
  floor_ms: 4.00134
  flops: 58412000000.0
  flops_utilization: 0.00691605
  max_batch: 1211
  memory_parts_gib: {activations: 0.234376, cache: 0.0683594, runtime: 3.6193, weights: 3.54658}
  parameters: 7615616512
  peak_memory_gib: 7.46862
  prefill_bound: communication
  prefill_parts_ms: {attention: 3.32738, communication: 272.985, host: 0.834873, launches: 0.979707, matmuls: 60.3955, other kernels: 23.7305, weights: 2.58084}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.83057, 8.79777, 11.3315]
  throughput: [302.741, 392.598, 508.986]
  total_ms: [2011.84, 2608.27, 3382.43]
  tpot_ms: [6.83057, 8.79777, 11.3315]
  ttft_floor_ms: 56.5647
  ttft_ms: [270.047, 364.834, 492.891]
predict_generation qwen3-0.6b measured-profile-v1.yaml weight_dtype=fp32 batch=4 input_len=128:
  bandwidth_utilization: 0.158513
  bound: compute
  bytes: 2618820000.0
  checked: true
  decode_parts_ms: {cache: 50.3984, host: 11.7224, launches: 0.00148995, matmuls: 442.565, other kernels: 2.19785, weights: 16.7658}
  evidence: calibration
  fits: true
  floor_ms: 83.0053
  flops: 5002760000.0
  flops_utilization: 0.054969
  max_batch: 194
  memory_parts_gib: {activations: 0.0360821, cache: 0.328125, runtime: 0.9046, weights: 2.22046}
  parameters: 596049920
  peak_memory_gib: 3.48927
  prefill_bound: compute
  prefill_parts_ms: {attention: 268.847, host: 11.7224, launches: 0.0014894, matmuls: 5924.91, other kernels: 163.826, weights: 53.7741}
  settings: {engine: transformers, ep: 1, kv_dtype: fp32, pp: 1, tp: 1, weight_dtype: fp32}
  step_ms: [391.954, 523.651, 699.598]
  throughput: [5.47656, 7.31669, 9.77509]
  total_ms: [104756.0, 139954.0, 186979.0]
  tpot_ms: [391.954, 523.651, 699.598]
  ttft_floor_ms: 2645.52
  ttft_ms: [4807.7, 6423.08, 8581.24]
predict_generation qwen3-235b-a22b h100-sxm tp=8 ep=8 batch=64:
  bandwidth_utilization: 0.666723
  bound: memory
  bytes: 491505000000.0
  checked: true
  decode_parts_ms: {cache: 1.27786, communication: 1.59988, host: 1.11646, launches: 6.3121, matmuls: 2.79976, other kernels: 0.633388, weights: 13.7678}
  evidence: device
  fits: true
  floor_ms: 18.3397
  flops: 2987750000000.0
  flops_utilization: 0.0137226
  max_batch: 251
  memory_parts_gib: {activations: 0.892716, cache: 3.67188, runtime: 3.6193, weights: 54.9104}
  parameters: 235093634560
  peak_memory_gib: 63.0943
  power_w: [3303.54, 4231.83, 5420.98]
  prefill_bound: compute
  prefill_parts_ms: {attention: 48.6726, communication: 356.453, host: 12.0258, launches: 25.2484, matmuls: 706.012, other kernels: 454.664, weights: 34.0071}
  settings: {engine: vllm, ep: 8, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.3637, 27.5073, 33.834]
  throughput: [1511.53, 1893.79, 2369.52]
  total_ms: [6914.49, 8651.44, 10839.4]
  tpot_ms: [22.3637, 27.5073, 33.834]
  ttft_floor_ms: 359.925
  ttft_ms: [1211.76, 1637.08, 2211.7]
  usd_per_million_tokens: 3.50855
predict_generation qwen3-30b-a3b h100-sxm:
  bandwidth_utilization: 0.33282
  bound: host
  bytes: 6196560000.0
  checked: true
  decode_parts_ms: {cache: 0.121344, host: 0.142554, launches: 3.23343, matmuls: 0.0126665, other kernels: 0.0918319, weights: 1.95588}
  evidence: device
  fits: true
  floor_ms: 1.84972
  flops: 6989280000.0
  flops_utilization: 0.00127106
  max_batch: 118
  memory_parts_gib: {activations: 0.0948287, cache: 0.117188, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 58.8248
  power_w: [341.922, 438.002, 561.08]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.37215, host: 2.75481, launches: 3.23344, matmuls: 8.88799, other kernels: 5.14996, weights: 14.8918}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [4.51846, 5.55771, 6.83598]
  throughput: [142.841, 176.126, 217.12]
  total_ms: [1179.07, 1453.51, 1792.2]
  tpot_ms: [4.51846, 5.55771, 6.83598]
  ttft_floor_ms: 18.0723
  ttft_ms: [26.8617, 36.2902, 49.028]
  usd_per_million_tokens: 4.71569
predict_generation qwen3-30b-a3b h100-sxm engine=transformers batch=4:
  bandwidth_utilization: 0.107199
  bound: host
  bytes: 16104700000.0
  checked: false
  decode_parts_ms: {cache: 0.169571, host: 30.298, launches: 7.28404, matmuls: 0.0500112, other kernels: 0.0237952, weights: 7.01986}
  evidence: vendor
  fits: true
  floor_ms: 4.80738
  flops: 27957100000.0
  flops_utilization: 0.000630092
  max_batch: 87
  memory_parts_gib: {activations: 0.379315, cache: 0.46875, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 59.4609
  power_w: [298.547, 382.438, 489.903]
  prefill_bound: memory
  prefill_parts_ms: {attention: 4.03149, host: 3.24907, launches: 7.32545, matmuls: 34.4604, other kernels: 28.0732, weights: 25.1722}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [32.3793, 44.8453, 62.1107]
  throughput: [64.0943, 88.7513, 122.893]
  total_ms: [8332.44, 11537.9, 15976.4]
  tpot_ms: [32.3793, 44.8453, 62.1107]
  ttft_floor_ms: 24.2789
  ttft_ms: [75.7304, 102.312, 138.223]
  usd_per_million_tokens: 9.35823
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-32b-fp8 h100-sxm batch=32:
  bandwidth_utilization: 0.615431
  bound: memory
  bytes: 42425100000.0
  checked: true
  decode_parts_ms: {cache: 3.24567, host: 0.654582, launches: 4.16472, matmuls: 1.70081, other kernels: 0.853756, weights: 9.95824}
  evidence: device
  fits: true
  floor_ms: 12.6642
  flops: 2124260000000.0
  flops_utilization: 0.052163
  max_batch: 118
  memory_parts_gib: {activations: 3.40558, cache: 10.0, runtime: 1.7423, weights: 31.9617}
  parameters: 32762123264
  peak_memory_gib: 47.1096
  power_w: [454.999, 582.853, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 137.431, host: 5.62059, launches: 8.32946, matmuls: 1572.65, other kernels: 948.607, weights: 11.7034}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [16.7299, 20.5778, 25.3107]
  throughput: [812.636, 1032.82, 1310.08]
  total_ms: [6253.06, 7931.68, 10080.8]
  tpot_ms: [16.7299, 20.5778, 25.3107]
  ttft_floor_ms: 1051.22
  ttft_ms: [1986.93, 2684.34, 3626.55]
  usd_per_million_tokens: 0.804163
predict_generation qwen3-4b-awq l4 engine=transformers batch=2:
  bandwidth_utilization: 0.254702
  bound: host
  bytes: 3005270000.0
  checked: true
  decode_parts_ms: {cache: 3.03464, host: 16.2265, launches: 5.91755, matmuls: 0.426557, other kernels: 0.0833761, weights: 13.642}
  evidence: vendor
  fits: true
  floor_ms: 10.0176
  flops: 17448000000.0
  flops_utilization: 0.00366632
  max_batch: 64
  memory_parts_gib: {activations: 0.171104, cache: 0.351562, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 4.7478
  power_w: [33.2517, 42.5955, 54.5648]
  prefill_bound: compute
  prefill_parts_ms: {attention: 18.2737, host: 0.587843, launches: 5.97842, matmuls: 187.602, other kernels: 99.0637, weights: 12.9986}
  settings: {engine: transformers, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [30.5362, 39.3306, 50.6578]
  throughput: [38.3344, 49.4504, 63.7854]
  total_ms: [8026.92, 10353.8, 13356.1]
  tpot_ms: [30.5362, 39.3306, 50.6578]
  ttft_floor_ms: 128.121
  ttft_ms: [240.196, 324.505, 438.406]
  usd_per_million_tokens: 4.49384
predict_generation qwen3-4b-awq rtx-4090 batch=8:
  bandwidth_utilization: 0.55597
  bound: memory
  bytes: 4024490000.0
  checked: true
  decode_parts_ms: {cache: 1.3193, host: 0.237548, launches: 1.49969, matmuls: 2.30227, other kernels: 0.142497, weights: 1.67992}
  evidence: device
  fits: true
  floor_ms: 3.99255
  flops: 69792200000.0
  flops_utilization: 0.0588299
  max_batch: 102
  memory_parts_gib: {activations: 0.684417, cache: 1.40625, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 6.3158
  power_w: [280.926, 359.866, 450.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.8375, host: 1.55285, launches: 1.49969, matmuls: 299.894, other kernels: 76.6547, weights: 1.37167}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [5.83839, 7.18122, 8.83291]
  throughput: [727.053, 910.618, 1098.62]
  total_ms: [1864.16, 2249.02, 2816.85]
  tpot_ms: [5.83839, 7.18122, 8.83291]
  ttft_floor_ms: 375.368
  ttft_ms: [375.368, 417.81, 564.462]
  usd_per_million_tokens: 0.164723
predict_generation qwen3-next-80b-a3b h200-sxm engine=transformers pp=2:
  bandwidth_utilization: 0.0232854
  bound: host
  bytes: 7231900000.0
  checked: false
  decode_parts_ms: {cache: 0.0521964, communication: 0.00594321, host: 24.6953, launches: 5.15795, matmuls: 0.0096808, other kernels: 0.00575822, weights: 2.42486}
  evidence: vendor
  fits: true
  floor_ms: 0.753323
  flops: 7351040000.0
  flops_utilization: 0.000114829
  max_batch: 403
  memory_parts_gib: {activations: 0.100627, cache: 0.0330505, runtime: 1.7423, weights: 74.2026}
  parameters: 79674391296
  peak_memory_gib: 76.0785
  power_w: [563.193, 721.451, 924.178]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.18417, communication: 0.0273015, host: 2.14348, launches: 5.54782, matmuls: 12.453, other kernels: 5.16472, weights: 53.7514}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 2, tp: 1, weight_dtype: bf16}
  step_ms: [23.3586, 32.3517, 44.8071]
  throughput: [22.1948, 30.7325, 42.5542]
  total_ms: [6015.86, 8329.95, 11534.2]
  tpot_ms: [23.3586, 32.3517, 44.8071]
  ttft_floor_ms: 16.5445
  ttft_ms: [59.4166, 80.2719, 108.447]
  usd_per_million_tokens: 73.7548
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-next-80b-a3b h200-sxm tp=2 batch=32 input_len=4096:
  bandwidth_utilization: 0.604545
  bound: memory
  bytes: 82423900000.0
  checked: true
  decode_parts_ms: {cache: 0.73457, communication: 0.540908, host: 0.57601, launches: 4.00961, matmuls: 0.560844, other kernels: 0.287079, weights: 7.4931}
  evidence: device
  fits: true
  floor_ms: 8.58583
  flops: 254561000000.0
  flops_utilization: 0.00905808
  max_batch: 723
  memory_parts_gib: {activations: 1.33691, cache: 2.18262, runtime: 3.6193, weights: 74.2497}
  parameters: 79674391296
  peak_memory_gib: 81.3885
  power_w: [832.671, 1066.65, 1366.38]
  prefill_bound: compute
  prefill_parts_ms: {attention: 147.149, communication: 151.951, host: 7.33297, launches: 36.9855, matmuls: 836.82, other kernels: 515.663, weights: 126.294}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [11.5464, 14.2021, 17.4686]
  throughput: [1184.45, 1504.85, 1908.17]
  total_ms: [4293.12, 5443.74, 6916.28]
  tpot_ms: [11.5464, 14.2021, 17.4686]
  ttft_floor_ms: 457.382
  ttft_ms: [1348.77, 1822.19, 2461.78]
  usd_per_million_tokens: 1.50624
predict_generation qwen3-next-80b-a3b m2-ultra weight_dtype=q4_k_m batch=2:
  bandwidth_utilization: 0.304354
  bound: memory
  bytes: 3373210000.0
  checked: true
  decode_parts_ms: {cache: 0.806321, host: 0.236758, launches: 5.0223, matmuls: 1.16447, other kernels: 0.352891, weights: 6.27119}
  evidence: device
  fits: true
  floor_ms: 4.21651
  flops: 14702100000.0
  flops_utilization: 0.0390155
  max_batch: 1416
  memory_parts_gib: {activations: 0.201253, cache: 0.132202, runtime: 1.7423, weights: 45.516}
  parameters: 79674391296
  peak_memory_gib: 47.5918
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.451, host: 0.662958, launches: 7.58408, matmuls: 997.812, other kernels: 132.51, weights: 5.15106}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [11.2634, 13.8539, 17.0403]
  throughput: [86.1997, 108.637, 136.69]
  total_ms: [3745.71, 4712.92, 5939.7]
  tpot_ms: [11.2634, 13.8539, 17.0403]
  ttft_floor_ms: 497.211
  ttft_ms: [873.554, 1180.17, 1594.41]
predict_generation smollm2-135m measured-profile-v1.yaml input_len=64 output_len=16:
  bandwidth_utilization: 0.407938
  bound: host
  bytes: 270619000.0
  checked: false
  decode_parts_ms: {cache: 0.556077, host: 11.2404, launches: 0.0013332, matmuls: 0.958807, other kernels: 0.210778, weights: 8.05899}
  evidence: calibration
  fits: true
  floor_ms: 8.57745
  flops: 273936000.0
  flops_utilization: 0.0385336
  max_batch: 6374
  memory_parts_gib: {activations: 0.00156427, cache: 0.00171661, runtime: 0.9046, weights: 0.250554}
  parameters: 134515008
  peak_memory_gib: 1.15843
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.26589, host: 11.2417, launches: 0.0013332, matmuls: 117.372, other kernels: 10.5334, weights: 2.35178}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [15.1815, 21.0264, 29.1215]
  throughput: [25.3004, 34.7704, 47.7787]
  total_ms: [334.877, 460.162, 632.402]
  tpot_ms: [15.1815, 21.0264, 29.1215]
  ttft_floor_ms: 40.7866
  ttft_ms: [107.155, 144.766, 195.579]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm batch=8 input_len=32768:
  bandwidth_utilization: 0.28848
  bound: host
  bytes: 1985360000.0
  checked: false
  decode_parts_ms: {cache: 0.210729, host: 0.34377, launches: 0.949945, matmuls: 0.0344618, other kernels: 0.0255926, weights: 0.48987}
  evidence: device
  fits: true
  floor_ms: 0.592644
  flops: 11642900000.0
  flops_utilization: 0.00572808
  max_batch: 200
  memory_parts_gib: {activations: 1.11666, cache: 2.77148, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 7.56114
  power_w: [420.583, 538.766, 690.16]
  prefill_bound: compute
  prefill_parts_ms: {attention: 396.78, host: 4.6391, launches: 15.1991, matmuls: 331.897, other kernels: 191.241, weights: 17.0793}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.4833, 2.05437, 2.8453]
  throughput: [1014.75, 1383.13, 1884.98]
  total_ms: [1086.48, 1480.7, 2018.24]
  tpot_ms: [1.4833, 2.05437, 2.8453]
  ttft_floor_ms: 244.191
  ttft_ms: [708.243, 956.836, 1292.69]
  usd_per_million_tokens: 0.60049
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm engine=transformers input_len=4096:
  bandwidth_utilization: 0.0372449
  bound: host
  bytes: 908001000.0
  checked: false
  decode_parts_ms: {cache: 0.0352542, host: 5.51865, launches: 1.3372, matmuls: 0.00110618, other kernels: 0.000620315, weights: 0.384536}
  evidence: vendor
  fits: true
  floor_ms: 0.271045
  flops: 1455360000.0
  flops_utilization: 0.000202127
  max_batch: 220
  memory_parts_gib: {activations: 0.278731, cache: 0.0456543, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 3.99738
  power_w: [284.974, 365.052, 467.632]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.38302, host: 1.1892, launches: 1.3441, matmuls: 5.20973, other kernels: 2.63088, weights: 0.820556}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.25442, 7.27737, 10.0792]
  throughput: [98.9496, 137.023, 189.744]
  total_ms: [1349.19, 1868.31, 2587.18]
  tpot_ms: [5.25442, 7.27737, 10.0792]
  ttft_floor_ms: 3.64203
  ttft_ms: [9.30976, 12.5775, 16.9922]
  usd_per_million_tokens: 6.06145
  warnings: ['Never checked against a measured run: sparse attention; experts in transformers. The range is a guess, so validate one.']
predict_generation sparse-attention.json rtx-4090 weight_dtype=iq4_xs input_len=8192:
  bandwidth_utilization: 0.198183
  bound: host
  bytes: 266758000.0
  checked: false
  decode_parts_ms: {cache: 0.250057, host: 0.219, launches: 0.577865, matmuls: 0.00810579, other kernels: 0.0393112, weights: 0.240998}
  evidence: device
  fits: true
  floor_ms: 0.264641
  flops: 1455360000.0
  flops_utilization: 0.00329967
  max_batch: 238
  memory_parts_gib: {activations: 0.139583, cache: 0.088623, runtime: 1.7423, weights: 0.497744}
  parameters: 1036531712
  peak_memory_gib: 2.46825
  power_w: [216.909, 277.86, 355.939]
  prefill_bound: compute
  prefill_parts_ms: {attention: 17.2983, host: 6.77296, launches: 3.11657, matmuls: 24.5904, other kernels: 22.9522, weights: 0.510275}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: iq4_xs}
  step_ms: [0.964143, 1.33534, 1.84944]
  throughput: [446.57, 615.752, 848.95]
  total_ms: [301.549, 415.752, 573.258]
  tpot_ms: [0.964143, 1.33534, 1.84944]
  ttft_floor_ms: 22.8596
  ttft_ms: [55.6927, 75.2408, 101.65]
  usd_per_million_tokens: 0.243605
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
sim predict llama-3.1-70b --hardware h100 --n-devices 4 --output-len 1k --set bandwidth_gbs=6000:
  bandwidth_utilization: 0.534712
  bound: memory
  bytes: 139507000000.0
  checked: true
  decode_parts_ms: {cache: 0.206849, communication: 0.91428, host: 0.18804, launches: 2.81212, matmuls: 0.080636, other kernels: 0.0812297, weights: 6.58771}
  evidence: vendor
  fits: true
  floor_ms: 5.81278
  flops: 143030000000.0
  flops_utilization: 0.00332454
  max_batch: 228
  memory_parts_gib: {activations: 0.106103, cache: 0.15625, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 36.7376
  power_w: [1504.48, 1927.24, 2468.79]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.926195, communication: 12.8139, host: 0.856113, launches: 2.81212, matmuls: 43.1483, other kernels: 8.8085, weights: 1.00398}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [8.44011, 10.8709, 14.0017]
  throughput: [71.0185, 91.4999, 117.886]
  total_ms: [8686.32, 11191.3, 14418.8]
  tpot_ms: [8.44011, 10.8709, 14.0017]
  ttft_floor_ms: 35.7706
  ttft_ms: [52.0867, 70.3691, 95.0687]
  usd_per_million_tokens: 36.3085
