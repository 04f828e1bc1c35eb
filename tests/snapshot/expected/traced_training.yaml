predict_training small-convnet a100-sxm-80gb n_devices=8 batch=64:
  bandwidth_utilization: 0.180732
  bound: memory
  bubble_ms: 0.0
  bytes: 31016700000.0
  checked: true
  communication_ms: 0.505358
  communication_parts_ms: {context: 0.0, data: 0.505358, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 9.41952
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1.46196
  flops: 1823420000000.0
  flops_utilization: 0.138957
  hfu: 0.138957
  host_wait_ms: 1.71352
  memory_parts_gib: {activations: 0.39503, allocator_slack: 0.14092, context: 1.382, gradients: 0.0515737, optimizer: 0.0587969, weights: 0.0294202}
  mfu: 0.138957
  optimizer_ms: 0.596072
  parameters: 7891588
  peak_memory_gib: [1.34405, 2.05774, 3.1504]
  power_w: [1879.08, 2405.22, 3078.68]
  settings:
    allow_tf32: false
    batch: 64
    compiled: false
    cp: 1
    dp: 8
    ep: 1
    framework: pytorch
    global_batch: 512
    grad_scaler: false
    graph_replay: false
    interleave: 1
    layout: nchw
    mode: train
    n_devices: 8
    optimizer: adamw
    pp: 1
    precision: fp32
    recompute: none
    sequence_parallel: false
    shape: ['B,3,160,160']
    sharding: none
    tp: 1
    zero_grad: true
  step_ms: [6.57223, 10.5209, 16.8421]
  throughput: [30399.9, 48664.8, 77903.6]
predict_training small-convnet measured-profile-v1.yaml n_devices=2 batch=8:
  bandwidth_utilization: 0.0449276
  bound: compute
  bubble_ms: 0.0
  bytes: 1134870000.0
  checked: true
  communication_ms: 41.4067
  communication_parts_ms: {context: 0.0, data: 41.4067, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 340.071
  evidence: measured
  extrapolated: false
  fits: true
  floor_ms: 163.93
  flops: 56981900000.0
  flops_utilization: 0.409501
  hfu: 0.409501
  host_wait_ms: 1.60355
  memory_parts_gib: {activations: 0.0469711, allocator_slack: 0.0, context: 0.5443, gradients: 0.0570726, optimizer: 0.0587969, weights: 0.0294202}
  mfu: 0.409501
  optimizer_ms: 18.8377
  parameters: 7891588
  peak_memory_gib: [0.481098, 0.736561, 1.12767]
  settings:
    allow_tf32: false
    batch: 8
    compiled: false
    cp: 1
    dp: 2
    ep: 1
    framework: pytorch
    global_batch: 16
    grad_scaler: false
    graph_replay: false
    interleave: 1
    layout: nchw
    mode: train
    n_devices: 2
    optimizer: adamw
    pp: 1
    precision: fp32
    recompute: none
    sequence_parallel: false
    shape: ['B,3,160,160']
    sharding: none
    tp: 1
    zero_grad: true
  step_ms: [289.032, 400.316, 554.446]
  throughput: [28.8577, 39.9684, 55.3571]
  warnings: ['The link between processes is assumed, and each is taken to have all of this profile''s threads. `sim calibrate --n-devices N` measures both.']
predict_training small-convnet t4 n_devices=16 batch=64 global_batch=4096 samples=1.0e+7:
  bandwidth_utilization: 0.191464
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: 595.921, checkpoint_s: 0.0157832, days: 0.00715322, days_high: 0.00893761, days_low: 0.00572509, device_hours: 2.74684, energy_kwh: 0.185865, failures: 5.49367e-05, goodput: 0.999894, price_source: Modal, samples: 10000000.0, steps: 2441.41, tokens: null, usd: 1.62063, usd_per_hour: 0.59}
  bytes: 248134000000.0
  checked: true
  communication_ms: 15.4436
  communication_parts_ms: {context: 0.0, data: 15.4436, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 234.938
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 112.557
  flops: 14587400000000.0
  flops_utilization: 0.444675
  hfu: 0.444675
  host_wait_ms: 0.186697
  memory_parts_gib: {activations: 0.39503, allocator_slack: 0.14092, context: 1.382, gradients: 0.0587969, optimizer: 0.0587969, weights: 0.0294202}
  mfu: 0.444675
  optimizer_ms: 2.74038
  parameters: 7891588
  peak_memory_gib: [1.34877, 2.06496, 3.16146]
  power_w: [845.813, 1082.64, 1120.0]
  settings:
    allow_tf32: false
    batch: 64
    compiled: false
    cp: 1
    dp: 16
    ep: 1
    framework: pytorch
    global_batch: 4096
    grad_scaler: false
    graph_replay: false
    interleave: 1
    layout: nchw
    mode: train
    n_devices: 16
    optimizer: adamw
    pp: 1
    precision: fp32
    recompute: none
    samples: 10000000.0
    sequence_parallel: false
    shape: ['B,3,160,160']
    sharding: none
    tp: 1
    zero_grad: true
  step_ms: [202.586, 253.122, 316.263]
  throughput: [12951.2, 16181.9, 20218.6]
  warnings: ['The link inside a node is assumed: PCIe for t4, at 16 GB/s each way. `sim calibrate` under torchrun measures it.', 'The network is assumed to be the usual one: 200 Gb/s for each node of 8 t4. Give yours with --inter-node-gbps.']
predict_training small-transformer h100-sxm n_devices=16 batch=64 precision=amp-bf16 sharding=fsdp:
  bandwidth_utilization: 0.130683
  bound: communication
  bubble_ms: 0.0
  bytes: 109881000000.0
  checked: true
  communication_ms: 6.13472
  communication_parts_ms: {context: 0.0, data: 6.13472, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 9.48801
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 0.561615
  flops: 8890580000000.0
  flops_utilization: 0.0358012
  hfu: 0.0358012
  host_wait_ms: 4.8253
  memory_parts_gib: {activations: 0.700993, allocator_slack: 0.0601893, context: 1.382, gradients: 0.0, optimizer: 0.00569057, weights: 0.00410986}
  mfu: 0.0358012
  optimizer_ms: 0.064275
  parameters: 12220416
  peak_memory_gib: [1.40626, 2.15298, 3.29622]
  power_w: [5301.36, 6785.75, 8685.75]
  settings: {allow_tf32: false, batch: 64, compiled: false, cp: 1, dp: 16, ep: 1, framework: pytorch, global_batch: 1024, grad_scaler: false, graph_replay: false, interleave: 1, layout: nchw, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 128, sequence_parallel: false, sharding: zero3, tp: 1, zero_grad: true}
  step_ms: [8.38585, 15.687, 29.3449]
  throughput: [34895.3, 65276.9, 122110.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training small-transformer h100-sxm n_devices=16 batch=64 precision=amp-bf16 sharding=zero1 recompute=full:
  bandwidth_utilization: 0.161486
  bound: host
  bubble_ms: 0.0
  bytes: 136509000000.0
  checked: true
  communication_ms: 3.35841
  communication_parts_ms: {context: 0.0, data: 3.35841, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 12.3483
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 0.561615
  flops: 8890580000000.0
  flops_utilization: 0.0436613
  hfu: 0.0436613
  host_wait_ms: 6.41715
  memory_parts_gib: {activations: 0.186893, allocator_slack: 0.0604761, context: 1.382, gradients: 0.0, optimizer: 0.00853586, weights: 0.0227623}
  mfu: 0.0356102
  optimizer_ms: 0.0644189
  parameters: 12220416
  peak_memory_gib: [1.08469, 1.66067, 2.54248]
  power_w: [5497.62, 7036.96, 9007.3]
  settings: {allow_tf32: false, batch: 64, compiled: false, cp: 1, dp: 16, ep: 1, framework: pytorch, global_batch: 1024, grad_scaler: false, graph_replay: false, interleave: 1, layout: nchw, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 128, sequence_parallel: false, sharding: zero1, tp: 1, zero_grad: true}
  step_ms: [8.73182, 15.7711, 28.4854]
  throughput: [35948.3, 64928.7, 117272.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training small-transformer mi300x n_devices=16 batch=64 precision=amp-bf16 sharding=hsdp compiled=true:
  bandwidth_utilization: 0.106721
  bound: communication
  bubble_ms: 0.0
  bytes: 82701000000.0
  checked: false
  communication_ms: 3.36017
  communication_parts_ms: {context: 0.0, data: 3.36017, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 5.74654
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 0.425013
  flops: 8890580000000.0
  flops_utilization: 0.0465089
  hfu: 0.0465089
  host_wait_ms: 2.02039
  memory_parts_gib: {activations: 0.700993, allocator_slack: 0.0636668, context: 1.382, gradients: 0.0, optimizer: 0.0113811, weights: 0.00758743}
  mfu: 0.0465089
  optimizer_ms: 0.0315924
  parameters: 12220416
  peak_memory_gib: [1.41452, 2.16563, 3.31558]
  power_w: [5171.59, 6619.64, 8473.14]
  settings: {allow_tf32: false, batch: 64, compiled: true, cp: 1, dp: 16, ep: 1, framework: pytorch, global_batch: 1024, grad_scaler: false, graph_replay: false, interleave: 1, layout: nchw, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 128, sequence_parallel: false, sharding: hsdp, tp: 1, zero_grad: true}
  step_ms: [4.75853, 9.13831, 17.5493]
  throughput: [58350.1, 112056.0, 215193.0]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 mi300x. Give yours with --inter-node-gbps.', 'Never checked against a measured run: compiled training. The range is a guess, so validate one.']
predict_training tiny-llama.json h100-sxm n_devices=8 batch=8 seq_len=1024 framework=pytorch sharding=zero2:
  bandwidth_utilization: 0.340959
  bound: compute
  bubble_ms: 0.0
  bytes: 284393000000.0
  checked: true
  communication_ms: 3.80932
  communication_parts_ms: {context: 0.0, data: 3.80932, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 26.8175
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 9.54172
  flops: 75524600000000.0
  flops_utilization: 0.306581
  hfu: 0.306581
  host_wait_ms: 0.089873
  memory_parts_gib: {activations: 4.7117, allocator_slack: 0.671137, context: 1.382, gradients: 0.0, optimizer: 0.117681, weights: 0.470722}
  mfu: 0.306581
  optimizer_ms: 0.496207
  parameters: 252717056
  peak_memory_gib: [4.8029, 7.35324, 11.2578]
  power_w: [4119.38, 5272.81, 5600.0]
  settings: {allow_tf32: false, attention: sdpa, batch: 8, compiled: false, cp: 1, dp: 8, ep: 1, framework: pytorch, global_batch: 64, grad_scaler: false, graph_replay: false, head: causal-lm, interleave: 1, layout: nchw, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: bf16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: zero2, tp: 1, zero_grad: true}
  step_ms: [24.108, 31.123, 40.1792]
  throughput: [1592.86, 2056.36, 2654.72]
search_layouts small-convnet l4 n_devices=4 batch=64 top=2:
  results:
  - fits: true
    hardware: l4
    layout: {batch: 64, cp: 1, dp: 4, ep: 1, global_batch: 256, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 4
    peak_memory_gib: [1.24296, 1.90297, 2.91344]
    step_ms: [22.7492, 30.0438, 39.6775]
    usd_per_hour: 3.2
  - fits: true
    hardware: l4
    layout: {batch: 64, cp: 1, dp: 4, ep: 1, global_batch: 256, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero2, tp: 1}
    n_devices: 4
    peak_memory_gib: [1.22984, 1.88288, 2.88269]
    step_ms: [22.9912, 30.3517, 40.0686]
    usd_per_hour: 3.2
