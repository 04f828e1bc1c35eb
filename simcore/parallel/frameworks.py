"""Training frameworks as data: what each does, and its fitted coefficients."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic import PositiveFloat, PositiveInt

from simcore.errors import did_you_mean
from simcore.hardware.priors import read_prior_file, words_of
from simcore.hardware.profile import Factors
from simcore.storage.documents import Record, validated

POOLED = "pooled"


class Framework(Record):
    """hardware_profiles/priors/frameworks.yaml explains each fact."""

    name: str = POOLED
    title: str
    aliases: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    traced: bool = False
    half_weights: bool = False
    overlaps: bool = True
    reduce_bytes: float = 4
    gradient_bytes: float = 4
    accumulate_bytes: float = 6  # the weight-gradient matmul adds into an fp32 buffer
    loss_bytes: float = 4
    dropout: bool = False
    balances_stages: bool = False


class Tuning(NamedTuple):
    """The same file gives each one's meaning and bounds."""

    matmul_time: float
    attention_time: float
    vector_time: float
    loss_time: float
    optimizer_time: float
    host_time: float
    collective_host_us: float
    peer_host_us: float
    step_overhead_ms: float
    layer_collective_time: float
    sync_time: float
    send_time: float
    contention: float
    jitter: float
    activation_size: float
    logit_copies: float
    slack_share: float


class Coefficient(Record):
    meaning: str
    bounds: tuple[PositiveFloat, PositiveFloat]
    start: dict[str, PositiveFloat]
    spread: tuple[PositiveFloat, PositiveFloat]


class Definitions(Record):
    frameworks: dict[str, Framework]
    coefficients: dict[str, Coefficient]


class TrainingPriors(Record):
    factors: Factors
    # 80% of left-out measurements lay within this factor of the estimate.
    ranges: dict[str, PositiveFloat]
    most_devices: PositiveInt  # in a measured run
    checked_architectures: tuple[str, ...]


@cache
def definitions() -> Definitions:
    return validated(Definitions, read_prior_file("frameworks"), "frameworks")


@cache
def shipped_training_priors() -> TrainingPriors:
    return validated(TrainingPriors, read_prior_file("training"), "training priors")


def find_framework(name: str) -> tuple[Framework, list[str]]:
    """The framework, or the pooled one and a warning."""
    known, wanted = definitions().frameworks, name.strip().lower().replace("_", "-")
    for key, framework in known.items():
        if wanted in (key, *framework.aliases):
            return framework.model_copy(update={"name": key}), []
    return known[POOLED], [
        f"No framework is called {name!r}, so the values that all share are used."
        f"{did_you_mean(wanted, known)} There are: {', '.join(known)}."
    ]


@lru_cache(maxsize=2**14)
def _selects(text: str, words: frozenset[str]) -> bool:
    return words.issuperset(words_of(text))


def tuning_for(words: frozenset[str], factors: Factors) -> Tuning:
    values, coefficients = [], definitions().coefficients
    for name in Tuning._fields:
        entries = (*coefficients[name].start.items(), *factors.get(name, {}).items())
        value = math.prod([factor for text, factor in entries if _selects(text, words)])
        lowest, highest = coefficients[name].bounds
        values.append(min(max(value, lowest), highest))
    return Tuning(*values)
