"""The deployments that no other beats on both cost and latency."""

from collections.abc import Callable

from simcore.planning.sizing import Sizing

# No estimate resolves a smaller difference, in either.
_DISTINCT = 1.03


def pareto_front(
    points: list[Sizing], winners: list[Sizing], latency: str, cost: Callable[[Sizing], float]
) -> list[Sizing]:
    """Cheapest first. Points that break a limit are kept only on the cheaper side of the winner."""
    best = winners[0] if winners else None
    if best:
        # An estimate that claims to be as cheap as the confirmed winner within the limits is wrong.
        points = [point for point in points if point.excess > 1 or cost(point) > cost(best)]
        points = [p for p in points if p.excess <= 1 or cost(p) * _DISTINCT < cost(best)]
    front: list[Sizing] = []
    for point in sorted(points + winners, key=lambda one: (cost(one), one.figures[latency])):
        margin = 1 if point is best else _DISTINCT
        if front and point.figures[latency] * margin >= front[-1].figures[latency]:
            continue
        if front and front[-1] is not best and cost(point) < _DISTINCT * cost(front[-1]):
            front.pop()
        front.append(point)
    return front
