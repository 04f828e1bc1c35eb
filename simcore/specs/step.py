"""One description of a step, shared by prediction and by real runs."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, Field

from simcore.errors import InputError
from simcore.io.quantities import BINARY, SECONDS
from simcore.specs.dtypes import SHORT_NAMES
from simcore.specs.inputs import InputSpec, parse_shapes
from simcore.specs.setting import DevicePrice, MemoryReport, PowerLimit, Spec, setting, spelt

Precision = Literal[
    "fp64", "fp32", "tf32", "fp16", "bf16", "amp-fp16", "amp-bf16", "amp-fp8", "amp-fp4"
]
Optimizer = Literal[
    "none",
    "sgd",
    "sgd-momentum",
    "sgd-nesterov",
    "adam",
    "adamw",
    "fused-sgd",
    "fused-sgd-momentum",
    "fused-adam",
    "fused-adamw",
    "adamw-8bit",
    "paged-adamw-8bit",
    "muon",
]
Head = Literal[
    "base",
    "causal-lm",
    "masked-lm",
    "seq2seq-lm",
    "pretraining",
    "question-answering",
    "sequence-classification",
    "token-classification",
    "image-classification",
    "audio-classification",
    "semantic-segmentation",
]

_FILE_KINDS = ("jit", "torchexport", "aot", "pickle", "onnx")
# A config is Hugging Face's, and vision is the part of one that turns images into tokens.
_SOURCE_KINDS = ("config", "vision", "diffusers", "torchvision", "timm", "module", "script")

# Far above real use, and low enough that no tensor's size overflows.
Count = Annotated[int, Field(gt=0, le=2**24)]

_SPELLINGS = {
    "inference": "infer",
    "training": "train",
    **SHORT_NAMES,
    "amp": "amp-fp16",
    "fp8": "amp-fp8",
    "fp4": "amp-fp4",
    "channels-last": "nhwc",
    "momentum": "sgd-momentum",
}


Recompute = Literal["none", "selective", "selective-op", "full"]
# Values that no trace can show: they need a language model that is built from its config.
BUILT_ONLY = {
    "precision": ("amp-fp4",),
    "recompute": ("selective-op",),
    "optimizer": ("adamw-8bit", "paged-adamw-8bit", "muon"),
}
_USUAL = spelt(_SPELLINGS)


def _known_version(value: Any) -> str:
    _release(str(value))
    return str(value)


def built_only(settings: Mapping[str, Any]) -> str | None:
    """The first such setting, with its value."""
    values = {
        name: str(settings.get(name)).strip().lower().replace("_", "-") for name in BUILT_ONLY
    }
    found = (n for n, v in values.items() if _SPELLINGS.get(v, v) in BUILT_ONLY[n])
    return next((f"{name} {values[name]}" for name in found), None)


TRAINING_SETTINGS = {"optimizer", "grad_scaler", "zero_grad", "recompute", "clip_gradients"}


class Batch(Spec):
    title = "Workload"

    batch: Annotated[Count, BINARY] = setting("Samples in a step. Default: the model's own.", 1)


class Diffusion(Spec):
    """`None` leaves the choice to the pipeline."""

    title = "Diffusion"

    height: Annotated[int, Field(gt=0, le=2**14)] | None = setting("Of each image, in pixels.")
    width: Annotated[int, Field(gt=0, le=2**14)] | None = setting("Of each image, in pixels.")
    frames: Annotated[int, Field(gt=0, le=2**12)] | None = setting("Of each video.")
    denoise_steps: Annotated[int, Field(gt=0, le=1000)] | None = setting("Steps of the denoiser.")
    guidance: Annotated[float, Field(ge=0, le=1000)] | None = setting(
        "The guidance scale. Above 1, most pipelines denoise each image twice."
    )


class TorchStep(Batch, Diffusion):
    """How a model runs in PyTorch. `None` leaves the choice to the model's library."""

    mode: Annotated[Literal["infer", "train"], _USUAL] = setting("infer or train.", "infer")
    precision: Annotated[Precision, _USUAL] = setting(
        "fp64, fp32, tf32, fp16, bf16, amp-fp16, amp-bf16, amp-fp8 or amp-fp4.", "fp32"
    )
    allow_tf32: bool = setting("TF32 for the matmuls that autocast leaves in fp32.", False)
    layout: Annotated[Literal["nchw", "nhwc"], _USUAL] = setting(
        "nchw or nhwc (channels last).", "nchw"
    )
    attention: Annotated[Literal["eager", "sdpa", "flash", "cudnn", "efficient"], _USUAL] | None = (
        setting(
            "eager, sdpa (torch chooses the kernel), flash (FlashAttention), cudnn or efficient."
        )
    )
    head: Annotated[Head, _USUAL] | None = setting(
        "A Hugging Face task, such as causal-lm or masked-lm."
    )
    image_size: Count | None = setting("Side of the input image.")
    seq_len: Annotated[Count, BINARY] | None = setting("Tokens in a sequence.")
    shape: tuple[InputSpec, ...] = setting(
        "An input, such as B,3,224,224 or ids=B,128:long. Repeat for several.", ()
    )
    optimizer: Annotated[Optimizer, _USUAL] = setting(
        "none, sgd, sgd-momentum, sgd-nesterov, adam, adamw, or fused-adam and the like. For a "
        "language model also adamw-8bit, paged-adamw-8bit and muon.",
        "adamw",
    )
    grad_scaler: bool = setting("Scale gradients in amp-fp16 training.", True)
    zero_grad: bool = setting("Release the gradients before each step.", True)
    clip_gradients: bool = setting("Clip the norm of the gradients before each update.", False)
    compiled: bool = setting("torch.compile.", False)
    cudnn_benchmark: bool = setting(
        "cuDNN times its convolution kernels and keeps the best. Default: on.", True
    )
    graph_replay: bool = setting("CUDA graphs: no launch cost.", False)
    recompute: Annotated[Recompute, _USUAL] = setting(
        "Activation checkpointing in training: none, selective (attention), selective-op or full.",
        "none",
    )
    new_tokens: Count | None = setting(
        "Make a step one PyTorch generation of this many tokens, after --seq-len."
    )
    kwargs: dict[str, Any] = setting(
        "An argument of the model or its config: num_classes=40. Repeatable.", {}
    )
    reduced: bool = setting(
        "A suite benchmark's small size, which runs on a CPU in seconds.", False
    )
    trust_code: bool = setting(
        "Load pickles, AOT packages and a hub's code. They can run anything.", False
    )
    torch_version: Annotated[str, BeforeValidator(_known_version)] | None = setting(
        "An older torch, such as 2.1. Default: a current one."
    )

    @classmethod
    def _prepared(cls, given: dict[str, Any]) -> dict[str, Any]:
        if "kwargs" in given:
            given["kwargs"] = _parse_kwargs(given["kwargs"])
        if given.get("shape"):
            given["shape"] = parse_shapes(given["shape"])
        return given


