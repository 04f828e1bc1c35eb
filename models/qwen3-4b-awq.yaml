like: qwen3-4b
description: Qwen3 4B, 4-bit AWQ checkpoint
config:
  torch_dtype: float16
  quantization_config: {quant_method: awq, bits: 4, group_size: 128}
