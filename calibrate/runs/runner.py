"""Running a workload for real: in this process, in a worker, or as one job over several devices.

`sim bench` and `sim validate` both end here.
"""

import math
import os
import statistics
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from calibrate.backends.base import Backend
from calibrate.backends.select import select_backend
from calibrate.microbenchmarks.gemm import cpu_tflops_now
from calibrate.monitors.monitor import Monitor
from calibrate.monitors.snapshots import make_snapshot, measure_layers
from calibrate.runs.distributed import from_all_ranks, process_group
from calibrate.runs.profiling import profile_by_class
from calibrate.runs.request import PATIENCE, RunRequest, RunResult, Watched
from calibrate.runs.runtimes.base import Runnable
from calibrate.runs.runtimes.onnx_runtime import OnnxRunnable
from calibrate.runs.runtimes.options import OnnxRuntime, TorchRuntime
from calibrate.runs.runtimes.pytorch import TorchRunnable, number_modes
from calibrate.runs.worker import TIME_LIMIT_S, Launch, Nodes, Worker
from calibrate.timing import Repeats, repeat_until_stable
from simcore.errors import InputError
from simcore.io.snapshots import PerformanceSnapshot
from simcore.specs.step import Workload

# The first step allocates and picks kernels; the second settles the allocator.
WARM_UP_STEPS = 2
_WARM_UP_S = 0.3
LEAST_STEPS = 3


def check_runnable(workload: Workload) -> None:
    if workload.precision == "amp-fp8":
        raise InputError("amp-fp8 can be predicted but not run: PyTorch has no fp8 autocast.")
    if workload.graph_replay and workload.training and not workload.compiled:
        raise InputError("Training replays graphs through torch.compile: add --compiled.")
    if workload.source_kind == "onnx" and (workload.compiled or workload.graph_replay):
        raise InputError("ONNX Runtime has no --compiled or --graph-replay. Leave them out.")


def run_workload(workload: Workload, backend: Backend, request: RunRequest) -> RunResult:
    # The ranks of one job would take each other for someone else.
    warnings = [] if request.parallel else backend.busy_warnings()
    with _prepared(workload, backend, request) as runnable:
        copies_s: list[tuple[float, float]] = []
        step = partial(_timed_step, runnable, backend, copies_s if request.transfers else None)
        last_s = _warm_up(step, request)
        copies_s.clear()
        timed = partial(_timed_steps, step, last_s, backend, request)
        repeats, watched = _watched(timed, backend) if request.monitor else (timed(), [])
        copies_s = [copies_s[index] for index in repeats.usable if copies_s]
        result = RunResult(
            [1000 * seconds for seconds in repeats.kept],
            bool(repeats.quiet),
            backend.identity().name,
            warnings=warnings + runnable.warnings + backend.throttle_warnings(),
            units_per_step=runnable.units_per_step,
            unit=runnable.unit,
            to_device_ms=[1000 * there for there, _ in copies_s],
            to_host_ms=[1000 * back for _, back in copies_s],
            losses=runnable.losses(),
            watched=watched,
        )
        result = _with_profiles(result, runnable, workload, backend, request)
    if request.drift and not request.parallel:
        result = replace(result, fp32_tflops=cpu_tflops_now(backend))
    return result


@contextmanager
def _prepared(workload: Workload, backend: Backend, request: RunRequest) -> Iterator[Runnable]:
    runtime = request.runtime
    if workload.source_kind == "onnx":
        assert not isinstance(runtime, TorchRuntime)
        runtime = runtime or OnnxRuntime(intra_op_num_threads=0)
        yield OnnxRunnable(workload, runtime, backend, profiled=request.trace is not None)
        return
    assert not isinstance(runtime, OnnxRuntime)
    runtime = runtime or TorchRuntime()
    with number_modes(workload, runtime, backend):
        yield TorchRunnable(workload, runtime, request, backend)


def _timed_step(
    runnable: Runnable, backend: Backend, copies_s: list[tuple[float, float]] | None
) -> float:
    """Steps that differ in a cycle are timed a whole cycle at a time, and averaged."""
    copies = copies_s is not None and backend.kind != "cpu"
    there_s = backend.wall_seconds(runnable.to_device) if copies else 0.0
    step_s = statistics.fmean(backend.wall_seconds(runnable.run) for _ in range(runnable.period))
    if copies_s is not None:
        copies_s.append((there_s, backend.wall_seconds(runnable.to_host) if copies else 0.0))
    return step_s


def _warm_up(step: Callable[[], float], request: RunRequest) -> float:
    """The last step's seconds."""
    count = WARM_UP_STEPS if request.warmup_steps is None else request.warmup_steps
    seconds = [step() for _ in range(count)]
    # Ranks must all take the same number of steps, so none may go by its own clock.
    agreed: Callable[[float], float] = _slowest if request.parallel else float
    while request.warmup_steps is None and agreed(sum(seconds[1:])) < _WARM_UP_S:
        seconds.append(step())
    return agreed(seconds[-1] if seconds else request.duration_s)


