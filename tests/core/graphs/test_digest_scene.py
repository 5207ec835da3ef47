from datetime import date

from kaname.core.graphs.digest_scene import StoryOutline, digest_scene


def test_bars_share_one_axis_and_keep_the_digests_order():
    first, middle, last = date(2024, 3, 1), date(2024, 3, 3), date(2024, 3, 9)
    scene = digest_scene([StoryOutline("b", [last, None, middle, last]), StoryOutline("a", [first])])
    assert [(bar.story.headline, bar.days) for bar in scene.bars] == [("b", (middle, last)), ("a", (first,))]
    assert list(map(scene.share, (first, middle, last))) == [0, 0.25, 1]


def test_one_day_or_none_needs_no_axis():
    assert digest_scene([StoryOutline("a", [None])]).span is None
    assert digest_scene([StoryOutline("a", [date.min])]).share(date.min) == 0.5
