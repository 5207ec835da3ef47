"""Made-up exports in the services' layouts."""

import datetime
import textwrap

import pytest

from kaname.core import read
from kaname.core.readers.text import pasted_articles

APRIL, MAY = datetime.date(2031, 4, 11), datetime.date(2031, 5, 6)
PIER = ["Harwick council voted on Thursday to rebuild the north pier, which a storm damaged in March and which the island's ferry has used for a century.", "Engineers found cracks in six of the twelve piles."]  # fmt: skip
BEES = ["Growers in Melby have lost a third of their hives.", "NOLAN: The apple crop will be small."]
ENGLISH = [("Pier to be rebuilt", APRIL, "The Harwick Post", PIER), ("Bees die", MAY, "Melby Bugle (Eastshire)", BEES)]
LIBRARY = ["霧沢町の町立図書館が三日、一年ぶりに再開した。", "蔵書は八万冊に増えた。"]
BUSES = ["波立交通は九日、路線バスを二割減らすと発表した。", "2031年10月1日から、最終便は一時間早まる。"]


def found(documents):
    return [(each.headline, each.date, each.outlet, [line.strip() for line in each.text.split("\n") if line]) for each in documents]  # fmt: skip


def as_text(paragraphs):
    return "\r\n\r\n".join("\r\n".join(textwrap.fill(line, 78) for line in each.split("\n")) for each in paragraphs)


def as_page(paragraphs):
    return "<HTML><BODY>" + "".join(f"<BR><DIV><P><SPAN>{each}</SPAN></P></DIV>".replace("\n", "<BR>") for each in paragraphs)  # fmt: skip


def as_rtf(paragraphs):
    text = "\\par ".join(paragraphs).replace("\n", "\\line ").replace("\t", "\\tab ")
    return "{\\rtf1 " + "".join(each if each.isascii() else f"\\u{ord(each)}?" for each in text) + "}"


SAVED = pytest.mark.parametrize(("name", "save"), [("a.txt", as_text), ("a.html", as_page), ("a.rtf", as_rtf)])


def nexis(counter="{} of 262 DOCUMENTS", extra=()):
    paragraphs = ["Download Request: Selected Items: 1-2\nTime Of Request: Monday, June 23, 2031", "Source: All News"] if counter else []  # fmt: skip
    for number, (headline, date, outlet, text) in enumerate(ENGLISH, 1):
        paragraphs += [counter.format(number), outlet, f"{date:%B} {date.day}, 2031 {date:%A}\nEdition 1;\nNational", headline]  # fmt: skip
        paragraphs += [
            "BYLINE: A. Writer",
            "DESK-CODE: 7",
            "LENGTH: 64 words",
            "DATELINE: HARWICK, April 10 2031",
            *text,
        ]
        paragraphs += ["URL: http://example.org/a", "LOAD-DATE: June 1, 2031", "LANGUAGE: ENGLISH", *extra, "SUBJECT: PORTS (90%)"]  # fmt: skip
        paragraphs += ["Copyright 2031 Some Papers Ltd\nAll Rights Reserved"]
    return paragraphs


@SAVED
@pytest.mark.parametrize("counter", ["{} of 262 DOCUMENTS", "Dokument {} von 2", ""])
def test_nexis_with_numbered_documents(saved, name, save, counter):
    documents = read(saved(name, save(nexis(counter))))
    assert (found(documents), documents[0].notices) == (ENGLISH, ())


def test_a_label_in_the_text_loses_nothing_below_it(saved):
    paragraphs = nexis()
    paragraphs[paragraphs.index(PIER[1]) : 0] = ["Language: English"]
    paragraphs[paragraphs.index(BEES[0]) + 1 : 0] = ["LANGUAGE: FRENCH", "Its name is French."]
    first, second = read(saved("a.html", as_page(paragraphs)))
    assert PIER[1] in first.text and "Its name is French." in second.text


