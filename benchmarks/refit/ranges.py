"""The 80% ranges that the errors with a whole source left out earn, and their coverage."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from copy import deepcopy

from benchmarks.refit.data import RunRow, is_a_test, is_diffusion
from benchmarks.refit.folds import Guess
from simcore.cost.uncertainty import range_factor
from simcore.fit.dataset import HeldOut

Held = HeldOut[RunRow, Guess]
Ranges = dict[str, dict[str, dict[str, float]]]
# From the best evidence to the worst. A worse one never gets the narrower range.
_ORDERS = {
    "step": ("runs", "kernels", "datasheet", "other vendor", "unchecked"),
    "generation": ("device", "vendor", "unchecked"),
    "serving": ("device", "vendor", "unchecked"),
    "training": ("fine-tuning", "dense", "unchecked"),
}
_FEWEST_SOURCES = 2


def _entry(one: Held) -> tuple[str, str, str]:
    """Where its range stands in the table."""
    kind, metric = one.observation.case.kind or "", one.observation.metric
    if metric == "power_w":
        return "power", "all", metric
    if metric == "kv_pool_gib":
        return "pool", "all", metric
    key = one.prediction.key
    if metric == "peak_memory_gib":
        key = f"{key} memory" if key == "fine-tuning" else "memory"
    if is_diffusion(one.observation):  # its large batches decode in slices, which no column says
        return kind, one.prediction.key, "step_ms" if metric == "total_ms" else ""
    return kind, key, "tpot_ms" if metric == "total_ms" else metric


def even_weights(held: Sequence[Held]) -> list[float]:
    lengths = Counter(one.observation.source for one in held)
    return [1 / lengths[one.observation.source] for one in held]


def _factor(held: Sequence[Held], weights: Mapping[str, float]) -> float:
    pairs = [(one.prediction.value or 1, one.observation.value) for one in held]
    in_gib = held[0].observation.metric == "kv_pool_gib"
    ratios = [math.exp(ours - real) if in_gib else ours / real for ours, real in pairs]
    return range_factor(ratios, [weights[one.observation.source] for one in held])


def ranges_from(held: Sequence[Held], earlier: Ranges) -> Ranges:
    """Each source weighs the same. Entries out of order, or of too few sources, pool their rows."""
    rows: defaultdict[tuple[str, str, str], list[Held]] = defaultdict(list)
    for one in held:
        if one.prediction.value and is_a_test(one.observation):
            rows[_entry(one)].append(one)
    ranges = deepcopy(earlier)
    for kind, by_key in ranges.items():
        order = _ORDERS.get(kind, ())
        for keys in (order, *([key] for key in by_key if key not in order)):
            for metric in by_key[keys[0]] if keys else ():
                every = [one for key in keys for one in rows[kind, key, metric]]
                sources = (one.observation.source for one in every)
                weights = dict(zip(sources, even_weights(every), strict=True))
                for pooled, own in _pools({key: rows[kind, key, metric] for key in keys}, weights):
                    for key in pooled if own else ():
                        by_key[key][metric] = _factor(own, weights)
                if not every and metric in by_key.get("unchecked", {}):  # its one source is out
                    by_key[keys[0]][metric] = by_key["unchecked"][metric]
    return ranges


def _pools(
    rows: dict[str, list[Held]], weights: Mapping[str, float]
) -> list[tuple[list[str], list[Held]]]:
    def stand_apart(better: list[Held], worse: list[Held]) -> bool:
        sources = min(len({one.observation.source for one in own}) for own in (better, worse))
        return sources >= _FEWEST_SOURCES and _factor(better, weights) <= _factor(worse, weights)

    pools: list[tuple[list[str], list[Held]]] = []
    for key, own in rows.items():
        pools.append(([key], own))
        while len(pools) > 1 and not stand_apart(pools[-2][1], pools[-1][1]):
            (keys, held), (later_keys, later) = pools[-2:]
            pools[-2:] = [(keys + later_keys, held + later)]
    return pools


def with_own_ranges(held: Sequence[Held], used: Ranges) -> list[Held]:
    """Each guess with the range that the other sources' errors alone would have given it. Its ends
    were found with the ranges `used`, and are stretched in proportion."""
    by_source = {
        source: ranges_from([one for one in held if one.observation.source != source], used)
        for source in {one.observation.source for one in held}
    }

    def stretched(one: Held) -> Held:
        (kind, key, metric), (value, low, high, *_) = _entry(one), one.prediction
        if not (value and low and high and metric in used.get(kind, {}).get(key, {})):
            return one
        new, old = (
            math.log(r[kind][key][metric]) for r in (by_source[one.observation.source], used)
        )
        low, high = (value * (end / value) ** (new / old) for end in (low, high))
        return one._replace(prediction=one.prediction._replace(low=low, high=high))

    return list(map(stretched, held))
