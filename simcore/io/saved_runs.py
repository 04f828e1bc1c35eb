"""Measured runs, as `sim bench` and `sim validate --out` save them, and as nvbenjo's table."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from statistics import median
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from simcore.display import Displayable
from simcore.errors import InputError, as_path, did_you_mean
from simcore.io.documents import check_version, read_document, write_document
from simcore.io.folders import profiles_folder
from simcore.io.quantities import BINARY, BYTES, GIB, MHZ, MIB, MS, PCT, SECONDS, WATTS
from simcore.io.records import Record, validated
from simcore.io.table_formats import write_table

FORMAT_VERSION = 1
RESULTS_FILE = "results.json"

Parallel = Literal["none", "each", "ddp", "sharded"]
# Far beyond real times and rates on both sides, so that no sum or ratio of them overflows.
Figure = Annotated[float, Field(gt=1e-30, lt=1e30)]
_Ms = Annotated[NonNegativeFloat, MS]
_Gib = Annotated[NonNegativeFloat, GIB]
_Pct = Annotated[NonNegativeFloat, PCT]
_Mhz = Annotated[NonNegativeFloat, MHZ]


class MonitorSummary(Record):
    """What the monitors saw. Means are over time, and a figure without a sensor is None."""

    duration_s: Annotated[NonNegativeFloat, SECONDS]
    samples: NonNegativeInt
    device_use_pct: _Pct | None = None  # on a CPU, of the threads that torch has
    device_memory_peak_gib: _Gib | None = None  # on a GPU, of every process
    device_memory_total_gib: _Gib | None = None
    power_w: Annotated[NonNegativeFloat, WATTS] | None = None
    peak_power_w: Annotated[NonNegativeFloat, WATTS] | None = None
    energy_j: NonNegativeFloat | None = None
    clock_mhz: _Mhz | None = None
    min_clock_mhz: _Mhz | None = None
    memory_clock_mhz: _Mhz | None = None
    peak_temperature_c: NonNegativeFloat | None = None
    throttled: tuple[str, ...] = ()
    process_cpu_cores: NonNegativeFloat | None = None  # with its children
    system_cpu_pct: _Pct | None = None
    host_memory_peak_gib: _Gib | None = None
    read_bytes: Annotated[NonNegativeInt, BYTES] | None = None  # from storage, not the page cache
    written_bytes: Annotated[NonNegativeInt, BYTES] | None = None
    io_wait_share: NonNegativeFloat | None = None  # of the time, with a core idle for a disk
    monitor_cpu_s: Annotated[NonNegativeFloat, SECONDS] | None = None


class OperatorTime(Record):
    """In one step, without the time of the operators that it calls."""

    name: str
    calls: int
    host_ms: Annotated[float, MS]
    device_ms: Annotated[float, MS] | None = None
    allocated_mib: Annotated[float, MIB] | None = None


class MeasuredRun(Displayable, Record):
    """One real run. If it failed, `problem` says why. docs/bench.md describes each field."""

    model_config = ConfigDict(extra="ignore")

    model: str
    name: str | None = None
    hardware: str
    device: str | None = None
    runtime: str = "default"
    batch: Annotated[PositiveInt, BINARY]
    n_devices: PositiveInt = 1
    parallel: Parallel = "none"
    repeat: PositiveInt = 1
    reduced: bool = False
    weight: float | None = Field(default=None, ge=0, le=1e9)
    settings: dict[str, Any] = Field(default_factory=dict)
    step_ms: Annotated[Figure, MS] | None
    throughput: Figure | None = None
    unit: str | None = None
    noise_pct: _Pct | None = None
    to_device_ms: _Ms | None = None
    to_host_ms: _Ms | None = None
    metrics: dict[str, float] = Field(default_factory=dict)
    peak_memory_gib: _Gib | None = None
    allocated_gib: _Gib | None = None
    reserved_gib: _Gib | None = None
    needed_memory_gib: _Gib | None = None
    loss: float | None = None
    processes: NonNegativeInt | None = None
    monitor: dict[str, Any] = Field(default_factory=dict)
    batches_too_large: list[int] = Field(default_factory=list)
    operators: list[OperatorTime] = Field(default_factory=list, repr=False)
    trace: str | None = None
    snapshot: dict[str, Any] | None = Field(default=None, repr=False)
    problem: str | None = None
    failed_checks: list[str] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)
    key: str | None = Field(default=None, repr=False)  # of what was asked, for resuming
    steps_ms: list[Figure] = Field(default_factory=list, repr=False)
    steps_to_device_ms: list[NonNegativeFloat] = Field(default_factory=list, repr=False)
    steps_to_host_ms: list[NonNegativeFloat] = Field(default_factory=list, repr=False)

    @property
    def label(self) -> str:
        return self.name or self.model


def without_repeats(runs: Iterable[MeasuredRun]) -> list[MeasuredRun]:
    """Runs of the same thing count once: the last of them, with their median step."""
    repeats: dict[str, list[MeasuredRun]] = {}
    for run in runs:
        same = (run.model, run.hardware, run.runtime, run.settings, run.batch, run.n_devices)
        repeats.setdefault(repr(same), []).append(run)
    timed = [[run.step_ms for run in group if run.step_ms] for group in repeats.values()]
    return [
        group[-1].model_copy(update={"step_ms": median(times) if times else None})
        for group, times in zip(repeats.values(), timed, strict=True)
    ]


def runs_folder() -> Path:
    return profiles_folder().with_name("runs")


def saved_run_folders() -> list[Path]:
    """Oldest first."""
    files = sorted(runs_folder().glob(f"*/{RESULTS_FILE}"), key=lambda file: file.stat().st_mtime)
    return [file.parent for file in files]


def find_run(name: str | os.PathLike[str]) -> Path:
    """A file of results, a run's folder, or the name of one in the user's folder of runs."""
    path = as_path("run", name).expanduser()
    saved = {folder.name: folder for folder in saved_run_folders()}
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return path
    if str(name) in saved:
        return saved[str(name)]
    raise InputError(
        f"There is no run {str(name)!r}.{did_you_mean(str(name), saved)} Give a folder that "
        "`sim bench` wrote, or a file from `sim validate --out`."
    )


def write_runs(
    path: Path, results: list[dict[str, Any]], profiles: dict[str, Any] | None = None
) -> None:
    """`profiles` are those that another machine would lack."""
    carried = {"profiles": profiles} if profiles else {}
    write_document(path, {"format_version": FORMAT_VERSION, "results": results} | carried)


def read_runs(path: Path) -> list[MeasuredRun]:
    return read_runs_and_profiles(path)[0]


def read_runs_and_profiles(path: Path) -> tuple[list[MeasuredRun], dict[str, Any]]:
    """With the profiles that the file carries, by name."""
    path = path / RESULTS_FILE if path.is_dir() else path
    document = read_document(path)
    check_version(document, FORMAT_VERSION, path)
    if not isinstance(document.get("results"), list):
        raise InputError(
            f"{path} has no list of results. Save runs with `sim bench` or `sim validate --out`."
        )
    fault, profiles = f"{path} is not a saved run", document.get("profiles")
    runs = [validated(MeasuredRun, result, fault) for result in document["results"]]
    return runs, profiles if isinstance(profiles, dict) else {}


_NVBENJO_COLUMNS = (
    "time_cpu_to_device",
    "time_inference",
    "time_device_to_cpu",
    "time_total",
    "time_total_batch_normalized",
    "time_inference_batch_normalized",
    "torch_memory_bytes",
    "torch_memory_reserved_bytes",
    "gpu_memory_bytes",
    "model",
    "batch_size",
    "runtime_options",
    "device",
)


def write_nvbenjo_table(path: Path, runs: Sequence[MeasuredRun], with_copies: bool) -> None:
    """nvbenjo's out.csv: a row for each timed step, in seconds.

    `with_copies` says whether the custom metrics count the time of the transfers.
    """
    metrics = list(dict.fromkeys(name for run in runs for name in run.metrics))
    rows = [
        ["" if cell is None else str(cell) for cell in row]
        for run in runs
        if not run.problem
        for row in _step_rows(run, metrics, with_copies)
    ]
    write_table(path, [*_NVBENJO_COLUMNS, *metrics], rows)


def _step_rows(run: MeasuredRun, metrics: list[str], with_copies: bool) -> Iterator[list[object]]:
    samples = run.batch * run.n_devices
    on_device_gib = None if run.device == "cpu" else run.peak_memory_gib
    memory = [
        None if gib is None else round(gib * 2**30)
        for gib in (run.allocated_gib, run.reserved_gib, on_device_gib)
    ]
    copies_ms = (run.to_device_ms or 0) + (run.to_host_ms or 0)
    median_s = ((run.step_ms or 0) + copies_ms * with_copies) / 1000
    for step in zip_longest(run.steps_to_device_ms, run.steps_ms, run.steps_to_host_ms):
        there_s, step_s, back_s = ((ms or 0) / 1000 for ms in step)
        total_s = there_s + step_s + back_s
        speed = median_s / (total_s if with_copies else step_s)
        yield [
            *(there_s, step_s, back_s, total_s, total_s / samples, step_s / samples),
            *memory,
            *(run.label, run.batch, run.runtime, run.device),
            *(run.metrics[name] * speed if name in run.metrics else None for name in metrics),
        ]
