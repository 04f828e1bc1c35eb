"""NVIDIA GPUs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pynvml
import torch

from calibrate.backends.base import Backend, Cache, Identity, Timing, software_versions
from calibrate.backends.nvml import Nvml
from simcore.hardware.profile import Datasheet

_ARCHITECTURES = (
    ((12, 0), "Blackwell (sm_120)"),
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
_BUSY_PCT = 10
_HOLD_CYCLES = 4_000_000  # about two milliseconds, longer than any dispatch that is timed


class CudaBackend(Backend):
    kind = "gpu"

    def __init__(self, index: int, cuda: Any = torch.cuda, nvml: Any = pynvml) -> None:
        self.device = f"cuda:{index}"
        self._cuda = cuda
        cuda.set_device(index)
        self._properties = cuda.get_device_properties(index)
        self._capability = (self._properties.major, self._properties.minor)
        self._nvml = Nvml(nvml, str(self._properties.uuid))

    def identity(self) -> Identity:
        properties, notes = self._properties, []
        sliced = "MIG" in properties.name
        if sliced:
            notes.append("This is a MIG slice: its figures are not those of the whole GPU.")
        if getattr(properties, "is_integrated", False):
            notes.append("The memory is shared with the host.")
        sheet = Datasheet(
            memory_gib=round(properties.total_memory / 2**30, 1),
            l2_mib=properties.L2_cache_size / 2**20,
            units=properties.multi_processor_count,
            boost_mhz=self._nvml.max_clock_mhz(),
            tdp_w=None if sliced else self._nvml.power_limit_w(),
        )
        libraries = {
            "driver": self._nvml.driver_version(),
            "cuda": torch.version.cuda,
            "cudnn": torch.backends.cudnn.version(),
        }
        return Identity(
            properties.name,
            sheet,
            (Cache("L2", properties.L2_cache_size),),
            "NVIDIA",
            next(name for first, name in _ARCHITECTURES if self._capability >= first),
            software_versions() | {name: str(v) for name, v in libraries.items() if v},
            tuple(notes),
        )

    def matmul_types(self) -> list[str]:
        types = ["fp64", "fp32", "tf32", "fp16", "bf16", "fp8", "int8"]
        return [name for name in types if self._capability >= _FIRST_CAPABILITY.get(name, (0, 0))]

    def time_call(self, call: Callable[[], object]) -> Timing:
        # Events around an eager call would time the host's dispatch too. So the stream is held
        # busy until the whole call is queued behind the first event.
        start, end = (self._cuda.Event(enable_timing=True) for _ in range(2))
        self._cuda._sleep(_HOLD_CYCLES)
        start.record()
        before = self.clock()
        call()
        host_seconds = self.clock() - before
        end.record()
        self.synchronize()
        return Timing(start.elapsed_time(end) / 1000, host_seconds)

    def synchronize(self) -> None:
        self._cuda.synchronize()

    def busy_warnings(self) -> list[str]:
        used = self._nvml.utilisation_pct()
        if used is None or used < _BUSY_PCT:
            return []
        return [f"The GPU is busy: another program keeps it {used:.0f}% in use."]

    def throttle_warnings(self) -> list[str]:
        return [f"The GPU was throttled by {reason}." for reason in self._nvml.throttle_reasons()]

    def context_gib(self) -> float:
        free, total = self._cuda.mem_get_info()
        return max(0.0, float(total - free - self._cuda.memory_reserved()) / 2**30)

    def peak_allocated_bytes(self, call: Callable[[], object], held_bytes: int) -> int:
        self._cuda.reset_peak_memory_stats()
        call()
        return int(self._cuda.max_memory_allocated())

    def pinned_host_tensor(self, elements: int) -> torch.Tensor:
        return torch.empty(elements, pin_memory=True)

    @contextmanager
    def tf32(self, matmul: bool, conv: bool) -> Iterator[None]:
        # Where torch has both ways to set this, mixing them raises. The newer one wins.
        cudnn: Any = torch.backends.cudnn
        settings: list[tuple[Any, str, object]]
        if hasattr(cudnn, "conv"):
            owners = ((torch.backends.cuda.matmul, matmul), (cudnn.conv, conv), (cudnn.rnn, conv))
            settings = [(owner, "fp32_precision", "tf32" if on else "ieee") for owner, on in owners]
        else:
            settings = [
                (torch.backends.cuda.matmul, "allow_tf32", matmul),
                (cudnn, "allow_tf32", conv),
            ]
        before = [(owner, name, getattr(owner, name)) for owner, name, _ in settings]
        try:
            for owner, name, value in settings:
                setattr(owner, name, value)
            yield
        finally:
            for owner, name, value in before:
                setattr(owner, name, value)
