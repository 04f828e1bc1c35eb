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
from simcore.specs.step import TorchStep, Workload
from simcore.transformer.load import base_model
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
    built = job.model
    if not isinstance(built, BuiltTransformer) or not built.adapter or built.adapter.base.roles:
        raise InputError("A real run takes --adapter lora, on a base that is not quantised.")
    stated = built.workload.model_dump(include={"precision", "seq_len"}) | {"mode": "train"}
    workload = resolve_workload(
        base_model(model, Path())[0], stated | built.spec.part(TorchStep).given
    )
    return workload.model_copy(
        update={"lora": (built.adapter.rank, " ".join(sorted(built.adapter.targets)))}
    )
