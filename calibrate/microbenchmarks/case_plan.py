"""Which cases a device is timed on: their types, their sizes and their order."""

import random
from dataclasses import replace
from operator import attrgetter

from calibrate.backends.base import Backend
from calibrate.microbenchmarks.case import Budget, Case
from calibrate.microbenchmarks.matrix_cases import matrix_cases
from calibrate.microbenchmarks.vector_cases import vector_cases

# Of the time of a large case at the fp32 peak, or on a GPU at its fastest 16-bit one.
_LARGE_CASE_S = {"cpu": 0.012, "gpu": 0.002}
# How much of the list each type takes. fp32 is a CPU's usual type, and 16 bits a GPU's.
_TYPE_SHARES = {
    "cpu": {"fp32": 1.0, "bf16": 0.25},
    "gpu": {"fp16": 1.0, "fp32": 0.5, "tf32": 0.5, "bf16": 0.2},
}
# A type this much slower than fp32 is emulated, and no one trains in it.
_EMULATED_BELOW = 0.5
_GROUP = 4
_SORTED_RUN = 6 * _GROUP
# Some kernels index with 32 bits.
_MAX_ELEMENTS = 2**28


def plan_cases(
    backend: Backend, peak_tflops: dict[str, float], bandwidth_gbs: float, scale: float
) -> list[list[Case]]:
    """Small groups of like cases, shuffled so that any first part covers most classes."""
    cases, seconds = [], scale * _LARGE_CASE_S[backend.kind]
    memory_bytes = backend.identity().datasheet.memory_gib * 2**30
    for dtype, share in _TYPE_SHARES[backend.kind].items():
        if peak_tflops.get(dtype, 0) < _EMULATED_BELOW * peak_tflops["fp32"]:
            continue
        rate = peak_tflops[dtype if backend.kind == "gpu" else "fp32"] * 1e12
        elements = int(min(seconds * bandwidth_gbs * 1e9 / 32, memory_bytes / 400, _MAX_ELEMENTS))
        budget = Budget(seconds * rate, elements, backend.kind == "gpu", random.Random(dtype))
        drawn = matrix_cases(budget) + (vector_cases(budget) if dtype != "tf32" else [])
        cases += [replace(c, dtype=dtype) for c in drawn if budget.draw.random() < share]
    # A large neighbour pushes a small kernel's code out of every cache, which triples its time.
    # In a model its neighbours are about as small as it is.
    runs = [sorted(run, key=attrgetter("elements")) for run in _in_pieces(cases, _SORTED_RUN)]
    groups = [group for run in runs for group in _in_pieces(run, _GROUP)]
    return random.Random(0).sample(groups, len(groups))


def _in_pieces(cases: list[Case], size: int) -> list[list[Case]]:
    return [cases[first : first + size] for first in range(0, len(cases), size)]
