description: BERT-base encoder
source: config
parameters: 0
config: {model_type: bert}
