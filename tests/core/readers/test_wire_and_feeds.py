import datetime

import pytest

from kaname.core import read

MAY_DAY = datetime.date(2024, 5, 1)
BODY = "<p>Eds: Fixes a name.</p><p>The dam\n   held.</p><hl2>What next</hl2><p>Roads open.</p><p>(Reporting by A. Writer; Editing by B. Editor)</p><p>ENDS</p>"
STORY = "The dam held.\n\nWhat next\n\nRoads open."
NITF = f"""<nitf><head><title>BC-DAM</title><docdata><date.issue norm="20240501T010000+0900"/></docdata></head><body><body.head>
<hedline><hl1>Dam holds</hl1></hedline><note><body.content><p>Not for use.</p></body.content></note><byline>By Me</byline></body.head>
<body.content><media><media-caption>A dam.</media-caption></media>{BODY}</body.content><body.end><tagline>I helped.</tagline></body.end></body></nitf>"""


def g2(content, meta=""):
    return f"""<newsItem xmlns="http://iptc.org/std/nar/2006-10-01/"><itemMeta><versionCreated>2024-05-01T01:00:00+09:00</versionCreated><edNote>Not for use.</edNote>{meta}</itemMeta>
<contentMeta><slugline>DAM</slugline><headline>Dam holds</headline></contentMeta><contentSet>{content}</contentSet></newsItem>"""


def component(headline, content):
    return f"""<NewsComponent><NewsLines><HeadLine>{headline}</HeadLine><SlugLine>DAM</SlugLine></NewsLines>
<NewsComponent><ContentItem><MediaType FormalName="Text"/><DataContent>{content}</DataContent></ContentItem></NewsComponent>
<NewsComponent><Role FormalName="Caption"/><ContentItem><DataContent>A dam.</DataContent></ContentItem></NewsComponent></NewsComponent>"""


def newsml(*components):
    items = (
        f"<NewsItem><NewsManagement><FirstCreated>20240501T010000+0900</FirstCreated></NewsManagement>{each}</NewsItem>"
        for each in components
    )
    return f"<NewsML>{''.join(items)}</NewsML>"


def rss(*items, prolog=""):
    return f'{prolog}<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Site</title><pubDate>Tue, 01 Jan 2030 00:00:00 GMT</pubDate>{"".join(f"<item>{each}</item>" for each in items)}</channel></rss>'


def fields(document):
    return document.headline, document.date, document.text


@pytest.mark.parametrize("name", ["a.xml", "a.NITF", "a.txt", "a.20240501"])
@pytest.mark.parametrize(
    "data",
    [
        '<!DOCTYPE nitf SYSTEM "nitf.dtd">' + NITF,
        g2(f"<inlineXML>{NITF}</inlineXML>"),
        g2(
            f'<inlineXML><html xmlns="http://www.w3.org/1999/xhtml"><head><title>T</title></head><body>{BODY}</body></html></inlineXML>'
        ),
        g2(f"<inlineData>BC-US--Dam\n\n{STORY}\n\n-30-</inlineData>"),
        newsml(component("Dam holds", BODY)),
        newsml(component("Dam holds", f"<![CDATA[{BODY}]]>")),
    ],
    ids=range(6),
)
def test_wire_copy_is_the_story_alone(article, name, data):
    assert fields(article(name, data)) == ("Dam holds", MAY_DAY, STORY)


@pytest.mark.parametrize(
    "data",
    [
        newsml(component("一", "雨が降った。（了）"), component("二", "風が吹いた。\n（了）")),
        newsml(f"<NewsComponent>{component('一', '雨が降った。')}{component('二', '風が吹いた。')}</NewsComponent>"),
        f"<newsMessage><itemSet>{g2('<inlineData>雨が降った。</inlineData>')}{g2('<inlineData>風が吹いた。</inlineData>')}</itemSet></newsMessage>",
    ],
    ids=range(3),
)
def test_each_item_is_an_article(saved, data):
    documents = read(saved("a.xml", ('<?xml version="1.0" encoding="UTF-8"?>' + data).encode("cp932")))
    assert [(each.date, each.text) for each in documents] == [(MAY_DAY, "雨が降った。"), (MAY_DAY, "風が吹いた。")]


