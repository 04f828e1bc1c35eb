"""This machine's CPU: predictions from microbenchmarks alone, against real runs."""

import argparse
import statistics
from dataclasses import replace

from benchmarks.cpu_cases import STUDIED, UNSEEN
from benchmarks.docs import markdown_table, record_check
from benchmarks.interleaving import drift, mean_step_ms, steps_in_passes
from calibrate.runs.validation.step import compare
from simcore.cost.device import Device
from simcore.cost.uncertainty import range_factor
from simcore.io.shipped import read_fitted, write_fitted
from simcore.predict.comparison import Comparison
from simcore.predict.step.prediction import predict_workload
from simcore.report.formatting import number
from simcore.workloads.resolve import resolve_workload


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=6, help="interleaved runs of each case")
    passes = parser.parse_args().passes
    workloads = [resolve_workload(model, settings) for model, settings in STUDIED + UNSEEN]
    profile, runs = steps_in_passes(workloads, passes)

    device, comparisons, ratios = Device(profile), [], []
    for workload, own in zip(workloads, runs, strict=True):
        prediction = predict_workload(workload, device, find_max_batch=False)
        compared, peak = compare(prediction, profile, own), own[0].peak_allocated_bytes
        comparisons.append(replace(compared, step_ms=mean_step_ms(own), peak_allocated_bytes=peak))
        ratios.append([statistics.median(run.steps_ms) / prediction.step_ms for run in own])
    _report(comparisons, ratios)

    # Users run once, so their range comes from single runs.
    factor = range_factor([ratio for own in ratios for ratio in own])
    write_fitted("cpu_ranges", read_fitted("cpu_ranges") | {"pytorch": factor})


def _report(comparisons: list[Comparison], ratios: list[list[float]]) -> None:
    results = [comparison.to_dict() for comparison in comparisons]
    memory = [100 * (r["predicted_allocated_gib"] / r["allocated_gib"] - 1) for r in results]
    errors, rows = [result["error_pct"] for result in results], []
    for index, (result, own) in enumerate(zip(results, ratios, strict=True)):
        times = map(number, (result["predicted_step_ms"], result["step_ms"]))
        name = result["model"] + " *" * (index >= len(STUDIED))
        rows.append([name, result["settings"]["mode"], result["batch"], *times, drift(own)])
        rows[-1] += [f"{value:+.1f}%" for value in (errors[index], memory[index])]
    header = ["Model", "Mode", "Batch", "Predicted ms", "Measured ms", "Drift"]
    noise = [100 * (ratio / statistics.median(own) - 1) for own in ratios for ratio in own]
    record_check(
        "cpu-accuracy",
        "PyTorch steps on a calibrated CPU",
        {
            "PyTorch steps": errors,
            "The same, against single runs": [100 * (1 / r - 1) for own in ratios for r in own],
            "For scale: single runs against their own median": noise,
            "Their peak memory": memory,
        },
        f"fp32, as the mean of {len(ratios[0])} runs. Drift is their spread. The unmarked cases "
        "guided the design of the microbenchmarks; those marked * were added afterwards. Memory "
        "is tensors and workspaces, against the peak that PyTorch's profiler records.",
        markdown_table([*header, "Error", "Memory error"], rows, left=2),
    )


if __name__ == "__main__":
    main()
