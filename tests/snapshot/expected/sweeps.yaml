sweep [qwen3-32b,gpt-oss-20b,llama-3.1-8b] b200-sxm tp=[2,1,3] weight_dtype=[fp8,mxfp4,bf16] output_len=64:
  rows:
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 19.8574
    tpot_ms: [6.03891, 7.42786, 9.13627]
    ttft_ms: [25.8507, 34.9243, 47.1827]
    usd_per_hour: 12.76
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 14.713
    tpot_ms: [1.8033, 2.21806, 2.72821]
    ttft_ms: [8.84375, 11.9479, 16.1416]
    usd_per_hour: 6.38
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 8.75923
    tpot_ms: [2.1589, 2.65545, 3.2662]
    ttft_ms: [8.14119, 10.9988, 14.8593]
    usd_per_hour: 19.14
sweep jamba.json [h100-sxm,rtx-4090,l4] engine=[sglang,llama.cpp,transformers] input_len=[128,4096,512]:
  rows:
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 5.71576
    tpot_ms: [0.912345, 1.12218, 1.38029]
    ttft_ms: [6.10875, 8.25292, 11.1497]
    usd_per_hour: 2.99
  - fits: true
    hardware: rtx-4090
    peak_memory_gib: 5.86103
    tpot_ms: [2.00946, 2.47164, 3.04012]
    ttft_ms: [53.7697, 72.6428, 98.1404]
    usd_per_hour: 0.54
  - fits: true
    hardware: l4
    peak_memory_gib: 5.76767
    tpot_ms: [7.72797, 10.7032, 14.824]
    ttft_ms: [26.7049, 36.0783, 48.7418]
    usd_per_hour: 0.8
sweep llama-3.1-70b h200-sxm grid=true pp=[1,2] roofline=[false,true] batch=8 output_len=64:
  rows:
  - fits: false
    hardware: h200-sxm
    peak_memory_gib: 137.833
    tpot_ms: [31.5647, 38.8245, 47.7542]
    ttft_ms: [1144.66, 1397.58, 1888.13]
    usd_per_hour: 4.08
  - fits: false
    hardware: h200-sxm
    peak_memory_gib: 137.833
    tpot_ms: [29.5358, 29.5358, 29.5358]
    ttft_ms: [1144.66, 1144.66, 1144.66]
    usd_per_hour: 4.08
  - fits: true
    hardware: h200-sxm
    peak_memory_gib: 70.7964
    tpot_ms: [26.9896, 37.3806, 51.7721]
    ttft_ms: [1034.75, 1397.95, 1888.63]
    usd_per_hour: 8.16
  - fits: true
    hardware: h200-sxm
    peak_memory_gib: 70.7964
    tpot_ms: [14.7679, 14.7679, 14.7679]
    ttft_ms: [572.329, 572.329, 572.329]
    usd_per_hour: 8.16
sweep llama-3.1-8b [h100-sxm,l4] grid=true batch=[1,64] input_len=1024 output_len=128:
  rows:
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 16.9674
    tpot_ms: [5.25991, 6.4697, 7.95773]
    ttft_ms: [19.2655, 26.0277, 35.1635]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 27.815
    tpot_ms: [8.83562, 10.8678, 13.3674]
    ttft_ms: [1111.99, 1502.29, 2029.6]
    usd_per_hour: 2.99
  - fits: true
    hardware: l4
    peak_memory_gib: 16.9674
    tpot_ms: [50.5064, 61.18, 78.7999]
    ttft_ms: [194.95, 263.377, 355.823]
    usd_per_hour: 0.8
  - fits: false
    hardware: l4
    peak_memory_gib: 26.8132
    tpot_ms: [80.4537, 100.524, 129.475]
    ttft_ms: [11391.2, 15389.6, 20791.3]
    usd_per_hour: 0.8
sweep llama-3.1-8b h100-sxm grid=true n_devices=[8,64] sharding=[zero1,zero3]:
  rows:
  - fits: false
    hardware: h100-sxm
    n_devices: 8
    peak_memory_gib: [49.5096, 80.4036, 130.575]
    step_ms: [357.028, 438.787, 539.269]
    usd_per_hour: 23.92
  - fits: true
    hardware: h100-sxm
    n_devices: 8
    peak_memory_gib: [26.8242, 43.5625, 70.7455]
    step_ms: [370.054, 454.796, 558.944]
    usd_per_hour: 23.92
  - fits: true
    hardware: h100-sxm
    n_devices: 64
    peak_memory_gib: [43.7726, 71.0867, 115.445]
    step_ms: [369.901, 454.608, 558.713]
    usd_per_hour: 191.36
  - fits: true
    hardware: h100-sxm
    n_devices: 64
    peak_memory_gib: [18.7652, 30.4746, 49.4908]
    step_ms: [390.899, 480.415, 590.43]
    usd_per_hour: 191.36
