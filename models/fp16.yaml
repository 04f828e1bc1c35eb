description: A product of two 8,192-square matrices, fp16
like: fp32
defaults: {precision: fp16}
reduced:
  shape: ["B,512,512", "512,512", "B,512,512"]
