"""The modes under which a script's tensors are on the meta device, and say that they are not."""

from __future__ import annotations

import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import prod
from typing import Any

import torch
from torch import Tensor, nn
from torch._ops import OpOverload
from torch.utils import _device
from torch.utils._pytree import tree_map_only
from torch.utils.data import Dataset
from torch.utils.weak import WeakIdKeyDictionary

from simcore.graph.kernel import Kernel
from simcore.graph.passes import UNCOMPILED
from simcore.trace.script.cuda import CUDA
from simcore.trace.torch.lowering import RECURRENT, Lowering
from simcore.trace.torch.meta_device import initialises
from simcore.trace.torch.operators.work import Target, Work
from simcore.trace.torch.placement import names_accelerator, redirected
from simcore.trace.torch.recorder import LayerTracker, Recorder
from simcore.trace.torch.tensors import tensors_in
from simcore.trace.torch.values import StandInValues, lazy_zeros

_CPU, _META = torch.device("cpu"), torch.device("meta")
# Larger tensors without values are weights or activations, which are never given any memory.
_LARGE_ELEMENTS = 2**20
_FACTORIES = (torch.randn, torch.rand, torch.zeros)
_READERS = (
    "item",
    "tolist",
    "numpy",
    "__array__",
    "__repr__",
    "__format__",
    "__bool__",
    "__float__",
    "__int__",
    "__index__",
)
# The device has nothing worth the name queued until it is given this many kernels.
_FEW_KERNELS = 8


