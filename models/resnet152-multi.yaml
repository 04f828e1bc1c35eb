description: "ResNet-152 training: one device's step, without communication"
like: resnet152
