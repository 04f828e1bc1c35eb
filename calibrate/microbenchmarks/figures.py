"""A figure that is taken at several moments, and whether it can be trusted."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from calibrate.backends.base import Backend

T = TypeVar("T")
# A take in which others had more of the processor than this was disturbed.
_STOLEN_SHARE = 0.1
# Shared machines drift by nearly this much, with no disturbance that they report.
_AGREEMENT = 1.4


class Take(NamedTuple, Generic[T]):
    speed: float
    quiet: bool
    result: T


@dataclass
class Figure(Generic[T]):
    """A disturbance only ever slows a take, so the best one counts."""

    name: str  # as in a profile's `measured`
    measure: Callable[[], T]
    speed_of: Callable[[T], float]
    takes: list[Take[T]] = field(default_factory=list)
    # What other figures show that it reaches, and which those are.
    at_least: tuple[float, str] = (0.0, "")

    def take(self, backend: Backend) -> None:
        start, stolen = backend.clock(), backend.stolen_seconds()
        result = self.measure()
        quiet = backend.stolen_seconds() - stolen <= _STOLEN_SHARE * (backend.clock() - start)
        self.takes.append(Take(self.speed_of(result), quiet, result))

    @property
    def best(self) -> T:
        return max(self.takes, key=lambda take: take.speed).result

    @property
    def doubt(self) -> str | None:
        best, (least, witness) = max(take.speed for take in self.takes), self.at_least
        quiet = [take.speed for take in self.takes if take.quiet]
        agreeing = [take for take in self.takes if take.speed * _AGREEMENT >= best]
        if not any(take.quiet for take in agreeing):
            return f"was disturbed by other programs in {len(self.takes) - len(quiet)} of its takes"
        if best * _AGREEMENT < least:
            return f"is {best:.3g}, where {witness} shows at least {least:.3g}"
        if len(agreeing) < 2 <= len(quiet):
            return f"varied {best / min(quiet):.1f}-fold between its takes"
        return None

    @property
    def is_settled(self) -> bool:
        return not self.doubt and sum(take.quiet for take in self.takes) >= 2
