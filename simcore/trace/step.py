"""One step of a workload. A trace and a real run go through this same code."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch
from torch import Tensor, nn

from simcore.errors import InputError
from simcore.trace.built_model import BuiltModel
from simcore.trace.tensors import memory_format, tensors_in
from simcore.workloads.inputs import InputSpec
from simcore.workloads.workload import Workload

_WEIGHT_TYPES = {"fp64": torch.float64, "fp16": torch.float16, "bf16": torch.bfloat16}
_AUTOCAST_TYPES = {"amp-fp16": torch.float16, "amp-bf16": torch.bfloat16, "amp-fp8": torch.bfloat16}
_INPUT_TYPES = {"long": torch.int64, "int": torch.int32, "bool": torch.bool}
# Random weights stay near where they began, so no step meets an overflow.
_LEARNING_RATE = 1e-6


def random_input(spec: InputSpec, batch: int, float_type: torch.dtype, device: str) -> Tensor:
    shape, dtype = spec.sized(batch), _INPUT_TYPES.get(spec.dtype or "", float_type)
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


class Step:
    def __init__(self, built: BuiltModel, workload: Workload, device: str) -> None:
        self.built, self.workload = built, workload
        dtype = _WEIGHT_TYPES.get(workload.precision, torch.float32)
        nhwc = workload.layout == "nhwc"

        def placed(tensor: Tensor) -> Tensor:
            layout = memory_format(tensor.dim(), nhwc)
            wanted = dtype if tensor.is_floating_point() else tensor.dtype
            return tensor.to(device, wanted).contiguous(memory_format=layout)

        self.module: nn.Module = built.module._apply(placed).train(workload.training)
        self.forward: Callable[..., Any] = self.module
        self.inputs = [
            # Indices are drawn on the CPU, so that a trace can know them.
            placed(random_input(s, workload.batch, dtype, device if s.dtype == "float" else "cpu"))
            for s in built.inputs
        ]
        self.labels = torch.zeros(workload.batch, dtype=torch.int64, device=device)
        self.trainable = [p for p in self.module.parameters() if p.requires_grad]
        if workload.training and not self.trainable:
            raise InputError(f"{workload.model} has no trainable parameters. Use --mode infer.")

    def infer(self) -> None:
        with torch.no_grad(), self._autocast():
            self._call()

    def loss(self) -> Tensor:
        """The forward pass of training."""
        if self.workload.zero_grad:
            self.module.zero_grad()
        with self._autocast():
            output = self._call()
            own = output.get("loss") if isinstance(output, dict) else None
            if isinstance(own, Tensor):
                return own
            results = [tensor for tensor in tensors_in(output) if tensor.requires_grad]
            if not results:
                raise InputError(f"{self.workload.model} returns no tensor that can be trained on.")
            if self.built.loss == "cross-entropy" and results[0].dim() == 2:
                return nn.functional.cross_entropy(results[0], self.labels)
            # Squared, so that the gradient is a whole tensor, as a real loss's is.
            return results[0].square().mean() if results[0].dim() else results[0]

    def _autocast(self) -> AbstractContextManager[Any]:
        dtype = _AUTOCAST_TYPES.get(self.workload.precision)
        return torch.autocast(self.labels.device.type, dtype) if dtype else nullcontext()

    def _call(self) -> Any:
        pairs = list(zip(self.built.inputs, self.inputs, strict=True))
        return self.forward(
            *(tensor for spec, tensor in pairs if spec.name is None),
            **{spec.name: tensor for spec, tensor in pairs if spec.name is not None},
        )
