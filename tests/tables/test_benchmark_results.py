import json

import pytest

from simcore import InputError
from simcore.tables.load_tests import read_load_tests

SERVED = {
    "completed": 100,
    "total_input_tokens": 20_000,
    "total_output_tokens": 5000,
    "request_rate": float("inf"),
    "max_concurrency": 4,
    "mean_ttft_ms": 40.0,
    "mean_tpot_ms": 8.0,
}
VLLM = SERVED | {"backend": "vllm", "model_id": "Qwen/Qwen3-8B"}


@pytest.fixture
def read(tmp_path):
    def tests_in(record, model=None, **flags):
        (tmp_path / "result.json").write_text(json.dumps(record))
        (test,) = read_load_tests(tmp_path / "result.json", model, "h100-sxm", flags)
        test.scenario()
        return test

    return tests_in


def test_sglangs_result_names_its_server(read):
    server = {"model_path": "Qwen/Qwen3-30B-A3B", "version": "0.5.6", "tp_size": 4, "dp_size": 4}
    server |= {"enable_dp_attention": True, "chunked_prefill_size": 2048, "ep_size": 4}
    server |= {
        "speculative_algorithm": "EAGLE",
        "speculative_num_steps": 2,
        "kv_cache_dtype": "auto",
    }
    random = {"dataset_name": "random", "random_range_ratio": 0.6, "accept_length": 1.75}
    test = read(SERVED | random | {"backend": "sglang", "server_info": server})
    expected = {"engine": "sglang", "engine_version": "0.5.6", "tp": 4, "dp_attention": True}
    expected |= {"max_batched_tokens": 8192, "speculative": "mtp", "acceptance": 0.5}
    assert test.shape.name == "qwen3-30b-a3b" and expected.items() <= test.settings.items()
    assert test.settings["input_dist"] == "uniform:150,250"


def test_vllms_own_names_are_read(read):
    own = {"tensor_parallel_size": "2", "max_num_batched_tokens": 512, "prefill_replicas": "0"}
    scenario = read(VLLM | own | {"request_rate": 3, "burstiness": 0.5}).scenario()
    stated = [scenario.settings[name] for name in ("tp", "max_batched_tokens", "burstiness")]
    assert stated == [2, 512, 0.5]


def test_failures_ramps_and_unknown_engines_are_not_passed_over(read):
    assert "3 requests failed" in read(VLLM | {"failed": 3}).warnings[0]
    assert "do not name the engine" in read(VLLM | {"backend": "openai"}).warnings[0]
    for more, message in (({"failed": 50}, "failed"), ({"ramp_up_strategy": "linear"}, "ramped")):
        with pytest.raises(InputError, match=message):
            read(VLLM | more)


@pytest.mark.parametrize("release", ["0.3", "0.4"])
def test_guidellms_report_gives_the_time_between_tokens(read, release):
    means = {"prompt_token_count": 300, "output_token_count": 60, "request_concurrency": 2}
    means |= {"time_to_first_token_ms": 30, "inter_token_latency_ms": 7}
    means["time_per_output_token_ms"] = 7.4
    metrics = {name: {"successful": {"mean": mean, "std_dev": 0}} for name, mean in means.items()}
    totals = {"request_totals": {"successful": 50, "errored": 0}}
    how, name = {"strategy": {"type_": "constant", "rate": 2.5}}, "Qwen/Qwen3-8B"
    run = {"config": how | {"backend": {"model": name}}, "metrics": metrics | totals}
    if release == "0.3":
        run = totals | {"args": how, "worker": {"backend_model": name}, "metrics": metrics}
    test = read({"benchmarks": [run]}, engine="sglang")
    assert test.measured == {"tpot_ms": 7, "ttft_ms": 30}
    assert (test.settings["arrival"], test.settings["request_rate"]) == ("fixed", 2.5)


def test_llama_bench_gives_decode_at_a_depth_and_its_offload(read):
    record = {"model_filename": "m.gguf", "n_prompt": 0, "n_gen": 32, "n_depth": 900}
    record |= {"avg_ns": 3.2e9, "gpu_info": "NVIDIA GeForce RTX 3090", "n_gpu_layers": 20}
    test = read([record | {"build_number": 7000}], "llama-3.1-8b")
    assert (test.profile.name, test.measured) == ("rtx-3090", {"tpot_ms": 100})
    assert (test.settings["input_len"], test.settings["offload_layers"]) == (900, 12)


def test_sglangs_speculation_need_not_state_its_steps(read):
    test = read(VLLM | {"backend": "sglang", "server_info": {"speculative_algorithm": "NGRAM"}})
    assert test.settings["speculative"] == "ngram" and "draft_tokens" not in test.settings
