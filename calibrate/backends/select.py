"""From `--device` to its back end."""

import importlib
import importlib.util
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import torch

from calibrate.backends.base import Backend
from calibrate.backends.cpu import CpuBackend
from calibrate.backends.cuda import CudaBackend
from calibrate.backends.hpu import HpuBackend
from calibrate.backends.mps import MpsBackend
from calibrate.backends.rocm import RocmBackend
from calibrate.backends.xpu import XpuBackend
from simcore.errors import InputError, RunError, first_line


def _optional(module: str) -> Any:
    # These load a driver's library as they are imported, and fail in many ways without it.
    with suppress(Exception):
        return importlib.import_module(module)
    return None


def _habana(part: str) -> Any:
    if importlib.util.find_spec("habana_frameworks") is None:
        return None
    # Read on import, and its default has changed. Eager mode runs what the tracer sees.
    os.environ.setdefault("PT_HPU_LAZY_MODE", "0")
    return _optional(f"habana_frameworks.torch.{part}")


def _cuda_like(index: int) -> Backend:
    if torch.version.hip:
        return RocmBackend(index, torch.cuda, _optional("amdsmi"))
    return CudaBackend(index, torch.cuda)


def _gaudi(index: int) -> Backend:
    _habana("distributed.hccl")  # registers the back end of collectives
    return HpuBackend(index, _habana("hpu"), _habana("core"), _optional("pyhlml"))


# In order of preference: torch's module for each type of device, and its back end.
_ACCELERATORS: dict[str, tuple[Callable[[], Any], Callable[[int], Backend]]] = {
    "cuda": (lambda: torch.cuda, _cuda_like),
    "xpu": (lambda: torch.xpu, lambda index: XpuBackend(index, torch.xpu)),
    "hpu": (lambda: _habana("hpu"), _gaudi),
    "mps": (lambda: torch.mps, lambda _: MpsBackend(torch.mps, torch.backends.mps)),
}


def list_devices(device_type: str | None = None) -> list[str]:
    """Accelerators first, and the CPU last."""
    names = []
    for kind, (load, _) in _ACCELERATORS.items():
        module = load() if device_type in (None, kind) else None
        # With a driver too old for this torch, CUDA counts devices that it cannot use.
        if module is not None and module.is_available():
            count = module.device_count()
            names += ["mps"] if kind == "mps" else [f"{kind}:{index}" for index in range(count)]
    return names + ["cpu"] * (device_type in (None, "cpu"))


def open_backend(device: str | None) -> Backend:
    """For its identity and sensors: this leaves the device free for other processes."""
    name = (device or "auto").strip().lower()
    if name == "auto":
        name = list_devices()[0]
    parts = re.fullmatch(r"([a-z]+)(?::([0-9]{1,4}))?", name)
    kind, index = (parts[1], int(parts[2] or 0)) if parts else ("", 0)
    if kind == "rocm" and torch.version.hip:
        kind = "cuda"
    if (kind, index) == ("cpu", 0):
        return CpuBackend()
    if kind not in _ACCELERATORS or index >= len(list_devices(kind)):
        raise InputError(
            f"Cannot measure on {device!r}. The devices here are: {', '.join(list_devices())}."
        )
    try:
        return _ACCELERATORS[kind][1](index)
    except RuntimeError as error:
        raise RunError(f"Cannot open {name}. {first_line(error)}") from error


def select_backend(device: str | None) -> Backend:
    """Make it torch's current device. Without a name: the first accelerator, else the CPU."""
    backend = open_backend(device)
    try:
        backend.activate()
    except (RuntimeError, AssertionError) as error:  # full, or another process's alone
        raise RunError(f"Cannot use {backend.device}. {first_line(error)}") from error
    return backend


def device_in_use() -> str:
    """Where this process keeps the most tensors. Asking starts no device."""
    held = {"cpu": 0}
    for kind in ("cuda", "xpu"):
        module = getattr(torch, kind)
        if module.is_initialized():
            indices = range(module.device_count())
            held |= {f"{kind}:{index}": module.memory_allocated(index) for index in indices}
    if (hpu := sys.modules.get("habana_frameworks.torch.hpu")) and hpu.is_initialized():
        held["hpu"] = hpu.memory_allocated()
    if torch.mps.is_available():
        held["mps"] = torch.mps.current_allocated_memory()
    return max(held, key=held.__getitem__)
