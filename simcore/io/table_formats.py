"""A table's cells as text, from and to the format that its file's name says."""

import csv
import io
import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from simcore.errors import InputError, blaming_input
from simcore.io.files import open_bytes, read_text, write_atomically

_DELIMITERS = ",;\t|"
TITLE_LINES = 20
_WORKBOOKS, _PARQUET = (".xlsx", ".xlsm"), (".parquet", ".pq")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
_NEVER_WRITTEN: tuple[str, ...] = (
    ".xlsm",
    ".yaml",
    ".yml",
    ".html",
    ".pdf",
    ".png",
    ".svg",
    ".feather",
    ".arrow",
)
_NEVER_WRITTEN += (".pkl", ".h5", ".zip", ".bz2", ".xz", ".zst")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet", ".json", ".jsonl")
# What a spreadsheet would run. A signed number or a lone dash is not that.
FORMULA = re.compile(r"\s*([=@]|[+-](?![\d.,]*([eE][+-]?\d+)?%?\s*$))")
# With a leading zero, or more digits than a double holds, it is a label.
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d+)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")

Cells = Sequence[Sequence[str]]


class Line(NamedTuple):
    number: int  # where it starts
    cells: list[str]


class Sheet(NamedTuple):
    lines: list[Line]  # that are not blank
    delimiter: str | None = None  # of a text file


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_typed(path: Path) -> bool:
    """Whether it has numbers and formulas, and not only text."""
    return path.suffix.lower() in (*_WORKBOOKS, *_PARQUET, *_OTHER_SPREADSHEETS)


def read_sheet(path: Path, is_header: Callable[[list[str]], bool]) -> Sheet | None:
    """The one that has such a header near its top."""

    def has_header(lines: Iterator[Line] | list[Line]) -> bool:
        return any(is_header(line.cells) for line in islice(lines, TITLE_LINES))

    if is_typed(path):
        found = {name: lines for name, lines in _typed_sheets(path).items() if has_header(lines)}
        if len(found) > 1:
            raise InputError(f"{path} has tables in the sheets {', '.join(found)}. Keep one.")
        return Sheet(found.popitem()[1]) if found else None
    text = read_text(path)
    try:
        top = "".join(islice(io.StringIO(text, newline=""), TITLE_LINES))
        delimiter = next((d for d in _DELIMITERS if has_header(_delimited(top, d))), None)
        lines = list(_delimited(text, delimiter)) if delimiter else []
    except csv.Error as error:
        raise InputError(f"{path} is not a readable table: {error}.") from error
    if not delimiter:
        return None
    if unclosed := _open_quote(lines, text, delimiter):
        raise InputError(f"{path}, line {unclosed}: a quote is never closed. Close or remove it.")
    return Sheet(lines, delimiter)


