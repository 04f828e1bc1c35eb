import csv
import json
import shutil

import pandas as pd
import pytest

import simcore
from simcore.hardware.catalogue import own_profiles, read_profile
from simcore.io.saved_runs import write_runs
from simcore.predict.comparison import Comparison

RUNS = """ticket,hardware,model,batch,mode,like_hardware,like_step_ms,step_ms
a,H100,mlp,65536,,,,{}
b,nothing,mlp,1,,,,1
c,rtx-4090,net.json,,train,,,
d,rtx-3090,mlp,4096,,rtx-3090,7,10
"""


@pytest.fixture
def runs(tmp_path):
    (tmp_path / "net.json").write_text('{"model_type": "bert", "num_hidden_layers": 1}')
    (tmp_path / "in.csv").write_text(
        RUNS.format(2 * simcore.predict("mlp", "H100", batch=65536).step_ms)
    )
    return tmp_path / "in.csv"


def test_every_row_is_kept_and_one_problem_stops_no_other(sim, runs, tmp_path):
    done = sim("predict", "--table", runs, "--out", tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").open()))
    assert (done.status, [row["ticket"] for row in rows]) == (1, list("abcd"))
    assert (
        [bool(row["problem"]) for row in rows]
        == [not row["predicted_step_ms"] for row in rows]
        == [False, True, False, False]
    )
    assert float(rows[0]["predicted_step_ms"]) == pytest.approx(
        float(rows[0]["step_ms"]) / 2, rel=1e-5
    )
    assert float(rows[2]["predicted_peak_memory_gib_low"]) < float(
        rows[2]["predicted_peak_memory_gib"]
    )
    assert float(rows[3]["predicted_step_ms"]) == 7

    sim("predict", "--table", tmp_path / "out.csv", "--out", tmp_path / "again.csv")
    assert (tmp_path / "again.csv").read_text() == (tmp_path / "out.csv").read_text()


def test_an_unanswered_row_counts_against_the_score(sim, runs, tmp_path):
    done = sim(
        "validate",
        "--table",
        runs,
        "--by",
        "ticket",
        "--plot",
        tmp_path / "p.svg",
        "--max-error",
        40,
    )
    assert "The error, 50.0%, is over the limit" in done.err
    assert "100.0%" in done.out
    assert "Measured step" in (tmp_path / "p.svg").read_text()


def gemm_table(path, tflops):
    def time_us(m, n):
        return 4 + max(2 * m * n * n / tflops / 1e6, 2 * (n * n + 2 * m * n) / 750e3)

    rows = [
        f"NVIDIA L40S,bf16,{m},{n},{n},{time_us(m, n)},graph"
        for m in (1, 64, 2048, 4096, 8192, 16384)
        for n in (2048, 4096, 8192, 16384)
    ]
    path.write_text(
        "\n".join(["hardware,dtype,m,n,k,time_us,timing", "t4,fp32,1,1,1,1,graph", *rows])
    )
    return path


def test_a_table_of_timings_moves_what_it_covers(sim, home, tmp_path):
    (tmp_path / "other.csv").write_text("hardware,op,dtype,rows,cols,time_us\nt4,add,fp32,1,1,5\n")
    tables = ["--from", gemm_table(tmp_path / "gemm.csv", 120), "--from", tmp_path / "other.csv"]
    done = sim("calibrate", *tables, "--hardware", "l40s", "--out", tmp_path / "p.yaml", "--json")
    assert done.results[0]["peak_tflops"]["bf16"] == pytest.approx(120, rel=0.1)
    assert "passed over" in done.err
    assert not (home / "profiles").exists()
    fitted = read_profile(tmp_path / "p.yaml")
    assert fitted.calibration.covered == ("bf16", "gemm")
    assert not any("conv" in words for entries in fitted.coefficients.values() for words in entries)


def test_a_fit_does_not_hide_the_shipped_profile(sim, tmp_path):
    sim("calibrate", "--from", gemm_table(tmp_path / "gemm.csv", 120), "--hardware", "l40s")
    assert simcore.load_hardware("l40s").calibration is None
    assert simcore.load_hardware("l40s-fitted").calibration.kernel_samples == 24


def test_a_bad_timing_names_its_line(sim, tmp_path):
    (tmp_path / "t.csv").write_text(
        "hardware,dtype,m,n,k,time_us\nt4,fp32,1,1,1,5\nt4,fp32,1,1,1,-5\n"
    )
    done = sim("calibrate", "--from", tmp_path / "t.csv", "--hardware", "t4")
    assert (done.status, "line 3: time_us" in done.err) == (2, True)


def test_raw_samples_can_be_fitted_again(sim, stored, tmp_path):
    old = stored / "measured-profile-v1.yaml"
    assert sim("calibrate", "--from", old, "--out", tmp_path / "new.yaml").status == 0
    assert read_profile(tmp_path / "new.yaml").samples == read_profile(old).samples


def test_answers_in_place_keep_the_title_and_the_decimal_comma(sim, tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("My runs\nhardware;model;step_ms\nl4;mlp;1,5\n")
    assert sim("predict", "--table", path, "--out", path).status == 0
    title, _, row = path.read_text().splitlines()
    assert (title, row.startswith("l4;mlp;1,5;0,")) == ("My runs", True)

    assert sim("predict", "--table", path, "--out", book := tmp_path / "t.xlsx").status == 0
    assert pd.read_excel(book).step_ms[0] == 1.5
    assert "would lose" in sim("predict", "--table", book, "--out", book).err


@pytest.mark.parametrize(
    "command",
    [
        "calibrate --from t.csv --hardware l40s --out ./t.csv",
        "serving llama-3.1-8b --hardware l4 --trace=t.csv --series t.csv",
        "validate --table t.csv --html t.csv",
        "predict t.py:net --hardware l4 --html t.py",
        "refit t.json --out t.json",
    ],
)
def test_an_output_never_replaces_an_input(sim, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for name in ("t.csv", "t.py", "t.json"):
        (tmp_path / name).write_text("mine")
    done = sim(*command.split())
    assert (done.status, "an input" in done.err) == (2, True)
    assert {path.read_text() for path in tmp_path.iterdir()} == {"mine"}


@pytest.mark.parametrize(
    ("answer", "flags", "runs", "warns"),
    [
        (None, [], True, True),
        (None, ["--trust-code"], True, False),
        (None, ["--no-trust-code"], False, False),
        (True, [], True, False),
        (False, [], False, False),
    ],
)
def test_a_table_runs_code_only_knowingly(sim, tmp_path, monkeypatch, answer, flags, runs, warns):
    code = "import torch\nopen(__file__ + '.ran', 'w').close()\nnet = lambda: torch.nn.Linear(4, 4)"
    (tmp_path / "net.py").write_text(code)
    rows = 'hardware,model,shape,output_len\nl4,net.py:net,"B,4",\nl4,qwen3-4b,,8\n'
    (tmp_path / "t.csv").write_text(rows)
    monkeypatch.setattr("simcore.cli.table_commands._is_at_a_terminal", lambda: answer is not None)
    monkeypatch.setattr("typer.confirm", lambda *_, **__: answer)
    done = sim("predict", "--table", tmp_path / "t.csv", "--json", *flags)
    assert (done.status, (tmp_path / "net.py.ran").exists()) == (0 if runs else 2, runs), done.err
    assert ("net.py. It is run" in done.err) == warns


def test_a_saved_run_carries_its_profile(sim, home, tmp_path):
    sim("hardware", "add", "mine", "--like", "rtx-3090", "--set", "bandwidth_gbs=300")
    run = {"model": "mlp", "hardware": "mine", "batch": 4096, "step_ms": 9.0}
    write_runs(tmp_path / "run.json", [run], own_profiles(["mine", "l4", "unknown"]))
    command = "predict", "mlp", "--hardware", "l4", "--like-run", tmp_path / "run.json", "--json"
    advise = "advise", "--run", tmp_path / "run.json", "--json"
    here, advice = sim(*command).results, sim(*advise).results
    assert any(one["changes"] for one in advice)
    shutil.rmtree(home / "profiles")
    assert (sim(*command).results, sim(*advise).results) == (here, advice)
    sim("hardware", "add", "mine", "--like", "h100-sxm")  # another device of the same name
    assert (sim(*command).results, sim(*advise).results) == (here, advice)
    assert list(json.loads((tmp_path / "run.json").read_text())["profiles"]) == ["mine"]


def test_a_measurement_beside_another_kind_of_job_is_named(sim, tmp_path):
    header = "hardware,model,mode,n_devices,like_hardware,like_step_ms\n"
    for devices, warns in (("1", False), ("12", True)):
        rows = "".join(f"l4,mlp,train,{count},t4,2\n" for count in devices)
        (tmp_path / "t.csv").write_text(header + rows)
        done = sim("predict", "--table", tmp_path / "t.csv", "--json")
        assert (done.status, "The like_ columns" in done.err) == (0, warns)


def test_a_saved_time_is_not_given_to_other_settings_or_hardware_in_silence(sim, tmp_path):
    run = {"model": "mlp", "hardware": "l4", "batch": 4096, "step_ms": 9.0}
    write_runs(path := tmp_path / "run.json", [run | {"settings": {"mode": "train"}}])
    predict = "predict", "mlp", "--hardware", "t4", "--like-run", path, "--batch", 8, "--recompute"
    assert "does not record --recompute," in sim(*predict, "full").err
    assert "does not record" not in sim(*predict, "none").err
    advise = "advise", "--run", path, "--hardware"
    assert "A time from l4 is taken as t4's" in sim(*advise, "t4").err
    assert "A time from" not in sim(*advise, "L4").err


def test_a_validation_saves_the_arguments_of_its_model(sim, tmp_path, monkeypatch):
    def predict_and_run(models, _, settings, *__):
        return [Comparison(simcore.predict(models[0], "l4", **settings), step_ms=2.0)]

    monkeypatch.setattr("calibrate.runs.validation.jobs.predict_and_run", predict_and_run)
    own, path = ("--kwargs", "num_classes=7"), tmp_path / "run.json"
    sim("validate", "resnet18", "--image-size", 32, *own, "--out", path)
    predict = "predict", "resnet18", "--hardware", "t4", "--like-run", path, "--json"
    assert sim(*predict).results == sim(*predict, *own).results


@pytest.mark.parametrize("name", ["out.xlsx", "out.parquet"])
@pytest.mark.parametrize("other", ["950,5", "950,5 ms"])
def test_numbers_keep_their_size_in_another_format(sim, tmp_path, name, other):
    rows = [
        f"l4;qwen3-4b;1.024;8;{cells};;" + end
        for cells, end in (("7,250;1.250", "a"), (f"7,5;{other}", "b"))
    ]
    header = "hardware;model;input_len;output_len;tpot_ms;total_ms;;"
    (tmp_path / "t.csv").write_text("\n".join([header, *rows]))
    first = sim("validate", "--table", tmp_path / "t.csv", "--out", tmp_path / name, "--json")
    assert (first.results[0]["tpot_ms"], first.results[0]["total_ms"]) == (7.25, 1250)
    assert sim("validate", "--table", tmp_path / name, "--json").results == first.results


def test_columns_that_were_not_read_keep_their_text_in_another_format(sim, tmp_path):
    header = "hardware;model;output_len;tpot_ms;gpu_ids;rack"
    (tmp_path / "t.csv").write_text(f"{header}\nl4;qwen3-4b;8;7,5;0,1;1.024\n")
    sim("predict", "--table", tmp_path / "t.csv", "--out", tmp_path / "out.json")
    (row,) = json.loads((tmp_path / "out.json").read_text())
    assert (row["tpot_ms"], row["gpu_ids"], row["rack"]) == (7.5, "0,1", "1.024")
    assert isinstance(row["predicted_tpot_ms"], float)


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ("t.csv", "its own column problem"),
        ("own/config.json", "an input of the table"),
        ("t.xlsx.gz", "end a table's name"),
        ("t.feather", "end a table's name"),
    ],
)
def test_answers_that_would_lose_something_are_refused(sim, tmp_path, out, message):
    files = {"t.csv": "hardware,model,output_len,problem\nl4,own,8,slow\n", "own/config.json": "{}"}
    (tmp_path / "own").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    done = sim("predict", "--table", tmp_path / "t.csv", "--out", tmp_path / out)
    assert (done.status, message in done.err) == (2, True)
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_a_run_on_an_uncalibrated_device_says_what_to_do(sim, tmp_path):
    run = {"model": "mlp", "hardware": "Some CPU", "batch": 8, "step_ms": 9.0}
    write_runs(path := tmp_path / "run.json", [run])
    done = sim("predict", "mlp", "--hardware", "l4", "--like-run", path)
    assert (done.status, "run `sim calibrate` there" in done.err) == (2, True)


@pytest.mark.parametrize("name", ["out.json", "out.jsonl"])
def test_answers_in_json_are_refused_as_a_table_by_their_format(sim, tmp_path, name):
    (tmp_path / "t.csv").write_text("hardware,model,output_len\nl4,qwen3-4b,8\n")
    sim("predict", "--table", tmp_path / "t.csv", "--out", tmp_path / name)
    done = sim("predict", "--table", tmp_path / name, "--json")
    assert (done.status, "not read from JSON" in done.err) == (2, True)