class ScriptRecorder(Recorder):
    """It follows memory even while it is paused, and keeps account of the host's own work."""

    values: StandInValues

    def __init__(self, target: Target) -> None:
        super().__init__(
            target, values=StandInValues(lambda: self.preparing and not _in_constructor())
        )
        self.paused = True
        self.preparing = True  # its data, until a model is called
        self.compiled = LayerTracker(lambda: None)  # of one layer: what torch.compile was given
        self.feed: defaultdict[str, float] = defaultdict(float)
        self._queued = 0
        self.streams = threading.local()

    def __torch_dispatch__(
        self, func: OpOverload[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func.namespace == "profiler":
            return func(*args, **kwargs or {})
        return super().__torch_dispatch__(func, types, args, kwargs)

    def host_took(self, seconds: float) -> None:
        self.feed["exposed_s" if self._queued < _FEW_KERNELS else "overlapped_s"] += seconds

    def wait_for_device(self) -> None:
        self._queued = 0

    @contextmanager
    def on_side_stream(self) -> Iterator[None]:
        self.streams.aside = True
        try:
            yield
        finally:
            self.streams.aside = False

    def _is_bookkeeping(self, tensors: Iterable[Tensor]) -> bool:
        # A CPU that is the target also runs the real tensors' operators.
        return not any(t.is_meta or (self.target == "cpu" and t.numel() > 1) for t in tensors)

    def record(self, name: str, works: list[Work], result: Any = None) -> None:
        self._queued += len(works)
        super().record(name, [] if self.paused else works, result)

    def _placed(self, work: Work, name: str, index: int) -> Kernel:
        kernel = super()._placed(work, name, index)
        if kernel.kind.kernel_class == "optimizer":  # clipping and unscaling too
            kernel = kernel.with_kind(phase="update")._replace(layer="(optimizer)")
        return kernel if self.compiled.current() else kernel.with_kind(UNCOMPILED)


def _in_constructor() -> bool:
    """Of a module, and not of a data set that the module makes."""
    frame: Any = sys._getframe()
    while frame:
        made = frame.f_locals.get("self") if frame.f_code.co_name == "__init__" else None
        if isinstance(made, nn.Module | Dataset):
            return isinstance(made, nn.Module)
        frame = frame.f_back
    return False


class ScriptLowering(Lowering):
    """A real parameter is never touched: a twin on the meta device answers for it."""

    def __init__(self, recorder: ScriptRecorder) -> None:
        super().__init__(recorder)
        self.recorder, self.on_gpu = recorder, recorder.target == "gpu"
        self.device = CUDA if self.on_gpu else _CPU
        self.placed_any = False  # whether the script has named an accelerator
        self.pinned_batches = False
        self.attention: str | None = None
        self._twins, self._copies, self._pinned = (WeakIdKeyDictionary() for _ in range(3))
        seen = {"device": self.device, "is_cuda": self.on_gpu, "is_cpu": not self.on_gpu}
        seen["is_meta"] = False
        self._seen_as = {getattr(Tensor, name).__get__: value for name, value in seen.items()}
        self._seen_as[Tensor.get_device] = 0 if self.on_gpu else -1

    def twin(self, tensor: Tensor, always: bool = False) -> Tensor:
        if tensor.is_meta or nn.parameter.is_lazy(tensor):
            return tensor
        if tensor not in self._twins:
            is_parameter = isinstance(tensor, nn.Parameter)
            if not (always or is_parameter or (tensor.requires_grad and tensor.is_leaf)):
                return tensor
            with self.recorder.silenced(), torch.no_grad():
                empty = torch.empty_like(tensor, device=_META)
                made = empty if is_parameter else self.recorder.values.to_meta(tensor)
            made = nn.Parameter(made, False) if is_parameter else made
            self._twins[tensor] = made.requires_grad_(tensor.requires_grad)
        found: Tensor = self._twins[tensor]
        return found

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        tensors = list(tensors_in([args, kwargs]))
        if any(self.twin(tensor) is not tensor for tensor in tensors):
            args, kwargs = tree_map_only(Tensor, self.twin, (args, kwargs))
            tensors = list(map(self.twin, tensors))
        on_meta = [tensor.is_meta for tensor in tensors]
        if func in self._seen_as and on_meta[0]:
            return self._seen_as[func]
        if func is Tensor.pin_memory or func is Tensor.is_pinned:
            return self._pin(args[0], asks=func is Tensor.is_pinned)
        by_default = names_accelerator(_device.CURRENT_DEVICE) and kwargs.get("device") is None
        if by_default and func in _device._device_constructors():
            kwargs["device"] = CUDA
        if self.on_gpu and (moved := redirected(func, args, kwargs, _META)):
            (func, args, kwargs), self.placed_any = moved, True
        pinned = kwargs.pop("pin_memory", False)
        if func is Tensor.to or func is Tensor.cpu:
            return self._move(func, args, kwargs)
        if not any(on_meta) and str(kwargs.get("device")) != "meta":
            result = self._on_host(func, args, kwargs, tensors)
            return self._pin(result) if pinned else result
        return self._on_device(func, args, kwargs, tensors, mixed=not all(on_meta))

    def _on_host(self, func: Callable[..., Any], args: Any, kwargs: Any, tensors: Any) -> Any:
        if func in _FACTORIES and "device" not in kwargs:
            sizes = args[0] if args and not isinstance(args[0], int) else args
            if prod(sizes) > _LARGE_ELEMENTS and _in_constructor():
                if func is torch.zeros:
                    with torch._C._DisableTorchDispatch():
                        dtype = kwargs.get("dtype") or torch.get_default_dtype()
                        return lazy_zeros(torch.Size(sizes), dtype)
                return func(*args, **kwargs, device=_META)
        if not self.on_gpu:
            return self._lower(func, args, kwargs)
        start_s = time.perf_counter()
        with torch._C._DisableTorchDispatch():
            result = func(*args, **kwargs)
        if any(tensor.numel() > 1 for tensor in tensors_in(result)):
            self.recorder.host_took(time.perf_counter() - start_s)
        return result

    def _on_device(
        self, func: Callable[..., Any], args: Any, kwargs: Any, tensors: list[Tensor], mixed: bool
    ) -> Any:
        name = getattr(func, "__name__", "")
        if name in _READERS or func is Tensor.__contains__:
            self.recorder.wait_for_device()
            with self.recorder.silenced():
                real = tree_map_only(Tensor, lambda tensor: tensor.detach().cpu(), args)
                return func(*real, **kwargs)
        if (
            self.recorder.paused
            and initialises(func)
            and not self.recorder.values.knows(tensors[0])
        ):
            return tensors[0]
        if func is torch._has_compatible_shallow_copy_type or name in ("__set__", "__get__"):
            if name == "__set__" and mixed and not args[0].is_meta:
                return func(args[0], args[1].cpu())
            return func(*tree_map_only(Tensor, self._uploaded, args)) if mixed else func(*args)
        if func is nn.functional.scaled_dot_product_attention and self._unfused_attention():
            return self.autocast.call(name, func, args, kwargs)
        if mixed:
            writes = name.endswith("_") and not name.endswith("__")
            writes |= name.startswith(("__setitem__", "__i"))
            if writes and not tensors[0].is_meta:  # a real tensor stays real
                args, kwargs = tree_map_only(Tensor, self._downloaded, (args, kwargs))
            elif "pack" not in name and not (name in RECURRENT and not isinstance(args[3], bool)):
                args, kwargs = tree_map_only(Tensor, self._operand, (args, kwargs))
            else:  # a packed sequence's lengths belong on the host
                args = (self._operand(args[0]), *args[1:])
        return self._lower(func, args, kwargs)

    def _unfused_attention(self) -> bool:
        """By what `sdpa_kernel` allows."""
        flags = torch.backends.cuda
        allowed = {
            "flash": flags.flash_sdp_enabled(),
            "cudnn": flags.cudnn_sdp_enabled(),
            "efficient": flags.mem_efficient_sdp_enabled(),
        }
        if sum(allowed.values()) <= 1:
            self.attention = next((name for name, on in allowed.items() if on), "eager")
        return not any(allowed.values())

    def _pin(self, tensor: Tensor, asks: bool = False) -> Any:
        if asks:
            return tensor in self._pinned
        self._pinned[tensor] = True
        return tensor

    def _move(self, func: Callable[..., Any], args: Any, kwargs: dict[str, Any]) -> Any:
        tensor, copy = args[0], kwargs.pop("copy", False)
        device, dtype, _, layout = _CPU, None, None, None
        if func is Tensor.to:
            like = args[1] if args[1:] and isinstance(args[1], Tensor) else None
            wanted = args[1:4] if like is None else (like.device, like.dtype)
            device, dtype, _, layout = torch._C._nn._parse_to(*wanted, **kwargs)
        if device == _META and not tensor.is_meta:
            tensor = self._uploaded(tensor)
        elif device == _CPU and tensor.is_meta and self.on_gpu:
            large = tensor.numel() > _LARGE_ELEMENTS and not self.recorder.values.knows(tensor)
            stays = isinstance(tensor, nn.Parameter) or large
            self.recorder.wait_for_device()
            self.recorder.feed["pageable_bytes"] += tensor.nbytes
            tensor = tensor if stays or tensor.requires_grad else self._downloaded(tensor)
        options = {"memory_format": layout} if layout else {}
        return tensor.to(dtype or tensor.dtype, copy=copy, **options)

    def _downloaded(self, tensor: Tensor) -> Tensor:
        with self.recorder.silenced():
            return tensor.detach().cpu() if tensor.is_meta else tensor

    def _uploaded(self, tensor: Tensor) -> Tensor:
        if tensor.is_meta:
            return tensor
        pinned = self.pinned_batches or tensor in self._pinned
        way = "prefetched" if getattr(self.recorder.streams, "aside", False) else "pinned"
        self.recorder.feed[f"{way if pinned else 'pageable'}_bytes"] += tensor.nbytes
        return self.recorder.record_whole("upload", lambda: tensor.to(_META), lambda _: [])

    def _operand(self, tensor: Tensor) -> Tensor:
        """One copy serves for as long as the real tensor is unchanged."""
        if tensor.is_meta or not tensor.dim():
            return tensor
        version, made = self._copies.get(tensor, (None, None))
        if made is None or version != tensor._version:
            made = self._uploaded(tensor) if self.on_gpu else self._same_on_meta(tensor)
            self._copies[tensor] = tensor._version, made
        found: Tensor = made
        return found

    def _same_on_meta(self, tensor: Tensor) -> Tensor:
        """On a CPU nothing moves, and the real one's memory is counted already."""
        with self.recorder.silenced():
            return tensor.to(_META)
