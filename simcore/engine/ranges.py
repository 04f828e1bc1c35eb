"""How far to trust a figure: what it rests on, and the 80% range that such evidence earned."""

import math
from functools import cache
from typing import Literal, NamedTuple

from pydantic import PositiveFloat

from simcore.graph.opgraph import OpGraph
from simcore.hardware.priors import architecture_of, read_prior_file
from simcore.hardware.profile import Profile
from simcore.storage.documents import Record, validated
from simcore.workloads.workload import Workload

Evidence = Literal["measured", "runs", "kernels", "datasheet", "transfer"]

EVIDENCE_WORDS: dict[Evidence, str] = {
    "measured": "microbenchmarks on this device",
    "runs": "fitted to whole runs on this device",
    "kernels": "fitted to kernel timings of this device",
    "datasheet": "the datasheet, and priors from other devices",
    "transfer": "your measurement, carried over by the engine",
}


class Range(NamedTuple):
    """Factors on an estimate."""

    low: float
    high: float


class RangeTable(Record):
    ranges: dict[str, tuple[PositiveFloat, PositiveFloat]]
    # What whole runs have tested, besides a calibrated CPU.
    checked_vendors: tuple[str, ...]
    checked_precisions: tuple[str, ...]


@cache
def shipped_ranges() -> RangeTable:
    return validated(RangeTable, read_prior_file("ranges"), "ranges")


def evidence_of(profile: Profile) -> Evidence:
    calibration = profile.calibration
    if calibration is None or profile.what_if:
        return "datasheet"
    if calibration.method == "measured":
        return "measured"
    return "runs" if calibration.whole_runs else "kernels"


def unchecked_aspects(profile: Profile, workload: Workload, graph: OpGraph) -> list[str]:
    """The parts of a request that no measured run has ever tested."""
    table, aspects = shipped_ranges(), []
    if profile.kind == "cpu":
        if evidence_of(profile) != "measured":
            aspects.append("a CPU that was not calibrated")
        if workload.precision not in ("fp32", "tf32"):
            aspects.append(f"{workload.precision} on a CPU")
        if workload.compiled:
            aspects.append("a compiled model on a CPU")
        return aspects
    if not set(architecture_of(profile).tags) & set(table.checked_vendors):
        aspects.append(f"any {profile.architecture or 'such'} device")
    if workload.precision not in table.checked_precisions:
        aspects.append(f"{workload.precision} precision")
    if workload.compiled and workload.training:
        aspects.append("compiled training")
    if workload.graph_replay:
        aspects.append("graph replay")
    if any(kind.kernel_class == "recurrent" for kind in graph.kinds[0]):
        aspects.append("recurrent layers on a GPU")
    return aspects


def step_range(
    table: RangeTable, evidence: Evidence, profile: Profile, host_share: float, unchecked: bool
) -> Range:
    key: str = evidence
    if unchecked:
        key = "unchecked"
    elif profile.kind == "cpu":
        return Range(*table.ranges["cpu"])
    elif evidence == "measured":
        key = "kernels"  # the nearest evidence that was tested
    knows_the_host = evidence in ("measured", "transfer")
    return widened(table.ranges[key], table.ranges["host"], 0 if knows_the_host else host_share)


def widened(own: tuple[float, float], host: tuple[float, float], host_share: float) -> Range:
    """An unknown host's speed is a second, independent error."""

    def end(side: int) -> float:
        mine, hosts = math.log(own[side]), math.log(host[side])
        mixed = math.sqrt((1 - host_share) * mine**2 + host_share * hosts**2)
        return math.exp(math.copysign(max(abs(mine), mixed), mine))

    return Range(end(0), end(1))
