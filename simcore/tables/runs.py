"""Tables of whole runs. A row is a request, and gets the answer that its flags would."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import methodcaller
from pathlib import Path
from typing import Any, Literal

from simcore.cost.device import Device, device_of
from simcore.cost.uncertainty import Uncertainty
from simcore.errors import InputError
from simcore.graph.opgraph import OpGraph
from simcore.hardware.catalogue import LOCAL, find_profile
from simcore.io.quantities import BINARY, MS
from simcore.io.records import key_of
from simcore.io.table_files import Row, Table, read_table
from simcore.io.table_formats import check_table_name, is_typed, write_table
from simcore.predict.generation.engines import names_a_file
from simcore.predict.jobs import JobKind, job_kind, kind_by_names, predict_job
from simcore.predict.model_source import ModelSource
from simcore.predict.result import StepResult
from simcore.predict.serving.result import mean_metrics
from simcore.predict.serving.scenario import prepare_measured
from simcore.predict.step.prediction import Measurement
from simcore.specs.dtypes import SHORT_NAMES
from simcore.specs.generation import WEIGHT_PRECISIONS
from simcore.specs.setting import Setting, Spec
from simcore.specs.step import Diffusion, ImagePrompt, StepSpec, Workload
from simcore.specs.training import TrainingSpec
from simcore.tables.columns import (
    ALIASES,
    ANY_SETTING,
    EVERYDAY_WORDS,
    METRIC_UNITS,
    METRICS,
    NEVER_READ,
    NUMERIC,
    SPECS,
    TELLING,
)
from simcore.trace.cache import trace_key, traced_graph
from simcore.transformer.load import load_transformer
from simcore.workloads.resolve import is_pipeline

# With these, a setting says no more than that the job is not of another kind.
_NEUTRAL = {"0", "false", "no", "none", "auto"}
_ENGINE_PRECISIONS = (*WEIGHT_PRECISIONS, "fp8", "int8", "int4", "nvfp4", "mxfp4")
_COSTS = ("usd_per_hour", "usd_per_million")
_OF_A_STEP = ("shape", "seq_len", "head", "layout")
_OF_A_MEASUREMENT = ("like_hardware", "like_step_ms")
_DEGREES = ("n_devices", "tp", "pp", "ep", "cp", "dp", "interleave", "replicas")


@dataclass(frozen=True)
class Answer:
    row: Row
    # Each metric, and the ends of its range. Whole results would fill the memory.
    metrics: dict[str, float] = field(default_factory=dict)
    batch: int | None = None
    warnings: tuple[str, ...] = ()
    problem: str = ""
    uncertainty: Uncertainty | None = None
    fit_verdict: str = ""  # of a training job


class TableContext:
    """`hardware` and `defaults` fill blank cells. Relative paths start at `folder`."""

    def __init__(
        self, folder: Path, hardware: str | None = None, defaults: Mapping[str, Any] | None = None
    ) -> None:
        self.folder, self.hardware, self.defaults = folder, hardware, dict(defaults or {})
        self._devices: dict[str, Device] = {}
        self._graphs: dict[str, OpGraph] = {}

    def device(self, row: Row, column: str = "hardware") -> Device:
        name = row.text(column) or (self.hardware if column == "hardware" else None)
        if not name:
            raise InputError(f"{column} is blank. Name one from `sim hardware list`.")
        if name not in self._devices:
            self._devices[name] = device_of(find_profile(name, self.folder))
        return self._devices[name]

    def tracer(self, workload: Workload, target: Literal["cpu", "gpu"]) -> OpGraph:
        key = trace_key(workload, target)
        if key not in self._graphs:
            self._graphs[key] = traced_graph(workload, target)
        return self._graphs[key]

    def forget_traces(self) -> None:
        self._graphs.clear()

    def source(self, row: Row) -> ModelSource:
        if not row.text("model"):
            raise InputError("model is blank. Name one from `sim models list`, or a config's path.")
        return ModelSource(row.text("model"), self.folder, self.tracer)

    def settings(self, row: Row, spec: type[Spec]) -> dict[str, Any]:
        """The cells that are not blank, over the defaults."""
        columns = (one for one in spec.settings().values() if one.name not in NEVER_READ)
        filled = (one for one in columns if row.text(one.name).lower() not in ("", "auto"))
        flags = {k: v for k, v in self.defaults.items() if k != "trust_code" or k in spec.names()}
        return flags | {one.name: self._value(row, one) for one in filled}

    def _value(self, row: Row, column: Setting) -> Any:
        text = row.text(column.name)
        if column.kind is list:  # several stand side by side
            return text.replace(", ", ",").split()
        if column.name.endswith("_version"):
            return text.replace(",", ".")  # a spreadsheet takes 2.1 for a decimal
        if column.name == "speculative" and (self.folder / text).exists():
            return self.folder / text
        if column.name in ("host", "prefill_hardware"):
            return find_profile(text, self.folder) if text.lower() != LOCAL else text
        if column.kind is Path or (column.name == "engine" and names_a_file(text)):
            return self.folder / text
        if column.kind is str or text[0].isalpha():
            return text.lower()
        number = row.number(column.name, column.unit)
        # Spreadsheets and data frames write 1 as 1.0 in a column that has blanks.
        return int(number) if number is not None and number.is_integer() else number

    def request(self, row: Row) -> tuple[JobKind, dict[str, Any]]:
        telling = _telling(row, self.defaults)
        kind = kind_by_names(telling)
        if kind is None or kind == "training":
            spread = telling or row.number("n_devices") not in (None, 1)
            settings = self.settings(row, TrainingSpec if spread else StepSpec)
            usual = {"mode": "train"} if telling else {}
            kind, settings = job_kind(self.source(row), usual | settings, usual_mode="train")
            if kind == "step":
                return kind, settings
        images = (
            self.settings(row, ImagePrompt) if kind == "generation" and row.text("images") else {}
        )
        return kind, images | self.settings_of(row, kind)

    def settings_of(self, row: Row, kind: JobKind) -> dict[str, Any]:
        return self.settings(row, SPECS[kind]) | _precision_as_weights(row, kind)


def _telling(row: Row, flags: Collection[str]) -> set[str]:
    """The row's own cells tell its kind. Where they leave it open, the table's columns do."""
    columns, given = TELLING & row.positions.keys(), TELLING & set(flags)
    own = given | {name for name in columns if row.text(name)}
    trains = row.text("mode").lower() in ("train", "training")
    if kind_by_names(own):
        return set(own)
    by_columns = kind_by_names(given | columns)
    is_a_step = trains or any(map(row.text, _OF_A_STEP))
    return set(own if is_a_step and by_columns in ("generation", "serving") else given | columns)


def _precision_as_weights(row: Row, kind: JobKind) -> dict[str, str]:
    """An engine takes a step's word for the type of its weights."""
    if "weight_dtype" not in SPECS[kind].names():
        return {}
    precision, weights = (row.text(name).lower() for name in ("precision", "weight_dtype"))
    precision = SHORT_NAMES.get(precision, precision)
    agrees = precision in _ENGINE_PRECISIONS and weights in ("", precision)
    return {"weight_dtype": precision} if agrees else {}


