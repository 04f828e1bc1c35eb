"""A plan as a page for whoever signs for it."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import starmap
from pathlib import Path
from typing import Any

from rich.console import RenderableType

from simcore.report.decision_page import (
    Card,
    card_row,
    definitions,
    folded,
    with_tips,
    write_decision_page,
)
from simcore.report.formatting import number, short_count, table, usd
from simcore.report.html import fragment, image
from simcore.report.plots.plans import plan_chart
from simcore.report.text import plans as text
from simcore.search.planning.plans import Plan, Plans

# A chart is drawn at each size, in inches, so that its words stay legible on a phone.
_CHART_SIZES = {"broad": (8.6, 4.9), "narrow": (4.1, 4.9)}
_ASSUMPTIONS = {
    "request_rate": "Requests a second, at the peak",
    "mean_request_rate": "Requests a second, on average",
    "input_len": "Tokens in a prompt",
    "output_len": "Tokens in an answer",
    "input_dist": "Lengths of prompts",
    "output_dist": "Lengths of answers",
    "prefix_len": "Tokens in a shared prefix",
    "prefix_count": "Shared prefixes",
    "throughput": "Samples a second",
    "max_ttft_ms": "Limit on the first token (TTFT), ms",
    "max_tpot_ms": "Limit on each later token (TPOT), ms",
    "max_total_ms": "Limit on the whole answer, ms",
    "max_latency_ms": "Limit on a request, ms",
    "max_step_ms": "Limit on a batch, ms",
    "percentile": "Percentile that the limits apply to",
    "headroom": "Share kept in reserve",
    "cautious": "Sized for the slow end of the range",
    "max_devices": "Most devices allowed",
    "spares": "Spares",
    "budget_usd": "Budget, USD",
    "usd_per_kwh": "Electricity, USD a kWh",
    "pue": "Watts at the wall for each of a device's",
    "duty": "Share of all hours in use",
}


def write_plan_page(path: Path, plans: Plans) -> None:
    title = f"{plans.job.capitalize()} plan for {plans.model}"
    summary, sections = [], dict[str, Iterable[str]]()
    if shown := text.shown_plans(plans):
        summary = [_cards(plans, shown[0]), fragment(_confidence(plans, shown[0]))]
        sections["What more money buys"] = _charts(plans)
        sections["Alternatives"] = [fragment(_alternatives(plans))]
    sections |= {"Assumptions": _assumptions(plans), "For the engineers": _details(plans)}
    write_decision_page(path, title, recommendation(plans), summary, sections)


def recommendation(plans: Plans) -> str:
    if not (plan := plans.best):
        return text.headline(plans)
    asked, verb = plans.settings, "Use" if plan.cost is None else "Buy" if plan.owned else "Rent"
    if plans.job == "training":
        job = f"train {plans.model} in {number(plan.figures['days'])} days"
    elif plans.job == "inference":
        job = f"run {plans.model} at {_rate(asked['throughput'])} samples a second"
    else:
        peak = "up to " * ("mean_request_rate" in asked)
        job = f"serve {plans.model} at {peak}{_rate(asked['request_rate'])} requests a second"
    cost = "" if plan.cost is None else f", for {_money(plan, plan.cost)}"
    if plan.owned and plan.ownership:
        price, share = usd(plan.ownership.purchase_usd), _money(plan, plan.cost)
        cost = f", for ${price}: {share}, with power and a {asked['lifetime_years']:g}-year life"
    return f"{verb} {plan.n_devices:,} x {plan.hardware} to {job}{cost}."


def _rate(value: float) -> str:
    return short_count(value) if value >= 1e6 else f"{float(f'{value:.3g}'):,g}"


def _money(plan: Plan, *costs: float | None) -> str:
    """Costs as `Plan.cost` has them, by the month unless the job has an end."""
    scale = plan.usd_per_month / plan.cost if plan.usd_per_month and plan.cost else 1
    scaled = ((cost or 0) * scale for cost in costs)
    amounts = dict.fromkeys(f"${one:,.0f}" if one >= 100 else f"${usd(one)}" for one in scaled)
    return " to ".join(amounts) + (" a month" if plan.usd is None else " in all")


def _limits(plans: Plans) -> dict[str, float]:
    names = {name: "deadline_days" if name == "days" else f"max_{name}" for name in text.MEANINGS}
    return {name: plans.settings[key] for name, key in names.items() if key in plans.settings}


def _speeds(plans: Plans, plan: Plan) -> Iterator[str]:
    limits = _limits(plans)
    for name in (name for name in text.MEANINGS if name in {*limits, plans.latency}):
        limit = f" (limit {limits[name]:,g})" if name in limits else ""
        unit = name.rpartition("_")[2]
        yield f"{text.MEANINGS[name].capitalize()}: {number(plan.figures[name])} {unit}{limit}"


def _cards(plans: Plans, plan: Plan) -> str:
    cards = []
    if plan.cost is not None:
        each = f"${usd(plan.usd_per_million)} for a million {plan.unit}"
        cards.append(
            Card("Cost", _money(plan, plan.cost), [f"${usd(plan.usd_per_hour)} an hour", each])
        )
    if plan.cost is not None and plans.best:
        basis = (
            "Real runs of this kind back it" if plan.checked else "A guess: no real run backs it"
        )
        spread = _money(plan, plan.cost_low, plan.cost_high)
        cards.append(
            Card("How sure", spread.removesuffix(" a month"), ["The cost's 80% range", basis])
        )
    percentile = plans.settings.get("percentile")
    title = f"Speed, for {percentile:g}% of requests" if percentile else "Speed"
    verdict = "Meets the limits" if _limits(plans) else "Keeps up"
    cards.append(
        Card(title, "Misses the limits" if plan.misses else verdict, [*_speeds(plans, plan)])
    )
    return card_row(cards)


def _confidence(plans: Plans, plan: Plan) -> Iterator[str]:
    if plan.misses:
        return
    spare = "time" if plans.job == "training" else "load"
    said = f"This is a prediction, with room for {plan.headroom:.0%} more {spare}."
    limits = _limits(plans).items()
    too_few = plan.usd is None and (plan.cost_high or 0) > (plan.cost or 0)
    if broken := too_few or any(plan.figures[f"{name}_high"] > most for name, most in limits):
        said += " If the devices are at the slow end of their range, it will need more of them."
    if broken or not plan.checked:
        said += " Try it on rented devices before you commit."
    elif limits:
        said += " It keeps the limits even at the slow end of the range."
    yield said
    if plans.ties:
        rivals = " and ".join(tie.hardware for tie in plans.ties)
        yield f"It is a tie with {rivals}: the ranges of their costs overlap, so ask for quotes."


def _charts(plans: Plans) -> Iterator[str]:
    yield '<p class="dim">Lower is cheaper, and left is faster. Point at a mark for details.</p>'
    for name, size in _CHART_SIZES.items():
        chart = plan_chart(plans, *size)
        # The plan comes last, so that it lies on top.
        tips = [(_tip(plans, plan), place) for plan, place in reversed(chart.places)]
        picture = image(chart.figure, "The cost of each option against its speed")
        yield with_tips(picture, tips, name)


def _tip(plans: Plans, plan: Plan) -> list[str]:
    lines = [text.plan_name(plan), text.layout(plans, plan)]
    lines += [text.bill(plan)] * (plan.cost is not None) + [*_speeds(plans, plan)]
    return [*lines, f"Meets the limits: {text.verdict(plan)}"]


def _alternatives(plans: Plans) -> Iterator[RenderableType]:
    first, *others = text.shown_plans(plans)
    tied = {tie.hardware for tie in plans.ties}
    kinds = [(plan, "tie" if plan.hardware in tied else "other device") for plan in others]
    listed = {(plan.hardware, plan.n_devices) for plan in (first, *others)}
    kinds += [
        (plan, text.verdict(plan) if plan.misses else "faster")
        for plan in plans.pareto_front
        if (plan.hardware, plan.n_devices) not in listed
    ]
    kinds.sort(key=lambda pair: (bool(pair[0].misses), pair[0].cost or pair[0].n_devices))

    def row(plan: Plan, kind: str) -> list[str]:
        if plan is not first and plan.cost and first.cost:
            kind = f"{plan.cost / first.cost - 1:+.0%}, {kind.replace('no:', 'but', 1)}"
        cost, latency = usd(plan.usd or plan.usd_per_month), number(plan.figures[plans.latency])
        return [text.plan_name(plan), kind, cost, latency]

    rows = [row(first, "recommended" if plans.best else "nearest miss"), *starmap(row, kinds)]
    cost = "$ in all" if plans.job == "training" else "$ a month"
    yield table(["option", "", cost, text.latency_title(plans, plans.latency)], rows, left=2)
    yield from (*text.tie_lines(plans), *text.owning_lines(plans), *text.scaling_lines(plans))
    if text.scales(first):
        yield text.hourly_table(first)


def settings_list(settings: Mapping[str, Any]) -> str:
    return definitions(
        (_ASSUMPTIONS.get(name, name.replace("_", " ").capitalize()), text.setting_value(value))
        for name, value in settings.items()
        if name != "top" and value is not False
    )


def _assumptions(plans: Plans) -> Iterator[str]:
    yield settings_list(plans.settings)
    shown = text.shown_plans(plans)
    lines = (*text.order_lines(plans), *text.notes(plans)) if shown else ()
    yield fragment(lines, plans.warnings)


def _details(plans: Plans) -> Iterator[str]:
    if text.shown_plans(plans):
        commands = (f"{fragment([k])}<pre>{escape(v)}</pre>" for k, v in text.commands(plans))
        yield folded("Commands", "".join(commands))
        tables = [text.plan_table(plans), *[text.front_table(plans)] * bool(plans.pareto_front)]
        yield folded("Layouts, power and ranges", fragment([*tables, text.table_key(plans)]))
    if plans.rejected:
        yield folded("Every other device", fragment(text.rejections(plans, details=True)))
