plan_serving llama-3.1-70b [l4] request_rate=1 input_len=256 output_len=16 max_tpot_ms=2 max_devices=16:
  nearest_miss:
    hardware: l4
    headroom: 0
    n_devices: 8
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [52.9347, 91.009, 164.831]
    ttft_ms: [192.101, 341.995, 641.387]
    usd_per_hour: 6.4
  pareto_front:
  - hardware: l4
    headroom: 0
    n_devices: 8
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [52.9347, 91.009, 164.831]
    ttft_ms: [192.101, 341.995, 641.387]
    usd_per_hour: 6.4
  - hardware: l4
    headroom: 0
    n_devices: 16
    replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 2 --router round-robin --request-rate 1 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [49.1792, 80.447, 133.166]
    ttft_ms: [154.933, 262.433, 449.829]
    usd_per_hour: 12.8
  rejected:
  - hardware: l4
    plan:
      hardware: l4
      headroom: 0
      n_devices: 8
      replay: sim serving llama-3.1-70b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 153 --max-batched-tokens 2048 --replicas 1 --request-rate 1 --input-len 256 --output-len 16 --arrival poisson
      tpot_ms: [56.1984, 90.2546, 144.949]
      ttft_ms: [191.02, 317.667, 528.28]
      usd_per_hour: 6.4
    reason: too slow
  settings: {arrival: poisson, cautious: false, headroom: 0.1, input_len: 256, max_devices: 16, max_tpot_ms: 2.0, output_len: 16, request_rate: 1.0, top: 3}
  warnings: ['The link inside a node is assumed: PCIe for l4, at 32 GB/s each way. `sim calibrate` under torchrun measures it.']
plan_serving llama-3.1-8b [h100-sxm,l4] request_rate=5 input_len=256 output_len=16 max_tpot_ms=25 top=1:
  pareto_front:
  - hardware: h100-sxm
    headroom: 22.3384
    n_devices: 1
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.95442, 6.60778, 8.83453]
    ttft_ms: [14.7804, 22.1844, 33.379]
    usd_per_hour: 2.99
  - hardware: h100-sxm
    headroom: 0.1
    n_devices: 2
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 2 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [3.33047, 4.44271, 5.94132]
    ttft_ms: [12.206, 18.3238, 27.5771]
    usd_per_hour: 5.98
  - hardware: h100-sxm
    headroom: 0.1
    n_devices: 4
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 4 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [2.36677, 3.15938, 4.22907]
    ttft_ms: [11.1043, 16.6815, 25.1291]
    usd_per_hour: 11.96
  rejected:
  - hardware: l4
    plan:
      hardware: l4
      headroom: 3.25068
      n_devices: 8
      replay: sim serving llama-3.1-8b --hardware l4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson
      tpot_ms: [7.68191, 12.3372, 19.8135]
      ttft_ms: [32.2309, 53.6, 89.1368]
      usd_per_hour: 6.4
    reason: dearer
    wins_below_usd_per_hour: 0.37375
  results:
  - hardware: h100-sxm
    headroom: 22.3384
    n_devices: 1
    replay: sim serving llama-3.1-8b --hardware h100-sxm --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 8192 --replicas 1 --request-rate 5 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.95442, 6.60778, 8.83453]
    ttft_ms: [14.7804, 22.1844, 33.379]
    usd_per_hour: 2.99
  settings: {arrival: poisson, cautious: false, headroom: 0.1, input_len: 256, max_devices: 16384, max_tpot_ms: 25.0, output_len: 16, request_rate: 5.0, top: 1}
