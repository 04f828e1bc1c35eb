"""A model's kernels on a device, costed once over grids of sizes and summed into a step's parts.

Each group of kernels depends on one or two numbers, so a few small tables hold every step.
"""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from simcore.cost.device import Device
from simcore.cost.kernel_time import soft_max
from simcore.cost.uncertainty import evidence_of
from simcore.graph.kernel import Array, Kernel, Kind, larger, smaller
from simcore.graph.opgraph import OpGraph
from simcore.hardware.architecture import device_features
from simcore.hardware.links import Cluster
from simcore.hardware.profile import Profile
from simcore.predict.generation.interpolation import Axis, Curve, Surface
from simcore.predict.generation.offload import Offload
from simcore.predict.generation.speculation import Speculation
from simcore.predict.generation.step_time import DEVICE_PARTS, HostWork
from simcore.predict.step.estimate import seconds_at_peak
from simcore.transformer.blocks import Attention, Experts
from simcore.transformer.builder import KernelBuilder
from simcore.transformer.config import experts_read
from simcore.transformer.iteration import Iteration
from simcore.transformer.placement import Placement, reach

# The last column is the kernels' floor, below which no coefficients may take them.
COLUMN = {name: position for position, name in enumerate((*DEVICE_PARTS, "floor"))}
# By group of kernels: the parts that its memory-bound and its compute-bound time go to.
_PARTS_OF = {
    "matrices": ("weights_cost", "matmul_cost"),
    "experts": ("expert_weights_cost", "expert_matmul_cost"),
    "decode attention": ("cache_cost", "cache_cost"),
    "prefill attention": ("prefill_attention_cost", "prefill_attention_cost"),
    "sampling": ("sampling_cost", "sampling_cost"),
    "other": ("vector_cost", "vector_cost"),
}
# An engine's usual cost of arithmetic over its cost of weights. Time is split between the two roofs
# at the corner that this gives, so a higher roof lengthens no step of an engine near that ratio.
_USUAL_RATIOS = {"matrices": 1.2, "experts": 1.6}
# What one unit loads in a cycle with a simple kernel, as a share of an A100's 13.4 bytes: ggml's
# matrix-vector kernels level off near 7 bytes on every device whose memory could give more.
_SIMPLE_KERNEL_LOADS = 0.52
# Engines were measured mostly on fast memories, where fixed costs and a lower share of bandwidth
# look alike. These limits keep a slow memory from being given what no run has reached.
_BEST_STREAM, _SHORTEST_KERNEL_S = 0.92, 1e-6


def _group_of(kernel: Kernel) -> str:
    if kernel.layer in _PARTS_OF:
        return kernel.layer
    return (
        "other" if not kernel.kind.is_matrix else "experts" if kernel.op == "expert" else "matrices"
    )


def _by_roof(busy_s: Array, ratio: Array, usual: Array, corner: Array) -> tuple[Array, Array]:
    """Memory's and arithmetic's time, each as far as the kernel would slow down with that roof.
    `ratio` is arithmetic's time over memory's."""
    one = np.ones(1)
    busy_s = busy_s * soft_max(usual * ratio, one, corner) / soft_max(ratio, one, corner)
    by_memory = busy_s / (1 + (usual * ratio) ** corner)
    return by_memory, (busy_s - by_memory) / usual


def _starved(profile: Profile) -> float:
    """The share by which a simple kernel's limit on loads would lengthen a stream of weights."""
    ratio = device_features(profile).get("bytes_per_cycle", 0) / _SIMPLE_KERNEL_LOADS
    return float((1 + ratio**4) ** 0.25 - 1)


