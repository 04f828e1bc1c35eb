predict_training deepseek-v3 h100-sxm n_devices=2048 pp=16 ep=64 global_batch=15360 sharding=zero1 recompute=selective:
  bandwidth_utilization: 0.0733816
  bound: compute
  bubble_ms: 3522.22
  bytes: 1.78368e+16
  checked: true
  communication_ms: 5552.46
  communication_parts_ms: {context: 0.0, data: 41.5191, expert: 5177.7, pipeline: 333.24, tensor: 0.0}
  compute_ms: 26334.8
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 8073.79
  flops: 1.63598e+19
  flops_utilization: 0.242478
  hfu: 0.242478
  host_wait_ms: 0.171538
  memory_parts_gib: {activations: 114.161, allocator_slack: 3.71508, context: 1.382, gradients: 9.67477, optimizer: 3.91518, weights: 4.83738}
  mfu: 0.227889
  optimizer_ms: 19.1208
  parameters: 682533690368
  peak_memory_gib: [89.9319, 137.686, 210.797]
  power_w: [969309.0, 1240720.0, 1433600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 128, ep: 64, framework: pooled, global_batch: 15360, graph_replay: false, interleave: 1, mode: train, n_devices: 2048, optimizer: adamw, pp: 16, precision: amp-bf16, recompute: selective, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [21762.0, 35428.6, 57677.8]
  throughput: [1090790.0, 1775810.0, 2891020.0]
  warnings: ['Split unevenly: 16 stages share 62 layers. The busiest device is counted.', Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training falcon-7b mi250x-gcd n_devices=16 sharding=zero3:
  bandwidth_utilization: 0.0440778
  bound: compute
  bubble_ms: 0.0
  bytes: 1646960000000.0
  checked: false
  communication_ms: 246.45
  communication_parts_ms: {context: 0.0, data: 246.45, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1149.26
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 463.246
  flops: 1419380000000000.0
  flops_utilization: 0.327158
  hfu: 0.327158
  host_wait_ms: 0.00769926
  memory_parts_gib: {activations: 8.39301, allocator_slack: 0.707027, context: 1.382, gradients: 2.16194, optimizer: 3.22318, weights: 2.93334}
  mfu: 0.324923
  optimizer_ms: 30.0005
  parameters: 6921720704
  peak_memory_gib: [12.2799, 18.8005, 28.7836]
  power_w: [2780.74, 3559.35, 4000.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [794.266, 1425.71, 2559.14]
  throughput: [12804.3, 22983.7, 41255.7]
  warnings: ['The link inside a node is assumed: a partial Infinity Fabric mesh for mi250x-gcd, at 175 GB/s each way. `sim calibrate` under torchrun measures it.', 'The network is assumed to be the usual one: 800 Gb/s for each node of 8 mi250x-gcd. Give yours with --inter-node-gbps.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.']
predict_training gemma-2-9b h100-sxm n_devices=16 cp=4 sharding=zero3 seq_len=8192 recompute=selective:
  bandwidth_utilization: 0.120009
  bound: compute
  bubble_ms: 0.0
  bytes: 2751870000000.0
  checked: true
  communication_ms: 112.161
  communication_parts_ms: {context: 15.9248, data: 96.2363, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 292.504
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 130.088
  flops: 2059340000000000.0
  flops_utilization: 0.321981
  hfu: 0.321981
  host_wait_ms: 1.00936
  memory_parts_gib: {activations: 16.6134, allocator_slack: 1.39951, context: 1.382, gradients: 3.86074, optimizer: 4.3035, weights: 4.59907}
  mfu: 0.304079
  optimizer_ms: 23.1437
  parameters: 9241705984
  peak_memory_gib: [21.0047, 32.1582, 49.2343]
  power_w: [8122.51, 10396.8, 11200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 4, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: selective, seq_len: 8192, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [348.095, 427.809, 525.777]
  throughput: [62323.0, 76595.0, 94135.2]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training gemma-2-9b h100-sxm n_devices=8 sharding=zero3 attention=eager seq_len=8192:
  bandwidth_utilization: 0.228862
  bound: memory
  bubble_ms: 0.0
  bytes: 12094300000000.0
  checked: true
  communication_ms: 57.7825
  communication_parts_ms: {context: 0.0, data: 57.7825, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1880.69
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 520.351
  flops: 4118680000000000.0
  flops_utilization: 0.303832
  hfu: 0.303832
  host_wait_ms: 0.0216172
  memory_parts_gib: {activations: 151.462, allocator_slack: 4.72423, context: 1.382, gradients: 6.01249, optimizer: 8.60701, weights: 6.75082}
  mfu: 0.263891
  optimizer_ms: 33.3673
  parameters: 9241705984
  peak_memory_gib: [116.877, 178.938, 273.954]
  power_w: [4068.57, 5207.77, 5600.0]
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [1604.43, 1971.84, 2423.39]
  throughput: [27043.1, 33236.0, 40847.0]
predict_training gemma-3-27b h200-sxm n_devices=32 tp=4 seq_len=8192 sharding=zero1:
  bandwidth_utilization: 0.0747872
  bound: compute
  bubble_ms: 0.0
  bytes: 9865650000000.0
  checked: true
  communication_ms: 236.985
  communication_parts_ms: {context: 0.0, data: 175.975, expert: 0.0, pipeline: 0.0, tensor: 61.0098}
  compute_ms: 598.075
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 344.677
  flops: 1.09127e+16
  flops_utilization: 0.403128
  hfu: 0.403128
  host_wait_ms: 1.01976
  memory_parts_gib: {activations: 31.8398, allocator_slack: 3.64031, context: 1.382, gradients: 25.1582, optimizer: 9.43432, weights: 12.5791}
  mfu: 0.401333
  optimizer_ms: 23.7694
  parameters: 27009346304
  peak_memory_gib: [54.8882, 84.0338, 128.656]
  power_w: [16760.2, 21453.1, 22400.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: true, sharding: zero1, tp: 4}
  step_ms: [698.804, 858.83, 1055.5]
  throughput: [62089.9, 76308.5, 93783.1]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training gpt-j-6b gaudi2 n_devices=8 tp=2 sharding=zero1:
  bandwidth_utilization: 0.0794938
  bound: compute
  bubble_ms: 0.0
  bytes: 405817000000.0
  checked: false
  communication_ms: 89.1202
  communication_parts_ms: {context: 0.0, data: 64.722, expert: 0.0, pipeline: 0.0, tensor: 24.3982}
  compute_ms: 138.873
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 86.4509
  flops: 298774000000000.0
  flops_utilization: 0.335419
  hfu: 0.335419
  host_wait_ms: 0.600477
  memory_parts_gib: {activations: 3.74122, allocator_slack: 0.49766, context: 1.382, gradients: 11.2713, optimizer: 8.45348, weights: 5.63565}
  mfu: 0.333271
  optimizer_ms: 31.4079
  parameters: 6050882784
  peak_memory_gib: [20.236, 30.9813, 47.4324]
  power_w: [3434.7, 4396.41, 4800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [144.513, 259.401, 465.624]
  throughput: [17593.6, 31580.5, 56686.9]
  warnings: ['The link inside a node is assumed: a full Ethernet mesh for gaudi2, at 262.5 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any Gaudi device. The range is a guess, so validate one.']
predict_training gpt-oss-20b b200-sxm n_devices=8 ep=8 sharding=zero1:
  bandwidth_utilization: 0.11538
  bound: compute
  bubble_ms: 0.0
  bytes: 1297730000000.0
  checked: true
  communication_ms: 14.2147
  communication_parts_ms: {context: 0.0, data: 4.89017, expert: 9.32456, pipeline: 0.0, tensor: 0.0}
  compute_ms: 134.755
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 41.7345
  flops: 751221000000000.0
  flops_utilization: 0.230702
  hfu: 0.230702
  host_wait_ms: 0.828815
  memory_parts_gib: {activations: 18.9237, allocator_slack: 1.59413, context: 1.382, gradients: 15.5994, optimizer: 29.2176, weights: 7.79972}
  mfu: 0.228571
  optimizer_ms: 33.6186
  parameters: 20914757184
  peak_memory_gib: [48.6718, 74.5166, 114.085]
  power_w: [5473.17, 7005.66, 8000.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 8, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [112.155, 182.589, 297.254]
  throughput: [110236.0, 179463.0, 292167.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
predict_training gpt2-large v100-sxm-32gb n_devices=8 precision=amp-fp16 batch=4:
  bandwidth_utilization: 0.151485
  bound: compute
  bubble_ms: 0.0
  bytes: 467800000000.0
  checked: true
  communication_ms: 10.5566
  communication_parts_ms: {context: 0.0, data: 10.5566, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 354.978
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 161.091
  flops: 161091000000000.0
  flops_utilization: 0.379198
  hfu: 0.379198
  host_wait_ms: 0.199556
  memory_parts_gib: {activations: 7.33356, allocator_slack: 0.617779, context: 1.382, gradients: 2.88349, optimizer: 8.65046, weights: 1.44174}
  mfu: 0.37559
  optimizer_ms: 63.3658
  parameters: 774030080
  peak_memory_gib: [14.5715, 22.309, 34.1551]
  power_w: [1770.59, 2266.36, 2400.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-fp16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [348.984, 428.901, 527.119]
  throughput: [62164.3, 76399.9, 93895.5]
  warnings: ['The link inside a node is assumed: NVLink without a switch for v100-sxm-32gb, at 150 GB/s each way. `sim calibrate` under torchrun measures it.']
? predict_training gpt3-175b a100-sxm-80gb n_devices=1024 tp=8 pp=8 global_batch=1536 recompute=full framework=megatron-lm precision=amp-fp16
: bandwidth_utilization: 0.0715156
  bound: compute
  bubble_ms: 1881.22
  bytes: 4309650000000000.0
  checked: true
  communication_ms: 4442.9
  communication_parts_ms: {context: 0.0, data: 644.958, expert: 0.0, pipeline: 76.5785, tensor: 3721.37}
  compute_ms: 22445.8
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 10456.2
  flops: 3.34062e+18
  flops_utilization: 0.48344
  hfu: 0.48344
  host_wait_ms: 15.1926
  memory_parts_gib: {activations: 0.751875, allocator_slack: 0.610838, context: 1.382, gradients: 15.7733, optimizer: 31.5465, weights: 5.25775}
  mfu: 0.362283
  optimizer_ms: 91.8972
  parameters: 174615846912
  peak_memory_gib: [36.1347, 55.3222, 84.6984]
  power_w: [310214.0, 397074.0, 409600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: megatron-lm, global_batch: 1536, graph_replay: false, interleave: 1, mode: train, n_devices: 1024, optimizer: adamw, pp: 8, precision: amp-fp16, recompute: full, seq_len: 2048, sequence_parallel: true, sharding: none, tp: 8}
  step_ms: [23484.0, 28861.9, 35471.2]
  throughput: [88684.0, 108993.0, 133952.0]
  warnings: ['The network is assumed to be the usual one: 1600 Gb/s for each node of 8 a100-sxm-80gb. Give yours with --inter-node-gbps.']
predict_training jamba.json h100-sxm n_devices=8 tp=2 recompute=full:
  bandwidth_utilization: 0.11831
  bound: memory
  bubble_ms: 0.0
  bytes: 260384000000.0
  checked: true
  communication_ms: 6.76661
  communication_parts_ms: {context: 0.0, data: 4.34557, expert: 0.0, pipeline: 0.0, tensor: 2.42104}
  compute_ms: 43.6483
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 10.7481
  flops: 85073000000000.0
  flops_utilization: 0.171638
  hfu: 0.171638
  host_wait_ms: 1.31173
  memory_parts_gib: {activations: 0.595703, allocator_slack: 0.232682, context: 1.382, gradients: 3.95407, optimizer: 11.8622, weights: 1.97703}
  mfu: 0.130879
  optimizer_ms: 31.707
  parameters: 2122722240
  peak_memory_gib: [13.0658, 20.0037, 30.6256]
  power_w: [3497.91, 4477.32, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [50.4435, 82.122, 133.695]
  throughput: [122548.0, 199508.0, 324799.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
predict_training lfm2.json l40s n_devices=4 pp=2 global_batch=16:
  bandwidth_utilization: 0.226487
  bound: compute
  bubble_ms: 34.2647
  bytes: 374434000000.0
  checked: true
  communication_ms: 36.6205
  communication_parts_ms: {context: 0.0, data: 16.1946, expert: 0.0, pipeline: 20.4259, tensor: 0.0}
  compute_ms: 376.265
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 130.559
  flops: 189049000000000.0
  flops_utilization: 0.274515
  hfu: 0.274515
  host_wait_ms: 0.0724917
  memory_parts_gib: {activations: 2.22789, allocator_slack: 0.187678, context: 1.382, gradients: 0.986463, optimizer: 2.95939, weights: 0.493231}
  mfu: 0.272927
  optimizer_ms: 31.2135
  parameters: 464067072
  peak_memory_gib: [5.37991, 8.23665, 12.6103]
  power_w: [981.649, 1256.51, 1400.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 2, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [389.23, 478.364, 587.91]
  throughput: [111473.0, 137000.0, 168373.0]
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_training llama-2-7b a100-sxm-80gb n_devices=8 sharding=zero3 attention=eager seq_len=2048:
  bandwidth_utilization: 0.149114
  bound: compute
  bubble_ms: 0.0
  bytes: 1613100000000.0
  checked: true
  communication_ms: 74.4236
  communication_parts_ms: {context: 0.0, data: 74.4236, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 551.117
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 270.795
  flops: 675903000000000.0
  flops_utilization: 0.424257
  hfu: 0.424257
  host_wait_ms: 0.0803809
  memory_parts_gib: {activations: 16.7665, allocator_slack: 1.41241, context: 1.382, gradients: 3.51479, optimizer: 6.27564, weights: 4.38004}
  mfu: 0.408323
  optimizer_ms: 37.6458
  parameters: 6738415616
  peak_memory_gib: [22.0322, 33.7313, 51.6427]
  power_w: [2397.82, 3069.21, 3200.0]
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [539.615, 663.186, 815.056]
  throughput: [20101.7, 24705.0, 30362.4]
predict_training llama-2-7b a100-sxm-80gb n_devices=8 tp=2 sharding=zero1 attention=eager recompute=selective:
  bandwidth_utilization: 0.217604
  bound: memory
  bubble_ms: 0.0
  bytes: 2828950000000.0
  checked: true
  communication_ms: 40.1423
  communication_parts_ms: {context: 0.0, data: 22.8244, expert: 0.0, pipeline: 0.0, tensor: 17.3179}
  compute_ms: 719.198
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 281.367
  flops: 702292000000000.0
  flops_utilization: 0.397249
  hfu: 0.397249
  host_wait_ms: 0.146773
  memory_parts_gib: {activations: 8.71145, allocator_slack: 1.09885, context: 1.382, gradients: 12.5518, optimizer: 9.41383, weights: 6.27589}
  mfu: 0.353038
  optimizer_ms: 37.6468
  parameters: 6738415616
  peak_memory_gib: [25.7569, 39.4338, 60.3731]
  power_w: [2388.85, 3057.73, 3200.0]
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: selective, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [648.484, 796.987, 979.497]
  throughput: [16726.9, 20557.4, 25265.1]
predict_training llama-3.1-405b h100-sxm n_devices=16384 tp=8 pp=16 global_batch=2048 seq_len=8192 sharding=zero1:
  bandwidth_utilization: 0.0347239
  bound: bubble
  bubble_ms: 4540.53
  bytes: 1.85716e+16
  checked: true
  communication_ms: 695.402
  communication_parts_ms: {context: 0.0, data: 288.409, expert: 0.0, pipeline: 26.2766, tensor: 380.716}
  compute_ms: 4495.08
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 2612.23
  flops: 4.23452e+19
  flops_utilization: 0.269872
  hfu: 0.269872
  host_wait_ms: 0.172273
  memory_parts_gib: {activations: 64.719, allocator_slack: 2.3272, context: 1.382, gradients: 12.8545, optimizer: 0.301277, weights: 6.42725}
  mfu: 0.268075
  optimizer_ms: 13.3972
  parameters: 405853388800
  peak_memory_gib: [57.4861, 88.0112, 134.745]
  power_w: [7907830.0, 10122000.0, 11468800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 128, ep: 1, framework: pooled, global_batch: 2048, graph_replay: false, interleave: 1, mode: train, n_devices: 16384, optimizer: adamw, pp: 16, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: true, sharding: zero1, tp: 8}
  step_ms: [7928.73, 9744.41, 11975.9]
  throughput: [1400920.0, 1721730.0, 2116000.0]
  warnings: ['Split unevenly: 16 stages share 126 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b b200-sxm n_devices=64 tp=4 sharding=zero3 precision=amp-fp8 recompute=full:
  bandwidth_utilization: 0.0271977
  bound: communication
  bubble_ms: 0.0
  bytes: 25986700000000.0
  checked: true
  communication_ms: 1564.9
  communication_parts_ms: {context: 0.0, data: 1509.62, expert: 0.0, pipeline: 0.0, tensor: 55.2796}
  compute_ms: 352.323
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 98.5589
  flops: 2.8385e+16
  flops_utilization: 0.0678461
  hfu: 0.0678461
  host_wait_ms: 0.736501
  memory_parts_gib: {activations: 2.31848, allocator_slack: 0.925308, context: 1.382, gradients: 4.59625, optimizer: 8.21399, weights: 5.88245}
  mfu: 0.0508332
  optimizer_ms: 21.6486
  parameters: 70553706496
  peak_memory_gib: [15.2309, 23.3185, 35.7006]
  power_w: [32323.7, 41374.3, 52959.1]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-fp8, recompute: full, seq_len: 4096, sequence_parallel: true, sharding: zero3, tp: 4}
  step_ms: [1577.6, 1938.87, 2382.87]
  throughput: [27502.9, 33801.1, 41541.6]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 b200-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b gb200 n_devices=144 tp=4 sharding=zero3:
  bandwidth_utilization: 0.0825044
  bound: compute
  bubble_ms: 0.0
  bytes: 45351700000000.0
  checked: true
  communication_ms: 119.496
  communication_parts_ms: {context: 0.0, data: 82.567, expert: 0.0, pipeline: 0.0, tensor: 36.9295}
  compute_ms: 341.096
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 177.406
  flops: 6.38662e+16
  flops_utilization: 0.374101
  hfu: 0.374101
  host_wait_ms: 4.04921
  memory_parts_gib: {activations: 22.2422, allocator_slack: 2.60369, context: 1.382, gradients: 2.31459, optimizer: 3.65066, weights: 3.60078}
  mfu: 0.371796
  optimizer_ms: 16.5678
  parameters: 70553706496
  peak_memory_gib: [23.3795, 35.7939, 54.8005]
  power_w: [128693.0, 164727.0, 172800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 36, ep: 1, framework: pooled, global_batch: 36, graph_replay: false, interleave: 1, mode: train, n_devices: 144, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero3, tp: 4}
  step_ms: [388.251, 477.16, 586.43]
  throughput: [251447.0, 309028.0, 379796.0]
  warnings: ['The network is assumed to be the usual one: 28800 Gb/s for each node of 72 gb200. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b h100-sxm n_devices=256 tp=4 pp=4 interleave=5 global_batch=512 sharding=zero1:
  bandwidth_utilization: 0.0988834
  bound: compute
  bubble_ms: 130.017
  bytes: 645002000000000.0
  checked: true
  communication_ms: 798.694
  communication_parts_ms: {context: 0.0, data: 162.166, expert: 0.0, pipeline: 139.54, tensor: 496.988}
  compute_ms: 6659.29
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 3586.13
  flops: 9.08319e+17
  flops_utilization: 0.474414
  hfu: 0.474414
  host_wait_ms: 8.24655
  memory_parts_gib: {activations: 24.4761, allocator_slack: 2.79186, context: 1.382, gradients: 16.9172, optimizer: 3.17198, weights: 8.45862}
  mfu: 0.471491
  optimizer_ms: 17.9437
  parameters: 70553706496
  peak_memory_gib: [37.3597, 57.1978, 87.5698]
  power_w: [136563.0, 174801.0, 179200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 512, graph_replay: false, interleave: 5, mode: train, n_devices: 256, optimizer: adamw, pp: 4, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 4}
  step_ms: [6188.73, 7605.94, 9347.7]
  throughput: [224349.0, 275725.0, 338867.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b h100-sxm n_devices=256 tp=8 pp=4 global_batch=512 sharding=zero1:
  bandwidth_utilization: 0.105143
  bound: compute
  bubble_ms: 360.467
  bytes: 778043000000000.0
  checked: true
  communication_ms: 1295.23
  communication_parts_ms: {context: 0.0, data: 204.221, expert: 0.0, pipeline: 30.4871, tensor: 1060.52}
  compute_ms: 6954.95
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 3586.13
  flops: 9.08319e+17
  flops_utilization: 0.418187
  hfu: 0.418187
  host_wait_ms: 65.0548
  memory_parts_gib: {activations: 10.7131, allocator_slack: 1.63247, context: 1.382, gradients: 8.45924, optimizer: 3.17221, weights: 4.22962}
  mfu: 0.415611
  optimizer_ms: 17.9441
  parameters: 70553706496
  peak_memory_gib: [19.3264, 29.5887, 45.3002]
  power_w: [134918.0, 172695.0, 179200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 512, graph_replay: false, interleave: 1, mode: train, n_devices: 256, optimizer: adamw, pp: 4, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 8}
  step_ms: [7020.82, 8628.59, 10604.5]
  throughput: [197760.0, 243047.0, 298705.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b h100-sxm tp=8 pp=3 global_batch=24 sequence_parallel=false:
  bandwidth_utilization: 0.14611
  bound: compute
  bubble_ms: 374.797
  bytes: 58185000000000.0
  checked: true
  communication_ms: 833.79
  communication_parts_ms: {context: 0.0, data: 0.0, expert: 0.0, pipeline: 20.3827, tensor: 813.408}
  compute_ms: 3678.14
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 1793.07
  flops: 4.25775e+16
  flops_utilization: 0.364254
  hfu: 0.364254
  host_wait_ms: 10.0284
  memory_parts_gib: {activations: 28.7237, allocator_slack: 1.19917, context: 1.382, gradients: 11.2487, optimizer: 33.7462, weights: 5.62436}
  mfu: 0.36201
  optimizer_ms: 66.3663
  parameters: 70553706496
  peak_memory_gib: [53.5102, 81.9241, 125.426]
  power_w: [12459.7, 15948.5, 16800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 1, ep: 1, framework: pooled, global_batch: 24, graph_replay: false, interleave: 1, mode: train, n_devices: 24, optimizer: adamw, pp: 3, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 8}
  step_ms: [4030.18, 4953.09, 6087.35]
  throughput: [16148.9, 19847.0, 24391.9]
  warnings: ['Split unevenly: 3 stages share 80 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b l40s n_devices=8:
  bandwidth_utilization: 0.0372911
  bound: communication
  bubble_ms: 0.0
  bytes: 8519080000000.0
  checked: true
  communication_ms: 18909.0
  communication_parts_ms: {context: 0.0, data: 18909.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 9254.96
  evidence: datasheet
  extrapolated: false
  fits: false
  floor_ms: 4900.72
  flops: 1.41925e+16
  flops_utilization: 0.149197
  hfu: 0.149197
  host_wait_ms: 0.00187704
  memory_parts_gib: {activations: 88.9689, allocator_slack: 10.5541, context: 1.382, gradients: 262.833, optimizer: 788.499, weights: 131.417}
  mfu: 0.148278
  optimizer_ms: 4887.05
  parameters: 70553706496
  peak_memory_gib: [838.441, 1283.65, 1965.27]
  power_w: [1583.4, 2026.75, 2594.25]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [26892.6, 33051.0, 40619.7]
  throughput: [806.703, 991.438, 1218.48]
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_training llama-3.1-8b h100-sxm n_devices=128 sharding=zero1 tokens=1.0e+12:
  bandwidth_utilization: 0.126897
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: 2910.23, checkpoint_s: 3.01135, days: 10.196, days_high: 12.5309, days_low: 8.29621, device_hours: 31322.2, energy_kwh: 21257.9, failures: 0.626445, goodput: 0.997506, price_source: 'RunPod, 2026-08-21', samples: 244141000.0, steps: 1907350.0, tokens: 1000000000000.0, usd: 93653.5, usd_per_hour: 2.99}
  bytes: 25068900000000.0
  checked: true
  communication_ms: 60.8279
  communication_parts_ms: {context: 0.0, data: 60.8279, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 385.855
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 2.52969e+16
  flops_utilization: 0.43839
  hfu: 0.43839
  host_wait_ms: 0.0706193
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 29.9151, optimizer: 0.701134, weights: 14.9575}
  mfu: 0.433565
  optimizer_ms: 14.0304
  parameters: 8030261248
  peak_memory_gib: [45.8277, 70.1621, 107.418]
  power_w: [67868.3, 86871.4, 89600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 128, ep: 1, framework: pooled, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 128, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tokens: 1000000000000.0, tp: 1}
  step_ms: [374.869, 460.713, 566.217]
  throughput: [925949.0, 1137990.0, 1398590.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=32 tp=4 pp=2 global_batch=256 sharding=zero1 framework=nanotron:
  bandwidth_utilization: 0.088496
  bound: compute
  bubble_ms: 80.7801
  bytes: 60239600000000.0
  checked: true
  communication_ms: 1095.08
  communication_parts_ms: {context: 0.0, data: 39.7837, expert: 0.0, pipeline: 29.5115, tensor: 1025.78}
  compute_ms: 5152.76
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1597.99
  flops: 5.05938e+16
  flops_utilization: 0.254459
  hfu: 0.254459
  host_wait_ms: 1150.97
  memory_parts_gib: {activations: 6.12372, allocator_slack: 1.78327, context: 1.382, gradients: 6.2191, optimizer: 3.10955, weights: 2.07303}
  mfu: 0.251658
  optimizer_ms: 21.2348
  parameters: 8030261248
  peak_memory_gib: [13.5145, 20.6907, 31.6774]
  power_w: [15374.6, 19679.5, 22400.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: nanotron, global_batch: 256, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 2, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 4}
  step_ms: [5166.68, 6349.86, 7803.97]
  throughput: [134364.0, 165134.0, 202949.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=hsdp recompute=selective:
  bandwidth_utilization: 0.110993
  bound: compute
  bubble_ms: 0.0
  bytes: 12706300000000.0
  checked: true
  communication_ms: 109.282
  communication_parts_ms: {context: 0.0, data: 109.282, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 393.976
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 1.26484e+16
  flops_utilization: 0.386591
  hfu: 0.386591
  host_wait_ms: 0.0965025
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 4.7179, optimizer: 7.47876, weights: 6.50894}
  mfu: 0.3741
  optimizer_ms: 30.687
  parameters: 8030261248
  peak_memory_gib: [28.2783, 43.294, 66.2832]
  power_w: [33415.3, 42771.6, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: selective, seq_len: 4096, sequence_parallel: false, sharding: hsdp, tp: 1}
  step_ms: [434.455, 533.946, 656.219]
  throughput: [399476.0, 490956.0, 603385.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=zero1:
  bandwidth_utilization: 0.128601
  bound: compute
  bubble_ms: 0.0
  bytes: 12534500000000.0
  checked: true
  communication_ms: 56.3399
  communication_parts_ms: {context: 0.0, data: 56.3399, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 383.127
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 1.26484e+16
  flops_utilization: 0.444278
  hfu: 0.444278
  host_wait_ms: 0.0716288
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 29.9151, optimizer: 1.40227, weights: 14.9575}
  mfu: 0.439388
  optimizer_ms: 15.1409
  parameters: 8030261248
  peak_memory_gib: [46.2856, 70.8633, 108.492]
  power_w: [33980.3, 43494.8, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [369.901, 454.608, 558.713]
  throughput: [469193.0, 576638.0, 708688.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=zero2 global_batch=256:
  bandwidth_utilization: 0.13909
  bound: compute
  bubble_ms: 0.0
  bytes: 50137800000000.0
  checked: true
  communication_ms: 133.645
  communication_parts_ms: {context: 0.0, data: 133.645, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1532.52
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 798.997
  flops: 5.05938e+16
  flops_utilization: 0.480513
  hfu: 0.480513
  host_wait_ms: 0.297565
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 1.44594, optimizer: 1.40227, weights: 14.9575}
  mfu: 0.475224
  optimizer_ms: 15.1409
  parameters: 8030261248
  peak_memory_gib: [27.6905, 42.3942, 64.9055]
  power_w: [34220.6, 43802.4, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 256, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero2, tp: 1}
  step_ms: [1368.03, 1681.3, 2066.32]
  throughput: [507460.0, 623668.0, 766488.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=zero3 recompute=full:
  bandwidth_utilization: 0.131401
  bound: compute
  bubble_ms: 0.0
  bytes: 16348400000000.0
  checked: true
  communication_ms: 81.1395
  communication_parts_ms: {context: 0.0, data: 81.1395, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 484.017
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 1.26484e+16
  flops_utilization: 0.455294
  hfu: 0.455294
  host_wait_ms: 0.116921
  memory_parts_gib: {activations: 5.21141, allocator_slack: 0.439009, context: 1.382, gradients: 1.44594, optimizer: 0.934845, weights: 3.23698}
  mfu: 0.344219
  optimizer_ms: 15.1409
  parameters: 8030261248
  peak_memory_gib: [8.26269, 12.6502, 19.3674]
  power_w: [34060.4, 43597.4, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [472.17, 580.298, 713.186]
  throughput: [367568.0, 451741.0, 555189.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 tp=2 cp=8 seq_len=65536 sharding=zero1:
  bandwidth_utilization: 0.0472407
  bound: compute
  bubble_ms: 0.0
  bytes: 11901800000000.0
  checked: true
  communication_ms: 190.951
  communication_parts_ms: {context: 118.642, data: 52.9435, expert: 0.0, pipeline: 0.0, tensor: 19.3655}
  compute_ms: 968.996
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 399.782
  flops: 2.53148e+16
  flops_utilization: 0.370477
  hfu: 0.370477
  host_wait_ms: 0.119706
  memory_parts_gib: {activations: 21.4034, allocator_slack: 2.53302, context: 1.382, gradients: 14.958, optimizer: 1.40231, weights: 7.47901}
  mfu: 0.340214
  optimizer_ms: 15.1409
  parameters: 8030261248
  peak_memory_gib: [32.1083, 49.1578, 75.2606]
  power_w: [33046.0, 42298.9, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 8, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 65536, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [956.133, 1175.09, 1444.18]
  throughput: [181517.0, 223085.0, 274171.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=8 sharding=zero3 precision=amp-fp8:
  bandwidth_utilization: 0.161062
  bound: compute
  bubble_ms: 0.0
  bytes: 1528150000000.0
  checked: true
  communication_ms: 52.0147
  communication_parts_ms: {context: 0.0, data: 52.0147, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 271.328
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 99.8645
  flops: 1581050000000000.0
  flops_utilization: 0.285219
  hfu: 0.285219
  host_wait_ms: 0.241287
  memory_parts_gib: {activations: 18.1144, allocator_slack: 1.52596, context: 1.382, gradients: 4.7179, optimizer: 7.47876, weights: 6.50894}
  mfu: 0.282079
  optimizer_ms: 30.687
  parameters: 8030261248
  peak_memory_gib: [25.949, 39.728, 60.8235]
  power_w: [3988.6, 5105.4, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-fp8, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [288.063, 354.03, 435.103]
  throughput: [75311.0, 92557.2, 113753.0]
predict_training llama-3.1-8b mi300x n_devices=32 tp=2 devices_per_node=4 inter_node_gbps=200:
  bandwidth_utilization: 0.00908653
  bound: communication
  bubble_ms: 0.0
  bytes: 3344070000000.0
  checked: false
  communication_ms: 1861.03
  communication_parts_ms: {context: 0.0, data: 1797.83, expert: 0.0, pipeline: 0.0, tensor: 63.1999}
  compute_ms: 246.06
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 75.582
  flops: 3162110000000000.0
  flops_utilization: 0.0352188
  hfu: 0.0352188
  host_wait_ms: 0.439476
  memory_parts_gib: {activations: 10.7017, allocator_slack: 1.26651, context: 1.382, gradients: 14.958, optimizer: 44.8741, weights: 7.47901}
  mfu: 0.0348311
  optimizer_ms: 62.8718
  parameters: 8030261248
  peak_memory_gib: [52.6854, 80.6613, 123.492]
  power_w: [9378.1, 12004.0, 15365.1]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, devices_per_node: 4, dp: 16, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, inter_node_gbps: 200.0, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [1208.89, 2169.96, 3895.07]
  throughput: [16825.4, 30201.5, 54211.7]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.']
predict_training llama-3.1-8b mi325x n_devices=8 samples=1.0e+6 usd_per_hour=2:
  bandwidth_utilization: 0.0484343
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: 46563.6, checkpoint_s: 48.1816, days: 0.977076, days_high: 1.75385, days_low: 0.544332, device_hours: 187.599, energy_kwh: 148.91, failures: 0.00375197, goodput: 0.997905, price_source: given, samples: 1000000.0, steps: 125000.0, tokens: 4096000000.0, usd: 375.197, usd_per_hour: 2.0}
  bytes: 1566810000000.0
  checked: false
  communication_ms: 32.5621
  communication_parts_ms: {context: 0.0, data: 32.5621, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 532.559
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 151.164
  flops: 1581050000000000.0
  flops_utilization: 0.226795
  hfu: 0.226795
  host_wait_ms: 0.037067
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 29.9151, optimizer: 89.7452, weights: 14.9575}
  mfu: 0.224299
  optimizer_ms: 108.819
  parameters: 8030261248
  peak_memory_gib: [103.988, 159.206, 243.745]
  power_w: [4961.07, 6350.17, 8000.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, samples: 1000000.0, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1, usd_per_hour: 2.0}
  step_ms: [375.454, 673.94, 1209.72]
  throughput: [27087.2, 48621.5, 87275.6]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi325x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.']
predict_training llama-3.1-8b tpu-v5p n_devices=64 sharding=zero3:
  bandwidth_utilization: 0.100257
  bound: compute
  bubble_ms: 0.0
  bytes: 12534500000000.0
  checked: true
  communication_ms: 51.3081
  communication_parts_ms: {context: 0.0, data: 51.3081, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 640.826
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 430.57
  flops: 1.26484e+16
  flops_utilization: 0.615104
  hfu: 0.615104
  host_wait_ms: 0.0398603
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 1.44594, optimizer: 0.934845, weights: 3.23698}
  mfu: 0.608333
  optimizer_ms: 15.6535
  parameters: 8030261248
  peak_memory_gib: [19.7297, 30.2062, 46.2457]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [575.905, 707.787, 869.871]
  throughput: [301360.0, 370371.0, 455186.0]
  warnings: ['The link inside a node is assumed: a 3D torus for tpu-v5p, at 540 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_training llama-3.2-1b a100-sxm-80gb n_devices=4 precision=fp32 seq_len=1024:
  bandwidth_utilization: 0.029463
  bound: compute
  bubble_ms: 0.0
  bytes: 151083000000.0
  checked: false
  communication_ms: 19.7452
  communication_parts_ms: {context: 0.0, data: 19.7452, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 564.514
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 399.938
  flops: 31195200000000.0
  flops_utilization: 0.638914
  hfu: 0.638914
  host_wait_ms: 0.00510708
  memory_parts_gib: {activations: 3.3916, allocator_slack: 0.285709, context: 1.382, gradients: 4.60377, optimizer: 9.20753, weights: 4.60377}
  mfu: 0.636109
  optimizer_ms: 44.4664
  parameters: 1235814400
  peak_memory_gib: [15.3327, 23.4744, 35.9393]
  power_w: [1235.15, 1580.99, 1600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: fp32, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [511.575, 628.725, 772.704]
  throughput: [5300.87, 6514.77, 8006.65]
  warnings: ['Never checked against a measured run: fp32 precision. The range is a guess, so validate one.']
predict_training llama-3.2-1b a100-sxm-80gb n_devices=4 precision=tf32 seq_len=1024 optimizer=sgd-momentum:
  bandwidth_utilization: 0.0974244
  bound: compute
  bubble_ms: 0.0
  bytes: 151083000000.0
  checked: false
  communication_ms: 19.7452
  communication_parts_ms: {context: 0.0, data: 19.7452, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 132.235
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 49.9922
  flops: 31195200000000.0
  flops_utilization: 0.264084
  hfu: 0.264084
  host_wait_ms: 0.0931384
  memory_parts_gib: {activations: 3.3916, allocator_slack: 0.285709, context: 1.382, gradients: 4.60377, optimizer: 4.60377, weights: 4.60377}
  mfu: 0.262925
  optimizer_ms: 38.1584
  parameters: 1235814400
  peak_memory_gib: [12.3257, 18.8706, 28.8909]
  power_w: [1084.83, 1388.58, 1600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: sgd-momentum, pp: 1, precision: tf32, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [154.71, 190.139, 233.681]
  throughput: [17528.2, 21542.2, 26475.3]
  warnings: ['Never checked against a measured run: tf32 precision. The range is a guess, so validate one.']
predict_training llama-3.2-1b h100-sxm n_devices=1:
  bandwidth_utilization: 0.135606
  bound: host
  bubble_ms: 0.0
  bytes: 22863600000.0
  checked: true
  communication_ms: 0.0
  communication_parts_ms: {context: 0.0, data: 0.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 41.5771
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 3.89778
  flops: 3856460000000.0
  flops_utilization: 0.0774454
  hfu: 0.0774454
  host_wait_ms: 25.1886
  memory_parts_gib: {activations: 2.30189, allocator_slack: 0.138113, context: 1.382, gradients: 2.30188, optimizer: 4.60377, weights: 2.30188}
  mfu: 0.0774454
  optimizer_ms: 8.75225
  parameters: 1235814400
  peak_memory_gib: [10.2676, 13.0295, 16.5345]
  power_w: [368.248, 471.358, 603.338]
  settings: {allow_tf32: false, attention: sdpa, batch: 1, compiled: false, cp: 1, dp: 1, ep: 1, framework: pytorch, global_batch: 1, grad_scaler: false, graph_replay: false, head: causal-lm, interleave: 1, layout: nchw, mode: train, n_devices: 1, optimizer: adamw, pp: 1, precision: bf16, recompute: none, seq_len: 512, sequence_parallel: false, sharding: none, tp: 1, zero_grad: true}
  step_ms: [30.6926, 50.3294, 82.5295]
  throughput: [12.1169, 19.8691, 32.5811]
predict_training llama-3.2-1b h100-sxm n_devices=8 framework=unheard-of:
  bandwidth_utilization: 0.160209
  bound: compute
  bubble_ms: 0.0
  bytes: 514641000000.0
  checked: true
  communication_ms: 5.66958
  communication_parts_ms: {context: 0.0, data: 5.66958, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 79.3992
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 34.0298
  flops: 269352000000000.0
  flops_utilization: 0.288543
  hfu: 0.288543
  host_wait_ms: 0.216517
  memory_parts_gib: {activations: 8.85766, allocator_slack: 0.746169, context: 1.382, gradients: 4.60377, optimizer: 13.8113, weights: 2.30188}
  mfu: 0.283906
  optimizer_ms: 34.794
  parameters: 1235814400
  peak_memory_gib: [20.7072, 31.7028, 48.537]
  power_w: [3997.29, 5116.54, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [97.5286, 119.863, 147.311]
  throughput: [222441.0, 273379.0, 335983.0]
  warnings: ['No framework is called ''unheard-of'', so the values that all share are used. There are: pooled, megatron-core, torchtitan, maxtext, pytorch, deepspeed, megatron-lm, composer-fsdp-default, composer-fsdp-pure, nanotron.']
predict_training llama-3.2-1b h100-sxm n_devices=8 seq_len=256 compiled=true:
  bandwidth_utilization: 0.06349
  bound: memory
  bubble_ms: 0.0
  bytes: 91713700000.0
  checked: true
  communication_ms: 5.66958
  communication_parts_ms: {context: 0.0, data: 5.66958, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 13.4371
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1.93152
  flops: 15288300000000.0
  flops_utilization: 0.0358752
  hfu: 0.0358752
  host_wait_ms: 1.87898
  memory_parts_gib: {activations: 0.42395, allocator_slack: 0.150832, context: 1.382, gradients: 4.60377, optimizer: 13.8113, weights: 2.30188}
  mfu: 0.0358348
  optimizer_ms: 34.794
  parameters: 1235814400
  peak_memory_gib: [14.8098, 22.6737, 34.7135]
  power_w: [2556.87, 3272.79, 4189.17]
  settings: {attention: flash, batch: 1, compiled: true, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 256, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [43.8573, 53.9006, 66.2439]
  throughput: [30916.1, 37995.8, 46696.9]
predict_training llama-3.2-1b h100-sxm n_devices=8 seq_len=256 graph_replay=true optimizer=fused-adamw:
  bandwidth_utilization: 0.0655985
  bound: memory
  bubble_ms: 0.0
  bytes: 91713700000.0
  checked: false
  communication_ms: 6.52981
  communication_parts_ms: {context: 0.0, data: 6.52981, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 10.8444
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1.93152
  flops: 15288300000000.0
  flops_utilization: 0.0370666
  hfu: 0.0370666
  host_wait_ms: 1.15753e-05
  memory_parts_gib: {activations: 0.553604, allocator_slack: 0.154721, context: 1.382, gradients: 4.60377, optimizer: 13.8113, weights: 2.30188}
  mfu: 0.0370248
  optimizer_ms: 34.794
  parameters: 1235814400
  peak_memory_gib: [14.897, 22.8073, 34.9179]
  power_w: [2568.4, 3287.55, 4208.07]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: true, interleave: 1, mode: train, n_devices: 8, optimizer: fused-adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 256, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [42.4476, 52.1681, 64.1146]
  throughput: [31942.8, 39257.7, 48247.7]
  warnings: ['Never checked against a measured run: graph replay. The range is a guess, so validate one.']
predict_training llama-3.2-1b profile-with-links-v1.yaml n_devices=4 tp=2 seq_len=1024:
  bandwidth_utilization: 0.0165379
  bound: communication
  bubble_ms: 0.0
  bytes: 45752500000.0
  checked: true
  communication_ms: 670.866
  communication_parts_ms: {context: 0.0, data: 662.093, expert: 0.0, pipeline: 0.0, tensor: 8.77347}
  compute_ms: 44.1071
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 16.2475
  flops: 15597600000000.0
  flops_utilization: 0.0212356
  hfu: 0.0212356
  host_wait_ms: 1.99268
  memory_parts_gib: {activations: 1.10721, allocator_slack: 0.138896, context: 1.382, gradients: 2.30201, optimizer: 6.90603, weights: 1.151}
  mfu: 0.0211424
  optimizer_ms: 53.5064
  parameters: 1235814400
  peak_memory_gib: [8.48279, 12.9871, 19.8833]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 2, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 1024, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [625.288, 768.479, 944.461]
  throughput: [2168.43, 2665.0, 3275.29]
predict_training llama-3.2-3b h100-sxm n_devices=16 global_batch=128:
  bandwidth_utilization: 0.1787
  bound: compute
  bubble_ms: 0.0
  bytes: 14998000000000.0
  checked: true
  communication_ms: 15.2427
  communication_parts_ms: {context: 0.0, data: 15.2427, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1480.8
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 708.413
  flops: 1.12145e+16
  flops_utilization: 0.459873
  hfu: 0.459873
  host_wait_ms: 1.65454
  memory_parts_gib: {activations: 13.9284, allocator_slack: 1.17333, context: 1.382, gradients: 11.9684, optimizer: 35.9053, weights: 5.98421}
  mfu: 0.452419
  optimizer_ms: 69.7858
  parameters: 3212749824
  peak_memory_gib: [45.9449, 70.3417, 107.693]
  power_w: [8536.91, 10927.2, 11200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [1274.07, 1565.83, 1924.41]
  throughput: [272441.0, 334830.0, 411506.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-4-scout h200-sxm n_devices=64 tp=2 ep=8 sharding=zero3 seq_len=16384:
  bandwidth_utilization: 0.0465051
  bound: compute
  bubble_ms: 0.0
  bytes: 49119000000000.0
  checked: true
  communication_ms: 1305.94
  communication_parts_ms: {context: 0.0, data: 1235.31, expert: 37.4856, pipeline: 0.0, tensor: 33.1464}
  compute_ms: 2097.67
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 964.243
  flops: 6.10574e+16
  flops_utilization: 0.288388
  hfu: 0.288388
  host_wait_ms: 0.0380586
  memory_parts_gib: {activations: 89.8422, allocator_slack: 9.39331, context: 1.382, gradients: 7.23673, optimizer: 12.5466, weights: 9.48958}
  mfu: 0.280452
  optimizer_ms: 34.5628
  parameters: 107769861120
  peak_memory_gib: [84.8402, 129.89, 198.862]
  power_w: [31450.1, 40256.1, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 32, ep: 8, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 16384, sequence_parallel: true, sharding: zero3, tp: 2}
  step_ms: [2111.9, 3438.17, 5597.34]
  throughput: [93667.3, 152490.0, 248254.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training mamba2.json h100-sxm n_devices=8 batch=4:
  bandwidth_utilization: 0.28114
  bound: memory
  bubble_ms: 0.0
  bytes: 748079000000.0
  checked: true
  communication_ms: 1.67281
  communication_parts_ms: {context: 0.0, data: 1.67281, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 78.1924
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 31.203
  flops: 246978000000000.0
  flops_utilization: 0.314272
  hfu: 0.314272
  host_wait_ms: 0.0133711
  memory_parts_gib: {activations: 11.3436, allocator_slack: 0.955587, context: 1.382, gradients: 1.3683, optimizer: 4.1049, weights: 0.68415}
  mfu: 0.314272
  optimizer_ms: 19.4212
  parameters: 367300096
  peak_memory_gib: [12.9579, 19.8386, 30.3728]
  power_w: [4111.66, 5262.93, 5600.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [80.7864, 99.2865, 122.023]
  throughput: [1074160.0, 1320140.0, 1622450.0]
predict_training mixtral-8x7b h100-sxm n_devices=32 tp=4 sharding=zero3 framework=megatron-lm:
  bandwidth_utilization: 0.0369998
  bound: communication
  bubble_ms: 0.0
  bytes: 5110090000000.0
  checked: true
  communication_ms: 991.399
  communication_parts_ms: {context: 0.0, data: 964.904, expert: 0.0, pipeline: 0.0, tensor: 26.4955}
  compute_ms: 259.636
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 82.5012
  flops: 2612050000000000.0
  flops_utilization: 0.0644827
  hfu: 0.0644827
  host_wait_ms: 0.0611977
  memory_parts_gib: {activations: 11.5299, allocator_slack: 1.33628, context: 1.382, gradients: 6.11324, optimizer: 10.8748, weights: 6.91117}
  mfu: 0.0640362
  optimizer_ms: 37.317
  parameters: 46702792704
  peak_memory_gib: [24.9166, 38.1474, 58.4036]
  power_w: [10893.4, 13943.6, 17847.8]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: megatron-lm, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero3, tp: 4}
  step_ms: [791.371, 1288.35, 2097.44]
  throughput: [15622.9, 25434.0, 41406.6]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training mixtral-8x7b h100-sxm n_devices=64 ep=8 pp=4 global_batch=256 sharding=zero1:
  bandwidth_utilization: 0.0729516
  bound: compute
  bubble_ms: 639.05
  bytes: 66126400000000.0
  checked: true
  communication_ms: 151.074
  communication_parts_ms: {context: 0.0, data: 46.2373, expert: 78.5604, pipeline: 26.2766, tensor: 0.0}
  compute_ms: 3411.78
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1320.02
  flops: 8.35857e+16
  flops_utilization: 0.314326
  hfu: 0.314326
  host_wait_ms: 0.193566
  memory_parts_gib: {activations: 30.2839, allocator_slack: 2.55111, context: 1.382, gradients: 6.98951, optimizer: 8.20116, weights: 3.49475}
  mfu: 0.312223
  optimizer_ms: 25.9088
  parameters: 46702792704
  peak_memory_gib: [34.5542, 52.9024, 80.9936]
  power_w: [32161.6, 41166.8, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 8, framework: pooled, global_batch: 256, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 4, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [2596.93, 4227.81, 6882.87]
  throughput: [152346.0, 248019.0, 403774.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training mpt-30b h100-sxm n_devices=64 sharding=fsdp batch=2 framework=composer-fsdp-pure:
  bandwidth_utilization: 0.0727673
  bound: compute
  bubble_ms: 0.0
  bytes: 51816200000000.0
  checked: true
  communication_ms: 272.166
  communication_parts_ms: {context: 0.0, data: 272.166, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 3016.91
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 1558.23
  flops: 9.86693e+16
  flops_utilization: 0.472679
  hfu: 0.472679
  host_wait_ms: 0.00473837
  memory_parts_gib: {activations: 86.7952, allocator_slack: 2.69062, context: 1.382, gradients: 2.8922, optimizer: 3.48748, weights: 4.71401}
  mfu: 0.469165
  optimizer_ms: 32.1955
  parameters: 29957200896
  peak_memory_gib: [66.598, 101.961, 156.103]
  power_w: [34098.5, 43646.0, 44800.0]
  settings: {attention: flash, batch: 2, compiled: false, cp: 1, dp: 64, ep: 1, framework: composer-fsdp-pure, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [2702.42, 3321.27, 4081.85]
  throughput: [128444.0, 157857.0, 194007.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training mpt-7b a100-sxm-40gb n_devices=16 sharding=fsdp batch=4 recompute=full framework=composer-fsdp-default:
  bandwidth_utilization: 0.102302
  bound: compute
  bubble_ms: 0.0
  bytes: 6070330000000.0
  checked: true
  communication_ms: 154.16
  communication_parts_ms: {context: 0.0, data: 154.16, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 2190.82
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1089.79
  flops: 5440210000000000.0
  flops_utilization: 0.607665
  hfu: 0.607665
  host_wait_ms: 0.00708512
  memory_parts_gib: {activations: 3.75641, allocator_slack: 0.31644, context: 1.382, gradients: 2.31769, optimizer: 3.09632, weights: 2.68295}
  mfu: 0.456943
  optimizer_ms: 39.9685
  parameters: 6649286656
  peak_memory_gib: [8.8516, 13.5518, 20.7478]
  power_w: [4934.68, 6316.39, 6400.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 16, ep: 1, framework: composer-fsdp-default, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 2048, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [1940.56, 2384.95, 2931.1]
  throughput: [44717.6, 54957.9, 67543.3]
  warnings: ['The network is assumed to be the usual one: 1600 Gb/s for each node of 8 a100-sxm-40gb. Give yours with --inter-node-gbps.']
predict_training opt-1.3b a100-sxm-80gb n_devices=8 sharding=zero2 batch=4 framework=deepspeed:
  bandwidth_utilization: 0.134549
  bound: compute
  bubble_ms: 0.0
  bytes: 973355000000.0
  checked: true
  communication_ms: 29.0034
  communication_parts_ms: {context: 0.0, data: 29.0034, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 397.579
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 222.386
  flops: 555075000000000.0
  flops_utilization: 0.507406
  hfu: 0.507406
  host_wait_ms: 0.0432448
  memory_parts_gib: {activations: 15.45, allocator_slack: 1.3015, context: 1.382, gradients: 0.505941, optimizer: 1.83809, weights: 2.45079}
  mfu: 0.501443
  optimizer_ms: 16.9085
  parameters: 1315758080
  peak_memory_gib: [14.976, 22.9283, 35.1032]
  power_w: [2440.6, 3123.96, 3200.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 8, ep: 1, framework: deepspeed, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: false, sharding: zero2, tp: 1}
  step_ms: [360.855, 443.491, 545.051]
  throughput: [120238.0, 147773.0, 181613.0]
predict_training qwen3-235b-a22b h200-sxm n_devices=256 tp=2 ep=16 pp=4 sharding=zero1 precision=amp-fp8:
  bandwidth_utilization: 0.0530113
  bound: bubble
  bubble_ms: 640.42
  bytes: 119619000000000.0
  checked: true
  communication_ms: 471.81
  communication_parts_ms: {context: 0.0, data: 289.797, expert: 162.906, pipeline: 3.48851, tensor: 15.6186}
  compute_ms: 699.062
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 153.507
  flops: 7.77703e+16
  flops_utilization: 0.085539
  hfu: 0.085539
  host_wait_ms: 2.85819
  memory_parts_gib: {activations: 31.4163, allocator_slack: 3.0115, context: 1.382, gradients: 17.8943, optimizer: 10.537, weights: 8.94716}
  mfu: 0.0835945
  optimizer_ms: 25.0375
  parameters: 235093634560
  peak_memory_gib: [47.8042, 73.1882, 112.051]
  power_w: [92510.8, 118414.0, 151570.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 32, ep: 16, framework: pooled, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 256, optimizer: adamw, pp: 4, precision: amp-fp8, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [1127.97, 1836.33, 2989.55]
  throughput: [175374.0, 285509.0, 464808.0]
  warnings: ['Split unevenly: 4 stages share 94 layers. The busiest device is counted.', Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training qwen3-30b-a3b h100-sxm n_devices=32 sharding=zero3 recompute=full:
  bandwidth_utilization: 0.139931
  bound: memory
  bubble_ms: 0.0
  bytes: 16322700000000.0
  checked: true
  communication_ms: 449.713
  communication_parts_ms: {context: 0.0, data: 449.713, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 608.613
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 95.5607
  flops: 3025530000000000.0
  flops_utilization: 0.117791
  hfu: 0.117791
  host_wait_ms: 0.23855
  memory_parts_gib: {activations: 5.69617, allocator_slack: 0.479846, context: 1.382, gradients: 4.71506, optimizer: 7.10881, weights: 7.03489}
  mfu: 0.0878207
  optimizer_ms: 29.8081
  parameters: 30532122624
  peak_memory_gib: [17.2546, 26.4168, 40.4441]
  power_w: [12849.7, 16447.6, 21052.9]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 32, ep: 1, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [668.387, 1088.13, 1771.48]
  throughput: [73990.0, 120456.0, 196102.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training qwen3-next-80b-a3b h200-sxm n_devices=64 ep=8 sharding=zero3:
  bandwidth_utilization: 0.0341268
  bound: communication
  bubble_ms: 0.0
  bytes: 21316900000000.0
  checked: true
  communication_ms: 1683.05
  communication_parts_ms: {context: 0.0, data: 1639.82, expert: 43.2344, pipeline: 0.0, tensor: 0.0}
  compute_ms: 321.352
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 94.8929
  flops: 6008770000000000.0
  flops_utilization: 0.0470789
  hfu: 0.0470789
  host_wait_ms: 0.0813479
  memory_parts_gib: {activations: 31.8342, allocator_slack: 2.68172, context: 1.382, gradients: 5.21725, optimizer: 9.27532, weights: 6.68209}
  mfu: 0.0466689
  optimizer_ms: 28.9199
  parameters: 79674391296
  peak_memory_gib: [37.278, 57.0726, 87.3782]
  power_w: [20766.9, 26581.6, 34024.5]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 8, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [1248.97, 2033.32, 3310.25]
  throughput: [79191.6, 128924.0, 209888.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training sparse-attention.json h100-sxm n_devices=8 cp=2 attention=eager recompute=full:
  bandwidth_utilization: 0.177727
  bound: memory
  bubble_ms: 0.0
  bytes: 465478000000.0
  checked: true
  communication_ms: 5.08471
  communication_parts_ms: {context: 0.895008, data: 4.1897, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 61.3749
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 6.27678
  flops: 49682000000000.0
  flops_utilization: 0.100628
  hfu: 0.100628
  host_wait_ms: 1.2816
  memory_parts_gib: {activations: 0.595703, allocator_slack: 0.133713, context: 1.382, gradients: 3.86138, optimizer: 11.5841, weights: 1.93069}
  mfu: 0.0642282
  optimizer_ms: 31.2667
  parameters: 1036531712
  peak_memory_gib: [12.7287, 19.4876, 29.8356]
  power_w: [3151.52, 4033.94, 5163.45]
  settings: {attention: eager, batch: 1, compiled: false, cp: 2, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [60.0284, 97.7262, 159.098]
  throughput: [102980.0, 167652.0, 272937.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
predict_training sparse-attention.json h100-sxm n_devices=8 tp=2 seq_len=8192:
  bandwidth_utilization: 0.160276
  bound: memory
  bubble_ms: 0.0
  bytes: 312579000000.0
  checked: true
  communication_ms: 5.15522
  communication_parts_ms: {context: 0.0, data: 2.33058, expert: 0.0, pipeline: 0.0, tensor: 2.82463}
  compute_ms: 45.1928
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 12.8139
  flops: 101425000000000.0
  flops_utilization: 0.193791
  hfu: 0.193791
  host_wait_ms: 1.31342
  memory_parts_gib: {activations: 4.83619, allocator_slack: 0.7724, context: 1.382, gradients: 2.00005, optimizer: 6.00016, weights: 1.00003}
  mfu: 0.176085
  optimizer_ms: 22.4229
  parameters: 1036531712
  peak_memory_gib: [10.4447, 15.9908, 24.482]
  power_w: [3649.45, 4671.29, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [44.6996, 72.7709, 118.471]
  throughput: [276591.0, 450290.0, 733072.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
search_layouts llama-3.1-70b l4 n_devices=2:
  bandwidth_utilization: 0.109565
  bound: compute
  bubble_ms: 0.0
  bytes: 1460150000000000.0
  checked: true
  communication_ms: 2423450.0
  communication_parts_ms: {context: 0.0, data: 2423450.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 19780700.0
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 7506770.0
  flops: 1.81664e+18
  flops_utilization: 0.451082
  hfu: 0.451082
  host_wait_ms: 0.15661
  memory_parts_gib: {activations: 9.27391, allocator_slack: 4.27942, context: 1.382, gradients: 133.374, optimizer: 262.833, weights: 138.518}
  mfu: 0.33797
  optimizer_ms: 7188.47
  parameters: 70553706496
  peak_memory_gib: [359.02, 549.66, 841.53]
  power_w: [108.445, 138.809, 144.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 1024, graph_replay: false, interleave: 1, mode: train, n_devices: 2, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [18072700.0, 22211300.0, 27297700.0]
  throughput: [153.65, 188.836, 232.08]
  warnings: ['The link inside a node is assumed: PCIe for l4, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
search_layouts llama-3.1-8b h100-sxm n_devices=16 top=3:
  results:
  - fits: true
    hardware: h100-sxm
    layout: {batch: 2, cp: 1, dp: 16, ep: 1, global_batch: 1024, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero2, tp: 1}
    n_devices: 16
    peak_memory_gib: [46.5119, 71.2097, 109.022]
    step_ms: [19533.3, 24006.4, 29503.8]
    usd_per_hour: 47.84
  - fits: true
    hardware: h100-sxm
    layout: {batch: 4, cp: 1, dp: 8, ep: 1, global_batch: 1024, interleave: 1, pp: 1, recompute: none, sequence_parallel: true, sharding: zero1, tp: 2}
    n_devices: 16
    peak_memory_gib: [50.4906, 77.3012, 118.348]
    step_ms: [19660.8, 24163.1, 29696.5]
    usd_per_hour: 47.84
  - fits: true
    hardware: h100-sxm
    layout: {batch: 1, cp: 1, dp: 16, ep: 1, global_batch: 1024, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 16
    peak_memory_gib: [49.0334, 75.0701, 114.932]
    step_ms: [19685.0, 24192.9, 29733.1]
    usd_per_hour: 47.84
search_layouts mixtral-8x7b h100-sxm n_devices=32 tp=1 global_batch=256 top=2:
  results:
  - fits: true
    hardware: h100-sxm
    layout: {batch: 1, cp: 1, dp: 16, ep: 8, global_batch: 256, interleave: 4, pp: 2, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 32
    peak_memory_gib: [48.8624, 74.8083, 114.532]
    step_ms: [4389.48, 7146.07, 11633.8]
    usd_per_hour: 95.68
  - fits: true
    hardware: h100-sxm
    layout: {batch: 1, cp: 1, dp: 8, ep: 8, global_batch: 256, interleave: 4, pp: 4, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 32
    peak_memory_gib: [43.8735, 67.1703, 102.838]
    step_ms: [4509.99, 7342.26, 11953.2]
    usd_per_hour: 95.68
sim predict llama-3.1-8b --hardware h100-sxm --mode train --n-devices 8 --tp 2 --seq-len 2k --tokens 1B:
  bandwidth_utilization: 0.0917571
  bound: memory
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: null, checkpoint_s: 48.1816, days: 0.293284, days_high: 0.360447, days_low: 0.238637, device_hours: 56.3106, energy_kwh: 33.937, failures: 0.00112621, goodput: 0.999411, price_source: 'RunPod, 2026-08-21', samples: 488281.0, steps: 122070.0, tokens: 1000000000.0, usd: 168.369, usd_per_hour: 2.99}
  bytes: 510166000000.0
  checked: true
  communication_ms: 20.5962
  communication_parts_ms: {context: 0.0, data: 14.3015, expert: 0.0, pipeline: 0.0, tensor: 6.2947}
  compute_ms: 102.875
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 48.2704
  flops: 382070000000000.0
  flops_utilization: 0.234012
  hfu: 0.234012
  host_wait_ms: 3.64193
  memory_parts_gib: {activations: 5.35085, allocator_slack: 0.633256, context: 1.382, gradients: 14.958, optimizer: 44.8741, weights: 7.47901}
  mfu: 0.232672
  optimizer_ms: 83.9903
  parameters: 8030261248
  peak_memory_gib: [48.7768, 74.6772, 114.331]
  power_w: [3766.72, 4821.41, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: true, sharding: none, tokens: 1000000000.0, tp: 2}
  step_ms: [168.805, 207.461, 254.97]
  throughput: [32129.3, 39486.9, 48529.4]
sim predict llama-3.1-8b --hardware h100-sxm --mode train --seq-len 4k --recompute full --tokens 100M:
  bandwidth_utilization: 0.250788
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: null, checkpoint_s: 16.0605, days: 0.166813, days_high: 0.21072, days_low: 0.132055, device_hours: 4.00352, energy_kwh: 2.72135, failures: 8.00704e-05, goodput: 0.999957, price_source: 'RunPod, 2026-08-21', samples: 24414.1, steps: 24414.1, tokens: 100000000.0, usd: 11.9705, usd_per_hour: 2.99}
  bytes: 495949000000.0
  checked: true
  communication_ms: 0.0
  communication_parts_ms: {context: 0.0, data: 0.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 464.817
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 201.972
  flops: 199831000000000.0
  flops_utilization: 0.42121
  hfu: 0.42121
  host_wait_ms: 2.29025
  memory_parts_gib: {activations: 14.9576, allocator_slack: 0.897453, context: 1.382, gradients: 14.9575, optimizer: 29.9151, weights: 14.9575}
  mfu: 0.342142
  optimizer_ms: 125.5
  parameters: 8030261248
  peak_memory_gib: [60.7306, 77.0672, 97.7982]
  power_w: [531.047, 679.74, 700.0]
  settings: {allow_tf32: false, attention: sdpa, batch: 1, compiled: false, cp: 1, dp: 1, ep: 1, framework: pytorch, global_batch: 1, grad_scaler: false, graph_replay: false, head: causal-lm, interleave: 1, layout: nchw, mode: train, n_devices: 1, optimizer: adamw, pp: 1, precision: bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: none, tokens: 100000000.0, tp: 1, zero_grad: true}
  step_ms: [467.316, 590.317, 745.694]
  throughput: [1.34103, 1.694, 2.13988]
  warnings: ['Memory is nearly full, which slowed measured runs severalfold. Free 5%.']
