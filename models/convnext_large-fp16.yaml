description: ConvNeXt-Large training, fp16 autocast
source: torchvision:convnext_large
parameters: 197767336
suite: true
defaults:
  mode: train
  batch: 128
  precision: amp-fp16
  optimizer: sgd
