"""What a device's management library says of it. Any answer may be missing."""

from typing import NamedTuple


class Reading(NamedTuple):
    utilization_pct: float | None = None  # of the time, with any kernel running
    memory_used_bytes: float | None = None  # by every process
    power_w: float | None = None
    energy_j: float | None = None  # a counter: only its differences mean anything
    clock_mhz: float | None = None
    memory_clock_mhz: float | None = None
    temperature_c: float | None = None


class Sensors:
    """A device without a library. No method raises, or waits for the device's queue."""

    # What to install or allow, if nothing can be read.
    missing: str | None = None

    def read(self) -> Reading:
        return Reading()

    def throttle_reasons(self) -> list[str]:
        return []

    def driver_version(self) -> str | None:
        return None

    def power_limit_w(self) -> float | None:
        return None

    def max_clock_mhz(self) -> float | None:
        return None

    def details(self) -> dict[str, str | int]:
        """Whatever else `sim info` can show."""
        return {}

    def link_to(self, other: "Sensors") -> str | None:
        """What joins this device to another of its kind."""
        return None


def scaled(value: object, factor: float = 1.0) -> float | None:
    """Libraries say that they do not know with None, "N/A" or a negative number."""
    return value * factor if isinstance(value, int | float) and value >= 0 else None


def decoded(value: object) -> str | None:
    if value is None or value == "N/A":
        return None
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def known(**details: str | int | None) -> dict[str, str | int]:
    return {name: value for name, value in details.items() if value is not None}
