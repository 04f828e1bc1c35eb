description: RegNetY-128GF training
source: torchvision:regnet_y_128gf
parameters: 644812894
suite: true
weight: 2
tags: [vision, convolution, classification, training]
unit: images
defaults:
  mode: train
  batch: 64
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd
reduced:
  source: torchvision:regnet_y_400mf
  batch: 2
  image_size: 128
