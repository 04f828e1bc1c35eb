load_curve llama-3.1-8b h100-sxm concurrency=2 max_num_seqs=2 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [122.186, 140.27, 161.029]
    peak_memory_gib: 74.246
    tpot_ms: [4.84544, 6.41537, 8.49395]
    ttft_ms: [11.9702, 17.8356, 26.575]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [220.366, 252.981, 290.422]
    peak_memory_gib: 74.246
    tpot_ms: [5.00838, 6.63109, 8.77956]
    ttft_ms: [17.7074, 26.384, 39.3121]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [244.15, 280.284, 321.766]
    peak_memory_gib: 74.246
    tpot_ms: [5.1271, 6.78828, 8.98769]
    ttft_ms: [80.7625, 120.336, 179.301]
    usd_per_hour: 2.99
load_curve llama-3.1-8b h100-sxm num_requests=30 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [115.515, 117.225, 122.088]
    peak_memory_gib: 73.4645
    tpot_ms: [5.01772, 6.72086, 9.03783]
    ttft_ms: [15.2482, 22.9844, 34.7834]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [403.934, 426.881, 487.692]
    peak_memory_gib: 73.4645
    tpot_ms: [5.39911, 7.42322, 10.3554]
    ttft_ms: [19.4204, 30.0487, 47.1736]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [625.051, 683.567, 784.735]
    peak_memory_gib: 73.4645
    tpot_ms: [5.90576, 8.41587, 12.3948]
    ttft_ms: [20.2899, 32.5388, 53.9315]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [792.163, 893.43, 1025.66]
    peak_memory_gib: 73.4645
    tpot_ms: [6.36996, 9.39111, 14.6329]
    ttft_ms: [21.9898, 36.4839, 63.9753]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [909.955, 1044.63, 1199.23]
    peak_memory_gib: 73.4645
    tpot_ms: [6.68967, 10.1029, 16.4375]
    ttft_ms: [23.4349, 39.8296, 72.9275]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [994.757, 1141.98, 1310.99]
    peak_memory_gib: 73.4645
    tpot_ms: [7.05011, 10.9483, 18.7991]
    ttft_ms: [23.946, 41.8486, 80.8667]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1052.17, 1207.89, 1386.66]
    peak_memory_gib: 73.4645
    tpot_ms: [7.21478, 11.3506, 20.0174]
    ttft_ms: [25.8981, 45.8524, 91.0014]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1085.1, 1245.69, 1430.06]
    peak_memory_gib: 73.4645
    tpot_ms: [7.30708, 11.5807, 20.7443]
    ttft_ms: [27.7279, 49.4547, 99.694]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1126.14, 1292.81, 1484.15]
    peak_memory_gib: 73.4645
    tpot_ms: [7.35528, 11.7023, 21.1376]
    ttft_ms: [27.6663, 49.5359, 100.694]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1165.16, 1337.6, 1535.56]
    peak_memory_gib: 73.4645
    tpot_ms: [7.39447, 11.8018, 21.4645]
    ttft_ms: [35.4623, 63.6951, 130.37]
    usd_per_hour: 2.99
simulate_serving deepseek-v3 h200-sxm concurrency=4 input_len=512 output_len=32 tp=8 ep=8 engine=sglang:
  bandwidth_utilization: 0.169542
  cache_utilization: 0.00266538
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0141527
  goodput_share: 1.0
  kv_cache_gib: 46.5463
  memory_parts_gib: {activations: 0.644721, cache: 46.5463, runtime: 3.6193, weights: 79.2737}
  output_tokens_per_s: [157.079, 180.327, 207.015]
  overloaded: false
  peak_memory_gib: 130.084
  power_w: [2561.19, 3280.88, 4202.81]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 84.4061
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 4, engine: sglang, ep: 8, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 8, weight_dtype: fp8}
  total_ms: [535.851, 709.466, 939.333]
  tpot_ms: [12.1478, 16.0837, 21.2948]
  tpot_ms_p99: 19.094
  ttft_ms: [141.525, 210.872, 314.199]
  ttft_ms_p99: 249.012
  usd_per_million_tokens: 50.279
