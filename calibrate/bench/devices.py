"""Which devices to run on, and what they are."""

from collections.abc import Sequence
from typing import NamedTuple

import psutil

from calibrate.backends.select import list_devices, open_backend
from simcore.errors import InputError
from simcore.hardware.catalogue import calibrated_profiles, match_shipped
from simcore.hardware.profile import Profile

_ACCELERATOR_TYPES = ("cuda", "xpu", "hpu", "mps")
# Each is a copy of PyTorch in memory, and beyond this they only take turns on the cores.
_CPU_PROCESSES_A_CORE = 2


class DeviceFacts(NamedTuple):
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


def describe_device(device: str) -> DeviceFacts:
    backend = open_backend(device)
    identity = backend.identity()
    profile = own_profile(identity.name) or match_shipped(identity.name)
    # Others share a CPU's memory, so what is free counts there.
    on_cpu = backend.kind == "cpu"
    gib = backend.memory().free_bytes / 2**30 if on_cpu else identity.datasheet.memory_gib
    return DeviceFacts(profile.name if profile else identity.name, gib, profile)
