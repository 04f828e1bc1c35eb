"""MODEL as any route gives it: a name, a path, or a module in memory."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from simcore.errors import InputError
from simcore.specs.step import Workload
from simcore.trace.cache import Tracer as Tracer
from simcore.trace.cache import remembering, traced_graph
from simcore.transformer.load import load_config
from simcore.workloads.resolve import module_workload, resolve_workload

if TYPE_CHECKING:
    from torch import nn


class ModelSource(NamedTuple):
    name: str
    folder: Path | None = Path()  # where relative paths start; None for a module
    tracer: Tracer = traced_graph

    def workload(self, settings: Mapping[str, Any]) -> Workload:
        if self.folder is None:
            return module_workload(self.name, settings)
        return resolve_workload(self.name, settings, self.folder)


def model_source(model: str | os.PathLike[str] | nn.Module | ModelSource) -> ModelSource:
    if isinstance(model, ModelSource):
        return model
    if isinstance(model, str | os.PathLike):
        return ModelSource(os.fspath(model), tracer=remembering(traced_graph))
    from simcore.trace.torch.tracer import check_is_module, trace

    check_is_module(model)
    tracer = remembering(lambda step, target: trace(step, target, model))
    return ModelSource(type(model).__name__, None, tracer)


def is_encoder_decoder(source: ModelSource) -> bool:
    with suppress(InputError):
        config = load_config(source.name, source.folder) if source.folder else {}
        return bool(
            config.get("is_encoder_decoder") or config.get("model_type") in ("whisper", "t5")
        )
    return False
