load_curve llama-3.1-8b h100-sxm concurrency=2 max_num_seqs=2 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [122.373, 140.362, 160.995]
    peak_memory_gib: 74.246
    tpot_ms: [4.87647, 6.41256, 8.43252]
    ttft_ms: [11.9482, 17.8028, 26.5261]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [220.317, 252.703, 289.85]
    peak_memory_gib: 74.246
    tpot_ms: [5.04402, 6.63289, 8.72225]
    ttft_ms: [17.7827, 26.4962, 39.4793]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [244.043, 279.917, 321.065]
    peak_memory_gib: 74.246
    tpot_ms: [5.16574, 6.79295, 8.93273]
    ttft_ms: [80.913, 120.56, 179.635]
    usd_per_hour: 2.99
load_curve llama-3.1-8b h100-sxm num_requests=30 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [115.23, 116.928, 121.758]
    peak_memory_gib: 73.4645
    tpot_ms: [5.05451, 6.72399, 8.97938]
    ttft_ms: [15.3201, 23.0925, 34.9423]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [403.183, 425.899, 486.044]
    peak_memory_gib: 73.4645
    tpot_ms: [5.4462, 7.43536, 10.2947]
    ttft_ms: [19.2538, 29.7842, 46.7259]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [622.661, 681.297, 781.448]
    peak_memory_gib: 73.4645
    tpot_ms: [5.96922, 8.44563, 12.3382]
    ttft_ms: [20.0632, 32.1644, 53.2419]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [790.121, 891.1, 1022.09]
    peak_memory_gib: 73.4645
    tpot_ms: [6.43918, 9.41819, 14.5301]
    ttft_ms: [22.0801, 36.593, 63.9677]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [908.297, 1041.82, 1194.96]
    peak_memory_gib: 73.4645
    tpot_ms: [6.76521, 10.1324, 16.3031]
    ttft_ms: [23.6317, 40.1039, 73.1144]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [989.674, 1135.16, 1302.02]
    peak_memory_gib: 73.4645
    tpot_ms: [7.14328, 11.0048, 18.6864]
    ttft_ms: [24.0076, 41.9075, 80.6303]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1051.14, 1205.66, 1382.89]
    peak_memory_gib: 73.4645
    tpot_ms: [7.29881, 11.3783, 19.7895]
    ttft_ms: [26.1191, 46.1363, 90.9205]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1084.12, 1243.49, 1426.28]
    peak_memory_gib: 73.4645
    tpot_ms: [7.39176, 11.6058, 20.488]
    ttft_ms: [27.9583, 49.739, 99.4909]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1129.13, 1295.12, 1485.5]
    peak_memory_gib: 73.4645
    tpot_ms: [7.42952, 11.6991, 20.7808]
    ttft_ms: [27.2178, 48.5631, 97.7407]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1160.68, 1331.3, 1527.0]
    peak_memory_gib: 73.4645
    tpot_ms: [7.49291, 11.8571, 21.2844]
    ttft_ms: [35.7998, 64.1902, 130.561]
    usd_per_hour: 2.99
simulate_serving deepseek-v3 h200-sxm concurrency=4 input_len=512 output_len=32 tp=8 ep=8 engine=sglang:
  bandwidth_utilization: 0.168906
  cache_utilization: 0.00266367
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0140996
  goodput_share: 1.0
  kv_cache_gib: 46.5463
  memory_parts_gib: {activations: 0.644721, cache: 46.5463, runtime: 3.6193, weights: 79.2737}
  output_tokens_per_s: [156.626, 179.65, 206.059]
  overloaded: false
  peak_memory_gib: 130.084
  power_w: [2558.91, 3275.41, 4192.52]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 85.2603
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 4, engine: sglang, ep: 8, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 8, weight_dtype: fp8}
  total_ms: [541.551, 712.14, 936.464]
  tpot_ms: [12.2714, 16.1369, 21.2201]
  tpot_ms_p99: 19.1488
  ttft_ms: [142.211, 211.895, 315.723]
  ttft_ms_p99: 249.944
  usd_per_million_tokens: 50.4685
