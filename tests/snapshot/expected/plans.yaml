plan_serving llama-3.1-70b [l4] request_rate=1 input_len=256 output_len=16 max_tpot_ms=2 max_devices=16:
  nearest_miss:
    hardware: l4
    headroom: 0
    n_devices: 8
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [53.8247, 91.1085, 161.993]
    ttft_ms: [192.281, 342.537, 640.974]
    usd_per_hour: 6.4
  pareto_front:
  - hardware: l4
    headroom: 0
    n_devices: 8
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [53.8247, 91.1085, 161.993]
    ttft_ms: [192.281, 342.537, 640.974]
    usd_per_hour: 6.4
  - hardware: l4
    headroom: 0
    n_devices: 16
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 2 --router round-robin --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [49.9259, 80.4712, 131.165]
    ttft_ms: [155.081, 263.068, 451.275]
    usd_per_hour: 12.8
  rejected:
  - hardware: l4
    plan:
      hardware: l4
      headroom: 0
      n_devices: 8
      replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson
      tpot_ms: [57.0677, 90.3382, 143.005]
      ttft_ms: [191.213, 318.56, 530.721]
      usd_per_hour: 6.4
    reason: too slow
  settings: {arrival: poisson, cautious: false, headroom: 0.1, input_len: 256, max_devices: 16, max_tpot_ms: 2.0, output_len: 16, request_rate: 1.0, top: 3}
  warnings: ['The link inside a node is assumed: PCIe for l4, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
plan_serving llama-3.1-8b [h100-sxm,l4] request_rate=5 input_len=256 output_len=16 max_tpot_ms=25 top=1:
  pareto_front:
  - hardware: h100-sxm
    headroom: 22.2991
    n_devices: 1
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.96192, 6.60331, 8.80929]
    ttft_ms: [14.7958, 22.1347, 33.1952]
    usd_per_hour: 2.99
  - hardware: h100-sxm
    headroom: 0.1
    n_devices: 2
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 2 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [3.32402, 4.42415, 5.90313]
    ttft_ms: [12.1613, 18.1958, 27.2928]
    usd_per_hour: 5.98
  - hardware: h100-sxm
    headroom: 0.1
    n_devices: 4
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 4 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [2.35858, 3.14146, 4.19574]
    ttft_ms: [11.0673, 16.571, 24.8799]
    usd_per_hour: 11.96
  rejected:
  - hardware: l4
    plan:
      hardware: l4
      headroom: 3.22617
      n_devices: 8
      replay: sim serving llama-3.1-8b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson
      tpot_ms: [7.78408, 12.3222, 19.506]
      ttft_ms: [32.2003, 53.6458, 89.3738]
      usd_per_hour: 6.4
    reason: dearer
    wins_below_usd_per_hour: 0.37375
  results:
  - hardware: h100-sxm
    headroom: 22.2991
    n_devices: 1
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.96192, 6.60331, 8.80929]
    ttft_ms: [14.7958, 22.1347, 33.1952]
    usd_per_hour: 2.99
  settings: {arrival: poisson, cautious: false, headroom: 0.1, input_len: 256, max_devices: 16384, max_tpot_ms: 25.0, output_len: 16, request_rate: 5.0, top: 1}
plan_serving qwen3-30b-a3b [mi300x,t4] request_rate=40 input_len=512 output_len=16 max_total_ms=900 cautious=true top=1:
  pareto_front:
  - hardware: mi300x
    headroom: 0
    n_devices: 1
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 1 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [14.0212, 89.3752, 354.194]
    ttft_ms: [34.0833, 244.229, 1088.04]
    usd_per_hour: 1.45
  - hardware: mi300x
    headroom: 0
    n_devices: 4
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 4 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [10.9753, 32.2773, 127.915]
    ttft_ms: [41.3471, 136.694, 608.97]
    usd_per_hour: 5.8
  - hardware: mi300x
    headroom: 0.1
    n_devices: 6
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 6 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.01406, 12.1302, 27.0864]
    ttft_ms: [53.8203, 104.633, 262.648]
    usd_per_hour: 8.7
  - hardware: mi300x
    headroom: 0.1
    n_devices: 15
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 15 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.04101, 5.33818, 7.05174]
    ttft_ms: [63.8136, 94.7631, 140.723]
    usd_per_hour: 21.75
  rejected:
  - hardware: t4
    plan:
      hardware: t4
      headroom: 0.106165
      n_devices: 112
      replay: sim serving qwen3-30b-a3b --hardware t4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 14 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson
      tpot_ms: [9.93554, 15.728, 24.8974]
      ttft_ms: [87.6235, 145.981, 243.204]
      usd_per_hour: 66.08
    reason: dearer
    wins_below_usd_per_hour: 0.0776786
  results:
  - hardware: mi300x
    headroom: 0.1
    n_devices: 6
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 6 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.01406, 12.1302, 27.0864]
    ttft_ms: [53.8203, 104.633, 262.648]
    usd_per_hour: 8.7
  settings: {arrival: poisson, cautious: true, headroom: 0.1, input_len: 512, max_devices: 16384, max_total_ms: 900.0, output_len: 16, request_rate: 40.0, top: 1}
