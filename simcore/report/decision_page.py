"""A page for whoever signs for a purchase: the decision first, and the settings last."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from simcore.report.html import fragment, write_document

_STYLE = """
body { max-width: 58rem } h1 { font-size: 1.65rem; line-height: 1.25; margin: .2rem 0 1.2rem }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .5rem } p { margin: .5rem 0 }
.cards { display: grid; gap: .8rem; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)) }
.cards div { background: #f3f5f7; border-radius: 8px; padding: .7rem 1rem; margin-bottom: .4rem }
.cards b { display: block; font-size: 1.3rem } .cards p { margin: .1rem 0 }
.chart { position: relative; margin: .5rem 0 } .chart img { width: 100%; margin: 0 }
.narrow { display: none; max-width: 26rem }
.spot { position: absolute; width: 20px; height: 20px; margin: -10px; border-radius: 50% }
.spot:hover, .spot:focus { outline: 2px solid #1b1f23 }
.tip { display: none; position: absolute; z-index: 1; box-sizing: border-box; width: 17rem;
  margin: 14px 0; padding: .5rem .7rem; border-radius: 6px; background: #1b1f23; color: #fff;
  font-size: .85rem; pointer-events: none }
.tip p { margin: 0 } .tip p:first-child { font-weight: 600 }
.spot:hover + .tip, .spot:focus + .tip { display: block }
dl { display: grid; grid-template-columns: auto 1fr; gap: .15rem 1.5rem }
dt { color: #57606a } dd { margin: 0; min-width: 6rem; overflow-wrap: anywhere }
pre { background: #f3f5f7; padding: .7rem; overflow-x: auto; font-size: .85rem }
details { margin: .6rem 0 } summary { cursor: pointer; font-weight: 600 }
@media (max-width: 40rem) { .broad { display: none } .narrow { display: block }
  h1 { font-size: 1.3rem } table { font-size: .85rem } th, td { padding: .25rem .3rem }
  h2 + .wide :is(th, td:nth-child(-n + 2)) { white-space: normal !important } }
"""


class Card(NamedTuple):
    title: str
    value: str
    lines: Sequence[str]


def write_decision_page(
    path: Path,
    title: str,
    recommendation: str,
    summary: Iterable[str],
    sections: Mapping[str, Iterable[str]],
) -> None:
    """`summary` and the sections' parts are HTML. A section without parts is left out."""
    parts = [f'<p class="dim">{escape(title)}</p>', f"<h1>{escape(recommendation)}</h1>", *summary]
    for heading, section in sections.items():
        if body := list(section):
            parts += [f"<h2>{escape(heading)}</h2>", *body]
    write_document(path, title, "\n".join(parts), _STYLE)


def card_row(cards: Iterable[Card]) -> str:
    boxes = (
        f'<div><p class="dim">{escape(title)}</p><b>{escape(value)}</b>{fragment(lines)}</div>'
        for title, value, lines in cards
    )
    return f'<section class="cards">{"".join(boxes)}</section>'


def with_tips(
    picture: str, tips: Iterable[tuple[Sequence[str], Sequence[float]]], css_class: str = ""
) -> str:
    """Each tip's lines show on hover at its place, in shares of the picture from its lower left.
    It slides with that place from one edge to the other, and so never leaves the picture."""
    spots = []
    for lines, (x, y) in tips:
        side = f"bottom:{y:.2%}" if y < 0.5 else f"top:{1 - y:.2%}"
        spots.append(
            f'<span class="spot" tabindex="0" style="left:{x:.2%};top:{1 - y:.2%}"></span>'
            f'<div class="tip" style="left:{x:.2%};{side};transform:translateX(-{x:.0%})">'
            f"{fragment(lines)}</div>"
        )
    return f'<div class="chart {css_class}">{picture}{"".join(spots)}</div>'


def definitions(pairs: Iterable[tuple[str, str]]) -> str:
    return f"<dl>{''.join(f'<dt>{escape(k)}</dt><dd>{escape(v)}</dd>' for k, v in pairs)}</dl>"


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{body}</details>"
