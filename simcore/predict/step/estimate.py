"""A traced graph as a given device and software stack would run it, and its time."""

import math
from dataclasses import dataclass

import numpy as np

from simcore.cost.coefficients import fitted_values
from simcore.cost.device import Device
from simcore.cost.kernel_time import KernelTimes, step_seconds
from simcore.errors import InputError
from simcore.graph.kernel import Array, tags_of
from simcore.graph.opgraph import DataFeed, OpGraph
from simcore.graph.passes import compile_graph, use_fp8, use_tf32, widen_foreach
from simcore.hardware.architecture import architecture_of
from simcore.hardware.links import host_link_gbs
from simcore.hardware.profile import Profile
from simcore.predict.step.attention import with_attention_kernels
from simcore.specs.dtypes import DTYPE_BYTES
from simcore.specs.inputs import InputSpec, parse_shapes
from simcore.specs.step import Workload

# torch 2.0 reworked many kernels; 2.2 brought FlashAttention-2; the default wheels of 2.7 and
# later bring cuDNN 9.5 or newer. Users' stored profiles may select by any of them.
_TORCH_ERAS = ((2, 0), (2, 2), (2, 7))


def stack_tags(workload: Workload) -> frozenset[str]:
    """The words by which coefficients select a software stack."""
    tags = {f"torch<{a}.{b}" for a, b in _TORCH_ERAS if workload.predates_torch(a, b)}
    tags.add("compiled" if workload.compiled else "eager")
    if workload.graph_replay:
        tags.add("replay")
    if not workload.cudnn_benchmark:
        tags.add("heuristic")
    return frozenset(tags)


def lower(graph: OpGraph, workload: Workload, profile: Profile) -> OpGraph:
    """Apply the settings that need no new trace."""
    asked = workload.tf32_matmuls
    # Only PyTorch's cuDNN takes TF32 unasked. ONNX Runtime has one switch for all its kernels.
    unasked = profile.vendor == "NVIDIA" and workload.source_kind != "onnx"
    if "tf32" in profile.rated_tflops and (asked or unasked):
        graph = use_tf32(graph, matmuls=asked)
    # From 2.9, torch takes cuDNN's attention first on Hopper and Blackwell.
    graph = with_attention_kernels(
        graph, profile, workload.attention, not workload.predates_torch(2, 9)
    )
    if profile.vendor == "NVIDIA" and not workload.predates_torch(2, 12):
        graph = widen_foreach(graph)
    if workload.compiled:
        graph = compile_graph(graph)
    if workload.precision == "amp-fp8":
        profile.rate_tflops("fp8")  # refuse a device without it, even if no layer would use it
        graph = use_fp8(graph)
    return graph


def seconds_at_peak(graph: OpGraph, profile: Profile) -> Array:
    kinds, index = graph.kinds
    rates = [profile.ceiling_tflops(kind.dtype) if kind.is_matrix else 1.0 for kind in kinds]
    result: Array = (graph.matrix_flops / (1e12 * np.array(rates)[index])).sum(-1)
    return result


def floor_seconds(graph: OpGraph, profile: Profile) -> Array:
    """The plain roofline of the whole step. What fits in the cache need not come from memory."""
    cached = np.less_equal(graph.unavoidable_bytes, (profile.datasheet.l2_mib or 0) * 2**20)
    memory = np.where(cached, 0, graph.unavoidable_bytes) / (profile.ceiling_bandwidth_gbs * 1e9)
    return np.maximum(seconds_at_peak(graph, profile), memory)


@dataclass(frozen=True)
class Estimate:
    graph: OpGraph
    times: KernelTimes
    device_s: float
    host_s: float
    floor_s: float
    step_s: float
    phases: tuple["Estimate", ...] = ()  # of a pipeline, each over all its repeats

    @property
    def host_share(self) -> float:
        """How much of the step would shrink with a faster host: near 1 when it is host-bound."""
        return self.host_s**2 / (self.host_s**2 + self.device_s**2)


def estimate(traced: OpGraph, workload: Workload, device: Device) -> Estimate:
    if traced.phases:
        return _in_sequence(traced, [estimate(one, workload, device) for one in traced.by_phase()])
    graph = eager = lower(traced, workload, device.profile)
    if workload.compiled:
        eager = lower(traced, as_eager(workload), device.profile)
    return estimate_lowered(graph, eager, workload, device)


def _in_sequence(traced: OpGraph, phases: list[Estimate]) -> Estimate:
    """Each phase is bound by the host or the device on its own."""
    times = KernelTimes(*map(np.concatenate, zip(*(one.times for one in phases), strict=True)))
    device_s, host_s, floor_s, step_s = (
        sum(getattr(one, name) for one in phases)
        for name in ("device_s", "host_s", "floor_s", "step_s")
    )
    graph = traced.with_phases([one.graph for one in phases])
    return Estimate(graph, times, device_s, host_s, floor_s, step_s, tuple(phases))


# Of the peak, as a plain hand-written kernel might reach.
_UNKNOWN_KERNEL_SHARE = 0.3


