description: GPT-J 6B
source: config
parameters: 6050882784
config:
  model_type: gptj
  architectures: [GPTJForCausalLM]
  torch_dtype: float16
  n_layer: 28
  n_embd: 4096
  n_head: 16
  vocab_size: 50400
  n_positions: 2048
