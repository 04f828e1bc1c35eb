"""A kernel: one piece of work for the device, and the kind that selects its coefficients."""

import math
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simcore.specs.dtypes import DTYPE_BYTES

Array: TypeAlias = NDArray[np.float64]
# A sweep gives a dimension one value for each of its points.
Size: TypeAlias = float | Array
# A value that a kernel reads or writes: its number in the graph, and the bytes touched.
Access: TypeAlias = tuple[int, float]

MATRIX_CLASSES = (
    "gemm",
    "conv_dense",
    "conv_pointwise",
    "conv_grouped",
    "conv_depthwise",
    "attention",
    "recurrent",
)
# The rest are vector classes: normalisation, reduction, pooling, elementwise, strided_copy, gather,
# optimizer, fused and unmodelled.


class Kind(NamedTuple):
    kernel_class: str
    dtype: str
    variant: str = ""  # which kernel of the class, such as layer_norm or gelu
    phase: str = "forward"  # or backward, or update
    traits: tuple[str, ...] = ()  # what else changes its speed, such as nhwc or unaligned

    @property
    def is_matrix(self) -> bool:
        return self.kernel_class in MATRIX_CLASSES

    @property
    def is_conv(self) -> bool:
        return self.kernel_class.startswith("conv_")

    def with_traits(self, *added: str, without: tuple[str, ...] = ()) -> "Kind":
        return self._replace(traits=tuple(sorted({*self.traits, *added} - {*without})))


@cache
def tags_of(kind: Kind) -> frozenset[str]:
    """Every tag by which a coefficient may select this kind."""
    tags = {kind.kernel_class, kind.dtype, kind.variant, kind.phase, *kind.traits}
    tags.add("matrix" if kind.is_matrix else "vector")
    if kind.dtype == "fp4":  # the same units run it, so it takes fp8's coefficients too
        tags.add("fp8")
    if kind.is_conv:
        tags.add("conv")
    tags.add("half" if DTYPE_BYTES[kind.dtype] <= 2 else "full")
    # Depthwise convolutions have no GEMM to give to the tensor cores.
    if kind.is_matrix and kind.kernel_class != "conv_depthwise":
        tags.add("plain" if kind.dtype in ("fp32", "fp64") else "tensor")
    return frozenset(tags - {""})


class Kernel(NamedTuple):
    """Matrix kernels are `products` GEMMs of [m, k] by [k, n]. Vector ones are m runs of length k;
    for them, `products` above 1 is the number of pieces, where one unit must do a whole piece."""

    kind: Kind
    flops: Size  # a multiply-add is two; a vector kernel counts one for each element
    bytes: Size
    products: Size = 1
    m: Size = 1
    n: Size = 1
    k: Size = 1
    cold_bytes: Size = 0  # the part of `bytes` that no recent kernel touched, such as weights
    layout_bytes: Size = 0  # moved besides, if the library must change the layout first
    fresh_bytes: Size = 0  # newly taken from the operating system, so paid for in page faults
    launches: Size = 1
    calls: Size = 0  # host work that launches nothing: views and module calls
    repeat: Size = 1
    op: str = ""
    layer: str = ""
    reads: tuple[Access, ...] = ()
    writes: tuple[Access, ...] = ()

    def with_kind(self, *traits: str, without: tuple[str, ...] = (), **fields: Any) -> "Kernel":
        """With more traits, or with other fields of its kind."""
        return self._replace(
            kind=self.kind._replace(**fields).with_traits(*traits, without=without)
        )


class Sizes(NamedTuple):
    """The numbers of many kernels. The last axis is the kernel; any before it are a sweep."""

    flops: Array
    bytes: Array
    products: Array
    m: Array
    n: Array
    k: Array
    cold_bytes: Array
    layout_bytes: Array
    fresh_bytes: Array
    launches: Array
    calls: Array
    repeat: Array


def sizes_of(kernels: "tuple[Kernel, ...]") -> Sizes:
    columns = []
    for name in Sizes._fields:
        values = [getattr(kernel, name) for kernel in kernels]
        if any(isinstance(value, np.ndarray) for value in values):
            columns.append(np.stack(np.broadcast_arrays(*values), axis=-1).astype(np.float64))
        else:
            columns.append(np.array(values, dtype=np.float64))
    return Sizes(*columns)


# NumPy takes a microsecond over two plain numbers, and a simulation has millions of them.
def larger(first: Any, second: Any) -> Any:
    if type(first) is np.ndarray or type(second) is np.ndarray:
        return np.maximum(first, second)
    return first if first > second else second


def smaller(first: Any, second: Any) -> Any:
    if type(first) is np.ndarray or type(second) is np.ndarray:
        return np.minimum(first, second)
    return first if first < second else second


def rounded_down(value: Any) -> Any:
    """For quotients: NumPy's `//` of floats takes ten times as long as a division and this."""
    return np.floor(value) if type(value) is np.ndarray else math.floor(value)


def rounded_up(value: Any) -> Any:
    return np.ceil(value) if type(value) is np.ndarray else math.ceil(value)
