"""Spread lengths, prefixes, traces and daily profiles."""

import shlex

import numpy as np
import pytest

from simcore.errors import InputError
from simcore.search.planning.serving.peaks import read_daily_profile
from simcore.search.planning.serving.search import plan_serving

MODEL = "llama-3.1-8b"
H100 = {"hardware": "h100-sxm", "tp": 1, "pp": 1, "max_ttft_ms": 600, "max_tpot_ms": 25}
LENGTHS = {"input_len": 3000, "output_len": 16}


def replay(sim, plan, *more):
    (result,) = sim(*shlex.split(plan.replay)[1:], *more, "--json").results
    return result


def write_trace(path, arrival_s):
    rows = (f"{time_s:.4f},3000,16" for time_s in np.sort(arrival_s))
    path.write_text("\n".join(["arrival_s,input_len,output_len", *rows]))
    return path


def test_every_yes_on_the_front_holds_at_its_percentile(sim):
    lengths = {"input_dist": "lognormal:1500,1500", "output_dist": "lognormal:30,20"}
    plans = plan_serving(MODEL, **H100, **lengths, request_rate=15, percentile=90)
    assert len(plans.pareto_front) > 1
    assert all(plan.confirmed for plan in plans.pareto_front)
    for plan in (plan for plan in plans.pareto_front if not plan.misses):
        result = replay(sim, plan, "--seed", 41)
        assert result["n_devices"] == plan.n_devices
        assert result["tpot_ms_p90"] <= 25
        assert result["ttft_ms_p90"] <= 600


def test_a_percentile_of_lengths_that_never_vary():
    plans = plan_serving(
        MODEL, **H100, input_len=2048, output_len=32, request_rate=3, percentile=90
    )
    assert plans.best.confirmed


def test_shared_prefixes_get_the_prefix_router_and_fewer_devices():
    load = {
        "input_len": 16_000,
        "output_len": 4,
        "prefix_len": 15_800,
        "prefix_count": 40,
        "max_num_seqs": 64,
    }
    asked = (
        H100
        | load
        | {"request_rate": 8, "disaggregate": False, "max_batched_tokens": 16_384, "max_devices": 8}
    )
    routed, in_turn = (plan_serving(MODEL, **asked, router=r).best for r in (None, "round-robin"))
    assert routed.router == "prefix"
    assert routed.n_devices < in_turn.n_devices


def test_a_trace_is_planned_for_its_peak(sim, tmp_path):
    chance = np.random.default_rng(0)
    calm = chance.uniform(0, 300, 450)
    surge = write_trace(tmp_path / "surge.csv", [*calm, *chance.uniform(200, 215, 450)])
    even = write_trace(tmp_path / "even.csv", [*calm, *chance.uniform(0, 300, 450)])
    plan, smaller = (plan_serving(MODEL, **H100, trace=t, peak_s=10).best for t in (surge, even))
    assert plan.n_devices > smaller.n_devices
    assert plan.figures["ttft_ms"] < plan.figures["peak_ttft_ms"] <= 600
    result = replay(sim, plan)
    assert result["n_devices"] == plan.n_devices
    for name in ("ttft_ms", "tpot_ms_low", "tpot_ms_high"):
        assert result[name] == pytest.approx(plan.figures[name])


def test_a_daily_profile_is_sized_for_its_peak_and_for_each_hour():
    plan = plan_serving(MODEL, **H100, **LENGTHS, daily_profile=[2] * 18 + [30] * 6).best
    night, peak = plan.hourly[0], plan.hourly[-1]
    assert night.n_devices < peak.n_devices == plan.n_devices
    assert plan.usd_per_month == pytest.approx(730 * peak.usd)
    assert plan.usd_per_month_scaled == pytest.approx(730 * (0.75 * night.usd + 0.25 * peak.usd))


