"""From a training job and its layouts to predictions."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from simcore.cost.device import Hardware, device_of
from simcore.cost.memory import GIB_BYTES, MemoryBreakdown
from simcore.cost.uncertainty import Interval, Uncertainty, largest_measured_cluster
from simcore.graph.kernel import Array
from simcore.predict.model_source import model_source
from simcore.predict.result import Phase, StepResult, rent_usd_per_hour, result_fields, step_fields
from simcore.predict.training.budget import TrainingBudget, budget_of
from simcore.predict.training.job import LayoutCosts, TrainingJob, training_job
from simcore.predict.training.layout import Layout, schedule_warnings
from simcore.predict.training.memory import host_bytes
from simcore.predict.training.remedies import least_change
from simcore.predict.training.search import SAFE_MEMORY_SHARE, best_layouts
from simcore.predict.training.stages import FIRST, LAST
from simcore.predict.training.timeline import Timeline
from simcore.predict.training.traced_model import TracedModel
from simcore.specs.step import TorchStep
from simcore.specs.training import Shortlist

if TYPE_CHECKING:
    from torch import nn

Bound = Literal["compute", "memory", "host", "communication", "bubble"]


@dataclass(frozen=True, kw_only=True)
class TrainingPrediction(StepResult):
    """Of one optimizer step. docs/training.md describes each field."""

    layout: Layout
    global_batch: int
    compute_ms: float
    communication_ms: float
    bubble_ms: float
    optimizer_ms: float
    host_wait_ms: float
    communication_parts_ms: dict[str, float]
    samples_per_s: float
    tokens_per_s: float | None
    mfu: float
    hfu: float
    bound: Bound
    peak_memory_gib_low: float
    peak_memory_gib_high: float
    devices_per_node: int
    inter_node_gbps: float
    budget: TrainingBudget | None
    extrapolated: bool
    trainable_parameters: int
    headroom_gib: float  # negative if it does not fit
    fit_verdict: Literal["yes", "maybe", "no"]  # maybe, if the range straddles the capacity
    host_memory_gib: float  # that each device offloads
    would_fit_with: dict[str, Any] | None = None  # the least change, where it does not fit
    _timeline: Timeline = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """As `sim predict --json` prints it."""
        return super().to_dict() | {
            "layout": self.layout._asdict(),
            "budget": self.budget and asdict(self.budget),
        }

    def chrome_trace(self) -> dict[str, Any]:
        """One step of every pipeline stage. Saved as JSON, it opens in Perfetto."""
        return self._timeline.chrome_trace(f"{self.model} on {self.n_devices} x {self.hardware}")


def _over_the_model(found: LayoutCosts, index: int, by_part: Array) -> float:
    layers = found.schedule.costs.layers[index]
    return float(by_part[index] @ np.array([layers, 1, 1]))


def _timeline(found: LayoutCosts, index: int, layout: Layout) -> Timeline:
    time, layers = found.time, found.schedule.stages.layers[:, index]
    each, spare = divmod(found.schedule.costs.layers[index] - layers[LAST], max(layout.pp - 1, 1))
    shares = [(each + (stage < spare)) / layers[FIRST] for stage in range(layout.pp - 1)]

    def by_stage(seconds: Array) -> tuple[tuple[float, float], ...]:
        passes = [*(share * seconds[:, FIRST, index] for share in shares), seconds[:, LAST, index]]
        return tuple((float(forward), float(backward)) for forward, backward in passes)

    sync_s, optimizer_s = float(time.closing_sync_s[index]), float(time.optimizer_s[index])
    return Timeline(
        by_stage(time.pass_compute_s),
        by_stage(time.pass_communication_s),
        layout.micro_steps,
        layout.interleave,
        float(time.total_s[index]) - sync_s - optimizer_s,
        sync_s,
        optimizer_s,
    )


def _bound(found: LayoutCosts, index: int) -> Bound:
    """The largest part of the step."""
    time, costs = found.time, found.schedule.costs
    device_s = _over_the_model(found, index, costs.device_s.sum((2, 3)))
    memory_share = _over_the_model(found, index, costs.memory_bound_s) / device_s
    working_s = time.compute_s[index] - time.host_wait_s[index]
    parts: dict[Bound, float] = {
        "compute": working_s * (1 - memory_share),
        "memory": working_s * memory_share + time.optimizer_s[index],
        "host": time.host_wait_s[index],
        "communication": sum(seconds[index] for seconds in time.communication_s.values()),
        "bubble": time.bubble_s[index],
    }
    return max(parts, key=parts.__getitem__)


def _step(
    job: TrainingJob, found: LayoutCosts, index: int, layout: Layout, uncertainty: Uncertainty
) -> Phase:
    model, costs, devices = job.model, found.schedule.costs, layout.n_devices
    step_ms = 1000 * float(found.time.total_s[index])
    flops = layout.global_batch * _over_the_model(found, index, costs.model_flops)
    passes = layout.micro_steps * devices / layout.pp  # of the whole depth, by all devices
    done_flops = max(passes * _over_the_model(found, index, costs.done_flops), flops)
    moved = passes * _over_the_model(found, index, costs.moved_bytes)
    flops_per_ms = devices * model.peak_tflops * 1e9
    bytes_per_ms = devices * model.device.profile.ceiling_bandwidth_gbs * 1e6
    floor_ms = least_ms = min(flops / flops_per_ms, step_ms)
    if isinstance(model, TracedModel) and devices == layout.micro_steps == 1:  # a plain step
        least_ms = 1000 * model.estimate.floor_s
    shares = (min(ms / step_ms, 1.0) for ms in (done_flops / flops_per_ms, moved / bytes_per_ms))
    return Phase(
        "step",
        1,
        uncertainty.interval("step_ms", step_ms, least_ms),
        floor_ms,
        flops,
        moved,
        *shares,
    )


def _prediction(
    job: TrainingJob, found: LayoutCosts, index: int, layout: Layout
) -> TrainingPrediction:
    model, time, spec, devices = job.model, found.time, job.spec, layout.n_devices
    profile, largest = model.device.profile, largest_measured_cluster()
    waits_ms = {name: 1000 * float(s[index]) for name, s in time.communication_s.items()}
    uncertainty = model.uncertainty(layout, sum(waits_ms.values()) / 1000 / time.total_s[index])
    step = _step(job, found, index, layout, uncertainty)
    memory = MemoryBreakdown(
        *(float(part[index]) if np.ndim(part) else part for part in found.memory)
    )
    shared = result_fields(profile, devices, (step,), memory, spec.memory_kind, uncertainty)
    room_gib, peak = profile.datasheet.memory_gib, Interval(*[memory.needed_gib] * 3)
    if "peak_memory_gib" in uncertainty.factors:
        peak = uncertainty.interval("peak_memory_gib", peak.value)
    filled = peak.value / room_gib
    # The range is of what the code keeps besides, so it does not rescue state that is too large.
    state_gib = (memory.weights + memory.gradients + memory.optimizer) / GIB_BYTES
    least_gib, most_gib = max(peak.low, state_gib), max(peak.high, shared["peak_memory_gib_high"])

    warnings = [*job.warnings, *model.check(layout), *schedule_warnings(layout)]
    warnings += [*job.cluster.notes(devices), *uncertainty.warnings]
    if devices > largest:
        warnings.append(
            f"This is an extrapolation: the largest measured cluster has {largest:,} devices."
        )
    if SAFE_MEMORY_SHARE < filled <= 1:
        warnings.append("Memory is nearly full, which slowed measured runs severalfold. Free 5%.")

    settings = {"n_devices": devices, **layout._asdict(), "framework": model.framework.name}
    rest = spec.model_dump(exclude={*settings, *TorchStep.names()}, exclude_none=True)
    settings |= model.settings() | rest
    samples_per_s = 1000 * layout.global_batch / step.ms.value
    return TrainingPrediction(
        **shared,
        **step_fields(step, layout.global_batch * model.units_per_sample),
        model=job.source.name,
        layout=layout,
        batch=layout.batch,
        global_batch=layout.global_batch,
        settings=settings,
        compute_ms=1000 * float(time.compute_s[index]),
        communication_ms=sum(waits_ms.values()),
        bubble_ms=1000 * float(time.bubble_s[index]),
        optimizer_ms=1000 * float(time.optimizer_s[index]),
        host_wait_ms=1000 * float(time.host_wait_s[index]),
        communication_parts_ms=waits_ms,
        unit=f"{model.unit}/s",
        samples_per_s=samples_per_s,
        tokens_per_s=model.tokens_per_sample and model.tokens_per_sample * samples_per_s,
        parameters=model.parameters,
        mfu=step.floor_ms / step.ms.value,
        hfu=step.flops_utilization,
        bound=_bound(found, index),
        memory_parts_gib=memory.parts_gib(
            *(n for n in memory._fields if n not in ("cache", "workspace"))
        ),
        fits=filled <= 1,
        headroom_gib=room_gib - peak.value,
        fit_verdict="no" if least_gib > room_gib else "yes" if most_gib <= room_gib else "maybe",
        trainable_parameters=model.trainable_parameters,
        host_memory_gib=float(host_bytes(found.schedule, model.size)[index]) / GIB_BYTES,
        devices_per_node=job.cluster.devices_per_node,
        inter_node_gbps=job.cluster.inter_node_gbps,
        budget=budget_of(job, layout, step.ms, shared["power_w"]),
        usd_per_hour=rent_usd_per_hour(profile, devices, spec.usd_per_hour),
        extrapolated=devices > largest,
        unmodelled_ops=model.unmodelled_ops,
        warnings=list(dict.fromkeys(warnings)),
        _timeline=_timeline(found, index, layout),
    )


def predict_layouts(job: TrainingJob, layouts: Sequence[Layout]) -> list[TrainingPrediction]:
    found = job.run(layouts)
    return [_prediction(job, found, index, layout) for index, layout in enumerate(layouts)]


def predict_stated(job: TrainingJob, remedy: bool = True) -> TrainingPrediction:
    layout = job.stated_layout()
    job.model.check(layout)
    found = predict_layouts(job, [layout])[0]
    if found.fits or not remedy:
        return found
    return replace(found, would_fit_with=least_change(job, layout))


def predict_training(
    model: str | os.PathLike[str] | nn.Module, hardware: Hardware, **settings: Any
) -> TrainingPrediction:
    """Predict one optimizer step. Settings are the flags: `n_devices=512, tp=8, tokens=1e12`."""
    return predict_stated(training_job(model_source(model), device_of(hardware), settings))


def search_layouts(
    model: str | os.PathLike[str] | nn.Module, hardware: Hardware, *, top: int = 5, **settings: Any
) -> list[TrainingPrediction]:
    """The fastest layouts that fit, fastest first. Settings that are given stay fixed.

    If none fits, the one result is the layout that needs least memory, and its `fits` is false.
    """
    top = Shortlist.of({"top": top}).top
    job = training_job(model_source(model), device_of(hardware), settings)
    return predict_layouts(job, best_layouts(job, top))
