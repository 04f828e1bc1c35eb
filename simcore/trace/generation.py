"""Text generation in plain PyTorch: a prompt, then one sampled token at a time."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from simcore.errors import InputError
from simcore.trace.recorder import Recorder

_TOP_K = 10
# By release of transformers, and for state-space models. A model takes back the name that it gives.
_CACHE_NAMES = ("cache", "past_key_values", "cache_params")


class Generation:
    """It never stops early, so the count of tokens is exact."""

    def __init__(self, forward: Callable[..., Any]) -> None:
        self._forward = forward
        self._cache: dict[str, Any] = {}

    def run(self, prompt: Tensor, new_tokens: int) -> Tensor:
        tokens = [self._next_token(prompt)]
        while len(tokens) < new_tokens:
            tokens.append(self._next_token(tokens[-1]))
        return torch.cat(tokens, 1)

    def _next_token(self, tokens: Tensor) -> Tensor:
        output = self._forward(input_ids=tokens, use_cache=True, **self._cache)
        self._cache = {name: value for name, value in output.items() if name in _CACHE_NAMES}
        if not self._cache:
            raise InputError("This model keeps no key-value cache, so leave out --new-tokens.")
        scores = output["logits"][:, -1].float()
        best, candidates = scores.topk(min(_TOP_K, scores.shape[-1]))
        chosen: Tensor = candidates.gather(1, torch.multinomial(best.softmax(-1), 1))
        return chosen


def sampled_generation(recorder: Recorder) -> type[Generation]:
    """A token's cost grows in a straight line, so the middle one stands for all but the last.

    The last is traced too, for the peak of memory.
    """

    class Sampled(Generation):
        def run(self, prompt: Tensor, new_tokens: int) -> Tensor:
            token = self._next_token(prompt)
            between = new_tokens - 2
            if between > 0:
                self._skip(token, (between - 1) // 2)
                with recorder.repeated(between):
                    token = self._next_token(token)
                self._skip(token, between // 2)
            return self._next_token(token) if new_tokens > 1 else token

        def _skip(self, token: Tensor, count: int) -> None:
            if count:
                with recorder.silenced():
                    self._next_token(token.repeat(1, count))

    return Sampled
