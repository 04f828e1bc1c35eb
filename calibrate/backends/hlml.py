"""Gaudi's management library, `pyhlml`."""

from contextlib import suppress
from typing import Any

from calibrate.backends.sensors import Reading, Sensors, decoded, known, scaled

_CHIP = 0  # of the clocks and of the thermometers


class Hlml(Sensors):
    def __init__(self, library: Any, module_id: int | None) -> None:
        self._library = library
        self._handle = None
        # It raises plain exceptions where its shared library is missing.
        with suppress(Exception):
            library.hlmlInit()
            count = library.hlmlDeviceGetCount()
            handles = [library.hlmlDeviceGetHandleByIndex(index) for index in range(count)]
            # Its indices follow the PCI bus, and torch's the slots, which it calls modules.
            self._handle = next(
                handle
                for handle in handles
                if count == 1 or library.hlmlDeviceGetModuleID(handle) == module_id
            )
        if self._handle is None:
            self.missing = "Sensors need the habana-pyhlml package, and HABANA_VISIBLE_MODULES."

    def _ask(self, name: str, *args: int) -> Any:
        if self._handle is not None:
            with suppress(Exception):
                return getattr(self._library, f"hlmlDeviceGet{name}")(self._handle, *args)
        return None

    def read(self) -> Reading:
        return Reading(
            utilization_pct=scaled(self._ask("UtilizationRates")),
            memory_used_bytes=getattr(self._ask("MemoryInfo"), "used", None),
            power_w=scaled(self._ask("PowerUsage"), 1e-3),
            energy_j=scaled(self._ask("TotalEnergyConsumption"), 1e-3),
            clock_mhz=scaled(self._ask("ClockInfo", _CHIP)),
            temperature_c=scaled(self._ask("Temperature", _CHIP)),
        )

    def name(self) -> str | None:
        return decoded(self._ask("Name"))

    def total_bytes(self) -> int | None:
        return getattr(self._ask("MemoryInfo"), "total", None)

    def driver_version(self) -> str | None:
        with suppress(Exception):
            return decoded(self._library.hlmlGetDriverVersion())
        return None

    def power_limit_w(self) -> float | None:
        limit = self._ask("PowerManagementLimit") or self._ask("PowerManagementDefaultLimit")
        return scaled(limit, 1e-3) or None

    def max_clock_mhz(self) -> float | None:
        return scaled(self._ask("MaxClockInfo", _CHIP)) or None

    def details(self) -> dict[str, str | int]:
        return known(uuid=decoded(self._ask("UUID")), module=self._ask("ModuleID"))
