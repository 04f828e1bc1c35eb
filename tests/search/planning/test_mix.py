import json
import math

import pandas as pd
import pytest

import simcore
from simcore.errors import InputError
from simcore.tables.mixes import _workloads, read_mix
from simcore.workloads.catalogue import catalogue_entry

GENERATION = {"batch": 8, "input_len": 256, "output_len": 32}
TUNING = {"adapter": "lora", "seq_len": 512}
SERVING = {"concurrency": 4, "input_len": 64, "output_len": 16}
SMALL = [{"model": "qwen3-4b", **GENERATION}]
LARGE = [{"model": "llama-3.1-70b", **GENERATION}]


def test_the_score_is_the_weighted_geometric_mean_of_single_predictions(sim, tmp_path):
    rows = [
        {"model": "mlp", "batch": 64},
        {"model": "qwen3-4b", "weight": 2, **GENERATION},
        {"model": "qwen3-4b", "weight": 3, **TUNING},
        {"model": "qwen3-4b", "weight": 4, **SERVING},
    ]
    pd.DataFrame(rows).to_csv(tmp_path / "mix.csv", index=False)
    money = ("--budget-usd", "100k", "--purchase-usd", "30k", "--hardware", "h100-sxm")
    done = sim("plan", "--mix", tmp_path / "mix.csv", *money, "--json")
    rates = [
        simcore.predict("mlp", "h100-sxm", batch=64).throughput,
        simcore.predict_generation("qwen3-4b", "h100-sxm", **GENERATION).throughput,
        simcore.predict_training("qwen3-4b", "h100-sxm", **TUNING).throughput,
        simcore.simulate_serving("qwen3-4b", "h100-sxm", **SERVING).output_tokens_per_s,
    ]
    (best,) = done.results
    assert (best["hardware"], best["n_devices"], best["usd"]) == ("h100-sxm", 3, 90_000)
    expected = math.prod((3 * rate) ** (n / 10) for n, rate in enumerate(rates, start=1))
    assert best["score"] == pytest.approx(expected)
    assert best["score_low"] < best["score"] < best["score_high"]

    (tmp_path / "mix.json").write_text(json.dumps(rows))
    for same in (rows, pd.DataFrame(rows), tmp_path / "mix.json"):
        offers = simcore.plan_mix(same, "h100-sxm", budget_usd=1e5, purchase_usd=30_000)
        assert offers.best.score == pytest.approx(expected)


def test_a_trace_or_a_limit_makes_a_row_a_server(tmp_path):
    requests = "".join(f"{n},{100 + n},10\n" for n in range(50))
    (tmp_path / "log.csv").write_text("arrival_s,input_len,output_len\n" + requests)
    (tmp_path / "mix.csv").write_text(
        "model,trace,input_len,output_len,max_ttft_ms\nqwen3-4b,log.csv,,,\nqwen3-4b,,99,9,50\n"
    )
    rows = read_mix(tmp_path / "mix.csv").rows
    assert [next(_workloads(row, tmp_path, [])).kind for row in rows] == ["serving"] * 2


def test_the_duty_decides_between_renting_and_buying():
    def best(duty):
        prices = {"usd_per_hour": 2, "purchase_usd": 30_000, "lifetime_years": 3}
        return simcore.plan_mix(SMALL, "h100-sxm", budget_usd=2e5, duty=duty, **prices).best

    even = best(1).ownership.break_even_duty
    rented, bought = best(0.95 * even), best(1.05 * even)
    assert (rented.owned, bought.owned) == (False, True)
    assert rented.usd == pytest.approx(rented.n_devices * 2 * 3 * 8766 * 0.95 * even)
    assert (rented.electricity_usd, bought.electricity_usd > 0) == (0, True)


def test_a_loser_draws_level_at_the_price_that_is_named():
    def offers(usd):
        prices = {"h100-sxm": 30_000, "gaudi2": usd}
        return simcore.plan_mix(SMALL, list(prices), budget_usd=1e6, purchase_usd=prices)

    dear = offers(200_000).offers[1]
    assert (dear.hardware, dear.tie) == ("gaudi2", False)
    assert offers(dear.wins_below_usd).best.hardware == "gaudi2"
    close = offers(1.01 * dear.wins_below_usd).offers[1]
    assert (close.hardware, close.tie) == ("gaudi2", True)


def test_a_large_model_is_spread_and_no_device_is_bought_to_idle():
    best = simcore.plan_mix(LARGE, "l40s", budget_usd=70_000, purchase_usd=10_000).best
    (rate,) = best.workloads
    assert (best.n_devices, best.usd, rate.devices_per_replica) == (4, 40_000, 4)
    one = simcore.predict_generation("llama-3.1-70b", "l40s", tp=4, **GENERATION)
    assert best.score == pytest.approx(one.throughput)
    training = [{"model": "llama-3.1-8b", "loss_kind": "chunked", "seq_len": 512}]
    sharded = simcore.plan_mix(training, "h100-sxm", budget_usd=8, purchase_usd=1).best
    assert sharded.workloads[0].devices_per_replica > 1


def test_whole_nodes_and_spares_come_out_of_the_budget():
    terms = {"purchase_usd": 1000, "whole_nodes": True, "spares": 1}
    best = simcore.plan_mix(SMALL, "h100-sxm", budget_usd=20_000, **terms).best
    assert (best.n_devices, best.nodes, best.spare_devices, best.usd) == (16, 2, 1, 16_000)
    assert best.workloads[0].replicas == 15


