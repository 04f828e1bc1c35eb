"""A transformer whose kernels are built from its shape, so that it can be split in every way."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from simcore.cost.device import Device
from simcore.cost.memory import MemoryBreakdown
from simcore.cost.uncertainty import (
    Uncertainty,
    built_training_uncertainty,
    doubts_about,
    on_cluster,
)
from simcore.errors import InputError
from simcore.graph.kernel import Array, Kernel, Kind, Size
from simcore.graph.opgraph import OpGraph
from simcore.hardware.architecture import architecture_of
from simcore.hardware.links import USUAL_HOST_GBS, Cluster, host_link_gbs
from simcore.predict.step.attention import with_attention_kernels
from simcore.predict.step.estimate import as_eager, stack_tags
from simcore.predict.training import costs as axes
from simcore.predict.training.costs import Costs, joined, seconds_per_element, stream_seconds
from simcore.predict.training.frameworks import (
    Framework,
    FrameworkCoefficients,
    parameter_bytes,
    update_bytes,
)
from simcore.predict.training.layout import Layout, Layouts, as_arrays
from simcore.predict.training.memory import memory_of
from simcore.predict.training.step_time import Schedule
from simcore.specs.dtypes import DATA_TYPES, WeightFormat, activation_dtype
from simcore.specs.step import TorchStep, Workload, built_only
from simcore.specs.training import LORA_TARGETS, TrainingSpec
from simcore.transformer.adapters import adapter_of
from simcore.transformer.blocks import uses_by_a_token
from simcore.transformer.builder import Backward, KernelBuilder, Transfer
from simcore.transformer.config import TransformerConfig, layout_warnings, uneven_split
from simcore.transformer.placement import Placement
from simcore.transformer.styles import KernelStyle

_PART_OF = {
    "layer": axes.LAYER,
    "core": axes.LAYER,
    "embedding": axes.EMBEDDING,
    "head": axes.HEAD,
    "loss": axes.HEAD,
}
# A view or a module's call for each launch, as traces of transformers show.
_CALLS_PER_KERNEL = 2
# Adam in fp32 reads four numbers and writes three.
_HOST_UPDATE_BYTES = 28
# Five Newton-Schulz steps of three GEMMs: for each parameter and each of a matrix's shorter side.
_MUON_FLOPS, _MUON_SHARE = 25, 0.6
# Selective checkpointing by operator runs every second GEMM again, but never a layer's last.
_REDONE_GEMM_SHARE = 0.4
_SUMMED = ("attention_out", "down")  # over tensor-parallel ranks, which each keep a share
_WORKING_GRADIENTS = 2  # of a layer's widest tensor
# All of a step's settings but a layout's, and those that concern a model's own code.
BUILT_SETTINGS = set(TorchStep.names()) - {
    *Layout._fields,
    *("layout", "head", "image_size", "shape", "new_tokens", "kwargs", "reduced", "trust_code"),
    *("allow_tf32", "grad_scaler", "zero_grad", "clip_gradients"),
}


def _kind_of(kernel: Kernel) -> int:
    if kernel.layer in ("core", "loss"):
        return axes.ATTENTION if kernel.layer == "core" else axes.LOSS
    if kernel.op == "expert":
        return axes.EXPERT
    return axes.MATMUL if kernel.kind.is_matrix else axes.VECTOR


@lru_cache(maxsize=64)
def _as_trained(shape: TransformerConfig, dtype: str, mtp_layers: int) -> TransformerConfig:
    weights = WeightFormat(dtype, DATA_TYPES[dtype].bits, dtype)
    return replace(shape, weights=weights, layers=shape.layers + shape.layers[-1:] * mtp_layers)


def _columns(count: int, *values: Size) -> Array:
    return np.stack([np.broadcast_to(value, count) for value in values], -1).astype(np.float64)


class BuiltTransformer:
    def __init__(
        self,
        shape: TransformerConfig,
        workload: Workload,
        device: Device,
        framework: Framework,
        cluster: Cluster,
        spec: TrainingSpec,
    ) -> None:
        assert workload.seq_len
        self.workload, self.device, self.framework, self.spec = workload, device, framework, spec
        self.seq_len, self._cluster, profile = workload.seq_len, cluster, device.profile
        self.unit, self.tokens_per_sample = "tokens", workload.seq_len
        self.units_per_sample: float = workload.seq_len
        self.unmodelled_ops: list[str] = []
        self.dtype = activation_dtype(workload.precision)
        self.gemm_dtype = workload.precision.removeprefix("amp-")
        if self.gemm_dtype == "tf32" and "tf32" not in profile.rated_tflops:
            self.gemm_dtype = self.dtype
        self.peak_tflops = profile.ceiling_tflops(self.gemm_dtype)
        if spec.number_recipe == "mxfp8" and "fp4" not in profile.rated_tflops:
            raise InputError(
                f"{profile.name} has no units for mxfp8's blocks. Use tensorwise or rowwise."
            )
        self.adapter = adapter_of(spec, shape, self.dtype)
        usual_mtp = 0 if self.adapter or framework.traced else shape.mtp_layers
        self.mtp_layers = usual_mtp if spec.mtp_layers is None else spec.mtp_layers
        self.shape = _as_trained(shape, self.dtype, self.mtp_layers)
        self.parameters = self.trainable_parameters = self.shape.parameters
        self.eager = "plain-modules" in framework.tags and not workload.compiled

        # A model's own code keeps its type, unless autocast or FSDP's mixed precision is at work.
        sharded = spec.sharding not in (None, "none") and spec.device_count > 1
        mixed = not framework.traced or sharded or workload.precision.startswith("amp-")
        self.size = parameter_bytes(workload, framework, mixed or bool(self.adapter))
        self._update_s = self._update_seconds()
        if spec.offload == "optimizer":
            self.size = self.size.offloaded()
        if self.adapter:
            self.trainable_parameters = self.adapter.parameters(self.shape)
            share = self.trainable_parameters / self.parameters
            frozen_bytes = self.shape.stored_as(self.adapter.base).weight_bytes / self.parameters
            self.size, self._update_s = (
                self.size.for_adapter(share, frozen_bytes),
                share * self._update_s,
            )
        self._stream_s = stream_seconds(device)

        # By convention the gradients take twice the forward pass. Frozen weights need half of that.
        whole = self._built(1, 1, 1, Backward(heads=1 + self.mtp_layers)).kernels
        passes = [
            (k.kind.phase == "forward") * (2 if self.adapter and k.layer != "core" else 3)
            for k in whole
        ]
        self._sample_flops = (OpGraph(tuple(whole)).matrix_flops * passes) @ self._parts(whole)

    def _update_seconds(self) -> float:
        """For each trained parameter."""
        if not (moved := update_bytes(self.workload, self.size)):
            return 0.0
        profile = self.device.profile
        if self.spec.offload == "optimizer":
            crossing = self.size.sent_gradient + self.size.weight
            return (
                crossing / host_link_gbs(profile) / 1e9 + _HOST_UPDATE_BYTES / USUAL_HOST_GBS / 1e9
            )
        seconds = seconds_per_element(self.device, Kind("optimizer", "fp32", phase="update"), moved)
        if self.workload.optimizer == "muon":
            side = self.adapter.rank if self.adapter else self.shape.hidden
            seconds += _MUON_FLOPS * side / (_MUON_SHARE * profile.rate_tflops(self.dtype) * 1e12)
        return seconds

    def check(self, layout: Layout) -> list[str]:
        """Refuse a layout that cannot run, and say what is wasteful about one that can."""
        shape, layers = self.shape, len(self.shape.layers)
        # The embedding and the head may each have a stage to themselves.
        stages = layers if layers < layout.pp <= layers + 2 else layout.pp
        warnings = [
            *layout_warnings(shape, tp=layout.tp),
            *layout_warnings(shape, pp=stages),
            *layout_warnings(shape, ep=layout.ep),
        ]
        chunks = layout.pp * layout.interleave
        if layout.interleave > 1 and chunks >= layers + 2 + layout.pp:
            raise InputError(
                f"{shape.name} has {layers} layers, too few for {layout.pp} stages of "
                f"{layout.interleave} chunks. Lower --interleave."
            )
        if layout.interleave > 1 and layers % chunks:
            warnings.append(uneven_split(f"{chunks} interleaved chunks", f"{layers} layers"))
        if layout.cp > self.seq_len:
            raise InputError(f"cp is {layout.cp}, more than the {self.seq_len} tokens it splits.")
        if shape.context and self.seq_len > shape.context:
            warnings.append(f"{self.seq_len} tokens pass the config's limit of {shape.context}.")
        if self.spec.tp_overlap and not layout.sequence_parallel:
            warnings.append("tp_overlap hides nothing without tp and sequence parallelism.")
        if shape.experts:
            warnings.append("Tokens are taken to spread evenly over the experts.")
        return [*shape.warnings, *warnings]

    def costs(self, layouts: Sequence[Layout]) -> Costs:
        """Layouts whose micro-steps are the same share one costing."""
        alike: defaultdict[tuple[int, int], dict[tuple[object, ...], Layout]] = defaultdict(dict)
        keys = [(o.tp, o.ep, o.cp, o.batch, o.sequence_parallel, o.recompute) for o in layouts]
        for key, layout in zip(keys, layouts, strict=True):
            alike[layout.tp, layout.ep].setdefault(key, layout)
        found = joined(
            [self._costs(tp, ep, as_arrays([*some.values()])) for (tp, ep), some in alike.items()]
        )
        rows = {key: row for row, key in enumerate(k for some in alike.values() for k in some)}
        index = np.array([rows[key] for key in keys])
        return Costs(*(values[index] for values in found))

    def accumulate_bytes(self, layouts: Layouts) -> Array:
        share = self.trainable_parameters / self.parameters
        own = (
            share * self.framework.accumulate_bytes if self.size.master else 3 * self.size.gradient
        )
        return own * np.where(
            self.framework.traced & (layouts.micro_steps <= 1), layouts.dp > 1, 1.0
        )

    def memory(self, schedule: Schedule, c: FrameworkCoefficients) -> MemoryBreakdown:
        return memory_of(schedule, c, self.size)

    def settings(self) -> dict[str, Any]:
        settings = self.workload.model_dump(include=BUILT_SETTINGS, exclude_none=True)
        del settings["cudnn_benchmark"]  # it has no convolutions
        if adapter := self.adapter:
            targets = " ".join(target for target in LORA_TARGETS if target in adapter.targets)
            settings |= {"lora_rank": adapter.rank, "lora_targets": targets}
        return settings | {"attention": self.workload.chosen_attention or "flash"}

    def uncertainty(self, layout: Layout, communication_share: float) -> Uncertainty:
        workload = self.workload
        aspects = {
            "a power limit": self.device.profile.power_limit_w,
            "context parallelism": layout.cp > 1,
            "mixtures of experts": self.shape.experts,
            "hybrid sharding": layout.sharding == "hsdp",
            "selective recomputation": layout.recompute == "selective",
            "compiled training": workload.compiled,
            "graph replay": workload.graph_replay,
            f"{workload.precision} precision": True,
            "selective recomputation by operator": layout.recompute == "selective-op",
            f"the optimizer {workload.optimizer}": built_only({"optimizer": workload.optimizer}),
            f"offloaded {self.spec.offload}": self.spec.offload,
            f"{self.spec.number_recipe} scaling": self.spec.number_recipe,
            f"{self.spec.adapter}": self.adapter,
        }
        profile = self.device.profile
        doubts = doubts_about(profile, (self.dtype, self.gemm_dtype))
        key = "experts" if self.shape.experts else "dense"
        key = "fine-tuning" if self.framework.traced else key
        alone = built_training_uncertainty(profile, key, aspects, doubts)
        return on_cluster(alone, layout.n_devices, 0)

    def _built(self, tp: int, ep: int, batch: Size, backward: Backward) -> KernelBuilder:
        local = self.shape.on_device(tp, ep, max(tp // ep, 1))
        style: KernelStyle = "eager" if self.eager else "framework"
        on = Placement(self.shape, local, tp, 1, ep, style, self.dtype, self.gemm_dtype)
        on = on._replace(on_cpu=self.eager and self.device.is_cpu)
        return KernelBuilder(on, backward).micro_step(batch, self.seq_len)

    def _parts(self, listed: Sequence[Kernel | Transfer]) -> Array:
        """How much of each belongs to an average layer, to the embedding and to the head."""
        weights = np.diag([1 / len(self.shape.layers), 1, 1])
        result: Array = weights[[_PART_OF[one.layer] for one in listed]]
        return result

    def _costs(self, tp: int, ep: int, some: Layouts) -> Costs:
        count, layers, framework = len(some.batch), len(self.shape.layers), self.framework
        fused = self.workload.chosen_attention != "eager"
        how = Backward(
            some.cp,
            some.sequence_parallel,
            fused,
            framework.dropout,
            framework.loss_bytes,
            fused_loss=self.spec.loss_kind in ("fused", "fused-linear"),
            fused_norms=bool(self.spec.fused_kernels),
            exchanges_tokens=framework.exchanges_tokens,
            casts_weights=framework.casts_weights,
            heads=1 + self.mtp_layers,
            adapter=self.adapter,
        )
        step = self._built(tp, ep, some.batch, how)
        graph = OpGraph(tuple(kernel._replace(calls=_CALLS_PER_KERNEL) for kernel in step.kernels))
        # Here `flash` is the framework's own fused kernel, whichever that is.
        asked = (
            self.workload.attention if self.workload.attention in ("cudnn", "efficient") else None
        )
        newest = "blackwell" in architecture_of(self.device.profile).tags
        usual = (newest and framework.attention_on_blackwell) or framework.attention
        graph = with_attention_kernels(graph, self.device.profile, asked or usual)
        times = self.device.times(graph, stack_tags(as_eager(self.workload)))
        parts, kinds = (
            self._parts(step.kernels),
            np.eye(len(axes.KINDS))[list(map(_kind_of, step.kernels))],
        )
        passes = _passes(some, step.kernels, [k.kind.phase == "backward" for k in step.kernels])
        runs = passes.sum(1)

        collective_s, collectives = np.zeros((count, len(axes.GROUPS), 3, 2)), np.zeros(count)
        for one in step.transfers:
            own, part = _passes(some, [one], [one.backward])[..., 0], self._parts([one])[0]
            seconds = own * np.broadcast_to(one.seconds(self._cluster), count)[:, None]
            collective_s[:, axes.GROUPS.index(one.group)] += np.einsum("na,p->npa", seconds, part)
            collectives += own.sum(1) * one.calls * part[axes.LAYER]

        tokens, local = some.batch * self.seq_len / some.cp, step.on.local
        hidden_bytes = tokens * local.hidden * step.on.width
        layer, core = (step.kept_bytes[part] / layers for part in ("layer", "core"))
        checkpoint = hidden_bytes * step.norm_share
        outputs = [
            (m.name, tokens * step.on.width * count * uses_by_a_token(b, m) * m.outputs / layers)
            for b, count in local.blocks
            for m in b.matrices(local.hidden)
        ]
        by_operator = checkpoint + (1 - _REDONE_GEMM_SHARE) * sum(size for _, size in outputs)
        scattered = sum(size * (step.norm_share if n in _SUMMED else 1) for n, size in outputs)
        selective = np.minimum(layer, scattered) if framework.rematerialises else layer
        layer_kept = np.select(
            [some.full > 0, some.by_operator > 0, some.selective > 0],
            [checkpoint, np.minimum(by_operator, layer + core), selective],
            layer + core,
        )
        widest = max(
            uses_by_a_token(b, m) * max(m.inputs, m.outputs // 2)
            for b, _ in local.blocks
            for m in b.matrices(local.hidden)
        )
        working = layer + core - layer_kept + _WORKING_GRADIENTS * tokens * widest * step.on.width
        offloaded = layer_kept * (self.spec.offload == "activations")
        logits = tokens * local.vocab * (1 + self.mtp_layers)
        device_s = np.einsum("nak,kp,kc->npac", passes * times.device_s[:, None], parts, kinds)
        if step.on.on_cpu:  # glibc gives a step's activations back, so the next faults them in
            fresh_bytes_per_s = 1e9 * self.device.table.values()["fresh_gbs"]
            device_s[:, axes.LAYER, 0, axes.MATMUL] += layer_kept / fresh_bytes_per_s
        return Costs(
            collective_s=collective_s,
            collectives=collectives,
            layers=np.full(count, float(layers)),
            device_s=device_s,
            host_s=(runs * times.host_s) @ parts,
            model_flops=np.tile(self._sample_flops, (count, 1)),
            done_flops=(runs * graph.matrix_flops) @ parts,
            moved_bytes=(runs * graph.sizes.bytes * graph.sizes.repeat) @ parts,
            memory_bound_s=(runs * axes.memory_bound_seconds(graph, times)) @ parts,
            kept_bytes=_columns(count, layer_kept - offloaded, 0, step.kept_bytes["head"]),
            checkpoint_bytes=checkpoint * (self.spec.offload != "activations"),
            working_bytes=working + 2 * offloaded,
            logit_bytes=logits * max(framework.loss_bytes, step.on.width),
            offloaded_bytes=offloaded,
            offload_s=offloaded / host_link_gbs(self.device.profile) / 1e9,
            hidden_bytes=hidden_bytes,
            update_s=np.full(count, self._update_s),
            stream_s=np.full(count, self._stream_s),
            **_parameters(local, count),
        )


def _passes(some: Layouts, listed: Sequence[Kernel | Transfer], backward: list[bool]) -> Array:
    """By layout and pass, how often each runs. What is checkpointed runs again backward."""
    forward, parts = ~np.array(backward), np.array([one.layer for one in listed])
    shares = [
        _REDONE_GEMM_SHARE if isinstance(one, Transfer) or one.kind.is_matrix else 1
        for one in listed
    ]
    again = np.outer(some.full, parts == "layer") + np.outer(
        some.full + some.selective, parts == "core"
    )
    again += np.outer(some.by_operator, (parts == "layer") * shares)
    return np.stack([np.broadcast_to(forward, again.shape), ~forward + forward * again], 1)


def _parameters(local: TransformerConfig, count: int) -> dict[str, Array]:
    """Those of one device."""
    experts = sum(m.parameters * n for m, n in local.stored if m.role == "expert")
    table, layers = local.head.elements, len(local.layers)
    embedding = table + local.position_rows * local.hidden
    in_layers = local.parameters - experts - embedding - (0 if local.tied else table)
    # Layers' gradients come evenly through the backward pass, and the embedding's last.
    last = embedding / local.parameters
    return {
        "expert_parameters": np.full(count, experts / layers),
        "tied_parameters": np.full(count, 1.0 * table * local.tied),
        "parameters": _columns(count, in_layers / layers, embedding, table),
        "pending_share": np.tile(last + (1 - last) * (1 - axes.MOMENTS), (count, 1)),
    }
