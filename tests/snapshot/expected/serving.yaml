load_curve llama-3.1-8b h100-sxm concurrency=2 max_num_seqs=2 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [122.434, 140.431, 161.075]
    peak_memory_gib: 74.246
    tpot_ms: [4.85061, 6.40765, 8.46451]
    ttft_ms: [11.9999, 17.8198, 26.4625]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [220.462, 252.87, 290.042]
    peak_memory_gib: 74.246
    tpot_ms: [5.01598, 6.62612, 8.7531]
    ttft_ms: [17.8549, 26.5145, 39.374]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [244.211, 280.111, 321.287]
    peak_memory_gib: 74.246
    tpot_ms: [5.1375, 6.78664, 8.96515]
    ttft_ms: [81.1461, 120.502, 178.945]
    usd_per_hour: 2.99
load_curve llama-3.1-8b h100-sxm num_requests=30 input_len=256 output_len=16:
  results:
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [115.253, 116.932, 121.758]
    peak_memory_gib: 73.4645
    tpot_ms: [5.02648, 6.71815, 9.01487]
    ttft_ms: [15.3661, 23.0873, 34.8263]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [403.954, 426.73, 487.692]
    peak_memory_gib: 73.4645
    tpot_ms: [5.41108, 7.42335, 10.3319]
    ttft_ms: [19.268, 29.715, 46.4923]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [623.662, 681.662, 781.866]
    peak_memory_gib: 73.4645
    tpot_ms: [5.93196, 8.44006, 12.4131]
    ttft_ms: [20.0653, 32.0934, 53.061]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [791.472, 891.473, 1022.52]
    peak_memory_gib: 73.4645
    tpot_ms: [6.3967, 9.41311, 14.6387]
    ttft_ms: [22.1255, 36.601, 63.9861]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [905.867, 1039.03, 1191.77]
    peak_memory_gib: 73.4645
    tpot_ms: [6.74984, 10.1983, 16.6298]
    ttft_ms: [23.3354, 39.6344, 72.6533]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [989.871, 1135.38, 1302.28]
    peak_memory_gib: 73.4645
    tpot_ms: [7.09274, 11.0019, 18.8784]
    ttft_ms: [24.0879, 42.0027, 81.0209]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1051.99, 1206.63, 1384.01]
    peak_memory_gib: 73.4645
    tpot_ms: [7.2438, 11.3697, 19.9878]
    ttft_ms: [26.1138, 46.076, 91.0573]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1084.84, 1244.32, 1427.23]
    peak_memory_gib: 73.4645
    tpot_ms: [7.33538, 11.5969, 20.7009]
    ttft_ms: [27.9845, 49.7349, 99.8002]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1129.92, 1296.02, 1486.54]
    peak_memory_gib: 73.4645
    tpot_ms: [7.37218, 11.6892, 20.9967]
    ttft_ms: [27.2433, 48.5591, 98.053]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    output_tokens_per_s: [1160.21, 1330.76, 1526.38]
    peak_memory_gib: 73.4645
    tpot_ms: [7.41851, 11.8061, 21.3769]
    ttft_ms: [36.5178, 65.3306, 132.978]
    usd_per_hour: 2.99
simulate_serving deepseek-v3 h200-sxm concurrency=4 input_len=512 output_len=32 tp=8 ep=8 engine=sglang:
  bandwidth_utilization: 0.168484
  cache_utilization: 0.00266619
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0140643
  goodput_share: 1.0
  kv_cache_gib: 46.5463
  memory_parts_gib: {activations: 0.644721, cache: 46.5463, runtime: 3.6193, weights: 79.2737}
  output_tokens_per_s: [156.235, 179.201, 205.544]
  overloaded: false
  peak_memory_gib: 130.084
  power_w: [2548.31, 3261.84, 4175.15]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 84.9102
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 4, engine: sglang, ep: 8, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 8, weight_dtype: fp8}
  total_ms: [540.441, 713.923, 943.092]
  tpot_ms: [12.2701, 16.2088, 21.4119]
  tpot_ms_p99: 19.2226
  ttft_ms: [142.39, 211.449, 314.002]
  ttft_ms_p99: 249.53
  usd_per_million_tokens: 50.5949
