"""Settings that a step accepts, and that this model or mode has no use for."""

from collections.abc import Iterable

from simcore.errors import flag
from simcore.specs.inputs import InputSpec
from simcore.specs.step import Workload

_IMAGE_DIMS = 4
NO_EFFECT = "has no effect"
_SIZED = {
    "seq_len": "on a model with no input of that length. Leave it out; images take --image-size.",
    "image_size": "on a model that takes no image. Leave it out; text takes --seq-len.",
}


def unused_sizes(workload: Workload, inputs: Iterable[InputSpec]) -> list[str]:
    """Those of `seq_len` and `image_size` that are set, and that none of its inputs has."""
    if workload.source_kind in ("diffusers", "vision"):  # these take a size in their own way
        return []
    shapes = [one.shape for one in inputs]
    found = {
        "seq_len": [n for shape in shapes if len(shape) != _IMAGE_DIMS for n in shape],
        "image_size": [n for shape in shapes if len(shape) >= _IMAGE_DIMS for n in shape],
    }
    return [name for name, sizes in found.items() if getattr(workload, name) not in (None, *sizes)]


def unused_warnings(workload: Workload, inputs: Iterable[InputSpec], convolves: bool) -> list[str]:
    """Of what the user gave, and never of a model's defaults. They name no model, so that a table
    of many gives each once."""
    inputs, kind, infers = list(inputs), workload.source_kind, not workload.training
    has_images = convolves or any(len(one.shape) >= _IMAGE_DIMS for one in inputs)
    to_train = "in inference. Add --mode train, or leave it out."
    unused = {
        "optimizer": infers and workload.optimizer != "none" and to_train,
        "zero_grad": infers and not workload.zero_grad and to_train,
        "grad_scaler": workload.grad_scaler
        and not workload.scales_gradients
        and "outside training in amp-fp16. Leave it out.",
        "layout": workload.layout == "nhwc"
        and not has_images
        and "on a model without images. Leave it out.",
        "cudnn_benchmark": not (workload.cudnn_benchmark or has_images)
        and "on a model without convolutions. Leave it out.",
        "head": kind != "config" and "outside Hugging Face's models. Leave it out.",
        "kwargs": kind == "module"
        and workload.kwargs
        and "on a module that is already built. Build it with them.",
    }
    for name in unused_sizes(workload, inputs):
        unused[name] = "where --shape differs. Leave one out." if workload.shape else _SIZED[name]
    return [
        f"{flag(name)} {NO_EFFECT} {where}"
        for name, where in unused.items()
        if where and name in workload.asked
    ]
