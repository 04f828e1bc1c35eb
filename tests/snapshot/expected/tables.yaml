sim predict --table generations.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_power_w: [450.047, 576.061, 700.0]
    predicted_total_ms: [1096.15, 1372.83, 1722.54]
    predicted_tpot_ms: [6.44447, 7.86869, 9.60767]
    predicted_ttft_ms: [277.698, 373.504, 502.363]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.556743
  - hardware: h100-sxm
    predicted_power_w: [454.049, 581.182, 700.0]
    predicted_total_ms: [1070.49, 1341.76, 1684.96]
    predicted_tpot_ms: [6.22591, 7.60183, 9.28184]
    predicted_ttft_ms: [279.798, 376.329, 506.162]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.544144
  - hardware: a100-sxm-80gb
    predicted_power_w: [905.258, 1158.73, 1483.17]
    predicted_total_ms: [3392.51, 4160.66, 5104.92]
    predicted_tpot_ms: [25.5441, 31.1894, 38.0823]
    predicted_ttft_ms: [148.406, 199.605, 268.469]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.5146
  - hardware: rtx-4090
    predicted_power_w: [259.084, 331.628, 424.484]
    predicted_total_ms: [2786.44, 3406.39, 4164.79]
    predicted_tpot_ms: [5.38742, 6.57804, 8.03178]
    predicted_ttft_ms: [33.4702, 45.0174, 60.5484]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 0.997967
  - hardware: l4
    predicted_power_w: [43.7843, 56.0439, 71.7362]
    predicted_total_ms: [7432.91, 8891.1, 11455.6]
    predicted_tpot_ms: [463.493, 549.654, 705.756]
    predicted_ttft_ms: [480.512, 646.289, 869.259]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.487
sim predict --table load-tests.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [124.619, 142.938, 163.95]
    predicted_power_w: [403.98, 517.095, 661.881]
    predicted_tpot_ms: [4.86355, 6.39557, 8.41018]
    predicted_ttft_ms: [10.7401, 16.0027, 23.844]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 5.81058
    tpot_ms: 7.9
    ttft_ms: 31
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [358.975, 411.744, 472.27]
    predicted_power_w: [525.446, 672.571, 700.0]
    predicted_tpot_ms: [6.74005, 8.86317, 11.6551]
    predicted_ttft_ms: [116.927, 174.222, 259.59]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 2.01716
    tpot_ms: 13.5
    ttft_ms: 190
  - hardware: h100-sxm
    predicted_kv_pool_gib: [54.9867, 55.7628, 56.5389]
    predicted_output_tokens_per_s: [1266.98, 1453.23, 1666.86]
    predicted_power_w: [483.446, 618.811, 700.0]
    predicted_tpot_ms: [5.89756, 7.75529, 10.1982]
    predicted_ttft_ms: [37.2213, 55.4598, 82.6351]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.571523
    tpot_ms: 9.8
    ttft_ms: 95
sim predict --table training.csv --out answers.csv:
  rows:
  - hardware: h100-sxm
    n_devices: 16
    peak_memory_gib: 60
    predicted_peak_memory_gib: [27.0389, 41.3965, 63.3781]
    predicted_power_w: [8520.35, 10906.1, 11200]
    predicted_step_ms: [1392.81, 1710.37, 2100.33]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0867039
    step_ms: 1200
  - hardware: h100-sxm
    n_devices: 32
    peak_memory_gib: 35
    predicted_peak_memory_gib: [13.5145, 20.6907, 31.6774]
    predicted_power_w: [15239.7, 19506.8, 22400]
    predicted_step_ms: [5178.6, 6359.32, 7809.24]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.161187
    step_ms: 3500
  - hardware: a100-sxm-80gb
    n_devices: 8
    peak_memory_gib: 30
    predicted_peak_memory_gib: [16.0251, 24.5344, 37.5622]
    predicted_power_w: [2420.63, 3098.41, 3200]
    predicted_step_ms: [3640.14, 4470.09, 5489.27]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0757868
    step_ms: 4300
sim validate --table generations.csv:
  results:
  - hardware: h100-sxm
    predicted_power_w: [450.047, 576.061, 700.0]
    predicted_total_ms: [1096.15, 1372.83, 1722.54]
    predicted_tpot_ms: [6.44447, 7.86869, 9.60767]
    predicted_ttft_ms: [277.698, 373.504, 502.363]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.556743
  - hardware: h100-sxm
    predicted_power_w: [454.049, 581.182, 700.0]
    predicted_total_ms: [1070.49, 1341.76, 1684.96]
    predicted_tpot_ms: [6.22591, 7.60183, 9.28184]
    predicted_ttft_ms: [279.798, 376.329, 506.162]
    predicted_usd_per_hour: 2.99
    predicted_usd_per_million: 0.544144
  - hardware: a100-sxm-80gb
    predicted_power_w: [905.258, 1158.73, 1483.17]
    predicted_total_ms: [3392.51, 4160.66, 5104.92]
    predicted_tpot_ms: [25.5441, 31.1894, 38.0823]
    predicted_ttft_ms: [148.406, 199.605, 268.469]
    predicted_usd_per_hour: 4.0
    predicted_usd_per_million: 4.5146
  - hardware: rtx-4090
    predicted_power_w: [259.084, 331.628, 424.484]
    predicted_total_ms: [2786.44, 3406.39, 4164.79]
    predicted_tpot_ms: [5.38742, 6.57804, 8.03178]
    predicted_ttft_ms: [33.4702, 45.0174, 60.5484]
    predicted_usd_per_hour: 0.54
    predicted_usd_per_million: 0.997967
  - hardware: l4
    predicted_power_w: [43.7843, 56.0439, 71.7362]
    predicted_total_ms: [7432.91, 8891.1, 11455.6]
    predicted_tpot_ms: [463.493, 549.654, 705.756]
    predicted_ttft_ms: [480.512, 646.289, 869.259]
    predicted_usd_per_hour: 0.8
    predicted_usd_per_million: 123.487
sim validate --table training.csv:
  results:
  - hardware: h100-sxm
    peak_memory_gib: 60.0
    predicted_peak_memory_gib: [27.0389, 41.3965, 63.3781]
    predicted_power_w: [8520.35, 10906.1, 11200.0]
    predicted_step_ms: [1392.81, 1710.37, 2100.33]
    predicted_usd_per_hour: 47.84
    predicted_usd_per_million: 0.0867039
    step_ms: 1200.0
  - hardware: h100-sxm
    peak_memory_gib: 35.0
    predicted_peak_memory_gib: [13.5145, 20.6907, 31.6774]
    predicted_power_w: [15239.7, 19506.8, 22400.0]
    predicted_step_ms: [5178.6, 6359.32, 7809.24]
    predicted_usd_per_hour: 95.68
    predicted_usd_per_million: 0.161187
    step_ms: 3500.0
  - hardware: a100-sxm-80gb
    peak_memory_gib: 30.0
    predicted_peak_memory_gib: [16.0251, 24.5344, 37.5622]
    predicted_power_w: [2420.63, 3098.41, 3200.0]
    predicted_step_ms: [3640.14, 4470.09, 5489.27]
    predicted_usd_per_hour: 8.0
    predicted_usd_per_million: 0.0757868
    step_ms: 4300.0
