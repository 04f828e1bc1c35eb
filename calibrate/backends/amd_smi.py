"""AMD's management library, `amdsmi`. Its keys and units have changed between ROCm releases."""

from contextlib import suppress
from typing import Any

from calibrate.backends.sensors import Reading, Sensors, decoded, known, scaled

_LINKS = {1: "PCIe", 2: "Infinity Fabric"}
# Older releases give a field that the firmware lacks as all ones.
_UNSET = (0xFFFF, 0xFFFFFFFF)


class AmdSmi(Sensors):
    def __init__(self, library: Any, pci_address: str | None, hip_index: int | None) -> None:
        """`hip_index` counts every device of the machine, hidden ones too."""
        self._library = library
        self._handle = None
        handles: list[Any] = []
        if library is not None:
            with suppress(library.AmdSmiException):
                library.amdsmi_init()
                handles = library.amdsmi_get_processor_handles()
        # Its order is not HIP's. Where nothing tells which is ours, no reading beats a wrong one.
        if pci_address:
            handles = [
                handle
                for handle in handles
                if str(self._call("get_gpu_device_bdf", handle)).lower().startswith(pci_address)
            ]
        if len(handles) > 1:  # the partitions of one GPU share an address
            handles = [
                handle
                for handle in handles
                if (self._call("get_gpu_enumeration_info", handle) or {}).get("hip_id", -1)
                == hip_index
            ]
        if len(handles) == 1:
            self._handle = handles[0]
        else:
            self.missing = "Sensors need the amdsmi package of the installed ROCm, 6.4 or newer."

    def _call(self, name: str, handle: Any, *args: Any) -> Any:
        if handle is not None:
            with suppress(self._library.AmdSmiException, AttributeError):
                return getattr(self._library, f"amdsmi_{name}")(handle, *args)
        return None

    def _number(self, query: str, *keys: str, args: tuple[Any, ...] = ()) -> float | None:
        answer = self._call(query, self._handle, *args) or {}
        values = (scaled(answer.get(key)) for key in keys if answer.get(key) not in _UNSET)
        return next((value for value in values if value is not None), None)

    def _clock_mhz(self, domain: str, *keys: str) -> float | None:
        if self._handle is None:
            return None
        kind = getattr(self._library.AmdSmiClkType, domain)
        return self._number("get_clock_info", *keys, args=(kind,))

    def read(self) -> Reading:
        if self._handle is None:
            return Reading()
        hottest = self._library.AmdSmiTemperatureType.JUNCTION  # an MI300 has no edge sensor
        current = self._library.AmdSmiTemperatureMetric.CURRENT
        energy = self._call("get_energy_count", self._handle) or {}
        ticks = energy.get("energy_accumulator", energy.get("power"))
        return Reading(
            self._number("get_gpu_activity", "gfx_activity"),
            scaled(self._number("get_gpu_vram_usage", "vram_used"), 2**20),
            # In watts. The second die of an MI250 reports none: the first has the whole card's.
            self._number("get_power_info", "average_socket_power", "current_socket_power") or None,
            scaled(ticks, scaled(energy.get("counter_resolution"), 1e-6) or 0) or None,
            self._clock_mhz("GFX", "clk", "cur_clk"),
            self._clock_mhz("MEM", "clk", "cur_clk"),
            scaled(self._call("get_temp_metric", self._handle, hottest, current)),
        )

    def driver_version(self) -> str | None:
        answer = self._call("get_gpu_driver_info", self._handle) or {}
        return decoded(answer.get("driver_version"))

    def power_limit_w(self) -> float | None:
        return scaled(self._number("get_power_cap_info", "power_cap"), 1e-6) or None

    def max_clock_mhz(self) -> float | None:
        return self._clock_mhz("GFX", "max_clk") or None

    def partition(self) -> str | None:
        mode = decoded(self._call("get_gpu_compute_partition", self._handle))
        return mode if mode in ("DPX", "TPX", "QPX", "CPX") else None

    def details(self) -> dict[str, str | int]:
        return known(
            uuid=decoded(self._call("get_gpu_device_uuid", self._handle)),
            pci_address=decoded(self._call("get_gpu_device_bdf", self._handle)),
            numa_node=self._call("topo_get_numa_node_number", self._handle),
        )

    def link_to(self, other: Sensors) -> str | None:
        if not isinstance(other, AmdSmi) or other._handle is None:
            return None
        link = self._call("topo_get_link_type", self._handle, other._handle) or {}
        return _LINKS.get(link.get("type", 0))
