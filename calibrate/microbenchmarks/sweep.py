"""Timing every case, forward and backward, in rounds, so that a noisy moment spoils no class."""

import random
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import torch
from torch import Tensor

from calibrate.backends.base import Backend, Timing
from calibrate.microbenchmarks.case import Budget, Case
from calibrate.microbenchmarks.matmul import TORCH_TYPES
from calibrate.microbenchmarks.matrix_cases import matrix_cases
from calibrate.microbenchmarks.operands import OperandPools
from calibrate.microbenchmarks.vector_cases import vector_cases
from calibrate.timing import Repeats, Watch, spread
from simcore.errors import first_line
from simcore.fitting.samples import Sample
from simcore.graph.kernel import Kernel
from simcore.graph.opgraph import OpGraph
from simcore.graph.precision import use_tf32
from simcore.trace.heap import ALWAYS_MAPPED_BYTES
from simcore.trace.operator_trace import trace_operator
from simcore.trace.tensors import tensors_in

# Of the time of a large case at the fp32 peak, or on a GPU at its fastest 16-bit one.
_LARGE_CASE_S = {"cpu": 0.012, "gpu": 0.002}
# How much of the list each type takes. fp32 is a CPU's usual type, and 16 bits a GPU's.
_TYPE_SHARES = {
    "cpu": {"fp32": 1.0, "bf16": 0.25},
    "gpu": {"fp16": 1.0, "fp32": 0.5, "tf32": 0.5, "bf16": 0.2},
}
# A type this much slower than fp32 is emulated, and no one trains in it.
_EMULATED_BELOW = 0.5
_TIMED_CALLS = 2
_STABLE_AFTER = 6
# Weights rotate through far more than any cache.
_FOOTPRINT_BYTES = 2.0**36


@dataclass
class _Series:
    kernels: list[Kernel]
    repeats: Repeats = field(default_factory=Repeats)
    timings: list[Timing] = field(default_factory=list)


@dataclass
class SweepResult:
    samples: list[Sample]
    spread_pct: float
    warnings: list[str]


def plan_cases(backend: Backend, peak_tflops: dict[str, float], bandwidth_gbs: float) -> list[Case]:
    """The same for the same device, in an order in which any first part covers every class."""
    cases, seconds = [], _LARGE_CASE_S[backend.kind]
    memory_bytes = backend.identity().datasheet.memory_gib * 2**30
    for dtype, share in _TYPE_SHARES[backend.kind].items():
        if peak_tflops.get(dtype, 0) < _EMULATED_BELOW * peak_tflops["fp32"]:
            continue
        rate = peak_tflops[dtype if backend.kind == "gpu" else "fp32"] * 1e12
        elements = int(min(seconds * bandwidth_gbs * 1e9 / 32, memory_bytes / 400))
        budget = Budget(seconds * rate, elements, backend.kind == "gpu", random.Random(dtype))
        drawn = matrix_cases(budget) + (vector_cases(budget) if dtype != "tf32" else [])
        cases += [replace(c, dtype=dtype) for c in drawn if budget.draw.random() < share]
    return random.Random(0).sample(cases, len(cases))


