"""Reading text as people save it, and writing so that a failure loses nothing."""

import codecs
import os
import uuid
from pathlib import Path

from simcore.errors import InputError

# Hundreds of times the largest profile or table in real use.
MAX_FILE_BYTES = 256 * 2**20


def read_text(path: Path) -> str:
    """The file's text, whether saved as UTF-8, UTF-16 or Windows-1252."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is over {MAX_FILE_BYTES >> 20} MiB. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError(f"{path} is not text. Save it as UTF-8.")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file in one step: an interrupt or a full disk leaves the old one whole."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def check_writable(path: Path) -> None:
    """Refuse a destination before minutes of work, not after."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file name.")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"Cannot write {path}: {folder} is not a writable folder.")
