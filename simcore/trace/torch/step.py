"""One step of a workload. A trace and a real run go through this same code."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import reduce
from math import lcm
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.utils._pytree import tree_map

from simcore.errors import InputError
from simcore.specs.inputs import InputSpec
from simcore.specs.step import Workload
from simcore.trace.torch.checkpointing import apply_checkpointing
from simcore.trace.torch.models import BuiltModel
from simcore.trace.torch.tensors import memory_format, tensors_within, torch_dtype, weight_type

MODES_WITH_GRAPHS = ("reduce-overhead", "max-autotune")  # of torch.compile
_TOP_K = 10
# By release of transformers, and for state-space models. A model takes back the name that it gives.
_CACHE_NAMES = ("cache", "past_key_values", "cache_params")


class Generation:
    """A prompt, then one sampled token at a time. It never stops early, so the count is exact."""

    def __init__(self, forward: Callable[..., Any]) -> None:
        self._forward = forward
        self._cache: dict[str, Any] = {}
        self._encoded: dict[str, Any] = {}

    def encode(self, encoder: nn.Module, source: Tensor) -> Tensor:
        """Run an encoder-decoder's first half. Gives the decoder's opening token."""
        self._encoded = {"encoder_outputs": encoder(source)}
        return torch.zeros(len(source), 1, dtype=torch.long, device=source.device)

    def run(self, prompt: Tensor, new_tokens: int) -> Tensor:
        tokens = [self._next_token(prompt)]
        while len(tokens) < new_tokens:
            tokens.append(self._next_token(tokens[-1]))
        return torch.cat(tokens, 1)

    def _next_token(self, tokens: Tensor) -> Tensor:
        given = {"decoder_input_ids" if self._encoded else "input_ids": tokens}
        output = self._forward(**given, use_cache=True, **self._encoded, **self._cache)
        self._cache = {name: value for name, value in output.items() if name in _CACHE_NAMES}
        if not self._cache:
            raise InputError("This model keeps no key-value cache, so leave out --new-tokens.")
        scores = output["logits"][:, -1].float()
        best, candidates = scores.topk(min(_TOP_K, scores.shape[-1]))
        chosen: Tensor = candidates.gather(1, torch.multinomial(best.softmax(-1), 1))
        return chosen


# Random weights stay near where they began, so no step meets an overflow.
_LEARNING_RATE = 1e-6


def input_dtype(spec: InputSpec, workload: Workload) -> torch.dtype:
    if spec.dtype in (None, "float"):
        return weight_type(workload)
    dtype: torch.dtype = getattr(torch, spec.dtype or "")
    return dtype


def random_input(spec: InputSpec, workload: Workload, device: str) -> Tensor:
    shape, dtype = spec.sized(workload.batch), input_dtype(spec, workload)
    if spec.value is not None:
        return torch.full(shape, spec.value, dtype=dtype, device=device)
    if not dtype.is_floating_point:
        low, high = spec.min_max or (0, 2)
        return torch.randint(int(low), int(high), shape, device=device).to(dtype)
    values = torch.empty(shape, dtype=dtype, device=device)
    return values.uniform_(*spec.min_max) if spec.min_max else values.normal_()


def make_optimizer(
    name: str, parameters: list[nn.Parameter], **options: Any
) -> torch.optim.Optimizer:
    rule = name.removeprefix("fused-")
    if rule.startswith("sgd"):
        momentum, nesterov = 0.0 if rule == "sgd" else 0.9, rule == "sgd-nesterov"
        return torch.optim.SGD(parameters, _LEARNING_RATE, momentum, nesterov=nesterov, **options)
    kind = torch.optim.AdamW if rule == "adamw" else torch.optim.Adam
    return kind(parameters, _LEARNING_RATE, **options)


class Turn(NamedTuple):
    """A loss, a backward pass and an update. Most steps are one turn; a GAN's parts take turns."""

    part: str | None
    trainable: list[nn.Parameter]
    every: int  # steps


