"""Each real run gets a process of its own: the heap and the caches start as a user's script's do,
and a crash or an out-of-memory loses that run alone."""

import json
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import torch

from calibrate.backends.select import select_backend
from calibrate.runner import RunRequest, RunResult, run_workload
from simcore.errors import RunError, first_line
from simcore.workloads.workload import Workload

_TIME_LIMIT_S = 3600


def run_in_worker(workload: Workload, device: str, request: RunRequest) -> RunResult:
    job = {
        "workload": workload.model_dump(mode="json"),
        "device": device,
        "request": asdict(request),
    }
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "result.json")
        try:
            # -P, so that a calibrate.py in the user's folder cannot shadow this package.
            finished = subprocess.run(
                [sys.executable, "-P", "-m", "calibrate.worker", str(answer)],
                input=json.dumps(job), text=True, capture_output=True, timeout=_TIME_LIMIT_S,
            )  # fmt: skip
        except subprocess.TimeoutExpired as error:
            raise RunError(f"The run of {workload.model} took over {_TIME_LIMIT_S} s.") from error
        if not answer.exists():
            last = (finished.stderr.strip().splitlines() or ["perhaps it ran out of memory"])[-1]
            raise RunError(
                f"The run of {workload.model} died with status {finished.returncode}: {last}"
            )
        values = json.loads(answer.read_text())
    if "error" in values:
        raise RunError(f"The run of {workload.model} failed: {values['error']}")
    return RunResult(**values)


def _serve(answer: Path) -> None:
    # Untrained weights let activations fade into denormals, which some CPUs take far longer over.
    torch.set_flush_denormal(True)
    job = json.load(sys.stdin)
    try:
        workload, request = Workload(**job["workload"]), RunRequest(**job["request"])
        values = asdict(run_workload(workload, select_backend(job["device"]), request))
    except Exception as error:  # the model's own code may raise anything
        values = {"error": first_line(error)}
    answer.write_text(json.dumps(values))


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
