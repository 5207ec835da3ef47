"""kaname [FILE…]"""

import argparse
import signal
import sys
from pathlib import Path

from kaname.core.base.interpreter import put_off_full_collections, switch_threads_often
from kaname.desktop.self_test import self_test
from kaname.desktop.startup import open_window, prepare
from kaname.desktop.state.settings import Settings
from kaname.desktop.toolkit.application import Application


def main() -> int:
    parser = argparse.ArgumentParser(prog="kaname", description="Open the Kaname window.")
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="an article, a folder of them, or a project"
    )
    parser.add_argument("--self-test", action="store_true", help="check that every part works, and exit")
    arguments = parser.parse_args()
    # Qt's event loop never returns to Python to see a Ctrl+C in the terminal.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = Application(sys.argv[:1])
    if arguments.self_test:
        return self_test()
    settings = Settings.load()
    prepare(settings)
    window = open_window(settings)
    switch_threads_often()
    put_off_full_collections()
    application.files_opened.connect(window.project_files.open)
    if arguments.files:
        window.project_files.open(arguments.files)
    window.project_files.offer_recovery()
    return application.exec()
