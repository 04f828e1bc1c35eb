"""Tracing the optimizer and the gradient scaler."""

import torch
from torch import Tensor

from simcore.trace.element_ops import multi_tensor
from simcore.trace.recorder import Recorder
from simcore.trace.step import Step, make_optimizer
from simcore.trace.tensors import tensors_in
from simcore.trace.work import Call


class TracedUpdate:
    """The update in its steady state: the optimizer has its state before the step begins."""

    def __init__(self, step: Step, recorder: Recorder) -> None:
        self._step, self._recorder = step, recorder
        workload = step.workload
        self._optimizer = None
        if not workload.training:
            return
        for parameter in step.trainable:
            parameter.grad = torch.zeros_like(parameter)
        if workload.optimizer != "none":
            # torch's default is multi-tensor kernels on a GPU, and a loop on the CPU.
            foreach = recorder.target == "gpu"
            self._optimizer = make_optimizer(workload.optimizer, step.trainable, foreach=foreach)
            self._optimizer.step()
        if workload.zero_grad:
            step.module.zero_grad()

    @property
    def state(self) -> list[Tensor]:
        states = self._optimizer.state.values() if self._optimizer else ()
        return [tensor for tensor in tensors_in(list(states)) if tensor.dim()]

    @property
    def gradients(self) -> list[Tensor]:
        return [p.grad for p in self._step.trainable if p.grad is not None]

    def record(self) -> None:
        if self._optimizer is None or not self.gradients:
            return
        self._recorder.updating = True
        if self._step.workload.scales_gradients:
            self._record_pass("unscale_gradients", self.gradients, self.gradients)
        if self._step.workload.optimizer.startswith("fused-"):  # these have no meta kernel
            written = [*self._step.trainable, *self.state]
            self._record_pass(self._step.workload.optimizer, self.gradients + written, written)
        else:
            self._optimizer.step()

    def _record_pass(self, name: str, reads: list[Tensor], writes: list[Tensor]) -> None:
        call = Call(name, (self.gradients,), {}, None, self._recorder.target, reads, writes)
        self._recorder.record(name, multi_tensor(call))
