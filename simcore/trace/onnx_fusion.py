"""The fusions that ONNX Runtime makes at its highest level of optimisation."""

from collections import defaultdict
from collections.abc import Callable, Collection

from simcore.trace.onnx_shapes import Node, ShapedGraph

# Exporters write these functions out for older operator sets.
_WRITTEN_OUT = {
    "LayerNormalization": "ReduceMean Sub Pow ReduceMean Add Sqrt Div Mul Add",
    "RMSNormalization": "Pow ReduceMean Add Sqrt Div Mul Mul",
    "Gelu": "Div Erf Add Mul Mul",
    "QuickGelu": "Sigmoid Mul",
}
_ACTIVATIONS = ("Relu", "Clip", "LeakyRelu", "Sigmoid", "Tanh", "HardSigmoid")


class _Fuser:
    def __init__(self, graph: ShapedGraph, outputs: Collection[str]) -> None:
        self.nodes: dict[int, Node] = dict(enumerate(graph.nodes))
        self._values, self._outputs = graph.values, outputs
        self._readers: defaultdict[str, set[int]] = defaultdict(set)
        for at, node in self.nodes.items():
            for name in node.inputs if node.op != "Shape" else ():
                self._readers[name].add(at)

    def each(self, rule: Callable[["_Fuser", int], object]) -> None:
        for at in list(self.nodes):
            if at in self.nodes:
                rule(self, at)

    def follower(self, at: int, *ops: str) -> int | None:
        """The one node that reads this one's result, if it is of these operators."""
        result = self.nodes[at].outputs[0]
        readers = self._readers[result]
        alone = len(readers) == 1 and result not in self._outputs
        return next((r for r in readers if alone and self.nodes[r].op in ops), None)

    def variables(self, at: int) -> list[str]:
        """The inputs that are not weights or computed sizes."""
        names = filter(None, self.nodes[at].inputs)
        return [n for n in names if not self._values[n].constant and self._values[n].data is None]

    def chain(self, at: int, ops: list[str]) -> list[int] | None:
        found = [at]
        for op in ops:
            readers = self._readers[self.nodes[found[-1]].outputs[0]]
            reader = next((r for r in readers if self.nodes[r].op == op), None)
            if reader is None:
                return None
            found.append(reader)
        inner = {self.nodes[r].outputs[0] for r in found[:-1]}
        closed = all(self._readers[name] <= set(found) for name in inner)
        outside = {name for r in found for name in self.variables(r)} - inner
        return found if closed and len(outside) == 1 else None

    def merge(self, places: list[int], main: Node) -> int:
        """One node, where the last of them stood."""
        last, inputs = max(places), list(main.inputs)
        made = {self.nodes[at].outputs[0] for at in places}
        extra = [n for at in places for n in self.variables(at) if n not in {*made, *inputs}]
        outputs = self.nodes[last].outputs
        for at in places:
            for name in self.nodes.pop(at).inputs:
                self._readers[name].discard(at)
        self.nodes[last] = main._replace(inputs=(*inputs, *dict.fromkeys(extra)), outputs=outputs)
        for name in self.nodes[last].inputs:
            self._readers[name].add(last)
        return last

    def absorb(self, at: int, *ops: str, variables: int = 1) -> int:
        after = self.follower(at, *ops)
        if after is None or len(self.variables(after)) != variables:
            return at
        shapes = {
            self._values[n].shape for n in (*self.variables(after), self.nodes[after].outputs[0])
        }
        return self.merge([at, after], self.nodes[at]) if len(shapes) == 1 else at


def _rejoin_functions(fuser: _Fuser, at: int) -> None:
    node = fuser.nodes[at]
    for op, written in _WRITTEN_OUT.items():
        first, *rest = written.split()
        if node.op == first and (places := fuser.chain(at, rest)):
            fuser.merge(places, node._replace(op=op, inputs=node.inputs[:1], attributes={}))
            return


def _fold_into_products(fuser: _Fuser, at: int) -> None:
    """Fixed scales and offsets after a product, and a scale or a transpose before it."""
    node = fuser.nodes[at]
    if node.op == "Conv":
        while (merged := fuser.absorb(at, "BatchNormalization", "Mul", "Add")) != at:
            at = merged
    elif node.op == "MatMul":
        weighted = len(fuser.variables(at)) == 1
        fuser.absorb(at, *(("Add",) if weighted else ("Mul", "Div")))
    elif (product := fuser.follower(at, "MatMul")) is not None and len(fuser.variables(at)) == 1:
        order = node.attributes.get("perm", [])
        swaps_last_two = len(order) > 1 and order[:-2] == list(range(len(order) - 2))
        if swaps_last_two or (node.op in ("Mul", "Div") and len(fuser.variables(product)) == 2):
            fuser.nodes[at] = node._replace(op="Identity", inputs=(fuser.variables(at)[0],))


def _fuse_on_cpu(fuser: _Fuser, at: int) -> None:
    """Its own kernels add a residual and apply an activation as they write."""
    if fuser.nodes[at].op == "Conv":
        fuser.absorb(fuser.absorb(at, "Add", variables=2), *_ACTIVATIONS)
    elif fuser.nodes[at].op == "Gemm":
        fuser.absorb(at, *_ACTIVATIONS)


def _fuse_residual_norms(fuser: _Fuser, at: int) -> None:
    if fuser.nodes[at].op == "Add" and len(fuser.variables(at)) == 2:
        norm = fuser.follower(at, "LayerNormalization")
        if norm is not None:
            fuser.merge([at, norm], fuser.nodes[norm]._replace(inputs=fuser.nodes[at].inputs))


def fused_nodes(graph: ShapedGraph, outputs: Collection[str], on_cpu: bool) -> list[Node]:
    fuser = _Fuser(graph, outputs)
    fuser.each(_rejoin_functions)
    fuser.each(_fold_into_products)
    if on_cpu:
        fuser.each(_fuse_on_cpu)
    fuser.each(_fuse_residual_norms)
    return [node for _, node in sorted(fuser.nodes.items())]
