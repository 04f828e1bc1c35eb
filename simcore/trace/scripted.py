"""Tracing TorchScript, whose interpreter calls operators where no function mode sees them."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._C import DispatchKey, _SetExcludeDispatchKeyGuard
from torch._ops import OpOverload
from torch.jit._fuser import optimized_execution
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map

from simcore.trace.lowering import Lowering
from simcore.trace.recorder import Recorder

# Autograd takes attention and the like apart before a dispatch mode sees them.
_AUTOGRAD = DispatchKey.AutogradFunctionality
_VIEWS = DispatchKey.ADInplaceOrView


class _CallAgain(TorchDispatchMode):
    """Catches each operator whole, and calls it as Python would have."""

    def __init__(self, lowering: Lowering, recorder: Recorder) -> None:
        super().__init__()  # type: ignore[no-untyped-call, unused-ignore]
        self._lowering, self._recorder = lowering, recorder

    def __torch_dispatch__(
        self, func: OpOverload[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func.overloadpacket is torch.ops.aten._convolution:  # as torch.jit.trace records it
            func, args = torch.ops.aten.convolution.default, args[:9]
        with (
            _SetExcludeDispatchKeyGuard(_AUTOGRAD, False),
            _SetExcludeDispatchKeyGuard(_VIEWS, False),
            torch._C.DisableTorchFunction(),
        ):
            if self._recorder.on_meta:
                args, kwargs = tree_map(self._on_meta, (args, kwargs))
            return self._lowering.call(func, args, kwargs or {})

    def _on_meta(self, value: Any) -> Any:
        """The file has its devices and constants written in. Scalars there stand for sizes."""
        if isinstance(value, Tensor) and value.dim() and not value.is_meta:
            with self._recorder.silenced():
                return self._recorder.values.to_meta(value)
        return torch.device("meta") if isinstance(value, torch.device) else value


def lowered(forward: Callable[..., Any], lowering: Lowering, recorder: Recorder) -> Any:
    def call(*args: Any, **kwargs: Any) -> Any:
        with (
            optimized_execution(False),
            _SetExcludeDispatchKeyGuard(_AUTOGRAD, True),
            _SetExcludeDispatchKeyGuard(_VIEWS, True),
            _CallAgain(lowering, recorder),
        ):
            return forward(*args, **kwargs)

    return call
