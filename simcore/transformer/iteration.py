"""What one iteration of an engine works on."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from simcore.graph.kernel import larger, smaller


class Iteration(NamedTuple):
    """Each field is a number, or an array with one value for each of many steps."""

    decodes: Any = 0  # sequences that each get one token
    decode_context: Any = 0  # their mean cached length
    prefill_tokens: Any = 0  # prompt tokens, in all
    prefills: Any = 0  # the chunks that those make
    prefill_context: Any = 0  # tokens cached before a chunk, on average over its tokens

    @property
    def chunks(self) -> Any:
        return larger(self.prefills, 1) * (self.prefill_tokens > 0)

    @property
    def decoding(self) -> "Iteration":
        """Without its prompts."""
        none = 0 * self.prefill_tokens
        return Iteration(self.decodes, self.decode_context, none, none, none)

    @property
    def span(self) -> Any:
        """How many keys a prompt token sees under a causal mask, on average."""
        return self.prefill_context + (self.prefill_tokens / larger(self.prefills, 1) + 1) / 2


def iteration_of(cached: Sequence[float], new: Sequence[float]) -> Iteration:
    """Request i has `cached[i]` tokens and gets `new[i]` more. One more is a decode."""
    requests = list(zip(cached, new, strict=True))
    contexts = [before for before, added in requests if added == 1 and before > 0]
    chunks = [(before, added) for before, added in requests if added > (before > 0)]
    context = sum(contexts) / max(len(contexts), 1)
    if not chunks:
        return Iteration(len(contexts), context)
    tokens = sum(added for _, added in chunks)
    # Chunks of equal length, behind this much context, have as many query-key pairs.
    middle = sum(added * (before + added / 2) for before, added in chunks) / tokens
    return Iteration(len(contexts), context, tokens, len(chunks), middle - tokens / len(chunks) / 2)


def keys_seen(context: Any, chunk: Any, window: int | None) -> Any:
    """The mean over a chunk's tokens, when each sees those before it, up to `window`."""
    if window is None:
        return context + (chunk + 1) / 2
    growing = smaller(larger(window - context, 0), chunk)
    return window - growing * (window - context - (growing + 1) / 2) / larger(chunk, 1)
