description: "DaViT-Large training: one device's step, without communication"
like: davit_large
