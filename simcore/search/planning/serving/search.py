"""The cheapest way to serve a language model: the engines and layouts worth trying on a device."""

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, islice, product
from typing import Any, NamedTuple

from simcore.cost.memory import context_bytes
from simcore.errors import InputError
from simcore.hardware.profile import Profile
from simcore.predict.generation.compute_engine import ComputeEngine, compute_engine
from simcore.predict.generation.engines import EngineDefinition, chosen_engine, usual_engine
from simcore.predict.generation.memory import device_memory
from simcore.predict.generation.placed_model import replica_layout
from simcore.predict.generation.speculation import speculation_of
from simcore.search.layouts import tensor_groups
from simcore.search.planning.candidates import Candidate, devices_in
from simcore.search.planning.plans import Plan, Plans, Rejection
from simcore.search.planning.ranking import PlanSearch
from simcore.search.planning.search_space import HardwareChoices, SearchSpace, among, search_space
from simcore.search.planning.serving.demand import Demand, read_demand
from simcore.search.planning.serving.fleet import Fleet, PoolLayout
from simcore.search.planning.serving.load_tests import FleetSimulator
from simcore.search.planning.serving.pools import PoolTuner, network_gbps
from simcore.specs.dtypes import kv_format
from simcore.specs.generation import EngineSpec
from simcore.specs.plan import ServingPlanSpec
from simcore.specs.serving import BatchLimits
from simcore.transformer.config import TransformerConfig, layout_warnings
from simcore.transformer.load import load_transformer

_SOFTWARE = ("engine", "engine_version", "weight_dtype", "kv_dtype")
_SPECULATION = ("speculative", "draft_tokens", "acceptance")
_LAYOUT = ("tp", "pp", "ep", "dp_attention")
_NETWORK = ("devices_per_node", "inter_node_gbps")
_PINNED = (*_LAYOUT, *_NETWORK, *BatchLimits.model_fields, "router", "disaggregate")
Layout = dict[str, Any]


class SoftwareStack(NamedTuple):
    config: TransformerConfig  # as it is stored
    weights: TransformerConfig  # in its number format
    definition: EngineDefinition | None  # None is whichever suits the device
    settings: dict[str, Any]
    accepted_tokens: float
    optional: bool = False  # nobody asked for it, so it is tried only where it is known to run
    refinement: bool = False  # of another stack, and left to the thorough look


def plan_serving(
    model: str | os.PathLike[str],
    hardware: HardwareChoices = None,
    *,
    request_rate: float | None = None,
    input_len: int | None = None,
    output_len: int | None = None,
    max_ttft_ms: float | None = None,
    max_tpot_ms: float | None = None,
    percentile: float | None = None,
    **settings: Any,
) -> Plans:
    """The cheapest deployments that serve a rate of requests, a `trace` or a `daily_profile`
    within limits on their latency.

    Settings are the flags of `sim plan`. `engine`, `weight_dtype`, `kv_dtype` and `speculative`
    may be lists to choose among. Without `hardware`, every profile is searched.
    """
    settings.update(request_rate=request_rate, input_len=input_len, output_len=output_len)
    settings.update(max_ttft_ms=max_ttft_ms, max_tpot_ms=max_tpot_ms, percentile=percentile)
    specs = ServingPlanSpec.variants(settings)
    first = specs[0]
    search, demand = search_space(first, hardware), read_demand(first)
    config, kept = load_transformer(name := os.fspath(model)), among(first.given, _PINNED)
    tp, pp, ep = replica_layout(first)
    layout_warnings(config, 1 if first.dp_attention else tp, pp, ep)
    if tp * pp > search.choices.max_devices:
        raise InputError(f"One replica takes {tp * pp} devices. Raise max_devices to that.")
    if first.engine_version and not (first.engine and first.engine == specs[-1].engine):
        raise InputError("engine_version needs one engine to apply to. Name it with --engine.")
    if first.dp_attention and not config.experts:
        raise InputError(f"{config.name} has no experts to share. Leave out dp_attention.")
    if first.disaggregate and demand.output_len == 1:
        raise InputError("An output of one token has nothing to decode. Leave out disaggregate.")
    if not any(spec.speculative for spec in specs):
        first.refuse("needs speculative", "draft_tokens", "acceptance")
    stacks = [stack for spec in specs for stack in _stacks(config, spec)]

    asked = {"request_rate": demand.request_rate} | demand.traffic
    if demand.mean_rate != demand.request_rate:
        asked["mean_request_rate"] = demand.mean_rate
    asked |= {f"max_{metric}_ms": most for metric, most in demand.limits_ms.items()}
    asked |= among(first.given, ["percentile", "peak_s"]) | kept
    latency, limit = f"{demand.latency}_ms", demand.limits_ms.get(demand.latency)
    screen = ServingScreen(name, stacks, demand, kept, search)
    plans = PlanSearch(name, "serving", asked, "output tokens", latency, limit, search).rank(screen)
    hints = screen.hints(plans.best) if plans.best else ()
    return replace(plans, warnings=(*plans.warnings, *hints))


