"""The one reader of tables, as people and spreadsheets save them."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from simcore.errors import InputError
from simcore.io.quantities import PLAIN, Unit
from simcore.io.records import key_of
from simcore.io.table_formats import FORMULA, Line, read_sheet, suffix_of

_BLANKS = {"", "-", "na", "n/a", "#n/a", "null"}
_NOTES = re.compile(r"|source|detail|date|release|backend|peer_.*|notes?|comments?")
_GUESSED_COLUMNS = 50
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_SPACED = re.compile(r"(?<=\d)[\s'\u2019](?=\d{3})")
_DIGITS = re.compile(r"[\d.,]*")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    positions: dict[str, int]
    decimal_mark: str | None  # None where the file does not show which it uses
    asked: set[str] = field(default_factory=set, compare=False)  # shared by a table's rows
    header: Sequence[str] = ()  # as it was written, before any alias

    def text(self, column: str) -> str:
        """The cell without stray spaces; empty if blank or missing."""
        self.asked.add(column)
        position = self.positions.get(column)
        cell = "" if position is None else self.cells[position].strip()
        if cell[:1] == "'" and FORMULA.match(cell[1:]):
            return cell[1:]
        return "" if cell.lower() in _BLANKS else cell

    def number(self, column: str, unit: Unit = PLAIN) -> float | None:
        cell = self.text(column)
        if not cell:
            return None
        text = _SPACED.sub("", cell)
        digits = _digits_of(text)
        mark = self.decimal_mark if _AMBIGUOUS.fullmatch(digits) else _mark_of(digits) or "."
        if mark is None:
            raise InputError(
                f"{column} {cell!r} could be a decimal or thousands: write it without separators."
            )
        if _GROUPED[mark].fullmatch(digits):
            text = text.replace("," if mark == "." else ".", "")
        try:
            return unit.parse(text.replace(mark, "."))
        except InputError:
            raise InputError(f"{column} should be a number, not {cell[:60]!r}.") from None

    def positive(self, column: str, unit: Unit = PLAIN) -> float:
        value = self.number(column, unit)
        if value is None or value <= 0:
            raise InputError(f"{column} should be above zero, not {self.text(column)!r}.")
        return value


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row]
    delimiter: str | None = None
    title: tuple[list[str], ...] = ()  # the lines above the header

    @cached_property
    def columns(self) -> set[str]:
        """Under our names."""
        return set(self.rows[0].positions if self.rows else map(key_of, self.header))

    def unread_columns(self, expected: Iterable[str] = ()) -> list[str]:
        """Of those that no row was asked for, and that are not `expected` either."""
        if not self.rows:
            return []
        asked = self.rows[0].asked.union(expected)
        return unread_warning(self.path, self.rows[0].positions, asked, asked)


@contextmanager
def located(where: str) -> Iterator[None]:
    """An error in the input is given its place, such as the file and the line."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def unread_warning(
    path: Path, columns: Collection[str], read: Collection[str], known: Iterable[str]
) -> list[str]:
    """One that names every column that is neither read nor a note, if there is any."""
    unread = [name for name in columns if name not in read and not _NOTES.fullmatch(name)]
    wanted = sorted(set(known).difference(columns))
    for index, name in enumerate(unread[:_GUESSED_COLUMNS]):
        if close := difflib.get_close_matches(name, wanted, 1, 0.8):
            unread[index] += f" (did you mean {close[0]}?)"
    text = f"{path} has columns that were not read: {', '.join(unread)}. Rename any that count."
    return [text] * bool(unread)


def read_table(
    path: Path,
    required: Collection[str],
    numeric: Collection[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> Table:
    """The header, perhaps under a title, has the `required` columns. Only the `numeric` ones tell
    whether 1,234 is a decimal. `aliases` gives our names for other tools'."""
    sheet = read_sheet(path, lambda cells: _positions(cells, aliases).keys() >= set(required))
    if sheet is None and suffix_of(path) in (".json", ".jsonl"):
        raise InputError(f"{path}: a table is not read from JSON. Save it as .csv or .parquet.")
    if sheet is None:
        raise InputError(f"{path} needs a header with the columns {', '.join(required)}.")
    start = next(
        index
        for index, line in enumerate(sheet.lines)
        if _positions(line.cells, aliases).keys() >= set(required)
    )
    (header_line, header), *body = sheet.lines[start:]
    keys = Counter(map(key_of, header))
    if repeated := [key for key, count in keys.items() if key and count > 1]:
        raise InputError(f"{path}, line {header_line}: two columns are named {repeated[0]}.")
    body = [line for line in body if line.cells != header]  # joined files repeat their header
    _check_widths(path, header, body)
    positions, asked = _positions(header, aliases), set[str]()
    padded = [(n, (cells + [""] * len(header))[: len(header)]) for n, cells in body]
    telling = (cells[positions[name]] for name in positions.keys() & numeric for _, cells in padded)
    mark = _decimal_mark(telling, sheet.delimiter) if sheet.delimiter else _typed_mark(telling)
    rows = [Row(line, cells, positions, mark, asked, header) for line, cells in padded]
    title = tuple(line.cells for line in sheet.lines[:start])
    return Table(path, header, rows, sheet.delimiter, title)


def _positions(header: list[str], aliases: Mapping[str, str] | None) -> dict[str, int]:
    """A column under our own name comes before one with another name for the same."""
    keys, positions = list(map(key_of, header)), {}
    for position, key in enumerate(keys):
        ours = (aliases or {}).get(key, key)
        taken = ours != key and (ours in positions or ours in keys)
        positions[key if taken else ours] = position
    return positions


def _check_widths(path: Path, header: list[str], body: list[Line]) -> None:
    """A row may leave off notes at its end, and columns that no row has."""
    needed = min(len(header), max((len(line.cells) for line in body), default=0))
    while needed and _NOTES.fullmatch(key_of(header[needed - 1])):
        needed -= 1
    for line, cells in body:
        if any(cell.strip() for cell in cells[len(header) :]):
            raise InputError(
                f"{path}, line {line}: more cells than columns. Quote a cell that holds the "
                "separator, or name its column."
            )
        if len(cells) < needed:
            raise InputError(
                f"{path}, line {line}: the row is cut short, with {len(cells)} cells of "
                f"{len(header)}. Complete it: a cell may be empty."
            )


def _digits_of(text: str) -> str:
    """Without a sign, a currency or a unit."""
    found = _DIGITS.match(text.lstrip("+-US$€ "))
    return found[0] if found else ""


def _mark_of(digits: str) -> str | None:
    """The decimal mark, if this number shows it."""
    if _AMBIGUOUS.fullmatch(digits):
        return None
    grouped = (mark for mark, pattern in _GROUPED.items() if pattern.fullmatch(digits))
    return next(grouped, None) or next((mark for mark in ",." if mark in digits), None)


def _decimal_mark(cells: Iterable[str], delimiter: str) -> str | None:
    digits = (_digits_of(_SPACED.sub("", cell)) for cell in cells if "," in cell or "." in cell)
    shown = set(filter(None, map(_mark_of, digits)))
    if shown:
        return shown.pop() if len(shown) == 1 else None
    return None if delimiter == ";" else "."


def _typed_mark(cells: Iterable[str]) -> str | None:
    """True numbers come with a point, which says nothing of the cells that are text."""
    with_commas = [cell for cell in cells if "," in cell]
    return "." if not with_commas or _decimal_mark(with_commas, ";") == "." else None
