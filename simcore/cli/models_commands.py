"""sim models."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from simcore import report
from simcore.cli.options import MODEL_HELP, JsonFlag, flags_of, own_flags, with_options
from simcore.cli.output import emit, warn
from simcore.errors import flag, refuse_together
from simcore.specs.generation import EngineSpec
from simcore.specs.step import TorchStep
from simcore.workloads.catalogue import catalogue_entry, model_names
from simcore.workloads.resolve import resolve_workload

app = typer.Typer(
    no_args_is_help=True,
    help="List the catalogue, or show a model's size.\n\nExample: `sim models show llama-3.1-8b`",
)

_LANGUAGE_MODEL = flags_of(EngineSpec, "tp", "pp", "ep", "weight_dtype", "kv_dtype") | own_flags(
    EngineSpec.title,
    {"windows": (str, "What sliding-window layers keep: trimmed (their window) or full.")},
)


@app.command("list")
def list_models(as_json: JsonFlag = False) -> None:
    """The models that are known by name.

    Example: `sim models list`
    """
    entries = {name: catalogue_entry(name) for name in model_names()}
    results = [{"model": name} | entry.model_dump() for name, entry in entries.items()]
    emit(as_json, results, [report.render_models(entries)])


@app.command()
@with_options(_LANGUAGE_MODEL, flags_of(TorchStep))
def show(
    settings: dict[str, Any],
    model: Annotated[str, typer.Argument(help=MODEL_HELP)],
    as_json: JsonFlag = False,
) -> None:
    """A language model's layers, weights and KV cache; any other model's size and work in a step.

    Example: `sim models show llama-3.1-70b --tp 4 --kv-dtype fp8 --seq-len 8k`
    """
    from simcore.predict.generation.size import model_size
    from simcore.specs.training import TrainingSpec
    from simcore.transformer.adapters import adapter_of
    from simcore.transformer.load import is_llm, load_transformer, saved_adapter

    own = [name for name in settings if name in _LANGUAGE_MODEL]
    others = [name for name in settings if name not in (*own, "seq_len")]
    if own:
        refuse_together(flag(own[0]), **dict.fromkeys(others, True))
    benchmark = model.lower() in model_names() and catalogue_entry(model.lower()).suite
    if own or (not others and not benchmark and is_llm(model)):
        config = load_transformer(model)
        size = model_size(config, **settings)
        result, text = size.to_dict(), report.render_size(size, config)
        if saved := saved_adapter(model, Path()):
            adapter = adapter_of(TrainingSpec.of(saved.settings), config, config.weights.dtype)
            result["trainable_parameters"] = count = adapter.parameters(config) if adapter else 0
            text.append(f"Its adapter has {count:,} trainable parameters.")
            warn(*saved.warnings)
        warn(*size.warnings)
        emit(as_json, [result], text)
    else:
        _show_traced(model, settings, as_json)


def _show_traced(model: str, settings: dict[str, Any], as_json: bool) -> None:
    from simcore.predict.step.prediction import ignored_settings, settings_in_effect
    from simcore.trace.cache import traced_graph

    workload = resolve_workload(model, settings)
    with redirect_stdout(sys.stderr):  # a model's code may print
        graph = traced_graph(workload, "gpu")
    warn(*ignored_settings(workload, graph))
    size = {
        "model": model,
        "batch": workload.batch,
        "settings": settings_in_effect(workload, graph),
        "parameters": graph.facts.parameters,
        "weight_bytes": graph.facts.weight_bytes,
        "flops": float(graph.matrix_flops.sum()),
        # A trace of one step sees neither a cache nor which experts stay idle.
        "active_parameters": None if "expert" in str(workload.config) else graph.facts.parameters,
        "kv_bytes_per_token": None,
        "kv_bytes": None,
    }
    emit(as_json, [size], report.render_traced_size(size))
