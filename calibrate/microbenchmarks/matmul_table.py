"""One large product in each number format: a first look at a device, in seconds."""

from collections.abc import Callable
from typing import Any

from calibrate.backends.base import Backend, is_out_of_memory
from calibrate.microbenchmarks.matmul import SIDES, largest_product, product_bytes, square_product
from calibrate.timing import Repeats, spread
from simcore.errors import InputError, first_line

# The size and the count are gpubench's, so that the tables compare.
_SIDES, _MOST_RUNS = (*SIDES, 16384), 50
_CALL_S = {"cpu": 0.1, "gpu": 1.0}
_RUNS_S = {"cpu": 0.5, "gpu": 5.0}
_FEWEST_RUNS = 3
_LONGEST_CALL_S = 60
# fp8 needs multiples of 16, and int8 more than 16 rows.
_SIDE_STEP, _SMALLEST_SIDE = 16, 32


def matmul_table(
    backend: Backend, side: int | None, progress: Callable[[str, float], None]
) -> list[dict[str, Any]]:
    if side is not None and (side < _SMALLEST_SIDE or side % _SIDE_STEP):
        raise InputError(f"--size should be a multiple of {_SIDE_STEP}, from {_SMALLEST_SIDE}.")
    if side is not None and product_bytes("fp32", side) > backend.memory().free_bytes:
        raise InputError(f"Matrices of side {side:,} do not fit on {backend.device}. Lower --size.")
    rows, types = [], backend.matmul_types()
    for done, dtype in enumerate(types):
        progress(f"{dtype} matmul", done / len(types))
        try:
            with backend.tf32(matmul=dtype == "tf32", conv=False):
                figures = _measure(backend, dtype, side)
        except (RuntimeError, TypeError) as error:
            figures = {"problem": "out of memory" if is_out_of_memory(error) else first_line(error)}
        rows.append({"device": backend.device, "dtype": dtype} | figures)
    return rows


def _measure(backend: Backend, dtype: str, asked: int | None) -> dict[str, Any]:
    side, call = largest_product(backend, dtype, _CALL_S[backend.kind], _SIDES)
    if asked:
        if backend.time_call(call).seconds * (asked / side) ** 3 > _LONGEST_CALL_S:
            return {"problem": f"one product would take over {_LONGEST_CALL_S} s"}
        del call
        backend.empty_cache()
        if product_bytes(dtype, asked) > backend.memory().free_bytes:
            return {"problem": "out of memory"}
        side, call = asked, square_product(backend, dtype, asked)
    backend.empty_cache()
    backend.reset_peak_memory()
    backend.time_call(call)
    runs = Repeats()
    while len(runs.seconds) < _FEWEST_RUNS or (
        len(runs.seconds) < _MOST_RUNS and sum(runs.seconds) < _RUNS_S[backend.kind]
    ):
        runs.seconds.append(backend.time_call(call).seconds)
    memory = backend.memory()
    return {
        "side": side,
        "runs": len(runs.seconds),
        "median_ms": 1000 * runs.median,
        "spread_pct": 100 * spread(runs.seconds),
        "tflops": 2 * side**3 / runs.median / 1e12,
        "allocated_gib": memory.peak_allocated_bytes / 2**30,
        "reserved_gib": memory.peak_reserved_bytes / 2**30,
    }
