"""A recommendation model after DLRM (Naumov et al., 2019), with its training loss."""

from itertools import pairwise

import torch
from torch import Tensor, nn

_TABLES, _WIDTH = 8, 64


def _mlp(*widths: int) -> list[nn.Module]:
    return [layer for a, b in pairwise(widths) for layer in (nn.Linear(a, b), nn.ReLU())]


class _Dlrm(nn.Module):
    def __init__(self, rows: int) -> None:
        super().__init__()
        self.bottom = nn.Sequential(*_mlp(512, 512, _WIDTH))
        self.tables = nn.ModuleList(
            nn.EmbeddingBag(rows, _WIDTH, mode="sum", sparse=True) for _ in range(_TABLES)
        )
        for table in self.tables.parameters():
            nn.init.uniform_(table, -(rows**-0.5), rows**-0.5)
        pairs = _TABLES * (_TABLES + 1) // 2
        self.top = nn.Sequential(*_mlp(_WIDTH + pairs, 1024, 1024, 1024, 1)[:-1], nn.Sigmoid())
        self.pairs = nn.Buffer(torch.tril_indices(_TABLES + 1, _TABLES + 1, -1))

    def forward(self, dense: Tensor, bags: Tensor, clicked: Tensor) -> Tensor:
        """`bags` holds each table's indices: [table, sample, index]."""
        bottom = self.bottom(dense)
        looked_up = [table(bag) for table, bag in zip(self.tables, bags, strict=True)]
        vectors = torch.stack([bottom, *looked_up], 1)
        products = (vectors @ vectors.mT)[:, self.pairs[0], self.pairs[1]]
        chance: Tensor = self.top(torch.cat([bottom, products], 1))
        return nn.functional.mse_loss(chance, clicked) if self.training else chance


def dlrm(rows: int = 1_000_000) -> nn.Module:
    return _Dlrm(rows)
