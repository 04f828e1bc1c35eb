"""sim predict --table and sim validate --table."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import typer
from rich.text import Text

from simcore.cli.output import emit, progress_bar, warn
from simcore.errors import InputError
from simcore.reporting import text
from simcore.storage.table_files import Table, column_key
from simcore.tables.answers import Answer
from simcore.tables.kinds import (
    TableKind,
    kind_of,
    predict_rows,
    predicted_cells,
    read_run_table,
    write_answers,
)
from simcore.tables.scores import ALL, outcomes_of, score

_PROBLEMS_SHOWN = 5
_WARNINGS_SHOWN = 20


def _answer(
    table: Table, hardware: list[str], settings: dict[str, Any], out: Path | None
) -> list[Answer]:
    if len(hardware) > 1:
        raise InputError("With --table, give at most one --hardware: it fills the blank cells.")
    with progress_bar() as progress:
        answers = predict_rows(table, hardware[0] if hardware else None, settings, progress)
    if out:
        write_answers(out, table, kind_of(table, settings), answers)
    warn(*table.misspelt_columns())
    notes = list(dict.fromkeys(warning for answer in answers for warning in answer.warnings))
    warn(*notes[:_WARNINGS_SHOWN])
    if len(notes) > _WARNINGS_SHOWN:
        warn(f"{len(notes) - _WARNINGS_SHOWN} more warnings: predict a row alone to see its own.")
    problems = [f"{table.path}, line {a.row.line}: {a.problem}" for a in answers if a.problem]
    warn(*problems[:_PROBLEMS_SHOWN])
    if len(problems) > _PROBLEMS_SHOWN:
        warn(f"{len(problems) - _PROBLEMS_SHOWN} more rows have problems.")
    return answers


def _result(kind: TableKind, answer: Answer) -> dict[str, Any]:
    row = answer.row
    named = {"line": row.line, "hardware": row.text("hardware"), "model": row.text("model")}
    return named | {"batch": answer.batch} | predicted_cells(kind, answer)


def predict_table(
    path: Path, out: Path | None, hardware: list[str], settings: dict[str, Any], as_json: bool
) -> None:
    if not out and not as_json:
        raise InputError("Say where the answers go: --out FILE, or --json.")
    table = read_run_table(path, bool(hardware))
    kind, answers = kind_of(table, settings), _answer(table, hardware, settings, out)
    answered = sum(not answer.problem for answer in answers)
    emit(
        as_json,
        [_result(kind, answer) for answer in answers],
        [Text(f"Predicted {answered} of {len(answers)} rows into {out}.")],
    )
    if answered < len(answers):
        raise typer.Exit(1)


def validate_table(
    path: Path,
    out: Path | None,
    plot: Path | None,
    by: str,
    hardware: list[str],
    settings: dict[str, Any],
    as_json: bool,
) -> tuple[float, bool]:
    """The median error, and whether every row was answered."""
    table, by = read_run_table(path, bool(hardware)), column_key(by)
    if by not in table.columns | {"hardware"}:
        raise InputError(f"{path} has no column {by} to group by.")
    kind = kind_of(table, settings)
    if not any(outcomes_of(Answer(row), kind.figures, by) for row in table.rows):
        raise InputError(f"{path} has no measurements. Fill a column {' or '.join(kind.figures)}.")
    answers = _answer(table, hardware, settings, out)
    by_row = [outcomes_of(answer, kind.figures, by) for answer in answers]
    scores = score((outcome for outcomes in by_row for outcome in outcomes), kind.figures)
    groups: dict[str, list[tuple[float, float]]] = {}
    results = []
    for answer, outcomes in zip(answers, by_row, strict=True):
        results.append(
            _result(kind, answer)
            | dict.fromkeys(kind.figures)
            | {outcome.figure: outcome.measured for outcome in outcomes}
        )
        for outcome in outcomes[:1]:  # the first figure that the row has
            if outcome.figure.endswith("_ms") and outcome.predicted:
                results[-1]["error_pct"] = outcome.error_pct
                groups.setdefault(outcome.group, []).append((outcome.measured, outcome.predicted))
    if plot and groups:
        from simcore.reporting.accuracy_plot import plot_accuracy
        from simcore.reporting.figures import save_figure

        save_figure(plot_accuracy({path.name: groups}), plot)
    rows = [
        [
            s.figure,
            s.group,
            str(s.rows),
            f"{s.median_error_pct:.1f}%",
            f"{s.mean_error_pct:.1f}%",
            f"{s.in_range_pct:.0f}%",
        ]
        for s in scores
    ]
    header = ["Figure", by.capitalize(), "Rows", "Median error", "Mean error", "In range"]
    emit(as_json, results, [text.table(header, rows, left=2)], summary=list(map(asdict, scores)))
    median = next(s.median_error_pct for s in scores if s.group == ALL)
    return median, not any(answer.problem for answer in answers)
