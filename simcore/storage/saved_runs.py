"""Measured runs, as `sim validate --out` saves them."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field, PositiveFloat, PositiveInt

from simcore.errors import InputError
from simcore.storage.documents import (
    Record,
    check_version,
    read_document,
    validated,
    write_document,
)

FORMAT_VERSION = 1


class SavedRun(Record):
    model_config = ConfigDict(extra="ignore")

    model: str
    hardware: str
    batch: PositiveInt
    step_ms: PositiveFloat | None
    settings: dict[str, Any] = Field(default_factory=dict)


def write_runs(path: Path, results: list[dict[str, Any]]) -> None:
    write_document(path, {"format_version": FORMAT_VERSION, "results": results})


def read_runs(path: Path) -> list[SavedRun]:
    document = read_document(path)
    check_version(document, FORMAT_VERSION, path)
    if not isinstance(document.get("results"), list):
        raise InputError(f"{path} has no list of results. Save runs with `sim validate --out`.")
    return [
        validated(SavedRun, result, f"{path} is not a saved run") for result in document["results"]
    ]
