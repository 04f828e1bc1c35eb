predict dlrm a100-sxm-80gb reduced=true:
  bandwidth_utilization: 0.0574234
  bound: host
  bytes: 273070000.0
  checked: true
  class_ms: {elementwise: 0.59234, gather: 0.539129, gemm: 1.01275, optimizer: 0.0286145, reduction: 0.130998, strided_copy: 0.0283719}
  device_ms: 1.20834
  evidence: runs
  fits: true
  floor_ms: 0.190093
  flops: 3706810000.0
  flops_utilization: 0.0815078
  host_ms: 2.21865
  max_batch: 713456
  memory_parts_gib: {activations: 0.00174046, allocator_slack: 0.0222538, context: 1.382, gradients: 0.0337241, optimizer: 0.0, weights: 0.028384, workspace: 0.0}
  parameters: 7619137
  peak_memory_gib: [1.1569, 1.4681, 1.86302]
  power_w: [197.534, 252.843, 323.639]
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
  step_ms: [1.3423, 2.33221, 4.05215]
  throughput: [63176.4, 109767.0, 190718.0]
  warnings: ['This is the reduced size, not the benchmark itself.']
predict mlp h100-sxm:
  bandwidth_utilization: 0.0212952
  bound: host
  bytes: 16887800.0
  checked: true
  class_ms: {elementwise: 0.0573877, gemm: 0.179339}
  device_ms: 0.0581629
  evidence: runs
  fits: true
  floor_ms: 0.000125509
  flops: 8409090.0
  flops_utilization: 0.000530184
  host_ms: 0.235551
  max_batch: 6600456
  memory_parts_gib: {activations: 1.14441e-05, allocator_slack: 0.0050955, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0156784, workspace: 0.0}
  parameters: 4208650
  peak_memory_gib: [1.10543, 1.40279, 1.78013]
  power_w: [279.818, 358.167, 458.454]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,1024']
  step_ms: [0.129483, 0.236727, 0.432794]
  throughput: [2310.57, 4224.28, 7723.0]
