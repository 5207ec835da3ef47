"""kaname [FILE…]"""

import argparse
import gc
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kaname.desktop.self_test import self_test
from kaname.desktop.startup import open_window, prepare
from kaname.desktop.state.settings import Settings


def tune_interpreter() -> None:
    # While a worker runs Python, the window's thread waits this long at each of a repaint's hundreds of calls into
    # it. Windows waits in whole milliseconds.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0001)
    # A full collection holds up every thread, for a tenth of a second with thousands of articles. It would find
    # little: an article's analysis holds no cycles, and goes as soon as the article does.
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 1_000_000)


def main() -> int:
    parser = argparse.ArgumentParser(prog="kaname", description="Open the Kaname window.")
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="an article, a folder of them, or a project"
    )
    parser.add_argument("--self-test", action="store_true", help="check that every part works, and exit")
    arguments = parser.parse_args()
    # Qt's event loop never returns to Python to see a Ctrl+C in the terminal.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    if arguments.self_test:
        return self_test()
    settings = Settings.load()
    prepare(settings)
    window = open_window(settings)
    tune_interpreter()
    if arguments.files:
        window.project_files.open(arguments.files)
    window.project_files.offer_recovery()
    return application.exec()
