description: T5-small training on 1,024 + 1,024 tokens
source: config
parameters: 60506624
suite: true
weight: 2
tags: [nlp, transformer, translation, training]
unit: sequences
config: {model_type: t5, decoder_start_token_id: 0}
defaults:
  mode: train
  batch: 16
  seq_len: 1024
  head: seq2seq-lm
  attention: eager
  precision: amp-fp16
  allow_tf32: true
  optimizer: adam
  zero_grad: false
reduced:
  batch: 2
  seq_len: 128
  config: {num_layers: 2, d_model: 256, d_ff: 1024, num_heads: 4, vocab_size: 2048}
