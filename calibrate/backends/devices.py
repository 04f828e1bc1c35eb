"""Which devices to run on, and the profile of each: its own, or the catalogue's of that part."""

from collections.abc import Sequence
from typing import NamedTuple

import psutil

from calibrate.backends.base import Identity
from calibrate.backends.select import list_devices, open_backend
from simcore.errors import InputError
from simcore.hardware.catalogue import calibrated_profiles, match_shipped
from simcore.hardware.profile import Datasheet, Profile

_ACCELERATOR_TYPES = ("cuda", "xpu", "hpu", "mps")
# Each is a copy of PyTorch in memory, and beyond this they only take turns on the cores.
_CPU_PROCESSES_A_CORE = 2


class LocalDevice(NamedTuple):
    hardware: str  # its profile's name, or without one its own
    memory_gib: float  # that a run can have
    profile: Profile | None


def accelerators() -> list[str]:
    return [device for device in list_devices() if device != "cpu"]


def full_name(device: str) -> str:
    name = device.strip().lower().replace("rocm", "cuda")
    here = list_devices()
    if name == "auto":
        return here[0]
    for candidate in (name, f"{name}:0", name.removesuffix(":0")):
        if candidate in here:
            return candidate
    raise InputError(f"Cannot measure on {device!r}. The devices here are: {', '.join(here)}.")


def is_absent_accelerator(device: str) -> bool:
    return device.lower().partition(":")[0] in _ACCELERATOR_TYPES and not accelerators()


def expand_devices(device: str | None, n_devices: int) -> list[str]:
    """So many, from the named one on. On a CPU, they are processes."""
    first = full_name(device or "auto")
    if first == "cpu":
        most = _CPU_PROCESSES_A_CORE * (psutil.cpu_count() or 1)
        if n_devices > most:
            raise InputError(f"This CPU takes at most {most} processes. Lower --n-devices.")
        return [first] * n_devices
    alike = list_devices(first.partition(":")[0])
    chosen = alike[alike.index(first) :][:n_devices]
    if len(chosen) < n_devices:
        raise InputError(
            f"From {first} on, this machine has {len(chosen)} devices, not {n_devices}. "
            "--n-devices counts those of one node."
        )
    return chosen


def chosen_devices(named: Sequence[str], n_devices: int | None) -> list[str]:
    everything = accelerators() or ["cpu"]
    names = [d for name in named for d in (everything if name == "all" else [full_name(name)])]
    names = list(dict.fromkeys(names)) or everything[:1]
    if n_devices is None or n_devices == len(names):
        return names
    if len(named) > 1:
        raise InputError(f"{len(names)} devices are named, and --n-devices is {n_devices}.")
    return expand_devices(names[0], n_devices)


def own_profile(device_name: str) -> Profile | None:
    for profile in calibrated_profiles():
        if profile.calibration and profile.calibration.device == device_name:
            return profile
    return None


def describe_device(device: str) -> LocalDevice:
    backend = open_backend(device)
    identity = backend.identity()
    profile = own_profile(identity.name) or shipped_match(identity)
    # Others share a CPU's memory, so what is free counts there.
    on_cpu = backend.kind == "cpu"
    gib = backend.memory().free_bytes / 2**30 if on_cpu else identity.datasheet.memory_gib
    return LocalDevice(profile.name if profile else identity.name, gib, profile)


# Drivers keep some memory back, and a maker's count of units may be of a sister part.
_SAME_PART = 0.1


def shipped_match(identity: Identity) -> Profile | None:
    """Some names cover several parts, and a slice may have its whole GPU's name. Sizes tell."""
    own, shipped = identity.datasheet, match_shipped(identity.catalogue_name or identity.name)
    if shipped is None or identity.partition:
        return None
    sizes: list[tuple[float | None, float | None]] = [(shipped.datasheet.units, own.units)]
    if not own.memory_shared_with_host:  # such a chip is sold with many sizes
        sizes.append((shipped.datasheet.memory_gib, own.memory_gib))
    differs = any(rated and found and abs(found / rated - 1) > _SAME_PART for rated, found in sizes)
    return None if differs else shipped


def known_datasheet(identity: Identity) -> Datasheet:
    own, shipped = identity.datasheet, shipped_match(identity)
    if shipped is None:
        return own
    return shipped.datasheet.model_copy(
        update={
            "memory_gib": own.memory_gib,
            "memory_shared_with_host": own.memory_shared_with_host,
            "tdp_w": own.tdp_w or shipped.datasheet.tdp_w,
        }
    )
