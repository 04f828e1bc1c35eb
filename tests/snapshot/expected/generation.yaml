predict_generation deepseek-v3 b200-sxm tp=8 ep=4 batch=64 engine=sglang:
  bandwidth_utilization: 0.45744
  bound: memory
  bytes: 634817000000.0
  checked: true
  decode_parts_ms: {cache: 0.787357, communication: 1.66997, host: 0.825972, launches: 5.85941, matmuls: 2.68926, other kernels: 1.12564, weights: 9.57098}
  evidence: device
  fits: true
  floor_ms: 10.3055
  flops: 5940600000000.0
  flops_utilization: 0.00732477
  max_batch: 854
  memory_parts_gib: {activations: 1.66153, cache: 5.36133, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 89.9158
  power_w: [4270.97, 5466.84, 6997.56]
  prefill_bound: memory
  prefill_parts_ms: {attention: 66.5961, communication: 256.316, host: 17.2248, launches: 23.4377, matmuls: 605.076, other kernels: 997.535, weights: 48.7561}
  settings: {engine: sglang, ep: 4, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [18.3458, 22.5286, 27.6651]
  throughput: [1676.15, 2111.41, 2655.12]
  total_ms: [6170.72, 7759.73, 9774.77]
  tpot_ms: [18.3458, 22.5286, 27.6651]
  ttft_floor_ms: 134.638
  ttft_ms: [1492.55, 2014.94, 2720.17]
  usd_per_million_tokens: 6.71483
predict_generation deepseek-v3 gb200 tp=4 batch=128 weight_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.616611
  bound: memory
  bytes: 415740000000.0
  checked: true
  decode_parts_ms: {cache: 1.50929, communication: 2.0403, host: 0.882515, launches: 4.32703, matmuls: 2.37497, other kernels: 1.31208, weights: 8.62364}
  evidence: device
  fits: true
  floor_ms: 12.9919
  flops: 11881200000000.0
  flops_utilization: 0.0140974
  max_batch: 953
  memory_parts_gib: {activations: 1.90376, cache: 10.7227, runtime: 3.6193, weights: 89.0517}
  parameters: 671026404352
  peak_memory_gib: 105.297
  power_w: [2728.14, 3492.02, 4469.78]
  prefill_bound: memory
  prefill_parts_ms: {attention: 189.748, communication: 516.049, host: 35.0738, launches: 69.2327, matmuls: 566.824, other kernels: 1174.14, weights: 256.682}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: nvfp4}
  step_ms: [17.1578, 21.0698, 25.8737]
  throughput: [3154.33, 4005.6, 5076.33]
  total_ms: [6455.06, 8180.55, 10388.3]
  tpot_ms: [17.1578, 21.0698, 25.8737]
  ttft_floor_ms: 242.348
  ttft_ms: [2079.81, 2807.75, 3790.46]
predict_generation deepseek-v3 h200-sxm tp=8 batch=32:
  bandwidth_utilization: 0.428085
  bound: memory
  bytes: 463059000000.0
  checked: true
  decode_parts_ms: {cache: 0.665884, communication: 0.897094, host: 0.546157, launches: 10.6672, matmuls: 2.04078, other kernels: 0.852428, weights: 12.4997}
  evidence: device
  fits: true
  floor_ms: 12.0588
  flops: 2970300000000.0
  flops_utilization: 0.00666024
  max_batch: 514
  memory_parts_gib: {activations: 3.16382, cache: 2.68066, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 88.7375
  power_w: [2862.72, 3664.28, 4690.28]
  prefill_bound: memory
  prefill_parts_ms: {attention: 49.799, communication: 196.875, host: 6.31102, launches: 21.3344, matmuls: 531.109, other kernels: 731.736, weights: 83.6926}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [22.9391, 28.1692, 34.5918]
  throughput: [744.114, 930.485, 1161.97]
  total_ms: [7050.11, 8804.01, 11009.1]
  tpot_ms: [22.9391, 28.1692, 34.5918]
  ttft_floor_ms: 153.075
  ttft_ms: [1200.64, 1620.86, 2188.16]
  usd_per_million_tokens: 9.74403
predict_generation deepseek-v3 h200-sxm weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.0680634
  bound: memory
  bytes: 22661200000.0
  checked: true
  decode_parts_ms: {cache: 1.91603, communication: 0.624522, host: 0.237011, launches: 6.06107, matmuls: 0.834558, other kernels: 0.178437, weights: 7.48911}
  evidence: vendor
  fits: true
  floor_ms: 1.18027
  flops: 92821900000.0
  flops_utilization: 0.00135254
  max_batch: 1473
  memory_parts_gib: {activations: 0.303807, cache: 0.0219727, runtime: 1.7423, weights: 105.065}
  parameters: 671026404352
  peak_memory_gib: 107.133
  power_w: [1169.67, 1497.18, 1916.4]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.70172, communication: 0.792484, host: 3.63173, launches: 8.00226, matmuls: 255.615, other kernels: 56.0251, weights: 32.9696}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [13.6006, 17.3407, 22.1094]
  throughput: [41.7414, 53.46, 68.4528]
  total_ms: [3739.81, 4788.63, 6133.0]
  tpot_ms: [13.6006, 17.3407, 22.1094]
  ttft_floor_ms: 21.3883
  ttft_ms: [271.658, 366.738, 495.097]
  usd_per_million_tokens: 84.7986
  warnings: ['Split unevenly: 4 stages share 61 layers. The busiest device is counted.']
predict_generation falcon-7b l4 batch=4:
  bandwidth_utilization: 0.792395
  bound: memory
  bytes: 13880600000.0
  checked: true
  decode_parts_ms: {cache: 0.938241, host: 0.177191, launches: 0.9979, matmuls: 2.19321, other kernels: 0.118917, weights: 53.9654}
  evidence: vendor
  fits: true
  floor_ms: 46.2686
  flops: 58051500000.0
  flops_utilization: 0.00821643
  max_batch: 614
  memory_parts_gib: {activations: 0.456344, cache: 0.0390625, runtime: 1.7423, weights: 12.8927}
  parameters: 6921720704
  peak_memory_gib: 15.1304
  power_w: [43.1085, 55.1788, 70.6289]
  prefill_bound: compute
  prefill_parts_ms: {attention: 54.517, host: 0.89982, launches: 0.997906, matmuls: 705.984, other kernels: 103.503, weights: 20.6803}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [46.2686, 58.3909, 74.4484]
  throughput: [50.7403, 64.9077, 82.2145]
  total_ms: [12455.2, 15776.3, 20181.2]
  tpot_ms: [46.2686, 58.3909, 74.4484]
  ttft_floor_ms: 458.703
  ttft_ms: [656.727, 886.582, 1196.89]
  usd_per_million_tokens: 3.42367
predict_generation falcon-7b rx-7900-xtx weight_dtype=q6_k kv_dtype=q4_0:
  bandwidth_utilization: 0.569874
  bound: memory
  bytes: 5680380000.0
  checked: false
  decode_parts_ms: {cache: 1.02479, host: 0.228078, launches: 1.77612, matmuls: 0.536131, other kernels: 0.086929, weights: 6.73106}
  evidence: none
  fits: true
  floor_ms: 5.91706
  flops: 14512900000.0
  flops_utilization: 0.011373
  max_batch: 4612
  memory_parts_gib: {activations: 0.114086, cache: 0.00274658, runtime: 1.7423, weights: 5.28835}
  parameters: 6921720704
  peak_memory_gib: 7.14749
  power_w: [187.32, 239.77, 306.906]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.0215, host: 0.614149, launches: 2.552, matmuls: 218.473, other kernels: 22.1668, weights: 0.682099}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q4_0, pp: 1, tp: 1, weight_dtype: q6_k}
  step_ms: [7.49683, 10.3831, 14.3806]
  throughput: [63.8947, 88.3002, 122.021]
  total_ms: [2097.99, 2899.2, 4006.59]
  tpot_ms: [7.49683, 10.3831, 14.3806]
  ttft_floor_ms: 112.903
  ttft_ms: [186.303, 251.509, 339.538]
  warnings: ['Never checked against a measured run: llama.cpp on a device like rx-7900-xtx. The range is a guess, so validate one.']
predict_generation gemma-2-27b gh200 batch=8 input_len=6144 engine=trtllm:
  bandwidth_utilization: 0.786619
  bound: memory
  bytes: 70080500000.0
  checked: true
  decode_parts_ms: {cache: 3.68284, host: 0.265723, launches: 1.86818, matmuls: 1.38734, other kernels: 0.232974, weights: 14.8356}
  evidence: vendor
  fits: true
  floor_ms: 17.5201
  flops: 466876000000.0
  flops_utilization: 0.0211864
  max_batch: 19
  memory_parts_gib: {activations: 2.28201, cache: 14.7344, runtime: 1.7423, weights: 50.7145}
  parameters: 27227128320
  peak_memory_gib: 69.4732
  power_w: [472.507, 604.809, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 274.932, host: 2.25766, launches: 14.9455, matmuls: 3071.92, other kernels: 500.365, weights: 25.5679}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.5201, 22.2727, 28.3977]
  throughput: [163.933, 214.013, 278.673]
  total_ms: [7349.11, 9569.53, 12492.9]
  tpot_ms: [17.5201, 22.2727, 28.3977]
  ttft_floor_ms: 2696.58
  ttft_ms: [2881.47, 3889.99, 5251.48]
  usd_per_million_tokens: 2.97231
predict_generation gemma-2-9b a100-sxm-80gb engine=transformers input_len=6000:
  bandwidth_utilization: 0.207425
  bound: host
  bytes: 20241100000.0
  checked: true
  decode_parts_ms: {cache: 2.92897, host: 22.0738, launches: 9.10492, matmuls: 0.0674418, other kernels: 0.0116332, weights: 13.6713}
  evidence: device
  fits: true
  floor_ms: 9.92695
  flops: 21999900000.0
  flops_utilization: 0.00147337
  max_batch: 25
  memory_parts_gib: {activations: 0.716884, cache: 1.65857, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 21.3318
  power_w: [180.301, 230.785, 295.405]
  prefill_bound: compute
  prefill_parts_ms: {attention: 68.8194, host: 0.531292, launches: 9.13329, matmuls: 367.712, other kernels: 98.0672, weights: 7.17639}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [38.9724, 47.8581, 58.7698]
  throughput: [16.2739, 20.0701, 24.7428]
  total_ms: [10346.4, 12755.3, 15730.7]
  tpot_ms: [38.9724, 47.8581, 58.7698]
  ttft_floor_ms: 357.851
  ttft_ms: [408.474, 551.44, 744.443]
  usd_per_million_tokens: 13.8403
predict_generation gemma-2-9b l40s engine=llama.cpp weight_dtype=fp16:
  bandwidth_utilization: 0.815007
  bound: memory
  bytes: 18878600000.0
  checked: true
  decode_parts_ms: {cache: 0.830493, host: 0.219896, launches: 1.7887, matmuls: 0.026445, other kernels: 0.333692, weights: 23.6106}
  evidence: vendor
  fits: true
  floor_ms: 21.8502
  flops: 19274900000.0
  flops_utilization: 0.00198605
  max_batch: 61
  memory_parts_gib: {activations: 0.125231, cache: 0.410156, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 19.4917
  power_w: [206.659, 264.523, 338.589]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.96271, host: 1.54144, launches: 2.37904, matmuls: 77.173, other kernels: 38.3677, weights: 11.6687}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [21.8502, 26.8098, 34.1825]
  throughput: [28.7719, 36.7257, 45.1409]
  total_ms: [5671.13, 6970.59, 8897.56]
  tpot_ms: [21.8502, 26.8098, 34.1825]
  ttft_floor_ms: 48.0931
  ttft_ms: [99.3278, 134.092, 181.025]
  usd_per_million_tokens: 6.05086
predict_generation gemma-3-27b h200-sxm batch=16 input_len=8192:
  bandwidth_utilization: 0.716242
  bound: memory
  bytes: 71900500000.0
  checked: true
  decode_parts_ms: {cache: 3.60586, host: 0.370886, launches: 2.88873, matmuls: 1.19548, other kernels: 0.432223, weights: 12.4205}
  evidence: device
  fits: true
  floor_ms: 14.9793
  flops: 900025000000.0
  flops_utilization: 0.0434962
  max_batch: 70
  memory_parts_gib: {activations: 2.97908, cache: 16.8125, runtime: 1.7423, weights: 50.3088}
  parameters: 27009346304
  peak_memory_gib: 71.8427
  power_w: [503.493, 644.471, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 580.205, host: 3.96143, launches: 23.1099, matmuls: 7326.8, other kernels: 1784.71, weights: 44.6369}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.0307, 20.9137, 25.682]
  throughput: [207.608, 271.323, 353.866]
  total_ms: [11575.0, 15096.4, 19729.5]
  tpot_ms: [17.0307, 20.9137, 25.682]
  ttft_floor_ms: 6979.67
  ttft_ms: [7232.16, 9763.42, 13180.6]
  usd_per_million_tokens: 4.17707
predict_generation gpt-j-6b a10 batch=4:
  bandwidth_utilization: 0.790417
  bound: memory
  bytes: 13801100000.0
  checked: true
  decode_parts_ms: {cache: 3.19448, host: 0.401105, launches: 0.996915, matmuls: 2.29178, other kernels: 0.0702746, weights: 22.1463}
  evidence: vendor
  fits: true
  floor_ms: 23.0018
  flops: 48862600000.0
  flops_utilization: 0.0134326
  max_batch: 15
  memory_parts_gib: {activations: 0.410906, cache: 2.1875, runtime: 1.7423, weights: 11.2706}
  parameters: 6050882784
  peak_memory_gib: 15.6114
  power_w: [91.2633, 116.817, 149.526]
  prefill_bound: compute
  prefill_parts_ms: {attention: 39.9584, host: 0.913084, launches: 0.996921, matmuls: 590.547, other kernels: 58.9232, weights: 3.67338}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [23.0018, 29.1009, 37.1036]
  throughput: [98.4646, 126.175, 160.494]
  total_ms: [6380.29, 8115.73, 10399.7]
  tpot_ms: [23.0018, 29.1009, 37.1036]
  ttft_floor_ms: 377.153
  ttft_ms: [514.824, 695.012, 938.266]
  usd_per_million_tokens: 2.42169
predict_generation gpt-oss-120b b200-sxm batch=64:
  bandwidth_utilization: 0.722797
  bound: memory
  bytes: 59044900000.0
  checked: true
  decode_parts_ms: {cache: 0.44924, host: 1.58595, launches: 2.0738, matmuls: 0.961728, other kernels: 0.373023, weights: 5.16529}
  evidence: device
  fits: true
  floor_ms: 7.66818
  flops: 680940000000.0
  flops_utilization: 0.00713166
  max_batch: 1956
  memory_parts_gib: {activations: 2.15762, cache: 3.09375, runtime: 1.7423, weights: 60.7677}
  parameters: 116829156672
  peak_memory_gib: 67.7614
  power_w: [606.415, 776.211, 993.551]
  prefill_bound: compute
  prefill_parts_ms: {attention: 41.3077, host: 13.6631, launches: 8.29524, matmuls: 212.418, other kernels: 178.128, weights: 25.2706}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.63928, 10.609, 13.0279]
  throughput: [4128.12, 5145.11, 6405.28]
  total_ms: [2557.89, 3184.39, 3968.87]
  tpot_ms: [8.63928, 10.609, 13.0279]
  ttft_floor_ms: 67.6595
  ttft_ms: [354.876, 479.083, 646.762]
  usd_per_million_tokens: 0.344448
predict_generation gpt-oss-20b h100-sxm batch=64:
  bandwidth_utilization: 0.442259
  bound: compute
  bytes: 14600300000.0
  checked: true
  decode_parts_ms: {cache: 0.680188, host: 1.19206, launches: 1.78523, matmuls: 3.97217, other kernels: 0.51212, weights: 1.7129}
  evidence: device
  fits: true
  floor_ms: 4.35831
  flops: 477820000000.0
  flops_utilization: 0.0490062
  max_batch: 1633
  memory_parts_gib: {activations: 2.15762, cache: 2.0625, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 18.7786
  power_w: [430.357, 550.857, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 46.3213, host: 12.3833, launches: 7.14092, matmuls: 680.752, other kernels: 195.101, weights: 8.19588}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.02497, 9.85466, 12.1015]
  throughput: [3750.7, 4731.39, 5957.83]
  total_ms: [2749.99, 3462.83, 4368.25]
  tpot_ms: [8.02497, 9.85466, 12.1015]
  ttft_floor_ms: 409.452
  ttft_ms: [703.625, 949.894, 1282.36]
  usd_per_million_tokens: 0.175542
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.']
predict_generation gpt-oss-20b h100-sxm engine=transformers:
  bandwidth_utilization: 0.0627176
  bound: host
  bytes: 3737210000.0
  checked: false
  decode_parts_ms: {cache: 0.0173954, host: 13.1471, launches: 2.96812, matmuls: 0.0603639, other kernels: 0.00316502, weights: 1.59131}
  evidence: vendor
  fits: true
  floor_ms: 1.11559
  flops: 7465940000.0
  flops_utilization: 0.000424228
  max_batch: 340
  memory_parts_gib: {activations: 0.12666, cache: 0.0322266, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 14.7174
  power_w: [288.315, 369.043, 472.375]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.380487, host: 3.5117, launches: 2.98882, matmuls: 12.6419, other kernels: 2.8379, weights: 3.14805}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [12.8429, 17.7874, 24.6356]
  throughput: [40.5287, 56.1243, 77.7209]
  total_ms: [3293.84, 4561.3, 6316.51]
  tpot_ms: [12.8429, 17.7874, 24.6356]
  ttft_floor_ms: 6.39769
  ttft_ms: [18.8954, 25.5089, 34.437]
  usd_per_million_tokens: 14.7985
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.', 'Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation gpt-oss-20b rtx-5090 engine=llama.cpp input_len=4096:
  bandwidth_utilization: 0.402681
  bound: memory
  bytes: 2672570000.0
  checked: true
  decode_parts_ms: {cache: 0.404997, host: 0.236559, launches: 1.26647, matmuls: 0.04954, other kernels: 0.251459, weights: 1.49462}
  evidence: vendor
  fits: true
  floor_ms: 1.49139
  flops: 8069920000.0
  flops_utilization: 0.00520026
  max_batch: 181
  memory_parts_gib: {activations: 0.250589, cache: 0.102539, runtime: 1.7423, weights: 10.6756}
  parameters: 20914757184
  peak_memory_gib: 12.7711
  power_w: [303.22, 388.122, 496.796]
  prefill_bound: compute
  prefill_parts_ms: {attention: 14.1327, host: 5.643, launches: 3.42426, matmuls: 86.3526, other kernels: 47.9638, weights: 2.59642}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [2.90482, 3.70365, 4.72216]
  throughput: [180.243, 231.77, 297.906]
  total_ms: [859.332, 1104.54, 1420.3]
  tpot_ms: [2.90482, 3.70365, 4.72216]
  ttft_floor_ms: 63.3903
  ttft_ms: [118.602, 160.113, 216.152]
  usd_per_million_tokens: 0.467418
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
  step_ms: [15.83, 20.7045, 28.4479]
  throughput: [25.1026, 34.491, 45.8402]
  total_ms: [349.038, 463.889, 637.384]
  tpot_ms: [15.83, 20.7045, 28.4479]
  ttft_floor_ms: 63.4379
  ttft_ms: [111.588, 153.322, 210.665]
predict_generation gpt2 t4 engine=transformers input_len=128 output_len=64:
  bandwidth_utilization: 0.115797
  bound: host
  bytes: 252962000.0
  checked: true
  decode_parts_ms: {cache: 0.0639466, host: 4.4204, launches: 1.40101, matmuls: 0.00235487, other kernels: 0.00370262, weights: 0.935219}
  evidence: vendor
  fits: true
  floor_ms: 0.790507
  flops: 252962000.0
  flops_utilization: 0.00057008
  max_batch: 1162
  memory_parts_gib: {activations: 0.00307404, cache: 0.0065918, runtime: 1.7423, weights: 0.231787}
  parameters: 124439808
  peak_memory_gib: 1.98375
  power_w: [28.7967, 36.8598, 47.1805]
  prefill_bound: host
  prefill_parts_ms: {attention: 0.0644126, host: 3.91636, launches: 1.42692, matmuls: 0.321084, other kernels: 0.339297, weights: 0.868716}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.35423, 6.82664, 8.70396]
  throughput: [114.754, 146.448, 186.886]
  total_ms: [342.455, 437.015, 557.714]
  tpot_ms: [5.35423, 6.82664, 8.70396]
  ttft_floor_ms: 0.786821
  ttft_ms: [5.13836, 6.93678, 9.36466]
  usd_per_million_tokens: 1.11909
  warnings: [t4 has no bf16; it runs in fp16.]
predict_generation gpt3-175b a100-sxm-80gb tp=8 batch=8:
  bandwidth_utilization: 0.661167
  bound: memory
  bytes: 392637000000.0
  checked: true
  decode_parts_ms: {cache: 2.68863, communication: 1.46666, host: 0.26283, launches: 3.66725, matmuls: 4.72127, other kernels: 0.198395, weights: 23.401}
  evidence: device
  fits: true
  floor_ms: 24.0705
  flops: 2836690000000.0
  flops_utilization: 0.0312172
  max_batch: 41
  memory_parts_gib: {activations: 0.896112, cache: 5.625, runtime: 3.6193, weights: 40.7085}
  parameters: 174615846912
  peak_memory_gib: 50.8489
  power_w: [1967.46, 2518.34, 3200.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.7225, communication: 270.22, host: 1.74849, launches: 3.66725, matmuls: 1332.28, other kernels: 223.183, weights: 6.44969}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp16}
  step_ms: [29.6466, 36.406, 44.7066]
  throughput: [147.045, 183.582, 228.91]
  total_ms: [8946.75, 11155.8, 13927.7]
  tpot_ms: [29.6466, 36.406, 44.7066]
  ttft_floor_ms: 1149.74
  ttft_ms: [1386.87, 1872.27, 2527.56]
  usd_per_million_tokens: 12.1048
predict_generation jamba.json h100-sxm batch=16 tp=2:
  bandwidth_utilization: 0.374582
  bound: host
  bytes: 4186400000.0
  checked: true
  decode_parts_ms: {cache: 0.0176448, communication: 0.106079, host: 0.41306, launches: 0.49422, matmuls: 0.0638294, other kernels: 0.0308574, weights: 0.542397}
  evidence: device
  fits: true
  floor_ms: 0.624836
  flops: 27458000000.0
  flops_utilization: 0.00831856
  max_batch: 20354
  memory_parts_gib: {activations: 1.26856, cache: 0.0460205, runtime: 3.6193, weights: 1.97703}
  parameters: 2122722240
  peak_memory_gib: 6.91092
  power_w: [725.205, 928.263, 1188.18]
  prefill_bound: compute
  prefill_parts_ms: {attention: 4.80045, communication: 3.37923, host: 3.11709, launches: 0.49422, matmuls: 21.1345, other kernels: 8.88356, weights: 0.592658}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [1.35838, 1.66809, 2.04841]
  throughput: [7067.09, 8756.55, 10841.9]
  total_ms: [377.795, 467.764, 579.588]
  tpot_ms: [1.35838, 1.66809, 2.04841]
  ttft_floor_ms: 13.0382
  ttft_ms: [31.4087, 42.4018, 57.2424]
  usd_per_million_tokens: 0.189699
