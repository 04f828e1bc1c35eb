"""How sure a prediction is: what it rests on, what was never checked, and its 80% ranges.

A range runs from the estimate over a factor to the estimate times it. The factors are those that
80% of the errors kept within when their whole source was left out of the fit, by kind of job and by
evidence. A prediction is `checked` if measured runs had every one of its aspects.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from simcore.cost.coefficients import seen_by_fit
from simcore.graph.kernel import larger
from simcore.graph.opgraph import OpGraph
from simcore.hardware.architecture import architecture_of, own_tag
from simcore.hardware.catalogue import base_of
from simcore.hardware.profile import Profile
from simcore.io.shipped import fitted_cache, read_fitted
from simcore.specs.step import Workload

Evidence = Literal[
    "measured",
    "runs",
    "kernels",
    "datasheet",
    "transfer",
    "calibration",
    "device",
    "vendor",
    "none",
]
EVIDENCE_WORDS: dict[Evidence, str] = {
    "measured": "microbenchmarks on this device",
    "runs": "fitted to whole runs on this device",
    "kernels": "fitted to kernel timings of this device",
    "datasheet": "the datasheet, and priors from other devices",
    "transfer": "your measurement, carried over by the engine",
    # Of LLM engines.
    "calibration": "microbenchmarks on this device",
    "device": "fitted to runs of this engine on this device",
    "vendor": "fitted to runs of this engine on the vendor's other devices",
    "none": "other engines' and devices' runs",
}
# Both assumed. Exposed communication of a traced model, which few runs test, may be this far off;
# and each doubling beyond the largest measured cluster adds this much.
_COMMUNICATION_FACTOR, _DOUBLING_FACTOR = 2, 1.03
_DOUBTFUL_FACTOR = 3  # a guess: a disturbed figure can be off by any amount


_FAMILIES = {
    "nvidia": "NVIDIA",
    "amd": "AMD",
    "gaudi": "Gaudi",
    "xe": "Intel Xe",
    "tpu": "TPU",
    "apple": "Apple",
}


class Interval(NamedTuple):
    """An estimate and the ends of its 80% range. Each may be an array."""

    value: Any
    low: Any
    high: Any

    def named(self, metric: str) -> dict[str, Any]:
        return {metric: self.value, f"{metric}_low": self.low, f"{metric}_high": self.high}

    def times(self, factor: Any) -> "Interval":
        return Interval(self.value * factor, self.low * factor, self.high * factor)

    def plus(self, other: "Interval") -> "Interval":
        return Interval(self.value + other.value, self.low + other.low, self.high + other.high)

    def rate(self, work: Any) -> "Interval":
        """`work` for each unit of this time."""
        return Interval(work / self.value, work / self.high, work / self.low)


class Uncertainty(NamedTuple):
    evidence: Evidence
    unchecked: tuple[str, ...]  # the aspects that no measured run has tested
    factors: Mapping[str, float]  # by metric
    key: str = ""  # of the measured errors that set them
    aspects: tuple[str, ...] = ()  # all that could set it apart from other runs
    doubts: tuple[str, ...] = ()  # about the calibrated figures that it uses

    @property
    def checked(self) -> bool:
        return not (self.unchecked or self.doubts)

    @property
    def evidence_line(self) -> str:
        untested = f", but never checked with {'; '.join(self.unchecked)}" if self.unchecked else ""
        return EVIDENCE_WORDS[self.evidence] + ", some in doubt" * bool(self.doubts) + untested

    @property
    def warnings(self) -> list[str]:
        found = {
            "Never checked against a measured run: {}. The range is a guess, so validate one.": (
                self.unchecked
            ),
            "The calibration is in doubt: {}. Calibrate again on an idle machine.": self.doubts,
        }
        return [text.format("; ".join(some)) for text, some in found.items() if some]

    def interval(self, metric: str, value: Any, floor: Any = 0) -> Interval:
        factor = self.factors[metric]
        return Interval(value, larger(value / factor, floor), value * factor)


@fitted_cache
def _ranges() -> dict[str, Any]:
    return read_fitted("ranges") | {"cpu": read_fitted("cpu_ranges")}


def _together(*factors: float) -> float:
    """Of independent errors."""
    return math.exp(math.hypot(*map(math.log, factors)))


def evidence_of(profile: Profile) -> Evidence:
    calibration = profile.calibration
    if calibration is None or profile.what_if:
        return "datasheet"
    if calibration.method == "measured":
        return "measured"
    return "runs" if calibration.whole_runs else "kernels"


def doubts_about(profile: Profile, dtypes: Iterable[str | None]) -> tuple[str, ...]:
    """Of the rates, only those of these types count. A CPU's vector kernels rest on fp32's."""
    used = {f"peak_tflops.{dtype}" for dtype in (*dtypes, profile.kind == "cpu" and "fp32")}
    doubts = profile.calibration.doubts if profile.calibration else {}
    return tuple(
        f"{figure} {why}"
        for figure, why in doubts.items()
        if figure in used or not figure.startswith("peak_tflops.")
    )


def _uncertainty(
    kind: str,
    table: str,
    evidence: Evidence,
    key: str,
    aspects: Mapping[str, object],
    doubts: tuple[str, ...],
) -> Uncertainty:
    ranges, seen = _ranges(), seen_by_fit(table)["aspects"]
    own = tuple(aspect for aspect, applies in aspects.items() if applies)
    unchecked = tuple(aspect for aspect in own if aspect not in seen)
    keys = (key, "unchecked") if unchecked or doubts else (key,)
    factors = _widest(kind, keys, doubts) | ranges[kind].get("memory", {}) | ranges["power"]["all"]
    # Experts differ more from release to release than anything unchecked did.
    key = key if key == "experts" else keys[-1]
    return Uncertainty(evidence, unchecked, factors, key, own, doubts)


def _widest(kind: str, keys: Sequence[str], doubts: tuple[str, ...]) -> dict[str, float]:
    by_key, least = _ranges()[kind], _DOUBTFUL_FACTOR * bool(doubts)
    return {name: max(least, *(by_key[key][name] for key in keys)) for name in by_key[keys[0]]}


def _vendor(profile: Profile) -> str:
    return next(iter(architecture_of(profile).tags), "")


def _devices_like(profile: Profile) -> str:
    return f"any {_FAMILIES.get(_vendor(profile), 'such')} device"


def step_uncertainty(
    profile: Profile,
    workload: Workload,
    graph: OpGraph,
    host_share: float,
    transferred: bool = False,
    host_given: bool = False,
) -> Uncertainty:
    evidence: Evidence = "transfer" if transferred else evidence_of(profile)
    if profile.kind == "cpu":
        aspects: dict[str, object] = {
            "a CPU that was not calibrated": evidence_of(profile) != "measured",
            f"{workload.precision} on a CPU": workload.precision not in ("fp32", "tf32"),
            "a compiled model on a CPU": workload.compiled,
        }
    else:
        aspects = {
            _devices_like(profile): True,
            f"{workload.precision} precision": True,
            "compiled training": workload.compiled and workload.training,
            "graph replay": workload.graph_replay,
            "convolutions without cudnn.benchmark": not workload.cudnn_benchmark
            and any(kind.is_conv for kind in graph.kinds[0]),
            "recurrent layers on a GPU": any(k.kernel_class == "recurrent" for k in graph.kinds[0]),
            "ONNX Runtime on an accelerator": workload.source_kind == "onnx",
            "a power limit": profile.power_limit_w,
        }
    key: str = evidence if transferred or _vendor(profile) == "nvidia" else "other vendor"
    if evidence == "measured" or key == "kernels":
        # Kernel timings are the nearest evidence to a calibration that was tested. It keeps what
        # its base knew, and so its range.
        base = base_of(profile)
        key = "runs" if base and evidence_of(base) == "runs" else "kernels"
    doubts = doubts_about(profile, (kind.dtype for kind in graph.kinds[0] if kind.is_matrix))
    found, ranges = _uncertainty("step", "kernels", evidence, key, aspects, doubts), _ranges()
    factor = found.factors["step_ms"]
    if profile.kind == "cpu" and found.checked:
        factor = ranges["cpu"]["pytorch"]
    elif evidence not in ("measured", "transfer"):
        # An unknown host's speed is a second, independent error. Its calibration is taken to
        # halve that.
        host = ranges["step"]["host"]["step_ms"] ** (0.5 if host_given else 1)
        factor = max(factor, _together(factor ** (1 - host_share) ** 0.5, host**host_share**0.5))
        found = found._replace(key="host") if host_share > 0.5 and found.checked else found
    if workload.source_kind == "onnx":
        factor = max(factor, ranges["cpu"]["onnx"])
    if graph.facts.untested:
        factor = max(factor, ranges["step"]["unchecked"]["step_ms"])
    # No measured run can vouch for these, even one that had some.
    unknown = (*graph.facts.untested, *["operators without a formula"] * bool(graph.unmodelled_ops))
    found = found._replace(unchecked=(*found.unchecked, *unknown))
    return found._replace(factors={**found.factors, "step_ms": factor})


def engine_uncertainty(
    profile: Profile,
    engine: str,
    title: str,
    tags: frozenset[str],
    aspects: Mapping[str, object],
    doubts: tuple[str, ...],
) -> Uncertainty:
    seen = seen_by_fit("engines").get(engine, [])
    evidence: Evidence = "none"
    if profile.kind == "cpu":
        known = tags & {"eager", "llama.cpp"} and evidence_of(profile) == "measured"
        evidence = "calibration" if known else "none"
    elif own_tag(profile) in seen and not profile.what_if:
        evidence = "device"
    elif f"@{_vendor(profile)}" in seen:
        evidence = "vendor"
    aspects = {f"{title} on a device like {profile.name}": evidence == "none", **aspects}
    key = "device" if evidence == "device" else "vendor"
    found = _uncertainty("generation", "engines", evidence, key, aspects, doubts)
    if evidence == "calibration" and found.checked:
        factor = _ranges()["cpu"]["pytorch" if "eager" in tags else engine]
        on_cpu = dict.fromkeys(("tpot_ms", "ttft_ms"), factor)
        return found._replace(factors={**found.factors, **on_cpu})
    return found


def serving_uncertainty(engine: Uncertainty, separate_pools: bool = False) -> Uncertainty:
    keys = (engine.key, "pools") if separate_pools else (engine.key,)
    own = _widest("serving", keys, engine.doubts)
    return engine._replace(factors={**engine.factors, **own}, key=keys[-1])


def pool_interval(gib: float, estimated: bool) -> Interval:
    """Its error is that of an engine's overheads, whatever its size: its factor's log, in GiB."""
    error_gib = estimated * math.log(_ranges()["pool"]["all"]["kv_pool_gib"])
    return Interval(gib, max(gib - error_gib, 0), gib + error_gib)


def built_training_uncertainty(
    profile: Profile, key: str, aspects: Mapping[str, object], doubts: tuple[str, ...]
) -> Uncertainty:
    like = f"training on {_devices_like(profile)}"
    aspects = {like: True, "a device with changed figures": profile.what_if, **aspects}
    on_cpu = profile.kind == "cpu" and key == "fine-tuning" and evidence_of(profile) == "measured"
    found = _uncertainty(
        "training", "frameworks", evidence_of(profile), key, {} if on_cpu else aspects, doubts
    )
    own = {"step_ms": _ranges()["cpu"]["pytorch"]} if on_cpu and found.checked else {}
    if like in found.unchecked:  # too few vendors were measured in training to say how far off
        own = {"step_ms": max(found.factors["step_ms"], _ranges()["step"]["unchecked"]["step_ms"])}
    memory = _ranges()["training"].get(f"{key} memory", {})
    return found._replace(factors={**found.factors, **own, **memory})


def largest_measured_cluster() -> int:
    return int(max(seen_by_fit("frameworks")["n_devices"]))


def on_cluster(alone: Uncertainty, n_devices: int, untested_share: float) -> Uncertainty:
    """`untested_share` of the step is communication that the factors do not cover."""
    if n_devices == 1:
        return alone
    factor = _together(alone.factors["step_ms"], _COMMUNICATION_FACTOR**untested_share)
    factor *= _DOUBLING_FACTOR ** max(math.log2(n_devices / largest_measured_cluster()), 0)
    ranges = _ranges()["training"]
    memory = ranges.get(f"{alone.key} memory", ranges["memory"])
    return alone._replace(factors={**alone.factors, "step_ms": factor, **memory})


def range_factor(ratios: Sequence[float], weights: Sequence[float] | None = None) -> float:
    """That 80% of these errors kept within. It is the same above and below: with so few sources,
    the sign of their bias means little."""
    errors = np.abs(np.log(ratios))
    return round(math.exp(np.quantile(errors, 0.8, weights=weights, method="inverted_cdf")), 3)
