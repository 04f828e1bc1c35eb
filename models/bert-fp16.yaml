description: BERT-base masked-LM training, fp16 autocast
source: config
parameters: 109514298
suite: true
weight: 0
tags: [nlp, transformer, language-modeling, training]
unit: sequences
config: {model_type: bert}
defaults:
  mode: train
  batch: 32
  seq_len: 512
  head: masked-lm
  attention: eager
  precision: amp-fp16
  optimizer: adam
  zero_grad: false
reduced:
  batch: 4
  seq_len: 128
  config: {num_hidden_layers: 2, hidden_size: 256, num_attention_heads: 4, intermediate_size: 1024, vocab_size: 2048}
