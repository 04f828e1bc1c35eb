format_version: 1
name: two-cards
title: Two cards in each node
architecture: Ada
datasheet:
  peak_tflops: {fp32: 60, fp16: 240, bf16: 240}
  bandwidth_gbs: 900
  memory_gib: 32
links:
  inside:
    bandwidth_gbs: 18
    pair_gbs: 22
    full_ranks: 4
    launch_us: 6
    hop_us: 1.5
    fill_us: 5
    op_shares: {all_gather: 0.9, all_to_all: 0.8, reduce_scatter: 0.9, send_recv: 1.1}
    switch_gain: 1
    direct_us: 4
    direct_share: 0.9
  network: {bandwidth_gbs: 2.5, launch_us: 20, hop_us: 10}
  devices_per_node: 2
  library: nccl
  timings: 90
  fit_error_pct: 6.1
