description: One-dimensional convolutions on a waveform
source: small_networks.py:convnet_1d
parameters: 1207370
unit: clips
defaults: {shape: "B,1,4096"}
