"""Reading a PDF, beside its library's bare text extraction.

uv run tests/benchmarks/reading.py [FILE.pdf…]

Without a file, it sets the sample stories as 100-page PDFs in several layouts.
"""

import argparse
import itertools
import statistics
import tempfile
import textwrap
import time
from pathlib import Path

import pypdfium2
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kaname.core import read
from kaname.resources import FOLDER

PAGES, LINES, ROUNDS = 100, 50, 7
# Language, font, characters a line, and where each column or tier starts.
LAYOUTS = {
    "English": ("en", "Helvetica", 95, [60]),
    "English, two columns": ("en", "Helvetica", 46, [60, 310]),
    "Japanese": ("ja", "IPAexGothic", 46, [60]),
    "Japanese, two vertical tiers": ("ja", "HeiseiMin-W3", 33, [770, 410]),
}


def write(path, language, font, width, starts):
    paragraphs = [line for each in read(FOLDER / "samples" / language) for line in each.text.splitlines() if line]
    lines = itertools.cycle(line for paragraph in paragraphs for line in textwrap.wrap(paragraph, width))
    canvas = Canvas(str(path))
    for page in range(1, PAGES + 1):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(60, 810, "The Port Nowhere Courier")
        canvas.drawString(295, 30, str(page))
        canvas.setFont(font, 10)
        for start in starts:
            is_vertical = font == "HeiseiMin-W3"
            for row in range(32 if is_vertical else LINES):
                canvas.drawString(*((530 - 15 * row, start) if is_vertical else (start, 770 - 14 * row)), next(lines))
        canvas.showPage()
    canvas.save()


def bare(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def seconds(work, path):
    started = time.perf_counter()
    work(path)
    return time.perf_counter() - started


def report(name, path):
    pages = len(bare(path))
    read(path)
    # In turns, so that both meet the same load on the machine.
    rounds = [(seconds(bare, path), seconds(read, path)) for _ in range(ROUNDS)]
    library, kaname = map(statistics.median, zip(*rounds, strict=True))
    print(f"{name:32} {pages:4} pages  library {library:.3f} s  Kaname {kaname:.3f} s  {kaname / library:.1f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    files = parser.parse_args().files
    for path in files:
        report(path.name, path)
    if not files:
        pdfmetrics.registerFont(TTFont("IPAexGothic", FOLDER / "fonts" / "ipaexg.ttf"))
        pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3", isVertical=True))
        with tempfile.TemporaryDirectory() as folder:
            for name, layout in LAYOUTS.items():
                write(path := Path(folder, "pages.pdf"), *layout)
                report(name, path)


if __name__ == "__main__":
    main()
