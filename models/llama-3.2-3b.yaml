like: llama-3.1-8b
description: Llama 3.2 3B
parameters: 3212749824
config:
  num_hidden_layers: 28
  hidden_size: 3072
  num_attention_heads: 24
  num_key_value_heads: 8
  intermediate_size: 8192
  tie_word_embeddings: true
