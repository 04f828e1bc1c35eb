# Written by `make training-accuracy`. Rates are shares of the rated bandwidth.
inside:
  NVLink 3:
    bandwidth_gbs: 0.767
    pair_gbs: 0.697
    launch_us: 9.4
    hop_us: 0.752
    fill_us: 18.0
    op_shares:
      all_gather: 0.884
      all_to_all: 0.924
      reduce_scatter: 0.966
      send_recv: 1.0
    direct_us: 5.37
    direct_share: 0.664
  NVLink 4:
    bandwidth_gbs: 0.96
    pair_gbs: 0.76
    launch_us: 5.11
    hop_us: 0.739
    fill_us: 5.38
    op_shares:
      all_gather: 0.781
      all_to_all: 0.771
      reduce_scatter: 0.804
      send_recv: 1.0
    switch_gain: 1.04
    direct_us: 4.61
    direct_share: 0.647
  NVLink 5:
    bandwidth_gbs: 0.894
    pair_gbs: 0.624
    launch_us: 8.0
    hop_us: 1.18
    fill_us: 10.7
    op_shares:
      all_gather: 0.952
      all_to_all: 0.787
      reduce_scatter: 0.927
    direct_us: 6.43
    direct_share: 0.377
  PCIe:
    bandwidth_gbs: 0.381
    pair_gbs: 0.598
    launch_us: 4.24
    hop_us: 1.41
    fill_us: 5.2
    op_shares:
      all_gather: 0.905
      all_to_all: 0.761
      reduce_scatter: 0.892
    direct_us: 4.29
    direct_share: 0.974
  NVLink:
    bandwidth_gbs: 0.87
    pair_gbs: 0.691
    launch_us: 7.27
    hop_us: 0.869
    fill_us: 10.1
    op_shares:
      all_gather: 0.869
      all_to_all: 0.825
      reduce_scatter: 0.896
      send_recv: 1.0
    direct_us: 5.42
    direct_share: 0.545
network:
  bandwidth_gbs: 0.9
  launch_us: 5.84
  hop_us: 3.11
  fill_us: 4.65
