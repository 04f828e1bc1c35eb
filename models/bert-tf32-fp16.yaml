description: BERT-base masked-LM training, fp16 autocast with TF32 allowed
like: bert-fp16
weight: 3
defaults: {allow_tf32: true}
