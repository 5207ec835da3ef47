"""The graph as a PNG."""

import io

from matplotlib.backends.backend_agg import FigureCanvasAgg

from kaname.core.exporters.figure import draw
from kaname.core.exporters.job import Job


def picture(job: Job, stands_alone: bool = False) -> bytes:
    file = io.BytesIO()
    FigureCanvasAgg(draw(job, stands_alone)).print_png(file, metadata={"Software": None})  # type: ignore[no-untyped-call]
    return file.getvalue()


def render(job: Job) -> bytes:
    return picture(job, stands_alone=True)
