like: mpt-7b
description: MPT 30B
parameters: 29957200896
config:
  n_layers: 48
  d_model: 7168
  n_heads: 64
  max_seq_len: 8192
