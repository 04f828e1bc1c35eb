description: Llama 2 7B
source: config
parameters: 6738415616
config:
  model_type: llama
  architectures: [LlamaForCausalLM]
  torch_dtype: float16
  num_hidden_layers: 32
  hidden_size: 4096
  num_attention_heads: 32
  num_key_value_heads: 32
  intermediate_size: 11008
  vocab_size: 32000
  max_position_embeddings: 4096
