description: Whisper-tiny's encoder, trained to classify clips
source: config
parameters: 8307458
suite: true
weight: 1
tags: [audio, transformer, classification, training]
unit: clips
config: {model_type: whisper, encoder_attention_heads: 6, num_labels: 2}
defaults:
  mode: train
  batch: 64
  head: audio-classification
  attention: eager
  precision: amp-fp16
  allow_tf32: true
  optimizer: adam
  zero_grad: false
reduced:
  batch: 4
  config: {encoder_layers: 1, max_source_positions: 100}
