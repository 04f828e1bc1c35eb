description: DaViT-Large training
source: timm:davit_large
parameters: 196811752
suite: true
weight: 1
tags: [vision, transformer, classification, training]
unit: images
defaults:
  mode: train
  batch: 128
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd-nesterov
reduced:
  batch: 2
  image_size: 112
  kwargs: {depths: [1, 1, 1, 1], embed_dims: [32, 64, 128, 256], num_heads: [1, 2, 4, 8]}
