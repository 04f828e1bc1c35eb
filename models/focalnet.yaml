description: FocalNet-Base training
source: timm:focalnet_base_lrf
parameters: 88749768
suite: true
defaults:
  mode: train
  batch: 128
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd-nesterov