predict_generation jamba.json h100-sxm engine=transformers:
  bandwidth_utilization: 0.103125
  bound: host
  bytes: 1703840000.0
  checked: false
  decode_parts_ms: {cache: 0.00341656, host: 3.32522, launches: 0.859845, matmuls: 0.00107982, other kernels: 0.000663092, weights: 0.74175}
  evidence: vendor
  fits: true
  floor_ms: 0.508608
  flops: 1716130000.0
  flops_utilization: 0.000351687
  max_batch: 421
  memory_parts_gib: {activations: 0.134945, cache: 0.00575256, runtime: 1.7423, weights: 3.95388}
  parameters: 2122722240
  peak_memory_gib: 5.83688
  power_w: [295.437, 378.159, 484.044]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.410578, host: 1.25105, launches: 0.86157, matmuls: 2.26332, other kernels: 0.657746, weights: 1.33771}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.56099, 4.93198, 6.83079]
  throughput: [146.202, 202.462, 280.371]
  total_ms: [913.077, 1264.44, 1751.01]
  tpot_ms: [3.56099, 4.93198, 6.83079]
  ttft_floor_ms: 1.62977
  ttft_ms: [5.02368, 6.78197, 9.15566]
  usd_per_million_tokens: 4.10228
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation kimi-k2 mi355x tp=8 batch=64 engine=sglang:
  bandwidth_utilization: 0.433314
  bound: memory
  bytes: 813069000000.0
  checked: true
  decode_parts_ms: {cache: 0.864293, communication: 1.51822, host: 0.747167, launches: 10.9366, matmuls: 2.44062, other kernels: 1.12334, weights: 11.6884}
  evidence: device
  fits: true
  floor_ms: 12.7042
  flops: 4682140000000.0
  flops_utilization: 0.00396612
  max_batch: 1642
  memory_parts_gib: {activations: 3.25003, cache: 5.36133, runtime: 3.6193, weights: 120.806}
  parameters: 1026408209408
  peak_memory_gib: 133.036
  power_w: [5026.24, 6433.59, 8234.99]
  prefill_bound: memory
  prefill_parts_ms: {attention: 22.1607, communication: 389.474, host: 16.8877, launches: 43.7466, matmuls: 769.613, other kernels: 1006.06, weights: 66.0797}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [23.8752, 29.3187, 36.0034]
  throughput: [1331.51, 1673.5, 2099.91]
  total_ms: [7802.26, 9790.29, 12304.8]
  tpot_ms: [23.8752, 29.3187, 36.0034]
  ttft_floor_ms: 101.409
  ttft_ms: [1714.09, 2314.02, 3123.93]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi355x, at 537.6 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation lfm2.json l4 batch=8:
  bandwidth_utilization: 0.696713
  bound: memory
  bytes: 966525000.0
  checked: true
  decode_parts_ms: {cache: 0.12975, host: 0.244618, launches: 0.326769, matmuls: 0.292957, other kernels: 0.0679576, weights: 3.56216}
  evidence: vendor
  fits: true
  floor_ms: 3.22175
  flops: 7574910000.0
  flops_utilization: 0.013538
  max_batch: 3553
  memory_parts_gib: {activations: 0.420921, cache: 0.0394287, runtime: 1.7423, weights: 0.864392}
  parameters: 464067072
  peak_memory_gib: 3.06704
  power_w: [42.4755, 54.3687, 69.5919]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.10892, host: 1.68961, launches: 0.304742, matmuls: 86.1406, other kernels: 37.8272, weights: 4.3861}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.62683, 4.62421, 5.89587]
  throughput: [1216.43, 1560.22, 2000.59]
  total_ms: [1023.7, 1312.63, 1683.61]
  tpot_ms: [3.62683, 4.62421, 5.89587]
  ttft_floor_ms: 54.5305
  ttft_ms: [98.8571, 133.457, 180.167]
  usd_per_million_tokens: 0.14243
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
  throughput: [10.1924, 13.9867, 19.1905]
  total_ms: [833.744, 1143.95, 1569.8]
  tpot_ms: [35.0303, 48.517, 67.1961]
  ttft_floor_ms: 151.34
  ttft_ms: [308.289, 416.19, 561.857]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation llama-2-70b gaudi2 engine=optimum-habana tp=8 batch=32 weight_dtype=fp8:
  bandwidth_utilization: 0.230144
  bound: communication
  bytes: 81054900000.0
  checked: true
  decode_parts_ms: {cache: 2.27431, communication: 7.70804, host: 0.617013, launches: 2.63883, matmuls: 1.13436, other kernels: 0.310429, weights: 3.21299}
  evidence: device
  fits: true
  floor_ms: 4.11864
  flops: 4494280000000.0
  flops_utilization: 0.036291
  max_batch: 564
  memory_parts_gib: {activations: 2.57424, cache: 1.5625, runtime: 3.6193, weights: 8.09328}
  parameters: 68976648192
  peak_memory_gib: 15.8493
  power_w: [2645.74, 3386.55, 4334.78]
  prefill_bound: compute
  prefill_parts_ms: {attention: 90.8636, communication: 604.55, host: 5.50623, launches: 2.63884, matmuls: 881.55, other kernels: 416.482, weights: 12.974}
  settings: {engine: optimum-habana, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [14.5733, 17.896, 21.9763]
  throughput: [984.189, 1245.36, 1572.83]
  total_ms: [5208.45, 6578.04, 8323.61]
  tpot_ms: [14.5733, 17.896, 21.9763]
  ttft_floor_ms: 654.631
  ttft_ms: [1492.27, 2014.56, 2719.66]
  warnings: ['The link inside a node is assumed: a full Ethernet mesh for gaudi2, at 262.5 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast:
  bandwidth_utilization: 0.704757
  bound: memory
  bytes: 13818100000.0
  checked: true
  decode_parts_ms: {cache: 0.455734, host: 0.16623, launches: 1.09778, matmuls: 0.204327, other kernels: 0.0456908, weights: 7.6462}
  evidence: device
  fits: true
  floor_ms: 6.77692
  flops: 13818100000.0
  flops_utilization: 0.00460577
  max_batch: 86
  memory_parts_gib: {activations: 0.103056, cache: 0.625, runtime: 1.7423, weights: 12.5513}
  parameters: 6738415616
  peak_memory_gib: 15.0216
  power_w: [228.584, 292.587, 374.511]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.87347, host: 0.581558, launches: 1.09778, matmuls: 61.9584, other kernels: 4.83707, weights: 1.84573}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [7.83059, 9.61596, 11.8084]
  throughput: [82.3163, 101.376, 124.816]
  total_ms: [2051.02, 2525.26, 3109.95]
  tpot_ms: [7.83059, 9.61596, 11.8084]
  ttft_floor_ms: 43.3919
  ttft_ms: [54.2178, 73.194, 98.8119]
  usd_per_million_tokens: 2.74009
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast weight_dtype=int4 tp=2:
  bandwidth_utilization: 0.24136
  bound: host
  bytes: 4230610000.0
  checked: true
  decode_parts_ms: {cache: 0.279314, communication: 0.815978, host: 0.178533, launches: 1.35407, matmuls: 0.638023, other kernels: 0.0446125, weights: 0.987702}
  evidence: device
  fits: true
  floor_ms: 1.03742
  flops: 13818100000.0
  flops_utilization: 0.00515199
  max_batch: 187
  memory_parts_gib: {activations: 0.0656603, cache: 0.3125, runtime: 3.6193, weights: 1.81135}
  parameters: 6738415616
  peak_memory_gib: 5.80881
  power_w: [369.383, 472.81, 605.197]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.63206, communication: 4.40526, host: 1.60527, launches: 1.35408, matmuls: 32.0784, other kernels: 3.0871, weights: 0.231129}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 2, weight_dtype: int4}
  step_ms: [3.50019, 4.29823, 5.27823]
  throughput: [182.092, 224.474, 276.627]
  total_ms: [925.433, 1140.44, 1405.88]
  tpot_ms: [3.50019, 4.29823, 5.27823]
  ttft_floor_ms: 21.6959
  ttft_ms: [32.8839, 44.3933, 59.9309]
  usd_per_million_tokens: 2.47492
predict_generation llama-3-70b rtx-3090 weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.196914
  bound: memory
  bytes: 42947300000.0
  checked: true
  decode_parts_ms: {cache: 1.50022, communication: 0.846205, host: 0.219677, launches: 2.68915, matmuls: 2.84427, other kernels: 0.196299, weights: 49.9579}
  evidence: device
  fits: true
  floor_ms: 11.471
  flops: 142023000000.0
  flops_utilization: 0.00428323
  max_batch: 111
  memory_parts_gib: {activations: 0.252209, cache: 0.0976562, runtime: 1.7423, weights: 10.3617}
  parameters: 70553706496
  peak_memory_gib: 12.4539
  power_w: [628.848, 804.926, 1030.3]
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.8909, communication: 4.57461, host: 0.472345, launches: 3.75807, matmuls: 1418.09, other kernels: 187.6, weights: 3.85545}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [47.4379, 58.2537, 71.5356]
  throughput: [12.5023, 15.5058, 19.2152]
  total_ms: [13322.8, 16509.9, 20476.2]
  tpot_ms: [47.4379, 58.2537, 71.5356]
  ttft_floor_ms: 248.71
  ttft_ms: [1226.11, 1655.25, 2234.58]
  usd_per_million_tokens: 15.7647
  warnings: ['The link inside a node is assumed: PCIe through host memory for rtx-3090, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3-8b m2-ultra weight_dtype=q8_0 kv_dtype=q8_0 batch=4:
  bandwidth_utilization: 0.572935
  bound: memory
  bytes: 8294560000.0
  checked: true
  decode_parts_ms: {cache: 1.77711, host: 0.277127, launches: 1.77344, matmuls: 2.79492, other kernels: 0.415134, weights: 11.0589}
  evidence: device
  fits: true
  floor_ms: 10.3682
  flops: 62453200000.0
  flops_utilization: 0.126878
  max_batch: 1581
  memory_parts_gib: {activations: 0.257433, cache: 0.332031, runtime: 1.7423, weights: 7.94642}
  parameters: 8030261248
  peak_memory_gib: 10.2782
  prefill_bound: compute
  prefill_parts_ms: {attention: 78.7271, host: 1.20181, launches: 4.94374, matmuls: 2590.59, other kernels: 175.802, weights: 2.1073}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q8_0, pp: 1, tp: 1, weight_dtype: q8_0}
  step_ms: [14.7367, 18.0967, 22.2227]
  throughput: [107.576, 137.118, 173.545]
  total_ms: [5900.48, 7468.02, 9518.84]
  tpot_ms: [14.7367, 18.0967, 22.2227]
  ttft_floor_ms: 2142.62
  ttft_ms: [2142.62, 2853.37, 3852.05]
predict_generation llama-3-8b max-1550 batch=512 input_len=8192 output_len=1 usd_per_hour=1.5:
  bandwidth_utilization: 0.747362
  bound: memory
  bytes: 564832000000.0
  checked: false
  decode_parts_ms: {cache: 203.22, host: 9.03832, launches: 1.40604, matmuls: 11.6159, other kernels: 3.13432, weights: 2.22725}
  evidence: none
  fits: false
  floor_ms: 172.373
  flops: 9884060000000.0
  flops_utilization: 0.0510842
  max_batch: 100
  memory_parts_gib: {activations: 2.89541, cache: 512.062, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 531.658
  power_w: [461.925, 591.264, 600.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 26705.1, host: 135.721, launches: 359.949, matmuls: 88545.9, other kernels: 15251.9, weights: 493.46}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [172.373, 230.642, 319.439]
  throughput: [2.88428, 3.89377, 5.2566]
  total_ms: [97401.4, 131492.0, 177514.0]
  tpot_ms: [172.373, 230.642, 319.439]
  ttft_floor_ms: 80528.8
  ttft_ms: [97401.4, 131492.0, 177514.0]
  usd_per_million_tokens: 107.008
  warnings: ['Never checked against a measured run: vLLM on a device like max-1550. The range is a guess, so validate one.', 'Prompt and output pass llama-3-8b''s context of 8,192. Shorten one.', 'This does not fit: max-1550 holds a batch of 100. It would fit with a context of 1,584 tokens, or with --tp 8. The times are as if it did.']
predict_generation llama-3-8b rtx-4090 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.705313
  bound: memory
  bytes: 4747600000.0
  checked: true
  decode_parts_ms: {cache: 0.47174, host: 0.224604, launches: 0.970466, matmuls: 0.144767, other kernels: 0.16038, weights: 4.70581}
  evidence: device
  fits: true
  floor_ms: 4.70992
  flops: 15613300000.0
  flops_utilization: 0.00707872
  max_batch: 109
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 4.28142}
  parameters: 8030261248
  peak_memory_gib: 6.30694
  power_w: [259.721, 332.443, 425.527]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.52231, host: 2.08152, launches: 1.35262, matmuls: 51.5586, other kernels: 20.7465, weights: 0.750161}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [5.43792, 6.67777, 8.2003]
  throughput: [116.412, 143.591, 177.048]
  total_ms: [1445.94, 1782.84, 2199.09]
  tpot_ms: [5.43792, 6.67777, 8.2003]
  ttft_floor_ms: 44.111
  ttft_ms: [59.2679, 80.0117, 108.016]
  usd_per_million_tokens: 1.04463
