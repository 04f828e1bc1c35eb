"""A setting that the model has no use for gets one warning, and moves no figure."""

import json

import pytest
from torch import nn

import simcore
from calibrate.backends.select import select_backend
from calibrate.runs.request import RunRequest
from calibrate.runs.runtimes.options import TorchRuntime
from calibrate.runs.runtimes.pytorch import TorchRunnable
from simcore.workloads.resolve import resolve_workload

_BERT = {"model_type": "bert", "hidden_size": 32, "num_attention_heads": 2, "num_hidden_layers": 1}


@pytest.fixture
def bert(tmp_path):
    (tmp_path / "bert.json").write_text(json.dumps(_BERT))
    return str(tmp_path / "bert.json")


def unused(prediction):
    return [text.split()[0] for text in prediction.warnings if "has no effect" in text]


@pytest.mark.parametrize(
    ("model", "used", "name", "value"),
    [
        ("resnet18", {"image_size": 32}, "seq_len", 32),
        ("bert", {"seq_len": 32}, "image_size", 32),
        ("bert", {"shape": "B,32"}, "seq_len", 64),
        ("resnet18", {"shape": "B,3,32,32"}, "image_size", 64),
        ("mlp", {}, "layout", "nhwc"),
        ("mlp", {}, "cudnn_benchmark", False),
        ("mlp", {}, "head", "base"),
        ("mlp", {}, "optimizer", "sgd"),
        ("mlp", {}, "zero_grad", False),
        ("mlp", {"mode": "train"}, "grad_scaler", True),
        (nn.Linear(4, 4), {"shape": "B,4"}, "kwargs", {"bias": False}),
    ],
)
def test_each_is_named_once_and_changes_nothing(bert, model, used, name, value):
    model = bert if model == "bert" else model
    plain, given = (simcore.predict(model, "l4", **used, **more) for more in ({}, {name: value}))
    assert (unused(plain), unused(given)) == ([], [f"--{name.replace('_', '-')}"])
    assert given.step_ms == plain.step_ms


def test_defaults_and_a_results_own_settings_give_none():
    first = simcore.predict("small-transformer", "l4", shape="B,16:long")
    assert "seq_len" not in first.settings
    assert unused(first) == unused(simcore.predict(first.model, "l4", **first.settings)) == []
    assert unused(simcore.predict("super-slomo", "l4", mode="infer", reduced=True)) == []


@pytest.mark.parametrize(("filled", "count"), [("", 0), ("32", 1)])
def test_a_table_of_both_kinds_warns_once_of_filled_cells(sim, bert, tmp_path, filled, count):
    rows = [f"resnet18,32,{filled}", f"resnet18,64,{filled}", f"{bert},,32"]
    (tmp_path / "t.csv").write_text("\n".join(["model,image_size,seq_len", *rows]))
    done = sim("predict", "--table", tmp_path / "t.csv", "--hardware", "l4", "--json")
    assert (done.status, done.err.count("has no effect")) == (0, count)


def test_the_other_routes_warn_too(sim):
    with pytest.warns(UserWarning, match="--seq-len has no effect") as caught:
        simcore.sweep("resnet18", "l4", image_size=32, seq_len=[32, 64])
    assert len(caught) == 1
    assert "--layout has no effect" in sim("models", "show", "mlp", "--layout", "nhwc").err
    spread = "--hardware", "l4", "--mode", "train", "--n-devices", 2
    assert "--layout has no effect" in sim("predict", "mlp", "--layout", "nhwc", *spread).err
    workload = resolve_workload("mlp", {"optimizer": "sgd"})
    real = TorchRunnable(workload, TorchRuntime(), RunRequest(), select_backend("cpu"))
    assert unused(real) == ["--optimizer"]


@pytest.mark.parametrize(("model", "count"), [("mlp", 1), ("small-transformer", 0)])
def test_fused_attention_on_a_model_without_any(model, count):
    warnings = simcore.predict(model, "l4", attention="sdpa").warnings
    assert sum("attention" in text for text in warnings) == count
