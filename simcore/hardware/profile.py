"""A device: what its maker says, what was measured, and the coefficients fitted to that."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import (
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    StringConstraints,
    model_validator,
)

from simcore.display import Displayable
from simcore.errors import InputError
from simcore.io.quantities import (
    GBPS,
    GBS,
    GIB,
    MHZ,
    MIB,
    PCT,
    PLAIN,
    TFLOPS,
    US,
    WATTS,
    Unit,
    UnitByKey,
)
from simcore.io.records import Record, unit_of

FORMAT_VERSION = 1

RateType = Literal["fp64", "fp32", "tf32", "fp16", "bf16", "fp8", "fp4", "int8"]
Collective = Literal["all_reduce", "all_gather", "reduce_scatter", "all_to_all", "send_recv"]
Rates = dict[RateType, PositiveFloat]
# By coefficient, then by the words that select kernels. A kernel takes the product of its matches.
Factors = dict[str, dict[str, PositiveFloat]]
_Gbs = Annotated[PositiveFloat, GBS]
_Pct = Annotated[NonNegativeFloat, PCT]
_DelayUs = Annotated[NonNegativeFloat, US]
# Safe as a file name on every system.
NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,79}$"


class Datasheet(Record):
    """Dense rates. fp16 is with fp32 accumulation, as PyTorch runs it."""

    peak_tflops: Rates = Field(default_factory=dict)
    fp16_accumulate_tflops: Annotated[PositiveFloat, TFLOPS] | None = None
    bandwidth_gbs: _Gbs | None = None
    memory_gib: Annotated[PositiveFloat, GIB]
    memory_shared_with_host: bool = False
    # The last level of cache, whatever its maker calls it.
    l2_mib: Annotated[PositiveFloat, MIB] | None = None
    units: PositiveInt | None = None  # multiprocessors, compute units, or a CPU's threads in use
    boost_mhz: Annotated[PositiveFloat, MHZ] | None = None
    tdp_w: Annotated[PositiveFloat, WATTS] | None = None
    link: str | None = None
    link_gbs_per_direction: PositiveFloat | None = None
    pcie_gen: PositiveInt | None = None
    sources: tuple[str, ...] = ()
    assumed: dict[str, str] = Field(default_factory=dict)  # figures with no source, and their basis
    note: str | None = None


def figure_unit(name: str) -> Unit:
    """Of a figure that a what-if changes: a datasheet's own, or a rate such as bf16_tflops."""
    if name in Datasheet.model_fields:
        return unit_of(Datasheet, name)
    return TFLOPS if name.endswith("_tflops") else PLAIN


class CacheLevel(Record):
    name: str
    size_mib: Annotated[PositiveFloat, MIB]
    bandwidth_gbs: _Gbs


class Measured(Record):
    peak_tflops: Rates = Field(default_factory=dict)  # matmul, in a burst
    sustained_tflops: Rates = Field(default_factory=dict)
    best_kernel_tflops: Rates = Field(default_factory=dict)  # where another class beat the matmul
    bandwidth_gbs: _Gbs | None = None  # the best of the patterns
    pattern_bandwidth_gbs: dict[str, PositiveFloat] = Field(default_factory=dict)
    caches: tuple[CacheLevel, ...] = ()
    host_to_device_gbs: _Gbs | None = None
    device_to_host_gbs: _Gbs | None = None
    launch_us: Annotated[PositiveFloat, US] | None = None
    dispatch_us: Annotated[PositiveFloat, US] | None = None
    fresh_memory_gbs: _Gbs | None = None
    # Held by the runtime before any tensor.
    context_gib: Annotated[NonNegativeFloat, GIB] | None = None
    power_w: dict[Literal["matmul", "memory"], PositiveFloat] = Field(default_factory=dict)
    spread_pct: dict[str, NonNegativeFloat] = Field(default_factory=dict)  # interquartile range


class ValidationSummary(Record):
    date: str
    cases: PositiveInt
    median_error_pct: _Pct
    max_error_pct: _Pct


class Calibration(Record):
    """Where `measured` and `coefficients` came from."""

    method: Literal["measured", "fitted"]  # on the device itself, or from tables of timings
    date: str | None = None
    device: str | None = None
    partition: str | None = None  # a slice of the device, such as MIG's 1g.10gb
    versions: dict[str, str] = Field(default_factory=dict)
    sources: tuple[str, ...] = ()
    kernel_samples: int = 0
    whole_runs: int = 0
    shapes_timed: int = 0  # by a live calibration, of `shapes_planned`
    shapes_planned: int = 0
    covered: tuple[str, ...] = ()  # kernel classes and number formats; the rest keep their priors
    fit_error_pct: _Pct | None = None  # on the samples that were fitted
    warnings: tuple[str, ...] = ()
    doubts: dict[str, str] = Field(default_factory=dict)  # why a figure cannot be trusted
    validation: ValidationSummary | None = None


