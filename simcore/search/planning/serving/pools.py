"""An engine's part in a fleet: all of each request, its prompt alone, or its decoding alone."""

import math
from typing import Any, NamedTuple

import numpy as np

from simcore.hardware.links import cluster_of
from simcore.predict.generation.compute_engine import ComputeEngine
from simcore.search.planning.queueing import overflow_wait
from simcore.search.planning.serving.demand import Demand
from simcore.search.planning.serving.fleet import PoolLayout, latency_factors
from simcore.search.planning.serving.load_curves import (
    SchedulerChoice,
    cache_tokens,
    highest_rates,
    tune_scheduler,
)
from simcore.specs.plan import PlanSpec

PREFILL_SHARE = 0.3  # of a limit on the whole request, with two pools
_CACHE_ROUNDS = 5


class PoolTuner(NamedTuple):
    """Each gives None if the longest request does not fit."""

    demand: Demand
    choices: PlanSpec
    fixed: dict[str, Any]
    router: str

    def colocated(self, engine: ComputeEngine) -> PoolLayout | None:
        return self._with_cache(engine, self.demand, self._limits_ms(engine, False))

    def prefill(self, engine: ComputeEngine) -> PoolLayout | None:
        limits, whole = self._limits_ms(engine, True), self.demand
        most_ms = min(limits.get("ttft", math.inf), PREFILL_SHARE * limits.get("total", math.inf))
        limits = {"ttft": most_ms} if most_ms < math.inf else {}
        prompts = whole._replace(output_len=1, output_at_percentile=1, context_len=whole.input_len)
        if not (pool := self._with_cache(engine, prompts, limits)):
            return None
        transfer_s = float(engine.memory.kv_bytes(whole.input_len)) * 8e-9 / network_gbps(engine)
        choices = (_with_transfer(one, transfer_s, limits) for one in pool.schedulers)
        return pool._replace(schedulers=list(choices))

    def decode(self, engine: ComputeEngine) -> PoolLayout | None:
        limits = self._limits_ms(engine, True)
        shares = {"tpot": 1, "total": 1 - PREFILL_SHARE}
        limits = {name: share * limits[name] for name, share in shares.items() if name in limits}
        return self._tuned(engine, self.demand._replace(computed_len=0), limits)

    def _limits_ms(self, engine: ComputeEngine, separate_pools: bool) -> dict[str, float]:
        factors, limits_ms = latency_factors(engine, separate_pools), self.demand.limits_ms
        return {name: ms / factors[name] ** self.choices.cautious for name, ms in limits_ms.items()}

    def _tuned(
        self, engine: ComputeEngine, part: Demand, limits: dict[str, float]
    ) -> PoolLayout | None:
        schedulers = tune_scheduler(engine, part, limits, self.fixed)
        return PoolLayout(engine, schedulers, part, limits) if schedulers else None

    def _with_cache(
        self, engine: ComputeEngine, part: Demand, limits: dict[str, float]
    ) -> PoolLayout | None:
        """Behind a prefix router the replicas' caches add up. More of them then miss less often,
        and so need to be fewer: the two counts are brought together."""
        if not (part.reuse and engine.definition.prefix_caching):
            return self._tuned(engine, part, limits)
        each, rate = cache_tokens(engine, part), part.request_rate * (1 + self.choices.headroom)
        if self.router != "prefix":
            return self._tuned(engine, part.with_cache(each), limits)
        low, high = 1.0, float(self.choices.max_devices // engine.n_devices)
        best, replicas = None, high
        for _ in range(_CACHE_ROUNDS):
            cached = part.with_cache(each * replicas)
            cached = cached._replace(shared_len=part.with_cache(each).shared_len)
            if not (pool := self._tuned(engine, cached, limits)):
                return None
            needed = rate / max(pool.scheduler.rate, 1e-30)
            if needed <= replicas or not best:
                best, high, low = pool, replicas, max(low, needed)
            else:
                low, high = replicas, min(high, needed)
            if high <= 1.1 * low:
                break
            replicas = min(math.sqrt(low * high), 1.5 * low)
        return best


def network_gbps(engine: ComputeEngine) -> float:
    """For one device."""
    cluster = engine.deployment.cluster or cluster_of(engine.profile)
    return cluster.inter_node_gbps / cluster.devices_per_node


def _with_transfer(
    choice: SchedulerChoice, transfer_s: float, limits_ms: dict[str, float]
) -> SchedulerChoice:
    """A replica sends one request's KV cache at a time."""
    curves = choice.curves
    rate = np.minimum(curves.rate, 0.99 / max(transfer_s, 1e-12))
    more_ms = 1000 * (transfer_s + overflow_wait(rate * transfer_s, 1, transfer_s)[1])
    latencies = curves.latencies_ms | {"ttft": curves.latencies_ms["ttft"] + more_ms}
    curves = curves._replace(rate=rate, latencies_ms=latencies)
    return SchedulerChoice(choice.settings, curves, float(highest_rates(curves, limits_ms)[0]))
