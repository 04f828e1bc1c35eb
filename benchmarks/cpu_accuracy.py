"""This machine's CPU: predictions from microbenchmarks alone, against real runs."""

import argparse
import statistics

from benchmarks.cpu_cases import STUDIED, UNSEEN
from benchmarks.docs import ROOT, fill_section, markdown_table
from benchmarks.fit_catalogue import write_prior
from benchmarks.interleaving import interleave, run_briefly
from benchmarks.scoring import range_factor
from calibrate.backends.cpu import CpuBackend
from calibrate.calibration import FULL, run_calibration
from calibrate.runner import RunRequest
from calibrate.validation import compare, validate_workloads
from simcore.engine.comparison import Comparison
from simcore.engine.device import Device
from simcore.engine.predictor import predict_workload
from simcore.engine.ranges import shipped_ranges
from simcore.reporting.accuracy_plot import plot_accuracy
from simcore.reporting.figures import save_figure
from simcore.reporting.text import number
from simcore.workloads.resolve import resolve_workload

_PAGE = "docs/cpu-accuracy.md"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=5, help="interleaved runs of each case")
    passes = parser.parse_args().passes
    workloads = [resolve_workload(model, settings) for model, settings in STUDIED + UNSEEN]

    profile, runs = interleave(workloads, passes, run_briefly)
    device = Device(profile)
    interleaved = [
        compare(predict_workload(workload, device, find_max_batch=False), profile, own)
        for workload, own in zip(workloads, runs, strict=True)
    ]
    medians = [[statistics.median(run.steps_ms) for run in own] for own in runs]
    drifts = [(max(own) - min(own)) / statistics.median(own) for own in medians]
    print("Interleaved:", *(f"{c.error_pct:+.0f}" for c in interleaved), flush=True)

    backend = CpuBackend()
    profile = run_calibration(backend, FULL, None, lambda *_: None)
    in_turn = validate_workloads(workloads, profile, backend, RunRequest(1.0, memory=True))
    identity = backend.identity()
    machine = (
        f"{identity.name}, {identity.datasheet.units} threads, torch {identity.versions['torch']}"
    )
    _report(interleaved, drifts, in_turn, machine)

    # Users calibrate once and run later, so their range comes from that.
    ranges = shipped_ranges().model_dump(mode="json")
    ranges["factors"]["cpu"] = range_factor(
        [c.step_ms / c.prediction.step_ms for c in in_turn if c.step_ms]
    )
    write_prior("ranges", ranges)


def _summary(name: str, errors_pct: list[float]) -> list[object]:
    sizes = list(map(abs, errors_pct))
    return [name, len(sizes), f"{statistics.median(sizes):.1f}%", f"{max(sizes):.1f}%"]


def _report(
    interleaved: list[Comparison], drifts: list[float], in_turn: list[Comparison], machine: str
) -> None:
    first, second = ([c.to_dict() for c in comparisons] for comparisons in (interleaved, in_turn))
    memory = [100 * (r["predicted_allocated_gib"] / r["allocated_gib"] - 1) for r in second]
    errors = [result["error_pct"] for result in first]
    summaries = [
        _summary("Step time, runs interleaved with the calibration", errors),
        _summary("Step time, one calibration and then one run", [r["error_pct"] for r in second]),
        _summary("Step time, interleaved, of the networks marked *", errors[len(STUDIED) :]),
        _summary("Peak memory, against the allocator's", memory),
    ]
    header = [machine, "Cases", "Median error", "Largest"]
    print(markdown_table(header, summaries))
    fill_section(_PAGE, "summary", markdown_table(header, summaries))
    fill_section("README.md", "cpu", markdown_table(header, summaries[:2]))

    rows = []
    points: dict[str, list[tuple[float, float]]] = {"infer": [], "train": []}
    for index, result in enumerate(first):
        mode, times = result["settings"]["mode"], (result["predicted_step_ms"], result["step_ms"])
        points[mode].append((times[1], times[0]))
        name = result["model"] + " *" * (index >= len(STUDIED))
        percentages = (errors[index], second[index]["error_pct"], memory[index])
        rows.append([name, mode, result["batch"], *map(number, times), f"{drifts[index]:.0%}"])
        rows[-1] += [f"{value:+.1f}%" for value in percentages]
    header = ["Model", "Mode", "Batch", "Predicted ms", "Measured ms", "Drift"]
    fill_section(
        _PAGE,
        "cases",
        markdown_table([*header, "Error", "Error, in turn", "Memory error"], rows, left=2),
    )
    save_figure(plot_accuracy({machine: points}), ROOT / "docs" / "cpu-accuracy.png")


if __name__ == "__main__":
    main()
