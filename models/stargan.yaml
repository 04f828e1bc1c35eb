description: StarGAN training; the generator trains every fifth step
source: stargan.py:stargan
parameters: 53806976
suite: true
weight: 1
tags: [vision, convolution, gan, training]
unit: images
defaults:
  mode: train
  batch: 16
  optimizer: adam
  shape: ["B,3,512,512:float:-1..1", "B,5:long:0..2"]
reduced:
  batch: 2
  kwargs: {width: 16, side: 64}
  shape: ["B,3,64,64:float:-1..1", "B,5:long:0..2"]
