"""Recorded requests, from a table or from JSON Lines."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from simcore.errors import InputError
from simcore.io.documents import json_records
from simcore.io.files import read_text
from simcore.io.quantities import BINARY, PLAIN, Unit
from simcore.io.records import key_of
from simcore.io.table_files import Table, read_table, unread_warning
from simcore.io.table_formats import is_typed
from simcore.predict.serving.traffic import Prefix, Traffic
from simcore.specs.generation import MAX_TOKENS
from simcore.specs.serving import MAX_REQUESTS

_TIMES = ("arrival", "arrival_time", "timestamp", "arrived_at", "time")
_PER_SECOND = {"s": 1, "ms": 1e3, "us": 1e6, "ns": 1e9}
# Our names first, then those in Mooncake's, Azure's, BurstGPT's and Vidur's traces and in logs.
_NAMES = {
    "input_len": (
        "input_len",
        "input_length",
        "contexttokens",
        "request_tokens",
        "num_prefill_tokens",
        "prompt_tokens",
        "input_tokens",
        "input_toks",
        "prompt_len",
    ),
    "output_len": (
        "output_len",
        "output_length",
        "generatedtokens",
        "response_tokens",
        "num_decode_tokens",
        "completion_tokens",
        "output_tokens",
        "output_toks",
    ),
    "time": tuple(f"{name}_{unit}".strip("_") for name in _TIMES for unit in (*_PER_SECOND, "")),
    "priority": ("priority",),
    "prefix_id": ("prefix_id",),
    "prefix_len": ("prefix_len",),
    "hash_ids": ("hash_ids",),
}
_UNITS = dict.fromkeys(("input_len", "prompt_len", "output_len", "prefix_len"), BINARY)
_UNITS |= {f"{name}_{unit}": Unit(unit) for name in _TIMES for unit in _PER_SECOND}
_TEXTS = ("prefix_id", "hash_ids")
_OUTCOMES = ("error", "failed", "success", "status", "status_code")
_Line = tuple[int, Mapping[str, Any]]
_LATEST_UNIX_S = 1e11  # the year 5138, so a larger time is in a smaller unit
_LONGEST_USUAL_GAP_S = 100
_NOTHING = ("", "none", "nan", "{}", "[]")
_NO, _YES = ("false", "0", "0.0", "no", "n"), ("true", "1", "1.0", "yes", "y")
_FAILURES = re.compile(r"\b[45]\d\d\b|fail|^err|error|time.{0,2}out|abort|cancel|reject|^false$")
_SUCCESSES = re.compile(r"(http.)?2\d\d\b|(ok|true|done|stop|length)$|succe|complete|finished")


def read_trace(path: Path) -> tuple[Traffic, bool]:
    """The requests in order of arrival, and whether the file gave their times."""
    if not path.is_file():
        return _read(path)
    status = path.stat()
    return _remembered(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1)
def _remembered(path: Path, _stamp: tuple[int, ...]) -> tuple[Traffic, bool]:
    """A plan replays one trace dozens of times."""
    return _read(path)


def _read(path: Path) -> tuple[Traffic, bool]:
    text = "" if is_typed(path) else read_text(path)
    table = None if text.lstrip()[:1] in ("{", "[") else _table(path)
    lines = _table_lines(table) if table else _json_lines(text, path)
    failed, keys = 0, dict.fromkeys(table.rows[0].positions if table and table.rows else ())
    columns: dict[str, list[Any]] = defaultdict(list)
    names: dict[str, str] = {}
    unknown: set[str] = set()
    for line, values in lines:
        try:
            if not keys.keys() >= values.keys() or not names:
                keys |= dict.fromkeys(values)
                names = _names_in(values) | names
            if (
                _has_failed(values, unknown)
                or _number(values.get(names.get("output_len", ""))) == 0
            ):
                failed += 1
            else:
                _append(columns, values, names)
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
    count = len(columns["input_len"])
    if not 0 < count <= MAX_REQUESTS:
        raise InputError(
            f"{path} should hold from 1 to {MAX_REQUESTS:,} requests, not {count:,}."
            + f" {failed:,} had failed." * bool(failed)
        )
    timed = "time" in names
    if timed and len(columns["time"]) < count:
        raise InputError(f"{path}: its first requests have no {names['time']}. Give all a time.")
    arrival_s = np.array(columns["time"]) if timed else np.zeros(count)
    counted = timed and not any(columns["dated"])
    arrival_s = (arrival_s - arrival_s.min()) / (_per_second(names, arrival_s) if counted else 1)
    inputs, outputs, priorities = (
        np.array(columns[name], np.int64) for name in ("input_len", "output_len", "priority")
    )
    notes = [f"{path}: {failed:,} failed requests were skipped."] * bool(failed)
    if unknown:
        notes.append(
            f"{path}: requests marked {', '.join(sorted(unknown)[:5])} are taken as served. "
            "Write failed for any that were not."
        )
    gap_s = arrival_s.max() / max(count - 1, 1)
    if counted and names["time"] in _TIMES and gap_s > _LONGEST_USUAL_GAP_S:
        notes.append(
            f"{path}: its requests are read as {gap_s:,.0f} s apart on average. End the name "
            f"{names['time']} in its unit: _s, _ms, _us or _ns."
        )
    notes += unread_warning(path, keys, [*names.values(), *_OUTCOMES], _NAMES)
    traffic = Traffic(
        arrival_s, inputs, outputs, priorities, _prefixes(columns), notes=tuple(notes)
    )
    return traffic.taken(np.argsort(arrival_s, kind="stable")), timed


def _per_second(names: dict[str, str], times: Any) -> float:
    """By the column's name, or else by the size of a Unix time."""
    unit = names["time"].rpartition("_")[2]
    if unit in _PER_SECOND:
        return _PER_SECOND[unit]
    least = 1e3 if names["time"] == "timestamp" and "hash_ids" in names else 1  # Mooncake's
    fitting = (rate for rate in _PER_SECOND.values() if times.min() / rate <= _LATEST_UNIX_S)
    return max(next(fitting, 1e9), least)


