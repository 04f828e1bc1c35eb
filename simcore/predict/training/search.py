"""The layouts worth trying, and the fastest of them that fit."""

import math
from collections.abc import Iterator
from itertools import product
from typing import TypeVar, get_args

import numpy as np

from simcore.errors import InputError
from simcore.predict.training.built_model import BuiltTransformer
from simcore.predict.training.job import TrainingJob
from simcore.predict.training.layout import Layout, stated_layout
from simcore.specs.parallelism import Sharding
from simcore.specs.step import Recompute

T = TypeVar("T")

# Measured runs that came closer than this to filling the memory were several times slower.
SAFE_MEMORY_SHARE = 0.95
# The usual step of a large model's pretraining, and of fine-tuning.
_USUAL_STEP_TOKENS, _FINE_TUNING_STEP_TOKENS = 2**22, 2**16
# Beyond this many tokens in a micro-step, nothing gets faster.
_MOST_MICRO_STEP_TOKENS = 2**17
_LEAST_TOKENS_OF_A_CONTEXT_RANK = 4096
_MOST_TP, _MOST_CHUNKS = 32, 6


def _divisors(number: int, most: float = math.inf) -> list[int]:
    small = [d for d in range(1, int(min(math.isqrt(number), most)) + 1) if number % d == 0]
    return [d for d in sorted({*small, *(number // d for d in small)}) if d <= most]


def _unless_given(given: T | None, choices: list[T]) -> list[T]:
    return choices if given is None else [given]


def _splits(job: TrainingJob, model: BuiltTransformer) -> Iterator[tuple[int, int, int, int, int]]:
    """tp, pp, cp, ep and dp."""
    spec, shape, devices = job.spec, model.shape, job.spec.device_count
    heads = math.gcd(*(block.heads for block, _ in shape.attentions)) or shape.hidden
    widest = min(job.cluster.devices_per_node, _MOST_TP)
    if model.framework.traced:  # a model's own code is only replicated or sharded
        yield stated_layout(spec, 1, "none")[:5]
        return
    longest = max(model.seq_len // _LEAST_TOKENS_OF_A_CONTEXT_RANK, 1)
    for tp, pp, cp in product(
        _unless_given(spec.tp, _divisors(math.gcd(devices, heads), widest)),
        _unless_given(spec.pp, _divisors(devices, len(shape.layers))),
        _unless_given(spec.cp, _divisors(math.gcd(devices, model.seq_len), longest)),
    ):
        dp, spare = divmod(devices, tp * pp * cp)
        if spare or (spec.dp or dp) != dp:
            continue
        experts = shape.experts.count if shape.experts else 1
        for ep in _unless_given(spec.ep, _divisors(experts)):
            if tp * dp * cp % ep == 0 and (ep % tp == 0 or spec.ep or ep == 1):
                yield tp, pp, cp, ep, dp


def _shardings(job: TrainingJob, replicas: int, tp: int, pp: int) -> list[Sharding]:
    """A pipeline's many micro-steps would each pay for sharded gradients or weights."""
    if replicas == 1:
        return ["none"]
    if pp > 1:
        return ["none", "zero1"]
    in_node = job.cluster.devices_per_node // tp
    hybrid = 1 < in_node < replicas and replicas % in_node == 0
    return [name for name in get_args(Sharding) if name != "hsdp" or hybrid]


def _built_candidates(job: TrainingJob, model: BuiltTransformer) -> Iterator[Layout]:
    spec, devices, layers = job.spec, job.spec.device_count, len(model.shape.layers)
    step_tokens = _FINE_TUNING_STEP_TOKENS if model.framework.traced else _USUAL_STEP_TOKENS
    least = devices * (spec.stated("batch") or 1)
    global_batch = spec.global_batch or least * max(round(step_tokens / model.seq_len / least), 1)
    recomputes: list[Recompute] = ["none", "full"]
    if not model.framework.traced:
        recomputes.append("selective-op")
    if model.workload.chosen_attention == "eager":  # fused attention keeps no scores to drop
        recomputes.append("selective")
    for tp, pp, cp, ep, dp in _splits(job, model):
        if global_batch % dp or (spec.sequence_parallel and tp == 1):
            continue
        largest = max(_MOST_MICRO_STEP_TOKENS * cp / model.seq_len, 1)
        chunks = _divisors(math.ceil(layers / pp), _MOST_CHUNKS)
        shardings = _unless_given(spec.sharding, _shardings(job, dp * cp, tp, pp))
        cut_sequence = tp > 1 and spec.sequence_parallel is not False
        for batch, interleave in product(
            _unless_given(spec.stated("batch"), _divisors(global_batch // dp, largest)),
            _unless_given(spec.interleave, chunks),
        ):
            steps, spare = divmod(global_batch // dp, batch)
            if spare or (
                interleave > 1 and (pp == 1 or steps % pp or pp * interleave > layers + 2)
            ):
                continue
            for sharding, recompute in product(
                shardings, _unless_given(spec.stated("recompute"), recomputes)
            ):
                yield Layout(
                    tp,
                    pp,
                    cp,
                    ep,
                    dp,
                    interleave,
                    sharding,
                    recompute,
                    cut_sequence,
                    batch,
                    global_batch,
                )


def candidates(job: TrainingJob) -> list[Layout]:
    """A traced model keeps its batch, since each other one would need a trace of its own."""
    if not isinstance(job.model, BuiltTransformer):
        stated = job.stated_layout()
        shardings = _unless_given(job.spec.sharding, _shardings(job, stated.dp, 1, 1))
        return [stated._replace(sharding=sharding) for sharding in shardings]
    layouts = list(_built_candidates(job, job.model))
    if not layouts:
        raise InputError(
            f"No layout of {job.spec.device_count} devices goes with these settings. Leave some "
            "of them to the search, or give a --global-batch that more numbers divide."
        )
    job.model.check(layouts[0])  # degrees that the user fixed are the same in all
    return layouts


def best_layouts(job: TrainingJob, top: int) -> list[Layout]:
    """The fastest of each way of splitting and sharding. If none fits, the one that needs least."""
    layouts = candidates(job)
    found = job.run(layouts)
    filled = found.memory.needed_gib / job.model.device.profile.datasheet.memory_gib
    if filled.min() > 1:
        return [layouts[np.lexsort((found.time.total_s, filled))[0]]]
    limit = SAFE_MEMORY_SHARE if filled.min() <= SAFE_MEMORY_SHARE else 1
    best: dict[tuple[object, ...], Layout] = {}
    for index in np.argsort(found.time.total_s, kind="stable"):
        if filled[index] <= limit and len(best) < top:
            layout = layouts[index]
            best.setdefault((*layout[:5], layout.sharding), layout)
    return list(best.values())
