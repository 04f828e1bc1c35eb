advise llama-3.1-70b l40s batch=16 input_len=8192:
  combined:
  - basis: predicted
    changes: {batch: 1, ep: 1, kv_dtype: fp8, pp: 1, tp: 2, weight_dtype: fp8}
    fits: true
    peak_memory_gib: 39.3246
    priority: Critical
    speedup: 0.550316
    step_ms: 52.954
  - basis: predicted
    changes: {batch: 5, ep: 1, kv_dtype: fp8, pp: 1, tp: 2, weight_dtype: fp8}
    fits: true
    peak_memory_gib: 41.9097
    priority: Critical
    speedup: 1.44952
    step_ms: 58.8667
  fits: false
  peak_memory_gib: 176.44
  recommendations:
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 178.444
    priority: Critical
    speedup: 7.66581
    step_ms: 30.7859
  - basis: predicted
    changes: {ep: 1, pp: 1, tp: 8}
    fits: true
    peak_memory_gib: 25.8727
    priority: Critical
    speedup: 2.2251
    step_ms: 45.9602
  - basis: predicted
    changes: {weight_dtype: int4}
    fits: false
    peak_memory_gib: 82.0605
    priority: Low
    speedup: 1.38756
    step_ms: 117.61
  - basis: predicted
    changes: {weight_dtype: fp8}
    fits: false
    peak_memory_gib: 112.69
    priority: Low
    speedup: 1.31423
    step_ms: 156.587
  - basis: predicted
    changes: {window: 4096}
    fits: false
    peak_memory_gib: 155.19
    priority: Low
    speedup: 1.06674
    step_ms: 226.828
  - basis: predicted
    changes: {kv_dtype: fp8}
    fits: false
    peak_memory_gib: 155.815
    priority: Low
    speedup: 1.04649
    step_ms: 227.337
  - basis: predicted
    changes: {batch: 1}
    fits: false
    peak_memory_gib: 137.742
    priority: Low
    speedup: 0.167806
    step_ms: 197.002
  - basis: predicted
    changes: {offload: layers}
    fits: false
    peak_memory_gib: 48.9404
    priority: Low
    speedup: 0.0802031
    step_ms: 6560.89
  settings: {batch: 16, engine: vllm, ep: 1, input_len: 8192, kv_dtype: bf16, output_len: 256, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: 253.304
  throughput: 27.4807
  warnings: ['This does not fit: l40s holds not even one sequence. It would fit with --tp 8. The times are as if it did.']
advise llama-3.1-8b h100-sxm batch=4 output_len=256:
  combined:
  - basis: predicted
    changes: {batch: 128, weight_dtype: fp8}
    fits: true
    peak_memory_gib: 32.4265
    priority: Critical
    speedup: 9.25819
    step_ms: 14.0809
  fits: true
  peak_memory_gib: 17.8327
  recommendations:
  - basis: predicted
    changes: {batch: 256}
    fits: true
    peak_memory_gib: 59.1494
    priority: Critical
    speedup: 9.18213
    step_ms: 26.1106
  - basis: predicted
    changes: {draft_tokens: 3, speculative: eagle}
    fits: true
    peak_memory_gib: 18.2585
    priority: High
    speedup: 1.86737
    step_ms: 3.42417
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 17.8327
    priority: High
    speedup: 1.7893
    step_ms: 3.82326
  - basis: predicted
    changes: {weight_dtype: int4}
    fits: true
    peak_memory_gib: 8.20968
    priority: High
    speedup: 1.73648
    step_ms: 3.74279
  - basis: predicted
    changes: {weight_dtype: fp8}
    fits: true
    peak_memory_gib: 11.3327
    priority: High
    speedup: 1.34454
    step_ms: 4.96904
  - basis: predicted
    changes: {hardware: mi300x}
    fits: true
    peak_memory_gib: 17.8327
    priority: Medium
    speedup: 1.11262
    step_ms: 5.94635
  - basis: predicted
    changes: {engine: sglang}
    fits: true
    peak_memory_gib: 17.8327
    priority: Low
    speedup: 1.05704
    step_ms: 6.37383
  settings: {batch: 4, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, output_len: 256, pp: 1, tp: 1, weight_dtype: bf16}
  step_ms: 6.75596
  throughput: 562.906
advise llama-3.1-8b h100-sxm mode=train n_devices=8 tp=4 global_batch=64 recompute=full:
  combined:
  - basis: predicted
    changes: {batch: 2, compiled: true, dp: 8, graph_replay: true, recompute: none, sequence_parallel: false, sharding: zero2, tp: 1}
    fits: true
    peak_memory_gib: 74.19
    priority: High
    speedup: 1.69587
    step_ms: 2892.29
  fits: true
  peak_memory_gib: 36.8174
  recommendations:
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 36.8174
    priority: High
    speedup: 1.7272
    step_ms: 2839.83
  - basis: predicted
    changes: {batch: 4, dp: 4, recompute: none, sequence_parallel: true, sharding: zero2, tp: 2}
    fits: true
    peak_memory_gib: 72.1812
    priority: High
    speedup: 1.6025
    step_ms: 3060.81
  - basis: predicted
    changes: {recompute: none}
    fits: true
    peak_memory_gib: 41.2064
    priority: Medium
    speedup: 1.29604
    step_ms: 3784.58
  - basis: predicted
    changes: {number_recipe: tensorwise, precision: amp-fp8}
    fits: true
    peak_memory_gib: 36.8174
    priority: Medium
    speedup: 1.20579
    step_ms: 4067.82
  - basis: predicted
    changes: {batch: 4}
    fits: true
    peak_memory_gib: 42.1502
    priority: Medium
    speedup: 1.13405
    step_ms: 4325.17
  - basis: predicted
    changes: {graph_replay: true}
    fits: true
    peak_memory_gib: 36.8174
    priority: Low
    speedup: 1.05784
    step_ms: 4636.78
  - basis: predicted
    changes: {compiled: true}
    fits: true
    peak_memory_gib: 36.2551
    priority: Low
    speedup: 1.04322
    step_ms: 4701.75
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: true, sharding: none, tp: 4}
  step_ms: 4904.95
  throughput: 53444.8
