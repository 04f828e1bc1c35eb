description: ResNet-18
source: torchvision:resnet18
parameters: 11689512
