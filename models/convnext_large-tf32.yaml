description: ConvNeXt-Large training, TF32
like: convnext_large-fp16
defaults: {precision: tf32}
