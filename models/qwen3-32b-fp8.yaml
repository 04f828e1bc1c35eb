like: qwen3-32b
description: Qwen3 32B, fp8 checkpoint
config:
  quantization_config: {quant_method: fp8, activation_scheme: dynamic, weight_block_size: [128, 128]}
