"""The function mode that makes a trace run what the target would: its casts and fused kernels.

A real device runs attention or a recurrent layer as one kernel, which the meta device takes apart.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from math import prod
from types import FunctionType
from typing import Any, TypeVar
from unittest import mock

import torch
from torch import Tensor
from torch._C import DispatchKey, _SetExcludeDispatchKeyGuard
from torch._ops import OpOverload
from torch.jit._fuser import optimized_execution
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map

from simcore.graph import formulas
from simcore.graph.kernel import Kernel
from simcore.trace.torch.autocast import AUTOCAST_COMPOSITES, Autocast
from simcore.trace.torch.flex import flex_module, flex_seen_by_modes, visible_share
from simcore.trace.torch.operators.work import FORMULAS, Call, Work
from simcore.trace.torch.placement import redirected
from simcore.trace.torch.recorder import Recorder, SparseGradient
from simcore.trace.torch.tensors import is_channels_last, rate_type, tensors_in

_sdpa = torch.nn.functional.scaled_dot_product_attention
# For the backward pass, each time step keeps its gates, its states, and room for their gradients.
_KEPT_STATES = 12
RECURRENT = ("lstm", "gru", "rnn_tanh", "rnn_relu")

T = TypeVar("T")


class _FusedOperator(torch.autograd.Function):
    """Records given kernels for both passes. Keeps its inputs and results, as fused kernels do."""

    @staticmethod
    def forward(
        ctx: Any,
        recorder: Recorder,
        name: str,
        run: Callable[[], tuple[Tensor, ...]],
        kernels: Callable[[bool], list[Kernel]],
        *inputs: Tensor,
    ) -> tuple[Tensor, ...]:
        results = recorder.record_whole(
            name, run, lambda out: [Work(kernel, inputs, out) for kernel in kernels(False)]
        )
        ctx.save_for_backward(*inputs, *results)
        ctx.set_materialize_grads(False)
        ctx.recorder, ctx.op, ctx.kernels = recorder, name, kernels
        return results

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor | None) -> tuple[Tensor | None, ...]:
        saved, wanted = ctx.saved_tensors, ctx.needs_input_grad[4:]
        reads = [*saved, *(gradient for gradient in gradients if gradient is not None)]
        results = ctx.recorder.record_whole(
            f"{ctx.op}_backward",
            lambda: [
                torch.zeros_like(t) if want else None
                for t, want in zip(saved, wanted, strict=False)
            ],
            lambda out: [
                Work(k, reads, [t for t in out if t is not None]) for k in ctx.kernels(True)
            ],
        )
        return None, None, None, None, *results


def _attention(
    recorder: Recorder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    **options: Any,
) -> Tensor:
    def unfused() -> Tensor:
        return _sdpa(query, key, value, attn_mask, dropout_p, is_causal, **options)

    if not _has_fused_attention(recorder, query, key, value, attn_mask, dropout_p):
        return unfused()
    batch, heads, q_len, head_dim = query.shape
    shape = formulas.AttentionShape(
        batch, heads, key.shape[1], q_len, key.shape[2], head_dim, value.shape[3], is_causal
    )
    mask = attn_mask
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.zeros_like(mask, dtype=query.dtype).masked_fill_(~mask, -torch.inf)

    def run() -> tuple[Tensor]:
        # Fused kernels write the heads of one token side by side.
        like = query.new_empty(batch, q_len, heads, value.shape[3]).transpose(1, 2)
        output = like.new_empty_strided(like.shape, like.stride())
        return (output if query.is_meta else output.copy_(unfused()),)

    # Autograd keeps `kernels`, so it must hold no tensor, or checkpointing could not free it.
    dtype = rate_type(query)
    traits = ["masked"] * (mask is not None) + ["dropout"] * (dropout_p > 0)

    def kernels(backward: bool) -> list[Kernel]:
        if q_len == 1 and not backward:
            return [formulas.decode_attention(dtype, shape).with_kind(*traits)]
        return [formulas.attention(dtype, shape, backward).with_kind(*traits)]

    inputs = [query, key, value] + ([] if mask is None else [mask])
    result: Tensor = _FusedOperator.apply(recorder, "attention", run, kernels, *inputs)[0]
    return result


def _flex_attention(
    recorder: Recorder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    score_mod: Any = None,
    block_mask: Any = None,
    scale: float | None = None,
    enable_gqa: bool = False,
    return_lse: bool = False,
    kernel_options: Any = None,
    return_aux: Any = None,
) -> Any:
    """As torch.compile makes it: one kernel, which skips what its mask hides."""
    batch, heads, q_len, head_dim = query.shape
    shape = formulas.AttentionShape(
        batch, heads, key.shape[1], q_len, key.shape[2], head_dim, value.shape[3]
    )
    with recorder.silenced():
        share = 1.0 if block_mask is None else visible_share(block_mask, query, key)
    if share is None:
        recorder.notes["A block mask could not be read, so it is taken to hide nothing."] = None
    dtype = rate_type(query)

    def run() -> tuple[Tensor, Tensor]:
        sums = query.new_zeros(batch, heads, q_len, dtype=torch.float32)
        return query.new_zeros(batch, heads, q_len, value.shape[3]), sums

    def kernels(backward: bool) -> list[Kernel]:
        kernel = formulas.attention(dtype, shape, backward)
        return [kernel._replace(flops=kernel.flops * (share or 1))]

    output, sums = _FusedOperator.apply(recorder, "flex_attention", run, kernels, query, key, value)
    if return_aux is not None:
        return output, flex_module().AuxOutput(*(sums if asked else None for asked in return_aux))
    return (output, sums) if return_lse else output


def _has_fused_attention(
    recorder: Recorder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    dropout: float,
) -> bool:
    """ATen's choice of back end (sdp_utils), as far as shapes decide it."""
    if any(t.dim() != 4 or t.stride(-1) != 1 for t in (query, key, value)):
        return False
    if recorder.target == "gpu":
        return query.dtype != torch.float64
    learned_mask = mask is not None and mask.requires_grad and torch.is_grad_enabled()
    return dropout == 0 and not learned_mask and query.shape[-1] == value.shape[-1]


