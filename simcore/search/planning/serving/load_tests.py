"""A fleet in the serving simulator: does a size hold, and which is the smallest that does?"""

import math
from collections.abc import Iterator
from functools import cached_property
from operator import le
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import numpy as np

from simcore.errors import InputError
from simcore.predict.serving.capacity import overload_warning
from simcore.predict.serving.conversations import requests_to_settle
from simcore.predict.serving.result import latencies_ms, mean_figures, with_ranges
from simcore.predict.serving.scenario import prepare
from simcore.predict.serving.series import mean_utilizations
from simcore.predict.serving.simulator import FULL_WAITING_SHARE
from simcore.predict.serving.traces import read_trace
from simcore.search.planning.candidates import (
    Affordable,
    Constraint,
    HourlySize,
    Sizing,
    with_more_load,
)
from simcore.search.planning.serving.fleet import Counts, Fleet
from simcore.search.planning.serving.pools import PREFILL_SHARE
from simcore.specs.serving import MAX_REPLICAS, Load

# A run spans this many lives of a request. The first few fill the servers; the last drains them.
_LIFETIMES, _FILLING = 12, 4
# Requests that run together are slow together, so a percentile needs many more.
_TAIL_LIFETIMES = 60
# Beyond so many requests, a part of the fleet or of the trace stands for the whole.
SEARCH_REQUESTS, FINAL_REQUESTS, _MOST_REQUESTS = 3000, 25_000, 100_000
_FEWEST_REPLICAS = (2, 8)  # of such a part: with one pool, and with two, whose ratio it must keep


