"""All that we would like to know of an accelerator, in one folder and under ten minutes."""

import argparse
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.docs import ROOT

_WHOLE_S = 570
_VALIDATE = "sim validate --hardware {folder}/profile.yaml --json"
_STEPS = _VALIDATE + " --explain"
# The most that each may take. A part that would start after the ten minutes is skipped.
_PARTS = {
    "machine": (20, "sim info --json"),
    "calibration": (170, "sim calibrate --force --out {folder}/profile.yaml --json"),
    "tests": (130, "python -m pytest -m gpu -q tests/calibrate/test_real_gpu.py"),
    "small-networks": (110, _STEPS),
    "convolutions": (
        60,
        _STEPS + " resnet18 mobilenet-v2 --mode train --batch 64 --precision tf32",
    ),
    "channels-last": (
        40,
        _STEPS + " resnet18 --mode train --batch 64 --precision amp-fp16 --layout nhwc",
    ),
    "transformers": (60, _STEPS + " bert-base gpt2 --mode train --batch 8 --precision amp-fp16"),
    "small-batches": (50, _STEPS + " resnet18 bert-base --batch 1 --precision fp16"),
    "generation": (60, _VALIDATE + " smollm2-135m --input-len 256 --output-len 32"),
}


def run_part(name: str, command: str, limit_s: float, folder: Path) -> str:
    words = [word.format(folder=folder) for word in shlex.split(command)]
    words[0] = str(Path(sys.executable).with_name(words[0]))
    result = folder / f"{name}.{'json' if '--json' in words else 'txt'}"
    environment = os.environ | {"SIM_HOME": str(ROOT / "build" / "gpu-check-home")}
    with result.open("w") as out, (folder / f"{name}.log").open("w") as log:
        try:
            done = subprocess.run(
                words, stdout=out, stderr=log, timeout=limit_s, cwd=ROOT, env=environment
            )
        except subprocess.TimeoutExpired:
            return "ran out of time"
    return f"failed with status {done.returncode}" if done.returncode else "passed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "gpu-check")
    folder, start = parser.parse_args().out.resolve(), time.monotonic()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "profile.yaml").unlink(missing_ok=True)  # an earlier one would pass for this run's
    outcomes = {}
    for name, (limit_s, command) in _PARTS.items():
        if not (folder / "profile.yaml").exists():  # the shipped profile is the next best
            command = command.replace("--hardware {folder}/profile.yaml", "")
        left_s = min(limit_s, _WHOLE_S - (time.monotonic() - start))
        outcomes[name] = run_part(name, command, left_s, folder) if left_s > 10 else "skipped"
        print(f"{name}: {outcomes[name]}", flush=True)
        (folder / "summary.txt").write_text("".join(f"{k}: {v}\n" for k, v in outcomes.items()))
    print(f"Please send us {folder}. profile.yaml holds the raw samples.")
    sys.exit(set(outcomes.values()) != {"passed"})


if __name__ == "__main__":
    main()
