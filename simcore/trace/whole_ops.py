"""Operators that a real device runs as one kernel, and the meta device takes apart."""

from collections.abc import Callable
from math import prod
from typing import Any

import torch
from torch import Tensor

from simcore.graph import formulas
from simcore.graph.kernel import Kernel
from simcore.trace.recorder import Recorder
from simcore.trace.tensors import rate_type
from simcore.trace.work import Work

_sdpa = torch.nn.functional.scaled_dot_product_attention
# For the backward pass, each time step keeps its gates, its states, and room for their gradients.
_KEPT_STATES = 12


class _Whole(torch.autograd.Function):
    """Records given kernels for both passes. Keeps its inputs and results, as fused kernels do."""

    @staticmethod
    def forward(
        ctx: Any,
        recorder: Recorder,
        name: str,
        run: Callable[[], tuple[Tensor, ...]],
        kernels: Callable[[bool], list[Kernel]],
        *inputs: Tensor,
    ) -> tuple[Tensor, ...]:
        results = recorder.record_whole(
            name, run, lambda out: [Work(kernel, inputs, out) for kernel in kernels(False)]
        )
        ctx.save_for_backward(*inputs, *results)
        ctx.set_materialize_grads(False)
        ctx.recorder, ctx.op, ctx.kernels = recorder, name, kernels
        return results

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor | None) -> tuple[Tensor | None, ...]:
        saved, wanted = ctx.saved_tensors, ctx.needs_input_grad[4:]
        reads = [*saved, *(gradient for gradient in gradients if gradient is not None)]
        results = ctx.recorder.record_whole(
            f"{ctx.op}_backward",
            lambda: [
                torch.zeros_like(t) if want else None
                for t, want in zip(saved, wanted, strict=False)
            ],
            lambda out: [
                Work(k, reads, [t for t in out if t is not None]) for k in ctx.kernels(True)
            ],
        )
        return None, None, None, None, *results


def attention(
    recorder: Recorder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    **options: Any,
) -> Tensor:
    def unfused() -> Tensor:
        return _sdpa(query, key, value, attn_mask, dropout_p, is_causal, **options)

    if not _has_fused_attention(recorder, query, key, value, attn_mask, dropout_p):
        return unfused()
    batch, heads, q_len, head_dim = query.shape
    shape = formulas.AttentionShape(
        batch, heads, key.shape[1], q_len, key.shape[2], head_dim, value.shape[3], is_causal
    )
    mask = attn_mask
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.zeros_like(mask, dtype=query.dtype).masked_fill_(~mask, -torch.inf)

    def run() -> tuple[Tensor]:
        # Fused kernels write the heads of one token side by side.
        output = query.new_empty(batch, q_len, heads, value.shape[3])
        output = output.new_empty_strided(
            output.transpose(1, 2).shape, output.transpose(1, 2).stride()
        )
        return (output if query.is_meta else output.copy_(unfused()),)

    # Autograd keeps `kernels`, so it must hold no tensor, or recomputation could not free it.
    dtype = rate_type(query)
    traits = ["masked"] * (mask is not None) + ["dropout"] * (dropout_p > 0)

    def kernels(backward: bool) -> list[Kernel]:
        kernel = formulas.attention(dtype, shape, backward)
        return [kernel._replace(kind=kernel.kind.with_traits(*traits))]

    inputs = [query, key, value] + ([] if mask is None else [mask])
    result: Tensor = _Whole.apply(recorder, "attention", run, kernels, *inputs)[0]
    return result


def _has_fused_attention(
    recorder: Recorder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    dropout: float,
) -> bool:
    """ATen's choice of back end (sdp_utils), as far as shapes decide it."""
    if any(t.dim() != 4 or t.stride(-1) != 1 for t in (query, key, value)):
        return False
    if recorder.target == "gpu":
        return query.dtype != torch.float64
    learned_mask = mask is not None and mask.requires_grad and torch.is_grad_enabled()
    return dropout == 0 and not learned_mask and query.shape[-1] == value.shape[-1]


def recurrent(recorder: Recorder, cell: str, function: Callable[..., Any], *args: Any) -> Any:
    """torch.lstm, torch.gru and the plain RNNs, on padded sequences."""
    if not isinstance(args[3], bool):  # a packed sequence
        return function(*args)
    sequence, state, weights, _, n_layers, _, _, bidirectional, _ = args
    states = list(state) if cell == "lstm" else [state]
    directions, (batch, hidden) = 1 + bidirectional, states[0].shape[1:]
    steps = prod(sequence.shape[:2]) // batch
    training = torch.is_grad_enabled()

    def run() -> tuple[Tensor, ...]:
        kept = sequence.new_empty(
            training * _KEPT_STATES * n_layers * directions * steps * batch * hidden
        )
        if not sequence.is_meta:
            return *function(*args), kept
        output = sequence.new_empty(*sequence.shape[:2], directions * hidden)
        return output, *(torch.empty_like(one) for one in states), kept

    dtype, widths = (
        rate_type(sequence),
        [sequence.shape[2]] + [directions * hidden] * (n_layers - 1),
    )

    def kernels(backward: bool) -> list[Kernel]:
        layers = [
            formulas.recurrent(dtype, cell, steps, batch, width, hidden)
            for width in widths * directions
        ]
        # The backward pass takes the gradients of both operands.
        return (
            [k._replace(flops=2 * k.flops, bytes=2 * k.bytes) for k in layers]
            if backward
            else layers
        )

    return _Whole.apply(recorder, cell, run, kernels, sequence, *states, *weights)[:-1]
