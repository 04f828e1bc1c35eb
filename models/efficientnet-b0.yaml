description: EfficientNet-B0
source: torchvision:efficientnet_b0
parameters: 5288548
