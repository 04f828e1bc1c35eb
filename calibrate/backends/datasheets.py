"""The catalogue's profile of the device at hand, if it is that very part."""

from calibrate.backends.base import Identity
from simcore.hardware.catalogue import match_shipped
from simcore.hardware.profile import Datasheet, Profile

# Drivers keep some memory back, and a maker's count of units may be of a sister part.
_SAME_PART = 0.1


def shipped_match(identity: Identity) -> Profile | None:
    """Some names cover several parts, and a slice may have its whole GPU's name. Sizes tell."""
    own, shipped = identity.datasheet, match_shipped(identity.catalogue_name or identity.name)
    if shipped is None or identity.partition:
        return None
    sizes: list[tuple[float | None, float | None]] = [(shipped.datasheet.units, own.units)]
    if not own.memory_shared_with_host:  # such a chip is sold with many sizes
        sizes.append((shipped.datasheet.memory_gib, own.memory_gib))
    differs = any(rated and found and abs(found / rated - 1) > _SAME_PART for rated, found in sizes)
    return None if differs else shipped


def known_datasheet(identity: Identity) -> Datasheet:
    own, shipped = identity.datasheet, shipped_match(identity)
    if shipped is None:
        return own
    return shipped.datasheet.model_copy(
        update={
            "memory_gib": own.memory_gib,
            "memory_shared_with_host": own.memory_shared_with_host,
            "tdp_w": own.tdp_w or shipped.datasheet.tdp_w,
        }
    )
