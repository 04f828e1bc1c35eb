"""sim validate."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from simcore.cli.options import (
    MODEL_HELP,
    DeviceOption,
    JsonFlag,
    PlotOption,
    check_destinations,
    refuse_together,
    with_workload_options,
)
from simcore.cli.output import emit, progress_bar, warn
from simcore.errors import InputError, RunError

if TYPE_CHECKING:
    from calibrate.backends.base import Backend
    from simcore.engine.comparison import Comparison
    from simcore.hardware.profile import Profile


@with_workload_options
def validate(
    settings: dict[str, Any],
    models: Annotated[
        list[str] | None, typer.Argument(help=f"{MODEL_HELP} Default: a small varied set.")
    ] = None,
    hardware: Annotated[
        str | None, typer.Option(help="The profile to check. Default: this device's own.")
    ] = None,
    device: DeviceOption = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Also compare each kernel class, and memory.")
    ] = False,
    max_error: Annotated[
        float | None,
        typer.Option(
            metavar="PERCENT", help="Exit 1 if a run is further off (with --table: the median)."
        ),
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=1, help="Run the whole list this often, and take medians.")
    ] = 1,
    plot: PlotOption = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take measurements from a table.")
    ] = None,
    by: Annotated[
        str, typer.Option(help="The column by which to group a table's errors.")
    ] = "hardware",
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the runs (.json), or the table's answers."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Predict, run the same workload for real, and compare.

    Example: `sim validate torchvision:resnet18 --batch 8 --explain`
    """
    check_destinations(out, plot)
    if max_error is not None and not (math.isfinite(max_error) and max_error >= 0):
        raise InputError(f"--max-error is a percentage of zero or more, not {max_error}.")
    if table:
        from simcore.cli.table_commands import validate_table

        refuse_together("--table", MODEL=models, device=device, explain=explain)
        error_pct, complete = validate_table(
            table, out, plot, by, [hardware] if hardware else [], settings, as_json
        )
    else:
        comparisons = _run(models or [], settings, hardware, device, explain, rounds)
        _report(comparisons, out, plot, as_json)
        error_pct = max(abs(comparison.error_pct or 0) for comparison in comparisons)
        complete = not any(comparison.problem for comparison in comparisons)
    if max_error is not None and error_pct > max_error:
        raise RunError(f"The error, {error_pct:.1f}%, is over the limit of {max_error:g}%.")
    if not complete:
        raise typer.Exit(1)


def _run(
    models: list[str],
    settings: dict[str, Any],
    hardware: str | None,
    device: str | None,
    explain: bool,
    rounds: int,
) -> list[Comparison]:
    from calibrate.backends.select import select_backend
    from calibrate.runner import RunRequest
    from calibrate.validation import default_workloads, validate_workloads
    from simcore.workloads.resolve import resolve_workload

    workloads = [resolve_workload(model, settings) for model in models]
    backend = select_backend(device)
    profile = _profile_of(backend, hardware)
    with progress_bar() as progress:
        return validate_workloads(
            workloads or default_workloads(backend, settings),
            profile,
            backend,
            RunRequest(memory=explain),
            rounds,
            explain,
            progress,
        )


def _profile_of(backend: Backend, hardware: str | None) -> Profile:
    from simcore.hardware.catalogue import LOCAL, calibrated_profiles, find_profile, match_shipped

    name = backend.identity().name
    if hardware and hardware.lower() != LOCAL:
        profile = find_profile(hardware)
        if profile.kind != backend.kind:
            raise InputError(
                f"{profile.name} is not a profile of {backend.device} ({name}). Check --device."
            )
        return profile
    for profile in calibrated_profiles():
        if profile.calibration and profile.calibration.device == name:
            return profile
    if not hardware and (shipped := match_shipped(name)):
        return shipped
    raise InputError(
        f"{name} has no profile yet. Run `sim calibrate --device {backend.device}` first."
    )


def warn_of(comparisons: Sequence[Comparison]) -> None:
    warn(
        *(
            text
            for c in comparisons
            for text in (*c.prediction.warnings, *c.warnings, c.problem)
            if text
        )
    )


def _report(
    comparisons: list[Comparison], out: Path | None, plot: Path | None, as_json: bool
) -> None:
    from simcore.reporting.validation_text import case_name, render_comparisons
    from simcore.storage.saved_runs import write_runs

    warn_of(comparisons)
    results = [comparison.to_dict() for comparison in comparisons]
    emit(as_json, results, render_comparisons(comparisons))
    if out:
        write_runs(out, results)
    points = {case_name(c): [(c.step_ms, c.prediction.step_ms)] for c in comparisons if c.step_ms}
    if plot and points:
        from simcore.reporting.accuracy_plot import plot_accuracy
        from simcore.reporting.figures import save_figure

        save_figure(plot_accuracy({comparisons[0].prediction.hardware: points}), plot)
