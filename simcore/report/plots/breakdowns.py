"""Where a step's time and memory go, as bars."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from simcore.errors import expect_each
from simcore.predict.result import Result
from simcore.predict.step.prediction import Prediction
from simcore.predict.training.prediction import TrainingPrediction
from simcore.report.formatting import number, share
from simcore.report.plots.figures import legend_below, linear_axes, plain, series_style, set_title
from simcore.report.text.predictions import layer_groups, layout_text

_BARS = 16
_BAR_IN = 0.3
_LABEL_LENGTH = 40


def _name_bars(axes: Axes, names: Sequence[str], axis_label: str, title: str) -> None:
    axes.set_yticks(range(len(names)), list(map(plain, names)), fontsize=9)
    axes.invert_yaxis()
    axes.grid(visible=False, axis="y")
    axes.set_xlabel(axis_label)
    set_title(axes, title)


def _stack_bars(axes: Axes, parts: dict[str, list[float]]) -> list[float]:
    """`parts` holds each part's width in every bar. Returns where the bars end."""
    ends = [0.0] * len(next(iter(parts.values())))
    for index, (label, widths) in enumerate(parts.items()):
        colour = series_style(index)["color"]
        axes.barh(range(len(ends)), widths, 0.55, left=ends, color=colour, label=label)
        ends = [end + width for end, width in zip(ends, widths, strict=True)]
    return ends


def plot_layers(*predictions: Prediction) -> Figure:
    """Time by layer, a panel for each prediction: the slowest layers, in running order."""
    expect_each("predictions", predictions, Prediction, "a step's Prediction")
    groups = [_slowest_layers(prediction) for prediction in predictions]
    figure, panels = linear_axes(len(groups), 6.8, 1.3 + _BAR_IN * max(map(len, groups)))
    for axes, prediction, times_ms in zip(panels, predictions, groups, strict=True):
        places = range(len(times_ms))
        bars = axes.barh(places, list(times_ms.values()), color=series_style(0)["color"])
        shares = [share(time_ms / prediction.step_ms) for time_ms in times_ms.values()]
        axes.bar_label(bars, shares, padding=3, fontsize=8)
        title = f"{prediction.model} on {prediction.hardware}: {number(prediction.step_ms)} ms"
        _name_bars(axes, [name[-_LABEL_LENGTH:] for name in times_ms], "Time in a step, ms", title)
        axes.margins(x=0.1, y=0.02)
    return figure


def _slowest_layers(prediction: Prediction) -> dict[str, float]:
    groups = layer_groups(prediction.by_layer, largest_share=0.25)
    slowest = sorted(groups, key=groups.__getitem__, reverse=True)[:_BARS]
    bars = {name: time_ms for name, time_ms in groups.items() if name in slowest}
    if others := len(groups) - len(bars):
        bars[f"{others} others"] = sum(groups.values()) - sum(bars.values())
    return bars


def plot_memory(*predictions: Result) -> Figure:
    """The parts of each prediction's peak memory, against what its device has."""
    expect_each("predictions", predictions, Result, "a prediction")
    figure, (axes,) = linear_axes(1, 7.6, 2 + 0.5 * len(predictions))
    parts = {
        name.replace("_", " "): [p.memory_parts_gib.get(name, 0.0) for p in predictions]
        for prediction in predictions
        for name, gib in prediction.memory_parts_gib.items()
        if gib
    }
    ends, sizes = _stack_bars(axes, parts), [p.device_memory_gib for p in predictions]
    axes.barh(range(len(ends)), sizes, 0.7, fill=False, linestyle="--", label="the device's memory")
    names = [
        f"{p.hardware}\n{number(end)} of {number(p.device_memory_gib)} GiB"
        for p, end in zip(predictions, ends, strict=True)
    ]
    _name_bars(axes, names, "Peak memory on a device, GiB", f"Memory of {predictions[0].model}")
    legend_below(figure, 4)
    return figure


_PARTS = {
    "compute": "compute_ms",
    "exposed communication": "communication_ms",
    "pipeline bubble": "bubble_ms",
    "optimizer": "optimizer_ms",
}
_MOST_BARS = 30


def plot_training(*predictions: TrainingPrediction) -> Figure:
    """A bar for each prediction, split into the parts of its step."""
    shown = predictions[:_MOST_BARS]
    figure, (axes,) = linear_axes(1, 9.5, 1.9 + 0.55 * len(shown))
    parts = {label: [getattr(p, name) for p in shown] for label, name in _PARTS.items()}
    places, ends = range(len(shown)), _stack_bars(axes, parts)
    spans = [
        [p.step_ms - p.step_ms_low for p in shown],
        [p.step_ms_high - p.step_ms for p in shown],
    ]
    axes.errorbar(ends, places, xerr=spans, fmt="none", color="black", capsize=3, label="80% range")
    doubts = {"yes": "", "maybe": ", may not fit", "no": ", does not fit"}
    labels = [
        f"{p.hardware}, MFU {share(p.mfu)}{doubts[p.fit_verdict]}\n{layout_text(p.layout)}"
        for p in shown
    ]
    title = f"{shown[0].model} on {shown[0].n_devices:,} devices"
    _name_bars(axes, labels, "Optimizer step, ms", title)
    legend_below(figure, 5)
    return figure
