"""One operator at one shape, and the budget that sizes it for the device."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import torch


class Operand(NamedTuple):
    shape: tuple[int, ...]
    # An input was just written by another kernel. A weight has not been touched for a whole step.
    role: Literal["input", "weight", "index"] = "input"
    channels_last: bool = False
    gradient: bool = True
    positive: bool = False
    limit: int = 0  # of an index's values

    def strides(self) -> tuple[int, ...]:
        layout = torch.channels_last if self.channels_last else torch.contiguous_format
        return torch.empty(self.shape, device="meta", memory_format=layout).stride()


def weight(*shape: int, gradient: bool = True, channels_last: bool = False) -> Operand:
    return Operand(shape, "weight", channels_last, gradient)


class _Layer(torch.nn.Module):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *operands: torch.Tensor) -> Any:
        return self.function(*operands)


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    function: Callable[..., Any]
    operands: tuple[Operand, ...]
    backward: bool = True
    dtype: str = "fp32"

    @cached_property
    def layer(self) -> torch.nn.Module:
        """Models call their operators through modules, whose code is cold too."""
        return _Layer(self.function)

    @property
    def elements(self) -> int:
        return sum(math.prod(operand.shape) for operand in self.operands)

    @property
    def label(self) -> str:
        shapes = " ".join("x".join(map(str, operand.shape)) for operand in self.operands)
        layout = " nhwc" * any(operand.channels_last for operand in self.operands)
        return f"{self.name} {self.dtype} {shapes}{layout}"


@dataclass(frozen=True)
class Budget:
    """Sizes from dispatch-bound to beyond the cache, whatever the device's speed."""

    max_flops: float
    max_elements: int
    is_gpu: bool
    draw: random.Random

    def scales(self, count: int, smallest: float) -> list[float]:
        """Shares of the budget, evenly spaced in their logarithm, in random order."""
        shares = [smallest ** ((step + self.draw.random()) / count) for step in range(count)]
        return self.draw.sample(shares, count)

    def repeats(self, share: float, flops: float, elements: float) -> int:
        """How many of a unit of work, such as one image, fit in a share of the budget."""
        most = min(self.max_flops / flops, self.max_elements / elements)
        return max(1, math.floor(share * most))

    def admits(self, flops: float, elements: float) -> bool:
        return flops <= self.max_flops and elements <= self.max_elements
