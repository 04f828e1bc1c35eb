import pytest
from torch import nn

import simcore


def test_a_grid_of_steps_equals_its_points():
    frame = simcore.sweep("mlp", ["t4", "H100"], batch=[1, 256], precision="bf16", grid=True)
    assert list(zip(frame.hardware, frame.batch, strict=True))[1:3] == [
        ("t4", 256),
        ("h100-sxm", 1),
    ]
    assert "has no bf16" in frame.problem[0]
    assert frame.step_ms[3] == simcore.predict("mlp", "H100", batch=256, precision="bf16").step_ms


def test_a_module_and_its_shape_are_one_value_each():
    module = nn.Sequential(nn.Linear(8, 8), nn.ReLU())
    assert list(simcore.sweep(module, "t4", shape=("B", 8), batch=[1, 2]).flops) == [128, 256]


def test_training_is_swept_too():
    frame = simcore.sweep("llama-3.1-8b", "h100-sxm", n_devices=[8, 64], sharding="zero3")
    assert frame.peak_memory_gib[1] < frame.peak_memory_gib[0]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"batch": [1, 2], "mode": ["train"] * 3}, "grid=True"),
        ({"batch": range(1, 20_000)}, "1 to 10,000 points"),
        ({"batch": []}, "1 to 10,000 points"),
        ({"bacth": [1]}, "Did you mean batch"),
    ],
)
def test_a_bad_sweep_is_refused(settings, message):
    with pytest.raises(simcore.InputError, match=message):
        simcore.sweep("mlp", "t4", **settings)