@pytest.mark.parametrize(
    ("meta", "code"),
    [
        ('<pubStatus qcode="stat:canceled"/>', "withdrawn_item"),
        ("<embargoed>2024-05-02T00:00:00Z</embargoed>", "embargoed_item"),
    ],
)
def test_a_kill_or_an_embargo_is_reported(article, meta, code):
    assert [each.code for each in article("a.xml", g2("<inlineData>It fell.</inlineData>", meta)).notices] == [code]


@pytest.mark.parametrize(
    "data",
    [
        rss(
            "<title>台風&amp;雨</title><pubDate>Wed, 01 May 2024 01:00:00 +0900</pubDate><description>台風…</description><content:encoded><![CDATA[<p><ruby>台風<rt>たいふう</rt></ruby>が来た。</p><p>雨だ。</p><p><a href='/'>続きを読む</a></p>]]></content:encoded>"
        ),
        rss(
            "<title>台風&雨</title><pubDate>1 May 24 01:00 JST</pubDate><description>&lt;p&gt;台風が来た。&lt;/p&gt;雨だ。&nbsp;</description>"
        ),
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><title type="html">&lt;b&gt;台風&lt;/b&gt;&amp;amp;雨</title><updated>2030-01-01T00:00:00Z</updated><published>2024-05-01T01:00:00+09:00</published><content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p><ruby>台風<rt>たいふう</rt></ruby>が来た。</p><p>雨だ。</p></div></content></entry></feed>',
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel/><item><title>台風&amp;雨</title><dc:date>2024-05-01T01:00:00+09:00</dc:date><description>台風が来た。\n\n雨だ。</description></item></rdf:RDF>',
    ],
    ids=range(4),
)
def test_feeds(article, data):
    document = article("a.rss", data)
    assert (*fields(document), document.notices) == ("台風&雨", MAY_DAY, "台風が来た。\n\n雨だ。", ())


def test_items_that_cannot_be_used_are_named(article, refusal):
    document = article(
        "a.rss",
        rss(
            "<title>Only a link</title>",
            "<description>It fell.</description>",
            "<title>Seoul</title><description>오늘 서울은 맑았다.</description>",
        ),
    )
    assert (document.text, document.date) == ("It fell.", None)
    assert [str(each).rpartition(": ")[2] for each in document.notices] == ["“Only a link”.", "“Seoul”."]
    assert refusal("b.rss", rss("<title>Only a link</title>")) == "no_item_text"


@pytest.mark.parametrize(
    "wrap", [lambda text: rss(f"<description>{text}</description>"), lambda text: f"<nitf><p>{text}</p></nitf>"]
)
def test_entities_are_expanded_within_bounds_and_never_loaded(saved, article, refusal, wrap):
    secret = saved("secret.txt", "Secret")
    document = article(
        "a.xml",
        f'<!DOCTYPE x [<!ENTITY dam "The dam"><!ENTITY out SYSTEM "{secret.as_uri()}">]>' + wrap("&dam; held.&out;"),
    )
    assert (document.text, [each.code for each in document.notices]) == ("The dam held.", ["outside_content"])
    laughs = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    assert refusal("b.xml", f"<!DOCTYPE x [{laughs}]>" + wrap("&e12;")) == "entities_too_large"


def test_refusals(refusal):
    assert refusal("a.xml", NITF[:-40]) == "damaged_file"
    assert refusal("a.rss", rss(*["<description>It fell.</description>"] * 3)[:-40]) == "damaged_file"
    assert refusal("a.xml", "<settings><colour>red</colour></settings>") == "unsupported_xml"
    assert refusal("a.rss", rss(*["<description>It fell.</description>"] * 5001)) == "too_many_items"


def test_damage(survives_damage):
    survives_damage("a.xml", NITF)
    survives_damage("a.rss", rss("<title>Dam</title><description>It held.</description>"))


def test_closing_notes_go_and_a_sentence_like_a_credit_stays(lines):
    last = "Reporting by Reuters showed the crack."
    assert lines("a.xml", f"<nitf><p>It held.</p><p>{last}</p><p>Notes to editors</p><p>Call us.</p></nitf>") == [
        "It held.",
        last,
    ]
