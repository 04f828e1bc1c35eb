import numpy as np
import pytest

from simcore import predict_generation
from simcore.cost.coefficients import tags_in
from simcore.errors import InputError
from simcore.fit.dataset import Dataset, Observation
from simcore.fit.engines import EngineTiming, refit_engine
from simcore.io.shipped import read_fitted
from simcore.predict.generation.compute_engine import ComputeEngine
from simcore.predict.generation.engines import (
    EngineRefit,
    engine_definition,
    engine_names,
    load_refit,
    save_refit,
)
from simcore.transformer.iteration import Iteration


@pytest.mark.parametrize(
    ("version", "eras"),
    [(None, 0), ("9.0", 0), ("0.14", 0), ("v0.11.0rc1", 1), ("0.10.2", 2), ("0.5.4.post1", 5)],
)
def test_versions_are_compared_as_numbers(version, eras):
    definition = engine_definition("vLLM", version)
    assert len(definition.tags) == 1 + eras
    assert definition.chunked_prefill == (eras < 4)


@pytest.mark.parametrize("name", engine_names())
def test_every_engine_runs_on_a_device_that_it_was_never_measured_on(name):
    engine = ComputeEngine("arc-b580", "llama-3.1-8b", engine=name)
    assert 1 < engine.step_seconds(Iteration(1, 100)) / engine.floor_seconds(Iteration(1, 100)) < 3
    assert not engine.checked


def test_the_usual_engine_suits_the_device_and_the_format():
    assert ComputeEngine("m2-ultra", "llama-3.1-8b").definition.name == "llama.cpp"
    assert ComputeEngine("l4", "llama-3.1-8b", weight_dtype="q8_0").definition.name == "llama.cpp"
    fp8 = ComputeEngine("h100-sxm", "llama-3.1-8b", engine="TensorRT-LLM", weight_dtype="fp8")
    assert fp8.kv_dtype == "fp8"


def test_the_fit_leaves_transformers_on_a_cpu_to_the_calibration(stored):
    tags = ComputeEngine(stored / "measured-profile-v1.yaml", "llama-3.1-8b").deployment.tags
    selectors = [text for entries in read_fitted("engines")["factors"].values() for text in entries]
    assert selectors and not any(tags.issuperset(tags_in(text)) for text in selectors)


def test_ggml_on_a_cpu_pays_for_its_first_rows_and_not_for_a_prompt_as_such(stored):
    cpu = stored / "measured-profile-v1.yaml"
    seconds = ComputeEngine(cpu, "llama-3.2-1b", weight_dtype="q4_k_m").step_seconds
    early, late = (seconds(Iteration(n + 2, 1)) - seconds(Iteration(n, 1)) for n in (3, 32))
    assert early > 1.5 * late
    p = predict_generation("smollm2-135m", cpu, weight_dtype="q4_k_m", input_len=1, output_len=2)
    assert p.ttft_ms < 1.2 * p.tpot_ms
    assert p.flops == predict_generation("smollm2-135m", "l4", input_len=1, output_len=2).flops


def test_a_refit_recovers_a_slower_host_and_predicts_other_steps(tmp_path):
    shipped = ComputeEngine("h100-sxm", "llama-3.1-8b", tp=2)
    slower = EngineRefit(engine="vllm", factors={"step_us": 4, "sequence_us": 3})
    truth = ComputeEngine("h100-sxm", "llama-3.1-8b", tp=2, engine=slower)
    steps = [Iteration(n, length) for n in (1, 4, 16, 64, 256) for length in (128, 1024, 4096)]
    timings = Dataset(
        Observation(EngineTiming(shipped, step, np.ones(1)), truth.step_seconds(step))
        for step in steps
    )
    save_refit(refit_engine(timings), tmp_path / "mine.yaml")
    refitted = ComputeEngine("h100-sxm", "llama-3.1-8b", tp=2, engine=tmp_path / "mine.yaml")
    unseen = Iteration(40, 600)
    assert shipped.step_seconds(unseen) < 0.85 * truth.step_seconds(unseen)
    assert refitted.step_seconds(unseen) == pytest.approx(truth.step_seconds(unseen), rel=0.03)


def test_a_refit_is_of_one_engine():
    engines = [ComputeEngine("l4", "llama-3.1-8b", engine=name) for name in ("vllm", "sglang")]
    timings = [Observation(EngineTiming(one, Iteration(1, 9), np.ones(1)), 0.1) for one in engines]
    for given in (timings, []):
        with pytest.raises(InputError, match="one engine"):
            refit_engine(Dataset(given))


def test_no_refit_goes_below_the_floor():
    quick = EngineRefit(engine="vllm", factors={"weights_cost": 0.01, "kernel_gap_us": 0.01})
    engine = ComputeEngine("l4", "llama-3.1-70b", engine=quick)
    assert engine.step_seconds(Iteration(1, 100)) >= engine.floor_seconds(Iteration(1, 100))


def test_the_stored_refit_still_applies(stored):
    plain = ComputeEngine("l4", "llama-3.1-8b", engine_version="0.10.2")
    mine = ComputeEngine("l4", "llama-3.1-8b", engine=stored / "engine-refit-v1.yaml")
    assert mine.coefficients["step_us"] == pytest.approx(2.5 * plain.coefficients["step_us"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format_version: 1", "format_version: 2", "Upgrade"),
        ("step_us", "stp_us", "Did you mean step_us"),
        ("2.5", "-2.5", "step_us"),
        ("engine: vllm", "", "engine"),
    ],
)
def test_bad_refits_are_refused(stored, tmp_path, old, new, message):
    path = tmp_path / "bad.yaml"
    path.write_text((stored / "engine-refit-v1.yaml").read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        load_refit(path)


@pytest.mark.parametrize(
    ("engine", "hardware", "limits"),
    [
        ("vllm", "a100-sxm-80gb", (256, 2048)),
        ("vllm", "l40s", (256, 2048)),
        ("vllm", "h100-sxm", (1024, 8192)),
        ("vllm", "b200-sxm", (1024, 16384)),
        ("vllm", "tpu-v6e", (256, 1024)),
        ("sglang", "rtx-4090", (2048, 4096)),
    ],
)
def test_defaults_follow_the_device(engine, hardware, limits):
    usual = ComputeEngine(hardware, "llama-3.2-1b", engine=engine).definition
    assert (usual.max_num_seqs, usual.max_batched_tokens) == limits


@pytest.mark.parametrize(
    ("version", "legacy"),
    [("2024-05", True), ("b2900", True), ("2026-02", False), ("b7941", False), (None, False)],
)
def test_llama_cpp_is_dated_by_its_build_too(version, legacy):
    assert engine_definition("llama.cpp", version).legacy == legacy
