"""How fast will this model run on that hardware, and how sure are we?

>>> import simcore
>>> simcore.predict("resnet50", "h100-sxm", batch=256).step_ms  # doctest: +SKIP
"""

import importlib
from typing import TYPE_CHECKING, Any

from simcore.errors import InputError, RunError

if TYPE_CHECKING:
    from simcore.api import Measurement, load_hardware, predict
    from simcore.engine.prediction import Prediction
    from simcore.hardware.profile import Profile
    from simcore.reporting.roofline_plot import plot_roofline

__all__ = [
    "InputError",
    "Measurement",
    "Prediction",
    "Profile",
    "RunError",
    "load_hardware",
    "plot_roofline",
    "predict",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `sim --help` waits for neither NumPy nor Matplotlib.
    if name not in __all__:
        raise AttributeError(f"module 'simcore' has no attribute {name!r}")
    home = "reporting.roofline_plot" if name == "plot_roofline" else "api"
    return getattr(importlib.import_module(f"simcore.{home}"), name)


def __dir__() -> list[str]:
    return list(__all__)
