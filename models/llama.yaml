description: Llama-2-7B generation in plain PyTorch, up to 400 tokens
source: config
parameters: 6738415616
suite: true
weight: 1
tags: [nlp, transformer, generation, inference]
unit: tokens
config:
  model_type: llama
  num_hidden_layers: 32
  hidden_size: 4096
  intermediate_size: 11008
  num_attention_heads: 32
  vocab_size: 32000
  max_position_embeddings: 4096
defaults:
  head: causal-lm
  attention: eager
  precision: fp32
  seq_len: 128  # assumed: the suite's prompts are paragraphs of Wikipedia
  new_tokens: 272
reduced:
  seq_len: 32
  new_tokens: 16
  config: {num_hidden_layers: 2, hidden_size: 512, intermediate_size: 1376, num_attention_heads: 4, vocab_size: 2048}
