predict_generation deepseek-v3 b200-sxm tp=8 ep=4 batch=64 engine=sglang:
  bandwidth_utilization: 0.459097
  bound: memory
  bytes: 634817000000.0
  checked: true
  decode_parts_ms: {cache: 0.784683, communication: 1.67299, host: 0.836536, launches: 5.81382, matmuls: 2.6085, other kernels: 1.13242, weights: 9.59832}
  evidence: device
  fits: true
  floor_ms: 10.3055
  flops: 5940600000000.0
  flops_utilization: 0.00735131
  max_batch: 854
  memory_parts_gib: {activations: 1.66153, cache: 5.36133, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 89.9158
  power_w: [4278.32, 5480.53, 7020.56]
  prefill_bound: memory
  prefill_parts_ms: {attention: 67.1084, communication: 257.148, host: 16.3737, launches: 23.2554, matmuls: 603.232, other kernels: 1003.63, weights: 44.349}
  settings: {engine: sglang, ep: 4, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [18.3843, 22.4473, 27.4081]
  throughput: [1690.23, 2117.03, 2647.03]
  total_ms: [6189.57, 7739.15, 9693.33]
  tpot_ms: [18.3843, 22.4473, 27.4081]
  ttft_floor_ms: 134.638
  ttft_ms: [1501.56, 2015.1, 2704.26]
  usd_per_million_tokens: 6.69702
predict_generation deepseek-v3 gb200 tp=4 batch=128 weight_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.61777
  bound: memory
  bytes: 415740000000.0
  checked: true
  decode_parts_ms: {cache: 1.52102, communication: 2.04718, host: 0.886992, launches: 4.2847, matmuls: 2.37148, other kernels: 1.33259, weights: 8.58635}
  evidence: device
  fits: true
  floor_ms: 12.9919
  flops: 11881200000000.0
  flops_utilization: 0.0141239
  max_batch: 953
  memory_parts_gib: {activations: 1.90376, cache: 10.7227, runtime: 3.6193, weights: 89.0517}
  parameters: 671026404352
  peak_memory_gib: 105.297
  power_w: [2728.5, 3495.21, 4477.36]
  prefill_bound: memory
  prefill_parts_ms: {attention: 191.828, communication: 518.335, host: 33.7492, launches: 68.5554, matmuls: 568.902, other kernels: 1191.83, weights: 246.996}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: nvfp4}
  step_ms: [17.2238, 21.0303, 25.678]
  throughput: [3171.32, 4004.44, 5046.23]
  total_ms: [6493.57, 8182.92, 10332.6]
  tpot_ms: [17.2238, 21.0303, 25.678]
  ttft_floor_ms: 242.348
  ttft_ms: [2101.49, 2820.2, 3784.7]
predict_generation deepseek-v3 h200-sxm tp=8 batch=32:
  bandwidth_utilization: 0.42726
  bound: memory
  bytes: 463059000000.0
  checked: true
  decode_parts_ms: {cache: 0.679977, communication: 0.898407, host: 0.538614, launches: 10.7184, matmuls: 1.98182, other kernels: 0.851577, weights: 12.5549}
  evidence: device
  fits: true
  floor_ms: 12.0588
  flops: 2970300000000.0
  flops_utilization: 0.0066474
  max_batch: 514
  memory_parts_gib: {activations: 3.16382, cache: 2.68066, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 88.7375
  power_w: [2877.56, 3686.15, 4721.96]
  prefill_bound: memory
  prefill_parts_ms: {attention: 50.0089, communication: 197.657, host: 5.82445, launches: 21.4367, matmuls: 521.03, other kernels: 732.997, weights: 80.6802}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [23.1152, 28.2236, 34.461]
  throughput: [748.285, 930.205, 1154.81]
  total_ms: [7093.8, 8806.66, 10947.7]
  tpot_ms: [23.1152, 28.2236, 34.461]
  ttft_floor_ms: 153.075
  ttft_ms: [1199.43, 1609.64, 2160.13]
  usd_per_million_tokens: 9.74695
predict_generation deepseek-v3 h200-sxm weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.0676479
  bound: memory
  bytes: 22661200000.0
  checked: true
  decode_parts_ms: {cache: 1.96832, communication: 0.632706, host: 0.234039, launches: 6.09129, matmuls: 0.850309, other kernels: 0.180814, weights: 7.48977}
  evidence: vendor
  fits: true
  floor_ms: 1.18027
  flops: 92821900000.0
  flops_utilization: 0.00134429
  max_batch: 1473
  memory_parts_gib: {activations: 0.303807, cache: 0.0219727, runtime: 1.7423, weights: 105.065}
  parameters: 671026404352
  peak_memory_gib: 107.133
  power_w: [1173.13, 1502.78, 1925.06]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.73879, communication: 0.801173, host: 3.91927, launches: 8.04216, matmuls: 257.552, other kernels: 55.9979, weights: 31.2407}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [13.5882, 17.4472, 22.4023]
  throughput: [41.2538, 53.1524, 68.4734]
  total_ms: [3738.68, 4816.34, 6205.48]
  tpot_ms: [13.5882, 17.4472, 22.4023]
  ttft_floor_ms: 21.3883
  ttft_ms: [273.69, 367.292, 492.906]
  usd_per_million_tokens: 85.2893
  warnings: ['Split unevenly: 4 stages share 61 layers. The busiest device is counted.']
predict_generation falcon-7b l4 batch=4:
  bandwidth_utilization: 0.792116
  bound: memory
  bytes: 13880600000.0
  checked: true
  decode_parts_ms: {cache: 0.954913, host: 0.17296, launches: 1.00207, matmuls: 2.26608, other kernels: 0.118564, weights: 53.8969}
  evidence: vendor
  fits: true
  floor_ms: 46.2686
  flops: 58051500000.0
  flops_utilization: 0.00821354
  max_batch: 614
  memory_parts_gib: {activations: 0.456344, cache: 0.0390625, runtime: 1.7423, weights: 12.8927}
  parameters: 6921720704
  peak_memory_gib: 15.1304
  power_w: [43.3952, 55.5892, 71.2098]
  prefill_bound: compute
  prefill_parts_ms: {attention: 54.8738, host: 0.833592, launches: 1.00207, matmuls: 705.592, other kernels: 104.538, weights: 18.6343}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [46.2686, 58.4114, 75.0003]
  throughput: [50.4101, 64.8907, 82.1941]
  total_ms: [12458.3, 15780.4, 20313.4]
  tpot_ms: [46.2686, 58.4114, 75.0003]
  ttft_floor_ms: 458.703
  ttft_ms: [659.817, 885.474, 1188.31]
  usd_per_million_tokens: 3.42456
predict_generation falcon-7b rx-7900-xtx weight_dtype=q6_k kv_dtype=q4_0:
  bandwidth_utilization: 0.570042
  bound: memory
  bytes: 5680380000.0
  checked: false
  decode_parts_ms: {cache: 0.995275, host: 0.224404, launches: 1.77062, matmuls: 0.552582, other kernels: 0.0881532, weights: 6.74901}
  evidence: none
  fits: true
  floor_ms: 5.91706
  flops: 14512900000.0
  flops_utilization: 0.0113763
  max_batch: 4612
  memory_parts_gib: {activations: 0.114086, cache: 0.00274658, runtime: 1.7423, weights: 5.28835}
  parameters: 6921720704
  peak_memory_gib: 7.14749
  power_w: [188.43, 241.379, 309.206]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.08266, host: 0.622013, launches: 2.5441, matmuls: 217.124, other kernels: 22.4713, weights: 0.630441}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q4_0, pp: 1, tp: 1, weight_dtype: q6_k}
  step_ms: [7.46229, 10.38, 14.4386]
  throughput: [63.7134, 88.3555, 122.516]
  total_ms: [2089.53, 2897.39, 4017.99]
  tpot_ms: [7.46229, 10.38, 14.4386]
  ttft_floor_ms: 112.903
  ttft_ms: [186.643, 250.475, 336.137]
  warnings: ['Never checked against a measured run: llama.cpp on a device like rx-7900-xtx. The range is a guess, so validate one.']
predict_generation gemma-2-27b gh200 batch=8 input_len=6144 engine=trtllm:
  bandwidth_utilization: 0.784023
  bound: memory
  bytes: 70080500000.0
  checked: true
  decode_parts_ms: {cache: 3.71078, host: 0.232029, launches: 1.8746, matmuls: 1.40521, other kernels: 0.236934, weights: 14.8869}
  evidence: vendor
  fits: true
  floor_ms: 17.5201
  flops: 466876000000.0
  flops_utilization: 0.0211165
  max_batch: 19
  memory_parts_gib: {activations: 2.28201, cache: 14.7344, runtime: 1.7423, weights: 50.7145}
  parameters: 27227128320
  peak_memory_gib: 69.4732
  power_w: [473.699, 606.808, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 274.696, host: 2.11044, launches: 14.9969, matmuls: 3043.25, other kernels: 504.593, weights: 23.1635}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.5201, 22.3465, 28.6928]
  throughput: [163.833, 214.2, 278.79]
  total_ms: [7346.03, 9561.16, 12500.6]
  tpot_ms: [17.5201, 22.3465, 28.6928]
  ttft_floor_ms: 2696.58
  ttft_ms: [2878.4, 3862.81, 5183.89]
  usd_per_million_tokens: 2.96971
predict_generation gemma-2-9b a100-sxm-80gb engine=transformers input_len=6000:
  bandwidth_utilization: 0.206501
  bound: host
  bytes: 20241100000.0
  checked: true
  decode_parts_ms: {cache: 2.94373, host: 21.9492, launches: 8.9792, matmuls: 0.0542004, other kernels: 0.012741, weights: 14.1332}
  evidence: device
  fits: true
  floor_ms: 9.92695
  flops: 21999900000.0
  flops_utilization: 0.0014668
  max_batch: 25
  memory_parts_gib: {activations: 0.716884, cache: 1.65857, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 21.3318
  power_w: [180.813, 231.622, 296.708]
  prefill_bound: compute
  prefill_parts_ms: {attention: 68.2542, host: 0.521063, launches: 9.01335, matmuls: 367.665, other kernels: 100.475, weights: 6.75446}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [39.3712, 48.0723, 58.6962]
  throughput: [16.2961, 19.9827, 24.4941]
  total_ms: [10451.5, 12811.1, 15709.2]
  tpot_ms: [39.3712, 48.0723, 58.6962]
  ttft_floor_ms: 357.851
  ttft_ms: [411.835, 552.683, 741.701]
  usd_per_million_tokens: 13.9009
predict_generation gemma-2-9b l40s engine=llama.cpp weight_dtype=fp16:
  bandwidth_utilization: 0.815065
  bound: memory
  bytes: 18878600000.0
  checked: true
  decode_parts_ms: {cache: 0.828792, host: 0.217076, launches: 1.77571, matmuls: 0.0294749, other kernels: 0.338855, weights: 23.618}
  evidence: vendor
  fits: true
  floor_ms: 21.8502
  flops: 19274900000.0
  flops_utilization: 0.00198619
  max_batch: 61
  memory_parts_gib: {activations: 0.125231, cache: 0.410156, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 19.4917
  power_w: [208.296, 266.827, 341.805]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.95775, host: 1.55561, launches: 2.36176, matmuls: 77.5029, other kernels: 38.8526, weights: 11.2468}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [21.8502, 26.8079, 34.4214]
  throughput: [28.5781, 36.7262, 45.134]
  total_ms: [5672.0, 6970.49, 8957.92]
  tpot_ms: [21.8502, 26.8079, 34.4214]
  ttft_floor_ms: 48.0931
  ttft_ms: [100.207, 134.477, 180.469]
  usd_per_million_tokens: 6.05078
predict_generation gemma-3-27b h200-sxm batch=16 input_len=8192:
  bandwidth_utilization: 0.71209
  bound: memory
  bytes: 71900500000.0
  checked: true
  decode_parts_ms: {cache: 3.6575, host: 0.360977, launches: 2.91994, matmuls: 1.22923, other kernels: 0.429782, weights: 12.4382}
  evidence: device
  fits: true
  floor_ms: 14.9793
  flops: 900025000000.0
  flops_utilization: 0.0432441
  max_batch: 70
  memory_parts_gib: {activations: 2.97908, cache: 16.8125, runtime: 1.7423, weights: 50.3088}
  parameters: 27009346304
  peak_memory_gib: 71.8427
  power_w: [503.213, 644.616, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 581.635, host: 3.67935, launches: 23.3596, matmuls: 7253.34, other kernels: 1781.12, weights: 41.9378}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.2282, 21.0356, 25.6845]
  throughput: [209.547, 272.175, 352.797]
  total_ms: [11610.1, 15049.2, 19546.9]
  tpot_ms: [17.2282, 21.0356, 25.6845]
  ttft_floor_ms: 6979.67
  ttft_ms: [7216.9, 9685.07, 12997.4]
  usd_per_million_tokens: 4.16399
