"""The one list of a transformer's kernels and collectives: for any phase, style and parallelism.

One walk over the blocks serves prefill, decode and training. With `Backward`, each operation also
gives its gradients' kernels and the bytes that it keeps for them. Sizes may be arrays. A kernel's
`layer` names its part of the step, and its `repeat` counts the layers.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, Self

import numpy as np

from simcore.cost.collectives import collective_seconds
from simcore.graph import formulas
from simcore.graph.formulas import AttentionShape
from simcore.graph.kernel import Array, Kernel, Kind, Size, larger
from simcore.graph.passes import FP8_MULTIPLE, fp8_cast
from simcore.hardware.links import Cluster
from simcore.hardware.profile import Collective
from simcore.specs.dtypes import DTYPE_BYTES
from simcore.transformer.adapters import Adapter
from simcore.transformer.blocks import (
    Attention,
    Block,
    CompressedAttention,
    Experts,
    LatentAttention,
    Matrix,
    Mlp,
    Recurrent,
)
from simcore.transformer.config import experts_read
from simcore.transformer.iteration import keys_seen
from simcore.transformer.placement import Placement, reach
from simcore.transformer.styles import PATCHED, STYLES, KernelStyle, Stream

Attending = Attention | LatentAttention
# Up to this many tokens ggml multiplies by vectors, so it wastes no part of a tile. Above that
# many, it used to unpack a whole matrix to 16 bits and call the BLAS library.
_GGML_VECTOR_ROWS, _WHOLE_TILE, _GGML_BLAS_ABOVE = 8, 128, 32
# On a CPU, each of the first rows unpacks the weights anew, and so costs this much more than one in
# a tile. From llama-bench's prompts of 1 to 64 tokens on x86, in three shapes and two formats.
_GGML_UNTILED_ROWS, _GGML_UNTILED_COST = 6, 1.6
# Unfused, it writes fp32 scores, reads and writes them for the softmax, narrows and reads them.
_GGML_SCORE_BYTES = 4 + 8 + 6 + 2
# Sampling widens the logits to fp32, then reads and writes them for the softmax and the choice.
_SAMPLING_BYTES, _SAMPLING_LAUNCHES = 18, 3
_AFTER_A_NORM = ("qkv", "up")  # which casts these GEMMs' input too
_SCAN_CHUNK = 128  # tokens that Mamba 2 and gated delta turn into GEMMs at a time
# Families whose q, k and v are one linear layer, and those that store a weight as [in, out].
_ONE_PROJECTION = {"gpt2", "gpt_bigcode", "gpt_neox", "falcon", "mpt", "bloom", "phi3"}
_UNTRANSPOSED = {"gpt2"}
_LINEAR_CALLS, _ATTENTION_CALLS = 4, 14  # module calls and views, as traces count them
_SKINNY_ROWS = 4  # a CPU's BLAS takes another route for fewer, and a third for one row
# glibc maps larger blocks afresh each time. It also gives back the top of its heap once twice its
# largest block lies free there: an MLP holds three of that size, so each layer takes them anew.
_LARGEST_REUSED_BYTES, _SMALLEST_TRIMMED_BYTES, _TRIMMED_MLP_TENSORS = 32 * 2**20, 2**20, 3


class Backward(NamedTuple):
    """How a model is trained."""

    cp: Size = 1
    sequence_parallel: Size = 0
    fused_attention: bool = True
    dropout: bool = False
    loss_bytes: float = 4  # of a logit
    fused_loss: bool = False
    fused_norms: bool = False  # and rotary positions, in the eager style
    exchanges_tokens: bool = False  # each goes once to a node, as in DeepEP
    casts_weights: bool = True  # to fp8 or fp4 in every micro-step, and not once a step
    heads: int = 1  # one more for each layer of multi-token prediction
    adapter: Adapter | None = None  # with one, all else is frozen


class Transfer(NamedTuple):
    """A collective among `ranks` devices, each `stride` from the next."""

    group: Literal["tensor", "expert", "context", "pipeline"]
    op: Collective
    size_bytes: Size
    ranks: Size
    stride: Size
    repeat: Size  # those that the device waits for
    calls: Size  # those that the host issues
    layer: str
    backward: bool
    routed: Experts | None = None  # if it takes tokens to these experts, or brings them back

    def seconds(self, cluster: Cluster, custom: bool = False) -> Array:
        experts, nodes = (self.routed.per_token, self.routed.most_nodes) if self.routed else (0, 0)
        each_s = collective_seconds(
            cluster,
            self.op,
            self.size_bytes,
            self.ranks,
            self.stride,
            custom,
            experts,
            nodes or math.inf,
        )
        return self.repeat * each_s


def weight_gemm(on: Placement, matrix: Matrix, rows: Size, copies: Size = 1) -> Kernel:
    """`rows` tokens through each of `copies` matrices, whose weights come from memory."""
    weights, dtype, speedup = on.local.weights, on.dtype, on.plain_speedup
    if quantised := on.quantised_dtype(matrix.role):
        dtype, speedup = quantised, 1
    kernel = formulas.gemm(dtype, rows, matrix.outputs, matrix.inputs, copies)
    stored = copies * matrix.inputs * matrix.outputs * weights.bits_of(matrix.role) / 8
    return kernel._replace(
        kind=formulas.grouped_kind(dtype) if matrix.role == "expert" else kernel.kind,
        flops=kernel.flops / speedup,
        bytes=stored + copies * rows * (matrix.inputs + matrix.outputs) * on.width,
        cold_bytes=stored,
        m=np.where(rows <= _GGML_VECTOR_ROWS, _WHOLE_TILE, rows) if on.style == "ggml" else rows,
        op=matrix.role,
    )


def decode_attention(
    on: Placement, block: Attending, sequences: Size, keys: Size, queries: int = 1
) -> Kernel:
    """Several queries, as in verifying a draft, share one pass over the cache."""
    if isinstance(block, LatentAttention):  # keys and values are the same cached vector
        kv_heads, key_dim, value_dim = 1, block.key_elements, block.kv_rank
    else:
        kv_heads, key_dim, value_dim = block.kv_heads, block.head_dim, block.value_dim
    heads, keys = block.heads * queries, keys / block.compression
    shape = AttentionShape(sequences, heads, kv_heads, 1, keys, key_dim, value_dim)
    kernel = formulas.decode_attention(on.dtype, shape)
    cache_bytes = sequences * keys * block.key_elements * on.kv_width
    return kernel._replace(
        kind=kernel.kind.with_traits(*["narrow_cache"] * on.narrow_cache),
        bytes=cache_bytes + sequences * heads * (key_dim + value_dim) * on.width,
        cold_bytes=cache_bytes,
    )


def _unabsorbed(
    block: Attending, batch: Size, queries: Size, keys: Size, causal: bool
) -> AttentionShape:
    expanded = 1 if isinstance(block, CompressedAttention) else block.heads
    kv_heads = expanded if isinstance(block, LatentAttention) else block.kv_heads
    return AttentionShape(
        batch, block.heads, kv_heads, queries, keys, block.head_dim, block.value_dim, causal
    )


def prefill_attention(
    on: Placement, block: Attending, prompts: Size, chunk: Size, context: Size
) -> Kernel:
    window = reach(block)
    keys = context + chunk if window is None else np.minimum(context, window) + chunk
    shape = _unabsorbed(block, prompts, chunk, keys, causal=True)
    kernel = formulas.attention(on.dtype, shape)
    return kernel._replace(
        flops=kernel.flops
        * chunk
        * keys_seen(context, chunk, window)
        / shape.pairs
        / block.compression
    )


def _busiest_experts(block: Experts, tokens: Array, ep: int) -> tuple[Array, Array]:
    """Experts read, and the tokens of each, on the device that chance gives the most work."""
    lead = math.sqrt(2 * math.log(ep))  # of the largest of `ep` draws, in standard deviations
    read = experts_read(block, tokens)
    read = np.clip(read + lead * np.sqrt(read * (1 - read / block.held)), 1, block.held)
    routed = tokens * block.per_token * block.held / block.count
    return read, np.maximum((routed + lead * np.sqrt(routed)) / read, 1)


class KernelBuilder:
    """Call the phases that are wanted, then read `kernels`, `transfers` and `kept_bytes`."""

    def __init__(self, on: Placement, backward: Backward | None = None) -> None:
        self.on, self.backward, self._config = on, backward, on.local
        self.kernels: list[Kernel] = []
        self.transfers: list[Transfer] = []
        self.kept_bytes: defaultdict[str, Size] = defaultdict(float)  # by part
        # The share of the tokens that a device holds between blocks.
        self.norm_share: Size = 1 - (backward.sequence_parallel if backward else 0) * (
            1 - 1 / on.tp
        )
        self._adapter = backward.adapter if backward else None
        self._style, self._part, self._count = on.style, "layer", 1

    # The phases.

    def layers(self, tokens: Any) -> Self:
        """All that depends on the number of tokens alone."""
        config, on = self._config, self.on
        self._enter("layer", sum(layer.norms * count for layer, count in config.groups))
        self._vector(config.norm, tokens * self.norm_share, config.hidden)
        self._enter("head", 1 if self.backward else config.outer_norms)
        self._vector(config.norm, tokens * self.norm_share, config.hidden)
        for block, count in config.blocks:
            self._enter("layer", count)
            self._block(block, tokens)
        state_bytes = tokens * config.hidden * on.width
        # The embedding is split too. Backward, it is the head's input that is summed.
        whole = sum(n for b, n in config.blocks if isinstance(b, Experts) and self._folded)
        self._reduce_state(state_bytes, "layer", config.reductions - whole, (False, True))
        self._reduce_state(state_bytes, "embedding", 1, (False,))
        self._reduce_state(state_bytes, "head", 1, (True,))
        if not self.backward:  # in training the schedule decides what the stages send
            self._enter("layer", on.pp - 1)
            self._send("pipeline", "send_recv", state_bytes, on.pp, on.tp)
        return self

    def routed(self, tokens: Any) -> Self:
        """The routed experts, for all ranks' tokens. Without data-parallel attention, those are
        among `layers`."""
        for block, count in self._config.blocks:
            if isinstance(block, Experts) and self.on.dp > 1:
                self._enter("layer", count)
                self._routed_experts(block, tokens)
        return self

    def sampling(self, sequences: Any) -> Self:
        """Only each sequence's last token goes through the head."""
        self._enter("head")
        self._linear(self._config.head, sequences)
        logits = sequences * self.on.whole.vocab
        self._send("tensor", "all_gather", logits * self.on.width, self.on.attention_tp)
        self._enter("sampling")
        kind = Kind("elementwise", "fp32", "arithmetic")
        self._add(
            formulas.vector(kind, logits, _SAMPLING_BYTES * logits)._replace(
                launches=_SAMPLING_LAUNCHES
            )
        )
        return self

    def decode(self, sequences: Any, length: Any, queries: int = 1) -> Self:
        """The kernels that mix tokens. `length` includes the new token."""
        for block in self._mixers("decode attention"):
            if isinstance(block, Recurrent):
                state = self._config.state_bytes(block) / self.on.width + 1
                self._vector("state_update", sequences * queries, state, cold_share=1)
            elif self._style == "eager":
                self._attend_eagerly(block, sequences, 1, length, causal=False)
            else:
                keys = np.minimum(length, reach(block) or np.inf)
                self._add(decode_attention(self.on, block, sequences, keys, queries))
                self._indexer(block, sequences, queries, length)
        return self

    def prefill(self, tokens: Any, span: Any) -> Self:
        """The kernels that mix tokens, each of which sees `span` keys on average: in whole prompts
        where there are tokens enough, and otherwise in one chunk behind a context."""
        chunk = np.minimum(tokens, 2 * span - 1)
        prompts, context = tokens / chunk, span - (chunk + 1) / 2
        for block in self._mixers("prefill attention"):
            if isinstance(block, Recurrent):
                self._scan(block, tokens)
            elif self._style == "eager":
                self._attend_eagerly(block, prompts, chunk, context + chunk, causal=True)
            else:
                self._add(kernel := prefill_attention(self.on, block, prompts, chunk, context))
                self._indexer(block, prompts, chunk, span)
                if (
                    self._style == "ggml" and self.on.legacy
                ):  # every score reaches memory, the masked ones too
                    passes = Stream(
                        "elementwise arithmetic", _GGML_SCORE_BYTES / self.on.width, launches=3
                    )
                    self._stream(passes, block.heads * tokens, kernel.n)
        return self

    def micro_step(self, batch: Size, seq_len: int) -> Self:
        """Forward and backward, from the embedding to the loss."""
        assert self.backward
        config, on = self._config, self.on
        # Context parallelism shares the causal triangle out evenly.
        sequences = batch / self.backward.cp
        tokens = sequences * seq_len
        self.layers(tokens)
        for block in self._mixers("layer"):
            if isinstance(block, Recurrent):
                self._scan(block, tokens)
            else:
                self._part = "core"  # which is what selective checkpointing runs again
                self._attend_in_training(block, sequences, seq_len, self.backward)
        self._enter("embedding")
        self._vector("embedding", tokens, config.hidden)
        if not self._adapter:
            self._vector("embedding_gradient", config.vocab, config.hidden)
        self._enter("head", self.backward.heads)
        self._linear(config.head, tokens, kept_share=self.norm_share)
        self._enter("loss", self.backward.heads)
        widened = 1 if self.backward.fused_loss else max(self.backward.loss_bytes / on.width, 1)
        if widened > 1:
            self._stream(Stream("elementwise cast", 1 + widened, 1 + widened), tokens, config.vocab)
        later = 1 if self.backward.fused_loss else 4 * widened
        softmax = Stream("normalisation softmax", 2 * widened, later, run="row")
        self._stream(softmax, tokens, config.vocab)
        return self

    # The blocks.

    def _block(self, block: Block, tokens: Array) -> None:
        hidden = self._config.hidden
        # Only attention and MLPs are known operator by operator, so the others' host time is low.
        self._style = self._style_if(isinstance(block, Attention | Mlp))
        read_input = False
        for matrix in block.matrices(hidden):
            if isinstance(block, Experts) and matrix.role == "expert":
                continue
            # Sequence parallelism keeps the block's input cut, and gathers it again.
            is_input = matrix.inputs == hidden and not read_input
            read_input |= is_input
            for index, piece in enumerate(self._pieces(block, matrix)):
                self._linear(
                    piece, tokens, kept_share=0 if index else self.norm_share if is_input else 1
                )
                if index:
                    self._vector("shared_input", tokens, matrix.inputs)
            self._adapt(block, matrix, tokens)
        if isinstance(block, Mlp):
            self._activation(block, tokens)
        elif isinstance(block, Experts):
            self._routing(block, tokens)
        elif isinstance(block, Recurrent):
            self._vector("short_conv", tokens, max(block.conv_channels, 1))
            self._vector("scan_gate", tokens, block.width)
        else:
            self._around_attention(block, tokens)
        self._style = self.on.style
        self._vector("residual", tokens * self.norm_share, hidden)
        if self.backward and self.backward.dropout:  # the forward kernel is the residual's
            mask = Stream("elementwise dropout", 0.5, 2.5, kept=1 / self.on.width)
            self._stream(mask, tokens * self.norm_share, hidden)

    def _pieces(self, block: Block, matrix: Matrix) -> list[Matrix]:
        """transformers runs q, k and v apart, and gate and up."""
        widths = [matrix.outputs]
        if self._style == "eager" and isinstance(block, Mlp) and matrix.name == "up":
            widths = [block.width] * (1 + block.gated)
        elif self._style == "eager" and isinstance(block, Attention) and matrix.name == "qkv":
            keys = block.kv_heads * block.head_dim
            if self._config.model_type not in _ONE_PROJECTION:
                widths = [matrix.outputs - 2 * keys, keys, keys]
        return [matrix._replace(outputs=width) for width in widths]

    def _activation(self, mlp: Mlp, rows: Size) -> None:
        names = ["gated" if mlp.gated else "activation"]
        if self._style == "eager":
            names = [mlp.activation if mlp.activation in STYLES["eager"] else "activation"]
            names += ["gate"] * mlp.gated
        for name in names:
            self._vector(name, rows, mlp.width)

    def _experts_at_work(self, block: Experts, tokens: Array) -> tuple[Size, Size]:
        """The tokens of each expert that runs, and how many do."""
        if not self.backward:
            return _busiest_experts(block, tokens, self.on.ep)[::-1]
        # With even routing, from every device that the experts are spread over.
        groups = max(self.on.ep / self.on.tp, 1)
        return np.maximum(tokens * groups * block.per_token / block.count, 1), block.held

    @property
    def _folded(self) -> bool:
        """In training, tensor-parallel ranks then hold whole experts, and send them tokens."""
        return bool(self.backward) and self.on.ep >= self.on.tp > 1

    def _routed_experts(self, block: Experts, tokens: Array) -> None:
        for matrix in block.matrices(self._config.hidden):
            if matrix.role == "expert":
                self._linear(matrix, *self._experts_at_work(block, tokens))
                self._adapt(block, matrix, *self._experts_at_work(block, tokens))
        self._activation(block.expert, self._routed_rows(block, tokens))

    def _routed_rows(self, block: Experts, tokens: Array) -> Size:
        if self.backward:
            return block.held * self._experts_at_work(block, tokens)[0]
        return tokens * block.per_token * block.held / block.count

    def _exchange(self, block: Experts, tokens: Array) -> None:
        """Of one rank's tokens, under data-parallel attention."""
        on, elements = self.on, tokens * (block.latent or self._config.hidden)
        sent_width = DTYPE_BYTES[on.quantised_dtype("expert") or on.dtype]
        if on.ep < on.tp:  # every rank has a part of an expert, so it needs every token
            self._send("expert", "all_gather", on.dp * elements * sent_width, on.tp)
            self._send("expert", "reduce_scatter", on.dp * elements * on.width, on.tp)
        else:
            for width in (sent_width, on.width):
                self._send("expert", "all_to_all", elements * width, on.ep, routed=block)

    def _routing(self, block: Experts, tokens: Array) -> None:
        on, hidden = self.on, self._config.hidden
        width, routed = block.latent or hidden, self._routed_rows(block, tokens * on.dp)
        if on.dp > 1:
            self._exchange(block, tokens)
        else:
            self._routed_experts(block, tokens)
        if self.backward:
            how = block if self.backward.exchanges_tokens else None
            copies, stride = 1 if how else block.per_token, max(on.tp // on.ep, 1)
            sent_bytes = tokens / min(on.tp, on.ep) * copies * width * on.width
            for backward in (False, True):  # tokens go to their experts and come back
                self._send("expert", "all_to_all", sent_bytes, on.ep, stride, 2, 2, backward, how)
        self._vector("router", tokens, block.count)
        fused = self.backward and self.backward.exchanges_tokens
        self._vector("fused_dispatch" if fused else "dispatch", routed, width)
        self._vector("routing", tokens + routed, hidden)
        if block.shared:
            self._activation(block.shared, tokens)
            self._vector("shared_expert", tokens, hidden)

    def _around_attention(self, block: Attending, tokens: Size) -> None:
        rotary = self._config.positions == "rotary"
        if self.backward:
            shape = _unabsorbed(block, 1, 1, 1, False)
            both = block.head_dim + block.value_dim
            self._vector("qkv", tokens, block.heads * block.head_dim + shape.kv_heads * both)
        else:
            self._vector("cache_write", tokens, max(block.cached_elements, 1))
        if isinstance(block, LatentAttention):
            self._vector("latent_join", tokens, block.head_dim, block.heads)
            self._vector("latent_norm", tokens, block.q_rank + block.kv_rank)
            if rotary:
                self._vector("rotary", tokens, block.rope_dim, block.heads + 1)
            return
        apart = (block.heads, block.kv_heads)
        for heads in apart if self._style == "eager" else [sum(apart)]:
            if block.qk_norm:
                layered = self._style == "eager" and self._config.norm == "layer_norm"
                self._vector("layer_norm" if layered else "qk_norm", tokens, block.head_dim, heads)
            if rotary:
                self._vector("rotary", tokens, block.head_dim, heads)

    def _mixers(self, part: str) -> Iterator[Attending | Recurrent]:
        blocks = self._config.blocks
        self._style = self._style_if(all(isinstance(b, Attention | Mlp) for b, _ in blocks))
        for block, count in blocks:
            if isinstance(block, Attending | Recurrent):
                self._enter(part, count)
                yield block
        self._style = self.on.style

    def _attend_eagerly(
        self, block: Attending, batch: Size, queries: Size, keys: Size, causal: bool
    ) -> None:
        keys = np.minimum(keys, (block.window or np.inf) + queries)
        self._vector(
            "cache_copy",
            batch * keys,
            max(block.cached_elements / 2, 1),
            cold_share=0.5 * (not causal),
        )
        shape = _unabsorbed(block, batch, queries, keys, causal)
        kernel = (formulas.attention if causal else formulas.decode_attention)(self.on.dtype, shape)
        self._add(kernel._replace(calls=_ATTENTION_CALLS))

    def _attend_in_training(
        self, block: Attending, sequences: Size, length: int, how: Backward
    ) -> None:
        on, seen = self.on, min(length, reach(block) or length)
        keys = seen - seen * (seen - 1) / (2 * length) if seen < length else length
        shape = _unabsorbed(block, sequences, length, keys, causal=seen == length)
        if how.fused_attention:
            self._add(formulas.attention(on.dtype, shape))
            self._add(formulas.attention(on.dtype, shape, backward=True), backward=True)
            if self._adapter and "o" not in self._adapter.targets:  # which would keep it too
                self._keep(sequences * length * block.heads * block.value_dim * on.width)
        else:  # the whole square of scores passes through memory
            dtype, heads = "tf32" if on.gemm_dtype == "tf32" else on.dtype, sequences * block.heads
            self._gemms(dtype, length, length, block.head_dim, heads)
            self._gemms(dtype, length, block.value_dim, length, heads)
            self._vector("softmax", heads * length, length)
            if how.dropout:
                mask = Stream("elementwise dropout", 2.5, 2.5, kept=1 + 1 / on.width)
                self._stream(mask, heads * length, length)
        # Keys and values pass round the ring, and backward their gradients travel with them.
        kv_bytes = (
            sequences * length * shape.kv_heads * (block.head_dim + block.value_dim) * on.width
        )
        for backward in (False, True):
            turns = how.cp - 1
            self._send(
                "context",
                "send_recv",
                kv_bytes,
                how.cp,
                on.tp,
                (1 + backward) * turns,
                turns,
                backward,
            )

    def _indexer(self, block: Attending, groups: Size, rows: Size, keys: Size) -> None:
        """Sparse attention first scores every cached token."""
        if block.index_heads:
            keys = keys / block.compression
            kernel = formulas.gemm(
                self.on.dtype, rows * block.index_heads, keys, block.index_dim, groups
            )
            self._add(
                kernel._replace(
                    bytes=groups * keys * (block.index_dim * self.on.kv_width + 4 * rows)
                )
            )

    def _scan(self, block: Recurrent, tokens: Size) -> None:
        if block.kind == "mamba":  # every number of the state is updated for every token
            self._stream(
                Stream("elementwise arithmetic", 4, 8), tokens, block.width, work=block.state_size
            )
        elif block.state_size:
            self._gemms(self.on.dtype, tokens, block.width, 2 * block.state_size + _SCAN_CHUNK)
            self._vector("scan_passes", tokens, block.width)

    # The operations.

    def _linear(self, matrix: Matrix, rows: Size, copies: Size = 1, kept_share: Size = 1) -> None:
        if self.backward:
            self._trained_linear(matrix, rows, copies, kept_share)
            return
        on, kernel = self.on, weight_gemm(self.on, matrix, rows, copies)
        if self._style == "eager":
            self._eager_linear(matrix, kernel, rows)
            return
        if on.style == "ggml" and on.on_cpu and on.unpacks(matrix.role):
            untiled = _GGML_UNTILED_ROWS / np.maximum(rows, _GGML_UNTILED_ROWS)
            work = kernel.flops * (1 + _GGML_UNTILED_COST * untiled)
            kernel = kernel._replace(flops=work, m=_WHOLE_TILE)
        self._add(kernel)
        many = (on.style == "ggml" and not on.on_cpu) * np.greater(rows, _GGML_BLAS_ABOVE) * 1.0
        by_blas = many * on.legacy
        if np.any(many):  # its activations are fp32, so they are narrowed before and widened after
            casts = Stream("elementwise arithmetic", 3)
            self._stream(casts, copies * rows, matrix.inputs + matrix.outputs, repeat=many)
        if on.quantised_dtype(matrix.role):
            cast = fp8_cast(copies * rows * matrix.inputs)
            self._add(cast._replace(launches=int(matrix.name not in _AFTER_A_NORM)))
        elif on.unpacks(matrix.role) and np.any(by_blas):
            unpack = Stream(
                "elementwise arithmetic", 1 + on.local.weights.bits_of(matrix.role) / 8 / on.width
            )
            self._stream(unpack, copies * matrix.inputs, matrix.outputs, repeat=by_blas)

    def _eager_linear(self, matrix: Matrix, kernel: Kernel, rows: Size) -> None:
        on = self.on
        fresh = self._fresh(rows * matrix.outputs * on.width)
        if matrix.name == "down":
            size = rows * matrix.inputs * on.width
            trimmed = on.on_cpu * (size > _SMALLEST_TRIMMED_BYTES) * (size <= _LARGEST_REUSED_BYTES)
            fresh = fresh + trimmed * _TRIMMED_MLP_TENSORS * size
        kernel = kernel._replace(calls=_LINEAR_CALLS, fresh_bytes=fresh)
        if not on.on_cpu:
            self._add(kernel)
            return
        as_stored = on.local.model_type in _UNTRANSPOSED and matrix.role != "head"
        kind = kernel.kind if as_stored else kernel.kind.with_traits("right_t")
        vector, few = 1.0 * (rows == 1), 1.0 * (rows < _SKINNY_ROWS)
        self._add(kernel._replace(kind=kind._replace(variant="gemv"), repeat=vector))
        self._add(kernel._replace(kind=kind.with_traits("skinny"), repeat=few - vector))
        self._add(kernel._replace(kind=kind, repeat=1 - few))

    def _trained_linear(self, matrix: Matrix, rows: Size, copies: Size, kept_share: Size) -> None:
        assert self.backward
        inputs, outputs, dtype = matrix.inputs, matrix.outputs, self.on.gemm_dtype or self.on.dtype
        uneven = inputs % FP8_MULTIPLE or outputs % FP8_MULTIPLE
        if (narrow := dtype in ("fp8", "fp4")) and (matrix.role in ("head", "router") or uneven):
            dtype, narrow = self.on.dtype, False
        self._gemms(dtype, rows, outputs, inputs, copies, not self._adapter, matrix.role)
        if narrow:  # each operand is cast once, for all three GEMMs
            self._add(fp8_cast(copies * inputs * (rows + self.backward.casts_weights * outputs)))
            self._add(fp8_cast(copies * rows * outputs), backward=True)
        if self._adapter:
            if (base := self._adapter.base).applies_to(matrix.role):
                passes = 1 + base.bits_of(matrix.role) / 8 / self.on.width
                self._stream(Stream("elementwise cast", passes, passes), copies * inputs, outputs)
            return
        if matrix.bias:
            self._vector("bias", copies * outputs, rows)
        self._keep(kept_share * copies * rows * inputs * DTYPE_BYTES[dtype])

    def _adapt(self, block: Block, matrix: Matrix, rows: Size, copies: Size = 1) -> None:
        if not (self._adapter and (pieces := self._adapter.pieces(block, matrix))):
            return
        rank, dtype = self._adapter.rank, self.on.dtype
        for piece in pieces:
            self._gemms(dtype, rows, rank, piece.inputs, copies)
            self._gemms(dtype, rows, piece.outputs, rank, copies)
            self._vector("adapter_sum", copies * rows, piece.outputs)
            self._vector("adapter_input", copies * rows, piece.inputs)
        # peft's adapters are in fp32, so beside a narrower model each casts an input of its own.
        inputs = len(pieces) if self._style == "eager" and self.on.width < 4 else 1
        self._keep(copies * rows * (inputs * matrix.inputs + rank * len(pieces)) * self.on.width)

    def _gemms(
        self,
        dtype: str,
        m: Size,
        n: Size,
        k: Size,
        copies: Size = 1,
        trained: bool = True,
        op: str = "",
    ) -> None:
        """One GEMM, and in training the gradient of its input and of its weights."""
        sizes = (((m, n, k), "right_t"), ((m, k, n), ""), ((k, n, m), "left_t"))
        for index, (own, turned) in enumerate(sizes[: 2 + trained if self.backward else 1]):
            kernel = formulas.gemm(dtype, *own, copies)
            kind = kernel.kind._replace(variant="single") if op else kernel.kind
            kind = kind.with_traits(turned) if self.on.on_cpu and turned else kind
            fresh = self._fresh(copies * own[0] * own[1] * self.on.width)
            self._add(kernel._replace(kind=kind, fresh_bytes=fresh, op=op), backward=index > 0)

    def _vector(self, name: str, tokens: Size, length: Size, heads: int = 1, **more: Any) -> None:
        """An operation on rows of this length, `heads` of them for each token."""
        patched = self.backward and self.backward.fused_norms and name in PATCHED
        for stream in (PATCHED if patched else STYLES[self._style]).get(name, ()):
            if stream.kind != "elementwise cast" or self.on.width < 4:
                self._stream(stream, tokens, length, heads, **more)

    def _stream(
        self,
        stream: Stream,
        tokens: Size,
        length: Size,
        heads: int = 1,
        repeat: Size = 1,
        cold_share: float = 0,
        work: int = 1,
    ) -> None:
        kernel_class, variant, *traits = stream.kind.split()
        kind, rows = (
            Kind(kernel_class, self.on.dtype, variant, traits=tuple(traits)),
            tokens * heads,
        )
        elements = rows * {"all": length, "rows": 1, "half": length / 2}[stream.size]
        runs = {"all": None, "token": heads * length, "row": length, "half": larger(length // 2, 1)}
        written = elements * self.on.width
        fresh = (
            self._fresh(written) if self._style == "eager" and kernel_class != "reduction" else 0
        )
        for backward, tensors in enumerate((stream.forward, stream.backward * bool(self.backward))):
            if tensors:
                kernel = formulas.vector(kind, elements, tensors * written, runs[stream.run])
                kernel = kernel._replace(
                    flops=work * elements,
                    cold_bytes=cold_share * kernel.bytes,
                    fresh_bytes=fresh,
                    launches=stream.launches,
                    calls=stream.calls,
                    repeat=stream.times * repeat,
                )
                self._add(kernel, bool(backward))
        kept = stream.kept + stream.kept_for_weights * (not self._adapter)
        self._keep(kept * stream.times * written)

    def _reduce_state(
        self, size_bytes: Size, part: str, count: int, passes: tuple[bool, ...]
    ) -> None:
        """Tensor parallelism's sum. Under sequence parallelism it is two halves, and backward a cut
        input is gathered once more, behind the GEMM before it."""
        cut, tp, issued = (
            self.backward.sequence_parallel if self.backward else 0,
            self.on.attention_tp,
            part == "layer",
        )
        self._enter(part, count)
        for backward in (one for one in passes if self.backward or not one):
            ops: dict[Collective, tuple[Size, Size]] = {"all_reduce": (1 - cut, 1 - cut)}
            if self.backward:
                ops |= {"all_gather": (cut, cut * (1 + backward)), "reduce_scatter": (cut, cut)}
            for op, (waited, calls) in ops.items():
                self._send("tensor", op, size_bytes, tp, 1, waited, calls * issued, backward)

    # The records.

    def _style_if(self, known_eagerly: bool) -> KernelStyle:
        other: KernelStyle = "framework" if self.backward else "fused"
        return self.on.style if known_eagerly or self.on.style != "eager" else other

    def _enter(self, part: str, count: int = 1) -> None:
        self._part, self._count = part, count

    def _fresh(self, written_bytes: Size) -> Size:
        return self.on.on_cpu * written_bytes * np.greater(written_bytes, _LARGEST_REUSED_BYTES)

    def _add(self, kernel: Kernel, backward: bool = False) -> None:
        kind = kernel.kind._replace(phase="backward") if backward else kernel.kind
        self.kernels.append(
            kernel._replace(kind=kind, layer=self._part, repeat=kernel.repeat * self._count)
        )

    def _keep(self, size_bytes: Size) -> None:
        if self.backward:
            self.kept_bytes[self._part] = self.kept_bytes[self._part] + self._count * size_bytes

    def _send(
        self,
        group: Any,
        op: Collective,
        size_bytes: Size,
        ranks: Size,
        stride: Size = 1,
        repeat: Size = 1,
        calls: Size | None = None,
        backward: bool = False,
        routed: Experts | None = None,
    ) -> None:
        if np.any(np.greater(ranks, 1)):
            counts = self._count * repeat, self._count * (repeat if calls is None else calls)
            self.transfers.append(
                Transfer(
                    group, op, size_bytes, ranks, stride, *counts, self._part, backward, routed
                )
            )
