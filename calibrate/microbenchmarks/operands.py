"""Operands as a model's kernels meet them: inputs just written, weights long untouched.

All are views of a few pools of random numbers, so that hundreds of cases share a little memory.
"""

from math import prod

import torch
from torch import Tensor

from calibrate.microbenchmarks.case import Operand

# Elements. Keeps every view aligned as the allocator's own blocks are.
_ALIGNMENT = 128
# More than the caches of a core hold: between two calls of a kernel, a model evicts its code too.
_EVICTION_BYTES = 4 * 2**20
# Weights rotate through this many times the last cache, however small the cases.
_CACHE_MULTIPLE = 4


class OperandPools:
    def __init__(
        self, device: str, dtype: torch.dtype, max_elements: int, cache_bytes: int = 0
    ) -> None:
        self._device = device
        seed = torch.randn(2**20, device=device).to(dtype)
        # Room for the largest case and its gradient; on a CPU, also to outrun a large cache.
        cases = 4 if device == "cpu" else 2
        elements = max(cases * max_elements, _CACHE_MULTIPLE * cache_bytes // dtype.itemsize)
        self._weights = seed.repeat(1 + elements // len(seed))
        self._inputs = torch.zeros_like(self._weights)
        self._evicted = torch.zeros(_EVICTION_BYTES // 4, device=device)
        self._next_weight = self._next_input = 0
        self._unwritten: list[tuple[Tensor, Tensor, bool]] = []

    def operands(self, specs: tuple[Operand, ...], gradients: bool) -> list[Tensor]:
        self._next_input = 0
        operands = [self._one(spec).requires_grad_(gradients and spec.gradient) for spec in specs]
        self._write_inputs()
        return operands

    def gradient_for(self, result: Tensor) -> Tensor:
        like = torch.empty_like(result, device="meta")
        gradient = self._input(result.numel(), False).as_strided(like.shape, like.stride())
        self._write_inputs()
        return gradient.to(result.dtype)

    def _write_inputs(self) -> None:
        """Last of all, so that the caches hold what they would after a model's previous kernel."""
        self._evicted.add_(1)
        for flat, values, positive in self._unwritten:
            flat.copy_(values)
            if positive:
                flat.abs_().add_(0.5)
        self._unwritten.clear()

    def _one(self, spec: Operand) -> Tensor:
        if spec.role == "index":
            return torch.randint(spec.limit, spec.shape, device=self._device)
        size = prod(spec.shape)
        flat = self._untouched(size) if spec.role == "weight" else self._input(size, spec.positive)
        return flat.as_strided(spec.shape, spec.strides())

    def _untouched(self, size: int) -> Tensor:
        start = self._next_weight if self._next_weight + size <= len(self._weights) else 0
        self._next_weight = start + size + -size % _ALIGNMENT
        return self._weights[start : start + size].data

    def _input(self, size: int, positive: bool) -> Tensor:
        start = self._next_input if self._next_input + size <= len(self._inputs) else 0
        self._next_input = start + size + -size % _ALIGNMENT
        # `.data`, so that writing one operand does not look to autograd like a change to another.
        flat = self._inputs[start : start + size].data
        self._unwritten.append((flat.data, self._weights[start : start + size], positive))
        return flat