class Trial:
    """One run, at a multiple of the demand."""

    def __init__(self, fleet: Fleet, counts: Counts, load: float, seed: int, most: int) -> None:
        self._fleet, self._counts, self._load, demand = fleet, counts, load, fleet.demand
        rate = demand.request_rate * load
        pools = zip(fleet.pools, counts, strict=True)
        in_flight = sum(n * (pool.in_flight(rate / n) + 1) for pool, n in pools)
        part, share = counts, 1.0
        if peak := demand.peak:
            first, count = peak.around(
                max(most, min(round(_LIFETIMES * in_flight), _MOST_REQUESTS))
            )
            self.settings = demand.traffic | {"num_requests": count}
            self.settings |= {"skip_requests": first} if first else {}
            if not math.isclose(rate, peak.rate):
                self.settings["request_rate"] = _printed(
                    peak.rate_of(first, count) * rate / peak.rate
                )
            self._steady = slice(peak.first - first, peak.first - first + peak.length)
            simulated = self.settings
        else:
            whole = Load.model_construct(**demand.traffic, request_rate=rate)
            wanted = max(_LIFETIMES * in_flight, requests_to_settle(whole))
            if demand.percentile:
                wanted = max(wanted, min(_TAIL_LIFETIMES * in_flight, SEARCH_REQUESTS))
            most = max(most, demand.fewest_requests)
            routed = fleet.router == "prefix" and not whole.turns  # a part has too small a cache
            if max(counts) > MAX_REPLICAS or (wanted > most and not routed):
                fewest = _FEWEST_REPLICAS[len(counts) - 1] / min(counts)
                share = min(max(most / wanted, fewest), MAX_REPLICAS / max(counts), 1)
                part = tuple(math.ceil(share * count) for count in counts)
                share = max(some / count for some, count in zip(part, counts, strict=True))
            self.settings, simulated = (self._at(rate * s, wanted * s) for s in (1, share))
            count = simulated["num_requests"]
            life = math.ceil(min(in_flight * share, count / _LIFETIMES))
            self._steady = slice(_FILLING * life, max(count - life, _FILLING * life + 1))
        self.is_part, engine = part != counts, fleet.engine
        self.is_whole = count == len(peak.arrival_s) if peak else not self.is_part
        self.scenario = prepare(
            engine.shape, engine.profile, fleet.server(part) | simulated | {"seed": seed}
        )
        if not len(self.scenario.traffic):
            raise InputError(self.scenario.warnings[-1])
        self._run = self.scenario.run()
        self._latencies_ms = latencies_ms(self._run)
        self.figures_ms = self._figures_ms(slice(None))
        self.steady_ms = self.figures_ms | self._figures_ms(self._steady)

    def latency_limits(self, when: str = "") -> tuple[Constraint, ...]:
        """The worse of the whole run, and of its steady part or its peak."""
        fleet = self._fleet
        whole = fleet.limits(fleet.with_ranges(self.figures_ms), when)
        part = " in the peak" if fleet.demand.peak else " once steady"
        limits = _worse(whole, fleet.limits(fleet.with_ranges(self.steady_ms), part + when))
        if self.scenario.refused:
            limits += (Constraint("refused requests", self.scenario.refused, 0.5, ""),)
        return limits

    def limits(self, when: str = "") -> tuple[Constraint, ...]:
        """The servers must also keep up, which may take another run to tell."""
        fleet, limits = self._fleet, self.latency_limits(when)
        if all(limit.met for limit in limits) and self._overloaded:
            load_pct = max(fleet.load_pct(self._counts) * self._load / fleet.stress, 101)
            limits += (Constraint("load", load_pct, 100, "% of capacity", when, estimated=True),)
        return limits

    def failing_pools(self) -> set[int]:
        limits, figures = self.limits(), self.steady_ms
        last = len(self._counts) - 1
        slow_start = figures["ttft"] > PREFILL_SHARE * figures["total"]
        blamed = {"ttft": 0, "tpot": last, "total": 0 if slow_start else last}
        names = zip(self._fleet.demand.limits_ms, limits, strict=False)
        found = {blamed[name] for name, limit in names if not limit.met}
        if found or all(limit.met for limit in limits):
            return found
        ttft, total = (np.array_split(self._latencies_ms[name], 4) for name in ("ttft", "total"))
        growth = ttft[-1].mean() - ttft[1].mean()
        return {0 if growth > (total[-1].mean() - total[1].mean()) / 2 else last}

    def metrics(self) -> dict[str, float]:
        """With the ranges that the replay gives its means: slower steps also lengthen queues."""
        means = with_ranges(mean_figures(self._run), self.scenario, self._run)
        return {
            f"{name}_ms{end}": ms * means[f"{name}_ms{end}"] / means[f"{name}_ms"]
            for name, ms in self.figures_ms.items()
            for end in ("", "_low", "_high")
        }

    def power_w(self) -> float | None:
        shares = mean_utilizations(self._run, self.scenario.deployment)
        used = shares["flops_utilization"], shares["bandwidth_utilization"]
        pools = zip(self._fleet.pools, self._counts, strict=True)
        return float(sum(n * (pool.engine.power_w(*used) or 0) for pool, n in pools)) or None

    @cached_property
    def _overloaded(self) -> bool:
        """A trace's peak may pile up and be worked off later, unseen without a limit on waiting."""
        run, demand = self._run, self._fleet.demand
        if demand.peak and not demand.limits_ms.keys() & {"ttft", "total"}:
            waits_s, lives_s = (
                (ends_s - run.sent_s)[self._steady].sum() for ends_s in (run.admitted_s, run.done_s)
            )
            if waits_s > FULL_WAITING_SHARE * lives_s:
                return True
        return overload_warning(self.scenario, run) is not None

    def _at(self, rate: float, wanted: float) -> dict[str, Any]:
        traffic = self._fleet.demand.traffic
        count = 100 * math.ceil(max(wanted, self._fleet.demand.fewest_requests) / 100)
        most = len(read_trace(Path(traffic["trace"]))[0]) if "trace" in traffic else _MOST_REQUESTS
        return {"request_rate": _printed(rate)} | traffic | {"num_requests": min(count, most)}

    def _figures_ms(self, requests: slice) -> dict[str, float]:
        percentile, figures = self._fleet.demand.percentile, {}
        for name, every in self._latencies_ms.items():
            if len(values := every[requests][~np.isnan(every[requests])]):
                figure = np.percentile(values, percentile) if percentile else values.mean()
                figures[name] = float(figure)
        return figures


def _printed(rate: float) -> float:
    """Rounded as a replay has it, so that the replay is the very same run."""
    return min(max(float(f"{rate:.6g}"), 1e-6), 1e9)


