ComputeEngine a100-sxm-80gb llama-3.1-70b tp=2 pp=2:
  checked: false
  coefficients: {cache_cost: 0.704582, collective_latency_cost: 1.03631, collective_transfer_cost: 0.820365, context_ns: 0.286293, decode_layer_us: 17.7931, dispatch_cost: 1.0, even_routing_cost: 0.0918968, exchange_latency_cost: 0.9659, exchange_transfer_cost: 0.785347, expert_matmul_cost: 0.609743, expert_weights_cost: 0.837878, head_reads: 0.0181872, kernel_gap_us: 4.24001, key_walk_ns: 0.897252, launch_cost: 0.0001, logit_walk_ns: 0.581273, matmul_cost: 0.915389, offload_cost: 1.15, prefill_attention_cost: 1.41987, prefill_layer_us: 272.014, prompt_us: 173.153, sampling_cost: 3.18329, sequence_us: 16.0733, starvation: 0.0163052, step_us: 126.086, unoverlapped: 0.260787, unpack_cycles: 0.540908, vector_cost: 1.80143, weights_cost: 0.933143}
  iterations:
    decode: {bandwidth_utilization: 0.351492, bytes: 154743000000.0, flops_utilization: 0.0678995, seconds: 0.0539781}
    mixed: {bandwidth_utilization: 0.083027, bytes: 143138000000.0, flops_utilization: 0.406573, seconds: 0.211377}
    prefill: {bandwidth_utilization: 0.0133526, bytes: 140346000000.0, flops_utilization: 0.362335, seconds: 1.28871}
  power_w: 1517.51
  range_factors: {tpot: 1.388, ttft: 1.345}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
ComputeEngine b200-sxm gpt-oss-120b tp=2 ep=2 engine=trtllm:
  checked: true
  coefficients: {cache_cost: 0.607359, collective_latency_cost: 0.912023, collective_transfer_cost: 0.826438, context_ns: 0.224083, decode_layer_us: 18.9922, dispatch_cost: 1.0, even_routing_cost: 0.0982217, exchange_latency_cost: 0.875431, exchange_transfer_cost: 0.780164, expert_matmul_cost: 0.560344, expert_weights_cost: 0.906602, head_reads: 0.0225393, kernel_gap_us: 2.36248, key_walk_ns: 1.43084, launch_cost: 0.0001, logit_walk_ns: 0.534961, matmul_cost: 0.914204, offload_cost: 1.15, prefill_attention_cost: 1.28487, prefill_layer_us: 691.826, prompt_us: 161.555, sampling_cost: 3.34645, sequence_us: 6.35637, starvation: 0.014952, step_us: 85.1287, unoverlapped: 0.324938, unpack_cycles: 0.661445, vector_cost: 1.00386, weights_cost: 1.08852}
  iterations:
    decode: {bandwidth_utilization: 0.539885, bytes: 43903800000.0, flops_utilization: 0.00361665, seconds: 0.00528057}
    mixed: {bandwidth_utilization: 0.15805, bytes: 64544100000.0, flops_utilization: 0.0151831, seconds: 0.0265181}
    prefill: {bandwidth_utilization: 0.12644, bytes: 64338400000.0, flops_utilization: 0.0671163, seconds: 0.0330418}
  power_w: 1926.28
  range_factors: {tpot: 1.221, ttft: 1.345}
  settings: {engine: trtllm, ep: 2, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: mxfp4}
  warnings: []
