"""The faults in misread/, as other programs and other senders write them."""

import datetime
import struct
from pathlib import Path

import pytest

from kaname.core import read
from kaname.core.readers.doc_runs import with_runs_as_shown
from kaname.core.readers.source import Source

BATHS = "Orby council agreed on Monday to close the old swimming baths, which opened in 1931."
ROOF = "Repairs to the roof would have cost four million pounds, the surveyors said in their report."
BUS = "Swimmers will be offered a free bus to the pool in the next town until a new one is built."
POOL = "海野市は五日、老朽化した市民プールを来年三月で閉鎖すると発表した。"
HEAD, BODY = "<h1>Baths to close</h1>", f"<p>{BATHS}</p><p>{ROOF}</p>"
MAY = datetime.date(2030, 5, 6)


def codes(document):
    return [each.code for each in document.notices]


def page(body):
    return f"<html><head><title>Orby</title></head><body>{body}</body></html>"


@pytest.mark.parametrize(
    "body",
    [
        f"<article>{HEAD}<p>{BATHS}</p><p><b>READ MORE:</b> <a href=/a>Swan bites man.</a></p><p>{ROOF}</p></article>",
        f"<article>{HEAD}<p><img src=a><em>(C) Orby Echo</em>{BATHS}</p><p>{ROOF}</p></article>",
        f"<article>{HEAD}<p><img src=a><small>Photo: Jo Day</small><br>{BATHS}</p><p>{ROOF}</p></article>",
        f"<article>{HEAD}{BODY}<div><p>Subscribe today.</p><p>Your first month is free.</p></div></article>",
        f"<article>{HEAD}{BODY}<div><h3>Try us free</h3><p>Get full access for a pound.</p><a href=/a>Start</a></div></article>",
        f"<main>{HEAD}{BODY}<dl>" + f"<dt><a href=/a>Buses</a></dt><dd>{BUS}</dd>" * 2 + "</dl></main>",
        f"<main>{HEAD}{BODY}<ul>" + f"<li><p>{BUS} <a href=/a>Read more</a></p></li>" * 2 + "</ul></main>",
        f"<article>{HEAD}{BODY}<div><h3>会員限定</h3><p>この記事は有料記事です。</p><p>今すぐ登録</p></div></article>",
        f"<main><article>{HEAD}{BODY}</article><section><h2>Related</h2><div><a href=/a>Buses</a><p>{BUS}</p></div></section></main>",
        f"<h1>Leisure</h1><h2>Baths to close</h2>{BODY}",
        HEAD + "".join(f"<figure><img><figcaption><span class=caption>{each}</span><span class=credit>Jo Day</span></figcaption></figure>" for each in (BATHS, ROOF)),
        f"<nav><a href=/a>Local government</a></nav><h1>Local government</h1><article><h2>Baths to close</h2>{BODY}</article>",
    ],
)  # fmt: skip
def test_a_page_gives_its_article_and_nothing_else(article, body):
    document = article("a.html", page(body))
    assert (document.headline, document.text, codes(document)) == ("Baths to close", f"{BATHS}\n\n{ROOF}", [])


def test_a_sites_linked_name_is_no_headline(article):
    data = f"<html><title>Baths to close - Orby Echo</title><h1><a href=/>Orby Echo</a></h1>{BODY}</html>"
    assert article("a.html", data).headline == "Baths to close"


def test_a_lead_that_a_paywall_cuts_off_stays(article):
    lead = f"{BATHS[:60]}…"
    assert article("a.html", page(f"{HEAD}<div><p>{lead}</p><p>Subscribe to keep reading.</p></div>")).text == lead


def test_prose_in_one_box_with_a_prompt_stays(article):
    assert article("a.html", page(f"{HEAD}<div><p>Subscribe today.</p>{BODY}</div>")).text == f"{BATHS}\n\n{ROOF}"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.html", page(f"<article>{HEAD}{BODY}<figure><img><figcaption>{BUS}</figcaption></figure></article>")),
        ("a.html", page(f"<article>{HEAD}{BODY}<div><img><p class=wp-caption-text>{BUS}</p></div></article>")),
        ("a.xml", f"<nitf><body><body.content>{BODY}<media><media-caption>{BUS}</media-caption></media></body.content></body></nitf>"),
        ("a.xml", f'<NewsML><NewsItem><NewsComponent><ContentItem><DataContent>{BODY}</DataContent></ContentItem><NewsComponent><Role FormalName="Caption"/><ContentItem><DataContent>{BUS}</DataContent></ContentItem></NewsComponent></NewsComponent></NewsItem></NewsML>'),
    ],
)  # fmt: skip
def test_a_caption_is_not_left_out_in_silence(article, name, data):
    document = article(name, data)
    assert (document.text, codes(document)) == (f"{BATHS}\n\n{ROOF}", ["captions_left_out"])
    assert BUS[:30] in str(document.notices[0])