def _stacks(config: TransformerConfig, spec: ServingPlanSpec) -> Iterator[SoftwareStack]:
    """A model's own MTP layer is tried unasked. Any other draft has weights to find, or depends
    on the text."""
    definition, weights = chosen_engine(spec)[0], config.with_weights(spec.weight_dtype)
    if definition and not definition.continuous:
        raise InputError(
            f"{definition.title} runs static batches only, so it cannot serve a stream of "
            "requests. Name another engine, or leave it out."
        )
    kv_format(spec.kv_dtype, weights.weights.dtype)
    plain = SoftwareStack(config, weights, definition, among(dict(spec), _SOFTWARE), 1)
    optional = bool(config.mtp_layers) and "speculative" not in spec.given
    if not spec.speculative:
        yield plain
    if not (spec.speculative or optional):
        return
    drafting = {"speculative": "mtp"} if optional else among(dict(spec), _SPECULATION)
    usual = speculation_of(config, EngineSpec.of(drafting))
    for tokens in [usual.draft_tokens] + [1, usual.draft_tokens + 1] * (not spec.draft_tokens):
        settings = plain.settings | drafting | {"draft_tokens": tokens}
        accepted = usual._replace(draft_tokens=tokens).accepted_tokens
        yield SoftwareStack(
            config, weights, definition, settings, accepted, optional, tokens != usual.draft_tokens
        )


_STAGES = (1, 2, 3, 4, 5, 6, 8, 12, 16)
# Beyond a node of eight, wider groups are tried only for a model that needs them.
_USUAL_RANKS = 8
# With its slots this full, a replica would carry more if it had more memory.
_SHORT_OF_MEMORY = 0.6
# A quick walk goes on to narrower groups while they need at most this many times the devices.
_NO_WORSE = 1.1
# Of the TPOT limit, for reading the weights. A quick walk asks for time to spare for other work;
# a thorough one goes past the limit, for the Pareto front.
_FLOOR_SHARES = (0.5, 2)
# Devices without a price cannot win. Where there are more than this, each gets one layout: the
# narrowest whose weights leave this share of its memory.
_MOST_UNPRICED, _ROOMY = 8, 0.3
# The engines that have data-parallel attention, MTP and separate pools, and where.
_SCALE_OUT_ENGINES, _SCALE_OUT_VENDORS = ("vllm", "sglang", "trtllm"), ("nvidia", "amd")
_RDMA_GBPS = 100  # for each device: a slower network is given no KV caches unasked
# Two pools need a proxy and a second configuration. A dense model is given them beyond two nodes.
SMALL_FLEET, _WORTH_A_HINT = 16, 0.9
_RUNNERS_UP = 2
_MOST_VARIANTS = 6


