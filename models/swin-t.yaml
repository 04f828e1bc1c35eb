description: Swin Transformer, tiny
source: torchvision:swin_t
parameters: 28288354
