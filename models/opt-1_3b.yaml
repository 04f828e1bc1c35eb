description: OPT-1.3B training, data-parallel
source: config
parameters: 1315758080
suite: true
weight: 5
plan: one-job
tags: [nlp, transformer, language-modeling, training, multi-device]
unit: sequences
config:
  model_type: opt
  num_hidden_layers: 24
  hidden_size: 2048
  word_embed_proj_dim: 2048
  ffn_dim: 8192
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
  config: {num_hidden_layers: 2, hidden_size: 256, word_embed_proj_dim: 256, ffn_dim: 1024, num_attention_heads: 4, vocab_size: 2048}
