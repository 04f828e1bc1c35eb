description: BERT-base masked-LM training, TF32
like: bert-fp16
defaults: {precision: tf32}
