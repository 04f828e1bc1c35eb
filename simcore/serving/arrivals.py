"""When requests arrive, at a given mean rate."""

import numpy as np
from numpy.typing import NDArray

from simcore.serving.lengths import even_shares

BURST_SIZE = 8.0
# As in inference-lab, whose bursts have 1.25 requests on average and come once a second.
_GAP_IN_BURST_S = (0.001, 0.010)
_PAUSE_SHARES = (0.4, 1.6)  # of the mean pause


def arrival_times(
    pattern: str, rate: float, count: int, burst_size: float, generator: np.random.Generator
) -> NDArray[np.float64]:
    """In seconds, with the first at zero."""
    if pattern == "fixed":
        return np.arange(count) / rate
    if pattern == "poisson":
        gaps = -np.log(even_shares(count, generator)) / rate
    else:
        gaps = _burst_gaps(rate, count, burst_size, generator)
    return np.concatenate([[0.0], np.cumsum(gaps[:-1])])


def _burst_gaps(
    rate: float, count: int, burst_size: float, generator: np.random.Generator
) -> NDArray[np.float64]:
    # At high rates the gaps in a burst shrink, to stay a tenth of the mean gap at most.
    shrink = min(1.0, 0.1 / rate / np.mean(_GAP_IN_BURST_S))
    short_s = shrink * generator.uniform(*_GAP_IN_BURST_S, count)
    mean_pause_s = burst_size / rate - (burst_size - 1) * short_s.mean()
    pauses_s = mean_pause_s * generator.uniform(*_PAUSE_SHARES, count)
    return np.where(even_shares(count, generator) < 1 / burst_size, pauses_s, short_s)
