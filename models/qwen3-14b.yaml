like: qwen3-32b
description: Qwen3 14B
parameters: 14768307200
config:
  num_hidden_layers: 40
  hidden_size: 5120
  num_attention_heads: 40
  num_key_value_heads: 8
  intermediate_size: 17408
