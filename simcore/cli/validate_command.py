"""sim validate."""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from simcore.cli import validate_generation, validate_training
from simcore.cli.bench_options import ExcludeOption, SelectOption
from simcore.cli.options import (
    MODEL_HELP,
    WORKLOAD,
    DeviceOption,
    HtmlOption,
    JsonFlag,
    PlotOption,
    check_destinations,
    refuse_together,
    with_options,
)
from simcore.cli.output import Shown, emit, progress_bar, warn
from simcore.errors import InputError, RunError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from calibrate.backends.base import Backend
    from simcore.engine.comparison import Comparison
    from simcore.hardware.profile import Profile

# Each with its usual models. It has OPTIONS and run(), and any flag of its own routes to it.
_LARGER_JOBS: dict[Any, list[str]] = {
    validate_generation: ["gpt2", "smollm2-135m"],
    validate_training: ["small-convnet", "small-transformer"],
}


@with_options(WORKLOAD, *(job.OPTIONS for job in _LARGER_JOBS))
def validate(
    settings: dict[str, Any],
    models: Annotated[
        list[str] | None, typer.Argument(help=f"{MODEL_HELP} Default: a small varied set.")
    ] = None,
    suite: Annotated[
        bool, typer.Option("--suite", help="The 29 benchmarks. Add --reduced on a CPU.")
    ] = False,
    select: SelectOption = None,
    exclude: ExcludeOption = None,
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
        int, typer.Option(min=1, max=1000, help="Run the whole list this often, and take medians.")
    ] = 1,
    plot: PlotOption = None,
    html: HtmlOption = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take measurements from a table.")
    ] = None,
    by: Annotated[
        str | None, typer.Option(help="The column that groups a table's errors. Default: hardware.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the runs (.json), or the table's answers."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Predict, run the same workload for real, and compare.

    Example: `sim validate torchvision:resnet18 --batch 8 --explain`
    """
    check_destinations(out, plot, html)
    if max_error is not None and not (math.isfinite(max_error) and max_error >= 0):
        raise InputError(f"--max-error is a percentage of zero or more, not {max_error}.")
    if (select or exclude) and not suite:
        raise InputError("--select and --exclude go with --suite.")
    if table:
        from simcore.cli.table_commands import validate_table

        refuse_together(
            "--table", MODEL=models, suite=suite, device=device, explain=explain, rounds=rounds > 1
        )
        error_pct, complete = validate_table(
            table, out, plot, by or "hardware", [hardware] if hardware else [], settings, as_json,
            html=html,
        )  # fmt: skip
    else:
        refuse_together("real runs", by=by)
        if suite:
            refuse_together("--suite (use --select)", MODEL=models)
            models = _benchmarks(select or [], exclude or [])
        shown = _run(models or [], suite, settings, hardware, device, explain, rounds)
        _report(shown, out, plot, html, as_json)
        results = [result for part in shown for result in part.results]
        error_pct = max(abs(result.error_pct or 0) for result in results)
        complete = not any(result.problem for result in results)
    if max_error is not None and error_pct > max_error:
        raise RunError(f"The error, {error_pct:.1f}%, is over the limit of {max_error:g}%.")
    if not complete:
        raise typer.Exit(1)


def _benchmarks(select: list[str], exclude: list[str]) -> list[str]:
    from calibrate.bench.selection import selected
    from simcore.workloads.suite import suite_names

    return selected({name: name for name in suite_names()}, select, exclude)


def _run(
    models: list[str],
    suite: bool,
    settings: dict[str, Any],
    hardware: str | None,
    device: str | None,
    explain: bool,
    rounds: int,
) -> list[Shown]:
    from calibrate.backends.select import open_backend
    from calibrate.runner import RunRequest
    from calibrate.validation import default_workloads, validate_workloads
    from simcore.workloads.catalogue import catalogue_entry
    from simcore.workloads.resolve import resolve_workload

    beyond = settings.keys() - WORKLOAD.flags.keys()
    job = next((job for job in _LARGER_JOBS if beyond & job.OPTIONS.flags.keys()), None)
    alone, larger = models, []
    if job:
        refuse_together("generation or several devices", explain=explain)
        if suite and job is not validate_training:
            refuse_together("--suite", **dict.fromkeys(beyond, True))
        larger = [m for m in models if not suite or catalogue_entry(m).plan == "one-job"]
        alone = [model for model in models if model not in larger]
        larger = larger if models else _LARGER_JOBS[job]
    own = {name: value for name, value in settings.items() if name not in beyond}
    workloads = [resolve_workload(model, own) for model in alone]
    backend = open_backend(device)
    profile = _profile_of(backend, hardware)
    shown = []
    if workloads or not job:
        with progress_bar() as progress:
            workloads = workloads or default_workloads(backend, own)
            request = RunRequest(memory=explain)
            comparisons = validate_workloads(
                workloads, profile, backend, request, rounds, explain, progress
            )
        shown.append(_shown(comparisons))
    with redirect_stdout(sys.stderr):
        shown += [job.run(m, profile, backend.device, settings, rounds) for m in larger if job]
    return shown


def _shown(comparisons: list[Comparison]) -> Shown:
    from simcore.reporting.validation_text import render_comparisons

    def draw() -> Figure:
        from simcore.reporting.validation_plot import plot_comparisons

        return plot_comparisons(comparisons)

    measured = any(comparison.step_ms for comparison in comparisons)
    return Shown(comparisons, render_comparisons(comparisons), draw if measured else None)


def _profile_of(backend: Backend, hardware: str | None) -> Profile:
    from calibrate.bench.devices import own_profile
    from simcore.hardware.catalogue import LOCAL, find_profile, match_shipped

    name = backend.identity().name
    if hardware and hardware.lower() != LOCAL:
        profile = find_profile(hardware)
        if profile.kind != backend.kind:
            raise InputError(
                f"{profile.name} is not a profile of {backend.device} ({name}). Check --device."
            )
        return profile
    if found := own_profile(name) or (None if hardware else match_shipped(name)):
        return found
    raise InputError(
        f"{name} has no profile yet. Run `sim calibrate --device {backend.device}` first."
    )


def _warnings(results: Sequence[Any]) -> list[str]:
    each = (result.to_dict() for result in results)
    return [text for r in each for text in (*r.get("warnings", ()), r.get("problem")) if text]


def warn_of(results: Sequence[Any]) -> None:
    warn(*_warnings(results))


def _report(
    shown: list[Shown], out: Path | None, plot: Path | None, html: Path | None, as_json: bool
) -> None:
    from simcore.storage.saved_runs import write_runs

    results = [result for part in shown for result in part.results]
    text = [piece for part in shown for piece in part.text]
    warn_of(results)
    emit(as_json, [result.to_dict() for result in results], text)
    if out:
        write_runs(out, [result.to_dict() for result in results])
    if plot or html:
        from simcore.reporting.figures import save_figure
        from simcore.reporting.page import write_page

        figures = [part.draw() for part in shown if part.draw]
        if plot and figures:
            save_figure(figures[0], plot)
        if plot and len(figures) != 1:
            warn("The plot is of the first model." if figures else "There is nothing to plot.")
        if html:
            write_page(html, "Predicted against measured", text, figures, _warnings(results))