simulate_serving gpt-oss-120b b200-sxm concurrency=4 input_len=512 output_len=32 engine=trtllm memory_utilization=0.8:
  bandwidth_utilization: 0.396666
  cache_utilization: 0.000935406
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0150801
  goodput_share: 1.0
  kv_cache_gib: 88.2383
  memory_parts_gib: {activations: 0.991433, cache: 88.2383, runtime: 1.7423, weights: 60.7677}
  output_tokens_per_s: [750.96, 861.351, 987.969]
  overloaded: false
  peak_memory_gib: 151.74
  power_w: [539.858, 691.018, 884.503]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 16.1734
  refused: 0
  settings: {block_size: 32, chunked_prefill: false, concurrency: 4, engine: trtllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 2048, memory_utilization: 0.8, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: mxfp4}
  total_ms: [112.383, 148.457, 196.112]
  tpot_ms: [2.51334, 3.32012, 4.38588]
  tpot_ms_p99: 3.83303
  ttft_ms: [30.6624, 45.5337, 67.6176]
  ttft_ms_p99: 56.2478
  usd_per_million_tokens: 2.05749
simulate_serving jamba.json mi300x concurrency=4 input_len=512 output_len=32:
  bandwidth_utilization: 0.248234
  cache_utilization: 6.96979e-05
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0326462
  goodput_share: 1.0
  kv_cache_gib: 170.174
  memory_parts_gib: {activations: 2.15216, cache: 170.174, runtime: 1.7423, weights: 3.95388}
  output_tokens_per_s: [1389.38, 1593.62, 1827.88]
  overloaded: false
  peak_memory_gib: 178.022
  power_w: [338.114, 432.786, 553.966]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 11.9521
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 16384, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [60.7521, 80.2535, 106.015]
  tpot_ms: [1.15294, 1.52303, 2.01193]
  tpot_ms_p99: 1.87165
  ttft_ms: [22.2488, 33.0395, 49.0636]
  ttft_ms_p99: 39.109
  usd_per_million_tokens: 0.252744
simulate_serving llama-3-8b m2-ultra concurrency=2 input_len=512 output_len=32 weight_dtype=q4_k_m:
  bandwidth_utilization: 0.180881
  cache_utilization: 0.000930101
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.508832
  goodput_share: 1.0
  kv_cache_gib: 137.614
  memory_parts_gib: {activations: 0.0626168, cache: 137.614, runtime: 1.7423, weights: 4.58109}
  output_tokens_per_s: [50.2011, 57.5807, 66.045]
  overloaded: false
  peak_memory_gib: 144.0
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 31.8291
  refused: 0
  settings: {block_size: 1, chunked_prefill: true, concurrency: 2, engine: llama.cpp, ep: 1, input_len: 512, kv_dtype: fp16, load: concurrency, max_batched_tokens: 512, max_num_seqs: 4, memory_utilization: 1.0, num_requests: 20, output_len: 32, policy: fcfs, pp: 1, preemption: false, prefix_caching: false, replicas: 1, seed: 0, tp: 1, weight_dtype: q4_k_m}
  total_ms: [840.564, 1110.39, 1466.82]
  tpot_ms: [16.8686, 22.2835, 29.4364]
  tpot_ms_p99: 23.1614
  ttft_ms: [282.558, 419.598, 623.103]
  ttft_ms_p99: 680.811
simulate_serving llama-3.1-70b h100-sxm concurrency=4 input_len=512 output_len=32 tp=2 pp=2 engine_version=0.6.1:
  bandwidth_utilization: 0.278984
  cache_utilization: 0.00440775
  checked: false
  evidence: device
  fits: true
  flops_utilization: 0.0613113
  goodput_share: 1.0
  kv_cache_gib: 34.9634
  memory_parts_gib: {activations: 1.22451, cache: 34.9634, runtime: 3.6193, weights: 32.8548}
  output_tokens_per_s: [43.99, 103.816, 245.007]
  overloaded: false
  peak_memory_gib: 72.662
  power_w: [1513.02, 1936.67, 2478.93]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 58.1279
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 4, engine: vllm, engine_version: 0.6.1, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 256, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 2, preemption: true, prefix_caching: false, replicas: 1, seed: 0, tp: 2, weight_dtype: bf16}
  total_ms: [778.867, 1232.95, 1951.75]
  tpot_ms: [21.1941, 33.5502, 53.11]
  tpot_ms_p99: 37.118
  ttft_ms: [115.781, 192.891, 321.356]
  ttft_ms_p99: 229.758
  usd_per_million_tokens: 32.001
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
  bandwidth_utilization: 0.63533
  cache_utilization: 0.841989
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0571176
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1266.85, 1453.08, 1666.68]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [428.445, 548.41, 700.0]
  preemptions: 18
  prefix_hit_rate: 0.0
  queue_ms: 194.93
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1783.67, 2356.23, 3112.58]
  tpot_ms: [6.28552, 8.30317, 10.9685]
  tpot_ms_p99: 13.1336
  ttft_ms: [160.892, 238.925, 354.803]
  ttft_ms_p99: 1010.79
  usd_per_million_tokens: 0.571582
