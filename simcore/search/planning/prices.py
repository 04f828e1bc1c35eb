"""What devices cost to rent or to buy, and so what a plan costs.

The user's own prices come first, then the catalogue's.
"""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from simcore.errors import InputError, did_you_mean
from simcore.hardware.catalogue import find_profile, name_key
from simcore.hardware.links import node_of
from simcore.hardware.profile import Price, Profile, lowest_price
from simcore.io.table_files import Row, located, read_table
from simcore.search.planning.candidates import Footprint, Sizing, devices_in
from simcore.search.planning.plans import Hour, Ownership, Plan
from simcore.specs.plan import MOST_USD, Prices

OWN_PROVIDER = "own"
_OWNING = ("usd_per_kwh", "lifetime_years", "pue", "duty")


@dataclass(frozen=True)
class PriceBook:
    """For one device, by its profile's name."""

    rents: dict[str, Price]
    purchases_usd: dict[str, float]
    terms: Prices
    node_sizes: dict[str, int]

    def knows(self, profile: Profile) -> bool:
        return profile.name in self.rents or profile.name in self.purchases_usd

    @property
    def shown_terms(self) -> dict[str, Any]:
        names = {"provider", *(_OWNING if self.purchases_usd else ())}
        names |= {name for name in ("whole_nodes", "spares") if getattr(self.terms, name)}
        return self.terms.model_dump(include=names, exclude_none=True)

    def order(self, profile: Profile, pools: Footprint) -> tuple[int, int]:
        """The devices that are paid for, and their nodes. No replica straddles two needlessly."""
        node = self.node_sizes[profile.name]
        pools = tuple((replicas + self.terms.spares, each) for replicas, each in pools)
        shares = (n / (node // each) if each <= node else n * -(-each // node) for n, each in pools)
        nodes = math.ceil(sum(shares) - 1e-9)
        return nodes * node if self.terms.whole_nodes else devices_in(pools), nodes

    def billed(self, sizing: Sizing) -> int:
        return self.order(sizing.profile, sizing.footprint)[0]


def read_prices(
    terms: Prices, profiles: list[Profile], devices_per_node: int | None = None
) -> tuple[PriceBook, list[str]]:
    """Flags replace the table's prices for a device, and the table replaces the catalogue's."""
    offers = {profile.name: list(profile.prices) for profile in profiles}
    purchases: dict[str, float] = {}
    warnings: list[str] = []
    if terms.prices:
        rents, purchases, warnings = _read_table(terms.prices.expanduser(), profiles)
        offers |= rents
        for profile in profiles:  # a calibrated device costs what its base does
            if profile.base in rents and profile.name not in rents:
                offers[profile.name] = rents[profile.base]
            if profile.base in purchases:
                purchases.setdefault(profile.name, purchases[profile.base])
    if terms.provider is not None:
        offers = _from_provider(offers, terms.provider)
    for name, usd in _named("usd_per_hour", terms.usd_per_hour, profiles).items():
        offers[name] = [Price(usd_per_hour=usd, provider=OWN_PROVIDER)]
    purchases |= _named("purchase_usd", terms.purchase_usd, profiles)
    for name in _OWNING:
        if name in terms.given and not purchases:
            raise InputError(f"{name} applies to devices that you buy. Add purchase_usd.")
    lowest = {name: price for name, prices in offers.items() if (price := lowest_price(prices))}
    nodes = {profile.name: devices_per_node or node_size(profile) for profile in profiles}
    return PriceBook(lowest, purchases, terms, nodes), warnings


def node_size(profile: Profile) -> int:
    if profile.kind != "gpu":
        return 1
    return (profile.links and profile.links.devices_per_node) or node_of(profile).devices


def _from_provider(offers: dict[str, list[Price]], provider: str) -> dict[str, list[Price]]:
    known = {OWN_PROVIDER, *(p.provider.lower() for prices in offers.values() for p in prices)}
    wanted = provider.strip().lower()
    if wanted not in known:
        hint = did_you_mean(wanted, known) or f" Name one of {', '.join(sorted(known))}."
        raise InputError(f"{provider!r} has no price for any of these devices.{hint}")
    return {
        name: [price for price in prices if price.provider.lower() == wanted]
        for name, prices in offers.items()
    }


def _profile_name(text: str, profiles: list[Profile]) -> str:
    """A profile that was given as a file or an object is known only to this search."""
    if found := [p.name for p in profiles if name_key(p.name) == name_key(text)]:
        return found[0]
    return find_profile(text).name


def _named(setting: str, prices: dict[str, float], profiles: list[Profile]) -> dict[str, float]:
    named = {}
    for text, usd in prices.items():
        if not text and len(profiles) > 1:
            raise InputError(f"Say which device {setting} is for, as in h100-sxm={usd:g}.")
        name = _profile_name(text, profiles) if text else profiles[0].name
        if name not in {profile.name for profile in profiles}:
            raise InputError(f"{setting} names {name}, which is not searched. Add it, or drop it.")
        if name in named:
            raise InputError(f"{setting} names {name} twice. Keep one.")
        named[name] = usd
    return named


def _read_table(
    path: Path, profiles: list[Profile]
) -> tuple[dict[str, list[Price]], dict[str, float], list[str]]:
    table = read_table(path, ["hardware"], ("usd_per_hour", "purchase_usd"))
    if not table.rows or not table.columns & {"usd_per_hour", "purchase_usd"}:
        raise InputError(f"{path} needs rows with hardware, and usd_per_hour or purchase_usd.")
    searched = {name for profile in profiles for name in (profile.name, profile.base)}
    rents: dict[str, list[Price]] = {}
    purchases: dict[str, float] = {}
    unknown = []
    for row in table.rows:
        with located(where := f"{path}, line {row.line}"):
            rent_usd, purchase_usd = _usd(row, "usd_per_hour"), _usd(row, "purchase_usd")
        provider, as_of = row.text("provider") or OWN_PROVIDER, row.text("as_of") or None
        if not row.text("hardware") or not (rent_usd or purchase_usd):
            raise InputError(f"{where}: a row needs hardware, and usd_per_hour or purchase_usd.")
        try:
            name = _profile_name(row.text("hardware"), profiles)
        except InputError as error:  # a provider's list may well hold devices without a profile
            unknown.append(f"{where}: {error}")
            continue
        if rent_usd and name in searched:
            price = Price(
                usd_per_hour=rent_usd, provider=provider, as_of=as_of, source=os.fspath(path)
            )
            rents.setdefault(name, []).append(price)
        if purchase_usd and name in searched:
            purchases[name] = min(purchase_usd, purchases.get(name, purchase_usd))
    if len(unknown) == len(table.rows):
        raise InputError(unknown[0])
    skipped = [f"A price was passed over. {problem}" for problem in unknown]
    return rents, purchases, skipped + table.unread_columns()


def _usd(row: Row, column: str) -> float | None:
    if not (text := row.text(column)):
        return None
    # A spreadsheet saves a cell that is formatted as money with its sign.
    bare = text.removeprefix("US").removeprefix("$").removesuffix("$").removesuffix("USD")
    value = Row(row.line, [bare], {column: 0}, row.decimal_mark).positive(column)
    if value > MOST_USD:
        raise InputError(f"{column} should be at most {MOST_USD:,.0f}, not {text[:60]!r}.")
    return value


HOURS_PER_YEAR = 365.25 * 24
HOURS_PER_MONTH = 730  # as clouds bill


def _rent_usd_per_hour(sizing: Sizing, book: PriceBook) -> float | None:
    rent = book.rents.get(sizing.profile.name)
    return round(book.billed(sizing) * rent.usd_per_hour, 9) if rent else None


def ownership_of(sizing: Sizing, book: PriceBook) -> Ownership | None:
    """The purchase is spread evenly over the hours of use. Idle hours draw no power."""
    if not (each_usd := book.purchases_usd.get(sizing.profile.name)):
        return None
    terms, purchase_usd = book.terms, book.billed(sizing) * each_usd
    electricity = (sizing.power_w or 0) / 1000 * terms.pue * terms.usd_per_kwh
    lifetime_hours = terms.lifetime_years * HOURS_PER_YEAR
    saved_usd_per_hour = (_rent_usd_per_hour(sizing, book) or 0) - electricity
    hours = purchase_usd / saved_usd_per_hour if saved_usd_per_hour > 0 else None
    return Ownership(
        purchase_usd=purchase_usd,
        electricity_usd_per_hour=electricity,
        usd_per_hour=purchase_usd / (lifetime_hours * terms.duty) + electricity,
        break_even_hours=hours,
        break_even_duty=hours and hours / lifetime_hours,
    )


def usd_per_hour(sizing: Sizing, book: PriceBook) -> float | None:
    """Rented or owned, whichever is cheaper."""
    owning = ownership_of(sizing, book)
    ways = (_rent_usd_per_hour(sizing, book), owning.usd_per_hour if owning else None)
    return min(filter(None, ways), default=None)


def _cost_range(sizing: Sizing, book: PriceBook) -> list[float]:
    """A job that has an end takes longer or less long. Any other needs more replicas, or fewer."""
    if sizing.hours:
        return list(sizing.cost_range)
    ends = (
        tuple((max(round(share * replicas), 1), each) for replicas, each in sizing.footprint)
        for share in sizing.cost_range
    )
    return [book.order(sizing.profile, pools)[0] / book.billed(sizing) for pools in ends]


def _hours(sizing: Sizing, book: PriceBook) -> Iterator[Hour]:
    for hour, (request_rate, pools) in enumerate(sizing.hourly):
        yield Hour(
            hour=hour,
            request_rate=request_rate,
            replicas=pools[-1][0],
            prefill_replicas=pools[0][0] if len(pools) > 1 else 0,
            n_devices=book.order(sizing.profile, pools)[0],
            usd=_rent_usd_per_hour(sizing.resized(pools), book),
        )


def priced(sizing: Sizing, book: PriceBook, unit: str) -> Plan:
    hourly, owning = usd_per_hour(sizing, book), ownership_of(sizing, book)
    hours_per_million = 1e6 / sizing.units_per_s / 3600
    warnings = sizing.warnings
    if owning and sizing.power_w is None:
        warnings += (f"{sizing.profile.name}'s power is unknown, so owning it seems too cheap.",)
    n_devices, nodes = book.order(sizing.profile, sizing.footprint)
    cost, month_hours = hourly and hourly * (sizing.hours or 1), HOURS_PER_MONTH * book.terms.duty
    low, high = _cost_range(sizing, book)
    hours = tuple(_hours(sizing, book))
    rents = [hour.usd for hour in hours if hour.usd]
    return Plan(
        hardware=sizing.profile.name,
        n_devices=n_devices,
        nodes=nodes,
        spare_devices=n_devices - sizing.n_devices,
        usd_per_month=None if sizing.hours else hourly and hourly * month_hours,
        cost_low=cost and cost * low,
        cost_high=cost and cost * high,
        router=sizing.router,
        prefill=sizing.prefill,
        launch=sizing.launch() if sizing.confirmed else None,
        hourly=hours,
        usd_per_month_scaled=fmean(rents) * month_hours if rents else None,
        replicas=sizing.replicas,
        settings=sizing.settings,
        figures=sizing.metrics,
        usd_per_hour=hourly,
        usd_per_million=hourly and hourly * hours_per_million,
        usd=hourly and sizing.hours and hourly * sizing.hours,
        unit=unit,
        power_w=sizing.power_w,
        kwh_per_million=sizing.power_w and sizing.power_w / 1000 * hours_per_million,
        headroom=sizing.headroom,
        misses=sizing.misses,
        confirmed=sizing.confirmed,
        checked=sizing.checked,
        owned=owning is not None and owning.usd_per_hour == hourly,
        rent=book.rents.get(sizing.profile.name),
        ownership=owning,
        replay=sizing.replay(),
        warnings=warnings,
    )
