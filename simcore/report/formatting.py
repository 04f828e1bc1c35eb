"""Numbers and tables for people. Users' own text is never read as markup."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from rich import box
from rich.table import Table
from rich.text import Text

BLANK = "-"
T = TypeVar("T")
Cell = Callable[[T], str]


def number(value: float | None, digits: int = 3) -> str:
    """Significant digits, without an exponent."""
    if value is None:
        return BLANK
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    return f"{value:,.{decimals}f}"


def _scaled(value: float, letters: str) -> str:
    rounded = float(f"{value:.3g}")  # or 999,999 would be 1,000 k
    power = min(len(letters) - 1, int(math.log10(max(rounded, 1))) // 3)
    return f"{number(rounded / 1000**power)} {letters[power]}".strip()


def short(value: float) -> str:
    """FLOPs or bytes: 25.6 M, 4.09 G."""
    return _scaled(value, " kMGTPE")


def short_count(value: float) -> str:
    """Parameters, tokens or samples, which come in billions: 70.6 B, 15.0 T."""
    return _scaled(value, " kMBT")


def usd(value: float | None) -> str:
    if value is None:
        return BLANK
    if value >= 1000:
        return f"{value:,.0f}"
    return f"{value:.2f}" if value >= 0.1 else number(value, 2)


def percent(value_pct: float | None, decimals: int = 0) -> str:
    return BLANK if value_pct is None else f"{value_pct:.{decimals}f}%"


def share(value: float) -> str:
    return f"{100 * value:.0f}%" if value >= 0.095 else f"{100 * value:.1f}%"


def ranged(result: object, metric: str) -> str:
    """A metric of a result or of a mapping, with its `_low` and `_high`."""
    values = result if isinstance(result, Mapping) else vars(result)
    value, low, high = (number(values[metric + end]) for end in ("", "_low", "_high"))
    return BLANK if values[metric] is None else f"{value} ({low}-{high})"


def table(
    header: Sequence[str], rows: Iterable[Sequence[str]], title: str | None = None, left: int = 1
) -> Table:
    """The first `left` columns hold words, and the rest numbers."""
    result = Table(
        title=Text(title, style="bold") if title else None,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
        show_edge=False,
        min_width=len(title or ""),
    )
    for position, name in enumerate(header):
        result.add_column(
            Text(name), justify="left" if position < left else "right", overflow="fold"
        )
    for row in rows:
        result.add_row(*map(Text, row))
    return result


def row_for_each(
    items: Iterable[T], columns: Mapping[str, Cell[T]], title: str | None = None, left: int = 1
) -> Table:
    rows = ([cell(item) for cell in columns.values()] for item in items)
    return table(list(columns), rows, title, left)


def filled(items: Sequence[T], columns: Mapping[str, Cell[T]]) -> dict[str, Cell[T]]:
    """Without the columns that would be blank throughout."""
    return {name: cell for name, cell in columns.items() if set(map(cell, items)) - {BLANK}}


def column_for_each(
    items: Sequence[T], heading: Cell[T], rows: Mapping[str, Cell[T]], title: str | None = None
) -> Table:
    body = ([name, *map(cell, items)] for name, cell in rows.items())
    return table(["", *map(heading, items)], body, title)


def setting_text(name: str, value: object) -> str:
    label = name.replace("_", " ")
    return label if value is True else f"{label} {value}"


def some_of(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most} more" * (len(names) > most)
