"""A diffusers pipeline from its configs alone, as one module. Its own code runs the loop."""

import inspect
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

import torch
from torch import nn

from simcore.errors import InputError, did_you_mean, flag, import_extra
from simcore.specs.step import Workload
from simcore.trace.torch.placement import weights_on
from simcore.trace.torch.recorder import Recorder
from simcore.trace.torch.tensors import tensors_within, weight_type
from simcore.workloads.pipelines import components_of

# Each setting, by the name under which pipelines take it.
_ARGUMENTS = {
    "height": "height",
    "width": "width",
    "frames": "num_frames",
    "denoise_steps": "num_inference_steps",
    "guidance": "guidance_scale",
    "seq_len": "max_sequence_length",
}
_DENOISERS = ("unet", "transformer")
_PROMPT_TOKENS = 64  # where a pipeline does not pad its prompts
_USUAL_POSITIONS = 512  # of an encoder with relative positions


class _BlankTokenizer:
    """The words of a prompt change nothing in its cost."""

    padding_side, added_tokens_encoder = "right", {}  # type: ignore[var-annotated]
    pad_token = eos_token = ""

    def __init__(self, positions: int) -> None:
        self.model_max_length = positions

    def __call__(
        self, text: Any, padding: Any = None, max_length: int | None = None, **_: Any
    ) -> Any:
        length = max_length or self.model_max_length
        length = length if padding == "max_length" else min(length, _PROMPT_TOKENS)
        ones = torch.ones(1 if isinstance(text, str) else len(text), length, dtype=torch.long)
        encoding = import_extra("transformers", "diffusion").BatchEncoding
        return encoding({"input_ids": ones, "attention_mask": ones.clone()})

    def apply_chat_template(self, messages: Any, tokenize: bool = True, **options: Any) -> Any:
        return self([""] * len(messages), **options) if tokenize else ""

    def tokenize(self, *_: Any) -> list[str]:
        return []

    def batch_decode(self, *_: Any, **__: Any) -> list[str]:
        return []


def _library_class(library: str, name: str, *bases: type) -> Any:
    if library not in ("diffusers", "transformers"):
        raise InputError(f"{name} comes from {library}, and not from diffusers or transformers.")
    module = import_extra(library, "diffusion")
    module.utils.logging.set_verbosity_error()
    found = getattr(module, name, None)
    if not (isinstance(found, type) and issubclass(found, bases)):
        hint = did_you_mean(name, dir(module)) or " Upgrade it."
        raise InputError(f"{library} {module.__version__} has no such part as {name}.{hint}")
    return found


def _component(
    library: str, name: str, config: dict[str, Any], device: str, dtype: torch.dtype
) -> Any:
    schedulers = import_extra("diffusers", "diffusion").SchedulerMixin
    kind = _library_class(library, name, nn.Module, schedulers)
    values = {key: value for key, value in config.items() if key != "quantization_config"}
    if issubclass(kind, schedulers):
        return kind.from_config(values)
    with weights_on(device, dtype):
        if library == "diffusers":
            with torch.device(device):  # its tables of positions take seconds to compute
                return kind.from_config(values)
        return kind._from_config(kind.config_class.from_dict(values))


class DiffusionRunner(nn.Module):
    """A call is a batch of images or videos. After it, `settings` has the defaults too."""

    def __init__(self, workload: Workload, device: str) -> None:
        super().__init__()
        index, self._name, self._batch = workload.config or {}, workload.model, workload.batch
        base = import_extra("diffusers", "diffusion").DiffusionPipeline
        kind = _library_class("diffusers", index["_class_name"], base)
        classes, configs = components_of(index), index["configs"]
        parts = {
            name: _component(*classes[name], config, device, weight_type(workload))
            for name, config in configs.items()
        }
        for name, part in parts.items():
            if isinstance(part, nn.Module):
                self.add_module(name, part)
        for name in (name for name in classes if name.startswith("tokenizer")):
            config = getattr(parts.get(name.replace("tokenizer", "text_encoder")), "config", None)
            positions = getattr(config, "max_position_embeddings", _USUAL_POSITIONS)
            parts[name] = _BlankTokenizer(positions)
        taken = inspect.signature(kind).parameters
        options = {name: index[name] for name in index.keys() & taken.keys() - classes.keys()}
        options = {name: value for name, value in options.items() if value != [None, None]}
        absent = {name: None for name, one in taken.items() if one.default is one.empty}
        self._pipeline = kind(**absent | options | parts)
        self._pipeline.set_progress_bar_config(disable=True)
        self.settings = self._settings(workload)
        self.unit = "videos" if "frames" in self.settings else "images"
        notes = {
            "The safety checker is left out.": "safety_checker" in classes,
            "The configs' quantisation is not applied: weights take the given precision.": any(
                config.get("quantization_config") for config in configs.values()
            ),
        }
        self.notes = tuple(note for note, applies in notes.items() if applies)

    def _settings(self, workload: Workload) -> dict[str, Any]:
        taken, settings = inspect.signature(self._pipeline.__call__).parameters, {}
        for name, argument in _ARGUMENTS.items():
            given = getattr(workload, name)
            if argument in taken:
                settings[name] = taken[argument].default if given is None else given
            elif given is not None:
                raise InputError(f"{self._name} takes no {flag(name)}. Leave it out.")
        if "prompt" not in taken or "image" in taken:
            raise InputError(
                f"{self._name} does not start from text alone. Predict it by --script."
            )
        return settings

    def forward(self) -> Any:
        given = {_ARGUMENTS[k]: value for k, value in self.settings.items() if value is not None}
        try:
            (output, *_) = self._pipeline(
                prompt=["a photograph"] * self._batch, output_type="pt", return_dict=False, **given
            )
        except ValueError as error:  # its own checks, as of a height that it cannot divide
            raise InputError(f"{self._name} refuses these settings: {error}") from error
        self.settings["height"], self.settings["width"] = output.shape[-2:]
        return output

    def record(self, recorder: Recorder, run: Callable[[], object]) -> None:
        """Trace `run` as three phases. A denoiser is run once for each shape of its inputs."""
        weights = list(self.parameters())
        traced: dict[Hashable, tuple[range, Any]] = {}
        calls: Counter[Hashable] = Counter()

        def once(forward: Callable[..., Any]) -> Callable[..., Any]:
            def call(*args: Any, **kwargs: Any) -> Any:
                if not traced:
                    recorder.end_phase("encode", weights)
                key = (forward, *(tensor.shape for tensor in tensors_within([args, kwargs])))
                if key not in traced:
                    start, output = len(recorder.kernels), forward(*args, **kwargs)
                    traced[key] = range(start, len(recorder.kernels)), output
                calls[key] += 1
                return traced[key][1]

            return call

        def decode(*args: Any, **kwargs: Any) -> Any:
            if calls:
                recorder.repeats += [(traced[key][0], count) for key, count in calls.items()]
                recorder.end_phase("denoise", weights, self.settings.get("denoise_steps") or 1)
                calls.clear()
            return real_decode(*args, **kwargs)

        for name, part in self.named_children():
            if name.startswith(_DENOISERS):
                vars(part)["forward"] = once(part.forward)
        real_decode, vars(self._pipeline.vae)["decode"] = self._pipeline.vae.decode, decode
        run()
        recorder.end_phase("decode", weights)
