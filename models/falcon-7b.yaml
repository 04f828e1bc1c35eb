description: Falcon 7B, multi-query attention
source: config
parameters: 6921720704
config:
  model_type: falcon
  architectures: [FalconForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 32
  hidden_size: 4544
  num_attention_heads: 71
  vocab_size: 65024
  max_position_embeddings: 2048
  multi_query: true
