description: GPT-2, the smallest
source: config
parameters: 0
config: {model_type: gpt2}
defaults: {head: causal-lm}
