ComputeEngine a100-sxm-80gb llama-3.1-70b tp=2 pp=2:
  checked: false
  coefficients: {cache_cost: 0.704581, collective_latency_cost: 1.03756, collective_transfer_cost: 0.819403, context_ns: 0.292806, decode_layer_us: 17.7214, dispatch_cost: 1.0, even_routing_cost: 0.0921005, exchange_latency_cost: 0.969184, exchange_transfer_cost: 0.785268, expert_matmul_cost: 0.593782, expert_weights_cost: 0.839411, head_reads: 0.018769, kernel_gap_us: 4.26227, key_walk_ns: 0.8904, launch_cost: 0.0001, logit_walk_ns: 0.581714, matmul_cost: 0.910084, offload_cost: 1.15, prefill_attention_cost: 1.42234, prefill_layer_us: 271.166, prompt_us: 169.733, sampling_cost: 3.19667, sequence_us: 16.22, starvation: 0.0163033, step_us: 125.841, unoverlapped: 0.260188, unpack_cycles: 0.559583, vector_cost: 1.81281, weights_cost: 0.933149}
  iterations:
    decode: {bandwidth_utilization: 0.351603, bytes: 154743000000.0, flops_utilization: 0.0679209, seconds: 0.053961}
    mixed: {bandwidth_utilization: 0.0833582, bytes: 143138000000.0, flops_utilization: 0.408195, seconds: 0.210538}
    prefill: {bandwidth_utilization: 0.013407, bytes: 140346000000.0, flops_utilization: 0.363811, seconds: 1.28348}
  power_w: 1517.72
  range_factors: {tpot: 1.391, ttft: 1.342}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 2, tp: 2, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
ComputeEngine b200-sxm gpt-oss-120b tp=2 ep=2 engine=trtllm:
  checked: true
  coefficients: {cache_cost: 0.607549, collective_latency_cost: 0.91215, collective_transfer_cost: 0.825386, context_ns: 0.229332, decode_layer_us: 18.9175, dispatch_cost: 1.0, even_routing_cost: 0.098409, exchange_latency_cost: 0.87678, exchange_transfer_cost: 0.780007, expert_matmul_cost: 0.548871, expert_weights_cost: 0.908272, head_reads: 0.0230276, kernel_gap_us: 2.36083, key_walk_ns: 1.42237, launch_cost: 0.0001, logit_walk_ns: 0.535119, matmul_cost: 0.909384, offload_cost: 1.15, prefill_attention_cost: 1.28644, prefill_layer_us: 693.693, prompt_us: 157.942, sampling_cost: 3.35613, sequence_us: 6.36774, starvation: 0.0149503, step_us: 84.8874, unoverlapped: 0.324477, unpack_cycles: 0.683316, vector_cost: 1.00956, weights_cost: 1.08838}
  iterations:
    decode: {bandwidth_utilization: 0.539865, bytes: 43903800000.0, flops_utilization: 0.00361652, seconds: 0.00528077}
    mixed: {bandwidth_utilization: 0.157749, bytes: 64544100000.0, flops_utilization: 0.0151542, seconds: 0.0265686}
    prefill: {bandwidth_utilization: 0.126645, bytes: 64338400000.0, flops_utilization: 0.0672249, seconds: 0.0329884}
  power_w: 1926.48
  range_factors: {tpot: 1.221, ttft: 1.342}
  settings: {engine: trtllm, ep: 2, kv_dtype: bf16, pp: 1, tp: 2, weight_dtype: mxfp4}
  warnings: []
