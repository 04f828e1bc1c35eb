description: Mistral 7B v0.1, sliding window
source: config
parameters: 7241732096
config:
  model_type: mistral
  architectures: [MistralForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 32
  hidden_size: 4096
  num_attention_heads: 32
  num_key_value_heads: 8
  intermediate_size: 14336
  vocab_size: 32000
  max_position_embeddings: 32768
  sliding_window: 4096
