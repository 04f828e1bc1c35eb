"""Predicted against measured."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from simcore.reporting.figures import log_axes, plain, series_style

# Measured and predicted milliseconds, by the name of their group.
Groups = Mapping[str, Sequence[tuple[float, float]]]
_BAND = 0.2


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
            measured, predicted = np.array(points).T
            axes.scatter(
                measured,
                predicted,
                size,
                alpha=0.75,
                linewidths=0,
                label=plain(name),
                **series_style(index),
            )
        axes.set(
            xlim=ends,
            ylim=ends,
            xlabel="Measured step, ms",
            ylabel="Predicted step, ms",
            aspect="equal",
        )
        axes.set_title(plain(title), fontsize=11)
        axes.legend(loc="upper left", fontsize=8, frameon=False, markerscale=(34 / size) ** 0.5)
    return figure
