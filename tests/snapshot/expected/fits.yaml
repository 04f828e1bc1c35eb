predict_generation llama-3.2-1b fitted.yaml engine=transformers batch=32:
  bandwidth_utilization: 0.365205
  bound: memory
  bytes: 3679450000.0
  checked: true
  decode_parts_ms: {cache: 14.7109, host: 1.41501, launches: 1.52181, matmuls: 0.386222, other kernels: 0.68324, weights: 14.8663}
  evidence: vendor
  fits: true
  floor_ms: 12.2648
  flops: 83919600000.0
  flops_utilization: 0.0206515
  max_batch: 144
  memory_parts_gib: {activations: 2.2821, cache: 1.25, runtime: 1.7423, weights: 2.30188}
  parameters: 1235814400
  peak_memory_gib: 7.57629
  power_w: [38.4354, 49.1973, 62.9726]
  prefill_bound: compute
  prefill_parts_ms: {attention: 85.7467, host: 0.770053, launches: 1.54469, matmuls: 875.914, other kernels: 593.671, weights: 83.3191}
  settings: {engine: transformers, ep: 1, kv_dtype: bf16, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: [26.34, 33.5835, 42.8189]
  throughput: [623.718, 802.763, 1032.75]
  total_ms: [7932.23, 10204.8, 13134.1]
  tpot_ms: [26.34, 33.5835, 42.8189]
  ttft_floor_ms: 545.369
  ttft_ms: [1215.53, 1640.97, 2215.3]
  usd_per_million_tokens: 0.276822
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
  memory_parts_gib: {activations: 2.21441, allocator_slack: 0.186542, context: 1.382, gradients: 1.6402, optimizer: 2.30188, weights: 1.86678}
  mfu: 0.0724072
  optimizer_ms: 75.7632
  parameters: 1235814400
  peak_memory_gib: [6.26507, 9.59182, 14.6851]
  power_w: [141.081, 180.584, 231.148]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [724.282, 890.143, 1093.99]
  throughput: [3744.11, 4601.51, 5655.25]
sim calibrate --from collective-timings.csv --hardware l4 --out linked.yaml: {evidence: runs}
sim calibrate --from matmul-timings.csv --hardware l4 --out fitted.yaml: {evidence: kernels}
sim refit load-tests.csv --out refitted.yaml:
  errors:
    tpot_ms: {after_pct: 13.1208, before_pct: 21.0054, tests: 3}
    ttft_ms: {after_pct: 21.2405, before_pct: 41.5631, tests: 3}
simulate_serving llama-3.1-8b h100-sxm concurrency=4 input_len=512 output_len=32 engine=refitted.yaml:
  bandwidth_utilization: 0.4927
  cache_utilization: 0.00421132
  checked: true
  evidence: device
  fits: true
  flops_utilization: 0.0988482
  goodput_share: 1.0
  kv_cache_gib: 55.7628
  memory_parts_gib: {activations: 1.00187, cache: 55.7628, runtime: 1.7423, weights: 14.9575}
  output_tokens_per_s: [354.786, 406.94, 466.76]
  overloaded: false
  peak_memory_gib: 73.4645
  power_w: [437.73, 560.294, 700.0]
  preemptions: 0
  prefix_hit_rate: 0.0
  queue_ms: 23.7711
  refused: 0
  settings: {block_size: 16, chunked_prefill: true, concurrency: 4, engine: refitted.yaml, ep: 1, input_len: 512, kv_dtype: bf16, load: concurrency, max_batched_tokens: 8192, max_num_seqs: 1024, memory_utilization: 0.92, num_requests: 40, output_len: 32, policy: fcfs, pp: 1, preemption: true, prefix_caching: true, replicas: 1, seed: 0, tp: 1, weight_dtype: bf16}
  total_ms: [237.823, 314.164, 415.01]
  tpot_ms: [5.99875, 7.92435, 10.4681]
  tpot_ms_p99: 8.77288
  ttft_ms: [46.134, 68.5089, 101.736]
  ttft_ms_p99: 84.8428
  usd_per_million_tokens: 2.04098
