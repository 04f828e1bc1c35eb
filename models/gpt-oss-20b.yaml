description: gpt-oss 20B, 32 experts in mxfp4
source: config
parameters: 20914757184
config:
  model_type: gpt_oss
  architectures: [GptOssForCausalLM]
  torch_dtype: bfloat16
  num_hidden_layers: 24
  hidden_size: 2880
  num_attention_heads: 64
  num_key_value_heads: 8
  intermediate_size: 2880
  vocab_size: 201088
  max_position_embeddings: 131072
  head_dim: 64
  sliding_window: 128
  num_local_experts: 32
  num_experts_per_tok: 4
  quantization_config: {quant_method: mxfp4, modules_to_not_convert: ["*.self_attn"]}
