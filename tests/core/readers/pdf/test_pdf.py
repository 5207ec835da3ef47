import io
import re
import textwrap
import zlib

import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kaname.core.base.progress import Cancelled
from kaname.core.readers import read_all
from kaname.core.readers.pdf.characters import ordinary
from kaname.resources import FOLDER

pdfmetrics.registerFont(TTFont("Gothic", FOLDER / "fonts" / "ipaexg.ttf"))
pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3", isVertical=True))

ENGLISH = (
    "The council in Port Nowhere approved the new budget on Tuesday after Mayor Tansy Figment promised to protect the "
    "library and the Harbour Road baths. Two members voted against it, and one walked out before the count. Work on the "
    "East Bank bridge starts in May, and will take about 18 months if the winter is mild. Traders on the quay said that "
    "they had waited long enough for a crossing that lorries could use at any state of the tide."
)
JAPANESE = "政府は十日の閣議で、被災した地域の道路と港を直すための補正予算案を決定した。総額は二兆円に上り、来週の国会に提出する。野党は審議に応じる方針だが、財源の説明が足りないとして、首相の出席を求めている。"


def pdf(*pages, **options):
    """A page is a list of (x, y, text, size, font), or a function that draws it."""
    canvas = Canvas(data := io.BytesIO(), invariant=True, **options)
    for page in pages:
        for x, y, text, *look in page(canvas) or () if callable(page) else page:
            size, font = (*look, *(10, "Helvetica" if text.isascii() else "Gothic")[len(look) :])
            canvas.setFont(font, size)
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def column(lines, x=60, y=740):
    return [(x, y - 13 * number, line) for number, line in enumerate(lines)]


def cut(text, width):
    return [text[at : at + width] for at in range(0, len(text), width)]


def scan(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 595, 842)


