"""Kaname's data: the lexicon, a font, sample stories, the guides and third-party notices."""

from pathlib import Path

FOLDER = Path(__file__).parent
JAPANESE_FONT = FOLDER / "fonts" / "ipaexg.ttf"
# The wheel and the frozen app have copies. A checkout has the pages only in docs/, since Git on Windows makes no links.
GUIDES = FOLDER / "guide" if (FOLDER / "guide").is_dir() else FOLDER.parents[2] / "docs"
# The folder of the data's notices. In the frozen app it has those of Qt and every other library too.
NOTICES = FOLDER / "notices"
