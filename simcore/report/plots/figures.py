"""What all plots share: one style, and safe saving."""

import io
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from simcore.errors import InputError
from simcore.io.files import PLOT_SUFFIXES, check_writable, write_atomically

# Okabe and Ito's palette, which colour-blind readers can tell apart. Markers differ too.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vP"


def series_style(index: int, **more: Any) -> dict[str, Any]:
    colour, marker = _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]
    return {"color": colour, "marker": marker} | more


def plain(text: str) -> str:
    """Matplotlib would read dollar signs as mathematics, and leave `_name` out of a legend."""
    return " " * text.startswith("_") + text.replace("$", r"\$")


class _NotebookFigure(Figure):
    def _repr_png_(self) -> bytes:
        """Jupyter shows it without pyplot."""
        return figure_bytes(self, "png")


def linear_axes(count: int, width_in: float, height_in: float) -> tuple[Figure, list[Axes]]:
    """`count` panels of this size each, three to a row."""
    columns = min(count, 3)
    rows = -(-count // columns)
    figure = _NotebookFigure(
        figsize=(width_in * columns, height_in * rows), dpi=130, layout="constrained"
    )
    FigureCanvasAgg(figure)
    panels = [figure.add_subplot(rows, columns, index + 1) for index in range(count)]
    for axes in panels:
        axes.grid(alpha=0.25)
        axes.set_axisbelow(True)
        axes.spines[["top", "right"]].set_visible(False)
    return figure, panels


def log_axes(count: int, width_in: float, height_in: float) -> tuple[Figure, list[Axes]]:
    figure, panels = linear_axes(count, width_in, height_in)
    for axes in panels:
        axes.set(xscale="log", yscale="log")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
            axis.set_minor_formatter(FuncFormatter(partial(_minor_label, axis)))
    return figure, panels


def _minor_label(axis: Axis, value: float, _position: int) -> str:
    """An axis of few decades would otherwise have one label, or none."""
    low, high = sorted(axis.get_view_interval())
    digits = ((3, "123456789"), (12, "235"), (300, "25"))
    shown = next((some for span, some in digits if high < span * low), "")
    return f"{value:,.10g}" if f"{value:e}"[0] in shown else ""


def set_title(axes: Axes, title: str) -> None:
    axes.set_title(plain(title), fontsize=11)


def legend_below(figure: Figure, columns: int, **style: Any) -> None:
    figure.legend(loc="outside lower center", ncols=columns, fontsize=8, frameon=False, **style)


def fix_layout(figure: Figure) -> Callable[[tuple[float, float]], tuple[float, float]]:
    """Gives where a point of its first axes now lies, in shares of it from its lower left."""
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    return lambda point: tuple((figure.axes[0].transData - figure.transFigure).transform(point))


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in PLOT_SUFFIXES:
        raise InputError(f"End the plot's file name in {', '.join(PLOT_SUFFIXES)}: {path}.")
    check_writable(path)


def figure_bytes(figure: Figure, file_format: str) -> bytes:
    image = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a name in another script
        figure.savefig(image, format=file_format)
    return image.getvalue()


def save_figure(figure: Figure, path: Path) -> None:
    write_atomically(path, figure_bytes(figure, path.suffix.lower()[1:]))