def _worse(whole: tuple[Constraint, ...], part: tuple[Constraint, ...]) -> tuple[Constraint, ...]:
    """A miss of the whole run is the one that its replay shows."""
    pairs = zip(whole, part, strict=True)
    return tuple(other if one.met and other.value > one.value else one for one, other in pairs)


_MOST_PROBES = 8
_RESOLUTION = 0.02  # between a count that held and one that did not
_FIRST_STEP, _LONGEST_STEP = 1.03, 2
_FUTILE = 0.97  # half as many replicas again must bring a miss at least this much nearer
# A metric within this factor of its limit could pass it with another seed: a mean, a percentile,
# and either of them where cache misses may cascade.
_SEED_NOISE = {"ttft": (1.25, 1.8, 2.5), "tpot": (1.05, 1.3, 1.3), "total": (1.06, 1.3, 1.3)}
# After so many seeds: the standard deviations that, if they are to spare, end the test. From six
# on, they are Student's bound on one more run, which breaks it about one time in 140.
_DEVIATIONS = dict(enumerate((math.inf, 12, 7, 5, 4, 3.7, 3.5, 3.3, 3.2, 3.1, 3), start=2))
_HOPELESS = 2.5  # deviations to spare, under which more seeds would not help; fewer at first
# A tail's figure varies by about this factor with the seed, so one run this near a limit is a toss.
_CLOSE_CALL, _DECIDING_SEEDS = 1.06, (1, 2, 3)
_GROWTH, _MOST_GROWTHS = 1.03, 6  # of the replicas, when seeds disagree
_SPARE_LOAD = 0.9  # of the screen's highest: where a test of the headroom usually passes
_WHEN_SLOWER = " at the slow end of its range"
_HOURLY_STEPS = 10  # each hour's load is rounded up to such a share of the peak


