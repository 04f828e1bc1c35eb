"""Running ATen operators on the meta device: quickly, and with the strides a real device gives."""

from collections.abc import Hashable
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch._ops import OpOverload

from simcore.trace.operators import mutated_arguments, op_name
from simcore.trace.tensors import is_channels_last, memory_format, storage_key, tensors_in

_MAX_REMEMBERED = 200_000
_SELF = object()


class _Layout(NamedTuple):
    shape: tuple[int, ...]
    stride: tuple[int, ...]
    dtype: torch.dtype


# Most meta kernels are Python and take up to a millisecond. Networks repeat their shapes.
_remembered: dict[Hashable, Any] = {}


def run_on_meta(op: OpOverload[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    name = op_name(op)
    if (
        op.is_view
        or torch.Tag.inplace_view in op.tags
        or name in ("resize", "set")
        or "out" in kwargs
    ):
        return op(*args, **kwargs)
    if name.startswith("_foreach_"):
        return None if mutated_arguments(op) else [torch.empty_like(t) for t in args[0]]
    if name == "_grouped_mm" and args[0].dtype == torch.float32:  # its meta kernel takes 16 bits
        return op(args[0].bfloat16(), args[1].bfloat16(), *args[2:], **kwargs).float()
    key = (op, _signature(args), _signature(tuple(kwargs.items())))
    if key in _remembered:
        return _rebuild(_remembered[key], args)
    result = _with_real_strides(name, args, op(*args, **kwargs))
    inputs = {storage_key(tensor) for tensor in tensors_in(args)}
    if len(_remembered) > _MAX_REMEMBERED:
        _remembered.clear()
    if args and result is args[0]:
        _remembered[key] = _SELF
    elif all(t.is_meta and storage_key(t) not in inputs for t in tensors_in(result)):
        _remembered[key] = _layouts(result)
    return result


def _signature(value: Any) -> Hashable:
    if isinstance(value, Tensor):
        return value.shape, value.stride(), value.dtype
    if isinstance(value, list | tuple):
        return tuple(map(_signature, value))
    # 1 and 1.0 are equal, but promote differently.
    return (type(value), value) if isinstance(value, Hashable) else repr(value)


def _layouts(result: Any) -> Any:
    if isinstance(result, Tensor):
        return _Layout(tuple(result.shape), result.stride(), result.dtype)
    return [_layouts(item) for item in result] if isinstance(result, list | tuple) else result


def _rebuild(layouts: Any, args: tuple[Any, ...]) -> Any:
    if layouts is _SELF:
        return args[0]
    if isinstance(layouts, _Layout):
        return torch.empty_strided(
            layouts.shape, layouts.stride, dtype=layouts.dtype, device="meta"
        )
    return [_rebuild(item, args) for item in layouts] if isinstance(layouts, list) else layouts


def _with_real_strides(name: str, args: tuple[Any, ...], result: Any) -> Any:
    """Real kernels keep a channels-last layout that these meta kernels drop."""

    def laid_out(tensor: Tensor | None, *deciding: Tensor) -> Tensor | None:
        if tensor is None:
            return None
        layout = memory_format(tensor.dim(), any(map(is_channels_last, deciding)))
        return torch.empty_like(tensor, memory_format=layout)

    if name == "convolution":
        return laid_out(result, *args[:2])
    if name == "convolution_backward":
        wanted = zip(result, args[10], strict=True)
        return tuple(laid_out(grad, *args[1:3]) if want else None for grad, want in wanted)
    if name == "native_batch_norm":
        return laid_out(result[0], args[0]), *result[1:]
    if name == "native_batch_norm_backward":
        return laid_out(result[0], args[1]), *result[1:]
    return result
