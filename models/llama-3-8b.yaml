description: Llama 3 8B
source: config
parameters: 8030261248
config:
  model_type: llama
  architectures: [LlamaForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 32
  hidden_size: 4096
  num_attention_heads: 32
  num_key_value_heads: 8
  intermediate_size: 14336
  vocab_size: 128256
  max_position_embeddings: 8192
