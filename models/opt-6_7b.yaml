description: "OPT-6.7B training: one device's step, unsharded"
source: config
parameters: 6658473984
suite: true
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