predict_generation gpt-j-6b a10 batch=4:
  bandwidth_utilization: 0.790058
  bound: memory
  bytes: 13801100000.0
  checked: true
  decode_parts_ms: {cache: 3.23513, host: 0.355572, launches: 1.00503, matmuls: 2.37659, other kernels: 0.0704999, weights: 22.0713}
  evidence: vendor
  fits: true
  floor_ms: 23.0018
  flops: 48862600000.0
  flops_utilization: 0.0134265
  max_batch: 15
  memory_parts_gib: {activations: 0.410906, cache: 2.1875, runtime: 1.7423, weights: 11.2706}
  parameters: 6050882784
  peak_memory_gib: 15.6114
  power_w: [91.7946, 117.589, 150.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 40.0264, host: 0.845636, launches: 1.00504, matmuls: 592.312, other kernels: 59.2233, weights: 3.21702}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [23.0018, 29.1141, 37.3825]
  throughput: [97.8274, 126.097, 160.387]
  total_ms: [6384.56, 8120.72, 10467.4]
  tpot_ms: [23.0018, 29.1141, 37.3825]
  ttft_floor_ms: 377.153
  ttft_ms: [519.098, 696.629, 934.876]
  usd_per_million_tokens: 2.42318
predict_generation gpt-oss-120b b200-sxm batch=64:
  bandwidth_utilization: 0.720537
  bound: memory
  bytes: 59044900000.0
  checked: true
  decode_parts_ms: {cache: 0.449696, host: 1.61602, launches: 2.08316, matmuls: 0.937778, other kernels: 0.374062, weights: 5.18159}
  evidence: device
  fits: true
  floor_ms: 7.66818
  flops: 680940000000.0
  flops_utilization: 0.00710936
  max_batch: 1956
  memory_parts_gib: {activations: 2.15762, cache: 3.09375, runtime: 1.7423, weights: 60.7677}
  parameters: 116829156672
  peak_memory_gib: 67.7614
  power_w: [607.734, 778.507, 997.267]
  prefill_bound: compute
  prefill_parts_ms: {attention: 41.701, host: 12.6523, launches: 8.33268, matmuls: 212.208, other kernels: 179.933, weights: 22.765}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.71605, 10.6423, 12.9943]
  throughput: [4143.17, 5133.83, 6354.15]
  total_ms: [2578.47, 3191.38, 3954.46]
  tpot_ms: [8.71605, 10.6423, 12.9943]
  ttft_floor_ms: 67.6595
  ttft_ms: [355.88, 477.591, 640.927]
  usd_per_million_tokens: 0.345205
predict_generation gpt-oss-20b h100-sxm batch=64:
  bandwidth_utilization: 0.447912
  bound: compute
  bytes: 14600300000.0
  checked: true
  decode_parts_ms: {cache: 0.684612, host: 1.20412, launches: 1.84505, matmuls: 3.80868, other kernels: 0.510499, weights: 1.67733}
  evidence: device
  fits: true
  floor_ms: 4.35831
  flops: 477820000000.0
  flops_utilization: 0.0496326
  max_batch: 1633
  memory_parts_gib: {activations: 2.15762, cache: 2.0625, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 18.7786
  power_w: [431.73, 553.046, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 46.0308, host: 11.4677, launches: 7.3802, matmuls: 655.45, other kernels: 203.859, weights: 7.65884}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [7.96912, 9.73029, 11.8807]
  throughput: [3827.94, 4800.37, 6009.18]
  total_ms: [2726.5, 3413.07, 4280.11]
  tpot_ms: [7.96912, 9.73029, 11.8807]
  ttft_floor_ms: 409.452
  ttft_ms: [694.371, 931.847, 1250.54]
  usd_per_million_tokens: 0.173019
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.']
predict_generation gpt-oss-20b h100-sxm engine=transformers:
  bandwidth_utilization: 0.063103
  bound: host
  bytes: 3737210000.0
  checked: false
  decode_parts_ms: {cache: 0.0172724, host: 13.0129, launches: 2.9726, matmuls: 0.0571533, other kernels: 0.00329602, weights: 1.61561}
  evidence: vendor
  fits: true
  floor_ms: 1.11559
  flops: 7465940000.0
  flops_utilization: 0.000426835
  max_batch: 340
  memory_parts_gib: {activations: 0.12666, cache: 0.0322266, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 14.7174
  power_w: [289.476, 370.819, 475.019]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.372679, host: 3.46535, launches: 2.99285, matmuls: 12.4067, other kernels: 3.02263, weights: 3.15946}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [12.7094, 17.6788, 24.5912]
  throughput: [40.6035, 56.4683, 78.5314]
  total_ms: [3259.84, 4533.51, 6304.87]
  tpot_ms: [12.7094, 17.6788, 24.5912]
  ttft_floor_ms: 6.39769
  ttft_ms: [18.9416, 25.4197, 34.1132]
  usd_per_million_tokens: 14.7083
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.', 'Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation gpt-oss-20b rtx-5090 engine=llama.cpp input_len=4096:
  bandwidth_utilization: 0.403041
  bound: memory
  bytes: 2672570000.0
  checked: true
  decode_parts_ms: {cache: 0.408108, host: 0.233106, launches: 1.26235, matmuls: 0.0500325, other kernels: 0.255974, weights: 1.49078}
  evidence: vendor
  fits: true
  floor_ms: 1.49139
  flops: 8069920000.0
  flops_utilization: 0.0052049
  max_batch: 181
  memory_parts_gib: {activations: 0.250589, cache: 0.102539, runtime: 1.7423, weights: 10.6756}
  parameters: 20914757184
  peak_memory_gib: 12.7711
  power_w: [304.291, 389.797, 499.33]
  prefill_bound: compute
  prefill_parts_ms: {attention: 14.1834, host: 5.71444, launches: 3.4131, matmuls: 87.0703, other kernels: 48.5309, weights: 2.35982}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [2.88189, 3.70035, 4.75125]
  throughput: [179.272, 231.703, 299.396]
  total_ms: [855.055, 1104.86, 1428.0]
  tpot_ms: [2.88189, 3.70035, 4.75125]
  ttft_floor_ms: 63.3903
  ttft_ms: [120.173, 161.272, 216.427]
  usd_per_million_tokens: 0.467552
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
  step_ms: [15.83, 20.7045, 27.4748]
  throughput: [25.9917, 34.491, 45.327]
  total_ms: [352.991, 463.889, 615.581]
  tpot_ms: [15.83, 20.7045, 27.4748]
  ttft_floor_ms: 63.4379
  ttft_ms: [115.541, 153.322, 203.459]
predict_generation gpt2 t4 engine=transformers input_len=128 output_len=64:
  bandwidth_utilization: 0.114803
  bound: host
  bytes: 252962000.0
  checked: true
  decode_parts_ms: {cache: 0.0645528, host: 4.47038, launches: 1.40168, matmuls: 0.0018672, other kernels: 0.00382689, weights: 0.943467}
  evidence: vendor
  fits: true
  floor_ms: 0.790507
  flops: 252962000.0
  flops_utilization: 0.000565183
  max_batch: 1162
  memory_parts_gib: {activations: 0.00307404, cache: 0.0065918, runtime: 1.7423, weights: 0.231787}
  parameters: 124439808
  peak_memory_gib: 1.98375
  power_w: [28.8527, 36.9603, 47.3462]
  prefill_bound: host
  prefill_parts_ms: {attention: 0.0635858, host: 3.96215, launches: 1.42842, matmuls: 0.309893, other kernels: 0.353168, weights: 0.878012}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.36276, 6.88578, 8.84134]
  throughput: [112.996, 145.191, 186.553]
  total_ms: [343.066, 440.799, 566.392]
  tpot_ms: [5.36276, 6.88578, 8.84134]
  ttft_floor_ms: 0.786821
  ttft_ms: [5.21254, 6.99523, 9.3876]
  usd_per_million_tokens: 1.12878
  warnings: [t4 has no bf16; it runs in fp16.]
predict_generation gpt3-175b a100-sxm-80gb tp=8 batch=8:
  bandwidth_utilization: 0.658556
  bound: memory
  bytes: 392637000000.0
  checked: true
  decode_parts_ms: {cache: 2.71118, communication: 1.47341, host: 0.259543, launches: 3.70439, matmuls: 4.71517, other kernels: 0.197723, weights: 23.4889}
  evidence: device
  fits: true
  floor_ms: 24.0705
  flops: 2836690000000.0
  flops_utilization: 0.0310939
  max_batch: 41
  memory_parts_gib: {activations: 0.896112, cache: 5.625, runtime: 3.6193, weights: 40.7085}
  parameters: 174615846912
  peak_memory_gib: 50.8489
  power_w: [1971.8, 2525.87, 3200.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.6763, communication: 271.301, host: 1.6155, launches: 3.7044, matmuls: 1331.1, other kernels: 221.714, weights: 5.36772}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp16}
  step_ms: [29.9348, 36.5504, 44.628]
  throughput: [147.455, 183.024, 226.89]
  total_ms: [9026.42, 11189.8, 13889.0]
  tpot_ms: [29.9348, 36.5504, 44.628]
  ttft_floor_ms: 1149.74
  ttft_ms: [1393.05, 1869.48, 2508.84]
  usd_per_million_tokens: 12.1417
predict_generation jamba.json h100-sxm batch=16 tp=2:
  bandwidth_utilization: 0.373803
  bound: host
  bytes: 4186400000.0
  checked: true
  decode_parts_ms: {cache: 0.0177788, communication: 0.105923, host: 0.409838, launches: 0.499796, matmuls: 0.0587037, other kernels: 0.0309016, weights: 0.548624}
  evidence: device
  fits: true
  floor_ms: 0.624836
  flops: 27458000000.0
  flops_utilization: 0.00830126
  max_batch: 20354
  memory_parts_gib: {activations: 1.26856, cache: 0.0460205, runtime: 3.6193, weights: 1.97703}
  parameters: 2122722240
  peak_memory_gib: 6.91092
  power_w: [728.669, 933.425, 1195.72]
  prefill_bound: compute
  prefill_parts_ms: {attention: 4.83442, communication: 3.39215, host: 2.88716, launches: 0.499796, matmuls: 20.4405, other kernels: 9.4614, weights: 0.559583}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [1.36901, 1.67157, 2.04098]
  throughput: [7099.83, 8746.08, 10766.2]
  total_ms: [380.451, 468.324, 576.915]
  tpot_ms: [1.36901, 1.67157, 2.04098]
  ttft_floor_ms: 13.0382
  ttft_ms: [31.3525, 42.075, 56.4647]
  usd_per_million_tokens: 0.189926