ComputeEngine h100-sxm jamba.json engine=engine-refit-v1.yaml:
  checked: true
  coefficients: {cache_cost: 0.786614, collective_latency_cost: 1.02351, collective_transfer_cost: 0.81472, context_ns: 0.336004, decode_layer_us: 19.5147, dispatch_cost: 1.0, even_routing_cost: 0.0891548, exchange_latency_cost: 1.05734, exchange_transfer_cost: 0.785268, expert_matmul_cost: 0.937688, expert_weights_cost: 0.918403, head_reads: 0.0417298, kernel_gap_us: 5.01284, key_walk_ns: 0.730015, launch_cost: 0.0001, logit_walk_ns: 0.555042, matmul_cost: 0.899787, offload_cost: 1.15, prefill_attention_cost: 1.40661, prefill_layer_us: 607.095, prompt_us: 158.604, sampling_cost: 3.46917, sequence_us: 27.6811, starvation: 0.0146114, step_us: 387.517, unoverlapped: 0.212197, unpack_cycles: 0.4335, vector_cost: 1.84195, weights_cost: 0.978532}
  iterations:
    decode: {bandwidth_utilization: 0.387155, bytes: 4369350000.0, flops_utilization: 0.0165304, seconds: 0.00336889}
    mixed: {bandwidth_utilization: 0.178673, bytes: 4172320000.0, flops_utilization: 0.176593, seconds: 0.00697068}
    prefill: {bandwidth_utilization: 0.061196, bytes: 4131820000.0, flops_utilization: 0.328605, seconds: 0.0201545}
  power_w: 668.951
  range_factors: {tpot: 1.221, ttft: 1.342}
  settings: {engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b:
  checked: true
  coefficients: {cache_cost: 0.746141, collective_latency_cost: 1.14813, collective_transfer_cost: 0.819403, context_ns: 0.316863, decode_layer_us: 19.3024, dispatch_cost: 1.0, even_routing_cost: 0.0906967, exchange_latency_cost: 1.05734, exchange_transfer_cost: 0.785268, expert_matmul_cost: 0.732721, expert_weights_cost: 0.856403, head_reads: 0.0346705, kernel_gap_us: 3.49322, key_walk_ns: 1.13148, launch_cost: 0.0001, logit_walk_ns: 0.564125, matmul_cost: 0.946614, offload_cost: 1.15, prefill_attention_cost: 1.44685, prefill_layer_us: 210.955, prompt_us: 154.569, sampling_cost: 3.55253, sequence_us: 16.5479, starvation: 0.0146114, step_us: 121.261, unoverlapped: 0.247447, unpack_cycles: 0.542889, vector_cost: 1.98559, weights_cost: 0.966755}
  iterations:
    decode: {bandwidth_utilization: 0.690802, bytes: 21305000000.0, flops_utilization: 0.0554945, seconds: 0.00920624}
    mixed: {bandwidth_utilization: 0.221029, bytes: 16663200000.0, flops_utilization: 0.499355, seconds: 0.0225042}
    prefill: {bandwidth_utilization: 0.0451566, bytes: 15546200000.0, flops_utilization: 0.605582, seconds: 0.102768}
  power_w: 668.951
  range_factors: {tpot: 1.221, ttft: 1.342}
  settings: {engine: vllm, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h100-sxm llama-3.1-8b roofline=true kv_dtype=fp8:
  checked: true
  coefficients: {cache_cost: 0.693422, collective_latency_cost: 1.14813, collective_transfer_cost: 0.819403, context_ns: 0.316863, decode_layer_us: 19.3024, dispatch_cost: 1.0, even_routing_cost: 0.0906967, exchange_latency_cost: 1.05734, exchange_transfer_cost: 0.785268, expert_matmul_cost: 0.732721, expert_weights_cost: 0.856403, head_reads: 0.0187919, kernel_gap_us: 3.49322, key_walk_ns: 1.13148, launch_cost: 0.0001, logit_walk_ns: 0.564125, matmul_cost: 0.946614, offload_cost: 1.15, prefill_attention_cost: 1.44685, prefill_layer_us: 210.955, prompt_us: 154.569, sampling_cost: 3.55253, sequence_us: 16.5479, starvation: 0.0146114, step_us: 121.261, unoverlapped: 0.247447, unpack_cycles: 0.542889, vector_cost: 1.98559, weights_cost: 0.966755}
  iterations:
    decode: {bandwidth_utilization: 1.0, bytes: 18157100000.0, flops_utilization: 0.0942606, seconds: 0.00542004}
    mixed: {bandwidth_utilization: 0.420663, bytes: 15836300000.0, flops_utilization: 1.0, seconds: 0.0112376}
    prefill: {bandwidth_utilization: 0.0732797, bytes: 15277800000.0, flops_utilization: 1.0, seconds: 0.0622345}
  power_w: 668.951
  range_factors: {tpot: 1.221, ttft: 1.342}
  settings: {engine: vllm, ep: 1, kv_dtype: fp8, pp: 1, roofline: true, tp: 1, weight_dtype: bf16}
  warnings: []
ComputeEngine h200-sxm deepseek-v3 tp=8 engine=sglang:
  checked: true
  coefficients: {cache_cost: 0.654103, collective_latency_cost: 1.31501, collective_transfer_cost: 0.87522, context_ns: 0.459266, decode_layer_us: 18.5276, dispatch_cost: 1.0, even_routing_cost: 0.0957703, exchange_latency_cost: 1.17719, exchange_transfer_cost: 0.79155, expert_matmul_cost: 1.17793, expert_weights_cost: 0.956529, head_reads: 0.0157767, kernel_gap_us: 3.49436, key_walk_ns: 1.77797, launch_cost: 0.0001, logit_walk_ns: 0.596287, matmul_cost: 0.948163, offload_cost: 1.15, prefill_attention_cost: 1.43581, prefill_layer_us: 1551.97, prompt_us: 174.946, sampling_cost: 4.11477, sequence_us: 12.7362, starvation: 0.0145223, step_us: 134.244, unoverlapped: 0.224749, unpack_cycles: 0.747818, vector_cost: 3.57163, weights_cost: 0.763858}
  iterations:
    decode: {bandwidth_utilization: 0.479086, bytes: 469337000000.0, flops_utilization: 0.00782379, seconds: 0.0255118}
    mixed: {bandwidth_utilization: 0.149351, bytes: 686180000000.0, flops_utilization: 0.0309303, seconds: 0.119646}
    prefill: {bandwidth_utilization: 0.0553088, bytes: 681389000000.0, flops_utilization: 0.0658294, seconds: 0.320826}
  power_w: 5351.61
  range_factors: {tpot: 1.221, ttft: 1.342}
  settings: {engine: sglang, ep: 1, kv_dtype: bf16, pp: 1, tp: 8, weight_dtype: fp8}
  warnings: []
ComputeEngine m3-max gemma-2-9b weight_dtype=q4_k_m:
  checked: true
  coefficients: {cache_cost: 0.864335, collective_latency_cost: 30.7593, collective_transfer_cost: 0.9419, context_ns: 1.41172, decode_layer_us: 24.6, dispatch_cost: 1.0, even_routing_cost: 0.119441, exchange_latency_cost: 0.8814, exchange_transfer_cost: 0.8, expert_matmul_cost: 0.422649, expert_weights_cost: 1.61849, head_reads: 0.0525662, kernel_gap_us: 4.66392, key_walk_ns: 3.02066, launch_cost: 0.0001, logit_walk_ns: 1.16648, matmul_cost: 0.980513, offload_cost: 1.15, prefill_attention_cost: 1.01637, prefill_layer_us: 949.248, prompt_us: 161.949, sampling_cost: 14.473, sequence_us: 12.3849, starvation: 0.455874, step_us: 212.297, unoverlapped: 0.517619, unpack_cycles: 1.72337, vector_cost: 1.47908, weights_cost: 0.847528}
  iterations:
    decode: {bandwidth_utilization: 0.245522, bytes: 22186300000.0, flops_utilization: 0.193308, seconds: 0.225909}
    mixed: {bandwidth_utilization: 0.0167816, bytes: 9157760000.0, flops_utilization: 0.681973, seconds: 1.36426}
    prefill: {bandwidth_utilization: 0.00251926, bytes: 7069460000.0, flops_utilization: 0.737263, seconds: 7.01542}
  power_w: null
  range_factors: {tpot: 1.284, ttft: 1.342}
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
  range_factors: {tpot: 1.391, ttft: 1.342}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
