"""The rates that a device reaches: measured where they were, and else from its coefficients."""

from simcore.engine.device import Device
from simcore.graph import formulas
from simcore.graph.kernel import DTYPE_BYTES, Kernel, Kind
from simcore.graph.opgraph import OpGraph
from simcore.hardware.profile import Profile

_SIDE = 8192
_STREAM_BYTES = 2**33


def _seconds(device: Device, kernel: Kernel, *stack: str) -> float:
    return float(device.times(OpGraph((kernel,)), frozenset(stack)).device_s.sum())


def reached_tflops(profile: Profile, burst: bool) -> dict[str, float]:
    """By a large square matmul."""
    device, rates = Device(profile), {}
    for dtype in filter(DTYPE_BYTES.__contains__, profile.rated_tflops):
        kernel = formulas.gemm(dtype, _SIDE, _SIDE, _SIDE)
        rate = float(kernel.flops) / _seconds(device, kernel, *["burst"] * burst) / 1e12
        rates[dtype] = min(rate, profile.ceiling_tflops(dtype))
    measured = profile.measured.peak_tflops if burst else profile.measured.sustained_tflops
    return rates | {str(dtype): rate for dtype, rate in measured.items()}


def reached_bandwidth_gbs(profile: Profile) -> float:
    kernel = formulas.vector(
        Kind("elementwise", "fp32", "arithmetic"), _STREAM_BYTES / 12, _STREAM_BYTES
    )
    modelled = _STREAM_BYTES / _seconds(Device(profile), kernel) / 1e9
    return profile.measured.bandwidth_gbs or min(modelled, profile.ceiling_bandwidth_gbs)
