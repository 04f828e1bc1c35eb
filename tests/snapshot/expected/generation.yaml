predict_generation deepseek-v3 b200-sxm tp=8 ep=4 batch=64 engine=sglang:
  bandwidth_utilization: 0.458262
  bound: memory
  bytes: 634817000000.0
  checked: true
  decode_parts_ms: {cache: 0.783491, communication: 1.67327, host: 0.834932, launches: 5.82, matmuls: 2.66634, other kernels: 1.12495, weights: 9.58519}
  evidence: device
  fits: true
  floor_ms: 10.3055
  flops: 5940600000000.0
  flops_utilization: 0.00733793
  max_batch: 854
  memory_parts_gib: {activations: 1.66153, cache: 5.36133, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 89.9158
  power_w: [4276.88, 5474.4, 7007.23]
  prefill_bound: memory
  prefill_parts_ms: {attention: 67.0263, communication: 257.469, host: 16.5453, launches: 23.2801, matmuls: 614.575, other kernels: 996.365, weights: 44.324}
  settings: {engine: sglang, ep: 4, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [18.4178, 22.4882, 27.4581]
  throughput: [1685.92, 2112.96, 2643.39]
  total_ms: [6198.1, 7754.07, 9718.15]
  tpot_ms: [18.4178, 22.4882, 27.4581]
  ttft_floor_ms: 134.638
  ttft_ms: [1501.55, 2019.58, 2716.34]
  usd_per_million_tokens: 6.70993
predict_generation deepseek-v3 gb200 tp=4 batch=128 weight_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.617108
  bound: memory
  bytes: 415740000000.0
  checked: true
  decode_parts_ms: {cache: 1.51637, communication: 2.04859, host: 0.885203, launches: 4.28905, matmuls: 2.41612, other kernels: 1.32585, weights: 8.57165}
  evidence: device
  fits: true
  floor_ms: 12.9919
  flops: 11881200000000.0
  flops_utilization: 0.0141088
  max_batch: 953
  memory_parts_gib: {activations: 1.90376, cache: 10.7227, runtime: 3.6193, weights: 89.0517}
  parameters: 671026404352
  peak_memory_gib: 105.297
  power_w: [2728.32, 3492.24, 4470.07]
  prefill_bound: memory
  prefill_parts_ms: {attention: 191.651, communication: 518.977, host: 34.0392, launches: 68.625, matmuls: 576.693, other kernels: 1185.11, weights: 246.681}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: nvfp4}
  step_ms: [17.2423, 21.0528, 25.7055]
  throughput: [3165.93, 4000.85, 5045.3]
  total_ms: [6494.76, 8190.25, 10350.2]
  tpot_ms: [17.2423, 21.0528, 25.7055]
  ttft_floor_ms: 242.348
  ttft_ms: [2097.98, 2821.78, 3795.29]
predict_generation deepseek-v3 h200-sxm tp=8 batch=32:
  bandwidth_utilization: 0.428772
  bound: memory
  bytes: 463059000000.0
  checked: true
  decode_parts_ms: {cache: 0.678133, communication: 0.897984, host: 0.535352, launches: 10.6272, matmuls: 2.0262, other kernels: 0.846187, weights: 12.5131}
  evidence: device
  fits: true
  floor_ms: 12.0588
  flops: 2970300000000.0
  flops_utilization: 0.00667093
  max_batch: 514
  memory_parts_gib: {activations: 3.16382, cache: 2.68066, runtime: 3.6193, weights: 79.2737}
  parameters: 671026404352
  peak_memory_gib: 88.7375
  power_w: [2879.12, 3685.28, 4717.16]
  prefill_bound: memory
  prefill_parts_ms: {attention: 50.1833, communication: 197.886, host: 5.91791, launches: 21.2543, matmuls: 530.974, other kernels: 727.741, weights: 80.462}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [23.0337, 28.1241, 34.3395]
  throughput: [749.636, 932.386, 1158.06]
  total_ms: [7073.89, 8786.06, 10928.0]
  tpot_ms: [23.0337, 28.1241, 34.3395]
  ttft_floor_ms: 153.075
  ttft_ms: [1200.31, 1614.42, 2171.39]
  usd_per_million_tokens: 9.72416
predict_generation deepseek-v3 h200-sxm weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.0678395
  bound: memory
  bytes: 22661200000.0
  checked: true
  decode_parts_ms: {cache: 1.96761, communication: 0.630591, host: 0.234526, launches: 6.05208, matmuls: 0.837822, other kernels: 0.180955, weights: 7.4944}
  evidence: vendor
  fits: true
  floor_ms: 1.18027
  flops: 92821900000.0
  flops_utilization: 0.00134809
  max_batch: 1473
  memory_parts_gib: {activations: 0.303807, cache: 0.0219727, runtime: 1.7423, weights: 105.065}
  parameters: 671026404352
  peak_memory_gib: 107.133
  power_w: [1173.3, 1501.82, 1922.33]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.75244, communication: 0.799146, host: 3.94826, launches: 7.99039, matmuls: 256.742, other kernels: 55.631, weights: 31.3046}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [13.5498, 17.398, 22.339]
  throughput: [41.3641, 53.3038, 68.6796]
  total_ms: [3727.45, 4802.66, 6188.95]
  tpot_ms: [13.5498, 17.398, 22.339]
  ttft_floor_ms: 21.3883
  ttft_ms: [272.244, 366.168, 492.496]
  usd_per_million_tokens: 85.047
  warnings: ['Split unevenly: 4 stages share 61 layers. The busiest device is counted.']
predict_generation falcon-7b l4 batch=4:
  bandwidth_utilization: 0.792234
  bound: memory
  bytes: 13880600000.0
  checked: true
  decode_parts_ms: {cache: 0.948088, host: 0.17322, launches: 0.998275, matmuls: 2.27393, other kernels: 0.118118, weights: 53.8911}
  evidence: vendor
  fits: true
  floor_ms: 46.2686
  flops: 58051500000.0
  flops_utilization: 0.00821476
  max_batch: 614
  memory_parts_gib: {activations: 0.456344, cache: 0.0390625, runtime: 1.7423, weights: 12.8927}
  parameters: 6921720704
  peak_memory_gib: 15.1304
  power_w: [43.4051, 55.5585, 71.1149]
  prefill_bound: compute
  prefill_parts_ms: {attention: 54.7844, host: 0.846551, launches: 0.998282, matmuls: 709.285, other kernels: 103.894, weights: 18.6323}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [46.2686, 58.4027, 74.9891]
  throughput: [50.4007, 64.8876, 82.1892]
  total_ms: [12459.1, 15781.1, 20317.2]
  tpot_ms: [46.2686, 58.4027, 74.9891]
  ttft_floor_ms: 458.703
  ttft_ms: [660.551, 888.441, 1194.95]
  usd_per_million_tokens: 3.42473
predict_generation falcon-7b rx-7900-xtx weight_dtype=q6_k kv_dtype=q4_0:
  bandwidth_utilization: 0.570363
  bound: memory
  bytes: 5680380000.0
  checked: false
  decode_parts_ms: {cache: 0.995219, host: 0.224741, launches: 1.76914, matmuls: 0.546572, other kernels: 0.0882371, weights: 6.7503}
  evidence: none
  fits: true
  floor_ms: 5.91706
  flops: 14512900000.0
  flops_utilization: 0.0113827
  max_batch: 4612
  memory_parts_gib: {activations: 0.114086, cache: 0.00274658, runtime: 1.7423, weights: 5.28835}
  parameters: 6921720704
  peak_memory_gib: 7.14749
  power_w: [188.508, 241.291, 308.852]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.0841, host: 0.62306, launches: 2.54197, matmuls: 217.372, other kernels: 22.4322, weights: 0.630562}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q4_0, pp: 1, tp: 1, weight_dtype: q6_k}
  step_ms: [7.47421, 10.3742, 14.3994]
  throughput: [63.856, 88.3945, 122.353]
  total_ms: [2092.31, 2896.11, 4009.02]
  tpot_ms: [7.47421, 10.3742, 14.3994]
  ttft_floor_ms: 112.903
  ttft_ms: [186.382, 250.684, 337.17]
  warnings: ['Never checked against a measured run: llama.cpp on a device like rx-7900-xtx. The range is a guess, so validate one.']
predict_generation gemma-2-27b gh200 batch=8 input_len=6144 engine=trtllm:
  bandwidth_utilization: 0.783812
  bound: memory
  bytes: 70080500000.0
  checked: true
  decode_parts_ms: {cache: 3.70953, host: 0.232821, launches: 1.87767, matmuls: 1.41024, other kernels: 0.236479, weights: 14.8857}
  evidence: vendor
  fits: true
  floor_ms: 17.5201
  flops: 466876000000.0
  flops_utilization: 0.0211108
  max_batch: 19
  memory_parts_gib: {activations: 2.28201, cache: 14.7344, runtime: 1.7423, weights: 50.7145}
  parameters: 27227128320
  peak_memory_gib: 69.4732
  power_w: [473.936, 606.638, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 274.276, host: 2.13571, launches: 15.0214, matmuls: 3059.38, other kernels: 501.563, weights: 23.1616}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.5201, 22.3525, 28.7006]
  throughput: [163.431, 213.881, 278.675]
  total_ms: [7349.08, 9575.42, 12531.2]
  tpot_ms: [17.5201, 22.3525, 28.7006]
  ttft_floor_ms: 2696.58
  ttft_ms: [2881.44, 3875.54, 5212.6]
  usd_per_million_tokens: 2.97414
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
  power_w: [180.82, 231.45, 296.256]
  prefill_bound: compute
  prefill_parts_ms: {attention: 68.2542, host: 0.521063, launches: 9.01335, matmuls: 367.665, other kernels: 100.475, weights: 6.75446}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [39.3712, 48.0723, 58.6962]
  throughput: [16.2944, 19.9827, 24.4962]
  total_ms: [10450.6, 12811.1, 15710.9]
  tpot_ms: [39.3712, 48.0723, 58.6962]
  ttft_floor_ms: 357.851
  ttft_ms: [410.917, 552.683, 743.359]
  usd_per_million_tokens: 13.9009
predict_generation gemma-2-9b l40s engine=llama.cpp weight_dtype=fp16:
  bandwidth_utilization: 0.81495
  bound: memory
  bytes: 18878600000.0
  checked: true
  decode_parts_ms: {cache: 0.828933, host: 0.217504, launches: 1.77859, matmuls: 0.0295962, other kernels: 0.339263, weights: 23.6178}
  evidence: vendor
  fits: true
  floor_ms: 21.8502
  flops: 19274900000.0
  flops_utilization: 0.00198591
  max_batch: 61
  memory_parts_gib: {activations: 0.125231, cache: 0.410156, runtime: 1.7423, weights: 17.214}
  parameters: 9241705984
  peak_memory_gib: 19.4917
  power_w: [208.311, 266.638, 341.297]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.9616, host: 1.56124, launches: 2.3656, matmuls: 77.9209, other kernels: 38.7551, weights: 11.2467}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [21.8502, 26.8117, 34.4262]
  throughput: [28.5714, 36.7194, 45.1338]
  total_ms: [5672.03, 6971.79, 8960.01]
  tpot_ms: [21.8502, 26.8117, 34.4262]
  ttft_floor_ms: 48.0931
  ttft_ms: [100.231, 134.811, 181.321]
  usd_per_million_tokens: 6.05191
predict_generation gemma-3-27b h200-sxm batch=16 input_len=8192:
  bandwidth_utilization: 0.712377
  bound: memory
  bytes: 71900500000.0
  checked: true
  decode_parts_ms: {cache: 3.65597, host: 0.360322, launches: 2.91103, matmuls: 1.23409, other kernels: 0.428016, weights: 12.4377}
  evidence: device
  fits: true
  floor_ms: 14.9793
  flops: 900025000000.0
  flops_utilization: 0.0432615
  max_batch: 70
  memory_parts_gib: {activations: 2.97908, cache: 16.8125, runtime: 1.7423, weights: 50.3088}
  parameters: 27009346304
  peak_memory_gib: 71.8427
  power_w: [503.584, 644.587, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 583.544, host: 3.73133, launches: 23.2882, matmuls: 7294.07, other kernels: 1768.67, weights: 41.9363}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.2213, 21.0272, 25.6742]
  throughput: [208.831, 271.669, 352.658]
  total_ms: [11614.7, 15077.2, 19613.9]
  tpot_ms: [17.2213, 21.0272, 25.6742]
  ttft_floor_ms: 6979.67
  ttft_ms: [7223.23, 9715.24, 13067.0]
  usd_per_million_tokens: 4.17174
