"""Predictions in the terminal: of a step, of a generation, and of training on many devices."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rich.console import RenderableType
from rich.text import Text

from simcore.cost.uncertainty import Interval
from simcore.errors import flag
from simcore.report.formatting import (
    BLANK,
    Cell,
    column_for_each,
    filled,
    number,
    ranged,
    row_for_each,
    setting_text,
    share,
    short,
    short_count,
    table,
)

if TYPE_CHECKING:  # so that one kind of job does not load the others
    from simcore.predict.generation.prediction import GenerationPrediction
    from simcore.predict.jobs import JobKind
    from simcore.predict.result import Phase, Result, StepResult
    from simcore.predict.step.prediction import Part, Prediction
    from simcore.predict.training.layout import Layout
    from simcore.predict.training.prediction import TrainingPrediction

Rows = dict[str, Cell[Any]]
_LAYERS_SHOWN = 8
_LEAST_SLACK_GIB = 0.1
_SHOWN_BY_THE_INPUT = ("image_size", "seq_len")
_MEMORY_TITLES = {"optimizer": "optimizer state", "allocator_slack": "allocator slack"}


def render_predictions(
    kind: JobKind, predictions: Sequence[Any], details: bool = False
) -> Iterator[RenderableType]:
    if kind == "step" or hasattr(predictions[0], "by_layer"):  # an encoder-decoder is traced
        return _steps(predictions, details)
    return _generations(predictions) if kind == "generation" else _training(predictions)


def _heading(p: StepResult, settings: str, suffix: str = "") -> Text:
    size = f"  {short_count(p.parameters)} parameters{suffix}"
    return Text.assemble((p.model, "bold"), f"{size}\n{settings}\n")


def _fits(p: StepResult) -> str:
    return f"{'yes' if p.fits else 'NO'}, in {number(p.device_memory_gib)} GiB"


def _max_batch(p: Prediction | GenerationPrediction) -> str:
    return BLANK if p.max_batch is None else f"{p.max_batch:,}"


_POWER: Rows = {"Power, W": lambda p: ranged(p, "power_w")}
_COST_IN_BRIEF: Rows = {"USD/M": lambda p: number(p.usd_per_million)}
_WAITS: Rows = {
    "  copying the input": lambda p: number(p.input_ms or None),
    "  waiting for the loader": lambda p: number(p.loader_wait_ms or None),
    "Preparing its data here, ms": lambda p: number(p.loader_ms),
}
_FIT_IN_FULL: Rows = {"Fits": _fits, "Largest batch": _max_batch}
_FIT_IN_BRIEF: Rows = {
    "GiB": lambda p: number(p.peak_memory_gib),
    "Fits": lambda p: "yes" if p.fits else "NO",
    "Max batch": _max_batch,
}


def _costs(unit: str) -> Rows:
    return {
        "USD an hour": lambda p: number(p.usd_per_hour),
        f"USD a million {unit.removesuffix('/s')}": lambda p: number(p.usd_per_million),
    }


def _by_hardware(predictions: Sequence[StepResult], full: Rows, brief: Rows) -> RenderableType:
    """A column for each, or if there are too many for that, a line of the main metrics."""
    if len(predictions) <= 2:
        return column_for_each(predictions, lambda p: p.hardware, full)
    columns: Rows = {"Hardware": lambda p: p.hardware, **brief}
    return row_for_each(predictions, columns, left=1 + ("Engine" in brief))


def evidence_lines(results: Sequence[Result]) -> Iterator[Text]:
    yield Text("Brackets hold 80% ranges. Evidence:", "dim")
    lines = (f"  {r.hardware}: {r._uncertainty.evidence_line}" for r in results if r._uncertainty)
    yield from (Text(line, "dim") for line in dict.fromkeys(lines))


def _memory_line(p: StepResult, least_gib: float = 0) -> Text:
    parts = (
        f"{name.replace('_', ' ')} {number(gib)}"
        for name, gib in p.memory_parts_gib.items()
        if gib >= least_gib
    )
    return Text(f"\nMemory, GiB: {', '.join(parts)}")


def _steps(predictions: Sequence[Prediction], details: bool) -> Iterator[RenderableType]:
    first = predictions[0]
    unit = first.unit[0].upper() + first.unit[1:]
    title = "Total, ms" if first.phases[1:] else "Step, ms"
    full: Rows = {
        title: lambda p: ranged(p, "step_ms"),
        **dict(map(_phase_row, first.phases if first.phases[1:] else ())),
        **filled(predictions, _WAITS),
        unit: lambda p: ranged(p, "throughput"),
        "Roofline floor, ms": lambda p: number(p.floor_ms),
        "Bound by": lambda p: p.bound,
        "FLOP/s used": lambda p: share(p.flops_utilization),
        "Bandwidth used": lambda p: share(p.bandwidth_utilization),
        **filled(predictions, _POWER),
        "Peak memory, GiB": lambda p: ranged(p, "peak_memory_gib"),
    }
    brief: Rows = {
        title: full[title],
        unit: lambda p: number(p.throughput),
        "Bound": full["Bound by"],
    }
    fit, shown = filled(predictions, _FIT_IN_FULL), dict(first.settings)
    if shown["layout"] == "nchw" and not any(c.name.startswith("conv") for c in first.by_class):
        del shown["layout"]
    loss = f"\nLoss: {first.loss}" if first.loss else ""
    yield _heading(first, settings_line(first.batch, shown) + loss)
    full |= fit | filled(predictions, _costs(first.unit))
    brief |= _FIT_IN_BRIEF | filled(predictions, _COST_IN_BRIEF)
    yield _by_hardware(predictions, full, brief)
    yield ""
    yield from evidence_lines(predictions)
    for prediction in predictions if details or len(predictions) == 1 else ():
        yield from _kernels_and_layers(prediction, all_layers=details)


def _phase_row(phase: Phase) -> tuple[str, Cell[Prediction]]:
    def each_ms(p: Prediction) -> str:
        return next(number(own.ms.value) for own in p.phases if own.name == phase.name)

    return f"  {phase.name}" + f", each of {phase.repeats:,g}" * (phase.repeats != 1), each_ms


def _kernels_and_layers(p: Prediction, all_layers: bool) -> Iterator[RenderableType]:
    columns: dict[str, Cell[Part]] = {
        f"Kernel class on {p.hardware}": lambda part: part.name,
        "ms": lambda part: number(part.time_ms),
        "Share": lambda part: share(part.time_ms / p.step_ms),
        "Kernels": lambda part: str(part.kernels),
        "FLOPs": lambda part: short(part.flops) if part.flops else BLANK,
        "Bytes": lambda part: short(part.bytes),
    }
    yield from ("", row_for_each(p.by_class, columns), "")
    layers = [(part.name, part.time_ms) for part in p.by_layer]
    if not all_layers:
        groups = layer_groups(p.by_layer, largest_share=0.5)
        layers = sorted(groups.items(), key=lambda item: -item[1])[:_LAYERS_SHOWN]
    rows = [[name, number(time_ms), share(time_ms / p.step_ms)] for name, time_ms in layers]
    yield table(["Layer" if all_layers else "Slowest layers", "ms", "Share"], rows)
    yield _memory_line(p, least_gib=5e-4)


def settings_line(batch: int, settings: dict[str, Any]) -> str:
    parts = [f"batch {batch}"]
    for name, value in settings.items():
        if name in ("mode", "precision", "layout"):
            parts.append(value)
        elif name == "shape":
            parts += [f"input {' '.join(value)}"] * bool(value)
        elif name == "arguments":
            parts += [f"with {shlex.join(value)}"] * bool(value)
        elif name == "guidance":
            parts.append(f"guidance {value:g}")
        elif name == "zero_grad":
            parts += [] if value else ["gradients kept"]
        elif value and not (settings.get("shape") and name in _SHOWN_BY_THE_INPUT):
            parts.append(setting_text(name, value))
    return ", ".join(parts)


def layer_groups(layers: Sequence[Part], largest_share: float) -> dict[str, float]:
    """Milliseconds, at the shallowest depth at which no group hides more of the step than that."""
    totals: dict[str, float] = {}
    for depth in range(1, 2 + max(part.name.count(".") for part in layers)):
        totals = {}
        for part in layers:
            name = ".".join(part.name.split(".")[:depth])
            totals[name] = totals.get(name, 0) + part.time_ms
        if max(totals.values()) <= largest_share * sum(totals.values()):
            break
    return totals


def _engine(p: GenerationPrediction) -> str:
    if p.settings.get("roofline"):
        return "plain roofline"
    return f"{p.settings['engine']} {p.settings.get('engine_version', '')}".strip()


_GENERATION: Rows = {
    "Engine": _engine,
    "TTFT, ms": lambda p: ranged(p, "ttft_ms"),
    "TPOT, ms": lambda p: ranged(p, "tpot_ms"),
    "Total, ms": lambda p: ranged(p, "total_ms"),
    "Output tokens/s": lambda p: ranged(p, "throughput"),
    "  while decoding": lambda p: number(p.decode_tokens_per_s),
    "Roofline floor of TTFT, TPOT": lambda p: f"{number(p.ttft_floor_ms)}, {number(p.floor_ms)}",
    "Prefill, decode bound by": lambda p: f"{p.prefill_bound}, {p.bound}",
    "FLOP/s used in decode": lambda p: share(p.flops_utilization),
    "Bandwidth used in decode": lambda p: share(p.bandwidth_utilization),
    "Memory of a device, GiB": lambda p: number(p.peak_memory_gib),
    "  and of the host": lambda p: number(p.host_memory_gib or None),
    **_FIT_IN_FULL,
    "Longest context": lambda p: f"{p.max_context:,}",
    **_POWER,
    "Joules a token": lambda p: number(p.joules_per_token),
    **_costs("output tokens"),
}
_GENERATION_IN_BRIEF: Rows = {
    "Engine": _engine,
    "TTFT, ms": lambda p: number(p.ttft_ms),
    "TPOT, ms": lambda p: ranged(p, "tpot_ms"),
    "Tokens/s": lambda p: number(p.throughput),
    **_FIT_IN_BRIEF,
    **_COST_IN_BRIEF,
}


def _generations(predictions: Sequence[GenerationPrediction]) -> Iterator[RenderableType]:
    first, settings = predictions[0], predictions[0].settings
    layout = "".join(f", {name} {settings[name]}" for name in ("pp", "ep") if settings[name] > 1)
    stated = (
        "dp_attention",
        "speculative",
        "draft_tokens",
        "acceptance",
        "offload",
        "offload_layers",
    )
    layout += "".join(f", {setting_text(k, settings[k])}" for k in stated if k in settings)
    images = ""
    if count := settings.get("images"):
        images = f" ({count} x {settings['image_tokens']:,} of them from images)"
    yield _heading(
        first,
        f"batch {first.batch:,}, {first.input_len:,} tokens in{images}, {first.output_len:,} out, "
        f"tp {settings['tp']}{layout}, {settings['weight_dtype']} weights, "
        f"{settings['kv_dtype']} cache",
    )
    yield _by_hardware(predictions, filled(predictions, _GENERATION), _GENERATION_IN_BRIEF)
    ttft = "TTFT lasts until the whole batch has its first token"
    yield Text(f"\n{ttft}. TPOT = {first.tpot_definition}.", "dim")
    if not settings.get("roofline"):
        yield from evidence_lines(predictions)
    if len(predictions) == 1:
        yield from ("", _phases(first.prefill_parts_ms, first.decode_parts_ms), _memory_line(first))


def _phases(prefill_ms: Mapping[str, float], decode_ms: Mapping[str, float]) -> RenderableType:
    def cells(name: str, parts: Mapping[str, float]) -> list[str]:
        if name not in parts:
            return [BLANK, BLANK]
        return [number(parts[name]), share(parts[name] / sum(parts.values()))]

    names = sorted({**prefill_ms, **decode_ms}, key=lambda name: -decode_ms.get(name, 0))
    rows = [[name, *cells(name, prefill_ms), *cells(name, decode_ms)] for name in names]
    return table(["Time goes to", "Prefill, ms", "Share", "Decode step, ms", "Share"], rows)


def layout_flags(layout: Layout) -> str:
    """What to type for this layout."""
    plain = {"sharding": "none", "recompute": "none", "batch": None}
    names = "tp", "pp", "cp", "ep", "interleave", "sharding", "recompute", "batch"
    flags = [f"--{n} {getattr(layout, n)}" for n in names if getattr(layout, n) != plain.get(n, 1)]
    flags += ["--no-sequence-parallel"] * (layout.tp > 1 and not layout.sequence_parallel)
    return " ".join(flags)


def layout_text(layout: Layout) -> str:
    return f"dp {layout.dp}" + layout_flags(layout).replace("--", ", ").replace(" ,", ",")


def _training_heading(p: TrainingPrediction, *more: str) -> Text:
    elsewhere = {
        *p.layout._fields,
        "n_devices",
        "mode",
        "tokens",
        "samples",
        "usd_per_hour",
        "zero_grad",
    }
    stated = [setting_text(k, v) for k, v in p.settings.items() if v and k not in elsewhere]
    lines = [", ".join([f"global batch {p.global_batch:,}", *stated]), *more]
    devices = f"{p.n_devices:,} device{'s' * (p.n_devices > 1)}"
    some = f" {short_count(p.trainable_parameters)}" * (p.trainable_parameters < p.parameters)
    return _heading(p, "\n".join(lines), f",{some} trained on {devices}")


def _wait_title(kind: str) -> str:
    return f"    {kind}" + " parallel" * (kind != "offload")


def _verdict(p: TrainingPrediction) -> Text:
    margin = f"{number(abs(p.headroom_gib))} GiB {'to spare' if p.fits else 'too much'}"
    words = {"yes": "Fits", "maybe": "May or may not fit", "no": "Does not fit"}[p.fit_verdict]
    rest = f" {p.hardware}: {margin}, of {number(p.device_memory_gib)}."
    if (slack_gib := p.peak_memory_gib + p.headroom_gib - p.device_memory_gib) >= _LEAST_SLACK_GIB:
        rest += f" That is once the allocator gives back {number(slack_gib)} GiB of slack."
    if p.fit_verdict == "maybe":
        rest += " The range of its memory reaches both sides."
    if b := p.budget:
        cost = f", ${number(b.usd)}" if b.usd else ""
        unit, scale = _time_unit(b.days)
        rest += f" {number(b.days * scale)} {unit}{cost}."
    if p.would_fit_with:
        rest += (
            f"\n  It would with {' '.join(f'{flag(k)} {v}' for k, v in p.would_fit_with.items())}"
        )
    return Text.assemble((words, "bold"), rest)


def _time_unit(days: float) -> tuple[str, float]:
    return ("days", 1) if days >= 3 else ("hours", 24) if days >= 1 / 12 else ("minutes", 1440)


def _training_column(
    p: TrainingPrediction, host_waits: bool, kinds: list[str], days: float | None
) -> dict[str, str]:
    parts_ms = {
        "  compute": p.compute_ms,
        **({"    of which waiting for the host": p.host_wait_ms} if host_waits else {}),
        "  exposed communication": p.communication_ms,
        **{_wait_title(kind): p.communication_parts_ms[kind] for kind in kinds},
        "  pipeline bubble": p.bubble_ms,
        "  optimizer": p.optimizer_ms,
    }
    cells = {
        "Step, ms": ranged(p, "step_ms"),
        **{name: f"{number(ms)} ({share(ms / p.step_ms)})" for name, ms in parts_ms.items()},
        p.unit.capitalize(): ranged(p, "throughput"),
        "MFU": share(p.mfu),
        "HFU": share(p.hfu),
        "Power of the devices, W": ranged(p, "power_w"),
        "Fullest device, GiB": ranged(p, "peak_memory_gib"),
        **{f"  {_MEMORY_TITLES.get(k, k)}": number(gib) for k, gib in p.memory_parts_gib.items()},
        **({"Offloaded to the host, GiB": number(p.host_memory_gib)} if p.host_memory_gib else {}),
        "Fits": _fits(p) if p.fit_verdict != "maybe" else f"maybe, in {p.device_memory_gib:g} GiB",
        **{name: cell(p) * bool(p.usd_per_hour) for name, cell in _costs(p.unit).items()},
    }
    if not (b := p.budget):
        return cells
    amount = f"{short_count(b.tokens or b.samples)} {'tokens' if b.tokens else 'samples'}"
    price = f"{b.usd_per_hour:.2f} ({b.price_source})" if b.usd_per_hour else BLANK
    unit, scale = _time_unit(days or b.days)
    time = Interval(b.days, b.days_low, b.days_high).times(scale).named("time")
    saves = f"every {number(b.checkpoint_interval_s / 60)} min" if b.checkpoint_interval_s else ""
    return cells | {
        f"{unit.capitalize()} for {amount}": ranged(time, "time"),
        "  lost to failures and checkpoints": share(1 - b.goodput) * (b.goodput < 0.999),
        "  failures": number(b.failures, 2) * (b.goodput < 0.999),
        "  checkpoints": saves * (b.goodput < 0.999),
        "  device hours": number(b.device_hours),
        "  devices' energy, kWh": number(b.energy_kwh),
        "  cost, US$": number(b.usd),
        "  at US$ an hour": price,
    }


def _training_table(predictions: Sequence[TrainingPrediction]) -> Iterator[RenderableType]:
    host_waits = any(p.host_wait_ms > 0.02 * p.step_ms for p in predictions)
    kinds = [kind for kind, time_ms in predictions[0].communication_parts_ms.items() if time_ms]
    days = predictions[0].budget.days if predictions[0].budget else None
    columns = [
        _training_column(p, host_waits, kinds if kinds[1:] else [], days) for p in predictions
    ]
    names = [name for name in columns[0] if any(column.get(name) for column in columns)]
    rows = ([name, *(column.get(name) or BLANK for column in columns)] for name in names)
    yield table(["", *(p.hardware for p in predictions)], rows)
    yield ""
    yield from evidence_lines(predictions)


def _training(predictions: Sequence[TrainingPrediction]) -> Iterator[RenderableType]:
    layout = predictions[0].layout
    steps = f"{layout.micro_steps:,g} micro-step{'s' * (layout.micro_steps != 1)}"
    yield from map(_verdict, predictions)
    yield ""
    yield _training_heading(predictions[0], f"{layout_text(layout)}, {steps}")
    yield from _training_table(predictions)
    if any(not p.fits and p.n_devices > 1 for p in predictions):
        yield Text("--search looks for layouts that fit.")


_TOO_MUCH = {"yes": "", "maybe": " (likely too much)", "no": " (too much)"}


def render_search(predictions: Sequence[TrainingPrediction]) -> Iterator[RenderableType]:
    first = predictions[0]
    columns: Rows = {
        "Layout": lambda p: layout_flags(p.layout),
        "dp": lambda p: f"{p.layout.dp:,}",
        "Step, ms": lambda p: number(p.step_ms),
        "MFU": lambda p: share(p.mfu),
        "GiB": lambda p: number(p.peak_memory_gib) + _TOO_MUCH[p.fit_verdict] * (not p.fits),
    }
    if first.budget:
        columns["Days"] = lambda p: number(p.budget.days)
    yield _training_heading(first)
    firsts = []
    for hardware in dict.fromkeys(p.hardware for p in predictions):
        own = [p for p in predictions if p.hardware == hardware]
        title = "The fastest that fit" if own[0].fits else "Nothing fits. The nearest"
        yield row_for_each(own, columns, f"{title} on {hardware}")
        yield ""
        firsts.append(own[0])
    yield Text("The first in full", style="bold")
    yield from _training_table(firsts)
