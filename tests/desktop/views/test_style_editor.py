from kaname.core import HouseStyle
from kaname.core.model.house_style import CHOICES
from kaname.desktop.views.style_editor import StyleEditor


def test_every_key_of_a_style_is_shown_and_comes_back(window):
    style = HouseStyle.of({key: values[-2] for key, values in CHOICES.items()} | {"written_indent": True})
    used = []
    dialog = StyleEditor(window, window.dialogs, style, used.append)
    assert dialog.choices["japanese_numerals"].currentText() == "2万7000"
    assert all(dialog.isAncestorOf(box) and box.accessibleName() for box in dialog.choices.values())
    assert dialog.sizeHint().height() < 700
    dialog.accept()
    assert used == [style]