predict_generation gpt-j-6b a10 batch=4:
  bandwidth_utilization: 0.789992
  bound: memory
  bytes: 13801100000.0
  checked: true
  decode_parts_ms: {cache: 3.2357, host: 0.355902, launches: 0.999781, matmuls: 2.38615, other kernels: 0.0702472, weights: 22.0687}
  evidence: vendor
  fits: true
  floor_ms: 23.0018
  flops: 48862600000.0
  flops_utilization: 0.0134254
  max_batch: 15
  memory_parts_gib: {activations: 0.410906, cache: 2.1875, runtime: 1.7423, weights: 11.2706}
  parameters: 6050882784
  peak_memory_gib: 15.6114
  power_w: [91.8143, 117.522, 150.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 39.9569, host: 0.858814, launches: 0.999787, matmuls: 595.573, other kernels: 58.8503, weights: 3.21665}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [23.0018, 29.1165, 37.3856]
  throughput: [97.765, 126.044, 160.363]
  total_ms: [6385.51, 8124.17, 10474.1]
  tpot_ms: [23.0018, 29.1165, 37.3856]
  ttft_floor_ms: 377.153
  ttft_ms: [520.041, 699.456, 940.768]
  usd_per_million_tokens: 2.4242
predict_generation gpt-oss-120b b200-sxm batch=64:
  bandwidth_utilization: 0.720997
  bound: memory
  bytes: 59044900000.0
  checked: true
  decode_parts_ms: {cache: 0.448131, host: 1.61035, launches: 2.07578, matmuls: 0.957959, other kernels: 0.372565, weights: 5.17073}
  evidence: device
  fits: true
  floor_ms: 7.66818
  flops: 680940000000.0
  flops_utilization: 0.0071139
  max_batch: 1956
  memory_parts_gib: {activations: 2.15762, cache: 3.09375, runtime: 1.7423, weights: 60.7677}
  parameters: 116829156672
  peak_memory_gib: 67.7614
  power_w: [607.78, 777.958, 995.786]
  prefill_bound: compute
  prefill_parts_ms: {attention: 41.6414, host: 12.9016, launches: 8.30317, matmuls: 215.83, other kernels: 178.813, weights: 22.7249}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.71049, 10.6355, 12.986]
  throughput: [4140.19, 5132.4, 6354.79]
  total_ms: [2578.21, 3192.27, 3957.31]
  tpot_ms: [8.71049, 10.6355, 12.986]
  ttft_floor_ms: 67.6595
  ttft_ms: [357.036, 480.214, 645.887]
  usd_per_million_tokens: 0.345301
predict_generation gpt-oss-20b h100-sxm batch=64:
  bandwidth_utilization: 0.445324
  bound: compute
  bytes: 14600300000.0
  checked: true
  decode_parts_ms: {cache: 0.680399, host: 1.19941, launches: 1.82055, matmuls: 3.90287, other kernels: 0.50775, weights: 1.67586}
  evidence: device
  fits: true
  floor_ms: 4.35831
  flops: 477820000000.0
  flops_utilization: 0.0493458
  max_batch: 1633
  memory_parts_gib: {activations: 2.15762, cache: 2.0625, runtime: 1.7423, weights: 12.8162}
  parameters: 20914757184
  peak_memory_gib: 18.7786
  power_w: [431.364, 552.146, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 45.951, host: 11.6474, launches: 7.2822, matmuls: 673.028, other kernels: 201.474, weights: 7.65548}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [8.01543, 9.78684, 11.9497]
  throughput: [3791.76, 4759.08, 5962.04]
  total_ms: [2748.05, 3442.68, 4320.95]
  tpot_ms: [8.01543, 9.78684, 11.9497]
  ttft_floor_ms: 409.452
  ttft_ms: [704.117, 947.038, 1273.77]
  usd_per_million_tokens: 0.17452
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
  power_w: [289.468, 370.519, 474.264]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.372679, host: 3.46535, launches: 2.99285, matmuls: 12.4067, other kernels: 3.02263, weights: 3.15946}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [12.7369, 17.6788, 24.5382]
  throughput: [40.6903, 56.4683, 78.364]
  total_ms: [3266.81, 4533.51, 6291.42]
  tpot_ms: [12.7369, 17.6788, 24.5382]
  ttft_floor_ms: 6.39769
  ttft_ms: [18.8994, 25.4197, 34.1894]
  usd_per_million_tokens: 14.7083
  warnings: ['mxfp4 saves memory only: h100-sxm has no fp4 units, so products run in bf16. For speed, choose a device with them.', 'Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation gpt-oss-20b rtx-5090 engine=llama.cpp input_len=4096:
  bandwidth_utilization: 0.404001
  bound: memory
  bytes: 2672570000.0
  checked: true
  decode_parts_ms: {cache: 0.407877, host: 0.233519, launches: 1.25152, matmuls: 0.0494385, other kernels: 0.256609, weights: 1.49259}
  evidence: vendor
  fits: true
  floor_ms: 1.49139
  flops: 8069920000.0
  flops_utilization: 0.00521731
  max_batch: 181
  memory_parts_gib: {activations: 0.250589, cache: 0.102539, runtime: 1.7423, weights: 10.6756}
  parameters: 20914757184
  peak_memory_gib: 12.7711
  power_w: [304.509, 389.771, 498.907]
  prefill_bound: compute
  prefill_parts_ms: {attention: 14.2004, host: 5.70514, launches: 3.38384, matmuls: 87.4537, other kernels: 48.2741, weights: 2.36314}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [2.87504, 3.69155, 4.73995]
  throughput: [179.555, 232.152, 300.075]
  total_ms: [853.121, 1102.73, 1425.74]
  tpot_ms: [2.87504, 3.69155, 4.73995]
  ttft_floor_ms: 63.3903
  ttft_ms: [119.985, 161.38, 217.057]
  usd_per_million_tokens: 0.466649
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
  step_ms: [15.83, 20.7045, 27.1228]
  throughput: [26.329, 34.491, 45.1353]
  total_ms: [354.49, 463.889, 607.695]
  tpot_ms: [15.83, 20.7045, 27.1228]
  ttft_floor_ms: 63.4379
  ttft_ms: [117.04, 153.322, 200.852]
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
  power_w: [28.852, 36.9306, 47.2711]
  prefill_bound: host
  prefill_parts_ms: {attention: 0.0635858, host: 3.96215, launches: 1.42842, matmuls: 0.309893, other kernels: 0.353168, weights: 0.878012}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.36276, 6.88578, 8.84134]
  throughput: [112.992, 145.191, 186.559]
  total_ms: [343.055, 440.799, 566.413]
  tpot_ms: [5.36276, 6.88578, 8.84134]
  ttft_floor_ms: 0.786821
  ttft_ms: [5.20091, 6.99523, 9.40858]
  usd_per_million_tokens: 1.12878
  warnings: [t4 has no bf16; it runs in fp16.]
predict_generation gpt3-175b a100-sxm-80gb tp=8 batch=8:
  bandwidth_utilization: 0.658561
  bound: memory
  bytes: 392637000000.0
  checked: true
  decode_parts_ms: {cache: 2.71194, communication: 1.4724, host: 0.25857, launches: 3.68505, matmuls: 4.7366, other kernels: 0.196659, weights: 23.4889}
  evidence: device
  fits: true
  floor_ms: 24.0705
  flops: 2836690000000.0
  flops_utilization: 0.0310942
  max_batch: 41
  memory_parts_gib: {activations: 0.896112, cache: 5.625, runtime: 3.6193, weights: 40.7085}
  parameters: 174615846912
  peak_memory_gib: 50.8489
  power_w: [1972.52, 2524.83, 3200.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.6162, communication: 271.617, host: 1.64194, launches: 3.68506, matmuls: 1338.78, other kernels: 220.322, weights: 5.3677}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp16}
  step_ms: [29.9345, 36.5501, 44.6276]
  throughput: [147.303, 182.918, 226.847]
  total_ms: [9028.12, 11196.3, 13903.3]
  tpot_ms: [29.9345, 36.5501, 44.6276]
  ttft_floor_ms: 1149.74
  ttft_ms: [1394.82, 1876.03, 2523.26]
  usd_per_million_tokens: 12.1488
