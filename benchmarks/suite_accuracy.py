"""The suite at its reduced sizes on this machine's CPU: predictions against real runs."""

import argparse
import statistics

from benchmarks.docs import markdown_table, record_check
from benchmarks.interleaving import drift, mean_step_ms, steps_in_passes
from simcore.cost.device import Device
from simcore.predict.step.prediction import predict_workload
from simcore.report.formatting import number
from simcore.workloads.catalogue import suite_names
from simcore.workloads.resolve import resolve_workload


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=3, help="interleaved runs of each")
    workloads = [resolve_workload(name, {"reduced": True}) for name in suite_names()]
    profile, runs = steps_in_passes(workloads, parser.parse_args().passes, memory=False)
    rows, errors = [], []
    for workload, own in zip(workloads, runs, strict=True):
        predicted_ms = predict_workload(workload, Device(profile), find_max_batch=False).step_ms
        errors.append(100 * (predicted_ms / mean_step_ms(own) - 1))
        times = map(number, (predicted_ms, mean_step_ms(own)))
        spread = drift([statistics.median(run.steps_ms) for run in own])
        rows.append([workload.model, workload.precision, *times, spread, f"{errors[-1]:+.1f}%"])
    header = ["Benchmark, reduced", "Precision", "Predicted ms", "Measured ms", "Drift", "Error"]
    record_check(
        "suite-accuracy",
        "The suite at its reduced sizes",
        {"The suite, reduced": errors},
        "These steps are short, so fixed costs weigh much. Rows with the same prediction are the "
        "same work on a CPU, and the gaps between them show the machine's noise.",
        markdown_table(header, rows, left=2),
    )


if __name__ == "__main__":
    main()