simulate_serving gpt-oss-120b b200-sxm concurrency=4 input_len=512 output_len=32 engine=trtllm memory_utilization=0.8:
  bandwidth_utilization: 0.399566
  cache_utilization: 0.000935658
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0151903
  goodput_share: 1.0
  kv_cache_gib: 88.2383
  memory_parts_gib: {activations: 0.991433, cache: 88.2383, runtime: 1.7423, weights: 60.7677}
  output_tokens_per_s: [755.791, 867.648, 996.06]
  overloaded: false
  peak_memory_gib: 151.74
  power_w: [541.644, 693.846, 888.817]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.8536
  refused: 0
  settings: {block_size: 32, chunked_prefill: false, concurrency: 4, engine: trtllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.8, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: mxfp4}
  total_ms: [111.314, 147.38, 195.131]
  tpot_ms: [2.49512, 3.30354, 4.37388]
  tpot_ms_p99: 3.80799
  ttft_ms: [30.1812, 44.97, 67.0053]
  ttft_ms_p99: 55.5687
  usd_per_million_tokens: 2.04256
simulate_serving jamba.json mi300x concurrency=4 input_len=512 output_len=32:
  bandwidth_utilization: 0.248512
  cache_utilization: 6.95373e-05
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0326828
  goodput_share: 1.0
  kv_cache_gib: 170.174
  memory_parts_gib: {activations: 2.15216, cache: 170.174, runtime: 1.7423, weights: 3.95388}
  output_tokens_per_s: [1389.73, 1595.41, 1831.53]
  overloaded: false
  peak_memory_gib: 178.022
  power_w: [338.656, 433.818, 555.72]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 11.9478
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 16384, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [60.5467, 80.1638, 106.137]
  tpot_ms: [1.14558, 1.51675, 2.00818]
  tpot_ms_p99: 1.86477
  ttft_ms: [22.2447, 33.1446, 49.3854]
  ttft_ms_p99: 39.1968
  usd_per_million_tokens: 0.25246
simulate_serving llama-3-8b m2-ultra concurrency=2 input_len=512 output_len=32 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.180205
  cache_utilization: 0.000929993
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.506932
  goodput_share: 1.0
  kv_cache_gib: 137.614
  memory_parts_gib: {activations: 0.0626168, cache: 137.614, runtime: 1.7423, weights: 4.58109}
  output_tokens_per_s: [49.97, 57.3656, 65.8557]
  overloaded: false
  peak_memory_gib: 144.0
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 31.9664
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 2, engine: llama.cpp, ep: 1, input_len: 512, kv_dtype: fp16, load: concurrency, max_batched_tokens: 512, max_num_seqs: 4, memory_utilization: 1.0, num_requests: 20, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: false, replicas: 1, seed: 0, tp: 1, weight_dtype: q4_k_m}
  total_ms: [841.804, 1114.55, 1475.66]
  tpot_ms: [16.8889, 22.3609, 29.6059]
  tpot_ms_p99: 23.2467
  ttft_ms: [282.792, 421.36, 627.826]
  ttft_ms_p99: 683.387
