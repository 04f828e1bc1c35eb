description: A two-layer LSTM of width 384
source: small_networks.py:lstm
parameters: 3942154
unit: sequences
defaults: {seq_len: 100}
