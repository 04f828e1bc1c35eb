"""The time of one optimizer step: compute and collectives, as a schedule runs them."""

from typing import NamedTuple

import numpy as np

from simcore.cost.kernel_time import soft_max, step_seconds
from simcore.graph.kernel import Array
from simcore.predict.training.costs import (
    ATTENTION,
    BACKWARD,
    FORWARD,
    GROUPS,
    LAYER,
    MOMENTS,
    Costs,
)
from simcore.predict.training.frameworks import Framework, FrameworkCoefficients
from simcore.predict.training.layout import Layouts
from simcore.predict.training.stages import FIRST, LAST, Communication, Stages

# Layers and their transfers vary in length, so some wait even where the totals would not.
_OVERLAP_CORNER = 6


class Schedule(NamedTuple):
    """All that decides a step's time but the coefficients."""

    costs: Costs
    layouts: Layouts
    stages: Stages
    traffic: Communication
    framework: Framework
    on_cpu: bool
    accumulate_bytes: Array  # moved for each parameter in each micro-step


class StepTime(NamedTuple):
    """Seconds of the busiest stage. `compute_s` includes `host_wait_s`."""

    compute_s: Array
    host_wait_s: Array
    communication_s: dict[str, Array]  # exposed, by kind of parallelism
    bubble_s: Array
    optimizer_s: Array
    # For a timeline: one micro-step by pass and stage, and what follows the last of them.
    pass_compute_s: Array
    pass_communication_s: Array
    closing_sync_s: Array

    @property
    def total_s(self) -> Array:
        return (
            self.compute_s + sum(self.communication_s.values()) + self.bubble_s + self.optimizer_s
        )


def exposed(transfer_s: Array, beside_s: Array, contention: float) -> Array:
    """What a transfer adds to the work that it runs beside."""
    waited = soft_max(transfer_s, beside_s, _OVERLAP_CORNER) - beside_s
    return np.minimum(waited + contention * np.minimum(transfer_s, beside_s), transfer_s)


def pipeline_seconds(
    slowest_s: Array, all_stages_s: Array, micro_steps: Array, interleave: Array
) -> Array:
    """One forward, one backward: the slowest stage never rests, once the others have filled the
    pipeline and until they drain it. Interleaving cuts their part by the number of chunks."""
    return micro_steps * slowest_s + (all_stages_s - slowest_s) / interleave


def _sharded_waits(schedule: Schedule, c: FrameworkCoefficients, work_s: Array) -> Array:
    """By pass and stage: what each micro-step waits for weights, and to be rid of gradients."""
    zero, traffic = schedule.layouts.zero, schedule.traffic
    gather_s, scatter_s = (zero == 3) * traffic.gather_s, (zero >= 2) * traffic.scatter_s
    transfer_s: Array = c.sync_time * np.array([gather_s, gather_s + scatter_s])
    if not schedule.framework.overlaps:
        return transfer_s
    # Nothing hides a pass's first gather or its last reduction.
    ends_s = transfer_s / np.maximum(schedule.stages.layers, 1)
    result: Array = ends_s + exposed(transfer_s - ends_s, work_s, c.contention)
    return result


def _closing_sync(schedule: Schedule, c: FrameworkCoefficients, work_s: Array) -> Array:
    """By stage: the wait for the last gradients, and for the updated weights."""
    zero, traffic = schedule.layouts.zero, schedule.traffic
    reduce_s = c.sync_time * (traffic.reduce_s + (zero == 1) * traffic.scatter_s)
    gather_s = c.sync_time * ((zero == 1) | (zero == 2)) * traffic.gather_s
    if not schedule.framework.overlaps:
        unhidden_s: Array = reduce_s + gather_s
        return unhidden_s
    # A bucket leaves when its gradients are ready, and after those before it.
    one_unit = 1 / np.maximum(schedule.stages.layers, 1)
    pending = np.maximum(schedule.costs.pending_share, one_unit[..., None])
    late_s = (reduce_s[..., None] * pending - work_s[BACKWARD, ..., None] * (1 - MOMENTS)).max(-1)
    first_s = gather_s * one_unit
    wait_s: Array = late_s + c.contention * (reduce_s - late_s) + first_s
    return wait_s + exposed(gather_s - first_s, work_s[FORWARD], c.contention)


