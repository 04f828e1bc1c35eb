like: qwen2-7b
description: Qwen2.5 14B
parameters: 14770033664
config:
  num_hidden_layers: 48
  hidden_size: 5120
  num_attention_heads: 40
  num_key_value_heads: 8
  intermediate_size: 13824
