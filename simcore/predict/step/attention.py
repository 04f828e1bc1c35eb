"""Which kernel torch's scaled_dot_product_attention runs, by device, data type and release."""

from simcore.graph.kernel import Kind
from simcore.graph.opgraph import OpGraph
from simcore.hardware.architecture import architecture_of
from simcore.hardware.profile import Profile
from simcore.specs.dtypes import activation_dtype
from simcore.specs.step import Workload

_BEFORE_AMPERE = {"pascal", "volta", "turing"}
_KERNELS = {"flash", "cudnn", "efficient"}


def attention_kernel(
    profile: Profile, kind: Kind, asked: str | None = None, prefers_cudnn: bool = True
) -> str:
    """flash, cudnn or efficient. One that the device or the operands rule out is not taken."""
    tags, half = set(architecture_of(profile).tags), kind.dtype in ("fp16", "bf16")
    recent = half and tags.isdisjoint(_BEFORE_AMPERE)
    possible = {
        "cudnn": recent and "nvidia" in tags,
        "flash": recent and "masked" not in kind.traits,
        "efficient": True,
    }
    first = ["cudnn"] if prefers_cudnn and tags & {"hopper", "blackwell"} else []
    return next(name for name in (asked or "", *first, "flash", "efficient") if possible.get(name))


def with_attention_kernels(
    graph: OpGraph, profile: Profile, asked: str | None = None, prefers_cudnn: bool = True
) -> OpGraph:
    if profile.kind == "cpu" or not any(
        kind.kernel_class == "attention" for kind in graph.kinds[0]
    ):
        return graph
    return graph.with_kernels(
        [
            k._replace(
                kind=k.kind.with_traits(attention_kernel(profile, k.kind, asked, prefers_cudnn))
            )
            if k.kind.kernel_class == "attention" and _KERNELS.isdisjoint(k.kind.traits)
            else k
            for k in graph.kernels
        ]
    )


def as_torch_runs(workload: Workload, profile: Profile) -> tuple[Workload, list[str]]:
    """Where no fused kernel takes grouped queries, torch writes the scores out, like eager code."""
    config, fused = workload.config or {}, workload.chosen_attention != "eager"
    heads = config.get("num_attention_heads")
    grouped = heads and config.get("num_key_value_heads") not in (None, heads)
    kernel = attention_kernel(
        profile, Kind("attention", activation_dtype(workload.precision)), workload.attention
    )
    # transformers has passed grouped queries since torch 2.5. The memory-efficient kernel takes
    # them from 2.14, on NVIDIA's devices.
    takes_them = profile.vendor == "NVIDIA" and not workload.predates_torch(2, 14)
    refused = kernel == "efficient" and not takes_them and not workload.predates_torch(2, 5)
    if not (profile.kind == "gpu" and fused and grouped and refused):
        return workload, []
    note = f"No fused kernel on {profile.name} takes these grouped queries: torch's math one runs."
    return workload.model_copy(update={"attention": "eager"}), [note]


def fallback_warnings(workload: Workload, profile: Profile, graph: OpGraph) -> list[str]:
    # A result names sdpa for any Hugging Face model, so there it may not be the user's wish.
    wants_any = workload.attention == "sdpa" and not workload.config
    if not (workload.attention in _KERNELS or wants_any) or profile.kind == "cpu":
        return []
    if not any(kind.kernel_class == "attention" for kind in graph.kinds[0]):
        return [f"{workload.model} calls no fused attention. Leave out --attention."]
    taken = _KERNELS.intersection(t for kind in graph.kinds[0] for t in kind.traits)
    return [
        f"{workload.attention} attention cannot run this on {profile.name}, so {name} stands in."
        for name in sorted(taken - {workload.attention})
        if not wants_any
    ]
