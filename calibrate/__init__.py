"""Everything that touches a real device. Importing it loads no torch until a name is used."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from calibrate.api import calibrate_device, validate
    from calibrate.bench.config import BenchConfig, ModelConfig
    from calibrate.bench.config_file import read_bench_config
    from calibrate.bench.run import run_bench
    from calibrate.loop import MeasuredLoop
    from calibrate.runtimes.options import OnnxRuntime, TorchRuntime
    from simcore.storage.saved_runs import MeasuredRun

_HOMES = {
    "BenchConfig": "calibrate.bench.config",
    "MeasuredLoop": "calibrate.loop",
    "MeasuredRun": "simcore.storage.saved_runs",
    "ModelConfig": "calibrate.bench.config",
    "OnnxRuntime": "calibrate.runtimes.options",
    "TorchRuntime": "calibrate.runtimes.options",
    "calibrate_device": "calibrate.api",
    "read_bench_config": "calibrate.bench.config_file",
    "run_bench": "calibrate.bench.run",
    "validate": "calibrate.api",
}
__all__ = [
    "BenchConfig",
    "MeasuredLoop",
    "MeasuredRun",
    "ModelConfig",
    "OnnxRuntime",
    "TorchRuntime",
    "calibrate_device",
    "read_bench_config",
    "run_bench",
    "validate",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
