description: ConvNeXt-Large training, fp16 autocast with TF32 allowed
like: convnext_large-fp16
weight: 3
defaults: {allow_tf32: true}
