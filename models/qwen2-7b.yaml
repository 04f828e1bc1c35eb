description: Qwen2 7B
source: config
parameters: 7615616512
config:
  model_type: qwen2
  architectures: [Qwen2ForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 28
  hidden_size: 3584
  num_attention_heads: 28
  num_key_value_heads: 4
  intermediate_size: 18944
  vocab_size: 152064
  max_position_embeddings: 131072
