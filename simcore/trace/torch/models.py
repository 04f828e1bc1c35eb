"""Building a workload's module from torchvision, timm, a Hugging Face config or a file."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import torch
from torch import Tensor, nn

from simcore.errors import InputError, did_you_mean, first_line, import_extra
from simcore.specs.inputs import InputSpec
from simcore.specs.step import Head, Workload
from simcore.trace.torch.diffusion import DiffusionRunner
from simcore.trace.torch.placement import StayOnHost, weights_on
from simcore.trace.torch.saved_models import Sealed, load_saved
from simcore.trace.torch.tensors import weight_type
from simcore.trace.torch.user_code import module_from_file
from simcore.trace.torch.vision_encoder import VisionEncoder
from simcore.workloads.model_files import require_trust, with_file_inputs


@dataclass(frozen=True)
class BuiltModel:
    module: nn.Module
    inputs: tuple[InputSpec, ...]
    # "own" is the loss that the model returns, or else the mean square of what it returns.
    loss: Literal["own", "cross-entropy"] = "own"
    unit: str = "samples"
    head: str | None = None
    attention: str | None = None
    notes: tuple[str, ...] = ()
    keeps_types: bool = False  # its weights' types were fixed when it was saved


# Arguments by which a library would fetch or unpickle weights.
_WEIGHT_OPTIONS = (
    "weights",
    "weights_backbone",
    "pretrained",
    "pretrained_backbone",
    "checkpoint_path",
)


def build_model(
    workload: Workload, module: nn.Module | None = None, device: str = "cpu"
) -> BuiltModel:
    """With random weights. A given module is used as it is; others may be made on `device`."""
    workload = with_file_inputs(workload)
    workload = workload.model_copy(update={"attention": workload.chosen_attention})
    library, name = workload.source_kind, workload.source.partition(":")[2]
    if library == "onnx":
        raise InputError(f"{workload.model} runs in ONNX Runtime, not in PyTorch.")
    try:
        if module is not None:
            built = _with_given_shape(module, workload)
        elif library == "config":
            with weights_on(device, weight_type(workload)):
                built = _with_adapter(_huggingface(workload), workload)
        elif library == "vision":
            built = _vision_encoder(workload)
        elif library == "diffusers":
            built = _pipeline(workload, device)
        elif library == "torchvision":
            built = _torchvision(name, workload)
        elif library == "timm":
            built = _timm(name, workload)
        elif workload.file:
            saved = load_saved(workload, device)
            sealed = isinstance(saved, Sealed)
            built = replace(_with_given_shape(saved, workload), keeps_types=sealed)
        else:
            with StayOnHost():
                built = _with_given_shape(module_from_file(workload), workload)
    except InputError:
        raise
    except Exception as error:  # the model's own code may raise anything
        raise InputError(f"Building {workload.model} failed: {first_line(error)}") from error
    attention = built.attention or workload.attention
    if workload.attention:
        for layer in built.module.modules():
            if hasattr(layer, "fused_attn"):  # timm's switch
                vars(layer)["fused_attn"] = workload.attention != "eager"
    inputs = tuple(_typed(spec, built.module, first=not i) for i, spec in enumerate(built.inputs))
    if workload.keeps_types:
        inputs = tuple(_as_first_weights(spec, built.module) for spec in inputs)
    return replace(built, inputs=inputs, attention=attention)


def _with_adapter(built: BuiltModel, workload: Workload) -> BuiltModel:
    if workload.lora:
        peft, (rank, targets) = import_extra("peft", "zoo"), workload.lora
        modules = [f"{target}_proj" for target in targets.split()]
        peft.inject_adapter_in_model(peft.LoraConfig(r=rank, target_modules=modules), built.module)
    return built


def _classifier(module: nn.Module, workload: Workload, channels: int, side: int) -> BuiltModel:
    side = workload.image_size or side
    inputs = workload.shape or (InputSpec(shape=("B", channels, side, side)),)
    unused = ", ".join(name for name in _WEIGHT_OPTIONS if workload.kwargs.get(name))
    notes = (f"Weights are random, which times the same: {unused} was not used.",) * bool(unused)
    return BuiltModel(module, inputs, "cross-entropy", "images", notes=notes)


def _library_options(workload: Workload) -> dict[str, Any]:
    return {name: value for name, value in workload.kwargs.items() if name not in _WEIGHT_OPTIONS}


def _torchvision(name: str, workload: Workload) -> BuiltModel:
    models = import_extra("torchvision", "zoo").models
    if name not in models.list_models():
        raise InputError(
            f"torchvision has no model {name!r}.{did_you_mean(name, models.list_models())}"
        )
    options = _library_options(workload)
    if name.startswith("vit_") and workload.image_size:
        options["image_size"] = workload.image_size
    if name.endswith(("inception_v3", "googlenet")):
        options["init_weights"] = False
    if name in models.list_models(models.segmentation) + models.list_models(models.detection):
        options["weights_backbone"] = None  # or it would be downloaded
    module = models.get_model(name, **options)
    built = _classifier(module, workload, 3, 299 if name.endswith("inception_v3") else 224)
    image = built.inputs[0].shape
    if name in models.list_models(models.video) and not workload.shape:
        side = workload.image_size or (112 if isinstance(module, models.video.VideoResNet) else 224)
        clip = InputSpec(shape=("B", 3, _CLIP_FRAMES, side, side))
        return replace(built, inputs=(clip,), unit="clips")
    if name in models.list_models(models.optical_flow) and not workload.shape:
        return replace(built, inputs=(InputSpec(shape=image),) * 2, loss="own", unit="pairs")
    if name in models.list_models(models.detection) and workload.training:
        module.register_forward_pre_hook(_with_targets)
    return built


_CLIP_FRAMES = 16
_OBJECTS, _KEYPOINTS = 7, 17  # as in an average image of COCO, and in each of its people


def _with_targets(detector: Any, arguments: tuple[Tensor]) -> tuple[Any, ...]:
    """A detector computes its own losses, from boxes that it must be given."""
    (images,), heads = arguments, getattr(detector, "roi_heads", None)
    height, width = images.shape[-2:]
    start = torch.linspace(0, 0.5, _OBJECTS)[:, None] * torch.tensor([width, height])
    end = start + torch.tensor([width, height]) / 3
    target = {"boxes": torch.cat([start, end], 1), "labels": torch.ones(_OBJECTS).long()}
    if heads and heads.has_mask():
        target["masks"] = torch.ones(_OBJECTS, height, width, dtype=torch.uint8)
    if heads and heads.has_keypoint():
        centres = torch.cat([(start + end) / 2, torch.ones(_OBJECTS, 1)], 1)
        target["keypoints"] = centres[:, None].repeat(1, _KEYPOINTS, 1)
    return list(images), [{k: v.to(images.device) for k, v in target.items()} for _ in images]


def _timm(name: str, workload: Workload) -> BuiltModel:
    timm = import_extra("timm", "zoo")
    if not timm.is_model(name):
        raise InputError(f"timm has no model {name!r}.{did_you_mean(name, timm.list_models())}")
    options = _library_options(workload)
    defaults = timm.get_pretrained_cfg(name)
    if workload.image_size and defaults and defaults.fixed_input_size:
        options["img_size"] = workload.image_size
    module = timm.create_model(name, pretrained=False, **options)
    channels, _, side = module.pretrained_cfg.get("input_size", (3, 224, 224))
    return _classifier(module, workload, options.get("in_chans", channels), side)


def _with_given_shape(module: nn.Module, workload: Workload) -> BuiltModel:
    if workload.shape:
        return BuiltModel(module, workload.shape)
    if workload.image_size:
        return BuiltModel(module, _classifier(module, workload, 3, workload.image_size).inputs)
    if workload.seq_len:
        return BuiltModel(module, (InputSpec(shape=("B", workload.seq_len), dtype="long"),))
    raise InputError(f"Give the shape of {workload.model}'s input, as in --shape B,3,224,224.")


def _typed(spec: InputSpec, module: nn.Module, first: bool) -> InputSpec:
    """An input without a type is token ids if it looks like them, and floating point otherwise."""
    tables = [
        layer
        for layer in module.modules()
        if isinstance(layer, nn.Embedding | nn.EmbeddingBag)
        or getattr(layer, "original_name", "") in ("Embedding", "EmbeddingBag")  # in TorchScript
    ]
    opening = next((m for m in module.modules() if list(m.parameters(recurse=False))), None)
    name = spec.name or ""
    ids = name.endswith(("_ids", "_mask")) or (first and len(spec.shape) <= 2 and opening in tables)
    spec = spec.model_copy(update={"dtype": spec.dtype or ("long" if ids else "float")})
    rows = (len(weight) for table in tables for weight in table.parameters(recurse=False))
    return spec.with_indices_below(min(rows, default=2))


def _as_first_weights(spec: InputSpec, module: nn.Module) -> InputSpec:
    dtype = next((p.dtype for p in module.parameters() if p.is_floating_point()), torch.float32)
    if spec.dtype != "float" or dtype not in (torch.float16, torch.bfloat16, torch.float64):
        return spec
    return spec.model_copy(update={"dtype": str(dtype).removeprefix("torch.")})


def _pipeline(workload: Workload, device: str) -> BuiltModel:
    if _names_hub_kernel(workload.config):
        require_trust(workload, "the name of a kernel on a hub")
    runner = DiffusionRunner(workload, device)
    return BuiltModel(runner, (), unit=runner.unit, notes=runner.notes)


def _vision_encoder(workload: Workload) -> BuiltModel:
    transformers, config, _ = _transformers_config(workload)
    encoder = VisionEncoder(transformers, config, workload)
    return BuiltModel(encoder, (encoder.input,), unit="images")


DEFAULT_SEQ_LEN = 512
_AUDIO_SAMPLES = 16_000  # a second of speech
# Each head's Auto class, and how the names of its model classes end.
_HEADS: dict[Head, tuple[str, ...]] = {
    "causal-lm": ("ForCausalLM", "LMHeadModel"),
    "masked-lm": ("ForMaskedLM",),
    "seq2seq-lm": ("ForSeq2SeqLM", "ForConditionalGeneration"),
    "pretraining": ("ForPreTraining",),
    "question-answering": ("ForQuestionAnswering",),
    "sequence-classification": ("ForSequenceClassification",),
    "token-classification": ("ForTokenClassification",),
    "image-classification": ("ForImageClassification",),
    "audio-classification": ("ForAudioClassification",),
    "semantic-segmentation": ("ForSemanticSegmentation",),
    "base": ("",),
}
# from_pretrained's own arguments. They choose files and devices, not the network.
_LOADING_OPTIONS = (
    "trust_remote_code",
    "device_map",
    "low_cpu_mem_usage",
    "use_safetensors",
    "local_files_only",
    "cache_dir",
    "token",
)


def _transformers_config(workload: Workload) -> tuple[Any, Any, list[str]]:
    """The library, the config, and notes on it."""
    transformers = import_extra("transformers", "zoo")
    transformers.logging.set_verbosity_error()
    options = {key: value for key, value in workload.kwargs.items() if key not in _LOADING_OPTIONS}
    values = (workload.config or {}) | options
    if _names_hub_kernel(values):
        require_trust(workload, "the name of a kernel on a hub")
    notes = []
    if values.pop("quantization_config", None):
        notes.append("The config's quantisation is not applied: weights take the given precision.")
    return transformers, _config_class(transformers, values, workload).from_dict(values), notes


def _huggingface(workload: Workload) -> BuiltModel:
    transformers, config, notes = _transformers_config(workload)
    text = config.get_text_config()
    positions = getattr(text, "max_position_embeddings", None) or 0
    seq_len = workload.seq_len or min(
        DEFAULT_SEQ_LEN, positions if positions > 0 else DEFAULT_SEQ_LEN
    )
    longest = seq_len + (workload.new_tokens or 1) - 1
    if 0 < positions < longest:
        notes.append(
            f"{longest} tokens is past the config's {positions} positions; they were extended."
        )
        text.max_position_embeddings = longest
    if workload.training:
        text.use_cache = False
    if workload.attention:
        config._attn_implementation = "eager" if workload.attention == "eager" else "sdpa"
    head, module = _instantiate(transformers, config, workload)
    decodes = config.is_encoder_decoder and head == "seq2seq-lm"
    if workload.new_tokens and (not (decodes or head == "causal-lm") or len(workload.shape) > 1):
        raise InputError("--new-tokens needs --head causal-lm or seq2seq-lm, and one input.")
    if decodes and module.main_input_name == "input_features" and not workload.training:
        notes += _speech_notes(config, workload)
    if head == "sequence-classification" and getattr(text, "pad_token_id", None) is None:
        text.pad_token_id = 0  # decoders find each sequence's end by it
    inputs, unit = _inputs(module, workload, seq_len)
    tokens = next((spec.shape for spec in inputs if spec.name == "input_ids"), ("B", seq_len))
    vocabulary = getattr(text, "vocab_size", None) or 2
    if head == "semantic-segmentation":
        tokens = ("B", *inputs[0].shape[-2:])
    labels = _labels(head, config, tokens, vocabulary) if workload.training else ()
    given = workload.shape or workload.new_tokens
    if config.is_encoder_decoder and not given and "classification" not in head:
        length = min(seq_len, getattr(config, "max_target_positions", seq_len))
        decoder = _ids("decoder_input_ids", ("B", length), vocabulary)
        inputs += (decoder,)
        labels = tuple(
            spec.model_copy(update={"shape": decoder.shape}) if spec.name == "labels" else spec
            for spec in labels
        )
    named = {spec.name for spec in inputs}
    inputs += tuple(spec for spec in labels if spec.name not in named)
    attention = workload.attention or module.config._attn_implementation
    return BuiltModel(module, inputs, "own", unit, head, attention, tuple(notes))


def _speech_notes(config: Any, workload: Workload) -> list[str]:
    most = getattr(config, "max_target_positions", None)
    if not workload.new_tokens:
        return [
            "This is one forward pass over a known transcript, and no transcription, which decodes "
            "a token at a time. For that, add --output-len: 30 s of speech is about 100 tokens."
        ]
    if workload.seq_len:
        raise InputError(f"{workload.model} hears clips of one length. Leave out the input's.")
    if most and workload.new_tokens > most:
        raise InputError(f"{workload.model} writes at most {most} tokens for a clip.")
    return []


def _names_hub_kernel(values: Any, chosen: bool = False) -> bool:
    """An implementation such as `owner/kernel` is code that transformers would fetch and run."""
    if isinstance(values, dict):
        return any(
            _names_hub_kernel(value, chosen or "implementation" in str(key))
            for key, value in values.items()
        )
    return chosen and "/" in str(values)


def _config_class(transformers: Any, values: dict[str, Any], workload: Workload) -> Any:
    if values["model_type"] in transformers.CONFIG_MAPPING:
        return transformers.CONFIG_MAPPING[values["model_type"]]
    if "AutoConfig" not in (values.get("auto_map") or {}):
        raise InputError(
            f"transformers {transformers.__version__} does not know the model type "
            f"{values['model_type']!r}. Upgrade it, or wrap the model in file.py:function."
        )
    require_trust(workload, "code of its own")
    code = import_extra("transformers.dynamic_module_utils", "zoo")
    return code.get_class_from_dynamic_module(
        values["auto_map"]["AutoConfig"], values["_name_or_path"]
    )


def _instantiate(transformers: Any, config: Any, workload: Workload) -> tuple[str, Any]:
    named = (config.architectures or [""])[0]
    head = workload.head or next(h for h, endings in _HEADS.items() if named.endswith(endings))
    remote = workload.trust_code and type(config).__module__.startswith("transformers_modules")
    try:
        if workload.head is None and named and hasattr(transformers, named) and not remote:
            return head, getattr(transformers, named)._from_config(config)
        automatic = getattr(transformers, f"AutoModel{_HEADS[head][0]}")
        if head == "seq2seq-lm" and type(config) not in automatic._model_mapping:
            automatic = transformers.AutoModelForSpeechSeq2Seq
        return head, automatic.from_config(config, trust_remote_code=remote)
    except ValueError as error:
        raise InputError(
            f"Cannot build {workload.model} with the {head} head and "
            f"{workload.attention or 'its default'} attention ({first_line(error)[:200]}). "
            "Try another --head, or --attention eager."
        ) from error


def _ids(name: str, shape: tuple[Any, ...], limit: int, lowest: int = 0) -> InputSpec:
    return InputSpec(name=name, shape=shape, dtype="long", min_max=(lowest, limit))


def _inputs(module: Any, workload: Workload, seq_len: int) -> tuple[tuple[InputSpec, ...], str]:
    name, config = module.main_input_name, module.config
    unit = {"input_ids": "sequences", "pixel_values": "images"}.get(name, "clips")
    if workload.shape:
        first, *rest = workload.shape
        return (first.model_copy(update={"name": first.name or name}), *rest), unit
    shape: tuple[Any, ...]
    if name == "input_ids":
        return (_ids(name, ("B", seq_len), config.get_text_config().vocab_size),), unit
    if name == "pixel_values":
        size = workload.image_size or getattr(config, "image_size", 224)
        sides = tuple(size) if isinstance(size, list | tuple) else (size, size)
        shape = ("B", getattr(config, "num_channels", 3), *sides)
    elif name == "input_features" and hasattr(config, "max_source_positions"):
        shape = ("B", config.num_mel_bins, 2 * config.max_source_positions)
    elif name == "input_values":
        shape = ("B", workload.seq_len or _AUDIO_SAMPLES)
    else:
        raise InputError(f"Give the shape of {workload.model}'s input: --shape {name}=B,...")
    return (InputSpec(name=name, shape=shape, dtype="float"),), unit


def _labels(
    head: str, config: Any, tokens: tuple[Any, ...], vocabulary: int
) -> tuple[InputSpec, ...]:
    if head == "base":
        return ()
    if head == "question-answering":
        return tuple(_ids(f"{end}_positions", ("B",), tokens[-1]) for end in ("start", "end"))
    if head.endswith(("classification", "segmentation")):
        each = head.startswith(("token", "semantic"))
        return (_ids("labels", tokens if each else ("B",), config.num_labels),)
    labels = _ids("labels", tokens, vocabulary)
    if head == "pretraining" and config.model_type in ("bert", "megatron-bert"):
        return labels, _ids("next_sentence_label", ("B",), 2)
    return (labels,)
