"""Who is admitted first, and who is preempted first."""

from collections.abc import Callable
from typing import NamedTuple

from simcore.serving.request import Request


class Policy(NamedTuple):
    """The lowest rank is admitted first, and the highest victim goes. Arrival breaks ties."""

    rank: Callable[[Request], int]
    victim: Callable[[Request, int], int] | None  # given the tokens that it has generated


def _input(request: Request, _generated: int) -> int:
    return request.input_len


def _output_left(request: Request, generated: int) -> int:
    return request.output_len - generated


def _tokens_left(request: Request, generated: int) -> int:
    return max(request.input_len - request.computed, 0) + _output_left(request, generated)


POLICIES = {
    "fcfs": Policy(lambda r: 0, None),
    "priority": Policy(lambda r: r.priority, lambda r, _: r.priority),
    "sif": Policy(lambda r: r.input_len, _input),
    "lif": Policy(lambda r: -r.input_len, _input),
    "sof": Policy(lambda r: r.output_len, _output_left),
    "lof": Policy(lambda r: -r.output_len, _output_left),
    "stf": Policy(lambda r: r.input_len + r.output_len, _tokens_left),
    "ltf": Policy(lambda r: -r.input_len - r.output_len, _tokens_left),
}
POLICY_ALIASES = {
    "sjf": "sof",
    "shortest-input": "sif", "longest-input": "lif",
    "shortest-output": "sof", "longest-output": "lof",
    "shortest-total": "stf", "longest-total": "ltf",
}  # fmt: skip
