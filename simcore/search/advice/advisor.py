"""From a workload, a saved run or snapshots to advice."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from simcore.cost.device import Hardware
from simcore.errors import InputError
from simcore.hardware.saved_runs import HardwareOf, runs_with_hardware
from simcore.io.documents import read_document
from simcore.io.records import validated
from simcore.io.saved_runs import RESULTS_FILE, MeasuredRun, find_run, without_repeats
from simcore.io.snapshots import PerformanceSnapshot, read_snapshots
from simcore.predict.generation.prediction import GenerationPrediction
from simcore.predict.jobs import LOADS
from simcore.predict.step.script import Script
from simcore.search.advice.advice import Advice
from simcore.search.advice.jobs import tunable_job
from simcore.search.advice.search import MeasuredStep, Progress, advise_by_prediction
from simcore.search.advice.snapshots import advise_by_bounds, by_batch, by_model
from simcore.search.advice.tunable import TunableJob
from simcore.specs.step import StepSpec
from simcore.workloads.catalogue import model_names

if TYPE_CHECKING:
    from torch import nn

File = str | os.PathLike[str]
Snapshots = File | PerformanceSnapshot | Iterable[PerformanceSnapshot]


def advise(
    model: File | nn.Module | None = None,
    hardware: Hardware | None = None,
    *,
    run: File | MeasuredRun | None = None,
    snapshots: Snapshots | None = None,
    script: File | None = None,
    arguments: Sequence[object] = (),
    **settings: Any,
) -> Advice:
    """Rank what to change. Settings are the flags of `sim predict`: `batch=8, mode="train"`.

    Give a model and hardware, a saved `run`, or `snapshots`, with or without their model.
    A `script` and its `arguments` may stand for the model.
    """
    if (script and model is not None) or (arguments and not script):
        raise InputError("Give a model, or else a script and its arguments.")
    subject = Script(script, arguments) if script else model
    (first, *others) = _tasks(subject, hardware, run, snapshots, settings)
    if others:
        raise InputError(
            f"These are {1 + len(others)} workloads. Pick a run by its model and settings, or give "
            "the snapshots of one model."
        )
    return first(lambda *_: None)


def advise_on_each(
    model: str | Script | None,
    hardware: str | None,
    run: File | None,
    snapshots: File | None,
    settings: dict[str, Any],
    progress: Progress,
) -> list[Advice]:
    tasks = _tasks(model, hardware, run, snapshots, settings)

    def report(done: int, stage: str, share: float) -> None:
        progress(stage, (done + share) / len(tasks))

    return [task(partial(report, done)) for done, task in enumerate(tasks)]


def _tasks(
    model: Any,
    hardware: Hardware | None,
    run: File | MeasuredRun | None,
    snapshots: Snapshots | None,
    settings: dict[str, Any],
) -> list[Callable[[Progress], Advice]]:
    """One for each workload, so that they can be counted before the work begins."""
    settings = {name: value for name, value in settings.items() if value is not None}
    if run is not None and snapshots is not None:
        raise InputError("Give a saved run or snapshots, not both.")
    if run is not None:
        # These two are the user's to say, and the others pick runs.
        own: dict[str, Any] = {
            key: settings.pop(key) for key in ("trust_code", "usd_per_hour") if key in settings
        }
        if isinstance(model, Script):
            model, settings = model.name, settings | {"arguments": model.arguments}
        runs, hardware_of = runs_with_hardware(run)
        return [
            partial(advise_on_run, one, hardware, hardware_of, own, model == one.model)
            for one in chosen_runs(runs, model, settings)
        ]
    groups = [] if snapshots is None else by_model(_loaded(snapshots))
    if groups and model is None:
        if hardware is not None or settings:
            raise InputError("Hardware and settings describe a model. Name it, or leave them out.")
        names = [
            f"snapshots, model {n + 1}" if groups[1:] else "snapshots" for n in range(len(groups))
        ]
        return [partial(_bounds, *pair) for pair in zip(names, groups, strict=True)]
    if model is None or hardware is None:
        raise InputError(
            "Name a model and the hardware, a saved run, or snapshots: "
            "sim advise resnet50 --hardware h100-sxm."
        )
    measured = None
    if groups:
        measured, with_batch = _measurement(groups, settings)
        settings = settings if isinstance(model, Script) else with_batch
    return [partial(advise_by_prediction, tunable_job(model, hardware, settings), measured)]


def _bounds(name: str, snapshots: list[PerformanceSnapshot], _: Progress) -> Advice:
    return advise_by_bounds(name, snapshots)


def _loaded(snapshots: Snapshots) -> list[PerformanceSnapshot]:
    if isinstance(snapshots, str | os.PathLike):
        return read_snapshots(snapshots)
    given = [snapshots] if isinstance(snapshots, PerformanceSnapshot) else snapshots
    given = list(given) if isinstance(given, Iterable) else []
    if not given or not all(isinstance(one, PerformanceSnapshot) for one in given):
        raise InputError("snapshots should be a file, or one or more PerformanceSnapshot.")
    return given


def _measurement(
    groups: list[list[PerformanceSnapshot]], settings: dict[str, Any]
) -> tuple[MeasuredStep, dict[str, Any]]:
    if groups[1:]:
        raise InputError(f"The snapshots are of {len(groups)} models. Give those of the named one.")
    if settings.keys() & {"output_len", "input_len", *LOADS}:
        raise InputError("A snapshot's step is not a generation. Give the two separately.")
    batches = by_batch(groups[0])
    batch = settings.get("batch", groups[0][-1].batch_size)
    if batch not in batches or not batches[batch].step_ms or batches[batch].wait_share >= 1:
        raise InputError(f"No snapshot timed a batch of {batch}. They have {sorted(batches)}.")
    now = batches[batch]
    length = {"seq_len": now.last.seq_len} if now.last.seq_len and "shape" not in settings else {}
    wait_share = min(now.wait_share, 1 - (now.busy_share or 0))
    return MeasuredStep(now.step_ms, wait_share), length | {"batch": batch} | settings


_SHARDING = {"ddp": "none", "sharded": "zero2"}


def chosen_runs(runs: list[MeasuredRun], model: Any, settings: dict[str, Any]) -> list[MeasuredRun]:
    """Those of the model that have these settings. Repeats count once, by their median."""

    def is_chosen(run: MeasuredRun) -> bool:
        saved = run.settings | {"batch": run.batch, "n_devices": run.n_devices}
        named = model in (None, run.model, run.name)
        return named and all(saved.get(name) == value for name, value in settings.items())

    chosen = without_repeats(filter(is_chosen, runs))
    if not chosen:
        have = ", ".join(dict.fromkeys(f"{run.label} at batch {run.batch}" for run in runs))
        raise InputError(
            f"No saved run has that model and those settings. There is: {have or 'none'}."
        )
    return chosen


def advise_on_run(
    run: MeasuredRun,
    hardware: Hardware | None,
    hardware_of: HardwareOf,
    own: dict[str, Any],
    named: bool,
    progress: Progress,
) -> Advice:
    """`own` holds the user's settings, and `named` says whether they typed the run's model."""
    try:
        job = _job_of(run, hardware or hardware_of(run), own, named)
    except InputError as error:
        if not run.step_ms or hardware is not None:
            raise InputError(f"The run of {run.label} cannot be predicted. {error}") from error
        advice = advise_by_bounds(run.label, [_snapshot(run, run.step_ms)])
        reason = f"The run of {run.label} cannot be predicted, so these are bounds. {error}"
        return replace(advice, hardware=run.hardware, warnings=[reason, *advice.warnings])
    advice = advise_by_prediction(job, _measured_step(run, job), progress)
    if not run.step_ms:
        note = f"The run of {run.label} failed, so its figures are predicted. {run.problem or ''}"
    elif hardware is not None and job.profile.name != run.hardware:
        note = (
            f"A time from {run.hardware} is taken as {job.profile.name}'s. If these are two "
            "devices, leave out --hardware, or use `sim predict --like-run`."
        )
    else:
        return advice
    return replace(advice, warnings=[note.strip(), *advice.warnings])


def _measured_step(run: MeasuredRun, job: TunableJob[Any]) -> MeasuredStep | None:
    """Its data was synthetic and already on the device, so no step waited for any."""
    if not run.step_ms:
        return None
    now = job.baseline
    if isinstance(now, GenerationPrediction):  # saved whole, while its step is one token's
        return MeasuredStep(run.step_ms * now.step_ms / now.total_ms)
    if "arguments" in run.settings:  # its step may be one of an update's several batches
        wait_share = run.monitor.get("data_wait_share") or 0
        return MeasuredStep(run.step_ms * now.batch / run.batch, wait_share)
    return MeasuredStep(run.step_ms)


def _snapshot(run: MeasuredRun, step_ms: float) -> PerformanceSnapshot:
    """The one that was saved with the run, or else as much of one as its metrics give."""
    peak_mb, on_cpu = 1024 * (run.peak_memory_gib or 0), (run.device or "").startswith("cpu")
    metrics = run.snapshot or {
        "timestamp": 0,
        "total_time_ms": step_ms,
        "memory_usage_mb": peak_mb,
        "peak_memory_mb": peak_mb,
        "gpu_utilization": run.monitor.get("device_use_pct") or 0,
        "throughput": 1000 * run.batch / step_ms,
        "batch_size": run.batch,
        "layer_timings": {},
        "layer_memory": {},
        "hardware_type": "Cpu" if on_cpu else None,
        "io_wait_pct": run.monitor.get("data_wait_share"),
    }
    return validated(PerformanceSnapshot, metrics, f"The snapshot of {run.label}")


def _job_of(
    run: MeasuredRun, hardware: Hardware, own: dict[str, Any], named: bool
) -> TunableJob[Any]:
    # A file of results may come from anyone, so it alone never has code run.
    if "arguments" in run.settings:
        if not (named or own.get("trust_code")):
            raise InputError("It is a script: name it with --script, or add --trust-code.")
        script, price = Script(run.model, run.settings["arguments"]), own.get("usd_per_hour")
        return tunable_job(script, hardware, {"usd_per_hour": price})
    if ".py:" in run.model and not (named or own.get("trust_code")):
        raise InputError("Tracing it runs its Python file: name it as MODEL, or add --trust-code.")
    settings = {name: value for name, value in run.settings.items() if name != "trust_code"}
    if settings.keys() <= StepSpec.names() and run.parallel in _SHARDING:
        settings |= {"n_devices": run.n_devices, "sharding": _SHARDING[run.parallel]}
        settings["framework"] = "pytorch"
    return tunable_job(run.model, hardware, settings | own | {"batch": run.batch})


def is_saved_run(name: str) -> bool:
    """Whether what was typed as MODEL is a run's name, folder or file."""
    if name.strip().lower() in model_names():
        return False
    with suppress(InputError, OSError):
        path = find_run(name)
        if path.is_dir():
            return (path / RESULTS_FILE).is_file()
        return path.suffix.lower() in (".json", ".yaml") and "results" in read_document(path)
    return False
