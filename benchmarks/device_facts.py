"""What the datasheet table leaves out: other names, assumed figures, and warnings for buyers."""

# Besides the id and the title. Brand words, case and punctuation never matter.
ALIASES = {
    "p100": ["P100-PCIE-16GB"],
    "v100-pcie-32gb": ["V100 PCIe"],
    "v100-sxm-16gb": ["V100 16GB"],
    "v100-sxm-32gb": ["V100", "V100 SXM", "V100 SXM2", "V100 32GB"],
    "a100-pcie-40gb": ["A100 40GB PCIe"],
    "a100-pcie-80gb": ["A100 PCIe", "A100 80GB PCIe"],
    "a100-sxm-40gb": ["A100 40GB", "A100 40G", "A100 40GB SXM"],
    "a100-sxm-80gb": ["A100", "A100 80GB", "A100 80G", "A100 SXM", "A100 SXM4", "A100 80GB SXM"],
    "h100-pcie": ["H100 PCIe 80GB", "H100 80GB PCIe"],
    "h100-sxm": ["H100", "H100 80GB", "H100 80GB HBM3", "H100 SXM5", "H100 SXM 80GB"],
    "h200-sxm": ["H200", "H200 SXM5", "H200 141GB"],
    "gh200": ["GH200 480GB", "GH200 96GB"],
    "b200-sxm": ["B200"],
    "b300-sxm": ["B300", "B300 SXM6", "B300 SXM6 AC"],
    "rtx-a6000": ["A6000"],
    "rtx-6000-ada": ["6000 Ada"],
    "rtx-pro-6000": ["RTX PRO 6000 Blackwell"],
    "rtx-pro-6000-maxq": ["RTX PRO 6000 Blackwell Max-Q Workstation"],
    "rtx-3080": ["3080"],
    "rtx-3090": ["3090"],
    "rtx-4070": ["4070"],
    "rtx-4080": ["4080"],
    "rtx-4090": ["4090"],
    "rtx-5090": ["5090"],
    "mi250x-gcd": ["MI250X/MI250"],
    "mi300x": ["MI300X OAM", "MI300X VF"],
    "mi325x": ["MI325X OAM"],
    "rx-7900-xtx": ["7900 XTX"],
    "gaudi2": ["HL-225"],
    "gaudi3": ["HL-325", "HL-325L"],
    "arc-b580": ["B580"],
    "tpu-v5e": ["v5e", "TPU v5 lite"],
    "tpu-v5p": ["v5p"],
    "tpu-v6e": ["v6e", "Trillium", "TPU v6 lite"],
}

Assumed = dict[str, tuple[float, str]]


def _tpu(bf16_tflops: float) -> Assumed:
    return {
        "peak_tflops.fp32": (round(bf16_tflops / 6, 1), "six bf16 passes"),
        "peak_tflops.fp16": (bf16_tflops, "run as bf16"),
        "l2_mib": (128, "the scratchpad of a TPU v5e"),
    }


def _apple(fp16_tflops: float) -> Assumed:
    return {"peak_tflops.bf16": (fp16_tflops, "the same as fp16")}


_MI250_LINK: Assumed = {"link_gbs_per_direction": (175, "half that of an MI250X")}
ASSUMED: dict[str, Assumed] = {
    "p4": {"peak_tflops.fp16": (5.44, "stored in 16 bits, computed in fp32")},
    "a10": {"l2_mib": (6, "as the A40, which has the same die")},
    "gh200": {"tdp_w": (700, "as an H100 SXM")},
    "mi250": {"link_gbs_per_direction": (350, "as an MI250X")},
    "mi250-gcd": _MI250_LINK,
    "mi250x-gcd": _MI250_LINK,
    "gaudi2": {
        "peak_tflops.fp32": (59, "Gaudi 3's ratio to bf16"),
        "peak_tflops.tf32": (118, "Gaudi 3's ratio to bf16"),
        "peak_tflops.fp16": (118, "Gaudi 3's ratio to bf16"),
        "l2_mib": (48, "its on-chip SRAM"),
    },
    "tpu-v5e": _tpu(197),
    "tpu-v5p": _tpu(459),
    "tpu-v6e": _tpu(918),
    "m2-ultra": _apple(27.2),
    "m3-max": _apple(14.3),
    "m4-max": _apple(17.2),
}

_TWO_DIES = "A card of two dies, which PyTorch runs as two devices. For one process, take {}."
NOTES = {
    "mi250": _TWO_DIES.format("mi250-gcd"),
    "mi250x": _TWO_DIES.format("mi250x-gcd"),
    "max-1550": _TWO_DIES.format("half of each figure"),
    "a10": "Not the A10G that AWS rents, whose tensor rates are lower.",
    "mi325x": "Its whole runs were made on an early ROCm stack. A current one may be much faster.",
    "m2-ultra": "Memory is what Metal offers the GPU of the 192 GB model.",
    "m3-max": "Memory is what Metal offers the GPU of the 64 GB model. The clock is unofficial.",
    "m4-max": "Memory is all of the 128 GB model's, shared with the host. The clock is unofficial.",
}

# Who made the timings that the `source` columns name.
CREDITS = {
    "aiconfigurator": "ai-dynamo/aiconfigurator",
    "aiter": "ROCm/aiter",
    "deepbench": "baidu-research/DeepBench",
    "gpu-benches": "RRZE-HPC/gpu-benches",
    "lambda": "lambdal/deeplearning-benchmark",
    "llmcompass": "PrincetonUniversity/LLMCompass",
    "llmservingsim": "casys-kaist/LLMServingSim",
    "milabench": "mila-iqia/milabench",
    "ml-engineering": "stas00/ml-engineering",
    "neusight": "sitar-lab/NeuSight",
    "nvidia-examples": "NVIDIA/DeepLearningExamples",
    "timm": "huggingface/pytorch-image-models",
    "vidur": "microsoft/vidur",
}
