"""A prediction of training, on several devices or of an adapter, beside the real job."""

from pathlib import Path
from typing import Any

from calibrate.backends.devices import expand_devices
from calibrate.runs.request import RunRequest
from calibrate.runs.runner import run_job
from calibrate.runs.validation.step import compare
from simcore.cost.device import Device
from simcore.errors import InputError, RunError
from simcore.hardware.profile import Profile
from simcore.predict.comparison import Comparison
from simcore.predict.model_source import ModelSource
from simcore.predict.training.built_model import BuiltTransformer
from simcore.predict.training.job import TrainingJob, training_job
from simcore.predict.training.prediction import predict_stated
from simcore.specs.dtypes import activation_dtype
from simcore.specs.step import TorchStep, Workload
from simcore.specs.training import TrainingSpec
from simcore.transformer.adapters import adapter_of
from simcore.transformer.load import base_model, load_transformer
from simcore.workloads.resolve import resolve_workload


def validate_training(
    model: str, profile: Profile, device: str, settings: dict[str, Any], rounds: int = 1
) -> Comparison:
    job = training_job(ModelSource(model), Device(profile), settings | {"framework": "pytorch"})
    prediction = predict_stated(job)
    if prediction.layout.sharding not in ("none", "zero2"):
        raise InputError("A real run takes --sharding none or zero2.")
    devices = expand_devices(device, prediction.n_devices)
    request = RunRequest(parallel="ddp" if prediction.layout.sharding == "none" else "sharded")
    workload = job.model.workload
    if isinstance(job.model, BuiltTransformer):
        workload = adapted_workload(model, job)
        request = request if devices[1:] else RunRequest(memory=True)
    try:
        runs = [run_job(workload, devices, request) for _ in range(rounds)]
    except RunError as error:
        return Comparison(prediction, problem=str(error))
    return compare(prediction, profile, runs)


def adapted_workload(model: str, job: TrainingJob) -> Workload:
    """With the precision and the length that the prediction assumed."""
    assumed = job.model.workload.model_dump(include={"precision", "seq_len"})
    return lora_workload(ModelSource(model), job.spec.model_copy(update=assumed))


def lora_workload(source: ModelSource, spec: TrainingSpec) -> Workload:
    """The model's own code under peft's adapter, which is the same on any device."""
    model, folder = base_model(source.name, source.folder or Path())
    workload = resolve_workload(model, {"mode": "train"} | spec.part(TorchStep).given, folder)
    config = load_transformer(source.name, source.folder or Path())
    adapter = adapter_of(spec, config, activation_dtype(workload.precision))
    if not adapter or adapter.base.roles:
        raise InputError("A real run takes --adapter lora, on a base that is not quantised.")
    return workload.model_copy(update={"lora": (adapter.rank, " ".join(sorted(adapter.targets)))})
