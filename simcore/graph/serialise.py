"""Graphs as plain JSON values."""

from dataclasses import asdict
from typing import Any

from simcore.graph.kernel import Kernel, Kind
from simcore.graph.opgraph import ModelFacts, OpGraph, TensorMemory


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _set_fields(record: Kernel | Kind) -> dict[str, Any]:
    defaults = record._field_defaults
    return {
        name: value
        for name, value in record._asdict().items()
        if name not in defaults or value != defaults[name]
    }


def kernel_to_json(kernel: Kernel) -> dict[str, Any]:
    values = _set_fields(kernel)
    return _set_fields(values.pop("kind")) | values


def kernel_from_json(values: dict[str, Any]) -> Kernel:
    fields = {name: _tuples(value) for name, value in values.items()}
    kind = Kind(**{name: fields.pop(name) for name in Kind._fields if name in fields})
    return Kernel(kind, **fields)


def graph_to_json(graph: OpGraph) -> dict[str, Any]:
    return {
        "kernels": [kernel_to_json(kernel) for kernel in graph.kernels],
        "unavoidable_bytes": graph.unavoidable_bytes,
        "footprint_bytes": graph.footprint_bytes,
        "memory": vars(graph.memory),
        "facts": asdict(graph.facts),
    }


def graph_from_json(values: dict[str, Any]) -> OpGraph:
    return OpGraph(
        tuple(map(kernel_from_json, values["kernels"])),
        values["unavoidable_bytes"],
        values["footprint_bytes"],
        TensorMemory(**{name: _tuples(value) for name, value in values["memory"].items()}),
        ModelFacts(**{name: _tuples(value) for name, value in values["facts"].items()}),
    )