def unmodelled_seconds(graph: OpGraph, profile: Profile) -> float:
    """What the operators without a formula might cost besides their bytes.

    No product of two tensors into a third takes more multiply-adds than the root of their three
    sizes (Loomis and Whitney), and a GEMM takes just that many.
    """
    seconds = 0.0
    for kernel in (k for k in graph.kernels if k.kind.kernel_class == "unmodelled"):
        sizes = sorted(size for _, size in kernel.reads + kernel.writes) or [float(kernel.bytes)]
        largest = [*sizes[-3:], *sizes[-1:] * 2][:3]
        flops = 2 * math.prod(size / DTYPE_BYTES[kernel.kind.dtype] for size in largest) ** 0.5
        rates = profile.rated_tflops
        tflops = _UNKNOWN_KERNEL_SHARE * rates.get(kernel.kind.dtype, rates["fp32"])
        seconds += float(kernel.repeat) * flops / (1e12 * tflops)
    return seconds


def as_eager(workload: Workload) -> Workload:
    return workload.model_copy(update={"compiled": False})


def estimate_lowered(
    graph: OpGraph, eager: OpGraph, workload: Workload, device: Device
) -> Estimate:
    result = _cost(graph, workload, device)
    if not workload.compiled:
        return result
    # Whoever finds the compiled model slower runs the eager one.
    return min(result, _cost(eager, as_eager(workload), device), key=lambda one: one.step_s)


def diffusion_seconds(graph: OpGraph, times: KernelTimes, profile: Profile) -> dict[str, Array]:
    """What each kernel takes for each unit of the coefficients in diffusion.yaml."""
    (kinds, index), sheet = graph.kinds, profile.datasheet
    on_tensor_cores = np.array(["tensor" in tags_of(kind) for kind in kinds])[index]
    unfused = np.array([not (k.is_matrix or k.kernel_class == "fused") for k in kinds])[index]
    threaded = architecture_of(profile).lanes_per_unit and sheet.units and sheet.boost_mhz
    cycle_s = 1e-6 / (sheet.units or 1) / (sheet.boost_mhz or 1) if threaded else 0
    return {
        "sustained_slowdown": on_tensor_cores * times.device_s,
        "cycles_per_element": unfused * graph.sizes.flops * graph.sizes.repeat * cycle_s,
    }


def _cost(graph: OpGraph, workload: Workload, device: Device) -> Estimate:
    times = device.times(graph, stack_tags(workload))
    if workload.source_kind == "diffusers" and not device.is_cpu:
        c, parts = fitted_values("diffusion"), diffusion_seconds(graph, times, device.profile)
        times = times._replace(device_s=times.device_s + sum(c[n] * s for n, s in parts.items()))
    if workload.graph_replay and not device.is_cpu:
        times = times._replace(host_s=np.zeros_like(times.host_s))
    device_s, host_s = times.device_s.sum(), times.host_s.sum()
    if not np.isfinite(device_s + host_s):  # or the floor would pass for an estimate
        faulty = {
            k.op for k, s in zip(graph.kernels, times.device_s, strict=True) if not s < np.inf
        }
        raise InputError(
            f"simcore has no finite time for {', '.join(sorted(faulty)) or 'a kernel'} in "
            f"{workload.model}. The fault is simcore's, and not the input's."
        )
    floor_s = float(floor_seconds(graph, device.profile))
    step_s = max(floor_s, float(step_seconds(device_s, host_s, not device.is_cpu)))
    return Estimate(graph, times, float(device_s), float(host_s), floor_s, step_s)


def transfer_factor(
    source_ratio: float, source_host_share: float, host_share: float, carried: float
) -> float:
    """What to multiply the target's estimate by, given the source's measured over estimated time.

    The source's error is part the model's, which travels, and part its machine's, which stays:
    `carried` is the share that travels. An error in host time says nothing of device time.
    """
    alike = 1 - abs(source_host_share - host_share)
    return float(source_ratio ** (carried * alike))


def inputs_of(graph: OpGraph) -> tuple[InputSpec, ...]:
    return parse_shapes(graph.facts.inputs) if graph.facts.inputs else ()


def input_bytes(workload: Workload, graph: OpGraph) -> float:
    """Of one batch, as the host holds it."""
    floats = DTYPE_BYTES.get(workload.precision, 4)  # autocast narrows them on the device
    return sum(
        math.prod(one.sized(workload.batch))
        * (floats if one.is_floating else 8 if one.dtype == "long" else 1)
        for one in inputs_of(graph)
    )


def input_seconds(workload: Workload, graph: OpGraph, device: Device) -> float:
    """To copy a batch from pageable memory. Where the memory is the host's own, nothing moves."""
    if device.is_cpu or device.profile.datasheet.memory_shared_with_host:
        return 0.0
    return input_bytes(workload, graph) / device.table.values()["input_gbs"] / 1e9


def copy_seconds(feed: DataFeed, device: Device) -> float:
    """Of what a script itself copies to the device."""
    if device.is_cpu or device.profile.datasheet.memory_shared_with_host:
        return 0.0
    pinned_gbs = host_link_gbs(device.profile)
    pageable_gbs = min(device.table.values()["input_gbs"], pinned_gbs)
    return float(feed.pageable_bytes / pageable_gbs + feed.pinned_bytes / pinned_gbs) / 1e9


def wait_seconds(feed: DataFeed, busy_s: float, host_s: float, is_cpu: bool) -> float:
    """How long the device waits for a script's data. A CPU's own cores prepare it."""
    if is_cpu:
        return max(feed.exposed_s + feed.overlapped_s, feed.workers_s - busy_s)
    in_process_s = feed.exposed_s + max(host_s + feed.overlapped_s - busy_s, 0)
    return max(in_process_s, feed.workers_s - busy_s)
