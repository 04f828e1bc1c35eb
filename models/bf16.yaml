description: A product of two 8,192-square matrices, bf16
like: fp32
defaults: {precision: bf16}
