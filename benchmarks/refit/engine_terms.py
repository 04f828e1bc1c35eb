"""Which factors the engines' fit may move, and how far.

Factors form a hierarchy, from all engines and devices down to one engine on one device. Each is
pulled towards 1, so whatever was never measured takes what its nearest relatives share.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from simcore.cost.coefficients import prior_table, selector
from simcore.fit.problem import Term
from simcore.hardware.architecture import architectures
from simcore.predict.generation.engines import engine_names

_SPREADS, _WIDEST = (prior_table("engines").spreads(level) for level in ("shared", "widest"))
# Each level's share of a coefficient's spread: by what it says of the software, and of the device.
LEVELS = {
    ("native", ""): 2.5,
    ("family", ""): 1.5,
    ("engine", ""): 0.55,
    ("era", ""): 0.6,
    ("native", "vendor"): 0.6,
    ("family", "vendor"): 0.65,
    ("engine", "vendor"): 0.45,
    ("era", "vendor"): 0.4,
    ("native", "architecture"): 0.4,
    ("engine", "architecture"): 0.25,
    ("native", "device"): 0.4,
    ("engine", "device"): 0.25,
}
# What a trait of the model or its layout changes, for it selects other kernels.
_PRODUCTS = (
    "unoverlapped",
    "weights_cost",
    "matmul_cost",
    "expert_weights_cost",
    "expert_matmul_cost",
)
TRAITS = {
    "fp8_products": (*_PRODUCTS, "kernel_gap_us", "vector_cost"),
    "fp4_products": (*_PRODUCTS, "kernel_gap_us", "vector_cost"),
    "unpacked": (*_PRODUCTS, "kernel_gap_us"),
    "narrow_cache": ("cache_cost", "head_reads"),
    "latent": ("cache_cost", "head_reads", "kernel_gap_us", "prefill_attention_cost"),
    "experts": ("vector_cost", "prefill_layer_us", "kernel_gap_us"),
    "recurrent": ("cache_cost", "prefill_attention_cost", "kernel_gap_us"),
    "dp_attention": ("step_us", "sequence_us", "expert_matmul_cost"),
    "speculative": ("step_us", "sequence_us", "cache_cost", "sampling_cost"),
    "tensor_parallel": (
        "context_ns",
        "prefill_layer_us",
        "step_us",
        "sequence_us",
        "decode_layer_us",
    ),
}
TRAIT_LEVELS = {
    ("native", ""): 0.75,
    ("engine", ""): 0.4,
    ("native", "vendor"): 0.6,
    ("engine", "vendor"): 0.4,
    ("native", "architecture"): 0.4,
}
# The features of a device whose powers may move a coefficient, and each power's deviation.
FEATURES = {
    ("weights_cost", "native", "gemm_bandwidth"): 0.1,
    ("weights_cost", "fused", "bytes_per_cycle"): 0.1,
    ("expert_weights_cost", "native", "gemm_bandwidth"): 0.1,
    ("cache_cost", "native", "cache_bandwidth"): 0.1,
    ("vector_cost", "native", "vector_bandwidth"): 0.1,
    ("matmul_cost", "native", "flops_per_byte"): 0.15,
    ("kernel_gap_us", "native", "process"): 0.3,
}


@cache
def _level_of(tag: str) -> str:
    if tag.startswith("@="):
        return "device"
    if tag.startswith("@"):
        vendors = {architecture.tags[0] for architecture in architectures().values()}
        return "" if tag == "@gpu" else "vendor" if tag[1:] in vendors else "architecture"
    if tag in ("legacy", "modern", "static", "ggml"):
        return "family"
    return "era" if "<" in tag else "engine" if tag in engine_names() else tag


def _terms_of(tags: frozenset[str]) -> Iterator[Term]:
    at: dict[str, list[str]] = {}
    for tag in sorted(tags):
        at.setdefault(_level_of(tag), []).append(tag)
    at[""] = [""]
    scopes = [("", tuple(_SPREADS), LEVELS)]
    scopes += [(trait, names, TRAIT_LEVELS) for trait, names in TRAITS.items() if trait in tags]
    for trait, names, levels in scopes:
        for (software, device), share in levels.items():
            for pair in product(at.get(software, ()), at.get(device, ())):
                # What PyTorch's operators take on a CPU is known from its calibration.
                where = pair[1] or ("@gpu" if "eager" in tags else "")
                text = selector(filter(None, (pair[0], trait, where)))
                for name in names:
                    widest = math.inf if trait else _WIDEST.get(name, math.inf)
                    yield Term(name, text, min(share * _SPREADS[name], widest))


def engine_terms(settings: Sequence[frozenset[str]]) -> list[Term]:
    terms = {term for tags in set(settings) for term in _terms_of(tags)}
    terms |= {
        Term(name, text, spread, feature) for (name, text, feature), spread in FEATURES.items()
    }
    return sorted(terms)
