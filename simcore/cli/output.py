"""Results go to standard output. Progress and warnings go to standard error."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from simcore import report

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.console import RenderableType

_PIPED_WIDTH = 120
_LOGGED_STEPS = 10
_TOPIC_AND_ADVICE = re.compile(r"(?P<topic>[^:]+): (?P<detail>.+\.) (?P<advice>[A-Z`].+)")


class Shown(NamedTuple):
    """A command's answer. Its text and its figures are made only if they are asked for."""

    results: list[dict[str, Any]]
    text: Callable[[], Iterable[RenderableType]]
    warnings: Sequence[str] = ()
    title: str = ""  # of its page
    draw: Callable[[], Iterable[Figure]] = tuple  # the first is the plot, and a page has them all
    write_page: Callable[[Path], None] | None = None  # if it is not text and then figures


def show(
    shown: Shown, as_json: bool, plot: Path | None = None, html: Path | None = None, **extra: Any
) -> None:
    """The results come first, so that a file that cannot be written does not lose them."""
    warn(*shown.warnings)
    emit(as_json, shown.results, () if as_json else shown.text(), **extra)
    if html and shown.write_page:
        shown.write_page(html)
        html = None
    if not (plot or html):
        return
    with redirect_stdout(sys.stderr):  # a plot may trace a model, whose code may print
        figures = list(islice(shown.draw(), None if html else 1))
    if plot and figures:
        report.save_figure(figures[0], plot)
    elif plot:
        warn(f"There is nothing to plot, so {plot} was not drawn.")
    if html:
        report.write_page(html, shown.title, shown.text(), figures, shown.warnings)


def emit(
    as_json: bool, results: list[dict[str, Any]], text: Iterable[RenderableType], **extra: Any
) -> None:
    if as_json:
        _write(json.dumps({"results": results, **extra}, allow_nan=False) + "\n")
        return
    from rich.console import Console

    width = None if sys.stdout.isatty() else _PIPED_WIDTH
    console = Console(highlight=False, emoji=False, width=width)
    for part in text:
        with console.capture() as captured:
            console.print(part)
        _write(captured.get())


def _write(text: str) -> None:
    """A reader that leaves early, as `head` does, stops no file that is still to be written."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def warn(*messages: str) -> None:
    """Those that read "Topic: detail. Advice." and differ in the detail alone are given as one."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for message in dict.fromkeys(messages):
        parts = _TOPIC_AND_ADVICE.fullmatch(message)
        key = (parts["topic"], parts["advice"]) if parts else (message,)
        alike.setdefault(key, []).append(parts["detail"] if parts else "")
    for (topic, *advice), details in alike.items():
        between = "\n  " if details[1:] else " "
        tell("warning: " + (between.join([f"{topic}:", *details, *advice]) if advice else topic))


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Yields a function of the stage and the share done. What models print goes to stderr too."""
    with redirect_stdout(sys.stderr):
        if not sys.stderr.isatty():
            yield _log_progress()
            return
        from rich import progress
        from rich.console import Console

        columns = (
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.description}", markup=False),
        )
        # Drawn seldom: the drawing thread competes with whatever is being timed.
        with progress.Progress(
            *columns, console=Console(stderr=True), transient=True, refresh_per_second=1
        ) as bar:
            task = bar.add_task("", total=1)
            yield lambda stage, done: bar.update(task, description=stage, completed=done)


def _log_progress() -> Callable[[str, float], None]:
    logged: set[int] = set()

    def log(stage: str, done: float) -> None:
        if (step := int(done * _LOGGED_STEPS)) not in logged:
            logged.add(step)
            tell(f"{done:4.0%} {stage}")

    return log
