description: BERT-base masked-LM training, fp16 autocast
source: config
parameters: 109514298
suite: true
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
