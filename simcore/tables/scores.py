"""How far predictions were from measurements."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from simcore.io.table_files import located
from simcore.predict.comparison import relative_error_pct
from simcore.tables.columns import METRIC_UNITS
from simcore.tables.runs import Answer

ALL = "(all)"
# A row without an answer is not let off.
_UNANSWERED_PCT = 100.0


class ScoredFigure(NamedTuple):
    figure: str
    group: str
    measured: float
    predicted: float | None
    in_range: bool

    @property
    def error_pct(self) -> float:
        return (
            relative_error_pct(self.predicted, self.measured) if self.predicted else _UNANSWERED_PCT
        )


@dataclass(frozen=True)
class Score:
    figure: str
    group: str
    rows: int
    median_error_pct: float
    mean_error_pct: float
    in_range_pct: float


def outcomes_of(answer: Answer, figures: Sequence[str], by: str) -> list[ScoredFigure]:
    found = []
    for figure in filter(answer.row.text, figures):
        with located(f"Line {answer.row.line}"):
            measured = answer.row.positive(figure, METRIC_UNITS[figure])
        low, high = (answer.metrics.get(f"{figure}_{end}", 0) for end in ("low", "high"))
        predicted = answer.metrics.get(figure)
        found.append(
            ScoredFigure(figure, answer.row.text(by), measured, predicted, low <= measured <= high)
        )
    return found


def score(outcomes: Iterable[ScoredFigure], figures: Sequence[str]) -> list[Score]:
    groups: defaultdict[tuple[str, str], list[ScoredFigure]] = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.figure, ALL].append(outcome)
        groups[outcome.figure, outcome.group].append(outcome)
    scores = []
    for figure, group in sorted(
        groups, key=lambda key: (figures.index(key[0]), key[1] != ALL, key[1])
    ):
        members = groups[figure, group]
        errors = [abs(outcome.error_pct) for outcome in members]
        covered = 100 * statistics.mean(outcome.in_range for outcome in members)
        scores.append(
            Score(
                figure,
                group,
                len(members),
                statistics.median(errors),
                statistics.mean(errors),
                covered,
            )
        )
    return scores