? simulate_serving llama-3.1-8b h100-sxm concurrency=16 num_requests=32 input_len=256 output_len=256 kv_cache_gib=0.6 preemption=false block_size=32
: bandwidth_utilization: 0.656932
  cache_utilization: 0.836898
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0336295
  goodput_share: 1.0
  kv_cache_gib: 0.6
  memory_parts_gib: {activations: 1.00187, cache: 0.6, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [994.085, 1140.21, 1307.83]
  overloaded: false
  peak_memory_gib: 18.3017
  power_w: [414.676, 530.785, 679.405]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1082.92
  refused: 0
  settings: {block_size: 32, chunked_prefill: true, concurrency: 16, engine: vllm, ep: 1, input_len: 256, kv_cache_gib: 0.6, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, num_requests: 32, output_len: 256, policy: fcfs, pp: 1, preemption: false, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [2184.05, 2885.13, 3811.26]
  tpot_ms: [5.22298, 6.89956, 9.11431]
  tpot_ms_p99: 7.04822
  ttft_ms: [758.076, 1125.74, 1671.73]
  ttft_ms_p99: 1878.15
  usd_per_million_tokens: 0.72842
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=engine-refit-v1.yaml:
  bandwidth_utilization: 0.535668
  cache_utilization: 0.0044752
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.110668
  goodput_share: 1.0
  kv_cache_gib: 54.1788
  memory_parts_gib: {activations: 1.00187, cache: 54.1788, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.211, 455.601, 522.574]
  overloaded: false
  peak_memory_gib: 71.8805
  power_w: [450.583, 576.746, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 9.57651
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: engine-refit-v1.yaml, engine_version: 0.10.2, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.9, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [212.544, 280.771, 370.898]
  tpot_ms: [5.59103, 7.38575, 9.75657]
  tpot_ms_p99: 8.15308
  ttft_ms: [34.8908, 51.8128, 76.942]
  ttft_ms_p99: 66.277
  usd_per_million_tokens: 1.82299
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 length_spread=0.5 max_model_len=600:
  bandwidth_utilization: 0.614093
  cache_utilization: 0.00321548
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0884847
  goodput_share: 0.625
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [387.473, 444.431, 509.763]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [446.399, 571.39, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 14.769
  refused: 15
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_model_len: 600, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [196.902, 260.107, 343.602]
  tpot_ms: [5.41903, 7.15854, 9.45643]
  tpot_ms_p99: 7.67526
  ttft_ms: [25.3354, 37.6231, 55.8702]
  ttft_ms_p99: 62.6749
  usd_per_million_tokens: 1.86881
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
  power_w: [508.992, 651.509, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 0.0
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, roofline: true, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [129.167, 170.63, 225.402]
  tpot_ms: [3.45422, 4.56303, 6.02776]
  tpot_ms_p99: 4.56303
  ttft_ms: [19.6473, 29.1762, 43.3266]
  ttft_ms_p99: 29.1762
  usd_per_million_tokens: 1.10717
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=2048 output_len=64 length_spread=0.5:
  bandwidth_utilization: 0.406465
  cache_utilization: 0.0334032
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.288165
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [517.355, 593.406, 680.636]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [513.596, 657.403, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 44.4552
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 2048, kv_dtype: bf16, length_spread: 0.5, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [641.65, 847.619, 1119.7]
  tpot_ms: [8.8644, 11.7099, 15.4687]
  tpot_ms_p99: 14.9006
  ttft_ms: [76.6852, 113.877, 169.108]
  ttft_ms_p99: 423.107
  usd_per_million_tokens: 1.39964
simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 chunked_prefill=false:
  bandwidth_utilization: 0.120522
  cache_utilization: 0.0490835
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.538234
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [120.139, 137.8, 158.056]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [538.44, 689.203, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 287.031
  refused: 0
  settings: {block_size: 16, chunked_prefill: false, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [701.216, 926.306, 1223.65]
  tpot_ms: [26.755, 35.3434, 46.6886]
  tpot_ms_p99: 52.6639
  ttft_ms: [266.772, 396.156, 588.291]
  ttft_ms_p99: 769.616
  usd_per_million_tokens: 6.02727
? simulate_serving llama-3.1-8b h100-sxm concurrency=8 input_len=4096 output_len=16 max_batched_tokens=1024 max_chunk_tokens=512
: bandwidth_utilization: 0.18779
  cache_utilization: 0.0519536
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.528973
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 0.125234, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [118.097, 135.457, 155.37]
  overloaded: false
  peak_memory_gib: 72.5879
  power_w: [538.658, 689.482, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 241.876
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 8, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, load: concurrency, max_batched_tokens: 1024, max_chunk_tokens: 512, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 80, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [661.706, 930.075, 1311.73]
  tpot_ms: [21.365, 28.2232, 37.2828]
  tpot_ms_p99: 29.1113
  ttft_ms: [341.23, 506.727, 752.49]
  ttft_ms_p99: 950.255
  usd_per_million_tokens: 6.13149
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=longest-output
: bandwidth_utilization: 0.571985
  cache_utilization: 0.00932115
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.12404
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [838.286, 961.514, 1102.86]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [462.501, 592.001, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1319.0
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: lof, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1281.74, 1842.42, 2655.46]
  tpot_ms: [5.98515, 7.90638, 10.4443]
  tpot_ms_p99: 9.45168
  ttft_ms: [910.017, 1351.38, 2006.79]
  ttft_ms_p99: 2498.05
  usd_per_million_tokens: 0.863799
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=shortest-total
: bandwidth_utilization: 0.578905
  cache_utilization: 0.00892236
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.11894
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [803.563, 921.687, 1057.18]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [460.41, 589.325, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1000.41
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: stf, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1066.02, 1521.89, 2179.21]
  tpot_ms: [5.89934, 7.79303, 10.2946]
  tpot_ms_p99: 8.86288
  ttft_ms: [693.127, 1029.29, 1528.5]
  ttft_ms_p99: 2171.94
  usd_per_million_tokens: 0.901125
? simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=40 input_len=512 output_len=64 length_spread=0.8 max_num_seqs=8 policy=sif
: bandwidth_utilization: 0.581103
  cache_utilization: 0.00874054
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.116475
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [786.903, 902.578, 1035.26]
  overloaded: false
  peak_memory_gib: 74.246
  power_w: [459.257, 587.85, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 1049.31
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, length_spread: 0.8, load: offline, max_batched_tokens: 8192, max_num_seqs: 8, memory_utilization: 0.92, num_requests: 40, output_len: 64, policy: sif, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1098.47, 1570.26, 2251.29]
  tpot_ms: [5.85898, 7.73971, 10.2242]
  tpot_ms_p99: 9.12634
  ttft_ms: [726.719, 1079.18, 1602.58]
  ttft_ms_p99: 2238.66
  usd_per_million_tokens: 0.920204
simulate_serving llama-3.1-8b h100-sxm load=offline num_requests=60 input_dist=lognormal:800,400 output_dist=uniform:8,64:
  bandwidth_utilization: 0.229535
  cache_utilization: 0.062027
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.435909
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1137.18, 1304.35, 1496.09]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [532.183, 681.194, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 491.797
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_dist: 'lognormal:800,400', kv_dtype: bf16, load: offline, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_dist: 'uniform:8,64', policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [1086.52, 1435.3, 1896.03]
  tpot_ms: [18.9572, 25.0424, 33.0811]
  tpot_ms_p99: 70.6528
  ttft_ms: [468.06, 695.07, 1032.18]
  ttft_ms_p99: 1145.54
  usd_per_million_tokens: 0.636758
simulate_serving llama-3.1-8b h100-sxm load=rate request_rate=30 concurrency=4 duration_s=2 input_len=512 output_len=32:
  bandwidth_utilization: 0.598606
  cache_utilization: 0.00406992
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.11088
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [397.97, 456.472, 523.573]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [458.023, 586.27, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.8708
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, concurrency: 4, duration_s: 2.0, engine: vllm, ep: 1, input_len: 512, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 30.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [200.89, 265.375, 350.56]
  tpot_ms: [5.57877, 7.36955, 9.73518]
  tpot_ms_p99: 7.49742
  ttft_ms: [24.8612, 36.9189, 54.8246]
  ttft_ms_p99: 44.2479
  usd_per_million_tokens: 1.81951
simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64:
  bandwidth_utilization: 0.558398
  cache_utilization: 0.0122747
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.147948
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [581.505, 602.452, 657.297]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [473.66, 606.285, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 19.7512
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [413.303, 586.671, 859.641]
  tpot_ms: [5.94718, 8.44185, 12.3697]
  tpot_ms_p99: 10.3889
  ttft_ms: [34.3638, 54.8342, 90.3229]
  ttft_ms_p99: 107.597
  usd_per_million_tokens: 1.37862
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=burst burst_size=8 seed=3
: bandwidth_utilization: 0.363789
  cache_utilization: 0.0135966
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.139342
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [543.247, 567.518, 631.353]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [447.457, 572.744, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 57.1631
  refused: 0
  settings: {arrival: burst, block_size: 16, burst_size: 8.0, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 3, tp: 1, weight_dtype: bf16}
  total_ms: [498.371, 726.063, 1109.94]
  tpot_ms: [6.31117, 9.19457, 14.0558]
  tpot_ms_p99: 14.3363
  ttft_ms: [89.639, 146.805, 252.285]
  ttft_ms_p99: 319.594
  usd_per_million_tokens: 1.46349
? simulate_serving llama-3.1-8b h100-sxm request_rate=10 num_requests=60 input_len=1024 output_len=64 arrival=fixed max_tpot_ms=9
: bandwidth_utilization: 0.557862
  cache_utilization: 0.0121046
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.148179
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [582.784, 603.393, 657.356]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [473.722, 606.364, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 13.2694
  refused: 0
  settings: {arrival: fixed, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, max_tpot_ms: 9.0, memory_utilization: 0.92, num_requests: 60, output_len: 64, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 10.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [403.578, 570.898, 832.025]
  tpot_ms: [5.89827, 8.34363, 12.16]
  tpot_ms_p99: 8.43924
  ttft_ms: [28.4546, 45.2487, 74.1324]
  ttft_ms_p99: 48.8784
  usd_per_million_tokens: 1.37648
? simulate_serving llama-3.1-8b h100-sxm request_rate=20 num_requests=60 input_len=1024 output_len=16 prefix_len=800 prefix_count=4
: bandwidth_utilization: 0.564093
  cache_utilization: 0.00440333
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0831931
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [305.6, 311.795, 328.648]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [436.649, 558.911, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.729167
  queue_ms: 14.0857
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 16, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 4, prefix_len: 800, replicas: 1, request_rate: 20.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [105.157, 144.165, 200.455]
  tpot_ms: [5.444, 7.46344, 10.3776]
  tpot_ms_p99: 9.54116
  ttft_ms: [20.9025, 32.2138, 50.3525]
  ttft_ms_p99: 52.5774
  usd_per_million_tokens: 2.66379
simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3:
  bandwidth_utilization: 0.500005
  cache_utilization: 0.00780114
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.176109
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1037.72, 1111.3, 1274.66]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1444.76, 1849.29, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 15.6822
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: round-robin, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [220.907, 315.563, 467.063]
  tpot_ms: [6.03568, 8.6219, 12.7612]
  tpot_ms_p99: 10.3207
  ttft_ms: [30.0678, 48.2839, 80.337]
  ttft_ms_p99: 80.0454
  usd_per_million_tokens: 2.24212
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=least-loaded length_spread=0.5
: bandwidth_utilization: 0.474665
  cache_utilization: 0.00746428
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.166109
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [956.75, 1047.38, 1201.34]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1423.52, 1822.11, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 18.0834
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, length_spread: 0.5, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: least-loaded, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [222.18, 316.87, 467.79]
  tpot_ms: [6.01288, 8.57548, 12.6598]
  tpot_ms_p99: 11.2603
  ttft_ms: [33.0019, 52.91, 87.8075]
  ttft_ms_p99: 115.238
  usd_per_million_tokens: 2.37896
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=prefix prefix_len=512 prefix_count=6
: bandwidth_utilization: 0.542463
  cache_utilization: 0.00520682
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.102206
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1047.25, 1118.64, 1283.08]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1338.54, 1713.34, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.441667
  queue_ms: 14.2696
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, prefix_count: 6, prefix_len: 512, replicas: 3, request_rate: 40.0, router: prefix, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [200.337, 277.15, 390.489]
  tpot_ms: [5.57677, 7.71501, 10.87]
  tpot_ms_p99: 9.64166
  ttft_ms: [24.4248, 37.9847, 60.1626]
  ttft_ms_p99: 60.7385
  usd_per_million_tokens: 2.22741
? simulate_serving llama-3.1-8b h100-sxm request_rate=40 num_requests=60 input_len=1024 output_len=32 replicas=3 router=random
: bandwidth_utilization: 0.483004
  cache_utilization: 0.00815194
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.175585
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [1033.44, 1107.99, 1270.87]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1439.45, 1842.5, 2100.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 19.451
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 60, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 3, request_rate: 40.0, router: random, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [231.072, 333.673, 502.612]
  tpot_ms: [6.18715, 8.93435, 13.4578]
  tpot_ms_p99: 12.4976
  ttft_ms: [34.934, 56.708, 96.0239]
  ttft_ms_p99: 106.613
  usd_per_million_tokens: 2.24882
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 prefill_replicas=1 prefill_tp=2 kv_transfer_gbps=50
: bandwidth_utilization: 0.203488
  cache_utilization: 0.00490737
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.122628
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [131.776, 187.539, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1243.89, 1592.18, 2037.99]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 22.7128
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 50.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 2, prefix_caching: true, replicas: 1, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [252.95, 424.914, 1735.52]
  tpot_ms: [4.17945, 7.02079, 11.9609]
  tpot_ms_p99: 7.29477
  ttft_ms: [27.1299, 207.27, 1605.96]
  ttft_ms_p99: 367.095
  usd_per_million_tokens: 13.2861
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
? simulate_serving llama-3.1-8b h100-sxm request_rate=6 num_requests=40 input_len=4096 output_len=32 replicas=2 prefill_replicas=1
: bandwidth_utilization: 0.273896
  cache_utilization: 0.00583072
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.123195
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [135.05, 188.407, 202.635]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [1275.03, 1632.04, 2089.02]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 46.3876
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 4096, kv_dtype: bf16, kv_transfer_gbps: 400.0, load: rate, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefill_replicas: 1, prefill_tp: 1, prefix_caching: true, replicas: 2, request_rate: 6.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [238.997, 394.6, 1526.98]
  tpot_ms: [4.07233, 6.72369, 11.1235]
  tpot_ms_p99: 7.11107
  ttft_ms: [24.7922, 186.166, 1400.73]
  ttft_ms_p99: 351.413
  usd_per_million_tokens: 13.2249
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
simulate_serving llama-3.1-8b h100-sxm trace=trace.csv policy=priority max_num_seqs=2:
  bandwidth_utilization: 0.593011
  cache_utilization: 0.00296732
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0954459
  goodput_share: 1.0
  kv_cache_gib: 56.5443
  memory_parts_gib: {activations: 1.00187, cache: 56.5443, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [220.589, 253.015, 290.208]
  overloaded: true
  peak_memory_gib: 74.246
  power_w: [448.154, 573.637, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.250435
  queue_ms: 125.495
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, kv_dtype: bf16, load: trace, max_batched_tokens: 8192, max_num_seqs: 2, memory_utilization: 0.92, num_requests: 6, policy: priority, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, trace: trace.csv, weight_dtype: bf16}
  total_ms: [263.492, 348.073, 459.804]
  tpot_ms: [5.17902, 6.84148, 9.0376]
  tpot_ms_p99: 8.26194
  ttft_ms: [103.085, 153.081, 227.325]
  ttft_ms_p99: 303.457
  usd_per_million_tokens: 3.28263
  warnings: ['The server is overloaded: 12.5 requests arrive a second, and it can serve about 9.1. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
simulate_serving llama-3.1-8b l4 request_rate=50 num_requests=100 input_len=1024 output_len=32:
  bandwidth_utilization: 0.231301
  cache_utilization: 0.800546
  checked: true
  evidence: vendor
  fits: true
  flops_utilization: 0.412034
  goodput_share: 1.0
  kv_cache_gib: 4.93634
  memory_parts_gib: {activations: 0.250467, cache: 4.93634, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [91.8208, 106.329, 123.128]
  overloaded: true
  peak_memory_gib: 21.8866
  power_w: [54.0379, 69.1685, 72.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 12390.3
  refused: 0
  settings: {arrival: poisson, block_size: 16, chunked_prefill: true, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, load: rate, max_batched_tokens: 2048, max_num_seqs: 256, memory_utilization: 0.92, num_requests: 100, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, request_rate: 50.0, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [13307.5, 21718.8, 35468.8]
  tpot_ms: [175.462, 277.756, 439.688]
  tpot_ms_p99: 340.308
  ttft_ms: [7868.16, 13108.4, 21838.5]
  ttft_ms_p99: 25821.5
  usd_per_million_tokens: 2.08996
  warnings: ['The server is overloaded: 50.27 requests arrive a second, and it can serve about 3.53. Its queue grows for as long as the load lasts, and so do the latencies. Lower the rate, or add replicas.']