plan_serving qwen3-30b-a3b [mi300x,t4] request_rate=40 input_len=512 output_len=16 max_total_ms=900 cautious=true top=1:
  pareto_front:
  - hardware: mi300x
    headroom: 0
    n_devices: 1
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 16384 --replicas 1 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [13.9699, 88.8869, 353.059]
    ttft_ms: [33.7741, 241.839, 1081.02]
    usd_per_hour: 1.45
  - hardware: mi300x
    headroom: 0.324345
    n_devices: 2
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 2048 --replicas 1 --prefill-replicas 1 --prefill-tp 1 --prefill-ep 1 --no-prefill-dp-attention --prefill-max-num-seqs 1024 --prefill-max-batched-tokens 16384 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.49908, 9.49421, 29.8536]
    ttft_ms: [15.6337, 153.87, 2256.58]
    usd_per_hour: 2.9
  - hardware: mi300x
    headroom: 0.1
    n_devices: 3
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 2048 --replicas 2 --prefill-replicas 1 --prefill-tp 1 --prefill-ep 1 --no-prefill-dp-attention --prefill-max-num-seqs 1024 --prefill-max-batched-tokens 16384 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [3.89483, 7.15255, 14.7103]
    ttft_ms: [17.9648, 153.87, 1475.96]
    usd_per_hour: 4.35
  - hardware: mi300x
    headroom: 0.1
    n_devices: 4
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 2048 --replicas 3 --prefill-replicas 1 --prefill-tp 1 --prefill-ep 1 --no-prefill-dp-attention --prefill-max-num-seqs 1024 --prefill-max-batched-tokens 16384 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [3.64033, 6.33872, 11.6374]
    ttft_ms: [18.9467, 153.87, 1317.55]
    usd_per_hour: 5.8
  - hardware: mi300x
    headroom: 0.1
    n_devices: 6
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 2048 --replicas 4 --prefill-replicas 1 --prefill-tp 2 --prefill-ep 2 --prefill-dp-attention --prefill-max-num-seqs 1024 --prefill-max-batched-tokens 16384 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [3.57133, 5.81412, 9.46538]
    ttft_ms: [19.2761, 146.363, 1111.34]
    usd_per_hour: 8.7
  rejected:
  - hardware: t4
    plan:
      hardware: t4
      headroom: 0.143148
      n_devices: 120
      replay: sim serving qwen3-30b-a3b --hardware t4 --engine vllm --tp 8 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 15 --router round-robin --request-rate 40 --input-len 512 --output-len 16 --arrival poisson
      tpot_ms: [9.52452, 15.2964, 24.566]
      ttft_ms: [87.2015, 145.016, 241.162]
      usd_per_hour: 70.8
    reason: dearer
    wins_below_usd_per_hour: 0.0241667
  results:
  - hardware: mi300x
    headroom: 0.324345
    n_devices: 2
    replay: sim serving qwen3-30b-a3b --hardware mi300x --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype bf16 --kv-dtype bf16 --max-num-seqs 1024 --max-batched-tokens 2048 --replicas 1 --prefill-replicas 1 --prefill-tp 1 --prefill-ep 1 --no-prefill-dp-attention --prefill-max-num-seqs 1024 --prefill-max-batched-tokens 16384 --request-rate 40 --input-len 512 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [4.49908, 9.49421, 29.8536]
    ttft_ms: [15.6337, 153.87, 2256.58]
    usd_per_hour: 2.9
  settings: {arrival: poisson, cautious: true, headroom: 0.1, input_len: 512, max_devices: 16384, max_total_ms: 900.0, output_len: 16, request_rate: 40.0, top: 1}
  warnings: ['With separate pools, measured TTFT was often twice the predicted, or more. Leave room, or check with `sim validate --server`.']
