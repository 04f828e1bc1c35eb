"""Measuring a user's own loop, by wrapping what it iterates over."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from torch import Tensor

from calibrate.loop_meter import LossLog, StepMeter, check_counts, leading_size
from calibrate.loop_result import LoopResult

Batch = TypeVar("Batch")


class MeasuredLoop(Generic[Batch]):
    """Yields the batches unchanged, and times the loop around them. Reuse it for every epoch.

    `device` defaults to the one that holds this process's tensors, and `batch` to each batch's
    first dimension. With `max_steps`, the loop ends after so many measured steps.
    """

    def __init__(
        self,
        batches: Iterable[Batch],
        *,
        device: Any = None,
        batch: int | None = None,
        warmup_steps: int = 5,
        max_steps: int | None = None,
    ) -> None:
        check_counts(batch, warmup_steps, max_steps)
        self._batches, self._max_steps = batches, max_steps
        self._meter = StepMeter(None if device is None else str(device), batch, warmup_steps)
        self._losses = LossLog()

    def __len__(self) -> int:
        return len(self._batches)  # type: ignore[arg-type]

    def __iter__(self) -> Iterator[Batch]:
        meter, declared = self._meter, getattr(self._batches, "batch_size", None)
        meter.pause()  # an earlier pass may have been left unfinished
        if meter.steps == self._max_steps:
            return
        try:
            meter.ask()
            for batch in self._batches:
                meter.got(leading_size(batch), declared if isinstance(declared, int) else None)
                yield batch
                meter.ask()
                if meter.steps == self._max_steps:
                    return
        finally:
            meter.pause()

    def record_loss(self, loss: Tensor | float) -> None:
        """Pass the tensor itself: `.item()` would wait for the device."""
        self._losses.add(loss)

    def result(self) -> LoopResult:
        """So far. It waits for the device once."""
        return self._meter.result(self._losses)
