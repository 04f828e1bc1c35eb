"""sim predict."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from simcore.cli.options import (
    MODEL_HELP,
    JsonFlag,
    PlotOption,
    SetOption,
    check_destinations,
    parse_figures,
    refuse_together,
    with_workload_options,
)
from simcore.cli.output import emit, warn
from simcore.errors import InputError


def _like(text: str) -> Any:
    return typer.Option(help=text, rich_help_panel="From your own measurement")


@with_workload_options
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

    from simcore import api
    from simcore.hardware.catalogue import variant_note
    from simcore.reporting.prediction_text import render_predictions

    like = None
    if like_run:
        refuse_together(
            "--like-run",
            like_hardware=like_hardware,
            like_step_ms=like_step_ms,
            like_batch=like_batch,
        )
        like, settings = _from_saved_run(like_run, model, settings)
    elif like_hardware and like_step_ms is not None:
        like = api.Measurement(hardware=like_hardware, step_ms=like_step_ms, batch=like_batch)
    elif like_hardware or like_step_ms is not None or like_batch is not None:
        raise InputError("Your own measurement needs both --like-hardware and --like-step-ms.")
    profiles = [api.load_hardware(name, **parse_figures(figures)) for name in hardware]
    with redirect_stdout(sys.stderr):  # a model's code may print
        predictions = [api.predict(model, profile, like=like, **settings) for profile in profiles]
    warn(*filter(None, map(variant_note, hardware, profiles)))
    warn(*(warning for prediction in predictions for warning in prediction.warnings))
    if plot:
        from simcore.reporting.figures import save_figure
        from simcore.reporting.roofline_plot import plot_roofline

        save_figure(plot_roofline(*predictions), plot)
    emit(as_json, [p.to_dict() for p in predictions], render_predictions(predictions, details))


def _from_saved_run(path: Path, model: str, settings: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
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