predict_generation jamba.json h100-sxm batch=16 tp=2:
  bandwidth_utilization: 0.37504
  bound: host
  bytes: 4186400000.0
  checked: true
  decode_parts_ms: {cache: 0.0177458, communication: 0.105805, host: 0.40693, launches: 0.496995, matmuls: 0.059837, other kernels: 0.0308041, weights: 0.547935}
  evidence: device
  fits: true
  floor_ms: 0.624836
  flops: 27458000000.0
  flops_utilization: 0.00832873
  max_batch: 20354
  memory_parts_gib: {activations: 1.26856, cache: 0.0460205, runtime: 3.6193, weights: 1.97703}
  parameters: 2122722240
  peak_memory_gib: 6.91092
  power_w: [729.238, 933.425, 1194.78]
  prefill_bound: compute
  prefill_parts_ms: {attention: 4.82603, communication: 3.39589, host: 2.9302, launches: 0.496996, matmuls: 20.7618, other kernels: 9.35063, weights: 0.559349}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [1.3645, 1.66605, 2.03425]
  throughput: [7115.37, 8767.8, 10795.6]
  total_ms: [379.412, 467.164, 575.655]
  tpot_ms: [1.3645, 1.66605, 2.03425]
  ttft_floor_ms: 13.0382
  ttft_ms: [31.4653, 42.3209, 56.9216]
  usd_per_million_tokens: 0.189456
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
  power_w: [296.93, 380.07, 486.49]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.446928, host: 1.21522, launches: 0.860159, matmuls: 2.20161, other kernels: 0.704943, weights: 1.36202}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.52242, 4.88913, 6.78611]
  throughput: [147.161, 204.225, 283.416]
  total_ms: [903.267, 1253.52, 1739.59]
  tpot_ms: [3.52242, 4.88913, 6.78611]
  ttft_floor_ms: 1.62977
  ttft_ms: [5.04899, 6.79089, 9.13374]
  usd_per_million_tokens: 4.06686
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation kimi-k2 mi355x tp=8 batch=64 engine=sglang:
  bandwidth_utilization: 0.432681
  bound: memory
  bytes: 813069000000.0
  checked: true
  decode_parts_ms: {cache: 0.86107, communication: 1.51872, host: 0.747934, launches: 10.941, matmuls: 2.41298, other kernels: 1.13601, weights: 11.7439}
  evidence: device
  fits: true
  floor_ms: 12.7042
  flops: 4682140000000.0
  flops_utilization: 0.00396032
  max_batch: 1642
  memory_parts_gib: {activations: 3.25003, cache: 5.36133, runtime: 3.6193, weights: 120.806}
  parameters: 1026408209408
  peak_memory_gib: 133.036
  power_w: [5050.53, 6464.68, 8274.79]
  prefill_bound: memory
  prefill_parts_ms: {attention: 22.3419, communication: 389.774, host: 16.4956, launches: 43.764, matmuls: 775.226, other kernels: 1014.19, weights: 61.2246}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [24.0472, 29.3616, 35.8505]
  throughput: [1335.69, 1670.09, 2084.7]
  total_ms: [7859.18, 9810.23, 12266.3]
  tpot_ms: [24.0472, 29.3616, 35.8505]
  ttft_floor_ms: 101.409
  ttft_ms: [1727.15, 2323.02, 3124.46]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi355x, at 537.6 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation lfm2.json l4 batch=8:
  bandwidth_utilization: 0.697091
  bound: memory
  bytes: 966525000.0
  checked: true
  decode_parts_ms: {cache: 0.130242, host: 0.241617, launches: 0.325145, matmuls: 0.298625, other kernels: 0.0670747, weights: 3.559}
  evidence: vendor
  fits: true
  floor_ms: 3.22175
  flops: 7574910000.0
  flops_utilization: 0.0135453
  max_batch: 3553
  memory_parts_gib: {activations: 0.420921, cache: 0.0394287, runtime: 1.7423, weights: 0.864392}
  parameters: 464067072
  peak_memory_gib: 3.06704
  power_w: [42.7057, 54.6633, 69.969]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.11872, host: 1.58803, launches: 0.303227, matmuls: 86.6885, other kernels: 37.8247, weights: 4.01586}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [3.59946, 4.62171, 5.93427]
  throughput: [1209.79, 1560.89, 2013.47]
  total_ms: [1017.15, 1312.07, 1692.85]
  tpot_ms: [3.59946, 4.62171, 5.93427]
  ttft_floor_ms: 54.5305
  ttft_ms: [99.2856, 133.539, 179.61]
  usd_per_million_tokens: 0.142369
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
  step_ms: [34.9546, 48.517, 67.3416]
  throughput: [10.1917, 13.9867, 19.1903]
  total_ms: [833.755, 1143.95, 1569.9]
  tpot_ms: [34.9546, 48.517, 67.3416]
  ttft_floor_ms: 151.34
  ttft_ms: [309.435, 416.19, 559.776]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation llama-2-70b gaudi2 engine=optimum-habana tp=8 batch=32 weight_dtype=fp8:
  bandwidth_utilization: 0.229876
  bound: communication
  bytes: 81054900000.0
  checked: true
  decode_parts_ms: {cache: 2.2988, communication: 7.70575, host: 0.613196, launches: 2.61707, matmuls: 1.1495, other kernels: 0.311488, weights: 3.221}
  evidence: device
  fits: true
  floor_ms: 4.11864
  flops: 4494280000000.0
  flops_utilization: 0.0362488
  max_batch: 564
  memory_parts_gib: {activations: 2.57424, cache: 1.5625, runtime: 3.6193, weights: 8.09328}
  parameters: 68976648192
  peak_memory_gib: 15.8493
  power_w: [2636.79, 3375.09, 4320.12]
  prefill_bound: compute
  prefill_parts_ms: {attention: 90.6109, communication: 607.216, host: 5.30242, launches: 2.61709, matmuls: 892.441, other kernels: 417.123, weights: 11.8772}
  settings: {engine: optimum-habana, ep: 1, kv_dtype: fp16, pp: 1, tp: 8, weight_dtype: fp8}
  step_ms: [14.6739, 17.9168, 21.8764]
  throughput: [986.387, 1241.97, 1560.67]
  total_ms: [5249.04, 6595.97, 8305.05]
  tpot_ms: [14.6739, 17.9168, 21.8764]
  ttft_floor_ms: 654.631
  ttft_ms: [1507.2, 2027.19, 2726.57]
  warnings: ['The link inside a node is assumed: a full Ethernet mesh for gaudi2, at 262.5 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast:
  bandwidth_utilization: 0.706963
  bound: memory
  bytes: 13818100000.0
  checked: true
  decode_parts_ms: {cache: 0.456991, host: 0.160309, launches: 1.08598, matmuls: 0.216985, other kernels: 0.0459657, weights: 7.61973}
  evidence: device
  fits: true
  floor_ms: 6.77692
  flops: 13818100000.0
  flops_utilization: 0.00462018
  max_batch: 86
  memory_parts_gib: {activations: 0.103056, cache: 0.625, runtime: 1.7423, weights: 12.5513}
  parameters: 6738415616
  peak_memory_gib: 15.0216
  power_w: [230.5, 295.04, 377.651]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.85985, host: 0.588063, launches: 1.08599, matmuls: 62.49, other kernels: 4.89985, weights: 1.64098}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [7.85091, 9.58596, 11.7045]
  throughput: [83.0203, 101.669, 124.473]
  total_ms: [2056.68, 2517.99, 3083.58]
  tpot_ms: [7.85091, 9.58596, 11.7045]
  ttft_floor_ms: 43.3919
  ttft_ms: [54.6949, 73.5647, 98.9445]
  usd_per_million_tokens: 2.73219
predict_generation llama-2-7b a100-sxm-80gb engine=gpt-fast weight_dtype=int4 tp=2:
  bandwidth_utilization: 0.241384
  bound: host
  bytes: 4230610000.0
  checked: true
  decode_parts_ms: {cache: 0.280682, communication: 0.818081, host: 0.172875, launches: 1.34719, matmuls: 0.649049, other kernels: 0.0448228, weights: 0.985115}
  evidence: device
  fits: true
  floor_ms: 1.03742
  flops: 13818100000.0
  flops_utilization: 0.00515249
  max_batch: 187
  memory_parts_gib: {activations: 0.0656603, cache: 0.3125, runtime: 3.6193, weights: 1.81135}
  parameters: 6738415616
  peak_memory_gib: 5.80881
  power_w: [370.689, 474.482, 607.337]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.62152, communication: 4.42265, host: 1.72781, launches: 1.34719, matmuls: 32.1331, other kernels: 3.11485, weights: 0.203726}
  settings: {engine: gpt-fast, ep: 1, kv_dtype: fp16, pp: 1, tp: 2, weight_dtype: int4}
  step_ms: [3.51991, 4.29782, 5.24763]
  throughput: [183.106, 224.46, 275.057]
  total_ms: [930.716, 1140.51, 1398.09]
  tpot_ms: [3.51991, 4.29782, 5.24763]
  ttft_floor_ms: 21.6959
  ttft_ms: [33.1382, 44.5708, 59.9478]
  usd_per_million_tokens: 2.47507
predict_generation llama-3-70b rtx-3090 weight_dtype=q4_k_m pp=4:
  bandwidth_utilization: 0.197206
  bound: memory
  bytes: 42947300000.0
  checked: true
  decode_parts_ms: {cache: 1.51366, communication: 0.853958, host: 0.217162, launches: 2.66921, matmuls: 2.86366, other kernels: 0.199773, weights: 49.8501}
  evidence: device
  fits: true
  floor_ms: 11.471
  flops: 142023000000.0
  flops_utilization: 0.00428957
  max_batch: 111
  memory_parts_gib: {activations: 0.252209, cache: 0.0976562, runtime: 1.7423, weights: 10.3617}
  parameters: 70553706496
  peak_memory_gib: 12.4539
  power_w: [630.11, 806.541, 1032.37]
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.7712, communication: 4.59555, host: 0.465981, launches: 3.73021, matmuls: 1419.48, other kernels: 189.258, weights: 3.36931}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 4, tp: 1, weight_dtype: q4_k_m}
  step_ms: [47.6393, 58.1675, 71.0226]
  throughput: [12.5858, 15.5242, 19.1323]
  total_ms: [13380.5, 16490.4, 20340.3]
  tpot_ms: [47.6393, 58.1675, 71.0226]
  ttft_floor_ms: 248.71
  ttft_ms: [1232.47, 1657.67, 2229.56]
  usd_per_million_tokens: 15.746
  warnings: ['The link inside a node is assumed: PCIe through host memory for rtx-3090, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3-8b m2-ultra weight_dtype=q8_0 kv_dtype=q8_0 batch=4:
  bandwidth_utilization: 0.570869
  bound: memory
  bytes: 8294560000.0
  checked: true
  decode_parts_ms: {cache: 1.75174, host: 0.273886, launches: 1.75761, matmuls: 2.91553, other kernels: 0.411412, weights: 11.052}
  evidence: device
  fits: true
  floor_ms: 10.3682
  flops: 62453200000.0
  flops_utilization: 0.126421
  max_batch: 1581
  memory_parts_gib: {activations: 0.257433, cache: 0.332031, runtime: 1.7423, weights: 7.94642}
  parameters: 8030261248
  peak_memory_gib: 10.2782
  prefill_bound: compute
  prefill_parts_ms: {attention: 78.6538, host: 1.14876, launches: 4.89962, matmuls: 2592.4, other kernels: 177.659, weights: 1.99934}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: q8_0, pp: 1, tp: 1, weight_dtype: q8_0}
  step_ms: [14.8748, 18.1622, 22.176]
  throughput: [107.821, 136.75, 172.515]
  total_ms: [5935.7, 7488.11, 9497.23]
  tpot_ms: [14.8748, 18.1622, 22.176]
  ttft_floor_ms: 2142.62
  ttft_ms: [2142.62, 2856.77, 3842.35]
predict_generation llama-3-8b max-1550 batch=512 input_len=8192 output_len=1 usd_per_hour=1.5:
  bandwidth_utilization: 0.75122
  bound: memory
  bytes: 564832000000.0
  checked: false
  decode_parts_ms: {cache: 202.222, host: 8.85826, launches: 1.41066, matmuls: 11.6676, other kernels: 3.13488, weights: 2.16433}
  evidence: none
  fits: false
  floor_ms: 172.373
  flops: 9884060000000.0
  flops_utilization: 0.0513479
  max_batch: 100
  memory_parts_gib: {activations: 2.89541, cache: 512.062, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 531.658
  power_w: [460.989, 590.067, 600.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 26631.4, host: 128.689, launches: 361.132, matmuls: 88311.6, other kernels: 15360.9, weights: 447.45}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [172.373, 229.458, 318.487]
  throughput: [2.90053, 3.90122, 5.24714]
  total_ms: [97577.0, 131241.0, 176519.0]
  tpot_ms: [172.373, 229.458, 318.487]
  ttft_floor_ms: 80528.8
  ttft_ms: [97577.0, 131241.0, 176519.0]
  usd_per_million_tokens: 106.804
  warnings: ['Never checked against a measured run: vLLM on a device like max-1550. The range is a guess, so validate one.', 'Prompt and output pass llama-3-8b''s context of 8,192. Shorten one.', 'This does not fit: max-1550 holds a batch of 100. It would fit with a context of 1,584 tokens, or with --tp 8. The times are as if it did.']
predict_generation llama-3-8b rtx-4090 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.704136
  bound: memory
  bytes: 4747600000.0
  checked: true
  decode_parts_ms: {cache: 0.471846, host: 0.221883, launches: 0.959687, matmuls: 0.14558, other kernels: 0.163422, weights: 4.72652}
  evidence: device
  fits: true
  floor_ms: 4.70992
  flops: 15613300000.0
  flops_utilization: 0.0070669
  max_batch: 109
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 4.28142}
  parameters: 8030261248
  peak_memory_gib: 6.30694
  power_w: [261.401, 334.593, 428.279]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.57729, host: 2.13291, launches: 1.3376, matmuls: 51.794, other kernels: 20.7254, weights: 0.64733}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [5.47825, 6.68894, 8.16719]
  throughput: [116.867, 143.346, 175.753]
  total_ms: [1456.59, 1785.89, 2190.52]
  tpot_ms: [5.47825, 6.68894, 8.16719]
  ttft_floor_ms: 44.111
  ttft_ms: [59.6391, 80.2146, 107.889]
  usd_per_million_tokens: 1.04642
predict_generation llama-3.1-405b h100-sxm tp=16 batch=8 inter_node_gbps=400:
  bandwidth_utilization: 0.416734
  bound: memory
  bytes: 825464000000.0
  checked: true
  decode_parts_ms: {cache: 0.404408, communication: 13.8932, host: 0.290338, launches: 4.40723, matmuls: 0.925455, other kernels: 0.268443, weights: 16.766}
  evidence: device
  fits: true
  floor_ms: 15.4005
  flops: 6536070000000.0
  flops_utilization: 0.0111725
  max_batch: 263
  memory_parts_gib: {activations: 1.08538, cache: 0.615234, runtime: 3.6193, weights: 47.747}
  parameters: 405853388800
  peak_memory_gib: 53.0669
  power_w: [5994.22, 7672.6, 9820.93]
  prefill_bound: communication
  prefill_parts_ms: {attention: 7.64356, communication: 1428.51, host: 1.54534, launches: 4.40724, matmuls: 498.123, other kernels: 237.915, weights: 6.48098}
  settings: {engine: vllm, ep: 1, inter_node_gbps: 400.0, kv_dtype: bf16, pp: 1, tp: 16, weight_dtype: bf16}
  step_ms: [30.2663, 36.9552, 45.1222]
  throughput: [141.784, 176.427, 219.221]
  total_ms: [9342.17, 11608.2, 14444.5]
  tpot_ms: [30.2663, 36.9552, 45.1222]
  ttft_floor_ms: 417.885
  ttft_ms: [1624.26, 2184.63, 2938.32]
  usd_per_million_tokens: 75.3223
