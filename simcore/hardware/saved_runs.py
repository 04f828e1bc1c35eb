"""Saved runs with the hardware that they were measured on, which this machine may not know."""

import os
from collections.abc import Callable

from simcore.errors import InputError
from simcore.hardware.catalogue import find_profile, profile_in
from simcore.hardware.profile import Profile
from simcore.io.saved_runs import MeasuredRun, find_run, read_runs_and_profiles

HardwareOf = Callable[[MeasuredRun], Profile | str]


def runs_with_hardware(
    source: str | os.PathLike[str] | MeasuredRun,
) -> tuple[list[MeasuredRun], HardwareOf]:
    """A profile that the file carries comes before this machine's of the same name."""
    if isinstance(source, MeasuredRun):
        return [source], lambda run: run.hardware
    path = find_run(source)
    runs, profiles = read_runs_and_profiles(path)

    def hardware_of(run: MeasuredRun) -> Profile | str:
        carried = profiles.get(run.hardware)
        if carried and isinstance(carried, dict):
            return profile_in(carried, path)
        try:
            find_profile(run.hardware)
        except InputError as error:
            raise InputError(
                f"{path} carries no profile of its device: run `sim calibrate` there, and measure "
                f"again. {error}"
            ) from error
        return run.hardware

    return runs, hardware_of
