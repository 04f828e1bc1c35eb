"""Throughput against batch: what a larger batch buys, and what it costs each user."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.figure import Figure

from simcore.cost.uncertainty import Interval
from simcore.errors import InputError
from simcore.predict.generation.prediction import GenerationPrediction, generation_figures
from simcore.report.plots.figures import log_axes, plain, series_style, set_title

if TYPE_CHECKING:
    from pandas import DataFrame


def plot_throughput(sweep: DataFrame, by: str = "hardware") -> Figure:
    """A line for each value of `by` in a sweep over batches. Hollow points do not fit."""
    if (
        not {by, "batch"} <= set(getattr(sweep, "columns", ()))
        or sweep.duplicated([by, "batch"]).any()
    ):
        raise InputError(f"The plot needs a sweep with one row for each batch and {by}.")
    answered = sweep[sweep["problem"] == ""].sort_values("batch", kind="stable")
    figure, (axes,) = log_axes(1, 7.2, 4.6)
    for index, (name, line) in enumerate(answered.groupby(by, sort=False, observed=True)):
        style, fits = series_style(index), line["fits"].astype(bool)
        axes.plot(line["batch"], line["throughput"], ":", markerfacecolor="white", **style)
        axes.plot(line["batch"][fits], line["throughput"][fits], label=plain(str(name)), **style)
        if "throughput_low" in line:
            low, high = line["throughput_low"], line["throughput_high"]
            axes.fill_between(line["batch"], low, high, color=style["color"], alpha=0.13, lw=0)
    batches = sorted(set(answered["batch"]))
    if len(batches) <= 12:
        axes.set_xticks(batches)
        axes.set_xticks([], minor=True)
    unit = answered["unit"].iloc[0] if "unit" in answered else "output tokens/s"
    axes.set(xlabel="Batch", ylabel=plain(f"Throughput, {unit}"))
    notes = ["bands: 80% range"] * ("throughput_low" in answered)
    notes += ["hollow: does not fit"] * (not answered["fits"].all())
    models = ", ".join(map(str, answered["model"].unique()))
    set_title(axes, models + (f" ({'; '.join(notes)})" if notes else ""))
    axes.legend(frameon=False, fontsize=9)
    return figure


_POINTS = 24
_PANELS = {"throughput": "Output tokens/s", "tpot_ms": "Time per output token, ms"}


def plot_generation(*predictions: GenerationPrediction) -> Figure:
    """Throughput and TPOT against batch, up to the largest that fits, with 80% ranges."""
    figure, panels = log_axes(len(_PANELS), 5.2, 4.2)
    for index, p in enumerate(predictions):
        batches = np.unique(np.geomspace(1, max(p.max_batch, p.batch, 2), _POINTS).round())
        curves, _ = generation_figures(p._engine, batches, p.input_len, p.output_len)
        if "images" in p.settings:  # the encoder was traced at one batch, and is taken to scale
            text_ms = Interval(*(curves[f"total_ms{end}"] for end in ("", "_low", "_high")))
            total_ms = text_ms.plus(p.phases[0].ms.times(batches / p.batch))
            curves |= total_ms.rate(1000 * batches * p.output_len).named("throughput")
        style, fits = series_style(index), batches <= p.max_batch
        for axes, name in zip(panels, _PANELS, strict=True):
            low, middle, high = (curves[name + end] for end in ("_low", "", "_high"))
            axes.fill_between(batches, low, high, color=style["color"], alpha=0.15, linewidth=0)
            axes.plot(batches, middle, color=style["color"], linestyle=":")
            axes.plot(batches[fits], middle[fits], color=style["color"])
            label = plain(p.hardware) + ("" if p.fits else " (dotted: does not fit)")
            axes.scatter([p.batch], [getattr(p, name)], 45, label=label, zorder=3, **style)
    for axes, label in zip(panels, _PANELS.values(), strict=True):
        axes.set(xlabel="Batch, sequences", ylabel=label)
    panels[1].set(yscale="linear", ylim=(0, None))
    panels[0].legend(frameon=False)
    first = predictions[0]
    title = f"{first.model}, {first.input_len:,} tokens in and {first.output_len:,} out"
    figure.suptitle(plain(title), fontsize=11)
    return figure
