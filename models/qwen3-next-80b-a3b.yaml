description: Qwen3-Next 80B, linear attention and 512 experts
source: config
parameters: 79674391296
config:
  model_type: qwen3_next
  architectures: [Qwen3NextForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 48
  hidden_size: 2048
  num_attention_heads: 16
  num_key_value_heads: 2
  intermediate_size: 5120
  vocab_size: 151936
  max_position_embeddings: 262144
  head_dim: 256
  num_experts: 512
  num_experts_per_tok: 10
  moe_intermediate_size: 512
  shared_expert_intermediate_size: 512