predict_generation llama-3.1-405b h100-sxm tp=4 pp=4 batch=8 devices_per_node=4:
  bandwidth_utilization: 0.202818
  bound: memory
  bytes: 812252000000.0
  checked: false
  decode_parts_ms: {cache: 0.352271, communication: 1.52852, host: 0.199365, launches: 4.40723, matmuls: 1.09814, other kernels: 0.132051, weights: 66.9996}
  evidence: device
  fits: true
  floor_ms: 15.154
  flops: 6536070000000.0
  flops_utilization: 0.00552592
  max_batch: 509
  memory_parts_gib: {activations: 1.61412, cache: 0.3125, runtime: 3.6193, weights: 47.502}
  parameters: 405853388800
  peak_memory_gib: 53.0479
  power_w: [5275.88, 6753.12, 8644.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 32.5752, communication: 253.197, host: 1.54478, launches: 4.40724, matmuls: 1918.91, other kernels: 309.57, weights: 5.16893}
  settings: {devices_per_node: 4, engine: vllm, ep: 1, kv_dtype: bf16, pp: 4, tp: 4, weight_dtype: bf16}
  step_ms: [53.8308, 74.7171, 103.707]
  throughput: [68.6281, 94.9104, 131.245]
  total_ms: [15604.4, 21578.2, 29842.0]
  tpot_ms: [53.8308, 74.7171, 103.707]
  ttft_floor_ms: 417.885
  ttft_ms: [1877.6, 2525.37, 3396.62]
  usd_per_million_tokens: 140.015
  warnings: ['Split unevenly: 4 stages share 126 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 1600 Gb/s for each node of 4 h100-sxm. Give yours with --inter-node-gbps.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b b200-sxm batch=64 weight_dtype=nvfp4:
  bandwidth_utilization: 0.480638
  bound: memory
  bytes: 64764200000.0
  checked: true
  decode_parts_ms: {cache: 3.39177, host: 1.33833, launches: 3.45398, matmuls: 1.78722, other kernels: 1.0713, weights: 6.45691}
  evidence: device
  fits: true
  floor_ms: 8.41094
  flops: 9089490000000.0
  flops_utilization: 0.0577127
  max_batch: 305
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 70.6371
  power_w: [653.232, 836.138, 1000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 210.695, host: 12.4739, launches: 13.816, matmuls: 1697.35, other kernels: 979.704, weights: 50.1022}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [14.3321, 17.4995, 21.3669]
  throughput: [1736.45, 2206.15, 2796.61]
  total_ms: [5858.52, 7426.52, 9435.34]
  tpot_ms: [14.3321, 17.4995, 21.3669]
  ttft_floor_ms: 1006.69
  ttft_ms: [2203.83, 2964.14, 3986.77]
  usd_per_million_tokens: 0.803311
predict_generation llama-3.1-70b b300-sxm batch=64 weight_dtype=nvfp4 kv_dtype=nvfp4 engine=trtllm:
  bandwidth_utilization: 0.471355
  bound: memory
  bytes: 47399800000.0
  checked: true
  decode_parts_ms: {cache: 1.05376, host: 0.766584, launches: 2.81323, matmuls: 0.690952, other kernels: 0.814723, weights: 6.83635}
  evidence: device
  fits: true
  floor_ms: 6.11611
  flops: 9089490000000.0
  flops_utilization: 0.0518894
  max_batch: 1807
  memory_parts_gib: {activations: 2.1152, cache: 7.03125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 50.6646
  power_w: [709.549, 908.222, 1100.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 154.266, host: 12.4531, launches: 22.5059, matmuls: 1081.13, other kernels: 697.523, weights: 39.3666}
  settings: {engine: trtllm, ep: 1, kv_dtype: nvfp4, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [10.627, 12.9756, 15.8432]
  throughput: [2430.95, 3082.0, 3898.85]
  total_ms: [4202.27, 5316.02, 6739.76]
  tpot_ms: [10.627, 12.9756, 15.8432]
  ttft_floor_ms: 671.126
  ttft_ms: [1492.38, 2007.25, 2699.75]
  usd_per_million_tokens: 0.668757
predict_generation llama-3.1-70b h100-sxm batch=8 weight_dtype=nvfp4:
  bandwidth_utilization: 0.585362
  bound: memory
  bytes: 43625000000.0
  checked: true
  decode_parts_ms: {cache: 1.07904, host: 0.258961, launches: 3.58592, matmuls: 6.39419, other kernels: 0.221574, weights: 10.707}
  evidence: device
  fits: true
  floor_ms: 13.0224
  flops: 1136190000000.0
  flops_utilization: 0.0516193
  max_batch: 73
  memory_parts_gib: {activations: 2.01767, cache: 3.125, runtime: 1.7423, weights: 39.7759}
  parameters: 70553706496
  peak_memory_gib: 46.6609
  power_w: [445.519, 570.264, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 43.0206, host: 1.5139, launches: 3.58593, matmuls: 1251.86, other kernels: 200.082, weights: 2.19808}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: nvfp4}
  step_ms: [18.2201, 22.2467, 27.1632]
  throughput: [228.899, 285.429, 353.666]
  total_ms: [5790.78, 7175.17, 8947.16]
  tpot_ms: [18.2201, 22.2467, 27.1632]
  ttft_floor_ms: 1144.66
  ttft_ms: [1144.66, 1502.26, 2020.54]
  usd_per_million_tokens: 2.90985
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
  power_w: [1169.86, 1497.42, 1916.7]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.741863, communication: 15.4966, host: 14.5247, launches: 10.1403, matmuls: 25.0548, other kernels: 15.5625, weights: 4.67403}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: fp8}
  step_ms: [46.8816, 65.0717, 90.3195]
  throughput: [11.0596, 15.3482, 21.2998]
  total_ms: [12018.9, 16679.5, 23147.4]
  tpot_ms: [46.8816, 65.0717, 90.3195]
  ttft_floor_ms: 17.8835
  ttft_ms: [64.0853, 86.1948, 115.932]
  usd_per_million_tokens: 216.457
  warnings: ['Never checked against a measured run: tensor parallelism in transformers. The range is a guess, so validate one.']
predict_generation llama-3.1-70b h100-sxm tp=4 batch=32:
  bandwidth_utilization: 0.609547
  bound: memory
  bytes: 151083000000.0
  checked: true
  decode_parts_ms: {cache: 1.07904, communication: 1.29706, host: 0.646484, launches: 2.8046, matmuls: 0.822937, other kernels: 0.44216, weights: 11.4048}
  evidence: device
  fits: true
  floor_ms: 11.2749
  flops: 4544750000000.0
  flops_utilization: 0.0620832
  max_batch: 363
  memory_parts_gib: {activations: 1.72551, cache: 3.125, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 41.3258
  power_w: [1850.45, 2368.58, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 42.6325, communication: 300.792, host: 5.83933, launches: 5.60922, matmuls: 1319.93, other kernels: 404.359, weights: 6.52362}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [15.1491, 18.4971, 22.585]
  throughput: [956.516, 1204.27, 1513.19]
  total_ms: [5413.73, 6802.45, 8564.41]
  tpot_ms: [15.1491, 18.4971, 22.585]
  ttft_floor_ms: 1144.66
  ttft_ms: [1550.7, 2085.68, 2805.25]
  usd_per_million_tokens: 2.7587
predict_generation llama-3.1-70b l4:
  bandwidth_utilization: 0.836548
  bound: memory
  bytes: 139381000000.0
  checked: true
  decode_parts_ms: {cache: 1.50606, host: 0.121935, launches: 2.74269, matmuls: 5.84681, other kernels: 0.178188, weights: 544.986}
  evidence: vendor
  fits: false
  floor_ms: 464.603
  flops: 142023000000.0
  flops_utilization: 0.00211341
  max_batch: 0
  memory_parts_gib: {activations: 0.252209, cache: 0.390625, runtime: 1.7423, weights: 131.417}
  parameters: 70553706496
  peak_memory_gib: 133.802
  power_w: [43.2049, 55.3023, 70.7869]
  prefill_bound: compute
  prefill_parts_ms: {attention: 52.4145, host: 0.290659, launches: 2.74271, matmuls: 1832.76, other kernels: 166.939, weights: 186.68}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [464.603, 555.381, 713.11]
  throughput: [1.38484, 1.77946, 2.13084]
  total_ms: [120141.0, 143864.0, 184858.0]
  tpot_ms: [464.603, 555.381, 713.11]
  ttft_floor_ms: 1169.96
  ttft_ms: [1666.79, 2241.83, 3015.26]
  usd_per_million_tokens: 124.882
  warnings: ['This does not fit: l4 holds not even one sequence. It would fit with --offload layers, or with --tp 8. The times are as if it did.']
predict_generation llama-3.1-70b l40s tp=2 pp=2 batch=16:
  bandwidth_utilization: 0.398168
  bound: memory
  bytes: 145043000000.0
  checked: false
  decode_parts_ms: {cache: 1.88913, communication: 1.65943, host: 0.244389, launches: 2.74269, matmuls: 5.34759, other kernels: 0.285193, weights: 93.2358}
  evidence: vendor
  fits: true
  floor_ms: 41.9685
  flops: 2272370000000.0
  flops_utilization: 0.0148886
  max_batch: 46
  memory_parts_gib: {activations: 1.25237, cache: 1.5625, runtime: 3.6193, weights: 32.8548}
  parameters: 70553706496
  peak_memory_gib: 39.2889
  power_w: [747.011, 956.175, 1223.9]
  prefill_bound: compute
  prefill_parts_ms: {attention: 109.495, communication: 1431.73, host: 2.38499, launches: 4.11406, matmuls: 3046.91, other kernels: 545.074, weights: 29.6096}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  step_ms: [75.9396, 105.404, 146.301]
  throughput: [92.5451, 127.811, 176.491]
  total_ms: [23208.0, 32047.4, 44259.5]
  tpot_ms: [75.9396, 105.404, 146.301]
  ttft_floor_ms: 1564.26
  ttft_ms: [3843.36, 5169.32, 6952.73]
  usd_per_million_tokens: 6.95473
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
predict_generation llama-3.1-70b mi300x tp=8 batch=256:
  bandwidth_utilization: 0.205667
  bound: host
  bytes: 235640000000.0
  checked: true
  decode_parts_ms: {cache: 3.20561, communication: 5.57006, host: 3.1136, launches: 4.20318, matmuls: 7.153, other kernels: 1.83671, weights: 1.93997}
  evidence: device
  fits: true
  floor_ms: 5.55755
  flops: 36358000000000.0
  flops_utilization: 0.128642
  max_batch: 3098
  memory_parts_gib: {activations: 1.726, cache: 12.5, runtime: 3.6193, weights: 16.4292}
  parameters: 70553706496
  peak_memory_gib: 34.2745
  power_w: [3697.33, 4732.59, 6000.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 143.133, communication: 2717.97, host: 52.3809, launches: 67.2512, matmuls: 7748.99, other kernels: 1380.5, weights: 21.0843}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.1311, 27.0221, 32.994]
  throughput: [2650.05, 3445.28, 4469.48]
  total_ms: [14663.0, 19022.0, 24730.1]
  tpot_ms: [22.1311, 27.0221, 32.994]
  ttft_floor_ms: 3464.97
  ttft_ms: [9019.56, 12131.3, 16316.6]
  usd_per_million_tokens: 0.935256
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.1-70b mi355x batch=64 weight_dtype=mxfp4:
  bandwidth_utilization: 0.407969
  bound: memory
  bytes: 62625200000.0
  checked: true
  decode_parts_ms: {cache: 4.17619, host: 0.840499, launches: 4.96201, matmuls: 2.52085, other kernels: 0.930199, weights: 5.75834}
  evidence: device
  fits: true
  floor_ms: 7.82814
  flops: 9089490000000.0
  flops_utilization: 0.0470585
  max_batch: 567
  memory_parts_gib: {activations: 4.11893, cache: 25.0, runtime: 1.7423, weights: 37.7837}
  parameters: 70553706496
  peak_memory_gib: 68.6449
  power_w: [772.784, 989.163, 1266.13]
  prefill_bound: compute
  prefill_parts_ms: {attention: 166.651, host: 12.4908, launches: 19.8481, matmuls: 2838.6, other kernels: 915.551, weights: 18.8244}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp4}
  step_ms: [15.7151, 19.1881, 23.4287]
  throughput: [1447.78, 1848.18, 2353.86]
  total_ms: [6960.48, 8864.93, 11316.6]
  tpot_ms: [15.7151, 19.1881, 23.4287]
  ttft_floor_ms: 900.052
  ttft_ms: [2953.14, 3971.97, 5342.3]
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=fp8 kv_dtype=fp8:
  bandwidth_utilization: 0.462338
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 1.66716, host: 0.677935, launches: 1.71934, matmuls: 3.4982, other kernels: 0.332601, weights: 3.18553}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.144517
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [279.539, 357.81, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 97.3022, host: 6.52372, launches: 6.87738, matmuls: 1575.09, other kernels: 221.613, weights: 7.27722}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [9.07516, 11.0808, 13.5296]
  throughput: [1359.6, 1728.17, 2150.97]
  total_ms: [3808.51, 4740.28, 6025.3]
  tpot_ms: [9.07516, 11.0808, 13.5296]
  ttft_floor_ms: 1494.34
  ttft_ms: [1494.34, 1914.68, 2575.24]
  usd_per_million_tokens: 0.160735
  warnings: ['fp8 saves memory only: a100-sxm-80gb has no fp8 units, so products run in bf16. For speed, choose a device with them.']
