"""Tracing whatever runs inside a `with` block, until its steps are steady."""

import copy
import time
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple, Self
from unittest import mock
from weakref import WeakKeyDictionary, WeakSet

import torch
from torch import Tensor, nn
from torch.optim.optimizer import register_optimizer_step_pre_hook
from torch.utils import checkpoint
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_map_only
from torch.utils.data import DataLoader
from torch.utils.data._utils import worker

from simcore.errors import InputError
from simcore.graph.opgraph import DataFeed, GraphPhase, ModelFacts, OpGraph
from simcore.graph.passes import UNCOMPILED
from simcore.specs.step import TorchStep, Workload
from simcore.trace.script.checkpoints import CheckpointGuard
from simcore.trace.script.cuda import pretend
from simcore.trace.script.generation import TracedGeneration, with_every_token
from simcore.trace.script.libraries import build_from_configs, wrapped
from simcore.trace.script.modes import ScriptLowering, ScriptRecorder
from simcore.trace.script.request import PretendedDevice
from simcore.trace.script.steps import FoundStep, StepFinder, StopScript
from simcore.trace.script.threads import SideThreads
from simcore.trace.torch.checkpointing import apply_checkpointing
from simcore.trace.torch.recorder import ResidentBytes, assemble
from simcore.trace.torch.step import MODES_WITH_GRAPHS
from simcore.trace.torch.tensors import (
    main_precision,
    memory_format,
    rate_type,
    storage_key,
    tensors_in,
    tensors_within,
    torch_dtype,
)
from simcore.trace.torch.tracer import untrained_notes

# Steps that never settle are averaged: so many of them, or of their kernels, after the first.
_MOST_STEPS, _MOST_KERNELS = 10, 30_000
# A script that is expected to train may evaluate this many batches first.
_MOST_EVALUATIONS = 1000


class _TracedStep(NamedTuple):
    found: FoundStep
    graph: OpGraph

    @property
    def signature(self) -> tuple[Any, ...]:
        flops = self.graph.matrix_flops
        return self.found, flops.sum(), (flops > 0).sum() or len(flops)


