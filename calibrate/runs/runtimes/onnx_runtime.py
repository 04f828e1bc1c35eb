"""Running an ONNX file. ONNX Runtime falls back to the CPU with a warning at most; here that
is an error, as the timing would be taken for the device's."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch

from calibrate.backends.base import Backend
from calibrate.runs.runtimes.base import Runnable, longest
from calibrate.runs.runtimes.options import OnnxRuntime
from simcore.errors import InputError, RunError, import_extra
from simcore.io.files import write_atomically
from simcore.io.saved_runs import OperatorTime
from simcore.specs.step import Workload
from simcore.trace.torch.step import input_dtype, random_input
from simcore.workloads.model_files import with_file_inputs
from simcore.workloads.unused_settings import unused_warnings

_CPU = "CPUExecutionProvider"
_USUAL_PROVIDERS = {
    "cpu": _CPU,
    "cuda": "CUDAExecutionProvider",
    "rocm": "MIGraphXExecutionProvider",
    "xpu": "OpenVINOExecutionProvider",
    "mps": "CoreMLExecutionProvider",
}
_ON_CUDA = ("CUDAExecutionProvider", "TensorrtExecutionProvider")
_WITH_DEVICE_ID = (*_ON_CUDA, "MIGraphXExecutionProvider", "ROCMExecutionProvider")
_PROFILED_RUNS = 2  # the first plans memory and picks kernels


def chosen_providers(
    runtime: OnnxRuntime, backend: Backend, available: list[str]
) -> dict[str, dict[str, Any]]:
    providers = runtime.providers()
    if not providers:
        if backend.name not in _USUAL_PROVIDERS:
            raise InputError(f"Name the execution_providers to use on {backend.device}.")
        providers = {_USUAL_PROVIDERS[backend.name]: {}}
        if backend.name == "xpu":
            providers[_USUAL_PROVIDERS["xpu"]]["device_type"] = "GPU"
    first = next(iter(providers))
    if first not in available:
        raise RunError(
            f"This ONNX Runtime has no {first}, and would fall back to another provider. It has "
            f"{', '.join(available)}: name one of those, or install the build for your device."
        )
    if (first == _CPU and backend.kind != "cpu") or (
        first in _WITH_DEVICE_ID and backend.kind == "cpu"
    ):
        raise InputError(f"{first} does not run on {backend.device}. Change one of the two.")
    index = int(backend.device.partition(":")[2] or 0)
    return {
        name: ({"device_id": index} if name in _WITH_DEVICE_ID else {}) | options
        for name, options in providers.items()
        if name in available
    }


def onnx_feeds(workload: Workload) -> dict[str, np.ndarray[Any, Any]]:
    """Random inputs for a real run, the same each time."""
    specs = with_file_inputs(workload).shape
    if any(input_dtype(spec, workload) == torch.bfloat16 for spec in specs):
        raise InputError("ONNX Runtime takes no bfloat16 inputs from NumPy. Export float inputs.")
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)
        return {str(spec.name): random_input(spec, workload, "cpu").numpy() for spec in specs}


class OnnxRunnable(Runnable):
    def __init__(
        self, workload: Workload, runtime: OnnxRuntime, backend: Backend, profiled: bool
    ) -> None:
        self._ort = ort = import_extra("onnxruntime", "onnx")
        self.units_per_step = workload.batch
        self.warnings = unused_warnings(workload, workload.shape, convolves=False)
        providers = chosen_providers(runtime, backend, ort.get_available_providers())
        first = next(iter(providers))
        if _USUAL_PROVIDERS["cuda"] in providers and not workload.tf32_matmuls:
            providers[_USUAL_PROVIDERS["cuda"]].setdefault("use_tf32", 0)
        options = self._session_options(runtime)
        # Only a profile shows which provider took each node. It ends before the timing begins.
        options.enable_profiling = profiled or first != _CPU
        self._feeds = onnx_feeds(workload)
        self._events: list[dict[str, Any]] = []
        with tempfile.TemporaryDirectory() as folder:
            options.profile_file_prefix = f"{folder}/profile"
            self._session = ort.InferenceSession(
                str(workload.file), options, list(providers.items()), enable_fallback=0
            )
            if first not in self._session.get_providers():
                raise RunError(f"{first} did not start, and ONNX Runtime fell back from it.")
            if options.enable_profiling:
                for _ in range(_PROFILED_RUNS):
                    self._session.run(None, self._feeds)
                self._events = json.loads(Path(self._session.end_profiling()).read_bytes())
        if first != _CPU:
            self._check_placement(first)
        self._bind(("cuda", providers[first]["device_id"]) if first in _ON_CUDA else ("cpu", 0))
        if backend.kind != "cpu" and first not in _ON_CUDA:
            self.warnings.append(f"{first} makes its own copies, so they count as compute.")

    def _session_options(self, runtime: OnnxRuntime) -> Any:
        options, levels = self._ort.SessionOptions(), self._ort.GraphOptimizationLevel
        if not hasattr(levels, runtime.graph_optimization_level):
            raise InputError(f"This ONNX Runtime has no {runtime.graph_optimization_level}.")
        options.graph_optimization_level = getattr(levels, runtime.graph_optimization_level)
        options.intra_op_num_threads = runtime.intra_op_num_threads or torch.get_num_threads()
        options.inter_op_num_threads = runtime.inter_op_num_threads
        options.log_severity_level = runtime.log_severity_level
        return options

    def _last_nodes(self) -> list[dict[str, Any]]:
        began = max(event["ts"] for event in self._events if event["name"] == "model_run")
        return [e for e in self._events if e["ts"] >= began and e["name"].endswith("_kernel_time")]

    def _check_placement(self, provider: str) -> None:
        nodes = [node["args"] for node in self._last_nodes()]
        if not any(node["provider"] == provider for node in nodes):
            raise RunError(f"{provider} took none of the model's nodes: all fell back from it.")
        if on_cpu := [node["op_name"] for node in nodes if node["provider"] == _CPU]:
            self.warnings.append(
                f"{len(on_cpu)} of {len(nodes)} nodes ran on the CPU and not in {provider}: "
                f"{', '.join(sorted(set(on_cpu)))}."
            )

    def _bind(self, place: tuple[str, int]) -> None:
        self._binding, self._copies = self._session.io_binding(), place[0] != "cpu"
        self._inputs = {
            name: self._ort.OrtValue.ortvalue_from_numpy(array, *place)
            for name, array in self._feeds.items()
        }
        for name, value in self._inputs.items():
            self._binding.bind_ortvalue_input(name, value)
        for output in self._session.get_outputs():
            self._binding.bind_output(output.name, *place)

    def run(self) -> None:
        self._session.run_with_iobinding(self._binding)
        self._binding.synchronize_outputs()

    def to_device(self) -> None:
        for name, value in self._inputs.items() if self._copies else ():
            value.update_inplace(self._feeds[name])

    def to_host(self) -> None:
        if self._copies:
            self._binding.copy_outputs_to_cpu()

    def operators(self, trace: Path) -> list[OperatorTime]:
        write_atomically(trace, json.dumps(self._events))
        times_us: defaultdict[str, list[int]] = defaultdict(list)
        for node in self._last_nodes():
            times_us[node["args"]["op_name"]].append(node["dur"])
        return longest(
            OperatorTime(name=name, calls=len(each), host_ms=sum(each) / 1000)
            for name, each in times_us.items()
        )
