"""The workloads on which a calibrated CPU is scored."""

from typing import Any

_SGD = {"mode": "train", "optimizer": "sgd-momentum"}
_ADAM = {"mode": "train", "optimizer": "adamw"}
# The residuals of these guided the design of the microbenchmarks. None was ever fitted.
STUDIED: list[tuple[str, dict[str, Any]]] = [
    ("resnet18", {}),
    ("resnet18", _SGD | {"batch": 8}),
    ("torchvision:resnet50", {"batch": 8}),
    ("resnext50", {}),
    ("resnext50", _SGD | {"batch": 2}),
    ("mobilenet-v2", {}),
    ("mobilenet-v2", {"batch": 16}),
    ("mobilenet-v2", _SGD | {"batch": 8}),
    ("vit-b-16", {}),
    ("timm:vit_tiny_patch16_224", _ADAM | {"batch": 8}),
    ("swin-t", {}),
    ("swin-t", _ADAM | {"batch": 2}),
    ("bert-base", {"seq_len": 128}),
    ("bert-base", _ADAM | {"batch": 2, "seq_len": 128}),
    ("gpt2", {"batch": 2, "seq_len": 128}),
    ("t5-small", {"seq_len": 32}),
    ("t5-small", _ADAM | {"batch": 2, "seq_len": 64}),
    ("mlp", {}),
    ("mlp", _ADAM | {"batch": 256}),
    ("small-convnet-1d", {}),
    ("small-convnet-1d", _ADAM | {"batch": 16}),
]
# These were added afterwards.
UNSEEN: list[tuple[str, dict[str, Any]]] = [
    ("torchvision:vgg11", {"batch": 4}),
    ("torchvision:googlenet", {"batch": 4, "layout": "nhwc"}),
    ("torchvision:regnet_y_400mf", _SGD | {"batch": 8}),
    ("torchvision:mnasnet1_0", {"batch": 32, "image_size": 128}),
    ("timm:mixer_s16_224", {"batch": 4}),
    ("timm:poolformer_s12", _ADAM | {"batch": 2}),
]
