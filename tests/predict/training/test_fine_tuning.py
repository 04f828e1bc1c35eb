import json

import pytest

import simcore
from calibrate.runs.validation.training import adapted_workload
from simcore import InputError, predict_training
from simcore.cost.device import device_of
from simcore.predict.model_source import ModelSource
from simcore.predict.training.job import training_job
from simcore.predict.training.prediction import predict_stated
from simcore.trace.cache import traced_graph
from simcore.transformer.load import load_config

CARD = {"model": "llama-3.1-8b", "hardware": "rtx-4090", "seq_len": 2048}
LORA = CARD | {"adapter": "lora", "lora_targets": "q, v"}
CLUSTER = {"model": "llama-3.1-70b", "hardware": "h100-sxm", "n_devices": 64, "tp": 8, "pp": 2}
CLUSTER |= {"sharding": "zero1", "global_batch": 64}


def test_only_the_adapter_has_gradients_and_state():
    p = predict_training(**LORA, global_batch=2)
    assert p.trainable_parameters == 32 * 16 * (4096 + 4096 + 4096 + 1024)
    parts = p.memory_parts_gib
    assert parts["gradients"] + parts["optimizer"] == pytest.approx(16 * 6_815_744 / 2**30)
    assert p.flops == pytest.approx(
        predict_training(**CARD, adapter="none").flops * 2 * 2 / 3, 0.03
    )


@pytest.mark.parametrize("settings", [{}, {"lora_targets": "q v"}, {"precision": "fp32"}])
def test_memory_from_a_config_is_that_of_a_trace_of_peft(settings, tmp_path):
    path, device = tmp_path / "config.json", device_of("h100-sxm")
    cut = {"num_hidden_layers": 6, "vocab_size": 4096, "num_key_value_heads": 32}
    path.write_text(json.dumps(load_config("llama-3.2-1b") | cut))
    usual = {"adapter": "lora", "batch": 8, "seq_len": 1024, "memory_kind": "allocated"}
    job = training_job(ModelSource(str(path)), device, usual | {"precision": "bf16"} | settings)
    traced = traced_graph(adapted_workload(str(path), job), "gpu")
    assert predict_stated(job).peak_memory_gib == pytest.approx(traced.memory.peak / 2**30, rel=0.1)


def test_a_quantised_base_is_smaller_and_slower():
    plain, narrow = (predict_training(**LORA | {"adapter": kind}) for kind in ("lora", "qlora"))
    assert narrow.memory_parts_gib["weights"] == pytest.approx(5.63, abs=0.05)
    assert narrow.step_ms > plain.step_ms


@pytest.mark.parametrize(
    ("change", "part"),
    [
        ({"recompute": "full"}, "activations"),
        ({"recompute": "selective-op"}, "activations"),
        ({"loss_kind": "fused-linear"}, "activations"),
        ({"offload": "activations"}, "activations"),
        ({"optimizer": "paged-adamw-8bit"}, "optimizer"),
        ({"optimizer": "muon"}, "optimizer"),
        ({"offload": "optimizer"}, "optimizer"),
    ],
)
def test_each_saving_saves_and_no_recomputation_counts_as_work(change, part):
    job = CARD | {"adapter": "none", "batch": 8, "global_batch": 16}
    plain, lean = predict_training(**job), predict_training(**job, **change)
    assert lean.memory_parts_gib[part] < 0.95 * plain.memory_parts_gib[part]
    assert lean.flops == plain.flops and bool(lean.host_memory_gib) == ("offload" in change)
    assert lean.step_ms > plain.step_ms or not change.keys() & {"recompute", "offload"}


