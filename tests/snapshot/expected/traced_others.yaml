advise mlp a100-sxm-80gb mode=train batch=4096:
  combined:
  - basis: predicted
    changes: {compiled: true, graph_replay: true, optimizer: fused-adamw, precision: amp-bf16}
    fits: true
    peak_memory_gib: 1.51796
    priority: Critical
    speedup: 9.28529
    step_ms: 0.847885
  - basis: predicted
    changes: {batch: 8192, compiled: true, graph_replay: true, optimizer: fused-adamw, precision: amp-bf16}
    fits: true
    peak_memory_gib: 1.59338
    priority: Critical
    speedup: 11.4061
    step_ms: 1.38047
  fits: true
  peak_memory_gib: 1.56393
  recommendations:
  - basis: predicted
    changes: {hardware: tpu-v6e}
    fits: true
    peak_memory_gib: 1.56393
    priority: Critical
    speedup: 4.86589
    step_ms: 1.61797
  - basis: predicted
    changes: {precision: amp-bf16}
    fits: true
    peak_memory_gib: 1.51796
    priority: Critical
    speedup: 4.51269
    step_ms: 1.7446
  - basis: predicted
    changes: {precision: tf32}
    fits: true
    peak_memory_gib: 1.56393
    priority: Critical
    speedup: 4.18182
    step_ms: 1.88264
  - basis: predicted
    changes: {hardware: rtx-5090}
    fits: true
    peak_memory_gib: 1.56393
    priority: Critical
    speedup: 3.99036
    step_ms: 1.97297
  - basis: predicted
    changes: {batch: 8192}
    fits: true
    peak_memory_gib: 1.69372
    priority: Medium
    speedup: 1.14028
    step_ms: 13.8086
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
  step_ms: 7.87286
  throughput: 520268.0
plan_inference mlp [l4,h100-sxm] throughput=2.0e+6 max_latency_ms=5:
  pareto_front:
  - hardware: l4
    headroom: 0.151741
    latency_ms: [0.328171, 0.50024, 0.762529]
    n_devices: 3
    peak_memory_gib: 1.40316
    replay: sim predict mlp --hardware l4 --mode infer --batch 256 --precision fp32
    step_ms: [0.218694, 0.33336, 0.508149]
    usd_per_hour: 2.4
  - hardware: h100-sxm
    headroom: 0.716516
    latency_ms: [0.28282, 0.447373, 0.707669]
    n_devices: 1
    peak_memory_gib: 1.42471
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 1024 --precision fp32
    step_ms: [0.188546, 0.298249, 0.47178]
    usd_per_hour: 2.99
  - hardware: l4
    headroom: 0.196228
    latency_ms: [0.242316, 0.401527, 0.665345]
    n_devices: 5
    peak_memory_gib: 1.40297
    replay: sim predict mlp --hardware l4 --mode infer --batch 128 --precision fp32
    step_ms: [0.161401, 0.267447, 0.443169]
    usd_per_hour: 4.0
  - hardware: h100-sxm
    headroom: 1.0191
    latency_ms: [0.222652, 0.38033, 0.64967]
    n_devices: 2
    peak_memory_gib: 1.42651
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 512 --precision fp32
    step_ms: [0.148435, 0.253553, 0.433113]
    usd_per_hour: 5.98
  - hardware: h100-sxm
    headroom: 0.192037
    latency_ms: [0.203992, 0.362479, 0.644099]
    n_devices: 3
    peak_memory_gib: 1.40307
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 192 --precision fp32
    step_ms: [0.135948, 0.24157, 0.429253]
    usd_per_hour: 8.97
  rejected:
  - hardware: h100-sxm
    plan:
      hardware: h100-sxm
      headroom: 0.716516
      latency_ms: [0.28282, 0.447373, 0.707669]
      n_devices: 1
      peak_memory_gib: 1.42471
      replay: sim predict mlp --hardware h100-sxm --mode infer --batch 1024 --precision fp32
      step_ms: [0.188546, 0.298249, 0.47178]
      usd_per_hour: 2.99
    reason: dearer
    wins_below_usd_per_hour: 2.4
  results:
  - hardware: l4
    headroom: 0.151741
    latency_ms: [0.328171, 0.50024, 0.762529]
    n_devices: 3
    peak_memory_gib: 1.40316
    replay: sim predict mlp --hardware l4 --mode infer --batch 256 --precision fp32
    step_ms: [0.218694, 0.33336, 0.508149]
    usd_per_hour: 2.4
  - hardware: h100-sxm
    headroom: 0.716516
    latency_ms: [0.28282, 0.447373, 0.707669]
    n_devices: 1
    peak_memory_gib: 1.42471
    replay: sim predict mlp --hardware h100-sxm --mode infer --batch 1024 --precision fp32
    step_ms: [0.188546, 0.298249, 0.47178]
    usd_per_hour: 2.99
  settings: {cautious: false, headroom: 0.1, max_devices: 16384, max_latency_ms: 5.0, throughput: 2000000.0, top: 3}
