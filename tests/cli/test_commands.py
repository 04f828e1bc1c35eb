import os
import subprocess
import sys

import pytest

PREDICT = ["predict", "mlp", "--hardware", "h100-sxm"]
FIXED_KEYS = {
    "step_ms",
    "step_ms_low",
    "step_ms_high",
    "floor_ms",
    "throughput",
    "unit",
    "flops",
    "bytes",
    "flops_utilization",
    "bandwidth_utilization",
    "bound",
    "peak_memory_gib",
    "fits",
    "unmodelled_ops",
}


def test_a_result_for_each_hardware(sim):
    done = sim("predict", "mlp", "--hardware", "H100", "--hardware", "RTX 4090", "--json")
    assert [result["hardware"] for result in done.results] == ["h100-sxm", "rtx-4090"]
    assert set(done.results[0]) >= FIXED_KEYS
    assert "H100 was taken as h100-sxm" in done.err


def test_text_shows_the_defaults_and_the_evidence(sim, tmp_path):
    done = sim(*PREDICT, "--plot", tmp_path / "roof.png")
    assert "batch 1, infer, fp32" in done.out
    assert "fitted to whole runs" in done.out
    assert (tmp_path / "roof.png").read_bytes().startswith(b"\x89PNG")


def test_not_fitting_is_an_answer(sim):
    done = sim(*PREDICT, "--batch", 2**24, "--json")
    assert (done.status, done.results[0]["fits"]) == (0, False)


def test_switches_may_be_written_as_in_tables(sim):
    settings = [
        sim(*PREDICT, "--compiled", value, "--json").results[0]["settings"] for value in (0, 1)
    ]
    assert [one["compiled"] for one in settings] == [False, True]


def test_what_a_model_prints_stays_out_of_the_json(sim, tmp_path):
    (tmp_path / "net.py").write_text(
        "import torch\ndef build():\n print('hello')\n return torch.nn.Linear(4, 4)\n"
    )
    done = sim(
        "predict", f"{tmp_path}/net.py:build", "--shape", "B,4", "--hardware", "t4", "--json"
    )
    assert (done.results[0]["flops"], "hello" in done.err) == (32, True)


def test_what_if(sim):
    heavy = ["predict", "small-separable-net", "--hardware", "h100-sxm", "--batch", 512, "--json"]
    assert (
        sim(*heavy, "--set", "bandwidth_gbs=6000").results[0]["step_ms"]
        < 0.95 * sim(*heavy).results[0]["step_ms"]
    )


def test_add_a_device_and_use_it(sim):
    figures = [
        "--set",
        "fp32_tflops=50",
        "--set",
        "bf16_tflops=400",
        "--set",
        "bandwidth_gbs=2e3",
        "--set",
        "memory_gib=48",
    ]
    assert sim("hardware", "add", "next-gen", *figures, "--architecture", "hopper").status == 0
    assert sim("hardware", "add", "next-gen", *figures).status == 2
    assert sim("hardware", "list", "--json").results[0]["hardware"] == "next-gen"
    done = sim("predict", "mlp", "--hardware", "Next Gen", "--precision", "fp16", "--json")
    assert done.results[0]["evidence"] == "datasheet"
    assert "fp16 is assumed" in done.err


def test_hardware_and_models_are_shown(sim):
    assert "2026-08-21" in sim("hardware", "show", "h100-sxm").out
    assert "of 5,300" in sim("hardware", "compare", "h100-sxm", "mi300x").out
    assert "gaudi3" in sim("hardware", "list").out
    assert "bert-fp16" in sim("models", "list").out
    assert sim("models", "show", "mlp", "--json").results[0]["weight_bytes"] == 4 * 4_208_650


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*PREDICT, "--batch", "0"], "batch"),
        ([*PREDICT, "--precision", "fp17"], "amp-bf16"),
        ([*PREDICT, "--shape", "3,224"], "batch dimension"),
        ([*PREDICT, "--seq-len", "5"], "--shape"),
        ([*PREDICT, "--set", "bandwith_gbs=1"], "Did you mean bandwidth_gbs"),
        ([*PREDICT, "--set", "bandwidth_gbs=nan"], "finite"),
        ([*PREDICT, "--like-step-ms", "3"], "--like-hardware"),
        ([*PREDICT, "--like-hardware", "t4", "--like-step-ms", "-3"], "above zero"),
        ([*PREDICT, "--plot", "a.txt"], ".png"),
        (["predict", "resnet5O", "--hardware", "t4"], "Did you mean resnet50"),
        (["predict", "torchvision:resnet51", "--hardware", "t4"], "resnet50"),
        (["predict", "missing.json", "--hardware", "t4"], "Cannot read"),
        (["predict", "mlp", "--hardware", "local"], "sim calibrate"),
        (["predict", "mlp"], "--hardware"),
        (["calibrate", "--name", "../x"], "cannot name"),
        (["calibrate", "--device", "cuda:99"], "cpu"),
        (["validate", "--device", "cpu"], "sim calibrate"),
        (["validate", "--device", "cpu", "--hardware", "t4"], "not a profile of cpu"),
        (["hardware", "add", "x", "--set", "fp32_tflops=1"], "bandwidth_gbs"),
    ],
)
def test_bad_input_gets_one_line(sim, arguments, cause):
    done = sim(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_warnings_of_one_kind_are_given_once(sim):
    cards = [word for name in ("l4", "rtx-3090", "h100-sxm") for word in ("--hardware", name)]
    done = sim("predict", "llama-3.1-405b", "--output-len", 8, *cards)
    assert (done.err.count("warning: This does not fit"), done.err.count(" holds ")) == (1, 3)
    assert "--weight-dtype fp8 --tp 8" in done.err


@pytest.mark.parametrize("more", [[], ["--json"]])
def test_a_reader_that_leaves_loses_no_file(tmp_path, more):
    command = [sys.executable, "-c", "from simcore.cli.main import main; main()", "serving"]
    load = "qwen3-4b --hardware l4 --concurrency 2 --input-len 8 --output-len 8 --series"
    reader, writer = os.pipe()
    os.close(reader)
    words = [*command, *load.split(), tmp_path / "s.csv", *more]
    done = subprocess.run(words, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, b"Error" in done.stderr) == (0, False)
    assert (tmp_path / "s.csv").stat().st_size


def test_a_closed_output_gives_no_traceback():
    command = [sys.executable, "-c", "from simcore.cli.main import main; main()", "models", "list"]
    done = subprocess.run(command, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")
