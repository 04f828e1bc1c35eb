ComputeEngine a100-sxm-80gb llama-3.1-70b tp=2 pp=2:
  checked: false
  coefficients: {cache_cost: 0.694183, collective_latency_cost: 1.06296, collective_transfer_cost: 0.80816, context_ns: 0.352454, decode_layer_us: 17.0611, dispatch_cost: 1.0, even_routing_cost: 0.090877, exchange_latency_cost: 0.944009, exchange_transfer_cost: 0.785427, expert_matmul_cost: 0.624072, expert_weights_cost: 0.838379, head_reads: 0.019513, kernel_gap_us: 4.28337, key_walk_ns: 0.868839, launch_cost: 0.0001, logit_walk_ns: 0.580075, matmul_cost: 0.919788, offload_cost: 1.15, prefill_attention_cost: 1.40211, prefill_layer_us: 272.968, prompt_us: 167.693, sampling_cost: 3.22576, sequence_us: 15.931, starvation: 0.0163398, step_us: 120.819, unoverlapped: 0.235128, unpack_cycles: 0.550964, vector_cost: 1.79641, weights_cost: 0.946889}
  iterations:
    decode: {bandwidth_utilization: 0.351429, bytes: 154743000000.0, flops_utilization: 0.0678873, seconds: 0.0539877}
    mixed: {bandwidth_utilization: 0.0830068, bytes: 143138000000.0, flops_utilization: 0.406474, seconds: 0.211429}
    prefill: {bandwidth_utilization: 0.0133469, bytes: 140346000000.0, flops_utilization: 0.362181, seconds: 1.28926}
  power_w: 1517.51
  range_factors: {tpot: 1.385, ttft: 1.351}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
ComputeEngine b200-sxm gpt-oss-120b tp=2 ep=2 engine=trtllm:
  checked: true
  coefficients: {cache_cost: 0.603136, collective_latency_cost: 0.92696, collective_transfer_cost: 0.812006, context_ns: 0.271242, decode_layer_us: 18.209, dispatch_cost: 1.0, even_routing_cost: 0.097072, exchange_latency_cost: 0.849542, exchange_transfer_cost: 0.780243, expert_matmul_cost: 0.578773, expert_weights_cost: 0.897234, head_reads: 0.0227751, kernel_gap_us: 2.36819, key_walk_ns: 1.36894, launch_cost: 0.0001, logit_walk_ns: 0.532934, matmul_cost: 0.917823, offload_cost: 1.15, prefill_attention_cost: 1.26312, prefill_layer_us: 683.574, prompt_us: 155.795, sampling_cost: 3.40636, sequence_us: 6.20104, starvation: 0.0149127, step_us: 81.5903, unoverlapped: 0.28775, unpack_cycles: 0.670452, vector_cost: 0.993516, weights_cost: 1.0974}
  iterations:
    decode: {bandwidth_utilization: 0.54066, bytes: 43903800000.0, flops_utilization: 0.00362185, seconds: 0.005273}
    mixed: {bandwidth_utilization: 0.16, bytes: 64544100000.0, flops_utilization: 0.0153704, seconds: 0.0261949}
    prefill: {bandwidth_utilization: 0.127389, bytes: 64338400000.0, flops_utilization: 0.0676197, seconds: 0.0327958}
  power_w: 1926.14
  range_factors: {tpot: 1.23, ttft: 1.351}
  settings: {engine: trtllm, ep: 2, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: mxfp4}
  warnings: []
