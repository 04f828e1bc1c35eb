"""The CPU."""

import platform
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil
import torch

from calibrate.backends.base import Backend, Cache, Identity, Timing, software_versions
from simcore.hardware.profile import Datasheet

_ASSUMED_CACHES = (Cache("last level", 32 * 2**20),)
_BUSY_SHARE = 0.25
_CPU_FOLDER = Path("/sys/devices/system/cpu")

if sys.platform == "win32":

    def _page_faults() -> int:
        return int(psutil.Process().memory_info().num_page_faults)

else:
    import resource

    def _page_faults() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_minflt


def _model_name() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def read_caches(folder: Path, threads: int) -> tuple[Cache, ...]:
    """Data caches from Linux's sysfs, with as many instances as the threads can use."""
    sharers: dict[tuple[str, int], set[str]] = {}
    for entry in folder.glob("cpu[0-9]*/cache/index*"):
        with suppress(OSError, ValueError):
            level, kind, size, shared = (
                (entry / name).read_text().strip()
                for name in ("level", "type", "size", "shared_cpu_list")
            )
            if kind != "Instruction":
                sharers.setdefault((f"L{level}", 1024 * int(size.rstrip("K"))), set()).add(shared)
    # Hybrid CPUs have two sizes at a level; sorting keeps the larger.
    levels = {
        name: Cache(name, size, min(len(s), threads)) for (name, size), s in sorted(sharers.items())
    }
    return tuple(levels.values())


class CpuBackend(Backend):
    kind = "cpu"
    device = "cpu"

    def identity(self) -> Identity:
        threads = torch.get_num_threads()
        caches = read_caches(_CPU_FOLDER, threads)
        last = (caches or _ASSUMED_CACHES)[-1]
        sheet = Datasheet(
            memory_gib=round(psutil.virtual_memory().total / 2**30, 1),
            l2_mib=last.size_bytes * last.instances / 2**20,
            units=threads,
            assumed={} if caches else {"l2_mib": "the system does not report its caches"},
        )
        versions = software_versions() | {"instructions": torch.backends.cpu.get_cpu_capability()}
        return Identity(_model_name(), sheet, caches or _ASSUMED_CACHES, versions=versions)

    def matmul_types(self) -> list[str]:
        return ["fp64", "fp32", "fp16", "bf16", "int8"]

    def time_call(self, call: Callable[[], object]) -> Timing:
        faults, start = _page_faults(), time.perf_counter()
        call()
        seconds = time.perf_counter() - start
        return Timing(seconds, page_faults=_page_faults() - faults)

    def synchronize(self) -> None:
        """Every call has finished when it returns."""

    def busy_warnings(self) -> list[str]:
        cores = psutil.cpu_count() or 1
        busy_cores = psutil.cpu_percent(interval=0.2) / 100 * cores
        contested = (busy_cores - (cores - torch.get_num_threads())) / torch.get_num_threads()
        if contested < _BUSY_SHARE:
            return []
        return [f"The CPU is busy: other programs use {busy_cores:.1f} of its {cores} cores."]

    def stolen_seconds(self) -> float:
        return float(getattr(psutil.cpu_times(), "steal", 0.0)) / (psutil.cpu_count() or 1)

    def context_gib(self) -> float:
        return psutil.Process().memory_info().rss / 2**30

    def peak_allocated_bytes(self, call: Callable[[], object], held_bytes: int) -> int:
        activities = [torch.profiler.ProfilerActivity.CPU]
        with torch.profiler.profile(activities=activities, profile_memory=True) as profiler:
            call()
        assert profiler.profiler is not None
        events = [e for e in profiler.profiler.kineto_results.events() if e.name() == "[memory]"]
        live = peak = held_bytes
        for event in sorted(events, key=lambda event: event.start_ns()):
            live += event.nbytes()
            peak = max(peak, live)
        return peak
