"""A language model's config, from which its time and memory are counted, and how it can be cut."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral
from typing import Any, Literal

from simcore.errors import InputError
from simcore.specs.dtypes import WeightFormat, weight_format
from simcore.transformer.blocks import (
    Attention,
    Block,
    Experts,
    LatentAttention,
    Matrix,
    Recurrent,
    largest_share,
)


@dataclass(frozen=True)
class Layer:
    blocks: tuple[Block, ...]
    norms: int = 2  # over the hidden width
    parallel: bool = False  # the blocks read one input, so their sum is reduced once

    @property
    def reductions(self) -> int:
        """All-reduces of the hidden state in a forward pass under tensor parallelism."""
        joined = sum(getattr(block, "compression", 1) > 1 for block in self.blocks)
        return 1 if self.parallel else len(self.blocks) - joined


@dataclass(frozen=True, eq=False)  # compared by identity, so that caches keyed by it are quick
class TransformerConfig:
    name: str
    model_type: str
    hidden: int
    vocab: int
    layers: tuple[Layer, ...]
    weights: WeightFormat
    tied: bool = False
    norm: Literal["rms_norm", "layer_norm"] = "rms_norm"
    norm_vectors: int = 1  # a scale, a scale and a bias, or neither
    outer_norms: int = 1  # before the first layer and after the last
    positions: Literal["rotary", "learned", "alibi", "none"] = "rotary"
    position_rows: int = 0  # of a learned table
    context: int | None = None  # the longest sequence that the config allows
    embedding_width: int = 0  # if it is not the hidden width
    head_bias: bool = False
    has_embedding: bool = True  # false for a pipeline's later stages
    has_head: bool = True  # false for its earlier ones
    kv_dtype: str | None = None  # if the cache's type is not that of the activations
    state_bits: int | None = None  # of recurrent state, if it is wider than the activations
    mtp_layers: int = 0  # for multi-token prediction; they are not among `layers`
    other_parameters: int = 0  # outside the layers and their matrices, such as further tables
    other_bits: float | None = None  # of all that is no matrix, if it is not the activations'
    from_gguf: bool = False
    encoder_parameters: int = 0  # about those of its vision tower, which a server loads too
    warnings: tuple[str, ...] = ()
    _parts: dict[tuple[object, ...], "TransformerConfig"] = field(
        default_factory=dict, init=False, repr=False
    )

    @cached_property
    def groups(self) -> tuple[tuple[Layer, int], ...]:
        """Each distinct layer, and how many there are."""
        return tuple(Counter(self.layers).items())

    @cached_property
    def blocks(self) -> tuple[tuple[Block, int], ...]:
        """Each distinct block, and how many there are."""
        counts: Counter[Block] = Counter()
        for layer, count in self.groups:
            for block in layer.blocks:
                counts[block] += count
        return tuple(counts.items())

    @cached_property
    def attentions(self) -> tuple[tuple[Attention | LatentAttention, int], ...]:
        return tuple((b, n) for b, n in self.blocks if isinstance(b, Attention | LatentAttention))

    @cached_property
    def experts(self) -> Experts | None:
        return next((block for block, _ in self.blocks if isinstance(block, Experts)), None)

    @cached_property
    def norms(self) -> int:
        return sum(layer.norms * n for layer, n in self.groups) + self.outer_norms * self.has_head

    @cached_property
    def reductions(self) -> int:
        return sum(layer.reductions * count for layer, count in self.groups)

    @property
    def head(self) -> Matrix:
        """It runs whether or not it is tied: tying saves storage only."""
        width = self.embedding_width or self.hidden
        return Matrix("lm_head", "head", width, self.vocab, self.head_bias)

    @cached_property
    def stored(self) -> tuple[tuple[Matrix, int], ...]:
        """Each matrix that takes memory, and the number of layers that have it."""
        stored = [(m, count) for block, count in self.blocks for m in block.matrices(self.hidden)]
        width = self.head.inputs
        if self.has_head:
            stored.append((self.head, 1))
        if self.has_embedding and not (self.tied and self.has_head):
            stored.append((Matrix("embedding", "embedding", width, self.vocab), 1))
        if width != self.hidden:
            projections = self.has_embedding + self.has_head
            stored.append((Matrix("projection", "mlp", width, self.hidden), projections))
        return tuple(stored)

    @cached_property
    def parameters(self) -> int:
        vectors = sum(block.vectors * count for block, count in self.blocks)
        rows = self.norms * self.norm_vectors + self.position_rows * self.has_embedding
        vectors += rows * self.hidden + self.other_parameters * self.has_embedding
        return sum(m.parameters * count for m, count in self.stored) + vectors

    @cached_property
    def active_parameters(self) -> int:
        """All but the experts that a token is not sent to."""
        idle = 0
        for block, count in self.blocks:
            if isinstance(block, Experts):
                routed = sum(
                    m.parameters for m in block.matrices(self.hidden) if m.role == "expert"
                )
                idle += count * routed * (block.count - block.per_token) // block.count
        return self.parameters - idle

    @cached_property
    def weight_bytes(self) -> int:
        bits = sum(m.elements * count * self.weights.bits_of(m.role) for m, count in self.stored)
        others = self.parameters - sum(m.elements * count for m, count in self.stored)
        return round((bits + others * (self.other_bits or self.weights.plain_bits)) / 8)

    def state_bytes(self, block: Recurrent) -> float:
        plain_bits = self.weights.plain_bits
        bits = block.state_elements * (self.state_bits or plain_bits)
        return (bits + block.conv_elements * plain_bits) / 8

    def with_weights(self, name: str | None) -> "TransformerConfig":
        """The model in another weight format. `None` and the checkpoint's own change nothing."""
        if name in (None, "auto") or (self.from_gguf and name == self.weights.name):
            return self
        weights = weight_format(str(name), self.weights)
        return self if weights is self.weights else self.stored_as(weights)

    def stored_as(self, weights: WeightFormat) -> "TransformerConfig":
        if (key := ("weights", weights)) not in self._parts:
            self._parts[key] = replace(
                self,
                weights=weights,
                kv_dtype=None if self.weights.doubt else self.kv_dtype,
                warnings=tuple(text for text in self.warnings if text != self.weights.doubt),
            )
        return self._parts[key]

    def on_device(
        self, tp: int = 1, ep: int = 1, expert_tp: int | None = None
    ) -> "TransformerConfig":
        """What the busiest of `tp` devices holds.

        Experts are dealt out to `ep` devices, and each is cut `expert_tp` ways: by default over
        the tensor-parallel devices that expert parallelism leaves.
        """
        key = ("device", tp, ep, expert_tp)
        if key not in self._parts:
            cut = {
                layer: replace(
                    layer,
                    blocks=tuple(
                        b.split(tp, ep, expert_tp) if isinstance(b, Experts) else b.split(tp)
                        for b in layer.blocks
                    ),
                )
                for layer, _ in self.groups
            }
            layers = tuple(cut[layer] for layer in self.layers)
            self._parts[key] = replace(self, layers=layers, vocab=largest_share(self.vocab, tp))
        return self._parts[key]

    def stages(self, pp: int) -> tuple["TransformerConfig", ...]:
        """A pipeline's stages. Layers left over go to those that have no head, last first."""
        if not 1 <= pp <= len(self.layers):
            raise InputError(f"{self.name} has {len(self.layers)} layers: pp cannot be {pp}.")
        if pp == 1:
            return (self,)
        each, spare = divmod(len(self.layers), pp)
        stages, start = [], 0
        for index in range(pp):
            end = start + each + (pp - 1 - spare <= index < pp - 1)
            key = ("stage", index, pp)
            if key not in self._parts:
                self._parts[key] = replace(
                    self,
                    layers=self.layers[start:end],
                    has_embedding=index == 0,
                    has_head=index == pp - 1,
                )
            stages.append(self._parts[key])
            start = end
        return tuple(stages)


