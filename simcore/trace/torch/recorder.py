"""The dispatch mode that turns ATen calls into kernels, and those into a graph with its memory."""

from __future__ import annotations

import itertools
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

import torch
from torch import Tensor, fx, nn
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode

from simcore.graph.kernel import Kernel
from simcore.graph.opgraph import GraphPhase, ModelFacts, OpGraph, TensorMemory
from simcore.trace.memory.allocators import fresh_bytes_by_kernel, reserved_bytes
from simcore.trace.memory.lifetimes import Lifetimes
from simcore.trace.torch.operators.describe import describe, op_name
from simcore.trace.torch.operators.work import Target, Work
from simcore.trace.torch.tensors import dense_part, tensors_in, touched_bytes
from simcore.trace.torch.values import KnownValues


class LayerTracker:
    """Which layer each kernel belongs to, in the forward pass and in the backward one."""

    def __init__(self, on_call: Callable[[], None]) -> None:
        self._on_call = on_call
        self._stack = [""]
        # Autograd numbers its nodes in the order that the forward pass makes them.
        self._node_numbers: list[int] = []
        self._node_layers: list[str] = []

    def follow(self, model: nn.Module) -> None:
        for name, module in model.named_modules():
            if not isinstance(module, torch.jit.ScriptModule):  # these refuse hooks
                module.register_forward_pre_hook(partial(self.enter, name))
                module.register_forward_hook(self.leave, always_call=True)
            if isinstance(module, fx.GraphModule):
                self._follow_graph(module)

    def rename(self, name: str) -> None:
        self._stack[-1] = name

    def _follow_graph(self, module: fx.GraphModule) -> None:
        """An exported graph is flat, but each node remembers the module that it came from."""

        def enter_layer(name: str) -> None:
            self.rename(name)

        for node in list(module.graph.nodes):
            if node.op == "call_function" and (stack := node.meta.get("nn_module_stack")):
                with module.graph.inserting_before(node):
                    module.graph.call_function(enter_layer, (list(stack.values())[-1][0],))
        module.recompile()

    def current(self) -> str:
        node = torch._C._current_autograd_node()
        if node is None or len(self._stack) > 1:
            self._node_numbers.append(torch._C._autograd._get_sequence_nr() - 1)
            self._node_layers.append(self._stack[-1])
            return self._stack[-1]
        position = bisect_left(self._node_numbers, node._sequence_nr())
        return self._node_layers[position] if position < len(self._node_layers) else ""

    def enter(self, name: str, *_: Any) -> None:
        self._stack.append(name)
        self._on_call()

    def leave(self, *_: Any) -> None:
        self._stack.pop()


# A value that none of this many kernels touched has usually left the cache.
_WARM_KERNELS = 8

T = TypeVar("T")


def _in_backward() -> bool:
    return torch._C._current_autograd_node() is not None


class SparseGradient(NamedTuple):
    table: Tensor
    indices: Tensor
    rows: Tensor


