"""The traffic that an LLM service must carry, and its limits."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from simcore.errors import InputError
from simcore.graph.kernel import Array
from simcore.predict.serving.conversations import requests_to_settle
from simcore.predict.serving.load_generator import generate, lengths_of
from simcore.predict.serving.result import LATENCIES
from simcore.predict.serving.traces import read_trace
from simcore.predict.serving.traffic import Traffic
from simcore.search.planning.serving.peaks import PEAK_S, TracePeak, find_peak, read_daily_profile
from simcore.specs.plan import ServingPlanSpec
from simcore.specs.serving import Arrivals, Load, ServingSpec

_SAMPLED_REQUESTS, _MOST_SAMPLED = 3000, 20_000
# A run has this many requests beyond a percentile, and for each shared prefix.
_FEWEST_REQUESTS, _TAIL_REQUESTS, _USES_OF_A_PREFIX = 800, 25, 20
_RAREST_LENGTH = 1e-5  # a replica has room for all but this share of a distribution's requests
_MOST_ARRIVAL_VARIATION = 30


class PrefixReuse:
    """What an LRU cache of any size saves, from the times between uses (Hu and others' average
    eviction time). Those times are counted in requests."""

    def __init__(self, traffic: Traffic) -> None:
        last_use: dict[Hashable, int] = {}
        uses = []
        for index, prefix in enumerate(traffic.prefixes or ()):
            start, most = 0, int(traffic.input_len[index]) - 1
            for key, end in prefix:
                if (key, end) in last_use:
                    uses.append((index, min(end, most) - start, index - last_use[key, end]))
                last_use[key, end], start = index, min(end, most)
        self._count = len(traffic)
        self._request, self._tokens, self._gap = np.array(uses, np.int64).reshape(-1, 3).T
        self._stays = np.geomspace(1, self._count, 40)
        fresh = (traffic.input_len + traffic.output_len).sum() - self._tokens.sum()
        held = [self._tokens @ np.minimum(self._gap, stay) + fresh * stay for stay in self._stays]
        self._held_tokens = np.array(held) / self._count

    def stay(self, cache_tokens: float) -> float:
        """The requests after which an unused block is evicted."""
        return float(np.interp(cache_tokens, self._held_tokens, self._stays, left=0))

    def found(self, stay: float) -> Array:
        """Each request's tokens that were last used so recently."""
        tokens = np.bincount(self._request, self._tokens * (self._gap <= stay), self._count)
        return tokens.astype(float)


class Demand(NamedTuple):
    request_rate: float  # at the peak
    mean_rate: float
    limits_ms: dict[str, float]  # by one of LATENCIES
    percentile: float | None
    traffic: dict[str, Any]  # as settings of the simulator
    inputs: Array  # a sample
    input_len: float  # means
    output_len: float
    context_len: float  # of a request that decodes
    output_at_percentile: float
    arrival_variation: float  # a variation is a variance over the squared mean
    brevity: float  # the mean output over its harmonic mean: a short answer feels every stall
    longest_input: int
    longest: int
    fewest_requests: int  # in a run
    reuse: PrefixReuse | None = None
    peak: TracePeak | None = None
    hourly_shares: tuple[float, ...] = ()  # of the peak
    warnings: tuple[str, ...] = ()
    # Of the prompt tokens that no cache holds.
    computed_len: float = 0
    input_variation: float = 0
    computed_at_percentile: float = 0
    shared_len: float = 0  # that another running request holds too

    @property
    def spread(self) -> bool:
        return self.brevity > 1.01 or bool(self.inputs.std() > 0.05 * self.input_len)

    @property
    def irregular(self) -> bool:
        """Whether the screen's formulas are rough for it."""
        bursts = abs(self.arrival_variation - 1) > 0.2
        return bool(self.percentile or self.spread or self.reuse or self.peak or bursts)

    @property
    def latency(self) -> str:
        """The one that the Pareto front shows."""
        usual = "tpot" if self.output_len > 1 else "ttft"
        return usual if usual in self.limits_ms else next(iter(self.limits_ms), usual)

    def with_cache(self, cache_tokens: float) -> "Demand":
        """For requests that can find their prefixes in a cache of this size."""
        computed, shared = self.inputs, 0.0
        if self.reuse and cache_tokens:
            computed = np.maximum(computed - self.reuse.found(self.reuse.stay(cache_tokens)), 1)
            shared = float(self.reuse.found(self.reuse.stay(cache_tokens / 2)).mean())
        mean = float(computed.mean())
        return self._replace(
            computed_len=mean,
            input_variation=float(computed.var()) / mean**2,
            computed_at_percentile=_at_percentile(computed, self.percentile),
            shared_len=shared,
        )