def _micro_step(
    schedule: Schedule, c: FrameworkCoefficients
) -> tuple[Array, Array, dict[str, Array]]:
    """By pass and stage: seconds of compute, of waiting for the host, and of each transfer."""
    costs, layouts, stages, traffic = schedule[:4]
    by_kind = c.matmul_time, c.attention_time, c.vector_time, c.loss_time, c.expert_time
    compute_s = np.einsum("snp,npa->asn", stages.counts, costs.device_s @ np.array(by_kind))
    compute_s[BACKWARD] += stages.held_parameters * schedule.accumulate_bytes * costs.stream_s
    # The expected greatest of so many normal draws.
    devices = layouts.tp * layouts.pp * layouts.cp * layouts.dp
    compute_s *= 1 + c.jitter * np.sqrt(2 * np.log(devices))

    attention_s = c.attention_time * costs.device_s[:, LAYER, :, ATTENTION].T
    tensor_s, expert_s, _ = np.einsum("snp,ngpa->gasn", stages.counts, costs.collective_s)
    ring_s = costs.collective_s[:, GROUPS.index("context"), LAYER].T
    ring_s = exposed(ring_s, attention_s * (1 - 1 / layouts.cp), c.contention)
    tensor_s, expert_s = c.layer_collective_time * tensor_s, c.exchange_time * expert_s
    tp_share = c.tp_hidden_share * schedule.framework.tp_overlap * layouts.sequence_parallel
    exchange_share = c.exchange_hidden_share * schedule.framework.exchanges_tokens
    waits = {
        "tensor": tensor_s - np.minimum(tp_share * tensor_s, compute_s / 2),
        "expert": expert_s - np.minimum(exchange_share * expert_s, compute_s / 2),
        "context": ring_s[:, None] * stages.layers,
    }
    if costs.offload_s.any():
        waits["offload"] = exposed(stages.layers * costs.offload_s, compute_s, c.contention)
    waits["data"] = _sharded_waits(schedule, c, compute_s + sum(waits.values()))

    in_layers = stages.layers * costs.collectives
    issued = in_layers + stages.layers * (layouts.dp > 1) * (
        (layouts.zero >= 2) + 2 * (layouts.zero == 3)
    )
    host_s = c.host_time * stages.total(costs.host_s) + 1e-6 * (
        c.collective_host_us * issued + c.peer_host_us * in_layers * layouts.tp * (layouts.pp > 1)
    )
    busy_s = compute_s + sum(waits.values())
    queue_s = np.maximum(busy_s.sum(0), 1e-12)
    host_wait_s = busy_s * (step_seconds(queue_s, host_s, not schedule.on_cpu) / queue_s - 1)
    sends_s = c.send_time * layouts.interleave * traffic.send_s
    waits["pipeline"] = np.broadcast_to(sends_s, compute_s.shape)
    return compute_s + host_wait_s, host_wait_s, waits


def step_time(schedule: Schedule, c: FrameworkCoefficients) -> StepTime:
    costs, layouts, stages, traffic = schedule[:4]
    compute_s, host_wait_s, waits = _micro_step(schedule, c)
    waiting_s = sum(waits.values(), np.zeros(1))
    stage_s = (compute_s + waiting_s).sum(0)
    slowest, steps = stage_s.argmax(0), layouts.micro_steps

    def over_the_step(by_pass_and_stage: Array) -> Array:
        result: Array = steps * np.choose(slowest, by_pass_and_stage.sum(0))
        return result

    earlier = (costs.layers - stages.layers[LAST]) / np.maximum(stages.layers[FIRST], 1)
    all_stages_s = np.maximum(stage_s[LAST] + earlier * stage_s[FIRST], stage_s.max(0))
    pipeline_s = pipeline_seconds(stage_s.max(0), all_stages_s, steps, layouts.interleave)

    updated = stages.updated_parameters(layouts.zero).max(0)
    sync_s = _closing_sync(schedule, c, compute_s + waiting_s).max(0)
    communication_s = {name: over_the_step(seconds) for name, seconds in waits.items()}
    communication_s["data"] += sync_s
    communication_s["pipeline"] += traffic.tied_s
    return StepTime(
        over_the_step(compute_s),
        over_the_step(host_wait_s),
        communication_s,
        pipeline_s - steps * stage_s.max(0),
        c.optimizer_time * updated * costs.update_s + 1e-3 * c.step_overhead_ms,
        compute_s,
        waiting_s,
        sync_s + traffic.tied_s,
    )
