"""Which layer each kernel belongs to, in the forward pass and in the backward one."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import fx, nn


class Layers:
    def __init__(self, on_call: Callable[[], None]) -> None:
        self._on_call = on_call
        self._stack = [""]
        # Autograd numbers its nodes in the order that the forward pass makes them.
        self._node_numbers: list[int] = []
        self._node_layers: list[str] = []

    def follow(self, model: nn.Module) -> None:
        for name, module in model.named_modules():
            if not isinstance(module, torch.jit.ScriptModule):  # these refuse hooks
                module.register_forward_pre_hook(partial(self._enter, name))
                module.register_forward_hook(self._leave, always_call=True)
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

    def _enter(self, name: str, *_: Any) -> None:
        self._stack.append(name)
        self._on_call()

    def _leave(self, *_: Any) -> None:
        self._stack.pop()
