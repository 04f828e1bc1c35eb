"""A profile from a user's files of timings, unless no device could have given them."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from simcore.cost.device import Device
from simcore.errors import InputError
from simcore.fit.kernels import kernel_formula
from simcore.fit.links import CollectiveTiming, with_fitted_links
from simcore.fit.problem import misfits
from simcore.fit.profiles import blank_of, fit_measured, fit_timings, observe_timings
from simcore.fit.samples import Peak, Sample, samples_from_text
from simcore.hardware.catalogue import match_shipped, name_key, read_profile
from simcore.hardware.links import rated_link_gbs
from simcore.hardware.profile import Profile
from simcore.io.files import read_text
from simcore.io.table_formats import is_typed
from simcore.tables.collective_timings import (
    collectives_in,
    is_nccl_output,
    nccl_devices,
    nccl_timings,
)
from simcore.tables.timings import holds_collectives, read_timings, timings_in

# Cards boost past their rated clock. Winograd and FFT convolutions skip FLOPs besides.
_ABOVE_RATING, _CONV_SHORTCUT = 1.3, 8
# A median this many times slower than expected is in another unit, or of another device.
_TOO_SLOW = 8
_ADVICE = "Check the units, the data types and the device."


def fit_from_files(paths: Sequence[Path], profile: Profile, warn: Callable[[str], None]) -> Profile:
    """From tables and nccl-tests' output, or from the raw samples in one saved profile."""
    if len(paths) == 1 and paths[0].suffix in (".yaml", ".yml", ".json"):
        fitted = _fitted_again(paths[0])
        if profile.name not in (fitted.name, fitted.base):
            warn(f"{paths[0]} holds samples of {fitted.name}. Leave out --hardware {profile.name}.")
        return fitted

    @cache
    def names_this_device(name: str) -> bool:
        shipped = match_shipped(name)
        own = {name_key(text) for text in (profile.name, profile.base, profile.title) if text}
        return not own.isdisjoint((name_key(name), shipped and name_key(shipped.name)))

    timings: list[Sample | Peak] = []
    collectives: list[CollectiveTiming] = []
    for path in paths:
        if not is_typed(path) and is_nccl_output(text := read_text(path)):
            if others := sorted(n for n in nccl_devices(text) if not names_this_device(n)):
                warn(f"{path} was timed on {others[0]}, and is taken to be of {profile.name}.")
            collectives += _possible_collectives(path, list(nccl_timings(path, text)), profile)
            continue
        table = read_timings(path)
        rows = [row for row in table.rows if names_this_device(row.text("hardware"))]
        if not rows:
            warn(f"{path} has no rows for {profile.name}, and was passed over.")
        elif holds_collectives(table):
            collectives += _possible_collectives(path, list(collectives_in(table, rows)), profile)
        else:
            timings += _possible(path, list(timings_in(table, rows)), blank_of(profile))
        for warning in table.unread_columns() if rows else ():
            warn(warning)
    if not timings and not collectives:
        raise InputError(f"No table has timings for {profile.name}. Check the hardware column.")
    fitted = fit_timings(blank_of(profile), timings) if timings else profile
    if dataset := observe_timings(Device(fitted), timings):
        misses = np.abs(misfits(dataset, kernel_formula))
        _refuse_misfit("a quarter of the kernels", 100 * np.expm1(np.quantile(misses, 0.75)), 150)
    if collectives:
        fitted = with_fitted_links(fitted, collectives)
        _refuse_misfit("half of the collectives", fitted.links and fitted.links.fit_error_pct, 50)
    return fitted.model_copy(update={"base": blank_of(profile).base})


def _fitted_again(path: Path) -> Profile:
    saved = read_profile(path)
    if not (saved.samples and saved.calibration):
        raise InputError(f"{path} holds no raw samples. Only a live calibration keeps them.")
    record = saved.calibration.model_copy(update={"validation": None})
    return fit_measured(saved, samples_from_text(saved.samples), record)


def _refuse_misfit(what: str, error_pct: Any, most_pct: float) -> None:
    if (error_pct or 0) > most_pct:
        raise InputError(
            f"No one device explains these timings: the fit misses {what} by over "
            f"{error_pct:.0f}%. {_ADVICE}"
        )


def _least_us(sample: Sample, profile: Profile) -> float:
    cache_bytes, least_s = (profile.datasheet.l2_mib or np.inf) * 2**20, 0.0
    for k in sample.kernels:
        rate = 1e12 * profile.ceiling_tflops(k.kind.dtype) if k.kind.is_matrix else np.inf
        compute_s = k.flops / rate / (_CONV_SHORTCUT if k.kind.is_conv else 1)
        # Each operand may be in the cache, and a library may fuse or skip a pass over them.
        memory_s = max(k.bytes - 3 * cache_bytes, 0) / profile.ceiling_bandwidth_gbs / 1e9
        least_s = max(least_s, float(compute_s), float(memory_s))
    return 1e6 * least_s


def _excess(timing: Sample | Peak, profile: Profile) -> float:
    """Its speed over the most that the datasheet allows."""
    if isinstance(timing, Sample):
        return _least_us(timing, profile) / timing.time_us
    if timing.quantity == "matmul" and timing.dtype in profile.rated_tflops:
        return timing.value / profile.ceiling_tflops(timing.dtype)
    return timing.value / profile.ceiling_bandwidth_gbs * timing.quantity.endswith("_bandwidth")


def _possible(path: Path, timings: list[Sample | Peak], blank: Profile) -> list[Sample | Peak]:
    excesses = [_excess(timing, blank) for timing in timings]
    if count := sum(excess > _ABOVE_RATING for excess in excesses):
        worst = timings[int(np.argmax(excesses))]
        raise InputError(
            f"{path}: {count} of {len(timings)} timings are faster than {blank.name} can be. "
            f"{worst.label if isinstance(worst, Sample) else worst.quantity} is "
            f"{max(excesses):.3g} times its peak. {_ADVICE}"
        )
    if dataset := observe_timings(Device(blank), [t for t in timings if isinstance(t, Sample)]):
        slower = float(np.exp(-np.median(misfits(dataset, kernel_formula))))
        if slower > _TOO_SLOW:
            raise InputError(
                f"{path}: its timings take {slower:.3g} times what {blank.name} would. {_ADVICE}"
            )
    return timings


def _possible_collectives(
    path: Path, timings: list[CollectiveTiming], profile: Profile
) -> list[CollectiveTiming]:
    """Each device must send at least half of the tensor."""
    if profile.kind == "gpu" and profile.datasheet.link_gbs_per_direction:
        fastest_gbs = max(timing.size_bytes / 2 / timing.time_us / 1e3 for timing in timings)
        if fastest_gbs > _ABOVE_RATING * rated_link_gbs(profile):
            raise InputError(
                f"{path}: a collective moves {fastest_gbs:,.0f} GB/s, and {profile.name}'s link "
                f"carries {rated_link_gbs(profile):g}. {_ADVICE}"
            )
    return timings
