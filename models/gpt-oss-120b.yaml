like: gpt-oss-20b
description: gpt-oss 120B, 128 experts in mxfp4
parameters: 116829156672
config:
  num_hidden_layers: 36
  num_local_experts: 128
