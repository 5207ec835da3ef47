"""Reading and writing a file's bytes, with a reason when that fails."""

import errno
import hashlib
import os
import shutil
import uuid
from collections.abc import Iterable
from pathlib import Path

from kaname.core.base.limits import MOST_BYTES, MOST_MEGABYTES
from kaname.core.base.messages import KanameError


def unreadable(path: Path, error: OSError | ValueError) -> KanameError:
    if isinstance(error, FileNotFoundError | ValueError):
        return KanameError("missing_file", name=printable_name(path))
    return KanameError("unreadable_file", name=printable_name(path), cause=error.strerror)


def file_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise KanameError("file_too_large", name=printable_name(path), limit=MOST_MEGABYTES)
        # A pipe or a device would be waited on for ever.
        if not path.is_file():
            raise KanameError("not_text", name=printable_name(path))
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error


def fingerprint(path: Path) -> str | None:
    """It changes when the bytes do, which a file's date and size need not. None if there is no file to read."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return None


def refuse_to_replace(path: Path, sources: Iterable[str | os.PathLike[str] | None]) -> None:
    """A project keeps only its articles' names, so any file of such a name may be one of them."""
    for source in filter(None, sources):
        try:
            is_source = path.samefile(path if os.fspath(source) == path.name else source)
        except (OSError, ValueError):
            continue
        if is_source:
            raise KanameError("export_over_source", name=printable_name(path))


def _write_atomically(path: Path, data: bytes) -> None:
    target = path.resolve()
    # A rename would get round the file's own protection.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    # Not mkstemp, whose files only their owner can read.
    draft = target.with_name(f".kaname-{uuid.uuid4().hex}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the earlier file whole."""
    try:
        _write_atomically(path, data)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise KanameError("unwritable_file", name=printable_name(path), cause=cause) from error


def printable_name(path: Path) -> str:
    """A name from a Windows archive may hold bytes that are no characters, and those cannot be written."""
    return (path.name or str(path)).encode(errors="replace").decode()
