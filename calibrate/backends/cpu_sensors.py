"""A CPU's clock, temperature and energy, where the system lets a user read them."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from calibrate.backends.sensors import Reading, Sensors

_POWERCAP = Path("/sys/class/powercap")
_THERMOMETERS = ("coretemp", "k10temp", "zenpower", "cpu_thermal")


class CpuSensors(Sensors):
    def __init__(self, powercap: Path = _POWERCAP) -> None:
        self._process = psutil.Process()
        self._packages: dict[Path, int] = {}  # each socket's last count, in microjoules
        self._energy_j = 0.0
        self._has_thermometer = hasattr(psutil, "sensors_temperatures")
        # AMD's counters have Intel's name too. Since 2020 only root may read them by default.
        for zone in powercap.glob("intel-rapl?[0-9]*"):
            with suppress(OSError, ValueError):
                if (zone / "name").read_text().startswith("package"):
                    self._packages[zone] = int((zone / "energy_uj").read_text())

    def read(self) -> Reading:
        return Reading(
            memory_used_bytes=self._process.memory_info().rss,
            energy_j=self._read_energy_j(),
            clock_mhz=_frequency("current"),
            temperature_c=self._read_temperature_c(),
        )

    def max_clock_mhz(self) -> float | None:
        return _frequency("max")

    def _read_energy_j(self) -> float | None:
        try:
            for zone, last in self._packages.items():
                now = self._packages[zone] = int((zone / "energy_uj").read_text())
                if now < last:  # it wraps every few minutes under load
                    now += int((zone / "max_energy_range_uj").read_text())
                self._energy_j += (now - last) / 1e6
        except (OSError, ValueError):
            return None
        return self._energy_j if self._packages else None

    def _read_temperature_c(self) -> float | None:
        if not self._has_thermometer:
            return None
        found = []
        with suppress(OSError):
            chips: dict[str, Any] = getattr(psutil, "sensors_temperatures", dict)()
            found = [sensor.current for chip in _THERMOMETERS for sensor in chips.get(chip, ())]
        self._has_thermometer = bool(found)  # the search is slow, so a vain one is not repeated
        return max(found, default=None)


def _frequency(which: str) -> float | None:
    # Apple's chips, and many virtual machines, report none.
    with suppress(OSError, AttributeError, RuntimeError, SystemError):
        return float(getattr(psutil.cpu_freq(), which)) or None
    return None
