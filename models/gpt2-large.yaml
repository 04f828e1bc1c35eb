description: GPT-2 large
source: config
parameters: 774030080
config:
  model_type: gpt2
  architectures: [GPT2LMHeadModel]
  n_layer: 36
  n_embd: 1280
  n_head: 20
