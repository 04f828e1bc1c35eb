"""A deployment and its traffic, ready to run."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from simcore.cost.memory import GIB_BYTES, MemoryBreakdown
from simcore.errors import InputError
from simcore.hardware.profile import Profile
from simcore.predict.serving import simulator
from simcore.predict.serving.deployment import (
    Deployment,
    build_cluster,
    cache_bytes,
    deploy,
    rank_limits,
    refusals,
    with_engine_defaults,
)
from simcore.predict.serving.load_generator import generate
from simcore.predict.serving.traffic import Traffic
from simcore.specs.serving import Load, Reporting, ServingSpec
from simcore.transformer.config import TransformerConfig

_MAX_PREFILL_STEPS = 20_000_000  # each is simulated, and logged
_PRIORITY_LEVELS = 2
_ANY_CACHE_GIB = 1e6


@dataclass(frozen=True)
class Scenario:
    deployment: Deployment
    load: Load
    reporting: Reporting
    traffic: Traffic  # without the requests that were refused
    refused: int
    warnings: tuple[str, ...]
    fits: bool = True  # or else its cache is not what the device has room for

    @property
    def settings(self) -> dict[str, Any]:
        """With the defaults filled in: these replay the run."""
        records = (self.deployment.server, self.load, self.reporting)
        given = self.deployment.engine.settings.copy()
        for record in records:
            given |= record.model_dump()
        if isinstance(other := self.deployment.server.prefill_hardware, Profile):
            given["prefill_hardware"] = other.name
        return {name: value for name, value in given.items() if value is not None}

    @property
    def memory(self) -> MemoryBreakdown:
        """A server takes its whole cache, whatever the load."""
        engine, server = self.deployment.engine, self.deployment.server
        return engine.memory.with_cache(cache_bytes(engine, server), rank_limits(engine, server)[0])

    def cluster(self) -> simulator.Servers:
        return build_cluster(self.deployment, self.traffic, self.load.seed)

    def run(self) -> simulator.ServingRun:
        return simulator.run(self.traffic, self.cluster())


def prepare(shape: TransformerConfig, profile: Profile, given: Mapping[str, Any]) -> Scenario:
    spec = ServingSpec.of(given)
    deployment, load = deploy(shape, profile, spec), spec.part(Load)
    if spec.policy == "priority" and not (load.trace or load.priority_levels):
        load = load.model_copy(update={"priority_levels": _PRIORITY_LEVELS})
    traffic, load = generate(load, deployment.rough_seconds)
    deployment = with_engine_defaults(deployment, traffic)
    warnings = [warning for engine in deployment.engines for warning in engine.warnings]
    warnings += traffic.notes
    refused = np.zeros(len(traffic), bool)
    for reason, these in refusals(deployment, traffic).items():
        warnings.append(f"{these.sum():,} of {len(these):,} requests were refused: they {reason}.")
        refused |= these
    if refused.any():
        traffic = traffic.taken(np.flatnonzero(~refused))
    longest = int((traffic.input_len + traffic.output_len).max(initial=0))
    if shape.context and longest > shape.context:
        warnings.append(
            f"The longest request has {longest:,} tokens, and {shape.name}'s config allows "
            f"{shape.context:,}. It was served: set max_model_len to refuse such requests."
        )
    if traffic.prefixes and not deployment.server.prefix_caching:
        warnings.append("Prompts share prefixes, which would save work with prefix_caching on.")
    if len(deployment.engines) > 1:
        warnings.append(
            "With separate pools, measured TTFT was often twice the predicted, or more. "
            "Leave room, or check with `sim validate --server`."
        )
    for engine in deployment.engines:
        room_gib = engine.profile.datasheet.memory_gib - engine.memory.weight_bytes / GIB_BYTES
        if max(room_gib, 0) < (deployment.server.kv_cache_gib or 0) != _ANY_CACHE_GIB:
            warnings.append(
                f"The weights and kv_cache_gib together are more than {engine.profile.name} has."
            )
    _check_size(deployment, traffic)
    return Scenario(
        deployment,
        load,
        spec.part(Reporting),
        traffic,
        int(refused.sum()),
        tuple(dict.fromkeys(warnings)),
    )


def prepare_measured(
    shape: TransformerConfig, profile: Profile, settings: dict[str, Any]
) -> Scenario:
    """A load test that seems not to fit in memory still gets its times."""
    scenario = prepare(shape, profile, settings)
    if scenario.refused:
        roomy = {"kv_cache_gib": _ANY_CACHE_GIB, "memory_utilization": None}
        other = prepare(shape, profile, settings | roomy)
        if not len(other.traffic):
            raise InputError(other.warnings[-1])
        if not len(scenario.traffic):
            note = "This seems not to fit in memory. The times are for a cache without a limit."
            return replace(other, warnings=(note, *other.warnings), fits=False)
    return scenario


def _check_size(deployment: Deployment, traffic: Traffic) -> None:
    server = deployment.server
    chunk = min(filter(None, (server.max_batched_tokens, server.max_chunk_tokens)))
    if traffic.input_len.sum() / chunk > _MAX_PREFILL_STEPS:
        raise InputError(
            f"These prompts take over {_MAX_PREFILL_STEPS:,} steps of {chunk:,} tokens. "
            "Lower num_requests, or raise max_batched_tokens."
        )
