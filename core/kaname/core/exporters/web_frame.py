"""What every HTML file has around its body. It loads nothing."""

import html
from collections.abc import Iterable

from kaname.core.exporters.characters import legible

FONTS = 'system-ui, "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", sans-serif'
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def framed(title: str, language: str, style: str, elements: Iterable[str]) -> bytes:
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{language}">',
        '<head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{html.escape(legible(title))}</title>",
        f"<style>{style}</style></head>",
        "<body><main>",
    ]
    return "\n".join([*lines, *elements, "</main></body></html>", ""]).encode()
