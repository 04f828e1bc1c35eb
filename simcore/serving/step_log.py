"""What the replicas did, as arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simcore.llm.step import Step
from simcore.serving.replica import LOG_COLUMNS, Replica


class StepLog(NamedTuple):
    """An entry is a step with prompt tokens, or a run of decode steps and its middle one."""

    start_s: NDArray[np.float64]
    end_s: NDArray[np.float64]
    repeats: NDArray[np.float64]
    blocks: NDArray[np.float64]
    steps: Step

    def totals_at(
        self, amounts: NDArray[np.float64], times_s: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """The sum of the entries' amounts up to each time, each spread evenly over its entry."""
        totals = np.concatenate([[0.0], np.cumsum(amounts)])
        entry = np.maximum(np.searchsorted(self.start_s, times_s) - 1, 0)
        done = (times_s - self.start_s[entry]) / (self.end_s[entry] - self.start_s[entry])
        result: NDArray[np.float64] = totals[entry] + amounts[entry] * np.clip(done, 0, 1)
        return result


def log_of(replica: Replica) -> StepLog:
    start_s, end_s, repeats, blocks, *step = (
        np.frombuffer(replica.log).reshape(-1, len(LOG_COLUMNS)).T
    )
    return StepLog(start_s, end_s, repeats, blocks, Step(*step))
