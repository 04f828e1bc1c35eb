load_curve llama-3.1-8b h100-sxm concurrency=2 max_num_seqs=2 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [122.207, 140.294, 161.057]
    peak_memory_gib: 74.246
    tpot_ms: [4.89047, 6.4163, 8.41819]
    ttft_ms: [11.9959, 17.8019, 26.418]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [220.11, 252.687, 290.084]
    peak_memory_gib: 74.246
    tpot_ms: [5.05766, 6.63565, 8.70597]
    ttft_ms: [17.832, 26.4627, 39.2706]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [243.829, 279.916, 321.343]
    peak_memory_gib: 74.246
    tpot_ms: [5.17892, 6.79474, 8.9147]
    ttft_ms: [81.2222, 120.534, 178.872]
    usd_per_hour: 2.99
load_curve llama-3.1-8b h100-sxm num_requests=30 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [115.247, 116.926, 121.758]
    peak_memory_gib: 73.4645
    tpot_ms: [5.06847, 6.72619, 8.95974]
    ttft_ms: [15.3832, 23.0909, 34.791]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [403.785, 426.569, 487.692]
    peak_memory_gib: 73.4645
    tpot_ms: [5.45859, 7.43098, 10.2554]
    ttft_ms: [19.3277, 29.7609, 46.4571]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [631.675, 688.355, 790.231]
    peak_memory_gib: 73.4645
    tpot_ms: [5.97699, 8.42583, 12.2518]
    ttft_ms: [20.276, 32.3304, 53.1741]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [792.006, 891.773, 1023.76]
    peak_memory_gib: 73.4645
    tpot_ms: [6.44085, 9.37793, 14.3738]
    ttft_ms: [22.2157, 36.5867, 63.4289]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [909.352, 1042.69, 1197.01]
    peak_memory_gib: 73.4645
    tpot_ms: [6.78404, 10.1236, 16.203]
    ttft_ms: [23.7174, 40.0326, 72.4728]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [989.53, 1135.98, 1304.11]
    peak_memory_gib: 73.4645
    tpot_ms: [7.14029, 10.938, 18.395]
    ttft_ms: [24.7608, 42.9027, 81.6111]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1050.94, 1206.48, 1385.03]
    peak_memory_gib: 73.4645
    tpot_ms: [7.3215, 11.369, 19.6479]
    ttft_ms: [26.1739, 45.9718, 89.8637]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1083.96, 1244.39, 1428.56]
    peak_memory_gib: 73.4645
    tpot_ms: [7.41531, 11.5968, 20.3384]
    ttft_ms: [28.0161, 49.5585, 98.3094]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1124.55, 1290.98, 1482.05]
    peak_memory_gib: 73.4645
    tpot_ms: [7.46583, 11.7209, 20.723]
    ttft_ms: [28.0069, 49.7333, 99.4579]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1159.02, 1330.55, 1527.48]
    peak_memory_gib: 73.4645
    tpot_ms: [7.50428, 11.8159, 21.0219]
    ttft_ms: [36.5763, 65.1415, 131.088]
    usd_per_hour: 2.99
simulate_serving deepseek-v3 h200-sxm concurrency=4 input_len=512 output_len=32 tp=8 ep=8 engine=sglang:
  bandwidth_utilization: 0.168905
  cache_utilization: 0.00266418
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0140995
  goodput_share: 1.0
  kv_cache_gib: 46.5463
  memory_parts_gib: {activations: 0.644721, cache: 46.5463, runtime: 3.6193, weights: 79.2737}
  output_tokens_per_s: [156.489, 179.649, 206.237]
  overloaded: false
  peak_memory_gib: 130.084
  power_w: [2558.91, 3277.97, 4199.08]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 85.1145
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 4, engine: sglang, ep: 8, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 8, weight_dtype: fp8}
  total_ms: [542.792, 712.143, 934.331]
  tpot_ms: [12.3069, 16.1466, 21.1843]
  tpot_ms_p99: 19.1542
  ttft_ms: [142.586, 211.598, 314.011]
  ttft_ms_p99: 249.627
  usd_per_million_tokens: 50.4687
