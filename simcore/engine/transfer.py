"""Carrying a user's own measurement to another device or batch."""

from simcore.engine.estimate import Estimate


def transfer_factor(source: Estimate, measured_s: float, target: Estimate, carried: float) -> float:
    """What to multiply the target's estimate by.

    The source's error is part the model's, which travels, and part its machine's, which stays:
    `carried` is the share that travels. An error in host time says nothing of device time.
    """
    alike = 1 - abs(source.host_share - target.host_share)
    return float((measured_s / source.step_s) ** (carried * alike))
