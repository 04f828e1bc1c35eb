"""What all plots share: one style, and safe saving."""

import io
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from simcore.errors import InputError
from simcore.storage.files import check_writable, write_atomically

# Okabe and Ito's palette, which colour-blind readers can tell apart. Markers differ too.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vP"
_FORMATS = ("png", "svg", "pdf")


def series_style(index: int) -> dict[str, Any]:
    return {"color": _COLOURS[index % len(_COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}


def plain(text: str) -> str:
    """Matplotlib would read dollar signs as mathematics."""
    return text.replace("$", r"\$")


def log_axes(count: int, width_in: float, height_in: float) -> tuple[Figure, list[Axes]]:
    columns = min(count, 3)
    rows = -(-count // columns)
    figure = Figure(figsize=(width_in * columns, height_in * rows), dpi=130, layout="constrained")
    FigureCanvasAgg(figure)
    panels = [figure.add_subplot(rows, columns, index + 1) for index in range(count)]
    for axes in panels:
        axes.set(xscale="log", yscale="log")
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
            axis.set_minor_formatter(NullFormatter())
    return figure, panels


def check_plot_path(path: Path) -> None:
    if path.suffix.lower()[1:] not in _FORMATS:
        raise InputError(
            f"End the plot's file name in {', '.join('.' + f for f in _FORMATS)}: {path}."
        )
    check_writable(path)


def save_figure(figure: Figure, path: Path) -> None:
    image = io.BytesIO()
    figure.savefig(image, format=path.suffix.lower()[1:])
    write_atomically(path, image.getvalue())