simulate_serving gpt-oss-120b b200-sxm concurrency=4 input_len=512 output_len=32 engine=trtllm memory_utilization=0.8:
  bandwidth_utilization: 0.395757
  cache_utilization: 0.000933815
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0150455
  goodput_share: 1.0
  kv_cache_gib: 88.2383
  memory_parts_gib: {activations: 0.991433, cache: 88.2383, runtime: 1.7423, weights: 60.7677}
  output_tokens_per_s: [748.587, 859.377, 986.565]
  overloaded: false
  peak_memory_gib: 151.74
  power_w: [540.909, 692.905, 887.611]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 16.4006
  refused: 0
  settings: {block_size: 32, chunked_prefill: false, concurrency: 4, engine: trtllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.8, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: mxfp4}
  total_ms: [113.414, 148.799, 195.225]
  tpot_ms: [2.52649, 3.31476, 4.34896]
  tpot_ms_p99: 3.83291
  ttft_ms: [31.0254, 46.0416, 68.3258]
  ttft_ms_p99: 56.7921
  usd_per_million_tokens: 2.06222
simulate_serving jamba.json mi300x concurrency=4 input_len=512 output_len=32:
  bandwidth_utilization: 0.245698
  cache_utilization: 6.9513e-05
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0323127
  goodput_share: 1.0
  kv_cache_gib: 170.174
  memory_parts_gib: {activations: 2.15216, cache: 170.174, runtime: 1.7423, weights: 3.95388}
  output_tokens_per_s: [1373.99, 1577.34, 1810.79]
  overloaded: false
  peak_memory_gib: 178.022
  power_w: [337.954, 432.919, 554.569]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12.2544
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 16384, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [61.8007, 81.0825, 106.38]
  tpot_ms: [1.16384, 1.52695, 2.00336]
  tpot_ms_p99: 1.88382
  ttft_ms: [22.7406, 33.747, 50.0805]
  ttft_ms_p99: 39.9038
  usd_per_million_tokens: 0.255353
simulate_serving llama-3-8b m2-ultra concurrency=2 input_len=512 output_len=32 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.180174
  cache_utilization: 0.000929852
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.506843
  goodput_share: 1.0
  kv_cache_gib: 137.614
  memory_parts_gib: {activations: 0.0626168, cache: 137.614, runtime: 1.7423, weights: 4.58109}
  output_tokens_per_s: [49.9613, 57.3556, 65.8442]
  overloaded: false
  peak_memory_gib: 144.0
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 32.2226
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 2, engine: llama.cpp, ep: 1, input_len: 512, kv_dtype: fp16, load: concurrency, max_batched_tokens: 512, max_num_seqs: 4, memory_utilization: 1.0, num_requests: 20, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: false, replicas: 1, seed: 0, tp: 1, weight_dtype: q4_k_m}
  total_ms: [849.65, 1114.74, 1462.54]
  tpot_ms: [17.0557, 22.3771, 29.3588]
  tpot_ms_p99: 23.2684
  ttft_ms: [283.727, 421.051, 624.84]
  ttft_ms_p99: 682.204
simulate_serving llama-3.1-70b h100-sxm concurrency=4 input_len=512 output_len=32 tp=2 pp=2 engine_version=0.6.1:
  bandwidth_utilization: 0.278935
  cache_utilization: 0.00440885
  checked: false
  evidence: device
  fits: true
  flops_utilization: 0.0613004
  goodput_share: 1.0
  kv_cache_gib: 34.9634
  memory_parts_gib: {activations: 1.22451, cache: 34.9634, runtime: 3.6193, weights: 32.8548}
  output_tokens_per_s: [44.0195, 103.798, 244.755]
  overloaded: false
  peak_memory_gib: 72.662
  power_w: [1513.52, 1938.82, 2483.63]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 57.8411
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 4, engine: vllm, engine_version: 0.6.1, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 256, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 2, preemption: true, prefix_caching: false, replicas: 1, seed: 0, tp: 2, weight_dtype: bf16}
  total_ms: [753.769, 1233.17, 2017.46]
  tpot_ms: [20.5281, 33.5841, 54.9435]
  tpot_ms_p99: 37.1358
  ttft_ms: [115.629, 192.06, 319.012]
  ttft_ms_p99: 228.762
  usd_per_million_tokens: 32.0066
  warnings: ['Never checked against a measured run: pipeline stages in vLLM. The range is a guess, so validate one.']
