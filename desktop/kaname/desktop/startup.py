"""From the settings to an open window."""

import sys
from types import TracebackType

from PySide6.QtWidgets import QApplication

from kaname.desktop.state.settings import Settings
from kaname.desktop.state.workers import unexpected
from kaname.desktop.toolkit.icons import application_icon
from kaname.desktop.toolkit.theme import install_font, set_text_size, set_theme
from kaname.desktop.toolkit.wording import install_language
from kaname.desktop.window import Window


def prepare(settings: Settings) -> None:
    """Set the application up as the settings say."""
    QApplication.setApplicationName("Kaname")
    QApplication.setDesktopFileName("kaname")
    QApplication.setWindowIcon(application_icon())
    install_font()
    install_language(settings.language)
    set_theme(settings.theme)
    set_text_size(settings.text_size)


def open_window(settings: Settings) -> Window:
    window = Window(settings)

    def report(kind: type[BaseException], error: BaseException, place: TracebackType | None) -> None:
        window.project_files.keep_copy()
        window.messages.add([unexpected(error)])
        # Python keeps the error for a debugger, and with it whatever story its frames held.
        for name in ("last_exc", "last_value", "last_traceback"):
            vars(sys).pop(name, None)

    sys.excepthook = report
    window.show()
    return window
