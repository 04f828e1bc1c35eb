"""sim predict."""

from __future__ import annotations

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from warnings import catch_warnings

import typer

import simcore
from simcore import report
from simcore.cli.options import (
    MODEL_HELP,
    HtmlOption,
    JsonFlag,
    PlotOption,
    ScriptOption,
    SetOption,
    check_destinations,
    file_option,
    flags_of,
    one_model,
    own_flags,
    parse_overrides,
    parse_prices,
    with_options,
)
from simcore.cli.output import Shown, show, tell, warn
from simcore.errors import InputError, flag, refuse_together
from simcore.hardware.catalogue import variant_note
from simcore.hardware.what_if import load_hardware
from simcore.io.files import write_atomically
from simcore.specs.generation import GenerationSpec
from simcore.specs.step import ImagePrompt, StepSpec, TorchStep
from simcore.specs.training import Shortlist, TrainingSpec

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.console import RenderableType

    from simcore.hardware.profile import Profile
    from simcore.predict.step.prediction import Measurement, Prediction

# Each batch is a trace, so a page takes few: they are this many times apart.
_BATCH_STEP, _LARGEST_BATCH = 4, 4096
_DRAWN_IN_DETAIL = 4

_OF_A_MEASUREMENT = own_flags(
    "From your own measurement",
    {
        "like_hardware": (str, "The device that you timed this model on."),
        "like_step_ms": (float, "Its step time there."),
        "like_batch": (int, "Its batch there. Default: the same."),
        "like_run": (Path, "Or a run saved by `sim bench` or `sim validate`."),
    },
)
# The planner's spec of prices is not loaded for them, so that the command starts quickly.
_OF_PRICES = own_flags(
    "Prices",
    {
        "usd_per_hour": (list, "Your rent for one device: 2.5, or h100-sxm=2.5. Repeatable."),
        "prices": (Path, "Your table: hardware and usd_per_hour."),
        "provider": (str, "Only this provider's rents. Default: the lowest listed."),
    },
)
_OF_A_SEARCH = flags_of(Shortlist) | own_flags(
    Shortlist.title,
    {
        "search": (bool, "Find the fastest training layouts that fit. Your settings stay fixed."),
        "chrome_trace": (Path, "Save a training step's timeline as JSON, for Perfetto."),
    },
)


