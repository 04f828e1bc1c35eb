like: gemma-2-9b
description: Gemma 2 27B
parameters: 27227128320
config:
  num_hidden_layers: 46
  hidden_size: 4608
  num_attention_heads: 32
  num_key_value_heads: 16
  intermediate_size: 36864
  head_dim: 128
