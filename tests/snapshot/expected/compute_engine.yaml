ComputeEngine a100-sxm-80gb llama-3.1-70b tp=2 pp=2:
  checked: false
  coefficients: {cache_cost: 0.692953, collective_latency_cost: 1.03263, collective_transfer_cost: 0.816141, context_ns: 0.356797, decode_layer_us: 18.3009, dispatch_cost: 1.0, even_routing_cost: 0.0915473, exchange_latency_cost: 0.937996, exchange_transfer_cost: 0.790937, expert_matmul_cost: 0.608161, expert_weights_cost: 0.840155, head_reads: 0.018367, kernel_gap_us: 4.21952, key_walk_ns: 0.886592, launch_cost: 0.0001, logit_walk_ns: 0.576841, matmul_cost: 0.918024, offload_cost: 1.15, prefill_attention_cost: 1.41483, prefill_layer_us: 265.067, prompt_us: 186.052, sampling_cost: 3.25745, sequence_us: 15.9377, starvation: 0.0165247, step_us: 130.659, unoverlapped: 0.228721, unpack_cycles: 0.597239, vector_cost: 1.78875, weights_cost: 0.946989}
  iterations:
    decode: {bandwidth_utilization: 0.3525, bytes: 154743000000.0, flops_utilization: 0.0680943, seconds: 0.0538236}
    mixed: {bandwidth_utilization: 0.0831873, bytes: 143138000000.0, flops_utilization: 0.407358, seconds: 0.21097}
    prefill: {bandwidth_utilization: 0.013362, bytes: 140346000000.0, flops_utilization: 0.36259, seconds: 1.28781}
  power_w: 1521.39
  range_factors: {tpot: 1.385, ttft: 1.35}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
ComputeEngine b200-sxm gpt-oss-120b tp=2 ep=2 engine=trtllm:
  checked: true
  coefficients: {cache_cost: 0.602919, collective_latency_cost: 0.911544, collective_transfer_cost: 0.821687, context_ns: 0.277474, decode_layer_us: 19.544, dispatch_cost: 1.0, even_routing_cost: 0.0978583, exchange_latency_cost: 0.853834, exchange_transfer_cost: 0.785954, expert_matmul_cost: 0.564792, expert_weights_cost: 0.895743, head_reads: 0.0225621, kernel_gap_us: 2.38337, key_walk_ns: 1.39667, launch_cost: 0.0001, logit_walk_ns: 0.526405, matmul_cost: 0.919957, offload_cost: 1.15, prefill_attention_cost: 1.2781, prefill_layer_us: 676.572, prompt_us: 173.062, sampling_cost: 3.41877, sequence_us: 6.18493, starvation: 0.0150668, step_us: 88.6306, unoverlapped: 0.279827, unpack_cycles: 0.720396, vector_cost: 1.00992, weights_cost: 1.09428}
  iterations:
    decode: {bandwidth_utilization: 0.54052, bytes: 43903800000.0, flops_utilization: 0.00362091, seconds: 0.00527436}
    mixed: {bandwidth_utilization: 0.160957, bytes: 64544100000.0, flops_utilization: 0.0154624, seconds: 0.0260391}
    prefill: {bandwidth_utilization: 0.127824, bytes: 64338400000.0, flops_utilization: 0.0678508, seconds: 0.0326841}
  power_w: 1930.22
  range_factors: {tpot: 1.228, ttft: 1.35}
  settings: {engine: trtllm, ep: 2, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: mxfp4}
  warnings: []
