"""Checkpoints as the hub has them: sidecars, mixed formats, shared caches and wide states."""

import json

import pytest

from simcore.errors import InputError
from simcore.predict.generation.size import model_size
from simcore.predict.training.prediction import predict_training
from simcore.transformer.configs.reader import shape_of_config
from simcore.transformer.load import load_config, load_transformer

LLAMA = {
    "model_type": "llama",
    "hidden_size": 1024,
    "intermediate_size": 4096,
    "num_hidden_layers": 2,
    "num_attention_heads": 8,
    "num_key_value_heads": 2,
    "vocab_size": 1000,
}
PROJECTIONS = {"self_attn": ("q", "k", "v", "o"), "mlp": ("gate", "up", "down")}


def test_a_sidecar_states_the_weights_and_the_cache(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(LLAMA))
    plain = model_size(load_transformer(str(tmp_path)))
    stated = {"quantization": {"quant_algo": "FP8", "kv_cache_quant_algo": "FP8"}}
    (tmp_path / "hf_quant_config.json").write_text(json.dumps(stated))
    size = model_size(load_transformer(str(tmp_path)))
    assert (size.weight_bytes, size.kv_bytes_per_token) == (34_514_944, 1024)
    assert plain.kv_bytes_per_token == 2048


def test_each_module_has_its_own_format():
    layers = {
        f"model.layers.{n}.{block}.{name}_proj": {"quant_algo": algorithm, "group_size": 16}
        for n in range(2)
        for block, algorithm in (("self_attn", "FP8"), ("mlp", "W4A16_NVFP4"))
        for name in PROJECTIONS[block]
    }
    mixed = {
        "quant_method": "modelopt",
        "quant_algo": "MIXED_PRECISION",
        "quantized_layers": layers,
    }
    assert shape_of_config(LLAMA | {"quantization_config": mixed}).weight_bytes == 23_504_896


def test_only_the_targets_are_quantised():
    group = {"targets": ["re:.*mlp.*"], "weights": {"type": "int", "num_bits": 8}}
    stated = {"quant_method": "compressed-tensors", "config_groups": {"mlp": group}}
    saved = shape_of_config(LLAMA).weight_bytes
    saved -= shape_of_config(LLAMA | {"quantization_config": stated}).weight_bytes
    assert saved == pytest.approx(2 * 3 * 1024 * 4096, rel=0.01)


def test_recurrent_state_has_the_configs_type():
    config = load_config("qwen3.6-27b")
    wide, narrow = (
        model_size(shape_of_config(config | {"mamba_ssm_dtype": dtype})).state_bytes
        for dtype in ("float32", "bfloat16")
    )
    assert wide - narrow == 48 * 48 * 128 * 128 * 2


def test_layers_that_share_a_cache_store_none():
    gemma = LLAMA | {"model_type": "gemma4_text", "num_hidden_layers": 4, "global_head_dim": 256}
    gemma |= {"head_dim": 256, "layer_types": ["sliding_attention", "full_attention"] * 2}
    own, shared = (model_size(shape_of_config(gemma | {"num_kv_shared_layers": n})) for n in (0, 2))
    assert shared.kv_bytes_per_token == own.kv_bytes_per_token / 2


def test_sparse_attentions_fp8_cache_has_its_scales():
    assert (
        model_size(load_transformer("deepseek-v3.2"), kv_dtype="fp8").kv_bytes_per_token == 48_068
    )


def test_a_size_that_is_not_read_is_named():
    assert "extra_hidden_size" in shape_of_config(LLAMA | {"extra_hidden_size": 77}).warnings[0]


def test_an_algorithm_that_is_no_name_is_an_unknown_one():
    stated = {"quantized_layers": {"lm_head": {"quant_algo": ["FP8"]}}}
    assert "is unknown" in shape_of_config(LLAMA | {"quantization_config": stated}).warnings[0]


def test_an_adapter_of_no_projection_is_blamed_by_its_file(tmp_path):
    stated = {"base_model_name_or_path": "llama-3.1-8b", "target_modules": ["embed_tokens"]}
    (tmp_path / "adapter_config.json").write_text(json.dumps(stated))
    with pytest.raises(InputError, match="target_modules name no projection"):
        predict_training(tmp_path, "h100-sxm")
