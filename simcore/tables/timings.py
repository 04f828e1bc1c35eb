"""Tables of timings of kernels."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from simcore.errors import InputError
from simcore.fit.samples import Peak, Sample
from simcore.graph import formulas
from simcore.graph.kernel import Kernel, Kind
from simcore.graph.passes import fp8_cast
from simcore.io.quantities import BINARY, PLAIN, US
from simcore.io.table_files import Row, Table, located, read_table
from simcore.specs.dtypes import DTYPE_BYTES, SHORT_NAMES
from simcore.transformer.config import read_share
from simcore.transformer.iteration import keys_seen

TIMINGS = (
    "graph",
    "graph-single",
    "profiler",
    "queue",
    "eager",
    "profiler-flushed",
    "eager-flushed",
)
_DIRECTIONS: dict[str, formulas.Direction] = {
    "forward": "forward",
    "backward_data": "input_grad",
    "backward_weight": "weight_grad",
}
# Class, variant, and tensors read and written.
_MEMORY_OPS = {
    "add": ("elementwise", "arithmetic", 3),
    "mul": ("elementwise", "arithmetic", 3),
    "add_scalar": ("elementwise", "arithmetic", 2),
    "mul_scalar": ("elementwise", "arithmetic", 2),
    "relu": ("elementwise", "arithmetic", 2),
    "gelu": ("elementwise", "gelu", 2),
    "tanh": ("elementwise", "tanh", 2),
    "silu_mul": ("elementwise", "gated", 3),
    "layernorm": ("normalisation", "layer_norm", 2),
    "rmsnorm": ("normalisation", "rms_norm", 2),
    "add_rmsnorm": ("normalisation", "rms_norm", 4),
    "softmax": ("normalisation", "softmax", 2),
    "cross_entropy": ("normalisation", "softmax", 2),
}
# Inference engines bring kernels of their own, which PyTorch does not run.
_SERVING_LIBRARIES = ("vllm", "sglang", "trtllm", "tensorrt", "sarathi", "aiter", "flashinfer")


_NORM_LIBRARIES = ("cudnn", "liger", "torch-compile", "torch-eager")
_SCALED_TYPES = {"fp8_block": "fp8", "mxfp8": "fp8", "mxfp4": "fp4", "nvfp4": "fp4"}
_FLUSHED_BYTES = 2**36
_YES, _NO = ("1", "1.0", "1,0", "true", "yes"), ("0", "0.0", "0,0", "false", "no")


def cell_choice(row: Row, column: str, allowed: Collection[str], default: str = "") -> str:
    text = row.text(column).lower() or default
    text = SHORT_NAMES.get(text, text)
    if text not in allowed:
        raise InputError(
            f"{column} should be one of {', '.join(allowed)}, not {row.text(column)!r}."
        )
    return text


def _dtype(row: Row, column: str = "dtype", default: str = "") -> str:
    scaled = _SCALED_TYPES.get(row.text(column).lower())
    return scaled or cell_choice(row, column, DTYPE_BYTES, default)


def cell_count(row: Row, column: str, default: int | None = None) -> int:
    unit = BINARY if column in ("batch", "q_len", "kv_len") else PLAIN
    if default is not None and not row.number(column, unit):
        return default
    value = row.positive(column, unit)
    if not value.is_integer():
        raise InputError(f"{column} should be a whole number, not {row.text(column)!r}.")
    return int(value)


def _gemm(row: Row) -> list[Kernel]:
    dtype, (m, n, k) = _dtype(row), (cell_count(row, name) for name in "mnk")
    kernel = formulas.gemm(dtype, m, n, k, cell_count(row, "batch", 1))
    if not formulas.is_aligned(dtype, n, k):
        kernel = kernel._replace(kind=kernel.kind.with_traits("unaligned"))
    return [fp8_cast(m * k), kernel] if dtype == "fp8" else [kernel]


def _attention(row: Row) -> list[Kernel]:
    batch, heads, q_len, kv_len, head_dim = (
        cell_count(row, name) for name in ("batch", "heads", "q_len", "kv_len", "head_dim")
    )
    dtype, kv_heads = _dtype(row), cell_count(row, "kv_heads", heads)
    causal = cell_choice(row, "causal", (*_YES, *_NO), "no") in _YES
    value_dim, window = cell_count(row, "v_head_dim", head_dim), cell_count(row, "window", kv_len)
    shape = formulas.AttentionShape(
        batch, heads, kv_heads, q_len, kv_len, head_dim, value_dim, causal
    )
    kv_dtype, library = _dtype(row, "kv_dtype", dtype), row.text("library").lower()
    traits = ["narrow_cache"] * (kv_dtype != dtype) + ["window"] * (window < kv_len)
    if not is_serving_library(row):
        traits += [name for name in ("flash", "cudnn", "efficient") if name in library][:1]
    kernels = []
    for backward in _passes(row):
        kernel = formulas.attention(dtype, shape, backward, kv_dtype)
        if q_len == 1 and not backward:
            kernel = formulas.decode_attention(dtype, shape, kv_dtype)
        seen = (
            keys_seen(kv_len - q_len, q_len, window) * q_len / shape.pairs if window < kv_len else 1
        )
        kernels.append(
            kernel._replace(kind=kernel.kind.with_traits(*traits), flops=seen * kernel.flops)
        )
    return kernels


def _passes(row: Row) -> list[bool]:
    """Whether each is backward."""
    direction = cell_choice(row, "direction", ("forward", "backward", "both"), "forward")
    return [False, True] if direction == "both" else [direction == "backward"]


def _conv(row: Row) -> list[Kernel]:
    size = cell_count(row, "height"), cell_count(row, "width")
    window, stride, pad = (
        [cell_count(row, f"{name}_{axis}", default) for axis in "hw"]
        for name, default in (("kernel", None), ("stride", 1), ("pad", 0))
    )
    out = tuple(
        (n + 2 * p - w) // s + 1 for n, w, s, p in zip(size, window, stride, pad, strict=True)
    )
    if min(out) < 1:
        raise InputError("the kernel is larger than the padded input.")
    batch, inputs, outputs = (cell_count(row, n) for n in ("batch", "in_channels", "out_channels"))
    shape = formulas.ConvShape(
        batch, inputs, outputs, size, out, tuple(window), strided=max(stride) > 1
    )
    direction = _DIRECTIONS[cell_choice(row, "direction", _DIRECTIONS, "forward")]
    return [formulas.conv(_dtype(row), shape, direction, channels_last=False)]


def _memory_op(row: Row) -> list[Kernel]:
    columns = cell_count(row, "cols")
    elements, op = (
        cell_count(row, "rows") * columns,
        cell_choice(row, "op", (*_MEMORY_OPS, "cast_to_fp8")),
    )
    if op == "cast_to_fp8":
        return [fp8_cast(elements)]
    (kernel_class, variant, tensors), dtype = _MEMORY_OPS[op], _dtype(row)
    moved = tensors * elements * DTYPE_BYTES[dtype]
    run = columns if kernel_class == "normalisation" else None
    forward = formulas.vector(Kind(kernel_class, dtype, variant), elements, moved, run)
    # Backward, the output's gradient is read besides.
    backward = forward._replace(
        kind=forward.kind._replace(phase="backward"), bytes=moved * (tensors + 1) / tensors
    )
    return [backward if is_backward else forward for is_backward in _passes(row)]


def _experts(row: Row) -> list[Kernel]:
    """One device's gated experts: two grouped GEMMs, and the passes around them."""
    tokens, hidden, width, count, chosen = (
        cell_count(row, name) for name in ("tokens", "hidden", "expert_ffn", "experts", "top_k")
    )
    dtype = _dtype(row)
    held, routing = count / cell_count(row, "ep", 1), row.text("routing").lower()
    routed = tokens * chosen * held / count
    read = held * read_share(chosen / count, tokens, skewed=routing.startswith("power"))
    read = max(min(held, routed) if routing == "balanced" else read, 1)
    rows, kernels = max(routed / read, 1), []
    for inputs, outputs in ((hidden, 2 * width), (width, hidden)):
        weights = read * inputs * outputs * DTYPE_BYTES[dtype]
        gemm = formulas.gemm(dtype, rows, outputs, inputs, read)
        kernels.append(gemm._replace(kind=formulas.grouped_kind(dtype), cold_bytes=weights))
    kernels.insert(
        0,
        formulas.vector(
            Kind("gather", "bf16", "rows"), routed * hidden, 8 * routed * hidden
        )._replace(launches=3),
    )
    kernels.insert(
        1, formulas.vector(Kind("elementwise", "bf16", "gated"), routed * width, 6 * routed * width)
    )
    twice = [k.with_kind(phase="backward")._replace(repeat=2) for k in kernels]
    return [k for backward in _passes(row) for k in (twice if backward else kernels)]


