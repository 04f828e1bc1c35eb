import json

import numpy as np
import pytest

from simcore.cost.device import device_of
from simcore.errors import InputError
from simcore.predict.generation.compute_engine import ComputeEngine
from simcore.predict.serving.simulate import load_curve, serving_capacity, simulate_serving

SHORT = {"input_len": 512, "output_len": 64}


def simulate(model="llama-3.1-8b", hardware="h100-sxm", **settings):
    lengths = {} if "trace" in settings else SHORT | {"num_requests": 200}
    return simulate_serving(model, hardware, **lengths | settings)


def test_a_lone_request_takes_the_engines_own_steps():
    result = simulate(concurrency=1, num_requests=3, roofline=True)
    engine = ComputeEngine("h100-sxm", "llama-3.1-8b", roofline=True)
    steps = [engine.calculate_iteration_time([512 + n], [1]) for n in range(63)]
    assert result.ttft_ms == pytest.approx(1e3 * engine.calculate_iteration_time([0], [512]))
    assert result.tpot_ms == pytest.approx(1e3 * np.mean(steps))
    assert result.total_ms == pytest.approx(result.ttft_ms + 63 * result.tpot_ms)
    assert result.output_tokens_per_s == pytest.approx(64e3 / result.total_ms)
    assert result.busy_share == pytest.approx(1)
    assert result.bandwidth_utilization > 0.95 > 0.1 > result.flops_utilization > 0


def test_tpot_is_never_faster_than_physics():
    result = simulate(concurrency=16, input_len=1024, output_len=1024, num_requests=32)
    assert 5.44 < result.tpot_ms < 11
    assert result.tpot_ms_low < result.tpot_ms < result.tpot_ms_high


def test_the_printed_settings_replay_the_run_and_another_seed_does_not():
    first = simulate(request_rate=9, arrival="burst", length_spread=0.5, replicas=2, prefix_len=64)
    settings = json.loads(json.dumps(first.settings))
    assert simulate_serving("llama-3.1-8b", "h100-sxm", **settings).to_dict() == first.to_dict()
    assert simulate(**settings | {"seed": 1}).ttft_ms != first.ttft_ms


def test_defaults_follow_the_engine():
    vllm, trtllm = (simulate(concurrency=2, engine=name).settings for name in ("vllm", "trtllm"))
    assert (vllm["chunked_prefill"], vllm["preemption"]) == (True, True)
    assert (trtllm["chunked_prefill"], trtllm["preemption"]) == (False, False)


def test_overload_starts_at_the_capacity():
    server = {"length_spread": 0.5, "max_num_seqs": 32}
    capacity = serving_capacity("llama-3.1-8b", "h100-sxm", **SHORT, **server)
    under, over = (
        simulate(request_rate=share * capacity, num_requests=1500, **server)
        for share in (0.9, 1.15)
    )
    assert (under.overloaded, over.overloaded) == (False, True)
    assert "overloaded" in over.warnings[0]
    assert over.completed == 1500
    assert over.requests_per_s == pytest.approx(capacity, rel=0.04)


def test_the_range_widens_as_a_rate_nears_the_capacity():
    light, heavy = (simulate(request_rate=rate, num_requests=1000) for rate in (1, 50))
    assert heavy.tpot_ms_high / heavy.tpot_ms > 1.1 * light.tpot_ms_high / light.tpot_ms


def test_requests_that_can_never_fit_are_refused_and_the_rest_are_served():
    # 0.125 GiB holds 1,024 tokens, and a request's last token is not stored.
    lengths = {"input_len": None, "input_dist": "uniform:862,1061"}
    result = simulate(concurrency=4, kv_cache_gib=0.125, **lengths)
    assert (result.completed, result.refused) == (100, 100)
    assert result.requests["input_len"].max() == 961
    assert result.goodput_share == 0.5
    assert "100 of 200 requests were refused" in result.warnings[0]


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "llama-3.1-70b"},
        {"max_model_len": 575},
        {"chunked_prefill": False, "max_batched_tokens": 511},
    ],
)
def test_not_fitting_is_an_answer(settings):
    result = simulate(request_rate=1, **settings)
    assert (result.fits, result.completed, result.refused, result.ttft_ms) == (False, 0, 200, None)
    json.dumps(result.to_dict(), allow_nan=False)


def test_a_sliding_window_leaves_room_for_more_requests():
    # Half of gpt-oss's layers keep 128 tokens: 8,192 tokens take 0.19 GiB, and not 0.375.
    load = {"load": "offline", "input_len": 8000, "output_len": 192, "num_requests": 4}
    result = simulate("gpt-oss-20b", kv_cache_gib=0.8, **load)
    assert result.preemptions == 0
    assert result.series["running"].max() == 4


def test_prefix_caching_saves_time():
    on, off = (simulate(request_rate=20, prefix_len=448, prefix_caching=v) for v in (True, False))
    assert on.prefix_hit_rate == pytest.approx(448 / 512 * 199 / 200)
    assert off.prefix_hit_rate == 0
    assert on.ttft_ms < off.ttft_ms
    assert on.flops_utilization < off.flops_utilization / 3


