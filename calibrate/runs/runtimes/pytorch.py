"""Running a step in PyTorch: eagerly, compiled, compiled ahead of time, or as a replayed graph."""

import hashlib
import json
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import torch
from torch.backends import cudnn
from torch.nn.attention import SDPBackend, sdpa_kernel

from calibrate.backends.base import Backend
from calibrate.runs.distributed import spread_over_ranks
from calibrate.runs.request import RunRequest
from calibrate.runs.runtimes.base import Runnable, longest
from calibrate.runs.runtimes.options import TorchRuntime
from simcore.errors import InputError
from simcore.io.files import write_atomically
from simcore.io.folders import cache_folder
from simcore.io.saved_runs import OperatorTime
from simcore.specs.step import Workload
from simcore.trace.cache import trace_key
from simcore.trace.torch.models import build_model
from simcore.trace.torch.step import MODES_WITH_GRAPHS, ModelStep, RealStep
from simcore.trace.torch.tensors import tensors_in
from simcore.workloads.unused_settings import unused_warnings

FP8_CASTS = {"fp8-e4m3fn": torch.float8_e4m3fn, "fp8-e5m2": torch.float8_e5m2}
ATTENTION_KERNELS = {
    "flash": SDPBackend.FLASH_ATTENTION,
    "cudnn": SDPBackend.CUDNN_ATTENTION,
    "efficient": SDPBackend.EFFICIENT_ATTENTION,
}
_KEPT_LOSSES = 1000  # a NaN stays in the weights, so the last ones show it


@contextmanager
def number_modes(workload: Workload, runtime: TorchRuntime, backend: Backend) -> Iterator[None]:
    with ExitStack() as stack:
        stack.enter_context(backend.tf32(matmul=workload.tf32_matmuls, conv=True))
        if workload.attention == "eager":
            stack.enter_context(sdpa_kernel(SDPBackend.MATH))
        if backend.kind != "cpu":
            if kernel := ATTENTION_KERNELS.get(workload.attention or ""):
                stack.enter_context(
                    sdpa_kernel(_with_fallbacks(kernel, backend), set_priority=True)
                )
            stack.callback(setattr, cudnn, "benchmark", cudnn.benchmark)
            cudnn.benchmark = workload.cudnn_benchmark
        if runtime.matmul_precision and backend.kind == "cpu":
            stack.callback(torch.set_float32_matmul_precision, torch.get_float32_matmul_precision())
            torch.set_float32_matmul_precision(runtime.matmul_precision)
        yield


def _with_fallbacks(first: SDPBackend, backend: Backend) -> list[SDPBackend]:
    """This attention kernel, then the others in the device's own order."""
    # torch sets that order in a process's first call, over any that was asked for (sdp_utils.cpp).
    heads = torch.zeros(1, 1, 8, 8, device=backend.device)
    torch.nn.functional.scaled_dot_product_attention(heads, heads, heads)
    usual = map(SDPBackend, torch._C._get_sdp_priority_order())
    return [first, *(kernel for kernel in usual if kernel != first)]