class Sweep:
    def __init__(self, backend: Backend, cases: Sequence[Case], bytes_per_fault: float) -> None:
        self._backend, self._cases, self._bytes_per_fault = backend, cases, bytes_per_fault
        largest = max(sum(torch.Size(o.shape).numel() for o in case.operands) for case in cases)
        self._pools = {
            dtype: OperandPools(backend.device, dtype, largest)
            for dtype in {TORCH_TYPES[case.dtype] for case in cases}
        }
        self._series: dict[int, list[_Series]] = {}
        self._failures: dict[int, str] = {}
        self._watch = Watch(backend)
        # Freeing a large block raises malloc's thresholds, as a model's first step does.
        torch.empty(ALWAYS_MAPPED_BYTES - 2**16, dtype=torch.uint8)

    def run(self, duration_s: float, on_progress: Callable[[float], None]) -> SweepResult:
        start = self._backend.clock()
        pending = list(range(len(self._cases)))
        while pending and self._backend.clock() - start < duration_s:
            for number in pending:
                elapsed = self._backend.clock() - start
                if elapsed >= duration_s:
                    break
                on_progress(elapsed / duration_s)
                try:
                    self._visit(number)
                except RuntimeError as error:  # a kernel that this device lacks, or no memory
                    self._failures[number] = f"{self._cases[number].label}: {first_line(error)}"
                    self._series.pop(number, None)
            pending = [
                number
                for number, passes in self._series.items()
                if not all(series.repeats.is_stable(_STABLE_AFTER) for series in passes)
            ]
        return self._result()

    def _visit(self, number: int) -> None:
        case = self._cases[number]
        if number not in self._series:
            self._series[number] = self._describe(case)
        with self._backend.tf32(matmul=case.dtype == "tf32", conv=case.dtype == "tf32"):
            self._time_once(case)  # libraries choose and compile a kernel on its first call
            for _ in range(_TIMED_CALLS):
                for series, timing in zip(self._series[number], self._time_once(case), strict=True):
                    series.timings.append(timing)
                    self._watch.add(series.repeats, timing.seconds)

    def _time_once(self, case: Case) -> list[Timing]:
        pools = self._pools[TORCH_TYPES[case.dtype]]
        operands = pools.operands(case.operands, case.backward)
        results: list[object] = []
        if not case.backward:
            return [self._backend.time_call(lambda: case.function(*operands))]
        forward = self._backend.time_call(lambda: results.append(case.function(*operands)))
        result = next(tensors_in(results))
        wanted = [tensor for tensor in operands if tensor.requires_grad]
        gradient = pools.gradient_for(result)
        return [forward, self._backend.time_call(lambda: torch.autograd.grad(result, wanted, gradient))]

    def _describe(self, case: Case) -> list[_Series]:
        operands: list[Tensor] = [
            torch.empty_strided(
                spec.shape, spec.strides(), device="meta",
                dtype=torch.int64 if spec.role == "index" else TORCH_TYPES[case.dtype],
            ).requires_grad_(case.backward and spec.gradient)
            for spec in case.operands
        ]  # fmt: skip
        warm = [t for t, spec in zip(operands, case.operands, strict=True) if spec.role != "weight"]
        passes = trace_operator(case.function, operands, warm, self._backend.kind)[: 1 + case.backward]
        if case.dtype == "tf32":
            passes = tuple(list(use_tf32(OpGraph(tuple(p)), matmuls=True).kernels) for p in passes)
        return [_Series(kernels) for kernels in passes]

    def _result(self) -> SweepResult:
        samples, every = [], []
        for number, passes in self._series.items():
            for backward, series in enumerate(passes):
                if series.kernels:
                    label = self._cases[number].label + " backward" * backward
                    samples += self._samples(label, series, bool(backward))
                    every.append(series.repeats)
        warnings = []
        if self._failures:
            first = next(iter(self._failures.values()))
            warnings.append(f"{len(self._failures)} kernels failed and were left out, such as {first}")
        disturbed = sum(not repeats.quiet for repeats in every) / max(len(every), 1)
        if disturbed > 0.1:
            warnings.append(
                f"The machine is shared: {disturbed:.0%} of the kernels never had it to themselves."
            )
        spreads = [spread(repeats.kept) for repeats in every] or [0.0]
        return SweepResult(samples, 100 * statistics.median(spreads), warnings)

    def _samples(self, label: str, series: _Series, backward: bool) -> list[Sample]:
        kept = [series.timings[index] for index in series.repeats.usable]
        times_us = tuple(round(1e6 * timing.seconds, 1) for timing in series.timings)
        host_floor = "autograd" if backward else "call"
        sample = Sample(
            label, tuple(series.kernels), round(1e6 * series.repeats.median, 2), host_floor,
            times_us=times_us, footprint_bytes=_FOOTPRINT_BYTES,
        )  # fmt: skip
        if self._backend.kind == "gpu":
            host_us = tuple(round(1e6 * (timing.host_seconds or 0), 1) for timing in series.timings)
            return [
                replace(sample, timing="events", clock="device", stack=("burst",)),
                replace(sample, clock="host", time_us=statistics.median(host_us), times_us=host_us),
            ]
        # Page faults come and go with the heap's state, so take the typical repeat with its own.
        typical = sorted(kept)[(len(kept) - 1) // 2]
        first, *rest = series.kernels
        fresh = typical.page_faults * self._bytes_per_fault / first.repeat
        kernels = (first._replace(fresh_bytes=fresh), *rest)
        return [replace(sample, kernels=kernels, time_us=round(1e6 * typical.seconds, 2))]