ComputeEngine h100-sxm jamba.json engine=engine-refit-v1.yaml:
  checked: true
  coefficients: {cache_cost: 0.77837, collective_latency_cost: 1.05294, collective_transfer_cost: 0.804111, context_ns: 0.383729, decode_layer_us: 18.7482, dispatch_cost: 1.0, even_routing_cost: 0.0878458, exchange_latency_cost: 1.02988, exchange_transfer_cost: 0.785427, expert_matmul_cost: 0.995298, expert_weights_cost: 0.901269, head_reads: 0.0438183, kernel_gap_us: 4.95201, key_walk_ns: 0.714622, launch_cost: 0.0001, logit_walk_ns: 0.5542, matmul_cost: 0.910982, offload_cost: 1.15, prefill_attention_cost: 1.37649, prefill_layer_us: 586.387, prompt_us: 157.451, sampling_cost: 3.46962, sequence_us: 27.0657, starvation: 0.0145495, step_us: 378.557, unoverlapped: 0.192951, unpack_cycles: 0.41898, vector_cost: 1.82743, weights_cost: 0.976353}
  iterations:
    decode: {bandwidth_utilization: 0.390591, bytes: 4369350000.0, flops_utilization: 0.0166771, seconds: 0.00333926}
    mixed: {bandwidth_utilization: 0.18066, bytes: 4172320000.0, flops_utilization: 0.178557, seconds: 0.00689399}
    prefill: {bandwidth_utilization: 0.0606038, bytes: 4131820000.0, flops_utilization: 0.325425, seconds: 0.0203515}
  power_w: 668.932
  range_factors: {tpot: 1.23, ttft: 1.351}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b:
  checked: true
  coefficients: {cache_cost: 0.737641, collective_latency_cost: 1.18396, collective_transfer_cost: 0.80816, context_ns: 0.36132, decode_layer_us: 18.5626, dispatch_cost: 1.0, even_routing_cost: 0.0894378, exchange_latency_cost: 1.02988, exchange_transfer_cost: 0.785427, expert_matmul_cost: 0.774792, expert_weights_cost: 0.840286, head_reads: 0.0359019, kernel_gap_us: 3.49293, key_walk_ns: 1.10598, launch_cost: 0.0001, logit_walk_ns: 0.562639, matmul_cost: 0.957105, offload_cost: 1.15, prefill_attention_cost: 1.42636, prefill_layer_us: 206.634, prompt_us: 151.932, sampling_cost: 3.62595, sequence_us: 16.3147, starvation: 0.0145495, step_us: 117.794, unoverlapped: 0.224128, unpack_cycles: 0.528431, vector_cost: 1.99619, weights_cost: 0.964312}
  iterations:
    decode: {bandwidth_utilization: 0.691653, bytes: 21305000000.0, flops_utilization: 0.0555629, seconds: 0.00919491}
    mixed: {bandwidth_utilization: 0.220984, bytes: 16663200000.0, flops_utilization: 0.499254, seconds: 0.0225088}
    prefill: {bandwidth_utilization: 0.0452296, bytes: 15546200000.0, flops_utilization: 0.60656, seconds: 0.102602}
  power_w: 668.932
  range_factors: {tpot: 1.23, ttft: 1.351}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b roofline=true kv_dtype=fp8:
  checked: true
  coefficients: {cache_cost: 0.686115, collective_latency_cost: 1.18396, collective_transfer_cost: 0.80816, context_ns: 0.36132, decode_layer_us: 18.5626, dispatch_cost: 1.0, even_routing_cost: 0.0894378, exchange_latency_cost: 1.02988, exchange_transfer_cost: 0.785427, expert_matmul_cost: 0.774792, expert_weights_cost: 0.840286, head_reads: 0.0194746, kernel_gap_us: 3.49293, key_walk_ns: 1.10598, launch_cost: 0.0001, logit_walk_ns: 0.562639, matmul_cost: 0.957105, offload_cost: 1.15, prefill_attention_cost: 1.42636, prefill_layer_us: 206.634, prompt_us: 151.932, sampling_cost: 3.62595, sequence_us: 16.3147, starvation: 0.0145495, step_us: 117.794, unoverlapped: 0.224128, unpack_cycles: 0.528431, vector_cost: 1.99619, weights_cost: 0.964312}
  iterations:
    decode: {bandwidth_utilization: 1.0, bytes: 18157100000.0, flops_utilization: 0.0942606, seconds: 0.00542004}
    mixed: {bandwidth_utilization: 0.420663, bytes: 15836300000.0, flops_utilization: 1.0, seconds: 0.0112376}
    prefill: {bandwidth_utilization: 0.0732797, bytes: 15277800000.0, flops_utilization: 1.0, seconds: 0.0622345}
  power_w: 668.932
  range_factors: {tpot: 1.23, ttft: 1.351}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, roofline: true, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h200-sxm deepseek-v3 tp=8 engine=sglang:
  checked: true
  coefficients: {cache_cost: 0.638701, collective_latency_cost: 1.35132, collective_transfer_cost: 0.856908, context_ns: 0.521009, decode_layer_us: 17.8463, dispatch_cost: 1.0, even_routing_cost: 0.0944216, exchange_latency_cost: 1.14432, exchange_transfer_cost: 0.79171, expert_matmul_cost: 1.24783, expert_weights_cost: 0.943073, head_reads: 0.0162006, kernel_gap_us: 3.4618, key_walk_ns: 1.75741, launch_cost: 0.0001, logit_walk_ns: 0.593198, matmul_cost: 0.948594, offload_cost: 1.15, prefill_attention_cost: 1.4109, prefill_layer_us: 1532.38, prompt_us: 169.418, sampling_cost: 4.2321, sequence_us: 12.3608, starvation: 0.0144607, step_us: 130.51, unoverlapped: 0.204981, unpack_cycles: 0.725557, vector_cost: 3.63725, weights_cost: 0.767264}
  iterations:
    decode: {bandwidth_utilization: 0.480287, bytes: 469337000000.0, flops_utilization: 0.00784341, seconds: 0.025448}
    mixed: {bandwidth_utilization: 0.149724, bytes: 686180000000.0, flops_utilization: 0.0310076, seconds: 0.119348}
    prefill: {bandwidth_utilization: 0.0550196, bytes: 681389000000.0, flops_utilization: 0.0654852, seconds: 0.322512}
  power_w: 5351.46
  range_factors: {tpot: 1.23, ttft: 1.351}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  warnings: []
