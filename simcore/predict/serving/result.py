"""What a load test of the deployment would report, from a run's times, with its 80% ranges."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simcore.cost.memory import GIB_BYTES
from simcore.cost.uncertainty import Interval, pool_interval
from simcore.errors import InputError
from simcore.graph.kernel import Array
from simcore.hardware.profile import listed_usd_per_hour
from simcore.predict.generation.memory import engine_parts_gib
from simcore.predict.result import Phase, Result, power_interval, result_fields, usd_per_million
from simcore.predict.serving.capacity import overload_warning
from simcore.predict.serving.deployment import Deployment, cache_bytes
from simcore.predict.serving.scenario import Scenario
from simcore.predict.serving.series import (
    UTILIZATIONS,
    interval_edges,
    mean_utilizations,
    time_series,
)
from simcore.predict.serving.simulator import FULL_WAITING_SHARE, ServingRun
from simcore.transformer.iteration import Iteration

DEFINITIONS = {
    "ttft": "from sending a request to its first token, queueing included",
    "tpot": "(end to end - TTFT) / (output tokens - 1), for each request",
    "total": "from sending a request to its last token",
    "goodput": "requests a second that kept within every limit",
}
LATENCIES = ("ttft", "tpot", "total")
PERCENTILES = (50, 90, 99)


@dataclass(frozen=True, kw_only=True, eq=False)
class ServingResult(Result):
    """Latencies are means over requests. Rates and shares cover all replicas and the whole run.

    If nothing fits, the figures are None. The phases are those of the mean request.
    """

    completed: int = 0
    refused: int = 0
    overloaded: bool = False
    duration_s: float | None = None
    ttft_ms: float | None = None
    ttft_ms_low: float | None = None
    ttft_ms_high: float | None = None
    tpot_ms: float | None = None  # None too if every output is one token
    tpot_ms_low: float | None = None
    tpot_ms_high: float | None = None
    total_ms: float | None = None
    total_ms_low: float | None = None
    total_ms_high: float | None = None
    queue_ms: float | None = None  # the part of TTFT before a request's first step
    output_tokens_per_s: float | None = None
    output_tokens_per_s_low: float | None = None
    output_tokens_per_s_high: float | None = None
    input_tokens_per_s: float | None = None
    requests_per_s: float | None = None
    goodput_per_s: float | None = None
    goodput_share: float | None = None  # of all requests, the refused ones included
    flops_utilization: float | None = None
    bandwidth_utilization: float | None = None
    cache_utilization: float | None = None
    busy_share: float | None = None
    tokens_per_s_per_device: float | None = None  # of output
    tokens_per_s_per_user: float | None = None  # while it decodes
    joules_per_token: float | None = None
    usd_per_hour: float | None = None  # of all the devices
    usd_per_million_tokens: float | None = None  # of output
    kv_cache_gib: float = 0.0  # on each device
    preemptions: int = 0
    recomputed_tokens: int = 0
    prefix_hit_rate: float = 0.0  # the share of prompt tokens that came from the cache
    ttft_ms_by_priority: dict[int, float] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    # Columns, ready for pandas.DataFrame: one value for each interval, and for each request.
    series: dict[str, NDArray[np.float64]] = field(default_factory=dict, repr=False)
    requests: dict[str, NDArray[Any]] = field(default_factory=dict, repr=False)

    def latency_ms(self, figure: str, percentile: float | None = None) -> float | None:
        """The mean of "ttft", "tpot" or "total", or an exact percentile of it."""
        if figure not in LATENCIES:
            raise InputError(f"The latencies are {', '.join(LATENCIES)}, not {figure!r}.")
        if percentile is not None and not (
            isinstance(percentile, Real) and 0 <= float(percentile) <= 100
        ):
            raise InputError(f"A percentile is from 0 to 100, not {percentile!r}.")
        mean: float | None = getattr(self, f"{figure}_ms")
        if mean is None or percentile is None:
            return mean
        return float(np.nanpercentile(self.requests[f"{figure}_ms"], percentile))

    def to_dict(self) -> dict[str, Any]:
        values = super().to_dict()
        del values["requests"]
        for figure in LATENCIES:
            values[f"{figure}_ms_min"] = self.latency_ms(figure, 0)
            values |= {f"{figure}_ms_p{p}": self.latency_ms(figure, p) for p in PERCENTILES}
        series = {
            name: [None if math.isnan(value) else value for value in column.tolist()]
            for name, column in self.series.items()
        }
        return values | {"definitions": DEFINITIONS, "series": series}


Ends = tuple[float, float]
# Another seed, or a load generator's own clock, moves a steady throughput about this much.
_SAMPLING_FACTOR = 1.01
# Beyond this a growing batch meets the cache's or the scheduler's limit.
_MOST_FEEDBACK = 3


def with_ranges(figures: dict[str, float], scenario: Scenario, run: ServingRun) -> dict[str, float]:
    factors = scenario.deployment.uncertainty.factors
    ends: dict[str, Ends] = {
        name: (figures[name] / factor, figures[name] * factor)
        for name, factor in factors.items()
        if name in figures
    }
    if not run.traffic.concurrency and run.sent_s[-1]:
        ends |= _open_loop_ends(figures, ends, factors, scenario, run)
    decoding_ms = figures["total_ms"] - figures["ttft_ms"]
    tpot_low, tpot_high = (end / figures.get("tpot_ms", 1) for end in ends.get("tpot_ms", (1, 1)))
    low, high = ends["ttft_ms"]
    if decoding_ms > figures["ttft_ms"]:  # what TTFT gains from the schedule, decoding loses
        longest = max(figures["total_ms"] * tpot_high, high + decoding_ms * tpot_low)
        ends["total_ms"] = figures["total_ms"] * tpot_low, longest
    else:
        ends["total_ms"] = low + decoding_ms * tpot_low, high + decoding_ms * tpot_high
    lows = {f"{name}_low": low for name, (low, _) in ends.items()}
    return figures | lows | {f"{name}_high": high for name, (_, high) in ends.items()}


def _open_loop_ends(
    figures: dict[str, float],
    ends: dict[str, Ends],
    factors: Mapping[str, float],
    scenario: Scenario,
    run: ServingRun,
) -> dict[str, Ends]:
    # While a server keeps up, the load sets its throughput. Only the last requests' time counts.
    tokens, sending_s = float(run.traffic.output_len.sum()), float(run.sent_s[-1])
    slowest_s = sending_s + factors["ttft_ms"] * (float(run.done_s.max()) - sending_s)
    steady = min(tokens / slowest_s, figures["output_tokens_per_s"] / _SAMPLING_FACTOR)
    low, high = ends["output_tokens_per_s"]
    found = {
        "output_tokens_per_s": (max(low, steady), min(high, _SAMPLING_FACTOR * tokens / sending_s))
    }
    if "tpot_ms" not in figures or run.waiting_share > FULL_WAITING_SHARE:
        return found  # a full batch grows no more
    context = run.traffic.input_len.mean() + run.traffic.output_len.mean() / 2
    lone_ms = 1e3 * scenario.deployment.engine.step_seconds(Iteration(1, float(context)))
    load = max(1 - lone_ms / figures["tpot_ms"], 0)
    factor = factors["tpot_ms"]
    faster, slower = _feedback(load, 1 / factor), _feedback(load, factor)
    for name in ("tpot_ms", "ttft_ms"):
        found[name] = ends[name][0] * faster, ends[name][1] * slower
    return found


def _feedback(load: float, slowdown: float) -> float:
    """Slower steps make a larger batch, and so slower steps again: a step takes 1 / (1 - load)."""
    return (1 - load) / max(1 - slowdown * load, (1 - load) / _MOST_FEEDBACK)


def latencies_ms(run: ServingRun) -> dict[str, Array]:
    """Of each request. One with a single token has no TPOT."""
    ttft, total = 1e3 * (run.first_token_s - run.sent_s), 1e3 * (run.done_s - run.sent_s)
    gaps = run.traffic.output_len - 1
    return {"ttft": ttft, "tpot": (total - ttft) / np.where(gaps, gaps, np.nan), "total": total}


def mean_figures(run: ServingRun) -> dict[str, float]:
    """Those that have a range."""
    figures = {
        f"{name}_ms": float(np.nanmean(values))
        for name, values in latencies_ms(run).items()
        if not np.isnan(values).all()
    }
    return figures | {"output_tokens_per_s": float(run.traffic.output_len.sum() / run.done_s.max())}


def summarise(scenario: Scenario) -> ServingResult:
    deployment, engine = scenario.deployment, scenario.deployment.engine
    cache, memory = cache_bytes(engine, deployment.server), scenario.memory
    facts: dict[str, Any] = {
        "model": engine.shape.name,
        "settings": scenario.settings,
        "refused": scenario.refused,
        "kv_cache_gib": cache / GIB_BYTES,
        "memory_parts_gib": engine_parts_gib(memory),
    }

    def shared(*phases: Phase) -> dict[str, Any]:
        kind, uncertainty = scenario.reporting.memory_kind, deployment.uncertainty
        fields = result_fields(
            engine.profile, deployment.n_devices, phases, memory, kind, uncertainty
        )
        return fields | _power(deployment, phases).named("power_w")

    if not (accepted := len(scenario.traffic)):
        return ServingResult(**facts, **shared(), fits=False, warnings=scenario.warnings)
    run = scenario.run()
    traffic, latencies, duration_s = run.traffic, latencies_ms(run), float(run.done_s.max())
    edges_s = interval_edges(duration_s, scenario.reporting.interval_s)
    series = time_series(run, deployment, latencies, edges_s)
    facts |= {name: float(series[name] @ np.diff(edges_s) / duration_s) for name in UTILIZATIONS}
    facts |= with_ranges(mean_figures(run), scenario, run) | _scheduler_figures(run)
    good = np.ones(len(traffic), bool)
    for name, values in latencies.items():
        good &= ~(values > (getattr(scenario.reporting, f"max_{name}_ms") or np.inf))
    levels = np.unique(traffic.priority).tolist()
    overload = overload_warning(scenario, run)
    facts |= shared(*_phases(facts, float(traffic.output_len.mean())))
    return ServingResult(
        **facts,
        **_costs(scenario, facts),
        fits=True,
        completed=len(traffic),
        overloaded=overload is not None,
        duration_s=duration_s,
        queue_ms=float(1e3 * (run.admitted_s - run.sent_s).mean()),
        input_tokens_per_s=float(traffic.input_len.sum() / duration_s),
        requests_per_s=len(traffic) / duration_s,
        goodput_per_s=float(good.sum() / duration_s),
        goodput_share=float(good.mean() * accepted / (accepted + scenario.refused)),
        ttft_ms_by_priority={
            level: float(latencies["ttft"][traffic.priority == level].mean())
            for level in (levels if 1 < len(levels) <= 100 else ())
        },
        warnings=(*filter(None, [overload]), *scenario.warnings),
        series=series,
        requests={
            "sent_s": run.sent_s,
            "input_len": traffic.input_len,
            "output_len": traffic.output_len,
            "priority": traffic.priority,
            **{f"{k}_ms": v for k, v in latencies.items()},
        },
    )


def _power(deployment: Deployment, phases: Sequence[Phase]) -> Interval:
    pools = [
        power_interval(engine.profile, engine.n_devices * replicas, phases, engine.uncertainty)
        for engine, replicas in zip(deployment.engines, deployment.replicas, strict=True)
    ]
    return next((watts for watts in pools if watts.value is None), None) or reduce(
        Interval.plus, pools
    )


def _usd_per_hour(scenario: Scenario) -> float | None:
    deployment = scenario.deployment
    prices = [
        (scenario.reporting.usd_per_hour or listed_usd_per_hour(e.profile) or 0) * e.n_devices * n
        for e, n in zip(deployment.engines, deployment.replicas, strict=True)
    ]
    return sum(prices) if all(prices) else None


def _costs(scenario: Scenario, figures: dict[str, Any]) -> dict[str, Any]:
    deployment, per_s = scenario.deployment, figures["output_tokens_per_s"]
    hourly = _usd_per_hour(scenario)
    return {
        "tokens_per_s_per_device": per_s / deployment.n_devices,
        "tokens_per_s_per_user": 1000 / figures["tpot_ms"] if "tpot_ms" in figures else None,
        "joules_per_token": figures["power_w"] and figures["power_w"] / per_s,
        "usd_per_hour": hourly,
        "usd_per_million_tokens": usd_per_million(hourly, per_s),
    }


def _phases(figures: dict[str, Any], output_len: float) -> Iterator[Phase]:
    """Requests share steps, so each phase has the utilisations of the whole run."""
    shares = {name: figures[name] for name in ("flops_utilization", "bandwidth_utilization")}
    for name, metric, repeats in (("prefill", "ttft_ms", 1), ("decode", "tpot_ms", output_len - 1)):
        if metric in figures:
            ms = Interval(*(figures[metric + end] for end in ("", "_low", "_high")))
            yield Phase(name, repeats, ms, **shares)


def _scheduler_figures(run: ServingRun) -> dict[str, float]:
    schedulers = [replica.scheduler for pool in run.pools for replica in pool]
    return {
        "preemptions": sum(s.preemptions for s in schedulers),
        "recomputed_tokens": sum(s.recomputed_tokens for s in schedulers),
        "prefix_hit_rate": sum(s.prefix_hit_tokens for s in schedulers)
        / int(run.traffic.input_len.sum()),
    }


def mean_metrics(scenario: Scenario) -> dict[str, float]:
    """All that a table asks for, in a fraction of a whole result's time."""
    run, deployment, engine = scenario.run(), scenario.deployment, scenario.deployment.engine
    metrics = with_ranges(mean_figures(run), scenario, run) | mean_utilizations(run, deployment)
    phases = list(_phases(metrics, float(run.traffic.output_len.mean())))
    watts = _power(deployment, phases)
    pool_gib = cache_bytes(engine, deployment.server) / GIB_BYTES * scenario.fits
    metrics |= pool_interval(pool_gib, not deployment.server.kv_cache_gib).named("kv_pool_gib")
    if hourly := _usd_per_hour(scenario):
        per_million = usd_per_million(hourly, metrics["output_tokens_per_s"])
        metrics |= {"usd_per_hour": hourly, "usd_per_million": per_million}
    peak_gib = scenario.memory.peak_gib(scenario.reporting.memory_kind)
    return metrics | (watts.named("power_w") if watts.value else {}) | {"peak_memory_gib": peak_gib}