def kernel_parts(
    kernels: list[Kernel], on: Placement, device: Device, points: tuple[int, ...]
) -> tuple[Array, float]:
    """The COLUMNs at each of the kernels' points, and the host's time to dispatch the kernels."""
    parts = np.zeros((*points, len(COLUMN)))
    if not kernels:
        return parts, 0.0
    eager, profile = on.style == "eager", device.profile
    stack = frozenset({"eager" if eager else "serving"})
    graph = OpGraph(tuple(kernels), footprint_bytes=on.local.weight_bytes / on.pp)
    times, c, sizes = device.times(graph, stack), device.coefficients(graph, stack), graph.sizes

    launches = sizes.launches * sizes.repeat + np.zeros_like(times.device_s)
    floor_s = launches * c.kernel_floor_us * 1e-6
    ratio = times.compute_s / np.maximum(times.memory_s, 1e-300)
    groups = list(map(_group_of, kernels))
    usual = np.array([1 if eager else _USUAL_RATIOS.get(group, 1) for group in groups])
    for roof, seconds in enumerate(_by_roof(times.device_s - floor_s, ratio, usual, c.corner)):
        columns = [COLUMN[_PARTS_OF[group][roof]] for group in groups]
        parts += seconds @ np.eye(len(COLUMN))[columns]

    streamed = sizes.cold_bytes * sizes.repeat
    roles: list[Any] = [kernel.op for kernel in kernels]
    packed_weights = streamed @ [on.unpacks(r) * 8 / on.local.weights.bits_of(r) for r in roles]
    streamed_s = streamed.sum(-1) / profile.ceiling_bandwidth_gbs / 1e9
    best = 1.0
    if evidence_of(profile) == "measured" and profile.measured.bandwidth_gbs:
        best = profile.measured.bandwidth_gbs / profile.ceiling_bandwidth_gbs
    if not eager and kernels[0].kind.kernel_class != "attention":
        streamed_s = streamed_s / min(best, _BEST_STREAM) + launches.sum(-1) * _SHORTEST_KERNEL_S
    else:
        streamed_s = streamed_s / best
    others = {
        "launch_cost": floor_s.sum(-1),
        "kernel_gap_us": launches.sum(-1) * 1e-6,
        "starvation": parts[..., COLUMN["weights_cost"]] * _starved(profile),
        # Half of either roof where the two meet, and the lesser one far from there.
        "unoverlapped": times.compute_s / (1 + ratio) @ [group == "matrices" for group in groups],
        "unpack_cycles": packed_weights / device.flops_per_s(Kind("elementwise", "fp32")),
        "floor": np.maximum(seconds_at_peak(graph, profile), streamed_s),
    }
    for name, values in others.items():
        parts[..., COLUMN[name]] = values
    return parts, float(times.host_s.sum(-1).flat[0])


def _knots(*sizes: Iterable[float]) -> Array:
    """As np.unique, whose first call loads numpy.ma: that takes longer than costing a model."""
    return np.array(sorted(set().union(*sizes)), dtype=float)


# Sizes that fill whole tiles. Past the last knot every cost grows in a straight line.
_DOUBLINGS = 2.0 ** np.arange(21)
_TOKENS = _knots(range(9), _DOUBLINGS[:18], 12 * _DOUBLINGS[:8])
_SEQUENCES = np.concatenate([[0], _DOUBLINGS[:13]])
_PROMPT_TOKENS = np.concatenate([[0, 1], _DOUBLINGS[4:18]])
_LENGTHS = np.concatenate([[1], _DOUBLINGS[4:]])

# Ranks get requests in turn, so they differ by less than chance alone would make them.
_UNEVENNESS = 0.3


