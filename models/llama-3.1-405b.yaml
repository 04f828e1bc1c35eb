like: llama-3.1-8b
description: Llama 3.1 405B
parameters: 405853388800
config:
  num_hidden_layers: 126
  hidden_size: 16384
  num_attention_heads: 128
  num_key_value_heads: 8
  intermediate_size: 53248
