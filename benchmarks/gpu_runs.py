"""Measure each row of a table on this accelerator: time, kernels' time, memory and power.

Every row has a process of its own. To spare the device's time they start in waves, prepare side by
side, and are then timed one at a time. A row's `room_gib` is the memory that it should need.
"""

import argparse
import fcntl
import json
import lzma
import multiprocessing
import os
import statistics
import tempfile
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

import torch

from calibrate.backends.base import Backend
from calibrate.backends.select import select_backend
from calibrate.runs.generation import run_generation
from calibrate.runs.request import RunRequest
from calibrate.runs.runner import LEAST_STEPS, WARM_UP_STEPS
from calibrate.runs.runtimes.options import TorchRuntime
from calibrate.runs.runtimes.pytorch import TorchRunnable, number_modes
from calibrate.runs.validation.generation import generation_request
from calibrate.runs.validation.training import lora_workload
from simcore.errors import first_line
from simcore.io.table_files import Row
from simcore.specs.step import TorchStep, Workload
from simcore.specs.training import TrainingSpec
from simcore.tables.runs import TableContext, read_run_table

_WAVE_ROWS, _WAVE_GIB, _ROOM = 10, 66, 1.3
# The sensor gives the mean power of the last second.
_TIMED_S = 1.25
_ROW_LIMIT_S = 120
_LIBRARIES = [
    "__main__",
    "torch._dynamo",
    "torchvision",
    "timm",
    "peft",
    "transformers.generation.utils",
    "transformers.modeling_utils",
]


@dataclass(frozen=True)
class Wave:
    """Rows that start together. None holds anything that would outlast its process."""

    lines: list[int]
    prepared: Any  # a shared flag for each
    alone: bool  # too large to share the memory, so each prepares in its turn
    folder: Path

    def stop_awaiting(self, row: Row) -> None:
        self.prepared[self.lines.index(row.line)] = True

    @contextmanager
    def turn(self, row: Row) -> Iterator[None]:
        """The device, once all have prepared. The system frees a killed process's file lock."""
        self.stop_awaiting(row)
        while not all(self.prepared):
            time.sleep(0.05)
        folder = os.open(self.folder, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)

    def record(self, row: Row, found: dict[str, Any], start: float) -> None:
        found = found | {"line": row.line, "wall_s": round(time.monotonic() - start, 1)}
        (self.folder / f"{row.line}.json").write_text(json.dumps(found))


def _workload(row: Row, context: TableContext) -> Workload:
    if row.text("adapter") != "lora":
        return context.source(row).workload(context.settings(row, TorchStep))
    return lora_workload(context.source(row), TrainingSpec.of(context.settings(row, TrainingSpec)))


