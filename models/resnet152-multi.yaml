description: ResNet-152 training, data-parallel
like: resnet152
weight: 5
plan: one-job
tags: [vision, convolution, classification, training, multi-device]
