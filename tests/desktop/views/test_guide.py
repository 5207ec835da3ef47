import re

import pytest
from PySide6.QtWidgets import QTextBrowser, QWidget

from kaname.core.base.translation import catalogue
from kaname.desktop.views import guide
from kaname.resources import FOLDER, GUIDES, NOTICES


@pytest.mark.parametrize("page", ["guide.md", "guide.ja.md"])
def test_help_shows_the_whole_page(page, qtbot, monkeypatch):
    monkeypatch.setattr(guide, "tr", lambda words: page if words == "guide.md" else words)
    qtbot.addWidget(parent := QWidget())
    shown = guide.guide(parent).findChild(QTextBrowser).toPlainText().splitlines()
    lines = (GUIDES / page).read_text(encoding="utf-8").splitlines()
    headings = [line.removeprefix("## ") for line in lines if line.startswith("## ")]
    assert len(headings) > 3
    assert [each for each in headings if each not in shown] == []


@pytest.mark.parametrize(("page", "label"), [("guide.md", r"\*\*(.+?)\*\*"), ("guide.ja.md", "「(.+?)」")])
def test_each_label_that_a_guide_names_is_the_windows(page, label):
    wording = catalogue("ja")
    shown = {re.sub(r"\(&.\)|[&…]", "", each) for each in (wording if page == "guide.md" else wording.values())}
    named = re.findall(label, (GUIDES / page).read_text(encoding="utf-8"))
    assert len(named) > 40
    assert [part for each in named for part in each.split(" › ") if part not in shown] == []


def test_no_resource_is_a_link():
    assert [path for path in FOLDER.rglob("*") if path.is_symlink()] == []


def test_the_synonyms_notice_names_their_authors():
    assert "Copyright (c) 2017 Works Applications" in (NOTICES / "sudachi-synonyms.txt").read_text(encoding="utf-8")
