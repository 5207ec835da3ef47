import base64
import datetime
from email.message import EmailMessage

import pytest

from kaname.core import read

MAY_DAY = datetime.date(2024, 5, 1)
TEXT = "大型の台風が一日朝、架空県に上陸した。"


def message(text=TEXT, subject="台風が上陸", date="Wed, 01 May 2024 01:00:00 +0900", **options):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"], mail["Date"] = "a@example.com", "b@example.com", subject, date
    mail.set_content(text, **options)
    return mail


def fields(document):
    return document.headline, document.date, document.text


@pytest.mark.parametrize("name", ["a.eml", "a.txt"])
@pytest.mark.parametrize(
    "options",
    [
        {"charset": "iso-2022-jp"},
        {"charset": "shift_jis", "cte": "base64"},
        {"cte": "quoted-printable"},
        {"cte": "8bit"},
    ],
)
def test_subject_date_and_body(article, name, options):
    assert fields(article(name, bytes(message(**options)))) == ("台風が上陸", MAY_DAY, TEXT)


@pytest.mark.parametrize(
    "subject",
    [
        f"=?shift_jis?B?{base64.b64encode('髙橋さんが①位に'.encode('cp932')).decode()}?=".encode(),
        "髙橋さんが①位に".encode("cp932"),
        "Re: 髙橋さんが①位に".encode(),
    ],
)
def test_careless_subjects(article, subject):
    assert article("a.eml", b"Subject: " + subject + b"\n\n" + TEXT.encode()).headline == "髙橋さんが①位に"


def test_html_alone_or_as_an_alternative_is_read_once(article):
    page = "<p>大型の<ruby>台風<rt>たいふう</rt></ruby>が一日朝、架空県に上陸した。</p>"
    both = message()
    both.add_alternative(page, subtype="html")
    assert article("a.eml", bytes(both)).text == article("b.eml", bytes(message(page, subtype="html"))).text == TEXT


@pytest.mark.parametrize(
    ("params", "text"),
    [({}, "It hit Port Nowhere.\nRoads shut."), ({"delsp": "yes"}, "It hit PortNowhere.\nRoads shut.")],
)
def test_flowed_text(article, params, text):
    mail = message(
        "It hit Port \nNowhere.\nRoads shut.\n-- \nTansy Figment\nTel 555", params={"format": "flowed", **params}
    )
    assert article("a.eml", bytes(mail)).text == text


def test_two_hyphens_between_sections_are_no_signature(article):
    assert "雨はやんだ。" in article("a.eml", bytes(message(f"{TEXT}\n--\n雨はやんだ。"))).text


@pytest.mark.parametrize("quote", ["", "> "])
def test_forwarded_text_keeps_its_own_subject_and_date(article, quote):
    inner = [
        "---------- Forwarded message ---------",
        "From: A <a@example.com>",
        "Date: Wed, May 1, 2024 at 9:30 AM",
        "Subject: 台風が上陸",
        "To: <b@example.com>",
        "",
        TEXT,
    ]
    mail = message("\n".join(quote + line for line in inner), "Fwd: 見て", "Fri, 10 May 2024 09:00:00 +0900")
    assert fields(article("a.eml", bytes(mail))) == ("台風が上陸", MAY_DAY, TEXT)


def test_an_attached_message_is_an_article(saved):
    mail = message("Please see this.", "Fwd: 見て", "Fri, 10 May 2024 09:00:00 +0900")
    mail.add_attachment(message())
    assert fields(read(saved("a.eml", bytes(mail)))[1]) == ("台風が上陸", MAY_DAY, TEXT)


def test_attachments_are_named(article, refusal):
    with_text, without = message(), message("")
    for mail in (with_text, without):
        mail.add_attachment(b"%PDF-", "application", "pdf", filename="発表資料.pdf")
    [notice] = article("a.eml", bytes(with_text)).notices
    assert "発表資料.pdf" in str(notice)
    assert refusal("b.eml", bytes(without)) == "only_attachments"


def test_encrypted_and_cut_mail(article, refusal):
    assert refusal("a.eml", "Subject: a\nContent-Type: application/pkcs7-mime\n\nAAAA") == "encrypted_mail"
    cut = "Subject: a\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nThe dam held. It ra"
    assert [each.code for each in article("a.eml", cut).notices] == ["partly_damaged"]


def test_damage(survives_damage):
    mail = message()
    mail.add_alternative(f"<p>{TEXT}</p>", subtype="html")
    mail.set_boundary("b")
    survives_damage("a.eml", bytes(mail))
