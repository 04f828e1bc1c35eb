"""From a workload and a profile to the prediction of a step."""

from __future__ import annotations

import math
import os
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from simcore.cost.coefficients import fitted_values
from simcore.cost.device import Device, device_of, with_host, with_power_limit
from simcore.cost.memory import largest_batch, traced_memory
from simcore.cost.uncertainty import Interval, step_uncertainty
from simcore.errors import InputError, expect
from simcore.graph.kernel import Kernel
from simcore.graph.opgraph import DataFeed, OpGraph
from simcore.hardware.catalogue import LOCAL, calibrated_profiles, variant_note
from simcore.hardware.profile import Profile
from simcore.hardware.what_if import load_hardware
from simcore.io.records import validated
from simcore.predict.model_source import ModelSource, model_source
from simcore.predict.result import (
    Phase,
    StepResult,
    rent_usd_per_hour,
    result_fields,
    step_fields,
    total_ms,
)
from simcore.predict.step.attention import as_torch_runs, fallback_warnings
from simcore.predict.step.estimate import (
    Estimate,
    copy_seconds,
    estimate,
    input_seconds,
    inputs_of,
    seconds_at_peak,
    transfer_factor,
    unmodelled_seconds,
    wait_seconds,
)
from simcore.specs.step import TRAINING_SETTINGS, StepSpec, TorchStep, Workload
from simcore.trace.cache import Tracer, traced_graph
from simcore.workloads.unused_settings import unused_sizes, unused_warnings

if TYPE_CHECKING:
    from torch import nn


@dataclass(frozen=True)
class Part:
    """A layer's or a kernel class's part of a step."""

    name: str
    time_ms: float
    flops: float
    bytes: float
    kernels: int


@dataclass(frozen=True, kw_only=True)
class Prediction(StepResult):
    """Of one step on one device. docs/steps.md describes each field."""

    device_ms: float
    host_ms: float
    input_ms: float = 0.0  # copying the batch to the device
    loader_wait_ms: float = 0.0
    loader_ms: float | None = None  # a script's own preparation of a step's data, measured here
    loss: str | None = None
    trainable_parameters: int | None = None  # in training
    bound: Literal["compute", "memory", "host"]
    peak_memory_gib_low: float
    peak_memory_gib_high: float
    max_batch: int | None
    by_class: list[Part] = field(repr=False)
    by_layer: list[Part] = field(repr=False)
    _estimate: Estimate = field(repr=False, compare=False)
    _roofs: tuple[float, float] = field(repr=False, compare=False)  # TFLOP/s and GB/s

    def to_dict(self) -> dict[str, Any]:
        """As `sim predict --json` prints it."""
        values = super().to_dict()
        return values | {name: list(map(asdict, values[name])) for name in ("by_class", "by_layer")}


@dataclass(frozen=True, kw_only=True)
class PipelinePrediction(Prediction):
    """Of a batch that passes through several phases. Its step is all of them."""

    total_ms: float
    total_ms_low: float
    total_ms_high: float
    ttft_ms: float | None = None  # these, where it writes tokens
    ttft_ms_low: float | None = None
    ttft_ms_high: float | None = None
    tpot_ms: float | None = None
    tpot_ms_low: float | None = None
    tpot_ms_high: float | None = None


def _pipeline_fields(phases: tuple[Phase, ...]) -> dict[str, Any]:
    fields = total_ms(phases).named("total_ms")
    for end in (count for count, phase in enumerate(phases, 1) if phase.name == "prefill"):
        fields |= total_ms(phases[:end]).named("ttft_ms")
        fields |= phases[end].ms.named("tpot_ms") if phases[end:] else {}
    return fields


def _phase(name: str, repeats: float, own: Estimate, ms: Interval, profile: Profile) -> Phase:
    """`own` and `ms` are of all its repeats."""
    graph = own.graph
    flops, moved = graph.matrix_flops.sum(), (graph.sizes.bytes * graph.sizes.repeat).sum()
    at_peaks_s = seconds_at_peak(graph, profile), moved / profile.ceiling_bandwidth_gbs / 1e9
    shares = (min(1.0, float(1000 * seconds / ms.value)) for seconds in at_peaks_s)
    each = (float(total / repeats) for total in (1000 * own.floor_s, flops, moved))
    return Phase(name, repeats, Interval(*(end / repeats for end in ms)), *each, *shares)


def _phases(result: Estimate, ms: Interval, profile: Profile) -> tuple[Phase, ...]:
    """Each has its share of the whole, and of its range."""
    return tuple(
        _phase(phase.name, phase.repeats, own, ms.times(own.step_s / result.step_s), profile)
        for phase, own in zip(result.graph.phases, result.phases, strict=True)
    )


