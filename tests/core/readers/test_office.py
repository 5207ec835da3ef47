import datetime
import io
import zipfile

import pytest

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="mc" xmlns:r="r"'
ODF = " ".join(
    f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}{"ing" * (n == "draw")}:1.0"'
    for n in "office text table draw style".split()
)
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
STYLES = f"""<w:styles {W}><w:style w:styleId="a3"><w:name w:val="Title"/></w:style>
<w:style w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Aside"><w:name w:val="Aside"/><w:basedOn w:val="Secret"/></w:style></w:styles>"""


def packed(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def docx(body, **parts):
    parts = {name if "/" in name else f"word/{name}.xml": content for name, content in parts.items()}
    return packed(
        {
            "word/document.xml": f"<w:document {W}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": STYLES,
            **parts,
        }
    )


def odt(body, **parts):
    styles = '<style:style style:name="H"><style:text-properties text:display="none"/></style:style>'
    content = f"<office:document-content {ODF}>{styles}<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    return packed({"content.xml": content, **parts})


def r(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def p(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(run if run.startswith('<') else r(run) for run in runs)}</w:p>"


def field(code, result=None):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    shown = "" if result is None else mark("separate") + r(result)
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{shown}{mark('end')}"


@pytest.mark.parametrize(
    ("inline", "text"),
    [
        (f"<w:ins>{r('new')}</w:ins><w:del><w:r><w:delText>old</w:delText><w:tab/></w:r></w:del>", "new"),
        (f"<w:moveFrom>{r('gone')}</w:moveFrom><w:moveTo>{r('moved')}</w:moveTo>", "moved"),
        (f"<w:r><w:ruby><w:rt>{r('とうきょう')}</w:rt><w:rubyBase>{r('東京')}</w:rubyBase></w:ruby></w:r>", "東京"),
        (field(r'EQ \* jc2 \* "Font:ＭＳ 明朝" \o\ad(\s\up 9(とうきょう),東京)'), "東京"),
        (field(r"eq \o\ac(○,秘)"), "秘"),
        (field('HYPERLINK "https://example.com"', "link"), "link"),
        (f"<w:hyperlink>{r('link')}</w:hyperlink>", "link"),
        (
            r("secret", "<w:vanish/>") + r("shown", '<w:vanish w:val="0"/>') + r("more", '<w:rStyle w:val="Aside"/>'),
            "shown",
        ),
        (f"<w:sdt><w:sdtPr/><w:sdtContent>{r('typed')}</w:sdtContent></w:sdt>", "typed"),
        (f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{r('Click here')}</w:sdtContent></w:sdt>", ""),
        (r("10") + r("6", '<w:vertAlign w:val="superscript"/>'), "10⁶"),
        ('<w:r><w:t>5</w:t><w:noBreakHyphen/><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "5-μ"),
    ],
)
def test_word_text_is_what_the_page_shows(article, inline, text):
    assert (
        article("a.docx", docx(p("The sign said (", inline, ") all day."))).text == f"The sign said ({text}) all day."
    )


def test_word_tables_boxes_and_notes_come_once_each_on_their_own_lines(lines):
    box = f"<w:txbxContent>{p('In a box')}</w:txbxContent>"
    twice = f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"
    cite = '<w:r><w:footnoteReference w:id="{}"/></w:r>'.format
    row = f"<w:tc>{p('Town')}</w:tc><w:tc>{p('Rain')}</w:tc>"
    body = p("The dam", twice, " held.", cite(2), f"<w:del>{cite(3)}</w:del>") + p("roads and") + p("bridges")
    body += f"<w:tbl><w:tr>{row}</w:tr><w:tr><w:trPr><w:del/></w:trPr>{row}</w:tr></w:tbl>"
    body += p("It was", properties="<w:rPr><w:del/></w:rPr>") + p(" joined.")
    notes = f'<w:footnotes {W}><w:footnote w:id="2">{p("A note.")}</w:footnote><w:footnote w:id="3">{p("Cut.")}</w:footnote></w:footnotes>'
    data = docx(
        body,
        footnotes=notes,
        comments=f"<w:comments {W}>{p('Check')}</w:comments>",
        header1=f"<w:hdr {W}>{p('Draft')}</w:hdr>",
    )
    assert lines("a.docx", data) == [
        "The dam held.",
        "In a box",
        "roads and",
        "bridges",
        "Town\tRain",
        "It was joined.",
        "A note.",
    ]


@pytest.mark.parametrize(
    "title", [p("新製品を発売。", properties='<w:pStyle w:val="a3"/>'), p(r("新製品を発売。", '<w:sz w:val="32"/>'))]
)
def test_a_release_has_its_headline_below_the_date_and_the_sender(article, title):
    document = article(
        "a.docx",
        docx(
            p("令和6年5月1日")
            + p("報道関係各位")
            + p("架空電機")
            + title
            + p("架空電機は新しい製品を六月に発売すると発表しました。")
        ),
    )
    assert (document.headline, document.date) == ("新製品を発売。", datetime.date(2024, 5, 1))


@pytest.mark.parametrize(("title", "headline"), [("Dam holds", "Dam holds"), ("Word Document", None)])
def test_properties_may_give_a_headline_but_never_a_date(article, title, headline):
    core = f"<p><title>{title}</title><created>2013-12-23T23:15:00Z</created></p>"
    document = article("a.docx", docx(p("The dam held."), **{"docProps/core.xml": core}))
    assert (document.headline, document.date) == (headline, None)


def test_lines_typed_as_paragraphs_are_joined(article):
    text = "政府は十日の閣議で、被災した地域の道路と港を直すための補正予算案を決定した。総額は二兆円に上り、来週の国会に提出する。"
    assert article("a.docx", docx("".join(p(text[at : at + 13]) for at in range(0, len(text), 13)))).text == text


def test_an_inserted_page_is_read_and_a_chart_is_reported(article):
    parts = {"word/_rels/document.xml.rels": '<R><R Id="c" Target="c.rtf"/></R>', "word/c.rtf": r"{\rtf1 It rained.}"}
    document = article("a.docx", docx(p("The dam held.", "<w:r><w:chart/></w:r>") + '<w:altChunk r:id="c"/>', **parts))
    assert (document.text, [each.code for each in document.notices]) == (
        "The dam held.\n\nIt rained.",
        ["unread_objects"],
    )


def test_opendocument(article):
    body = """<text:tracked-changes><text:changed-region><text:deletion><text:p>Cut.</text:p></text:deletion></text:changed-region></text:tracked-changes>
    <text:h>Storm</text:h>
    <text:p>The<text:s text:c="2"/><text:change/>dam<office:annotation><text:p>Check</text:p></office:annotation><text:span text:style-name="H">secret</text:span> in
      <text:ruby><text:ruby-base>東京</text:ruby-base><text:ruby-text>とうきょう</text:ruby-text></text:ruby><draw:frame><draw:text-box><text:p>In a box</text:p></draw:text-box></draw:frame> held.<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>A note.</text:p></text:note-body></text:note></text:p>
    <text:list><text:list-item><text:p>roads and</text:p></text:list-item><text:list-item><text:p>bridges</text:p></text:list-item></text:list>
    <table:table><table:table-row><table:table-cell><text:p>Town</text:p></table:table-cell><table:table-cell><text:p>Rain</text:p></table:table-cell></table:table-row></table:table>"""
    document = article("a.ODT", odt(body))
    assert document.headline == "Storm"
    assert document.text.split("\n\n") == [
        "The  dam in 東京 held.",
        "In a box",
        "roads and",
        "bridges",
        "Town\tRain",
        "A note.",
    ]


@pytest.mark.parametrize("name", ["a.doc", "a.odt", "a.txt", "a.pdf"])
def test_a_document_is_known_under_another_suffix(article, name):
    assert article(name, docx(p("The dam held."))).text == "The dam held."


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.docx", OLE + "EncryptedPackage".encode("utf-16-le"), "password_needed"),
        ("a.odt", odt("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}), "password_needed"),
        ("a.doc", OLE, "damaged_file"),
        ("a.docx", OLE, "damaged_file"),
        ("a.xlsx", packed({"[Content_Types].xml": "<t/>"}), "unsupported_format"),
        ("a.zip", packed({"a.txt": "It rained."}), "unsupported_archive"),
        ("a.docx", docx(p("The dam held."))[:-30], "damaged_file"),
        ("a.docx", docx("<w:p>"), "damaged_file"),
        ("a.docx", b"The dam held.", "damaged_file"),
        (
            "a.docx",
            packed(
                {
                    "word/document.xml": f'<!DOCTYPE d [<!ENTITY e SYSTEM "e.txt">]><w:document {W}><w:body>{p("&e;")}</w:body></w:document>'
                }
            ),
            "damaged_file",
        ),
        ("a.docx", docx(p("")), "no_text"),
        ("a.docx", b"", "no_text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(refusal, name, data, code):
    assert refusal(name, data) == code


def test_the_limits_hold_for_what_is_unpacked(refusal):
    assert refusal("a.docx", docx(p("Small."), padding=bytes(100_000_001))) == "unpacks_too_large"
    assert refusal("a.docx", docx(p("word " * 1_000_001))) == "text_too_long"


def test_damage(survives_damage):
    survives_damage("a.docx", docx(p("The dam held.")))
    survives_damage("a.odt", odt("<text:p>The dam held.</text:p>"))