class TraceSession(StepFinder):
    """`changes` are what-ifs, which are laid over what the code itself does."""

    def __init__(
        self, name: str, device: PretendedDevice, changes: TorchStep, may_train: bool = False
    ) -> None:
        super().__init__()
        self._name, self._device, self._changes = name, device, changes
        self._mode, self._may_train = changes.stated("mode"), may_train
        self._recorder = ScriptRecorder(device.kind)
        self._lowering = ScriptLowering(self._recorder)
        self._steps: list[_TracedStep] = []
        self._layer_names: WeakKeyDictionary[nn.Module, str] = WeakKeyDictionary()
        self._models: list[nn.Module] = []
        self._compiled: WeakSet[nn.Module] = WeakSet()
        self._workers: WeakKeyDictionary[Any, int] = WeakKeyDictionary()
        self._on_device: WeakSet[Any] = WeakSet()
        self._replays = self._steady = self._stopped = False
        self._evaluations = 0
        self._generations: list[TracedGeneration] = []  # in this step
        self._most_tokens = 0
        self._untrained: dict[int, list[str]] = {}
        self._first_update: int | None = None  # where it falls among the allocations

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._undo = stack.enter_context(ExitStack())
            stack.enter_context(warnings.catch_warnings())
            stack.enter_context(self._lowering.installed(self._lowering.device.type))
            pretend(stack, self._device, self._recorder)
            self._threads = SideThreads(stack, self._recorder)
            self._guard = CheckpointGuard(stack)
            build_from_configs(stack)
            self.attach(stack)
            for patch in self._patches():
                stack.enter_context(patch)
            stack.enter_context(self._recorder)
            stack.enter_context(self._lowering)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, kind: Any, error: BaseException | None, *_: Any) -> bool:
        with self._stack:
            if error is None and not (self._steady or self._stopped):
                self._keep_last()
        # Once it is stopped, whatever its handlers raise on the way out changes nothing.
        return isinstance(error, StopScript) or (self._stopped and isinstance(error, Exception))

    def begin_at_once(self) -> None:
        """For a block, whose models and optimizers may exist already."""
        self.ends_at_backward = False
        self.begin_step()

    def _patches(self) -> list[Any]:
        registration = nn.modules.module.register_module_parameter_registration_hook
        return [
            registration(lambda _module, _name, weight: self._twin(weight)),
            register_optimizer_step_pre_hook(self._before_update),
            wrapped(DataLoader, "__iter__", self._in_one_process),
            wrapped(torch._C, "_group_tensors_by_device_and_dtype", self._grouped),
            wrapped(nn.Module, "_apply", self._keeping_buffers),
            wrapped(torch, "load", self._load_on_host),
            # A checkpoint compares devices, which it reads once with the modes and once without.
            mock.patch.dict(
                checkpoint._allowed_determinism_checks_to_fns, default=lambda t: (t.shape, t.dtype)
            ),
            mock.patch.object(torch, "compile", self._compile),
            mock.patch.object(nn.Module, "compile", lambda *a, **kw: self._compile(*a, **kw)),
        ]

    def _twin(self, tensor: Tensor, always: bool = False) -> Any:
        with torch._C.DisableTorchFunction():
            return self._lowering.twin(tensor, always)

    def _grouped(self, group: Callable[..., Any], lists: Any, *args: Any, **options: Any) -> Any:
        groups = group(tree_map_only(Tensor, self._twin, lists), *args, **options)
        seen_as = {torch.device("meta"): self._lowering.device}
        return {(seen_as.get(at, at), dtype): own for (at, dtype), own in groups.items()}

    def _keeping_buffers(
        self, apply: Callable[..., Any], module: Any, *args: Any, **kw: Any
    ) -> Any:
        """A module from before the block gets its real buffers back."""
        with torch._C.DisableTorchFunction():
            real = {k: v for k, v in module._buffers.items() if v is not None and not v.is_meta}
        self._undo.callback(module._buffers.update, real)
        return apply(module, *args, **kw)

    def _load_on_host(self, load: Callable[..., Any], f: Any, *args: Any, **options: Any) -> Any:
        with _unseen():
            return load(
                f, "cpu", *args[1:], **{k: options[k] for k in options.keys() - {"map_location"}}
            )

    # Data

    def _in_one_process(self, iterate: Callable[..., Any], loader: Any) -> Any:
        """There a batch's own time shows. Workers would only read ahead of a slow trace."""
        alone = copy.copy(loader)
        vars(alone).update(num_workers=0, timeout=0, pin_memory=False, _iterator=None)
        self._lowering.pinned_batches = loader.pin_memory
        with _unseen():
            if loader.num_workers and loader.worker_init_fn:
                info = worker.WorkerInfo(id=0, num_workers=1, seed=0, dataset=loader.dataset)
                with mock.patch.object(worker, "_worker_info", info):
                    loader.worker_init_fn(0)
            iterator = iterate(alone)
        self._workers[iterator] = loader.num_workers
        return iterator

    def fetch_batch(self, fetch: Callable[..., Any], iterator: Any) -> Any:
        first, start_s = not iterator._num_yielded, time.perf_counter()
        if iterator in self._on_device:
            return fetch(iterator)
        try:
            with _unseen():
                batch = fetch(iterator)
                on_device = any(tensor.is_meta for tensor in tensors_within(batch))
        except (RuntimeError, AssertionError, NotImplementedError):
            if not first:
                raise
            on_device = True
        seconds = time.perf_counter() - start_s
        if on_device:  # its data set or its collating uses the device, which only the modes know
            self._on_device.add(iterator)
            return fetch(iterator)
        if workers := self._workers.get(iterator):
            self._recorder.feed["workers_s"] += seconds / workers
        elif not (first and self.training):  # an epoch's shuffle is no part of a steady step
            self._recorder.host_took(seconds)
        return batch

    def fetch_aside(self, fetch: Callable[..., Any], iterator: Any) -> Any:
        start_s = time.perf_counter()
        batch = fetch(iterator)
        seconds = (time.perf_counter() - start_s) / (self._workers.get(iterator) or 1)
        self._threads.batches.append((seconds, sum(t.nbytes for t in tensors_within(batch))))
        return batch

    # Models

    def generate(self, generate: Callable[..., Any], *args: Any, **kw: Any) -> Any:
        if kw.get("assistant_model") or kw.get("prompt_lookup_num_tokens"):
            raise InputError(
                "A trace cannot tell which drafted tokens are kept. Predict the model itself, "
                "with --speculative."
            )
        traced = TracedGeneration(self._recorder)
        result = traced.run(lambda: generate(*args, **kw))
        self._generations.append(traced)
        return result

    def _compile(self, model: Any = None, **options: Any) -> Any:
        if model is None:
            return lambda later: self._compile(later, **options)
        if options.get("disable"):
            return model
        self._replays |= options.get("mode") in MODES_WITH_GRAPHS
        if not isinstance(model, nn.Module):
            return self._in_compiled_region(model)
        self._compiled.update(model.modules())
        vars(model)["_orig_mod"] = model
        self._undo.callback(vars(model).pop, "_orig_mod", None)
        return model

    def _in_compiled_region(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            self._recorder.compiled.enter("compiled")
            try:
                return function(*args, **kwargs)
            finally:
                self._recorder.compiled.leave()

        return call

    def _meet(self, model: nn.Module) -> None:
        """Name its layers, and make the changes that were asked for."""
        changes, title = self._changes, type(model).__name__
        for name, layer in model.named_modules(prefix=title):
            self._layer_names.setdefault(layer, name)
            if "_orig_mod" in layer._modules or layer._compiled_call_impl:  # before the block
                self._compiled.update(layer.modules())
        if next(model.parameters(), None) is None:
            return
        self._models.append(model)
        self._recorder.preparing = False
        for buffer in model.buffers():
            self._twin(buffer, always=True)
        if changes.compiled:
            self._compiled.update(model.modules())
        if layout := changes.stated("layout"):
            with self._recorder.silenced():
                for weight in model.parameters():
                    wanted = memory_format(weight.dim(), layout == "nhwc")
                    weight.data = weight.data.contiguous(memory_format=wanted)
        if changes.recompute != "none" and len(self._models) == 1:
            for layer in model.modules():
                if "forward" not in vars(layer):
                    self._undo.callback(vars(layer).pop, "forward", None)
            asked = Workload(model=self._name, source="script", recompute=changes.recompute)
            apply_checkpointing(model, asked)

    def call_module(
        self, call: Callable[..., Any], module: nn.Module, *args: Any, **kw: Any
    ) -> Any:
        if self._stopped:
            raise StopScript
        if module not in self._layer_names:
            self._meet(module)
        if module in self._compiled:
            call = self._in_compiled_region(call)
        self._recorder.layers.enter(self._layer_names[module])
        try:
            if self.depth == 1 and self._changes.precision.startswith("amp-"):
                with torch.autocast(
                    self._lowering.device.type, torch_dtype(self._changes.precision)
                ):
                    return call(module, *args, **kw)
            return call(module, *args, **kw)
        finally:
            self._recorder.layers.leave()

    # Updates

    def _before_update(self, optimizer: Any, args: Any, kwargs: Any) -> tuple[Any, Any]:
        if not any(optimizer is known for known in self.optimizers):  # its real state stays real
            self.optimizers.append(optimizer)
            self._undo.callback(setattr, optimizer, "state", optimizer.state)
            optimizer.state = defaultdict(dict)
        if str(self._changes.stated("optimizer")).startswith("fused-"):
            for group in (g for g in optimizer.param_groups if "fused" in g and not g["fused"]):
                self._undo.callback(group.update, fused=group["fused"], foreach=group["foreach"])
                group.update(fused=True, foreach=None)

        def after(closure: Any) -> Any:
            """Lightning runs both passes inside the optimizer's step."""
            self._recorder.updating = False
            loss = closure()
            self._begin_update(optimizer)
            return loss

        closure = kwargs.get("closure") or next(iter(args[1:]), None)
        if not callable(closure):
            self._begin_update(optimizer)
            return args, kwargs
        return args[:1], kwargs | {"closure": lambda: after(closure)}

    def _begin_update(self, optimizer: Any) -> None:
        self._recorder.updating, self._recorder.preparing = True, False
        self._first_update = self._first_update or len(self._recorder.lifetimes.live)
        own = {id(p) for group in optimizer.param_groups for p in group["params"]}
        self._untrained[id(optimizer)] = [
            name
            for model in self._models
            for name, weight in model.named_parameters()
            if id(weight) in own and weight.requires_grad and weight.grad is None
        ]

    def _on_update(self, optimizer: torch.optim.Optimizer, *_: Any) -> None:
        self._recorder.updating = False
        super()._on_update(optimizer)

    # Steps

    def begin_step(self) -> None:
        self._recorder.restart()
        self._recorder.feed.clear()
        self._generations = []
        self._recorder.paused = False

    def end_step(self, step: FoundStep) -> None:
        if step.trains and self._steps and not self._steps[0].found.trains:
            self._steps, self._steady = [], False
        if not self._steady and self._recorder.kernels:
            self._keep(step)
        self._evaluations += not step.trains
        waits = not step.trains and self._mode != "infer" and self._evaluations < _MOST_EVALUATIONS
        waits = waits and (self._mode == "train" or self._may_train or bool(self.optimizers))
        if self._steady and not waits:
            self._stopped = True
            raise StopScript

    def _keep(self, step: FoundStep) -> None:
        with _unseen():
            self._steps.append(_TracedStep(step, self._assembled(step)))
        later = self._steps[1:]
        same = later and later[-1].signature == self._steps[-2].signature
        # Optimizers that take turns are all waited for.
        if same and len(step.optimizers) >= len(self.optimizers) * step.trains:
            self._steps, self._steady = [later[-1]] * 2, True
        elif len(later) >= _MOST_STEPS or sum(len(s.graph.kernels) for s in later) > _MOST_KERNELS:
            self._steady = True

    def _keep_last(self) -> None:
        """The code has ended by itself. What follows its last update is no step."""
        if self._steps and self._steps[0].found.trains:
            return
        if self.training:
            self._steps = []
        if any(kernel.kind.is_matrix or not self._steps for kernel in self._recorder.kernels):
            self._keep(self.open_step("backward" if self.training else "call"))

    def _assembled(self, step: FoundStep) -> OpGraph:
        recorder, twin = self._recorder, self._lowering.twin
        weights = _distinct(twin(p) for model in self._models for p in model.parameters())
        weights += _distinct(
            (twin(p) for one in self.optimizers for g in one.param_groups for p in g["params"]),
            weights,
        )
        buffers = _distinct(twin(b) for model in self._models for b in model.buffers())
        state = [t for one in self.optimizers for t in tensors_in(list(one.state.values()))]
        state = _distinct(tensor for tensor in state if tensor.dim())
        # Those that were made before the trace began have been there all along.
        recorder.lifetimes.hold_throughout([*weights, *buffers])
        if step.kind == "update" and not self._steps:
            recorder.lifetimes.backdate(state, self._first_update or 0)
            recorder.kernels = [
                k for k in recorder.kernels if (k.kind.phase, k.kind.variant) != ("update", "fill")
            ]
        sizes = [[t.untyped_storage().nbytes() for t in own] for own in (weights + buffers, state)]
        written = sum(one.sequences * one.tokens for one in self._generations)
        self._most_tokens = max([self._most_tokens, *(one.tokens for one in self._generations)])
        tokens = written or recorder.language_tokens()
        facts = ModelFacts(
            sum(weight.numel() for weight in weights),
            sum(weight.nbytes for weight in weights),
            "tokens" if tokens else "samples",
            units_per_sample=(tokens or step.samples) / step.samples,
            loss="the code's own loss" if step.trains else None,
            settings=tuple(self._settings(step, weights).items()),
            feed=self._threads.added_to(DataFeed(**recorder.feed), max(self._backwards, 1)),
            trainable_parameters=sum(w.numel() for w in weights if w.requires_grad),
        )
        gradients = [weight.grad for weight in weights if weight.grad is not None]
        graph = assemble(
            recorder, ResidentBytes(sizes[0], sizes[1], [], []), gradients, facts, lasting=True
        )
        unavoidable = recorder.least_traffic_bytes([*weights, *state])
        graph = with_every_token(replace(graph, unavoidable_bytes=unavoidable), self._generations)
        return replace(graph, phases=()) if step.trains else graph

    def _settings(self, step: FoundStep, weights: list[Tensor]) -> dict[str, Any]:
        kernels, changes = self._recorder.kernels, self._changes
        precision, low = main_precision(weights), self._lowering.autocast.used
        if precision == "fp32" and low in (torch.float16, torch.bfloat16):
            precision = f"amp-{rate_type(torch.empty(0, dtype=low))}"
        tf32 = _allows_tf32() and self._device.kind == "gpu"
        compiled = fmean(
            [UNCOMPILED not in k.kind.traits for k in kernels if k.kind.is_matrix] or [0]
        )
        convolutions = [k for k in kernels if k.kind.is_conv]
        settings = {
            "batch": step.samples,
            "mode": "train" if step.trains else "infer",
            "precision": "tf32" if tf32 and precision == "fp32" else precision,
            "allow_tf32": tf32,
            "layout": "nhwc" if any("nhwc" in k.kind.traits for k in convolutions) else "nchw",
            "attention": self._lowering.attention,
            "compiled": any(UNCOMPILED not in kernel.kind.traits for kernel in kernels),
            "graph_replay": self._replays and compiled > 0.5,
            "cudnn_benchmark": torch.backends.cudnn.benchmark or not convolutions,
        }
        if not step.trains:
            return settings
        operators = {kernel.op for kernel in kernels}
        return settings | {
            "optimizer": " and ".join(map(_optimizer_name, self.optimizers)) or "none",
            "grad_scaler": "_amp_foreach_non_finite_check_and_unscale" in operators,
            "recompute": changes.recompute,
        }

    def graph(self) -> OpGraph:
        """Of the mean steady step."""
        if self._threads.use_device and not any(s.graph.matrix_flops.any() for s in self._steps):
            raise InputError(f"{self._name} runs its model in another thread. Use the main one.")
        if not self._steps:
            raise InputError(f"{self._name} ran no model and no kernel, so nothing is predicted.")
        steps = self._steps[1:] or self._steps
        last, graphs = steps[-1].found, [step.graph for step in steps]
        if self._mode and self._mode != ("train" if last.trains else "infer"):
            raise InputError(
                f"{self._name} does not {self._mode} here. Check --mode and its arguments."
            )
        fullest = max(graphs, key=lambda graph: graph.memory.peak)
        samples = fmean(step.found.samples for step in steps)
        units = fmean(s.found.samples * s.graph.facts.units_per_sample for s in steps)
        batch, values = max(round(samples), 1), self._recorder.values
        facts = replace(
            fullest.facts,
            units_per_sample=units / batch,
            settings=tuple((dict(fullest.facts.settings) | {"batch": batch}).items()),
            feed=DataFeed(*map(fmean, zip(*(graph.facts.feed for graph in graphs), strict=True))),
            notes=(*graphs[-1].facts.notes, *self._notes(last, len(steps))),
            untested=("sizes that depend on values",) * bool(values.guessed_sizes),
        )
        mean = _mean(graphs)
        kernels = list(mean.kernels)
        if not dict(facts.settings)["compiled"]:
            kernels = [kernel.with_kind(without=(UNCOMPILED,)) for kernel in kernels]
        return replace(
            fullest,
            kernels=tuple(kernels),
            facts=facts,
            unavoidable_bytes=mean.unavoidable_bytes,
            phases=mean.phases,
        )

    def _notes(self, last: FoundStep, count: int) -> list[str]:
        guessed = ", ".join(sorted(self._recorder.values.guessed_sizes))
        unplaced = self._lowering.on_gpu and not self._lowering.placed_any
        own_loop = last.kind == "call" and not self._most_tokens and count > 1
        notes = {
            "No update was seen, so a step is a forward and a backward pass.": last.kind
            == "backward",
            f"The steps differ, so this is the mean of {count} of them.": count > 1,
            f"generate() is costed up to its limit of {self._most_tokens:,} new tokens. If answers "
            "end sooner, set max_new_tokens to their usual length.": self._most_tokens,
            "A step is one call of the model, early in the loop. For a whole generation, with its "
            "prefill, use transformers' generate() or --output-len.": own_loop
            and self._steps[-1].graph.facts.unit == "tokens",
            "Another thread uses the device. Its kernels are not costed, and its data is timed "
            "only if it comes from a DataLoader.": self._threads.use_device,
            f"Sizes depend on the weights' values in {guessed}, so they were guessed.": guessed,
            f"{self._name} never names an accelerator. It is costed as if it did.": unplaced,
            f"{self._name} did not train, so this is its inference.": not (
                last.trains or self._mode
            )
            and (self._may_train or self.optimizers),
            "Its checkpoints were not written, and no older file was replaced or deleted.": (
                self._guard.held_back
            ),
        }
        untrained = [name for names in self._untrained.values() for name in names]
        return [*(note for note, applies in notes.items() if applies), *untrained_notes(untrained)]


def _mean(graphs: list[OpGraph]) -> OpGraph:
    if all(graph.phases for graph in graphs):
        parts = [_mean(list(own)) for own in zip(*(g.by_phase() for g in graphs), strict=True)]
        phases = tuple(
            GraphPhase(own[0].name, 0, fmean(p.repeats for p in own), float(part.unavoidable_bytes))
            for part, own in zip(parts, zip(*(g.phases for g in graphs), strict=True), strict=True)
        )
        unavoidable = sum(phase.unavoidable_bytes for phase in phases)
        return OpGraph((), unavoidable, phases=phases).with_phases(parts)
    kernels = (k._replace(repeat=k.repeat / len(graphs)) for g in graphs for k in g.kernels)
    return OpGraph(tuple(kernels), min(float(graph.unavoidable_bytes) for graph in graphs))


@contextmanager
def _unseen() -> Iterator[None]:
    with torch._C.DisableTorchFunction(), _disable_current_modes():
        yield


def _distinct(tensors: Any, known: Any = ()) -> list[Tensor]:
    """Tensors that share their storage count once."""
    taken = set(map(storage_key, known))
    return [t for key, t in {storage_key(t): t for t in tensors}.items() if key not in taken]


def _allows_tf32() -> bool:
    matmul = torch.backends.cuda.matmul
    newer = getattr(matmul, "fp32_precision", None)  # from torch 2.9, which refuses a mix of both
    return bool(matmul.allow_tf32 if newer is None else newer == "tf32")


def _optimizer_name(optimizer: torch.optim.Optimizer) -> str:
    group, name = optimizer.param_groups[0], type(optimizer).__name__.lower()
    momentum = "-momentum" * bool(name == "sgd" and group.get("momentum"))
    return "fused-" * bool(group.get("fused")) + name + momentum
