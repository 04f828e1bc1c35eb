"""ONNX files on this machine's CPU: predictions against ONNX Runtime."""

import argparse
import statistics
import time
import warnings
from pathlib import Path
from typing import Any

import onnxruntime
import torch

import simcore
from benchmarks.docs import ROOT, markdown_table, record_check
from benchmarks.interleaving import interleave
from calibrate.runs.runtimes.onnx_runtime import onnx_feeds
from simcore.cost.uncertainty import range_factor
from simcore.io.shipped import read_fitted, write_fitted
from simcore.report.formatting import number
from simcore.trace.torch.models import build_model
from simcore.trace.torch.step import ModelStep
from simcore.trace.torch.tensors import tensors_in
from simcore.workloads.resolve import resolve_workload

_FOLDER = ROOT / "build" / "onnx"
_CASES: list[tuple[str, int, dict[str, Any]]] = [
    ("mlp", 256, {}),
    ("small-convnet", 8, {}),
    ("small-convnet-1d", 8, {}),
    ("small-separable-net", 8, {}),
    ("small-lstm", 16, {}),
    ("small-transformer", 4, {}),
    ("resnet18", 1, {}),
    ("resnet18", 8, {}),
    ("mobilenet-v2", 8, {}),
    ("efficientnet-b0", 4, {}),
    ("bert-base", 2, {"seq_len": 128, "kwargs": {"num_hidden_layers": 4}}),
    ("timm:vit_tiny_patch16_224", 4, {}),
]
# Added after the residuals above had guided the reader.
_UNSEEN: list[tuple[str, int, dict[str, Any]]] = [
    ("resnext50", 2, {}),
    ("torchvision:squeezenet1_1", 8, {}),
    ("torchvision:densenet121", 1, {}),
    ("torchvision:regnet_y_400mf", 4, {}),
    ("timm:convnext_atto", 4, {}),
    ("timm:mixer_s32_224", 2, {}),
]
# The machine drifts, so each case is run in several passes over them all.
_PASSES, _RUN_S, _LEAST_RUNS = 4, 0.25, 4


class _FirstOutput(torch.nn.Module):
    def __init__(self, module: torch.nn.Module) -> None:
        super().__init__()
        self.module = module

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return next(tensors_in(self.module(x)))


def _exported(model: str, settings: dict[str, Any]) -> Path:
    path = _FOLDER / f"{model.replace(':', '-')}.onnx"
    if not path.exists():
        workload = resolve_workload(model, settings | {"batch": 2})
        step = ModelStep(build_model(workload), workload, "cpu")
        _FOLDER.mkdir(parents=True, exist_ok=True)
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                _FirstOutput(step.module).eval(),
                tuple(step.inputs),
                path,
                input_names=["x"],
                dynamic_axes={"x": {0: "batch"}},
                opset_version=17,
                dynamo=False,
            )
    return path


def _measured_ms(path: Path, batch: int, threads: int) -> float:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    feeds = onnx_feeds(resolve_workload(str(path), {"batch": batch}))
    times: list[float] = []
    while len(times) < _LEAST_RUNS or sum(times) < _RUN_S:
        start = time.perf_counter()
        session.run(None, feeds)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--export-only", action="store_true", help="take no timings")
    cases = _CASES + _UNSEEN
    paths = [_exported(model, settings) for model, _, settings in cases]
    if parser.parse_args().export_only:
        return
    threads = torch.get_num_threads()
    jobs = [(path, batch, threads) for path, (_, batch, _) in zip(paths, cases, strict=True)]
    profile, runs = interleave(jobs, _PASSES, _measured_ms)
    rows, errors, ratios = [], [], []
    for index, (model, batch, _) in enumerate(cases):
        predicted = simcore.predict(paths[index], profile, batch=batch).step_ms
        measured = statistics.mean(runs[index])
        errors.append(predicted / measured - 1)
        ratios += [run_ms / predicted for run_ms in runs[index]]
        name = model + " *" * (index >= len(_CASES))
        rows.append([name, batch, number(predicted), number(measured), f"{errors[-1]:+.0%}"])
    record_check(
        "onnx-accuracy",
        "ONNX files in ONNX Runtime",
        {"ONNX Runtime": [100 * error for error in errors]},
        f"ONNX Runtime {onnxruntime.__version__}, fp32, at the highest level of optimisation, as "
        f"the mean of {_PASSES} passes within a calibration. The models marked * were added "
        "after the others had guided the design.",
        markdown_table(["Model", "Batch", "Predicted ms", "Measured ms", "Error"], rows),
    )
    # Users run once, so their range comes from single runs.
    write_fitted("cpu_ranges", read_fitted("cpu_ranges") | {"onnx": range_factor(ratios)})


if __name__ == "__main__":
    main()
