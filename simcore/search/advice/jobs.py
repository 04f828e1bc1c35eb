"""From a model and its settings to the job that advice varies."""

from typing import Any

from simcore.cost.device import Hardware
from simcore.hardware.what_if import load_hardware
from simcore.predict.jobs import JobKind, job_kind
from simcore.predict.model_source import is_encoder_decoder, model_source
from simcore.predict.multimodal import as_step_settings
from simcore.predict.step.script import Script
from simcore.search.advice.engine_jobs import TunableGeneration, TunableServing
from simcore.search.advice.torch_jobs import TunableScript, TunableStep, TunableTraining
from simcore.search.advice.tunable import TunableJob
from simcore.specs.setting import DevicePrice


def tunable_job(model: Any, hardware: Hardware, settings: dict[str, Any]) -> TunableJob[Any]:
    price = DevicePrice.of({"usd_per_hour": settings.get("usd_per_hour")})
    profile, own = (
        load_hardware(hardware),
        {k: v for k, v in settings.items() if k != "usd_per_hour"},
    )
    job: TunableJob[Any]
    if isinstance(model, Script):
        job = TunableScript(model, profile, own)
    else:
        source = model_source(model)
        kind, own = job_kind(source, own)
        if kind == "generation" and is_encoder_decoder(source):
            kind, own = "step", as_step_settings(source.name, own)
        jobs: dict[JobKind, Any] = {"step": TunableStep, "training": TunableTraining}
        jobs["serving"] = TunableServing
        job = jobs.get(kind, TunableGeneration)(source, profile, own)
    job.usd_per_hour = price.usd_per_hour or job.usd_per_hour
    return job
