like: deepseek-v3
description: DeepSeek-R1, which has V3's shape
