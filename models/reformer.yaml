description: Reformer masked-LM training on 4,096 tokens
source: config
parameters: 5976192
suite: true
config: {model_type: reformer, num_buckets: 128}
defaults:
  mode: train
  batch: 64
  seq_len: 4096
  head: masked-lm
  precision: amp-fp16
  allow_tf32: true
  optimizer: adam
  zero_grad: false
