import subprocess
import sys

import pytest

from kaname.core.exporters import EXPORTERS
from kaname.core.model.options import METHODS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="HOME does not move the user's folders on Windows")


def self_test(home, first=""):
    """In a process of its own, since it changes the application's language and font."""
    program = f"import sys\n{first}\nfrom kaname.desktop.app import main\nsys.exit(main())"
    environment = {"HOME": str(home), "QT_QPA_PLATFORM": "offscreen", "MPLCONFIGDIR": str(home.parent / "fonts")}
    child = subprocess.run(
        [sys.executable, "-c", program, "--self-test"], env=environment, capture_output=True, text=True, timeout=600
    )
    return child.returncode, child.stdout.splitlines()


def test_it_passes_and_leaves_the_users_work_alone(tmp_path):
    folder = tmp_path / ".local" / "share" / "Kaname"
    (folder / "unsaved").mkdir(parents=True)
    files = {folder / "settings.json": '{"theme": "dark"}', folder / "unsaved" / "a.kaname": "unsaved work"}
    for path, text in files.items():
        path.write_text(text)

    status, lines = self_test(tmp_path)

    assert (status, lines[-1]) == (0, "Self-test passed.")
    newer = (
        "read outlook.msg",
        "read old-word.doc",
        "digest as copy .docx",
        "clean copy .pdf (ja)",
        "as timeline (en)",
    )
    for check in (*newer, "read print.pdf", "window", *(f"by {name}" for name in METHODS), *EXPORTERS):
        assert any(check in line for line in lines)
    assert {path: path.read_text() for path in folder.rglob("*") if path.is_file()} == files
    assert not (tmp_path / ".qttest").exists()


def test_a_missing_library_and_a_fault_in_the_window_each_fail_it(tmp_path):
    faults = (
        "sys.modules['feedparser'] = None\n"
        "from kaname.desktop import self_test\n"
        "from kaname.desktop.state import results\n"
        "results.pictures_of = lambda *_: 1 / 0\n"
        "self_test.LANGUAGES, self_test.EXPORTERS = ['en'], {'.kaname': self_test.EXPORTERS['.kaname']}\n"
        "self_test.FORMATS, self_test.DIGEST_FORMATS = {'copy': {}}, {}"
    )
    status, lines = self_test(tmp_path, faults)
    failed = [line.removeprefix("FAILED").strip() for line in lines if line.startswith("FAILED")]
    assert (status, failed) == (1, ["import every module", "read feed.atom", "read feed.rss", "window (en)"])
