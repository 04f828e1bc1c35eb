"""The one fitter: a robust fit of log time, with each unknown pulled towards its prior."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from simcore.fitting.problem import Observation, Problem, Term
from simcore.graph.kernel import Array

# The error expected of a well-modelled timing. Larger ones count for less and less (a Student's t),
# so that a library's fault on one shape does not bend the rest.
NOISE = 0.08
_TAIL_DEGREES = 3
_MAX_ITERATIONS = 80
# In units of log likelihood: far less than one timing's worth.
_SETTLED = 0.02


class Fit(NamedTuple):
    unknowns: Array
    residuals: Array


def fit(
    observations: Sequence[Observation], terms: Sequence[Term], start: Array | None = None
) -> Fit:
    problem = Problem(observations, terms)
    weights = np.array([seen.weight for seen in observations])
    spreads = np.array([term.spread for term in terms])
    scale = _TAIL_DEGREES * NOISE**2

    # SciPy works on unknowns in units of their spread, so that one trust region suits them all.
    @lru_cache(maxsize=2)
    def linearised(point: bytes) -> tuple[Array, Array]:
        z = np.frombuffer(point)
        residuals = problem.residuals(z * spreads)
        jacobian = problem.jacobian(z * spreads) @ sparse.diags_array(spreads)
        trust = weights * (_TAIL_DEGREES + 1) / (scale + residuals**2)
        curvature = (jacobian.T @ sparse.diags_array(trust) @ jacobian).toarray()
        return jacobian.T @ (trust * residuals) + z, curvature + np.eye(len(z))

    def cost(z: Array) -> float:
        misfit = np.log1p(problem.residuals(z * spreads) ** 2 / scale)
        return float((_TAIL_DEGREES + 1) * weights @ misfit + z @ z) / 2

    costs = [np.inf]

    def stop_when_settled(intermediate_result: optimize.OptimizeResult) -> None:
        gain = costs[-1] - intermediate_result.fun
        costs.append(intermediate_result.fun)
        if 0 < gain < _SETTLED + 1e-4 * intermediate_result.fun:
            raise StopIteration

    result = optimize.minimize(
        cost,
        np.zeros(len(terms)) if start is None else start / spreads,
        jac=lambda z: linearised(z.tobytes())[0],
        hess=lambda z: linearised(z.tobytes())[1],
        method="trust-exact",
        callback=stop_when_settled,
        options={"maxiter": _MAX_ITERATIONS, "initial_trust_radius": 4},
    )
    unknowns = result.x * spreads
    return Fit(unknowns, problem.residuals(unknowns))
