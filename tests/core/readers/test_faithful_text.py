"""Further files of the kinds in misread/: each must read right, or say what is doubtful."""

import base64
import datetime
import io
import zipfile

import endec
import pytest

PROSE = "Harwick council voted on Thursday to rebuild the north pier, which a storm damaged in March."
MORE = "Engineers found cracks in six of the twelve piles, and the work will cost two million pounds."
OTHER = "Growers in Melby have lost a third of their hives after the coldest spring in twenty years."
JAPANESE = "髙橋市長は三日、図書館を再開すると述べた。開館は①午前九時で、㈱霧沢が運営する。"
BODY = f"<p>{PROSE}</p><p>{MORE}</p>"
APRIL = datetime.date(2031, 4, 11)


def codes(document):
    return [each.code for each in document.notices]


def page(body, head="<title>Pier vote</title>"):
    return f"<html><head>{head}</head><body>{body}</body></html>"


def word(body):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as package:
        package.writestr(
            "word/document.xml", f'<w:document xmlns:w="w" xmlns:m="m"><w:body>{body}</w:body></w:document>'
        )
    return data.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def flat(body, styles=""):
    spaces = " ".join(f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "text", "style", "fo"))  # fmt: skip
    return f'<?xml version="1.0"?><office:document {spaces}><office:automatic-styles>{styles}</office:automatic-styles><office:body><office:text>{body}</office:text></office:body></office:document>'  # fmt: skip


def styled(properties, text):
    style = f'<style:style style:name="S"><style:text-properties {properties}/></style:style>'
    return flat("<text:p>It is " + text.replace("{", '<text:span text:style-name="S">').replace("}", "</text:span>") + ".</text:p>", style)  # fmt: skip


@pytest.mark.parametrize("label", ["euc-jp", "iso-2022-jp", "shift_jis"])
def test_windows_characters_in_each_japanese_encoding(article, label):
    data = endec.encode(JAPANESE, label)
    subject = f"=?{label}?B?{base64.b64encode(endec.encode('髙橋氏①', label)).decode()}?="
    mail = article("a.eml", f"Subject: Re: {subject}\n {subject}\nContent-Type: text/plain; charset={label}\n\n".encode() + data)  # fmt: skip
    assert (mail.headline, mail.text) == ("髙橋氏①髙橋氏①", JAPANESE)
    assert article("a.txt", data).text == article("a.html", f"<meta charset={label}><p>".encode() + data).text == JAPANESE  # fmt: skip


def test_a_declared_charset_counts_in_a_page_and_in_xml(article):
    text = "Mr Wałęsa went to Łódź on Monday."
    assert article("a.html", f'<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-2"><p>{text}'.encode("iso-8859-2")).text == text  # fmt: skip
    assert article("a.xml", f'<?xml version="1.0" encoding="windows-1250"?><nitf><p>{text}</p></nitf>'.encode("cp1250")).text == text  # fmt: skip


def test_a_stray_byte_in_the_text_is_shown(article):
    document = article("a.html", "<meta charset=utf-8><p>It’s £5 or ".encode() + b"\xa36.</p>")
    assert (document.text, codes(document)) == ("It’s £5 or \ufffd6.", ["unreadable_characters"])