predict_generation jamba.json h100-sxm engine=transformers:
  bandwidth_utilization: 0.104028
  bound: host
  bytes: 1703840000.0
  checked: false
  decode_parts_ms: {cache: 0.00340749, host: 3.27299, launches: 0.858472, matmuls: 0.000940129, other kernels: 0.000692283, weights: 0.752624}
  evidence: vendor
  fits: true
  floor_ms: 0.508608
  flops: 1716130000.0
  flops_utilization: 0.000354769
  max_batch: 421
  memory_parts_gib: {activations: 0.134945, cache: 0.00575256, runtime: 1.7423, weights: 3.95388}
  parameters: 2122722240
  peak_memory_gib: 5.83688
  power_w: [296.939, 380.379, 487.266]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.446928, host: 1.21522, launches: 0.860159, matmuls: 2.20161, other kernels: 0.704943, weights: 1.36202}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.51483, 4.88913, 6.80077]
  throughput: [146.847, 204.225, 284.021]
  total_ms: [901.341, 1253.52, 1743.31]
  tpot_ms: [3.51483, 4.88913, 6.80077]
  ttft_floor_ms: 1.62977
  ttft_ms: [5.06027, 6.79089, 9.11337]
  usd_per_million_tokens: 4.06686
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation kimi-k2 mi355x tp=8 batch=64 engine=sglang:
  bandwidth_utilization: 0.432718
  bound: memory
  bytes: 813069000000.0
  checked: true
  decode_parts_ms: {cache: 0.861528, communication: 1.51847, host: 0.749612, launches: 10.9647, matmuls: 2.37481, other kernels: 1.14187, weights: 11.7481}
  evidence: device
  fits: true
  floor_ms: 12.7042
  flops: 4682140000000.0
  flops_utilization: 0.00396066
  max_batch: 1642
  memory_parts_gib: {activations: 3.25003, cache: 5.36133, runtime: 3.6193, weights: 120.806}
  parameters: 1026408209408
  peak_memory_gib: 133.036
  power_w: [5050.39, 6469.54, 8287.49]
  prefill_bound: memory
  prefill_parts_ms: {attention: 22.3784, communication: 389.323, host: 16.2918, launches: 43.8589, matmuls: 764.638, other kernels: 1019.96, weights: 61.2407}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [24.0451, 29.3591, 35.8474]
  throughput: [1337.31, 1671.11, 2084.87]
  total_ms: [7858.54, 9804.25, 12251.4]
  tpot_ms: [24.0451, 29.3591, 35.8474]
  ttft_floor_ms: 101.409
  ttft_ms: [1727.04, 2317.69, 3110.33]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi355x, at 537.6 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation lfm2.json l4 batch=8:
  bandwidth_utilization: 0.696987
  bound: memory
  bytes: 966525000.0
  checked: true
  decode_parts_ms: {cache: 0.130636, host: 0.241572, launches: 0.326006, matmuls: 0.297477, other kernels: 0.0673212, weights: 3.55938}
  evidence: vendor
  fits: true
  floor_ms: 3.22175
  flops: 7574910000.0
  flops_utilization: 0.0135433
  max_batch: 3553
  memory_parts_gib: {activations: 0.420921, cache: 0.0394287, runtime: 1.7423, weights: 0.864392}
  parameters: 464067072
  peak_memory_gib: 3.06704
  power_w: [42.6964, 54.6941, 70.0632]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.1238, host: 1.56259, launches: 0.30403, matmuls: 86.2397, other kernels: 38.0592, weights: 4.01629}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.6, 4.62239, 5.93515]
  throughput: [1210.14, 1560.96, 2013.11]
  total_ms: [1017.33, 1312.02, 1692.36]
  tpot_ms: [3.6, 4.62239, 5.93515]
  ttft_floor_ms: 54.5305
  ttft_ms: [99.3336, 133.306, 178.896]
  usd_per_million_tokens: 0.142363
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
  step_ms: [34.8792, 48.517, 67.4872]
  throughput: [10.1857, 13.9867, 19.2004]
  total_ms: [833.316, 1143.95, 1570.84]
  tpot_ms: [34.8792, 48.517, 67.4872]
  ttft_floor_ms: 151.34
  ttft_ms: [310.127, 416.19, 558.527]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation llama-2-70b gaudi2 engine=optimum-habana tp=8 batch=32 weight_dtype=fp8:
  bandwidth_utilization: 0.229613
  bound: communication
  bytes: 81054900000.0
  checked: true
  decode_parts_ms: {cache: 2.30572, communication: 7.72105, host: 0.619329, launches: 2.61079, matmuls: 1.14793, other kernels: 0.311436, weights: 3.22106}
  evidence: device
  fits: true
  floor_ms: 4.11864
  flops: 4494280000000.0
  flops_utilization: 0.0362073
  max_batch: 564
  memory_parts_gib: {activations: 2.57424, cache: 1.5625, runtime: 3.6193, weights: 8.09328}
  parameters: 68976648192
  peak_memory_gib: 15.8493
  power_w: [2635.46, 3376.02, 4324.68]
  prefill_bound: compute
  prefill_parts_ms: {attention: 90.6951, communication: 606.977, host: 5.26596, launches: 2.61081, matmuls: 891.935, other kernels: 417.485, weights: 11.8775}
  settings: {engine: optimum-habana, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [14.6907, 17.9373, 21.9015]
  throughput: [986.406, 1241.05, 1558.47]
  total_ms: [5256.44, 6600.86, 8304.9]
  tpot_ms: [14.6907, 17.9373, 21.9015]
  ttft_floor_ms: 654.631
  ttft_ms: [1510.32, 2026.85, 2720.03]
  warnings: ['The link inside a node is assumed: a full Ethernet mesh for gaudi2, at 262.5 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast:
  bandwidth_utilization: 0.707115
  bound: memory
  bytes: 13818100000.0
  checked: true
  decode_parts_ms: {cache: 0.456795, host: 0.160224, launches: 1.08477, matmuls: 0.216336, other kernels: 0.0459219, weights: 7.61984}
  evidence: device
  fits: true
  floor_ms: 6.77692
  flops: 13818100000.0
  flops_utilization: 0.00462118
  max_batch: 86
  memory_parts_gib: {activations: 0.103056, cache: 0.625, runtime: 1.7423, weights: 12.5513}
  parameters: 6738415616
  peak_memory_gib: 15.0216
  power_w: [230.484, 295.25, 378.215]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.8625, host: 0.590228, launches: 1.08478, matmuls: 62.1812, other kernels: 4.91279, weights: 1.64101}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [7.84921, 9.58389, 11.7019]
  throughput: [83.0542, 101.702, 124.505]
  total_ms: [2056.15, 2517.16, 3082.32]
  tpot_ms: [7.84921, 9.58389, 11.7019]
  ttft_floor_ms: 43.3919
  ttft_ms: [54.5995, 73.2725, 98.3317]
  usd_per_million_tokens: 2.7313
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast weight_dtype=int4 tp=2:
  bandwidth_utilization: 0.240575
  bound: host
  bytes: 4230610000.0
  checked: true
  decode_parts_ms: {cache: 0.280546, communication: 0.820812, host: 0.172958, launches: 1.35339, matmuls: 0.654853, other kernels: 0.0447759, weights: 0.984932}
  evidence: device
  fits: true
  floor_ms: 1.03742
  flops: 13818100000.0
  flops_utilization: 0.00513522
  max_batch: 187
  memory_parts_gib: {activations: 0.0656603, cache: 0.3125, runtime: 3.6193, weights: 1.81135}
  parameters: 6738415616
  peak_memory_gib: 5.80881
  power_w: [370.438, 474.531, 607.874]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.62303, communication: 4.42348, host: 1.75263, launches: 1.35339, matmuls: 31.9409, other kernels: 3.12301, weights: 0.203688}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 2, weight_dtype: int4}
  step_ms: [3.53175, 4.31226, 5.26528]
  throughput: [182.563, 223.767, 274.179]
  total_ms: [933.696, 1144.05, 1402.26]
  tpot_ms: [3.53175, 4.31226, 5.26528]
  ttft_floor_ms: 21.6959
  ttft_ms: [33.0999, 44.4201, 59.6118]
  usd_per_million_tokens: 2.48274
predict_generation llama-3-70b rtx-3090 weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.19707
  bound: memory
  bytes: 42947300000.0
  checked: true
  decode_parts_ms: {cache: 1.51486, communication: 0.85595, host: 0.216621, launches: 2.68489, matmuls: 2.89098, other kernels: 0.199721, weights: 49.8446}
  evidence: device
  fits: true
  floor_ms: 11.471
  flops: 142023000000.0
  flops_utilization: 0.00428662
  max_batch: 111
  memory_parts_gib: {activations: 0.252209, cache: 0.0976562, runtime: 1.7423, weights: 10.3617}
  parameters: 70553706496
  peak_memory_gib: 12.4539
  power_w: [630.089, 807.144, 1033.95]
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.7273, communication: 4.59558, host: 0.464941, launches: 3.75211, matmuls: 1407.25, other kernels: 189.559, weights: 3.36894}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [47.6721, 58.2077, 71.0715]
  throughput: [12.5911, 15.5258, 19.1292]
  total_ms: [13382.7, 16488.7, 20331.8]
  tpot_ms: [47.6721, 58.2077, 71.0715]
  ttft_floor_ms: 248.71
  ttft_ms: [1226.32, 1645.71, 2208.55]
  usd_per_million_tokens: 15.7444
  warnings: ['The link inside a node is assumed: PCIe through host memory for rtx-3090, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3-8b m2-ultra weight_dtype=q8_0 kv_dtype=q8_0 batch=4:
  bandwidth_utilization: 0.570618
  bound: memory
  bytes: 8294560000.0
  checked: true
  decode_parts_ms: {cache: 1.75226, host: 0.2737, launches: 1.75685, matmuls: 2.92627, other kernels: 0.413033, weights: 11.048}
  evidence: device
  fits: true
  floor_ms: 10.3682
  flops: 62453200000.0
  flops_utilization: 0.126365
  max_batch: 1581
  memory_parts_gib: {activations: 0.257433, cache: 0.332031, runtime: 1.7423, weights: 7.94642}
  parameters: 8030261248
  peak_memory_gib: 10.2782
  prefill_bound: compute
  prefill_parts_ms: {attention: 78.6537, host: 1.14115, launches: 4.89749, matmuls: 2587.87, other kernels: 178.665, weights: 1.99862}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q8_0, pp: 1, tp: 1, weight_dtype: q8_0}
  step_ms: [14.8813, 18.1701, 22.1857]
  throughput: [107.944, 136.778, 172.467]
  total_ms: [5937.37, 7486.61, 9486.39]
  tpot_ms: [14.8813, 18.1701, 22.1857]
  ttft_floor_ms: 2142.62
  ttft_ms: [2142.62, 2853.23, 3829.03]
predict_generation llama-3-8b max-1550 batch=512 input_len=8192 output_len=1 usd_per_hour=1.5:
  bandwidth_utilization: 0.748591
  bound: memory
  bytes: 564832000000.0
  checked: false
  decode_parts_ms: {cache: 202.977, host: 8.90274, launches: 1.40866, matmuls: 11.6634, other kernels: 3.14688, weights: 2.16425}
  evidence: none
  fits: false
  floor_ms: 172.373
  flops: 9884060000000.0
  flops_utilization: 0.0511682
  max_batch: 100
  memory_parts_gib: {activations: 2.89541, cache: 512.062, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 531.658
  power_w: [460.619, 590.053, 600.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 26677.7, host: 127.054, launches: 360.62, matmuls: 88300.5, other kernels: 15429.7, weights: 447.435}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [172.373, 230.263, 320.296]
  throughput: [2.90476, 3.89819, 5.23137]
  total_ms: [97871.0, 131343.0, 176262.0]
  tpot_ms: [172.373, 230.263, 320.296]
  ttft_floor_ms: 80528.8
  ttft_ms: [97871.0, 131343.0, 176262.0]
  usd_per_million_tokens: 106.887
  warnings: ['Never checked against a measured run: vLLM on a device like max-1550. The range is a guess, so validate one.', 'Prompt and output pass llama-3-8b''s context of 8,192. Shorten one.', 'This does not fit: max-1550 holds a batch of 100. It would fit with a context of 1,584 tokens, or with --tp 8. The times are as if it did.']
predict_generation llama-3-8b rtx-4090 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.703749
  bound: memory
  bytes: 4747600000.0
  checked: true
  decode_parts_ms: {cache: 0.471798, host: 0.22144, launches: 0.963367, matmuls: 0.147143, other kernels: 0.163195, weights: 4.72567}
  evidence: device
  fits: true
  floor_ms: 4.70992
  flops: 15613300000.0
  flops_utilization: 0.00706302
  max_batch: 109
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 4.28142}
  parameters: 8030261248
  peak_memory_gib: 6.30694
  power_w: [261.314, 334.744, 428.807]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.57191, host: 2.12512, launches: 1.34273, matmuls: 51.3679, other kernels: 20.7732, weights: 0.647213}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [5.48125, 6.69261, 8.17167]
  throughput: [116.847, 143.302, 175.679]
  total_ms: [1457.2, 1786.44, 2190.91]
  tpot_ms: [5.48125, 6.69261, 8.17167]
  ttft_floor_ms: 44.111
  ttft_ms: [59.4843, 79.828, 107.129]
  usd_per_million_tokens: 1.04674
