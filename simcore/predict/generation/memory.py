"""What one device holds while a language model generates, and how many sequences fit on it.

Lengths and batches may be arrays. Where a pipeline's stages differ, the fullest one decides.
"""

from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np

from simcore.cost.coefficients import fitted_values
from simcore.cost.memory import GIB_BYTES, MemoryBreakdown
from simcore.errors import InputError
from simcore.graph.kernel import Size, larger, rounded_down, rounded_up, smaller
from simcore.io.shipped import fitted_cache
from simcore.predict.generation.offload import Offload
from simcore.specs.dtypes import kv_format
from simcore.transformer.blocks import Attention, Block, Experts, LatentAttention, Recurrent
from simcore.transformer.config import TransformerConfig, layout_warnings

WINDOW_POLICIES = {
    "trimmed": "sliding-window layers keep only their window",
    "full": "sliding-window layers reserve the full length",
}
# vLLM's defaults: the share of memory that it takes, and the tokens in a block and in a step.
USABLE_SHARE = 0.9
BLOCK_TOKENS = 16
STEP_TOKENS = 8192
_PROFILED_SEQUENCES = 256  # and the sequences whose logits it leaves room for
_LIVE_HIDDEN_STATES = 3  # the residual, a block's input, and its output
_ALL_ON_THE_DEVICE = Offload()
_LEAST_CACHE_SHARE = 0.01  # the layer whose prompt the device is working on
_SCALE_BYTES = 4 / 128  # for each number of a cache whose blocks have fp32 scales


