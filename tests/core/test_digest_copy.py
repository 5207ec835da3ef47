"""What a digest's story must tell, and must keep when the editor works on it."""

import datetime

import pytest

from kaname.core import Document, Pin, digest, steering, summarize
from kaname.core.analysis.story import Story
from kaname.core.methods.coverage.newsworthiness import last_toll
from kaname.core.review.points import _parts

FIRE = (
    "A fire destroyed the Halden mill in Orsa on September 3. Crews from four towns fought the blaze for nine hours. "
    "The mill's owner, Ilse Tarn, promised to keep paying all of her 240 workers until the spring. "
    "Insurers in Belmark put the cost of rebuilding the looms and the roof at 12 million euros."
)


def article(text, headline=None, day=3):
    return Document(text, headline, datetime.date(2031, 9, day))


def adding(summary, *phrases):
    story = summary.story
    places = [story.place(n) for n in range(len(story)) if any(each in story.text(n) for each in phrases)]
    return [*summary.decisions, *(each for place in places for each in steering.add(summary, place))]


def test_pins_make_a_digests_story_run_over_sooner_than_lose_its_lead():
    documents = [article(FIRE, "Fire destroys Halden mill")]
    first = digest(documents, 38, "words").stories[0]
    told = digest(documents, 38, "words", decisions=adding(first, "owner", "Insurers")).stories[0]
    assert told.text.startswith("A fire destroyed")
    assert "Crews" in first.text and "Crews" not in told.text
    assert told.overflow == 7


def test_a_pin_displaces_a_detail_before_the_toll():
    text = FIRE.replace("The mill's", "Two people died in the fire at the Halden mill in Orsa. The mill's")
    documents = [article(text, "Fire destroys Halden mill")]
    first = digest(documents, 56, "words").stories[0]
    told = digest(documents, 56, "words", decisions=adding(first, "Insurers")).stories[0].text
    assert "owner" in first.text and "owner" not in told
    assert "Two people died" in told


def test_a_short_story_is_not_told_backwards_to_fill_the_length():
    documents = [
        article("気象庁によると、台風23号が3日、南の海上で発生した。発生は平年より2週間遅かった。", "台風23号が発生"),
        article("気象庁によると、台風23号は5日、熱帯低気圧に変わった。", "台風23号、熱帯低気圧に", 5),
    ]
    [story] = digest(documents).stories
    assert story.text == "気象庁によると、台風23号は9月5日、熱帯低気圧に変わった。"


def test_the_dead_of_the_leads_storm_need_no_forecast_between():
    text = (
        "台風22号が1日、南の海上で発生した。4日にも汐見諸島を通過すると見られる。"
        "県警によればこの台風のため、5人が死亡した。"
    )
    told = digest([article(text, "汐見諸島に接近、各地で高波")], date=datetime.date(2031, 9, 20)).stories[0].text
    assert told.endswith("5人が死亡した。")
    assert "通過" not in told


def test_another_storms_dead_are_not_the_toll():
    text = "台風23号が3日、南の海上で発生した。先に上陸した{}では、300人が死亡した。"
    tolls = [last_toll(Story([article(text.format(each), "台風23号が発生")])) for each in ("台風21号", "島")]
    assert tolls == [[], [1]]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("科学技術振興機構(JST)は新しい電池を発表した。", "機構(JST)は"),
        ("新しい電池は午前9時(JST)から売られる。", "午前9時から"),
        ("乗車券「パスモ」の開始日を、株式会社パスモが発表した。", "株式会社パスモが"),
        ("乗車券の開始日を、株式会社パスモが発表した。", "を、パスモが"),
        ("●青葉市の倉庫で火事があった。", "^青葉市"),
        ("●青葉山と○汐見海の一番は取り直しになった。", "^●青葉山"),
    ],
)
def test_words_go_only_where_they_say_nothing(text, told):
    assert told in "^" + summarize([Document(text)]).text


def test_one_candidate_weighs_less_than_the_election():
    documents = [
        article("元教員の青葉太郎氏が立候補を表明した。", "青葉氏、参院選出馬へ"),
        article("汐見国で軍が首都を制圧した。", "汐見国で停戦"),
    ]
    assert digest(documents).names[0] == "汐見国で停戦"
    assert digest([article(documents[0].text * 2, "参院選の日程決まる"), documents[1]]).names[0] == "参院選の日程決まる"


def test_a_day_typed_before_an_hour_does_not_replace_it():
    text = "青葉県の南で午後8時26分に強い地震があった。12月には3回目となる。"
    first = summarize([Document(text)], 1, "sentences")
    typed = steering.reword(first, first.sentences[0], "青葉県の南で12月26日午後8時26分に強い地震があった。")
    assert not summarize([Document(text)], 1, "sentences", decisions=typed).checks


def test_a_point_left_out_has_its_whole_figure():
    text = "台風が3日、青葉県に上陸した。青葉県赤十字社は死者は1,000人を超えると発表した。"
    story = Story([article(text)])
    assert "1,000人" in [each[0].of(text) for each in _parts(story, 1) if each]


