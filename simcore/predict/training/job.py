"""A model, a framework and a cluster, made ready to try layouts on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from simcore.cost.coefficients import fitted_values
from simcore.cost.device import Device, with_power_limit
from simcore.cost.memory import MemoryBreakdown, context_bytes, with_slack
from simcore.errors import InputError
from simcore.hardware.architecture import device_tags
from simcore.hardware.links import Cluster, cluster_of
from simcore.predict.model_source import ModelSource
from simcore.predict.training.built_model import BUILT_SETTINGS, BuiltTransformer
from simcore.predict.training.costs import Costs
from simcore.predict.training.frameworks import (
    POOLED,
    FrameworkCoefficients,
    find_framework,
    frameworks,
)
from simcore.predict.training.layout import Layout, Layouts, as_arrays, stated_layout
from simcore.predict.training.stages import communication_of, stages_of
from simcore.predict.training.step_time import Schedule, StepTime, step_time
from simcore.predict.training.traced_model import TracedModel
from simcore.specs.parallelism import Sharding
from simcore.specs.step import TorchStep, Workload
from simcore.specs.training import TrainingSpec
from simcore.transformer.config import TransformerConfig
from simcore.transformer.load import is_llm, load_transformer, saved_adapter
from simcore.workloads.catalogue import CatalogueEntry, catalogue_entry, model_names
from simcore.workloads.resolve import module_workload

# What most pretraining uses, however long a context the model is later given.
_USUAL_SEQ_LEN = 4096


class LayoutCosts(NamedTuple):
    schedule: Schedule
    time: StepTime
    memory: MemoryBreakdown


@dataclass(frozen=True)
class TrainingJob:
    source: ModelSource
    spec: TrainingSpec
    model: BuiltTransformer | TracedModel
    cluster: Cluster
    usual_sharding: Sharding
    warnings: tuple[str, ...]

    @property
    def tags(self) -> frozenset[str]:
        """What selects the job's coefficients."""
        workload, framework = self.model.workload, self.model.framework
        # What PyTorch's operators take on a CPU is known from its calibration.
        built = isinstance(self.model, BuiltTransformer)
        built = built and not (framework.traced and self.model.device.is_cpu)
        tags = {
            "built" if built else "traced": True,
            "own-layers": not framework.traced,
            "fp8": workload.precision == "amp-fp8",
            "fp4": workload.precision == "amp-fp4",
            str(self.spec.number_recipe): self.spec.number_recipe,
            str(self.spec.loss_kind): self.spec.loss_kind,
            "compiled": workload.compiled,
            "replay": workload.graph_replay and not self.model.device.is_cpu,
            "eager-attention": workload.chosen_attention == "eager",
            "adapters": framework.traced and self.spec.adapts,
            "many-nodes": self.spec.device_count > self.cluster.devices_per_node,
        }
        own = {framework.name, *framework.tags, *(tag for tag, applies in tags.items() if applies)}
        return device_tags(self.model.device.profile) | own

    def stated_layout(self) -> Layout:
        return stated_layout(self.spec, self.model.workload.batch, self.usual_sharding)

    def schedule(self, costs: Costs, layouts: Layouts) -> Schedule:
        model = self.model
        stages = stages_of(costs, layouts, self.cluster, model.framework)
        traffic = communication_of(costs, layouts, stages, self.cluster, model.size)
        accumulated = model.accumulate_bytes(layouts)
        return Schedule(
            costs, layouts, stages, traffic, model.framework, model.device.is_cpu, accumulated
        )

    def memory(self, schedule: Schedule, c: FrameworkCoefficients) -> MemoryBreakdown:
        profile = self.model.device.profile
        context = np.full_like(schedule.layouts.batch, context_bytes(profile))
        memory = self.model.memory(schedule, c)._replace(context=context)
        return with_slack(memory, memory.allocator_slack, profile)

    def run(self, layouts: Sequence[Layout]) -> LayoutCosts:
        schedule = self.schedule(self.model.costs(layouts), as_arrays(layouts))
        c = FrameworkCoefficients(**fitted_values("frameworks", self.tags))
        return LayoutCosts(schedule, step_time(schedule, c), self.memory(schedule, c))


def _suite_entry(source: ModelSource) -> CatalogueEntry | None:
    """A benchmark's definition, which is of its own code."""
    name = source.name.strip().lower()
    entry = catalogue_entry(name) if source.folder and name in model_names() else None
    return entry if entry and entry.defaults.get("mode") == "train" else None