ComputeEngine h100-sxm jamba.json engine=engine-refit-v1.yaml:
  checked: true
  coefficients: {cache_cost: 0.778458, collective_latency_cost: 1.02893, collective_transfer_cost: 0.810739, context_ns: 0.390722, decode_layer_us: 20.2094, dispatch_cost: 1.0, even_routing_cost: 0.0886192, exchange_latency_cost: 1.01647, exchange_transfer_cost: 0.790937, expert_matmul_cost: 0.968141, expert_weights_cost: 0.907346, head_reads: 0.0415955, kernel_gap_us: 4.95628, key_walk_ns: 0.736054, launch_cost: 0.0001, logit_walk_ns: 0.554154, matmul_cost: 0.911564, offload_cost: 1.15, prefill_attention_cost: 1.39775, prefill_layer_us: 619.052, prompt_us: 173.619, sampling_cost: 3.58112, sequence_us: 27.1199, starvation: 0.0146894, step_us: 404.674, unoverlapped: 0.187763, unpack_cycles: 0.468788, vector_cost: 1.85285, weights_cost: 0.978348}
  iterations:
    decode: {bandwidth_utilization: 0.387174, bytes: 4369350000.0, flops_utilization: 0.0165312, seconds: 0.00336873}
    mixed: {bandwidth_utilization: 0.175184, bytes: 4172320000.0, flops_utilization: 0.173145, seconds: 0.00710948}
    prefill: {bandwidth_utilization: 0.060866, bytes: 4131820000.0, flops_utilization: 0.326833, seconds: 0.0202638}
  power_w: 670.415
  range_factors: {tpot: 1.228, ttft: 1.35}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b:
  checked: true
  coefficients: {cache_cost: 0.736363, collective_latency_cost: 1.15029, collective_transfer_cost: 0.816141, context_ns: 0.363747, decode_layer_us: 19.95, dispatch_cost: 1.0, even_routing_cost: 0.0901701, exchange_latency_cost: 1.01647, exchange_transfer_cost: 0.790937, expert_matmul_cost: 0.757484, expert_weights_cost: 0.845194, head_reads: 0.0342534, kernel_gap_us: 3.43981, key_walk_ns: 1.12385, launch_cost: 0.0001, logit_walk_ns: 0.561055, matmul_cost: 0.958363, offload_cost: 1.15, prefill_attention_cost: 1.43915, prefill_layer_us: 212.291, prompt_us: 168.872, sampling_cost: 3.66188, sequence_us: 16.2195, starvation: 0.0146894, step_us: 126.727, unoverlapped: 0.217946, unpack_cycles: 0.576794, vector_cost: 1.98398, weights_cost: 0.964453}
  iterations:
    decode: {bandwidth_utilization: 0.693639, bytes: 21305000000.0, flops_utilization: 0.0557224, seconds: 0.0091686}
    mixed: {bandwidth_utilization: 0.220678, bytes: 16663200000.0, flops_utilization: 0.498562, seconds: 0.02254}
    prefill: {bandwidth_utilization: 0.0452187, bytes: 15546200000.0, flops_utilization: 0.606415, seconds: 0.102627}
  power_w: 670.415
  range_factors: {tpot: 1.228, ttft: 1.35}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b roofline=true kv_dtype=fp8:
  checked: true
  coefficients: {cache_cost: 0.677181, collective_latency_cost: 1.15029, collective_transfer_cost: 0.816141, context_ns: 0.363747, decode_layer_us: 19.95, dispatch_cost: 1.0, even_routing_cost: 0.0901701, exchange_latency_cost: 1.01647, exchange_transfer_cost: 0.790937, expert_matmul_cost: 0.757484, expert_weights_cost: 0.845194, head_reads: 0.0179598, kernel_gap_us: 3.43981, key_walk_ns: 1.12385, launch_cost: 0.0001, logit_walk_ns: 0.561055, matmul_cost: 0.958363, offload_cost: 1.15, prefill_attention_cost: 1.43915, prefill_layer_us: 212.291, prompt_us: 168.872, sampling_cost: 3.66188, sequence_us: 16.2195, starvation: 0.0146894, step_us: 126.727, unoverlapped: 0.217946, unpack_cycles: 0.576794, vector_cost: 1.98398, weights_cost: 0.964453}
  iterations:
    decode: {bandwidth_utilization: 1.0, bytes: 18157100000.0, flops_utilization: 0.0942606, seconds: 0.00542004}
    mixed: {bandwidth_utilization: 0.420663, bytes: 15836300000.0, flops_utilization: 1.0, seconds: 0.0112376}
    prefill: {bandwidth_utilization: 0.0732797, bytes: 15277800000.0, flops_utilization: 1.0, seconds: 0.0622345}
  power_w: 670.415
  range_factors: {tpot: 1.228, ttft: 1.35}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, roofline: true, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h200-sxm deepseek-v3 tp=8 engine=sglang:
  checked: true
  coefficients: {cache_cost: 0.638537, collective_latency_cost: 1.31363, collective_transfer_cost: 0.872353, context_ns: 0.52455, decode_layer_us: 19.1276, dispatch_cost: 1.0, even_routing_cost: 0.0952535, exchange_latency_cost: 1.12403, exchange_transfer_cost: 0.797264, expert_matmul_cost: 1.2339, expert_weights_cost: 0.947237, head_reads: 0.0159429, kernel_gap_us: 3.51953, key_walk_ns: 1.7642, launch_cost: 0.0001, logit_walk_ns: 0.592433, matmul_cost: 0.957127, offload_cost: 1.15, prefill_attention_cost: 1.42945, prefill_layer_us: 1538.14, prompt_us: 192.266, sampling_cost: 4.24389, sequence_us: 12.557, starvation: 0.0145998, step_us: 138.656, unoverlapped: 0.199832, unpack_cycles: 0.781024, vector_cost: 3.59372, weights_cost: 0.767374}
  iterations:
    decode: {bandwidth_utilization: 0.477808, bytes: 469337000000.0, flops_utilization: 0.00780292, seconds: 0.02558}
    mixed: {bandwidth_utilization: 0.14955, bytes: 686180000000.0, flops_utilization: 0.0309714, seconds: 0.119487}
    prefill: {bandwidth_utilization: 0.0552848, bytes: 681389000000.0, flops_utilization: 0.0658008, seconds: 0.320965}
  power_w: 5363.32
  range_factors: {tpot: 1.228, ttft: 1.35}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  warnings: []
