import datetime

from kaname.core import Document, Pin, steering, summarize


def test_a_date_that_the_editor_began_gets_no_remedy_that_would_double_it():
    documents = [
        Document("特急列車が25日、脱線した。", date=datetime.date(2031, 9, 26)),
        Document("支社は27日、徐行運転の解除を発表した。", date=datetime.date(2031, 11, 27)),
    ]
    decisions = [Pin(each.id, 0, 1) for each in documents]
    summary = summarize(documents, decisions=decisions)
    assert "11月27日" in summary.text
    decisions += steering.retype(summary, summary.text.replace("11月27日", "1月27日"))
    checks = summarize(documents, decisions=decisions).checks
    assert [bool(each.remedy) for each in checks if each.kind == "relative_date"] == [False]