NOT_STRUCK = '<w:strike w:val="0"/>'
HALF = "<m:f><m:fPr/><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [
        ("a.docx", word(f"<w:p>{run('It is 2')}<m:oMath>{HALF}</m:oMath>{run('.')}</w:p>"), "2 1/2"),
        ("a.docx", word(f"<w:p>{run('It is ')}<m:oMath><m:rad><m:deg/><m:e><m:r><m:t>2</m:t></m:r></m:e></m:rad></m:oMath>{run('.')}</w:p>"), "√2"),
        ("a.docx", word(f"""<w:p>{run('It is ')}<w:fldSimple w:instr="EQ \\f(1,3)"/>{run('.')}</w:p>"""), "1/3"),
        ("a.docx", word(f"<w:p>{run('It is ')}{run('40', '<w:dstrike/>')}{run('50.', NOT_STRUCK)}</w:p>"), "50"),
        ("a.docx", word(f"<w:p>{run('It is the ')}{run('who', '<w:smallCaps/>')}{run('.')}</w:p>"), "the WHO"),
        ("a.docx", word(f"<w:p>{run('It is ')}<w:r><w:sym w:font='Symbol' w:char='F02D'/></w:r>{run('5.')}</w:p>"), "−5"),
        ("a.rtf", r"{\rtf1 It is {\strike 40}50 for the {\caps who}.}", "50 for the WHO"),
        ("a.rtf", r"{\rtf1 It is 2{\mmath{\*\moMath{\mf{\mfPr{\mctrlPr}}{\mnum{\mr 1}}{\mden{\mr 2}}}}{\mmathPict{\pict 00}}}.}", "2 1/2"),
        ("a.rtf", r"{\rtf1 It is {\mmath{\*\moMath{\msSup{\me{\mr 10}}{\msup{\mr 6}}}}}.}", "10⁶"),
        ("a.fodt", styled('style:text-line-through-style="solid"', "{40}50"), "50"),
        ("a.fodt", styled('style:font-name="Symbol"', "5 {m}g"), "5 μg"),
        ("a.fodt", styled('fo:text-transform="uppercase"', "the {who}"), "the WHO"),
        ("a.fodt", styled("", '<text:hidden-text text:string-value="not " text:is-hidden="true">not </text:hidden-text>known'), "known"),
        ("a.html", page('<p>It is <s>40</s><span style="text-decoration: line-through">45</span>50.</p>'), "50"),
        ("a.html", page("<p>It is 2<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>.</p>"), "2 1/2"),
        ("a.html", page("<p>It is 2<sup>1</sup>&frasl;<sub>2</sub>.</p>"), "2 1⁄2"),
        ("a.html", page('<p>It is 10<sup><b>6</b></sup> <font face="Symbol">m</font>g.</p>'), "10⁶ μg"),
        ("a.md", "It is ~~40~~50.", "50"),
        ("a.xml", "<nitf><p>It is <num>2<frac><numer>1</numer><frac-sep>/</frac-sep><denom>2</denom></frac></num>.</p></nitf>", "2 1/2"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)  # fmt: skip
def test_figures_and_names_keep_their_values(article, name, data, text):
    assert article(name, data).text == f"It is {text}."


def meta(stamp):
    return f'<title>Pier vote</title><meta property="article:published_time" content="{stamp}">'


@pytest.mark.parametrize(
    "data",
    [
        page(f"<h1>Pier vote</h1><p>Updated 2 June 2031</p><p>Published 11 April 2031</p>{BODY}"),
        page(f"<h1>Pier vote</h1><p>2031年6月2日 更新　2031年4月11日 公開</p>{BODY}"),
        page(f"<h1>Pier vote</h1><p>更新日：2031年6月2日　掲載日：2031年4月11日</p>{BODY}"),
        page(f'<h1>Pier vote</h1><p><time class="updated" datetime="2031-06-02">2 June</time> <time datetime="2031-04-11">11 April</time></p>{BODY}'),
        page(f'<h1>Pier vote</h1><time datetime="2031-06-02">Updated 2 June 2031</time><p>First published on 11 April 2031</p>{BODY}'),
        page(f"<h1>Pier vote</h1><p>4/11(金) 7:00配信</p>{BODY}", meta("2031-04-10T22:00:00.000Z")),
        page(f"<h1>Pier vote</h1><p>April 11, 2031 9:00 p.m.</p>{BODY}", meta("2031-04-12T01:00:00+00:00")),
        page(f'<h1>Pier vote</h1><time datetime="2031-04-10T22:00:00Z">2031年4月11日 7時</time>{BODY}'),
        page(f"<h1>Pier vote</h1><p>Updated April 12, 2031</p>{BODY}", meta("2031-04-11T10:00:00Z")),
        page(f"<div>11 April 2031</div><div>Ports</div><div>Print</div><h1>Pier vote</h1>{BODY}"),
    ],
)  # fmt: skip
def test_a_page_is_dated_by_its_first_publication_as_shown(article, data):
    assert article("a.html", data).date == APRIL


def test_a_text_is_dated_by_its_first_publication(article):
    assert (
        article("a.txt", f"Pier vote\nLast updated: June 2, 2031\nPublished: April 11, 2031\n\n{PROSE}").date == APRIL
    )


