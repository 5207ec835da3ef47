import pytest

from kaname.core.languages import japanese
from kaname.core.model.edits import Span


@pytest.mark.parametrize(
    ("text", "is_fragment"),
    [
        ("以下は政党別の当選者の一覧である。", True),
        ("以下に各社の価格を示す。", True),
        ("以下は監督の言葉「やっと勝てた」である。", False),
        ("18歳以下は無料になった。", False),
    ],
)
def test_a_pointer_to_what_follows_is_no_prose(text, is_fragment):
    assert japanese.parse(text, Span(0, len(text))).is_fragment == is_fragment
