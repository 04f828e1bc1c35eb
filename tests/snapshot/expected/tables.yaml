sim predict --table generations.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_power_w: [448.249, 573.758, 700.0]
    predicted_total_ms: [1088.7, 1370.55, 1728.43]
    predicted_tpot_ms: [6.40224, 7.86196, 9.65448]
    predicted_ttft_ms: [275.618, 372.084, 502.313]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.55582
  - hardware: h100-sxm
    predicted_power_w: [452.492, 579.19, 700.0]
    predicted_total_ms: [1062.54, 1338.75, 1689.82]
    predicted_tpot_ms: [6.17508, 7.583, 9.31193]
    predicted_ttft_ms: [278.302, 375.707, 507.205]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.542922
  - hardware: a100-sxm-80gb
    predicted_power_w: [902.343, 1155.0, 1478.4]
    predicted_total_ms: [3361.04, 4145.31, 5114.67]
    predicted_tpot_ms: [25.3065, 31.0764, 38.1618]
    predicted_ttft_ms: [147.117, 198.608, 268.121]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.49795
  - hardware: rtx-4090
    predicted_power_w: [257.329, 329.381, 421.608]
    predicted_total_ms: [2765.28, 3399.8, 4180.41]
    predicted_tpot_ms: [5.34666, 6.5657, 8.06269]
    predicted_ttft_ms: [33.1315, 44.7275, 60.3822]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 0.996036
  - hardware: l4
    predicted_power_w: [43.4149, 55.5711, 71.131]
    predicted_total_ms: [7432.27, 8920.57, 11422.3]
    predicted_tpot_ms: [463.493, 551.516, 703.183]
    predicted_ttft_ms: [479.872, 647.827, 874.567]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.897
sim predict --table load-tests.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [124.699, 143.03, 164.055]
    predicted_power_w: [400.759, 512.972, 656.604]
    predicted_tpot_ms: [4.83779, 6.39072, 8.44215]
    predicted_ttft_ms: [10.7771, 16.004, 23.766]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 5.80688
    tpot_ms: 7.9
    ttft_ms: 31
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [359.651, 412.52, 473.16]
    predicted_power_w: [527.4, 675.071, 700.0]
    predicted_tpot_ms: [6.69511, 8.84424, 11.6832]
    predicted_ttft_ms: [117.121, 173.925, 258.279]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 2.01337
    tpot_ms: 13.5
    ttft_ms: 190
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [1268.14, 1454.55, 1668.37]
    predicted_power_w: [484.974, 620.767, 700.0]
    predicted_tpot_ms: [5.86031, 7.74147, 10.2265]
    predicted_ttft_ms: [37.3839, 55.5151, 82.4399]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.571004
    tpot_ms: 9.8
    ttft_ms: 95
sim predict --table training.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    n_devices: 16
    peak_memory_gib: 60
    predicted_peak_memory_gib: [27.0389, 41.3965, 63.3781]
    predicted_power_w: [8547.57, 10940.9, 11200]
    predicted_step_ms: [1388.0, 1705.85, 2096.49]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0864746
    step_ms: 1200
  - hardware: h100-sxm
    n_devices: 32
    peak_memory_gib: 35
    predicted_peak_memory_gib: [13.5145, 20.6907, 31.6774]
    predicted_power_w: [15374.6, 19679.5, 22400]
    predicted_step_ms: [5166.68, 6349.86, 7803.97]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.160947
    step_ms: 3500
  - hardware: a100-sxm-80gb
    n_devices: 8
    peak_memory_gib: 30
    predicted_peak_memory_gib: [16.0251, 24.5344, 37.5622]
    predicted_power_w: [2428.68, 3108.72, 3200]
    predicted_step_ms: [3643.0, 4477.25, 5502.54]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0759082
    step_ms: 4300
sim validate --table generations.csv:
  results:
  - hardware: h100-sxm
    predicted_power_w: [448.249, 573.758, 700.0]
    predicted_total_ms: [1088.7, 1370.55, 1728.43]
    predicted_tpot_ms: [6.40224, 7.86196, 9.65448]
    predicted_ttft_ms: [275.618, 372.084, 502.313]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.55582
  - hardware: h100-sxm
    predicted_power_w: [452.492, 579.19, 700.0]
    predicted_total_ms: [1062.54, 1338.75, 1689.82]
    predicted_tpot_ms: [6.17508, 7.583, 9.31193]
    predicted_ttft_ms: [278.302, 375.707, 507.205]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.542922
  - hardware: a100-sxm-80gb
    predicted_power_w: [902.343, 1155.0, 1478.4]
    predicted_total_ms: [3361.04, 4145.31, 5114.67]
    predicted_tpot_ms: [25.3065, 31.0764, 38.1618]
    predicted_ttft_ms: [147.117, 198.608, 268.121]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.49795
  - hardware: rtx-4090
    predicted_power_w: [257.329, 329.381, 421.608]
    predicted_total_ms: [2765.28, 3399.8, 4180.41]
    predicted_tpot_ms: [5.34666, 6.5657, 8.06269]
    predicted_ttft_ms: [33.1315, 44.7275, 60.3822]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 0.996036
  - hardware: l4
    predicted_power_w: [43.4149, 55.5711, 71.131]
    predicted_total_ms: [7432.27, 8920.57, 11422.3]
    predicted_tpot_ms: [463.493, 551.516, 703.183]
    predicted_ttft_ms: [479.872, 647.827, 874.567]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.897
sim validate --table training.csv:
  results:
  - hardware: h100-sxm
    peak_memory_gib: 60.0
    predicted_peak_memory_gib: [27.0389, 41.3965, 63.3781]
    predicted_power_w: [8547.57, 10940.9, 11200.0]
    predicted_step_ms: [1388.0, 1705.85, 2096.49]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0864746
    step_ms: 1200.0
  - hardware: h100-sxm
    peak_memory_gib: 35.0
    predicted_peak_memory_gib: [13.5145, 20.6907, 31.6774]
    predicted_power_w: [15374.6, 19679.5, 22400.0]
    predicted_step_ms: [5166.68, 6349.86, 7803.97]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.160947
    step_ms: 3500.0
  - hardware: a100-sxm-80gb
    peak_memory_gib: 30.0
    predicted_peak_memory_gib: [16.0251, 24.5344, 37.5622]
    predicted_power_w: [2428.68, 3108.72, 3200.0]
    predicted_step_ms: [3643.0, 4477.25, 5502.54]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0759082
    step_ms: 4300.0
