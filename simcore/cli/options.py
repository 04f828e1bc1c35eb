"""Options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from simcore.errors import InputError

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
DeviceOption = Annotated[
    str | None, typer.Option(help="cpu, cuda or cuda:N. Default: the first GPU, else the CPU.")
]
PlotOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw a plot: .png, .svg or .pdf.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="NAME=VALUE", help="A datasheet figure, such as bandwidth_gbs=6000."
    ),
]
MODEL_HELP = (
    "A name from `sim models list`, torchvision:NAME, timm:NAME, huggingface:ID, a config.json "
    "or its folder, or file.py:function."
)

_WORKLOAD: dict[str, tuple[Any, str]] = {
    "batch": (int, "Samples in a step."),
    "mode": (str, "infer or train."),
    "precision": (str, "fp64, fp32, tf32, fp16, bf16, amp-fp16, amp-bf16 or amp-fp8."),
    "allow_tf32": (bool, "TF32 for the matmuls that autocast leaves in fp32."),
    "layout": (str, "nchw or nhwc (channels last)."),
    "attention": (str, "eager, sdpa or flash."),
    "head": (str, "A Hugging Face task, such as causal-lm or masked-lm."),
    "image_size": (int, "Side of the input image."),
    "seq_len": (int, "Tokens in a sequence."),
    "shape": (list[str], "An input, such as B,3,224,224 or ids=B,128:long. Repeat for several."),
    "optimizer": (
        str,
        "none, sgd, sgd-momentum, sgd-nesterov, adam, adamw, or fused-adam and the like.",
    ),
    "grad_scaler": (bool, "Scale gradients in amp-fp16 training."),
    "zero_grad": (bool, "Release the gradients before each step."),
    "compiled": (bool, "torch.compile."),
    "graph_replay": (bool, "CUDA graphs: no launch cost."),
    "torch_version": (str, "An older torch, such as 2.1. Default: a current one."),
}
WORKLOAD_SWITCHES = {
    f"--{name.replace('_', '-')}" for name, (kind, _) in _WORKLOAD.items() if kind is bool
}


def with_workload_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give the command every workload flag, gathered in its `settings` argument."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "settings"]
    added = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=None,
            annotation=Annotated[kind | None, typer.Option(help=text, rich_help_panel="Workload")],
        )
        for name, (kind, text) in _WORKLOAD.items()
    ]  # fmt: skip

    @functools.wraps(command)
    def gathered(**values: Any) -> None:
        settings = {name: values.pop(name) for name in _WORKLOAD}
        command(settings={k: v for k, v in settings.items() if v is not None and v != []}, **values)

    vars(gathered)["__signature__"] = inspect.Signature(own + added)
    gathered.__annotations__ = {parameter.name: parameter.annotation for parameter in own + added}
    return gathered


def parse_figures(assignments: list[str] | None) -> dict[str, float]:
    figures = {}
    for assignment in assignments or ():
        name, _, value = assignment.partition("=")
        try:
            figures[name.strip().lower().replace("-", "_")] = float(value)
        except ValueError:
            raise InputError(
                f"Cannot read --set {assignment!r}. Write a name and a number: bandwidth_gbs=6000."
            ) from None
    return figures


def refuse_together(option: str, **others: object) -> None:
    """An option that would be ignored is an error."""
    for name, value in others.items():
        if value:
            other = name if name.isupper() else f"--{name.replace('_', '-')}"
            raise InputError(f"{other} does not go with {option}. Leave one out.")


def check_destinations(out: Path | None = None, plot: Path | None = None) -> None:
    from simcore.storage.files import check_writable

    if out:
        check_writable(out)
    if plot:
        from simcore.reporting.figures import check_plot_path

        check_plot_path(plot)
