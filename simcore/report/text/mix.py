"""The devices for a mix, for people."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from simcore.report.formatting import (
    BLANK,
    Cell,
    filled,
    number,
    ranged,
    row_for_each,
    share,
    some_of,
    table,
    usd,
)
from simcore.search.planning.mix.offers import Exclusion, Offer, Offers, WorkloadRate

_RANKED, _COMPARED = 10, 3  # without details
_DETAILED_EXCLUSIONS, _NAMED, _LISTED = 8, 3, 12


def offer_name(offer: Offer) -> str:
    return f"{offer.n_devices:,} x {offer.hardware}{'*' * (not offer.checked)}"


def period(offers: Offers) -> str:
    years, duty = (float(offers.settings[name]) for name in ("lifetime_years", "duty"))
    return f"{years:g} year{'s' * (years != 1)}" + f" at {duty:.0%} use" * (duty < 1)


def render_mix(offers: Offers, details: bool = False) -> Iterator[RenderableType]:
    yield Text(headline(offers), "bold")
    if best := offers.best:
        yield from map(Text, verdicts(offers, best))
        shown = offers.offers if details else offers.offers[:_RANKED]
        yield from ("", offer_table(offers, shown))
        if more := len(offers.offers) - len(shown):
            yield Text(f"and {more} more: see --details.")
        yield from (Text(note, "dim") for note in notes(offers, shown))
        yield from ("", rate_table(offers))
    else:
        yield from map(Text, remedies(offers))
    if offers.rejected:
        yield from ("", *exclusions(offers, details))


def headline(offers: Offers) -> str:
    if not (best := offers.best):
        budget = f"${usd(offers.settings['budget_usd'])} over {period(offers)}"
        return f"No device runs all of {offers.mix} for {budget}."
    order = f"{'Buy' if best.owned else 'Rent'} {best.n_devices:,} x {best.hardware}"
    return f"{order}: {bill(offers, best)}, for a score of {ranged(best, 'score')}."


def bill(offers: Offers, offer: Offer) -> str:
    return f"${usd(offer.usd)}" + f" over {period(offers)}" * (not offer.owned)


def remedies(offers: Offers) -> Iterator[str]:
    """Where no device has a score."""
    if dear := [(one.least_usd, one.hardware) for one in offers.rejected if one.least_usd]:
        yield (
            f"The least that does is ${usd(min(dear)[0])}, on {min(dear)[1]}. Raise the "
            "budget, rent for less long with --lifetime-years, or give purchase prices."
        )
    elif any(one.reason == "no price" and one.predicted for one in offers.rejected):
        yield "Give prices with --purchase-usd, --usd-per-hour or --prices."


def offer_table(offers: Offers, shown: tuple[Offer, ...]) -> RenderableType:
    return row_for_each(shown, filled(shown, _columns(offers, shown[0])), left=2)


def verdicts(offers: Offers, best: Offer) -> Iterator[str]:
    if ties := [one.hardware for one in offers.offers if one.tie]:
        yield f"It is a tie with {some_of(ties, _NAMED)}: the ranges overlap."
    elif offers.offers[1:]:
        yield f"Its range is clear of the next, {offers.offers[1].hardware}."
    if (thrifty := min(offers.offers, key=lambda one: one.usd_per_score)) is not best:
        yield (
            f"Counting electricity and what is left unspent, {offer_name(thrifty)} gives "
            f"{share(best.usd_per_score / thrifty.usd_per_score - 1)} more score for a dollar."
        )
    if best.ownership and best.rent:
        duty = best.ownership.break_even_duty
        if duty and duty <= 1:
            yield f"Buying it beats renting if it works over {share(duty)} of the time."
        else:
            yield "Buying it does not pay within its lifetime."


def _columns(offers: Offers, best: Offer) -> dict[str, Cell[Offer]]:
    def price(one: Offer, each_usd: float | None) -> str:
        if not each_usd:
            return BLANK
        return usd(each_usd) if one.owned else f"{usd(each_usd / offers.hours)}/h"

    return {
        "devices": offer_name,
        "way": lambda one: "buy" if one.owned else "rent",
        "$ each": lambda one: price(one, one.usd / one.n_devices),
        "$ in all": lambda one: usd(one.usd),
        "+ electricity": lambda one: usd(one.electricity_usd or None),
        "score": lambda one: ranged(one, "score"),
        "of the best": lambda one: "tie, " * one.tie + f"{one.score / best.score:.0%}",
        "wins below $": lambda one: price(one, one.wins_below_usd),
    }


def notes(offers: Offers, shown: tuple[Offer, ...]) -> Iterator[str]:
    yield (
        "The score is the weighted geometric mean of the workloads' rates, each on all the "
        "devices: twice the score is twice as fast on average. Brackets hold the 80% range."
        + " * Some workload was never checked against real runs of its kind."
        * (not all(one.checked for one in shown))
    )
    terms = f"The ${usd(offers.settings['budget_usd'])} pays for a purchase, or for the rent of "
    terms += f"{period(offers)} (--lifetime-years, --duty)."
    if "pue" in offers.settings:
        terms += " Electricity is at ${usd_per_kwh:g} a kWh and a PUE of {pue:g}.".format(
            **offers.settings
        )
    else:
        terms += " No purchase price is known: give yours with --purchase-usd or --prices."
    yield terms
    rents = [one.rent for one in shown if one.rent and not one.owned]
    if dates := sorted({rent.as_of for rent in rents if rent.as_of}):
        providers = ", ".join(dict.fromkeys(rent.provider for rent in rents))
        yield f"Rents are from {providers}, the oldest of {dates[0]}. Prices age fast."


def rate_table(offers: Offers) -> RenderableType:
    def cell(rate: WorkloadRate) -> str:
        each = rate.devices_per_replica
        return number(rate.throughput) + f" ({each} a replica)" * (each > 1)

    compared = offers.offers[:_COMPARED]
    rows = [
        [rates[0].name, rates[0].unit, share(offers.weights[rates[0].name]), *map(cell, rates)]
        for rates in zip(*(one.workloads for one in compared), strict=True)
    ]
    return table(["workload", "unit", "weight", *map(offer_name, compared)], rows, left=2)


def _detail(lost: Exclusion, offers: Offers, in_full: bool) -> str:
    is_long = len(lost.workloads) > _NAMED and lost.reason != "over budget"
    detail = some_of(lost.workloads, _NAMED) if is_long and not in_full else lost.detail
    if lost.others_ratio:
        detail += f". On the others it has {lost.others_ratio:.0%} of the best score"
    if lost.wins_below_usd:
        hourly = usd(lost.wins_below_usd / offers.hours)
        detail += f". It wins below ${usd(lost.wins_below_usd)} each, or ${hourly} an hour"
    return detail


def exclusions(offers: Offers, details: bool) -> Iterator[RenderableType]:
    unseen = [one for one in offers.rejected if not one.predicted]
    seen = [one for one in offers.rejected if one.predicted]
    if seen and (details or len(seen) <= _DETAILED_EXCLUSIONS):
        rows = [[one.hardware, one.reason, _detail(one, offers, details)] for one in seen]
        yield table(["device", "reason", "detail"], rows, "Without a score", left=3)
    elif seen:
        yield Text("Without a score (--details says more)", "bold")
        seen.sort(key=lambda one: (one.reason, _culprits(one)))
        for (reason, culprits), group in groupby(seen, lambda one: (one.reason, _culprits(one))):
            devices = ", ".join(one.hardware for one in group)
            yield Text(f"{reason.capitalize()}{culprits}: {devices}.")
    if unseen:
        names = some_of([one.hardware for one in unseen], len(unseen) if details else _LISTED)
        yield Text(f"No price, so not predicted unless --hardware names them: {names}.")


def _culprits(lost: Exclusion) -> str:
    if lost.reason == "over budget" or not lost.workloads:
        return ""
    return f" ({some_of(lost.workloads, _NAMED)})"
