"""The bytes that one parameter takes, by precision, optimizer and framework."""

from typing import NamedTuple

from simcore.graph.kernel import DTYPE_BYTES
from simcore.parallel.frameworks import Framework
from simcore.workloads.workload import Workload

_FP32_BYTES = 4


class ParameterBytes(NamedTuple):
    weight: float  # as the layers read it
    master: float  # an fp32 copy, in mixed precision
    gradient: float
    sharded_gradient: float
    sent_gradient: float
    state: float  # the optimizer's moments


def activation_dtype(workload: Workload) -> str:
    name = workload.precision.removeprefix("amp-")
    return {"fp8": "bf16", "tf32": "fp32"}.get(name, name)


def moments(workload: Workload) -> int:
    name = workload.optimizer
    return 2 if "adam" in name else int(name.endswith(("momentum", "nesterov")))


def parameter_bytes(workload: Workload, framework: Framework, mixed: bool) -> ParameterBytes:
    """`mixed`: 16-bit weights have an fp32 copy, and the optimizer works in fp32."""
    width = DTYPE_BYTES[activation_dtype(workload)]
    if not mixed or width >= _FP32_BYTES:
        return ParameterBytes(width, 0, width, width, width, moments(workload) * width)
    return ParameterBytes(
        width, _FP32_BYTES, framework.gradient_bytes, min(framework.gradient_bytes, _FP32_BYTES),
        framework.reduce_bytes, moments(workload) * _FP32_BYTES,
    )  # fmt: skip


def update_bytes(workload: Workload, size: ParameterBytes) -> float:
    """Gradients are read for their norm, scaled, and used; the rest is read and written once."""
    if workload.optimizer == "none":
        return 0
    cast = size.master + size.weight if size.master else 0
    return 4 * size.sharded_gradient + 2 * ((size.master or size.weight) + size.state) + cast
