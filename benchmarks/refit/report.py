"""The errors of a refit: the accuracy page's tables and plots, and the detail behind them."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from benchmarks.docs import ACCURACY_PAGE, ROOT, fill_section, markdown_table, write_results
from benchmarks.refit.data import PLAIN_TRAINING, RunRow, is_a_test, measured_folder
from benchmarks.refit.folds import Guess
from benchmarks.refit.ranges import Held, Ranges, even_weights
from simcore.fit.dataset import Observation
from simcore.io.table_files import Row
from simcore.predict.comparison import relative_error_pct
from simcore.report.plots.accuracy import plot_accuracy
from simcore.report.plots.figures import save_figure
from simcore.transformer.load import load_transformer

_TITLES = {
    ("runs", "step_ms"): "A PyTorch step",
    ("runs", "peak_memory_gib"): "Its peak memory",
    ("transfer", "step_ms"): "The step, given one run on another card",
    ("runs_a100", "step_ms"): "milabench's suite on 1 to 8 A100s",
    (PLAIN_TRAINING, "step_ms"): "Training on many devices",
    (PLAIN_TRAINING, "peak_memory_gib"): "Its peak memory ",
    ("training", "step_ms"): "The same step, with its framework named",
    ("training", "peak_memory_gib"): "Its peak memory  ",
    ("finetuning", "step_ms"): "Fine-tuning",
    ("finetuning", "peak_memory_gib"): "Its peak memory   ",
    ("generation", "any"): "LLM generation",
    ("serving", "tpot_ms"): "Serving, time per output token",
    ("serving", "ttft_ms"): "Serving, time to first token",
    ("serving", "output_tokens_per_s"): "Serving, throughput",
    ("kv_capacity", "kv_pool_gib"): "Serving, KV pool",
    ("diffusion", "total_ms"): "A diffusion pipeline",
    ("any", "power_w"): "Power",
}
_HEADLINE = (
    "A PyTorch step",
    "Training on many devices",
    "LLM generation",
    "Serving, time per output token",
    "Serving, time to first token",
    "Fine-tuning",
    "Power",
)
_LEFT_OUT = {by: f"{by.capitalize()} left out" for by in ("source", "device", "model")}


def _has_experts(row: Row) -> object:
    return load_transformer(row.text("model"), measured_folder()).experts


_TPOT, _TTFT = _TITLES["serving", "tpot_ms"], _TITLES["serving", "ttft_ms"]
_TRAINING = _TITLES["training", "step_ms"]
_SUBSETS: dict[str, tuple[str, Callable[[Row], object]]] = {
    "TPOT with data-parallel attention": (_TPOT, lambda row: row.number("dp_attention")),
    "TPOT with MTP": (_TPOT, lambda row: row.text("speculative")),
    "TPOT with separate pools": (_TPOT, lambda row: row.text("prefill_replicas")),
    "TPOT of aiconfigurator's H200 rows": (
        _TPOT,
        lambda row: (row.text("source"), row.text("hardware")) == ("aiconfigurator", "h200-sxm"),
    ),
    "TTFT with one pool": (
        _TTFT,
        lambda row: not row.text("prefill_replicas") and row.text("source") != "aiconfigurator",
    ),
    "TTFT with separate pools": (_TTFT, lambda row: row.text("prefill_replicas")),
    "Dense pre-training, framework named": (_TRAINING, lambda row: not _has_experts(row)),
    "Pre-training with experts, framework named": (_TRAINING, _has_experts),
}
Titled = dict[str, dict[str, list[Held]]]  # by what was left out, and by title


def error_pct(one: Held) -> float:
    """A row without an answer is not let off."""
    value = one.prediction.value
    return relative_error_pct(value, one.observation.value) if value else 100.0


def _grouped(
    held: Iterable[Held], key: Callable[[Observation[RunRow]], str | None]
) -> dict[str, list[Held]]:
    groups = defaultdict(list)
    for one in held:
        if name := key(one.observation):
            groups[name].append(one)
    return dict(sorted(groups.items()))


def _title(one: Observation[RunRow]) -> str | None:
    keys = (one.case.table, one.metric), (one.case.table, "any"), ("any", one.metric)
    return next((_TITLES[key] for key in keys if key in _TITLES), None)


def median_pct(held: Sequence[Held]) -> float:
    return statistics.median(abs(error_pct(one)) for one in held)


def evenly_pct(held: Sequence[Held]) -> float:
    """The mean of the sources' median errors."""
    sources = _grouped(held, lambda one: one.source if is_a_test(one) else None)
    return statistics.mean(map(median_pct, sources.values()))


def _range_cells(held: Sequence[Held]) -> list[str]:
    """Coverage with the sources weighed evenly, and the median factor on each side."""
    ends = [(one.prediction.low or 0, one.prediction.high or 0) for one in held]
    inside = [
        low <= one.observation.value <= high for one, (low, high) in zip(held, ends, strict=True)
    ]
    weights = np.array(even_weights(held))
    spans = np.array([math.sqrt(high / low) if low else math.nan for low, high in ends])
    known = ~np.isnan(spans)
    factor = (
        np.quantile(spans[known], 0.5, weights=weights[known], method="inverted_cdf")
        if known.any()
        else 0
    )
    return [f"{np.average(inside, weights=weights):.0%}", f"{factor:.2f}" if factor else "-"]