predict_generation llama-3.1-405b h100-sxm tp=16 batch=8 inter_node_gbps=400:
  bandwidth_utilization: 0.417125
  bound: memory
  bytes: 825464000000.0
  checked: true
  decode_parts_ms: {cache: 0.402364, communication: 13.9174, host: 0.295881, launches: 4.35185, matmuls: 0.912896, other kernels: 0.270781, weights: 16.7693}
  evidence: device
  fits: true
  floor_ms: 15.4005
  flops: 6536070000000.0
  flops_utilization: 0.011183
  max_batch: 263
  memory_parts_gib: {activations: 1.08538, cache: 0.615234, runtime: 3.6193, weights: 47.747}
  parameters: 405853388800
  peak_memory_gib: 53.0669
  power_w: [5974.59, 7647.47, 9788.76]
  prefill_bound: communication
  prefill_parts_ms: {attention: 7.72559, communication: 1421.25, host: 1.64132, launches: 4.35186, matmuls: 504.122, other kernels: 238.949, weights: 7.21284}
  settings: {engine: vllm, ep: 1, inter_node_gbps: 400.0, kv_dtype: bf16, pp: 1, tp: 16, weight_dtype: bf16}
  step_ms: [30.0655, 36.9205, 45.3383]
  throughput: [141.131, 176.552, 220.561]
  total_ms: [9285.42, 11600.0, 14511.4]
  tpot_ms: [30.0655, 36.9205, 45.3383]
  ttft_floor_ms: 417.885
  ttft_ms: [1618.71, 2185.26, 2950.1]
  usd_per_million_tokens: 75.269
predict_generation llama-3.1-405b h100-sxm tp=4 pp=4 batch=8 devices_per_node=4:
  bandwidth_utilization: 0.20287
  bound: memory
  bytes: 812252000000.0
  checked: false
  decode_parts_ms: {cache: 0.350116, communication: 1.533, host: 0.204212, launches: 4.35185, matmuls: 1.02976, other kernels: 0.131547, weights: 67.0973}
  evidence: device
  fits: true
  floor_ms: 15.154
  flops: 6536070000000.0
  flops_utilization: 0.00552735
  max_batch: 509
  memory_parts_gib: {activations: 1.61412, cache: 0.3125, runtime: 3.6193, weights: 47.502}
  parameters: 405853388800
  peak_memory_gib: 53.0479
  power_w: [5258.99, 6731.51, 8616.33]
  prefill_bound: compute
  prefill_parts_ms: {attention: 32.9109, communication: 251.906, host: 1.64076, launches: 4.35186, matmuls: 1945.53, other kernels: 303.586, weights: 6.04676}
  settings: {devices_per_node: 4, engine: vllm, ep: 1, kv_dtype: bf16, pp: 4, tp: 4, weight_dtype: bf16}
  step_ms: [53.9334, 74.6978, 103.456]
  throughput: [68.6823, 94.8415, 130.955]
  total_ms: [15638.9, 21593.9, 29818.5]
  tpot_ms: [53.9334, 74.6978, 103.456]
  ttft_floor_ms: 417.885
  ttft_ms: [1885.9, 2545.97, 3437.06]
  usd_per_million_tokens: 140.117
  warnings: ['Split unevenly: 4 stages share 126 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 1600 Gb/s for each node of 4 h100-sxm. Give yours with --inter-node-gbps.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b b200-sxm batch=64 weight_dtype=nvfp4:
  bandwidth_utilization: 0.482392
  bound: memory
  bytes: 64764200000.0
  checked: true
  decode_parts_ms: {cache: 3.39818, host: 1.30986, launches: 3.44322, matmuls: 1.75439, other kernels: 1.06595, weights: 6.46429}
  evidence: device
  fits: true
  floor_ms: 8.41094
  flops: 9089490000000.0
  flops_utilization: 0.0579233
  max_batch: 305
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 70.6371
  power_w: [655.634, 839.212, 1000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 210.889, host: 13.252, launches: 13.773, matmuls: 1683.11, other kernels: 977.837, weights: 57.777}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [14.1986, 17.4359, 21.4113]
  throughput: [1733.51, 2213.22, 2819.6]
  total_ms: [5810.75, 7402.79, 9451.34]
  tpot_ms: [14.1986, 17.4359, 21.4113]
  ttft_floor_ms: 1006.69
  ttft_ms: [2190.1, 2956.64, 3991.46]
  usd_per_million_tokens: 0.800744
predict_generation llama-3.1-70b b300-sxm batch=64 weight_dtype=nvfp4 kv_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.473911
  bound: memory
  bytes: 47399800000.0
  checked: true
  decode_parts_ms: {cache: 1.05628, host: 0.756415, launches: 2.82773, matmuls: 0.64178, other kernels: 0.806686, weights: 6.81671}
  evidence: device
  fits: true
  floor_ms: 6.11611
  flops: 9089490000000.0
  flops_utilization: 0.0521708
  max_batch: 1807
  memory_parts_gib: {activations: 2.1152, cache: 7.03125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 50.6646
  power_w: [712.43, 911.911, 1100.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 154.053, host: 13.2252, launches: 22.6219, matmuls: 1068.18, other kernels: 686.766, weights: 41.9039}
  settings: {engine: trtllm, ep: 1, kv_dtype: nvfp4, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [10.5094, 12.9056, 15.8481]
  throughput: [2436.87, 3104.39, 3946.45]
  total_ms: [4151.58, 5277.68, 6723.38]
  tpot_ms: [10.5094, 12.9056, 15.8481]
  ttft_floor_ms: 671.126
  ttft_ms: [1471.67, 1986.75, 2682.12]
  usd_per_million_tokens: 0.663934
predict_generation llama-3.1-70b h100-sxm batch=8 weight_dtype=nvfp4:
  bandwidth_utilization: 0.581268
  bound: memory
  bytes: 43625000000.0
  checked: true
  decode_parts_ms: {cache: 1.07747, host: 0.262596, launches: 3.51042, matmuls: 6.63749, other kernels: 0.216907, weights: 10.6985}
  evidence: device
  fits: true
  floor_ms: 13.0224
  flops: 1136190000000.0
  flops_utilization: 0.0512583
  max_batch: 73
  memory_parts_gib: {activations: 2.01767, cache: 3.125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 46.6609
  power_w: [443.482, 567.657, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 43.4872, host: 1.60839, launches: 3.51043, matmuls: 1277.54, other kernels: 188.409, weights: 2.52201}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [18.2438, 22.4034, 27.5113]
  throughput: [225.962, 283.266, 353.297]
  total_ms: [5796.82, 7229.94, 9063.45]
  tpot_ms: [18.2438, 22.4034, 27.5113]
  ttft_floor_ms: 1144.66
  ttft_ms: [1144.66, 1517.08, 2048.06]
  usd_per_million_tokens: 2.93206
  warnings: ['nvfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-70b h100-sxm engine=transformers tp=4 weight_dtype=fp8:
  bandwidth_utilization: 0.0816747
  bound: host
  bytes: 70929900000.0
  checked: false
  decode_parts_ms: {cache: 0.143614, communication: 1.67936, host: 45.4765, launches: 10.0649, matmuls: 0.00355682, other kernels: 0.0126354, weights: 7.4287}
  evidence: vendor
  fits: true
  floor_ms: 5.29327
  flops: 142023000000.0
  flops_utilization: 0.000276832
  max_batch: 255
  memory_parts_gib: {activations: 0.106103, cache: 0.0976562, runtime: 3.6193, weights: 16.9185}
  parameters: 70553706496
  peak_memory_gib: 20.7415
  power_w: [1165.36, 1491.66, 1909.33]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.758858, communication: 15.4966, host: 14.4358, launches: 10.1339, matmuls: 25.3562, other kernels: 15.0371, weights: 4.71566}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: fp8}
  step_ms: [46.7937, 64.8092, 89.7608]
  throughput: [11.128, 15.4103, 21.3404]
  total_ms: [11996.0, 16612.3, 23005.0]
  tpot_ms: [46.7937, 64.8092, 89.7608]
  ttft_floor_ms: 17.8835
  ttft_ms: [63.6549, 85.9341, 116.011]
  usd_per_million_tokens: 215.585
  warnings: ['Never checked against a measured run: tensor parallelism in transformers. The range is a guess, so validate one.']
predict_generation llama-3.1-70b h100-sxm tp=4 batch=32:
  bandwidth_utilization: 0.610744
  bound: memory
  bytes: 151083000000.0
  checked: true
  decode_parts_ms: {cache: 1.07747, communication: 1.29776, host: 0.654254, launches: 2.76936, matmuls: 0.818194, other kernels: 0.441921, weights: 11.4019}
  evidence: device
  fits: true
  floor_ms: 11.2749
  flops: 4544750000000.0
  flops_utilization: 0.0622051
  max_batch: 363
  memory_parts_gib: {activations: 1.72551, cache: 3.125, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 41.3258
  power_w: [1848.71, 2366.35, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 43.0806, communication: 299.258, host: 6.2142, launches: 5.53873, matmuls: 1337.37, other kernels: 395.87, weights: 7.47737}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [15.0333, 18.4608, 22.6699]
  throughput: [951.582, 1204.29, 1521.21]
  total_ms: [5385.19, 6802.33, 8608.83]
  tpot_ms: [15.0333, 18.4608, 22.6699]
  ttft_floor_ms: 1144.66
  ttft_ms: [1551.71, 2094.81, 2828.0]
  usd_per_million_tokens: 2.75865
predict_generation llama-3.1-70b l4:
  bandwidth_utilization: 0.835592
  bound: memory
  bytes: 139381000000.0
  checked: true
  decode_parts_ms: {cache: 1.5015, host: 0.126635, launches: 2.74166, matmuls: 5.39874, other kernels: 0.178744, weights: 546.069}
  evidence: vendor
  fits: false
  floor_ms: 464.603
  flops: 142023000000.0
  flops_utilization: 0.00211099
  max_batch: 0
  memory_parts_gib: {activations: 0.252209, cache: 0.390625, runtime: 1.7423, weights: 131.417}
  parameters: 70553706496
  peak_memory_gib: 133.802
  power_w: [42.8399, 54.8351, 70.1889]
  prefill_bound: compute
  prefill_parts_ms: {attention: 52.3467, host: 0.307708, launches: 2.74168, matmuls: 1815.99, other kernels: 166.788, weights: 200.4}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [464.603, 556.016, 708.921]
  throughput: [1.39284, 1.7775, 2.13099]
  total_ms: [120132.0, 144023.0, 183797.0]
  tpot_ms: [464.603, 556.016, 708.921]
  ttft_floor_ms: 1169.96
  ttft_ms: [1658.2, 2238.57, 3022.07]
  usd_per_million_tokens: 125.02
  warnings: ['This does not fit: l4 holds not even one sequence. It would fit with --offload layers, or with --tp 8. The times are as if it did.']
predict_generation llama-3.1-70b l40s tp=2 pp=2 batch=16:
  bandwidth_utilization: 0.398514
  bound: memory
  bytes: 145043000000.0
  checked: false
  decode_parts_ms: {cache: 1.88171, communication: 1.65499, host: 0.249494, launches: 2.74166, matmuls: 5.16513, other kernels: 0.28765, weights: 93.332}
  evidence: vendor
  fits: true
  floor_ms: 41.9685
  flops: 2272370000000.0
  flops_utilization: 0.0149015
  max_batch: 46
  memory_parts_gib: {activations: 1.25237, cache: 1.5625, runtime: 3.6193, weights: 32.8548}
  parameters: 70553706496
  peak_memory_gib: 39.2889
  power_w: [745.851, 954.69, 1222.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 108.75, communication: 1424.36, host: 2.54018, launches: 4.11251, matmuls: 3048.31, other kernels: 546.493, weights: 33.1425}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  step_ms: [76.038, 105.313, 145.858]
  throughput: [92.7322, 127.91, 176.418]
  total_ms: [23217.6, 32022.4, 44170.2]
  tpot_ms: [76.038, 105.313, 145.858]
  ttft_floor_ms: 1564.26
  ttft_ms: [3827.94, 5167.71, 6976.41]
  usd_per_million_tokens: 6.94931
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b mi300x tp=8 batch=256:
  bandwidth_utilization: 0.205658
  bound: host
  bytes: 235640000000.0
  checked: true
  decode_parts_ms: {cache: 3.22735, communication: 5.56062, host: 3.10889, launches: 4.17686, matmuls: 7.14768, other kernels: 1.8342, weights: 1.96766}
  evidence: device
  fits: true
  floor_ms: 5.55755
  flops: 36358000000000.0
  flops_utilization: 0.128636
  max_batch: 3098
  memory_parts_gib: {activations: 1.726, cache: 12.5, runtime: 3.6193, weights: 16.4292}
  parameters: 70553706496
  peak_memory_gib: 34.2745
  power_w: [3730.58, 4775.15, 6000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 142.557, communication: 2714.43, host: 55.283, launches: 66.83, matmuls: 7798.96, other kernels: 1383.13, weights: 23.4876}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.0059, 27.0233, 33.1846]
  throughput: [2630.76, 3435.59, 4477.36]
  total_ms: [14637.2, 19075.6, 24911.4]
  tpot_ms: [22.0059, 27.0233, 33.1846]
  ttft_floor_ms: 3464.97
  ttft_ms: [9025.69, 12184.7, 16449.3]
  usd_per_million_tokens: 0.937895
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.1-70b mi355x batch=64 weight_dtype=mxfp4:
  bandwidth_utilization: 0.408291
  bound: memory
  bytes: 62625200000.0
  checked: true
  decode_parts_ms: {cache: 4.20583, host: 0.839208, launches: 4.98861, matmuls: 2.49842, other kernels: 0.90558, weights: 5.73533}
  evidence: device
  fits: true
  floor_ms: 7.82814
  flops: 9089490000000.0
  flops_utilization: 0.0470956
  max_batch: 567
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 37.7837}
  parameters: 70553706496
  peak_memory_gib: 68.6449
  power_w: [776.445, 993.85, 1272.13]
  prefill_bound: compute
  prefill_parts_ms: {attention: 165.131, host: 13.2322, launches: 19.9545, matmuls: 2845.57, other kernels: 910.017, weights: 21.0544}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [15.6132, 19.173, 23.5444]
  throughput: [1440.98, 1848.36, 2365.66]
  total_ms: [6925.77, 8864.07, 11370.0]
  tpot_ms: [15.6132, 19.173, 23.5444]
  ttft_floor_ms: 900.052
  ttft_ms: [2944.42, 3974.96, 5366.2]
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=fp8 kv_dtype=fp8:
  bandwidth_utilization: 0.462455
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 1.65884, host: 0.672737, launches: 1.70132, matmuls: 3.50075, other kernels: 0.331378, weights: 3.21294}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.144554
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [280.118, 358.552, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 97.821, host: 6.94437, launches: 6.80529, matmuls: 1578.0, other kernels: 221.913, weights: 8.38753}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [9.02115, 11.078, 13.6037]
  throughput: [1351.64, 1726.54, 2158.78]
  total_ms: [3794.74, 4744.76, 6060.79]
  tpot_ms: [9.02115, 11.078, 13.6037]
  ttft_floor_ms: 1494.34
  ttft_ms: [1494.34, 1919.88, 2591.83]
  usd_per_million_tokens: 0.160887
  warnings: ['fp8 saves memory only: a100-sxm-80gb has no fp8 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=w8a8 kv_dtype=int8:
  bandwidth_utilization: 0.508399
  bound: memory
  bytes: 10445900000.0
  checked: false
  decode_parts_ms: {cache: 1.65884, host: 0.672927, launches: 1.64159, matmuls: 1.73519, other kernels: 0.385491, weights: 3.9828}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.0794576
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [262.514, 336.017, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 97.821, host: 6.94828, launches: 6.56636, matmuls: 953.323, other kernels: 307.478, weights: 13.0484}
  settings: {engine: vllm, ep: 1, kv_dtype: int8, pp: 1, tp: 1, weight_dtype: w8a8}
  step_ms: [7.2757, 10.0768, 13.9564]
  throughput: [1508.97, 2071.42, 2843.1]
  total_ms: [2881.36, 3954.78, 5428.89]
  tpot_ms: [7.2757, 10.0768, 13.9564]
  ttft_floor_ms: 747.172
  ttft_ms: [1026.06, 1385.18, 1870.0]
  usd_per_million_tokens: 0.1341
  warnings: ['Never checked against a measured run: int8 GEMMs. The range is a guess, so validate one.']
predict_generation llama-3.1-8b a40 weight_dtype=int8:
  bandwidth_utilization: 0.72908
  bound: memory
  bytes: 8180990000.0
  checked: true
  decode_parts_ms: {cache: 0.289624, host: 0.127294, launches: 1.56384, matmuls: 0.533203, other kernels: 0.0850559, weights: 13.5231}
  evidence: vendor
  fits: true
  floor_ms: 11.7543
  flops: 15613300000.0
  flops_utilization: 0.00646921
  max_batch: 197
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 10.4831
  power_w: [174.027, 222.755, 285.126]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.90647, host: 0.31794, launches: 1.56385, matmuls: 119.073, other kernels: 16.8591, weights: 3.26818}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: int8}
  step_ms: [12.6448, 16.1221, 20.5557]
  throughput: [47.0344, 60.0922, 76.7667]
  total_ms: [3334.78, 4260.12, 5442.83]
  tpot_ms: [12.6448, 16.1221, 20.5557]
  ttft_floor_ms: 97.327
  ttft_ms: [110.362, 148.988, 201.134]