simulate_serving llama-3.1-70b h100-sxm concurrency=4 input_len=512 output_len=32 tp=2 pp=2 engine_version=0.6.1:
  bandwidth_utilization: 0.278302
  cache_utilization: 0.00440705
  checked: false
  evidence: device
  fits: true
  flops_utilization: 0.0611612
  goodput_share: 1.0
  kv_cache_gib: 34.9634
  memory_parts_gib: {activations: 1.22451, cache: 34.9634, runtime: 3.6193, weights: 32.8548}
  output_tokens_per_s: [43.8266, 103.562, 244.718]
  overloaded: false
  peak_memory_gib: 72.662
  power_w: [1512.87, 1937.99, 2482.56]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 58.3295
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 4, engine: vllm, engine_version: 0.6.1, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 256, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 2, preemption: true, prefix_caching: false, replicas: 1, seed: 0, tp: 2, weight_dtype: bf16}
  total_ms: [769.596, 1235.97, 1984.97]
  tpot_ms: [20.9346, 33.6209, 53.9952]
  tpot_ms_p99: 37.2025
  ttft_ms: [116.49, 193.723, 322.161]
  ttft_ms_p99: 230.733
  usd_per_million_tokens: 32.0795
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
  bandwidth_utilization: 0.634314
  cache_utilization: 0.842002
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0570262
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1263.73, 1450.76, 1665.47]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [429.863, 550.654, 700.0]
  preemptions: 18
  prefix_hit_rate: 0.0
  queue_ms: 195.013
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1782.43, 2359.93, 3124.55]
  tpot_ms: [6.28182, 8.31713, 11.0119]
  tpot_ms_p99: 13.1552
  ttft_ms: [160.444, 239.062, 356.202]
  ttft_ms_p99: 1012.28
  usd_per_million_tokens: 0.572498
