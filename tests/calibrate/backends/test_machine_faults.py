"""Machines that other tools misread."""

from types import SimpleNamespace

import psutil
import pytest
import torch

from calibrate.backends import devices
from calibrate.backends.base import Reading
from calibrate.backends.cpu import CpuSensors, queued_seconds
from calibrate.backends.cuda import CudaBackend
from calibrate.backends.devices import known_datasheet, shipped_match
from calibrate.backends.hpu import HpuBackend
from calibrate.backends.rocm import RocmBackend
from calibrate.backends.select import list_devices, select_backend
from calibrate.backends.xpu import XpuBackend
from calibrate.microbenchmarks.bandwidth import array_bytes
from calibrate.microbenchmarks.gemm import square_gemm
from calibrate.runs.validation import jobs
from simcore.errors import InputError, RunError
from tests.calibrate.fake_libraries import GIB, LOADED, FakeAmdSmi, FakeHlml, FakeNvml
from tests.calibrate.fake_torch import FakeCuda, FakeHpu, FakeXpu, fake_rocm


def test_nvml_is_asked_by_uuid_not_by_cudas_index():
    nvml = FakeNvml(**LOADED)
    assert CudaBackend(0, FakeCuda(uuid="feed-2"), nvml).busy_warnings() == []
    assert "100% in use" in CudaBackend(0, FakeCuda(uuid="feed-0"), nvml).busy_warnings()[0]


@pytest.mark.parametrize(
    ("name", "nvml", "partition"),
    [
        ("NVIDIA A100-SXM4-80GB MIG 1g.10gb", FakeNvml(mig="own"), "MIG 1g.10gb"),
        ("NVIDIA A100-SXM4-80GB MIG 1g.10gb", FakeNvml(driver=False), "MIG 1g.10gb"),
        ("NVIDIA A100-SXM4-80GB", FakeNvml(mig="parent", **LOADED), "MIG"),
    ],
)
def test_a_mig_slice(name, nvml, partition):
    backend = CudaBackend(0, FakeCuda(name, (8, 0), 9.5, units=14), nvml)
    backend.activate()
    identity = backend.identity()
    assert (identity.partition, shipped_match(identity)) == (partition, None)
    assert (identity.datasheet.memory_gib, identity.datasheet.tdp_w) == (9.5, None)
    assert backend.sensors.read()[:4] == (None,) * 4, "these would be the whole GPU's"
    assert backend.context_gib() == 0.5


def test_a_slice_does_not_run_under_its_whole_gpus_profile(monkeypatch):
    cuda = FakeCuda("NVIDIA A100-SXM4-80GB", (8, 0), 9.5, units=14)
    for module in (devices, jobs):
        monkeypatch.setattr(module, "open_backend", lambda _: backend)
    backend = CudaBackend(0, cuda, FakeNvml(mig="parent"))
    assert devices.describe_device("cuda:0").profile is None
    with pytest.raises(InputError, match="has no profile yet"):
        jobs.predict_and_run(["mlp"], False, {}, None, "cuda:0", False, 1, print)


def test_unified_memory(monkeypatch):
    host = SimpleNamespace(total=127_600_748 * 1024, available=100 * GIB)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: host)
    cuda = FakeCuda("NVIDIA GB10", (12, 1), 121.69, is_integrated=1)
    cuda.mem_get_info = lambda device: (7 * GIB, cuda.total_bytes)  # the page cache has the rest
    backend = CudaBackend(0, cuda, FakeNvml())
    sheet = known_datasheet(backend.identity())
    assert (sheet.memory_gib, sheet.memory_shared_with_host) == (121.7, True)
    assert backend.memory().free_bytes == 100 * GIB
    assert backend.context_gib() is backend.pinned_host_tensor(8) is None


def test_another_programs_memory_is_not_our_context():
    used = iter([20 * GIB, 21.25 * GIB])
    nvml = FakeNvml(MemoryInfo=lambda _: SimpleNamespace(used=next(used)))
    backend = CudaBackend(0, FakeCuda(), nvml)
    backend.activate()
    assert backend.context_gib() == 0.25


def test_buffers_under_a_128_mb_cache():
    backend = CudaBackend(0, FakeCuda(memory_gib=96, L2_cache_size=2**27), FakeNvml())
    assert array_bytes(backend) == 2**31


def test_products_use_random_data():
    result = square_gemm(select_backend("cpu"), "fp32", 64)()
    assert result.unique().numel() > 4000


@pytest.mark.parametrize(
    ("address", "visible", "old", "use_pct"),
    [
        (0xC5, {}, True, 3),
        (0x05, {}, True, 100),
        (None, {"HIP_VISIBLE_DEVICES": "1"}, False, 100),
        (None, {"HIP_VISIBLE_DEVICES": "1", "ROCR_VISIBLE_DEVICES": "1,0"}, False, 3),
        (None, {"ROCR_VISIBLE_DEVICES": "GPU-4b2c"}, False, None),
        (None, {}, True, None),
    ],
)
def test_amds_order_is_not_hips(monkeypatch, address, visible, old, use_pct):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    for name, value in visible.items():
        monkeypatch.setenv(name, value)
    bus = {"pci_domain_id": 0, "pci_bus_id": address, "pci_device_id": 0} if address else {}
    reading = RocmBackend(0, fake_rocm(**bus), FakeAmdSmi(old)).sensors.read()
    assert reading.utilization_pct == use_pct
    assert use_pct is None or reading[2:5] == (250, pytest.approx(5000), 1500)


