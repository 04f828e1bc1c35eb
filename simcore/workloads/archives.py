"""What PyTorch's zip files hold, read without torch and without running any of it."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from simcore.errors import InputError, first_line

# torch 2.8 moved the program from the second name to the first.
_PROGRAM_ENDINGS = ("models/model.json", "serialized_exported_program.json")
_PICKLE_START = b"\x80"


@contextmanager
def open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError) as error:
        raise InputError(
            f"{path} is damaged or cut short ({first_line(error)}). Save it again."
        ) from error


def archive_kind(path: Path) -> str | None:
    """jit, torchexport, aot or pickle; None if PyTorch did not save the file."""
    try:
        with path.open("rb") as file:
            start = file.read(2)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if start != b"PK":
        return "pickle" if start.startswith(_PICKLE_START) else None
    with open_archive(path) as archive:
        names = archive.namelist()
    if any("aotinductor/" in name for name in names):
        return "aot"
    if any(name.endswith(_PROGRAM_ENDINGS) for name in names):
        return "torchexport"
    if any(name.endswith("/constants.pkl") for name in names):
        return "jit"
    return "pickle" if any(name.endswith("/data.pkl") for name in names) else None


def read_program(path: Path) -> dict[str, Any]:
    """The JSON form of the program that torch.export saved."""
    with open_archive(path) as archive:
        names = [name for name in archive.namelist() if name.endswith(_PROGRAM_ENDINGS)]
        return dict(json.loads(archive.read(names[0])))
