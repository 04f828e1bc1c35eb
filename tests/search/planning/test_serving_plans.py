import shlex

import pytest

from simcore.errors import InputError
from simcore.predict.serving.simulate import simulate_serving
from simcore.search.planning.serving.search import plan_serving

MODEL = "llama-3.1-8b"
LOAD = {"request_rate": 60, "input_len": 1024, "output_len": 128}
LIMITS = {"max_ttft_ms": 500, "max_tpot_ms": 25}
H100 = {"hardware": "h100-sxm", "tp": 1, "pp": 1}


def replayed(plan, replicas=None, **changes):
    load = LOAD | {"request_rate": LOAD["request_rate"] / (replicas or plan.replicas)}
    return simulate_serving(MODEL, plan.hardware, **plan.settings, **load | changes)


@pytest.fixture(scope="module")
def plans():
    devices = ["h100-sxm", "a100-sxm-80gb", "rtx-4090", "t4", "mi325x", "tpu-v6e"]
    return plan_serving(MODEL, devices, **LOAD, **LIMITS, max_devices=64, pp=1, top=2)


@pytest.fixture(scope="module")
def h100():
    return plan_serving(MODEL, **H100, **LOAD, **LIMITS).best


def test_plans_come_cheapest_first_and_add_up(plans):
    first, second = plans.plans
    assert first.usd_per_hour <= second.usd_per_hour
    assert first.n_devices == first.replicas * first.settings["tp"]
    assert first.usd_per_hour == pytest.approx(first.n_devices * first.rent.usd_per_hour)
    assert first.usd_per_million == pytest.approx(first.usd_per_hour / (60 * 128 * 3600) * 1e6)
    assert first.kwh_per_million == pytest.approx(first.power_w / 1000 / (60 * 128 * 3600) * 1e6)
    assert first.figures["tpot_ms_low"] < first.figures["tpot_ms"] < first.figures["tpot_ms_high"]


def test_a_plan_holds_with_another_seed_and_its_headroom(plans):
    plan = plans.best
    assert plan.headroom >= 0.1 - 1e-9
    rate = LOAD["request_rate"] * 1.05 / plan.replicas
    result = replayed(plan, seed=77, num_requests=2000, request_rate=rate)
    assert result.ttft_ms <= 500
    assert result.tpot_ms <= 25
    assert not result.overloaded


def test_the_printed_command_gives_the_plans_own_figures(plans, sim):
    (result,) = sim(*shlex.split(plans.best.replay)[1:], "--json").results
    assert result["tpot_ms"] == pytest.approx(plans.best.figures["tpot_ms"])
    assert result["ttft_ms"] == pytest.approx(plans.best.figures["ttft_ms"])


def test_one_replica_fewer_would_not_hold(h100):
    rate = LOAD["request_rate"] * 1.1 / (h100.replicas - 1)
    result = replayed(h100, request_rate=rate)
    assert result.tpot_ms > 25 or result.ttft_ms > 500


def test_every_other_device_has_its_reason(plans):
    lost = {one.hardware: one for one in plans.rejected}
    assert len(lost) == 5
    assert plans.best.hardware not in lost
    assert lost["t4"].reason == "too slow"
    assert lost["tpu-v6e"].reason == "dearer"
    unpriced = lost["mi325x"]
    assert unpriced.reason == "no price"
    assert unpriced.wins_below_usd_per_hour * unpriced.plan.n_devices == pytest.approx(
        plans.best.usd_per_hour
    )
    assert list(plans.to_frame()["hardware"]) == [plans.best.hardware, *lost]


def test_the_front_trades_cost_for_latency_and_holds_the_winner(plans):
    costs = [plan.usd_per_hour for plan in plans.pareto_front]
    latencies = [plan.figures["tpot_ms"] for plan in plans.pareto_front]
    assert len(costs) > 2
    assert costs == sorted(set(costs))
    assert latencies == sorted(set(latencies), reverse=True)
    assert plans.best in plans.pareto_front
    assert all(plan.misses for plan in plans.pareto_front if plan.cost < plans.best.cost)


