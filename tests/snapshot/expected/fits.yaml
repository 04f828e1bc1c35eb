predict_generation llama-3.2-1b fitted.yaml engine=transformers batch=32:
  bandwidth_utilization: 0.364723
  bound: memory
  bytes: 3679450000.0
  checked: true
  decode_parts_ms: {cache: 14.7401, host: 1.41355, launches: 1.52181, matmuls: 0.388152, other kernels: 0.68324, weights: 14.881}
  evidence: vendor
  fits: true
  floor_ms: 12.2648
  flops: 83919600000.0
  flops_utilization: 0.0206243
  max_batch: 144
  memory_parts_gib: {activations: 2.2821, cache: 1.25, runtime: 1.7423, weights: 2.30188}
  parameters: 1235814400
  peak_memory_gib: 7.57629
  power_w: [38.4408, 49.2426, 63.0798]
  prefill_bound: compute
  prefill_parts_ms: {attention: 85.832, host: 0.770459, launches: 1.54469, matmuls: 880.294, other kernels: 593.671, weights: 83.4015}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [26.1086, 33.6278, 43.3126]
  throughput: [617.434, 801.518, 1040.16]
  total_ms: [7875.68, 10220.6, 13267.8]
  tpot_ms: [26.1086, 33.6278, 43.3126]
  ttft_floor_ms: 545.369
  ttft_ms: [1218.0, 1645.51, 2223.09]
  usd_per_million_tokens: 0.277252
predict_training llama-3.2-1b linked.yaml n_devices=4 sharding=zero3 seq_len=1024:
  bandwidth_utilization: 0.0825238
  bound: communication
  bubble_ms: 0.0
  bytes: 88149600000.0
  checked: true
  communication_ms: 583.263
  communication_parts_ms: {context: 0.0, data: 583.263, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 231.117
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 64.4528
  flops: 31195200000000.0
  flops_utilization: 0.0727266
  hfu: 0.0727266
  host_wait_ms: 0.0033201
  memory_parts_gib: {activations: 2.21148, allocator_slack: 0.21071, context: 1.382, gradients: 1.6402, optimizer: 2.30188, weights: 1.87803}
  mfu: 0.0724072
  optimizer_ms: 75.7632
  parameters: 1235814400
  peak_memory_gib: [5.92629, 9.6243, 15.6299]
  power_w: [140.414, 179.871, 230.415]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [724.282, 890.143, 1093.99]
  throughput: [3744.11, 4601.51, 5655.25]
sim calibrate --from collective-timings.csv --hardware l4 --out linked.yaml: {evidence: runs}
sim calibrate --from matmul-timings.csv --hardware l4 --out fitted.yaml: {evidence: kernels}
sim refit load-tests.csv --out refitted.yaml:
  errors:
    tpot_ms: {after_pct: 13.0095, before_pct: 20.9591, tests: 3}
    ttft_ms: {after_pct: 21.4637, before_pct: 41.7969, tests: 3}
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=refitted.yaml:
  bandwidth_utilization: 0.492476
  cache_utilization: 0.00421206
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0988033
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [354.316, 406.755, 466.955]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [437.592, 560.555, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 23.6452
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: refitted.yaml, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [237.391, 314.306, 416.141]
  tpot_ms: [5.99042, 7.93131, 10.5011]
  tpot_ms_p99: 8.77882
  ttft_ms: [45.9298, 68.4354, 101.969]
  ttft_ms_p99: 84.8224
  usd_per_million_tokens: 2.04191