predict_generation llama-3.1-8b b200-sxm batch=32 weight_dtype=mxfp8:
  bandwidth_utilization: 0.369834
  bound: host
  bytes: 13079900000.0
  checked: true
  decode_parts_ms: {cache: 0.633793, host: 0.708367, launches: 1.71818, matmuls: 0.252029, other kernels: 0.206178, weights: 1.07458}
  evidence: device
  fits: true
  floor_ms: 1.69869
  flops: 499625000000.0
  flops_utilization: 0.0241726
  max_batch: 969
  memory_parts_gib: {activations: 2.05947, cache: 5.0, runtime: 1.7423, weights: 8.66065}
  parameters: 8030261248
  peak_memory_gib: 17.4624
  power_w: [581.713, 744.592, 953.078]
  prefill_bound: compute
  prefill_parts_ms: {attention: 22.1857, host: 6.63235, launches: 3.43638, matmuls: 158.411, other kernels: 115.994, weights: 4.8063}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp8}
  step_ms: [3.74033, 4.59312, 5.64036]
  throughput: [4407.22, 5525.01, 6916.0]
  total_ms: [1184.5, 1482.71, 1858.77]
  tpot_ms: [3.74033, 4.59312, 5.64036]
  ttft_floor_ms: 103.608
  ttft_ms: [230.716, 311.466, 420.479]
  usd_per_million_tokens: 0.320764
predict_generation llama-3.1-8b h100-sxm:
  bandwidth_utilization: 0.699819
  bound: memory
  bytes: 15160300000.0
  checked: true
  decode_parts_ms: {cache: 0.0948344, host: 0.145535, launches: 1.11806, matmuls: 0.0356801, other kernels: 0.0769805, weights: 4.99553}
  evidence: device
  fits: true
  floor_ms: 4.52547
  flops: 15613300000.0
  flops_utilization: 0.00244031
  max_batch: 351
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 16.9831
  power_w: [399.588, 511.472, 654.684]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.971779, host: 0.520358, launches: 1.11807, matmuls: 17.2777, other kernels: 4.41496, weights: 1.72731}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.26598, 6.46662, 7.94101]
  throughput: [124.266, 152.834, 187.944]
  total_ms: [1362.11, 1675.02, 2060.1]
  tpot_ms: [5.26598, 6.46662, 7.94101]
  ttft_floor_ms: 14.7259
  ttft_ms: [19.2816, 26.0301, 35.1407]
  usd_per_million_tokens: 5.43436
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
  power_w: [479.064, 613.201, 700.0]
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
  bandwidth_utilization: 0.572523
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 0.692461, host: 0.43307, launches: 1.27322, matmuls: 0.312244, other kernels: 0.304941, weights: 2.43045}
  evidence: device
  fits: true
  floor_ms: 3.11818
  flops: 499625000000.0
  flops_utilization: 0.0463543
  max_batch: 766
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [444.1, 568.447, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.8663, host: 5.9247, launches: 5.09289, matmuls: 300.15, other kernels: 198.044, weights: 6.27676}
  settings: {engine: trtllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [4.43517, 5.44639, 6.68816]
  throughput: [3345.78, 4224.46, 5324.19]
  total_ms: [1538.64, 1939.18, 2448.46]
  tpot_ms: [4.43517, 5.44639, 6.68816]
  ttft_floor_ms: 235.591
  ttft_ms: [407.67, 550.355, 742.979]
  usd_per_million_tokens: 0.196606
predict_generation llama-3.1-8b h100-sxm batch=64 input_len=2048 output_len=128:
  bandwidth_utilization: 0.72744
  bound: memory
  bytes: 32726100000.0
  checked: true
  decode_parts_ms: {cache: 5.03471, host: 1.35827, launches: 1.11806, matmuls: 0.61185, other kernels: 0.452807, weights: 4.85354}
  evidence: device
  fits: true
  floor_ms: 9.76897
  flops: 1031460000000.0
  flops_utilization: 0.0776301
  max_batch: 207
  memory_parts_gib: {activations: 2.1152, cache: 17.0, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 35.815
  power_w: [509.883, 652.65, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 216.963, host: 12.8672, launches: 8.94453, matmuls: 2186.29, other kernels: 622.237, weights: 15.8591}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [10.9359, 13.4292, 16.4911]
  throughput: [1315.0, 1717.88, 2239.56]
  total_ms: [3657.86, 4768.67, 6229.64]
  tpot_ms: [10.9359, 13.4292, 16.4911]
  ttft_floor_ms: 1920.41
  ttft_ms: [2269.01, 3063.16, 4135.27]
  usd_per_million_tokens: 0.483478
predict_generation llama-3.1-8b h100-sxm batch=8 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.635403
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.368273, host: 0.627074, launches: 1.24468, matmuls: 0.275665, other kernels: 0.115943, weights: 4.98712}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0165702
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [411.129, 526.245, 673.594]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.8154, host: 2.02153, launches: 1.24468, matmuls: 130.337, other kernels: 43.9634, weights: 1.47902}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.2042, 7.61876, 9.35583]
  throughput: [775.949, 961.212, 1189.85]
  total_ms: [1721.23, 2130.64, 2639.35]
  tpot_ms: [6.2042, 7.61876, 9.35583]
  ttft_floor_ms: 117.808
  ttft_ms: [139.156, 187.861, 253.612]
  usd_per_million_tokens: 0.864071
predict_generation llama-3.1-8b h100-sxm batch=8 engine=sglang:
  bandwidth_utilization: 0.720365
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.425584, host: 0.243845, launches: 1.079, matmuls: 0.284965, other kernels: 0.124572, weights: 4.56221}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0187859
  max_batch: 323
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [425.595, 544.762, 697.295]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.51794, host: 1.74519, launches: 1.079, matmuls: 127.311, other kernels: 46.4029, weights: 1.35301}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.47246, 6.72018, 8.25238]
  throughput: [868.769, 1077.3, 1334.81]
  total_ms: [1534.3, 1901.05, 2357.36]
  tpot_ms: [5.47246, 6.72018, 8.25238]
  ttft_floor_ms: 117.808
  ttft_ms: [138.822, 187.41, 253.003]
  usd_per_million_tokens: 0.770962
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm:
  bandwidth_utilization: 0.696899
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.394888, host: 0.186057, launches: 1.06139, matmuls: 0.308481, other kernels: 0.115663, weights: 4.87998}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0181739
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [421.147, 539.069, 690.008]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.71658, host: 1.46958, launches: 1.06139, matmuls: 132.476, other kernels: 31.7674, weights: 1.44725}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.65673, 6.94646, 8.53025]
  throughput: [848.356, 1051.18, 1301.53]
  total_ms: [1573.53, 1948.29, 2414.08]
  tpot_ms: [5.65673, 6.94646, 8.53025]
  ttft_floor_ms: 117.808
  ttft_ms: [131.065, 176.938, 238.867]
  usd_per_million_tokens: 0.790117
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm engine_version=0.9.0:
  bandwidth_utilization: 0.599333
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.517673, host: 0.407805, launches: 1.45031, matmuls: 0.327128, other kernels: 0.334861, weights: 5.0395}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0156296
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [403.683, 516.714, 661.395]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.58338, host: 0.945863, launches: 1.45032, matmuls: 141.566, other kernels: 18.2474, weights: 1.49456}
  settings: {engine: trtllm, engine_version: 0.9.0, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.57759, 8.07728, 9.9189]
  throughput: [742.605, 918.8, 1136.08]
  total_ms: [1802.68, 2228.99, 2757.86]
  tpot_ms: [6.57759, 8.07728, 9.9189]
  ttft_floor_ms: 117.808
  ttft_ms: [125.398, 169.288, 228.538]
  usd_per_million_tokens: 0.903957
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.5.4:
  bandwidth_utilization: 0.531071
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.445406, host: 1.51085, launches: 1.63329, matmuls: 0.281615, other kernels: 0.336886, weights: 4.90746}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0138494
  max_batch: 347
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [392.544, 502.456, 643.143]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.34173, host: 2.18483, launches: 1.63329, matmuls: 152.905, other kernels: 34.8368, weights: 1.4554}
  settings: {engine: vllm, engine_version: 0.5.4, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [7.42305, 9.11551, 11.1938]
  throughput: [655.945, 811.793, 1004.02]
  total_ms: [2039.81, 2522.81, 3122.21]
  tpot_ms: [7.42305, 9.11551, 11.1938]
  ttft_floor_ms: 117.808
  ttft_ms: [146.931, 198.357, 267.782]
  usd_per_million_tokens: 1.02311
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.9.1:
  bandwidth_utilization: 0.64849
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.352383, host: 0.505695, launches: 1.25099, matmuls: 0.275542, other kernels: 0.122219, weights: 4.95817}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0169115
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [413.685, 529.517, 677.781]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.55793, host: 1.89896, launches: 1.25099, matmuls: 134.206, other kernels: 45.6443, weights: 1.47044}
  settings: {engine: vllm, engine_version: 0.9.1, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.07899, 7.465, 9.16702]
  throughput: [788.245, 976.818, 1209.6]
  total_ms: [1693.13, 2096.6, 2598.18]
  tpot_ms: [6.07899, 7.465, 9.16702]
  ttft_floor_ms: 117.808
  ttft_ms: [142.984, 193.028, 260.588]
  usd_per_million_tokens: 0.850266
