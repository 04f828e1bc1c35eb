ranges: {cpu: [0.8,1.2], runs: [0.8,1.2], kernels: [0.8,1.2], datasheet: [0.8,1.2], transfer: [0.8,1.2], host: [0.8,1.2], memory: [0.8,1.2], unchecked: [0.5,2]}
checked_vendors: [nvidia, amd]
checked_precisions: [fp32]