@pytest.mark.parametrize(
    "body",
    [
        f'<article><h1>Pier vote</h1>{BODY}</article><div><a href="/a"><h3>Bees</h3><p>{OTHER}</p></a></div>',
        f'<main><h1>Pier vote</h1>{BODY}' + f'<article><h3><a href="/a">Bees</a></h3><p>{OTHER}</p></article>' * 3 + "</main>",
        f'<article><h1>Pier vote</h1><p>{PROSE}</p><ul><li><a href="/a">{OTHER}</a></li></ul><p>{MORE}</p></article>',
        f"<article><h1>Pier vote</h1><p>{PROSE}</p><p>Sign up for our morning briefing, and never miss a story.</p><p>{MORE}</p></article>",
        f'<article><h1>Pier vote</h1><p>この記事を保存するには、ログインが必要です。</p><div class="memo-box"><p>あとで見返すことができます。</p></div>{BODY}</article>',
        f'<article><h1>Pier vote</h1><div class="paywall">{BODY}</div></article>',
        f'<article><h1>Pier vote</h1><p><img src="a.jpg"><small>© Ann Lee</small>{PROSE}</p><p>{MORE}</p></article>',
        f'<article><h1>Pier vote</h1>{BODY}' + f"<figure><img><figcaption>{OTHER}</figcaption></figure>" * 2 + "</article>",
        "<h1>Pier vote</h1>" + "".join(f"<figure><img><figcaption>{each}</figcaption></figure>" for each in (PROSE, MORE)),
        f"<main><h1>Pier vote</h1>{BODY}<ul>" + f'<li><a href="/a">Bees</a><p>{OTHER}</p></li>' * 3 + "</ul></main>",
        f"<article><h1>Pier vote</h1>{BODY}<h2>You may also like</h2>" + f'<div><p><a href="/a">Bees</a></p><p>{OTHER}</p></div>' * 2 + "</article>",
        f'<nav><a href="/ports">Ports</a></nav><h1>Ports</h1><h2>Pier vote</h2>{BODY}',
        f"<h1>Press releases</h1><h2>Pier vote</h2>{BODY}",
        f'<h1>Ports</h1><p><a href="/">Home</a> &gt; Ports</p><h3>Pier vote</h3>{BODY}',
    ],
)  # fmt: skip
def test_a_page_gives_its_article_whole_and_nothing_else(article, body):
    document = article("a.html", page(body, "<title>Harwick</title>"))
    assert (document.headline, document.text) == ("Pier vote", f"{PROSE}\n\n{MORE}")


def test_an_article_that_lists_things_with_links_keeps_them(article):
    things = f'<div><h2><a href="/a">Honey</a></h2><p>{OTHER}</p></div><ul><li><a href="/b">Lee</a> voted no.</li></ul>'
    text = article("a.html", page(f"<article><h1>Pier vote</h1><p>{PROSE}</p>{things * 2}<p>{MORE}</p></article>")).text
    assert (text.count(OTHER), text.count("Lee voted no.")) == (2, 2)


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.html", page(f"<h1>Pier vote</h1>{BODY}<p>続きを読むには、有料会員の登録が必要です。</p>"), "behind_a_paywall"),
        ("a.html", page(f"<h1>Pier vote</h1><p>{OTHER}</p><div hidden>{BODY}</div>"), "shown_by_script"),
        ("a.html", page(f"<p>{OTHER}</p>", f'<script type="application/ld+json">{{"@type": "NewsArticle", "articleBody": "{PROSE * 4}"}}</script>'), "shown_by_script"),
        ("a.txt", f"{PROSE} {MORE[:40]}", "ends_midway"),
        ("a.txt", JAPANESE[:-6], "ends_midway"),
        ("a.txt", "夏目漱石《こころのうた》を読んだ。", "ruby_left_out"),
    ],
)  # fmt: skip
def test_what_may_be_missing_is_said(article, name, data, code):
    assert codes(article(name, data)) == [code]


@pytest.mark.parametrize(("marks", "between"), [("「」", "\n"), ("「」", "\n\n\u3000"), ("『』", "\n")])
def test_a_quotation_over_several_lines_stays_with_its_verb(lines, marks, between):
    parts = [marks[0] + "工事が始まりました！", "桟橋は閉鎖中です。", f"注意してください！{marks[1]}と職員は叫んだ。"]
    assert lines("a.txt", f"{JAPANESE}\n" + between.join(parts)) == [JAPANESE, "".join(parts)]


def nitf(docdata, body=BODY):
    return f"<nitf><head><docdata{docdata}</docdata></head><body><body.content>{body}</body.content></body></nitf>"


def g2(meta, content=BODY):
    return f"<newsItem><itemMeta>{meta}</itemMeta><contentSet><inlineXML>{content}</inlineXML></contentSet></newsItem>"


