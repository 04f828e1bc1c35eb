"""Plans, for people. The terminal and the page share these sentences and tables."""

import re
from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from simcore.report.formatting import number, ranged, share, short_count, some_of, table, usd
from simcore.search.planning.plans import Plan, Plans, Rejection
from simcore.search.planning.prices import HOURS_PER_MONTH

_METRICS = {
    "serving": {"ttft_ms": "TTFT ms", "tpot_ms": "TPOT ms"},
    "inference": {"latency_ms": "latency ms", "step_ms": "step ms"},
    "training": {"days": "days"},
}
_TITLES = {"total_ms": "end to end ms"} | {k: v for f in _METRICS.values() for k, v in f.items()}
MEANINGS = {
    "ttft_ms": "first token",
    "tpot_ms": "each later token",
    "total_ms": "whole answer",
    "latency_ms": "each request",
    "step_ms": "each batch",
    "days": "whole job",
}
_DEFINITIONS = {
    "serving": "TTFT includes queueing; TPOT is (end to end - TTFT) / (output tokens - 1).",
    "inference": "Latency is a step plus a request's wait for it, with Poisson arrivals.",
    "training": "Days and costs include failures and checkpoints, but no evaluation.",
}
_DETAILED_REJECTIONS = 8  # so few get a line each anyway
_LISTED_REJECTIONS = 12  # for each reason
_UNCHECKED = "*"
_COMMAND_WIDTH = 76


def latency_title(plans: Plans, metric: str) -> str:
    percentile = plans.settings.get("percentile")
    prefix = f"p{percentile:g} " if percentile and metric != "step_ms" else ""
    return prefix + _TITLES[metric]


def shown_plans(plans: Plans) -> tuple[Plan, ...]:
    return plans.plans or ((plans.nearest_miss,) if plans.nearest_miss else ())


def render_plans(plans: Plans, details: bool = False) -> list[RenderableType]:
    shown = shown_plans(plans)
    asked = ", ".join(f"{name} {setting_value(value)}" for name, value in plans.settings.items())
    parts: list[RenderableType] = [Text(headline(plans), style="bold"), Text(asked, style="dim")]
    if shown:
        parts += [Text(), plan_table(plans), Text(table_key(plans), style="dim")]
        parts += (Text(note, style="dim") for note in notes(plans))
        parts += map(Text, (*order_lines(plans), *tie_lines(plans), *owning_lines(plans)))
        parts += map(Text, scaling_lines(plans))
        parts += [Text(), hourly_table(shown[0])] if scales(shown[0]) else []
        for title, command in commands(plans):
            parts += [Text(), Text(f"{title}:"), Text(command)]
    if len(plans.pareto_front) > 1:
        parts += [Text(), front_table(plans)]
    if plans.rejected:
        parts += [Text(), *rejections(plans, details)]
    return parts


def commands(plans: Plans) -> Iterator[tuple[str, str]]:
    plan = shown_plans(plans)[0]
    if plan.launch and plans.best:
        title = "Launch each replica" if plan.router else "Launch"
        if plan.router or plan.prefill:
            title += f", behind a {plan.router or 'plain'} router"
            title += " that pairs the pools" * bool(plan.prefill)
        yield title, "\n".join(map(_folded, plan.launch.splitlines()))
    yield "Replay", _folded(plan.replay)


def _folded(command: str) -> str:
    """In lines that a shell joins again."""
    start, *flags = re.split("(?<!echo) (?=--)", command)
    lines = [start]
    for flag in flags:
        if len(lines[-1]) + len(flag) < _COMMAND_WIDTH:
            lines[-1] += f" {flag}"
        else:
            lines.append(f"  {flag}")
    return " \\\n".join(lines)


def setting_value(value: object) -> str:
    if isinstance(value, float):
        return short_count(value) if value >= 1e6 else f"{value:.{4 if value < 1000 else 6}g}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def bill(plan: Plan) -> str:
    if plan.usd is not None:
        return f"${usd(plan.usd)} in all"
    return f"${usd(plan.usd_per_hour)} an hour, ${usd(plan.usd_per_month)} a month"


def headline(plans: Plans) -> str:
    if not (plan := plans.best or plans.nearest_miss):
        return f"{plans.model} can run on none of these devices."
    what = f"{plan.n_devices:,} x {plan.hardware}" + f", {bill(plan)}" * (plan.cost is not None)
    if plans.best:
        return f"{plans.model}: {what}"
    unpriced = any(lost.reason == "no price" for lost in plans.rejected)
    nothing = "Nothing that has a price" if unpriced else "Nothing"
    return f"{nothing} meets the limits. The nearest miss is {what}: {'; '.join(plan.misses)}."


