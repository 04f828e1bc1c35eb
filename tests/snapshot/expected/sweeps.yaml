sweep [qwen3-32b,gpt-oss-20b,llama-3.1-8b] b200-sxm tp=[2,1,3] weight_dtype=[fp8,mxfp4,bf16] output_len=64:
  rows:
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 19.8574
    tpot_ms: [6.02637, 7.40039, 9.08767]
    ttft_ms: [25.8724, 34.9277, 47.1524]
    usd_per_hour: 12.76
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 14.713
    tpot_ms: [1.80596, 2.21772, 2.72336]
    ttft_ms: [9.04798, 12.2148, 16.4899]
    usd_per_hour: 6.38
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 8.75923
    tpot_ms: [2.15487, 2.64619, 3.24952]
    ttft_ms: [8.14051, 10.9897, 14.8361]
    usd_per_hour: 19.14
sweep jamba.json [h100-sxm,rtx-4090,l4] engine=[sglang,llama.cpp,transformers] input_len=[128,4096,512]:
  rows:
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 5.71576
    tpot_ms: [0.922602, 1.13296, 1.39127]
    ttft_ms: [6.30279, 8.50876, 11.4868]
    usd_per_hour: 2.99
  - fits: true
    hardware: rtx-4090
    peak_memory_gib: 5.86103
    tpot_ms: [2.02382, 2.48525, 3.05189]
    ttft_ms: [53.9029, 72.769, 98.2381]
    usd_per_hour: 0.54
  - fits: true
    hardware: l4
    peak_memory_gib: 5.76767
    tpot_ms: [7.7245, 10.6984, 14.8173]
    ttft_ms: [26.7064, 36.0536, 48.6724]
    usd_per_hour: 0.8
sweep llama-3.1-70b h200-sxm grid=true pp=[1,2] roofline=[false,true] batch=8 output_len=64:
  rows:
  - fits: false
    hardware: h200-sxm
    peak_memory_gib: 137.833
    tpot_ms: [31.5815, 38.7821, 47.6244]
    ttft_ms: [1144.66, 1401.7, 1892.3]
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
    tpot_ms: [26.9665, 37.3486, 51.7278]
    ttft_ms: [1038.57, 1402.07, 1892.8]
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
    tpot_ms: [5.26242, 6.46225, 7.93564]
    ttft_ms: [19.2816, 26.0301, 35.1407]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 27.815
    tpot_ms: [8.82866, 10.8416, 13.3135]
    ttft_ms: [1113.21, 1502.83, 2028.82]
    usd_per_hour: 2.99
  - fits: true
    hardware: l4
    peak_memory_gib: 16.9674
    tpot_ms: [50.5064, 61.2781, 78.1296]
    ttft_ms: [195.422, 263.82, 356.157]
    usd_per_hour: 0.8
  - fits: false
    hardware: l4
    peak_memory_gib: 26.8132
    tpot_ms: [80.4537, 100.58, 128.239]
    ttft_ms: [11426.4, 15425.6, 20824.5]
    usd_per_hour: 0.8
sweep llama-3.1-8b h100-sxm grid=true n_devices=[8,64] sharding=[zero1,zero3]:
  rows:
  - fits: false
    hardware: h100-sxm
    n_devices: 8
    peak_memory_gib: [52.5249, 80.4157, 123.116]
    step_ms: [357.028, 438.787, 539.269]
    usd_per_hour: 23.92
  - fits: true
    hardware: h100-sxm
    n_devices: 8
    peak_memory_gib: [28.2783, 43.294, 66.2832]
    step_ms: [370.054, 454.796, 558.944]
    usd_per_hour: 23.92
  - fits: true
    hardware: h100-sxm
    n_devices: 64
    peak_memory_gib: [46.2856, 70.8633, 108.492]
    step_ms: [369.901, 454.608, 558.713]
    usd_per_hour: 191.36
  - fits: true
    hardware: h100-sxm
    n_devices: 64
    peak_memory_gib: [19.7297, 30.2062, 46.2457]
    step_ms: [390.899, 480.415, 590.43]
    usd_per_hour: 191.36
