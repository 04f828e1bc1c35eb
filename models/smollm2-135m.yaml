description: SmolLM2 135M
source: config
parameters: 134515008
config:
  model_type: llama
  architectures: [LlamaForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 30
  hidden_size: 576
  num_attention_heads: 9
  num_key_value_heads: 3
  intermediate_size: 1536
  vocab_size: 49152
  max_position_embeddings: 8192
  tie_word_embeddings: true
