"""Predicting a workload, then running it, and setting the two side by side."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace

from calibrate.backends.base import Backend
from calibrate.microbenchmarks.calibration import now
from calibrate.runs.profiling import op_classes
from calibrate.runs.request import (
    RunRequest,
    RunResult,
    machine_warnings,
    noise_warnings,
    quiet_runs,
)
from calibrate.runs.runner import check_runnable, run_job
from calibrate.timing import spread
from simcore.cost.device import Device
from simcore.errors import InputError, RunError
from simcore.hardware.profile import Profile, ValidationSummary
from simcore.predict.comparison import Comparison
from simcore.predict.result import StepResult
from simcore.predict.step.prediction import predict_workload
from simcore.specs.step import Workload
from simcore.workloads.resolve import resolve_workload

# Networks that need no extra: dense and depthwise convolutions, attention, and plain GEMMs.
_DEFAULT_CASES = (
    ("small-convnet", "infer", 1, 1),
    ("small-convnet", "train", 8, 256),
    ("small-separable-net", "infer", 8, 256),
    ("small-transformer", "infer", 1, 1),
    ("small-transformer", "train", 4, 128),
    ("mlp", "train", 256, 16384),
)


def default_workloads(backend: Backend, settings: dict[str, object]) -> list[Workload]:
    """A small varied set, at batches that suit the device."""
    on_gpu = backend.kind == "gpu"
    precision = "amp-fp16" if on_gpu else "fp32"
    return [
        resolve_workload(
            model, {"mode": mode, "batch": batches[on_gpu], "precision": precision} | settings
        )
        for model, mode, *batches in _DEFAULT_CASES
    ]


def validate_workloads(
    workloads: Sequence[Workload],
    profile: Profile,
    backend: Backend,
    request: RunRequest,
    rounds: int = 1,
    explain: bool = False,
    progress: Callable[[str, float], None] = lambda *_: None,
) -> list[Comparison]:
    """Every prediction is made before any run. Rounds interleave, so that drift hits all alike."""
    device, predictions = Device(profile), []
    for workload in workloads:
        progress(f"predicting {workload.model}", 0)
        check_runnable(workload)
        predictions.append(predict_workload(workload, device, find_max_batch=False))
    runs: list[list[RunResult]] = [[] for _ in workloads]
    problems: dict[int, str] = {}
    for turn in range(rounds * len(workloads)):
        index = turn % len(workloads)
        progress(f"running {workloads[index].model}", turn / rounds / len(workloads))
        classes = op_classes(predictions[index]._estimate.graph) if explain else None
        try:
            if not predictions[index].fits and backend.kind == "cpu":
                raise RunError(
                    f"{workloads[index].model} would not fit in memory, so it was not run. "
                    "Lower --batch, or for the suite add --reduced."
                )
            run = run_job(workloads[index], [backend.device], replace(request, op_classes=classes))
            runs[index].append(run)
        except (InputError, RunError) as error:
            problems[index] = str(error)
    return [
        compare(prediction, profile, runs[index])
        if runs[index]
        else Comparison(prediction, problem=problems[index])
        for index, prediction in enumerate(predictions)
    ]


def compare(prediction: StepResult, profile: Profile, runs: list[RunResult]) -> Comparison:
    quiet = quiet_runs(runs)
    steps_ms = [step for run in quiet for step in run.steps_ms]
    noise_pct = 100 * spread(steps_ms)
    warnings = [warning for run in quiet for warning in run.warnings]
    warnings += noise_warnings(f"steps of {prediction.model}", quiet[0].quiet, noise_pct)
    if not all(math.isfinite(loss) for run in runs for loss in run.losses[1:]):
        warnings.append(
            f"The loss of {prediction.model} was not finite, which can alter its speed."
        )
    warnings += machine_warnings(profile, runs[0].device_name, [run.fp32_tflops for run in quiet])
    return Comparison(
        prediction,
        step_ms=statistics.median(statistics.median(run.steps_ms) for run in quiet),
        noise_pct=noise_pct,
        steps=len(steps_ms),
        class_ms={
            name: statistics.median(r.class_ms.get(name, 0) for r in quiet)
            for name in quiet[0].class_ms
        },
        peak_allocated_bytes=quiet[0].peak_allocated_bytes,
        warnings=list(dict.fromkeys(warnings)),
    )


def with_validation(profile: Profile, comparisons: Sequence[Comparison]) -> Profile:
    """The profile, keeping the error that it showed."""
    errors = [abs(c.error_pct) for c in comparisons if c.error_pct is not None]
    if not errors or profile.calibration is None:
        return profile
    summary = ValidationSummary(
        date=now(),
        cases=len(errors),
        median_error_pct=round(statistics.median(errors), 1),
        max_error_pct=round(max(errors), 1),
    )
    calibration = profile.calibration.model_copy(update={"validation": summary})
    return profile.model_copy(update={"calibration": calibration})
