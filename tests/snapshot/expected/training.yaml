predict_training deepseek-v3 h100-sxm n_devices=2048 pp=16 ep=64 global_batch=15360 sharding=zero1 recompute=selective:
  bandwidth_utilization: 0.0735675
  bound: compute
  bubble_ms: 3516.9
  bytes: 1.78368e+16
  checked: true
  communication_ms: 5569.86
  communication_parts_ms: {context: 0.0, data: 41.647, expert: 5194.51, pipeline: 333.696, tensor: 0.0}
  compute_ms: 26233.3
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 8073.79
  flops: 1.63598e+19
  flops_utilization: 0.243092
  hfu: 0.243092
  host_wait_ms: 0.177151
  memory_parts_gib: {activations: 114.161, allocator_slack: 3.71508, context: 1.382, gradients: 9.67477, optimizer: 3.91518, weights: 4.83738}
  mfu: 0.228466
  optimizer_ms: 19.0323
  parameters: 682533690368
  peak_memory_gib: [89.9319, 137.686, 210.797]
  power_w: [961424.0, 1230620.0, 1433600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 128, ep: 64, framework: pooled, global_batch: 15360, graph_replay: false, interleave: 1, mode: train, n_devices: 2048, optimizer: adamw, pp: 16, precision: amp-bf16, recompute: selective, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [21733.8, 35339.1, 57461.4]
  throughput: [1094900.0, 1780310.0, 2894780.0]
  warnings: ['Split unevenly: 16 stages share 62 layers. The busiest device is counted.', Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training falcon-7b mi250x-gcd n_devices=16 sharding=zero3:
  bandwidth_utilization: 0.0442619
  bound: compute
  bubble_ms: 0.0
  bytes: 1646960000000.0
  checked: false
  communication_ms: 247.555
  communication_parts_ms: {context: 0.0, data: 247.555, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1142.32
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 463.246
  flops: 1419380000000000.0
  flops_utilization: 0.328524
  hfu: 0.328524
  host_wait_ms: 0.00798246
  memory_parts_gib: {activations: 8.39301, allocator_slack: 0.707027, context: 1.382, gradients: 2.16194, optimizer: 3.22318, weights: 2.93334}
  mfu: 0.32628
  optimizer_ms: 29.9027
  parameters: 6921720704
  peak_memory_gib: [12.2799, 18.8005, 28.7836]
  power_w: [2757.48, 3529.58, 4000.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [794.949, 1419.78, 2535.72]
  throughput: [12922.5, 23079.7, 41220.3]
  warnings: ['The link inside a node is assumed: a partial Infinity Fabric mesh for mi250x-gcd, at 175 GB/s each way. `sim calibrate` under torchrun measures it.', 'The network is assumed to be the usual one: 800 Gb/s for each node of 8 mi250x-gcd. Give yours with --inter-node-gbps.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.']
predict_training gemma-2-9b h100-sxm n_devices=16 cp=4 sharding=zero3 seq_len=8192 recompute=selective:
  bandwidth_utilization: 0.119675
  bound: compute
  bubble_ms: 0.0
  bytes: 2751870000000.0
  checked: true
  communication_ms: 112.287
  communication_parts_ms: {context: 15.8326, data: 96.4544, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 293.647
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 130.088
  flops: 2059340000000000.0
  flops_utilization: 0.321084
  hfu: 0.321084
  host_wait_ms: 1.01599
  memory_parts_gib: {activations: 16.6134, allocator_slack: 1.39951, context: 1.382, gradients: 3.86074, optimizer: 4.3035, weights: 4.59907}
  mfu: 0.303233
  optimizer_ms: 23.0691
  parameters: 9241705984
  peak_memory_gib: [21.0047, 32.1582, 49.2343]
  power_w: [8065.57, 10323.9, 11200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 4, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: selective, seq_len: 8192, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [349.351, 429.003, 526.816]
  throughput: [62200.1, 76381.8, 93796.8]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training gemma-2-9b h100-sxm n_devices=8 sharding=zero3 attention=eager seq_len=8192:
  bandwidth_utilization: 0.224374
  bound: memory
  bubble_ms: 0.0
  bytes: 12094300000000.0
  checked: true
  communication_ms: 57.7985
  communication_parts_ms: {context: 0.0, data: 57.7985, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1920.15
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 520.351
  flops: 4118680000000000.0
  flops_utilization: 0.297874
  hfu: 0.297874
  host_wait_ms: 0.0212561
  memory_parts_gib: {activations: 151.462, allocator_slack: 4.72423, context: 1.382, gradients: 6.01249, optimizer: 8.60701, weights: 6.75082}
  mfu: 0.258716
  optimizer_ms: 33.3283
  parameters: 9241705984
  peak_memory_gib: [116.877, 178.938, 273.954]
  power_w: [4030.14, 5158.58, 5600.0]
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [1637.85, 2011.28, 2469.85]
  throughput: [26534.4, 32584.2, 40013.4]
predict_training gemma-3-27b h200-sxm n_devices=32 tp=4 seq_len=8192 sharding=zero1:
  bandwidth_utilization: 0.0746328
  bound: compute
  bubble_ms: 0.0
  bytes: 9865650000000.0
  checked: true
  communication_ms: 237.67
  communication_parts_ms: {context: 0.0, data: 176.48, expert: 0.0, pipeline: 0.0, tensor: 61.1901}
  compute_ms: 599.312
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 344.677
  flops: 1.09127e+16
  flops_utilization: 0.402296
  hfu: 0.402296
  host_wait_ms: 1.0285
  memory_parts_gib: {activations: 31.8398, allocator_slack: 3.64031, context: 1.382, gradients: 25.1582, optimizer: 9.43432, weights: 12.5791}
  mfu: 0.400505
  optimizer_ms: 23.6233
  parameters: 27009346304
  peak_memory_gib: [54.8882, 84.0338, 128.656]
  power_w: [16673.0, 21341.4, 22400.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: true, sharding: zero1, tp: 4}
  step_ms: [700.819, 860.606, 1056.82]
  throughput: [62012.2, 76151.0, 93513.4]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training gpt-j-6b gaudi2 n_devices=8 tp=2 sharding=zero1:
  bandwidth_utilization: 0.0799746
  bound: compute
  bubble_ms: 0.0
  bytes: 405817000000.0
  checked: false
  communication_ms: 89.3827
  communication_parts_ms: {context: 0.0, data: 64.9124, expert: 0.0, pipeline: 0.0, tensor: 24.4703}
  compute_ms: 137.167
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 86.4509
  flops: 298774000000000.0
  flops_utilization: 0.337447
  hfu: 0.337447
  host_wait_ms: 0.630172
  memory_parts_gib: {activations: 3.74122, allocator_slack: 0.49766, context: 1.382, gradients: 11.2713, optimizer: 8.45348, weights: 5.63565}
  mfu: 0.335287
  optimizer_ms: 31.2918
  parameters: 6050882784
  peak_memory_gib: [20.236, 30.9813, 47.4324]
  power_w: [3414.37, 4370.39, 4800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [144.368, 257.842, 460.505]
  throughput: [17789.2, 31771.4, 56743.8]
  warnings: ['The link inside a node is assumed: a full Ethernet mesh for gaudi2, at 262.5 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any Gaudi device. The range is a guess, so validate one.']
predict_training gpt-oss-20b b200-sxm n_devices=8 ep=8 sharding=zero1:
  bandwidth_utilization: 0.116228
  bound: compute
  bubble_ms: 0.0
  bytes: 1297730000000.0
  checked: true
  communication_ms: 14.2469
  communication_parts_ms: {context: 0.0, data: 4.89205, expert: 9.35484, pipeline: 0.0, tensor: 0.0}
  compute_ms: 133.514
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 41.7345
  flops: 751221000000000.0
  flops_utilization: 0.232398
  hfu: 0.232398
  host_wait_ms: 0.865139
  memory_parts_gib: {activations: 18.9237, allocator_slack: 1.59413, context: 1.382, gradients: 15.5994, optimizer: 29.2176, weights: 7.79972}
  mfu: 0.230251
  optimizer_ms: 33.4954
  parameters: 20914757184
  peak_memory_gib: [48.6718, 74.5166, 114.085]
  power_w: [5441.43, 6965.03, 8000.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 8, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [111.474, 181.257, 294.723]
  throughput: [111182.0, 180782.0, 293952.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
predict_training gpt2-large v100-sxm-32gb n_devices=8 precision=amp-fp16 batch=4:
  bandwidth_utilization: 0.152027
  bound: compute
  bubble_ms: 0.0
  bytes: 467800000000.0
  checked: true
  communication_ms: 10.5606
  communication_parts_ms: {context: 0.0, data: 10.5606, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 353.593
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 161.091
  flops: 161091000000000.0
  flops_utilization: 0.380553
  hfu: 0.380553
  host_wait_ms: 0.212487
  memory_parts_gib: {activations: 7.33356, allocator_slack: 0.617779, context: 1.382, gradients: 2.88349, optimizer: 8.65046, weights: 1.44174}
  mfu: 0.376932
  optimizer_ms: 63.2206
  parameters: 774030080
  peak_memory_gib: [14.5715, 22.309, 34.1551]
  power_w: [1762.37, 2255.83, 2400.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-fp16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [348.024, 427.374, 524.815]
  throughput: [62437.2, 76672.9, 94154.3]
  warnings: ['The link inside a node is assumed: NVLink without a switch for v100-sxm-32gb, at 150 GB/s each way. `sim calibrate` under torchrun measures it.']
? predict_training gpt3-175b a100-sxm-80gb n_devices=1024 tp=8 pp=8 global_batch=1536 recompute=full framework=megatron-lm precision=amp-fp16
: bandwidth_utilization: 0.071574
  bound: compute
  bubble_ms: 1879.76
  bytes: 4309650000000000.0
  checked: true
  communication_ms: 4437.21
  communication_parts_ms: {context: 0.0, data: 645.073, expert: 0.0, pipeline: 76.7372, tensor: 3715.4}
  compute_ms: 22429.6
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 10456.2
  flops: 3.34062e+18
  flops_utilization: 0.483834
  hfu: 0.483834
  host_wait_ms: 15.5166
  memory_parts_gib: {activations: 0.751875, allocator_slack: 0.610838, context: 1.382, gradients: 15.7733, optimizer: 31.5465, weights: 5.25775}
  mfu: 0.362579
  optimizer_ms: 91.7413
  parameters: 174615846912
  peak_memory_gib: [36.1347, 55.3222, 84.6984]
  power_w: [309083.0, 395627.0, 409600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: megatron-lm, global_batch: 1536, graph_replay: false, interleave: 1, mode: train, n_devices: 1024, optimizer: adamw, pp: 8, precision: amp-fp16, recompute: full, seq_len: 2048, sequence_parallel: true, sharding: none, tp: 8}
  step_ms: [23484.0, 28838.3, 35413.4]
  throughput: [88828.6, 109082.0, 133952.0]
  warnings: ['The network is assumed to be the usual one: 1600 Gb/s for each node of 8 a100-sxm-80gb. Give yours with --inter-node-gbps.']
predict_training jamba.json h100-sxm n_devices=8 tp=2 recompute=full:
  bandwidth_utilization: 0.117447
  bound: memory
  bubble_ms: 0.0
  bytes: 260384000000.0
  checked: true
  communication_ms: 6.77563
  communication_parts_ms: {context: 0.0, data: 4.34743, expert: 0.0, pipeline: 0.0, tensor: 2.42819}
  compute_ms: 44.2873
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 10.7481
  flops: 85073000000000.0
  flops_utilization: 0.170386
  hfu: 0.170386
  host_wait_ms: 1.30238
  memory_parts_gib: {activations: 0.595703, allocator_slack: 0.232682, context: 1.382, gradients: 3.95407, optimizer: 11.8622, weights: 1.97703}
  mfu: 0.129925
  optimizer_ms: 31.6622
  parameters: 2122722240
  peak_memory_gib: [13.0658, 20.0037, 30.6256]
  power_w: [3463.03, 4432.67, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [50.8765, 82.7252, 134.511]
  throughput: [121804.0, 198053.0, 322035.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
predict_training lfm2.json l40s n_devices=4 pp=2 global_batch=16:
  bandwidth_utilization: 0.227325
  bound: compute
  bubble_ms: 34.1844
  bytes: 374434000000.0
  checked: true
  communication_ms: 36.7103
  communication_parts_ms: {context: 0.0, data: 16.2661, expert: 0.0, pipeline: 20.4442, tensor: 0.0}
  compute_ms: 374.653
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 130.559
  flops: 189049000000000.0
  flops_utilization: 0.275531
  hfu: 0.275531
  host_wait_ms: 0.0752694
  memory_parts_gib: {activations: 2.22789, allocator_slack: 0.187678, context: 1.382, gradients: 0.986463, optimizer: 2.95939, weights: 0.493231}
  mfu: 0.273937
  optimizer_ms: 31.0529
  parameters: 464067072
  peak_memory_gib: [5.37991, 8.23665, 12.6103]
  power_w: [976.244, 1249.59, 1400.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 2, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [388.111, 476.6, 585.265]
  throughput: [111977.0, 137507.0, 168859.0]
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_training llama-2-7b a100-sxm-80gb n_devices=8 sharding=zero3 attention=eager seq_len=2048:
  bandwidth_utilization: 0.149044
  bound: compute
  bubble_ms: 0.0
  bytes: 1613100000000.0
  checked: true
  communication_ms: 74.4487
  communication_parts_ms: {context: 0.0, data: 74.4487, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 551.51
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 270.795
  flops: 675903000000000.0
  flops_utilization: 0.424058
  hfu: 0.424058
  host_wait_ms: 0.0832263
  memory_parts_gib: {activations: 16.7665, allocator_slack: 1.41241, context: 1.382, gradients: 3.51479, optimizer: 6.27564, weights: 4.38004}
  mfu: 0.408131
  optimizer_ms: 37.5395
  parameters: 6738415616
  peak_memory_gib: [22.0322, 33.7313, 51.6427]
  power_w: [2387.33, 3055.78, 3200.0]
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [540.308, 663.499, 814.776]
  throughput: [20108.6, 24693.3, 30323.4]
predict_training llama-2-7b a100-sxm-80gb n_devices=8 tp=2 sharding=zero1 attention=eager recompute=selective:
  bandwidth_utilization: 0.217192
  bound: memory
  bubble_ms: 0.0
  bytes: 2828950000000.0
  checked: true
  communication_ms: 40.2001
  communication_parts_ms: {context: 0.0, data: 22.8311, expert: 0.0, pipeline: 0.0, tensor: 17.3691}
  compute_ms: 720.757
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 281.367
  flops: 702292000000000.0
  flops_utilization: 0.396498
  hfu: 0.396498
  host_wait_ms: 0.150302
  memory_parts_gib: {activations: 8.71145, allocator_slack: 1.09885, context: 1.382, gradients: 12.5518, optimizer: 9.41383, weights: 6.27589}
  mfu: 0.35237
  optimizer_ms: 37.5405
  parameters: 6738415616
  peak_memory_gib: [25.7569, 39.4338, 60.3731]
  power_w: [2378.03, 3043.88, 3200.0]
  settings: {attention: eager, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: selective, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [650.242, 798.498, 980.555]
  throughput: [16708.9, 20518.5, 25196.8]
predict_training llama-3.1-405b h100-sxm n_devices=16384 tp=8 pp=16 global_batch=2048 seq_len=8192 sharding=zero1:
  bandwidth_utilization: 0.0348175
  bound: bubble
  bubble_ms: 4526.87
  bytes: 1.85716e+16
  checked: true
  communication_ms: 698.799
  communication_parts_ms: {context: 0.0, data: 290.645, expert: 0.0, pipeline: 26.3125, tensor: 381.842}
  compute_ms: 4479.27
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 2612.23
  flops: 4.23452e+19
  flops_utilization: 0.270599
  hfu: 0.270599
  host_wait_ms: 0.17594
  memory_parts_gib: {activations: 64.719, allocator_slack: 2.3272, context: 1.382, gradients: 12.8545, optimizer: 0.301277, weights: 6.42725}
  mfu: 0.268797
  optimizer_ms: 13.2888
  parameters: 405853388800
  peak_memory_gib: [57.4861, 88.0112, 134.745]
  power_w: [7841790.0, 10037500.0, 11468800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 128, ep: 1, framework: pooled, global_batch: 2048, graph_replay: false, interleave: 1, mode: train, n_devices: 16384, optimizer: adamw, pp: 16, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: true, sharding: zero1, tp: 8}
  step_ms: [7913.87, 9718.23, 11934.0]
  throughput: [1405840.0, 1726370.0, 2119980.0]
  warnings: ['Split unevenly: 16 stages share 126 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b b200-sxm n_devices=64 tp=4 sharding=zero3 precision=amp-fp8 recompute=full:
  bandwidth_utilization: 0.0271132
  bound: communication
  bubble_ms: 0.0
  bytes: 25986700000000.0
  checked: true
  communication_ms: 1570.55
  communication_parts_ms: {context: 0.0, data: 1515.1, expert: 0.0, pipeline: 0.0, tensor: 55.443}
  compute_ms: 352.83
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 98.5589
  flops: 2.8385e+16
  flops_utilization: 0.0676353
  hfu: 0.0676353
  host_wait_ms: 0.746845
  memory_parts_gib: {activations: 2.31848, allocator_slack: 0.925308, context: 1.382, gradients: 4.59625, optimizer: 8.21399, weights: 5.88245}
  mfu: 0.0506753
  optimizer_ms: 21.533
  parameters: 70553706496
  peak_memory_gib: [15.2309, 23.3185, 35.7006]
  power_w: [32108.2, 41098.5, 52606.1]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-fp8, recompute: full, seq_len: 4096, sequence_parallel: true, sharding: zero3, tp: 4}
  step_ms: [1583.8, 1944.91, 2388.35]
  throughput: [27439.9, 33696.1, 41378.9]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 b200-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b gb200 n_devices=144 tp=4 sharding=zero3:
  bandwidth_utilization: 0.0824292
  bound: compute
  bubble_ms: 0.0
  bytes: 45351700000000.0
  checked: true
  communication_ms: 119.882
  communication_parts_ms: {context: 0.0, data: 82.843, expert: 0.0, pipeline: 0.0, tensor: 37.0387}
  compute_ms: 341.247
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 177.406
  flops: 6.38662e+16
  flops_utilization: 0.37376
  hfu: 0.37376
  host_wait_ms: 4.1056
  memory_parts_gib: {activations: 22.2422, allocator_slack: 2.60369, context: 1.382, gradients: 2.31459, optimizer: 3.65066, weights: 3.60078}
  mfu: 0.371457
  optimizer_ms: 16.4673
  parameters: 70553706496
  peak_memory_gib: [23.3795, 35.7939, 54.8005]
  power_w: [128059.0, 163915.0, 172800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 36, ep: 1, framework: pooled, global_batch: 36, graph_replay: false, interleave: 1, mode: train, n_devices: 144, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero3, tp: 4}
  step_ms: [388.921, 477.596, 586.487]
  throughput: [251422.0, 308747.0, 379141.0]
  warnings: ['The network is assumed to be the usual one: 28800 Gb/s for each node of 72 gb200. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b h100-sxm n_devices=256 tp=4 pp=4 interleave=5 global_batch=512 sharding=zero1:
  bandwidth_utilization: 0.0989744
  bound: compute
  bubble_ms: 129.925
  bytes: 645002000000000.0
  checked: true
  communication_ms: 800.896
  communication_parts_ms: {context: 0.0, data: 162.709, expert: 0.0, pipeline: 139.731, tensor: 498.457}
  compute_ms: 6650.28
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 3586.13
  flops: 9.08319e+17
  flops_utilization: 0.474851
  hfu: 0.474851
  host_wait_ms: 8.39709
  memory_parts_gib: {activations: 24.4761, allocator_slack: 2.79186, context: 1.382, gradients: 16.9172, optimizer: 3.17198, weights: 8.45862}
  mfu: 0.471925
  optimizer_ms: 17.8511
  parameters: 70553706496
  peak_memory_gib: [37.3597, 57.1978, 87.5698]
  power_w: [136136.0, 174255.0, 179200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 512, graph_replay: false, interleave: 5, mode: train, n_devices: 256, optimizer: adamw, pp: 4, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 4}
  step_ms: [6188.07, 7598.95, 9331.51]
  throughput: [224739.0, 275979.0, 338903.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b h100-sxm n_devices=256 tp=8 pp=4 global_batch=512 sharding=zero1:
  bandwidth_utilization: 0.105154
  bound: compute
  bubble_ms: 360.508
  bytes: 778043000000000.0
  checked: true
  communication_ms: 1299.34
  communication_parts_ms: {context: 0.0, data: 205.152, expert: 0.0, pipeline: 30.5287, tensor: 1063.65}
  compute_ms: 6949.96
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 3586.13
  flops: 9.08319e+17
  flops_utilization: 0.418233
  hfu: 0.418233
  host_wait_ms: 66.0707
  memory_parts_gib: {activations: 10.7131, allocator_slack: 1.63247, context: 1.382, gradients: 8.45924, optimizer: 3.17221, weights: 4.22962}
  mfu: 0.415656
  optimizer_ms: 17.8515
  parameters: 70553706496
  peak_memory_gib: [19.3264, 29.5887, 45.3002]
  power_w: [134343.0, 171959.0, 179200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 512, graph_replay: false, interleave: 1, mode: train, n_devices: 256, optimizer: adamw, pp: 4, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 8}
  step_ms: [7025.77, 8627.65, 10594.8]
  throughput: [197942.0, 243073.0, 298494.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b h100-sxm tp=8 pp=3 global_batch=24 sequence_parallel=false:
  bandwidth_utilization: 0.145944
  bound: compute
  bubble_ms: 375.181
  bytes: 58185000000000.0
  checked: true
  communication_ms: 833.818
  communication_parts_ms: {context: 0.0, data: 0.0, expert: 0.0, pipeline: 20.4105, tensor: 813.408}
  compute_ms: 3683.27
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 1793.07
  flops: 4.25775e+16
  flops_utilization: 0.363841
  hfu: 0.363841
  host_wait_ms: 10.2137
  memory_parts_gib: {activations: 28.7237, allocator_slack: 1.19917, context: 1.382, gradients: 11.2487, optimizer: 33.7462, weights: 5.62436}
  mfu: 0.3616
  optimizer_ms: 66.4417
  parameters: 70553706496
  peak_memory_gib: [53.5102, 81.9241, 125.426]
  power_w: [12393.8, 15864.1, 16800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 1, ep: 1, framework: pooled, global_batch: 24, graph_replay: false, interleave: 1, mode: train, n_devices: 24, optimizer: adamw, pp: 3, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 8}
  step_ms: [4038.04, 4958.71, 6089.29]
  throughput: [16143.7, 19824.5, 24344.5]
  warnings: ['Split unevenly: 3 stages share 80 layers. The busiest device is counted.', 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-70b l40s n_devices=8:
  bandwidth_utilization: 0.0373061
  bound: communication
  bubble_ms: 0.0
  bytes: 8519080000000.0
  checked: true
  communication_ms: 18955.4
  communication_parts_ms: {context: 0.0, data: 18955.4, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 9208.83
  evidence: datasheet
  extrapolated: false
  fits: false
  floor_ms: 4900.72
  flops: 1.41925e+16
  flops_utilization: 0.149257
  hfu: 0.149257
  host_wait_ms: 0.00194841
  memory_parts_gib: {activations: 88.9689, allocator_slack: 10.5541, context: 1.382, gradients: 262.833, optimizer: 788.499, weights: 131.417}
  mfu: 0.148337
  optimizer_ms: 4873.45
  parameters: 70553706496
  peak_memory_gib: [838.441, 1283.65, 1965.27]
  power_w: [1569.09, 2008.44, 2570.8]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [26903.6, 33037.7, 40570.3]
  throughput: [807.685, 991.837, 1217.98]
  warnings: ['The link inside a node is assumed: PCIe for l40s, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_training llama-3.1-8b h100-sxm n_devices=128 sharding=zero1 tokens=1.0e+12:
  bandwidth_utilization: 0.126629
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: 2910.23, checkpoint_s: 3.01135, days: 10.2176, days_high: 12.5472, days_low: 8.32052, device_hours: 31388.5, energy_kwh: 21219.2, failures: 0.62777, goodput: 0.997506, price_source: 'RunPod, 2026-08-21', samples: 244141000.0, steps: 1907350.0, tokens: 1000000000000.0, usd: 93851.6, usd_per_hour: 2.99}
  bytes: 25068900000000.0
  checked: true
  communication_ms: 60.9591
  communication_parts_ms: {context: 0.0, data: 60.9591, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 386.804
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 2.52969e+16
  flops_utilization: 0.437465
  hfu: 0.437465
  host_wait_ms: 0.0722159
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 29.9151, optimizer: 0.701134, weights: 14.9575}
  mfu: 0.43265
  optimizer_ms: 13.9243
  parameters: 8030261248
  peak_memory_gib: [45.8277, 70.1621, 107.418]
  power_w: [67601.9, 86530.5, 89600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 128, ep: 1, framework: pooled, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 128, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tokens: 1000000000000.0, tp: 1}
  step_ms: [375.967, 461.688, 566.953]
  throughput: [924748.0, 1135590.0, 1394500.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=32 tp=4 pp=2 global_batch=256 sharding=zero1 framework=nanotron:
  bandwidth_utilization: 0.0883643
  bound: compute
  bubble_ms: 80.831
  bytes: 60239600000000.0
  checked: true
  communication_ms: 1094.48
  communication_parts_ms: {context: 0.0, data: 39.8427, expert: 0.0, pipeline: 29.8693, tensor: 1024.77}
  compute_ms: 5163.04
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1597.99
  flops: 5.05938e+16
  flops_utilization: 0.25408
  hfu: 0.25408
  host_wait_ms: 1153.21
  memory_parts_gib: {activations: 6.12372, allocator_slack: 1.78327, context: 1.382, gradients: 6.2191, optimizer: 3.10955, weights: 2.07303}
  mfu: 0.251284
  optimizer_ms: 20.9685
  parameters: 8030261248
  peak_memory_gib: [13.5145, 20.6907, 31.6774]
  power_w: [15239.7, 19506.8, 22400.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: nanotron, global_batch: 256, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 2, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 4}
  step_ms: [5178.6, 6359.32, 7809.24]
  throughput: [134274.0, 164888.0, 202483.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=hsdp recompute=selective:
  bandwidth_utilization: 0.110724
  bound: compute
  bubble_ms: 0.0
  bytes: 12706300000000.0
  checked: true
  communication_ms: 109.586
  communication_parts_ms: {context: 0.0, data: 109.586, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 395.02
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 1.26484e+16
  flops_utilization: 0.385653
  hfu: 0.385653
  host_wait_ms: 0.0981228
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 4.7179, optimizer: 7.47876, weights: 6.50894}
  mfu: 0.373192
  optimizer_ms: 30.6386
  parameters: 8030261248
  peak_memory_gib: [28.2783, 43.294, 66.2832]
  power_w: [33237.7, 42544.3, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: selective, seq_len: 4096, sequence_parallel: false, sharding: hsdp, tp: 1}
  step_ms: [435.867, 535.244, 657.28]
  throughput: [398831.0, 489765.0, 601431.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=zero1:
  bandwidth_utilization: 0.12833
  bound: compute
  bubble_ms: 0.0
  bytes: 12534500000000.0
  checked: true
  communication_ms: 56.4699
  communication_parts_ms: {context: 0.0, data: 56.4699, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 384.057
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 1.26484e+16
  flops_utilization: 0.443344
  hfu: 0.443344
  host_wait_ms: 0.073253
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 29.9151, optimizer: 1.40227, weights: 14.9575}
  mfu: 0.438464
  optimizer_ms: 15.0386
  parameters: 8030261248
  peak_memory_gib: [46.2856, 70.8633, 108.492]
  power_w: [33851.5, 43329.9, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [370.982, 455.566, 559.435]
  throughput: [468587.0, 575425.0, 706622.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=zero2 global_batch=256:
  bandwidth_utilization: 0.138762
  bound: compute
  bubble_ms: 0.0
  bytes: 50137800000000.0
  checked: true
  communication_ms: 133.99
  communication_parts_ms: {context: 0.0, data: 133.99, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1536.24
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 798.997
  flops: 5.05938e+16
  flops_utilization: 0.479383
  hfu: 0.479383
  host_wait_ms: 0.30384
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 1.44594, optimizer: 1.40227, weights: 14.9575}
  mfu: 0.474107
  optimizer_ms: 15.0386
  parameters: 8030261248
  peak_memory_gib: [27.6905, 42.3942, 64.9055]
  power_w: [34115.1, 43667.3, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 256, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero2, tp: 1}
  step_ms: [1372.37, 1685.27, 2069.51]
  throughput: [506678.0, 622201.0, 764063.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 sharding=zero3 recompute=full:
  bandwidth_utilization: 0.131002
  bound: compute
  bubble_ms: 0.0
  bytes: 16348400000000.0
  checked: true
  communication_ms: 81.3386
  communication_parts_ms: {context: 0.0, data: 81.3386, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 485.688
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 199.749
  flops: 1.26484e+16
  flops_utilization: 0.453911
  hfu: 0.453911
  host_wait_ms: 0.118865
  memory_parts_gib: {activations: 5.21141, allocator_slack: 0.439009, context: 1.382, gradients: 1.44594, optimizer: 0.934845, weights: 3.23698}
  mfu: 0.343173
  optimizer_ms: 15.0386
  parameters: 8030261248
  peak_memory_gib: [8.26269, 12.6502, 19.3674]
  power_w: [33936.0, 43438.1, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [473.995, 582.066, 714.776]
  throughput: [366750.0, 450369.0, 553053.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=64 tp=2 cp=8 seq_len=65536 sharding=zero1:
  bandwidth_utilization: 0.0469893
  bound: compute
  bubble_ms: 0.0
  bytes: 11901800000000.0
  checked: true
  communication_ms: 190.348
  communication_parts_ms: {context: 117.833, data: 53.0927, expert: 0.0, pipeline: 0.0, tensor: 19.4228}
  compute_ms: 975.987
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 399.782
  flops: 2.53148e+16
  flops_utilization: 0.368506
  hfu: 0.368506
  host_wait_ms: 0.11972
  memory_parts_gib: {activations: 21.4034, allocator_slack: 2.53302, context: 1.382, gradients: 14.958, optimizer: 1.40231, weights: 7.47901}
  mfu: 0.338404
  optimizer_ms: 15.0387
  parameters: 8030261248
  peak_memory_gib: [32.1083, 49.1578, 75.2606]
  power_w: [32814.0, 42001.9, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 8, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 65536, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [962.031, 1181.37, 1450.73]
  throughput: [180698.0, 221897.0, 272490.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-3.1-8b h100-sxm n_devices=8 sharding=zero3 precision=amp-fp8:
  bandwidth_utilization: 0.160347
  bound: compute
  bubble_ms: 0.0
  bytes: 1528150000000.0
  checked: true
  communication_ms: 51.9831
  communication_parts_ms: {context: 0.0, data: 51.9831, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 272.986
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 99.8645
  flops: 1581050000000000.0
  flops_utilization: 0.283953
  hfu: 0.283953
  host_wait_ms: 0.245016
  memory_parts_gib: {activations: 18.1144, allocator_slack: 1.52596, context: 1.382, gradients: 4.7179, optimizer: 7.47876, weights: 6.50894}
  mfu: 0.280827
  optimizer_ms: 30.6386
  parameters: 8030261248
  peak_memory_gib: [25.949, 39.728, 60.8235]
  power_w: [3957.88, 5066.09, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-fp8, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [289.583, 355.608, 436.687]
  throughput: [75037.8, 92146.4, 113156.0]
predict_training llama-3.1-8b mi300x n_devices=32 tp=2 devices_per_node=4 inter_node_gbps=200:
  bandwidth_utilization: 0.00906111
  bound: communication
  bubble_ms: 0.0
  bytes: 3344070000000.0
  checked: false
  communication_ms: 1868.33
  communication_parts_ms: {context: 0.0, data: 1804.95, expert: 0.0, pipeline: 0.0, tensor: 63.3867}
  compute_ms: 244.922
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 75.582
  flops: 3162110000000000.0
  flops_utilization: 0.0351202
  hfu: 0.0351202
  host_wait_ms: 0.449888
  memory_parts_gib: {activations: 10.7017, allocator_slack: 1.26651, context: 1.382, gradients: 14.958, optimizer: 44.8741, weights: 7.47901}
  mfu: 0.0347337
  optimizer_ms: 62.7889
  parameters: 8030261248
  peak_memory_gib: [52.6854, 80.6613, 123.492]
  power_w: [9354.91, 11974.3, 15327.1]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, devices_per_node: 4, dp: 16, ep: 1, framework: pooled, global_batch: 16, graph_replay: false, inter_node_gbps: 200.0, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [1218.39, 2176.05, 3886.42]
  throughput: [16862.8, 30117.0, 53789.0]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.']
predict_training llama-3.1-8b mi325x n_devices=8 samples=1.0e+6 usd_per_hour=2:
  bandwidth_utilization: 0.0485603
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: 46563.6, checkpoint_s: 48.1816, days: 0.974541, days_high: 1.74053, days_low: 0.545656, device_hours: 187.112, energy_kwh: 146.997, failures: 0.00374224, goodput: 0.997905, price_source: given, samples: 1000000.0, steps: 125000.0, tokens: 4096000000.0, usd: 374.224, usd_per_hour: 2.0}
  bytes: 1566810000000.0
  checked: false
  communication_ms: 32.5734
  communication_parts_ms: {context: 0.0, data: 32.5734, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 531.453
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 151.164
  flops: 1581050000000000.0
  flops_utilization: 0.227385
  hfu: 0.227385
  host_wait_ms: 0.0382504
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 29.9151, optimizer: 89.7452, weights: 14.9575}
  mfu: 0.224882
  optimizer_ms: 108.166
  parameters: 8030261248
  peak_memory_gib: [103.988, 159.206, 243.745]
  power_w: [4910.05, 6284.87, 8000.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, samples: 1000000.0, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1, usd_per_hour: 2.0}
  step_ms: [376.367, 672.192, 1200.53]
  throughput: [27294.5, 48748.0, 87063.9]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi325x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.']
predict_training llama-3.1-8b tpu-v5p n_devices=64 sharding=zero3:
  bandwidth_utilization: 0.100761
  bound: compute
  bubble_ms: 0.0
  bytes: 12534500000000.0
  checked: true
  communication_ms: 51.3236
  communication_parts_ms: {context: 0.0, data: 51.3236, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 637.376
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 430.57
  flops: 1.26484e+16
  flops_utilization: 0.6182
  hfu: 0.6182
  host_wait_ms: 0.0414
  memory_parts_gib: {activations: 21.4034, allocator_slack: 1.80302, context: 1.382, gradients: 1.44594, optimizer: 0.934845, weights: 3.23698}
  mfu: 0.611396
  optimizer_ms: 15.5426
  parameters: 8030261248
  peak_memory_gib: [19.7297, 30.2062, 46.2457]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 1, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [573.487, 704.242, 864.809]
  throughput: [303123.0, 372236.0, 457105.0]
  warnings: ['The link inside a node is assumed: a 3D torus for tpu-v5p, at 540 GB/s each way. `sim calibrate` under torchrun measures it.']
predict_training llama-3.2-1b a100-sxm-80gb n_devices=4 precision=fp32 seq_len=1024:
  bandwidth_utilization: 0.0293792
  bound: compute
  bubble_ms: 0.0
  bytes: 151083000000.0
  checked: false
  communication_ms: 19.7555
  communication_parts_ms: {context: 0.0, data: 19.7555, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 566.404
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 399.938
  flops: 31195200000000.0
  flops_utilization: 0.637095
  hfu: 0.637095
  host_wait_ms: 0.00526292
  memory_parts_gib: {activations: 3.3916, allocator_slack: 0.285709, context: 1.382, gradients: 4.60377, optimizer: 9.20753, weights: 4.60377}
  mfu: 0.634298
  optimizer_ms: 44.3611
  parameters: 1235814400
  peak_memory_gib: [15.3327, 23.4744, 35.9393]
  power_w: [1232.78, 1577.96, 1600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: fp32, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [513.453, 630.52, 774.279]
  throughput: [5290.08, 6496.22, 7977.36]
  warnings: ['Never checked against a measured run: fp32 precision. The range is a guess, so validate one.']
predict_training llama-3.2-1b a100-sxm-80gb n_devices=4 precision=tf32 seq_len=1024 optimizer=sgd-momentum:
  bandwidth_utilization: 0.0980574
  bound: compute
  bubble_ms: 0.0
  bytes: 151083000000.0
  checked: false
  communication_ms: 19.7555
  communication_parts_ms: {context: 0.0, data: 19.7555, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 131.104
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 49.9922
  flops: 31195200000000.0
  flops_utilization: 0.2658
  hfu: 0.2658
  host_wait_ms: 0.0983037
  memory_parts_gib: {activations: 3.3916, allocator_slack: 0.285709, context: 1.382, gradients: 4.60377, optimizer: 4.60377, weights: 4.60377}
  mfu: 0.264633
  optimizer_ms: 38.0521
  parameters: 1235814400
  peak_memory_gib: [12.3257, 18.8706, 28.8909]
  power_w: [1077.49, 1379.19, 1600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: sgd-momentum, pp: 1, precision: tf32, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [153.837, 188.911, 231.983]
  throughput: [17656.4, 21682.1, 26625.6]
  warnings: ['Never checked against a measured run: tf32 precision. The range is a guess, so validate one.']
predict_training llama-3.2-1b h100-sxm n_devices=1:
  bandwidth_utilization: 0.135069
  bound: host
  bubble_ms: 0.0
  bytes: 22863600000.0
  checked: true
  communication_ms: 0.0
  communication_parts_ms: {context: 0.0, data: 0.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 41.6105
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 3.89778
  flops: 3856460000000.0
  flops_utilization: 0.0771388
  hfu: 0.0771388
  host_wait_ms: 25.1214
  memory_parts_gib: {activations: 2.30189, allocator_slack: 0.138113, context: 1.382, gradients: 2.30188, optimizer: 4.60377, weights: 2.30188}
  mfu: 0.0771388
  optimizer_ms: 8.91884
  parameters: 1235814400
  peak_memory_gib: [10.2676, 13.0295, 16.5345]
  power_w: [366.783, 469.482, 600.937]
  settings: {allow_tf32: false, attention: sdpa, batch: 1, compiled: false, cp: 1, dp: 1, ep: 1, framework: pytorch, global_batch: 1, grad_scaler: false, graph_replay: false, head: causal-lm, interleave: 1, layout: nchw, mode: train, n_devices: 1, optimizer: adamw, pp: 1, precision: bf16, recompute: none, seq_len: 512, sequence_parallel: false, sharding: none, tp: 1, zero_grad: true}
  step_ms: [29.0641, 50.5294, 87.8477]
  throughput: [11.3833, 19.7905, 34.4067]
predict_training llama-3.2-1b h100-sxm n_devices=8 framework=unheard-of:
  bandwidth_utilization: 0.159439
  bound: compute
  bubble_ms: 0.0
  bytes: 514641000000.0
  checked: true
  communication_ms: 5.67254
  communication_parts_ms: {context: 0.0, data: 5.67254, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 80.009
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 34.0298
  flops: 269352000000000.0
  flops_utilization: 0.287157
  hfu: 0.287157
  host_wait_ms: 0.219106
  memory_parts_gib: {activations: 8.85766, allocator_slack: 0.746169, context: 1.382, gradients: 4.60377, optimizer: 13.8113, weights: 2.30188}
  mfu: 0.282542
  optimizer_ms: 34.7599
  parameters: 1235814400
  peak_memory_gib: [20.7072, 31.7028, 48.537]
  power_w: [3966.44, 5077.04, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [98.0794, 120.441, 147.902]
  throughput: [221552.0, 272066.0, 334097.0]
  warnings: ['No framework is called ''unheard-of'', so the values that all share are used. There are: pooled, megatron-core, torchtitan, maxtext, pytorch, deepspeed, megatron-lm, composer-fsdp-default, composer-fsdp-pure, nanotron.']
predict_training llama-3.2-1b h100-sxm n_devices=8 seq_len=256 compiled=true:
  bandwidth_utilization: 0.0632803
  bound: memory
  bubble_ms: 0.0
  bytes: 91713700000.0
  checked: true
  communication_ms: 5.67254
  communication_parts_ms: {context: 0.0, data: 5.67254, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 13.6469
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1.93152
  flops: 15288300000000.0
  flops_utilization: 0.0357567
  hfu: 0.0357567
  host_wait_ms: 1.86575
  memory_parts_gib: {activations: 0.42395, allocator_slack: 0.150832, context: 1.382, gradients: 4.60377, optimizer: 13.8113, weights: 2.30188}
  mfu: 0.0357164
  optimizer_ms: 34.7599
  parameters: 1235814400
  peak_memory_gib: [14.8098, 22.6737, 34.7135]
  power_w: [2554.43, 3269.67, 4185.17]
  settings: {attention: flash, batch: 1, compiled: true, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 256, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [44.0385, 54.0793, 66.4093]
  throughput: [30839.0, 37870.3, 46504.8]
predict_training llama-3.2-1b h100-sxm n_devices=8 seq_len=256 graph_replay=true optimizer=fused-adamw:
  bandwidth_utilization: 0.0655267
  bound: memory
  bubble_ms: 0.0
  bytes: 91713700000.0
  checked: false
  communication_ms: 6.39713
  communication_parts_ms: {context: 0.0, data: 6.39713, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 11.0683
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1.93152
  flops: 15288300000000.0
  flops_utilization: 0.037026
  hfu: 0.037026
  host_wait_ms: 1.14177e-05
  memory_parts_gib: {activations: 0.553604, allocator_slack: 0.154721, context: 1.382, gradients: 4.60377, optimizer: 13.8113, weights: 2.30188}
  mfu: 0.0369843
  optimizer_ms: 34.7599
  parameters: 1235814400
  peak_memory_gib: [14.897, 22.8073, 34.9179]
  power_w: [2566.47, 3285.08, 4204.9]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 8, graph_replay: true, interleave: 1, mode: train, n_devices: 8, optimizer: fused-adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 256, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [42.5287, 52.2253, 64.1327]
  throughput: [31933.8, 39214.7, 48155.7]
  warnings: ['Never checked against a measured run: graph replay. The range is a guess, so validate one.']
predict_training llama-3.2-1b profile-with-links-v1.yaml n_devices=4 tp=2 seq_len=1024:
  bandwidth_utilization: 0.016493
  bound: communication
  bubble_ms: 0.0
  bytes: 45752500000.0
  checked: true
  communication_ms: 673.225
  communication_parts_ms: {context: 0.0, data: 664.426, expert: 0.0, pipeline: 0.0, tensor: 8.79941}
  compute_ms: 44.0057
  evidence: datasheet
  extrapolated: false
  fits: true
  floor_ms: 16.2475
  flops: 15597600000000.0
  flops_utilization: 0.0211779
  hfu: 0.0211779
  host_wait_ms: 2.03487
  memory_parts_gib: {activations: 1.10721, allocator_slack: 0.138896, context: 1.382, gradients: 2.30201, optimizer: 6.90603, weights: 1.151}
  mfu: 0.0210849
  optimizer_ms: 53.3428
  parameters: 1235814400
  peak_memory_gib: [8.48279, 12.9871, 19.8833]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 2, graph_replay: false, interleave: 1, mode: train, n_devices: 4, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 1024, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [627.503, 770.574, 946.264]
  throughput: [2164.3, 2657.76, 3263.73]
predict_training llama-3.2-3b h100-sxm n_devices=16 global_batch=128:
  bandwidth_utilization: 0.178014
  bound: compute
  bubble_ms: 0.0
  bytes: 14998000000000.0
  checked: true
  communication_ms: 15.2874
  communication_parts_ms: {context: 0.0, data: 15.2874, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 1486.7
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 708.413
  flops: 1.12145e+16
  flops_utilization: 0.45811
  hfu: 0.45811
  host_wait_ms: 1.68683
  memory_parts_gib: {activations: 13.9284, allocator_slack: 1.17333, context: 1.382, gradients: 11.9684, optimizer: 35.9053, weights: 5.98421}
  mfu: 0.450684
  optimizer_ms: 69.8731
  parameters: 3212749824
  peak_memory_gib: [45.9449, 70.3417, 107.693]
  power_w: [8508.44, 10890.8, 11200.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 1, framework: pooled, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [1280.02, 1571.86, 1930.25]
  throughput: [271617.0, 333546.0, 409595.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training llama-4-scout h200-sxm n_devices=64 tp=2 ep=8 sharding=zero3 seq_len=16384:
  bandwidth_utilization: 0.0463516
  bound: compute
  bubble_ms: 0.0
  bytes: 49119000000000.0
  checked: true
  communication_ms: 1309.68
  communication_parts_ms: {context: 0.0, data: 1238.83, expert: 37.6073, pipeline: 0.0, tensor: 33.2444}
  compute_ms: 2105.49
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 964.243
  flops: 6.10574e+16
  flops_utilization: 0.287436
  hfu: 0.287436
  host_wait_ms: 0.0385473
  memory_parts_gib: {activations: 89.8422, allocator_slack: 9.39331, context: 1.382, gradients: 7.23673, optimizer: 12.5466, weights: 9.48958}
  mfu: 0.279527
  optimizer_ms: 34.3807
  parameters: 107769861120
  peak_memory_gib: [84.8402, 129.89, 198.862]
  power_w: [31160.2, 39885.0, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 32, ep: 8, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 16384, sequence_parallel: true, sharding: zero3, tp: 2}
  step_ms: [2121.5, 3449.56, 5608.98]
  throughput: [93473.0, 151987.0, 247131.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training mamba2.json h100-sxm n_devices=8 batch=4:
  bandwidth_utilization: 0.277423
  bound: memory
  bubble_ms: 0.0
  bytes: 748079000000.0
  checked: true
  communication_ms: 1.67363
  communication_parts_ms: {context: 0.0, data: 1.67363, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 79.6093
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 31.203
  flops: 246978000000000.0
  flops_utilization: 0.310117
  hfu: 0.310117
  host_wait_ms: 0.0133671
  memory_parts_gib: {activations: 11.3436, allocator_slack: 0.955587, context: 1.382, gradients: 1.3683, optimizer: 4.1049, weights: 0.68415}
  mfu: 0.310117
  optimizer_ms: 19.3338
  parameters: 367300096
  peak_memory_gib: [12.9579, 19.8386, 30.3728]
  power_w: [4082.4, 5225.47, 5600.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 8, ep: 1, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [81.9354, 100.617, 123.557]
  throughput: [1060820.0, 1302690.0, 1599700.0]
predict_training mixtral-8x7b h100-sxm n_devices=32 tp=4 sharding=zero3 framework=megatron-lm:
  bandwidth_utilization: 0.0369917
  bound: communication
  bubble_ms: 0.0
  bytes: 5110090000000.0
  checked: true
  communication_ms: 991.528
  communication_parts_ms: {context: 0.0, data: 965.075, expert: 0.0, pipeline: 0.0, tensor: 26.453}
  compute_ms: 259.831
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 82.5012
  flops: 2612050000000000.0
  flops_utilization: 0.0644686
  hfu: 0.0644686
  host_wait_ms: 0.0622603
  memory_parts_gib: {activations: 11.5299, allocator_slack: 1.33628, context: 1.382, gradients: 6.11324, optimizer: 10.8748, weights: 6.91117}
  mfu: 0.0640222
  optimizer_ms: 37.2748
  parameters: 46702792704
  peak_memory_gib: [24.9166, 38.1474, 58.4036]
  power_w: [10851.5, 13890.0, 17779.1]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 8, ep: 1, framework: megatron-lm, global_batch: 8, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero3, tp: 4}
  step_ms: [792.518, 1288.63, 2095.32]
  throughput: [15638.7, 25428.5, 41346.7]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training mixtral-8x7b h100-sxm n_devices=64 ep=8 pp=4 global_batch=256 sharding=zero1:
  bandwidth_utilization: 0.0732497
  bound: compute
  bubble_ms: 636.391
  bytes: 66126400000000.0
  checked: true
  communication_ms: 151.525
  communication_parts_ms: {context: 0.0, data: 46.397, expert: 78.8155, pipeline: 26.3125, tensor: 0.0}
  compute_ms: 3396.84
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1320.02
  flops: 8.35857e+16
  flops_utilization: 0.315611
  hfu: 0.315611
  host_wait_ms: 0.199624
  memory_parts_gib: {activations: 30.2839, allocator_slack: 2.55111, context: 1.382, gradients: 6.98951, optimizer: 8.20116, weights: 3.49475}
  mfu: 0.313499
  optimizer_ms: 25.8438
  parameters: 46702792704
  peak_memory_gib: [34.5542, 52.9024, 80.9936]
  power_w: [31955.1, 40902.5, 44800.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 16, ep: 8, framework: pooled, global_batch: 256, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 4, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero1, tp: 1}
  step_ms: [2589.54, 4210.6, 6846.44]
  throughput: [153156.0, 249032.0, 404927.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training mpt-30b h100-sxm n_devices=64 sharding=fsdp batch=2 framework=composer-fsdp-pure:
  bandwidth_utilization: 0.0730184
  bound: compute
  bubble_ms: 0.0
  bytes: 51816200000000.0
  checked: true
  communication_ms: 274.535
  communication_parts_ms: {context: 0.0, data: 274.535, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 3003.56
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 1558.23
  flops: 9.86693e+16
  flops_utilization: 0.47431
  hfu: 0.47431
  host_wait_ms: 0.00487905
  memory_parts_gib: {activations: 86.7952, allocator_slack: 2.69062, context: 1.382, gradients: 2.8922, optimizer: 3.48748, weights: 4.71401}
  mfu: 0.470784
  optimizer_ms: 31.7639
  parameters: 29957200896
  peak_memory_gib: [66.598, 101.961, 156.103]
  power_w: [33993.7, 43511.9, 44800.0]
  settings: {attention: flash, batch: 2, compiled: false, cp: 1, dp: 64, ep: 1, framework: composer-fsdp-pure, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [2695.32, 3309.85, 4064.5]
  throughput: [128992.0, 158402.0, 194518.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training mpt-7b a100-sxm-40gb n_devices=16 sharding=fsdp batch=4 recompute=full framework=composer-fsdp-default:
  bandwidth_utilization: 0.102283
  bound: compute
  bubble_ms: 0.0
  bytes: 6070330000000.0
  checked: true
  communication_ms: 155.48
  communication_parts_ms: {context: 0.0, data: 155.48, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 2190.37
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1089.79
  flops: 5440210000000000.0
  flops_utilization: 0.607556
  hfu: 0.607556
  host_wait_ms: 0.00730123
  memory_parts_gib: {activations: 3.75641, allocator_slack: 0.31644, context: 1.382, gradients: 2.31769, optimizer: 3.09632, weights: 2.68295}
  mfu: 0.45686
  optimizer_ms: 39.5329
  parameters: 6649286656
  peak_memory_gib: [8.8516, 13.5518, 20.7478]
  power_w: [4925.63, 6304.81, 6400.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 16, ep: 1, framework: composer-fsdp-default, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 2048, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [1942.49, 2385.38, 2929.25]
  throughput: [44745.9, 54948.0, 67476.2]
  warnings: ['The network is assumed to be the usual one: 1600 Gb/s for each node of 8 a100-sxm-40gb. Give yours with --inter-node-gbps.']
predict_training opt-1.3b a100-sxm-80gb n_devices=8 sharding=zero2 batch=4 framework=deepspeed:
  bandwidth_utilization: 0.134932
  bound: compute
  bubble_ms: 0.0
  bytes: 973355000000.0
  checked: true
  communication_ms: 28.9508
  communication_parts_ms: {context: 0.0, data: 28.9508, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 396.482
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 222.386
  flops: 555075000000000.0
  flops_utilization: 0.508851
  hfu: 0.508851
  host_wait_ms: 0.0450124
  memory_parts_gib: {activations: 15.45, allocator_slack: 1.3015, context: 1.382, gradients: 0.505941, optimizer: 1.83809, weights: 2.45079}
  mfu: 0.502872
  optimizer_ms: 16.7991
  parameters: 1315758080
  peak_memory_gib: [14.976, 22.9283, 35.1032]
  power_w: [2434.15, 3115.71, 3200.0]
  settings: {attention: flash, batch: 4, compiled: false, cp: 1, dp: 8, ep: 1, framework: deepspeed, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: false, sharding: zero2, tp: 1}
  step_ms: [360.123, 442.232, 543.06]
  throughput: [120679.0, 148194.0, 181982.0]
predict_training qwen3-235b-a22b h200-sxm n_devices=256 tp=2 ep=16 pp=4 sharding=zero1 precision=amp-fp8:
  bandwidth_utilization: 0.0528632
  bound: bubble
  bubble_ms: 642.533
  bytes: 119619000000000.0
  checked: true
  communication_ms: 473.333
  communication_parts_ms: {context: 0.0, data: 290.74, expert: 163.435, pipeline: 3.49327, tensor: 15.6647}
  compute_ms: 700.722
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 153.507
  flops: 7.77703e+16
  flops_utilization: 0.0853
  hfu: 0.0853
  host_wait_ms: 2.89798
  memory_parts_gib: {activations: 31.4163, allocator_slack: 3.0115, context: 1.382, gradients: 17.8943, optimizer: 10.537, weights: 8.94716}
  mfu: 0.0833609
  optimizer_ms: 24.8871
  parameters: 235093634560
  peak_memory_gib: [47.8042, 73.1882, 112.051]
  power_w: [91975.4, 117729.0, 150693.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 32, ep: 16, framework: pooled, global_batch: 128, graph_replay: false, interleave: 1, mode: train, n_devices: 256, optimizer: adamw, pp: 4, precision: amp-fp8, recompute: none, seq_len: 4096, sequence_parallel: true, sharding: zero1, tp: 2}
  step_ms: [1132.52, 1841.47, 2994.24]
  throughput: [175099.0, 284711.0, 462940.0]
  warnings: ['Split unevenly: 4 stages share 94 layers. The busiest device is counted.', Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training qwen3-30b-a3b h100-sxm n_devices=32 sharding=zero3 recompute=full:
  bandwidth_utilization: 0.138728
  bound: memory
  bubble_ms: 0.0
  bytes: 16322700000000.0
  checked: true
  communication_ms: 448.78
  communication_parts_ms: {context: 0.0, data: 448.78, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 619.034
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 95.5607
  flops: 3025530000000000.0
  flops_utilization: 0.116779
  hfu: 0.116779
  host_wait_ms: 0.239381
  memory_parts_gib: {activations: 5.69617, allocator_slack: 0.479846, context: 1.382, gradients: 4.71506, optimizer: 7.10881, weights: 7.03489}
  mfu: 0.0870657
  optimizer_ms: 29.7567
  parameters: 30532122624
  peak_memory_gib: [17.2546, 26.4168, 40.4441]
  power_w: [12747.8, 16317.1, 20885.9]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 32, ep: 1, framework: pooled, global_batch: 32, graph_replay: false, interleave: 1, mode: train, n_devices: 32, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [675.013, 1097.57, 1784.65]
  throughput: [73444.1, 119420.0, 194177.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training qwen3-next-80b-a3b h200-sxm n_devices=64 ep=8 sharding=zero3:
  bandwidth_utilization: 0.0340061
  bound: communication
  bubble_ms: 0.0
  bytes: 21316900000000.0
  checked: true
  communication_ms: 1687.14
  communication_parts_ms: {context: 0.0, data: 1643.76, expert: 43.3748, pipeline: 0.0, tensor: 0.0}
  compute_ms: 324.642
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 94.8929
  flops: 6008770000000000.0
  flops_utilization: 0.0469124
  hfu: 0.0469124
  host_wait_ms: 0.0829575
  memory_parts_gib: {activations: 31.8342, allocator_slack: 2.68172, context: 1.382, gradients: 5.21725, optimizer: 9.27532, weights: 6.68209}
  mfu: 0.0465039
  optimizer_ms: 28.7566
  parameters: 79674391296
  peak_memory_gib: [37.278, 57.0726, 87.3782]
  power_w: [20709.8, 26508.6, 33931.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 64, ep: 8, framework: pooled, global_batch: 64, graph_replay: false, interleave: 1, mode: train, n_devices: 64, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [1254.94, 2040.54, 3317.91]
  throughput: [79008.7, 128468.0, 208889.0]
  warnings: [Tokens are taken to spread evenly over the experts., 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h200-sxm. Give yours with --inter-node-gbps.']
predict_training sparse-attention.json h100-sxm n_devices=8 cp=2 attention=eager recompute=full:
  bandwidth_utilization: 0.175337
  bound: memory
  bubble_ms: 0.0
  bytes: 465478000000.0
  checked: true
  communication_ms: 5.08593
  communication_parts_ms: {context: 0.894429, data: 4.1915, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 62.7522
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 6.27678
  flops: 49682000000000.0
  flops_utilization: 0.0992742
  hfu: 0.0992742
  host_wait_ms: 1.26547
  memory_parts_gib: {activations: 0.595703, allocator_slack: 0.133713, context: 1.382, gradients: 3.86138, optimizer: 11.5841, weights: 1.93069}
  mfu: 0.0633644
  optimizer_ms: 31.2203
  parameters: 1036531712
  peak_memory_gib: [12.7287, 19.4876, 29.8356]
  power_w: [3127.67, 4003.42, 5124.38]
  settings: {attention: eager, batch: 1, compiled: false, cp: 2, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: none, tp: 1}
  step_ms: [60.9216, 99.0584, 161.069]
  throughput: [101720.0, 165397.0, 268936.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
predict_training sparse-attention.json h100-sxm n_devices=8 tp=2 seq_len=8192:
  bandwidth_utilization: 0.159532
  bound: memory
  bubble_ms: 0.0
  bytes: 312579000000.0
  checked: true
  communication_ms: 5.16456
  communication_parts_ms: {context: 0.0, data: 2.33158, expert: 0.0, pipeline: 0.0, tensor: 2.83298}
  compute_ms: 45.5999
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 12.8139
  flops: 101425000000000.0
  flops_utilization: 0.192892
  hfu: 0.192892
  host_wait_ms: 1.32481
  memory_parts_gib: {activations: 4.83619, allocator_slack: 0.7724, context: 1.382, gradients: 2.00005, optimizer: 6.00016, weights: 1.00003}
  mfu: 0.175268
  optimizer_ms: 22.3459
  parameters: 1036531712
  peak_memory_gib: [10.4447, 15.9908, 24.482]
  power_w: [3617.51, 4630.41, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 8192, sequence_parallel: true, sharding: none, tp: 2}
  step_ms: [44.9633, 73.1103, 118.877]
  throughput: [275645.0, 448200.0, 728772.0]
  warnings: [Tokens are taken to spread evenly over the experts.]
search_layouts llama-3.1-70b l4 n_devices=2:
  bandwidth_utilization: 0.10962
  bound: compute
  bubble_ms: 0.0
  bytes: 1460150000000000.0
  checked: true
  communication_ms: 2424140.0
  communication_parts_ms: {context: 0.0, data: 2424140.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 19768900.0
  evidence: runs
  extrapolated: false
  fits: false
  floor_ms: 7506770.0
  flops: 1.81664e+18
  flops_utilization: 0.451307
  hfu: 0.451307
  host_wait_ms: 0.160432
  memory_parts_gib: {activations: 9.27391, allocator_slack: 4.27942, context: 1.382, gradients: 133.374, optimizer: 262.833, weights: 138.518}
  mfu: 0.338139
  optimizer_ms: 7178.5
  parameters: 70553706496
  peak_memory_gib: [359.02, 549.66, 841.53]
  power_w: [108.008, 138.251, 144.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 2, ep: 1, framework: pooled, global_batch: 1024, graph_replay: false, interleave: 1, mode: train, n_devices: 2, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: zero3, tp: 1}
  step_ms: [18078400.0, 22200300.0, 27261900.0]
  throughput: [153.852, 188.93, 232.007]
  warnings: ['The link inside a node is assumed: PCIe for l4, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
search_layouts llama-3.1-8b h100-sxm n_devices=16 top=3:
  results:
  - fits: true
    hardware: h100-sxm
    layout: {batch: 2, cp: 1, dp: 16, ep: 1, global_batch: 1024, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero2, tp: 1}
    n_devices: 16
    peak_memory_gib: [46.5119, 71.2097, 109.022]
    step_ms: [19587.9, 24053.9, 29538.2]
    usd_per_hour: 47.84
  - fits: true
    hardware: h100-sxm
    layout: {batch: 4, cp: 1, dp: 8, ep: 1, global_batch: 1024, interleave: 1, pp: 1, recompute: none, sequence_parallel: true, sharding: zero1, tp: 2}
    n_devices: 16
    peak_memory_gib: [50.4906, 77.3012, 118.348]
    step_ms: [19715.6, 24210.7, 29730.8]
    usd_per_hour: 47.84
  - fits: true
    hardware: h100-sxm
    layout: {batch: 1, cp: 1, dp: 16, ep: 1, global_batch: 1024, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 16
    peak_memory_gib: [49.0334, 75.0701, 114.932]
    step_ms: [19747.3, 24249.7, 29778.6]
    usd_per_hour: 47.84
search_layouts mixtral-8x7b h100-sxm n_devices=32 tp=1 global_batch=256 top=2:
  results:
  - fits: true
    hardware: h100-sxm
    layout: {batch: 1, cp: 1, dp: 16, ep: 8, global_batch: 256, interleave: 4, pp: 2, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 32
    peak_memory_gib: [48.8624, 74.8083, 114.532]
    step_ms: [4376.97, 7116.95, 11572.2]
    usd_per_hour: 95.68
  - fits: true
    hardware: h100-sxm
    layout: {batch: 1, cp: 1, dp: 8, ep: 8, global_batch: 256, interleave: 4, pp: 4, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 32
    peak_memory_gib: [43.8735, 67.1703, 102.838]
    step_ms: [4497.23, 7312.5, 11890.1]
    usd_per_hour: 95.68
sim predict llama-3.1-8b --hardware h100-sxm --mode train --n-devices 8 --tp 2 --seq-len 2k --tokens 1B:
  bandwidth_utilization: 0.0915286
  bound: memory
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: null, checkpoint_s: 48.1816, days: 0.294017, days_high: 0.361053, days_low: 0.239428, device_hours: 56.4513, energy_kwh: 33.7063, failures: 0.00112903, goodput: 0.999409, price_source: 'RunPod, 2026-08-21', samples: 488281.0, steps: 122070.0, tokens: 1000000000.0, usd: 168.789, usd_per_hour: 2.99}
  bytes: 510166000000.0
  checked: true
  communication_ms: 20.6197
  communication_parts_ms: {context: 0.0, data: 14.3064, expert: 0.0, pipeline: 0.0, tensor: 6.3133}
  compute_ms: 103.232
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 48.2704
  flops: 382070000000000.0
  flops_utilization: 0.233429
  hfu: 0.233429
  host_wait_ms: 3.68064
  memory_parts_gib: {activations: 5.35085, allocator_slack: 0.633256, context: 1.382, gradients: 14.958, optimizer: 44.8741, weights: 7.47901}
  mfu: 0.232092
  optimizer_ms: 84.1269
  parameters: 8030261248
  peak_memory_gib: [48.7768, 74.6772, 114.331]
  power_w: [3731.79, 4776.69, 5600.0]
  settings: {attention: flash, batch: 1, compiled: false, cp: 1, dp: 4, ep: 1, framework: pooled, global_batch: 4, graph_replay: false, interleave: 1, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 2048, sequence_parallel: true, sharding: none, tokens: 1000000000.0, tp: 2}
  step_ms: [169.364, 207.979, 255.398]
  throughput: [32075.4, 39388.6, 48369.2]
sim predict llama-3.1-8b --hardware h100-sxm --mode train --seq-len 4k --recompute full --tokens 100M:
  bandwidth_utilization: 0.251474
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: null, checkpoint_s: 16.0605, days: 0.166358, days_high: 0.212879, days_low: 0.130004, device_hours: 3.9926, energy_kwh: 2.70622, failures: 7.9852e-05, goodput: 0.999957, price_source: 'RunPod, 2026-08-21', samples: 24414.1, steps: 24414.1, tokens: 100000000.0, usd: 11.9379, usd_per_hour: 2.99}
  bytes: 495949000000.0
  checked: true
  communication_ms: 0.0
  communication_parts_ms: {context: 0.0, data: 0.0, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 462.798
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 201.972
  flops: 199831000000000.0
  flops_utilization: 0.422362
  hfu: 0.422362
  host_wait_ms: 2.34739
  memory_parts_gib: {activations: 14.9576, allocator_slack: 0.897453, context: 1.382, gradients: 14.9575, optimizer: 29.9151, weights: 14.9575}
  mfu: 0.343078
  optimizer_ms: 125.909
  parameters: 8030261248
  peak_memory_gib: [60.7306, 77.0672, 97.7982]
  power_w: [529.539, 677.81, 700.0]
  settings: {allow_tf32: false, attention: sdpa, batch: 1, compiled: false, cp: 1, dp: 1, ep: 1, framework: pytorch, global_batch: 1, grad_scaler: false, graph_replay: false, head: causal-lm, interleave: 1, layout: nchw, mode: train, n_devices: 1, optimizer: adamw, pp: 1, precision: bf16, recompute: full, seq_len: 4096, sequence_parallel: false, sharding: none, tokens: 100000000.0, tp: 1, zero_grad: true}
  step_ms: [460.057, 588.707, 753.333]
  throughput: [1.32743, 1.69864, 2.17365]
  warnings: ['Memory is nearly full, which slowed measured runs severalfold. Free 5%.']
