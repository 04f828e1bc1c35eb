"""Each back end over its fakes, on their virtual clock."""

from types import SimpleNamespace

from calibrate.backends.cuda import CudaBackend
from calibrate.backends.hpu import HpuBackend
from calibrate.backends.mps import MpsBackend
from calibrate.backends.rocm import RocmBackend
from calibrate.backends.xpu import XpuBackend
from tests.calibrate.fake_libraries import LOADED, FakeAmdSmi, FakeHlml, FakeNvml
from tests.calibrate.fake_torch import FakeCuda, FakeHpu, FakeMps, FakeXpu, fake_rocm

_APPLE = SimpleNamespace(get_name=lambda: "Apple M4 Max", get_core_count=lambda: 40)
_BUILDERS = {
    "cuda": lambda: CudaBackend(0, FakeCuda("NVIDIA L4", (8, 9), 22, 58), FakeNvml(**LOADED)),
    "rocm": lambda: RocmBackend(0, fake_rocm(), FakeAmdSmi()),
    "xpu": lambda: XpuBackend(0, FakeXpu()),
    "hpu": lambda: HpuBackend(0, hpu := FakeHpu(), hpu, FakeHlml()),
    "mps": lambda: MpsBackend(FakeMps(), _APPLE),
}
NAMES = list(_BUILDERS)


def fake_backend(name):
    """The back end, and the fake whose `launch` puts work in its queue."""
    backend = _BUILDERS[name]()
    backend.clock = lambda: backend._module.host_s
    return backend, backend._module
