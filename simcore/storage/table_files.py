"""The one reader and writer of tables, as people and spreadsheets save them."""

import csv
import io
import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from simcore.errors import InputError
from simcore.storage.files import read_text, write_atomically

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_BLANKS = {"", "-", "na", "n/a", "#n/a", "null"}
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def column_key(header: str) -> str:
    return re.sub(r"[\s-]+", "_", header.strip().lower())


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    positions: dict[str, int]
    decimal_mark: str | None  # None where the file does not show which it uses

    def text(self, column: str) -> str:
        """The cell without stray spaces; empty if blank or missing."""
        position = self.positions.get(column)
        cell = "" if position is None else self.cells[position].strip()
        return "" if cell.lower() in _BLANKS else cell

    def number(self, column: str) -> float | None:
        cell = self.text(column)
        if not cell:
            return None
        digits = re.sub(r"(?<=\d)[\s'\u2019](?=\d{3})", "", cell)
        if self.decimal_mark is None and _AMBIGUOUS.fullmatch(digits):
            raise InputError(
                f"{column} {cell!r} could be a decimal or thousands: write it without separators."
            )
        mark = self.decimal_mark or "."
        if _GROUPED[mark].fullmatch(digits):
            digits = digits.replace("," if mark == "." else ".", "")
        try:
            value = float(digits.replace(mark, "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise InputError(f"{column} should be a number, not {cell!r}.")
        return value

    def positive(self, column: str) -> float:
        value = self.number(column)
        if value is None or value <= 0:
            raise InputError(f"{column} should be above zero, not {self.text(column)!r}.")
        return value


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row]
    delimiter: str

    @property
    def columns(self) -> set[str]:
        return {column_key(name) for name in self.header}


def read_table(path: Path, required: Collection[str]) -> Table:
    """Read a delimited file whose header, perhaps under a title, has the required columns."""
    text = read_text(path)
    try:
        delimiter, header_line = _find_header(text, required, path)
        records = [(n, cells) for n, cells in _records(text, delimiter) if n >= header_line]
    except csv.Error as error:
        raise InputError(f"{path} is not a readable table: {error}.") from error
    (_, header), *body = records
    keys = [column_key(name) for name in header]
    if repeated := sorted({key for key in keys if key and keys.count(key) > 1}):
        raise InputError(f"{path}, line {header_line}: two columns are named {repeated[0]}.")
    positions = {key: position for position, key in enumerate(keys)}
    mark = _decimal_mark([cell.strip() for _, cells in body for cell in cells], delimiter)
    rows = []
    for line, cells in body:
        if any(cell.strip() for cell in cells[len(header) :]):
            raise InputError(
                f"{path}, line {line}: more cells than columns. Quote cells with {delimiter!r}."
            )
        if cells != header:  # joined files repeat their header
            rows.append(Row(line, (cells + [""] * len(header))[: len(header)], positions, mark))
    return Table(path, header, rows, delimiter)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield reader.line_num, cells


def _find_header(text: str, required: Collection[str], path: Path) -> tuple[str, int]:
    top = "".join(text.splitlines(keepends=True)[:_TITLE_LINES])
    for delimiter in _DELIMITERS:
        for line, cells in _records(top, delimiter):
            if {column_key(cell) for cell in cells}.issuperset(required):
                return delimiter, line
    raise InputError(f"{path} needs a header with the columns {', '.join(required)}.")


def _decimal_mark(cells: list[str], delimiter: str) -> str | None:
    telling = [cell for cell in cells if not _AMBIGUOUS.fullmatch(cell)]
    if any(re.fullmatch(r"[+-]?[\d. ]*\d,\d+([eE][+-]?\d+)?", cell) for cell in telling):
        return ","
    if delimiter != ";" or any(re.fullmatch(r"[+-]?[\d, ]*\d\.\d+", cell) for cell in telling):
        return "."
    return None


def write_table(
    path: Path, header: Sequence[str], rows: Sequence[Sequence[str]], delimiter: str = ","
) -> None:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([header, *rows])
    write_atomically(path, text.getvalue())
