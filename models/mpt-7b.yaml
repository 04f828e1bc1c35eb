description: MPT 7B
source: config
parameters: 6649286656
config:
  model_type: mpt
  architectures: [MptForCausalLM]
  torch_dtype: bfloat16
  n_layers: 32
  d_model: 4096
  n_heads: 32
  vocab_size: 50432
  max_seq_len: 2048
