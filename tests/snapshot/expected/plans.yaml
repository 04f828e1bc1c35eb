plan_serving llama-3.1-70b [l4] request_rate=1 input_len=256 output_len=16 max_tpot_ms=2 max_devices=16:
  nearest_miss:
    hardware: l4
    headroom: 0
    n_devices: 8
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [51.9717, 91.0976, 169.016]
    ttft_ms: [191.316, 342.533, 649.131]
    usd_per_hour: 6.4
  pareto_front:
  - hardware: l4
    headroom: 0
    n_devices: 8
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [51.9717, 91.0976, 169.016]
    ttft_ms: [191.316, 342.533, 649.131]
    usd_per_hour: 6.4
  - hardware: l4
    headroom: 0
    n_devices: 16
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 2 --router round-robin --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [48.3069, 80.4054, 135.569]
    ttft_ms: [154.763, 263.12, 453.146]
    usd_per_hour: 12.8
  rejected:
  - hardware: l4
    plan:
      hardware: l4
      headroom: 0
      n_devices: 8
      replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson
      tpot_ms: [55.3119, 90.3243, 147.5]
      ttft_ms: [191.132, 318.809, 531.773]
      usd_per_hour: 6.4
    reason: too slow
  settings: {arrival: poisson, cautious: false, headroom: 0.1, input_len: 256, max_devices: 16, max_tpot_ms: 2.0, output_len: 16, request_rate: 1.0, top: 3}
  warnings: ['The link inside a node is assumed: PCIe for l4, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
plan_serving llama-3.1-8b [h100-sxm,l4] request_rate=5 input_len=256 output_len=16 max_tpot_ms=25 top=1:
  pareto_front:
  - hardware: h100-sxm
    headroom: 22.2807
    n_devices: 1
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.98916, 6.60883, 8.77519]
    ttft_ms: [14.7411, 22.1252, 33.2874]
    usd_per_hour: 2.99
  - hardware: h100-sxm
    headroom: 0.1
    n_devices: 2
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 2 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [3.3457, 4.43293, 5.88796]
    ttft_ms: [12.2084, 18.3284, 27.5841]
    usd_per_hour: 5.98
  - hardware: h100-sxm
    headroom: 0.1
    n_devices: 4
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 4 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [2.3764, 3.15103, 4.18956]
    ttft_ms: [11.1277, 16.7185, 25.1869]
    usd_per_hour: 11.96
  rejected:
  - hardware: l4
    plan:
      hardware: l4
      headroom: 3.21975
      n_devices: 8
      replay: sim serving llama-3.1-8b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson
      tpot_ms: [7.54172, 12.3156, 20.1114]
      ttft_ms: [32.1808, 53.6776, 89.5343]
      usd_per_hour: 6.4
    reason: dearer
    wins_below_usd_per_hour: 0.37375
  results:
  - hardware: h100-sxm
    headroom: 22.2807
    n_devices: 1
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.98916, 6.60883, 8.77519]
    ttft_ms: [14.7411, 22.1252, 33.2874]
    usd_per_hour: 2.99
  settings: {arrival: poisson, cautious: false, headroom: 0.1, input_len: 256, max_devices: 16384, max_tpot_ms: 25.0, output_len: 16, request_rate: 5.0, top: 1}
plan_serving qwen3-30b-a3b [mi300x,t4] request_rate=40 input_len=512 output_len=16 max_total_ms=900 cautious=true top=1:
  pareto_front:
  - hardware: mi300x
    headroom: 0
    n_devices: 1
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 1 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [14.4055, 92.9026, 366.501]
    ttft_ms: [34.3987, 251.364, 1123.6]
    usd_per_hour: 1.45
  - hardware: mi300x
    headroom: 0
    n_devices: 4
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 4 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [11.3007, 33.5168, 132.224]
    ttft_ms: [41.9733, 141.055, 630.518]
    usd_per_hour: 5.8
  - hardware: mi300x
    headroom: 0.1
    n_devices: 5
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 5 --router least-loaded --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.64539, 13.8612, 36.3111]
    ttft_ms: [64.1909, 131.867, 391.412]
    usd_per_hour: 7.25
  - hardware: mi300x
    headroom: 0.1
    n_devices: 19
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 19 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.08394, 5.37038, 7.06206]
    ttft_ms: [65.2573, 97.2334, 144.878]
    usd_per_hour: 27.55
  rejected:
  - hardware: t4
    plan:
      hardware: t4
      headroom: 0.128845
      n_devices: 120
      replay: sim serving qwen3-30b-a3b --hardware t4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 15 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson
      tpot_ms: [9.19125, 15.0093, 24.5102]
      ttft_ms: [86.1267, 143.659, 239.624]
      usd_per_hour: 70.8
    reason: dearer
    wins_below_usd_per_hour: 0.0604167
  results:
  - hardware: mi300x
    headroom: 0.1
    n_devices: 5
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 5 --router least-loaded --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.64539, 13.8612, 36.3111]
    ttft_ms: [64.1909, 131.867, 391.412]
    usd_per_hour: 7.25
  settings: {arrival: poisson, cautious: true, headroom: 0.1, input_len: 512, max_devices: 16384, max_total_ms: 900.0, output_len: 16, request_rate: 40.0, top: 1}
