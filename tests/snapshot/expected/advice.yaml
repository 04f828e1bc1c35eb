advise llama-3.1-70b l40s batch=16 input_len=8192:
  combined:
  - basis: predicted
    changes: {batch: 1, ep: 1, kv_dtype: fp8, pp: 1, tp: 2, weight_dtype: fp8}
    fits: true
    peak_memory_gib: 39.3246
    priority: Critical
    speedup: 0.550263
    step_ms: 53.038
  - basis: predicted
    changes: {batch: 5, ep: 1, kv_dtype: fp8, pp: 1, tp: 2, weight_dtype: fp8}
    fits: true
    peak_memory_gib: 41.9097
    priority: Critical
    speedup: 1.45439
    step_ms: 58.8057
  fits: false
  peak_memory_gib: 176.44
  recommendations:
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 178.444
    priority: Critical
    speedup: 7.66313
    step_ms: 30.662
  - basis: predicted
    changes: {ep: 1, pp: 1, tp: 8}
    fits: true
    peak_memory_gib: 25.8727
    priority: Critical
    speedup: 2.232
    step_ms: 45.8995
  - basis: predicted
    changes: {weight_dtype: int4}
    fits: false
    peak_memory_gib: 82.0605
    priority: Low
    speedup: 1.38439
    step_ms: 117.529
  - basis: predicted
    changes: {weight_dtype: fp8}
    fits: false
    peak_memory_gib: 112.69
    priority: Low
    speedup: 1.31997
    step_ms: 156.237
  - basis: predicted
    changes: {window: 4096}
    fits: false
    peak_memory_gib: 155.19
    priority: Low
    speedup: 1.0665
    step_ms: 226.571
  - basis: predicted
    changes: {kv_dtype: fp8}
    fits: false
    peak_memory_gib: 155.815
    priority: Low
    speedup: 1.04633
    step_ms: 227.061
  - basis: predicted
    changes: {batch: 1}
    fits: false
    peak_memory_gib: 137.742
    priority: Low
    speedup: 0.167621
    step_ms: 197.245
  - basis: predicted
    changes: {offload: layers}
    fits: false
    peak_memory_gib: 48.9404
    priority: Low
    speedup: 0.0802127
    step_ms: 6560.53
  settings: {batch: 16, engine: vllm, ep: 1, input_len: 8192, kv_dtype: bf16, output_len: 256, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: 252.946
  throughput: 27.4772
  warnings: ['This does not fit: l40s holds not even one sequence. It would fit with --tp 8. The times are as if it did.']
advise llama-3.1-8b h100-sxm batch=4 output_len=256:
  combined:
  - basis: predicted
    changes: {batch: 128, weight_dtype: fp8}
    fits: true
    peak_memory_gib: 32.4265
    priority: Critical
    speedup: 9.29871
    step_ms: 14.0462
  fits: true
  peak_memory_gib: 17.8327
  recommendations:
  - basis: predicted
    changes: {batch: 256}
    fits: true
    peak_memory_gib: 59.1494
    priority: Critical
    speedup: 9.17865
    step_ms: 26.0767
  - basis: predicted
    changes: {draft_tokens: 3, speculative: eagle}
    fits: true
    peak_memory_gib: 18.2585
    priority: High
    speedup: 1.8676
    step_ms: 3.41744
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 17.8327
    priority: High
    speedup: 1.79012
    step_ms: 3.81406
  - basis: predicted
    changes: {weight_dtype: int4}
    fits: true
    peak_memory_gib: 8.20968
    priority: High
    speedup: 1.7376
    step_ms: 3.73176
  - basis: predicted
    changes: {weight_dtype: fp8}
    fits: true
    peak_memory_gib: 11.3327
    priority: High
    speedup: 1.34589
    step_ms: 4.95773
  - basis: predicted
    changes: {hardware: mi300x}
    fits: true
    peak_memory_gib: 17.8327
    priority: Medium
    speedup: 1.11426
    step_ms: 5.92289
  - basis: predicted
    changes: {engine: sglang}
    fits: true
    peak_memory_gib: 17.8327
    priority: Low
    speedup: 1.0571
    step_ms: 6.36312
  settings: {batch: 4, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, output_len: 256, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: 6.74356
  throughput: 563.946
advise llama-3.1-8b h100-sxm mode=train n_devices=8 tp=4 global_batch=64 recompute=full:
  combined:
  - basis: predicted
    changes: {batch: 2, compiled: true, dp: 8, graph_replay: true, recompute: none, sequence_parallel: false, sharding: zero2, tp: 1}
    fits: true
    peak_memory_gib: 74.19
    priority: High
    speedup: 1.69022
    step_ms: 2891.26
  fits: true
  peak_memory_gib: 36.8174
  recommendations:
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 36.8174
    priority: High
    speedup: 1.72519
    step_ms: 2832.66
  - basis: predicted
    changes: {batch: 4, dp: 4, recompute: none, sequence_parallel: true, sharding: zero2, tp: 2}
    fits: true
    peak_memory_gib: 72.1812
    priority: High
    speedup: 1.59958
    step_ms: 3055.09
  - basis: predicted
    changes: {recompute: none}
    fits: true
    peak_memory_gib: 41.2064
    priority: Medium
    speedup: 1.29534
    step_ms: 3772.65
  - basis: predicted
    changes: {number_recipe: tensorwise, precision: amp-fp8}
    fits: true
    peak_memory_gib: 36.8174
    priority: Medium
    speedup: 1.20931
    step_ms: 4041.02
  - basis: predicted
    changes: {batch: 4}
    fits: true
    peak_memory_gib: 42.1502
    priority: Medium
    speedup: 1.13349
    step_ms: 4311.33
  - basis: predicted
    changes: {graph_replay: true}
    fits: true
    peak_memory_gib: 36.8174
    priority: Low
    speedup: 1.05752
    step_ms: 4621.05
  - basis: predicted
    changes: {compiled: true}
    fits: true
    peak_memory_gib: 36.2551
    priority: Low
    speedup: 1.04187
    step_ms: 4690.45
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: true, sharding: none, tp: 4}
  step_ms: 4886.86
  throughput: 53642.6
advise llama-3.2-3b a100-sxm-40gb n_devices=4 global_batch=16 attention=eager precision=fp32:
  combined:
  - basis: predicted
    changes: {attention: sdpa, batch: 2, compiled: true, optimizer: adamw-8bit, precision: amp-bf16, sharding: zero3}
    fits: true
    peak_memory_gib: 36.4101
    priority: Critical
    speedup: 12.0301
    step_ms: 1906.75
  fits: false
  peak_memory_gib: 117.813
  recommendations:
  - basis: predicted
    changes: {hardware: mi300x}
    fits: true
    peak_memory_gib: 121.045
    priority: Critical
    speedup: 3.8789
    step_ms: 5913.61
  - basis: predicted
    changes: {dp: 1, sequence_parallel: true, tp: 4}
    fits: true
    peak_memory_gib: 31.8473
    priority: Critical
    speedup: 0.967491
    step_ms: 23709.1
  - basis: predicted
    changes: {precision: amp-bf16}
    fits: false
    peak_memory_gib: 91.8348
    priority: Low
    speedup: 7.42409
    step_ms: 3089.71
  - basis: predicted
    changes: {precision: tf32}
    fits: false
    peak_memory_gib: 117.813
    priority: Low
    speedup: 3.98543
    step_ms: 5755.54
  - basis: predicted
    changes: {optimizer: adamw-8bit}
    fits: false
    peak_memory_gib: 99.8604
    priority: Low
    speedup: 1.00139
    step_ms: 22906.5
  - basis: predicted
    changes: {attention: sdpa}
    fits: false
    peak_memory_gib: 74.0339
    priority: Low
    speedup: 0.983203
    step_ms: 23330.2
  - basis: predicted
    changes: {recompute: full}
    fits: false
    peak_memory_gib: 55.3366
    priority: Low
    speedup: 0.78095
    step_ms: 29372.3
  - basis: predicted
    changes: {offload: activations}
    fits: false
    peak_memory_gib: 54.4261
    priority: Low
    speedup: 0.708682
    step_ms: 32367.5
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: fp32, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: 22938.3
  throughput: 2857.06
  warnings: ['Never checked against a measured run: fp32 precision. The range is a guess, so validate one.']
advise mixtral-8x7b a100-sxm-80gb tp=2 batch=32 output_len=128:
  combined:
  - basis: predicted
    changes: {batch: 256, weight_dtype: int8}
    fits: true
    peak_memory_gib: 44.7524
    priority: Critical
    speedup: 2.28086
    step_ms: 42.9047
  fits: true
  peak_memory_gib: 50.5301
  recommendations:
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 51.6804
    priority: Critical
    speedup: 4.16256
    step_ms: 9.43135
  - basis: predicted
    changes: {batch: 256}
    fits: true
    peak_memory_gib: 66.3774
    priority: High
    speedup: 1.91659
    step_ms: 52.719
  - basis: predicted
    changes: {hardware: mi300x}
    fits: true
    peak_memory_gib: 51.6804
    priority: High
    speedup: 1.78885
    step_ms: 16.4602
  - basis: predicted
    changes: {draft_tokens: 3, speculative: eagle}
    fits: true
    peak_memory_gib: 50.8035
    priority: High
    speedup: 1.42024
    step_ms: 15.9306
  - basis: predicted
    changes: {weight_dtype: int4}
    fits: true
    peak_memory_gib: 18.515
    priority: High
    speedup: 1.38963
    step_ms: 20.2744
  - basis: predicted
    changes: {weight_dtype: int8}
    fits: true
    peak_memory_gib: 28.9051
    priority: High
    speedup: 1.31455
    step_ms: 22.4426
  settings: {batch: 32, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, output_len: 128, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: 31.9343
  throughput: 608.584
advise snapshots=snapshot.json:
  peak_memory_gib: 0.686382
  recommendations:
  - {basis: bound, priority: Critical, reason: 'The optimizer, the loss and all else outside the model take 58%.', speedup: 2.35478}
  - {basis: bound, priority: High, reason: It takes 32% of the step., speedup: 1.46389}
  - {basis: bound, priority: High, reason: 31% of the time goes on waiting for data., speedup: 1.45068}
  settings: {batch: 256}
  step_ms: 27.2514
  throughput: 9394.02
