"""From settings to replicas: the engine's defaults, the cache's size, and who can never fit."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simcore.cost.coefficients import fitted_values
from simcore.cost.uncertainty import Uncertainty, serving_uncertainty
from simcore.errors import InputError, did_you_mean
from simcore.hardware.links import cluster_of
from simcore.hardware.profile import Profile
from simcore.predict.generation.compute_engine import ComputeEngine
from simcore.predict.generation.fitting import engine_for
from simcore.predict.generation.memory import STEP_TOKENS, DeviceMemory
from simcore.predict.serving.replica import StepCosts
from simcore.predict.serving.scheduler import Rules
from simcore.predict.serving.simulator import FrontEnd, Pool, Servers
from simcore.predict.serving.traffic import Traffic
from simcore.specs.generation import EngineSpec
from simcore.specs.serving import MAX_REPLICAS, Server, ServingSpec
from simcore.transformer.config import TransformerConfig
from simcore.transformer.iteration import Iteration


class Paging(NamedTuple):
    blocks: int
    grows: bool  # requests take blocks as their tokens come
    shareable: bool  # some layers keep every token, so that a prefix's blocks can serve again
    # What each request takes at once: its windows and recurrent state, or else all that it needs.
    fixed_blocks: NDArray[np.int64]


def rank_limits(engine: ComputeEngine, server: Server) -> tuple[int, int]:
    """The most tokens and sequences in one rank's step. Some engines' limits are for all ranks."""
    assert server.max_batched_tokens and server.max_num_seqs
    ranks = 1 if engine.definition.limits_per_rank else engine.memory.ranks
    return -(-server.max_batched_tokens // ranks), -(-server.max_num_seqs // ranks)


def cache_bytes(engine: ComputeEngine, server: Server) -> float:
    """On one device."""
    if server.kv_cache_gib:
        return server.kv_cache_gib * 2**30
    return engine.cache_bytes(*rank_limits(engine, server), server.memory_utilization)


def _growing_bytes(memory: DeviceMemory, tokens: NDArray[np.int64], block_size: int) -> float:
    """What the longest request's last block adds. Windows that are full by then add nothing."""
    longest = max(int(tokens.max()), block_size + 1)
    last, before = (memory.kv_bytes(n, block_size) for n in (longest, longest - block_size))
    return float(last - before)


