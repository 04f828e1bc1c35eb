description: ResNet-50 training
source: torchvision:resnet50
parameters: 25557032
suite: true
defaults:
  mode: train
  batch: 64
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd
