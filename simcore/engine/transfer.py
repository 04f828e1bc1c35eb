"""Carrying a user's own measurement to another device or batch."""


def transfer_factor(
    source_ratio: float, source_host_share: float, host_share: float, carried: float
) -> float:
    """What to multiply the target's estimate by, given the source's measured over estimated time.

    The source's error is part the model's, which travels, and part its machine's, which stays:
    `carried` is the share that travels. An error in host time says nothing of device time.
    """
    alike = 1 - abs(source_host_share - host_share)
    return float(source_ratio ** (carried * alike))