def _delimited(text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    start = 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield Line(start, cells)
        start = reader.line_num + 1


def _open_quote(lines: list[Line], text: str, delimiter: str) -> int | None:
    """An open quote takes whole rows into its cell, up to the next quote or the end."""
    if '"' not in text:
        return None
    in_a_row = max(max(len(line.cells) for line in lines) - 1, 2)
    for number, cells in lines:
        later = (part for cell in cells for part in cell.splitlines()[1:])
        if any(part.count(delimiter) >= in_a_row for part in later):
            return number
    number, (*_, last) = lines[-1]
    return number if last and text.endswith('"' + last.replace('"', '""')) else None


def _typed_sheets(path: Path) -> dict[str, list[Line]]:
    _check_known(path)
    read = _workbook if path.suffix.lower() in _WORKBOOKS else _parquet
    fault = blaming_input(f"Cannot read {path}", "Save it again, or as CSV.")
    with open_bytes(path.expanduser()) as file, fault:
        sheets = read(file)
    return {name: _lines(rows) for name, rows in sheets.items()}


def _workbook(file: Any) -> dict[str, list[list[Any]]]:
    import openpyxl

    # A formula that was never calculated has no value. Its text is then refused as a number.
    books = (openpyxl.load_workbook(file, data_only=only) for only in (True, False))
    return {
        values.title: [
            [written if value is None else value for value, written in zip(*rows, strict=True)]
            for rows in zip(values.values, formulas.values, strict=True)
        ]
        for values, formulas in zip(*(book.worksheets for book in books), strict=True)
    }


def _parquet(file: Any) -> dict[str, list[list[Any]]]:
    from pyarrow import parquet

    table = parquet.read_table(file)
    rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
    return {"": [table.column_names, *map(list, rows)]}


def _lines(rows: list[list[Any]]) -> list[Line]:
    def text(value: Any) -> str:
        whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
        return "" if value is None or value != value else str(int(value) if whole else value)

    lines = (Line(number, list(map(text, row))) for number, row in enumerate(rows, start=1))
    return [line for line in lines if any(cell.strip() for cell in line.cells)]


def _check_known(path: Path) -> None:
    if suffix_of(path) in _OTHER_SPREADSHEETS:
        raise InputError(f"{path}: a table is .csv, .tsv, .xlsx or .parquet. Use one of those.")


def check_table_name(path: Path) -> None:
    _check_known(path)
    gzipped_binary = suffix_of(path) in (*_WORKBOOKS, *_PARQUET) and not is_typed(path)
    if gzipped_binary or suffix_of(path) in _NEVER_WRITTEN:
        raise InputError(f"{path}: end a table's name in one of {', '.join(TABLE_SUFFIXES)}.")


def write_table(
    path: Path,
    header: Sequence[str],
    rows: Cells,
    delimiter: str | None = None,
    decimal_mark: str = ".",
    title: Cells = (),
    numeric: Collection[int] = (),
) -> None:
    """`delimiter` and `title` are those of a text file that the cells came from. `numeric` has the
    positions of the columns that are known to be numbers, by that decimal mark."""
    check_table_name(path)
    suffix = suffix_of(path)
    if suffix not in (*_WORKBOOKS, *_PARQUET, ".json", ".jsonl"):
        by_name = {".tsv": "\t", ".csv": "," if delimiter == "\t" else None}.get(suffix)
        write_atomically(path, _as_text([*title, header, *rows], by_name or delimiter or ","))
        return
    columns = [
        _typed([row[at] for row in rows], decimal_mark, at in numeric) for at in range(len(header))
    ]
    if sum(not name.strip() for name in header) > 1:  # as keys, they would replace each other
        header = [name.strip() or f"column_{at}" for at, name in enumerate(header, start=1)]
    records = [dict(zip(header, row, strict=True)) for row in zip(*columns, strict=True)]
    content: str | bytes
    if suffix == ".json":
        content = json.dumps(records) + "\n"
    elif suffix == ".jsonl":
        content = "".join(json.dumps(record) + "\n" for record in records)
    else:
        with blaming_input(f"Cannot write {path}", "Write a .csv file instead."):
            content = (_as_workbook if suffix in _WORKBOOKS else _as_parquet)(header, columns)
    write_atomically(path, content)


def _as_text(rows: Cells, delimiter: str) -> str:
    """A cell that looks like a formula gets an apostrophe, which `Row.text` takes off again."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(
        ["'" + cell if FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def _typed(cells: list[str], decimal_mark: str, numeric: bool) -> list[Any]:
    """Numbers, if all of the column are, and none may be a version or a list: 2.10, or 0,1."""
    digits = [cell.strip() for cell in cells]
    if numeric:  # also where it stays text, since the new file will not show the old mark
        swapped = str.maketrans(",.", ".,") if decimal_mark == "," else {}
        cells = digits = [_THOUSANDS.sub("", one.translate(swapped)) for one in digits]
    unsure = r"[.,]" if decimal_mark == "," else r"\.\d+0$"
    may_be_text = not numeric and any(re.search(unsure, one) for one in digits)
    if not may_be_text and all(_NUMBER.fullmatch(one) for one in digits if one):
        return [json.loads(one) if one else None for one in digits]
    return [cell or None for cell in cells]


def _as_workbook(header: Sequence[str], columns: list[list[Any]]) -> bytes:
    import openpyxl

    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for row in (header, *zip(*columns, strict=True)):
        sheet.append(list(row))
    for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    book.save(file)
    return file.getvalue()


def _as_parquet(header: Sequence[str], columns: list[list[Any]]) -> bytes:
    import pyarrow
    from pyarrow import parquet

    file = io.BytesIO()
    parquet.write_table(pyarrow.table(columns, names=list(header)), file)
    return file.getvalue()
