"""Text for the clipboard."""

from PySide6.QtCore import QMimeData, QStringListModel


def mime_data(text: str, html: str = "") -> QMimeData:
    # Qt has to make it. One made in Python calls back when it is deleted, and a clipboard may outlive Python.
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    data.setText(text)
    if html:
        data.setHtml(html)
    return data
