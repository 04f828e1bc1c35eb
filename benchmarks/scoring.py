"""From left-out guesses to errors, to ranges, and to the coverage of those ranges."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.cross_validation import Guess
from benchmarks.public_data import PublicData, Run
from simcore.engine.ranges import widened
from simcore.engine.transfer import transfer_factor

_TAILS = (0.1, 0.9)
_CARRIED_SHARES = np.linspace(0, 1, 21)
HOST_BOUND = 0.5


class Scored(NamedTuple):
    protocol: str
    fold: str
    run: Run
    predicted: float
    measured: float
    host_share: float = 0
    in_range: bool = False

    @property
    def error_pct(self) -> float:
        return 100 * (self.predicted / self.measured - 1)


def even_weights(rows: Sequence[Scored]) -> list[float]:
    """Every source weighs the same, and within it every device."""
    lengths = Counter((row.run.source, row.run.step.hardware) for row in rows)
    devices = Counter(source for source, _ in lengths)
    return [
        1 / lengths[row.run.source, row.run.step.hardware] / devices[row.run.source] for row in rows
    ]


def balanced_weights(rows: Sequence[Scored]) -> list[float]:
    """Half by row and half evenly: a range should hold both ways of counting."""
    even = np.array(even_weights(rows))
    weights: list[float] = (even / even.sum() + 1 / len(rows)).tolist()
    return weights


def quantile(
    values: Sequence[float], share: float, weights: Sequence[float] | None = None
) -> float:
    order = np.argsort(values)
    mass = np.ones(len(order)) if weights is None else np.array(weights)[order]
    return float(
        np.interp(share, (np.cumsum(mass) - mass / 2) / mass.sum(), np.array(values)[order])
    )


def range_of(rows: Sequence[Scored]) -> tuple[float, float]:
    """Factors on a prediction that hold the middle 80% of measurements, and always hold 1."""
    ratios, weights = [row.measured / row.predicted for row in rows], balanced_weights(rows)
    low, high = (round(quantile(ratios, share, weights), 3) for share in _TAILS)
    return min(low, 0.99), max(high, 1.01)


def _transferred(guess: Guess, run: Run, carried: float) -> Scored:
    factor = transfer_factor(guess.source_ratio, guess.source_host_share, guess.host_share, carried)
    step_ms = max(guess.floor_ms, guess.step_ms * factor)
    return Scored(guess.protocol, guess.fold, run, step_ms, run.step.step_ms, guess.host_share)


def best_carried_share(guesses: Sequence[Guess], data: PublicData) -> float:
    def misfit(carried: float) -> float:
        rows = [
            _transferred(g, data.transfers[g.row], carried)
            for g in guesses
            if g.protocol == "transfer"
        ]
        return float(
            np.dot(balanced_weights(rows), [abs(math.log(r.predicted / r.measured)) for r in rows])
        )

    return round(float(min(_CARRIED_SHARES, key=misfit)), 2)


def score_guesses(guesses: Sequence[Guess], data: PublicData) -> list[Scored]:
    """A transfer's carried share is also chosen without its own device."""
    folds = {guess.fold for guess in guesses if guess.protocol == "transfer"}
    carried = {
        fold: best_carried_share([g for g in guesses if g.fold != fold], data) for fold in folds
    }
    return [
        _transferred(g, data.transfers[g.row], carried[g.fold])
        if g.protocol == "transfer"
        else Scored(
            g.protocol,
            g.fold,
            data.runs[g.row],
            g.step_ms,
            data.runs[g.row].step.step_ms,
            g.host_share,
        )
        for g in guesses
    ]


def ranges_from(rows: Sequence[Scored]) -> dict[str, tuple[float, float]]:
    ranges = {
        protocol: range_of(
            [r for r in rows if r.protocol == protocol and r.host_share < HOST_BOUND]
        )
        for protocol in dict.fromkeys(row.protocol for row in rows)
    }
    ranges["host"] = range_of(
        [r for r in rows if r.protocol == "datasheet" and r.host_share >= HOST_BOUND]
    )
    # Weaker evidence never gets the narrower range, whatever few devices happened to show.
    for stronger, weaker in (("runs", "kernels"), ("kernels", "datasheet")):
        ranges[weaker] = (
            min(ranges[weaker][0], ranges[stronger][0]),
            max(ranges[weaker][1], ranges[stronger][1]),
        )
    return ranges


def with_coverage(rows: Sequence[Scored]) -> list[Scored]:
    """Each row against ranges that were set without its fold."""
    by_fold = {
        fold: ranges_from([r for r in rows if r.fold != fold])
        for fold in {row.fold for row in rows}
    }
    covered = []
    for row in rows:
        ranges = by_fold[row.fold]
        host_share = 0 if row.protocol in ("transfer", "memory") else row.host_share
        low, high = widened(ranges[row.protocol], ranges["host"], host_share)
        covered.append(row._replace(in_range=low <= row.measured / row.predicted <= high))
    return covered
