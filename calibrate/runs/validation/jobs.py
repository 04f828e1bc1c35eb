"""The real runs of sim validate: one device's step, generation, or a job on several devices."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from calibrate.backends.base import Backend
from calibrate.backends.devices import own_profile, shipped_match
from calibrate.backends.select import open_backend
from calibrate.runs.bench.config import selected
from calibrate.runs.request import RunRequest
from calibrate.runs.validation.generation import (
    generation_request,
    validate_generation,
    validate_gguf,
)
from calibrate.runs.validation.script import validate_script
from calibrate.runs.validation.step import default_workloads, validate_workloads
from calibrate.runs.validation.training import validate_training
from simcore.errors import InputError, flag, refuse_together
from simcore.hardware.catalogue import LOCAL, find_profile
from simcore.hardware.profile import Profile
from simcore.predict.comparison import Comparison
from simcore.predict.jobs import kind_by_names
from simcore.predict.model_source import ModelSource, is_encoder_decoder
from simcore.predict.multimodal import as_step_settings
from simcore.specs.step import TorchStep
from simcore.transformer.load import is_gguf, saved_adapter
from simcore.workloads.catalogue import catalogue_entry, suite_names
from simcore.workloads.resolve import resolve_workload

# Each with its usual models.
_LARGER_JOBS = {
    "generation": ["gpt2", "smollm2-135m"],
    "training": ["small-convnet", "small-transformer"],
}
_USUAL_LENGTHS = {"input_len": 128, "output_len": 32}


def chosen_benchmarks(select: list[str], exclude: list[str]) -> list[str]:
    return selected({name: name for name in suite_names()}, select, exclude)


def predict_and_run(
    models: list[str],
    suite: bool,
    settings: dict[str, Any],
    hardware: str | None,
    device: str | None,
    explain: bool,
    rounds: int,
    progress: Callable[[str, float], None],
) -> list[Comparison]:
    if any(map(is_gguf, models)):
        refuse_together("a GGUF file", explain=explain, MODEL=not all(map(is_gguf, models)))
        profile = _profile_of(open_backend(device), hardware)
        return [validate_gguf(model, profile, settings, rounds) for model in models]
    if any(saved_adapter(model, Path()) for model in models):
        settings = {"adapter": "lora"} | settings
    beyond = settings.keys() - TorchStep.names()
    # A real run on several devices is always of training.
    kind = kind_by_names(beyond) or ("training" if beyond else "step")
    larger = []
    if kind != "step":
        refuse_together("generation or several devices", explain=explain)
        if (
            kind == "generation"
            and models
            and all(is_encoder_decoder(ModelSource(m)) for m in models)
        ):
            own = as_step_settings(
                models[0], {"output_len": _USUAL_LENGTHS["output_len"]} | settings
            )
            return predict_and_run(models, suite, own, hardware, device, explain, rounds, progress)
        if suite and kind != "training":
            refuse_together("--suite", **dict.fromkeys(beyond, True))
        larger = [
            m
            for m in models or _LARGER_JOBS[kind]
            if not suite or catalogue_entry(m).plan == "one-job"
        ]
    own = {name: value for name, value in settings.items() if name not in beyond}
    workloads = [resolve_workload(model, own) for model in models if model not in larger]
    backend = open_backend(device)
    profile = _profile_of(backend, hardware)
    if not (workloads or larger):
        workloads = default_workloads(backend, own)
    request = RunRequest(memory=explain)
    compared = validate_workloads(workloads, profile, backend, request, rounds, explain, progress)
    for done, model in enumerate(larger):
        progress(f"running {model}", done / len(larger))
        if kind == "training":
            job = {"n_devices": 1 if "adapter" in settings else 2} | settings
            compared.append(validate_training(model, profile, backend.device, job, rounds))
        else:
            asked = generation_request(model, profile, **_of_a_generation(settings))
            compared.append(validate_generation(model, profile, backend.device, asked, rounds))
    return compared


def run_own_script(
    script: Path,
    arguments: list[str],
    settings: dict[str, Any],
    hardware: str | None,
    device: str | None,
    rounds: int,
) -> Comparison:
    backend = open_backend(device)
    profile = _profile_of(backend, hardware)
    return validate_script(script, arguments, profile, backend.device, settings, rounds)


def _of_a_generation(settings: dict[str, Any]) -> dict[str, Any]:
    settings = _USUAL_LENGTHS | settings
    if precision := settings.pop("precision", None):
        refuse_together("--precision", weight_dtype=settings.get("weight_dtype"))
        settings["weight_dtype"] = precision
    for name in settings.keys() - {"batch", "weight_dtype", *_USUAL_LENGTHS}:
        raise InputError(f"{flag(name)} does not apply to a generation. Leave it out.")
    return settings


def _profile_of(backend: Backend, hardware: str | None) -> Profile:

    name = backend.identity().name
    if hardware and hardware.lower() != LOCAL:
        profile = find_profile(hardware)
        if profile.kind != backend.kind:
            raise InputError(
                f"{profile.name} is not a profile of {backend.device} ({name}). Check --device."
            )
        return profile
    if found := own_profile(name) or (None if hardware else shipped_match(backend.identity())):
        return found
    raise InputError(
        f"{name} has no profile yet. Run `sim calibrate --device {backend.device}` first."
    )
