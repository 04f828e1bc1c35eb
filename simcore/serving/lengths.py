"""Distributions of prompt and output lengths."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simcore.errors import InputError
from simcore.storage.quantities import parse_number

MAX_TOKENS = 2**27  # over ten times the longest context that any model offers
_FORMS = {"fixed": "N", "uniform": "MIN,MAX", "normal": "MEAN,STD", "lognormal": "MEAN,STD"}


class Lengths(NamedTuple):
    """Both numbers are in tokens, for a lognormal too."""

    kind: str
    first: float
    second: float = 0.0

    @property
    def mean(self) -> float:
        return (self.first + self.second) / 2 if self.kind == "uniform" else self.first

    def sample(self, count: int, generator: np.random.Generator) -> NDArray[np.int64]:
        if self.kind == "fixed":
            return np.full(count, round(self.first), np.int64)
        shares = even_shares(count, generator)
        if self.kind == "uniform":
            tokens = self.first - 0.5 + shares * (self.second - self.first + 1)
        else:
            scores = np.fromiter(map(NormalDist().inv_cdf, shares.data), float, count)
            if self.kind == "normal":
                tokens = self.first + self.second * scores
            else:
                sigma = math.sqrt(math.log1p((self.second / self.first) ** 2))
                tokens = self.first * np.exp(sigma * scores - sigma**2 / 2)
        lengths: NDArray[np.int64] = np.clip(np.rint(tokens), 1, MAX_TOKENS).astype(np.int64)
        return lengths


def even_shares(count: int, generator: np.random.Generator) -> NDArray[np.float64]:
    """Uniform numbers, one from each of `count` equal slices, in random order.

    A short run then has the mean that was asked for, so that seeds differ only in the order.
    """
    shares = (generator.permutation(count) + generator.random(count)) / count
    return np.clip(shares, 1e-12, 1 - 1e-12)


def spread_lengths(mean: float, spread: float) -> Lengths:
    if not spread:
        return Lengths("fixed", mean)
    return Lengths("uniform", mean * (1 - spread), mean * (1 + spread))


def parse_lengths(text: str, setting: str) -> Lengths:
    kind, _, numbers = (part.strip() for part in text.lower().partition(":"))
    try:
        values = [parse_number(number, 1024) for number in numbers.split(",")]
    except InputError:
        values = []
    if kind not in _FORMS or len(values) != len(_FORMS[kind].split(",")):
        forms = ", ".join(f"{name}:{form}" for name, form in _FORMS.items())
        raise InputError(f"Cannot read {setting} {text[:60]!r}. Write one of {forms}.")
    lengths = Lengths(kind, *values)
    least_second = lengths.first if kind == "uniform" else 0
    if not (1 <= lengths.first <= MAX_TOKENS and least_second <= lengths.second <= MAX_TOKENS):
        raise InputError(
            f"{setting} {text[:60]!r} is impossible. Lengths are from 1 to {MAX_TOKENS:,} tokens, "
            "MIN is at most MAX, and STD is not negative."
        )
    return lengths
