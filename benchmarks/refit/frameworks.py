"""The training frameworks' coefficients, from steps on many devices."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple

from benchmarks.refit.data import Measured, RunRow, context_for, runs_of
from simcore.cost.coefficients import Entries, prior_table, tags_in
from simcore.errors import InputError
from simcore.fit.dataset import Dataset, Observation
from simcore.fit.problem import Cell, Formula, Term, fit, grouped_formula
from simcore.graph.kernel import Array
from simcore.io.shipped import fitted_cache, write_fitted
from simcore.predict.training.built_model import BuiltTransformer
from simcore.predict.training.costs import Costs, joined
from simcore.predict.training.frameworks import POOLED, FrameworkCoefficients
from simcore.predict.training.job import TrainingJob, training_job
from simcore.predict.training.layout import Layout, as_arrays
from simcore.predict.training.step_time import step_time
from simcore.predict.training.traced_model import TracedModel

_MEMORY = FrameworkCoefficients._fields[FrameworkCoefficients._fields.index("activation_size") :]
# Of collectives and their scheduling. The rest concern kernels, which a trace knows already.
_FOR_TRACED_TOO = ("sync_time", "contention", "jitter")
# In a model's own code these are exact, so only a kind of loss may differ.
_SHOWN_BY_TRACES = ("activation_size", "working_size", "logit_copies")
# Distinctions within what all frameworks share: selectors, and spreads.
_SHARED = {
    "matmul_time": {
        "built @hopper": 0.05,
        "built @ampere": 0.05,
        "built @blackwell": 0.05,
        "built @tpu": 0.1,
        "built fp8": 0.1,
        "built mxfp8": 0.07,
        "built fp4": 0.15,
    },
    "expert_time": {"built @blackwell": 0.15, "built fp8": 0.15, "built plain-modules": 0.4},
    "logit_copies": {f"built {kind}": 0.3 for kind in ("fused", "chunked", "fused-linear")},
    "input_copies": {"built adapters": 0.5},
    "attention_time": {"built eager-attention": 0.2, "built @hopper": 0.2, "built @blackwell": 0.2},
    "sync_time": {"many-nodes": 0.3},
}
_NOISE, _BIAS = 0.06, 0.06
_WORTH_OF_A_SERIES, _WORTH_OF_A_SOURCE = 8, 40


class _Step(NamedTuple):
    job: TrainingJob
    costs: Costs
    layout: Layout

    @property
    def batch_key(self) -> Hashable:
        """Steps with the same key are costed as one array."""
        job, model = self.job, self.job.model
        traced = isinstance(model, TracedModel) and id(model)
        cluster = job.cluster.devices_per_node, job.cluster.inter_node_gbps
        return (
            job.tags,
            model.device.profile.name,
            cluster,
            model.size,
            model.framework,
            job.spec.memory_kind,
            traced,
        )


@fitted_cache
def _steps() -> dict[RunRow, _Step | None]:
    return {}


def _step(run: RunRow) -> _Step | None:
    if run not in (steps := _steps()):
        context, steps[run] = context_for(run), None
        with suppress(InputError):
            job = training_job(
                context.source(run.row), context.device(run.row), run.settings(context)
            )
            job.model.check(layout := job.stated_layout())
            steps[run] = _Step(job, job.model.costs([layout]), layout)
    return steps[run]


def _formula(metric: str, steps: Sequence[_Step]) -> Formula:
    table = prior_table("frameworks")

    def prepare(alike: list[_Step]) -> tuple[Cell, Callable[[dict[str, float]], Array]]:
        job = alike[0].job
        schedule = job.schedule(
            joined([one.costs for one in alike]), as_arrays([one.layout for one in alike])
        )

        @lru_cache(4)
        def predict(c: FrameworkCoefficients) -> Any:
            if metric == "step_ms":
                return 1000 * step_time(schedule, c).total_s
            return job.memory(schedule, c).peak_gib(job.spec.memory_kind)

        return Cell.of(table, job.tags), lambda values: predict(FrameworkCoefficients(**values))

    return grouped_formula(table.names, steps, lambda one: one.batch_key, prepare)


def _terms(jobs: Sequence[TrainingJob], names: Iterable[str]) -> Iterator[Term]:
    """Each framework was measured by one source, so it keeps near what all share."""
    seen, definitions = {job.tags for job in jobs}, prior_table("frameworks").definitions
    frameworks = {job.model.framework for job in jobs}
    for name in names:
        moving = (one for one in frameworks if not (one.traced and name in _SHOWN_BY_TRACES))
        families = {(one.tags or (one.name,))[0] for one in moving} - {POOLED}
        shared = "built own-layers" if name in _SHOWN_BY_TRACES else "built"
        spreads = {
            "all" if name in _FOR_TRACED_TOO else shared: definitions[name].spreads["shared"]
        }
        own = "{}" if name in _FOR_TRACED_TOO else "built {}"
        spreads |= {own.format(f): definitions[name].spreads["framework"] for f in sorted(families)}
        for text, spread in (spreads | _SHARED.get(name, {})).items():
            if any(tags_in(text) <= tags for tags in seen):
                yield Term(name, text, spread)


def fit_frameworks(data: Measured) -> None:
    entries, steps = Entries(), []
    times = [name for name in FrameworkCoefficients._fields if name not in _MEMORY]
    for metric, names in (("step_ms", times), ("peak_memory_gib", _MEMORY)):
        dataset = Dataset(
            Observation(
                step,
                one.value,
                series=(
                    (tuple(one.groups.values()), _WORTH_OF_A_SERIES),
                    (one.source, _WORTH_OF_A_SOURCE),
                ),
                bias=(one.source, _BIAS),
            )
            for one in runs_of(data, "training")
            if one.metric == metric and (step := _step(one.case))
        )
        own = [one.case.job for one in dataset]
        if own:
            result = fit(dataset, partial(_formula, metric), list(_terms(own, names)), _NOISE)
            entries = entries.times(result.entries())
            steps += [one.case for one in dataset]
    built = (step for step in steps if isinstance(step.job.model, BuiltTransformer))
    seen = {
        "aspects": sorted(
            {a for step in built for a in step.job.model.uncertainty(step.layout, 0).aspects}
        ),
        "n_devices": [max(step.layout.n_devices for step in steps)],
    }
    write_fitted("frameworks", entries._asdict() | {"seen": seen})
