description: "OPT-1.3B training: one device's step, unsharded"
source: config
parameters: 1315758080
suite: true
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
