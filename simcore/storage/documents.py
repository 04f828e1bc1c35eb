"""YAML and JSON documents, and the validated records in them."""

import json
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from simcore.errors import InputError, describe_invalid
from simcore.storage.files import read_text, write_atomically

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Record(BaseModel):
    """Immutable, finite, and strict about misspelt keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


R = TypeVar("R", bound=BaseModel)


def validated(kind: type[R], values: Any, context: str) -> R:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise InputError(f"{context}: {describe_invalid(error)}.") from error


def read_document(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        document = json.loads(text) if path.suffix == ".json" else yaml.load(text, _LOADER)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        reason = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise InputError(f"{path} is damaged or cut short: {reason}.") from error
    if not isinstance(document, dict):
        raise InputError(f"{path} should hold keys and values.")
    return document


def check_version(document: dict[str, Any], newest: int, path: Path) -> None:
    version = document.get("format_version", newest)
    if isinstance(version, int) and version > newest:
        raise InputError(
            f"{path} has format version {version}, and this simcore reads up to {newest}. "
            "Upgrade simcore."
        )


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


def write_document(path: Path, document: dict[str, Any], header: str = "") -> None:
    if path.suffix == ".json":
        text = json.dumps(document, indent=1) + "\n"
    else:
        text = header + yaml.dump(
            document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
        )
    write_atomically(path, text)