@dataclass
class ServingScreen:
    model: str
    stacks: list[SoftwareStack]
    demand: Demand
    fixed: dict[str, Any]
    search: SearchSpace
    _built: dict[tuple[Any, ...], tuple[Fleet, Candidate] | None] = field(default_factory=dict)

    def __call__(self, profile: Profile, thorough: bool) -> list[Candidate] | Rejection:
        if rejection := self._hopeless(profile):
            return rejection
        candidates: list[Candidate] = []
        unsupported, pooled = [], self.fixed.get("disaggregate")
        stacks = [stack for stack in self.stacks if thorough or not stack.refinement]
        for stack in stacks:
            engine = _engine_of(profile, stack)
            if not engine.supports(profile):
                unsupported.append(f"{engine.title} does not run on it")
            elif (pooled or self.fixed.get("dp_attention")) and not _scales_out(profile, engine):
                unsupported.append(f"{engine.title} has no separate pools or dp_attention on it")
            elif not stack.optional or (_scales_out(profile, engine) and self._may_win(profile)):
                built = self._walk(profile, stack, engine, thorough)
                candidates += [candidate for _, candidate in built if not pooled]
                large = stack.config.experts or _fewest_devices(built) > SMALL_FLEET
                if pooled or (thorough and pooled is None and large):
                    candidates += self._pooled(built)
        if candidates:
            return candidates
        if len(unsupported) == len(stacks):
            return Rejection(profile.name, "unsupported", "; ".join(dict.fromkeys(unsupported)))
        weights_gib = min(stack.weights.weight_bytes for stack in stacks) / 2**30
        return Rejection(
            profile.name,
            "does not fit",
            f"no layout of its {profile.datasheet.memory_gib:g} GiB holds {weights_gib:,.0f} GiB "
            f"of weights and a request of {self.demand.longest:,} tokens",
        )

    def hints(self, best: Plan) -> Iterator[str]:
        """A small fleet gets no separate pools unasked, but hears of what they would save."""
        if best.prefill or "disaggregate" in self.fixed or best.n_devices > SMALL_FLEET:
            return
        for stack in (stack for stack in self.stacks if not stack.config.experts):
            own = [v for k, v in self._built.items() if v and k[:2] == (best.hardware, id(stack))]
            fewest = _fewest(self._pooled(own))
            if fewest <= _WORTH_A_HINT * (best.n_devices - best.spare_devices):
                yield (
                    f"Separate pools for prefill and decode might need only about {fewest} x "
                    f"{best.hardware}. --disaggregate simulates them."
                )
                return

    @cached_property
    def _routers(self) -> list[str]:
        """The likeliest first."""
        if "router" in self.fixed:
            return [self.fixed["router"]]
        balancing = ["least-loaded", "round-robin"][:: 1 if self.demand.spread else -1]
        traffic = self.demand.traffic
        one_prefix = not (traffic.keys() & {"trace", "turns"} or traffic.get("prefix_count", 1) > 1)
        return ["prefix"] * bool(self.demand.reuse and not one_prefix) + balancing

    @cached_property
    def _tuner(self) -> PoolTuner:
        return PoolTuner(self.demand, self.search.choices, self.fixed, self._routers[0])

    @cached_property
    def _unpriced(self) -> set[str]:
        return {one.name for one in self.search.profiles if not self.search.prices.knows(one)}

    def _may_win(self, profile: Profile) -> bool:
        crowded = _MOST_UNPRICED < len(self._unpriced) < len(self.search.profiles)
        return not (crowded and profile.name in self._unpriced)

    def _walk(
        self, profile: Profile, stack: SoftwareStack, engine: EngineDefinition, thorough: bool
    ) -> list[tuple[Fleet, Candidate]]:
        """From the widest tensor-parallel group down, and in each from the fewest stages up."""
        groups = self._layouts(profile, stack, engine, thorough)
        if not self._may_win(profile):
            groups = self._likeliest(profile, stack, groups)
        found: list[tuple[Fleet, Candidate]] = []
        node = self.search.prices.node_sizes[profile.name]
        wide = [group for group in groups[1:] if group[0]["dp_attention"] and group[0]["tp"] > node]
        groups = [group for group in groups if group not in wide]
        for tp, same_width in groupby(reversed(groups), lambda group: group[0]["tp"]):
            wider = len(found)
            if found and self._streams_too_slowly(profile, stack, tp, thorough):
                break
            for group in same_width:
                fleet = None
                for layout in group:
                    if fleet and not _more_stages_may_pay(fleet, layout, found, thorough):
                        break
                    if built := self._build(profile, stack, engine.name, layout):
                        fleet = built[0]
                        found.append(built)
            if not thorough and _is_worse(found[wider:], found[:wider]):
                break
        for layout, *_ in wide:
            if layout["tp"] < _fewest_devices(found):
                found += filter(None, [self._build(profile, stack, engine.name, layout)])
        return found

    def _likeliest(
        self, profile: Profile, stack: SoftwareStack, groups: list[list[Layout]]
    ) -> list[list[Layout]]:
        def merit(layout: Layout) -> tuple[float, bool, int, int]:
            tp, devices = layout["tp"], layout["tp"] * layout["pp"]
            slow = 1 / tp if self._streams_too_slowly(profile, stack, tp, False) else 0
            share = stack.weights.weight_bytes / (devices * profile.datasheet.memory_gib * 2**30)
            return slow, share > 1 - _ROOMY, devices, layout["pp"]

        layouts = [layout for group in groups for layout in group]
        return [[min(layouts, key=merit)]] if layouts else []

    def _layouts(
        self, profile: Profile, stack: SoftwareStack, engine: EngineDefinition, thorough: bool
    ) -> list[list[Layout]]:
        """Those that hold the weights and the longest request, in groups of ever more stages."""
        config, most_devices = stack.weights, self.search.choices.max_devices
        fixed, kv_dtype = among(self.fixed, _LAYOUT), stack.settings.get("kv_dtype")
        node = self.search.prices.node_sizes[profile.name]
        memory_bytes, context = profile.datasheet.memory_gib * 2**30, context_bytes(profile)
        groups: list[list[Layout]] = []
        fewest = most_devices
        # llama.cpp splits whole layers over its devices.
        widest = 1 if engine.kernels == "ggml" else node
        ways = fixed if _scales_out(profile, engine) else fixed | {"dp_attention": False}
        across = most_devices if thorough or ways.get("dp_attention") else 0
        for tp, ep, dp in tensor_groups(config, widest, ways, across):
            if tp > max(_USUAL_RANKS, 2 * fewest) and not ("tp" in fixed or dp):
                continue
            if ep > 1 and not (thorough or dp or "ep" in fixed) and groups and groups[-1]:
                continue
            if dp and ep != tp and "ep" not in fixed:
                continue
            group = []
            one_stage = dp or "speculative" in stack.settings  # engines seldom pipeline those
            for pp in [fixed["pp"]] if "pp" in fixed else [1] if one_stage else _STAGES:
                # A replica leaves its node only in whole nodes.
                straddles = tp * pp > node and (tp * pp) % node and "pp" not in fixed
                if pp > len(config.layers) or tp * pp > most_devices or straddles:
                    continue
                if tp * pp * memory_bytes < config.weight_bytes:
                    continue
                memory = device_memory(
                    config, tp, pp, ep, kv_dtype, context=context, dp=tp if dp else 1
                )
                # With the smallest budget that is tried, which leaves the most room.
                room = memory.cache_bytes(memory_bytes, engine.memory_utilization, 512, 1)
                if room >= max(memory.kv_bytes(self.demand.longest, engine.block_size), 1):
                    group.append({"tp": tp, "pp": pp, "ep": ep, "dp_attention": dp})
                    fewest = min(fewest, tp * pp)
                if tp * pp >= max(min(node, _USUAL_RANKS), 2 * fewest):
                    break
            groups.append(group)
        # Over the network, a replica is tried at up to twice the least that holds the model.
        widest = max(min(node, _USUAL_RANKS), 2 * fewest)
        kept = [
            [
                one
                for one in group
                if "pp" in fixed or one["pp"] == 1 or one["tp"] * one["pp"] <= widest
            ]
            for group in groups
        ]
        return [group for group in kept if group]

    def _streams_too_slowly(
        self, profile: Profile, stack: SoftwareStack, tp: int, thorough: bool
    ) -> bool:
        most_ms = _FLOOR_SHARES[thorough] * self.demand.limits_ms.get("tpot", math.inf)
        return _floor_ms(profile, stack, tp) > most_ms

    def _hopeless(self, profile: Profile) -> Rejection | None:
        """One of many devices without a price needs no screen, if its bandwidth rules it out."""
        if self._may_win(profile) or not (most_ms := self.demand.limits_ms.get("tpot")):
            return None
        stacks = [stack for stack in self.stacks if not (stack.optional or stack.refinement)]
        if any(_floor_ms(profile, stack, 1) <= most_ms for stack in stacks):
            return None
        floors_ms = [
            _floor_ms(profile, stack, group[0]["tp"])
            for stack in stacks
            if _engine_of(profile, stack).supports(profile)
            for group in self._layouts(profile, stack, _engine_of(profile, stack), False)
        ]
        if (least_ms := min(floors_ms, default=0)) <= most_ms:
            return None
        detail = f"reading the weights alone takes {least_ms:,.0f} ms a token, over {most_ms:,g}"
        return Rejection(profile.name, "too slow", detail)

    def _build(
        self, profile: Profile, stack: SoftwareStack, engine_name: str, layout: Layout
    ) -> tuple[Fleet, Candidate] | None:
        if (key := (profile.name, id(stack), *layout.values())) not in self._built:
            network = among(self.fixed, _NETWORK) if layout["tp"] * layout["pp"] > 1 else {}
            spec = EngineSpec.of({"engine": engine_name} | stack.settings | layout | network)
            pool = self._tuner.colocated(compute_engine(profile, stack.config, spec))
            fleet = pool and self._fleet(pool)
            self._built[key] = (fleet, self._candidate(fleet)) if fleet else None
        return self._built[key]

    def _pooled(self, colocated: list[tuple[Fleet, Candidate]]) -> list[Candidate]:
        """The best few pairs of a layout for prompts and one for decoding."""
        engines: list[ComputeEngine] = [fleet.engine for fleet, _ in colocated]
        stages = min((engine.pp for engine in engines), default=1)
        engines = [engine for engine in engines if engine.pp == stages]
        if not self.fixed.get("disaggregate"):
            narrowest = min((engine.n_devices for engine in engines), default=math.inf)
            too_few = _fewest_devices(colocated) <= 2 * narrowest
            if too_few or self.demand.output_len == 1 or network_gbps(engines[0]) < _RDMA_GBPS:
                return []
            if not _scales_out(engines[0].profile, engines[0].definition):
                return []
        prefills = filter(None, map(self._tuner.prefill, engines))
        decodes = filter(None, map(self._tuner.decode, engines))
        fleets = [self._fleet(*pair) for pair in product(prefills, decodes) if _go_together(*pair)]

        def merit(fleet: Fleet) -> int:
            counts = tuple(fleet.replicas_at(pool.scheduler.rate) for pool in fleet.pools)
            return devices_in(fleet.footprint(counts))

        def hope(fleet: Fleet) -> float:
            counts = fleet.hoped_counts()
            return devices_in(fleet.footprint(counts)) if counts else math.inf

        # The screen may be wrong about either pool, so each gets its runners-up.
        def rivals(fleet: Fleet, kept: int) -> list[Fleet]:
            others = [f for f in fleets if f is not fleet and f.pools[kept] is fleet.pools[kept]]
            return sorted(others, key=hope)[:_RUNNERS_UP]

        if not fleets:
            return []
        best = min(fleets, key=merit)
        chosen = [self._candidate(best)]
        for kept in (0, 1):
            # It may be wrong about both: one that does well meets the other pool's runners-up.
            chosen += [self._candidate(one, rivals(one, 1 - kept)) for one in rivals(best, kept)]
        return chosen

    def _fleet(self, *pools: PoolLayout) -> Fleet:
        names = self.model, self.search.names[pools[0].engine.profile.name]
        return Fleet(pools, self._routers[0], self.demand, self.search.choices, names)

    def _candidate(self, fleet: Fleet, rivals: Sequence[Fleet] = ()) -> Candidate:
        simulator, hoped = FleetSimulator(fleet), fleet.hoped_counts()

        def variants() -> list[Candidate]:
            others = (*rivals, *islice(fleet.variants(self._routers), _MOST_VARIANTS))
            return list(map(self._candidate, others))

        return Candidate(
            fleet.smallest(),
            fleet.footprint(hoped) if hoped else None,
            simulator.confirm,
            simulator.measure,
            simulator.alternatives,
            variants,
            simulator.finish,
        )


