description: Qwen3 30B, 128 experts
source: config
parameters: 30532122624
config:
  model_type: qwen3_moe
  architectures: [Qwen3MoeForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 48
  hidden_size: 2048
  num_attention_heads: 32
  num_key_value_heads: 4
  intermediate_size: 6144
  vocab_size: 151936
  max_position_embeddings: 40960
  head_dim: 128
  num_experts: 128
  num_experts_per_tok: 8
  moe_intermediate_size: 768