predict_generation llama-3.1-8b h100-sxm engine=transformers batch=4:
  bandwidth_utilization: 0.174351
  bound: host
  bytes: 15613300000.0
  checked: true
  decode_parts_ms: {cache: 0.554155, host: 15.779, launches: 4.04193, matmuls: 0.0262261, other kernels: 0.0170789, weights: 6.31326}
  evidence: vendor
  fits: true
  floor_ms: 4.66069
  flops: 62453200000.0
  flops_utilization: 0.00236134
  max_batch: 198
  memory_parts_gib: {activations: 0.507901, cache: 0.625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 17.8327
  power_w: [312.266, 399.7, 511.616]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.12567, host: 1.06656, launches: 4.06953, matmuls: 64.72, other kernels: 21.144, weights: 2.93385}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [20.966, 26.7316, 34.0828]
  throughput: [116.072, 148.113, 188.992]
  total_ms: [5418.22, 6913.62, 8822.14]
  tpot_ms: [20.966, 26.7316, 34.0828]
  ttft_floor_ms: 58.9038
  ttft_ms: [71.896, 97.0596, 131.03]
  usd_per_million_tokens: 5.60756
predict_generation llama-3.1-8b rtx-3090 weight_dtype=nf4 kv_dtype=int4:
  bandwidth_utilization: 0.652949
  bound: memory
  bytes: 5014290000.0
  checked: true
  decode_parts_ms: {cache: 0.228419, host: 0.126611, launches: 1.21627, matmuls: 1.28281, other kernels: 0.0846793, weights: 5.26575}
  evidence: device
  fits: true
  floor_ms: 5.35715
  flops: 15613300000.0
  flops_utilization: 0.0267276
  max_batch: 363
  memory_parts_gib: {activations: 0.126975, cache: 0.0390625, runtime: 1.7423, weights: 5.61378}
  parameters: 8030261248
  peak_memory_gib: 7.52211
  power_w: [209.038, 267.569, 342.488]
  prefill_bound: compute
  prefill_parts_ms: {attention: 10.6821, host: 0.31367, launches: 1.21628, matmuls: 205.353, other kernels: 14.1484, weights: 1.43313}
  settings: {engine: vllm, ep: 1, kv_dtype: int4, pp: 1, tp: 1, weight_dtype: nf4}
  step_ms: [6.68123, 8.20455, 10.0752]
  throughput: [88.7681, 110.093, 134.148]
  total_ms: [1908.35, 2325.31, 2883.92]
  tpot_ms: [6.68123, 8.20455, 10.0752]
  ttft_floor_ms: 204.633
  ttft_ms: [204.633, 233.146, 314.747]
  usd_per_million_tokens: 0.555086
predict_generation llama-3.1-8b tpu-v6e tp=4 batch=16:
  bandwidth_utilization: 0.365199
  bound: memory
  bytes: 17425200000.0
  checked: true
  decode_parts_ms: {cache: 0.932437, communication: 1.504, host: 0.469863, launches: 1.61682, matmuls: 0.0748064, other kernels: 0.177334, weights: 2.6801}
  evidence: device
  fits: true
  floor_ms: 2.72269
  flops: 249813000000.0
  flops_utilization: 0.00912522
  max_batch: 572
  memory_parts_gib: {activations: 0.132226, cache: 0.625, runtime: 3.6193, weights: 3.73975}
  parameters: 8030261248
  peak_memory_gib: 8.11628
  prefill_bound: communication
  prefill_parts_ms: {attention: 5.05529, communication: 155.799, host: 9.1815, launches: 12.9346, matmuls: 69.665, other kernels: 34.3381, weights: 13.9735}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.07114, 7.45536, 9.15518]
  throughput: [1494.43, 1860.07, 2312.73]
  total_ms: [1771.06, 2202.06, 2740.85]
  tpot_ms: [6.07114, 7.45536, 9.15518]
  ttft_floor_ms: 63.4852
  ttft_ms: [222.924, 300.947, 406.278]
  usd_per_million_tokens: 1.61284
  warnings: ['The link inside a node is assumed: a 2D torus for tpu-v6e, at 400 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.2-1b measured-profile-v1.yaml weight_dtype=q4_0 output_len=16:
  bandwidth_utilization: 0.360399
  bound: memory
  bytes: 728924000.0
  checked: true
  decode_parts_ms: {cache: 18.3865, host: 0.773375, launches: 0.51414, matmuls: 29.2366, other kernels: 0.374363, weights: 14.8211}
  evidence: calibration
  fits: true
  floor_ms: 23.1038
  flops: 2606760000.0
  flops_utilization: 0.0584914
  max_batch: 651
  memory_parts_gib: {activations: 0.0713158, cache: 0.0317383, runtime: 0.9046, weights: 0.647495}
  parameters: 1235814400
  peak_memory_gib: 1.65515
  prefill_bound: compute
  prefill_parts_ms: {attention: 7333.71, host: 1.13634, launches: 0.51414, matmuls: 10601.6, other kernels: 108.618, weights: 7.1329}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [52.3315, 64.1061, 78.53]
  throughput: [0.686914, 0.84147, 1.0308]
  total_ms: [15521.9, 19014.3, 23292.6]
  tpot_ms: [52.3315, 64.1061, 78.53]
  ttft_floor_ms: 2966.31
  ttft_ms: [14736.9, 18052.7, 22114.6]
predict_generation llama-3.2-1b p100 weight_dtype=fp32:
  bandwidth_utilization: 0.645052
  bound: memory
  bytes: 5018480000.0
  checked: true
  decode_parts_ms: {cache: 0.538878, host: 0.225521, launches: 0.781264, matmuls: 0.20638, other kernels: 0.169313, weights: 8.70701}
  evidence: vendor
  fits: true
  floor_ms: 6.85585
  flops: 2622490000.0
  flops_utilization: 0.026418
  max_batch: 116
  memory_parts_gib: {activations: 0.14089, cache: 0.078125, runtime: 1.7423, weights: 4.60377}
  parameters: 1235814400
  peak_memory_gib: 6.56508
  power_w: [150.067, 192.086, 245.87]
  prefill_bound: compute
  prefill_parts_ms: {attention: 19.868, host: 0.401601, launches: 1.08427, matmuls: 385.82, other kernels: 20.5423, weights: 2.16074}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp32, pp: 1, tp: 1, weight_dtype: fp32}
  step_ms: [8.33597, 10.6284, 13.5512]
  throughput: [63.431, 81.5258, 104.742]
  total_ms: [2444.1, 3140.11, 4035.88]
  tpot_ms: [8.33597, 10.6284, 13.5512]
  ttft_floor_ms: 220.79
  ttft_ms: [318.427, 429.877, 580.333]
predict_generation llama-4-scout h200-sxm tp=4 batch=8 input_len=16384:
  bandwidth_utilization: 0.502424
  bound: memory
  bytes: 114320000000.0
  checked: true
  decode_parts_ms: {cache: 1.39261, communication: 0.512522, host: 0.318422, launches: 4.02422, matmuls: 0.362356, other kernels: 0.175298, weights: 5.06543}
  evidence: device
  fits: true
  floor_ms: 5.95415
  flops: 338989000000.0
  flops_utilization: 0.00722776
  max_batch: 157
  memory_parts_gib: {activations: 1.20935, cache: 3.77344, runtime: 3.6193, weights: 50.1904}
  parameters: 107769861120
  peak_memory_gib: 58.7925
  power_w: [1781.45, 2280.26, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 527.734, communication: 461.997, host: 3.03785, launches: 32.1938, matmuls: 1515.85, other kernels: 578.078, weights: 53.1486}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [9.65054, 11.8509, 14.5529]
  throughput: [256.217, 330.642, 425.731]
  total_ms: [4810.55, 6194.01, 7993.24]
  tpot_ms: [9.65054, 11.8509, 14.5529]
  ttft_floor_ms: 1217.14
  ttft_ms: [2349.66, 3172.04, 4282.26]
  usd_per_million_tokens: 13.7107
predict_generation mamba2.json h100-sxm batch=32 input_len=4096:
  bandwidth_utilization: 0.263983
  bound: host
  bytes: 1158680000.0
  checked: true
  decode_parts_ms: {cache: 0.141402, host: 0.715756, launches: 0.196558, matmuls: 0.0150679, other kernels: 0.0426588, weights: 0.19877}
  evidence: device
  fits: true
  floor_ms: 0.345874
  flops: 19293800000.0
  flops_utilization: 0.0148835
  max_batch: 8340
  memory_parts_gib: {activations: 0.758349, cache: 0.258789, runtime: 1.7423, weights: 0.68415}
  parameters: 367300096
  peak_memory_gib: 3.44359
  power_w: [396.432, 507.433, 649.514]
  prefill_bound: compute
  prefill_parts_ms: {attention: 40.0549, host: 6.96977, launches: 2.52185, matmuls: 76.1249, other kernels: 61.4263, weights: 1.87734}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.06695, 1.31021, 1.60894]
  throughput: [12311.5, 15661.1, 19880.9]
  total_ms: [412.054, 523.079, 665.397]
  tpot_ms: [1.06695, 1.31021, 1.60894]
  ttft_floor_ms: 62.5144
  ttft_ms: [139.982, 188.975, 255.116]
  usd_per_million_tokens: 0.053033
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
  throughput: [10.9245, 15.055, 20.7452]
  total_ms: [771.262, 1062.77, 1464.6]
  tpot_ms: [41.0738, 56.8873, 78.7888]
  ttft_floor_ms: 89.7074
  ttft_ms: [155.155, 209.459, 282.769]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation mamba2.json rtx-4090 engine=llama.cpp:
  bandwidth_utilization: 0.560106
  bound: memory
  bytes: 620298000.0
  checked: true
  decode_parts_ms: {cache: 0.0168347, host: 0.224045, launches: 0.195674, matmuls: 0.0013536, other kernels: 0.0395335, weights: 0.621235}
  evidence: device
  fits: true
  floor_ms: 0.615375
  flops: 602931000.0
  flops_utilization: 0.00332191
  max_batch: 2488
  memory_parts_gib: {activations: 0.0469623, cache: 0.00808716, runtime: 1.7423, weights: 0.562079}
  parameters: 367300096
  peak_memory_gib: 2.35943
  power_w: [240.815, 308.244, 394.552]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.355194, host: 3.39036, launches: 0.37288, matmuls: 3.79479, other kernels: 1.13594, weights: 0.182777}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [0.894687, 1.09868, 1.34917]
  throughput: [718.088, 884.607, 1089.44]
  total_ms: [234.984, 289.394, 356.502]
  tpot_ms: [0.894687, 1.09868, 1.34917]
  ttft_floor_ms: 2.92563
  ttft_ms: [6.83848, 9.23195, 12.4631]
  usd_per_million_tokens: 0.169567