def layout(plans: Plans, plan: Plan) -> str:
    settings = plan.settings
    degrees = [f"{n}{settings[n]}" for n in ("tp", "pp", "cp", "ep") if settings.get(n, 1) > 1]
    if plans.job == "inference":
        return f"batch {settings['batch']} {settings.get('precision', '')}".strip()
    if plans.job == "training":
        extras = [settings["sharding"], f"recompute-{settings['recompute']}"]
        used = [one for one in (*extras, settings.get("adapter", "none")) if "none" not in one]
        return " ".join([f"dp{plan.replicas}", *degrees, *used, settings["precision"]])
    words = [f"{plan.replicas} x", *(degrees or ["tp1"]), *["dpa"] * ("dp_attention" in settings)]
    if pool := plan.prefill:
        own = f"tp{pool['prefill_tp']}" + " dpa" * pool["prefill_dp_attention"]
        words = [f"prefill {pool['prefill_replicas']} x {own}, decode", *words]
    if "speculative" in settings:
        words.append(f"{settings['speculative']}+{settings['draft_tokens']}")
    formats = dict.fromkeys((settings["weight_dtype"], settings["kv_dtype"]))
    return " ".join([*words, "/".join(formats)])


def plan_name(plan: Plan) -> str:
    return f"{plan.n_devices:,} x {plan.hardware}{_UNCHECKED * (not plan.checked)}"


def plan_table(plans: Plans) -> RenderableType:
    shown = shown_plans(plans)
    metrics = dict.fromkeys([*_METRICS[plans.job], plans.latency])
    if "max_total_ms" in plans.settings:
        metrics["total_ms"] = None
    present = [name for name in metrics if name in shown[0].figures]
    whole = plans.job == "training"
    header = ["devices", "layout", *["$ in all"] * whole, "$/hour", "$/M", "kW", "kWh/M"]
    header += [*(latency_title(plans, name) for name in present), "headroom"]
    rows = [
        [
            plan_name(plan),
            layout(plans, plan),
            *[usd(plan.usd)] * whole,
            usd(plan.usd_per_hour),
            usd(plan.usd_per_million),
            number(plan.power_w and plan.power_w / 1000),
            number(plan.kwh_per_million),
            *(ranged(plan.figures, name) for name in present),
            f"{plan.headroom:.0%}" if plan.headroom < 10 else ">10x",
        ]
        for plan in shown
    ]
    return table(header, rows, left=2)


def table_key(plans: Plans) -> str:
    shown = shown_plans(plans)
    key = f"/M is for a million {shown[0].unit}. Brackets hold the 80% range."
    if any("dp_attention" in plan.settings for plan in (*shown, *plans.pareto_front)):
        key += " dpa is data-parallel attention."
    return key


def notes(plans: Plans) -> Iterator[str]:
    shown, said = shown_plans(plans), [_DEFINITIONS[plans.job]]
    losers = (lost.plan for lost in plans.rejected if lost.plan)
    if not all(plan.checked for plan in (*shown, *plans.pareto_front, *losers)):
        said.append(
            f"{_UNCHECKED} No real run of this kind was ever checked: its range is a guess."
        )
    yield " ".join(said)
    rents = [
        f"{plan.hardware} ${usd(plan.rent.usd_per_hour)} ({plan.rent.provider}, "
        f"{plan.rent.as_of or 'undated'})"
        for plan in shown
        if plan.rent
    ]
    if rents:
        yield f"Rent for a device-hour: {'; '.join(rents)}. Prices age fast."


def order_lines(plans: Plans) -> Iterator[str]:
    if not (plan := plans.best):
        return
    line = f"The plan takes {plan.nodes:,} node{'s' * (plan.nodes > 1)}"
    line += f", with {plan.spare_devices:,} of the devices spare." if plan.spare_devices else "."
    if plan.cost and plan.cost_low != plan.cost_high:
        line += (
            f" Over the range of speeds, it costs ${usd(plan.cost_low)} to ${usd(plan.cost_high)} "
            f"{'an hour' if plan.usd is None else 'in all'}."
        )
    yield line
    if peak := [name for name in _TITLES if f"peak_{name}" in plan.figures]:
        figures = (f"{latency_title(plans, n)} {number(plan.figures[f'peak_{n}'])}" for n in peak)
        rate = number(plans.settings["request_rate"])
        yield f"In the trace's peak of {rate} requests a second: {', '.join(figures)}."


