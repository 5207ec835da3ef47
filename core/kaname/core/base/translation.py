"""Kaname's own words in another language, read from the same Qt translation files that the window uses."""

from functools import cache
from xml.etree import ElementTree

from kaname.resources import FOLDER

TRANSLATIONS = FOLDER / "translations"
LANGUAGES = ("en", "ja")


@cache
def catalogue(language: str) -> dict[str, str]:
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for path in sorted(TRANSLATIONS.glob(f"*.{language}.ts"))
        for message in ElementTree.parse(path).iter("message")
    }


def translate(text: str, language: str) -> str:
    return catalogue(language).get(text) or text
