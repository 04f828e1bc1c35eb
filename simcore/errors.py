"""The two kinds of failure that users see, and helpers that word them."""

from __future__ import annotations

import difflib
import importlib
from collections.abc import Iterable
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class InputError(ValueError):
    """The request cannot be answered as given. The message names the cause and the fix."""


class RunError(RuntimeError):
    """A measurement on a real device failed."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional library, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(
            f"{module} is not installed: it comes with simcore's '{extra}' extra "
            f"(pip install '.[{extra}]' in a clone)."
        ) from error


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known names, or nothing."""
    close = difflib.get_close_matches(name.lower(), list(known), n=4, cutoff=0.55)
    return f" Did you mean {', '.join(close)}?" if close else ""


def first_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    if isinstance(error, InputError | RunError):
        return lines[0]
    return f"{type(error).__name__}: {lines[0]}" if lines else type(error).__name__


def describe_invalid(error: ValidationError) -> str:
    """Pydantic's findings on one line."""
    findings = []
    for item in error.errors()[:3]:
        where = ".".join(str(part) for part in item["loc"])
        reason = item["msg"].removeprefix("Value error, ")
        if item["type"] == "extra_forbidden":
            reason = "no such key"
        elif where and isinstance(item["input"], str | int | float):
            reason += f", not {str(item['input'])[:60]!r}"
        findings.append(f"{where}: {reason}" if where else reason)
    return "; ".join(findings)