def _at_percentile(values: Any, percentile: float | None) -> float:
    """As np.percentile, whose first call loads numpy.ma: that takes as long as a simulation."""
    return float(np.sort(values)[int((percentile or 50) / 100 * (len(values) - 1))])


def read_demand(targets: ServingPlanSpec) -> Demand:
    limits = {name: most for name in LATENCIES if (most := getattr(targets, f"max_{name}_ms"))}
    if targets.percentile and not limits:
        raise InputError("A percentile needs a limit to apply to: add --max-ttft-ms or the like.")
    rates = read_daily_profile(targets.daily_profile) if targets.daily_profile else ()
    rate = targets.request_rate or max(rates, default=None)
    shares = tuple(one / max(rates) for one in rates)
    given = targets.part(Arrivals).given | {"request_rate": rate, "trace": targets.trace}
    fewest = max(_FEWEST_REQUESTS, round(_TAIL_REQUESTS * 100 / (100 - (targets.percentile or 0))))
    peak, warnings = None, []
    if targets.trace:
        requests, timed = read_trace(Path(targets.trace))
        if not (timed or rate):
            raise InputError(
                f"{targets.trace} has no arrival times. Add a column arrival_s, or --request-rate."
            )
        load = ServingSpec.of(given | {"load": "trace" if timed else "rate"}).part(Load)
        if timed:
            targets.refuse("does not go with a trace that has its own times", "daily_profile")
            peak = find_peak(requests, targets.peak_s or PEAK_S, targets.percentile, targets.trace)
        if len(requests) < fewest / 4:
            warnings.append(
                f"{targets.trace} has only {len(requests):,} requests, and the plan holds for "
                f"just those. Record {fewest:,} or more."
            )
        first, count = peak.around(_SAMPLED_REQUESTS) if peak else (0, len(requests))
        whole = requests
        requests = whole.taken(np.arange(first, first + min(count, _MOST_SAMPLED)))
    elif rate:
        load = ServingSpec.of(given).part(Load)
        fewest = max(fewest, min(_USES_OF_A_PREFIX * (load.prefix_count or 1), _MOST_SAMPLED))
        count = min(max(_SAMPLED_REQUESTS, fewest, requests_to_settle(load)), _MOST_SAMPLED)
        requests, load = generate(load.model_copy(update={"num_requests": count}), lambda *_: 0.0)
        whole = requests
    else:
        raise InputError("Give the request_rate that is to be served, a trace or a daily_profile.")
    if not peak:
        targets.refuse("needs a trace with arrival times", "peak_s")

    inputs, outputs = requests.input_len, requests.output_len
    if "tpot" in limits and outputs.max() == 1:
        raise InputError("An output of one token has no TPOT. Leave out --max-tpot-ms.")
    traffic = load.model_dump(include={*Arrivals.names(), "trace"}, exclude_none=True)
    traffic.pop("request_rate", None)
    if peak:
        mean_rate = rate or peak.mean_rate
        rate, shares = peak.rate * mean_rate / peak.mean_rate, peak.hourly_shares
    else:
        assert rate
        mean_rate = rate * float(np.mean(shares or 1))
        traffic |= {"load": "rate"} if load.trace else {}
    gaps_s, decoded = np.diff(requests.arrival_s), outputs[outputs > 1] - 1
    variation = gaps_s.var() / gaps_s.mean() ** 2 if gaps_s.any() else 1
    more_input, more_output = (_rare_excess(load, side, whole) for side in ("input", "output"))
    return Demand(
        rate,
        mean_rate,
        limits,
        targets.percentile,
        traffic,
        inputs.astype(float),
        float(inputs.mean()),
        float(outputs.mean()),
        float(np.average(inputs + outputs / 2, weights=outputs)),
        _at_percentile(outputs, targets.percentile),
        min(float(variation), _MOST_ARRIVAL_VARIATION),
        float(decoded.mean() * (1 / decoded).mean()) if len(decoded) else 1,
        int(whole.input_len.max()) + more_input,
        int((whole.input_len + whole.output_len).max()) + max(more_input, more_output),
        fewest,
        PrefixReuse(requests) if requests.prefixes else None,
        peak,
        shares,
        tuple(warnings),
    ).with_cache(0)


def _rare_excess(load: Load, side: str, sample: Traffic) -> int:
    """How much longer than the sample's longest a request of another run may be."""
    if not getattr(load, f"{side}_dist"):
        return 0
    shares = np.array([1 - 1 / len(sample), 1 - _RAREST_LENGTH])
    sampled, rarest = lengths_of(load, side).quantiles(shares)
    return int(rarest - sampled)