predict_generation llama-3.1-405b h100-sxm tp=16 batch=8 inter_node_gbps=400:
  bandwidth_utilization: 0.416407
  bound: memory
  bytes: 825464000000.0
  checked: true
  decode_parts_ms: {cache: 0.404774, communication: 13.9053, host: 0.291885, launches: 4.41941, matmuls: 0.923071, other kernels: 0.269981, weights: 16.7698}
  evidence: device
  fits: true
  floor_ms: 15.4005
  flops: 6536070000000.0
  flops_utilization: 0.0111637
  max_batch: 263
  memory_parts_gib: {activations: 1.08538, cache: 0.615234, runtime: 3.6193, weights: 47.747}
  parameters: 405853388800
  peak_memory_gib: 53.0669
  power_w: [5992.92, 7676.94, 9834.15]
  prefill_bound: communication
  prefill_parts_ms: {attention: 7.65684, communication: 1426.87, host: 1.52395, launches: 4.41942, matmuls: 496.079, other kernels: 239.873, weights: 6.48242}
  settings: {engine: vllm, ep: 1, inter_node_gbps: 400.0, kv_dtype: bf16, pp: 1, tp: 16, weight_dtype: bf16}
  step_ms: [30.2901, 36.9842, 45.1577]
  throughput: [141.783, 176.341, 219.024]
  total_ms: [9350.57, 11613.9, 14444.7]
  tpot_ms: [30.2901, 36.9842, 45.1577]
  ttft_floor_ms: 417.885
  ttft_ms: [1626.6, 2182.9, 2929.45]
  usd_per_million_tokens: 75.3591
predict_generation llama-3.1-405b h100-sxm tp=4 pp=4 batch=8 devices_per_node=4:
  bandwidth_utilization: 0.202741
  bound: memory
  bytes: 812252000000.0
  checked: false
  decode_parts_ms: {cache: 0.352734, communication: 1.53038, host: 0.199991, launches: 4.41941, matmuls: 1.09593, other kernels: 0.132507, weights: 67.0144}
  evidence: device
  fits: true
  floor_ms: 15.154
  flops: 6536070000000.0
  flops_utilization: 0.00552383
  max_batch: 509
  memory_parts_gib: {activations: 1.61412, cache: 0.3125, runtime: 3.6193, weights: 47.502}
  parameters: 405853388800
  peak_memory_gib: 53.0479
  power_w: [5275.59, 6758.03, 8657.04]
  prefill_bound: compute
  prefill_parts_ms: {attention: 32.6318, communication: 252.904, host: 1.52341, launches: 4.41942, matmuls: 1910.97, other kernels: 312.118, weights: 5.17008}
  settings: {devices_per_node: 4, engine: vllm, ep: 1, kv_dtype: bf16, pp: 4, tp: 4, weight_dtype: bf16}
  step_ms: [53.735, 74.7454, 103.971]
  throughput: [68.5086, 94.9035, 131.45]
  total_ms: [15580.0, 21579.8, 29894.0]
  tpot_ms: [53.735, 74.7454, 103.971]
  ttft_floor_ms: 417.885
  ttft_ms: [1877.6, 2519.74, 3381.49]
  usd_per_million_tokens: 140.025
  warnings: ['Split unevenly: 4 stages share 126 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 1600 Gb/s for each node of 4 h100-sxm. Give yours with --inter-node-gbps.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b b200-sxm batch=64 weight_dtype=nvfp4:
  bandwidth_utilization: 0.480219
  bound: memory
  bytes: 64764200000.0
  checked: true
  decode_parts_ms: {cache: 3.40497, host: 1.34272, launches: 3.45543, matmuls: 1.78028, other kernels: 1.07526, weights: 6.45613}
  evidence: device
  fits: true
  floor_ms: 8.41094
  flops: 9089490000000.0
  flops_utilization: 0.0576623
  max_batch: 305
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 70.6371
  power_w: [652.909, 836.377, 1000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 210.997, host: 12.2198, launches: 13.8218, matmuls: 1688.54, other kernels: 983.541, weights: 50.0961}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [14.3446, 17.5148, 21.3856]
  throughput: [1738.43, 2206.45, 2794.49]
  total_ms: [5862.96, 7425.49, 9424.59]
  tpot_ms: [14.3446, 17.5148, 21.3856]
  ttft_floor_ms: 1006.69
  ttft_ms: [2205.08, 2959.22, 3971.27]
  usd_per_million_tokens: 0.803199
predict_generation llama-3.1-70b b300-sxm batch=64 weight_dtype=nvfp4 kv_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.471521
  bound: memory
  bytes: 47399800000.0
  checked: true
  decode_parts_ms: {cache: 1.05749, host: 0.768532, launches: 2.80306, matmuls: 0.688906, other kernels: 0.817519, weights: 6.83551}
  evidence: device
  fits: true
  floor_ms: 6.11611
  flops: 9089490000000.0
  flops_utilization: 0.0519077
  max_batch: 1807
  memory_parts_gib: {activations: 2.1152, cache: 7.03125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 50.6646
  power_w: [709.372, 908.705, 1100.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 154.471, host: 12.2746, launches: 22.4246, matmuls: 1075.7, other kernels: 700.186, weights: 39.3618}
  settings: {engine: trtllm, ep: 1, kv_dtype: nvfp4, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [10.6233, 12.971, 15.8376]
  throughput: [2435.01, 3084.32, 3898.59]
  total_ms: [4202.54, 5312.03, 6728.52]
  tpot_ms: [10.6233, 12.971, 15.8376]
  ttft_floor_ms: 671.126
  ttft_ms: [1493.61, 2004.42, 2689.93]
  usd_per_million_tokens: 0.668255
predict_generation llama-3.1-70b h100-sxm batch=8 weight_dtype=nvfp4:
  bandwidth_utilization: 0.583925
  bound: memory
  bytes: 43625000000.0
  checked: true
  decode_parts_ms: {cache: 1.08493, host: 0.259088, launches: 3.61965, matmuls: 6.40781, other kernels: 0.222726, weights: 10.7073}
  evidence: device
  fits: true
  floor_ms: 13.0224
  flops: 1136190000000.0
  flops_utilization: 0.0514926
  max_batch: 73
  memory_parts_gib: {activations: 2.01767, cache: 3.125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 46.6609
  power_w: [445.036, 570.091, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 43.0954, host: 1.49113, launches: 3.61966, matmuls: 1245.12, other kernels: 201.728, weights: 2.19813}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [18.2649, 22.3015, 27.2301]
  throughput: [228.751, 285.073, 352.969]
  total_ms: [5802.21, 7184.12, 8952.98]
  tpot_ms: [18.2649, 22.3015, 27.2301]
  ttft_floor_ms: 1144.66
  ttft_ms: [1144.66, 1497.25, 2009.31]
  usd_per_million_tokens: 2.91348
  warnings: ['nvfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-70b h100-sxm engine=transformers tp=4 weight_dtype=fp8:
  bandwidth_utilization: 0.0813453
  bound: host
  bytes: 70929900000.0
  checked: false
  decode_parts_ms: {cache: 0.142909, communication: 1.67936, host: 45.6318, launches: 10.0728, matmuls: 0.00274583, other kernels: 0.0130558, weights: 7.52907}
  evidence: vendor
  fits: true
  floor_ms: 5.29327
  flops: 142023000000.0
  flops_utilization: 0.000275716
  max_batch: 255
  memory_parts_gib: {activations: 0.106103, cache: 0.0976562, runtime: 3.6193, weights: 16.9185}
  parameters: 70553706496
  peak_memory_gib: 20.7415
  power_w: [1169.9, 1498.64, 1919.75]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.741863, communication: 15.4966, host: 14.5247, launches: 10.1403, matmuls: 25.0548, other kernels: 15.5625, weights: 4.67403}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: fp8}
  step_ms: [46.7805, 65.0717, 90.5147]
  throughput: [11.0359, 15.3482, 21.3453]
  total_ms: [11993.3, 16679.5, 23196.9]
  tpot_ms: [46.7805, 65.0717, 90.5147]
  ttft_floor_ms: 17.8835
  ttft_ms: [64.2286, 86.1948, 115.673]
  usd_per_million_tokens: 216.457
  warnings: ['Never checked against a measured run: tensor parallelism in transformers. The range is a guess, so validate one.']
predict_generation llama-3.1-70b h100-sxm tp=4 batch=32:
  bandwidth_utilization: 0.608797
  bound: memory
  bytes: 151083000000.0
  checked: true
  decode_parts_ms: {cache: 1.08493, communication: 1.29773, host: 0.651938, launches: 2.81235, matmuls: 0.820691, other kernels: 0.444895, weights: 11.4073}
  evidence: device
  fits: true
  floor_ms: 11.2749
  flops: 4544750000000.0
  flops_utilization: 0.0620069
  max_batch: 363
  memory_parts_gib: {activations: 1.72551, cache: 3.125, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 41.3258
  power_w: [1849.15, 2368.76, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 42.7066, communication: 300.444, host: 5.75322, launches: 5.62472, matmuls: 1314.48, other kernels: 407.686, weights: 6.52506}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [15.1678, 18.5199, 22.6128]
  throughput: [956.792, 1203.68, 1511.41]
  total_ms: [5420.12, 6805.79, 8561.94]
  tpot_ms: [15.1678, 18.5199, 22.6128]
  ttft_floor_ms: 1144.66
  ttft_ms: [1552.33, 2083.22, 2795.69]
  usd_per_million_tokens: 2.76005
predict_generation llama-3.1-70b l4:
  bandwidth_utilization: 0.836459
  bound: memory
  bytes: 139381000000.0
  checked: true
  decode_parts_ms: {cache: 1.51242, host: 0.121514, launches: 2.75311, matmuls: 5.83017, other kernels: 0.178814, weights: 545.044}
  evidence: vendor
  fits: false
  floor_ms: 464.603
  flops: 142023000000.0
  flops_utilization: 0.00211318
  max_batch: 0
  memory_parts_gib: {activations: 0.252209, cache: 0.390625, runtime: 1.7423, weights: 131.417}
  parameters: 70553706496
  peak_memory_gib: 133.802
  power_w: [43.1977, 55.3362, 70.8857]
  prefill_bound: compute
  prefill_parts_ms: {attention: 52.5001, host: 0.287054, launches: 2.75313, matmuls: 1823.38, other kernels: 167.974, weights: 186.7}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [464.603, 555.44, 713.185]
  throughput: [1.38483, 1.77937, 2.13088]
  total_ms: [120138.0, 143871.0, 184860.0]
  tpot_ms: [464.603, 555.44, 713.185]
  ttft_floor_ms: 1169.96
  ttft_ms: [1664.38, 2233.59, 2997.48]
  usd_per_million_tokens: 124.888
  warnings: ['This does not fit: l4 holds not even one sequence. It would fit with --offload layers, or with --tp 8. The times are as if it did.']
predict_generation llama-3.1-70b l40s tp=2 pp=2 batch=16:
  bandwidth_utilization: 0.398122
  bound: memory
  bytes: 145043000000.0
  checked: false
  decode_parts_ms: {cache: 1.89825, communication: 1.65843, host: 0.245456, launches: 2.7531, matmuls: 5.32878, other kernels: 0.286434, weights: 93.2459}
  evidence: vendor
  fits: true
  floor_ms: 41.9685
  flops: 2272370000000.0
  flops_utilization: 0.0148869
  max_batch: 46
  memory_parts_gib: {activations: 1.25237, cache: 1.5625, runtime: 3.6193, weights: 32.8548}
  parameters: 70553706496
  peak_memory_gib: 39.2889
  power_w: [746.907, 956.788, 1225.64]
  prefill_bound: compute
  prefill_parts_ms: {attention: 109.674, communication: 1430.05, host: 2.34847, launches: 4.12968, matmuls: 3031.02, other kernels: 548.448, weights: 29.6128}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  step_ms: [75.7846, 105.416, 146.634]
  throughput: [92.4394, 127.854, 176.807]
  total_ms: [23166.6, 32036.5, 44310.1]
  tpot_ms: [75.7846, 105.416, 146.634]
  ttft_floor_ms: 1564.26
  ttft_ms: [3841.49, 5155.28, 6918.39]
  usd_per_million_tokens: 6.95235
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b mi300x tp=8 batch=256:
  bandwidth_utilization: 0.205495
  bound: host
  bytes: 235640000000.0
  checked: true
  decode_parts_ms: {cache: 3.21927, communication: 5.56474, host: 3.12789, launches: 4.19765, matmuls: 7.14978, other kernels: 1.84523, weights: 1.94014}
  evidence: device
  fits: true
  floor_ms: 5.55755
  flops: 36358000000000.0
  flops_utilization: 0.128534
  max_batch: 3098
  memory_parts_gib: {activations: 1.726, cache: 12.5, runtime: 3.6193, weights: 16.4292}
  parameters: 70553706496
  peak_memory_gib: 34.2745
  power_w: [3694.88, 4733.14, 6000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 143.382, communication: 2714.53, host: 51.6219, launches: 67.1627, matmuls: 7747.98, other kernels: 1386.84, weights: 21.0862}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.1496, 27.0447, 33.0216]
  throughput: [2653.02, 3444.01, 4461.62]
  total_ms: [14688.8, 19029.0, 24702.5]
  tpot_ms: [22.1496, 27.0447, 33.0216]
  ttft_floor_ms: 3464.97
  ttft_ms: [9040.69, 12132.6, 16282.0]
  usd_per_million_tokens: 0.935603
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.1-70b mi355x batch=64 weight_dtype=mxfp4:
  bandwidth_utilization: 0.407329
  bound: memory
  bytes: 62625200000.0
  checked: true
  decode_parts_ms: {cache: 4.19703, host: 0.842382, launches: 4.96816, matmuls: 2.51964, other kernels: 0.932673, weights: 5.75834}
  evidence: device
  fits: true
  floor_ms: 7.82814
  flops: 9089490000000.0
  flops_utilization: 0.0469847
  max_batch: 567
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 37.7837}
  parameters: 70553706496
  peak_memory_gib: 68.6449
  power_w: [772.189, 989.174, 1267.13]
  prefill_bound: compute
  prefill_parts_ms: {attention: 166.941, host: 12.2974, launches: 19.8727, matmuls: 2838.59, other kernels: 917.963, weights: 18.8244}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [15.7397, 19.2182, 23.4655]
  throughput: [1447.67, 1846.06, 2348.88]
  total_ms: [6975.25, 8875.14, 11317.5]
  tpot_ms: [15.7397, 19.2182, 23.4655]
  ttft_floor_ms: 900.052
  ttft_ms: [2961.62, 3974.49, 5333.77]
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=fp8 kv_dtype=fp8:
  bandwidth_utilization: 0.461746
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 1.67231, host: 0.679083, launches: 1.74155, matmuls: 3.48308, other kernels: 0.334037, weights: 3.18491}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.144333
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [279.264, 357.738, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 97.4713, host: 6.4135, launches: 6.9662, matmuls: 1563.91, other kernels: 223.012, weights: 7.27579}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [9.08678, 11.095, 13.5469]
  throughput: [1362.82, 1730.36, 2149.3]
  total_ms: [3811.47, 4734.27, 6011.05]
  tpot_ms: [9.08678, 11.095, 13.5469]
  ttft_floor_ms: 1494.34
  ttft_ms: [1494.34, 1905.05, 2556.58]
  usd_per_million_tokens: 0.160531
  warnings: ['fp8 saves memory only: a100-sxm-80gb has no fp8 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=w8a8 kv_dtype=int8:
  bandwidth_utilization: 0.50614
  bound: memory
  bytes: 10445900000.0
  checked: false
  decode_parts_ms: {cache: 1.67231, host: 0.67925, launches: 1.65822, matmuls: 1.73413, other kernels: 0.388069, weights: 3.98985}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.0791045
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [261.87, 335.456, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 97.4713, host: 6.41738, launches: 6.63288, matmuls: 952.618, other kernels: 309.664, weights: 11.4805}
  settings: {engine: vllm, ep: 1, kv_dtype: int8, pp: 1, tp: 1, weight_dtype: w8a8}
  step_ms: [7.27665, 10.1218, 14.0795]
  throughput: [1503.68, 2065.9, 2837.49]
  total_ms: [2887.06, 3965.35, 5447.97]
  tpot_ms: [7.27665, 10.1218, 14.0795]
  ttft_floor_ms: 747.172
  ttft_ms: [1031.51, 1384.28, 1857.71]
  usd_per_million_tokens: 0.134459
  warnings: ['Never checked against a measured run: int8 GEMMs. The range is a guess, so validate one.']
predict_generation llama-3.1-8b a40 weight_dtype=int8:
  bandwidth_utilization: 0.728332
  bound: memory
  bytes: 8180990000.0
  checked: true
  decode_parts_ms: {cache: 0.293596, host: 0.122151, launches: 1.59766, matmuls: 0.538829, other kernels: 0.0855948, weights: 13.5008}
  evidence: vendor
  fits: true
  floor_ms: 11.7543
  flops: 15613300000.0
  flops_utilization: 0.00646258
  max_batch: 197
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 10.4831
  power_w: [175.2, 224.432, 287.497]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.96274, host: 0.296896, launches: 1.59767, matmuls: 117.443, other kernels: 16.9515, weights: 3.17708}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: int8}
  step_ms: [12.569, 16.1386, 20.722]
  throughput: [46.6986, 60.0547, 77.2256]
  total_ms: [3314.96, 4262.78, 5481.96]
  tpot_ms: [12.569, 16.1386, 20.722]
  ttft_floor_ms: 97.327
  ttft_ms: [109.858, 147.429, 197.85]