class HostSettings(Spec):
    title = "Host"

    host: Any = setting("A calibrated CPU's profile, or local: that machine launches the kernels.")
    host_input: bool = setting("Each step copies its batch from pageable host memory.", False)
    loader_samples_per_s: Annotated[float, Field(gt=0, le=1e12), SECONDS] | None = setting(
        "The most that the data loader supplies. Default: it never holds a step up."
    )


class StepSpec(TorchStep, HostSettings, PowerLimit, MemoryReport, DevicePrice):
    title = "a PyTorch step"


class ImagePrompt(Spec):
    title = "Images in a prompt"

    images: Annotated[int, Field(gt=0, le=2**12)] = setting(
        "In each prompt of a vision-language model, besides --input-len. Default: none.", 1
    )
    image_size: Count | None = setting("Side of each image.")


_FIRST_REPR = [
    "model",
    "source",
    "config",
    "kwargs",
    "unit",
    "batch",
    "mode",
    "precision",
    "allow_tf32",
    "layout",
    "attention",
    "head",
    "image_size",
    "seq_len",
    "shape",
    "optimizer",
    "grad_scaler",
    "zero_grad",
    "compiled",
    "graph_replay",
    "torch_version",
    "clip_gradients",
    "recompute",
    "new_tokens",
    "reduced",
    "trust_code",
]


