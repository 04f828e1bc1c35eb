description: Llama 4 Scout's language model, 16 experts
source: config
parameters: 107769861120
config:
  model_type: llama4_text
  architectures: [Llama4ForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 48
  hidden_size: 5120
  num_attention_heads: 40
  num_key_value_heads: 8
  intermediate_size: 8192
  vocab_size: 202048
  max_position_embeddings: 10485760
  intermediate_size_mlp: 16384
  num_local_experts: 16
  num_experts_per_tok: 1
