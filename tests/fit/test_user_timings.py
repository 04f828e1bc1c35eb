"""A profile from a user's timings: where it starts, what it moves, and what is refused."""

import itertools
import random

import pytest

import simcore
from simcore.cost.device import device_of
from simcore.graph.opgraph import OpGraph
from simcore.hardware.catalogue import read_profile, write_profile
from simcore.tables.timings import read_timings, timings_in

H100 = "h100-sxm"
SHAPES = {
    "dtype,m,n,k": [
        ("bf16", *sizes) for sizes in itertools.product((1, 16, 256, 8192), *[(1024, 8192)] * 2)
    ],
    "dtype,batch,heads,head_dim,q_len,kv_len,direction": [
        ("bf16", batch, 32, 128, q_len or kv_len, kv_len, way)
        for batch, kv_len in itertools.product((1, 8), (512, 4096))
        for q_len, way in ((1, "forward"), (0, "forward"), (0, "backward"))
    ],
    "op,dtype,rows,cols": [
        (op, "bf16", rows, 4096)
        for op in ("add", "rmsnorm", "silu_mul", "cross_entropy")
        for rows in (1, 512, 65536)
    ],
    "dtype,tokens,hidden,expert_ffn,experts,top_k": [
        ("bf16", tokens, 4096, 1024, 64, 4) for tokens in (1, 64, 8192)
    ],
}


def tables(folder, slowdown):
    """Timings that are the shipped profile's own, times `slowdown` of their label and position."""
    flags = []
    for number, (header, shapes) in enumerate(SHAPES.items()):
        path, lines = folder / f"{number}.csv", [",".join(map(str, shape)) for shape in shapes]

        def write(times_us, path=path, header=header, lines=lines):
            rows = (f"{H100},graph,{line},{us}" for line, us in zip(lines, times_us, strict=False))
            path.write_text("\n".join([f"hardware,timing,{header},time_us", *rows, ""]))

        write(itertools.repeat(1))
        table, device = read_timings(path), device_of(H100)
        write(
            1e6 * slowdown(i) * device.times(OpGraph(s.kernels), frozenset(s.stack)).device_s.sum()
            for i, s in enumerate(timings_in(table, table.rows))
        )
        flags += ["--from", path]
    return ["calibrate", "--hardware", H100, *flags, "--name", "mine"]


LENGTHS = {"input_len": 1024, "output_len": 128}
JOBS = {
    "step": lambda h: simcore.predict("mlp", h, batch=65536, precision="bf16").step_ms,
    "decode": lambda h: simcore.predict_generation("llama-3.1-8b", h, batch=8, **LENGTHS).tpot_ms,
    "prefill": lambda h: simcore.predict_generation("llama-3.1-8b", h, batch=8, **LENGTHS).ttft_ms,
    "serving": lambda h: (
        simcore.simulate_serving("llama-3.1-8b", h, concurrency=8, **LENGTHS).tpot_ms
    ),
    "training": lambda h: simcore.predict_training("llama-3.2-1b", h, n_devices=2).step_ms,
    "plan": lambda h: (
        simcore.plan_serving("llama-3.1-8b", h, request_rate=400, tp=1, **LENGTHS).best.n_devices
    ),
}


def test_a_device_whose_kernels_take_twice_as_long_slows_every_job(sim, tmp_path):
    assert sim(*tables(tmp_path, lambda _: 2)).status == 0
    slowdowns = {name: job("mine") / job(H100) for name, job in JOBS.items()}
    assert slowdowns == pytest.approx(dict.fromkeys(JOBS, 1.85), abs=0.35)


def test_timings_like_the_shipped_ones_lose_nothing(sim, tmp_path):
    assert sim(*tables(tmp_path, lambda _: 1)).status == 0
    for job in JOBS.values():
        assert job("mine") == pytest.approx(job(H100), rel=0.05)
    mine, shipped = (simcore.predict_generation("llama-3.1-8b", h) for h in ("mine", H100))
    assert (mine.evidence, mine.usd_per_hour) == (shipped.evidence, shipped.usd_per_hour)
    assert simcore.load_hardware("mine").base == H100


@pytest.mark.parametrize(
    ("slowdown", "said"),
    [
        (lambda _: 1e-3, "faster than h100-sxm can be"),
        (lambda i: 0.2 if i == 15 else 1, "1 of 16 timings"),
        (lambda _: 1e3, "times what h100-sxm would"),
        (lambda i: random.Random(i).choice((1, 1, 5, 60)), "No one device explains"),
    ],
)
def test_timings_that_no_such_device_gives_are_refused(sim, tmp_path, home, slowdown, said):
    done = sim(*tables(tmp_path, slowdown))
    assert (done.status, said in " ".join(done.err.split())) == (2, True), done.err
    assert not (home / "profiles" / "mine.yaml").exists()


