"""The graph as an SVG. Its letters are outlines, so it needs no font."""

import io
import re

from matplotlib.backends.backend_svg import FigureCanvasSVG

from kaname.core.exporters.figure import draw
from kaname.core.exporters.job import Job

_RANDOM_ID = re.compile(rb'(id="|href="#|url\(#)((?:[mp]|C[0-9a-f]+_[0-9a-f]+_)[0-9a-f]{10})(?=[")])')
_DOCTYPE = re.compile(rb"<!DOCTYPE[^>]*>\n")


def picture(job: Job, stands_alone: bool = False) -> bytes:
    file, numbers = io.BytesIO(), dict[bytes, int]()
    metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    FigureCanvasSVG(draw(job, stands_alone)).print_svg(file, metadata=metadata)  # type: ignore[no-untyped-call]
    # The same summary gives the same bytes. matplotlib's own way to that is a setting for the whole process.
    drawing = _RANDOM_ID.sub(
        lambda found: b"%bshape%d" % (found[1], numbers.setdefault(found[2], len(numbers))), file.getvalue()
    )
    # It names a file on the web, which some XML readers fetch.
    return _DOCTYPE.sub(b"", drawing, count=1)


def render(job: Job) -> bytes:
    return picture(job, stands_alone=True)