ComputeEngine m3-max gemma-2-9b weight_dtype=q4_k_m:
  checked: true
  coefficients: {cache_cost: 0.859686, collective_latency_cost: 30.9058, collective_transfer_cost: 0.9377, context_ns: 1.52718, decode_layer_us: 23.924, dispatch_cost: 1.0, even_routing_cost: 0.117362, exchange_latency_cost: 0.864, exchange_transfer_cost: 0.8, expert_matmul_cost: 0.425803, expert_weights_cost: 1.61497, head_reads: 0.0536052, kernel_gap_us: 4.77658, key_walk_ns: 3.01123, launch_cost: 0.0001, logit_walk_ns: 1.13305, matmul_cost: 0.98138, offload_cost: 1.15, prefill_attention_cost: 1.01237, prefill_layer_us: 935.331, prompt_us: 161.302, sampling_cost: 16.2496, sequence_us: 12.3742, starvation: 0.454689, step_us: 201.534, unoverlapped: 0.46807, unpack_cycles: 1.65355, vector_cost: 1.46646, weights_cost: 0.852737}
  iterations:
    decode: {bandwidth_utilization: 0.246192, bytes: 22186300000.0, flops_utilization: 0.193836, seconds: 0.225294}
    mixed: {bandwidth_utilization: 0.0167324, bytes: 9157760000.0, flops_utilization: 0.679975, seconds: 1.36827}
    prefill: {bandwidth_utilization: 0.00251098, bytes: 7069460000.0, flops_utilization: 0.734842, seconds: 7.03853}
  power_w: null
  range_factors: {tpot: 1.288, ttft: 1.351}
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
  range_factors: {tpot: 1.385, ttft: 1.351}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
