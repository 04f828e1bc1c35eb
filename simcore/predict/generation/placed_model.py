"""A model placed on devices under an engine: all that no fitted engine coefficient changes."""

from functools import cached_property

import numpy as np

from simcore.cost.device import Device
from simcore.cost.kernel_time import KernelCoefficients
from simcore.cost.memory import context_bytes
from simcore.cost.uncertainty import Uncertainty, doubts_about, engine_uncertainty
from simcore.errors import InputError
from simcore.graph.kernel import Kind, tags_of
from simcore.hardware.architecture import device_features, device_tags, own_tag
from simcore.hardware.catalogue import base_of
from simcore.hardware.links import Cluster, cluster_of
from simcore.hardware.profile import Profile
from simcore.io.shipped import fitted_cache
from simcore.predict.generation.engines import (
    EngineDefinition,
    as_stored_by,
    engine_definition,
    usual_engine,
)
from simcore.predict.generation.memory import device_memory
from simcore.predict.generation.offload import offload_of
from simcore.predict.generation.roofline import Roofline
from simcore.predict.generation.speculation import speculation_of
from simcore.predict.generation.step_tables import StepParts
from simcore.specs.generation import EngineSpec
from simcore.specs.parallelism import Parallelism
from simcore.transformer.blocks import LatentAttention, Recurrent
from simcore.transformer.config import TransformerConfig, layout_warnings
from simcore.transformer.placement import Placement, place

# No fused engine was measured with fewer bytes for each unit and cycle than an MI300X has.
_SLOWEST_MEMORY_MEASURED = 0.6
_USUAL_EXPERT_SLICES = 8
_HALF_BYTES_BELOW_BITS = 6  # such weights are repacked for kernels of their own


def replica_layout(spec: Parallelism, splits_layers: bool = False) -> tuple[int, int, int]:
    """tp, pp and ep."""
    ep, devices = spec.ep or 1, spec.n_devices
    pp = spec.pp or (splits_layers and not spec.tp and devices) or 1
    tp = spec.tp or (max(devices // pp, 1) if devices else ep)
    if devices not in (None, tp * pp):
        raise InputError(
            f"tp {tp} and pp {pp} take {tp * pp} devices, not {devices}. Leave out n_devices; "
            "for several replicas, use `sim serving`."
        )
    if tp % ep:
        raise InputError(f"Experts are spread over the tp devices, so ep {ep} must divide tp {tp}.")
    return tp, pp, ep


def _attention_ranks(config: TransformerConfig, spec: EngineSpec) -> int:
    if spec.dp_attention and not config.experts:
        raise InputError(f"{config.name} has no experts to share. For dp_attention, use replicas.")
    return replica_layout(spec)[0] if spec.dp_attention else 1


class PlacedModel:
    def __init__(
        self,
        device: Device,
        config: TransformerConfig,
        definition: EngineDefinition | None,
        spec: EngineSpec,
    ) -> None:
        stored, profile = config, device.profile
        config, dp = config.with_weights(spec.weight_dtype), _attention_ranks(config, spec)
        definition = definition or engine_definition(
            usual_engine(profile, config).name, spec.engine_version
        )
        layout, config = (
            replica_layout(spec, definition.splits_layers),
            as_stored_by(definition, config),
        )
        self.ggml_on_cpu = device.is_cpu and definition.kernels == "ggml"
        self.device = _without_libraries(device) if self.ggml_on_cpu else device
        self.definition, weights, profile = (
            definition.on(profile),
            config.weights,
            self.device.profile,
        )
        self.offload, assumed = offload_of(config, profile, definition, spec)
        self.host_bytes = self.offload.weight_bytes(config)
        self.speculation = speculation = speculation_of(config, spec)
        if (dp > 1 or speculation.method) and definition.kernels == "eager":
            raise InputError(
                f"{definition.title} has no dp_attention or speculative. Name an engine."
            )
        if dp > 1 and definition.kernels == "ggml":
            raise InputError(f"{definition.title} has no dp_attention. Name vllm or sglang.")
        cut = list(layout_warnings(config, layout[0] // dp, layout[1], layout[2]))
        if spec.dp_attention and dp == 1:
            cut.append("dp_attention does nothing on one rank. Add --tp.")
        elif dp > _USUAL_EXPERT_SLICES * layout[2]:
            cut.append(
                f"Each expert is cut into {dp // layout[2]} slices, and each slice sees all its "
                f"ranks' tokens, which is slow. Wide deployments use --ep {dp}."
            )
        warnings = [*config.warnings, *cut, *speculation.warnings, *assumed]
        if not definition.supports(profile):
            warnings.append(
                f"{definition.title} is not known to run on {profile.name}. Check --engine."
            )

        kv_dtype = None if spec.kv_dtype == "auto" else spec.kv_dtype
        narrow = weights.name in ("fp8", "nvfp4") and "fp8" in profile.rated_tflops
        # A checkpoint that is quantised already states its cache's type itself.
        if definition.quantises_cache and narrow and not stored.weights.roles:
            kv_dtype = kv_dtype or "fp8"
        self.placement = on = place(
            config, profile, layout, kv_dtype, definition.kernels, dp, definition.legacy
        )
        self.draft: Placement | None = None
        if draft := speculation.draft:
            own = on.tp, 1, on.ep if draft.experts else 1
            kept = None if speculation.method == "model" else on.kv_dtype
            self.draft = place(draft, profile, own, kept, on.style, dp, on.legacy)
        context, drafted = context_bytes(profile), self.draft and self.draft.local
        self.memory = device_memory(
            config, *layout, on.kv_dtype, "trimmed", context, dp, drafted, self.offload
        )
        self.roofline = Roofline(on, profile, speculation)

        self.cluster: Cluster | None = None
        if on.tp * on.pp > 1:
            self.cluster = cluster_of(profile, spec.devices_per_node, spec.inter_node_gbps)
            warnings += self.cluster.notes(on.tp * on.pp)
        elif spec.devices_per_node or spec.inter_node_gbps:
            raise InputError("One device uses no network. Set tp or pp, or leave the network out.")
        if on.dtype != weights.dtype:
            warnings.append(f"{profile.name} has no {weights.dtype}; it runs in {on.dtype}.")
        if weights.gemm_dtype and not on.gemm_dtype:
            warnings.append(
                f"{weights.name} saves memory only: {profile.name} has no {weights.gemm_dtype} "
                f"units, so products run in {on.dtype}. For speed, choose a device with them."
            )
        self.warnings = tuple(warnings)
        # What an engine's coefficients may depend on. None of it names a model.
        self.tags, self.features = self._tags(), _features(device)

    @cached_property
    def parts(self) -> StepParts:
        return StepParts(
            self.placement, self.device, self.cluster, self.speculation, self.draft, self.offload
        )

    def _tags(self) -> frozenset[str]:
        on, engine, profile = self.placement, self.definition, self.device.profile
        family = ("legacy" if engine.legacy else "modern") if engine.continuous else "static"
        tags = {
            "native": engine.kernels != "eager",  # its own kernels, which no calibration sees
            family: engine.kernels == "fused",
            f"{on.gemm_dtype}_products": on.gemm_dtype,
            "unpacked": on.unpacks("mlp") or on.unpacks("expert"),
            "half_bytes": self.ggml_on_cpu and on.whole.weights.bits < _HALF_BYTES_BELOW_BITS,
            "narrow_cache": on.narrow_cache,
            "tensor_parallel": on.attention_tp > 1,
            "dp_attention": on.dp > 1,
            "speculative": self.speculation.method,
            "recurrent": any(isinstance(block, Recurrent) for block, _ in on.local.blocks),
            "pipelined": on.pp > 1,
            "experts": on.local.experts,
            "latent": any(isinstance(block, LatentAttention) for block, _ in on.local.attentions),
        }
        own = {tag for tag, applies in tags.items() if applies}
        return (
            device_tags(_kind_of(profile)) | own | {*engine.tags, engine.kernels, own_tag(profile)}
        )

    def uncertainty(self) -> Uncertainty:
        on, engine = self.placement, self.definition
        blocks = [block for block, _ in on.local.blocks]
        plain_on_cpu = self.ggml_on_cpu or on.whole.weights.name == "fp32"
        aspects = {
            f"tensor parallelism in {engine.title}": on.tp > 1,
            f"pipeline stages in {engine.title}": on.pp > 1,
            "a power limit": self.device.profile.power_limit_w,
            "expert parallelism": on.ep > 1,
            "several nodes": self.cluster and on.tp * on.pp > self.cluster.devices_per_node,
            "recurrent layers": any(isinstance(block, Recurrent) for block in blocks),
            "sparse attention": any(b.selected for b, _ in on.local.attentions),
            "data-parallel attention": on.dp > 1,
            f"speculative decoding by {self.speculation.method}": self.speculation.method,
            f"experts in {engine.title}": on.local.experts,
            f"{on.gemm_dtype} GEMMs": on.gemm_dtype,
            "quantised weights that are unpacked": "unpacked" in self.tags,
            "a quantised KV cache": on.narrow_cache,
            f"{on.whole.weights.name} on a CPU": on.on_cpu and not plain_on_cpu,
            "offload": self.offload.layers,
        }
        profile = self.device.profile
        doubts = doubts_about(profile, (on.dtype, on.gemm_dtype))
        return engine_uncertainty(profile, engine.name, engine.title, self.tags, aspects, doubts)


@fitted_cache
def placed_model(
    device: Device, config: TransformerConfig, definition: EngineDefinition | None, spec: EngineSpec
) -> PlacedModel:
    return PlacedModel(device, config, definition, spec)


@fitted_cache
def _without_libraries(cpu: Device) -> Device:
    """ggml has its own kernels, so of a CPU's calibration only its best rates apply. It widens
    16 bits to 32, and sums quantised weights as bytes."""
    profile, fp32 = cpu.profile, cpu.profile.ceiling_tflops("fp32")
    rates = {"fp32": fp32, "fp16": fp32, "bf16": fp32, "int8": 4 * fp32}
    measured = profile.measured.model_copy(update={"peak_tflops": {}, "best_kernel_tflops": {}})
    sheet = profile.datasheet.model_copy(update={"peak_tflops": rates})
    return Device(
        profile.model_copy(update={"coefficients": {}, "measured": measured, "datasheet": sheet})
    )


def _kind_of(profile: Profile) -> Profile:
    """Tags and features tell kinds of device apart, so a changed figure must not move them."""
    return (base_of(profile) if profile.what_if or profile.base else None) or profile


def _reached(device: Device) -> dict[str, float]:
    def of(kernel_class: str, variant: str) -> KernelCoefficients:
        tags = tags_of(Kind(kernel_class, "bf16", variant)) | {"serving"}
        values = device.unbounded_coefficients(tags)
        return KernelCoefficients(*np.clip(values, device.lowest, device.highest))

    gemm, decode = of("gemm", "single"), of("attention", "decode")
    norm = of("normalisation", "rms_norm")
    return {
        "gemm_bandwidth": float(gemm.memory_share * gemm.cold_share / 0.76),
        "cache_bandwidth": float(decode.memory_share * decode.cold_share / 0.8),
        "vector_bandwidth": float(norm.memory_share / 0.7),
        "floor_us": float(gemm.kernel_floor_us + norm.kernel_floor_us),
        "dispatch_us": float(gemm.dispatch_us + norm.dispatch_us),
    }


@fitted_cache
def _features(device: Device) -> dict[str, float]:
    """Besides physical features, what PyTorch's kernels reach. Public timings of those say only so
    much about an engine's, and powers of these features take the rest back. A calibration's
    departure from its base, or from the priors, counts in full."""
    if device.is_cpu:
        return {}
    profile, base = device.profile, base_of(device.profile)
    own = usual = _reached(device)
    if profile.calibration and profile is not base:
        usual = _reached(Device(base or profile.model_copy(update={"coefficients": {}})))
    features = device_features(_kind_of(profile))
    features["bytes_per_cycle"] = max(features["bytes_per_cycle"], _SLOWEST_MEMORY_MEASURED)
    slower = {
        "calibrated_latency": own["floor_us"] / usual["floor_us"],
        "calibrated_reads": usual["cache_bandwidth"] / own["cache_bandwidth"],
        "calibrated_dispatch": own["dispatch_us"] / usual["dispatch_us"],
    }
    shares = {name: share for name, share in usual.items() if name.endswith("_bandwidth")}
    return features | shares | slower