predict_generation llama-3.1-8b b200-sxm batch=32 weight_dtype=mxfp8:
  bandwidth_utilization: 0.367874
  bound: host
  bytes: 13079900000.0
  checked: true
  decode_parts_ms: {cache: 0.634085, host: 0.721849, launches: 1.7282, matmuls: 0.253217, other kernels: 0.207646, weights: 1.0726}
  evidence: device
  fits: true
  floor_ms: 1.69869
  flops: 499625000000.0
  flops_utilization: 0.0240445
  max_batch: 969
  memory_parts_gib: {activations: 2.05947, cache: 5.0, runtime: 1.7423, weights: 8.66065}
  parameters: 8030261248
  peak_memory_gib: 17.4624
  power_w: [580.516, 743.641, 952.604]
  prefill_bound: compute
  prefill_parts_ms: {attention: 22.2315, host: 6.11618, launches: 3.45642, matmuls: 159.105, other kernels: 117.06, weights: 4.17782}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp8}
  step_ms: [3.78182, 4.6176, 5.63809]
  throughput: [4412.33, 5499.33, 6843.99]
  total_ms: [1196.96, 1489.64, 1856.62]
  tpot_ms: [3.78182, 4.6176, 5.63809]
  ttft_floor_ms: 103.608
  ttft_ms: [232.599, 312.148, 418.902]
  usd_per_million_tokens: 0.322261
predict_generation llama-3.1-8b h100-sxm:
  bandwidth_utilization: 0.698853
  bound: memory
  bytes: 15160300000.0
  checked: true
  decode_parts_ms: {cache: 0.0953319, host: 0.140131, launches: 1.13542, matmuls: 0.0388929, other kernels: 0.0774426, weights: 4.98834}
  evidence: device
  fits: true
  floor_ms: 4.52547
  flops: 15613300000.0
  flops_utilization: 0.00243694
  max_batch: 351
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 16.9831
  power_w: [403.441, 516.808, 662.032]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.959207, host: 0.494937, launches: 1.13542, matmuls: 17.1026, other kernels: 4.72805, weights: 1.63068}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.30349, 6.47556, 7.90666]
  throughput: [124.807, 152.624, 186.616]
  total_ms: [1371.8, 1677.32, 2051.16]
  tpot_ms: [5.30349, 6.47556, 7.90666]
  ttft_floor_ms: 14.7259
  ttft_ms: [19.412, 26.0509, 34.9603]
  usd_per_million_tokens: 5.44182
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
  power_w: [481.281, 616.521, 700.0]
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
  bandwidth_utilization: 0.571048
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 0.69981, host: 0.434159, launches: 1.27171, matmuls: 0.31227, other kernels: 0.307288, weights: 2.43522}
  evidence: device
  fits: true
  floor_ms: 3.11818
  flops: 499625000000.0
  flops_utilization: 0.0462348
  max_batch: 766
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [444.405, 569.282, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.5571, host: 5.49083, launches: 5.08685, matmuls: 296.207, other kernels: 208.313, weights: 5.70371}
  settings: {engine: trtllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [4.47212, 5.46046, 6.66722]
  throughput: [3349.92, 4205.82, 5270.81]
  total_ms: [1554.22, 1947.78, 2445.43]
  tpot_ms: [4.47212, 5.46046, 6.66722]
  ttft_floor_ms: 235.591
  ttft_ms: [413.829, 555.359, 745.291]
  usd_per_million_tokens: 0.197478
predict_generation llama-3.1-8b h100-sxm batch=64 input_len=2048 output_len=128:
  bandwidth_utilization: 0.725635
  bound: memory
  bytes: 32726100000.0
  checked: true
  decode_parts_ms: {cache: 5.06512, host: 1.33532, launches: 1.13542, matmuls: 0.607275, other kernels: 0.459489, weights: 4.86003}
  evidence: device
  fits: true
  floor_ms: 9.76897
  flops: 1031460000000.0
  flops_utilization: 0.0774375
  max_batch: 207
  memory_parts_gib: {activations: 2.1152, cache: 17.0, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 35.815
  power_w: [509.37, 652.503, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 215.557, host: 11.9289, launches: 9.0834, matmuls: 2149.98, other kernels: 664.848, weights: 14.0459}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [11.0259, 13.4627, 16.4379]
  throughput: [1320.98, 1715.53, 2223.35]
  total_ms: [3684.53, 4775.2, 6201.43]
  tpot_ms: [11.0259, 13.4627, 16.4379]
  ttft_floor_ms: 1920.41
  ttft_ms: [2284.23, 3065.44, 4113.82]
  usd_per_million_tokens: 0.484139
predict_generation llama-3.1-8b h100-sxm batch=8 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.635616
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.368956, host: 0.613715, launches: 1.26416, matmuls: 0.274778, other kernels: 0.11696, weights: 4.97763}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0165758
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [414.104, 530.468, 679.529]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.74495, host: 1.88798, launches: 1.26416, matmuls: 128.086, other kernels: 47.1044, weights: 1.32841}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.23767, 7.6162, 9.29938]
  throughput: [780.429, 961.255, 1183.13]
  total_ms: [1731.01, 2130.55, 2624.2]
  tpot_ms: [6.23767, 7.6162, 9.29938]
  ttft_floor_ms: 117.808
  ttft_ms: [140.4, 188.416, 252.854]
  usd_per_million_tokens: 0.864032
predict_generation llama-3.1-8b h100-sxm batch=8 engine=sglang:
  bandwidth_utilization: 0.71931
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.426693, host: 0.24117, launches: 1.08594, matmuls: 0.284379, other kernels: 0.125911, weights: 4.56594}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0187584
  max_batch: 323
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [428.465, 548.863, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.44175, host: 1.61174, launches: 1.08594, matmuls: 125.448, other kernels: 49.3112, weights: 1.21854}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.5119, 6.73003, 8.21737]
  throughput: [872.276, 1075.48, 1324.96]
  total_ms: [1545.71, 1904.27, 2347.88]
  tpot_ms: [5.5119, 6.73003, 8.21737]
  ttft_floor_ms: 117.808
  ttft_ms: [140.177, 188.117, 252.453]
  usd_per_million_tokens: 0.772269
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm:
  bandwidth_utilization: 0.694813
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.398311, host: 0.182714, launches: 1.06744, matmuls: 0.310909, other kernels: 0.117189, weights: 4.89075}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0181196
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [423.816, 542.908, 695.465]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.63928, host: 1.3621, launches: 1.06744, matmuls: 130.452, other kernels: 34.0095, weights: 1.30522}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.70623, 6.96731, 8.50709]
  throughput: [850.986, 1048.37, 1290.6]
  total_ms: [1586.86, 1953.5, 2406.62]
  tpot_ms: [5.70623, 6.96731, 8.50709]
  ttft_floor_ms: 117.808
  ttft_ms: [131.77, 176.836, 237.314]
  usd_per_million_tokens: 0.792232
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm engine_version=0.9.0:
  bandwidth_utilization: 0.598885
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.516837, host: 0.393921, launches: 1.44622, matmuls: 0.328964, other kernels: 0.340164, weights: 5.05722}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0156179
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [406.482, 520.704, 667.022]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.51278, host: 0.90547, launches: 1.44622, matmuls: 140.206, other kernels: 19.3996, weights: 1.34965}
  settings: {engine: trtllm, engine_version: 0.9.0, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.62025, 8.08332, 9.86973]
  throughput: [746.536, 918.358, 1129.02]
  total_ms: [1813.96, 2230.07, 2743.34]
  tpot_ms: [6.62025, 8.08332, 9.86973]
  ttft_floor_ms: 117.808
  ttft_ms: [125.797, 168.82, 226.556]
  usd_per_million_tokens: 0.904392
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.5.4:
  bandwidth_utilization: 0.532009
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.434588, host: 1.49063, launches: 1.65265, matmuls: 0.273507, other kernels: 0.334345, weights: 4.91371}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0138739
  max_batch: 347
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [395.398, 506.505, 648.833]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.29683, host: 2.11712, launches: 1.65266, matmuls: 150.545, other kernels: 37.2271, weights: 1.31135}
  settings: {engine: vllm, engine_version: 0.5.4, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [7.45244, 9.09943, 11.1104]
  throughput: [660.843, 813.181, 999.987]
  total_ms: [2048.03, 2518.51, 3099.07]
  tpot_ms: [7.45244, 9.09943, 11.1104]
  ttft_floor_ms: 117.808
  ttft_ms: [147.653, 198.15, 265.917]
  usd_per_million_tokens: 1.02137
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.9.1:
  bandwidth_utilization: 0.647282
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.35253, host: 0.504343, launches: 1.27155, matmuls: 0.273868, other kernels: 0.123089, weights: 4.95354}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.01688
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [416.418, 533.432, 683.326]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.49385, host: 1.77751, launches: 1.27156, matmuls: 131.991, other kernels: 48.9051, weights: 1.32198}
  settings: {engine: vllm, engine_version: 0.9.1, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.12525, 7.47893, 9.13177]
  throughput: [791.152, 974.826, 1200.24]
  total_ms: [1706.32, 2100.89, 2588.63]
  tpot_ms: [6.12525, 7.47893, 9.13177]
  ttft_floor_ms: 117.808
  ttft_ms: [144.382, 193.761, 260.027]
  usd_per_million_tokens: 0.852004