predict mlp h100-sxm batch=4096 precision=fp64:
  bandwidth_utilization: 0.216838
  bound: compute
  bytes: 604389000.0
  checked: false
  class_ms: {elementwise: 0.0921072, gemm: 0.739918}
  device_ms: 0.825684
  evidence: runs
  fits: true
  floor_ms: 0.514084
  flops: 34443600000.0
  flops_utilization: 0.61787
  host_ms: 0.235551
  max_batch: 3299563
  memory_parts_gib: {activations: 0.09375, allocator_slack: 0.0102109, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0313569, workspace: 0.0}
  parameters: 4208650
  peak_memory_gib: [1.19568, 1.51732, 1.92548]
  power_w: [542.377, 694.242, 700.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp64
    shape: ['B,1024']
  step_ms: [0.514084, 0.832026, 1.49747]
  throughput: [2735270.0, 4922930.0, 7967570.0]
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
  step_ms: [8.39995, 15.0779, 27.0648]
  throughput: [9458.76, 16978.5, 30476.4]
  warnings: ['Never checked against a measured run: bf16 on a CPU. The range is a guess, so validate one.']
predict resnet50 a100-sxm-80gb:
  bandwidth_utilization: 0.30087
  bound: memory
  bytes: 31567400000.0
  checked: true
  class_ms: {conv_dense: 11.34, conv_pointwise: 15.6685, elementwise: 7.54429, gather: 0.0131291, gemm: 0.0942504, normalisation: 15.8886, optimizer: 0.360353, pooling: 0.515393, reduction: 0.0322092}
  device_ms: 48.6165
  evidence: runs
  fits: true
  floor_ms: 4.98443
  flops: 1555140000000.0
  flops_utilization: 0.0968663
  host_ms: 27.7368
  max_batch: 1811
  memory_parts_gib: {activations: 2.71161, allocator_slack: 0.351233, context: 1.382, gradients: 0.00763312, optimizer: 0.0, weights: 0.0954056, workspace: 0.0}
  parameters: 25557032
  peak_memory_gib: [3.58383, 4.54788, 5.77126]
  power_w: [228.231, 292.136, 373.933]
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
  step_ms: [36.1544, 51.4568, 73.2358]
  throughput: [873.889, 1243.76, 1770.18]
predict small-convnet arc-b580 mode=train batch=64:
  bandwidth_utilization: 0.381067
  bound: compute
  bytes: 4539990000.0
  checked: false
  class_ms: {conv_dense: 16.9531, elementwise: 2.4441, gemm: 0.0677595, normalisation: 4.78232, optimizer: 1.85045, reduction: 0.0291873}
  device_ms: 25.943
  evidence: datasheet
  fits: true
  floor_ms: 16.6736
  flops: 227928000000.0
  flops_utilization: 0.638175
  host_ms: 7.20514
  max_batch: 1646
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [147.31, 188.557, 190.0]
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
  step_ms: [16.6736, 26.127, 47.017]
  throughput: [1361.21, 2449.58, 3838.41]
  warnings: ['Never checked against a measured run: any Intel Xe device. The range is a guess, so validate one.']
predict small-convnet h100-sxm batch=64:
  bandwidth_utilization: 0.1999
  bound: host
  bytes: 1250800000.0
  checked: true
  class_ms: {conv_dense: 1.16524, elementwise: 0.206363, gemm: 0.0355376, normalisation: 0.446435, reduction: 0.0142285}
  device_ms: 1.16585
  evidence: runs
  fits: true
  floor_ms: 0.154141
  flops: 76211800000.0
  flops_utilization: 0.0825255
  host_ms: 1.70213
  max_batch: 29457
  memory_parts_gib: {activations: 0.140381, allocator_slack: 0.0446529, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0294202, workspace: 0.0245509}
  parameters: 7891588
  peak_memory_gib: [1.27739, 1.62101, 2.05706]
  power_w: [382.906, 490.12, 627.354]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,3,160,160']
  step_ms: [1.10655, 1.8678, 3.15274]
  throughput: [20299.8, 34264.9, 57837.3]
predict small-convnet m4-max mode=train batch=64:
  bandwidth_utilization: 0.385593
  bound: compute
  bytes: 4539990000.0
  checked: false
  class_ms: {conv_dense: 13.7118, elementwise: 2.2576, gemm: 0.0699877, normalisation: 3.86106, optimizer: 1.63104, reduction: 0.0327209}
  device_ms: 21.3429
  evidence: datasheet
  fits: true
  floor_ms: 13.2516
  flops: 227928000000.0
  flops_utilization: 0.61452
  host_ms: 6.73472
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
  step_ms: [13.2516, 21.5642, 38.832]
  throughput: [1648.12, 2967.89, 4829.6]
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
  step_ms: [244.208, 335.542, 461.034]
  throughput: [17.3523, 23.842, 32.759]
predict small-convnet mi210 mode=train batch=64:
  bandwidth_utilization: 0.201895
  bound: memory
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 7.32778, elementwise: 0.988911, gemm: 0.0990081, normalisation: 4.54527, optimizer: 0.730142, reduction: 0.0370969}
  device_ms: 12.9691
  evidence: runs
  fits: true
  floor_ms: 5.03152
  flops: 227928000000.0
  flops_utilization: 0.366509
  host_ms: 7.40424
  max_batch: 9790
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [218.763, 280.016, 300.0]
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
  step_ms: [7.58204, 13.7282, 24.8566]
  throughput: [2574.77, 4661.93, 8441.0]
predict small-convnet p100 mode=train batch=64:
  bandwidth_utilization: 0.196955
  bound: compute
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 23.4165, elementwise: 1.89497, gemm: 0.130331, normalisation: 4.72347, optimizer: 1.28769, reduction: 0.0373677}
  device_ms: 31.2626
  evidence: runs
  fits: true
  floor_ms: 24.4034
  flops: 227928000000.0
  flops_utilization: 0.774949
  host_ms: 8.76186
  max_batch: 2257
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [194.444, 248.888, 250.0]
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
  step_ms: [24.4034, 31.4903, 40.6525]
  throughput: [1574.32, 2032.37, 2622.59]
predict small-convnet profile-with-links-v1.yaml mode=train batch=64:
  bandwidth_utilization: 0.454353
  bound: memory
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 6.49138, elementwise: 1.39205, gemm: 0.0875612, normalisation: 2.09127, optimizer: 1.00107, reduction: 0.0391056}
  device_ms: 9.98158
  evidence: datasheet
  fits: true
  floor_ms: 3.79879
  flops: 227928000000.0
  flops_utilization: 0.342159
  host_ms: 7.20514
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
  step_ms: [7.46185, 11.1024, 16.5192]
  throughput: [3874.27, 5764.5, 8576.96]
predict small-convnet rtx-4090 mode=train batch=64:
  bandwidth_utilization: 0.49862
  bound: host
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 5.90024, elementwise: 0.896076, gemm: 0.105691, normalisation: 1.37206, optimizer: 0.718196, reduction: 0.040575}
  device_ms: 7.13325
  evidence: runs
  fits: true
  floor_ms: 2.75941
  flops: 227928000000.0
  flops_utilization: 0.305487
  host_ms: 7.20514
  max_batch: 3463
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [332.19, 425.203, 450.0]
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
  step_ms: [5.68925, 9.03285, 14.3415]
  throughput: [4462.58, 7085.25, 11249.3]
