"""From the settings of a load to its requests."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from simcore.errors import InputError
from simcore.serving.arrivals import BURST_SIZE, arrival_times
from simcore.serving.lengths import Lengths, parse_lengths, spread_lengths
from simcore.serving.request import Prefix
from simcore.serving.settings import Load
from simcore.serving.traces import read_trace
from simcore.serving.traffic import MAX_REQUESTS, Traffic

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
    times, inputs, outputs, prefixes, priorities = np.random.default_rng(load.seed).spawn(5)
    if load.load == "rate":
        bursts = {"burst_size": load.burst_size or BURST_SIZE} if load.arrival == "burst" else {}
        load = load.model_copy(update={"arrival": load.arrival or "poisson", **bursts})
    if load.trace:
        traffic = _traced(load, Path(load.trace))
    else:
        input_lengths, output_lengths = _lengths(load, "input"), _lengths(load, "output")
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
    if load.load == "rate":
        assert load.arrival and load.request_rate
        arrival_s = arrival_times(
            load.arrival, load.request_rate, len(traffic), load.burst_size or 1, times
        )
        traffic = replace(traffic, arrival_s=arrival_s)
    if load.duration_s:
        traffic = traffic.taken(np.flatnonzero(traffic.arrival_s < load.duration_s))
    else:
        load = load.model_copy(update={"num_requests": len(traffic)})
    last_send_s = load.duration_s or math.inf
    return replace(traffic, concurrency=load.concurrency, last_send_s=last_send_s), load


def _lengths(load: Load, side: str) -> Lengths:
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
        steady = min(_LIFETIMES * load.request_rate * request_s, _MOST_BY_DEFAULT)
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
    if load.num_requests:
        if load.num_requests > len(traffic):
            raise InputError(f"{path} has only {len(traffic):,} requests. Lower num_requests.")
        traffic = traffic.taken(np.arange(load.num_requests))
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
