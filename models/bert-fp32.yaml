description: BERT-base masked-LM training, fp32
like: bert-fp16
defaults: {precision: fp32}
