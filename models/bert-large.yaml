description: BERT-large encoder
source: config
parameters: 335141888
config:
  model_type: bert
  hidden_size: 1024
  num_hidden_layers: 24
  num_attention_heads: 16
  intermediate_size: 4096
