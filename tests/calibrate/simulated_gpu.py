"""A GPU with known parameters behind the CUDA and NVML interfaces. It tests logic only.

Its timing formula is its own, much plainer than the engine's, and its clock is virtual.
"""

import random
from types import SimpleNamespace

import torch

from calibrate.backends.cuda import CudaBackend
from simcore.trace.lowering import Lowering
from simcore.trace.recorder import Recorder

TFLOPS = {"fp64": 10, "fp32": 30, "tf32": 90, "fp16": 180, "bf16": 180, "fp8": 350, "int8": 360}
CLASS_SHARES = {"gemm": 1, "attention": 0.5, "conv_grouped": 0.3, "conv_depthwise": 0.05}
BANDWIDTH_GBS, LINK_GBS, FLOOR_US, DISPATCH_US = 1200, 24, 4, 9
SUSTAINED_SHARE, BURST_S = 0.8, 0.001


def true_seconds(kernel, tf32=False, share=1.0):
    kind, compute = kernel.kind, 0.0
    if kind.is_matrix:
        dtype = "tf32" if tf32 and kind.dtype == "fp32" else kind.dtype
        compute = kernel.flops / (
            TFLOPS[dtype] * 1e12 * CLASS_SHARES.get(kind.kernel_class, 0.7) * share
        )
    return kernel.repeat * (
        FLOOR_US * 1e-6 * kernel.launches + max(compute, kernel.bytes / BANDWIDTH_GBS / 1e9)
    )


class FakeCuda:
    def __init__(self, name="Simulated GPU", capability=(8, 9), memory_gib=32):
        self.host_s = self.device_s = self.busy_s = 0.0
        self.noise = random.Random(0)
        self.properties = SimpleNamespace(
            name=name,
            major=capability[0],
            minor=capability[1],
            uuid="feed-2",
            multi_processor_count=96,
            total_memory=memory_gib * 2**30,
            L2_cache_size=6 * 2**20,
        )

    def enqueue(self, seconds):
        self.device_s = max(self.device_s, self.host_s) + seconds

    def launch(self, seconds):
        self.host_s += DISPATCH_US * 1e-6
        self.busy_s += seconds
        self.enqueue(seconds * self.noise.gauss(1, 0.005))

    def set_device(self, index):
        self.index = index

    def get_device_properties(self, index):
        return self.properties

    def synchronize(self):
        self.host_s, self.busy_s = max(self.host_s, self.device_s), 0.0

    def _sleep(self, cycles):
        self.enqueue(cycles / 2e9)

    def mem_get_info(self):
        return self.properties.total_memory - 3 * 2**29, self.properties.total_memory

    def memory_reserved(self):
        return 2**30

    def Event(self, enable_timing):
        assert enable_timing
        event = SimpleNamespace()
        event.record = lambda: setattr(event, "at_s", max(self.device_s, self.host_s))

        def elapsed_time(end):
            assert self.host_s >= end.at_s, "CUDA raises if an event has not completed"
            return 1000 * (end.at_s - event.at_s)

        event.elapsed_time = elapsed_time
        return event


class FakeNvml:
    NVML_CLOCK_SM = 1

    class NVMLError(Exception):
        pass

    def __init__(self, driver=True, **answers):
        self.driver = driver
        self.answers = {"EnforcedPowerLimit": 300_000, "MaxClockInfo": 2000} | answers

    def nvmlInit(self):
        if not self.driver:
            raise self.NVMLError("LibraryNotFound")

    def nvmlSystemGetDriverVersion(self):
        self.nvmlInit()
        return b"580.1"

    def nvmlDeviceGetHandleByUUID(self, uuid):
        return uuid

    def __getattr__(self, name):
        def query(handle, *args):
            key = name.removeprefix("nvmlDeviceGet")
            if handle != "GPU-feed-2" or key not in self.answers:
                raise self.NVMLError("NotSupported")
            return self.answers[key]

        return query


class _Executor(Recorder):
    def __init__(self, cuda):
        super().__init__("gpu")
        self.cuda, self.tf32, self.pinned = cuda, False, None

    def record(self, name, works, result=None):
        for work in works:
            if any(tensor is self.pinned for tensor in (*work.reads, *work.writes)):
                self.cuda.launch(work.kernel.bytes / 2 / LINK_GBS / 1e9)
            else:
                share = SUSTAINED_SHARE if self.cuda.busy_s > BURST_S else 1
                self.cuda.launch(true_seconds(work.kernel, self.tf32, share))


class SimulatedGpu(CudaBackend):
    def __init__(self, cuda=None, nvml=None):
        super().__init__(0, cuda or FakeCuda(), nvml or FakeNvml())
        self.device = "meta"
        self._executor = _Executor(self._cuda)

    def clock(self):
        return self._cuda.host_s

    def pinned_host_tensor(self, elements):
        self._executor.pinned = torch.empty(elements, device="meta")
        return self._executor.pinned

    def time_call(self, call):
        matmul = torch.backends.cuda.matmul
        self._executor.tf32 = (
            matmul.fp32_precision == "tf32"
            if hasattr(torch.backends.cudnn, "conv")
            else matmul.allow_tf32
        )

        def simulated():
            with self._executor, Lowering(self._executor):
                call()

        return super().time_call(simulated)