def test_the_least_change_fits_and_none_of_it_is_spare(sim):
    job = CARD | {"adapter": "none", "seq_len": 4096}
    p = predict_training(**job)
    assert p.fit_verdict == "no" and p.headroom_gib < 0
    assert predict_training(**job | p.would_fit_with).fits
    for name in p.would_fit_with:
        fewer = {k: v for k, v in p.would_fit_with.items() if k != name}
        assert predict_training(**job | fewer).headroom_gib < 0.05 * p.device_memory_gib
    flags = ("--hardware", "rtx-4090", "--adapter", "lora", "--tokens", "5M")
    first, second, *_ = sim("predict", "llama-3.1-8b", *flags).out.splitlines()
    assert first.startswith("Does not fit") and "minutes, $" in first and "It would with" in second


def test_a_range_that_straddles_the_capacity_is_no_yes():
    roomy = predict_training(**LORA | {"hardware": "h100-sxm"})
    peak_gib = roomy.device_memory_gib - roomy.headroom_gib
    tight = simcore.load_hardware("rtx-4090", memory_gib=1.01 * peak_gib)
    p = predict_training(**LORA | {"hardware": tight})
    assert (p.fits, p.fit_verdict) == (True, "maybe")


def test_an_adapters_folder_is_a_model(sim, tmp_path):
    saved = {"base_model_name_or_path": "meta-llama/Meta-Llama-3.1-8B-Instruct", "r": 16}
    saved |= {"target_modules": r".*\.(q_proj|v_proj)", "modules_to_save": ["lm_head"]}
    (tmp_path / "adapter_config.json").write_text(json.dumps(saved))
    for command in (("models", "show"), ("predict", "--hardware", "l40s")):
        finished = sim(*command, tmp_path, "--json")
        assert finished.results[0]["trainable_parameters"] == 6_815_744
        assert "modules_to_save is not counted" in finished.err


def test_plans_and_sweeps_fine_tune():
    frame = simcore.sweep(**CARD, adapter="qlora", lora_rank=[8, 64], recompute="full")
    assert frame.trainable_parameters[1] == 8 * frame.trainable_parameters[0]
    asked = {"adapter": "qlora", "tokens": 1e8, "deadline_days": 2}
    best = simcore.plan_training("llama-3.1-8b", ["rtx-4090"], **asked).best
    assert (best.n_devices, best.settings["framework"]) == (1, "pytorch")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"lora_rank": 8}, "needs the adapter"),
        ({"adapter": "lora", "lora_targets": "query"}, "any of q k v"),
        ({"adapter": "qlora", "base_dtype": "bf16"}, "quantised base"),
        ({"base_dtype": "nf4"}, "cannot be trained"),
        ({"adapter": "lora", "model": "resnet18"}, "needs a language model"),
        ({"number_recipe": "nvfp4", "precision": "amp-fp8"}, "goes with"),
        ({"precision": "amp-fp4"}, "has no fp4"),
        ({"checkpoint_s": 5}, "needs a budget"),
    ],
)
def test_settings_that_clash_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        predict_training(**CARD | settings)


def test_overlap_hides_tensor_parallel_traffic_and_narrow_numbers_are_quicker():
    apart, beside = (predict_training(**CLUSTER, tp_overlap=on) for on in (False, True))
    assert beside.communication_parts_ms["tensor"] < 0.8 * apart.communication_parts_ms["tensor"]
    on_blackwell = CLUSTER | {"hardware": "b200-sxm"}
    times = [
        predict_training(**on_blackwell, number_recipe=r).step_ms for r in (None, "mxfp8", "nvfp4")
    ]
    assert times == sorted(times, reverse=True)


def test_experts_fold_over_tensor_ranks_and_the_mtp_layer_trains():
    job = {"model": "deepseek-v3", "hardware": "h100-sxm", "n_devices": 512, "pp": 16, "tp": 2}
    job |= {"ep": 32, "interleave": 4, "framework": "nemo"}
    with_it, without = predict_training(**job), predict_training(**job, mtp_layers=0)
    assert 11e9 < with_it.parameters - without.parameters < 12e9 and with_it.flops > without.flops
    # Four layers: their experts over 32 ranks, and the rest, with the embedding, over 2.
    held = 4 * 11.27e9 / 32 + (4 * 0.233e9 + 0.927e9) / 2
    assert without.memory_parts_gib["weights"] == pytest.approx(2 * held / 2**30, rel=0.03)


