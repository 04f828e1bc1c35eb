"""The needs on which plans are judged: small and large models, light and heavy loads, tails."""

from typing import Any


def _case(
    model: str, rate: float, lengths: tuple[int, int], limits: tuple[float, float], **more: Any
) -> tuple[str, dict[str, Any]]:
    names = ("request_rate", "input_len", "output_len", "max_ttft_ms", "max_tpot_ms")
    return model, dict(zip(names, (rate, *lengths, *limits), strict=True)) | more


CASES = [
    _case("llama-3.1-70b", 10, (1024, 256), (1000, 50)),
    _case("llama-3.1-70b", 2, (4096, 512), (3000, 40)),
    _case("llama-3.1-70b", 100, (512, 128), (500, 30), weight_dtype="fp8"),
    _case("llama-3.1-70b", 20, (1024, 256), (2000, 60), percentile=99),
    _case("llama-3.1-8b", 5, (512, 128), (300, 25)),
    _case("llama-3.1-8b", 50, (1024, 256), (500, 20)),
    _case("llama-3.1-8b", 400, (256, 256), (5000, 200)),
    _case("llama-3.1-8b", 30, (2048, 32), (400, 40), percentile=90),
    _case("llama-3.1-8b", 40, (1000, 200), (800, 30), percentile=99, length_spread=0.5),
    _case("llama-3.1-8b", 1, (16384, 512), (4000, 30)),
    _case("qwen3-32b", 8, (256, 2048), (1000, 35)),
    _case("qwen3-32b", 25, (1024, 256), (1500, 60), arrival="burst"),
    _case("mixtral-8x7b", 30, (1024, 256), (600, 40), percentile=95),
    _case("gpt-oss-120b", 40, (1024, 1024), (1000, 25)),
    _case("llama-3.1-405b", 5, (2048, 256), (2500, 70), weight_dtype="fp8"),
    _case("llama-3.1-8b", 60, (1024, 256), (700, 25), engine="sglang"),
    _case("llama-3.1-70b", 30, (1024, 256), (1500, 40), engine="trtllm"),
]