ComputeEngine m3-max gemma-2-9b weight_dtype=q4_k_m:
  checked: true
  coefficients: {cache_cost: 0.866255, collective_latency_cost: 30.4579, collective_transfer_cost: 0.9404, context_ns: 1.48181, decode_layer_us: 25.18, dispatch_cost: 1.0, even_routing_cost: 0.119413, exchange_latency_cost: 0.8586, exchange_transfer_cost: 0.8048, expert_matmul_cost: 0.425072, expert_weights_cost: 1.61165, head_reads: 0.0535816, kernel_gap_us: 4.69869, key_walk_ns: 3.02503, launch_cost: 0.0001, logit_walk_ns: 1.14518, matmul_cost: 0.979769, offload_cost: 1.15, prefill_attention_cost: 1.01395, prefill_layer_us: 920.168, prompt_us: 175.634, sampling_cost: 14.895, sequence_us: 12.2243, starvation: 0.459208, step_us: 215.928, unoverlapped: 0.469873, unpack_cycles: 1.63498, vector_cost: 1.45026, weights_cost: 0.851323}
  iterations:
    decode: {bandwidth_utilization: 0.246254, bytes: 22186300000.0, flops_utilization: 0.193885, seconds: 0.225237}
    mixed: {bandwidth_utilization: 0.0167665, bytes: 9157760000.0, flops_utilization: 0.681359, seconds: 1.36549}
    prefill: {bandwidth_utilization: 0.00251598, bytes: 7069460000.0, flops_utilization: 0.736304, seconds: 7.02455}
  power_w: null
  range_factors: {tpot: 1.275, ttft: 1.35}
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
  range_factors: {tpot: 1.385, ttft: 1.35}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
