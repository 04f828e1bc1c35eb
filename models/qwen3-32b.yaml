description: Qwen3 32B
source: config
parameters: 32762123264
config:
  model_type: qwen3
  architectures: [Qwen3ForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 64
  hidden_size: 5120
  num_attention_heads: 64
  num_key_value_heads: 8
  intermediate_size: 25600
  vocab_size: 151936
  max_position_embeddings: 40960
  head_dim: 128
