"""Real runs between slices of one calibration, so that a drifting machine treats both alike."""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import TypeVar

from calibrate.backends.cpu import CpuBackend
from calibrate.microbenchmarks.calibration import FULL, run_calibration
from calibrate.runs.request import RunRequest, RunResult, quiet_runs
from calibrate.runs.runner import run_here
from simcore.hardware.profile import Profile
from simcore.specs.step import Workload

# The share of a calibration's progress that its sweep of kernels covers, at least.
_SWEEP = (0.12, 0.9)
_PRELOADED = ["calibrate.runs.runner", "peft", "timm", "torchvision", "transformers.modeling_utils"]

R = TypeVar("R")


class _PausableCpu(CpuBackend):
    """Its clocks stand still during a real run."""

    paused_s = paused_stolen_s = 0.0

    def clock(self) -> float:
        return time.perf_counter() - self.paused_s

    def stolen_seconds(self) -> float:
        return super().stolen_seconds() - self.paused_stolen_s


def run_briefly(workload: Workload, request: RunRequest) -> RunResult:
    return run_here(workload, "cpu", replace(request, duration_s=0.3))


def drift(times: Sequence[float]) -> str:
    """The spread of a case's runs, from lowest to highest."""
    return f"{(max(times) - min(times)) / statistics.median(times):.0%}"


def mean_step_ms(runs: Sequence[RunResult]) -> float:
    """A shared machine has fast spells and slow ones, and a median would pick one of the two."""
    return statistics.mean(statistics.median(run.steps_ms) for run in quiet_runs(runs))


def interleave(
    jobs: Sequence[tuple[object, ...]], passes: int, run: Callable[..., R]
) -> tuple[Profile, list[list[R]]]:
    """Each job is the arguments of one call of `run`."""
    backend, total = _PausableCpu(), passes * len(jobs)
    runs: list[R] = []
    # Each run has a new process, forked after the imports, which would take longer than the run.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:

        def run_until(share: float) -> None:
            while len(runs) < total * min(share, 1):
                clock_s, stolen_s = backend.clock(), backend.stolen_seconds()
                runs.append(pool.submit(run, *jobs[len(runs) % len(jobs)]).result())
                backend.paused_s += backend.clock() - clock_s
                backend.paused_stolen_s += backend.stolen_seconds() - stolen_s

        def on_progress(stage: str, done: float) -> None:
            if stage == "kernels":
                run_until((done - _SWEEP[0]) / (_SWEEP[1] - _SWEEP[0]))

        profile = run_calibration(backend, FULL, None, on_progress)
        run_until(1)
    return profile, [runs[index :: len(jobs)] for index in range(len(jobs))]


def steps_in_passes(
    workloads: Sequence[Workload], passes: int, memory: bool = True
) -> tuple[Profile, list[list[RunResult]]]:
    """Memory is the same in every pass, and profiling it takes a step more, so the first has it."""
    jobs = [
        (workload, RunRequest(memory=memory and turn == 0, drift=False))
        for turn in range(passes)
        for workload in workloads
    ]
    profile, runs = interleave(jobs, 1, run_briefly)
    return profile, [[own[0] for own in runs[i :: len(workloads)]] for i in range(len(workloads))]
