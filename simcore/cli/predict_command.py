"""sim predict."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from simcore.cli import predict_generation, predict_training
from simcore.cli.options import (
    MODEL_HELP,
    WORKLOAD,
    JsonFlag,
    PlotOption,
    SetOption,
    check_destinations,
    parse_figures,
    refuse_together,
    with_options,
)
from simcore.cli.output import Shown, emit, warn
from simcore.errors import InputError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from simcore.api import Measurement
    from simcore.hardware.profile import Profile


def _like(text: str) -> Any:
    return typer.Option(help=text, rich_help_panel="From your own measurement")


@with_options(WORKLOAD, predict_generation.OPTIONS, predict_training.OPTIONS)
def predict(
    settings: dict[str, Any],
    model: Annotated[str | None, typer.Argument(help=MODEL_HELP)] = None,
    hardware: Annotated[
        list[str] | None,
        typer.Option(help="A profile's name or file, or local. Repeat to compare."),
    ] = None,
    figures: SetOption = None,
    details: Annotated[
        bool, typer.Option("--details", help="List every layer, for each hardware.")
    ] = False,
    plot: PlotOption = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Predict every row of a table.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where --table's answers go.")
    ] = None,
    like_hardware: Annotated[str | None, _like("The device that you timed this model on.")] = None,
    like_step_ms: Annotated[float | None, _like("Its step time there.")] = None,
    like_batch: Annotated[int | None, _like("Its batch there. Default: the same.")] = None,
    like_run: Annotated[Path | None, _like("Or a run saved by `sim validate --out`.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Predict a model's speed and memory, on hardware that you need not own.

    Example: `sim predict timm:convnext_base --hardware h100-sxm --hardware "RTX 4090" --batch 64`
    """
    check_destinations(out, plot)
    if table:
        from simcore.cli.table_commands import predict_table

        refuse_together(
            "--table", MODEL=model, set=figures, plot=plot, like_hardware=like_hardware,
            like_step_ms=like_step_ms, like_batch=like_batch, like_run=like_run,
        )  # fmt: skip
        predict_table(table, out, hardware or [], settings, as_json)
        return
    if not model or not hardware:
        raise InputError("Name a model and the hardware: sim predict resnet50 --hardware h100-sxm.")
    refuse_together("a single MODEL (redirect --json to save it)", out=out)

    from simcore.api import load_hardware
    from simcore.hardware.catalogue import variant_note

    profiles = [load_hardware(name, **parse_figures(figures)) for name in hardware]
    with redirect_stdout(sys.stderr):  # a model's code may print
        if job := _larger_job(model, settings):
            refuse_together(
                "generation or several devices", details=details, like_hardware=like_hardware,
                like_step_ms=like_step_ms, like_batch=like_batch, like_run=like_run,
            )  # fmt: skip
            shown = job(model, profiles, settings)
        else:
            like = _typed_measurement(like_hardware, like_step_ms, like_batch, like_run)
            if like_run:
                like, settings = _from_saved_run(like_run, model, settings)
            shown = _one_step(model, profiles, settings, like, details)
    warn(*filter(None, map(variant_note, hardware, profiles)))
    warn(*(warning for result in shown.results for warning in result.warnings))
    if plot:
        from simcore.reporting.figures import save_figure

        if not shown.draw:
            raise InputError("This prediction has no plot. Leave out --plot.")
        save_figure(shown.draw(), plot)
    emit(as_json, [result.to_dict() for result in shown.results], shown.text)


def _larger_job(model: str, settings: dict[str, Any]) -> Callable[..., Shown] | None:
    """The flags tell generation and training on many devices from one device's step."""
    beyond = settings.keys() - WORKLOAD.flags.keys()
    if not beyond:
        return None
    if beyond - predict_training.OPTIONS.flags.keys():
        return predict_generation.run
    if beyond - predict_generation.OPTIONS.flags.keys():
        return predict_training.run
    from simcore.workloads.resolve import resolve_workload

    workload = resolve_workload(model, {"mode": settings.get("mode")})
    generates = workload.config is not None and not workload.training
    return predict_generation.run if generates else predict_training.run


def _one_step(
    model: str,
    profiles: list[Profile],
    settings: dict[str, Any],
    like: Measurement | None,
    details: bool,
) -> Shown:
    from simcore import api
    from simcore.reporting.prediction_text import render_predictions

    predictions = [api.predict(model, profile, like=like, **settings) for profile in profiles]

    def draw() -> Figure:
        from simcore.reporting.roofline_plot import plot_roofline

        return plot_roofline(*predictions)

    return Shown(predictions, render_predictions(predictions, details), draw)


def _typed_measurement(
    hardware: str | None, step_ms: float | None, batch: int | None, run: Path | None
) -> Measurement | None:
    from simcore.api import Measurement

    if run:
        refuse_together(
            "--like-run", like_hardware=hardware, like_step_ms=step_ms, like_batch=batch
        )
    elif hardware and step_ms is not None:
        return Measurement(hardware=hardware, step_ms=step_ms, batch=batch)
    elif hardware or step_ms is not None or batch is not None:
        raise InputError("Your own measurement needs both --like-hardware and --like-step-ms.")
    return None


def _from_saved_run(
    path: Path, model: str, settings: dict[str, Any]
) -> tuple[Measurement, dict[str, Any]]:
    """The run's measurement, and its settings: only the batch may differ."""
    from simcore.api import Measurement
    from simcore.storage.saved_runs import read_runs

    def agrees(saved: dict[str, Any]) -> bool:
        return all(saved.get(name, value) == value for name, value in settings.items())

    runs = [run for run in read_runs(path) if run.model == model and run.step_ms]
    matching = [run for run in runs if agrees(run.settings)]
    matching = [run for run in matching if run.batch == settings.get("batch")] or matching
    if len(matching) != 1:
        raise InputError(
            f"{path} has {len(runs)} runs of {model}, and {len(matching)} with these settings. "
            "Give the flags that pick one, such as --mode."
        )
    run = matching[0]
    assert run.step_ms is not None
    like = Measurement(hardware=run.hardware, step_ms=run.step_ms, batch=run.batch)
    return like, run.settings | {"batch": run.batch} | settings
