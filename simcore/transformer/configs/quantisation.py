"""A checkpoint's weight formats, from its `quantization_config`."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from simcore.errors import blaming_input
from simcore.specs.dtypes import LAYER_ROLES, Role, WeightFormat, named_format
from simcore.transformer.config import TransformerConfig
from simcore.transformer.configs.keys import Keys
from simcore.transformer.configs.module_names import matcher, named_matrices

_SCALE_BITS = 16
_KEPT_LISTS = (
    "modules_to_not_convert",
    "ignore",
    "exclude_modules",
    "ignored_layers",
    "exclude",
    "llm_int8_skip_modules",
)
# ModelOpt's algorithms and compressed-tensors' presets: what is stored, and the type of the GEMMs.
_SCHEMES = {
    ("fp8", "fp8"): "fp8 fp8_per_channel_per_token fp8_pb_wo fp8_dynamic fp8_block",
    ("mxfp8", "fp8"): "mxfp8",
    ("nvfp4", "fp4"): "nvfp4 nvfp4_awq",
    ("nvfp4", "fp8"): "w4a8_nvfp4_fp8",
    ("nvfp4", None): "w4a16_nvfp4 nvfp4a16",
    ("mxfp4", "fp4"): "mxfp4",
    ("mxfp4", "fp8"): "w4a8_mxfp4_fp8 w4a8_mxfp4_mxfp8",
    ("mxfp4", None): "w4a16_mxfp4 mxfp4a16",
    ("int4", None): "w4a16_awq int4_awq w4a16 w4a16_asym",
    ("int4", "fp8"): "w4a8_awq w4afp8",
    ("int4", "int8"): "w4a8",
    ("int8", None): "w8a16",
    ("w8a8", "int8"): "w8a8_sq_per_channel w8a8 int8",
}
# A format, and the modules that have it: without any, all that quantisers usually take.
_Rule = tuple[WeightFormat | None, list[Any]]


def is_known(quantisation: Keys, dtype: str) -> bool:
    rules = _rules(quantisation, dtype)
    return bool(rules) and all(weights for weights, _ in rules)


def stored_format(
    quantisation: Keys, config: TransformerConfig, experts: str | None = None
) -> WeightFormat:
    """Each role gets the format of most of its numbers, with the mean of their bits."""
    plain = named_format(config.weights.dtype)
    rules = _rules(quantisation, config.weights.dtype)
    dynamic = quantisation.section("dynamic").given if quantisation.get("bits") else {}
    kept = [name for key in _KEPT_LISTS for name in quantisation.items(key) or ()]
    kept += [f"re:{pattern[2:]}" for pattern in dynamic if pattern.startswith("-:")]
    with blaming_input(f"{config.name} has a bad pattern of modules", "Correct it.", re.error):
        is_kept, takes = matcher(kept), [(one, own and matcher(own)) for one, own in rules]

    elements: defaultdict[Role, Counter[WeightFormat]] = defaultdict(Counter)
    for matrix, names in named_matrices(config):
        usual = matrix.role in LAYER_ROLES or quantisation.on("lm_head")
        found = next((one for one, own in takes if (own(names) if own else usual)), None)
        if experts and matrix.role == "expert":
            found = named_format(experts, plain.dtype)
        elements[matrix.role][plain if is_kept(names) else found or plain] += matrix.elements
    by_role = {
        role: replace(
            own.most_common(1)[0][0],
            bits=sum(weights.bits * count for weights, count in own.items()) / own.total(),
        )
        for role, own in elements.items()
    }
    by_role = {
        r: replace(w, roles=frozenset({r}) if w.roles else w.roles) for r, w in by_role.items()
    }
    quantised = [role for role, weights in by_role.items() if weights.roles]
    if not quantised:
        return plain
    main = by_role[max(quantised, key=lambda role: elements[role].total())]
    alike = {role for role in quantised if replace(by_role[role], roles=main.roles) == main}
    mixed = tuple((r, w) for r, w in by_role.items() if r not in alike and w != plain)
    return replace(main, roles=frozenset(alike | LAYER_ROLES - by_role.keys()), mixed=mixed)


def _rules(keys: Keys, dtype: str) -> list[_Rule]:
    if layers := keys.section("quantized_layers").given:
        by_scheme = defaultdict(list)
        for name in layers:
            own = keys.section("quantized_layers").section(name)
            by_scheme[str(own.get("quant_algo"))].append(name)
        return [(_scheme(scheme, dtype), names) for scheme, names in by_scheme.items()]
    if keys.get("quant_method") == "compressed-tensors":
        groups = keys.section("config_groups")
        return [rule for name in groups.given if (rule := _group(groups, name, dtype))]
    blocks = keys.items("modules_in_block_to_quantize") or []
    return [(_method_format(keys, dtype), [n for some in blocks for n in _as_list(some)])]


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _scheme(name: object, dtype: str) -> WeightFormat | None:
    for (stored, gemm_dtype), names in _SCHEMES.items():
        if str(name).lower() in names.split():
            return replace(named_format(stored, dtype), gemm_dtype=gemm_dtype)
    return None


def _group(groups: Keys, name: str, dtype: str) -> _Rule | None:
    """One of compressed-tensors'. It may be a preset's name, or quantise activations alone."""
    if isinstance(targets := groups.get(name), list):
        weights = _scheme(name, dtype)
    elif (group := groups.section(name)).section("weights").given:
        weights, targets = _compressed_tensors(group, dtype), group.items("targets") or []
    else:
        return None
    return weights, [] if "Linear" in targets else targets


def stored_kv_dtype(quantisation: Keys) -> str | None:
    scheme = quantisation.get("kv_cache_scheme")
    fp8 = isinstance(scheme, dict) and (scheme.get("num_bits"), scheme.get("type")) == (8, "float")
    named = str(quantisation.get("kv_cache_quant_algo") or scheme)
    return "fp8" if fp8 or named.lower() == "fp8" else None


def _method_format(keys: Keys, dtype: str) -> WeightFormat | None:
    method = str(keys.get("quant_method") or "").lower()
    if algorithm := keys.get("quant_algo"):
        return _scheme(algorithm, dtype)
    if method in ("fp8", "fbgemm_fp8", "mxfp8", "mxfp4", "nvfp4"):
        return named_format(method.removeprefix("fbgemm_"), dtype)
    if method in ("awq", "gptq", "auto-round", "gptq_marlin", "awq_marlin"):
        bits = keys.count("bits") or keys.size("w_bit", 4)
        return _grouped_integers(keys, bits, keys.size("group_size", 128, least=-1), True, dtype)
    if method == "bitsandbytes" or keys.get("load_in_4bit") or keys.get("load_in_8bit"):
        if not keys.on("load_in_4bit"):
            return named_format("int8", dtype)
        # Double quantisation keeps each block's scale in 8 bits, with an fp32 one for 256 blocks.
        bits_each = 4 + (8 + 32 / 256 if keys.on("bnb_4bit_use_double_quant") else 32) / 64
        return replace(named_format("nf4", dtype), bits=bits_each)
    if method == "quark":
        weight = keys.section("global_quant_config").section("weight")
        name = {"fp4": "mxfp4", "fp8_e4m3": "fp8"}.get(str(weight.get("dtype")))
        return named_format(name, dtype) if name else None
    return None


def _compressed_tensors(group: Keys, dtype: str) -> WeightFormat:
    weight, activations = group.section("weights"), group.section("input_activations")
    bits, size = weight.size("num_bits"), weight.size("group_size", 0, least=-1)
    if weight.get("type") == "float" and bits in (4, 8):
        name = "fp8" if bits == 8 else "mxfp4" if size == 32 else "nvfp4"
        weights = named_format(name, dtype)
        return weights if activations.given else replace(weights, gemm_dtype=None)
    if bits == 8 and activations.given:
        return named_format("w8a8", dtype)
    weights = _grouped_integers(weight, bits, size, weight.get("symmetric") is False, dtype)
    if activations.count("num_bits") != 8:
        return weights
    return replace(weights, gemm_dtype="fp8" if activations.get("type") == "float" else "int8")


def _grouped_integers(keys: Keys, bits: int, group: int, zeros: bool, dtype: str) -> WeightFormat:
    if not 2 <= bits <= 8:
        raise keys.unsupported(f"weights of {bits} bits")
    overhead = (_SCALE_BITS + bits * zeros) / group if group > 0 else 0
    return replace(named_format("int4", dtype), name=f"int{bits}", bits=bits + overhead)
