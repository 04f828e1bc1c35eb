like: llama-3-70b
description: Llama 3.1 70B
config:
  max_position_embeddings: 131072
