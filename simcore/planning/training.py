"""The cheapest way to finish a training job by a deadline."""

import math
import os
from typing import Annotated, Any

from pydantic import Field

from simcore.errors import InputError
from simcore.hardware.profile import Profile
from simcore.parallel.job import Budget, Job
from simcore.planning.choices import Hardware, Search, among, prepare_search, several
from simcore.planning.plans import Plans
from simcore.planning.ranking import Question, rank
from simcore.planning.sizing import Obstacle, Option, Sizing, unsupported
from simcore.planning.training_counts import Counts
from simcore.storage.documents import Record, validated
from simcore.workloads.resolve import SETTINGS as WORKLOAD_SETTINGS


class _Targets(Record):
    deadline_days: Annotated[float, Field(ge=1e-6, le=1e5)]
    tokens: Budget | None = None
    samples: Budget | None = None


SETTINGS = (
    *_Targets.model_fields, *WORKLOAD_SETTINGS,
    *(name for name in Job.model_fields if name != "n_devices"),
)  # fmt: skip
# More devices can cost less in all, when their memory spares a recomputation: a third of the work.
_HOPE = 0.75


def plan_training(
    model: str | os.PathLike[str],
    hardware: Hardware = None,
    *,
    deadline_days: float,
    tokens: float | None = None,
    samples: float | None = None,
    **settings: Any,
) -> Plans:
    """The clusters and layouts that train on so many tokens or samples in time, for least in all.

    Settings are the flags of `sim plan`. `precision` may be a list to choose among.
    """
    settings |= {"deadline_days": deadline_days, "tokens": tokens, "samples": samples}
    search, own = prepare_search("training", hardware, settings, SETTINGS)
    targets = validated(_Targets, among(own, _Targets.model_fields), "Bad setting")
    if not (targets.tokens or targets.samples):
        raise InputError("Give the job's size with --tokens or --samples.")
    del own["deadline_days"]
    name, days = os.fspath(model), targets.deadline_days
    variants = [own | {"precision": precision} for precision in several(own.get("precision"))]
    question = Question(
        name, "training", targets.model_dump(exclude_none=True),
        "tokens" if targets.tokens else "samples", "days", days,
    )  # fmt: skip
    return rank(question, search, lambda profile: _screen(profile, name, variants, days, search))


def _screen(
    profile: Profile, model: str, variants: list[dict[str, Any]], days: float, search: Search
) -> list[Option] | Obstacle:
    options, obstacles = [], []
    for settings in variants:
        try:
            counts = Counts(model, profile, settings, days, search)
        except InputError as error:
            obstacles.append(unsupported(error, profile))
            continue
        counts.approach_deadline()
        if counts.sizings:
            options.append(_option(counts))
        else:
            obstacles.append(Obstacle("does not fit", counts.least_memory()))
    return options or min(obstacles)


def _merit(sizing: Sizing) -> tuple[float, float]:
    return max(sizing.excess, 1), sizing.n_devices * (sizing.hours or 0)


def _option(counts: Counts) -> Option:
    def confirm(_: float) -> Sizing:
        counts.look_around(estimate.n_devices)
        return min(counts.sizings, key=_merit)

    def alternatives(cost: float) -> list[Sizing]:
        return [one for one in counts.sizings if _merit(one)[1] < cost * _merit(estimate)[1]]

    estimate = min(counts.sizings, key=_merit)
    hope = _HOPE if _HOPE * estimate.excess <= 1 else math.inf
    return Option(estimate, hope, confirm, lambda sizing: sizing, alternatives)