class Workload(TorchStep):
    """A model and how it runs, which predictions and real runs share."""

    model: str
    source: str
    config: dict[str, Any] | None = None  # a Hugging Face config, or a pipeline's
    unit: str | None = None
    lora: tuple[int, str] | None = None  # the rank and the targets of peft's adapter
    keeps_types: bool = False  # the user's own module, for which no precision was asked
    # The settings that the user gave. They change no step, so no dump, digest or == has them.
    asked: frozenset[str] = Field(frozenset(), exclude=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Workload) and vars(self) == vars(other) | {"asked": self.asked}

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        """Saved runs resume by a digest of the repr. So the first release's settings keep their
        order, and a later one shows only where it is not the default."""
        defaults = type(self).model_fields
        known = (*_FIRST_REPR, "keeps_types", "asked")
        later = [k for k, v in self if k not in known and v != defaults[k].default]
        return ((name, getattr(self, name)) for name in (*_FIRST_REPR, *later))

    @property
    def source_kind(self) -> str:
        """python, for a file's function, or one of the other kinds of source or file."""
        prefix = self.source.partition(":")[0]
        return prefix if prefix in (*_FILE_KINDS, *_SOURCE_KINDS) else "python"

    @property
    def file(self) -> Path | None:
        """Where a saved model is."""
        return Path(self.source.partition(":")[2]) if self.source_kind in _FILE_KINDS else None

    @property
    def training(self) -> bool:
        return self.mode == "train"

    @property
    def tf32_matmuls(self) -> bool:
        return self.precision == "tf32" or self.allow_tf32

    @property
    def scales_gradients(self) -> bool:
        return self.training and self.precision == "amp-fp16" and self.grad_scaler

    def predates_torch(self, major: int, minor: int) -> bool:
        return self.torch_version is not None and _release(self.torch_version) < (major, minor)

    @property
    def chosen_attention(self) -> str | None:
        """Fused attention came with torch 2."""
        return self.attention or ("eager" if self.predates_torch(2, 0) else None)


def _release(version: str) -> tuple[int, int]:
    match = re.match(r"(?i)(ngc-)?v?(\d+)[.,](\d+)", version.strip())
    if not match:
        raise ValueError("should look like 2.6, 2.6.0 or ngc-24.05")
    major, minor = int(match[2]), int(match[3])
    if not match[1]:
        return major, minor
    # NVIDIA names containers by year and month. 23.02 was the last before torch 2, and they
    # have moved about one minor release in three months since.
    months = 12 * (major - 23) + minor - 3
    return (2, months // 3) if months >= 0 else (1, max(0, 13 + months // 5))


def _parse_kwargs(given: Any) -> dict[str, Any]:
    """A mapping, or texts such as num_classes=40 with YAML values."""
    if isinstance(given, Mapping):
        return dict(given)
    kwargs = {}
    for text in given if isinstance(given, list | tuple) else [given]:
        name, equals, value = str(text).partition("=")
        try:
            kwargs[name.strip()] = yaml.safe_load(value)
        except (yaml.YAMLError, ValueError):  # the latter for what looks like a date, and is none
            equals = ""
        if not (equals and name.strip().isidentifier()):
            raise InputError(f"Cannot read --kwargs {text!r}. Write it as in num_classes=40.")
    return kwargs
