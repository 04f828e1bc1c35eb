description: A six-layer encoder of width 384
source: small_networks.py:transformer
parameters: 12220416
unit: sequences
defaults: {seq_len: 128}
