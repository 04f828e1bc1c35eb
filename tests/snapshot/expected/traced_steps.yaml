predict dlrm a100-sxm-80gb reduced=true:
  bandwidth_utilization: 0.057012
  bound: host
  bytes: 273070000.0
  checked: true
  class_ms: {elementwise: 0.597566, gather: 0.540192, gemm: 1.02248, optimizer: 0.0289813, reduction: 0.131295, strided_copy: 0.0285247}
  device_ms: 1.20138
  evidence: runs
  fits: true
  floor_ms: 0.190093
  flops: 3706810000.0
  flops_utilization: 0.0809238
  host_ms: 2.23924
  max_batch: 713456
  memory_parts_gib: {activations: 0.00174046, allocator_slack: 0.0222538, context: 1.382, gradients: 0.0337241, optimizer: 0.0, weights: 0.028384, workspace: 0.0}
  parameters: 7619137
  peak_memory_gib: [1.1569, 1.4681, 1.86302]
  power_w: [196.126, 251.041, 321.332]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: sgd
    precision: fp32
    reduced: true
    shape: ['B,512', '8,B,50:long', 'B,1']
    zero_grad: true
  step_ms: [1.26128, 2.34904, 4.3749]
  throughput: [58515.7, 108981.0, 202968.0]
  warnings: ['This is the reduced size, not the benchmark itself.']
predict mlp h100-sxm:
  bandwidth_utilization: 0.0211476
  bound: host
  bytes: 16887800.0
  checked: true
  class_ms: {elementwise: 0.0574151, gemm: 0.180964}
  device_ms: 0.0580646
  evidence: runs
  fits: true
  floor_ms: 0.000125509
  flops: 8409090.0
  flops_utilization: 0.00052651
  host_ms: 0.237225
  max_batch: 6600456
  memory_parts_gib: {activations: 1.14441e-05, allocator_slack: 0.0050955, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0156784, workspace: 0.0}
  parameters: 4208650
  peak_memory_gib: [1.10543, 1.40279, 1.78013]
  power_w: [280.639, 359.218, 459.799]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,1024']
  step_ms: [0.1209, 0.238379, 0.470011]
  throughput: [2127.61, 4195.0, 8271.28]