@pytest.mark.parametrize(
    ("cuda", "mode", "profile", "fp8"),
    [
        (fake_rocm(), "SPX", "mi300x", torch.float8_e4m3fnuz),
        (fake_rocm(units=38), "CPX", None, torch.float8_e4m3fnuz),
        (fake_rocm("AMD Instinct MI250X/MI250", "gfx90a", 64, 104), "N/A", "mi250-gcd", None),
        (fake_rocm("AMD Instinct MI250X", "gfx90a", 64, 110), "N/A", "mi250x-gcd", None),
        (fake_rocm("Radeon RX 7900 XTX", "gfx1100", 24, 48), "N/A", "rx-7900-xtx", None),
        (
            fake_rocm("AMD Instinct MI355X", "gfx950", 288, 256),
            "SPX",
            "mi355x",
            torch.float8_e4m3fn,
        ),
    ],
)
def test_amd_parts(cuda, mode, profile, fp8):
    backend = RocmBackend(0, cuda, FakeAmdSmi(partition=mode))
    assert getattr(shipped_match(backend.identity()), "name", None) == profile
    assert (backend.fp8_type if "fp8" in backend.matmul_types() else None) == fp8


def test_one_tile_is_not_the_card():
    identity = XpuBackend(0, FakeXpu("Intel(R) Data Center GPU Max 1550", 64)).identity()
    assert (identity.partition, identity.architecture) == ("one tile", "Xe-HPC")
    assert known_datasheet(identity).bandwidth_gbs is None


def test_gaudis_sensors_follow_the_module(monkeypatch):
    monkeypatch.setenv("HABANA_VISIBLE_MODULES", "4,0")
    readings = [HpuBackend(i, FakeHpu(), None, FakeHlml()).sensors.read() for i in (0, 1)]
    assert [reading.utilization_pct for reading in readings] == [100, 3]


@pytest.mark.parametrize(
    "backend",
    [
        CudaBackend(0, FakeCuda(), FakeNvml(driver=False)),
        RocmBackend(0, fake_rocm(), None),
        XpuBackend(0, FakeXpu(pyzes=False)),
        HpuBackend(0, FakeHpu(), None, None),
    ],
    ids=lambda backend: backend.name,
)
def test_without_a_management_library(backend):
    assert backend.sensors.read() == Reading()
    assert backend.sensors.missing
    assert backend.sensors.details() == {}
    assert backend.identity().datasheet.memory_gib > 10


@pytest.mark.skipif(not hasattr(torch.backends.cudnn, "conv"), reason="an older torch")
def test_tf32_after_the_user_chose_the_newer_flags():
    backend = CudaBackend(0, FakeCuda(), FakeNvml())
    products = torch.backends.cuda.matmul
    with backend.tf32(matmul=False, conv=True):  # to undo the next line
        products.fp32_precision = "tf32"
        with backend.tf32(matmul=False, conv=True):
            assert not products.allow_tf32
        assert products.fp32_precision == "tf32"


def test_a_cpus_energy_counter_wraps(tmp_path):
    zone = tmp_path / "intel-rapl_0"
    zone.mkdir()
    files = {"name": "package-0", "energy_uj": 9_000_000, "max_energy_range_uj": 10_000_000}
    for name, value in files.items():
        (zone / name).write_text(f"{value}\n")
    sensors = CpuSensors(tmp_path)
    (zone / "energy_uj").write_text("2000000\n")
    assert sensors.read().energy_j == 3


def test_time_lost_to_other_processes(tmp_path):
    for thread, text in enumerate(["9 1500000000 3", "9 500000000 3", ""]):
        (tmp_path / str(thread)).mkdir()
        (tmp_path / str(thread) / "schedstat").write_text(text)
    assert (queued_seconds(tmp_path), queued_seconds(tmp_path / "none")) == (2, 0)


def test_choosing_a_device(monkeypatch):
    cuda = fake_rocm()
    cuda.count = 2
    monkeypatch.setattr(torch, "cuda", cuda)
    monkeypatch.setattr(torch.version, "hip", "7.0")
    assert list_devices("cuda") == ["cuda:0", "cuda:1"]
    assert select_backend(None).name == "rocm"
    assert (select_backend(" ROCm:1").device, cuda.current) == ("cuda:1", 1)
    for wrong in ("cuda:2", "cuda:-1", "cpu:1", "tpu", "cuda:" + "9" * 5000):
        with pytest.raises(InputError, match="devices here are: cuda:0, cuda:1"):
            select_backend(wrong)


def test_a_device_that_another_process_holds(monkeypatch):
    def refuse(_):
        raise RuntimeError("CUDA error: CUDA-capable device(s) is/are busy or unavailable")

    monkeypatch.setattr(torch, "cuda", FakeCuda())
    monkeypatch.setattr(torch.cuda, "set_device", refuse)
    with pytest.raises(RunError, match=r"Cannot use cuda:0.*busy"):
        select_backend("cuda")
