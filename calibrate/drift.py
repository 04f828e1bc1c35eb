"""Signs that a run did not meet the machine that a profile was measured on."""

import statistics
from collections.abc import Iterable

from calibrate.backends.base import Backend
from calibrate.microbenchmarks.matmul import measure_peak
from simcore.hardware.profile import Profile

_DRIFTED_SHARE = 0.25
_PROBE_CALL_S, _PROBE_S = 0.04, 0.2


def cpu_tflops_now(backend: Backend) -> float | None:
    """The fp32 matmul rate. An accelerator is not probed: its sensors show throttling."""
    if backend.kind != "cpu":
        return None
    return measure_peak(backend, "fp32", _PROBE_CALL_S, _PROBE_S).sustained_tflops


def machine_warnings(
    profile: Profile, device_name: str, fp32_tflops: Iterable[float | None]
) -> list[str]:
    """`fp32_tflops` are a CPU's matmul rates just after the runs."""
    warnings = []
    then, rates = profile.measured.sustained_tflops.get("fp32"), list(filter(None, fp32_tflops))
    if then and rates and abs(drift := statistics.median(rates) / then - 1) > _DRIFTED_SHARE:
        warnings.append(
            f"This CPU's matmul rate was {drift:+.0%} from its calibrated one. Its speed drifts, "
            "or the number of threads differs."
        )
    calibrated_on = profile.calibration.device if profile.calibration else None
    if calibrated_on and calibrated_on != device_name:
        warnings.append(f"{profile.name} was measured on {calibrated_on}, not {device_name}.")
    return warnings
