"""The window's words, in the editor's language."""

import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kaname.core.base.messages import KanameError, Notice
from kaname.core.base.translation import LANGUAGES, TRANSLATIONS

# What a choice of an option is called, where that is not its value.
CHOICES = {
    "paragraphs": "Paragraphs",
    "bullets": "Bullets",
    "timeline": "Timeline",
    "date": "By date",
    "latest": "Latest first",
    "coverage": "Coverage",
    "activation": "Spreading activation",
    "events": "Event clusters",
    "ocat": "One cluster, all terms",
    "otac": "One term, all clusters",
    "pagerank": "PageRank",
    "global": "Global",
    "local": "Local",
    "sum": "Sum",
    "max": "Highest",
    "majority": "Follow most sources",
    "half": "Half",
    "full": "Full",
    "single": "Full for one, half for more",
    "keep": "As in the source",
    "mixed": "If the two are mixed",
    "always": "Always",
    "never": "Never",
    "one": "One character",
}
# Each unit, for a count of one.
SINGULARS = {"characters": "character", "words": "word", "sentences": "sentence", "lines": "line"}
STEPS = {
    "reading": "Reading…",
    "analyzing": "Analyzing…",
    "grouping": "Grouping…",
    "summarizing": "Summarizing…",
    "ranking": "Ranking…",
    "composing": "Composing…",
    "checking": "Checking…",
}


def tr(text: str) -> str:
    return QCoreApplication.translate("Kaname", text)


def counted(number: int, one: str, many: str) -> str:
    return tr(one if number == 1 else many).format(count=f"{number:,}")


def unit_name(number: int, unit: str) -> str:
    return tr(SINGULARS.get(unit, unit) if number == 1 else unit)


def amount(number: int, unit: str) -> str:
    return tr("{count} {unit}").format(count=f"{number:,}", unit=unit_name(number, unit))


def worded(message: KanameError | Notice) -> str:
    return message.worded(tr)


def choice_name(choice: str) -> str:
    return tr(CHOICES.get(choice, choice))


def install_language(language: str) -> None:
    """ "system" stands for the first of the user's languages that Kaname has."""
    application = QCoreApplication.instance()
    assert application
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    if language == "system":
        language = next((each[:2] for each in QLocale.system().uiLanguages() if each[:2] in LANGUAGES), "en")
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{language}", qt_folder), (f"kaname.{language}.qm", str(TRANSLATIONS))):
        if language != "en" and (translator := QTranslator(application)).load(name, folder):
            application.installTranslator(translator)


def without_mnemonic(text: str) -> str:
    """Japanese menus write theirs in brackets: 開く(&O)."""
    return re.sub(r"\(&\w\)|&", "", text)
