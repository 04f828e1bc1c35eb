"""One static batch of prompts, start to finish. Sizes are numbers or arrays."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from simcore.cost.device import Hardware
from simcore.cost.memory import GIB_BYTES, MemoryBreakdown
from simcore.cost.uncertainty import Interval
from simcore.graph.kernel import larger, rounded_down, rounded_up, smaller
from simcore.predict.generation.compute_engine import (
    ComputeEngine,
    bound_by,
    time_shares,
)
from simcore.predict.generation.fitting import (
    engine_for,
    max_batch,
    max_context,
    remedies,
    step_tokens,
)
from simcore.predict.generation.memory import engine_parts_gib
from simcore.predict.result import (
    Phase,
    StepResult,
    rent_usd_per_hour,
    result_fields,
    step_fields,
    total_ms,
    usd_per_million,
)
from simcore.specs.generation import GenerationSpec
from simcore.specs.setting import MemoryKind
from simcore.transformer.iteration import Iteration
from simcore.transformer.load import Model

# Gauss's two points give the mean over a growing cache, even where a window bends its cost.
_EARLY, _LATE = 0.5 - 3**-0.5 / 2, 0.5 + 3**-0.5 / 2
# CUDA queues about this many launches. ggml makes about so many for a layer of a prompt, and one
# more for each quantised matrix. It keeps four copies of a stage's inputs, and fills 3.5 of them.
_QUEUE_DEPTH, _GGML_LAUNCHES, _GGML_UNPACKINGS, _GGML_COPIES = 1024, 48, 7, 3.5


class BatchSchedule(NamedTuple):
    prefill: Iteration  # the mean step over the prompts
    prefill_steps: Any
    prefill_passes: Any  # fewer than the steps, where a pipeline's stages overlap them
    decodes: tuple[Iteration, Iteration]  # the mean of their times is that of all decode steps


def _chunks_in_flight(engine: ComputeEngine) -> float:
    pipelines, pp = engine.definition.pipelines, engine.pp
    if pp == 1 or pipelines != "prompts":
        return pp if pipelines == "all" or engine.roofline else 1
    # One host thread feeds every stage, and is held up by a stage whose launch queue is full.
    quantised = engine.shape.weights.applies_to("mlp")
    launches = len(engine.shape.layers) / pp * (_GGML_LAUNCHES + quantised * _GGML_UNPACKINGS)
    return 1 if launches > _QUEUE_DEPTH else float(pp**-2 + _GGML_COPIES**-2) ** -0.5


def schedule(engine: ComputeEngine, batch: Any, input_len: Any, output_len: Any) -> BatchSchedule:
    definition, tokens = engine.definition, batch * input_len
    budget, ranks = step_tokens(engine), engine.memory.ranks
    own = rounded_up(batch / ranks)  # of the busiest rank
    if engine.roofline:
        steps = 1
    elif definition.chunked_prefill:
        steps = rounded_up(own * input_len / budget)
    else:
        steps = rounded_up(own / larger(rounded_down(budget / input_len), 1))
    prompts = larger(batch / steps, smaller(batch, ranks))
    prefill = Iteration(0, 0, tokens / steps, prompts, (input_len - tokens / steps / prompts) / 2)
    passes = 1 + (steps - 1) / _chunks_in_flight(engine)

    if definition.static_cache and not engine.roofline:
        full = Iteration(batch, input_len + output_len - 1)
        return BatchSchedule(prefill, steps, passes, (full, full))
    growth = larger(output_len - 2, 0)
    early, late = (
        Iteration(batch, input_len + _EARLY * growth),
        Iteration(batch, input_len + _LATE * growth),
    )
    return BatchSchedule(prefill, steps, passes, (early, late))


def phase_seconds(engine: ComputeEngine, plan: BatchSchedule) -> tuple[Any, Any]:
    """Until every prompt has its first token; and the mean decode step."""
    early, late = plan.decodes
    ttft_s = plan.prefill_passes * engine.pass_seconds(plan.prefill)
    return ttft_s, (engine.step_seconds(early) + engine.step_seconds(late)) / 2


def generation_phases(
    engine: ComputeEngine, batch: Any, input_len: Any, output_len: Any
) -> tuple[Phase, Phase]:
    """All of the prefill, and the mean decode step."""
    plan, work = schedule(engine, batch, input_len, output_len), engine.work
    ttft_s, tpot_s = phase_seconds(engine, plan)
    middle = Iteration(batch, input_len + larger(output_len - 2, 0) / 2)

    def phase(name: str, repeats: Any, metric: str, seconds: Any, flops: Any, moved: Any) -> Phase:
        compute_ms, memory_ms = (
            flops * (1e3 / work.peak_flops_per_s),
            moved * (1e3 / work.peak_bytes_per_s),
        )
        floor_ms = larger(compute_ms, memory_ms)
        ms = Interval(floor_ms, floor_ms, floor_ms)
        if not engine.roofline:
            ms = engine.uncertainty.interval(metric, larger(1e3 * seconds, floor_ms), floor_ms)
        shares = compute_ms / ms.value, memory_ms / ms.value
        return Phase(name, repeats, ms, floor_ms, flops, moved, *shares)

    prefill_flops = plan.prefill_steps * work.flops(plan.prefill)
    return (
        phase("prefill", 1, "ttft_ms", ttft_s, prefill_flops, work.bytes(plan.prefill)),
        phase("decode", output_len - 1, "tpot_ms", tpot_s, work.flops(middle), work.bytes(middle)),
    )


def generation_figures(
    engine: ComputeEngine,
    batch: Any,
    input_len: Any,
    output_len: Any,
    usd_per_hour: Any = None,
    memory_kind: MemoryKind | None = None,
) -> tuple[dict[str, Any], MemoryBreakdown]:
    """GenerationPrediction says what each means."""
    prefill, decode = phases = generation_phases(engine, batch, input_len, output_len)
    profile, length = engine.profile, input_len + output_len
    in_a_step = smaller(step_tokens(engine, input_len), batch * input_len)
    memory = engine.memory.breakdown(batch, length, in_a_step)
    most = max_batch(engine, input_len, length)

    total, tokens = total_ms(phases), batch * output_len
    figures = result_fields(
        profile, engine.n_devices, phases, memory, memory_kind, engine.uncertainty
    )
    figures |= step_fields(decode, tokens, total) | total.named("total_ms")
    figures |= prefill.ms.named("ttft_ms") | decode.ms.named("tpot_ms")
    hourly, watts = rent_usd_per_hour(profile, engine.n_devices, usd_per_hour), figures["power_w"]
    per_s = figures["throughput"]
    return figures | {
        "ttft_floor_ms": prefill.floor_ms,
        "fits": batch <= most,
        "max_batch": most,
        "decode_tokens_per_s": 1000 * batch / decode.ms.value,
        "joules_per_token": None if watts is None else watts / per_s,
        "usd_per_hour": hourly,
        "usd_per_million_tokens": usd_per_million(hourly, per_s),
    }, memory


TPOT_DEFINITION = "(total - TTFT) / (output tokens - 1)"
# Worked out only when they are asked for.
_DERIVED = ("max_context", "bound", "prefill_bound", "decode_parts_ms", "prefill_parts_ms")


@dataclass(frozen=True, kw_only=True)
class GenerationPrediction(StepResult):
    """The step, with its floor, FLOPs, bytes, utilisations and bound, is the mean decode step.
    Throughput is of output tokens, over the total time. docs/llm.md has each field."""

    input_len: int
    output_len: int
    ttft_ms: float  # until every prompt of the batch has its first token
    ttft_ms_low: float
    ttft_ms_high: float
    tpot_ms: float
    tpot_ms_low: float
    tpot_ms_high: float
    total_ms: float
    total_ms_low: float
    total_ms_high: float
    ttft_floor_ms: float
    max_batch: int
    decode_tokens_per_s: float  # of the whole batch, without the prompts' time
    host_memory_gib: float  # of the weights that the host holds
    joules_per_token: float | None
    usd_per_million_tokens: float | None
    unit: str = "tokens/s"
    tpot_definition: str = TPOT_DEFINITION
    _engine: ComputeEngine = field(repr=False, compare=False)

    @cached_property
    def max_context(self) -> int:
        """The most tokens, prompt and output together, that each of the batch has room for."""
        return max_context(self._engine, self.batch)

    @property
    def bound(self) -> str:
        return bound_by(self.decode_parts_ms)

    @property
    def prefill_bound(self) -> str:
        return bound_by(self.prefill_parts_ms)

    @cached_property
    def prefill_parts_ms(self) -> dict[str, float]:
        plan = schedule(self._engine, self.batch, self.input_len, self.output_len)
        return self._parts(plan.prefill, self.ttft_ms)

    @cached_property
    def decode_parts_ms(self) -> dict[str, float]:
        early, late = schedule(self._engine, self.batch, self.input_len, self.output_len).decodes
        middle = Iteration(self.batch, (early.decode_context + late.decode_context) / 2)
        return self._parts(self._engine.micro_batch(middle), self.tpot_ms)

    def _parts(self, step: Iteration, whole_ms: float) -> dict[str, float]:
        return {name: share * whole_ms for name, share in time_shares(self._engine, step).items()}

    def to_dict(self) -> dict[str, Any]:
        """As `sim predict --json` prints it."""
        return super().to_dict() | {name: getattr(self, name) for name in _DERIVED}


def predict_generation(model: Model, hardware: Hardware, **settings: Any) -> GenerationPrediction:
    """Settings are the flags of `sim predict`: `batch=32, input_len=2048, output_len=256, tp=4`."""
    spec = GenerationSpec.of(settings)
    batch, input_len, output_len = spec.batch, spec.input_len, spec.output_len
    need = batch, input_len, input_len + output_len
    engine = engine_for(hardware, model, spec, *need)
    figures, memory = generation_figures(
        engine, batch, input_len, output_len, spec.usd_per_hour, spec.memory_kind
    )
    warnings, shape = list(engine.warnings), engine.shape
    if shape.context and input_len + output_len > shape.context:
        warnings.append(
            f"Prompt and output pass {shape.name}'s context of {shape.context:,}. Shorten one."
        )
    if 1 < output_len <= engine.deployment.speculation.queries:
        warnings.append(
            "So short an output wastes draft tokens, and TPOT will be longer. "
            f"Give an --output-len above {engine.deployment.speculation.queries}."
        )
    if spec.offload and spec.offload_layers is None and not engine.deployment.offload.layers:
        warnings.append("It fits as it is, so nothing is offloaded. To force it: --offload-layers.")
    if not figures["fits"]:
        most = figures["max_batch"]
        room = f"a batch of {most:,}" if most else "not even one sequence"
        ways = ", or with ".join(remedies(engine, model, spec, *need))
        ways = f" It would fit with {ways}." * bool(ways)
        warnings.append(
            f"This does not fit: {engine.profile.name} holds {room}.{ways} "
            "The times are as if it did."
        )
    return GenerationPrediction(
        model=shape.name,
        batch=batch,
        input_len=input_len,
        output_len=output_len,
        settings=engine.settings | spec.shown_kind,
        parameters=shape.parameters,
        host_memory_gib=engine.deployment.host_bytes / GIB_BYTES,
        memory_parts_gib=engine_parts_gib(memory),
        warnings=warnings,
        _engine=engine,
        **figures,
    )
