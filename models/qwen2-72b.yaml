like: qwen2-7b
description: Qwen2 72B
parameters: 72706203648
config:
  num_hidden_layers: 80
  hidden_size: 8192
  num_attention_heads: 64
  num_key_value_heads: 8
  intermediate_size: 29568
