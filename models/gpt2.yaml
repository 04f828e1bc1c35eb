description: GPT-2, the smallest
source: config
parameters: 124439808
config: {model_type: gpt2}
defaults: {head: causal-lm}