def test_a_caption_and_a_correction_are_kept_without_their_labels(saved):
    extra = ["CORRECTION-DATE: June 2, 2031", "CORRECTION:", "It was five piles.", "GRAPHIC: The pier at dawn."]
    first, _ = read(saved("a.html", as_page(nexis(extra=extra))))
    blocks = [(block.kind, block.span.of(first.text)) for block in first.blocks]
    assert blocks == [("note", "It was five piles."), ("caption", "The pier at dawn.")]
    assert {each.code for each in first.notices} == {"corrected_item"}


@SAVED
@pytest.mark.parametrize("footer", [["Load-Date: June 1, 2031"], ["Classification", "Language: ENGLISH", "Subject: PORTS (90%)", "Load-Date: June 1, 2031"]])  # fmt: skip
def test_nexis_uni(saved, name, save, footer):
    paragraphs = ["Date and Time: Monday, June 23, 2031", "Job Number: 1", "Documents (2)", "1. Pier to be rebuilt", "Client/Matter: -None-", "News\tTimeline: Apr 01, 2031 to Jun 01, 2031"]  # fmt: skip
    for headline, date, outlet, text in ENGLISH:
        paragraphs += [headline, outlet, f"{date:%B} {date.day}, 2031 {date:%A} 9:14 AM GMT", "Late Edition - Final", "Copyright 2031 Some Papers All Rights Reserved"]  # fmt: skip
        paragraphs += ["Section:\xa0NEWS; Pg. 3", "Length:\xa064 words", "Byline: A. Writer", "Body", *text, *footer, "End of Document"]  # fmt: skip
    assert found(read(saved(name, save(paragraphs)))) == ENGLISH


@SAVED
@pytest.mark.parametrize(("length", "spelled"), [("1,064 words", "{0.day} {0:%B} 2031"), ("64 語", "2031 年 {0.month} 月 {0.day} 日")])  # fmt: skip
@pytest.mark.parametrize("rights", [["(c) 2031 Some Papers Ltd. All rights reserved."], []])
def test_factiva(saved, name, save, length, spelled, rights):
    paragraphs = []
    for headline, date, outlet, text in ENGLISH:
        paragraphs += ["News", headline, "By Alexandra Writer and Another", length, spelled.format(date), "09:14", outlet, "HWP", "1; National", "3", "English", *rights]  # fmt: skip
        paragraphs += [*text, "Some Papers Ltd.", "Document HWP0000020310411er4b0004y"]
    assert found(read(saved(name, save([*paragraphs, "Search Summary", "Text\tpier"])))) == ENGLISH


def test_factiva_with_field_codes(saved):
    page = ""
    for headline, date, outlet, text in ENGLISH:
        spelled = f"{date.day} {date:%B} 2031".replace("May", "Mai")
        fields = {"SE": "News", "HD": headline, "WC": "64 words", "PD": spelled, "SN": outlet, "LA": "English", "CY": "(c) 2031", "LP": f"<p>{text[0]}</p>", "TD": f"<p>{text[1]}</p>", "NS": "gcat : General News", "PUB": "Some Papers", "AN": "Document HWP0000020310411er4b0004y"}  # fmt: skip
        page += "<table>" + "".join(f"<tr><td><b>{code}</b>&nbsp;</td><td>{value}</td></tr>" for code, value in fields.items()) + "</table>"  # fmt: skip
    assert found(read(saved("a.html", f"<html><body>{page}</body></html>"))) == ENGLISH


def japanese(outlet):
    return [("山あいの図書館が再開", APRIL, outlet, LIBRARY), ("路線バス、秋から減便", MAY, outlet, BUSES)]


