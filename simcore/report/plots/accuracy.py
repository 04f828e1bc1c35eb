"""Predicted against measured."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from simcore.errors import InputError, expect_each
from simcore.predict.comparison import Comparison
from simcore.predict.step.prediction import Prediction
from simcore.report.plots.figures import log_axes, plain, series_style, set_title
from simcore.report.text.accuracy import METRIC_TITLES, case_name
from simcore.tables.scores import ScoredFigure

# Measured and predicted milliseconds, by the name of their group.
Groups = Mapping[str, Sequence[tuple[float, float]]]
_BAND = 0.2
_AXIS_TITLES = {
    "step_ms": "step, ms",
    "total_ms": "total, ms",
    "ttft_ms": "TTFT, ms",
    "tpot_ms": "TPOT, ms",
    "output_tokens_per_s": "output tokens/s",
    "peak_memory_gib": "peak memory, GiB",
    "kv_pool_gib": "KV cache, GiB",
    "power_w": "power, W",
}


def plot_outcomes(outcomes: Iterable[ScoredFigure]) -> Figure:
    """A panel for each metric of a table."""
    panels: dict[str, dict[str, list[tuple[float, float]]]] = {}
    for o in outcomes:
        if o.predicted:
            panels.setdefault(o.figure, {}).setdefault(o.group, []).append(
                (o.measured, o.predicted)
            )
    figure = plot_accuracy(panels)
    for axes, name in zip(figure.axes, (_AXIS_TITLES[metric] for metric in panels), strict=True):
        axes.set(title="", xlabel=f"Measured {name}", ylabel=f"Predicted {name}")
    return figure


def plot_accuracy(panels: Mapping[str, Groups]) -> Figure:
    figure, all_axes = log_axes(len(panels), 5.4, 5.2)
    for axes, (title, groups) in zip(all_axes, panels.items(), strict=True):
        every = np.concatenate([np.array(points) for points in groups.values()])
        ends = np.array([every.min() / 2, every.max() * 2])
        axes.fill_between(
            ends, ends * (1 - _BAND), ends * (1 + _BAND), color="0.88", label=f"within {_BAND:.0%}"
        )
        axes.plot(ends, ends, color="0.3", linewidth=0.8)
        size = 34 if len(every) < 200 else 7
        for index, (name, points) in enumerate(groups.items()):
            style = series_style(index, alpha=0.75, linewidths=0, s=size)
            axes.scatter(*np.array(points).T, label=plain(name), **style)
        axes.set(xlim=ends, ylim=ends, aspect="equal")
        axes.set(xlabel="Measured step, ms", ylabel="Predicted step, ms")
        set_title(axes, title)
        axes.legend(loc="upper left", fontsize=8, frameon=False, markerscale=(34 / size) ** 0.5)
    return figure


_LONGEST_LEGEND = 10


def plot_comparisons(comparisons: Sequence[Comparison]) -> Figure:
    comparisons = expect_each("comparisons", comparisons, Comparison, "the list from validate")
    points, few = defaultdict(list), len(comparisons) <= _LONGEST_LEGEND
    for c in comparisons:
        p = c.prediction
        for metric, measured_ms in c.measured_ms.items():
            if isinstance(p, Prediction):
                group = case_name(c) if few else p.settings["precision"]
            else:
                group = f"{p.model}: {METRIC_TITLES[metric]}"
            points[group].append((measured_ms, getattr(p, metric)))
    if not points:
        raise InputError("No run was measured, so there is nothing to plot. See each `problem`.")
    return plot_accuracy({comparisons[0].prediction.hardware: points})