def test_priorities_change_who_waits():
    waits = simulate(load="offline", policy="priority", max_num_seqs=8).ttft_ms_by_priority
    assert waits[0] < waits[1] / 2


def test_replicas_multiply_the_throughput():
    one, four = (
        simulate(concurrency=8),
        simulate(concurrency=32, n_devices=4, tp=1, num_requests=800),
    )
    assert (four.n_devices, four.settings["replicas"]) == (4, 4)
    assert four.output_tokens_per_s == pytest.approx(4 * one.output_tokens_per_s, rel=0.03)


def test_a_prefill_pool_steadies_tpot_and_its_link_adds_to_ttft():
    load = {"request_rate": 4, "input_len": 4096, "arrival": "fixed"}
    together = simulate(**load)
    fast, slow = (simulate(prefill_replicas=1, kv_transfer_gbps=g, **load) for g in (1e6, 100))
    assert fast.n_devices == 2
    assert fast.tpot_ms < 0.8 * together.tpot_ms
    assert slow.ttft_ms - fast.ttft_ms == pytest.approx(4096 * 131_072 * 8 / 100e9 * 1e3, rel=0.01)


def test_goodput_counts_the_requests_within_every_limit():
    free = simulate(request_rate=30)
    limited = simulate(request_rate=30, max_ttft_ms=free.latency_ms("ttft", 50), max_tpot_ms=1e3)
    assert (free.goodput_share, limited.goodput_share) == (1, 0.5)
    assert limited.goodput_per_s == pytest.approx(free.requests_per_s / 2)


def test_the_series_adds_up_to_the_totals():
    result = simulate(request_rate=20, interval_s=0.1)
    widths = np.diff(result.series["time_s"], prepend=0)
    assert widths[0] == pytest.approx(0.1)
    assert result.series["output_tokens_per_s"] @ widths == pytest.approx(200 * 64)
    assert result.series["running"][-1] == result.series["waiting"][-1] == 0


@pytest.mark.parametrize("load", [{"request_rate": 10, "arrival": "fixed"}, {"concurrency": 5}])
def test_a_duration_ends_the_run(load):
    result = simulate(duration_s=8, num_requests=None, **load)
    assert 7.3 < result.requests["sent_s"].max() <= 8 < result.duration_s < 9


def test_one_token_answers_have_no_tpot():
    result = simulate(request_rate=5, output_len=1)
    assert result.to_dict()["tpot_ms_p99"] is None
    assert result.total_ms == result.ttft_ms


def test_a_trace_is_replayed_at_its_own_times_or_at_another_rate(tmp_path):
    path = tmp_path / "trace.csv"
    path.write_text("arrival_s,input_len,output_len\n0,100,10\n1,200,10\n4,300,10\n")
    assert simulate(trace=path).requests["sent_s"].tolist() == [0, 1, 4]
    assert simulate(trace=path, request_rate=1).requests["sent_s"].tolist() == [0, 0.5, 2]
    assert simulate(trace=path, load="offline").requests["sent_s"].tolist() == [0, 0, 0]


def test_the_load_curve_rises_to_an_overload():
    curve = load_curve("llama-3.1-8b", "l4", **SHORT, max_num_seqs=8, num_requests=400)
    assert [point.overloaded for point in curve] == [False] * 9 + [True]
    assert curve[-1].ttft_ms > 5 * curve[0].ttft_ms


def test_a_load_curve_looks_its_device_up_once(monkeypatch):
    asked = []

    def counted(hardware):
        asked.append(hardware)
        return device_of(hardware)

    monkeypatch.setitem(load_curve.__globals__, "device_of", counted)
    assert len(load_curve("llama-3.1-8b", "l4", **SHORT, num_requests=20)) > 1
    assert asked == ["l4"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "Give a load"),
        ({"request_rate": 0}, "request_rate"),
        ({"request_rate": float("nan")}, "request_rate"),
        ({"request_rat": 1}, "Did you mean request_rate"),
        ({"request_rate": 1, "concurrency": 2}, "not both"),
        ({"concurrency": 2, "arrival": "fixed"}, "arrival does not go"),
        ({"request_rate": 1, "burst_size": 4}, "needs the arrival burst"),
        ({"request_rate": 1, "num_requests": 10**9}, "num_requests"),
        ({"request_rate": 1e6, "duration_s": 1e6, "num_requests": None}, "could take over"),
        (
            {"request_rate": 1, "input_len": 10**5, "max_batched_tokens": 1, "num_requests": 999},
            "steps",
        ),
        ({"request_rate": 1, "input_dist": "fixed:5"}, "one of --input-len"),
        ({"request_rate": 1, "policy": "fifo"}, "fcfs"),
        ({"request_rate": 1, "router": "random"}, "several replicas"),
        ({"request_rate": 1, "prefill_tp": 2}, "needs prefill_replicas"),
        ({"request_rate": 1, "prefix_len": 600}, "part of the prompt"),
        ({"request_rate": 1, "n_devices": 3, "tp": 2}, "n_devices is 3"),
        ({"request_rate": 1, "interval_s": 1e-9}, "Raise interval_s"),
    ],
)
def test_bad_settings_name_their_cause(settings, message):
    with pytest.raises(InputError, match=message):
        simulate(**settings)