LAYOUTS = {
    "日本経済新聞": [
        ("日経テレコン", "<h2>{headline}</h2><ul><li>{date:%Y/%m/%d}&nbsp;日本経済新聞　朝刊&nbsp;3ページ&nbsp;絵写表有&nbsp;180文字&nbsp;PDF有</li><li>書誌情報</li></ul><label>印刷対象にする</label><p>{text}</p>"),
        ("", "<p>{headline}<br>{date:%Y/%m/%d}, 日本経済新聞 朝刊, 3ページ, 有, 180文字<br><br>{text}</p>"),
    ],
    "朝日新聞": [
        ("朝日新聞社 聞蔵II", "<table><tr><th>No.</th><th>発行日</th><th>朝夕刊</th><th>面名</th><th>ページ</th><th>文字数</th></tr><tr><td>00001</td><td><nobr>{date:%Y}年</nobr><nobr>{date:%m月%d日}</nobr></td><td>朝刊</td><td>くらし１</td><td>001</td><td>00180文字</td></tr></table><table><tr><td>{headline}</td></tr><tr><td><div>{text}</div></td></tr></table><a href='#top'>このページのＴＯＰへ</a>"),
        ("朝日新聞クロスサーチ", "<div>No.1</div><div>{date:%Y年%m月%d日}</div><div>夕刊</div><div>1総合</div><div>001ページ</div><div>00180文字</div><h3>{headline}</h3><div>{text}</div>"),
        ("朝日新聞クロスサーチ", "<h3>{headline}</h3><div>{date:%Y年%m月%d日} 東京 朝刊 1総合 1ページ 180文字</div><div>{text}</div>"),
    ],
    "読売新聞": [
        ("ヨミダス歴史館", "<table><tr><th>2</th><th>{date:%Y.%m.%d}</th><th>{headline}</th><th>東京朝刊</th><th>生活Ａ</th><th>10頁</th><th>927字</th><th>04段</th><th>写真</th></tr></table><table><tr><th>選択部分をキーワードとして：</th><td>を検索</td></tr><tr><th>選択部分を辞書で検索：</th><td>から検索</td></tr></table><p>{text}</p>"),
        ("ヨミダス", "<div>{date:%Y.%m.%d}</div><div>{headline}</div><div>東京朝刊</div><div>生活Ａ</div><div>10頁</div><div>927字</div><div>04段</div><p>{text}</p>"),
    ],
}  # fmt: skip


@pytest.mark.parametrize(("outlet", "service", "layout"), [(outlet, *each) for outlet in LAYOUTS for each in LAYOUTS[outlet]])  # fmt: skip
def test_the_japanese_services(saved, outlet, service, layout):
    page = "".join(layout.format(headline=headline, date=date, text="　" + "<br>　".join(text)) for headline, date, _, text in japanese(outlet))  # fmt: skip
    page = f"<html><body><div>{service}</div>{page}<div>Copyright © Some Paper</div><div>利用規約</div></body></html>"
    assert found(read(saved("a.html", page))) == japanese(outlet)


def test_an_export_may_be_pasted_and_a_withheld_article_is_named():
    records = [*japanese(""), ("港の写真", MAY, "", ["※著作権の関係で本文を表示できません。"])]
    text = "\n".join(f"{headline}\n{date:%Y/%m/%d} 日経産業新聞 3ページ 180文字\n" + "\n".join(text) for headline, date, _, text in records)  # fmt: skip
    documents = pasted_articles(text)
    assert found(documents) == japanese("日経産業新聞")
    assert [each.code for each in documents[0].notices] == ["items_without_text"]
    assert documents[0].source is None


@pytest.mark.parametrize(
    ("between", "codes"),
    [
        ("Bees die\nMay 6, 2031", ["many_articles"]),
        ("Bees die\nBy Ann Lee", ["many_articles"]),
        ("Document 2 of 9", ["many_articles"]),
        ("Headline: Bees die", ["many_articles"]),
        ("（2031年5月6日 架空新聞）", ["many_articles"]),
        ("May 6, 2031", []),
        ("What comes next", []),
    ],
)
def test_a_file_that_only_looks_like_many_articles_says_so(article, between, codes):
    document = article("a.txt", f"Pier to be rebuilt\nApril 11, 2031\n\n{PIER[1]}\n\n{between}\n\n{BEES[0]}")
    assert [each.code for each in document.notices] == codes
