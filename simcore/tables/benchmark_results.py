"""What load generators save: vLLM's, SGLang's, guidellm, llama-bench and our own."""

import math
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import (
    AliasChoices,
    AliasPath,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from simcore.cost.coefficients import fitted_values
from simcore.errors import InputError
from simcore.fit.engines import front_end_ms
from simcore.hardware.catalogue import match_shipped
from simcore.io.quantities import MS
from simcore.io.records import Record, validated
from simcore.specs.engine_names import OUR_NAMES
from simcore.specs.generation import EngineSpec
from simcore.specs.serving import Server

# A backend such as `openai` is a protocol, which says nothing of the engine.
_BACKENDS = {"vllm": "vllm", "sglang": "sglang", "trt": "trtllm", "tensorrt": "trtllm"}
_SGLANG_DRAFTS = {"nextn": "mtp", "eagle": "eagle", "eagle3": "eagle", "ngram": "ngram"}
_UNSET = (None, "", "auto", "0", 0, -1)


class BenchmarkResult(NamedTuple):
    model: str
    hardware: Any
    settings: dict[str, Any]
    measured: dict[str, float]
    failed: int = 0
    gpu_layers: int | None = None  # if a file says how many were not offloaded


class _Foreign(Record):
    model_config = ConfigDict(extra="ignore", protected_namespaces=())


def benchmark_results(record: Mapping[str, Any]) -> Iterator[BenchmarkResult]:
    if "benchmarks" in record:
        report = validated(_GuidellmReport, record, "This is no report of guidellm")
        yield from map(_guidellm_result, report.benchmarks)
    elif "results" in record:
        for own in validated(
            _OwnFile, record, "This is no file of `sim validate --server`"
        ).results:
            measured = own.model_dump(include={"tpot_ms", "ttft_ms", "output_tokens_per_s"})
            yield BenchmarkResult(own.model, own.hardware, own.settings, measured, own.failed)
    elif "n_gen" in record:
        yield _llama_bench_result(validated(_LlamaBench, record, "This is no test of llama-bench"))
    else:
        yield _serving_result(record)


class _BenchServe(_Foreign):
    """SGLang's has the same keys. vLLM's others include what was given as `--metadata`."""

    completed: PositiveInt
    total_input_tokens: PositiveInt
    total_output_tokens: PositiveInt
    request_rate: float | str
    backend: str = ""
    model_id: str = ""
    failed: NonNegativeInt = 0
    ramp_up_strategy: str | None = None
    burstiness: float | str | None = None
    max_concurrency: PositiveInt | None = None
    mean_ttft_ms: Annotated[NonNegativeFloat, MS] = 0
    mean_tpot_ms: Annotated[NonNegativeFloat, MS] = 0
    output_throughput: NonNegativeFloat = 0
    input_lens: list[NonNegativeInt] = Field(default_factory=list)
    output_lens: list[NonNegativeInt] = Field(default_factory=list)
    dataset_name: str = ""
    random_range_ratio: Annotated[float, Field(ge=0, le=1)] | None = None
    server_info: dict[str, Any] | None = None
    accept_length: PositiveFloat | None = None


def _serving_result(record: Mapping[str, Any]) -> BenchmarkResult:
    finite = {k: "inf" if v == math.inf else v for k, v in record.items()}
    result = validated(_BenchServe, finite, "This is no result of vLLM's or SGLang's benchmark")
    if result.ramp_up_strategy:
        raise InputError("Its rate was ramped up. Test each rate apart.")
    server, settings = result.server_info or {}, _stated_settings(record)
    if engine := _BACKENDS.get(result.backend.partition("-")[0]):
        settings.setdefault("engine", engine)
    if server:
        settings |= _sglang_settings(server, result.accept_length)
    measured = {
        "tpot_ms": result.mean_tpot_ms,
        "ttft_ms": result.mean_ttft_ms,
        "output_tokens_per_s": result.output_throughput,
    }
    model = result.model_id or str(server.get("model_path", ""))
    settings |= _lengths(result) | _arrivals(result)
    return BenchmarkResult(model, record.get("hardware"), settings, measured, result.failed)


def _stated_settings(record: Mapping[str, Any]) -> dict[str, Any]:
    """Under our names, or an engine's."""
    known = {*EngineSpec.model_fields, *Server.model_fields}
    named = {OUR_NAMES.get(key.lstrip("-").replace("-", "_"), key): v for key, v in record.items()}
    settings = {k: v for k, v in named.items() if k in known and (v is False or v not in _UNSET)}
    if str(record.get("enable_expert_parallel")).lower() in ("true", "1"):
        settings["ep"] = settings.get("tp")
    return settings


def _sglang_settings(server: Mapping[str, Any], accept_length: float | None) -> dict[str, Any]:
    ours = _stated_settings({name: server[name] for name in server.keys() & OUR_NAMES.keys()})
    settings: dict[str, Any] = ours | {"engine": "sglang", "engine_version": server.get("version")}
    ranks = server.get("dp_size") or 1
    if not settings.get("dp_attention"):
        settings["replicas"] = ranks
    elif "max_batched_tokens" in settings:  # it saves one rank's share
        settings["max_batched_tokens"] *= ranks
    if server.get("disable_radix_cache"):
        settings["prefix_caching"] = False
    if stored := server.get("quantization"):
        settings["weight_dtype"] = str(stored).removeprefix("modelopt_").removesuffix("_marlin")
    if method := str(server.get("speculative_algorithm") or "").lower():
        draft = server.get("speculative_draft_model_path")
        tokens = server.get("speculative_num_steps")
        own_layer = method == "eagle" and draft in (None, server.get("model_path"))
        settings["speculative"] = "mtp" if own_layer else _SGLANG_DRAFTS.get(method, draft)
        settings["draft_tokens"] = tokens
        if accept_length and tokens:
            chances = np.linspace(0, 1, 101)
            lengths = np.polyval(np.ones(tokens + 1), chances)
            settings["acceptance"] = round(float(np.interp(accept_length, lengths, chances)), 3)
    return settings


def _lengths(result: _BenchServe) -> dict[str, Any]:
    load: dict[str, Any] = {"num_requests": result.completed}
    ratio = result.random_range_ratio if result.dataset_name.startswith("random") else None
    for side in ("input", "output"):
        mean = max(getattr(result, f"total_{side}_tokens") / result.completed, 1)
        # The lengths themselves are saved only on request.
        lengths = [length for length in getattr(result, f"{side}_lens") if length]
        deviation = math.sqrt(sum((n - mean) ** 2 for n in lengths) / max(len(lengths), 1))
        load[f"{side}_dist"] = _lognormal(mean, deviation)
        if ratio is not None and not lengths:  # SGLang draws from this share of the longest, up
            longest = 2 * mean / (1 + ratio)
            load[f"{side}_dist"] = f"uniform:{max(ratio * longest, 1):.0f},{longest:.0f}"
    return load


def _lognormal(mean: float, deviation: float) -> str:
    return f"lognormal:{max(mean, 1):.6g},{deviation:.6g}"


def _arrivals(result: _BenchServe) -> dict[str, Any]:
    rate, users = _figure(result.request_rate, "request_rate"), result.max_concurrency
    if rate == math.inf:
        return {"concurrency": users} if users else {"load": "offline"}
    load = {"load": "rate", "request_rate": rate, "concurrency": users}
    shape = _figure(result.burstiness or 1, "burstiness")
    return load | ({"arrival": "fixed"} if shape == math.inf else {"burstiness": shape})


def _figure(value: float | str, name: str) -> float:
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not number > 0:
        raise InputError(f"{name} should be above zero, or inf, not {value!r:.40}.")
    return number


def _at(*paths: str, **more: Any) -> Any:
    """guidellm 0.4 moved some keys."""
    choices = (AliasPath(*path.split(".")) for path in paths)
    return Field(validation_alias=AliasChoices(*choices), **more)


class _Statistics(_Foreign):
    mean: NonNegativeFloat = _at("successful.mean")
    deviation: NonNegativeFloat = _at("successful.std_dev", default=0)


class _Strategy(_Foreign):
    kind: Literal["synchronous", "concurrent", "throughput", "constant", "poisson"] = _at("type_")
    streams: PositiveInt = 1
    rate: PositiveFloat | None = None
    max_concurrency: PositiveInt | None = None
    rampup_duration: Annotated[float, Field(ge=0, le=0)] = 0


class _GuidellmRun(_Foreign):
    strategy: _Strategy = _at("config.strategy", "args.strategy")
    model: str | None = _at("config.backend.model", "worker.backend_model", default=None)
    completed: PositiveInt = _at("metrics.request_totals.successful", "request_totals.successful")
    failed: NonNegativeInt = _at("metrics.request_totals.errored", "request_totals.errored")
    in_flight: _Statistics = _at("metrics.request_concurrency")
    inputs: _Statistics = _at("metrics.prompt_token_count")
    outputs: _Statistics = _at("metrics.output_token_count")
    first: _Statistics = _at("metrics.time_to_first_token_ms")
    # Its "time per output token" counts the first token too.
    later: _Statistics = _at("metrics.inter_token_latency_ms")


class _GuidellmReport(_Foreign):
    benchmarks: list[_GuidellmRun]


def _guidellm_result(run: _GuidellmRun) -> BenchmarkResult:
    how = run.strategy
    load: dict[str, Any] = {"concurrency": how.streams}
    if how.kind == "throughput":
        load = {"concurrency": max(how.max_concurrency or round(run.in_flight.mean), 1)}
    elif how.kind in ("constant", "poisson"):
        load = {"load": "rate", "request_rate": how.rate, "concurrency": how.max_concurrency}
        load["arrival"] = "fixed" if how.kind == "constant" else "poisson"
    load |= {
        "num_requests": run.completed,
        "input_dist": _lognormal(run.inputs.mean, run.inputs.deviation),
        "output_dist": _lognormal(run.outputs.mean, run.outputs.deviation),
    }
    measured = {"tpot_ms": run.later.mean, "ttft_ms": run.first.mean}
    return BenchmarkResult(run.model or "", None, load, measured, run.failed)


class _OwnTest(_Foreign):
    model: str
    hardware: str
    settings: dict[str, Any]
    failed: NonNegativeInt
    ttft_ms: Annotated[PositiveFloat, MS]
    tpot_ms: Annotated[PositiveFloat, MS] | None
    output_tokens_per_s: PositiveFloat


class _OwnFile(_Foreign):
    format_version: Literal[1] = 1
    results: list[_OwnTest]


class _LlamaBench(_Foreign):
    model_filename: str
    n_prompt: NonNegativeInt
    n_gen: NonNegativeInt
    avg_ns: PositiveFloat
    n_depth: NonNegativeInt = 0
    n_ubatch: PositiveInt = 512
    build_number: int = 0
    gpu_info: str = ""
    type_k: str = "f16"
    n_gpu_layers: int = -1
    n_cpu_moe: NonNegativeInt = 0


_FIRST_BUILD = 1000  # a build from a source archive has no real number


def _llama_bench_result(test: _LlamaBench) -> BenchmarkResult:
    settings: dict[str, Any] = {
        "engine": "llama.cpp",
        "engine_version": f"b{test.build_number}" if test.build_number > _FIRST_BUILD else None,
        "kv_dtype": test.type_k,
        "max_batched_tokens": test.n_ubatch,
        "concurrency": 1,
        "num_requests": 2,
        "input_len": max(test.n_depth + test.n_prompt, 1),
        "output_len": test.n_gen + 1,
    }
    if test.n_prompt and test.n_depth:
        settings |= {"prefix_len": test.n_depth, "prefix_caching": True, "num_requests": 200}
    cards = [name.strip() for name in test.gpu_info.split(",") if name.strip()]
    on_gpu = bool(cards and test.n_gpu_layers)
    if on_gpu:
        settings["pp"] = len(cards)
    if on_gpu and test.n_cpu_moe:
        settings |= {"offload": "experts", "offload_layers": test.n_cpu_moe}
    # It has no front end, so the usual one is added, and the refit leaves that as it is.
    ms, outside_ms = test.avg_ns / 1e6, front_end_ms(fitted_values("front_end"), test.n_prompt)
    measured = {"ttft_ms": ms + outside_ms}
    if test.n_gen:
        whole = {"output_tokens_per_s": 1e3 * settings["output_len"] / (ms + outside_ms)}
        measured = whole if test.n_prompt else {"tpot_ms": ms / test.n_gen}
    layers = test.n_gpu_layers if on_gpu and test.n_gpu_layers > 0 else None
    device = match_shipped(cards[0]) if on_gpu else None
    return BenchmarkResult(
        test.model_filename, device and device.name, settings, measured, 0, layers
    )
