"""Kernels' times from the cost model, summed into the parts that an engine's coefficients scale."""

import numpy as np

from simcore.engine.cost import soft_max
from simcore.engine.device import Device
from simcore.engine.estimate import seconds_at_peak
from simcore.graph.kernel import Array, Kernel, Kind
from simcore.graph.opgraph import OpGraph
from simcore.hardware.priors import physical_facts
from simcore.hardware.profile import Profile
from simcore.llm.placement import Placement
from simcore.llm.step_time import DEVICE_PARTS

# The last column is the kernels' floor, below which no coefficients may take them.
COLUMN = {name: position for position, name in enumerate((*DEVICE_PARTS, "floor"))}
# By a kernel's `layer`: the parts that its memory-bound and its compute-bound time go to.
_PARTS_OF = {
    "matrices": ("weights_cost", "matmul_cost"),
    "experts": ("expert_weights_cost", "expert_matmul_cost"),
    "decode attention": ("cache_cost", "cache_cost"),
    "prefill attention": ("prefill_attention_cost", "prefill_attention_cost"),
    "sampling": ("sampling_cost", "sampling_cost"),
    "other": ("vector_cost", "vector_cost"),
}
# An engine's usual cost of arithmetic over its cost of weights. Time is split between the two roofs
# at the corner that this gives, so that a higher roof never lengthens it.
_USUAL_RATIOS = {"matrices": 1.2, "experts": 3.5}
# What one unit loads in a cycle with a simple kernel, as a share of an A100's 13.4 bytes: ggml's
# matrix-vector kernels level off near 7 bytes on every device whose memory could give more.
_SIMPLE_KERNEL_LOADS = 0.52
# Engines were measured mostly on fast memories, where fixed costs and a lower share of bandwidth
# look alike. These limits keep a slow memory from being given what no run has reached.
_BEST_STREAM, _SHORTEST_KERNEL_S = 0.92, 1e-6


def _by_roof(busy_s: Array, ratio: Array, usual: Array, corner: Array) -> tuple[Array, Array]:
    """Memory's and arithmetic's time, each as far as the kernel would slow down with that roof.
    `ratio` is arithmetic's time over memory's."""
    one = np.ones(1)
    busy_s = busy_s * soft_max(usual * ratio, one, corner) / soft_max(ratio, one, corner)
    by_memory = busy_s / (1 + (usual * ratio) ** corner)
    return by_memory, (busy_s - by_memory) / usual


def _starved(profile: Profile) -> float:
    """The share by which a simple kernel's limit on loads would lengthen a stream of weights."""
    ratio = physical_facts(profile).get("bytes_per_cycle", 0) / _SIMPLE_KERNEL_LOADS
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
    usual = np.array([1 if eager else _USUAL_RATIOS.get(k.layer, 1) for k in kernels])
    for roof, seconds in enumerate(_by_roof(times.device_s - floor_s, ratio, usual, c.corner)):
        columns = [COLUMN[_PARTS_OF[kernel.layer][roof]] for kernel in kernels]
        parts += seconds @ np.eye(len(COLUMN))[columns]

    streamed = sizes.cold_bytes * sizes.repeat
    packed = [not on.quantised_dtype and k.op in on.local.weights.roles for k in kernels]
    packed_weights = streamed @ packed * 8 / on.local.weights.bits
    streamed_s = streamed.sum(-1) / profile.ceiling_bandwidth_gbs / 1e9
    if not eager and kernels[0].kind.kernel_class != "attention":
        streamed_s = streamed_s / _BEST_STREAM + launches.sum(-1) * _SHORTEST_KERNEL_S
    others = {
        "launch_cost": floor_s.sum(-1),
        "kernel_gap_us": launches.sum(-1) * 1e-6,
        "starvation": parts[..., COLUMN["weights_cost"]] * _starved(profile),
        # Half of either roof where the two meet, and the lesser one far from there.
        "unoverlapped": times.compute_s / (1 + ratio) @ [k.layer == "matrices" for k in kernels],
        "unpack_cycles": packed_weights / device.flops_per_s(Kind("elementwise", "fp32")),
        "floor": np.maximum(seconds_at_peak(graph, profile), streamed_s),
    }
    for name, values in others.items():
        parts[..., COLUMN[name]] = values
    return parts, float(times.host_s.sum(-1).flat[0])
