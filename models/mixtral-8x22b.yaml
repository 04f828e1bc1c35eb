like: mixtral-8x7b
description: Mixtral, 8 experts of 22B
parameters: 140630071296
config:
  num_hidden_layers: 56
  hidden_size: 6144
  num_attention_heads: 48
  num_key_value_heads: 8
  intermediate_size: 16384
  vocab_size: 32768
  max_position_embeddings: 65536