predict_generation llama-3.1-8b a100-sxm-80gb batch=32 weight_dtype=w8a8 kv_dtype=int8:
  bandwidth_utilization: 0.506549
  bound: memory
  bytes: 10445900000.0
  checked: false
  decode_parts_ms: {cache: 1.66716, host: 0.678103, launches: 1.64956, matmuls: 1.74268, other kernels: 0.386294, weights: 3.98984}
  evidence: device
  fits: true
  floor_ms: 5.12306
  flops: 499625000000.0
  flops_utilization: 0.0791685
  max_batch: 790
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [262.046, 335.418, 400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 97.3022, host: 6.52766, launches: 6.59824, matmuls: 958.083, other kernels: 307.721, weights: 11.4804}
  settings: {engine: vllm, ep: 1, kv_dtype: int8, pp: 1, tp: 1, weight_dtype: w8a8}
  step_ms: [7.28648, 10.1136, 14.0377]
  throughput: [1504.2, 2065.2, 2834.79]
  total_ms: [2889.81, 3966.69, 5446.09]
  tpot_ms: [7.28648, 10.1136, 14.0377]
  ttft_floor_ms: 747.172
  ttft_ms: [1031.76, 1387.71, 1866.47]
  usd_per_million_tokens: 0.134504
  warnings: ['Never checked against a measured run: int8 GEMMs. The range is a guess, so validate one.']
predict_generation llama-3.1-8b a40 weight_dtype=int8:
  bandwidth_utilization: 0.729457
  bound: memory
  bytes: 8180990000.0
  checked: true
  decode_parts_ms: {cache: 0.293436, host: 0.122654, launches: 1.57729, matmuls: 0.532813, other kernels: 0.0854772, weights: 13.5021}
  evidence: vendor
  fits: true
  floor_ms: 11.7543
  flops: 15613300000.0
  flops_utilization: 0.00647256
  max_batch: 197
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 10.4831
  power_w: [175.31, 224.396, 287.227]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.94893, host: 0.300711, launches: 1.5773, matmuls: 118.237, other kernels: 16.8433, weights: 3.17738}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: int8}
  step_ms: [12.5497, 16.1138, 20.6901]
  throughput: [46.7568, 60.1349, 77.3352]
  total_ms: [3310.26, 4257.09, 5475.14]
  tpot_ms: [12.5497, 16.1138, 20.6901]
  ttft_floor_ms: 97.327
  ttft_ms: [110.1, 148.085, 199.174]
predict_generation llama-3.1-8b b200-sxm batch=32 weight_dtype=mxfp8:
  bandwidth_utilization: 0.368489
  bound: host
  bytes: 13079900000.0
  checked: true
  decode_parts_ms: {cache: 0.633134, host: 0.719961, launches: 1.72262, matmuls: 0.254161, other kernels: 0.207283, weights: 1.07273}
  evidence: device
  fits: true
  floor_ms: 1.69869
  flops: 499625000000.0
  flops_utilization: 0.0240847
  max_batch: 969
  memory_parts_gib: {activations: 2.05947, cache: 5.0, runtime: 1.7423, weights: 8.66065}
  parameters: 8030261248
  peak_memory_gib: 17.4624
  power_w: [580.857, 743.497, 951.677]
  prefill_bound: compute
  prefill_parts_ms: {attention: 22.1997, host: 6.24324, launches: 3.44526, matmuls: 159.922, other kernels: 116.811, weights: 4.17833}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: mxfp8}
  step_ms: [3.77551, 4.60989, 5.62868]
  throughput: [4413.72, 5504.18, 6853.4]
  total_ms: [1195.32, 1488.32, 1856.03]
  tpot_ms: [3.77551, 4.60989, 5.62868]
  ttft_floor_ms: 103.608
  ttft_ms: [232.565, 312.8, 420.716]
  usd_per_million_tokens: 0.321977
predict_generation llama-3.1-8b h100-sxm:
  bandwidth_utilization: 0.699249
  bound: memory
  bytes: 15160300000.0
  checked: true
  decode_parts_ms: {cache: 0.0954259, host: 0.140541, launches: 1.13229, matmuls: 0.0389643, other kernels: 0.0774298, weights: 4.98724}
  evidence: device
  fits: true
  floor_ms: 4.52547
  flops: 15613300000.0
  flops_utilization: 0.00243832
  max_batch: 351
  memory_parts_gib: {activations: 0.126975, cache: 0.15625, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 16.9831
  power_w: [403.522, 516.508, 661.13]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.957543, host: 0.50191, launches: 1.1323, matmuls: 17.1715, other kernels: 4.69006, weights: 1.63032}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.30048, 6.47189, 7.90218]
  throughput: [124.87, 152.707, 186.723]
  total_ms: [1371.02, 1676.42, 2050.14]
  tpot_ms: [5.30048, 6.47189, 7.90218]
  ttft_floor_ms: 14.7259
  ttft_ms: [19.3931, 26.0837, 35.0825]
  usd_per_million_tokens: 5.43889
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
  power_w: [481.456, 616.263, 700.0]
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
  bandwidth_utilization: 0.571138
  bound: memory
  bytes: 10445900000.0
  checked: true
  decode_parts_ms: {cache: 0.698022, host: 0.433305, launches: 1.27389, matmuls: 0.313251, other kernels: 0.306448, weights: 2.43468}
  evidence: device
  fits: true
  floor_ms: 3.11818
  flops: 499625000000.0
  flops_utilization: 0.0462421
  max_batch: 766
  memory_parts_gib: {activations: 1.0576, cache: 2.5, runtime: 1.7423, weights: 8.45753}
  parameters: 8030261248
  peak_memory_gib: 13.7574
  power_w: [444.564, 569.042, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 34.5042, host: 5.57317, launches: 5.09557, matmuls: 297.722, other kernels: 207.474, weights: 5.70245}
  settings: {engine: trtllm, ep: 1, kv_dtype: fp8, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [4.47142, 5.4596, 6.66617]
  throughput: [3346.69, 4204.76, 5272.76]
  total_ms: [1553.65, 1948.27, 2447.79]
  tpot_ms: [4.47142, 5.4596, 6.66617]
  ttft_floor_ms: 235.591
  ttft_ms: [413.435, 556.071, 747.915]
  usd_per_million_tokens: 0.197528
predict_generation llama-3.1-8b h100-sxm batch=64 input_len=2048 output_len=128:
  bandwidth_utilization: 0.726158
  bound: memory
  bytes: 32726100000.0
  checked: true
  decode_parts_ms: {cache: 5.04955, host: 1.34608, launches: 1.13229, matmuls: 0.609125, other kernels: 0.456956, weights: 4.85895}
  evidence: device
  fits: true
  floor_ms: 9.76897
  flops: 1031460000000.0
  flops_utilization: 0.0774933
  max_batch: 207
  memory_parts_gib: {activations: 2.1152, cache: 17.0, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 35.815
  power_w: [509.729, 652.453, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 215.183, host: 12.1111, launches: 9.05836, matmuls: 2158.87, other kernels: 659.425, weights: 14.0427}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [11.018, 13.453, 16.4261]
  throughput: [1318.42, 1714.81, 2225.58]
  total_ms: [3680.84, 4777.21, 6213.49]
  tpot_ms: [11.018, 13.453, 16.4261]
  ttft_floor_ms: 1920.41
  ttft_ms: [2281.55, 3068.69, 4127.38]
  usd_per_million_tokens: 0.484343
predict_generation llama-3.1-8b h100-sxm batch=8 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.6359
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.367408, host: 0.614659, launches: 1.2614, matmuls: 0.275644, other kernels: 0.116674, weights: 4.97702}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0165832
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [414.218, 530.199, 678.654]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.72295, host: 1.91251, launches: 1.2614, matmuls: 128.669, other kernels: 46.684, weights: 1.32824}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.23489, 7.6128, 9.29523]
  throughput: [780.511, 961.573, 1183.74]
  total_ms: [1730.1, 2129.84, 2623.92]
  tpot_ms: [6.23489, 7.6128, 9.29523]
  ttft_floor_ms: 117.808
  ttft_ms: [140.207, 188.578, 253.638]
  usd_per_million_tokens: 0.863746
predict_generation llama-3.1-8b h100-sxm batch=8 engine=sglang:
  bandwidth_utilization: 0.719001
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.426027, host: 0.241205, launches: 1.08934, matmuls: 0.28537, other kernels: 0.125597, weights: 4.56539}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0187503
  max_batch: 323
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [428.5, 548.48, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.42537, host: 1.64033, launches: 1.08934, matmuls: 126.126, other kernels: 48.9669, weights: 1.21839}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.51427, 6.73292, 8.2209]
  throughput: [871.557, 1074.86, 1324.48]
  total_ms: [1546.26, 1905.36, 2349.82]
  tpot_ms: [5.51427, 6.73292, 8.2209]
  ttft_floor_ms: 117.808
  ttft_ms: [140.124, 188.466, 253.487]
  usd_per_million_tokens: 0.772709
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm:
  bandwidth_utilization: 0.694717
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.397578, host: 0.182813, launches: 1.06941, matmuls: 0.311824, other kernels: 0.116986, weights: 4.88966}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.018117
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [423.887, 542.575, 694.496]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.62605, host: 1.38253, launches: 1.06941, matmuls: 131.103, other kernels: 33.8052, weights: 1.30493}
  settings: {engine: trtllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.70702, 6.96828, 8.50827]
  throughput: [850.476, 1048.0, 1290.4]
  total_ms: [1587.11, 1954.2, 2408.06]
  tpot_ms: [5.70702, 6.96828, 8.50827]
  ttft_floor_ms: 117.808
  ttft_ms: [131.815, 177.291, 238.457]
  usd_per_million_tokens: 0.792516