predict mlp h100-sxm batch=4096 precision=fp64:
  bandwidth_utilization: 0.217064
  bound: compute
  bytes: 604389000.0
  checked: false
  class_ms: {elementwise: 0.0929165, gemm: 0.738242}
  device_ms: 0.824666
  evidence: runs
  fits: true
  floor_ms: 0.514084
  flops: 34443600000.0
  flops_utilization: 0.618515
  host_ms: 0.237225
  max_batch: 3299563
  memory_parts_gib: {activations: 0.09375, allocator_slack: 0.0102109, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0313569, workspace: 0.0}
  parameters: 4208650
  peak_memory_gib: [1.19568, 1.51732, 1.92548]
  power_w: [541.746, 693.435, 700.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp64
    shape: ['B,1024']
  step_ms: [0.514084, 0.831159, 1.49903]
  throughput: [2732430.0, 4928060.0, 7967570.0]
  warnings: ['Never checked against a measured run: fp64 precision. The range is a guess, so validate one.']
predict mlp measured-profile-v1.yaml batch=256 precision=bf16:
  bandwidth_utilization: 0.0364238
  bound: compute
  bytes: 17327100.0
  checked: false
  class_ms: {elementwise: 0.489021, gemm: 14.5889}
  device_ms: 14.9695
  evidence: measured
  fits: true
  floor_ms: 6.36713
  flops: 2152730000.0
  flops_utilization: 0.422282
  host_ms: 0.10843
  max_batch: 4010429
  memory_parts_gib: {activations: 0.00146484, allocator_slack: 0.0, context: 0.5443, gradients: 0.0, optimizer: 0.0, weights: 0.00783922, workspace: 0.0}
  parameters: 4208650
  peak_memory_gib: [0.436252, 0.553604, 0.702524]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: bf16
    shape: ['B,1024']
  step_ms: [8.44228, 15.0779, 26.9291]
  throughput: [9506.43, 16978.5, 30323.6]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict resnet50 a100-sxm-80gb:
  bandwidth_utilization: 0.300362
  bound: memory
  bytes: 31567400000.0
  checked: true
  class_ms: {conv_dense: 11.443, conv_pointwise: 15.5142, elementwise: 7.62407, gather: 0.0130825, gemm: 0.0946028, normalisation: 15.9689, optimizer: 0.364793, pooling: 0.488681, reduction: 0.032549}
  device_ms: 48.6772
  evidence: runs
  fits: true
  floor_ms: 4.98443
  flops: 1555140000000.0
  flops_utilization: 0.0967027
  host_ms: 27.8498
  max_batch: 1811
  memory_parts_gib: {activations: 2.71161, allocator_slack: 0.351233, context: 1.382, gradients: 0.00763312, optimizer: 0.0, weights: 0.0954056, workspace: 0.0}
  parameters: 25557032
  peak_memory_gib: [3.58383, 4.54788, 5.77126]
  power_w: [227.503, 291.203, 372.74]
  settings:
    allow_tf32: true
    compiled: false
    grad_scaler: true
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: sgd
    precision: amp-fp16
    shape: ['B,3,224,224']
    zero_grad: true
  step_ms: [34.9302, 51.5438, 76.0592]
  throughput: [841.45, 1241.66, 1832.22]
predict small-convnet arc-b580 mode=train batch=64:
  bandwidth_utilization: 0.378389
  bound: compute
  bytes: 4539990000.0
  checked: false
  class_ms: {conv_dense: 17.1009, elementwise: 2.43977, gemm: 0.0676523, normalisation: 4.81189, optimizer: 1.86252, reduction: 0.0290355}
  device_ms: 26.1308
  evidence: datasheet
  fits: true
  floor_ms: 16.6736
  flops: 227928000000.0
  flops_utilization: 0.633691
  host_ms: 7.2007
  max_batch: 1646
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [147.133, 188.331, 190.0]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [16.6736, 26.3118, 47.4193]
  throughput: [1349.66, 2432.37, 3838.41]
  warnings: ['Never checked against a measured run: any Intel Xe device. The range is a guess, so validate one.']
predict small-convnet h100-sxm batch=64:
  bandwidth_utilization: 0.200866
  bound: host
  bytes: 1250800000.0
  checked: true
  class_ms: {conv_dense: 1.15447, elementwise: 0.206221, gemm: 0.0360288, normalisation: 0.44791, reduction: 0.014185}
  device_ms: 1.17088
  evidence: runs
  fits: true
  floor_ms: 0.154141
  flops: 76211800000.0
  flops_utilization: 0.0829245
  host_ms: 1.68889
  max_batch: 29457
  memory_parts_gib: {activations: 0.140381, allocator_slack: 0.0446529, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0294202, workspace: 0.0245509}
  parameters: 7891588
  peak_memory_gib: [1.27739, 1.62101, 2.05706]
  power_w: [382.469, 489.56, 626.637]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,3,160,160']
  step_ms: [1.03591, 1.85881, 3.33541]
  throughput: [19188.1, 34430.6, 61781.4]
predict small-convnet m4-max mode=train batch=64:
  bandwidth_utilization: 0.382573
  bound: compute
  bytes: 4539990000.0
  checked: false
  class_ms: {conv_dense: 13.8496, elementwise: 2.25174, gemm: 0.0698526, normalisation: 3.87716, optimizer: 1.65339, reduction: 0.0326298}
  device_ms: 21.5174
  evidence: datasheet
  fits: true
  floor_ms: 13.2516
  flops: 227928000000.0
  flops_utilization: 0.609707
  host_ms: 6.72696
  max_batch: 14802
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [13.2516, 21.7344, 39.2616]
  throughput: [1630.09, 2944.64, 4829.6]
  warnings: ['Never checked against a measured run: any Apple device. The range is a guess, so validate one.']
predict small-convnet measured-profile-v1.yaml mode=train batch=8:
  bandwidth_utilization: 0.116218
  bound: compute
  bytes: 1230330000.0
  checked: true
  class_ms: {conv_dense: 297.443, elementwise: 22.584, gemm: 0.14875, normalisation: 15.3379, reduction: 0.0277151}
  device_ms: 332.217
  evidence: measured
  fits: true
  floor_ms: 163.93
  flops: 28491000000.0
  flops_utilization: 0.488552
  host_ms: 3.32435
  max_batch: 3687
  memory_parts_gib: {activations: 0.045018, allocator_slack: 0.0, context: 0.5443, gradients: 0.0276741, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.00195312}
  parameters: 7891588
  peak_memory_gib: [0.55726, 0.707162, 0.897389]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [256.139, 335.542, 439.56]
  throughput: [18.2, 23.842, 31.2331]
predict small-convnet mi210 mode=train batch=64:
  bandwidth_utilization: 0.19715
  bound: memory
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 7.38732, elementwise: 0.988477, gemm: 0.0991215, normalisation: 4.80111, optimizer: 0.74578, reduction: 0.0368635}
  device_ms: 13.3353
  evidence: runs
  fits: true
  floor_ms: 5.03152
  flops: 227928000000.0
  flops_utilization: 0.357894
  host_ms: 7.41215
  max_batch: 9790
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [216.289, 276.85, 300.0]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [7.64135, 14.0587, 25.8653]
  throughput: [2474.35, 4552.35, 8375.48]
predict small-convnet p100 mode=train batch=64:
  bandwidth_utilization: 0.195358
  bound: compute
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 23.5561, elementwise: 1.8992, gemm: 0.132281, normalisation: 4.83382, optimizer: 1.28834, reduction: 0.0379528}
  device_ms: 31.5103
  evidence: runs
  fits: true
  floor_ms: 24.4034
  flops: 227928000000.0
  flops_utilization: 0.768667
  host_ms: 8.93194
  max_batch: 2257
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [194.278, 248.676, 250.0]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [24.4034, 31.7477, 41.7403]
  throughput: [1533.29, 2015.89, 2622.59]
