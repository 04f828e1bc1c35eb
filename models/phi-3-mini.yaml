description: Phi-3 mini, 128k context
source: config
parameters: 3821079552
config:
  model_type: phi3
  architectures: [Phi3ForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 32
  hidden_size: 3072
  num_attention_heads: 32
  num_key_value_heads: 32
  intermediate_size: 8192
  vocab_size: 32064
  max_position_embeddings: 131072
