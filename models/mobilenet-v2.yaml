description: MobileNetV2
source: torchvision:mobilenet_v2
parameters: 3504872
