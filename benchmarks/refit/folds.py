"""The whole fit, and the same without a source, a device or a model."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple, get_args

from benchmarks.refit.data import Measured, RunRow, context_for, fold_namer, is_diffusion
from benchmarks.refit.diffusion import fit_diffusion
from benchmarks.refit.engine_memory import fit_engine_memory
from benchmarks.refit.engines import fit_engines
from benchmarks.refit.frameworks import fit_frameworks
from benchmarks.refit.kernels import fit_kernels
from benchmarks.refit.links import fit_link_priors
from benchmarks.refit.power import fit_power
from benchmarks.refit.processes import in_parallel, scratch_fit
from simcore.fit.dataset import Dataset, HeldOut, Observation, cross_validate
from simcore.fit.links import CollectiveTiming
from simcore.fit.samples import Peak, Sample
from simcore.predict.jobs import JobKind
from simcore.tables.runs import answer_row


def _is_kernel_data(one: Observation[Any]) -> bool:
    return isinstance(one.case, Sample | Peak) or (_is_of("step")(one) and not is_diffusion(one))


def _is_of(*kinds: JobKind) -> Callable[[Observation[Any]], bool]:
    return lambda one: getattr(one.case, "kind", None) in kinds


class FitStage(NamedTuple):
    fit: Callable[[Measured], None]
    reads: Callable[[Observation[Any]], bool]
    serves: tuple[JobKind, ...]


_ALL: tuple[JobKind, ...] = get_args(JobKind)
# Each stands on those before it that serve the same kinds.
STAGES = (
    FitStage(fit_kernels, _is_kernel_data, _ALL),
    FitStage(fit_diffusion, is_diffusion, ("step",)),
    FitStage(
        fit_link_priors,
        lambda one: isinstance(one.case, CollectiveTiming),
        ("generation", "serving", "training"),
    ),
    FitStage(fit_engine_memory, lambda one: one.metric == "kv_pool_gib", ("serving",)),
    FitStage(fit_engines, _is_of("generation", "serving"), ("generation", "serving")),
    FitStage(fit_frameworks, _is_of("training"), ("training",)),
    FitStage(fit_power, lambda one: one.metric == "power_w", _ALL),
)


class Guess(NamedTuple):
    """A metric as `sim predict --table` answers it. Without an answer, `value` is None."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    key: str = ""  # of its range
    fit_verdict: str = ""


def guesses(rows: Dataset[RunRow]) -> list[Guess]:
    answer = cache(lambda run: answer_row(run.row, context_for(run)))
    found = []
    for one in rows:
        own = answer(one.case)
        value, low, high = (own.metrics.get(one.metric + end) for end in ("", "_low", "_high"))
        key = own.uncertainty.key if own.uncertainty else ""
        found.append(Guess(value, low, high, key, own.fit_verdict))
    return found


def _fold(data: Measured, kept: Measured, left_out: Dataset[RunRow]) -> list[Guess]:
    """A stage is fitted again, from its priors, if it or one that it stands on lost any row."""
    kinds, stale = {one.case.kind for one in left_out}, set[JobKind]()
    with scratch_fit():
        for stage in STAGES:
            lost = len(kept.where(stage.reads)) < len(data.where(stage.reads))
            if kinds & set(stage.serves) and (lost or stale.issuperset(stage.serves)):
                stage.fit(kept)
                stale.update(stage.serves)
        return guesses(left_out)


def held_out(
    data: Measured, by: str, scored: Callable[[Observation[Any]], object] = lambda _: True
) -> list[HeldOut[RunRow, Guess]]:
    """What is left out leaves every table."""

    def is_scored(one: Observation[Any]) -> object:
        return isinstance(one.case, RunRow) and scored(one)

    return cross_validate(data, fold_namer(data, by), partial(_fold, data), is_scored, in_parallel)
