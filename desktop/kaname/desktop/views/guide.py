"""The pages of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from kaname.desktop.toolkit.appearance import named, plain_label, scaled
from kaname.desktop.toolkit.wording import tr
from kaname.resources import GUIDES, NOTICES


def _page(parent: QWidget, title: str, markdown: str, *below: QWidget) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(780, min(720, parent.height()))
    page = scaled(named(QTextBrowser(openLinks=False), title), 1.1)
    page.document().setDocumentMargin(20)
    page.setMarkdown(markdown)
    column = QVBoxLayout(dialog)
    for widget in (page, *below):
        column.addWidget(widget)
    return dialog


def guide(parent: QWidget) -> QDialog:
    return _page(parent, tr("Editor's guide"), (GUIDES / tr("guide.md")).read_text(encoding="utf-8"))


def about(parent: QWidget, version: str) -> QDialog:
    credits = (NOTICES / "README.md").read_text(encoding="utf-8")
    words = tr("An offline summarizer for editors. Free software under the MIT licence.")
    of_qt = tr(
        "Kaname uses Qt and PySide6 under the GNU LGPL, version 3, and you may replace those libraries. "
        "The licences and notices of what it ships are in {folder}"
    )
    label = plain_label(of_qt.format(folder=NOTICES), wraps=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return _page(parent, tr("About Kaname"), f"# Kaname 要 {version}\n\n{words}\n\n#{credits}", label)
