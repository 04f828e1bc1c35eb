"""Repeating a measurement until it is stable, on a machine that may be shared."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from calibrate.backends.base import Backend

# Repeats stop once the median is known about this well.
STABLE_SHARE = 0.015
# A stretch in which others took more of the processor than this is set aside.
_STOLEN_SHARE = 0.04
# The kernel counts stolen time in 10 ms ticks, so a shorter stretch shows nothing.
_SHORTEST_STRETCH_S = 0.25


def spread(values: Sequence[float]) -> float:
    """The interquartile range, as a share of the median."""
    low, middle, high = np.percentile(values, [25, 50, 75])
    return float((high - low) / middle)


@dataclass
class Repeats:
    """Timings, and for each whether the machine was ours alone."""

    seconds: list[float] = field(default_factory=list)
    disturbed: set[int] = field(default_factory=set)

    @property
    def quiet(self) -> list[int]:
        return [index for index in range(len(self.seconds)) if index not in self.disturbed]

    @property
    def usable(self) -> list[int]:
        """The quiet repeats. Without any, the faster half: a disturbance only ever adds time."""
        by_speed = sorted(range(len(self.seconds)), key=self.seconds.__getitem__)
        return self.quiet or by_speed[: (len(by_speed) + 1) // 2]

    @property
    def kept(self) -> list[float]:
        return [self.seconds[index] for index in self.usable]

    @property
    def median(self) -> float:
        return statistics.median(self.kept)

    def is_stable(self, at_least: int) -> bool:
        count = len(self.quiet)
        return count >= at_least and spread(self.kept) / count**0.5 < STABLE_SHARE


class StealWatch:
    """Marks the repeats that were taken while a hypervisor ran someone else."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.disturbed_s = 0.0
        self._pending: list[tuple[Repeats, int]] = []
        self.resume()

    def resume(self) -> None:
        """What happened since the last timing is no part of the next stretch."""
        self._since, self._stolen = self._backend.clock(), self._backend.stolen_seconds()

    def add(self, repeats: Repeats, seconds: float) -> None:
        self._pending.append((repeats, len(repeats.seconds)))
        repeats.seconds.append(seconds)
        now = self._backend.clock()
        if now - self._since < _SHORTEST_STRETCH_S:
            return
        stolen = self._backend.stolen_seconds()
        if stolen - self._stolen > _STOLEN_SHARE * (now - self._since):
            self.disturbed_s += now - self._since
            for owner, index in self._pending:
                owner.disturbed.add(index)
        self._pending, self._since, self._stolen = [], now, stolen


def repeat_until_stable(
    backend: Backend,
    measure: Callable[[], float],
    max_s: float,
    min_s: float = 0.0,
    at_least: int = 5,
) -> Repeats:
    """Always one timing, and no new one after `max_s`. The caller has warmed up."""
    repeats, watch, start = Repeats(), StealWatch(backend), backend.clock()
    while True:
        watch.add(repeats, measure())
        elapsed = backend.clock() - start
        if elapsed >= max_s or (elapsed >= min_s and repeats.is_stable(at_least)):
            return repeats


def time_kernel(backend: Backend, call: Callable[[], object], max_s: float) -> Repeats:
    backend.time_call(call)
    return repeat_until_stable(backend, lambda: backend.time_call(call).seconds, max_s)
