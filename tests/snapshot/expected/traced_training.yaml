predict_training small-convnet a100-sxm-80gb n_devices=8 batch=64:
  bandwidth_utilization: 0.178994
  bound: memory
  bubble_ms: 0.0
  bytes: 31016700000.0
  checked: true
  communication_ms: 0.505263
  communication_parts_ms: {context: 0.0, data: 0.505263, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 9.50921
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 1.46196
  flops: 1823420000000.0
  flops_utilization: 0.137621
  hfu: 0.137621
  host_wait_ms: 1.6864
  memory_parts_gib: {activations: 0.39503, allocator_slack: 0.14092, context: 1.382, gradients: 0.0515737, optimizer: 0.0587969, weights: 0.0294202}
  mfu: 0.137621
  optimizer_ms: 0.608606
  parameters: 7891588
  peak_memory_gib: [1.34405, 2.05774, 3.1504]
  power_w: [1861.72, 2383.0, 3050.24]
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
  step_ms: [6.2961, 10.6231, 17.9237]
  throughput: [28565.5, 48197.0, 81320.2]
predict_training small-convnet measured-profile-v1.yaml n_devices=2 batch=8:
  bandwidth_utilization: 0.0449252
  bound: compute
  bubble_ms: 0.0
  bytes: 1134870000.0
  checked: true
  communication_ms: 41.4424
  communication_parts_ms: {context: 0.0, data: 41.4424, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 340.057
  evidence: measured
  extrapolated: false
  fits: true
  floor_ms: 163.93
  flops: 56981900000.0
  flops_utilization: 0.409479
  hfu: 0.409479
  host_wait_ms: 1.60355
  memory_parts_gib: {activations: 0.0469711, allocator_slack: 0.0, context: 0.5443, gradients: 0.0570726, optimizer: 0.0587969, weights: 0.0294202}
  mfu: 0.409479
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
  step_ms: [302.75, 400.337, 529.379]
  throughput: [30.2241, 39.9663, 52.8488]
  warnings: ['The link between processes is assumed, and each is taken to have all of this profile''s threads. `sim calibrate --n-devices N` measures both.']
predict_training small-convnet t4 n_devices=16 batch=64 global_batch=4096 samples=1.0e+7:
  bandwidth_utilization: 0.190544
  bound: compute
  bubble_ms: 0.0
  budget: {checkpoint_interval_s: 595.921, checkpoint_s: 0.0157832, days: 0.00718775, days_high: 0.00906063, days_low: 0.00570201, device_hours: 2.7601, energy_kwh: 0.185983, failures: 5.52019e-05, goodput: 0.999894, price_source: Modal, samples: 10000000.0, steps: 2441.41, tokens: null, usd: 1.62846, usd_per_hour: 0.59}
  bytes: 248134000000.0
  checked: true
  communication_ms: 15.4793
  communication_parts_ms: {context: 0.0, data: 15.4793, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 236.116
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 112.557
  flops: 14587400000000.0
  flops_utilization: 0.442539
  hfu: 0.442539
  host_wait_ms: 0.191904
  memory_parts_gib: {activations: 0.39503, allocator_slack: 0.14092, context: 1.382, gradients: 0.0587969, optimizer: 0.0587969, weights: 0.0294202}
  mfu: 0.442539
  optimizer_ms: 2.74794
  parameters: 7891588
  peak_memory_gib: [1.34877, 2.06496, 3.16146]
  power_w: [842.286, 1078.13, 1120.0]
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
  step_ms: [201.769, 254.344, 320.617]
  throughput: [12775.4, 16104.2, 20300.4]
  warnings: ['The link inside a node is assumed: PCIe for t4, at 16 GB/s each way. `sim calibrate` under torchrun measures it.', 'The network is assumed to be the usual one: 200 Gb/s for each node of 8 t4. Give yours with --inter-node-gbps.']
predict_training small-transformer h100-sxm n_devices=16 batch=64 precision=amp-bf16 sharding=fsdp:
  bandwidth_utilization: 0.130398
  bound: communication
  bubble_ms: 0.0
  bytes: 109881000000.0
  checked: true
  communication_ms: 6.14165
  communication_parts_ms: {context: 0.0, data: 6.14165, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 9.51089
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 0.561615
  flops: 8890580000000.0
  flops_utilization: 0.0357231
  hfu: 0.0357231
  host_wait_ms: 4.8166
  memory_parts_gib: {activations: 0.700993, allocator_slack: 0.0601893, context: 1.382, gradients: 0.0, optimizer: 0.00569057, weights: 0.00410986}
  mfu: 0.0357231
  optimizer_ms: 0.0688042
  parameters: 12220416
  peak_memory_gib: [1.40626, 2.15298, 3.29622]
  power_w: [5303.14, 6788.02, 8688.67]
  settings: {allow_tf32: false, batch: 64, compiled: false, cp: 1, dp: 16, ep: 1, framework: pytorch, global_batch: 1024, grad_scaler: false, graph_replay: false, interleave: 1, layout: nchw, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 128, sequence_parallel: false, sharding: zero3, tp: 1, zero_grad: true}
  step_ms: [7.88751, 15.7213, 31.3357]
  throughput: [32678.4, 65134.4, 129825.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training small-transformer h100-sxm n_devices=16 batch=64 precision=amp-bf16 sharding=zero1 recompute=full:
  bandwidth_utilization: 0.160631
  bound: host
  bubble_ms: 0.0
  bytes: 136509000000.0
  checked: true
  communication_ms: 3.36722
  communication_parts_ms: {context: 0.0, data: 3.36722, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 12.4188
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 0.561615
  flops: 8890580000000.0
  flops_utilization: 0.0434303
  hfu: 0.0434303
  host_wait_ms: 6.4555
  memory_parts_gib: {activations: 0.186893, allocator_slack: 0.0604761, context: 1.382, gradients: 0.0, optimizer: 0.00853586, weights: 0.0227623}
  mfu: 0.0354219
  optimizer_ms: 0.0690328
  parameters: 12220416
  peak_memory_gib: [1.08469, 1.66067, 2.54248]
  power_w: [5494.21, 7032.59, 9001.72]
  settings: {allow_tf32: false, batch: 64, compiled: false, cp: 1, dp: 16, ep: 1, framework: pytorch, global_batch: 1024, grad_scaler: false, graph_replay: false, interleave: 1, layout: nchw, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: full, seq_len: 128, sequence_parallel: false, sharding: zero1, tp: 1, zero_grad: true}
  step_ms: [8.19252, 15.855, 30.6843]
  throughput: [33372.1, 64585.2, 124992.0]
  warnings: ['The network is assumed to be the usual one: 3200 Gb/s for each node of 8 h100-sxm. Give yours with --inter-node-gbps.']
predict_training small-transformer mi300x n_devices=16 batch=64 precision=amp-bf16 sharding=hsdp compiled=true:
  bandwidth_utilization: 0.107044
  bound: communication
  bubble_ms: 0.0
  bytes: 82701000000.0
  checked: false
  communication_ms: 3.37762
  communication_parts_ms: {context: 0.0, data: 3.37762, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 5.70164
  evidence: kernels
  extrapolated: false
  fits: true
  floor_ms: 0.425013
  flops: 8890580000000.0
  flops_utilization: 0.0466499
  hfu: 0.0466499
  host_wait_ms: 2.0089
  memory_parts_gib: {activations: 0.700993, allocator_slack: 0.0636668, context: 1.382, gradients: 0.0, optimizer: 0.0113811, weights: 0.00758743}
  mfu: 0.0466499
  optimizer_ms: 0.0314228
  parameters: 12220416
  peak_memory_gib: [1.41452, 2.16563, 3.31558]
  power_w: [5166.83, 6613.55, 8465.34]
  settings: {allow_tf32: false, batch: 64, compiled: true, cp: 1, dp: 16, ep: 1, framework: pytorch, global_batch: 1024, grad_scaler: false, graph_replay: false, interleave: 1, layout: nchw, mode: train, n_devices: 16, optimizer: adamw, pp: 1, precision: amp-bf16, recompute: none, seq_len: 128, sequence_parallel: false, sharding: hsdp, tp: 1, zero_grad: true}
  step_ms: [4.59206, 9.11068, 18.0756]
  throughput: [56650.8, 112396.0, 222994.0]
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'The network is assumed to be the usual one: 3200 Gb/s for each node of 8 mi300x. Give yours with --inter-node-gbps.', 'Never checked against a measured run: compiled training. The range is a guess, so validate one.']
predict_training tiny-llama.json h100-sxm n_devices=8 batch=8 seq_len=1024 framework=pytorch sharding=zero2:
  bandwidth_utilization: 0.340547
  bound: compute
  bubble_ms: 0.0
  bytes: 284393000000.0
  checked: true
  communication_ms: 3.8086
  communication_parts_ms: {context: 0.0, data: 3.8086, expert: 0.0, pipeline: 0.0, tensor: 0.0}
  compute_ms: 26.854
  evidence: runs
  extrapolated: false
  fits: true
  floor_ms: 9.54172
  flops: 75524600000000.0
  flops_utilization: 0.306211
  hfu: 0.306211
  host_wait_ms: 0.0894512
  memory_parts_gib: {activations: 4.7117, allocator_slack: 0.671137, context: 1.382, gradients: 0.0, optimizer: 0.117681, weights: 0.470722}
  mfu: 0.306211
  optimizer_ms: 0.497989
  parameters: 252717056
  peak_memory_gib: [4.8029, 7.35324, 11.2578]
  power_w: [4101.17, 5249.5, 5600.0]
  settings: {allow_tf32: false, attention: sdpa, batch: 8, compiled: false, cp: 1, dp: 8, ep: 1, framework: pytorch, global_batch: 64, grad_scaler: false, graph_replay: false, head: causal-lm, interleave: 1, layout: nchw, mode: train, n_devices: 8, optimizer: adamw, pp: 1, precision: bf16, recompute: none, seq_len: 1024, sequence_parallel: false, sharding: zero2, tp: 1, zero_grad: true}
  step_ms: [23.8217, 31.1606, 40.7605]
  throughput: [1570.15, 2053.87, 2686.63]
search_layouts small-convnet l4 n_devices=4 batch=64 top=2:
  results:
  - fits: true
    hardware: l4
    layout: {batch: 64, cp: 1, dp: 4, ep: 1, global_batch: 256, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero1, tp: 1}
    n_devices: 4
    peak_memory_gib: [1.24296, 1.90297, 2.91344]
    step_ms: [22.4196, 30.0867, 40.3759]
    usd_per_hour: 3.2
  - fits: true
    hardware: l4
    layout: {batch: 64, cp: 1, dp: 4, ep: 1, global_batch: 256, interleave: 1, pp: 1, recompute: none, sequence_parallel: false, sharding: zero2, tp: 1}
    n_devices: 4
    peak_memory_gib: [1.22984, 1.88288, 2.88269]
    step_ms: [22.6571, 30.3944, 40.7741]
    usd_per_hour: 3.2
