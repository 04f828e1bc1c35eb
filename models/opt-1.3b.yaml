description: OPT 1.3B
source: config
parameters: 1315758080
config:
  model_type: opt
  architectures: [OPTForCausalLM]
  torch_dtype: float16
  num_hidden_layers: 24
  hidden_size: 2048
  num_attention_heads: 32
  ffn_dim: 8192
