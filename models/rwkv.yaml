description: RWKV-4 training on 128 characters
source: rwkv.py:rwkv
parameters: 92136960
suite: true
weight: 1
tags: [nlp, rnn, language-modeling, training]
unit: sequences
defaults:
  mode: train
  batch: 16
  seq_len: 128
  precision: tf32
  optimizer: fused-adam
  clip_gradients: true
reduced:
  batch: 4
  seq_len: 64
  kwargs: {width: 256, depth: 2}