def measured_h100(**figures):
    shipped = simcore.load_hardware(H100)
    record = shipped.calibration.model_copy(update={"method": "measured", "device": shipped.title})
    measured = shipped.measured.model_copy(update=figures)
    return shipped.model_copy(
        update={"name": "mine", "base": H100, "calibration": record, "measured": measured}
    )


def test_decode_keeps_within_the_measured_bandwidth():
    p = simcore.predict_generation("llama-3.1-8b", measured_h100(bandwidth_gbs=1000))
    assert p.bytes / p.tpot_ms / 1e6 < 1000


def test_the_measured_context_and_power_reach_an_llm():
    usual, own = (
        simcore.predict_generation("llama-3.1-8b", measured_h100(**figures))
        for figures in ({}, {"context_gib": 5, "power_w": {"memory": 200}, "bandwidth_gbs": 3000})
    )
    assert 5 < own.memory_parts_gib["runtime"] < 6  # with the engine's own buffers
    assert own.power_w < 0.7 * usual.power_w


@pytest.mark.parametrize("engine", ["vllm", "sglang", "llama.cpp", "transformers"])
def test_a_slow_host_reaches_an_engine(engine):
    usual, factors = measured_h100(), device_of(H100).table.entries.factors["dispatch_us"]
    slower = usual.coefficients | {"dispatch_us": factors | {"all": 4 * factors.get("all", 1)}}
    quick, slow = (
        simcore.predict_generation("llama-3.2-1b", profile, engine=engine).decode_parts_ms
        for profile in (usual, usual.model_copy(update={"coefficients": slower}))
    )
    assert slow["host"] > 1.9 * quick["host"]
    assert slow["weights"] == pytest.approx(quick["weights"])


def test_a_calibration_never_widens_a_range():
    for predict in (simcore.predict_generation, simcore.predict):
        mine, shipped = (predict("gpt2", h) for h in (measured_h100(), H100))
        assert mine.step_ms_high / mine.step_ms <= 1.001 * shipped.step_ms_high / shipped.step_ms


def test_a_calibration_by_the_first_release_finds_its_base(tmp_path):
    write_profile(
        measured_h100().model_copy(update={"base": None, "prices": ()}), tmp_path / "p.yaml"
    )
    profile = read_profile(tmp_path / "p.yaml")
    assert (profile.base, profile.prices) == (H100, simcore.load_hardware(H100).prices)


def nccl_output(title, columns, hosts=("a", "a", "a", "a"), gbs=100):
    ranks = (
        f"#  Rank  {rank} Group  0 Pid  1 on {host} device  {rank} [0x19] NVIDIA H100 80GB HBM3"
        for rank, host in enumerate(hosts)
    )
    times = {size: 20 + 1.5 * size / gbs / 1e3 for size in (8**n for n in range(2, 11))}
    lines = (
        f"{size} {size // 4} float {columns}"
        + f" {us:.2f} {size / us / 1e3:.2f} {1.5 * size / us / 1e3:.2f} 0" * 2
        for size, us in times.items()
    )
    return "\n".join([title, "# nThread 1 nGpus 4 minBytes 64", *ranks, "#", *lines, ""])


@pytest.mark.parametrize(
    ("name", "title", "columns"),
    [
        ("out.txt", "# Collective test starting: all_reduce_perf", "sum -1"),
        ("allreduce.log", "", "sum"),
        ("out.txt", "", "sum -1"),
    ],
)
def test_the_output_of_nccl_tests(sim, tmp_path, name, title, columns):
    (tmp_path / name).write_text(nccl_output(title, columns))
    assert (
        sim("calibrate", "--from", tmp_path / name, "--hardware", H100, "--name", "m").status == 0
    )
    links = simcore.load_hardware("m").links
    assert (links.timings, links.network) == (9, None)
    assert links.inside.bandwidth_gbs == pytest.approx(100, rel=0.25)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (nccl_output("", "none -1"), "does not say which collective"),
        (nccl_output("# Collective test starting: broadcast_perf", "none 0"), "no use for"),
        (nccl_output("", "sum -1", hosts="a"), "fewer than two ranks"),
        (nccl_output("", "sum -1", gbs=50_000), "link carries"),
    ],
)
def test_nccl_output_that_cannot_be_used(sim, tmp_path, text, said):
    (tmp_path / "out.txt").write_text(text)
    done = sim("calibrate", "--from", tmp_path / "out.txt", "--hardware", H100)
    assert (done.status, said in " ".join(done.err.split())) == (2, True), done.err
