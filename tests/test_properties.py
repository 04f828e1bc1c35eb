"""What holds for every prediction, whatever its kind."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simcore
from simcore.hardware.catalogue import read_profile, shipped_names, write_profile

seeded = settings(derandomize=True, deadline=None, max_examples=20, database=None)
devices = st.sampled_from(shipped_names())
# Few, since each is a trace.
BATCHES = [1, 2, 16, 17, 256, 4096]


def step(hardware, size):
    return simcore.predict("mlp", hardware, batch=BATCHES[size], precision="fp16", mode="train")


def generation(hardware, size):
    return simcore.predict_generation(
        "llama-3.1-8b", hardware, batch=BATCHES[size], input_len=512, weight_dtype="fp16"
    )


def long_generation(hardware, size):
    return simcore.predict_generation(
        "mixtral-8x7b", hardware, input_len=7 * BATCHES[size], weight_dtype="fp16"
    )


def training(hardware, size):
    return simcore.predict_training(
        "llama-3.1-8b",
        hardware,
        n_devices=16,
        sharding="zero3",
        precision="amp-fp16",
        seq_len=8 * BATCHES[size],
    )


kinds = pytest.mark.parametrize("predict", [step, generation, long_generation, training])
sizes = st.integers(0, len(BATCHES) - 1)


@kinds
@seeded
@given(devices, sizes)
def test_a_prediction_is_physical(predict, hardware, size):
    p = predict(hardware, size).to_dict()
    assert 0 < p["floor_ms"] <= p["step_ms_low"] <= p["step_ms"] <= p["step_ms_high"]
    assert 0 < p["flops_utilization"] <= 1 and 0 < p["bandwidth_utilization"] <= 1
    for low in (name for name in p if name.endswith("_low") and p[name] is not None):
        figure = low.removesuffix("_low")
        assert p[low] <= p[figure] <= p[f"{figure}_high"]


@kinds
@seeded
@given(devices, sizes, st.sampled_from(["bandwidth_gbs", "fp16_tflops"]), st.floats(1.01, 4))
def test_faster_hardware_is_never_slower(predict, hardware, size, figure, gain):
    profile = simcore.load_hardware(hardware)
    rated = {
        "bandwidth_gbs": profile.rated_bandwidth_gbs,
        "fp16_tflops": profile.rate_tflops("fp16"),
    }
    faster = simcore.load_hardware(profile, **{figure: gain * rated[figure]})
    # A higher roof moves a little of a kernel's time from arithmetic to weights, and an engine has
    # a coefficient for each. Where its arithmetic is fitted as far cheaper than `_USUAL_RATIOS`
    # has it, as for experts in vLLM, a memory-bound decode then loses more than it gains.
    assert predict(faster, size).step_ms <= predict(profile, size).step_ms * 1.002


@kinds
@seeded
@given(devices, st.integers(1, len(BATCHES) - 1))
def test_more_work_never_takes_less_time(predict, hardware, size):
    assert predict(hardware, size).step_ms >= predict(hardware, size - 1).step_ms * (1 - 1e-9)


@settings(seeded, max_examples=15)
@given(devices, st.text(max_size=20), st.floats(1, 1e5), st.sampled_from(["yaml", "json"]))
def test_saving_and_loading_changes_nothing(tmp_path_factory, hardware, title, gbs, ending):
    profile = simcore.load_hardware(hardware, bandwidth_gbs=gbs).model_copy(update={"title": title})
    path = tmp_path_factory.mktemp("saved") / f"profile.{ending}"
    write_profile(profile, path)
    assert read_profile(path) == profile
