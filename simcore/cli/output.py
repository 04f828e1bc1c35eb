"""Results go to standard output. Progress and warnings go to standard error."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.console import RenderableType

_PIPED_WIDTH = 120
_LOGGED_STEPS = 10


class Shown(NamedTuple):
    """A command's answers. Each result has `to_dict()` and `warnings`."""

    results: Sequence[Any]
    text: Iterable[RenderableType]
    draw: Callable[[], Figure] | None = None


def emit(
    as_json: bool, results: list[dict[str, Any]], text: Iterable[RenderableType], **extra: Any
) -> None:
    if as_json:
        print(json.dumps({"results": results, **extra}, allow_nan=False))
        return
    from rich.console import Console

    console = Console(highlight=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)
    for part in text:
        console.print(part)


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def warn(*messages: str) -> None:
    for message in dict.fromkeys(messages):
        tell(f"warning: {message}")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Yields a function of the stage and the share done. What models print goes to stderr too."""
    with redirect_stdout(sys.stderr):
        if not sys.stderr.isatty():
            yield _log_progress()
            return
        from rich.console import Console
        from rich.progress import (
            BarColumn,
            Progress,
            TaskProgressColumn,
            TextColumn,
            TimeElapsedColumn,
        )

        columns = (
            BarColumn(),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
        )
        # Drawn seldom: the drawing thread competes with whatever is being timed.
        with Progress(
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
