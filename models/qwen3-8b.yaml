like: qwen3-32b
description: Qwen3 8B
parameters: 8190735360
config:
  num_hidden_layers: 36
  hidden_size: 4096
  num_attention_heads: 32
  num_key_value_heads: 8
  intermediate_size: 12288
