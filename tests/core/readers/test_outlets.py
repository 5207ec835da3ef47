import pytest

PROSE = "The council voted on Thursday to rebuild the north pier, which a storm damaged in March."
BODY = f"<p>{PROSE}</p>"


def page(head, heading=""):
    return f"<html><head>{head}</head><body>{heading}{BODY}</body></html>"


def mail(sender):
    return f"From: {sender}\nSubject: Pier vote\nMIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\n\n{PROSE}"


def feed(title, item):
    return f"<rss><channel><title>{title}</title><item>{item}<description>{PROSE}</description></item></channel></rss>"


@pytest.mark.parametrize(
    ("name", "data", "outlet"),
    [
        ("a.html", page('<title>Pier vote - The Island and Harbour Bugle</title><meta property="og:site_name" content="The Island and Harbour Bugle">'), "The Island and Harbour Bugle"),
        ("a.html", page('<title>Pier vote</title><script type="application/ld+json">{"@graph": [{"@type": "NewsArticle", "publisher": {"@id": "#o"}}, {"@id": "#o", "name": "Bugle"}]}</script>'), "Bugle"),
        ("a.html", page("<title>Pier vote | Harwick Evening Post</title>", "<h1>Harwick Evening Post</h1>"), "Harwick Evening Post"),
        ("a.html", page("<title>Pier vote（架空新聞） - 波立ニュース</title>"), "架空新聞"),
        ("a.html", page("<title>Pier vote | Ports</title>"), None),
        ("a.html", page("<title>Pier vote | Local News</title>", "<h1>Pier vote</h1>"), None),
        ("a.rss", feed("Harwick Post - Ports", "<title>Pier vote</title>"), "Harwick Post"),
        ("a.rss", feed("My search", '<title>Pier vote - Bugle</title><source url="x">Bugle</source>'), "Bugle"),
        ("a.xml", f'<newsItem><itemMeta><provider qcode="nprov:HNA"/></itemMeta><contentMeta><headline>Pier vote</headline></contentMeta><contentSet><inlineXML>{BODY}</inlineXML></contentSet></newsItem>', "HNA"),
        ("a.xml", f'<NewsML><NewsItem><NewsComponent><NewsLines><HeadLine>Pier vote</HeadLine></NewsLines><AdministrativeMetadata><Provider><Party FormalName="架空通信"/></Provider></AdministrativeMetadata><ContentItem><DataContent>{BODY}</DataContent></ContentItem></NewsComponent></NewsItem></NewsML>', "架空通信"),
        ("a.xml", f"<nitf><body><body.head><hl1>Pier vote</hl1><distributor>Harwick Wire</distributor></body.head>{BODY}</body></nitf>", "Harwick Wire"),
        ("a.eml", mail("Harwick Post <news@harwickpost.example>"), "Harwick Post"),
        ("a.eml", mail("架空新聞 編集局 <desk@example.jp>"), "架空新聞"),
        ("a.eml", mail("Emily Post <emily@example.org>"), None),
        ("a.md", f"---\ntitle: Pier vote\noutlet: Bugle\n---\n{PROSE}", "Bugle"),
        ("a.txt", f"Pier vote\nSource: Bugle\n\n{PROSE}", "Bugle"),
        ("a.txt", f"媒体：港の友\n見出し：Pier vote\n\n{PROSE}", "港の友"),
        ("a.txt", f"Pier vote\n\nHARWICK, May 1 (Reuters) - {PROSE}", "Reuters"),
        ("a.txt", f"Pier vote\n\n{PROSE}\n（2024年5月1日 架空新聞）", "架空新聞"),
        ("a.txt", f"Pier vote\n\n{PROSE}\nSource: Office of Statistics", None),
        ("a.txt", f"Pier vote\n\nThe Harwick Post said so. {PROSE}", None),
    ],
)  # fmt: skip
def test_the_outlet_is_read_where_it_is_stated_and_kept_out_of_the_headline(article, name, data, outlet):
    document = article(name, data)
    assert (document.headline, document.outlet) == ("Pier vote", outlet)
    assert PROSE in document.text


def test_a_dash_in_the_headline_stays_once_the_site_is_known(article):
    assert (
        article("a.html", page("<title>Pier vote - at last - Harwick Post</title>")).headline == "Pier vote - at last"
    )