def _headline(titled: Titled) -> dict[str, list[object]]:
    rows: dict[str, list[object]] = {}
    for title in _TITLES.values():
        tests = [one for one in titled["source"][title] if is_a_test(one.observation)]
        errors = (f"{evenly_pct(titled[by][title]):.1f}%" for by in _LEFT_OUT)
        sources = {one.observation.source for one in tests}
        rows[title] = [title.strip(), len(sources), *errors, *_range_cells(tests)]
    return rows


def _by_source(titled: Titled) -> str:
    rows = []
    for title in _TITLES.values():
        groups = [_grouped(titled[by][title], lambda one: one.source) for by in _LEFT_OUT]
        for position, (source, own) in enumerate(groups[0].items()):
            rows.append(
                [
                    "" if position else title.strip(),
                    source + " (apart)" * (not is_a_test(own[0].observation)),
                    len(own),
                    *(f"{median_pct(group[source]):.1f}%" for group in groups),
                    f"{statistics.median(map(error_pct, own)):+.0f}%",
                    _range_cells(own)[0],
                ]
            )
    return markdown_table(["", "Source", "Rows", *_LEFT_OUT.values(), "Bias", "In range"], rows, 2)


def _by_subset(titled: Titled) -> str:
    rows = []
    for name, (title, takes) in _SUBSETS.items():
        groups = [
            [one for one in titled[by][title] if takes(one.observation.case.row)]
            for by in _LEFT_OUT
        ]
        rows.append([name, len(groups[0]), *(f"{median_pct(own):.1f}%" for own in groups)])
    pools = [
        [abs((one.prediction.value or 0) - one.observation.value) for one in own]
        for own in (titled[by][_TITLES["kv_capacity", "kv_pool_gib"]] for by in _LEFT_OUT)
    ]
    for name, summary in (("The KV pool", statistics.median), ("The KV pool, at worst", max)):
        rows.append([name, len(pools[0]), *(f"{summary(own):.2f} GiB" for own in pools)])
    ran = [titled[by][_TRAINING] + titled[by]["Fine-tuning"] for by in _LEFT_OUT]
    refused = (sum(one.prediction.fit_verdict == "no" for one in own) for own in ran)
    rows.append(["Training runs that are said not to fit: a count", len(ran[0]), *refused])
    return markdown_table(["Median error, by row", "Rows", *_LEFT_OUT.values()], rows)


def _beside_neusight(titled: Titled) -> str:
    column = "peer_neusight_ms"
    groups = [
        [one for one in titled[by]["A PyTorch step"] if one.observation.case.row.text(column)]
        for by in _LEFT_OUT
    ]
    theirs = [
        one._replace(prediction=Guess(one.observation.case.row.number(column))) for one in groups[0]
    ]
    errors = (f"{median_pct(own):.1f}%" for own in (*groups, theirs))
    return markdown_table(["Rows", *_LEFT_OUT.values(), "NeuSight's own"], [[len(theirs), *errors]])


def write_report(by_protocol: dict[str, list[Held]], ranges: Ranges) -> None:
    """The protocols are source, device and model."""
    titled = {by: _grouped(held, _title) for by, held in by_protocol.items()}
    header = ["Median error, evenly", "Sources", *_LEFT_OUT.values()]
    header += ["In the 80% range", "Its factor"]
    rows = _headline(titled)
    print(headline := markdown_table(header, rows.values()))
    fill_section(ACCURACY_PAGE, "headline", headline)
    fill_section("README.md", "headline", markdown_table(header, map(rows.__getitem__, _HEADLINE)))
    fill_section(ACCURACY_PAGE, "subsets", _by_subset(titled))
    fill_section(ACCURACY_PAGE, "neusight", _beside_neusight(titled))
    listed = [
        [kind, key, ", ".join(f"`{metric}` {factor:.2f}" for metric, factor in own.items())]
        for kind, by_key in ranges.items()
        for key, own in by_key.items()
    ]
    write_results(
        "refit",
        "Errors by source, and the ranges' factors",
        "Median errors, by [this method](../../docs/accuracy.md#method). The bias is the median "
        "signed error with the source left out: above zero, the prediction is too high.",
        _by_source(titled),
        "The pool's factor is the exponential of an error in GiB.",
        markdown_table(["Job", "Evidence", "Factors"], listed, 3),
    )
    _draw({title: titled["source"][title] for title in _HEADLINE[:4]})


def _draw(panels: dict[str, list[Held]]) -> None:
    names = iter(panels)
    for file in ("accuracy.png", "llm-accuracy.png"):
        points = {
            f"{title}, with the source left out": {
                source: [
                    (o.observation.value, o.prediction.value) for o in own if o.prediction.value
                ]
                for source, own in _grouped(panels[title], lambda one: one.source).items()
                if any(o.prediction.value for o in own)
            }
            for title in (next(names), next(names))
        }
        figure = plot_accuracy(points)
        for axes in figure.axes:
            axes.set(xlabel="Measured, ms", ylabel="Predicted, ms")
        save_figure(figure, ROOT / "docs" / file)
