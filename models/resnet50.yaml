description: ResNet-50 training
source: torchvision:resnet50
parameters: 25557032
suite: true
weight: 1
tags: [vision, convolution, classification, training]
unit: images
defaults:
  mode: train
  batch: 64
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd
reduced:
  source: torchvision:resnet18
  batch: 2
  image_size: 96
