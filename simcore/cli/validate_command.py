"""sim validate."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from simcore import report
from simcore.cli.bench_options import ExcludeOption, SelectOption
from simcore.cli.options import (
    MODEL_HELP,
    DeviceOption,
    HtmlOption,
    JsonFlag,
    PlotOption,
    ScriptOption,
    check_destinations,
    file_option,
    flags_of,
    own_flags,
    with_options,
)
from simcore.cli.output import Shown, progress_bar, show
from simcore.errors import InputError, RunError, flag, refuse_together
from simcore.hardware.catalogue import own_profiles
from simcore.io.saved_runs import write_runs
from simcore.specs.generation import GenerationSpec, Lengths
from simcore.specs.serving import Reporting, ServingSpec
from simcore.specs.step import TorchStep
from simcore.specs.training import TrainingSpec

_WITHOUT_A_SERVER = {*TorchStep.names(), *Lengths.names(), "weight_dtype", "kv_dtype"}
_OF_TRAINING = ("n_devices", "sharding", "adapter", "lora_rank", "lora_targets")
_WITHOUT_A_SERVER |= {*_OF_TRAINING}


@with_options(
    flags_of(TorchStep),
    flags_of(GenerationSpec, "weight_dtype"),
    flags_of(Lengths),
    flags_of(TrainingSpec, *_OF_TRAINING),
    own_flags(
        "A real server",
        {
            "server": (
                str,
                "Send the load to this OpenAI-compatible address. Key: OPENAI_API_KEY.",
            ),
            "served_model": (str, "Its name for the model. Default: the first that it lists."),
        },
    ),
    flags_of(ServingSpec, without=Reporting.names() | {"roofline"}),
)
def validate(
    settings: dict[str, Any],
    models: Annotated[
        list[str] | None, typer.Argument(help=f"{MODEL_HELP} Default: a small varied set.")
    ] = None,
    script: ScriptOption = None,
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
    table: Annotated[Path | None, file_option("Take measurements from a table.")] = None,
    by: Annotated[
        str | None, typer.Option(help="The column that groups a table's errors. Default: hardware.")
    ] = None,
    out: Annotated[
        Path | None, file_option("Save the runs (.json), or the table's answers.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Predict, run the same workload for real, and compare.

    With `--output-len` transformers generates (by default 32 tokens after 128). With `--n-devices`
    (by default 2) the model trains as one job, with `--sharding` none (DDP) or zero2 (FSDP).
    `--adapter lora` runs in peft, and a .gguf file in llama-bench.
    With `--server`, a load as in `sim serving` is sent there.

    Example: `sim validate torchvision:resnet18 --batch 8 --explain`
    """
    check_destinations(out, html, plot=plot)
    if max_error is not None and not (math.isfinite(max_error) and max_error >= 0):
        raise InputError(f"--max-error is a percentage of zero or more, not {max_error}.")
    if (select or exclude) and not suite:
        raise InputError("--select and --exclude go with --suite.")
    if server := settings.pop("server", None):
        from simcore.cli.server_validation import validate_against_server

        unused = {
            "table": table,
            "script": script,
            "suite": suite,
            "device": device,
            "explain": explain,
            "by": by,
        }
        refuse_together("--server", **unused, plot=plot, rounds=rounds > 1)
        error_pct, complete = validate_against_server(
            server, models or [], hardware, settings, out, html, as_json
        )
    elif table:
        from simcore.cli.table_commands import validate_table

        refuse_together(
            "--table",
            script=script,
            MODEL=models,
            suite=suite,
            device=device,
            explain=explain,
            rounds=rounds > 1,
        )
        named = [hardware] if hardware else []
        error_pct, complete = validate_table(
            table, out, plot, by or "hardware", named, settings, as_json, html
        )
    else:
        from calibrate.runs.validation.jobs import (
            chosen_benchmarks,
            predict_and_run,
            run_own_script,
        )

        refuse_together("real runs", by=by)
        for name in sorted(settings.keys() - _WITHOUT_A_SERVER):
            raise InputError(f"{flag(name)} describes a server. Give --server, or leave it out.")
        if script:
            stated = dict.fromkeys(settings.keys() - {"mode"}, True)
            refuse_together("--script, which runs as it is", suite=suite, explain=explain, **stated)
        if suite:
            refuse_together("--suite (use --select)", MODEL=models)
            models = chosen_benchmarks(select or [], exclude or [])
        with progress_bar() as progress:
            if script:
                compared = [
                    run_own_script(script, models or [], settings, hardware, device, rounds)
                ]
            else:
                compared = predict_and_run(
                    models or [], suite, settings, hardware, device, explain, rounds, progress
                )
        shown = Shown(
            [comparison.to_dict() for comparison in compared],
            lambda: report.render_comparisons(compared),
            [note for comparison in compared for note in comparison.notes],
            "Predicted against measured",
            lambda: [report.plot_comparisons(compared)] if any(c.step_ms for c in compared) else [],
        )
        try:
            show(shown, as_json, plot, html)
        finally:  # the runs took long, so they are kept whatever becomes of a plot
            if out:
                used = [hardware, *(result["hardware"] for result in shown.results)]
                # A prediction's settings leave these out, and without them it is another model.
                built = {"kwargs": settings["kwargs"]} if settings.get("kwargs") else {}
                runs = [run | {"settings": run["settings"] | built} for run in shown.results]
                write_runs(out, runs, own_profiles(used))
        error_pct = max(abs(comparison.error_pct or 0) for comparison in compared)
        complete = not any(comparison.problem for comparison in compared)
    if max_error is not None and error_pct > max_error:
        raise RunError(f"The error, {error_pct:.1f}%, is over the limit of {max_error:g}%.")
    if not complete:
        raise typer.Exit(1)