def read_share(chance: float, tokens: Any, skewed: bool = False) -> Any:
    """Of the experts, those that get at least one token, if a token picks each with this chance.
    Real tokens favour some: `skewed` spreads their popularity exponentially."""
    return 1 - ((1 - chance) / (1 + (tokens - 1) * chance) if skewed else (1 - chance) ** tokens)


def experts_read(block: Experts, tokens: Any, skewed: bool = False) -> Any:
    return block.held * read_share(block.per_token / block.count, tokens, skewed)


_MOST_RANKS = 4096


def layout_warnings(
    shape: TransformerConfig, tp: int = 1, pp: int = 1, ep: int = 1
) -> tuple[str, ...]:
    """Refuse a layout that cannot run, and say what is wasteful about one that can."""
    for name, ranks in (("tp", tp), ("pp", pp), ("ep", ep)):
        if not isinstance(ranks, Integral) or not 1 <= ranks <= _MOST_RANKS:
            raise InputError(f"{name} must be a whole number from 1 to {_MOST_RANKS}, not {ranks}.")
    warnings = []
    for attention, _ in shape.attentions:
        if tp > attention.heads:
            raise InputError(
                f"{shape.name} has {attention.heads} attention heads, so tp cannot be {tp}. "
                "Lower it, or add pipeline stages."
            )
        if attention.heads % tp:
            warnings.append(
                f"{tp} ranks do not divide {attention.heads} heads. Many engines refuse that; "
                "the busiest rank is counted."
            )
        elif (
            isinstance(attention, Attention) and tp % attention.kv_heads and attention.kv_heads % tp
        ):
            warnings.append(uneven_split(f"{tp} ranks", f"{attention.kv_heads} KV heads"))
    layers = len(shape.layers)
    if pp > layers:
        raise InputError(f"{shape.name} has {layers} layers, so pp cannot be {pp}. Lower it.")
    if layers % pp:
        warnings.append(uneven_split(f"{pp} stages", f"{layers} layers"))
    return (*dict.fromkeys(warnings), *_expert_warnings(shape, tp, ep))


def uneven_split(sharers: str, shared: str) -> str:
    return f"Split unevenly: {sharers} share {shared}. The busiest device is counted."


def _expert_warnings(shape: TransformerConfig, tp: int, ep: int) -> tuple[str, ...]:
    if ep == 1:
        return ()
    if shape.experts is None:
        raise InputError(f"{shape.name} has no experts, so ep must be 1.")
    count = shape.experts.count
    if ep > count:
        raise InputError(f"{shape.name} has {count} experts, so ep cannot be {ep}. Lower it.")
    if tp % ep and ep % tp:
        raise InputError(f"One of tp and ep must divide the other, and {tp} and {ep} do not.")
    if count % ep:
        return (uneven_split(f"{ep} ranks", f"{count} experts"),)
    return ()