def unread_warnings(row: Row, kind: JobKind) -> list[str]:
    """A cell that sets something of another kind of job is refused, as its flag is. One that may be
    a note, or is under another tool's name, gets a warning."""
    implied = {
        "mode": row.text("mode").lower() in ("infer", "inference"),
        "precision": _precision_as_weights(row, kind),
        "image_size": kind == "generation" and row.text("images"),
    }
    warnings, read = [], SPECS[kind].names().difference(NEVER_READ)
    for name in sorted(ANY_SETTING.keys() & row.positions.keys() - read):
        text = row.text(name).lower()
        single = name in _DEGREES and text in ("1", "1.0", "1,0")
        if not text or text in _NEUTRAL or single or implied.get(name):
            continue
        written = key_of(row.header[row.positions[name]]) if row.header else name
        if written == name and name not in (*EVERYDAY_WORDS, *NEVER_READ):
            raise InputError(f"{name} does not apply to {SPECS[kind].title}. Leave it blank.")
        warnings.append(f"The column {written} was not read: it does not apply to this job.")
    if kind != "step" and any(map(row.text, _OF_A_MEASUREMENT)):
        warnings.append(
            f"The like_ columns are for one device's step, and not for {SPECS[kind].title}. "
            "Leave them blank there."
        )
    return warnings


def table_metrics(table: Table, flags: Collection[str] = ()) -> tuple[str, ...]:
    named = table.columns | set(flags)
    kinds = dict.fromkeys(kind_by_names(_telling(row, flags)) for row in table.rows)
    metrics = [metric for kind in kinds for metric in METRICS[kind or "step"]]
    models = {row.text("model") for row in table.rows}
    if None in kinds and (
        named & Diffusion.names() or any(is_pipeline(m, table.path.parent) for m in models)
    ):
        metrics.insert(0, "total_ms")
    return tuple(
        dict.fromkeys([*metrics, *["peak_memory_gib"] * ("memory_kind" in named), "power_w"])
    )


def _measurement(row: Row, context: TableContext) -> Measurement | None:
    if not any(map(row.text, _OF_A_MEASUREMENT)):
        return None
    batch: Any = row.number("like_batch", BINARY)
    profile = context.device(row, "like_hardware").profile
    return Measurement(hardware=profile, step_ms=row.positive("like_step_ms", MS), batch=batch)


