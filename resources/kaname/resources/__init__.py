"""Kaname's data: the lexicon, a font, sample stories and third-party notices."""

from pathlib import Path

FOLDER = Path(__file__).parent
JAPANESE_FONT = FOLDER / "fonts" / "ipaexg.ttf"
