"""An encoder before a decoder: images into a prompt, and sequences into a transcript."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from simcore.cost.device import Device, Hardware, device_of, with_power_limit
from simcore.cost.memory import GIB_BYTES
from simcore.cost.uncertainty import Interval
from simcore.errors import InputError, flag
from simcore.predict.generation.prediction import GenerationPrediction, predict_generation
from simcore.predict.model_source import ModelSource, model_source
from simcore.predict.result import Phase, power_interval, total_ms
from simcore.predict.step.prediction import Prediction, predict_workload
from simcore.specs.generation import WEIGHT_PRECISIONS, GenerationSpec
from simcore.specs.step import ImagePrompt, StepSpec, Workload
from simcore.transformer.load import load_config, load_transformer

# A generation's settings, as a PyTorch step names them.
_AS_A_STEP = {"output_len": "new_tokens", "input_len": "seq_len", "weight_dtype": "precision"}
_LANGUAGE_MODEL_ALONE = "Only the language model"
_UNTESTED = "images in a prompt"


def as_step_settings(name: str, settings: Mapping[str, Any]) -> dict[str, Any]:
    """No engine's cross-attention is modelled, so an encoder-decoder is traced in PyTorch."""
    usual = {"mode": "infer", "new_tokens": GenerationSpec.model_fields["output_len"].default}
    own = {_AS_A_STEP.get(key, key): value for key, value in settings.items()}
    if own.get("engine") == "transformers":
        del own["engine"]
    for key in sorted(own.keys() - StepSpec.names()):
        raise InputError(
            f"{name} is an encoder-decoder, which is predicted in plain PyTorch on one device. "
            f"Leave out {flag(key)}."
        )
    return usual | own


def predict_multimodal(
    model: str | os.PathLike[str], hardware: Hardware, **settings: Any
) -> GenerationPrediction:
    """As `predict_generation`, with so many `images` of `image_size` in each prompt."""
    given = {name: value for name, value in settings.items() if value is not None}
    return with_images(model_source(model), device_of(hardware), given)


def with_images(
    source: ModelSource, device: Device, settings: Mapping[str, Any]
) -> GenerationPrediction:
    """The encoder is traced. Its tokens then lengthen the prompt that the engine is given."""
    if source.folder is None:
        raise InputError("Images need a vision-language model's name or config, not a module.")
    prompt = ImagePrompt.of({k: v for k, v in settings.items() if k in ImagePrompt.names()})
    own = {name: value for name, value in settings.items() if name not in ImagePrompt.names()}
    spec, config = GenerationSpec.of(own), load_config(source.name, source.folder)
    if "vision_config" not in config:
        raise InputError(
            f"{source.name}'s config has no vision_config, so it takes no --images. For a "
            "vision-language model, give its whole config: huggingface:ID, or its folder."
        )
    half = "bf16" if "bf16" in device.profile.rated_tflops else "fp16"
    workload = Workload.of(
        {
            "model": source.name,
            "source": "vision",
            "config": config,
            "batch": spec.batch * prompt.images,
            "image_size": prompt.image_size,
            "precision": spec.weight_dtype if spec.weight_dtype in WEIGHT_PRECISIONS else half,
        }
    )
    seen = dict(source.tracer(workload, device.profile.kind).facts.settings)
    limited = with_power_limit(device, spec.power_limit_w)
    encoder = predict_workload(workload, limited, None, source.tracer, find_max_batch=False)
    length = spec.input_len + prompt.images * seen["image_tokens"]
    decoder = predict_generation(
        load_transformer(source.name, source.folder), device.profile, **own | {"input_len": length}
    )
    joined = _joined(encoder, decoder, limited)
    return replace(joined, settings=decoder.settings | {"images": prompt.images} | seen)


@dataclass(frozen=True, kw_only=True)
class MultimodalPrediction(GenerationPrediction):
    """Its first phase encodes the images, and `input_len` counts their tokens."""

    @cached_property
    def prefill_parts_ms(self) -> dict[str, float]:
        encode_ms = self.phases[0].ms.value
        share = 1 - encode_ms / self.ttft_ms
        own = {name: ms * share for name, ms in super().prefill_parts_ms.items()}
        return own | {"vision encoder": encode_ms}


def _joined(
    encoder: Prediction, decoder: GenerationPrediction, device: Device
) -> GenerationPrediction:
    assert decoder._uncertainty is not None
    uncertainty = decoder._uncertainty
    uncertainty = uncertainty._replace(unchecked=(*uncertainty.unchecked, _UNTESTED))
    phases: tuple[Phase, ...] = (encoder.phases[0]._replace(name="encode"), *decoder.phases)
    total = total_ms(phases)
    first = Interval(decoder.ttft_ms, decoder.ttft_ms_low, decoder.ttft_ms_high).plus(phases[0].ms)
    rate = total.rate(decoder.throughput * decoder.total_ms)
    power = power_interval(device.profile, decoder.n_devices, phases, uncertainty)
    # Engines encode a few images at a time, in the room that they keep for activations.
    weights_gib = encoder.memory_parts_gib["weights"]
    # The engine's runtime holds a rough count of them already, for which this one stands in.
    engine = decoder._engine
    rough_gib = 2 * engine.shape.encoder_parameters / GIB_BYTES
    rough_gib /= engine.deployment.placement.attention_tp
    parts = decoder.memory_parts_gib | {"vision_encoder": weights_gib}
    parts["runtime"] -= rough_gib
    counted_gib = rough_gib * (decoder.settings.get("memory_kind") in (None, "driver"))
    slower, cost = total.value / decoder.total_ms, decoder.usd_per_million_tokens
    notes = [note for note in decoder.warnings if note not in decoder._uncertainty.warnings]
    notes = [note for note in notes if not note.startswith(_LANGUAGE_MODEL_ALONE)]
    if decoder.n_devices > 1:
        notes.append("The vision encoder is costed whole, on one device.")
    return replace(
        MultimodalPrediction(**{one.name: getattr(decoder, one.name) for one in fields(decoder)}),
        phases=phases,
        **first.named("ttft_ms"),
        **total.named("total_ms"),
        **rate.named("throughput"),
        **power.named("power_w"),
        ttft_floor_ms=decoder.ttft_floor_ms + encoder.floor_ms,
        joules_per_token=power.value and power.value / rate.value,
        usd_per_million_tokens=cost and cost * slower,
        parameters=decoder.parameters + encoder.parameters,
        peak_memory_gib=decoder.peak_memory_gib + weights_gib - counted_gib,
        memory_parts_gib=parts,
        fits=decoder.fits and sum(parts.values()) <= decoder.device_memory_gib,
        unmodelled_ops=encoder.unmodelled_ops,
        checked=False,
        warnings=[*notes, *uncertainty.warnings],
        _uncertainty=uncertainty,
    )
