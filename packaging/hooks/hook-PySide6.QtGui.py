"""Only the Qt plugins that Kaname uses. The others draw in GTK, Qt Quick and the virtual keyboard, which is GPL."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_WANTED = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
    r"|(iconengines|imageformats)/(lib)?qsvg"
)


def _is_wanted(source: str, folder: str) -> bool:
    return "plugins" not in Path(folder).parts or bool(_WANTED.match(f"{Path(folder).name}/{Path(source).name}"))


hiddenimports, _found, datas = add_qt6_dependencies(__file__)
binaries = [each for each in _found if _is_wanted(*each)]