@pytest.mark.parametrize(
    "body",
    [
        f"<article>{HEAD}<dl><dt>更新日</dt><dd>2030年7月1日</dd><dt>公開日</dt><dd>2030年5月6日</dd></dl>{BODY}</article>",
        f"<meta name=DC.date.issued content=2030-05-06><article>{HEAD}<div>Last updated: July 1, 2030</div>{BODY}</article>",
        f"<div>Posted on Monday 6th May 2030 by Jo Day</div><div><a href=/a>Share</a></div>{HEAD}{BODY}",
        f"<meta name=date content=2030-07-01><meta name=citation_publication_date content=2030/05/06>{HEAD}{BODY}",
        "<article><p>6 May 2030</p><ul>" + "<li><a href=/a>Share</a></li>" * 6 + f"</ul>{HEAD}{BODY}</article>",
        f"<article>{HEAD}{BODY}<p>First published on 6 May 2030</p></article>",
    ],
)  # fmt: skip
def test_a_page_is_dated_by_its_first_day(article, body):
    document = article("a.html", page(body))
    assert (document.date, document.text) == (MAY, f"{BATHS}\n\n{ROOF}")


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [
        ("a.html", "<html><style>.a{color:red}.b,.c{text-decoration:line-through}.d{vertical-align:super}</style><p>It costs <span class='a c'>40</span>50 for 10<span class=d>6</span> pins.</p></html>", "It costs 50 for 10⁶ pins."),
        ("a.rtf", r"{\rtf1{\fonttbl{\f0 Times;}{\f1\fcharset0 Symbol;}}\f0 Take 5 {\f1 m}g a day.\par}", "Take 5 μg a day."),
        ("a.xml", '<w:wordDocument xmlns:w="w"><w:body><w:p><w:r><w:t>It holds 10</w:t></w:r><w:r><w:rPr><w:position w:val="8"/><w:sz w:val="14"/></w:rPr><w:t>3</w:t></w:r><w:r><w:t> pins.</w:t></w:r></w:p></w:body></w:wordDocument>', "It holds 10³ pins."),
    ],
)  # fmt: skip
def test_figures_keep_their_values(article, name, data, text):
    assert article(name, data).text == text


def test_a_binary_word_file_shows_its_symbols_and_character_styles():
    [document] = read(Path(__file__).with_name("styled.doc"))
    assert document.text == "Take 5 μg or 6 μg or 7 μg ±2 for 50 or 35 days, the WHO said of 10⁶ or 10³ people."


@pytest.mark.parametrize(("stored", "shown", "notices"), [(b"m", "µ", []), (b"a", "?", ["symbols_in_doc"])])
def test_the_symbol_font_where_word_stores_single_bytes(stored, shown, notices):
    fonts = bytes(4) + (b"\x35".ljust(40, b"\0") + "Symbol\0".encode("utf-16-le"))
    runs = struct.pack("<3I", 1024, 1025, 1)
    pieces = struct.pack("<BI2IHIH", 2, 16, 0, 1, 0, 2 * 1024 | 1 << 30, 0)
    stream = bytearray(1024) + stored
    for at, start, part in ((0x112, 0, fonts), (0xFA, len(fonts), runs), (0x1A2, len(fonts + runs), pieces)):
        struct.pack_into("<2I", stream, at, start, len(part))
    stream[512:1024] = (struct.pack("<2IBx", 1024, 1025, 5) + b"\x04\x4f\x4a\0\0").ljust(511, b"\0") + b"\1"
    source = Source(b"", Path("a.doc"), lambda done, total: None)
    assert with_runs_as_shown(bytes(stream), fonts + runs + pieces, source)[1024:].decode("cp1252") == shown
    assert codes(source) == notices


@pytest.mark.parametrize(
    "line",
    ["EMBARGOED UNTIL 00:01 FRIDAY 10 MAY 2030", "Strictly embargoed", "Not for publication before Friday", "【報道解禁：2030年5月10日 午前5時】"],
)  # fmt: skip
def test_an_embargo_in_text_is_a_notice_and_neither_headline_nor_date(article, line):
    document = article("a.txt", f"{line}\n\nBaths to close\n\n{BATHS}")
    assert (document.headline, document.date, document.text) == ("Baths to close", None, BATHS)
    assert codes(document) == ["embargoed_item"]


@pytest.mark.parametrize(
    ("subject", "notices"),
    [
        ("Under embargo until Friday: Baths to close", ["embargoed_item"]),
        ("STORY WITHDRAWN: Baths to close", ["withdrawn_item"]),
        ("【取り消し】Baths to close", ["withdrawn_item"]),
        ("Embargo to stay until spring", []),
        ("Under embargo for years, the port is idle", []),
        ("KILL THE BILL, SAY SWIMMERS", []),
    ],
)
def test_a_subject_may_hold_an_article_back(article, subject, notices):
    assert codes(article("a.eml", f"Subject: {subject}\nMIME-Version: 1.0\n\n{BATHS}")) == notices