ComputeEngine h100-sxm jamba.json engine=engine-refit-v1.yaml:
  checked: true
  coefficients: {cache_cost: 0.785551, collective_latency_cost: 1.02335, collective_transfer_cost: 0.815677, context_ns: 0.330244, decode_layer_us: 19.6942, dispatch_cost: 1.0, even_routing_cost: 0.0889666, exchange_latency_cost: 1.05275, exchange_transfer_cost: 0.785347, expert_matmul_cost: 0.959338, expert_weights_cost: 0.916911, head_reads: 0.0402075, kernel_gap_us: 4.98759, key_walk_ns: 0.735685, launch_cost: 0.0001, logit_walk_ns: 0.555387, matmul_cost: 0.903938, offload_cost: 1.15, prefill_attention_cost: 1.40307, prefill_layer_us: 607.799, prompt_us: 161.542, sampling_cost: 3.45804, sequence_us: 27.5806, starvation: 0.0146132, step_us: 389.27, unoverlapped: 0.212649, unpack_cycles: 0.417443, vector_cost: 1.81891, weights_cost: 0.978409}
  iterations:
    decode: {bandwidth_utilization: 0.387404, bytes: 4369350000.0, flops_utilization: 0.016541, seconds: 0.00336673}
    mixed: {bandwidth_utilization: 0.177893, bytes: 4172320000.0, flops_utilization: 0.175823, seconds: 0.00700122}
    prefill: {bandwidth_utilization: 0.0607522, bytes: 4131820000.0, flops_utilization: 0.326222, seconds: 0.0203018}
  power_w: 668.867
  range_factors: {tpot: 1.221, ttft: 1.345}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b:
  checked: true
  coefficients: {cache_cost: 0.74622, collective_latency_cost: 1.14665, collective_transfer_cost: 0.820365, context_ns: 0.310143, decode_layer_us: 19.4799, dispatch_cost: 1.0, even_routing_cost: 0.0905052, exchange_latency_cost: 1.05275, exchange_transfer_cost: 0.785347, expert_matmul_cost: 0.74934, expert_weights_cost: 0.855011, head_reads: 0.0336334, kernel_gap_us: 3.48359, key_walk_ns: 1.1377, launch_cost: 0.0001, logit_walk_ns: 0.564303, matmul_cost: 0.950587, offload_cost: 1.15, prefill_attention_cost: 1.44434, prefill_layer_us: 212.357, prompt_us: 157.432, sampling_cost: 3.53692, sequence_us: 16.4752, starvation: 0.0146132, step_us: 121.695, unoverlapped: 0.247865, unpack_cycles: 0.523513, vector_cost: 1.96937, weights_cost: 0.966537}
  iterations:
    decode: {bandwidth_utilization: 0.691695, bytes: 21305000000.0, flops_utilization: 0.0555662, seconds: 0.00919436}
    mixed: {bandwidth_utilization: 0.220716, bytes: 16663200000.0, flops_utilization: 0.498648, seconds: 0.0225361}
    prefill: {bandwidth_utilization: 0.0451152, bytes: 15546200000.0, flops_utilization: 0.605027, seconds: 0.102862}
  power_w: 668.867
  range_factors: {tpot: 1.221, ttft: 1.345}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b roofline=true kv_dtype=fp8:
  checked: true
  coefficients: {cache_cost: 0.692222, collective_latency_cost: 1.14665, collective_transfer_cost: 0.820365, context_ns: 0.310143, decode_layer_us: 19.4799, dispatch_cost: 1.0, even_routing_cost: 0.0905052, exchange_latency_cost: 1.05275, exchange_transfer_cost: 0.785347, expert_matmul_cost: 0.74934, expert_weights_cost: 0.855011, head_reads: 0.0181254, kernel_gap_us: 3.48359, key_walk_ns: 1.1377, launch_cost: 0.0001, logit_walk_ns: 0.564303, matmul_cost: 0.950587, offload_cost: 1.15, prefill_attention_cost: 1.44434, prefill_layer_us: 212.357, prompt_us: 157.432, sampling_cost: 3.53692, sequence_us: 16.4752, starvation: 0.0146132, step_us: 121.695, unoverlapped: 0.247865, unpack_cycles: 0.523513, vector_cost: 1.96937, weights_cost: 0.966537}
  iterations:
    decode: {bandwidth_utilization: 1.0, bytes: 18157100000.0, flops_utilization: 0.0942606, seconds: 0.00542004}
    mixed: {bandwidth_utilization: 0.420663, bytes: 15836300000.0, flops_utilization: 1.0, seconds: 0.0112376}
    prefill: {bandwidth_utilization: 0.0732797, bytes: 15277800000.0, flops_utilization: 1.0, seconds: 0.0622345}
  power_w: 668.867
  range_factors: {tpot: 1.221, ttft: 1.345}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, roofline: true, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h200-sxm deepseek-v3 tp=8 engine=sglang:
  checked: true
  coefficients: {cache_cost: 0.653679, collective_latency_cost: 1.31303, collective_transfer_cost: 0.876336, context_ns: 0.450583, decode_layer_us: 18.6007, dispatch_cost: 1.0, even_routing_cost: 0.095588, exchange_latency_cost: 1.16973, exchange_transfer_cost: 0.79163, expert_matmul_cost: 1.20067, expert_weights_cost: 0.954267, head_reads: 0.0154354, kernel_gap_us: 3.48899, key_walk_ns: 1.7852, launch_cost: 0.0001, logit_walk_ns: 0.596111, matmul_cost: 0.953939, offload_cost: 1.15, prefill_attention_cost: 1.43362, prefill_layer_us: 1553.63, prompt_us: 178.677, sampling_cost: 4.09884, sequence_us: 12.7191, starvation: 0.014524, step_us: 134.364, unoverlapped: 0.224995, unpack_cycles: 0.722643, vector_cost: 3.53577, weights_cost: 0.763904}
  iterations:
    decode: {bandwidth_utilization: 0.479395, bytes: 469337000000.0, flops_utilization: 0.00782884, seconds: 0.0254953}
    mixed: {bandwidth_utilization: 0.149205, bytes: 686180000000.0, flops_utilization: 0.0309001, seconds: 0.119763}
    prefill: {bandwidth_utilization: 0.0554421, bytes: 681389000000.0, flops_utilization: 0.065988, seconds: 0.320055}
  power_w: 5350.93
  range_factors: {tpot: 1.221, ttft: 1.345}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  warnings: []
