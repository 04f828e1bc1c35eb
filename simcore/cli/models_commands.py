"""sim models."""

import sys
from contextlib import redirect_stdout
from typing import Annotated, Any

import typer

from simcore.cli.options import MODEL_HELP, JsonFlag, with_workload_options
from simcore.cli.output import emit

app = typer.Typer(no_args_is_help=True, help="List the catalogue, or show a model's size.")


@app.command("list")
def list_models(as_json: JsonFlag = False) -> None:
    """The models that are known by name.

    Example: `sim models list`
    """
    from simcore.reporting.text import short, table
    from simcore.workloads.catalogue import catalogue_entry, model_names

    entries = {name: catalogue_entry(name) for name in model_names()}
    results = [{"model": name} | entry.model_dump() for name, entry in entries.items()]
    rows = [
        [name, e.description, "yes" * e.suite, short(e.parameters)] for name, e in entries.items()
    ]
    emit(as_json, results, [table(["Name", "What it is", "Suite", "Parameters"], rows, left=3)])


@app.command()
@with_workload_options
def show(
    settings: dict[str, Any],
    model: Annotated[str, typer.Argument(help=MODEL_HELP)],
    as_json: JsonFlag = False,
) -> None:
    """A model's size, its work in a step, and its defaults.

    Example: `sim models show bert-fp16`
    """
    from rich.text import Text

    from simcore.engine.predictor import settings_in_effect
    from simcore.reporting.prediction_text import settings_line
    from simcore.reporting.text import short, table
    from simcore.trace.cache import traced_graph
    from simcore.workloads.resolve import resolve_workload

    workload = resolve_workload(model, settings)
    with redirect_stdout(sys.stderr):  # a model's code may print
        graph = traced_graph(workload, "gpu")
    sizes = {
        "parameters": graph.facts.parameters,
        "weight_bytes": graph.facts.weight_bytes,
        "flops": float(graph.matrix_flops.sum()),
    }
    in_effect = settings_in_effect(workload, graph)
    rows = zip(
        ("Parameters", "Bytes of weights", "FLOPs in a step"),
        map(short, sizes.values()),
        strict=True,
    )
    emit(
        as_json,
        [{"model": model, "batch": workload.batch, "settings": in_effect} | sizes],
        [Text(settings_line(workload.batch, in_effect)), table([model, ""], rows)],
    )
