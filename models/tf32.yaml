description: A product of two 8,192-square matrices, TF32
like: fp32
defaults: {precision: tf32}
