"""Real LoRA steps in peft on this CPU, against predictions from a config and a calibration."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.docs import markdown_table, record_check
from benchmarks.interleaving import mean_step_ms, steps_in_passes
from calibrate.runs.validation.training import lora_workload
from simcore.cost.device import device_of
from simcore.predict.model_source import ModelSource
from simcore.predict.training.job import training_job
from simcore.predict.training.prediction import predict_stated
from simcore.specs.training import TrainingSpec
from simcore.transformer.load import load_config

# A catalogue model cut to so many layers and words, and its settings.
_CASES: tuple[tuple[str, int, int, dict[str, Any]], ...] = (
    ("smollm2-135m", 30, 49152, {"seq_len": 128}),
    (
        "smollm2-135m",
        12,
        49152,
        {"seq_len": 128, "batch": 2, "lora_targets": "q v", "lora_rank": 8},
    ),
    ("smollm2-135m", 12, 16000, {"seq_len": 512, "recompute": "full", "lora_rank": 64}),
    ("qwen3-0.6b", 4, 32000, {"seq_len": 256, "lora_targets": "q k v o"}),
    ("llama-3.2-1b", 2, 16000, {"seq_len": 64, "batch": 2}),
)


_PASSES = 4


def _request(folder: str, index: int) -> tuple[ModelSource, dict[str, Any]]:
    model, layers, vocab, settings = _CASES[index]
    path, cut = Path(folder, f"{index}.json"), {"num_hidden_layers": layers, "vocab_size": vocab}
    path.write_text(json.dumps(load_config(model) | cut))
    usual = {"adapter": "lora", "framework": "pytorch", "precision": "fp32"}
    return ModelSource(str(path)), usual | settings | {"memory_kind": "allocated"}


def main() -> None:
    rows = []
    errors: defaultdict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        requests = [_request(folder, index) for index in range(len(_CASES))]
        workloads = [lora_workload(source, TrainingSpec.of(given)) for source, given in requests]
        profile, runs = steps_in_passes(workloads, _PASSES)
        jobs = [training_job(source, device_of(profile), given) for source, given in requests]
        predictions = [predict_stated(job) for job in jobs]
    for (model, layers, _, settings), predicted, own in zip(_CASES, predictions, runs, strict=True):
        step_pct = 100 * (predicted.step_ms / mean_step_ms(own) - 1)
        peak_gib = (own[0].peak_allocated_bytes or 0) / 2**30
        memory_pct = 100 * (predicted.peak_memory_gib / peak_gib - 1)
        errors["LoRA in peft"].append(step_pct)
        errors["Its tensor memory"].append(memory_pct)
        stated = ", ".join(f"{name} {value}" for name, value in settings.items())
        figures = f"{mean_step_ms(own):,.0f}", f"{step_pct:+.1f}%", f"{memory_pct:+.1f}%"
        rows.append([f"{model}, {layers} layers", stated, *figures])
    header = ["LoRA", "Settings", "Step, ms", "Its error", "Tensor memory's"]
    record_check("lora-accuracy", "LoRA in peft", errors, markdown_table(header, rows, 2))


if __name__ == "__main__":
    main()