def test_a_percentile_is_met_at_that_percentile(h100):
    plan = plan_serving(MODEL, **H100, **LOAD, **LIMITS, percentile=95).best
    assert plan.replicas >= h100.replicas
    assert replayed(plan, seed=5).latency_ms("tpot", 95) <= 25
    assert plan.figures["tpot_ms"] > replayed(plan).tpot_ms


def test_a_cautious_plan_holds_at_the_slow_end(h100):
    plan = plan_serving(MODEL, **H100, **LOAD, **LIMITS, cautious=True).best
    assert plan.replicas > h100.replicas
    assert replayed(plan).tpot_ms_high <= 25


def test_a_cautious_plan_with_pools_holds_at_the_slow_end_of_their_range(sim):
    limits = {"max_ttft_ms": 300, "max_tpot_ms": 20}
    plan = plan_serving(MODEL, **H100, **LOAD, **limits, cautious=True, disaggregate=True).best
    (result,) = sim(*shlex.split(plan.replay)[1:], "--json").results
    assert result["ttft_ms_high"] <= 300
    assert result["tpot_ms_high"] <= 20


def test_without_limits_the_servers_still_keep_up():
    plan = plan_serving(MODEL, **H100, **LOAD).best
    assert not replayed(plan, num_requests=4000).overloaded
    assert replayed(plan, plan.replicas - 1, request_rate=66 / (plan.replicas - 1)).overloaded


def test_precision_changes_only_where_it_is_allowed(h100):
    assert h100.settings["weight_dtype"] == h100.settings["kv_dtype"] == "bf16"
    plan = plan_serving(MODEL, **H100, **LOAD, **LIMITS, weight_dtype=["bf16", "fp8"]).best
    assert plan.settings["weight_dtype"] == "fp8"
    assert plan.settings["kv_dtype"] == "bf16"


def test_an_impossible_limit_shows_the_nearest_miss():
    plans = plan_serving(MODEL, ["l4", "h100-sxm"], **LOAD, max_tpot_ms=0.5, pp=1)
    assert plans.plans == ()
    assert plans.nearest_miss.hardware == "h100-sxm"
    assert plans.nearest_miss.confirmed
    assert plans.nearest_miss.misses[0].startswith("TPOT")
    assert {one.reason for one in plans.rejected} == {"too slow"}


def test_too_few_devices_are_a_miss_too():
    plans = plan_serving(MODEL, **H100, **LOAD, **LIMITS, max_devices=1)
    assert plans.best is None
    assert plans.nearest_miss.n_devices == 1


def test_engines_suit_their_devices():
    light = {"request_rate": 0.05, "input_len": 64, "output_len": 16}
    plans = plan_serving(MODEL, ["m2-ultra", "gaudi2"], **light, pp=1)
    engines = {plan.hardware: plan.settings["engine"] for plan in plans.plans}
    assert engines == {"m2-ultra": "llama.cpp", "gaudi2": "vllm"}
    assert plans.best.usd_per_hour is None
    (lost,) = plan_serving(MODEL, "mi300x", **light, engine="trtllm").rejected
    assert lost.reason == "unsupported"


def test_a_model_that_fits_nowhere():
    plans = plan_serving("llama-3.1-405b", "t4", **LOAD, max_devices=8)
    assert plans.best is plans.nearest_miss is None
    assert plans.rejected[0].reason == "does not fit"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"request_rate": 0}, "request_rate"),
        ({"request_rate": float("nan")}, "request_rate"),
        ({"max_tpot_ms": -1}, "max_tpot_ms"),
        ({"input_len": None}, "input-len"),
        ({"output_len": 1}, "no TPOT"),
        ({"percentile": 0.99}, "percentile"),
        ({"headrom": 0.2}, "Did you mean headroom"),
        ({"batch": 4}, "batch is no setting"),
        ({"tp": 64}, "heads"),
        ({"ep": 2}, "no experts"),
        ({"tp": 8, "max_devices": 4}, "max_devices"),
        ({"engine": "gpt-fast"}, "static batches"),
        ({"weight_dtype": "fp7"}, "fp7"),
        ({"vendor": "acme"}, "acme"),
        ({"hardware": []}, "empty"),
    ],
)
def test_bad_settings_are_refused(settings, words):
    with pytest.raises(InputError, match=words):
        plan_serving(MODEL, **{"hardware": "h100-sxm"} | LOAD | LIMITS | settings)
