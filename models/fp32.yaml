description: A product of two 8,192-square matrices, fp32
source: matmul.py:matmul
parameters: 0
suite: true
weight: 0
tags: [synthetic, matmul]
unit: TFLOP
defaults:
  precision: fp32
  shape: ["B,8192,8192", "8192,8192", "B,8192,8192"]
reduced:
  shape: ["B,1024,1024", "1024,1024", "B,1024,1024"]
