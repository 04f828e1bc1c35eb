like: llama-2-7b
description: Llama 2 13B
parameters: 13015864320
config:
  num_hidden_layers: 40
  hidden_size: 5120
  num_attention_heads: 40
  num_key_value_heads: 40
  intermediate_size: 13824
