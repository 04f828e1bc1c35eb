"""Data-parallel attention, speculation, separate pools and the frontier, against theory."""

import numpy as np
import pytest

import simcore
from simcore import ComputeEngine, InputError, predict_generation, simulate_serving
from simcore.predict.serving.load_generator import arrival_times
from simcore.predict.serving.scenario import prepare
from simcore.predict.serving.simulate import load_curve
from simcore.transformer.load import load_transformer
from tests.predict.serving.stepwise import stepwise

WIDE = {"model": "deepseek-v3", "hardware": "b200-sxm", "tp": 8, "ep": 8}
SMALL = {"model": "llama-3.1-8b", "hardware": "h100-sxm"}
LENGTHS = {"input_len": 512, "output_len": 64}


def test_data_parallel_attention_stops_replicating_the_cache():
    shared, own = (
        predict_generation(**WIDE, batch=512, input_len=4096, dp_attention=dp)
        for dp in (False, True)
    )
    assert own.memory_parts_gib["cache"] == pytest.approx(shared.memory_parts_gib["cache"] / 8)
    assert own.memory_parts_gib["weights"] > shared.memory_parts_gib["weights"] + 10
    assert own.max_batch > 5 * shared.max_batch and own.tpot_ms < shared.tpot_ms
    assert "expert exchange" in own.decode_parts_ms


def test_wide_experts_gain_more_from_a_rack_than_from_nodes():
    wide = WIDE | {"tp": 32, "ep": 32, "dp_attention": True, "batch": 8192}
    nodes, rack = (
        predict_generation(**wide, devices_per_node=count).decode_parts_ms["expert exchange"]
        for count in (8, 72)
    )
    assert nodes > 2 * rack


def test_a_draft_gives_the_geometric_sum_and_its_gain_fades_with_the_batch():
    def gain(batch, acceptance):
        drafting = {"speculative": "eagle", "draft_tokens": 3, "acceptance": acceptance}
        plain, fast = (
            predict_generation(**SMALL, batch=batch, input_len=64, **more)
            for more in ({}, drafting)
        )
        assert fast.memory_parts_gib["weights"] > plain.memory_parts_gib["weights"]
        return plain.tpot_ms / fast.tpot_ms

    assert gain(1, 0.5) / gain(1, 0) == pytest.approx(1 + 0.5 + 0.25 + 0.125)
    assert gain(1, 0) < 1 < gain(1, 0.7)
    assert gain(512, 0.7) < 0.8 * gain(1, 0.7)


@pytest.mark.parametrize(
    "asked",
    [
        WIDE | {"dp_attention": True},
        SMALL | {"speculative": "llama-3.2-1b"},
        WIDE | {"dp_attention": True, "speculative": "mtp", "engine": "sglang"},
    ],
)
def test_the_simulator_agrees_with_the_plain_loop(asked):
    given = {k: v for k, v in asked.items() if k not in ("model", "hardware")}
    load = LENGTHS | {"concurrency": 24, "num_requests": 72, "length_spread": 0.5}
    profile = simcore.load_hardware(asked["hardware"])
    scenario = prepare(load_transformer(asked["model"]), profile, given | load)
    cluster, engine = scenario.cluster(), scenario.deployment.engine
    rules = cluster.pools[0].rules._replace(cache_blocks=50_000)
    jobs, _ = stepwise(scenario.traffic, rules, engine.step_seconds, cluster.front_end)
    assert scenario.run().done_s.mean() == pytest.approx(
        np.mean([j.done_s for j in jobs]), rel=0.02
    )


def test_each_pool_has_its_own_layout_limits_and_hardware():
    load = SMALL | LENGTHS | {"concurrency": 16, "replicas": 2, "prefill_replicas": 1}
    same, other, cut = (
        simulate_serving(**load, **more)
        for more in ({}, {"prefill_hardware": "a10"}, {"prefill_max_batched_tokens": 32})
    )
    assert min(other.ttft_ms, cut.ttft_ms) > 2 * same.ttft_ms
    assert other.usd_per_hour < same.usd_per_hour and other.power_w < same.power_w
    assert simulate_serving(**load, prefill_tp=2, prefill_devices=2).n_devices == 4
    with pytest.raises(InputError, match="decode_devices is 3"):
        simulate_serving(**load, tp=1, decode_devices=3)


