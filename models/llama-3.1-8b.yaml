like: llama-3-8b
description: Llama 3.1 8B
config:
  max_position_embeddings: 131072
