like: llama-3-8b
description: Llama 3 70B
parameters: 70553706496
config:
  num_hidden_layers: 80
  hidden_size: 8192
  num_attention_heads: 64
  num_key_value_heads: 8
  intermediate_size: 28672
