"""From MODEL as the user typed it, and their settings, to a workload."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from simcore.errors import InputError, did_you_mean, flag
from simcore.io.documents import read_document
from simcore.io.folders import shipped_folder
from simcore.io.records import validated
from simcore.specs.inputs import parse_shapes
from simcore.specs.step import Diffusion, StepSpec, TorchStep, Workload, built_only
from simcore.workloads.catalogue import catalogue_entry, model_names
from simcore.workloads.hub import hub_file
from simcore.workloads.model_files import PREFIXES, file_definition, with_file_inputs
from simcore.workloads.pipelines import INDEX_FILE, hub_pipeline, local_pipeline

CONFIG_SOURCE = "config"
_CAUSAL_ENDINGS = ("ForCausalLM", "LMHeadModel")
_MODEL_SUFFIXES = (".onnx", ".pt", ".pt2", ".pth")
_OWN_KINDS = ("python", "module", "pickle", "jit")
_NOT_OF_A_PIPELINE = ("head", "image_size", "shape", "kwargs")


def resolve_workload(model: str, settings: Mapping[str, Any], folder: Path = Path()) -> Workload:
    """Settings of `None` take the model's default. Relative paths start at `folder`."""
    if setting := built_only(settings):
        raise InputError(f"{setting} is only predicted, for a language model's training.")
    definition = {"model": model} | _definition(model.strip(), folder)
    return with_file_inputs(_with_settings(definition, settings))


def module_workload(name: str, settings: Mapping[str, Any]) -> Workload:
    """The workload of a module that the caller holds in memory."""
    return _with_settings({"model": name, "source": "module"}, settings)


def is_pipeline(model: str, folder: Path = Path()) -> bool:
    """Whether MODEL is a diffusion pipeline. Nothing is fetched."""
    name = model.strip().lower()
    if name in model_names():
        return catalogue_entry(name).source == "diffusers"
    local = os.path.isfile(folder / model.strip() / INDEX_FILE)  # noqa: PTH113 (it never raises)
    return local or name.startswith("diffusers:") or name.endswith(INDEX_FILE)


def _with_settings(definition: dict[str, Any], settings: Mapping[str, Any]) -> Workload:
    given, smaller = StepSpec.of(settings).given, definition.pop("reduced", None)
    for name in sorted(given.keys() - TorchStep.names()):
        raise InputError(f"{name} applies to a prediction alone. Leave it out.")
    if given.get("reduced"):
        if not smaller:
            raise InputError(
                f"{definition['model']} has no reduced size: only the suite's benchmarks do."
            )
        definition = _overridden(definition, smaller)
        if definition.get("precision") == "amp-fp16":  # most CPUs only emulate it
            definition["precision"] = "fp32"
    if "shape" in definition and "shape" not in given and {"image_size", "seq_len"} & set(given):
        raise InputError(f"{definition['model']} takes its input size from --shape.")
    values = definition | given | {"asked": frozenset(given)}
    if given.get("precision") == "fp32" and "allow_tf32" not in given:
        values["allow_tf32"] = False  # or a definition's would turn the asked fp32 into tf32
    values["kwargs"] = definition.get("kwargs", {}) | given.get("kwargs", {})
    if values.get("shape"):
        values["shape"] = parse_shapes(values["shape"])
    workload = validated(Workload, values, "Bad setting")
    # The catalogue gives each of its models a unit, if only None.
    if workload.source_kind in _OWN_KINDS and not {"precision", "unit"} & values.keys():
        workload = workload.model_copy(update={"keeps_types": True})
    if workload.training and "new_tokens" not in given:
        workload = workload.model_copy(update={"new_tokens": None})
    _check_mode(workload, given)
    return workload