class FleetSimulator:
    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self._tests: dict[tuple[Counts, float, int, int], Trial] = {}
        self._least: Counts = (1,) * len(fleet.pools)
        self._when = with_more_load(fleet.choices.headroom)

    def confirm(self, affordable: Affordable) -> Sizing:
        counts = self._least = self._fewest(affordable)
        stressed = self._stressed(counts).limits(self._when)
        if not all(limit.met for limit in stressed):
            return self.fleet.estimate(counts)._replace(limits=stressed, headroom=0)
        return self._grown(counts, affordable, SEARCH_REQUESTS)

    def alternatives(self, affordable: Affordable) -> list[Sizing]:
        return self.fleet.alternatives(affordable, self._least)

    def measure(self, sizing: Sizing) -> Sizing:
        return self._sizing(_counts_of(sizing), SEARCH_REQUESTS)

    def finish(self, sizing: Sizing, first: bool) -> Sizing:
        fleet, counts = self.fleet, _counts_of(sizing)
        if first:
            return sizing._replace(hourly=tuple(self._by_hour(counts)))
        sizing = self._grown(counts, lambda _: True, FINAL_REQUESTS)
        load = _SPARE_LOAD * fleet.highest_load(counts)
        if sizing.excess > 1 or load < 1.1 * fleet.stress or counts != _counts_of(sizing):
            return sizing
        held = all(limit.met for limit in self._test(counts, load, 1).limits())
        return sizing._replace(headroom=load / fleet.caution - 1) if held else sizing

    def _fewest(self, affordable: Affordable) -> Counts:
        """Each pool's count is bracketed, in the same runs. If none held, the last one tried."""
        fleet = self.fleet
        counts = list(_counts_of(fleet.smallest()))
        failed = [count - 1 for count in fleet.hoped_counts() or counts]
        held = [math.inf] * len(counts)
        best, last, step = None, None, _FIRST_STEP
        for _ in range(_MOST_PROBES):
            tried = self._afforded(counts, failed, affordable)
            if not tried or tried == last:
                break
            test = self._stressed(tried)
            failing = test.failing_pools()
            if not failing:
                best = tried
            elif last and not best and self._is_futile(last, tried):
                return last
            last = tried
            for pool, count in enumerate(tried):
                if pool in failing:
                    failed[pool] = max(failed[pool], count)
                    held[pool] = held[pool] if held[pool] > count else math.inf
                else:
                    held[pool] = min(held[pool], count)
                guess = self._corrected(test, tried, pool)
                counts[pool] = _next_count(guess, failed[pool], held[pool], count, step)
            step *= step
        return best or last or tuple(counts)

    def _afforded(
        self, wanted: list[int], failed: list[int], affordable: Affordable
    ) -> Counts | None:
        counts = list(wanted)
        while not affordable(self.fleet.footprint(tuple(counts))):
            pool = max(range(len(counts)), key=lambda one: counts[one] / (failed[one] + 1))
            if counts[pool] <= failed[pool] + 1:
                return None
            counts[pool] = max(counts[pool] - 1 - counts[pool] // 100, failed[pool] + 1)
        return tuple(counts)

    def _is_futile(self, fewer: Counts, more: Counts) -> bool:
        before, after = (
            max(limit.value / limit.most for limit in self._stressed(counts).limits())
            for counts in (fewer, more)
        )
        return sum(more) >= 1.5 * sum(fewer) and after > max(_FUTILE * before, 1.02)

    def _corrected(self, test: Trial, counts: Counts, position: int) -> int:
        """What the screen says, once its curves are scaled to pass through this run."""
        fleet, pool = self.fleet, self.fleet.pools[position]
        screened = fleet.latencies_ms(counts, fleet.stressed_rate)
        limits_ms = {
            name: most * screened[name] / max(test.steady_ms[name], test.figures_ms[name])
            for name, most in pool.limits_ms.items()
        }
        return fleet.replicas_at(pool.highest_rate(limits_ms))

    def _grown(self, counts: Counts, affordable: Affordable, most: int) -> Sizing:
        for growths in range(_MOST_GROWTHS):
            sizing = self._sizing(counts, most)
            broken = [limit for limit in sizing.limits if not limit.met]
            spared = _spared_pool(broken) if broken and len(counts) > 1 else None
            counts = tuple(
                count if pool == spared else math.ceil(count * _GROWTH**2**growths)
                for pool, count in enumerate(counts)
            )
            if not (broken and affordable(self.fleet.footprint(counts))):
                break
        return sizing

    def _sizing(self, counts: Counts, most: int) -> Sizing:
        fleet, test = self.fleet, self._test(counts, 1, 0, most)
        limits, highest = test.latency_limits(), 0.0
        if all(limit.met for limit in limits):
            stressed = self._stressed(counts).limits(self._when)
            if all(limit.met for limit in stressed):
                limits, highest = self._over_seeds(counts, limits), fleet.stress
            else:
                limits = stressed
        metrics = test.metrics()
        if fleet.choices.cautious and all(limit.met for limit in limits):
            # The range that is shown also has the longer queues of slower steps.
            limits += tuple(one for one in fleet.limits(metrics, _WHEN_SLOWER) if not one.met)
        if fleet.demand.peak:
            metrics |= {f"peak_{name}_ms": ms for name, ms in test.steady_ms.items()}
        sizing = fleet.sizing(counts, metrics, limits, test.power_w(), highest, test.settings)
        warnings = (*test.scenario.warnings, *sizing.warnings, *fleet.demand.warnings)
        if test.is_part and most == FINAL_REQUESTS:
            warnings += ("The figures are of a part of the fleet. The replay runs all of it.",)
        elif fleet.demand.peak and not test.is_whole:
            warnings += (
                f"The figures and the replay are of the {test.settings['num_requests']:,} requests "
                "around the trace's peak. Without --num-requests and --skip-requests, the replay "
                "runs them all.",
            )
        return sizing._replace(confirmed=True, warnings=tuple(dict.fromkeys(warnings)))

    def _over_seeds(self, counts: Counts, first: tuple[Constraint, ...]) -> tuple[Constraint, ...]:
        fleet, demand = self.fleet, self.fleet.demand
        erratic = fleet.may_cascade(counts)  # a few seeds that agree then say little of the next
        noise = 2 if erratic else int(self._has_tail(counts))
        near = [
            index
            for index, name in enumerate(demand.limits_ms)
            if first[index].value * _SEED_NOISE[name][noise] > first[index].most
        ]
        if self._is_replayed or not near:
            return first
        runs, limits = [self._test(counts, 1, 0).figures_ms], list(first)
        for seed, deviations in _DEVIATIONS.items():
            runs.append(self._test(counts, 1, seed).figures_ms)
            by_seed, spare = [fleet.limits(fleet.with_ranges(run)) for run in runs], math.inf
            for index in near:
                logs = [math.log(run[index].value) for run in by_seed]
                mean, deviation = fmean(logs), stdev(logs) + 1e-9
                worst = math.exp(max(mean + min(deviations, _DEVIATIONS[6]) * deviation, *logs))
                limits[index] = first[index]._replace(value=worst, when=" with an unlucky seed")
                spare = min(spare, (math.log(first[index].most) - mean) / deviation)
            hopeless = seed > 2 and spare < min(seed / _HOPELESS, _HOPELESS)
            if (spare > deviations and not erratic) or hopeless:
                break
        return tuple(limits)

    def _by_hour(self, peak: Counts) -> Iterator[HourlySize]:
        fleet, demand = self.fleet, self.fleet.demand
        steps = [max(math.ceil(share * _HOURLY_STEPS - 1e-9), 1) for share in demand.hourly_shares]
        sizes = {_HOURLY_STEPS: fleet.footprint(peak)}
        for step in sorted(set(steps) - set(sizes), reverse=True):
            larger = sizes[min(sizes)]
            lighter = demand._replace(request_rate=demand.request_rate * step / _HOURLY_STEPS)
            found = FleetSimulator(fleet.changed(demand=lighter)).confirm(
                lambda pools, most=larger: all(map(le, pools, most))  # type: ignore[misc]
            )
            sizes[step] = found.pools if found.confirmed and found.excess <= 1 else larger
        for share, step in zip(demand.hourly_shares, steps, strict=True):
            yield HourlySize(share * demand.request_rate, sizes[step])

    def _stressed(self, counts: Counts) -> Trial:
        """With the headroom. Of a close call, the median run."""

        def excess(test: Trial) -> float:
            return max((limit.value / limit.most for limit in test.latency_limits()), default=0)

        tests = (self._test(counts, self.fleet.stress, seed) for seed in _DECIDING_SEEDS)
        first = next(tests)
        is_close = 1 / _CLOSE_CALL < excess(first) < _CLOSE_CALL
        if self._is_replayed or not (is_close and self._has_tail(counts)):
            return first
        second = next(tests)
        if (excess(first) <= 1) == (excess(second) <= 1):  # a third could not outvote them
            return first
        return sorted([first, second, *tests], key=excess)[1]

    @property
    def _is_replayed(self) -> bool:
        """A trace leaves nothing to chance."""
        return bool(self.fleet.demand.peak) and self.fleet.router != "random"

    def _has_tail(self, counts: Counts) -> bool:
        """Whether a few requests or moments decide a run's figures."""
        fleet, demand = self.fleet, self.fleet.demand
        return bool(demand.percentile) or demand.arrival_variation > 2 or fleet.may_cascade(counts)

    def _test(self, counts: Counts, load: float, seed: int, most: int = SEARCH_REQUESTS) -> Trial:
        shorter = self._tests.get((counts, load, seed, SEARCH_REQUESTS))
        if shorter and shorter.is_whole:
            return shorter
        if (key := (counts, load, seed, most)) not in self._tests:
            self._tests[key] = Trial(self.fleet, *key)
        return self._tests[key]


def _spared_pool(broken: list[Constraint]) -> int | None:
    """Of two, the one that is not to blame. A range widens with the load on the decode pool."""
    if not (own := [limit for limit in broken if limit.when != _WHEN_SLOWER]):
        return 0
    return {"TPOT": 0, "TTFT": 1}.get(own[-1].title.rpartition(" ")[2])


def _counts_of(sizing: Sizing) -> Counts:
    return tuple(replicas for replicas, _ in sizing.pools)


def _next_count(guess: int, failed: int, held: float, last: int, step: float) -> int:
    """Between what failed and what held: at the screen's guess, but in ever longer steps."""
    if held == math.inf:
        return min(max(guess, math.ceil(last * step)), math.ceil(last * _LONGEST_STEP))
    if held - failed <= max(1, _RESOLUTION * held):
        return int(held)
    guess = min(guess, int(held / step)) if last == held else max(guess, math.ceil(failed * step))
    if failed < guess < held:
        return guess
    return min(max(round((failed + held) / 2), failed + 1), int(held) - 1)