advise llama-3.2-3b a100-sxm-40gb n_devices=4 global_batch=16 attention=eager precision=fp32:
  combined:
  - basis: predicted
    changes: {attention: sdpa, batch: 2, compiled: true, optimizer: adamw-8bit, precision: amp-bf16, sharding: zero3}
    fits: true
    peak_memory_gib: 36.4101
    priority: Critical
    speedup: 12.1352
    step_ms: 1905.09
  fits: false
  peak_memory_gib: 117.813
  recommendations:
  - basis: predicted
    changes: {hardware: mi300x}
    fits: true
    peak_memory_gib: 121.045
    priority: Critical
    speedup: 3.92411
    step_ms: 5891.44
  - basis: predicted
    changes: {dp: 1, sequence_parallel: true, tp: 4}
    fits: true
    peak_memory_gib: 31.8473
    priority: Critical
    speedup: 0.967861
    step_ms: 23886.4
  - basis: predicted
    changes: {precision: amp-bf16}
    fits: false
    peak_memory_gib: 91.8348
    priority: Low
    speedup: 7.44547
    step_ms: 3105.07
  - basis: predicted
    changes: {precision: tf32}
    fits: false
    peak_memory_gib: 117.813
    priority: Low
    speedup: 4.03071
    step_ms: 5735.64
  - basis: predicted
    changes: {optimizer: adamw-8bit}
    fits: false
    peak_memory_gib: 99.8604
    priority: Low
    speedup: 1.00138
    step_ms: 23086.9
  - basis: predicted
    changes: {attention: sdpa}
    fits: false
    peak_memory_gib: 74.0339
    priority: Low
    speedup: 0.987003
    step_ms: 23423.1
  - basis: predicted
    changes: {recompute: full}
    fits: false
    peak_memory_gib: 55.3366
    priority: Low
    speedup: 0.780898
    step_ms: 29605.3
  - basis: predicted
    changes: {offload: activations}
    fits: false
    peak_memory_gib: 54.4261
    priority: Low
    speedup: 0.711259
    step_ms: 32503.9
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: fp32, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: 23118.7
  throughput: 2834.76
  warnings: ['Never checked against a measured run: fp32 precision. The range is a guess, so validate one.']
advise mixtral-8x7b a100-sxm-80gb tp=2 batch=32 output_len=128:
  combined:
  - basis: predicted
    changes: {batch: 256, weight_dtype: int8}
    fits: true
    peak_memory_gib: 44.7524
    priority: Critical
    speedup: 2.22712
    step_ms: 43.3779
  fits: true
  peak_memory_gib: 50.5301
  recommendations:
  - basis: predicted
    changes: {hardware: b300-sxm}
    fits: true
    peak_memory_gib: 51.6804
    priority: Critical
    speedup: 4.17089
    step_ms: 9.41334
  - basis: predicted
    changes: {batch: 256}
    fits: true
    peak_memory_gib: 66.3774
    priority: High
    speedup: 1.90231
    step_ms: 52.5902
  - basis: predicted
    changes: {hardware: mi300x}
    fits: true
    peak_memory_gib: 51.6804
    priority: High
    speedup: 1.80388
    step_ms: 16.3469
  - basis: predicted
    changes: {draft_tokens: 3, speculative: eagle}
    fits: true
    peak_memory_gib: 50.8035
    priority: High
    speedup: 1.41445
    step_ms: 15.8738
  - basis: predicted
    changes: {weight_dtype: int4}
    fits: true
    peak_memory_gib: 18.515
    priority: High
    speedup: 1.35989
    step_ms: 20.6271
  - basis: predicted
    changes: {weight_dtype: int8}
    fits: true
    peak_memory_gib: 28.9051
    priority: Medium
    speedup: 1.29366
    step_ms: 22.617
  settings: {batch: 32, engine: vllm, ep: 1, input_len: 1024, kv_dtype: bf16, output_len: 128, pp: 1, tp: 2, weight_dtype: bf16}
  step_ms: 31.747
  throughput: 607.703
advise snapshots=snapshot.json:
  peak_memory_gib: 0.686382
  recommendations:
  - {basis: bound, priority: Critical, reason: 'The optimizer, the loss and all else outside the model take 58%.', speedup: 2.35478}
  - {basis: bound, priority: High, reason: It takes 32% of the step., speedup: 1.46389}
  - {basis: bound, priority: High, reason: 31% of the time goes on waiting for data., speedup: 1.45068}
  settings: {batch: 256}
  step_ms: 27.2514
  throughput: 9394.02