simulate_serving gpt-oss-120b b200-sxm concurrency=4 input_len=512 output_len=32 engine=trtllm memory_utilization=0.8:
  bandwidth_utilization: 0.395666
  cache_utilization: 0.000934094
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0150421
  goodput_share: 1.0
  kv_cache_gib: 88.2383
  memory_parts_gib: {activations: 0.991433, cache: 88.2383, runtime: 1.7423, weights: 60.7677}
  output_tokens_per_s: [749.066, 859.179, 985.478]
  overloaded: false
  peak_memory_gib: 151.74
  power_w: [540.917, 692.374, 886.238]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 16.3946
  refused: 0
  settings: {block_size: 32, chunked_prefill: false, concurrency: 4, engine: trtllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.8, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: mxfp4}
  total_ms: [113.181, 148.834, 195.716]
  tpot_ms: [2.52195, 3.31637, 4.36102]
  tpot_ms_p99: 3.8351
  ttft_ms: [30.8901, 46.0262, 68.579]
  ttft_ms_p99: 56.7856
  usd_per_million_tokens: 2.06269
simulate_serving jamba.json mi300x concurrency=4 input_len=512 output_len=32:
  bandwidth_utilization: 0.245846
  cache_utilization: 6.9551e-05
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0323322
  goodput_share: 1.0
  kv_cache_gib: 170.174
  memory_parts_gib: {activations: 2.15216, cache: 170.174, runtime: 1.7423, weights: 3.95388}
  output_tokens_per_s: [1376.02, 1578.29, 1810.3]
  overloaded: false
  peak_memory_gib: 178.022
  power_w: [338.073, 432.734, 553.899]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12.2361
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 16384, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [61.6224, 81.0334, 106.559]
  tpot_ms: [1.16117, 1.52694, 2.00792]
  tpot_ms_p99: 1.88389
  ttft_ms: [22.6164, 33.6984, 50.2106]
  ttft_ms_p99: 39.8558
  usd_per_million_tokens: 0.255198
simulate_serving llama-3-8b m2-ultra concurrency=2 input_len=512 output_len=32 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.180092
  cache_utilization: 0.000929858
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.506615
  goodput_share: 1.0
  kv_cache_gib: 137.614
  memory_parts_gib: {activations: 0.0626168, cache: 137.614, runtime: 1.7423, weights: 4.58109}
  output_tokens_per_s: [49.9824, 57.3298, 65.7573]
  overloaded: false
  peak_memory_gib: 144.0
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 32.2622
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 2, engine: llama.cpp, ep: 1, input_len: 512, kv_dtype: fp16, load: concurrency, max_batched_tokens: 512, max_num_seqs: 4, memory_utilization: 1.0, num_requests: 20, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: false, replicas: 1, seed: 0, tp: 1, weight_dtype: q4_k_m}
  total_ms: [848.095, 1115.24, 1466.55]
  tpot_ms: [17.0183, 22.3791, 29.4285]
  tpot_ms_p99: 23.2713
  ttft_ms: [282.881, 421.493, 628.025]
  ttft_ms_p99: 682.96
simulate_serving llama-3.1-70b h100-sxm concurrency=4 input_len=512 output_len=32 tp=2 pp=2 engine_version=0.6.1:
  bandwidth_utilization: 0.278824
  cache_utilization: 0.00440877
  checked: false
  evidence: device
  fits: true
  flops_utilization: 0.061276
  goodput_share: 1.0
  kv_cache_gib: 34.9634
  memory_parts_gib: {activations: 1.22451, cache: 34.9634, runtime: 3.6193, weights: 32.8548}
  output_tokens_per_s: [44.0019, 103.757, 244.658]
  overloaded: false
  peak_memory_gib: 72.662
  power_w: [1513.55, 1937.35, 2479.81]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 57.9075
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 4, engine: vllm, engine_version: 0.6.1, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 256, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 2, preemption: true, prefix_caching: false, replicas: 1, seed: 0, tp: 2, weight_dtype: bf16}
  total_ms: [755.454, 1233.66, 2014.56]
  tpot_ms: [20.5714, 33.5931, 54.8575]
  tpot_ms_p99: 37.1497
  ttft_ms: [115.27, 192.271, 320.708]
  ttft_ms_p99: 229.022
  usd_per_million_tokens: 32.0194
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
  bandwidth_utilization: 0.633961
  cache_utilization: 0.842011
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0569945
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1264.12, 1449.95, 1663.09]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [430.047, 550.46, 700.0]
  preemptions: 18
  prefix_hit_rate: 0.0
  queue_ms: 195.286
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1795.69, 2361.34, 3105.16]
  tpot_ms: [6.32821, 8.3216, 10.9429]
  tpot_ms_p99: 13.163
  ttft_ms: [160.622, 239.327, 356.597]
  ttft_ms_p99: 1012.92
  usd_per_million_tokens: 0.572816
