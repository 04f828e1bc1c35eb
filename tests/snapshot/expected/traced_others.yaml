advise mlp a100-sxm-80gb mode=train batch=4096:
  combined:
  - basis: predicted
    changes: {compiled: true, graph_replay: true, optimizer: fused-adamw, precision: amp-bf16}
    fits: true
    peak_memory_gib: 1.51796
    priority: Critical
    speedup: 9.36217
    step_ms: 0.84396
  - basis: predicted
    changes: {batch: 8192, compiled: true, graph_replay: true, optimizer: fused-adamw, precision: amp-bf16}
    fits: true
    peak_memory_gib: 1.59338
    priority: Critical
    speedup: 11.4724
    step_ms: 1.37744
  fits: true
  peak_memory_gib: 1.56393
  recommendations:
  - basis: predicted
    changes: {hardware: tpu-v6e}
    fits: true
    peak_memory_gib: 1.56393
    priority: Critical
    speedup: 4.86136
    step_ms: 1.62533
  - basis: predicted
    changes: {precision: amp-bf16}
    fits: true
    peak_memory_gib: 1.51796
    priority: Critical
    speedup: 4.49812
    step_ms: 1.75658
  - basis: predicted
    changes: {precision: tf32}
    fits: true
    peak_memory_gib: 1.56393
    priority: Critical
    speedup: 4.20609
    step_ms: 1.87854
  - basis: predicted
    changes: {hardware: rtx-5090}
    fits: true
    peak_memory_gib: 1.56393
    priority: Critical
    speedup: 3.98317
    step_ms: 1.98367
  - basis: predicted
    changes: {batch: 8192}
    fits: true
    peak_memory_gib: 1.69372
    priority: Medium
    speedup: 1.13893
    step_ms: 13.8749
  settings:
    allow_tf32: false
    batch: 4096
    compiled: false
    grad_scaler: false
    graph_replay: false
    layout: nchw
    mode: train
    optimizer: adamw
    precision: fp32
    shape: ['B,1024']
    zero_grad: true
  step_ms: 7.90129
  throughput: 518396.0
plan_inference mlp [l4,h100-sxm] throughput=2.0e+6 max_latency_ms=5:
  pareto_front:
  - hardware: l4
    headroom: 0.150304
    latency_ms: [0.312832, 0.500873, 0.801942]
    n_devices: 3
    peak_memory_gib: 1.40316
    replay: sim predict mlp --hardware l4 --mode infer --batch 256 --precision fp32
    step_ms: [0.208468, 0.333777, 0.534406]
    usd_per_hour: 2.4
  - hardware: h100-sxm
    headroom: 0.711331
    latency_ms: [0.268558, 0.448729, 0.749772]
    n_devices: 1
    peak_memory_gib: 1.42471
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 1024 --precision fp32
    step_ms: [0.179039, 0.299152, 0.499848]
    usd_per_hour: 2.99
  - hardware: l4
    headroom: 0.191377
    latency_ms: [0.228679, 0.403194, 0.710887]
    n_devices: 5
    peak_memory_gib: 1.40297
    replay: sim predict mlp --hardware l4 --mode infer --batch 128 --precision fp32
    step_ms: [0.152305, 0.268536, 0.473466]
    usd_per_hour: 4.0
  - hardware: h100-sxm
    headroom: 1.00792
    latency_ms: [0.209563, 0.382447, 0.697956]
    n_devices: 2
    peak_memory_gib: 1.42651
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 512 --precision fp32
    step_ms: [0.139709, 0.254965, 0.465304]
    usd_per_hour: 5.98
  - hardware: h100-sxm
    headroom: 0.184367
    latency_ms: [0.191111, 0.364848, 0.696528]
    n_devices: 3
    peak_memory_gib: 1.40307
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 192 --precision fp32
    step_ms: [0.127356, 0.243135, 0.464166]
    usd_per_hour: 8.97
  rejected:
  - hardware: h100-sxm
    plan:
      hardware: h100-sxm
      headroom: 0.711331
      latency_ms: [0.268558, 0.448729, 0.749772]
      n_devices: 1
      peak_memory_gib: 1.42471
      replay: sim predict mlp --hardware h100-sxm --mode infer --batch 1024 --precision fp32
      step_ms: [0.179039, 0.299152, 0.499848]
      usd_per_hour: 2.99
    reason: dearer
    wins_below_usd_per_hour: 2.4
  results:
  - hardware: l4
    headroom: 0.150304
    latency_ms: [0.312832, 0.500873, 0.801942]
    n_devices: 3
    peak_memory_gib: 1.40316
    replay: sim predict mlp --hardware l4 --mode infer --batch 256 --precision fp32
    step_ms: [0.208468, 0.333777, 0.534406]
    usd_per_hour: 2.4
  - hardware: h100-sxm
    headroom: 0.711331
    latency_ms: [0.268558, 0.448729, 0.749772]
    n_devices: 1
    peak_memory_gib: 1.42471
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 1024 --precision fp32
    step_ms: [0.179039, 0.299152, 0.499848]
    usd_per_hour: 2.99
  settings: {cautious: false, headroom: 0.1, max_devices: 16384, max_latency_ms: 5.0, throughput: 2000000.0, top: 3}