def newsml(management):
    return f"<NewsML><NewsItem><NewsManagement>{management}</NewsManagement><NewsComponent><ContentItem><DataContent>{BODY}</DataContent></ContentItem></NewsComponent></NewsItem></NewsML>"  # fmt: skip


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (nitf('><date.issue norm="20310411T090000Z"/><date.release norm="20310411T180000Z"/>'), "embargoed_item"),
        (nitf('><date.release norm="29990101T000000Z"/>'), "embargoed_item"),
        (nitf('><date.issue norm="20310411T090000Z"/><date.release norm="20310411T180000+0900"/>'), None),
        (nitf('><ed-msg info="Hold for release at noon"/>'), "embargoed_item"),
        (nitf('><ed-msg info="Adds the cancelled ferries and the arms embargo"/>'), None),
        (nitf('><ed-msg info="MANDATORY KILL"/>'), "withdrawn_item"),
        (nitf(">", f"<p>【解禁：11日午前5時】</p>{BODY}"), "embargoed_item"),
        (g2("", nitf(' management-status="canceled">')), "withdrawn_item"),
        (g2("", nitf(' management-status="Embargoed">')), "embargoed_item"),
        (g2('<pubStatus uri="http://cv.iptc.org/newscodes/pubstatusg2/withheld"/>'), "withdrawn_item"),
        (g2('<signal qcode="sig:kill"/>'), "withdrawn_item"),
        (g2("<embargoed/>"), "embargoed_item"),
        (g2('<pubStatus qcode="stat:usable"/>'), None),
        (newsml('<Status FormalName="EMBARGOED"/>'), "embargoed_item"),
        (newsml('<Status FormalName="Usable"/><Instruction FormalName="Kill"/>'), "withdrawn_item"),
    ],
)
def test_embargoes_and_cancellations_in_their_other_spellings(article, data, code):
    assert codes(article("a.xml", data)) == [code] * bool(code)


def test_a_pictures_caption_is_not_a_feeds_story(article):
    entry = f"<entry><title>Pier</title><media:group><media:title>Dawn</media:title><media:description>{OTHER}</media:description></media:group><summary>It fell.</summary></entry>"
    document = article("a.atom", f'<feed xmlns="http://www.w3.org/2005/Atom" xmlns:media="http://search.yahoo.com/mrss/">{entry}</feed>')  # fmt: skip
    assert (document.headline, document.text) == ("Pier", "It fell.")


def paragraph(text, style="", properties=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{run(text)}</w:p>'


def item(text, depth):
    return paragraph(text, "", f'<w:numPr><w:ilvl w:val="{depth}"/></w:numPr>')


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.docx", word(paragraph("Pier vote", "Title") + paragraph(PROSE) + paragraph("What next?", "Heading2") + paragraph("Who pays?", "Heading3") + paragraph("It rejected two.") + item("Fees rise.", 0) + item("Buses too.", 1) + paragraph("The pier fell.", "Caption"))),
        ("a.html", page(f"<h1>Pier vote</h1><p>{PROSE}</p><h2>What next?</h2><h3>Who pays?</h3><p>It rejected two.</p><ul><li>Fees rise.<ul><li>Buses too.</li></ul></li></ul><table><caption>The pier fell.</caption></table>")),
        ("a.md", f"# Pier vote\n\n{PROSE}\n\n## What next?\n### Who pays?\nIt rejected two.\n- Fees rise.\n  - Buses too.\n\n<figcaption>The pier fell.</figcaption>"),
        ("a.rtf", rf"{{\rtf1{{\stylesheet{{\s1 Title;}}{{\s2 heading 2;}}{{\s3 heading 3;}}{{\s4 caption;}}}}\s1 Pier vote\par\pard {PROSE}\par\s2 What next?\par\s3 Who pays?\par\pard It rejected two.\par\ls1 Fees rise.\par\ilvl1 Buses too.\par\pard\s4 The pier fell.\par}}"),
        ("a.fodt", flat(f'<text:h>Pier vote</text:h><text:p>{PROSE}</text:p><text:h text:outline-level="2">What next?</text:h><text:h text:outline-level="3">Who pays?</text:h><text:p>It rejected two.</text:p><text:list><text:list-item><text:p>Fees rise.</text:p><text:list><text:list-item><text:p>Buses too.</text:p></text:list-item></text:list></text:list-item></text:list><text:p text:style-name="Caption">The pier fell.</text:p>')),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)  # fmt: skip
def test_markup_gives_blocks_that_the_texts_shape_could_not(article, name, data):
    document = article(name, data)
    text = document.text
    assert [
        (each.kind, each.level, each.span.of(text), each.head and each.head.of(text)) for each in document.blocks
    ] == [
        ("crosshead", 1, "What next?", None),
        ("crosshead", 2, "Who pays?", None),
        ("item", 1, "Fees rise.", "It rejected two."),
        ("item", 2, "Buses too.", "Fees rise."),
        ("caption", 1, "The pier fell.", None),
    ]


def test_a_markdown_note_is_a_note(article):
    document = article("a.md", f"{PROSE}[^1]\n\n[^1]: It was *close*.\n\n{MORE}")
    assert [(each.kind, each.span.of(document.text)) for each in document.blocks] == [("note", "It was close.")]
