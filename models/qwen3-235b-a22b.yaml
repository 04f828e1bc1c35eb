like: qwen3-30b-a3b
description: Qwen3 235B, 128 experts
parameters: 235093634560
config:
  num_hidden_layers: 94
  hidden_size: 4096
  num_attention_heads: 64
  num_key_value_heads: 4
  intermediate_size: 12288
  moe_intermediate_size: 1536
