like: phi-3-mini
description: Phi-4 14B
parameters: 14659507200
config:
  num_hidden_layers: 40
  hidden_size: 5120
  num_attention_heads: 40
  num_key_value_heads: 10
  intermediate_size: 17920
  vocab_size: 100352
  max_position_embeddings: 16384
