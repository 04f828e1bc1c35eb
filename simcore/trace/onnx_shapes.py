"""The shape of every tensor in an ONNX graph, for given inputs.

onnx infers each node's shapes. Exporters compute shapes inside the graph, so small values are
evaluated along the way.
"""

from collections.abc import Iterable
from contextlib import suppress
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simcore.errors import InputError, first_line, import_extra

onnx = import_extra("onnx", "onnx")
_reference = import_extra("onnx.reference", "onnx")

# Shapes, axes and tables of positions are smaller than this.
_MAX_KNOWN_ELEMENTS = 4096
_RANDOM = ("Random", "Bernoulli", "Multinomial")


class Value(NamedTuple):
    shape: tuple[int, ...]
    element_type: int
    data: NDArray[Any] | None = None
    constant: bool = False  # a weight, or computed from weights alone

    @property
    def elements(self) -> int:
        return prod(self.shape)


class Node(NamedTuple):
    op: str
    name: str
    inputs: tuple[str, ...]  # an optional one that is left out is ""
    outputs: tuple[str, ...]
    attributes: dict[str, Any]


class ShapedGraph:
    """`nodes` are those that run for each batch: the rest fold into constants."""

    def __init__(self, model: Any, inputs: dict[str, Value]) -> None:
        self._model = model
        self._opsets = {entry.domain: entry.version for entry in model.opset_import}
        self._declared = {v.name: v.type for v in (*model.graph.value_info, *model.graph.output)}
        self._symbols = {
            dim.dim_param: size
            for value in model.graph.input
            if value.name in inputs
            for dim, size in zip(
                value.type.tensor_type.shape.dim, inputs[value.name].shape, strict=False
            )
            if dim.dim_param
        }
        self.values = dict(inputs)
        self.nodes: list[Node] = []
        self.guessed: set[str] = set()  # operators whose shapes could not be inferred
        self.parameters = 0
        self._add_graph(model.graph)

    def _add_graph(self, graph: Any) -> None:
        for tensor in graph.initializer:
            self.values[tensor.name] = _constant(tensor)
            self.parameters += prod(tensor.dims)
        for node in graph.node:
            self._add_node(node)

    def _add_node(self, node: Any) -> None:
        if missing := [name for name in node.input if name and name not in self.values]:
            raise InputError(f"{node.op_type} reads {missing[0]!r}, which nothing makes.")
        given = {name: self.values[name] for name in node.input if name}
        attributes = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
        first = next(iter(given.values()), None)
        if node.op_type == "Constant" and "value" in attributes:
            self.values[node.output[0]] = _constant(attributes["value"])
        elif node.op_type in ("Shape", "Size") and first:
            dims = np.array(first.shape[attributes.get("start") : attributes.get("end")], np.int64)
            data = dims if node.op_type == "Shape" else np.array(first.elements, np.int64)
            self.values[node.output[0]] = _known(data, first.constant)
        elif node.op_type == "If" and first and first.data is not None:
            branch = attributes["then_branch" if first.data.all() else "else_branch"]
            self._add_graph(branch)
            for inner, outer in zip(branch.output, node.output, strict=True):
                self.values[outer] = self.values[inner.name]
                self.nodes.append(Node("Identity", node.name, (inner.name,), (outer,), {}))
        else:
            fixed = not node.op_type.startswith((*_RANDOM, "Loop", "If", "Scan"))
            constant = fixed and all(value.constant for value in given.values())
            for name, value in self._outputs(node, given, fixed).items():
                self.values[name] = value._replace(constant=constant)
            if not constant:
                outputs = tuple(filter(None, node.output))
                self.nodes.append(
                    Node(node.op_type, node.name, tuple(node.input), outputs, attributes)
                )

    def _outputs(self, node: Any, given: dict[str, Value], fixed: bool) -> dict[str, Value]:
        names, types = list(filter(None, node.output)), self._inferred(node, given)
        values = {name: self._sized(types.get(name)) for name in names}
        small = all(v is None or v.elements <= _MAX_KNOWN_ELEMENTS for v in values.values())
        if fixed and small and all(value.data is not None for value in given.values()):
            with suppress(Exception):  # the reference lacks some operators, and raises anything
                evaluator = _reference.ReferenceEvaluator(node, opsets=self._opsets)
                results = evaluator.run(names, {name: value.data for name, value in given.items()})
                return {n: _known(np.asarray(r)) for n, r in zip(names, results, strict=True)}
        return {
            name: value
            or self._sized(self._declared.get(name))
            or self._guess(node, types.get(name), given.values())
            for name, value in values.items()
        }

    def _inferred(self, node: Any, given: dict[str, Value]) -> dict[str, Any]:
        version = self._opsets.get(node.domain, 1)
        if not onnx.defs.has(node.op_type, version, node.domain):
            return {}
        make_type, make_tensor = onnx.helper.make_tensor_type_proto, onnx.numpy_helper.from_array
        try:
            inferred = onnx.shape_inference.infer_node_outputs(
                onnx.defs.get_schema(node.op_type, version, node.domain),
                node,
                {name: make_type(value.element_type, value.shape) for name, value in given.items()},
                {name: make_tensor(v.data) for name, v in given.items() if v.data is not None},
                opset_imports=list(self._model.opset_import),
            )
        except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
            if self.guessed or node.op_type in ("Loop", "If", "Scan") or "Sequence" in node.op_type:
                return {}
            shapes = " and ".join(str(value.shape) for value in given.values())
            raise InputError(
                f"Its {node.op_type} cannot take {shapes} ({first_line(error)[:160]})."
            ) from error
        return dict(inferred)

    def _sized(self, kind: Any) -> Value | None:
        if kind is None or not kind.tensor_type.HasField("shape"):
            return None
        dims = [
            dim.dim_value if dim.HasField("dim_value") else self._symbols.get(dim.dim_param, -1)
            for dim in kind.tensor_type.shape.dim
        ]
        return Value(tuple(dims), kind.tensor_type.elem_type) if min(dims, default=0) >= 0 else None

    def _guess(self, node: Any, kind: Any, given: Iterable[Value]) -> Value:
        """Like the first input. If the rank is known, open sizes are that input's longest."""
        self.guessed.add(node.op_type)
        like = next(iter(given), Value((), onnx.TensorProto.FLOAT))
        if kind is None or not kind.tensor_type.HasField("shape"):
            return Value(like.shape, like.element_type)
        longest = max(like.shape, default=1)
        dims = tuple(dim.dim_value or longest for dim in kind.tensor_type.shape.dim)
        return Value(dims, kind.tensor_type.elem_type)


def _constant(tensor: Any) -> Value:
    inside = tensor.data_location != onnx.TensorProto.EXTERNAL
    small = inside and prod(tensor.dims) <= _MAX_KNOWN_ELEMENTS
    data = onnx.numpy_helper.to_array(tensor) if small else None
    return Value(tuple(tensor.dims), tensor.data_type, data, constant=True)


def _known(data: NDArray[Any], constant: bool = False) -> Value:
    return Value(data.shape, onnx.helper.np_dtype_to_tensor_dtype(data.dtype), data, constant)
