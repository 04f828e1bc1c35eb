"""Multi-turn chat: each prompt repeats its conversation so far, which a prefix cache may hold."""

from dataclasses import replace

import numpy as np

from simcore.predict.serving.traffic import Prefix, Traffic
from simcore.specs.generation import MAX_TOKENS
from simcore.specs.serving import Load

THINK_S = 30.0  # assumed: an answer's time, and the user's to read it and to write
_CONVERSATIONS_A_USER = 3  # the first is cut short, so it does not show the steady state


def _users(load: Load) -> int:
    return max(round((load.request_rate or 0) * (load.think_s or THINK_S)), 1)


def requests_to_settle(load: Load) -> int:
    return _CONVERSATIONS_A_USER * load.turns * _users(load) if load.turns else 0


def as_conversations(traffic: Traffic, load: Load, generator: np.random.Generator) -> Traffic:
    """The users take the requests in turn, so the arrivals stay as they are: an open loop.

    The cache is offered each prompt, and not its answer, which chat templates often rewrite.
    """
    assert load.turns
    users = min(_users(load), len(traffic))
    # First conversations end after varied numbers of turns, or all would stay in step.
    turns_left = (1 + generator.permutation(users) % load.turns).tolist()
    history = [0] * users
    parts: list[Prefix] = [()] * users
    inputs, prefixes = [], []
    lengths = zip(traffic.input_len.tolist(), traffic.output_len.tolist(), strict=True)
    for index, (message, answer) in enumerate(lengths):
        user = index % users
        if history[user]:
            message = max(message - (load.prefix_len or 0), 1)
        else:
            parts[user] = traffic.prefixes[index] if traffic.prefixes else ()
        prompt = min(history[user] + message, MAX_TOKENS)
        parts[user] = (*parts[user], (f"turn {index}", prompt - 1))
        inputs.append(prompt)
        prefixes.append(parts[user])
        history[user] = prompt + answer if turns_left[user] > 1 else 0
        turns_left[user] = turns_left[user] - 1 or load.turns
    short = (
        f"No conversation reaches its second turn, since {_users(load):,} users are chatting at "
        f"once. Give --num-requests {requests_to_settle(load)}, or a shorter --think-s."
    )
    notes = (short,) if load.turns > 1 and users == len(traffic) else ()
    return replace(traffic, input_len=np.array(inputs, np.int64), prefixes=prefixes, notes=notes)
