like: qwen2-7b
description: Qwen2.5 32B
parameters: 32763876352
config:
  num_hidden_layers: 64
  hidden_size: 5120
  num_attention_heads: 40
  num_key_value_heads: 8
  intermediate_size: 27648
