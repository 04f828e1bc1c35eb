"""What steps cost, and what a run of decode steps costs without visiting each."""

import math
from collections.abc import Callable

from simcore.llm.step import Step

# Between two events, decode steps differ only by their contexts. Their time is taken as a straight
# line over a quarter of an octave of context, which is true to a few parts in a thousand.
_PIECES_PER_OCTAVE_LOG2 = 2
_NARROWEST_PIECE_LOG2 = 5


class StepCosts:
    def __init__(self, step_seconds: Callable[[Step], float]) -> None:
        self.step_seconds = step_seconds
        self._lines: dict[tuple[int, int], tuple[float, float]] = {}

    def decode_line(self, decodes: int, context: float) -> tuple[float, float, int]:
        """This step's seconds, what each later step adds, and for how many steps that holds."""
        tokens = int(context)
        shift = max(tokens.bit_length() - 1 - _PIECES_PER_OCTAVE_LOG2, _NARROWEST_PIECE_LOG2)
        start, width = tokens >> shift << shift, 1 << shift
        line = self._lines.get((decodes, start))
        if line is None:
            first = self.step_seconds(Step(decodes, start))
            last = self.step_seconds(Step(decodes, start + width))
            line = self._lines[decodes, start] = first, (last - first) / width
        return line[0] + line[1] * (context - start), line[1], start + width - tokens


def seconds_of_steps(steps: int, first_s: float, growth_s: float) -> float:
    return steps * (first_s + growth_s * (steps - 1) / 2)


def steps_to_pass(seconds: float, first_s: float, growth_s: float) -> int:
    """The fewest steps that last this long: the inverse of `seconds_of_steps`."""
    linear = first_s - growth_s / 2
    root = math.sqrt(max(linear * linear + 2 * growth_s * seconds, 0.0))
    return math.ceil(2 * seconds / (linear + root))