def _engine_of(profile: Profile, stack: SoftwareStack) -> EngineDefinition:
    return stack.definition or usual_engine(profile, stack.weights, continuous=True)


def _floor_ms(profile: Profile, stack: SoftwareStack, tp: int) -> float:
    """Every step reads the active weights once, whatever the stages."""
    config = stack.weights
    active_bytes = config.weight_bytes * config.active_parameters / config.parameters
    return active_bytes / (tp * profile.ceiling_bandwidth_gbs * 1e6) / stack.accepted_tokens


def _scales_out(profile: Profile, engine: EngineDefinition) -> bool:
    on_it = profile.kind == "gpu" and (profile.vendor or "nvidia").lower() in _SCALE_OUT_VENDORS
    return on_it and engine.name in _SCALE_OUT_ENGINES and not engine.legacy


def _go_together(prefill: PoolLayout, decode: PoolLayout) -> bool:
    """The two pools share the settings of the network, which one device has none of."""
    return all(
        prefill.engine.settings.get(name) == decode.engine.settings.get(name) for name in _NETWORK
    )


def _fewest_devices(found: list[tuple[Fleet, Candidate]]) -> float:
    return _fewest([candidate for _, candidate in found])


def _fewest(candidates: list[Candidate]) -> float:
    sizings = (candidate.estimate for candidate in candidates)
    return min((one.n_devices for one in sizings if one.excess <= 1), default=math.inf)


def _more_stages_may_pay(
    before: Fleet, layout: Layout, found: list[tuple[Fleet, Candidate]], thorough: bool
) -> bool:
    """Stages add memory and share out the work. They make no step shorter for a lone request."""
    if not before.hoped_counts() or layout["tp"] * layout["pp"] >= _fewest_devices(found):
        return False
    (pool,) = before.pools
    slots = pool.scheduler.settings["max_num_seqs"]
    return thorough or pool.in_flight(pool.scheduler.rate) + 1 > _SHORT_OF_MEMORY * slots


def _is_worse(
    narrower: list[tuple[Fleet, Candidate]], wider: list[tuple[Fleet, Candidate]]
) -> bool:
    if not (narrower and wider):
        return False
    (excess, devices), (least_excess, fewest) = (
        min((one.estimate.shortfall, one.estimate.n_devices) for _, one in found)
        for found in (narrower, wider)
    )
    return excess > least_excess or (least_excess == 1 and devices > _NO_WORSE * fewest)