class Recorder(TorchDispatchMode):
    def __init__(
        self, target: Target, on_meta: bool = True, values: KnownValues | None = None
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call, unused-ignore]
        self.target: Target = target
        self.kernels: list[Kernel] = []
        self.values = values or KnownValues()
        self.lifetimes = Lifetimes()
        self.layers = LayerTracker(self._count_call)
        self.updating = False
        self.sparse_gradients: list[SparseGradient] = []
        self.repeats: list[tuple[range, float]] = []  # kernels, and how often a step runs them
        self.on_meta = on_meta
        self.notes: dict[str, None] = {}  # in order, and each once
        self.phases: list[GraphPhase] = []
        self._lookups: Counter[int] = Counter()  # tokens, by the rows of their table
        self._silent = False
        self._calls = 0
        self._numbers = itertools.count()
        # Each write to a block makes a new value, so that data flow has no cycles.
        self._value_in: defaultdict[int | None, int] = defaultdict(lambda: next(self._numbers))
        self._last_touch: dict[int | None, int] = {}
        self._most_moved: dict[tuple[int | None, bool], float] = {}

    def __torch_dispatch__(
        self,
        func: OpOverload[..., Any],
        types: Any,
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any:
        kwargs = kwargs or {}
        with torch._C.DisableTorchFunction():
            result = self.values.run(func, args, kwargs)
            if self._silent:
                return result
            if self._is_bookkeeping(tensors_in([result, args])):
                self._count_call()
                return result
            if func is torch.ops.aten.embedding.default and not _in_backward():
                self._lookups[len(args[0])] += args[1].numel()
            self.record(op_name(func), describe(func, args, kwargs, result, self.target), result)
        return result

    def _is_bookkeeping(self, tensors: Iterable[Tensor]) -> bool:
        """The host's own, such as an optimizer's count of steps."""
        return self.on_meta and not any(tensor.is_meta for tensor in tensors)

    def restart(self) -> None:
        """Begin another step."""
        self.kernels, self.sparse_gradients = [], []
        for record in (self._lookups, self._last_touch, self._most_moved):
            record.clear()
        self.lifetimes.restart()

    def end_phase(self, name: str, weights: Iterable[Tensor], repeats: float = 1) -> None:
        """Name the kernels since the last phase. Each of its repeats reads the weights again."""
        if length := len(self.kernels) - sum(phase.length for phase in self.phases):
            unavoidable = repeats * self.least_traffic_bytes(weights)
            self.phases.append(GraphPhase(name, length, repeats, unavoidable))
        self._most_moved.clear()

    def language_tokens(self) -> int:
        """Those looked up, if the last product scores the rows of the largest table. Else 0."""
        vocabulary = max(self._lookups, default=0)
        products = (k for k in reversed(self.kernels) if k.kind.kernel_class == "gemm")
        last = next((k for k in products if k.kind.phase == "forward"), None)
        return self._lookups[vocabulary] if last and last.n == vocabulary else 0

    @contextmanager
    def silenced(self) -> Iterator[None]:
        before, self._silent = self._silent, True
        try:
            yield
        finally:
            self._silent = before

    @contextmanager
    def repeated(self, times: float) -> Iterator[None]:
        start = len(self.kernels)
        yield
        if times != 1:
            self.repeats.append((range(start, len(self.kernels)), times))

    def record_whole(self, name: str, run: Callable[[], T], works: Callable[[T], list[Work]]) -> T:
        """Record an operator that the target runs whole, whatever `run` does to get its result."""
        heard = not self._silent
        with self.silenced():
            result = run()
            if heard:
                self.record(name, works(result), result)
        return result

    def record(self, name: str, works: list[Work], result: Any = None) -> None:
        if not works:
            self._count_call()
        for work in works:
            index = len(self.kernels)
            early = self.lifetimes.allocate_scratch(work.early_scratch_bytes, index)
            scratch = self.lifetimes.allocate_scratch(work.scratch_bytes, index)
            self.lifetimes.free_scratch(early)
            for tensor in work.writes:
                self.lifetimes.allocate(tensor, index)
            self.lifetimes.free_scratch(scratch)
            self.kernels.append(self._placed(work, name, index))
        for tensor in tensors_in(result):
            self.lifetimes.allocate(tensor, len(self.kernels))

    def warm(self, tensor: Tensor) -> None:
        """Treat a tensor from before the step as if a kernel had just written it."""
        self._last_touch[self.lifetimes.block(tensor)] = len(self.kernels)

    def least_traffic_bytes(self, tensors: Iterable[Tensor]) -> float:
        """What the step must move of these tensors: each read once, and written once if it is."""
        blocks = {self.lifetimes.block(tensor) for tensor in tensors} - {None}
        return sum(self._most_moved.get((b, write), 0) for b in blocks for write in (False, True))

    def _count_call(self) -> None:
        self._calls += not self._silent

    def _placed(self, work: Work, name: str, index: int) -> Kernel:
        kernel = work.kernel
        phase = "backward" if _in_backward() else "forward"
        # A lookup touches only part of its table.
        most = float(kernel.bytes) / (2 if kernel.kind.kernel_class == "gather" else 1)
        reads, writes, cold = [], [], 0.0
        for writing, tensors in ((False, work.reads), (True, work.writes)):
            for tensor in tensors:
                block, size = (
                    self.lifetimes.block(tensor),
                    min(touched_bytes(dense_part(tensor)), most),
                )
                if writing:
                    self._value_in[block] = next(self._numbers)
                    writes.append((self._value_in[block], size))
                else:
                    reads.append((self._value_in[block], size))
                    last = self._last_touch.get(block)
                    cold += size if last is None or index - last > _WARM_KERNELS else 0
                self._last_touch[block] = index
                key = (block, writing)
                self._most_moved[key] = max(self._most_moved.get(key, 0), size)
        calls, self._calls = self._calls, 0
        return kernel._replace(
            kind=kernel.kind._replace(phase="update" if self.updating else phase),
            cold_bytes=kernel.cold_bytes or min(cold, most),
            calls=kernel.calls + calls / kernel.repeat,
            op=name,
            layer="(optimizer)" if self.updating else self.layers.current(),
            reads=tuple(reads),
            writes=tuple(writes),
        )


_ROUTED = "Choices by score were drawn at random, so each expert gets an even share of the work."


class ResidentBytes(NamedTuple):
    """The bytes of each tensor that exists before the step."""

    weights: list[int]
    optimizer: list[int]
    inputs: list[int]
    gradients: list[int]


def assemble(
    recorder: Recorder,
    held: ResidentBytes,
    gradients: list[Tensor],
    facts: ModelFacts,
    lasting: bool = False,
) -> OpGraph:
    """With `lasting`, the step is one of many, and what outlives it was there before it."""
    kernels, lifetimes = list(recorder.kernels), recorder.lifetimes
    reserved = 0
    if recorder.target == "cpu":
        for index, size in fresh_bytes_by_kernel(lifetimes.events).items():
            at = min(index, len(kernels) - 1)
            fresh = kernels[at].fresh_bytes + size / kernels[at].repeat
            kernels[at] = kernels[at]._replace(fresh_bytes=fresh)
    elif lasting:
        reserved = reserved_bytes(lifetimes.lasting_bytes(), lifetimes.events, [])
    else:
        reserved = reserved_bytes(
            held.weights + held.inputs, lifetimes.events, held.gradients + held.optimizer
        )
    for stretch, times in recorder.repeats:
        for index in stretch:
            kernels[index] = kernels[index]._replace(repeat=kernels[index].repeat * times)
    memory = TensorMemory(
        sum(held.weights),
        lifetimes.bytes_at_peak(gradients),
        sum(held.optimizer),
        tuple(lifetimes.live),
        tuple(lifetimes.live_with_workspace),
        reserved,
    )
    notes = [*facts.notes, *recorder.notes, *[_ROUTED] * recorder.values.routed]
    facts = replace(facts, notes=tuple(notes))
    return OpGraph(tuple(kernels), 0, memory.peak, memory, facts, tuple(recorder.phases))