class TorchRunnable(Runnable):
    def __init__(
        self, workload: Workload, runtime: TorchRuntime, request: RunRequest, backend: Backend
    ) -> None:
        self._runtime, self._backend = runtime, backend
        self.step = step = ModelStep(
            build_model(workload, device=backend.device), workload, backend.device
        )
        self.units_per_step, self.unit, self.period = step.units_per_step, step.unit, step.period
        convolves = any(weight.dim() > 2 for weight in step.module.parameters())
        self.warnings = [
            *unused_warnings(workload, step.built.inputs, convolves),
            *step.built.notes,
        ]
        if cast := FP8_CASTS.get(runtime.precision or ""):
            step.module.to(cast)
            step.inputs = [x.to(cast) if x.is_floating_point() else x for x in step.inputs]
        if request.parallel:
            spread_over_ranks(step, request.parallel, backend)
        captures = self._compile()
        self._real = RealStep(step)
        self._call: Callable[[], Any] = self._real
        self._output: Any = None
        if captures:
            _check_single_call(step, "captured as a graph")
            replay, result = backend.capture_graph(self._real, **runtime.cuda_graph_kwargs)
            self._call = lambda: (replay(), result)[1]
        self._keeps_output = request.transfers and backend.kind != "cpu"
        self._on_host = [x.cpu() for x in step.inputs] if self._keeps_output else []
        self._losses: deque[Any] = deque(maxlen=_KEPT_LOSSES)

    def _compile(self) -> bool:
        """True if a graph is still to be captured."""
        step, runtime, workload = self.step, self._runtime, self.step.workload
        if runtime.compile == "aot_compile":
            _check_single_call(step, "compiled ahead of time")
            step.forward = _compile_ahead_of_time(step, runtime, self._backend)
        elif workload.compiled:
            options: dict[str, Any] = {"backend": self._backend.compile_backend}
            options |= runtime.compile_kwargs
            if workload.graph_replay and not options.keys() & {"mode", "options"}:
                options["mode"] = "reduce-overhead"
            step.forward = torch.compile(step.forward, **options)
            return workload.graph_replay and options.get("mode") not in MODES_WITH_GRAPHS
        return workload.graph_replay

    def run(self) -> None:
        self._output = None  # or two steps' outputs would be alive at once
        output = self._call()
        self._backend.end_step()
        if self.step.workload.training:
            # On a CPU, a small tensor that stayed would keep the heap from shrinking.
            self._losses.append(float(output) if self._backend.kind == "cpu" else output.clone())
        if self._keeps_output:
            self._output = output

    def to_device(self) -> None:
        # In place, because a captured graph reads these very tensors.
        for there, here in zip(self.step.inputs, self._on_host, strict=True):
            there.copy_(here)

    def to_host(self) -> None:
        for tensor in tensors_in(self._output):
            tensor.cpu()

    def losses(self) -> list[float]:
        return [float(loss) for loss in self._losses]

    def held_bytes(self) -> int:
        """Of the tensors that exist between two steps."""
        module = self.step.module
        if self.step.workload.zero_grad:
            module.zero_grad()
        held = [*module.parameters(), *module.buffers(), self.step.inputs]
        held += [[p.grad for p in module.parameters()]]
        held += [list(optimizer.state.values()) for optimizer in self._real.optimizers]
        dense = (tensor for tensor in tensors_in(held) if not tensor.is_sparse)
        storages = {t.untyped_storage().data_ptr(): t.untyped_storage() for t in dense}
        return sum(storage.nbytes() for storage in storages.values())

    def operators(self, trace: Path) -> list[OperatorTime]:
        options: dict[str, Any] = {"record_shapes": True, "profile_memory": True}
        options |= self._runtime.profiler_kwargs
        named = [
            getattr(torch.profiler.ProfilerActivity, str(name).rpartition(".")[2].upper())
            for name in options.pop("activities", ())
        ]
        activities = named or self._backend.profiler_activities()
        with torch.profiler.profile(activities=activities, **options) as profiler:
            self.run()
            self._backend.synchronize()
        with tempfile.TemporaryDirectory() as folder:
            profiler.export_chrome_trace(f"{folder}/trace.json")
            write_atomically(trace, Path(folder, "trace.json").read_bytes())
        on_cpu = self._backend.kind == "cpu"
        return longest(
            OperatorTime(
                name=op.key,
                calls=op.count,
                host_ms=op.self_cpu_time_total / 1000,
                device_ms=None if on_cpu else op.self_device_time_total / 1000,
                allocated_mib=(op.cpu_memory_usage if on_cpu else op.device_memory_usage) / 2**20,
            )
            for op in profiler.key_averages()
            if op.device_type.name == "CPU"  # kernels count in their operator
        )


def _check_single_call(step: ModelStep, what: str) -> None:
    if step.workload.training or not step.single_call:
        raise InputError(
            f"Only one inference call can be {what}, and a step of {step.workload.model} is "
            "more. Use --compiled, with no mode of your own."
        )


def _compile_ahead_of_time(
    step: ModelStep, runtime: TorchRuntime, backend: Backend
) -> Callable[..., Any]:
    """AOTInductor's package is kept under a key of all that changes it."""
    import torch._inductor  # it takes seconds, which other runs need not pay

    with torch.no_grad(), step.autocast():
        program = torch.export.export(step.module, *step.arguments(), strict=False)
        name = f"{package_key(step, program.graph_module.code, runtime, backend)}.pt2"
        kept = None
        if runtime.cache_dir:
            own = runtime.cache_dir != "default"
            kept = (Path(runtime.cache_dir).expanduser() if own else cache_folder() / "aot") / name
        if kept and kept.is_file():
            try:
                return _load(kept, step)
            except RuntimeError:  # a damaged entry is compiled again
                kept.unlink()
        with tempfile.TemporaryDirectory() as folder:
            package = Path(folder, name)
            # nvbenjo hands compile_kwargs to this function as they are.
            options: dict[str, Any] = {**runtime.compile_kwargs, "package_path": str(package)}
            torch._inductor.aoti_compile_and_package(program, **options)
            if kept:
                write_atomically(kept, package.read_bytes())
            return _load(package, step)


def package_key(
    step: ModelStep, exported_code: str, runtime: TorchRuntime, backend: Backend
) -> str:
    """The exported code stands for a model's source files, whichever of them changed."""
    identity, workload = backend.identity(), step.workload
    parts = [
        trace_key(workload, backend.kind),
        exported_code,
        [list(tensor.shape) for tensor in step.module.state_dict().values()],
        [workload.tf32_matmuls, runtime.precision, runtime.matmul_precision],
        runtime.compile_kwargs,
        [backend.device, identity.name, identity.datasheet.units, identity.versions],
    ]
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=repr).encode()).hexdigest()[:32]


def _load(package: Path, step: ModelStep) -> Callable[..., Any]:
    # The package's own pool of runners waits on events, which a graph cannot capture.
    if step.workload.graph_replay and torch.__version__ < "2.7":
        raise InputError("Graph replay of an AOT package needs torch 2.7. Upgrade, or drop it.")
    options: dict[str, Any] = {"run_single_threaded": True} if step.workload.graph_replay else {}
    loaded: Callable[..., Any] = torch._inductor.aoti_load_package(str(package), **options)
    return loaded