def test_whole_nodes_and_spares_are_paid_for():
    plain, bought = (
        plan_serving(MODEL, **H100, **LENGTHS, request_rate=2, **terms).best
        for terms in ({}, {"whole_nodes": True, "spares": 8})
    )
    assert (bought.replicas, bought.nodes, bought.n_devices, bought.spare_devices) == (1, 2, 16, 15)
    assert bought.usd_per_month == pytest.approx(16 * plain.usd_per_month)


def test_a_whole_node_counts_towards_the_most_devices():
    plans = plan_serving(MODEL, **H100, **LENGTHS, request_rate=2, whole_nodes=True, max_devices=4)
    assert plans.best is None
    assert "devices 8 with the spare ones, over 4" in plans.rejected[0].detail


def test_a_tie_names_the_price_at_which_the_winner_changes():
    def plans(usd):
        devices, prices = ["h100-sxm", "h200-sxm"], {"h100-sxm": 3, "h200-sxm": usd}
        asked = H100 | LENGTHS | {"hardware": devices, "usd_per_hour": prices}
        return plan_serving(MODEL, **asked, request_rate=30)

    (tie,) = plans(3.6).ties
    assert tie.hardware == "h200-sxm"
    assert plans(0.99 * tie.wins_below_usd_per_hour).best.hardware == "h200-sxm"
    assert plans(30).ties == ()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"daily_profile": "1,2,3"}, "each of 24 hours"),
        ({"daily_profile": [0] * 24}, "one above zero"),
        ({"request_rate": 1, "peak_s": 30}, "needs a trace"),
        ({"request_rate": 1, "dp_attention": True}, "no experts"),
        ({"request_rate": 1, "acceptance": 0.5}, "needs speculative"),
    ],
)
def test_bad_traffic_is_refused(settings, words):
    with pytest.raises(InputError, match=words):
        plan_serving(MODEL, **H100, **LENGTHS, **settings)


def test_a_daily_profile_may_be_longer_than_a_files_name():
    rates = tuple(1 + hour / 7 for hour in range(24))
    assert read_daily_profile(",".join(map(str, rates))) == rates


def test_a_fleet_whose_cache_misses_cascade_in_some_runs_is_no_plan(sim):
    load = {"input_len": 6000, "output_len": 100, "prefix_len": 5500, "prefix_count": 100}
    server = {"tp": 2, "pp": 1, "max_batched_tokens": 2048, "router": "prefix"}
    limits = {"max_ttft_ms": 500, "max_tpot_ms": 25}
    plan = plan_serving(MODEL, "a100-sxm-80gb", request_rate=40, **load, **server, **limits).best

    def ttfts_ms(*more):
        return [replay(sim, plan, "--seed", seed, *more)["ttft_ms"] for seed in range(13, 25)]

    fewer = ttfts_ms("--replicas", plan.replicas - 1)
    assert np.median(fewer) < 400 < 500 < max(fewer)
    assert max(ttfts_ms()) <= 500


def test_one_unlucky_run_with_the_headroom_costs_no_replica(sim):
    lengths = {"input_dist": "lognormal:1024,819", "output_dist": "lognormal:256,205"}
    need = {"request_rate": 10, "max_ttft_ms": 2000, "max_tpot_ms": 50, "percentile": 99}
    plan = plan_serving("llama-3.1-70b", "a100-sxm-80gb", **lengths, **need, disaggregate=True).best
    runs = [replay(sim, plan, "--request-rate", 11, "--seed", seed) for seed in (1, 2, 3)]
    assert [run["ttft_ms_p99"] <= 2000 for run in runs] == [False, True, True]


def test_the_screen_may_be_wrong_about_both_pools():
    lengths = {"input_dist": "lognormal:1500,1200", "output_dist": "lognormal:300,240"}
    need = {"request_rate": 15, "max_ttft_ms": 1500, "max_tpot_ms": 41, "percentile": 95}
    need |= lengths | {"disaggregate": True}
    free, narrow = (plan_serving("qwen3-32b", "a100-sxm-80gb", **need, tp=tp) for tp in (None, 2))
    assert free.best.n_devices <= narrow.best.n_devices
