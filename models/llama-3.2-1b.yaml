like: llama-3.1-8b
description: Llama 3.2 1B
parameters: 1235814400
config:
  num_hidden_layers: 16
  hidden_size: 2048
  num_attention_heads: 32
  num_key_value_heads: 8
  intermediate_size: 8192
  tie_word_embeddings: true
