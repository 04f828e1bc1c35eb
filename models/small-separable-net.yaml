description: Depthwise and pointwise convolutions
source: small_networks.py:separable_net
parameters: 589220
unit: images
defaults: {shape: "B,3,160,160"}