simulate_serving llama-3.1-70b l4 concurrency=4 input_len=512 output_len=32:
  checked: true
  evidence: vendor
  fits: false
  kv_cache_gib: 0.0
  memory_parts_gib: {activations: 0.500934, cache: 0.0, runtime: 1.7423, weights: 131.417}
  overloaded: false
  peak_memory_gib: 133.66
  preemptions: 0
  prefix_hit_rate: 0.0
  refused: 40
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 2048, max_num_seqs: 256, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  warnings: ['40 of 40 requests were refused: they do not fit in the 0 GiB that a device has left for the KV cache. Raise tp, or quantise the weights or the cache.']
simulate_serving llama-3.1-8b h100-sxm concurrency=16 num_requests=32 input_len=256 output_len=256 kv_cache_gib=0.6:
  bandwidth_utilization: 0.633645
  cache_utilization: 0.842023
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0569661
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1262.39, 1449.23, 1663.71]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [429.91, 550.714, 700.0]
  preemptions: 18
  prefix_hit_rate: 0.0
  queue_ms: 195.297
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1800.67, 2362.48, 3099.57]
  tpot_ms: [6.34617, 8.32618, 10.9239]
  tpot_ms_p99: 13.17
  ttft_ms: [161.256, 239.304, 355.128]
  ttft_ms_p99: 1013.39
  usd_per_million_tokens: 0.573102
