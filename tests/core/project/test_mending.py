import pytest
from support import summary_of

from kaname.core import Cut, Document, Exclude, KanameError, Pin, Reword, steering
from kaname.core.pipeline import Summarizer, project_of
from kaname.core.project.mending import mend_text
from kaname.core.project.project import Project
from kaname.core.project.project_file import open_project, save_project

TEXT = "The ferry sank off the coast on Monday. Lifeboats saved all forty passengcrs. The captain was arrested later."
ARTICLE = Document(TEXT, "Ferry sinks")


def at(words, document=ARTICLE):
    start = document.text.index(words)
    return document.id, start, start + len(words)


def project_with(*decisions, document=ARTICLE, **options):
    return project_of(summary_of(document, decisions=decisions, **options))


def texts(project):
    """As it was kept, and as its decisions give it."""
    return {Summarizer().summary(each).text for each in (project, project.with_kept(None))}


def test_decisions_follow_their_words_and_survive_the_file(tmp_path):
    project = project_with(Pin(*at("Lifeboats")), Pin(*at("captain")), Cut(*at(" later")), length=1)
    mended = mend_text(project, ARTICLE, "A storm blew all night. " + TEXT.replace("passengcrs", "passengers"))
    save_project(mended.project, tmp_path / "ferry.kaname")
    expected = {"Lifeboats saved all forty passengers. The captain was arrested."}
    assert texts(mended.project) == texts(open_project(tmp_path / "ferry.kaname")) == expected
    assert (mended.notices, mended.article.headline) == ((), "Ferry sinks")


def test_a_moved_sentence_stays_excluded():
    first, second, third = (each.strip() + "." for each in TEXT.split(".")[:3])
    project = mend_text(project_with(Exclude(*at("captain"))), ARTICLE, f"{third} {first} {second}").project
    assert texts(project) == {f"{first} {second}"}


def test_what_cannot_be_carried_is_told():
    project = project_with(Pin(*at("captain")), Reword(*at("forty"), "40"))
    mended = mend_text(
        project, ARTICLE, "The ferry sank off the coast on Monday. Lifeboats saved all fifty passengers."
    )
    assert texts(mended.project) == {mended.article.text}
    assert list(map(str, mended.notices)) == [
        "“captain” has changed in the article, so the decision on it is dropped.",
        "“forty” has changed in the article, so your “40” in its place is dropped.",
        "“The captain was arrested later.” is no longer in the article, and has left the summary.",
    ]


def test_typing_and_own_sentences_are_kept():
    summary = summary_of(ARTICLE)
    typed = summary.text.replace("sank", "went down") + " An inquiry follows."
    mended = mend_text(project_with(*steering.retype(summary, typed)), ARTICLE, TEXT.replace("gcrs", "gers"))
    assert texts(mended.project) == {typed.replace("gcrs", "gers")}


def test_a_broken_sentence_that_is_joined_is_kept_once_with_the_typing_in_both_halves():
    broken = Document("市は5日、港の防波堤の。修理を始めた。工事は冬に終わる。")
    summary = summary_of(broken)
    typed = steering.retype(summary, summary.text.replace("5日", "6日").replace("始めた", "開始した"))
    mended = mend_text(project_with(*typed, document=broken), broken, broken.text.replace("の。", "の"))
    assert texts(mended.project) == {"市は6日、港の防波堤の修理を開始した。工事は冬に終わる。"}


def test_a_sentence_that_is_split_is_kept_whole():
    run_on = Document("The ferry sank on Monday Lifeboats saved all forty passengers.")
    project = project_with(*steering.hold(summary_of(run_on)), document=run_on)
    mended = mend_text(project, run_on, run_on.text.replace("Monday", "Monday."))
    assert texts(mended.project) == {mended.article.text}


def test_a_mended_speaker_is_mended_in_the_summary():
    hearing = Document("LEE: The company paid nothing.\nPAKK: It was in May. The company paid two million dollars.")
    summary = summary_of(hearing, decisions=[Pin(*at("million", hearing))], length=1)
    project = project_with(*summary.decisions, *steering.hold(summary), document=hearing, length=1)
    mended = mend_text(project, hearing, hearing.text.replace("PAKK", "PARK"))
    assert texts(mended.project) == {"PARK: The company paid two million dollars."}


def test_a_section_stays_off_with_what_is_added_to_it():
    report = Document("The city reported on Monday.\n1 Harbour\nShips came.\n2 Schools\nThe city hired teachers.")
    project = project_with(*steering.switch_section(steering.sections(report)[1], False), document=report)
    mended = mend_text(project, report, report.text.replace("came.", "came.\nFerries came too."))
    assert [each.is_off for each in steering.sections(mended.article, mended.project.decisions)] == [False, True, False]
    assert texts(mended.project) == {"The city reported on Monday.\n2 Schools\nThe city hired teachers."}


def test_an_article_keeps_its_role():
    project = Project.of((ARTICLE, Document("Divers reached the ferry.")), background=[ARTICLE.id])
    mended = mend_text(project, ARTICLE, TEXT.replace("gcrs", "gers"))
    assert mended.project.background == {mended.article.id}


def test_an_edition_that_was_sent_keeps_the_old_text():
    project = project_with()
    project = project.with_story(project.story.next_edition("Morning"))
    project = mend_text(project, ARTICLE, TEXT.replace("gcrs", "gers")).project
    assert Summarizer().summary(project.with_story(project.story.switch_version(0))).text == TEXT


@pytest.mark.parametrize(
    ("article", "text", "code"),
    [(ARTICLE, " \n", "no_text"), (ARTICLE, None, "not_wording"), (Document("Other."), "Mended.", "not_in_project")],
)
def test_bad_input_is_refused(article, text, code):
    with pytest.raises(KanameError) as raised:
        mend_text(project_with(), article, text)
    assert raised.value.code == code
