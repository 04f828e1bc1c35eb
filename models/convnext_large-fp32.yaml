description: ConvNeXt-Large training, fp32
like: convnext_large-fp16
defaults: {precision: fp32}
