"""A microbenchmark's kernels, described by the code that describes models."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from simcore.graph.kernel import Kernel
from simcore.trace.lowering import Lowering
from simcore.trace.recorder import Recorder
from simcore.trace.tensors import tensors_in
from simcore.trace.work import Target


def trace_operator(
    function: Callable[..., Any], operands: Sequence[Tensor], warm: Sequence[Tensor], target: Target
) -> tuple[list[Kernel], ...]:
    """Forward kernels, then backward ones. The operands are on the meta device."""
    recorder = Recorder(target)
    recorder.lifetimes.hold(operands)
    if isinstance(function, nn.Module):
        function = copy.deepcopy(function)  # the hooks would slow the one that is timed
        recorder.layers.follow(function)
    for tensor in warm:
        recorder.warm(tensor)
    with recorder, Lowering(recorder):
        result = next(tensors_in(function(*operands)))
    forward = list(recorder.kernels)
    if result.requires_grad:
        gradient = torch.empty_like(result)
        recorder.lifetimes.hold([gradient])
        recorder.warm(gradient)
        with recorder:
            torch.autograd.grad(result, [t for t in operands if t.requires_grad], gradient)
    return forward, recorder.kernels[len(forward) :]