def _recurrent(recorder: Recorder, cell: str, function: Callable[..., Any], *args: Any) -> Any:
    """torch.lstm, torch.gru and the plain RNNs, on padded or packed sequences."""
    packed = not isinstance(args[3], bool)
    sequence, (state, weights, _, n_layers, _, _, bidirectional) = args[0], args[1 + packed :][:7]
    states = list(state) if cell == "lstm" else [state]
    # With a projection, an LSTM's output is narrower than its cells.
    directions, width, hidden = 1 + bidirectional, states[0].shape[2], states[-1].shape[2]
    positions = prod(sequence.shape[:-1])
    steps = len(args[1]) if packed else positions // states[0].shape[1]
    training = torch.is_grad_enabled()

    def run() -> tuple[Tensor, ...]:
        kept = sequence.new_empty(
            training * _KEPT_STATES * n_layers * directions * positions * hidden
        )
        if not sequence.is_meta:
            return *function(*args), kept
        output = sequence.new_empty(*sequence.shape[:-1], directions * width)
        return output, *(torch.empty_like(one) for one in states), kept

    product = partial(formulas.stepped_gemm, rate_type(sequence), cell, steps, positions / steps)
    inputs = ([sequence.shape[-1]] + [directions * width] * (n_layers - 1)) * directions
    layers = [product(own + width, formulas.GATES.get(cell, 1) * hidden) for own in inputs]
    layers += [product(hidden, width)] * len(inputs) * (width != hidden)

    def kernels(backward: bool) -> list[Kernel]:
        times = 1 + backward  # the backward pass takes the gradients of both operands
        return [k._replace(flops=times * k.flops, bytes=times * k.bytes) for k in layers]

    return _FusedOperator.apply(recorder, cell, run, kernels, sequence, *states, *weights)[:-1]


class _FusedRmsNorm(torch.autograd.Function):
    """Keeps its input and one factor for each row, and not its result."""

    @staticmethod
    def forward(
        ctx: Any,
        recorder: Recorder,
        values: Tensor,
        shape: Sequence[int],
        weight: Tensor | None,
        eps: float | None,
    ) -> Tensor:
        def run() -> tuple[Tensor, Tensor]:
            wide = torch.promote_types(values.dtype, torch.float32)
            factors = values.new_empty(values.shape[: -len(shape)], dtype=wide)
            return torch.rms_norm(values, shape, weight, eps), factors

        result, factors = _as_operator(recorder, "_fused_rms_norm", run, values, shape, weight)
        ctx.save_for_backward(values, factors, weight)
        ctx.recorder, ctx.shape = recorder, shape
        return result

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        values, factors, weight = ctx.saved_tensors

        def run() -> list[Tensor | None]:
            wanted = zip((values, weight), ctx.needs_input_grad[1::2], strict=True)
            return [torch.zeros_like(tensor) if want else None for tensor, want in wanted]

        args = gradient, values, ctx.shape, factors, weight
        of_values, of_weight = _as_operator(ctx.recorder, "_fused_rms_norm_backward", run, *args)
        return None, of_values, None, of_weight, None


def _as_operator(recorder: Recorder, name: str, run: Callable[[], T], *args: Any) -> T:
    """Record `run` by the formula of an ATen operator that only the target has a kernel for."""

    def works(result: T) -> list[Work]:
        inputs, outputs = list(tensors_in(args)), list(tensors_in(result))
        return FORMULAS[name](Call(name, args, {}, result, recorder.target, inputs, outputs))

    return recorder.record_whole(name, run, works)


