description: Super SloMo frame interpolation, training
source: super_slomo.py:super_slomo
parameters: 47245737
suite: true
weight: 1
tags: [vision, convolution, video, training]
unit: triplets
defaults:
  mode: train
  batch: 32
  precision: tf32
  optimizer: adam
  shape:
    - B,3,352,352
    - B,3,352,352
    - B,3,352,352
    - {shape: [B], dtype: long, min_max: [0, 7]}
reduced:
  batch: 1
  shape:
    - B,3,32,32
    - B,3,32,32
    - B,3,32,32
    - B:long:0..7
