import pytest

from simcore.errors import InputError
from simcore.predict.training.prediction import predict_training, search_layouts

JOB = {"n_devices": 256, "global_batch": 1024}


def test_the_search_beats_layouts_picked_by_hand_and_replays():
    found = search_layouts("llama-3.1-70b", "h100-sxm", **JOB)
    times = [result.step_ms for result in found]
    assert len(found) == 5
    assert times == sorted(times)
    assert all(result.fits and result.layout.n_devices == 256 for result in found)
    again = predict_training("llama-3.1-70b", "h100-sxm", **found[0].settings)
    assert again.step_ms == pytest.approx(times[0])
    for layout in ({"tp": 8, "pp": 4}, {"sharding": "zero3", "recompute": "full", "batch": 4}):
        by_hand = predict_training("llama-3.1-70b", "h100-sxm", **JOB, **layout)
        assert by_hand.fits
        assert by_hand.step_ms >= times[0]


def test_what_is_given_stays_fixed():
    found = search_layouts("mixtral-8x7b", "h100-sxm", **JOB, tp=2, recompute="full", top=20)
    assert {(result.layout.tp, result.layout.recompute) for result in found} == {(2, "full")}
    assert any(result.layout.ep > 1 for result in found)


def test_a_slow_network_favours_a_pipeline_over_sharded_weights():
    best = search_layouts("llama-3.1-70b", "h100-sxm", **JOB, inter_node_gbps=100)[0]
    assert best.layout.pp > 1


def test_when_nothing_fits_the_nearest_is_given():
    (nearest,) = search_layouts("llama-3.1-405b", "h100-sxm", n_devices=8)
    assert not nearest.fits
    assert nearest.peak_memory_gib < 1.2 * 16 * 405e9 / 8 / 2**30


@pytest.mark.parametrize("settings", [{"tp": 3}, {"top": 0}, {"tp": 128}, {"batch": 1000}])
def test_impossible_searches(settings):
    with pytest.raises(InputError):
        search_layouts("llama-3.1-70b", "h100-sxm", **JOB, **settings)


def test_a_search_of_a_models_own_code_refuses_degrees_that_miss_the_devices():
    job = {"framework": "pytorch", "adapter": "lora", "n_devices": 6}
    for degrees in ({"dp": 2}, {"tp": 4}, {"tp": 8}):
        with pytest.raises(InputError, match="6 devices"):
            search_layouts("llama-3.1-8b", "h100-sxm", **job, **degrees)