def _rms_norm(
    recorder: Recorder,
    input: Tensor,  # torch's names, since callers may give them as keywords
    normalized_shape: Sequence[int],
    weight: Tensor | None = None,
    eps: float | None = None,
) -> Tensor:
    """ATen's choice (layer_norm.cpp): fused, unless the types differ or channels are last."""
    mixed = weight is not None and weight.dtype != input.dtype
    if mixed or is_channels_last(input):
        return torch.rms_norm(input, normalized_shape, weight, eps)
    result: Tensor = _FusedRmsNorm.apply(
        recorder, input.contiguous(), normalized_shape, weight, eps
    )
    return result


class _SparseLookup(torch.autograd.Function):
    """The meta device has no sparse tensors, so the rows stand in for a sparse gradient."""

    @staticmethod
    def forward(
        ctx: Any, recorder: Recorder, look_up: Callable[[], Tensor], indices: Tensor, table: Tensor
    ) -> Tensor:
        ctx.recorder, ctx.indices, ctx.table = recorder, indices.reshape(-1), table
        return look_up()

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, ...]:
        rows = gradient.reshape(-1, gradient.shape[-1])
        if len(rows) != len(ctx.indices):  # each index gets a copy of its bag's gradient
            rows = rows.index_select(0, torch.zeros_like(ctx.indices))
        ctx.recorder.sparse_gradients.append(SparseGradient(ctx.table, ctx.indices, rows))
        return None, None, None, None


def _embedding(
    recorder: Recorder,
    function: Callable[..., Tensor],
    indices: Tensor,
    table: Tensor,
    *args: Any,
    **options: Any,
) -> Tensor:
    """F.embedding or F.embedding_bag, which hand their options on by name."""

    def look_up() -> Tensor:
        return function(indices, table, *args, **options)

    if not (options.get("sparse") and table.requires_grad and torch.is_grad_enabled()):
        return look_up()
    result: Tensor = _SparseLookup.apply(recorder, look_up, indices, table)
    return result


# Python functions that call other operators which autocast or fusion must see.
# In the backward pass, checkpoints and reversible layers run their forward pass again.
_COMPOSITES = {"multi_head_attention_forward", "backward", *AUTOCAST_COMPOSITES}
_aten = torch.ops.aten  # saved programs call operators by these names


def _without_override_check(function: FunctionType) -> FunctionType:
    """A copy that runs its body under a mode, where the original would hand itself to the mode."""
    checks = ("has_torch_function", "has_torch_function_unary", "has_torch_function_variadic")
    scope = function.__globals__ | dict.fromkeys(checks, lambda *_: False)
    copy = FunctionType(function.__code__, scope, None, function.__defaults__, function.__closure__)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


def _fused_dropout(
    values: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False
) -> Tensor:
    if training and 0 < p < 1 and not inplace:
        return torch.native_dropout(values, p, True)[0]
    return torch.nn.functional.dropout(values, p, training, inplace)


def _written_out_attention(query: Tensor, key: Tensor, value: Tensor, *_: Any) -> Tensor:
    return (query @ key.mT).softmax(-1) @ value


