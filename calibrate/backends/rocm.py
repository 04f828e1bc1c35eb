"""AMD GPUs, which a ROCm build of torch puts behind `torch.cuda`."""

import os
from typing import Any, NamedTuple

import torch

from calibrate.backends.accelerator import size_notes
from calibrate.backends.amd_smi import AmdSmi
from calibrate.backends.base import Cache, Identity, software_versions
from calibrate.backends.cuda import CudaLike
from simcore.hardware.profile import Datasheet


class _Family(NamedTuple):
    architecture: str | None
    types: tuple[str, ...] = ()  # besides those that all have
    # HIP reports only L2. Each is the largest of its family, from ROCm's table of GPU hardware.
    infinity_cache_mib: int = 0
    units_each: int = 1  # on RDNA, HIP counts pairs of compute units


# By the start of the LLVM target.
_FAMILIES = {
    "gfx908": _Family("CDNA 1"),
    "gfx90a": _Family("CDNA 2"),
    "gfx94": _Family("CDNA 3", ("tf32", "fp8"), 256),
    "gfx95": _Family("CDNA 4", ("fp8",), 256),
    "gfx103": _Family("RDNA 2", (), 128, 2),
    "gfx11": _Family("RDNA 3", (), 96, 2),
    "gfx120": _Family("RDNA 4", ("fp8",), 64, 2),
    "": _Family(None, (), 256),
}
# Each die is a device, and the driver's name does not tell the two cards apart.
_MI250_DIES = {110: "mi250x-gcd", 104: "mi250-gcd"}


class RocmBackend(CudaLike):
    name = "rocm"
    hardware_type = "AmdGpu"
    sensors: AmdSmi

    def __init__(self, index: int, cuda: Any = torch.cuda, amdsmi: Any = None) -> None:
        super().__init__(index, cuda)
        self._target = self._properties.gcnArchName.partition(":")[0]
        self._family = next(f for start, f in _FAMILIES.items() if self._target.startswith(start))
        if self._target.startswith("gfx94"):
            self.fp8_type = torch.float8_e4m3fnuz
        self.sensors = AmdSmi(amdsmi, _pci_address(self._properties), _machine_index(index))

    def identity(self) -> Identity:
        properties, family, shared = self._properties, self._family, self.shares_host_memory
        partition = self.sensors.partition()
        units = properties.multi_processor_count * family.units_each
        sizes = {
            "L2": getattr(properties, "L2_cache_size", 0),
            "Infinity Cache": family.infinity_cache_mib * 2**20,
        }
        die = _MI250_DIES.get(units) if "MI250" in properties.name else None
        sheet = Datasheet(
            memory_gib=round(properties.total_memory / 2**30, 1),
            memory_shared_with_host=shared,
            l2_mib=sizes["L2"] / 2**20 or None,
            units=units,
            boost_mhz=self.sensors.max_clock_mhz(),
            tdp_w=None if partition or die else self.sensors.power_limit_w(),
        )
        return Identity(
            properties.name or f"AMD {self._target}",
            sheet,
            tuple(Cache(name, size) for name, size in sizes.items() if size),
            "AMD",
            family.architecture,
            software_versions(
                driver=self.sensors.driver_version(), hip=torch.version.hip, target=self._target
            ),
            size_notes(partition, shared),
            partition,
            die,
        )

    def matmul_types(self) -> list[str]:
        return ["fp64", "fp32", "fp16", "bf16", "int8", *self._family.types]


def _pci_address(properties: Any) -> str | None:
    if not hasattr(properties, "pci_bus_id"):  # an older torch
        return None
    domain, bus, slot = properties.pci_domain_id, properties.pci_bus_id, properties.pci_device_id
    return f"{domain:04x}:{bus:02x}:{slot:02x}"


def _machine_index(index: int) -> int | None:
    """HIP's variable picks among the devices that the lower runtime's has left."""
    of_hip = os.environ.get("HIP_VISIBLE_DEVICES") or os.environ.get("CUDA_VISIBLE_DEVICES")
    try:
        for visible in filter(None, (of_hip, os.environ.get("ROCR_VISIBLE_DEVICES"))):
            index = int(visible.split(",")[index])
    except (ValueError, IndexError):  # UUIDs
        return None
    return index