def _timed(runnable: TorchRunnable, backend: Backend) -> dict[str, Any]:
    """Unlike a run of `sim bench`, it times the dispatch too, and lasts as the sensor needs."""
    for _ in range(WARM_UP_STEPS):
        backend.wall_seconds(runnable.run)
    backend.reset_peak_memory()
    seconds, host_seconds = list[float](), list[float]()
    while len(seconds) < LEAST_STEPS or sum(seconds) < _TIMED_S:
        start = backend.clock()
        runnable.run()
        host_seconds.append(backend.clock() - start)
        backend.synchronize()
        seconds.append(backend.clock() - start)
    reading, memory = backend.sensors.read(), backend.memory()
    return {
        "step_ms": 1000 * statistics.median(seconds[len(seconds) // 4 :]),
        "dispatch_ms": 1000 * statistics.median(host_seconds),
        "steps_ms": [round(1000 * one, 3) for one in seconds[:: 1 + len(seconds) // 40]],
        "peak_memory_gib": memory.peak_allocated_bytes / 2**30,
        "reserved_gib": memory.peak_reserved_bytes / 2**30,
        "power_w": reading.power_w,
        "clock_mhz": reading.clock_mhz,
    }


def _step(row: Row, context: TableContext, backend: Backend, wave: Wave) -> dict[str, Any]:
    workload, runtime = _workload(row, context), TorchRuntime()
    profiler = torch.profiler.profile(activities=backend.profiler_activities(), record_shapes=True)
    with number_modes(workload, runtime, backend), ExitStack() as turn:
        if wave.alone:
            turn.enter_context(wave.turn(row))
        runnable = TorchRunnable(workload, runtime, RunRequest(), backend)
        backend.empty_cache()
        if not wave.alone:
            # cuDNN cannot time its kernels on a shared device.
            if not (workload.cudnn_benchmark and row.text("cudnn_benchmark")):
                backend.wall_seconds(runnable.run)
            turn.enter_context(wave.turn(row))
        found = _timed(runnable, backend)
        with profiler:  # last, since it slows every later launch
            backend.wall_seconds(runnable.run)
        del runnable
        backend.empty_cache()
    with tempfile.TemporaryDirectory() as folder:
        profiler.export_chrome_trace(f"{folder}/trace.json")
        trace = Path(folder, "trace.json").read_bytes()
    (wave.folder / f"{row.line}.trace.xz").write_bytes(lzma.compress(trace, preset=1))
    kernels = [e for e in json.loads(trace)["traceEvents"] if e.get("cat") == "kernel"]
    return found | {"kernels": len(kernels), "kernels_ms": sum(e["dur"] for e in kernels) / 1000}


def _generation(row: Row, context: TableContext, backend: Backend, wave: Wave) -> dict[str, Any]:
    sizes = {name: int(row.positive(name)) for name in ("batch", "input_len", "output_len")}
    asked = generation_request(
        row.text("model"), context.device(row).profile, weight_dtype="bf16", **sizes
    )
    torch.zeros(1, device=backend.device)
    with wave.turn(row):
        run = run_generation(replace(asked, duration_s=0.5), backend.device)
        memory = backend.memory()
        backend.empty_cache()
    first_ms, total_ms = map(statistics.median, (run.ttfts_ms, run.totals_ms))
    return {
        "ttft_ms": first_ms,
        "tpot_ms": (total_ms - first_ms) / (asked.output_len - 1),
        "peak_memory_gib": memory.peak_allocated_bytes / 2**30,
    }


def _measure(row: Row, tables: Path, wave: Wave) -> None:
    start = time.monotonic()
    try:
        measure = _generation if row.text("output_len") else _step
        found = measure(row, TableContext(tables), select_backend(None), wave)
    except Exception as error:
        traceback.print_exc()
        found = {"problem": first_line(error)}
    wave.record(row, found, start)


def _run_wave(rows: Sequence[Row], tables: Path, wave: Wave, context: Any) -> None:
    """A row that is killed, by the system or for its time, is recorded as failed."""
    start, running = time.monotonic(), {}
    for row in rows:
        process = context.Process(target=_measure, args=(row, tables, wave))
        process.start()
        running[process.sentinel] = row, process
    while running:
        ended = wait(list(running), max(start + _ROW_LIMIT_S - time.monotonic(), 0))
        for row, process in map(running.pop, ended or list(running)):
            if not ended:
                process.kill()
            process.join()
            wave.stop_awaiting(row)
            if process.exitcode:
                why = f"status {process.exitcode}" if ended else f"its wave took {_ROW_LIMIT_S} s"
                wave.record(row, {"problem": f"Its process was ended: {why}."}, start)


def _waves(rows: Sequence[Row]) -> Iterator[tuple[list[Row], bool]]:
    def room_gib(row: Row) -> float:
        return 1 + _ROOM * (row.number("room_gib") or _WAVE_GIB)

    def is_large(row: Row) -> bool:
        return room_gib(row) > _WAVE_GIB / 4

    for large, alike in groupby(rows, is_large):
        wave: list[Row] = []
        for row in alike:
            if len(wave) == _WAVE_ROWS or (
                not large and sum(map(room_gib, [*wave, row])) > _WAVE_GIB
            ):
                yield wave, large
                wave = []
            wave.append(row)
        yield wave, large


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("out", type=Path, help="a folder, for each row's figures and trace")
    parser.add_argument("--seconds", type=float, default=3600, help="start no wave after so long")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    context, end = multiprocessing.get_context("forkserver"), time.monotonic() + given.seconds
    os.environ["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1"  # or an import would spoil CUDA for each fork
    context.set_forkserver_preload(_LIBRARIES)
    for rows, alone in _waves(read_run_table(given.table).rows):
        if (start := time.monotonic()) > end:
            break
        wave = Wave([row.line for row in rows], context.RawArray("b", len(rows)), alone, given.out)
        _run_wave(rows, given.table.parent, wave, context)
        print(
            f"Lines {rows[0].line} to {rows[-1].line}: {time.monotonic() - start:.0f} s", flush=True
        )


if __name__ == "__main__":
    main()
