description: ViT-Base, patches of 16
source: torchvision:vit_b_16
parameters: 86567656
