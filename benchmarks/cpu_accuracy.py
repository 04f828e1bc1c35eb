"""This machine's CPU: predictions from microbenchmarks alone, against real runs.

A shared machine's speed drifts, so each round calibrates and then runs every case, and a case's
figures are its medians over the rounds.
"""

import argparse
import statistics
from typing import Any

from benchmarks.docs import ROOT, fill_section, markdown_table
from benchmarks.fit_catalogue import write_prior
from benchmarks.scoring import range_factor
from calibrate.backends.cpu import CpuBackend
from calibrate.calibration import FULL, run_calibration
from calibrate.runner import RunRequest
from calibrate.validation import validate_workloads
from simcore.engine.comparison import Comparison
from simcore.engine.ranges import shipped_ranges
from simcore.reporting.accuracy_plot import plot_accuracy
from simcore.reporting.figures import save_figure
from simcore.reporting.text import number
from simcore.workloads.resolve import resolve_workload

_SGD = {"mode": "train", "optimizer": "sgd-momentum"}
_ADAM = {"mode": "train", "optimizer": "adamw"}
# The residuals of these guided the design of the microbenchmarks. None was ever fitted.
STUDIED: list[tuple[str, dict[str, Any]]] = [
    ("resnet18", {}),
    ("resnet18", _SGD | {"batch": 8}),
    ("torchvision:resnet50", {"batch": 8}),
    ("resnext50", {}),
    ("resnext50", _SGD | {"batch": 2}),
    ("mobilenet-v2", {}),
    ("mobilenet-v2", {"batch": 16}),
    ("mobilenet-v2", _SGD | {"batch": 8}),
    ("vit-b-16", {}),
    ("timm:vit_tiny_patch16_224", _ADAM | {"batch": 8}),
    ("swin-t", {}),
    ("swin-t", _ADAM | {"batch": 2}),
    ("bert-base", {"seq_len": 128}),
    ("bert-base", _ADAM | {"batch": 2, "seq_len": 128}),
    ("gpt2", {"batch": 2, "seq_len": 128}),
    ("t5-small", {"seq_len": 32}),
    ("t5-small", _ADAM | {"batch": 2, "seq_len": 64}),
    ("mlp", {}),
    ("mlp", _ADAM | {"batch": 256}),
    ("small-convnet-1d", {}),
    ("small-convnet-1d", _ADAM | {"batch": 16}),
]
# These were added afterwards.
UNSEEN: list[tuple[str, dict[str, Any]]] = [
    ("torchvision:vgg11", {"batch": 4}),
    ("torchvision:googlenet", {"batch": 4, "layout": "nhwc"}),
    ("torchvision:regnet_y_400mf", _SGD | {"batch": 8}),
    ("torchvision:mnasnet1_0", {"batch": 32, "image_size": 128}),
    ("timm:mixer_s16_224", {"batch": 4}),
    ("timm:poolformer_s12", _ADAM | {"batch": 2}),
]
_PAGE = "docs/cpu-accuracy.md"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    backend = CpuBackend()
    workloads = [resolve_workload(model, settings) for model, settings in STUDIED + UNSEEN]
    results = []
    for turn in range(rounds):
        profile = run_calibration(backend, FULL, None, lambda *_: None)
        results.append(
            validate_workloads(workloads, profile, backend, RunRequest(1.0, memory=turn == 0))
        )
        print(
            f"Round {turn + 1}:",
            *(f"{c.error_pct:+.0f}" if c.step_ms else c.problem for c in results[-1]),
            flush=True,
        )
    identity = backend.identity()
    _report(
        results,
        f"{identity.name}, {identity.datasheet.units} threads, torch {identity.versions['torch']}",
    )


def _report(rounds: list[list[Comparison]], machine: str) -> None:
    rows, errors, memory_errors = [], [], []
    points: dict[str, list[tuple[float, float]]] = {"inference": [], "training": []}
    for index, runs in enumerate(zip(*rounds, strict=True)):
        predicted = statistics.median(run.prediction.step_ms for run in runs)
        times = [run.step_ms for run in runs if run.step_ms]
        measured, first = statistics.median(times), runs[0].to_dict()
        errors.append(100 * (predicted / measured - 1))
        memory_errors.append(100 * (first["predicted_allocated_gib"] / first["allocated_gib"] - 1))
        mode = first["settings"]["mode"]
        points["training" if mode == "train" else "inference"].append((measured, predicted))
        rows.append(
            [
                first["model"] + " *" * (index >= len(STUDIED)),
                mode,
                first["batch"],
                number(predicted),
                number(measured),
                f"{errors[-1]:+.1f}%",
                f"{100 * (max(times) - min(times)) / measured:.0f}%",
                f"{memory_errors[-1]:+.1f}%",
            ]
        )
    single = [c for comparisons in rounds for c in comparisons if c.step_ms]

    def summary(name: str, values: list[float]) -> list[object]:
        sizes = list(map(abs, values))
        return [name, len(sizes), f"{statistics.median(sizes):.1f}%", f"{max(sizes):.1f}%"]

    table = markdown_table(
        [machine, "Cases", "Median error", "Largest"],
        [
            summary(f"Step time, medians of {len(rounds)} rounds", errors),
            summary("Of those, the networks marked *", errors[len(STUDIED) :]),
            summary(
                "Step time, one calibration against one run", [c.error_pct or 0 for c in single]
            ),
            summary("Peak memory, against the allocator's", memory_errors),
        ],
    )
    print(table)
    fill_section(_PAGE, "summary", table)
    fill_section("README.md", "cpu", "\n".join(table.splitlines()[:3]))
    header = [
        "Model",
        "Mode",
        "Batch",
        "Predicted ms",
        "Measured ms",
        "Error",
        "Drift",
        "Memory error",
    ]
    fill_section(_PAGE, "cases", markdown_table(header, rows, left=2))
    save_figure(plot_accuracy({machine: points}), ROOT / "docs" / "cpu-accuracy.png")

    # Users calibrate once and run once, so the range comes from single rounds.
    ratios = [(c.step_ms or 0) / c.prediction.step_ms for c in single]
    ranges = shipped_ranges().model_dump(mode="json")
    ranges["factors"]["cpu"] = range_factor(ratios)
    write_prior("ranges", ranges)


if __name__ == "__main__":
    main()
