"""What every back end provides."""

import platform
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import metadata
from typing import Literal, NamedTuple

import torch

from simcore.hardware.profile import Datasheet


class Cache(NamedTuple):
    name: str
    size_bytes: int  # of one instance
    instances: int = 1


@dataclass(frozen=True)
class Identity:
    """What the device says of itself."""

    name: str
    datasheet: Datasheet
    caches: tuple[Cache, ...]
    vendor: str | None = None
    architecture: str | None = None
    versions: dict[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


class Timing(NamedTuple):
    seconds: float  # on the device
    host_seconds: float | None = None  # dispatching, where that is a separate queue
    page_faults: int = 0


class Backend(ABC):
    kind: Literal["cpu", "gpu"]
    device: str  # where tensors go

    @abstractmethod
    def identity(self) -> Identity: ...

    @abstractmethod
    def matmul_types(self) -> list[str]: ...

    @abstractmethod
    def time_call(self, call: Callable[[], object]) -> Timing:
        """Time one call, from an idle device to an idle device."""

    @abstractmethod
    def synchronize(self) -> None: ...

    @abstractmethod
    def busy_warnings(self) -> list[str]:
        """Ask before any work of ours: is someone else using the device?"""

    @abstractmethod
    def context_gib(self) -> float:
        """Memory that the runtime holds besides tensors."""

    @abstractmethod
    def peak_allocated_bytes(self, call: Callable[[], object], held_bytes: int) -> int:
        """The allocator's peak during a call, given the tensors that exist before it."""

    def throttle_warnings(self) -> list[str]:
        """Ask under load."""
        return []

    def stolen_seconds(self) -> float:
        """Time lost so far to other users of the hardware, for each unit."""
        return 0.0

    def clock(self) -> float:
        return time.perf_counter()

    def pinned_host_tensor(self, elements: int) -> torch.Tensor | None:
        """None where the device's memory is the host's."""
        return None

    @contextmanager
    def tf32(self, matmul: bool, conv: bool) -> Iterator[None]:
        yield


def software_versions() -> dict[str, str]:
    return {
        "simcore": metadata.version("simcore"),
        "torch": str(torch.__version__),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