predict small-convnet profile-with-links-v1.yaml mode=train batch=64:
  bandwidth_utilization: 0.449074
  bound: memory
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 6.60756, elementwise: 1.38976, gemm: 0.0877153, normalisation: 2.08538, optimizer: 1.02368, reduction: 0.0388447}
  device_ms: 10.1446
  evidence: datasheet
  fits: true
  floor_ms: 3.79879
  flops: 227928000000.0
  flops_utilization: 0.338183
  host_ms: 7.2007
  max_batch: 4778
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [7.25878, 11.233, 17.383]
  throughput: [3681.76, 5697.52, 8816.9]
predict small-convnet rtx-4090 mode=train batch=64:
  bandwidth_utilization: 0.496539
  bound: host
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 5.89905, elementwise: 0.891039, gemm: 0.105072, normalisation: 1.39163, optimizer: 0.743557, reduction: 0.0403498}
  device_ms: 7.19814
  evidence: runs
  fits: true
  floor_ms: 2.75941
  flops: 227928000000.0
  flops_utilization: 0.304212
  host_ms: 7.2007
  max_batch: 3463
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [330.881, 423.527, 450.0]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [5.42618, 9.0707, 15.1631]
  throughput: [4220.78, 7055.68, 11794.7]
predict small-convnet rtx-5090 mode=train batch=64 like=[rtx-3090,41]:
  bandwidth_utilization: 0.189842
  bound: host
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 8.79554, elementwise: 1.25693, gemm: 0.168224, normalisation: 2.0267, optimizer: 1.02894, reduction: 0.0688448}
  device_ms: 9.35105
  evidence: transfer
  fits: true
  floor_ms: 2.17488
  flops: 227928000000.0
  flops_utilization: 0.162971
  host_ms: 11.5953
  max_batch: 4747
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [349.85, 447.808, 573.194]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [11.2239, 13.3452, 15.8674]
  throughput: [4033.42, 4795.74, 5702.14]
