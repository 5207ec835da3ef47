"""kaname [FILE…]"""

import argparse
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kaname.desktop.appearance import install_font
from kaname.desktop.window import Window


def main() -> int:
    parser = argparse.ArgumentParser(prog="kaname", description="Open the Kaname window.")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a text file, or a folder of them")
    files = parser.parse_args().files
    # The window's thread gets its turn sooner while a worker runs Python.
    sys.setswitchinterval(0.001)
    # Qt's event loop never returns to Python to see a Ctrl+C in the terminal.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Kaname")
    install_font()
    window = Window()
    window.show()
    if files:
        window.workspace.open_files(files)
    return application.exec()
