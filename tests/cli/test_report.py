import json
import math

import pytest

from simcore.cli.predict_command import from_saved_run
from simcore.io.saved_runs import read_runs, runs_folder, write_runs
from simcore.report.plots.runs import run_charts


def result(model, rate, weight=1, **more):
    """A step of one sample."""
    measured = {"step_ms": 1000 / rate, "throughput": rate} if rate else {"step_ms": None}
    values = {"model": model, "hardware": "h", "batch": 1, "weight": weight, "unit": "items/s"}
    return values | measured | {"problem": None if rate else "It died."} | more


@pytest.fixture
def saved(tmp_path):
    def save(name, *results):
        write_runs(tmp_path / name / "results.json", list(results))
        return tmp_path / name

    return save


def test_the_score_is_milabenchs(sim, saved):
    run = saved(
        "node",
        result("a", 100, 3, parallel="each", device="cuda:0"),
        result("a", 60, 3, parallel="each", device="cuda:1"),
        result("b", 10, steps_ms=[1, 100, 100, 100, 9000]),
        result("b", None, repeat=2),
        result("unweighted", None, 0),
    )
    (summary,) = sim("report", run, "--price", "20k", "--json").results
    a, b, _ = summary["benchmarks"]
    assert (a["rate"], a["score"], b["rate"], b["score"]) == pytest.approx((80, 160, 10, 5))
    assert summary["score"] == pytest.approx(math.exp((3 * math.log(160) + math.log(5)) / 4))
    assert summary["price_per_score"] == pytest.approx(20_000 / summary["score"])
    assert summary["failure_rate"] == 0.4
    assert "60%" in sim("report", run).out


def test_losing_a_slow_benchmark_does_not_raise_the_score(sim, saved):
    run = saved("node", result("fast", 1000), result("slow", None))
    assert "The score is 0, for want of slow" in sim("report", run).out


def test_like_is_compared_with_like(sim, saved, tmp_path):
    hostile = "[bold]$x$<b>"
    old = saved("old", result(hostile, 10), result(hostile, 30, batch=8), result("b", 5))
    new = saved("new", result(hostile, 60, batch=8), result("b", 500, reduced=True))
    page, plot = tmp_path / "page.html", tmp_path / "plot.png"
    _, compared = sim("report", old, new, "--json", "--html", page, "--plot", plot).results
    assert compared["ratios"] == {f"{hostile}, batch 8": pytest.approx(2)}
    assert compared["score_ratio"] == pytest.approx(2)
    assert "[bold]$x$&lt;b&gt;" in page.read_text()
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_saved_runs_are_found_by_name_and_as_the_latest(sim, monkeypatch, tmp_path):
    monkeypatch.setenv("SIM_HOME", str(tmp_path))
    assert "no runs yet" in sim("report").err
    write_runs(runs_folder() / "monday" / "results.json", [result("a", 1)])
    assert sim("report", "--json").results == sim("report", "monday", "--json").results
    assert "Did you mean monday" in sim("report", "mondy").err


def test_stored_runs_of_both_commands(sim, stored):
    bench, validated = sim("report", stored / "bench-v1", stored / "run-v1.json", "--json").results
    assert [b["batch"] for b in bench["benchmarks"]] == [1, 8]
    assert validated["benchmarks"][0]["rate"] == pytest.approx(5754.5, rel=1e-4)
    charts = dict(run_charts(read_runs(stored / "bench-v1")))
    assert "words_per_s" in [axes.get_xlabel() for axes in charts["model_mlp"].axes]


@pytest.mark.parametrize(
    ("document", "words", "message"),
    [
        ({"format_version": 2, "results": []}, [], "Upgrade"),
        ({"results": []}, [], "no results"),
        ({"results": [result("a", 1, step_ms=-1)]}, [], "step_ms"),
        ({"results": [result("a", 1)]}, ["--price", "nan"], "above zero"),
        ({"results": [result("a", 1)]}, ["--price", 1, "--price", 2], "once for each"),
        ({"results": [result("a", 1, None)]}, ["--price", 1], "no score"),
    ],
)
def test_bad_input(sim, tmp_path, document, words, message):
    (tmp_path / "r.json").write_text(json.dumps(document))
    done = sim("report", tmp_path / "r.json", *words)
    assert (done.status, message in done.err) == (2, True), done.err


def test_a_repeated_run_is_carried_over_by_its_median(sim, saved):
    rates = enumerate((1000, 2000, 4000), start=1)
    run = saved("node", *(result("mlp", r, hardware="h100-sxm", repeat=n) for n, r in rates))
    (same,) = sim("predict", "mlp", "--hardware", "h100-sxm", "--like-run", run, "--json").results
    assert same["step_ms"] == pytest.approx(0.5)


def test_a_saved_run_cannot_permit_code(saved):
    run = saved("node", result("mlp", 1000, hardware="l4", settings={"trust_code": True}))
    assert not from_saved_run(run, "mlp", {})[1]["trust_code"]
    assert from_saved_run(run, "mlp", {"trust_code": True})[1]["trust_code"]
