"""The shapes and types of a model's inputs."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import PositiveInt

from simcore.errors import InputError
from simcore.storage.documents import Record, validated

_SHAPE = re.compile(r"(?:(?P<name>\w+)=)?[\[(]?(?P<dims>[^:\])]+)[\])]?(?::(?P<dtype>\w+))?")
_EXAMPLES = "as in B,3,224,224 or input_ids=B,128:long"


class InputSpec(Record):
    """One input. With a name it is passed by keyword. `B` stands for the batch."""

    shape: tuple[PositiveInt | Literal["B"], ...]
    name: str | None = None
    dtype: Literal["float", "long", "int", "bool"] | None = None
    value: float | None = None
    min_max: tuple[float, float] | None = None

    def sized(self, batch: int) -> tuple[int, ...]:
        return tuple(batch if size == "B" else size for size in self.shape)

    def __str__(self) -> str:
        name = f"{self.name}=" if self.name else ""
        dtype = f":{self.dtype}" if self.dtype not in (None, "float") else ""
        return f"{name}{','.join(map(str, self.shape))}{dtype}"


def parse_shapes(shape: Any) -> tuple[InputSpec, ...]:
    """One shape or a list of them, each as text, a sequence of sizes, or a mapping."""
    several = isinstance(shape, list | tuple) and not all(map(_is_size, shape))
    specs = tuple(_parse_one(one) for one in (shape if several else [shape]))
    if not any("B" in spec.shape for spec in specs):
        raise InputError(f"A shape must mark its batch dimension with B, {_EXAMPLES}.")
    return specs


def _is_size(item: Any) -> bool:
    return isinstance(item, int) or (isinstance(item, str) and _size(item) == "B")


def _size(text: Any) -> Any:
    return "B" if str(text).strip().lower() in ("b", "batch_size") else text


def _parse_one(shape: Any) -> InputSpec:
    if isinstance(shape, InputSpec):
        return shape
    values = shape
    if isinstance(shape, str):
        match = _SHAPE.fullmatch(shape.replace(" ", ""))
        sizes = [_size(size) for size in match["dims"].split(",") if size] if match else []
        if not match or not all(size == "B" or size.isdigit() for size in sizes):
            raise InputError(f"Cannot read the shape {shape!r}. Write it {_EXAMPLES}.")
        values = {"shape": sizes, "name": match["name"], "dtype": match["dtype"]}
    elif isinstance(shape, Sequence):
        values = {"shape": [_size(size) for size in shape]}
    return validated(InputSpec, values, f"Bad shape {shape!r}")
