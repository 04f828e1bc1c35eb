"""Image-to-image translation after StarGAN (Choi et al., 2018), with both training losses."""

from itertools import pairwise
from typing import ClassVar

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_ATTRIBUTES = 5


def _normalised(conv: nn.Conv2d | nn.ConvTranspose2d) -> list[nn.Module]:
    norm = nn.InstanceNorm2d(conv.out_channels, affine=True, track_running_stats=True)
    return [conv, norm, nn.ReLU(inplace=True)]


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        first, second = (_normalised(nn.Conv2d(width, width, 3, 1, 1, bias=False)) for _ in "ab")
        self.layers = nn.Sequential(*first, *second[:-1])

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = features + self.layers(features)
        return result


class _Generator(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        widths = (width, 2 * width, 4 * width)
        layers = _normalised(nn.Conv2d(3 + _ATTRIBUTES, width, 7, 1, 3, bias=False))
        for a, b in pairwise(widths):
            layers += _normalised(nn.Conv2d(a, b, 4, 2, 1, bias=False))
        layers += [_Residual(widths[-1]) for _ in range(6)]
        for a, b in pairwise(widths[::-1]):
            layers += _normalised(nn.ConvTranspose2d(a, b, 4, 2, 1, bias=False))
        self.layers = nn.Sequential(*layers, nn.Conv2d(width, 3, 7, 1, 3, bias=False), nn.Tanh())

    def forward(self, images: Tensor, attributes: Tensor) -> Tensor:
        planes = attributes[:, :, None, None].repeat(1, 1, *images.shape[2:])
        result: Tensor = self.layers(torch.cat([images, planes], 1))
        return result


class _Discriminator(nn.Module):
    def __init__(self, width: int, side: int) -> None:
        super().__init__()
        widths = (3, *(width << level for level in range(6)))
        stages = [(nn.Conv2d(a, b, 4, 2, 1), nn.LeakyReLU(0.01)) for a, b in pairwise(widths)]
        self.layers = nn.Sequential(*(layer for stage in stages for layer in stage))
        self.realness = nn.Conv2d(widths[-1], 1, 3, 1, 1, bias=False)
        self.attributes = nn.Conv2d(widths[-1], _ATTRIBUTES, side >> 6, bias=False)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        features = self.layers(images)
        return self.realness(features), self.attributes(features).flatten(1)


class _StarGan(nn.Module):
    trained_in_turns: ClassVar[dict[str, int]] = {"discriminator": 1, "generator": 5}

    def __init__(self, width: int, side: int) -> None:
        super().__init__()
        self.generator, self.discriminator = _Generator(width), _Discriminator(width, side)

    def forward(self, images: Tensor, labels: Tensor, part: str | None = None) -> Tensor:
        own = labels.to(images.dtype)
        wanted = own.roll(1, 0)
        fake: Tensor = self.generator(images, wanted)
        if part == "discriminator":
            return self._discriminator_loss(images, fake.detach(), own)
        if part == "generator":
            realness, guessed = self.discriminator(fake)
            cycle = F.l1_loss(self.generator(fake, own), images)
            fake = (
                F.binary_cross_entropy_with_logits(guessed, wanted) - realness.mean() + 10 * cycle
            )
        return fake

    def _discriminator_loss(self, images: Tensor, fake: Tensor, own: Tensor) -> Tensor:
        realness, guessed = self.discriminator(images)
        distance: Tensor = self.discriminator(fake)[0].mean() - realness.mean()
        share = torch.rand_like(own[:, :1, None, None])
        blend = (share * images + (1 - share) * fake).requires_grad_()
        score = self.discriminator(blend)[0].sum()
        (slope,) = torch.autograd.grad(score, blend, create_graph=True)
        penalty = (slope.flatten(1).square().sum(1).sqrt() - 1).square().mean()
        return distance + F.binary_cross_entropy_with_logits(guessed, own) + 10 * penalty


def stargan(width: int = 64, side: int = 512) -> nn.Module:
    return _StarGan(width, side)