def _has_failed(values: Mapping[str, Any], unknown: set[str]) -> bool:
    """Whether any column says so. Words that say neither are added to `unknown`."""
    unclear = []
    for column in filter(values.__contains__, _OUTCOMES):
        said = str(values[column]).strip().lower()
        if said in _NOTHING:
            continue
        if column in ("error", "failed"):
            if said not in _NO:
                return True
        elif _FAILURES.search(said) or (column == "success" and said in _NO):
            return True
        elif not (_SUCCESSES.match(said) or (column == "success" and said in _YES)):
            unclear.append(repr(said[:40]))
    unknown.update(unclear)
    return False


def _names_in(keys: Collection[str]) -> dict[str, str]:
    found = {ours: next((n for n in names if n in keys), "") for ours, names in _NAMES.items()}
    return {ours: name for ours, name in found.items() if name}


def _json_lines(text: str, path: Path) -> Iterator[_Line]:
    for line, record in json_records(text, path):
        yield line, {key_of(key): value for key, value in record.items()}


def _table(path: Path) -> Table:
    numeric = [name for ours, names in _NAMES.items() if ours not in _TEXTS for name in names]
    lengths = {name: ours for ours in ("input_len", "output_len") for name in _NAMES[ours]}
    return read_table(path, ["input_len", "output_len"], numeric, lengths)


def _table_lines(table: Table) -> Iterator[_Line]:
    names, path = _names_in(table.columns), table.path
    outcomes = table.columns.intersection(_OUTCOMES)
    for row in table.rows:
        values: dict[str, Any] = {name: row.text(name) for name in outcomes}
        # A failed request's other cells may hold anything.
        for ours, name in () if _has_failed(values, set()) else names.items():
            text = row.text(name)
            is_text = ours in _TEXTS or ":" in text
            try:
                values[name] = (
                    (text or None) if is_text else row.number(name, _UNITS.get(name, PLAIN))
                )
            except InputError as error:
                raise InputError(f"{path}, line {row.line}: {error}") from None
        yield row.line, values


def _append(
    columns: dict[str, list[Any]], values: Mapping[str, Any], names: dict[str, str]
) -> None:
    def whole(ours: str, least: int, default: int | None = None) -> int:
        name = names.get(ours, ours)
        value = default if values.get(name) is None else values[name]
        number = _number(value)
        if not (least <= number <= MAX_TOKENS and number.is_integer()):
            given = "missing" if value is None else repr(value)[:40]
            raise InputError(
                f"{name} should be a whole number from {least:,} to {MAX_TOKENS:,}, and is {given}."
            )
        return int(number)

    columns["input_len"].append(whole("input_len", 1))
    columns["output_len"].append(whole("output_len", 1))
    columns["priority"].append(whole("priority", -MAX_TOKENS, 0))
    if "time" in names:
        time = values.get(names["time"])
        columns["time"].append(_seconds(time, names["time"]))
        columns["dated"].append(math.isnan(_number(time)))
    key, hashes = values.get("prefix_id"), values.get("hash_ids")
    columns["prefix"].append(None if key is None else (str(key), whole("prefix_len", 0)))
    if isinstance(hashes, str):
        hashes = hashes.strip("[]").replace(",", " ").split()
    if not isinstance(hashes, list | None):
        raise InputError("hash_ids should be a list.")
    columns["hashes"].append(tuple(map(str, hashes or ())))


def _number(value: Any) -> float:
    try:
        return math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _seconds(value: Any, name: str) -> float:
    if abs(number := _number(value)) < 1e20:
        return number
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        given = "missing" if value is None else repr(value)[:40]
        raise InputError(
            f"{name} should be a number or a time such as 2025-01-31 12:00:00, and is {given}."
        ) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _prefixes(columns: dict[str, list[Any]]) -> list[Prefix] | None:
    if any(columns["hashes"]):
        # A hash names a block of the prompt. Blocks are a power of two: 512 in Mooncake's traces.
        pairs = zip(columns["input_len"], columns["hashes"], strict=True)
        block = 2 ** math.ceil(math.log2(max(n / len(hashes) for n, hashes in pairs if hashes)))
        block = max(block, 1)
        return [
            tuple((key, block * (position + 1)) for position, key in enumerate(hashes))
            for hashes in columns["hashes"]
        ]
    if not any(columns["prefix"]):
        return None
    # Requests may share more or less of one prefix, as the turns of a conversation do.
    longest: dict[str, Prefix] = defaultdict(tuple)
    parts: dict[tuple[str, int] | None, Prefix] = {None: ()}
    for key, end in sorted(set(filter(None, columns["prefix"]))):
        parts[key, end] = longest[key] = (*longest[key], (key, end))
    return [parts[prefix] for prefix in columns["prefix"]]