predict_generation llama-3.1-8b h100-sxm engine=transformers batch=4:
  bandwidth_utilization: 0.173649
  bound: host
  bytes: 15613300000.0
  checked: true
  decode_parts_ms: {cache: 0.555262, host: 15.7997, launches: 4.04513, matmuls: 0.0210242, other kernels: 0.0175849, weights: 6.40098}
  evidence: vendor
  fits: true
  floor_ms: 4.66069
  flops: 62453200000.0
  flops_utilization: 0.00235183
  max_batch: 198
  memory_parts_gib: {activations: 0.507901, cache: 0.625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 17.8327
  power_w: [313.76, 401.927, 514.868]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.07299, host: 1.06821, launches: 4.07212, matmuls: 64.2323, other kernels: 21.7344, weights: 2.81943}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [20.9032, 26.8397, 34.4622]
  throughput: [114.824, 147.527, 189.539]
  total_ms: [5402.59, 6941.12, 8918.03]
  tpot_ms: [20.9032, 26.8397, 34.4622]
  ttft_floor_ms: 58.9038
  ttft_ms: [72.2797, 96.9994, 130.173]
  usd_per_million_tokens: 5.62987
predict_generation llama-3.1-8b rtx-3090 weight_dtype=nf4 kv_dtype=int4:
  bandwidth_utilization: 0.654425
  bound: memory
  bytes: 5014290000.0
  checked: true
  decode_parts_ms: {cache: 0.230584, host: 0.121161, launches: 1.22381, matmuls: 1.29047, other kernels: 0.085277, weights: 5.23474}
  evidence: device
  fits: true
  floor_ms: 5.35715
  flops: 15613300000.0
  flops_utilization: 0.026788
  max_batch: 363
  memory_parts_gib: {activations: 0.126975, cache: 0.0390625, runtime: 1.7423, weights: 5.61378}
  parameters: 8030261248
  peak_memory_gib: 7.52211
  power_w: [210.098, 269.136, 344.763]
  prefill_bound: compute
  prefill_parts_ms: {attention: 10.6838, host: 0.2908, launches: 1.22381, matmuls: 204.503, other kernels: 14.1909, weights: 1.3878}
  settings: {engine: vllm, ep: 1, kv_dtype: int4, pp: 1, tp: 1, weight_dtype: nf4}
  step_ms: [6.70437, 8.18604, 9.99515]
  throughput: [89.4954, 110.358, 133.734]
  total_ms: [1914.25, 2319.72, 2860.48]
  tpot_ms: [6.70437, 8.18604, 9.99515]
  ttft_floor_ms: 204.633
  ttft_ms: [204.633, 232.28, 311.72]
  usd_per_million_tokens: 0.553752
predict_generation llama-3.1-8b tpu-v6e tp=4 batch=16:
  bandwidth_utilization: 0.366565
  bound: memory
  bytes: 17425200000.0
  checked: true
  decode_parts_ms: {cache: 0.931983, communication: 1.49074, host: 0.455509, launches: 1.61718, matmuls: 0.0773645, other kernels: 0.175385, weights: 2.67942}
  evidence: device
  fits: true
  floor_ms: 2.72269
  flops: 249813000000.0
  flops_utilization: 0.00915934
  max_batch: 572
  memory_parts_gib: {activations: 0.132226, cache: 0.625, runtime: 3.6193, weights: 3.73975}
  parameters: 8030261248
  peak_memory_gib: 8.11628
  prefill_bound: communication
  prefill_parts_ms: {attention: 5.05668, communication: 155.589, host: 9.20577, launches: 12.9375, matmuls: 69.7475, other kernels: 34.3925, weights: 13.5682}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.0832, 7.42759, 9.06908]
  throughput: [1508.17, 1866.46, 2307.43]
  total_ms: [1775.13, 2194.53, 2715.88]
  tpot_ms: [6.0832, 7.42759, 9.06908]
  ttft_floor_ms: 63.4852
  ttft_ms: [223.917, 300.497, 403.267]
  usd_per_million_tokens: 1.60732
  warnings: ['The link inside a node is assumed: a 2D torus for tpu-v6e, at 400 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.2-1b measured-profile-v1.yaml weight_dtype=q4_0 output_len=16:
  bandwidth_utilization: 0.386769
  bound: memory
  bytes: 728924000.0
  checked: true
  decode_parts_ms: {cache: 18.7171, host: 1.12343, launches: 0.579348, matmuls: 26.0212, other kernels: 0.646399, weights: 12.6478}
  evidence: calibration
  fits: true
  floor_ms: 23.1038
  flops: 2606760000.0
  flops_utilization: 0.0627712
  max_batch: 651
  memory_parts_gib: {activations: 0.0713158, cache: 0.0317383, runtime: 0.9046, weights: 0.647495}
  parameters: 1235814400
  peak_memory_gib: 1.65515
  prefill_bound: compute
  prefill_parts_ms: {attention: 6667.39, host: 1.4864, launches: 0.579348, matmuls: 10002.4, other kernels: 342.213, weights: 6.08695}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [44.1502, 59.7353, 80.8218]
  throughput: [0.660051, 0.893049, 1.20829]
  total_ms: [13241.8, 17916.2, 24240.6]
  tpot_ms: [44.1502, 59.7353, 80.8218]
  ttft_floor_ms: 2966.31
  ttft_ms: [12579.5, 17020.1, 23028.2]
predict_generation llama-3.2-1b p100 weight_dtype=fp32:
  bandwidth_utilization: 0.640056
  bound: memory
  bytes: 5018480000.0
  checked: true
  decode_parts_ms: {cache: 0.551399, host: 0.222743, launches: 0.775055, matmuls: 0.223401, other kernels: 0.172517, weights: 8.76622}
  evidence: vendor
  fits: true
  floor_ms: 6.85585
  flops: 2622490000.0
  flops_utilization: 0.0262134
  max_batch: 116
  memory_parts_gib: {activations: 0.14089, cache: 0.078125, runtime: 1.7423, weights: 4.60377}
  parameters: 1235814400
  peak_memory_gib: 6.56508
  power_w: [150.279, 192.508, 246.602]
  prefill_bound: compute
  prefill_parts_ms: {attention: 19.8529, host: 0.385144, launches: 1.07565, matmuls: 384.318, other kernels: 20.7717, weights: 2.13903}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp32, pp: 1, tp: 1, weight_dtype: fp32}
  step_ms: [8.34216, 10.7113, 13.7534]
  throughput: [62.7111, 81.0144, 104.636]
  total_ms: [2446.58, 3159.93, 4082.21]
  tpot_ms: [8.34216, 10.7113, 13.7534]
  ttft_floor_ms: 220.79
  ttft_ms: [319.331, 428.543, 575.104]
predict_generation llama-4-scout h200-sxm tp=4 batch=8 input_len=16384:
  bandwidth_utilization: 0.500492
  bound: memory
  bytes: 114320000000.0
  checked: true
  decode_parts_ms: {cache: 1.40738, communication: 0.512788, host: 0.30421, launches: 4.07715, matmuls: 0.355736, other kernels: 0.17449, weights: 5.06486}
  evidence: device
  fits: true
  floor_ms: 5.95415
  flops: 338989000000.0
  flops_utilization: 0.00719996
  max_batch: 157
  memory_parts_gib: {activations: 1.20935, cache: 3.77344, runtime: 3.6193, weights: 50.1904}
  parameters: 107769861120
  peak_memory_gib: 58.7925
  power_w: [1779.39, 2279.39, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 528.865, communication: 463.829, host: 2.89436, launches: 32.6172, matmuls: 1493.54, other kernels: 576.093, weights: 50.8883}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [9.74333, 11.8966, 14.5258]
  throughput: [258.271, 331.265, 423.943]
  total_ms: [4830.84, 6182.36, 7929.65]
  tpot_ms: [9.74333, 11.8966, 14.5258]
  ttft_floor_ms: 1217.14
  ttft_ms: [2346.29, 3148.72, 4225.58]
  usd_per_million_tokens: 13.6849
predict_generation mamba2.json h100-sxm batch=32 input_len=4096:
  bandwidth_utilization: 0.263921
  bound: host
  bytes: 1158680000.0
  checked: true
  decode_parts_ms: {cache: 0.143224, host: 0.712019, launches: 0.198316, matmuls: 0.015105, other kernels: 0.0429785, weights: 0.198876}
  evidence: device
  fits: true
  floor_ms: 0.345874
  flops: 19293800000.0
  flops_utilization: 0.01488
  max_batch: 8340
  memory_parts_gib: {activations: 0.758349, cache: 0.258789, runtime: 1.7423, weights: 0.68415}
  parameters: 367300096
  peak_memory_gib: 3.44359
  power_w: [395.881, 507.124, 649.626]
  prefill_bound: compute
  prefill_parts_ms: {attention: 40.1594, host: 6.47632, launches: 2.5444, matmuls: 75.0469, other kernels: 67.6091, weights: 1.71276}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.07332, 1.31052, 1.60014]
  throughput: [12267.5, 15523.1, 19601.9]
  total_ms: [417.92, 527.731, 667.779]
  tpot_ms: [1.07332, 1.31052, 1.60014]
  ttft_floor_ms: 62.5144
  ttft_ms: [144.224, 193.549, 259.743]
  usd_per_million_tokens: 0.0535046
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
  step_ms: [40.8967, 56.8873, 79.1302]
  throughput: [10.8988, 15.055, 20.7919]
  total_ms: [769.529, 1062.77, 1468.05]
  tpot_ms: [40.8967, 56.8873, 79.1302]
  ttft_floor_ms: 89.7074
  ttft_ms: [156.079, 209.459, 281.093]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation mamba2.json rtx-4090 engine=llama.cpp:
  bandwidth_utilization: 0.5618
  bound: memory
  bytes: 620298000.0
  checked: true
  decode_parts_ms: {cache: 0.0167598, host: 0.22094, launches: 0.191745, matmuls: 0.00151078, other kernels: 0.040227, weights: 0.624181}
  evidence: device
  fits: true
  floor_ms: 0.615375
  flops: 602931000.0
  flops_utilization: 0.00333196
  max_batch: 2488
  memory_parts_gib: {activations: 0.0469623, cache: 0.00808716, runtime: 1.7423, weights: 0.562079}
  parameters: 367300096
  peak_memory_gib: 2.35943
  power_w: [242.574, 310.737, 398.054]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.356324, host: 3.4422, launches: 0.365393, matmuls: 3.79975, other kernels: 1.1389, weights: 0.172855}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [0.897104, 1.09536, 1.33744]
  throughput: [724.198, 887.062, 1086.25]
  total_ms: [235.673, 288.593, 353.495]
  tpot_ms: [0.897104, 1.09536, 1.33744]
  ttft_floor_ms: 2.92563
  ttft_ms: [6.91165, 9.27543, 12.4476]
  usd_per_million_tokens: 0.169098
predict_generation mistral-7b l40s batch=4 input_len=16384:
  bandwidth_utilization: 0.803837
  bound: memory
  bytes: 16368300000.0
  checked: true
  decode_parts_ms: {cache: 2.38554, host: 0.188219, launches: 1.1115, matmuls: 0.592003, other kernels: 0.0493264, weights: 19.2413}
  evidence: vendor
  fits: true
  floor_ms: 18.9448
  flops: 65473100000.0
  flops_utilization: 0.0076742
  max_batch: 51
  memory_parts_gib: {activations: 1.00361, cache: 2.0, runtime: 1.7423, weights: 13.4888}
  parameters: 7241732096
  peak_memory_gib: 18.2347
  power_w: [235.737, 301.978, 350.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1153.82, host: 2.29303, launches: 8.89201, matmuls: 3367.89, other kernels: 869.376, weights: 57.4763}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [18.9448, 23.5679, 30.2612]
  throughput: [68.0689, 89.2798, 115.065]
  total_ms: [8899.28, 11469.6, 15043.6]
  tpot_ms: [18.9448, 23.5679, 30.2612]
  ttft_floor_ms: 2915.84
  ttft_ms: [4068.37, 5459.75, 7326.98]
  usd_per_million_tokens: 2.48905
