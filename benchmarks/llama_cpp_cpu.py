"""llama.cpp on CPUs: its coefficients, and their errors on processors and shapes left out.

It needs llama-bench, llama-quantize and llama-server on the PATH, built for this processor.
Run `sim calibrate` just before: the fit reads any drift since then as llama.cpp's own cost.
benchmarks/measured keeps the timings and the calibration of one processor for each set of
instructions. The fit takes them all, so `--fit-only` measures nothing.
"""

import argparse
import socket
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import pandas as pd

from benchmarks.docs import ROOT, markdown_table, record_check
from benchmarks.gguf_models import Shape, write_gguf
from benchmarks.refit.processes import scratch_fit
from calibrate.backends.cpu import CpuBackend
from calibrate.runs.llama_bench import run_llama_bench
from calibrate.runs.validation.server import validate_server
from simcore.cost.coefficients import prior_table
from simcore.cost.uncertainty import range_factor
from simcore.fit.dataset import Dataset, Observation, cross_validate
from simcore.fit.engines import EngineTiming, engine_formula, generation_timing
from simcore.fit.load_tests import LoadTest, refit_serving
from simcore.fit.problem import Term, fit
from simcore.hardware.catalogue import find_profile, read_profile, write_profile
from simcore.hardware.profile import Profile
from simcore.io.shipped import read_fitted, write_fitted
from simcore.predict.generation.compute_engine import ComputeEngine
from simcore.predict.generation.prediction import predict_generation
from simcore.transformer.configs.reader import shape_of_config
from simcore.transformer.load import load_transformer

_KEPT = ROOT / "benchmarks" / "measured"
_RUNS, _PROFILE = "llama_cpp.csv", "cpu.yaml"
_SHAPES = {
    "narrow": Shape(16, 768, 12, 4, 2048, 32000),
    "deep": Shape(24, 1024, 16, 8, 3072, 16000),
    "wide": Shape(4, 3072, 24, 8, 8192, 8000),
    "wordy": Shape(6, 1536, 12, 2, 4096, 64000),
    "few experts": Shape(6, 1024, 16, 4, 2048, 16000, 8, 2),
    "many experts": Shape(8, 1024, 8, 2, 512, 16000, 32, 4),
}
_FORMATS = ("f16", "q8_0", "q4_k_m")
_LENGTHS = ((32, 25), (256, 25))
_PASSES = 7  # apart in time: on a shared machine, two runs of one file can differ twofold
_MODELS = ROOT / "build" / "gguf"
_SERVED = Shape(20, 768, 12, 4, 2560, 32000)
_METRICS = {"tpot_ms": "Decode", "ttft_ms": "Prefill"}
# By the trait that selects other kernels: the coefficients that it may move, and how far.
_MATRICES = ("weights_cost", "matmul_cost", "expert_weights_cost", "expert_matmul_cost")
_OTHERS = ("kernel_gap_us", "cache_cost", "prefill_attention_cost", "vector_cost", "unoverlapped")
_OVERHEADS = ("head_reads", "unpack_cycles", "step_us", "decode_layer_us")
_TERMS = [
    *(Term(name, "all", 0.7) for name in (*_MATRICES, *_OTHERS, *_OVERHEADS)),
    *(Term(name, trait, 0.4) for name in _MATRICES for trait in ("unpacked", "half_bytes")),
]
# Users, and the tokens of a prompt and of its answer.
_REFITTED_LOADS = ((1, 64, 32), (2, 256, 24), (2, 32, 48), (3, 48, 24), (4, 32, 48), (4, 192, 16))
_CHECKED_LOADS = ((1, 384, 24), (3, 96, 40), (4, 128, 32))


def _model_file(shape: Shape, kind: str) -> Path:
    """Kept between runs, since quantising takes minutes."""
    path = _MODELS / f"{'-'.join(map(str, shape))}-{kind}.gguf"
    if not path.exists():
        _MODELS.mkdir(parents=True, exist_ok=True)
        if kind == "f16":
            write_gguf(shape, path)
        else:
            command = ["llama-quantize", str(_model_file(shape, "f16")), str(path), kind]
            subprocess.run(command, check=True, capture_output=True)
    return path


def _one_pass(profile: Profile) -> Iterator[dict[str, Any]]:
    for (name, shape), kind, lengths in product(_SHAPES.items(), _FORMATS, _LENGTHS):
        path = str(_model_file(shape, kind))
        run = run_llama_bench(path, profile, *lengths, repeats=1)
        yield {
            "shape": name,
            "weight_dtype": load_transformer(path).weights.name,
            **dict(zip(("input_len", "output_len"), lengths, strict=True)),
            "ttft_ms": round(run.ttfts_ms[0], 2),
            "tpot_ms": round((run.totals_ms[0] - run.ttfts_ms[0]) / (lengths[1] - 1), 3),
        }


def _observations(folder: Path) -> Iterator[Observation[Any]]:
    profile = read_profile(folder / _PROFILE)
    configs = {name: shape_of_config(shape.config(), name) for name, shape in _SHAPES.items()}
    sizes = ["shape", "weight_dtype", "input_len", "output_len"]
    medians = pd.read_csv(folder / _RUNS).groupby(sizes, sort=False, as_index=False).median()
    for row in medians.to_dict("records"):
        settings = {name: row[name] for name in ("weight_dtype", "input_len", "output_len")}
        case = configs[row["shape"]], profile, settings
        groups = {"shape": row["shape"], "processor": folder.name}
        for metric in _METRICS:
            yield Observation(case, row[metric], metric, groups=groups)


