"""From the settings of a load to its requests: their lengths, and when they arrive."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simcore.errors import InputError
from simcore.io.quantities import parse_number
from simcore.predict.serving.conversations import THINK_S, as_conversations, requests_to_settle
from simcore.predict.serving.traces import read_trace
from simcore.predict.serving.traffic import Prefix, Traffic
from simcore.specs.generation import MAX_TOKENS
from simcore.specs.serving import MAX_REQUESTS, Load

BURST_SIZE = 8.0
# As in inference-lab, whose bursts have 1.25 requests on average and come once a second.
_GAP_IN_BURST_S = (0.001, 0.010)
_PAUSE_SHARES = (0.4, 1.6)  # of the mean pause


def arrival_times(
    pattern: str,
    rate: float,
    count: int,
    burst_size: float,
    generator: np.random.Generator,
    burstiness: float = 1,
) -> NDArray[np.float64]:
    """In seconds, with the first at zero."""
    if pattern == "fixed":
        return np.arange(count) / rate
    if burstiness != 1:
        gaps = generator.gamma(burstiness, size=count) + 1e-12
        gaps /= rate * gaps.mean()
    elif pattern == "poisson":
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


_FORMS = {"fixed": "N", "uniform": "MIN,MAX", "normal": "MEAN,STD", "lognormal": "MEAN,STD"}


class LengthDistribution(NamedTuple):
    """Both numbers are in tokens, for a lognormal too."""

    kind: str
    first: float
    second: float = 0.0

    @property
    def mean(self) -> float:
        return (self.first + self.second) / 2 if self.kind == "uniform" else self.first

    def sample(self, count: int, generator: np.random.Generator) -> NDArray[np.int64]:
        if self.kind == "fixed":
            return np.full(count, round(self.first), np.int64)
        return self.quantiles(even_shares(count, generator))

    def quantiles(self, shares: NDArray[np.float64]) -> NDArray[np.int64]:
        if self.kind == "uniform":
            tokens = self.first - 0.5 + shares * (self.second - self.first + 1)
        else:
            scores = np.fromiter(map(NormalDist().inv_cdf, shares.data), float, len(shares))
            if self.kind == "normal":
                tokens = self.first + self.second * scores
            else:
                sigma = math.sqrt(math.log1p((self.second / self.first) ** 2))
                tokens = self.first * np.exp(sigma * scores - sigma**2 / 2)
        lengths: NDArray[np.int64] = np.clip(np.rint(tokens), 1, MAX_TOKENS).astype(np.int64)
        return lengths


def even_shares(count: int, generator: np.random.Generator) -> NDArray[np.float64]:
    """Uniform numbers, one from each of `count` equal slices, in random order.

    A short run then has the mean that was asked for, so that seeds differ only in the order.
    """
    shares = (generator.permutation(count) + generator.random(count)) / count
    return np.clip(shares, 1e-12, 1 - 1e-12)


def spread_lengths(mean: float, spread: float) -> LengthDistribution:
    if not spread:
        return LengthDistribution("fixed", mean)
    return LengthDistribution("uniform", mean * (1 - spread), mean * (1 + spread))


def parse_lengths(text: str, setting: str) -> LengthDistribution:
    kind, _, numbers = (part.strip() for part in text.lower().partition(":"))
    try:
        values = [parse_number(number, 1024) for number in numbers.split(",")]
    except InputError:
        values = []
    if kind not in _FORMS or len(values) != len(_FORMS[kind].split(",")):
        forms = ", ".join(f"{name}:{form}" for name, form in _FORMS.items())
        raise InputError(f"Cannot read {setting} {text[:60]!r}. Write one of {forms}.")
    lengths = LengthDistribution(kind, *values)
    least_second = lengths.first if kind == "uniform" else 0
    if not (1 <= lengths.first <= MAX_TOKENS and least_second <= lengths.second <= MAX_TOKENS):
        raise InputError(
            f"{setting} {text[:60]!r} is impossible. Lengths are from 1 to {MAX_TOKENS:,} tokens, "
            "MIN is at most MAX, and STD is not negative."
        )
    return lengths


# A closed loop's TTFT depends on this, because the first round queues. InferenceMAX sends ten.
REQUESTS_PER_USER = 10
_USUAL_REQUESTS = 1000  # as `vllm bench serve`
# At a rate, the run lasts this many times a request, so that filling up is a small part of it.
_LIFETIMES, _MOST_BY_DEFAULT = 25, 20_000


def generate(
    load: Load, rough_seconds: Callable[[float, float, float], float]
) -> tuple[Traffic, Load]:
    """The requests, and the load with its defaults filled in.

    `rough_seconds` is the time of a request, given its two lengths and the rate.
    """
    # A stream for each column, so that changing one setting leaves the others' numbers alone.
    times, inputs, outputs, prefixes, priorities, turns = np.random.default_rng(load.seed).spawn(6)
    needed = {"rate": "request_rate", "concurrency": "concurrency"}.get(load.load or "")
    if needed and not getattr(load, needed):
        raise InputError(f"The load is {load.load}, so give {needed}, or leave out load.")
    if load.load == "rate":
        bursts = {"burst_size": load.burst_size or BURST_SIZE} if load.arrival == "burst" else {}
        load = load.model_copy(update={"arrival": load.arrival or "poisson", **bursts})
    if load.trace:
        traffic = _traced(load, Path(load.trace))
    else:
        input_lengths, output_lengths = lengths_of(load, "input"), lengths_of(load, "output")
        request_s = rough_seconds(input_lengths.mean, output_lengths.mean, load.request_rate or 0)
        count = _count(load, request_s)
        if load.prefix_len and load.prefix_len > input_lengths.mean:
            raise InputError(
                "prefix_len is a part of the prompt, so it cannot be longer than that."
            )
        traffic = Traffic(
            np.zeros(count),
            input_lengths.sample(count, inputs),
            output_lengths.sample(count, outputs),
            priorities.integers(load.priority_levels or 1, size=count),
            _prefixes(load, count, prefixes),
        )
        if load.turns:
            load = load.model_copy(update={"think_s": load.think_s or THINK_S})
            traffic = as_conversations(traffic, load, turns)
    if load.load == "rate":
        assert load.arrival and load.request_rate
        arrival_s = arrival_times(
            load.arrival,
            load.request_rate,
            len(traffic),
            load.burst_size or 1,
            times,
            load.burstiness or 1,
        )
        traffic = replace(traffic, arrival_s=arrival_s)
    if load.duration_s:
        traffic = traffic.taken(np.flatnonzero(traffic.arrival_s < load.duration_s))
    else:
        load = load.model_copy(update={"num_requests": len(traffic)})
    last_send_s = load.duration_s or math.inf
    return replace(traffic, concurrency=load.concurrency, last_send_s=last_send_s), load


def lengths_of(load: Load, side: str) -> LengthDistribution:
    if text := getattr(load, f"{side}_dist"):
        return parse_lengths(text, f"{side}_dist")
    return spread_lengths(getattr(load, f"{side}_len"), load.length_spread or 0)


def _count(load: Load, request_s: float) -> int:
    if load.duration_s:
        # More than can be sent in that time: the rest are never sent.
        rate = load.request_rate or 2 * (load.concurrency or 1) / request_s
        expected = rate * load.duration_s
        enough = expected + 4 * math.sqrt(expected * (load.burst_size or 1)) + 1
        count = min(enough + (load.concurrency or 0), load.num_requests or math.inf)
    elif load.num_requests:
        count = load.num_requests
    elif load.request_rate:
        steady = max(_LIFETIMES * load.request_rate * request_s, requests_to_settle(load))
        steady = min(steady, _MOST_BY_DEFAULT)
        count = max(_USUAL_REQUESTS, round(steady, -2))
    else:
        count = REQUESTS_PER_USER * load.concurrency if load.concurrency else _USUAL_REQUESTS
    if count > MAX_REQUESTS:
        raise InputError(
            f"That load could take over {MAX_REQUESTS:,} requests. Set a lower num_requests."
        )
    return int(count)


def _prefixes(load: Load, count: int, generator: np.random.Generator) -> list[Prefix] | None:
    if not load.prefix_len:
        return None
    keys = generator.integers(load.prefix_count or 1, size=count).tolist()
    choices = {key: ((key, load.prefix_len),) for key in set(keys)}
    return [choices[key] for key in keys]


def _traced(load: Load, path: Path) -> Traffic:
    traffic, timed = read_trace(path)
    if load.num_requests or load.skip_requests:
        first = load.skip_requests or 0
        if first + (load.num_requests or 1) > len(traffic):
            raise InputError(
                f"{path} has only {len(traffic):,} requests. "
                f"Lower num_requests{' or skip_requests' * bool(first)}."
            )
        traffic = traffic.taken(np.arange(first, len(traffic))[: load.num_requests])
        traffic = replace(traffic, arrival_s=traffic.arrival_s - traffic.arrival_s[0])
    if load.load != "trace":
        return replace(traffic, arrival_s=np.zeros(len(traffic)))
    span_s = traffic.arrival_s[-1]
    if not timed or (load.request_rate and not span_s):
        raise InputError(
            f"{path} has no arrival times to replay. Add a column arrival_s, or set load to rate, "
            "concurrency or offline."
        )
    if not load.request_rate:
        return traffic
    stretch = (len(traffic) - 1) / load.request_rate / span_s
    return replace(traffic, arrival_s=traffic.arrival_s * stretch)
