description: ResNeXt-50, 32 groups
source: torchvision:resnext50_32x4d
parameters: 25028904
