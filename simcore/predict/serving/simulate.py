"""Serving under load, in one call."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from simcore.cost.device import Hardware, device_of
from simcore.errors import InputError, as_path
from simcore.hardware.catalogue import variant_note
from simcore.hardware.profile import Profile
from simcore.predict.serving.capacity import capacity_per_s, largest_batch
from simcore.predict.serving.inference_lab.config import overridden, read_config
from simcore.predict.serving.result import ServingResult, summarise
from simcore.predict.serving.scenario import Scenario, prepare
from simcore.transformer.config import TransformerConfig
from simcore.transformer.load import Model, transformer_of

# Closer together where latency turns upward.
_SHARES_OF_CAPACITY = (0.05, 0.2, 0.35, 0.5, 0.62, 0.72, 0.8, 0.87, 0.94, 1.1)


def simulate_serving(
    model: Model | None = None, hardware: Hardware | None = None, **settings: Any
) -> ServingResult:
    """Simulate a server under load. Settings are the flags of `sim serving`.

    `simulate_serving("llama-3.1-8b", "h100-sxm", request_rate=5, input_len=1024, output_len=256)`

    `config` names a TOML file of inference-lab, and `workload` its second. All else overrides them.
    """
    return summarise(_resolve(model, hardware, settings).scenario())


def serving_capacity(
    model: Model | None = None, hardware: Hardware | None = None, **settings: Any
) -> float:
    """The most requests a second that the deployment can serve, at any latency. 0 if none fits."""
    scenario = _resolve(model, hardware, settings).scenario(**_some_load(settings))
    return capacity_per_s(scenario) if len(scenario.traffic) else 0.0


def load_curve(
    model: Model | None = None, hardware: Hardware | None = None, **settings: Any
) -> list[ServingResult]:
    """Results from a light load to more than the server can take, the given load among them.

    A closed loop gets more and more users, and any other load a rising rate.
    """
    job, stand_in = _resolve(model, hardware, settings), _some_load(settings)
    scenario = job.scenario(**stand_in)
    if not len(scenario.traffic):
        return [summarise(scenario)]
    load = scenario.load
    if load.load == "concurrency":
        full = largest_batch(scenario) * scenario.deployment.replicas[-1]
        most = min(2 * full, job.settings.get("num_requests") or math.inf)
        doublings = {2**power for power in range(int(most).bit_length())}
        points = [{"concurrency": users} for users in sorted(doublings | {load.concurrency or 1})]
    else:
        capacity = capacity_per_s(scenario)
        rates = {float(f"{share * capacity:.3g}") for share in _SHARES_OF_CAPACITY}
        kind: dict[str, Any] = {"load": "trace" if load.load == "trace" else "rate"}
        if load.request_rate and not stand_in:
            rates.add(load.request_rate)
        points = [kind | {"request_rate": rate} for rate in sorted(rates)]
    return [summarise(job.scenario(**point)) for point in points]


def _some_load(settings: dict[str, Any]) -> dict[str, Any]:
    """The capacity does not depend on the load, so none need be given."""
    loads = ("load", "request_rate", "concurrency", "trace", "config")
    return {} if any(settings.get(name) is not None for name in loads) else {"request_rate": 1}


class _ServingJob(NamedTuple):
    """With its files read and its names looked up."""

    shape: TransformerConfig
    profile: Profile
    settings: dict[str, Any]
    notes: tuple[str, ...]

    def scenario(self, **load: Any) -> Scenario:
        scenario = prepare(self.shape, self.profile, self.settings | load)
        return replace(scenario, warnings=(*self.notes, *scenario.warnings))


def _resolve(
    model: Model | None, hardware: Hardware | None, settings: dict[str, Any]
) -> _ServingJob:
    model, hardware, settings, notes = _with_config(model, hardware, settings)
    if model is None or hardware is None:
        raise InputError(
            "Name a model and the hardware, or a --config: sim serving llama-3.1-8b "
            "--hardware h100-sxm --request-rate 5 --input-len 1024 --output-len 256."
        )
    shape, profile = transformer_of(model), device_of(hardware).profile
    variant = variant_note(hardware, profile) if isinstance(hardware, str) else None
    return _ServingJob(shape, profile, settings, (*filter(None, [variant]), *notes))


def _with_config(
    model: Model | None, hardware: Hardware | None, settings: dict[str, Any]
) -> tuple[Model | None, Hardware | None, dict[str, Any], tuple[str, ...]]:
    given = {name: value for name, value in settings.items() if value is not None}
    if "config" not in given:
        if "workload" in given:
            raise InputError("workload is the second file of inference-lab. Give config too.")
        return model, hardware, given, ()
    path, workload = as_path("config", given.pop("config")), given.pop("workload", None)
    device = device_of(hardware).profile if hardware else None
    config = overridden(
        read_config(path, not model, device, workload and as_path("workload", workload)), given
    )
    return model or config.shape, config.profile, config.settings, config.notes
