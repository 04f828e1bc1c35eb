"""A model's kernels on a device, costed once over grids of sizes and summed into a step's parts.

Each group of kernels depends on one or two numbers, so four small tables hold every step.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from simcore.engine.collectives import collective_seconds
from simcore.engine.device import Device
from simcore.graph.kernel import Array, Kernel
from simcore.hardware.links import Cluster
from simcore.llm import eager_kernels, layer_kernels, mixing_kernels
from simcore.llm.blocks import Attention, Experts
from simcore.llm.grid import Axis, Curve, Surface
from simcore.llm.kernel_parts import COLUMN, kernel_parts
from simcore.llm.placement import Placement, reach
from simcore.llm.shape import experts_read
from simcore.llm.step import Step
from simcore.llm.step_time import HostWork

# Sizes that fill whole tiles. Past the last knot every cost grows in a straight line.
_DOUBLINGS = 2.0 ** np.arange(21)
_TOKENS = np.unique(np.concatenate([np.arange(9), _DOUBLINGS[:18], 12 * _DOUBLINGS[:8]]))
_SEQUENCES = np.concatenate([[0], _DOUBLINGS[:13]])
_PROMPT_TOKENS = np.concatenate([[0, 1], _DOUBLINGS[4:18]])
_LENGTHS = np.concatenate([[1], _DOUBLINGS[4:]])

# By tokens; by sequences sampled; by decodes and their length; by prompt tokens and their span.
Tables = tuple[Curve, Curve, Surface, Surface]


class StepParts:
    def __init__(self, on: Placement, device: Device, cluster: Cluster | None) -> None:
        self.on, self._device = on, device
        eager = on.style == "eager"
        layers = eager_kernels if eager else layer_kernels
        mixing = eager_kernels if eager else mixing_kernels
        windows = [window for block, _ in on.local.attentions if (window := reach(block))]
        lengths = np.unique(np.concatenate([_LENGTHS, windows]))

        tokens, layers_s = self._costed(layers.token_kernels, _TOKENS[1:])
        heads, head_s = self._costed(layers.head_kernels, _TOKENS[1:])
        decodes, mixing_s = self._costed(mixing.decode_kernels, _SEQUENCES[1:, None], lengths)
        prefills, _ = self._costed(mixing.prefill_kernels, _PROMPT_TOKENS[1:, None], lengths)
        if cluster:
            self._add_collectives(cluster, tokens, heads)
        self._add_cache_walks(decodes, lengths)
        heads[:, COLUMN["logit_walk_ns"]] = on.whole.vocab * 1e-9
        if on.local.experts:
            _set_even_routing_apart(tokens, on.local.experts)

        dispatch_s = eager * (layers_s + head_s + mixing_s)
        self.host = HostWork(len(on.local.layers), dispatch_s, not device.is_cpu)
        self.tables: Tables = (
            Curve(Axis(_TOKENS), _from_zero(tokens)),
            Curve(Axis(_TOKENS), _from_zero(heads)),
            Surface(Axis(_SEQUENCES), Axis(lengths), _from_zero(decodes)),
            Surface(Axis(_PROMPT_TOKENS), Axis(lengths), _from_zero(prefills)),
        )

    def __call__(self, step: Step) -> Array:
        """The step's DEVICE_PARTS, along a last axis."""
        result: Array = look_up(self.tables, step, step.chunks)[..., :-1]
        return result

    def _costed(self, build: Callable[..., list[Kernel]], *axes: Array) -> tuple[Array, float]:
        points = np.broadcast_arrays(*axes)
        return kernel_parts(build(self.on, *points), self.on, self._device, points[0].shape)

    def _add_collectives(self, cluster: Cluster, tokens: Array, heads: Array) -> None:
        on, rows = self.on, _TOKENS[1:]
        hidden_bytes = rows * on.local.hidden * on.width
        reduced = collective_seconds(
            cluster, "all_reduce", hidden_bytes, on.tp, custom=on.style == "fused"
        )
        passed = collective_seconds(cluster, "send_recv", hidden_bytes, on.pp, stride=on.tp)
        gathered = collective_seconds(
            cluster, "all_gather", rows * on.whole.vocab * on.width, on.tp
        )
        # The embedding is split too, so it needs one more all-reduce.
        layers = (on.local.reductions + 1) * reduced + (on.pp - 1) * passed
        for parts, seconds in ((tokens, layers), (heads, gathered)):
            parts[:, COLUMN["collective_latency_cost"]] = seconds[0]
            parts[:, COLUMN["collective_transfer_cost"]] = np.maximum(seconds - seconds[0], 0)

    def _add_cache_walks(self, decodes: Array, lengths: Array) -> None:
        """Older kernels read the cache for each query head, and walk it in one thread block."""
        bytes_per_s = self._device.profile.rated_bandwidth_gbs * 1e9
        for block, count in self.on.local.attentions:
            keys = count * np.minimum(lengths, reach(block) or np.inf)
            sharing = block.heads - (block.kv_heads if isinstance(block, Attention) else 1)
            key_bytes = sharing * (block.head_dim + block.value_dim) * self.on.width
            reads = _SEQUENCES[1:, None] * keys * key_bytes
            decodes[..., COLUMN["head_reads"]] += reads / bytes_per_s
            decodes[..., COLUMN["key_walk_ns"]] += keys * 1e-9


def _set_even_routing_apart(tokens: Array, experts: Experts) -> None:
    """Real tokens favour some experts. If popularity is spread exponentially, only a share of the
    experts that even routing reads are read; the rest become a part of their own."""
    chance, rows = experts.per_token / experts.count, _TOKENS[1:]
    skewed = experts.held * (1 - (1 - chance) / (1 + (rows - 1) * chance))
    share, read_s = skewed / experts_read(experts, rows), tokens[:, COLUMN["expert_weights_cost"]]
    tokens[:, COLUMN["even_routing_cost"]] = read_s * np.maximum(1 - share, 0)
    tokens[:, COLUMN["expert_weights_cost"]] = read_s * np.minimum(share, 1)


def _from_zero(parts: Array) -> Array:
    return np.concatenate([np.zeros_like(parts[:1]), parts])


def look_up(tables: Tables, step: Step, chunks: Any) -> Any:
    tokens, heads, decodes, prefills = tables
    total = tokens(step.decodes + step.prefill_tokens) + heads(step.decodes + chunks)
    if type(step.decodes) is np.ndarray or step.decodes:
        total = total + decodes(step.decodes, step.decode_context + 1)
    if type(chunks) is np.ndarray or chunks:
        total = total + prefills(step.prefill_tokens, step.span)
    return total