? simulate_serving llama-3.1-8b h100-sxm concurrency=16 num_requests=32 input_len=256 output_len=256 kv_cache_gib=0.6 preemption=false block_size=32
: bandwidth_utilization: 0.655544
  cache_utilization: 0.836917
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0335584
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [991.984, 1137.81, 1305.06]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [417.186, 533.998, 683.518]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1085.24
  refused: 0
  settings: {block_size: 32, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [2198.71, 2891.3, 3802.06]
  tpot_ms: [5.25819, 6.91452, 9.0926]
  tpot_ms_p99: 7.06363
  ttft_ms: [757.113, 1128.1, 1680.87]
  ttft_ms_p99: 1882.13
  usd_per_million_tokens: 0.729963
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.536232
  cache_utilization: 0.00447625
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.110785
  goodput_share: 1.0
  kv_cache_gib: 54.1788
  memory_parts_gib: {activations: 1.00187, cache: 54.1788, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.629, 456.08, 523.124]
  overloaded: false
  peak_memory_gib: 71.8805
  power_w: [450.704, 576.901, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 9.49248
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [213.29, 280.476, 368.826]
  tpot_ms: [5.61065, 7.378, 9.70207]
  tpot_ms_p99: 8.14722
  ttft_ms: [34.737, 51.7581, 77.1195]
  ttft_ms_p99: 66.2329
  usd_per_million_tokens: 1.82107
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 length_spread=0.5 max_model_len=600:
  bandwidth_utilization: 0.613345
  cache_utilization: 0.00321579
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.088377
  goodput_share: 0.625
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [387.001, 443.89, 509.142]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [447.083, 572.267, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 14.7743
  refused: 15
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_model_len: 600, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [198.049, 260.435, 342.471]
  tpot_ms: [5.45136, 7.16854, 9.42663]
  tpot_ms_p99: 7.68463
  ttft_ms: [25.2625, 37.6411, 56.0852]
  ttft_ms_p99: 62.6961
  usd_per_million_tokens: 1.87108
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
  output_tokens_per_s: [654.02, 750.161, 860.435]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [508.787, 651.248, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 0.0
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, roofline: true, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [129.757, 170.63, 224.378]
  tpot_ms: [3.46998, 4.56303, 6.00038]
  tpot_ms_p99: 4.56303
  ttft_ms: [19.5813, 29.1762, 43.4725]
  ttft_ms_p99: 29.1762
  usd_per_million_tokens: 1.10717
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=2048 output_len=64 length_spread=0.5:
  bandwidth_utilization: 0.405571
  cache_utilization: 0.0333943
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.287531
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [516.217, 592.101, 679.139]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [511.434, 654.635, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 44.2138
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 2048, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [645.94, 849.411, 1116.98]
  tpot_ms: [8.92922, 11.7419, 15.4406]
  tpot_ms_p99: 14.9396
  ttft_ms: [76.3686, 113.789, 169.546]
  ttft_ms_p99: 423.821
  usd_per_million_tokens: 1.40273
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 chunked_prefill=false:
  bandwidth_utilization: 0.120247
  cache_utilization: 0.0490848
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.537006
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [119.865, 137.485, 157.696]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [537.185, 687.597, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 287.673
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [706.028, 928.426, 1220.88]
  tpot_ms: [26.9392, 35.425, 46.5839]
  tpot_ms_p99: 52.7859
  ttft_ms: [266.477, 397.051, 591.606]
  ttft_ms_p99: 771.169
  usd_per_million_tokens: 6.04105
? simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 max_batched_tokens=1024 max_chunk_tokens=512
: bandwidth_utilization: 0.187494
  cache_utilization: 0.0519552
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.52814
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 0.125234, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [117.911, 135.244, 155.125]
  overloaded: false
  peak_memory_gib: 72.5879
  power_w: [537.515, 688.019, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 242.238
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 1024, max_chunk_tokens: 512, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [663.072, 931.547, 1313.8]
  tpot_ms: [21.4974, 28.2691, 37.1738]
  tpot_ms_p99: 29.1589
  ttft_ms: [340.611, 507.511, 756.191]
  ttft_ms_p99: 951.531
  usd_per_million_tokens: 6.14116
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=longest-output
: bandwidth_utilization: 0.570963
  cache_utilization: 0.00932159
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123819
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [836.788, 959.796, 1100.89]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [462.094, 591.48, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1321.44
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: lof, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1282.74, 1845.81, 2664.16]
  tpot_ms: [6.02344, 7.92083, 10.4159]
  tpot_ms_p99: 9.46688
  ttft_ms: [908.623, 1353.85, 2017.23]
  ttft_ms_p99: 2502.51
  usd_per_million_tokens: 0.865346
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=shortest-total
: bandwidth_utilization: 0.577933
  cache_utilization: 0.00892333
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.11874
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [802.214, 920.139, 1055.4]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [460.151, 588.994, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1002.05
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: stf, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1067.18, 1524.43, 2185.04]
  tpot_ms: [5.93665, 7.8067, 10.2658]
  tpot_ms_p99: 8.87758
  ttft_ms: [691.922, 1030.96, 1536.14]
  ttft_ms_p99: 2175.47
  usd_per_million_tokens: 0.902641
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=sif
: bandwidth_utilization: 0.580109
  cache_utilization: 0.00874131
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.116275
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [785.557, 901.033, 1033.49]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [459.057, 587.594, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1051.09
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: sif, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1099.61, 1572.95, 2257.6]
  tpot_ms: [5.89627, 7.75359, 10.196]
  tpot_ms_p99: 9.14162
  ttft_ms: [725.496, 1080.99, 1610.67]
  ttft_ms_p99: 2242.42
  usd_per_million_tokens: 0.921781
simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=60 input_dist=lognormal:800,400 output_dist=uniform:8,64:
  bandwidth_utilization: 0.229087
  cache_utilization: 0.0620345
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.435059
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1134.97, 1301.81, 1493.17]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [530.461, 678.99, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 492.541
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_dist: 'lognormal:800,400', kv_dtype: bf16, load: offline, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_dist: 'uniform:8,64', policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1093.53, 1437.99, 1890.96]
  tpot_ms: [19.0839, 25.0954, 33.0004]
  tpot_ms_p99: 70.7825
  ttft_ms: [467.221, 696.159, 1037.28]
  ttft_ms_p99: 1147.41
  usd_per_million_tokens: 0.638001
simulate_serving llama-3.1-8b h100-sxm load=rate request_rate=30 concurrency=4 duration_s=2 input_len=512 output_len=32:
  bandwidth_utilization: 0.597832
  cache_utilization: 0.00407012
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.110736
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.455, 455.881, 522.895]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [458.069, 586.328, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.8872
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, concurrency: 4, duration_s: 2.0, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 30.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [202.077, 265.731, 349.437]
  tpot_ms: [5.61223, 7.38008, 9.70481]
  tpot_ms_p99: 7.50807
  ttft_ms: [24.7979, 36.9489, 55.0539]
  ttft_ms_p99: 44.2658
  usd_per_million_tokens: 1.82187
simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64:
  bandwidth_utilization: 0.556612
  cache_utilization: 0.0123507
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.148034
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [581.782, 602.802, 657.297]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [472.853, 605.252, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 19.0671
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [416.93, 589.161, 859.008]
  tpot_ms: [6.0001, 8.47869, 12.3621]
  tpot_ms_p99: 10.5977
  ttft_ms: [34.3524, 55.0032, 90.8683]
  ttft_ms_p99: 111.715
  usd_per_million_tokens: 1.37782
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=burst burst_size=8 seed=3
: bandwidth_utilization: 0.36299
  cache_utilization: 0.0136654
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.13929
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [542.717, 567.305, 631.353]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [445.907, 570.761, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 55.9033
  refused: 0
  settings: {arrival: burst, block_size: 16, burst_size: 8.0, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 3, tp: 1, weight_dtype: bf16}
  total_ms: [503.005, 728.49, 1105.27]
  tpot_ms: [6.35295, 9.20081, 13.9595]
  tpot_ms_p99: 14.369
  ttft_ms: [90.6996, 148.839, 255.871]
  ttft_ms_p99: 320.26
  usd_per_million_tokens: 1.46404
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=fixed max_tpot_ms=9
: bandwidth_utilization: 0.556445
  cache_utilization: 0.0121313
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.148177
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [582.565, 603.383, 657.356]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [472.905, 605.319, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 13.3135
  refused: 0
  settings: {arrival: fixed, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, max_tpot_ms: 9.0, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [406.552, 572.191, 829.056]
  tpot_ms: [5.9416, 8.36235, 12.1163]
  tpot_ms_p99: 8.45981
  ttft_ms: [28.4454, 45.3625, 74.4733]
  ttft_ms_p99: 48.9042
  usd_per_million_tokens: 1.3765
? simulate_serving llama-3.1-8b h100-sxm request_rate=20 num_requests=60 input_len=1024 output_len=16 prefix_len=800 prefix_count=4
: bandwidth_utilization: 0.564038
  cache_utilization: 0.00441215
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.083185
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [305.494, 311.765, 328.648]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [437.453, 559.939, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.729167
  queue_ms: 13.9874
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 4, prefix_len: 800, replicas: 1, request_rate: 20.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [105.64, 144.064, 199.148]
  tpot_ms: [5.4729, 7.46353, 10.3172]
  tpot_ms_p99: 9.55491
  ttft_ms: [20.781, 32.111, 50.2961]
  ttft_ms_p99: 49.2632
  usd_per_million_tokens: 2.66405
simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3:
  bandwidth_utilization: 0.498396
  cache_utilization: 0.00779576
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.176152
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1037.36, 1111.56, 1274.97]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1440.51, 1843.85, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.5907
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: round-robin, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [221.848, 315.209, 463.559]
  tpot_ms: [6.07819, 8.63609, 12.7006]
  tpot_ms_p99: 10.3037
  ttft_ms: [29.4983, 47.4898, 79.1348]
  ttft_ms_p99: 67.3844
  usd_per_million_tokens: 2.24158
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=least-loaded length_spread=0.5
: bandwidth_utilization: 0.496841
  cache_utilization: 0.00766435
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.170945
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [994.068, 1077.81, 1236.25]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1433.04, 1834.29, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 18.762
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, length_spread: 0.5, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: least-loaded, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [222.934, 317.224, 467.628]
  tpot_ms: [6.09959, 8.67939, 12.7945]
  tpot_ms_p99: 12.4048
  ttft_ms: [31.7908, 51.2566, 85.6141]
  ttft_ms_p99: 89.5993
  usd_per_million_tokens: 2.31179
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=prefix prefix_len=512 prefix_count=6
: bandwidth_utilization: 0.542595
  cache_utilization: 0.0052086
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.102231
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1046.92, 1118.91, 1283.39]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1339.29, 1714.29, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.441667
  queue_ms: 14.5188
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 6, prefix_len: 512, replicas: 3, request_rate: 40.0, router: prefix, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [201.544, 277.432, 388.744]
  tpot_ms: [5.6134, 7.72704, 10.8273]
  tpot_ms_p99: 9.65375
  ttft_ms: [24.2952, 37.8938, 60.1639]
  ttft_ms_p99: 61.0679
  usd_per_million_tokens: 2.22687
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=random
: bandwidth_utilization: 0.482278
  cache_utilization: 0.0081196
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.175322
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1030.57, 1106.33, 1268.96]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1434.81, 1836.56, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 20.2093
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: random, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [232.276, 333.649, 499.392]
  tpot_ms: [6.23506, 8.95625, 13.4053]
  tpot_ms_p99: 12.3853
  ttft_ms: [34.4099, 56.0054, 94.9821]
  ttft_ms_p99: 107.16
  usd_per_million_tokens: 2.2522
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 prefill_replicas=1 prefill_tp=2 kv_transfer_gbps=50
: bandwidth_utilization: 0.203455
  cache_utilization: 0.00491327
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.122607
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [133.328, 187.508, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1237.93, 1584.55, 2028.22]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 22.5664
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 50.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 2, prefix_caching: true, replicas: 1, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [260.43, 425.273, 1677.92]
  tpot_ms: [4.30708, 7.0333, 11.6321]
  tpot_ms_p99: 7.32421
  ttft_ms: [28.1653, 207.241, 1544.4]
  ttft_ms_p99: 367.223
  usd_per_million_tokens: 13.2883
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 replicas=2 prefill_replicas=1
: bandwidth_utilization: 0.273876
  cache_utilization: 0.00583902
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123186
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [136.621, 188.393, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1270.29, 1625.97, 2081.24]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 46.3452
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 400.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 1, prefix_caching: true, replicas: 2, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [246.031, 395.055, 1481.07]
  tpot_ms: [4.19161, 6.73053, 10.8266]
  tpot_ms_p99: 7.11892
  ttft_ms: [25.764, 186.409, 1351.13]
  ttft_ms_p99: 352.123
  usd_per_million_tokens: 13.2259
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
simulate_serving llama-3.1-8b h100-sxm trace=trace.csv policy=priority max_num_seqs=2:
  bandwidth_utilization: 0.59235
  cache_utilization: 0.00296818
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0953395
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [220.343, 252.733, 289.885]
  overloaded: true
  peak_memory_gib: 74.246
  power_w: [448.59, 574.195, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.250435
  queue_ms: 125.723
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, kv_dtype: bf16, load: trace, max_batched_tokens: 8192, max_num_seqs: 2, memory_utilization: 0.92, num_requests: 6, policy: priority, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, trace: trace.csv, weight_dtype: bf16}
  total_ms: [265.073, 348.571, 458.37]
  tpot_ms: [5.209, 6.84984, 9.00754]
  tpot_ms_p99: 8.27273
  ttft_ms: [102.916, 153.345, 228.483]
  ttft_ms_p99: 303.865
  usd_per_million_tokens: 3.2863
  warnings: ['The server is overloaded: 12.5 requests arrive a second, and it can serve about 9.09. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
simulate_serving llama-3.1-8b l4 request_rate=50 num_requests=100 input_len=1024 output_len=32:
  bandwidth_utilization: 0.230976
  cache_utilization: 0.800549
  checked: true
  evidence: vendor
  fits: true
  flops_utilization: 0.411455
  goodput_share: 1.0
  kv_cache_gib: 4.93634
  memory_parts_gib: {activations: 0.250467, cache: 4.93634, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [91.5338, 106.179, 123.168]
  overloaded: true
  peak_memory_gib: 21.8866
  power_w: [53.8193, 68.8887, 72.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12410.6
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 2048, max_num_seqs: 256, memory_utilization: 0.92, num_requests: 100, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 50.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [13151.7, 21752.3, 35981.0]
  tpot_ms: [170.326, 278.143, 454.208]
  tpot_ms_p99: 340.804
  ttft_ms: [7871.6, 13129.8, 21900.5]
  ttft_ms_p99: 25863.0
  usd_per_million_tokens: 2.0929
  warnings: ['The server is overloaded: 50.27 requests arrive a second, and it can serve about 3.52. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