@pytest.mark.parametrize(
    "order", [list, lambda drawn: sorted(drawn, key=lambda each: -each[1]), lambda drawn: drawn[::-1]]
)
@pytest.mark.parametrize(("count", "width"), [(2, 42), (3, 30)])
def test_columns_under_a_spanning_title(article, order, count, width):
    lines = textwrap.wrap(ENGLISH, width)
    columns = cut(lines, -(-len(lines) // count))
    drawn = [each for number, lines in enumerate(columns) for each in column(lines, 60 + number * 480 / count)]
    document = article("a.pdf", pdf([(60, 770, "Council backs a budget that spares the library", 20), *order(drawn)]))
    assert (document.headline, document.date, document.text) == (
        "Council backs a budget that spares the library",
        None,
        ENGLISH,
    )


@pytest.mark.parametrize(("text", "lines"), [(ENGLISH, textwrap.wrap(ENGLISH, 50)), (JAPANESE, cut(JAPANESE, 12))])
def test_a_paragraph_runs_on_past_running_heads_and_page_numbers(article, text, lines):
    pages = [
        [(60, 800, "The Courier"), *column(part), (290, 40, f"- {number} -")]
        for number, part in enumerate(cut(lines, 3), 1)
    ]
    assert article("a.pdf", pdf(*pages)).text == text


def test_lines_that_only_look_alike_on_every_page_stay(article):
    pages = [column([f"The council met on day {3 * page + line}." for line in range(3)], y=790) for page in range(6)]
    assert article("a.pdf", pdf(*pages)).text.count("council") == 18


def test_a_footnote_does_not_cut_a_sentence(lines):
    wrapped = textwrap.wrap(ENGLISH, 60)
    mark = (60 + pdfmetrics.stringWidth(wrapped[1], "Helvetica", 10), 731, "1", 6)
    first = [*column(wrapped[:2]), mark, *column(wrapped[2:4], y=714), (60, 80, "1 The vote was recorded.", 8)]
    assert lines("a.pdf", pdf(first, column(wrapped[4:]))) == [ENGLISH, "The vote was recorded."]


def test_the_typesetters_hyphens_go_and_the_writers_stay(article):
    lines = [
        "The council has approved two new arti-",
        "cles of its charter, with a costly long-",
        "term plan for the harbour, the anti-",
        "American press said.",
    ]
    assert (
        article("a.pdf", pdf(column(lines))).text
        == "The council has approved two new articles of its charter, with a costly long-term plan for the harbour, the anti-American press said."
    )


def test_subheads_items_and_rows_keep_their_lines(lines):
    wrapped = textwrap.wrap(ENGLISH, 90)
    cells = [
        (60 + 120 * x, 560 - 13 * y, text)
        for y, row in enumerate([("Town", "Rain"), ("Eastfield", "40")])
        for x, text in enumerate(row)
    ]
    page = column([*wrapped, "What comes next", "1. Roads", "2. Bridges"]) + cells
    assert lines("a.pdf", pdf(page)) == [
        ENGLISH,
        "What comes next",
        "1. Roads",
        "2. Bridges",
        "Town\tRain",
        "Eastfield\t40",
    ]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_page(article, angle):
    def draw(canvas):
        canvas.translate(297, 420)
        canvas.rotate(angle)
        return column(textwrap.wrap(ENGLISH, 60), -150, 100)

    assert article("a.pdf", pdf(draw)).text == ENGLISH


@pytest.mark.parametrize("is_vertical_font", [True, False])
def test_vertical_tiers_under_a_horizontal_headline(article, is_vertical_font):
    drawn = [(300, 780, "補正予算案を決定", 18), (290, 40, "1")]
    for tier, lines in enumerate(cut(cut(JAPANESE, 12), 5)):
        for number, line in enumerate(lines):
            x, y = 500 - 16 * number, 740 - 145 * tier
            drawn += (
                [(x, y, line, 10, "HeiseiMin-W3")]
                if is_vertical_font
                else [(x, y - 10 * at, each) for at, each in enumerate(line)]
            )
    document = article("a.pdf", pdf(drawn))
    assert (document.headline, document.text) == ("補正予算案を決定", JAPANESE)


def test_digits_across_a_vertical_line_and_ruby_beside_it(article):
    font = "HeiseiMin-W3"
    drawn = [
        (500, 740, "政府は", 10, font),
        (494.5, 701.5, "12"),
        (500, 700, "日の閣議で予算案を", 10, font),
        (507.5, 740, "せいふ", 5, font),
        (484, 740, "決定した。", 10, font),
    ]
    assert article("a.pdf", pdf(drawn)).text == "政府は12日の閣議で予算案を決定した。"


def test_ruby_above_a_line(article):
    drawn = [(60, 749.5, "せいふ", 5), (110, 749.5, "の", 5), *column(cut(JAPANESE, 30))]
    assert article("a.pdf", pdf(drawn)).text == JAPANESE


def test_look_alike_characters_become_ordinary():
    assert ordinary("⽇本の⻑い⿊⼾︵ﬁ︶﹁道﹂︒\ufa19") == "日本の長い黒戸（fi）「道」。\ufa19"


def test_scanned_pages_are_named_and_blank_ones_are_not(article, refusal):
    text = column(["The dam held."])
    [notice] = article(
        "a.pdf", pdf(text, scan, [], scan, scan, lambda canvas: scan(canvas) or [(290, 40, "6")])
    ).notices
    assert "2, 4–6." in str(notice)
    assert refusal("b.pdf", pdf(scan)) == "scanned_pdf"


def test_a_font_without_a_unicode_map_is_reported(article, refusal):
    def unmapped(*pages):
        return pdf(*pages).replace(b"/ToUnicode", b"/NoUnicode")

    japanese = column(cut(JAPANESE, 30))
    document = article("a.pdf", unmapped(column(["The dam held."]), japanese))
    assert (document.text, [each.code for each in document.notices]) == ("The dam held.", ["garbled_pages"])
    assert refusal("b.pdf", unmapped(japanese)) == "garbled_pdf"


def test_only_an_empty_password_opens(article, refusal):
    page = column(["The dam held."])
    assert article("a.pdf", pdf(page, encrypt=StandardEncryption("", "owner", canCopy=0))).text == "The dam held."
    assert refusal("b.pdf", pdf(page, encrypt="secret")) == "password_needed"


def test_damage(article, refusal, survives_damage):
    whole = pdf(column(textwrap.wrap(ENGLISH, 60)), column(["The dam held."]))
    assert refusal("a.pdf", whole[:-200]) == "damaged_file"
    at = re.search(rb">>\s*stream\s+", whole).end() + 60
    assert [each.code for each in article("a.pdf", whole[:at] + b"A" * 20 + whole[at + 20 :]).notices] == [
        "partly_damaged"
    ]
    survives_damage("a.pdf", whole)


def test_the_limit_holds_for_what_is_unpacked(refusal):
    stream = (
        b"9 0 obj <</Filter /FlateDecode>> stream\n"
        + zlib.compress(bytes(100_000_001), 1)
        + b"\nendstream endobj\n%%EOF"
    )
    assert refusal("a.pdf", pdf(column(["Small."])) + stream) == "unpacks_too_large"


@pytest.mark.parametrize("stop", [Cancelled, ValueError])
def test_reading_reports_its_pages_and_can_be_stopped(saved, stop):
    path = saved("a.pdf", pdf(*[column([f"Dam {number} held."]) for number in range(9)]))

    def progress(step, done, total):
        if done / total > 0.5:
            raise stop

    with pytest.raises(stop):
        read_all([path], progress)
    assert read_all([path]).documents


def aslant(canvas):
    canvas.saveState()
    canvas.translate(80, 660)
    canvas.rotate(30)
    canvas.drawString(0, 0, "DRAFT COPY, NOT FOR RELEASE")
    canvas.restoreState()


def in_a_form(canvas):
    canvas.beginForm("stamp")
    canvas.setFont("Gothic", 40)
    canvas.drawString(0, 0, "社外秘")
    canvas.endForm()
    canvas.saveState()
    canvas.translate(100, 680)
    canvas.rotate(45)
    canvas.doForm("stamp")
    canvas.restoreState()


def faint(canvas):
    canvas.saveState()
    canvas.setFillGray(0.85)
    canvas.setFont("Helvetica", 70)
    canvas.drawString(80, 690, "DRAFT")
    canvas.restoreState()


@pytest.mark.parametrize("stamp", [aslant, in_a_form, faint])
def test_a_watermark_is_no_text(article, stamp):
    document = article("a.pdf", pdf(lambda canvas: stamp(canvas) or column(textwrap.wrap(ENGLISH, 60))))
    assert (document.headline, document.text) == (None, ENGLISH)


@pytest.mark.parametrize(
    "margins",
    [
        [(25, 820, "6/23/31, 9:14 AM", 8), (250, 820, "Budget passes | Courier", 8), (25, 16, "https://example.org/a", 8), (560, 16, "1/1", 8)],
        [(10, 828, "Budget passes", 9), (400, 828, "file:///C:/saved/a.html", 9), (10, 8, "1 of 1", 9), (480, 8, "23/06/2031, 09:14", 9)],
        [(25, 820, "Budget passes", 9), (520, 820, "Page 1 of 1", 9), (25, 16, "http://example.org/a", 9), (520, 16, "2031/06/23", 9)],
        [(25, 820, "2031/06/23 9:14", 8), (250, 820, "Budget passes | Courier", 8)],
    ],
)  # fmt: skip
def test_what_a_browser_prints_around_one_page_is_not_the_articles(article, margins):
    document = article("a.pdf", pdf([*margins, (60, 770, "Budget passes", 18), *column(textwrap.wrap(ENGLISH, 60))]))
    assert (document.headline, document.date, document.text) == ("Budget passes", None, ENGLISH)


def test_a_letterheads_date_stays(article):
    page = [(480, 805, "2031/04/11"), (60, 770, "Budget passes", 18), (60, 30, "https://example.org", 8)]
    assert str(article("a.pdf", pdf(page + column(textwrap.wrap(ENGLISH, 60)))).date) == "2031-04-11"


def downwards(lines, x, y):
    return [(x - 16 * number, y, line, 10, "HeiseiMin-W3") for number, line in enumerate(lines)]


@pytest.mark.parametrize("order", [list, lambda drawn: sorted(drawn, key=lambda each: (-each[0], -each[1]))])
@pytest.mark.parametrize(("text_at", "table_at"), [(500, 400), (430, 500)])
def test_two_tiers_beside_a_table(lines, order, text_at, table_at):
    upper, lower = cut(cut(JAPANESE, 13), 4)
    cells = [("町名", "東町", "西町"), ("世帯数", "百二十", "八十五"), ("被害額", "三億円", "二億円")]
    table = [each for number, part in enumerate(cells) for each in downwards(part, table_at, 740 - 100 * number)]
    found = lines("a.pdf", pdf(order(downwards(upper, text_at, 740) + downwards(lower, text_at, 580) + table)))
    assert sorted(found) == sorted([JAPANESE, *map("\t".join, zip(*cells, strict=True))])


@pytest.mark.parametrize("marks", [("，", "．"), (",", ".")])
def test_a_japanese_paper_whose_latin_letters_are_set_larger(article, marks):
    text = "本研究では，SVMとCRFを用いて新聞記事から重要な文を選ぶ方法を提案し，TSCのデータで評価した．その結果，ROUGEの値はBM25による従来法を上回り，処理時間も半分になることをWindowsとLinuxの両方で確かめた．"
    text = text.replace("，", marks[0]).replace("．", marks[1])

    def draw(canvas):
        lines = [""]
        for character in text:
            lines += [""] * (pdfmetrics.stringWidth(lines[-1] + character, "Gothic", 9.2) > 190 and not character.isascii() and character not in marks)  # fmt: skip
            lines[-1] += character
        for number, line in enumerate(lines):
            written = canvas.beginText(50 + 260 * (number // 3), 740 - 15 * (number % 3))
            for part in re.findall(r"[ -~]+|[^ -~]+", line):
                written.setFont(*(("Times-Roman", 10) if part.isascii() else ("Gothic", 9.2)))
                written.textOut(part)
            canvas.drawText(written)

    assert article("a.pdf", pdf(draw)).text.replace(" ", "") == text


def test_a_page_of_several_stories_and_a_filled_form_say_so(article):
    wrapped = textwrap.wrap(ENGLISH, 90)
    page = [(60, 770, "Budget passes", 24), *column(wrapped), (60, 620, "Bridge is late", 20), *column(wrapped, y=590)]
    assert [each.code for each in article("a.pdf", pdf(page)).notices] == ["many_articles"]
    form = pdf(lambda canvas: canvas.acroForm.textfield(value="Forty million") or column(wrapped))
    assert [each.code for each in article("a.pdf", form).notices] == ["unread_fields"]
