"""From MODEL as the user typed it, and their settings, to a workload."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from simcore.errors import InputError, did_you_mean, first_line, import_extra
from simcore.storage.documents import read_document, validated
from simcore.storage.folders import shipped_folder
from simcore.workloads.catalogue import catalogue_entry, model_names
from simcore.workloads.inputs import parse_shapes
from simcore.workloads.workload import Workload

CONFIG_SOURCE = "config"
SETTINGS = tuple(
    name for name in Workload.model_fields if name not in ("model", "source", "config", "unit")
)
_CAUSAL_ENDINGS = ("ForCausalLM", "LMHeadModel")


def resolve_workload(model: str, settings: Mapping[str, Any], folder: Path = Path()) -> Workload:
    """Settings of `None` take the model's default. Relative paths start at `folder`."""
    return _with_settings({"model": model} | _definition(model.strip(), folder), settings)


def module_workload(name: str, settings: Mapping[str, Any]) -> Workload:
    """The workload of a module that the caller holds in memory."""
    return _with_settings({"model": name, "source": "module"}, settings)


def _with_settings(definition: dict[str, Any], settings: Mapping[str, Any]) -> Workload:
    for name in settings:
        if name not in SETTINGS:
            raise InputError(f"No setting is called {name!r}.{did_you_mean(name, SETTINGS)}")
    given = {name: value for name, value in settings.items() if value is not None}
    if "shape" in definition and "shape" not in given and {"image_size", "seq_len"} & set(given):
        raise InputError(f"{definition['model']} takes its input size from --shape.")
    values = definition | given
    if given.get("precision") in ("fp32", "float32") and "allow_tf32" not in given:
        values["allow_tf32"] = False  # or a definition's would turn the asked fp32 into tf32
    values["kwargs"] = definition.get("kwargs", {}) | given.get("kwargs", {})
    if values.get("shape"):
        values["shape"] = parse_shapes(values["shape"])
    return validated(Workload, values, "Bad setting")


def _definition(model: str, folder: Path) -> dict[str, Any]:
    prefix, _, rest = model.partition(":")
    if prefix.lower() in ("torchvision", "timm") and rest:
        return {"source": f"{prefix.lower()}:{rest.lower()}"}
    if prefix.lower() == "huggingface" and rest:
        return _from_config(_hub_config(rest))
    if model.lower() in model_names():
        return _from_catalogue(model.lower())
    file, _, function = model.rpartition(":")
    if file.endswith(".py"):
        path = (folder / Path(file).expanduser()).absolute()
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
        return {"source": f"{path}:{function}"}
    if model.endswith(".py"):
        raise InputError(f"Name the function that returns the module: {model}:FUNCTION.")
    path = folder / Path(model).expanduser()
    if model and (path.suffix == ".json" or path.is_dir()):
        return _from_config(path / "config.json" if path.is_dir() else path)
    raise InputError(
        f"Unknown model {model!r}.{did_you_mean(model, model_names())} Give a name from "
        "`sim models list`, torchvision:NAME, timm:NAME, huggingface:ID, a config.json or "
        "file.py:function."
    )


def _from_catalogue(name: str) -> dict[str, Any]:
    entry = catalogue_entry(name)
    source = (
        str(shipped_folder("models") / entry.source) if ".py:" in entry.source else entry.source
    )
    definition = {"source": source, "config": entry.config, "kwargs": entry.kwargs}
    return definition | {"unit": entry.unit} | entry.defaults


def _from_config(path: Path) -> dict[str, Any]:
    config = read_document(path)
    if not isinstance(config.get("model_type"), str):
        raise InputError(f"{path} has no model_type, so it is not a Hugging Face config.")
    definition: dict[str, Any] = {"source": CONFIG_SOURCE, "config": config}
    stored_type = config.get("dtype") or config.get("torch_dtype")
    generates = any(
        str(name).endswith(_CAUSAL_ENDINGS) for name in config.get("architectures") or ()
    )
    if generates and stored_type in ("float16", "bfloat16"):
        definition["precision"] = stored_type
    return definition


def _hub_config(model_id: str) -> Path:
    hub = import_extra("huggingface_hub", "zoo")
    with suppress(OSError, ValueError):  # a repeat needs no network
        return Path(hub.hf_hub_download(model_id, "config.json", local_files_only=True))
    try:
        return Path(hub.hf_hub_download(model_id, "config.json"))
    except Exception as error:  # the hub's client raises its HTTP library's own types
        raise InputError(
            f"Cannot fetch the config of {model_id} ({first_line(error)}). Check the name, the "
            "network and your access, or give the path of its config.json."
        ) from error
