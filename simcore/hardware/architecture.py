"""What coefficients may know of a device that was never measured: its tags and its features."""

from functools import cache

from pydantic import PositiveFloat

from simcore.cost.coefficients import CoefficientTable, fitted_table
from simcore.hardware.profile import Profile
from simcore.io.records import Record, validated
from simcore.io.shipped import read_prior

# An RTX 4090 holds its clock under any load, within 450 W: 16,384 lanes at 2.52 GHz on a 5 nm node.
_WATTS_PER_LANE_GHZ_NM = 450 / (16384 * 2.52 * 5)


class Architecture(Record):
    tags: tuple[str, ...] = ()
    lanes_per_unit: int | None = None
    process_nm: PositiveFloat | None = None


@cache
def architectures() -> dict[str, Architecture]:
    entries = read_prior("architectures").items()
    return {name: validated(Architecture, entry, f"architecture {name}") for name, entry in entries}


def architecture_of(profile: Profile) -> Architecture:
    return architectures().get(profile.architecture or "") or Architecture()


def device_tags(profile: Profile) -> frozenset[str]:
    """The tags, each after an @, by which a coefficient selects this device."""
    tags = {profile.kind, *architecture_of(profile).tags}
    sheet = profile.datasheet
    if (sheet.fp16_accumulate_tflops or 0) > 1.5 * sheet.peak_tflops.get("fp16", float("inf")):
        tags.add("half-rate")  # GeForce: fp32 accumulation is capped far below the silicon's limit
    return frozenset(f"@{word}" for word in tags)


def device_features(profile: Profile) -> dict[str, float]:
    """Each as a ratio that is 1 for a typical GPU, and where it is unknown. A CPU has none."""
    if profile.kind == "cpu":
        return {}
    rates, sheet = profile.rated_tflops, profile.datasheet
    tensor_tflops = rates.get("fp16") or rates.get("bf16") or rates["fp32"]
    lanes = architecture_of(profile).lanes_per_unit
    unit_ghz = (sheet.units or 0) * (sheet.boost_mhz or 0) / 1000 if lanes else 0
    return {
        "flops_per_byte": 1000 * tensor_tflops / profile.rated_bandwidth_gbs / 153,
        "cache_size": (sheet.l2_mib or 40) / 40,
        "process": (architecture_of(profile).process_nm or 7) / 7,
        "bytes_per_cycle": profile.rated_bandwidth_gbs / unit_ghz / 13.4 if unit_ghz else 1.0,
        "fp32_issue_share": min(1, 500 * rates["fp32"] / (lanes * unit_ghz))
        if lanes and unit_ghz
        else 1.0,
        "fp4_speedup": rates["fp4"] / rates["fp8"] if {"fp4", "fp8"} <= rates.keys() else 2.0,
        "power_headroom": _power_headroom(profile),
    }


def _power_headroom(profile: Profile) -> float:
    """Near 1 if the power limit lets every lane run at the rated clock, and less if it does not."""
    sheet, architecture = profile.datasheet, architecture_of(profile)
    lanes, process_nm = architecture.lanes_per_unit, architecture.process_nm
    if not (lanes and process_nm and sheet.units and sheet.boost_mhz and sheet.tdp_w):
        return 1.0
    needed_w = _WATTS_PER_LANE_GHZ_NM * sheet.units * lanes * sheet.boost_mhz / 1000 * process_nm
    return float((1 + (needed_w / sheet.tdp_w) ** 3) ** (-1 / 3))


def kernel_table(profile: Profile, shared: CoefficientTable | None = None) -> CoefficientTable:
    """The device's own coefficients, and for each that it lacks the one that devices share."""
    table = shared or fitted_table("kernels")
    return table.on_device(device_tags(profile), device_features(profile), profile.coefficients)


def own_tag(profile: Profile) -> str:
    """It selects this device alone, and what was calibrated from it."""
    return f"@={profile.base or profile.name}"