def kernel_shares(estimate: Estimate, is_cpu: bool) -> list[float]:
    """Each kernel's share of the step: of both queues, as far as each bounds it."""
    if estimate.phases:
        return [
            share * phase.step_s / estimate.step_s
            for phase in estimate.phases
            for share in kernel_shares(phase, is_cpu)
        ]
    times = estimate.times
    if is_cpu:
        weights = times.device_s + times.host_s
    else:
        weights = (1 - estimate.host_share) * times.device_s / estimate.device_s
        weights += estimate.host_share * times.host_s / max(estimate.host_s, 1e-300)
    shares: list[float] = (weights / weights.sum()).tolist()
    return shares


def break_down(
    estimate: Estimate, times_ms: list[float], name: Callable[[Kernel], str]
) -> list[Part]:
    """In the order in which the parts first run."""
    graph = estimate.graph
    columns = (
        times_ms,
        graph.matrix_flops,
        graph.sizes.bytes * graph.sizes.repeat,
        graph.sizes.repeat,
    )
    totals: defaultdict[str, Any] = defaultdict(float)
    for kernel, row in zip(graph.kernels, np.column_stack(columns), strict=True):
        totals[name(kernel)] += row
    return [
        Part(key, float(time), float(flops), float(moved), round(count))
        for key, (time, flops, moved, count) in totals.items()
    ]


def bound_of(estimate: Estimate) -> Literal["compute", "memory", "host"]:
    if estimate.host_s > estimate.device_s:
        return "host"
    times = estimate.times
    # A vector kernel that falls short of the bandwidth still gains nothing from more FLOP/s.
    in_products = (estimate.graph.matrix_flops > 0) & (times.compute_s >= times.memory_s)
    return "compute" if times.device_s[in_products].sum() >= estimate.device_s / 2 else "memory"


# A measurement this far from its estimate is more likely another workload, or another unit.
_SUSPECT_RATIO = 3
_STARVED_SHARE = 0.1


@dataclass(frozen=True)
class Reference:
    """The user's own measurement of the same model."""

    workload: Workload
    device: Device
    step_ms: float
    tracer: Tracer | None = None  # if it is not the target's


def predict_workload(
    workload: Workload,
    device: Device,
    reference: Reference | None = None,
    tracer: Tracer = traced_graph,
    find_max_batch: bool = True,
    spec: StepSpec | None = None,
) -> Prediction:
    spec, profile = spec or StepSpec(), device.profile
    asked, (workload, warnings) = workload, as_torch_runs(workload, profile)
    traced = tracer(workload, profile.kind)
    result = estimate(traced, workload, device)
    graph, step_s = result.graph, result.step_s
    warnings += step_warnings(workload, profile, graph)
    feed, unknown_s = traced.facts.feed, unmodelled_seconds(graph, profile)
    input_s = spec.host_input * input_seconds(workload, graph, device) + copy_seconds(feed, device)
    prefetch_s = copy_seconds(DataFeed(pinned_bytes=feed.prefetched_bytes), device)
    if reference:
        step_s = _transferred(
            result,
            input_s * reference.workload.batch / workload.batch,
            profile,
            reference,
            reference.tracer or tracer,
            warnings,
        )
    busy_s, host_s = step_s, step_s * result.host_s / result.step_s

    def with_waits(seconds: float) -> float:
        """A loader works beside the step, so only what it lacks is waited for."""
        waited_s = seconds + wait_seconds(feed, seconds, min(host_s, seconds), device.is_cpu)
        return max(waited_s, prefetch_s, workload.batch / (spec.loader_samples_per_s or math.inf))

    step_s = with_waits(busy_s + input_s)
    loader_s, prepared_s = step_s - (busy_s + input_s), feed.prepared_s
    if prefetch_s >= step_s:
        warnings.append("Copying the batches takes longer than the step. Send a narrower type.")
    elif prepared_s and loader_s > _STARVED_SHARE * step_s:
        warnings.append(_starvation(1000 * prepared_s, loader_s / step_s, profile))
    in_effect = workload.model_copy(update=dict(traced.facts.settings))
    uncertainty = step_uncertainty(
        profile, in_effect, graph, result.host_share, bool(reference), spec.host is not None
    )

    memory = traced_memory(traced.memory, profile)
    fits = memory.peak_gib() <= profile.datasheet.memory_gib
    max_batch = _max_batch(workload, traced, profile, tracer) if find_max_batch else None
    if max_batch is not None:  # the trace at this very batch outranks the line through two
        max_batch = max(max_batch, workload.batch) if fits else min(max_batch, workload.batch - 1)

    seconds = uncertainty.interval("step_ms", busy_s + input_s, result.floor_s)
    seconds = seconds._replace(high=seconds.high + unknown_s)
    ms = Interval(*(1000 * with_waits(end) for end in seconds))
    step = _phase("step", 1, result, ms, profile)
    phases, flops = _phases(result, ms, profile), step.flops
    at_peak_s = float(seconds_at_peak(graph, profile))
    roof_tflops = flops / at_peak_s / 1e12 if flops else profile.ceiling_tflops("fp32")
    times_ms = [1000 * busy_s * share for share in kernel_shares(result, device.is_cpu)]
    by_class = break_down(result, times_ms, lambda kernel: kernel.kind.kernel_class)
    kind: Callable[..., Prediction] = Prediction
    if phases:
        kind = partial(PipelinePrediction, **_pipeline_fields(phases))
    return kind(
        **result_fields(profile, 1, phases or (step,), memory, spec.memory_kind, uncertainty),
        **step_fields(step, workload.batch * traced.facts.units_per_sample),
        model=workload.model,
        batch=workload.batch,
        settings=settings_in_effect(asked, traced) | _shown(spec),
        device_ms=1000 * busy_s * result.device_s / result.step_s,
        host_ms=1000 * busy_s * result.host_s / result.step_s,
        input_ms=1000 * input_s,
        loader_wait_ms=1000 * loader_s,
        loader_ms=1000 * prepared_s or None,
        loss=traced.facts.loss,
        usd_per_hour=rent_usd_per_hour(profile, 1, spec.usd_per_hour),
        trainable_parameters=traced.facts.trainable_parameters if workload.training else None,
        unit=f"{traced.facts.unit}/s",
        parameters=traced.facts.parameters,
        bound="host" if loader_s > (busy_s if prepared_s else 0) else bound_of(result),
        memory_parts_gib=memory.parts_gib(*(name for name in memory._fields if name != "cache")),
        fits=fits,
        max_batch=max_batch,
        unmodelled_ops=graph.unmodelled_ops,
        warnings=warnings + uncertainty.warnings,
        by_class=sorted(by_class, key=lambda part: -part.time_ms),
        by_layer=break_down(result, times_ms, lambda kernel: kernel.layer or "(top level)"),
        _estimate=result,
        _roofs=(roof_tflops, profile.ceiling_bandwidth_gbs),
    )


