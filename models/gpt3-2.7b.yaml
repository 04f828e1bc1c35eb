like: gpt2-large
description: GPT-3 2.7B's shape
parameters: 2651553280
config:
  n_layer: 32
  n_embd: 2560
  n_head: 32
  n_positions: 2048
