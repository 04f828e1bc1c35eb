"""Running a workload for real, in this process."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from calibrate.backends.base import Backend
from calibrate.explain import profile_by_class
from calibrate.microbenchmarks.matmul import measure_peak
from calibrate.timing import repeat_until_stable
from simcore.errors import InputError
from simcore.trace.sources import build_model
from simcore.trace.step import Step, make_optimizer
from simcore.trace.tensors import tensors_in
from simcore.workloads.workload import Workload

# The first step allocates and picks kernels; the second settles the allocator.
_WARM_UP_STEPS = 2
_WARM_UP_S = 0.3
# How many times longer than asked a run may wait for a quiet and stable stretch.
_PATIENCE = 4
_PROBE_CALL_S, _PROBE_S = 0.04, 0.2


@dataclass(frozen=True)
class RunRequest:
    duration_s: float = 2.0
    op_classes: dict[str, str] | None = None  # if given, also profile the time of each class
    memory: bool = False


@dataclass(frozen=True)
class RunResult:
    steps_ms: list[float]
    quiet: bool  # False if every step was disturbed by other users of the machine
    device_name: str
    class_ms: dict[str, float] = field(default_factory=dict)
    peak_allocated_bytes: int | None = None
    warnings: list[str] = field(default_factory=list)
    fp32_tflops: float | None = None  # a CPU's rate just after the run, to show drift


def check_runnable(workload: Workload) -> None:
    if workload.precision == "amp-fp8":
        raise InputError("amp-fp8 can be predicted but not run: PyTorch has no fp8 autocast.")
    if workload.graph_replay and not workload.compiled:
        raise InputError("A real run replays graphs through torch.compile: add --compiled.")


def run_workload(workload: Workload, backend: Backend, request: RunRequest) -> RunResult:
    warnings = backend.busy_warnings()
    step = Step(build_model(workload), workload, backend.device)
    run_step, optimizer = _step_function(step, backend)
    eager = sdpa_kernel(SDPBackend.MATH) if workload.attention == "eager" else nullcontext()

    def timed_step() -> float:
        start = backend.clock()
        run_step()
        backend.synchronize()
        return backend.clock() - start

    with backend.tf32(matmul=workload.tf32_matmuls, conv=True), eager:
        warm_up_s = [timed_step() for _ in range(_WARM_UP_STEPS)]
        while sum(warm_up_s[1:]) < _WARM_UP_S:
            warm_up_s.append(timed_step())
        limit_s = max(_PATIENCE * request.duration_s, min(3 * warm_up_s[-1], 60))
        repeats = repeat_until_stable(backend, timed_step, limit_s, request.duration_s, at_least=3)
        warnings += backend.throttle_warnings()
        class_ms = (
            profile_by_class(run_step, backend, request.op_classes) if request.op_classes else {}
        )
        peak = None
        if request.memory:
            if workload.zero_grad:
                step.module.zero_grad()
            peak = backend.peak_allocated_bytes(run_step, _held_bytes(step, optimizer))
    steps_ms = [1000 * seconds for seconds in repeats.kept]
    rate = None
    if backend.kind == "cpu":
        rate = measure_peak(backend, "fp32", _PROBE_CALL_S, _PROBE_S).sustained_tflops
    name = backend.identity().name
    return RunResult(steps_ms, bool(repeats.quiet), name, class_ms, peak, warnings, rate)


def _step_function(
    step: Step, backend: Backend
) -> tuple[Callable[[], None], torch.optim.Optimizer | None]:
    workload, device_type = step.workload, torch.device(backend.device).type
    if workload.compiled:
        step.forward = torch.compile(
            step.module, mode="reduce-overhead" if workload.graph_replay else None
        )
    if not workload.training:
        return step.infer, None
    optimizer = None
    if workload.optimizer != "none":
        options = {"fused": True} if workload.optimizer.startswith("fused-") else {}
        optimizer = make_optimizer(workload.optimizer, step.trainable, **options)
    # The scale starts at 1, or the first steps would overflow and skip their update.
    scaler = torch.amp.GradScaler(device_type, init_scale=1.0, enabled=workload.scales_gradients)

    def train() -> None:
        scaler.scale(step.loss()).backward()
        if optimizer:
            scaler.step(optimizer)
            scaler.update()

    return train, optimizer


def _held_bytes(step: Step, optimizer: torch.optim.Optimizer | None) -> int:
    module, state = step.module, list(optimizer.state.values()) if optimizer else []
    held = [
        *module.parameters(),
        *module.buffers(),
        step.inputs,
        state,
        [p.grad for p in step.trainable],
    ]
    storages = {t.untyped_storage().data_ptr(): t.untyped_storage() for t in tensors_in(held)}
    return sum(storage.nbytes() for storage in storages.values())
