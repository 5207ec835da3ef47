"""The pages of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from kaname.desktop.toolkit.appearance import named, scaled
from kaname.desktop.toolkit.wording import tr
from kaname.resources import GUIDES, NOTICES


def _page(parent: QWidget, title: str, markdown: str) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(780, min(720, parent.height()))
    page = scaled(named(QTextBrowser(openLinks=False), title), 1.1)
    page.document().setDocumentMargin(20)
    page.setMarkdown(markdown)
    QVBoxLayout(dialog).addWidget(page)
    return dialog


def guide(parent: QWidget) -> QDialog:
    return _page(parent, tr("Editor's guide"), (GUIDES / tr("guide.md")).read_text(encoding="utf-8"))


def about(parent: QWidget, version: str) -> QDialog:
    credits = (NOTICES / "README.md").read_text(encoding="utf-8")
    words = tr("An offline summarizer for editors. Free software under the MIT licence.")
    return _page(parent, tr("About Kaname"), f"# Kaname 要 {version}\n\n{words}\n\n#{credits}")
