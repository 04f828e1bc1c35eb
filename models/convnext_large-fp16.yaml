description: ConvNeXt-Large training, fp16 autocast
source: torchvision:convnext_large
parameters: 197767336
suite: true
weight: 0
tags: [vision, convolution, classification, training]
unit: images
defaults:
  mode: train
  batch: 128
  precision: amp-fp16
  optimizer: sgd
reduced:
  source: torchvision:convnext_tiny
  batch: 2
  image_size: 64
