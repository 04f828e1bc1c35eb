sweep [qwen3-32b,gpt-oss-20b,llama-3.1-8b] b200-sxm tp=[2,1,3] weight_dtype=[fp8,mxfp4,bf16] output_len=64:
  rows:
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 19.8574
    tpot_ms: [6.07605, 7.41886, 9.05842]
    ttft_ms: [26.1246, 35.0592, 47.0494]
    usd_per_hour: 12.76
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 14.713
    tpot_ms: [1.81868, 2.22061, 2.71136]
    ttft_ms: [9.1895, 12.3323, 16.55]
    usd_per_hour: 6.38
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 8.75923
    tpot_ms: [2.17299, 2.65322, 3.23958]
    ttft_ms: [8.23618, 11.053, 14.8331]
    usd_per_hour: 19.14
sweep jamba.json [h100-sxm,rtx-4090,l4] engine=[sglang,llama.cpp,transformers] input_len=[128,4096,512]:
  rows:
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 5.71576
    tpot_ms: [0.926947, 1.1318, 1.38193]
    ttft_ms: [6.30886, 8.46649, 11.362]
    usd_per_hour: 2.99
  - fits: true
    hardware: rtx-4090
    peak_memory_gib: 5.86103
    tpot_ms: [2.09084, 2.55291, 3.1171]
    ttft_ms: [53.8159, 72.221, 96.9206]
    usd_per_hour: 0.54
  - fits: true
    hardware: l4
    peak_memory_gib: 5.76767
    tpot_ms: [7.77093, 10.8094, 15.0358]
    ttft_ms: [26.9471, 36.163, 48.5307]
    usd_per_hour: 0.8
sweep llama-3.1-70b h200-sxm grid=true pp=[1,2] roofline=[false,true] batch=8 output_len=64:
  rows:
  - fits: false
    hardware: h200-sxm
    peak_memory_gib: 137.833
    tpot_ms: [31.898, 38.9475, 47.5549]
    ttft_ms: [1144.66, 1388.88, 1863.87]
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
    tpot_ms: [26.9459, 37.4817, 52.137]
    ttft_ms: [1035.21, 1389.25, 1864.37]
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
    tpot_ms: [5.29989, 6.47116, 7.90129]
    ttft_ms: [19.412, 26.0509, 34.9603]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 27.815
    tpot_ms: [8.91548, 10.8858, 13.2916]
    ttft_ms: [1120.37, 1503.54, 2017.75]
    usd_per_hour: 2.99
  - fits: true
    hardware: l4
    peak_memory_gib: 16.9674
    tpot_ms: [50.5064, 61.2056, 78.5881]
    ttft_ms: [196.238, 263.351, 353.418]
    usd_per_hour: 0.8
  - fits: false
    hardware: l4
    peak_memory_gib: 26.8132
    tpot_ms: [80.4537, 100.591, 129.159]
    ttft_ms: [11477.3, 15402.5, 20670.2]
    usd_per_hour: 0.8
sweep llama-3.1-8b h100-sxm grid=true n_devices=[8,64] sharding=[zero1,zero3]:
  rows:
  - fits: false
    hardware: h100-sxm
    n_devices: 8
    peak_memory_gib: [52.5249, 80.4157, 123.116]
    step_ms: [357.985, 439.606, 539.836]
    usd_per_hour: 23.92
  - fits: true
    hardware: h100-sxm
    n_devices: 8
    peak_memory_gib: [28.2783, 43.294, 66.2832]
    step_ms: [371.025, 455.619, 559.5]
    usd_per_hour: 23.92
  - fits: true
    hardware: h100-sxm
    n_devices: 64
    peak_memory_gib: [46.2856, 70.8633, 108.492]
    step_ms: [370.982, 455.566, 559.435]
    usd_per_hour: 191.36
  - fits: true
    hardware: h100-sxm
    n_devices: 64
    peak_memory_gib: [19.7297, 30.2062, 46.2457]
    step_ms: [392.069, 481.461, 591.234]
    usd_per_hour: 191.36
