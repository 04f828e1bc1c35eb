"""What is asked of one real run, what it gives, and the warnings that go with that."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from calibrate.runs.runtimes.options import OnnxRuntime, TorchRuntime
from simcore.hardware.profile import Profile
from simcore.io.saved_runs import MonitorSummary, OperatorTime
from simcore.io.snapshots import PerformanceSnapshot

# How many times longer than asked a run may wait for a quiet and stable stretch.
PATIENCE = 4
_NOISY_PCT = 10


class _Timed(Protocol):
    @property
    def quiet(self) -> bool: ...


T = TypeVar("T", bound=_Timed)


def quiet_runs(runs: Sequence[T]) -> Sequence[T]:
    """Those that had the machine to themselves, or all if none did."""
    return [run for run in runs if run.quiet] or runs


def noise_warnings(timed: str, quiet: bool, noise_pct: float) -> list[str]:
    if not quiet:
        return ["The machine is shared, and this run never had it to itself."]
    return [f"The {timed} varied by {noise_pct:.0f}%."] * (noise_pct > _NOISY_PCT)


@dataclass(frozen=True)
class RunRequest:
    duration_s: float = 2.0
    op_classes: dict[str, str] | None = None  # if given, also profile the time of each class
    memory: bool = False  # the peak of tensors, from one more step
    steps: int | None = None  # exactly so many, and not until the median is stable
    warmup_steps: int | None = None
    runtime: TorchRuntime | OnnxRuntime | None = None
    parallel: Literal["ddp", "sharded"] | None = None
    transfers: bool = False
    monitor: bool = False
    snapshot: bool = False
    trace: Path | None = None  # where a profiler's trace goes
    drift: bool = True  # on a CPU, time a matmul afterwards


@dataclass(frozen=True)
class Watched:
    """What was seen in the background of the timed steps."""

    summary: MonitorSummary
    allocated_bytes: int  # peaks; on a CPU, both are the resident set
    reserved_bytes: int


@dataclass(frozen=True)
class RunResult:
    steps_ms: list[float]
    quiet: bool  # False if every step was disturbed by other users of the machine
    device_name: str
    class_ms: dict[str, float] = field(default_factory=dict)
    peak_allocated_bytes: int | None = None
    warnings: list[str] = field(default_factory=list)
    fp32_tflops: float | None = None  # a CPU's rate just after the run, to show drift
    units_per_step: float = 1.0  # of all processes together
    unit: str = "samples"
    to_device_ms: list[float] = field(default_factory=list)
    to_host_ms: list[float] = field(default_factory=list)
    losses: list[float] = field(default_factory=list)
    watched: list[Watched] = field(default_factory=list)  # for each process
    operators: list[OperatorTime] = field(default_factory=list)
    snapshot: PerformanceSnapshot | None = None
    processes: int = 1  # that reported steps


_DRIFTED_SHARE = 0.25


def machine_warnings(
    profile: Profile, device_name: str, fp32_tflops: Iterable[float | None]
) -> list[str]:
    """Signs that runs did not meet the machine that the profile was measured on.

    `fp32_tflops` are a CPU's matmul rates just after the runs.
    """
    warnings = []
    then, rates = profile.measured.sustained_tflops.get("fp32"), list(filter(None, fp32_tflops))
    if then and rates and abs(drift := statistics.median(rates) / then - 1) > _DRIFTED_SHARE:
        warnings.append(
            f"This CPU's matmul rate was {drift:+.0%} from its calibrated one. Its speed drifts, "
            "or the number of threads differs."
        )
    calibrated_on = profile.calibration.device if profile.calibration else None
    if calibrated_on and calibrated_on != device_name:
        warnings.append(f"{profile.name} was measured on {calibrated_on}, not {device_name}.")
    return warnings