@pytest.mark.parametrize("shape", [0.25, 4])
def test_burstiness_is_a_gamma_shape(shape):
    gaps = np.diff(arrival_times("poisson", 5, 40_000, 1, np.random.default_rng(0), shape))
    assert (gaps.mean(), gaps.var() / gaps.mean() ** 2) == pytest.approx((0.2, 1 / shape), rel=0.06)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"tp": 2, "dp_attention": True}, "no experts"),
        ({"acceptance": 0.5}, "needs speculative"),
        ({"speculative": "llama-3.1-70b"}, "should be smaller"),
        ({"speculative": "medusa"}, "mtp, eagle, ngram or a model"),
    ],
)
def test_what_cannot_run_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        ComputeEngine("h100-sxm", "llama-3.1-8b", **settings)


def test_the_frontier_trades_a_users_speed_for_a_devices_and_replays(sim, tmp_path):
    flags = ("--input-len", 256, "--output-len", 64, "--n-devices", 4, "--max-num-seqs", 64)
    plot = tmp_path / "frontier.svg"
    command = ("serving", "qwen3-30b-a3b", "--hardware", "h100-sxm", *flags, "--frontier")
    points = sim(*command, "--json", "--plot", plot).results
    users, devices = ([p[f"tokens_per_s_per_{who}"] for p in points] for who in ("user", "device"))
    assert len(points) > 4 and users == sorted(users, reverse=True) and devices == sorted(devices)
    assert max(p["n_devices"] for p in points) <= 4 and "for each device" in plot.read_text()
    again = simulate_serving("qwen3-30b-a3b", "h100-sxm", **points[-1]["settings"])
    assert again.tokens_per_s_per_device == devices[-1]
    assert "Leave out concurrency" in sim(*command, "--concurrency", 4).err


def test_the_prefill_pool_is_named_where_it_is_at_fault():
    pools = SMALL | LENGTHS | {"num_requests": 4, "request_rate": 1, "prefill_replicas": 1}
    small = simulate_serving(**pools, prefill_hardware="l4", kv_cache_gib=50)
    assert any("more than l4 has" in text for text in small.warnings)
    short = simulate_serving(**pools, chunked_prefill=False, prefill_max_batched_tokens=100)
    assert any("longer than prefill_max_batched_tokens" in text for text in short.warnings)


def test_a_prefill_pool_offloads_no_more_than_it_needs():
    settings = LENGTHS | {"concurrency": 2, "prefill_replicas": 1, "offload": "layers"}
    scenario = prepare(
        load_transformer("llama-3.1-70b"), simcore.load_hardware("h100-sxm"), settings
    )
    prefill, decode = (one.settings["offload_layers"] for one in scenario.deployment.engines)
    assert 0 < prefill == decode < 80


def test_a_load_curve_serves_what_a_single_run_does():
    job = {"model": "llama-3.1-8b", "hardware": "h100", "engine": "tensorrt-llm"} | LENGTHS
    job |= {"weight_dtype": "fp8", "concurrency": 2, "num_requests": 2}
    alone, point = simulate_serving(**job), load_curve(**job)[-1]
    assert (point.settings, point.warnings) == (alone.settings, alone.warnings)
    with pytest.raises(InputError, match="percentile"):
        alone.latency_ms("ttft", "p99")


def test_separate_pools_have_a_wider_range_of_ttft():
    load = {"input_len": 512, "output_len": 16, "concurrency": 4, "num_requests": 16}
    one, two = (
        simcore.simulate_serving("llama-3.1-8b", "h100-sxm", **load, **pools)
        for pools in ({}, {"prefill_replicas": 1})
    )
    assert two.ttft_ms_high / two.ttft_ms > 1.5 * one.ttft_ms_high / one.ttft_ms


def test_a_whole_request_may_take_as_long_as_its_first_token():
    load = {"input_len": 4096, "output_len": 48, "concurrency": 1, "num_requests": 4}
    p = simcore.simulate_serving("llama-3.1-8b", "h100-sxm", **load, prefill_replicas=1)
    assert p.total_ms > 2 * p.ttft_ms and p.total_ms_high > p.ttft_ms_high
