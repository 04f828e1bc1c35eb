import pytest
import torch
from torch import nn

import simcore
from simcore import InputError, Measurement, predict
from simcore.hardware.catalogue import shipped_names

TRAIN = {"mode": "train", "precision": "amp-fp16", "batch": 64}


@pytest.mark.parametrize("hardware", shipped_names())
def test_every_device_gives_a_coherent_answer(hardware):
    p = predict("small-convnet", hardware, **TRAIN)
    assert 0 < p.floor_ms <= p.step_ms_low <= p.step_ms < p.step_ms_high
    assert p.throughput_low < p.throughput == pytest.approx(64_000 / p.step_ms)
    assert 0 < p.flops_utilization <= 1 and 0 < p.bandwidth_utilization <= 1
    for parts in (p.by_class, p.by_layer):
        assert sum(part.time_ms for part in parts) == pytest.approx(p.step_ms)
    assert sum(p.memory_parts_gib.values()) == pytest.approx(p.peak_memory_gib)
    assert predict("small-convnet", hardware, compiled=True, **TRAIN).step_ms <= p.step_ms


def test_the_bound():
    assert predict("small-convnet", "h100-sxm").bound == "host"
    assert predict("mlp", "h100-sxm", batch=65536).bound == "compute"
    assert (
        predict(nn.Linear(32768, 32768, device="meta"), "h100-sxm", shape=("B", 32768)).bound
        == "memory"
    )


def test_graph_replay_removes_the_launch_cost():
    eager, replayed = (
        predict("small-convnet", "h100-sxm", graph_replay=on) for on in (False, True)
    )
    assert replayed.host_ms == 0
    assert replayed.step_ms < eager.device_ms < eager.step_ms


def test_the_largest_batch_fits_and_the_next_does_not():
    largest = predict("small-convnet", "t4", **TRAIN).max_batch
    at, over = (
        predict("small-convnet", "t4", **TRAIN | {"batch": b}) for b in (largest, largest + 1)
    )
    assert (at.fits, over.fits, over.max_batch) == (True, False, largest)


def test_weights_that_do_not_fit_leave_no_batch():
    p = predict(nn.Linear(2**16, 2**17, device="meta"), "t4", shape=("B", 2**16))
    assert (p.fits, p.max_batch) == (False, 0)


def test_weaker_evidence_has_the_wider_range():
    answers = [
        predict("mlp", name, batch=65536, precision="fp16")
        for name in ("rtx-4090", "rtx-5090", "tpu-v5p")
    ]
    widths = [p.step_ms_high / p.step_ms for p in answers]
    assert widths == sorted(set(widths))
    assert [p.checked for p in answers] == [True, True, False]
    assert any("Never checked" in warning for warning in answers[2].warnings)


def test_a_measurement_on_the_same_device_is_reproduced():
    like = Measurement(hardware="rtx-3090", step_ms=41.2)
    assert predict("small-convnet", "rtx-3090", like=like, **TRAIN).step_ms == pytest.approx(41.2)


def test_a_slow_measurement_slows_the_target_by_no_more():
    settings = TRAIN | {"batch": 1024}
    source, plain = (
        predict("small-convnet", name, **settings) for name in ("rtx-3090", "rtx-5090")
    )
    like = Measurement(hardware="rtx-3090", step_ms=1.5 * source.step_ms)
    carried = predict("small-convnet", "rtx-5090", like=like, **settings)
    assert 1.15 < carried.step_ms / plain.step_ms <= 1.5
    assert carried.evidence == "transfer"


def test_an_impossible_measurement_stays_above_the_floor_and_warns():
    p = predict("mlp", "rtx-5090", like=Measurement(hardware="rtx-3090", step_ms=1e-3), batch=65536)
    assert p.step_ms == p.floor_ms
    assert "far from" in p.warnings[0]


@pytest.mark.parametrize(
    ("hardware", "precision"), [("a100", "amp-fp8"), ("t4", "bf16"), ("m2-ultra", "fp64")]
)
def test_a_missing_number_format_is_refused(hardware, precision):
    with pytest.raises(InputError, match="has no"):
        predict("mlp", hardware, precision=precision)


def test_the_roofline_shows_each_class():
    p = predict("small-convnet", "h100-sxm", **TRAIN)
    labels = [text.get_text() for text in simcore.plot_roofline(p).axes[0].get_legend().get_texts()]
    assert labels[0].startswith(p.by_class[0].name)
    assert labels[-1] == "whole step"


class Attention(nn.Module):
    def __init__(self, causal):
        super().__init__()
        self.causal, self.scale = causal, nn.Parameter(torch.ones(1))

    def forward(self, x):
        x = x * self.scale
        return nn.functional.scaled_dot_product_attention(x, x, x, is_causal=self.causal)


@pytest.mark.parametrize("causal", [False, True])
def test_fused_attention_goes_backward_at_about_its_forward_rate(causal):
    settings = {"shape": ("B", 16, 4096, 64), "batch": 8, "precision": "bf16"}
    forward, both = (
        predict(Attention(causal), "h100-sxm", mode=mode, **settings).by_class[0]
        for mode in ("infer", "train")
    )
    assert (forward.name, both.name) == ("attention", "attention")
    assert 2 < both.time_ms / forward.time_ms - 1 < 4  # for 2.5 times the FLOPs


@pytest.mark.parametrize("wrong", [{"step_ms": "3"}, {"step_ms": 3, "batch": "8"}])
def test_a_measurement_of_texts_is_refused(wrong):
    with pytest.raises(simcore.InputError, match="should be a number"):
        simcore.predict("mlp", "l4", like=simcore.Measurement(hardware="a10", **wrong))
