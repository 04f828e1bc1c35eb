"""Which of a CPU step's allocations take fresh pages from the operating system.

PyTorch does not cache CPU memory, so this follows glibc's malloc (see mallopt(3)): a large block
is mapped anew each time, and the rest share a heap whose free top is given back.
"""

from collections import Counter
from collections.abc import Sequence

from simcore.trace.holes import Event, Holes

# DEFAULT_MMAP_THRESHOLD_MAX. The threshold rises to the largest block freed so far, up to this.
ALWAYS_MAPPED_BYTES = 32 * 2**20
_FIRST_THRESHOLD_BYTES = 128 * 2**10
# Smaller blocks come from malloc's bins, and hold less than a page.
_MIN_BYTES = 4096
_WARM_UP_STEPS = 2
_COUNTED_STEPS = 2


class _Heap:
    def __init__(self, trim_bytes: int) -> None:
        self._trim_bytes = trim_bytes
        self._holes = Holes()
        self._top = 0
        self._resident = 0

    def allocate(self, size: int) -> tuple[int, int]:
        """The block's start, and how many of its bytes are fresh."""
        if found := self._holes.take_best(size):
            start, room = found
            self._holes.add(start + size, room - size)
            return start, 0
        start, self._top = self._top, self._top + size
        fresh = max(0, self._top - self._resident)
        self._resident += fresh
        return start, fresh

    def free(self, start: int, size: int) -> None:
        start, size = self._holes.absorb_neighbours(start, size)
        if start + size < self._top:
            self._holes.add(start, size)
            return
        self._top = start
        if self._resident - self._top >= self._trim_bytes:
            self._resident = self._top


def fresh_bytes_by_kernel(events: Sequence[Event]) -> dict[int, float]:
    """In the steady state. What a step leaves behind, such as gradients, the next frees first."""
    events = [event for event in events if abs(event.size_bytes) >= _MIN_BYTES]
    sizes = [event.size_bytes for event in events if event.size_bytes < ALWAYS_MAPPED_BYTES]
    heap = _Heap(trim_bytes=2 * max([_FIRST_THRESHOLD_BYTES, *sizes]))
    fresh: Counter[int] = Counter()
    for step in range(_WARM_UP_STEPS + _COUNTED_STEPS):
        if step == _WARM_UP_STEPS:
            fresh.clear()
        placed: dict[int, tuple[int, int]] = {}
        for block, size, kernel in events:
            if size >= ALWAYS_MAPPED_BYTES:
                fresh[kernel] += size
            elif size > 0:
                start, new = heap.allocate(size)
                placed[block] = start, size
                fresh[kernel] += new
            elif block in placed:
                heap.free(*placed.pop(block))
        for start, size in placed.values():
            heap.free(start, size)
    return {kernel: size / _COUNTED_STEPS for kernel, size in fresh.items() if size}
