"""Every export on a disk that is full or read-only is refused by name, and leaves the earlier file whole."""

import errno
import os
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import ARTICLES, sample

from kaname.core import KanameError, export, summarize
from kaname.core.cli import main
from kaname.core.exporters import EXPORTERS

resource = pytest.importorskip("resource")


@contextmanager
def full_disk(folder):
    """The system itself stops each write part of the way through."""
    handler, limits = signal.signal(signal.SIGXFSZ, signal.SIG_IGN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        yield os.strerror(errno.EFBIG)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only_disk(folder):
    """Permissions would not stop root."""
    open_file = Path.open

    def refusing(path, mode="r", *arguments, **keywords):
        if path.is_relative_to(folder) and set(mode) & set("wxa+"):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return open_file(path, mode, *arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refusing)
        yield os.strerror(errno.EROFS)


@pytest.fixture(scope="module")
def summary():
    return summarize(sample("ja")[:1])


@pytest.mark.parametrize("suffix", EXPORTERS)
def test_a_failed_export_names_its_cause_and_leaves_the_earlier_file(summary, suffix, tmp_path):
    export(summary, target := tmp_path / f"要約{suffix}")
    earlier = target.read_bytes()
    for disk in (full_disk, read_only_disk):
        with disk(tmp_path) as cause, pytest.raises(KanameError) as raised:
            export(summary, target, language="en")
        assert raised.value.code == "unwritable_file"
        assert target.name in str(raised.value) and cause in str(raised.value)
        assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {target: earlier}


def test_the_command_says_why_it_could_not_write(tmp_path, capsys):
    with read_only_disk(tmp_path) as cause:
        status = main(["summarize", str(ARTICLES / "en"), "-o", str(tmp_path / "a.txt")])
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert cause in capsys.readouterr().err
