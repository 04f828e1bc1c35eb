"""Pools of like replicas behind a router, at any size, as their load curves estimate them."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from simcore.cost.uncertainty import serving_uncertainty
from simcore.predict.generation.compute_engine import ComputeEngine
from simcore.predict.serving.result import LATENCIES
from simcore.search.layouts import prefill_settings
from simcore.search.planning.candidates import (
    WHEN_IDLE,
    Affordable,
    Constraint,
    Footprint,
    Sizing,
    command_line,
    count_range,
    devices_in,
    with_more_load,
)
from simcore.search.planning.serving.demand import Demand
from simcore.search.planning.serving.launch import launch_commands
from simcore.search.planning.serving.load_curves import SchedulerChoice, cache_tokens, highest_rates
from simcore.specs.plan import PlanSpec
from simcore.specs.serving import MAX_REPLICAS, BatchLimits
from simcore.transformer.iteration import Iteration

Counts = tuple[int, ...]  # of replicas, in each pool

# How far the screen may fall short of the simulator, in its latencies and then in its rate: for
# regular traffic, and for any other. benchmarks/planning.py checks the outcome against brute force.
_SLACKS = ((1.05, 1.08), (1.4, 1.25))
# A miss is shown at the size that comes this close to the best that any size could do.
_NEAR_ENOUGH = 1.25
_SIZE_STEP, _SAME_WORK = 1.25, 1.25
_NEARLY_SATURATED = 0.95
TITLES = {"ttft": "TTFT", "tpot": "TPOT", "total": "end to end"}


def latency_factors(engine: ComputeEngine, separate_pools: bool) -> dict[str, float]:
    factors = serving_uncertainty(engine.uncertainty, separate_pools).factors
    return {name: factors["ttft_ms" if name == "ttft" else "tpot_ms"] for name in LATENCIES}


class PoolLayout(NamedTuple):
    """Rates are those of one replica."""

    engine: ComputeEngine
    schedulers: list[SchedulerChoice]  # the one that it uses, and then the others
    demand: Demand  # its part of each request
    limits_ms: dict[str, float]  # its part of the limits

    @property
    def scheduler(self) -> SchedulerChoice:
        return self.schedulers[0]

    @property
    def capacity(self) -> float:
        return float(self.scheduler.curves.rate[0, -1])

    def at(self, rate: float, values: Any) -> float:
        return float(np.interp(rate, self.scheduler.curves.rate[0], values[0]))

    def latency_ms(self, name: str, rate: float) -> float:
        return self.at(rate, self.scheduler.curves.latencies_ms[name])

    def in_flight(self, rate: float) -> float:
        return self.at(min(rate, _NEARLY_SATURATED * self.capacity), self.scheduler.curves.others)

    def highest_rate(self, limits_ms: dict[str, float], slack: float = 1) -> float:
        relaxed = {name: slack * most for name, most in limits_ms.items()}
        return float(highest_rates(self.scheduler.curves, relaxed)[0])

    def power_w(self, rate: float) -> float | None:
        engine, demand = self.engine, self.demand
        others, step_s = self.in_flight(rate), self.at(rate, self.scheduler.curves.step_ms) / 1000
        busy = max(-math.expm1(-others), 1e-9)
        prompts = min(rate, self.capacity) * step_s / busy
        step = Iteration(
            others / busy, demand.context_len, prompts * demand.computed_len, max(prompts, 1)
        )
        flops = engine.step_flops(step) / engine.peak_flops_per_s * busy / step_s
        moved = engine.step_bytes(step) / engine.peak_bytes_per_s * busy / step_s
        watts = engine.power_w(flops, moved)
        return None if watts is None else float(watts)


class Fleet:
    """With two pools, the first computes the prompts and the second decodes."""

    def __init__(
        self,
        pools: tuple[PoolLayout, ...],
        router: str,
        demand: Demand,
        choices: PlanSpec,
        names: tuple[str, str],
    ) -> None:
        self.pools, self.router, self.demand, self.choices = pools, router, demand, choices
        self.names = names  # of the model and the hardware, as a replay has them
        self.engine = pools[-1].engine
        self.settings: dict[str, Any] = self.engine.settings | pools[-1].scheduler.settings
        self.factors = latency_factors(self.engine, len(pools) > 1)
        # Steps that are slower by some factor queue as if the load were higher by it.
        self.caution = self.factors["tpot"] ** choices.cautious
        self.stress = self.caution * (1 + choices.headroom)
        self.stressed_rate = demand.request_rate * self.stress

    def changed(self, **changes: Any) -> "Fleet":
        own = {name: vars(self)[name] for name in ("pools", "router", "demand", "choices", "names")}
        return Fleet(**own | changes)

    def may_cascade(self, counts: Counts) -> bool:
        """A prefix router sends a busy replica's requests to one that lacks their prefix, which
        makes that one busy in turn. Most runs escape this, and a few are far slower."""
        prompts = self.pools[0].demand
        misses_cost = prompts.input_len > _SAME_WORK * prompts.computed_len
        return self.router == "prefix" and counts[0] > 1 and misses_cost

    def variants(self, routers: list[str]) -> Iterator["Fleet"]:
        """With another router, or other batch limits where the prompts are computed."""
        first, *others = self.pools
        # The curves would not hold for a router that gave up the caches' joint size.
        alone = first.demand.with_cache(cache_tokens(first.engine, first.demand))
        if self.router != "prefix" or alone.computed_len < _SAME_WORK * first.demand.computed_len:
            yield from (self.changed(router=router) for router in routers if router != self.router)
        for scheduler in first.schedulers[1:]:
            yield self.changed(pools=(first._replace(schedulers=[scheduler]), *others))

    def replicas_at(self, rate: float) -> int:
        """The fewest that leave the headroom, if each can take this rate."""
        return max(math.ceil(min(self.stressed_rate / max(rate, 1e-30), 1e18) - 1e-9), 1)

    def footprint(self, counts: Counts) -> Footprint:
        return tuple(zip(counts, (pool.engine.n_devices for pool in self.pools), strict=True))

    def hoped_counts(self) -> Counts | None:
        latency_slack, rate_slack = _SLACKS[self.demand.irregular]
        rates = [pool.highest_rate(pool.limits_ms, latency_slack) for pool in self.pools]
        return tuple(self.replicas_at(rate_slack * rate) for rate in rates) if all(rates) else None

    def smallest(self) -> Sizing:
        """The one that meets the limits, or else the nearest miss."""
        if all(pool.scheduler.rate for pool in self.pools):
            counts = tuple(self.replicas_at(pool.scheduler.rate) for pool in self.pools)
            return self.estimate(self._within_reach(counts))
        idle = self.limits(self._metrics((1,) * len(self.pools), 0), WHEN_IDLE, estimated=True)
        slack = _NEAR_ENOUGH * max(limit.value / limit.most for limit in idle)
        rates = (pool.highest_rate(pool.limits_ms, slack) for pool in self.pools)
        nearest = self.estimate(self._within_reach(tuple(map(self.replicas_at, rates))))
        return nearest._replace(limits=idle) if nearest.limits[-1].met else nearest

    def alternatives(self, affordable: Affordable, least: Counts) -> list[Sizing]:
        """Those that keep every limit but the one that the Pareto front trades. Simulations may
        have shown that the pools need at `least` so many replicas."""
        traded = self.demand.latency
        position = 0 if traded == "ttft" else len(self.pools) - 1
        screened = (self.replicas_at(pool.scheduler.rate) for pool in self.pools)
        pool, usual = self.pools[position], list(map(max, screened, least))
        kept = {name: ms for name, ms in pool.limits_ms.items() if name != traded}

        def with_replicas(replicas: int) -> Counts:
            return (*usual[:position], replicas, *usual[position + 1 :])

        sizes, replicas = {usual[position]}, self.replicas_at(pool.highest_rate(kept))
        while affordable(self.footprint(with_replicas(replicas))):
            sizes.add(replicas)
            replicas = math.ceil(replicas * _SIZE_STEP)
        sized = map(with_replicas, sizes)
        return [self.estimate(counts) for counts in sized if affordable(self.footprint(counts))]

    def estimate(self, counts: Counts) -> Sizing:
        rate, when = self.demand.request_rate, with_more_load(self.choices.headroom)
        limits = self.limits(self._metrics(counts, self.stressed_rate), when, estimated=True)
        load = Constraint("load", self.load_pct(counts), 100, "% of capacity", when, estimated=True)
        each_w = [pool.power_w(rate / n) for pool, n in zip(self.pools, counts, strict=True)]
        power_w = sum(n * (watts or 0) for n, watts in zip(counts, each_w, strict=True)) or None
        metrics = self._metrics(counts, rate)
        return self.sizing(counts, metrics, (*limits, load), power_w, self.highest_load(counts), {})

    def load_pct(self, counts: Counts) -> float:
        capacity = min(pool.capacity * n for pool, n in zip(self.pools, counts, strict=True))
        return 100 * self.stressed_rate / capacity

    def highest_load(self, counts: Counts) -> float:
        """As a multiple of the demand."""
        rate = min(pool.scheduler.rate * n for pool, n in zip(self.pools, counts, strict=True))
        return rate / self.demand.request_rate

    def server(self, counts: Counts) -> dict[str, Any]:
        """The settings of `sim serving` for all but the load."""
        routed = {"router": self.router} if counts[0] > 1 else {}
        return self.settings | {"replicas": counts[-1]} | routed | self._prefill(counts)

    def sizing(
        self,
        counts: Counts,
        metrics: dict[str, float],
        limits: tuple[Constraint, ...],
        power_w: float | None,
        highest_load: float,
        load: dict[str, Any],
    ) -> Sizing:
        """`load` has the settings of the run that a replay repeats."""
        demand, pools, engines = self.demand, self.footprint(counts), [p.engine for p in self.pools]
        served = min(100 * self.stress / self.load_pct(counts), 1)
        if not load:
            rate = demand.mean_rate if demand.peak else demand.request_rate
            load = {"request_rate": rate} | demand.traffic
        replayed = self.server(counts) | load
        warnings = [warning for engine in engines for warning in engine.warnings]
        if (cells := math.ceil(max(counts) / MAX_REPLICAS)) > 1:
            replayed |= self.server(tuple(-(-count // cells) for count in counts))
            replayed["request_rate"] = replayed.get("request_rate", demand.mean_rate) / cells
            warnings.append(f"The replay is of one of {cells} equal parts of the fleet.")
        return Sizing(
            self.engine.profile,
            devices_in(pools),
            counts[-1],
            self.settings,
            metrics,
            limits,
            served * demand.mean_rate * demand.output_len,
            power_w,
            max(highest_load / self.caution - 1, 0),
            all(engine.checked for engine in engines),
            partial(command_line, "serving", *self.names, replayed),
            warnings=tuple(dict.fromkeys(warnings)),
            pools=pools,
            cost_range=self._cost_range(counts),
            router=replayed.get("router"),
            prefill=self._prefill(counts) or None,
            launch=partial(
                launch_commands, self.names[0], engines, self.server(counts), demand.longest
            ),
        )

    def limits(
        self, metrics: dict[str, float], when: str = "", estimated: bool = False
    ) -> tuple[Constraint, ...]:
        """In the order of the demand's."""
        statistic = f"p{self.demand.percentile:g} " if self.demand.percentile else ""
        end = "_ms_high" if self.choices.cautious else "_ms"
        return tuple(
            Constraint(statistic + TITLES[name], metrics[name + end], most, " ms", when, estimated)
            for name, most in self.demand.limits_ms.items()
        )

    def with_ranges(self, latencies_ms: dict[str, float]) -> dict[str, float]:
        return {
            f"{name}_ms{end}": ms * self.factors[name] ** power
            for name, ms in latencies_ms.items()
            for end, power in (("", 0), ("_low", -1), ("_high", 1))
        }

    def latencies_ms(self, counts: Counts, rate: float) -> dict[str, float]:
        first, last = self.pools[0], self.pools[-1]
        ttft_ms, each = first.latency_ms("ttft", rate / counts[0]), rate / counts[-1]
        decoding_ms = last.latency_ms("total", each) - last.latency_ms("ttft", each)
        tpot = {"tpot": last.latency_ms("tpot", each)} if self.demand.output_len > 1 else {}
        return {"ttft": ttft_ms, **tpot, "total": ttft_ms + decoding_ms}

    def _cost_range(self, counts: Counts) -> tuple[float, float]:
        """Slower steps serve fewer requests, and leave less room under the limits too."""
        count, factor, cautious = counts[-1], self.factors["tpot"], self.choices.cautious
        needed = min(self.stress / max(self.highest_load(counts), 1e-9), 1) * count
        needed = max(needed, count - 1)  # one fewer did not hold
        pool = self.pools[-1]
        faster, slower = (
            max(pool.highest_rate(pool.limits_ms, slack), 1e-30) for slack in (factor, 1 / factor)
        )
        now = pool.scheduler.rate
        # Past this, another layout would be chosen.
        gain, loss = (
            min(max(ratio, 1), factor**2) for ratio in (faster / (now or 1), now / slower)
        )
        low = count_range(count, needed, (factor * gain) ** (1 + cautious))[0]
        return low, 1 if cautious else count_range(count, needed, factor * loss)[1]

    def _metrics(self, counts: Counts, rate: float) -> dict[str, float]:
        return self.with_ranges(self.latencies_ms(counts, rate))

    def _prefill(self, counts: Counts) -> dict[str, Any]:
        if len(self.pools) == 1:
            return {}
        first = self.pools[0]
        limits = {f"prefill_{k}": first.scheduler.settings[k] for k in BatchLimits.model_fields}
        return {"prefill_replicas": counts[0]} | prefill_settings(first.engine) | limits

    def _within_reach(self, counts: Counts) -> Counts:
        most = self.choices.max_devices
        if (wanted := devices_in(self.footprint(counts))) <= most:
            return counts
        return tuple(max(count * most // wanted, 1) for count in counts)