predict_generation mixtral-8x7b a100-sxm-80gb weight_dtype=q4_0:
  bandwidth_utilization: 0.530256
  bound: memory
  bytes: 7323580000.0
  checked: true
  decode_parts_ms: {cache: 0.340222, host: 0.219043, launches: 1.87381, matmuls: 0.428301, other kernels: 0.0455913, weights: 3.86665}
  evidence: device
  fits: true
  floor_ms: 3.59175
  flops: 26101200000.0
  flops_utilization: 0.0123505
  max_batch: 336
  memory_parts_gib: {activations: 0.241625, cache: 0.15625, runtime: 1.7423, weights: 24.3992}
  parameters: 46702792704
  peak_memory_gib: 26.5394
  power_w: [222.29, 284.753, 364.769]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.43647, host: 2.53263, launches: 2.5356, matmuls: 143.669, other kernels: 23.8567, weights: 1.14434}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [5.5476, 6.77362, 8.27059]
  throughput: [109.149, 134.493, 165.598]
  total_ms: [1545.92, 1903.45, 2345.43]
  tpot_ms: [5.5476, 6.77362, 8.27059]
  ttft_floor_ms: 83.7054
  ttft_ms: [131.278, 176.175, 236.427]
  usd_per_million_tokens: 2.06537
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
  power_w: [1352.56, 1732.63, 2000.0]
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
  bandwidth_utilization: 0.863432
  bound: memory
  bytes: 94656900000.0
  checked: true
  decode_parts_ms: {cache: 0.381334, communication: 0.388888, host: 0.512285, launches: 1.90437, matmuls: 1.28439, other kernels: 0.0776941, weights: 11.8135}
  evidence: device
  fits: true
  floor_ms: 14.1279
  flops: 417618000000.0
  flops_utilization: 0.0128982
  max_batch: 316
  memory_parts_gib: {activations: 2.30754, cache: 1.25, runtime: 3.6193, weights: 43.4966}
  parameters: 46702792704
  peak_memory_gib: 50.6734
  power_w: [884.873, 1133.52, 1400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.05809, communication: 24.2563, host: 2.87947, launches: 1.90438, matmuls: 374.873, other kernels: 77.1654, weights: 2.72783}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [14.1279, 16.3625, 19.9786]
  throughput: [711.609, 877.971, 1031.77]
  total_ms: [3969.88, 4665.3, 5755.97]
  tpot_ms: [14.1279, 16.3625, 19.9786]
  ttft_floor_ms: 211.167
  ttft_ms: [367.261, 492.864, 661.424]
  usd_per_million_tokens: 1.89199
predict_generation mpt-7b a100-pcie-40gb batch=8:
  bandwidth_utilization: 0.756492
  bound: memory
  bytes: 18129900000.0
  checked: true
  decode_parts_ms: {cache: 3.00798, host: 0.260477, launches: 1.15964, matmuls: 1.47649, other kernels: 0.0659418, weights: 9.4415}
  evidence: device
  fits: true
  floor_ms: 11.6591
  flops: 111216000000.0
  flops_utilization: 0.0231288
  max_batch: 36
  memory_parts_gib: {activations: 0.821816, cache: 5.0, runtime: 1.7423, weights: 12.3853}
  parameters: 6649286656
  peak_memory_gib: 19.9494
  power_w: [155.296, 198.934, 250.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 35.2565, host: 1.59057, launches: 1.15965, matmuls: 477.572, other kernels: 59.2702, weights: 1.73822}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [12.6225, 15.412, 18.8181]
  throughput: [367.526, 454.439, 561.346]
  total_ms: [3648.38, 4506.66, 5572.39]
  tpot_ms: [12.6225, 15.412, 18.8181]
  ttft_floor_ms: 345.377
  ttft_ms: [429.648, 576.587, 773.78]
  usd_per_million_tokens: 0.788518
predict_generation opt-1.3b v100-sxm-16gb batch=16 input_len=256:
  bandwidth_utilization: 0.631808
  bound: memory
  bytes: 3829790000.0
  checked: true
  decode_parts_ms: {cache: 1.3489, host: 0.378723, launches: 0.962958, matmuls: 0.576329, other kernels: 0.122165, weights: 3.34608}
  evidence: vendor
  fits: true
  floor_ms: 4.25533
  flops: 43157300000.0
  flops_utilization: 0.0512621
  max_batch: 118
  memory_parts_gib: {activations: 0.215006, cache: 1.5, runtime: 1.7423, weights: 2.45079}
  parameters: 1315758080
  peak_memory_gib: 5.9081
  power_w: [183.414, 234.953, 300.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.58968, host: 3.02698, launches: 0.962962, matmuls: 104.815, other kernels: 17.8709, weights: 0.543557}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [5.24545, 6.73515, 8.64794]
  throughput: [1716.58, 2211.34, 2848.32]
  total_ms: [1438.04, 1852.27, 2386.14]
  tpot_ms: [5.24545, 6.73515, 8.64794]
  ttft_floor_ms: 80.019
  ttft_ms: [100.454, 134.809, 180.914]
predict_generation phi-3-mini rtx-4080 batch=4 input_len=3072:
  bandwidth_utilization: 0.850191
  bound: memory
  bytes: 12477900000.0
  checked: true
  decode_parts_ms: {cache: 6.73602, host: 0.363425, launches: 0.935876, matmuls: 1.2032, other kernels: 0.0467647, weights: 11.1842}
  evidence: vendor
  fits: true
  floor_ms: 17.403
  flops: 34812200000.0
  flops_utilization: 0.017443
  max_batch: 5
  memory_parts_gib: {activations: 0.613995, cache: 4.875, runtime: 1.7423, weights: 7.11732}
  parameters: 3821079552
  peak_memory_gib: 14.3486
  power_w: [205.727, 263.536, 320.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 154.949, host: 0.936735, launches: 1.87177, matmuls: 792.213, other kernels: 142.719, weights: 4.81473}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.403, 20.4695, 26.2828]
  throughput: [125.26, 162.097, 188.674]
  total_ms: [5427.35, 6317.22, 8174.97]
  tpot_ms: [17.403, 20.4695, 26.2828]
  ttft_floor_ms: 989.593
  ttft_ms: [989.593, 1097.5, 1472.85]
predict_generation qwen2-7b profile-with-links-v1.yaml tp=4 batch=4:
  bandwidth_utilization: 0.457074
  bound: memory
  bytes: 14404800000.0
  checked: true
  decode_parts_ms: {cache: 0.107146, communication: 2.70784, host: 0.189267, launches: 0.974701, matmuls: 0.186875, other kernels: 0.153469, weights: 4.43493}
  evidence: vendor
  fits: true
  floor_ms: 4.00134
  flops: 58412000000.0
  flops_utilization: 0.00695044
  max_batch: 1211
  memory_parts_gib: {activations: 0.234376, cache: 0.0683594, runtime: 3.6193, weights: 3.54658}
  parameters: 7615616512
  peak_memory_gib: 7.46862
  prefill_bound: communication
  prefill_parts_ms: {attention: 3.36103, communication: 276.699, host: 0.849464, launches: 0.974707, matmuls: 59.9942, other kernels: 23.6957, weights: 2.41504}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.81794, 8.75423, 11.2404]
  throughput: [304.748, 393.798, 508.748]
  total_ms: [2012.78, 2600.32, 3360.15]
  tpot_ms: [6.81794, 8.75423, 11.2404]
  ttft_floor_ms: 56.5647
  ttft_ms: [274.209, 367.989, 493.841]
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
  step_ms: [394.613, 523.651, 694.885]
  throughput: [5.5137, 7.31669, 9.70924]
  total_ms: [105467.0, 139954.0, 185719.0]
  tpot_ms: [394.613, 523.651, 694.885]
  ttft_floor_ms: 2645.52
  ttft_ms: [4840.3, 6423.08, 8523.43]
predict_generation qwen3-235b-a22b h100-sxm tp=8 ep=8 batch=64:
  bandwidth_utilization: 0.666488
  bound: memory
  bytes: 491505000000.0
  checked: true
  decode_parts_ms: {cache: 1.2748, communication: 1.57508, host: 1.13103, launches: 6.34369, matmuls: 2.50738, other kernels: 0.632539, weights: 14.0525}
  evidence: device
  fits: true
  floor_ms: 18.3397
  flops: 2987750000000.0
  flops_utilization: 0.0137177
  max_batch: 251
  memory_parts_gib: {activations: 0.892716, cache: 3.67188, runtime: 3.6193, weights: 54.9104}
  parameters: 235093634560
  peak_memory_gib: 63.0943
  power_w: [3306.99, 4236.26, 5426.64]
  prefill_bound: compute
  prefill_parts_ms: {attention: 48.7141, communication: 361.224, host: 12.3125, launches: 25.3748, matmuls: 667.803, other kernels: 459.919, weights: 32.3856}
  settings: {engine: vllm, ep: 8, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.5364, 27.517, 33.5982]
  throughput: [1527.63, 1899.69, 2359.17]
  total_ms: [6944.8, 8624.56, 10725.1]
  tpot_ms: [22.5364, 27.517, 33.5982]
  ttft_floor_ms: 359.925
  ttft_ms: [1198.01, 1607.73, 2157.58]
  usd_per_million_tokens: 3.49765
predict_generation qwen3-30b-a3b h100-sxm:
  bandwidth_utilization: 0.330372
  bound: host
  bytes: 6196560000.0
  checked: true
  decode_parts_ms: {cache: 0.122582, host: 0.147079, launches: 3.24962, matmuls: 0.0120245, other kernels: 0.0920643, weights: 1.97552}
  evidence: device
  fits: true
  floor_ms: 1.84972
  flops: 6989280000.0
  flops_utilization: 0.00126171
  max_batch: 118
  memory_parts_gib: {activations: 0.0948287, cache: 0.117188, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 58.8248
  power_w: [341.481, 437.438, 560.358]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.36701, host: 3.02255, launches: 3.24962, matmuls: 8.32481, other kernels: 5.29978, weights: 15.1249}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [4.5855, 5.59889, 6.83625]
  throughput: [142.851, 174.851, 213.972]
  total_ms: [1196.42, 1464.11, 1792.08]
  tpot_ms: [4.5855, 5.59889, 6.83625]
  ttft_floor_ms: 18.0723
  ttft_ms: [27.1152, 36.3887, 48.8336]
  usd_per_million_tokens: 4.75008
