sim predict --table generations.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_power_w: [449.788, 576.178, 700.0]
    predicted_total_ms: [1087.15, 1370.52, 1730.76]
    predicted_tpot_ms: [6.39142, 7.86145, 9.66958]
    predicted_ttft_ms: [275.435, 372.113, 502.725]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.555806
  - hardware: h100-sxm
    predicted_power_w: [453.739, 581.24, 700.0]
    predicted_total_ms: [1062.68, 1340.73, 1694.55]
    predicted_tpot_ms: [6.1786, 7.59968, 9.34761]
    predicted_ttft_ms: [277.997, 375.574, 507.4]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.543727
  - hardware: a100-sxm-80gb
    predicted_power_w: [904.304, 1158.41, 1483.93]
    predicted_total_ms: [3368.81, 4161.52, 5142.84]
    predicted_tpot_ms: [25.362, 31.1953, 38.3702]
    predicted_ttft_ms: [147.831, 199.72, 269.822]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.51554
  - hardware: rtx-4090
    predicted_power_w: [258.452, 331.078, 424.11]
    predicted_total_ms: [2776.6, 3419.21, 4211.02]
    predicted_tpot_ms: [5.36909, 6.60398, 8.12289]
    predicted_ttft_ms: [32.9932, 44.5738, 60.2192]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 1.00172
  - hardware: l4
    predicted_power_w: [43.7281, 56.0157, 71.7561]
    predicted_total_ms: [7430.91, 8890.19, 11491.3]
    predicted_tpot_ms: [463.493, 549.582, 707.862]
    predicted_ttft_ms: [478.506, 646.462, 873.37]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.475
sim predict --table load-tests.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [124.486, 142.91, 164.06]
    predicted_power_w: [403.711, 517.154, 662.475]
    predicted_tpot_ms: [4.83268, 6.39846, 8.47157]
    predicted_ttft_ms: [10.7261, 15.9819, 23.813]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 5.81175
    tpot_ms: 7.9
    ttft_ms: 31
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [359.087, 412.232, 473.242]
    predicted_power_w: [525.201, 672.782, 700.0]
    predicted_tpot_ms: [6.6896, 8.85703, 11.7267]
    predicted_ttft_ms: [116.742, 173.945, 259.178]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 2.01478
    tpot_ms: 13.5
    ttft_ms: 190
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [1268.09, 1455.77, 1671.22]
    predicted_power_w: [483.413, 619.252, 700.0]
    predicted_tpot_ms: [5.85046, 7.74601, 10.2557]
    predicted_ttft_ms: [37.1094, 55.293, 82.3865]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.570527
    tpot_ms: 9.8
    ttft_ms: 95
sim predict --table training.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    n_devices: 16
    peak_memory_gib: 60
    predicted_peak_memory_gib: [25.3345, 41.1432, 66.8166]
    predicted_power_w: [8516.89, 10910.1, 11200]
    predicted_step_ms: [1388.0, 1705.85, 2096.49]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0864746
    step_ms: 1200
  - hardware: h100-sxm
    n_devices: 32
    peak_memory_gib: 35
    predicted_peak_memory_gib: [12.662, 20.5631, 33.3944]
    predicted_power_w: [15243.3, 19526.7, 22400]
    predicted_step_ms: [5166.68, 6349.86, 7803.97]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.160947
    step_ms: 3500
  - hardware: a100-sxm-80gb
    n_devices: 8
    peak_memory_gib: 30
    predicted_peak_memory_gib: [15.1701, 24.6362, 40.0091]
    predicted_power_w: [2418.58, 3098.2, 3200]
    predicted_step_ms: [3643.0, 4477.25, 5502.54]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0759082
    step_ms: 4300
sim validate --table generations.csv:
  results:
  - hardware: h100-sxm
    predicted_power_w: [449.788, 576.178, 700.0]
    predicted_total_ms: [1087.15, 1370.52, 1730.76]
    predicted_tpot_ms: [6.39142, 7.86145, 9.66958]
    predicted_ttft_ms: [275.435, 372.113, 502.725]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.555806
  - hardware: h100-sxm
    predicted_power_w: [453.739, 581.24, 700.0]
    predicted_total_ms: [1062.68, 1340.73, 1694.55]
    predicted_tpot_ms: [6.1786, 7.59968, 9.34761]
    predicted_ttft_ms: [277.997, 375.574, 507.4]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.543727
  - hardware: a100-sxm-80gb
    predicted_power_w: [904.304, 1158.41, 1483.93]
    predicted_total_ms: [3368.81, 4161.52, 5142.84]
    predicted_tpot_ms: [25.362, 31.1953, 38.3702]
    predicted_ttft_ms: [147.831, 199.72, 269.822]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.51554
  - hardware: rtx-4090
    predicted_power_w: [258.452, 331.078, 424.11]
    predicted_total_ms: [2776.6, 3419.21, 4211.02]
    predicted_tpot_ms: [5.36909, 6.60398, 8.12289]
    predicted_ttft_ms: [32.9932, 44.5738, 60.2192]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 1.00172
  - hardware: l4
    predicted_power_w: [43.7281, 56.0157, 71.7561]
    predicted_total_ms: [7430.91, 8890.19, 11491.3]
    predicted_tpot_ms: [463.493, 549.582, 707.862]
    predicted_ttft_ms: [478.506, 646.462, 873.37]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.475
sim validate --table training.csv:
  results:
  - hardware: h100-sxm
    peak_memory_gib: 60.0
    predicted_peak_memory_gib: [25.3345, 41.1432, 66.8166]
    predicted_power_w: [8516.89, 10910.1, 11200.0]
    predicted_step_ms: [1388.0, 1705.85, 2096.49]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0864746
    step_ms: 1200.0
  - hardware: h100-sxm
    peak_memory_gib: 35.0
    predicted_peak_memory_gib: [12.662, 20.5631, 33.3944]
    predicted_power_w: [15243.3, 19526.7, 22400.0]
    predicted_step_ms: [5166.68, 6349.86, 7803.97]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.160947
    step_ms: 3500.0
  - hardware: a100-sxm-80gb
    peak_memory_gib: 30.0
    predicted_peak_memory_gib: [15.1701, 24.6362, 40.0091]
    predicted_power_w: [2418.58, 3098.2, 3200.0]
    predicted_step_ms: [3643.0, 4477.25, 5502.54]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0759082
    step_ms: 4300.0