_READERS: dict[tuple[str, ...], Callable[[Row], list[Kernel]]] = {
    ("m", "n", "k", "time_us"): _gemm,
    ("q_len", "kv_len", "heads", "head_dim", "time_us"): _attention,
    ("in_channels", "out_channels", "time_us"): _conv,
    ("op", "rows", "cols", "time_us"): _memory_op,
    ("tokens", "hidden", "expert_ffn", "experts", "top_k", "time_us"): _experts,
}
_PEAK_COLUMNS = ("quantity", "value", "unit")
_COLLECTIVE_COLUMNS = (
    ("op", "ranks", "bytes", "time_us"),
    ("op", "ranks", "tokens", "hidden", "top_k", "time_us"),
)


def read_timings(path: Path) -> Table:
    table = read_table(path, ["hardware"], ("time_us", "value"))
    kinds = (*_READERS, _PEAK_COLUMNS, *_COLLECTIVE_COLUMNS)
    if not any(table.columns.issuperset(columns) for columns in kinds):
        wanted = "; or ".join(", ".join(columns) for columns in kinds)
        raise InputError(f"{path} is no table of kernel timings. It needs the columns {wanted}.")
    return table


def holds_collectives(table: Table) -> bool:
    return any(map(table.columns.issuperset, _COLLECTIVE_COLUMNS))


