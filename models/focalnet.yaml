description: FocalNet-Base training
source: timm:focalnet_base_lrf
parameters: 88749768
suite: true
weight: 2
tags: [vision, convolution, classification, training]
unit: images
defaults:
  mode: train
  batch: 128
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd-nesterov
reduced:
  source: timm:focalnet_tiny_lrf
  batch: 2
  image_size: 64