predict_generation llama-3.1-8b h100-sxm batch=8 engine=trtllm engine_version=0.9.0:
  bandwidth_utilization: 0.598519
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.515188, host: 0.393994, launches: 1.45306, matmuls: 0.329217, other kernels: 0.340737, weights: 5.05606}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0156084
  max_batch: 350
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [406.489, 520.306, 665.992]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.51063, host: 0.907995, launches: 1.45307, matmuls: 140.78, other kernels: 19.3339, weights: 1.34934}
  settings: {engine: trtllm, engine_version: 0.9.0, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.62429, 8.08826, 9.87577]
  throughput: [745.791, 917.628, 1128.32]
  total_ms: [1815.09, 2231.84, 2746.08]
  tpot_ms: [6.62429, 8.08826, 9.87577]
  ttft_floor_ms: 117.808
  ttft_ms: [125.9, 169.335, 227.756]
  usd_per_million_tokens: 0.905112
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.5.4:
  bandwidth_utilization: 0.531595
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.433395, host: 1.49397, launches: 1.6565, matmuls: 0.274082, other kernels: 0.335988, weights: 4.91258}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0138631
  max_batch: 347
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [395.366, 506.069, 647.768]
  prefill_bound: compute
  prefill_parts_ms: {attention: 5.28901, host: 2.12546, launches: 1.6565, matmuls: 150.979, other kernels: 36.9528, weights: 1.31105}
  settings: {engine: vllm, engine_version: 0.5.4, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [7.45824, 9.10651, 11.119]
  throughput: [660.2, 812.546, 999.368]
  total_ms: [2049.3, 2520.47, 3102.09]
  tpot_ms: [7.45824, 9.10651, 11.119]
  ttft_floor_ms: 117.808
  ttft_ms: [147.445, 198.314, 266.732]
  usd_per_million_tokens: 1.02216
predict_generation llama-3.1-8b h100-sxm batch=8 engine_version=0.9.1:
  bandwidth_utilization: 0.647668
  bound: memory
  bytes: 16217300000.0
  checked: true
  decode_parts_ms: {cache: 0.351252, host: 0.503996, launches: 1.2689, matmuls: 0.274596, other kernels: 0.122795, weights: 4.95294}
  evidence: device
  fits: true
  floor_ms: 4.84098
  flops: 124906000000.0
  flops_utilization: 0.0168901
  max_batch: 341
  memory_parts_gib: {activations: 1.0158, cache: 1.25, runtime: 1.7423, weights: 14.9575}
  parameters: 8030261248
  peak_memory_gib: 18.9656
  power_w: [416.546, 533.179, 682.469]
  prefill_bound: compute
  prefill_parts_ms: {attention: 8.47248, host: 1.80076, launches: 1.2689, matmuls: 132.466, other kernels: 48.4686, weights: 1.32182}
  settings: {engine: vllm, engine_version: 0.9.1, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [6.1216, 7.47448, 9.12634]
  throughput: [791.383, 975.335, 1201.1]
  total_ms: [1705.1, 2099.79, 2587.88]
  tpot_ms: [6.1216, 7.47448, 9.12634]
  ttft_floor_ms: 117.808
  ttft_ms: [144.088, 193.799, 260.659]
  usd_per_million_tokens: 0.851559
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
  power_w: [313.755, 401.607, 514.057]
  prefill_bound: compute
  prefill_parts_ms: {attention: 3.07299, host: 1.06821, launches: 4.07212, matmuls: 64.2323, other kernels: 21.7344, weights: 2.81943}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [20.9032, 26.8397, 34.4622]
  throughput: [114.82, 147.527, 189.544]
  total_ms: [5402.43, 6941.12, 8918.32]
  tpot_ms: [20.9032, 26.8397, 34.4622]
  ttft_floor_ms: 58.9038
  ttft_ms: [72.1185, 96.9994, 130.464]
  usd_per_million_tokens: 5.62987
predict_generation llama-3.1-8b rtx-3090 weight_dtype=nf4 kv_dtype=int4:
  bandwidth_utilization: 0.655689
  bound: memory
  bytes: 5014290000.0
  checked: true
  decode_parts_ms: {cache: 0.230394, host: 0.121684, launches: 1.20731, matmuls: 1.29055, other kernels: 0.0851622, weights: 5.23515}
  evidence: device
  fits: true
  floor_ms: 5.35715
  flops: 15613300000.0
  flops_utilization: 0.0268398
  max_batch: 363
  memory_parts_gib: {activations: 0.126975, cache: 0.0390625, runtime: 1.7423, weights: 5.61378}
  parameters: 8030261248
  peak_memory_gib: 7.52211
  power_w: [210.297, 269.181, 344.551]
  prefill_bound: compute
  prefill_parts_ms: {attention: 10.6652, host: 0.294727, launches: 1.20731, matmuls: 206.057, other kernels: 14.1035, weights: 1.38791}
  settings: {engine: vllm, ep: 1, kv_dtype: int4, pp: 1, tp: 1, weight_dtype: nf4}
  step_ms: [6.69145, 8.17025, 9.97588]
  throughput: [89.567, 110.481, 133.965]
  total_ms: [1910.95, 2317.13, 2858.2]
  tpot_ms: [6.69145, 8.17025, 9.97588]
  ttft_floor_ms: 204.633
  ttft_ms: [204.633, 233.715, 314.347]
  usd_per_million_tokens: 0.553134
predict_generation llama-3.1-8b tpu-v6e tp=4 batch=16:
  bandwidth_utilization: 0.367121
  bound: memory
  bytes: 17425200000.0
  checked: true
  decode_parts_ms: {cache: 0.920278, communication: 1.49071, host: 0.454993, launches: 1.61823, matmuls: 0.0775565, other kernels: 0.175165, weights: 2.6794}
  evidence: device
  fits: true
  floor_ms: 2.72269
  flops: 249813000000.0
  flops_utilization: 0.00917324
  max_batch: 572
  memory_parts_gib: {activations: 0.132226, cache: 0.625, runtime: 3.6193, weights: 3.73975}
  parameters: 8030261248
  peak_memory_gib: 8.11628
  prefill_bound: communication
  prefill_parts_ms: {attention: 5.04791, communication: 155.728, host: 9.31947, launches: 12.9459, matmuls: 69.7459, other kernels: 34.2417, weights: 13.5681}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.07398, 7.41633, 9.05534]
  throughput: [1509.54, 1868.82, 2311.05]
  total_ms: [1772.36, 2191.76, 2713.41]
  tpot_ms: [6.07398, 7.41633, 9.05534]
  ttft_floor_ms: 63.4852
  ttft_ms: [223.492, 300.597, 404.303]
  usd_per_million_tokens: 1.60529
  warnings: ['The link inside a node is assumed: a 2D torus for tpu-v6e, at 400 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_generation llama-3.2-1b measured-profile-v1.yaml weight_dtype=q4_0 output_len=16:
  bandwidth_utilization: 0.346552
  bound: compute
  bytes: 728924000.0
  checked: true
  decode_parts_ms: {cache: 19.6437, host: 0.792967, launches: 0.494406, matmuls: 34.1049, other kernels: 0.580112, weights: 11.0515}
  evidence: calibration
  fits: true
  floor_ms: 23.1038
  flops: 2606760000.0
  flops_utilization: 0.0562441
  max_batch: 651
  memory_parts_gib: {activations: 0.0713158, cache: 0.0317383, runtime: 0.9046, weights: 0.647495}
  parameters: 1235814400
  peak_memory_gib: 1.65515
  prefill_bound: compute
  prefill_parts_ms: {attention: 7574.96, host: 1.15594, launches: 0.494406, matmuls: 8824.97, other kernels: 285.293, weights: 5.3187}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [50.6977, 66.6675, 87.6678]
  throughput: [0.687721, 0.904353, 1.18922]
  total_ms: [13454.2, 17692.2, 23265.3]
  tpot_ms: [50.6977, 66.6675, 87.6678]
  ttft_floor_ms: 2966.31
  ttft_ms: [12693.7, 16692.2, 21950.2]
predict_generation llama-3.2-1b p100 weight_dtype=fp32:
  bandwidth_utilization: 0.640074
  bound: memory
  bytes: 5018480000.0
  checked: true
  decode_parts_ms: {cache: 0.551481, host: 0.223183, launches: 0.774595, matmuls: 0.224389, other kernels: 0.172741, weights: 8.76464}
  evidence: vendor
  fits: true
  floor_ms: 6.85585
  flops: 2622490000.0
  flops_utilization: 0.0262141
  max_batch: 116
  memory_parts_gib: {activations: 0.14089, cache: 0.078125, runtime: 1.7423, weights: 4.60377}
  parameters: 1235814400
  peak_memory_gib: 6.56508
  power_w: [150.329, 192.422, 246.3]
  prefill_bound: compute
  prefill_parts_ms: {attention: 19.8767, host: 0.38729, launches: 1.07501, matmuls: 386.945, other kernels: 20.7161, weights: 2.13864}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp32, pp: 1, tp: 1, weight_dtype: fp32}
  step_ms: [8.34192, 10.711, 13.753]
  throughput: [62.6394, 80.9499, 104.586]
  total_ms: [2447.74, 3162.45, 4086.89]
  tpot_ms: [8.34192, 10.711, 13.753]
  ttft_floor_ms: 220.79
  ttft_ms: [320.549, 431.139, 579.882]
predict_generation llama-4-scout h200-sxm tp=4 batch=8 input_len=16384:
  bandwidth_utilization: 0.501972
  bound: memory
  bytes: 114320000000.0
  checked: true
  decode_parts_ms: {cache: 1.40812, communication: 0.51223, host: 0.30235, launches: 4.04845, matmuls: 0.361674, other kernels: 0.174036, weights: 5.05467}
  evidence: device
  fits: true
  floor_ms: 5.95415
  flops: 338989000000.0
  flops_utilization: 0.00722126
  max_batch: 157
  memory_parts_gib: {activations: 1.20935, cache: 3.77344, runtime: 3.6193, weights: 50.1904}
  parameters: 107769861120
  peak_memory_gib: 58.7925
  power_w: [1780.81, 2279.44, 2800.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 530.6, communication: 464.364, host: 2.91785, launches: 32.3876, matmuls: 1515.72, other kernels: 570.014, weights: 50.8373}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [9.71461, 11.8615, 14.4829]
  throughput: [257.528, 330.775, 423.863]
  total_ms: [4831.75, 6191.53, 7952.54]
  tpot_ms: [9.71461, 11.8615, 14.4829]
  ttft_floor_ms: 1217.14
  ttft_ms: [2354.53, 3166.84, 4259.4]
  usd_per_million_tokens: 13.7052
predict_generation mamba2.json h100-sxm batch=32 input_len=4096:
  bandwidth_utilization: 0.264552
  bound: host
  bytes: 1158680000.0
  checked: true
  decode_parts_ms: {cache: 0.143099, host: 0.709485, launches: 0.197996, matmuls: 0.0151468, other kernels: 0.0428336, weights: 0.198832}
  evidence: device
  fits: true
  floor_ms: 0.345874
  flops: 19293800000.0
  flops_utilization: 0.0149156
  max_batch: 8340
  memory_parts_gib: {activations: 0.758349, cache: 0.258789, runtime: 1.7423, weights: 0.68415}
  parameters: 367300096
  peak_memory_gib: 3.44359
  power_w: [396.175, 507.104, 649.093]
  prefill_bound: compute
  prefill_parts_ms: {attention: 40.0897, host: 6.5698, launches: 2.5403, matmuls: 75.3543, other kernels: 67.0583, weights: 1.71238}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.07076, 1.30739, 1.59633]
  throughput: [12280.3, 15553.2, 19655.5]
  total_ms: [416.778, 526.71, 667.085]
  tpot_ms: [1.07076, 1.30739, 1.59633]
  ttft_floor_ms: 62.5144
  ttft_ms: [143.736, 193.325, 260.022]
  usd_per_million_tokens: 0.0534011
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
  step_ms: [40.9851, 56.8873, 78.9595]
  throughput: [10.9132, 15.055, 20.7655]
  total_ms: [770.507, 1062.77, 1466.11]
  tpot_ms: [40.9851, 56.8873, 78.9595]
  ttft_floor_ms: 89.7074
  ttft_ms: [155.731, 209.459, 281.722]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation mamba2.json rtx-4090 engine=llama.cpp:
  bandwidth_utilization: 0.561314
  bound: memory
  bytes: 620298000.0
  checked: true
  decode_parts_ms: {cache: 0.0167541, host: 0.221372, launches: 0.192216, matmuls: 0.00151699, other kernels: 0.040285, weights: 0.624167}
  evidence: device
  fits: true
  floor_ms: 0.615375
  flops: 602931000.0
  flops_utilization: 0.00332908
  max_batch: 2488
  memory_parts_gib: {activations: 0.0469623, cache: 0.00808716, runtime: 1.7423, weights: 0.562079}
  parameters: 367300096
  peak_memory_gib: 2.35943
  power_w: [242.53, 310.439, 397.361]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.35686, host: 3.45767, launches: 0.366291, matmuls: 3.82572, other kernels: 1.13641, weights: 0.172851}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [0.89788, 1.09631, 1.3386]
  throughput: [723.426, 886.196, 1085.27]
  total_ms: [235.886, 288.875, 353.872]
  tpot_ms: [0.89788, 1.09631, 1.3386]
  ttft_floor_ms: 2.92563
  ttft_ms: [6.92624, 9.3158, 12.5297]
  usd_per_million_tokens: 0.169263
