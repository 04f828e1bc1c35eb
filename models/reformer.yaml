description: Reformer masked-LM training on 4,096 tokens
source: config
parameters: 5976192
suite: true
weight: 1
tags: [nlp, transformer, language-modeling, training]
unit: sequences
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
reduced:
  batch: 4
  seq_len: 256
  config: {attn_layers: [local, lsh], axial_pos_shape: [16, 16], num_attention_heads: 2, num_buckets: 8}
