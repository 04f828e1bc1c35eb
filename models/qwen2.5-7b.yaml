like: qwen2-7b
description: Qwen2.5 7B
