description: ResNet-152 training
source: timm:resnet152
parameters: 60192808
suite: true
defaults:
  mode: train
  batch: 256
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd-nesterov