predict_generation mistral-7b l40s batch=4 input_len=16384:
  bandwidth_utilization: 0.804165
  bound: memory
  bytes: 16368300000.0
  checked: true
  decode_parts_ms: {cache: 2.38065, host: 0.188118, launches: 1.1073, matmuls: 0.593877, other kernels: 0.0491434, weights: 19.2392}
  evidence: vendor
  fits: true
  floor_ms: 18.9448
  flops: 65473100000.0
  flops_utilization: 0.00767733
  max_batch: 51
  memory_parts_gib: {activations: 1.00361, cache: 2.0, runtime: 1.7423, weights: 13.4888}
  parameters: 7241732096
  peak_memory_gib: 18.2347
  power_w: [235.866, 301.908, 350.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1151.94, host: 2.32179, launches: 8.85837, matmuls: 3385.47, other kernels: 864.027, weights: 57.47}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [18.9448, 23.5583, 30.2489]
  throughput: [67.9463, 89.2183, 115.083]
  total_ms: [8897.9, 11477.5, 15070.7]
  tpot_ms: [18.9448, 23.5583, 30.2489]
  ttft_floor_ms: 2915.84
  ttft_ms: [4066.98, 5470.09, 7357.27]
  usd_per_million_tokens: 2.49077
predict_generation mixtral-8x7b a100-sxm-80gb weight_dtype=q4_0:
  bandwidth_utilization: 0.531554
  bound: memory
  bytes: 7323580000.0
  checked: true
  decode_parts_ms: {cache: 0.340157, host: 0.2197, launches: 1.85527, matmuls: 0.423322, other kernels: 0.045601, weights: 3.87303}
  evidence: device
  fits: true
  floor_ms: 3.59175
  flops: 26101200000.0
  flops_utilization: 0.0123807
  max_batch: 336
  memory_parts_gib: {activations: 0.241625, cache: 0.15625, runtime: 1.7423, weights: 24.3992}
  parameters: 46702792704
  peak_memory_gib: 26.5394
  power_w: [222.472, 284.764, 364.498]
  prefill_bound: compute
  prefill_parts_ms: {attention: 2.43938, host: 2.49532, launches: 2.5105, matmuls: 144.006, other kernels: 23.7678, weights: 1.14621}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_0}
  step_ms: [5.53405, 6.75707, 8.25039]
  throughput: [109.352, 134.778, 165.985]
  total_ms: [1542.31, 1899.42, 2341.06]
  tpot_ms: [5.53405, 6.75707, 8.25039]
  ttft_floor_ms: 83.7054
  ttft_ms: [131.127, 176.366, 237.212]
  usd_per_million_tokens: 2.061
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
  power_w: [1352.99, 1731.83, 2000.0]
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
  bandwidth_utilization: 0.863687
  bound: memory
  bytes: 94656900000.0
  checked: true
  decode_parts_ms: {cache: 0.380472, communication: 0.388466, host: 0.512319, launches: 1.89153, matmuls: 1.3129, other kernels: 0.0770475, weights: 11.7949}
  evidence: device
  fits: true
  floor_ms: 14.1279
  flops: 417618000000.0
  flops_utilization: 0.012902
  max_batch: 316
  memory_parts_gib: {activations: 2.30754, cache: 1.25, runtime: 3.6193, weights: 43.4966}
  parameters: 46702792704
  peak_memory_gib: 50.6734
  power_w: [885.137, 1132.98, 1400.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 9.04238, communication: 24.2839, host: 2.9224, launches: 1.89154, matmuls: 382.877, other kernels: 76.2601, weights: 2.72603}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [14.1279, 16.3577, 19.9727]
  throughput: [710.427, 876.861, 1030.6]
  total_ms: [3974.37, 4671.21, 5765.55]
  tpot_ms: [14.1279, 16.3577, 19.9727]
  ttft_floor_ms: 211.167
  ttft_ms: [371.75, 500.004, 672.505]
  usd_per_million_tokens: 1.89438
predict_generation mpt-7b a100-pcie-40gb batch=8:
  bandwidth_utilization: 0.756499
  bound: memory
  bytes: 18129900000.0
  checked: true
  decode_parts_ms: {cache: 3.00855, host: 0.260393, launches: 1.15359, matmuls: 1.48276, other kernels: 0.0657027, weights: 9.44091}
  evidence: device
  fits: true
  floor_ms: 11.6591
  flops: 111216000000.0
  flops_utilization: 0.023129
  max_batch: 36
  memory_parts_gib: {activations: 0.821816, cache: 5.0, runtime: 1.7423, weights: 12.3853}
  parameters: 6649286656
  peak_memory_gib: 19.9494
  power_w: [155.345, 198.842, 250.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 35.1953, host: 1.61623, launches: 1.1536, matmuls: 480.214, other kernels: 58.8982, weights: 1.73811}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [12.6224, 15.4119, 18.8179]
  throughput: [367.217, 454.218, 561.242]
  total_ms: [3649.05, 4508.85, 5577.08]
  tpot_ms: [12.6224, 15.4119, 18.8179]
  ttft_floor_ms: 345.377
  ttft_ms: [430.346, 578.816, 778.507]
  usd_per_million_tokens: 0.788902
predict_generation opt-1.3b v100-sxm-16gb batch=16 input_len=256:
  bandwidth_utilization: 0.632149
  bound: memory
  bytes: 3829790000.0
  checked: true
  decode_parts_ms: {cache: 1.34911, host: 0.378432, launches: 0.95784, matmuls: 0.578696, other kernels: 0.121694, weights: 3.34575}
  evidence: vendor
  fits: true
  floor_ms: 4.25533
  flops: 43157300000.0
  flops_utilization: 0.0512898
  max_batch: 118
  memory_parts_gib: {activations: 0.215006, cache: 1.5, runtime: 1.7423, weights: 2.45079}
  parameters: 1315758080
  peak_memory_gib: 5.9081
  power_w: [183.495, 234.874, 300.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 7.57651, host: 3.07745, launches: 0.957844, matmuls: 105.409, other kernels: 17.7587, weights: 0.543504}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: fp16}
  step_ms: [5.24262, 6.73152, 8.64327]
  throughput: [1716.65, 2211.83, 2849.43]
  total_ms: [1437.48, 1851.86, 2386.04]
  tpot_ms: [5.24262, 6.73152, 8.64327]
  ttft_floor_ms: 80.019
  ttft_ms: [100.612, 135.323, 182.01]
predict_generation phi-3-mini rtx-4080 batch=4 input_len=3072:
  bandwidth_utilization: 0.850154
  bound: memory
  bytes: 12477900000.0
  checked: true
  decode_parts_ms: {cache: 6.73752, host: 0.362523, launches: 0.932327, matmuls: 1.20858, other kernels: 0.0466017, weights: 11.1828}
  evidence: vendor
  fits: true
  floor_ms: 17.403
  flops: 34812200000.0
  flops_utilization: 0.0174422
  max_batch: 5
  memory_parts_gib: {activations: 0.613995, cache: 4.875, runtime: 1.7423, weights: 7.11732}
  parameters: 3821079552
  peak_memory_gib: 14.3486
  power_w: [205.807, 263.432, 320.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 154.681, host: 0.950937, launches: 1.86467, matmuls: 796.904, other kernels: 141.856, weights: 4.81413}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [17.403, 20.4704, 26.2839]
  throughput: [125.132, 161.999, 188.674]
  total_ms: [5427.35, 6321.01, 8183.34]
  tpot_ms: [17.403, 20.4704, 26.2839]
  ttft_floor_ms: 989.593
  ttft_ms: [989.593, 1101.07, 1480.94]
predict_generation qwen2-7b profile-with-links-v1.yaml tp=4 batch=4:
  bandwidth_utilization: 0.457271
  bound: memory
  bytes: 14404800000.0
  checked: true
  decode_parts_ms: {cache: 0.107035, communication: 2.70814, host: 0.18874, launches: 0.971014, matmuls: 0.187511, other kernels: 0.15314, weights: 4.4349}
  evidence: vendor
  fits: true
  floor_ms: 4.00134
  flops: 58412000000.0
  flops_utilization: 0.00695343
  max_batch: 1211
  memory_parts_gib: {activations: 0.234376, cache: 0.0683594, runtime: 3.6193, weights: 3.54658}
  parameters: 7615616512
  peak_memory_gib: 7.46862
  prefill_bound: communication
  prefill_parts_ms: {attention: 3.35556, communication: 277.021, host: 0.861649, launches: 0.971019, matmuls: 60.3186, other kernels: 23.5503, weights: 2.41502}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [6.81501, 8.75048, 11.2356]
  throughput: [304.698, 393.867, 508.997]
  total_ms: [2011.8, 2599.86, 3360.7]
  tpot_ms: [6.81501, 8.75048, 11.2356]
  ttft_floor_ms: 56.5647
  ttft_ms: [273.972, 368.493, 495.623]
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
  step_ms: [399.734, 523.651, 685.983]
  throughput: [5.58526, 7.31669, 9.58486]
  total_ms: [106835.0, 139954.0, 183340.0]
  tpot_ms: [399.734, 523.651, 685.983]
  ttft_floor_ms: 2645.52
  ttft_ms: [4903.12, 6423.08, 8414.24]
predict_generation qwen3-235b-a22b h100-sxm tp=8 ep=8 batch=64:
  bandwidth_utilization: 0.667288
  bound: memory
  bytes: 491505000000.0
  checked: true
  decode_parts_ms: {cache: 1.26788, communication: 1.57438, host: 1.12034, launches: 6.30091, matmuls: 2.56249, other kernels: 0.627554, weights: 14.0304}
  evidence: device
  fits: true
  floor_ms: 18.3397
  flops: 2987750000000.0
  flops_utilization: 0.0137342
  max_batch: 251
  memory_parts_gib: {activations: 0.892716, cache: 3.67188, runtime: 3.6193, weights: 54.9104}
  parameters: 235093634560
  peak_memory_gib: 63.0943
  power_w: [3307.76, 4233.93, 5419.43]
  prefill_bound: compute
  prefill_parts_ms: {attention: 48.6296, communication: 361.638, host: 12.4866, launches: 25.2037, matmuls: 680.185, other kernels: 454.527, weights: 32.3653}
  settings: {engine: vllm, ep: 8, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: bf16}
  step_ms: [22.5094, 27.484, 33.558]
  throughput: [1527.0, 1899.93, 2360.58]
  total_ms: [6940.67, 8623.45, 10729.5]
  tpot_ms: [22.5094, 27.484, 33.558]
  ttft_floor_ms: 359.925
  ttft_ms: [1200.77, 1615.03, 2172.22]
  usd_per_million_tokens: 3.4972