plan_training mlp [l4] samples=1.0e+10 deadline_days=1 batch=4096:
  pareto_front:
  - days: [0.273121, 0.338609, 0.4198]
    hardware: l4
    headroom: 1.95326
    layout: nchw
    n_devices: 1
    peak_memory_gib: 1.56393
    replay: sim predict mlp --hardware l4 --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 4096 --global-batch 4096 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [9.66543, 11.983, 14.8562]
    usd: 6.5013
    usd_per_hour: 0.8
  - days: [0.159483, 0.201771, 0.25527]
    hardware: l4
    headroom: 3.95612
    layout: nchw
    n_devices: 2
    peak_memory_gib: 1.54716
    replay: sim predict mlp --hardware l4 --n-devices 2 --tp 1 --pp 1 --cp 1 --ep 1 --dp 2 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4096 --global-batch 8192 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [11.2878, 14.2807, 18.0673]
    usd: 7.74799
    usd_per_hour: 1.6
  - days: [0.0863398, 0.112889, 0.147602]
    hardware: l4
    headroom: 7.85824
    layout: nchw
    n_devices: 4
    peak_memory_gib: 1.53932
    replay: sim predict mlp --hardware l4 --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4096 --global-batch 16384 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [12.2216, 15.9797, 20.8934]
    usd: 8.66989
    usd_per_hour: 3.2
  - days: [0.0459995, 0.0619207, 0.0833525]
    hardware: l4
    headroom: 15.1497
    layout: nchw
    n_devices: 8
    peak_memory_gib: 1.5354
    replay: sim predict mlp --hardware l4 --n-devices 8 --tp 1 --pp 1 --cp 1 --ep 1 --dp 8 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4096 --global-batch 32768 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [13.0223, 17.5296, 23.5968]
    usd: 9.51102
    usd_per_hour: 6.4
  results:
  - days: [0.273121, 0.338609, 0.4198]
    hardware: l4
    headroom: 1.95326
    layout: nchw
    n_devices: 1
    peak_memory_gib: 1.56393
    replay: sim predict mlp --hardware l4 --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 4096 --global-batch 4096 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [9.66543, 11.983, 14.8562]
    usd: 6.5013
    usd_per_hour: 0.8
  settings: {cautious: false, deadline_days: 1.0, headroom: 0.1, max_devices: 16384, samples: 10000000000.0, top: 3}
sim models show small-convnet --batch 64:
  active_parameters: 7891588
  flops: 76211800000.0
  parameters: 7891588
  settings:
    allow_tf32: false
    compiled: false
    graph_replay: false
    layout: nchw
    mode: infer
    precision: fp32
    shape: ['B,3,160,160']
  weight_bytes: 31566352
sim predict --table steps.csv --out answers.csv:
  rows:
  - hardware: l4
    predicted_peak_memory_gib: [1.27739, 1.62101, 2.05706]
    predicted_power_w: [50.5658, 64.7242, 72.0]
    predicted_step_ms: [5.08375, 6.61495, 8.60732]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 0.0229686
  - hardware: h100-sxm
    predicted_peak_memory_gib: [1.59838, 2.02834, 2.57397]
    predicted_power_w: [358.371, 458.714, 587.154]
    predicted_step_ms: [4.3328, 7.83559, 14.1702]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.101686
  - hardware: h100-sxm
    n_devices: 8.0
    predicted_peak_memory_gib: [1.34405, 2.05774, 3.1504]
    predicted_power_w: [2798.56, 3582.16, 4585.16]
    predicted_step_ms: [4.58532, 8.29559, 15.0081]
    predicted_usd_per_hour: 23.92
    predicted_usd_per_million: 0.107655
  - hardware: h100-sxm
    predicted_peak_memory_gib: [1.59838, 2.02834, 2.57397]
    predicted_power_w: [341.886, 437.614, 560.146]
    predicted_step_ms: [8.31593, 9.88764, 11.7564]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.128316
sweep small-convnet [l4,h100-sxm] grid=true batch=64 mode=[infer,train]:
  rows:
  - fits: true
    hardware: l4
    n_devices: 1
    peak_memory_gib: [1.27739, 1.62101, 2.05706]
    step_ms: [5.08375, 6.61495, 8.60732]
    usd_per_hour: 0.8
  - fits: true
    hardware: l4
    n_devices: 1
    peak_memory_gib: [1.59838, 2.02834, 2.57397]
    step_ms: [19.1195, 25.1843, 33.173]
    usd_per_hour: 0.8
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    peak_memory_gib: [1.27739, 1.62101, 2.05706]
    step_ms: [1.03591, 1.85881, 3.33541]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    peak_memory_gib: [1.59838, 2.02834, 2.57397]
    step_ms: [4.3328, 7.83559, 14.1702]
    usd_per_hour: 2.99