def timings_in(table: Table, rows: list[Row]) -> Iterator[Sample | Peak]:
    reader = next((r for columns, r in _READERS.items() if table.columns.issuperset(columns)), None)
    for row in rows if not holds_collectives(table) else ():
        source = row.text("source") or table.path.name
        with located(f"{table.path}, line {row.line}"):
            yield _sample(row, reader(row), source) if reader else _peak(row, source)


def is_serving_library(row: Row) -> bool:
    return row.text("library").lower().startswith(_SERVING_LIBRARIES)


def _library_tags(row: Row) -> list[str]:
    """Kernels that PyTorch does not run say what a device can do, but not what a step takes."""
    library = row.text("library").lower()
    own_norm = library in _NORM_LIBRARIES and (row.text("op") or row.text("top_k"))
    return ["serving"] if is_serving_library(row) else [f"library={library}"] if own_norm else []


def _sample(row: Row, kernels: list[Kernel], source: str) -> Sample:
    timing = cell_choice(row, "timing", TIMINGS, "eager")
    if flushed := timing.endswith("-flushed"):
        kernels = [kernel._replace(cold_bytes=kernel.bytes) for kernel in kernels]
    return Sample(
        f"line {row.line}",
        tuple(kernels),
        row.positive("time_us", US),
        timing,
        "device",
        stack=("burst", *_library_tags(row)),
        # With the cache flushed, every byte comes from memory.
        footprint_bytes=_FLUSHED_BYTES * flushed,
        source=source,
    )


def _peak(row: Row, source: str) -> Peak:
    quantity = row.text("quantity").lower()
    unit = (
        "tflop/s" if quantity == "matmul" else "gb/s" if quantity.endswith("_bandwidth") else "us"
    )
    cell_choice(row, "unit", (unit,))
    return Peak(quantity, _dtype(row, default="fp32"), row.positive("value"), source)
