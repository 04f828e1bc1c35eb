description: ResNet-152 training
source: timm:resnet152
parameters: 60192808
suite: true
weight: 1
tags: [vision, convolution, classification, training]
unit: images
defaults:
  mode: train
  batch: 256
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd-nesterov
reduced:
  batch: 2
  image_size: 96
  kwargs: {layers: [1, 1, 2, 1]}