def test_each_device_without_a_score_has_its_reason():
    prices = {"mi300x": 1e4, "l40s": 2e4, "m2-max": 1e3}
    offers = simcore.plan_mix(
        SMALL + LARGE, [*prices, "mi325x"], budget_usd=5e4, purchase_usd=prices
    )
    lost = {one.hardware: one for one in offers.rejected}
    assert offers.best.hardware == "mi300x"
    assert (lost["l40s"].reason, lost["l40s"].least_usd) == ("over budget", 80_000)
    assert (lost["m2-max"].reason, lost["m2-max"].workloads) == ("does not fit", ("llama-3.1-70b",))
    assert lost["m2-max"].others_ratio > 0
    assert (lost["mi325x"].reason, lost["mi325x"].wins_below_usd > 0) == ("no price", True)
    slow = [{"model": "qwen3-4b", "tp": 1, "max_tpot_ms": 0.1, **SERVING}]
    assert simcore.plan_mix(slow, "l4", budget_usd=1e6).rejected[0].reason == "too slow"


def test_the_suite_keeps_its_weights_and_its_jobs(tmp_path):
    (row,) = read_mix([{"model": "suite", "weight": 2}]).rows
    workloads = {one.name: one for one in _workloads(row, tmp_path, [])}
    assert sum(one.weight for one in workloads.values()) == pytest.approx(2)
    ratio = catalogue_entry("opt-6_7b").weight / catalogue_entry("t5").weight
    assert workloads["opt-6_7b"].weight == pytest.approx(ratio * workloads["t5"].weight)
    assert (workloads["opt-6_7b"].plan, "fp16" in workloads) == ("one-job", False)


def test_a_job_of_the_suite_spans_a_node():
    mix = [{"model": "opt-1_3b", "reduced": True}]
    (rate,) = simcore.plan_mix(mix, "h100-sxm", budget_usd=16, purchase_usd=1).best.workloads
    node = simcore.predict_training("opt-1_3b", "h100-sxm", n_devices=8, reduced=True)
    assert rate.throughput == pytest.approx(2 * node.throughput)


def test_the_text_the_plot_and_the_page(sim, tmp_path):
    mix, page, plot = tmp_path / "mix.yaml", tmp_path / "mix.html", tmp_path / "mix.svg"
    mix.write_text(
        "- {name: <b>$x$, model: qwen3-4b, output_len: 8, weight: 2}\n"
        "- {model: qwen3-4b, output_len: 16, wieght: 2}\n"
    )
    flags = ("plan", "--mix", mix, "--vendor", "amd", "--html", page, "--plot", plot)
    done = sim(*flags, "--budget-usd", "1M")
    assert done.out.startswith("Rent ")
    assert "mi325x" in done.out.partition("No price")[2]
    assert "did you mean weight" in done.err
    assert "&lt;b&gt;$x$" in page.read_text(encoding="utf-8")
    assert "mi300x" in plot.read_text(encoding="utf-8")
    assert "The least that does is" in sim(*flags, "--budget-usd", 10).out


def test_a_blank_weight_is_warned_of(tmp_path):
    def offers(text):
        (tmp_path / "mix.csv").write_text(text)
        return simcore.plan_mix(tmp_path / "mix.csv", "l4", budget_usd=1e6)

    blank = offers("model,output_len,weight\nqwen3-4b,8,3\nqwen3-4b,16,\n")
    assert list(blank.weights.values()) == [0.75, 0.25]
    assert "row 2: the weight is blank, so it counts as 1" in blank.warnings[0]
    equal = offers("model,output_len\nqwen3-4b,8\nqwen3-4b,16\n")
    assert not any("blank" in warning for warning in equal.warnings)


def test_the_page_opens_with_the_recommendation(sim, tmp_path):
    mix, path = tmp_path / "mix.json", tmp_path / "mix.html"
    mix.write_text(json.dumps(SMALL))
    flags = ("plan", "--mix", mix, "--hardware", "l4", "--hardware", "h100-sxm", "--html", path)
    sim(*flags, "--budget-usd", "10k", "--purchase-usd", "l4=3k", "--purchase-usd", "h100-sxm=30k")
    page = path.read_text(encoding="utf-8")
    assert "<h1>Buy 3 x l4 to run mix.json, for $9,000.</h1>" in page
    parts = ("<h1>", "How sure", "<img", "<h2>Alternatives", "<h2>Assumptions", "over budget")
    assert sorted(parts, key=page.index) == list(parts)
    (tip,) = page.split('class="tip"')[1:]
    assert "3 x l4" in tip.partition("</div>")[0]
    sim(*flags, "--budget-usd", 10)
    page = path.read_text(encoding="utf-8")
    assert page.index("<h1>No device runs all of mix.json") < page.index("The least that does is")


def test_code_that_a_mix_names_can_be_refused(sim, tmp_path):
    (tmp_path / "mix.csv").write_text("model\nnet.py:make\n")
    done = sim("plan", "--mix", tmp_path / "mix.csv", "--budget-usd", "1M", "--no-trust-code")
    assert (done.status, "Nothing was run" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("mix", "settings", "words"),
    [
        ([], {}, "list of workloads"),
        ([{"model": "mlp", "weight": -1}], {}, "row 1: weight"),
        ([{"model": "mlp", "weight": 0}], {}, "Every weight"),
        ([{"weight": 1}], {}, "model is blank"),
        ([{"model": "lama-3.1-8b", "output_len": 8}], {}, "Did you mean"),
        ([{"model": "mlp", "batch": -4}], {}, "batch"),
        (SMALL, {"budget_usd": 0}, "budget_usd"),
        (SMALL, {"headroom": 1}, "no setting"),
        (SMALL, {"pue": 2}, "purchase_usd"),
    ],
)
def test_bad_input(mix, settings, words):
    with pytest.raises(InputError, match=words):
        simcore.plan_mix(mix, ["l4", "t4"], **{"budget_usd": 1e6} | settings)
