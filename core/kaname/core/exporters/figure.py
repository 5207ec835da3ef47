"""The graph as a picture, with its key."""

from matplotlib.figure import Figure

from kaname.core.exporters.blocks import ACCENT, COLOURS
from kaname.core.exporters.event_figure import draw_events
from kaname.core.exporters.graphs import event_ranking, sentence_network
from kaname.core.exporters.job import Job
from kaname.core.exporters.line_breaking import lines_of
from kaname.core.exporters.sentence_figure import draw_sentences, key_height
from kaname.core.exporters.sheet import MARGIN, WIDTH, Sheet, ems
from kaname.core.graphs.event_network import lay_out_events
from kaname.core.graphs.event_scene import event_scene
from kaname.core.graphs.network import MOST_NODES
from kaname.core.graphs.scene import Box
from kaname.core.graphs.sentence_scene import sentence_scene

# In points.
_GRAPH_HEIGHT, _TITLE_HEIGHT, _CAPTION_SIZE, _CAPTION_LINE = 380, 30, 9, 14


def title(job: Job) -> str:
    return job.say("Event graph") if event_ranking(job.summary) else job.say("Sentence network")


def caption(job: Job) -> str:
    if event_ranking(job.summary):
        return job.say(
            "The main event terms, with an arrow to each related term. Each outline is a cluster, named for the term "
            "that it grew from. A yellow term chose a sentence of the summary, and grey terms are in no cluster."
        )
    words = job.say(
        "Each dot is a sentence, in its article's colour and sized by its score ({score}). Lines join the sentences "
        "that are most alike. Ringed dots are in the summary.",
        score=job.translate(job.summary.ranking.SCORE),
    )
    if (total := len(job.summary.story)) > MOST_NODES:
        words += job.say(" Of {total} sentences, the first {count} in rank are drawn.", total=total, count=MOST_NODES)
    return words


def draw(job: Job, stands_alone: bool) -> Figure:
    """A picture that stands alone has the title and the caption that a report would set around it."""
    events, words = event_ranking(job.summary), caption(job) * stands_alone
    lines = list(lines_of(words, list(map(ems, words)), (WIDTH - 2 * MARGIN) / _CAPTION_SIZE))
    top = MARGIN + _TITLE_HEIGHT * stands_alone
    box = Box(MARGIN, top, WIDTH - MARGIN, top + _GRAPH_HEIGHT)
    bottom = box.bottom + (0 if events else key_height(job.summary))
    sheet = Sheet(job, bottom + len(lines) * _CAPTION_LINE + MARGIN)
    if events:
        draw_events(sheet, event_scene(lay_out_events(events), job.summary), box)
    else:
        draw_sentences(sheet, sentence_scene(job.summary.ranking, sentence_network(job.summary), job.summary), box)
    if stands_alone:
        sheet.write(MARGIN, MARGIN + 8, title(job), 15, ACCENT)
    for number, line in enumerate(lines, 1):
        sheet.write(MARGIN, bottom + number * _CAPTION_LINE, line.of(words), _CAPTION_SIZE, COLOURS["quiet"])
    return sheet.figure