def test_a_later_articles_background_does_not_repeat_the_opening():
    first = "Belmark's viewers have raised 395,000 euros for victims of the Sarn flood through a telethon."
    later = (
        "Belmark's artists will gather on September 9 to auction works for victims of the Sarn flood. "
        "The painters' guild has booked the old town hall and expects buyers from several countries. "
        "On September 2, the Belmark public raised 395,000 euros for the Sarn flood in a telethon. "
        "The Sarn flood destroyed bridges and farms along the river, and many families still live in schools. "
        "Works by twelve sculptors and printmakers are on show at the national gallery until the auction opens. "
        "The guild said that it had never held a sale of this size, and that all its members had given something."
    )
    documents = [
        article(first, "Telethon raises 395,000 euros for Sarn flood"),
        article(later, "Belmark artists to auction works", 5),
    ]
    told = summarize(documents, 56, "words", decisions=[Pin(documents[0].id, 0, len(first))]).text
    assert told.count("395,000") == 1


def brief(text, length, headline=None, day=3):
    return digest([article(text, headline, day)], length, "characters").stories[0].text


def test_a_brief_says_how_the_gravely_hurt_are_now():
    text = (
        "青葉市の店で3日、男児が機械に挟まれ{}。男児は家族と買い物に来ていた。機械は10年前に設置されていた。"
        "県警によると、男児は6日、入院先の病院で医師や家族が見守るなか意識を取り戻した。"
    )
    assert brief(text.format("重体となった"), 70, day=6).endswith("意識を取り戻した。")
    assert "意識" not in brief(text.format("店が閉まった"), 70, day=6)


def test_a_brief_does_not_stop_between_a_rule_and_its_end():
    text = (
        "連盟は3日、次の大会を青葉国で開くと発表した。連盟は持ち回りの制度を2000年に採用した。前回は汐見国が会場に選ばれた。"
        "しかし、持ち回りの制度は役割を終えたという意見が各国から相次いだため、今回を最後に廃止される。"
    )
    assert "採用" not in brief(text, 60)
    assert "採用" in brief(text, 150) and "廃止" in brief(text, 150)


def test_a_brief_names_nobody_whom_only_a_skipped_sentence_introduces():
    text = (
        "協会は3日、山田大輔選手を出場停止とした。"
        "協会は、長年にわたって指導に当たり、当日もリングの脇に立っていた父親の山田史郎さんにも、反則を何度も指示したとして無期限の資格停止を言い渡した。"
        "試合では史郎さんが反則を指示した。協会は全国のジムに再発の防止と指導の見直しを文書で求めた。"
    )
    told = brief(text, 70)
    assert "再発" in told and "史郎" not in told


def test_a_lead_stays_though_its_denial_names_a_stranger():
    text = (
        "県警は3日、死体遺棄の疑いで33歳の女性を逮捕した。逮捕されたのは無職の山田花子容疑者。"
        "山田容疑者は県警の調べに対し、死体遺棄の容疑を否認している。"
    )
    assert brief(text, 200).startswith("県警は9月3日、")


def test_a_papers_short_name_is_given_in_full():
    text = "中国新聞によると、協会は3日、選手を処分した。中国によると、長期の処分は異例だという。"
    assert "中国新聞によると、長期" in brief(text, 100)
    assert "しかし中国新聞によると" in brief(text.replace("。中国", "。しかし中国"), 100)
    assert "中国によると、長期" in brief(text.removeprefix("中国新聞によると、"), 100)


def test_letters_that_the_headline_uses_stay():
    text = "放送倫理番組向上機構(BPO)は3日、見解を示した。"
    assert ["BPO" in brief(text, 100, each) for each in ("BPOが見解", "機構が見解")] == [True, False]


def test_a_surname_after_its_full_name_in_one_sentence_is_not_flagged():
    text = "猿橋望(さはし・のぞむ)社長以外の取締役3人が、猿橋氏の解任を決めた。"
    assert not summarize([Document(text)]).checks


def test_a_brief_that_tells_an_arrest_tells_the_acquittal():
    text = (
        "米国の警察は3日、殺人の疑いで山田太郎容疑者を逮捕した。警察は空港で山田容疑者の到着を待ち構えていたという。"
        "山田容疑者は日本での裁判では2003年に最高裁で無罪が確定している。"
    )
    assert "無罪" in brief(text, 70)


def test_a_caveat_comes_with_what_turns_it():
    text = (
        "連盟は3日の理事会で、青葉国に罰金を科すと決めた。ただ、青葉国の会長は連盟の理事会に出席できなかった。"
        "しかし青葉国の協会は翌日の会見で、連盟の処分を拒否する方針を示した。"
    )
    told = [brief(text, each) for each in (60, 100)]
    assert [("出席" in each, "拒否" in each) for each in told] == [(False, False), (True, True)]


def test_a_day_that_is_written_out_needs_no_note():
    text = "18日の記事によると青葉社は、汐見社の買収を申し入れたことを9月3日明らかにした。"
    assert "報道）" not in digest([article(text)], date=datetime.date(2031, 9, 20)).stories[0].text


def test_an_article_that_gives_nothing_is_named():
    documents = [
        article("青葉製薬は3日、汐見製薬を買収すると発表した。", "青葉製薬が汐見製薬を買収"),
        article(
            "青葉製薬は5日、汐見製薬の買収を終えたと発表した。買収の総額は300億円だった。",
            "青葉製薬、汐見製薬の買収完了",
            5,
        ),
    ]
    other = [documents[0].amended(headline="老舗の胃腸薬メーカー、創業家が株を手放す"), documents[1]]
    found = [digest(each, 30, "characters").stories for each in (documents, other)]
    assert [[[notice.code for notice in story.notices] for story in each] for each in found] == [
        [[]],
        [["article_untold"]],
    ]
