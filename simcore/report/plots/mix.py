"""The score that a budget pays for, by device."""

from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from simcore.errors import expect
from simcore.report.formatting import usd
from simcore.report.plots.figures import (
    fix_layout,
    legend_below,
    linear_axes,
    plain,
    series_style,
    set_title,
)
from simcore.report.text.mix import offer_name, period
from simcore.search.planning.mix.offers import Offer, Offers

_MOST_BARS = 16


def plot_mix(offers: Offers) -> Figure:
    """A bar for each device with its 80% range. Those that reach the dashed line are a tie."""
    expect("offers", offers, Offers, "what plan_mix gives")
    shown = offers.offers[:_MOST_BARS]
    figure, (axes,) = linear_axes(1, 8.2, 1.9 + 0.32 * max(len(shown), 2))
    budget = f"${usd(offers.settings['budget_usd'])} over {period(offers)}"
    set_title(axes, f"What {budget} pays for, on {offers.mix}")
    axes.set_xlabel("score: the weighted geometric mean of the rates")
    if not shown:
        axes.text(0.5, 0.5, "No device runs it all", transform=axes.transAxes, ha="center")
        return figure
    for index, (owned, label) in enumerate(((False, "rented"), (True, "bought"))):
        if own := {place: one for place, one in enumerate(shown) if one.owned == owned}:
            scores = [one.score for one in own.values()]
            below = [one.score - one.score_low for one in own.values()]
            above = [one.score_high - one.score for one in own.values()]
            style = {"color": series_style(index)["color"], "label": label, "capsize": 3}
            axes.barh(list(own), scores, 0.65, xerr=[below, above], **style)
    style = {"color": "black", "linestyle": "--", "linewidth": 1}
    axes.axvline(shown[0].score_low, label="the low end of the best's 80% range", **style)
    axes.set_yticks(range(len(shown)), [plain(offer_name(one)) for one in shown])
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
    axes.invert_yaxis()
    axes.grid(axis="y", visible=False)
    unchecked = "* never checked on real runs" * (not all(one.checked for one in shown))
    legend_below(figure, 3, title=unchecked, title_fontsize=8)
    return figure


def bar_ends(figure: Figure, offers: Offers) -> list[tuple[Offer, tuple[float, float]]]:
    """In shares of the figure, from its lower left. This fixes its layout."""
    to_shares, shown = fix_layout(figure), enumerate(offers.offers[:_MOST_BARS])
    return [(one, to_shares((one.score, place))) for place, one in shown]
