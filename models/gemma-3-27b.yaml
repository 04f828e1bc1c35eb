description: Gemma 3 27B's language model
source: config
parameters: 27009346304
config:
  model_type: gemma3_text
  architectures: [Gemma3ForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 62
  hidden_size: 5376
  num_attention_heads: 32
  num_key_value_heads: 16
  intermediate_size: 21504
  vocab_size: 262208
  max_position_embeddings: 131072
  head_dim: 128
  sliding_window: 1024