@with_options(
    _OF_A_MEASUREMENT,
    _OF_PRICES,
    flags_of(StepSpec),
    flags_of(GenerationSpec),
    flags_of(ImagePrompt),
    flags_of(TrainingSpec),
    _OF_A_SEARCH,
)
def predict(
    settings: dict[str, Any],
    words: Annotated[list[str] | None, typer.Argument(metavar="[MODEL]", help=MODEL_HELP)] = None,
    script: ScriptOption = None,
    hardware: Annotated[
        list[str] | None,
        typer.Option(help="A profile's name or file, or local. Repeat to compare."),
    ] = None,
    overrides: SetOption = None,
    details: Annotated[
        bool, typer.Option("--details", help="List every layer, for each hardware.")
    ] = False,
    plot: PlotOption = None,
    html: HtmlOption = None,
    table: Annotated[Path | None, file_option("Predict every row of a table.")] = None,
    out: Annotated[Path | None, file_option("Where --table's answers go.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Predict a model's speed and memory, on hardware that you need not own.

    With `--output-len` it predicts an LLM's generation, and with `--n-devices` in training mode a
    step on many devices.

    Example: `sim predict timm:convnext_base --hardware h100-sxm --hardware "RTX 4090" --batch 64`

    Example: `sim predict --script train.py --hardware h100-sxm -- --epochs 10`
    """
    check_destinations(out, html, plot=plot)
    model = str(script) if script else one_model(words)
    like = {name: settings.pop(name) for name in _OF_A_MEASUREMENT if name in settings}
    only_of_a_step = dict.fromkeys(like, True) | {"details": details}
    prices = _own_prices(settings)
    if table:
        from simcore.cli.table_commands import predict_table

        refuse_together(
            "--table",
            script=script,
            MODEL=model,
            set=overrides,
            plot=plot,
            html=html,
            **only_of_a_step,
        )
        if prices:
            raise InputError("A table's own rents go in its column usd_per_hour.")
        predict_table(table, out, hardware or [], settings, as_json)
        return
    if not model or not hardware:
        raise InputError("Name a model and the hardware: sim predict resnet50 --hardware h100-sxm.")
    refuse_together("a single MODEL (redirect --json to save it)", out=out)

    from simcore.cost.device import device_of
    from simcore.predict.jobs import JobKind, job_kind, predict_job
    from simcore.predict.model_source import model_source

    profiles = [load_hardware(name, **parse_overrides(overrides)) for name in hardware]
    warnings = [*filter(None, map(variant_note, hardware, profiles))]
    if prices:
        from simcore.search.planning.rents import at_own_rents

        profiles, notes = at_own_rents(profiles, prices)
        warnings += notes
    source, own = model_source(model), {name: settings.pop(name, None) for name in _OF_A_SEARCH}
    kind: JobKind
    if script:
        kind = "step"
        refuse_together("--script", **own)
    elif any(own.values()):
        kind = "training"
    else:
        kind, settings = job_kind(source, settings)
    if kind != "step":
        refuse_together("generation or several devices", **only_of_a_step)
    picking = settings | {"arguments": words or None} if script else settings
    measurement, in_effect = _measurement(model, picking, **like)
    code = None
    if script:
        from simcore.predict.step.script import Script

        code = Script(script, in_effect.get("arguments") or ())
    settings = settings if script else in_effect
    search, top, timeline = own["search"], own["top"], own["chrome_trace"]
    if top is not None and not search:
        raise InputError("--top counts the layouts of a search. Add --search.")
    if timeline and len(profiles) > 1:
        raise InputError("A timeline is of one prediction. Give --chrome-trace one --hardware.")
    check_destinations(timeline)

    results: list[Any] = []
    with redirect_stdout(sys.stderr):  # a model's code may print
        for profile in profiles:
            if code:
                results.append(code.predict(device_of(profile), settings, measurement))
            elif search:
                count = {} if top is None else {"top": top}
                results += simcore.search_layouts(model, profile, **count, **settings)
            else:
                results.append(
                    predict_job(kind, source, device_of(profile), settings, like=measurement)
                )
    if timeline:
        write_atomically(timeline, json.dumps(results[0].chrome_trace()))
        tell(f"Saved {timeline}. Open it at ui.perfetto.dev.")

    def draw() -> Iterator[Figure]:
        if hasattr(results[0], "by_layer"):
            yield report.plot_roofline(*results)
            yield from _step_figures(results, profiles, settings)
        else:
            yield (report.plot_training if kind == "training" else report.plot_generation)(*results)
        yield report.plot_memory(*results)

    def text() -> Iterator[RenderableType]:
        if search:
            return report.render_search(results)
        return report.render_predictions(kind, results, details)

    warnings += [warning for result in results for warning in result.warnings]
    shown = Shown([r.to_dict() for r in results], text, warnings, f"Prediction for {model}", draw)
    show(shown, as_json, plot, html)


def _own_prices(settings: dict[str, Any]) -> dict[str, Any]:
    """Those that differ by device. One rent for all of them stays a setting of the job."""
    prices = {name: settings.pop(name) for name in _OF_PRICES if name in settings}
    if "usd_per_hour" in prices:
        prices["usd_per_hour"] = parse_prices("usd_per_hour", prices["usd_per_hour"])
        if prices.keys() == {"usd_per_hour"} and prices["usd_per_hour"].keys() == {""}:
            settings["usd_per_hour"] = prices.pop("usd_per_hour")[""]
    return prices


def _step_figures(
    predictions: list[Prediction], profiles: list[Profile], settings: dict[str, Any]
) -> Iterator[Figure]:
    yield from map(report.plot_layers, predictions[:_DRAWN_IN_DETAIL])
    first = predictions[0]
    most = min(max(p.max_batch or 0 for p in predictions), _LARGEST_BATCH)
    batches = {first.batch} | {_BATCH_STEP**n for n in range(13) if _BATCH_STEP**n <= most}
    # A transfer is of one batch: the curve would not pass through it.
    if len(batches) > 1 and first.evidence != "transfer":
        with catch_warnings(action="ignore", category=UserWarning):  # the prediction gave them
            frame = simcore.sweep(
                first.model, profiles, grid=True, **settings | {"batch": sorted(batches)}
            )
        yield report.plot_throughput(frame.drop_duplicates(["hardware", "batch"]))


def _measurement(
    model: str, settings: dict[str, Any], like_run: Path | None = None, **typed: Any
) -> tuple[Measurement | None, dict[str, Any]]:
    if like_run:
        refuse_together("--like-run", **dict.fromkeys(typed, True))
        return from_saved_run(like_run, model, settings)
    if typed and not typed.keys() >= {"like_hardware", "like_step_ms"}:
        raise InputError("Your own measurement needs both --like-hardware and --like-step-ms.")
    fields = {name.removeprefix("like_"): value for name, value in typed.items()}
    return simcore.Measurement(**fields) if typed else None, settings


def from_saved_run(
    path: Path, model: str, settings: dict[str, Any]
) -> tuple[Measurement, dict[str, Any]]:
    """The run's measurement, and its settings: only the batch may differ."""
    from simcore.hardware.saved_runs import runs_with_hardware
    from simcore.io.saved_runs import without_repeats

    def agrees(saved: dict[str, Any]) -> bool:
        return all(saved.get(name, value) == value for name, value in settings.items())

    settings = {name: value for name, value in settings.items() if value is not None}

    every, hardware_of = runs_with_hardware(path)
    timed = [run for run in every if run.step_ms]
    runs = [run for run in timed if Path(run.model) == Path(model)]
    if not runs and Path(model.partition(".py:")[0] + ".py" * (".py:" in model)).is_file():
        # On another machine the file is in another folder.
        runs = [run for run in timed if Path(run.model).name == Path(model).name]
    runs = without_repeats(r for r in runs if not r.problem and r.parallel in ("none", "each"))
    matching = [run for run in runs if agrees(run.settings)]
    matching = [run for run in matching if run.batch == settings.get("batch")] or matching
    if len(matching) != 1:
        raise InputError(
            f"{path} has {len(runs)} runs of {model}, and {len(matching)} with these settings. "
            "Give the flags that pick one, such as --mode."
        )
    run = matching[0]
    assert run.step_ms is not None
    like = simcore.Measurement(hardware=hardware_of(run), step_ms=run.step_ms, batch=run.batch)
    # Only the user can permit code to run, and never a file.
    if "arguments" in run.settings and run.settings["arguments"] != settings.get("arguments", []):
        words = shlex.join(map(str, run.settings["arguments"]))
        raise InputError(f"The run had arguments. Give the script the same: -- {words}")
    unrecorded = settings.keys() & TorchStep.names() - {*run.settings, "batch", "trust_code"}
    if changed := [n for n in sorted(unrecorded) if settings[n] != getattr(TorchStep(), n)]:
        warn(
            f"The run does not record {', '.join(map(flag, changed))}, so its time is taken to "
            "include that. If it ran without, leave that out."
        )
    return like, run.settings | {"batch": run.batch, "trust_code": False} | settings
