# Written by `make training-accuracy`. docs/training-accuracy.md describes it.
inside:
  NVLink 3:
    bandwidth_gbs: 0.767
    pair_gbs: 0.697
    launch_us: 9.47
    hop_us: 0.748
    fill_us: 17.3
    op_shares:
      all_gather: 0.875
      all_to_all: 0.919
      reduce_scatter: 0.961
      send_recv: 1.0
    direct_us: 5.37
    direct_share: 0.659
  NVLink 4:
    bandwidth_gbs: 0.962
    pair_gbs: 0.762
    launch_us: 5.13
    hop_us: 0.735
    fill_us: 5.35
    op_shares:
      all_gather: 0.778
      all_to_all: 0.768
      reduce_scatter: 0.801
      send_recv: 1.0
    switch_gain: 1.04
    direct_us: 4.61
    direct_share: 0.644
  NVLink 5:
    bandwidth_gbs: 0.892
    pair_gbs: 0.628
    launch_us: 8.0
    hop_us: 1.18
    fill_us: 10.7
    op_shares:
      all_gather: 0.947
      all_to_all: 0.787
      reduce_scatter: 0.924
    direct_us: 6.39
    direct_share: 0.323
  PCIe:
    bandwidth_gbs: 0.381
    pair_gbs: 0.598
    launch_us: 4.24
    hop_us: 1.41
    fill_us: 5.25
    op_shares:
      all_gather: 0.906
      all_to_all: 0.762
      reduce_scatter: 0.893
    direct_us: 4.29
    direct_share: 0.975
  NVLink:
    bandwidth_gbs: 0.87
    pair_gbs: 0.694
    launch_us: 7.3
    hop_us: 0.866
    fill_us: 9.97
    op_shares:
      all_gather: 0.864
      all_to_all: 0.822
      reduce_scatter: 0.893
      send_recv: 1.0
    direct_us: 5.41
    direct_share: 0.516
network:
  bandwidth_gbs: 0.9
  launch_us: 6.29
  hop_us: 3.1
  fill_us: 3.4
