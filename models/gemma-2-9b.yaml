description: Gemma 2 9B
source: config
parameters: 9241705984
config:
  model_type: gemma2
  architectures: [Gemma2ForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 42
  hidden_size: 3584
  num_attention_heads: 16
  num_key_value_heads: 8
  intermediate_size: 14336
  vocab_size: 256000
  max_position_embeddings: 8192
  head_dim: 256
  sliding_window: 4096
