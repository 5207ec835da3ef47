import base64
import datetime

import pytest

MAY_DAY = datetime.date(2024, 5, 1)
FIRST = "大型の台風が一日朝、架空県に上陸した。県内の鉄道は始発から運転を見合わせ、空の便も全て欠航した。"
SECOND = "県の災害対策本部によると、沿岸の三つの町で合わせて二百世帯が避難している。けが人の情報は入っていない。"
MENU = '<ul><li><a href="/">トップ</a></li><li><a href="/a">政治と経済</a></li><li><a href="/b">スポーツ</a></li></ul>'


def page(story, head="", byline=""):
    return f"""<!DOCTYPE html><html><head><meta charset="iso-8859-1"><title>台風が上陸 | 架空新聞</title>{head}<script>var a = "広告です。";</script></head>
<body><div id="top"><h1>架空新聞</h1><p>2030年1月1日</p>{MENU}</div>
<div class="story"><h2>台風が上陸</h2>{byline}{story}<p>Copyright © 2024 架空新聞社</p></div>
<div class="sidebar"><p>購読のお申し込みは、いつでもこちらで受け付けています。</p></div>
<div>{MENU}</div><div>記事・写真の無断転載を禁じます。</div></body></html>"""


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "euc-jp", "utf-16"])
@pytest.mark.parametrize("name", ["a.html", "a.HTM", "a.doc", "a.txt"])
def test_the_article_comes_without_the_site(article, name, encoding):
    document = article(name, page(f"<p>{FIRST}</p><p>{SECOND}</p>").replace("©", "(c)").encode(encoding))
    assert (document.headline, document.date, document.text) == ("台風が上陸", None, f"{FIRST}\n\n{SECOND}")


def test_nothing_within_the_article_is_lost_or_altered(lines):
    story = f"""<p>{FIRST}</p><h3>避難を</h3><p><ruby>\ufa19田<rp>(</rp><rt>かんだ</rt><rp>)</rp></ruby>さんは
    <a href="/x">無事</a>だった。<del>誤り。</del><span hidden>秘密</span></p><ul><li>道路と</li><li>橋</li></ul>
    <table><tr><th>町</th><th>雨量</th></tr><tr><td>東町</td><td>40</td></tr></table><p>{SECOND}</p><p>雨はやんだ。</p>"""
    assert lines("a.html", page(story)) == [
        FIRST,
        "避難を",
        "\ufa19田さんは無事だった。",
        "道路と",
        "橋",
        "町\t雨量",
        "東町\t40",
        SECOND,
        "雨はやんだ。",
    ]


@pytest.mark.parametrize(
    "marks",
    [
        {"head": '<meta property="article:published_time" content="2024-05-01T01:00:00+09:00">'},
        {
            "head": '<script type="application/ld+json">{"@graph": [{"@type": "NewsArticle", "datePublished": "2024-05-01"}]}</script>'
        },
        {"byline": '<div><time datetime="2024-05-01T01:00+09:00">きのう</time></div>'},
        {"byline": '<p class="date">令和6年5月1日 10時30分</p>'},
    ],
)
def test_the_date_is_the_articles_own(article, marks):
    assert article("a.html", page(f"<p>{FIRST}</p><p>{SECOND}</p>", **marks)).date == MAY_DAY


@pytest.mark.parametrize(
    "body",
    [
        f"{FIRST}<br><br>{SECOND}",
        f"<table><tr><td>{MENU}</td><td><p>{FIRST}<p>{SECOND}</td></tr></table>",
        f"<form><div class='has-sidebar sidebar'><p>{FIRST}</p><p>{SECOND}</p></div></form>",
        f"<p>{FIRST}</p></body></html><p>{SECOND}</p>",
        f"{'<font>' * 600}<p>{FIRST}</p><p>{SECOND}</p>",
        f"<script src='a.js'/><p>{FIRST}</p><p>{SECOND}</p>",
    ],
    ids=range(6),
)
def test_old_and_careless_pages(lines, body):
    assert lines("a.html", f"<html><body>{body}</body></html>") == [FIRST, SECOND]


def test_a_story_about_copyright_is_no_copyright_line(lines):
    story = [
        "Copyright law changed in 2024, the court said.",
        "The label had said that all rights reserved by it were lost.",
        "同社は記事の無断転載を禁止した。",
    ]
    assert lines("a.html", "".join(f"<p>{each}</p>" for each in story)) == story


def test_a_page_saved_as_one_file_is_not_dated_by_its_saving(article):
    content = base64.encodebytes(page(f"<p>{FIRST}</p><p>{SECOND}</p>").encode()).decode()
    data = f"""From: <Saved by Blink>\nDate: Tue, 1 Jan 2030 00:00:00 -0000\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n
--b\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n{content}\n--b\nContent-Type: text/html\n\n<p>Buy now.</p>\n--b--\n"""
    document = article("a.mht", data)
    assert (document.headline, document.date, document.text, document.notices) == (
        "台風が上陸",
        None,
        f"{FIRST}\n\n{SECOND}",
        (),
    )


def test_a_page_cut_short_is_reported_and_an_empty_one_refused(article, refusal):
    whole = page(f"<p>{FIRST}</p><p>{SECOND}</p>")
    assert [each.code for each in article("a.html", whole[: whole.index("けが人")]).notices] == ["partly_damaged"]
    assert (
        refusal("a.html", "<html><head><title>App</title></head><body><script>go()</script></body></html>") == "no_text"
    )


def test_damage(survives_damage):
    survives_damage("a.html", page(f"<p>{FIRST}</p>"))


def test_the_lead_and_the_text_after_an_advertisement_are_kept(lines):
    lead, last = "台風で県内の交通が止まり、二百世帯が避難した。", "雨は夜にやむ見込みだ。"
    text = f'<div class="text"><p>{FIRST}</p><p>{SECOND}</p></div><div class="ad">今なら半額。</div><div class="text"><p>{last}</p></div>'
    assert lines("a.html", page(f'<div class="teaser">{lead}</div>{text}')) == [lead, FIRST, SECOND, last]


def test_much_prose_beside_the_article_is_reported(article):
    story = "".join(f"<p>第{number}報。{FIRST}{SECOND}</p>" for number in range(6))
    beside = "".join(
        f"<p>その{number}。先週の台風では、別の県でも鉄道が止まり、空の便も多くが欠航していた。</p>"
        for number in range(8)
    )
    document = article("a.html", f'<body><article>{story}</article><div class="widget">{beside}</div></body>')
    assert "先週" not in document.text
    assert [each.code for each in document.notices] == ["page_text_left_out"]