plan_training llama-3.2-1b [h100-sxm,mi300x] tokens=1.0e+10 deadline_days=1 global_batch=256:
  pareto_front:
  - days: [1.25124, 2.24598, 4.03153]
    hardware: mi300x
    headroom: 0
    n_devices: 1
    peak_memory_gib: 177.119
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 1 --tp 1 --pp 1 --cp 1 --ep 1 --dp 1 --interleave 1 --sharding none --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [11332.6, 20341.9, 36513.8]
    usd: 78.1599
    usd_per_hour: 1.45
  - days: [0.332008, 0.595955, 1.06974]
    hardware: mi300x
    headroom: 0.67798
    n_devices: 4
    peak_memory_gib: 166.761
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3006.13, 5396.0, 9685.82]
    usd: 82.9569
    usd_per_hour: 5.8
  - days: [0.0440863, 0.0791348, 0.142047]
    hardware: mi300x
    headroom: 11.6367
    n_devices: 32
    peak_memory_gib: 82.2586
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 32 --tp 1 --pp 1 --cp 1 --ep 1 --dp 32 --interleave 1 --sharding zero2 --recompute none --no-sequence-parallel --batch 8 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [399.041, 716.279, 1285.72]
    usd: 88.1246
    usd_per_hour: 46.4
  - days: [0.0566096, 0.0695732, 0.0855054]
    hardware: h100-sxm
    headroom: 13.3734
    n_devices: 32
    peak_memory_gib: 47.4743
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
      peak_memory_gib: 50.4955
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
    peak_memory_gib: 166.761
    replay: sim predict llama-3.2-1b --hardware mi300x --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 16 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3006.13, 5396.0, 9685.82]
    usd: 82.9569
    usd_per_hour: 5.8
  - days: [0.424391, 0.521577, 0.641018]
    hardware: h100-sxm
    headroom: 0.917263
    n_devices: 4
    peak_memory_gib: 50.4955
    replay: sim predict llama-3.2-1b --hardware h100-sxm --n-devices 4 --tp 1 --pp 1 --cp 1 --ep 1 --dp 4 --interleave 1 --sharding zero1 --recompute none --no-sequence-parallel --batch 4 --global-batch 256 --framework pooled --mode train --precision amp-bf16 --seq-len 4096 --optimizer adamw --no-compiled --no-graph-replay --attention flash --tokens 10000000000
    step_ms: [3842.6, 4722.55, 5804.02]
    usd: 149.713
    usd_per_hour: 11.96
  settings: {cautious: false, deadline_days: 1.0, headroom: 0.1, max_devices: 16384, tokens: 10000000000.0, top: 3}
  warnings: ['The link inside a node is assumed: a full Infinity Fabric mesh for mi300x, at 448 GB/s each way. `sim calibrate` under torchrun measures it.', 'Never checked against a measured run: training on any AMD device. The range is a guess, so validate one.', 'The cheapest plan of a kind that real runs have checked is about 4 x h100-sxm, at +80%.']
? sim plan llama-3.1-8b --hardware l40s --request-rate 2 --input-len 256 --output-len 16 --max-ttft-ms 300 --percentile 90 --tp 1 --pp 1 --weight-dtype fp8 --purchase-usd l40s=8k --duty 0.6
: pareto_front:
  - hardware: l40s
    headroom: 0.1
    n_devices: 1
    ownership: {break_even_duty: 0.299044, break_even_hours: 10485.7, electricity_usd_per_hour: 0.0370555, purchase_usd: 8000.0, usd_per_hour: 0.417313}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [8.23644, 13.3603, 21.8075]
    ttft_ms: [30.7649, 51.6746, 87.3404]
    usd_per_hour: 0.417313
  - hardware: l40s
    headroom: 0.1
    n_devices: 2
    ownership: {break_even_duty: 0.29798, break_even_hours: 10448.4, electricity_usd_per_hour: 0.0686622, purchase_usd: 16000.0, usd_per_hour: 0.829176}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 2 --router round-robin --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [7.76315, 12.4844, 20.0934]
    ttft_ms: [17.6228, 29.3463, 48.9087]
    usd_per_hour: 0.829176
  results:
  - hardware: l40s
    headroom: 0.1
    n_devices: 1
    ownership: {break_even_duty: 0.299044, break_even_hours: 10485.7, electricity_usd_per_hour: 0.0370555, purchase_usd: 8000.0, usd_per_hour: 0.417313}
    replay: sim serving llama-3.1-8b --hardware l40s --engine vllm --tp 1 --pp 1 --ep 1 --weight-dtype fp8 --kv-dtype bf16 --max-num-seqs 256 --max-batched-tokens 2048 --replicas 1 --request-rate 2 --input-len 256 --output-len 16 --arrival poisson --num-requests 800
    tpot_ms: [8.23644, 13.3603, 21.8075]
    ttft_ms: [30.7649, 51.6746, 87.3404]
    usd_per_hour: 0.417313
  settings: {arrival: poisson, cautious: false, duty: 0.6, headroom: 0.1, input_len: 256, lifetime_years: 4, max_devices: 16384, max_ttft_ms: 300.0, output_len: 16, percentile: 90.0, pp: 1, pue: 1.5, request_rate: 2.0, top: 3, tp: 1, usd_per_kwh: 0.12}
