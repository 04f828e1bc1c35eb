sim predict --table generations.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_power_w: [449.786, 576.176, 700.0]
    predicted_total_ms: [1097.28, 1373.43, 1722.11]
    predicted_tpot_ms: [6.45038, 7.87591, 9.61649]
    predicted_ttft_ms: [278.084, 373.189, 500.82]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.556987
  - hardware: h100-sxm
    predicted_power_w: [453.781, 581.293, 700.0]
    predicted_total_ms: [1071.47, 1342.16, 1684.26]
    predicted_tpot_ms: [6.23134, 7.60847, 9.28994]
    predicted_ttft_ms: [280.094, 375.886, 504.438]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.544306
  - hardware: a100-sxm-80gb
    predicted_power_w: [905.371, 1159.78, 1485.68]
    predicted_total_ms: [3388.81, 4155.67, 5098.14]
    predicted_tpot_ms: [25.5166, 31.1558, 38.0413]
    predicted_ttft_ms: [148.196, 198.879, 266.896]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.50919
  - hardware: rtx-4090
    predicted_power_w: [259.014, 331.797, 425.031]
    predicted_total_ms: [2787.88, 3408.04, 4166.64]
    predicted_tpot_ms: [5.3904, 6.58168, 8.03623]
    predicted_ttft_ms: [33.3828, 44.7997, 60.1212]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 0.998449
  - hardware: l4
    predicted_power_w: [43.7777, 56.0792, 71.8374]
    predicted_total_ms: [7433.61, 8890.56, 11452.9]
    predicted_tpot_ms: [463.493, 549.652, 705.753]
    predicted_ttft_ms: [481.211, 645.785, 866.643]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.48
sim predict --table load-tests.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [124.454, 142.873, 164.018]
    predicted_power_w: [403.905, 517.403, 662.793]
    predicted_tpot_ms: [4.87753, 6.39932, 8.39591]
    predicted_ttft_ms: [10.7803, 15.998, 23.741]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 5.81325
    tpot_ms: 7.9
    ttft_ms: 31
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [358.83, 411.937, 472.904]
    predicted_power_w: [525.114, 672.671, 700.0]
    predicted_tpot_ms: [6.75695, 8.86512, 11.631]
    predicted_ttft_ms: [117.281, 174.044, 258.282]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 2.01622
    tpot_ms: 13.5
    ttft_ms: 190
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [1266.28, 1453.69, 1668.83]
    predicted_power_w: [483.261, 619.058, 700.0]
    predicted_tpot_ms: [5.91239, 7.75706, 10.1773]
    predicted_ttft_ms: [37.315, 55.3755, 82.1773]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.571345
    tpot_ms: 9.8
    ttft_ms: 95
sim predict --table training.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    n_devices: 16
    peak_memory_gib: 60
    predicted_peak_memory_gib: [27.0389, 41.3965, 63.3781]
    predicted_power_w: [8514.14, 10906.6, 11200]
    predicted_step_ms: [1392.81, 1710.37, 2100.33]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0867039
    step_ms: 1200
  - hardware: h100-sxm
    n_devices: 32
    peak_memory_gib: 35
    predicted_peak_memory_gib: [13.5145, 20.6907, 31.6774]
    predicted_power_w: [15231.8, 19512.0, 22400]
    predicted_step_ms: [5178.6, 6359.32, 7809.24]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.161187
    step_ms: 3500
  - hardware: a100-sxm-80gb
    n_devices: 8
    peak_memory_gib: 30
    predicted_peak_memory_gib: [16.0251, 24.5344, 37.5622]
    predicted_power_w: [2418.88, 3098.59, 3200]
    predicted_step_ms: [3640.14, 4470.09, 5489.27]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0757868
    step_ms: 4300
sim validate --table generations.csv:
  results:
  - hardware: h100-sxm
    predicted_power_w: [449.786, 576.176, 700.0]
    predicted_total_ms: [1097.28, 1373.43, 1722.11]
    predicted_tpot_ms: [6.45038, 7.87591, 9.61649]
    predicted_ttft_ms: [278.084, 373.189, 500.82]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.556987
  - hardware: h100-sxm
    predicted_power_w: [453.781, 581.293, 700.0]
    predicted_total_ms: [1071.47, 1342.16, 1684.26]
    predicted_tpot_ms: [6.23134, 7.60847, 9.28994]
    predicted_ttft_ms: [280.094, 375.886, 504.438]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.544306
  - hardware: a100-sxm-80gb
    predicted_power_w: [905.371, 1159.78, 1485.68]
    predicted_total_ms: [3388.81, 4155.67, 5098.14]
    predicted_tpot_ms: [25.5166, 31.1558, 38.0413]
    predicted_ttft_ms: [148.196, 198.879, 266.896]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.50919
  - hardware: rtx-4090
    predicted_power_w: [259.014, 331.797, 425.031]
    predicted_total_ms: [2787.88, 3408.04, 4166.64]
    predicted_tpot_ms: [5.3904, 6.58168, 8.03623]
    predicted_ttft_ms: [33.3828, 44.7997, 60.1212]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 0.998449
  - hardware: l4
    predicted_power_w: [43.7777, 56.0792, 71.8374]
    predicted_total_ms: [7433.61, 8890.56, 11452.9]
    predicted_tpot_ms: [463.493, 549.652, 705.753]
    predicted_ttft_ms: [481.211, 645.785, 866.643]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.48
sim validate --table training.csv:
  results:
  - hardware: h100-sxm
    peak_memory_gib: 60.0
    predicted_peak_memory_gib: [27.0389, 41.3965, 63.3781]
    predicted_power_w: [8514.14, 10906.6, 11200.0]
    predicted_step_ms: [1392.81, 1710.37, 2100.33]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0867039
    step_ms: 1200.0
  - hardware: h100-sxm
    peak_memory_gib: 35.0
    predicted_peak_memory_gib: [13.5145, 20.6907, 31.6774]
    predicted_power_w: [15231.8, 19512.0, 22400.0]
    predicted_step_ms: [5178.6, 6359.32, 7809.24]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.161187
    step_ms: 3500.0
  - hardware: a100-sxm-80gb
    peak_memory_gib: 30.0
    predicted_peak_memory_gib: [16.0251, 24.5344, 37.5622]
    predicted_power_w: [2418.88, 3098.59, 3200.0]
    predicted_step_ms: [3640.14, 4470.09, 5489.27]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0757868
    step_ms: 4300.0
