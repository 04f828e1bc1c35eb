"""Which kind of job a request is. Flags, tables, sweeps and advice all ask here."""

from collections.abc import Collection, Mapping
from typing import Any, Literal

from simcore.cost.device import Device
from simcore.errors import InputError, flag
from simcore.predict.model_source import ModelSource, is_encoder_decoder
from simcore.predict.result import Result
from simcore.specs.generation import GenerationSpec
from simcore.specs.step import StepSpec, built_only
from simcore.specs.training import TrainingSpec
from simcore.transformer.load import is_gguf, is_llm, load_transformer, saved_adapter

JobKind = Literal["step", "generation", "serving", "training"]


# Any of these is a load, which only a server has.
LOADS = frozenset({"load", "concurrency", "request_rate", "num_requests", "trace"})


def kind_by_names(names: Collection[str]) -> JobKind | None:
    """The kind that some of these settings belong to alone, if any."""
    beyond, generation, training = (
        set(names) - StepSpec.names(),
        GenerationSpec.names(),
        TrainingSpec.names(),
    )
    alone: dict[JobKind, frozenset[str]] = {
        "serving": LOADS,
        "generation": (generation - training) | {"images"},
        "training": training - generation,
    }
    return next((kind for kind, own in alone.items() if beyond & own), None)


def job_kind(
    source: ModelSource, settings: Mapping[str, Any], usual_mode: str | None = None
) -> tuple[JobKind, dict[str, Any]]:
    """The kind, and the settings for it. Devices alone leave it open, and then the mode decides:
    the one that is stated, or else `usual_mode`, or else the model's own."""
    given = {name: value for name, value in settings.items() if value is not None}
    if kind := kind_by_names(given):
        if kind == "generation" and given.get("mode") == "train":
            name = min(name for name in given if kind_by_names([name]) == kind)
            raise InputError(f"{flag(name)} is a setting of generation, and not of training.")
        return kind, given
    if is_gguf(source.name):
        if given.get("mode") == "train":
            raise InputError(f"{source.name} is a GGUF file, for generation. Train its original.")
        return "generation", given
    if given.get("mode") != "infer" and (built_only(given) or saved_adapter(*source[:2])):
        return "training", given
    shared = given.keys() & GenerationSpec.names() - StepSpec.names()
    if "usd_per_hour" in given and given.keys() <= GenerationSpec.names() and source.folder:
        # Scripts rely on a language model with a price, and no more, being a generation.
        shared |= {"usd_per_hour"} if is_llm(source.name, source.folder) else set()
    if not shared:
        return "step", given
    if (mode := given.get("mode", usual_mode)) == "train":
        return "training", given
    workload = source.workload({"mode": mode})
    if not workload.training and shared == {"n_devices"} and given["n_devices"] == 1:
        return "step", {name: value for name, value in given.items() if name not in shared}
    return "training" if workload.training or workload.config is None else "generation", given


def predict_job(
    kind: JobKind,
    source: ModelSource,
    device: Device,
    settings: Mapping[str, Any],
    **of_a_step: Any,
) -> Result:
    """Each kind is loaded only when it is asked for, so that a command starts quickly."""
    if kind == "step":
        from simcore.predict.step.prediction import predict_step

        return predict_step(source, device, settings, **of_a_step)
    if kind == "training":
        from simcore.predict.training.job import training_job
        from simcore.predict.training.prediction import predict_stated

        thorough = of_a_step.get("find_max_batch", True)
        return predict_stated(training_job(source, device, settings), thorough)
    if source.folder is None:
        raise InputError(f"LLM {kind} needs a language model's name or config, not a module.")
    if kind == "generation":
        if "images" in settings:
            from simcore.predict.multimodal import with_images

            return with_images(source, device, settings)
        if is_encoder_decoder(source):
            from simcore.predict.multimodal import as_step_settings

            own = as_step_settings(source.name, settings)
            return predict_job("step", source, device, own, **of_a_step)
    config = load_transformer(source.name, source.folder)
    if kind == "generation":
        from simcore.predict.generation.prediction import predict_generation

        return predict_generation(config, device.profile, **settings)
    from simcore.predict.serving.simulate import simulate_serving

    return simulate_serving(config, device.profile, **settings)