predict_generation qwen3-30b-a3b h100-sxm:
  bandwidth_utilization: 0.331742
  bound: host
  bytes: 6196560000.0
  checked: true
  decode_parts_ms: {cache: 0.122686, host: 0.14776, launches: 3.2277, matmuls: 0.012129, other kernels: 0.0920305, weights: 1.97346}
  evidence: device
  fits: true
  floor_ms: 1.84972
  flops: 6989280000.0
  flops_utilization: 0.00126694
  max_batch: 118
  memory_parts_gib: {activations: 0.0948287, cache: 0.117188, runtime: 1.7423, weights: 56.8705}
  parameters: 30532122624
  peak_memory_gib: 58.8248
  power_w: [341.732, 437.416, 559.893]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.36464, host: 3.06055, launches: 3.22771, matmuls: 8.46736, other kernels: 5.23863, weights: 15.101}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [4.56656, 5.57577, 6.80802]
  throughput: [143.411, 175.549, 214.841]
  total_ms: [1191.58, 1458.28, 1785.08]
  tpot_ms: [4.56656, 5.57577, 6.80802]
  ttft_floor_ms: 18.0723
  ttft_ms: [27.1077, 36.4598, 49.0385]
  usd_per_million_tokens: 4.73119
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
  power_w: [298.555, 382.15, 489.152]
  prefill_bound: memory
  prefill_parts_ms: {attention: 3.95713, host: 3.13851, launches: 7.33705, matmuls: 33.3339, other kernels: 29.3192, weights: 25.7358}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [32.041, 44.4729, 61.7284]
  throughput: [64.4875, 89.4838, 124.168]
  total_ms: [8246.9, 11443.4, 15879.0]
  tpot_ms: [32.041, 44.4729, 61.7284]
  ttft_floor_ms: 24.2789
  ttft_ms: [76.4473, 102.822, 138.295]
  usd_per_million_tokens: 9.28163
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-32b-fp8 h100-sxm batch=32:
  bandwidth_utilization: 0.617338
  bound: memory
  bytes: 42425100000.0
  checked: true
  decode_parts_ms: {cache: 3.21141, host: 0.661963, launches: 4.13375, matmuls: 1.68016, other kernels: 0.860076, weights: 9.96686}
  evidence: device
  fits: true
  floor_ms: 12.6642
  flops: 2124260000000.0
  flops_utilization: 0.0523246
  max_batch: 118
  memory_parts_gib: {activations: 3.40558, cache: 10.0, runtime: 1.7423, weights: 31.9617}
  parameters: 32762123264
  peak_memory_gib: 47.1096
  power_w: [455.498, 583.038, 700.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 137.17, host: 5.80962, launches: 8.26751, matmuls: 1556.29, other kernels: 983.339, weights: 10.2407}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: fp8}
  step_ms: [16.8012, 20.5142, 25.0479]
  throughput: [817.548, 1032.75, 1301.85]
  total_ms: [6292.56, 7932.24, 10020.2]
  tpot_ms: [16.8012, 20.5142, 25.0479]
  ttft_floor_ms: 1051.22
  ttft_ms: [2008.27, 2701.12, 3633.0]
  usd_per_million_tokens: 0.80422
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
  power_w: [33.2631, 42.5767, 54.4982]
  prefill_bound: compute
  prefill_parts_ms: {attention: 18.1548, host: 0.581949, launches: 5.9422, matmuls: 187.307, other kernels: 98.5951, weights: 12.581}
  settings: {engine: transformers, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [30.6717, 39.3825, 50.5671]
  throughput: [38.4117, 49.3937, 63.5113]
  total_ms: [8061.55, 10365.7, 13329.3]
  tpot_ms: [30.6717, 39.3825, 50.5671]
  ttft_floor_ms: 128.121
  ttft_ms: [240.269, 323.162, 434.653]
  usd_per_million_tokens: 4.499
predict_generation qwen3-4b-awq rtx-4090 batch=8:
  bandwidth_utilization: 0.557368
  bound: memory
  bytes: 4024490000.0
  checked: true
  decode_parts_ms: {cache: 1.31488, host: 0.241226, launches: 1.47874, matmuls: 2.31334, other kernels: 0.142176, weights: 1.67287}
  evidence: device
  fits: true
  floor_ms: 3.99255
  flops: 69792200000.0
  flops_utilization: 0.0589778
  max_batch: 102
  memory_parts_gib: {activations: 0.684417, cache: 1.40625, runtime: 1.7423, weights: 2.48284}
  parameters: 4022468096
  peak_memory_gib: 6.3158
  power_w: [281.451, 360.257, 450.0]
  prefill_bound: compute
  prefill_parts_ms: {attention: 37.2701, host: 1.60231, launches: 1.47873, matmuls: 301.937, other kernels: 76.6042, weights: 1.18469}
  settings: {engine: vllm, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: int4}
  step_ms: [5.86668, 7.16322, 8.74629]
  throughput: [732.656, 911.56, 1094.38]
  total_ms: [1871.37, 2246.7, 2795.31]
  tpot_ms: [5.86668, 7.16322, 8.74629]
  ttft_floor_ms: 375.368
  ttft_ms: [375.368, 420.077, 565.003]
  usd_per_million_tokens: 0.164553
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
  power_w: [562.833, 720.426, 922.146]
  prefill_bound: memory
  prefill_parts_ms: {attention: 1.26212, communication: 0.0273015, host: 2.03353, launches: 5.52629, matmuls: 12.2764, other kernels: 5.47438, weights: 54.4803}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 2, tp: 1, weight_dtype: bf16}
  step_ms: [23.0027, 31.9277, 44.3157]
  throughput: [22.4373, 31.1335, 43.1997]
  total_ms: [5925.97, 8222.65, 11409.6]
  tpot_ms: [23.0027, 31.9277, 44.3157]
  ttft_floor_ms: 16.5445
  ttft_ms: [60.2828, 81.0803, 109.053]
  usd_per_million_tokens: 72.8047
  warnings: ['Never checked against a measured run: experts in transformers. The range is a guess, so validate one.']
predict_generation qwen3-next-80b-a3b h200-sxm tp=2 batch=32 input_len=4096:
  bandwidth_utilization: 0.603699
  bound: memory
  bytes: 82423900000.0
  checked: true
  decode_parts_ms: {cache: 0.753125, communication: 0.528705, host: 0.574437, launches: 4.03255, matmuls: 0.538008, other kernels: 0.287301, weights: 7.50791}
  evidence: device
  fits: true
  floor_ms: 8.58583
  flops: 254561000000.0
  flops_utilization: 0.0090454
  max_batch: 723
  memory_parts_gib: {activations: 1.33691, cache: 2.18262, runtime: 3.6193, weights: 74.2497}
  parameters: 79674391296
  peak_memory_gib: 81.3885
  power_w: [832.831, 1066.02, 1364.51]
  prefill_bound: compute
  prefill_parts_ms: {attention: 153.62, communication: 154.083, host: 7.62029, launches: 37.1971, matmuls: 820.223, other kernels: 524.286, weights: 121.467}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: [11.6479, 14.222, 17.3651]
  throughput: [1191.74, 1504.47, 1895.31]
  total_ms: [4322.25, 5445.12, 6873.98]
  tpot_ms: [11.6479, 14.222, 17.3651]
  ttft_floor_ms: 457.382
  ttft_ms: [1352.04, 1818.5, 2445.88]
  usd_per_million_tokens: 1.50662
predict_generation qwen3-next-80b-a3b m2-ultra weight_dtype=q4_k_m batch=2:
  bandwidth_utilization: 0.307731
  bound: memory
  bytes: 3373210000.0
  checked: true
  decode_parts_ms: {cache: 0.811944, host: 0.248322, launches: 4.86535, matmuls: 1.19008, other kernels: 0.3422, weights: 6.24403}
  evidence: device
  fits: true
  floor_ms: 4.21651
  flops: 14702100000.0
  flops_utilization: 0.0394483
  max_batch: 1416
  memory_parts_gib: {activations: 0.201253, cache: 0.132202, runtime: 1.7423, weights: 45.516}
  parameters: 79674391296
  peak_memory_gib: 47.5918
  prefill_bound: compute
  prefill_parts_ms: {attention: 36.67, host: 0.687226, launches: 7.34706, matmuls: 992.545, other kernels: 133.126, weights: 4.26795}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  step_ms: [11.2219, 13.7019, 16.7301]
  throughput: [87.5804, 109.668, 137.085]
  total_ms: [3734.92, 4668.63, 5846.06]
  tpot_ms: [11.2219, 13.7019, 16.7301]
  ttft_floor_ms: 497.211
  ttft_ms: [873.341, 1174.64, 1579.9]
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
  step_ms: [15.1487, 21.0264, 29.1846]
  throughput: [25.2973, 34.7704, 47.7807]
  total_ms: [334.863, 460.162, 632.479]
  tpot_ms: [15.1487, 21.0264, 29.1846]
  ttft_floor_ms: 40.7866
  ttft_ms: [107.633, 144.766, 194.71]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict_generation sparse-attention.json h100-sxm batch=8 input_len=32768:
  bandwidth_utilization: 0.288823
  bound: host
  bytes: 1985360000.0
  checked: false
  decode_parts_ms: {cache: 0.212763, host: 0.335542, launches: 0.950241, matmuls: 0.0319475, other kernels: 0.0255404, weights: 0.495897}
  evidence: device
  fits: true
  floor_ms: 0.592644
  flops: 11642900000.0
  flops_utilization: 0.00573489
  max_batch: 200
  memory_parts_gib: {activations: 1.11666, cache: 2.77148, runtime: 1.7423, weights: 1.93069}
  parameters: 1036531712
  peak_memory_gib: 7.56114
  power_w: [420.78, 538.598, 689.406]
  prefill_bound: compute
  prefill_parts_ms: {attention: 399.609, host: 4.80002, launches: 15.2039, matmuls: 322.318, other kernels: 196.182, weights: 16.1621}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [1.47834, 2.05193, 2.84808]
  throughput: [1019.03, 1386.11, 1885.0]
  total_ms: [1086.47, 1477.52, 2009.76]
  tpot_ms: [1.47834, 2.05193, 2.84808]
  ttft_floor_ms: 244.191
  ttft_ms: [709.498, 954.275, 1283.5]
  usd_per_million_tokens: 0.599199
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
  power_w: [284.862, 364.624, 466.718]
  prefill_bound: compute
  prefill_parts_ms: {attention: 1.36349, host: 1.15083, launches: 1.34335, matmuls: 5.12795, other kernels: 2.74296, weights: 0.812992}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [5.16681, 7.17154, 9.95409]
  throughput: [100.189, 139.033, 192.936]
  total_ms: [1326.86, 1841.28, 2555.16]
  tpot_ms: [5.16681, 7.17154, 9.95409]
  ttft_floor_ms: 3.64203
  ttft_ms: [9.32459, 12.5416, 16.8684]
  usd_per_million_tokens: 5.97378
  warnings: ['Never checked against a measured run: sparse attention; experts in transformers. The range is a guess, so validate one.']
predict_generation sparse-attention.json rtx-4090 weight_dtype=iq4_xs input_len=8192:
  bandwidth_utilization: 0.196332
  bound: host
  bytes: 266758000.0
  checked: false
  decode_parts_ms: {cache: 0.257195, host: 0.230062, launches: 0.564111, matmuls: 0.00822522, other kernels: 0.0404627, weights: 0.24787}
  evidence: device
  fits: true
  floor_ms: 0.264641
  flops: 1455360000.0
  flops_utilization: 0.00326885
  max_batch: 238
  memory_parts_gib: {activations: 0.139583, cache: 0.088623, runtime: 1.7423, weights: 0.497744}
  parameters: 1036531712
  peak_memory_gib: 2.46825
  power_w: [216.647, 277.309, 354.955]
  prefill_bound: compute
  prefill_parts_ms: {attention: 17.3974, host: 6.92086, launches: 3.04239, matmuls: 24.2166, other kernels: 22.8519, weights: 0.456872}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: iq4_xs}
  step_ms: [0.971128, 1.34793, 1.87092]
  throughput: [443.055, 611.552, 844.007]
  total_ms: [303.315, 418.607, 577.806]
  tpot_ms: [0.971128, 1.34793, 1.87092]
  ttft_floor_ms: 22.8596
  ttft_ms: [55.6774, 74.8861, 100.722]
  usd_per_million_tokens: 0.245278
  warnings: ['Never checked against a measured run: sparse attention. The range is a guess, so validate one.']
sim predict llama-3.1-70b --hardware h100 --n-devices 4 --output-len 1k --set bandwidth_gbs=6000:
  bandwidth_utilization: 0.536306
  bound: memory
  bytes: 139507000000.0
  checked: true
  decode_parts_ms: {cache: 0.210785, communication: 0.885467, host: 0.192026, launches: 2.8046, matmuls: 0.0847145, other kernels: 0.0813795, weights: 6.57958}
  evidence: vendor
  fits: true
  floor_ms: 5.81278
  flops: 143030000000.0
  flops_utilization: 0.00333445
  max_batch: 228
  memory_parts_gib: {activations: 0.106103, cache: 0.15625, runtime: 3.6193, weights: 32.856}
  parameters: 70553706496
  peak_memory_gib: 36.7376
  power_w: [1506.24, 1927.98, 2467.82]
  prefill_bound: compute
  prefill_parts_ms: {attention: 0.925715, communication: 12.9648, host: 0.903973, launches: 2.80461, matmuls: 42.6955, other kernels: 8.84922, weights: 0.907901}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 4, weight_dtype: bf16}
  step_ms: [8.44124, 10.8386, 13.9167]
  throughput: [71.4534, 91.7736, 117.871]
  total_ms: [8687.48, 11157.9, 14331.0]
  tpot_ms: [8.44124, 10.8386, 13.9167]
  ttft_floor_ms: 35.7706
  ttft_ms: [52.0831, 70.0518, 94.2196]
  usd_per_million_tokens: 36.2002