def _overridden(definition: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    nested = {key: definition[key] | changes[key] for key in ("config", "kwargs") if key in changes}
    return definition | changes | nested


def _check_mode(workload: Workload, given: dict[str, Any]) -> None:
    if not workload.training and workload.recompute != "none":
        raise InputError("--recompute applies to training. Add --mode train, or leave it out.")
    if not workload.training and workload.clip_gradients and "clip_gradients" in given:
        raise InputError("--clip-gradients applies to training. Add --mode train.")
    if workload.new_tokens and (workload.training or workload.source_kind != CONFIG_SOURCE):
        raise InputError(
            f"{workload.model} cannot generate here: --new-tokens needs a Hugging Face causal "
            "language model or encoder-decoder, and --mode infer."
        )
    if workload.source_kind in ("torchvision", "timm") and given.get("head"):
        raise InputError(f"--head chooses a Hugging Face model's task. {workload.model} has none.")
    if workload.source_kind != "diffusers":
        for name in sorted(given.keys() & Diffusion.names()):
            raise InputError(f"{flag(name)} applies to a diffusion pipeline. Leave it out.")
    elif workload.training:
        raise InputError(f"{workload.model} is a pipeline. To train a part of it, use --script.")
    else:
        for name in filter(given.get, _NOT_OF_A_PIPELINE):
            raise InputError(
                f"{flag(name)} does not apply to a diffusion pipeline, which takes --height, "
                "--width, --frames, --denoise-steps and --guidance."
            )


def _definition(model: str, folder: Path) -> dict[str, Any]:
    prefix, _, rest = model.partition(":")
    if prefix.lower() in ("torchvision", "timm") and rest:
        return {"source": f"{prefix.lower()}:{rest.lower()}"}
    if prefix.lower() == "huggingface" and rest:
        local = folder / Path(rest).expanduser()
        if (local / "config.json").is_file():
            return _from_config_file(local / "config.json")
        return _from_config_file(hub_config(rest), origin=rest)
    if prefix.lower() == "diffusers" and rest:
        local = folder / Path(rest).expanduser()
        return local_pipeline(local) if (local / INDEX_FILE).is_file() else hub_pipeline(rest)
    if prefix.lower() in PREFIXES and rest:
        return file_definition(folder / Path(rest).expanduser(), prefix.lower())
    if model.lower() in model_names():
        return _from_catalogue(model.lower())
    file, _, function = model.rpartition(":")
    if file.endswith(".py"):
        path = (folder / Path(file).expanduser()).absolute()
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
        return {"source": f"{path}:{function}"}
    if model.endswith(".py"):
        raise InputError(
            f"Name the function that returns the module, {model}:FUNCTION, or give --script."
        )
    path = folder / Path(model).expanduser()
    if path.name == INDEX_FILE or (model and path.is_dir() and (path / INDEX_FILE).is_file()):
        return local_pipeline(path if path.is_dir() else path.parent)
    if model and (path.suffix == ".json" or path.is_dir()):
        return _from_config_file(path / "config.json" if path.is_dir() else path)
    if path.suffix.lower() in _MODEL_SUFFIXES or path.is_file():
        return file_definition(path)
    raise InputError(
        f"Unknown model {model!r}.{did_you_mean(model, model_names())} Give a name from "
        "`sim models list`, torchvision:NAME, timm:NAME, huggingface:ID, diffusers:ID, a "
        "config.json, file.py:function, or a saved PyTorch or ONNX model."
    )


def _from_catalogue(name: str) -> dict[str, Any]:
    entry = catalogue_entry(name)
    source = (
        str(shipped_folder("models") / entry.source) if ".py:" in entry.source else entry.source
    )
    definition = {"source": source, "config": entry.config, "kwargs": entry.kwargs}
    if entry.config and entry.source == CONFIG_SOURCE:
        definition |= _from_config(entry.config)
    return definition | {"unit": entry.unit, "reduced": entry.reduced} | entry.defaults


def _from_config_file(path: Path, origin: str | None = None) -> dict[str, Any]:
    config = read_document(path)
    if not isinstance(config.get("model_type"), str):
        raise InputError(f"{path} has no model_type, so it is not a Hugging Face config.")
    if "auto_map" in config:  # its code is found beside it
        config["_name_or_path"] = origin or str(path.parent.absolute())
    return _from_config(config)


def _from_config(config: dict[str, Any]) -> dict[str, Any]:
    definition: dict[str, Any] = {"source": CONFIG_SOURCE, "config": config}
    stored_type = config.get("dtype") or config.get("torch_dtype")
    generates = any(
        str(name).endswith(_CAUSAL_ENDINGS) for name in config.get("architectures") or ()
    )
    if generates and stored_type in ("float16", "bfloat16"):
        definition["precision"] = stored_type
    return definition


def hub_config(model_id: str) -> Path:
    return hub_file(model_id, "config.json")
