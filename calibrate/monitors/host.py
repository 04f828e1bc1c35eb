"""The host's counters: CPU time and I/O, of this process with its children and of the machine."""

import time
from contextlib import suppress
from typing import NamedTuple

import psutil

# Finding the children reads every process of the machine, so it is done seldom.
_CHILDREN_EVERY_S = 2.0
_GONE = (psutil.Error, OSError)


class HostCounters(NamedTuple):
    """All but the first only grow."""

    resident_bytes: int
    own_cpu_s: float
    tree_cpu_s: float
    system_busy_s: float
    system_total_s: float
    io_wait_s: float | None  # Linux alone counts it
    read_bytes: int | None  # macOS does not count these
    written_bytes: int | None


class Host:
    def __init__(self) -> None:
        self._process = psutil.Process()
        self._children: list[psutil.Process] = []
        self._listed_at = -_CHILDREN_EVERY_S

    def read(self, list_children: bool = False) -> HostCounters:
        if list_children or time.monotonic() - self._listed_at >= _CHILDREN_EVERY_S:
            with suppress(*_GONE):
                self._children = self._process.children(recursive=True)
            self._listed_at = time.monotonic()
        own_cpu_s = time.process_time()
        tree_cpu_s, io = own_cpu_s, []
        # What a child has used passes to its parent when it ends, as a data loader's workers do.
        for process in (self._process, *self._children):
            with suppress(*_GONE, AttributeError, ValueError):
                times = process.cpu_times()
                tree_cpu_s += times.children_user + times.children_system
                if process is not self._process:
                    tree_cpu_s += times.user + times.system
                io.append(process.io_counters())
        system = psutil.cpu_times()._asdict()
        # Linux counts guests in user time too, and Windows interrupts in system time.
        twice = ("guest", "guest_nice", "interrupt", "dpc")
        total_s = sum(seconds for name, seconds in system.items() if name not in twice)
        return HostCounters(
            self._process.memory_info().rss,
            own_cpu_s,
            tree_cpu_s,
            total_s - sum(system.get(name, 0) for name in ("idle", "iowait", "steal")),
            total_s,
            system.get("iowait"),
            sum(counters.read_bytes for counters in io) if io else None,
            sum(counters.write_bytes for counters in io) if io else None,
        )