def _timed(one: Observation[Any]) -> Observation[EngineTiming]:
    config, profile, s = one.case
    engine = ComputeEngine(profile, config, engine="llama.cpp", weight_dtype=s["weight_dtype"])
    timing = generation_timing(engine, 1, s["input_len"], s["output_len"], one.metric)
    return Observation(timing, one.value / 1e3)


def _fit(rows: Dataset[Any]) -> None:
    formula = partial(engine_formula, table=prior_table("engines"))
    write_fitted(
        "cpu_engines", fit(Dataset(map(_timed, rows)), formula, _TERMS).entries()._asdict()
    )


def _left_out(kept: Dataset[Any], left_out: Dataset[Any]) -> list[float]:
    with scratch_fit():
        _fit(kept)
        found = (
            predict_generation(config, profile, engine="llama.cpp", **settings)
            for config, profile, settings in (one.case for one in left_out)
        )
        return [getattr(p, one.metric) for p, one in zip(found, left_out, strict=True)]


def _held_out(rows: Dataset[Any], by: str) -> pd.DataFrame:
    held = cross_validate(rows, lambda one: one.groups[by], _left_out)
    frame = pd.DataFrame(
        (by, one.metric, one.groups["processor"], one.case[2]["weight_dtype"], guess / one.value)
        for one, _, guess in held
    ).set_axis(["by", "metric", "processor", "kind", "ratio"], axis=1)
    return frame.assign(error_pct=100 * (frame.ratio - 1).abs())


def fit_and_report() -> None:
    rows = Dataset(one for folder in sorted(_KEPT.iterdir()) for one in _observations(folder))
    frame = pd.concat(_held_out(rows, by) for by in ("processor", "shape"))
    kinds, table = list(frame.kind.unique()), []
    for (by, metric, processor), own in frame.groupby(["by", "metric", "processor"]):
        errors = [own.error_pct.median(), *(own[own.kind == k].error_pct.median() for k in kinds)]
        figures = (f"{error:.1f}%" for error in (*errors, own.error_pct.max()))
        table.append([by, _METRICS[str(metric)], processor, len(own), *figures])
    header = ["Left out", "Median error of", "On", "Runs", "All", *kinds, "Worst"]
    errors_pct = {
        f"llama.cpp's {_METRICS[str(metric)].lower()}, {by} left out": list(own.error_pct)
        for (by, metric), own in frame.groupby(["by", "metric"])
    }
    report = markdown_table(header, table, 3)
    record_check("llama-cpp-cpu", "llama.cpp against llama-bench", errors_pct, report)
    _fit(rows)
    factor = range_factor(frame[frame.by == "processor"].ratio.tolist())
    write_fitted("cpu_ranges", read_fitted("cpu_ranges") | {"llama.cpp": factor})


@contextmanager
def llama_server(model: Path, threads: int | None) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--port", port, "--parallel", 4, "--ctx-size", 4096, "--threads", threads or -1]
    command = ["llama-server", "--model", str(model), "--host", "127.0.0.1", *map(str, flags)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    urlopen(f"http://127.0.0.1:{port}/health").close()
                    break
                except OSError:
                    time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def _against_a_server(profile: Profile) -> None:
    path = _model_file(_SERVED, "q4_k_m")

    def test(url: str, users: int, input_len: int, output_len: int, **more: Any) -> Any:
        load = {"concurrency": users, "num_requests": 4 * users, "length_spread": 0.3}
        lengths = {"input_len": input_len, "output_len": output_len}
        return validate_server(url, str(path), profile, load | lengths | more)

    with llama_server(path, profile.datasheet.units) as url:
        runs = [test(url, *load) for load in _REFITTED_LOADS]
        config, names = load_transformer(str(path)), ("tpot_ms", "ttft_ms")
        tests = [
            LoadTest("", config, profile, run.settings, {n: run.measured[n] for n in names})
            for run in runs
        ]
        refit, rows, tpot_errors = refit_serving(tests).refit, [], []
        for load in _CHECKED_LOADS:
            run = test(url, *load, engine=refit)
            tpot_errors.append(run.errors_pct["tpot_ms"])
            errors = (f"{run.errors_pct[name]:+.1f}%" for name in names)
            rows.append([*load, f"{run.measured['tpot_ms']:.1f}", *errors])
    before = statistics.median(abs(run.errors_pct["tpot_ms"]) for run in runs)
    report = markdown_table(["Users", "In", "Out", "TPOT, ms", "Its error", "TTFT's"], rows, 0)
    record_check(
        "llama-server",
        "llama-server under load",
        {"llama-server's TPOT, after `sim refit` on other loads": tpot_errors},
        report,
        f"Before the refit, TPOT was {before:.0f}% off in the median.",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit-only", action="store_true")
    parser.add_argument("--server-only", action="store_true")
    arguments = parser.parse_args()
    folder = _KEPT / CpuBackend().identity().versions["instructions"].lower()
    if not (arguments.fit_only or arguments.server_only):
        profile = find_profile("local").model_copy(update={"samples": None})
        runs = [run for _ in range(_PASSES) for run in _one_pass(profile)]
        folder.mkdir(exist_ok=True)
        write_profile(profile, folder / _PROFILE)
        pd.DataFrame(runs).to_csv(folder / _RUNS, index=False)
    if not arguments.server_only:
        fit_and_report()
    if not arguments.fit_only:
        _against_a_server(read_profile(folder / _PROFILE))


if __name__ == "__main__":
    main()
