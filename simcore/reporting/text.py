"""Numbers and tables for people. Users' own text is never read as markup."""

import math
from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

BLANK = "-"


def number(value: float | None, digits: int = 3) -> str:
    """Significant digits, without an exponent."""
    if value is None:
        return BLANK
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    return f"{value:,.{decimals}f}"


def short(value: float) -> str:
    """25.6 M, 1.23 T."""
    power = min(6, int(math.log10(max(value, 1))) // 3)
    return f"{number(value / 1000**power)} {' kMGTPE'[power]}".strip()


def share(value: float) -> str:
    return f"{100 * value:.0f}%" if value >= 0.095 else f"{100 * value:.1f}%"


def with_range(value: float, low: float, high: float) -> str:
    return f"{number(value)} ({number(low)}-{number(high)})"


def table(
    header: Sequence[str], rows: Iterable[Sequence[str]], title: str | None = None, left: int = 1
) -> Table:
    """The first `left` columns hold words, and the rest numbers."""
    result = Table(
        title=Text(title, style="bold") if title else None, title_justify="left",
        box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False,
        min_width=len(title or ""),
    )  # fmt: skip
    for position, name in enumerate(header):
        result.add_column(
            Text(name), justify="left" if position < left else "right", overflow="fold"
        )
    for row in rows:
        result.add_row(*map(Text, row))
    return result
