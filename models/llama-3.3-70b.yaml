like: llama-3.1-70b
description: Llama 3.3 70B
