"""The least change with which a language model's training would fit in memory."""

import math
from collections.abc import Iterator
from typing import Any

from simcore.errors import InputError
from simcore.predict.training.job import TrainingJob, training_job
from simcore.predict.training.layout import Layout
from simcore.predict.training.search import SAFE_MEMORY_SHARE
from simcore.transformer.load import is_llm

Change = dict[str, Any]
_MOST_DOUBLINGS = 6


def _changes(job: TrainingJob, layout: Layout) -> Iterator[Change]:
    """From the mildest. Adapters change what is learnt, and last come more devices."""
    spec = job.spec
    if layout.batch > 1:
        yield {"batch": 1}
    if spec.loss_kind != "fused-linear":
        yield {"loss_kind": "fused-linear"}
    if layout.dp > 1 and layout.sharding != "zero3":
        yield {"sharding": "zero1" if layout.pp > 1 else "zero3"}
    if layout.recompute != "full":
        yield {"recompute": "full"}
    if not spec.adapts and "8bit" not in spec.optimizer:
        yield {"optimizer": "adamw-8bit"}
    if not spec.offload:
        yield {"offload": "activations" if spec.adapts else "optimizer"}
    if spec.adapter != "qlora" and not layout.n_devices > job.cluster.devices_per_node:
        yield from [{"adapter": "lora"}] * (not spec.adapts)
        yield {"adapter": "qlora", "base_dtype": None}
    if layout.n_devices == layout.dp:
        for doublings in range(1, _MOST_DOUBLINGS + 1):
            more = {"n_devices": layout.n_devices << doublings, "sharding": "zero3"}
            yield more | {"dp": None, "global_batch": None}


def least_change(job: TrainingJob, layout: Layout) -> Change | None:
    """The fewest changes, among the mildest that are enough. On the same devices, the global
    batch stays."""
    source, device = job.source, job.model.device
    if source.folder is None or not is_llm(source.name, source.folder):
        return None
    kept = {"global_batch": layout.global_batch, "framework": job.model.framework.name}
    # It is built, since a trace of each change would take seconds.
    given = {"loss_kind": "full-logits"} | job.spec.given | kept | {"power_limit_w": None}

    def peak_gib(*changes: Change) -> float:
        try:
            other = training_job(source, device, given | _merged(changes))
            return float(other.run([other.stated_layout()]).memory.needed_gib[0])
        except InputError:
            return math.inf

    room_gib = SAFE_MEMORY_SHARE * device.profile.datasheet.memory_gib
    chosen: list[Change] = []
    for change in _changes(job, layout):
        if peak_gib(*chosen, change) < math.inf:
            chosen.append(change)
        if chosen and peak_gib(*chosen) <= room_gib:
            break
    else:
        return None
    *earlier, last = chosen
    for change in reversed(earlier.copy()):
        if peak_gib(*(one for one in earlier if one is not change), last) <= room_gib:
            earlier.remove(change)
    found = {k: v for k, v in _merged((*earlier, last)).items() if v is not None}
    accumulates = "batch" in found and "n_devices" not in found
    return found | ({"global_batch": layout.global_batch} if accumulates else {})


def _merged(changes: Any) -> Change:
    return {name: value for change in changes for name, value in change.items()}
