"""Fitting a cluster's links to timings of collectives."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from simcore.cost.coefficients import Coefficient, CoefficientTable, Entries
from simcore.cost.collectives import collective_seconds
from simcore.fit.dataset import Dataset, Observation
from simcore.fit.problem import Cell, Term, fit, grouped_formula, significant
from simcore.graph.kernel import Array
from simcore.hardware.links import Cluster, cluster_of
from simcore.hardware.profile import Collective, Link, Links, Profile

# Timed one at a time, a collective also waits for the last rank to launch it.
_SINGLE_CALLS = ("profiler", "eager", "graph-single")


class _Prior(NamedTuple):
    value: float
    spread: float  # of its logarithm
    lowest: float = 1e-9
    highest: float = 1e9


_WAIT_US = _Prior(20, 1.5)
# Wide, since the prior may be of quite another kind of link.
_LEVEL_SPREAD, _OP_SPREAD = 2.0, 0.3


class CollectiveTiming(NamedTuple):
    op: Collective
    ranks: int
    nodes: int
    size_bytes: float
    time_us: float
    timing: str = "queue"
    custom: bool = False  # an inference engine's own kernel
    library: str = ""
    experts: int = 0  # that each token goes to, in an exchange of tokens

    @property
    def series(self) -> Hashable:
        """One operation by one method, with as many ranks in a node."""
        return self.op, self.custom, self.experts, self.timing, -(-self.ranks // self.nodes)

    @property
    def wait(self) -> str | None:
        return (
            f"wait {self.timing} {self.op}"
            if self.timing in _SINGLE_CALLS and not self.experts
            else None
        )


def _series_us(series: Sequence[CollectiveTiming]) -> Callable[[Cluster], Array]:
    first, (ranks, size_bytes) = series[0], np.array([(t.ranks, t.size_bytes) for t in series]).T

    def time_us(cluster: Cluster) -> Array:
        spread_out = replace(cluster, devices_per_node=-(-first.ranks // first.nodes))
        return 1e6 * collective_seconds(
            spread_out, first.op, size_bytes, ranks, custom=first.custom, experts=first.experts
        )

    return time_us


def _unknowns(prior: Link, timings: Sequence[CollectiveTiming], inside: bool) -> dict[str, _Prior]:
    exchanges = {
        name: _Prior(getattr(prior, name), 1)
        for name in ("exchange_us", "exchange_share")
        if any(t.experts for t in timings)
    }
    if not (timings := [t for t in timings if not t.experts]):
        return exchanges
    names = ["bandwidth_gbs", "launch_us", "hop_us", "fill_us"]
    sizes = {t.ranks for t in timings}
    if inside and len(sizes) > 1:
        names.append("pair_gbs")
    unknowns = {
        name: _Prior(getattr(prior, name) or prior.bandwidth_gbs, _LEVEL_SPREAD) for name in names
    }
    if not inside:  # a prior that is too fast would hide behind the link inside, and never move
        longest = max(timings, key=lambda t: t.size_bytes)
        ports = 1 if longest.op == "send_recv" else longest.ranks / longest.nodes
        seen_gbs = longest.size_bytes / longest.time_us / 1000 / ports
        unknowns["bandwidth_gbs"] = _Prior(seen_gbs, _LEVEL_SPREAD)
    if inside and len(sizes) > 1 and max(sizes) > 4:
        unknowns["switch_gain"] = _Prior(max(prior.switch_gain, 1.1), _OP_SPREAD, 1, 2)
    if inside and any(t.custom for t in timings):
        unknowns["direct_us"] = _Prior(prior.direct_us or prior.launch_us, _LEVEL_SPREAD)
        unknowns["direct_share"] = _Prior(prior.direct_share, _OP_SPREAD, 0.1, 1)
    for op in sorted({t.op for t in timings} - {"all_reduce"}):
        unknowns[op] = _Prior(prior.op_shares.get(op, 1), _OP_SPREAD)
    return unknowns | exchanges


def _with_figures(prior: Link, figures: dict[str, float]) -> Link:
    own = {name: value for name, value in figures.items() if name in Link.model_fields}
    # One size of group cannot show how they differ.
    if "pair_gbs" not in own and "bandwidth_gbs" in own and prior.pair_gbs:
        own["pair_gbs"] = prior.pair_gbs * own["bandwidth_gbs"] / prior.bandwidth_gbs
    ops = {name: value for name, value in figures.items() if name not in own and " " not in name}
    shares = {str(op): share for op, share in prior.op_shares.items()} | ops
    return prior.model_copy(update={**own, "op_shares": shares})


def _fit_level(
    cluster: Cluster, timings: Sequence[CollectiveTiming], inside: bool
) -> tuple[Cluster, Array]:
    prior = cluster.inside if inside else cluster.network
    priors = _unknowns(prior, timings, inside) | {t.wait: _WAIT_US for t in timings if t.wait}
    definitions = {name: Coefficient(name, one[2:]) for name, one in priors.items()}
    table = CoefficientTable(
        definitions, Entries({name: {"all": one.value} for name, one in priors.items()})
    )

    def with_level(values: dict[str, float]) -> Cluster:
        link = _with_figures(prior, values)
        return replace(cluster, inside=link) if inside else replace(cluster, network=link)

    def prepare(series: list[CollectiveTiming]) -> tuple[Cell, Callable[[dict[str, float]], Array]]:
        time_us, wait = _series_us(series), series[0].wait or ""
        return Cell.of(table), lambda values: time_us(with_level(values)) + values.get(wait, 0)

    result = fit(
        Dataset(Observation(timing, timing.time_us) for timing in timings),
        lambda cases: grouped_formula(table.names, cases, lambda one: one.series, prepare),
        [Term(name, "all", one.spread) for name, one in priors.items()],
        far=True,
    )
    values = table.times(result.entries()).values()
    return with_level(
        {name: significant(value, 3) for name, value in values.items()}
    ), result.residuals


def fit_links(prior: Cluster, timings: Sequence[CollectiveTiming]) -> Links:
    """Groups within a node give the link inside it; then those that span nodes give the network."""
    near, far = [t for t in timings if t.nodes == 1], [t for t in timings if t.nodes > 1]
    cluster, errors = prior, []
    for level, inside in ((near, True), (far, False)):
        if level:
            cluster, found = _fit_level(cluster, level, inside)
            errors.append(found)
    return Links(
        inside=cluster.inside if near else None,
        network=cluster.network if far else None,
        library=", ".join(sorted({t.library for t in timings if t.library})) or None,
        timings=len(timings),
        fit_error_pct=significant(100 * float(np.median(abs(np.expm1(np.concatenate(errors))))), 2),
    )


def with_fitted_links(
    profile: Profile, timings: Sequence[CollectiveTiming], devices_per_node: int | None = None
) -> Profile:
    """A level that these timings do not reach stays as the profile has it."""
    known = profile.links or Links()
    links = fit_links(cluster_of(profile), timings)
    kept = {
        "inside": links.inside or known.inside,
        "network": links.network or known.network,
        "devices_per_node": devices_per_node or known.devices_per_node,
    }
    return profile.model_copy(update={"links": links.model_copy(update=kept)})
