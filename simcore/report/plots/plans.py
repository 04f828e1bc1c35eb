"""Cost against latency, with the Pareto front."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from simcore.errors import expect
from simcore.report.plots.figures import (
    fix_layout,
    legend_below,
    log_axes,
    plain,
    series_style,
    set_title,
)
from simcore.report.text.plans import MEANINGS, latency_title, plan_name
from simcore.search.planning.plans import Plan, Plans

Point = tuple[float, float]

# Devices that cost more than this many times the winner would squeeze the rest together.
_SPAN = 5
_INCHES_FOR_ANOTHER = 1.6  # of width, for each other device: more would leave no room for labels
_GREY = "#777777"
# In points, tried in turn. A label at one of the far places is tied to its point by a line.
_NEAR = [(x, y) for y in (8, -8, 0) for x in (7, -7)] + [(0, 12), (0, -12)]
_FAR = [(x, y) for y in (15, -15, 24, -24, 34, -34) for x in (11, -11, 24, -24)]


class PlanChart(NamedTuple):
    figure: Figure
    places: list[tuple[Plan, Point]]  # as shares of the figure, from its lower left


def plot_plans(plans: Plans) -> Figure:
    """The front, the best plan with its 80% range, and the next devices' cheapest plans."""
    expect("plans", plans, Plans, "what a planner gives")
    traded = "time" if plans.job == "training" else "latency"
    return plan_chart(plans, 8.2, 5.4, f"{plans.model}: cost against {traded}").figure


def plan_chart(plans: Plans, width_in: float, height_in: float, title: str = "") -> PlanChart:
    figure, (axes,) = log_axes(1, width_in, height_in)
    first = plans.best or plans.nearest_miss
    priced = first is None or first.cost is not None
    cost_title = "USD for the whole job" if plans.job == "training" else "USD a month"
    time_title = f"{MEANINGS[plans.latency]}: {latency_title(plans, plans.latency)}"
    axes.set(xlabel=time_title, ylabel=cost_title if priced else "devices")
    set_title(axes, title)
    if not first:
        axes.text(0.5, 0.5, "It runs on none of these", transform=axes.transAxes, ha="center")
        return PlanChart(figure, [])

    def point(plan: Plan) -> Point:
        return plan.figures[plans.latency], plan.usd or plan.usd_per_month or plan.n_devices

    front = [plan for plan in plans.pareto_front if point(plan) != point(first)]
    on_front = {(plan.hardware, plan.n_devices) for plan in (first, *front)}
    others = [
        lost.plan
        for lost in plans.rejected
        if lost.plan
        and not lost.plan.misses
        and (lost.plan.cost is not None) == priced
        and point(lost.plan)[1] <= _SPAN * point(first)[1]
        and (lost.hardware, lost.plan.n_devices) not in on_front
    ][: int(width_in / _INCHES_FOR_ANOTHER)]

    blue, line = series_style(0)["color"], list(map(point, plans.pareto_front))
    if len(line) > 1:
        axes.plot(*zip(*line, strict=True), color=blue, linewidth=1.2, label="Pareto front")
    held = [plan for plan in front + others if not plan.misses]
    for group, marker, colour, face, label in (
        ([plan for plan in held if plan.confirmed], "o", blue, blue, "meets the limits"),
        ([plan for plan in front if plan.misses], "X", _GREY, _GREY, "misses a limit"),
        ([plan for plan in held if not plan.confirmed], "D", _GREY, "white", "only estimated"),
    ):
        if group:
            xs, ys = zip(*map(point, group), strict=True)
            axes.plot(xs, ys, marker, color=colour, mfc=face, markersize=5.5, label=label)
    latency, cost = point(first)
    low, high = (first.figures[plans.latency + end] for end in ("_low", "_high"))
    axes.errorbar(
        latency,
        cost,
        xerr=[[latency - low], [high - latency]],
        marker="*",
        markersize=15,
        capsize=3,
        color=series_style(1)["color"],
        label=f"{'the plan' if plans.best else 'the nearest miss'}, and its 80% range",
    )
    if plans.latency_limit:
        axes.axvline(plans.latency_limit, color="black", linestyle="--", linewidth=1, label="limit")
    axes.margins(0.16, 0.1)
    axes.grid(which="minor", alpha=0.15)
    drawn = [(plan, point(plan)) for plan in (first, *front, *others)]
    unchecked = "* never checked on real runs" * (not all(plan.checked for plan, _ in drawn))
    legend_below(figure, 3 if width_in > 6 else 2, title=unchecked, title_fontsize=8)

    to_shares = fix_layout(figure)
    lines = [*pairwise(line), ((low, cost), (high, cost))]
    if limit := plans.latency_limit:
        lines.append(((limit, axes.get_ylim()[0]), (limit, axes.get_ylim()[1])))
    _label(axes, drawn, lines)
    return PlanChart(figure, [(plan, to_shares(place)) for plan, place in drawn])


def _label(axes: Axes, points: list[tuple[Plan, Point]], lines: list[tuple[Point, Point]]) -> None:
    """Each label takes the first place beside its point that no marker, line or label has, or is
    left out. The first, which is the plan's, may cross a line rather than that."""
    pixels = axes.transData.transform
    strokes = [Path(pixels(ends)) for ends in lines]
    taken = [Bbox([pixels(place)] * 2).padded(9) for _, place in points]
    taken[0] = taken[0].padded(5)
    for plan, place in points:
        is_first = plan is points[0][0]
        offsets = [(offset, strokes) for offset in _NEAR + _FAR]
        for offset, avoided in offsets + [(offset, []) for offset in _FAR if is_first]:
            beside = partial(axes.annotate, xy=place, xytext=offset, textcoords="offset points")
            label = beside(
                plain("~" * (not plan.confirmed) + plan_name(plan)),
                fontsize=8 + is_first,
                fontweight="bold" if is_first else "normal",
                ha="left" if offset[0] > 0 else "right" if offset[0] else "center",
                va="center",
            )
            box = label.get_window_extent().padded(3)
            crossed = any(stroke.intersects_bbox(box, filled=False) for stroke in avoided)
            leader = Path([pixels(place), box.get_points().mean(axis=0)])
            crossed |= any(leader.intersects_bbox(other) for other in taken[len(points) :])
            inside = all(axes.bbox.contains(*corner) for corner in box.corners())
            if inside and not (crossed or box.count_overlaps(taken)):
                taken.append(box)
                if offset in _FAR:
                    strokes.append(leader)
                    beside("", arrowprops={"arrowstyle": "-", "color": _GREY, "linewidth": 0.6})
                break
            label.remove()
