description: DaViT-Large training
source: timm:davit_large
parameters: 196811752
suite: true
defaults:
  mode: train
  batch: 128
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd-nesterov