def _starvation(prepared_ms: float, idle_share: float, profile: Profile) -> str:
    return (
        f"Preparing a step's data took {prepared_ms:,.1f} ms on this machine, so {profile.name} "
        f"would wait for it {idle_share:.0%} of the time. Give the loader more workers."
    )


def _shown(spec: StepSpec) -> dict[str, Any]:
    """What was given besides the workload."""
    given = {name: value for name, value in spec.given.items() if name not in TorchStep.names()}
    return given | ({"host": str(getattr(spec.host, "name", spec.host))} if spec.host else {})


def settings_in_effect(workload: Workload, graph: OpGraph) -> dict[str, Any]:
    """Defaults included, and what does not apply left out."""
    names = TorchStep.names() - {"batch", "kwargs", "trust_code", "shape"}
    names -= set(unused_sizes(workload, inputs_of(graph)))
    settings = workload.model_dump(
        include=set(names - (set() if workload.training else TRAINING_SETTINGS))
    )
    settings |= {"head": graph.facts.head, "attention": workload.attention or graph.facts.attention}
    settings |= {name: value for name, value in graph.facts.settings if name in names}
    if workload.training:
        settings["grad_scaler"] = workload.scales_gradients
    if workload.cudnn_benchmark:
        del settings["cudnn_benchmark"]
    for name in ("clip_gradients", "recompute", "reduced"):  # shown only where they are on
        if settings.get(name) in (False, "none"):
            del settings[name]
    settings["shape"] = list(graph.facts.inputs)
    return {name: value for name, value in settings.items() if value is not None}


def ignored_settings(workload: Workload, graph: OpGraph) -> list[str]:
    """A warning for each."""
    return unused_warnings(workload, inputs_of(graph), any(k.is_conv for k in graph.kinds[0]))


def step_warnings(workload: Workload, profile: Profile, graph: OpGraph) -> list[str]:
    warnings = [*ignored_settings(workload, graph), *graph.facts.notes]
    warnings += fallback_warnings(workload, profile, graph)
    if workload.precision == "tf32" and "tf32" not in profile.rated_tflops:
        warnings.append(
            f"{profile.name} has no TF32, so this runs in fp32, as it would in PyTorch."
        )
    if workload.reduced:
        warnings.append("This is the reduced size, not the benchmark itself.")
    if graph.unmodelled_ops:
        warnings.append(
            f"Costed by their bytes alone: {', '.join(graph.unmodelled_ops)}. The range allows for "
            "their arithmetic, which simcore.register_formula can state."
        )
    used = {f"peak_tflops.{kind.dtype}" for kind in graph.kinds[0] if kind.is_matrix}
    for figure, basis in profile.datasheet.assumed.items():
        if figure in used | {"tdp_w", "l2_mib"}:
            warnings.append(
                f"No source gives it: {profile.name}'s {figure} is assumed ({basis}). "
                "If you know it, give --set."
            )
    return warnings