def answer_row(row: Row, context: TableContext) -> Answer:
    try:
        source, device = context.source(row), context.device(row)
        kind, settings = context.request(row)
        unread = unread_warnings(row, kind)
        if kind == "serving":  # its means alone, which take a fraction of a whole result's time
            config = load_transformer(source.name, context.folder)
            scenario = prepare_measured(config, device.profile, settings)
            warnings, uncertainty = (*unread, *scenario.warnings), scenario.deployment.uncertainty
            return Answer(row, mean_metrics(scenario), None, warnings, "", uncertainty)
        like = _measurement(row, context) if kind == "step" else None
        result = predict_job(kind, source, device, settings, like=like, find_max_batch=False)
    except InputError as error:
        return Answer(row, problem=str(error))
    assert isinstance(result, StepResult)
    metrics = result.metrics(*METRIC_UNITS, *_COSTS, "flops_utilization", "bandwidth_utilization")
    warnings, verdict = (*unread, *result.warnings), getattr(result, "fit_verdict", "")
    return Answer(row, metrics, result.batch, warnings, "", result._uncertainty, verdict)


def answer_rows(
    rows: Sequence[Row], context: TableContext, progress: Callable[[str, float], None]
) -> list[Answer]:
    answers: dict[int, Answer] = {}
    # Rows of one model share traces and configs, so they are taken together.
    by_model = methodcaller("text", "model")
    for model, own in groupby(sorted(rows, key=by_model), by_model):
        context.forget_traces()
        for row in own:
            progress(model, len(answers) / len(rows))
            answers[row.line] = answer_row(row, context)
    return [answers[row.line] for row in rows]


def read_run_table(path: Path, hardware_given: bool = False) -> Table:
    required = ["model"] if hardware_given else ["hardware", "model"]
    table = read_table(path, required, NUMERIC, ALIASES)
    if not table.rows:
        raise InputError(f"{path} has no rows.")
    return table


def code_in(table: Table) -> list[str]:
    """The Python files that its rows name, and so would run."""
    files = (row.text("model").rpartition(":")[0] for row in table.rows)
    return list(dict.fromkeys(file for file in files if file.endswith(".py")))


def predicted_cells(metrics: Sequence[str], answer: Answer) -> dict[str, float | str | None]:
    names = [figure + end for figure in metrics for end in ("", "_low", "_high")]
    cells = {f"predicted_{name}": answer.metrics.get(name) for name in names}
    cells |= {f"predicted_{name}": answer.metrics.get(name) for name in _COSTS}
    return {**cells, "problem": answer.problem}


def check_answers_lose_nothing(path: Path, table: Table) -> None:
    check_table_name(path)
    if not (path := path.expanduser()).is_file():
        return
    if path.samefile(table.path.expanduser()):
        if is_typed(path):
            raise InputError(f"{path} would lose its formulas and types. Give --out another name.")
        is_answered = any(name.startswith("predicted_") for name in table.columns)
        if not is_answered and any(row.text("problem") for row in table.rows):
            raise InputError(f"{path} would lose its own column problem. Rename that column.")
    columns = table.columns & {"model", "hardware", "like_hardware", *ANY_SETTING}
    cells = {row.cells[row.positions[name]].strip() for row in table.rows for name in columns}
    if any(_names_file(cell, table.path.parent, path) for cell in cells):
        raise InputError(f"--out would replace {path}, an input of the table. Give another name.")


def _names_file(cell: str, folder: Path, file: Path) -> bool:
    try:
        named = folder / Path(cell).expanduser()
        return file.samefile(named / "config.json" if cell and named.is_dir() else named)
    except (OSError, ValueError, RuntimeError):  # most cells name no file
        return False


def write_answers(path: Path, table: Table, metrics: Sequence[str], answers: list[Answer]) -> None:
    """The same rows in the same order. Earlier predictions in the table are replaced."""
    added = list(predicted_cells(metrics, answers[0]))
    positions = answers[0].row.positions
    replaced = {positions[name] for name in added if name in positions}
    kept = [position for position in range(len(table.header)) if position not in replaced]
    mark = answers[0].row.decimal_mark or "."
    rows = [
        [answer.row.cells[position] for position in kept]
        + [_cell(value, mark) for value in predicted_cells(metrics, answer).values()]
        for answer in answers
    ]
    header = [table.header[position] for position in kept] + added
    title = table.title if path.exists() and path.samefile(table.path.expanduser()) else ()
    read = {positions[name] for name in NUMERIC & positions.keys() if answers[0].row.decimal_mark}
    numeric = {at for at, position in enumerate(kept) if position in read}
    numeric |= {at for at, name in enumerate(added, start=len(kept)) if name != "problem"}
    write_table(path, header, rows, table.delimiter, mark, title, numeric)


def _cell(value: float | str | None, decimal_mark: str) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return f"{value:.6g}".replace(".", decimal_mark)
