"""sim plan."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import simcore
from simcore import report
from simcore.cli.options import (
    MODEL_HELP,
    HtmlOption,
    JsonFlag,
    PlotOption,
    check_destinations,
    file_option,
    flags_of,
    parse_prices,
    with_options,
)
from simcore.cli.output import Shown, progress_bar, show
from simcore.errors import InputError, refuse_together
from simcore.specs.mix import MixSpec
from simcore.specs.plan import InferencePlanSpec, ServingPlanSpec, TrainingPlanSpec

# The setting that names each kind of job, and its planner.
_PLANNERS = {
    "request_rate": "plan_serving",
    "trace": "plan_serving",
    "daily_profile": "plan_serving",
    "throughput": "plan_inference",
    "deadline_days": "plan_training",
}


@with_options(
    flags_of(ServingPlanSpec),
    flags_of(InferencePlanSpec),
    flags_of(TrainingPlanSpec),
    flags_of(MixSpec),
)
def plan(
    settings: dict[str, Any],
    model: Annotated[str | None, typer.Argument(help=MODEL_HELP)] = None,
    mix: Annotated[
        Path | None, file_option("In place of MODEL: a table of weighted workloads, or `suite`.")
    ] = None,
    hardware: Annotated[
        list[str] | None,
        typer.Option(help="Search only this profile. Repeatable. Default: all of them."),
    ] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Give a line to each device that lost.")
    ] = False,
    plot: PlotOption = None,
    html: HtmlOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the cheapest deployment for an LLM service, inference or training, or buy for a mix.

    Example: `sim plan llama-3.1-70b --request-rate 10 --input-len 1024 --output-len 256
    --max-ttft-ms 1000 --max-tpot-ms 50`

    Example: `sim plan resnet50 --throughput 50k --max-latency-ms 20`

    Example: `sim plan llama-3.1-8b --tokens 1T --deadline-days 30`

    Example: `sim plan --mix mix.csv --budget-usd 250k --prices quotes.csv`
    """
    check_destinations(html, plot=plot)
    if as_json:
        refuse_together("--json, which has every detail", details=details)
    for name in ("usd_per_hour", "purchase_usd"):
        if name in settings:
            settings[name] = parse_prices(name, settings[name])
    if mix:
        refuse_together("--mix", MODEL=model)
        shown, rest = _for_a_mix(mix, hardware, settings, details)
        show(shown, as_json, plot, html, **rest)
        return
    if not model or "budget_usd" in settings:
        raise InputError("Name a MODEL and its need, or give --mix FILE with --budget-usd.")
    planners = list({planner for name, planner in _PLANNERS.items() if name in settings})
    if len(planners) != 1:
        raise InputError(
            "Give one kind of job: --request-rate with --input-len and --output-len to serve an "
            "LLM, --throughput for inference, or --deadline-days with --tokens or --samples."
        )
    with redirect_stdout(sys.stderr):  # a model's code may print
        plans: simcore.Plans = getattr(simcore, planners[0])(model, hardware or None, **settings)
    answer = plans.to_dict()
    shown = Shown(
        answer.pop("results"),
        lambda: report.render_plans(plans, details),
        plans.warnings,
        f"{plans.job.capitalize()} plan for {plans.model}",
        lambda: [report.plot_plans(plans)],
        write_page=lambda path: report.write_plan_page(path, plans),
    )
    show(shown, as_json, plot, html, **answer)


def _for_a_mix(
    mix: Path, hardware: list[str] | None, settings: dict[str, Any], details: bool
) -> tuple[Shown, dict[str, Any]]:
    from simcore.cli.table_commands import confirm_code
    from simcore.tables.mixes import read_mix

    if "budget_usd" not in settings:
        raise InputError("Say what may be spent on the mix: --budget-usd 250k.")
    table = read_mix(mix)
    confirm_code(table, settings.pop("trust_code", None))
    with progress_bar() as progress:
        offers = simcore.plan_mix(table, hardware or None, progress=progress, **settings)
    answer = offers.to_dict()
    shown = Shown(
        answer.pop("results"),
        lambda: report.render_mix(offers, details),
        offers.warnings,
        f"Devices for {offers.mix}",
        lambda: [report.plot_mix(offers)],
        write_page=lambda path: report.write_mix_page(path, offers),
    )
    return shown, answer
