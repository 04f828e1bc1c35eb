description: T5-small training on 1,024 + 1,024 tokens
source: config
parameters: 60506624
suite: true
config: {model_type: t5, decoder_start_token_id: 0}
defaults:
  mode: train
  batch: 16
  seq_len: 1024
  head: seq2seq-lm
  attention: eager
  precision: amp-fp16
  allow_tf32: true
  optimizer: adam
  zero_grad: false
