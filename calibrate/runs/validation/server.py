"""A real server under the simulator's own load, beside the simulation of the same requests."""

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from calibrate.runs.load_client import LoadRun, send_load
from simcore.errors import InputError, RunError
from simcore.hardware.profile import Profile
from simcore.predict.comparison import LoadComparison
from simcore.predict.serving.result import mean_figures, summarise
from simcore.predict.serving.scenario import prepare_measured
from simcore.predict.serving.simulator import ServingRun
from simcore.transformer.load import load_transformer

_USUAL_DURATION_S = 60
_LENGTHS = ("input_len", "output_len", "length_spread", "input_dist", "output_dist")
_OTHER_LENGTH_SHARE = 0.02


def validate_server(
    url: str,
    model: str,
    profile: Profile,
    settings: dict[str, Any],
    served_model: str | None = None,
    progress: Callable[[str, float], None] = lambda stage, done: None,
) -> LoadComparison:
    if not url.lower().startswith(("http://", "https://")):
        raise InputError(f"--server is an address such as http://localhost:8000, not {url!r}.")
    duration_s, config = settings.get("duration_s", _USUAL_DURATION_S), load_transformer(model)
    scenario = prepare_measured(config, profile, settings)
    key = os.environ.get("OPENAI_API_KEY")
    run = send_load(url, scenario.traffic, config.vocab, duration_s, served_model, key, progress)
    if not run.served:
        reason = run.failures[0] if run.failures else "it was stopped"
        raise RunError(f"None of the {run.sent} requests was answered: {reason}.")
    index, sent_s, first_s, done_s, inputs, outputs = np.array(sorted(run.served)).T
    asked = scenario.traffic.taken(index.astype(np.intp))
    traffic = replace(
        asked,
        input_len=inputs.astype(np.int64),
        output_len=outputs.astype(np.int64),
        last_send_s=np.inf,
    )
    sent_s, first_s, done_s = (times - sent_s[0] for times in (sent_s, first_s, done_s))
    measured = mean_figures(ServingRun(traffic, sent_s, sent_s, first_s, done_s, ()))
    replayed = settings | {"duration_s": None, "num_requests": len(traffic)}
    warnings = _warnings(run, settings.get("num_requests") or 0)
    wanted, got = (np.array([t.input_len.mean(), t.output_len.mean()]) for t in (asked, traffic))
    if np.abs(got / wanted - 1).max() > _OTHER_LENGTH_SHARE:
        warnings.append(
            f"The server counted {got[0]:.0f} tokens in and {got[1]:.0f} out, for {wanted[0]:.0f} "
            f"and {wanted[1]:.0f}. The prediction is for its counts."
        )
        if not settings.get("trace"):
            replayed |= dict.fromkeys(_LENGTHS) | {
                f"{side}_dist": f"lognormal:{lengths.mean():.6g},{lengths.std():.6g}"
                for side, lengths in (("input", inputs), ("output", outputs))
            }
    return LoadComparison(
        summarise(replace(scenario, traffic=traffic)),
        measured,
        {name: value for name, value in replayed.items() if value is not None},
        len(run.failures),
        run.interrupted,
        warnings,
    )


def _warnings(run: LoadRun, wanted: int) -> list[str]:
    warnings = [
        f"{count} of {run.sent} requests failed, and are left out: {reason}."
        for reason, count in Counter(run.failures).most_common(3)
    ]
    if run.interrupted:
        warnings.append(f"Stopped by you. These are the {len(run.served)} requests that had ended.")
    elif run.sent < wanted:
        warnings.append(f"Only {run.sent} requests were sent in the time. Raise --duration-s.")
    return warnings
