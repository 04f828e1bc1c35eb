"""What one device costs to rent, where the user gives no price."""

from collections.abc import Iterable

from simcore.hardware.profile import Price, Profile


def lowest_price(prices: Iterable[Price]) -> Price | None:
    return min(prices, key=lambda price: price.usd_per_hour, default=None)


def listed_usd_per_hour(profile: Profile) -> float | None:
    price = lowest_price(profile.prices)
    return price.usd_per_hour if price else None
