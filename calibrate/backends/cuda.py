"""NVIDIA GPUs."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

import psutil
import pynvml
import torch

from calibrate.backends.accelerator import Accelerator, size_notes
from calibrate.backends.base import Cache, Identity, software_versions
from calibrate.backends.nvml import Nvml
from simcore.hardware.profile import Datasheet

_ARCHITECTURES = (
    ((12, 0), "Blackwell (sm_120)"),
    ((11, 0), "Blackwell"),
    ((10, 3), "Blackwell Ultra"),
    ((10, 0), "Blackwell"),
    ((9, 0), "Hopper"),
    ((8, 9), "Ada"),
    ((8, 0), "Ampere"),
    ((7, 5), "Turing"),
    ((7, 0), "Volta"),
    ((0, 0), "Pascal"),
)
_FIRST_CAPABILITY = {"tf32": (8, 0), "bf16": (8, 0), "int8": (7, 5), "fp8": (8, 9)}


class CudaLike(Accelerator):
    """Devices behind `torch.cuda`."""

    device_type = "cuda"
    distributed_backend = "nccl"
    graph_class = "CUDAGraph"

    def __init__(self, index: int, cuda: Any) -> None:
        super().__init__(index, cuda)
        self._properties = cuda.get_device_properties(index)

    @property
    def shares_host_memory(self) -> bool:
        return bool(self._properties.is_integrated)

    def tf32(self, matmul: bool, conv: bool) -> AbstractContextManager[None]:
        return _tf32(matmul, conv)


class CudaBackend(CudaLike):
    name = "cuda"
    hardware_type = "NvidiaGpu"
    sensors: Nvml

    def __init__(self, index: int, cuda: Any = torch.cuda, nvml: Any = pynvml) -> None:
        super().__init__(index, cuda)
        self._capability = (self._properties.major, self._properties.minor)
        self.sensors = Nvml(nvml, str(self._properties.uuid))

    def identity(self) -> Identity:
        properties, shared = self._properties, self.shares_host_memory
        named = re.search(r"\bMIG\b.*", properties.name)
        partition = named[0] if named else "MIG" if self.sensors.is_sliced else None
        total_bytes = psutil.virtual_memory().total if shared else properties.total_memory
        sheet = Datasheet(
            memory_gib=round(total_bytes / 2**30, 1),
            memory_shared_with_host=shared,
            l2_mib=properties.L2_cache_size / 2**20,
            units=properties.multi_processor_count,
            boost_mhz=self.sensors.max_clock_mhz(),
            tdp_w=None if partition else self.sensors.power_limit_w(),
        )
        cudnn = None
        with suppress(RuntimeError):  # the library on the path is not the one torch was built for
            cudnn = torch.backends.cudnn.version()
        return Identity(
            properties.name,
            sheet,
            (Cache("L2", properties.L2_cache_size),),
            "NVIDIA",
            next(name for first, name in _ARCHITECTURES if self._capability >= first),
            software_versions(
                driver=self.sensors.driver_version(), cuda=torch.version.cuda, cudnn=cudnn
            ),
            size_notes(partition, shared),
            partition,
        )

    def matmul_types(self) -> list[str]:
        types = ["fp64", "fp32", "tf32", "fp16", "bf16", "fp8", "int8"]
        return [name for name in types if self._capability >= _FIRST_CAPABILITY.get(name, (0, 0))]


@contextmanager
def _tf32(matmul: bool, conv: bool) -> Iterator[None]:
    # torch 2.9 added `fp32_precision`. Once that is set, reading `allow_tf32` raises, and compilers
    # and models still read it. Setting the older flags keeps both readable.
    products: Any = torch.backends.cuda.matmul
    cudnn: Any = torch.backends.cudnn
    restore: list[tuple[Any, str, object]] = []
    newer = (products, cudnn.conv, cudnn.rnn) if hasattr(cudnn, "conv") else ()
    flags = [(products, "allow_tf32"), (cudnn, "allow_tf32")]
    for owner, name in flags + [(owner, "fp32_precision") for owner in newer]:
        try:
            restore.append((owner, name, getattr(owner, name)))
        except RuntimeError:  # the user set the newer one, which left this at its default
            restore.append((owner, name, owner is cudnn))
    try:
        products.allow_tf32, cudnn.allow_tf32 = matmul, conv
        yield
    finally:
        for owner, name, value in restore:
            setattr(owner, name, value)
