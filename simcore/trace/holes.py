"""The free blocks of an allocator that takes the best fit and joins neighbours."""

from typing import NamedTuple


class Event(NamedTuple):
    block: int
    size_bytes: int  # negative when the block is freed
    kernel: int


class Holes:
    def __init__(self) -> None:
        self._size_at: dict[int, int] = {}
        self._start_of_end: dict[int, int] = {}

    def take_best(self, size: int) -> tuple[int, int] | None:
        """Remove the smallest hole that is large enough. Returns its start and size."""
        fitting = [(room, start) for start, room in self._size_at.items() if room >= size]
        if not fitting:
            return None
        start = min(fitting)[1]
        return start, self._remove(start)

    def absorb_neighbours(self, start: int, size: int) -> tuple[int, int]:
        if start + size in self._size_at:
            size += self._remove(start + size)
        if start in self._start_of_end:
            start = self._start_of_end[start]
            size += self._remove(start)
        return start, size

    def add(self, start: int, size: int) -> None:
        if size:
            self._size_at[start] = size
            self._start_of_end[start + size] = start

    def _remove(self, start: int) -> int:
        size = self._size_at.pop(start)
        del self._start_of_end[start + size]
        return size
