predict_generation llama-3.2-1b fitted.yaml engine=transformers batch=32:
  bandwidth_utilization: 0.36363
  bound: memory
  bytes: 3679450000.0
  checked: true
  decode_parts_ms: {cache: 14.7326, host: 1.41029, launches: 1.51566, matmuls: 0.348551, other kernels: 0.674762, weights: 15.047}
  evidence: vendor
  fits: true
  floor_ms: 12.2648
  flops: 83919600000.0
  flops_utilization: 0.0205625
  max_batch: 144
  memory_parts_gib: {activations: 2.2821, cache: 1.25, runtime: 1.7423, weights: 2.30188}
  parameters: 1235814400
  peak_memory_gib: 7.57629
  power_w: [38.4414, 49.205, 62.9825]
  prefill_bound: compute
  prefill_parts_ms: {attention: 85.5656, host: 0.763545, launches: 1.53919, matmuls: 880.281, other kernels: 590.431, weights: 80.2843}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [26.2686, 33.7289, 43.3079]
  throughput: [618.367, 800.021, 1034.74]
  total_ms: [7916.99, 10239.7, 13247.8]
  tpot_ms: [26.2686, 33.7289, 43.3079]
  ttft_floor_ms: 545.369
  ttft_ms: [1218.49, 1638.86, 2204.27]
  usd_per_million_tokens: 0.277771
predict_training llama-3.2-1b linked.yaml n_devices=4 sharding=zero3 seq_len=1024:
  bandwidth_utilization: 0.0824887
  bound: communication
  bubble_ms: 0.0
  bytes: 88149600000.0
  checked: true
  communication_ms: 583.895
  communication_parts_ms: {context: 0.0, data: 583.895, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 231.059
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 64.4528
  flops: 31195200000000.0
  flops_utilization: 0.0726957
  hfu: 0.0726957
  host_wait_ms: 0.00339312
  memory_parts_gib: {activations: 2.21441, allocator_slack: 0.186542, context: 1.382, gradients: 1.6402, optimizer: 2.30188, weights: 1.86678}
  mfu: 0.0723765
  optimizer_ms: 75.5669
  parameters: 1235814400
  peak_memory_gib: [6.26507, 9.59182, 14.6851]
  power_w: [140.432, 179.753, 230.084]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [725.18, 890.521, 1093.56]
  throughput: [3745.56, 4599.55, 5648.25]
sim calibrate --from collective-timings.csv --hardware l4 --out linked.yaml: {evidence: runs}
sim calibrate --from matmul-timings.csv --hardware l4 --out fitted.yaml: {evidence: kernels}
sim refit load-tests.csv --out refitted.yaml:
  errors:
    tpot_ms: {after_pct: 12.9107, before_pct: 20.8644, tests: 3}
    ttft_ms: {after_pct: 21.3105, before_pct: 41.6213, tests: 3}
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=refitted.yaml:
  bandwidth_utilization: 0.492293
  cache_utilization: 0.00421202
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0987665
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [354.493, 406.604, 466.374]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [437.726, 560.289, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 23.7153
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: refitted.yaml, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [239.105, 314.423, 413.467]
  tpot_ms: [6.03329, 7.93377, 10.4329]
  tpot_ms_p99: 8.78182
  ttft_ms: [45.9573, 68.4764, 102.03]
  ttft_ms_p99: 84.809
  usd_per_million_tokens: 2.04267
