description: OPT-6.7B training, sharded
source: config
parameters: 6658473984
suite: true
weight: 5
plan: one-job
sharding: zero2
tags: [nlp, transformer, language-modeling, training, multi-device]
unit: sequences
config:
  model_type: opt
  num_hidden_layers: 32
  hidden_size: 4096
  word_embed_proj_dim: 4096
  ffn_dim: 16384
  num_attention_heads: 32
defaults:
  mode: train
  batch: 1
  seq_len: 1024
  head: causal-lm
  attention: eager
  precision: amp-fp16
  optimizer: adamw
reduced:
  seq_len: 256
  config: {num_hidden_layers: 3, hidden_size: 256, word_embed_proj_dim: 256, ffn_dim: 1024, num_attention_heads: 4, vocab_size: 2048}
framework: deepspeed
