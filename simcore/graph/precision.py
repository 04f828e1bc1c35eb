"""Passes that move a graph's products to a cheaper number format."""

from simcore.graph import formulas
from simcore.graph.kernel import Kernel, Kind, Size, tags_of
from simcore.graph.opgraph import OpGraph

# torch's scaled fp8 product refuses other sizes.
FP8_MULTIPLE = 16


def use_tf32(graph: OpGraph, matmuls: bool) -> OpGraph:
    """Run fp32 convolutions on tensor cores, as cuDNN does by default, and matmuls if asked."""

    def allowed(kind: Kind) -> bool:
        by_cudnn = "plain" in tags_of(kind) and (kind.is_conv or kind.kernel_class == "recurrent")
        return kind.dtype == "fp32" and (by_cudnn or (matmuls and kind.kernel_class == "gemm"))

    return graph.with_kernels(
        [
            k._replace(kind=k.kind._replace(dtype="tf32")) if allowed(k.kind) else k
            for k in graph.kernels
        ]
    )


def fp8_cast(elements: Size) -> Kernel:
    """Scale a 16-bit operand and write it in 8 bits."""
    return formulas.vector(Kind("elementwise", "bf16", "quantise"), elements, 3 * elements)


def use_fp8(graph: OpGraph) -> OpGraph:
    """Run linear layers in fp8, each after a cast of both operands."""
    kernels = []
    for kernel in graph.kernels:
        kind = kernel.kind
        inner = (kernel.n, kernel.k) if kind.phase == "forward" else (kernel.n,)
        if kind[:3] != ("gemm", "bf16", "single") or any(size % FP8_MULTIPLE for size in inner):
            kernels.append(kernel)
            continue
        for elements in (kernel.m * kernel.k, kernel.k * kernel.n):
            cast = fp8_cast(elements)._replace(repeat=kernel.repeat)
            cast_kind = cast.kind._replace(phase=kind.phase)
            kernels.append(cast._replace(kind=cast_kind, op="cast_to_fp8", layer=kernel.layer))
        moved = formulas.gemm("fp8", kernel.m, kernel.n, kernel.k).bytes
        kernels.append(kernel._replace(kind=kind._replace(dtype="fp8"), bytes=moved, cold_bytes=0))
    return graph.with_kernels(kernels)