predict_generation qwen3-30b-a3b h100-sxm engine=transformers batch=4:
  bandwidth_utilization: 0.108097
  bound: host
  bytes: 16104700000.0
  checked: false
  decode_parts_ms: {cache: 0.168611, host: 29.8103, launches: 7.29655, matmuls: 0.0411422, other kernels: 0.0249398, weights: 7.13135}
  evidence: vendor
  fits: true
  floor_ms: 4.80738
  flops: 27957100000.0
  flops_utilization: 0.000635368
  max_batch: 87
  memory_parts_gib: {activations: 0.379315, cache: 0.46875, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 59.4609
  power_w: [298.564, 382.46, 489.931]
  prefill_bound: memory
  prefill_parts_ms: {attention: 3.95713, host: 3.13851, launches: 7.33705, matmuls: 33.3339, other kernels: 29.3192, weights: 25.7358}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [31.9719, 44.4729, 61.8618]
  throughput: [64.3509, 89.4838, 124.431]
  total_ms: [8229.45, 11443.4, 15912.7]
  tpot_ms: [31.9719, 44.4729, 61.8618]
  ttft_floor_ms: 24.2789
  ttft_ms: [76.6182, 102.822, 137.987]
  usd_per_million_tokens: 9.28163
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-32b-fp8 h100-sxm batch=32:
  bandwidth_utilization: 0.616086
  bound: memory
  bytes: 42425100000.0
  checked: true
  decode_parts_ms: {cache: 3.23164, host: 0.664053, launches: 4.15131, matmuls: 1.67613, other kernels: 0.863719, weights: 9.96907}
  evidence: device
  fits: true
  floor_ms: 12.6642
  flops: 2124260000000.0
  flops_utilization: 0.0522185
  max_batch: 118
  memory_parts_gib: {activations: 3.40558, cache: 10.0, runtime: 1.7423, weights: 31.9617}
  parameters: 32762123264
  peak_memory_gib: 47.1096
  power_w: [455.135, 583.028, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 137.408, host: 5.71945, launches: 8.30263, matmuls: 1549.67, other kernels: 988.041, weights: 10.2429}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [16.8353, 20.5559, 25.0988]
  throughput: [817.34, 1031.59, 1299.4]
  total_ms: [6304.47, 7941.14, 10022.8]
  tpot_ms: [16.8353, 20.5559, 25.0988]
  ttft_floor_ms: 1051.22
  ttft_ms: [2011.46, 2699.38, 3622.57]
  usd_per_million_tokens: 0.805122
predict_generation qwen3-4b-awq l4 engine=transformers batch=2:
  bandwidth_utilization: 0.254366
  bound: host
  bytes: 3005270000.0
  checked: true
  decode_parts_ms: {cache: 3.03709, host: 16.0743, launches: 5.87965, matmuls: 0.391789, other kernels: 0.0826561, weights: 13.917}
  evidence: vendor
  fits: true
  floor_ms: 10.0176
  flops: 17448000000.0
  flops_utilization: 0.00366149
  max_batch: 64
  memory_parts_gib: {activations: 0.171104, cache: 0.351562, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 4.7478
  power_w: [33.2623, 42.609, 54.5821]
  prefill_bound: compute
  prefill_parts_ms: {attention: 18.1548, host: 0.581949, launches: 5.9422, matmuls: 187.307, other kernels: 98.5951, weights: 12.581}
  settings: {engine: transformers, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [30.6717, 39.3825, 50.5671]
  throughput: [38.4145, 49.3937, 63.5071]
  total_ms: [8062.09, 10365.7, 13328.3]
  tpot_ms: [30.6717, 39.3825, 50.5671]
  ttft_floor_ms: 128.121
  ttft_ms: [240.806, 323.162, 433.683]
  usd_per_million_tokens: 4.499
predict_generation qwen3-4b-awq rtx-4090 batch=8:
  bandwidth_utilization: 0.556947
  bound: memory
  bytes: 4024490000.0
  checked: true
  decode_parts_ms: {cache: 1.31706, host: 0.241053, launches: 1.49575, matmuls: 2.29958, other kernels: 0.142456, weights: 1.67273}
  evidence: device
  fits: true
  floor_ms: 3.99255
  flops: 69792200000.0
  flops_utilization: 0.0589332
  max_batch: 102
  memory_parts_gib: {activations: 0.684417, cache: 1.40625, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 6.3158
  power_w: [281.253, 360.286, 450.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 37.3271, host: 1.57511, launches: 1.49575, matmuls: 299.743, other kernels: 77.0613, weights: 1.18459}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [5.87112, 7.16863, 8.7529]
  throughput: [733.14, 911.686, 1093.72]
  total_ms: [1872.5, 2246.39, 2793.47]
  tpot_ms: [5.87112, 7.16863, 8.7529]
  ttft_floor_ms: 375.368
  ttft_ms: [375.368, 418.387, 561.476]
  usd_per_million_tokens: 0.16453
predict_generation qwen3-next-80b-a3b h200-sxm engine=transformers pp=2:
  bandwidth_utilization: 0.0235946
  bound: host
  bytes: 7231900000.0
  checked: false
  decode_parts_ms: {cache: 0.0549763, communication: 0.00594321, host: 24.2456, launches: 5.13817, matmuls: 0.00903618, other kernels: 0.00605157, weights: 2.46798}
  evidence: vendor
  fits: true
  floor_ms: 0.753323
  flops: 7351040000.0
  flops_utilization: 0.000116353
  max_batch: 403
  memory_parts_gib: {activations: 0.100627, cache: 0.0330505, runtime: 1.7423, weights: 74.2026}
  parameters: 79674391296
  peak_memory_gib: 76.0785
  power_w: [562.85, 721.011, 923.615]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.26212, communication: 0.0273015, host: 2.03353, launches: 5.52629, matmuls: 12.2764, other kernels: 5.47438, weights: 54.4803}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 2, tp: 1, weight_dtype: bf16}
  step_ms: [22.9531, 31.9277, 44.4115]
  throughput: [22.3899, 31.1335, 43.2911]
  total_ms: [5913.45, 8222.65, 11433.7]
  tpot_ms: [22.9531, 31.9277, 44.4115]
  ttft_floor_ms: 16.5445
  ttft_ms: [60.4175, 81.0803, 108.81]
  usd_per_million_tokens: 72.8047
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-next-80b-a3b h200-sxm tp=2 batch=32 input_len=4096:
  bandwidth_utilization: 0.601995
  bound: memory
  bytes: 82423900000.0
  checked: true
  decode_parts_ms: {cache: 0.755321, communication: 0.529227, host: 0.578449, launches: 4.05649, matmuls: 0.527577, other kernels: 0.28897, weights: 7.52625}
  evidence: device
  fits: true
  floor_ms: 8.58583
  flops: 254561000000.0
  flops_utilization: 0.00901987
  max_batch: 723
  memory_parts_gib: {activations: 1.33691, cache: 2.18262, runtime: 3.6193, weights: 74.2497}
  parameters: 79674391296
  peak_memory_gib: 81.3885
  power_w: [832.413, 1066.32, 1365.96]
  prefill_bound: compute
  prefill_parts_ms: {attention: 153.117, communication: 153.911, host: 7.52192, launches: 37.4179, matmuls: 806.683, other kernels: 529.878, weights: 121.736}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [11.6808, 14.2623, 17.4142]
  throughput: [1192.43, 1503.91, 1892.99]
  total_ms: [4327.54, 5447.15, 6870.01]
  tpot_ms: [11.6808, 14.2623, 17.4142]
  ttft_floor_ms: 457.382
  ttft_ms: [1348.93, 1810.27, 2429.38]
  usd_per_million_tokens: 1.50719
predict_generation qwen3-next-80b-a3b m2-ultra weight_dtype=q4_k_m batch=2:
  bandwidth_utilization: 0.307579
  bound: memory
  bytes: 3373210000.0
  checked: true
  decode_parts_ms: {cache: 0.811674, host: 0.248012, launches: 4.87646, matmuls: 1.20331, other kernels: 0.343107, weights: 6.22612}
  evidence: device
  fits: true
  floor_ms: 4.21651
  flops: 14702100000.0
  flops_utilization: 0.0394288
  max_batch: 1416
  memory_parts_gib: {activations: 0.201253, cache: 0.132202, runtime: 1.7423, weights: 45.516}
  parameters: 79674391296
  peak_memory_gib: 47.5918
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.6699, host: 0.682466, launches: 7.36384, matmuls: 997.99, other kernels: 134.067, weights: 4.25277}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [11.2274, 13.7087, 16.7383]
  throughput: [87.4734, 109.478, 136.787]
  total_ms: [3743.04, 4676.74, 5853.21]
  tpot_ms: [11.2274, 13.7087, 16.7383]
  ttft_floor_ms: 497.211
  ttft_ms: [880.049, 1181.03, 1584.94]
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
  step_ms: [15.116, 21.0264, 29.2477]
  throughput: [25.2768, 34.7704, 47.8164]
  total_ms: [334.614, 460.162, 632.991]
  tpot_ms: [15.116, 21.0264, 29.2477]
  ttft_floor_ms: 40.7866
  ttft_ms: [107.873, 144.766, 194.276]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm batch=8 input_len=32768:
  bandwidth_utilization: 0.287597
  bound: host
  bytes: 1985360000.0
  checked: false
  decode_parts_ms: {cache: 0.212976, host: 0.337444, launches: 0.956692, matmuls: 0.0315041, other kernels: 0.0256001, weights: 0.496464}
  evidence: device
  fits: true
  floor_ms: 0.592644
  flops: 11642900000.0
  flops_utilization: 0.00571054
  max_batch: 200
  memory_parts_gib: {activations: 1.11666, cache: 2.77148, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 7.56114
  power_w: [420.51, 538.673, 690.04]
  prefill_bound: compute
  prefill_parts_ms: {attention: 400.221, host: 4.74761, launches: 15.3071, matmuls: 317.579, other kernels: 198.508, weights: 16.1696}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.48144, 2.06068, 2.86641]
  throughput: [1019.3, 1385.65, 1883.13]
  total_ms: [1087.55, 1478.01, 2009.23]
  tpot_ms: [1.48144, 2.06068, 2.86641]
  ttft_floor_ms: 244.191
  ttft_ms: [709.786, 952.532, 1278.3]
  usd_per_million_tokens: 0.599397
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm engine=transformers input_len=4096:
  bandwidth_utilization: 0.0377946
  bound: host
  bytes: 908001000.0
  checked: false
  decode_parts_ms: {cache: 0.0351003, host: 5.4083, launches: 1.3366, matmuls: 0.00100526, other kernels: 0.000639859, weights: 0.389888}
  evidence: vendor
  fits: true
  floor_ms: 0.271045
  flops: 1455360000.0
  flops_utilization: 0.000205109
  max_batch: 220
  memory_parts_gib: {activations: 0.278731, cache: 0.0456543, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 3.99738
  power_w: [284.869, 364.918, 467.46]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.36349, host: 1.15083, launches: 1.34335, matmuls: 5.12795, other kernels: 2.74296, weights: 0.812992}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.15567, 7.17154, 9.97561]
  throughput: [99.9762, 139.033, 193.347]
  total_ms: [1324.04, 1841.28, 2560.61]
  tpot_ms: [5.15567, 7.17154, 9.97561]
  ttft_floor_ms: 3.64203
  ttft_ms: [9.34543, 12.5416, 16.8308]
  usd_per_million_tokens: 5.97378
  warnings: ['Never checked against a measured run: sparse attention; experts in transformers. The range is a guess, so validate one.']
predict_generation sparse-attention.json rtx-4090 weight_dtype=iq4_xs input_len=8192:
  bandwidth_utilization: 0.195712
  bound: host
  bytes: 266758000.0
  checked: false
  decode_parts_ms: {cache: 0.257202, host: 0.2298, launches: 0.568848, matmuls: 0.00831927, other kernels: 0.0404062, weights: 0.247615}
  evidence: device
  fits: true
  floor_ms: 0.264641
  flops: 1455360000.0
  flops_utilization: 0.00325854
  max_batch: 238
  memory_parts_gib: {activations: 0.139583, cache: 0.088623, runtime: 1.7423, weights: 0.497744}
  parameters: 1036531712
  peak_memory_gib: 2.46825
  power_w: [216.498, 277.334, 355.265]
  prefill_bound: compute
  prefill_parts_ms: {attention: 17.3677, host: 6.88371, launches: 3.06794, matmuls: 24.0566, other kernels: 22.9491, weights: 0.45657}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: iq4_xs}
  step_ms: [0.9721, 1.35219, 1.8809]
  throughput: [441.39, 610.119, 843.189]
  total_ms: [303.609, 419.59, 579.986]
  tpot_ms: [0.9721, 1.35219, 1.8809]
  ttft_floor_ms: 22.8596
  ttft_ms: [55.724, 74.7816, 100.357]
  usd_per_million_tokens: 0.245854
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
sim predict llama-3.1-70b --hardware h100 --n-devices 4 --output-len 1k --set bandwidth_gbs=6000:
  bandwidth_utilization: 0.53582
  bound: memory
  bytes: 139507000000.0
  checked: true
  decode_parts_ms: {cache: 0.210167, communication: 0.886612, host: 0.192282, launches: 2.81235, matmuls: 0.08455, other kernels: 0.0814274, weights: 6.58099}
  evidence: vendor
  fits: true
  floor_ms: 5.81278
  flops: 143030000000.0
  flops_utilization: 0.00333142
  max_batch: 228
  memory_parts_gib: {activations: 0.106103, cache: 0.15625, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 36.7376
  power_w: [1505.9, 1929.05, 2471.12]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.927324, communication: 12.9518, host: 0.894176, launches: 2.81236, matmuls: 42.5214, other kernels: 8.92145, weights: 0.908096}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [8.4489, 10.8484, 13.9293]
  throughput: [71.3909, 91.6919, 117.764]
  total_ms: [8695.34, 11167.8, 14343.6]
  tpot_ms: [8.4489, 10.8484, 13.9293]
  ttft_floor_ms: 35.7706
  ttft_ms: [52.1137, 69.9366, 93.8549]
  usd_per_million_tokens: 36.2325
