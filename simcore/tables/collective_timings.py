"""Timings of collectives: tables, of expert exchanges too, and the output of nccl-tests."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from simcore.errors import InputError
from simcore.fit.links import CollectiveTiming
from simcore.hardware.profile import Collective
from simcore.io.quantities import BYTES, US
from simcore.io.table_files import Row, Table, located
from simcore.specs.parallelism import MAX_DEVICES
from simcore.tables.timings import TIMINGS, cell_choice, cell_count, is_serving_library

# Bytes of a number: DeepEP sends tokens in fp8, with a scale for each 128, and gets bf16 back.
_EXCHANGES = {"dispatch": 1 + 4 / 128, "combine": 2}
_OPS: dict[str, Collective] = {op: op for op in get_args(Collective)}
_MAX_BYTES, _MAX_TIME_US = 1e15, 1e12


def collectives_in(table: Table, rows: list[Row]) -> Iterator[CollectiveTiming]:
    for row in rows:
        with located(f"{table.path}, line {row.line}"):
            yield _timing(row)


def _timing(row: Row) -> CollectiveTiming:
    ranks, nodes = cell_count(row, "ranks"), cell_count(row, "nodes", 1)
    if not (2 <= ranks <= MAX_DEVICES and nodes <= ranks):
        raise InputError(f"ranks should be from 2 to {MAX_DEVICES:,}, and no fewer than nodes.")
    experts, time_us = cell_count(row, "top_k", 0), row.positive("time_us", US)
    if experts:
        width = _EXCHANGES[cell_choice(row, "op", _EXCHANGES)]
        size_bytes = cell_count(row, "tokens") * cell_count(row, "hidden") * width
    else:
        size_bytes = row.positive("bytes", BYTES)
    if size_bytes > _MAX_BYTES or not 1e-3 <= time_us <= _MAX_TIME_US:
        raise InputError("bytes or time_us is beyond any real collective. Check their units.")
    return CollectiveTiming(
        "all_to_all" if experts else _OPS[cell_choice(row, "op", _OPS)],
        ranks,
        nodes,
        size_bytes,
        time_us,
        cell_choice(row, "timing", TIMINGS, "queue"),
        is_serving_library(row),
        row.text("library"),
        experts,
    )


_NCCL_RANK = re.compile(r"^#\s+Rank\s+(\d+)\s.*?\bon\s+(\S+)\s+device.*?\]\s*(.*)$", re.MULTILINE)
# Its size and count, its type and perhaps its reduction and root, and then the first timing:
# microseconds, and the algorithm's and the bus's GB/s.
_NCCL_LINE = re.compile(
    r"^\s*(\d+)\s+\d+\s+[a-z]\w*\s+(?:([a-z]\w*)\s+)?(?:-?\d+\s+(?=(?:\S+\s+){7}))?"
    r"([\d.e+]+)\s+([\d.]+)\s+([\d.]+)\s",
    re.MULTILINE,
)
_NCCL_START = re.compile(r"^#\s*nThreads?\s+\d+\s+nGpus", re.MULTILINE)
_NCCL_NAMES: dict[str, Collective] = {op.replace("_", ""): op for op in get_args(Collective)}


def is_nccl_output(text: str) -> bool:
    return bool(_NCCL_START.search(text))


def nccl_devices(text: str) -> set[str]:
    return {name.strip() for _, _, name in _NCCL_RANK.findall(text)}


def nccl_timings(path: Path, text: str) -> Iterator[CollectiveTiming]:
    """Of each test in the file, its out-of-place timings."""
    before, *tests = _NCCL_START.split(text)
    for test in tests:
        hosts = {rank: host for rank, host, _ in _NCCL_RANK.findall(test)}
        lines = [line for line in _NCCL_LINE.findall(test) if int(line[0]) and float(line[2])]
        if len(hosts) < 2 or not lines:
            raise InputError(f"{path}: a test lists fewer than two ranks, or no timings.")
        op = _nccl_op(path, before, len(hosts), lines[-1])
        for size, _, time_us, _, _ in lines:
            nodes = len(set(hosts.values()))
            yield CollectiveTiming(op, len(hosts), nodes, int(size), float(time_us), library="nccl")
        before = test


def _nccl_op(path: Path, before: str, ranks: int, last: tuple[str, ...]) -> Collective:
    """Current releases name the test. Otherwise the file's name or the bus's share may tell."""
    for text in (re.findall(r"(\w+)_perf", before)[-1:] or [""])[0], path.stem:
        key = re.sub(r"[^a-z]", "", text.lower())
        if named := [op for name, op in _NCCL_NAMES.items() if name in key]:
            return named[0]
        if "_perf" in before:
            raise InputError(f"{path}: simcore has no use for {text}. Leave that test out.")
    reduces, algorithm_gbs, bus_gbs = last[1] not in ("", "none"), float(last[3]), float(last[4])
    for op, share in (("all_reduce", 2), ("reduce_scatter", 1)):
        if reduces and ranks > 2 and abs(bus_gbs - algorithm_gbs * share * (1 - 1 / ranks)) < 0.03:
            return _OPS[op]
    raise InputError(
        f"{path} does not say which collective it timed. Name the file after it, such as "
        f"all_gather.txt. The collectives are {', '.join(_OPS)}."
    )
