"""Reading text as people save it, and writing so that a failure loses nothing."""

import gzip
import math
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from simcore.errors import InputError
from simcore.io.folders import is_shipped

# Hundreds of times the largest profile or table in real use.
MAX_FILE_BYTES = 256 * 2**20
PLOT_SUFFIXES = (".png", ".svg", ".pdf")
_ENCODINGS = ["utf_8", "cp1252", *(f"utf_{n}{end}" for n in (16, 32) for end in ("", "_le", "_be"))]


def read_text(path: Path) -> str:
    """The file's text, whether saved as UTF-8, UTF-16, UTF-32 or Windows-1252, or gzipped."""
    try:
        if is_shipped(path):
            return path.read_text(encoding="utf-8")
        with path.expanduser().open("rb") as file:
            # A pipe has no size, so the read has a limit too.
            size = os.fstat(file.fileno()).st_size
            if _is_gzipped(path):
                data = gzip.GzipFile(fileobj=file).read(MAX_FILE_BYTES + 1)
            else:
                data = b"" if size > MAX_FILE_BYTES else file.read(size or MAX_FILE_BYTES + 1)
    except (OSError, ValueError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {_reason(error)}.") from error
    if max(size, len(data)) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over {MAX_FILE_BYTES >> 20} MiB. Split it.")
    return _decoded(data, path).replace("\ufeff", "")  # joined files have a mark at each seam


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


@contextmanager
def open_bytes(path: Path) -> Iterator[BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"Cannot read {path}: {_reason(error)}.") from error


def _decoded(data: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes  # slow to load, and shipped files do without it

    # The library's threshold and ranking suit prose: they take a short UTF-8 table with one "→"
    # for Windows-1252. Tables and configs are mostly ASCII, so the reading nearest that is theirs.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    reading = min(readings, key=lambda reading: _oddness(str(reading)), default=None)
    if reading is None or "\0" in str(reading):
        raise InputError(f"{path} is not text. Save it as UTF-8.")
    if reading.encoding == "cp1252" and not data.decode(errors="ignore").isascii():
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise InputError(
            f"{path}, line {line}: a byte is not UTF-8, though other characters of the file are. "
            "Retype it, and save the file as UTF-8."
        )
    return str(reading)


def _oddness(text: str) -> int:
    """How many characters are beyond ASCII, or are control codes that come before the tab."""
    return len(text) - len(text.encode("ascii", "ignore").translate(None, bytes(range(9))))


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file in one step: an interrupt or a full disk leaves the old one whole."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    data = gzip.compress(data, compresslevel=1) if _is_gzipped(path) else data
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written, never replaced
            path.write_bytes(data)
        else:
            _replace(path.expanduser().resolve(), data)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot write {path}: {_reason(error)}.") from error


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(12).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Refuse a destination before minutes of work, not after."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file name.")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"Cannot write {path}: {folder} is not a writable folder.")