plan_training llama-3.2-1b [h100-sxm,mi300x] tokens=1.0e+10 deadline_days=1 global_batch=256:
  pareto_front:
  - days: [1.25124, 2.24598, 4.03153]
    hardware: mi300x
    headroom: 0
    n_devices: 1
    peak_memory_gib: 175.76
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [11332.6, 20341.9, 36513.8]
    usd: 78.1599
    usd_per_hour: 1.45
  - days: [0.332008, 0.595955, 1.06974]
    hardware: mi300x
    headroom: 0.67798
    n_devices: 4
    peak_memory_gib: 165.402
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3006.13, 5396.0, 9685.82]
    usd: 82.9569
    usd_per_hour: 5.8
  - days: [0.0440863, 0.0791348, 0.142047]
    hardware: mi300x
    headroom: 11.6367
    n_devices: 32
    peak_memory_gib: 81.5792
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 32 --tp 1 --pp 1 --cp 1 --ep 1 --dp 32 --interleave 1 --sharding zero2 --recompute none --no-sequence-parallel --batch 8 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [399.041, 716.279, 1285.72]
    usd: 88.1246
    usd_per_hour: 46.4
  - days: [0.0566096, 0.0695732, 0.0855054]
    hardware: h100-sxm
    headroom: 13.3734
    n_devices: 32
    peak_memory_gib: 47.1346
    replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 32 --tp 1 --pp 1 --cp 1 --ep 1 --dp 32 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [512.395, 629.733, 773.942]
    usd: 159.762
    usd_per_hour: 95.68
  rejected:
  - hardware: h100-sxm
    plan:
      days: [0.424391, 0.521577, 0.641018]
      hardware: h100-sxm
      headroom: 0.917263
      n_devices: 4
      peak_memory_gib: 50.1558
      replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
      step_ms: [3842.6, 4722.55, 5804.02]
      usd: 149.713
      usd_per_hour: 11.96
    reason: dearer
    wins_below_usd_per_hour: 1.65677
  results:
  - days: [0.332008, 0.595955, 1.06974]
    hardware: mi300x
    headroom: 0.67798
    n_devices: 4
    peak_memory_gib: 165.402
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3006.13, 5396.0, 9685.82]
    usd: 82.9569
    usd_per_hour: 5.8
  - days: [0.424391, 0.521577, 0.641018]
    hardware: h100-sxm
    headroom: 0.917263
    n_devices: 4
    peak_memory_gib: 50.1558
    replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3842.6, 4722.55, 5804.02]
    usd: 149.713
    usd_per_hour: 11.96
  settings: {cautious: false, deadline_days: 1.0, headroom: 0.1, max_devices: 16384, tokens: 10000000000.0, top: 3}
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.', 'The cheapest plan of a kind that real runs have checked is about 4 x h100-sxm, at +80%.']
? sim plan llama-3.1-8b --hardware l40s --request-rate 2 --input-len 256 --output-len 16 --max-ttft-ms 300 --percentile 90 --tp 1 --pp 1 --weight-dtype fp8 --purchase-usd l40s=8k --duty 0.6
: pareto_front:
  - hardware: l40s
    headroom: 23.5951
    n_devices: 1
    ownership: {break_even_duty: 0.29899, break_even_hours: 10483.8, electricity_usd_per_hour: 0.0369171, purchase_usd: 8000.0, usd_per_hour: 0.417174}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [8.36767, 13.3746, 21.5024]
    ttft_ms: [30.4849, 51.2809, 86.7673]
    usd_per_hour: 0.417174
  - hardware: l40s
    headroom: 0.1
    n_devices: 2
    ownership: {break_even_duty: 0.29794, break_even_hours: 10447.0, electricity_usd_per_hour: 0.0684527, purchase_usd: 16000.0, usd_per_hour: 0.828967}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 2 --router round-robin --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.88905, 12.5047, 19.8359]
    ttft_ms: [17.5155, 29.2189, 48.7794]
    usd_per_hour: 0.828967
  results:
  - hardware: l40s
    headroom: 23.5951
    n_devices: 1
    ownership: {break_even_duty: 0.29899, break_even_hours: 10483.8, electricity_usd_per_hour: 0.0369171, purchase_usd: 8000.0, usd_per_hour: 0.417174}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [8.36767, 13.3746, 21.5024]
    ttft_ms: [30.4849, 51.2809, 86.7673]
    usd_per_hour: 0.417174
  settings: {arrival: poisson, cautious: false, duty: 0.6, headroom: 0.1, input_len: 256, lifetime_years: 4, max_devices: 16384, max_ttft_ms: 300.0, output_len: 16, percentile: 90.0, pp: 1, pue: 1.5, request_rate: 2.0, top: 3, tp: 1, usd_per_kwh: 0.12}
