"""NVIDIA's management library. Any query may be unsupported, and the driver may be missing."""

from contextlib import suppress
from typing import Any

# Bits of nvmlDeviceGetCurrentClocksEventReasons. The power cap (0x4) is left out: it is how a
# healthy GPU behaves under load, and the sustained rate records it.
_THROTTLE_REASONS = {
    0x8: "a hardware slowdown", 0x20: "heat", 0x40: "heat", 0x80: "the power brake",
}  # fmt: skip


class Nvml:
    def __init__(self, library: Any, uuid: str) -> None:
        self._library = library
        self._handle = None
        with suppress(library.NVMLError):
            library.nvmlInit()
            # Its indices need not be CUDA's, so only the UUID names the same device.
            self._handle = library.nvmlDeviceGetHandleByUUID(f"GPU-{uuid}")

    def _ask(self, *names: str, args: tuple[Any, ...] = ()) -> Any:
        """The answer of the first query that this library and driver have, or None."""
        for name in names if self._handle is not None else ():
            with suppress(self._library.NVMLError, AttributeError):
                return getattr(self._library, f"nvmlDeviceGet{name}")(self._handle, *args)
        return None

    def driver_version(self) -> str | None:
        with suppress(self._library.NVMLError):
            version = self._library.nvmlSystemGetDriverVersion()
            return version.decode() if isinstance(version, bytes) else str(version)
        return None

    def power_limit_w(self) -> float | None:
        milliwatts = self._ask("EnforcedPowerLimit", "PowerManagementLimit")
        return milliwatts / 1000 if milliwatts else None

    def max_clock_mhz(self) -> float | None:
        return self._ask("MaxClockInfo", args=(self._library.NVML_CLOCK_SM,)) or None

    def utilisation_pct(self) -> float | None:
        rates = self._ask("UtilizationRates")
        return None if rates is None else float(rates.gpu)

    def throttle_reasons(self) -> list[str]:
        bits = self._ask("CurrentClocksEventReasons", "CurrentClocksThrottleReasons") or 0
        return sorted({reason for bit, reason in _THROTTLE_REASONS.items() if bits & bit})
