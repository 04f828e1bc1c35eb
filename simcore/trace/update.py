"""Tracing the optimizer, the gradient scaler and clipping."""

import torch
from torch import Tensor

from simcore.trace.element_ops import multi_tensor
from simcore.trace.recorder import Recorder
from simcore.trace.step import Step, Turn, make_optimizer
from simcore.trace.tensors import tensors_in
from simcore.trace.work import Call


class TracedUpdate:
    """The update in its steady state: the optimizer has its state before the step begins."""

    def __init__(self, step: Step, recorder: Recorder) -> None:
        self._step, self._recorder = step, recorder
        self._optimizers: dict[str | None, torch.optim.Optimizer] = {}
        workload, sparse = step.workload, set(step.sparse_tables)
        for turn in step.turns:
            for parameter in turn.trainable:
                parameter.grad = None if parameter in sparse else torch.zeros_like(parameter)
            if workload.optimizer != "none":
                # torch's default is multi-tensor kernels on a GPU, and a loop on the CPU.
                foreach = recorder.target == "gpu"
                optimizer = make_optimizer(workload.optimizer, turn.trainable, foreach=foreach)
                optimizer.step()
                self._optimizers[turn.part] = optimizer
        if workload.training and workload.zero_grad:
            step.module.zero_grad()

    @property
    def state(self) -> list[Tensor]:
        return [tensor for one in self._optimizers.values() for tensor in _state_of(one)]

    @property
    def gradients(self) -> list[Tensor]:
        dense = [p.grad for p in self._step.trainable if p.grad is not None]
        return dense + [gradient.rows for gradient in self._recorder.sparse_gradients]

    def record(self, turn: Turn) -> None:
        optimizer, workload = self._optimizers.get(turn.part), self._step.workload
        if optimizer is None:
            return
        self._recorder.updating = True
        for table, indices, rows in self._recorder.sparse_gradients:
            table.detach().index_add_(0, indices, rows, alpha=0)
        if gradients := [p.grad for p in turn.trainable if p.grad is not None]:
            if workload.scales_gradients:
                self._record_pass("unscale_gradients", gradients, gradients, gradients)
            if workload.clip_gradients:
                self._record_pass("gradient_norm", gradients, gradients, [])
                self._record_pass("clip_gradients", gradients, gradients, gradients)
            if workload.optimizer.startswith("fused-"):  # these have no meta kernel
                written = [*turn.trainable, *_state_of(optimizer)]
                self._record_pass(workload.optimizer, gradients, gradients + written, written)
            else:
                optimizer.step()
        self._recorder.updating = False

    def _record_pass(
        self, name: str, gradients: list[Tensor], reads: list[Tensor], writes: list[Tensor]
    ) -> None:
        call = Call(name, (gradients,), {}, None, self._recorder.target, reads, writes)
        self._recorder.record(name, multi_tensor(call))


def _state_of(optimizer: torch.optim.Optimizer) -> list[Tensor]:
    return [tensor for tensor in tensors_in(list(optimizer.state.values())) if tensor.dim()]
