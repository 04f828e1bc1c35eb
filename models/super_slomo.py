"""Frame interpolation after Super SloMo (Jiang et al., 2018), with its training loss."""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def _conv(inputs: int, outputs: int, window: int = 3) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, window, padding=window // 2), nn.LeakyReLU(0.1))


class _UNet(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        widths = (32, 64, 128, 256, 512, 512)
        self.stem = nn.Sequential(_conv(inputs, 32, 7), _conv(32, 32, 7))
        self.down = nn.ModuleList(
            nn.Sequential(nn.AvgPool2d(2), _conv(a, b, window), _conv(b, b, window))
            for (a, b), window in zip(pairwise(widths), (5, 3, 3, 3, 3), strict=True)
        )
        self.up = nn.ModuleList(_conv(a, b) for a, b in pairwise(widths[::-1]))
        self.merge = nn.ModuleList(_conv(2 * width, width) for width in widths[-2::-1])
        self.head = _conv(32, outputs)

    def forward(self, images: Tensor) -> Tensor:
        skips = [self.stem(images)]
        for stage in self.down:
            skips.append(stage(skips[-1]))
        features = skips.pop()
        for up, merge in zip(self.up, self.merge, strict=True):
            features = up(F.interpolate(features, scale_factor=2, mode="bilinear"))
            features = merge(torch.cat([features, skips.pop()], 1))
        result: Tensor = self.head(features)
        return result


def _vgg16_to_conv4_3() -> nn.Module:
    layers: list[nn.Module] = []
    widths = (3, 64, 64, 128, 128, 256, 256, 256, 512, 512, 512)
    for a, b in pairwise(widths):
        if b > a > 3:
            layers.append(nn.MaxPool2d(2))
        layers += [nn.Conv2d(a, b, 3, padding=1), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers[:-1]).requires_grad_(False)


def _warp(image: Tensor, flow: Tensor) -> Tensor:
    height, width = image.shape[2:]
    x = torch.arange(width, device=flow.device) + flow[:, 0]
    y = torch.arange(height, device=flow.device)[:, None] + flow[:, 1]
    grid = torch.stack([2 * x / width - 1, 2 * y / height - 1], 3)
    return F.grid_sample(image, grid, align_corners=False)


def _roughness(flow: Tensor) -> Tensor:
    return flow.diff(dim=2).abs().mean() + flow.diff(dim=3).abs().mean()


class _SuperSloMo(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.flow, self.refine, self.vgg = _UNet(6, 4), _UNet(20, 5), _vgg16_to_conv4_3()

    def forward(self, first: Tensor, middle: Tensor, last: Tensor, time_index: Tensor) -> Tensor:
        t = ((time_index + 1) / 8).to(first.dtype).view(-1, 1, 1, 1)
        ahead, back = self.flow(torch.cat([first, last], 1)).split(2, 1)
        to_first = -t * (1 - t) * ahead + t * t * back
        to_last = (1 - t) ** 2 * ahead - t * (1 - t) * back
        warps = _warp(first, to_first), _warp(last, to_last)
        refined = self.refine(torch.cat([first, last, ahead, back, to_first, to_last, *warps], 1))
        visible = refined[:, 4:].sigmoid()
        weights = (1 - t) * visible, t * (1 - visible)
        blend = weights[0] * _warp(first, to_first + refined[:, :2])
        blend = blend + weights[1] * _warp(last, to_last + refined[:, 2:4])
        frame: Tensor = blend / (weights[0] + weights[1])
        if not self.training:
            return frame
        pairs = (
            (warps[0], middle),
            (warps[1], middle),
            (_warp(first, back), last),
            (_warp(last, ahead), first),
        )
        return (
            204 * F.l1_loss(frame, middle)
            + 102 * torch.stack([F.l1_loss(a, b) for a, b in pairs]).sum()
            + 0.005 * F.mse_loss(self.vgg(frame), self.vgg(middle))
            + _roughness(ahead)
            + _roughness(back)
        )


def super_slomo() -> nn.Module:
    return _SuperSloMo()