class _Stage(NamedTuple):
    weight_bytes: int
    caches: tuple[tuple[int | None, float], ...]  # a window, and its layers' bytes for a token
    state_bytes: int
    logit_bytes: float  # of one sequence

    def kv_bytes(self, length: Size, block: int) -> Size:
        blocks = length if block == 1 else rounded_up(length / block)
        total: Size = self.state_bytes
        for window, token_bytes in self.caches:
            # A window that starts inside a block touches one block more.
            kept = blocks if window is None else smaller(blocks, -(-(window - 1) // block) + 1)
            total = total + kept * (block * token_bytes)
        return total

    @property
    def token_bytes(self) -> float:
        return sum(token_bytes for _, token_bytes in self.caches)


@dataclass(frozen=True, eq=False)
class DeviceMemory:
    kv_dtype: str
    windows: str
    _stages: tuple[_Stage, ...]
    _activation_token_bytes: float
    # The runtime's context lives in the share that an engine leaves free. Its libraries' buffers,
    # and a vision tower, come out of the share that it takes.
    context_bytes: float
    _buffer_bytes: float
    ranks: int = 1  # that share a batch out, under data-parallel attention

    @cached_property
    def weight_bytes(self) -> int:
        return max(stage.weight_bytes for stage in self._stages)

    @cached_property
    def kv_bytes_per_token(self) -> float:
        """With every attention layer counted, whether or not it has a window."""
        return max(stage.token_bytes for stage in self._stages)

    @cached_property
    def state_bytes(self) -> int:
        """What state-space layers keep for a request, however long it is."""
        return max(stage.state_bytes for stage in self._stages)

    @property
    def reserve_bytes(self) -> float:
        return self.context_bytes + self._buffer_bytes

    def kv_bytes(self, length: Size, block: int = 1) -> Size:
        """One sequence's cache and state, in whole blocks of `block` tokens."""
        return reduce(larger, (stage.kv_bytes(length, block) for stage in self._stages))

    def breakdown(
        self, batch: Size, length: Size, step_tokens: Size = STEP_TOKENS
    ) -> MemoryBreakdown:
        """What `batch` sequences need. A server takes its whole share whatever they need."""
        batch = rounded_up(batch / self.ranks)
        cache = batch * self.kv_bytes(length)
        by_stage = (
            s.weight_bytes + batch * (s.kv_bytes(length, 1) + s.logit_bytes) for s in self._stages
        )
        logits = reduce(larger, by_stage) - self.weight_bytes - cache
        return self.with_cache(cache, smaller(batch * length, step_tokens), logits)

    def with_cache(self, cache: Size, step_tokens: Size, logits: Size = 0) -> MemoryBreakdown:
        activations = step_tokens * self._activation_token_bytes + logits
        # The fullest stage may have neither the most weights nor the largest cache.
        return MemoryBreakdown(
            weights=self.weight_bytes,
            cache=cache + smaller(activations, 0),
            activations=larger(activations, 0),
            context=self.reserve_bytes,
        )

    def working_bytes(self, step_tokens: int, sequences: int) -> float:
        """Besides weights and cache. Activations are freed before logits are sampled."""
        logits = sequences * max(stage.logit_bytes for stage in self._stages)
        return self._buffer_bytes + max(step_tokens * self._activation_token_bytes, logits)

    def cache_bytes(
        self,
        memory_bytes: float,
        usable: float = USABLE_SHARE,
        step_tokens: int = STEP_TOKENS,
        sequences: int = _PROFILED_SEQUENCES,
    ) -> float:
        """The room for caches on the device whose bytes a token are `kv_bytes_per_token`."""
        budget, activations = self._budget_bytes(memory_bytes, usable), self._activation_token_bytes
        sequences = min(sequences, step_tokens)
        rooms = [
            (
                budget - s.weight_bytes - max(step_tokens * activations, sequences * s.logit_bytes),
                s.token_bytes,
            )
            for s in self._stages
        ]
        if min(room for room, _ in rooms) <= 0:
            return 0.0
        # Every stage holds the same tokens, so the one with room for the fewest decides.
        scaled = [room * self.kv_bytes_per_token / each for room, each in rooms if each]
        return float(min(scaled or [room for room, _ in rooms]))

    def blocks(
        self,
        memory_bytes: float,
        usable: float = USABLE_SHARE,
        block: int = BLOCK_TOKENS,
        step_tokens: int = STEP_TOKENS,
    ) -> int:
        """Blocks of the paged cache. A model without attention has none."""
        if not self.kv_bytes_per_token:
            return 0
        room = self.cache_bytes(memory_bytes, usable, step_tokens)
        return int(room // (block * self.kv_bytes_per_token))

    def max_batch(
        self,
        memory_bytes: float,
        length: Size,
        usable: float = USABLE_SHARE,
        block: int = BLOCK_TOKENS,
        step_tokens: Size = STEP_TOKENS,
    ) -> Any:
        """How many sequences of `length` tokens fit at once: an int, or an array of them."""
        budget = self._budget_bytes(memory_bytes, usable)

        def fitting(stage: _Stage) -> Any:
            room = budget - stage.weight_bytes
            each = stage.kv_bytes(length, block) + stage.logit_bytes
            in_full_steps = (room - step_tokens * self._activation_token_bytes) / larger(each, 1)
            in_one_step = room / (each + length * self._activation_token_bytes)
            return rounded_down(larger(larger(in_full_steps, in_one_step), 0))

        batch = self.ranks * reduce(smaller, map(fitting, self._stages))
        return batch.astype(np.int64) if isinstance(batch, np.ndarray) else int(batch)

    def _budget_bytes(self, memory_bytes: float, usable: float) -> float:
        if not 0 < usable <= 1:
            raise InputError(f"The usable share of memory must be above 0 and at most 1: {usable}.")
        taken = min(usable * memory_bytes, memory_bytes - self.context_bytes)
        return taken - self._buffer_bytes


@fitted_cache
def device_memory(
    shape: TransformerConfig,
    tp: int = 1,
    pp: int = 1,
    ep: int = 1,
    kv_dtype: str | None = None,
    windows: str = "trimmed",
    context: float = 0,
    dp: int = 1,
    draft: TransformerConfig | None = None,  # one device's share of it
    offload: Offload = _ALL_ON_THE_DEVICE,
    coefficients: tuple[tuple[str, float], ...] = (),
) -> DeviceMemory:
    layout_warnings(shape, tp // dp, pp, ep)
    if windows not in WINDOW_POLICIES:
        raise InputError(f"The window policy is {' or '.join(WINDOW_POLICIES)}, not {windows!r}.")
    c = dict(coefficients) or fitted_values("engine_memory")
    wanted = shape.kv_dtype if kv_dtype in (None, "auto") else kv_dtype
    kv_name, kv_number_bytes = kv_format(wanted, shape.weights.dtype)
    local = shape.on_device(tp // dp, ep, -(-tp // ep))
    logit_bytes = shape.vocab * c["logit_bytes"]
    *others, last = ([stage] for stage in local.stages(pp))
    held = (*others, [*last, draft] if draft else last)
    stages = {_stage(models, kv_number_bytes, windows, logit_bytes, offload) for models in held}
    widest = max(_live_elements(block, shape.hidden, dp) for block, _ in local.blocks)
    token_bytes = (widest + _LIVE_HIDDEN_STATES * shape.hidden) * shape.weights.plain_bits / 8
    buffer_gib = c["runtime_gib"] + c["collective_gib"] * (tp * ep > 1)
    buffer_bytes = buffer_gib * GIB_BYTES + 2 * shape.encoder_parameters / (tp // dp)
    activation_bytes = c["activation_size"] * token_bytes
    return DeviceMemory(
        kv_name, windows, tuple(stages), activation_bytes, context, buffer_bytes, dp
    )


def _cached_bytes(block: Attention | LatentAttention, number_bytes: float) -> float:
    """Sparse latent attention's fp8 cache has scales, and keeps its rotary part in 16 bits."""
    plain = block.cached_elements * number_bytes
    if not (isinstance(block, LatentAttention) and block.selected and number_bytes == 1):
        return plain
    more = (block.kv_rank + block.index_dim) * _SCALE_BYTES + block.rope_dim
    return plain + more / block.compression


def _stage(
    models: list[TransformerConfig],
    kv_number_bytes: float,
    windows: str,
    logit_bytes: float,
    offload: Offload,
) -> _Stage:
    """A stage of the model, and after the last one any draft."""
    caches: dict[int | None, float] = {}
    for attention, count in (one for model in models for one in model.attentions):
        window = attention.window if windows == "trimmed" else None
        held = count * max(1 - offload.cache_share, _LEAST_CACHE_SHARE)
        caches[window] = caches.get(window, 0) + held * _cached_bytes(attention, kv_number_bytes)
    state_bytes = sum(
        count * round(model.state_bytes(block))
        for model in models
        for block, count in model.blocks
        if isinstance(block, Recurrent)
    )
    weight_bytes = sum(model.weight_bytes for model in models) - offload.weight_bytes(models[0])
    return _Stage(
        weight_bytes, tuple(caches.items()), state_bytes, logit_bytes * models[0].has_head
    )


def _live_elements(block: Block, hidden: int, ranks: int = 1) -> float:
    """Inside a block, for one token: its first matrices' outputs and its last one's input."""
    if isinstance(block, Experts):
        routed = ranks * block.per_token * block.held / block.count
        shared = _live_elements(block.shared, hidden) if block.shared else 0
        return routed * (_live_elements(block.expert, hidden) + hidden) + shared
    *first, last = block.matrices(hidden)
    rotated = block.heads * block.head_dim if isinstance(block, Attention) else 0
    return sum(matrix.outputs for matrix in first) + last.inputs + rotated


def engine_parts_gib(memory: MemoryBreakdown) -> dict[str, float]:
    parts = memory.parts_gib("weights", "cache", "context", "activations")
    return {"runtime" if name == "context" else name: gib for name, gib in parts.items()}
