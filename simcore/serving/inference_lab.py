"""inference-lab's TOML files, as a model, a device and settings."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from simcore.errors import InputError
from simcore.hardware.profile import Profile
from simcore.llm.shape import Shape
from simcore.serving.lab_models import HardwareTable, ModelTable, profile_of, shape_of
from simcore.storage.documents import Record, parse_document, validated
from simcore.storage.files import read_text

_THEIR_BURST_SIZE = 1.25  # a fifth of its gaps are short
_LONG_PREFILL_SHARE = 0.04  # of max_seq_len, as in vLLM
_ARRIVALS = {"poisson": "poisson", "uniform": "fixed", "fixed_rate": "fixed", "burst": "burst"}
# A flag replaces the file's settings that would contradict it.
_LOADS = ("load", "request_rate", "concurrency", "arrival", "burst_size")
_LENGTHS = ("input_dist", "output_dist")
_REPLACES = {
    "input_len": ("input_dist",), "output_len": ("output_dist",), "arrival": ("burst_size",),
    "load": _LOADS, "concurrency": _LOADS, "request_rate": ("load", "concurrency"),
    "trace": (*_LOADS, *_LENGTHS, "num_requests"), "chunked_prefill": ("max_chunk_tokens",),
    "kv_cache_gib": ("memory_utilization",), "memory_utilization": ("kv_cache_gib",),
    "duration_s": ("num_requests",), "num_requests": ("duration_s",),
}  # fmt: skip


class _Fixed(Record):
    type: Literal["fixed"]
    value: PositiveInt


class _Uniform(Record):
    type: Literal["uniform"]
    min: NonNegativeInt
    max: PositiveInt


class _Normal(Record):
    type: Literal["normal", "lognormal"]
    mean: float
    std_dev: NonNegativeFloat


_Distribution = Annotated[_Fixed | _Uniform | _Normal, Field(discriminator="type")]


class _Scheduler(Record):
    policy: str
    max_num_batched_tokens: PositiveInt
    max_num_seqs: PositiveInt
    enable_chunked_prefill: bool
    block_size: PositiveInt
    long_prefill_token_threshold: NonNegativeInt = 0
    max_num_partial_prefills: PositiveInt = 1
    enable_preemption_free: bool = False


class _Workload(Record):
    arrival_pattern: Literal["poisson", "uniform", "fixed_rate", "burst", "batched", "closed_loop"]
    seed: NonNegativeInt
    input_len_dist: _Distribution
    output_len_dist: _Distribution
    arrival_rate: NonNegativeFloat = 1.0
    num_requests: PositiveInt | None = None
    num_concurrent_users: PositiveInt | None = None
    duration_secs: PositiveFloat | None = None
    dataset_path: str | None = None


class _Simulation(Record):
    log_interval: NonNegativeInt = 100  # of its progress lines


class _File(Record):
    hardware: HardwareTable
    model: ModelTable
    scheduler: _Scheduler
    workload: _Workload
    simulation: _Simulation | None = None


class Config(NamedTuple):
    shape: Shape
    profile: Profile
    settings: dict[str, Any]
    notes: tuple[str, ...]


def read_config(path: Path, own_model: bool = True, own_hardware: bool = True) -> Config:
    """Where the model or the hardware is to be another, the settings tied to it are left out."""
    if path.suffix.lower() != ".toml":
        raise InputError(f"{path} should be a TOML file of inference-lab, ending in .toml.")
    file = validated(_File, parse_document(read_text(path), path), str(path))
    hardware, model, scheduler = file.hardware, file.model, file.scheduler
    chunk_tokens = scheduler.long_prefill_token_threshold
    if not chunk_tokens and scheduler.max_num_partial_prefills > 1:
        chunk_tokens = int(_LONG_PREFILL_SHARE * model.max_seq_len)
    cache_gib = own_hardware and (hardware.kv_cache_capacity or 0) / 2**30
    settings = {
        "policy": scheduler.policy,
        "max_batched_tokens": scheduler.max_num_batched_tokens,
        "max_num_seqs": scheduler.max_num_seqs,
        "chunked_prefill": scheduler.enable_chunked_prefill,
        "max_chunk_tokens": (scheduler.enable_chunked_prefill and chunk_tokens) or None,
        "block_size": scheduler.block_size,
        "preemption": not scheduler.enable_preemption_free,
        "max_model_len": model.max_seq_len if own_model else None,
        "kv_dtype": hardware.dtype if own_model else None,
        "kv_cache_gib": cache_gib or None,
        "memory_utilization": None if cache_gib else hardware.gpu_memory_utilization,
        **_load(file.workload, path),
    }
    notes = []
    if file.workload.dataset_path:
        notes.append(
            "dataset_path is not read, as simcore has no tokeniser: the lengths come from the "
            "file's distributions. Count the data set's tokens, and give them with --trace."
        )
    given = {name: value for name, value in settings.items() if value is not None}
    return Config(shape_of(model, hardware, path), profile_of(hardware), given, tuple(notes))


def overridden(settings: dict[str, Any], flags: dict[str, Any]) -> dict[str, Any]:
    replaced = {name for flag in flags for name in _REPLACES.get(flag, ())}
    return {name: value for name, value in settings.items() if name not in replaced} | flags


def _load(workload: _Workload, path: Path) -> dict[str, Any]:
    load: dict[str, Any] = {
        "seed": workload.seed,
        "num_requests": workload.num_requests,
        "input_dist": _distribution(workload.input_len_dist, path),
        "output_dist": _distribution(workload.output_len_dist, path),
    }
    if workload.arrival_pattern == "batched":
        return load | {"load": "offline"}
    load["duration_s"] = workload.duration_secs
    if workload.arrival_pattern == "closed_loop":
        if not workload.num_concurrent_users:
            raise InputError(f"{path}: a closed_loop needs workload.num_concurrent_users.")
        return load | {"concurrency": workload.num_concurrent_users}
    if workload.arrival_pattern == "burst":
        load["burst_size"] = _THEIR_BURST_SIZE
    arrival = _ARRIVALS[workload.arrival_pattern]
    return load | {"request_rate": workload.arrival_rate, "arrival": arrival}


def _distribution(table: _Fixed | _Uniform | _Normal, path: Path) -> str:
    if isinstance(table, _Fixed):
        return f"fixed:{table.value}"
    if isinstance(table, _Uniform):
        return f"uniform:{max(table.min, 1)},{table.max}"
    if table.type == "normal":
        return f"normal:{table.mean:g},{table.std_dev:g}"
    if table.mean > 20 or table.std_dev > 5:
        raise InputError(
            f"{path}: a lognormal's mean and std_dev describe ln(tokens). For about 1,000 tokens, "
            "write a mean of 6.9."
        )
    mean = math.exp(table.mean + table.std_dev**2 / 2)
    return f"lognormal:{mean:g},{mean * math.sqrt(math.expm1(table.std_dev**2)):g}"