def _transferred(
    target: Estimate,
    input_s: float,
    profile: Profile,
    reference: Reference,
    tracer: Tracer,
    warnings: list[str],
) -> float:
    theirs = reference.device.profile
    source = estimate(tracer(reference.workload, theirs.kind), reference.workload, reference.device)
    # Their step had the same copy of its input, which is no part of what is carried over.
    feed = source.graph.facts.feed
    input_s += wait_seconds(feed, source.step_s, source.host_s, reference.device.is_cpu)
    measured_s = max(reference.step_ms / 1000 - input_s, reference.step_ms / 2000)
    if not 1 / _SUSPECT_RATIO < measured_s / source.step_s < _SUSPECT_RATIO:
        warnings.append(
            f"Your {reference.step_ms:g} ms is far from the {1000 * source.step_s:.3g} ms "
            f"expected on {theirs.name}. Check that its settings and batch are the ones given."
        )
    carried = 1 if theirs.name == profile.name else fitted_values("transfer")["carried_share"]
    return max(
        target.floor_s,
        target.step_s
        * transfer_factor(
            measured_s / source.step_s, source.host_share, target.host_share, carried
        ),
    )


def _max_batch(workload: Workload, traced: OpGraph, profile: Profile, tracer: Tracer) -> int | None:
    # A batch of one takes other kernels, as some copies become views.
    batches = (2, 4) if workload.batch <= 2 else (2, workload.batch)
    try:
        traces = {
            batch: traced.memory
            if batch == workload.batch
            else tracer(workload.model_copy(update={"batch": batch}), profile.kind).memory
            for batch in batches
        }
    except InputError:  # a model that takes only one batch size
        return None
    return largest_batch(traces, profile)


@dataclass(frozen=True, kw_only=True)
class Measurement:
    """Your own timing of the same model and settings. Without a batch, it is the same batch."""

    hardware: str | os.PathLike[str] | Profile
    step_ms: float
    batch: int | None = None


def predict(
    model: str | os.PathLike[str] | nn.Module,
    hardware: str | os.PathLike[str] | Profile,
    *,
    like: Measurement | None = None,
    **settings: Any,
) -> Prediction:
    """Predict one step. Settings are the flags of `sim predict`: `batch=32, mode="train"`.

    A module needs `shape`, such as `("B", 3, 224, 224)`, and is left as it was.
    """
    source, profile = model_source(model), load_hardware(hardware)
    prediction = predict_step(source, device_of(profile), settings, like)
    note = variant_note(hardware, profile) if isinstance(hardware, str) else None
    return replace(prediction, warnings=[note, *prediction.warnings]) if note else prediction


def predict_step(
    source: ModelSource,
    device: Device,
    settings: Mapping[str, Any],
    like: Measurement | None = None,
    find_max_batch: bool = True,
) -> Prediction:
    spec = StepSpec.of(settings)
    workload = source.workload(spec.part(TorchStep).given)
    reference = None if like is None else reference_for(workload, like)
    device = configured(device, spec)
    return predict_workload(workload, device, reference, source.tracer, find_max_batch, spec)


def configured(device: Device, spec: StepSpec) -> Device:
    device = with_power_limit(device, spec.power_limit_w)
    return device if spec.host is None else with_host(device, _host_profile(spec.host))


def _host_profile(host: Any) -> Profile:
    """Here `local` is this machine's CPU, even if it has a calibrated accelerator too."""
    cpus = (profile for profile in calibrated_profiles() if profile.kind == "cpu")
    return (str(host).lower() == LOCAL and next(cpus, None)) or device_of(host).profile


def check_measurement(like: Measurement) -> None:
    expect("like", like, Measurement, "a simcore.Measurement")
    expect("A measurement's step_ms", like.step_ms, Real, "a number")
    expect("A measurement's batch", like.batch, Real | None, "a number")
    if not (math.isfinite(like.step_ms) and like.step_ms > 0):
        raise InputError(f"The measured step time should be above zero, not {like.step_ms}.")
    if like.batch is not None and like.batch < 1:
        raise InputError(f"Bad measurement: its batch should be above zero, not {like.batch}.")


def reference_for(workload: Workload, like: Measurement) -> Reference:
    check_measurement(like)
    batch = workload.batch if like.batch is None else like.batch
    theirs = validated(Workload, workload.model_dump() | {"batch": batch}, "Bad measurement")
    return Reference(theirs, device_of(like.hardware), like.step_ms)
