"""The models that are known by name."""

from functools import cache
from typing import Any

from pydantic import Field

from simcore.storage.documents import Record, read_document, validated
from simcore.storage.folders import shipped_folder


class CatalogueEntry(Record):
    description: str
    source: str
    parameters: int
    suite: bool = False  # a benchmark of milabench's suite, defined as it is there
    config: dict[str, Any] | None = None
    kwargs: dict[str, Any] = Field(default_factory=dict)
    unit: str | None = None
    defaults: dict[str, Any] = Field(default_factory=dict)


def model_names() -> list[str]:
    return sorted(path.stem for path in shipped_folder("models").glob("*.yaml"))


@cache
def catalogue_entry(name: str) -> CatalogueEntry:
    path = shipped_folder("models") / f"{name}.yaml"
    document = read_document(path)
    if parent := document.pop("like", None):
        inherited = catalogue_entry(parent).model_dump()
        defaults = inherited["defaults"] | document.get("defaults", {})
        document = inherited | document | {"defaults": defaults}
    return validated(CatalogueEntry, document, str(path))