class Link(Record):
    """One level of a cluster, as collectives find it. Rates are for one device, each way."""

    bandwidth_gbs: _Gbs  # for long messages, in a group of `full_ranks` or more
    pair_gbs: _Gbs | None = None  # in a group of two, if that differs
    full_ranks: int = Field(default=8, ge=2)
    launch_us: _DelayUs = 0  # for each collective
    hop_us: _DelayUs = 0  # for each step from one rank to the next
    fill_us: _DelayUs = 0  # lost to filling the pipeline of a message's chunks
    op_shares: dict[Collective, PositiveFloat] = Field(default_factory=dict)  # of the bandwidth
    switch_gain: PositiveFloat = 1  # for an all-reduce whose sums the switch can do
    # An inference engine's own all-reduce, which reads its peers' memory.
    direct_us: Annotated[PositiveFloat, US] | None = None
    direct_share: PositiveFloat = 1
    # Kernels that send tokens to their experts, such as DeepEP's. Between nodes, the latency is
    # for each doubling of their number.
    exchange_us: Annotated[PositiveFloat, US] = 35
    exchange_share: PositiveFloat = 0.9


class Links(Record):
    """What timings of collectives showed. A level that they did not cover keeps its prior."""

    inside: Link | None = None
    network: Link | None = None
    devices_per_node: PositiveInt | None = None
    library: str | None = None
    timings: int = 0
    fit_error_pct: _Pct | None = None


class Node(Record):
    """The machine that a device is usually sold in. priors/nodes.yaml explains each figure."""

    wiring: str
    like: Literal["PCIe", "NVLink", "NVLink 3", "NVLink 4", "NVLink 5"]
    devices: PositiveInt = 8
    pair_share: PositiveFloat = 1
    full_ranks: PositiveInt = 8
    derating: PositiveFloat = 1
    direct_ranks: PositiveInt = 8
    link_gbs: _Gbs | None = None
    network_gbps: Annotated[PositiveFloat, GBPS]


class Price(Record):
    usd_per_hour: PositiveFloat
    provider: str
    as_of: str | None = None
    source: str | None = None


class Profile(Displayable, Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)  # an alias such as 4090

    format_version: Literal[1] = 1
    name: Annotated[str, StringConstraints(strip_whitespace=True, pattern=NAME_PATTERN)]
    title: str
    kind: Literal["gpu", "cpu"] = "gpu"  # any accelerator counts as a GPU
    vendor: str | None = None
    architecture: str | None = None
    aliases: tuple[str, ...] = ()
    base: str | None = None  # the shipped device that this is one of
    datasheet: Datasheet
    node: Node | None = None  # where it is not the one that its link implies
    prices: tuple[Price, ...] = ()
    measured: Measured = Field(default_factory=Measured)
    links: Links | None = None
    calibration: Calibration | None = None
    # The figures that the user changed.
    what_if: Annotated[dict[str, float], UnitByKey(figure_unit)] = Field(default_factory=dict)
    power_limit_w: Annotated[PositiveFloat, WATTS] | None = None  # a cap below the datasheet's
    coefficients: Factors = Field(default_factory=dict)
    samples: str | None = Field(default=None, repr=False)  # raw timings, as JSON Lines

    @model_validator(mode="after")
    def _has_both_roofs(self) -> Self:
        if not (self.datasheet.bandwidth_gbs or self.measured.bandwidth_gbs):
            raise ValueError("a profile needs bandwidth_gbs")
        if "fp32" not in self.rated_tflops:
            raise ValueError("a profile needs an fp32 rate in peak_tflops")
        return self

    @property
    def rated_tflops(self) -> dict[str, float]:
        """What the fitted shares are shares of: the datasheet, or without one the measurement."""
        return {
            str(k): v for k, v in (self.measured.peak_tflops | self.datasheet.peak_tflops).items()
        }

    @property
    def rated_bandwidth_gbs(self) -> float:
        return self.datasheet.bandwidth_gbs or self.measured.bandwidth_gbs or 0.0

    @property
    def ceiling_bandwidth_gbs(self) -> float:
        return max(self.datasheet.bandwidth_gbs or 0.0, self.measured.bandwidth_gbs or 0.0)

    def rate_tflops(self, dtype: str) -> float:
        rates = self.rated_tflops
        if dtype not in rates:
            raise InputError(
                f"{self.name} has no {dtype} rate; it has {', '.join(rates)}. "
                "Choose another --precision."
            )
        return rates[dtype]

    def ceiling_tflops(self, dtype: str) -> float:
        """No kernel is known to be faster: the higher of the rated and the measured peak."""
        seen = [*self.measured.peak_tflops.items(), *self.measured.best_kernel_tflops.items()]
        return max([self.rate_tflops(dtype), *(rate for name, rate in seen if name == dtype)])


def lowest_price(prices: Iterable[Price]) -> Price | None:
    return min(prices, key=lambda price: price.usd_per_hour, default=None)


def listed_usd_per_hour(profile: Profile) -> float | None:
    """What one device costs to rent, where the user gives no price."""
    price = lowest_price(profile.prices)
    return price.usd_per_hour if price else None
