description: Dense 3x3 convolutions
source: small_networks.py:convnet
parameters: 7891588
unit: images
defaults: {shape: "B,3,160,160"}
