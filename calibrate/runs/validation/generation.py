"""Predicting a generation, then running it, and comparing prefill and decode."""

import statistics
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from calibrate.runs.generation import GenerationRequest, GenerationRun, run_generation
from calibrate.runs.llama_bench import run_llama_bench
from calibrate.runs.request import machine_warnings, noise_warnings, quiet_runs
from calibrate.runs.worker import run_isolated
from calibrate.timing import spread
from simcore.errors import InputError, RunError, flag
from simcore.hardware.profile import Profile
from simcore.predict.comparison import Comparison
from simcore.predict.generation.prediction import GenerationPrediction, predict_generation
from simcore.specs.dtypes import LIBRARY_NAMES
from simcore.transformer.load import load_config, load_transformer


def generation_request(
    model: str,
    profile: Profile,
    *,
    input_len: int,
    output_len: int,
    batch: int = 1,
    weight_dtype: str | None = None,
) -> GenerationRequest:
    """By default in the config's type, but on a CPU in fp32: many only emulate 16 bits."""
    config = load_transformer(model)
    usual = "fp32" if profile.kind == "cpu" else config.weights.dtype
    dtype = config.with_weights(weight_dtype or usual).weights.name
    if dtype not in LIBRARY_NAMES:
        raise InputError(
            f"Weights in {dtype} can be predicted but not run. Use fp32, fp16 or bf16."
        )
    return GenerationRequest(load_config(model), dtype, batch, input_len, output_len)


def predict_request(
    model: str, profile: Profile, request: GenerationRequest
) -> GenerationPrediction:
    prediction = predict_generation(
        model,
        profile,
        batch=request.batch,
        input_len=request.input_len,
        output_len=request.output_len,
        engine="transformers",
        weight_dtype=request.dtype,
        kv_dtype=request.dtype,
    )
    return replace(prediction, model=model)  # as it was typed, so that a saved run can be replayed


def validate_generation(
    model: str, profile: Profile, device: str, request: GenerationRequest, rounds: int = 1
) -> Comparison:
    """The prediction is made before any run, and each round has a process of its own."""
    prediction = predict_request(model, profile, request)
    try:
        if not prediction.fits and profile.kind == "cpu":
            raise RunError("It would not fit in memory, so it was not run. Try a smaller model.")
        what = f"The generation of {model}"
        runs = [run_isolated(run_generation, request, device, what=what) for _ in range(rounds)]
    except RunError as error:
        return Comparison(prediction, problem=str(error))
    return compare_generation(prediction, profile, runs)


def validate_gguf(
    path: str, profile: Profile, settings: dict[str, Any], rounds: int = 1
) -> Comparison:
    for name in settings.keys() - {"input_len", "output_len", "kv_dtype"}:
        raise InputError(f"llama-bench runs one sequence of the file as it is: drop {flag(name)}.")
    p = predict_generation(path, profile, **{"input_len": 512, "output_len": 64} | settings)
    try:
        runs = [
            run_llama_bench(path, profile, p.input_len, p.output_len, p.settings["kv_dtype"])
            for _ in range(rounds)
        ]
    except RunError as error:
        return Comparison(p, problem=str(error))
    return compare_generation(p, profile, runs)


def compare_generation(
    prediction: GenerationPrediction, profile: Profile, runs: Sequence[GenerationRun]
) -> Comparison:
    quiet, gaps = quiet_runs(runs), prediction.output_len - 1
    pairs = [pair for run in quiet for pair in zip(run.ttfts_ms, run.totals_ms, strict=True)]
    samples = {
        "ttft_ms": [first for first, _ in pairs],
        "tpot_ms": [(total - first) / gaps for first, total in pairs if gaps],
        "total_ms": [total for _, total in pairs],
    }
    medians = {metric: statistics.median(each) for metric, each in samples.items() if each}
    noise_pct = 100 * spread(samples["total_ms"])
    warnings = [warning for run in quiet for warning in run.warnings]
    warnings += noise_warnings(f"generations of {prediction.model}", quiet[0].quiet, noise_pct)
    warnings += machine_warnings(profile, runs[0].device_name, [r.fp32_tflops for r in quiet])
    return Comparison(
        prediction,
        medians["total_ms"],
        noise_pct,
        len(pairs),
        warnings=warnings,
        latencies_ms=medians,
    )
