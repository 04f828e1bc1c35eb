"""From `--device` to its back end."""

import re

import torch

from calibrate.backends.base import Backend
from calibrate.backends.cpu import CpuBackend
from calibrate.backends.cuda import CudaBackend
from simcore.errors import InputError


def select_backend(device: str | None) -> Backend:
    """Without a name, the first CUDA device if there is one, and else the CPU."""
    n_gpus = torch.cuda.device_count() if torch.cuda.is_available() and not torch.version.hip else 0
    name = (device or ("cuda" if n_gpus else "cpu")).strip().lower()
    if name == "cpu":
        return CpuBackend()
    match = re.fullmatch(r"cuda(?::(\d+))?", name)
    if match and int(match[1] or 0) < n_gpus:
        return CudaBackend(int(match[1] or 0))
    here = ", ".join(["cpu", *(f"cuda:{index}" for index in range(n_gpus))])
    raise InputError(f"Cannot measure on {device!r}. The CPU and CUDA devices here are: {here}.")
