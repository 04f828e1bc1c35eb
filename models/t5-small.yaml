description: T5-small
source: config
parameters: 60506624
config: {model_type: t5, decoder_start_token_id: 0}
defaults: {head: seq2seq-lm}
