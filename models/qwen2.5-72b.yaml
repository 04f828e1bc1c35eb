like: qwen2-72b
description: Qwen2.5 72B
