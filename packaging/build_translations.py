"""Check that the window's translations are complete, and compile them for Qt.

uv run packaging/build_translations.py
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import PySide6

from kaname.core.base import messages
from kaname.core.base.translation import LANGUAGES, TRANSLATIONS, catalogue
from kaname.core.exporters import EXPORTERS, FORMATS
from kaname.core.model import explanations, house_style, options
from kaname.desktop.toolkit import appearance, wording

_SCORES = ("Weight", "Activation", "Event score")


def _in_the_code() -> Iterator[str]:
    for path in sorted(Path(wording.__file__).parents[1].rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "counted"):
                yield from (str(each.value) for each in node.args if isinstance(each, ast.Constant))


def source_strings() -> list[str]:
    """All that the window passes through `tr`."""
    strings = [
        *_in_the_code(),
        *messages.TEMPLATES.values(),
        *(text for option in options.OPTIONS.values() for text in (option.label, option.help)),
        *(text for explanation in explanations.EDITS.values() for text in explanation),
        *explanations.CHECKS.values(),
        *(exporter.label for exporter in EXPORTERS.values()),
        *FORMATS["copy"].values(),
        *(mark.label for mark in appearance.MARKS.values()),
        *wording.CHOICES.values(),
        *wording.SINGULARS.values(),
        *wording.STEPS.values(),
        *house_style.UNITS,
        *_SCORES,
    ]
    return list(dict.fromkeys(strings))


def main() -> int:
    lrelease = Path(PySide6.__file__).parent / "lrelease"
    for language in LANGUAGES[1:]:
        if missing := [text for text in source_strings() if not catalogue(language).get(text)]:
            print(f"Add these to kaname.{language}.ts:", *map(repr, missing), sep="\n", file=sys.stderr)
            return 1
        sources = sorted(TRANSLATIONS.glob(f"*.{language}.ts"))
        subprocess.run([lrelease, "-silent", *sources, "-qm", TRANSLATIONS / f"kaname.{language}.qm"], check=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
