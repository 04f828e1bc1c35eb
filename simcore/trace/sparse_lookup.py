"""Embeddings with sparse gradients. The meta device has no sparse tensors, so the rows stand in."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from simcore.trace.recorder import Recorder, SparseGradient


class _SparseLookup(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, recorder: Recorder, look_up: Callable[[], Tensor], indices: Tensor, table: Tensor
    ) -> Tensor:
        ctx.recorder, ctx.indices, ctx.table = recorder, indices.reshape(-1), table
        return look_up()

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, ...]:
        rows = gradient.reshape(-1, gradient.shape[-1])
        if len(rows) != len(ctx.indices):  # each index gets a copy of its bag's gradient
            rows = rows.index_select(0, torch.zeros_like(ctx.indices))
        ctx.recorder.sparse_gradients.append(SparseGradient(ctx.table, ctx.indices, rows))
        return None, None, None, None


def lookup(
    recorder: Recorder,
    function: Callable[..., Tensor],
    indices: Tensor,
    table: Tensor,
    *args: Any,
    **options: Any,
) -> Tensor:
    """F.embedding or F.embedding_bag, which hand their options on by name."""

    def look_up() -> Tensor:
        return function(indices, table, *args, **options)

    if not (options.get("sparse") and table.requires_grad and torch.is_grad_enabled()):
        return look_up()
    result: Tensor = _SparseLookup.apply(recorder, look_up, indices, table)
    return result
