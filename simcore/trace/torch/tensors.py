"""What a tensor's sizes and strides say about the traffic that it causes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch._prims_common import suggest_memory_format

from simcore.specs.dtypes import LIBRARY_NAMES, activation_dtype, parameter_dtype
from simcore.specs.step import Workload


def torch_dtype(name: str) -> torch.dtype:
    """Of the tensors that a type of kernel, or a step's precision, computes on."""
    dtype: torch.dtype = getattr(torch, LIBRARY_NAMES[activation_dtype(name)])
    return dtype


def weight_type(workload: Workload) -> torch.dtype:
    return torch_dtype(parameter_dtype(workload.precision))


_RATE_TYPES = {torch_dtype(name): name for name in LIBRARY_NAMES}
_RATE_TYPES |= dict.fromkeys((torch.float8_e4m3fn, torch.float8_e5m2), "fp8")
_RATE_TYPES[torch.complex128] = "fp64"


def tensors_in(value: Any) -> Iterator[Tensor]:
    if isinstance(value, Tensor):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from tensors_in(item)
    elif isinstance(value, dict):
        yield from tensors_in(list(value.values()))


def tensors_within(value: Any) -> Iterator[Tensor]:
    """In what a user's code passes around: any mapping, and dataclasses, too."""
    if isinstance(value, Mapping):
        value = list(value.values())
    elif is_dataclass(value):
        value = [getattr(value, one.name, None) for one in fields(value)]
    if isinstance(value, Tensor):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from tensors_within(item)


def main_precision(tensors: Iterable[Tensor]) -> str:
    """The floating type with the most elements."""
    elements = Counter({"fp32": 0})
    for tensor in tensors:
        if tensor.is_floating_point() and rate_type(tensor) in LIBRARY_NAMES:
            elements[rate_type(tensor)] += tensor.numel()
    return elements.most_common(1)[0][0]


def rate_type(tensor: Tensor) -> str:
    """The number format whose rate applies. Integers and masks run on the fp32 lanes."""
    return _RATE_TYPES.get(tensor.dtype, "fp32")


def storage_key(tensor: Tensor) -> int:
    return int(dense_part(tensor).untyped_storage()._cdata)


def dense_part(tensor: Tensor) -> Tensor:
    """A sparse tensor has no storage of its own, so its values stand for it."""
    if tensor.layout is torch.strided:
        return tensor
    return tensor._values() if tensor.layout is torch.sparse_coo else tensor.values()


def touched_bytes(tensor: Tensor) -> int:
    """A broadcast dimension is read once."""
    size = tensor.element_size()
    for length, stride in zip(tensor.shape, tensor.stride(), strict=True):
        size *= length if stride or not length else 1
    return size


def is_channels_last(tensor: Tensor) -> bool:
    return suggest_memory_format(tensor) != torch.contiguous_format


def memory_format(dimensions: int, channels_last: bool) -> torch.memory_format:
    formats = {4: torch.channels_last, 5: torch.channels_last_3d} if channels_last else {}
    return formats.get(dimensions, torch.contiguous_format)


class Walk(NamedTuple):
    """How a kernel steps through its operands."""

    run_length: int  # elements before any operand jumps
    transposed: bool  # some operand jumps at every element


def walk(output: Tensor, inputs: Sequence[Tensor]) -> Walk:
    """Follow the output's memory order, merging dimensions as TensorIterator does."""
    shape = output.shape
    strides = [output.stride()]
    for tensor in inputs:
        missing = len(shape) - tensor.dim()
        if missing >= 0 and tensor.numel() > 1:
            own = zip(tensor.shape, tensor.stride(), strict=True)
            strides.append((0,) * missing + tuple(step if n > 1 else 0 for n, step in own))
    order = sorted((d for d, n in enumerate(shape) if n > 1), key=output.stride)
    if not order:
        return Walk(1, False)
    inner, run = order[0], shape[order[0]]
    for dimension in order[1:]:
        if any(stride[dimension] != stride[inner] * run for stride in strides):
            break
        run *= shape[dimension]
    return Walk(run, any(stride[inner] > 1 for stride in strides))
