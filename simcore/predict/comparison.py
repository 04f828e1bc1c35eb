"""A prediction beside the real run of the same job: a step, a generation, training or a server."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from simcore.display import Displayable
from simcore.predict.generation.prediction import GenerationPrediction
from simcore.predict.result import StepResult
from simcore.predict.serving.result import ServingResult
from simcore.predict.step.prediction import PipelinePrediction, Prediction

LATENCY_METRICS = ("ttft_ms", "tpot_ms", "total_ms")


def relative_error_pct(predicted: float, measured: float) -> float:
    """Of a time, positive when the prediction is slower than the run."""
    return 100 * (predicted / measured - 1)


@dataclass(frozen=True)
class Comparison(Displayable):
    """If the run failed, `problem` says why and there is no `step_ms`.

    Of a generation, a step is the whole of it.
    """

    prediction: StepResult
    step_ms: float | None = None
    noise_pct: float | None = None  # the interquartile range of the steps
    steps: int = 0
    class_ms: dict[str, float] = field(default_factory=dict)
    peak_allocated_bytes: int | None = None
    warnings: list[str] = field(default_factory=list)
    problem: str | None = None
    latencies_ms: dict[str, float] = field(default_factory=dict)  # a single token has no TPOT

    @property
    def measured_ms(self) -> dict[str, float]:
        """By the name of the prediction's metric."""
        return self.latencies_ms or ({"step_ms": self.step_ms} if self.step_ms else {})

    @property
    def errors_pct(self) -> dict[str, float]:
        return {
            metric: relative_error_pct(getattr(self.prediction, metric), measured)
            for metric, measured in self.measured_ms.items()
        }

    @property
    def error_pct(self) -> float | None:
        """Positive when the prediction is slower than the run. Of several, the worst."""
        return max(self.errors_pct.values(), key=abs, default=None)

    @property
    def notes(self) -> list[str]:
        return [*self.prediction.warnings, *self.warnings, *filter(None, [self.problem])]

    def to_dict(self) -> dict[str, Any]:
        """As `sim validate --json` prints it."""
        p = self.prediction
        values = {
            name: getattr(p, name) for name in ("model", "hardware", "batch", "settings", "unit")
        }
        values |= {
            name: getattr(self, name)
            for name in ("step_ms", "error_pct", "noise_pct", "steps", "problem")
        }
        values["warnings"] = list(dict.fromkeys([*p.warnings, *self.warnings]))
        if isinstance(p, GenerationPrediction):
            return values | self._of_a_generation(p)
        values |= self._predicted("step_ms", "communication_ms")
        if isinstance(p, Prediction):
            return values | self._of_a_step(p)
        throughput = self.step_ms and p.throughput * p.step_ms / self.step_ms
        return values | {"n_devices": p.n_devices, "throughput": throughput} | self._memory()

    def _predicted(self, *metrics: str) -> dict[str, float]:
        return {f"predicted_{k}": v for k, v in self.prediction.metrics(*metrics).items()}

    def _of_a_generation(self, p: GenerationPrediction) -> dict[str, Any]:
        values: dict[str, Any] = {
            "settings": {"input_len": p.input_len, "output_len": p.output_len}
            | {name: p.settings[name] for name in ("weight_dtype", "engine")},
            "predicted_step_ms": p.total_ms,
            "throughput": self.step_ms and 1000 * p.batch * p.output_len / self.step_ms,
        }
        for metric in LATENCY_METRICS:
            values |= self._predicted(metric)
            values[metric] = self.latencies_ms.get(metric)
            values[metric.replace("_ms", "_error_pct")] = self.errors_pct.get(metric)
        return values

    def _of_a_step(self, p: Prediction) -> dict[str, Any]:
        values: dict[str, Any] = {"reduced": bool(p.settings.get("reduced"))}
        if self.step_ms:
            speed = p.step_ms / self.step_ms
            values["throughput"] = p.throughput * speed
            values["flops_utilization"] = min(1.0, p.flops_utilization * speed)
            values["bandwidth_utilization"] = min(1.0, p.bytes / p._roofs[1] / 1e6 / self.step_ms)
        if isinstance(p, PipelinePrediction):
            values |= self._predicted("total_ms") | {"total_ms": self.step_ms}
        if self.class_ms:
            expected = {part.name: part.time_ms for part in p.by_class}
            values["by_class"] = [
                {
                    "name": name,
                    "predicted_ms": expected.get(name, 0.0),
                    "profiled_ms": self.class_ms.get(name, 0.0),
                }
                for name in expected | self.class_ms
            ]
        return values | self._memory()

    def _memory(self) -> dict[str, float]:
        if self.peak_allocated_bytes is None:
            return {}
        parts, not_tensors = self.prediction.memory_parts_gib, ("allocator_slack", "context")
        return {
            "predicted_allocated_gib": sum(
                parts[name] for name in parts if name not in not_tensors
            ),
            "allocated_gib": self.peak_allocated_bytes / 2**30,
        }


@dataclass(frozen=True)
class LoadComparison:
    """A server's means over the requests that it answered, and the simulation of those."""

    prediction: ServingResult
    measured: dict[str, float]
    settings: dict[str, Any]  # as they were given, for the load that was really sent
    failed: int
    interrupted: bool
    warnings: list[str]

    @property
    def errors_pct(self) -> dict[str, float]:
        return {
            metric: relative_error_pct(getattr(self.prediction, metric), value)
            for metric, value in self.measured.items()
        }

    @property
    def error_pct(self) -> float:
        return max(self.errors_pct.values(), key=abs)

    def to_dict(self) -> dict[str, Any]:
        """As `sim validate --server` prints and saves it, and `sim refit` reads it."""
        p, metrics = self.prediction, (*LATENCY_METRICS, "output_tokens_per_s")
        stated = {k: os.fspath(v) if isinstance(v, Path) else v for k, v in self.settings.items()}
        return {
            "model": p.model,
            "hardware": p.hardware,
            "settings": {"engine": p.settings["engine"]} | stated,
            "completed": p.completed,
            "failed": self.failed,
            **dict.fromkeys(metrics) | self.measured,
            **{f"predicted_{name}": value for name, value in p.metrics(*metrics).items()},
            "error_pct": self.error_pct,
            "warnings": [*self.warnings, *p.warnings],
        }
