description: RegNetY-128GF training
source: torchvision:regnet_y_128gf
parameters: 644812894
suite: true
defaults:
  mode: train
  batch: 64
  precision: amp-fp16
  allow_tf32: true
  optimizer: sgd
