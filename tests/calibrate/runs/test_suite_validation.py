"""`sim validate --suite`, with fake runs: the real ones are a benchmark."""

from calibrate.runs.request import RunResult
from calibrate.runs.validation import step as validation
from calibrate.runs.validation import training
from simcore.errors import RunError


def test_each_selected_benchmark_is_compared_and_a_failure_loses_one(sim, stored, monkeypatch):
    def run(workload, device, request):
        if workload.model == "tf32":
            raise RunError("It died.")
        return RunResult([8.0, 10.0, 12.0], True, "fake")

    monkeypatch.setattr(validation, "run_job", run)
    words = ["validate", "--device", "cpu", "--hardware", stored / "measured-profile-v1.yaml"]
    done = sim(*words, "--suite", "--reduced", "--select", "matmul", "--exclude", "*16", "--json")
    assert done.status == 1
    assert {r["model"]: (r["step_ms"], r["problem"], r["reduced"]) for r in done.results} == {
        "fp32": (10, None, True),
        "tf32": (None, "It died.", True),
    }
    assert "reduced size" in sim(*words, "fp32", "--reduced").out
    assert sim(*words, "--select", "fp32").status == 2


def test_a_job_on_several_devices_is_checked_as_any_run_is(sim, stored, monkeypatch):
    run = RunResult([5.0, 10.0, 20.0], True, "another CPU", losses=[1.0, float("nan")])
    monkeypatch.setattr(training, "run_job", lambda *_: run)
    words = ["validate", "--device", "cpu", "--hardware", stored / "measured-profile-v1.yaml"]
    (result,) = sim(*words, "mlp", "--n-devices", 2, "--json").results
    assert (result["step_ms"], result["n_devices"]) == (10, 2)
    for warning in ("varied by", "was not finite", "not another CPU"):
        assert warning in " ".join(result["warnings"])