def test_experts_have_a_wider_range_than_dense_models():
    dense, sparse = (
        predict_training(**CLUSTER | {"model": m}) for m in ("llama-3.1-70b", "mixtral-8x7b")
    )
    assert sparse.step_ms_high / sparse.step_ms > 1.05 * dense.step_ms_high / dense.step_ms


def test_failures_and_checkpoints_follow_young_and_daly():
    job = CLUSTER | {"tokens": 1e12, "device_mtbf_hours": 6400, "checkpoint_s": 50, "restart_s": 0}
    best = predict_training(**job).budget
    assert best.checkpoint_interval_s == pytest.approx(6000)
    assert 1 / best.goodput - 1 == pytest.approx(50 / 6000 + 3000 / 360_000, rel=0.02)
    assert best.failures == pytest.approx(24 * best.days / 100)
    for interval_s in (1500, 24_000):
        assert predict_training(**job, checkpoint_interval_s=interval_s).budget.days > best.days


def test_state_that_alone_is_too_large_is_no_maybe():
    p = predict_training("llama-3.1-8b", "h100-sxm", n_devices=8, sharding="none")
    assert p.fit_verdict == "no"


def test_where_no_setting_is_enough_more_devices_are():
    job = LORA | {"model": "llama-3.1-70b"}
    change = predict_training(**job).would_fit_with
    assert change["n_devices"] > 1 and predict_training(**job | change).fits


def test_settings_of_other_devices_and_jobs_are_refused(sim):
    with pytest.raises(InputError, match="no units for mxfp8"):
        predict_training(**CLUSTER, number_recipe="mxfp8")
    flags = ("--hardware", "l4", "--mode", "train", "--host-bandwidth-gbs", 50)
    assert "--host-bandwidth-gbs is a setting of generation" in sim("predict", "gpt2", *flags).err


def test_sharded_adapters_keep_more_of_each_layers_input():
    job = LORA | {"hardware": "h100-sxm", "n_devices": 8, "batch": 16, "recompute": "full"}
    whole, sharded = (
        predict_training(**job, loss_kind="fused-linear", sharding=way).memory_parts_gib
        for way in ("none", "zero3")
    )
    inputs_gib = 32 * 16 * 2048 * 4096 * 2 / 2**30
    assert 0.5 < (sharded["activations"] - whole["activations"]) / inputs_gib < 1.5


def test_no_layer_is_gathered_while_sharded_weights_are_updated():
    job = CARD | {"hardware": "h100-sxm", "n_devices": 2, "sharding": "zero3", "batch": 1}
    p = predict_training(**job, framework="pytorch", loss_kind="fused", recompute="full")
    shard_gib = 4 * p.parameters / 2 / 2**30
    assert p.memory_parts_gib["weights"] == pytest.approx(shard_gib, rel=0.01)
    assert p.memory_parts_gib["gradients"] == pytest.approx(shard_gib, rel=0.01)


def test_a_compiler_that_rematerialises_keeps_less():
    ours, theirs = (
        predict_training(**CLUSTER, framework=name, recompute="selective").memory_parts_gib
        for name in ("maxtext", "megatron-bridge")
    )
    assert 0.5 < ours["activations"] / theirs["activations"] < 0.85


def test_tensor_parallel_buffers_add_slack_that_decides_no_fit():
    job = {"model": "llama-3.1-8b", "hardware": "h100-sxm", "n_devices": 8, "recompute": "full"}
    whole, split = (predict_training(**job, tp=tp, batch=8) for tp in (1, 8))
    slack_gib, parts = split.memory_parts_gib["allocator_slack"], whole.memory_parts_gib
    usual_share = parts["allocator_slack"] / parts["activations"]
    assert slack_gib > 2 * usual_share * split.memory_parts_gib["activations"]
    assert split.peak_memory_gib + split.headroom_gib > split.device_memory_gib + slack_gib / 2