predict small-convnet t4 batch=64 precision=fp16 layout=nhwc:
  bandwidth_utilization: 0.425944
  bound: compute
  bytes: 625400000.0
  checked: true
  class_ms: {conv_dense: 2.66841, elementwise: 0.735732, gemm: 0.0257, normalisation: 1.14395, reduction: 0.0145444}
  device_ms: 4.46291
  evidence: runs
  fits: true
  floor_ms: 1.17249
  flops: 76211800000.0
  flops_utilization: 0.255537
  host_ms: 1.97533
  max_batch: 11688
  memory_parts_gib: {activations: 0.0701909, allocator_slack: 0.0263245, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0147102, workspace: 0.0}
  parameters: 7891588
  peak_memory_gib: [1.17669, 1.49323, 1.8949]
  power_w: [49.7237, 63.6463, 70.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nhwc
    mode: infer
    precision: fp16
    shape: ['B,3,160,160']
  step_ms: [3.27062, 4.58834, 6.43696]
  throughput: [9942.59, 13948.4, 19568.1]
predict small-convnet t4 mode=train batch=4096:
  bandwidth_utilization: 0.230175
  bound: compute
  bytes: 242835000000.0
  checked: true
  class_ms: {conv_dense: 2497.66, elementwise: 259.068, gemm: 0.440789, normalisation: 536.039, optimizer: 2.74363, reduction: 0.925322}
  device_ms: 3296.88
  evidence: runs
  fits: false
  floor_ms: 1800.91
  flops: 14587400000000.0
  flops_utilization: 0.546247
  host_ms: 8.41852
  max_batch: 2053
  memory_parts_gib: {activations: 25.3906, allocator_slack: 0.761725, context: 1.382, gradients: 0.000191107, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.0175781}
  parameters: 7891588
  peak_memory_gib: [21.7812, 27.6404, 35.0756]
  power_w: [53.6986, 68.7342, 70.0]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [2686.92, 3296.88, 4045.3]
  throughput: [1012.53, 1242.39, 1524.42]
predict small-convnet-1d l4 batch=16:
  bandwidth_utilization: 0.768645
  bound: memory
  bytes: 458093000.0
  checked: true
  class_ms: {conv_dense: 1.11439, elementwise: 0.477299, gemm: 0.0304733, normalisation: 0.345534, reduction: 0.0188863}
  device_ms: 1.86106
  evidence: runs
  fits: true
  floor_ms: 0.277875
  flops: 16672400000.0
  flops_utilization: 0.139876
  host_ms: 1.11713
  max_batch: 10566
  memory_parts_gib: {activations: 0.015871, allocator_slack: 0.00686047, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.00450835, workspace: 0.0164776}
  parameters: 1207370
  peak_memory_gib: [1.1235, 1.42572, 1.80924]
  power_w: [49.7712, 63.7072, 72.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,1,4096']
  step_ms: [1.33249, 1.98658, 2.96177]
  throughput: [5402.18, 8054.03, 12007.6]
predict small-lstm rtx-3090 mode=train batch=32 optimizer=sgd zero_grad=false:
  bandwidth_utilization: 0.327745
  bound: compute
  bytes: 3139030000.0
  checked: false
  class_ms: {elementwise: 0.249266, gather: 0.0553095, gemm: 0.0995113, optimizer: 0.0548675, recurrent: 9.73649, reduction: 0.0245548, strided_copy: 0.012532}
  device_ms: 8.89794
  evidence: runs
  fits: true
  floor_ms: 1.27245
  flops: 45299200000.0
  flops_utilization: 0.124353
  host_ms: 7.15904
  max_batch: 5383
  memory_parts_gib: {activations: 0.137376, allocator_slack: 0.00456185, context: 1.382, gradients: 0.0146857, optimizer: 0.0, weights: 0.0146857, workspace: 0.0}
  parameters: 3942154
  peak_memory_gib: [1.22404, 1.55331, 1.97115]
  power_w: [210.736, 269.742, 345.27]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: sgd
    precision: fp32
    seq_len: 100
    shape: ['B,100:long']
    zero_grad: false
  step_ms: [5.45725, 10.2325, 19.1864]
  throughput: [1667.85, 3127.28, 5863.76]
  warnings: ['Never checked against a measured run: recurrent layers on a GPU. The range is a guess, so validate one.']
predict small-lstm v100-sxm-16gb batch=32:
  bandwidth_utilization: 0.180636
  bound: compute
  bytes: 1012820000.0
  checked: false
  class_ms: {elementwise: 0.0169084, gather: 0.0277747, gemm: 0.0269512, recurrent: 6.15833}
  device_ms: 5.89302
  evidence: runs
  fits: true
  floor_ms: 0.961767
  flops: 15099700000.0
  flops_utilization: 0.154378
  host_ms: 3.33668
  max_batch: 46879
  memory_parts_gib: {activations: 0.00954533, allocator_slack: 0.0194646, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0146857, workspace: 0.0}
  parameters: 3942154
  peak_memory_gib: [1.12348, 1.4257, 1.80921]
  power_w: [179.527, 229.795, 294.137]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 100
    shape: ['B,100:long']
  step_ms: [3.38339, 6.22996, 11.4714]
  throughput: [2789.54, 5136.47, 9457.96]
  warnings: ['Never checked against a measured run: recurrent layers on a GPU. The range is a guess, so validate one.']
predict small-separable-net rtx-4090 batch=64 precision=bf16:
  bandwidth_utilization: 0.301945
  bound: host
  bytes: 527235000.0
  checked: true
  class_ms: {conv_dense: 0.118934, conv_depthwise: 0.424363, conv_pointwise: 0.427559, elementwise: 0.227984, gemm: 0.0415802, normalisation: 0.476186, reduction: 0.0156672}
  device_ms: 0.674427
  evidence: runs
  fits: true
  floor_ms: 0.0310076
  flops: 5122460000.0
  flops_utilization: 0.0179
  host_ms: 1.6975
  max_batch: 19717
  memory_parts_gib: {activations: 0.0640874, allocator_slack: 0.0180237, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.00110978, workspace: 0.00610685}
  parameters: 589220
  peak_memory_gib: [1.15944, 1.47133, 1.86711]
  power_w: [217.255, 278.086, 355.951]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: bf16
    shape: ['B,3,160,160']
  step_ms: [0.902279, 1.73227, 3.32577]
  throughput: [19243.7, 36945.7, 70931.5]
predict small-transformer a100-sxm-80gb batch=64:
  bandwidth_utilization: 0.101596
  bound: compute
  bytes: 2962660000.0
  checked: true
  class_ms: {attention: 1.26226, elementwise: 0.589922, gather: 0.030072, gemm: 12.0953, normalisation: 0.32412}
  device_ms: 14.2853
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.658377
  host_ms: 2.15846
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [309.062, 395.599, 400.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [11.3914, 14.3017, 17.9554]
  throughput: [3564.38, 4475.0, 5618.27]
predict small-transformer a100-sxm-80gb batch=64 compiled=true:
  bandwidth_utilization: 0.0979208
  bound: compute
  bytes: 2785650000.0
  checked: true
  class_ms: {attention: 1.21722, fused: 0.735452, gemm: 11.9992}
  device_ms: 13.9509
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.674881
  host_ms: 0.846289
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [309.361, 395.981, 400.0]
  settings:
    allow_tf32: false
    compiled: true
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [11.326, 13.9519, 17.1866]
  throughput: [3723.83, 4587.18, 5650.7]
predict small-transformer a100-sxm-80gb batch=64 graph_replay=true:
  bandwidth_utilization: 0.103173
  bound: compute
  bytes: 2962660000.0
  checked: false
  class_ms: {attention: 1.20167, elementwise: 0.542615, gather: 0.0229858, gemm: 12.0935, normalisation: 0.222258}
  device_ms: 14.0831
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.668597
  host_ms: 0.0
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [309.267, 395.862, 400.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: true
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [9.41589, 14.0831, 25.1523]
  throughput: [2544.49, 4544.47, 6797.02]
  warnings: ['Never checked against a measured run: graph replay. The range is a guess, so validate one.']
predict small-transformer a100-sxm-80gb batch=64 precision=tf32:
  bandwidth_utilization: 0.325322
  bound: compute
  bytes: 2962660000.0
  checked: true
  class_ms: {attention: 1.19451, elementwise: 0.587495, gather: 0.0312892, gemm: 2.25136, normalisation: 0.401676}
  device_ms: 4.29154
  evidence: runs
  fits: true
  floor_ms: 1.61061
  flops: 183610000000.0
  flops_utilization: 0.360612
  host_ms: 2.15846
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [296.091, 378.997, 400.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: tf32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [3.10778, 4.46633, 6.41877]
  throughput: [9970.76, 14329.4, 20593.5]
predict small-transformer a100-sxm-80gb batch=64 torch_version=ngc-22.10:
  bandwidth_utilization: 0.151066
  bound: compute
  bytes: 4472610000.0
  checked: true
  class_ms: {elementwise: 0.842741, gather: 0.0307127, gemm: 12.5935, normalisation: 0.598078, strided_copy: 0.455257}
  device_ms: 14.4745
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.648462
  host_ms: 3.06965
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0981207, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.33158, 1.68977, 2.14432]
  power_w: [309.092, 395.638, 400.0]
  settings:
    allow_tf32: false
    attention: eager
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
    torch_version: ngc-22.10
  step_ms: [11.3434, 14.5203, 18.587]
  throughput: [3443.27, 4407.61, 5642.04]
predict small-transformer b200-sxm mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.109568
  bound: host
  bytes: 7894100000.0
  checked: true
  class_ms: {attention: 0.857564, elementwise: 2.8574, gather: 0.0381984, gemm: 2.91906, normalisation: 0.859988, optimizer: 1.13463, reduction: 0.471866, strided_copy: 0.218147}
  device_ms: 3.06279
  evidence: runs
  fits: true
  floor_ms: 0.246961
  flops: 555661000000.0
  flops_utilization: 0.0263936
  host_ms: 9.24615
  max_batch: 15610
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [475.286, 608.366, 778.709]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [4.81248, 9.35684, 18.1924]
  throughput: [3517.95, 6839.91, 13298.8]
predict small-transformer gaudi3 mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.222598
  bound: host
  bytes: 7894100000.0
  checked: false
  class_ms: {attention: 0.868766, elementwise: 2.9056, gather: 0.0414421, gemm: 3.08614, normalisation: 0.896553, optimizer: 1.16047, reduction: 0.471573, strided_copy: 0.232519}
  device_ms: 3.81745
  evidence: kernels
  fits: true
  floor_ms: 0.331343
  flops: 555661000000.0
  flops_utilization: 0.0342896
  host_ms: 9.46025
  max_batch: 11161
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [432.525, 553.632, 708.649]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [4.88596, 9.66307, 19.1109]
  throughput: [3348.88, 6623.15, 13098.8]
  warnings: ['Never checked against a measured run: any Gaudi device. The range is a guess, so validate one.']
predict small-transformer h100-sxm mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.243114
  bound: host
  bytes: 7894100000.0
  checked: true
  class_ms: {attention: 0.881831, elementwise: 2.91259, gather: 0.0453886, gemm: 3.13252, normalisation: 0.926959, optimizer: 1.06332, reduction: 0.479597, strided_copy: 0.250564}
  device_ms: 4.50514
  evidence: runs
  fits: true
  floor_ms: 0.561615
  flops: 555661000000.0
  flops_utilization: 0.0579416
  host_ms: 9.35685
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [369.707, 473.225, 605.728]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [5.13982, 9.69278, 18.2788]
  throughput: [3501.32, 6602.86, 12451.8]
predict small-transformer h100-sxm mode=train batch=64 precision=amp-bf16 compiled=true graph_replay=true allow_tf32=true:
  bandwidth_utilization: 0.573478
  bound: memory
  bytes: 6195320000.0
  checked: false
  class_ms: {attention: 0.331566, fused: 1.12212, gemm: 1.38394, optimizer: 0.387175}
  device_ms: 3.2248
  evidence: runs
  fits: true
  floor_ms: 0.561615
  flops: 555661000000.0
  flops_utilization: 0.174155
  host_ms: 0.0
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [486.078, 622.179, 700.0]
  settings:
    allow_tf32: true
    compiled: true
    grad_scaler: false
    graph_replay: true
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [1.8056, 3.2248, 5.75949]
  throughput: [11112.1, 19846.2, 35445.3]
  warnings: ['Never checked against a measured run: compiled training; graph replay. The range is a guess, so validate one.']
predict small-transformer h100-sxm mode=train batch=64 precision=amp-bf16 recompute=full:
  bandwidth_utilization: 0.21338
  bound: host
  bytes: 9558350000.0
  checked: true
  class_ms: {attention: 1.39805, elementwise: 4.20732, gather: 0.0450906, gemm: 4.27631, normalisation: 1.63659, optimizer: 1.07457, reduction: 0.483746, strided_copy: 0.249964}
  device_ms: 5.71146
  evidence: runs
  fits: true
  floor_ms: 0.688588
  flops: 681289000000.0
  flops_utilization: 0.0514962
  host_ms: 13.0149
  max_batch: 23514
  memory_parts_gib: {activations: 0.209656, allocator_slack: 0.0229709, context: 1.382, gradients: 2.86102e-06, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.37999, 1.7512, 2.22228]
  power_w: [359.356, 459.976, 588.769]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    recompute: full
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [7.02511, 13.3716, 25.4517]
  throughput: [2514.57, 4786.25, 9110.18]
predict small-transformer h100-sxm mode=train batch=64 precision=amp-fp16 optimizer=fused-adamw clip_gradients=true:
  bandwidth_utilization: 0.249039
  bound: host
  bytes: 7454170000.0
  checked: true
  class_ms: {attention: 0.877274, elementwise: 2.89225, gather: 0.0455309, gemm: 3.12714, normalisation: 0.926522, optimizer: 0.338357, reduction: 0.477008, strided_copy: 0.250772}
  device_ms: 4.34479
  evidence: runs
  fits: true
  floor_ms: 0.561615
  flops: 555661000000.0
  flops_utilization: 0.0628566
  host_ms: 8.57835
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [374.649, 479.551, 613.825]
  settings:
    allow_tf32: false
    clip_gradients: true
    compiled: false
    grad_scaler: true
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: fused-adamw
    precision: amp-fp16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [4.76458, 8.93485, 16.7552]
  throughput: [3819.7, 7162.96, 13432.5]
predict small-transformer h100-sxm mode=train batch=64 precision=amp-fp8:
  bandwidth_utilization: 0.235206
  bound: host
  bytes: 9144530000.0
  checked: false
  class_ms: {attention: 0.890836, elementwise: 4.92787, gather: 0.045052, gemm: 3.0049, normalisation: 0.92679, optimizer: 1.07606, reduction: 0.484248, strided_copy: 0.249863}
  device_ms: 4.90014
  evidence: runs
  fits: true
  floor_ms: 0.297873
  flops: 555661000000.0
  flops_utilization: 0.0256663
  host_ms: 11.3068
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [341.691, 437.365, 559.827]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-fp8
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [5.87984, 11.6056, 22.9071]
  throughput: [2793.89, 5514.57, 10884.6]
  warnings: ['Never checked against a measured run: amp-fp8 precision. The range is a guess, so validate one.']
predict small-transformer measured-profile-v1.yaml batch=8:
  bandwidth_utilization: 0.0358507
  bound: compute
  bytes: 407526000.0
  checked: true
  class_ms: {attention: 46.2796, elementwise: 18.8977, gather: 0.837032, gemm: 289.491, normalisation: 4.78985}
  device_ms: 359.33
  evidence: measured
  fits: true
  floor_ms: 132.055
  flops: 22951200000.0
  flops_utilization: 0.36652
  host_ms: 0.965736
  max_batch: 8933
  memory_parts_gib: {activations: 0.0205154, allocator_slack: 0.0, context: 0.5443, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [0.480961, 0.61034, 0.774522]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [275.035, 360.296, 471.987]
  throughput: [16.9496, 22.204, 29.0872]
predict small-transformer mi300x mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.152736
  bound: host
  bytes: 7894100000.0
  checked: true
  class_ms: {attention: 0.879258, elementwise: 2.83269, gather: 0.0402749, gemm: 3.27485, normalisation: 0.914662, optimizer: 1.10092, reduction: 0.483946, strided_copy: 0.225207}
  device_ms: 4.32171
  evidence: kernels
  fits: true
  floor_ms: 0.425013
  flops: 555661000000.0
  flops_utilization: 0.0435829
  host_ms: 9.46025
  max_batch: 16810
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [329.416, 421.652, 539.715]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [4.94855, 9.75181, 19.2173]
  throughput: [3330.34, 6562.89, 12933.1]
predict small-transformer rtx-pro-6000 mode=train batch=64 precision=amp-fp8:
  bandwidth_utilization: 0.422787
  bound: host
  bytes: 9144530000.0
  checked: false
  class_ms: {attention: 0.940875, elementwise: 4.94073, gather: 0.0495689, gemm: 3.28506, normalisation: 0.984634, optimizer: 1.12648, reduction: 0.474249, strided_copy: 0.268244}
  device_ms: 6.78855
  evidence: datasheet
  fits: true
  floor_ms: 0.585038
  flops: 555661000000.0
  flops_utilization: 0.048471
  host_ms: 11.3068
  max_batch: 8302
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [328.723, 420.765, 538.579]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-fp8
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [6.18799, 12.0698, 23.5426]
  throughput: [2718.48, 5302.47, 10342.6]
  warnings: ['Never checked against a measured run: amp-fp8 precision. The range is a guess, so validate one.']
predict small-transformer tpu-v5e mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.684522
  bound: memory
  bytes: 7894100000.0
  checked: false
  class_ms: {attention: 1.22897, elementwise: 3.51426, gather: 0.0822207, gemm: 5.37087, normalisation: 1.40364, optimizer: 1.49894, reduction: 0.542575, strided_copy: 0.422284}
  device_ms: 12.2954
  evidence: datasheet
  fits: true
  floor_ms: 2.82062
  flops: 555661000000.0
  flops_utilization: 0.200559
  host_ms: 9.73602
  max_batch: 1276
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: amp-bf16
    seq_len: 128
    shape: ['B,128:long']
    zero_grad: true
  step_ms: [7.50731, 14.0638, 26.3462]
  throughput: [2429.19, 4550.7, 8525.03]
  warnings: ['No source gives it: tpu-v5e''s l2_mib is assumed (the scratchpad of a TPU v5e). If you know it, give --set.', 'Never checked against a measured run: any TPU device. The range is a guess, so validate one.']
predict small-transformer v100-sxm-16gb mode=train batch=64 precision=amp-bf16: {error: 'v100-sxm-16gb has no bf16 rate; it has fp64, fp32, fp16. Choose another --precision.'}
predict tiny-llama.json h100-sxm mode=train batch=8 seq_len=1024:
  bandwidth_utilization: 0.499625
  bound: memory
  bytes: 46163200000.0
  checked: true
  class_ms: {attention: 0.688505, elementwise: 7.64746, gather: 0.108491, gemm: 12.3471, normalisation: 2.20129, optimizer: 3.90271, reduction: 0.387531, strided_copy: 0.297748}
  device_ms: 27.4637
  evidence: runs
  fits: true
  floor_ms: 9.54172
  flops: 9440570000000.0
  flops_utilization: 0.345955
  host_ms: 6.43223
  max_batch: 125
  memory_parts_gib: {activations: 4.7117, allocator_slack: 0.93091, context: 1.382, gradients: 0.0, optimizer: 0.941444, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [6.64837, 8.43678, 10.7063]
  power_w: [526.411, 673.806, 700.0]
  settings:
    allow_tf32: false
    attention: sdpa
    compiled: false
    grad_scaler: false
    graph_replay: false
    head: causal-lm
    layout: nchw
    mode: train
    optimizer: adamw
    precision: bf16
    seq_len: 1024
    shape: ['input_ids=B,1024:long', 'labels=B,1024:long']
    zero_grad: true
  step_ms: [21.3761, 27.5808, 35.5865]
  throughput: [224.805, 290.057, 374.25]
predict tiny-llama.json h100-sxm mode=train batch=8 seq_len=1024 attention=eager recompute=selective:
  bandwidth_utilization: 0.551813
  bound: memory
  bytes: 76039300000.0
  checked: true
  class_ms: {elementwise: 13.2481, gather: 0.108298, gemm: 16.9255, normalisation: 5.44037, optimizer: 3.91991, reduction: 0.620622, strided_copy: 0.871273}
  device_ms: 40.9943
  evidence: runs
  fits: true
  floor_ms: 10.0624
  flops: 9955730000000.0
  flops_utilization: 0.244624
  host_ms: 8.908
  max_batch: 129
  memory_parts_gib: {activations: 4.57108, allocator_slack: 1.64056, context: 1.382, gradients: 0.0, optimizer: 0.941444, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [7.09678, 9.00581, 11.4284]
  power_w: [508.309, 650.636, 700.0]
  settings:
    allow_tf32: false
    attention: eager
    compiled: false
    grad_scaler: false
    graph_replay: false
    head: causal-lm
    layout: nchw
    mode: train
    optimizer: adamw
    precision: bf16
    recompute: selective
    seq_len: 1024
    shape: ['input_ids=B,1024:long', 'labels=B,1024:long']
    zero_grad: true
  step_ms: [32.0753, 41.1341, 52.7512]
  throughput: [151.655, 194.486, 249.413]
predict tiny-llama.json h100-sxm mode=train seq_len=4096 recompute=full:
  bandwidth_utilization: 0.495027
  bound: memory
  bytes: 32276900000.0
  checked: true
  class_ms: {attention: 1.15681, elementwise: 5.32488, gather: 0.068973, gemm: 7.67261, normalisation: 1.01113, optimizer: 3.59634, reduction: 0.328714, strided_copy: 0.303937}
  device_ms: 18.8987
  evidence: runs
  fits: true
  floor_ms: 6.00373
  flops: 5940090000000.0
  flops_utilization: 0.308463
  host_ms: 8.54205
  max_batch: 47
  memory_parts_gib: {activations: 1.56065, allocator_slack: 0.676415, context: 1.382, gradients: 0.0, optimizer: 0.941444, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [3.96472, 5.03124, 6.38464]
  power_w: [520.097, 665.724, 700.0]
  settings:
    allow_tf32: false
    attention: sdpa
    compiled: false
    grad_scaler: false
    graph_replay: false
    head: causal-lm
    layout: nchw
    mode: train
    optimizer: adamw
    precision: bf16
    recompute: full
    seq_len: 4096
    shape: ['input_ids=B,4096:long', 'labels=B,4096:long']
    zero_grad: true
  step_ms: [13.8211, 19.4634, 27.4091]
  throughput: [36.4843, 51.3785, 72.3531]
predict tiny-llama.json l4 batch=2 seq_len=64 new_tokens=4:
  bandwidth_utilization: 0.492723
  bound: memory
  bytes: 1634730000.0
  checked: true
  class_ms: {attention: 0.299801, elementwise: 2.60922, gather: 0.114251, gemm: 7.30826, normalisation: 0.0680818, reduction: 0.257004, strided_copy: 0.40252}
  device_ms: 9.50482
  evidence: runs
  fits: true
  floor_ms: 4.99851
  flops: 50236400000.0
  flops_utilization: 0.0375415
  host_ms: 7.9046
  max_batch: 4658
  memory_parts_gib: {activations: 0.00860691, allocator_slack: 0.0168321, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [1.48003, 1.87816, 2.38339]
  power_w: [39.8434, 50.9995, 65.2794]
  settings:
    allow_tf32: false
    attention: sdpa
    compiled: false
    graph_replay: false
    head: causal-lm
    layout: nchw
    mode: infer
    new_tokens: 4
    precision: bf16
    seq_len: 64
    shape: ['input_ids=B,64:long']
  step_ms: [6.89336, 11.0591, 17.7424]
  throughput: [450.898, 723.384, 1160.54]
predict tiny.onnx l4 batch=256:
  bandwidth_utilization: 0.963536
  bound: memory
  bytes: 167772000.0
  checked: false
  class_ms: {elementwise: 0.232798, gemm: 0.322315, normalisation: 0.0252915}
  device_ms: 0.57927
  evidence: runs
  fits: true
  floor_ms: 0.0178957
  flops: 1073740000.0
  flops_utilization: 0.0308331
  host_ms: 0.104608
  max_batch: 83979
  memory_parts_gib: {activations: 0.0625, allocator_slack: 0.00510547, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0, workspace: 0.0}
  parameters: 0
  peak_memory_gib: [1.14232, 1.44961, 1.83955]
  power_w: [46.6441, 59.7045, 72.0]
  settings:
    allow_tf32: true
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['x=B,64,256', 'keys=B,256,64']
  step_ms: [0.323658, 0.580404, 1.04082]
  throughput: [245960.0, 441072.0, 790959.0]
  warnings: ['Never checked against a measured run: ONNX Runtime on an accelerator. The range is a guess, so validate one.']
predict tiny.onnx measured-profile-v1.yaml batch=256:
  bandwidth_utilization: 0.247291
  bound: compute
  bytes: 167772000.0
  checked: true
  class_ms: {conv_pointwise: 17.1794, elementwise: 3.04712, normalisation: 1.27709}
  device_ms: 21.4926
  evidence: measured
  fits: true
  floor_ms: 6.17803
  flops: 1073740000.0
  flops_utilization: 0.287302
  host_ms: 0.010985
  max_batch: 94026
  memory_parts_gib: {activations: 0.0625, allocator_slack: 0.0, context: 0.5443, gradients: 0.0, optimizer: 0.0, weights: 0.0, workspace: 0.0}
  parameters: 0
  peak_memory_gib: [0.478172, 0.6068, 0.770029]
  settings:
    allow_tf32: true
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['x=B,64,256', 'keys=B,256,64']
  step_ms: [14.2692, 21.5036, 32.406]
  throughput: [7899.78, 11905.0, 17940.8]
? sim predict small-convnet --mode train --batch 4096 --hardware h200-sxm --like-hardware t4 --like-batch 64 --like-step-ms 150
: bandwidth_utilization: 0.12748
  bound: memory
  bytes: 242835000000.0
  checked: true
  class_ms: {conv_dense: 165.064, elementwise: 32.6991, gemm: 0.127606, normalisation: 198.366, optimizer: 0.450509, reduction: 0.144995}
  device_ms: 396.845
  evidence: transfer
  fits: true
  floor_ms: 29.5035
  flops: 14587400000000.0
  flops_utilization: 0.074344
  host_ms: 14.4644
  max_batch: 21662
  memory_parts_gib: {activations: 25.3906, allocator_slack: 7.60384, context: 1.382, gradients: 0.000191107, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.0175781}
  parameters: 7891588
  peak_memory_gib: [27.1729, 34.4825, 43.7583]
  power_w: [363.208, 464.907, 595.081]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [333.769, 396.852, 471.857]
  throughput: [8680.6, 10321.2, 12271.9]
sim predict small-convnet --mode train --batch 64 --hardware h100 --set bandwidth_gbs=6000 --set memory_gib=2:
  bandwidth_utilization: 0.0992819
  bound: host
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 4.74961, elementwise: 0.714099, gemm: 0.113413, normalisation: 1.41587, optimizer: 0.582305, reduction: 0.0460732}
  device_ms: 4.10816
  evidence: datasheet
  fits: true
  floor_ms: 0.460993
  flops: 227928000000.0
  flops_utilization: 0.0604868
  host_ms: 7.2007
  max_batch: 79
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.112577, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.57604, 2.0, 2.538]
  power_w: [346.83, 443.942, 568.246]
  settings:
    allow_tf32: false
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,3,160,160']
    zero_grad: true
  step_ms: [4.12475, 7.62137, 14.0821]
  throughput: [4544.77, 8397.44, 15516.1]