plan_training llama-3.2-1b [h100-sxm,mi300x] tokens=1.0e+10 deadline_days=1 global_batch=256:
  pareto_front:
  - days: [1.25341, 2.23859, 3.99812]
    hardware: mi300x
    headroom: 0
    n_devices: 1
    peak_memory_gib: 175.76
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [11352.2, 20275.1, 36211.3]
    usd: 77.903
    usd_per_hour: 1.45
  - days: [0.332673, 0.594154, 1.06116]
    hardware: mi300x
    headroom: 0.683065
    n_devices: 4
    peak_memory_gib: 165.402
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3012.15, 5379.7, 9608.14]
    usd: 82.7063
    usd_per_hour: 5.8
  - days: [0.0441913, 0.0789258, 0.140961]
    hardware: mi300x
    headroom: 11.6701
    n_devices: 32
    peak_memory_gib: 81.5792
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 32 --tp 1 --pp 1 --cp 1 --ep 1 --dp 32 --interleave 1 --sharding zero2 --recompute none --no-sequence-parallel --batch 8 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [399.993, 714.387, 1275.89]
    usd: 87.8917
    usd_per_hour: 46.4
  - days: [0.0570338, 0.0700375, 0.0860061]
    hardware: h100-sxm
    headroom: 13.2781
    n_devices: 32
    peak_memory_gib: 47.1346
    replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 32 --tp 1 --pp 1 --cp 1 --ep 1 --dp 32 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [516.235, 633.936, 778.474]
    usd: 160.829
    usd_per_hour: 95.68
  rejected:
  - hardware: h100-sxm
    plan:
      days: [0.427654, 0.52516, 0.644896]
      hardware: h100-sxm
      headroom: 0.904183
      n_devices: 4
      peak_memory_gib: 50.1558
      replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
      step_ms: [3872.14, 4754.99, 5839.13]
      usd: 150.742
      usd_per_hour: 11.96
    reason: dearer
    wins_below_usd_per_hour: 1.6405
  results:
  - days: [0.332673, 0.594154, 1.06116]
    hardware: mi300x
    headroom: 0.683065
    n_devices: 4
    peak_memory_gib: 165.402
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3012.15, 5379.7, 9608.14]
    usd: 82.7063
    usd_per_hour: 5.8
  - days: [0.427654, 0.52516, 0.644896]
    hardware: h100-sxm
    headroom: 0.904183
    n_devices: 4
    peak_memory_gib: 50.1558
    replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3872.14, 4754.99, 5839.13]
    usd: 150.742
    usd_per_hour: 11.96
  settings: {cautious: false, deadline_days: 1.0, headroom: 0.1, max_devices: 16384, tokens: 10000000000.0, top: 3}
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.', 'The cheapest plan of a kind that real runs have checked is about 4 x h100-sxm, at +82%.']
? sim plan llama-3.1-8b --hardware l40s --request-rate 2 --input-len 256 --output-len 16 --max-ttft-ms 300 --percentile 90 --tp 1 --pp 1 --weight-dtype fp8 --purchase-usd l40s=8k --duty 0.6
: pareto_front:
  - hardware: l40s
    headroom: 23.4006
    n_devices: 1
    ownership: {break_even_duty: 0.299041, break_even_hours: 10485.6, electricity_usd_per_hour: 0.0370482, purchase_usd: 8000.0, usd_per_hour: 0.417305}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [8.09852, 13.3623, 22.1971]
    ttft_ms: [30.5938, 51.5605, 87.4869]
    usd_per_hour: 0.417305
  - hardware: l40s
    headroom: 0.1
    n_devices: 2
    ownership: {break_even_duty: 0.297975, break_even_hours: 10448.2, electricity_usd_per_hour: 0.0686337, purchase_usd: 16000.0, usd_per_hour: 0.829148}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 2 --router round-robin --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.63068, 12.4783, 20.4235]
    ttft_ms: [17.512, 29.2508, 48.9017]
    usd_per_hour: 0.829148
  results:
  - hardware: l40s
    headroom: 23.4006
    n_devices: 1
    ownership: {break_even_duty: 0.299041, break_even_hours: 10485.6, electricity_usd_per_hour: 0.0370482, purchase_usd: 8000.0, usd_per_hour: 0.417305}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [8.09852, 13.3623, 22.1971]
    ttft_ms: [30.5938, 51.5605, 87.4869]
    usd_per_hour: 0.417305
  settings: {arrival: poisson, cautious: false, duty: 0.6, headroom: 0.1, input_len: 256, lifetime_years: 4, max_devices: 16384, max_ttft_ms: 300.0, output_len: 16, percentile: 90.0, pp: 1, pue: 1.5, request_rate: 2.0, top: 3, tp: 1, usd_per_kwh: 0.12}
