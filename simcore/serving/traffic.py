"""The requests of a run, as columns."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from simcore.serving.request import Prefix

MAX_REQUESTS = 5_000_000  # a few minutes, and 2 GiB


@dataclass(frozen=True)
class Traffic:
    """A request is sent at its arrival time, or later when one of `concurrency` users is free."""

    arrival_s: NDArray[np.float64]  # in order
    input_len: NDArray[np.int64]
    output_len: NDArray[np.int64]
    priority: NDArray[np.int64]
    prefixes: list[Prefix] | None = None
    concurrency: int | None = None
    last_send_s: float = math.inf

    def __len__(self) -> int:
        return len(self.arrival_s)

    def taken(self, indices: NDArray[np.intp]) -> Self:
        return replace(
            self,
            arrival_s=self.arrival_s[indices],
            input_len=self.input_len[indices],
            output_len=self.output_len[indices],
            priority=self.priority[indices],
            prefixes=self.prefixes and [self.prefixes[index] for index in indices.tolist()],
        )
