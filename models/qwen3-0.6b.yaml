like: qwen3-32b
description: Qwen3 0.6B
parameters: 596049920
config:
  num_hidden_layers: 28
  hidden_size: 1024
  num_attention_heads: 16
  num_key_value_heads: 8
  intermediate_size: 3072
  tie_word_embeddings: true