class Tables(NamedTuple):
    """A step's time, or its parts. All but `routed` are of the busiest rank's own requests."""

    tokens: Curve
    heads: Curve  # by sequences sampled
    decodes: Surface  # by decodes and their length
    prefills: Surface  # by prompt tokens and their span
    routed: Curve | None  # by all ranks' tokens, under data-parallel attention
    ranks: int
    queries: int

    def own(self, step: Iteration) -> Iteration:
        """The busiest rank's share. A chunk of a prompt is never cut."""
        if self.ranks == 1:
            return step
        mean = step.decodes / self.ranks
        lead = _UNEVENNESS * (2 * math.log(self.ranks) * mean) ** 0.5
        decodes = smaller(larger(mean + lead, 1), step.decodes)
        share = -(-step.chunks // self.ranks) / larger(step.chunks, 1)
        tokens, chunks = step.prefill_tokens * share, step.chunks * share
        return Iteration(decodes, step.decode_context, tokens, chunks, step.prefill_context)

    def look_up(self, whole: Iteration, step: Iteration, chunks: Any) -> Any:
        """`step` is `own(whole)`, and `chunks` its own."""
        tokens, heads, decodes, prefills, routed, _, queries = self
        total = tokens(queries * step.decodes + step.prefill_tokens) + heads(step.decodes + chunks)
        if type(step.decodes) is np.ndarray or step.decodes:
            total = total + decodes(step.decodes, step.decode_context + 1)
        if type(chunks) is np.ndarray or chunks:
            total = total + prefills(step.prefill_tokens, step.span)
        return total + routed(queries * whole.decodes + whole.prefill_tokens) if routed else total

    def weighted(self, *how: Any) -> "Tables":
        by_size = self.tokens.weighted(*how), self.heads.weighted(*how)
        by_length = self.decodes.weighted(*how), self.prefills.weighted(*how)
        routed = self.routed and self.routed.weighted(*how)
        return Tables(*by_size, *by_length, routed, self.ranks, self.queries)


class StepParts:
    def __init__(
        self,
        on: Placement,
        device: Device,
        cluster: Cluster | None,
        speculation: Speculation,
        draft: Placement | None,
        offload: Offload,
    ) -> None:
        self._offload = offload
        self.on, self._device, self._cluster, self._dispatch_s = on, device, cluster, 0.0
        windows = [window for block, _ in on.local.attentions if (window := reach(block))]
        lengths, queries, rows = _knots(_LENGTHS, windows), speculation.queries, _TOKENS[1:]
        sequences, prompt_tokens = _SEQUENCES[1:, None], _PROMPT_TOKENS[1:, None]

        tokens = self._costed(on, KernelBuilder.layers, rows)
        heads = self._costed(on, KernelBuilder.sampling, queries * rows)
        verify = partial(KernelBuilder.decode, queries=queries)
        decodes = self._costed(on, verify, sequences, lengths)
        layers, dispatch_s = len(on.local.layers), (on.style == "eager") * self._dispatch_s
        prefills = self._costed(on, KernelBuilder.prefill, prompt_tokens, lengths)
        routed = self._costed(on, KernelBuilder.routed, rows)
        self._add_cache_walks(decodes, lengths)
        heads[:, COLUMN["logit_walk_ns"]] = on.whole.vocab * 1e-9
        if draft:  # its first pass reads all of the step's tokens, and each later one a new token
            passes = speculation.draft_tokens
            tokens += self._costed(draft, KernelBuilder.layers, rows)
            heads += (passes - 1) * self._costed(draft, KernelBuilder.layers, rows)
            heads += passes * self._costed(draft, KernelBuilder.sampling, rows)
            decodes += passes * self._costed(draft, KernelBuilder.decode, sequences, lengths)
            prefills += self._costed(draft, KernelBuilder.prefill, prompt_tokens, lengths)
            routed += passes * self._costed(draft, KernelBuilder.routed, np.ceil(rows / queries))
            layers += passes * len(draft.local.layers)
        if on.local.experts:
            _set_even_routing_apart(routed if on.dp > 1 else tokens, on.local.experts)

        self.host = HostWork(layers, dispatch_s, not device.is_cpu)
        self.tables = Tables(
            Curve(Axis(_TOKENS), _from_zero(tokens)),
            Curve(Axis(_TOKENS), _from_zero(heads)),
            Surface(Axis(_SEQUENCES), Axis(lengths), _from_zero(decodes)),
            Surface(Axis(_PROMPT_TOKENS), Axis(lengths), _from_zero(prefills)),
            Curve(Axis(_TOKENS), _from_zero(routed)) if on.dp > 1 else None,
            on.dp,
            queries,
        )

    def __call__(self, step: Iteration) -> Array:
        """The step's DEVICE_PARTS, along a last axis."""
        own = self.tables.own(step)
        result: Array = self.tables.look_up(step, own, own.chunks)[..., :-1]
        return result

    def _costed(self, on: Placement, phase: Callable[..., KernelBuilder], *axes: Array) -> Array:
        points = np.broadcast_arrays(*axes)
        built = phase(KernelBuilder(on), *points)
        kernels, waits_s = built.kernels, np.zeros(1)
        if self._offload.share and on is self.on:
            kernels, waits_s = self._offload.split(kernels, points[0])
        parts, host_s = kernel_parts(kernels, on, self._device, points[0].shape)
        parts[..., COLUMN["offload_cost"]] = waits_s
        self._dispatch_s += host_s
        for transfer in built.transfers if self._cluster else ():
            assert self._cluster
            seconds = transfer.seconds(self._cluster, on.style == "fused")
            name = "exchange" if transfer.group == "expert" else "collective"
            parts[:, COLUMN[f"{name}_latency_cost"]] += seconds[0]
            parts[:, COLUMN[f"{name}_transfer_cost"]] += np.maximum(seconds - seconds[0], 0)
        return parts

    def _add_cache_walks(self, decodes: Array, lengths: Array) -> None:
        """Older kernels read the cache for each query head, and walk it in one thread block."""
        bytes_per_s = self._device.profile.rated_bandwidth_gbs * 1e9
        for block, count in self.on.local.attentions:
            keys = count * np.minimum(lengths, reach(block) or np.inf) / block.compression
            sharing = block.heads - (block.kv_heads if isinstance(block, Attention) else 1)
            key_bytes = sharing * (block.head_dim + block.value_dim) * self.on.width
            reads = _SEQUENCES[1:, None] * keys * key_bytes
            decodes[..., COLUMN["head_reads"]] += reads / bytes_per_s
            decodes[..., COLUMN["key_walk_ns"]] += keys * 1e-9


def _set_even_routing_apart(tokens: Array, experts: Experts) -> None:
    """Real tokens read only a share of the experts that even routing does. The rest become a part
    of their own."""
    share = experts_read(experts, _TOKENS[1:], skewed=True) / experts_read(experts, _TOKENS[1:])
    read_s = tokens[:, COLUMN["expert_weights_cost"]]
    tokens[:, COLUMN["even_routing_cost"]] = read_s * np.maximum(1 - share, 0)
    tokens[:, COLUMN["expert_weights_cost"]] = read_s * np.minimum(share, 1)


def _from_zero(parts: Array) -> Array:
    return np.concatenate([np.zeros_like(parts[:1]), parts])