plan_training mlp [l4] samples=1.0e+10 deadline_days=1 batch=4096:
  pareto_front:
  - days: [0.27481, 0.33851, 0.416976]
    hardware: l4
    headroom: 1.95412
    layout: nchw
    n_devices: 1
    peak_memory_gib: 1.56393
    replay: sim predict mlp --hardware l4 --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 4096 --global-batch 4096 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [9.7252, 11.9795, 14.7563]
    usd: 6.49939
    usd_per_hour: 0.8
  - days: [0.160365, 0.201692, 0.253668]
    hardware: l4
    headroom: 3.95806
    layout: nchw
    n_devices: 2
    peak_memory_gib: 1.54716
    replay: sim predict mlp --hardware l4 --n-devices 2 --tp 1 --pp 1 --cp 1 --ep 1 --dp 2 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4096 --global-batch 8192 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [11.3502, 14.2751, 17.9539]
    usd: 7.74496
    usd_per_hour: 1.6
  - days: [0.0867492, 0.112838, 0.146771]
    hardware: l4
    headroom: 7.8623
    layout: nchw
    n_devices: 4
    peak_memory_gib: 1.53932
    replay: sim predict mlp --hardware l4 --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4096 --global-batch 16384 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [12.2795, 15.9724, 20.7758]
    usd: 8.66592
    usd_per_hour: 3.2
  - days: [0.0461927, 0.06189, 0.0829214]
    hardware: l4
    headroom: 15.1577
    layout: nchw
    n_devices: 8
    peak_memory_gib: 1.5354
    replay: sim predict mlp --hardware l4 --n-devices 8 --tp 1 --pp 1 --cp 1 --ep 1 --dp 8 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4096 --global-batch 32768 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [13.077, 17.5209, 23.4748]
    usd: 9.5063
    usd_per_hour: 6.4
  results:
  - days: [0.27481, 0.33851, 0.416976]
    hardware: l4
    headroom: 1.95412
    layout: nchw
    n_devices: 1
    peak_memory_gib: 1.56393
    replay: sim predict mlp --hardware l4 --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 4096 --global-batch 4096 --framework pytorch --mode train --precision fp32 --no-allow-tf32 --layout nchw --optimizer adamw --no-grad-scaler --zero-grad --no-compiled --no-graph-replay --shape B,1024 --samples 10000000000
    step_ms: [9.7252, 11.9795, 14.7563]
    usd: 6.49939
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
    predicted_power_w: [50.6314, 64.8081, 72.0]
    predicted_step_ms: [5.17986, 6.63924, 8.50978]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 0.0230529
  - hardware: h100-sxm
    predicted_peak_memory_gib: [1.59838, 2.02834, 2.57397]
    predicted_power_w: [359.051, 459.586, 588.27]
    predicted_step_ms: [4.58252, 7.79948, 13.2747]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.101217
  - hardware: h100-sxm
    n_devices: 8.0
    predicted_peak_memory_gib: [1.34405, 2.05774, 3.1504]
    predicted_power_w: [2805.16, 3590.61, 4595.98]
    predicted_step_ms: [4.84291, 8.24639, 14.0418]
    predicted_usd_per_hour: 23.92
    predicted_usd_per_million: 0.107017
  - hardware: h100-sxm
    predicted_peak_memory_gib: [1.59838, 2.02834, 2.57397]
    predicted_power_w: [341.803, 437.507, 560.009]
    predicted_step_ms: [8.32665, 9.91704, 11.8112]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.128698
sweep small-convnet [l4,h100-sxm] grid=true batch=64 mode=[infer,train]:
  rows:
  - fits: true
    hardware: l4
    n_devices: 1
    peak_memory_gib: [1.27739, 1.62101, 2.05706]
    step_ms: [5.17986, 6.63924, 8.50978]
    usd_per_hour: 0.8
  - fits: true
    hardware: l4
    n_devices: 1
    peak_memory_gib: [1.59838, 2.02834, 2.57397]
    step_ms: [19.4155, 25.1354, 32.5405]
    usd_per_hour: 0.8
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    peak_memory_gib: [1.27739, 1.62101, 2.05706]
    step_ms: [1.10655, 1.8678, 3.15274]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    n_devices: 1
    peak_memory_gib: [1.59838, 2.02834, 2.57397]
    step_ms: [4.58252, 7.79948, 13.2747]
    usd_per_hour: 2.99