predict_generation mistral-7b l40s batch=4 input_len=16384:
  bandwidth_utilization: 0.804156
  bound: memory
  bytes: 16368300000.0
  checked: true
  decode_parts_ms: {cache: 2.3677, host: 0.20394, launches: 1.10688, matmuls: 0.561268, other kernels: 0.0493788, weights: 19.2694}
  evidence: vendor
  fits: true
  floor_ms: 18.9448
  flops: 65473100000.0
  flops_utilization: 0.00767724
  max_batch: 51
  memory_parts_gib: {activations: 1.00361, cache: 2.0, runtime: 1.7423, weights: 13.4888}
  parameters: 7241732096
  peak_memory_gib: 18.2347
  power_w: [235.441, 301.365, 350.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1151.24, host: 2.45796, launches: 8.85504, matmuls: 3382.89, other kernels: 863.24, weights: 63.563}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [18.9448, 23.5586, 30.0372]
  throughput: [68.0534, 89.2011, 115.258]
  total_ms: [8884.43, 11479.7, 15047.0]
  tpot_ms: [18.9448, 23.5586, 30.0372]
  ttft_floor_ms: 2915.84
  ttft_ms: [4053.52, 5472.25, 7387.54]
  usd_per_million_tokens: 2.49125
predict_generation mixtral-8x7b a100-sxm-80gb weight_dtype=q4_0:
  bandwidth_utilization: 0.528868
  bound: memory
  bytes: 7323580000.0
  checked: true
  decode_parts_ms: {cache: 0.338197, host: 0.22348, launches: 1.88509, matmuls: 0.429475, other kernels: 0.0445721, weights: 3.87058}
  evidence: device
  fits: true
  floor_ms: 3.59175
  flops: 26101200000.0
  flops_utilization: 0.0123182
  max_batch: 336
  memory_parts_gib: {activations: 0.241625, cache: 0.15625, runtime: 1.7423, weights: 24.3992}
  parameters: 46702792704
  peak_memory_gib: 26.5394
  power_w: [221.014, 282.897, 362.109]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.44947, host: 2.35005, launches: 2.55087, matmuls: 140.431, other kernels: 23.6976, weights: 1.38659}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [5.53046, 6.7914, 8.33984]
  throughput: [108.473, 134.406, 166.416]
  total_ms: [1538.31, 1904.67, 2360.03]
  tpot_ms: [5.53046, 6.7914, 8.33984]
  ttft_floor_ms: 83.7054
  ttft_ms: [128.048, 172.865, 233.368]
  usd_per_million_tokens: 2.0667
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
  power_w: [1346.92, 1724.05, 2000.0]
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
  bandwidth_utilization: 0.863519
  bound: memory
  bytes: 94656900000.0
  checked: true
  decode_parts_ms: {cache: 0.378995, communication: 0.389431, host: 0.584403, launches: 1.87092, matmuls: 1.42371, other kernels: 0.0764696, weights: 11.6369}
  evidence: device
  fits: true
  floor_ms: 14.1279
  flops: 417618000000.0
  flops_utilization: 0.0128995
  max_batch: 316
  memory_parts_gib: {activations: 2.30754, cache: 1.25, runtime: 3.6193, weights: 43.4966}
  parameters: 46702792704
  peak_memory_gib: 50.6734
  power_w: [878.433, 1124.39, 1400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.14008, communication: 24.1618, host: 3.10956, launches: 1.87092, matmuls: 391.671, other kernels: 73.49, weights: 2.93623}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [14.1279, 16.3609, 20.0911]
  throughput: [705.374, 875.513, 1029.74]
  total_ms: [3977.71, 4678.4, 5806.85]
  tpot_ms: [14.1279, 16.3609, 20.0911]
  ttft_floor_ms: 211.167
  ttft_ms: [375.096, 506.379, 683.612]
  usd_per_million_tokens: 1.8973
predict_generation mpt-7b a100-pcie-40gb batch=8:
  bandwidth_utilization: 0.759084
  bound: memory
  bytes: 18129900000.0
  checked: true
  decode_parts_ms: {cache: 2.96992, host: 0.271405, launches: 1.15142, matmuls: 1.44903, other kernels: 0.0648745, weights: 9.45278}
  evidence: device
  fits: true
  floor_ms: 11.6591
  flops: 111216000000.0
  flops_utilization: 0.023208
  max_batch: 36
  memory_parts_gib: {activations: 0.821816, cache: 5.0, runtime: 1.7423, weights: 12.3853}
  parameters: 6649286656
  peak_memory_gib: 19.9494
  power_w: [154.743, 198.071, 250.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.9195, host: 1.71985, launches: 1.15143, matmuls: 480.246, other kernels: 59.039, weights: 1.93407}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [12.5077, 15.3594, 18.8614]
  throughput: [366.282, 455.55, 566.003]
  total_ms: [3618.35, 4495.66, 5591.31]
  tpot_ms: [12.5077, 15.3594, 18.8614]
  ttft_floor_ms: 345.377
  ttft_ms: [428.896, 579.01, 781.664]
  usd_per_million_tokens: 0.786595
predict_generation opt-1.3b v100-sxm-16gb batch=16 input_len=256:
  bandwidth_utilization: 0.633799
  bound: memory
  bytes: 3829790000.0
  checked: true
  decode_parts_ms: {cache: 1.33387, host: 0.378986, launches: 0.955856, matmuls: 0.556803, other kernels: 0.123004, weights: 3.36548}
  evidence: vendor
  fits: true
  floor_ms: 4.25533
  flops: 43157300000.0
  flops_utilization: 0.0514237
  max_batch: 118
  memory_parts_gib: {activations: 0.215006, cache: 1.5, runtime: 1.7423, weights: 2.45079}
  parameters: 1315758080
  peak_memory_gib: 5.9081
  power_w: [183.117, 234.39, 300.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.58074, host: 3.27575, launches: 0.955859, matmuls: 105.489, other kernels: 17.8146, weights: 0.610543}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [5.26588, 6.714, 8.56035]
  throughput: [1731.1, 2216.7, 2837.87]
  total_ms: [1443.34, 1847.8, 2366.12]
  tpot_ms: [5.26588, 6.714, 8.56035]
  ttft_floor_ms: 80.019
  ttft_ms: [100.538, 135.726, 183.23]
predict_generation phi-3-mini rtx-4080 batch=4 input_len=3072:
  bandwidth_utilization: 0.849588
  bound: memory
  bytes: 12477900000.0
  checked: true
  decode_parts_ms: {cache: 6.66963, host: 0.434772, launches: 0.938755, matmuls: 1.18475, other kernels: 0.0467814, weights: 11.2093}
  evidence: vendor
  fits: true
  floor_ms: 17.403
  flops: 34812200000.0
  flops_utilization: 0.0174306
  max_batch: 5
  memory_parts_gib: {activations: 0.613995, cache: 4.875, runtime: 1.7423, weights: 7.11732}
  parameters: 3821079552
  peak_memory_gib: 14.3486
  power_w: [204.652, 261.955, 320.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 154.395, host: 1.01073, launches: 1.87752, matmuls: 795.264, other kernels: 141.318, weights: 5.46271}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.403, 20.484, 26.1171]
  throughput: [125.737, 161.955, 188.674]
  total_ms: [5427.35, 6322.75, 8143.95]
  tpot_ms: [17.403, 20.484, 26.1171]
  ttft_floor_ms: 989.593
  ttft_ms: [989.593, 1099.33, 1484.09]
predict_generation qwen2-7b profile-with-links-v1.yaml tp=4 batch=4:
  bandwidth_utilization: 0.45711
  bound: memory
  bytes: 14404800000.0
  checked: true
  decode_parts_ms: {cache: 0.10652, communication: 2.70667, host: 0.193644, launches: 0.970648, matmuls: 0.180265, other kernels: 0.153938, weights: 4.44187}
  evidence: vendor
  fits: true
  floor_ms: 4.00134
  flops: 58412000000.0
  flops_utilization: 0.00695098
  max_batch: 1211
  memory_parts_gib: {activations: 0.234376, cache: 0.0683594, runtime: 3.6193, weights: 3.54658}
  parameters: 7615616512
  peak_memory_gib: 7.46862
  prefill_bound: communication
  prefill_parts_ms: {attention: 3.35723, communication: 275.607, host: 0.915696, launches: 0.970654, matmuls: 60.493, other kernels: 23.6686, weights: 2.58412}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.86554, 8.75356, 11.1608]
  throughput: [306.38, 393.883, 506.178]
  total_ms: [2023.01, 2599.75, 3342.26]
  tpot_ms: [6.86554, 8.75356, 11.1608]
  ttft_floor_ms: 56.5647
  ttft_ms: [272.293, 367.596, 496.255]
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
  step_ms: [381.114, 523.651, 719.496]
  throughput: [5.3251, 7.31669, 10.0531]
  total_ms: [101859.0, 139954.0, 192297.0]
  tpot_ms: [381.114, 523.651, 719.496]
  ttft_floor_ms: 2645.52
  ttft_ms: [4674.73, 6423.08, 8825.31]
predict_generation qwen3-235b-a22b h100-sxm tp=8 ep=8 batch=64:
  bandwidth_utilization: 0.668668
  bound: memory
  bytes: 491505000000.0
  checked: true
  decode_parts_ms: {cache: 1.26603, communication: 1.57486, host: 1.13099, launches: 6.23224, matmuls: 2.73833, other kernels: 0.639654, weights: 13.8452}
  evidence: device
  fits: true
  floor_ms: 18.3397
  flops: 2987750000000.0
  flops_utilization: 0.0137626
  max_batch: 251
  memory_parts_gib: {activations: 0.892716, cache: 3.67188, runtime: 3.6193, weights: 54.9104}
  parameters: 235093634560
  peak_memory_gib: 63.0943
  power_w: [3291.65, 4213.31, 5393.03]
  prefill_bound: compute
  prefill_parts_ms: {attention: 49.1093, communication: 359.81, host: 13.1702, launches: 24.929, matmuls: 693.524, other kernels: 460.546, weights: 34.0735}
  settings: {engine: vllm, ep: 8, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.3349, 27.4273, 33.6807]
  throughput: [1517.59, 1898.69, 2372.21]
  total_ms: [6906.63, 8629.12, 10796.0]
  tpot_ms: [22.3349, 27.4273, 33.6807]
  ttft_floor_ms: 359.925
  ttft_ms: [1211.23, 1635.16, 2207.47]
  usd_per_million_tokens: 3.49949
predict_generation qwen3-30b-a3b h100-sxm:
  bandwidth_utilization: 0.334207
  bound: host
  bytes: 6196560000.0
  checked: true
  decode_parts_ms: {cache: 0.121852, host: 0.153455, launches: 3.19252, matmuls: 0.0124055, other kernels: 0.0916675, weights: 1.96275}
  evidence: device
  fits: true
  floor_ms: 1.84972
  flops: 6989280000.0
  flops_utilization: 0.00127635
  max_batch: 118
  memory_parts_gib: {activations: 0.0948287, cache: 0.117188, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 58.8248
  power_w: [339.702, 434.818, 556.567]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.38446, host: 3.06875, launches: 3.19253, matmuls: 8.74405, other kernels: 5.2153, weights: 14.9762}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [4.50705, 5.53466, 6.79656]
  throughput: [143.618, 176.806, 217.614]
  total_ms: [1176.39, 1447.92, 1782.51]
  tpot_ms: [4.50705, 5.53466, 6.79656]
  ttft_floor_ms: 18.0723
  ttft_ms: [27.0972, 36.5813, 49.3847]
  usd_per_million_tokens: 4.69757
