"""A step with real optimizers, for measured runs. update.py traces the same work."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from simcore.trace.step import Step, Turn, make_optimizer

_MAX_GRADIENT_NORM = 1.0


class RealStep:
    """Each call runs the next step, and gives its loss or its outputs without waiting for them."""

    def __init__(
        self, step: Step, make_optimizer: Callable[..., torch.optim.Optimizer] = make_optimizer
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