class ModelStep:
    def __init__(self, built: BuiltModel, workload: Workload, device: str) -> None:
        self.built, self.workload = built, workload
        dtype = weight_type(workload)
        nhwc, keeps_types = workload.layout == "nhwc", built.keeps_types or workload.keeps_types

        def placed(tensor: Tensor, cast: bool = not keeps_types) -> Tensor:
            layout = memory_format(tensor.dim(), nhwc)
            wanted = dtype if cast and tensor.is_floating_point() else tensor.dtype
            return tensor.to(device, wanted).contiguous(memory_format=layout)

        self.module: nn.Module = built.module._apply(placed).train(workload.training)
        for adapter in self.trainable if workload.lora else ():  # as get_peft_model leaves them
            adapter.data = adapter.data.float()
        self.forward: Callable[..., Any] = self.module
        # Indices are drawn on the CPU, so that a trace can know them.
        drawn = (
            random_input(s, workload, device if s.is_floating else "cpu") for s in built.inputs
        )
        self.inputs = [placed(tensor, cast=False) for tensor in drawn]
        self.labels = torch.zeros(workload.batch, dtype=torch.int64, device=device)
        self._parts: dict[str, int] = getattr(self.module, "trained_in_turns", {})
        self.unit = "tokens" if workload.new_tokens else workload.unit or built.unit
        count = getattr(self.module, "units_per_step", None)
        self.units_per_step: float = (
            count(*self.inputs) if count else workload.batch * (workload.new_tokens or 1)
        )
        self.loss_name: str | None = None
        self._arguments = _arranged(self.module, built.inputs)
        if workload.training:
            self._check_trainable()
            apply_checkpointing(self.module, workload)

    @property
    def trainable(self) -> list[nn.Parameter]:
        return _trainable(self.module)

    @property
    def sparse_tables(self) -> list[Tensor]:
        tables = (m for m in self.module.modules() if isinstance(m, nn.Embedding | nn.EmbeddingBag))
        return [table.weight for table in tables if table.sparse and table.weight.requires_grad]

    @property
    def turns(self) -> list[Turn]:
        if not self.workload.training:
            return []
        return [
            Turn(part, _trainable(self.module.get_submodule(part)), every)
            for part, every in self._parts.items()
        ] or [Turn(None, self.trainable, 1)]

    @property
    def period(self) -> int:
        """After this many steps the work repeats."""
        return lcm(*(turn.every for turn in self.turns))

    @property
    def single_call(self) -> bool:
        return not self.workload.new_tokens and len(self.turns) <= 1

    def arguments(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        filled: tuple[tuple[Any, ...], dict[str, Any]] = tree_map(
            self.inputs.__getitem__, self._arguments
        )
        return filled

    def infer(self, generation: Callable[..., Generation] = Generation) -> Any:
        with torch.no_grad(), self.autocast():
            if not self.workload.new_tokens:
                return self._call()
            model: Any = self.module
            run, prompt = generation(self.forward), self.inputs[0]
            if model.config.is_encoder_decoder:
                prompt = run.encode(model.get_encoder(), prompt)
            return run.run(prompt, self.workload.new_tokens)

    def loss(self, part: str | None = None) -> Tensor:
        """The forward pass of one turn of training."""
        if self.workload.zero_grad:
            self.module.zero_grad()
        with self.autocast():
            losses, self.loss_name = self._losses(self._call(**{"part": part} if part else {}))
            return reduce(torch.add, losses)

    def _losses(self, output: Any) -> tuple[list[Tensor], str]:
        """The terms of the loss, and what they are."""
        own = output.get("loss") if isinstance(output, Mapping) else getattr(output, "loss", None)
        if isinstance(own, Tensor) and own.requires_grad:
            return [own if own.numel() == 1 else own.mean()], "the model's own loss"
        results = [tensor for tensor in tensors_within(output) if tensor.requires_grad]
        if not results:
            raise InputError(f"{self.workload.model} returns no tensor that can be trained on.")
        if scalars := [tensor for tensor in results if not tensor.dim()]:
            many = f"the sum of the model's {len(scalars)} scalar outputs"
            return scalars, many if scalars[1:] else "the model's scalar output"
        which = f"each of {len(results)} outputs" if results[1:] else "the output"
        if self.built.loss == "cross-entropy" and all(tensor.dim() == 2 for tensor in results):
            terms = [nn.functional.cross_entropy(scores, self.labels) for scores in results]
            return terms, f"cross-entropy of {which}"
        # Squared, so that the gradient is a whole tensor, as a real loss's is.
        sizes = (tensor.abs() if tensor.is_complex() else tensor for tensor in results)
        return [size.square().mean() for size in sizes], f"the mean square of {which}"

    def _check_trainable(self) -> None:
        workload = self.workload
        if not self.trainable:
            raise InputError(f"{workload.model} has no trainable parameters. Use --mode infer.")
        plain = workload.optimizer in ("sgd", "none") and workload.zero_grad
        if self.sparse_tables and (not plain or workload.clip_gradients):
            raise InputError(
                f"{workload.model} has sparse gradients, which need --optimizer sgd, with no "
                "clipping or accumulation."
            )

    def autocast(self) -> AbstractContextManager[Any]:
        precision = self.workload.precision
        if not (precision.startswith("amp-") or (self.workload.lora and precision.endswith("16"))):
            return nullcontext()
        return torch.autocast(self.labels.device.type, torch_dtype(precision))

    def _call(self, **extra: Any) -> Any:
        by_position, by_name = self.arguments()
        return self.forward(*by_position, **by_name, **extra)


def _arranged(
    module: nn.Module, specs: Sequence[InputSpec]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """The arguments of `forward`, with each input's position where that input goes.

    Where it takes one argument and is given several, they go in as one dict or list.
    """
    by_position = tuple(at for at, spec in enumerate(specs) if spec.name is None)
    by_name = _nested({spec.name: at for at, spec in enumerate(specs) if spec.name is not None})
    if isinstance(by_name, list):
        return (*by_position, by_name), {}
    if _takes(module, by_position, by_name) or (by_position and by_name):
        return by_position, by_name
    whole = (by_name or list(by_position),)
    return (whole, {}) if specs[1:] and _takes(module, whole, {}) else (by_position, by_name)


def _nested(by_path: dict[str, int]) -> Any:
    """From paths such as batch.text and images.0 to dicts and lists."""
    groups: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for path, position in by_path.items():
        first, _, rest = path.partition(".")
        groups[first][rest] = position
    for name in (name for name, own in groups.items() if "" in own and len(own) > 1):
        raise InputError(f"{name} is given a shape, and parts too. Check --shape.")
    members = {name: own[""] if "" in own else _nested(own) for name, own in groups.items()}
    if members and all(map(str.isdigit, members)):
        return [members[name] for name in sorted(members, key=int)]
    return members


def _takes(module: nn.Module, by_position: tuple[Any, ...], by_name: dict[str, Any]) -> bool:
    try:
        inspect.signature(module.forward).bind_partial(*by_position, **by_name)
    except TypeError:
        return False
    except ValueError:  # TorchScript shows no signature
        pass
    return True


def _trainable(module: nn.Module) -> list[nn.Parameter]:
    return [parameter for parameter in module.parameters() if parameter.requires_grad]


_MAX_GRADIENT_NORM = 1.0


class RealStep:
    """A step with real optimizers, for measured runs.

    Each call runs the next step, and gives its loss or its outputs without waiting for them.
    """

    def __init__(
        self, step: ModelStep, make_optimizer: Callable[..., torch.optim.Optimizer] = make_optimizer
    ) -> None:
        self._step, self._turns, self._count = step, step.turns, 0
        name = step.workload.optimizer
        options = {"fused": True} if name.startswith("fused-") else {}
        self.optimizers = [
            make_optimizer(name, turn.trainable, **options)
            for turn in self._turns
            if name != "none"
        ]
        # The scale starts at 1, or the first steps would overflow and skip their update.
        self._scaler = torch.amp.GradScaler(
            step.labels.device.type, init_scale=1.0, enabled=step.workload.scales_gradients
        )

    def __call__(self) -> Any:
        if not self._turns:
            return self._step.infer()
        # Every turn runs in the first step, so that a warm-up meets them all.
        losses = [
            self._train(index, turn)
            for index, turn in enumerate(self._turns)
            if self._count % turn.every == 0
        ]
        self._count += 1
        if self.optimizers and losses:
            self._scaler.update()
        return losses[0] if losses else None

    def _train(self, index: int, turn: Turn) -> Tensor:
        loss = self._step.loss(turn.part)
        self._scaler.scale(loss).backward()
        if self.optimizers:
            optimizer = self.optimizers[index]
            if self._step.workload.clip_gradients:
                self._scaler.unscale_(optimizer)
                torch.nn.utils.clip_grad_norm_(turn.trainable, _MAX_GRADIENT_NORM)
            self._scaler.step(optimizer)
        return loss.detach()
