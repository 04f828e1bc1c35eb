sweep [qwen3-32b,gpt-oss-20b,llama-3.1-8b] b200-sxm tp=[2,1,3] weight_dtype=[fp8,mxfp4,bf16] output_len=64:
  rows:
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 19.8574
    tpot_ms: [6.06583, 7.40638, 9.04319]
    ttft_ms: [26.0908, 35.0922, 47.1989]
    usd_per_hour: 12.76
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 14.713
    tpot_ms: [1.81506, 2.21619, 2.70597]
    ttft_ms: [9.1763, 12.3421, 16.6002]
    usd_per_hour: 6.38
  - fits: true
    hardware: b200-sxm
    peak_memory_gib: 8.75923
    tpot_ms: [2.17002, 2.64959, 3.23515]
    ttft_ms: [8.21602, 11.0505, 14.863]
    usd_per_hour: 19.14
sweep jamba.json [h100-sxm,rtx-4090,l4] engine=[sglang,llama.cpp,transformers] input_len=[128,4096,512]:
  rows:
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 5.71576
    tpot_ms: [0.926992, 1.13186, 1.382]
    ttft_ms: [6.30179, 8.4759, 11.4001]
    usd_per_hour: 2.99
  - fits: true
    hardware: rtx-4090
    peak_memory_gib: 5.86103
    tpot_ms: [2.09208, 2.55443, 3.11896]
    ttft_ms: [53.6697, 72.1857, 97.0898]
    usd_per_hour: 0.54
  - fits: true
    hardware: l4
    peak_memory_gib: 5.76767
    tpot_ms: [7.78772, 10.8094, 15.0034]
    ttft_ms: [26.887, 36.163, 48.6392]
    usd_per_hour: 0.8
sweep llama-3.1-70b h200-sxm grid=true pp=[1,2] roofline=[false,true] batch=8 output_len=64:
  rows:
  - fits: false
    hardware: h200-sxm
    peak_memory_gib: 137.833
    tpot_ms: [31.8977, 38.9471, 47.5545]
    ttft_ms: [1144.66, 1394.93, 1876.18]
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
    tpot_ms: [27.0005, 37.4768, 52.0177]
    ttft_ms: [1037.4, 1395.3, 1876.68]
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
    tpot_ms: [5.29688, 6.46749, 7.8968]
    ttft_ms: [19.3931, 26.0837, 35.0825]
    usd_per_hour: 2.99
  - fits: true
    hardware: h100-sxm
    peak_memory_gib: 27.815
    tpot_ms: [8.90188, 10.8692, 13.2713]
    ttft_ms: [1119.19, 1505.31, 2024.65]
    usd_per_hour: 2.99
  - fits: true
    hardware: l4
    peak_memory_gib: 16.9674
    tpot_ms: [50.5064, 61.1958, 78.5754]
    ttft_ms: [196.4, 264.158, 355.292]
    usd_per_hour: 0.8
  - fits: false
    hardware: l4
    peak_memory_gib: 26.8132
    tpot_ms: [80.4537, 100.592, 129.16]
    ttft_ms: [11484.8, 15447.0, 20776.3]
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
