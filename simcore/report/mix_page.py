"""The devices for a mix, as a page for whoever signs for them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from simcore.report.decision_page import Card, card_row, folded, with_tips, write_decision_page
from simcore.report.formatting import number, usd
from simcore.report.html import fragment, image
from simcore.report.plan_page import settings_list
from simcore.report.plots.mix import bar_ends, plot_mix
from simcore.report.text import mix as text
from simcore.search.planning.mix.offers import Offer, Offers

_RATES_IN_A_TIP = 6


def write_mix_page(path: Path, offers: Offers) -> None:
    sections: dict[str, Iterable[str]] = {}
    if best := offers.best:
        order = f"{'Buy' if best.owned else 'Rent'} {best.n_devices:,} x {best.hardware}"
        recommendation = f"{order} to run {offers.mix}, for {text.bill(offers, best)}."
        summary = [card_row(_cards(offers, best)), fragment(text.verdicts(offers, best))]
        sections["What the budget pays for"] = _chart(offers)
        sections["Alternatives"] = [fragment([text.offer_table(offers, offers.offers)])]
    else:
        recommendation, summary = text.headline(offers), [fragment(text.remedies(offers))]
    notes = text.notes(offers, offers.offers) if best else ()
    sections["Assumptions"] = [settings_list(offers.settings), fragment(notes, offers.warnings)]
    sections["For the engineers"] = _details(offers)
    write_decision_page(path, f"Devices for {offers.mix}", recommendation, summary, sections)


def _cards(offers: Offers, best: Offer) -> Iterator[Card]:
    lines = [f"Of a budget of ${usd(offers.settings['budget_usd'])}"]
    if best.electricity_usd:
        lines.append(f"Plus ${usd(best.electricity_usd)} of electricity in {text.period(offers)}")
    yield Card("Cost", text.bill(offers, best), lines)
    basis = (
        "Real runs of this kind back it" if best.checked else "A guess: no real run backs a part"
    )
    spread = f"{number(best.score_low)} to {number(best.score_high)}"
    yield Card("How sure", spread, ["The score's 80% range", basis])
    rivals = [
        f"The next, {one.n_devices:,} x {one.hardware}, has {one.score / best.score:.0%} of it"
        for one in offers.offers[1:2]
    ]
    yield Card("Score", number(best.score), ["Twice the score is twice as fast", *rivals])


def _chart(offers: Offers) -> Iterator[str]:
    def lines(one: Offer) -> list[str]:
        rates = (f"{rate.name}: {number(rate.throughput)} {rate.unit}" for rate in one.workloads)
        return [text.offer_name(one), text.bill(offers, one), *islice(rates, _RATES_IN_A_TIP)]

    figure = plot_mix(offers)
    tips = [(lines(one), place) for one, place in bar_ends(figure, offers)]
    yield '<p class="dim">Point at the end of a bar for details.</p>'
    yield with_tips(image(figure), tips)


def _details(offers: Offers) -> Iterator[str]:
    if offers.best:
        yield folded("Each workload's rate", fragment([text.rate_table(offers)]))
    if offers.rejected:
        yield folded("Every other device", fragment(text.exclusions(offers, details=True)))
