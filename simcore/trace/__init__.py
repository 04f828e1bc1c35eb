"""PyTorch modules into graphs. The only package here that imports torch."""