@pytest.mark.parametrize(("name", "envelope"), [("Inbox", "From - Mon May 06 07:00:00 2030"), ("a.mbox", "From a@example.org")])  # fmt: skip
def test_mailboxes(saved, name, envelope):
    data = "".join(f"{envelope}\nFrom: a@example.org\nSubject: News\n\n{text}\n\n" for text in (BATHS, ROOF))
    assert [each.text for each in read(saved(name, data))] == [BATHS, ROOF]


def test_a_feed_may_give_media_any_prefix(article):
    entry = f"<entry><title>Baths</title><summary>They close.</summary><m:description>{BUS}</m:description></entry>"
    feed = f'<feed xmlns="http://www.w3.org/2005/Atom" xmlns:m="http://search.yahoo.com/mrss/">{entry}</feed>'
    assert article("a.atom", feed).text == "They close."


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [
        ("a.txt", f'日付\t見出し\t本文\r\n2030/5/6\tBaths\t"{BATHS}"\r\n2030/5/17\tBus\t{BUS}\r\n'.encode("utf-16"), BATHS),
        ("a.csv", f'Date,Headline,Text\n6-May-30,Baths,"{BATHS}"\n17-May-30,Bus,{BUS}', BATHS),
        ("a.csv", f'Date,Headline,Text\n5/6/30,Baths,"{BATHS}"\n5/17/30,Bus,{BUS}', BATHS),
        ("a.tsv", f'Date\tHeadline\tText\n2030-05-06\tBaths\t"Shut it," said Day.\n2030-05-17\tBus\t{BUS}', '"Shut it," said Day.'),
    ],
)  # fmt: skip
def test_lists_as_spreadsheets_save_them(saved, name, data, text):
    found = [(each.headline, each.date, each.text) for each in read(saved(name, data))]
    assert found == [("Baths", MAY, text), ("Bus", MAY.replace(day=17), BUS)]


def test_text_that_opens_with_a_table_is_no_list(article):
    assert article("a.txt", f"Title\tContent\nSwim\tLanes\n\n{BATHS}").text.endswith(BATHS)


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("[00:00.000 --> 00:04.000]  It will close\n[00:04.000 --> 00:07.000]  in May.", "It will close in May."),
        ("00:00:01,000 --> 00:00:04,000 It will close\n00:00:04,000 --> 00:00:07,000 in May.", "It will close in May."),
        ("00:00:01 - 00:00:04\nIt will close\n\n00:00:04 - 00:00:07\nin May.", "It will close in May."),
        ("Jo Day  0:01\nWho paid?\n\nAl Roe  0:04\nI did.", "Jo Day: Who paid?\n\nAl Roe: I did."),
    ],
)
def test_timed_transcripts(article, data, text):
    assert article("a.txt", data).text == text


def test_nexis_leaves_no_label_in_a_headline_or_at_the_end(article):
    lines = ["Baths to close  - Correction Appended", "The Echo", "May 6, 2030 Monday", "Correction Appended", "Copyright 2030 Echo", "Length: 9 words", "Highlight: A sad day.; http://echo.example/a", "Body", BATHS, "http://echo.example", "Load-Date: May 7, 2030", "End of Document"]  # fmt: skip
    document = article("a.txt", "\n\n".join(lines))
    assert (document.headline, document.outlet, document.text) == (
        "Baths to close",
        "The Echo",
        f"A sad day.\n\n{BATHS}",
    )


def test_a_factiva_field_may_end_in_a_stop(article):
    lines = ["Baths", "9 words", "6 May 2030", "Echo", "ECHO", "Vol. 3 No. 2.", "English", "Copyright 2030 Echo", BATHS, "Document ECHO000020300506eq5600002"]  # fmt: skip
    assert article("a.txt", "\n\n".join(lines)).text == BATHS


@pytest.mark.parametrize("end", ["\n", "\r"])
def test_nikkei_leaves_neither_its_links_nor_its_terms(saved, end):
    record = f"プール閉鎖\n2030/05/06 15:20 海野速報アーカイブ 80文字\n　{POOL}\nこの記事と類似の記事を検索\n\n"
    documents = read(
        saved("a.txt", record.replace("\n", end) * 2 + "本サービスで提供される記事の著作権は、提供者に帰属します。")
    )
    assert [(each.headline, each.outlet, each.text) for each in documents] == [
        ("プール閉鎖", "海野速報アーカイブ", POOL)
    ] * 2


@pytest.mark.parametrize(("label", "name"), [("gbk", "习近平"), ("euc-kr", "문재인")])
def test_a_declared_charset_that_looks_like_japanese_is_believed(article, label, name):
    text = f"Mr {name} spoke to the council on Monday."
    assert (
        article("a.eml", f"Subject: A\nContent-Type: text/plain; charset={label}\n\n{text}".encode(label)).text == text
    )
