"""sim predict --table and sim validate --table."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import typer
from rich.text import Text

from simcore import report
from simcore.cli.output import Shown, emit, progress_bar, show, warn
from simcore.errors import InputError
from simcore.io.records import key_of
from simcore.io.table_files import Table
from simcore.tables.columns import METRIC_UNITS
from simcore.tables.runs import (
    Answer,
    TableContext,
    answer_rows,
    check_answers_lose_nothing,
    code_in,
    predicted_cells,
    read_run_table,
    table_metrics,
    write_answers,
)
from simcore.tables.scores import ALL, outcomes_of, score

_PROBLEMS_SHOWN = 5
_WARNINGS_SHOWN = 20


def _is_at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def confirm_code(table: Table, trusted: bool | None) -> None:
    """A script cannot be asked, and keeps working."""
    if trusted or not (files := code_in(table)):
        return
    what = f"{table.path} names Python code: {', '.join(files)}."
    if trusted is None and not _is_at_a_terminal():
        warn(f"{what} It is run. Give --trust-code to say that you expect this.")
    elif trusted is False or not typer.confirm(f"{what} Run it?", err=True):
        raise InputError(f"{what} Nothing was run. Read it, and give --trust-code.")


def _answer(
    table: Table,
    metrics: Sequence[str],
    hardware: list[str],
    settings: dict[str, Any],
    out: Path | None,
) -> list[Answer]:
    if len(hardware) > 1:
        raise InputError("With --table, give at most one --hardware: it fills the blank cells.")
    if out:
        check_answers_lose_nothing(out, table)
    confirm_code(table, settings.get("trust_code"))
    with progress_bar() as progress:
        context = TableContext(table.path.parent, next(iter(hardware), None), settings)
        answers = answer_rows(table.rows, context, progress)
    if out:
        write_answers(out, table, metrics, answers)
    if not all(answer.problem for answer in answers):  # or else none was read to its end
        warn(*table.unread_columns([*METRIC_UNITS, *predicted_cells(metrics, answers[0])]))
    notes = list(dict.fromkeys(warning for answer in answers for warning in answer.warnings))
    _warn_of_first(notes, _WARNINGS_SHOWN, "warnings: predict a row alone to see its own")
    problems = [f"{table.path}, line {a.row.line}: {a.problem}" for a in answers if a.problem]
    _warn_of_first(problems, _PROBLEMS_SHOWN, "rows have problems")
    return answers


def _warn_of_first(messages: list[str], most: int, others: str) -> None:
    warn(*messages[:most])
    if len(messages) > most:
        warn(f"{len(messages) - most} more {others}.")


def _result(metrics: Sequence[str], answer: Answer) -> dict[str, Any]:
    row = answer.row
    named = {"line": row.line, "hardware": row.text("hardware"), "model": row.text("model")}
    return named | {"batch": answer.batch} | predicted_cells(metrics, answer)


def predict_table(
    path: Path, out: Path | None, hardware: list[str], settings: dict[str, Any], as_json: bool
) -> None:
    if not out and not as_json:
        raise InputError("Say where the answers go: --out FILE, or --json.")
    table = read_run_table(path, bool(hardware))
    metrics = table_metrics(table, settings)
    answers = _answer(table, metrics, hardware, settings, out)
    answered = sum(not answer.problem for answer in answers)
    emit(
        as_json,
        [_result(metrics, answer) for answer in answers],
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
    html: Path | None = None,
) -> tuple[float, bool]:
    """The median error, and whether every row was answered."""
    table, by = read_run_table(path, bool(hardware)), key_of(by)
    if by not in table.columns | {"hardware"}:
        raise InputError(f"{path} has no column {by} to group by.")
    metrics = table_metrics(table, settings)
    table.rows[0].asked.add(by)
    if not any(outcomes_of(Answer(row), metrics, by) for row in table.rows):
        raise InputError(f"{path} has no measurements. Fill a column {' or '.join(metrics)}.")
    answers = _answer(table, metrics, hardware, settings, out)
    by_row = [outcomes_of(answer, metrics, by) for answer in answers]
    scores = score((outcome for outcomes in by_row for outcome in outcomes), metrics)
    results = []
    for answer, outcomes in zip(answers, by_row, strict=True):
        measured = dict.fromkeys(metrics) | {o.figure: o.measured for o in outcomes}
        errors = [outcome.error_pct for outcome in outcomes if outcome.predicted]
        results.append(
            _result(metrics, answer) | measured | {"error_pct": next(iter(errors), None)}
        )
    predicted = [outcome for outcomes in by_row for outcome in outcomes if outcome.predicted]
    shown = Shown(
        results,
        lambda: [report.scores_table(scores, by)],
        title=f"Predictions against {path.name}",
        draw=lambda: [report.plot_outcomes(predicted)] if predicted else [],
    )
    show(shown, as_json, plot, html, summary=list(map(asdict, scores)))
    median = next(s.median_error_pct for s in scores if s.group == ALL)
    return median, not any(answer.problem for answer in answers)
