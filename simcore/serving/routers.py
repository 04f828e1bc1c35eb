"""Which replica gets a request."""

import random
from collections.abc import Callable, Hashable
from itertools import cycle

from simcore.serving.request import Request

ROUTERS = ("round-robin", "random", "least-loaded", "prefix")
# A prefix moves to another replica when its own has this many times the least load, plus a few.
_IMBALANCE_RATIO, _IMBALANCE_REQUESTS = 1.5, 8


def make_router(name: str, loads: list[int], seed: int) -> Callable[[Request], int]:
    """`loads` is kept up to date by the caller: each replica's unfinished requests."""
    if name == "round-robin" or len(loads) == 1:
        turns = cycle(range(len(loads)))
        return lambda _: next(turns)
    if name == "random":
        generator = random.Random(seed)
        return lambda _: generator.randrange(len(loads))
    homes: dict[Hashable, int] = {}

    def least_loaded(_: Request) -> int:
        return loads.index(min(loads))

    def by_prefix(request: Request) -> int:
        keys = [key for key, _ in request.prefix]
        home = next((homes[key] for key in reversed(keys) if key in homes), None)
        if home is None or loads[home] > _IMBALANCE_RATIO * min(loads) + _IMBALANCE_REQUESTS:
            home = least_loaded(request)
        homes.update(dict.fromkeys(keys, home))
        return home

    return by_prefix if name == "prefix" else least_loaded
