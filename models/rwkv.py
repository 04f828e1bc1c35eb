"""A language model after RWKV-4 (Peng et al., 2023), with its training loss."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_TOP_LOGIT_PENALTY = 1e-4


def weighted_values(keys: Tensor, values: Tensor, decay: Tensor, bonus: Tensor) -> Tensor:
    """For [sample, step, channel]: at step t, a weighted mean of the values so far.

    Step i < t weighs exp(key[i] - (t - 1 - i) exp(decay)), and step t exp(bonus + key[t]). The
    original scans in a CUDA kernel of its own. Two running sums of logarithms run on any device.
    """
    keys, values = keys.float(), values.float()
    faded = torch.arange(keys.shape[1], device=keys.device)[:, None] * decay.float().exp()
    # A mean moves with its values, so they may be lifted until they have logarithms.
    lift = 1 - values.detach().amin(1, keepdim=True)
    log_weights = keys + faded
    log_total = log_weights.logcumsumexp(1)
    means = ((log_weights + (values + lift).log()).logcumsumexp(1) - log_total).exp() - lift
    own_share = (bonus + keys[:, 1:] - (log_total - faded)[:, :-1]).sigmoid()
    return torch.cat([values[:, :1], means[:, :-1].lerp(values[:, 1:], own_share)], 1)


class _Mix(nn.Module):
    """A projection of a learned blend of each token and the one before."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.share = nn.Parameter(torch.rand(inputs))
        self.linear = nn.Linear(inputs, outputs, bias=False)

    def forward(self, tokens: Tensor, previous: Tensor) -> Tensor:
        result: Tensor = self.linear(previous.lerp(tokens, self.share))
        return result


def _with_previous(tokens: Tensor) -> tuple[Tensor, Tensor]:
    return tokens, F.pad(tokens, (0, 0, 1, -1))


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.time_norm, self.channel_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.decay = nn.Parameter(torch.linspace(-5, 3, width))
        self.bonus = nn.Parameter(torch.zeros(width))
        self.key, self.value, self.gate, self.channel_gate = (_Mix(width, width) for _ in range(4))
        self.out = nn.Linear(width, width, bias=False)
        self.up, self.down = _Mix(width, 4 * width), nn.Linear(4 * width, width, bias=False)

    def forward(self, tokens: Tensor) -> Tensor:
        pair = _with_previous(self.time_norm(tokens))
        mixed = weighted_values(self.key(*pair), self.value(*pair), self.decay, self.bonus)
        tokens = tokens + self.out(self.gate(*pair).sigmoid() * mixed.to(tokens.dtype))
        pair = _with_previous(self.channel_norm(tokens))
        hidden = self.down(self.up(*pair).relu().square())
        result: Tensor = tokens + self.channel_gate(*pair).sigmoid() * hidden
        return result


class _Rwkv(nn.Module):
    def __init__(self, width: int, depth: int, vocabulary: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Embedding(vocabulary, width),
            nn.LayerNorm(width),
            *(_Block(width) for _ in range(depth)),
            nn.LayerNorm(width),
            nn.Linear(width, vocabulary, bias=False),
        )

    def forward(self, tokens: Tensor) -> Tensor:
        scores: Tensor = self.layers(tokens)
        if not self.training:
            return scores
        loss = F.cross_entropy(scores.flatten(0, 1), tokens.roll(-1, 1).flatten())
        return loss + _TOP_LOGIT_PENALTY / 2 * scores.amax(-1).square().mean()


def rwkv(width: int = 768, depth: int = 12, vocabulary: int = 13) -> nn.Module:
    return _Rwkv(width, depth, vocabulary)