def scales(plan: Plan) -> bool:
    return len({hour.n_devices for hour in plan.hourly}) > 1


def scaling_lines(plans: Plans) -> Iterator[str]:
    if not (plans.best and plans.best.hourly):
        return
    if not scales(plans.best):
        yield "Scaling by the hour saves nothing: every hour needs all of these replicas."
    elif monthly := plans.best.usd_per_month_scaled:
        yield f"Rented and scaled by the hour, it costs ${usd(monthly)} a month."


def tie_lines(plans: Plans) -> Iterator[str]:
    for tie in plans.ties:
        yield (
            f"A tie with {tie.hardware}, whose range of costs overlaps. It wins below "
            f"${usd(tie.wins_below_usd_per_hour)} a device-hour, or if {plans.plans[0].hardware} "
            f"costs over ${usd(tie.winner_loses_above_usd_per_hour)}."
        )


def owning_lines(plans: Plans) -> Iterator[str]:
    for plan in shown_plans(plans):
        if not (owning := plan.ownership):
            continue
        line = (
            f"Buying {plan.n_devices:,} x {plan.hardware} takes ${owning.purchase_usd:,.0f}: "
            f"${usd(owning.usd_per_hour)} an hour of use, with "
            f"${usd(owning.electricity_usd_per_hour)} for electricity."
        )
        if plan.rent:
            line += f" Renting takes ${usd(plan.n_devices * plan.rent.usd_per_hour)}. "
            if owning.break_even_hours and owning.break_even_duty:
                months = number(owning.break_even_hours / HOURS_PER_MONTH)
                line += (
                    f"They break even after {months} months of use, "
                    f"{share(owning.break_even_duty)} of the lifetime."
                )
            else:
                line += "They never break even."
        yield f"{line} The plan {'buys' if plan.owned else 'rents'}."


def hourly_table(plan: Plan) -> RenderableType:
    rows = []
    for n_devices, group in groupby(plan.hourly, lambda hour: hour.n_devices):
        hours = list(group)
        busiest = max(hours, key=lambda hour: hour.request_rate)
        replicas = f"{busiest.prefill_replicas} + " * bool(plan.prefill) + str(busiest.replicas)
        span = f"{hours[0].hour:02}-{hours[-1].hour + 1:02}"
        rate = number(busiest.request_rate)
        rows.append([span, rate, replicas, f"{n_devices:,}", usd(busiest.usd)])
    return table(["hours", "requests/s", "replicas", "devices", "$/hour"], rows, "By the hour")


def verdict(plan: Plan) -> str:
    if plan.misses:
        return f"no: {'; '.join(plan.misses)}"
    return "yes" if plan.confirmed else "only estimated"


def front_table(plans: Plans) -> RenderableType:
    rows = [
        [
            plan_name(plan),
            layout(plans, plan),
            verdict(plan),
            usd(plan.cost),
            number(plan.figures[plans.latency]),
        ]
        for plan in plans.pareto_front
    ]
    cost = "$ in all" if plans.job == "training" else "$/hour"
    header = ["devices", "layout", "meets the limits", cost, latency_title(plans, plans.latency)]
    return table(header, rows, "Pareto front", left=3)


def rejections(plans: Plans, details: bool) -> Iterator[RenderableType]:
    title = "Why the others lost" if plans.best else "Why each device fails"

    def name(lost: Rejection) -> str:
        return lost.hardware + _UNCHECKED * bool(lost.plan and not lost.plan.checked)

    if details or len(plans.rejected) <= _DETAILED_REJECTIONS:
        rows = [[name(lost), lost.reason, lost.detail] for lost in plans.rejected]
        yield table(["device", "reason", "detail"], rows, title, left=3)
        return
    hints = "~ is a quick estimate: --hardware looks closer, and --details says more"
    yield Text(f"{title} ({hints})", style="bold")
    for reason, group in groupby(plans.rejected, lambda lost: lost.reason):
        listed = some_of([_brief(name(lost), lost) for lost in group], _LISTED_REJECTIONS)
        hint = " (the rent at which it would win)" * bool(reason == "no price" and "$" in listed)
        yield Text(f"{reason.capitalize()}{hint}: {listed}.")


def _brief(name: str, lost: Rejection) -> str:
    about = "~" * bool(lost.plan and not lost.plan.confirmed)
    if lost.reason == "no price" and lost.wins_below_usd_per_hour:
        return f"{name} {about}${usd(lost.wins_below_usd_per_hour)}"
    if lost.reason == "dearer" and lost.plan and not lost.plan.misses:
        return f"{name} {about}${usd(lost.plan.cost)}"
    return about + name
