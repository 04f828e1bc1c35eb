"""sim serving."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import simcore
from simcore import report
from simcore.cli.options import (
    LLM_HELP,
    HtmlOption,
    JsonFlag,
    SetOption,
    check_destinations,
    file_option,
    flags_of,
    parse_overrides,
    with_options,
)
from simcore.cli.output import Shown, show, warn
from simcore.errors import InputError, refuse_together
from simcore.hardware.what_if import load_hardware
from simcore.io.files import PLOT_SUFFIXES
from simcore.io.table_formats import TABLE_SUFFIXES, suffix_of, write_table
from simcore.specs.serving import ServingSpec

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from simcore.predict.serving.result import ServingResult


@with_options(flags_of(ServingSpec))
def serving(
    settings: dict[str, Any],
    model: Annotated[str | None, typer.Argument(help=LLM_HELP)] = None,
    hardware: Annotated[
        list[str] | None, typer.Option(help="A profile's name or file. Repeat to compare.")
    ] = None,
    overrides: SetOption = None,
    config: Annotated[Path | None, file_option("inference-lab's TOML. Flags override it.")] = None,
    workload: Annotated[
        Path | None, file_option("Its workload's TOML, where that is a file apart.")
    ] = None,
    sweep: Annotated[
        bool, typer.Option("--sweep", help="Run from a light load to an overload.")
    ] = False,
    frontier: Annotated[
        bool,
        typer.Option("--frontier", help="Tokens/s a device against a user's, over all layouts."),
    ] = False,
    plot: Annotated[Path | None, file_option("The curve: .png, .svg or .pdf.")] = None,
    series: Annotated[
        Path | None, file_option("The run over time: a table such as .csv, or a picture.")
    ] = None,
    html: HtmlOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Simulate an LLM server under load, with continuous batching: TTFT, TPOT, throughput and goodput.

    Example: `sim serving llama-3.1-8b --hardware h100-sxm --request-rate 5 --input-len 1024 --output-len 256`
    """  # noqa: E501
    as_table = series is not None and series.suffix.lower() not in PLOT_SUFFIXES
    check_destinations(series if as_table else None, html, plot=plot)
    check_destinations(plot=None if as_table else series)
    if series and as_table and suffix_of(series) not in TABLE_SUFFIXES:
        raise InputError(f"End {series} in {', '.join((*TABLE_SUFFIXES, *PLOT_SUFFIXES))}.")
    if sweep or len(hardware or ()) > 1:
        refuse_together("--sweep or several --hardware", series=series)
    if overrides and not hardware:
        raise InputError("--set changes a figure of --hardware. Name the hardware too.")

    changed = parse_overrides(overrides)
    named = [load_hardware(name, **changed) if changed else name for name in hardware or ()]
    devices = [*named] if named else [None]
    if frontier:
        refuse_together("--frontier", sweep=sweep or None, series=series, config=config or workload)
        show(_frontier(model, named, settings), as_json, plot, html)
        return
    settings |= {"config": config, "workload": workload}
    results = [simcore.simulate_serving(model, one, **settings) for one in devices if not sweep]

    def curve() -> list[ServingResult]:
        return [result for one in devices for result in simcore.load_curve(model, one, **settings)]

    def draw() -> Iterator[Figure]:
        if any(result.fits for result in listed):
            yield report.plot_load_curve(listed if sweep else curve())
        yield from (report.plot_series(result) for result in results if result.fits)

    listed = results or curve()
    shown = Shown(
        [result.to_dict() for result in listed if as_json],
        lambda: report.render_serving(listed),
        # In a sweep the overload is meant, and the table marks it.
        [w for r in listed for w in r.warnings[bool(sweep and r.overloaded) :]],
        f"Serving {listed[0].model}",
        draw,
    )
    show(shown, as_json, plot, html)
    if series:
        _save_series(results[0], series, as_table)


def _frontier(model: str | None, devices: list[Any], settings: dict[str, Any]) -> Shown:
    if not (model and devices):
        raise InputError("Name a model, and --hardware once for each device.")
    results = simcore.serving_frontier(model, devices, **settings)
    return Shown(
        [result.to_dict() for result in results],
        lambda: report.render_frontier(results),
        [warning for result in results for warning in result.warnings],
        f"Serving {results[0].model}",
        lambda: [report.plot_frontier(results)],
    )


def _save_series(result: ServingResult, path: Path, as_table: bool) -> None:
    if not result.fits:
        warn(f"Nothing ran, so {path} was not written.")
    elif as_table:
        rows = zip(*result.series.values(), strict=True)
        cells = [["" if math.isnan(value) else f"{value:.8g}" for value in row] for row in rows]
        write_table(path, list(result.series), cells)
    else:
        report.save_figure(report.plot_series(result), path)