def paging(engine: ComputeEngine, server: Server, tokens: NDArray[np.int64]) -> Paging:
    """`tokens` is the most that the cache will hold of each request."""
    assert server.block_size
    memory, size = engine.memory, server.block_size
    growing = _growing_bytes(memory, tokens, size)
    block_bytes = growing or memory.kv_bytes(1, size)
    capacity = int(cache_bytes(engine, server) // block_bytes)
    copies = (engine.definition.cached_states - 1) * bool(server.prefix_caching)
    needed_bytes = memory.kv_bytes(tokens.astype(np.float64), size) + copies * memory.state_bytes
    blocks = np.minimum(np.ceil(needed_bytes / block_bytes - 1e-9), capacity).astype(np.int64)
    capacity *= memory.ranks
    if server.preemption and growing:
        return Paging(capacity, True, True, np.maximum(blocks + -tokens // size, 0))
    return Paging(capacity, False, growing > 0, blocks)


_SOME = 64  # sequences, over which the cost of one more is averaged
_MOST_SLOWDOWN = 4
_USUAL_SLOTS, _USUAL_CONTEXT = 4, 4096  # that an offload leaves room for


@dataclass(frozen=True)
class Deployment:
    engines: tuple[ComputeEngine, ...]  # one for each pool; the last decodes
    server: Server

    @property
    def engine(self) -> ComputeEngine:
        return self.engines[-1]

    @property
    def uncertainty(self) -> Uncertainty:
        found = serving_uncertainty(self.engine.uncertainty, len(self.engines) > 1)
        of_any_pool = (aspect for one in self.engines for aspect in one.uncertainty.unchecked)
        return found._replace(unchecked=tuple(dict.fromkeys(of_any_pool)))

    @property
    def replicas(self) -> tuple[int, ...]:
        counts = (self.server.prefill_replicas or 0, self.server.replicas or 1)
        return counts[-len(self.engines) :]

    @property
    def n_devices(self) -> int:
        return sum(e.n_devices * n for e, n in zip(self.engines, self.replicas, strict=True))

    @property
    def servers(self) -> tuple[Server, ...]:
        """Each pool's own limits."""
        own = {
            name: value
            for name in ("max_num_seqs", "max_batched_tokens")
            if (value := getattr(self.server, f"prefill_{name}"))
        }
        return (self.server.model_copy(update=own), self.server)[-len(self.engines) :]

    def rough_seconds(self, input_len: float, output_len: float, rate: float) -> float:
        """A request's time without queueing, when others come at this rate. It only sizes a run."""
        prefill_s = self.engines[0].step_seconds(Iteration(prefill_tokens=input_len))
        context, each = input_len + output_len / 2, rate / self.replicas[-1]
        lone_s, full_s = (self.engine.step_seconds(Iteration(n, context)) for n in (1, 1 + _SOME))
        work_s = prefill_s * (len(self.engines) == 1) + output_len * (full_s - lone_s) / _SOME
        left = max(1 - each * work_s, 1 / _MOST_SLOWDOWN)  # the others' tokens take the rest
        return float((prefill_s + (output_len - 1) * lone_s) / left)


def deploy(shape: TransformerConfig, profile: Profile, spec: ServingSpec) -> Deployment:
    server, asked = spec.part(Server), spec.part(EngineSpec, "n_devices")
    pooled = server.prefill_replicas or server.prefill_devices
    decoders = server.decode_devices or (None if pooled else spec.n_devices)
    if decoders and not spec.tp:
        each = max(decoders // ((spec.pp or 1) * (server.replicas or 1)), 1) * (spec.pp or 1)
        asked = asked.model_copy(update={"n_devices": each})
    length = (
        server.max_model_len or (spec.input_len or 0) + (spec.output_len or 0) or _USUAL_CONTEXT
    )
    users = int(min(spec.concurrency or math.inf, server.max_num_seqs or _USUAL_SLOTS))
    engine = engine_for(profile, shape, asked, users, length, length)
    asked = asked.model_copy(update={"n_devices": None, "tp": engine.tp, "pp": engine.pp})
    engines: tuple[ComputeEngine, ...] = (engine,)
    if pooled:
        own, hardware = _prefill_spec(engine, asked, server), server.prefill_hardware or profile
        engines = (engine_for(hardware, shape, own, users, length, length), engine)
        cluster = engine.deployment.cluster or cluster_of(profile)
        filled = {
            "prefill_tp": engines[0].tp,
            "prefill_replicas": max((server.prefill_devices or 0) // engines[0].n_devices, 1),
            "kv_transfer_gbps": cluster.inter_node_gbps / cluster.devices_per_node,
        }
        server = _filled(server, filled)
    left = decoders or (spec.n_devices or 0) - (server.prefill_replicas or 0) * engines[0].n_devices
    replicas = min(max(left // engine.n_devices, 1), MAX_REPLICAS)
    deployment = Deployment(engines, _filled(server, {"replicas": replicas}))
    for name, position in (("prefill_devices", 0), ("decode_devices", -1)):
        each, count = engines[position].n_devices, deployment.replicas[position]
        if getattr(server, name) not in (None, each * count):
            raise InputError(
                f"{name} is {getattr(server, name)}, but its {count} replicas of {each} make "
                f"{each * count}. Change it, or leave it out."
            )
    if spec.n_devices not in (None, deployment.n_devices):
        raise InputError(
            f"n_devices is {spec.n_devices}, but tp x pp x replicas makes "
            f"{deployment.n_devices}. Change it, or leave it out."
        )
    if deployment.replicas[0] == 1:
        server.refuse("needs several replicas to choose from", "router")
    if server.kv_cache_gib:
        server.refuse("does not go with kv_cache_gib", "memory_utilization")
    return deployment


def _prefill_spec(decoder: ComputeEngine, asked: EngineSpec, server: Server) -> EngineSpec:
    tp = server.prefill_tp or decoder.tp
    if server.prefill_devices and server.prefill_replicas and not server.prefill_tp:
        tp = max(server.prefill_devices // (server.prefill_replicas * decoder.pp), 1)
    wide = decoder.ep == decoder.tp > 1
    own = {"tp": tp, "ep": server.prefill_ep or (tp if wide else math.gcd(decoder.ep, tp))}
    if server.prefill_dp_attention is not None:
        own["dp_attention"] = server.prefill_dp_attention
    return asked.model_copy(update=own)


def _filled(server: Server, defaults: dict[str, Any]) -> Server:
    return server.model_copy(
        update={k: v for k, v in defaults.items() if getattr(server, k) is None}
    )


def with_engine_defaults(deployment: Deployment, traffic: Traffic) -> Deployment:
    server, usual = deployment.server, deployment.engine.definition
    server = _filled(
        server,
        {
            "max_num_seqs": usual.max_num_seqs,
            "block_size": usual.block_size,
            "chunked_prefill": usual.chunked_prefill or bool(server.max_chunk_tokens),
            "preemption": usual.preempts,
            "prefix_caching": usual.prefix_caching,
            "router": "round-robin" if deployment.replicas[0] > 1 else None,
        },
    )
    # An engine of static batches has no budget, but its prompts must leave room for the cache.
    budget = usual.max_batched_tokens if usual.continuous else STEP_TOKENS
    longest = int(np.minimum(traffic.input_len.max(), server.max_model_len or np.inf))
    if not server.chunked_prefill:
        server.refuse("needs chunked_prefill", "max_chunk_tokens")
        # Without chunks, a server is started with a budget that holds a prompt and its decodes.
        if longest > budget // 2:
            budget = max(budget, longest + (server.max_num_seqs or 0))
    server = _filled(server, {"max_batched_tokens": budget})
    if not server.kv_cache_gib:
        tokens, _ = rank_limits(deployment.engine, server)
        server = _filled(
            server, {"memory_utilization": deployment.engine.usual_utilization(tokens)}
        )
    return Deployment(deployment.engines, server)


def _cached_tokens(deployment: Deployment, traffic: Traffic) -> list[NDArray[np.int64]]:
    """The most that each pool holds of each request. The last token is never fed back."""
    both = [traffic.input_len, traffic.input_len + traffic.output_len - 1]
    return both[-len(deployment.engines) :]


def refusals(deployment: Deployment, traffic: Traffic) -> dict[str, NDArray[np.bool_]]:
    """By reason, the requests that could never be served."""
    server = deployment.server
    found: dict[str, NDArray[np.bool_]] = {}
    assert server.block_size and server.max_batched_tokens
    held = _cached_tokens(deployment, traffic)
    for engine, own, tokens in zip(deployment.engines, deployment.servers, held, strict=True):
        room = cache_bytes(engine, own)
        reason = (
            f"do not fit in the {room / 2**30:.3g} GiB that a device has left for the KV cache. "
            "Raise tp, or quantise the weights or the cache"
        )
        needed = engine.memory.kv_bytes(tokens.astype(np.float64), server.block_size)
        too_long = np.asarray(needed > room)
        found[reason] = too_long | found.get(reason, False)
    if server.max_model_len:
        reason = f"are longer than max_model_len, {server.max_model_len:,}. Raise it"
        found[reason] = traffic.input_len + traffic.output_len > server.max_model_len
    if not server.chunked_prefill:
        limit = "prefill_" * bool(server.prefill_max_batched_tokens) + "max_batched_tokens"
        reason = f"have prompts longer than {limit}. Raise it, or use chunked_prefill"
        found[reason] = traffic.input_len > (deployment.servers[0].max_batched_tokens or 0)
    return {reason: refused for reason, refused in found.items() if refused.any()}


def build_cluster(deployment: Deployment, traffic: Traffic, seed: int) -> Servers:
    engines = deployment.engines
    tokens = _cached_tokens(deployment, traffic)
    pools = []
    for position, (engine, replicas) in enumerate(zip(engines, deployment.replicas, strict=True)):
        server, usual, ranks = deployment.servers[position], engine.definition, engine.memory.ranks
        blocks, grows, shareable, fixed_blocks = paging(engine, server, tokens[position])
        assert server.block_size
        # The ranks of data-parallel attention step together, so they are one scheduler.
        rank_tokens, rank_sequences = rank_limits(engine, server)
        rules = Rules(
            ranks * rank_sequences,
            ranks * rank_tokens,
            blocks,
            server.block_size,
            policy=server.policy,
            chunked_prefill=bool(server.chunked_prefill),
            max_chunk_tokens=min(server.max_chunk_tokens or rank_tokens, rank_tokens),
            mixed_steps=usual.mixed_steps,
            preemption=grows,
            plans_ahead=usual.overlaps_host,
            continuous=usual.continuous,
            prefix_caching=bool(server.prefix_caching and traffic.prefixes and not position)
            and shareable,
            prefill_only=position < len(engines) - 1,
        )
        pools.append(Pool(replicas, rules, StepCosts(engine.step_seconds), fixed_blocks))
    front_end = front_end_of(front_end_times(deployment.engine))
    router = server.router or "round-robin"
    return Servers(tuple(pools), front_end, router, _transfer(deployment), seed)


def _transfer(deployment: Deployment) -> Callable[[int], float]:
    """Every device sends or receives its own share at once, so the largest share decides."""
    memory = max((e.memory for e in deployment.engines), key=lambda memory: memory.kv_bytes(1))
    bytes_per_s = (deployment.server.kv_transfer_gbps or math.inf) * 1e9 / 8
    return cache(lambda tokens: float(memory.kv_bytes(tokens)) / bytes_per_s)


def front_end_times(engine: ComputeEngine) -> dict[str, float]:
    """coefficients/front_end.yaml says what each is."""
    usual, own = fitted_values("front_end"), engine.refit.request if engine.refit else {}
    for name in own.keys() - usual.keys():
        raise InputError(
            f"Bad refit: request has no time called {name}.{did_you_mean(name, usual)}"
        )
    return dict.fromkeys(usual, 0.0) if engine.roofline else usual | own


def front_end_of(times: Mapping[str, float]) -> FrontEnd:
    return FrontEnd(
        times["request_ms"] / 1e3, times["prompt_token_us"] / 1e6, times["response_ms"] / 1e3
    )