class Lowering(TorchFunctionMode):
    def __init__(self, recorder: Recorder, fused_attention: bool = True) -> None:
        super().__init__()
        self.autocast = Autocast(recorder.target)
        self._recorder = recorder
        self._replacements: dict[Callable[..., Any], Callable[..., Any]] = {
            function: partial(_recurrent, recorder, name.partition("_")[0], function)
            for name in RECURRENT
            for function in (
                getattr(torch, name),
                getattr(_aten, name).input,
                getattr(_aten, name).data,
            )
        }
        self._replacements[flex_module().flex_attention] = partial(_flex_attention, recorder)
        self._replacements[torch.tensor] = self._tensor
        for convert in (torch.as_tensor, torch.asarray):
            self._replacements[convert] = partial(self._converted, convert)
        self._replacements[Tensor.__getitem__] = self._index
        self._replacements[Tensor.tolist] = lambda tensor: tensor.cpu().tolist()
        for lookup in (torch.nn.functional.embedding, torch.nn.functional.embedding_bag):
            self._replacements[lookup] = partial(_embedding, recorder, lookup)
        if fused_attention:
            for attention in (_sdpa, _aten.scaled_dot_product_attention.default):
                self._replacements[attention] = partial(_attention, recorder)
        if recorder.target == "gpu":
            self._replacements[torch.nn.functional.dropout] = _fused_dropout
            self._replacements[_aten.dropout.default] = _fused_dropout
            for norm in (torch.nn.functional.rms_norm, torch.rms_norm, _aten.rms_norm.default):
                self._replacements[norm] = partial(_rms_norm, recorder)

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: Any,
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any:
        device, kwargs = "meta" if self._recorder.on_meta else "cpu", kwargs or {}
        return self._lower(*redirected(func, args, kwargs, device) or (func, args, kwargs))

    @contextmanager
    def installed(self, device_type: str | None = None) -> Iterator[None]:
        """Stand in for the parts of torch that no mode sees, or that would hide operators."""

        def enter(block: Any) -> None:
            block.before = torch.is_grad_enabled()
            torch.set_grad_enabled(block.before and not block.mode)

        def leave(block: Any, *_: Any) -> None:
            torch.set_grad_enabled(block.before)

        with (
            self.autocast.installed(device_type),
            flex_seen_by_modes(),
            torch.compiler.set_stance("force_eager"),
            mock.patch.multiple(torch.inference_mode, __enter__=enter, __exit__=leave),
        ):
            yield

    def _lower(
        self, func: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        name = getattr(func, "__name__", "")
        if name in _COMPOSITES and isinstance(func, FunctionType):
            with self, self._fast_path(name, args):
                return _without_override_check(func)(*args, **kwargs)
        return self.call(func, args, kwargs)

    def call(self, func: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        name = getattr(func, "__name__", "").partition(".")[0]  # without an ATen overload
        return self.autocast.call(name, self._replacements.get(func, func), args, kwargs)

    def _fast_path(self, name: str, args: tuple[Any, ...]) -> AbstractContextManager[Any]:
        """On a CPU, nn.MultiheadAttention's own path for inference writes its scores out."""
        self_attention = name == "multi_head_attention_forward" and args[0] is args[1]
        if self_attention and self._recorder.target == "cpu" and not torch.is_grad_enabled():
            return mock.patch.dict(self._replacements, {_sdpa: _written_out_attention})
        return nullcontext()

    @staticmethod
    def _tensor(data: Any, device: Any = None, **options: Any) -> Tensor:
        """By way of the CPU, so that the value stays known."""
        if not isinstance(data, Tensor) and any(one.is_meta for one in tensors_in(data)):
            data = tree_map(lambda one: one.cpu() if isinstance(one, Tensor) else one, data)
        if isinstance(data, Tensor) or device is None:
            return torch.tensor(data, device=device, **options)
        return torch.tensor(data, **options).to(device)

    @staticmethod
    def _converted(convert: Any, *args: Any, device: Any = None, **options: Any) -> Tensor:
        made: Tensor = convert(*args, **options)
        return made if device is None else made.to(device)

    @staticmethod
    def _index(tensor: Tensor, index: Any) -> Tensor:
        """A list of positions would become a meta tensor without values."""

        def known(part: Any) -> Any:
            positions = isinstance(part, list) and part and all(type(i) is int for i in part)
            return torch.tensor(part).to(tensor.device) if positions else part

        return tensor[tuple(map(known, index)) if isinstance(index, tuple) else known(index)]


# Autograd takes attention and the like apart before a dispatch mode sees them.
_AUTOGRAD = DispatchKey.AutogradFunctionality
_VIEWS = DispatchKey.ADInplaceOrView


class _CallAgain(TorchDispatchMode):
    """Catches each operator whole, and calls it as Python would have."""

    def __init__(self, lowering: Lowering, recorder: Recorder) -> None:
        super().__init__()  # type: ignore[no-untyped-call, unused-ignore]
        self._lowering, self._recorder = lowering, recorder

    def __torch_dispatch__(
        self, func: OpOverload[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func.overloadpacket is torch.ops.aten._convolution:  # as torch.jit.trace records it
            func, args = torch.ops.aten.convolution.default, args[:9]
        with (
            _SetExcludeDispatchKeyGuard(_AUTOGRAD, False),
            _SetExcludeDispatchKeyGuard(_VIEWS, False),
            torch._C.DisableTorchFunction(),
        ):
            if self._recorder.on_meta:
                args, kwargs = tree_map(self._on_meta, (args, kwargs))
            return self._lowering.call(func, args, kwargs or {})

    def _on_meta(self, value: Any) -> Any:
        """The file has its devices and constants written in. Scalars there stand for sizes."""
        if isinstance(value, Tensor) and value.dim() and not value.is_meta:
            with self._recorder.silenced():
                return self._recorder.values.to_meta(value)
        return torch.device("meta") if isinstance(value, torch.device) else value


def lowered(forward: Callable[..., Any], lowering: Lowering, recorder: Recorder) -> Any:
    """For TorchScript, whose interpreter calls operators where no function mode sees them."""

    def call(*args: Any, **kwargs: Any) -> Any:
        with (
            optimized_execution(False),
            _SetExcludeDispatchKeyGuard(_AUTOGRAD, True),
            _SetExcludeDispatchKeyGuard(_VIEWS, True),
            _CallAgain(lowering, recorder),
        ):
            return forward(*args, **kwargs)

    return call