? simulate_serving llama-3.1-8b h100-sxm concurrency=16 num_requests=32 input_len=256 output_len=256 kv_cache_gib=0.6 preemption=false block_size=32
: bandwidth_utilization: 0.655837
  cache_utilization: 0.8369
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0335734
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [991.562, 1138.31, 1306.78]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [416.979, 534.151, 684.247]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1084.61
  refused: 0
  settings: {block_size: 32, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [2182.75, 2889.95, 3826.3]
  tpot_ms: [5.22029, 6.91166, 9.15104]
  tpot_ms_p99: 7.06055
  ttft_ms: [756.698, 1127.48, 1679.95]
  ttft_ms_p99: 1881.19
  usd_per_million_tokens: 0.729637
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.537212
  cache_utilization: 0.00447704
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.110987
  goodput_share: 1.0
  kv_cache_gib: 54.1788
  memory_parts_gib: {activations: 1.00187, cache: 54.1788, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [398.009, 456.914, 524.538]
  overloaded: false
  peak_memory_gib: 71.8805
  power_w: [450.724, 577.377, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 9.41568
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [211.453, 279.964, 370.672]
  tpot_ms: [5.56477, 7.36776, 9.75491]
  tpot_ms_p99: 8.13432
  ttft_ms: [34.6063, 51.5634, 76.8295]
  ttft_ms_p99: 66.003
  usd_per_million_tokens: 1.81775
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 length_spread=0.5 max_model_len=600:
  bandwidth_utilization: 0.613763
  cache_utilization: 0.00321524
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0884372
  goodput_share: 0.625
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [386.927, 444.192, 509.933]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [446.918, 572.501, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 14.657
  refused: 15
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_model_len: 600, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [196.546, 260.227, 344.541]
  tpot_ms: [5.41056, 7.16358, 9.48458]
  tpot_ms_p99: 7.67668
  ttft_ms: [25.2248, 37.585, 56.0016]
  ttft_ms_p99: 62.7028
  usd_per_million_tokens: 1.86981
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
  power_w: [508.401, 651.262, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 0.0
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, roofline: true, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [128.875, 170.63, 225.914]
  tpot_ms: [3.4464, 4.56303, 6.04145]
  tpot_ms_p99: 4.56303
  ttft_ms: [19.5813, 29.1762, 43.4725]
  ttft_ms_p99: 29.1762
  usd_per_million_tokens: 1.10717
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=2048 output_len=64 length_spread=0.5:
  bandwidth_utilization: 0.406005
  cache_utilization: 0.0334034
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.287839
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [516.319, 592.734, 680.459]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [511.242, 654.9, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 44.3659
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 2048, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [640.918, 848.576, 1123.51]
  tpot_ms: [8.85522, 11.7243, 15.523]
  tpot_ms_p99: 14.9146
  ttft_ms: [76.4598, 113.925, 169.748]
  ttft_ms_p99: 423.107
  usd_per_million_tokens: 1.40123
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 chunked_prefill=false:
  bandwidth_utilization: 0.120517
  cache_utilization: 0.0490875
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.53821
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [120.029, 137.794, 158.187]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [536.895, 687.762, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 286.86
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [699.655, 926.343, 1226.48]
  tpot_ms: [26.6994, 35.35, 46.8034]
  tpot_ms_p99: 52.6638
  ttft_ms: [265.834, 396.093, 590.179]
  ttft_ms_p99: 769.441
  usd_per_million_tokens: 6.02753
? simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 max_batched_tokens=1024 max_chunk_tokens=512
: bandwidth_utilization: 0.188002
  cache_utilization: 0.0519533
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.529572
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 0.125234, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [118.128, 135.611, 155.681]
  overloaded: false
  peak_memory_gib: 72.5879
  power_w: [537.232, 688.194, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 241.458
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 1024, max_chunk_tokens: 512, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [659.081, 929.01, 1314.03]
  tpot_ms: [21.2931, 28.192, 37.3262]
  tpot_ms_p99: 29.0784
  ttft_ms: [339.685, 506.13, 754.134]
  ttft_ms_p99: 949.091
  usd_per_million_tokens: 6.12455
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=longest-output
: bandwidth_utilization: 0.571419
  cache_utilization: 0.00932165
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123918
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [836.728, 960.564, 1102.73]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [461.95, 591.758, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1320.35
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: lof, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1279.22, 1844.41, 2666.56]
  tpot_ms: [5.97795, 7.9148, 10.4792]
  tpot_ms_p99: 9.45865
  ttft_ms: [907.928, 1352.81, 2015.69]
  ttft_ms_p99: 2500.42
  usd_per_million_tokens: 0.864654
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=shortest-total
: bandwidth_utilization: 0.578412
  cache_utilization: 0.00892398
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.118839
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [802.18, 920.902, 1057.2]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [460.011, 589.274, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1000.8
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: stf, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1063.52, 1522.83, 2187.17]
  tpot_ms: [5.89138, 7.80019, 10.3274]
  tpot_ms_p99: 8.87214
  ttft_ms: [691.119, 1029.77, 1534.35]
  ttft_ms_p99: 2173.28
  usd_per_million_tokens: 0.901893
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=sif
: bandwidth_utilization: 0.580562
  cache_utilization: 0.00874183
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.116366
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [785.485, 901.737, 1035.19]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [458.911, 587.864, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1049.92
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: sif, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1096.03, 1571.45, 2259.86]
  tpot_ms: [5.85163, 7.74756, 10.2578]
  tpot_ms_p99: 9.13636
  ttft_ms: [724.746, 1079.87, 1609.01]
  ttft_ms_p99: 2240.33
  usd_per_million_tokens: 0.921062
simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=60 input_dist=lognormal:800,400 output_dist=uniform:8,64:
  bandwidth_utilization: 0.229429
  cache_utilization: 0.0620287
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.435708
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1135.67, 1303.75, 1496.7]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [530.2, 679.187, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 491.51
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_dist: 'lognormal:800,400', kv_dtype: bf16, load: offline, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_dist: 'uniform:8,64', policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1084.28, 1435.58, 1900.71]
  tpot_ms: [18.9249, 25.0566, 33.1749]
  tpot_ms_p99: 70.64
  ttft_ms: [466.315, 694.81, 1035.27]
  ttft_ms_p99: 1145.08
  usd_per_million_tokens: 0.637052
simulate_serving llama-3.1-8b h100-sxm load=rate request_rate=30 concurrency=4 duration_s=2 input_len=512 output_len=32:
  bandwidth_utilization: 0.598227
  cache_utilization: 0.00406974
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.11081
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.372, 456.183, 523.698]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [457.899, 586.569, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.7708
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, concurrency: 4, duration_s: 2.0, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 30.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [200.563, 265.546, 351.582]
  tpot_ms: [5.57058, 7.37545, 9.76509]
  tpot_ms_p99: 7.50276
  ttft_ms: [24.7696, 36.9067, 54.991]
  ttft_ms_p99: 44.1826
  usd_per_million_tokens: 1.82066
simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64:
  bandwidth_utilization: 0.556353
  cache_utilization: 0.0123749
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.147965
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [581.392, 602.521, 657.297]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [472.539, 605.322, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 18.0756
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [414.289, 589.731, 867.057]
  tpot_ms: [5.9385, 8.45333, 12.4286]
  tpot_ms_p99: 10.6499
  ttft_ms: [35.6889, 57.1719, 94.5963]
  ttft_ms_p99: 122.273
  usd_per_million_tokens: 1.37847
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=burst burst_size=8 seed=3
: bandwidth_utilization: 0.363715
  cache_utilization: 0.0136259
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.139314
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [542.85, 567.403, 631.353]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [445.889, 571.184, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 56.4506
  refused: 0
  settings: {arrival: burst, block_size: 16, burst_size: 8.0, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 3, tp: 1, weight_dtype: bf16}
  total_ms: [497.775, 727.066, 1114.98]
  tpot_ms: [6.29521, 9.19499, 14.1008]
  tpot_ms_p99: 14.352
  ttft_ms: [89.9042, 147.781, 255.041]
  ttft_ms_p99: 319.629
  usd_per_million_tokens: 1.46378
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=fixed max_tpot_ms=9
: bandwidth_utilization: 0.556984
  cache_utilization: 0.0121176
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.148133
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [582.318, 603.205, 657.356]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [472.684, 605.508, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12.9265
  refused: 0
  settings: {arrival: fixed, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, max_tpot_ms: 9.0, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [402.83, 571.45, 835.645]
  tpot_ms: [5.8902, 8.35578, 12.2189]
  tpot_ms_p99: 8.45064
  ttft_ms: [28.2101, 45.0361, 74.1143]
  ttft_ms_p99: 47.768
  usd_per_million_tokens: 1.3769
? simulate_serving llama-3.1-8b h100-sxm request_rate=20 num_requests=60 input_len=1024 output_len=16 prefix_len=800 prefix_count=4
: bandwidth_utilization: 0.56419
  cache_utilization: 0.00440148
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0832074
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [305.614, 311.848, 328.648]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [437.267, 560.139, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.729167
  queue_ms: 13.6909
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 4, prefix_len: 800, replicas: 1, request_rate: 20.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [104.543, 143.552, 199.884]
  tpot_ms: [5.423, 7.44651, 10.3686]
  tpot_ms_p99: 9.53013
  ttft_ms: [20.6137, 31.8543, 49.9154]
  ttft_ms_p99: 49.1874
  usd_per_million_tokens: 2.66333
simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3:
  bandwidth_utilization: 0.497762
  cache_utilization: 0.007802
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.175928
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1035.53, 1110.15, 1274.45]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1439.3, 1843.74, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.6089
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: round-robin, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [220.558, 315.959, 469.265]
  tpot_ms: [6.02624, 8.63285, 12.8216]
  tpot_ms_p99: 10.3342
  ttft_ms: [29.9849, 48.3402, 80.7969]
  ttft_ms_p99: 81.2019
  usd_per_million_tokens: 2.24444
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=least-loaded length_spread=0.5
: bandwidth_utilization: 0.490009
  cache_utilization: 0.00752963
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.168025
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [970.899, 1059.41, 1216.21]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1426.3, 1827.09, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 18.3428
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, length_spread: 0.5, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: least-loaded, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [221.276, 317.097, 471.215]
  tpot_ms: [6.03096, 8.64258, 12.8431]
  tpot_ms_p99: 11.5741
  ttft_ms: [32.0673, 51.715, 86.4853]
  ttft_ms_p99: 89.3598
  usd_per_million_tokens: 2.35193
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=prefix prefix_len=512 prefix_count=6
: bandwidth_utilization: 0.54339
  cache_utilization: 0.00522767
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.102545
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1051.41, 1122.35, 1288.46]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1339.51, 1715.91, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.441667
  queue_ms: 14.1411
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 6, prefix_len: 512, replicas: 3, request_rate: 40.0, router: prefix, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [199.957, 277.317, 391.804]
  tpot_ms: [5.56751, 7.72147, 10.9092]
  tpot_ms_p99: 9.64104
  ttft_ms: [24.3158, 37.9512, 60.3415]
  ttft_ms_p99: 60.9493
  usd_per_million_tokens: 2.22005
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=random
: bandwidth_utilization: 0.482534
  cache_utilization: 0.00815194
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.175415
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1031.33, 1106.91, 1270.74]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1434.31, 1837.35, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 19.9144
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: random, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [231.031, 334.562, 505.736]
  tpot_ms: [6.17617, 8.94388, 13.5199]
  tpot_ms_p99: 12.5082
  ttft_ms: [35.1613, 57.302, 97.4799]
  ttft_ms_p99: 107.486
  usd_per_million_tokens: 2.251
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 prefill_replicas=1 prefill_tp=2 kv_transfer_gbps=50
: bandwidth_utilization: 0.203459
  cache_utilization: 0.00490995
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.12261
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [131.031, 187.512, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1237.98, 1585.86, 2031.48]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 22.533
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 50.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 2, prefix_caching: true, replicas: 1, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [255.924, 425.212, 716.224]
  tpot_ms: [4.23348, 7.03384, 11.8477]
  tpot_ms_p99: 7.32832
  ttft_ms: [26.7337, 207.163, 1627.48]
  ttft_ms_p99: 366.892
  usd_per_million_tokens: 13.2881
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 replicas=2 prefill_replicas=1
: bandwidth_utilization: 0.273891
  cache_utilization: 0.00583368
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123193
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [134.409, 188.404, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1270.19, 1627.11, 2084.33]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 46.2128
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 400.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 1, prefix_caching: true, replicas: 2, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [241.729, 394.737, 645.843]
  tpot_ms: [4.12175, 6.73071, 11.0123]
  tpot_ms_p99: 7.1209
  ttft_ms: [24.4329, 186.085, 1420.01]
  ttft_ms_p99: 351.262
  usd_per_million_tokens: 13.2251
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
simulate_serving llama-3.1-8b h100-sxm trace=trace.csv policy=priority max_num_seqs=2:
  bandwidth_utilization: 0.592703
  cache_utilization: 0.0029673
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0953963
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [220.282, 252.884, 290.31]
  overloaded: true
  peak_memory_gib: 74.246
  power_w: [448.423, 574.429, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.250435
  queue_ms: 125.565
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, kv_dtype: bf16, load: trace, max_batched_tokens: 8192, max_num_seqs: 2, memory_utilization: 0.92, num_requests: 6, policy: priority, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, trace: trace.csv, weight_dtype: bf16}
  total_ms: [263.108, 348.354, 461.221]
  tpot_ms: [5.17258, 6.84849, 9.0674]
  tpot_ms_p99: 8.26646
  ttft_ms: [102.821, 153.204, 228.273]
  ttft_ms_p99: 303.569
  usd_per_million_tokens: 3.28434
  warnings: ['The server is overloaded: 12.5 requests arrive a second, and it can serve about 9.1. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
simulate_serving llama-3.1-8b l4 request_rate=50 num_requests=100 input_len=1024 output_len=32:
  bandwidth_utilization: 0.231702
  cache_utilization: 0.800542
  checked: true
  evidence: vendor
  fits: true
  flops_utilization: 0.412748
  goodput_share: 1.0
  kv_cache_gib: 4.93634
  memory_parts_gib: {activations: 0.250467, cache: 4.93634, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [91.9801, 106.513, 123.342]
  overloaded: true
  peak_memory_gib: 21.8866
  power_w: [53.8063, 68.9259, 72.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12365.8
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 2048, max_num_seqs: 256, memory_utilization: 0.92, num_requests: 100, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 50.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [13219.1, 21678.3, 35561.0]
  tpot_ms: [172.651, 277.278, 445.308]
  tpot_ms_p99: 339.697
  ttft_ms: [7866.9, 13082.6, 21756.4]
  ttft_ms_p99: 25771.3
  usd_per_million_tokens: 2.08634
  warnings: ['The server is overloaded: 50.27 requests arrive a second, and it can serve about 3.54. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
