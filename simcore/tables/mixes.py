"""A mix: a table of runs with a weight for each. Its rows may be of different kinds."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simcore.errors import InputError
from simcore.io.documents import parse_document
from simcore.io.files import read_text
from simcore.io.records import key_of
from simcore.io.table_files import Row, Table, located, unread_warning
from simcore.predict.jobs import LOADS
from simcore.search.planning.mix.offers import Offers
from simcore.search.planning.mix.search import Progress, rank_devices
from simcore.search.planning.mix.workloads import MixWorkload
from simcore.search.planning.search_space import HardwareChoices
from simcore.specs.mix import MixSpec
from simcore.specs.serving import LatencyLimits
from simcore.tables.columns import ALIASES, ANY_SETTING
from simcore.tables.runs import TableContext, read_run_table, unread_warnings
from simcore.workloads.catalogue import catalogue_entry, suite_names

if TYPE_CHECKING:
    from pandas import DataFrame

SUITE = "suite"
_DOCUMENTS = (".yaml", ".yml", ".json")
_OF_A_DEVICE = ("hardware", "usd_per_hour", "like_hardware", "like_step_ms")


def plan_mix(
    mix: str | os.PathLike[str] | Iterable[Mapping[str, Any]] | DataFrame | Table,
    hardware: HardwareChoices = None,
    *,
    budget_usd: float,
    progress: Progress = lambda *_: None,
    **settings: Any,
) -> Offers:
    """Rank devices by the score that the budget pays for, on several weighted workloads.

    `mix` is a file, "suite", or rows: each has a `model`, a `weight`, and the settings of a
    prediction. Settings are the flags of `sim plan --mix`.
    """
    spec, table = MixSpec.of(settings | {"budget_usd": budget_usd}), read_mix(mix)
    workloads: list[MixWorkload] = []
    warnings: list[str] = []
    for number, row in enumerate(table.rows, start=1):
        with located(f"{table.path}, row {number}"):
            workloads += _workloads(row, table.path.parent, warnings)
    if not (total := sum(workload.weight for workload in workloads)):
        raise InputError(f"Every weight in {table.path} is 0. Raise one.")
    warnings += _blank_weights(table)
    repeated, seen = Counter(workload.name for workload in workloads), Counter[str]()
    for index, one in enumerate(workloads):
        seen[one.name] += 1
        name = f"{one.name} #{seen[one.name]}" if repeated[one.name] > 1 else one.name
        workloads[index] = one._replace(name=name, weight=one.weight / total)
    asked = table.rows[0].asked
    for row in table.rows:  # one row may misspell a key that another has right
        filled = [name for name, at in row.positions.items() if row.cells[at].strip()]
        warnings += unread_warning(table.path, filled, asked | ANY_SETTING.keys(), asked)
    offers = rank_devices(table.path.name, workloads, hardware, spec, progress)
    return replace(offers, warnings=tuple(dict.fromkeys([*warnings, *offers.warnings])))


def read_mix(mix: Any) -> Table:
    if isinstance(mix, Table):
        return mix
    if not isinstance(mix, str | os.PathLike):
        return _of_records(Path("the mix"), mix)
    path = Path(mix).expanduser()
    if os.fspath(mix) == SUITE:
        return _of_records(Path("the suite"), [{"model": SUITE}])
    if path.suffix.lower() not in _DOCUMENTS:
        return read_run_table(path, hardware_given=True)
    document = parse_document(read_text(path), path)
    is_wrapped = isinstance(document, dict) and document.keys() == {"workloads"}
    return _of_records(path, document["workloads"] if is_wrapped else document)


def _of_records(path: Path, records: Any) -> Table:
    """They become a table's cells, so that they are read as those are."""
    if hasattr(records, "columns"):
        records = records.astype(object).where(records.notna(), None).to_dict("records")
    records = list(records) if isinstance(records, Iterable) else []
    if not records or not all(isinstance(record, Mapping) for record in records):
        raise InputError(f"{path} should be a list of workloads, each with a model and a weight.")
    records = [{_our_name(key): value for key, value in one.items()} for one in records]
    header = list(dict.fromkeys(key for record in records for key in record))
    positions, asked = {key: position for position, key in enumerate(header)}, set[str]()
    rows = [
        Row(line, [_cell(record.get(key)) for key in header], positions, ".", asked)
        for line, record in enumerate(records, start=1)
    ]
    return Table(path, header, rows)


def _our_name(key: object) -> str:
    return ALIASES.get(key_of(str(key)), key_of(str(key)))


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        is_one_shape = any(isinstance(item, int) for item in value)
        return ("," if is_one_shape else " ").join(map(_cell, value))
    return "" if value is None else str(value)


def _blank_weights(table: Table) -> Iterator[str]:
    """Without the column, the rows are meant to be equal. A gap in it may be an oversight."""
    blank = [
        str(number)
        for number, row in enumerate(table.rows, start=1)
        if "weight" in row.positions and row.number("weight") is None
    ]
    if blank:
        rows = f"row{'s' * (len(blank) > 1)} {', '.join(blank)}"
        yield (
            f"{table.path}, {rows}: the weight is blank, so it counts as 1. Give one, or 0 to "
            "leave the row out."
        )


def _workloads(whole: Row, folder: Path, warnings: list[str]) -> Iterator[MixWorkload]:
    weight = whole.number("weight")
    if weight is not None and weight < 0:
        raise InputError(f"weight should be 0 or more, not {weight:g}.")
    # Its own cells tell its kind, and not the columns that other rows fill.
    peek = replace(whole, asked=set())
    row = replace(whole, positions={k: at for k, at in whole.positions.items() if peek.text(k)})
    weight, label = 1.0 if weight is None else weight, row.text("name")
    warnings += [
        f"The column {name} was not read: a mix is predicted on every device, at the plan's prices."
        for name in _OF_A_DEVICE
        if row.text(name)
    ]
    row = replace(row, positions={k: v for k, v in row.positions.items() if k not in _OF_A_DEVICE})
    if not weight:
        return
    if row.text("model").lower() != SUITE:
        yield _workload(row, folder, label or row.text("model"), weight, warnings)
        return
    entries = {name: entry for name in suite_names() if (entry := catalogue_entry(name)).weight}
    total = sum(entry.weight for entry in entries.values())
    for name, entry in entries.items():
        cells = [name if at == row.positions["model"] else c for at, c in enumerate(row.cells)]
        share = weight * entry.weight / total
        one = _workload(replace(row, cells=cells), folder, name, share, warnings)
        yield one._replace(plan=entry.plan)


def _workload(row: Row, folder: Path, name: str, weight: float, warnings: list[str]) -> MixWorkload:
    # A trace or a limit on latency makes it a server, whose rate the search sets.
    loads, load = LOADS & row.positions.keys(), dict[str, Any]()
    if loads - {"num_requests"} == {"trace"}:
        load = {"load": "trace"}
    elif LatencyLimits.names() & row.positions.keys() and loads <= {"num_requests"}:
        load = {"request_rate": 1}
    context = TableContext(folder, defaults=load)
    source, (kind, settings) = context.source(row), context.request(row)
    warnings += unread_warnings(row, kind)
    if row.text("request_rate"):
        warnings.append(f"{name} is scored at the most that a server sustains, not at its rate.")
    model = source.name.lower()
    is_one_job = model in suite_names() and catalogue_entry(model).plan == "one-job"
    plan: Any = "one-job" if is_one_job and kind in ("step", "training") else "per-device"
    return MixWorkload(name, weight, source, kind, settings, plan)
