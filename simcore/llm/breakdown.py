"""Where a step's time goes."""

import numpy as np

from simcore.llm.compute_engine import ComputeEngine
from simcore.llm.step import Step
from simcore.llm.step_time import DEVICE_PARTS, serial_seconds

# What users see each part as, and what bounds a step that is mostly that.
_GROUPS = {
    "weights": (
        ("weights_cost", "starvation", "expert_weights_cost", "even_routing_cost"),
        "memory",
    ),
    "matmuls": (("matmul_cost", "unoverlapped", "expert_matmul_cost", "unpack_cycles"), "compute"),
    "cache": (("cache_cost", "head_reads", "key_walk_ns"), "memory"),
    "attention": (("prefill_attention_cost",), "compute"),
    "other kernels": (("vector_cost", "sampling_cost", "logit_walk_ns"), "memory"),
    "launches": (("launch_cost", "kernel_gap_us"), "host"),
    "communication": (("collective_latency_cost", "collective_transfer_cost"), "communication"),
}


def time_shares(engine: ComputeEngine, step: Step) -> dict[str, float]:
    """Shares of one pass, which add up to 1."""
    if engine.roofline:
        by_flops = engine.step_flops(step) / engine.peak_flops_per_s >= engine.floor_seconds(step)
        return {"matmuls" if by_flops else "weights": 1.0}
    weights = np.array([engine.coefficients[name] for name in DEVICE_PARTS])
    parts = dict(zip(DEVICE_PARTS, (engine.deployment.parts(step) * weights).tolist(), strict=True))
    seconds = {group: sum(parts[name] for name in names) for group, (names, _) in _GROUPS.items()}
    serial_s = serial_seconds(engine.host, step.decodes, step.decode_context, step.chunks)
    seconds["host"] = max(engine.pass_seconds(step) - sum(seconds.values()), serial_s)
    total = sum(seconds.values())
    return {group: part / total for group, part in seconds.items() if part > 0}


def bound_by(shares: dict[str, float]) -> str:
    totals: dict[str, float] = {}
    for group, share in shares.items():
        bound = _GROUPS[group][1] if group in _GROUPS else group
        totals[bound] = totals.get(bound, 0) + share
    return max(totals, key=totals.__getitem__)