? simulate_serving llama-3.1-8b h100-sxm concurrency=16 num_requests=32 input_len=256 output_len=256 kv_cache_gib=0.6 preemption=false block_size=32
: bandwidth_utilization: 0.655197
  cache_utilization: 0.836917
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0335406
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [990.595, 1137.2, 1305.51]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [417.077, 534.276, 684.407]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1085.78
  refused: 0
  settings: {block_size: 32, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [2204.9, 2892.82, 3795.38]
  tpot_ms: [5.27325, 6.9185, 9.07707]
  tpot_ms_p99: 7.06751
  ttft_ms: [760.516, 1128.61, 1674.85]
  ttft_ms_p99: 1883.03
  usd_per_million_tokens: 0.730349
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.536252
  cache_utilization: 0.00447662
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.110789
  goodput_share: 1.0
  kv_cache_gib: 54.1788
  memory_parts_gib: {activations: 1.00187, cache: 54.1788, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.297, 456.097, 523.6]
  overloaded: false
  peak_memory_gib: 71.8805
  power_w: [450.575, 577.187, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 9.47247
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [213.769, 280.465, 367.971]
  tpot_ms: [5.62471, 7.37962, 9.68206]
  tpot_ms_p99: 8.14767
  ttft_ms: [34.8363, 51.697, 76.7184]
  ttft_ms_p99: 66.1616
  usd_per_million_tokens: 1.821
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 length_spread=0.5 max_model_len=600:
  bandwidth_utilization: 0.613248
  cache_utilization: 0.00321562
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.088363
  goodput_share: 0.625
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [386.603, 443.82, 509.505]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [446.947, 572.539, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 14.752
  refused: 15
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_model_len: 600, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [198.524, 260.464, 341.729]
  tpot_ms: [5.46516, 7.17029, 9.40741]
  tpot_ms_p99: 7.68465
  ttft_ms: [25.3479, 37.6163, 55.8226]
  ttft_ms_p99: 62.6484
  usd_per_million_tokens: 1.87138
  warnings: ['15 of 40 requests were refused: they are longer than max_model_len, 600. Raise it.']
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 roofline=true:
  bandwidth_utilization: 0.855737
  cache_utilization: 0.00465396
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.182219
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [653.45, 750.161, 861.185]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [508.509, 651.4, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 0.0
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, roofline: true, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [130.053, 170.63, 223.867]
  tpot_ms: [3.47792, 4.56303, 5.98669]
  tpot_ms_p99: 4.56303
  ttft_ms: [19.6605, 29.1762, 43.2975]
  ttft_ms_p99: 29.1762
  usd_per_million_tokens: 1.10717
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=2048 output_len=64 length_spread=0.5:
  bandwidth_utilization: 0.405619
  cache_utilization: 0.0333941
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.287565
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [515.828, 592.17, 679.811]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [511.131, 654.759, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 44.1689
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 2048, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [647.332, 849.3, 1114.28]
  tpot_ms: [8.94928, 11.7415, 15.4048]
  tpot_ms_p99: 14.9351
  ttft_ms: [76.6201, 113.704, 168.737]
  ttft_ms_p99: 423.423
  usd_per_million_tokens: 1.40256
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 chunked_prefill=false:
  bandwidth_utilization: 0.120332
  cache_utilization: 0.0490872
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.537384
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [119.845, 137.582, 157.944]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [536.808, 687.652, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 287.404
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [707.141, 927.769, 1217.23]
  tpot_ms: [26.9844, 35.4035, 46.4494]
  tpot_ms_p99: 52.7465
  ttft_ms: [267.329, 396.717, 588.728]
  ttft_ms_p99: 770.529
  usd_per_million_tokens: 6.0368
? simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 max_batched_tokens=1024 max_chunk_tokens=512
: bandwidth_utilization: 0.187688
  cache_utilization: 0.0519545
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.528688
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 0.125234, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [117.931, 135.384, 155.421]
  overloaded: false
  peak_memory_gib: 72.5879
  power_w: [537.148, 688.087, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 241.951
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 1024, max_chunk_tokens: 512, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [664.49, 930.57, 1308.11]
  tpot_ms: [21.5243, 28.2398, 37.0507]
  tpot_ms_p99: 29.1286
  ttft_ms: [341.626, 506.973, 752.348]
  ttft_ms_p99: 950.527
  usd_per_million_tokens: 6.1348
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=longest-output
: bandwidth_utilization: 0.570887
  cache_utilization: 0.00932179
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123802
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [835.948, 959.669, 1101.7]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [461.919, 591.718, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1321.64
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: lof, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1287.48, 1846.11, 2654.99]
  tpot_ms: [6.0383, 7.92225, 10.394]
  tpot_ms_p99: 9.46529
  ttft_ms: [912.428, 1354.04, 2009.4]
  ttft_ms_p99: 2502.78
  usd_per_million_tokens: 0.865461
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=shortest-total
: bandwidth_utilization: 0.577865
  cache_utilization: 0.0089236
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.118726
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [801.421, 920.031, 1056.2]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [459.984, 589.24, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1002.04
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: stf, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1070.89, 1524.5, 2177.47]
  tpot_ms: [5.95121, 7.80799, 10.2441]
  tpot_ms_p99: 8.87729
  ttft_ms: [694.713, 1030.95, 1529.93]
  ttft_ms_p99: 2175.44
  usd_per_million_tokens: 0.902747
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=sif
: bandwidth_utilization: 0.580026
  cache_utilization: 0.00874143
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.116259
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [784.761, 900.905, 1034.24]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [458.89, 587.838, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1051.14
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: sif, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1103.5, 1573.09, 2249.83]
  tpot_ms: [5.91093, 7.75514, 10.1747]
  tpot_ms_p99: 9.14111
  ttft_ms: [728.461, 1081.04, 1604.26]
  ttft_ms_p99: 2242.48
  usd_per_million_tokens: 0.921912
simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=60 input_dist=lognormal:800,400 output_dist=uniform:8,64:
  bandwidth_utilization: 0.229192
  cache_utilization: 0.0620364
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.435257
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1134.5, 1302.4, 1495.16]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [530.105, 679.065, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 491.968
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_dist: 'lognormal:800,400', kv_dtype: bf16, load: offline, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_dist: 'uniform:8,64', policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1095.3, 1437.04, 1885.39]
  tpot_ms: [19.1207, 25.0863, 32.9133]
  tpot_ms_p99: 70.7151
  ttft_ms: [468.581, 695.374, 1031.94]
  ttft_ms_p99: 1146.09
  usd_per_million_tokens: 0.637711
simulate_serving llama-3.1-8b h100-sxm load=rate request_rate=30 concurrency=4 duration_s=2 input_len=512 output_len=32:
  bandwidth_utilization: 0.597764
  cache_utilization: 0.00407004
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.110724
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.064, 455.829, 523.292]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [457.91, 586.583, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.8673
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, concurrency: 4, duration_s: 2.0, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 30.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [202.561, 265.76, 348.678]
  tpot_ms: [5.62621, 7.38159, 9.68464]
  tpot_ms_p99: 7.50921
  ttft_ms: [24.8862, 36.9312, 54.8059]
  ttft_ms_p99: 44.2236
  usd_per_million_tokens: 1.82208
simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64:
  bandwidth_utilization: 0.555449
  cache_utilization: 0.0124254
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.147912
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [581.341, 602.303, 657.297]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [472.489, 605.258, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 18.0588
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [420.244, 592.122, 860.309]
  tpot_ms: [6.01856, 8.48012, 12.321]
  tpot_ms_p99: 10.6596
  ttft_ms: [36.3143, 57.8745, 95.111]
  ttft_ms_p99: 122.868
  usd_per_million_tokens: 1.37897
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=burst burst_size=8 seed=3
: bandwidth_utilization: 0.362994
  cache_utilization: 0.0136673
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.139292
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [543.014, 567.311, 631.353]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [445.762, 571.021, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 55.8023
  refused: 0
  settings: {arrival: burst, block_size: 16, burst_size: 8.0, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 3, tp: 1, weight_dtype: bf16}
  total_ms: [504.535, 728.494, 1101.0]
  tpot_ms: [6.37422, 9.20369, 13.9098]
  tpot_ms_p99: 14.3672
  ttft_ms: [91.0261, 148.662, 254.133]
  ttft_ms_p99: 319.864
  usd_per_million_tokens: 1.46402
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=fixed max_tpot_ms=9
: bandwidth_utilization: 0.556357
  cache_utilization: 0.0121308
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.148154
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [582.681, 603.288, 657.356]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [472.698, 605.526, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 13.3687
  refused: 0
  settings: {arrival: fixed, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, max_tpot_ms: 9.0, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [407.823, 572.333, 826.424]
  tpot_ms: [5.95974, 8.36382, 12.077]
  tpot_ms_p99: 8.46115
  ttft_ms: [28.609, 45.413, 74.171]
  ttft_ms_p99: 48.8697
  usd_per_million_tokens: 1.37671
? simulate_serving llama-3.1-8b h100-sxm request_rate=20 num_requests=60 input_len=1024 output_len=16 prefix_len=800 prefix_count=4
: bandwidth_utilization: 0.564044
  cache_utilization: 0.00441117
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0831859
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [305.574, 311.768, 328.648]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [437.354, 560.25, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.729167
  queue_ms: 13.9412
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 4, prefix_len: 800, replicas: 1, request_rate: 20.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [105.888, 144.011, 198.476]
  tpot_ms: [5.48741, 7.46306, 10.2856]
  tpot_ms_p99: 9.54804
  ttft_ms: [20.8439, 32.0648, 49.9851]
  ttft_ms_p99: 49.2306
  usd_per_million_tokens: 2.66402
simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3:
  bandwidth_utilization: 0.498388
  cache_utilization: 0.00779527
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.176149
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1038.18, 1111.55, 1276.06]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1439.86, 1844.46, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.5803
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: round-robin, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [222.51, 315.211, 461.876]
  tpot_ms: [6.09669, 8.63667, 12.6552]
  tpot_ms_p99: 10.3016
  ttft_ms: [29.6283, 47.4744, 78.6834]
  ttft_ms_p99: 67.3643
  usd_per_million_tokens: 2.24162
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=least-loaded length_spread=0.5
: bandwidth_utilization: 0.489824
  cache_utilization: 0.00754462
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.168531
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [975.864, 1062.59, 1219.85]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1427.04, 1828.04, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 18.497
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, length_spread: 0.5, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: least-loaded, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [223.495, 316.786, 464.6]
  tpot_ms: [6.10492, 8.65323, 12.6909]
  tpot_ms_p99: 11.5854
  ttft_ms: [31.8007, 50.9841, 84.5763]
  ttft_ms_p99: 89.4752
  usd_per_million_tokens: 2.3449
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=prefix prefix_len=512 prefix_count=6
: bandwidth_utilization: 0.543176
  cache_utilization: 0.00522991
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.102505
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1051.65, 1121.91, 1287.95]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1339.64, 1716.07, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.441667
  queue_ms: 14.3397
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 6, prefix_len: 512, replicas: 3, request_rate: 40.0, router: prefix, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [202.25, 277.644, 387.841]
  tpot_ms: [5.62937, 7.72788, 10.7951]
  tpot_ms_p99: 9.65061
  ttft_ms: [24.5243, 38.0801, 60.1676]
  ttft_ms_p99: 61.0665
  usd_per_million_tokens: 2.22092
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=random
: bandwidth_utilization: 0.482298
  cache_utilization: 0.00811929
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.175329
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1031.5, 1106.37, 1270.11]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1434.2, 1837.21, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 20.2909
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: random, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [233.045, 333.733, 497.593]
  tpot_ms: [6.25441, 8.95661, 13.3542]
  tpot_ms_p99: 12.3801
  ttft_ms: [34.6203, 56.0775, 94.5723]
  ttft_ms_p99: 107.044
  usd_per_million_tokens: 2.25211
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 prefill_replicas=1 prefill_tp=2 kv_transfer_gbps=50
: bandwidth_utilization: 0.203439
  cache_utilization: 0.00491444
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.122598
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [131.657, 187.493, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1237.57, 1585.33, 2030.8]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 22.5523
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 50.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 2, prefix_caching: true, replicas: 1, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [258.017, 425.537, 1735.31]
  tpot_ms: [4.27002, 7.04239, 11.7721]
  tpot_ms_p99: 7.3422
  ttft_ms: [27.1522, 207.223, 1602.94]
  ttft_ms_p99: 367.156
  usd_per_million_tokens: 13.2894
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 replicas=2 prefill_replicas=1
: bandwidth_utilization: 0.273878
  cache_utilization: 0.00583903
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123187
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [135.05, 188.395, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1269.94, 1626.8, 2083.93]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 46.2822
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 400.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 1, prefix_caching: true, replicas: 2, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [243.713, 395.028, 1528.48]
  tpot_ms: [4.15482, 6.73442, 10.9361]
  tpot_ms_p99: 7.12483
  ttft_ms: [24.833, 186.261, 1399.68]
  ttft_ms_p99: 351.779
  usd_per_million_tokens: 13.2258
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
simulate_serving llama-3.1-8b h100-sxm trace=trace.csv policy=priority max_num_seqs=2:
  bandwidth_utilization: 0.592238
  cache_utilization: 0.00296767
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0953214
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [220.109, 252.685, 290.082]
  overloaded: true
  peak_memory_gib: 74.246
  power_w: [448.443, 574.456, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.250435
  queue_ms: 125.718
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, kv_dtype: bf16, load: trace, max_batched_tokens: 8192, max_num_seqs: 2, memory_utilization: 0.92, num_requests: 6, policy: priority, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, trace: trace.csv, weight_dtype: bf16}
  total_ms: [265.723, 348.629, 457.401]
  tpot_ms: [5.22325, 6.85291, 8.99102]
  tpot_ms_p99: 8.27339
  ttft_ms: [103.322, 153.33, 227.542]
  ttft_ms_p99: 303.847
  usd_per_million_tokens: 3.28692
  warnings: ['The server is overloaded: 12.5 requests arrive a second, and it can serve about 9.09. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
simulate_serving llama-3.1-8b l4 request_rate=50 num_requests=100 input_len=1024 output_len=32:
  bandwidth_utilization: 0.231562
  cache_utilization: 0.800531
  checked: true
  evidence: vendor
  fits: true
  flops_utilization: 0.412499
  goodput_share: 1.0
  kv_cache_gib: 4.93634
  memory_parts_gib: {activations: 0.250467, cache: 4.93634, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [91.5294, 106.449, 123.8]
  overloaded: true
  peak_memory_gib: 21.8866
  power_w: [53.8011, 68.9193, 72.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12373.4
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 2048, max_num_seqs: 256, memory_utilization: 0.92, num_requests: 100, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 50.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [13138.3, 21691.3, 35814.2]
  tpot_ms: [169.585, 277.442, 453.895]
  tpot_ms_p99: 339.894
  ttft_ms: [7881.15, 13090.6, 21743.5]
  ttft_ms_p99: 25786.8
  usd_per_million_tokens: 2.0876
  warnings: ['The server is overloaded: 50.27 requests arrive a second, and it can serve about 3.53. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
