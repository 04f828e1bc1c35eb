"""Where a model is built, and code that names an accelerator, run on another device."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

_ACCELERATORS = ("cuda", "xpu", "mps", "hpu")
TorchCall = tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]


def names_accelerator(device: Any) -> bool:
    """A bare number is a GPU's."""
    if isinstance(device, str | torch.device):
        return str(device).startswith(_ACCELERATORS)
    return type(device) is int


@contextmanager
def weights_on(device: str, dtype: torch.dtype) -> Iterator[None]:
    """A host takes minutes to draw a large model's weights, and in fp32 they might not fit."""
    if not names_accelerator(device):
        yield
        return
    usual = torch.get_default_dtype()
    torch.set_default_dtype(dtype)
    try:
        with torch.device(device):
            yield
    finally:
        torch.set_default_dtype(usual)


def redirected(
    func: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any], device: Any
) -> TorchCall | None:
    """The call with `device` in place of the accelerator that it names, if it names one."""
    if func is Tensor.cuda:
        return Tensor.to, (args[0], device), {k: v for k, v in kwargs.items() if k != "device"}
    if names_accelerator(kwargs.get("device")):
        return func, args, kwargs | {"device": device}
    if func is Tensor.to and len(args) > 1 and names_accelerator(args[1]):
        return func, (args[0], device, *args[2:]), kwargs
    if func is Tensor.type and len(args) > 1:
        name = args[1] if isinstance(args[1], str) else repr(args[1])
        if "torch.cuda." in name:
            legacy = getattr(torch, name.rpartition(".")[2].rstrip("'>"))
            return Tensor.to, (args[0], device, legacy.dtype), {}
    return None


class StayOnHost(TorchFunctionMode):
    """While a model is built. The step then places it."""

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        here = args[0].device if func in (Tensor.cuda, Tensor.to, Tensor.type) else "cpu"
        func, args, kwargs = redirected(func, args, kwargs, here) or (func, args, kwargs)
        return func(*args, **kwargs)
