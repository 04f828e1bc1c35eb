description: Mixtral, 8 experts of 7B
source: config
parameters: 46702792704
config:
  model_type: mixtral
  architectures: [MixtralForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 32
  hidden_size: 4096
  num_attention_heads: 32
  num_key_value_heads: 8
  intermediate_size: 14336
  vocab_size: 32000
  max_position_embeddings: 32768
  num_local_experts: 8
  num_experts_per_tok: 2
