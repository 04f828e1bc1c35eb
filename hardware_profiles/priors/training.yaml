factors: {}
ranges: {pooled: 1.25, memory: 1.15}
most_devices: 3072
checked_architectures: [Ampere, Hopper]
