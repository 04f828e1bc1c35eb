description: Four hidden layers of 1024
source: small_networks.py:mlp
parameters: 4208650
defaults: {shape: "B,1024"}
