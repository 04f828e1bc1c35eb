description: BERT-base encoder
source: config
parameters: 109482240
config: {model_type: bert}
