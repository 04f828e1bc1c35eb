"""An engine's coefficients and ranges on a device, from the words that describe the two."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from simcore.graph.kernel import Array
from simcore.hardware.priors import Definition, device_tags, read_prior_file, words_of
from simcore.hardware.profile import Factors, Profile
from simcore.llm.blocks import LatentAttention
from simcore.llm.engines import EngineDefinition
from simcore.llm.placement import Placement
from simcore.llm.step_time import COEFFICIENTS
from simcore.storage.documents import validated


@cache
def engine_coefficients() -> dict[str, Definition]:
    entries = read_prior_file("engine_coefficients")
    return {name: validated(Definition, entries[name], name) for name in COEFFICIENTS}


@cache
def coefficient_bounds() -> Array:
    """The lowest values, then the highest."""
    return np.array([definition.bounds for definition in engine_coefficients().values()]).T


@dataclass(frozen=True, eq=False)
class EnginePriors:
    factors: Factors = field(default_factory=dict)
    # By evidence and figure: 80% of measurements lay within this factor of the estimate.
    ranges: dict[str, dict[str, float]] = field(default_factory=dict)
    # By engine: the words of the devices, versions and formats that it was measured with.
    seen: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def _entries(self) -> list[tuple[int, frozenset[str], float]]:
        return [
            (position, frozenset(words_of(text)), value)
            for position, (name, definition) in enumerate(engine_coefficients().items())
            for text, value in (*definition.start.items(), *self.factors.get(name, {}).items())
        ]

    def unbounded(self, words: frozenset[str]) -> Array:
        values = [1.0] * len(COEFFICIENTS)
        for position, needed, value in self._entries:
            if needed <= words:
                values[position] *= value
        return np.array(values)


@cache
def _shipped() -> EnginePriors:
    return EnginePriors(**read_prior_file("engine_fit"))  # type: ignore[arg-type]


_in_use: ContextVar[EnginePriors | None] = ContextVar("engine priors", default=None)


def current_priors() -> EnginePriors:
    return _in_use.get() or _shipped()


@contextmanager
def using_priors(priors: EnginePriors) -> Iterator[None]:
    """For cross-validation: engines built inside take these in place of the shipped ones."""
    token = _in_use.set(priors)
    try:
        yield
    finally:
        _in_use.reset(token)


def format_words(on: Placement) -> set[str]:
    words = {f"{on.quantised_dtype}_products"} if on.quantised_dtype else set()
    if on.unpacks("mlp") or on.unpacks("expert"):
        words.add("unpacked")
    if on.narrow_cache:
        words.add("narrow_cache")
    return words


def setting_words(definition: EngineDefinition, on: Placement, profile: Profile) -> frozenset[str]:
    """Every word by which a coefficient may select this setting. None names a model."""
    words = {*definition.words, definition.kernels, *device_tags(profile), f"@={profile.name}"}
    if definition.kernels != "eager":
        words.add("native")  # kernels and a host loop of its own, which no calibration sees
    if on.tp > 1:
        words.add("tensor_parallel")
    if on.pp > 1:
        words.add("pipelined")
    if on.local.experts:
        words.add("experts")
    if any(isinstance(block, LatentAttention) for block, _ in on.local.attentions):
        words.add("latent")
    return frozenset(words | format_words(on))
