"""How much a GPU's allocator reserves for a step. It follows c10's CUDACachingAllocator.

Freed blocks are kept, and later requests fit them only in part, so it holds more than the peak.
"""

from collections.abc import Sequence

from simcore.trace.holes import Event, Holes

_MIB = 2**20
_SMALL_BYTES = _MIB  # requests up to this have a pool of their own, which wastes little
_MEDIUM_BYTES, _MEDIUM_SEGMENT_BYTES = 10 * _MIB, 20 * _MIB
_SEGMENT_MULTIPLE = 2 * _MIB
_STEPS = 3


class _Pool:
    def __init__(self) -> None:
        self.reserved = 0
        self._holes = Holes()

    def allocate(self, size: int) -> tuple[int, int]:
        found = self._holes.take_best(size)
        if found is None:
            room = (
                _MEDIUM_SEGMENT_BYTES if size < _MEDIUM_BYTES else size + -size % _SEGMENT_MULTIPLE
            )
            found = 2 * self.reserved, room  # apart from the last segment, so they never join
            self.reserved += room
        start, room = found
        if room - size <= _SMALL_BYTES:
            return start, room
        self._holes.add(start + size, room - size)
        return start, size

    def free(self, start: int, size: int) -> None:
        self._holes.add(*self._holes.absorb_neighbours(start, size))


def reserved_bytes(
    before: Sequence[int], events: Sequence[Event], after_first: Sequence[int]
) -> int:
    """Weights come `before` the steps. An optimizer's state comes after the first."""
    pool = _Pool()
    for size in before:
        if size > _SMALL_BYTES:
            pool.allocate(size)
    for step in range(_STEPS):
        placed = {}
        for block, size, _ in events:
            if size > _SMALL_BYTES:
                placed[block] = pool.allocate(size)
            elif size < 0 and block in placed:
                pool.free(*placed.pop(block))
        for size in after_first if step == 0 else ():
            if size > _SMALL_BYTES:
                pool.allocate(size)
        for start, size in placed.values():
            pool.free(start, size)
    return pool.reserved + sum(size for size in (*before, *after_first) if size <= _SMALL_BYTES)
