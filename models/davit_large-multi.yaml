description: DaViT-Large training, data-parallel
like: davit_large
weight: 5
plan: one-job
tags: [vision, transformer, classification, training, multi-device]
