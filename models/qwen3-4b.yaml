like: qwen3-32b
description: Qwen3 4B
parameters: 4022468096
config:
  num_hidden_layers: 36
  hidden_size: 2560
  num_attention_heads: 32
  num_key_value_heads: 8
  intermediate_size: 9728
  tie_word_embeddings: true