ComputeEngine m3-max gemma-2-9b weight_dtype=q4_k_m:
  checked: true
  coefficients: {cache_cost: 0.864973, collective_latency_cost: 30.7152, collective_transfer_cost: 0.9423, context_ns: 1.38634, decode_layer_us: 24.656, dispatch_cost: 1.0, even_routing_cost: 0.119467, exchange_latency_cost: 0.879, exchange_transfer_cost: 0.8, expert_matmul_cost: 0.419067, expert_weights_cost: 1.62488, head_reads: 0.0519968, kernel_gap_us: 4.67071, key_walk_ns: 3.02116, launch_cost: 0.0001, logit_walk_ns: 1.16853, matmul_cost: 0.98218, offload_cost: 1.15, prefill_attention_cost: 1.01637, prefill_layer_us: 949.149, prompt_us: 163.686, sampling_cost: 14.3896, sequence_us: 12.362, starvation: 0.455545, step_us: 212.68, unoverlapped: 0.520655, unpack_cycles: 1.69613, vector_cost: 1.47219, weights_cost: 0.847951}
  iterations:
    decode: {bandwidth_utilization: 0.245309, bytes: 22186300000.0, flops_utilization: 0.193141, seconds: 0.226105}
    mixed: {bandwidth_utilization: 0.016762, bytes: 9157760000.0, flops_utilization: 0.681177, seconds: 1.36585}
    prefill: {bandwidth_utilization: 0.00251649, bytes: 7069460000.0, flops_utilization: 0.736453, seconds: 7.02314}
  power_w: null
  range_factors: {tpot: 1.284, ttft: 1.345}
  settings: {engine: llama.cpp, ep: 1, kv_dtype: fp16, pp: 1, tp: 1, weight_dtype: q4_k_m}
  warnings: []
ComputeEngine measured-profile-v1.yaml smollm2-135m:
  checked: false
  coefficients: {cache_cost: 1.0, collective_latency_cost: 1.0, collective_transfer_cost: 1.0, context_ns: 0.0001, decode_layer_us: 0.01, dispatch_cost: 1.0, even_routing_cost: 1.0, exchange_latency_cost: 0.6, exchange_transfer_cost: 0.8, expert_matmul_cost: 1.0, expert_weights_cost: 1.0, head_reads: 1.0e-05, kernel_gap_us: 0.0001, key_walk_ns: 0.0001, launch_cost: 1.0, logit_walk_ns: 0.0001, matmul_cost: 1.0, offload_cost: 1.15, prefill_attention_cost: 1.0, prefill_layer_us: 0.01, prompt_us: 1.0, sampling_cost: 1.0, sequence_us: 10.0, starvation: 0.0001, step_us: 400.0, unoverlapped: 0.0001, unpack_cycles: 0.5, vector_cost: 1.0, weights_cost: 1.0}
  iterations:
    decode: {bandwidth_utilization: 0.101693, bytes: 1375620000.0, flops_utilization: 0.082275, seconds: 0.428752}
    mixed: {bandwidth_utilization: 0.00841851, bytes: 559678000.0, flops_utilization: 0.297559, seconds: 2.10719}
    prefill: {bandwidth_utilization: 0.000710133, bytes: 363332000.0, flops_utilization: 0.264414, seconds: 16.2168}
  power_w: null
  range_factors: {tpot: 1.388, ttft: 1.345}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
