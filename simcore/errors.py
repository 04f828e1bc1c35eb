"""The two kinds of failure that users see, and helpers that word them."""

import difflib
import importlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")


class InputError(ValueError):
    """The request cannot be answered as given. The message names the cause and the fix."""


class RunError(RuntimeError):
    """A measurement on a real device failed."""


class OutOfMemory(RunError):
    """A smaller batch may succeed."""


@contextmanager
def blaming_input(fault: str, advice: str, *errors: type[Exception]) -> Iterator[None]:
    """Report a library's error as the input's fault. By default any: some raise their own types."""
    try:
        yield
    except InputError:
        raise
    except errors or Exception as error:  # noqa: B030
        raise InputError(f"{fault} ({first_line(error)}). {advice}") from error


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional library, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(
            f"{module} is not installed: it comes with simcore's '{extra}' extra "
            f"(pip install '.[{extra}]' in a clone)."
        ) from error


def expect(name: str, value: T, kind: Any, what: str) -> T:
    """For the Python API, whose callers may pass anything. True is no number."""
    if not isinstance(value, kind) or (isinstance(value, bool) and issubclass(float, kind)):
        raise InputError(f"{name} should be {what}, not {value!r:.60}.")
    return value


def expect_each(name: str, values: Iterable[T], kind: Any, what: str) -> list[T]:
    return [expect(name, one, kind, what) for one in expect(name, values, Iterable, what)]


def as_path(name: str, value: str | os.PathLike[str]) -> Path:
    return Path(expect(name, value, str | os.PathLike, "a path"))


def flag(setting: str) -> str:
    """The setting as it is typed: --seq-len."""
    return f"--{setting.replace('_', '-')}"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known names, or nothing."""
    close = difflib.get_close_matches(name.lower()[:100], sorted(known), n=4, cutoff=0.55)
    return f" Did you mean {', '.join(close)}?" if close else ""


def first_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    if lines and isinstance(error, InputError | RunError):
        return lines[0]
    return f"{type(error).__name__}: {lines[0]}" if lines else type(error).__name__


_OUT_OF_MEMORY = (
    "out of memory",  # MPS, and CUDA, ROCm and XPU outside their allocators
    "allocation failed for size",  # HPU
    "can't allocate memory",  # CPU
    "not enough memory",  # CPU, on Windows
    "_status_alloc_failed",  # cuBLAS, cuDNN and their ROCm counterparts
    "out_of_device_memory",  # Level Zero
)


def is_out_of_memory(error: BaseException) -> bool:
    # torch's class is known by its name, so that a process without torch can ask too.
    if isinstance(error, MemoryError) or type(error).__name__ == "OutOfMemoryError":
        return True
    message = str(error).lower()
    return isinstance(error, RuntimeError) and any(words in message for words in _OUT_OF_MEMORY)


def refuse_together(option: str, **others: object) -> None:
    """An option that would be ignored is an error."""
    for name, value in others.items():
        if value:
            other = name if name.isupper() else flag(name)
            raise InputError(f"{other} does not go with {option}. Leave one out.")
