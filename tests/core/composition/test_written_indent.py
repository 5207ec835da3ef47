import datetime
from dataclasses import replace

from kaname.core import Document, HouseStyle, steering, summarize
from kaname.core.exporters.clipboard import clipping
from kaname.core.pipeline import compose

ARTICLE, WRITTEN = Document("堤防は持ちこたえた。\n道路も開いた。"), HouseStyle(written_indent=True)


def test_it_is_in_the_text_the_count_and_the_copy():
    summary = summarize([ARTICLE], style=WRITTEN)
    assert (summary.text, summary.count) == ("\u3000堤防は持ちこたえた。\n\u3000道路も開いた。", 19)
    assert clipping(summary).text == summary.text
    assert len(summarize([ARTICLE], 18, style=WRITTEN).sentences) == 1


def test_a_length_in_lines_counts_it_once():
    summaries = [summarize([ARTICLE], 9, unit="lines", line_length=11, style=each) for each in (WRITTEN, HouseStyle())]
    assert [each.count for each in summaries] == [2, 2]


def test_bullets_and_english_have_none():
    assert "\u3000" not in summarize([ARTICLE], form="bullets", style=WRITTEN).text
    assert summarize([Document("The dam held.")], style=WRITTEN).text == "The dam held."


def test_it_comes_to_a_summary_that_was_typed_in():
    summary = summarize([ARTICLE])
    decisions = steering.retype(summary, summary.text + "\n誰も驚かない。")
    restyled = compose(summary.ranking, replace(summary.options, style=WRITTEN), tuple(decisions))
    assert restyled.text == "\u3000堤防は持ちこたえた。\n\u3000道路も開いた。\n\u3000誰も驚かない。"


def test_a_timelines_dates_take_the_order():
    article = Document("The dam held.", date=datetime.date(2031, 4, 6))
    summary = summarize([article], form="timeline", style=HouseStyle(date_order="day_first"))
    assert summary.text == "6 April 2031: The dam held."
