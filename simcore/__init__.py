"""How fast will this model run on that hardware, and how sure are we?

>>> import simcore
>>> simcore.predict("resnet50", "h100-sxm", batch=256).step_ms  # doctest: +SKIP
"""

import importlib
from typing import TYPE_CHECKING, Any

from simcore.errors import InputError, RunError

if TYPE_CHECKING:
    from simcore.advice.advice import Advice
    from simcore.advice.advisor import advise
    from simcore.api import Measurement, load_hardware, predict
    from simcore.engine.prediction import Prediction
    from simcore.hardware.profile import Profile
    from simcore.llm.compute_engine import ComputeEngine
    from simcore.llm.generation import GenerationPrediction, predict_generation
    from simcore.parallel.api import predict_training, search_layouts
    from simcore.parallel.prediction import TrainingPrediction
    from simcore.planning.inference import plan_inference
    from simcore.planning.plans import Plan, Plans
    from simcore.planning.serving import plan_serving
    from simcore.planning.training import plan_training
    from simcore.reporting.breakdown_plots import plot_layers, plot_memory
    from simcore.reporting.plan_plot import plot_plans
    from simcore.reporting.roofline_plot import plot_roofline
    from simcore.reporting.serving_plot import plot_load_curve
    from simcore.reporting.throughput_plot import plot_throughput
    from simcore.reporting.validation_plot import plot_comparisons
    from simcore.serving.result import ServingResult
    from simcore.serving.simulate import load_curve, simulate_serving
    from simcore.storage.snapshots import PerformanceSnapshot, read_snapshots, write_snapshots
    from simcore.tables.sweeps import sweep

__all__ = [
    "Advice",
    "ComputeEngine",
    "GenerationPrediction",
    "InputError",
    "Measurement",
    "PerformanceSnapshot",
    "Plan",
    "Plans",
    "Prediction",
    "Profile",
    "RunError",
    "ServingResult",
    "TrainingPrediction",
    "advise",
    "load_curve",
    "load_hardware",
    "plan_inference",
    "plan_serving",
    "plan_training",
    "plot_comparisons",
    "plot_layers",
    "plot_load_curve",
    "plot_memory",
    "plot_plans",
    "plot_roofline",
    "plot_throughput",
    "predict",
    "predict_generation",
    "predict_training",
    "read_snapshots",
    "search_layouts",
    "simulate_serving",
    "sweep",
    "write_snapshots",
]
# Each is loaded on first use, so that `sim --help` waits for neither NumPy nor Matplotlib.
_NAMES_IN = {
    "advice.advice": ["Advice"],
    "advice.advisor": ["advise"],
    "api": ["Measurement", "load_hardware", "predict"],
    "engine.prediction": ["Prediction"],
    "hardware.profile": ["Profile"],
    "llm.compute_engine": ["ComputeEngine"],
    "llm.generation": ["GenerationPrediction", "predict_generation"],
    "parallel.api": ["predict_training", "search_layouts"],
    "parallel.prediction": ["TrainingPrediction"],
    "planning.inference": ["plan_inference"],
    "planning.plans": ["Plan", "Plans"],
    "planning.serving": ["plan_serving"],
    "planning.training": ["plan_training"],
    "reporting.breakdown_plots": ["plot_layers", "plot_memory"],
    "reporting.plan_plot": ["plot_plans"],
    "reporting.roofline_plot": ["plot_roofline"],
    "reporting.serving_plot": ["plot_load_curve"],
    "reporting.throughput_plot": ["plot_throughput"],
    "reporting.validation_plot": ["plot_comparisons"],
    "serving.result": ["ServingResult"],
    "serving.simulate": ["load_curve", "simulate_serving"],
    "storage.snapshots": ["PerformanceSnapshot", "read_snapshots", "write_snapshots"],
    "tables.sweeps": ["sweep"],
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_IN.items():
        if name in names:
            return getattr(importlib.import_module(f"simcore.{module}"), name)
    raise AttributeError(f"module 'simcore' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