predict small-convnet rtx-5090 mode=train batch=64 like=[rtx-3090,41]:
  bandwidth_utilization: 0.186235
  bound: host
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 9.03143, elementwise: 1.29187, gemm: 0.172153, normalisation: 2.02821, optimizer: 1.00885, reduction: 0.0711334}
  device_ms: 9.3994
  evidence: transfer
  fits: true
  floor_ms: 2.17488
  flops: 227928000000.0
  flops_utilization: 0.159875
  host_ms: 11.9045
  max_batch: 4747
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.14092, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.59838, 2.02834, 2.57397]
  power_w: [350.153, 448.196, 573.691]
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
  step_ms: [11.422, 13.6036, 16.2019]
  throughput: [3950.15, 4704.62, 5603.21]
predict small-convnet t4 batch=64 precision=fp16 layout=nhwc:
  bandwidth_utilization: 0.42855
  bound: compute
  bytes: 625400000.0
  checked: true
  class_ms: {conv_dense: 2.65808, elementwise: 0.734525, gemm: 0.0253392, normalisation: 1.12823, reduction: 0.0142636}
  device_ms: 4.43532
  evidence: runs
  fits: true
  floor_ms: 1.17249
  flops: 76211800000.0
  flops_utilization: 0.2571
  host_ms: 1.96563
  max_batch: 11688
  memory_parts_gib: {activations: 0.0701909, allocator_slack: 0.0263245, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0147102, workspace: 0.0}
  parameters: 7891588
  peak_memory_gib: [1.17669, 1.49323, 1.8949]
  power_w: [50.0037, 64.0047, 70.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nhwc
    mode: infer
    precision: fp16
    shape: ['B,3,160,160']
  step_ms: [3.34215, 4.56044, 6.22282]
  throughput: [10284.7, 14033.7, 19149.4]
predict small-convnet t4 mode=train batch=4096:
  bandwidth_utilization: 0.231282
  bound: compute
  bytes: 242835000000.0
  checked: true
  class_ms: {conv_dense: 2488.52, elementwise: 258.49, gemm: 0.44239, normalisation: 529.985, optimizer: 2.73621, reduction: 0.92254}
  device_ms: 3281.1
  evidence: runs
  fits: false
  floor_ms: 1800.91
  flops: 14587400000000.0
  flops_utilization: 0.548874
  host_ms: 8.31268
  max_batch: 2053
  memory_parts_gib: {activations: 25.3906, allocator_slack: 0.761725, context: 1.382, gradients: 0.000191107, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.0175781}
  parameters: 7891588
  peak_memory_gib: [21.7812, 27.6404, 35.0756]
  power_w: [53.8208, 68.8906, 70.0]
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
  step_ms: [2685.01, 3281.1, 4009.53]
  throughput: [1021.57, 1248.36, 1525.51]
predict small-convnet-1d l4 batch=16:
  bandwidth_utilization: 0.768895
  bound: memory
  bytes: 458093000.0
  checked: true
  class_ms: {conv_dense: 1.11124, elementwise: 0.478686, gemm: 0.0302164, normalisation: 0.346947, reduction: 0.0188477}
  device_ms: 1.85601
  evidence: runs
  fits: true
  floor_ms: 0.277875
  flops: 16672400000.0
  flops_utilization: 0.139922
  host_ms: 1.12895
  max_batch: 10566
  memory_parts_gib: {activations: 0.015871, allocator_slack: 0.00686047, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.00450835, workspace: 0.0164776}
  parameters: 1207370
  peak_memory_gib: [1.1235, 1.42572, 1.80924]
  power_w: [49.7873, 63.7277, 72.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,1,4096']
  step_ms: [1.37908, 1.98594, 2.85984]
  throughput: [5594.72, 8056.65, 11601.9]
predict small-lstm rtx-3090 mode=train batch=32 optimizer=sgd zero_grad=false:
  bandwidth_utilization: 0.328489
  bound: compute
  bytes: 3139030000.0
  checked: false
  class_ms: {elementwise: 0.25096, gather: 0.0549432, gemm: 0.0980752, optimizer: 0.0544058, recurrent: 9.71394, reduction: 0.0245706, strided_copy: 0.0124856}
  device_ms: 8.85447
  evidence: runs
  fits: true
  floor_ms: 1.27245
  flops: 45299200000.0
  flops_utilization: 0.124635
  host_ms: 7.17862
  max_batch: 5383
  memory_parts_gib: {activations: 0.137376, allocator_slack: 0.00456185, context: 1.382, gradients: 0.0146857, optimizer: 0.0, weights: 0.0146857, workspace: 0.0}
  parameters: 3942154
  peak_memory_gib: [1.22404, 1.55331, 1.97115]
  power_w: [211.655, 270.919, 346.776]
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
  step_ms: [5.60906, 10.2094, 18.5827]
  throughput: [1722.03, 3134.37, 5705.06]
  warnings: ['Never checked against a measured run: recurrent layers on a GPU. The range is a guess, so validate one.']
predict small-lstm v100-sxm-16gb batch=32:
  bandwidth_utilization: 0.181378
  bound: compute
  bytes: 1012820000.0
  checked: false
  class_ms: {elementwise: 0.0167836, gather: 0.0277503, gemm: 0.0266411, recurrent: 6.1333}
  device_ms: 5.87515
  evidence: runs
  fits: true
  floor_ms: 0.961767
  flops: 15099700000.0
  flops_utilization: 0.155012
  host_ms: 3.30346
  max_batch: 46879
  memory_parts_gib: {activations: 0.00954533, allocator_slack: 0.0194646, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0146857, workspace: 0.0}
  parameters: 3942154
  peak_memory_gib: [1.12348, 1.4257, 1.80921]
  power_w: [180.984, 231.66, 296.524]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 100
    shape: ['B,100:long']
  step_ms: [3.42738, 6.20448, 11.2318]
  throughput: [2849.06, 5157.57, 9336.57]
  warnings: ['Never checked against a measured run: recurrent layers on a GPU. The range is a guess, so validate one.']
predict small-separable-net rtx-4090 batch=64 precision=bf16:
  bandwidth_utilization: 0.30149
  bound: host
  bytes: 527235000.0
  checked: true
  class_ms: {conv_dense: 0.117934, conv_depthwise: 0.423625, conv_pointwise: 0.430233, elementwise: 0.228892, gemm: 0.0411828, normalisation: 0.477341, reduction: 0.0156794}
  device_ms: 0.669521
  evidence: runs
  fits: true
  floor_ms: 0.0310076
  flops: 5122460000.0
  flops_utilization: 0.017873
  host_ms: 1.70099
  max_batch: 19717
  memory_parts_gib: {activations: 0.0640874, allocator_slack: 0.0180237, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.00110978, workspace: 0.00610685}
  parameters: 589220
  peak_memory_gib: [1.15944, 1.47133, 1.86711]
  power_w: [216.458, 277.067, 354.645]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: bf16
    shape: ['B,3,160,160']
  step_ms: [0.970282, 1.73489, 3.10203]
  throughput: [20631.7, 36890.0, 65960.2]
predict small-transformer a100-sxm-80gb batch=64:
  bandwidth_utilization: 0.101992
  bound: compute
  bytes: 2962660000.0
  checked: true
  class_ms: {attention: 1.26757, elementwise: 0.5887, gather: 0.0300156, gemm: 12.0342, normalisation: 0.325761}
  device_ms: 14.2301
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.660941
  host_ms: 2.14144
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [309.542, 396.214, 400.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [11.4484, 14.2462, 17.7278]
  throughput: [3610.16, 4492.43, 5590.31]
predict small-transformer a100-sxm-80gb batch=64 compiled=true:
  bandwidth_utilization: 0.0983657
  bound: compute
  bytes: 2785650000.0
  checked: true
  class_ms: {attention: 1.22411, fused: 0.737258, gemm: 11.9275}
  device_ms: 13.8878
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.677947
  host_ms: 0.843874
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [309.812, 396.559, 400.0]
  settings:
    allow_tf32: false
    compiled: true
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [11.3302, 13.8888, 17.0253]
  throughput: [3759.11, 4608.02, 5648.64]
predict small-transformer a100-sxm-80gb batch=64 graph_replay=true:
  bandwidth_utilization: 0.103594
  bound: compute
  bytes: 2962660000.0
  checked: false
  class_ms: {attention: 1.20783, elementwise: 0.541428, gather: 0.0229571, gemm: 12.0297, normalisation: 0.223879}
  device_ms: 14.0258
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.671325
  host_ms: 0.0
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [309.724, 396.447, 400.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: true
    layout: nchw
    mode: infer
    precision: fp32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [9.41589, 14.0258, 25.1764]
  throughput: [2542.07, 4563.01, 6797.02]
  warnings: ['Never checked against a measured run: graph replay. The range is a guess, so validate one.']
predict small-transformer a100-sxm-80gb batch=64 precision=tf32:
  bandwidth_utilization: 0.323403
  bound: compute
  bytes: 2962660000.0
  checked: true
  class_ms: {attention: 1.20081, elementwise: 0.587004, gather: 0.0312, gemm: 2.27106, normalisation: 0.402771}
  device_ms: 4.32444
  evidence: runs
  fits: true
  floor_ms: 1.61061
  flops: 183610000000.0
  flops_utilization: 0.358484
  host_ms: 2.14144
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0828043, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.31951, 1.67445, 2.12488]
  power_w: [296.991, 380.148, 400.0]
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: tf32
    seq_len: 128
    shape: ['B,128:long']
  step_ms: [3.23513, 4.49284, 6.2395]
  throughput: [10257.2, 14244.9, 19782.8]
predict small-transformer a100-sxm-80gb batch=64 torch_version=ngc-22.10:
  bandwidth_utilization: 0.151288
  bound: compute
  bytes: 4472610000.0
  checked: true
  class_ms: {elementwise: 0.840377, gather: 0.0306318, gemm: 12.57, normalisation: 0.602142, strided_copy: 0.455838}
  device_ms: 14.4543
  evidence: runs
  fits: true
  floor_ms: 9.41589
  flops: 183610000000.0
  flops_utilization: 0.649416
  host_ms: 3.0398
  max_batch: 29481
  memory_parts_gib: {activations: 0.164124, allocator_slack: 0.0981207, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.33158, 1.68977, 2.14432]
  power_w: [309.528, 396.195, 400.0]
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
  step_ms: [11.4741, 14.499, 18.3213]
  throughput: [3493.21, 4414.1, 5577.76]
predict small-transformer b200-sxm mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.110934
  bound: host
  bytes: 7894100000.0
  checked: true
  class_ms: {attention: 0.853279, elementwise: 2.84762, gather: 0.0381619, gemm: 2.89765, normalisation: 0.877198, optimizer: 1.03839, reduction: 0.470398, strided_copy: 0.218889}
  device_ms: 3.06842
  evidence: runs
  fits: true
  floor_ms: 0.246961
  flops: 555661000000.0
  flops_utilization: 0.0267227
  host_ms: 9.12743
  max_batch: 15610
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [476.928, 610.467, 781.398]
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
  step_ms: [5.11942, 9.24159, 16.6829]
  throughput: [3836.25, 6925.21, 12501.4]
predict small-transformer gaudi3 mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.224662
  bound: host
  bytes: 7894100000.0
  checked: false
  class_ms: {attention: 0.865811, elementwise: 2.90556, gather: 0.041446, gemm: 3.05584, normalisation: 0.907119, optimizer: 1.09268, reduction: 0.473023, strided_copy: 0.232829}
  device_ms: 3.80656
  evidence: kernels
  fits: true
  floor_ms: 0.331343
  flops: 555661000000.0
  flops_utilization: 0.0346075
  host_ms: 9.36938
  max_batch: 11161
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [433.011, 554.255, 709.446]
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
  step_ms: [5.17765, 9.5743, 17.7044]
  throughput: [3614.92, 6684.56, 12360.8]
  warnings: ['Never checked against a measured run: any Gaudi device. The range is a guess, so validate one.']
predict small-transformer h100-sxm mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.245458
  bound: host
  bytes: 7894100000.0
  checked: true
  class_ms: {attention: 0.880789, elementwise: 2.90795, gather: 0.045367, gemm: 3.10255, normalisation: 0.937502, optimizer: 0.997042, reduction: 0.478236, strided_copy: 0.250793}
  device_ms: 4.476
  evidence: runs
  fits: true
  floor_ms: 0.561615
  flops: 555661000000.0
  flops_utilization: 0.0585001
  host_ms: 9.26428
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [370.455, 474.182, 606.953]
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
  step_ms: [5.45865, 9.60023, 16.8841]
  throughput: [3790.55, 6666.51, 11724.5]
predict small-transformer h100-sxm mode=train batch=64 precision=amp-bf16 compiled=true graph_replay=true allow_tf32=true:
  bandwidth_utilization: 0.574084
  bound: memory
  bytes: 6195320000.0
  checked: false
  class_ms: {attention: 0.335069, fused: 1.12595, gemm: 1.37464, optimizer: 0.385735}
  device_ms: 3.2214
  evidence: runs
  fits: true
  floor_ms: 0.561615
  flops: 555661000000.0
  flops_utilization: 0.174339
  host_ms: 0.0
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [487.163, 623.569, 700.0]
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
  step_ms: [1.79465, 3.2214, 5.78241]
  throughput: [11068.1, 19867.2, 35661.6]
  warnings: ['Never checked against a measured run: compiled training; graph replay. The range is a guess, so validate one.']
predict small-transformer h100-sxm mode=train batch=64 precision=amp-bf16 recompute=full:
  bandwidth_utilization: 0.215698
  bound: host
  bytes: 9558350000.0
  checked: true
  class_ms: {attention: 1.39231, elementwise: 4.20323, gather: 0.0450797, gemm: 4.21304, normalisation: 1.63501, optimizer: 1.00655, reduction: 0.482514, strided_copy: 0.250236}
  device_ms: 5.68122
  evidence: runs
  fits: true
  floor_ms: 0.688588
  flops: 681289000000.0
  flops_utilization: 0.0520555
  host_ms: 12.869
  max_batch: 23514
  memory_parts_gib: {activations: 0.209656, allocator_slack: 0.0229709, context: 1.382, gradients: 2.86102e-06, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.37999, 1.7512, 2.22228]
  power_w: [360.065, 460.884, 589.931]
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
  step_ms: [7.46217, 13.228, 23.4488]
  throughput: [2729.35, 4838.24, 8576.59]
predict small-transformer h100-sxm mode=train batch=64 precision=amp-fp16 optimizer=fused-adamw clip_gradients=true:
  bandwidth_utilization: 0.250131
  bound: host
  bytes: 7454170000.0
  checked: true
  class_ms: {attention: 0.876848, elementwise: 2.89031, gather: 0.0454888, gemm: 3.09705, normalisation: 0.936953, optimizer: 0.322302, reduction: 0.475912, strided_copy: 0.250966}
  device_ms: 4.31178
  evidence: runs
  fits: true
  floor_ms: 0.561615
  flops: 555661000000.0
  flops_utilization: 0.0631323
  host_ms: 8.54448
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [375.078, 480.1, 614.528]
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
  step_ms: [5.07936, 8.89583, 15.5799]
  throughput: [4107.86, 7194.38, 12600.0]
predict small-transformer h100-sxm mode=train batch=64 precision=amp-fp8:
  bandwidth_utilization: 0.236169
  bound: host
  bytes: 9144530000.0
  checked: false
  class_ms: {attention: 0.890061, elementwise: 4.96392, gather: 0.0450177, gemm: 2.97958, normalisation: 0.937751, optimizer: 1.00851, reduction: 0.483344, strided_copy: 0.250081}
  device_ms: 4.87535
  evidence: runs
  fits: true
  floor_ms: 0.297873
  flops: 555661000000.0
  flops_utilization: 0.0257714
  host_ms: 11.2616
  max_batch: 6854
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [340.777, 436.195, 558.329]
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
  step_ms: [6.25397, 11.5583, 21.3614]
  throughput: [2996.06, 5537.16, 10233.5]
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
  step_ms: [262.224, 360.296, 495.046]
  throughput: [16.1601, 22.204, 30.5083]
predict small-transformer mi300x mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.154049
  bound: host
  bytes: 7894100000.0
  checked: true
  class_ms: {attention: 0.874471, elementwise: 2.82797, gather: 0.0403161, gemm: 3.25671, normalisation: 0.927937, optimizer: 1.03413, reduction: 0.481475, strided_copy: 0.22566}
  device_ms: 4.3332
  evidence: kernels
  fits: true
  floor_ms: 0.425013
  flops: 555661000000.0
  flops_utilization: 0.0439577
  host_ms: 9.36938
  max_batch: 16810
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [330.173, 422.621, 540.955]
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
  step_ms: [5.23479, 9.66867, 17.858]
  throughput: [3583.82, 6619.32, 12225.9]
predict small-transformer rtx-pro-6000 mode=train batch=64 precision=amp-fp8:
  bandwidth_utilization: 0.424024
  bound: host
  bytes: 9144530000.0
  checked: false
  class_ms: {attention: 0.940068, elementwise: 4.97825, gather: 0.0496506, gemm: 3.26271, normalisation: 0.995109, optimizer: 1.06428, reduction: 0.475756, strided_copy: 0.268797}
  device_ms: 6.80246
  evidence: datasheet
  fits: true
  floor_ms: 0.585038
  flops: 555661000000.0
  flops_utilization: 0.0486129
  host_ms: 11.2616
  max_batch: 8302
  memory_parts_gib: {activations: 0.723755, allocator_slack: 0.053049, context: 1.382, gradients: 0.0, optimizer: 0.0910492, weights: 0.0455246, workspace: 0.0}
  parameters: 12220416
  peak_memory_gib: [1.80881, 2.29538, 2.91283]
  power_w: [328.354, 420.293, 537.975]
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
  step_ms: [6.53595, 12.0346, 22.1593]
  throughput: [2888.18, 5317.99, 9791.99]
  warnings: ['Never checked against a measured run: amp-fp8 precision. The range is a guess, so validate one.']
predict small-transformer tpu-v5e mode=train batch=64 precision=amp-bf16:
  bandwidth_utilization: 0.685646
  bound: memory
  bytes: 7894100000.0
  checked: false
  class_ms: {attention: 1.22883, elementwise: 3.52142, gather: 0.0824617, gemm: 5.36007, normalisation: 1.41384, optimizer: 1.47103, reduction: 0.540507, strided_copy: 0.42255}
  device_ms: 12.3154
  evidence: datasheet
  fits: true
  floor_ms: 2.82062
  flops: 555661000000.0
  flops_utilization: 0.200889
  host_ms: 9.65539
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
  step_ms: [7.71826, 14.0407, 25.5422]
  throughput: [2505.66, 4558.18, 8292.02]
  warnings: ['No source gives it: tpu-v5e''s l2_mib is assumed (the scratchpad of a TPU v5e). If you know it, give --set.', 'Never checked against a measured run: any TPU device. The range is a guess, so validate one.']
predict small-transformer v100-sxm-16gb mode=train batch=64 precision=amp-bf16: {error: 'v100-sxm-16gb has no bf16 rate; it has fp64, fp32, fp16. Choose another --precision.'}
predict tiny-llama.json h100-sxm mode=train batch=8 seq_len=1024:
  bandwidth_utilization: 0.500374
  bound: memory
  bytes: 46163200000.0
  checked: true
  class_ms: {attention: 0.702144, elementwise: 7.51748, gather: 0.108195, gemm: 12.4666, normalisation: 2.17615, optimizer: 3.88599, reduction: 0.385068, strided_copy: 0.297877}
  device_ms: 27.4229
  evidence: runs
  fits: true
  floor_ms: 9.54172
  flops: 9440570000000.0
  flops_utilization: 0.346474
  host_ms: 6.41701
  max_batch: 125
  memory_parts_gib: {activations: 4.7117, allocator_slack: 0.93091, context: 1.382, gradients: 0.0, optimizer: 0.941444, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [6.64837, 8.43678, 10.7063]
  power_w: [527.852, 675.651, 700.0]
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
  step_ms: [21.6438, 27.5395, 35.0411]
  throughput: [228.303, 290.492, 369.62]
predict tiny-llama.json h100-sxm mode=train batch=8 seq_len=1024 attention=eager recompute=selective:
  bandwidth_utilization: 0.556565
  bound: memory
  bytes: 76039300000.0
  checked: true
  class_ms: {elementwise: 12.9792, gather: 0.108016, gemm: 16.8997, normalisation: 5.42737, optimizer: 3.90252, reduction: 0.595963, strided_copy: 0.870158}
  device_ms: 40.643
  evidence: runs
  fits: true
  floor_ms: 10.0624
  flops: 9955730000000.0
  flops_utilization: 0.246731
  host_ms: 8.85921
  max_batch: 129
  memory_parts_gib: {activations: 4.57108, allocator_slack: 1.64056, context: 1.382, gradients: 0.0, optimizer: 0.941444, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [7.09678, 9.00581, 11.4284]
  power_w: [510.552, 653.507, 700.0]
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
  step_ms: [32.2038, 40.7829, 51.6474]
  throughput: [154.896, 196.161, 248.418]
predict tiny-llama.json h100-sxm mode=train seq_len=4096 recompute=full:
  bandwidth_utilization: 0.495917
  bound: memory
  bytes: 32276900000.0
  checked: true
  class_ms: {attention: 1.1722, elementwise: 5.25617, gather: 0.0687115, gemm: 7.7157, normalisation: 1.00102, optimizer: 3.5807, reduction: 0.329693, strided_copy: 0.304253}
  device_ms: 18.8718
  evidence: runs
  fits: true
  floor_ms: 6.00373
  flops: 5940090000000.0
  flops_utilization: 0.309018
  host_ms: 8.49229
  max_batch: 47
  memory_parts_gib: {activations: 1.56065, allocator_slack: 0.676415, context: 1.382, gradients: 0.0, optimizer: 0.941444, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [3.96472, 5.03124, 6.38464]
  power_w: [521.755, 667.847, 700.0]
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
  step_ms: [14.2051, 19.4284, 26.5725]
  throughput: [37.6329, 51.4709, 70.3973]
predict tiny-llama.json l4 batch=2 seq_len=64 new_tokens=4:
  bandwidth_utilization: 0.497237
  bound: memory
  bytes: 1634730000.0
  checked: true
  class_ms: {attention: 0.304373, elementwise: 2.64715, gather: 0.113913, gemm: 7.15653, normalisation: 0.0703208, reduction: 0.26128, strided_copy: 0.405175}
  device_ms: 9.37297
  evidence: runs
  fits: true
  floor_ms: 4.99851
  flops: 50236400000.0
  flops_utilization: 0.0378854
  host_ms: 7.89786
  max_batch: 4658
  memory_parts_gib: {activations: 0.00860691, allocator_slack: 0.0168321, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.470722, workspace: 0.0}
  parameters: 252717056
  peak_memory_gib: [1.48003, 1.87816, 2.38339]
  power_w: [39.8091, 50.9556, 65.2232]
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
  step_ms: [7.14578, 10.9587, 16.8063]
  throughput: [476.012, 730.011, 1119.54]
predict tiny.onnx l4 batch=256:
  bandwidth_utilization: 0.966429
  bound: memory
  bytes: 167772000.0
  checked: false
  class_ms: {elementwise: 0.232808, gemm: 0.320142, normalisation: 0.0257161}
  device_ms: 0.577467
  evidence: runs
  fits: true
  floor_ms: 0.0178957
  flops: 1073740000.0
  flops_utilization: 0.0309257
  host_ms: 0.106339
  max_batch: 83979
  memory_parts_gib: {activations: 0.0625, allocator_slack: 0.00510547, context: 1.382, gradients: 0.0, optimizer: 0.0, weights: 0.0, workspace: 0.0}
  parameters: 0
  peak_memory_gib: [1.14232, 1.44961, 1.83955]
  power_w: [46.4097, 59.4044, 72.0]
  settings:
    allow_tf32: true
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['x=B,64,256', 'keys=B,256,64']
  step_ms: [0.322002, 0.578667, 1.03992]
  throughput: [246174.0, 442396.0, 795025.0]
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
  step_ms: [12.9384, 21.5036, 35.739]
  throughput: [7163.04, 11905.0, 19786.1]
? sim predict small-convnet --mode train --batch 4096 --hardware h200-sxm --like-hardware t4 --like-batch 64 --like-step-ms 150
: bandwidth_utilization: 0.124811
  bound: memory
  bytes: 242835000000.0
  checked: true
  class_ms: {conv_dense: 172.819, elementwise: 34.7418, gemm: 0.13398, normalisation: 197.019, optimizer: 0.471695, reduction: 0.15205}
  device_ms: 405.33
  evidence: transfer
  fits: true
  floor_ms: 29.5035
  flops: 14587400000000.0
  flops_utilization: 0.0727876
  host_ms: 15.1669
  max_batch: 21662
  memory_parts_gib: {activations: 25.3906, allocator_slack: 7.60384, context: 1.382, gradients: 0.000191107, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.0175781}
  parameters: 7891588
  peak_memory_gib: [27.1729, 34.4825, 43.7583]
  power_w: [362.519, 464.024, 593.951]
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
  step_ms: [340.334, 405.337, 482.757]
  throughput: [8484.6, 10105.2, 12035.2]
sim predict small-convnet --mode train --batch 64 --hardware h100 --set bandwidth_gbs=6000 --set memory_gib=2:
  bandwidth_utilization: 0.0996489
  bound: host
  bytes: 4539990000.0
  checked: true
  class_ms: {conv_dense: 4.79294, elementwise: 0.716221, gemm: 0.112913, normalisation: 1.37323, optimizer: 0.551591, reduction: 0.0463989}
  device_ms: 3.99517
  evidence: datasheet
  fits: true
  floor_ms: 0.460993
  flops: 227928000000.0
  flops_utilization: 0.0607105
  host_ms: 7.20514
  max_batch: 79
  memory_parts_gib: {activations: 0.384532, allocator_slack: 0.112577, context: 1.382, gradients: 0.0221752, optimizer: 0.0587969, weights: 0.0294202, workspace: 0.010498}
  parameters: 7891588
  peak_memory_gib: [1.57604, 2.0, 2.538]
  power_w: [347.88, 445.287, 569.967]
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
  step_ms: [4.37902, 7.5933, 13.1669]
  throughput: [4860.67, 8428.48, 14615.1]
