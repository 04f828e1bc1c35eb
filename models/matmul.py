"""One large matrix product, written into memory that already exists."""

import torch
from torch import Tensor, nn


class _Product(nn.Module):
    def forward(self, left: Tensor, right: Tensor, result: Tensor) -> Tensor:
        return torch.mm(left.flatten(0, -2), right, out=result.flatten(0, -2))

    def units_per_step(self, left: Tensor, right: Tensor, result: Tensor) -> float:
        """TFLOP."""
        return 2 * left.numel() * right.shape[-1] / 1e12


def matmul() -> nn.Module:
    return _Product()