def _has_config(source: ModelSource) -> bool:
    return source.folder is not None and is_llm(source.name, source.folder)


def _buildable(source: ModelSource, device: Device, spec: TrainingSpec) -> bool:
    return _has_config(source) and (
        spec.splits_model
        or bool(spec.needs_building)
        or not (_suite_entry(source) or device.is_cpu)
    )


def usual_framework(source: ModelSource, device: Device, spec: TrainingSpec, n_devices: int) -> str:
    """One device runs the model's own code, as a plain step does. So neither a budget nor a count
    of one changes the job."""
    own_code = (spec.adapts or spec.fused_kernels is not None) and not spec.splits_model
    if n_devices > 1 and _buildable(source, device, spec) and not own_code:
        return POOLED
    entry = _suite_entry(source)
    return (n_devices > 1 and entry and entry.framework) or "pytorch"


def _built_workload(
    config: TransformerConfig, settings: dict[str, Any], device: Device
) -> Workload:
    if others := sorted(settings.keys() - BUILT_SETTINGS - {"batch", "recompute"}):
        raise InputError(
            f"{', '.join(others)} cannot be set where a transformer is built from its config. "
            "Leave it out, or have the model traced with --framework pytorch."
        )
    rates = device.profile.rated_tflops
    half = next((f"amp-{dtype}" for dtype in ("bf16", "fp16") if dtype in rates), "fp32")
    defaults = {
        "precision": "fp32" if device.is_cpu else half,
        "seq_len": min(config.context or _USUAL_SEQ_LEN, _USUAL_SEQ_LEN),
    }
    return module_workload(config.name, defaults | settings)


def training_job(source: ModelSource, device: Device, settings: Mapping[str, Any]) -> TrainingJob:
    """A transformer is built from its config, unless its own code is what runs."""
    saved, given = saved_adapter(*source[:2]), {k: v for k, v in settings.items() if v is not None}
    if saved and not (saved.settings | given)["lora_targets"]:
        raise InputError(
            f"{source.name}: its target_modules name no projection of attention or of an MLP, and "
            "only those are counted. Give --lora-targets."
        )
    spec = TrainingSpec.of((saved.settings if saved else {}) | given)
    device = with_power_limit(device, spec.power_limit_w)
    own, entry = spec.part(TorchStep).given | {"mode": "train"}, _suite_entry(source)
    cluster = cluster_of(device.profile, spec.devices_per_node, spec.inter_node_gbps)
    named = spec.framework or usual_framework(source, device, spec, spec.device_count)
    framework, warnings = find_framework(named)
    buildable = _buildable(source, device, spec)
    warnings += saved.warnings if saved else ()
    if spec.tp_overlap is not None:
        framework = framework.model_copy(update={"tp_overlap": spec.tp_overlap})
    if spec.needs_building and not buildable:
        raise InputError(f"{spec.needs_building} needs a language model's name or config.")
    if spec.offload and (device.is_cpu or device.profile.datasheet.memory_shared_with_host):
        raise InputError(f"{device.profile.name} has the host's own memory: offload gains nothing.")

    model: BuiltTransformer | TracedModel | None = None
    if (framework.traced and not spec.needs_building) or not buildable:
        workload = source.workload(own)
        if spec.splits_model:
            fix = (
                "another --framework"
                if _has_config(source)
                else "a language model's name or config"
            )
            raise InputError(
                "A traced model takes data parallelism and --sharding alone. "
                f"tp, pp, cp and ep need {fix}."
            )
        try:
            model = TracedModel(workload, device, framework, source.tracer)
        except InputError as error:
            if spec.framework or not buildable:
                raise
            framework = frameworks()[POOLED]
            warnings.append(f"Its own code cannot be traced, so {POOLED} is assumed. {error}")
    if model is None:
        inherited = {
            k: v for k, v in (entry.defaults if entry else {}).items() if k in BUILT_SETTINGS
        }
        config = load_transformer(source.name, source.folder or Path())
        workload = _built_workload(config, inherited | own, device)
        model = BuiltTransformer(config, workload, device, framework, cluster, spec)

    if spec.tokens and not model.tokens_per_sample:
        raise InputError(f"{source.name} reads no tokens. Give the budget as --samples.")
    sharding = entry.sharding if entry else "none"
    return TrainingJob(source, spec, model, cluster, sharding, tuple(warnings))
