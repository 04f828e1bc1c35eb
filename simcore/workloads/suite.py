"""The benchmarks of milabench's suite."""

from simcore.workloads.catalogue import catalogue_entry, model_names


def suite_names() -> list[str]:
    return [name for name in model_names() if catalogue_entry(name).suite]