def _slowest(seconds: float) -> float:
    return max(from_all_ranks(seconds))


def _timed_steps(
    step: Callable[[], float], last_s: float, backend: Backend, request: RunRequest
) -> Repeats:
    if request.steps or request.parallel:
        count = request.steps or max(LEAST_STEPS, math.ceil(request.duration_s / last_s))
        return Repeats([step() for _ in range(count)])
    limit_s = max(PATIENCE * request.duration_s, min(LEAST_STEPS * last_s, 60))
    return repeat_until_stable(backend, step, limit_s, request.duration_s, LEAST_STEPS)


def _watched(timed: Callable[[], Repeats], backend: Backend) -> tuple[Repeats, list[Watched]]:
    backend.reset_peak_memory()
    with Monitor(backend) as monitor:
        repeats = timed()
    use = backend.memory()
    return repeats, [Watched(monitor.summary(), use.peak_allocated_bytes, use.peak_reserved_bytes)]


def _with_profiles(
    result: RunResult, runnable: Runnable, workload: Workload, backend: Backend, request: RunRequest
) -> RunResult:
    """Each takes steps of its own, so that no profiler slows the timed ones."""
    if request.snapshot:
        result = replace(result, snapshot=_snapshot(result, runnable, workload, backend))
    if request.trace:
        result = replace(result, operators=runnable.operators(request.trace))
    if not isinstance(runnable, TorchRunnable):
        return result
    if request.op_classes:
        class_ms = profile_by_class(runnable.run, backend, request.op_classes)
        result = replace(result, class_ms=class_ms)
    if request.memory and request.parallel != "sharded":
        peak = backend.peak_allocated_bytes(runnable.run, runnable.held_bytes())
        result = replace(result, peak_allocated_bytes=peak)
    return result


def _snapshot(
    result: RunResult, runnable: Runnable, workload: Workload, backend: Backend
) -> PerformanceSnapshot:
    module = runnable.step.module if isinstance(runnable, TorchRunnable) else None
    # Compiled code and replayed graphs pass by the layers' hooks.
    hidden = workload.compiled or workload.graph_replay
    return make_snapshot(
        backend,
        step_ms=statistics.median(result.steps_ms),
        batch=workload.batch,
        monitors=result.watched[0].summary if result.watched else None,
        layers=None if module is None or hidden else measure_layers(module, runnable.run, backend),
        module=module,
        seq_len=workload.seq_len,
    )


def run_job(workload: Workload, devices: Sequence[str], request: RunRequest) -> RunResult:
    """The batch is each device's."""
    with job_worker(workload, devices, request, Nodes()) as worker:
        return worker.values()[0]


def job_worker(
    workload: Workload,
    devices: Sequence[str],
    request: RunRequest,
    nodes: Nodes,
    time_limit_s: float = TIME_LIMIT_S,
    log: Path | None = None,
    side_by_side: int = 1,
) -> Worker[RunResult]:
    what = f"The run of {workload.model}"
    if not request.parallel:
        (device,) = devices
        arguments = (workload, device, request)
        return Worker(run_here, arguments, what, time_limit_s, None, log, side_by_side)
    launch = Launch(len(devices), nodes)
    return Worker(_run_rank, (workload, devices, request), what, time_limit_s, launch, log)


def run_here(workload: Workload, device: str, request: RunRequest) -> RunResult:
    # Untrained weights let activations fade into denormals, which some CPUs take far longer over.
    torch.set_flush_denormal(True)
    return run_workload(workload, select_backend(device), request)


def _run_rank(workload: Workload, devices: Sequence[str], request: RunRequest) -> RunResult:
    device, rank = devices[int(os.environ["LOCAL_RANK"])], int(os.environ["RANK"])
    if request.trace and rank:
        request = replace(request, trace=request.trace.with_suffix(f".rank{rank}.json"))
    with process_group(select_backend(device)):
        return _joined(from_all_ranks(run_here(workload, device, request)))


def _joined(ranks: Sequence[RunResult]) -> RunResult:
    """A job's step ends with its slowest rank's."""
    timed = [rank for rank in ranks if rank.steps_ms]
    return replace(
        ranks[0],
        steps_ms=[max(step) for step in zip(*(rank.steps_ms for rank in timed), strict=False)],
        units_per_step=sum(rank.units_per_step for rank in timed),
        losses=[sum(step) / len(step) for step in zip(*(r.losses for r in timed), strict=False)],
        warnings=list(dict.fromkeys(warning for rank in ranks for warning in rank.warnings)),
        watched=[watched for rank in ranks for watched in rank.watched],
        processes=len(timed),
    )
