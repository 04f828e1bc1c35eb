"""Tables of whole PyTorch steps: from each row to its prediction."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from operator import methodcaller
from pathlib import Path
from typing import Any, Literal

from simcore.engine.device import Device
from simcore.engine.prediction import Prediction
from simcore.engine.predictor import Reference, predict_workload
from simcore.errors import InputError
from simcore.graph.opgraph import OpGraph
from simcore.hardware.catalogue import find_profile
from simcore.storage.documents import validated
from simcore.storage.table_files import Row, Table, read_table, write_table
from simcore.trace.cache import trace_key, traced_graph
from simcore.workloads.resolve import SETTINGS, resolve_workload
from simcore.workloads.workload import Workload

FIGURES = ("step_ms", "peak_memory_gib")
_PREDICTED = [figure + end for figure in FIGURES for end in ("", "_low", "_high")]
_COUNTS = ("batch", "image_size", "seq_len")
# Columns that mean a request which one device's PyTorch step does not answer.
_OTHER_KINDS = {
    "output_len": "LLM generation or serving",
    "global_batch": "training on many devices",
}


@dataclass(frozen=True)
class Answer:
    row: Row
    # Each figure, and the ends of its range. Whole predictions would fill the memory.
    figures: dict[str, float] = field(default_factory=dict)
    batch: int | None = None
    warnings: tuple[str, ...] = ()
    problem: str = ""


def read_run_table(path: Path, hardware_given: bool = False) -> Table:
    table = read_table(path, ["model"] if hardware_given else ["hardware", "model"])
    for column, kind in _OTHER_KINDS.items():
        if column in table.columns:
            raise InputError(
                f"{path} has a column {column}, so it is a table of {kind}. "
                "Only PyTorch steps on one device can be predicted."
            )
    if not table.rows:
        raise InputError(f"{path} has no rows.")
    return table


def row_workload(row: Row, folder: Path, defaults: dict[str, Any] | None = None) -> Workload:
    """A blank cell takes `defaults`, and then the model's own."""
    settings = dict(defaults or {})
    for name in SETTINGS:
        if name != "kwargs" and (text := row.text(name)):
            settings[name] = row.number(name) if name in _COUNTS else _flag(text)
    if row.text("shape"):  # several inputs stand side by side
        settings["shape"] = row.text("shape").replace(", ", ",").split()
    if (row.number("n_devices") or 1) != 1:
        raise InputError("Only steps on one device can be predicted, and n_devices is not 1.")
    return resolve_workload(row.text("model"), settings, folder)


def _flag(text: str) -> str:
    """Spreadsheets and data frames write 1 as 1.0 in a column that has blanks."""
    return text[0] if text in ("0.0", "1.0", "0,0", "1,0") else text


def predict_rows(
    table: Table,
    hardware: str | None,
    defaults: dict[str, Any],
    progress: Callable[[str, float], None],
) -> list[Answer]:
    folder = table.path.parent

    @cache
    def device(name: str) -> Device:
        return Device(find_profile(name, folder))

    graphs: dict[str, OpGraph] = {}  # of the model in hand

    def tracer(workload: Workload, target: Literal["cpu", "gpu"]) -> OpGraph:
        key = trace_key(workload, target)
        if key not in graphs:
            graphs[key] = traced_graph(workload, target)
        return graphs[key]

    def answer(row: Row) -> Prediction:
        workload = row_workload(row, folder, defaults)
        reference = None
        if row.text("like_hardware") or row.text("like_step_ms"):
            batch = row.number("like_batch")
            values = workload.model_dump() | ({} if batch is None else {"batch": batch})
            theirs = validated(Workload, values, "Bad like_batch")
            reference = Reference(
                theirs, device(row.text("like_hardware")), row.positive("like_step_ms")
            )
        target = device(row.text("hardware") or hardware or "")
        return predict_workload(workload, target, reference, tracer, find_max_batch=False)

    answers: dict[int, Answer] = {}
    # Rows of one model share traces and shapes, so they are taken together.
    by_model = methodcaller("text", "model")
    for model, rows in groupby(sorted(table.rows, key=by_model), by_model):
        graphs.clear()
        for row in rows:
            progress(model, len(answers) / len(table.rows))
            try:
                prediction = answer(row)
                figures = {name: getattr(prediction, name) for name in _PREDICTED}
                answers[row.line] = Answer(
                    row, figures, prediction.batch, tuple(prediction.warnings)
                )
            except InputError as error:
                answers[row.line] = Answer(row, problem=str(error))
    return [answers[row.line] for row in table.rows]


def predicted_cells(answer: Answer) -> dict[str, float | str | None]:
    cells = {f"predicted_{name}": answer.figures.get(name) for name in _PREDICTED}
    return {**cells, "problem": answer.problem}


def write_answers(path: Path, table: Table, answers: list[Answer]) -> None:
    """The same rows in the same order. Earlier predictions in the table are replaced."""
    added = list(predicted_cells(answers[0]))
    positions = answers[0].row.positions
    replaced = {positions[name] for name in added if name in positions}
    kept = [position for position in range(len(table.header)) if position not in replaced]
    mark = answers[0].row.decimal_mark or "."
    rows = [
        [answer.row.cells[position] for position in kept]
        + [
            f"{value:.6g}".replace(".", mark) if isinstance(value, float) else value or ""
            for value in predicted_cells(answer).values()
        ]
        for answer in answers
    ]
    write_table(path, [table.header[position] for position in kept] + added, rows, table.delimiter)