predict_generation qwen3-30b-a3b h100-sxm engine=transformers batch=4:
  bandwidth_utilization: 0.107201
  bound: host
  bytes: 16104700000.0
  checked: false
  decode_parts_ms: {cache: 0.169236, host: 30.2988, launches: 7.28404, matmuls: 0.0499885, other kernels: 0.0237952, weights: 7.01883}
  evidence: vendor
  fits: true
  floor_ms: 4.80738
  flops: 27957100000.0
  flops_utilization: 0.0006301
  max_batch: 87
  memory_parts_gib: {activations: 0.379315, cache: 0.46875, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 59.4609
  power_w: [297.059, 380.235, 486.701]
  prefill_bound: memory
  prefill_parts_ms: {attention: 4.02748, host: 3.25117, launches: 7.32545, matmuls: 34.4194, other kernels: 28.0732, weights: 25.1707}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [32.3789, 44.8447, 62.1099]
  throughput: [64.0958, 88.7528, 122.894]
  total_ms: [8332.36, 11537.7, 15976.1]
  tpot_ms: [32.3789, 44.8447, 62.1099]
  ttft_floor_ms: 24.2789
  ttft_ms: [75.7536, 102.267, 138.061]
  usd_per_million_tokens: 9.35808
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-32b-fp8 h100-sxm batch=32:
  bandwidth_utilization: 0.618831
  bound: memory
  bytes: 42425100000.0
  checked: true
  decode_parts_ms: {cache: 3.20947, host: 0.660917, launches: 4.10333, matmuls: 1.67595, other kernels: 0.849071, weights: 9.966}
  evidence: device
  fits: true
  floor_ms: 12.6642
  flops: 2124260000000.0
  flops_utilization: 0.0524511
  max_batch: 118
  memory_parts_gib: {activations: 3.40558, cache: 10.0, runtime: 1.7423, weights: 31.9617}
  parameters: 32762123264
  peak_memory_gib: 47.1096
  power_w: [455.565, 583.123, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 138.664, host: 6.1776, launches: 8.20667, matmuls: 1572.14, other kernels: 941.086, weights: 11.7125}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [16.6651, 20.4647, 25.1307]
  throughput: [817.27, 1037.42, 1314.23]
  total_ms: [6233.29, 7896.5, 10023.6]
  tpot_ms: [16.6651, 20.4647, 25.1307]
  ttft_floor_ms: 1051.22
  ttft_ms: [1983.69, 2677.99, 3615.28]
  usd_per_million_tokens: 0.800595
predict_generation qwen3-4b-awq l4 engine=transformers batch=2:
  bandwidth_utilization: 0.254752
  bound: host
  bytes: 3005270000.0
  checked: true
  decode_parts_ms: {cache: 3.02863, host: 16.2397, launches: 5.91754, matmuls: 0.425032, other kernels: 0.0833761, weights: 13.6285}
  evidence: vendor
  fits: true
  floor_ms: 10.0176
  flops: 17448000000.0
  flops_utilization: 0.00366705
  max_batch: 64
  memory_parts_gib: {activations: 0.171104, cache: 0.351562, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 4.7478
  power_w: [33.1473, 42.4286, 54.3086]
  prefill_bound: compute
  prefill_parts_ms: {attention: 18.2556, host: 0.588318, launches: 5.97842, matmuls: 186.67, other kernels: 99.0637, weights: 12.9858}
  settings: {engine: transformers, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [30.8414, 39.3228, 50.1365]
  throughput: [38.7245, 49.4645, 63.177]
  total_ms: [8104.22, 10350.9, 13221.6]
  tpot_ms: [30.8414, 39.3228, 50.1365]
  ttft_floor_ms: 128.121
  ttft_ms: [239.66, 323.541, 436.781]
  usd_per_million_tokens: 4.49256
predict_generation qwen3-4b-awq rtx-4090 batch=8:
  bandwidth_utilization: 0.554421
  bound: memory
  bytes: 4024490000.0
  checked: true
  decode_parts_ms: {cache: 1.31579, host: 0.245976, launches: 1.50158, matmuls: 2.3164, other kernels: 0.142287, weights: 1.67926}
  evidence: device
  fits: true
  floor_ms: 3.99255
  flops: 69792200000.0
  flops_utilization: 0.058666
  max_batch: 102
  memory_parts_gib: {activations: 0.684417, cache: 1.40625, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 6.3158
  power_w: [280.557, 359.113, 450.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 37.147, host: 1.70818, launches: 1.50157, matmuls: 301.839, other kernels: 76.4691, weights: 1.37113}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [5.86424, 7.20129, 8.84319]
  throughput: [725.711, 907.655, 1094.75]
  total_ms: [1870.75, 2256.36, 2822.06]
  tpot_ms: [5.86424, 7.20129, 8.84319]
  ttft_floor_ms: 375.368
  ttft_ms: [375.368, 420.035, 567.048]
  usd_per_million_tokens: 0.165261
predict_generation qwen3-next-80b-a3b h200-sxm engine=transformers pp=2:
  bandwidth_utilization: 0.0232858
  bound: host
  bytes: 7231900000.0
  checked: false
  decode_parts_ms: {cache: 0.0520931, communication: 0.00594321, host: 24.6963, launches: 5.15795, matmuls: 0.00966995, other kernels: 0.00575822, weights: 2.42352}
  evidence: vendor
  fits: true
  floor_ms: 0.753323
  flops: 7351040000.0
  flops_utilization: 0.00011483
  max_batch: 403
  memory_parts_gib: {activations: 0.100627, cache: 0.0330505, runtime: 1.7423, weights: 74.2026}
  parameters: 79674391296
  peak_memory_gib: 76.0785
  power_w: [560.95, 718.016, 919.061]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.18299, communication: 0.0273015, host: 2.14393, launches: 5.54782, matmuls: 12.4354, other kernels: 5.16472, weights: 53.7502}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 2, tp: 1, weight_dtype: bf16}
  step_ms: [23.3583, 32.3512, 44.8064]
  throughput: [22.1953, 30.733, 42.5546]
  total_ms: [6015.8, 8329.8, 11534.0]
  tpot_ms: [23.3583, 32.3512, 44.8064]
  ttft_floor_ms: 16.5445
  ttft_ms: [59.4461, 80.2523, 108.341]
  usd_per_million_tokens: 73.7535
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-next-80b-a3b h200-sxm tp=2 batch=32 input_len=4096:
  bandwidth_utilization: 0.602745
  bound: memory
  bytes: 82423900000.0
  checked: true
  decode_parts_ms: {cache: 0.729698, communication: 0.52887, host: 0.593027, launches: 4.02996, matmuls: 0.543391, other kernels: 0.289968, weights: 7.52963}
  evidence: device
  fits: true
  floor_ms: 8.58583
  flops: 254561000000.0
  flops_utilization: 0.00903111
  max_batch: 723
  memory_parts_gib: {activations: 1.33691, cache: 2.18262, runtime: 3.6193, weights: 74.2497}
  parameters: 79674391296
  peak_memory_gib: 81.3885
  power_w: [831.029, 1063.72, 1361.56]
  prefill_bound: compute
  prefill_parts_ms: {attention: 150.29, communication: 153.313, host: 8.00348, launches: 37.1732, matmuls: 817.561, other kernels: 523.937, weights: 126.847}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [11.5998, 14.2445, 17.4923]
  throughput: [1184.9, 1503.26, 1903.36]
  total_ms: [4303.96, 5449.48, 6913.65]
  tpot_ms: [11.5998, 14.2445, 17.4923]
  ttft_floor_ms: 457.382
  ttft_ms: [1346.02, 1817.12, 2453.12]
  usd_per_million_tokens: 1.50783
predict_generation qwen3-next-80b-a3b m2-ultra weight_dtype=q4_k_m batch=2:
  bandwidth_utilization: 0.307133
  bound: memory
  bytes: 3373210000.0
  checked: true
  decode_parts_ms: {cache: 0.810675, host: 0.25177, launches: 4.91155, matmuls: 1.15038, other kernels: 0.342685, weights: 6.26155}
  evidence: device
  fits: true
  floor_ms: 4.21651
  flops: 14702100000.0
  flops_utilization: 0.0393716
  max_batch: 1416
  memory_parts_gib: {activations: 0.201253, cache: 0.132202, runtime: 1.7423, weights: 45.516}
  parameters: 79674391296
  peak_memory_gib: 47.5918
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.7636, host: 0.702229, launches: 7.41683, matmuls: 995.593, other kernels: 132.435, weights: 5.14145}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [11.1796, 13.7286, 16.8587]
  throughput: [86.9366, 109.429, 137.507]
  total_ms: [3723.44, 4678.85, 5889.35]
  tpot_ms: [11.1796, 13.7286, 16.8587]
  ttft_floor_ms: 497.211
  ttft_ms: [872.631, 1178.05, 1590.37]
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
  throughput: [25.3062, 34.7704, 47.7674]
  total_ms: [334.957, 460.162, 632.257]
  tpot_ms: [15.1815, 21.0264, 29.1215]
  ttft_floor_ms: 40.7866
  ttft_ms: [107.234, 144.766, 195.434]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm batch=8 input_len=32768:
  bandwidth_utilization: 0.287878
  bound: host
  bytes: 1985360000.0
  checked: false
  decode_parts_ms: {cache: 0.210637, host: 0.352672, launches: 0.944122, matmuls: 0.033824, other kernels: 0.0256302, weights: 0.491781}
  evidence: device
  fits: true
  floor_ms: 0.592644
  flops: 11642900000.0
  flops_utilization: 0.00571613
  max_batch: 200
  memory_parts_gib: {activations: 1.11666, cache: 2.77148, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 7.56114
  power_w: [422.559, 540.875, 692.32]
  prefill_bound: compute
  prefill_parts_ms: {attention: 401.996, host: 5.05886, launches: 15.106, matmuls: 327.432, other kernels: 193.714, weights: 17.1015}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.4864, 2.05867, 2.85125]
  throughput: [1012.05, 1378.78, 1878.13]
  total_ms: [1090.45, 1485.37, 2023.62]
  tpot_ms: [1.4864, 2.05867, 2.85125]
  ttft_floor_ms: 244.191
  ttft_ms: [711.414, 960.408, 1296.55]
  usd_per_million_tokens: 0.602383
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm engine=transformers input_len=4096:
  bandwidth_utilization: 0.0372471
  bound: host
  bytes: 908001000.0
  checked: false
  decode_parts_ms: {cache: 0.0351845, host: 5.51852, launches: 1.3372, matmuls: 0.00110168, other kernels: 0.000620315, weights: 0.384315}
  evidence: vendor
  fits: true
  floor_ms: 0.271045
  flops: 1455360000.0
  flops_utilization: 0.000202139
  max_batch: 220
  memory_parts_gib: {activations: 0.278731, cache: 0.0456543, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 3.99738
  power_w: [283.815, 363.283, 465.002]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.38165, host: 1.19012, launches: 1.3441, matmuls: 5.2005, other kernels: 2.63088, weights: 0.820158}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.25411, 7.27694, 10.0786]
  throughput: [98.9563, 137.031, 189.755]
  total_ms: [1349.11, 1868.19, 2587.0]
  tpot_ms: [5.25411, 7.27694, 10.0786]
  ttft_floor_ms: 3.64203
  ttft_ms: [9.30919, 12.5674, 16.966]
  usd_per_million_tokens: 6.06107
  warnings: ['Never checked against a measured run: sparse attention; experts in transformers. The range is a guess, so validate one.']
predict_generation sparse-attention.json rtx-4090 weight_dtype=iq4_xs input_len=8192:
  bandwidth_utilization: 0.194848
  bound: host
  bytes: 266758000.0
  checked: false
  decode_parts_ms: {cache: 0.252643, host: 0.233308, launches: 0.584748, matmuls: 0.00822453, other kernels: 0.0397169, weights: 0.239549}
  evidence: device
  fits: true
  floor_ms: 0.264641
  flops: 1455360000.0
  flops_utilization: 0.00324415
  max_batch: 238
  memory_parts_gib: {activations: 0.139583, cache: 0.088623, runtime: 1.7423, weights: 0.497744}
  parameters: 1036531712
  peak_memory_gib: 2.46825
  power_w: [216.324, 276.895, 354.425]
  prefill_bound: compute
  prefill_parts_ms: {attention: 17.2696, host: 7.0953, launches: 3.15369, matmuls: 24.3689, other kernels: 23.1805, weights: 0.505789}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: iq4_xs}
  step_ms: [0.980643, 1.35819, 1.88109]
  throughput: [440.087, 606.761, 836.48]
  total_ms: [306.045, 421.912, 581.704]
  tpot_ms: [0.980643, 1.35819, 1.88109]
  ttft_floor_ms: 22.8596
  ttft_ms: [55.9806, 75.5738, 102.025]
  usd_per_million_tokens: 0.247214
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
sim predict llama-3.1-70b --hardware h100 --n-devices 4 --output-len 1k --set bandwidth_gbs=6000:
  bandwidth_utilization: 0.537515
  bound: memory
  bytes: 139507000000.0
  checked: true
  decode_parts_ms: {cache: 0.208689, communication: 0.888281, host: 0.197374, launches: 2.76936, matmuls: 0.0787226, other kernels: 0.0809857, weights: 6.59077}
  evidence: vendor
  fits: true
  floor_ms: 5.81278
  flops: 143030000000.0
  flops_utilization: 0.00334196
  max_batch: 228
  memory_parts_gib: {activations: 0.106103, cache: 0.15625, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 36.7376
  power_w: [1493.33, 1911.46, 2446.67]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.934505, communication: 12.9054, host: 0.883044, launches: 2.76937, matmuls: 43.1601, other kernels: 8.75489, weights: 1.00444}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [8.48171, 10.8142, 13.7881]
  throughput: [72.1113, 91.9762, 117.311]
  total_ms: [8728.95, 11133.3, 14200.3]
  tpot_ms: [8.48171, 10.8142, 13.7881]
  ttft_floor_ms: 35.7706
  ttft_ms: [52.1569, 70.4118, 95.0559]
  usd_per_million_tokens: 36.1205
