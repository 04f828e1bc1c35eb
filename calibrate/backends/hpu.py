"""Intel Gaudi, through `habana_frameworks`. A process has one device, and has it to itself."""

import os
import re
from typing import Any

from calibrate.backends.accelerator import Accelerator
from calibrate.backends.base import Identity, software_versions
from calibrate.backends.hlml import Hlml
from simcore.hardware.profile import Datasheet


class HpuBackend(Accelerator):
    name = device_type = "hpu"
    hardware_type = "Auto"
    distributed_backend = "hccl"
    compile_backend = "hpu_backend"
    graph_class = "HPUGraph"  # only in lazy mode
    # Events are scarce, and in lazy mode each would cut the user's graph in two.
    marks_device_time = False
    shares_host_memory = False
    sensors: Hlml

    def __init__(self, index: int, hpu: Any, core: Any, hlml: Any = None) -> None:
        super().__init__(index, hpu)
        self.device, self._which = "hpu", ()  # an index on a tensor is refused
        self._core = core
        self.sensors = Hlml(hlml, _module_id(index))

    def identity(self) -> Identity:
        # Asking torch would take the device, and no other process could then have it.
        name = self.sensors.name() or self._module.get_device_name()
        total_bytes = self.sensors.total_bytes() or self._module.mem_get_info()[1]
        generation = re.search(r"(?:GAUDI ?|HL-)([23])", name.upper())
        architecture = f"Gaudi {generation[1]}" if generation else None
        sheet = Datasheet(
            memory_gib=round(total_bytes / 2**30, 1),
            boost_mhz=self.sensors.max_clock_mhz(),
            tdp_w=self.sensors.power_limit_w(),
        )
        mode = "lazy" if hasattr(self._module, "HPUGraph") else "eager"
        versions = software_versions(driver=self.sensors.driver_version(), mode=mode)
        return Identity(name, sheet, (), "Intel", architecture, versions)

    def matmul_types(self) -> list[str]:
        """fp64 is computed as fp32, and fp8 needs Gaudi's own operators."""
        return ["fp32", "fp16", "bf16"]

    def end_step(self) -> None:
        self._core.mark_step()

    def empty_cache(self) -> None:
        """The runtime takes the whole memory as its pool, and keeps it."""

    def context_gib(self) -> None:
        return None


def _module_id(index: int) -> int | None:
    """The slot that torch gives this index, unless the process has chosen one already."""
    chosen = os.environ.get("HLS_MODULE_ID", "")
    if chosen.isdigit():
        return int(chosen)
    visible = os.environ.get("HABANA_VISIBLE_MODULES", "0,1,2,3,4,5,6,7").split(",")
    return int(visible[index]) if index < len(visible) and visible[index].isdigit() else None
