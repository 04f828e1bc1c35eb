like: llama-2-7b
description: Llama 2 70B
parameters: 68976648192
config:
  num_hidden_layers: 80
  hidden_size: 8192
  num_attention_heads: 64
  num_key_value_heads: 8
  intermediate_size: 28672
