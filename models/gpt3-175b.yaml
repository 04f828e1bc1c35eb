like: gpt3-2.7b
description: GPT-3 175B's shape, with Megatron's padded vocabulary
parameters: 174615846912
config:
  torch_dtype: float16
  n_layer: 96
  n_embd: 12288
  n_head: 96
  vocab_size: 51200
